import InterfaceBuilder
import OpenButton
import ProjectFiles

/// The circumstances in which documents are checked.
package struct AuditPlan: Codable, Sendable {
    /// Nil for the file's own text and every language that can translate it.
    package var languages: [Language]?
    /// Nil for the one saved in the file and, for scenes that fill the screen, the 375 pt iPhone.
    /// Within the list, nil is the one saved in the file.
    package var devices: [Device?]?
    /// Whether each is dark. Nil for both, unless the app's Info.plist holds it to one.
    package var appearances: [Bool]?
    /// The raw values of `UIContentSizeCategory`s.
    package var textSizes: [String] = [UIContentSizeCategory.large.rawValue]
    package var titleKeys: TitleKeys = TitleKeys()
    package var settings: AuditSettings = AuditSettings()

    package init() {}
}

/// Checks every button of a document.
///
/// A tree of views is built once for each device and text size. Languages and appearances then change it in place.
@MainActor
package struct DocumentAudit {
    /// In the order of the file, then of the rules.
    package private(set) var findings: [Finding] = []
    package private(set) var notices: [Diagnostic] = []
    package private(set) var buttonCount: Int = 0
    package private(set) var languages: [Language] = []

    private let document: InterfaceDocument
    private var builder: ViewBuilder?
    private let plan: AuditPlan
    private var appearances: [Bool] = []

    package init(of document: InterfaceDocument, in project: Project, plan: AuditPlan) {
        (self.document, self.plan) = (document, plan)
        guard document.root.contains(elementNamed: "button") else { return }
        let builder: ViewBuilder = ViewBuilder(document: document, project: project)
        self.builder = builder
        languages = Set(plan.languages ?? builder.languages + [.base]).sorted()
        appearances =
            plan.appearances ?? project.forcedAppearance(near: document.path).map { [$0 == .dark] } ?? [false, true]
        for scene in document.scenes {
            for root in ViewBuilder.roots(in: scene) where root.contains(elementNamed: "button") {
                check(root, in: scene)
            }
        }
    }

    private mutating func check(_ root: Element, in scene: Scene) {
        var verdicts: [(record: ViewRecord, verdict: ButtonVerdict)] = []
        var devices: [Device?] = plan.devices ?? [nil]
        while !devices.isEmpty {
            let device: Device? = devices.removeFirst()
            for size in plan.textSizes {
                var setting = LayoutSetting(device: device, textSize: UIContentSizeCategory(rawValue: size))
                (setting.titleKeys, setting.willBeTranslated) = (plan.titleKeys, languages != [.base])
                guard let tree = build(root, in: scene, setting: setting) else { return }
                notices += tree.notices.filter { !notices.contains($0) }
                if verdicts.isEmpty {
                    verdicts = tree.buttonRecords.map {
                        ($0, ButtonVerdict(name: $0.spokenName(in: scene), settings: plan.settings))
                    }
                }
                if plan.devices == nil, device == nil, tree.fillsScreen, let phone = smallPhone(for: tree) {
                    devices.append(phone)
                }
                observe(tree, root: root, setting: setting) { index, observation in
                    if verdicts.indices.contains(index) { verdicts[index].verdict.add(observation) }
                }
            }
        }
        buttonCount += verdicts.count
        for (record, verdict) in verdicts {
            for var finding in verdict.findings {
                (finding.path, finding.line, finding.id) = (document.path, record.line, record.id)
                findings.append(finding)
            }
        }
    }

    private func build(_ root: Element, in scene: Scene, setting: LayoutSetting) -> ViewTree? {
        builder?.with(setting).trees(in: scene) { $0.isSame(as: root) }.first
    }

    /// Nil if the scene was saved at that size already.
    private func smallPhone(for tree: ViewTree) -> Device? {
        guard let upright = Device(name: "iphone-se") else { return nil }
        let phone: Device = document.device.map { $0.width > $0.height } == true ? upright.rotated : upright
        let isSame: Bool = document.device.map { ($0.width, $0.height) == (phone.width, phone.height) } ?? false
        return isSame && tree.root.bounds.width == CGFloat(phone.width) ? nil : phone
    }

    private func observe(
        _ built: ViewTree, root: Element, setting: LayoutSetting, report: (Int, ButtonObservation) -> Void
    ) {
        // A scene that was drawn on an iPad, or at some size of its own, may never run on a phone, unless the team says that it does.
        let width: Double = root.child(key: "frame")?.number("width") ?? 0
        let isPhoneSized: Bool = width == document.device?.width || width == 600 || Device.isPhoneWidth(width)
        let isDeviceGuessed: Bool =
            plan.devices == nil && setting.device != nil && (document.device?.isPad == true || !isPhoneSized)
        var reader: ContextReader = ContextReader(built, isDeviceGuessed: isDeviceGuessed)
        var known: [ButtonObservation] = []
        for language in languages {
            if built.hasLocalizedImages, language != .base {
                var own: LayoutSetting = setting
                own.language = language
                reader = ContextReader(
                    build(root, in: built.scene, setting: own) ?? built, isDeviceGuessed: isDeviceGuessed)
                known = []
            }
            if reader.tree.show(language) { known = [] }
            let place = (language: language, device: setting.device?.id, textSize: setting.textSize)
            func send(_ observations: [ButtonObservation]) {
                for (index, var observation) in observations.enumerated() {
                    observation.context = reader.context(ofButton: index)
                    (observation.language, observation.device, observation.textSize) = place
                    report(index, observation)
                }
            }
            // Only colours differ between the appearances, and those are the same in every language.
            if language == languages.first {
                for isDark in appearances { send(reader.observe(isDark: isDark, samplesContrast: true)) }
            } else {
                if known.isEmpty { known = reader.observe(isDark: appearances.first ?? false, samplesContrast: false) }
                send(known)
            }
        }
    }
}

extension ViewTree {
    var buttonRecords: [ViewRecord] { records.filter { $0.view is UIButton } }
}

extension ViewRecord {
    /// Such as `The "Pay" button in Cart`.
    func spokenName(in scene: Scene) -> String {
        let name: String = (view as? UIButton).map { ButtonFacts($0, record: self, scene: scene).name } ?? ""
        let own: String =
            name.hasSuffix(" button") && name.first?.isLowercase == true ? "A \(name)" : "The \(name.quoted) button"
        return own + (scene.name.map { " in " + $0.quoted.dropFirst().dropLast() } ?? "")
    }
}
