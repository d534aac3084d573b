import Foundation
import OpenButton
import ProjectFiles

/// A storyboard in the project given to `AppResources`, or else in a bundle's folder. Its segues are not performed.
///
///     let cart = UIStoryboard(name: "Main", bundle: nil).instantiateViewController(withIdentifier: "Cart")
///
/// What UIKit would raise an exception for is reported, with its file and line. `TestScreen.load` throws it.
@preconcurrency @MainActor
open class UIStoryboard: NSObject {
    private let foundationTag: FoundationTag = FoundationTag()

    /// What a controller needs in order to make its view later.
    final class Origin {
        let storyboard: UIStoryboard
        let file: NibFile
        let scene: Scene

        init(storyboard: UIStoryboard, file: NibFile, scene: Scene) {
            (self.storyboard, self.file, self.scene) = (storyboard, file, scene)
        }
    }

    private let name: String
    private let bundle: Bundle?

    public init(name: String, bundle storyboardBundleOrNil: Bundle?) {
        (self.name, bundle) = (name, storyboardBundleOrNil)
    }

    /// Nil if the storyboard has no initial controller.
    open func instantiateInitialViewController() -> UIViewController? { instantiate(nil, creator: nil) }

    /// An empty controller if there is none with this storyboard ID.
    open func instantiateViewController(withIdentifier identifier: String) -> UIViewController {
        instantiate(identifier, creator: nil) ?? UIViewController(nibName: nil, bundle: nil)
    }

    /// The creator makes the controller from the coder. If it gives nil, `init?(coder:)` does.
    public func instantiateInitialViewController<Controller: UIViewController>(creator: ((NSCoder) -> Controller?)?)
        -> Controller?
    {
        instantiate(nil, creator: creator) as? Controller
    }

    /// The creator makes the controller from the coder. If it gives nil, `init?(coder:)` does.
    public func instantiateViewController<Controller: UIViewController>(
        identifier: String, creator: ((NSCoder) -> Controller?)? = nil
    ) -> Controller {
        let made: UIViewController? = instantiate(identifier, creator: creator)
        if let controller = made as? Controller { return controller }
        if let made, let origin = made.scene as? Origin, let element = origin.scene.controller {
            NibProblems.report(
                origin.file.problem(at: element, "\(identifier) is a \(type(of: made)), not a \(Controller.self)"))
        }
        let coder: NibCoder = NibCoder(base: UIViewController.self) { ($0 as? UIViewController)?.hasBrokenNib = true }
        if let empty = creator?(coder) ?? Controller(coder: coder) { return empty }
        let empty: UIViewController = Controller.make(ofDynamicType: true)
        empty.hasBrokenNib = true
        return unsafeDowncast(empty, to: Controller.self)
    }

    private func instantiate(_ identifier: String?, creator: ((NSCoder) -> UIViewController?)?) -> UIViewController? {
        guard let file = NibFile.read(name, kind: "storyboard", bundle: bundle) else { return nil }
        let loader: NibLoader = NibLoader(file)
        let found: Scene? = file.document.scenes.first { scene in
            guard let controller = scene.controller else { return false }
            return identifier.map { controller["storyboardIdentifier"] == $0 }
                ?? (controller.id == file.document.root["initialViewController"])
        }
        guard let scene = found, let element = scene.controller else {
            guard let identifier else { return nil }
            let known: [String] = file.document.scenes.compactMap { $0.controller?["storyboardIdentifier"] }.sorted()
            loader.report(
                file.document.root, "no scene has the storyboard ID \(identifier.debugDescription); it has \(known)")
            return nil
        }
        if element.name != "viewController" {
            loader.report(element, "a <\(element.name)> is not built on Linux. Load a plain scene by its storyboard ID")
        }
        let coder: NibCoder = NibCoder(base: UIViewController.self) { [self] object in
            (object as? UIViewController)?.scene = Origin(storyboard: self, file: file, scene: scene)
            if let title = element.string("title") { (object as? UIViewController)?.title = title }
        }
        let type: UIViewController.Type =
            loader.customClass(of: element, base: UIViewController.self) ?? UIViewController.self
        guard let controller = creator?(coder) ?? type.init(coder: coder) else {
            loader.report(element, "\(type).init(coder:) returned nil")
            return nil
        }
        loader.applyAttributes(of: element, to: controller)
        controller.awakeFromNib()
        return controller
    }
}
