import OpenButton
import ProjectFiles

/// The objects of a file that are not views: bar items, menus' commands and gesture recognizers.
extension NibLoader {
    /// Gives a controller or a view what the file has for it.
    func addItems(of element: Element, to object: AnyObject) {
        if let menu = element.child(key: "menu") { (object as? UIButton)?.menu = self.menu(from: menu) }
        (object as? UIToolbar)?.items = element.list("items").map(barItem)
        (object as? UINavigationBar)?.items = element.list("items").map { navigationItem($0, into: UINavigationItem()) }
        guard let controller = object as? UIViewController else { return }
        if let item = element.child(key: "navigationItem") { navigationItem(item, into: controller.navigationItem) }
        if element.child(named: "toolbarItems") != nil {
            controller.toolbarItems = element.list("toolbarItems").map(barItem)
        }
    }

    /// Nil for any other element.
    func recognizer(from element: Element) -> UIGestureRecognizer? {
        let recognizer: UIGestureRecognizer
        switch element.name {
        case "tapGestureRecognizer":
            let tap = UITapGestureRecognizer()
            tap.numberOfTapsRequired = Int(values.number("numberOfTapsRequired", of: element) ?? 1)
            recognizer = tap
        // That is how Xcode spells a long press.
        case "pongPressGestureRecognizer":
            let press = UILongPressGestureRecognizer()
            press.minimumPressDuration = values.number("minimumPressDuration", of: element) ?? 0.5
            press.allowableMovement = values.number("allowableMovement", of: element) ?? 10
            recognizer = press
        case "panGestureRecognizer": recognizer = UIPanGestureRecognizer()
        default: return nil
        }
        recognizer.cancelsTouchesInView = element.flag("cancelsTouchesInView") ?? true
        recognizer.isEnabled = element.flag("enabled") ?? true
        register(recognizer, for: element)
        return recognizer
    }

    private func menu(from element: Element) -> UIMenu {
        MenuDecoder(values: values, didMake: register).menu(from: element)
    }

    @discardableResult
    private func navigationItem(_ element: Element, into item: UINavigationItem) -> UINavigationItem {
        func items(_ side: String) -> [UIBarButtonItem] {
            (element.child(key: side + "BarButtonItem").map { [$0] } ?? element.list(side + "BarButtonItems")).map(
                barItem)
        }
        item.title = translated("title", of: element) ?? item.title
        item.titleView = element.child(key: "titleView").flatMap { $0.name == "nil" ? nil : tree($0, controller: nil) }
        (item.leftBarButtonItems, item.rightBarButtonItems, item.backBarButtonItem) = (
            items("left"), items("right"), items("back").first
        )
        register(item, for: element)
        return item
    }

    private func barItem(_ element: Element) -> UIBarButtonItem {
        let item = UIBarButtonItem(title: translated("title", of: element), image: values.image("image", of: element))
        item.systemItem = element["systemItem"].flatMap(UIBarButtonItem.SystemItem.init(named:))
        item.style = element["style"] == "done" ? .done : .plain
        item.width = values.number("width", of: element) ?? 0
        (item.isEnabled, item.tintColor) = (element.flag("enabled") ?? true, values.color("tintColor", of: element))
        item.customView = element.child(key: "customView").map { tree($0, controller: nil) }
        item.menu = element.child(key: "menu").map(menu)
        register(item, for: element)
        return item
    }
}
