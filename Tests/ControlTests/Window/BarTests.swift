import OpenButtonTesting
import Testing

@MainActor
struct BarTests {
    let screen = TestScreen()
    let first = UIViewController()

    func show() -> UINavigationController {
        let navigation = UINavigationController(rootViewController: first)
        screen.window.rootViewController = navigation
        screen.window.layoutIfNeeded()
        return navigation
    }

    @Test func itemsAreLaidOutAndTapped() throws {
        var senders: [UIBarButtonItem?] = []
        let add = UIBarButtonItem(
            systemItem: .add, primaryAction: UIAction { senders.append($0.sender as? UIBarButtonItem) })
        let sort = UIBarButtonItem(title: "Sort", menu: UIMenu(children: [UIAction(title: "By date") { _ in }]))
        first.navigationItem.rightBarButtonItems = [add, sort]
        _ = show()
        let (plus, sorter) = (try screen.button(labelled: "Add"), try screen.button(labelled: "Sort"))
        #expect(plus.convert(plus.bounds, to: nil).maxX == 375 - 16 && sorter.frame.maxX < plus.frame.minX)
        try screen.tap(plus)
        #expect(senders == [add])
        add.isEnabled = false
        #expect(throws: TapError.self) { try screen.tap(plus) }
        try screen.tap(sorter)
        #expect(screen.menuTitles == ["By date"])
    }

    @Test func barsTakeTheirRoomFromTheSafeArea() throws {
        first.toolbarItems = [.flexibleSpace(), UIBarButtonItem(title: "Edit"), .flexibleSpace()]
        let navigation = show()
        navigation.isToolbarHidden = false
        screen.window.layoutIfNeeded()
        #expect(first.view.safeAreaInsets == UIEdgeInsets(top: 44, left: 0, bottom: 44, right: 0))
        let edit = try screen.button(labelled: "Edit")
        #expect(abs(edit.convert(edit.bounds, to: nil).midX - 187.5) <= 0.5)
    }

    @Test func theBackButtonHasTheTitleOfTheScreenBefore() throws {
        first.title = "Cart"
        let navigation = show()
        navigation.pushViewController(UIViewController(), animated: true)
        try screen.tap(screen.button(labelled: "Cart"))
        #expect(navigation.viewControllers == [first] && first.view.window != nil)
    }

    @Test func anAlertCoversTheScreenUntilItIsAnswered() throws {
        var answers: [String?] = []
        first.navigationItem.leftBarButtonItem = UIBarButtonItem(title: "Behind")
        _ = show()
        let alert = UIAlertController(title: "Delete?", message: nil, preferredStyle: .alert)
        alert.addAction(UIAlertAction(title: "Delete", style: .destructive) { answers.append($0.title) })
        first.present(alert, animated: true)
        #expect(throws: LookupError.self) { try screen.button(labelled: "Behind") }
        try screen.tap(screen.button(labelled: "Delete"))
        #expect(answers == ["Delete"] && first.presentedViewController == nil)
    }
}
