import OpenButton
import ProjectFiles

extension UIViewController: NibBacked {
    /// The storyboard that it was made from.
    public var storyboard: UIStoryboard? { (scene as? UIStoryboard.Origin)?.storyboard }

    package func loadNibView() {
        var objects: [AnyObject] = []
        if let origin = scene as? UIStoryboard.Origin {
            let loader: NibLoader = NibLoader(origin.file)
            objects = loader.load(origin.scene, given: [origin.scene.controller?.id ?? "": self])
            hasBrokenNib = loader.isBroken
        }
        if !isViewLoaded, let name = nibName ?? defaultNibName {
            let loaded: (objects: [AnyObject], isBroken: Bool)? = UINib(nibName: name, bundle: nibBundle).load(
                owner: self, options: nil)
            objects += loaded?.objects ?? []
            hasBrokenNib = hasBrokenNib || loaded?.isBroken != false || !isViewLoaded
            if loaded != nil, !isViewLoaded {
                NibProblems.report(Diagnostic(path: "\(name).xib", message: "File's Owner has no outlet to its view"))
            }
        }
        for object in objects where object !== viewIfLoaded { viewIfLoaded?.keep(object) }
    }

    /// In the order that Apple documents for `nibName`.
    private var defaultNibName: String? {
        let own: String = String("\(type(of: self))".prefix { $0 != "<" })
        let names: [String] = (own.hasSuffix("Controller") ? [String(own.dropLast("Controller".count))] : []) + [own]
        return type(of: self) == UIViewController.self ? nil : names.first { NibFile.exists($0, bundle: nibBundle) }
    }
}
