import OpenButton
import ProjectFiles

/// `<constraint>`.
@MainActor
struct ConstraintDecoder {
    let values: ValueReader
    let items: LayoutItems
    /// The views that are switched off for this size class. No constraint reaches into one from outside.
    let uninstalled: [UIView]

    /// Nil for one that does not apply at run time; throws for one that makes no sense.
    func constraint(_ element: Element, heldBy holder: ViewRecord) throws(Diagnostic) -> NSLayoutConstraint? {
        guard element.isInstalled, element.flag("placeholder") != true else { return nil }
        return try make(element, heldBy: holder, evenIfCutOff: false)
    }

    /// Whether or not it is installed, since an outlet can point at one that is not.
    func make(_ element: Element, heldBy holder: ViewRecord, evenIfCutOff: Bool) throws(Diagnostic)
        -> NSLayoutConstraint?
    {
        func fault(_ cause: String) -> Diagnostic {
            Diagnostic(path: values.document.path, line: element.line, message: "a constraint is ignored: \(cause)")
        }
        func item(_ name: String) throws(Diagnostic) -> LayoutItems.Item? {
            guard let id = element[name] else { return nil }
            guard let item = items[id], item.view.isDescendant(of: holder.view) else {
                throw fault("its \(name) \"\(id)\" is not inside the view that holds it")
            }
            return item
        }
        func read<Value>(_ name: String, default absent: Value?, _ parse: (String) -> Value?) throws(Diagnostic)
            -> Value
        {
            guard let value = element[name].map(parse) ?? absent else {
                throw fault(element[name].map { "\(name)=\"\($0)\" is not understood" } ?? "it has no \(name)")
            }
            return value
        }
        typealias Attribute = NSLayoutConstraint.Attribute
        let first: LayoutItems.Item =
            try item("firstItem") ?? LayoutItems.Item(object: holder.view, view: holder.view, element: holder.element)
        let second: LayoutItems.Item? = try item("secondItem")
        let isCutOff: Bool = uninstalled.contains { view in
            !holder.view.isDescendant(of: view) && [first, second].contains { $0?.view.isDescendant(of: view) == true }
        }
        guard evenIfCutOff || !isCutOff else { return nil }

        let left: Attribute = try read("firstAttribute", default: nil) { Attribute.spellings[$0] }
        let right: Attribute = try read("secondAttribute", default: second == nil ? .notAnAttribute : nil) {
            Attribute.spellings[$0]
        }
        let constraint: NSLayoutConstraint = NSLayoutConstraint(
            item: items.object(first, left, facing: second), attribute: left,
            relatedBy: try read("relation", default: .equal) { NSLayoutConstraint.Relation.spellings[$0] },
            toItem: second.map { items.object($0, right, facing: first) }, attribute: right,
            multiplier: try read("multiplier", default: 1, Self.ratio),
            constant: CGFloat(try read("constant", default: 0) { _ in element.number("constant") }))
        constraint.priority = try read("priority", default: .required) { _ in
            element.number("priority").flatMap { _ in values.priority("priority", of: element) }
        }
        constraint.identifier = element["identifier"]
        constraint.origin = (values.document.path, element.line)
        return constraint
    }

    /// The constraint as an equation, in the file's words.
    func summary(of element: Element, heldBy holder: Element) -> String {
        func term(_ owner: Element?, _ attribute: String) -> String {
            guard let owner else { return "?" }
            let isGuide: Bool = owner.name.hasSuffix("Guide")
            let label: String? = owner["userLabel"] ?? owner.child(key: "normal")?["title"] ?? owner.id
            let name: String =
                isGuide ? owner.key ?? "\(owner["type"] ?? "")Guide" : "\(owner.name)(\(label?.prefix(30) ?? ""))"
            return "\(name).\(element[attribute] ?? "")"
        }
        let sign: String = ["lessThanOrEqual": "<=", "greaterThanOrEqual": ">="][element["relation"] ?? ""] ?? "="
        var right: String = element["constant"] ?? "0"
        if let id = element["secondItem"] {
            let offset: String? = element["constant"].map { $0.hasPrefix("-") ? " - \($0.dropFirst())" : " + \($0)" }
            right =
                (element["multiplier"].map { "\($0) * " } ?? "") + term(items[id]?.element, "secondAttribute")
                + (offset ?? "")
        }
        return "\(term(element["firstItem"].map { items[$0]?.element } ?? holder, "firstAttribute")) \(sign) \(right)"
    }

    /// `0.8`, `16:9` or `1/3`.
    private static func ratio(_ text: String) -> CGFloat? {
        let parts: [Double] = text.split(omittingEmptySubsequences: false) { $0 == ":" || $0 == "/" }.map {
            Double($0.filter { !$0.isWhitespace }) ?? .nan
        }
        let value: Double = parts.count == 2 ? parts[0] / parts[1] : parts.count == 1 ? parts[0] : .nan
        return abs(value) <= Element.numberLimit ? CGFloat(value) : nil
    }
}

extension NSLayoutConstraint.Relation: Spelt {
    package static let spellings: [String: Self] = [
        "equal": .equal, "lessThanOrEqual": .lessThanOrEqual, "greaterThanOrEqual": .greaterThanOrEqual,
    ]
}

extension NSLayoutConstraint.Attribute: Spelt {
    package static let spellings: [String: Self] = [
        "left": .left, "right": .right, "top": .top, "bottom": .bottom, "leading": .leading, "trailing": .trailing,
        "width": .width, "height": .height, "centerX": .centerX, "centerY": .centerY, "baseline": .lastBaseline,
        "lastBaseline": .lastBaseline, "firstBaseline": .firstBaseline, "leftMargin": .leftMargin,
        "rightMargin": .rightMargin, "topMargin": .topMargin, "bottomMargin": .bottomMargin,
        "leadingMargin": .leadingMargin, "trailingMargin": .trailingMargin,
        "centerXWithinMargins": .centerXWithinMargins, "centerYWithinMargins": .centerYWithinMargins,
    ]
}
