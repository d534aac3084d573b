import Foundation

/// What an app's Info.plist says that matters to its buttons.
package struct InfoPlist: Decodable, Sendable {
    private enum CodingKeys: String, CodingKey {
        case interfaceStyle = "UIUserInterfaceStyle"
    }

    package let interfaceStyle: String?

    /// Nil if it cannot be read, which is no fault: Xcode may run it through the C preprocessor first.
    package static func read(path: String) -> InfoPlist? {
        try? PropertyListDecoder().decode(InfoPlist.self, from: TextFile.read(path))
    }
}
