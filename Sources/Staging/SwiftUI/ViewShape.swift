import ButtonModel

/// Tells trees of views apart, without the numbers of their branches and the ways by which they were reached.
struct ViewShape: Hashable {
    /// Of all that can change a size. Nil if nothing can.
    private(set) var layout: Int?
    /// Of all that can be seen or touched.
    private(set) var look: Int?

    /// Stands for the part that a shape lies around.
    static let hole: ViewShape = ViewShape(layout: 0, look: 0)

    /// The same for a decoration, which is offered the size of what it decorates.
    static let holeInDecoration: ViewShape = ViewShape(layout: 1, look: 1)

    /// For a part that takes no room from those beside it, as a background.
    var withoutLayout: ViewShape { ViewShape(layout: nil, look: look) }

    /// A shape that is alone stays as it is, so that a mere wrapper makes no difference.
    static func joining(_ shapes: [ViewShape]) -> ViewShape {
        func joined(_ hashes: [Int]) -> Int? { hashes.count < 2 ? hashes.first : hashes.hashValue }
        return ViewShape(layout: joined(shapes.compactMap(\.layout)), look: joined(shapes.compactMap(\.look)))
    }

    /// This one in the hole of another.
    func inside(_ outer: ViewShape) -> ViewShape {
        Self.joining([
            self, ViewShape(layout: outer.layout == 0 ? nil : outer.layout, look: outer.look == 0 ? nil : outer.look),
        ])
    }

    /// What a node adds to those in it.
    static func own(of node: ViewNode) -> ViewShape {
        switch node {
        case .text(let text): sizing(text.text)
        case .image(let image): sizing(image.value)
        case .label: sizing("label")
        case .button(let button): sizing(button.origin)
        case .fill: ViewShape(layout: "fill".hashValue, look: node.hashValue)
        case .spacer, .divider, .opaque: sizing(node)
        case .container(let container, _): sizing(container)
        case .decorated(_, _, let isBehind, let alignment): .joining([showing(isBehind), showing(alignment)])
        case .modified(_, .setting(.spokenLabel)), .group, .presenting: .joining([])
        case .modified(_, let change): change.bearsOnSize ? sizing(change) : showing(change)
        }
    }

    private static func sizing(_ value: some Hashable) -> ViewShape {
        let hash: Int = value.hashValue
        return ViewShape(layout: hash, look: hash)
    }

    private static func showing(_ value: some Hashable) -> ViewShape { ViewShape(layout: nil, look: value.hashValue) }
}

extension ViewChange {
    fileprivate var bearsOnSize: Bool {
        switch self {
        case .clipped, .contentShape, .offset: false
        case .doubt(let aspects, _): aspects.contains(.layout) || aspects.contains(.font)
        case .setting(.foreground), .setting(.tint), .setting(.opacity), .setting(.rendering), .setting(.stroke),
            .setting(.turned), .setting(.disabled), .setting(.takesNoTouches), .setting(.hiddenFromVoiceOver),
            .setting(.combinedForVoiceOver):
            false
        default: true
        }
    }
}
