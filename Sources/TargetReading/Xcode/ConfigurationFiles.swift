import ProjectFiles

/// Reads `.xcconfig` files, each once.
struct ConfigurationFiles {
    /// The most files that one `.xcconfig` brings in, itself included.
    static let includeLimit: Int = 100

    private enum Line {
        case assignment(key: String, value: String)
        case include(String)
    }

    private(set) var notices: [Diagnostic] = []
    private let disk: Disk
    private var files: [String: [Line]] = [:]

    init(disk: Disk) { self.disk = disk }

    /// Adds a file's assignments. One that is absent is no fault: CocoaPods writes its own at install time.
    mutating func apply(_ path: String, to settings: inout BuildSettings, configuration: String) {
        var allowance: Int = Self.includeLimit
        apply(path, to: &settings, configuration: configuration, allowance: &allowance)
        guard allowance < 0 else { return }
        notices.append(Diagnostic(path: path, message: "includes itself, or more than \(Self.includeLimit) files"))
    }

    private mutating func apply(
        _ path: String, to settings: inout BuildSettings, configuration: String, allowance: inout Int
    ) {
        guard let found = disk.find(path) else { return }
        allowance -= 1
        guard allowance >= 0 else { return }
        let lines: [Line] = files[found] ?? read(found)
        files[found] = lines
        for line in lines {
            switch line {
            case .assignment(let key, let value): settings.set(key, to: value, configuration: configuration)
            case .include(let name):
                let included: String = FilePath.absolute(name, from: FilePath.parent(of: found))
                apply(included, to: &settings, configuration: configuration, allowance: &allowance)
            }
        }
    }

    private mutating func read(_ path: String) -> [Line] {
        do throws(Diagnostic) {
            let file = try TextFile(path: path, sizeLimit: ProjectLimits.manifestSize)
            if let fault = file.versionControlFault { throw fault }
            if let notice = file.notice { notices.append(notice) }
            let text = String(decoding: file.bytes, as: UTF8.self)
            var lines: [Line] = []
            var pending = ""
            for row in text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline) {
                // Two slashes start a comment anywhere, even in a URL.
                pending += row[..<(row.firstRange(of: "//")?.lowerBound ?? row.endIndex)].trimmed
                if pending.hasSuffix("\\") {
                    pending.removeLast()
                    continue
                }
                if let line = Self.parse(pending) { lines.append(line) }
                pending = ""
            }
            return lines
        } catch {
            notices.append(error)
            return []
        }
    }

    private static func parse(_ line: String) -> Line? {
        if line.hasPrefix("#") {
            return line.split(separator: "\"").dropFirst().first.map { .include(String($0)) }
        }
        // A condition in brackets has an equals sign of its own.
        var depth = 0
        let sign: String.Index? = line.firstIndex { character in
            depth += character == "[" ? 1 : character == "]" ? -1 : 0
            return character == "=" && depth == 0
        }
        guard let sign else { return nil }
        let value: String = line[sign...].dropFirst().trimmed
        return .assignment(
            key: line[..<sign].filter { !$0.isWhitespace },
            value: value.hasSuffix(";") ? value.dropLast().trimmed : value)
    }
}
