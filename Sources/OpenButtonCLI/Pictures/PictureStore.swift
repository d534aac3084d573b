import Canvas
import Foundation
import ProjectFiles

/// Writes pictures under names made from their pixels.
///
/// So each distinct picture is encoded once, nothing in a user's file steers a path, and several processes could
/// share a folder without agreeing on anything.
@MainActor
final class PictureStore {
    static let subfolder: String = "images"

    private var written: Set<String> = []

    /// The picture's file, relative to the output folder.
    func file(for drawing: some Drawing, request: PictureRequest) throws(Diagnostic) -> String {
        let file: String = "\(Self.subfolder)/\(Self.fingerprint(of: drawing)).\(request.format.rawValue)"
        let path: String = FilePath.join(request.folder, file)
        if written.contains(path) { return file }
        guard let data = request.format == .png ? drawing.bitmap.pngData() : drawing.svgData() else {
            throw Diagnostic(path: path, message: "cannot be encoded")
        }
        try Output.write(data, to: path)
        written.insert(path)
        return file
    }

    /// 64 bits that are the same in every run, which `Hasher`'s are not.
    private static func fingerprint(of drawing: some Drawing) -> String {
        var hash: UInt64 = 0
        func mix(_ word: UInt64) {
            let product: (high: UInt64, low: UInt64) =
                (hash ^ word ^ 0x243F_6A88_85A3_08D3).multipliedFullWidth(by: 0x9E37_79B9_7F4A_7C15)
            hash = product.high ^ product.low
        }
        mix(UInt64(drawing.bitmap.width))
        mix(Double(drawing.area.height).bitPattern)
        drawing.bitmap.withUnsafeBytes { bytes in
            var offset: Int = 0
            while offset + 8 <= bytes.count {
                mix(bytes.loadUnaligned(fromByteOffset: offset, as: UInt64.self))
                offset += 8
            }
            for byte in bytes[offset...] { mix(UInt64(byte)) }
        }
        return String(format: "%016lx", hash)
    }
}
