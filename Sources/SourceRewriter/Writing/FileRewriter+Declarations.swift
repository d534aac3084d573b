/// What Objective-C allows in protocols and extensions, and Swift alone does not.
extension FileRewriter {
    mutating func rewriteDeclarations() {
        for type in types {
            if type.keyword == "protocol", type.preamble.has("@objc") { rewriteProtocol(type) }
            for member in type.members {
                if member.preamble.has("override"), member.name == "observeValue" {
                    copy.refuse(
                        member.keywordToken,
                        "Key-value observing needs Objective-C. Override the property and use didSet.")
                } else if ButtonExtensionRewriter.replaces(member, of: type) {
                    ButtonExtensionRewriter(file: file).rewrite(member, in: &copy)
                } else if type.keyword == "extension" {
                    moveIfOverriding(member, of: type)
                }
            }
        }
    }

    /// An optional method becomes a requirement whose default does nothing.
    private mutating func rewriteProtocol(_ type: TypeDeclaration) {
        if type.inherited.isEmpty {
            copy.insert(": AnyObject", after: type.nameToken)
        } else if !type.inherited.contains(where: ["AnyObject", "class", "NSObjectProtocol"].contains) {
            copy.insert(" AnyObject,", after: type.nameToken + 1)
        }
        for member in type.members {
            guard let modifier = member.preamble.modifiers["optional"] else { continue }
            copy.replace(modifier..<modifier + 1, with: "")
            guard member.isMethod, member.result == nil else {
                copy.refuse(
                    modifier,
                    "An @objc optional requirement with a value needs Objective-C. "
                        + "Make \(member.name) required, with a default in an extension of \(type.name).")
                continue
            }
            let access = (type.preamble.has("public") ? "public " : "") + (member.preamble.isStatic ? "static " : "")
            let signature = file.text(member.keywordToken..<member.tokens.upperBound)
            copy.append("extension \(type.path) { \(access)\(signature) {} }", for: modifier)
        }
    }

    /// Drops the mark from `delegate?.didTap?(self)`.
    mutating func rewriteOptionalCall(mark: Int, close: Int) {
        guard file.isWord(mark - 1), file[mark - 2] == "." else { return }
        let namesakes = index.members(named: file.tokens[mark - 1].name)
        let labels = file.list(mark + 2..<close).map {
            file[$0.lowerBound + 1] == ":" ? file.tokens[$0.lowerBound].name : "_"
        }
        guard namesakes.contains(where: { $0.member.preamble.has("optional") && $0.member.labels == labels }) else {
            return
        }
        // A closure property of the same name is called in the same way, though mostly on `self`.
        let receiver = file[mark - 3] == "?" ? file[mark - 4] : file[mark - 3]
        let mayBeClosure = labels.allSatisfy { $0 == "_" } && namesakes.contains { !$0.member.isMethod }
        if !mayBeClosure || receiver.lowercased().hasSuffix("delegate") { copy.delete(mark) }
    }

    /// Only members in the body of a class can override or be overridden, so these go there.
    private mutating func moveIfOverriding(_ member: Member, of type: TypeDeclaration) {
        let overrides = member.preamble.has("override")
        guard overrides || (index.isExposed(member, of: type) && index.isOverridden(member, of: type)) else { return }
        if let home = types.first(where: { $0.keyword == "class" && $0.path == type.path && !$0.isLocal }) {
            let isPublic =
                member.preamble.access == nil && type.preamble.has("public")
                && member.preamble.attributes.keys.allSatisfy(Self.droppedAttributes.contains)
            return copy.move(member.tokens, prefix: isPublic ? "public " : "", before: home.body.upperBound)
        }
        let remedy =
            index.declares(type.name)
            ? "Move \(member.name) into the file that declares \(type.name)."
            : "Put \(member.name) in a subclass of \(type.name), or inside #if !os(Linux)."
        let construct = overrides ? "An override in an extension" : "Overriding a member of an extension"
        copy.refuse(member.keywordToken, "\(construct) needs Objective-C. \(remedy)")
    }
}
