/// Light or dark appearance.
public enum UIUserInterfaceStyle: Int, Sendable { case unspecified, light, dark }

/// The kind of device.
public enum UIUserInterfaceIdiom: Int, Sendable {
    case unspecified = -1
    case phone, pad, tv, carPlay
    case mac = 5
    case vision
}

/// How much room there is along one axis.
public enum UIUserInterfaceSizeClass: Int, Sendable { case unspecified, compact, regular }

/// The direction in which a view lays out its content.
public enum UIUserInterfaceLayoutDirection: Int, Sendable { case leftToRight, rightToLeft }

/// The layout direction as a trait, which may be unspecified.
public enum UITraitEnvironmentLayoutDirection: Int, Sendable {
    case unspecified = -1
    case leftToRight, rightToLeft
}

/// Whether the user asked for more contrast.
public enum UIAccessibilityContrast: Int, Sendable {
    case unspecified = -1
    case normal, high
}

/// Traits that can be changed one by one.
public protocol UIMutableTraits {
    var userInterfaceStyle: UIUserInterfaceStyle { get set }
    var userInterfaceIdiom: UIUserInterfaceIdiom { get set }
    var displayScale: CGFloat { get set }
    var layoutDirection: UITraitEnvironmentLayoutDirection { get set }
    var horizontalSizeClass: UIUserInterfaceSizeClass { get set }
    var verticalSizeClass: UIUserInterfaceSizeClass { get set }
    var preferredContentSizeCategory: UIContentSizeCategory { get set }
    var accessibilityContrast: UIAccessibilityContrast { get set }
}

/// The traits that a view changes for itself and its subviews. Those left unspecified are inherited.
///
///     button.traitOverrides.displayScale = 3
public struct UITraitOverrides: UIMutableTraits, Hashable, Sendable {
    public var userInterfaceStyle: UIUserInterfaceStyle = .unspecified
    public var userInterfaceIdiom: UIUserInterfaceIdiom = .unspecified
    public var displayScale: CGFloat = 0
    public var layoutDirection: UITraitEnvironmentLayoutDirection = .unspecified
    public var horizontalSizeClass: UIUserInterfaceSizeClass = .unspecified
    public var verticalSizeClass: UIUserInterfaceSizeClass = .unspecified
    public var preferredContentSizeCategory: UIContentSizeCategory = .unspecified
    public var accessibilityContrast: UIAccessibilityContrast = .unspecified

    package init() {}

    /// These values, with each one that `other` specifies replaced. A scale that no screen could have is unspecified.
    func overridden(by other: UITraitOverrides) -> UITraitOverrides {
        var result = self
        func take<Value: Equatable>(_ trait: WritableKeyPath<Self, Value>, unless unspecified: Value) {
            if other[keyPath: trait] != unspecified { result[keyPath: trait] = other[keyPath: trait] }
        }
        take(\.userInterfaceStyle, unless: .unspecified)
        take(\.userInterfaceIdiom, unless: .unspecified)
        take(\.layoutDirection, unless: .unspecified)
        take(\.horizontalSizeClass, unless: .unspecified)
        take(\.verticalSizeClass, unless: .unspecified)
        take(\.preferredContentSizeCategory, unless: .unspecified)
        take(\.accessibilityContrast, unless: .unspecified)
        if other.displayScale > 0, other.displayScale.isFinite { result.displayScale = other.displayScale }
        return result
    }
}
