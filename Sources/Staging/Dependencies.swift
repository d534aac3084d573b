import ButtonModel
import ProjectFiles

/// What the look of a tree rests on, besides its project's settings and fonts.
package struct Dependencies {
    /// Its document, and the source files that were read for it.
    package private(set) var files: Set<String> = []
    /// The names of the translation tables that it looks texts up in.
    package private(set) var tables: Set<String> = []
    /// Every name by which it may ask for an image or a colour, as `assetKey` spells it.
    package private(set) var assets: Set<String> = []

    /// Without what a generated symbol leaves out of an asset's name.
    package static func assetKey(_ name: String) -> String {
        let plain: Substring = FilePath.name(of: name).prefix { !".@~".contains($0) }
        let letters: String = plain.lowercased().filter { $0.isLetter || $0.isNumber }
        return letters.hasSuffix("image") || letters.hasSuffix("color") ? String(letters.dropLast(5)) : letters
    }

    @MainActor
    package init(of subject: Subject) {
        files = (subject.script?.files ?? []).union([subject.path])
        if let (document, scene) = subject.home {
            files.insert(document.path)
            // A runtime attribute or the config file may name a key.
            tables = [FilePath.stem(of: document.path), Translations.defaultTable]
            for object in scene.objects { add(object) }
        }
        guard let script = subject.script else { return }
        for object in script.objects { for argument in object.arguments.values { add(argument) } }
        for step in script.steps {
            if case .set(_, _, let value) = step.action { add(value) }
        }
    }

    private mutating func add(_ element: Element) {
        for attribute in element.attributes where attribute.name == "name" || attribute.name.hasSuffix("mage") {
            assets.insert(Self.assetKey(attribute.value))
        }
        if element.name == "userDefinedRuntimeAttribute", let value = element["value"] {
            assets.insert(Self.assetKey(value))
        }
        for child in element.children { add(child) }
    }

    private mutating func add(_ operand: Operand) {
        operand.walk { part in
            if let name = part.name { assets.insert(Self.assetKey(name)) }
            if case .text(let text) = part { add(text) }
        }
    }

    private mutating func add(_ text: Text) {
        switch text {
        case .literal(let literal): assets.insert(Self.assetKey(literal))
        case .key(_, let table, _): tables.insert(table)
        case .runtime: break
        case .cased(let inner, _): add(inner)
        case .format(let format, let parts): for part in [format] + parts { add(part) }
        case .joined(let parts):
            for part in parts { add(part) }
            assets.insert(
                Self.assetKey(parts.map { if case .literal(let literal) = $0 { literal } else { "" } }.joined()))
        }
    }
}
