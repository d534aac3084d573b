import UIKit

extension UIColor {
    convenience init(brandName: String) { self.init(red: 0, green: 0, blue: 0, alpha: 1) }
}

final class Screen: UIViewController {
    let pale = UIButton(frame: CGRect(x: 20, y: 200, width: 200, height: 44))

    override func viewDidLoad() {
        view.addSubview(pale)
        pale.setTitle("Continue", for: .normal)
        pale.backgroundColor = .white
        pale.setTitleColor(UIColor { _ in UIColor(white: 0.9, alpha: 1) }, for: .normal)
    }
}
