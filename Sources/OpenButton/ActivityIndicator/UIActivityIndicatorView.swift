/// A wheel of spokes that turns while work is going on. It is moved by its window's clock.
@preconcurrency @MainActor
open class UIActivityIndicatorView: UIView {
    /// The size of the spinner.
    public enum Style: Int, Sendable {
        case whiteLarge, white, gray
        case medium = 100
        case large

        var side: CGFloat { self == .large || self == .whiteLarge ? 37 : 20 }
        var color: UIColor { self == .white || self == .whiteLarge ? .white : .secondaryLabel }
    }

    /// The number of spokes and their speed are guesses.
    private static let spokes: Int = 8
    private static let tick: TimeInterval = 0.1

    private var ownColor: UIColor?
    private var isSpinning: Bool = false
    private var isTickDue: Bool = false
    private var turn: Int = 0
    /// Whether the wheel takes the size of the bounds, as in a configured button, and not that of the style.
    var fillsBounds: Bool = false

    public init(style: Style) {
        self.style = style
        super.init(frame: CGRect(x: 0, y: 0, width: style.side, height: style.side))
        setUp()
    }

    public override init(frame: CGRect) {
        super.init(frame: frame)
        setUp()
    }

    public required init(coder: NSCoder) {
        super.init(frame: .zero)
        setUp()
        coder.fill(self, as: UIActivityIndicatorView.self)
    }

    public convenience init() { self.init(style: .medium) }

    private func setUp() {
        isUserInteractionEnabled = false
        isHidden = true
    }

    open var style: Style = .medium {
        willSet { layer.willChange(.extent) }
        didSet { invalidateIntrinsicContentSize() }
    }

    open var color: UIColor! {
        get { ownColor ?? style.color }
        set {
            if newValue != ownColor { setNeedsDisplay() }
            ownColor = newValue
        }
    }

    open var hidesWhenStopped: Bool = true { didSet { if !isSpinning { isHidden = hidesWhenStopped } } }
    open var isAnimating: Bool { isSpinning }

    open func startAnimating() {
        isSpinning = true
        if hidesWhenStopped { isHidden = false }
        scheduleTick()
    }

    open func stopAnimating() {
        isSpinning = false
        if hidesWhenStopped { isHidden = true }
    }

    open override var intrinsicContentSize: CGSize { CGSize(width: style.side, height: style.side) }

    open override func sizeThatFits(_ size: CGSize) -> CGSize { intrinsicContentSize }

    override func didEnterWindow() { scheduleTick() }
    override func environmentDidChange() { setNeedsDisplay() }

    private func scheduleTick() {
        guard isSpinning, !isTickDue, let clock = window?.clock else { return }
        isTickDue = true
        clock.schedule(after: Self.tick) { [weak self] in
            guard let self else { return }
            isTickDue = false
            guard isSpinning else { return }
            turn = (turn + 1) % Self.spokes
            setNeedsDisplay()
            scheduleTick()
        }
    }

    override var hasCustomDrawing: Bool { false }

    override var contentBounds: CGRect {
        fillsBounds ? layer.bounds : ContentMode.center.rect(for: intrinsicContentSize, in: layer.bounds)
    }

    override func paintContents(in context: CGContext) {
        let (area, ink) = (contentBounds, resolve(color))
        let side = min(area.width, area.height)
        let spoke = CGRect(x: -side * 0.06, y: -side / 2, width: side * 0.12, height: side * 0.32)
        for index in 0..<Self.spokes {
            let age = Double((turn - index + Self.spokes) % Self.spokes)
            context.saveGState()
            context.translateBy(x: area.midX, y: area.midY)
            context.rotate(by: 2 * .pi * CGFloat(index) / CGFloat(Self.spokes))
            context.fill(
                spoke, corners: CornerRadii(all: side, isContinuous: false),
                color: ink.withAlpha(ink.alpha * max(0.3, 1 - 0.16 * age)))
            context.restoreGState()
        }
    }

    override var accessibilityDefaults: AccessibilityValues {
        AccessibilityValues(isElement: isSpinning, label: "In progress")
    }
}
