import UIKit

final class ShareViewController: UIViewController {
    private let shareButton = UIButton(type: .system)

    override func viewDidLoad() {
        shareButton.frame = CGRect(x: 20, y: 100, width: 200, height: 44)
        shareButton.setTitle(NSLocalizedString("share", bundle: .tideKit, comment: ""), for: .normal)
        view.addSubview(shareButton)
    }
}
