import UIKit

class CaptionButton: UIButton {
    var caption: String? {
        didSet { setTitle(caption, for: .normal) }
    }
}

final class LoudButton: CaptionButton {
    override var caption: String? {
        get { super.caption }
        set { super.caption = newValue?.uppercased() }
    }
}

final class RouteViewController: UIViewController {
    private let startButton = LoudButton(frame: CGRect(x: 20, y: 100, width: 200, height: 44))

    override func viewDidLoad() {
        startButton.caption = "Start"
        view.addSubview(startButton)
    }
}
