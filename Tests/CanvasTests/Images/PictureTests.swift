import Foundation
import Synchronization
import Testing

@testable import Canvas

struct PictureTests {
    static let svg = Data(
        """
        <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><rect width="5" height="10" fill="red"/></svg>
        """.utf8)

    /// A page whose top left corner, 5 by 4 points, is blue. `/Strip gs` masks all but the lowest 2 points.
    static func pdf(width: Double = 10, height: Double = 8, drawing: String? = nil) -> Data {
        let drawing = drawing ?? "0 0 1 rg 0 \(height - 4) 5 4 re f"
        return Data(
            """
            %PDF-1.4
            1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
            2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj
            3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 \(width) \(height)]/Contents 4 0 R
            /Resources<</ExtGState<</Strip<</SMask<</S/Alpha/G 5 0 R>>>>>>>>>> endobj
            5 0 obj <</Subtype/Form/BBox[0 0 10 8]/Group<</S/Transparency>>/Length 13>> stream
            0 0 10 2 re f
            endstream endobj
            4 0 obj <</Length \(drawing.count)>> stream
            \(drawing)
            endstream endobj
            trailer <</Root 1 0 R>>
            """.utf8)
    }

    func sketch(_ picture: Picture, scale: CGFloat = 1, tint: RGBA? = nil) -> Sketch {
        Sketch(Int(picture.size.width * scale), Int(picture.size.height * scale), scale: scale) {
            picture.draw(picture.bounds, in: picture.bounds, context: $0, tint: tint)
        }
    }

    @Test func aPNGKeepsItsColoursAndAlpha() throws {
        let source = Sketch(3, 2) { $0.fill(CGRectMake(0, 0, 1, 1), corners: .zero, color: Sketch.red.withAlpha(0.4)) }
        let picture = try Picture(data: #require(source.bitmap.pngData()))
        #expect(picture.size == CGSize(width: 3, height: 2))
        #expect(sketch(picture)[0, 0].isNear(1, 0, 0, 0.4))
        #expect(sketch(picture, tint: Sketch.blue)[0, 0].isNear(0, 0, 1, 0.4))
    }

    @Test func aQuickPNGHasThePixelsOfCairos() throws {
        let source = Sketch(64, 40) {
            $0.fill(CGRectMake(0.3, 0, 40, 30.6), corners: .zero, color: Sketch.red.withAlpha(0.4))
            $0.fill(CGRectMake(20.5, 9.2, 40, 30), corners: .zero, color: Sketch.blue)
        }
        let pixels = try [source.bitmap.pngData(), source.bitmap.quickPNGData()].map {
            sketch(try Picture(data: #require($0))).bitmap.withUnsafeBytes(Array.init)
        }
        #expect(pixels[0] == pixels[1] && Set(pixels[0]).count > 3)
    }

    @Test func aJPEGIsFlattenedOverWhite() throws {
        let source = Sketch(32, 16) { $0.fill(CGRectMake(0, 0, 16, 16), corners: .zero, color: Sketch.red) }
        let decoded = sketch(try Picture(data: #require(source.bitmap.jpegData(quality: 1))))
        #expect(decoded[4, 8].isNear(1, 0, 0, 1, within: 0.03))
        #expect(decoded[28, 8].isNear(1, 1, 1, 1, within: 0.03))
    }

    @Test func aGIFIsRead() throws {
        let gif =
            Array("GIF89a".utf8) + [1, 0, 1, 0, 0x80, 0, 0, 0, 0, 255, 0, 0, 0]
            + [0x2C, 0, 0, 0, 0, 1, 0, 1, 0, 0, 2, 2, 0x44, 1, 0, 0x3B]
        #expect(sketch(try Picture(data: Data(gif)))[0, 0] == Sketch.blue)
    }

    @Test func aVectorIsSharpAtAnyScale() throws {
        let large = sketch(try Picture(data: Self.svg), scale: 7)
        #expect([large[34, 10], large[35, 10]] == [Sketch.red, .clear])
    }

    @Test(arguments: [(10.0, 8.0), (10.5, 8.25)]) func aPDFIsUprightAndUnscaled(width: Double, height: Double) throws {
        let picture = try Picture(data: Self.pdf(width: width, height: height))
        #expect(picture.size == CGSize(width: width, height: height))
        let page = sketch(picture, scale: 4)
        #expect([page[0, 0], page[19, 15], page[20, 15], page[19, 16]] == [Sketch.blue, Sketch.blue, .clear, .clear])
    }

    @Test(arguments: [nil, Sketch.blue]) func aVectorStaysOneInSVG(tint: RGBA?) throws {
        let picture = try Picture(data: Self.svg)
        func write() -> Data {
            CGContext.svg(size: CGSize(width: 30, height: 20)) {
                picture.draw(picture.bounds, in: CGRectMake(10, 0, 20, 20), context: $0, tint: tint)
            }
        }
        #expect(!String(decoding: write(), as: UTF8.self).contains("<image"))
        #expect(write() == write())
        let page = sketch(try Picture(data: write()))
        #expect(
            [page[9, 5], page[10, 5], page[19, 5], page[20, 5]] == [
                .clear, tint ?? Sketch.red, tint ?? Sketch.red, .clear,
            ])
    }

    @Test func anEvenOddClipInAPDFKeepsItsHole() throws {
        let page = sketch(try Picture(data: Self.pdf(drawing: "0 0 10 8 re 2 2 4 4 re W* n 0 0 10 8 re f")))
        #expect(page.coverage == 80 - 16)
    }

    @Test(arguments: [false, true]) func svgOutputShowsWhatABitmapShows(inLayer: Bool) throws {
        let masked = """
            <svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><mask id="m">
            <rect x="4" width="4" height="4" fill="white"/></mask><rect width="8" height="8" mask="url(#m)"/></svg>
            """
        let pictures = [
            try Picture(data: Self.svg), try Picture(data: Data(masked.utf8)),
            Picture(Sketch(8, 8) { $0.fill(CGRectMake(0, 0, 8, 4)) }.bitmap),
        ]
        func scene(_ context: CGContext) {
            context.translateBy(x: 6, y: 4)
            context.clip(to: CGRectMake(0, 0, 60, 30))
            if inLayer {
                context.setAlpha(0.6)
                context.beginTransparencyLayer(in: CGRectMake(0, 0, 50, 30), auxiliaryInfo: nil)
            }
            for (index, picture) in pictures.enumerated() {
                picture.draw(picture.bounds, in: CGRectMake(CGFloat(10 * index), 0, 8, 8), context: context, tint: nil)
                picture.draw(
                    picture.bounds, in: CGRectMake(CGFloat(10 * index), 12, 8, 8), context: context, tint: Sketch.blue)
            }
            let box = CGRectMake(34, 4, 8, 8)
            context.drawShadow(offset: CGSize(width: 2, height: 2), radius: 2, color: .black, of: box) { $0.fill(box) }
            context.endTransparencyLayer()
        }
        let direct = Sketch(70, 40, draw: scene)
        let viaSVG = sketch(try Picture(data: CGContext.svg(size: CGSize(width: 70, height: 40), draw: scene)))
        let differing = (0..<70 * 40).filter {
            abs(direct[$0 % 70, $0 / 70].alpha - viaSVG[$0 % 70, $0 / 70].alpha) > 0.15
        }
        #expect(direct.coverage > 100)
        #expect(differing == [])
    }

    @Test func aSoftMaskInAPDFLiesWhereItShould() throws {
        let page = sketch(try Picture(data: Self.pdf(drawing: "/Strip gs 0 0 1 rg 0 0 10 8 re f")), scale: 2)
        #expect([page[5, 1], page[5, 14]] == [.clear, Sketch.blue])
    }

    @Test func anSVGCannotShowAnotherFile() throws {
        let file = FileManager.default.temporaryDirectory.appendingPathComponent("\(UUID()).png")
        let png = try #require(Sketch { $0.fill(CGRectMake(0, 0, 20, 20)) }.bitmap.pngData())
        try png.write(to: file)
        defer { try? FileManager.default.removeItem(at: file) }
        func coverage(_ address: String) throws -> Double {
            let text = """
                <svg xmlns="http://www.w3.org/2000/svg" width="4" height="4">
                <image width="4" height="4" href="\(address)"/></svg>
                """
            return sketch(try Picture(data: Data(text.utf8))).coverage
        }
        #expect(try coverage("data:image/png;base64," + png.base64EncodedString()) > 10)
        #expect(try coverage(file.absoluteString) == 0)
        #expect(try coverage(file.path) == 0)
    }

    @Test(arguments: [40, 50]) func aCutOffPNGIsReportedWhenDrawn(length: Int) throws {
        let png = try #require(Sketch().bitmap.pngData())
        let failures = Mutex<[String]>([])
        let picture = try Picture(data: png.prefix(length)) { error in failures.withLock { $0.append(error.message) } }
        #expect(failures.withLock { $0.isEmpty })
        #expect(sketch(picture).coverage > 20)
        #expect(failures.withLock { $0.first?.hasPrefix("is not a valid PNG file") } == true)
    }

    @Test(arguments: ["0 0 24 x", "0 0 x 24", "0 0 24 inf", "0 0 24 0"])
    func aDamagedPageBoxStatesNoSize(box: String) {
        #expect(PDFConverter.statedSize(of: Data("%PDF-1.4 /MediaBox[\(box)]".utf8)) == nil)
    }

    @Test func aHugeHeaderIsRefusedByName() throws {
        var png = try #require(Sketch().bitmap.pngData())
        png.replaceSubrange(16..<24, with: [UInt8](repeating: 0xFF, count: 8))
        let error = #expect(throws: ImageError.self) { try Picture(data: png) }
        #expect(error?.message.contains("limits") == true)
    }

    @Test func aBrokenSVGNamesItsLine() {
        #expect(#expect(throws: ImageError.self) { try Picture(data: Data("<svg>\n<g>\n</svg>".utf8)) }?.line == 3)
    }

    @Test func aMissingOrStuckConverterIsReported() throws {
        let folder = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString)
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: false)
        defer { try? FileManager.default.removeItem(at: folder) }
        let converter = PDFConverter(searchPath: folder.path, timeLimit: 0.05)
        #expect(
            #expect(throws: ImageError.self) { try converter.svg(from: Self.pdf()) }?.message.contains("poppler-utils")
                == true)

        let script = folder.appendingPathComponent("pdftocairo").path
        try "#!/bin/sh\nexec sleep 60\n".write(toFile: script, atomically: false, encoding: .utf8)
        chmod(script, 0o700)
        #expect(
            #expect(throws: ImageError.self) { try converter.svg(from: Self.pdf()) }?.message.contains("limit") == true)
    }

    @Test func theCacheDropsWhatWasNotUsed() {
        let cache = BoundedCache<Int, Int>(limit: 10_000) { _, _ in 1000 }
        for key in 0..<100 {
            _ = cache.value(for: key) { key }
            #expect(cache.value(for: 0) { -1 } == 0)
        }
        #expect(cache.value(for: 1) { -1 } == -1)
    }
}
