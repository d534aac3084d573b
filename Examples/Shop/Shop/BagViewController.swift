import UIKit

final class BagViewController: UIViewController {
    override func viewDidLoad() {
        super.viewDidLoad()
        let table: UITableView? = view.subviews.first { $0 is UITableView } as? UITableView
        table?.register(QuantityCell.nib, forCellReuseIdentifier: "Quantity")
    }

    @IBAction private func close() { dismiss(animated: true) }
}
