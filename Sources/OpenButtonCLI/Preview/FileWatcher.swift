import Foundation
import ProjectFiles

/// Calls back when a file has been saved. It watches the folder, because editors save by renaming a new file.
@MainActor
final class FileWatcher {
    /// Long enough for the steps of one save to count once.
    private static let settlingTime: TimeInterval = 0.05
    private static let retryTime: TimeInterval = 0.5

    private let path: String
    private let onSave: () -> Void
    private let descriptor: Int32
    private let source: any DispatchSourceRead
    /// The file names that matter in each watched folder.
    private var names: [Int32: Set<String>] = [:]
    /// Where the path last led, which is still watched while a link dangles.
    private var target: String?
    private var isPending: Bool = false

    /// Nil when the system has no watch to spare.
    init?(path: String, onSave: @escaping () -> Void) {
        let descriptor: Int32 = inotify_init1(Int32(IN_NONBLOCK | IN_CLOEXEC))
        guard descriptor >= 0 else { return nil }
        (self.path, self.onSave, self.descriptor) = (path, onSave, descriptor)
        source = DispatchSource.makeReadSource(fileDescriptor: descriptor, queue: .main)
        source.setEventHandler { [weak self] in self?.readEvents() }
        source.setCancelHandler { close(descriptor) }
        source.activate()
        guard watch() else {
            stop()
            return nil
        }
    }

    func stop() { source.cancel() }

    /// A link may be replaced, and so may the file that it leads to.
    private func watch() -> Bool {
        names = [:]
        target = FilePath.resolved(path) ?? target
        for file in [path, target ?? path] {
            let mask: Int32 = IN_CLOSE_WRITE | IN_MOVED_TO | IN_MOVE_SELF
            let watch: Int32 = inotify_add_watch(descriptor, FilePath.parent(of: file), UInt32(mask))
            guard watch >= 0 else { return false }
            names[watch, default: []].insert(file.split(separator: "/").last.map(String.init) ?? file)
        }
        return true
    }

    private func readEvents() {
        var bytes: [UInt8] = Array(repeating: 0, count: 65_536)
        let count: Int = read(descriptor, &bytes, bytes.count)
        var offset: Int = 0
        while offset < count {
            let event: inotify_event = bytes.withUnsafeBytes {
                $0.loadUnaligned(fromByteOffset: offset, as: inotify_event.self)
            }
            let start: Int = offset + MemoryLayout<inotify_event>.size
            offset = start + Int(event.len)
            let name: String = String(decoding: bytes[start..<offset].prefix { $0 != 0 }, as: UTF8.self)
            // An event with no name is about the folder itself, or says that events were lost.
            if event.wd < 0 || names[event.wd].map({ name.isEmpty || $0.contains(name) }) == true {
                notify(after: Self.settlingTime)
            }
        }
    }

    private func notify(after delay: TimeInterval) {
        guard !isPending else { return }
        isPending = true
        DispatchQueue.main.asyncAfter(deadline: .now() + delay) { [weak self] in
            guard let self, !source.isCancelled else { return }
            isPending = false
            // Switching branches can take the folder away for a while.
            if watch() { onSave() } else { notify(after: Self.retryTime) }
        }
    }
}
