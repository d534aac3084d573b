import ButtonModel
import SourceEvaluation
import SourceIndex
import SourceModels
import SourceSyntax

/// The SwiftUI buttons and the actions of one source file.
///
/// Each is read in the screens that show it. One that those do not reach is read in its own view, then in its own
/// member, and at last by itself.
package struct ViewListing {
    /// With the name of the screen or the type that each is of, and what of UIKit may embed that.
    package private(set) var scripts: [(script: Script, name: String, hosts: [SourceReader.Host])] = []
    /// The names of the calls of wrappers that were read whole, and show no button.
    package private(set) var emptyCalls: Set<String> = []

    private let reader: SourceReader
    private let unit: SourceUnit
    private let sites: [ButtonSite]
    private var listed: Set<String> = []
    private var bodyCount: Int = 0
    /// The `UIViewRepresentable` that is listed in place of the file's buttons.
    private var guest: TypeInfo?

    init(showing guest: TypeInfo, in unit: SourceUnit, reader: SourceReader) {
        self.reader = reader
        self.unit = unit
        self.guest = guest
        sites = []
        var isCut: Bool = false
        let chains: [ViewHosts.Chain] = reader.hosts.chains(to: guest) { _ in isCut = true }
        // A screen that is left out may be the narrowest, so its room is then not known.
        if isCut || !read(chains.filter { $0.types.count > 1 }).isEmpty { scripts = [] }
    }

    init(of unit: SourceUnit, reader: SourceReader) {
        self.reader = reader
        self.unit = unit
        sites = reader.finder.sites(in: unit).filter { $0.call != nil }
        readScreens()
        for view in views(holding: left) {
            let doubt = Reason(
                "the screens that show \(view.name) could not be followed to it", path: unit.path, line: view.line)
            read(view, for: left, placement: .screen) {
                $0.with(.doubt([.layout, .font, .color] + reader.hosts.doubted(about: view), doubt))
            }
        }
        for member in members(holding: left)
        where ViewProtocols.areGiven(by: member) && member.name != "body"
            || member.owner?.hasViewBody == false && member.name == "body"
        {
            readAlone(member)
        }
        let rest: [ButtonSite] = left + sites.filter { $0.form == .action }
        for member in members(holding: rest) { probe(member, for: rest.filter { $0.member === member }) }
    }

    /// The sites that a tree may show, and that none has so far.
    private var left: [ButtonSite] {
        sites.filter { $0.form != .action && $0.form != .gesture && !listed.contains($0.name) }
    }

    private func members(holding sites: [ButtonSite]) -> [Member] {
        sites.compactMap(\.member).withoutRepeats
    }

    private func views(holding sites: [ButtonSite]) -> [TypeInfo] {
        var seen: Set<ObjectIdentifier> = []
        return sites.compactMap(\.member?.owner).filter { $0.hasViewBody && seen.insert(ObjectIdentifier($0)).inserted }
    }

    private mutating func readScreens() {
        var chains: [ViewHosts.Chain] = []
        var cut: [(view: TypeInfo, reason: Reason)] = []
        for view in views(holding: sites.filter { $0.form != .action }) {
            var words: String?
            chains += reader.hosts.chains(to: view) { words = $0 }
            if let words { cut.append((view, Reason(words, path: unit.path, line: view.line))) }
        }
        for view in read(chains) where !cut.contains(where: { $0.view === view }) {
            cut.append((view, Reason(Budget.screenBodies.words, path: unit.path, line: view.line)))
        }
        // The screens that were left out may give it other texts.
        for (view, reason) in cut {
            let count: Int = scripts.count
            read(view, for: sites.filter { $0.member?.owner === view }, placement: .unknown) {
                $0.with(.doubt([.label], reason))
            }
            if scripts.count > count { scripts[count].script.unlaidScreens = reason }
        }
    }

    /// Each screen once, with all the ways down from it. Returns the views of which the limit left screens out.
    private mutating func read(_ all: [ViewHosts.Chain]) -> [TypeInfo] {
        var chains: [ViewHosts.Chain] = all
        var (shown, cut): ([TypeInfo], [TypeInfo]) = ([], [])
        while let screen = chains.first?.types[0] {
            let own: [ViewHosts.Chain] = chains.filter { $0.types[0] === screen }
            chains.removeAll { $0.types[0] === screen }
            let views: [TypeInfo] = own.compactMap(\.types.last)
            guard Budget.screenBodies.allows(bodyCount) || !views.allSatisfy({ view in shown.contains { $0 === view } })
            else {
                cut += views
                continue
            }
            let doubt = Reason(
                "the code that shows \(screen.name) changes it", path: screen.unit?.path, line: screen.line)
            let isBar: Bool = screen.lineage.contains { $0.name.hasSuffix("ToolbarContent") }
            let isMenu: Bool = screen.lineage.contains { $0.name == "Commands" }
            let count: Int = scripts.count
            read(
                screen, for: sites, through: own.flatMap(\.types), placement: isBar ? .bar : isMenu ? .actions : .screen
            ) { tree in
                let doubted: ViewNode = (own[0].isInCell ? tree.inCell : tree).with(.doubt(own[0].doubted, doubt))
                return own[0].isSized ? doubted.with(.unknownRoom(doubt)) : doubted
            }
            guard scripts.count > count else { continue }
            scripts[count].hosts = own[0].embedders.map(SourceReader.Host.init)
            scripts[count].script.files.formUnion(own[0].embedders.map(\.unit.path))
            shown += views
        }
        return cut
    }

    /// Opens a view whose properties are whatever the app gives it.
    private mutating func read(
        _ view: TypeInfo, for wanted: [ButtonSite], through holders: [TypeInfo] = [], placement: ViewNode.Placement,
        _ change: (ViewNode) -> ViewNode
    ) {
        add(named: view.name, for: wanted, through: holders + [view]) { evaluator, expansion in
            change(expansion.screen(of: Choice(.object(evaluator.anyInstance(of: view))), placement: placement))
        }
    }

    private mutating func readAlone(_ member: Member) {
        let doubt: Reason = member.place("the views around \(member.title) are not known")
        let isLabelled: Bool = reader.index.members(mentioning: member.name).contains {
            $0 !== member && $0.mentions(any: [NameHash("accessibilityLabel")])
        }
        let placement: ViewNode.Placement =
            member.writtenType?.name.hasSuffix("ToolbarContent") == true ? .bar : .unknown
        add(named: member.owner?.name ?? member.name, for: left.filter { $0.member?.owner === member.owner }) {
            evaluator, expansion in
            guard let body = member.bodies.first else { return .empty }
            let receiver: Value =
                member.owner.map { owner in
                    member.isStatic
                        ? .type(owner)
                        : owner.kind == .structure
                            ? .object(evaluator.anyInstance(of: owner))
                            : evaluator.unknown("it is some \(owner.name)", typed: Typed(owner)).options[0].value
                } ?? .null
            let view: Choice = evaluator.invocation.runBody(
                body, of: member, on: receiver, with: evaluator.questions.openParameters(of: member), yields: true)
            return expansion.tree(of: view, placement: placement).with(.doubt(isLabelled ? [.label] : [], doubt))
        }
    }

    /// Runs what of a member leads to the sites, and opens what each call gives, with the modifiers that are called on it.
    private mutating func probe(_ member: Member, for wanted: [ButtonSite]) {
        var empty: [String] = []
        add(named: member.owner?.name ?? member.name, for: wanted) { evaluator, expansion in
            let found: [SiteProbe.Sighting] = SiteProbe(evaluator, sites: wanted).sightings(in: member)
            let doubt: Reason = member.place("the views around it are not known")
            return .group(
                found.map { sighting in
                    let tree: ViewNode = expansion.tree(
                        of: sighting.value, placement: sighting.site.kit == .actions ? .actions : .unknown)
                    if sighting.site.form == .wrapper, !expansion.isCut, !tree.hasButton {
                        empty.append(sighting.site.name)
                    }
                    return ViewNode.Child(
                        sighting.site.form == .action ? tree : tree.with(.doubt([.label], doubt)), when: sighting.when)
                })
        }
        emptyCalls.formUnion(empty)
    }

    private mutating func add(
        named name: String, for wanted: [ButtonSite], through holders: [TypeInfo] = [],
        tree: (Evaluator, ViewExpansion) -> ViewNode
    ) {
        let script: Script = reader.script(declaredIn: unit) { [reader, unit, guest] evaluator in
            let focus = FileFocus(
                unit: unit, finder: reader.finder, wanted: Set(wanted.map(\.name)), holders: holders, guest: guest
            ) { reader.isUnseen($0, in: evaluator) }
            return tree(evaluator, ViewExpansion(evaluator.modelContext, tables: reader.tables, focus: focus))
        }
        bodyCount += script.bodyCount
        var names: [String] = []
        script.views?.walk { if case .button(let button) = $0, let name = button.name { names.append(name.id) } }
        guard !names.isEmpty else { return }
        listed.formUnion(names)
        scripts.append((script, name, []))
    }
}

extension ViewNode {
    /// A cell grows to any height, and has margins of 8 pt at least.
    fileprivate var inCell: ViewNode {
        let margin: Length = .known(.constant(8))
        return .container(
            .scroll(across: false, down: true),
            with(.padding(top: margin, leading: margin, bottom: margin, trailing: margin)))
    }

    fileprivate var hasButton: Bool {
        var has: Bool = false
        walk { if case .button = $0 { has = true } }
        return has
    }
}

extension Evaluator {
    /// A value of the type whose plain properties are asked for backwards, from the code that makes one.
    fileprivate func anyInstance(of type: TypeInfo) -> Instance {
        let view: Instance = makeInstance(type)
        let any: Choice = unknown("it is some \(type.name)", key: ObjectIdentifier(type).hashValue, typed: Typed(type))
        for member in type.members(.storedProperties) {
            let isWrapped: Bool =
                member.modifiers?.words.contains { $0.startsWithCapital && $0 != "ViewBuilder" } == true
            guard let variable = member.variable, variable.value == nil || !variable.isConstant && !isWrapped else {
                continue
            }
            var inner: Context = context
            inner.frame = Frame(unit: member.unit, member: nil, type: type, receiver: nil, caller: nil, entry: path)
            modelContext.supply(inside(inner) { modelContext.send(member.name, to: any) }, to: member, of: view)
        }
        return view
    }
}
