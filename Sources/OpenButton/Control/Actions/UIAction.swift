public typealias UIActionHandler = @MainActor (UIAction) -> Void

/// A closure that a control runs, with a title and an image for a button to take over.
///
///     button.addAction(UIAction { _ in cart.pay() }, for: .touchUpInside)
@preconcurrency @MainActor
open class UIAction: NSObject {
    private let foundationTag: FoundationTag = FoundationTag()

    /// A control holds one action for each identifier.
    public struct Identifier: RawRepresentable, Hashable, Sendable {
        public let rawValue: String

        public init(_ rawValue: String) { self.rawValue = rawValue }
        public init(rawValue: String) { self.rawValue = rawValue }
    }

    open var title: String
    open var subtitle: String?
    open var image: UIImage?
    public let identifier: Identifier

    /// The control that is running the action; nil outside the handler.
    public private(set) var sender: Any?

    private let handler: UIActionHandler

    public init(
        title: String = "", subtitle: String? = nil, image: UIImage? = nil, identifier: Identifier? = nil,
        handler: @escaping UIActionHandler
    ) {
        (self.title, self.subtitle, self.image, self.handler) = (title, subtitle, image, handler)
        self.identifier = identifier ?? Identifier(UUID().uuidString)
    }

    func perform(from control: UIControl) {
        let outer = sender
        sender = control
        handler(self)
        sender = outer
    }
}
