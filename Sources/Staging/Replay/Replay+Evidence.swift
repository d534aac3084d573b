import ButtonModel
import InterfaceBuilder
import OpenButton

/// How far each staged view can be trusted. An aspect is known only if every mention of the view is accounted for.
extension Replay {
    /// What can be said before any layout, and what the localizer needs.
    func describe(_ record: inout ViewRecord, savedHidden: Set<Int>) {
        guard let number = number(of: record) else { return }
        let object: ScriptObject = script.objects[number]
        record.wasRead = true
        // What its class and its inspectables do has been read.
        if indexed.doubts[number] == nil, object.unreadAttributes.isEmpty {
            record.guesses.removeAll { $0.kind == .appCode }
        }
        if record.codeTexts[.main] == nil,
            let doubt = indexed.doubts[number]?.first(where: { $0.aspects.contains(.title) })
        {
            record.evidence.weaken([.title], to: .assumed(doubt.reason))
        }
        if object.source == .code, !record.isBarItem, isUnplaced(record.view, number: number) {
            record.evidence.weaken(
                [.layout, .position],
                to: .unknown(Reason("nothing was found that gives it a size", path: record.path, line: record.line)))
            unplaced.append(record.view)
        }
        if !record.view.isDescendant(of: root) {
            record.evidence.weaken(
                [.layout, .position],
                to: .unknown(Reason("code takes it out of this view", path: record.path, line: record.line)))
        }
        record.comesAndGoes = indexed.comesAndGoes(number)
        guard record.view is UIButton else { return }
        record.declaration = object.name.map { Reason("it is declared", path: $0.path, line: $0.line) }
        record.isNeverShown = indexed.chain(from: number).contains {
            script.objects[$0].isLeftOver
                || view($0)?.isHidden == true && !indexed.mayBeUnhidden($0, isSavedHidden: savedHidden.contains($0))
        }
        record.isReported = object.isReported
        record.codeName = object.name?.text
        record.code = object.isReported ? indexed.code(of: number) : nil
    }

    /// After the first layout, when every step has been tried.
    func weighEvidence(in draft: inout Draft) {
        var givens: [ObjectIdentifier: Guard] = [:]
        for index in draft.records.indices {
            guard let number = number(of: draft.records[index]) else { continue }
            let given: Guard = given(for: number)
            givens[ObjectIdentifier(draft.records[index].view)] = given
            weigh(&draft.records[index], number: number, given: given)
            if draft.records[index].view is UIButton { weighButton(&draft.records[index], number: number) }
        }
        if case .document(let owner?) = tree { weigh(&draft.records[0], number: owner, given: .always) }
        weighConstraints(in: &draft, givens: givens)
    }

    /// The arms that go with what the view is shown with: a button's title, or its being there at all.
    private func given(for number: Int) -> Guard {
        let presence: Guard = indexed.presence(of: number)
        return applied[IndexedScript.Place(object: number, property: .title)].flatMap { presence.and($0.step.when) }
            ?? presence
    }

    private func weigh(_ record: inout ViewRecord, number: Int, given: Guard) {
        let isButton: Bool = record.view is UIButton
        func weaken(_ aspects: [Aspect], _ evidence: Evidence) {
            record.evidence.weaken(aspects, to: evidence)
            let sizing: [Aspect] =
                record.view is UILabel || isButton
                ? [.title, .font, .layout] : record.view is UIImageView ? [.image, .layout] : [.layout]
            if aspects.contains(where: sizing.contains) { record.resizing = record.resizing ?? evidence.reason }
        }
        for doubt in indexed.doubts[number] ?? [] {
            // A title that code was seen to set is shown, whatever others there may be.
            weaken(
                doubt.aspects.filter { $0 != .title || record.codeTexts[.main] == nil },
                isButton || doubt.aspects != [.color] ? .assumed(doubt.reason) : .unknown(doubt.reason))
        }
        for place in indexed.places[number] ?? [] {
            let aspects: [Aspect] =
                place.property == .image && record.view is UIImageView ? [.image, .color] : place.property.aspects
            record.guesses += (guesses[place] ?? []).filter { !record.guesses.contains($0) }
            if let (step, value) = applied[place] {
                for aspect in aspects where place.state == 0 { record.sources[aspect] = step.origin }
                if let reason = step.assumption { weaken(aspects, .assumed(reason)) }
                if place.property.holdsText, place.state == 0, let reason = value.unknownText(at: step.origin) {
                    weaken(aspects, .unknown(reason))
                }
            }
            guard !isButton || !place.property.holdsText, let rival = indexed.rival(at: place, given: given) else {
                continue
            }
            let reason = Reason(
                "\(place.property) depends on what the app is doing", path: rival.origin.path, line: rival.origin.line)
            weaken(rivalledAspects(of: place, aspects), .assumed(reason))
            if place.property == .isHidden, record.view.superview is UIStackView {
                record.resizing = record.resizing ?? reason
            }
        }
        for (place, reason) in failures.sorted(by: { $0.key < $1.key }) where indexed.whole(of: place.object) == number
        {
            let aspects: [Aspect] =
                switch place.property {
                case .result where place.state == 1: [.behavior]
                case .transform: [.behavior, .position]
                case .configuration: unreadConfigurations[number] ?? []
                case .image where !isButton: [.image, .color]
                default: place.property.aspects
                }
            weaken(aspects, .unknown(reason))
        }
        guard script.objects[number].source == .code, !record.isBarItem else { return }
        if script.objects[number].kind == .widget {
            record.resizing = Reason(
                "the size of a \(script.objects[number].baseClassName) is a guess", path: record.path, line: record.line
            )
        }
    }

    /// The look of another state is checked in that state, and a colour or an image does not change the room.
    private func rivalledAspects(of place: IndexedScript.Place, _ aspects: [Aspect]) -> [Aspect] {
        guard place.property == .configuration else { return aspects }
        let sizing: Set<String> = [
            "font", "contentInsets", "imagePadding", "imagePlacement", "buttonSize", "titleLineBreakMode",
        ]
        var shapes: Set<[Operand?]> = []
        for (_, value) in indexed.settings[place] ?? [] {
            var shape: [Operand?] = []
            value.walk { part in shape += sizing.sorted().compactMap { part[$0] } }
            if !shape.isEmpty { shapes.insert(shape) }
        }
        return shapes.count > 1 ? aspects : [.color, .image]
    }

    private func isUnplaced(_ view: UIView, number: Int) -> Bool {
        guard view !== root, view.translatesAutoresizingMaskIntoConstraints, view.bounds.isEmpty,
            !(view.superview is UIStackView)
        else { return false }
        let isFramed: Bool =
            indexed.places[number]?.contains { $0.object == number && [.frame, .bounds].contains($0.property) } == true
        return !isFramed
            && !script.steps.contains { if case .sizeToFit = $0.action { $0.object == number } else { false } }
    }

    private func weighButton(_ record: inout ViewRecord, number: Int) {
        let object: ScriptObject = script.objects[number]
        guard object.isReported else { return }
        func assume(_ aspects: [Aspect], _ words: String) {
            record.evidence.weaken(aspects, to: .assumed(Reason(words, path: record.path, line: record.line)))
        }

        if record.codeTexts[.main] == nil,
            let step = indexed.settings[IndexedScript.Place(object: number, property: .title)]?.first?.step
        {
            record.evidence.weaken(
                [.title],
                to: .assumed(
                    Reason(
                        "code may replace the title before it is seen", path: step.origin.path, line: step.origin.line))
            )
        }
        if let doubt = indexed.chain(from: number).dropFirst().flatMap({ indexed.doubts[$0] ?? [] }).first(where: {
            $0.aspects.contains(.label)
        }) {
            record.evidence.weaken([.label], to: .assumed(doubt.reason))
        }
        if object.isNeverAdded { assume([.label, .color, .image, .layout], "no code was found that shows it") }
        if let attribute = object.unreadAttributes.first {
            // Attributes that hold text name keys and labels; the others style the button.
            if object.unreadAttributes.count > record.element?.stringAttributes.count ?? 0 {
                assume([.color], "the attribute \(attribute) is not in the app's source")
            }
        }
        if let reason = script.windowStyling[.overrideUserInterfaceStyle] { record.darkModeDoubt = reason }
        if let reason = script.windowStyling[.tintColor], record.view.tintColor == UIView().tintColor,
            (record.view as? UIButton)?.buttonType != .custom
        {
            record.evidence.weaken([.color], to: .assumed(reason))
        }
        guard case .code(let top) = tree, !isScreen(top) else { return }
        assume([.position], "the size of the view that holds it is not known")
        if top == number {
            record.evidence.weaken(
                [.position],
                to: .unknown(Reason("UIKit or unread code places it", path: record.path, line: record.line)))
        }
        if top == number || top != script.root && view(top)?.translatesAutoresizingMaskIntoConstraints == true {
            if top != number || record.view.translatesAutoresizingMaskIntoConstraints {
                assume([.layout], "UIKit or unread code sizes it")
            }
        }
    }

    /// A constraint in doubt puts its first view in doubt: the size for a width, and otherwise the position.
    private func weighConstraints(in draft: inout Draft, givens: [ObjectIdentifier: Guard]) {
        for (number, object) in script.objects.enumerated() where object.kind == .constraint {
            let places: [IndexedScript.Place] = indexed.places[number] ?? []
            guard !places.isEmpty || indexed.doubts[number] != nil, object.source != .code || constraints[number] != nil
            else { continue }
            for made in constraint(number)?.made ?? [] {
                let views: [UIView] = made.views
                // Of a view and the one that holds it, it is the inner one that moves.
                let moved: [UIView] = views.filter { view in
                    !views.contains { $0 !== view && $0.isDescendant(of: view) }
                }
                let given: Guard = moved.compactMap { givens[ObjectIdentifier($0)] }.reduce(Guard.always) {
                    $0.and($1) ?? $0
                }
                let rival: Step? = places.lazy.compactMap { self.indexed.rival(at: $0, given: given) }.first
                let reason: Reason? =
                    places.lazy.compactMap { self.failures[$0] }.first ?? indexed.doubts[number]?.first?.reason
                    ?? rival.map {
                        Reason(
                            "a constraint depends on what the app is doing", path: $0.origin.path, line: $0.origin.line)
                    }
                guard let reason else { continue }
                for index in draft.records.indices where moved.contains(where: { $0 === draft.records[index].view }) {
                    let isSize: Bool =
                        made.isHorizontal || made.firstAttribute == .height && draft.records[index].view is UIButton
                    draft.records[index].evidence.weaken(
                        isSize ? [.layout, .position] : [.position], to: .assumed(reason))
                    if made.isHorizontal { draft.records[index].resizing = draft.records[index].resizing ?? reason }
                }
            }
        }
    }
}
