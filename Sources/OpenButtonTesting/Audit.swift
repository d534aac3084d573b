import ButtonAudit
import ButtonModel

/// A fault that one of `openbutton check`'s rules found in a live button.
public struct AuditFinding: CustomStringConvertible {
    /// Such as `truncated-title`.
    public let rule: String
    /// The button at fault.
    public let button: UIButton
    /// False where the rule's page calls it likely.
    public let isCertain: Bool
    /// What is wrong, with the amount.
    public let message: String
    /// What to do about it.
    public let fix: String

    public var description: String { "\(message) \(fix) [\(rule)]" }
}

/// The rules' settings, as in `.openbutton.json`.
public struct AuditOptions: Sendable {
    /// The ids of the rules to leave out.
    public var disabledRules: Set<String>
    /// In points, for `small-target`.
    public var minimumTargetSize: CGFloat
    /// A WCAG ratio, for `low-contrast`.
    public var minimumContrast: Double
    /// Whether findings that are only likely count too.
    public var includesLikely: Bool

    /// The defaults are those of `openbutton check`.
    public init(
        disabledRules: Set<String> = [], minimumTargetSize: CGFloat = 24, minimumContrast: Double = 3,
        includesLikely: Bool = false
    ) {
        (self.disabledRules, self.includesLikely) = (disabledRules, includesLikely)
        (self.minimumTargetSize, self.minimumContrast) = (minimumTargetSize, minimumContrast)
    }
}

/// The findings that made `assertNoFindings(in:)` fail.
public struct AuditError: Error, CustomStringConvertible, LocalizedError {
    /// The rule of each finding.
    public let rules: [String]
    /// One line for each finding.
    public let description: String

    public var errorDescription: String? { description }
}

/// Checks every button in a view that shows, in each state that has content of its own, light and dark.
///
/// The language, direction and size are those that the view has. Its states and appearance are restored.
@MainActor
public func audit(_ view: UIView, options: AuditOptions = AuditOptions()) -> [AuditFinding] {
    var settings = AuditSettings()
    (settings.disabledRules, settings.minimumContrast) = (options.disabledRules, options.minimumContrast)
    settings.minimumTargetSize = options.minimumTargetSize
    view.layoutIfNeeded()
    var buttons: [UIButton] = []
    view.forEachInTree { if let button = $0 as? UIButton { buttons.append(button) } }
    var verdicts = buttons.map { button in
        let name = button.accessibilityLabel ?? button.accessibilityIdentifier ?? button.shownImage?.name
        // A live button is in no file.
        let reference = ButtonReference(
            id: ButtonID(path: "", id: ""), line: 0,
            name: name.map { "The \($0.quoted) button" } ?? "A \(type(of: button))")
        return ButtonVerdict(of: reference, settings: settings)
    }

    // From the top, since the background may lie outside the view. A style that the app has forced is kept.
    let top = sequence(first: view) { $0.superview }.reduce(view) { $1 }
    let forced = top.overrideUserInterfaceStyle
    for style in forced == .unspecified ? [.light, .dark] : [forced] {
        top.overrideUserInterfaceStyle = style
        for (index, button) in buttons.enumerated() {
            let observation = ButtonObserver(button, in: top).observe()
            if observation.isShown { verdicts[index].add(observation) }
        }
    }
    top.overrideUserInterfaceStyle = forced
    top.layoutIfNeeded()
    return zip(buttons, verdicts).flatMap { button, verdict in
        verdict.findings.filter { options.includesLikely || $0.confidence == .certain }.map {
            AuditFinding(
                rule: $0.rule, button: button, isCertain: $0.confidence == .certain, message: $0.message, fix: $0.fix)
        }
    }
}

/// Throws an `AuditError` that lists what `audit(_:options:)` finds, if it finds anything.
@MainActor
public func assertNoFindings(in view: UIView, options: AuditOptions = AuditOptions()) throws {
    let findings = audit(view, options: options)
    guard !findings.isEmpty else { return }
    throw AuditError(rules: findings.map(\.rule), description: findings.map(\.description).joined(separator: "\n"))
}
