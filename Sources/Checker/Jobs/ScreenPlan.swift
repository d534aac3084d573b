import ButtonModel
import ProjectFiles
import Staging

/// The screens on which a subject is checked when none is asked for: those of its app on which it could look different.
@MainActor
struct ScreenPlan {
    let subject: Subject
    /// Nil where no project file says what the app runs on.
    let settings: TargetSettings?

    private static let smallPhone: Device? = Device(name: "iphone-se")
    private static let smallPad: Device? = Device(name: "ipad-mini")

    private var saved: Device? { subject.saved?.document.device }
    private var runsOnPhone: Bool { settings?.phone.isEmpty != true }

    /// The one that it was drawn on, unless the app does not run there.
    var first: DeviceChoice {
        let isPadFile: Bool = saved?.isPad == true
        if !runsOnPhone, !isPadFile { return Self.smallPad.map(DeviceChoice.named) ?? .saved }
        let isUnused: Bool = isPadFile && settings?.pad.isEmpty == true && runsOnPhone
        return subject.saved == nil || isUnused ? phone.map(DeviceChoice.named) ?? .saved : .saved
    }

    /// The small iPhone, turned as the app or else the scene is.
    private var phone: Device? {
        let isTurned: Bool =
            settings?.phone == .landscape
            || saved.map { $0.width > $0.height } == true && settings?.phone.contains(.landscape) != false
        return isTurned ? Self.smallPhone?.rotated : Self.smallPhone
    }

    /// The others, each with the reason why the subject may never be shown there.
    /// - Parameter variesByDevice: Whether a text of it has a form for iPad.
    func others(after stage: Stage, variesByDevice: Bool) -> [(device: Device, doubt: Reason?)] {
        var found: [(device: Device, doubt: Reason?)] = []
        if runsOnPhone, stage.fillsScreen || stage.sizing == .width && subject.saved != nil && settings != nil,
            let phone,
            (stage.device.width, stage.device.height) != (phone.width, phone.height)
                || stage.root.bounds.width != Double(phone.width) || subject.saved != nil && saved == nil
        {
            let isSure: Bool = subject.isMadeForPhone || settings?.pad.isEmpty == true
            found.append(
                (
                    phone,
                    isSure ? nil : Reason("it may never be shown on a phone", path: subject.path, line: subject.line)
                ))
        }
        guard let settings else { return found }
        let sizeClasses: [String] = subject.saved?.root.variedSizeClasses ?? []
        if !settings.pad.isEmpty, !stage.device.isPad, let pad = Self.smallPad,
            variesByDevice || subject.asksAboutDevice
                || sizeClasses.contains(where: { $0.contains("widthClass=regular") })
        {
            found.append((settings.pad == .landscape ? pad.rotated : pad, nil))
        }
        if settings.phone == [.portrait, .landscape], stage.fillsScreen, stage.device.isRegularHeight,
            sizeClasses.contains(where: { $0.contains("heightClass=compact") }), let turned = Self.smallPhone?.rotated
        {
            found.append((turned, nil))
        }
        return found
    }
}

extension Element {
    /// The keys of the variations in it, such as `heightClass=regular-widthClass=regular`.
    fileprivate var variedSizeClasses: [String] {
        name == "variation" ? [key ?? ""] : children.flatMap(\.variedSizeClasses)
    }
}
