// This folder is iOS code. It compiles only through the plugin.
import CoreGraphics
import QuartzCore
import UIKit.UIButton

@objc protocol FormsDelegate {
    func formsDidStart()
    @objc optional func forms(_ forms: Forms, didCount count: Int)
    @objc optional func formsDidEnd()
}

@IBDesignable
class Forms: FormsBase {
    private class Inner: NSObject {
        var count = 0
        @objc private func bump() { count += 1 }
        static let action = #selector(bump)
    }

    @objc(FormsKind) enum Kind: Int { case plain }

    weak var delegate: FormsDelegate?
    @objc dynamic var level = 3
    @NSCopying var font: UIFont?
    @NSCopying var note: NSString?
    let helper = FormsHelper()
    private let inner = Inner()
    var innerCount: Int { inner.count }

    var spellings: [Selector] {
        [
            #selector(tap), #selector(tap(_:)), #selector(self.tap), #selector(Forms.tap(_:)), #selector(Self.tap),
            #selector(type(of: self).tap(_:)), .tap, Selector(("tap:")), NSSelectorFromString("tap:"),
            #selector(
                Forms.tap(_:)  // A comment.
            ),
        ]
    }

    var others: [Selector] {
        [
            #selector(both as () -> Void), #selector(Forms.both(_:) as (Forms) -> (UIButton) -> Void),
            #selector(press(sender:)), #selector(drag(_:for:)), #selector(renamed), #selector(`default`),
            #selector(inherited), #selector(inExtension), #selector(flash),
        ]
    }

    var helperAction: Selector { #selector(helper.tap) }
    var accessors: [Selector] { [#selector(getter: level), #selector(setter: Forms.level)] }
    var builtIn: [Selector] { [#selector(removeFromSuperview), #selector(UIView.removeFromSuperview)] }
    var text: String { "#selector(tap) \(#selector(tap)) \(#keyPath(CALayer.isHidden))" }

    @objc fileprivate func tap(_ sender: UIButton!) { calls.append("tap") }
    @objc private func both() { calls.append("both") }
    @objc private func both(_ sender: UIButton) { calls.append("both:") }
    @IBAction private func press(sender: Any) { calls.append("press") }
    @objc func drag(_ sender: UIControl, for event: UIEvent) { calls.append("drag") }
    @objc(otherName) func renamed() { calls.append("renamed") }
    @objc func `default`() { calls.append("default") }
    @objc func later(_ sender: Any) async { calls.append("later") }
    @nonobjc func hidden() {}

    #if os(iOS) && canImport(UIKit.UIButton)
        @objc func platform() { calls.append("iOS") }
    #else
        @objc func elsewhere() { calls.append("other") }
    #endif

    override func overridable() { calls.append("override") }

    func addInnerAction() { addTarget(inner, action: Inner.action, for: .touchUpInside) }

    func addLocalAction() -> AnyObject {
        @MainActor class Local: NSObject {
            @objc func run(_ sender: Forms) { sender.calls.append("local") }
        }
        let local = Local()
        addTarget(local, action: #selector(local.run), for: .touchUpInside)
        return local
    }

    func tellDelegate() {
        delegate?.forms?(self, didCount: 2)
        delegate?.formsDidEnd?()
    }
}

extension Forms {
    @objc private func inExtension() { calls.append("extension") }

    override var intrinsicContentSize: CGSize { CGSize(width: 12, height: #line) }
}

extension Selector {
    fileprivate static let tap = #selector(Forms.tap(_:))
}

@available(iOS 17, *)
#Preview("Forms") {
    Forms()
}
