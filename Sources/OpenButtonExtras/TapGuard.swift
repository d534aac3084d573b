#if os(Linux) || canImport(UIKit)
    /// Remembers the last tap, and says whether another would come too soon.
    @MainActor
    struct TapGuard {
        private var lastTap: CFTimeInterval?

        func isResting(for interval: Double) -> Bool {
            guard let lastTap, interval.isFinite else { return false }
            return (0..<max(0, interval - 1e-9)).contains(CACurrentMediaTime() - lastTap)
        }

        mutating func noteTap() { lastTap = CACurrentMediaTime() }

        mutating func admitsTap(after interval: Double) -> Bool {
            guard !isResting(for: interval) else { return false }
            noteTap()
            return true
        }
    }

    extension UIPress {
        var pressesButtons: Bool { key?.keyCode == .keyboardSpacebar || key?.keyCode == .keyboardReturnOrEnter }
    }
#endif
