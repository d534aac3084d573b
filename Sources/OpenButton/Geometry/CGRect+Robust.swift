extension CGRect {
    /// With NaN as zero and every value within a billion points, so that sums stay finite.
    package var tamed: CGRect {
        CGRect(x: origin.x.tamed, y: origin.y.tamed, width: size.width.tamed, height: size.height.tamed)
    }

    /// The part that lies within a billion points of the origin. Unlike `tamed`, it moves no edge that is in range.
    package var cropped: CGRect {
        func span(_ start: CGFloat, _ length: CGFloat) -> (start: CGFloat, length: CGFloat) {
            if abs(start) + abs(length) <= 1e9 { return (start, length) }
            // An endless length from an endless start covers everything.
            let end = start == -.infinity && length == .infinity ? .infinity : start + length
            return (start.tamed, end.tamed - start.tamed)
        }
        let (across, down) = (span(origin.x, size.width), span(origin.y, size.height))
        return CGRect(x: across.start, y: down.start, width: across.length, height: down.length)
    }

    /// As `intersects`, which in Foundation traps on NaN.
    package func overlaps(_ other: CGRect) -> Bool {
        minX < other.maxX && other.minX < maxX && minY < other.maxY && other.minY < maxY
    }

    /// As `contains`, which in Foundation compares a union with the original, and so fails on rounding errors.
    package func encloses(_ other: CGRect) -> Bool {
        other.minX >= minX - 1e-9 && other.maxX <= maxX + 1e-9 && other.minY >= minY - 1e-9 && other.maxY <= maxY + 1e-9
    }
}

extension CGFloat {
    fileprivate var tamed: CGFloat { isNaN ? 0 : Swift.min(Swift.max(self, -1e9), 1e9) }
}
