/// An object in the chain that events travel up.
@preconcurrency @MainActor
open class UIResponder: NSObject {
    public override init() {}

    open var next: UIResponder? { nil }
}
