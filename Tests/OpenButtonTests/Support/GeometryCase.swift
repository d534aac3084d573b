import Testing

@testable import OpenButton

/// One recording of real UIKit from Fixtures/geometry-cases.json.
struct GeometryCase: Decodable, Sendable, CustomTestStringConvertible {
    struct FontSpec: Decodable {
        var size: CGFloat
        var weight: String

        var font: UIFont {
            let weights: [String: UIFont.Weight] = [
                "light": .light, "medium": .medium, "semibold": .semibold, "bold": .bold, "heavy": .heavy,
            ]
            return .systemFont(ofSize: size, weight: weights[weight] ?? .regular)
        }
    }

    struct ConfigurationSpec: Decodable {
        var style: String
        var title, subtitle, symbol, buttonSize, imagePlacement, titleAlignment, titleLineBreakMode: String?
        var cornerStyle: String?
        var imagePadding, cornerRadius, strokeWidth: CGFloat?
        var contentInsets: [CGFloat]?
        var showsActivityIndicator: Bool?
    }

    struct Given: Decodable {
        var type, title, state, horizontalAlignment, verticalAlignment: String?
        var bounds: [CGFloat?]?
        var titleSize, subtitleSize, imageSize, contentEdgeInsets, titleEdgeInsets, imageEdgeInsets: [CGFloat]?
        var font: FontSpec?
        var rtl: Bool?
        var configuration: ConfigurationSpec?
    }

    /// A number, or a list in which null means "not recorded".
    struct Numbers: Decodable {
        var values: [CGFloat?]

        init(from decoder: Decoder) throws { values = try (try? [CGFloat?](from: decoder)) ?? [CGFloat(from: decoder)] }
    }

    var id, platform, source: String
    var scale: CGFloat?
    var given: Given
    var expect: [String: Numbers]

    var testDescription: String { id }
    var bounds: CGRect { box(0, 0, given.bounds?[0] ?? 0, given.bounds?[1] ?? 100) }

    static let all: [GeometryCase] = {
        let folder = URL(fileURLWithPath: #filePath).deletingLastPathComponent().deletingLastPathComponent()
        let data = try? Data(contentsOf: folder.appending(path: "Fixtures/geometry-cases.json"))
        return data.flatMap { try? JSONDecoder().decode([GeometryCase].self, from: $0) } ?? []
    }()

    static let classic = all.filter { $0.given.configuration == nil }

    /// Checks every recorded value; one that `results` lacks is a failure.
    func compare(_ results: [String: [CGFloat]], tolerance: CGFloat = 0.001) {
        for (name, wanted) in expect {
            let got = results[name] ?? []
            let matches =
                got.count == wanted.values.count
                && zip(wanted.values, got).allSatisfy { want, got in want.map { abs($0 - got) <= tolerance } ?? true }
            #expect(matches, "\(name): UIKit \(wanted.values), got \(got) (\(source))")
        }
    }
}

extension CGRect {
    var list: [CGFloat] { [origin.x, origin.y, size.width, size.height] }
}

extension CGSize {
    var list: [CGFloat] { [width, height] }

    init(_ list: [CGFloat]) { self.init(width: list[0], height: list[1]) }
}
