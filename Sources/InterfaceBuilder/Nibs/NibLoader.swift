import Foundation
import OpenButton
import OpenButtonExtras
import ProjectFiles

/// Makes the objects of one xib or scene as the app's own classes, then connects and wakes them.
@MainActor
final class NibLoader: ViewMaker {
    let file: NibFile
    let values: ValueReader
    /// By id. A placeholder that stands for nil, as First Responder does, has none.
    private(set) var objects: [String: AnyObject] = [:]
    /// Whether an outlet was left empty, which the app's code would trap on.
    var isBroken: Bool = false
    private let strings: DocumentStrings
    private var made: [(object: AnyObject, element: Element)] = []

    init(_ file: NibFile) {
        self.file = file
        values = ValueReader(
            document: file.document, project: file.project, appearance: UITraitCollection.current.userInterfaceStyle,
            language: file.language)
        strings = DocumentStrings(path: values.location, project: file.project, guessesKeys: false)
    }

    /// Returns the top-level objects. `given` has those that exist already, by id.
    func load(_ scene: Scene, given: [String: AnyObject]) -> [AnyObject] {
        objects = given
        var topLevel: [AnyObject] = []
        for element in scene.objects {
            if element.isView(in: "objects") {
                topLevel.append(tree(element, controller: nil))
            } else if let recognizer = recognizer(from: element) {
                topLevel.append(recognizer)
            } else if element.name == "customObject" {
                topLevel += plainObject(element).map { [$0] } ?? []
            } else if let controller = given[element.id ?? ""] as? UIViewController,
                let view = element.child(key: "view")
            {
                let root: UIView = tree(view, controller: element)
                let tint: UIColor? = values.color("tintColor", of: file.document.root)
                if let tint, view.child(key: "tintColor") == nil { root.tintColor = tint }
                controller.view = root
                addItems(of: element, to: controller)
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
            [StyledButton.self, UIControl.self, UIViewController.self] + ViewClass.byKind.values.map(\.type)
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

    /// Has an object connected and woken with the rest.
    func register(_ object: AnyObject, for element: Element) {
        objects[element.id ?? ""] = object
        made.append((object, element))
    }

    /// A text of an object that is not a view, by the document's own table.
    func translated(_ name: String, of element: Element) -> String? {
        element.string(name).map {
            file.language.pseudoText(for: $0)
                ?? strings.ownTable(in: file.language)?.lookUp("\(element.id ?? "").\(name)").translation?.text ?? $0
        }
    }

    func tree(_ saved: Element, controller: Element?) -> UIView {
        let walk = ViewWalk(maker: self, values: values)
        let root: UIView = walk.view(for: saved.applyingVariations(for: .standard), isRoot: true)
        // A class whose initializer ignores its coder has been given nothing.
        guard !walk.records.isEmpty else { return root }
        let decoder: ConstraintDecoder = walk.constraintDecoder(controller: controller)
        for record in walk.records {
            for guess in record.guesses where [.missingImage, .missingColor, .badValue].contains(guess.kind) {
                Warnings.report(Diagnostic(path: record.path, line: record.line, message: guess.text).description)
            }
            if record.view is PlaceholderView { _ = AssumedSize(for: record, designed: nil, changesText: false) }
            for element in record.list("constraints") where element.name == "constraint" {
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

    /// All that `fill` sets is in place when the class's `super.init(coder:)` returns.
    func makeView(for element: Element, in walk: ViewWalk, fill: @escaping (UIView) -> Void) -> UIView {
        let needed: UIView.Type = ViewClass.byKind[element.name]?.type ?? UIView.self
        let base: UIView.Type? = ViewClass.byKind[element.name]?.type ?? ViewClass.forAppCode[element.name]
        func make(_ type: UIView.Type) -> UIView? {
            // The last of the library's initializers fills it. An app's stand-in for a neighbour may be a plain view.
            let filling: [UIView.Type] = [
                UIScrollView.self, UIToolbar.self, UINavigationBar.self, UITableViewCell.self,
            ]
            let coder = NibCoder(base: filling.first { type.isSubclass(of: $0) } ?? needed) { [self] object in
                (object as? UIButton)?.adoptDecoded(values.choice("buttonType", of: element) ?? .custom)
                if let view = object as? UIView { fill(view) }
            }
            return type.init(coder: coder)
        }
        func makePlaceholder() -> UIView {
            let view = PlaceholderView(frame: .zero)
            fill(view)
            return view
        }
        var view: UIView?
        if let custom = customClass(of: element, base: needed) {
            let before: (made: Int, records: Int) = (made.count, walk.records.count)
            view = make(custom)
            if view == nil {
                report(element, "\(custom).init(coder:) returned nil")
                made.removeLast(made.count - before.made)
                walk.records.removeLast(walk.records.count - before.records)
            }
        }
        let result: UIView = view ?? base.flatMap(make) ?? makePlaceholder()
        register(result, for: element)
        addItems(of: element, to: result)
        return result
    }

    /// Translates by the document's own table, as iOS does. Other keys are looked up by the app's code.
    func finishProperties(of view: UIView, from element: Element) {
        guard file.language != .base else { return }
        let table: LoadedTable? = strings.ownTable(in: file.language)
        for each in ViewText.all(of: ViewRecord(view: view, element: element, path: file.document.path)) {
            let text: String? =
                file.language.pseudoText(for: each.text)
                ?? each.keys.lazy.compactMap { table?.lookUp($0).translation?.text }.first
            if let text, text != each.text { each.assign(text) }
        }
    }

    private func plainObject(_ element: Element) -> AnyObject? {
        guard let name = element["customClass"], customClass(of: element, base: NSObject.self) != nil else {
            return nil
        }
        guard let object = _AppCode.findClass(named: name, module: element["customModule"])?.make?() else {
            report(element, "\(name) cannot be made: only a direct subclass of NSObject with no initializers can")
            return nil
        }
        register(object, for: element)
        return object
    }
}
