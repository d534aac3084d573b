import OpenButton

/// Keeps a scene as large as the window, and swaps it for another build when the window's size classes change.
@MainActor
final class SceneHost: UIView {
    private(set) var scene: SceneSource.Loaded

    init(_ scene: SceneSource.Loaded) {
        self.scene = scene
        super.init(frame: CGRect(origin: .zero, size: scene.root.bounds.size))
        backgroundColor = .systemBackground
        addSubview(scene.root)
    }

    required init?(coder: NSCoder) { nil }

    override func layoutSubviews() {
        if let other = scene.variant(bounds.size) {
            scene.root.removeFromSuperview()
            scene = other
            addSubview(scene.root)
        }
        scene.root.frame = bounds
    }
}
