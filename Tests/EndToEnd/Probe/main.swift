// A window for the end-to-end test, which prints what happens to it.
import OpenButtonWindow

func say(_ line: String) { try? FileHandle.standardOutput.write(contentsOf: Data((line + "\n").utf8)) }

final class Controller: UIViewController {
    override func viewDidLayoutSubviews() {
        say("size \(Int(view.bounds.width))x\(Int(view.bounds.height))@\(traitCollection.displayScale)")
    }
}

let controller: Controller = Controller()
let window: UIWindow = UIWindow(frame: CGRect(x: 0, y: 0, width: 300, height: 250))
let live: LiveWindow = LiveWindow(window)
controller.title = "Probe"
window.rootViewController = controller

@MainActor @discardableResult
func add(_ title: String, action: @escaping @MainActor (UIButton) -> Void = { _ in }) -> UIButton {
    let button: UIButton = UIButton(type: .system)
    button.frame = CGRect(x: 10, y: 10 + 40 * controller.view.subviews.count, width: 100, height: 30)
    button.setTitle(title, for: .normal)
    let events: [(String, UIControl.Event)] = [
        ("down", .touchDown), ("tap", .touchUpInside), ("outside", .touchUpOutside), ("cancel", .touchCancel),
    ]
    for (name, event) in events { button.addAction(UIAction { _ in say("\(name) \(title)") }, for: event) }
    button.addAction(UIAction { _ in action(button) }, for: .touchUpInside)
    controller.view.addSubview(button)
    return button
}

add("Toggle").changesSelectionAsPrimaryAction = true
add("Later") { button in
    // Each step has only the one before to wake the loop.
    _ = Timer.scheduledTimer(withTimeInterval: 0.05, repeats: false) { _ in
        MainActor.assumeIsolated {
            button.backgroundColor = .red
            controller.title = "Timer"
        }
        DispatchQueue.main.asyncAfter(deadline: .now() + 0.05) {
            Task {
                try await Task.sleep(for: .milliseconds(50))
                say("timer, queue and task")
            }
        }
    }
}
add("Change") { button in
    button.accessibilityHint = "Changed."
    button.frame.size.width += 10
    button.isEnabled = false
    let label: UILabel = UILabel(frame: CGRect(x: 150, y: 10, width: 100, height: 30))
    label.text = "Added"
    controller.view.addSubview(label)
}
add("Grow") { _ in window.frame.size.width = 400 }
add("Close") { _ in live.close() }

if CommandLine.arguments.contains("--menu") {
    let button: UIButton = add("Sort")
    button.menu = UIMenu(children: ["By name", "By date"].map { UIAction(title: $0) { say("pick " + $0.title) } })
    button.showsMenuAsPrimaryAction = true
}

if CommandLine.arguments.contains("--async") {
    Task {
        await live.run()
        say("closed")
        exit(0)
    }
    dispatchMain()
}
live.run()
say("closed")
