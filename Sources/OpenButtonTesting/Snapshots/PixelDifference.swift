/// Where two bitmaps differ. A pixel that only one of them has is different.
enum PixelDifference {
    /// What is wrong, and the new pixels faded with the different ones in red; nil within the tolerance.
    static func between(_ old: Bitmap, _ new: Bitmap, tolerance: SnapshotTolerance) -> (text: String, picture: Data?)? {
        let (width, height) = (max(old.width, new.width), max(old.height, new.height))
        let resized = "it is \(new.width) x \(new.height) pixels, and the reference is \(old.width) x \(old.height)."
        guard let picture = Bitmap(width: width, height: height) else { return (resized, nil) }
        let (before, after) = (pixels(of: old), pixels(of: new))
        var (count, largest) = (0, 0)
        picture.withUnsafeMutableBytes { bytes in
            let marks = bytes.bindMemory(to: UInt32.self)
            marks.update(repeating: 0xFFFF_0000)
            for y in 0..<min(old.height, new.height) {
                for x in 0..<min(old.width, new.width) {
                    let (was, now) = (before[y * old.width + x], after[y * new.width + x])
                    let gap = was == now ? 0 : distance(was, now)
                    largest = max(largest, gap)
                    if gap > tolerance.channel { count += 1 } else { marks[y * width + x] = faded(now) }
                }
            }
        }
        guard old.bounds == new.bounds else { return (resized, picture.pngData()) }
        guard Double(count) > tolerance.pixels * Double(width * height) else { return nil }
        return ("\(count) of \(width * height) pixels differ, by up to \(largest) of 255.", picture.pngData())
    }

    private static func pixels(of bitmap: Bitmap) -> [UInt32] {
        bitmap.withUnsafeBytes { Array($0.bindMemory(to: UInt32.self)) }
    }

    private static func distance(_ one: UInt32, _ other: UInt32) -> Int {
        stride(from: 0, to: 32, by: 8).reduce(0) { max($0, abs(Int(one >> $1 & 255) - Int(other >> $1 & 255))) }
    }

    /// A pale grey, from the green channel over white.
    private static func faded(_ pixel: UInt32) -> UInt32 {
        let level = min(255, (pixel >> 8 & 255) + 255 - pixel >> 24)
        return 0xFF00_0000 | (192 + level / 4) * 0x01_0101
    }
}
