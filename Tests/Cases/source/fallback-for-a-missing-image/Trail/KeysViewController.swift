import UIKit

final class KeysViewController: UIViewController {
    private let iconButton = UIButton(frame: CGRect(x: 20, y: 100, width: 80, height: 44))
    private let textButton = UIButton(frame: CGRect(x: 20, y: 160, width: 80, height: 44))
    private let spareButton = UIButton(frame: CGRect(x: 20, y: 220, width: 80, height: 44))
    private let brokenButton = UIButton(frame: CGRect(x: 20, y: 280, width: 80, height: 44))

    override func viewDidLoad() {
        for button in [iconButton, textButton, spareButton, brokenButton] { view.addSubview(button) }
        show("ic_add", on: iconButton)
        show("Tab", on: textButton)
        spareButton.setImage(UIImage(named: "ic_new") ?? UIImage(named: "ic_add"), for: .normal)
        brokenButton.setImage(UIImage(named: "ic_gone") ?? UIImage(), for: .normal)
    }

    private func show(_ name: String, on button: UIButton) {
        if let image = UIImage(named: name) {
            button.setImage(image, for: .normal)
        } else {
            button.setTitle(name, for: .normal)
        }
    }
}
