/// The display: the latest `TestScreen` while that lives, and otherwise a 375 x 667 pt phone at 2x.
@preconcurrency @MainActor
open class UIScreen: NSObject {
    private let foundationTag: FoundationTag = FoundationTag()

    private static let shared: UIScreen = UIScreen()

    /// The window that fills it.
    package static weak var window: UIWindow?

    open class var main: UIScreen { shared }

    open var traitCollection: UITraitCollection { Self.window?.traits ?? .standard }
    open var bounds: CGRect { Self.window?.bounds ?? CGRect(x: 0, y: 0, width: 375, height: 667) }
    open var scale: CGFloat { traitCollection.displayScale }
    open var nativeScale: CGFloat { scale }
    open var nativeBounds: CGRect { CGRect(x: 0, y: 0, width: bounds.width * scale, height: bounds.height * scale) }
}
