/// What a `#selector` becomes when its name cannot be told from the app's files alone.
extension _AppCode {
    /// For `object.method`, where classes disagree on the method's parameters.
    public nonisolated static func selector(among names: [String], of object: Any?) -> Selector {
        let selectors = names.map { Selector($0) }
        return selectors.first { selector in object.map(selector.applies) ?? false } ?? Selector(names.first ?? "")
    }

    public nonisolated static func selector<Target, Result>(
        _ name: String, of _: @autoclosure () -> Target? = nil, _ method: @escaping (Target) -> () -> Result
    ) -> Selector { Selector(name, method) }

    @_disfavoredOverload
    public nonisolated static func selector<Target, Sender, Result>(
        _ name: String, of _: @autoclosure () -> Target? = nil, _ method: @escaping (Target) -> (Sender) -> Result
    ) -> Selector { Selector(name.hasSuffix(":") ? name : name + ":", method) }

    @_disfavoredOverload
    public nonisolated static func selector<Target, Sender, Event, Result>(
        _ name: String, of _: @autoclosure () -> Target? = nil,
        _ method: @escaping (Target) -> (Sender, Event) -> Result
    ) -> Selector { Selector(name.hasSuffix(":") ? name : name + "::", method) }
}
