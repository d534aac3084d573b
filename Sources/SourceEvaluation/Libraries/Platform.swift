import ButtonModel
import SourceIndex
import SourceSyntax

/// What the evaluator must know of the system that the views belong to.
package protocol Platform {
    var name: String { get }
    /// The type of a length.
    var lengthType: String { get }
    /// The functions that only log, assert or stop the app.
    var diagnostics: Set<String> { get }
    /// The property wrappers that keep a value as it is given.
    var plainWrappers: Set<String> { get }
    /// The flags of `#if` that a project's own files may not mention.
    var unsettledFlags: Set<String> { get }

    /// Whether its values stay terms, for staging to work out.
    func isValueType(_ type: TypeInfo) -> Bool
    /// Whether a call of this name makes a value, as opposed to being a function of a library.
    func isType(named name: String) -> Bool
    /// Whether the class does nothing to its views that the models do not know of.
    func isSystemClass(_ name: String) -> Bool
    /// Whether the type is one of the system's, and no list.
    func isSystemObject(_ name: String) -> Bool
    func isNeverClosure(_ typeName: String) -> Bool
    func isViewProperty(_ name: String) -> Bool
    func type(ofField name: String) -> Typed?
    /// Whether its field `string` is what it reads as.
    func holdsText(_ term: Term) -> Bool
    /// Whether the app has the asset that the value asks for; nil for a value that asks for none.
    func existence(of value: Choice) -> Choice?
    func condition(_ tree: TermTree) -> Operand
    func mayTouchViews(_ macro: Member) -> Bool
    func giveTitle(_ statements: [Statement]) -> Bool

    /// What an outlet holds that the view's own interface file connects, where that file is not the one that is read.
    func standIn(forOutlet outlet: Member, typed: Typed?, of view: Instance) -> Instance?

    func isDesignatedInitializer(_ arguments: [Labelled]) -> Bool
    /// The labels of the initialiser that the system's others call, and what they give for each.
    func designatedInitializer(of object: Instance) -> (labels: [String], value: Choice)
    func initialize(_ object: Instance, _ arguments: [Labelled])

    /// A receiver of no known type was taken for a view, by the name of the property that is asked of it.
    func noteOwnerByName()

    /// The code uses a member of the view that neither the app nor a model has.
    func doubt(_ view: Instance, forUseOf names: [String])
    func doubt(_ object: Instance, forCallOf name: String, _ arguments: [Labelled])
    func doubt(viewsIn arguments: [Labelled], handedTo names: [String])
}
