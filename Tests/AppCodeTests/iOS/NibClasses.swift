import UIKit

class TagButton: UIButton {
    @IBInspectable var radius: CGFloat = 0
    @IBInspectable private(set) var count: Int = 0
    @IBInspectable var isLoud: Bool = false
    @IBInspectable var ink: UIColor = .black
    @IBInspectable var note: String?
    @IBInspectable var offset: CGPoint = .zero
    var log: [String] = []

    required init?(coder: NSCoder) {
        super.init(coder: coder)
        log.append("init \(currentTitle ?? "") \(buttonType == .system) \(radius)")
        backgroundColor = .green
    }

    override func awakeFromNib() {
        super.awakeFromNib()
        log.append("awake \(radius) \(allTargets.count)")
    }
}

extension UIView {
    @IBInspectable var edgeWidth: Double {
        get { Double(layer.borderWidth) }
        set { layer.borderWidth = CGFloat(newValue) }
    }
}

extension CALayer {
    @objc var edgeColor: UIColor? {
        get { borderColor.map(UIColor.init(cgColor:)) }
        set { borderColor = newValue?.cgColor }
    }
}

class PanelHelper: NSObject {
    var taps = 0
    @IBAction func count() { taps += 1 }
}

class PanelViewController: UIViewController {
    @IBOutlet private(set) weak var button: TagButton!
    @IBOutlet weak var width: NSLayoutConstraint!
    @IBOutlet weak var spare: NSLayoutConstraint!
    @IBOutlet weak var spinner: UIActivityIndicatorView!
    @IBOutlet weak var helper: PanelHelper!
    @IBOutlet var all: [UIButton]!
    var log: [String] = []

    override func viewDidLoad() { log.append("loaded \(button.currentTitle ?? "")") }
    override func viewDidLayoutSubviews() { button.tag = 1 }

    @IBAction private func save(sender: TagButton) { log.append("save") }
    @IBAction func bubble(_ sender: Any, forEvent event: UIEvent) { log.append("bubble") }
}

class BadgeView: UIView {
    @IBOutlet var label: UILabel!
    var subviewsInInit = 0

    required init?(coder: NSCoder) {
        super.init(coder: coder)
        subviewsInInit = subviews.count
    }

    override func awakeFromNib() { label.text = "Awake" }
}
