import UIKit

final class SingleViewController: UIViewController {
    override func viewDidLoad() {
        super.viewDidLoad()
        navigationItem.rightBarButtonItem = UIBarButtonItem(
            image: UIImage(named: "ic_add"), style: .plain, target: self, action: #selector(tapped))
        navigationItem.rightBarButtonItem?.accessibilityLabel = "Add"
    }

    @objc private func tapped() {}
}

final class ListedViewController: UIViewController {
    override func viewDidLoad() {
        super.viewDidLoad()
        navigationItem.rightBarButtonItem = UIBarButtonItem(
            image: UIImage(named: "ic_add"), style: .plain, target: self, action: #selector(tapped))
        navigationItem.rightBarButtonItems?.first?.accessibilityLabel = "Add"
    }

    @objc private func tapped() {}
}

final class TopViewController: UIViewController {
    override func viewDidLoad() {
        super.viewDidLoad()
        navigationItem.rightBarButtonItem = UIBarButtonItem(
            image: UIImage(named: "ic_add"), style: .plain, target: self, action: #selector(tapped))
        navigationController?.navigationBar.topItem?.rightBarButtonItem?.accessibilityLabel = "Add"
    }

    @objc private func tapped() {}
}

final class OtherViewController: UIViewController {
    override func viewDidLoad() {
        super.viewDidLoad()
        navigationItem.rightBarButtonItem = UIBarButtonItem(
            image: UIImage(named: "ic_add"), style: .plain, target: self, action: #selector(tapped))
        view.accessibilityLabel = "Add"
    }

    @objc private func tapped() {}
}

func screens() -> [UIViewController] {
    [SingleViewController(), ListedViewController(), TopViewController(), OtherViewController()]
}
