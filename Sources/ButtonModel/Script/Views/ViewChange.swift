package typealias Length = Symbolic<NumberValue>

/// What a modifier does to the view that it is called on.
package indirect enum ViewChange: ScriptValue {
    /// An edge that is unset gets none.
    case padding(top: Length, leading: Length, bottom: Length, trailing: Length)
    case frame(across: Bounds, down: Bounds, ViewAlignment)
    case fixedSize(across: Symbolic<ConditionValue>, down: Symbolic<ConditionValue>)
    case priority(Length)
    /// With no ratio, that of the view's ideal size.
    case aspect(Length, fills: Bool)
    case offset(x: Length, y: Length)
    case ignoresSafeArea(across: Bool, down: Bool)
    /// The padding that takes the place of a list's own.
    case rowInsets(ViewChange)
    case clipped(Outline)
    /// Its clear parts take taps too.
    case contentShape
    /// It is the label of a button with one of the system's styles.
    case styled(SystemButtonStyle)
    /// It takes no room, but VoiceOver reads it.
    case unseen
    /// It stands for any number of such views.
    case repeated
    case setting(ViewSetting)
    /// Something that was not read may change these, about it and about the buttons in it.
    case doubt([Aspect], Reason)
    /// Something that was not read offers it a room and places it, and changes nothing in it.
    case unknownRoom(Reason)

    /// The lengths of a frame on one axis.
    package struct Bounds: ScriptValue {
        package var exact: Length = .unset
        package var least: Length = .unset
        package var ideal: Length = .unset
        package var most: Length = .unset

        package init() {}
    }
}

/// What a view hands down to those in it. The nearest wins.
package indirect enum ViewSetting: ScriptValue {
    case font(Symbolic<FontValue>)
    case weight(Symbolic<WordValue>)
    case foreground(Symbolic<ColorValue>)
    case tint(Symbolic<ColorValue>)
    case opacity(Length)
    case lineLimit(Length)
    case minimumScale(Length)
    case lineSpacing(Length)
    case textAlignment(Double)
    case textCase(TextEdit?)
    case textSizes(ClosedRange<Int>)
    case controlSize(Symbolic<WordValue>)
    case listStyle(Symbolic<WordValue>)
    case labelParts(title: Bool, icon: Bool)
    case imageScale(Symbolic<WordValue>)
    case rendering(Symbolic<WordValue>)
    case resizable
    /// Its texts are drawn as grey bars.
    case placeholder(Bool)
    case stroke(Length)
    /// It is turned round for right to left, or the code turns it as it sees fit.
    case turned
    case disabled(Symbolic<ConditionValue>)
    case takesNoTouches
    case hidden
    case spokenLabel(ViewNode)
    case hiddenFromVoiceOver
    /// Its children are read as one element.
    case combinedForVoiceOver
}

/// A view that lays others out.
package enum Container: ScriptValue {
    case stack(isVertical: Bool, spacing: Length, ViewAlignment)
    case layers(ViewAlignment)
    case scroll(across: Bool, down: Bool)
    case list
    case firstThatFits(across: Bool, down: Bool)
    /// It takes all that it is offered, as a `GeometryReader` does.
    case whole(ViewAlignment)
    /// Columns of equal width: so many, or else as many as fit with a least width.
    case grid(count: Int, least: Length, spacing: Length)
    /// It only offers its children room and places them, in a way that is not modelled.
    case arranging(Reason)
    case unknown(Reason)
}

/// A place in a rect, from 0 at the leading edge and the top to 1.
package struct ViewAlignment: ScriptValue {
    package var across: Double
    package var down: Double

    package init(across: Double = 0.5, down: Double = 0.5) {
        self.across = across
        self.down = down
    }
}

/// The shape of a fill or a clip.
package enum Outline: ScriptValue {
    case rectangle, capsule, circle
    case rounded(Length)
}

/// The button styles that come with SwiftUI, by their names in code.
package enum SystemButtonStyle: String, ScriptValue {
    case automatic, plain, borderless, bordered, borderedProminent, glass, glassProminent
}
