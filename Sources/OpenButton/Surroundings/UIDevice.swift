/// The device that the key window stands for.
@preconcurrency @MainActor
open class UIDevice: NSObject {
    private let foundationTag: FoundationTag = FoundationTag()

    private static let shared: UIDevice = UIDevice()

    open class var current: UIDevice { shared }

    open var userInterfaceIdiom: UIUserInterfaceIdiom { UIApplication.shared.keyTraits.userInterfaceIdiom }
}

/// The user's accessibility settings. They are those of an iPhone on which none is turned on, but for contrast.
@preconcurrency @MainActor
public enum UIAccessibility {
    public static var isVoiceOverRunning: Bool { false }
    public static var isBoldTextEnabled: Bool { false }
    public static var isReduceMotionEnabled: Bool { false }
    public static var isReduceTransparencyEnabled: Bool { false }
    public static var buttonShapesEnabled: Bool { false }
    public static var isDarkerSystemColorsEnabled: Bool {
        UIApplication.shared.keyTraits.accessibilityContrast == .high
    }
}

extension UIContentSizeCategory {
    /// Posted when a window's text size changes.
    public static let didChangeNotification: Notification.Name = Notification.Name(
        "UIContentSizeCategoryDidChangeNotification")
    public static let newValueUserInfoKey: String = "UIContentSizeCategoryNewValueKey"
}

extension UIApplication {
    fileprivate var keyTraits: UITraitCollection { keyWindow?.traitCollection ?? .standard }

    // An app on Linux is never put into the background, so these are posted only by a test.
    public nonisolated static let didBecomeActiveNotification: Notification.Name = .init(
        "UIApplicationDidBecomeActiveNotification")
    public nonisolated static let willResignActiveNotification: Notification.Name = .init(
        "UIApplicationWillResignActiveNotification")
    public nonisolated static let didEnterBackgroundNotification: Notification.Name = .init(
        "UIApplicationDidEnterBackgroundNotification")
    public nonisolated static let willEnterForegroundNotification: Notification.Name = .init(
        "UIApplicationWillEnterForegroundNotification")
}
