extension UIButton {
    /// The kind of a button, which sets its defaults and cannot change.
    public enum ButtonType: Int, Sendable {
        case custom, system, detailDisclosure, infoLight, infoDark, contactAdd, plain, close

        public static var roundedRect: ButtonType { .system }

        /// These have a built-in image, and ignore insets.
        var hasGlyph: Bool { self != .custom && self != .system && self != .plain }

        var defaultFont: UIFont { self == .custom ? Self.customFont : Self.systemFont }

        private static let customFont: UIFont = .systemFont(ofSize: 18)
        private static let systemFont: UIFont = .systemFont(ofSize: 15)
    }

    /// What a button means in its dialog. Return presses the primary button when nothing has the focus, and
    /// Escape the cancel button.
    public enum Role: Int, Sendable { case normal, primary, cancel, destructive }
}

/// The properties that few buttons change, kept apart so that the rest stay small.
struct RareButtonValues {
    var contentInsets: UIEdgeInsets = .zero
    var titleInsets: UIEdgeInsets = .zero
    var imageInsets: UIEdgeInsets = .zero
    var backgroundView: UIImageView?
    var selectionPlate: CALayer?
    var glow: CALayer?
    var menu: UIMenu?
    var givenByAppearance: [AnyKeyPath: Any] = [:]
}
