/// What is known about one laid-out button, as plain values that outlive its views.
package struct ButtonFacts: Codable, Equatable, Sendable {
    package let id: String
    package let line: Int
    /// `custom`, `system`, `close` and so on.
    package let type: String
    @Nullable package var title: String?
    @Nullable package var imageName: String?
    /// The words by which a person would know the button.
    package let name: String
    @Nullable package var sceneName: String?
    @Nullable package var customClass: String?
    @Nullable package var accessibilityLabel: String?
    package let outlets: [String]
    package let actions: [String]
    package let isHidden: Bool
    package let isTitleTruncated: Bool
    /// `[x, y, width, height]` in the superview's coordinates.
    package let frame: [Double]
    /// `[width, height]`.
    package let intrinsicSize: [Double]
    /// In the button's coordinates, as is `imageFrame`.
    @Nullable package var titleFrame: [Double]?
    @Nullable package var imageFrame: [Double]?
    /// What had to be guessed.
    package let approximate: [String]
}
