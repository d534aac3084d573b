import OpenButton

/// Answers UIKit's questions about where the image and the title go.
final class RectHookButton: UIButton {
    override func imageRect(forContentRect contentRect: CGRect) -> CGRect { frames(in: contentRect).image }

    override func titleRect(forContentRect contentRect: CGRect) -> CGRect { frames(in: contentRect).title }

    /// The sizes come from `super`, given ample room: on iOS, reading `titleLabel` here can recurse.
    private func frames(in area: CGRect) -> ImageOverTitle {
        let ample: CGRect = CGRect(x: 0, y: 0, width: 10_000, height: 10_000)
        return ImageOverTitle(
            image: super.imageRect(forContentRect: ample).size, title: super.titleRect(forContentRect: ample).size,
            in: area)
    }
}
