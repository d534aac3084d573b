import OpenButton
import ProjectFiles

/// What a top-level view's size follows.
package enum RootSizing: Sendable {
    /// The screen, less any opaque bars.
    case screen
    /// The screen's width, as a table cell's does.
    case width
    /// The container view that shows it.
    case container
    case fixed
}

/// Gives a top-level view its size, safe area and margins on a device.
@MainActor
struct RootPlacement {
    let document: InterfaceDocument
    let device: Device
    /// Whether the saved size is for this device already.
    let keepsSize: Bool
    let bars: Bars

    func place(_ record: ViewRecord, controller: Element?, container: UIView?) -> RootSizing {
        let (root, element): (UIView, Element) = (record.view, record.element)
        let sizing: RootSizing = container == nil ? sizing(of: record, controller: controller) : .container
        let (lost, insets): (CGFloat, UIEdgeInsets) = bars.room(on: device, for: controller)
        if !element.name.hasSuffix("Cell"), element.name != "collectionReusableView" {
            // Xcode gives a small xib view the screen's insets. In an app it is seldom at the screen's edges.
            let isPart: Bool = controller == nil && sizing != .screen && !keepsSize
            root.screenSafeAreaInsets = isPart ? .zero : container?.safeAreaInsets ?? insets
            if controller != nil || element.name == "view" { root.useScreenMargins() }
        }
        guard !keepsSize || root.bounds.isEmpty else { return sizing }
        switch sizing {
        case .screen: root.frame.size = CGSize(width: device.width, height: max(0, device.height - lost))
        case .width: root.frame.size.width = device.width
        case .container: root.frame.size = container?.bounds.size ?? root.frame.size
        case .fixed: break
        }
        return sizing
    }

    private func sizing(of record: ViewRecord, controller: Element?) -> RootSizing {
        let size: CGSize = record.view.bounds.size
        let metrics: Element? = (controller ?? record.element).child(key: "simulatedDestinationMetrics")
        let isFreeform: Bool = metrics?.name == "freeformSimulatedSizeMetrics"
        // Files from before Xcode 8 name no device, and show scenes 600 pt square or 320 pt wide.
        let screenWidths: [CGFloat] = document.device.map { [$0.width] } ?? [320, 600]
        let isFullWidth: Bool = screenWidths.contains(size.width) || Device.isPhoneWidth(size.width)
        if controller != nil, !isFreeform {
            // On an iPad, forms, popovers and columns are narrower than the screen.
            return document.device?.isPad != true || isFullWidth || size.width == 0 ? .screen : .fixed
        }
        if record.element.name == "tableViewCell" { return .width }
        guard isFullWidth, !(record.view is UIControl) else { return .fixed }
        let saved: Device = document.device ?? .standard
        let fullHeights: [CGFloat] = [saved.height, saved.height - bars.room(on: saved, for: controller).lost]
        let isScreenShaped: Bool = !isFreeform && size.height >= 480 && record.element.name == "view"
        return fullHeights.contains(size.height) || isScreenShaped ? .screen : .width
    }
}
