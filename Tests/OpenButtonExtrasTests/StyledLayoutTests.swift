import OpenButtonExtras
import Testing

@MainActor
struct StyledLayoutTests {
    @Test(
        arguments: [
            (ImagePosition.leading, [79, 24], [0, 0], [30, 3]), (.right, [79, 24], [55, 0], [0, 3]),
            (.top, [49, 48], [12.5, 0], [0, 30]), (.bottom, [49, 48], [12.5, 24], [0, 0]),
        ] as [(ImagePosition, [CGFloat], [CGFloat], [CGFloat])])
    func positionAndSpacingCountInTheSize(position: ImagePosition, size: [CGFloat], image: [CGFloat], title: [CGFloat])
    {
        let button = styled(position, spacing: 6)
        button.sizeToFit()
        #expect(button.intrinsicContentSize == CGSize(width: size[0], height: size[1]))
        #expect(button.parts.image == CGRect(x: image[0], y: image[1], width: 24, height: 24))
        #expect(button.parts.title == CGRect(x: title[0], y: title[1], width: 49, height: 18))
    }

    @Test func aSystemButtonsPlateLiesBehindTheImageAndTheTitle() {
        let button = StyledButton(type: .system)
        button.setTitle("Upload", for: .normal)
        button.setImage(block(24, 24), for: .normal)
        (button.imagePosition, button.tintColor, button.isSelected) = (.top, .green, true)
        button.frame.size = CGSize(width: 120, height: 80)
        let title = button.parts.title
        #expect(button.pixel(at: CGPoint(x: title.midX, y: title.maxY + 1)) == [0, 255, 0, 255])
        #expect(button.pixel(at: CGPoint(x: title.minX - 9, y: 40)) == [0, 0, 0, 0])
    }

    @Test func aSubclassCanMoveTheImageByItsRectHook() {
        final class Nudged: StyledButton {
            override func imageRect(forContentRect rect: CGRect) -> CGRect {
                super.imageRect(forContentRect: rect).offsetBy(dx: 3, dy: 0)
            }
        }
        let button = Nudged(frame: CGRect(x: 0, y: 0, width: 40, height: 40))
        button.setImage(block(20, 20), for: .normal)
        #expect(button.parts.image == CGRect(x: 13, y: 10, width: 20, height: 20))
    }

    @Test func aLoneItemHasNoGap() {
        #expect(styled(.top, spacing: 20, image: nil).intrinsicContentSize == CGSize(width: 49, height: 30))
        let icon = styled(.leading, spacing: 20)
        icon.setTitle(nil, for: .normal)
        #expect(icon.intrinsicContentSize == CGSize(width: 24, height: 24))
    }

    @Test func theTitleGivesWayFirstAndThenTheImageShrinksInShape() {
        let button = styled(.trailing, spacing: 6, image: block(40, 20))
        button.frame.size = CGSize(width: 66, height: 30)
        #expect(button.parts == (CGRect(x: 26, y: 5, width: 40, height: 20), CGRect(x: 0, y: 6, width: 20, height: 18)))
        button.frame.size.width = 20
        #expect(button.parts.image == CGRect(x: 0, y: 10, width: 20, height: 10) && button.parts.title.width == 0)
    }

    @Test func aLargeImageCanBeSizedAndRounded() {
        let button = styled(image: block(400, 200))
        button.imageSize = CGSize(width: 40, height: 0)
        button.imageCornerRadius = 100
        button.sizeToFit()
        #expect(button.parts.image.size == CGSize(width: 40, height: 20) && button.imageView?.layer.cornerRadius == 10)
        #expect(button.pixel(at: .zero)[3] == 0 && button.titleLabel?.isTruncated == false)
    }

    @Test func aWrappedTitleMakesTheButtonTaller() {
        let button = styled(.top, spacing: 4)
        button.titleLabel?.numberOfLines = 0
        button.setTitle("A rather long button title here", for: .normal)
        #expect(button.sizeThatFits(CGSize(width: 95, height: 0)).height == CGFloat(24 + 4 + 54))
        button.frame.size = CGSize(width: 95, height: 82)
        #expect(button.parts.title.height == 54 && button.intrinsicContentSize.height == 82)
    }

    @Test func theSizeFollowsANewTitle() {
        let button = styled()
        button.setTitle("12345", for: .normal)
        button.sizeToFit()
        let first = button.parts.title.width
        button.setTitle("12345678", for: .normal)
        button.sizeToFit()
        #expect(button.parts.title.width > first && button.titleLabel?.isTruncated == false)
    }

    @Test(arguments: [CGFloat.nan, .infinity, -.infinity, -8])
    func badLengthsAreIgnored(_ bad: CGFloat) {
        let button = styled(spacing: bad)
        (button.imageSize, button.minimumHitSize) = (CGSize(width: bad, height: bad), CGSize(width: bad, height: bad))
        (button.imageCornerRadius, button.minimumTapInterval) = (bad, bad)
        button.setBorderWidth(bad, for: .normal)
        button.sizeToFit()
        #expect(button.bounds.size == CGSize(width: 73, height: 24) && button.pixel(at: .zero) == [255, 0, 0, 255])
        #expect(!button.point(inside: CGPoint(x: -1, y: 5), with: nil))
    }

    /// A random button, or its mirror image: right to left, with every physical setting swapped.
    func random(seed: UInt64, mirrored: Bool) -> StyledButton {
        var dice = Seeded(state: seed)
        let position = ImagePosition.allCases.randomElement(using: &dice)!
        let button = styled(
            mirrored ? [.left: .right, .right: .left][position] ?? position : position,
            spacing: dice.pick(0, 4, 7.5, 20),
            image: block(dice.pick(8, 24, 61), dice.pick(8, 24, 45)))
        button.traitOverrides.displayScale = dice.pick(1, 2, 3)
        button.traitOverrides.layoutDirection = mirrored ? .rightToLeft : .leftToRight
        button.setTitle(dice.pick("I", "Upload", "Zahlungspflichtig bestellen", "确定 付款", "ادفع الآن"), for: .normal)
        button.titleLabel?.numberOfLines = dice.pick(1, 1, 0)
        let alignment = UIControl.ContentHorizontalAlignment(rawValue: .random(in: 0...5, using: &dice))!
        button.contentHorizontalAlignment =
            mirrored ? [.left: .right, .right: .left][alignment] ?? alignment : alignment
        button.contentVerticalAlignment = .init(rawValue: .random(in: 0...3, using: &dice))!
        func insets(_ most: CGFloat) -> UIEdgeInsets {
            let sides = (0..<4).map { _ in CGFloat.random(in: 0...most, using: &dice) }
            return UIEdgeInsets(
                top: sides[0], left: sides[mirrored ? 3 : 1], bottom: sides[2], right: sides[mirrored ? 1 : 3])
        }
        button.contentEdgeInsets = insets(12)
        if seed.isMultiple(of: 3) { (button.titleEdgeInsets, button.imageEdgeInsets) = (insets(5), insets(5)) }
        let fitted = button.sizeThatFits(CGSize(width: dice.pick(0, 0, 160), height: 0))
        let spare: CGFloat = seed.isMultiple(of: 2) ? 0 : dice.pick(-30, -9, 11, 40)
        button.frame.size = CGSize(width: max(1, fitted.width + spare), height: max(1, fitted.height + spare))
        return button
    }

    @Test func randomButtonsKeepTheirPromises() {
        for seed in 0..<400 as Range<UInt64> {
            let (button, mirror) = (random(seed: seed, mirrored: false), random(seed: seed, mirrored: true))
            let (image, title) = button.parts
            let overlap = image.intersection(title)
            #expect(overlap.isNull || min(overlap.width, overlap.height) < 1e-5, "seed \(seed)")

            for (own, other) in [(image, mirror.parts.image), (title, mirror.parts.title)] {
                let errors = [
                    own.minX - (button.bounds.width - other.maxX), own.minY - other.minY, own.width - other.width,
                    own.height - other.height,
                ]
                #expect(errors.allSatisfy { abs($0) < 1e-5 }, "seed \(seed)")
            }
            guard seed.isMultiple(of: 2) else { continue }
            #expect(button.titleLabel?.isTruncated == false && image.size == button.currentImage?.size, "seed \(seed)")
            #expect(button.bounds.insetBy(dx: -1e-5, dy: -1e-5).contains(image.union(title)), "seed \(seed)")
            guard button.titleEdgeInsets == .zero else { continue }
            let gap = max(
                title.minX - image.maxX, image.minX - title.maxX, title.minY - image.maxY, image.minY - title.maxY)
            #expect(abs(gap - button.imageTitleSpacing) < 1e-5, "seed \(seed)")
        }
    }

    @Test(arguments: ImagePosition.allCases, [false, true])
    func insetsAlonePlaceAPlainButtonsImageLikewise(position: ImagePosition, isRightToLeft: Bool) {
        let alignments: [(UIControl.ContentHorizontalAlignment, UIControl.ContentVerticalAlignment)] = [
            (.center, .center), (.leading, .top), (.right, .bottom),
        ]
        for alignment in alignments {
            let (plain, model) = (UIButton(type: .system), styled(position, spacing: 6, image: block(25, 24)))
            plain.setTitle("Upload", for: .normal)
            plain.setImage(model.currentImage, for: .normal)
            for button in [plain, model] {
                button.semanticContentAttribute = isRightToLeft ? .forceRightToLeft : .unspecified
                (button.contentHorizontalAlignment, button.contentVerticalAlignment) = alignment
            }
            plain.placeImage(position, spacing: 6)
            #expect(plain.intrinsicContentSize == model.intrinsicContentSize)
            for size in [model.intrinsicContentSize, CGSize(width: 200, height: 100)] {
                (plain.frame.size, model.frame.size) = (size, size)
                #expect(plain.parts == model.parts)
            }
        }
    }
}
