import ButtonModel

/// What the code has done to views so far. Its values are still deferred: `ScriptWriter` works out those that matter.
struct Recording {
    struct Deed {
        enum Kind {
            case set(Instance.Slot, Choice)
            case other(Step.Action)
        }

        let object: Instance
        let kind: Kind
        let context: Context
    }

    /// A method that a button calls, and hands itself to.
    struct Action {
        let button: Instance
        let target: Instance
        let name: String
    }

    var objects: [ScriptObject] = []
    /// One for each of `objects`.
    var instances: [Instance] = []
    var deeds: [Deed] = []
    var doubts: [Doubt] = []
    var actions: [Action] = []
    /// Closures that UIKit calls when a button's state changes.
    var updateHandlers: [(button: Instance, handler: Choice)] = []
    /// The objects that keep views in their properties.
    var holders: [Instance] = []
    /// The items that the interface file puts into each bar.
    var savedBars: [(holder: Instance, slot: String, items: [Instance])] = []
    /// The interface file's own texts, where its table may translate them.
    var savedTexts: Set<Text> = []
}

extension Interpreter {
    /// Nil past the limit.
    func makeObject(_ type: TypeInfo, _ kind: ScriptObject.Kind, source: ScriptObject.Source) -> Instance? {
        guard recording.objects.count < Limits.objects else { return nil }
        let object: Instance = makeInstance(type)
        object.number = recording.objects.count
        object.kind = kind
        recording.objects.append(
            ScriptObject(
                kind, source: source, className: type.name, baseClassName: type.foreignBase?.name ?? type.name,
                when: path,
                origin: here("\(type.name) is made")))
        recording.instances.append(object)
        if let base = type.foreignBase, !UIKitClasses.isApples(base.name), kind != .controller {
            doubt(Aspect.allCases, of: object, "its class \(base.name) is not in the app's source")
        }
        if source == .code { nameButtons(in: Choice(.object(object)), afterUse: nil) }
        return object
    }

    func record(_ action: Step.Action, on object: Instance) {
        guard context.isRecording else { return }
        recording.deeds.append(Recording.Deed(object: object, kind: .other(action), context: context))
    }

    func record(_ property: Property, state: UInt = 0, of object: Instance, as given: Choice) {
        guard context.isRecording else { return }
        let value: Choice = adapt(given, to: property.typeName.map { Typed(index.type(named: $0)) })
        let slot = Instance.Slot(property: property, state: state)
        recording.deeds.append(Recording.Deed(object: object, kind: .set(slot, value), context: context))
        guard context.hook == nil else { return }
        let before: Choice = property.holdsText ? Choice(.null) : unknown("\(property) is as UIKit has it")
        let variable: Variable = object.slots[slot] ?? makeVariable(before, under: object.context.path)
        object.slots[slot] = variable
        store(value, in: variable)
    }

    // MARK: Names

    func nameButtons(in value: Choice, afterProperty member: Member) {
        for object in value.objects { name(object, member.title, rank: 0, place: member.place("")) }
        for item in value.options.flatMap({ $0.value.items ?? [] }) {
            for object in item.value.objects {
                name(object, member.title, rank: 2 * Limits.calls, place: member.place(""))
            }
        }
    }

    /// A computed property that makes a button is what the code knows it by.
    func nameButtons(in value: Choice, afterGetter member: Member) {
        for object in value.objects where object.context.frame.depth > frame.depth {
            name(object, member.title, rank: 1, place: member.place(""))
        }
    }

    /// The variable of the outermost call wins, so that a factory's own is passed over.
    func nameButtons(in value: Choice, afterLocal local: String) {
        for object in value.objects where frame.depth <= object.context.frame.depth {
            name(object, "\(frame.member?.title ?? "").\(local)", rank: frame.depth, place: here(""))
        }
    }

    /// For a button that no variable keeps: after the method that puts it somewhere, or else that makes it.
    func nameButtons(in value: Choice, afterUse slot: String?) {
        for object in value.objects {
            let isReturned: Bool = frame.depth < object.context.frame.depth && object.nameRank > frame.depth
            let rank: Int = slot == nil ? .max - 1 : isReturned ? frame.depth : .max - 2
            let title: String = [frame.member?.title, slot == "" ? nil : slot].compactMap { $0 }.joined(separator: ".")
            name(object, title, rank: rank, place: here(""))
        }
    }

    private func name(_ object: Instance, _ text: String, rank: Int, place: Reason) {
        guard let number = object.number, object.kind?.isButton == true, rank < object.nameRank, context.isRecording,
            rank == 0 || recording.objects[number].source == .code
        else { return }
        let origin: Reason = recording.objects[number].origin
        let result: String? = object.context.frame.member?.function?.result?.name
        let isMadeHere: Bool = origin.path == place.path && [nil, "void", "Void", "instancetype"].contains(result)
        object.nameRank = rank
        object.namer = frame.receiver?.value.key ?? 0
        recording.objects[number].name = CodeName(
            text, path: place.path ?? "", line: (isMadeHere ? origin.line : place.line) ?? 0)
    }
}
