import ButtonModel

/// One text or image of a reported button, wherever in a tree that is shown.
///
/// A modifier with two arms, the rows of a list and the screens that share a view all repeat them.
struct ShownContent: Hashable {
    private let buttons: [String]
    private var text: Text?
    private var image: Symbolic<ImageValue>?
    private var origin: Reason?

    /// - Parameter leaf: A text or an image; any other node stands for the buttons themselves.
    init(_ leaf: ViewNode, of buttons: [CodeName]) {
        self.buttons = buttons.map(\.id)
        if case .text(let node) = leaf { (text, origin) = (node.text, node.origin) }
        if case .image(let node) = leaf { (image, origin) = (node.value, node.origin) }
    }
}
