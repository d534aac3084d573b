import OpenButton
import Testing

@MainActor
struct StackViewTests {
    /// Views that are 20 x 10, 40 x 30 and 60 x 20 by nature, in a stack of 300 x 50.
    func stack(_ change: (UIStackView) -> Void) -> [CGRect] {
        let stack = UIStackView(
            arrangedSubviews: [block(20, 10), block(40, 30), block(60, 20)].map(UIImageView.init(image:)))
        (stack.frame, stack.spacing) = (box(0, 0, 300, 50), 15)
        change(stack)
        stack.layoutIfNeeded()
        return stack.subviews.map(\.frame)
    }

    @Test(
        arguments: [
            (UIStackView.Distribution.fill, [0, 170, 185, 40, 240, 60]), (.fillEqually, [0, 90, 105, 90, 210, 90]),
            (.fillProportionally, [0, 40, 55, 80, 150, 150]), (.equalSpacing, [0, 20, 110, 40, 240, 60]),
            (.equalCentering, [0, 20, 120, 40, 240, 60]),
        ] as [(UIStackView.Distribution, [CGFloat])])
    func eachDistributionSharesTheLength(distribution: UIStackView.Distribution, spans: [CGFloat]) {
        #expect(stack { $0.distribution = distribution }.flatMap { [$0.minX, $0.width] } == spans)
        let mirrored = stack { ($0.distribution, $0.semanticContentAttribute) = (distribution, .forceRightToLeft) }
        #expect(mirrored.flatMap { [300 - $0.maxX, $0.width] } == spans)
    }

    @Test(
        arguments: [
            (UIStackView.Alignment.fill, [0, 0, 0], [50, 50, 50]), (.top, [0, 0, 0], [10, 30, 20]),
            (.center, [20, 10, 15], [10, 30, 20]), (.bottom, [40, 20, 30], [10, 30, 20]),
            (.firstBaseline, [0, 0, 0], [10, 30, 20]), (.lastBaseline, [40, 20, 30], [10, 30, 20]),
        ] as [(UIStackView.Alignment, [CGFloat], [CGFloat])])
    func eachAlignmentPlacesViewsAcross(alignment: UIStackView.Alignment, tops: [CGFloat], heights: [CGFloat]) {
        let frames = stack { $0.alignment = alignment }
        #expect(frames.map(\.minY) == tops && frames.map(\.height) == heights)
    }

    @Test func aHiddenViewTakesNoLengthAndNoSpacing() {
        let frames = stack { stack in
            stack.distribution = .fillEqually
            stack.layoutIfNeeded()
            stack.arrangedSubviews[1].isHidden = true
        }
        #expect(frames.map(\.width) == [142.5, 0, 142.5] && frames[2].minX == 157.5)
    }

    @Test func aColumnSizesItselfWithCustomSpacingAndMargins() {
        var size = CGSize.zero
        let frames = stack { stack in
            (stack.axis, stack.alignment, stack.isLayoutMarginsRelativeArrangement) = (.vertical, .trailing, true)
            stack.layoutMargins = edges(1, 2, 3, 4)
            stack.setCustomSpacing(UIStackView.spacingUseSystem, after: stack.arrangedSubviews[0])
            size = stack.systemLayoutSizeFitting(UIView.layoutFittingCompressedSize)
            stack.frame.size = size
        }
        #expect(size == CGSize(width: 66, height: 87))
        #expect(frames == [box(42, 1, 20, 10), box(22, 19, 40, 30), box(2, 64, 60, 20)])
    }

    @Test func removingASubviewTakesItOutOfTheArrangement() {
        let frames = stack { stack in
            stack.arrangedSubviews[0].removeFromSuperview()
            #expect(stack.arrangedSubviews.count == 2)
        }
        #expect(frames.map(\.minX) == [0, 240])
    }

    @Test func wrappingLabelsShareARowEqually() {
        let labels = [UILabel(), UILabel()]
        for (label, text) in zip(labels, ["A rather long button title here", "Go"]) {
            (label.text, label.numberOfLines) = (text, 0)
        }
        let row = UIStackView(arrangedSubviews: labels)
        row.frame = box(0, 0, 232, 80)
        row.layoutIfNeeded()
        #expect(labels.map(\.frame.width) == [116, 116])
    }
}
