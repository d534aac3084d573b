// Redraws the buttons that real UIKit drew, and prints how far ours are from them.
// Usage: ReferencePixels FOLDER [OUT]. It fails if a size differs, or if ink is more than 1 pt off.
import OpenButtonTesting

let arguments = CommandLine.arguments.dropFirst()
guard let folder = arguments.first else {
    print("Usage: ReferencePixels FOLDER [OUT]")
    exit(2)
}

var failures = 0
print("Picture\tPixels\tInk off (left, top, right, bottom)\tDiffer")
for (name, make) in references {
    guard let theirs = UIImage(contentsOfFile: "\(folder)/\(name).png") else {
        print("\(folder)/\(name).png cannot be read")
        exit(2)
    }
    let screen = TestScreen(scale: theirs.scale)
    screen.window.tintColor = blue
    let button = screen.window.traitCollection.performing(make)
    screen.window.addSubview(button)
    if button.bounds.isEmpty { button.frame.size = button.intrinsicContentSize }
    let ours = picture(of: button)
    if let out = arguments.dropFirst().first { try ours.pngData()?.write(to: URL(filePath: "\(out)/\(name).png")) }
    for part in [button.titleLabel, button.imageView] as [UIView?] { part?.layer.mask = CALayer() }
    let comparison = Comparison(ours: ours, theirs: theirs, backdrop: picture(of: button))
    print("\(name)\t\(comparison)")
    if !comparison.holds { failures += 1 }
    TestScreen.resetAppearance()
}
print("\(references.count - failures) of \(references.count) have iOS's size, and their ink within 1 pt")
exit(failures == 0 ? 0 : 1)

@MainActor
func picture(of button: UIButton) -> UIImage {
    button.layoutIfNeeded()
    let format = UIGraphicsImageRendererFormat(for: button.traitCollection)
    return UIGraphicsImageRenderer(bounds: button.bounds, format: format).image {
        button.layer.render(in: $0.cgContext)
    }
}

extension UITraitCollection {
    @MainActor
    func performing(_ make: @MainActor () -> UIButton) -> UIButton {
        var button = UIButton()
        performAsCurrent { button = make() }
        return button
    }
}
