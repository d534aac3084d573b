import UIKit

final class AccountViewController: UIViewController {
    private let folderButton = UIButton()
    private let syncButton = UIButton()
    private let styledButton = UIButton()

    override func viewDidLoad() {
        for button in [folderButton, syncButton, styledButton] { view.addSubview(button) }

        var isFolder: ObjCBool = false
        FileManager.default.fileExists(atPath: "routes", isDirectory: &isFolder)
        folderButton.setTitle(isFolder.boolValue ? "Open" : "Create", for: .normal)

        var isBusy = false
        DispatchQueue.global().sync { isBusy = UserDefaults.standard.bool(forKey: "busy") }
        syncButton.setTitle(isBusy ? "Stop" : "Start", for: .normal)

        var configuration = UIButton.Configuration.plain()
        configuration.title = "Draft"
        Self.style(&configuration, title: "Save")
        styledButton.configuration = configuration
        styledButton.translatesAutoresizingMaskIntoConstraints = false
        var constraints: [NSLayoutConstraint] = [styledButton.heightAnchor.constraint(equalToConstant: 44)]
        pin(into: &constraints)
        NSLayoutConstraint.activate(constraints)
    }

    private static func style(_ configuration: inout UIButton.Configuration, title: String) {
        configuration.title = title
    }

    private func pin(into constraints: inout [NSLayoutConstraint]) {
        constraints.append(styledButton.widthAnchor.constraint(equalToConstant: 120))
    }
}
