import ButtonModel

/// Tells trees of views apart, without the numbers of their branches and the ways by which they were reached.
struct ViewShape: Hashable {
    /// One way in which two trees can differ.
    enum Facet: Int, CaseIterable {
        case size
        /// Where the views lie, which way they face, and which touches they take.
        case handling
        /// What VoiceOver makes of them.
        case speech
        /// All that can be seen.
        case look

        /// What is known only in part, where a tree that differs in this is left out.
        var aspects: [Aspect] {
            switch self {
            case .size: [.layout]
            case .handling: [.position, .behavior]
            case .speech: [.label]
            case .look: [.color]
            }
        }

        var budget: Budget { self == .size ? .repeats : .lookVariants }
    }

    /// The hash of a facet on which nothing bears.
    private static let blank: Int = 0
    private static let holeHash: Int = 1

    /// Stands for the part that a shape lies around.
    static let hole: ViewShape = ViewShape(hashes: SIMD4(repeating: holeHash))

    /// The same for a decoration, which is offered the size of what it decorates.
    static let holeInDecoration: ViewShape = ViewShape(hashes: SIMD4(repeating: holeHash + 1))

    private var hashes: SIMD4<Int> = SIMD4(repeating: blank)

    private(set) subscript(facet: Facet) -> Int {
        get { hashes[facet.rawValue] }
        set { hashes[facet.rawValue] = newValue }
    }

    /// For a part that takes no room from those beside it, as a background.
    var withoutSize: ViewShape {
        var shape: ViewShape = self
        shape[.size] = Self.blank
        return shape
    }

    /// A shape that is alone stays as it is, so that a mere wrapper makes no difference.
    static func joining(_ shapes: [ViewShape]) -> ViewShape {
        var joined = ViewShape()
        for facet in Facet.allCases {
            let hashes: [Int] = shapes.lazy.map { $0[facet] }.filter { $0 != blank }
            joined[facet] = hashes.count < 2 ? hashes.first ?? blank : hashes.hashValue
        }
        return joined
    }

    /// This one in the hole of another.
    func inside(_ outer: ViewShape) -> ViewShape {
        Self.joining([
            self, ViewShape(hashes: outer.hashes.replacing(with: Self.blank, where: outer.hashes .== Self.holeHash)),
        ])
    }

    /// What a node adds to those in it.
    static func own(of node: ViewNode) -> ViewShape {
        switch node {
        case .text(let text): of(text.text, in: Facet.ofSize)
        case .image(let image): of(image.value, in: Facet.ofSize)
        case .label: of("label", in: Facet.ofSize)
        case .button(let button): of(button.origin, in: Facet.ofSize)
        case .fill: joining([of("fill", in: Facet.ofSize), of(node, in: [.look])])
        case .spacer, .divider, .opaque: of(node, in: Facet.ofSize)
        case .container(let container, _): of(container, in: Facet.ofSize)
        case .decorated(_, _, let isBehind, let alignment):
            joining([of(isBehind, in: Facet.ofPlace), of(alignment, in: Facet.ofPlace)])
        case .modified(_, .setting(.spokenLabel)): of("spoken", in: [.speech])
        case .modified(_, let change): of(change, in: change.facets)
        case .group, .presenting: ViewShape()
        }
    }

    private static func of(_ value: some Hashable, in facets: [Facet]) -> ViewShape {
        let hash: Int = value.hashValue
        var shape = ViewShape()
        for facet in facets { shape[facet] = hash }
        return shape
    }
}

extension ViewShape.Facet {
    /// Those that change with a size, and those that change with a place.
    fileprivate static let ofSize: [Self] = [.size, .handling, .look]
    fileprivate static let ofPlace: [Self] = [.handling, .look]
}

extension ViewChange {
    fileprivate var facets: [ViewShape.Facet] {
        switch self {
        case .clipped, .setting(.foreground), .setting(.tint), .setting(.rendering), .setting(.stroke): [.look]
        case .contentShape, .offset, .setting(.opacity), .setting(.turned), .setting(.disabled),
            .setting(.takesNoTouches):
            ViewShape.Facet.ofPlace
        case .setting(.hiddenFromVoiceOver), .setting(.combinedForVoiceOver): [.speech]
        case .doubt(let aspects, _) where !aspects.contains(.layout) && !aspects.contains(.font):
            ViewShape.Facet.allCases.filter { $0 == .look || $0.aspects.contains(where: aspects.contains) }
        default: ViewShape.Facet.ofSize
        }
    }
}
