import UIKit

final class RouteViewController: UIViewController {
    private let startButton = UIButton(type: .system)

    override func viewDidLoad() {
        startButton.translatesAutoresizingMaskIntoConstraints = false
        view.addSubview(startButton)
        NSLayoutConstraint.activate([
            // MORE
            startButton.leftAnchor.constraint(equalTo: view.leftAnchor, constant: 20),
            startButton.topAnchor.constraint(equalTo: view.topAnchor, constant: 100),
            startButton.widthAnchor.constraint(equalToConstant: 60),
            startButton.heightAnchor.constraint(equalToConstant: 44),
        ])
    }
}
