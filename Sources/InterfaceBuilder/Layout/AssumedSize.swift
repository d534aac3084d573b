import OpenButton
import ProjectFiles

/// An intrinsic size that only iOS or the app's code could work out, and that is taken from the file instead.
@MainActor
package struct AssumedSize {
    /// What kind of view it is, in words for the user.
    package let subject: String
    private let view: UIView
    private var constraints: [NSLayoutConstraint] = []

    /// Kinds that have both lengths of their own. Tables, maps, web views and the like have neither.
    private static let rigid: Set<String> = ["switch", "stepper", "activityIndicatorView", "pageControl", "colorWell"]
    private static let stretchy: Set<String> = ["textField", "segmentedControl", "datePicker", "pickerView"]
    private static let bars: Set<String> = [
        "slider", "progressView", "navigationBar", "toolbar", "tabBar", "searchBar",
    ]

    /// Gives the view that size; nil when its own will do. `designed` is what the app's class reported to Xcode.
    package init?(for record: ViewRecord, designed: CGSize?, changesText: Bool) {
        view = record.view
        guard let element = record.element, !view.translatesAutoresizingMaskIntoConstraints else { return nil }
        let stated: [CGFloat?] = ["placeholderIntrinsicWidth", "placeholderIntrinsicHeight"].map {
            element.number($0).map { CGFloat($0) }
        }
        if let placeholder = view as? PlaceholderView {
            let saved: CGSize = view.bounds.inset(by: placeholder.overhang).size
            let isStretchy: Bool =
                Self.stretchy.contains(element.name)
                || (element.name == "textView" && element.flag("scrollEnabled") == false)
            let hasWidth: Bool = (isStretchy || Self.rigid.contains(element.name)) && saved != .zero
            let hasHeight: Bool = hasWidth || Self.bars.contains(element.name)
            let size: CGSize = CGSize(
                width: stated[0] ?? (hasWidth ? saved.width : designed?.width ?? -1),
                height: stated[1] ?? (hasHeight ? saved.height : designed?.height ?? -1))
            guard size.width >= 0 || size.height >= 0 else { return nil }
            placeholder.assumedSize = size
            subject = "a <\(element.name)>"
            if isStretchy { yieldFirst() }
            return
        }
        let isSymbol: Bool = ((view as? UIButton)?.shownImage ?? (view as? UIImageView)?.image)?.isSymbolImage == true
        guard designed != nil || isSymbol || stated != [nil, nil] else { return nil }
        subject =
            designed == nil && isSymbol
            ? "an SF Symbol" : element["customClass"].map { "the class \($0)" } ?? "a <\(element.name)>"
        let (own, saved): (CGSize, CGSize) = (view.intrinsicContentSize, view.bounds.size)
        let wraps: Bool = (view as? UILabel).map { $0.numberOfLines != 1 } ?? false
        // A saved length far from the stand-in's was set by constraints, and says nothing about the symbol.
        func symbol(_ own: CGFloat, _ saved: CGFloat) -> CGFloat? {
            isSymbol && abs(own - saved) <= 10 ? saved : nil
        }
        var width: CGFloat? = designed?.width ?? symbol(own.width, saved.width) ?? (own.width > 0 ? nil : stated[0])
        var height: CGFloat? =
            designed?.height ?? symbol(own.height, saved.height) ?? (own.height > 0 ? nil : stated[1])
        if let designed, abs(designed.width - own.width) <= 1, abs(designed.height - own.height) <= 1 { return nil }
        if wraps, designed != nil { height = saved.height }
        if changesText {
            (width, height) = (
                width.flatMap { $0 > own.width ? $0 : nil }, wraps ? nil : height.flatMap { $0 > own.height ? $0 : nil }
            )
        }
        if let width, width >= 0 { replaceLength(.horizontal, with: width) }
        if let height, height >= 0 { replaceLength(.vertical, with: height) }
        if constraints.isEmpty { return nil }
    }

    /// Changes the assumption, so that what depends on it can be seen to move.
    package func grow(by amount: CGFloat) {
        for constraint in constraints { constraint.constant += amount }
        guard let placeholder = view as? PlaceholderView else { return }
        if placeholder.assumedSize.width >= 0 { placeholder.assumedSize.width += amount }
        if placeholder.assumedSize.height >= 0 { placeholder.assumedSize.height += amount }
    }

    /// A field's saved width is mostly what was left over, so it must not squeeze a button on a narrower screen.
    private func yieldFirst() {
        view.setContentCompressionResistancePriority(
            min(view.contentCompressionResistancePriority(for: .horizontal), .defaultHigh) - 0.5, for: .horizontal)
        view.setContentHuggingPriority(view.contentHuggingPriority(for: .horizontal) - 0.5, for: .horizontal)
    }

    /// By constraints, since the view may be of any class.
    private mutating func replaceLength(_ axis: NSLayoutConstraint.Axis, with length: CGFloat) {
        let anchor: NSLayoutDimension = axis == .horizontal ? view.widthAnchor : view.heightAnchor
        let pair: [NSLayoutConstraint] = [
            anchor.constraint(lessThanOrEqualToConstant: length),
            anchor.constraint(greaterThanOrEqualToConstant: length),
        ]
        pair[0].priority = min(view.contentHuggingPriority(for: axis), .required - 0.25)
        pair[1].priority = min(view.contentCompressionResistancePriority(for: axis), .required - 0.25)
        view.setContentHuggingPriority(UILayoutPriority(0.25), for: axis)
        view.setContentCompressionResistancePriority(UILayoutPriority(0.25), for: axis)
        view.addConstraints(pair)
        constraints += pair
    }
}
