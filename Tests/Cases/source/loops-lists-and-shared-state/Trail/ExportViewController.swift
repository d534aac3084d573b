import UIKit

enum Format: CustomStringConvertible {
    case gpx

    var description: String { "GPS Exchange" }
}

final class ExportViewController: UIViewController {
    let button = UIButton()

    override func viewDidLoad() {
        view.addSubview(button)
        do {
            try Server.export()
            button.setTitle("Share as \(Format.gpx)", for: .normal)
        } catch {
            button.setTitle("Retry", for: .normal)
        }
    }
}
