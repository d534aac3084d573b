import Foundation
import OpenButton
import ProjectFiles

/// A xib in the project given to `AppResources`, or else in a bundle's folder.
///
///     let view = UINib(nibName: "CartView", bundle: nil).instantiate(withOwner: nil).first as? CartView
///
/// What UIKit would raise an exception for is reported, with its file and line. `TestScreen.load` throws it.
@preconcurrency @MainActor
open class UINib: NSObject {
    private let foundationTag: FoundationTag = FoundationTag()

    /// Names an option of loading a nib.
    public struct OptionsKey: RawRepresentable, Hashable, Sendable {
        /// A dictionary of the objects that the file's placeholders stand for, by identifier.
        public static let externalObjects: OptionsKey = OptionsKey(rawValue: "UINibExternalObjects")

        public let rawValue: String

        public init(rawValue: String) { self.rawValue = rawValue }
    }

    private let name: String
    private let bundle: Bundle?

    public init(nibName name: String, bundle bundleOrNil: Bundle?) { (self.name, bundle) = (name, bundleOrNil) }

    /// Makes the file's objects anew, and returns those at its top level.
    @discardableResult
    open func instantiate(withOwner ownerOrNil: Any?, options optionsOrNil: [OptionsKey: Any]? = nil) -> [Any] {
        load(owner: ownerOrNil, options: optionsOrNil)?.objects ?? []
    }

    func load(owner: Any?, options: [OptionsKey: Any]?) -> (objects: [AnyObject], isBroken: Bool)? {
        guard let file = NibFile.read(name, kind: "xib", bundle: bundle) else { return nil }
        guard let scene = file.document.scenes.first else { return ([], false) }
        let loader: NibLoader = NibLoader(file)
        var external: [String: Any] = options?[.externalObjects] as? [String: Any] ?? [:]
        external["IBFilesOwner"] = owner
        var given: [String: AnyObject] = [:]
        for element in scene.objects where element.name == "placeholder" {
            given[element.id ?? ""] = external[element["placeholderIdentifier"] ?? ""].map { $0 as AnyObject }
            if given[element.id ?? ""] == nil, let outlet = element.list("connections").first {
                loader.report(outlet, "the outlet \(outlet["property"] ?? "") is not connected: no owner was given")
            }
        }
        return (loader.load(scene, given: given), loader.isBroken)
    }
}

extension Bundle {
    /// The top-level objects of a xib, as `UINib` makes them. Nil if the file cannot be read.
    @preconcurrency @MainActor @discardableResult
    public func loadNibNamed(_ name: String, owner: Any?, options: [UINib.OptionsKey: Any]? = nil) -> [Any]? {
        UINib(nibName: name, bundle: self).load(owner: owner, options: options)?.objects
    }
}
