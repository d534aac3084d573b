extension Scene {
    /// Layout takes more than linear time in each of these, so a small file could otherwise take hours.
    static let viewLimit: Int = 2_000
    static let constraintLimit: Int = 5_000
    /// In Unicode scalars, since one character can hold any number of accents.
    package static let titleLimit: Int = 10_000

    /// Throws at the first element that takes the scene past a limit.
    func checkLimits(path: String) throws(Diagnostic) {
        var (views, constraints): (Int, Int) = (0, 0)
        func visit(_ element: Element, in container: String, isTitled: Bool) throws(Diagnostic) {
            func refuse(_ message: String) -> Diagnostic {
                Diagnostic(path: path, line: element.line, message: message)
            }
            if element.isView(in: container) { views += 1 }
            if element.name == "constraint" { constraints += 1 }
            guard views <= Self.viewLimit else {
                throw refuse("a scene has more than the limit of \(Self.viewLimit) views")
            }
            guard constraints <= Self.constraintLimit else {
                throw refuse("a scene has more than the limit of \(Self.constraintLimit) constraints")
            }
            let isTitled: Bool = isTitled || element.name == "button" || element.name == "label"
            if isTitled, element.hasOverlongText {
                throw refuse("a title is longer than the limit of \(Self.titleLimit) characters")
            }
            for child in element.children { try visit(child, in: element.name, isTitled: isTitled) }
        }
        for object in objects { try visit(object, in: "objects", isTitled: false) }
    }
}

extension String {
    var isPastTitleLimit: Bool { utf8.count > Scene.titleLimit && unicodeScalars.count > Scene.titleLimit }
}

extension Element {
    fileprivate var hasOverlongText: Bool {
        if name == "attributedString" { return children.compactMap { $0.string("content") }.joined().isPastTitleLimit }
        return name.hasSuffix("tring") && text.isPastTitleLimit || attributes.contains { $0.value.isPastTitleLimit }
    }
}
