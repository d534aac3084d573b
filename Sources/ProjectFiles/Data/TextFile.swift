import Foundation

/// A text file's content as UTF-8, whatever encoding it was saved in.
package struct TextFile {
    package static let sizeLimit: Int = 32 << 20

    package let path: String
    /// Without a byte-order mark.
    package private(set) var bytes: Data
    /// Set when bytes had to be replaced.
    package private(set) var notice: Diagnostic?

    package init(path: String, sizeLimit: Int = Self.sizeLimit) throws(Diagnostic) {
        try self.init(path: path, data: Self.read(path, sizeLimit: sizeLimit))
    }

    init(path: String, data: Data) throws(Diagnostic) {
        self.path = path
        bytes = data
        if let wide = Self.wideEncoding(of: data) {
            // A file that was cut off may end in the middle of a character; the parser will say where.
            let whole: Data = data.prefix(data.count - data.count % wide.unit)
            guard let text = Self.convert(whole, from: wide.name) else {
                throw Diagnostic(path: path, line: 1, message: "starts as \(wide.name) text, but is damaged")
            }
            bytes = text
        } else if let offset = Self.firstInvalidUTF8(in: data) {
            if let text = Self.declaredEncoding(of: data).flatMap({ Self.convert(data, from: $0) }) {
                bytes = text
            } else {
                let message: String = "the text is not all UTF-8, so some bytes were replaced; save it as UTF-8"
                notice = Diagnostic(path: path, line: line(at: offset), message: message)
                bytes = Data(String(decoding: data, as: UTF8.self).utf8)
            }
        }
        while bytes.starts(with: [0xEF, 0xBB, 0xBF]) { bytes = Data(bytes.dropFirst(3)) }
    }

    /// The line that holds the byte at `offset`, for LF, CRLF and CR alike.
    func line(at offset: Int) -> Int {
        var line: Int = 1
        var previous: UInt8 = 0
        for byte in bytes.prefix(offset) {
            if byte == 13 || (byte == 10 && previous != 13) { line += 1 }
            previous = byte
        }
        return line
    }

    /// Why a file that failed to parse is no real content at all, when version control is the reason.
    package var versionControlFault: Diagnostic? {
        if bytes.starts(with: "version https://git-lfs".utf8) {
            return Diagnostic(path: path, line: 1, message: "is a Git LFS pointer; run `git lfs pull` to fetch it")
        }
        let markers: [Int] = ["<<<<<<<", "=======", ">>>>>>>"].flatMap { marker in
            let inside: [Int] = ["\n", "\r"].compactMap { bytes.range(of: Data(($0 + marker).utf8))?.upperBound }
            return bytes.starts(with: marker.utf8) ? [0] : inside
        }
        // A row of equals signs alone may be ordinary text.
        guard let first = markers.min(),
            ["<<<<<<<", ">>>>>>>"].contains(where: { bytes.range(of: Data($0.utf8)) != nil })
        else { return nil }
        return Diagnostic(path: path, line: line(at: first), message: "has an unresolved merge conflict")
    }

    package static func read(_ path: String, sizeLimit: Int = Self.sizeLimit) throws(Diagnostic) -> Data {
        var status: stat = stat()
        guard stat(path, &status) == 0, access(path, R_OK) == 0 else {
            let cause: String = String(cString: strerror(errno))
            throw Diagnostic(
                path: path, message: errno == ENOENT ? "no such file or folder" : "cannot be read: \(cause)")
        }
        guard status.st_mode & S_IFMT == S_IFREG else { throw Diagnostic(path: path, message: "is not a regular file") }
        guard status.st_size <= sizeLimit else {
            throw Diagnostic(path: path, message: "is larger than the limit of \(sizeLimit >> 20) MB")
        }
        do {
            return try Data(contentsOf: URL(fileURLWithPath: path))
        } catch {
            throw Diagnostic(path: path, message: "cannot be read: \(error.localizedDescription)")
        }
    }

    /// Tells UTF-16 and UTF-32 by their mark or, without one, by the zeros around the first ASCII character.
    private static func wideEncoding(of data: Data) -> (name: String, unit: Int)? {
        let head: [UInt8] = Array(data.prefix(4)) + [1, 1, 1, 1]
        switch (head[0], head[1], head[2], head[3]) {
        case (0xFF, 0xFE, 0, 0), (1..., 0, 0, 0): return ("UTF-32LE", 4)
        case (0, 0, 0xFE, 0xFF), (0, 0, 0, 1...): return ("UTF-32BE", 4)
        case (0xFF, 0xFE, _, _), (1..., 0, _, 0): return ("UTF-16LE", 2)
        case (0xFE, 0xFF, _, _), (0, 1..., 0, _): return ("UTF-16BE", 2)
        default: return nil
        }
    }

    private static func firstInvalidUTF8(in data: Data) -> Int? {
        data.withUnsafeBytes { (buffer: UnsafeRawBufferPointer) in
            if String(validating: buffer, as: UTF8.self) != nil { return nil }
            return zip(buffer, String(decoding: buffer, as: UTF8.self).utf8).prefix { $0 == $1 }.count
        }
    }

    /// The encoding named by an XML declaration, unless it is one that the bytes have already ruled out.
    private static func declaredEncoding(of data: Data) -> String? {
        let head: String = String(decoding: data.prefix(200), as: UTF8.self)
        let name: String? = head.firstMatch(of: /<\?xml[^>]*encoding\s*=\s*["']([\w.:-]+)/)?.1.uppercased()
        return name?.hasPrefix("UTF") == true ? nil : name
    }

    private static func convert(_ data: Data, from encoding: String) -> Data? {
        let converter: iconv_t? = iconv_open("UTF-8", encoding)
        guard Int(bitPattern: converter) != -1 else { return nil }
        defer { iconv_close(converter) }
        var input: Data = data
        var output: Data = Data(count: data.count * 4)
        var unread: Int = input.count
        var room: Int = output.count
        let isValid: Bool = input.withUnsafeMutableBytes { source in
            output.withUnsafeMutableBytes { target in
                var from: UnsafeMutablePointer<CChar>? = source.baseAddress?.assumingMemoryBound(to: CChar.self)
                var to: UnsafeMutablePointer<CChar>? = target.baseAddress?.assumingMemoryBound(to: CChar.self)
                return iconv(converter, &from, &unread, &to, &room) != -1 || errno == EINVAL
            }
        }
        return isValid ? output.prefix(output.count - room) : nil
    }
}
