import ButtonModel

/// What the limits have kept from being staged of one file's SwiftUI buttons.
///
/// It is shared, since a later screen may be cut that shows a button of an earlier one.
final class Omissions {
    /// By the id of a button.
    private(set) var reasons: [String: [Aspect: Reason]] = [:]

    func add(_ aspects: [Aspect], of buttons: [CodeName], _ words: String) {
        for button in buttons {
            let reason = Reason(words, path: button.path, line: button.line)
            for aspect in aspects { reasons[button.id, default: [:]][aspect] = reason }
        }
    }
}
