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
        /// That is much quicker. The caller must leave it as it was. Languages with equal texts come together,
        /// and a variant that only adds a look is shown in the first language alone.
        case reused
        /// Each has a tree of its own, whose texts the caller may change with `Stage.tryOut`.
        case translatable
    }

    /// Scenes can embed each other in a ring.
    private static let embeddingLimit: Int = 8

    /// In the file's order.
    package var subjects: [Subject]
    /// Those that were written for it, whether or not they gave a subject.
    package private(set) var scripts: [Script] = []
    /// Whether a view on the saved device is placed as on Xcode's canvas, and not as an app would place it.
    package var followsCanvas: Bool = true
    package let project: Project
    package let tally: WorkTally = WorkTally()
    private let titleKeys: TitleKeys
    /// By the path of each document that a subject is from, and of the file itself.
    private var surroundings: [String: Surroundings] = [:]
    private let path: String
    private let readsCode: Bool
    /// What the sheets, bars and menus of its SwiftUI subjects show.
    private var presented: [ViewNode.Placement: Repeats] = [:]
    private let omissions: Omissions = Omissions()

    @MainActor
    private struct Surroundings {
        /// The file's path as the project's index spells it.
        let location: String
        let segues: SegueMap?
        let strings: DocumentStrings
        let texts: ResolvedTexts = ResolvedTexts()
    }

    /// - Parameters:
    ///   - document: Nil for a source file, whose subjects are added afterwards.
    ///   - code: Reads what the app's source does to a scene; nil if there is no source.
    package init(
        path: String, document: InterfaceDocument?, project: Project, titleKeys: TitleKeys = TitleKeys(),
        code: ((SceneOutline) -> Script?)? = nil
    ) {
        self.path = path
        self.project = project
        self.titleKeys = titleKeys
        readsCode = code != nil || document == nil
        subjects = []
        surround(path, document: document)
        guard let document else { return }
        for scene in document.scenes {
            let saved: [Subject] = Subject.all(in: scene, of: document)
            let script: Script? =
                saved.contains(where: \.mayHaveButtons) ? code?(outline(of: scene, in: document)) : nil
            if let script { keep(script) }
            subjects +=
                script.map { Subject.staging($0, saved: saved, path: path, name: scene.name, keepsAll: true) } ?? saved
        }
    }

    /// The same stager, placing views as the app does.
    package var shipped: Stager {
        var other: Stager = self
        other.followsCanvas = false
        return other
    }

    /// A stager for another source file of the same app.
    package func forSource(at path: String) -> Stager {
        Stager(path: path, document: nil, project: project, titleKeys: titleKeys)
    }

    /// Adds the trees of a class that code makes.
    /// - Parameter room: What the other framework gives the class's own view.
    package mutating func add(_ script: Script, named name: String, in room: GuestRoom? = nil) {
        keep(script)
        var added: [Subject] =
            script.views.map {
                Subject.staging(
                    $0.parts(besides: &presented, noting: omissions), of: script, path: path, name: name,
                    noting: omissions)
            }
            ?? Subject.staging(script, saved: [], path: path, name: name, keepsAll: false)
        if script.views?.showsReportedButton ?? (added.count == 1 && added[0].isScene) { added[0].room = room }
        subjects += added
    }

    /// Adds the trees of another file's scene in which this file's code makes buttons.
    package mutating func add(
        _ scene: Scene, of document: InterfaceDocument, named name: String, code: (SceneOutline) -> Script?
    ) {
        surround(document.path, document: document)
        guard let script = code(outline(of: scene, in: document)) else { return }
        keep(script)
        subjects += Subject.staging(
            script, saved: Subject.all(in: scene, of: document), path: path, name: name, keepsAll: false)
    }

    private mutating func keep(_ script: Script) {
        scripts.append(script)
        tally.counts.scripts += 1
        tally.counts.bodies += script.bodyCount
    }

    private mutating func surround(_ path: String, document: InterfaceDocument?) {
        guard surroundings[path] == nil else { return }
        let location: String = ProjectRoot.spelling(of: path, in: project.index.root)
        surroundings[path] = Surroundings(
            location: location, segues: document.map(SegueMap.init),
            strings: DocumentStrings(path: location, project: project))
    }

    private func outline(of scene: Scene, in document: InterfaceDocument) -> SceneOutline {
        let strings: DocumentStrings = surroundings(at: document.path).strings
        return SceneOutline(scene, path: document.path, table: strings.hasOwnTable ? strings.name : nil)
    }

    private func surroundings(at path: String) -> Surroundings {
        surroundings[path]
            ?? Surroundings(location: path, segues: nil, strings: DocumentStrings(path: path, project: project))
    }

    /// Those in which users can see the file's views, `base` among them unless it is for one language alone.
    package var languages: [Language] { surroundings(at: path).strings.languages(hasCode: readsCode) }

    /// Whether users of the language get another document of this name.
    package func isServedElsewhere(_ language: Language) -> Bool {
        surroundings(at: path).strings.isServedElsewhere(language)
    }

    /// Shows each variant of the subject in each scenario, in that order.
    package func stages<Failure>(
        of subject: Subject, in scenarios: [Scenario], building: Building = .fresh,
        _ visit: (Stage) throws(Failure) -> Void
    ) throws(Failure) {
        let willBeTranslated: Bool =
            building == .translatable || building == .reused && scenarios.contains { $0.language != .base }
        for variant in subject.variants.indices {
            let outer: KeptEquations? = KeptEquations.current
            KeptEquations.current = KeptEquations()
            defer { KeptEquations.current = outer }
            func build(in scenario: Scenario) -> Stage {
                self.build(subject, variant: variant, in: scenario, willBeTranslated: willBeTranslated, depth: 0)
            }
            var reusable: Stage?
            let isOnlyLook: Bool = building == .reused && variant >= subject.variants.count - subject.lookCount
            var waiting: ArraySlice<Scenario> = scenarios.filter {
                !isOnlyLook || $0.language == scenarios[0].language
            }[...]
            while let scenario = waiting.popFirst() {
                guard building == .reused else {
                    try visit(build(in: scenario))
                    continue
                }
                let start: Scenario = scenario.with(language: .base, appearance: .light)
                var stage: Stage = reusable.flatMap { $0.fits(scenario) ? $0 : nil } ?? build(in: start)
                if stage.hasLocalizedImages, stage.builtFor.language != scenario.language {
                    stage = build(in: start.with(language: scenario.language))
                }
                if stage.followsAppearance, stage.builtFor.appearance != scenario.appearance {
                    stage = build(in: start.with(appearance: scenario.appearance))
                }
                if stage !== reusable { waiting = stage.grouping([scenario] + waiting).dropFirst() }
                reusable = stage
                stage.show(scenario)
                if !stage.repeatsLastTexts { tally.counts.layouts += 1 }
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
        let canvas: XcodeCanvas? =
            followsCanvas && scenario.device == .saved ? subject.saved.flatMap { XcodeCanvas(of: $0.document) } : nil
        let around: Surroundings = surroundings(at: subject.path)
        let bars: Bars = subject.saved.flatMap { around.segues?.bars(of: $0.controller ?? $0.root) } ?? Bars()
        let room: UIView? = subject.room?.container(in: scenario)
        let container: UIView? =
            room ?? container(of: subject, in: scenario, willBeTranslated: willBeTranslated, depth: depth)
        let traits: UITraitOverrides = scenario.traits(on: device)

        return UITraitCollection(traits).whileCurrent {
            var draft: Draft = draft(of: subject, in: scenario, on: device)
            draft.isGuest = room != nil
            subject.variants[variant](&draft)
            let held: UIUserInterfaceStyle = draft.root.overrideUserInterfaceStyle
            draft.root.traitOverrides = traits
            draft.holdsAppearance = held != .unspecified
            if draft.holdsAppearance { draft.root.overrideUserInterfaceStyle = held }

            let isTranslated: Bool = willBeTranslated || scenario.language != .base
            let resolver = TextResolver(
                strings: around.strings, project: project, location: around.location, isPad: device.isPad)
            let localizer = TreeLocalizer(
                records: draft.records, ledgers: draft.ledgers, resolver: resolver, keys: titleKeys, known: around.texts
            )
            localizer.show(scenario.language)
            if scenario.isBold { BoldText.apply(to: draft.records) }
            ListLayout(records: draft.records, device: device, scenario: scenario).prepare(on: canvas)
            draft.sizing = RootPlacement(draft: draft, bars: bars, followsCanvas: followsCanvas, canvas: canvas).place(
                in: container)
            draft.replay?.measure(in: scenario.language, resolver: resolver)
            ButtonPlaces.enter(in: &draft)
            let barLayout = BarLayout(
                of: &draft, around: subject.home?.scene.controller.flatMap { around.segues?.bars(of: $0) } ?? bars,
                values: subject.isScene ? nil : values(of: subject, in: scenario))
            if let declared = draft.declared {
                declared.arrange()
            } else {
                barLayout.fit()
                TreeLayout.solve(&draft, isTranslated: isTranslated)
            }
            tally.counts.trees += 1
            tally.counts.layouts += 1
            return Stage(draft, variant: variant, bars: bars, barLayout: barLayout, localizer: localizer)
        }
    }

    private func values(of subject: Subject, in scenario: Scenario) -> ValueReader? {
        subject.home.map {
            ValueReader(
                document: $0.document, project: project, appearance: scenario.appearance.style,
                language: scenario.language,
                location: surroundings(at: subject.path).location)
        }
    }

    private func draft(of subject: Subject, in scenario: Scenario, on device: Device) -> Draft {
        let values: ValueReader? = values(of: subject, in: scenario)
        var views: SavedViews?
        if let saved = subject.saved, let values {
            views = SavedViews(
                of: saved.root.applyingVariations(for: device), in: saved.scene, controller: saved.controller,
                values: values,
                hookedIDs: subject.hookedIDs)
        }
        var draft = Draft(of: subject, in: scenario, on: device, project: project, saved: views)
        if let values, let outlets = subject.barItems.isEmpty ? nil : subject.home?.scene.outletsByDestination() {
            let bar: UIStackView = draft.addBar()
            draft.sizing = .width
            for item in subject.barItems {
                draft.add(BarItem.record(for: item, outlets: outlets[item.id ?? ""] ?? [], values: values))
            }
            for record in draft.records.dropFirst() { bar.addArrangedSubview(record.view) }
        }
        return draft
    }

    /// A stand-alone view with the size and safe area of the container view that shows the subject, if one does.
    private func container(of subject: Subject, in scenario: Scenario, willBeTranslated: Bool, depth: Int) -> UIView? {
        guard depth < Self.embeddingLimit, let controller = subject.saved?.controller,
            let id = surroundings(at: subject.path).segues?.containerID(of: controller),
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
