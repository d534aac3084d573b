import UIKit

final class ReceiptViewController: UIViewController {
    @IBOutlet private var returnsButton: UIButton!

    override func viewDidLoad() {
        super.viewDidLoad()
        let style: [NSAttributedString.Key: Any] = [
            .font: UIFont.systemFont(ofSize: 15), .underlineStyle: NSUnderlineStyle.single.rawValue,
        ]
        returnsButton.setAttributedTitle(NSAttributedString(string: Texts.returns, attributes: style), for: .normal)
    }

    @IBAction private func trackParcel() { print("Tracking the parcel") }

    @IBAction private func showReturns() { print("Showing the returns policy") }
}
