extension UIButton {
    /// Whether it shows the chosen element of its menu.
    var isPopUp: Bool { changesSelectionAsPrimaryAction && showsMenuAsPrimaryAction && rareParts.menu != nil }

    /// A pop-up button always has one element on: the first, unless the app has chosen another.
    func showChosenElement() {
        defer { contentDidChange() }
        guard isPopUp, let menu = rareParts.menu else { return }
        let leaves: [any UIMenuLeaf] = menu.leaves
        guard let chosen = leaves.first(where: { $0.state == .on }) ?? leaves.first(where: { $0.attributes.isEmpty })
        else { return }
        menu.select(chosen, isSingle: true)
        setTitle(chosen.title, for: .normal)
    }
}
