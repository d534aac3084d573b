/// Draws the pictures that PNG snapshots hold.
@MainActor
enum ViewPicture {
    private static let captionWidth: CGFloat = 140

    /// The size comes from the bounds and the margin alone, so that it is the same in every release.
    static func image(of view: UIView, margin: CGFloat?) throws -> UIImage {
        (view.window ?? view).layoutIfNeeded()
        let (margin, scale) = (margin ?? (view is UIWindow ? 0 : 8), view.traitCollection.displayScale)
        guard margin >= 0 else { throw SnapshotError(.invalid, "The margin of a snapshot must be 0 or more.") }
        guard !view.bounds.isEmpty else {
            throw SnapshotError(.invalid, "\(view.summary) has no area. Give it a frame, or call sizeToFit().")
        }
        let area = view.bounds.applying(view.transform).insetBy(dx: -margin, dy: -margin).tamed
        return try draw(size: area.size, scale: scale) { context in
            context.translateBy(x: -area.minX, y: -area.minY)
            context.concatenate(view.transform)
            view.layer.render(in: context)
        }
    }

    /// One row for each picture, with its name on a strip at the left.
    static func sheet(_ rows: [(name: String, value: UIImage)], scale: CGFloat) throws -> UIImage {
        let height = rows.reduce(20) { max($0, $1.value.size.height) }.rounded(.up)
        let width = rows.reduce(0) { max($0, $1.value.size.width) }
        let size = CGSize(width: captionWidth + width, height: height * CGFloat(rows.count))
        return try draw(size: size, scale: scale) { context in
            UIGraphicsPushContext(context)
            defer { UIGraphicsPopContext() }
            for (index, row) in rows.enumerated() {
                let top = height * CGFloat(index)
                UIColor(white: index.isMultiple(of: 2) ? 0.95 : 0.88, alpha: 1).setFill()
                context.fill(CGRect(x: 0, y: top, width: captionWidth, height: height))
                row.name.draw(
                    at: CGPoint(x: 8, y: top + (height / 2).rounded() - 7),
                    withAttributes: [.font: UIFont.systemFont(ofSize: 12), .foregroundColor: UIColor.black])
                row.value.draw(at: CGPoint(x: captionWidth, y: top))
            }
        }
    }

    static func png(_ image: UIImage) throws -> Data {
        guard let data = image.pngData() else { throw SnapshotError(.invalid, "The picture could not be encoded.") }
        return data
    }

    private static func draw(size: CGSize, scale: CGFloat, _ body: (CGContext) -> Void) throws -> UIImage {
        guard let bitmap = Bitmap(size: size, scale: scale) else {
            let size = "\(size.width.brief) x \(size.height.brief) pt at \(scale.brief)x"
            throw SnapshotError(.invalid, "A picture of \(size) cannot be made. Take a smaller view, or use .text.")
        }
        body(CGContext(bitmap: bitmap, scale: scale))
        return UIImage(cgImage: CGImage(bitmap), scale: scale, orientation: .up)
    }
}
