import UIKit

final class ListViewController: UIViewController {
    private let bar = TotalBarViewController()

    override func viewDidLayoutSubviews() {
        super.viewDidLayoutSubviews()
        if bar.parent == nil {
            addChild(bar)
            view.addSubview(bar.view)
            bar.didMove(toParent: self)
        }
        bar.view.frame = CGRect(
            x: 0, y: view.safeAreaLayoutGuide.layoutFrame.maxY - 60, width: view.bounds.width, height: 60)
    }
}
