import ButtonModel
import InterfaceBuilder
import OpenButton
import ProjectFiles

/// Turns a file's trees into real, laid-out views. Every command gets its views from here.
///
///     let stager = Stager(path: path, document: document, project: project)
///     for subject in stager.subjects {
///         stager.stages(of: subject, in: [Scenario(language: Language("de"))]) { stage in … }
///     }
@MainActor
package struct Stager {
    /// How the scenarios of one call get their trees.
    package enum Building {
        /// Each has a tree of its own, which the caller may change or keep.
        case fresh
        /// A tree is built in the base language, and changed in place for each language and appearance.
        /// That is much quicker. The caller must leave it as it was.
        case reused
    }

    /// Scenes can embed each other in a ring.
    private static let embeddingLimit: Int = 8

    /// In the file's order.
    package var subjects: [Subject]
    /// Whether a view on the saved device is placed as on Xcode's canvas, and not as an app would place it.
    package var followsCanvas: Bool = true
    package let project: Project
    private let titleKeys: TitleKeys
    /// The file's path as the project's index spells it.
    private let location: String
    private let segues: SegueMap?
    private let strings: DocumentStrings

    /// - Parameter document: Nil for a source file.
    package init(path: String, document: InterfaceDocument?, project: Project, titleKeys: TitleKeys = TitleKeys()) {
        self.project = project
        self.titleKeys = titleKeys
        location = ProjectRoot.spelling(of: path, in: project.index.root)
        segues = document.map(SegueMap.init)
        strings = DocumentStrings(path: location, project: project)
        subjects = []
        guard let document else { return }
        for scene in document.scenes {
            subjects += scene.roots.map { Subject(Subject.Saved($0, in: scene, of: document)) }
        }
    }

    /// Those in which users can see the file's views, `base` among them unless it is for one language alone.
    package var languages: [Language] { strings.languages(hasCode: false) }

    /// Whether users of the language get another document of this name.
    package func isServedElsewhere(_ language: Language) -> Bool { strings.isServedElsewhere(language) }

    /// Shows each variant of the subject in each scenario, in that order.
    package func stages<Failure>(
        of subject: Subject, in scenarios: [Scenario], building: Building = .fresh,
        _ visit: (Stage) throws(Failure) -> Void
    ) throws(Failure) {
        let willBeTranslated: Bool = building == .reused && scenarios.contains { $0.language != .base }
        for variant in subject.variants.indices {
            func build(in scenario: Scenario) -> Stage {
                self.build(subject, variant: variant, in: scenario, willBeTranslated: willBeTranslated, depth: 0)
            }
            var reusable: Stage?
            for scenario in scenarios {
                guard building == .reused else {
                    try visit(build(in: scenario))
                    continue
                }
                let start: Scenario = scenario.with(language: .base, appearance: .light)
                var stage: Stage = reusable.flatMap { $0.fits(scenario) ? $0 : nil } ?? build(in: start)
                if stage.hasLocalizedImages, stage.builtFor.language != scenario.language {
                    stage = build(in: start.with(language: scenario.language))
                }
                reusable = stage
                stage.show(scenario)
                try visit(stage)
            }
        }
    }

    /// One variant of the subject, in a tree of its own.
    package func stage(of subject: Subject, variant: Int = 0, in scenario: Scenario = Scenario()) -> Stage {
        build(subject, variant: variant, in: scenario, willBeTranslated: false, depth: 0)
    }

    private func build(_ subject: Subject, variant: Int, in scenario: Scenario, willBeTranslated: Bool, depth: Int)
        -> Stage
    {
        let device: Device = scenario.device.device ?? subject.saved?.document.device ?? .standard
        let bars: Bars = subject.saved.flatMap { segues?.bars(of: $0.controller ?? $0.root) } ?? Bars()
        let container: UIView? = container(of: subject, in: scenario, willBeTranslated: willBeTranslated, depth: depth)
        let traits: UITraitOverrides = scenario.traits(on: device)

        return UITraitCollection(traits).whileCurrent {
            var draft: Draft = draft(of: subject, in: scenario, on: device)
            subject.variants[variant](&draft)
            draft.root.traitOverrides = traits

            let isTranslated: Bool = willBeTranslated || scenario.language != .base
            var localizer: TreeLocalizer?
            if isTranslated || draft.records.contains(where: { !$0.codeTexts.isEmpty }) {
                let resolver = TextResolver(strings: strings, project: project, location: location, isPad: device.isPad)
                localizer = TreeLocalizer(records: draft.records, resolver: resolver, keys: titleKeys)
                localizer?.show(scenario.language)
            }
            ListLayout(records: draft.records, device: device, scenario: scenario).prepare()
            draft.sizing = RootPlacement(draft: draft, bars: bars, followsCanvas: followsCanvas).place(in: container)
            TreeLayout.solve(&draft, isTranslated: isTranslated)
            return Stage(draft, variant: variant, bars: bars, strings: strings, localizer: localizer)
        }
    }

    private func draft(of subject: Subject, in scenario: Scenario, on device: Device) -> Draft {
        let views: SavedViews? = subject.saved.map { saved in
            let values = ValueReader(
                document: saved.document, project: project, appearance: scenario.appearance.style,
                language: scenario.language, location: location)
            return SavedViews(
                of: saved.root.applyingVariations(for: device), in: saved.scene, controller: saved.controller,
                values: values)
        }
        return Draft(of: subject, in: scenario, on: device, project: project, saved: views)
    }

    /// A stand-alone view with the size and safe area of the container view that shows the subject, if one does.
    private func container(of subject: Subject, in scenario: Scenario, willBeTranslated: Bool, depth: Int) -> UIView? {
        guard depth < Self.embeddingLimit, let controller = subject.saved?.controller,
            let id = segues?.containerID(of: controller),
            let host = subjects.first(where: { $0.saved?.root.contains(id: id) == true })
        else { return nil }
        let stage: Stage = build(host, variant: 0, in: scenario, willBeTranslated: willBeTranslated, depth: depth + 1)
        guard let view = stage.records.first(where: { $0.id == id })?.view else { return nil }
        let copy = UIView(frame: view.bounds)
        copy.screenSafeAreaInsets = view.safeAreaInsets
        return copy
    }
}

extension UITraitCollection {
    /// `performAsCurrent(_:)`, with a result.
    @MainActor
    fileprivate func whileCurrent<Value>(_ body: () -> Value) -> Value {
        let outer: UITraitCollection = .current
        UITraitCollection.current = self
        defer { UITraitCollection.current = outer }
        return body()
    }
}
