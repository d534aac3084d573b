extension UIView {
    enum Place {
        case top
        case index(Int)
        case above(UIView)
        case below(UIView)
    }

    /// Whether this is `view` or lies inside it.
    public func isDescendant(of view: UIView) -> Bool { self === view || parent?.isDescendant(of: view) == true }

    /// The first view with the tag, looking at this view and then depth first.
    public func viewWithTag(_ tag: Int) -> UIView? {
        if self.tag == tag { return self }
        for child in children { if let found = child.viewWithTag(tag) { return found } }
        return nil
    }

    public func exchangeSubview(at index1: Int, withSubviewAt index2: Int) {
        let (low, high) = (min(index1, index2), max(index1, index2))
        guard low >= 0, low < high, high < children.count else { return }
        let (lower, upper) = (children[low], children[high])
        insertChild(upper, at: .below(lower))
        insertChild(lower, at: .index(high))
    }

    func insertChild(_ view: UIView, at place: Place) {
        guard !isDescendant(of: view) else {
            return Warnings.report("A \(type(of: view)) cannot be added to itself or to one of its own subviews.")
        }
        if view.parent === self {
            children.removeAll { $0 === view }
            link(view, at: place)
        } else {
            view.move(to: self, at: place)
        }
    }

    /// Changes the superview, with UIKit's callbacks in UIKit's order.
    func move(to newParent: UIView?, at place: Place) {
        guard parent !== newParent else { return }
        let oldTint = inheritedTint
        let (oldWindow, newWindow) = (parent?.window, newParent?.window)
        if oldWindow !== newWindow { forEachInTree { $0.willMove(toWindow: newWindow) } }
        willMove(toSuperview: newParent)
        parent?.willRemoveSubview(self)
        // The callbacks may have moved the view themselves.
        if let parent, let index = parent.children.lastIndex(where: { $0 === self }) {
            parent.willLose(self)
            parent.children.remove(at: index)
            layer.removeFromSuperlayer()
        }
        parent = newParent
        newParent?.link(self, at: place)
        didChangeSuperview()
        inheritTraits()
        if inheritedTint != oldTint { spreadTintChange() }
        oldWindow?.input.dropUnreachable()
        if oldWindow !== newWindow { announceWindow(isEntering: newWindow != nil) }
        didMoveToSuperview()
        newParent?.didAddSubview(self)
    }

    /// Subviews hear of a new window before their superviews.
    private func announceWindow(isEntering: Bool) {
        if isEntering { didEnterWindow() }
        for child in children { child.announceWindow(isEntering: isEntering) }
        didMoveToWindow()
    }

    private func link(_ view: UIView, at place: Place) {
        switch place {
        case .above(let sibling) where children.contains { $0 === sibling }:
            children.insert(view, at: children.prefix { $0 !== sibling }.count + 1)
            layer.insertSublayer(view.layer, above: sibling.layer)
        case .below(let sibling) where children.contains { $0 === sibling }:
            children.insert(view, at: children.prefix { $0 !== sibling }.count)
            layer.insertSublayer(view.layer, below: sibling.layer)
        case .index(let index) where index < children.count:
            link(view, at: .below(children[max(0, index)]))
        default:
            children.append(view)
            layer.addSublayer(view.layer)
        }
    }
}
