import ButtonFaces
import ButtonModel
import InterfaceBuilder
import OpenButton
import ProposalLayout

/// Makes buttons and labels, and says what is known about each button.
@MainActor
struct DeclaredControls {
    typealias ID = LayoutTree.ID

    /// UIKit's, of which the regular size's 7 pt was measured in SwiftUI too. The others are guesses.
    private static let borderInsets: [String: Insets] = [
        "mini": Insets(across: 10, down: 5), "small": Insets(across: 10, down: 5),
        "large": Insets(across: 20, down: 15),
        "extraLarge": Insets(across: 20, down: 15),
    ]

    let tree: DeclaredTree

    private var scope: OperandScope { tree.scope }

    func label(title: ViewNode, icon: ViewNode, in environment: ViewEnvironment) -> ID {
        var forTitle: ViewEnvironment = environment.inside(along: .across)
        forTitle.isUnseen = forTitle.isUnseen || !environment.labelParts.title
        let icons: [ID] =
            environment.labelParts.icon ? tree.nodes(for: icon, in: environment.inside(along: .across)) : []
        return tree.add(
            .stack(.across, spacing: 8, alignment: CGPoint(x: 0, y: 0.5), icons + tree.nodes(for: title, in: forTitle)))
    }

    func styled(_ label: ViewNode, as style: SystemButtonStyle, in environment: ViewEnvironment) -> ID {
        tree.label?.style = style
        var inner: ViewEnvironment = environment.inside(along: .across)
        let tint: Symbolic<ColorValue> = .known(.tint(of: .unset))
        if style != .plain {
            inner.styleColor =
                style == .borderedProminent || style == .glassProminent
                ? .known(.member("white", namespaces: [])) : tint
            if !environment.isRow { inner.textAlignment = inner.textAlignment ?? 0.5 }
        }
        guard ![.automatic, .plain, .borderless].contains(style), tree.placement == .screen else {
            return tree.single(label, in: inner, along: .across)
        }
        let size: String = scope.known(environment.controlSize)?.spelling ?? "regular"
        if size == "mini" || size == "small", !scope.isSet(inner.font) {
            inner.font = .known(.preferred(.known(.subheadline), for: .unset))
        }
        if style == .glass || style == .glassProminent {
            inner.weaken([.layout, .color], to: .assumed(Reason("the glass styles were not measured")))
        }
        let color: Symbolic<ColorValue> =
            inner.styleColor == tint ? .known(.member("secondarySystemFill", namespaces: [])) : tint
        let fill: [ID] = DeclaredLeaves(tree: tree).fill(.capsule, color, in: inner)
        let padded: ID = tree.add(
            .padding(
                Self.borderInsets[size] ?? Insets(across: 12, down: 7), tree.single(label, in: inner, along: .across)))
        return fill.first.map { tree.add(.decorated(padded, by: $0, alignment: .zero)) } ?? padded
    }

    func button(_ node: ButtonNode, in environment: ViewEnvironment) -> ID {
        let (button, parts): (DeclaredButton, ButtonLabelParts) = (DeclaredButton(), ButtonLabelParts())
        let outer: (holder: UIView, label: ButtonLabelParts?) = (tree.holder, tree.label)
        let (place, firstNode): (Int, ID) = (tree.records.count, tree.layout.tree.nodes.count)
        (tree.holder, tree.label) = (button, parts)
        var inner: ViewEnvironment = environment
        (inner.isHidden, inner.stackAxis) = (false, .across)
        let id: ID = tree.single(node.content, in: inner, along: .across)
        (tree.holder, tree.label) = outer
        tree.place(button, at: id, in: environment)
        button.titles = parts.titles.map { DeclaredButton.Title($0.label) }
        button.imageViews = parts.images.map(\.view)
        button.isEnabled = environment.isEnabled
        button.isAccessibilityElement = !environment.isHiddenFromVoiceOver
        // A link with nothing to show is followed by code.
        button.isUserInteractionEnabled = environment.takesTouches && !environment.isHidden && !parts.touchParts.isEmpty
        let takesAll: Bool = parts.style.map { $0 != .plain } ?? false
        tree.layout.targets.append(
            DeclaredLayout.Target(
                button: button, node: id, firstNode: firstNode, parts: takesAll ? [id] : parts.touchParts,
                fills: parts.fills,
                roomDoubt: tree.isLaidOut ? environment.roomDoubt : nil, isRow: environment.isRow,
                takesRow: environment.isRow && !node.isGesture && parts.style == .automatic))
        let name: CodeName = node.name ?? CodeName("", path: scope.location, line: 1)
        var record = ViewRecord(
            view: button, kind: tree.placement == .bar ? .barItem : .button, id: name.id, path: scope.location,
            line: name.line)
        (record.codeName, record.guesses, record.isSystemItem) = (name.text, parts.guesses, node.isSystemItem)
        tree.records.insert((record, ledger(of: node, parts, in: environment)), at: place)
        return id
    }

    private func ledger(of node: ButtonNode, _ parts: ButtonLabelParts, in environment: ViewEnvironment)
        -> EvidenceLedger
    {
        var ledger = EvidenceLedger()
        (ledger.wasRead, ledger.isReported, ledger.comesAndGoes) = (true, node.name != nil, environment.comesAndGoes)
        ledger.declaration = node.name.map { Reason("", path: $0.path, line: $0.line) }
        ledger.stateDoubt = environment.stateDoubt
        if environment.comesAndGoes, !environment.takesTouches, ledger.stateDoubt == nil {
            ledger.stateDoubt = node.origin.saying("no tap can bring it about here, so it may never be shown")
        }
        ledger.darkModeDoubt = tree.script.windowStyling[.overrideUserInterfaceStyle]
        ledger.place = place(of: node)
        for (aspect, evidence) in environment.evidence.merging(parts.evidence, uniquingKeysWith: { $0.and($1) }) {
            ledger.weaken([aspect], to: evidence)
        }
        if environment.comesAndGoes { ledger.assume([.position], node.origin.saying("it is shown only at times")) }
        let titles: [ButtonLabelParts.TextPart] = parts.titles
        for (position, title) in titles.enumerated() {
            ledger.codeTexts[position == 0 ? .main : .further(position)] = title.text
            if position == 0 || !title.node.evidence.isUnknown { ledger.weaken([.title], to: title.node.evidence) }
        }
        let label: TextNode? = (parts.spokenLabel ?? environment.spokenLabel).flatMap(shownText)
        if let label {
            ledger.codeTexts[.accessibilityLabel] = CodeText(
                label.text, path: label.origin.path ?? "", line: label.origin.line ?? 1)
            ledger.weaken([.label], to: label.evidence)
        } else if titles.isEmpty, parts.images.contains(where: { $0.speech == .open }) || node.content.hasText {
            ledger.assume([.label], node.origin.saying("its image or another of its states may give it a name"))
        }
        ledger.code = code(
            of: node, parts, ledger: ledger,
            isLabelled: label != nil || environment.isCombined || parts.spokenLabel != nil)
        return ledger
    }

    private func code(of node: ButtonNode, _ parts: ButtonLabelParts, ledger: EvidenceLedger, isLabelled: Bool)
        -> ButtonCode
    {
        var code = ButtonCode()
        let titles: [ButtonLabelParts.TextPart] = parts.titles
        code.titles = titles.map(\.text).filter(\.text.hasKnownPart)
        code.declaredTexts = titles.map(\.node)
        code.replacedSlots = Set(ledger.codeTexts.keys)
        code.properties = parts.images.isEmpty ? [.hasAction] : [.hasAction, .image]
        code.isLabelled = isLabelled || !titles.isEmpty || parts.images.contains { $0.speech == .named }
        (code.isUnseen, code.guesses) = (node.isUnseen, tree.script.guesses)
        code.unknown[.title] =
            titles.first { $0.node.evidence.isUnknown }?.node.evidence.reason
            ?? (node.isSystemItem || !titles.isEmpty ? nil : parts.unreadPart)
        code.unknown[.layout] = tree.isLaidOut ? ledger.about(.layout).reason : nil
        code.omitted = node.name.flatMap { tree.omissions.reasons[$0.id] } ?? [:]
        code.omitted[.layout] = tree.placement == .actions ? nil : code.omitted[.layout] ?? tree.script.unlaidScreens
        return code
    }

    private func place(of node: ButtonNode) -> ButtonPlace {
        var place = ButtonPlace()
        place.kit = tree.placement == .actions ? .actions : .swiftui
        (place.isSwiftUI, place.isGesture, place.via) = (node.isSwiftUI, node.isGesture, node.via)
        place.isLaidOut = tree.isLaidOut
        place.isInBar = tree.placement == .bar
        place.barWidth = place.isInBar ? scope.device.width : nil
        return place
    }

    /// The first text of a label in this variant.
    private func shownText(in node: ViewNode) -> TextNode? {
        if case .text(let text) = node { return text }
        return node.children.lazy.filter { scope.holds($0.when) }.compactMap { shownText(in: $0.node) }.first
    }
}

extension ViewNode {
    /// Whether it has one in any arm.
    fileprivate var hasText: Bool { if case .text = self { true } else { children.contains(where: \.node.hasText) } }
}
