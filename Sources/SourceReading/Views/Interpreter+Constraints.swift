import ButtonModel

/// Anchors, `NSLayoutConstraint`, and the makers of SnapKit and Masonry.
extension Interpreter {
    private static let attributes: Set<String> = [
        "left", "right", "top", "bottom", "leading", "trailing", "width", "height", "centerX", "centerY",
        "firstBaseline",
        "lastBaseline", "leftMargin", "rightMargin", "topMargin", "bottomMargin", "leadingMargin", "trailingMargin",
        "centerXWithinMargins", "centerYWithinMargins",
    ]
    /// SnapKit's and Masonry's names for several at once.
    private static let groups: [String: [String]] = [
        "edges": ["top", "left", "bottom", "right"], "directionalEdges": ["top", "leading", "bottom", "trailing"],
        "horizontalEdges": ["left", "right"], "verticalEdges": ["top", "bottom"], "size": ["width", "height"],
        "directionalHorizontalEdges": ["leading", "trailing"], "directionalVerticalEdges": ["top", "bottom"],
        "center": ["centerX", "centerY"], "baseline": ["lastBaseline"],
        "margins": ["topMargin", "leftMargin", "bottomMargin", "rightMargin"],
    ]

    /// `topAnchor`, `snp` and `mas_top`.
    func anchor(named name: String, of object: Instance) -> Anchor? {
        if name == "snp" { return Anchor(object: object, attributes: []) }
        let attribute: Substring =
            name.hasSuffix("Anchor")
            ? name.dropLast("Anchor".count) : name.hasPrefix("mas_") || name.hasPrefix("snp_") ? name.dropFirst(4) : ""
        return Self.attributes.contains(String(attribute))
            ? Anchor(object: object, attributes: [String(attribute)]) : nil
    }

    /// The methods of a view that are about constraints.
    func constrain(_ name: String, _ view: Instance, _ arguments: [Labelled]) -> Choice? {
        if name.hasSuffix("Constraints"), name.hasPrefix("mas_") || name.hasPrefix("snp_") {
            return send(String(name.dropFirst(4)), toAnchor: Anchor(object: view, attributes: []), arguments)
        }
        guard ["addConstraint", "addConstraints", "removeConstraint", "removeConstraints"].contains(name) else {
            return nil
        }
        activate(arguments.first?.value ?? .nothing, name.hasPrefix("add"), near: view)
        return .nothing
    }

    func constrain(_ name: String, byClass type: TypeInfo, _ arguments: [Labelled]) -> Choice? {
        switch name {
        case "activate", "activateConstraints", "deactivate", "deactivateConstraints":
            activate(arguments.first?.value ?? .nothing, name.hasPrefix("a"), near: receiver.objects.first)
            return .nothing
        case "constraintWithItem": return construct(type, name.spelt(arguments))
        case "constraints", "constraintsWithVisualFormat":
            // Staging reads the format, and one object stands for all its constraints.
            guard context.isRecording, let group = makeObject(type, .constraint, source: .code) else { return nil }
            group.arguments = [Labelled("format", arguments.first?.value ?? .nothing)] + arguments.dropFirst()
            if arguments["views"]?.holdsViews != true, let owner = receiver.objects.first {
                doubtLayout(in: owner, "the views of a visual format are not known")
            }
            return Choice(.list([Value.Item(value: Choice(.object(group)))]))
        default: return nil
        }
    }

    private func activate(_ constraints: Choice, _ isActive: Bool, near owner: Instance?) {
        forEachView(in: constraints) { record(.isActive, of: $0, as: Choice(.flag(isActive))) }
        if !isActive, !constraints.holdsViews, constraints.options.contains(where: \.value.isUnknown), let owner {
            doubtLayout(in: owner, "constraints are taken away that were not read")
        }
    }

    private func doubtLayout(in owner: Instance, _ words: String) {
        doubt([.layout, .position], of: owner.parts["view"] ?? owner, words)
    }

    /// `NSLayoutConstraint(item:attribute:relatedBy:toItem:attribute:multiplier:constant:)`.
    func relate(_ constraint: Instance, _ arguments: [Labelled]) {
        guard arguments.count == 7, let view = settled(arguments[0].value)?.object, let number = view.number else {
            return
        }
        let words: [String?] = [1, 2, 4].map { settled(arguments[$0].value)?.term?.name }
        let other: Value? = settled(arguments[3].value)
        guard let attribute = words[0], let order = words[1].flatMap(Relation.Order.init(spelling:)),
            other?.isNull == true || other?.object?.number != nil
        else { return doubt([.layout, .position], of: view, "a constraint could not be read") }
        let second: Relation.Side? = other?.object?.number.map { Relation.Side($0, words[2] ?? attribute) }
        record(.relate(Relation(Relation.Side(number, attribute), order, second)), on: constraint)
        record(.multiplier, of: constraint, as: arguments[5].value)
        record(.constant, of: constraint, as: arguments[6].value)
    }

    private func makeConstraint(
        _ view: Instance, _ attribute: String, _ order: Relation.Order, _ second: Relation.Side?
    ) -> Instance? {
        guard context.isRecording, let number = view.number,
            let constraint = makeObject(index.type(named: "NSLayoutConstraint"), .constraint, source: .code)
        else { return nil }
        record(.relate(Relation(Relation.Side(number, attribute), order, second)), on: constraint)
        return constraint
    }

    func send(_ name: String, toAnchor anchor: Anchor, _ arguments: [Labelled]?) -> Choice {
        let plain: String = name.hasPrefix("mas_") ? String(name.dropFirst(4)) : name
        if let more = Self.attributes.contains(plain) ? [plain] : Self.groups[plain] {
            var longer: Anchor = anchor
            longer.attributes = (anchor.constraints.isEmpty ? anchor.attributes : []) + more
            longer.constraints = []
            return Choice(.anchor(longer))
        }
        if plain == "constraint", arguments == nil { return Choice(.anchor(anchor)) }
        if plain.hasPrefix("constraint"), let arguments, let result = constraint(from: anchor, plain, arguments) {
            return result
        }
        if plain.hasSuffix("Constraints") { return runMaker(plain, for: anchor.object, arguments?.first?.value) }
        if anchor.isMaker, let order = Relation.Order(spelling: plain) {
            return make(anchor, order, to: arguments?.first?.value, isSuperview: plain.hasSuffix("Superview"))
        }
        if !adjust(anchor, by: plain, arguments?.first) {
            doubt([.layout, .position], of: anchor.object, "\(name) is not known for a constraint")
        }
        return Choice(.anchor(anchor))
    }

    private func constraint(from anchor: Anchor, _ name: String, _ arguments: [Labelled]) -> Choice? {
        guard let first = arguments.first, let attribute = anchor.attributes.first else { return nil }
        let spelling: String = first.label ?? String(name.dropFirst("constraint".count)).uncapitalized
        guard let order = Relation.Order(spelling: spelling) else { return nil }
        let isConstant: Bool = spelling.hasSuffix("Constant")
        return each(isConstant ? Choice(.null) : glance(at: first.value)) { other in
            var second: Relation.Side?
            if case .anchor(let target) = other, let word = target.attributes.first {
                second = Relation.Side(target.object.number, word)
            }
            guard isConstant || second != nil, let constraint = makeConstraint(anchor.object, attribute, order, second)
            else {
                doubt([.layout, .position], of: anchor.object, "it is constrained to a view that was not read")
                return unknown("the constraint could not be read")
            }
            if spelling.contains("SystemSpacing") {
                record(
                    .constant, of: constraint,
                    as: operate("*", Choice(.number(8)), arguments["multiplier"] ?? Choice(.number(1))))
            } else {
                if let factor = arguments["multiplier"] { record(.multiplier, of: constraint, as: factor) }
                if let constant = isConstant ? first.value : arguments["constant"] {
                    record(.constant, of: constraint, as: constant)
                }
            }
            return Choice(.object(constraint))
        }
    }

    // MARK: SnapKit and Masonry

    private func runMaker(_ name: String, for view: Instance, _ closure: Choice?) -> Choice {
        record(.translatesAutoresizingMaskIntoConstraints, of: view, as: Choice(.flag(false)))
        if name.hasPrefix("rem") {
            for (_, constraint) in view.madeConstraints { record(.isActive, of: constraint, as: Choice(.flag(false))) }
        }
        let maker = Anchor(object: view, attributes: [], isMaker: true, updates: name.hasPrefix("update"))
        if let closure { call(closure, [Labelled(nil, Choice(.anchor(maker)))]) }
        return .nothing
    }

    private func make(_ anchor: Anchor, _ order: Relation.Order, to given: Choice?, isSuperview: Bool) -> Choice {
        each(isSuperview ? Choice(.null) : glance(at: given ?? .nothing, steps: 8 * Limits.glance)) { target in
            var made: Anchor = anchor
            guard !target.isUnknown else {
                doubt([.layout, .position], of: anchor.object, "it is constrained to something that was not read")
                return Choice(.anchor(made))
            }
            for attribute in anchor.attributes {
                let isLength: Bool = attribute == "width" || attribute == "height"
                var second: Relation.Side? = isLength && !isSuperview ? nil : Relation.Side(nil, attribute)
                if let other = target.object { second = Relation.Side(other.number, attribute) }
                if case .anchor(let other) = target {
                    second = Relation.Side(
                        other.object.number, other.attributes.count == 1 ? other.attributes[0] : attribute)
                }
                let existing: Instance? =
                    anchor.updates ? anchor.object.madeConstraints.last { $0.attribute == attribute }?.constraint : nil
                guard let constraint = existing ?? makeConstraint(anchor.object, attribute, order, second) else {
                    continue
                }
                anchor.object.madeConstraints.append((attribute, constraint))
                made.constraints.append(constraint)
                record(.isActive, of: constraint, as: Choice(.flag(true)))
                if target.number != nil || target.term != nil {
                    record(.constant, of: constraint, as: amount(Choice(target), for: attribute, isInset: false))
                }
            }
            return Choice(.anchor(made))
        }
    }

    /// A number, a size or insets, as the constant of one attribute. Staging picks the part.
    private func amount(_ value: Choice, for attribute: String, isInset: Bool) -> Choice {
        let fields: [Labelled] = [
            Labelled("self", value), Labelled("attribute", Choice(literal: attribute)),
            Labelled("isInset", Choice(.flag(isInset))),
        ]
        return bounded(Term("amount", type: index.type(named: "CGFloat"), fields))
    }

    /// False if the method is not known.
    private func adjust(_ anchor: Anchor, by name: String, _ argument: Labelled?) -> Bool {
        let value: Choice = argument?.value ?? .nothing
        let word: String = name == "update" ? argument?.label ?? "" : name
        for (attribute, constraint) in zip(anchor.attributes, anchor.constraints) {
            switch word {
            case "offset", "inset", "insets", "sizeOffset", "centerOffset":
                record(.constant, of: constraint, as: amount(value, for: attribute, isInset: word.hasPrefix("inset")))
            case "multipliedBy": record(.multiplier, of: constraint, as: value)
            case "dividedBy": record(.multiplier, of: constraint, as: operate("/", Choice(.number(1)), value))
            case "priority": record(.priority, of: constraint, as: value)
            case "priorityLow", "priorityMedium", "priorityHigh", "priorityRequired":
                record(
                    .priority, of: constraint, as: Choice(Term(String(word.dropFirst("priority".count)).lowercased())))
            case "activate", "deactivate", "install", "uninstall":
                record(.isActive, of: constraint, as: Choice(.flag(word == "activate" || word == "install")))
            case "with", "and", "labeled", "key": break
            default: return false
            }
        }
        return !anchor.constraints.isEmpty || anchor.isMaker
    }
}

extension Relation.Order {
    /// From `equalTo`, `lessThanOrEqualToConstant`, `greaterThanOrEqual` and the like.
    fileprivate init?(spelling: String) {
        guard
            let order = [("equal", Self.equal), ("greater", .atLeast), ("less", .atMost)].first(where: {
                spelling.hasPrefix($0.0)
            })
        else { return nil }
        self = order.1
    }
}
