/// Makes an override in `extension UIButton` take the place of the class's own member, as a category's does on iOS.
///
/// It becomes a dynamic replacement. So `super` in it is `UIControl`, and subclasses inherit it.
struct ButtonExtensionRewriter {
    /// The members that `UIButton` declares as `dynamic`.
    private static let replaceable: Set<String> = [
        "isEnabled", "isHighlighted", "isSelected", "intrinsicContentSize", "sizeThatFits(_:)", "layoutSubviews()",
        "awakeFromNib()", "didMoveToSuperview()", "didMoveToWindow()", "draw(_:)", "traitCollectionDidChange(_:)",
        "point(inside:with:)", "hitTest(_:with:)", "sendAction(_:to:for:)", "touchesBegan(_:with:)",
        "touchesMoved(_:with:)", "touchesEnded(_:with:)", "touchesCancelled(_:with:)",
    ]

    let file: SourceFile

    static func replaces(_ member: Member, of type: TypeDeclaration) -> Bool {
        type.keyword == "extension" && ["UIButton", "UIKit.UIButton"].contains(type.path)
            && member.preamble.has("override") && !member.preamble.isStatic && replaceable.contains(member.fullName)
    }

    func rewrite(_ member: Member, in copy: inout EditedFile) {
        // The attribute must stand before every modifier, and none of those means anything here.
        let modifiers: [Int] = member.preamble.modifiers.values.sorted()
        for token in modifiers {
            let attribute: String = "@_dynamicReplacement(for: \(member.fullName))"
            copy.replace(token..<token + 1, with: token == modifiers.first ? attribute : "")
        }
        let name: Int = member.keywordToken + 1
        copy.replace(name..<name + 1, with: "_replacing_" + member.name)
        if !member.isMethod { rewriteObservers(of: member, in: &copy) }
    }

    /// `willSet` and `didSet` become local functions of a setter, since a replacement has no storage to observe.
    private func rewriteObservers(of member: Member, in copy: inout EditedFile) {
        guard
            let open = file.outermost(member.keywordToken..<member.tokens.upperBound).first(where: { file[$0] == "{" }),
            let close = file.closer(of: open), ["willSet", "didSet"].contains(file[open + 1]), let type = member.result
        else { return }
        let inherited: String = "super." + member.name
        var statements: [String] = [inherited + " = newValue"]
        for token in file.outermost(open + 1..<close) where ["willSet", "didSet"].contains(file[token]) {
            let (isBefore, isNamed): (Bool, Bool) = (file[token] == "willSet", file[token + 1] == "(")
            let parameter: String = isNamed ? file[token + 2] : isBefore ? "newValue" : "oldValue"
            let end: Int = isNamed ? file.next(after: token + 1) : token + 1
            let start: String = token == open + 1 ? "get { \(inherited) } set { let _old = \(inherited)" : ""
            copy.replace(token..<end, with: "\(start); func _\(file[token])(_ \(parameter): \(type))")
            statements = isBefore ? ["_willSet(newValue)"] + statements : statements + ["_didSet(_old)"]
        }
        copy.insert("; " + statements.joined(separator: "; ") + " }", after: close - 1)
    }
}

extension Member {
    fileprivate var fullName: String { isMethod ? "\(name)(\(labels.map { $0 + ":" }.joined()))" : name }
}
