import Foundation
import Testing
import UIKit

/// These calls must compile with both UIKit and Foundation imported.
@MainActor
struct LookUpTests {
    @Test func everySpellingOfALookUpFindsTheProjectsTable() throws {
        let folder = URL(fileURLWithPath: #filePath).deletingLastPathComponent().path + "/Project"
        try AppResources.use(projectAt: folder, language: "de")
        defer { AppResources.reset() }
        let texts = [
            NSLocalizedString("More", comment: ""), NSLocalizedString("More", value: "Else", comment: ""),
            NSLocalizedString("More", tableName: nil, bundle: .main, value: "", comment: ""),
            String(localized: "More"), String(localized: "More", defaultValue: "Else", comment: "A button"),
        ]
        #expect(texts.allSatisfy { $0 == "Mehr" })
        #expect(String(localized: "\(3) of \("Ann")") == "Ann: 3")
        #expect(String(localized: "absent", defaultValue: "\(50)% off") == "50% off")
    }
}
