import UIKit

final class TipViewController: UIViewController {
    @IBOutlet private var amountButtons: [AmountButton]!
    @IBOutlet private weak var sendButton: UIButton!

    var onSend: ((Int) -> Void)?

    override func viewDidLoad() {
        super.viewDidLoad()
        sendButton.isEnabled = false
    }

    @IBAction private func choose(_ sender: AmountButton) {
        for button in amountButtons { button.isSelected = button === sender }
        sendButton.isEnabled = true
    }

    @IBAction private func send() {
        guard let amount = amountButtons.first(where: \.isSelected)?.amount else { return }
        Analytics.log("tip")
        onSend?(amount)
    }
}
