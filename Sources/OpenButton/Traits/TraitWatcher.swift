/// Names one trait, for `registerForTraitChanges`.
public protocol UITraitDefinition {}

public typealias UITrait = any UITraitDefinition.Type

/// Light or dark.
public enum UITraitUserInterfaceStyle: UITraitDefinition {}
/// The Dynamic Type size.
public enum UITraitPreferredContentSizeCategory: UITraitDefinition {}
/// The writing direction.
public enum UITraitLayoutDirection: UITraitDefinition {}
/// The pixels to a point.
public enum UITraitDisplayScale: UITraitDefinition {}
/// Compact or regular width.
public enum UITraitHorizontalSizeClass: UITraitDefinition {}
/// Compact or regular height.
public enum UITraitVerticalSizeClass: UITraitDefinition {}

/// What `unregisterForTraitChanges` takes.
@preconcurrency @MainActor
public protocol UITraitChangeRegistration: AnyObject {}

/// A view, whose traits can be watched.
@preconcurrency @MainActor
public protocol UITraitChangeObservable: AnyObject {}

extension UIView: UITraitChangeObservable {}

extension UITraitChangeObservable where Self: UIView {
    /// The handler gets the view and its previous traits.
    @discardableResult
    public func registerForTraitChanges(_ traits: [UITrait], handler: @escaping (Self, UITraitCollection) -> Void)
        -> any UITraitChangeRegistration
    {
        let watcher = TraitWatcher(of: traits) { [unowned self] in handler(self, $0) }
        rare.traitWatchers.append(watcher)
        return watcher
    }

    @discardableResult
    public func registerForTraitChanges(_ traits: [UITrait], action: Selector) -> any UITraitChangeRegistration {
        registerForTraitChanges(traits, target: self, action: action)
    }

    @discardableResult
    public func registerForTraitChanges(_ traits: [UITrait], target: Any, action: Selector)
        -> any UITraitChangeRegistration
    {
        registerForTraitChanges(traits) { [weak target = target as AnyObject] view, previous in
            if let problem = target.flatMap({ action.perform(on: $0, sender: view, event: previous) }) {
                Warnings.report("The action \(action) was not sent: \(problem).")
            }
        }
    }

    public func unregisterForTraitChanges(_ registration: any UITraitChangeRegistration) {
        rare.traitWatchers.removeAll { $0 === registration }
    }
}

final class TraitWatcher: UITraitChangeRegistration {
    private let traits: [UITrait]
    private let handler: (UITraitCollection) -> Void

    init(of traits: [UITrait], handler: @escaping (UITraitCollection) -> Void) {
        (self.traits, self.handler) = (traits, handler)
    }

    func notice(changeFrom old: UITraitCollection, to new: UITraitCollection) {
        let changes: [(UITrait, Bool)] = [
            (UITraitUserInterfaceStyle.self, old.userInterfaceStyle != new.userInterfaceStyle),
            (
                UITraitPreferredContentSizeCategory.self,
                old.preferredContentSizeCategory != new.preferredContentSizeCategory
            ),
            (UITraitLayoutDirection.self, old.layoutDirection != new.layoutDirection),
            (UITraitDisplayScale.self, old.displayScale != new.displayScale),
            (UITraitHorizontalSizeClass.self, old.horizontalSizeClass != new.horizontalSizeClass),
            (UITraitVerticalSizeClass.self, old.verticalSizeClass != new.verticalSizeClass),
        ]
        if changes.contains(where: { trait, isChanged in isChanged && traits.contains { $0 == trait } }) {
            handler(old)
        }
    }
}
