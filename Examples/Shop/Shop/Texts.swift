import Foundation

/// The texts that code shows, by their keys in Localizable.xcstrings.
enum Texts {
    static let soldOut: String = lookUp("product.soldOut")
    static let returns: String = lookUp("order.returns")
    static let ratingQuestion: String = lookUp("rating.question")

    private static func lookUp(_ key: String) -> String { NSLocalizedString(key, comment: "") }
}
