import ButtonModel
import InterfaceBuilder
import OpenButton
import ProjectFiles
import Staging
import Testing

@MainActor
struct TranslationTests {
    func titles(_ tree: Stage) -> [String?] { tree.records.compactMap { $0.view as? UIButton }.map(\.shownTitle) }

    func attribute(_ path: String, _ value: String) -> String {
        "<userDefinedRuntimeAttributes><userDefinedRuntimeAttribute type='string' keyPath='\(path)' value='\(value)'/></userDefinedRuntimeAttributes>"
    }

    @Test func titlesComeFromEachSource() throws {
        let sample = try SampleProject(
            button("id") + button("key", title: "x", "", attribute("xibLocKey", "cart.pay"))
                + button("value", title: "Pay now")
                + button("same", title: "Cancel") + button("mapped", title: "y")
                + button("odd", title: "z", "", attribute("zork", "cart.pay"))
                + button("stock", title: "Button")
                + button(
                    "modern", title: "Button", "", "<buttonConfiguration key='configuration' style='plain' title='Go'/>"
                ),
            outlets: ["mapped"],
            files: [
                "de.lproj/Main.strings": #""id.normalTitle" = "Zahlen"; "modern.configuration.title" = "Los";"#,
                "en.lproj/Localizable.strings": #""cart.pay" = "Pay now"; "kind" = "Button";"#,
                "de.lproj/Localizable.strings":
                    #""cart.pay" = "Jetzt zahlen"; "Cancel" = "Abbrechen"; "kind" = "Taste";"#,
                "de-CH.lproj/Localizable.strings": #""Cancel" = "Zurück";"#,
            ])
        let now = "Jetzt zahlen"
        #expect(titles(sample.tree(in: "de_AT")) == ["Zahlen", now, now, "Abbrechen", "y", "z", "Button", "Los"])
        // Foundation loads one file for a table, and does not go on to de.lproj.
        #expect(titles(sample.tree(in: "de-CH"))[2...3] == ["Pay now", "Zurück"])
        #expect(titles(sample.tree(in: "fr"))[0...2] == ["Pay", "Pay now", "Pay now"])
        let configured = sample.tree(in: "de") {
            ($0.attributes, $0.mapping) = (["zork"], ["mappedOutlet": "Cancel"])
        }
        #expect(titles(configured)[1] == "x" && titles(configured)[4...5] == ["Abbrechen", now])
    }

    @Test func pseudolanguagesNeedNoTables() throws {
        let sample = try SampleProject(button(title: "Send money"))
        #expect(titles(sample.tree(in: "pseudo"))[0]?.count == 14)
        #expect(sample.tree(in: "pseudo-rtl").records[1].view.effectiveUserInterfaceLayoutDirection == .rightToLeft)
    }

    @Test func imagesComeFromTheLanguagesFolder() throws {
        func svg(_ side: Int) -> String { "<svg xmlns='http://www.w3.org/2000/svg' width='\(side)' height='\(side)'/>" }
        let sample = try SampleProject(
            button("b", "", "<state key='normal' image='flag.svg'/>"),
            files: ["Base.lproj/flag.svg": svg(10), "de.lproj/flag.svg": svg(70), "de.lproj/Main.strings": ""])
        let widths = ["base", "de", "fr"].map {
            (sample.tree(in: $0).records[1].view as? UIButton)?.currentImage?.size.width
        }
        #expect(widths == [10, 70, 10])
        #expect(sample.findings("truncated-title").map(\.locales) == [[Language("de")]])
    }

    @Test func aTreeThatChangesLanguageInPlaceEqualsOneBuiltInIt() throws {
        let sample = try SampleProject(
            """
            <label id='l' text='Total' translatesAutoresizingMaskIntoConstraints='NO' horizontalCompressionResistancePriority='751'/>
            \(button("b", "translatesAutoresizingMaskIntoConstraints='NO'"))
            """,
            extras: """
                <constraints><constraint firstItem='l' firstAttribute='leading' secondItem='root' secondAttribute='leading' id='1'/>
                <constraint firstItem='b' firstAttribute='leading' secondItem='l' secondAttribute='trailing' id='2'/>
                <constraint firstItem='b' firstAttribute='trailing' relation='lessThanOrEqual' secondItem='root' secondAttribute='trailing' id='3'/>
                <constraint firstItem='b' firstAttribute='top' secondItem='root' secondAttribute='top' id='4'/>
                <constraint firstItem='l' firstAttribute='top' secondItem='root' secondAttribute='top' id='5'/></constraints>
                """,
            files: [
                "de.lproj/Main.strings":
                    #""l.text" = "Gesamtbetrag einschließlich Steuern"; "b.normalTitle" = "Bezahlen";"#,
                "ar.lproj/Main.strings": #""b.normalTitle" = "ادفع";"#,
            ])
        let stager = sample.stager()
        let scenarios = ["de", "ar", "pseudo", "base"].map { Scenario(language: Language($0)) }
        var roots: [UIView] = []
        stager.stages(of: stager.subjects[0], in: scenarios, building: .reused) { reused in
            let language = reused.scenario.language.identifier
            #expect(
                reused.records.map(\.view.frame) == sample.tree(in: language).records.map(\.view.frame), "\(language)")
            roots.append(reused.root)
        }
        #expect(roots.count == 4 && roots.allSatisfy { $0 === roots[0] })
        #expect(sample.tree(in: "ar").records[1].view.frame.maxX == 320)
        #expect(
            sample.findings("truncated-title").map(\.locales) == [[Language("de")]], "the label takes the button's room"
        )
    }

    @Test func codeCanBePointedAtAProjectAndALanguage() throws {
        let sample = try SampleProject(
            button(),
            files: [
                "en.lproj/Localizable.strings": #""pay" = "Pay"; "count" = "%d items";"#,
                "de.lproj/Localizable.strings": #""pay" = "Zahlen";"#, "de.lproj/Other.strings": #""pay" = "Anders";"#,
            ])
        defer { AppResources.reset() }
        try AppResources.use(projectAt: sample.root, language: "de-AT")
        #expect(["pay", "count", "none"].map { NSLocalizedString($0, comment: "") } == ["Zahlen", "%d items", "none"])
        #expect(
            NSLocalizedString("pay", tableName: "Other", comment: "") == "Anders"
                && UIImage(named: "icon")?.size.width == 24)
        try AppResources.use(projectAt: sample.root, language: "pseudo")
        #expect(
            NSLocalizedString("count", comment: "").hasPrefix("%d i")
                && NSLocalizedString("pay", comment: "").count == 5)
        #expect(throws: AppResources.Failure.self) { try AppResources.use(projectAt: sample.root + "/none") }
    }
}
