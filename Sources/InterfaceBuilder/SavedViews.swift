import OpenButton
import ProjectFiles

/// One top-level view of a document with all that is inside it, built without the app's code and not yet laid out.
@MainActor
package struct SavedViews {
    /// In the file's order, so the root comes first.
    package private(set) var records: [ViewRecord]
    /// Those that are installed, by id.
    package private(set) var constraints: [String: NSLayoutConstraint] = [:]
    /// About constraints that make no sense.
    package private(set) var notices: [Diagnostic] = []
    /// Whether an image differs by language.
    package let hasLocalizedImages: Bool
    private let decoder: ConstraintDecoder
    private var sources: [ObjectIdentifier: (element: Element, holder: Element)] = [:]

    /// Images and text styles start as the variant for the current traits.
    /// - Parameter root: With its variations applied already.
    package init(
        of root: Element, in scene: Scene, controller: Element?, values: ValueReader, hookedIDs: Set<String> = []
    ) {
        let walk = ViewWalk(maker: StandInMaker(values: values, hookedIDs: hookedIDs), values: values)
        _ = walk.view(for: root, isRoot: true)
        records = walk.records
        decoder = walk.constraintDecoder(controller: controller)
        hasLocalizedImages = values.hasLocalizedImages

        let outlets: [String: [Scene.Outlet]] = scene.outletsByDestination()
        for index in records.indices { records[index].outlets = outlets[records[index].id] ?? [] }
        if root.child(key: "tintColor") == nil { applyGlobalTint(values) }
        for record in records { installConstraints(of: record) }
    }

    /// A constraint that the file does not install, and that code may.
    package func uninstalledConstraint(id: String) -> NSLayoutConstraint? {
        for record in records {
            guard let element = record.list("constraints").first(where: { $0.id == id }) else { continue }
            return try? decoder.make(element, heldBy: record, evenIfCutOff: true)
        }
        return nil
    }

    /// One of the file's constraints as an equation, in the file's words; nil for any other.
    package func summary(of constraint: NSLayoutConstraint) -> String? {
        sources[ObjectIdentifier(constraint)].map { decoder.summary(of: $0.element, heldBy: $0.holder) }
    }

    private mutating func applyGlobalTint(_ values: ValueReader) {
        guard let tint = values.globalTint else { return }
        records[0].view.tintColor = tint
        let guesses: [Guess] = values.takeGuesses()
        for index in records.indices where records[index].view.tintColor === tint { records[index].guesses += guesses }
    }

    private mutating func installConstraints(of record: ViewRecord) {
        guard let holder = record.element else { return }
        for element in holder.list("constraints") where element.name == "constraint" {
            do {
                guard let constraint = try decoder.constraint(element, heldBy: record) else { continue }
                record.view.addConstraint(constraint)
                constraints[element.id ?? ""] = constraint
                sources[ObjectIdentifier(constraint)] = (element, holder)
            } catch {
                notices.append(error)
            }
        }
    }
}
