import ButtonModel
import InterfaceBuilder
import OpenButton
import ProjectFiles

/// Runs the rules on every observation of one button, and merges what they find: one fault is one finding.
package struct ButtonVerdict {
    private struct Entry {
        /// The surest sighting, and of those the worst.
        var finding: Finding
        var amount: Double
        var languages: Set<Language> = []
    }

    private let button: ButtonReference
    private let settings: AuditSettings
    private var entries: [Entry] = []

    package init(of button: ButtonReference, settings: AuditSettings) {
        self.button = button
        self.settings = settings
    }

    package mutating func add(_ observation: ButtonObservation) {
        for rule in Rules.all where !settings.disabledRules.contains(rule.id) {
            for fault in rule.faults(in: observation, settings: settings) { add(fault, of: rule, seenIn: observation) }
        }
    }

    /// In the order of the rules.
    package var findings: [Finding] {
        Rules.all.flatMap { rule in entries.filter { $0.finding.rule == rule.id } }.map { entry in
            var finding: Finding = entry.finding
            finding.locales = entry.languages.sorted()
            return finding
        }
    }

    private mutating func add(_ fault: Fault, of rule: any Rule.Type, seenIn observation: ButtonObservation) {
        let finding = Finding(
            rule: rule.id, confidence: confidence(of: fault, given: observation.context.evidence), button: button,
            message: "\(button.name): \(fault.message)", fix: fault.fix, subject: fault.subject,
            sighting: observation.sighting, state: ButtonState(fault.state ?? observation.looks.first?.state ?? .normal)
        )
        let index: Int =
            entries.firstIndex { $0.finding.rule == rule.id && $0.finding.subject == fault.subject } ?? entries.count
        if index == entries.count { entries.append(Entry(finding: finding, amount: fault.amount)) }

        if rule.dependsOnLanguage { entries[index].languages.insert(observation.scenario.language) }
        let isAsSure: Bool = finding.confidence == entries[index].finding.confidence
        if isAsSure ? fault.amount > entries[index].amount : finding.confidence == .certain {
            entries[index].finding = finding
            entries[index].amount = fault.amount
        }
    }
}
