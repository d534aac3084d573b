/// A value in a script. Texts, assets, traits and frames stay symbolic, so one script serves every scenario.
package indirect enum Operand: Hashable, Sendable {
    case null
    case flag(Bool)
    case number(Double)
    case text(Text)
    /// One of the script's objects.
    case object(Int)
    case list([Operand])
    /// A value of UIKit's, by its Swift name: `.term("systemFont", ["ofSize": 17])`, `.term("center", [:])`.
    /// The receiver is the argument `self`, and arguments without a label are `0`, `1` and so on.
    case term(String, [String: Operand])
    /// Whichever of these has a guard that holds.
    case choice([Option])
    case unknown(Reason)

    /// One of the values of a choice.
    package struct Option: Hashable, Sendable {
        package let value: Operand
        package let when: Guard

        package init(_ value: Operand, when: Guard) {
            self.value = value
            self.when = when
        }
    }

    /// The argument of a term that has this label.
    package subscript(label: String) -> Operand? {
        if case .term(_, let arguments) = self { arguments[label] } else { nil }
    }

    /// The name of a term.
    package var name: String? {
        if case .term(let name, _) = self { name } else { nil }
    }

    /// The text of a title: plain, or that of an attributed string.
    package var text: Text? {
        switch self {
        case .text(let text): text
        case .unknown: .runtime
        case .term: self["string"]?.text ?? .runtime
        default: nil
        }
    }

    /// Calls `visit` with it and everything in it.
    package func walk(_ visit: (Operand) -> Void) {
        visit(self)
        switch self {
        case .list(let items): for item in items { item.walk(visit) }
        case .term(_, let arguments): for label in arguments.keys.sorted() { arguments[label]?.walk(visit) }
        case .choice(let options): for option in options { option.value.walk(visit) }
        default: break
        }
    }
}

extension Text {
    /// Whether some of it is known, so that it is more than what the running app supplies.
    package var hasKnownPart: Bool {
        switch self {
        case .literal(let text): !text.isEmpty
        case .key: true
        case .runtime: false
        case .format(let text, _), .cased(let text, _): text.hasKnownPart
        case .joined(let parts): parts.contains(where: \.hasKnownPart)
        }
    }

    package var hasRuntimePart: Bool {
        switch self {
        case .literal, .key: false
        case .runtime: true
        case .cased(let text, _): text.hasRuntimePart
        case .format(let text, let parts): text.hasRuntimePart || parts.contains(where: \.hasRuntimePart)
        case .joined(let parts): parts.contains(where: \.hasRuntimePart)
        }
    }
}
