internal import CGraphics
import Foundation

/// A surface to draw on, with a current path and a stack of drawing states. Use it from one thread at a time.
///
///     context.setFillColor(UIColor.systemBlue.cgColor)
///     context.fillEllipse(in: CGRect(x: 0, y: 0, width: 44, height: 44))
public final class CGContext {
    /// Always has the current transform, clip path and blend mode.
    let cairo: OpaquePointer
    /// The pixels drawn to; nil for a vector surface.
    package let bitmap: Bitmap?
    /// Pixels per point. For a vector surface, the resolution of the parts that must be pixels, such as blurs.
    package let deviceScale: CGFloat
    /// The surface, in its own units.
    let extent: CGRect
    /// The transform at creation, in which shadows are measured.
    let base: CGAffineTransform

    var state: GraphicsState
    var savedStates: [GraphicsState] = []
    /// The current path, in the surface's space.
    var outline: Outline = Outline()
    var clientPixels: ClientPixels?
    private var allowsAntialiasing: Bool = true

    init(surface: OpaquePointer, bitmap: Bitmap?, extent: CGRect, base: CGAffineTransform, deviceScale: CGFloat) {
        cairo = cairo_create(surface)
        (self.bitmap, self.extent, self.base, self.deviceScale) = (bitmap, extent, base, deviceScale)
        state = GraphicsState(transform: base)
        setTransform(base)
        forgetBlankness()
    }

    convenience init(bitmap: Bitmap, base: CGAffineTransform, deviceScale: CGFloat) {
        self.init(surface: bitmap.surface, bitmap: bitmap, extent: bitmap.bounds, base: base, deviceScale: deviceScale)
    }

    /// A context in points with y pointing down, as in UIKit.
    package convenience init(bitmap: Bitmap, scale: CGFloat) {
        self.init(bitmap: bitmap, base: CGAffineTransform(scaleX: scale, y: scale), deviceScale: scale)
    }

    deinit { cairo_destroy(cairo) }

    package var isVector: Bool { bitmap == nil }

    /// Pixels per unit of the surface.
    var pixelsPerUnit: CGFloat { isVector ? deviceScale : 1 }

    // MARK: The state stack

    public func saveGState() {
        savedStates.append(state)
        cairo_save(cairo)
    }

    /// Returns to the last saved state. With none saved, it does nothing.
    public func restoreGState() {
        guard savedStates.last?.opensLayer == false else { return }
        state = savedStates.removeLast()
        cairo_restore(cairo)
    }

    // MARK: The transform

    /// From user space to pixels, with the origin at the bottom left as in Core Graphics.
    public var ctm: CGAffineTransform { state.transform.concatenating(.init(1, 0, 0, -1, 0, extent.height)) }

    public func translateBy(x tx: CGFloat, y ty: CGFloat) { setTransform(state.transform.translatedBy(x: tx, y: ty)) }
    public func scaleBy(x sx: CGFloat, y sy: CGFloat) { setTransform(state.transform.scaledBy(x: sx, y: sy)) }
    public func rotate(by angle: CGFloat) { setTransform(state.transform.rotated(by: angle)) }
    public func concatenate(_ transform: CGAffineTransform) { setTransform(transform.concatenating(state.transform)) }

    /// Runs `draw` under a further transform. It is cheaper than saving the state, which `draw` must leave as it was.
    package func concatenating(_ transform: CGAffineTransform, draw: () -> Void) {
        let outer = state.transform
        concatenate(transform)
        draw()
        setTransform(outer)
    }

    /// From user space to pixels, with the origin at the top left.
    public var userSpaceToDeviceSpaceTransform: CGAffineTransform { state.transform }

    public func convertToDeviceSpace(_ point: CGPoint) -> CGPoint { point.applying(state.transform) }
    public func convertToDeviceSpace(_ size: CGSize) -> CGSize { size.applying(state.transform) }
    public func convertToDeviceSpace(_ rect: CGRect) -> CGRect { rect.applying(state.transform) }
    public func convertToUserSpace(_ point: CGPoint) -> CGPoint { point.applying(state.transform.inverted()) }
    public func convertToUserSpace(_ size: CGSize) -> CGSize { size.applying(state.transform.inverted()) }
    public func convertToUserSpace(_ rect: CGRect) -> CGRect { rect.applying(state.transform.inverted()) }

    func setTransform(_ transform: CGAffineTransform) {
        state.transform = transform
        state.isDrawable = transform.suitsCairo
        if state.isDrawable { transform.set(on: cairo) }
    }

    // MARK: Paint

    public func setFillColor(_ color: CGColor) { state.fillColor = color.rgba }
    public func setFillColor(gray: CGFloat, alpha: CGFloat) { state.fillColor = RGBA(white: gray, alpha: alpha) }
    public func setFillColor(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        state.fillColor = RGBA(red: red, green: green, blue: blue, alpha: alpha)
    }

    public func setStrokeColor(_ color: CGColor) { state.strokeColor = color.rgba }
    public func setStrokeColor(gray: CGFloat, alpha: CGFloat) { state.strokeColor = RGBA(white: gray, alpha: alpha) }
    public func setStrokeColor(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        state.strokeColor = RGBA(red: red, green: green, blue: blue, alpha: alpha)
    }

    /// Sets the opacity of all later drawing. It replaces the previous value and does not multiply it.
    public func setAlpha(_ alpha: CGFloat) { state.alpha = alpha.limited(0, 1) }

    package var fillColor: RGBA { state.fillColor }

    /// The value last given to `setAlpha(_:)`.
    package var alpha: CGFloat { state.alpha }

    public func setBlendMode(_ mode: CGBlendMode) {
        state.blendMode = mode
        cairo_set_operator(cairo, mode.cairoOperator)
    }

    public var interpolationQuality: CGInterpolationQuality {
        get { state.interpolation }
        set { state.interpolation = newValue }
    }

    public func setShouldAntialias(_ shouldAntialias: Bool) { state.antialiases = shouldAntialias }
    public func setAllowsAntialiasing(_ allowsAntialiasing: Bool) { self.allowsAntialiasing = allowsAntialiasing }

    var antialias: cairo_antialias_t {
        state.antialiases && allowsAntialiasing ? CAIRO_ANTIALIAS_DEFAULT : CAIRO_ANTIALIAS_NONE
    }

    // MARK: Strokes

    public func setLineWidth(_ width: CGFloat) { state.stroke.width = width }
    public func setLineCap(_ cap: CGLineCap) { state.stroke.cap = cap }
    public func setLineJoin(_ join: CGLineJoin) { state.stroke.join = join }
    public func setMiterLimit(_ limit: CGFloat) { state.stroke.miterLimit = limit }
    public func setLineDash(phase: CGFloat, lengths: [CGFloat]) {
        (state.stroke.dashPhase, state.stroke.dashes) = (phase, lengths)
    }
}
