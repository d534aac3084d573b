import Foundation
import Synchronization

/// The artwork of an image: pixels, a file that is decoded when first drawn, or a drawing. It never changes.
package final class Picture: Sendable {
    enum Source: Sendable {
        case pixels(Bitmap)
        case file(RasterFile)
        case drawing(@Sendable (CGContext) throws -> Void)
    }

    /// The largest image file that is read.
    package static let fileLimit: Int = 64 << 20

    private static let lastID: Atomic<Int> = Atomic(0)

    let source: Source
    /// Stands for the picture in caches. Unlike an address, it is never reused.
    let id: Int = lastID.add(1, ordering: .relaxed).newValue
    /// In pixels, or in points for a vector.
    package let size: CGSize
    /// Roughly the memory that the picture itself holds.
    package let byteCount: Int
    /// Hears of damage that shows only when the picture is drawn.
    let onFailure: (@Sendable (ImageError) -> Void)?

    private init(_ source: Source, size: CGSize, byteCount: Int, onFailure: (@Sendable (ImageError) -> Void)?) {
        (self.source, self.size, self.byteCount, self.onFailure) = (source, size, byteCount, onFailure)
    }

    package convenience init(_ bitmap: Bitmap) {
        self.init(.pixels(bitmap), size: bitmap.bounds.size, byteCount: bitmap.byteCount, onFailure: nil)
    }

    /// A vector picture. `draw` gets a context with y pointing down, and must draw the same every time.
    package convenience init(size: CGSize, byteCount: Int = 0, draw: @escaping @Sendable (CGContext) -> Void) {
        self.init(.drawing(draw), size: size, byteCount: byteCount, onFailure: nil)
    }

    /// A PNG, JPEG, GIF, PDF or SVG, told apart by content.
    package convenience init(data: Data, onFailure: (@Sendable (ImageError) -> Void)? = nil) throws(ImageError) {
        if let type = RasterFile.type(of: data) {
            let file = try RasterFile(data: data, type: type)
            let size = CGSize(width: file.width, height: file.height)
            self.init(.file(file), size: size, byteCount: data.count, onFailure: onFailure)
        } else if data.prefix(1024).range(of: Data("%PDF-".utf8)) != nil {
            let size: CGSize
            if let stated = PDFConverter.statedSize(of: data) {
                size = stated
            } else {
                size = try PDFConverter.document(for: data).size
            }
            let source = Source.drawing { try PDFConverter.draw(data, in: $0) }
            self.init(source, size: size, byteCount: data.count, onFailure: onFailure)
        } else if data.prefix(1024).contains(UInt8(ascii: "<")) {
            let svg = try SVGDocument(data: data)
            self.init(.drawing { svg.draw(in: $0) }, size: svg.size, byteCount: 4 * data.count, onFailure: onFailure)
        } else if data.starts(with: "version https://git-lfs".utf8) {
            throw ImageError("is a Git LFS pointer; run `git lfs pull`")
        } else {
            throw ImageError(data.isEmpty ? "is empty" : "is not a PNG, JPEG, GIF, PDF or SVG file")
        }
    }

    package var isVector: Bool { if case .drawing = source { true } else { false } }
    package var bounds: CGRect { CGRect(origin: .zero, size: size) }

    /// The bytes of a regular file within the limit.
    package static func contents(ofFile path: String) throws(ImageError) -> Data {
        var status = stat()
        guard stat(path, &status) == 0 else { throw ImageError("cannot be read: \(String(cString: strerror(errno)))") }
        guard status.st_mode & S_IFMT == S_IFREG else { throw ImageError("is not a regular file") }
        guard status.st_size <= fileLimit else { throw ImageError("is past the limit of \(fileLimit >> 20) MB") }
        guard let data = FileManager.default.contents(atPath: path) else { throw ImageError("cannot be read") }
        return data
    }

    /// Draws a crossed box, which stands for whatever is missing. It shows on light and dark, and as a template.
    package static func drawPlaceholder(in rect: CGRect, context: CGContext, color: RGBA = RGBA(white: 0.55, alpha: 1))
    {
        let width = max(1, min(rect.width, rect.height) / 24)
        let box = rect.insetBy(dx: width / 2, dy: width / 2)
        context.saveGState()
        context.setStrokeColor(CGColor(color))
        context.setLineWidth(width)
        context.addRect(box)
        context.addLines(between: [CGPoint(x: box.minX, y: box.minY), CGPoint(x: box.maxX, y: box.maxY)])
        context.addLines(between: [CGPoint(x: box.maxX, y: box.minY), CGPoint(x: box.minX, y: box.maxY)])
        context.strokePath()
        context.restoreGState()
    }
}
