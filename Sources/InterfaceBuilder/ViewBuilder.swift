import Foundation
import OpenButton
import ProjectFiles

/// Builds real views from a document.
///
///     let trees = ViewBuilder(document: document, project: project).trees(in: document.scenes[0])
@MainActor
package struct ViewBuilder {
    private let document: InterfaceDocument
    private let values: ValueReader

    package init(document: InterfaceDocument, project: Project, appearance: UIUserInterfaceStyle = .light) {
        self.document = document
        values = ValueReader(document: document, project: project, appearance: appearance)
    }

    /// Pixels to a point. A file that names no known device is taken to be for a 2x screen.
    package var scale: CGFloat { CGFloat(document.device?.scale ?? 2) }

    /// Builds and lays out those of a scene's top-level views that `isWanted` accepts.
    package func trees(in scene: Scene, where isWanted: (Element) -> Bool = { _ in true }) -> [ViewTree] {
        let roots: [Element] = scene.objects.flatMap { $0.isView(in: "objects") ? [$0] : $0.nestedViews }.filter(
            isWanted)
        guard !roots.isEmpty else { return [] }
        let outlets: [String: [Scene.Outlet]] = scene.outletsByDestination()
        // A named image starts as the variant for the current traits.
        let traits: UITraitCollection = UITraitCollection {
            $0.displayScale = scale
            $0.userInterfaceStyle = values.appearance
        }
        return roots.map { element in
            var records: [ViewRecord] = []
            traits.performAsCurrent { _ = build(element, outlets: outlets, records: &records) }
            let root: UIView = records[0].view
            root.traitOverrides.displayScale = scale
            root.traitOverrides.userInterfaceStyle = values.appearance
            if element.child(key: "tintColor") == nil { applyGlobalTint(to: root, records: &records) }
            root.layoutIfNeeded()
            return ViewTree(scene: scene, records: records)
        }
    }

    private func build(_ element: Element, outlets: [String: [Scene.Outlet]], records: inout [ViewRecord]) -> UIView {
        let view: UIView = ViewFactory.view(for: element, values: values)
        records.append(
            ViewRecord(
                view: view, element: element, outlets: outlets[element.id ?? ""] ?? [], guesses: values.takeGuesses()))
        for child in element.nestedViews { view.addSubview(build(child, outlets: outlets, records: &records)) }
        return view
    }

    /// A storyboard's own tint, or else the colour that Xcode's project templates make the app's tint.
    private func applyGlobalTint(to root: UIView, records: inout [ViewRecord]) {
        guard let tint = values.color("tintColor", of: document.root) ?? values.accentColor else { return }
        root.tintColor = tint
        let guesses: [String] = values.takeGuesses()
        for index in records.indices where records[index].view.tintColor === tint { records[index].guesses += guesses }
    }
}
