import ButtonFaces
import ButtonModel
import InterfaceBuilder
import OpenButton
import ProposalLayout

/// What a view inherits from those around it.
struct ViewEnvironment {
    var font: Symbolic<FontValue> = .unset
    var weight: Symbolic<WordValue> = .unset
    var textSizes: ClosedRange<Int>?
    var lineLimit: Length = .unset
    var minimumScale: Length = .unset
    var lineSpacing: Length = .unset
    var textAlignment: Double?
    var textCase: TextEdit?

    var foreground: Symbolic<ColorValue> = .unset
    /// What a button's style gives a label that has no foreground of its own.
    var styleColor: Symbolic<ColorValue> = .unset
    var tint: Symbolic<ColorValue> = .unset
    var opacity: CGFloat = 1
    var stroke: Length = .unset
    /// The clip that a background here would be cut to.
    var clip: Outline?

    var controlSize: Symbolic<WordValue> = .unset
    var listStyle: Symbolic<WordValue> = .unset
    var labelParts: (title: Bool, icon: Bool) = (true, true)
    var imageScale: Symbolic<WordValue> = .unset
    var rendering: Symbolic<WordValue> = .unset
    var isResizable: Bool = false
    var isTurned: Bool = false

    var isEnabled: Bool = true
    var takesTouches: Bool = true
    var isHidden: Bool = false
    /// Whether its texts are there only for their size, as a placeholder's are, or a hidden part of a label.
    var onlyTakesRoom: Bool = false
    /// Whether it is only spoken, and takes no room.
    var isUnseen: Bool = false
    var spokenLabel: ViewNode?
    var isHiddenFromVoiceOver: Bool = false
    var isCombined: Bool = false

    var stackAxis: LayoutAxis?
    var isRow: Bool = false
    var scrolls: Bool = false
    /// Whether it is there only in some arms.
    var comesAndGoes: Bool = false
    var evidence: [Aspect: Evidence] = [:]
    /// Why the views beside it may never be there at once.
    var stateDoubt: Reason?
    /// Why it may be offered another room than it is here.
    var roomDoubt: Reason?

    mutating func weaken(_ aspects: [Aspect], to other: Evidence) {
        for aspect in aspects { evidence[aspect] = evidence.about(aspect).and(other) }
    }

    /// For the children of a view that lays them out.
    func inside(along axis: LayoutAxis? = nil) -> ViewEnvironment {
        var inner: ViewEnvironment = self
        (inner.stackAxis, inner.isRow, inner.clip) = (axis, false, nil)
        return inner
    }

    @MainActor
    mutating func apply(_ setting: ViewSetting, in scope: OperandScope) {
        switch setting {
        case .font(let value): font = value
        case .weight(let value): weight = value
        case .foreground(let value): foreground = value
        case .tint(let value): tint = value
        case .opacity(.known(let value)) where value.staged(in: scope) != nil:
            opacity *= min(max(value.staged(in: scope) ?? 1, 0), 1)
            isHidden = isHidden || opacity == 0
        case .opacity:
            comesAndGoes = true
            weaken([.color], to: .assumed(Reason("its opacity changes as the app runs")))
        case .lineLimit(let value): lineLimit = value
        case .minimumScale(let value): minimumScale = value
        case .lineSpacing(let value): lineSpacing = value
        case .textAlignment(let value): textAlignment = value
        case .textCase(let edit): textCase = edit
        case .textSizes(let range): textSizes = range
        case .controlSize(let value): controlSize = value
        case .listStyle(let value): listStyle = value
        case .labelParts(let title, let icon): labelParts = (title, icon)
        case .imageScale(let value): imageScale = value
        case .rendering(let value): rendering = value
        case .resizable: isResizable = true
        case .stroke(let width): stroke = width
        case .turned: isTurned = true
        case .disabled(let flag): isEnabled = isEnabled && flag != .known(.constant(true))
        case .takesNoTouches: takesTouches = false
        case .hidden: isHidden = true
        case .placeholder(let value): onlyTakesRoom = value
        case .spokenLabel(let label): spokenLabel = label
        case .hiddenFromVoiceOver: isHiddenFromVoiceOver = true
        case .combinedForVoiceOver: isCombined = true
        }
    }
}
