import ButtonModel
import InterfaceBuilder
import OpenButton

/// Colours, images and configurations.
extension OperandReader {
    func color(_ given: Operand) -> UIColor? {
        let operand: Operand = resolved(given)
        guard let name = operand.name else { return nil }
        func parts(_ labels: String...) -> [CGFloat]? {
            let numbers: [CGFloat] = labels.compactMap { label in
                field(operand, label).map(number) ?? (label == "alpha" ? 1 : nil)
            }
            return numbers.count == labels.count ? numbers : nil
        }
        switch name {
        case "UIColor", "init":
            if let rgb = parts("red", "green", "blue", "alpha") ?? parts("displayP3Red", "green", "blue", "alpha") {
                return UIColor(red: rgb[0], green: rgb[1], blue: rgb[2], alpha: rgb[3])
            }
            if let gray = parts("white", "alpha") { return UIColor(white: gray[0], alpha: gray[1]) }
            if let hsb = parts("hue", "saturation", "brightness", "alpha") {
                return UIColor(hue: hsb[0], saturation: hsb[1], brightness: hsb[2], alpha: hsb[3])
            }
            if let system = field(operand, "system").flatMap(string) { return UIColor.system(named: system) }
            return field(operand, "named").flatMap(string).flatMap(namedColor)
                ?? field(operand, "resource", "cgColor").flatMap(color)
        case "dynamic":
            guard let light = field(operand, "light").flatMap(color), let dark = field(operand, "dark").flatMap(color)
            else { return nil }
            return UIColor { $0.userInterfaceStyle == .dark ? dark : light }
        case "withAlphaComponent":
            return parts("0").flatMap { field(operand, "self").flatMap(color)?.withAlphaComponent($0[0]) }
        case "cgColor", "CGColor", "resolvedColor": return field(operand, "self").flatMap(color)
        case "tintColor": return receiver(of: operand)?.tintColor ?? .tintColor
        case "backgroundColor": return receiver(of: operand)?.backgroundColor
        case "currentTitleColor": return (receiver(of: operand) as? UIButton)?.currentTitleColor
        default:
            return operand["self"] != nil
                ? nil
                : UIColor.system(named: name) ?? project.assetName(forSymbol: name, isColor: true).flatMap(namedColor)
        }
    }

    private func namedColor(_ name: String) -> UIColor? {
        project.bundles.lazy.compactMap { $0.color(named: name, near: self.location) }.first
    }

    func image(_ given: Operand) -> UIImage? {
        let operand: Operand = resolved(given)
        guard let name = operand.name else { return nil }
        lazy var base: UIImage? = field(operand, "self").flatMap(image)
        let modes: [String?: UIImage.RenderingMode] = [
            "alwaysTemplate": .alwaysTemplate, "alwaysOriginal": .alwaysOriginal, "automatic": .automatic,
        ]
        switch name {
        case "UIImage", "init":
            if case .term(_, [:]) = operand { return UIImage() }
            if let symbol = field(operand, "systemName").flatMap(string) {
                return UIImage(
                    systemName: symbol,
                    withConfiguration: field(operand, "withConfiguration").flatMap(symbolConfiguration))
            }
            if let named = field(operand, "named", "imageLiteralResourceName").flatMap(string) {
                return namedImage(named, isInMainBundle: operand["in"] == nil)
            }
            return field(operand, "resource").flatMap(image)
        case "withRenderingMode": return modes[field(operand, "0")?.name].flatMap { base?.withRenderingMode($0) }
        case "withTintColor":
            guard let tinted = field(operand, "0").flatMap(color).flatMap({ base?.withTintColor($0) }) else {
                return nil
            }
            return modes[field(operand, "renderingMode")?.name].map(tinted.withRenderingMode) ?? tinted
        case "withConfiguration", "applyingSymbolConfiguration":
            return field(operand, "0").flatMap(symbolConfiguration).flatMap { base?.applyingSymbolConfiguration($0) }
        case "imageFlippedForRightToLeftLayoutDirection": return base?.imageFlippedForRightToLeftLayoutDirection()
        case "withHorizontallyFlippedOrientation": return base?.withHorizontallyFlippedOrientation()
        case "resizableImage", "resizableImageWithCapInsets":
            return base?.resizableImage(withCapInsets: field(operand, "withCapInsets", "0").flatMap(insets) ?? .zero)
        case "currentImage", "image":
            return (receiver(of: operand) as? UIButton)?.currentImage ?? (receiver(of: operand) as? UIImageView)?.image
        default:
            let isSymbol: Bool = operand["self"].map { $0.name?.first?.isUppercase == true } ?? true
            return isSymbol
                ? project.assetName(forSymbol: name, isColor: false).flatMap { namedImage($0, isInMainBundle: false) }
                : nil
        }
    }

    /// Nil if the name is not known.
    func hasImage(named given: Operand) -> Bool? {
        guard let name = string(given) else { return given == .null ? false : nil }
        return bundledImage(name) != nil || isBrokenImage(name)
    }

    private func bundledImage(_ name: String) -> UIImage? {
        project.bundles.lazy.compactMap { $0.image(named: name, near: self.location, language: self.language) }.first
    }

    private func isBrokenImage(_ name: String) -> Bool {
        project.bundles.contains { $0.hasBrokenImage(named: name, near: location) }
    }

    /// - Parameter isInMainBundle: False if it may come from a library that is not on disk.
    private func namedImage(_ name: String, isInMainBundle: Bool) -> UIImage? {
        if let image = bundledImage(name) {
            guesses += image.guesses.map { Guess(.image, $0) }
            return image
        }
        guard isInMainBundle, !name.isEmpty, !isBrokenImage(name) else { return nil }
        guesses.append(
            Guess(.missingImage, "image \"\(name)\" is not in the project, so a placeholder is drawn", name: name))
        return UIImage.placeholder(size: CGSize(width: 20, height: 20))
    }

    func symbolConfiguration(_ given: Operand) -> UIImage.SymbolConfiguration? {
        let operand: Operand = resolved(given)
        let parts: [UIImage.SymbolConfiguration?] = [
            field(operand, "self").flatMap(symbolConfiguration), field(operand, "0").flatMap(symbolConfiguration),
            field(operand, "font").flatMap(font).map { UIImage.SymbolConfiguration(font: $0) },
            field(operand, "pointSize").flatMap(number).map {
                UIImage.SymbolConfiguration(pointSize: min(max($0, 1), 500))
            },
            field(operand, "weight").flatMap(word).map { UIImage.SymbolConfiguration(weight: $0) },
            field(operand, "scale").flatMap(word).map { UIImage.SymbolConfiguration(scale: $0) },
        ]
        return operand.name == nil ? nil : parts.compactMap { $0 }.reduce(.unspecified) { $0.applying($1) }
    }

    /// Sets all of a configuration that can be worked out, and says which aspects could not be. Its titles stay.
    func configure(_ button: UIButton, as operand: Operand) -> [Aspect] {
        guard operand != .null else {
            button.configuration = nil
            return []
        }
        let styles: [String?: UIButton.Configuration] = [
            "plain": .plain(), "borderless": .borderless(), "gray": .gray(), "bordered": .bordered(),
            "tinted": .tinted(),
            "borderedTinted": .borderedTinted(), "filled": .filled(), "borderedProminent": .borderedProminent(),
            "glass": .glass(), "prominentGlass": .prominentGlass(), "clearGlass": .clearGlass(),
            "prominentClearGlass": .prominentClearGlass(),
        ]
        let start: UIButton.Configuration? =
            operand.name == "current" || operand.name == "updated" ? button.configuration : styles[operand.name]
        var result: UIButton.Configuration = start ?? .plain()
        var failed: [Aspect] = start == nil ? Property.configuration.aspects : []
        func set<Value>(
            _ label: String, in holder: Operand = operand, _ aspect: Aspect?, _ read: (Operand) -> Value?,
            _ change: (Value) -> Void
        ) {
            guard let given = field(holder, label), given != .null else { return }
            if let value = read(given) { change(value) } else if let aspect { failed.append(aspect) }
        }
        set("buttonSize", .layout, word) { result.buttonSize = $0 }
        set("cornerStyle", nil, word) { result.cornerStyle = $0 }
        set("baseForegroundColor", .color, color) { result.baseForegroundColor = $0 }
        set("baseBackgroundColor", .color, color) { result.baseBackgroundColor = $0 }
        set("contentInsets", .layout, insets) { result.contentInsets = $0.directional }
        set("titleLineBreakMode", .font, word) { result.titleLineBreakMode = $0 }
        set("titleAlignment", nil, word) { result.titleAlignment = $0 }
        set("imagePlacement", .layout, word) { result.imagePlacement = $0 }
        set("imagePadding", .layout, number) { result.imagePadding = $0 }
        set("preferredSymbolConfigurationForImage", .image, symbolConfiguration) {
            result.preferredSymbolConfigurationForImage = $0
        }
        if let given = field(operand, "image") {
            result.image = given == .null ? nil : image(given)
            if result.image == nil, given != .null {
                result.image = UIImage.placeholder(size: CGSize(width: 20, height: 20))
                failed.append(.image)
            }
        }
        set("titleTextAttributesTransformer", .font, attributes) { attributes in
            let (font, color): (UIFont?, UIColor?) = (
                attributes[.font] as? UIFont, attributes[.foregroundColor] as? UIColor
            )
            result.titleTextAttributesTransformer = UIConfigurationTextAttributesTransformer { given in
                var changed: AttributeContainer = given
                if let font { changed.font = font }
                if let color { changed.foregroundColor = color }
                return changed
            }
        }
        if let background = field(operand, "background") {
            set("backgroundColor", in: background, .color, color) { result.background.backgroundColor = $0 }
            set("strokeColor", in: background, nil, color) { result.background.strokeColor = $0 }
            set("strokeWidth", in: background, nil, number) { result.background.strokeWidth = $0 }
            set("cornerRadius", in: background, nil, number) { result.background.cornerRadius = $0 }
            if background.name == nil
                || ["customView", "image", "visualEffect", "backgroundColorTransformer"].contains(where: {
                    background[$0] != nil
                })
            {
                failed.append(.color)
            }
        }
        if failed.contains(.font) || operand["imageColorTransformer"] != nil { failed.append(.color) }
        result.attributedTitle = button.configuration?.attributedTitle
        result.attributedSubtitle = button.configuration?.attributedSubtitle
        button.configuration = result
        return failed
    }
}
