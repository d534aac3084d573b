import UIKit

public final class Draft: UIViewController {
    let add = UIButton()

    public override func viewDidLoad() {
        view.addSubview(add)
        add.setTitle("Add", for: .normal)
    }
}
