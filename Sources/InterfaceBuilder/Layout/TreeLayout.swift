import OpenButton
import ProjectFiles

/// Installs a tree's constraints, solves them, and records what went wrong and what was guessed.
@MainActor
struct TreeLayout {
    private typealias Source = (element: Element, holder: Element)

    private(set) var records: [ViewRecord]
    private(set) var notices: [Diagnostic] = []
    private let values: ValueReader
    private let setting: LayoutSetting
    private let device: Device
    private var sources: [ObjectIdentifier: Source] = [:]

    init(records: [ViewRecord], values: ValueReader, setting: LayoutSetting, device: Device) {
        (self.records, self.values, self.setting, self.device) = (records, values, setting, device)
    }

    mutating func run(controller: Element?) {
        let decoder: ConstraintDecoder = ConstraintDecoder(
            values: values, items: LayoutItems(records: records, controller: controller),
            uninstalled: records.filter { !$0.element.isInstalled }.map(\.view))
        for record in records { installConstraints(of: record, decoder: decoder) }
        let assumptions: [AssumedSize] = records.compactMap { record in
            let hasText: Bool = record.view is UILabel || (record.view as? UIButton)?.shownTitle != nil
            if hasText, setting.willBeTranslated || setting.language != .base { return nil }
            return AssumedSize(for: record, designed: designedSize(of: record), changesText: setting.changesText)
        }

        var broken: [NSLayoutConstraint] = []
        let handler: (NSLayoutConstraint) -> Void = LayoutEngine.onConflict
        LayoutEngine.onConflict = { broken.append($0) }
        defer { LayoutEngine.onConflict = handler }
        let warnings: [String] = Warnings.collect {
            solve(assuming: assumptions)
        }
        let path: String = values.document.path
        for text in Set(warnings).sorted() {
            notices.append(Diagnostic(path: path, line: records[0].line, message: text))
        }
        for constraint in broken { report(constraint, decoder: decoder) }
    }

    private mutating func solve(assuming assumptions: [AssumedSize]) {
        // On the saved device a fixed frame is right as it is, so it must not follow its superview's first solving.
        let held: [UIView] = records.filter {
            setting.isAsSaved && $0.view.autoresizesSubviews && !$0.element.isMisplaced
        }
        .map(\.view)
        for view in held { view.autoresizesSubviews = false }
        let root: UIView = records[0].view
        root.layoutIfNeeded()
        ListLayout(records: records, device: device, setting: setting).finish()
        root.layoutIfNeeded()
        for (index, guesses) in GuessTracer(records: records).trace(assumptions).enumerated() {
            records[index].guesses += guesses
        }
        for view in held { view.autoresizesSubviews = true }
    }

    private mutating func installConstraints(of record: ViewRecord, decoder: ConstraintDecoder) {
        for element in record.element.list("constraints") where element.name == "constraint" {
            do {
                guard let constraint = try decoder.constraint(element, heldBy: record) else { continue }
                record.view.addConstraint(constraint)
                sources[ObjectIdentifier(constraint)] = (element, record.element)
            } catch {
                notices.append(error)
            }
        }
    }

    private func designedSize(of record: ViewRecord) -> CGSize? {
        guard record.customClass != nil, record.customClass != "StyledButton" else { return nil }
        let entry: Element? = values.document.root.list("designables").first { $0["name"] == record.id }
        return entry?.child(key: "intrinsicContentSize").map {
            CGSize(width: $0.number("width") ?? -1, height: $0.number("height") ?? -1)
        }
    }

    private mutating func report(_ constraint: NSLayoutConstraint, decoder: ConstraintDecoder) {
        let source: Source? = sources[ObjectIdentifier(constraint)]
        let line: Int = source?.element.line ?? records[0].line
        let summary: String = source.map { decoder.summary(of: $0.element, heldBy: $0.holder) } ?? constraint.summary
        let screen: String = setting.device.map { " on \($0.id)" } ?? ""
        notices.append(
            Diagnostic(
                path: values.document.path, line: line,
                message: "required constraints conflict\(screen), so this one is broken: \(summary)"))
        let views: [UIView] = [constraint.firstItem, constraint.secondItem].compactMap { $0 as? UIView }.filter {
            !$0.translatesAutoresizingMaskIntoConstraints
        }
        for index in records.indices where views.contains(where: records[index].view.isDescendant) {
            records[index].guesses.append(Guess(.conflict, "the conflicting constraint on line \(line) is broken"))
        }
    }
}
