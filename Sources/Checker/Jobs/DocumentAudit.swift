import ButtonAudit
import ButtonModel
import InterfaceBuilder
import OpenButton
import ProjectFiles
import Staging

/// Runs the rules on every button of a file, in every scenario that a request stands for.
@MainActor
package struct DocumentAudit {
    /// The line keeps apart buttons to which a damaged file gives one id.
    private struct Key: Hashable {
        let id: ButtonID
        let line: Int
    }

    package private(set) var notices: [Diagnostic] = []
    package let languages: [Language]

    private let stager: Stager
    private let request: AuditRequest
    private let appearances: [Appearance]
    /// In the order in which their buttons were first staged.
    private var verdicts: [ButtonVerdict] = []
    private var indices: [Key: Int] = [:]

    /// - Parameter forcedAppearance: The one that the app is held to, if it is.
    package init(_ stager: Stager, request: AuditRequest, forcedAppearance: UIUserInterfaceStyle?) {
        self.stager = stager
        self.request = request
        languages = (request.choices.locales ?? .all).languages(among: stager.languages).sorted()
        appearances =
            request.choices.appearances ?? Appearance.allCases.filter { $0.style == forcedAppearance ?? $0.style }
        for index in stager.subjects.indices where stager.subjects[index].mayHaveButtons { check(subject: index) }
    }

    /// In the order of the file, then of the rules.
    package var findings: [Finding] { verdicts.flatMap(\.findings) }
    package var buttonCount: Int { verdicts.count }

    private mutating func check(subject index: Int) {
        let subject: Subject = stager.subjects[index]
        let phone: Device? = observe(subject: index, on: request.choices.screens())
        guard let phone, request.choices.devices == nil else { return }
        let doubt: Reason? =
            subject.isMadeForPhone
            ? nil : Reason("it may never be shown on a phone", path: subject.path, line: subject.line)
        observe(subject: index, on: request.choices.screens(on: [.named(phone)]), doubt: doubt)
    }

    /// Returns the small phone, if the subject should be checked on that too.
    /// - Parameter doubt: Why the layout on these screens may not be one that the app has.
    @discardableResult
    private mutating func observe(subject: Int, on screens: [Scenario], doubt: Reason? = nil) -> Device? {
        var phone: Device?
        var reusable: [ButtonObservation]?
        stager.stages(of: stager.subjects[subject], in: screens.flatMap(scenarios), building: .reused) { stage in
            phone = phone ?? Self.smallPhone(for: stage)
            notices += stage.notices.filter { !notices.contains($0) }

            let samplesContrast: Bool = stage.scenario.language == languages.first
            let observations: [ButtonObservation] =
                (stage.repeatsLastTexts && !samplesContrast ? reusable : nil)
                ?? stage.observations(samplesContrast: samplesContrast)
            reusable = samplesContrast ? nil : observations

            for ((button, record), var observation) in zip(stage.buttons, observations) {
                observation.sighting = Sighting(scenario: stage.scenario, subject: subject, variant: stage.variant)
                observation.context = stage.context(of: button)
                if let doubt { observation.context.evidence.weaken([.layout], to: .assumed(doubt)) }
                let index: Int = verdictIndex(for: record, in: stage)
                verdicts[index].add(observation)
            }
        }
        return phone
    }

    /// Only colours differ between the appearances, and those are the same in every language.
    private func scenarios(on screen: Scenario) -> [Scenario] {
        languages.flatMap { language in
            (language == languages.first ? appearances[...] : appearances.prefix(1)).map {
                screen.with(language: language, appearance: $0)
            }
        }
    }

    private mutating func verdictIndex(for record: ViewRecord, in stage: Stage) -> Int {
        let key = Key(id: record.buttonID, line: record.line)
        if let index = indices[key] { return index }
        let reference = ButtonReference(id: key.id, line: key.line, name: stage.spokenName(of: record))
        indices[key] = verdicts.count
        verdicts.append(ButtonVerdict(of: reference, settings: request.settings))
        return verdicts.count - 1
    }

    /// The small iPhone on which a full-screen scene is also checked, turned as the scene is.
    /// Nil if the scene was saved at that size, since a second pass would find nothing new.
    private static func smallPhone(for stage: Stage) -> Device? {
        guard stage.fillsScreen, let upright = smallPhone else { return nil }
        let saved: Device? = stage.subject.saved == nil ? stage.device : stage.subject.saved?.document.device
        let phone: Device = saved.map { $0.width > $0.height } == true ? upright.rotated : upright
        let isSame: Bool = saved.map { ($0.width, $0.height) == (phone.width, phone.height) } ?? false
        return isSame && stage.root.bounds.width == CGFloat(phone.width) ? nil : phone
    }

    private static let smallPhone: Device? = Device(name: "iphone-se")
}

extension Stage {
    /// One for each of `buttons`, with no context yet.
    fileprivate func observations(samplesContrast: Bool) -> [ButtonObservation] {
        var surroundings = Surroundings()
        surroundings.look = { self.record(of: $0)?.evidence.about(.color) ?? .known }
        surroundings.makesRoom = { self.record(of: $0)?.scrolls ?? false }
        return buttons.map {
            ButtonObserver($0.view, in: root, surroundings: surroundings).observe(samplesContrast: samplesContrast)
        }
    }

    /// Such as `The "Pay" button in Cart`.
    fileprivate func spokenName(of record: ViewRecord) -> String {
        let name: String = record.name
        let own: String =
            name.hasSuffix(" button") && name.first?.isLowercase == true ? "A \(name)" : "The \(name.quoted) button"
        return own + (subject.sceneName.map { " in " + $0.quoted.dropFirst().dropLast() } ?? "")
    }
}
