import OpenButton
import Testing

struct UIColorTests {
    let light = UITraitCollection(userInterfaceStyle: .light)
    let dark = UITraitCollection(userInterfaceStyle: .dark)

    @Test func systemColoursAreThoseRecordedOnIOS() {
        #expect(UIColor.systemBlue.rgba(for: light) == RGBA(red: 0, green: 136.0 / 255, blue: 1, alpha: 1))
        #expect(UIColor.systemBlue.rgba(for: dark) == RGBA(red: 0, green: 145.0 / 255, blue: 1, alpha: 1))
        #expect(UIColor.quaternaryLabel.rgba(for: dark).alpha == 0.157)
    }

    @Test func interfaceBuilderNamesResolve() {
        #expect(UIColor.system(named: "darkTextColor") == .black)
        #expect(UIColor.system(named: "groupTableViewBackgroundColor") == .systemGroupedBackground)
        #expect(UIColor.system(named: "tintColor") == .tintColor)
        #expect(UIColor.system(named: "nonsenseColor") == nil)
    }

    @Test func aFadedDynamicColourStaysDynamic() {
        #expect(UIColor.label.withAlphaComponent(0.5).rgba(for: dark) == RGBA(white: 1, alpha: 0.5))
        #expect(UIColor.label.withAlphaComponent(0.5) == UIColor.label.withAlphaComponent(0.5))
        #expect(UIColor.tintColor.withAlphaComponent(0.2).rgba(for: light, tint: .white) == RGBA(white: 1, alpha: 0.2))
        #expect(UIColor.tintColor.rgba(for: light, tint: .tintColor) == UIColor.systemBlue.rgba(for: light))
    }

    @Test func cgColorUsesTheCurrentTraits() {
        let ink = UIColor { $0.userInterfaceStyle == .dark ? .white : .red }
        dark.performAsCurrent { #expect(ink.cgColor.components == [1, 1]) }
        #expect(ink.cgColor.components == [1, 0, 0, 1])
    }

    @Test func aProviderThatReturnsItselfEnds() {
        var endless = UIColor.red
        endless = UIColor { _ in endless }
        #expect(endless.rgba(for: light) == .clear)
    }

    @Test func hueGoesBothWays() {
        #expect(UIColor(hue: 0.5, saturation: 1, brightness: 1, alpha: 1) == .cyan)
        #expect(UIColor(hue: 1, saturation: 1, brightness: 1, alpha: 1) == .red)
        var (hue, saturation, brightness): (CGFloat, CGFloat, CGFloat) = (0, 0, 0)
        UIColor.purple.getHue(&hue, saturation: &saturation, brightness: &brightness, alpha: nil)
        #expect([hue, saturation, brightness] == [5.0 / 6, 1, 0.5])
    }

    @Test func literalsCompile() {
        // swift-format-ignore: NoPlaygroundLiterals
        let color = #colorLiteral(red: 1, green: 0.5, blue: 0, alpha: 1)
        #expect(color == UIColor.orange)
    }
}
