import ButtonModel
import SourceEvaluation
import SourceIndex

/// Shapes, colours and gradients.
enum ShapePart: ViewPart {
    static let outlines: Set<String> = [
        "Rectangle", "RoundedRectangle", "UnevenRoundedRectangle", "Capsule", "Circle", "Ellipse",
        "ContainerRelativeShape",
    ]
    /// As in `.rect(cornerRadius: 8)`, which is a view once it is handed over as some `Shape`.
    static let shorthands: Set<String> = ["rect", "capsule", "circle", "ellipse", "containerRelative"]
    static let views: Set<String> = outlines.union(["Color", "LinearGradient", "RadialGradient", "AngularGradient"])
    static let modifiers: Set<String> = [
        "fill", "stroke", "strokeBorder", "inset", "trim", "clipShape", "cornerRadius", "contentShape",
    ]

    static func node(for call: ViewCall) -> ViewNode {
        guard call.isModifier else {
            let color: Symbolic<ColorValue> =
                outlines.contains(call.name) || shorthands.contains(call.name)
                ? .unset : .unknown(call.reason("it is a gradient"))
            return .fill(outline(of: Choice(call.term), at: call), color)
        }
        let base: ViewNode = call.base()
        let values: ViewValues = call.values(for: base)
        switch call.name {
        case "fill": return base.with(.foreground(values.color(call.first)))
        case "stroke" where call.term.base?.only?.term?.name != "fill",
            "strokeBorder" where call.term.base?.only?.term?.name != "fill":
            let stroked: ViewNode = base.with(.stroke(call["lineWidth"].map(values.length) ?? .points(1)))
            return call.first.map { stroked.with(.foreground(values.color($0))) } ?? stroked
        case "clipShape": return base.with(.clipped(outline(of: call.first, at: call)))
        case "cornerRadius": return base.with(.clipped(.rounded(values.length(call.first))))
        case "contentShape": return base.with(.contentShape)
        default: return base
        }
    }

    static func color(_ call: ViewCall) -> ViewNode {
        .fill(.rectangle, call.values(for: .empty).color(Choice(call.term)))
    }

    /// A shape that is not known is drawn as a rectangle.
    static func outline(of shape: Choice?, at call: ViewCall) -> Outline {
        guard let term = call.context.settled(shape)?.term else { return .rectangle }
        if let radius = term.fields["cornerRadius"] { return .rounded(call.values(for: .empty).length(radius)) }
        return ["capsule": .capsule, "ellipse": .capsule, "circle": .circle][term.name.lowercased()] ?? .rectangle
    }
}
