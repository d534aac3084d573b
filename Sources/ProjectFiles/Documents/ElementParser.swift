internal import CExpat
import Foundation

extension Element {
    /// The root of any XML file, within the limits that documents have.
    package static func read(path: String) throws(Diagnostic) -> Element {
        try ElementParser.parse(TextFile(path: path)) { _ in true }
    }
}

/// Turns XML into a tree of elements with expat.
final class ElementParser {
    /// Real documents nest about 40 deep; whatever walks the tree may recurse this far.
    static let depthLimit: Int = 256
    static let elementLimit: Int = 500_000

    private let file: TextFile
    private let parser: XML_Parser
    private let wantsContent: (Element) -> Bool
    private var skippedBytes: Int = 0
    private var skippedLines: Int = 0
    private var open: [Element] = []
    private var text: [UInt8] = []
    private var isInLeaf: Bool = false
    private var count: Int = 0
    private var outcome: Result<Element, Diagnostic>?
    private var root: Element?

    /// Parses `file`. When `wantsContent` refuses the root element, that is returned bare and the rest is not read.
    static func parse(_ file: TextFile, wantsContent: @escaping (Element) -> Bool) throws(Diagnostic) -> Element {
        // The bytes are UTF-8 by now, whatever their declaration says.
        guard let parser = XML_ParserCreate("UTF-8") else {
            throw Diagnostic(path: file.path, message: "there is not enough memory to read it")
        }
        defer { XML_ParserFree(parser) }
        return try ElementParser(file: file, parser: parser, wantsContent: wantsContent).run()
    }

    private init(file: TextFile, parser: XML_Parser, wantsContent: @escaping (Element) -> Bool) {
        self.file = file
        self.parser = parser
        self.wantsContent = wantsContent
    }

    private var line: Int { Int(XML_GetCurrentLineNumber(parser)) + skippedLines }

    private func run() throws(Diagnostic) -> Element {
        // XML allows nothing before its declaration, but editors leave blank lines, and DOS a closing Ctrl-Z.
        guard let first = file.bytes.firstIndex(where: { $0 > 32 }), let last = file.bytes.lastIndex(where: { $0 > 32 })
        else { throw Diagnostic(path: file.path, line: 1, message: "the file is empty") }
        skippedBytes = first
        skippedLines = file.line(at: first) - 1
        installHandlers()
        let status: XML_Status = file.bytes[first...last].withUnsafeBytes { (buffer: UnsafeRawBufferPointer) in
            XML_Parse(parser, buffer.baseAddress?.assumingMemoryBound(to: CChar.self), Int32(buffer.count), 1)
        }
        if let outcome { return try outcome.get() }
        if status == XML_STATUS_OK, let root { return root }
        let cause: String = file.bytes[first] == UInt8(ascii: "<") ? syntaxError : "is not an XML file"
        throw file.versionControlFault ?? Diagnostic(path: file.path, line: line, message: cause)
    }

    private var syntaxError: String {
        let code: XML_Error = XML_GetErrorCode(parser)
        let innermost: String? = open.last.map { "<\($0.name)> from line \($0.line)" }
        switch code {
        case XML_ERROR_NO_ELEMENTS, XML_ERROR_UNCLOSED_TOKEN, XML_ERROR_PARTIAL_CHAR, XML_ERROR_UNCLOSED_CDATA_SECTION:
            return "the file is cut off" + (innermost.map { ": \($0) is never closed" } ?? "")
        case XML_ERROR_TAG_MISMATCH:
            return "malformed XML: this tag does not close \(innermost ?? "anything")"
        case XML_ERROR_INVALID_TOKEN:
            // Often a character that cannot be seen, so it is spelt out.
            let rest: Data = file.bytes.dropFirst(skippedBytes + max(0, Int(XML_GetCurrentByteIndex(parser))))
            let scalar: Unicode.Scalar = String(decoding: rest.prefix(4), as: UTF8.self).unicodeScalars.first ?? " "
            let isVisible: Bool = ("!"..."~").contains(scalar)
            return "malformed XML: unexpected " + (isVisible ? "'\(scalar)'" : String(format: "U+%04X", scalar.value))
        default:
            return "malformed XML: " + (XML_ErrorString(code).map { String(cString: $0) } ?? "unknown error")
        }
    }

    private func installHandlers() {
        XML_SetUserData(parser, Unmanaged.passUnretained(self).toOpaque())
        XML_SetElementHandler(
            parser, { ElementParser.from($0).start($1!, attributes: $2!) },
            { data, _ in ElementParser.from(data).end() })
        XML_SetCharacterDataHandler(parser) { data, characters, length in
            let reader: ElementParser = ElementParser.from(data)
            if reader.isInLeaf { reader.text += UnsafeRawBufferPointer(start: characters, count: Int(length)) }
        }
        XML_SetEntityDeclHandler(parser) { data, _, _, _, _, _, _, _, _ in
            ElementParser.from(data).refuse("declares an XML entity, which Interface Builder files never do")
        }
    }

    private static func from(_ data: UnsafeMutableRawPointer?) -> ElementParser {
        Unmanaged<ElementParser>.fromOpaque(data!).takeUnretainedValue()
    }

    private func start(_ name: UnsafePointer<CChar>, attributes pairs: UnsafeMutablePointer<UnsafePointer<CChar>?>) {
        count += 1
        guard open.count < Self.depthLimit else { return refuse("nests deeper than the limit of \(Self.depthLimit)") }
        guard count <= Self.elementLimit else {
            return refuse("has more than the limit of \(Self.elementLimit) elements")
        }

        var length: Int = 0
        while pairs[2 * length] != nil { length += 1 }
        let attributes: [Element.Attribute] = (0..<length).map {
            Element.Attribute(name: String(cString: pairs[2 * $0]!), value: String(cString: pairs[2 * $0 + 1]!))
        }
        let element: Element = Element(name: String(cString: name), line: line, attributes: attributes)
        if open.isEmpty, !wantsContent(element) { return stop(.success(element)) }
        open.append(element)
        text.removeAll(keepingCapacity: true)
        isInLeaf = true
    }

    private func end() {
        guard outcome == nil, var element = open.popLast() else { return }
        if isInLeaf, !text.isEmpty { element.text = String(decoding: text, as: UTF8.self) }
        isInLeaf = false
        if open.isEmpty { root = element } else { open[open.count - 1].children.append(element) }
    }

    private func refuse(_ message: String) {
        stop(.failure(Diagnostic(path: file.path, line: line, message: message)))
    }

    private func stop(_ result: Result<Element, Diagnostic>) {
        outcome = outcome ?? result
        XML_StopParser(parser, 0)
    }
}
