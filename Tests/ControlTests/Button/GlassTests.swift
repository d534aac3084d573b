import OpenButtonTesting
import Testing

/// No recordings of glass exist here, so these hold only what Apple's documentation says of it.
@MainActor
struct GlassTests {
    let stage = Stage()

    func middle(of look: UIButton.Configuration) -> RGBA {
        stage.screen.window.backgroundColor = .red
        let button = stage.add(UIButton(configuration: look))
        defer { button.removeFromSuperview() }
        #expect(stage.pixel(101, 101).green == 0, "It is a capsule")
        return stage.pixel(150, 120)
    }

    @Test func clearGlassShowsMoreAndProminentGlassHasTheTint() {
        #expect(0 < middle(of: .clearGlass()).green && middle(of: .clearGlass()).green < middle(of: .glass()).green)
        #expect(middle(of: .prominentGlass()).blue > 0.9 && middle(of: .prominentGlass()).red < 0.2)
        #expect(middle(of: .prominentClearGlass()).red > middle(of: .prominentGlass()).red)
    }

    @Test func aMaterialFollowsTheAppearanceAndLetsTapsThrough() throws {
        stage.screen.window.backgroundColor = .gray
        let pane = UIVisualEffectView(effect: UIBlurEffect(style: .systemMaterial))
        pane.frame = box(0, 0, 300, 300)
        stage.screen.window.addSubview(pane)
        pane.contentView.addSubview(stage.add())
        #expect(stage.pixel(5, 5).red > 0.7)
        pane.overrideUserInterfaceStyle = .dark
        #expect(stage.pixel(5, 5).red < 0.3)
        try stage.screen.tap(pane.contentView.subviews[0])
        #expect(stage.take().contains("upInside"))
    }
}
