import Synchronization

/// Any value that can be animated, as numbers that are blended one by one.
struct AnimatedValue: Equatable {
    var numbers: [Double]

    init(numbers: [Double]) { self.numbers = numbers }

    init(_ numbers: CGFloat...) { self.numbers = numbers.map { Double($0) } }

    /// Nil for a type that cannot be animated.
    init?(any value: Any?) {
        switch value {
        case let number as CGFloat: self.init(number)
        case let number as NSNumber: self.init(number.doubleValue)
        case let point as CGPoint: self.init(point.x, point.y)
        case let size as CGSize: self.init(size.width, size.height)
        case let rect as CGRect: self.init(rect.minX, rect.minY, rect.width, rect.height)
        case let color as CGColor: self.init(color)
        case let transform as CATransform3D: self.init(CATransform3DGetAffineTransform(transform))
        case let transform as CGAffineTransform: self.init(transform)
        case let path as CGPath: self.init(path)
        case let list as [Any]: self.init(numbers: list.flatMap { AnimatedValue(any: $0)?.numbers ?? [] })
        case let boxed as NSValue: self.init(any: boxed.geometry)
        default: return nil
        }
    }

    /// Premultiplied, so that a fade from clear does not pass through grey.
    init(_ color: CGColor?) {
        let rgba = color?.rgba ?? .clear
        numbers = [rgba.red * rgba.alpha, rgba.green * rgba.alpha, rgba.blue * rgba.alpha, rgba.alpha]
    }

    /// As translation, turn, scales and shear, so that a turn stays a turn on the way.
    init(_ t: CGAffineTransform) {
        let (across, turn) = (hypot(t.a, t.b), atan2(t.b, t.a))
        self.init(t.tx, t.ty, turn, across, t.d * cos(turn) - t.c * sin(turn), t.c * cos(turn) + t.d * sin(turn))
    }

    /// Seven numbers for each step: whether it moves, draws or closes, and the three points of a cubic curve.
    init(_ path: CGPath?) {
        var pen = CGPoint.zero
        numbers = (path?.steps ?? []).flatMap { type, points -> [Double] in
            let end = points.last ?? pen
            func third(_ from: CGPoint) -> CGPoint {
                CGPoint(x: (from.x + 2 * points[0].x) / 3, y: (from.y + 2 * points[0].y) / 3)
            }
            let curve =
                points.count == 3 ? points : points.count == 2 ? [third(pen), third(end), end] : [pen, end, end]
            pen = end
            return [type == .moveToPoint ? 0 : type == .closeSubpath ? 2 : 1]
                + curve.flatMap { [Double($0.x), Double($0.y)] }
        }
    }

    subscript(index: Int) -> CGFloat { index < numbers.count ? numbers[index] : 0 }

    var point: CGPoint { CGPoint(x: self[0], y: self[1]) }
    var size: CGSize { CGSize(width: self[0], height: self[1]) }

    func color(at start: Int = 0) -> CGColor {
        let alpha = min(1, self[start + 3])
        guard alpha > 0 else { return CGColor(RGBA.clear) }
        return CGColor(
            red: self[start] / alpha, green: self[start + 1] / alpha, blue: self[start + 2] / alpha, alpha: alpha)
    }

    var transform: CGAffineTransform {
        CGAffineTransform(a: self[3], b: 0, c: self[5], d: self[4], tx: 0, ty: 0)
            .concatenating(CGAffineTransform(rotationAngle: self[2]))
            .concatenating(CGAffineTransform(translationX: self[0], y: self[1]))
    }

    var path: CGPath {
        let path = CGMutablePath()
        for start in stride(from: 0, to: numbers.count, by: 7) {
            let points = [1, 3, 5].map { CGPoint(x: self[start + $0], y: self[start + $0 + 1]) }
            switch self[start].rounded() {
            case 0: path.move(to: points[2])
            case 1: path.addCurve(to: points[2], control1: points[0], control2: points[1])
            default: path.closeSubpath()
            }
        }
        return path
    }

    /// Values of different shapes cannot be blended, and change at the end.
    func blended(with other: AnimatedValue, by share: Double) -> AnimatedValue {
        guard numbers.count == other.numbers.count else { return share < 1 ? self : other }
        return AnimatedValue(numbers: zip(numbers, other.numbers).map { $0 + ($1 - $0) * share })
    }

    func adding(_ other: AnimatedValue) -> AnimatedValue {
        AnimatedValue(numbers: numbers.indices.map { numbers[$0] + other[$0] })
    }
}

extension NSValue {
    private struct Entry: @unchecked Sendable {
        weak var box: NSValue?
        let transform: CATransform3D
    }

    /// Foundation's boxes hold nothing as large as a transform, so those are kept beside them.
    private static let transforms: Mutex<[Entry]> = Mutex([])

    public convenience init(cgPoint point: CGPoint) { self.init(point: point) }
    public convenience init(cgSize size: CGSize) { self.init(size: size) }
    public convenience init(cgRect rect: CGRect) { self.init(rect: rect) }

    public convenience init(caTransform3D t: CATransform3D) {
        self.init(rect: CGRect(x: t.m41, y: t.m42, width: t.m11, height: t.m12))
        let entry = Entry(box: self, transform: t)
        Self.transforms.withLock { $0 = $0.filter { $0.box != nil } + [entry] }
    }

    public var cgPointValue: CGPoint { pointValue }
    public var cgSizeValue: CGSize { sizeValue }
    public var cgRectValue: CGRect { rectValue }
    public var caTransform3DValue: CATransform3D { geometry as? CATransform3D ?? CATransform3DIdentity }

    fileprivate var geometry: Any? {
        let identity = ObjectIdentifier(self)
        let transform = Self.transforms.withLock {
            $0.first { $0.box.map(ObjectIdentifier.init) == identity }?.transform
        }
        if let transform { return transform }
        let type = String(cString: objCType)
        if type.contains("Rect") { return rectValue }
        if type.contains("Size") { return sizeValue }
        guard type.contains("Point") else { return nil }
        return pointValue
    }
}
