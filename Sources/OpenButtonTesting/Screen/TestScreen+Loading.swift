import InterfaceBuilder
import ProjectFiles

/// A xib or storyboard that does not fit the app's code.
public struct LoadError: LocalizedError, CustomStringConvertible {
    /// Each in the form `path:line: cause`.
    public let problems: [String]

    public var description: String { problems.joined(separator: "\n") }
    public var errorDescription: String? { description }
}

extension TestScreen {
    /// Makes a controller and shows it as the window's root, or a view and shows it at its own frame.
    ///
    ///     let cart = try screen.load { CartViewController() }
    ///
    /// - Throws: A `LoadError` for a missing file, an unknown class, or a stale outlet or action.
    @discardableResult
    public func load<Content: UIResponder>(_ make: () throws -> Content?) throws -> Content {
        let content: Content = try checked(make) { ($0 as? UIViewController)?.loadViewIfNeeded() }
        switch content {
        case let controller as UIViewController: window.rootViewController = controller
        case let view as UIView: window.addSubview(view)
        default: throw LoadError(problems: ["A \(type(of: content)) is neither a view nor a controller."])
        }
        window.layoutIfNeeded()
        return content
    }

    private func checked<Value>(_ make: () throws -> Value?, finish: (Value) -> Void) throws -> Value {
        window.clock.makeCurrent()
        var result: Result<Value?, any Error> = .success(nil)
        let (_, problems): (Void, [Diagnostic]) = NibProblems.collect {
            window.traitCollection.performAsCurrent {
                result = Result { try make() }
                if case .success(let value?) = result { finish(value) }
            }
        }
        guard problems.isEmpty else { throw LoadError(problems: problems.map(\.description)) }
        guard let value = try result.get() else { throw LoadError(problems: ["There is no \(Value.self) to show."]) }
        return value
    }
}
