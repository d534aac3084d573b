import SourceSyntax

/// Tells the screens that users never see, whose findings are only notes.
extension SubjectRun {
    /// In a module with fewer controllers, one that no code names is likely new, or is named by an Info.plist.
    private static let controllersOfAGrownApp: Int = 20

    /// Whether it is for debugging, or nothing makes it.
    var isUnseen: Bool {
        owners.contains { owner in
            guard !owner.type.isForeign, let unit = owner.type.unit else { return false }
            let words: String = owner.type.name + " " + unit.path.split(separator: "/").suffix(4).joined(separator: " ")
            return owner.type.modifiers?.conditions.contains {
                $0.hasPrefix("!") ? $0.contains("RELEASE") : $0.contains("DEBUG")
            } == true
                || ["Debug", "DevMenu", "Developer", "Playground", "Sandbox"].contains(where: words.contains)
                || owners.first === owner && isUnused(owner, declaredIn: unit)
        }
    }

    /// A public class is there for others.
    private func isUnused(_ owner: Instance, declaredIn unit: SourceUnit) -> Bool {
        let type: TypeInfo = owner.type
        guard owner.kind?.isView == true || owner.kind == .controller, type.descendants.isEmpty, !unit.isObjectiveC,
            type.modifiers?.words.contains(where: { $0 == "public" || $0 == "open" }) != true,
            !isUsedByDocument(type.name)
        else { return false }
        let name = NameHash(type.name)
        // Its own parts and its previews do not put it to use.
        func isOther(_ user: TypeInfo?) -> Bool {
            let outermost: TypeInfo? = user.flatMap { Array(sequence(first: $0, next: \.outer)).last }
            return outermost !== type && outermost?.name.contains("Preview") != true
        }
        guard !index.units.contains(where: { $0 !== unit && $0.mentions(name) }),
            !unit.members.contains(where: {
                isOther($0.owner) && ($0.mentions(any: [name]) || $0.variable?.type?.name == type.name)
            })
        else { return false }
        return owner.kind == .controller
            ? !mayBeMadeByName(type, in: unit.module)
            : !unit.types.contains { !$0.isForeign && $0.kind != .protocol && isOther($0) }
    }

    private func mayBeMadeByName(_ controller: TypeInfo, in module: String) -> Bool {
        let count: Int = index.allTypes.count { $0.unit?.module == module && $0.objectKind == .controller }
        return count < Self.controllersOfAGrownApp || controller.modifiers?.objectiveCName != nil
            || index.units.contains { $0.file.contains(controller.name + "\"") }
    }
}
