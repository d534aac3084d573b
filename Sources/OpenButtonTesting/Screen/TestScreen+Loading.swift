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
    /// Makes a controller, loads its view and shows it as the window's root.
    ///
    ///     let cart = try screen.load { CartViewController() }
    ///
    /// - Throws: A `LoadError` for a missing file, an unknown class, or a stale outlet or action.
    @discardableResult
    public func load<Controller: UIViewController>(_ make: () throws -> Controller?) throws -> Controller {
        let controller: Controller = try checked(make) { $0.loadViewIfNeeded() }
        window.rootViewController = controller
        return controller
    }

    /// Makes a view, such as the first object of a xib, and shows it in the window at its own frame.
    ///
    /// - Throws: A `LoadError` for a missing file, an unknown class, or a stale outlet or action.
    @discardableResult
    public func load<View: UIView>(_ make: () throws -> View?) throws -> View {
        let view: View = try checked(make) { _ in }
        window.addSubview(view)
        window.layoutIfNeeded()
        return view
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
