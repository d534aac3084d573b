import ButtonAudit
import Foundation
import ProjectFiles

/// `index.html`: each button in each state, by file. It needs no script and no network.
struct IndexPage {
    /// The paths that the command was given.
    let subjects: [String]
    let documents: [DocumentResult]
    let errors: [Diagnostic]

    var html: String {
        let shown: [LayoutResult] = documents.layouts.filter { !$0.buttons.isEmpty || !$0.scenes.isEmpty }
        let links: [HTML] = shown.enumerated().map {
            "<a href=\"#file-\($0)\">\(Self.lastName(of: $1.heading)) <b>\($1.buttons.count)</b></a>"
        }
        let failures: [HTML] = errors.map { "<p class=\"error\">\($0.description)</p>" }
        let page: HTML = """
            <!doctype html>
            <html lang="en">
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <title>\(title) · OpenButton</title>
            <style>\(markup: Self.style)</style>
            <header>
            <h1>\(title)</h1>
            <p>\("button".counted(documents.buttons.count)) in \("file".counted(documents.count)), drawn by OpenButton. \
            States that look alike share a picture.</p>
            <nav>\(each: links)</nav>
            </header>
            <main>
            \(each: failures)
            \(each: shown.enumerated().map(section))
            </main>
            </html>

            """
        return page.source
    }

    private var title: String {
        let names: [String] = subjects.prefix(3).map { Self.lastName(of: FilePath.resolved($0) ?? $0) }
        return names.joined(separator: ", ") + (subjects.count > 3 ? " and \(subjects.count - 3) more" : "")
    }

    private static func lastName(of path: String) -> String { path.split(separator: "/").last.map(String.init) ?? path }

    private func section(number: Int, document: LayoutResult) -> HTML {
        """
        <section id="file-\(number)">
        <h2>\(document.heading)</h2>
        \(markup: document.scenes.isEmpty ? nil : "<div class=\"scenes\">\(each: document.scenes.map(figure))</div>")
        \(each: document.buttons.map(row))
        </section>
        """
    }

    private func figure(of scene: ScenePicture) -> HTML {
        """
        <figure><a href="\(scene.file)"><img src="\(scene.file)" style="width:\((scene.width * 0.75).points)px;\
        aspect-ratio:\(scene.width.points)/\(scene.height.points)" loading="lazy" \
        alt="\(scene.name ?? scene.id), \(scene.appearance.rawValue)"></a>
        <figcaption><b dir="auto">\(scene.name ?? scene.id)</b> \(scene.width.points) × \(scene.height.points)</figcaption></figure>
        """
    }

    private func row(_ button: ButtonResult) -> HTML {
        let facts: ButtonFacts = button.facts
        let details: [String?] = [
            facts.customClass ?? facts.type, "\(facts.frame[2].points) × \(facts.frame[3].points)",
            facts.isHidden ? "hidden" : nil,
        ]
        let place: [String?] = [facts.sceneName, "line \(facts.line)", facts.id]
        let guesses: HTML = """
            <details><summary>\("approximation".counted(facts.approximate.count))</summary>
            <ul>\(each: facts.approximate.map { "<li>\($0)</li>" })</ul></details>
            """
        return """
            <article>
            <div class="about"><h3 dir="auto">\(facts.name)</h3>
            \(each: [details, place].map { "<p>\($0.compactMap { $0 }.joined(separator: " · "))</p>" })
            \(markup: facts.approximate.isEmpty ? nil : guesses)</div>
            \(each: Appearance.allCases.compactMap { stage(of: button, in: $0) })
            </article>
            """
    }

    private func stage(of button: ButtonResult, in appearance: Appearance) -> HTML? {
        guard let backdrop = button.backdrops[appearance] else { return nil }
        let pictures: [Picture] = button.pictures.filter { $0.appearance == appearance }
        var seen: Set<String> = []
        let figures: [HTML] = pictures.filter { seen.insert($0.file).inserted }.map { picture in
            let alike: [String] = pictures.filter { $0.file == picture.file }.dropFirst().map(\.state.rawValue)
            return """
                <figure><img src="\(picture.file)" style="width:\(picture.width.points)px;\
                aspect-ratio:\(picture.width.points)/\(picture.height.points)" loading="lazy" \
                alt="\(button.facts.name), \(picture.state.rawValue), \(appearance.rawValue)">
                <figcaption><b>\(picture.state.rawValue)</b> \(alike.joined(separator: ", "))</figcaption></figure>
                """
        }
        let note: HTML = "<p>On a stand-in backdrop: the scene's colour would hide it.</p>"
        return """
            <div class="stage \(backdrop.isDark ? "dark" : "light")" style="background:\(backdrop.css)">
            \(each: figures)\(markup: backdrop.isStandIn ? note : nil)</div>
            """
    }
}
