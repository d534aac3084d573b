/// Which of `UIView`'s costly hooks a class overrides, so that the others can be spared a call or a bitmap.
///
/// Swift cannot be asked, so this compares entries of the classes' method tables. The entries are found by looking
/// for the one in which a known subclass differs; if that fails, every class counts as overriding.
@MainActor
struct ViewClassFacts {
    /// Whether the view may take a touch outside its bounds.
    let hasOwnHitTest: Bool
    /// Whether it may draw through `draw(_:)`.
    let hasOwnDrawing: Bool

    private static var known: [ObjectIdentifier: ViewClassFacts] = [:]
    private static var last: (type: ObjectIdentifier, facts: ViewClassFacts)?

    static func of(_ type: UIView.Type) -> ViewClassFacts {
        let key = ObjectIdentifier(type)
        if let last, last.type == key { return last.facts }
        let facts = known[key] ?? ViewClassFacts(type)
        (known[key], last) = (facts, (key, facts))
        return facts
    }

    private init(_ type: UIView.Type) {
        func overrides(_ probe: Int, besides library: AnyClass...) -> Bool {
            guard let slot = Self.slots[probe] else { return true }
            return !library.contains { Self.entry(slot, of: $0) == Self.entry(slot, of: type) }
        }
        // An override in an app's `extension UIButton` leaves the tables as they are.
        let replaced: Set<String> = type is UIButton.Type ? _AppCode.replacedButtonMembers : []
        hasOwnHitTest =
            overrides(0, besides: UIView.self, UIButton.self)
            || overrides(1, besides: UIView.self, UIControl.self, UIButton.self)
            || !replaced.isDisjoint(with: ["point", "hitTest"])
        // A label has further drawing hooks, and a layer of another class may draw by itself.
        let isForeignLabel = type is UILabel.Type && type != UILabel.self && type != ButtonLabel.self
        hasOwnDrawing =
            isForeignLabel || type.layerClass != CALayer.self || replaced.contains("draw")
            || overrides(2, besides: UIView.self, UILabel.self, UIButton.self)
            || overrides(3, besides: UIView.self)
    }

    private static func entry(_ index: Int, of type: AnyClass) -> UInt {
        unsafeBitCast(type, to: UnsafePointer<UInt>.self)[index]
    }

    private static let slots: [Int?] = {
        let probes: [AnyClass] = [PointProbe.self, HitProbe.self, DrawProbe.self, LayerDrawProbe.self]
        return probes.map { probe in
            // The entry is certain to be there, so the search ends inside the table.
            (0..<1024).first { index in
                probes.allSatisfy { ($0 == probe) == (entry(index, of: $0) != entry(index, of: UIView.self)) }
            }
        }
    }()
}

// Each overrides one method, with a body that the optimiser cannot merge with `UIView`'s.

private final class PointProbe: UIView {
    override func point(inside point: CGPoint, with event: UIEvent?) -> Bool { tag == 1 }
}

private final class HitProbe: UIView {
    override func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? { viewWithTag(2) }
}

private final class DrawProbe: UIView {
    override func draw(_ rect: CGRect) { tag = 3 }
}

private final class LayerDrawProbe: UIView {
    override func draw(_ layer: CALayer, in ctx: CGContext) { tag = 4 }
}
