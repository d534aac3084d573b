import UIKit

final class MapViewController: UIViewController {
    @IBOutlet private var legendView: UIView!
    @IBOutlet private var backButton: UIButton!
    @IBOutlet private var retiredButton: UIButton!
    @IBOutlet private var routeButton: UIButton!
    private var showsBack = false
    private let shownButton = MapViewController.icon()
    private let spareButton = MapViewController.icon()
    private let lentButton = MapViewController.icon()

    override func viewDidLoad() {
        backButton.isHidden = !showsBack
        if UserDefaults.standard.bool(forKey: "offline") {
            retiredButton.isHidden = true
            routeButton.isHidden = true
        }
        view.addSubview(shownButton)
        spareButton.tintColor = .red
    }

    func accessories() -> [UIButton] { [lentButton] }

    @IBAction private func tapped() {}

    private static func icon() -> UIButton {
        let button = UIButton(frame: CGRect(x: 100, y: 300, width: 44, height: 44))
        button.setImage(UIImage(named: "ic_add"), for: .normal)
        return button
    }
}
