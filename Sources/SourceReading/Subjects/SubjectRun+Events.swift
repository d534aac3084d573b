import ButtonModel
import SourceSyntax

/// What may happen to the views after they are set up. Each member that mentions one is run in an arm of its own.
extension SubjectRun {
    /// How the methods start that give a view its content.
    private static let fillingWords: [String] = [
        "config", "set", "bind", "update", "populate", "apply", "load", "render", "fill", "display", "refresh",
        "prepare",
        "customi", "style", "locali", "init", "build", "reload", "present", "connect", "decorate",
    ]

    func runEvents() {
        for function in functions { enter(.event, at: function) { run(function, on: nil) } }
        var done: Set<ObjectIdentifier> = []
        // Running one member may make further objects that keep views.
        while let holder =
            (owners + reader.recording.instances.filter(\.holdsButtons)
            + reader.recording.holders.filter(\.holdsButtons))
            .first(where: { !done.contains(ObjectIdentifier($0)) }), reader.steps < reader.stepLimit
        {
            done.insert(ObjectIdentifier(holder))
            runMembers(of: holder)
        }
        runActions()
        runClosures()
        for owner in owners { runOutsideMentions(of: owner) }
    }

    private func enter(_ kind: Branch.Kind, at member: Member?, under outer: Guard = .always, _ body: () -> Void) {
        let origin: Reason = member.map { $0.place("\($0.title) has run") } ?? reader.here("the closure has run")
        var context: Context = reader.context
        guard let path = outer.and(reader.branches.question(kind, origin: origin).yes) else { return }
        context.path = path
        reader.entry += 1
        reader.inside(context, body)
    }

    // MARK: The object's own members

    private func runMembers(of holder: Instance) {
        let names: Set<NameHash> = Set(
            viewProperties(of: holder).flatMap { [$0.name, "_" + $0.name] }.map(NameHash.init))
        let family: [TypeInfo] =
            holder.type.lineage.filter { !$0.isForeign || $0 === holder.type && holder.isOpen }
            + (holder.isOpen && !holder.type.isForeign ? holder.type.descendants.prefix(Limits.turns) : [])
        let members: [Member] = family.flatMap(\.members).filter { member in
            guard !member.isStatic, !member.isInitializer, !Self.hookNames.contains(member.name),
                !member.conditions.contains("DEBUG")
            else { return false }
            let makes: Bool =
                holder.isOpen && member.unit.path == source && member.function != nil && uses.makesButtons(member)
            return makes
                || !holder.type.isForeign && member.runnableBodies.contains { $0.names.contains(where: names.contains) }
        }
        // Those that another of them calls come last, since they may then have run.
        let numbers: Set<Int> = Set(members.map(\.number))
        let isCalled: [Bool] = members.map { member in
            index.members(mentioning: member.name).contains { $0 !== member && numbers.contains($0.number) }
        }
        for member in members.indices.filter({ !isCalled[$0] }).map({ members[$0] })
            + members.indices.filter({ isCalled[$0] }).map({ members[$0] })
        where needsRunning(member, on: holder) {
            enter(fills(member, of: holder) ? .filling : .event, at: member, under: holder.context.path) {
                run(member, on: holder)
            }
        }
        // Whoever reads a getter that hands out an observer goes on to change the view through it.
        for member in family.flatMap(\.members) where !member.isStatic {
            guard let getter = member.variable?.getter, getter.names.contains(NameHash("asObserver")),
                getter.names.contains(where: names.contains)
            else { continue }
            enter(.event, at: member, under: holder.context.path) {
                _ = reader.run(getter, of: member, on: .object(holder), yields: true)
            }
        }
    }

    /// The properties that keep views or constraints, or will.
    private func viewProperties(of holder: Instance) -> [Member] {
        holder.type.classes.flatMap(\.members).filter { member in
            guard member.variable != nil, !member.isStatic else { return false }
            if let field = holder.fields[member.name] { return field.value.holdsViews }
            return !member.has("IBOutlet") && !member.has("override")
                && reader.declaredType(of: member)?.isOfViews == true
        }
    }

    private func needsRunning(_ member: Member, on holder: Instance) -> Bool {
        // A getter is run by whoever reads it.
        guard member.function != nil || member.variable?.didSet != nil || member.variable?.setter != nil,
            !member.has("IBOutlet")
        else { return false }
        let users: [Member] = member.function != nil ? index.callers(of: member) : index.writers(of: member)
        // The code that was run has made this view, and has told it all that it is told from outside.
        let unrun: [Member] = users.filter {
            !holder.hasRun.contains($0.number)
                && (holder.isOpen || index.isInFamily($0, of: member) && !isOnlyForOthers($0))
        }
        if holder.hasRun.contains(member.number) {
            return !unrun.isEmpty
                && (member.function == nil || !member.parameters.isEmpty || !holder.isOpen && holder.kind != .button)
                && !uses.makesButtons(member)
        }
        if member.has("IBAction") || member.has("override") || member.has("objc") { return true }
        return holder.isOpen ? !users.isEmpty || !member.isPrivate && member.function != nil : !unrun.isEmpty
    }

    private func isOnlyForOthers(_ member: Member) -> Bool {
        member.isInitializer || reader.isCalledFromOutside(member)
    }

    /// Whether the view is never shown without it, as a cell is not without `configure(with:)`.
    private func fills(_ member: Member, of holder: Instance, depth: Int = 0) -> Bool {
        guard holder.isOpen, !member.has("IBAction"), depth > 0 || !holder.hasRun.contains(member.number) else {
            return false
        }
        if member.owner.map({ $0 !== holder.type && $0.isKind(of: holder.type) }) == true,
            ["viewDidLoad", "awakeFromNib"].contains(member.name)
        {
            return true
        }
        let isNamedSo: Bool = member.variable != nil || Self.fillingWords.contains(where: member.name.hasPrefix)
        guard isNamedSo, member.name != "prepareForReuse", member.name != "setSelected", member.name != "setEditing"
        else { return false }
        if reader.isCalledFromOutside(member) { return true }
        guard member.function != nil, depth < 2 else { return false }
        return index.callers(of: member).contains {
            !holder.hasRun.contains($0.number) && fills($0, of: holder, depth: depth + 1)
        }
    }

    private func run(_ member: Member, on holder: Instance?) {
        let receiver: Value = holder.map { .object($0) } ?? member.owner.map { .type($0) } ?? .null
        guard member.variable == nil || holder == nil else {
            let value: Choice = reader.later(
                key: combine("set", [member.number]), typed: reader.declaredType(of: member), isOpen: true
            ) { [reader] in
                reader.values(of: member, besides: nil, isOfAnyInstance: false)
            }
            var inner: Context = reader.context
            inner.frame = Frame(
                unit: member.unit, member: nil, type: member.owner, receiver: nil, caller: nil, entry: inner.path)
            inner.line = member.line
            return reader.inside(inner) { reader.set(member.name, of: Choice(receiver), to: reader.present(value)) }
        }
        holder?.hasRun.insert(member.number)
        for body in member.bodies {
            let result: Choice = reader.run(
                body, of: member, on: receiver, with: reader.openParameters(of: member), yields: member.variable != nil)
            if member.variable != nil { reader.nameButtons(in: result, afterProperty: member) }
        }
    }

    // MARK: Actions and closures

    private func runActions() {
        for action in reader.recording.actions {
            let member: Member? = action.target.type.lineage.lazy.flatMap(\.members).first {
                $0.function?.body != nil && !$0.parameters.isEmpty && $0.spellings.contains(action.name)
            }
            guard let member, let body = member.function?.body,
                body.names.contains(NameHash(member.parameters[0].name)), !uses.makesButtons(member)
            else { continue }
            enter(.event, at: member, under: action.button.context.path) {
                _ = reader.run(
                    body, of: member, on: .object(action.target),
                    with: [member.parameters[0].name: Choice(.object(action.button))])
            }
        }
    }

    private func runClosures() {
        let handlers: Set<Int> = Set(reader.recording.updateHandlers.map(\.handler.key))
        var position: Int = 0
        while position < reader.closures.count, reader.steps < reader.stepLimit {
            let callable: Callable = reader.closures[position]
            position += 1
            guard !callable.hasRun, case .closure(let closure) = callable.kind,
                !handlers.contains(Value.function(callable).key),
                mayReachViews(closure, in: callable.context)
            else { continue }
            reader.inside(callable.context) {
                enter(callable.fills ? .filling : .event, at: nil, under: callable.context.path) {
                    _ = reader.call(callable, callable.arguments)
                }
            }
        }
    }

    private func mayReachViews(_ closure: Closure, in context: Context) -> Bool {
        let holder: Instance? = context.frame.receiver?.value.only?.object
        return holder?.kind?.isButton == true
            || closure.body.containsExpression { expression in
                guard let name = expression.lastName else { return false }
                if (context.scope.variable(named: name) ?? holder?.fields[name])?.value.holdsViews == true {
                    return name != "self"
                }
                return name == "UIButton" || name == "UIBarButtonItem"
            }
    }

    // MARK: Other code

    /// Code elsewhere that reaches in, as in `cell.payButton.setTitle(...)`. Each place is one way to use the owner.
    private func runOutsideMentions(of owner: Instance) {
        let open: [Member] = viewProperties(of: owner).filter { member in
            owner.fields[member.name]?.value.holdsButtons == true
        }
        var sites: [Member] = []
        for member in open {
            for site in index.members(mentioning: member.name)
            where (site.isStatic || !index.isInFamily(site, of: member)) && index.canReach(member, from: site)
                && !sites.contains(where: { $0 === site })
                && site.contains({ $0.isMember(named: member.name) })
            {
                sites.append(site)
            }
        }
        guard let first = sites.first else { return }
        let kept: ArraySlice<Member> = sites.prefix(Limits.options)
        let arms: [Guard] = reader.branches.alternatives(kept.count, origin: first.place("who uses \(owner.type.name)"))
        reader.visited = owner
        enter(.filling, at: first) {
            for (site, arm) in zip(kept, arms) {
                var context: Context = reader.context
                context.path = context.path.and(arm) ?? context.path
                reader.inside(context) { reader.search(site, with: Watcher(names: Set(open.map(\.name)))) }
            }
        }
        reader.visited = nil
    }
}

extension Member {
    /// Its code, but for an initial value, which runs when the property is first used.
    fileprivate var runnableBodies: [Body] { variable?.value == nil ? bodies : Array(bodies.dropFirst()) }
}

extension Expression {
    /// Whether it is `something.name`, where that is not `self`.
    fileprivate func isMember(named name: String) -> Bool {
        if case .member(let base?, name) = self { base != .name("self") } else { false }
    }
}

extension Choice {
    fileprivate var holdsButtons: Bool {
        var holds: Bool = false
        forEachView { view in
            holds =
                holds || view.kind?.isButton == true
                || view.fields.values.contains { $0.value.objects.contains { $0.kind == .button } }
        }
        return holds
    }
}

extension Instance {
    fileprivate var holdsButtons: Bool {
        !type.isForeign && fields.values.contains { $0.value.objects.contains { $0.kind?.isButton == true } }
    }
}
