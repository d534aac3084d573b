import Foundation

/// What an app's Info.plist says that matters to its buttons.
package struct InfoPlist: Decodable, Sendable {
    private enum CodingKeys: String, CodingKey {
        case interfaceStyle = "UIUserInterfaceStyle"
    }

    package let interfaceStyle: String?

    /// Nil if it cannot be read, which is no fault: Xcode may run it through the C preprocessor first.
    package static func read(path: String) -> InfoPlist? {
        guard let data = try? TextFile.read(path) else { return nil }
        if data.starts(with: "bplist".utf8) { return try? PropertyListDecoder().decode(InfoPlist.self, from: data) }
        // Deeply nested XML overflows the stack of Foundation's decoder.
        guard let file = try? TextFile(path: path, data: data),
            let strings = try? file.xmlListStrings() ?? StringsParser(file.bytes).entries
        else { return nil }
        return InfoPlist(interfaceStyle: strings[CodingKeys.interfaceStyle.rawValue])
    }
}
