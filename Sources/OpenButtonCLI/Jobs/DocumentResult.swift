import ButtonAudit
import ProjectFiles

/// What came of a `DocumentJob`.
struct DocumentResult: Codable, Sendable {
    let path: String
    var wasRead: Bool = false
    var reasonSkipped: String?
    var buttons: [ButtonResult] = []
    var errors: [Diagnostic] = []
    var notices: [Diagnostic] = []
}

struct ButtonResult: Codable, Sendable {
    let facts: ButtonFacts
    var pictures: [Picture] = []
    var backdrops: [Appearance: Backdrop] = [:]
}

struct Picture: Codable, Sendable {
    let state: ButtonState
    let appearance: Appearance
    /// Relative to the output folder.
    let file: String
    /// In points.
    let width: Double
    let height: Double
}

extension [DocumentResult] {
    var joinedButtons: [ButtonResult] { flatMap(\.buttons) }
}
