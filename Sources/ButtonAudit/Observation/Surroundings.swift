import ButtonModel
import OpenButton

/// What is known of the views around the buttons. The defaults suit live views in the app's own test.
package struct Surroundings {
    /// How far the view's look can be trusted: assumed if code may restyle it, unknown for a map or a blur.
    package var look: (UIView) -> Evidence = { _ in .known }
    /// Whether what overflows the view can be scrolled to.
    package var makesRoom: (UIView) -> Bool = { _ in false }

    package init() {}
}
