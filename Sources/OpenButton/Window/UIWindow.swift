/// The root of the views that are on one screen. It starts hidden, as in UIKit.
@preconcurrency @MainActor
open class UIWindow: UIView {
    package private(set) lazy var input: InputRouter = InputRouter(window: self)
    private(set) lazy var focus: UIFocusSystem = UIFocusSystem(window: self)
    private lazy var gestures: GestureArena = GestureArena()
    package internal(set) var openMenu: MenuPresentation?
    package var clock: Clock = .system
    /// Whether the root controller has been told that its view is on screen.
    private var hasAppeared: Bool = false
    /// The event of the Return or Escape key, while it presses a button.
    private(set) var roleKeyEvent: UIEvent?

    public override init(frame: CGRect) {
        super.init(frame: frame)
        layer.isHidden = true
    }

    public required init?(coder: NSCoder) {
        super.init(coder: coder)
        layer.isHidden = true
    }

    public convenience init() { self.init(frame: UIScreen.main.bounds) }

    open override var next: UIResponder? { UIApplication.shared }
    open var screen: UIScreen { .main }
    open var isKeyWindow: Bool { UIApplication.shared.keyWindow === self }

    /// Its view fills the window, from when the window is shown.
    open var rootViewController: UIViewController? {
        didSet {
            guard rootViewController !== oldValue else { return }
            if hasAppeared { oldValue?.disappear() }
            hasAppeared = false
            showRootIfNeeded()
        }
    }

    open override var isHidden: Bool { didSet { showRootIfNeeded() } }

    open func makeKey() { UIApplication.shared.keyWindow = self }

    open func makeKeyAndVisible() {
        makeKey()
        isHidden = false
    }

    private func showRootIfNeeded() {
        guard !isHidden, !hasAppeared, let rootViewController else { return }
        hasAppeared = true
        rootViewController.appear(in: self)
    }

    /// Hands each touch or key that changed to the responder that it began on. Gesture recognizers see a touch first.
    open func sendEvent(_ event: UIEvent) {
        traits.performAsCurrent {
            let touches = event.allTouches ?? []
            for touch in touches where touch.phase != .stationary && !gestures.take(touch, with: event) {
                touch.view?.receive(touches.count == 1 ? touches : [touch], in: touch.phase, with: event)
            }
            guard let event = event as? UIPressesEvent else { return }
            for press in event.allPresses {
                switch press.phase {
                case .began: press.responder?.pressesBegan([press], with: event)
                case .ended: press.responder?.pressesEnded([press], with: event)
                case .cancelled: press.responder?.pressesCancelled([press], with: event)
                case .changed, .stationary: break
                }
            }
        }
    }

    /// Keys that no view took move the focus, or press the primary or the cancel button.
    open override func pressesBegan(_ presses: Set<UIPress>, with event: UIPressesEvent?) {
        for key in presses.compactMap(\.key) {
            switch key.keyCode {
            case .keyboardTab: focus.step(backwards: key.modifierFlags.contains(.shift))
            case .keyboardLeftArrow: focus.move(CGVector(dx: -1, dy: 0))
            case .keyboardRightArrow: focus.move(CGVector(dx: 1, dy: 0))
            case .keyboardUpArrow: focus.move(CGVector(dx: 0, dy: -1))
            case .keyboardDownArrow: focus.move(CGVector(dx: 0, dy: 1))
            case .keyboardReturnOrEnter: pressButton(withRole: .primary, for: event)
            case .keyboardEscape where openMenu != nil: openMenu?.goBack()
            case .keyboardEscape: if !input.cancelSelectKeys() { pressButton(withRole: .cancel, for: event) }
            case .keyboardSpacebar: break
            }
        }
    }

    /// Through `accessibilityActivate`, the one hook by which a subclass can refuse a tap that is made all at once.
    private func pressButton(withRole role: UIButton.Role, for event: UIEvent?) {
        roleKeyEvent = event
        _ = focus.candidates.first { ($0 as? UIButton)?.role == role }?.accessibilityActivate()
        roleKeyEvent = nil
    }
}

extension UIView {
    /// Whether the view is in the window, with nothing above it hidden.
    package func isShown(in window: UIWindow) -> Bool {
        !layer.isHidden && (self === window || parent?.isShown(in: window) == true)
    }

    /// Whether neither the view nor anything above it shuts the user out.
    var isReachable: Bool { acceptsTouches && parent?.isReachable != false }

    /// Calls `body` on this view and all inside it, parents first.
    package func forEachInTree(_ body: (UIView) -> Void) {
        body(self)
        for child in children { child.forEachInTree(body) }
    }
}
