import ButtonModel
import SourceEvaluation
import SourceIndex

/// The modifiers that change a view's size or place.
enum GeometryPart: ViewPart {
    static let modifiers: Set<String> = SwiftUINames.words(
        """
        padding frame fixedSize layoutPriority aspectRatio scaledToFit scaledToFill offset ignoresSafeArea
        edgesIgnoringSafeArea safeAreaInset safeAreaBar safeAreaPadding scaleEffect rotationEffect rotation3DEffect
        position listRowInsets containerRelativeFrame contentMargins scenePadding
        """)

    static func node(for call: ViewCall) -> ViewNode {
        let base: ViewNode = call.base()
        let values: ViewValues = call.values(for: base)
        switch call.name {
        case "padding", "safeAreaPadding": return base.with(padding(call, values))
        case "frame":
            return base.with(
                .frame(
                    across: bounds("Width", call, values), down: bounds("Height", call, values),
                    values.alignment(call["alignment"])))
        case "fixedSize":
            let (across, down): (Choice, Choice) = (
                call["horizontal"] ?? Choice(.flag(true)), call["vertical"] ?? Choice(.flag(true))
            )
            return base.with(.fixedSize(across: values.flag(across), down: values.flag(down)))
        case "layoutPriority": return base.with(.priority(values.length(call.first)))
        case "aspectRatio", "scaledToFit", "scaledToFill":
            let fills: Bool = call.name == "scaledToFill" || call.words(of: call["contentMode"]) == ["fill"]
            return base.with(.aspect(values.length(call.first), fills: fills))
        case "offset" where call.first == nil:
            return base.with(.offset(x: values.length(call["x"]), y: values.length(call["y"])))
        case "ignoresSafeArea", "edgesIgnoringSafeArea":
            let edges: Set<String> =
                edges(call.words(of: call["edges"] ?? (call.name == "ignoresSafeArea" ? nil : call.first)) ?? ["all"])
                ?? []
            let isKeyboard: Bool = call.words(of: call.first) == ["keyboard"]
            return isKeyboard
                ? base
                : base.with(
                    .ignoresSafeArea(
                        across: edges.contains("leading"), down: !edges.isDisjoint(with: ["top", "bottom"])))
        case "safeAreaInset", "safeAreaBar": return inset(base, call)
        case "scaleEffect", "rotationEffect", "rotation3DEffect":
            // As a style does for the pressed state alone.
            if call.name == "scaleEffect", values.tree(call.first) == .number(1) { return base }
            return base.with(.turned).with(.doubt([.position, .behavior], call.reason("\(call.name) is not staged")))
        case "listRowInsets": return base.with(.rowInsets(padding(of: values.tree(call.first, as: "EdgeInsets"))))
        case "offset", "position": return base.with(.doubt([.position], call.reason("\(call.name) is not staged")))
        default: return base.with(.unknownRoom(call.reason("\(call.name) is not laid out")))
        }
    }

    private static func bounds(_ side: String, _ call: ViewCall, _ values: ViewValues) -> ViewChange.Bounds {
        var bounds = ViewChange.Bounds()
        bounds.exact = values.length(call[side.lowercased()])
        bounds.least = values.length(call["min" + side])
        bounds.ideal = values.length(call["ideal" + side])
        bounds.most = values.length(call["max" + side])
        return bounds
    }

    /// Nil if they are no edges.
    private static func edges(_ names: [String]) -> Set<String>? {
        let sets: [String: [String]] = [
            "all": ["top", "leading", "bottom", "trailing"], "horizontal": ["leading", "trailing"],
            "vertical": ["top", "bottom"],
            "top": ["top"], "leading": ["leading"], "bottom": ["bottom"], "trailing": ["trailing"],
        ]
        return names.allSatisfy { sets[$0] != nil } ? Set(names.flatMap { sets[$0] ?? [] }) : nil
    }

    private static func padding(_ call: ViewCall, _ values: ViewValues) -> ViewChange {
        let given: [Choice] = call.unlabelled.map(\.value)
        let named: Set<String>? = given.isEmpty ? edges(["all"]) : call.words(of: given[0]).flatMap(edges)
        guard let named else {
            guard given.count == 1 else {
                return .unknownRoom(call.reason("the edges of the padding are not known"))
            }
            // Only its labels tell `.init(top:leading:bottom:trailing:)` from a number.
            let makesInsets: Bool = given[0].options.contains { option in
                option.value.term.map { $0.name == "init" && $0.fields["top"] != nil } == true
            }
            return padding(
                of: makesInsets
                    ? values.tree(given[0], as: "EdgeInsets")
                    : values.tree(given[0], as: "CGFloat", "EdgeInsets", "Double"))
        }
        let length: Length =
            given.count > 1
            ? values.tree(given[1], as: "CGFloat", "Double").each { $0 == .null ? .points(16) : NumberValue.of($0) }
            : .points(16)
        func side(_ name: String) -> Length { named.contains(name) ? length : .unset }
        return .padding(top: side("top"), leading: side("leading"), bottom: side("bottom"), trailing: side("trailing"))
    }

    /// Of one length, or of `EdgeInsets`.
    private static func padding(of tree: TermTree) -> ViewChange {
        func side(_ name: String) -> Length {
            tree.each { $0.name == "EdgeInsets" || $0.name == "init" ? NumberValue.of($0[name]) : NumberValue.of($0) }
        }
        return .padding(top: side("top"), leading: side("leading"), bottom: side("bottom"), trailing: side("trailing"))
    }

    /// The inset is offered the whole, and the view gets what is left.
    private static func inset(_ base: ViewNode, _ call: ViewCall) -> ViewNode {
        let edge: String = call.words(of: call["edge"])?.first ?? "bottom"
        let isVertical: Bool = edge == "top" || edge == "bottom"
        let inner: ViewNode = call.node(of: call.closure(or: "content"), in: call.surroundings.together)
        let stack: Container = .stack(isVertical: true, spacing: .unset, ViewAlignment())
        let both: [ViewNode] = [ViewNode.container(stack, inner).with(.priority(.points(1))), .container(stack, base)]
        return .container(
            .stack(isVertical: isVertical, spacing: .points(0), ViewAlignment()),
            .all(edge == "top" || edge == "leading" ? both : both.reversed()))
    }
}
