import Foundation
import OpenButton
import ProjectFiles

extension ValueReader {
    /// A `<fontDescription>`, or the `<font>` of attributed text.
    func font(_ key: String, of owner: Element) -> UIFont? {
        guard let element = owner.child(key: key), element.name != "nil" else { return nil }
        if let style: UIFont.TextStyle = choice("style", of: element) { return .preferredFont(forTextStyle: style) }
        let size: CGFloat = pointSize(of: element)
        if let name = element["name"] {
            let font: UIFont = project.font(named: name, size: size)
            if let note = font.guess { guess(.font, note) }
            return font
        }
        switch element["type"] ?? element["metaFont"] {
        case "boldSystem", "systemBold", "smallSystemBold": return .systemFont(ofSize: size, weight: .bold)
        case "italicSystem": return .italicSystemFont(ofSize: size)
        case "systemMedium": return .systemFont(ofSize: size, weight: .medium)
        case "systemSemibold": return .systemFont(ofSize: size, weight: .semibold)
        case "systemLight": return .systemFont(ofSize: size, weight: .light)
        default: return .systemFont(ofSize: size, weight: choice("weight", of: element) ?? .regular)
        }
    }

    private func pointSize(of element: Element) -> CGFloat {
        // Old files name one of UIFont's standard sizes.
        if let named = ["button": 18, "label": 17, "system": 14, "small": 12][element["size"] ?? ""] {
            return CGFloat(named)
        }
        let name: String = element["pointSize"] == nil ? "size" : "pointSize"
        if let size = element.number(name), size > 0 { return size }
        ignore(name, of: element)
        // A meta font without a size has AppKit's size for it.
        guard let meta = element["metaFont"] else { return 17 }
        return ["smallSystem": 11, "smallSystemBold": 11, "miniSystem": 9, "label": 10, "cellTitle": 12][meta] ?? 13
    }
}
