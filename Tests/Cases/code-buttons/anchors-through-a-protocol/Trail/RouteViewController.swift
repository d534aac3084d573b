import UIKit

protocol Anchored {
    var widthAnchor: NSLayoutDimension { get }
}

extension UIView: Anchored {}

final class RouteViewController: UIViewController {
    private let startButton = UIButton(type: .system)

    override func viewDidLoad() {
        startButton.setTitle("Start the long route", for: .normal)
        startButton.translatesAutoresizingMaskIntoConstraints = false
        view.addSubview(startButton)
        startButton.centerXAnchor.constraint(equalTo: view.centerXAnchor).isActive = true
        startButton.centerYAnchor.constraint(equalTo: view.centerYAnchor).isActive = true
        startButton.widthAnchor.constraint(equalToConstant: 60).isActive = true
    }
}
