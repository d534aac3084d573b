import Foundation

/// The kind of components that a colour space has.
public enum CGColorSpaceModel: Int32, Sendable {
    case unknown = -1
    case monochrome, rgb, cmyk, lab, deviceN, indexed, pattern
}

/// The meaning of a colour's components. Drawing always happens in sRGB.
public final class CGColorSpace: Hashable, Sendable {
    public static let sRGB: String = "kCGColorSpaceSRGB"
    public static let extendedSRGB: String = "kCGColorSpaceExtendedSRGB"
    public static let linearSRGB: String = "kCGColorSpaceLinearSRGB"
    public static let displayP3: String = "kCGColorSpaceDisplayP3"
    public static let genericGrayGamma2_2: String = "kCGColorSpaceGenericGrayGamma2_2"
    public static let extendedGray: String = "kCGColorSpaceExtendedGray"

    static let rgb: CGColorSpace = CGColorSpace(name: sRGB, model: .rgb)
    static let gray: CGColorSpace = CGColorSpace(name: genericGrayGamma2_2, model: .monochrome)

    public let name: String?
    public let model: CGColorSpaceModel

    /// The number of components, alpha left out.
    public var numberOfComponents: Int { model == .rgb ? 3 : 1 }

    private init(name: String, model: CGColorSpaceModel) { (self.name, self.model) = (name, model) }

    /// The space with one of the names above, or nil for any other.
    public convenience init?(name: String) {
        switch name {
        case Self.sRGB, Self.extendedSRGB, Self.linearSRGB, Self.displayP3: self.init(name: name, model: .rgb)
        case Self.genericGrayGamma2_2, Self.extendedGray: self.init(name: name, model: .monochrome)
        default: return nil
        }
    }

    /// Reads `numberOfComponents` values and then alpha.
    func color(_ values: UnsafePointer<CGFloat>) -> RGBA {
        guard model == .rgb else { return RGBA(white: values[0], alpha: values[1]) }
        switch name {
        case Self.displayP3: return RGBA(displayP3Red: values[0], green: values[1], blue: values[2], alpha: values[3])
        case Self.linearSRGB: return RGBA(linearRed: values[0], green: values[1], blue: values[2], alpha: values[3])
        default: return RGBA(red: values[0], green: values[1], blue: values[2], alpha: values[3])
        }
    }

    public static func == (lhs: CGColorSpace, rhs: CGColorSpace) -> Bool { lhs.name == rhs.name }
    public func hash(into hasher: inout Hasher) { hasher.combine(name) }
}

public func CGColorSpaceCreateDeviceRGB() -> CGColorSpace { .rgb }
public func CGColorSpaceCreateDeviceGray() -> CGColorSpace { .gray }
