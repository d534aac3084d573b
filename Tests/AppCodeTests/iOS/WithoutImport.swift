class FormsBase: UIButton {
    var calls: [String] = []

    @objc func inherited() { calls.append("inherited") }
}

extension FormsBase {
    @objc func overridable() { calls.append("base") }
}

extension UIView {
    @objc func flash() { alpha = 0.5 }
}

@objcMembers class FormsHelper: NSObject, FormsDelegate {
    var calls: [String] = []

    func tap() { calls.append("tap") }
    func sum(_ first: Int, and second: Int) -> NSNumber { NSNumber(value: first + second) }
    func each<Value>(_ value: Value, _ body: (Value) -> Void) { body(value) }
    func set(_ count: Int) { calls.append("number") }
    @objc(setText:) func set(_ text: String) { calls.append("text") }
    @available(*, deprecated) func old() {}
    func formsDidStart() {}
    func forms(_ forms: Forms, didCount count: Int) { calls.append("count \(count)") }
}

class GenericButton<Value>: UIButton {
    var values: [Value] = []

    func clearOnTap() { addTarget(self, action: #selector(clear), for: .touchUpInside) }

    @objc private func clear() { values = [] }
}

class Listener: UIButton {
    static let name = Notification.Name("ping")
    var heard: [String] = []
    var timer: Timer?

    func listen(to center: NotificationCenter, object: Any? = nil) {
        center.addObserver(self, selector: #selector(hear), name: Self.name, object: object)
    }

    func stopListening(to center: NotificationCenter) { center.removeObserver(self, name: Self.name, object: nil) }

    func startTimer() {
        timer = Timer.scheduledTimer(
            timeInterval: 1, target: self, selector: #selector(tick), userInfo: "tick", repeats: true)
    }

    func debounce() {
        NSObject.cancelPreviousPerformRequests(withTarget: self, selector: #selector(settle), object: nil)
        perform(#selector(settle), with: nil, afterDelay: 1)
    }

    @objc private func hear(_ notification: Notification) { heard.append(notification.name.rawValue) }
    @objc private func tick(timer: Timer) { heard.append(timer.userInfo as? String ?? "") }
    @objc private func settle() { heard.append("settled") }

    deinit { NotificationCenter.default.removeObserver(self) }
}

private final class Sleeve {
    let work: () -> Void
    init(_ work: @escaping () -> Void) { self.work = work }
    @objc func run() { work() }
}

extension UIControl {
    private static var sleeveKey: UInt8 = 0

    func onTap(_ work: @escaping () -> Void) {
        let sleeve = Sleeve(work)
        addTarget(sleeve, action: #selector(Sleeve.run), for: .touchUpInside)
        objc_setAssociatedObject(self, &Self.sleeveKey, sleeve, .OBJC_ASSOCIATION_RETAIN_NONATOMIC)
    }
}
