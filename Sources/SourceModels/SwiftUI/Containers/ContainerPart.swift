import ButtonModel
import SourceEvaluation
import SourceIndex

/// The views that hold others.
enum ContainerPart: ViewPart {
    /// Stands for a call of a `Layout` that is kept in a variable.
    static let layoutCall: String = "#layout"
    /// Stands for one of the app's own types of `Layout`.
    static let customLayout: String = "a custom Layout"

    private static let arrangers: Set<String> = ["Grid", "GridRow", "LazyHGrid", customLayout]
    private static let groups: Set<String> = SwiftUINames.words(
        "Group AnyView EmptyView TupleView ScrollViewReader GlassEffectContainer TimelineView ControlGroup")
    /// SwiftUI's own views whose size is not modelled. Their content is still read.
    private static let unmeasured: Set<String> = SwiftUINames.words(
        """
        Toggle TextField SecureField TextEditor Picker DatePicker ColorPicker Slider Stepper ProgressView Gauge
        LabeledContent DisclosureGroup GroupBox ContentUnavailableView AsyncImage PhotosPicker
        """)
    static let views: Set<String> = groups.union(unmeasured).union(arrangers).union([layoutCall]).union(
        SwiftUINames.words(
            """
            VStack HStack ZStack LazyVStack LazyHStack LazyVGrid Spacer Divider ScrollView List Form Section ForEach
            ViewThatFits GeometryReader NavigationStack NavigationView
            """))

    static func node(for call: ViewCall) -> ViewNode {
        let content: Choice? = call.closure(or: "content", "root")
        if groups.contains(call.name) { return call.node(of: content ?? call.first) }
        var inner: ViewSurroundings = call.surroundings.together
        switch call.name {
        case "Spacer": return .spacer(least: call.values(for: .empty).length(call["minLength"]))
        case "Divider": return .divider
        case layoutCall: return laidOut(call)
        case "ProgressView" where call.arguments.isEmpty:
            // A spinner has the size of UIKit's medium one.
            var side = ViewChange.Bounds()
            side.exact = .points(20)
            return ViewNode.container(.unknown(call.reason("it is a spinner")), .empty).with(
                .frame(across: side, down: side, ViewAlignment()))
        case "ForEach": return rows(of: call, in: call.surroundings)
        case "Section": return section(call)
        case "List", "Form":
            (inner.isApart, inner.isOptional, inner.isRow) = (true, true, true)
            return .container(.list, call.first == nil ? call.node(of: content, in: inner) : rows(of: call, in: inner))
        case "ScrollView":
            let axes: [String] = call.words(of: call.first) ?? ["vertical"]
            (inner.isApart, inner.isOptional) = (true, axes.contains("vertical"))
            return .container(
                .scroll(across: axes.contains("horizontal"), down: axes.contains("vertical")),
                call.node(of: content, in: inner))
        case "VStack", "LazyVStack":
            (inner.isApart, inner.isOptional) = (call.surroundings.isApart, call.surroundings.isOptional)
        case "LazyVGrid": inner.isApart = call.surroundings.isApart
        case _ where unmeasured.contains(call.name):
            let parts: [ViewNode] = call.arguments.filter(\.mayBuildViews).map { call.node(of: $0.value, in: inner) }
            return .container(.unknown(call.reason("\(call.name) is not laid out")), .all(parts))
        default: break
        }
        let node: ViewNode = call.node(of: content, in: inner)
        return .container(container(call, call.values(for: node)), node)
    }

    private static func laidOut(_ call: ViewCall) -> ViewNode {
        let outer: Choice? = call["layout"]
        let layouts: Choice =
            outer?.only?.term.flatMap { $0.name == "AnyLayout" ? $0.fields.first?.value : nil } ?? outer ?? .nothing
        let content: [Labelled] = call.arguments.filter { $0.label != "layout" }
        return call.node(
            of: call.context.force(layouts).map { layout in
                guard let term = layout.term, term.name.hasSuffix("StackLayout") else {
                    return .term(Term(customLayout, content))
                }
                return .term(Term(String(term.name.dropLast("Layout".count)), term.fields + content))
            })
    }

    private static func container(_ call: ViewCall, _ values: ViewValues) -> Container {
        switch call.name {
        case "ZStack": return .layers(values.alignment(call["alignment"]))
        case "GeometryReader": return .whole(ViewAlignment(across: 0, down: 0))
        case "NavigationStack", "NavigationView": return .whole(ViewAlignment())
        case "ViewThatFits":
            let axes: [String] = call.words(of: call["in"]) ?? ["horizontal", "vertical"]
            return .firstThatFits(across: axes.contains("horizontal"), down: axes.contains("vertical"))
        case "LazyVGrid": return grid(call, values)
        case _ where arrangers.contains(call.name): return .arranging(call.reason("\(call.name) is not laid out"))
        default:
            return .stack(
                isVertical: call.name.hasSuffix("VStack"), spacing: values.length(call["spacing"]),
                values.alignment(call["alignment"]))
        }
    }

    private static func grid(_ call: ViewCall, _ values: ViewValues) -> Container {
        if case .list(let items) = values.tree(call["columns"]), let first = items.first,
            items.allSatisfy({ $0 == first })
        {
            let spacing: Length = NumberValue.of(first["spacing"])
            if first["0"].name == "adaptive", items.count == 1 {
                return .grid(count: 1, least: NumberValue.of(first["0"]["minimum"]), spacing: spacing)
            }
            if first["0"].isUnset || first["0"].name == "flexible" {
                return .grid(count: items.count, least: .unset, spacing: spacing)
            }
        }
        return .arranging(call.reason("the columns of the grid are not known"))
    }

    /// The content for each element of a known list, or else once for any element.
    private static func rows(of call: ViewCall, in surroundings: ViewSurroundings) -> ViewNode {
        let context: ModelContext = call.context
        let outer: Guard = context.path
        var elements: [(value: Choice, when: Guard)] = []
        let isWhole: Bool = context.allowing(.minorValueSteps, until: call.expansion.end) {
            // A binding to a list hands out bindings to its elements.
            let data: Choice? = call.first?.withoutBinding
            return data.map { context.forEachElement(of: $0) { elements.append(($0, context.path.beyond(outer))) } }
                ?? false
        }.result
        let content: Choice? = call.closure(or: "content", "rowContent")
        var seen: Set<[Int]> = []
        let rows: ViewNode = .any(
            elements.compactMap { element, when in
                // Rows that are laid out apart, and show the same, are one row.
                guard !surroundings.isOptional || seen.insert([element.key, when.key]).inserted else { return nil }
                return context.under(when) {
                    ViewNode.Child(call.node(of: content, with: [element], in: surroundings), when: when)
                }
            })
        return isWhole ? rows : rows.with(.repeated)
    }

    /// A list sets a header and a footer in a style of its own, which is not modelled. A stack leaves them as they are.
    private static func section(_ call: ViewCall) -> ViewNode {
        var beside: ViewSurroundings = call.surroundings
        beside.isRow = false
        func margin(_ label: String) -> [ViewNode] {
            guard let node = call[label].map({ call.node(of: $0, in: beside) }) else { return [] }
            let styled: ViewChange = .doubt([.layout, .font, .color], call.reason("the list styles its \(label)"))
            return [call.surroundings.isRow ? node.with(styled) : node]
        }
        return .all(margin("header") + [call.node(of: call.closure(or: "content"))] + margin("footer"))
    }
}
