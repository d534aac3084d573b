import ProjectFiles
import SourceSyntax

/// A `Package.swift` or Tuist's `Project.swift`, read as source. Only literals, constants and additions to lists are understood.
final class Manifest {
    typealias Expression = SourceSyntax.Expression

    let path: String
    let folder: String
    let imports: [String]
    /// Those of the file's variables, in its order.
    private var names: [String] = []
    private var constants: [String: Expression] = [:]
    private var allowance: Int = ProjectLimits.valueCount

    init(path: String) throws(Diagnostic) {
        self.path = path
        folder = FilePath.parent(of: path)
        let text = try TextFile(path: path, sizeLimit: ProjectLimits.manifestSize)
        if let fault = text.versionControlFault { throw fault }
        let file = SourceFile(path: path, bytes: Array(text.bytes))
        imports = file.imports
        for case .variable(let variable) in file.declarations {
            guard let body = variable.value, case .expression(let value)? = file.statements(of: body).first?.kind
            else { continue }
            constants[variable.name] = value
            names.append(variable.name)
        }
        takeAdditions(in: file.topLevelStatements)
    }

    /// Follows `package.targets.append(…)`, `targets += […]` and their like, in every arm of a condition.
    private func takeAdditions(in statements: [Statement]) {
        for statement in statements {
            switch statement.kind {
            case .branch(_, let then, let otherwise): takeAdditions(in: then + otherwise)
            case .expression(.assign("+=", let list, let added, _)): add(added, to: list)
            case .expression(.call(let call)):
                guard case .member(let list?, "append") = call.callee, let added = call.arguments.first else { break }
                add(added.value, to: list)
            default: break
            }
        }
    }

    private func add(_ added: Expression, to list: Expression) {
        func longer(_ old: Expression?) -> Expression { .array(items(old) + [added]) }
        if case .name(let name) = list, constants[name] != nil {
            constants[name] = longer(constants[name])
        } else if case .member(.name(let name)?, let label) = list, case .call(let call)? = constants[name] {
            constants[name] = .call(call.with(label, longer(call[label])))
        }
    }

    /// The first value that is made by calling this type.
    func call(making type: String) -> Call? {
        for case .call(let call)? in names.map({ constants[$0] }) where call.name == type { return call }
        return nil
    }

    /// With constants put in, and sums of lists joined. Anything else is a list of one.
    func items(_ expression: Expression?, depth: Int = 0) -> [Expression] {
        allowance -= 1
        guard let expression else { return [] }
        guard allowance > 0, depth < Self.depthLimit else { return [.opaque([])] }
        switch expression {
        case .array(let items): return items.flatMap { self.items($0, depth: depth + 1) }
        case .binary("+", let left, let right): return items(.array([left, right]), depth: depth + 1)
        case .name(let name) where constants[name] != nil: return items(constants[name], depth: depth + 1)
        case .null: return []
        default: return [expression]
        }
    }

    /// The calls in a list; nil if it holds anything else.
    func calls(_ expression: Expression?) -> [Call]? {
        let all: [Expression] = items(expression)
        let calls: [Call] = all.compactMap { if case .call(let call) = $0 { call } else { nil } }
        return calls.count == all.count ? calls : nil
    }

    /// A literal, or the first argument of a call such as `.target(name:)` or `.relativeToManifest(_:)`.
    func text(_ expression: Expression?, depth: Int = 0) -> String? {
        guard depth < Self.depthLimit, let first = items(expression).first else { return nil }
        switch first {
        case .call(let call): return text(call.arguments.first?.value, depth: depth + 1)
        case .string(let parts):
            var whole: String = ""
            for part in parts {
                switch part {
                case .text(let text): whole += text
                case .interpolation(let inner):
                    guard let text = text(inner, depth: depth + 1), whole.utf8.count < 4_096 else { return nil }
                    whole += text
                }
            }
            return whole
        default: return nil
        }
    }

    func texts(_ expression: Expression?) -> [String] { items(expression).compactMap { text($0) } }

    /// The names of cases such as `.iOS` and `.app`.
    func words(_ expression: Expression?) -> [String] {
        items(expression).compactMap { if case .member(_, let name) = $0 { name } else { nil } }
    }

    /// The entries of a dictionary whose keys and values are texts, or lists of them.
    func entries(_ expression: Expression?) -> [(key: String, values: [String])] {
        guard case .dictionary(let entries)? = items(expression).first else { return [] }
        return entries.compactMap { entry in text(entry.key).map { ($0, texts(entry.value)) } }
    }

    func absolute(_ path: String) -> String { FilePath.absolute(path, from: folder) }

    private static let depthLimit: Int = 32
}

extension Call {
    var name: String? {
        switch callee {
        case .name(let name), .member(_, let name): name
        default: nil
        }
    }

    subscript(label: String) -> Manifest.Expression? { arguments.first { $0.label == label }?.value }
}
