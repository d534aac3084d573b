/// What a team has chosen about the rules.
package struct AuditSettings: Codable, Hashable, Sendable {
    package var disabledRules: Set<String> = []
    /// The least side of a target, in points.
    package var minimumTargetSize: Double = 24
    package var minimumContrast: Double = 3

    package init() {}
}
