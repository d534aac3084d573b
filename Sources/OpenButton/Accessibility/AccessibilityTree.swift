/// What a screen reader finds in a view. The live window and the test screen both read this.
@MainActor
package enum AccessibilityTree {
    /// The elements that show, in reading order. An element hides the views inside it.
    package static func elements(in root: UIView) -> [UIView] {
        func collect(_ view: UIView) -> [UIView] {
            guard !view.isHidden, view.alpha > 0.01 else { return [] }
            if view.isAccessibilityElement { return [view] }
            // A button's own label is never read apart from it.
            let inside = view.reachableChildren.filter { !($0 is ButtonLabel) }
            return view.accessibilityElementsHidden ? [] : inside.flatMap(collect)
        }
        return ReadingOrder.sorted(collect(root), in: root)
    }
}

extension UIView {
    /// A modal view keeps the keyboard and screen readers from the views beside it.
    var reachableChildren: [UIView] {
        children.last { $0.rare.isModal && !$0.isHidden }.map { [$0] } ?? children
    }
}

/// Orders views as they are read: in rows from the top, and each row from its leading end.
@MainActor
enum ReadingOrder {
    static func sorted(_ views: [UIView], in root: UIView) -> [UIView] {
        var rows: [[(view: UIView, frame: CGRect)]] = []
        let placed = views.map { (view: $0, frame: $0.convert($0.bounds, to: root).tamed) }
        for item in placed.sorted(by: { $0.frame.minY < $1.frame.minY }) {
            if let first = rows.last?.first?.frame, item.frame.midY < first.maxY || item.frame.minY <= first.midY {
                rows[rows.count - 1].append(item)
            } else {
                rows.append([item])
            }
        }
        let sign: CGFloat = root.isRightToLeft ? -1 : 1
        return rows.flatMap { $0.sorted { sign * $0.frame.midX < sign * $1.frame.midX }.map(\.view) }
    }
}
