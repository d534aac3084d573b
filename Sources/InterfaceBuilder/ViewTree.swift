import OpenButton
import ProjectFiles

/// A top-level view of a scene, laid out, with everything inside it.
@MainActor
package struct ViewTree {
    package let scene: Scene
    /// In the file's order, so the root comes first.
    package let records: [ViewRecord]
    package let sizing: RootSizing
    /// Broken constraints, and layout that had to be cut off.
    package let notices: [Diagnostic]
    /// Whether an image differs by language, which `show(_:)` does not follow.
    package let hasLocalizedImages: Bool
    let bars: Bars
    let localizer: TreeLocalizer?
    let setting: LayoutSetting
    let device: Device

    package var root: UIView { records[0].view }
    package var fillsScreen: Bool { sizing == .screen }

    /// Puts another language into a tree that was built with `willBeTranslated`, and lays it out again.
    /// Returns whether anything changed.
    @discardableResult
    package func show(_ language: Language) -> Bool {
        guard localizer?.show(language) == true else { return false }
        var translated: LayoutSetting = setting
        translated.language = language
        // The conflicts of one language are those of all, and were reported when the tree was built.
        _ = Warnings.collect {
            root.layoutIfNeeded()
            ListLayout(records: records, device: device, setting: translated).finish()
            root.layoutIfNeeded()
        }
        return true
    }

    /// How the title of the record at this index was translated; nil if it has none, or the tree is not translated.
    package func titleOutcome(ofRecord index: Int) -> TitleOutcome? { localizer?.outcomes[index] }

    /// Makes the solved frames final, so that views can be unhidden or changed in state without moving anything.
    package func freezeLayout() {
        root.forEachInTree { view in
            view.removeConstraints(view.constraints)
            if let stack = view as? UIStackView { stack.arrangedSubviews.forEach(stack.removeArrangedSubview) }
            view.translatesAutoresizingMaskIntoConstraints = true
        }
    }

    /// Outlines the bars that lie over the scene, so that a picture explains the room that they take.
    package func showBars() {
        let (size, safe): (CGSize, UIEdgeInsets) = (root.bounds.size, root.safeAreaInsets)
        guard fillsScreen else { return }
        func show(_ text: String?, y: CGFloat, height: CGFloat, mask: UIView.AutoresizingMask) {
            let bar: PlaceholderView = PlaceholderView(
                frame: CGRect(x: 0, y: root.bounds.minY + y, width: size.width, height: height))
            bar.autoresizingMask = mask.union(.flexibleWidth)
            bar.isUserInteractionEnabled = false
            bar.show(text, font: .systemFont(ofSize: 17, weight: .semibold), alignment: .center)
            root.addSubview(bar)
        }
        if bars.top != nil, safe.top > 0 {
            let title: String? = scene.controller?.child(key: "navigationItem")?["title"] ?? scene.controller?["title"]
            show(title, y: max(0, safe.top - 44), height: min(44, safe.top), mask: [])
        }
        if bars.tabs != nil || bars.tools != nil, safe.bottom > 0 {
            show(nil, y: size.height - safe.bottom, height: safe.bottom, mask: .flexibleTopMargin)
        }
        root.layoutIfNeeded()
    }
}
