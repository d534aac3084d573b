import Testing

@testable import OpenButton

@MainActor
struct ConfigurationGeometryTests {
    func configuration(_ spec: GeometryCase.ConfigurationSpec, font: UIFont?, id: String) throws
        -> UIButton.Configuration
    {
        let styles: [String: UIButton.Configuration] = [
            "plain": .plain(), "gray": .gray(), "tinted": .tinted(), "filled": .filled(), "borderless": .borderless(),
            "bordered": .bordered(), "borderedTinted": .borderedTinted(), "borderedProminent": .borderedProminent(),
        ]
        var result = try #require(styles[spec.style])
        (result.title, result.subtitle) = (spec.title, spec.subtitle)
        result.image = spec.symbol.flatMap { UIImage(systemName: $0) }
        result.buttonSize = ["mini": .mini, "small": .small, "large": .large][spec.buttonSize] ?? .medium
        result.imagePlacement =
            ["top": .top, "bottom": .bottom, "trailing": .trailing][spec.imagePlacement] ?? .leading
        result.imagePadding = spec.imagePadding ?? 0
        result.titleAlignment =
            ["leading": .leading, "center": .center, "trailing": .trailing][spec.titleAlignment] ?? .automatic
        result.titleLineBreakMode =
            [
                "byCharWrapping": .byCharWrapping, "byTruncatingTail": .byTruncatingTail,
                "byTruncatingMiddle": .byTruncatingMiddle,
            ][spec.titleLineBreakMode] ?? .byWordWrapping
        if let radius = spec.cornerRadius { result.background.cornerRadius = radius }
        result.cornerStyle =
            ["fixed": .fixed, "small": .small, "medium": .medium, "large": .large, "capsule": .capsule][
                spec.cornerStyle]
            ?? .dynamic
        if let list = spec.contentInsets {
            result.contentInsets = .init(top: list[0], leading: list[1], bottom: list[2], trailing: list[3])
        }
        result.showsActivityIndicator = spec.showsActivityIndicator ?? false
        if let font, id.contains("transformer") {
            result.titleTextAttributesTransformer = .init { $0.merging(AttributeContainer([.font: font])) }
        } else if let font {
            result.attributedTitle?.font = font
        }
        return result
    }

    @Test(arguments: GeometryCase.all.filter { $0.given.configuration != nil })
    func aRealButtonMeasuresAndLaysOutAsOnIOS(_ recording: GeometryCase) throws {
        let spec = try #require(recording.given.configuration)
        let button = UIButton(
            configuration: try configuration(spec, font: recording.given.font?.font, id: recording.id))
        button.traitOverrides.displayScale = recording.scale ?? 2
        if let title = recording.given.title { button.setTitle(title, for: .normal) }
        button.frame = recording.bounds
        button.layoutIfNeeded()
        recording.compare([
            "intrinsicSize": button.intrinsicContentSize.list, "titleFrame": button.titleLabel!.frame.list,
            "sizeThatFits": button.sizeThatFits(CGSize(width: 200, height: 200)).list,
            "imageFrame": button.imageView!.frame.list, "subtitleFrame": button.subtitleLabel!.frame.list,
            "indicatorFrame": button.subviews.first { $0 is UIActivityIndicatorView }?.frame.list ?? [],
            "cornerRadius": [button.subviews[0].layer.cornerRadius],
        ])
    }
}
