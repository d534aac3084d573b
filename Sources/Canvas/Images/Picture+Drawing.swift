import Foundation

extension Picture {
    private struct Rendition: Hashable, Sendable {
        var picture: Int
        var part: CGRect
        /// From the picture to the pixels, for a vector.
        var placement: CGAffineTransform = .identity
        var size: CGSize = .zero
    }

    private static let renditions: BoundedCache<Rendition, Bitmap?> = BoundedCache(limit: 96 << 20) {
        $1?.byteCount ?? 0
    }

    /// Frees all decoded and rendered pixels, for when the pictures that they came from are done with.
    package static func forgetRenditions() { renditions.removeAll() }

    /// Draws `part` of the picture, upright where y points down, stretched over `rect` or repeated from `tile`.
    /// A tint replaces the picture's colours and keeps its alpha.
    package func draw(_ part: CGRect, in rect: CGRect, tile: CGRect? = nil, context: CGContext, tint: RGBA?) {
        guard part.isReal, !part.isEmpty, rect.isReal, !rect.isEmpty, context.state.isDrawable else { return }
        if !isVector {
            guard let pixels = pixels(of: part) else { return Self.drawPlaceholder(in: rect, context: context) }
            context.draw(pixels, in: rect, tile: tile, tint: tint)
        } else if let tile {
            let scale = context.state.transform.lengthScale * context.pixelsPerUnit
            let size = CGSize(width: (tile.width * scale).rounded(.up), height: (tile.height * scale).rounded(.up))
            guard let pixels = rendered(part, .mapping(part, to: CGRect(origin: .zero, size: size)), size: size)
            else { return }
            context.draw(pixels, in: rect, tile: tile, tint: tint)
        } else if context.isVector {
            drawAsVector(part, in: rect, context: context, tint: tint)
        } else {
            drawAsPixels(part, in: rect, context: context, tint: tint)
        }
    }

    /// The pixels of a picture that is not a vector; nil if its file turns out to be damaged.
    package func pixels(of part: CGRect) -> Bitmap? {
        if part == bounds, case .pixels(let bitmap) = source { return bitmap }
        return Self.renditions.value(for: Rendition(picture: id, part: part)) {
            guard part == bounds else { return pixels(of: bounds)?.copy(of: part) }
            guard case .file(let file) = source else { return nil }
            do throws(ImageError) {
                return try file.decode()
            } catch {
                onFailure?(error)
                return nil
            }
        }
    }

    /// Renders straight onto the pixel grid, so that the result is sharp under any transform.
    private func drawAsPixels(_ part: CGRect, in rect: CGRect, context: CGContext, tint: RGBA?) {
        let transform = context.state.transform
        var area = rect.applying(transform).insetBy(dx: 1e-4, dy: 1e-4).integral
        guard area.intersects(context.extent) else { return }
        if area.width * area.height > 1e6 { area = area.intersection(context.extent) }
        var placement = CGAffineTransform.mapping(part, to: rect).concatenating(transform)
        // Rounding to Cairo's own precision lets the same picture in another place share the pixels.
        placement.tx = ((placement.tx - area.minX) * 256).rounded() / 256
        placement.ty = ((placement.ty - area.minY) * 256).rounded() / 256
        guard let pixels = rendered(part, placement, size: area.size) else { return }
        context.setTransform(.identity)
        context.draw(pixels, in: area, tint: tint)
        context.setTransform(transform)
    }

    private func rendered(_ part: CGRect, _ placement: CGAffineTransform, size: CGSize) -> Bitmap? {
        guard placement.suitsCairo else { return nil }
        let key = Rendition(picture: id, part: part, placement: placement, size: size)
        return Self.renditions.value(for: key) {
            guard let bitmap = Bitmap(size: size, format: .color) else { return nil }
            let context = CGContext(bitmap: bitmap, base: placement, deviceScale: placement.lengthScale)
            context.clip(to: part)
            run(in: context)
            return bitmap
        }
    }

    private func drawAsVector(_ part: CGRect, in rect: CGRect, context: CGContext, tint: RGBA?) {
        context.saveGState()
        context.clip(to: rect, corners: .zero)
        context.concatenate(.mapping(part, to: rect))
        context.drawGroup(tint: tint) { run(in: context) }
        context.restoreGState()
    }

    private func run(in context: CGContext) {
        guard case .drawing(let draw) = source else { return }
        do {
            try draw(context)
        } catch {
            if let error = error as? ImageError { onFailure?(error) }
            Self.drawPlaceholder(in: bounds, context: context)
        }
    }
}

extension CGAffineTransform {
    /// The transform that moves and scales one rectangle onto another.
    package static func mapping(_ source: CGRect, to target: CGRect) -> CGAffineTransform {
        let (sx, sy) = (target.width / source.width, target.height / source.height)
        return CGAffineTransform(sx, 0, 0, sy, target.minX - source.minX * sx, target.minY - source.minY * sy)
    }
}
