import Synchronization

/// The variants of one image for different traits. A view that shows one of them shows the one for its own traits.
///
///     light.imageAsset?.register(dark, with: UITraitCollection(userInterfaceStyle: .dark))
open class UIImageAsset: NSObject, @unchecked Sendable {
    /// An image without its link to the asset, which would be a ring.
    private struct Variant: @unchecked Sendable {
        let traits: UITraitCollection
        let image: UIImage
    }

    private let foundationTag: FoundationTag = FoundationTag()
    /// In the order in which they were registered.
    private let variants: Mutex<[Variant]> = Mutex([])

    public override init() {}

    /// Starts with an image that serves wherever no other does.
    convenience init(around image: UIImage) {
        self.init()
        register(image, with: UITraitCollection())
    }

    open func register(_ image: UIImage, with traitCollection: UITraitCollection) {
        let variant = Variant(traits: traitCollection, image: image.belonging(to: nil))
        variants.withLock { $0 = $0.filter { $0.traits != traitCollection } + [variant] }
    }

    open func unregister(imageWith traitCollection: UITraitCollection) {
        variants.withLock { $0.removeAll { $0.traits == traitCollection } }
    }

    /// The variant that fits best, or an empty image if there is none.
    open func image(with traitCollection: UITraitCollection) -> UIImage {
        (variant(for: traitCollection)?.resolved(for: traitCollection) ?? UIImage()).belonging(to: self)
    }

    /// Of those whose traits all hold, the one that asks for most. With none, the first. Both are guesses.
    func variant(for traits: UITraitCollection) -> UIImage? {
        let all: [Variant] = variants.withLock { $0 }
        let best: Variant? = all.filter { traits.containsTraits(in: $0.traits) }.reduce(nil) { best, next in
            best?.traits.containsTraits(in: next.traits) == true ? best : next
        }
        return (best ?? all.first)?.image
    }

    /// An asset of the images that are made from these.
    func map(_ change: (UIImage) -> UIImage) -> UIImageAsset {
        let other = UIImageAsset()
        for variant in variants.withLock({ $0 }) { other.register(change(variant.image), with: variant.traits) }
        return other
    }
}
