extension UIButton {
    package var hasBuiltInImage: Bool { kind.hasGlyph && table.resolved(state, \.image) == nil }

    /// The width that a classic button offers its title. A cut title's label is narrower, since it hugs the text.
    /// Zero where the layout is another's, whose label then has all the room.
    package var titleRoom: CGFloat {
        guard configured == nil, let label else { return 0 }
        let (layout, content) = (classicLayout, contentRect(forBounds: bounds))
        guard layout.horizontal != .fill, layout.titleRect(in: content).size == label.bounds.size else { return 0 }
        return max(
            0, content.width - (layout.imageSize?.width ?? 0) - layout.titleInsets.left - layout.titleInsets.right)
    }
}
