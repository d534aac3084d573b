/// Something that could not be built or laid out as iOS would do it.
package struct Guess: Hashable, Codable, Sendable {
    package enum Kind: String, Codable, Sendable {
        /// A custom class or its inspectables, whose code may change anything.
        case appCode
        /// A stand-in for a font, an image or a colour.
        case font, image, color
        /// An image or a colour set that is not in the project.
        case missingImage, missingColor
        /// An image that is there, but cannot be decoded.
        case brokenImage
        /// Another part of the look that is not drawn as on iOS.
        case look
        /// A value that makes no sense, and is ignored.
        case badValue
        /// The frame was not solved, although it should have been.
        case savedFrame
        /// The view is switched off for this size class.
        case notInstalled
        /// A part of the frame is left open by the constraints, or follows from a view for which that is so.
        case unconstrainedSize, unconstrainedPosition
        /// A part of the frame follows from an intrinsic size that only iOS or the app's code could work out.
        case assumedSize, assumedPosition
        /// A required constraint on the view, or on one that holds it, had to be broken.
        case conflict
    }

    package let kind: Kind
    /// In words for the user.
    package let text: String

    /// That of a missing asset.
    package let name: String?

    package init(_ kind: Kind, _ text: String, name: String? = nil) {
        self.kind = kind
        self.text = text
        self.name = name
    }
}
