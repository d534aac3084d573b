import Foundation
import OpenButton
import ProjectFiles

/// The images, colours and fonts that a project's documents can name.
@MainActor
package final class Project {
    package let index: ProjectIndex
    private let resources: ProjectResources
    private static weak var fontOwner: Project?
    private static var hasHadFonts: Bool = false
    private var fontNotices: [Diagnostic] = []

    package init(index: ProjectIndex) {
        self.index = index
        resources = ProjectResources(index: index)
    }

    /// What was found to be wrong with assets and fonts since the last call.
    package func takeNotices() -> [Diagnostic] {
        defer { fontNotices = [] }
        return resources.takeNotices() + fontNotices
    }

    func image(named name: String, near path: String) -> UIImage? { resources.image(named: name, near: path) }

    func color(named name: String, near path: String) -> UIColor? { resources.color(named: name, near: path) }

    /// The named font, or else its nearest stand-in. Font files are opened only once a document names a font.
    func font(named name: String, size: CGFloat) -> UIFont {
        if Self.fontOwner !== self {
            // One project's fonts must not stand in for those that another lacks.
            if Self.hasHadFonts { FontLibrary.unregisterAll() }
            (Self.fontOwner, Self.hasHadFonts) = (self, Self.hasHadFonts || !index.fontFiles.isEmpty)
            for path in index.fontFiles where (try? UIFont.register(fileAt: path)) == nil {
                fontNotices.append(Diagnostic(path: path, message: "cannot be read as a font"))
            }
        }
        return UIFont.substitute(name: name, size: size)
    }
}
