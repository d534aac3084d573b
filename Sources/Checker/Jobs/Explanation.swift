import ButtonModel
import InterfaceBuilder

/// Tells how each of a button's values was reached, hop by hop, and where the reader gave up.
@MainActor
struct Explanation {
    private(set) var lines: [String] = []

    init(of record: ViewRecord) {
        lines.append("\(record.path):\(record.line): \(record.codeName ?? record.id)")
        guard let code = record.code else {
            lines.append("  The app's source was not read.")
            return
        }
        for step in code.steps {
            guard case .set(let property, let state, let value) = step.action else { continue }
            let notes: [String?] = [
                state == 0 ? nil : "state \(state)", step.when.isAlways ? nil : "in some cases",
                step.hook.map { "\($0.kind)" },
            ]
            let note: String = notes.compactMap { $0 }.joined(separator: ", ")
            let line: String = "  \(property)\(note.isEmpty ? "" : " (\(note))") = \(Self.words(for: value))"
            let hops: [String] = (step.trail + [step.origin]).map { "      " + Self.words(for: $0) }
            var unknown: [String] = []
            value.walk {
                if case .unknown(let reason) = $0 { unknown.append("      gave up at " + Self.words(for: reason)) }
            }
            lines += [line] + unknown.prefix(1) + hops
        }
        for doubt in code.doubts {
            lines.append(
                "  doubt about \(doubt.aspects.map(\.rawValue).joined(separator: ", ")): \(Self.words(for: doubt.reason))"
            )
        }
        for aspect in Aspect.allCases {
            guard let reason = record.evidence.about(aspect).reason else { continue }
            lines.append(
                "  \(aspect) is \(record.evidence.about(aspect).isUnknown ? "not known" : "assumed"): \(Self.words(for: reason))"
            )
        }
        if code.steps.isEmpty, code.doubts.isEmpty { lines.append("  No code changes it.") }
    }

    private static func words(for reason: Reason) -> String {
        (reason.path.map { "\($0):\(reason.line ?? 1): " } ?? "") + reason.words
    }

    private static func words(for value: Operand) -> String {
        switch value {
        case .null: "nil"
        case .flag(let flag): "\(flag)"
        case .number(let number): Int(exactly: number).map(String.init) ?? "\(number)"
        case .text(let text): words(for: text)
        case .object: "a view"
        case .list(let items): "[" + items.map(words).joined(separator: ", ") + "]"
        case .term(let name, let fields) where fields.isEmpty: ".\(name)"
        case .term(let name, let fields):
            "\(name)(" + fields.sorted { $0.key < $1.key }.map { "\($0): \(words(for: $1))" }.joined(separator: ", ")
                + ")"
        case .choice(let options): options.map { words(for: $0.value) }.joined(separator: " or ")
        case .unknown: "?"
        }
    }

    private static func words(for text: Text) -> String {
        switch text {
        case .literal(let literal): literal.debugDescription
        case .key(let key, let table, _): "the key \(key.debugDescription) of \(table)"
        case .runtime: "?"
        case .format(let format, _): words(for: format)
        case .joined(let parts): parts.map(words).joined(separator: " + ")
        case .cased(let inner, let casing): "\(words(for: inner)) in \(casing) case"
        }
    }
}
