// Checks what leans on the compiler. It is a program, since building all the tests optimised takes many minutes.
import OpenButton

final class Plate: CALayer {}

final class Plated: UIView {
    override class var layerClass: AnyClass { Plate.self }
}

final class Row: UITableViewCell {
    let button = UIButton()
}

final class Drawn: UIButton {
    var drawings = 0
    var layouts = 0

    override func draw(_ rect: CGRect) { drawings += 1 }

    override func layoutSubviews() {
        layouts += 1
        super.layoutSubviews()
    }
}

func require(_ holds: Bool, _ claim: String) {
    guard !holds else { return }
    print("In an optimised build it is not true that \(claim).")
    exit(1)
}

require(Plated().layer is Plate, "layerClass makes the subclass")

let table = UITableView()
table.register(Row.self, forCellReuseIdentifier: "a row with a long identifier")
let row = table.dequeueReusableCell(withIdentifier: "a row with a long identifier") as? Row
require(row?.button.buttonType == .custom, "a table makes the registered subclass")

let drawn = Drawn(frame: CGRect(x: 0, y: 0, width: 40, height: 30))
drawn.layoutIfNeeded()
_ = UIGraphicsImageRenderer(bounds: drawn.bounds).image { drawn.layer.render(in: $0.cgContext) }
require(drawn.drawings == 1, "an overridden draw(_:) is called")
require(drawn.layouts > 0, "an overridden layoutSubviews() is called")

let text = NSMutableAttributedString(string: "ab")
text.addAttribute(.foregroundColor, value: UIColor.black, range: NSRange(location: 0, length: 1))
text.addAttribute(.foregroundColor, value: UIColor.white, range: NSRange(location: 1, length: 1))
var runs = 0
text.enumerateAttribute(.foregroundColor, in: NSRange(location: 0, length: 2)) { _, _, _ in runs += 1 }
require(runs == 2, "two colours make two runs")
print("The optimised build behaves.")
