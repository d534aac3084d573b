import OpenButtonTesting

/// A rounded, filled and bordered button with an icon, whose fill changes while it is pressed.
private final class FilledButton: UIButton {
    private static let resting: UIColor = UIColor(white: 0.94, alpha: 1)
    private static let pressed: UIColor = UIColor(white: 0.8, alpha: 1)
    private static let border: CGColor = UIColor.gray.cgColor

    convenience init(title: String, icon: UIImage) {
        // The system type has the 15 pt title.
        self.init(type: .system)
        setTitle(title, for: .normal)
        setTitleColor(.black, for: .normal)
        setImage(icon, for: .normal)
        backgroundColor = Self.resting
        (layer.cornerRadius, layer.borderWidth, layer.borderColor) = (4, 1, Self.border)
    }

    override var isHighlighted: Bool { didSet { backgroundColor = isHighlighted ? Self.pressed : Self.resting } }
}

/// Building, drawing, pressing and retitling buttons of 160 x 44 pt at scale 2, through the public API alone.
@MainActor
struct ButtonWorkloads {
    private static let cell: CGSize = CGSize(width: 160, height: 44)
    private static let built: Int = 10_000
    private static let frames: Int = 20
    private static let changes: Int = 4000

    /// Whether each button's label is given a font, as in most apps. That makes the label exist from the start.
    let setsFont: Bool
    private let font: UIFont = .systemFont(ofSize: 15, weight: .medium)
    private let icon: UIImage = UIGraphicsImageRenderer(size: CGSize(width: 24, height: 24)).image { context in
        UIColor(red: 0, green: 122 / 255, blue: 1, alpha: 200 / 255).setFill()
        context.fill(CGRect(x: 0, y: 0, width: 24, height: 24))
    }.withRenderingMode(.alwaysOriginal)

    private func makeButtons(in parent: UIView, first: Int, count: Int = 200, columns: Int = 10) -> [UIButton] {
        (0..<count).map { index in
            let button = FilledButton(title: "Button \(first + index)", icon: icon)
            if setsFont { button.titleLabel?.font = font }
            parent.addSubview(button)
            _ = button.intrinsicContentSize
            let corner = CGPoint(
                x: CGFloat(index % columns) * Self.cell.width, y: CGFloat(index / columns) * Self.cell.height)
            button.frame = CGRect(origin: corner, size: Self.cell)
            return button
        }
    }

    private func makeScreen(count: Int, columns: Int) -> (TestScreen, [UIButton]) {
        let size = CGSize(
            width: CGFloat(columns) * Self.cell.width, height: CGFloat(count / columns) * Self.cell.height)
        let screen = TestScreen(size: size, scale: 2)
        screen.window.backgroundColor = .white
        let buttons = makeButtons(in: screen.window, first: 0, count: count, columns: columns)
        screen.update()
        return (screen, buttons)
    }

    private func timePresses(on screen: TestScreen, of buttons: [UIButton]) -> Double {
        microseconds {
            for step in 0..<Self.changes {
                if step.isMultiple(of: 2) {
                    screen.touchDown(at: buttons[step / 2 % buttons.count].center)
                } else {
                    screen.touchUp()
                }
                screen.update()
            }
        } / Double(Self.changes)
    }

    func run() {
        let (screen, buttons) = makeScreen(count: 200, columns: 10)

        var parents: [UIView] = []
        let bytes = residentBytes()
        let building = microseconds {
            for first in stride(from: 0, to: Self.built, by: 200) {
                parents.append(UIView())
                _ = makeButtons(in: parents[parents.count - 1], first: first)
            }
        }
        report("build_us", building / Double(Self.built))
        withExtendedLifetime(parents) { report("bytes_per_button", (residentBytes() - bytes) / Double(Self.built)) }

        _ = UIGraphicsImageRenderer(bounds: screen.window.bounds).image { context in
            screen.window.layer.render(in: context.cgContext)
            let drawing = microseconds {
                for _ in 0..<Self.frames { screen.window.layer.render(in: context.cgContext) }
            }
            report("draw_us", drawing / Double(Self.frames * buttons.count))
        }

        report("press_us", timePresses(on: screen, of: buttons))

        let retitling = microseconds {
            for step in 0..<Self.changes {
                let button = buttons[step % buttons.count]
                button.setTitle("Item \(step)", for: .normal)
                _ = button.intrinsicContentSize
                screen.update()
            }
        }
        report("retitle_us", retitling / Double(Self.changes))
    }

    /// The cost of a press must not grow with the number of buttons.
    func runCrowded() {
        for count in [200, 2000] {
            let (screen, buttons) = makeScreen(count: count, columns: count == 200 ? 10 : 25)
            report("press_among_\(count)_us", timePresses(on: screen, of: buttons))
        }
    }
}
