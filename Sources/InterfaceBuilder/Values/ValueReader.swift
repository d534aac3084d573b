import Foundation
import OpenButton
import ProjectFiles

/// Reads a document's values as UIKit's, and keeps a list of what it had to guess.
///
/// Each reader takes the name of a property and the element that owns it, and gives nil when the property is not set.
@MainActor
package final class ValueReader {
    let document: InterfaceDocument
    let project: Project
    let appearance: UIUserInterfaceStyle
    /// The document's path as the project's index would spell it; the nearer of two like-named assets wins.
    let location: String
    let language: Language
    var hasLocalizedImages: Bool = false
    private var guesses: [Guess] = []

    /// - Parameter location: Another reader's, which spares working it out again.
    package init(
        document: InterfaceDocument, project: Project, appearance: UIUserInterfaceStyle, language: Language,
        location: String? = nil
    ) {
        self.document = document
        self.project = project
        self.appearance = appearance
        self.language = language
        self.location = location ?? ProjectRoot.spelling(of: document.path, in: project.index.root)
    }

    func guess(_ kind: Guess.Kind, _ text: String, name: String? = nil) {
        let guess: Guess = Guess(kind, text, name: name)
        if !guesses.contains(guess) { guesses.append(guess) }
    }

    /// The guesses made since the last call.
    func takeGuesses() -> [Guess] {
        defer { guesses = [] }
        return guesses
    }

    /// Lists an attribute that is present but makes no sense.
    func ignore(_ name: String, of element: Element) {
        guard let text = element[name] else { return }
        guess(.badValue, "\(name)=\"\(text)\" on line \(element.line) is not understood, and is ignored")
    }

    func number(_ name: String, of element: Element) -> CGFloat? {
        if let value = element.number(name) { return CGFloat(value) }
        ignore(name, of: element)
        return nil
    }

    func priority(_ name: String, of element: Element) -> UILayoutPriority? {
        number(name, of: element).map { UILayoutPriority(Float(min(max($0, 1), 1000))) }
    }

    func choice<Value: Spelt>(_ name: String, of element: Element) -> Value? {
        if let value = element[name].flatMap({ Value.spellings[$0] }) { return value }
        ignore(name, of: element)
        return nil
    }

    /// A set that is written as one `YES` attribute for each member.
    func options<Value: Spelt & OptionSet>(_ element: Element) -> Value {
        element.attributes.filter { $0.value == "YES" }.compactMap { Value.spellings[$0.name] }.reduce(Value()) {
            $0.union($1)
        }
    }

    func size(_ element: Element) -> CGSize {
        CGSize(width: number("width", of: element) ?? 0, height: number("height", of: element) ?? 0)
    }

    func rect(_ element: Element?, defaultSize: @autoclosure () -> CGSize) -> CGRect {
        func value(_ name: String) -> CGFloat? { element.flatMap { number(name, of: $0) } }
        return CGRect(
            x: value("x") ?? value("minX") ?? 0, y: value("y") ?? value("minY") ?? 0,
            width: max(0, value("width") ?? defaultSize().width),
            height: max(0, value("height") ?? defaultSize().height))
    }

    func directionalInsets(_ key: String, of owner: Element) -> NSDirectionalEdgeInsets? {
        guard let element = owner.child(key: key) else { return nil }
        return NSDirectionalEdgeInsets(
            top: number("top", of: element) ?? 0, leading: number("leading", of: element) ?? 0,
            bottom: number("bottom", of: element) ?? 0, trailing: number("trailing", of: element) ?? 0)
    }

    func insets(_ key: String, of owner: Element) -> UIEdgeInsets? {
        guard let element = owner.child(key: key) else { return nil }
        return UIEdgeInsets(
            top: number("minY", of: element) ?? 0, left: number("minX", of: element) ?? 0,
            bottom: number("maxY", of: element) ?? 0, right: number("maxX", of: element) ?? 0)
    }
}
