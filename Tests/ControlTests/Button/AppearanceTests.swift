import OpenButtonTesting
import Testing

/// No test here suspends, so no other test sees its proxies.
@MainActor
struct AppearanceTests {
    final class Special: UIButton { var rim: CGFloat = 0 }
    final class Outer: UIView {}
    final class Inner: UIView {}

    let stage = Stage()

    @Test func valuesArriveOnEnteringAWindow() {
        defer { TestScreen.resetAppearance() }
        let (early, late) = (stage.add(), UIButton())
        UIButton.appearance().setTitleColor(.red, for: .normal)
        #expect(late.currentTitleColor == .white)
        stage.add(late)
        #expect(late.currentTitleColor == .red && early.currentTitleColor == .white)
        UIButton.appearance().setTitleColor(.blue, for: .normal)
        late.removeFromSuperview()
        #expect(stage.add(late).currentTitleColor == .blue)
        TestScreen.resetAppearance()
        #expect(stage.add().currentTitleColor == .white)
    }

    @Test func aSubclassHasItsOwnProperties() {
        defer { TestScreen.resetAppearance() }
        Special.appearance().rim = 3
        #expect(stage.add(Special()).rim == 3)
        TestScreen.resetAppearance()
        #expect(stage.add(Special()).rim == 0)
    }

    @Test func theInstanceWins() {
        defer { TestScreen.resetAppearance() }
        let (proxy, button) = (UIButton.appearance(), UIButton())
        for state in [UIControl.State.normal, .selected] { proxy.setTitleColor(.red, for: state) }
        (proxy.contentEdgeInsets.left, proxy.backgroundColor, proxy.tintColor) = (9, .red, .red)
        button.setTitleColor(.white, for: .normal)
        (button.contentEdgeInsets, button.backgroundColor) = (.zero, .green)
        stage.add(button)
        #expect(button.titleColor(for: .normal) == .white && button.titleColor(for: .selected) == .red)
        #expect(button.contentEdgeInsets == .zero && button.backgroundColor == .green && button.tintColor == .red)
    }

    @Test func aSubclassHasItsOwnProxy() {
        defer { TestScreen.resetAppearance() }
        Special.appearance().backgroundColor = .blue
        UIButton.appearance().backgroundColor = .red
        UIButton.appearance().tintColor = .green
        let special = stage.add(Special())
        #expect(special.backgroundColor == .blue && special.tintColor == .green && stage.add().backgroundColor == .red)
    }

    @Test func theOutermostContainerWinsThenTheLongerList() {
        defer { TestScreen.resetAppearance() }
        let (outer, inner) = (Outer(), Inner())
        stage.screen.window.addSubview(outer)
        outer.addSubview(inner)
        let steps: [([any UIAppearanceContainer.Type], UIColor, UIColor)] = [
            ([Outer.self], .red, .red), ([Inner.self], .green, .red), ([Outer.self, Inner.self], .gray, .red),
            ([Inner.self, Outer.self], .blue, .blue),
        ]
        for (containers, color, winner) in steps {
            UIButton.appearance(whenContainedInInstancesOf: containers).setTitleColor(color, for: .normal)
            let button = UIButton()
            inner.addSubview(button)
            #expect(button.currentTitleColor == winner)
        }
        #expect(stage.add().currentTitleColor == .white)
    }
}
