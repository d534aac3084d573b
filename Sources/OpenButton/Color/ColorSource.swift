/// Where a colour's value comes from.
enum ColorSource: Hashable {
    case fixed(RGBA, isGray: Bool)
    case system(name: String, light: RGBA, dark: RGBA)
    case provided(Provider)
    case pattern(CGColor)
    /// The tint of the view that shows it.
    case tint
    indirect case faded(ColorSource, alpha: Double)

    /// Gives a closure an identity.
    final class Provider: Hashable {
        let color: (UITraitCollection) -> UIColor

        init(_ color: @escaping (UITraitCollection) -> UIColor) { self.color = color }

        static func == (lhs: Provider, rhs: Provider) -> Bool { lhs === rhs }
        func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
    }

    /// `depth` ends a chain of providers that lead back to each other.
    func resolved(for traits: UITraitCollection, tint: UIColor?, depth: Int = 0) -> (rgba: RGBA, isGray: Bool) {
        switch self {
        case .fixed(let rgba, let isGray): return (rgba, isGray)
        case .system(_, let light, let dark): return (traits.userInterfaceStyle == .dark ? dark : light, false)
        case .provided(let provider):
            guard depth < 32 else { return (.clear, true) }
            return provider.color(traits).source.resolved(for: traits, tint: tint, depth: depth + 1)
        case .pattern(let color): return (color.rgba, false)
        case .tint: return (tint ?? .systemBlue).source.resolved(for: traits, tint: nil, depth: depth)
        case .faded(let base, let alpha):
            let (rgba, isGray) = base.resolved(for: traits, tint: tint, depth: depth)
            return (rgba.withAlpha(alpha), isGray)
        }
    }

    func withAlpha(_ alpha: Double) -> ColorSource {
        switch self {
        case .fixed(let rgba, let isGray): .fixed(rgba.withAlpha(alpha), isGray: isGray)
        case .faded(let base, _): base.withAlpha(alpha)
        default: .faded(self, alpha: RGBA.black.withAlpha(alpha).alpha)
        }
    }
}
