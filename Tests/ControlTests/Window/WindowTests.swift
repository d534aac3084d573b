import OpenButtonTesting
import Testing

@MainActor
struct WindowTests {
    final class Controller: UIViewController {
        var calls: [String] = []
        let button = UIButton(frame: box(10, 10, 80, 40))

        override func viewDidLoad() {
            calls.append("load")
            view.addSubview(button)
            button.setTitle("Pay", for: .normal)
            button.addTarget(self, action: Selector("pay", Controller.pay), for: .touchUpInside)
        }

        func pay() { calls.append("pay") }
        override func viewWillLayoutSubviews() { calls.append("willLayout") }
        override func viewDidLayoutSubviews() { calls.append("didLayout") }
        override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) { calls.append("touch") }
    }

    @Test func theRootControllerFillsTheWindowAndJoinsTheChain() throws {
        let (screen, controller) = (TestScreen(), Controller())
        screen.window.rootViewController = controller
        #expect(controller.calls == ["load", "willLayout", "didLayout"])
        #expect(controller.view.frame == screen.window.bounds)
        let chain = Array(sequence(first: controller.button as UIResponder) { $0.next })
        #expect(chain == [controller.button, controller.view, controller, screen.window, UIApplication.shared])
        controller.calls = []
        try screen.tap(controller.button)
        try screen.tap(controller.view)
        #expect(controller.calls == ["pay", "touch"])
    }

    @Test func buttonsTargetsAndWindowsAreFreedEvenInMidPress() throws {
        let alive = { (object: AnyObject) in { [weak object] in object != nil } }
        var checks: [() -> Bool] = []
        do {
            let (screen, controller, action) = (TestScreen(), Controller(), UIAction { _ in })
            screen.window.rootViewController = controller
            controller.button.addAction(action, for: .touchUpInside)
            try screen.tap(controller.button)
            screen.press(.keyboardTab)
            screen.touchDown(at: at(20, 20))
            screen.update()
            let button = controller.button
            checks = [screen, screen.window, controller, button, button.layer, button.titleLabel!, action].map(alive)
            #expect(checks.allSatisfy { $0() })
        }
        #expect(checks.map { $0() } == Array(repeating: false, count: 7))
    }

    @Test func onlyWhatChangedIsRepainted() {
        let (window, button) = (UIWindow(frame: box(0, 0, 400, 400)), UIButton(frame: box(100, 100, 50, 20)))
        window.addSubview(button)
        window.isHidden = false
        let painter = WindowPainter(window: window)
        #expect(painter.update() == [box(0, 0, 800, 800)] && painter.update().isEmpty)
        button.backgroundColor = .red
        #expect(painter.update() == [box(200, 200, 100, 40)])
    }
}
