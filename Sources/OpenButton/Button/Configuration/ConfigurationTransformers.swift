/// Changes a colour on its way to a part of a configured view.
public struct UIConfigurationColorTransformer {
    private let box: Box<(UIColor) -> UIColor>

    public init(_ transform: @escaping (UIColor) -> UIColor) { box = Box(transform) }

    public var transform: (UIColor) -> UIColor { box.value }

    public func callAsFunction(_ input: UIColor) -> UIColor { transform(input) }

    /// Closures cannot be compared, so configurations compare their transformers by this.
    var identity: ObjectIdentifier { ObjectIdentifier(box) }

    /// Takes the colour out of a colour.
    public static var grayscale: UIConfigurationColorTransformer {
        UIConfigurationColorTransformer { color in
            UIColor { traits in
                let rgba = color.rgba(for: traits)
                return UIColor(white: rgba.luma, alpha: rgba.alpha)
            }
        }
    }
}

/// Changes the attributes of a configured button's title or subtitle.
public struct UIConfigurationTextAttributesTransformer {
    private let box: Box<(AttributeContainer) -> AttributeContainer>

    public init(_ transform: @escaping (AttributeContainer) -> AttributeContainer) { box = Box(transform) }

    public var transform: (AttributeContainer) -> AttributeContainer { box.value }

    public func callAsFunction(_ input: AttributeContainer) -> AttributeContainer { transform(input) }

    var identity: ObjectIdentifier { ObjectIdentifier(box) }
}

extension RGBA {
    /// How light the colour looks, by the weights of ITU-R BT.601.
    var luma: Double { 0.299 * red + 0.587 * green + 0.114 * blue }
}
