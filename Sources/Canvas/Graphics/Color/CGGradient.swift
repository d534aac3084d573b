import Foundation

/// Whether a gradient's end colours continue past its ends.
public struct CGGradientDrawingOptions: OptionSet, Sendable {
    public let rawValue: UInt32
    public init(rawValue: UInt32) { self.rawValue = rawValue }

    public static let drawsBeforeStartLocation: CGGradientDrawingOptions = .init(rawValue: 1)
    public static let drawsAfterEndLocation: CGGradientDrawingOptions = .init(rawValue: 2)
}

/// Stands in for Core Foundation's array, so that `colors as CFArray` compiles.
public typealias CFArray = [Any]

/// Colours at locations from 0 to 1.
public final class CGGradient: Sendable {
    let stops: [(location: Double, color: RGBA)]

    private init?(colors: [RGBA], locations: UnsafePointer<CGFloat>?) {
        guard !colors.isEmpty else { return nil }
        stops = colors.enumerated().map { index, color in
            let even = Double(index) / Double(max(colors.count - 1, 1))
            return (locations.map { Double($0[index]).limited(0, 1) } ?? even, color)
        }
    }

    /// A gradient of `CGColor`s, evenly spaced when `locations` is nil.
    public convenience init?(colorsSpace space: CGColorSpace?, colors: CFArray, locations: UnsafePointer<CGFloat>?) {
        guard let colors = colors as? [CGColor] else { return nil }
        self.init(colors: colors.map(\.rgba), locations: locations)
    }

    /// A gradient of `count` colours, each given as the space's components followed by alpha.
    public convenience init?(
        colorSpace space: CGColorSpace, colorComponents components: UnsafePointer<CGFloat>,
        locations: UnsafePointer<CGFloat>?, count: Int
    ) {
        let colors = (0..<max(count, 0)).map { space.color(components + $0 * (space.numberOfComponents + 1)) }
        self.init(colors: colors, locations: locations)
    }
}
