import ButtonModel
import SourceEvaluation
import SourceIndex
import SourceSyntax

/// What the evaluator is told about iOS.
struct UIKitPlatform: Platform {
    private let context: ModelContext

    init(_ context: ModelContext) { self.context = context }

    var name: String { "UIKit" }
    var lengthType: String { "CGFloat" }
    var diagnostics: Set<String> { RuntimeModel.diagnostics }
    let plainWrappers: Set<String> = ReactiveModel.wrappers.union([ScaledMetricPart.name])
    /// CocoaPods sets its flag in a file that is seldom committed.
    var unsettledFlags: Set<String> { ["COCOAPODS"] }

    func isValueType(_ type: TypeInfo) -> Bool { UIKitValues.isValueType(type) }
    func isSystemClass(_ name: String) -> Bool { UIKitClasses.isApples(name) }
    func isSystemObject(_ name: String) -> Bool { (name.hasPrefix("NS") || name.hasPrefix("UI")) && name != "NSArray" }
    func isViewProperty(_ name: String) -> Bool { Property(rawValue: name) != nil }
    func holdsText(_ term: Term) -> Bool { AttributedStringModel.isAttributed(term.name) || term.type?.name == "Text" }
    func condition(_ tree: TermTree) -> Operand { Operand(tree, as: .flag) }
    func mayTouchViews(_ macro: Member) -> Bool { macro.mentions(any: UIKitValues.viewWords) }

    func isType(named name: String) -> Bool {
        let type: TypeInfo = context.index.type(named: name)
        return isValueType(type) || type.objectKind != nil || type.hasMembers || name.hasPrefix("NS")
            || ["String", "URL", "LocalizedStringResource", "Selector"].contains(type.name)
    }

    /// Any other name may be an alias of a function's type.
    func isNeverClosure(_ typeName: String) -> Bool {
        NumberModel.types.contains(typeName)
            || ["String", "Bool", "Array", "Dictionary", "UIColor", "UIImage", "UIFont"].contains(typeName)
    }

    func type(ofField name: String) -> Typed? {
        UIKitValues.fieldTypes[name].map { Typed(context.index.type(named: $0)) }
    }

    func existence(of value: Choice) -> Choice? {
        guard let term = value.only?.term, term.name == "UIImage", term.fields.count == 1,
            let name = term.fields["named"]
        else { return nil }
        return context.test(Term("hasImage", [Labelled("named", name)], isMeasure: true))
    }

    func giveTitle(_ statements: [Statement]) -> Bool {
        statements.containsExpression { $0.calledName == "setTitle" || $0.calledName == "setAttributedTitle" }
    }

    /// Only one that keeps a text is of any use.
    func standIn(forOutlet outlet: Member, typed: Typed?, of view: Instance) -> Instance? {
        guard !view.isOpen, let type = typed?.type, type.objectKind == .button || type.objectKind == .label else {
            return nil
        }
        return context.makePart("outlet " + outlet.name, of: view, as: type)
    }

    // MARK: Initialisers

    func isDesignatedInitializer(_ arguments: [Labelled]) -> Bool {
        ["frame", "coder", "style", "nibName", "reuseIdentifier"].contains(arguments.first?.label)
    }

    func designatedInitializer(of object: Instance) -> (labels: [String], value: Choice) {
        object.kind == .controller ? (["nibName", "bundle"], Choice(.null)) : (["frame"], Choice(Term("zero")))
    }

    func initialize(_ object: Instance, _ arguments: [Labelled]) { ViewChanges(context).initialize(object, arguments) }

    // MARK: Doubts

    func noteOwnerByName() { context.note(.ownerByName) }

    func doubt(_ view: Instance, forUseOf names: [String]) { UnreadMembers(context).doubt(view, forUseOf: names) }

    func doubt(_ object: Instance, forCallOf name: String, _ arguments: [Labelled]) {
        // A library's type is no member of the view, and `[view isHidden]` only reads.
        let changesNothing: Bool =
            context.isObjectiveC
            ? arguments.isEmpty && Property.named(name) != nil : name.startsWithCapital
        // As `title(for:)` does.
        let readsState: Bool =
            name.hasSuffix("ForState") && arguments.count == 1
            || arguments.map(\.label) == ["for"] && Property.setters["set" + name.capitalizedFirst] != nil
        if object.number != nil, !changesNothing, !readsState { doubt(object, forUseOf: [name]) }
    }

    func doubt(viewsIn arguments: [Labelled], handedTo names: [String]) {
        UnreadMembers(context).doubt(viewsIn: arguments, handedTo: names)
    }
}
