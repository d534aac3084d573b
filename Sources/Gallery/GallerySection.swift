import OpenButton

/// One page of the gallery. To add one, write a file in `Sections/` and list it in `GalleryController.sections`.
@MainActor
protocol GallerySection {
    var title: String { get }
    /// The symbol on its tab.
    var symbol: String { get }
    var summary: String { get }

    /// Fills the page, usually by `addCards`.
    func fill(_ page: GalleryPage)
}
