/// Which parts of a path that crosses itself are inside.
public struct CAShapeLayerFillRule: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let nonZero: Self = Self(rawValue: "nonZero")
    public static let evenOdd: Self = Self(rawValue: "evenOdd")
}

/// The ends of a stroke.
public struct CAShapeLayerLineCap: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let butt: Self = Self(rawValue: "butt")
    public static let round: Self = Self(rawValue: "round")
    public static let square: Self = Self(rawValue: "square")
}

/// The corners of a stroke.
public struct CAShapeLayerLineJoin: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let miter: Self = Self(rawValue: "miter")
    public static let round: Self = Self(rawValue: "round")
    public static let bevel: Self = Self(rawValue: "bevel")
}

/// A layer that fills and strokes a path, which may reach outside its bounds.
@preconcurrency @MainActor
open class CAShapeLayer: CALayer {
    open var path: CGPath? { willSet { willChange(.extent) } }
    open var fillColor: CGColor? = CALayer.black { willSet { willChange(.pixels) } }
    open var fillRule: CAShapeLayerFillRule = .nonZero { willSet { willChange(.pixels) } }
    open var strokeColor: CGColor? { willSet { willChange(.pixels) } }
    /// These two are shares of the path's length.
    open var strokeStart: CGFloat = 0 { willSet { willChange(.pixels) } }
    open var strokeEnd: CGFloat = 1 { willSet { willChange(.pixels) } }
    open var lineWidth: CGFloat = 1 { willSet { willChange(.extent) } }
    open var miterLimit: CGFloat = 10 { willSet { willChange(.extent) } }
    open var lineCap: CAShapeLayerLineCap = .butt { willSet { willChange(.pixels) } }
    open var lineJoin: CAShapeLayerLineJoin = .miter { willSet { willChange(.extent) } }
    open var lineDashPattern: [NSNumber]? { willSet { willChange(.pixels) } }
    open var lineDashPhase: CGFloat = 0 { willSet { willChange(.pixels) } }

    package override var contentBounds: CGRect {
        guard let path, !path.isEmpty else { return bounds }
        let reach = max(0, lineWidth) / 2 * (lineJoin == .miter ? max(1.5, miterLimit) : 1.5)
        return path.boundingBox.insetBy(dx: -reach, dy: -reach)
    }

    package override func paintContents(in context: CGContext) {
        super.paintContents(in: context)
        guard let path else { return }
        context.saveGState()
        defer { context.restoreGState() }
        if let fillColor {
            context.setFillColor(fillColor)
            context.addPath(path)
            context.fillPath(using: fillRule == .evenOdd ? .evenOdd : .winding)
        }
        guard let strokeColor, lineWidth > 0, strokeStart < strokeEnd else { return }
        context.setStrokeColor(strokeColor)
        context.setLineWidth(lineWidth)
        context.setMiterLimit(miterLimit)
        context.setLineCap(lineCap == .round ? .round : lineCap == .square ? .square : .butt)
        context.setLineJoin(lineJoin == .round ? .round : lineJoin == .bevel ? .bevel : .miter)
        context.setLineDash(phase: lineDashPhase, lengths: lineDashPattern?.map { CGFloat($0.doubleValue) } ?? [])
        context.addPath(strokeStart > 0 || strokeEnd < 1 ? path.part(from: strokeStart, to: strokeEnd) : path)
        context.strokePath()
    }
}
