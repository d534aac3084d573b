import ProjectFiles

/// One fault of one button, in however many languages it shows.
package struct Finding: Codable, Hashable, Sendable {
    package enum Confidence: String, Codable, CaseIterable, Sendable {
        /// The margin is clear, and all that the fault rests on is known.
        case certain
        case likely
    }

    package let rule: String
    package var confidence: Confidence
    package let button: ButtonReference
    /// Empty for a fault that has nothing to do with language.
    package var locales: [Language] = []
    package let message: String
    package let fix: String
    /// Tells apart the faults of one rule on one button, such as two missing images. It holds no measurement.
    package let subject: String
    /// The circumstances and the state in which the fault is at its worst, for a picture of it.
    package let sighting: Sighting
    package let state: ButtonState

    package var path: String { button.id.path }
    package var id: String { button.id.id }
    package var line: Int { button.line }

    package init(
        rule: String, confidence: Confidence, button: ButtonReference, message: String, fix: String, subject: String,
        sighting: Sighting, state: ButtonState
    ) {
        self.rule = rule
        self.confidence = confidence
        self.button = button
        self.message = message
        self.fix = fix
        self.subject = subject
        self.sighting = sighting
        self.state = state
    }
}

/// What it takes to stage a tree again as it was seen.
package struct Sighting: Codable, Hashable, Sendable {
    package var scenario: Scenario
    /// The index of the tree among those of its job, and of the variant among those of the tree.
    package var subject: Int
    package var variant: Int

    package init(scenario: Scenario = Scenario(), subject: Int = 0, variant: Int = 0) {
        self.scenario = scenario
        self.subject = subject
        self.variant = variant
    }
}

/// A button as a report points to it.
package struct ButtonReference: Codable, Hashable, Sendable {
    package let id: ButtonID
    package let line: Int
    /// In words that a person recognises, such as `The "Pay" button in Cart`.
    package let name: String

    package init(id: ButtonID, line: Int, name: String) {
        self.id = id
        self.line = line
        self.name = name
    }
}
