import UIKit

final class PulsingButton: UIButton {
    func pulse() { _ = CABasicAnimation(keyPath: "opacity") }
}

final class Screen: UIViewController {
    let pulsing = PulsingButton()
    let listed = UIButton()
    let done = UIBarButtonItem(title: "Done", style: .done, target: nil, action: nil)

    override func viewDidLoad() {
        for button in [pulsing, listed] {
            view.addSubview(button)
            button.setTitle("Go", for: .normal)
        }
        pulsing.pulse()
        view.accessibilityElements?.append(listed)
        done.setTitleTextAttributes([:], for: .normal)
        parent?.navigationItem.rightBarButtonItem = done
    }
}
