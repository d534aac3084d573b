import OpenButton
import ProjectFiles

/// Where the canvas of the Xcode that saved a file differs from today's iOS. The figures are from saved frames.
///
/// It is followed only to show a file as it was saved. Findings are always about today's iOS.
struct XcodeCanvas {
    /// Such as 21507, for Xcode 14.1.
    private let version: Int

    init?(of document: InterfaceDocument) {
        guard let number = document.root.number("toolsVersion") else { return nil }
        version = Int(number)
    }

    /// The device with the status bar that the canvas gave it.
    func screen(of device: Device) -> Device {
        if device.isPad { return device }
        if device.isEdgeToEdge {
            let isOlderModel: Bool = ["retina5_9", "retina6_1", "retina6_7"].contains(device.id)
            return isOlderModel && version < 21000 ? device.with(statusBar: 44) : device
        }
        return (14700...21225).contains(version) ? device.with(statusBar: 0) : device
    }

    /// - Parameters:
    ///   - usual: Those of today's iOS.
    ///   - isLone: Whether the cell is in no table.
    func cellMargins(for usual: UIEdgeInsets, isLone: Bool) -> UIEdgeInsets {
        switch version {
        case ..<13000: UIEdgeInsets(top: 8, left: 8, bottom: 8, right: 8)
        case 14700..<17000 where isLone: UIEdgeInsets(top: usual.top, left: 15, bottom: usual.bottom, right: 15)
        case 24000...: UIEdgeInsets(top: 15, left: 20, bottom: 15, right: 20)
        default: usual
        }
    }
}
