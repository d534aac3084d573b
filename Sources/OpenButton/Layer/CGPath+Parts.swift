extension CGPath {
    /// Each step of the path, with all its points.
    var steps: [(type: CGPathElementType, points: [CGPoint])] {
        var steps: [(type: CGPathElementType, points: [CGPoint])] = []
        applyWithBlock { element in
            let type = element.pointee.type
            let count = type == .closeSubpath ? 0 : type == .addCurveToPoint ? 3 : type == .addQuadCurveToPoint ? 2 : 1
            steps.append((type, (0..<count).map { element.pointee.points[$0] }))
        }
        return steps
    }

    /// The path as short straight lines.
    var segments: [(from: CGPoint, to: CGPoint)] {
        var segments: [(from: CGPoint, to: CGPoint)] = []
        var (start, pen) = (CGPoint.zero, CGPoint.zero)
        for (type, points) in steps {
            guard type != .moveToPoint else {
                (start, pen) = (points[0], points[0])
                continue
            }
            let (controls, pieces) = ([pen] + (type == .closeSubpath ? [start] : points), points.count > 1 ? 24 : 1)
            for piece in 1...pieces {
                // De Casteljau's construction.
                var level = controls
                while level.count > 1 {
                    level = zip(level, level.dropFirst()).map {
                        $0.moved(toward: $1, by: CGFloat(piece) / CGFloat(pieces))
                    }
                }
                segments.append((pen, level[0]))
                pen = level[0]
            }
        }
        return segments
    }

    /// The stretch between two shares of the length.
    func part(from start: CGFloat, to end: CGFloat) -> CGPath {
        let segments = segments
        let lengths = segments.map { hypot($0.to.x - $0.from.x, $0.to.y - $0.from.y) }
        let (total, part) = (lengths.reduce(0, +), CGMutablePath())
        var (passed, pen): (CGFloat, CGPoint?) = (0, nil)
        for (segment, length) in zip(segments, lengths) where length > 0 {
            let (low, high) = (max(0, (start * total - passed) / length), min(1, (end * total - passed) / length))
            passed += length
            guard low < high else { continue }
            if pen != segment.from { part.move(to: segment.from.moved(toward: segment.to, by: low)) }
            part.addLine(to: segment.from.moved(toward: segment.to, by: high))
            pen = segment.to
        }
        return part
    }
}

extension CGPoint {
    fileprivate func moved(toward other: CGPoint, by share: CGFloat) -> CGPoint {
        share == 1 ? other : CGPoint(x: x + (other.x - x) * share, y: y + (other.y - y) * share)
    }
}
