/// Whether a gradient runs along a line or out from a point.
public struct CAGradientLayerType: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let axial: Self = Self(rawValue: "axial")
    public static let radial: Self = Self(rawValue: "radial")
}

/// A layer that fills its rounded bounds with a gradient.
@preconcurrency @MainActor
open class CAGradientLayer: CALayer {
    /// `CGColor`s. As on iOS, anything else shows nothing.
    open var colors: [Any]? { willSet { willChange(.pixels) } }
    open var locations: [NSNumber]? { willSet { willChange(.pixels) } }
    /// These two are in units of the bounds.
    open var startPoint: CGPoint = CGPoint(x: 0.5, y: 0) { willSet { willChange(.pixels) } }
    open var endPoint: CGPoint = CGPoint(x: 0.5, y: 1) { willSet { willChange(.pixels) } }
    open var type: CAGradientLayerType = .axial { willSet { willChange(.pixels) } }

    package override func paintContents(in context: CGContext) {
        let stops = colors?.compactMap { $0 as? CGColor } ?? []
        let given = locations?.map { CGFloat($0.doubleValue) } ?? []
        // Colours past the last location lie at the end.
        let places = given.isEmpty ? nil : stops.indices.map { $0 < given.count ? given[$0] : 1 }
        if stops.count > 1, !bounds.isEmpty,
            let gradient = CGGradient(colorsSpace: nil, colors: stops, locations: places)
        {
            context.saveGState()
            context.clip(to: bounds, corners: corners)
            context.translateBy(x: bounds.minX, y: bounds.minY)
            context.scaleBy(x: bounds.width, y: bounds.height)
            let ends: CGGradientDrawingOptions = [.drawsBeforeStartLocation, .drawsAfterEndLocation]
            if type == .radial {
                context.translateBy(x: startPoint.x, y: startPoint.y)
                context.scaleBy(x: abs(endPoint.x - startPoint.x), y: abs(endPoint.y - startPoint.y))
                context.drawRadialGradient(
                    gradient, startCenter: .zero, startRadius: 0, endCenter: .zero, endRadius: 1, options: ends)
            } else {
                context.drawLinearGradient(gradient, start: startPoint, end: endPoint, options: ends)
            }
            context.restoreGState()
        }
        super.paintContents(in: context)
    }
}
