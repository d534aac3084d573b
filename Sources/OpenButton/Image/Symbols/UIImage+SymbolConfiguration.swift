extension UIImage {
    /// A symbol's size relative to the text beside it.
    public enum SymbolScale: Int, Sendable {
        case `default` = -1
        case unspecified, small, medium, large
    }

    /// The thickness of a symbol's strokes.
    public enum SymbolWeight: Int, Sendable {
        case unspecified, ultraLight, thin, light, regular, medium, semibold, bold, heavy, black
    }

    /// Settings that choose among the forms of an image.
    open class Configuration: NSObject, @unchecked Sendable {
        private let foundationTag: FoundationTag = FoundationTag()

        override init() {}
    }

    /// The size and weight of a symbol. What is left unspecified is 17 points, regular and medium.
    ///
    ///     UIImage(systemName: "trash", withConfiguration: UIImage.SymbolConfiguration(pointSize: 24, weight: .bold))
    open class SymbolConfiguration: Configuration, @unchecked Sendable {
        package let pointSize: CGFloat?
        package let weight: SymbolWeight
        package let scale: SymbolScale

        /// It takes the place of the tint. Symbols have one layer here, so only the first colour of a palette shows.
        private(set) var color: UIColor?

        public static let unspecified: SymbolConfiguration = SymbolConfiguration(scale: .unspecified)

        package init(size: CGFloat?, weight: SymbolWeight, scale: SymbolScale) {
            pointSize = size.flatMap { $0 > 0 ? min($0, 10_000) : nil }
            (self.weight, self.scale) = (weight, scale)
        }

        public convenience init(scale: SymbolScale) { self.init(size: nil, weight: .unspecified, scale: scale) }
        public convenience init(weight: SymbolWeight) { self.init(size: nil, weight: weight, scale: .unspecified) }
        public convenience init(pointSize: CGFloat) { self.init(pointSize: pointSize, weight: .unspecified) }

        public convenience init(pointSize: CGFloat, weight: SymbolWeight) {
            self.init(size: pointSize, weight: weight, scale: .unspecified)
        }

        public convenience init(pointSize: CGFloat, weight: SymbolWeight, scale: SymbolScale) {
            self.init(size: pointSize, weight: weight, scale: scale)
        }

        public convenience init(hierarchicalColor: UIColor) { self.init(paletteColors: [hierarchicalColor]) }

        public convenience init(paletteColors: [UIColor]) {
            self.init(scale: .unspecified)
            color = paletteColors.first
        }

        /// These settings, with each one that the other configuration specifies replaced.
        open func applying(_ otherConfiguration: Configuration?) -> SymbolConfiguration {
            guard let other = otherConfiguration as? SymbolConfiguration else { return self }
            let merged = SymbolConfiguration(
                size: other.pointSize ?? pointSize, weight: other.weight == .unspecified ? weight : other.weight,
                scale: other.scale == .unspecified ? scale : other.scale)
            merged.color = other.color ?? color
            return merged
        }

        open func configurationWithoutScale() -> SymbolConfiguration {
            SymbolConfiguration(size: pointSize, weight: weight, scale: .unspecified)
        }

        open func configurationWithoutWeight() -> SymbolConfiguration {
            SymbolConfiguration(size: pointSize, weight: .unspecified, scale: scale)
        }

        open func configurationWithoutPointSizeAndWeight() -> SymbolConfiguration { SymbolConfiguration(scale: scale) }

        open func isEqual(to otherConfiguration: SymbolConfiguration?) -> Bool {
            otherConfiguration.map {
                $0.pointSize == pointSize && $0.weight == weight && $0.scale == scale && $0.color == color
            } ?? false
        }

        open override func isEqual(_ object: Any?) -> Bool { isEqual(to: object as? SymbolConfiguration) }
        open override var hash: Int { pointSize.hashValue ^ weight.rawValue << 3 ^ scale.rawValue }
    }
}
