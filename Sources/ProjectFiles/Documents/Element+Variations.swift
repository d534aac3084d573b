extension Element {
    /// False for a subview or constraint that a variation has switched off.
    package var isInstalled: Bool { self[Self.uninstalled] == nil }

    /// No XML attribute can have this name.
    private static let uninstalled: String = "not installed"

    /// This element and all below it as they are on a device: with `default`, then the variations for one of its
    /// traits, then those for more.
    package func applyingVariations(for device: Device) -> Element {
        varied(for: [
            "widthClass=" + (device.isRegularWidth ? "regular" : "compact"),
            "heightClass=" + (device.isRegularHeight ? "regular" : "compact"),
            "userInterfaceIdiom=" + (device.isPad ? "pad" : "phone"), "displayGamut=P3",
        ]) ?? self
    }

    /// Nil when nothing here varies, so that most of a document is shared and not copied.
    private func varied(for traits: Set<String>) -> Element? {
        var result: Element?
        var matching: [(rank: Int, variation: Element)] = []
        for (index, child) in children.enumerated() {
            if child.name == "variation" {
                let terms: [String] =
                    child.key == "default" ? [] : (child.key ?? "?").split(separator: "-").map(String.init)
                if terms.allSatisfy(traits.contains) { matching.append((terms.count, child)) }
            } else if !child.children.isEmpty, let changed = child.varied(for: traits) {
                if result == nil { result = self }
                result?.children[index] = changed
            }
        }
        guard !matching.isEmpty else { return result }
        return matching.sorted { $0.rank < $1.rank }.reduce(into: result ?? self) { $0.apply($1.variation) }
    }

    private mutating func apply(_ variation: Element) {
        for attribute in variation.attributes where attribute.name != "key" {
            remove(property: attribute.name)
            attributes.append(attribute)
        }
        for child in variation.children {
            guard let key = child.key else { continue }
            if child.name == "mask" {
                apply(mask: child, toList: key)
            } else {
                remove(property: key)
                if child.name != "nil" { children.append(child) }
            }
        }
    }

    private mutating func remove(property: String) {
        attributes.removeAll { $0.name == property }
        children.removeAll { $0.key == property && $0.name != "variation" }
    }

    private mutating func apply(mask: Element, toList name: String) {
        guard let list = children.firstIndex(where: { $0.name == name }) else { return }
        let verdicts: [String?: String] = Dictionary(mask.children.map { ($0["reference"], $0.name) }) { $1 }
        for (index, member) in children[list].children.enumerated() {
            guard let verdict = verdicts[member.id] else { continue }
            children[list].children[index].attributes =
                member.attributes.filter { $0.name != Self.uninstalled }
                + (verdict == "exclude" ? [Attribute(name: Self.uninstalled, value: "YES")] : [])
        }
    }
}
