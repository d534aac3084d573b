import ButtonAudit
import ButtonModel
import ProjectFiles

/// `index.html`: the findings, then each button by state, language and appearance. It needs no network, and its
/// script only filters.
package struct IndexPage {
    /// The paths that the command was given.
    let subjects: [String]
    let documents: [DocumentResult]
    let errors: [Diagnostic]

    package init(subjects: [String], documents: [DocumentResult], errors: [Diagnostic]) {
        self.subjects = subjects
        self.documents = documents
        self.errors = errors
    }

    package var html: String {
        let cards: [FindingCard] = FindingCard.all(in: documents)
        let sections: [FileSection] = documents.flatMap(FileSection.all(of:))
        let certain: Int = cards.count { $0.finding.confidence == .certain }
        let links: [HTML] = sections.enumerated().map {
            "<a href=\"#file-\($0)\">\(Self.lastName(of: $1.heading)) <b>\($1.buttonCount)</b></a>"
        }
        let page: HTML = """
            <!doctype html>
            <html lang="en">
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <title>\(title) · OpenButton</title>
            <style>\(markup: Self.style)</style>
            <header>
            <h1>\(title)</h1>
            <p>\("finding".counted(certain)) among \("button".counted(documents.buttons.count)) in \
            \("file".counted(documents.count)), drawn by OpenButton.</p>
            </header>
            \(markup: filters(cards))
            <main>
            \(each: errors.map { "<p class=\"error\">\($0.description)</p>" })
            <h2>Findings <output id="finding-count">\(certain)</output></h2>
            <p class="none" id="no-findings"\(markup: certain > 0 ? " hidden" : nil)>No findings to show.</p>
            <div class="findings">\(each: cards.map(\.html))</div>
            <h2>Buttons <output id="button-count">\(sections.map(\.buttonCount).reduce(0, +))</output></h2>
            <p class="none" id="no-buttons"\(markup: sections.isEmpty ? nil : " hidden")>No buttons to show.</p>
            <nav>\(each: links)</nav>
            \(each: sections.enumerated().map { $1.html(number: $0) })
            </main>
            <script>\(markup: Self.script)</script>
            </html>

            """
        return page.source
    }

    private var title: String {
        let names: [String] = subjects.prefix(3).map { Self.lastName(of: FilePath.resolved($0) ?? $0) }
        return names.joined(separator: ", ") + (subjects.count > 3 ? " and \(subjects.count - 3) more" : "")
    }

    static func lastName(of path: String) -> String { path.split(separator: "/").last.map(String.init) ?? path }

    /// Each menu offers only what the page has.
    private func filters(_ cards: [FindingCard]) -> HTML {
        let findings: [Finding] = cards.map(\.finding)
        let layouts: [LayoutResult] = documents.layouts
        let languages: Set<Language> = Set(layouts.map(\.scenario.language) + findings.flatMap(\.locales))
        let pictures: [ButtonPicture] = layouts.lazy.flatMap(\.buttons).first { !$0.pictures.isEmpty }?.pictures ?? []
        let states: [ButtonState] = ButtonState.allCases.filter(pictures.map(\.state).contains)
        let appearances: [Appearance] = Appearance.allCases.filter(pictures.map(\.appearance).contains)
        let menus: [HTML?] = [
            menu("rule", Rules.ids.filter(Set(findings.map(\.rule)).contains), least: 1),
            menu("language", languages.sorted().map(\.identifier)), menu("state", states.map(\.rawValue)),
            menu("appearance", appearances.map(\.rawValue)),
        ]
        let likely: Int = findings.count { $0.confidence == .likely }
        let box: HTML =
            "<label><input type=\"checkbox\" id=\"likely\"> Show \("likely finding".counted(likely))</label>"
        return """
            <div id="filters" role="search" hidden>
            <input type="search" id="search" placeholder="Search titles, files and ids" aria-label="Search">
            \(each: menus.compactMap { $0 })\(markup: likely > 0 ? box : nil)</div>
            """
    }

    private func menu(_ name: String, _ values: [String], least: Int = 2) -> HTML? {
        guard values.count >= least else { return nil }
        return """
            <select id="\(name)" aria-label="\(name)"><option value="">Every \(name)</option>
            \(each: values.map { "<option>\($0)</option>" })</select>
            """
    }
}

extension HTML {
    /// Its room is kept while it loads, which it does only when it is scrolled to.
    static func image(_ file: PictureFile, zoom: Double = 1, alt: String) -> HTML {
        """
        <img src="\(file.path)" style="width:\((file.width * zoom).points)px;aspect-ratio:\(file.width.points)/\(file.height.points)" \
        loading="lazy" alt="\(alt)">
        """
    }
}
