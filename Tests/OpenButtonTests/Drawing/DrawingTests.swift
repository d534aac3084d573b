import OpenButton
import Testing

struct DrawingTests {
    @Test func imageContextsNest() {
        UIGraphicsBeginImageContextWithOptions(CGSize(width: 1, height: 0.5), true, 2)
        let outer = UIGraphicsGetCurrentContext()
        _ = Stripes.image("r")
        #expect(UIGraphicsGetCurrentContext() === outer)
        UIColor.blue.setFill()
        UIRectFill(CGRect(x: 0, y: 0, width: 0.5, height: 1))
        let image = UIGraphicsGetImageFromCurrentImageContext()
        UIGraphicsEndImageContext()
        #expect(Stripes.rows(of: image) == ["bk"])
        #expect(image?.scale == 2)
        #expect(UIGraphicsGetCurrentContext() == nil)
    }

    @Test(arguments: [0, -1, CGFloat.nan, 1e9]) func anImpossibleSizeGivesAnEmptyImage(side: CGFloat) {
        #expect(UIGraphicsImageRenderer(size: CGSize(width: side, height: side)).image { _ in }.size == .zero)
    }

    @Test func aReversedPathCutsAHole() {
        let path = UIBezierPath(rect: CGRect(x: 0, y: 0, width: 3, height: 3))
        path.append(UIBezierPath(rect: CGRect(x: 1, y: 1, width: 1, height: 1)).reversing())
        #expect(Stripes.rows(of: Stripes.render(3, 3) { _ in path.fill() }) == ["kkk", "k.k", "kkk"])
    }

    @Test func clockwiseIsAsSeenOnScreen() {
        let arc = UIBezierPath(arcCenter: .zero, radius: 10, startAngle: 0, endAngle: .pi, clockwise: true)
        #expect(abs(arc.bounds.maxY - 10) < 1e-6 && abs(arc.bounds.minY) < 1e-6)
    }

    @Test func onlyTheChosenCornersAreRounded() {
        let path = UIBezierPath(
            roundedRect: CGRect(x: 0, y: 0, width: 40, height: 40), byRoundingCorners: .topRight,
            cornerRadii: CGSize(width: 10, height: 10))
        #expect(!path.contains(CGPoint(x: 39, y: 1)))
        #expect([CGPoint(x: 1, y: 1), CGPoint(x: 1, y: 39), CGPoint(x: 39, y: 39)].allSatisfy(path.contains))
    }
}
