/// Writes what Objective-C's runtime would know: classes, methods and properties by name.
///
/// It goes at the end of the same file, where private members are in reach. A protocol for each declaration lets one
/// cast tell whether an object has those members, even for a generic class.
extension FileRewriter {
    mutating func appendRegistration(module: String) {
        var entries = ""
        for (number, type) in types.enumerated() where isReachable(type) {
            if type.keyword == "class", !type.inherited.isEmpty, !type.isGeneric, !type.path.contains(".") {
                entries += copy.located(classEntry(type), at: type.nameToken)
            }
            for member in type.members where ButtonExtensionRewriter.replaces(member, of: type) {
                entries += copy.located(
                    "    code.add(replacedButtonMember: \(member.name.debugDescription))", at: member.keywordToken)
            }
            let members = type.members.compactMap { member in
                entry(for: member, of: type).map { copy.located("        " + $0, at: member.keywordToken) }
            }
            guard !members.isEmpty else { continue }
            widenAccess(to: type)
            // It is marked deprecated, which lets it name deprecated members without a warning.
            let name = "_AppMembers\(number)"
            let function = "_list\(number)(_ members: _AppMembers)"
            copy.append(
                """
                private protocol \(name) { @MainActor func \(function) }
                extension \(type.path): \(name) {
                    @available(*, deprecated) @MainActor fileprivate func \(function) {
                        members.owner = \(type.path).self
                \(members.joined())    }
                }
                """, for: type.nameToken)
            entries += copy.located("    code.add { ($0 as? any \(name))?._list\(number)($1) }", at: type.nameToken)
        }
        guard !entries.isEmpty else { return }
        // The loader calls what is in `.init_array`, so that nobody has to register anything.
        copy.append(
            """
            @MainActor private func _registerAppCode(_ code: _AppCode) {
            \(entries)}
            #sourceLocation()
            #if compiler(>=6.3)
            @used @section(".init_array") private let _announceAppCode: @convention(c) () -> Void = {
                _AppCode.announce(module: \(module.debugDescription)) { _registerAppCode($0) }
            }
            #else
            #error("OpenButtonSourcePlugin needs Swift 6.3 or later.")
            #endif

            """)
    }

    private func isReachable(_ type: TypeDeclaration) -> Bool {
        ["class", "extension"].contains(type.keyword) && !type.isLocal
            && !(enclosing(type) + [type]).contains(where: \.preamble.isUnavailable)
    }

    private func enclosing(_ type: TypeDeclaration) -> [TypeDeclaration] {
        types.filter { $0.body.contains(type.nameToken) }
    }

    /// An extension cannot name a nested type that is private.
    private mutating func widenAccess(to type: TypeDeclaration) {
        for nested in (enclosing(type) + [type]).dropFirst() {
            if let token = nested.preamble.modifiers["private"] { copy.replace(token..<token + 1, with: "fileprivate") }
        }
    }

    private func classEntry(_ type: TypeDeclaration) -> String {
        let names = [type.name] + (type.preamble.objcName.map { [$0] } ?? [])
        let initializers = type.members.filter { $0.keyword == "init" }
        let isPlainObject = type.inherited.first == "NSObject" && initializers.isEmpty
        return "    code.add(\(type.path).self, names: \(names))" + (isPlainObject ? " { \(type.path)() }" : "")
    }

    private func entry(for member: Member, of type: TypeDeclaration) -> String? {
        guard !member.preamble.isStatic, !member.preamble.isUnavailable, index.isExposed(member, of: type) else {
            return nil
        }
        let name = index.objcName(of: member, of: type).debugDescription
        if member.isSettable { return "members.property(\(name), of: self, \\.\(member.spelling))" }
        if member.keyword == "var" || member.keyword == "let" {
            return "members.method(\(name)) { self.\(member.spelling) }"
        }
        guard member.isMethod, member.isSendable else { return nil }

        // Types are left to inference where they can be, since a nested type's name may not be in scope here.
        let isOverloaded = index.members(named: member.name).contains {
            $0.member.matches(member)
                && ($0.member.parameters.map(\.type) != member.parameters.map(\.type)
                    || $0.member.result != member.result)
                && index.lineage(of: type.name).contains($0.owner.name)
        }
        let parameters = member.parameters.enumerated().map { number, parameter in
            "a\(number)" + (isOverloaded ? ": \(Self.closureType(parameter.type))" : "")
        }
        let arguments = member.labels.enumerated().map { ($1 == "_" ? "" : "\($1): ") + "a\($0)" }
        let call = "self.\(member.spelling)(\(arguments.joined(separator: ", ")))"
        let result = isOverloaded ? " -> " + Self.closureType(member.result ?? "Void") : ""
        let signature = "(\(parameters.joined(separator: ", ")))" + result
        if member.isAsync { return "members.asyncMethod(\(name)) { \(signature) in await \(call) }" }
        return "members.method(\(name)) { \(signature) in \(call) }"
    }

    /// A closure's signature cannot have `Type!`.
    private static func closureType(_ type: String) -> String { type.hasSuffix("!") ? type.dropLast() + "?" : type }
}
