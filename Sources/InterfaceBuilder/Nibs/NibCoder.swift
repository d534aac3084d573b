import Foundation
import OpenButton

/// Carries one object's values from the file into `init?(coder:)`.
final class NibCoder: NSCoder, NibDecoding {
    private let base: UIResponder.Type
    private var decode: (@MainActor (UIResponder) -> Void)?

    init(base: UIResponder.Type, decode: @escaping @MainActor (UIResponder) -> Void) {
        (self.base, self.decode) = (base, decode)
    }

    /// Only once, since a subclass may pass its coder on to views of its own.
    @MainActor func fill(_ object: UIResponder, as base: UIResponder.Type) {
        if base == self.base { decode.take()?(object) }
    }

    // The file has no values under the app's own keys. `NSCoder` itself would trap on these.
    override var allowsKeyedCoding: Bool { true }
    override func containsValue(forKey key: String) -> Bool { false }
    override func decodeObject(forKey key: String) -> Any? { nil }
    override func decodeBool(forKey key: String) -> Bool { false }
    override func decodeInteger(forKey key: String) -> Int { 0 }
    override func decodeFloat(forKey key: String) -> Float { 0 }
    override func decodeDouble(forKey key: String) -> Double { 0 }
}
