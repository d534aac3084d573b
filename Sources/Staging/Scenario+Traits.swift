import ButtonModel
import InterfaceBuilder
import OpenButton
import ProjectFiles

extension Scenario {
    /// Whether text may measure otherwise than it did in Xcode.
    var changesText: Bool { textSize != .large || language != .base || isBold }

    /// Whether the frames that the file fixes were saved for just these circumstances.
    var isAsSaved: Bool { device == .saved && !changesText }

    @MainActor
    func traits(on device: Device) -> UITraitOverrides {
        var traits = UITraitOverrides()
        traits.displayScale = device.scale
        traits.userInterfaceStyle = appearance.style
        traits.userInterfaceIdiom = device.isPad ? .pad : .phone
        traits.horizontalSizeClass = device.isRegularWidth ? .regular : .compact
        traits.verticalSizeClass = device.isRegularHeight ? .regular : .compact
        traits.preferredContentSizeCategory = textSize.category
        return traits
    }
}
