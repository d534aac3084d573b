import OpenButtonTesting

@MainActor
func makeButton(_ title: String = "Done", in parent: UIView? = nil) -> UIButton {
    let button = UIButton(type: .system)
    button.setTitle(title, for: .normal)
    button.sizeToFit()
    parent?.addSubview(button)
    return button
}

/// A folder that goes when the test ends.
final class Folder {
    let url = FileManager.default.temporaryDirectory.appendingPathComponent("snapshots-\(UUID())")

    deinit { try? FileManager.default.removeItem(at: url) }

    subscript(name: String) -> URL { url.appendingPathComponent(name) }

    var files: [String] { ((try? FileManager.default.subpathsOfDirectory(atPath: url.path)) ?? []).sorted() }
}
