import InterfaceBuilder
import OpenButton
import ProjectFiles

/// A device and a text size to lay a document out for.
struct Screen: Codable, Hashable, Sendable {
    /// Nil for the one saved in the file.
    var device: Device?
    var textSize: TextSize = .large

    var deviceName: String { device?.id ?? "saved" }

    /// What was chosen, in words; nil when nothing was.
    var label: String? {
        let parts: [String] = [device?.id, textSize == .large ? nil : "text size \(textSize.rawValue)"].compactMap {
            $0
        }
        return parts.isEmpty ? nil : parts.joined(separator: ", ")
    }

    func setting(_ appearance: Appearance) -> LayoutSetting {
        LayoutSetting(device: device, appearance: appearance.style, textSize: textSize.category)
    }
}

enum TextSize: String, CaseIterable, Codable {
    case extraSmall = "XS"
    case small = "S"
    case medium = "M"
    case large = "L"
    case extraLarge = "XL"
    case extraExtraLarge = "XXL"
    case extraExtraExtraLarge = "XXXL"
    case accessibility1 = "AX1"
    case accessibility2 = "AX2"
    case accessibility3 = "AX3"
    case accessibility4 = "AX4"
    case accessibility5 = "AX5"

    var category: UIContentSizeCategory {
        zip(Self.allCases, UIContentSizeCategory.all).first { $0.0 == self }?.1 ?? .large
    }
}

extension Arguments {
    /// Every chosen device at every chosen text size.
    func screens() throws(UsageError) -> [Screen] {
        let devices: [Device?]? = try words(of: .device)?.map { name throws(UsageError) in
            if let device = Device(name: name) { return device }
            if name == "saved" { return nil }
            guard name.first?.isNumber == true else { throw UsageError(unknown: "device", name, among: Device.names) }
            throw UsageError(
                "--device '\(name)' is not a size like 320x568@2, with sides to 10000 and a scale from 1 to 4")
        }
        let sizes: [TextSize] = try choices(.textSize) ?? [.large]
        var seen: Set<Screen> = []
        return (devices ?? [nil]).flatMap { device in sizes.map { Screen(device: device, textSize: $0) } }.filter {
            seen.insert($0).inserted
        }
    }
}
