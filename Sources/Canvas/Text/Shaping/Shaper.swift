internal import CGraphics
import Foundation

/// Turns characters into glyphs with Pango: font fallback, bidirectional order, joining and kerning.
enum Shaper {
    /// That of Noto Color Emoji, in ems. Pango reports a bitmap font's advances unscaled.
    private static let emojiAdvance: Double = 1.245

    /// The runs of one line, from left to right.
    static func shape(_ characters: [TextCharacter], styles: [TextStyle], isRightToLeft: Bool) -> [GlyphRun] {
        var bytes: [CChar] = []
        var characterAtByte: [Int] = []
        bytes.reserveCapacity(characters.count + 1)
        characterAtByte.reserveCapacity(characters.count + 1)
        for (index, character) in characters.enumerated() {
            // Pango stops at a null and draws a box for a tab.
            let scalar: Unicode.Scalar = character.scalar.value < 0x20 ? " " : character.scalar
            UTF8.encode(scalar) {
                bytes.append(CChar(bitPattern: $0))
                characterAtByte.append(index)
            }
        }
        let length = Int32(clamping: bytes.count)
        bytes.append(0)
        characterAtByte.append(characters.count)

        return FontSystem.use { system in
            let attributes = pango_attr_list_new()
            defer { pango_attr_list_unref(attributes) }
            var start = 0
            while start < length {
                let style = characters[characterAtByte[start]].style
                var end = start
                while end < length, characters[characterAtByte[end]].style == style { end += 1 }
                for attribute in self.attributes(for: styles[style], index: style, in: system) {
                    attribute?.pointee.start_index = UInt32(start)
                    attribute?.pointee.end_index = UInt32(end)
                    pango_attr_list_insert(attributes, attribute)
                }
                start = end
            }
            return bytes.withUnsafeBufferPointer { text in
                let direction = isRightToLeft ? PANGO_DIRECTION_RTL : PANGO_DIRECTION_LTR
                let logical = pango_itemize_with_base_dir(
                    system.context, direction, text.baseAddress, 0, length, attributes, nil)
                let visual = pango_reorder_items(logical)
                defer {
                    g_list_free(logical)
                    g_list_free(visual)
                }
                var runs: [GlyphRun] = []
                var node = visual
                while let item = node?.pointee.data.assumingMemoryBound(to: PangoItem.self) {
                    if let run = run(of: item, in: text, characterAtByte: characterAtByte, system: system) {
                        runs.append(run)
                    }
                    pango_item_free(item)
                    node = node?.pointee.next
                }
                return runs
            }
        }
    }

    private static func attributes(for style: TextStyle, index: Int, in system: FontSystem)
        -> [UnsafeMutablePointer<PangoAttribute>?]
    {
        var features: [String] = []
        // The system font joins no letters, and Inter would turn "->" into an arrow.
        if style.font.typeface.widths != .drawn { features.append("calt 0") }
        if style.font.hasTabularDigits { features.append("tnum 1") }
        if let kern = style.kern { features.append(kern == 0 ? "kern 0" : "liga 0") }
        // The rise is never read: it only makes Pango end a run where the style changes.
        var list = [
            pango_attr_font_desc_new(system.description(of: style.font)), pango_attr_rise_new(Int32(clamping: index)),
        ]
        if !features.isEmpty { list.append(pango_attr_font_features_new(features.joined(separator: ","))) }
        return list
    }

    private static func run(
        of item: UnsafeMutablePointer<PangoItem>, in text: UnsafeBufferPointer<CChar>, characterAtByte: [Int],
        system: FontSystem
    ) -> GlyphRun? {
        guard let font = item.pointee.analysis.font, let face = system.face(of: font), let base = text.baseAddress,
            let string = pango_glyph_string_new()
        else { return nil }
        defer { pango_glyph_string_free(string) }
        let offset = Int(item.pointee.offset)
        pango_shape_with_flags(
            base + offset, item.pointee.length, base, Int32(clamping: text.count - 1), &item.pointee.analysis, string,
            PANGO_SHAPE_NONE)
        let em = FontSystem.shapingSize * Double(PANGO_SCALE)
        let (empty, unknownFlag): (UInt32, UInt32) = (0x0FFF_FFFF, 0x1000_0000)
        let glyphs = (0..<Int(string.pointee.num_glyphs)).map { index in
            let info = string.pointee.glyphs[index]
            // Glyph 0 is the font's own box for a character that it lacks.
            return GlyphRun.Glyph(
                id: info.glyph == empty ? nil : info.glyph & unknownFlag != 0 ? 0 : info.glyph,
                advance: face.isColored && info.geometry.width > 0 ? emojiAdvance : Double(info.geometry.width) / em,
                offset: SIMD2(Double(info.geometry.x_offset), Double(info.geometry.y_offset)) / em,
                cluster: characterAtByte[offset + Int(string.pointee.log_clusters[index])])
        }
        let characters = characterAtByte[offset]..<characterAtByte[offset + Int(item.pointee.length)]
        return GlyphRun(face: face, characters: characters, glyphs: glyphs)
    }

    /// Whether the first character with a direction of its own is written from right to left; nil if none has one.
    static func startsRightToLeft(_ characters: some Sequence<TextCharacter>) -> Bool? {
        for character in characters {
            let value = character.scalar.value
            if value < 0x80 {
                if (0x61...0x7A).contains(value | 0x20) { return false }
            } else if value == 0x200F || value == 0x202B || value == 0x202E {
                return true
            } else if value == 0x200E || g_unichar_isalpha(value) != 0 {
                let script = hb_unicode_script(hb_unicode_funcs_get_default(), value)
                return hb_script_get_horizontal_direction(script) == HB_DIRECTION_RTL
            }
        }
        return nil
    }
}
