/// One thread's stack of graphics contexts.
private final class ContextStack {
    struct Entry {
        let context: CGContext?
        /// Whether `UIGraphicsBeginImageContext` pushed it.
        let makesImage: Bool
    }

    var entries: [Entry] = []

    private static let key: pthread_key_t = {
        var key = pthread_key_t()
        pthread_key_create(&key) { value in if let value { Unmanaged<AnyObject>.fromOpaque(value).release() } }
        return key
    }()

    static var current: ContextStack {
        if let known = pthread_getspecific(key) { return Unmanaged.fromOpaque(known).takeUnretainedValue() }
        let stack = ContextStack()
        pthread_setspecific(key, Unmanaged.passRetained(stack).toOpaque())
        return stack
    }
}

/// The context that colours, paths, images and strings draw into on this thread.
public func UIGraphicsGetCurrentContext() -> CGContext? { ContextStack.current.entries.last?.context }

/// Makes `context` the current one until the matching `UIGraphicsPopContext()`.
public func UIGraphicsPushContext(_ context: CGContext) {
    ContextStack.current.entries.append(.init(context: context, makesImage: false))
}

public func UIGraphicsPopContext() { _ = ContextStack.current.entries.popLast() }

/// Makes a transparent bitmap context of scale 1 the current one.
public func UIGraphicsBeginImageContext(_ size: CGSize) { UIGraphicsBeginImageContextWithOptions(size, false, 1) }

/// Makes a bitmap context the current one. A scale of 0 means the screen's. An impossible size leaves no context.
public func UIGraphicsBeginImageContextWithOptions(_ size: CGSize, _ opaque: Bool, _ scale: CGFloat) {
    let context = CGContext.forImage(size: size, scale: scale, isOpaque: opaque)
    ContextStack.current.entries.append(.init(context: context, makesImage: true))
}

/// What has been drawn so far, if the current context is an image context.
public func UIGraphicsGetImageFromCurrentImageContext() -> UIImage? {
    guard let entry = ContextStack.current.entries.last, entry.makesImage else { return nil }
    return entry.context?.makeUIImage()
}

public func UIGraphicsEndImageContext() {
    if ContextStack.current.entries.last?.makesImage == true { UIGraphicsPopContext() }
}

/// Replaces the rectangle's pixels with the fill colour. It does not blend.
public func UIRectFill(_ rect: CGRect) { UIRectFillUsingBlendMode(rect, .copy) }

public func UIRectFillUsingBlendMode(_ rect: CGRect, _ blendMode: CGBlendMode) {
    UIGraphicsGetCurrentContext()?.using(blendMode) { $0.fill(rect) }
}

/// Draws a one-point border inside the rectangle, in the fill colour.
public func UIRectFrame(_ rect: CGRect) { UIRectFrameUsingBlendMode(rect, .copy) }

public func UIRectFrameUsingBlendMode(_ rect: CGRect, _ blendMode: CGBlendMode) {
    UIGraphicsGetCurrentContext()?.using(blendMode) {
        $0.strokeInside(rect, corners: .zero, width: 1, color: $0.fillColor)
    }
}

public func UIRectClip(_ rect: CGRect) { UIGraphicsGetCurrentContext()?.clip(to: rect) }

extension CGContext {
    static func forImage(size: CGSize, scale: CGFloat, isOpaque: Bool) -> CGContext? {
        let scale = scale > 0 ? scale : UITraitCollection.standard.displayScale
        guard let bitmap = Bitmap(size: size, scale: scale) else { return nil }
        if isOpaque { CGContext(bitmap: bitmap, scale: 1).fill(bitmap.bounds) }
        return CGContext(bitmap: bitmap, scale: scale)
    }

    func makeUIImage() -> UIImage? { makeImage().map { UIImage(cgImage: $0, scale: deviceScale, orientation: .up) } }

    func using(_ blendMode: CGBlendMode, alpha: CGFloat? = nil, _ draw: (CGContext) -> Void) {
        saveGState()
        setBlendMode(blendMode)
        if let alpha { setAlpha(alpha) }
        draw(self)
        restoreGState()
    }
}
