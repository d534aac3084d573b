import ButtonModel
import InterfaceBuilder
import OpenButton

/// The real views, layers and guides that stand for the objects of a script. It makes those that code makes.
@MainActor
final class ScriptedViews {
    /// The sizes of UIKit's controls at the default text size. Those of bars and fields vary, and are guesses.
    private static let widgetSizes: [String: CGSize] = [
        "UISwitch": CGSize(width: 51, height: 31), "UIStepper": CGSize(width: 94, height: 32),
        "UIActivityIndicatorView": CGSize(width: 20, height: 20), "UIProgressView": CGSize(width: -1, height: 4),
        "UIToolbar": CGSize(width: -1, height: 44), "UINavigationBar": CGSize(width: -1, height: 44),
    ]

    let root: UIView
    let tree: Replay.Tree
    /// By their numbers in the script.
    private(set) var objects: [Int: AnyObject] = [:]
    private let indexed: IndexedScript
    private let values: OperandScope
    private var contentGuides: [ObjectIdentifier: UILayoutGuide] = [:]
    private var script: Script { indexed.script }

    init(of indexed: IndexedScript, tree: Replay.Tree, root: UIView, values: OperandScope) {
        self.indexed = indexed
        self.tree = tree
        self.root = root
        self.values = values
    }

    func view(_ number: Int) -> UIView? { object(number) as? UIView }

    /// Made when it is first asked for. An object of another tree of the interface file is nil.
    func object(_ number: Int) -> AnyObject? {
        if let known = objects[number] { return known }
        let described: ScriptObject = script.objects[number]
        switch described.source {
        case .document: return nil
        case .code: objects[number] = values.holds(described.when) ? makeView(number) : nil
        // Until it is shown, a controller's view has the size of the screen.
        case .part("view", _):
            objects[number] = UIView(
                frame: CGRect(x: 0, y: 0, width: values.device.width, height: values.device.height))
        case .part(let name, let owner) where script.objects[owner].kind == .guide:
            objects[number] = (object(owner) as? UILayoutGuide).map {
                WindowControls.guide(in: $0, isBeside: name == "besideWindowControls", on: values.device)
            }
        case .part(let name, let owner):
            objects[number] = part(
                name, of: script.objects[owner].kind == .controller ? root : view(owner), owner: owner)
        }
        return objects[number]
    }

    private func makeView(_ number: Int) -> AnyObject? {
        let object: ScriptObject = script.objects[number]
        switch object.kind {
        case .button:
            let type: UIButton.ButtonType =
                object.arguments[.buttonType].flatMap { values.word($0.word) }
                ?? (isMadeConfigured(number) ? .system : .custom)
            return indexed.hasHooks(number) ? HookedButton(type: type) : UIButton(type: type)
        case .barItem: return BarItem.button(systemItem: systemItem(of: object))
        case .label: return UILabel(frame: .zero)
        case .imageView: return UIImageView(frame: .zero)
        case .stack: return UIStackView(frame: .zero)
        case .guide: return UILayoutGuide()
        case .widget:
            let view = PlaceholderView(frame: .zero)
            view.assumedSize = Self.widgetSizes[object.baseClassName] ?? CGSize(width: -1, height: 34)
            return view
        case .view where indexed.hooks[Step.Hook(.intrinsicSize, of: number)] != nil:
            let view = PlaceholderView(frame: .zero)
            view.layer.borderWidth = 0
            return view
        case .view, .scroll, .cell: return UIView(frame: .zero)
        case .controller, .navigationItem, .layer, .constraint: return nil
        }
    }

    private func isMadeConfigured(_ number: Int) -> Bool {
        indexed.settings[IndexedScript.Place(object: number, property: .configuration)] != nil
    }

    private func systemItem(of object: ScriptObject) -> String? {
        object.arguments[.systemItem].map { values.known($0.word)?.spelling ?? "done" }
    }

    private func part(_ name: String, of view: UIView?, owner: Int) -> AnyObject? {
        guard let view else { return nil }
        switch name {
        case "titleLabel": return (view as? UIButton)?.titleLabel
        case "imageView": return (view as? UIButton)?.imageView
        case "layer": return view.layer
        case "safeAreaLayoutGuide": return view.safeAreaLayoutGuide
        case "layoutMarginsGuide", "readableContentGuide": return view.layoutMarginsGuide
        case "frameLayoutGuide": return view
        case "contentLayoutGuide": return contentGuide(of: view)
        case "topLayoutGuide":
            return LayoutItems.strip(of: view, from: view.topAnchor, to: view.safeAreaLayoutGuide.topAnchor)
        case "bottomLayoutGuide", "keyboardLayoutGuide":
            return LayoutItems.strip(of: view, from: view.safeAreaLayoutGuide.bottomAnchor, to: view.bottomAnchor)
        // A cell is as large as its content view, so one view stands for both.
        case "contentView": return view
        default: return nil
        }
    }

    func contentGuide(of view: UIView) -> UILayoutGuide {
        let guide: UILayoutGuide = contentGuides[ObjectIdentifier(view)] ?? LayoutItems.contentGuide(of: view)
        contentGuides[ObjectIdentifier(view)] = guide
        return guide
    }

    func add(_ number: Int, to parent: Int, slot: String?, at position: Int?) {
        guard slot == nil || slot == "arrangedSubviews", let holder = view(parent) else { return }
        if let guide = object(number) as? UILayoutGuide { holder.addLayoutGuide(guide) }
        guard let child = view(number), child !== root, !holder.isDescendant(of: child) else { return }
        if slot != nil, let stack = holder as? UIStackView {
            stack.removeArrangedSubview(child)
            stack.insertArrangedSubview(child, at: max(0, min(position ?? .max, stack.arrangedSubviews.count)))
        } else {
            holder.insertSubview(child, at: max(0, min(position ?? .max, holder.subviews.count)))
        }
    }

    // MARK: The tree

    /// Takes over the draft's saved views, and gives the script's tree its root.
    func plantTree(in draft: inout Draft) {
        for record in draft.records {
            if let number = indexed.numbersByID[record.id], record.element != nil { objects[number] = record.view }
        }
        switch tree {
        case .document(let owner): if let owner { objects[owner] = root }
        case .code(let top) where isScreen(top): objects[top] = root
        case .code(let top):
            draft.sizing = .width
            root.frame.size = CGSize(width: draft.device.width, height: draft.device.height)
            if let view = view(top) { root.addSubview(view) }
        case .barItems:
            draft.sizing = .width
            for number in script.objects.indices where isListedBarItem(number) {
                if let view = view(number), view.superview == nil {
                    (root.subviews.first as? UIStackView ?? draft.addBar()).addArrangedSubview(view)
                }
            }
        }
    }

    private func isListedBarItem(_ number: Int) -> Bool {
        let object: ScriptObject = script.objects[number]
        guard object.isReported, object.kind == .barItem, object.source == .code,
            !BarItem.isSpace(systemItem(of: object))
        else { return false }
        let held: [Int] = indexed.additions.values.joined().compactMap {
            if case .add(number, "customView", _) = $0.action { $0.object } else { nil }
        }
        // An item that holds a button is checked as that button.
        guard held.isEmpty else { return held.allSatisfy(indexed.isBlank) && indexed.additions[number] != nil }
        let isBack: Bool =
            indexed.additions[number]?.contains {
                if case .add(_, "backBarButtonItem", _) = $0.action { true } else { false }
            } == true
        return !isBack
            && (systemItem(of: object) != nil
                || indexed.places[number]?.contains { [.title, .image].contains($0.property) } == true)
    }

    /// Whether it belongs to another tree of the script, and so is not laid out here.
    func isElsewhere(_ number: Int) -> Bool {
        !indexed.chain(from: number).contains { (objects[$0] as? UIView)?.isDescendant(of: root) == true }
    }

    /// Whether it is a controller's view.
    func isScreen(_ top: Int) -> Bool {
        if case .part("view", _) = script.objects[top].source { return true }
        return top == script.root && script.objects.first?.kind == .controller
    }

    /// A part of a screen gets the most room that it could have. A title that does not fit then never fits.
    func holdPart() {
        guard case .code(let top) = tree, !isScreen(top), let view = view(top), view.superview === root else { return }
        let kind: ScriptObject.Kind = script.objects[top].kind
        if kind == .cell {
            view.directionalLayoutMargins = NSDirectionalEdgeInsets(top: 11, leading: 16, bottom: 11, trailing: 16)
        }
        guard view.translatesAutoresizingMaskIntoConstraints == false || view.bounds.width == 0 && kind != .button
        else { return }
        view.translatesAutoresizingMaskIntoConstraints = false
        let width: NSLayoutConstraint =
            kind == .button
            ? view.widthAnchor.constraint(lessThanOrEqualTo: root.widthAnchor)
            : view.widthAnchor.constraint(equalTo: root.widthAnchor)
        let height: NSLayoutConstraint = view.heightAnchor.constraint(equalToConstant: kind == .cell ? 44 : 60)
        width.priority = UILayoutPriority(900)
        height.priority = UILayoutPriority(40)
        NSLayoutConstraint.activate([
            view.topAnchor.constraint(equalTo: root.topAnchor),
            view.leadingAnchor.constraint(equalTo: root.leadingAnchor), width, height,
        ])
        var hugsHard: Bool = false
        view.forEachInTree { hugsHard = hugsHard || $0.contentHuggingPriority(for: .horizontal) >= width.priority }
        guard hugsHard, kind != .button else { return }
        // Its host's frame or constraints would beat any hugging, which is at most a quarter below required.
        let least: NSLayoutConstraint = view.widthAnchor.constraint(greaterThanOrEqualTo: root.widthAnchor)
        least.priority = .required - 0.125
        least.isActive = true
    }

    /// SwiftUI gives a view what it offers, unless the view holds to its intrinsic size with a high priority.
    func holdGuest() {
        guard case .code(let top) = tree, let view = view(top), view.superview === root else { return }
        view.translatesAutoresizingMaskIntoConstraints = false
        let sides: [NSLayoutConstraint] = [
            view.widthAnchor.constraint(equalTo: root.widthAnchor),
            view.heightAnchor.constraint(equalTo: root.heightAnchor),
        ]
        for side in sides { side.priority = (view is UIButton ? .defaultHigh : .required) - 1 }
        NSLayoutConstraint.activate(
            sides + [
                view.centerXAnchor.constraint(equalTo: root.centerXAnchor),
                view.centerYAnchor.constraint(equalTo: root.centerYAnchor),
            ])
    }

    /// Whether code makes it, and nothing gives it a size.
    func isUnplaced(_ record: ViewRecord, number: Int) -> Bool {
        let view: UIView = record.view
        guard script.objects[number].source == .code, !record.isBarItem, view !== root,
            view.translatesAutoresizingMaskIntoConstraints, view.bounds.isEmpty,
            !(view.superview is UIStackView)
        else { return false }
        let isFramed: Bool =
            indexed.places[number]?.contains { $0.object == number && [.frame, .bounds].contains($0.property) } == true
        return !isFramed
            && !script.steps.contains { if case .sizeToFit = $0.action { $0.object == number } else { false } }
    }

    /// The object that a record stands for.
    func number(of record: ViewRecord) -> Int? {
        record.element != nil ? indexed.numbersByID[record.id] : objects.filter { $0.value === record.view }.keys.min()
    }

    func addRecords(to draft: inout Draft) {
        for (number, object) in script.objects.enumerated() where object.source == .code || object.isGuest {
            guard let view = objects[number] as? UIView, view !== root, view.isDescendant(of: root) else { continue }
            var record = ViewRecord(
                view: view, kind: object.viewKind, id: object.name?.id ?? "\(object.className)#\(number)",
                path: object.name?.path ?? object.origin.path ?? "",
                line: object.name?.line ?? object.origin.line ?? 1)
            record.customClass = object.className == object.baseClassName ? nil : object.className
            record.isSystemItem = object.kind == .barItem && systemItem(of: object) != nil
            draft.add(record)
        }
    }
}

extension ScriptObject {
    /// Whether it is the view of a hosting controller, whose room is asked for.
    fileprivate var isGuest: Bool { isReported && !kind.isButton }

    fileprivate var viewKind: ViewKind {
        switch kind {
        case .button: .button
        case .barItem: .barItem
        case .label: .label
        case .imageView: .imageView
        case .stack: .stack
        case .scroll: .scrollView
        case .cell: .madeCell
        case .view: ["UIView", "UIControl"].contains(baseClassName) ? .view : .other
        case .widget, .controller, .navigationItem, .layer, .guide, .constraint: .other
        }
    }
}
