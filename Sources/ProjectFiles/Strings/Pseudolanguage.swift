extension Language {
    /// What a pseudolanguage makes of a text; nil for a real language.
    package func pseudoText(for text: String) -> String? {
        guard isPseudo else { return nil }
        guard text.contains(where: \.isLetter) else { return text }
        // The override mark turns each line round, as Xcode's right-to-left pseudolanguage does.
        let lines: [Substring] = text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
        return lines.map { self == .pseudo ? Self.lengthened($0) : "\u{202E}\($0)\u{202C}" }.joined(separator: "\n")
    }

    /// The same for a format, whose specifiers stay as they are.
    package func pseudoFormat(for format: String) -> String? {
        guard isPseudo else { return nil }
        let sign: String = format.contains("%%") ? "%%" : "%"
        return TextFormat(format).filled(text: { $0 == "%" ? sign : pseudoText(for: $0) ?? $0 }, \.text)
    }

    /// Doubles letters, evenly spread, until there are 40 % more characters. Words stay words, so lines still wrap.
    private static func lengthened(_ line: Substring) -> String {
        let letters: Int = line.count(where: \.isLetter)
        let extra: Int = (line.count * 2 + 4) / 5
        var (result, seen): (String, Int) = ("", 0)
        for character in line {
            guard character.isLetter else {
                result.append(character)
                continue
            }
            let copies: Int = 1 + (seen + 1) * extra / letters - seen * extra / letters
            result += String(repeating: accented[character] ?? character, count: copies)
            seen += 1
        }
        return result
    }

    /// These are as wide as their plain forms, and show at a glance which texts are not translated.
    private static let accented: [Character: Character] = [
        "a": "á", "e": "é", "o": "ö", "u": "ü", "A": "Å", "E": "É", "O": "Ö", "U": "Ü",
    ]
}
