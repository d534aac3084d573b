import OpenButton
import ProjectFiles

/// A top-level view of a scene, with everything inside it.
@MainActor
package struct ViewTree {
    package let scene: Scene
    /// In the file's order, so the root comes first.
    package let records: [ViewRecord]

    package var root: UIView { records[0].view }
}
