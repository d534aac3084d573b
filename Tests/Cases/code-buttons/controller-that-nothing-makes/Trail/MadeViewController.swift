import UIKit

final class MadeViewController: UIViewController {
    private let addButton = UIButton(frame: CGRect(x: 100, y: 300, width: 44, height: 44))

    override func viewDidLoad() {
        addButton.setImage(UIImage(named: "ic_add"), for: .normal)
        view.addSubview(addButton)
    }
}
