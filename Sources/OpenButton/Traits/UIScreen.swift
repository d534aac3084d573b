/// The display. It is a 375 x 667 pt phone at 2x; give a view another scale through its `traitOverrides`.
@preconcurrency @MainActor
open class UIScreen: NSObject {
    private let foundationTag: FoundationTag = FoundationTag()

    private static let shared: UIScreen = UIScreen()

    open class var main: UIScreen { shared }

    open var traitCollection: UITraitCollection { .standard }
    open var bounds: CGRect { CGRect(x: 0, y: 0, width: 375, height: 667) }
    open var scale: CGFloat { traitCollection.displayScale }
    open var nativeScale: CGFloat { scale }
    open var nativeBounds: CGRect { CGRect(x: 0, y: 0, width: bounds.width * scale, height: bounds.height * scale) }
}
