import ButtonModel
import InterfaceBuilder
import OpenButton
import ProjectFiles

/// Does to real views what one variant of a script says that the app's code does.
@MainActor
final class Replay {
    /// Which of the script's trees is staged.
    enum Tree {
        /// The draft's saved views. A view that owns their file is taken to be their root.
        case document(owner: Int?)
        case code(top: Int)
        case barItems
    }

    let indexed: IndexedScript
    private let arms: TakenArms
    let tree: Tree
    let values: OperandReader
    let saved: SavedViews?
    let root: UIView
    var script: Script { indexed.script }

    /// Views, layers and guides, by their numbers in the script.
    var objects: [Int: AnyObject] = [:]
    var constraints: [Int: ScriptedConstraint] = [:]
    var contentGuides: [ObjectIdentifier: UILayoutGuide] = [:]
    /// The last step that was taken for each place.
    var applied: [IndexedScript.Place: IndexedScript.Setting] = [:]
    /// Why the last step for a place could not be taken, and what was guessed in taking it.
    var failures: [IndexedScript.Place: Reason] = [:]
    var guesses: [IndexedScript.Place: [Guess]] = [:]
    /// By the button, the aspects of its configuration that could not be worked out.
    var unreadConfigurations: [Int: [Aspect]] = [:]
    /// The views that nothing gives a size. They get that of their content, so that they can be seen.
    var unplaced: [UIView] = []
    /// The steps that rest on sizes, and so are taken again whenever a text changes.
    private var measuring: [Step] = []

    init(_ indexed: IndexedScript, variant: Variant, tree: Tree, draft: Draft) {
        self.indexed = indexed
        arms = TakenArms(of: indexed.script, in: variant)
        self.tree = tree
        saved = draft.saved
        root = draft.root
        values = OperandReader(for: draft)
        values.holds = { [unowned self] in holds($0) }
        values.object = { [unowned self] in object($0) }
    }

    func holds(_ when: Guard) -> Bool { when.isAlways || arms.holds(when, test: values.flag) }

    func apply(to draft: inout Draft) {
        for record in draft.records {
            if let number = indexed.numbersByID[record.id], record.element != nil { objects[number] = record.view }
        }
        plantTree(in: &draft)
        for step in script.steps where step.hook == nil && holds(step.when) {
            if step.measures { measuring.append(step) }
            take(step)
        }
        installHooks()
        installConstraints()
        addRecords(to: &draft)
        for index in draft.records.indices { setTexts(of: &draft.records[index]) }
        let savedHidden: Set<Int> = Set(draft.records.filter { $0.element?["hidden"] == "YES" }.compactMap(number(of:)))
        for index in draft.records.indices { describe(&draft.records[index], savedHidden: savedHidden) }
        draft.replay = self
    }

    var changesLayout: Bool {
        script.steps.contains {
            script.objects[$0.object].source == .code || script.objects[$0.object].kind == .constraint
        }
    }

    /// Before each layout.
    func measure(in language: Language, resolver: TextResolver) {
        values.language = language
        values.translate = {
            $0.hasRuntimePart ? nil : resolver.text(of: CodeText($0, path: "", line: 0), saved: "", in: language).text
        }
        for step in measuring { take(step) }
        for view in unplaced.reversed() { view.sizeToFit() }
    }

    /// After each layout: what the `layoutSubviews` of views and controllers do. Returns whether there was any.
    func finishLayout() -> Bool {
        let hooks: [Step.Hook] = indexed.hooks.keys.filter {
            $0.kind == .layout && !(objects[$0.object] is HookedButton)
        }
        for hook in hooks.sorted(by: {
            (indexed.chain(from: $0.object).count, $0.object) < (indexed.chain(from: $1.object).count, $1.object)
        }) {
            run(hook)
        }
        return !hooks.isEmpty
    }

    func take(_ step: Step) {
        switch step.action {
        case .set(let property, let state, let value):
            let place = IndexedScript.Place(object: step.object, property: property, state: state)
            applied[place] = (step, value)
            guard !property.holdsText, property != .result else { return }
            let isSet: Bool = set(property, state: UIControl.State(rawValue: state), of: step.object, to: value)
            let words: String = "the value of \(property) could not be worked out"
            failures[place] =
                isSet ? nil : value.firstUnknown ?? Reason(words, path: step.origin.path, line: step.origin.line)
            guesses[place] = values.takeGuesses()
        case .add(let parent, let slot, let position): add(step.object, to: parent, slot: slot, at: position)
        case .remove: if let view = view(step.object), view !== root { view.removeFromSuperview() }
        case .sizeToFit: view(step.object)?.sizeToFit()
        case .relate(let relation): constraint(step.object)?.relation = relation
        }
    }

    // MARK: Hooks

    private func run(_ hook: Step.Hook) {
        for step in indexed.hooks[hook] ?? [] where holds(step.when) { take(step) }
    }

    private func installHooks() {
        for number in Set(indexed.hooks.keys.map(\.object)).sorted() {
            if let view = objects[number] as? PlaceholderView,
                indexed.hooks[Step.Hook(.intrinsicSize, of: number)] != nil
            {
                let none = CGRect(x: 0, y: 0, width: UIView.noIntrinsicMetric, height: UIView.noIntrinsicMetric)
                view.assumedSize = answer(Step.Hook(.intrinsicSize, of: number), .zero, inherited: none).size
            }
            guard let button = objects[number] as? HookedButton else { continue }
            run(Step.Hook(.update, of: number))
            button.answer = { [weak self] kind, argument, inherited in
                self?.answer(Step.Hook(kind, of: number), argument, inherited: inherited) ?? inherited
            }
            // So that what cannot be worked out is known before the evidence is weighed.
            button.layoutSubviews()
            _ = (button.intrinsicContentSize, button.point(inside: .zero, with: nil))
        }
    }

    private func answer(_ hook: Step.Hook, _ argument: CGRect, inherited: CGRect) -> CGRect {
        if hook.kind == .state { run(Step.Hook(.update, of: hook.object)) }
        guard let steps = indexed.hooks[hook] else { return inherited }
        let outer: (argument: CGRect, inherited: CGRect)? = values.call
        values.call = (argument, inherited)
        defer { values.call = outer }
        var result: CGRect = inherited
        for step in steps where holds(step.when) {
            guard case .set(.result, _, let value) = step.action else {
                take(step)
                continue
            }
            let area: Operand? = value.name == "contains" ? value["self"] : value
            if let found = area.flatMap(values.geometry) {
                result = found
            } else {
                failures[
                    IndexedScript.Place(object: hook.object, property: .result, state: hook.kind == .hitArea ? 1 : 0)] =
                    value.firstUnknown
                    ?? Reason(
                        "what an overridden method gives could not be worked out", path: step.origin.path,
                        line: step.origin.line)
            }
        }
        return result
    }

    // MARK: Texts

    /// Gives the view its attributes. The localizer then puts the words in.
    private func setTexts(of record: inout ViewRecord) {
        guard let number = number(of: record) else { return }
        for place in indexed.places[number] ?? [] where place.object == number {
            guard let (step, value) = applied[place], var slot = TextSlot(place.property, state: place.state) else {
                continue
            }
            let button: UIButton? = record.view as? UIButton
            if record.isBarItem, slot == .main, button?.currentImage != nil { slot = .accessibilityLabel }
            guard value != .null || slot == .main else {
                if place.property == .title { button?.setTitle(nil, for: UIControl.State(rawValue: place.state)) }
                continue
            }
            record.codeTexts[slot] = CodeText(value.text ?? .literal(""), at: step)
            guard value.name != nil, slot != .accessibilityLabel, slot != .subtitle else { continue }
            let attributes: [NSAttributedString.Key: Any]? = values.attributes(value)
            for property in attributes == nil ? [Property.font, .titleColor] : [] {
                failures[IndexedScript.Place(object: number, property: property)] = value.firstUnknown ?? step.origin
            }
            guesses[place] = values.takeGuesses()
            let text = NSAttributedString(string: "…", attributes: attributes)
            if button?.configuration != nil, slot == .main {
                button?.configuration?.attributedTitle = AttributedString(text)
            } else {
                button?.setAttributedTitle(text, for: UIControl.State(rawValue: place.state))
                (record.view as? UILabel)?.attributedText = text
            }
        }
    }
}

extension Step {
    fileprivate var measures: Bool {
        switch action {
        case .sizeToFit, .set(.frame, _, _), .set(.bounds, _, _), .set(.center, _, _): return true
        case .set(let property, _, let value) where property.aspects == [.layout] || property == .cornerRadius:
            var measures: Bool = false
            value.walk {
                if case .object = $0 { measures = true } else if $0.name?.hasPrefix("size") == true { measures = true }
            }
            return measures
        default: return false
        }
    }
}
