import Foundation

/// The rounding of a rectangle's four corners, named for a space in which y points down.
package struct CornerRadii: Hashable, Sendable {
    package var topLeft: CGFloat
    package var topRight: CGFloat
    package var bottomLeft: CGFloat
    package var bottomRight: CGFloat
    /// Whether the corners ease into the sides, as with `CALayerCornerCurve.continuous`.
    package var isContinuous: Bool

    package static var zero: CornerRadii { CornerRadii(all: 0) }

    package init(topLeft: CGFloat, topRight: CGFloat, bottomLeft: CGFloat, bottomRight: CGFloat, isContinuous: Bool) {
        (self.topLeft, self.topRight, self.bottomLeft, self.bottomRight) = (topLeft, topRight, bottomLeft, bottomRight)
        self.isContinuous = isContinuous
    }

    package init(all radius: CGFloat, isContinuous: Bool = false) {
        self.init(
            topLeft: radius, topRight: radius, bottomLeft: radius, bottomRight: radius, isContinuous: isContinuous)
    }

    /// The radii shrunk alike until neighbours no longer overlap, as in CSS.
    func fitted(to size: CGSize) -> CornerRadii {
        let radii = map { $0.limited(0, 1e9) }
        let across = max(radii.topLeft + radii.topRight, radii.bottomLeft + radii.bottomRight)
        let down = max(radii.topLeft + radii.bottomLeft, radii.topRight + radii.bottomRight)
        guard across > size.width || down > size.height else { return radii }
        let factor = min(size.width / across, size.height / down)
        return radii.map { $0 * factor }
    }

    func map(_ change: (CGFloat) -> CGFloat) -> CornerRadii {
        CornerRadii(
            topLeft: change(topLeft), topRight: change(topRight), bottomLeft: change(bottomLeft),
            bottomRight: change(bottomRight), isContinuous: isContinuous)
    }
}

extension PathBuilder {
    mutating func rectangle(_ rect: CGRect, corners: CornerRadii) {
        let r = corners.fitted(to: CGSize(width: rect.width, height: rect.height))
        guard r.topLeft + r.topRight + r.bottomLeft + r.bottomRight > 0 else { return rectangle(rect) }
        // How far along each side its corners may reach, in radii.
        func reach(_ length: CGFloat, _ radii: CGFloat) -> CGFloat {
            r.isContinuous ? (length / radii).limited(1, continuousReach) : 1
        }
        let top = reach(rect.width, r.topLeft + r.topRight)
        let right = reach(rect.height, r.topRight + r.bottomRight)
        let bottom = reach(rect.width, r.bottomLeft + r.bottomRight)
        let left = reach(rect.height, r.topLeft + r.bottomLeft)
        let (x0, y0, x1, y1) = (rect.minX, rect.minY, rect.maxX, rect.maxY)
        move(CGPoint(x: x0 + r.topLeft * top, y: y0))
        corner(.init(-r.topRight, 0, 0, r.topRight, x1, y0), top, right, r.isContinuous)
        corner(.init(0, -r.bottomRight, -r.bottomRight, 0, x1, y1), right, bottom, r.isContinuous)
        corner(.init(r.bottomLeft, 0, 0, -r.bottomLeft, x0, y1), bottom, left, r.isContinuous)
        corner(.init(0, r.topLeft, r.topLeft, 0, x0, y0), left, top, r.isContinuous)
        close()
    }

    private var continuousReach: CGFloat { 1.528665 }

    /// One corner of radius 1 at the origin, from the x axis to the y axis, put in place by `frame`.
    private mutating func corner(_ frame: CGAffineTransform, _ entry: CGFloat, _ exit: CGFloat, _ isContinuous: Bool) {
        func at(_ x: CGFloat, _ y: CGFloat) -> CGPoint { CGPoint(x: x, y: y).applying(frame) }
        line(at(entry, 0))
        guard frame.determinant != 0 else { return }
        guard isContinuous else { return curve(at(0.447715, 0), at(0, 0.447715), at(0, 1)) }
        // The full curve has the control points of iOS's rounded rectangle. How it tightens on a short side is a guess.
        let (easeIn, easeOut) = ((entry - 1) / (continuousReach - 1), (exit - 1) / (continuousReach - 1))
        curve(at(0.873 + 0.215493 * easeIn, 0), at(0.748 + 0.120407 * easeIn, 0), at(0.631494, 0.074911))
        curve(at(0.372824, 0.169060), at(0.169060, 0.372824), at(0.074911, 0.631494))
        curve(at(0, 0.748 + 0.120407 * easeOut), at(0, 0.873 + 0.215493 * easeOut), at(0, exit))
    }
}
