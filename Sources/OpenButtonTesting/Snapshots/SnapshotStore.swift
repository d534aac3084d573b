/// One reference file: where it is, recording it and comparing with it.
@MainActor
struct SnapshotStore {
    /// The line that each reference belongs to, so that two snapshots never share one unnoticed.
    private static var owners: [String: String] = [:]

    private let format: SnapshotFormat
    private let tolerance: SnapshotTolerance
    private let mode: SnapshotRecordMode
    private let reference: URL
    private let actual: URL
    private let difference: URL

    init(
        _ format: SnapshotFormat, names: [String?], options: SnapshotOptions, filePath: String, test: String, line: Int
    ) throws {
        (self.format, tolerance) = (format, options.tolerance)
        guard (0...255).contains(tolerance.channel), (0...1).contains(tolerance.pixels) else {
            throw SnapshotError(.invalid, "A tolerance takes a channel from 0 to 255, and pixels from 0 to 1.")
        }
        mode = try options.record ?? SnapshotRecordMode(environment: ProcessInfo.processInfo.environment)
        let source = URL(fileURLWithPath: filePath)
        let directory =
            options.directory
            ?? source.deletingLastPathComponent().appendingPathComponent("__Snapshots__")
            .appendingPathComponent(source.deletingPathExtension().lastPathComponent)
        let stem = Self.stem([String(test.prefix { $0 != "(" })] + names.compactMap { $0 })
        let suffix = format == .png ? "png" : "txt"
        reference = directory.appendingPathComponent("\(stem).\(suffix)")
        actual = directory.appendingPathComponent("failed/\(stem).actual.\(suffix)")
        difference = directory.appendingPathComponent("failed/\(stem).difference.\(suffix)")

        let caller = "\(filePath):\(line)"
        if let owner = Self.owners[reference.path], owner != caller {
            throw SnapshotError(.invalid, "\(reference.path) belongs to \(owner). Tell the two apart with `named:`.")
        }
        Self.owners[reference.path] = caller
    }

    /// A file name of safe characters only. Different names stay different.
    static func stem(_ parts: [String]) -> String {
        let safe = Set("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_+".utf8)
        let stem = parts.map { part in
            part.utf8.map { safe.contains($0) ? String(UnicodeScalar($0)) : String(format: "%%%02X", $0) }.joined()
        }.joined(separator: ".")
        guard stem.count > 180 else { return stem }
        // FNV-1a, because Swift's own hash changes from run to run.
        let hash = stem.utf8.reduce(0xCBF2_9CE4_8422_2325 as UInt64) { ($0 ^ UInt64($1)) &* 0x100_0000_01B3 }
        return "\(stem.prefix(160))~\(String(hash, radix: 16))"
    }

    func check(_ data: Data) throws {
        let exists = FileManager.default.fileExists(atPath: reference.path)
        let variable = SnapshotRecordMode.variable
        if mode == .all || mode == .missing && !exists {
            try write(data, to: reference)
        } else if !exists {
            throw SnapshotError(
                .missing,
                "There is no reference at \(reference.path). "
                    + "Run the test with \(variable)=missing, look at the file, and commit it.")
        } else if let found = try compare(with: data) {
            let lines = [
                "The snapshot does not match: \(found.text)", "Reference: \(reference.path)",
                keep(data, at: actual, as: "Actual"), found.picture.map { keep($0, at: difference, as: "Difference") },
                "If the change is meant, run the test with \(variable)=all and commit the new reference.",
            ]
            throw SnapshotError(.different, lines.compactMap { $0 }.joined(separator: "\n"))
        }
        for stale in [actual, difference] { unlink(stale.path) }
        // Succeeds only once the folder is empty.
        rmdir(actual.deletingLastPathComponent().path)
    }

    private func compare(with data: Data) throws -> (text: String, picture: Data?)? {
        let stored: Data
        do { stored = try Data(contentsOf: reference) } catch {
            throw SnapshotError(.file, "\(reference.path) cannot be read: \(error.localizedDescription)")
        }
        guard stored != data else { return nil }
        if format == .text {
            return try FrameTree.difference(reference: stored, actual: data, path: reference.path).map { ($0, nil) }
        }
        // Both go through the decoder, so that its rounding is no difference.
        guard let old = UIImage(data: stored)?.cgImage, let new = UIImage(data: data)?.cgImage else {
            throw SnapshotError(
                .file,
                "\(reference.path) is not a picture. Restore it, or run the test with "
                    + "\(SnapshotRecordMode.variable)=all.")
        }
        return PixelDifference.between(old.bitmap, new.bitmap, tolerance: tolerance)
    }

    /// A folder that cannot be written to must not hide the mismatch itself.
    private func keep(_ data: Data, at url: URL, as title: String) -> String {
        do { try write(data, to: url) } catch { return "\(title): \(error)" }
        return "\(title): \(url.path)"
    }

    private func write(_ data: Data, to url: URL) throws {
        do {
            try FileManager.default.createDirectory(
                at: url.deletingLastPathComponent(), withIntermediateDirectories: true)
            try data.write(to: url, options: .atomic)
        } catch {
            throw SnapshotError(.file, "\(url.path) cannot be written: \(error.localizedDescription)")
        }
    }
}
