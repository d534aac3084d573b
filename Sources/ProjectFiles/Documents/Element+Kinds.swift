extension Element {
    /// The elements that are views even where the file saves no frame for them.
    private static let viewKinds: Set<String> = [
        "button", "label", "imageView", "stackView", "view", "scrollView", "tableView", "tableViewCell",
        "tableViewCellContentView", "collectionView", "collectionViewCell",
    ]

    /// Whether this is a view, given the name of the element that holds it.
    package func isView(in container: String) -> Bool {
        if container == "subviews" || Self.viewKinds.contains(name) { return true }
        return id != nil && !name.hasSuffix("Guide") && children.contains { $0.name == "rect" && $0.key == "frame" }
    }
}
