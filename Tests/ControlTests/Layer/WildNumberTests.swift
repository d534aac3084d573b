import OpenButtonTesting
import Testing

/// No number that an app passes may trap, hang, or spoil what is painted afterwards.
@MainActor
struct WildNumberTests {
    typealias Change = @MainActor (UIButton, CGFloat) -> Void

    static let numbers: [CGFloat] = [.nan, .infinity, -.infinity, -1, -3000, 0, 1e-300, 3e9, .greatestFiniteMagnitude]

    static func insets(_ n: CGFloat) -> UIEdgeInsets { UIEdgeInsets(top: n, left: n, bottom: 1, right: -n) }

    static func configured(_ change: @escaping (inout UIButton.Configuration, CGFloat) -> Void) -> Change {
        { button, n in
            var configuration = button.configuration ?? .filled()
            (configuration.title, configuration.subtitle, configuration.image) = ("Pay", "now", swatch(.red))
            change(&configuration, n)
            button.configuration = configuration
        }
    }

    static func attributed(_ attributes: @escaping (CGFloat) -> [NSAttributedString.Key: Any]) -> Change {
        { $0.setAttributedTitle(NSAttributedString(string: "Pay it now", attributes: attributes($1)), for: .normal) }
    }

    static func paragraph(_ property: ReferenceWritableKeyPath<NSMutableParagraphStyle, CGFloat>) -> Change {
        attributed { n in
            let style = NSMutableParagraphStyle()
            style[keyPath: property] = n
            return [.paragraphStyle: style, .underlineStyle: NSUnderlineStyle.single.rawValue]
        }
    }

    static func constrained(_ make: @escaping @MainActor (UIButton, UIView, CGFloat) -> NSLayoutConstraint) -> Change {
        { button, n in
            button.translatesAutoresizingMaskIntoConstraints = false
            make(button, button.superview!, n).isActive = true
        }
    }

    static func shaped(_ change: @escaping @MainActor (CAShapeLayer, CGFloat) -> Void) -> Change {
        { button, n in
            let shape = CAShapeLayer()
            (shape.path, shape.strokeColor) = (UIBezierPath(ovalIn: box(0, 0, 20, 20)).cgPath, UIColor.red.cgColor)
            change(shape, n)
            button.layer.addSublayer(shape)
        }
    }

    static let geometry: [Change] = [
        { $0.frame = box($1, 5, 50, 30) }, { $0.frame = box(5, 5, $1, $1) }, { $0.bounds = box($1, $1, 50, 30) },
        { $0.center = at($1, $1) }, { $0.layer.bounds = box($1, 0, 50, $1) },
        { $0.superview?.frame = box(0, 0, $1, 50) },
        { $0.superview?.layer.position.x = $1 }, { $0.layer.anchorPoint = at($1, 0) }, { $0.layer.zPosition = $1 },
        { $0.transform = CGAffineTransform(scaleX: $1, y: 1) }, { $0.transform = CGAffineTransform(rotationAngle: $1) },
        { $0.transform = CGAffineTransform(translationX: $1, y: 0) },
        { $0.layer.transform = CATransform3DMakeRotation($1, $1, 1, 0) }, { $0.contentEdgeInsets = insets($1) },
        { $0.titleEdgeInsets = insets($1) }, { $0.imageEdgeInsets = insets($1) }, { $0.layoutMargins = insets($1) },
        { $0.frame.size = $0.sizeThatFits(CGSize(width: $1, height: $1)) },
        { $0.frame.size = $0.systemLayoutSizeFitting(CGSize(width: $1, height: $1)) },
        constrained { button, _, n in button.widthAnchor.constraint(equalToConstant: n) },
        constrained { $0.leftAnchor.constraint(equalTo: $1.leftAnchor, constant: $2) },
        constrained { $0.widthAnchor.constraint(equalTo: $1.widthAnchor, multiplier: $2) },
        { $0.setContentHuggingPriority(UILayoutPriority(Float($1)), for: .horizontal) },
        { button, n in
            let (panel, stack) = (button.superview, UIStackView(frame: box(0, 0, 80, 40)))
            for view in [button, UIButton(type: .infoLight)] { stack.addArrangedSubview(view) }
            stack.spacing = n
            panel?.addSubview(stack)
        },
    ]

    static let looks: [Change] = [
        { $0.alpha = $1 }, { $0.layer.opacity = Float($1) }, { $0.layer.cornerRadius = $1 },
        { $0.layer.borderWidth = $1 }, { ($0.layer.shadowOpacity, $0.layer.shadowRadius) = (1, $1) },
        { ($0.layer.shadowOpacity, $0.layer.shadowOffset) = (Float($1), CGSize(width: $1, height: 0)) },
        { ($0.layer.shadowOpacity, $0.layer.shadowPath) = (1, UIBezierPath(rect: box(0, $1, $1, 9)).cgPath) },
        { $0.backgroundColor = UIColor(red: $1, green: 0, blue: $1, alpha: $1) },
        { $0.tintColor = UIColor(hue: $1, saturation: $1, brightness: 1, alpha: 1) },
        { $0.setBackgroundImage(swatch(.blue).resizableImage(withCapInsets: insets($1)), for: .normal) },
        { $0.setImage(UIImage(cgImage: swatch(.blue).cgImage!, scale: $1, orientation: .left), for: .normal) },
        { $0.setImage(swatch(.blue, side: $1), for: .normal) },
        { $0.setImage(swatch(.blue).withAlignmentRectInsets(insets($1)), for: .normal) },
        {
            $0.setImage(
                UIImage(systemName: "star", withConfiguration: UIImage.SymbolConfiguration(pointSize: $1)), for: [])
        },
        shaped { $0.lineWidth = $1 }, shaped { ($0.strokeStart, $0.strokeEnd) = (0.1, $1) },
        shaped { $0.lineDashPattern = [NSNumber(value: Double($1)), 1] },
        shaped { $0.path = UIBezierPath(roundedRect: box(0, 0, $1, 20), cornerRadius: $1).cgPath },
        shaped {
            $0.path = UIBezierPath(arcCenter: .zero, radius: 9, startAngle: 0, endAngle: $1, clockwise: true).cgPath
        },
        { button, n in UIView.animate(withDuration: n, delay: n) { button.alpha = 0.5 } },
        configured { $0.imagePadding = $1 }, configured { $0.titlePadding = $1 },
        configured { $0.imageReservation = $1 },
        configured { $0.contentInsets.leading = $1 }, configured { $0.background.cornerRadius = $1 },
        configured { ($0.background.strokeWidth, $0.background.strokeColor) = ($1, .red) },
    ]

    static let texts: [Change] = [
        { $0.titleLabel?.font = .systemFont(ofSize: $1) },
        { $0.titleLabel?.font = .systemFont(ofSize: 15, weight: UIFont.Weight($1)) },
        { $0.titleLabel?.font = UIFont(name: "Helvetica", size: $1) },
        { $0.titleLabel?.shadowOffset = CGSize(width: $1, height: $1) },
        { button, n in
            button.titleLabel?.adjustsFontSizeToFitWidth = true
            button.titleLabel?.minimumScaleFactor = n
        },
        { $0.titleLabel?.numberOfLines = $1 > 0 ? .max : .min }, { $0.titleLabel?.preferredMaxLayoutWidth = $1 },
        attributed { [.kern: $0] }, attributed { [.baselineOffset: $0] }, paragraph(\.lineSpacing),
        paragraph(\.firstLineHeadIndent), paragraph(\.tailIndent), paragraph(\.lineHeightMultiple),
        paragraph(\.minimumLineHeight),
    ]

    static let changes = geometry + looks + texts

    /// Puts a button through the changes, a press and its removal, and returns what the screen then shows.
    func aftermath(of steps: [(change: Int, number: CGFloat)]) -> Data? {
        let screen = TestScreen(size: CGSize(width: 90, height: 60), scale: 1)
        let (panel, button) = (UIView(frame: box(2, 2, 86, 56)), UIButton(type: .system))
        (screen.window.backgroundColor, panel.backgroundColor, button.backgroundColor) = (.white, .green, .yellow)
        button.frame = box(5, 5, 70, 40)
        button.setTitle("Pay it now", for: .normal)
        button.setImage(swatch(.red), for: .normal)
        screen.window.addSubview(panel)
        panel.addSubview(button)
        screen.update()
        _ = Warnings.collect {
            for step in steps {
                Self.changes[step.change](button, step.number)
                screen.update()
                screen.touchDown(at: at(20, 20))
                screen.touchMove(to: at(step.number, 20))
                screen.update()
                screen.touchUp()
                screen.advance(by: step.number)
            }
        }
        panel.removeFromSuperview()
        screen.update()
        return screen.image.pngData()
    }

    @Test func noSingleNumberLeavesATrace() {
        let clean = aftermath(of: [])
        for change in Self.changes.indices {
            for number in Self.numbers {
                #expect(aftermath(of: [(change, number)]) == clean, "change \(change) to \(number)")
            }
        }
    }

    /// `OPENBUTTON_SEEDS=2000` runs more than the quick set.
    @Test func norDoSeveral() {
        let clean = aftermath(of: [])
        for seed in 0..<(ProcessInfo.processInfo.environment["OPENBUTTON_SEEDS"].flatMap(UInt64.init) ?? 100) {
            var random = SeededGenerator(state: seed)
            let steps = (0..<4).map { _ in
                (Self.changes.indices.randomElement(using: &random)!, Self.numbers.randomElement(using: &random)!)
            }
            #expect(aftermath(of: steps) == clean, "seed \(seed)")
        }
    }
}
