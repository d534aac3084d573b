import ButtonModel
import SourceEvaluation
import SourceIndex
import SourceModels
import SourceSyntax

/// Finds the screens that show one of the app's SwiftUI views, from the code that makes it.
final class ViewHosts {
    /// One way up from a view.
    struct Chain {
        /// The screen first, and the view last.
        let types: [TypeInfo]
        /// What the code that shows the screen may change about it.
        let doubted: [Aspect]
        /// Whether that code may offer it another room than the screen's.
        let isSized: Bool
        /// The members of UIKit's views and controllers that may embed the screen.
        let embedders: [Member]
        /// Whether only hosting configurations show it, inside their cells' margins.
        let isInCell: Bool
    }

    private struct Use {
        /// The view in whose body it stands; nil where it is a screen of its own.
        let host: TypeInfo?
        /// The names of the modifiers that are called on it.
        let modifiers: Set<String>
        let maker: Member
    }

    private static let sizers: Set<String> = ["frame", "padding", "fixedSize", "aspectRatio", "safeAreaPadding"]
    private static let shapers: Set<String> = sizers.union([
        "HStack", "VStack", "LazyHStack", "LazyVStack", "LazyVGrid", "LazyHGrid", "Grid", "List", "Form", "ScrollView",
    ])
    private static let effects: [(names: Set<String>, aspects: [Aspect])] = [
        (
            ["font", "buttonStyle", "controlSize", "labelStyle", "lineLimit", "dynamicTypeSize", "modifier"],
            [.font, .layout, .color]
        ),
        (["accessibilityLabel", "accessibilityHidden", "accessibilityElement"], [.label]),
    ]

    private let index: SourceIndex
    private let finder: SiteFinder
    private var known: [ObjectIdentifier: [Use]] = [:]

    init(_ index: SourceIndex, finder: SiteFinder) {
        self.index = index
        self.finder = finder
    }

    /// - Parameter doubt: Is told the words of a limit that leaves screens out.
    func chains(to view: TypeInfo, doubting doubt: (String) -> Void) -> [Chain] {
        var found: [Chain] = []
        var waiting: [[TypeInfo]] = [[view]]
        while let types = waiting.popLast() {
            guard Budget.screens.allows(found.count + 1) else {
                doubt(Budget.screens.words)
                break
            }
            let uses: [Use] = uses(of: types[0])
            var hosts: [TypeInfo] = []
            for case let host? in uses.map(\.host) where !(types + hosts).contains(where: { $0 === host }) {
                hosts.append(host)
            }
            let isTooDeep: Bool = !hosts.isEmpty && !Budget.screenDepth.allows(types.count + 1)
            if isTooDeep { doubt(Budget.screenDepth.words) } else { waiting += hosts.reversed().map { [$0] + types } }
            let own: [Use] = uses.filter { $0.host == nil || isTooDeep }
            if hosts.isEmpty || !own.isEmpty {
                found.append(
                    Chain(
                        types: types, doubted: Self.aspects(changedBy: own),
                        isSized: own.contains { !$0.modifiers.isDisjoint(with: Self.sizers) },
                        embedders: own.map(\.maker).filter(\.mayEmbedHostingController),
                        isInCell: !own.isEmpty && own.allSatisfy { $0.maker.configuresCell(with: types[0]) }))
            }
        }
        return found
    }

    /// What the modifiers at any place that makes the view may change.
    func doubted(about view: TypeInfo) -> [Aspect] { Self.aspects(changedBy: uses(of: view)) }

    private static func aspects(changedBy uses: [Use]) -> [Aspect] {
        effects.filter { effect in uses.contains { !$0.modifiers.isDisjoint(with: effect.names) } }.flatMap(\.aspects)
    }

    private func uses(of view: TypeInfo) -> [Use] {
        if let uses = known[ObjectIdentifier(view)] { return uses }
        let uses: [Use] = index.makers(of: view).filter { finder.isShipped($0) && $0.owner !== view }.flatMap {
            self.uses(of: view, in: $0)
        }
        known[ObjectIdentifier(view)] = uses
        return uses
    }

    private func uses(of view: TypeInfo, in maker: Member) -> [Use] {
        guard index.type(named: view.name, from: maker.owner, in: maker.unit) === view || view.outer != nil else {
            return []
        }
        var (lines, presented, modifiers): (Set<Int>, Set<Int>, Set<String>) = ([], [], [])
        _ = maker.contains { expression in
            guard case .call(let call) = expression else { return false }
            if call.constructedName == view.name { lines.insert(call.line) }
            if call.root.constructedName == view.name, !call.isEndlessFrame {
                modifiers.insert(call.callee.lastName ?? "")
            }
            for content in call.screenArguments.map(\.value) {
                // One that shares its sheet, or is given a size there, is laid out with the code that presents it.
                let shaped: [Call] = content.calls(named: Self.shapers).flatMap {
                    Expression.call($0).calls(named: [view.name])
                }
                presented.formUnion(Set(content.calls(named: [view.name]).map(\.line)).subtracting(shaped.map(\.line)))
            }
            return false
        }
        let host: TypeInfo? = maker.owner.flatMap { $0.hasViewBody && ViewProtocols.areGiven(by: maker) ? $0 : nil }
        let hosts: [TypeInfo?] = (lines.isSubset(of: presented) ? [] : [host]) + (presented.isEmpty ? [] : [nil])
        return hosts.map { Use(host: $0, modifiers: modifiers, maker: maker) }
    }
}

extension Expression {
    fileprivate func calls(named names: Set<String>) -> [Call] {
        var found: [Call] = []
        _ = contains { expression in
            if case .call(let call) = expression, call.constructedName.map(names.contains) == true {
                found.append(call)
            }
            return false
        }
        return found
    }
}

extension TypeInfo {
    /// Whether it makes a view of UIKit for SwiftUI to show.
    var isRepresentable: Bool { lineage.contains { $0.name == "UIViewRepresentable" } }

    /// Whether it is one of the app's views, scenes or bars, with a `body` that can be read.
    var hasViewBody: Bool {
        !isForeign && kind != .protocol && ViewProtocols.areMet(by: self)
            && members(named: "body").contains { $0.variable?.getter != nil }
    }
}

extension Call {
    /// The call that a chain of modifiers starts with.
    var root: Call {
        var root: Call = self
        while case .member(.call(let base)?, _) = root.callee { root = base }
        return root
    }

    /// Whether it is a `frame` with no bound but infinity, which offers its view all that it is offered itself.
    fileprivate var isEndlessFrame: Bool {
        callee.lastName == "frame"
            && arguments.allSatisfy {
                $0.label == "alignment" || $0.label?.hasPrefix("max") == true && $0.value.lastName == "infinity"
            }
    }

    /// The arguments that it shows on a screen of their own.
    fileprivate var screenArguments: [Argument] {
        guard constructedName == "NavigationLink" else {
            return SwiftUINames.presenters.contains(constructedName ?? "") ? arguments : []
        }
        let label: [Argument] = contentArguments
        return arguments.filter { !label.contains($0) }
    }
}
