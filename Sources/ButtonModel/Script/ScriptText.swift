/// A script for people to read, as `inspect --script` prints it. `#2` is an object, and `b2` a branch.
package struct ScriptText {
    private let script: Script

    package init(_ script: Script) { self.script = script }

    package var lines: [String] {
        let objects: [String] = script.objects.enumerated().map { "#\($0) " + words(for: $1) }
        let branches: [String] = script.branches.enumerated().map { "b\($0) " + words(for: $1) }
        return objects + branches + script.steps.map(words) + script.doubts.map { "doubt " + words(for: $0) }
            + (script.views.map { lines(for: $0) } ?? []) + script.omissions.map { "omission " + words(for: $0) }
            + script.guesses.map { "guess at " + $0.located }
    }

    /// One for each view and each modifier, indented under the one that holds it.
    private func lines(for node: ViewNode, when: Guard = .always) -> [String] {
        var children: [ViewNode.Child] = node.children
        if case .presenting(_, _, let content) = node { children.append(ViewNode.Child(content)) }
        return [words(for: node) + condition(when)]
            + children.flatMap { lines(for: $0.node, when: $0.when) }.map { " " + $0 }
    }

    private func words(for node: ViewNode) -> String {
        func name(_ value: Any) -> String { String("\(value)".prefix { $0 != "(" }) }
        return switch node {
        case .text(let text): "text " + text.text.spelling
        case .button(let button): "button " + (button.name?.id ?? "of another file")
        case .opaque(let reason, _), .modified(_, .doubt(_, let reason)), .modified(_, .unknownRoom(let reason)):
            "doubt: " + reason.located
        case .container(let container, _): name(container)
        case .modified(_, .setting(let setting)): name(setting)
        case .modified(_, let change): name(change)
        case .presenting(_, let placement, _): "presents as \(placement)"
        case .image: "image"
        case .label: "label"
        case .fill: "fill"
        case .spacer: "spacer"
        case .divider: "divider"
        case .group: "group"
        case .decorated(_, _, let isBehind, _): isBehind ? "background" : "overlay"
        }
    }

    private func words(for object: ScriptObject) -> String {
        let source: String =
            switch object.source {
            case .document(let id): "saved as \(id)"
            case .code: "made in code"
            case .part(let name, let owner): "the \(name) of #\(owner)"
            }
        let arguments: [String?] = object.arguments.map { "\($0): \($1.summary.spelling)" }.sorted()
        let notes: [String?] = [object.className, object.name?.id, source, object.isReported ? "reported" : nil]
        return (notes + arguments).compactMap { $0 }.joined(separator: ", ") + condition(object.when)
    }

    private func words(for branch: Branch) -> String {
        switch branch.kind {
        case .free: "is open: \(branch.origin.located)"
        case .filling: "fills the view: \(branch.origin.located)"
        case .event: "is an event: \(branch.origin.located)"
        case .test(let question): "asks \(question.summary.spelling)"
        case .anyOf(let guards): "is " + guards.map(words).joined(separator: " or ")
        }
    }

    private func words(for step: Step) -> String {
        let action: String =
            switch step.action {
            case .set(let set):
                ".\(set.property)\(set.qualifier.map { " (\($0))" } ?? "") = \(set.value.summary.spelling)"
            case .add(let holder, let slot, let index):
                " is added to #\(holder)\(slot.map { ".\($0)" } ?? "")\(index.map { " at \($0)" } ?? "")"
            case .remove: " is removed"
            case .sizeToFit: " is sized to fit"
            case .relate(let relation):
                " relates \(words(for: relation.first)) \(relation.order) \(relation.second.map(words) ?? "a constant")"
            }
        let hook: String = step.hook.map { ", in the \($0.kind) hook of #\($0.object)" } ?? ""
        return "#\(step.object)" + action + hook + condition(step.when)
    }

    private func words(for side: Relation.Side) -> String {
        (side.object.map { "#\($0)" } ?? "superview") + "." + side.attribute
    }

    private func words(for doubt: Doubt) -> String {
        "about \(doubt.aspects.map(\.rawValue).joined(separator: ", ")) of #\(doubt.object): \(doubt.reason.located)"
    }

    private func condition(_ when: Guard) -> String { when.isAlways ? "" : ", if " + words(for: when) }

    private func words(for when: Guard) -> String {
        when.isAlways ? "always" : when.clauses.map(words).joined(separator: " and ")
    }

    private func words(for clause: Guard.Clause) -> String {
        let all: UInt64 = script.branches[clause.branch].arms
        let (name, arms): (String, UInt64) = ("b\(clause.branch)", clause.arms & all)
        if all == Branch.yes | Branch.no, arms.nonzeroBitCount == 1 { return arms == Branch.yes ? name : "not " + name }
        // A branch on a value has an arm for each that was never asked about.
        let isOthers: Bool = arms.nonzeroBitCount > UInt64.bitWidth / 2
        let listed: [Int] = (0..<UInt64.bitWidth).filter { (isOthers ? ~arms : arms) >> UInt64($0) & 1 == 1 }
        return "\(name) \(isOthers ? "not in" : "in") \(listed)"
    }
}
