import ProjectFiles

extension Element {
    /// The views directly inside this object, in whichever list or property holds them: subviews, cells, a table's
    /// header, a bar item's custom view. No list of those is kept, so that unknown containers work too.
    package var nestedViews: [Element] {
        children.flatMap { $0.isView(in: name) ? [$0] : $0.name == "variation" ? [] : $0.nestedViews }
    }

    var isPlacedByConstraints: Bool {
        flag("translatesAutoresizingMaskIntoConstraints") == false && flag("fixedFrame") != true
    }

    /// Cells, headers and content views are placed by their owner, whatever the file says.
    var keepsFrameAsSubview: Bool { key != nil || name.hasSuffix("Cell") || !isInstalled || !isPlacedByConstraints }

    package var hasOwnMargins: Bool {
        children.contains { $0.name.lowercased().hasSuffix("edgeinsets") && $0.key?.hasSuffix("ayoutMargins") == true }
    }

    /// Whether the saved frame is not the one that Xcode solved.
    package var isMisplaced: Bool { flag("misplaced") == true || flag("ambiguous") == true }

    package func isSame(as other: Element) -> Bool { (id, line, name) == (other.id, other.line, other.name) }

    package func contains(id: String) -> Bool { self.id == id || children.contains { $0.contains(id: id) } }

    /// The runtime attributes that hold some text.
    package var stringAttributes: [(keyPath: String, value: String)] {
        list("userDefinedRuntimeAttributes").compactMap { attribute in
            guard attribute["type"] == "string", let path = attribute["keyPath"], let value = attribute.string("value"),
                !value.isEmpty
            else { return nil }
            return (path, value)
        }
    }
}
