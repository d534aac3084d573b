import InterfaceBuilder
import OpenButton
import ProjectFiles

/// Reads out of a document how far the app's code can reach its buttons and what lies around them.
@MainActor
struct ContextReader {
    let tree: ViewTree
    private var surroundings: Surroundings = Surroundings()
    private var buttons: [(record: Int, context: ButtonContext)] = []

    private static let scrollers: Set<String> = ["scrollView", "tableView", "collectionView", "textView"]
    /// The kinds that show nothing but their background colour.
    private static let plainKinds: Set<String> = scrollers.union([
        "view", "stackView", "label", "button", "tableViewCellContentView", "collectionViewCell",
        "collectionViewCellContentView", "collectionReusableView",
    ])

    init(_ tree: ViewTree, isDeviceGuessed: Bool) {
        self.tree = tree
        let records: [ObjectIdentifier: ViewRecord] = Dictionary(tree.records.map { (ObjectIdentifier($0.view), $0) }) {
            first, _ in first
        }
        surroundings.kind = { view in records[ObjectIdentifier(view)].map(Self.kind) ?? .known }
        surroundings.makesRoom = { view in Self.scrollers.contains(records[ObjectIdentifier(view)]?.element.name ?? "")
        }

        let outlets: [String: [Scene.Outlet]] = tree.scene.outletsByDestination()
        // The ids of the views that a constraint with an outlet bears on.
        let reachable: Set<String> = Set(
            tree.records.flatMap { record in
                record.element.list("constraints").filter { outlets[$0.id ?? ""] != nil }
                    .flatMap { [$0["firstItem"] ?? record.id, $0["secondItem"]].compactMap { $0 } }
            })
        for (index, record) in tree.records.enumerated() where record.view is UIButton {
            var context: ButtonContext = Self.context(of: record)
            let isTight: Bool = !context.hasFixedWidth && tree.records.contains { crowds($0, record.view) }
            context.isLayoutUncertain =
                context.isLayoutUncertain || isDeviceGuessed || isTight || reachable.contains(record.id)
            context.isPlaceUncertain =
                context.isPlaceUncertain || context.isLayoutUncertain
                || !record.view.translatesAutoresizingMaskIntoConstraints && tree.records.contains(where: mayResize)
                || tree.records.contains { reachable.contains($0.id) && record.view.isDescendant(of: $0.view) }
            buttons.append((index, context))
        }
    }

    /// Every button of the tree, with no context yet.
    func observe(isDark: Bool, samplesContrast: Bool) -> [ButtonObservation] {
        tree.root.overrideUserInterfaceStyle = isDark ? .dark : .light
        return tree.records.compactMap { $0.view as? UIButton }.map {
            ButtonObserver($0, in: tree.root, surroundings: surroundings).observe(samplesContrast: samplesContrast)
        }
    }

    /// In the language that the tree shows.
    func context(ofButton index: Int) -> ButtonContext {
        var context: ButtonContext = buttons[index].context
        let outcome: TitleOutcome? = tree.titleOutcome(ofRecord: buttons[index].record)
        (context.titleSource, context.missingTranslation) = (outcome?.source ?? .document, outcome?.missing)
        return context
    }

    private static func context(of record: ViewRecord) -> ButtonContext {
        func has(_ kinds: Guess.Kind...) -> Bool { record.guesses.contains { kinds.contains($0.kind) } }
        func names(_ kind: Guess.Kind) -> [String] { record.guesses.filter { $0.kind == kind }.compactMap(\.name) }
        func isFixed(_ length: String) -> Bool {
            record.view.translatesAutoresizingMaskIntoConstraints
                || record.element.list("constraints").contains {
                    $0["firstAttribute"] == length && $0["firstItem"] == nil && $0["secondItem"] == nil
                        && $0["relation"] != "greaterThanOrEqual"
                }
        }
        let (own, size): (CGSize, CGSize) = (record.view.intrinsicContentSize, record.view.bounds.size)
        let attributes: [String] = record.element.stringAttributes.map { $0.keyPath.lowercased() }
        var context: ButtonContext = ButtonContext()
        context.hasOutlet = !record.outlets.isEmpty
        context.hasAction = !record.element.list("connections").isEmpty
        context.customClass = record.customClass == "StyledButton" ? nil : record.customClass
        context.getsAccessibilityLabel = attributes.contains {
            ($0.contains("acc") || $0.contains("a11y")) && !$0.contains("hint") && !$0.contains("ident")
        }
        // Attributes that hold text name keys and labels; the others style the button.
        context.hasUnknownAttributes = record.guesses.count { $0.kind == .appCode } > attributes.count
        context.isLayoutUncertain = has(.savedFrame, .notInstalled, .unconstrainedSize, .assumedSize, .conflict)
        context.isPlaceUncertain = has(.unconstrainedPosition, .assumedPosition)
        context.hasFixedWidth = isFixed("width")
        context.isSizedByContent =
            !isFixed("width") && abs(own.width - size.width) < 1
            || !isFixed("height") && abs(own.height - size.height) < 1
        context.isImageSizeGuessed = (record.view as? UIButton)?.shownImage?.isSymbolImage == true || has(.missingImage)
        (context.missingImages, context.missingColors) = (names(.missingImage), names(.missingColor))
        return context
    }

    /// Whether code may change the view's size, by giving it other content or by hiding it in a stack.
    private func mayResize(_ record: ViewRecord) -> Bool {
        !record.outlets.isEmpty && (record.view is UILabel || record.view.superview is UIStackView)
    }

    /// Whether such a view shares a row with the button, so that the room left for the button is not known.
    private func crowds(_ other: ViewRecord, _ button: UIView) -> Bool {
        guard other.view !== button, !button.isDescendant(of: other.view), mayResize(other) else { return false }
        let frame: CGRect = other.view.convert(other.view.bounds, to: button)
        return frame.minY < button.bounds.maxY && frame.maxY > 0 && (frame.midX < 0 || frame.midX > button.bounds.maxX)
    }

    private static func kind(of record: ViewRecord) -> Surroundings.Kind {
        let hasOutlet: Bool = record.outlets.contains { $0.property != "view" }
        let isOpaque: Bool = record.view.layer.backgroundColor?.rgba.alpha == 1
        if let picture = record.view as? UIImageView {
            let isReal: Bool = picture.image != nil && !record.guesses.contains { $0.kind == .missingImage }
            return isReal && !hasOutlet && record.customClass == nil ? .known : .unknown
        }
        // A cell has a colour that the file does not state, and a custom class may draw anything.
        let isPlain: Bool =
            plainKinds.contains(record.element.name) || record.element.name == "tableViewCell" && isOpaque
        guard isPlain, isOpaque || record.customClass == nil else { return .unknown }
        return hasOutlet || record.customClass != nil ? .restylable : .known
    }
}
