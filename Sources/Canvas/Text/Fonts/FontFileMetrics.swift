internal import CGraphics
import Foundation

/// Reads a font file's heights as iOS does: from the `hhea` table, even where the font asks for others.
enum FontFileMetrics {
    static func read(path: String, face index: Int32) -> Typeface.Metrics? {
        let file = hb_blob_create_from_file(path)
        defer { hb_blob_destroy(file) }
        let face = hb_face_create(file, UInt32(index))
        defer { hb_face_destroy(face) }
        let em = CGFloat(max(1, hb_face_get_upem(face)))

        func value(in table: String, at offset: Int) -> CGFloat? {
            let blob = hb_face_reference_table(face, hb_tag_from_string(table, 4))
            defer { hb_blob_destroy(blob) }
            var length: UInt32 = 0
            guard let bytes = hb_blob_get_data(blob, &length), offset + 2 <= length else { return nil }
            return CGFloat(Int16(bigEndian: UnsafeRawPointer(bytes + offset).loadUnaligned(as: Int16.self))) / em
        }

        guard let ascender = value(in: "hhea", at: 4), let descender = value(in: "hhea", at: 6) else { return nil }
        // Old fonts do not record the last two; the stand-in values are typical ones.
        return Typeface.Metrics(
            ascender: ascender, descender: -abs(descender), leading: value(in: "hhea", at: 8) ?? 0,
            capHeight: value(in: "OS/2", at: 88) ?? 0.7, xHeight: value(in: "OS/2", at: 86) ?? 0.5)
    }
}
