import ButtonModel
import ProjectFiles
import SourceEvaluation
import SourceIndex
import SourceSyntax

/// Guesses about what code is for. Each notes itself when it says yes.
package struct Guesses {
    private let context: ModelContext

    package init(_ context: ModelContext) { self.context = context }

    private static let fillingWords: [String] = [
        "config", "set", "bind", "update", "populate", "apply", "load", "render", "fill", "display", "refresh",
        "prepare",
        "customi", "style", "locali", "init", "build", "reload", "present", "connect", "decorate",
    ]

    /// By a word in its name, what a library's member may change about a view that is no button.
    private static let hints: [(words: [String], aspects: [Aspect])] = [
        (["accessib", "voice"], [.label]), (["color", "tint", "theme", "gradient", "sublayer", "blur"], [.color]),
        (["font"], [.font]), (["attributes"], [.font, .color]), (["title", "text", "loc"], [.title, .label]),
        (["image", "icon", "kf", "sd"], [.image, .color]),
        (
            [
                "constrain", "pin", "anchor", "layout", "width", "height", "size", "frame", "edge", "center", "auto",
                "align", "fill", "flex", "inset", "stack", "subview",
            ],
            [.layout, .position]
        ),
        (["top", "bottom", "left", "right", "leading", "trailing", "origin"], [.layout, .position]),
    ]

    private func noting(_ guess: Guess, at place: @autoclosure () -> Reason? = nil, if holds: Bool) -> Bool {
        if holds { context.note(guess, at: place()) }
        return holds
    }

    // MARK: Screens

    package func fillsView(_ method: Member) -> Bool {
        noting(.fillingMethod, at: method.place(""), if: Self.fillingWords.contains(where: method.name.hasPrefix))
    }

    package func isForDebugging(_ type: TypeInfo) -> Bool {
        guard let unit = type.unit else { return false }
        let words: String = ([type.name, FilePath.name(of: unit.path)] + unit.folders.suffix(3)).joined(separator: " ")
        return noting(
            .debugScreen, at: type.place,
            if: ["Debug", "DevMenu", "Developer", "Playground", "Sandbox"].contains(where: words.contains))
    }

    /// Of the screen that the view is, or is about to be, shown on. What hears of a change is handed the old ones.
    var areTraitsOfScreen: Bool {
        let hearsOfChange: Bool = context.callers.contains {
            $0.name == "traitCollectionDidChange" || $0.mentions(any: [NameHash("registerForTraitChanges")])
        }
        return noting(.traitsOfScreen, if: !hearsOfChange)
    }

    // MARK: Types and members

    func isSingleton(_ member: Member) -> Bool {
        noting(.singleton, at: member.place(""), if: ["shared", "instance"].contains(where: member.name.hasPrefix))
    }

    func isDecoded(_ type: TypeInfo) -> Bool {
        noting(.decodedType, at: type.place, if: type.lineage.contains { $0.name.hasSuffix("odable") })
    }

    func hasManyCallers(_ count: Int) -> Bool { noting(.fewCallers, if: count > 4) }

    func note(_ sites: [Member], of member: Member) {
        guard !member.isInitializer, context.recording.guesses[Guess.rareName.rawValue] == nil,
            let site = sites.first(where: { !context.index.isInSight(member, from: $0) })
        else { return }
        context.note(.rareName, at: site.place(""))
    }

    func note(classOf object: Instance) {
        if object.type.foreignBase.map({ !UIKitClasses.isApples($0.name) }) == true { context.note(.classByEnding) }
    }

    /// Notes a class that has no superclass only because its first parent was taken to be a protocol.
    package func note(parentOf type: TypeInfo) {
        guard type.kind == .class, type.superclass == nil, type.protocols.first?.isForeign == true else { return }
        context.note(.protocolByEnding, at: type.place)
    }

    func aspects(hintedBy names: [String]) -> [Aspect]? {
        let words: [String] = names.flatMap(\.words)
        let found: [Aspect]? = Self.hints.first { $0.words.contains { hint in words.contains { $0.hasPrefix(hint) } } }?
            .aspects
        return noting(.memberByWord, if: found != nil) ? found : nil
    }

    func isButton(named name: String) -> Bool { noting(.libraryButton, if: name.hasSuffix("Button")) }

    func isIcon(named names: [String]) -> Bool {
        noting(.iconByName, if: names.flatMap(\.words).contains { ["icon", "icons", "image", "images"].contains($0) })
    }

    // MARK: Calls

    /// Never a function of the app that belongs to a view, or is handed one.
    func onlyLogs(_ call: Call) -> Bool {
        let isNamedSo: Bool = call.callee.contains { part in
            guard let name = part.lastName else { return false }
            let plain: String = name.lowercased()
            return RuntimeModel.diagnostics.contains(name) || plain.hasPrefix("assert") || name.words.last == "log"
                || name.hasSuffix("Log") || plain == "logger"
        }
        let mayTouchViews: (Member) -> Bool = { member in
            member.owner?.objectKind != nil
                || member.parameters.contains {
                    $0.type.map { context.index.type(named: $0.name).objectKind != nil } == true
                }
        }
        return noting(
            .loggingCall,
            if: isNamedSo && !context.index.members(named: call.callee.lastName ?? "").contains(where: mayTouchViews))
    }

    func mayMakeViews(_ callable: Callable) -> Bool {
        func isMaker(_ name: String?) -> Bool {
            ["Button", "ButtonItem", "View", "Label"].contains { name?.hasSuffix($0) == true }
        }
        let isNamedSo: Bool =
            switch callable.kind {
            case .closure(let closure):
                isMaker(closure.result?.name)
                    || closure.body.containsExpression { isMaker($0.calledName) || isMaker($0.madeTypeName) }
            case .method(let name, _): isMaker(name)
            case .keyPath, .selector: false
            }
        return noting(.viewMaker, if: isNamedSo)
    }

    /// Whether the look-up stands in a short wrapper that checks the result, as those do that fall back on English.
    var fallsBackOnBaseText: Bool {
        let checks: Bool = context.callers.contains { member in
            guard member.owner?.objectKind == nil, member.bodies.allSatisfy({ $0.lastLine - $0.line < 120 }),
                !member.parameters.isEmpty || member.owner?.name == "String"
            else { return false }
            return member.contains { expression in
                guard case .binary(let sign, _, let right) = expression else {
                    return expression.calledName == "isEqualToString"
                }
                if case .member(nil, _) = right { return false }
                return (sign == "==" || sign == "!=") && right.lastName != nil
            }
        }
        return noting(.wrapperFallsBack, if: checks)
    }
}

extension TypeInfo {
    fileprivate var place: Reason { Reason("", path: unit?.path, line: line) }
}
