import OpenButton

/// The gallery's frame: a tab for each section, the chosen page, and the last event.
package final class GalleryController: UIViewController {
    static let sections: [any GallerySection] = [
        TypesSection(), LayoutSection(), StylingSection(), ActionsSection(), PlacementSection(), StatesSection(),
        ConfigurationSection(), ContentSection(), MenusSection(), FourWaysSection(),
    ]
    package static let size: CGSize = CGSize(width: left + GalleryPage.size.width + 24, height: 600)

    private static let sidebarWidth: CGFloat = 184
    private static let left: CGFloat = sidebarWidth + 24

    private var tabs: [UIButton] = []
    private var page: GalleryPage?
    private let heading: UILabel = line(y: 18, font: .systemFont(ofSize: 26, weight: .bold), color: .label)
    private let summary: UILabel = line(y: 48, font: .systemFont(ofSize: 14), color: .secondaryLabel)
    private let footer: UILabel = line(y: 561, font: .systemFont(ofSize: 13), color: .secondaryLabel)

    private static func line(y: CGFloat, font: UIFont, color: UIColor) -> UILabel {
        UILabel("", font: font, color: color, frame: CGRect(x: left, y: y, width: GalleryPage.size.width, height: 32))
    }

    package override func viewDidLoad() {
        view.frame.size = Self.size
        view.backgroundColor = .systemGroupedBackground
        heading.accessibilityTraits = .header
        footer.text = "Click a button, or use Tab, the arrow keys and Space."
        for part in [makeSidebar(), heading, summary, footer] { view.addSubview(part) }
        show(0)
    }

    private func makeSidebar() -> UIView {
        let sidebar: UIView = UIView(frame: CGRect(x: 0, y: 0, width: Self.sidebarWidth, height: Self.size.height))
        sidebar.backgroundColor = .secondarySystemGroupedBackground
        sidebar.autoresizingMask = .flexibleHeight
        sidebar.addSubview(
            UILabel(
                "OpenButton", font: .systemFont(ofSize: 19, weight: .bold), color: .label,
                frame: CGRect(x: 24, y: 20, width: 150, height: 32)))
        tabs = Self.sections.enumerated().map { index, section in
            let tab: UIButton = makeTab(section.title, symbol: section.symbol, y: 88 + 42 * CGFloat(index))
            tab.addAction(UIAction { [weak self] _ in self?.show(index) }, for: .primaryActionTriggered)
            return tab
        }
        let dark: UIButton = makeTab("Dark", symbol: "moon", y: Self.size.height - 50)
        (dark.changesSelectionAsPrimaryAction, dark.autoresizingMask) = (true, .flexibleTopMargin)
        dark.addAction(
            UIAction { [weak self, unowned dark] _ in
                self?.overrideUserInterfaceStyle = dark.isSelected ? .dark : .light
            },
            for: .primaryActionTriggered)
        for tab in tabs + [dark] { sidebar.addSubview(tab) }
        return sidebar
    }

    private func makeTab(_ title: String, symbol: String, y: CGFloat) -> UIButton {
        Sample.button(title, symbol: symbol, type: .custom) { tab in
            tab.frame = CGRect(x: 12, y: y, width: Self.sidebarWidth - 24, height: 38)
            tab.titleLabel?.font = .systemFont(ofSize: 15, weight: .medium)
            tab.layer.cornerRadius = 10
            tab.contentHorizontalAlignment = .left
            tab.contentEdgeInsets.left = 12
            tab.titleEdgeInsets.left = 30 - (tab.currentImage?.size.width ?? 0)
            tab.setTitleColor(.label, for: .normal)
            tab.setBackgroundImage(Sample.background(UIColor.gray.withAlphaComponent(0.2)), for: .highlighted)
            for state in [.selected, [.selected, .highlighted], [.selected, .focused]] as [UIControl.State] {
                tab.setTitleColor(.white, for: state)
                tab.setImage(tab.image(for: .normal)?.withTintColor(.white, renderingMode: .alwaysOriginal), for: state)
                tab.setBackgroundImage(Sample.background(.systemBlue), for: state)
            }
        }
    }

    private func show(_ index: Int) {
        let section: any GallerySection = Self.sections[index]
        for tab in tabs { tab.isSelected = tab === tabs[index] }
        (heading.text, summary.text) = (section.title, section.summary)
        page?.removeFromSuperview()
        let new: GalleryPage = GalleryPage(frame: CGRect(origin: CGPoint(x: Self.left, y: 88), size: GalleryPage.size))
        new.report = { [footer] in footer.text = $0 }
        section.fill(new)
        view.addSubview(new)
        page = new
    }
}
