import OpenButtonTesting

/// SplitMix64.
struct SeededGenerator: RandomNumberGenerator {
    var state: UInt64

    mutating func next() -> UInt64 {
        state &+= 0x9E37_79B9_7F4A_7C15
        let mixed = (state ^ state >> 30) &* 0xBF58_476D_1CE4_E5B9
        let again = (mixed ^ mixed >> 27) &* 0x94D0_49BB_1331_11EB
        return again ^ again >> 31
    }
}

/// Random touches, keys and changes on one screen, with the checks that must hold throughout.
@MainActor
final class RandomSession {
    private final class Drawn: UIView {
        override func draw(_ rect: CGRect) {
            UIColor.purple.setFill()
            UIBezierPath(ovalIn: bounds).fill()
        }
    }

    private(set) var tapCount = 0
    private var random: SeededGenerator
    private let screen: TestScreen
    private var buttons: [UIButton] = []
    private var panels: [UIView] = []
    private var openPresses: Set<UIButton> = []
    private var fault: String?
    private var trail: [String] = []
    private let keys: [UIKeyboardHIDUsage] = [
        .keyboardTab, .keyboardSpacebar, .keyboardReturnOrEnter, .keyboardEscape, .keyboardLeftArrow,
        .keyboardDownArrow,
    ]

    init(seed: UInt64) {
        random = SeededGenerator(state: seed)
        screen = TestScreen(size: CGSize(width: 160, height: 140), scale: CGFloat(seed % 3 + 1))
        screen.window.backgroundColor = pick([nil, .systemBackground])
        panels = [UIView(frame: box(5, 5, 120, 90)), UIView(frame: box(40, 50, 110, 80)), Drawn(frame: frame())]
        for panel in panels { screen.window.addSubview(panel) }
        for _ in 0..<5 { addButton() }
    }

    /// Returns the first broken promise, with the steps that led to it.
    func run(steps: Int) -> String? {
        for _ in 0..<steps where fault == nil {
            if chance(2) { sendInput() } else { change(pick(buttons + panels)) }
            for button in buttons where button.isHighlighted && !openPresses.contains(button) {
                fault = "a button is highlighted with no press"
            }
            if chance(3) { comparePixels() }
        }
        for finger in 0..<3 { screen.touchUp(finger: finger) }
        for key in keys { screen.keyUp(key) }
        if !openPresses.isEmpty || buttons.contains(where: { $0.isHighlighted || $0.isTracking }) {
            fault = "a press never ended"
        }
        return fault.map { "\($0), after \(trail.suffix(8))" }
    }

    private func pick<Value>(_ values: [Value]) -> Value { values.randomElement(using: &random)! }
    private func chance(_ oneIn: Int) -> Bool { Int.random(in: 0..<oneIn, using: &random) == 0 }
    private func color() -> UIColor { pick([.red, .label, .systemGreen, .clear, .blue.withAlphaComponent(0.4)]) }

    private func number(_ range: ClosedRange<CGFloat>) -> CGFloat {
        let value = CGFloat.random(in: range, using: &random)
        return chance(3) ? value : value.rounded()
    }

    private func frame() -> CGRect { box(number(-10...100), number(-10...90), number(0...90), number(0...50)) }

    private func addButton() {
        let button = UIButton(type: pick([.custom, .system]))
        button.frame = frame()
        button.setTitle("Pay", for: .normal)
        button.backgroundColor = color()
        button.role = pick([.normal, .normal, .primary, .cancel])
        on(.touchDown, of: button) { if !$0.openPresses.insert($1).inserted { $0.fault = "a press began twice" } }
        on([.touchUpInside, .touchUpOutside, .touchCancel], of: button) {
            if $0.openPresses.remove($1) == nil { $0.fault = "a press ended twice" }
        }
        on(.touchUpInside, of: button) { session, button in
            session.tapCount += 1
            if !button.isEnabled || button.isHidden || button.window == nil { session.fault = "a dead button fired" }
        }
        // Actions change things too.
        on([.touchDown, .touchDragExit, .primaryActionTriggered], of: button) { if $0.chance(4) { $0.change($1) } }
        pick([screen.window, screen.window] + panels).addSubview(button)
        buttons.append(button)
    }

    private func on(_ events: UIControl.Event, of button: UIButton, _ body: @escaping (RandomSession, UIButton) -> Void)
    {
        button.addAction(UIAction { [unowned self] in body(self, $0.sender as! UIButton) }, for: events)
    }

    private func sendInput() {
        let (finger, button) = (pick([0, 0, 1, 2]), pick(buttons))
        let middle = button.convert(at(button.bounds.midX, button.bounds.midY), to: nil)
        let point = chance(4) ? at(number(-100...260), number(-100...240)) : middle
        let kind = pick(Array(0..<12))
        trail.append("input \(kind)")
        switch kind {
        case 0...2: screen.touchDown(at: point, finger: finger)
        case 3: screen.touchMove(to: point, finger: finger)
        case 4, 5: screen.touchUp(finger: finger)
        case 6: screen.touchCancel(finger: finger)
        case 7: screen.keyDown(pick(keys))
        case 8: screen.keyUp(pick(keys))
        case 9: screen.press(pick(keys), modifiers: pick([[], .shift]))
        case 10: _ = button.window != nil && button.accessibilityActivate()
        default: screen.advance(by: 0.2)
        }
    }

    private func change(_ view: UIView) {
        let (layer, button, state) = (view.layer, view as? UIButton, pick([UIControl.State.normal, .highlighted]))
        let kind = pick(Array(0..<27))
        trail.append("change \(kind) of \(type(of: view))")
        switch kind {
        case 0: view.frame = frame()
        case 1: view.center = at(number(0...160), number(0...140))
        case 2: view.backgroundColor = color()
        case 3: view.alpha = pick([0, 0.5, 1, 1])
        case 4: view.isHidden = chance(3)
        case 5:
            view.transform = pick([
                .identity, .init(rotationAngle: number(0...3)), .init(scaleX: 0.3, y: 1.4), .init(scaleX: 0.2, y: 0.2),
            ])
        case 6: (layer.cornerRadius, layer.cornerCurve) = (number(0...20), pick([.circular, .continuous]))
        case 7: (layer.borderWidth, layer.borderColor) = (number(0...4), color().cgColor)
        case 8: view.clipsToBounds.toggle()
        case 9:
            (layer.shadowOpacity, layer.shadowRadius) = (pick([0, 0.6, 1]), number(0...5))
            layer.shadowOffset = CGSize(width: number(-9...9), height: number(-9...9))
            layer.shadowPath = chance(4) ? UIBezierPath(ovalIn: frame()).cgPath : nil
        case 10:
            let mask = CALayer()
            (mask.frame, mask.cornerRadius, mask.backgroundColor) = (view.bounds, number(0...20), color().cgColor)
            layer.mask = chance(2) ? mask : nil
        case 11: layer.mask?.frame = frame()
        case 12: if chance(2) { view.removeFromSuperview() }
        case 13, 14:
            let parent = pick([screen.window] + panels)
            if !parent.isDescendant(of: view) { parent.insertSubview(view, at: pick([0, 1, 9])) }
        case 15: layer.zPosition = pick([-1, 0, 1])
        case 16: view.tintColor = color()
        case 17: view.overrideUserInterfaceStyle = pick([.unspecified, .dark])
        case 18:
            (view.bounds.origin, view.contentMode) = (at(number(-5...5), 0), pick([.center, .redraw, .scaleToFill]))
        case 19: button?.isEnabled = !chance(3)
        case 20: button?.isSelected.toggle()
        case 21: button?.setTitle(pick([nil, "Go", "Åfjy ǺW", "A rather long title"]), for: state)
        case 22: button?.setImage(chance(4) ? nil : swatch(color(), side: number(4...30)), for: state)
        case 23: button?.setBackgroundImage(chance(3) ? nil : swatch(color()), for: state)
        case 24: button?.titleLabel?.font = pick([.italicSystemFont(ofSize: 22), .boldSystemFont(ofSize: 11)])
        case 25: button?.titleEdgeInsets.left = number(-40...20)
        default:
            button?.showsTouchWhenHighlighted = chance(2)
            view.isExclusiveTouch = chance(4)
        }
    }

    private func comparePixels() {
        screen.update()
        let patched = screen.image.cgImage!.bitmap
        let whole = Bitmap(width: patched.width, height: patched.height)!
        screen.window.layer.render(in: CGContext(bitmap: whole, scale: screen.image.scale))
        let (left, right) = (patched.withUnsafeBytes { Data($0) }, whole.withUnsafeBytes { Data($0) })
        guard left != right else { return trail.append("update") }
        let wrong = left.indices.filter { left[$0] != right[$0] }
        let (largest, first) = (wrong.map { abs(Int(left[$0]) - Int(right[$0])) }.max()!, wrong[0] / 4)
        fault =
            "\(wrong.count) bytes differ from a full repaint by up to \(largest), "
            + "from pixel \(first % whole.width), \(first / whole.width)"
    }
}
