import OpenButton

extension UITableView {
    /// Its first object is the cell.
    public func register(_ nib: UINib?, forCellReuseIdentifier identifier: String) {
        makers[identifier] = nib?.firstView
    }

    public func register(_ nib: UINib?, forHeaderFooterViewReuseIdentifier identifier: String) {
        headerMakers[identifier] = nib?.firstView
    }
}

extension UINib {
    @MainActor
    fileprivate func firstView() -> UIView? { instantiate(withOwner: nil).first as? UIView }
}
