import ButtonAudit
import ButtonModel
import Checker
import OpenButtonTesting
import ProjectFiles
import Testing

/// How sure the rules are, and the cases that people have reported.
@MainActor
struct ConfidenceTests {
    let long = "Zahlungspflichtig bestellen"

    func confidence(_ rule: String, _ views: String, outlets: [String] = [], files: [String: String] = [:]) throws
        -> [Finding.Confidence]
    {
        try SampleProject(views, outlets: outlets, files: files).findings(rule).map(\.confidence)
    }

    @Test func oneFaultIsOneFindingThatListsItsLanguagesAndGivesTheWorst() throws {
        let tables = ["de": long, "fr": "Payer maintenant", "it": "Paga"].map {
            ("\($0).lproj/Main.strings", #""b.normalTitle" = "\#($1)";"#)
        }
        let found = try SampleProject(button(), outlets: ["b"], files: Dictionary(uniqueKeysWithValues: tables))
            .findings("truncated-title")
        #expect(found.map(\.locales) == [[Language("de"), Language("fr")]] && found[0].confidence == .certain)
        #expect(found[0].message.contains("German") && found[0].message.hasSuffix("has 80.") && found[0].line == 5)
    }

    @Test func whatCodeCanReachIsOnlyLikely() throws {
        #expect(try confidence("truncated-title", button(title: long)) == [.certain])
        #expect(try confidence("truncated-title", button(title: long), outlets: ["b"]) == [.likely])
        #expect(try confidence("truncated-title", button(title: long, "customClass='Fancy'")) == [.likely])
        #expect(try confidence("truncated-title", button(title: "Button", width: 30), outlets: ["b"]) == [])
        #expect(
            try confidence("missing-label", button(title: "", "", "<state key='normal' image='icon'/>"), outlets: ["b"])
                == [.likely])
        #expect(try confidence("small-target", button(width: 18, "customClass='WideHitArea'")) == [.likely])
    }

    @Test func aNearMissInAStandInFontAndAFitWithNoSlackAreLikely() throws {
        let avenir = "<fontDescription key='fontDescription' name='Avenir-Book' pointSize='15'/>"
        #expect(try confidence("truncated-title", button(title: "Cancel", width: 46, "", avenir)) == [.likely])
        let tight = button(title: "Upload", width: 73, "", "<state key='normal' image='icon'/>")
        let spaced = tight.replacing("width='73'", with: "width='73.5'")
        #expect(try confidence("truncated-title", spaced) == [.likely])
    }

    @Test func aTitleThatIsCutOnlyOnANarrowPhoneNamesIt() throws {
        let sample = try SampleProject(
            button(title: "Iniciar sesión con Google", "translatesAutoresizingMaskIntoConstraints='NO'"),
            size: [414, 896],
            extras: """
                <constraints><constraint firstItem='b' firstAttribute='width' secondItem='root' secondAttribute='width' multiplier='0.45' id='1'/>
                <constraint firstItem='b' firstAttribute='top' secondItem='root' secondAttribute='top' id='2'/>
                <constraint firstItem='b' firstAttribute='left' secondItem='root' secondAttribute='left' id='3'/></constraints>
                """)
        #expect(sample.findings("truncated-title").map { $0.message.contains(" on iphone-se:") } == [true])
        #expect(
            sample.findings("truncated-title") {
                $0.choices.devices = Device(name: "iphone-16-plus").map { [.named($0)] }
            } == [])
    }

    @Test func aStoredTitleOfAnotherStateIsCheckedToo() throws {
        let found = try SampleProject(button("b", "", "<state key='highlighted' title='\(long)'/>")).findings(
            "truncated-title")
        #expect(found.map { $0.message.contains("when pressed") } == [true])
    }

    @Test func fortyFourPointsAreAnOption() throws {
        let sample = try SampleProject(button(width: 30))
        #expect(
            sample.findings("small-target") == []
                && sample.findings("small-target") { $0.settings.minimumTargetSize = 44 }.count == 1)
    }

    @Test func contrastIsWCAGsAndSaysNothingOverTheUnknownOrWhenDisabled() throws {
        // WCAG's own example of a grey that just misses 4.5:1 on white is #777777, at 4.48.
        let grey = "<color key='tintColor' red='0.46667' green='0.46667' blue='0.46667' alpha='1'/>"
        let found = try SampleProject(button("b", "", grey)).findings("low-contrast") {
            ($0.settings.minimumContrast, $0.choices.appearances) = (4.5, [.light])
        }
        #expect(found.map { $0.message.contains("#777777 on #FFFFFF: a contrast of 4.48:1") } == [true])
        let white = "<color key='tintColor' white='1' alpha='1'/>"
        func cover(_ kind: String, _ content: String = "") -> String {
            "<\(kind) id='c'><rect key='frame' x='0' y='0' width='320' height='200'/>\(content)</\(kind)>"
        }
        #expect(try confidence("low-contrast", button("b", "", white)) == [.certain])
        #expect(try confidence("low-contrast", cover("mapView") + button("b", "", white)) == [])
        #expect(
            try confidence(
                "low-contrast",
                cover("view", "<color key='backgroundColor' white='0' alpha='0.6'/>") + button("b", "", white)) == [])
    }

    @Test func anAppThatIsHeldToLightIsNotCheckedInDark() throws {
        let black = button("b", "", "<color key='tintColor' white='0' alpha='1'/>")
        let plist =
            "<?xml version='1.0'?><plist><dict><key>UIUserInterfaceStyle</key><string>Light</string></dict></plist>"
        #expect(try confidence("low-contrast", black) == [.certain])
        #expect(try confidence("low-contrast", black, files: ["Info.plist": plist]) == [])
    }

    @Test func buttonsBuiltInCodeAreCheckedAndLeftAsTheyWere() throws {
        final class Wide: UIButton {
            override func point(inside point: CGPoint, with event: UIEvent?) -> Bool {
                bounds.insetBy(dx: -13, dy: -13).contains(point)
            }
        }
        let (screen, cut, small) = (TestScreen(), UIButton(type: .system), Wide(type: .system))
        cut.setTitle("Pay", for: .normal)
        cut.setTitle(long, for: .disabled)
        small.setImage(UIImage(systemName: "xmark"), for: .normal)
        (cut.frame, small.frame) = (
            CGRect(x: 0, y: 0, width: 80, height: 44), CGRect(x: 100, y: 20, width: 18.5, height: 18.5)
        )
        [cut, small].forEach(screen.window.addSubview)
        #expect(audit(screen.window).map(\.rule) == ["truncated-title"] && cut.state == .normal)
        #expect(audit(screen.window, options: AuditOptions(includesLikely: true)).last?.button === small)
        #expect(throws: AuditError.self) { try assertNoFindings(in: screen.window) }
        try assertNoFindings(in: screen.window, options: AuditOptions(disabledRules: ["truncated-title"]))
    }
}
