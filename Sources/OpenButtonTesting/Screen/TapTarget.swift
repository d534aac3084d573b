/// Finds where to tap a view, or why it cannot be tapped.
@MainActor
struct TapTarget {
    let view: UIView
    let window: UIWindow

    private var lineage: [UIView] { Array(sequence(first: view) { $0.superview }) }

    /// In the window's coordinates.
    func point() throws -> CGPoint {
        guard view.window === window else { throw error(.notInWindow, "it is not in this screen's window") }
        if UIApplication.shared.isIgnoringInteractionEvents {
            throw error(.interactionOff, "the application is ignoring interaction events")
        }
        for other in lineage { try checkState(of: other) }
        let frame = view.convert(view.bounds, to: window).tamed
        guard !frame.isEmpty else { throw error(.noArea, "it has no area. Give it a frame, or call sizeToFit()") }

        // A view that hangs over an edge is tapped in the middle of the part that is left.
        let rest = lineage.reduce(frame) { $0.intersection($1.convert($1.bounds, to: window).tamed) }
        let middle = CGPoint(x: frame.midX, y: frame.midY)
        let point = rest.isEmpty || rest.contains(middle) ? middle : CGPoint(x: rest.midX, y: rest.midY)
        guard let hit = [middle, point].lazy.compactMap(landing).first else { throw obstacle(at: point) }
        guard window.input.admitsAnotherTouch(hit.view), (view as? UIControl)?.isPressed != true else {
            throw error(.busy, "a finger or key is still down on it, or a touch is exclusive")
        }
        return hit.point
    }

    /// A control must be hit itself. For any other view, something inside it will do.
    private func landing(at point: CGPoint) -> (point: CGPoint, view: UIView)? {
        guard let hit = window.hitTest(point, with: UIEvent()) else { return nil }
        return hit === view || !(view is UIControl) && hit.isDescendant(of: view) ? (point, hit) : nil
    }

    private func checkState(of other: UIView) throws {
        let subject = other === view ? "it" : "it is inside \(other.summary), which"
        if other.isHidden { throw error(.hidden, "\(subject) is hidden") }
        if other.alpha <= 0.01 { throw error(.hidden, "\(subject) is hidden by an alpha of \(other.alpha.brief)") }
        if (other as? UIControl)?.isEnabled == false { throw error(.disabled, "\(subject) is disabled") }
        if !other.isUserInteractionEnabled {
            throw error(.interactionOff, "\(subject) has isUserInteractionEnabled off")
        }
    }

    private func obstacle(at point: CGPoint) -> TapError {
        if !window.bounds.contains(point) {
            return error(.offScreen, "it is off screen; the window is \(window.bounds.brief)")
        }
        let outer = lineage.dropFirst().first { !$0.point(inside: $0.convert(point, from: window), with: UIEvent()) }
        if let outer { return error(.outsideParent, "it is outside its parent, \(outer.summary)") }
        if let hit = window.hitTest(point, with: UIEvent()), !view.isDescendant(of: hit) {
            let advice = hit.isDescendant(of: view) ? ", its own subview. Turn that view's interaction off" : ""
            return error(.covered, "it is covered by \(hit.summary)\(advice)")
        }
        return error(.refused, "an override of hitTest(_:with:) or point(inside:with:) turns the touch away")
    }

    private func error(_ reason: TapError.Reason, _ cause: String) -> TapError {
        TapError(reason: reason, description: "Cannot tap \(view.summary): \(cause).")
    }
}
