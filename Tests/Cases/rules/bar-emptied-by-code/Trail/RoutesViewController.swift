import UIKit

final class RoutesViewController: UIViewController {
    @IBOutlet private weak var locateItem: UIBarButtonItem!

    override func viewDidLoad() {
        super.viewDidLoad()
        navigationItem.leftBarButtonItem = nil
    }

    @IBAction private func menuTapped() {}
    @IBAction private func addTapped() {}
    @IBAction private func searchTapped() {}
    @IBAction private func locateTapped() {}
}
