import ButtonAudit
import ProjectFiles

/// The languages, devices, text sizes and appearances that the command line names; nil where it is silent.
struct Circumstances {
    let locales: LocaleChoice?
    let devices: [Device?]?
    let textSizes: [TextSize]?
    let appearances: [Appearance]?

    init(_ arguments: Arguments) throws {
        do {
            locales = try arguments.words(of: .locale).map(LocaleChoice.init)
            devices = try arguments.words(of: .device)?.map(Device.chosen)
        } catch let error as ChoiceError {
            throw UsageError(error.message)
        }
        textSizes = try arguments.choices(.textSize)
        appearances = try arguments.choices(.appearance)
    }

    /// Every chosen device at every chosen text size.
    var layoutRequest: LayoutRequest {
        var seen: Set<Screen> = []
        let screens: [Screen] = (devices ?? [nil]).flatMap { device in
            (textSizes ?? [.large]).map { Screen(device: device, textSize: $0) }
        }
        return LayoutRequest(
            screens: screens.filter { seen.insert($0).inserted }, locales: locales ?? .base,
            appearances: appearances ?? [.light])
    }

    /// The command line wins over the config file. Nil for a document that the config file excludes.
    func auditRequest(for job: DocumentJob, config: Config) -> AuditRequest? {
        guard !config.excludes(job.path, projectRoot: job.projectRoot) else { return nil }
        var plan: AuditPlan = AuditPlan()
        (plan.settings, plan.titleKeys) = (config.settings, config.titleKeys)
        plan.appearances = (appearances ?? config.appearances)?.map { $0 == .dark }
        plan.textSizes = (textSizes ?? config.textSizes ?? [.large]).map(\.category.rawValue)
        return AuditRequest(
            plan: plan, locales: locales ?? config.locales ?? .all, devices: devices ?? config.devices,
            suppressions: config.suppressions(in: job.path, projectRoot: job.projectRoot))
    }
}
