/// A rectangle that takes part in Auto Layout and draws nothing.
@preconcurrency @MainActor
open class UILayoutGuide: NSObject {
    private let foundationTag: FoundationTag = FoundationTag()

    /// The guides that a view has built in, which are its bounds less some insets.
    enum Kind: CaseIterable { case safeArea, margins, readableContent }

    let kind: Kind?
    var solvedFrame: CGRect = .zero

    public internal(set) weak var owningView: UIView?

    /// Names the guide in messages.
    open var identifier: String = ""

    public override init() { kind = nil }

    init(_ kind: Kind, of view: UIView) { (self.kind, owningView) = (kind, view) }

    /// In the owning view's coordinates, as of the last layout.
    open var layoutFrame: CGRect {
        guard let kind, let owningView else { return solvedFrame }
        return owningView.bounds.inset(by: owningView.insets(of: kind))
    }

    var layoutName: String { kind.map { "\($0)" } ?? (identifier.isEmpty ? "UILayoutGuide" : identifier) }
}
