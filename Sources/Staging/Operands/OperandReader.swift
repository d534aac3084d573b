import ButtonModel
import InterfaceBuilder
import OpenButton
import ProjectFiles

/// Works a script's operands out as UIKit's values, in one scenario. Each reader gives nil for what it cannot work out.
@MainActor
final class OperandReader {
    let project: Project
    let device: Device
    var language: Language
    let location: String
    let traits: UITraitCollection
    var holds: (Guard) -> Bool = { $0.isAlways }
    var object: (Int) -> AnyObject? = { _ in nil }
    var translate: (Text) -> String? = { _ in nil }
    /// While a hook runs: what it was given, and what `super` gives.
    var call: (argument: CGRect, inherited: CGRect)?
    var guesses: [Guess] = []

    init(for draft: Draft) {
        project = draft.project
        device = draft.device
        language = draft.scenario.language
        location = draft.subject.path
        traits = .current
    }

    func takeGuesses() -> [Guess] {
        defer { guesses = [] }
        return guesses
    }

    /// The option of a choice that holds.
    func resolved(_ operand: Operand) -> Operand {
        guard case .choice(let options) = operand else { return operand }
        return options.first { holds($0.when) }.map { resolved($0.value) } ?? .term("unset", [:])
    }

    /// The first of these arguments that a term has, and that the code has set.
    func field(_ operand: Operand, _ labels: String...) -> Operand? {
        labels.lazy.compactMap { operand[$0] }.map(resolved).first { $0.name != "unset" }
    }

    /// The view that a term such as `bounds` is read from.
    func receiver(of operand: Operand) -> UIView? {
        if case .object(let number)? = field(operand, "self") { object(number) as? UIView } else { nil }
    }

    func string(_ operand: Operand) -> String? {
        if case .text(.literal(let text)) = resolved(operand) { text } else { nil }
    }

    /// A text as it reads in the language that is shown.
    func shownText(_ operand: Operand) -> String? {
        if case .text(let text) = operand { return translate(text) }
        let view: UIView? = operand.name == "shownText" ? receiver(of: operand) : nil
        return view.map { ($0 as? UIButton)?.shownTitle ?? ($0 as? UILabel)?.text ?? "" }
    }

    /// A case of one of UIKit's enumerations.
    func word<Value: Spelt>(_ operand: Operand) -> Value? {
        guard let name = resolved(operand).name else { return nil }
        let plain: String = name.hasPrefix("by") ? name.dropFirst(2).prefix(1).lowercased() + name.dropFirst(3) : name
        return Value.spellings[plain]
    }

    func flag(_ given: Operand) -> Bool? {
        let operand: Operand = resolved(given)
        if case .flag(let flag) = operand { return flag }
        if case .number(let number) = operand { return number != 0 }
        let control: UIControl? = receiver(of: operand) as? UIControl
        switch operand.name {
        case "hasImage": return field(operand, "named").flatMap(hasImage)
        case "isEnabled": return control?.isEnabled
        case "isSelected": return control?.isSelected
        case "isHighlighted": return control?.isHighlighted
        case "isAccessibilityCategory": return traits.preferredContentSizeCategory.isAccessibilityCategory
        case "contains":
            guard let state = field(operand, "self").flatMap(state), let part = field(operand, "0").flatMap(self.state)
            else { return nil }
            return state.contains(part)
        case "==", "<", "<=", ">", ">=":
            guard let left = field(operand, "0"), let right = field(operand, "1") else { return nil }
            return compare(operand.name ?? "", left, right)
        default: return nil
        }
    }

    private func compare(_ sign: String, _ left: Operand, _ right: Operand) -> Bool? {
        if right == .null { return left.name == "currentImage" || left.name == "image" ? image(left) == nil : false }
        if left.name == "state" || right.name == "state" { return state(left).map { $0 == state(right) } }
        if let first = number(left) ?? rank(left), let second = number(right) ?? rank(right) {
            return sign.contains("=") && first == second || sign.first == "<" && first < second
                || sign.first == ">" && first > second
        }
        guard sign == "==", let first = trait(left) ?? trait(right) else { return nil }
        return first == (trait(left) == nil ? left.name : right.name)
    }

    private func state(_ operand: Operand) -> UIControl.State? {
        operand.name == "state" ? (receiver(of: operand) as? UIControl)?.state : word(operand)
    }

    /// The name of a trait's value.
    private func trait(_ operand: Operand) -> String? {
        switch operand.name {
        case "userInterfaceIdiom": device.isPad ? "pad" : "phone"
        case "userInterfaceStyle": traits.userInterfaceStyle == .dark ? "dark" : "light"
        case "horizontalSizeClass": device.isRegularWidth ? "regular" : "compact"
        case "verticalSizeClass": device.isRegularHeight ? "regular" : "compact"
        case "layoutDirection", "userInterfaceLayoutDirection", "effectiveUserInterfaceLayoutDirection":
            language.isRightToLeft ? "rightToLeft" : "leftToRight"
        default: nil
        }
    }

    /// The place of a text size among all of them.
    private func rank(_ operand: Operand) -> CGFloat? {
        let names: [String?] = [
            "extraSmall", "small", "medium", "large", "extraLarge", "extraExtraLarge", "extraExtraExtraLarge",
            "accessibilityMedium",
            "accessibilityLarge", "accessibilityExtraLarge", "accessibilityExtraExtraLarge",
            "accessibilityExtraExtraExtraLarge",
        ]
        let own: Int? = TextSize.allCases.firstIndex { $0.category == traits.preferredContentSizeCategory }
        return (operand.name == "preferredContentSizeCategory" ? own : names.firstIndex(of: operand.name)).map {
            CGFloat($0)
        }
    }
}
