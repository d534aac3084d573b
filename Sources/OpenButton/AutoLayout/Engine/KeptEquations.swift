/// The equations of the trees that were solved last, so that a change of text redoes only the intrinsic sizes.
///
/// It holds the views, so a view must not hold it.
@MainActor
package final class KeptEquations {
    /// A tree has one system for each direction and for each round of its safe areas, and more for its cells.
    private static let limit: Int = 12

    /// The one that the engine uses; with nil, each solving has its own.
    package static var current: KeptEquations?

    private var entries: [(inputs: LayoutInputs, system: LayoutSystem)] = []

    package init() {}

    /// One that is ready to be solved, with the intrinsic sizes that the views have now.
    func system(for root: UIView, sizesRoot: Bool, guarded: Set<ObjectIdentifier>) -> LayoutSystem {
        let inputs = LayoutInputs(of: root, sizesRoot: sizesRoot, guarded: guarded)
        if let kept = entries.last(where: { $0.inputs.matches(inputs) && $0.system.isCurrent }) {
            return LayoutSystem(remeasuring: kept.system)
        }
        let system = LayoutSystem(root: root, sizesRoot: sizesRoot, guarded: guarded)
        entries = entries.suffix(Self.limit - 1) + [(inputs, system)]
        return LayoutSystem(copying: system)
    }
}
