import OpenButton
import Testing

@MainActor
struct PatternColorTests {
    let pattern = UIColor(patternImage: Stripes.image("rrrrbbbb"))

    @Test func aBackgroundIsTiledInsideItsCorners() {
        let view = UIView(frame: box(0, 0, 40, 40))
        view.backgroundColor = pattern
        view.layer.cornerRadius = 12
        let picture = Snapshot(view)
        #expect([2, 10, 34].allSatisfy { picture[$0, 20].isClose(to: .red) })
        #expect([6, 14, 38].allSatisfy { picture[$0, 20].isClose(to: .blue) })
        #expect(picture[1, 1].alpha == 0)
    }

    @Test func aPlainColourReplacesAPatternOfTheSameMean() {
        let view = UIView(frame: box(0, 0, 40, 40))
        let mean = UIColor(red: 0.5, green: 0, blue: 0.5, alpha: 1)
        view.backgroundColor = UIColor(cgColor: pattern.cgColor)
        #expect(Snapshot(view)[2, 20].isClose(to: .red))
        view.backgroundColor = mean
        #expect(Snapshot(view)[2, 20].isClose(to: mean))
    }

    @Test func anEmptyImageIsClear() { #expect(UIColor(patternImage: UIImage()).cgColor.alpha == 0) }
}
