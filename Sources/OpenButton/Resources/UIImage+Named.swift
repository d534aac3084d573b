extension UIImage {
    /// The image with this name among the main bundle's asset catalogs and image files.
    public convenience init?(named name: String) { self.init(named: name, in: nil, compatibleWith: nil) }

    /// The image with this name in a bundle, in the variant for the given traits or else the current ones.
    public convenience init?(named name: String, in bundle: Bundle?, compatibleWith traitCollection: UITraitCollection?)
    {
        guard
            let found = ProjectResources.of(bundle).image(
                named: name, near: nil, locale: AppResources.current?.language.identifier)
        else { return nil }
        self.init(copying: found.variant(for: traitCollection))
    }

    /// The image or custom symbol with this name in a bundle.
    public convenience init?(named name: String, in bundle: Bundle?, with configuration: Configuration?) {
        guard
            let found = ProjectResources.of(bundle).image(
                named: name, near: nil, locale: AppResources.current?.language.identifier)
        else { return nil }
        self.init(copying: configuration.map(found.withConfiguration) ?? found)
    }

    convenience init(copying image: UIImage) {
        self.init(content: image.content, options: image.options, family: image.family)
    }

    /// The artwork for the current traits overlaid with `traits`. Mirroring is left to the view.
    func variant(for traits: UITraitCollection?) -> UIImage {
        guard let traits, let family else { return self }
        let merged = UITraitCollection(traitsFrom: [.current, traits])
        let variant = family.content(merged, options.symbolConfiguration) ?? content
        return UIImage(content: variant, options: options, family: family)
    }
}
