import UIKit

final class ListViewController: UIViewController {
    private let planButton = UIButton(frame: CGRect(x: 20, y: 300, width: 200, height: 44))

    override func viewDidLoad() {
        view.addSubview(planButton)
        #if TOOLS
            planButton.setTitle("Tools", for: .normal)
        #elseif !STORE
            planButton.setTitle("Beta", for: .normal)
        #elseif PAID
            planButton.setTitle("Paid", for: .normal)
        #else
            planButton.setTitle("Free", for: .normal)
        #endif
    }

    @IBAction private func shareTapped(_ sender: UIButton) {}
    @IBAction private func clearTapped(_ sender: UIButton) {}
}
