import ButtonModel
import ProjectFiles
import SourceSyntax

/// Reads an app's source, and writes a script of what it does to the views of a scene or of a class.
///
///     let reader = SourceReader(files: files, tables: StringTables(translations))
///     let script = reader.script(for: outline)
package final class SourceReader {
    /// A class, or the free functions of a file, whose code makes buttons.
    package struct Owner {
        let type: TypeInfo?
        let unit: SourceUnit

        package var name: String { type?.name ?? FilePath.stem(of: unit.path) }
        package var line: Int { type?.unit === unit ? type?.line ?? 1 : 1 }
    }

    /// Whether an interface file of another name puts the class to use.
    package var isUsedByDocument: (String) -> Bool = { _ in true }
    let index: SourceIndex
    let tables: StringTables
    let uses: ButtonUses
    private let unitsByPath: [String: SourceUnit]

    /// - Parameter swiftFlags: By module, the names for which Swift's `#if` is true, where they are known.
    package init(
        files: [(file: SourceFile, module: String)], tables: StringTables, swiftFlags: [String: Set<String>] = [:]
    ) {
        index = SourceIndex(files: files)
        index.swiftFlags = swiftFlags
        self.tables = tables
        uses = ButtonUses(index)
        unitsByPath = Dictionary(index.units.map { ($0.path, $0) }) { first, _ in first }
    }

    /// - Parameter source: The source file whose buttons are asked about; nil for those of the interface file.
    package func script(for outline: SceneOutline, reporting source: String? = nil) -> Script? {
        guard let unit = index.units.first else { return nil }
        var script: Script = script(in: unit, reporting: source) { $0.load(outline) }
        script.isUnseen = script.isUnseen || !isLoaded(outline)
        return script
    }

    /// A xib is loaded by its name, or by that of its class.
    private func isLoaded(_ outline: SceneOutline) -> Bool {
        guard outline.path.hasSuffix(".xib"), outline.module != nil else { return true }
        let name: String = String(FilePath.stem(of: outline.path).prefix { $0 != "~" })
        let hashes: [NameHash] = [name, name + "Controller", name.uncapitalized].map(NameHash.init)
        return index.units.contains { hashes.contains(where: $0.mentions) }
            || index.units.contains { $0.file.contains("\"" + name) }
    }

    package func script(for owner: Owner, reporting source: String) -> Script {
        script(in: owner.unit, reporting: source) { $0.make(owner.type, declaredIn: owner.unit) }
    }

    private func script(in unit: SourceUnit, reporting source: String?, start: (SubjectRun) -> Void) -> Script {
        let reader = Interpreter(index: index, tables: tables, unit: unit)
        defer { reader.release() }
        let run = SubjectRun(reader, uses: uses, source: source)
        run.isUsedByDocument = isUsedByDocument
        start(run)
        run.live()
        var script: Script = ScriptWriter(reader, reporting: source).script()
        script.root = run.root?.number
        script.staleConnections = run.staleConnections
        script.isUnseen = run.isUnseen
        script.windowStyling = windowStyling
        return script
    }

    /// The lines that give a whole window an appearance or a tint.
    private lazy var windowStyling: [Property: Reason] = {
        var found: [Property: Reason] = [:]
        for property in [Property.overrideUserInterfaceStyle, .tintColor] {
            let setter: Member? = index.members(mentioning: property.rawValue).first { member in
                member.contains { expression in
                    guard case .assign(_, .member(let base?, property.rawValue), _, _) = expression else {
                        return false
                    }
                    return base.calledName?.hasPrefix("appearance") == true
                        && base.contains { ["UIView", "UIButton", "UIWindow"].contains($0.lastName) }
                        || base.lastName?.lowercased().hasSuffix("window") == true
                        || property != .tintColor && base.lastName == "$0"
                }
            }
            found[property] = setter?.place("the app sets \(property) for its whole window")
        }
        return found
    }()

    /// The types of a file that make buttons.
    package func owners(in path: String) -> [Owner] {
        guard let unit = unitsByPath[path] else { return [] }
        var found: [Owner] = []
        for member in unit.members where uses.makesButtons(member) && member.owner?.objectKind?.isButton != true {
            if !found.contains(where: { $0.type === member.owner }) {
                found.append(Owner(type: member.owner, unit: unit))
            }
        }
        return found
    }

    /// Its subclasses, and the views and controllers that make one of it: those decide its titles and its width.
    package func users(of owner: Owner) -> [Owner] {
        guard let type = owner.type, !type.isForeign, let kind = type.objectKind else { return [] }
        var found: [TypeInfo] = Array(type.descendants.prefix(Limits.users))
        for maker in kind == .controller || kind == .cell ? [] : index.makers(of: type) {
            guard let host = maker.owner, !host.isForeign, host.objectKind != nil, !host.isRelated(to: type),
                !found.contains(where: { $0 === host })
            else { continue }
            found.append(host)
        }
        return found.prefix(Limits.users).compactMap { user in user.unit.map { Owner(type: user, unit: $0) } }
    }

    /// The names of the classes that it inherits from, its own first.
    package func classNames(of owner: Owner) -> [String] {
        owner.type?.classes.filter { !$0.isForeign }.map(\.name) ?? []
    }

    package func swiftUIButtonCount(in path: String) -> Int {
        guard let unit = unitsByPath[path], unit.file.imports.contains("SwiftUI"),
            index.declaredType(named: "Button", from: nil, in: unit)?.objectKind == nil
        else { return 0 }
        var count: Int = 0
        for member in unit.members where member.mentions(any: [NameHash("Button")]) {
            _ = member.contains { expression in
                if expression.madeTypeName == "Button" { count += 1 }
                return false
            }
        }
        return count
    }

    package func file(at path: String) -> SourceFile? { unitsByPath[path]?.file }
}
