import ButtonModel

/// The members that an object has from UIKit.
extension Interpreter {
    func send(_ name: String, toForeignPartOf object: Instance, _ arguments: [Labelled]?, isSuper: Bool = false)
        -> Choice
    {
        // The Then library, and the many like it.
        if ["then", "with", "apply", "do", "also", "configure", "map", "flatMap"].contains(name), arguments?.count == 1,
            case .function(let callable)? = arguments?[0].value.only
        {
            let result: Choice = call(callable, [Choice(.object(object))])
            return name.lowercased().hasSuffix("map") ? result : Choice(.object(object))
        }
        if arguments == nil, ["addSubview", "addArrangedSubview", "addLayoutGuide", "addConstraint"].contains(name) {
            return Choice(.function(Callable(.method(name, of: Choice(.object(object))), context: context)))
        }
        if name == "class" { return Choice(.type(object.type)) }
        if object.number != nil {
            if isSuper, context.hook != nil,
                ["intrinsicContentSize", "contentRect", "titleRect", "imageRect", "point"].contains(
                    where: name.hasPrefix)
            {
                return Choice(Term("super", type: index.type(named: "CGRect"), arguments ?? [], isMeasure: true))
            }
            if let arguments, let result = perform(name, on: object, arguments) { return result }
            if let value = read(name, of: object, arguments ?? []) { return value }
        }
        if let arguments, !isSuper {
            // A library's type is no member of the view, and `[view isHidden]` only reads.
            let changesNothing: Bool =
                frame.unit.isObjectiveC
                ? arguments.isEmpty && ViewMembers.property(named: name) != nil : name.startsWithCapital
            if object.number != nil, !changesNothing { doubt(object, forUseOf: [name]) }
            _ = handOver(arguments, to: [name])
        }
        let key: Int = combine(name, [Value.object(object).key] + (arguments ?? []).map(\.value.key))
        let asked: Typed? = arguments?.lazy.compactMap {
            if case .type(let type)? = $0.value.only { Typed(type) } else { nil }
        }.first
        let reason: Reason = here("\(object.type.name).\(name) is not declared in the app")
        return Choice(
            .unknown(
                Unknown(
                    key: key, typed: asked, reason: reason, names: [name],
                    view: arguments == nil && object.number != nil ? object : nil)))
    }

    // MARK: Reading

    private func read(_ name: String, of object: Instance, _ arguments: [Labelled]) -> Choice? {
        let own = Choice(.object(object))
        if let anchor = anchor(named: name, of: object) { return Choice(.anchor(anchor)) }
        if let held = object.heldViews[name] { return held.value }
        if let part = part(name, of: object) { return Choice(.object(part)) }
        // A subclass styles itself for the state that it is in, which staging knows.
        if ViewMembers.stateFlags.contains(name), object.kind == .button,
            context.hook != nil || frame.type?.isForeign == false && receiver.only?.object === object
        {
            return Choice(
                Term(
                    name.hasPrefix("is") || name == "state" ? name : "is" + name.capitalizedFirst,
                    [Labelled("self", own)], isMeasure: true))
        }
        if let type = ViewMembers.measures[name], object.kind?.isView == true || name == "traitCollection" {
            return Choice(
                Term(
                    name, type: index.type(named: type),
                    [Labelled("self", own)] + arguments.prefix(name == "image" ? 0 : 1), isMeasure: true))
        }
        switch name {
        case "superview": return object.parent.map { Choice(.object($0)) }
        case "subviews", "arrangedSubviews":
            return Choice(.list(object.children.prefix(Limits.options).map { Value.Item(value: Choice(.object($0))) }))
        case "tag": return Choice(.number(Double(object.tag)))
        case "viewWithTag":
            let tag: Double? = settled(arguments.first?.value)?.number
            return recording.instances.first { Double($0.tag) == tag && $0.ancestors.contains { $0 === object } }.map {
                Choice(.object($0))
            }
        case "isViewLoaded": return Choice(.flag(true))
        case "configuration" where object.kind == .button:
            return object.hasConfiguration
                ? Choice(Term("current", type: index.type(named: "UIButton.Configuration"))) : Choice(.null)
        case "attributedTitle", "attributedTitleForState", "currentAttributedTitle":
            let fields: [Labelled] = [
                Labelled("string", read("title", of: object, arguments) ?? unknown("the title is not known")),
                Labelled("attributes", unknown("the file's attributes are not followed")),
            ]
            return Choice(Term("NSAttributedString", type: index.type(named: "NSAttributedString"), fields))
        // In a hook the title is whichever one is shown.
        case "currentTitle" where context.hook != nil, "text" where context.hook != nil:
            return Choice(
                Term("shownText", type: index.type(named: "String"), [Labelled("self", own)], isMeasure: true))
        case "title", "titleForState", "currentTitle", "text":
            guard let holder = name == "text" && object.owner?.kind == .button ? object.owner : object,
                holder.kind != .controller
            else { return nil }
            let property: Property = holder.kind?.isButton == true ? .title : .text
            let slot = Instance.Slot(property: property, state: arguments.first.map { state(of: $0.value) } ?? 0)
            return (holder.slots[slot] ?? holder.slots[Instance.Slot(property: property)])?.value
        default:
            guard let property = ViewMembers.property(named: name),
                let variable = object.slots[Instance.Slot(property: property)],
                variable.lastWrite?.entry == entry
            else { return nil }
            return variable.value
        }
    }

    func part(_ name: String, of object: Instance) -> Instance? {
        if let known = object.parts[name] { return known }
        let plain: String =
            ["tableView", "collectionView"].contains(name) && object.kind == .controller ? "view" : name
        guard let className = ViewMembers.parts[plain], let number = object.number,
            (object.kind == .controller)
                == ["view", "navigationItem", "topLayoutGuide", "bottomLayoutGuide"].contains(plain),
            object.kind == .button || plain != "titleLabel" && plain != "imageView"
        else { return nil }
        if let known = object.parts[plain] { return known }
        let type: TypeInfo = index.type(named: className)
        let part: Instance? = inside(object.context) {
            type.objectKind.flatMap { makeObject(type, $0, source: .part(plain, of: number)) }
        }
        part?.owner = object
        object.parts[plain] = part
        return part
    }

    private func state(of choice: Choice) -> UInt {
        force(choice).options.prefix(1).reduce(0) { bits, option in
            switch option.value {
            case .list(let items): items.reduce(bits) { $0 | state(of: $1.value) }
            case .number(let number): UInt(exactly: number) ?? 0
            case .term(let term):
                term.fields.reduce(ViewMembers.states[term.name.uncapitalized] ?? 0) { $0 | state(of: $1.value) }
            default: bits
            }
        } & 15
    }

    // MARK: Changing

    func set(_ name: String, ofForeignPartOf object: Instance, to value: Choice) -> Choice {
        guard let kind = object.kind, context.isRecording else {
            return value.holdsViews ? handOver([Labelled(nil, value)], to: [name]) : .nothing
        }
        if ViewMembers.slots.contains(name) {
            forEachView(in: value) { add($0, to: object, slot: name) }
            keep(value, inSlot: name, of: object)
        } else if kind == .controller, ["view", "tableView", "collectionView"].contains(name),
            let view = value.objects.first
        {
            object.parts["view"] = view
        } else if kind == .controller || kind == .navigationItem {
            if name == "overrideUserInterfaceStyle", let view = part("view", of: object) {
                record(.overrideUserInterfaceStyle, of: view, as: value)
            }
        } else if name == "tag" {
            object.tag = settled(value)?.number.flatMap(Int.init(exactly:)) ?? 0
        } else if name == "configurationUpdateHandler" {
            recording.updateHandlers.append((object, value))
        } else if name == "primaryAction" {
            take(action: value, for: object)
        } else if let property = ViewMembers.property(named: name) {
            // A button writes over the text of its label and the image of its image view.
            guard object.owner?.kind != .button || ![.text, .image, .textColor].contains(property) else {
                return .nothing
            }
            if property == .configuration { object.hasConfiguration = !value.withoutNull.options.isEmpty }
            record(
                property, of: property == .accessibilityLabel ? object.button ?? object : object,
                as: property == .hasAction ? Choice(.flag(true)) : value)
        } else {
            doubt(object, forUseOf: [name])
        }
        return .nothing
    }

    /// Nil if UIKit has no such method, or none that is followed.
    private func perform(_ name: String, on object: Instance, _ arguments: [Labelled]) -> Choice? {
        if let result = constrain(name, object, arguments) { return result }
        guard let first = arguments.first?.value else {
            switch name {
            case "sizeToFit": record(.sizeToFit, on: object)
            case "removeFromSuperview": remove(object)
            default: return nil
            }
            return .nothing
        }
        if let property = ViewMembers.setters[name], arguments.count == 2,
            arguments[1].label?.hasPrefix("forSegment") != true
        {
            // An attributed title of nil only lets the plain one show again.
            let value: Choice = name == "setAttributedTitle" ? present(first) : first
            each(glance(at: arguments[1].value)) { given in
                record(property, state: state(of: Choice(given)), of: object, as: value)
                return .nothing
            }
            return .nothing
        }
        switch name {
        case "addSubview", "insertSubview", "addLayoutGuide", "addArrangedSubview", "insertArrangedSubview":
            let isBelow: Bool = arguments["belowSubview"] != nil
            let position: Int? = isBelow ? 0 : settled(arguments["at", "atIndex"])?.number.flatMap(Int.init(exactly:))
            let slot: String? = name.contains("Arranged") ? "arrangedSubviews" : nil
            if first.objects.isEmpty, !first.withoutNull.options.isEmpty, slot != nil {
                doubt([.position], of: object, "a view is added that was not read")
            }
            forEachView(in: first) { add($0, to: object, slot: slot, at: position) }
        case "removeArrangedSubview": forEachView(in: first) { remove($0) }
        case "setCustomSpacing":
            forEachView(in: arguments.value(at: 1) ?? .nothing) { record(.customSpacing, of: $0, as: first) }
        case "addTarget": take(target: first, arguments["action"], for: object)
        case "setValue":
            guard let key = settled(arguments["forKey"])?.literal, key != "buttonType" else {
                return arguments["forKey"]?.only?.literal.map { _ in .nothing }
            }
            set(key, of: Choice(.object(object)), to: first)
        case "addAction": record(.hasAction, of: object, as: Choice(.flag(true)))
        default:
            guard
                let property = name.replacing("BarButton", with: "BarButtonItem").replacing("ItemItem", with: "Item")
                    .propertyOfSetter,
                arguments.count == 1 && frame.unit.isObjectiveC || ViewMembers.slots.contains(property)
            else { return nil }
            return set(property, ofForeignPartOf: object, to: first)
        }
        return .nothing
    }

    /// A static method of a view's class.
    func perform(_ name: String, onClass type: TypeInfo, _ arguments: [Labelled]) -> Choice? {
        guard let kind = type.objectKind else { return nil }
        if kind == .constraint { return constrain(name, byClass: type, arguments) }
        switch name {
        case "buttonWithType", "buttonWithConfiguration": return construct(type, name.spelt(arguments))
        case "systemButton", "systemButtonWithImage":
            let image: [Labelled] = arguments.prefix(1).map { Labelled("image", $0.value) }
            return construct(type, [Labelled("type", Choice(Term("system")))] + image + arguments.dropFirst())
        default: return nil
        }
    }

    func initializeForeignPart(of object: Instance, _ arguments: [Labelled]) {
        if object.kind == .constraint { return relate(object, arguments) }
        for argument in arguments {
            switch argument.label ?? "" {
            case "type", "barButtonSystemItem", "systemItem": object.arguments.append(argument)
            case "arrangedSubviews": forEachView(in: argument.value) { add($0, to: object, slot: argument.label) }
            case "target": take(target: argument.value, arguments["action"], for: object)
            case "frame" where object.isOpen || argument.value.only?.term?.name == "zero": break
            case "frame", "configuration", "primaryAction", "image", "title", "customView", "menu":
                _ = set(argument.label ?? "", ofForeignPartOf: object, to: argument.value)
            default: break
            }
        }
    }

    private func take(target: Choice, _ selector: Choice?, for button: Instance) {
        record(.hasAction, of: button, as: Choice(.flag(true)))
        if let target = target.objects.first, case .function(let callable)? = selector?.only,
            case .selector(let name) = callable.kind
        {
            recording.actions.append(Recording.Action(button: button, target: target, name: name))
        }
    }

    /// A button shows the title and the image of its primary action.
    private func take(action: Choice, for button: Instance) {
        each(adapt(action, to: Typed(index.type(named: "UIAction")))) { value in
            guard let term = value.term else {
                if !value.isNull { doubt([.title, .image, .label], of: button, "its action is not known") }
                return .nothing
            }
            record(.hasAction, of: button, as: Choice(.flag(true)))
            if let title = term.fields["title"] { record(.title, of: button, as: title) }
            if let image = term.fields["image"] { record(.image, of: button, as: image) }
            return .nothing
        }
    }

    /// Each view or constraint in a value or in a list, in the arms in which it is there.
    func forEachView(in choice: Choice, _ visit: (Instance) -> Void) {
        each(glance(at: choice)) { value in
            if let object = value.object, object.number != nil { visit(object) }
            if case .anchor(let anchor) = value { anchor.constraints.forEach(visit) }
            if case .list = value { forEachElement(of: Choice(value)) { forEachView(in: $0, visit) } }
            return .nothing
        }
    }

    private func remove(_ view: Instance) {
        record(.remove, on: view)
        if path.beyond(view.context.path).isAlways { view.parent?.children.removeAll { $0 === view } }
    }

    private func add(_ child: Instance, to parent: Instance, slot: String?, at position: Int? = nil) {
        guard let number = parent.number, context.isRecording, child !== parent,
            !parent.ancestors.contains(where: { $0 === child })
        else { return }
        let isPlacedByUIKit: Bool = slot.map(ViewMembers.slots.contains) ?? false
        nameButtons(in: Choice(.object(child)), afterUse: isPlacedByUIKit ? slot : "")
        record(.add(to: number, slot: slot, index: position), on: child)
        guard !isPlacedByUIKit else { return }
        child.parent?.children.removeAll { $0 === child }
        child.parent = parent
        parent.children.append(child)
    }
}
