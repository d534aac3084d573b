import ButtonModel
import Canvas
import Foundation
import ProjectFiles

/// Writes one document's pictures under names made from their content.
///
/// So each distinct picture is encoded once, nothing in a user's file steers a path, and workers share a folder
/// without agreeing on anything.
@MainActor
final class PictureStore {
    nonisolated static let subfolder: String = "images"

    let request: PictureRequest
    /// By the fingerprint of the pixels.
    private var files: [UInt64: String] = [:]

    init(_ request: PictureRequest) { self.request = request }

    /// Writes the picture, unless it has been written already.
    func file(for drawing: some Drawing) throws(Diagnostic) -> PictureFile {
        PictureFile(
            path: try path(for: drawing), x: drawing.area.minX, y: drawing.area.minY, width: drawing.area.width,
            height: drawing.area.height)
    }

    private func path(for drawing: some Drawing) throws(Diagnostic) -> String {
        let seed: [UInt64] = [UInt64(drawing.bitmap.width), Double(drawing.area.height).bitPattern]
        let pixels: UInt64 = drawing.bitmap.withUnsafeBytes { Self.fingerprint(of: $0, seed: seed) }
        if let file = files[pixels] { return file }

        // Different vectors can give the same pixels, and which worker comes first must not decide between them.
        let svg: Data? = request.format == .svg ? drawing.svgData() : nil
        let name: UInt64 = svg?.withUnsafeBytes { Self.fingerprint(of: $0, seed: []) } ?? pixels
        let file: String = "\(Self.subfolder)/\(String(format: "%016lx", name)).\(request.format.rawValue)"
        let path: String = FilePath.join(request.folder, file)
        if !Self.wasWritten(path, since: request.start) {
            guard let data = svg ?? drawing.bitmap.quickPNGData() else {
                throw Diagnostic(path: path, message: "cannot be encoded")
            }
            try Output.write(data, to: path)
        }
        files[pixels] = file
        return file
    }

    /// An earlier run's file is not trusted: anything may have happened to it since.
    private static func wasWritten(_ path: String, since start: Date) -> Bool {
        var status: stat = stat()
        guard lstat(path, &status) == 0 else { return false }
        return Double(status.st_ctim.tv_sec) + Double(status.st_ctim.tv_nsec) / 1e9 > start.timeIntervalSince1970
    }

    /// 64 bits that are the same in every run, which `Hasher`'s are not.
    static func fingerprint(of bytes: UnsafeRawBufferPointer, seed: [UInt64]) -> UInt64 {
        var hash: UInt64 = 0
        func mix(_ word: UInt64) {
            let product: (high: UInt64, low: UInt64) =
                (hash ^ word ^ 0x243F_6A88_85A3_08D3).multipliedFullWidth(by: 0x9E37_79B9_7F4A_7C15)
            hash = product.high ^ product.low
        }
        seed.forEach(mix)
        var offset: Int = 0
        while offset + 8 <= bytes.count {
            mix(bytes.loadUnaligned(fromByteOffset: offset, as: UInt64.self))
            offset += 8
        }
        for byte in bytes[offset...] { mix(UInt64(byte)) }
        return hash
    }
}
