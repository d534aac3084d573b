import UIKit

final class FilledButton: UIButton {
    override var isEnabled: Bool { didSet { restyle() } }

    override init(frame: CGRect) {
        super.init(frame: frame)
        setTitleColor(.white, for: .normal)
        restyle()
    }

    private func restyle() {
        if isEnabled {
            backgroundColor = .black
        } else {
            backgroundColor = UIColor(white: 0.96, alpha: 1)
            setTitleColor(.gray, for: .disabled)
        }
    }
}

final class Screen: UIViewController {
    let go = FilledButton(frame: CGRect(x: 20, y: 200, width: 200, height: 44))

    override func viewDidLoad() {
        view.addSubview(go)
        go.setTitle("Continue", for: .normal)
    }
}
