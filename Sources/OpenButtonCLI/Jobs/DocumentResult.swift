import ButtonAudit
import ProjectFiles

/// What came of a `DocumentJob`.
struct DocumentResult: Codable, Sendable {
    let path: String
    let projectRoot: String
    var wasRead: Bool = false
    var reasonSkipped: String?
    var layouts: [LayoutResult] = []
    var audit: AuditResult = AuditResult()
    var errors: [Diagnostic] = []
    var notices: [Diagnostic] = []
    /// About assets, fonts and translations. A worker gives each once, with whichever document meets it first.
    var projectNotices: [Diagnostic] = []
}

/// A document on one screen, in one language.
struct LayoutResult: Codable, Sendable {
    let path: String
    let screen: Screen
    var buttons: [ButtonResult] = []
    var scenes: [ScenePicture] = []

    var heading: String { path + (screen.label.map { " (\($0))" } ?? "") }
}

struct AuditResult: Codable, Sendable {
    var findings: [Finding] = []
    /// By the index of the finding.
    var pictures: [Int: Picture] = [:]
    var suppressedCount: Int = 0
    var buttonCount: Int = 0
    var languages: [Language] = []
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
    var layouts: [LayoutResult] { flatMap(\.layouts) }
    /// Each button once, however many screens and languages it was laid out for.
    var buttons: [ButtonResult] { flatMap { $0.layouts.first?.buttons ?? [] } }
}
