import ButtonModel

/// Finds each place in a tree where a reported button stands, or a text or an image that is a part of one or speaks for some.
struct ViewSurvey {
    struct Place {
        let content: ShownContent
        let buttons: [CodeName]
        let when: Guard
        /// Of all that can be shown around it and beside it.
        fileprivate(set) var surroundings: ViewShape
    }

    let shape: ViewShape
    private(set) var places: [Place] = []
    private let when: Guard
    /// False for a decoration and a spoken label.
    private var takesRoom: Bool = true

    private var shapeForOthers: ViewShape { takesRoom ? shape : shape.withoutSize }

    /// Of what the node shows, apart from what it presents.
    init(of node: ViewNode, under when: Guard = .always, in outer: [CodeName] = []) {
        let buttons: [CodeName] = if case .button(let button) = node { button.name.map { [$0] } ?? [] } else { outer }
        let parts: [ViewSurvey] = Self.parts(of: node, under: when, in: buttons)
        let own: ViewShape = .own(of: node)
        self.when = when
        shape = .joining([own] + parts.map(\.shapeForOthers))
        if node.isContent, !buttons.isEmpty {
            places = [
                Place(content: ShownContent(node, of: buttons), buttons: buttons, when: when, surroundings: shape)
            ]
        }
        for (position, part) in parts.enumerated() where !part.places.isEmpty {
            let hole: ViewShape = part.takesRoom ? .hole : .holeInDecoration
            let row: [ViewShape] = parts.enumerated().compactMap { other, beside in
                other == position ? hole : beside.when.allows(part.when) ? beside.shapeForOthers : nil
            }
            let around: ViewShape = .joining([own] + row)
            for var place in part.places {
                place.surroundings = place.surroundings.inside(around)
                places.append(place)
            }
        }
    }

    private static func parts(of node: ViewNode, under when: Guard, in buttons: [CodeName]) -> [ViewSurvey] {
        func pair(_ base: ViewNode, _ other: ViewNode, of owners: [CodeName]) -> [ViewSurvey] {
            var second = ViewSurvey(of: other, under: when, in: owners)
            second.takesRoom = false
            return [ViewSurvey(of: base, under: when, in: buttons), second]
        }
        switch node {
        case .modified(let base, .setting(.spokenLabel(let label))):
            return pair(base, label, of: buttons.isEmpty ? base.reportedNames : buttons)
        case .decorated(let base, let decoration, _, _): return pair(base, decoration, of: buttons)
        default:
            return node.children.compactMap { child in
                when.and(child.when).map { ViewSurvey(of: child.node, under: $0, in: buttons) }
            }
        }
    }
}

extension ViewNode {
    /// Those of the reported buttons in it.
    var reportedNames: [CodeName] {
        if case .button(let button) = self, let name = button.name { return [name] }
        return children.flatMap(\.node.reportedNames)
    }

    fileprivate var isContent: Bool {
        switch self {
        case .button, .text, .image: true
        default: false
        }
    }
}
