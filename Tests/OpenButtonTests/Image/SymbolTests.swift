import Testing

@testable import OpenButton

struct SymbolTests {
    @Test func everyMappedIconExists() {
        #expect(SymbolTable.icons.count >= 200)
        #expect(SymbolTable.icons.values.filter { SystemSymbol.path(ofIcon: $0) == nil } == [])
    }

    @Test func theStarHasTheSizeRecordedOnIOS() {
        #expect(UIImage(systemName: "star.fill")?.size == CGSize(width: 22, height: 20))
    }

    @Test func configurationsMergeAndScale() throws {
        let star = try #require(
            UIImage(systemName: "star", withConfiguration: UIImage.SymbolConfiguration(weight: .bold)))
        let large = star.applyingSymbolConfiguration(UIImage.SymbolConfiguration(pointSize: 34))
        #expect(large?.size == CGSize(width: 44, height: 40))
        #expect(large?.symbolConfiguration == UIImage.SymbolConfiguration(pointSize: 34, weight: .bold))
    }

    @Test(arguments: [
        ("heart.fill", "heart-fill", false), ("xmark.circle.fill", "x-circle-fill", false),
        ("mic.slash.fill", "mic-mute-fill", false), ("chevron.down.circle", "chevron-down", true),
        ("person.badge.clock", "person", false),
    ])
    func endingsChooseTheIcon(name: String, icon: String, drawsFrame: Bool) {
        let recipe = SymbolRecipe(name: name) { SystemSymbol.path(ofIcon: $0) != nil }
        #expect(recipe?.icon == icon)
        #expect((recipe?.enclosure != nil) == drawsFrame)
    }

    @Test func aFontGivesSizeAndWeight() {
        let configuration = UIImage.SymbolConfiguration(font: .systemFont(ofSize: 21, weight: .semibold))
        #expect(configuration == UIImage.SymbolConfiguration(pointSize: 21, weight: .semibold))
    }

    @Test func guessesAreOwnedUpTo() throws {
        #expect(UIImage(systemName: "star")?.guesses == ["symbol \"star\" drawn with a like icon"])
        let unknown = try #require(UIImage(systemName: "figure.curling"))
        #expect(unknown.guesses.first?.contains("placeholder") == true)
        #expect(Stripes.rows(of: unknown).joined().contains("k"))
        #expect(UIImage(systemName: "") == nil && UIImage(systemName: "../star") == nil)
    }

    @Test func forwardPointsLeftInArabic() throws {
        let traits = UITraitCollection(layoutDirection: .rightToLeft)
        #expect(try #require(UIImage(systemName: "chevron.forward")).resolved(for: traits).options.isMirroredForLayout)
        #expect(try !#require(UIImage(systemName: "forward.fill")).resolved(for: traits).options.isMirroredForLayout)
    }
}
