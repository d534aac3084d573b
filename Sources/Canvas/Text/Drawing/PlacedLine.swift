internal import CGraphics
import Foundation

/// Glyphs of one face and style at their places, in points from the start of the line's baseline.
struct PlacedRun: Sendable {
    var face: GlyphFace
    var style: Int
    /// The em square; narrower than tall where Inter is fitted to the system font's width.
    var em: SIMD2<Double>
    var glyphs: [cairo_glyph_t] = []
    var start: Double
    var width: Double
}

/// A line's glyphs, fitted to the widths that were measured for its characters.
struct PlacedLine: Sendable {
    private(set) var runs: [PlacedRun] = []
    private(set) var width: Double = 0

    /// Noto's emoji are 1.245 em wide, Apple's about 1.15 em.
    private static let emojiScale: Double = 0.92

    /// - Parameter room: The width that a justified line is stretched to.
    init(_ line: TextLine, styles: [TextStyle], room: Double) {
        var characters = line.characters
        let gaps = characters.indices.filter { characters[$0].isSpace }
        if styles[line.style].paragraph.alignment == .justified, !line.endsParagraph, !gaps.isEmpty, room.isFinite {
            let extra = max(0, room - characters.width) / Double(gaps.count)
            for gap in gaps { characters[gap].advance += extra }
        }
        let plain = line.isRightToLeft ? nil : PlainGlyphs.shape(characters, styles: styles)
        for run in plain.map({ [$0] }) ?? Shaper.shape(characters, styles: styles, isRightToLeft: line.isRightToLeft) {
            let placed = place(run, of: characters, styles: styles)
            runs.append(placed)
            width += placed.width
        }
    }

    private func place(_ run: GlyphRun, of characters: [TextCharacter], styles: [TextStyle]) -> PlacedRun {
        let index = characters[run.characters.lowerBound].style
        let style = styles[index]
        let size = Double(style.font.size) * (run.face.isColored ? Self.emojiScale : 1)
        let (first, kern) = (run.characters.lowerBound, Double(style.kern ?? 0))

        // By the first character of each cluster: the width measured for it, and that of its glyphs.
        var drawn = [Double?](repeating: nil, count: run.characters.count)
        for glyph in run.glyphs { drawn[glyph.cluster - first] = (drawn[glyph.cluster - first] ?? 0) + glyph.advance }
        var measured = [Double](repeating: 0, count: drawn.count)
        var owner = 0
        for offset in drawn.indices {
            if drawn[offset] != nil { owner = offset }
            measured[owner] += characters[first + offset].advance
        }

        // Inter keeps its own rhythm within words: its letters are narrowed a little, and the rest of the
        // difference is shared out evenly. Other glyphs are centred in their measured widths, which keeps joins.
        var (narrowing, cells) = (1.0, measured)
        let letters = drawn.indices.filter { drawn[$0] ?? 0 > 0 && !characters[first + $0].isSpace }
        if run.face.isInter, !letters.isEmpty, size > 0 {
            let natural = letters.reduce(0) { $0 + (drawn[$1] ?? 0) } * size
            let wanted = letters.reduce(0) { $0 + measured[$1] }
            narrowing = min(1, max(0.92, ((wanted - kern * Double(letters.count)) / natural * 50).rounded() / 50))
            let share = (wanted - natural * narrowing) / Double(letters.count)
            for letter in letters { cells[letter] = (drawn[letter] ?? 0) * size * narrowing + share }
        }

        var placed = PlacedRun(
            face: run.face, style: index, em: SIMD2(size * narrowing, size), start: width,
            width: measured.reduce(0, +))
        var (cellStart, pen, cluster) = (width, width, -1)
        for glyph in run.glyphs {
            if glyph.cluster - first != cluster {
                if cluster >= 0 { cellStart += cells[cluster] }
                cluster = glyph.cluster - first
                pen = cellStart + (cells[cluster] - kern - (drawn[cluster] ?? 0) * placed.em.x) / 2
            }
            if let id = glyph.id, !characters[glyph.cluster].isSpace {
                let offset = glyph.offset * placed.em
                placed.glyphs.append(
                    cairo_glyph_t(index: UInt(id), x: pen + offset.x, y: offset.y - style.baselineOffset))
            }
            pen += glyph.advance * placed.em.x
        }
        return placed
    }
}
