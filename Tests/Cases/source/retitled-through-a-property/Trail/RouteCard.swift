import UIKit

final class CountView: UIView {
    let actionButton = UIButton(frame: CGRect(x: 0, y: 0, width: 200, height: 44))

    override init(frame: CGRect) {
        super.init(frame: frame)
        actionButton.setTitle("No routes", for: .normal)
        addSubview(actionButton)
    }
}

final class RouteCard: UIView {
    let countView = CountView()
}

final class OtherCard {
    var actionButton: UIButton?
}
