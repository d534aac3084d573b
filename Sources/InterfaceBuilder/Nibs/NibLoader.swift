import Foundation
import OpenButton
import OpenButtonExtras
import ProjectFiles

/// Makes the objects of one xib or scene as the app's own classes, then connects and wakes them.
@MainActor
final class NibLoader {
    private static let bases: [String: UIView.Type] = [
        "button": UIButton.self, "label": UILabel.self, "imageView": UIImageView.self, "stackView": UIStackView.self,
        "activityIndicatorView": UIActivityIndicatorView.self, "view": UIView.self,
        "tableViewCellContentView": UIView.self, "collectionViewCellContentView": UIView.self,
    ]

    let file: NibFile
    let values: ValueReader
    /// By id. A placeholder that stands for nil, as First Responder does, has none.
    private(set) var objects: [String: AnyObject] = [:]
    /// Whether an outlet was left empty, which the app's code would trap on.
    var isBroken: Bool = false
    private let strings: DocumentStrings
    private var made: [(object: AnyObject, element: Element)] = []
    private var records: [ViewRecord] = []

    init(_ file: NibFile) {
        self.file = file
        values = ValueReader(
            document: file.document, project: file.project, appearance: UITraitCollection.current.userInterfaceStyle)
        values.language = file.language
        strings = DocumentStrings(path: values.location, project: file.project, guessesKeys: false)
    }

    /// Returns the top-level objects. `given` has those that exist already, by id.
    func load(_ scene: Scene, given: [String: AnyObject]) -> [AnyObject] {
        objects = given
        var topLevel: [AnyObject] = []
        for element in scene.objects {
            if element.isView(in: "objects") {
                topLevel.append(tree(element, controller: nil))
            } else if element.name == "customObject" {
                topLevel += plainObject(element).map { [$0] } ?? []
            } else if let controller = given[element.id ?? ""] as? UIViewController,
                let view = element.child(key: "view")
            {
                let root: UIView = tree(view, controller: element)
                let tint: UIColor? = values.color("tintColor", of: file.document.root)
                if let tint, view.child(key: "tintColor") == nil { root.tintColor = tint }
                controller.view = root
            }
        }
        let owners: [(AnyObject, Element)] = scene.objects.compactMap { element in
            given[element.id ?? ""].map { ($0, element) }
        }
        for (object, element) in owners + made { connect(element, from: object, in: scene) }
        guard !isBroken else { return topLevel }
        // That inspectables come after outlets is a guess. It is the order that no `didSet` can trap in.
        for (object, element) in made { applyAttributes(of: element, to: object) }
        for (object, _) in made { (object as? UIResponder)?.awakeFromNib() }
        for notice in file.project.takeNotices() { Warnings.report(notice.description) }
        return topLevel
    }

    /// The element's own class, or else, after reporting why, nil.
    func customClass<Base: AnyObject>(of element: Element, base: Base.Type) -> Base.Type? {
        guard let name = element["customClass"] else { return nil }
        let builtIn: [AnyClass] =
            [StyledButton.self, UIControl.self, UIViewController.self] + Self.bases.values.map { $0 }
        guard
            let type = _AppCode.findClass(named: name, module: element["customModule"])?.type
                ?? builtIn.first(where: { "\($0)" == name })
        else {
            report(element, "the class \(name) is unknown. Put its file in the target's iOS folder")
            return nil
        }
        guard sequence(first: type, next: _getSuperclass).contains(where: { $0 == base }) else {
            report(element, "the class \(name) is not a \(base)")
            return nil
        }
        return type as? Base.Type
    }

    func report(_ element: Element, _ message: String) { NibProblems.report(file.problem(at: element, message)) }

    private func tree(_ saved: Element, controller: Element?) -> UIView {
        records = []
        let root: UIView = view(saved.applyingVariations(for: .standard), isRoot: true)
        // The root finishes last, and `LayoutItems` wants it first.
        records = records.filter { $0.view === root } + records.filter { $0.view !== root }
        guard !records.isEmpty else { return root }
        let decoder: ConstraintDecoder = ConstraintDecoder(
            values: values, items: LayoutItems(records: records, controller: controller),
            uninstalled: records.filter { !$0.element.isInstalled }.map(\.view))
        for record in records {
            for element in record.element.list("constraints") where element.name == "constraint" {
                add(element, heldBy: record, decoder: decoder)
            }
        }
        return root
    }

    private func add(_ element: Element, heldBy record: ViewRecord, decoder: ConstraintDecoder) {
        do {
            if let constraint = try decoder.constraint(element, heldBy: record) {
                record.view.addConstraint(constraint)
                objects[element.id ?? ""] = constraint
            } else if let constraint = try decoder.make(element, heldBy: record, evenIfCutOff: true) {
                record.view.keep(constraint)
                objects[element.id ?? ""] = constraint
            }
        } catch {
            Warnings.report(error.description)
        }
    }

    private func view(_ element: Element, isRoot: Bool = false) -> UIView {
        let base: UIView.Type? = Self.bases[element.name]
        func make(_ type: UIView.Type) -> UIView? {
            let coder: NibCoder = NibCoder(base: base ?? UIView.self) { [self] object in
                if let view = object as? UIView { fill(view, from: element, isRoot: isRoot) }
            }
            return type.init(coder: coder)
        }
        var view: UIView?
        if let custom = customClass(of: element, base: base ?? UIView.self) {
            let before: (made: Int, records: Int) = (made.count, records.count)
            view = make(custom)
            if view == nil {
                report(element, "\(custom).init(coder:) returned nil")
                made.removeLast(made.count - before.made)
                records.removeLast(records.count - before.records)
            }
        }
        let result: UIView = view ?? base.flatMap(make) ?? placeholder(element, isRoot: isRoot)
        objects[element.id ?? ""] = result
        made.append((result, element))
        return result
    }

    private func placeholder(_ element: Element, isRoot: Bool) -> UIView {
        let view: PlaceholderView = PlaceholderView(frame: .zero)
        fill(view, from: element, isRoot: isRoot)
        _ = records.last.flatMap { AssumedSize(for: $0, designed: nil, changesText: false) }
        return view
    }

    /// All that is in place when `super.init(coder:)` returns.
    private func fill(_ view: UIView, from element: Element, isRoot: Bool) {
        (view as? UIButton)?.adoptDecoded(values.choice("buttonType", of: element) ?? .custom)
        ViewFactory.decodeProperties(element, into: view, values: values)
        FrameDecoder(values: values).decode(element, into: view)
        if !element.isInstalled { view.isHidden = true }
        if !isRoot { view.translatesAutoresizingMaskIntoConstraints = element.keepsFrameAsSubview }
        let record: ViewRecord = ViewRecord(view: view, element: element, outlets: [], guesses: values.takeGuesses())
        for guess in record.guesses where [.missingImage, .missingColor, .badValue].contains(guess.kind) {
            Warnings.report(file.problem(at: element, guess.text).description)
        }
        if file.language != .base {
            var keys: TitleKeys = TitleKeys()
            keys.attributes = []
            TreeLocalizer(records: [record], strings: strings, keys: keys).translate(to: file.language)
        }
        for child in element.nestedViews {
            let subview: UIView = self.view(child)
            if let stack = view as? UIStackView, element.name == "stackView", child.isInstalled {
                stack.addArrangedSubview(subview)
            } else {
                view.addSubview(subview)
            }
        }
        records.append(record)
    }

    private func plainObject(_ element: Element) -> AnyObject? {
        guard let name = element["customClass"], customClass(of: element, base: NSObject.self) != nil else {
            return nil
        }
        guard let object = _AppCode.findClass(named: name, module: element["customModule"])?.make?() else {
            report(element, "\(name) cannot be made: only a direct subclass of NSObject with no initializers can")
            return nil
        }
        objects[element.id ?? ""] = object
        made.append((object, element))
        return object
    }
}
