/// How a team ties its views' texts to keys of `Localizable`, as its config file says.
package struct TitleKeys: Codable, Hashable, Sendable {
    /// The key paths of the runtime attributes that name a key; nil to go by what they are called.
    package var attributes: [String]?
    /// Keys by object id or by outlet.
    package var mapping: [String: String] = [:]

    package init() {}
}
