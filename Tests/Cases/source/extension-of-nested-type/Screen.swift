import UIKit

class BaseButton: UIButton {
    func show(_ title: String) { setTitle(title, for: .normal) }
}

final class PillButton: BaseButton {
    enum Style { case plain }
}

extension PillButton.Style {
    var title: String { "Continue" }
}

final class Screen: UIViewController {
    let pill = PillButton()

    override func viewDidLoad() {
        view.addSubview(pill)
        pill.show(PillButton.Style.plain.title)
    }
}
