import ButtonAudit
import Foundation
import InterfaceBuilder
import ProjectFiles

/// All that is to be done with one document. Jobs and results are plain data, so that any process can do the work.
struct DocumentJob: Codable, Sendable {
    let path: String
    let projectRoot: String
    let titleKeys: TitleKeys
    var layouts: LayoutRequest?
    var audit: AuditRequest?
    var pictures: PictureRequest?
}

/// Asks for the facts about each button, on each screen in each language.
struct LayoutRequest: Codable, Sendable {
    let screens: [Screen]
    let locales: LocaleChoice
    /// Facts are those of the first.
    let appearances: [Appearance]
}

/// Asks for findings.
struct AuditRequest: Codable, Sendable {
    /// Its languages and devices are filled in once the document's are known.
    let plan: AuditPlan
    let locales: LocaleChoice
    /// A nil among them is the one saved in the file.
    let devices: [Device?]?
    let suppressions: [Config.Suppression]
}

/// Asks for pictures of the buttons and of the findings.
struct PictureRequest: Codable, Sendable {
    enum Format: String, CaseIterable, Codable {
        case png, svg
    }

    let folder: String
    let format: Format
    let states: [ButtonState]
    let includesScenes: Bool
    /// When the run began, which tells its files from those of earlier runs.
    var start: Date = Date()
}
