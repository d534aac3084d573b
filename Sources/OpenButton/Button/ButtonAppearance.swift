/// A view or a view controller, as a place that an appearance can be limited to.
@preconcurrency @MainActor
public protocol UIAppearanceContainer: AnyObject {}

extension UIView: UIAppearanceContainer {}
extension UIViewController: UIAppearanceContainer {}

extension UIButton {
    /// A stand-in whose values go to every button of this class as it enters a window.
    /// A value that was set on the button itself wins.
    public class func appearance() -> UIButton { appearance(whenContainedInInstancesOf: []) }

    /// As `appearance()`, for buttons inside these containers, listed from the inside out.
    public class func appearance(whenContainedInInstancesOf containerTypes: [any UIAppearanceContainer.Type])
        -> UIButton
    {
        ButtonAppearance.proxy(for: self, inside: containerTypes)
    }
}

/// Lets a subclass's own properties be set through `appearance()`.
@preconcurrency @MainActor
public protocol UIAppearance: AnyObject {}

extension UIButton: UIAppearance {}

extension UIAppearance where Self: UIButton {
    /// The compiler picks this one where the property is the subclass's own: `Chip.appearance().rimColor = .red`.
    @_disfavoredOverload
    public static func appearance() -> SubclassAppearance<Self> { SubclassAppearance() }
}

/// Keeps values for a subclass's own properties. Each button of that class gets them as it is made.
///
/// Linux cannot forward messages, so the property must follow `appearance()` in the same expression.
@MainActor @dynamicMemberLookup
public struct SubclassAppearance<Button: UIButton> {
    public subscript<Value>(dynamicMember property: ReferenceWritableKeyPath<Button, Value>) -> Value? {
        get { ButtonAppearance.subclassValues.last { $0.property == property }.flatMap { $0.value as? Value } }
        nonmutating set {
            ButtonAppearance.subclassValues.removeAll { $0.property == property }
            guard let newValue else { return }
            ButtonAppearance.subclassValues.append(
                (property, newValue, { ($0 as? Button)?[keyPath: property] = newValue }))
        }
    }
}

/// The appearance proxies, and how their values reach a button.
@MainActor
package enum ButtonAppearance {
    private struct Rule {
        let type: AnyClass
        let containers: [AnyClass]
        let proxy: UIButton
    }

    private static var rules: [Rule] = []

    static var subclassValues: [(property: AnyKeyPath, value: Any, apply: (UIButton) -> Void)] = []

    package static func reset() { (rules, subclassValues) = ([], []) }

    /// Before anything else is set, so that the button's own values win.
    static func applySubclassValues(to button: UIButton) { for each in subclassValues { each.apply(button) } }

    static func proxy(for type: AnyClass, inside containers: [AnyClass]) -> UIButton {
        let known = rules.first { $0.type == type && $0.containers.elementsEqual(containers, by: ==) }
        if let known { return known.proxy }
        rules.append(Rule(type: type, containers: containers, proxy: UIButton()))
        return rules[rules.count - 1].proxy
    }

    static func apply(to button: UIButton) {
        guard !rules.isEmpty else { return }
        let ranked = rules.compactMap { rule in rank(of: rule, for: button).map { (rule.proxy, $0) } }
        for (proxy, _) in ranked.sorted(by: { $0.1 < $1.1 }) { AppearanceTransfer(from: proxy, to: button).run() }
    }

    /// The outermost container wins, then the longer list, then the nearer class. Nil if the rule does not apply.
    private static func rank(of rule: Rule, for button: UIButton) -> (Int, Int, Int)? {
        guard let distance = lineage(of: button).firstIndex(where: { $0 == rule.type }) else { return nil }
        let chain = Array(button.chain.dropFirst())
        var (limit, outermost) = (chain.count, -1)
        for container in rule.containers.reversed() {
            let match = chain[..<limit].lastIndex { lineage(of: $0).contains { $0 == container } }
            guard let match else { return nil }
            (limit, outermost) = (match, max(outermost, match))
        }
        return (outermost, rule.containers.count, -distance)
    }

    private static func lineage(of object: AnyObject) -> [AnyClass] {
        Array(sequence(first: type(of: object) as AnyClass) { _getSuperclass($0) })
    }
}
