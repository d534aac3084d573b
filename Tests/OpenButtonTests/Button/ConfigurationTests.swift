import OpenButton
import Testing

@MainActor
struct ConfigurationTests {
    func button(_ base: UIButton.Configuration, _ change: (inout UIButton.Configuration) -> Void = { _ in }) -> UIButton
    {
        var configuration = base
        configuration.title = "HHH"
        change(&configuration)
        let button = UIButton(configuration: configuration)
        button.frame = box(0, 0, 160, 44)
        return button
    }

    func grey(_ alpha: CGFloat) -> UIColor { UIColor(red: 120 / 255, green: 120 / 255, blue: 128 / 255, alpha: alpha) }
    func fill(_ button: UIButton) -> RGBA { Snapshot(button)[20, 22] }

    func ink(_ button: UIButton) -> RGBA {
        button.layoutIfNeeded()
        return button.titleLabel!.textColor.rgba(for: button.traitCollection)
    }

    @Test func defaultsAreUIKits() {
        var configuration = UIButton.Configuration.gray()
        #expect(configuration.contentInsets == NSDirectionalEdgeInsets(top: 7, leading: 12, bottom: 7, trailing: 12))
        #expect(configuration.background.backgroundColor == .clear && configuration.background.strokeWidth == 1)
        #expect(configuration.background.cornerRadius == 17 && configuration.titlePadding == 1)
        #expect(
            configuration.automaticallyUpdateForSelection
                && !UIButton.Configuration.filled().automaticallyUpdateForSelection)
        configuration.cornerStyle = .fixed
        #expect(configuration.background.cornerRadius == 5.95 && configuration != .gray())
        #expect(UIButton(type: .system).configuration == nil)
    }

    @Test func eachStyleHasItsFillAndTitleColour() {
        let blue = UIColor.systemBlue
        #expect(fill(button(.plain())).alpha == 0 && ink(button(.borderless())).isClose(to: blue))
        #expect(fill(button(.tinted())).isClose(to: blue.withAlphaComponent(0.18)))
        #expect(fill(button(.bordered())).isClose(to: grey(0.16)) && ink(button(.gray())).isClose(to: .black))
        #expect(fill(button(.filled())).isClose(to: blue) && ink(button(.filled())).isClose(to: .white))
        let dark = button(.gray())
        dark.overrideUserInterfaceStyle = .dark
        #expect(fill(dark).isClose(to: grey(0.32)))
    }

    @Test func statesChangeTheColoursAsRecorded() {
        let filled = button(.filled()) { ($0.baseBackgroundColor, $0.baseForegroundColor) = (.red, .green) }
        filled.isHighlighted = true
        #expect(fill(filled).isClose(to: UIColor.red.withAlphaComponent(0.75)))
        #expect(ink(filled).isClose(to: UIColor.green.withAlphaComponent(0.75)))
        filled.isEnabled = false
        #expect(fill(filled).isClose(to: grey(0.12), within: 0.04) && ink(filled).isClose(to: .tertiaryLabel))
        let plain = button(.plain())
        plain.isSelected = true
        #expect(fill(plain).isClose(to: UIColor.systemBlue.withAlphaComponent(0.18)))
    }

    @Test func anExplicitBackgroundAndStrokeHoldInEveryState() {
        let stroked = button(.filled()) {
            ($0.background.backgroundColor, $0.background.strokeColor, $0.background.strokeWidth) = (.red, .green, 2)
        }
        stroked.isEnabled = false
        let picture = Snapshot(stroked, margin: 4)
        #expect(picture[20, 22].isClose(to: .red) && picture[80, 1].isClose(to: .green) && picture[80, -1].alpha == 0)
    }

    @Test func transformersGetTheBaseValuesAndHaveTheLastWord() {
        var seen: (font: UIFont?, color: UIColor?, image: UIColor?)
        let disabled = button(.filled()) { configuration in
            configuration.image = UIImage(systemName: "star.fill")
            configuration.titleTextAttributesTransformer = .init { incoming in
                var outgoing = incoming
                (seen.font, seen.color, outgoing.foregroundColor) = (incoming.font, incoming.foregroundColor, .red)
                return outgoing
            }
            configuration.imageColorTransformer = .init { color in
                seen.image = color
                return .green
            }
        }
        disabled.isEnabled = false
        #expect(ink(disabled).isClose(to: .red) && disabled.imageView?.tintColor == .green)
        #expect(seen.font == .preferredFont(forTextStyle: .body) && seen.color == .white && seen.image == .white)
    }

    @Test func updatedChangesOnlyTheFillAndDoesNotFreezeIt() throws {
        let filled = button(.filled())
        filled.isHighlighted = true
        let updated = try #require(filled.configuration?.updated(for: filled))
        #expect(abs((updated.background.backgroundColor?.cgColor.alpha ?? 0) - 0.75) < 1e-6 && updated.title == "HHH")
        filled.configuration = updated
        filled.isHighlighted = false
        #expect(fill(filled).isClose(to: .systemBlue))
    }

    @Test func theHandlerRunsOnceAtTheLayoutAfterEachCause() {
        final class Logging: UIButton {
            var log: [String] = []
            override func updateConfiguration() { log.append("update") }
        }
        let button = Logging(configuration: .plain())
        button.configurationUpdateHandler = { [unowned button] _ in
            button.log.append("handler")
            button.configuration?.title = "\(button.state.rawValue)"
        }
        func calls(after change: () -> Void) -> [String] {
            button.log = []
            change()
            #expect(button.log.isEmpty)
            button.layoutIfNeeded()
            return button.log
        }
        let once = ["update", "handler"]
        #expect(calls {} == once && calls {} == [])
        #expect(calls { for _ in 1...3 { button.setNeedsUpdateConfiguration() } } == once)
        #expect(calls { button.isSelected = true } == once && button.titleLabel?.text == "4")
        #expect(calls { button.tintColor = .red } == once && calls { button.isEnabled = false } == once)
        #expect(calls { button.configuration = .gray() } == [] && calls { button.frame.size.width = 90 } == [])
        button.automaticallyUpdatesConfiguration = false
        #expect(calls { button.isEnabled = true } == [])
    }

    @Test func theClassicPropertiesAreIgnoredUntilTheConfigurationGoes() {
        final class Hooked: UIButton {
            var calls = 0
            override func contentRect(forBounds bounds: CGRect) -> CGRect {
                calls += 1
                return bounds
            }
        }
        let button = Hooked(configuration: .filled(), primaryAction: UIAction(title: "Configure") { _ in })
        button.contentEdgeInsets = edges(20, 20, 20, 20)
        button.titleLabel?.font = .systemFont(ofSize: 40)
        button.layoutIfNeeded()
        #expect(button.intrinsicContentSize == CGSize(width: 99, height: 34.5) && button.calls == 0)
        #expect(button.titleLabel?.font.pointSize == 17 && button.configuration?.title == "Configure")
        button.contentEdgeInsets = .zero
        button.configuration = nil
        #expect(button.intrinsicContentSize == CGSize(width: 30, height: 30))
        #expect(button.titleLabel?.font.pointSize == 15 && button.subviews.count == 1)
    }

    @Test func theLaterOfTwoTitlesShows() {
        let button = makeButton(.system, title: "Button")
        button.configuration = .plain()
        #expect(button.titleLabel?.text == "Button" && button.configuration?.title == nil)
        button.configuration?.title = "Pay"
        #expect(button.titleLabel?.text == "Pay")
        button.setTitle("Paid", for: .normal)
        #expect(button.titleLabel?.text == "Paid")
    }

    @Test func textAndSymbolsFollowDynamicTypeAndDirection() throws {
        let button = button(.plain()) { ($0.image, $0.subtitle) = (UIImage(systemName: "star"), "Sub") }
        button.layoutIfNeeded()
        let small = try #require(button.imageView).frame
        button.traitOverrides.preferredContentSizeCategory = .extraExtraExtraLarge
        button.traitOverrides.layoutDirection = .rightToLeft
        button.layoutIfNeeded()
        #expect(button.titleLabel?.font.pointSize == 23 && button.subtitleLabel?.font.pointSize == 19)
        #expect(
            button.imageView!.frame.width > small.width && button.imageView!.frame.minX >= button.titleLabel!.frame.maxX
        )
        #expect(button.accessibilityLabel == "HHH, Sub")
    }

    @Test func theSpinnerTurnsWithTheWindowsClockAndHidesWhenStopped() {
        let (window, spinner) = (UIWindow(frame: box(0, 0, 20, 20)), UIActivityIndicatorView(style: .medium))
        window.clock = .manual()
        window.addSubview(spinner)
        #expect(spinner.isHidden)
        spinner.startAnimating()
        let first = Snapshot(spinner).bytes
        window.clock.advance(by: 0.35)
        #expect(Snapshot(spinner).bytes != first && !Snapshot(spinner).extent().isNull)
        spinner.stopAnimating()
        #expect(spinner.isHidden && !spinner.isAnimating)
    }
}
