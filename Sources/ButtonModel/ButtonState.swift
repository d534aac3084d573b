/// A state of a button, by the name that the command line has for it.
package enum ButtonState: String, CaseIterable, Codable, Sendable {
    case normal, highlighted, selected
    case selectedHighlighted = "selected+highlighted"
    case disabled
    case selectedDisabled = "selected+disabled"
    case focused
}
