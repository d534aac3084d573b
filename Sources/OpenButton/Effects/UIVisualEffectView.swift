/// Lays an effect over the views behind it. Put subviews into its `contentView`.
@preconcurrency @MainActor
open class UIVisualEffectView: UIView, ContentHolder {
    open var contentView: UIView { content }
    open var effect: UIVisualEffect? { didSet { pane.backgroundColor = effect?.veil } }

    package var content: UIView = UIView()
    private let pane: UIView = UIView()

    public init(effect: UIVisualEffect?) {
        self.effect = effect
        super.init(frame: .zero)
        addParts()
    }

    public override convenience init(frame: CGRect) {
        self.init(effect: nil)
        self.frame = frame
    }

    public required init?(coder: NSCoder) {
        super.init(coder: coder)
        addParts()
        coder.fill(self, as: UIVisualEffectView.self)
    }

    private func addParts() {
        (pane.backgroundColor, pane.isUserInteractionEnabled) = (effect?.veil, false)
        for view in [pane, content] { addFilling(view) }
    }
}

/// A view whose subviews go into a content view, which an interface file may bring along.
@MainActor
package protocol ContentHolder: UIView {
    var content: UIView { get set }
}

extension UIView {
    /// Adds a subview that keeps the size of the bounds.
    func addFilling(_ view: UIView) {
        view.frame = bounds
        view.autoresizingMask = [.flexibleWidth, .flexibleHeight]
        addSubview(view)
    }
}
