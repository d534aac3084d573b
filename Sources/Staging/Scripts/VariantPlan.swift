import ButtonModel

/// Picks a few ways through a script's branches, so that each title and each look of a button is staged once.
///
/// What does not contradict goes into one variant. So their number follows the most that one button has, not the product.
struct VariantPlan {
    /// More are seldom needed, and each costs a whole check of the scene.
    private static let limit: Int = 10
    /// For one property. By then the variants are used up.
    private static let settingLimit: Int = 100
    private static let looks: [Property] = [.image, .configuration, .font, .titleColor, .accessibilityLabel]

    private(set) var variants: [Variant] = [Variant()]
    private let indexed: IndexedScript

    init(_ indexed: IndexedScript, buttons: [Int]) {
        self.indexed = indexed
        for button in buttons { want(.always, avoiding: [], for: button) }
        for properties in [[.title], Self.looks] {
            for button in buttons {
                for place in indexed.places[button] ?? [] where properties.contains(place.property) {
                    wantEachValue(at: place, for: button, mayAdd: place.property != .titleColor)
                }
            }
        }
    }

    private mutating func wantEachValue(at place: IndexedScript.Place, for button: Int, mayAdd: Bool) {
        let settings: [IndexedScript.Setting] = indexed.settings[place] ?? []
        var met: Set<Operand> = []
        for (position, (step, value)) in settings.prefix(Self.settingLimit).enumerated()
        where !met.contains(value) && value != .null && value.firstUnknown == nil && step.hook == nil {
            if want(step.when, avoiding: indexed.overwriting(position, at: place), for: button, mayAdd: mayAdd) {
                met.insert(value)
            }
        }
    }

    /// With the button shown, if that can be.
    @discardableResult
    private mutating func want(_ when: Guard, avoiding unwanted: [Guard], for button: Int, mayAdd: Bool = true) -> Bool
    {
        guard let wanted = when.and(indexed.presence(of: button)) else { return false }
        var shown: Guard = wanted
        var hiding: [Guard] = []
        for link in indexed.chain(from: button) {
            let settings: [IndexedScript.Setting] =
                indexed.settings[IndexedScript.Place(object: link, property: .isHidden)] ?? []
            let showing: Int? = settings.lastIndex { $0.value == .flag(false) && shown.allows($0.step.when) }
            shown = showing.flatMap { shown.and(settings[$0].step.when) } ?? shown
            hiding += settings.dropFirst(showing.map { $0 + 1 } ?? 0).filter { $0.value == .flag(true) }.map(
                \.step.when)
        }
        return fit(shown, avoiding: unwanted + hiding, mayAdd: mayAdd)
            || (shown != wanted || !hiding.isEmpty) && fit(wanted, avoiding: unwanted, mayAdd: mayAdd)
    }

    private mutating func fit(_ wanted: Guard, avoiding unwanted: [Guard], mayAdd: Bool) -> Bool {
        for skipsFilling in [false, true] {
            for position in 0..<min(variants.count + (mayAdd ? 1 : 0), Self.limit) {
                var search = ArmSearch(branches: indexed.script.branches, skipsFilling: skipsFilling)
                let given: Guard = position < variants.count ? variants[position].arms : .always
                guard let arms = search.arms(meeting: wanted, avoiding: unwanted, given: given) else { continue }
                variants[position..<min(position + 1, variants.count)] = [Variant(arms: arms)]
                return true
            }
        }
        return false
    }
}
