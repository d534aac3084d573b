import Foundation
import Testing

@testable import Canvas

struct GeometryAndColorTests {
    @Test func laterCallsApplyFirst() {
        let transform = CGAffineTransform(translationX: 10, y: 0).scaledBy(x: 2, y: 3)
        #expect(CGPoint(x: 1, y: 1).applying(transform) == CGPoint(x: 12, y: 3))
        #expect(CGPoint(x: 12, y: 3).applying(transform.inverted()) == CGPoint(x: 1, y: 1))
        #expect(CGSize(width: 1, height: 1).applying(transform) == CGSize(width: 2, height: 3))
    }

    @Test func aSingularTransformIsItsOwnInverse() {
        #expect(CGAffineTransform(scaleX: 0, y: 1).inverted() == CGAffineTransform(scaleX: 0, y: 1))
    }

    @Test func aTurnedRectangleGivesItsBox() {
        let turned = CGRectMake(1, 2, 30, 10).applying(CGAffineTransform(0, 1, -1, 0, 0, 0))
        #expect(turned == CGRectMake(-12, 1, 10, 30))
    }

    // The values are those that Xcode writes when it converts the Generic RGB primaries and mid grey to sRGB.
    @Test func genericColorsConvertAsInXcode() {
        #expect(RGBA(genericRed: 1, green: 0, blue: 0, alpha: 1).isNear(1, 0.1491, 0, 1, within: 0.002))
        #expect(RGBA(genericRed: 0, green: 1, blue: 0, alpha: 1).isNear(0, 0.9768, 0, 1, within: 0.002))
        #expect(RGBA(genericRed: 0, green: 0, blue: 1, alpha: 1).isNear(0.0168, 0.1984, 1, 1, within: 0.002))
        #expect(RGBA(genericWhite: 0.5, alpha: 1).isNear(0.5723, 0.5723, 0.5723, 1, within: 0.002))
    }

    // CSS Color 4 gives sRGB's red in Display P3.
    @Test func displayP3Converts() {
        #expect(RGBA(displayP3Red: 0.9175, green: 0.2003, blue: 0.1386, alpha: 1).isNear(1, 0, 0, 1, within: 0.002))
    }

    @Test func greysHaveTwoComponents() {
        #expect(CGColor(gray: 0.5, alpha: 1).components == [0.5, 1])
        #expect(CGColor(red: .nan, green: 1, blue: 0, alpha: 2).components == [0, 1, 0, 1])
    }

    @Test func aPathKnowsItsTightBox() {
        let path = CGMutablePath()
        path.move(to: .zero)
        path.addQuadCurve(to: CGPoint(x: 10, y: 0), control: CGPoint(x: 5, y: 12))
        #expect(path.boundingBox.height == 12)
        #expect(abs(path.boundingBoxOfPath.height - 6) < 1e-9)
    }

    @Test func fillRulesDifferInAHole() {
        let path = CGMutablePath()
        path.addRects([CGRectMake(0, 0, 10, 10), CGRectMake(3, 3, 4, 4)])
        #expect(path.contains(CGPoint(x: 5, y: 5)))
        #expect(!path.contains(CGPoint(x: 5, y: 5), using: .evenOdd))
        #expect(!path.contains(CGPoint(x: 11, y: 5)))
    }

    @Test func aTangentArcEndsOnTheSecondLine() {
        let path = CGMutablePath()
        path.move(to: .zero)
        path.addArc(tangent1End: CGPoint(x: 10, y: 0), tangent2End: CGPoint(x: 10, y: 10), radius: 4)
        #expect(hypot(path.currentPoint.x - 10, path.currentPoint.y - 4) < 1e-9)
    }
}
