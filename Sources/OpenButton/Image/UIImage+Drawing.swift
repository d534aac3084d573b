extension UIImage {
    /// An image that stays sharp at any size. `draw` gets a context in points with y pointing down.
    /// Its pixels are cached, so it must draw the same under all traits.
    package static func vector(size: CGSize, draw: @escaping @Sendable (CGContext) -> Void) -> UIImage {
        let scale = UITraitCollection.standard.displayScale
        return UIImage(content: ImageContent(picture: Picture(size: size, draw: draw), nominalScale: scale))
    }

    /// A crossed box, which stands for a missing image.
    package static func placeholder(size: CGSize) -> UIImage {
        vector(size: size) { Picture.drawPlaceholder(in: CGRect(origin: .zero, size: size), context: $0) }
    }

    /// The variant for an appearance, scale and direction; the image itself when that changes nothing.
    package func resolved(for traits: UITraitCollection) -> UIImage {
        if let variant = registeredVariant(for: traits) { return variant.resolved(for: traits) }
        if family == nil, mirroring == .never { return self }
        let variant = family?.content(traits, options.symbolConfiguration) ?? content
        var changed = options
        let isRightToLeft = traits.layoutDirection == .rightToLeft
        changed.isMirroredForLayout =
            (options.mirroring ?? variant.mirroring) == (isRightToLeft ? .inRightToLeft : .inLeftToRight)
        if variant == content, changed.isMirroredForLayout == options.isMirroredForLayout { return self }
        return UIImage(content: variant, options: changed, family: family)
    }

    /// Draws upright in a context whose y points down. With a tint, it draws as a template.
    /// The image's own tint resolves under the current traits.
    package func draw(in rect: CGRect, context: CGContext, tint: RGBA?) {
        let tint = tint ?? options.tint?.rgba(for: .current)
        let orientation = options.isMirroredForLayout ? options.orientation.flipped : options.orientation
        guard orientation != .up else { return drawPieces(in: rect.standardized, context: context, tint: tint) }
        let size = orientation.isSideways ? CGSize(width: rect.height, height: rect.width) : rect.standardized.size
        context.saveGState()
        context.translateBy(x: rect.midX, y: rect.midY)
        context.concatenate(orientation.transform)
        context.translateBy(x: -size.width / 2, y: -size.height / 2)
        drawPieces(in: CGRect(origin: .zero, size: size), context: context, tint: tint)
        context.restoreGState()
    }

    private func drawPieces(in rect: CGRect, context: CGContext, tint: RGBA?) {
        guard let picture = content.picture else { return }
        guard let slicing, rect.size != content.size || slicing.trimmed(rect.size) != rect.size else {
            return picture.draw(picture.bounds, in: rect, context: context, tint: tint)
        }
        let t = context.userSpaceToDeviceSpaceTransform
        let hasGrid = !context.isVector && t.b == 0 && t.c == 0
        let pieces = slicing.pieces(of: content.size, pixel: 1 / scale, in: rect) { point in
            let device = point.applying(t)
            return hasGrid ? context.convertToUserSpace(CGPoint(x: device.x.rounded(), y: device.y.rounded())) : point
        }
        for piece in pieces {
            var part = piece.source.applying(.mapping(CGRect(origin: .zero, size: content.size), to: picture.bounds))
            if !picture.isVector { part = part.insetBy(dx: 0.01, dy: 0.01).integral }
            picture.draw(part, in: piece.target, tile: piece.tile, context: context, tint: tint)
        }
    }

    /// The artwork's pixels at the image's scale.
    var untouchedPixels: Bitmap? {
        guard let picture = content.picture else { return nil }
        return picture.isVector ? UIImage(content: content).flattened : picture.pixels(of: picture.bounds)
    }

    /// The pixels as they are shown.
    var flattened: Bitmap? {
        guard let bitmap = Bitmap(size: size, scale: scale) else { return nil }
        draw(in: CGRect(origin: .zero, size: size), context: CGContext(bitmap: bitmap, scale: scale), tint: nil)
        return bitmap
    }
}

extension UIImage.Orientation {
    var isSideways: Bool { rawValue & 2 != 0 }

    /// The orientation that shows this one's mirror image.
    var flipped: UIImage.Orientation {
        switch self {
        case .up: .upMirrored
        case .down: .downMirrored
        case .left: .rightMirrored
        case .right: .leftMirrored
        case .upMirrored: .up
        case .downMirrored: .down
        case .leftMirrored: .right
        case .rightMirrored: .left
        }
    }

    /// From stored to shown, about the centre, with y pointing down. These are EXIF's eight orientations.
    var transform: CGAffineTransform {
        switch self {
        case .up: .identity
        case .down: CGAffineTransform(-1, 0, 0, -1, 0, 0)
        case .left: CGAffineTransform(0, -1, 1, 0, 0, 0)
        case .right: CGAffineTransform(0, 1, -1, 0, 0, 0)
        case .upMirrored: CGAffineTransform(-1, 0, 0, 1, 0, 0)
        case .downMirrored: CGAffineTransform(1, 0, 0, -1, 0, 0)
        case .leftMirrored: CGAffineTransform(0, 1, 1, 0, 0, 0)
        case .rightMirrored: CGAffineTransform(0, -1, -1, 0, 0, 0)
        }
    }
}
