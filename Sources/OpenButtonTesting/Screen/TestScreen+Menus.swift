extension TestScreen {
    /// The titles of the open menu's rows, from the top. Empty if no menu is open.
    public var menuTitles: [String] { window.openMenu?.rows.map(\.element.title) ?? [] }

    /// Taps a row of the open menu. That of a submenu opens it.
    ///
    ///     try screen.tap(sortButton)
    ///     try screen.selectMenuItem(titled: "By date")
    ///
    /// - Throws: A `MenuError` if there is no such row, or a `TapError` if it is disabled.
    public func selectMenuItem(titled title: String) throws {
        guard let menu = window.openMenu, let row = menu.rows.last(where: { $0.element.title == title }) else {
            throw MenuError(title: title, titles: menuTitles)
        }
        menu.reveal(row)
        try tap(row)
    }
}

/// A title that no row of an open menu has.
public struct MenuError: LocalizedError, CustomStringConvertible {
    /// The title that was asked for.
    public let title: String
    /// Those of the open menu; empty if none is open.
    public let titles: [String]

    public var errorDescription: String? { description }

    public var description: String {
        "Cannot pick \(title.quoted): "
            + (titles.isEmpty ? "no menu is open." : "the menu has \(titles.map(\.quoted).joined(separator: ", ")).")
    }
}
