import UIKit

/// A row of the bag. The app registers its xib under the identifier "Quantity".
final class QuantityCell: UITableViewCell {
    static let nib: UINib = UINib(nibName: "QuantityCell", bundle: nil)

    @IBOutlet private var countLabel: UILabel!

    private var count: Int = 1 {
        didSet { countLabel.text = "\(count)" }
    }

    @IBAction private func decrease() { count = max(1, count - 1) }

    @IBAction private func increase() { count += 1 }

    @IBAction private func remove() { count = 0 }
}
