/// The text form of a snapshot. Users keep these files, so any change to it needs a new version, and this one must
/// still be written for references that name it.
@MainActor
enum FrameTree {
    private static let header: String = "OpenButton frames 1"

    static func file(_ lines: [String]) -> Data { Data(([header] + lines).map { $0 + "\n" }.joined().utf8) }

    static func lines(of view: UIView, depth: Int = 0) -> [String] {
        (view.window ?? view).layoutIfNeeded()
        return describe(view, depth: depth)
    }

    private static func describe(_ view: UIView, depth: Int) -> [String] {
        let indent = String(repeating: "  ", count: depth)
        var words = ["\(type(of: view))", view.frame.brief]
        if let text = (view as? UILabel)?.text { words.append(text.quoted) }
        if let state = (view as? UIControl)?.state, state.name != "normal" { words.append(state.name) }
        if view.isHidden { words.append("hidden") }
        var lines = [indent + words.joined(separator: " ")]
        // A button makes its own subviews on demand, so what they show is listed instead.
        let button = view as? UIButton
        if let frame = button?.shownImageFrame { lines.append("\(indent)  image \(frame.brief)") }
        if let frame = button?.shownTitleFrame, let title = button?.shownTitle {
            lines.append("\(indent)  title \(frame.brief) \(title.quoted)")
        }
        return lines + (button?.addedSubviews ?? view.subviews).flatMap { describe($0, depth: depth + 1) }
    }

    /// The lines that differ; nil when none do.
    static func difference(reference: Data, actual: Data, path: String) throws -> String? {
        let (old, new) = (read(reference), read(actual))
        guard old.first == header else {
            throw SnapshotError(
                .file,
                "\(path) does not begin with \(header.quoted). It is damaged or from a later OpenButton: "
                    + "restore it, update the package, or record it again.")
        }
        let changes = new.difference(from: old)
        guard !changes.isEmpty else { return nil }
        let lines = (changes.removals + changes.insertions).map { change in
            switch change {
            case .remove(let index, let line, _): "- line \(index + 1): \(line)"
            case .insert(let index, let line, _): "+ line \(index + 1): \(line)"
            }
        }
        return (["the frames have changed."] + lines.prefix(40) + (lines.count > 40 ? ["…"] : []))
            .joined(separator: "\n")
    }

    /// Editors and Git may add a byte-order mark or change the line ends.
    private static func read(_ data: Data) -> [String] {
        let text = String(decoding: data.dropFirst(data.starts(with: [0xEF, 0xBB, 0xBF]) ? 3 : 0), as: UTF8.self)
        return text.split { $0 == "\n" || $0 == "\r\n" || $0 == "\r" }.map(String.init)
    }
}
