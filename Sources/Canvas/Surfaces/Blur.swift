import Foundation

/// A Gaussian blur of a coverage bitmap, as three box blurs whose end pixels count in part.
///
/// The partial ends give exactly the variance asked for (Gwosdek and others, "extended box filtering", 2011).
struct Blur {
    private let radius: Int
    /// The weights, out of 2^24, of the pixels in the box and of the two beside it.
    private let inner: Int
    private let edge: Int

    init(sigma: Double) {
        let variance = sigma * sigma / 3
        let r = ((12 * variance + 1).squareRoot() / 2 - 0.5).rounded(.down)
        let part = (2 * r + 1) * (variance - r * (r + 1) / 3) / (2 * ((r + 1) * (r + 1) - variance))
        let weight = Double(1 << 24) / (2 * r + 1 + 2 * part)
        (radius, inner, edge) = (Int(r), Int(weight), Int(weight * part))
    }

    /// How many pixels the blur spreads.
    var reach: Int { radius == 0 && edge == 0 ? 0 : 3 * (radius + 1) }

    func apply(to bitmap: Bitmap) {
        guard reach > 0 else { return }
        let (width, height, stride) = (bitmap.width, bitmap.height, bitmap.stride)
        let padded = max(width, height) + 2 * (radius + 1)
        let scratch = UnsafeMutablePointer<Int>.allocate(capacity: 2 * padded)
        defer { scratch.deallocate() }
        let (first, second) = (scratch + radius + 1, scratch + padded + radius + 1)
        bitmap.withUnsafeMutableBytes { bytes in
            guard let pixels = bytes.baseAddress?.assumingMemoryBound(to: UInt8.self) else { return }
            scratch.initialize(repeating: 0, count: 2 * padded)
            for y in 0..<height { blurLine(pixels + y * stride, step: 1, count: width, first, second) }
            scratch.update(repeating: 0, count: 2 * padded)
            for x in 0..<width { blurLine(pixels + x, step: stride, count: height, first, second) }
        }
    }

    // The loops are `while` loops because unoptimised builds run those many times faster.
    private func blurLine(
        _ line: UnsafeMutablePointer<UInt8>, step: Int, count: Int, _ first: UnsafeMutablePointer<Int>,
        _ second: UnsafeMutablePointer<Int>
    ) {
        var index = 0
        while index < count {
            first[index] = Int(line[index &* step]) &* 256
            index &+= 1
        }
        box(from: first, to: second, count: count)
        box(from: second, to: first, count: count)
        box(from: first, to: second, count: count)
        index = 0
        while index < count {
            line[index &* step] = UInt8(truncatingIfNeeded: (second[index] &+ 128) / 256)
            index &+= 1
        }
    }

    /// `source` has `radius + 1` zeros before and after it.
    private func box(from source: UnsafeMutablePointer<Int>, to target: UnsafeMutablePointer<Int>, count: Int) {
        var sum = 0
        for index in 0...radius { sum &+= source[index] }
        var index = 0
        while index < count {
            let next = source[index &+ radius &+ 1]
            target[index] = (sum &* inner &+ (source[index &- radius &- 1] &+ next) &* edge) / 16_777_216
            sum &+= next &- source[index &- radius]
            index &+= 1
        }
    }
}
