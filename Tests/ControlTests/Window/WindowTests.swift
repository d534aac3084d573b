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

    @Test(arguments: [0, 4, 12.5], [UIColor.yellow, .yellow.withAlphaComponent(0.5)])
    func aNewTitleInsideABorderIsPaintedAsIfAfresh(radius: CGFloat, fill: UIColor) {
        func screen(titles: [String]) -> Data? {
            let (screen, button) = (TestScreen(size: CGSize(width: 180, height: 60)), UIButton(type: .system))
            (button.frame, button.backgroundColor) = (box(10, 8, 160, 44), fill)
            (button.layer.cornerRadius, button.layer.borderWidth) = (radius, 1)
            button.setImage(swatch(.red, side: 24), for: .normal)
            screen.window.addSubview(button)
            for title in titles {
                button.setTitle(title, for: .normal)
                screen.update()
            }
            return screen.image.pngData()
        }
        for titles in [["Item 10", "Item 11"], ["A title that reaches the border", "Go"], ["Go", "Gone for good"]] {
            #expect(screen(titles: titles) == screen(titles: [titles[1]]), "\(titles)")
        }
    }

    @Test func aRectWithAFractionalEdgeEnclosesWhatLiesInIt() {
        let interior = box(0, 0, 160, 44).insetBy(dx: 7.4, dy: 7.4)
        #expect(interior.encloses(box(30, 9, 100, 26)) && !interior.encloses(box(30, 7, 100, 26)))
    }
}
