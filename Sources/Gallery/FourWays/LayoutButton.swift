import OpenButton

/// Moves the image and the title after UIKit has placed them.
final class LayoutButton: UIButton {
    override func layoutSubviews() {
        super.layoutSubviews()
        guard let imageView, let titleLabel else { return }
        // Not their frames, which UIKit may have squeezed to fit side by side.
        let frames: ImageOverTitle = ImageOverTitle(
            image: imageView.intrinsicContentSize, title: titleLabel.intrinsicContentSize,
            in: contentRect(forBounds: bounds))
        (imageView.frame, titleLabel.frame) = (frames.image, frames.title)
    }
}
