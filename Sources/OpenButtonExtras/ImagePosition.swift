#if os(Linux) || canImport(UIKit)
    /// Where the image sits relative to the title. Leading and trailing swap in a right-to-left layout.
    ///
    ///     button.imagePosition = .top
    public enum ImagePosition: String, CaseIterable, Sendable {
        case leading, trailing, top, bottom, left, right

        var isBesideTitle: Bool { self != .top && self != .bottom }

        /// Whether the image is at the left or at the top.
        func comesFirst(isRightToLeft: Bool) -> Bool {
            switch self {
            case .top, .left: true
            case .bottom, .right: false
            case .leading: !isRightToLeft
            case .trailing: isRightToLeft
            }
        }
    }

    extension CGFloat {
        /// Zero for what is negative, NaN or infinite, and never so large that sums overflow.
        var asLength: CGFloat { isFinite ? Swift.min(Swift.max(self, 0), 1e6) : 0 }
    }

    extension UIEdgeInsets {
        var across: CGFloat { left + right }
        var down: CGFloat { top + bottom }
        var mirrored: UIEdgeInsets { UIEdgeInsets(top: top, left: right, bottom: bottom, right: left) }

        func map(_ change: (CGFloat) -> CGFloat) -> UIEdgeInsets {
            UIEdgeInsets(top: change(top), left: change(left), bottom: change(bottom), right: change(right))
        }
    }
#endif
