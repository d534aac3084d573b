import OpenButtonTesting

func box(_ x: CGFloat, _ y: CGFloat, _ width: CGFloat, _ height: CGFloat) -> CGRect {
    CGRect(x: x, y: y, width: width, height: height)
}

func at(_ x: CGFloat, _ y: CGFloat) -> CGPoint { CGPoint(x: x, y: y) }

func swatch(_ color: UIColor, side: CGFloat = 12) -> UIImage {
    UIGraphicsImageRenderer(size: CGSize(width: side, height: side)).image { context in
        color.setFill()
        context.cgContext.fillEllipse(in: box(0, 0, side, side))
    }
}

/// A screen whose buttons write their events into one log.
@MainActor
final class Stage {
    let screen = TestScreen(size: CGSize(width: 400, height: 400), scale: 1)
    var log: [String] = []

    @discardableResult
    func add<Button: UIButton>(
        _ button: Button = UIButton(), _ frame: CGRect = box(100, 100, 100, 40), title: String? = nil
    ) -> Button {
        button.frame = frame
        if let title { button.setTitle(title, for: .normal) }
        screen.window.addSubview(button)
        let events: [(UIControl.Event, String)] = [
            (.touchDown, "down"), (.touchDownRepeat, "repeat"), (.touchDragInside, "dragInside"),
            (.touchDragOutside, "dragOutside"), (.touchDragEnter, "enter"), (.touchDragExit, "exit"),
            (.touchUpInside, "upInside"), (.touchUpOutside, "upOutside"), (.touchCancel, "cancel"),
            (.primaryActionTriggered, "primary"),
        ]
        let prefix = title.map { $0 + " " } ?? ""
        for (event, name) in events {
            button.addAction(UIAction { [weak self] _ in self?.log.append(prefix + name) }, for: event)
        }
        return button
    }

    func take() -> [String] {
        defer { log = [] }
        return log
    }

    func pixel(_ x: Int, _ y: Int) -> RGBA {
        screen.update()
        return screen.image.cgImage!.bitmap.pixel(x: x, y: y)
    }
}

extension Selector {
    /// An action for a `Stage` as its target.
    static func calling(_ body: @escaping () -> Void) -> Selector { Selector("call") { (_: Stage) in body } }
}
