import OpenButton
import ProjectFiles

/// Runs the rules on every observation of one button, and merges what they find: one fault is one finding.
package struct ButtonVerdict {
    private struct Entry {
        var finding: Finding
        var worst: (Int, Double)
        var languages: Set<Language>
        let dependsOnLanguage: Bool
    }

    private let name: String
    private let settings: AuditSettings
    private var entries: [Entry] = []

    /// - Parameter name: The button in words, such as `"Pay" in Cart`.
    package init(name: String, settings: AuditSettings) { (self.name, self.settings) = (name, settings) }

    package mutating func add(_ observation: ButtonObservation) {
        for rule in Rules.all where !settings.disabledRules.contains(rule.id) {
            for fault in rule.faults(in: observation, settings: settings) { add(fault, of: rule, seenIn: observation) }
        }
    }

    /// The message is that of the surest sighting, and of those the worst.
    private mutating func add(_ fault: Fault, of rule: any Rule.Type, seenIn observation: ButtonObservation) {
        let rank: (Int, Double) = (fault.isCertain ? 1 : 0, fault.amount)
        let finding: Finding = Finding(
            rule: rule.id, confidence: Finding.Confidence(isCertain: fault.isCertain), button: name, locales: [],
            message: "\(name): \(fault.message)", fix: fault.fix, subject: fault.subject,
            sighting: Finding.Sighting(
                locale: observation.language, device: observation.device, textSize: observation.textSize.rawValue,
                isDark: observation.isDark,
                state: (fault.state ?? observation.looks.first?.state ?? .normal).rawValue))
        guard
            let index = entries.firstIndex(where: { $0.finding.rule == rule.id && $0.finding.subject == fault.subject })
        else {
            return entries.append(
                Entry(
                    finding: finding, worst: rank, languages: [observation.language],
                    dependsOnLanguage: rule.dependsOnLanguage))
        }
        entries[index].languages.insert(observation.language)
        if rank > entries[index].worst { (entries[index].finding, entries[index].worst) = (finding, rank) }
    }

    /// In the order of the rules.
    package var findings: [Finding] {
        Rules.all.flatMap { rule in entries.filter { $0.finding.rule == rule.id } }.map { entry in
            var finding: Finding = entry.finding
            if entry.dependsOnLanguage { finding.locales = entry.languages.sorted() }
            return finding
        }
    }
}
