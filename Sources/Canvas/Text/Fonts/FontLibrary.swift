import Foundation
import Synchronization

/// Fonts by name: those that a project brought, and stand-ins for those that ship with iOS.
package enum FontLibrary {
    package struct UnreadableFont: Error, CustomStringConvertible {
        package let description: String = "not a font that can be read"
    }

    private struct Contents {
        var byFile: [String: [Typeface]] = [:]
        var registered: [String: Typeface] = [:]
        var standIns: [String: Font] = [:]
    }

    private static let contents: Mutex<Contents> = Mutex(Contents())

    /// Makes the faces in a font file available by name. Of two faces with one name, the later wins.
    package static func register(fileAt path: String) throws -> [Typeface] {
        let attributes = try? FileManager.default.attributesOfItem(atPath: path)
        let modified = (attributes?[.modificationDate] as? Date)?.timeIntervalSince1970 ?? 0
        let key = "\(path) \(modified)"
        return try contents.withLock { contents in
            let faces = contents.byFile[key] ?? FontSystem.use { $0.addFaces(inFileAt: path) }
            guard !faces.isEmpty else { throw UnreadableFont() }
            contents.byFile[key] = faces
            for face in faces { contents.registered[face.name ?? face.familyName] = face }
            return faces
        }
    }

    /// Forgets the names of registered fonts, so that one project's fonts do not show in the next.
    package static func unregisterAll() { contents.withLock { $0.registered = [:] } }

    package static var registered: [Typeface] {
        contents.withLock { $0.registered.sorted { $0.key < $1.key }.map(\.value) }
    }

    /// The font with a PostScript or family name, if iOS would have one: registered, or shipped with the system.
    package static func font(named name: String, size: CGFloat) -> Font? {
        if let face = contents.withLock({ $0.registered[name] }) { return Font(face, size: size) }
        let family = registered.filter { $0.familyName == name }
        // A family name means its regular face, which has the plainest name.
        if let face = family.first(where: { $0.name?.hasSuffix("Regular") == true })
            ?? family.min(by: { $0.name?.count ?? 0 < $1.name?.count ?? 0 })
        {
            return Font(face, size: size)
        }
        return StandInFont(name).shipsWithSystem ? standIn(for: name, size: size) : nil
    }

    /// The nearest installed font to one that is not at hand.
    package static func standIn(for name: String, size: CGFloat) -> Font {
        contents.withLock { contents in
            let font = contents.standIns[name] ?? StandInFont(name).font
            contents.standIns[name] = font
            return font.withSize(size)
        }
    }
}
