/// A SwiftUI view as its code declares it, with the app's own views, modifiers and styles opened.
package indirect enum ViewNode: ScriptValue {
    case text(TextNode)
    case image(ImageNode)
    case label(title: ViewNode, icon: ViewNode)
    case button(ButtonNode)
    /// A shape or a colour. With no colour of its own it has that of the foreground.
    case fill(Outline, Symbolic<ColorValue>)
    case spacer(least: Length)
    case divider
    /// Views that their holder lays out as its own, each in the arms in which it is there.
    case group([Child])
    case container(Container, ViewNode)
    case modified(ViewNode, ViewChange)
    /// With another view behind it or over it, which is offered its size.
    case decorated(ViewNode, by: ViewNode, isBehind: Bool, ViewAlignment)
    /// With views that are shown elsewhere, and inherit its environment.
    case presenting(ViewNode, Placement, ViewNode)
    /// A view whose code was not read.
    case opaque(Reason, isIcon: Bool)

    /// One member of a group.
    package struct Child: ScriptValue {
        package let node: ViewNode
        package let when: Guard

        package init(_ node: ViewNode, when: Guard = .always) {
            self.node = node
            self.when = when
        }
    }

    /// Where a part of a tree is shown.
    package enum Placement: ScriptValue {
        case screen
        /// A navigation bar or a toolbar.
        case bar
        /// An alert, a menu or a swipe, which the system lays out.
        case actions
        /// Somewhere that the code does not tell.
        case unknown
    }

    package static let empty: ViewNode = .group([])
    /// Stands for a row that cannot change the size of a reported button.
    package static let unlaidRow: ViewNode = .opaque(unlaidReason, isIcon: false)
    package static let unlaidReason: Reason = Reason("a row beside it is not laid out")

    package static func all(_ nodes: [ViewNode]) -> ViewNode {
        nodes.count == 1 ? nodes[0] : .group(nodes.map { Child($0) })
    }

    package static func any(_ children: [Child]) -> ViewNode {
        children.count == 1 && children[0].when.isAlways ? children[0].node : .group(children)
    }

    package func with(_ change: ViewChange) -> ViewNode { .modified(self, change) }

    package func with(_ setting: ViewSetting) -> ViewNode { .modified(self, .setting(setting)) }

    /// The views in it that are shown with it, or are said for it.
    package var children: [Child] {
        switch self {
        case .text, .image, .fill, .spacer, .divider, .opaque: []
        case .label(let title, let icon): [Child(title), Child(icon)]
        case .button(let button): [Child(button.content)]
        case .group(let children): children
        case .modified(let base, .setting(.spokenLabel(let label))): [Child(base), Child(label)]
        case .container(_, let base), .modified(let base, _), .presenting(let base, _, _): [Child(base)]
        case .decorated(let base, let decoration, _, _): [Child(base), Child(decoration)]
        }
    }

    /// Whether it shows a button that its script was asked about.
    package var showsReportedButton: Bool {
        if case .button(let button) = self, button.name != nil { return true }
        return children.contains(where: \.node.showsReportedButton)
    }

    /// Calls `visit` with it and all that is in it, wherever that is shown.
    package func walk(_ visit: (ViewNode) -> Void) {
        visit(self)
        for child in children { child.node.walk(visit) }
        if case .presenting(_, _, let content) = self { content.walk(visit) }
    }
}

/// One value of a `Text`.
package struct TextNode: ScriptValue {
    package let text: Text
    package let origin: Reason
    /// How it was reached, from its source onwards.
    package var trail: [Reason] = []
    package var evidence: Evidence = .known

    package init(_ text: Text, origin: Reason) {
        self.text = text
        self.origin = origin
    }
}

/// One value of an `Image`.
package struct ImageNode: ScriptValue {
    /// What VoiceOver has to go by.
    package enum Speech: ScriptValue {
        /// Nothing, or the name of its asset.
        case silent
        /// A table has its name as a key.
        case named
        /// The image may bring a label that the code does not show.
        case open
    }

    package let value: Symbolic<ImageValue>
    package let speech: Speech
    package let origin: Reason

    package init(_ value: Symbolic<ImageValue>, speech: Speech, origin: Reason) {
        self.value = value
        self.speech = speech
        self.origin = origin
    }
}

/// Something that is pressed.
package struct ButtonNode: ScriptValue {
    /// Its label, as its style shows that.
    package var content: ViewNode
    package let origin: Reason
    /// Nil for one that is only a neighbour here, and that another file lists.
    package var name: CodeName?
    /// The other places on the way from the screen to it.
    package var via: [SourceLine] = []
    /// Whether iOS gives it its title, as it does an `EditButton`.
    package var isSystemItem: Bool = false
    /// Whether it is only a view with a tap gesture.
    package var isGesture: Bool = false
    /// False for one of UIKit's actions.
    package var isSwiftUI: Bool = true
    /// Whether users never see it, as on a debug screen.
    package var isUnseen: Bool = false

    package init(_ content: ViewNode, origin: Reason) {
        self.content = content
        self.origin = origin
    }
}
