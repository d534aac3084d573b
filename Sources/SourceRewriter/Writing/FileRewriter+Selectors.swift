/// The parts of `#selector(receiver.name(label:) as Cast)`.
private struct SelectorExpression {
    let receiver: Range<Int>
    let nameToken: Int
    /// The tokens of the name and its labels.
    let reference: Range<Int>
    let labels: [String]?
    /// The parameter types in the cast.
    let castTypes: [String]?
    let cast: String

    init?(_ tokens: Range<Int>, in file: SourceFile) {
        var tokens = tokens
        while file[tokens.lowerBound] == "(", file.closer(of: tokens.lowerBound) == tokens.upperBound - 1 {
            tokens = tokens.lowerBound + 1..<tokens.upperBound - 1
        }
        let all = file.outermost(tokens)
        let parts = all.prefix { file[$0] != "as" }
        guard let name = parts.last(where: file.isWord) else { return nil }
        let end = parts.count < all.count ? all[parts.count] : tokens.upperBound
        nameToken = name
        receiver = tokens.lowerBound..<max(tokens.lowerBound, name - 1)
        reference = name..<end
        labels = file[name + 1] == "(" ? reference.dropFirst().filter(file.isWord).map { file.tokens[$0].name } : nil
        cast = end < tokens.upperBound ? " " + file.text(end..<tokens.upperBound) : ""
        let parameters = all.last { $0 > end && file[$0] == "(" && file[file.next(after: $0)] == "->" }
        castTypes = parameters.map { file.list($0 + 1..<file.next(after: $0) - 1).map(file.text) }
    }
}

/// As in Objective-C, a selector is the method's name alone, so every spelling of it is equal.
extension FileRewriter {
    mutating func rewriteSelector(_ tokens: Range<Int>) {
        copy.replace(tokens, with: replacement(for: tokens))
    }

    private mutating func replacement(for tokens: Range<Int>) -> String {
        let start = tokens.lowerBound
        let accessor = ["getter", "setter"].first { file[start + 2] == $0 && file[start + 3] == ":" }
        guard let expression = SelectorExpression(start + (accessor == nil ? 2 : 4)..<tokens.upperBound - 1, in: file)
        else { return refusal(at: start, "This #selector names no method. Write #selector(Type.method(_:)).") }
        let name = file.tokens[expression.nameToken].name
        if let accessor { return selector(accessor == "setter" ? "set\(ObjectiveCName.capitalized(name)):" : name) }

        let around = types.filter { $0.body.contains(start) }
        let owner = ownerName(of: expression, around: around)
        let found = candidates(for: expression, owners: owner.map { [$0] + around.reversed().map(\.name) })
        if !found.isEmpty, found.allSatisfy(\.member.preamble.isStatic) {
            return refusal(at: start, "A #selector of a class method needs Objective-C. Name an instance method.")
        }
        let names = Set(found.map { index.objcName(of: $0.member, of: $0.owner) }).sorted()
        if let first = found.first,
            found.allSatisfy({ !$0.owner.isLocal && $0.member.isSendable }) || !first.member.isSendable
        {
            if names.count == 1 || owner != nil { return selector(index.objcName(of: first.member, of: first.owner)) }
            return "_AppCode.selector(among: \(names), of: \(object(expression)))"
        }

        // A method of UIKit, of another module or of a local class is in no table, so it goes along with its name.
        let known = names.count == 1 ? names[0] : ObjectiveCName.of(name, labels: expression.labels ?? [])
        let method = file.text(expression.reference)
        guard owner != nil else {
            return
                "_AppCode.selector(\(known.debugDescription), of: \(object(expression)), { $0.\(method)\(expression.cast) })"
        }
        if isOwnType(expression.receiver), let type = around.last {
            let path = type.keyword == "extension" ? type.path : file[type.nameToken]
            return
                "_AppCode.selector(\(known.debugDescription), of: nil as \(path)?, { $0.\(method)\(expression.cast) })"
        }
        return
            "_AppCode.selector(\(known.debugDescription), \(file.text(expression.receiver)).\(method)\(expression.cast))"
    }

    private func selector(_ name: String) -> String { "Selector(\(name.debugDescription))" }

    private mutating func refusal(at token: Int, _ message: String) -> String {
        copy.refuse(token, message)
        return selector("")
    }

    private func object(_ expression: SelectorExpression) -> String {
        let isUnwrapped = ["?", "!"].contains(file[expression.receiver.upperBound - 1])
        return file.text(expression.receiver.dropLast(isUnwrapped ? 1 : 0))
    }

    private func isOwnType(_ receiver: Range<Int>) -> Bool {
        ["", "self", "self?", "self!", "Self", "super", "type(of:self)"].contains(receiver.map { file[$0] }.joined())
    }

    /// Nil when the receiver is an object, whose type only the compiler knows.
    private func ownerName(of expression: SelectorExpression, around: [TypeDeclaration]) -> String? {
        if isOwnType(expression.receiver) { return around.last?.name ?? "" }
        let last = expression.receiver.prefix { file[$0] != "<" }.last { file[$0] != "self" && file[$0] != "." }
        guard let last, file.isWord(last) else { return nil }
        let name = file.tokens[last].name
        return index.declares(name) || name.drop { $0 == "_" }.first?.isUppercase == true ? name : nil
    }

    /// The exposed methods that the expression may mean, the likeliest first.
    private func candidates(for expression: SelectorExpression, owners: [String]?) -> [ModuleIndex.Entry] {
        var all = index.members(named: file.tokens[expression.nameToken].name).filter { owner, member in
            member.isMethod && index.isExposed(member, of: owner)
                && (expression.labels ?? member.labels) == member.labels
                && (expression.castTypes?.count ?? member.labels.count) == member.labels.count
        }
        let exact = all.filter { $0.member.parameters.map(\.type) == expression.castTypes }
        all = (exact.isEmpty ? all : exact).sorted { $0.member.labels.count < $1.member.labels.count }
        guard let owners, let owner = owners.first else { return all }
        let searched = isOwnType(expression.receiver) ? owners : [owner]
        for name in searched.flatMap(index.lineage) where all.contains(where: { $0.owner.name == name }) {
            return all.filter { $0.owner.name == name }
        }
        // What is left are extensions of UIKit's classes, and owners known by an alias or a constraint.
        let isClass = index.lineage(of: owner).contains { name in ["UI", "NS", "CA"].contains(where: name.hasPrefix) }
        return isClass ? all.filter { !index.declares($0.owner.name) } : all
    }
}
