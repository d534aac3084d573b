// Linux has no haptics and no iPad pointer. These exist so that an app's code compiles; docs/no-effect.md lists them.

/// Makes the phone vibrate on iOS.
@preconcurrency @MainActor
open class UIFeedbackGenerator: NSObject {
    private let foundationTag: FoundationTag = FoundationTag()

    public override init() {}

    open func prepare() {}
}

/// A knock on iOS; nothing on Linux.
@preconcurrency @MainActor
open class UIImpactFeedbackGenerator: UIFeedbackGenerator {
    /// How hard the knock is.
    public enum FeedbackStyle: Int, Sendable { case light, medium, heavy, soft, rigid }

    public convenience init(style: FeedbackStyle) { self.init() }

    open func impactOccurred() {}
    open func impactOccurred(intensity: CGFloat) {}
}

/// A tick on iOS; nothing on Linux.
@preconcurrency @MainActor
open class UISelectionFeedbackGenerator: UIFeedbackGenerator {
    open func selectionChanged() {}
}

/// The buzz of an outcome on iOS; nothing on Linux.
@preconcurrency @MainActor
open class UINotificationFeedbackGenerator: UIFeedbackGenerator {
    /// The outcome.
    public enum FeedbackType: Int, Sendable { case success, warning, error }

    open func notificationOccurred(_ notificationType: FeedbackType) {}
}
