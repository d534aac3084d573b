import OpenButtonTesting

/// The tint before iOS 26.
let blue = UIColor(red: 0, green: 122 / 255, blue: 1, alpha: 1)

/// How each picture's button was set up, by the picture's name. A button with no size gets its intrinsic one.
@MainActor
let references: [(name: String, make: @MainActor () -> UIButton)] = [
    ("background-normal@2x", { background(isEnabled: true) }),
    ("background-disabled-own@2x", { background(isEnabled: false, disabled: .green) }),
    ("background-disabled-dimmed@2x", { background(isEnabled: false) }),
    ("disc@3x", { disc(title: nil, insets: UIEdgeInsets(top: -5, left: -5, bottom: -5, right: -5)) }),
    ("disc-title@3x", { disc(title: "Click Me", insets: UIEdgeInsets(top: 0, left: -10, bottom: 0, right: 0)) }),
    (
        "disc-title-rtl@3x",
        { disc(title: "Click Me", insets: UIEdgeInsets(top: 0, left: 10, bottom: 0, right: 0), isForced: true) }
    ),
    ("attributed-plate@3x", attributedPlate),
    ("symbol-circle@3x", { symbol("circle", color: .opaqueSeparator) }),
    ("symbol-check@3x", { symbol("checkmark.circle.fill", color: blue) }),
    ("trailing-symbol-view@2x", { trailingSymbol("View profile") }),
    ("trailing-symbol-edit@2x", { trailingSymbol("Edit profile") }),
    ("text-plain@3x", { text("None", .systemFont(ofSize: 18), .blue, on: nil) }),
    ("text-pressed@3x", { text("Basic", .systemFont(ofSize: 18), .blue, on: .lightGray) }),
    (
        "text-bold@3x",
        {
            text(
                "Custom", .boldSystemFont(ofSize: 14), .white,
                on: UIColor(red: 0.133, green: 0.407, blue: 0.121, alpha: 1))
        }
    ),
    (
        "text-italic@3x",
        {
            text(
                "Custom", .italicSystemFont(ofSize: 14), UIColor(white: 0.1, alpha: 1),
                on: UIColor(white: 0.4, alpha: 1))
        }
    ),
    ("system-normal@3x", { wide("titled", "normal", plate: nil) }),
    ("system-highlighted@3x", { wide("titled", "highlighted", plate: nil) }),
    ("system-disabled@3x", { wide("titled", "disabled", plate: nil) }),
    ("plate-normal@3x", { wide("filled all(10.0) 1.0", "normal", plate: .filled) }),
    ("plate-highlighted@3x", { wide("filled all(10.0) 1.0", "highlighted", plate: .filled) }),
    ("plate-disabled@3x", { wide("filled all(10.0) 1.0", "disabled", plate: .filled) }),
    ("outline-normal@3x", { wide("bordered all(10.0) 1.0", "normal", plate: .outlined) }),
    (
        "shrunk-title@3x",
        {
            wide(
                "gradient all(10.0) UIExtendedSRGBColorSpace 1 0 0 1-UIExtendedSRGBColorSpace 0 0 1 1", "disabled",
                plate: .filled)
        }
    ),
    ("login@2x", login),
    ("appearance-insets@3x", appearanceInsets),
    ("contact-add@3x", { make(.contactAdd) }),
]

private enum Plate { case filled, outlined }

@MainActor
private func make(_ type: UIButton.ButtonType, _ title: String? = nil, width: CGFloat = 0, height: CGFloat = 0)
    -> UIButton
{
    let button = UIButton(type: type)
    button.frame.size = CGSize(width: width, height: height)
    button.setTitle(title, for: .normal)
    return button
}

private func insets(_ vertical: CGFloat, _ horizontal: CGFloat) -> UIEdgeInsets {
    UIEdgeInsets(top: vertical, left: horizontal, bottom: vertical, right: horizontal)
}

private func image(side: CGFloat, _ draw: (CGRect) -> Void) -> UIImage {
    let rect = CGRect(x: 0, y: 0, width: side, height: side)
    return UIGraphicsImageRenderer(bounds: rect, format: UIGraphicsImageRendererFormat(for: .current)).image { _ in
        draw(rect)
    }
}

private func body(_ text: String, _ color: UIColor) -> NSAttributedString {
    NSAttributedString(
        string: text, attributes: [.font: UIFont.preferredFont(forTextStyle: .body), .foregroundColor: color])
}

@MainActor
private func background(isEnabled: Bool, disabled: UIColor? = nil) -> UIButton {
    let button = make(.custom, width: 20, height: 10)
    for case (let color?, let state) in [(UIColor.red, UIControl.State.normal), (disabled, .disabled)] {
        let flat = image(side: 1) {
            color.setFill()
            UIRectFill($0)
        }
        button.setBackgroundImage(flat, for: state)
    }
    button.isEnabled = isEnabled
    return button
}

@MainActor
private func disc(title: String?, insets imageInsets: UIEdgeInsets, isForced: Bool = false) -> UIButton {
    let button = make(.custom)
    let disc = image(side: 35) {
        UIColor.red.setFill()
        UIColor.green.setStroke()
        UIBezierPath(ovalIn: $0).fill()
        UIBezierPath(ovalIn: $0).stroke()
    }
    button.setImage(disc, for: .normal)
    button.setAttributedTitle(title.map { body($0, .black) }, for: .normal)
    button.imageView?.contentMode = .scaleAspectFit
    (button.contentEdgeInsets, button.imageEdgeInsets) = (insets(5, 5), imageInsets)
    if isForced { button.semanticContentAttribute = .forceRightToLeft }
    return button
}

@MainActor
private func attributedPlate() -> UIButton {
    let button = make(.system)
    button.setAttributedTitle(body("Hello World", .white), for: .normal)
    (button.backgroundColor, button.layer.cornerRadius, button.contentEdgeInsets) = (blue, 5, insets(5, 5))
    return button
}

@MainActor
private func symbol(_ name: String, color: UIColor) -> UIButton {
    var look = UIButton.Configuration.plain()
    look.image = UIImage(systemName: name, withConfiguration: UIImage.SymbolConfiguration(scale: .large))
    (look.baseBackgroundColor, look.baseForegroundColor) = (.clear, color)
    return UIButton(configuration: look)
}

@MainActor
private func trailingSymbol(_ title: String) -> UIButton {
    var look = UIButton.Configuration.borderless()
    look.attributedTitle = AttributedString(
        title, attributes: AttributeContainer([.font: UIFont.systemFont(ofSize: 13)]))
    look.image = UIImage(systemName: "arrow.forward")
    look.preferredSymbolConfigurationForImage = UIImage.SymbolConfiguration(pointSize: 14, weight: .bold, scale: .small)
    (look.imagePlacement, look.imagePadding, look.baseForegroundColor) = (.trailing, 4, .black)
    (look.contentInsets.leading, look.contentInsets.trailing) = (0, 0)
    let button = UIButton(configuration: look)
    (button.frame.size, button.contentHorizontalAlignment) = (CGSize(width: 100, height: 50), .leading)
    return button
}

@MainActor
private func text(_ title: String, _ font: UIFont, _ color: UIColor, on background: UIColor?) -> UIButton {
    let button = make(.custom, title, width: 200, height: 44)
    button.titleLabel?.font = font
    button.setTitleColor(color, for: .normal)
    (button.backgroundColor, button.contentEdgeInsets) = (background, insets(0, 6))
    return button
}

@MainActor
private func wide(_ prefix: String, _ state: String, plate: Plate?) -> UIButton {
    let button = make(.system, "\(prefix)-big-\(state)-light", width: 400, height: 40)
    button.titleLabel?.adjustsFontSizeToFitWidth = true
    button.setTitleColor(.tertiaryLabel, for: .disabled)
    (button.isEnabled, button.isHighlighted) = (state != "disabled", state == "highlighted")
    guard let plate else { return button }
    func drawn(_ color: UIColor) -> UIImage {
        image(side: 21) {
            color.set()
            let path = UIBezierPath(roundedRect: plate == .filled ? $0 : $0.insetBy(dx: 0.5, dy: 0.5), cornerRadius: 10)
            if plate == .filled { path.fill() } else { path.stroke() }
        }.resizableImage(withCapInsets: insets(10, 10), resizingMode: .stretch)
    }
    button.setBackgroundImage(drawn(.black).withRenderingMode(.alwaysTemplate), for: .normal)
    button.setBackgroundImage(
        drawn(UIColor(white: 0, alpha: 0.2)).withRenderingMode(.alwaysTemplate), for: .highlighted)
    button.setBackgroundImage(drawn(.quaternarySystemFill), for: .disabled)
    if plate == .filled { button.setTitleColor(.white, for: .normal) }
    button.contentEdgeInsets = insets(16, 10)
    return button
}

@MainActor
private func login() -> UIButton {
    let button = make(.custom, "Login", width: 128, height: 48)
    (button.backgroundColor, button.layer.cornerRadius, button.contentEdgeInsets) = (blue, 8, insets(8, 16))
    return button
}

@MainActor
private func appearanceInsets() -> UIButton {
    UIButton.appearance().contentEdgeInsets = insets(15, 15)
    return make(.system, "Click me!")
}
