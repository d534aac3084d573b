import Foundation
import Synchronization

/// Shapes ASCII in the system font from what Pango said of each character and each pair, since the font joins none.
enum PlainGlyphs {
    private final class Table {
        var face: GlyphFace?
        var glyphs: [GlyphRun.Glyph?] = Array(repeating: nil, count: 95)
        /// The advance of each character before each other; NaN until it is needed.
        var advances: [Float] = Array(repeating: .nan, count: 95 * 95)
    }

    private static let tables: Mutex<[Int: Table]> = Mutex([:])

    /// Nil for any other text.
    static func shape(_ characters: [TextCharacter], styles: [TextStyle]) -> GlyphRun? {
        guard let index = characters.first?.style,
            characters.allSatisfy({ $0.style == index && (0x20...0x7E).contains($0.scalar.value) })
        else { return nil }
        let font = styles[index].font
        guard font.typeface === Typeface.system, !font.hasTabularDigits, styles[index].kern == nil else { return nil }
        func ask(_ part: ArraySlice<TextCharacter>) -> GlyphRun? {
            let runs = Shaper.shape(Array(part), styles: styles, isRightToLeft: false)
            return runs.count == 1 && runs[0].glyphs.count == part.count ? runs[0] : nil
        }
        return tables.withLock { tables in
            let key = font.weight.rawValue * 2 + (font.isItalic ? 1 : 0)
            if tables[key] == nil { tables[key] = Table() }
            guard let table = tables[key] else { return nil }
            var glyphs: [GlyphRun.Glyph] = []
            glyphs.reserveCapacity(characters.count)
            for place in characters.indices {
                let code = Int(characters[place].scalar.value) - 0x20
                if table.glyphs[code] == nil, let run = ask(characters[place...place]),
                    table.face ?? run.face === run.face
                {
                    (table.face, table.glyphs[code]) = (run.face, run.glyphs[0])
                }
                guard var glyph = table.glyphs[code] else { return nil }
                if place + 1 < characters.count {
                    let pair = code * 95 + Int(characters[place + 1].scalar.value) - 0x20
                    if table.advances[pair].isNaN {
                        table.advances[pair] = Float(
                            ask(characters[place...place + 1])?.glyphs[0].advance ?? glyph.advance)
                    }
                    glyph.advance = Double(table.advances[pair])
                }
                glyph.cluster = place
                glyphs.append(glyph)
            }
            return table.face.map { GlyphRun(face: $0, characters: characters.indices, glyphs: glyphs) }
        }
    }
}
