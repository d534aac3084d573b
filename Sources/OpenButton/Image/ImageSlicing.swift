/// How a resizable image is cut into corners that keep their size, and edges and a centre that grow.
struct ImageSlicing: Equatable, Sendable {
    var capInsets: UIEdgeInsets
    var mode: UIImage.ResizingMode
    /// How much of the space between the caps is used, as an asset catalog can say; all of it by default.
    var center: CGSize = CGSize(width: CGFloat.infinity, height: .infinity)

    struct Piece {
        /// In the image's points.
        var source: CGRect
        var target: CGRect
        /// The first copy of a piece that repeats.
        var tile: CGRect?
    }

    private struct Span {
        var from: CGFloat
        var length: CGFloat
        var start: CGFloat
        var end: CGFloat
        var repeats: Bool = false
    }

    /// The size with the unused part of the centre cut out, as Xcode cuts it when it compiles a catalog.
    func trimmed(_ size: CGSize) -> CGSize {
        CGSize(
            width: min(size.width, capInsets.left + capInsets.right + center.width),
            height: min(size.height, capInsets.top + capInsets.bottom + center.height))
    }

    /// The pieces that fill `rect`. `pixel` is one of the image's pixels in points.
    /// `snap` moves a point to the pixel grid, since a cut between pixels would show as a seam.
    func pieces(of size: CGSize, pixel: CGFloat, in rect: CGRect, snap: (CGPoint) -> CGPoint) -> [Piece] {
        let columns = spans(size.width, capInsets.left, capInsets.right, center.width, pixel, rect.minX, rect.maxX) {
            snap(CGPoint(x: $0, y: 0)).x
        }
        let rows = spans(size.height, capInsets.top, capInsets.bottom, center.height, pixel, rect.minY, rect.maxY) {
            snap(CGPoint(x: 0, y: $0)).y
        }
        return rows.flatMap { y in
            columns.map { x in
                let target = CGRect(x: x.start, y: y.start, width: x.end - x.start, height: y.end - y.start)
                let tile = CGRect(
                    x: x.start, y: y.start, width: x.repeats ? x.length : target.width,
                    height: y.repeats ? y.length : target.height)
                let source = CGRect(x: x.from, y: y.from, width: x.length, height: y.length)
                return Piece(source: source, target: target, tile: tile == target ? nil : tile)
            }
        }
    }

    private func spans(
        _ length: CGFloat, _ leading: CGFloat, _ trailing: CGFloat, _ center: CGFloat, _ pixel: CGFloat,
        _ start: CGFloat, _ end: CGFloat, snap: (CGFloat) -> CGFloat
    ) -> [Span] {
        func cap(_ inset: CGFloat) -> CGFloat { inset > 0 ? min((inset / pixel).rounded() * pixel, length) : 0 }
        let first = cap(leading)
        let last = min(cap(trailing), length - first)
        // Caps that meet leave no centre, and then the pixel where they meet is stretched.
        let middle = min(max(min(length - first - last, center), pixel), length)
        // Caps that do not fit shrink alike.
        let squeeze = min(1, (end - start) / max(first + last, pixel))
        let cut1 = first > 0 ? min(max(snap(start + first * squeeze), start), end) : start
        let cut2 = last > 0 ? min(max(snap(end - last * squeeze), cut1), end) : end
        // A three-part image stretches along the axis that is not sliced.
        let isUnsliced = center.isInfinite && self.center.width.isFinite != self.center.height.isFinite
        let repeats = mode == .tile && middle > pixel * 1.001 && !isUnsliced
        return [
            Span(from: 0, length: first, start: start, end: cut1),
            Span(from: min(first, length - middle), length: middle, start: cut1, end: cut2, repeats: repeats),
            Span(from: length - last, length: last, start: cut2, end: end),
        ].filter { $0.length > 0 && $0.end > $0.start }
    }
}
