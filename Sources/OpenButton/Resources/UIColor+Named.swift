import ProjectFiles

extension UIColor {
    /// The colour set with this name in the main bundle's asset catalogs.
    public convenience init?(named name: String) { self.init(named: name, in: nil, compatibleWith: nil) }

    /// The colour set with this name in a bundle's asset catalogs. It stays dynamic whatever the traits.
    public convenience init?(named name: String, in bundle: Bundle?, compatibleWith traitCollection: UITraitCollection?)
    {
        guard let color = ProjectResources.of(bundle).color(named: name, near: nil) else { return nil }
        self.init(source: color.source)
    }

    /// Nil for a set with no colour in it, as a new project's accent colour is.
    static func make(fromSetAt folder: String) throws(Diagnostic) -> UIColor? {
        struct Choice: AssetVariant {
            let color: UIColor
            let conditions: AssetConditions
        }
        let choices = try ColorSet(folder: folder).variants.map { variant throws(Diagnostic) in
            Choice(color: try make(variant.value, folder: folder), conditions: variant.conditions)
        }
        guard choices.count > 1 else { return choices.first?.color }
        // Chosen ahead, since colours are resolved on every draw.
        let table: [UIColor] = (0..<8).map { bits in
            var traits = AssetTraits()
            (traits.isDark, traits.isHighContrast, traits.isPad) = (bits & 1 != 0, bits & 2 != 0, bits & 4 != 0)
            return choices.best(for: traits)?.color ?? .clear
        }
        return UIColor { traits in
            let dark = traits.userInterfaceStyle == .dark ? 1 : 0
            let contrast = traits.accessibilityContrast == .high ? 2 : 0
            return table[dark + contrast + (traits.userInterfaceIdiom == .pad ? 4 : 0)]
        }
    }

    private static func make(_ value: ColorSet.Value, folder: String) throws(Diagnostic) -> UIColor {
        switch value {
        case .reference(let name):
            if let color = system(named: name) { return color }
            let message = "refers to \(name.debugDescription), which is not a system colour of iOS"
            throw Diagnostic(path: FilePath.join(folder, "Contents.json"), message: message)
        case .components("display-p3", let red, let green, let blue, let alpha):
            return UIColor(displayP3Red: red, green: green, blue: blue, alpha: alpha)
        case .components("extended-linear-srgb", let red, let green, let blue, let alpha):
            return UIColor(RGBA(linearRed: red, green: green, blue: blue, alpha: alpha))
        case .components(let space, let red, let green, let blue, let alpha):
            if space.contains("gray") { return UIColor(white: red, alpha: alpha) }
            return UIColor(red: red, green: green, blue: blue, alpha: alpha)
        }
    }
}
