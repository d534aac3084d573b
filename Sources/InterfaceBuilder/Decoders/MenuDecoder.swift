import OpenButton
import ProjectFiles

/// `<menu>`, with its `<command>`s and submenus.
@MainActor
struct MenuDecoder {
    let values: ValueReader
    /// Hears of each command, so that its action can be connected.
    var didMake: (UICommand, Element) -> Void = { _, _ in }

    func menu(from element: Element) -> UIMenu {
        let flags: Element? = element.child(key: "options")
        let options: [(String, UIMenu.Options)] = [
            ("displayInline", .displayInline), ("destructive", .destructive), ("singleSelection", .singleSelection),
        ]
        return UIMenu(
            title: element.string("title") ?? "", image: values.image("image", of: element),
            options: UIMenu.Options(options.filter { flags?.flag($0.0) == true }.map(\.1)),
            children: element.list("children").map { $0.name == "menu" ? menu(from: $0) : command(from: $0) })
    }

    private func command(from element: Element) -> UICommand {
        let flags: Element? = element.child(key: "attributes")
        let attributes: [(String, UIMenuElement.Attributes)] = [
            ("disabled", .disabled), ("destructive", .destructive), ("hidden", .hidden),
        ]
        let states: [String?: UIMenuElement.State] = ["on": .on, "mixed": .mixed]
        let command = UICommand(
            title: element.string("title") ?? "", image: values.image("image", of: element), action: "",
            attributes: UIMenuElement.Attributes(attributes.filter { flags?.flag($0.0) == true }.map(\.1)),
            state: states[element["state"]] ?? .off)
        command.connection = nil
        didMake(command, element)
        return command
    }
}
