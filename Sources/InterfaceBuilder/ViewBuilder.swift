import Foundation
import OpenButton
import ProjectFiles

/// Builds real views from a document, and lays them out.
///
///     let trees = ViewBuilder(document: document, project: project).trees(in: document.scenes[0])
@MainActor
package struct ViewBuilder {
    private let document: InterfaceDocument
    private let project: Project
    private let setting: LayoutSetting
    private let values: ValueReader
    private let segues: SegueMap
    private let strings: DocumentStrings

    package init(document: InterfaceDocument, project: Project, setting: LayoutSetting = LayoutSetting()) {
        self.init(document: document, project: project, setting: setting, shared: nil)
    }

    /// A builder for another setting, which does not search the document and its tables again.
    package func with(_ setting: LayoutSetting) -> ViewBuilder {
        ViewBuilder(document: document, project: project, setting: setting, shared: self)
    }

    private init(document: InterfaceDocument, project: Project, setting: LayoutSetting, shared: ViewBuilder?) {
        (self.document, self.project, self.setting) = (document, project, setting)
        values = ValueReader(
            document: document, project: project, appearance: setting.appearance, location: shared?.values.location)
        values.language = setting.language
        segues = shared?.segues ?? SegueMap(document)
        strings = shared?.strings ?? DocumentStrings(path: values.location, project: project)
    }

    /// Those that the document's own table or the nearest `Localizable` has.
    package var languages: [Language] { strings.languages }

    package var device: Device { setting.device ?? document.device ?? .standard }

    /// A scene's top-level views, and those of its controller and its bar items.
    package static func roots(in scene: Scene) -> [Element] {
        scene.objects.flatMap { $0.isView(in: "objects") ? [$0] : $0.nestedViews }
    }

    /// Builds and lays out those of a scene's roots that `isWanted` accepts.
    package func trees(in scene: Scene, where isWanted: (Element) -> Bool = { _ in true }) -> [ViewTree] {
        Self.roots(in: scene).filter(isWanted).map { tree(of: $0, in: scene, depth: 0) }
    }

    private func tree(of saved: Element, in scene: Scene, depth: Int) -> ViewTree {
        let controller: Element? = scene.objects.first { $0.child(key: "view")?.isSame(as: saved) == true }
        let isBarItem: Bool = controller == nil && !scene.objects.contains { $0.isSame(as: saved) }
        let bars: Bars = segues.bars(of: controller ?? saved)
        let container: UIView? = controller.flatMap { self.container(of: $0, depth: depth) }
        var traits: UITraitOverrides = UITraitOverrides()
        setting.apply(to: &traits, on: device)

        var records: [ViewRecord] = []
        var sizing: RootSizing = .fixed
        var notices: [Diagnostic] = []
        var localizer: TreeLocalizer?
        // Named images and text styles start as the variant for the current traits.
        UITraitCollection(traits).performAsCurrent {
            let element: Element = saved.applyingVariations(for: device)
            let root: UIView = build(element, outlets: scene.outletsByDestination(), records: &records)
            root.traitOverrides = traits
            if element.child(key: "tintColor") == nil { applyGlobalTint(to: root, records: &records) }
            if setting.language != .base || setting.willBeTranslated {
                localizer = TreeLocalizer(records: records, strings: strings, keys: setting.titleKeys)
                localizer?.show(setting.language)
            }
            ListLayout(records: records, device: device, setting: setting).prepare()
            if !isBarItem {
                sizing = RootPlacement(document: document, device: device, keepsSize: setting.device == nil, bars: bars)
                    .place(records[0], controller: controller, container: container)
            }
            var layout: TreeLayout = TreeLayout(records: records, values: values, setting: setting, device: device)
            layout.run(controller: controller)
            (records, notices) = (layout.records, layout.notices)
        }
        return ViewTree(
            scene: scene, records: records, sizing: sizing, notices: notices,
            hasLocalizedImages: values.hasLocalizedImages, bars: bars, localizer: localizer, setting: setting,
            device: device)
    }

    /// A stand-alone view with the size and safe area of the container view that shows `controller`, if one does.
    private func container(of controller: Element, depth: Int) -> UIView? {
        // Scenes can embed each other in a ring.
        guard depth < 8, let (scene, id) = segues.container(of: controller),
            let root = Self.roots(in: scene).first(where: { $0.contains(id: id) })
        else { return nil }
        let host: ViewTree = tree(of: root, in: scene, depth: depth + 1)
        guard let view = host.records.first(where: { $0.id == id })?.view else { return nil }
        let copy: UIView = UIView(frame: view.bounds)
        copy.screenSafeAreaInsets = view.safeAreaInsets
        return copy
    }

    private func build(_ element: Element, outlets: [String: [Scene.Outlet]], records: inout [ViewRecord]) -> UIView {
        let view: UIView = ViewFactory.view(for: element, values: values)
        if !element.isInstalled {
            view.isHidden = true
            values.guess(.notInstalled, "it is not installed for this size class, so it is hidden at its saved frame")
        }
        records.append(
            ViewRecord(
                view: view, element: element, outlets: outlets[element.id ?? ""] ?? [], guesses: values.takeGuesses()))
        for child in element.nestedViews {
            let subview: UIView = build(child, outlets: outlets, records: &records)
            if let stack = view as? UIStackView, child.isInstalled {
                stack.addArrangedSubview(subview)
            } else {
                view.addSubview(subview)
                subview.translatesAutoresizingMaskIntoConstraints = child.keepsFrameAsSubview
            }
        }
        return view
    }

    /// A storyboard's own tint, or else the colour that Xcode's project templates make the app's tint.
    private func applyGlobalTint(to root: UIView, records: inout [ViewRecord]) {
        guard let tint = values.color("tintColor", of: document.root) ?? values.accentColor else { return }
        root.tintColor = tint
        let guesses: [Guess] = values.takeGuesses()
        for index in records.indices where records[index].view.tintColor === tint { records[index].guesses += guesses }
    }
}

extension Element {
    package func isSame(as other: Element) -> Bool { (id, line, name) == (other.id, other.line, other.name) }

    fileprivate func contains(id: String) -> Bool { self.id == id || children.contains { $0.contains(id: id) } }
}
