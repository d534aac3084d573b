/// One piece of artwork, with what its file or asset catalog says about it.
struct ImageContent: Equatable, Sendable {
    /// When the artwork is shown mirrored.
    enum Mirroring: Sendable { case never, inRightToLeft, inLeftToRight }

    var picture: Picture?
    /// The picture's units per point.
    var density: CGFloat = 1
    /// What `UIImage.scale` reports, if not the density: a vector has the screen's.
    var nominalScale: CGFloat?
    /// Whether the size is rounded up, as Interface Builder rounds a PDF's: 7.07 to 7, but 121.32 to 122.
    var fillsWholePoints: Bool = false
    var renderingMode: UIImage.RenderingMode = .automatic
    var slicing: ImageSlicing?
    var alignmentInsets: UIEdgeInsets = .zero
    var mirroring: Mirroring = .never
    /// Where the artwork is not what iOS would show.
    var guesses: [String] = []

    var size: CGSize {
        guard let picture else { return .zero }
        let exact = CGSize(width: picture.size.width / density, height: picture.size.height / density)
        guard fillsWholePoints else { return exact }
        return PixelGrid.points.up(CGSize(width: max(exact.width - 0.25, 1), height: max(exact.height - 0.25, 1)))
    }

    static func == (lhs: ImageContent, rhs: ImageContent) -> Bool {
        lhs.picture === rhs.picture && lhs.density == rhs.density && lhs.nominalScale == rhs.nominalScale
            && lhs.renderingMode == rhs.renderingMode && lhs.slicing == rhs.slicing
            && lhs.alignmentInsets == rhs.alignmentInsets && lhs.mirroring == rhs.mirroring
    }
}

/// The changes that made an image from another. They carry over to each of its variants.
struct ImageOptions: Equatable, Sendable {
    var orientation: UIImage.Orientation = .up
    var renderingMode: UIImage.RenderingMode?
    var slicing: ImageSlicing?
    var alignmentInsets: UIEdgeInsets?
    var mirroring: ImageContent.Mirroring?
    var tint: UIColor?
    var symbolConfiguration: UIImage.SymbolConfiguration?
    /// The outcome of `mirroring` under the traits that the image was resolved for.
    var isMirroredForLayout: Bool = false
}

/// A named image: the artwork for each set of traits.
struct ImageFamily: Sendable {
    let name: String
    var isSymbol: Bool = false
    var isLocalized: Bool = false
    /// Whether some artwork is for one writing direction alone.
    var isDirected: Bool = false
    let content: @Sendable (UITraitCollection, UIImage.SymbolConfiguration?) -> ImageContent?
}
