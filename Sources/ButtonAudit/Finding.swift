import ProjectFiles

/// One fault of one button, in however many languages it shows.
package struct Finding: Codable, Hashable, Sendable {
    package enum Confidence: String, Codable, CaseIterable, Sendable {
        /// Code, a custom class or a guess in the layout is unlikely to change the verdict.
        case certain
        case likely

        init(isCertain: Bool) { self = isCertain ? .certain : .likely }
    }

    /// The circumstances in which the fault is at its worst, for a picture of it.
    package struct Sighting: Codable, Hashable, Sendable {
        package let locale: Language
        /// Nil for the one saved in the file.
        package let device: String?
        /// The raw value of a `UIContentSizeCategory`.
        package let textSize: String
        package let isDark: Bool
        /// The raw value of a `UIControl.State`.
        package let state: UInt
    }

    package let rule: String
    package var confidence: Confidence
    package var path: String = ""
    package var line: Int = 0
    package var id: String = ""
    /// The button, in words that a person recognises.
    package var button: String
    /// Empty for a fault that has nothing to do with language.
    package var locales: [Language]
    package var message: String
    package var fix: String
    /// Tells apart the faults of one rule on one button, such as two missing images. It holds no measurement.
    package let subject: String
    package var sighting: Sighting
}

/// What a team has chosen about the rules.
package struct AuditSettings: Codable, Hashable, Sendable {
    package var disabledRules: Set<String> = []
    /// The least side of a target, in points.
    package var minimumTargetSize: Double = 24
    package var minimumContrast: Double = 3

    package init() {}
}
