import UIKit

final class ProductViewController: UIViewController {
    @IBOutlet private var sizes: UIStackView!
    @IBOutlet private var addButton: UIButton!
    @IBOutlet private var buyButton: UIButton!

    override func viewDidLoad() {
        super.viewDidLoad()
        addButton.setTitle(Texts.soldOut, for: .disabled)
    }

    @IBAction private func chooseSize(_ chosen: UIButton) {
        for case let size as UIButton in sizes.arrangedSubviews { size.isSelected = size === chosen }
        addButton.isEnabled = chosen !== sizes.arrangedSubviews.last
        buyButton.isEnabled = addButton.isEnabled
    }

    @IBAction private func toggleFavourite(_ heart: UIButton) { heart.isSelected.toggle() }

    @IBAction private func addToBag() { print("Added to the bag") }

    @IBAction private func share() { print("Shared") }
}
