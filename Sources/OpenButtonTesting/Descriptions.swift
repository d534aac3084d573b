// Text snapshots are written with these, so their forms are fixed.

extension CGFloat {
    /// With at most two decimals.
    var brief: String {
        var text = String(format: "%.2f", Double(self))
        while text.contains("."), text.last == "0" || text.last == "." { text.removeLast() }
        return text == "-0" ? "0" : text
    }
}

extension CGRect {
    var brief: String { "(\(origin.x.brief), \(origin.y.brief), \(size.width.brief), \(size.height.brief))" }
}

extension String {
    /// In quotes and on one line.
    var quoted: String {
        let escaped = unicodeScalars.map { scalar in
            scalar.value < 0x20 || scalar == "\"" || scalar == "\\" ? scalar.escaped(asASCII: true) : String(scalar)
        }
        return "\"\(escaped.joined())\""
    }
}

extension UIControl.State {
    /// Such as "selected+highlighted".
    var name: String {
        let names: [(Self, String)] = [
            (.selected, "selected"), (.highlighted, "highlighted"), (.disabled, "disabled"), (.focused, "focused"),
        ]
        let present = names.filter { contains($0.0) }.map(\.1)
        return present.isEmpty ? "normal" : present.joined(separator: "+")
    }
}

extension UIView {
    /// Enough to tell the view from others in a message.
    var summary: String {
        let name = (accessibilityLabel ?? accessibilityIdentifier).map { " " + $0.quoted } ?? ""
        return "\(type(of: self))\(name) at \(frame.brief)"
    }
}
