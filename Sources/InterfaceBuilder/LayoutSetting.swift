import OpenButton
import ProjectFiles

/// The circumstances in which a document is built and laid out.
package struct LayoutSetting: Sendable {
    /// Nil for the one saved in the file, on which top-level views keep their saved sizes.
    package var device: Device?
    package var appearance: UIUserInterfaceStyle
    package var textSize: UIContentSizeCategory
    package var language: Language = .base
    package var titleKeys: TitleKeys = TitleKeys()
    /// Whether `ViewTree.show(_:)` will put other languages in, so that no size of a text may be taken from the file.
    package var willBeTranslated: Bool = false

    package init(
        device: Device? = nil, appearance: UIUserInterfaceStyle = .light, textSize: UIContentSizeCategory = .large
    ) {
        (self.device, self.appearance, self.textSize) = (device, appearance, textSize)
    }

    /// Whether text may measure otherwise than it did in Xcode.
    var changesText: Bool { textSize != .large || language != .base }
    /// Whether the frames that the file fixes were saved for just these circumstances.
    var isAsSaved: Bool { device == nil && !changesText }

    func apply(to traits: inout some UIMutableTraits, on device: Device) {
        traits.displayScale = device.scale
        traits.userInterfaceStyle = appearance
        traits.userInterfaceIdiom = device.isPad ? .pad : .phone
        traits.horizontalSizeClass = device.isRegularWidth ? .regular : .compact
        traits.verticalSizeClass = device.isRegularHeight ? .regular : .compact
        traits.preferredContentSizeCategory = textSize
    }
}
