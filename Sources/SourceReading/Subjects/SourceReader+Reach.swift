import SourceSyntax

/// Which code a change to some files can bear on, going by names alone. It spares a run the scripts of the rest.
extension SourceReader {
    /// The types whose views may depend on the files, and the files that declare or extend those types.
    package func reach(of paths: Set<String>) -> (typeNames: Set<String>, paths: Set<String>) {
        let changed: [SourceUnit] = index.units.filter { paths.contains($0.path) }
        var reached: Set<ObjectIdentifier> = []
        var types: [TypeInfo] = []
        var files: Set<String> = paths
        var followed: Set<String> = []
        var waiting: [String] = []

        func add(_ type: TypeInfo) {
            for each in [type] + type.descendants where reached.insert(ObjectIdentifier(each)).inserted {
                types.append(each)
            }
        }
        func follow(_ names: [String]) { waiting += names.filter { followed.insert($0).inserted } }
        /// Other code gets at a member through its own name or its type's. Opening a screen takes nothing from it.
        func spread(from member: Member) {
            files.insert(member.unit.path)
            guard let owner = member.owner, !owner.isForeign else {
                if let owner = member.owner, owner.objectKind != nil, !member.isPrivate { add(owner) }
                return follow(member.spellings)
            }
            if member.isStatic { follow(member.spellings) }
            guard owner.objectKind == nil else { return spread(from: owner) }
            if !member.isStatic { follow(member.isInitializer ? [owner.name] : member.spellings) }
        }
        func spread(from type: TypeInfo) {
            add(type)
            if type.objectKind != .controller { follow(([type] + type.descendants).map(\.name)) }
        }

        for unit in changed {
            for type in unit.types where !type.isForeign { spread(from: type) }
            for member in unit.members { spread(from: member) }
            // It may give titles to the views that it names.
            for type in index.allTypes where !type.isForeign && type.objectKind != nil {
                if unit.mentions(NameHash(type.name)) { add(type) }
            }
        }
        while let name = waiting.popLast() {
            for member in index.members(mentioning: name) { spread(from: member) }
        }
        let owners: Set<ObjectIdentifier> = reached
        for unit in index.units where unit.types.contains(where: { owners.contains(ObjectIdentifier($0)) }) {
            files.insert(unit.path)
        }
        return (Set(types.map(\.name)), files)
    }

    /// The files that declare a type or a member of one of these names.
    package func paths(declaring names: [String]) -> Set<String> {
        Set(
            names.flatMap { name in
                index.members(named: name).filter { !$0.isPrivate }.map(\.unit.path)
                    + [index.declaredType(named: name, from: nil, in: nil)?.unit?.path].compactMap { $0 }
            })
    }
}
