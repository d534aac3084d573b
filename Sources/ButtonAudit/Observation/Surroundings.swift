import ButtonModel
import OpenButton

/// What is known of the views around the buttons. The defaults suit live views in the app's own test.
package struct Surroundings {
    /// How far the view's look can be trusted: assumed if code may restyle it, unknown for a map or a blur.
    package var look: (UIView) -> Evidence = { _ in .known }
    /// Whether what overflows the view can be scrolled to.
    package var makesRoom: (UIView) -> Bool = { _ in false }
    /// Whether it stays as it is seen: no code hides it, moves it or switches its touches.
    package var isSettled: (UIView) -> Bool = { _ in true }
    /// Whether it does nothing with a touch, having no recognizer and no class of the app's.
    package var isInert: (UIView) -> Bool = { type(of: $0) == UIView.self }
    package var name: @MainActor (UIView) -> String? = { $0.accessibilityLabel }
    /// The strips of the root that the device's corners, camera and home indicator take.
    package var screenEdges: UIEdgeInsets = .zero

    package init() {}
}
