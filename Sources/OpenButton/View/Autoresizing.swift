extension UIView {
    /// The margins and sides that give when the superview's size changes.
    public struct AutoresizingMask: OptionSet, Sendable {
        public let rawValue: UInt

        public init(rawValue: UInt) { self.rawValue = rawValue }

        public static let flexibleLeftMargin: Self = Self(rawValue: 1 << 0)
        public static let flexibleWidth: Self = Self(rawValue: 1 << 1)
        public static let flexibleRightMargin: Self = Self(rawValue: 1 << 2)
        public static let flexibleTopMargin: Self = Self(rawValue: 1 << 3)
        public static let flexibleHeight: Self = Self(rawValue: 1 << 4)
        public static let flexibleBottomMargin: Self = Self(rawValue: 1 << 5)

        /// The shares of a change in the superview's length that go to the start and to the length of a span.
        /// Flexible parts share in proportion to their lengths, or equally if they have none.
        func shares(vertical: Bool, start: CGFloat, length: CGFloat, within total: CGFloat)
            -> (start: CGFloat, length: CGFloat)
        {
            let bits = rawValue >> (vertical ? 3 : 0)
            let flexible: [CGFloat] = [1, 2, 4].map { bits & $0 == 0 ? 0 : 1 }
            var weights = zip(flexible, [start, length, total - start - length]).map { $0 * max(0, $1) }
            if weights.reduce(0, +) <= 0 { weights = flexible }
            let sum = weights.reduce(0, +)
            return sum > 0 ? (weights[0] / sum, weights[1] / sum) : (0, 0)
        }

        func resize(_ frame: CGRect, from old: CGSize, to new: CGSize) -> CGRect {
            let across = shares(vertical: false, start: frame.minX, length: frame.width, within: old.width)
            let down = shares(vertical: true, start: frame.minY, length: frame.height, within: old.height)
            let (wider, taller) = (new.width - old.width, new.height - old.height)
            return CGRect(
                x: frame.minX + wider * across.start, y: frame.minY + taller * down.start,
                width: max(0, frame.width + wider * across.length), height: max(0, frame.height + taller * down.length))
        }
    }

    func autoresizeSubviews(from old: CGSize) {
        for view in children where !view.autoresizingMask.isEmpty && view.translatesAutoresizingMaskIntoConstraints {
            let frame = view.autoresizingMask.resize(view.layer.untransformedFrame, from: old, to: bounds.size)
            if view.transform.isIdentity { view.frame = frame } else { view.setUntransformedFrame(frame) }
        }
    }

    /// Places the view without regard to its transform, as UIKit's own layout does.
    func setUntransformedFrame(_ frame: CGRect) {
        let (frame, anchor) = (frame.tamed.standardized, layer.anchorPoint)
        let position = CGPoint(x: frame.minX + frame.width * anchor.x, y: frame.minY + frame.height * anchor.y)
        if position != layer.position { center = position }
        if frame.size != layer.bounds.size { bounds = CGRect(origin: bounds.origin, size: frame.size) }
    }
}
