import UIKit

extension UIView {
    func addConstraints(_ top: NSLayoutYAxisAnchor? = nil, left: NSLayoutXAxisAnchor? = nil) {}
    func addSubview(_ views: [UIView]) {}
}

final class RouteViewController: UIViewController {
    private let startButton = UIButton(type: .system)

    override func viewDidLoad() {
        startButton.translatesAutoresizingMaskIntoConstraints = false
        view.addSubview(startButton)
        view.addConstraints([
            startButton.leftAnchor.constraint(equalTo: view.leftAnchor, constant: 20),
            startButton.topAnchor.constraint(equalTo: view.topAnchor, constant: 100),
            startButton.widthAnchor.constraint(equalToConstant: 60),
            startButton.heightAnchor.constraint(equalToConstant: 44),
        ])
    }
}
