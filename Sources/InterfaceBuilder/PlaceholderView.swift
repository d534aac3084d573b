import OpenButton
import ProjectFiles

/// Stands in for a kind of view that is not built: a quiet outline, with any text that the file gives it.
@MainActor
package final class PlaceholderView: UIView {
    package var assumedSize: CGSize = CGSize(width: UIView.noIntrinsicMetric, height: UIView.noIntrinsicMetric) {
        didSet { invalidateIntrinsicContentSize() }
    }
    var overhang: UIEdgeInsets = .zero
    private var label: UILabel?

    package override init(frame: CGRect) {
        super.init(frame: frame)
        layer.borderWidth = 0.5
        layer.borderColor = UIColor(white: 0.55, alpha: 0.5).cgColor
    }

    package required init?(coder: NSCoder) { nil }

    package override var intrinsicContentSize: CGSize { assumedSize }
    package override var alignmentRectInsets: UIEdgeInsets { overhang }
    package override var forFirstBaselineLayout: UIView {
        label.flatMap { $0.translatesAutoresizingMaskIntoConstraints ? nil : $0 } ?? self
    }

    @discardableResult
    package func show(_ text: String?, font: UIFont, alignment: NSTextAlignment) -> UILabel? {
        guard let text, !text.isEmpty else { return nil }
        let label: UILabel = UILabel(frame: .zero)
        // A text view may hold a whole licence, which takes long to lay out and is only scenery here.
        let start: String = String(text.unicodeScalars.prefix(Scene.titleLimit))
        (label.text, label.font, label.textAlignment, label.textColor) = (start, font, alignment, .systemGray)
        addSubview(label)
        self.label = label
        return label
    }

    package override func layoutSubviews() {
        guard let label, label.translatesAutoresizingMaskIntoConstraints else { return }
        var area: CGRect = CGRect(x: 5, y: 0, width: max(0, bounds.width - 10), height: bounds.height)
        if label.numberOfLines == 0 { area.size.height = min(area.height, label.sizeThatFits(area.size).height + 16) }
        label.frame = area
    }
}
