internal import CGraphics

/// Where text may be broken or cut, by Unicode's rules. Index `i` is the place before character `i`.
struct Boundaries {
    private var attributes: [PangoLogAttr]

    init(_ characters: [TextCharacter]) {
        var text = ""
        for character in characters { text.unicodeScalars.append(character.scalar == "\0" ? " " : character.scalar) }
        attributes = [PangoLogAttr](repeating: PangoLogAttr(), count: characters.count + 1)
        pango_default_break(text, Int32(clamping: text.utf8.count), nil, &attributes, Int32(clamping: attributes.count))
    }

    func allowsLineBreak(at index: Int) -> Bool { attributes[index].is_line_break != 0 }

    /// False inside what a reader sees as one character, such as a flag or a letter with its accent.
    func allowsCut(at index: Int) -> Bool { attributes[index].is_cursor_position != 0 }
}
