internal import CYAML
import Foundation
import ProjectFiles

/// Turns YAML into nodes with libyaml. Every scalar is a text, as it is written.
struct YAMLParser {
    private struct Event {
        let type: yaml_event_type_t
        let line: Int
        var anchor: String?
        var text: String = ""
    }

    private let file: TextFile
    private let parser: UnsafeMutablePointer<yaml_parser_t>
    private var anchors: [String: (node: JSONNode, count: Int)] = [:]
    private var count: Int = 0

    static func read(path: String) throws(Diagnostic) -> JSONNode {
        let file = try TextFile(path: path, sizeLimit: ProjectLimits.manifestSize)
        let parser: UnsafeMutablePointer<yaml_parser_t> = .allocate(capacity: 1)
        let input: UnsafeMutablePointer<UInt8> = .allocate(capacity: file.bytes.count + 1)
        yaml_parser_initialize(parser)
        defer {
            yaml_parser_delete(parser)
            parser.deallocate()
            input.deallocate()
        }
        file.bytes.copyBytes(to: input, count: file.bytes.count)
        yaml_parser_set_input_string(parser, input, file.bytes.count)
        var reader = YAMLParser(file: file, parser: parser)
        var event: Event = try reader.next()
        while [YAML_STREAM_START_EVENT, YAML_DOCUMENT_START_EVENT].contains(event.type) { event = try reader.next() }
        let root: JSONNode = try reader.node(from: event, depth: 0)
        // A fault after the last value shows only when the next event is asked for.
        _ = try reader.next()
        return root
    }

    private init(file: TextFile, parser: UnsafeMutablePointer<yaml_parser_t>) {
        self.file = file
        self.parser = parser
    }

    private mutating func node(from event: Event, depth: Int) throws(Diagnostic) -> JSONNode {
        guard depth < JSONNode.depthLimit else {
            throw fault("is nested deeper than the limit of \(JSONNode.depthLimit)", line: event.line)
        }
        let before: Int = count
        count += 1
        let value: JSONNode.Value
        switch event.type {
        case YAML_SCALAR_EVENT: value = .text(event.text)
        case YAML_SEQUENCE_START_EVENT: value = .list(try nodes(until: YAML_SEQUENCE_END_EVENT, depth: depth))
        case YAML_MAPPING_START_EVENT:
            value = .object(Self.members(try nodes(until: YAML_MAPPING_END_EVENT, depth: depth)))
        case YAML_ALIAS_EVENT:
            guard let named = anchors[event.text] else {
                throw fault("the alias *\(event.text) names no anchor", line: event.line)
            }
            count += named.count
            // Aliases of aliases nest without bound, unless each use counts for its depth as well.
            guard depth + named.node.depth < JSONNode.depthLimit else {
                throw fault("is nested deeper than the limit of \(JSONNode.depthLimit)", line: event.line)
            }
            value = named.node.value
        default: value = .null
        }
        guard count <= ProjectLimits.valueCount else {
            throw fault("has more than the limit of \(ProjectLimits.valueCount) values", line: event.line)
        }
        let node = JSONNode(value: value, path: file.path, line: event.line)
        if let anchor = event.anchor { anchors[anchor] = (node, count - before) }
        return node
    }

    private mutating func nodes(until end: yaml_event_type_t, depth: Int) throws(Diagnostic) -> [JSONNode] {
        var nodes: [JSONNode] = []
        while case let event = try next(), event.type != end { nodes.append(try node(from: event, depth: depth + 1)) }
        return nodes
    }

    /// Keys and values in turn. Those that `<<` merges in come first, so that the mapping's own win.
    private static func members(_ nodes: [JSONNode]) -> [JSONNode.Member] {
        let all: [JSONNode.Member] = stride(from: 1, to: nodes.count, by: 2).map {
            (nodes[$0 - 1].string ?? "", nodes[$0 - 1].line, nodes[$0])
        }
        let merged: [JSONNode.Member] = all.filter { $0.key == "<<" }.flatMap {
            $0.node.pairs + $0.node.items.reversed().flatMap(\.pairs)
        }
        return merged + all.filter { $0.key != "<<" }
    }

    private func next() throws(Diagnostic) -> Event {
        var raw = yaml_event_t()
        guard yaml_parser_parse(parser, &raw) == 1 else {
            let cause: String = parser.pointee.problem.map { String(cString: $0) } ?? "unknown error"
            throw file.versionControlFault
                ?? fault("is not valid YAML: \(cause)", line: parser.pointee.problem_mark.line + 1)
        }
        defer { yaml_event_delete(&raw) }
        func text(_ pointer: UnsafeMutablePointer<yaml_char_t>?) -> String? { pointer.map { String(cString: $0) } }
        var event = Event(type: raw.type, line: raw.start_mark.line + 1)
        switch raw.type {
        case YAML_SCALAR_EVENT:
            event.anchor = text(raw.data.scalar.anchor)
            event.text = text(raw.data.scalar.value) ?? ""
        case YAML_ALIAS_EVENT: event.text = text(raw.data.alias.anchor) ?? ""
        case YAML_SEQUENCE_START_EVENT: event.anchor = text(raw.data.sequence_start.anchor)
        case YAML_MAPPING_START_EVENT: event.anchor = text(raw.data.mapping_start.anchor)
        default: break
        }
        return event
    }

    private func fault(_ message: String, line: Int) -> Diagnostic {
        Diagnostic(path: file.path, line: line, message: message)
    }
}

extension JSONNode {
    fileprivate var depth: Int { (items + pairs.map(\.node)).map { $0.depth + 1 }.max() ?? 0 }
}
