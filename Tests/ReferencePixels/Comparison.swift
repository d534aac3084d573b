import OpenButtonTesting

/// Our picture of a button beside iOS's.
struct Comparison: CustomStringConvertible {
    private let ours: Bitmap
    private let theirs: Bitmap
    /// Ours without the title and the image. What stands out from it is ink.
    private let backdrop: Bitmap
    private let scale: Int

    init(ours: UIImage, theirs: UIImage, backdrop: UIImage) {
        (self.ours, self.theirs, self.backdrop) = (
            ours.cgImage!.bitmap, theirs.cgImage!.bitmap, backdrop.cgImage!.bitmap
        )
        scale = Int(theirs.scale)
    }

    var holds: Bool { hasSize && inkOff.allSatisfy { abs($0) <= scale } }

    var description: String {
        guard hasSize else { return "\(theirs.width) x \(theirs.height), drawn \(ours.width) x \(ours.height)" }
        let differing = places.count { distance(ours, theirs, at: $0) > 16.0 / 255 }
        let share = String(format: "%.1f %%", 100 * Double(differing) / Double(places.count))
        return "\(ours.width) x \(ours.height)\t\(inkOff.map(String.init).joined(separator: ", "))\t\(share)"
    }

    private var hasSize: Bool { ours.width == theirs.width && ours.height == theirs.height }

    private var places: [(x: Int, y: Int)] { (0..<ours.height).flatMap { y in (0..<ours.width).map { ($0, y) } } }

    private var inkOff: [Int] { zip(ink(of: ours), ink(of: theirs)).map(-) }

    /// The edges of plates are smoothed differently, so ink is looked for only where the backdrop is flat.
    private func ink(of picture: Bitmap) -> [Int] {
        let flat = places.filter { x, y in
            [(-2, 0), (2, 0), (0, -2), (0, 2)].allSatisfy { dx, dy in
                let near = backdrop.pixel(
                    x: min(max(x + dx, 0), ours.width - 1), y: min(max(y + dy, 0), ours.height - 1))
                return abs(near.alpha - backdrop.pixel(x: x, y: y).alpha) < 0.02
            }
        }
        let distances = flat.map { distance(picture, backdrop, at: $0) }
        let least = max(0.03, (distances.max() ?? 0) / 3)
        let inked = zip(flat, distances).filter { $1 > least }.map(\.0)
        return [inked.map(\.x).min(), inked.map(\.y).min(), inked.map(\.x).max(), inked.map(\.y).max()].map { $0 ?? 0 }
    }

    /// Of the premultiplied channel that differs most.
    private func distance(_ first: Bitmap, _ second: Bitmap, at place: (x: Int, y: Int)) -> Double {
        let channels = [first, second].map { bitmap in
            let color = bitmap.pixel(x: place.x, y: place.y)
            return [color.red * color.alpha, color.green * color.alpha, color.blue * color.alpha, color.alpha]
        }
        return zip(channels[0], channels[1]).map { abs($0 - $1) }.max() ?? 0
    }
}
