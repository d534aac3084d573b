import Foundation

/// Breaks text into the lines that fit a box, and cuts the last one if text is left over.
struct LineBreaker {
    private(set) var lines: [TextLine] = []
    /// Whether any character is left out or lies outside the box.
    private(set) var isTruncated: Bool = false

    private var characters: [TextCharacter]
    private let styles: [TextStyle]
    private let box: TextBox
    private lazy var boundaries: Boundaries = Boundaries(characters)

    /// The most that tightening takes from each character, in ems: measured on Mac Catalyst.
    private static let tightestTracking: Double = 0.032

    init(_ text: StyledText, in box: TextBox) {
        (characters, styles, self.box) = (text.characters, text.styles, box)
        TextMeasurer.measure(&characters, styles: styles)
        breakLines(limit: box.maximumLines)
        if lines.count > 1, let outside = lines.firstIndex(where: { $0.bottom > box.height + TextBox.tolerance }) {
            breakLines(limit: max(1, outside))
        }
    }

    private mutating func breakLines(limit: Int) {
        (lines, isTruncated) = ([], false)
        var start = 0
        while start < characters.count {
            let end = characters[start...].firstIndex(where: \.isNewline) ?? characters.count
            guard addParagraph(start..<end, limit: limit) else { break }
            start = end + 1
        }
        lines.stack(styles: styles)
    }

    /// Returns false once there is no room for another line.
    private mutating func addParagraph(_ range: Range<Int>, limit: Int) -> Bool {
        let style = characters[range.lowerBound].style
        let paragraph = styles[style].paragraph
        let isRightToLeft = paragraph.isRightToLeft ?? Shaper.startsRightToLeft(characters[range]) ?? false
        var start = range.lowerBound
        repeat {
            let head = Double(start == range.lowerBound ? paragraph.firstLineHeadIndent : paragraph.headIndent)
            let edge =
                paragraph.tailIndent > 0 ? min(paragraph.tailIndent, box.width) : box.width + paragraph.tailIndent
            let tail = box.width.isFinite ? box.width - edge : max(0, -paragraph.tailIndent)
            let room = Double(edge) - head + TextBox.tolerance
            let isLast = lines.count + 1 == limit
            let rest = start..<range.upperBound
            let line = isLast ? (lastLine(rest, room: room), rest.upperBound) : wrap(rest, room: room, paragraph)
            start = line.1
            lines.append(
                TextLine(
                    characters: line.0, style: style, indents: (head, Double(tail)), isRightToLeft: isRightToLeft,
                    endsParagraph: start == range.upperBound))
            if start < range.upperBound, characters[start - 1].isSpace {
                let spare = room - TextBox.tolerance - line.0.width
                lines[lines.count - 1].hanging = max(0, min(characters[start - 1].advance, spare))
            }
            if isLast { return false }
        } while start < range.upperBound
        return true
    }

    /// The next line of `range`, and where the one after it starts.
    private mutating func wrap(_ range: Range<Int>, room: Double, _ paragraph: ParagraphStyle)
        -> ([TextCharacter], Int)
    {
        var (limit, width) = (range.lowerBound, 0.0)
        // Spaces may hang over the edge.
        while limit < range.upperBound, width + characters[limit].advance <= room || characters[limit].isSpace {
            width += characters[limit].advance
            limit += 1
        }
        if limit == range.upperBound {
            let whole = Array(characters[range])
            return (width <= room ? whole : whole.withoutTrailingSpaces, limit)
        }
        let boundaries = self.boundaries
        let places = (range.lowerBound..<limit).reversed().lazy.map { $0 + 1 }
        if box.overflow != .wrapCharacters {
            let wordEnd = places.first { place in
                boundaries.allowsLineBreak(at: place)
                    && (characters[place - 1].scalar != "\u{AD}" || hyphenated(range.lowerBound..<place).width <= room)
            }
            let kept = characters[range.lowerBound..<(wordEnd ?? range.lowerBound)].width
            if paragraph.hyphenationFactor > 0, kept < room * paragraph.hyphenationFactor,
                let place = hyphenationPoint(in: range, wordAt: wordEnd ?? range.lowerBound, room: room, paragraph)
            {
                return (hyphenated(range.lowerBound..<place), place)
            }
            if let wordEnd {
                let line = range.lowerBound..<wordEnd
                let isSoft = characters[wordEnd - 1].scalar == "\u{AD}"
                return (isSoft ? hyphenated(line) : measured(Array(characters[line]).withoutTrailingSpaces), wordEnd)
            }
        }
        // A line holds at least one character, whether it fits or not.
        let end =
            places.first(where: boundaries.allowsCut)
            ?? (limit + 1..<range.upperBound).first(where: boundaries.allowsCut) ?? range.upperBound
        return (measured(Array(characters[range.lowerBound..<end]).withoutTrailingSpaces), end)
    }

    private func hyphenationPoint(in range: Range<Int>, wordAt start: Int, room: Double, _ paragraph: ParagraphStyle)
        -> Int?
    {
        let word = characters[start..<range.upperBound].prefix { $0.scalar.properties.isAlphabetic }.map(\.scalar)
        return Hyphenator.breaks(in: word, language: paragraph.language).reversed().lazy.map { start + $0 }
            .first { hyphenated(range.lowerBound..<$0).width <= room }
    }

    private func hyphenated(_ range: Range<Int>) -> [TextCharacter] {
        measured(characters[range] + [TextCharacter(scalar: "-", style: characters[range.upperBound - 1].style)])
    }

    /// Kerning and joining depend on the neighbours, so an edited line is measured again.
    private func measured(_ line: [TextCharacter]) -> [TextCharacter] {
        var line = line
        TextMeasurer.measure(&line, styles: styles)
        return line
    }

    private mutating func lastLine(_ range: Range<Int>, room: Double) -> [TextCharacter] {
        let hasMore = characters[range.upperBound...].contains { !$0.isNewline && !$0.isSpace }
        var line = range.count == characters.count ? characters : Array(characters[range])
        if line.width > room { line = line.withoutTrailingSpaces }
        if !hasMore {
            if line.width <= room { return line }
            if box.allowsTightening, let tightened = tightened(line, to: room) { return tightened }
        }
        isTruncated = true
        switch box.overflow {
        case .clip: return line
        case .wrapWords, .wrapCharacters: return wrap(range, room: room, ParagraphStyle()).0
        case .cutHead, .cutTail, .cutMiddle:
            let lastParagraph = hasMore ? characters.split(whereSeparator: \.isNewline).last.map(Array.init) : nil
            let cutter = LineCutter(styles: styles, room: room, overflow: box.overflow)
            return cutter.cut(line, laterEnding: lastParagraph)
        }
    }

    private func tightened(_ line: [TextCharacter], to room: Double) -> [TextCharacter]? {
        let visible = line.count { $0.advance > 0 }
        guard let first = line.first, visible > 0 else { return nil }
        let excess = (line.width - room + TextBox.tolerance) / Double(visible)
        guard excess <= Self.tightestTracking * styles[first.style].font.size else { return nil }
        return line.map {
            TextCharacter(scalar: $0.scalar, style: $0.style, advance: $0.advance > 0 ? $0.advance - excess : 0)
        }
    }
}

extension [TextCharacter] {
    var withoutTrailingSpaces: [TextCharacter] { Array(self[..<(lastIndex { !$0.isSpace }.map { $0 + 1 } ?? 0)]) }
}
