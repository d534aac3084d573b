import OpenButton

extension UITableView {
    /// Its first object is the cell.
    public func register(_ nib: UINib?, forCellReuseIdentifier identifier: String) {
        makers[identifier] = nib.map { nib in { nib.instantiate(withOwner: nil).first as? UIView } }
    }

    public func register(_ nib: UINib?, forHeaderFooterViewReuseIdentifier identifier: String) {
        headerMakers[identifier] = nib.map { nib in { nib.instantiate(withOwner: nil).first as? UIView } }
    }
}
