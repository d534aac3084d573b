import ButtonModel

/// What UIKit's own properties hold, so that `navigationItem.rightBarButtonItem?.title = …` reaches the item.
extension Interpreter {
    /// Notes what one of `ViewMembers.slots` now holds. A bar's single item is the first of its list.
    func keep(_ value: Choice, inSlot name: String, of object: Instance) {
        guard value.holdsViews || object.heldViews[name] != nil else { return }
        hold(value, inSlot: name, of: object)
        if name.hasSuffix("BarButtonItem") {
            hold(Choice(.list([Value.Item(value: value)])), inSlot: name + "s", of: object)
        } else if name.hasSuffix("BarButtonItems") {
            let first: Choice = element(of: value, at: [Labelled(nil, Choice(.number(0)))])
            hold(first, inSlot: String(name.dropLast()), of: object)
        }
    }

    private func hold(_ value: Choice, inSlot name: String, of object: Instance) {
        let reason: Reason = here("\(name) may be set elsewhere")
        let before = Unknown(key: freshKey(), reason: reason, names: [name], view: object)
        let variable: Variable =
            object.heldViews[name] ?? makeVariable(Choice(.unknown(before)), under: object.context.path)
        object.heldViews[name] = variable
        store(value, in: variable)
    }

    /// Code labels a bar's item that was reached in a way that is not followed, so it may be any of them.
    func doubtBarItems(forUseOf names: [String]) {
        guard names.last?.lowercased().hasSuffix("accessibilitylabel") == true,
            names.contains(where: { $0.contains("BarButtonItem") || $0 == "toolbarItems" })
        else { return }
        for item in recording.instances where item.kind == .barItem {
            doubt([.label], of: item, "a bar's item is labelled here")
        }
    }
}
