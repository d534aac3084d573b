import ButtonModel
import SourceEvaluation
import SourceIndex

/// Which buttons and views a tree is wanted for.
package protocol ViewFocus {
    /// The `UIViewRepresentable` whose room is asked for. It is reported as a button that takes what it is offered.
    var guest: TypeInfo? { get }
    /// Fills in the name and the way of a button that is reported.
    /// - Parameter trace: The place that makes it, and then each that led there.
    func identify(_ button: inout ButtonNode, named name: String, at trace: [(unit: SourceUnit, line: Int)])
    /// Whether one of the app's views may show a reported button.
    func needs(_ view: Instance) -> Bool
}

/// Opens a view: it works each value out, calls each builder, and runs the `body` of each of the app's views.
package final class ViewExpansion {
    let context: ModelContext
    let tables: StringTables
    private let focus: any ViewFocus
    /// The step at which no more is worked out.
    let end: Int
    private var count: Int = 0
    private var siblingSteps: Int = 0
    private var scout: ViewScout = ViewScout()
    private var kept: [(node: ViewNode, wasOpened: Bool)] = []
    /// Whether a limit kept some of the tree from being opened.
    package private(set) var isCut: Bool = false

    private static let parts: (views: [String: Int], modifiers: [String: Int]) = {
        func table(_ names: (any ViewPart.Type) -> Set<String>) -> [String: Int] {
            let pairs: [(String, Int)] = SwiftUINames.parts.enumerated().flatMap { place, part in
                names(part).map { ($0, place) }
            }
            return Dictionary(uniqueKeysWithValues: pairs)
        }
        return (table { $0.views }, table { $0.modifiers })
    }()
    private let allParts: [any ViewPart.Type] = SwiftUINames.parts

    package init(_ context: ModelContext, tables: StringTables, focus: any ViewFocus) {
        self.context = context
        self.tables = tables
        self.focus = focus
        end = context.steps + Budget.allValueSteps.limit
    }

    package func tree(of view: Choice, placement: ViewNode.Placement = .screen) -> ViewNode {
        let node: ViewNode = node(of: view, in: ViewSurroundings(placement: placement))
        return placement == .screen ? node : .presenting(.empty, placement, node)
    }

    /// The same for a screen that is of no use unless it shows a reported button.
    package func screen(of view: Choice, placement: ViewNode.Placement) -> ViewNode {
        leadsToButton(view, in: ViewSurroundings(placement: placement)) ? tree(of: view, placement: placement) : .empty
    }

    /// - Parameter given: What a closure is called with.
    func node(of choice: Choice, with given: [Choice] = [], in surroundings: ViewSurroundings) -> ViewNode {
        var inner: ViewSurroundings = surroundings
        inner.depth += 1
        if isScouting { guard scout.takeStep() else { return .empty } } else { count += 1 }
        guard Budget.viewDepth.allows(inner.depth) else { return cut(at: .viewDepth) }
        guard Budget.views.allows(count) else { return cut(at: .views) }
        let (found, ranOut): (Choice, Bool) = context.allowing(.valueSteps, until: end) { context.force(choice) }
        let children: [ViewNode.Child] = found.options.compactMap { option in
            context.under(option.when) {
                ViewNode.Child(node(of: option.value, with: given, in: inner), when: option.when)
            }
        }
        return .any(children + (ranOut ? [ViewNode.Child(cut(at: .valueSteps))] : []))
    }

    /// Whether views are opened only to see if a reported button is among them. No text or length is then worked out.
    var isScouting: Bool { scout.isOut }

    /// Whether a part that matters only for its reported buttons may show or present one.
    func leadsToButton(_ view: Choice, with given: [Choice] = [], in surroundings: ViewSurroundings) -> Bool {
        guard !isScouting, !surroundings.isInButton else { return true }
        guard scout.setOut(for: view.key) else { return false }
        _ = node(of: view, with: given, in: surroundings)
        return scout.comeBack(from: view.key)
    }

    /// Fills in the name and the way of a button, if it is reported.
    func identify(_ button: inout ButtonNode, named name: String, at trace: [(unit: SourceUnit, line: Int)]) {
        focus.identify(&button, named: name, at: trace)
        if button.name != nil { scout.find() }
    }

    /// Runs some of the app's code for the view that it gives.
    func node(in surroundings: ViewSurroundings, givenBy work: () -> Choice) -> ViewNode {
        let (view, ranOut): (Choice, Bool) = context.allowing(.valueSteps, until: end, work)
        let node: ViewNode = node(of: view, in: surroundings)
        return ranOut ? .all([node, cut(at: .valueSteps)]) : node
    }

    /// Keeps a node that is made already, for a style to place. Returns its number.
    func keep(_ node: ViewNode) -> Int {
        kept.append((node, false))
        return kept.count - 1
    }

    /// The kept node whose number the call has.
    func opened(_ call: ViewCall) -> ViewNode {
        guard let number = call["node"]?.only?.number.map(Int.init) else { return .empty }
        kept[number].wasOpened = true
        return kept[number].node
    }

    func wasOpened(_ number: Int) -> Bool { kept[number].wasOpened }

    private func cut(at budget: Budget) -> ViewNode {
        isCut = isCut || !isScouting
        scout.find()
        return .opaque(Reason(budget.words), isIcon: false)
    }

    private func node(of value: Value, with given: [Choice], in surroundings: ViewSurroundings) -> ViewNode {
        switch value {
        case .null: return .empty
        case .list(let items):
            return .any(
                items.compactMap { item in
                    context.under(item.when) {
                        let isWanted: Bool = !surroundings.isOptional || leadsToButton(item.value, in: surroundings)
                        return ViewNode.Child(
                            isWanted ? node(of: item.value, in: surroundings) : .unlaidRow, when: item.when)
                    }
                })
        case .function(let callable):
            return node(in: surroundings) {
                context.build(callable, with: context.index.type(named: "ViewBuilder"), given)
            }
        case .object(let view): return node(of: view, in: surroundings)
        case .term(let term): return node(for: ViewCall(term: term, expansion: self, surroundings: surroundings))
        case .unknown(let unknown):
            let names: [String] = unknown.names + [unknown.typed?.type.name ?? ""]
            return .opaque(unknown.reason, isIcon: Guesses(context).isIcon(named: names))
        default: return .opaque(Reason("it is not a view"), isIcon: false)
        }
    }

    private func node(for call: ViewCall) -> ViewNode {
        if ["Color", "UIColor"].contains(call.term.type?.name) { return ShapePart.color(call) }
        if call.term.type?.name == "UIImage" { return ImagePart.node(ofUIImage: Choice(call.term), at: call) }
        if !call.isModifier, ShapePart.shorthands.contains(call.name) { return ShapePart.node(for: call) }
        if ActionModel.makesAction(call.term) { return ActionModel.node(for: call) }
        if let place = (call.isModifier ? Self.parts.modifiers : Self.parts.views)[call.name] {
            return allParts[place].node(for: call)
        }
        return UnknownPart.node(for: call)
    }

    /// One of the app's views.
    private func node(of view: Instance, in surroundings: ViewSurroundings) -> ViewNode {
        func opaque(_ words: String) -> ViewNode {
            .opaque(Reason(words, path: view.type.unit?.path, line: view.type.line), isIcon: false)
        }
        if view.type.lineage.contains(where: { $0.name == "Shape" || $0.name == "InsettableShape" }) {
            return .fill(.rectangle, .unset)
        }
        if view.type === focus.guest {
            var seat = ButtonNode(.fill(.rectangle, .unset), origin: Reason("UIKit draws it"))
            seat.name = CodeName(view.type.name, path: view.type.unit?.path ?? "", line: view.type.line)
            scout.find()
            return .button(seat)
        }
        guard let body = view.type.members(named: "body").first(where: { $0.isVariable && !$0.bodies.isEmpty })
        else {
            // A `Layout` is called with its content.
            let content: [Labelled] = view.pendingArguments?.filter(\.mayBuildViews) ?? []
            let isLayout: Bool = view.type.lineage.contains { $0.name == "Layout" }
            let name: String = isLayout ? ContainerPart.customLayout : view.type.name
            guard content.isEmpty else { return node(of: Choice(Term(name, content)), in: surroundings) }
            return opaque("\(view.type.name) has no body that can be read")
        }
        let id = ObjectIdentifier(view.type)
        guard surroundings.holders.count(where: { $0 == id }) < 2 else {
            return opaque("\(view.type.name) holds itself")
        }
        let isSibling: Bool = !surroundings.isInButton && !focus.needs(view)
        if isSibling, surroundings.isApart || isScouting && !view.givenValues.contains(where: \.mayShowViews) {
            return opaque("\(view.type.name) is checked by itself")
        }
        if isSibling, !Budget.siblingSteps.allows(siblingSteps) { return opaque(Budget.siblingSteps.words) }
        var inner: ViewSurroundings = surroundings
        inner.holders.append(id)
        let (start, spent): (Int, Int) = (context.steps, siblingSteps)
        defer { if isSibling { siblingSteps = spent + context.steps - start } }
        return node(in: inner) {
            EnvironmentPart.supply(view, from: surroundings, in: context)
            return context.send(body.name, to: Choice(.object(view)))
        }
    }
}

extension Choice {
    /// Whether it is a closure or a view, which the view that is handed it may show.
    fileprivate var mayShowViews: Bool {
        options.contains { option in
            if case .function = option.value { return true }
            return option.value.typed.map { ViewProtocols.areMet(by: $0.type) } == true
        }
    }
}
