// Generated from en.lproj/Localizable.strings. Do not edit.
import Foundation

internal enum L10n {
    internal enum Files {
        internal enum Export {
            /// Export
            internal static let action = L10n.tr("Localizable", "files.export.action", fallback: "Export")
        }
        internal enum Rename {
            /// Rename
            internal static let action = L10n.tr("Localizable", "files.rename.action", fallback: "Rename")
        }
    }
}

extension L10n {
    private static func tr(_ table: String, _ key: String, _ values: CVarArg..., fallback: String) -> String {
        let pattern = Bundle.main.localizedString(forKey: key, value: fallback, table: table)
        return String(format: pattern, locale: .current, arguments: values)
    }
}
