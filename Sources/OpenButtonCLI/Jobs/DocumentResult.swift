import ButtonAudit
import ProjectFiles

/// What came of a `DocumentJob`.
struct DocumentResult: Codable, Sendable {
    let path: String
    let screen: Screen
    var wasRead: Bool = false
    var reasonSkipped: String?
    var buttons: [ButtonResult] = []
    var scenes: [ScenePicture] = []
    var errors: [Diagnostic] = []
    var notices: [Diagnostic] = []

    var heading: String { path + (screen.label.map { " (\($0))" } ?? "") }
}

struct ScenePicture: Codable, Sendable {
    /// The id of the controller, or of a view that has none.
    let id: String
    let name: String?
    let appearance: Appearance
    let file: String
    let width: Double
    let height: Double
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

    /// One result for each file, however many screens it was laid out for.
    var files: [DocumentResult] {
        var seen: Set<String> = []
        return filter { seen.insert($0.path).inserted }
    }
}
