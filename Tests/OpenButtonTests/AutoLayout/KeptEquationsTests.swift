import Testing

@testable import OpenButton

@MainActor
struct KeptEquationsTests {
    /// A row with a label that wraps and two buttons, whose parts can be changed.
    @MainActor
    private struct Row {
        let root = UIView(frame: CGRect(x: 0, y: 0, width: 320, height: 200))
        let label = UILabel()
        let buttons = [UIButton(type: .system), UIButton(type: .system)]
        let stack: UIStackView
        let inset: NSLayoutConstraint

        init() {
            label.numberOfLines = 0
            stack = UIStackView(arrangedSubviews: [label] + buttons)
            stack.translatesAutoresizingMaskIntoConstraints = false
            root.addSubview(stack)
            inset = stack.leadingAnchor.constraint(equalTo: root.layoutMarginsGuide.leadingAnchor)
            NSLayoutConstraint.activate([
                inset, stack.trailingAnchor.constraint(equalTo: root.trailingAnchor),
                stack.topAnchor.constraint(equalTo: root.topAnchor),
            ])
        }

        func frames(after change: Int, _ amount: Int) -> [CGRect] {
            let words = String(repeating: "word ", count: amount)
            switch change {
            case 0: label.text = words
            case 1: buttons[amount % 2].setTitle(words, for: .normal)
            case 2: inset.constant = CGFloat(amount)
            case 3: stack.spacing = CGFloat(amount)
            case 4: buttons[0].isHidden.toggle()
            case 5: root.semanticContentAttribute = amount % 2 == 0 ? .forceRightToLeft : .unspecified
            case 6: root.layoutMargins.left = CGFloat(amount)
            case 7: root.frame.size.width = CGFloat(300 + amount)
            case 8: stack.axis = amount % 2 == 0 ? .vertical : .horizontal
            case 9: stack.distribution = [.fill, .fillEqually, .fillProportionally][amount % 3]
            case 10: stack.alignment = [.fill, .center, .firstBaseline][amount % 3]
            case 11: label.font = .systemFont(ofSize: CGFloat(12 + amount))
            default: label.setContentHuggingPriority(UILayoutPriority(Float(245 + amount)), for: .horizontal)
            }
            root.layoutIfNeeded()
            return ([stack, label] + buttons).map(\.frame)
        }
    }

    @Test func aBaselineFollowsItsFont() {
        let (kept, fresh, store) = (Row(), Row(), KeptEquations())
        for (change, amount) in [(0, 1), (1, 1), (10, 2), (11, 0), (11, 11), (0, 2), (11, 0)] {
            let expected = fresh.frames(after: change, amount)
            KeptEquations.current = store
            #expect(kept.frames(after: change, amount) == expected, "change \(change)")
            KeptEquations.current = nil
        }
    }

    @Test func keptEquationsGiveTheFramesOfFreshOnes() {
        let (kept, fresh, store) = (Row(), Row(), KeptEquations())
        var state = 7
        for _ in 0..<300 {
            state = (state &* 1_103_515_245 &+ 12345) & 0x7FFF_FFFF
            // Mostly a text changes, as from one language to the next.
            let (change, amount) = (state >> 8 & 1 == 0 ? state >> 9 & 1 : (state >> 10) % 13, (state >> 16) % 12)
            let expected = fresh.frames(after: change, amount)
            KeptEquations.current = store
            #expect(kept.frames(after: change, amount) == expected, "change \(change)")
            KeptEquations.current = nil
        }
    }
}
