internal import CGraphics
import Foundation

extension CGContext {
    /// Draws an image with its top row at `rect.maxY`, so upside down where y points down, as in Core Graphics.
    public func draw(_ image: CGImage, in rect: CGRect, byTiling: Bool = false) {
        guard rect.isReal else { return }
        saveGState()
        concatenate(CGAffineTransform(1, 0, 0, -1, 0, rect.minY + rect.maxY))
        let area = byTiling ? boundingBoxOfClipPath : rect.standardized
        draw(image.bitmap, in: area, tile: byTiling ? rect.standardized : nil, tint: nil)
        restoreGState()
    }

    /// Draws a bitmap with its top row at `rect.minY`: stretched, or repeated from the copy at `tile`.
    /// A tint replaces its colours and keeps its alpha.
    package func draw(_ bitmap: Bitmap, in rect: CGRect, tile: CGRect? = nil, tint: RGBA?) {
        let cell = tile.map(nearestCopy) ?? rect
        guard rect.isReal, !rect.isEmpty, cell.isReal else { return }
        let placement = CGAffineTransform(
            cell.width / CGFloat(bitmap.width), 0, 0, cell.height / CGFloat(bitmap.height), cell.minX, cell.minY)
        let t = placement.concatenating(state.transform)
        guard canSample(through: t), placement.determinant.isNormal else { return }
        // Whole pixels onto whole pixels are a plain copy, which needs neither a filter nor a clip.
        let isAligned =
            !isVector && tile == nil && abs(t.a - 1) + abs(t.d - 1) + abs(t.b) + abs(t.c) < 1e-7
            && abs(t.tx - t.tx.rounded()) + abs(t.ty - t.ty.rounded()) < 1e-4
        if isAligned, bitmap.format == .color, bitmap !== self.bitmap, let x = PixelBox.whole(t.tx),
            let y = PixelBox.whole(t.ty), withPixels({ $0.draw(bitmap, x: x, y: y, opacity: state.alpha, tint: tint) })
        {
            return
        }

        let pattern: OpaquePointer = cairo_pattern_create_for_surface(bitmap.surface)
        defer { cairo_pattern_destroy(pattern) }
        var matrix = placement.inverted().cairoMatrix
        cairo_pattern_set_matrix(pattern, &matrix)
        guard cairo_pattern_status(pattern) == CAIRO_STATUS_SUCCESS else { return }
        if isAligned || state.interpolation == .none { cairo_pattern_set_filter(pattern, CAIRO_FILTER_NEAREST) }
        // Padding keeps the edges of a stretched bitmap from fading. SVG has no such thing, and needs none.
        if tile != nil {
            cairo_pattern_set_extend(pattern, CAIRO_EXTEND_REPEAT)
        } else if !isAligned, !isVector {
            cairo_pattern_set_extend(pattern, CAIRO_EXTEND_PAD)
        }

        composite(within: rect.applying(state.transform)) { target in
            cairo_save(target)
            if !isAligned || state.blendMode != .normal {
                setPath(on: target) { $0.rectangle(rect) }
                cairo_clip(target)
            }
            if let tint {
                tint.setAsMaskedSource(on: target, opacity: state.alpha)
                cairo_mask(target, pattern)
            } else {
                cairo_set_source(target, pattern)
                cairo_paint_with_alpha(target, state.alpha)
            }
            cairo_restore(target)
        }
    }

    /// The copy of a tile that lies at the clip's corner. One far away would overflow pixman's numbers.
    private func nearestCopy(of tile: CGRect) -> CGRect {
        let corner = boundingBoxOfClipPath.origin
        return tile.offsetBy(
            dx: ((corner.x - tile.minX) / tile.width).rounded(.down) * tile.width,
            dy: ((corner.y - tile.minY) / tile.height).rounded(.down) * tile.height)
    }
}
