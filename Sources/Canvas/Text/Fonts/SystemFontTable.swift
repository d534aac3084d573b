import Foundation

/// The widths that iOS reports for its system font, in units of 1/2048 em. docs/fidelity.md gives their origin.
struct SystemFontTable: Sendable {
    static let shared: SystemFontTable = SystemFontTable()

    struct Face: Decodable, Sendable {
        let kerningBlend: Double
        let text: [Double]
        let display: [Double]
        let textFromInter: [Double]
        let displayFromInter: [Double]
    }

    private struct File: Decodable {
        let unitsPerEm: Double
        let ascender: Double
        let descender: Double
        let capHeight: Double
        let xHeight: Double
        let monospacedAdvance: Double
        let cjkAdvance: Double
        let tracking: [[Double]]
        let opticalBlend: [[Double]]
        let characters: String
        let faces: [String: Face]
        let sameAs: [String: String]
        let kerning: [String: [Double]]
    }

    private let file: File
    /// By weight, then italic.
    private let faces: [Face]
    private let indices: [Unicode.Scalar: Int]
    /// The place in `pairs` for each two character indices; 0 for a pair that is not kerned.
    private let pairIndices: [UInt16]
    private let pairs: [SIMD4<Double>]
    private let count: Int

    private init() {
        guard let file = try? JSONDecoder().decode(File.self, from: Data(PackageResources.system_font_metrics_json))
        else { preconditionFailure("The font table that is built in does not decode.") }
        var indices: [Unicode.Scalar: Int] = [:]
        for (index, scalar) in file.characters.unicodeScalars.enumerated() { indices[scalar] = index }
        let count = indices.count
        for (alias, base) in file.sameAs {
            guard let from = alias.unicodeScalars.first, let to = base.unicodeScalars.first else { continue }
            indices[from] = indices[to]
        }
        var pairIndices = [UInt16](repeating: 0, count: count * count)
        var pairs: [SIMD4<Double>] = [.zero]
        for (pair, values) in file.kerning {
            let both = pair.unicodeScalars.compactMap { indices[$0] }
            guard both.count == 2 else { continue }
            pairIndices[both[0] * count + both[1]] = UInt16(pairs.count)
            pairs.append(SIMD4(values))
        }
        faces = (Font.Weight.allCases.map { "\($0)" } + ["italic"]).compactMap { file.faces[$0] }
        (self.file, self.indices, self.count, self.pairIndices, self.pairs) = (file, indices, count, pairIndices, pairs)
    }

    var metrics: Typeface.Metrics {
        let em = file.unitsPerEm
        return Typeface.Metrics(
            ascender: file.ascender / em, descender: file.descender / em, capHeight: file.capHeight / em,
            xHeight: file.xHeight / em)
    }

    var monospacedAdvance: Double { file.monospacedAdvance / file.unitsPerEm }
    var wideAdvance: Double { file.cjkAdvance / file.unitsPerEm }

    func index(of scalar: Unicode.Scalar) -> Int? {
        // The table starts with printable ASCII, in order.
        (0x20...0x7E).contains(scalar.value) ? Int(scalar.value) - 0x20 : indices[scalar]
    }

    /// The table at one size and weight, in points.
    struct Ruler {
        fileprivate let face: Face
        fileprivate let blend: Double
        fileprivate let tracking: Double
        fileprivate let pointsPerUnit: Double

        func advance(at index: Int) -> Double {
            (mix(face.text[index], face.display[index], blend) + tracking) * pointsPerUnit
        }

        /// The estimate for a character that the table lacks and that is `ems` wide in Inter.
        func advance(fromInter ems: Double) -> Double {
            let units = ems * shared.file.unitsPerEm
            let text = face.textFromInter[0] * units + face.textFromInter[1]
            let display = face.displayFromInter[0] * units + face.displayFromInter[1]
            return (mix(text, display, blend) + tracking) * pointsPerUnit
        }

        func kerning(between first: Int, and second: Int) -> Double {
            let place = shared.pairIndices[first * shared.count + second]
            guard place != 0 else { return 0 }
            let pair = shared.pairs[Int(place)]
            return mix(mix(pair[0], pair[1], blend), mix(pair[2], pair[3], blend), face.kerningBlend) * pointsPerUnit
        }
    }

    func ruler(for font: Font) -> Ruler {
        let size = Double(font.size)
        // Only regular was measured in italic; other weights take their upright widths.
        let face = font.isItalic && font.weight == .regular ? faces.count - 1 : font.weight.rawValue
        return Ruler(
            face: faces[face], blend: Self.value(of: file.opticalBlend, at: size),
            tracking: Self.value(of: file.tracking, at: size), pointsPerUnit: size / file.unitsPerEm)
    }

    private static func value(of curve: [[Double]], at size: Double) -> Double {
        guard let next = curve.firstIndex(where: { $0[0] >= size }) else { return curve[curve.count - 1][1] }
        guard next > 0 else { return curve[0][1] }
        let (low, high) = (curve[next - 1], curve[next])
        return mix(low[1], high[1], (size - low[0]) / (high[0] - low[0]))
    }
}

private func mix(_ from: Double, _ to: Double, _ share: Double) -> Double { from + (to - from) * share }
