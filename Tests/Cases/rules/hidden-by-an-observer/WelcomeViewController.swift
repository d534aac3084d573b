import RxSwift
import UIKit

final class WelcomeViewController: UIViewController {
    let signIn = UIButton(frame: CGRect(x: 20, y: 200, width: 200, height: 44))
    let unlock = UIButton(frame: CGRect(x: 20, y: 200, width: 200, height: 44))
    let help = UIButton(frame: CGRect(x: 20, y: 300, width: 200, height: 44))
    let about = UIButton(frame: CGRect(x: 20, y: 300, width: 200, height: 44))

    var signInHidden: AnyObserver<Bool> { signIn.rx.isHidden.asObserver() }
    var unlockHidden: AnyObserver<Bool> { unlock.rx.isHidden.asObserver() }

    override func viewDidLoad() {
        super.viewDidLoad()
        for button in [signIn, unlock, help, about] {
            button.setTitle("Go", for: .normal)
            button.addTarget(self, action: #selector(tapped), for: .touchUpInside)
            view.addSubview(button)
        }
    }

    @objc private func tapped() {}
}

let welcome = WelcomeViewController()
