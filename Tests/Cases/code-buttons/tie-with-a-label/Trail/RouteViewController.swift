import UIKit

final class RouteViewController: UIViewController {
    private let tiedButton = UIButton(type: .system)
    private let weakerButton = UIButton(type: .system)

    override func viewDidLoad() {
        addRow(with: tiedButton, top: 100)
        addRow(with: weakerButton, top: 200).setContentCompressionResistancePriority(.required, for: .horizontal)
    }

    @discardableResult
    private func addRow(with button: UIButton, top: CGFloat) -> UILabel {
        let label = UILabel()
        label.text = "Routes that you have saved"
        button.setTitle("Remove them all from this phone", for: .normal)
        for each in [label, button] {
            each.translatesAutoresizingMaskIntoConstraints = false
            view.addSubview(each)
            each.centerYAnchor.constraint(equalTo: view.topAnchor, constant: top).isActive = true
        }
        label.leadingAnchor.constraint(equalTo: view.leadingAnchor).isActive = true
        button.leadingAnchor.constraint(equalTo: label.trailingAnchor).isActive = true
        button.trailingAnchor.constraint(equalTo: view.trailingAnchor).isActive = true
        return label
    }
}
