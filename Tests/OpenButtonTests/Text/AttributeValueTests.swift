import OpenButton
import Testing

/// Foundation compares the values of neighbouring runs, and joins the runs if they are equal.
@MainActor
struct AttributeValueTests {
    /// Equal numbers give equal values. Round ones, whose low bits are zero, are those that Core Foundation misreads.
    static let makers: [(key: NSAttributedString.Key, make: (CGFloat) -> NSObject)] = [
        (.foregroundColor, { UIColor(white: $0, alpha: 1) }),
        (.backgroundColor, { UIColor(red: $0, green: 0, blue: 1 - $0, alpha: 1) }),
        (.font, { UIFont.systemFont(ofSize: 10 + 16 * $0) }),
        (
            .paragraphStyle,
            {
                let style = NSMutableParagraphStyle()
                style.lineSpacing = $0
                return style
            }
        ),
        (
            .shadow,
            {
                let shadow = NSShadow()
                shadow.shadowBlurRadius = $0
                return shadow
            }
        ),
        (.init("symbol"), { UIImage.SymbolConfiguration(pointSize: 10 + 16 * $0) }),
        (.init("traits"), { UITraitCollection(displayScale: 1 + $0) }),
    ]

    func runs(_ key: NSAttributedString.Key, _ first: NSObject, _ second: NSObject) -> Int {
        let text = NSMutableAttributedString(string: "Pay now")
        text.addAttribute(key, value: first, range: NSRange(location: 0, length: 3))
        text.addAttribute(key, value: second, range: NSRange(location: 3, length: 4))
        let joined = NSMutableAttributedString(attributedString: text)
        joined.append(text)
        let button = UIButton()
        button.setAttributedTitle(joined, for: .normal)
        #expect(button.intrinsicContentSize.width > 30)
        var count = 0
        text.enumerateAttribute(key, in: NSRange(location: 0, length: 7)) { _, _, _ in count += 1 }
        return count
    }

    @Test func twoRunsAreOneJustIfTheirValuesAreEqual() {
        var state: UInt64 = 11
        func number() -> CGFloat {
            state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
            return CGFloat(state >> 61) / 8
        }
        for (key, make) in Self.makers {
            for _ in 0..<40 {
                let (first, second) = (number(), number())
                #expect(runs(key, make(first), make(second)) == (first == second ? 1 : 2), "\(key) \(first) \(second)")
            }
        }
    }

    @Test func anyTwoObjectsCanBeValues() {
        let makers: [() -> NSObject] = [
            { UIView() }, { UIButton() }, { CALayer() }, { UIBezierPath() }, { UIAction { _ in } }, { UILayoutGuide() },
            { NSStringDrawingContext() }, { CABasicAnimation() }, { UIViewController() },
        ]
        for first in makers {
            for second in makers { #expect(runs(.init("own"), first(), second()) == 2) }
        }
    }
}
