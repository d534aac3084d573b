import SourceEvaluation
import SourceIndex
import SourceSyntax

/// Combine's publishers and RxSwift's observables. One stands for any of the values that it carries.
package struct ReactiveModel: Model {
    private let context: ModelContext

    package init(_ context: ModelContext) { self.context = context }

    static let mutators: Set<String> = ["send", "accept", "onNext"]
    static let wrappers: Set<String> = ["StateObject", "ObservedObject", "Published"]

    /// Whoever reads such a getter goes on to change a view through it.
    package static func handsOutObserver(_ getter: Body) -> Bool { getter.names.contains(NameHash("asObserver")) }

    package func member(_ name: String, of receiver: Value, _ arguments: [Labelled]?, isSuper: Bool) -> Choice? {
        switch receiver {
        case .term(let term) where term.name == Term.stream: return member(name, ofPublisher: term, arguments)
        case .type: return arguments.flatMap { makePublisher(name, $0) }
        case .unknown(let unknown) where name == "asObserver" && unknown.names == ["rx", "isHidden"]:
            guard let view = unknown.view else { return nil }
            ViewChanges(context).set("isHidden", of: view, to: context.unknown("an observer hides it"))
            return .nothing
        case .list, .deferred, .unknown: return arguments.flatMap { subscribe(name, to: Choice(receiver), $0) }
        default: return nil
        }
    }

    package func construct(_ type: TypeInfo, _ arguments: [Labelled]) -> Choice? {
        makePublisher(type.name, arguments)
    }

    package func function(_ name: String, _ arguments: [Labelled]) -> Choice? {
        name.startsWithCapital ? makePublisher(name, arguments) : nil
    }

    package func assignment(by name: String, _ arguments: [Labelled], to target: Expression) -> (Choice, Expression)? {
        guard Self.mutators.contains(name), arguments.first?.label == nil else { return nil }
        return (Choice(streamOf: arguments.first?.value ?? .nothing), target)
    }

    /// A binding is written as a publisher is, and its `animation` and `transaction` keep its value too.
    private static let keepsValues: Set<String> = [
        "receive", "removeDuplicates", "eraseToAnyPublisher", "share", "filter", "dropFirst", "debounce", "throttle",
        "asDriver", "asObservable", "asSignal", "observe", "observeOn", "distinctUntilChanged", "skip", "take", "delay",
        "animation", "transaction",
    ]

    private func makePublisher(_ name: String, _ arguments: [Labelled]) -> Choice? {
        guard ["CurrentValueSubject", "BehaviorRelay", "BehaviorSubject", "Just", "just"].contains(name) else {
            return nil
        }
        return arguments.first.map { Choice(streamOf: $0.value) }
    }

    private func member(_ name: String, ofPublisher term: Term, _ arguments: [Labelled]?) -> Choice {
        if Self.keepsValues.contains(name) { return Choice(term) }
        if name == "map" || name == "compactMap", let closure = arguments?.first?.value {
            if case .function(let callable)? = closure.only { callable.hasRun = true }
            let value: Choice = term.fields[0].value
            return Choice(
                streamOf: context.later(key: combine(name, [term.key, closure.key])) {
                    context.call(closure, [Labelled(nil, value)])
                })
        }
        return arguments.flatMap { subscribe(name, to: Choice(term), $0) }
            ?? context.unknown("\(name) of a publisher is not followed")
    }

    /// Nil if the call is no subscription.
    private func subscribe(_ name: String, to source: Choice, _ arguments: [Labelled]) -> Choice? {
        guard ["sink", "subscribe", "drive", "bind", "emit", "assign"].contains(name) else { return nil }
        switch arguments["onNext", "receiveValue"]?.only ?? arguments.first?.value.only {
        case .function(let callable)?:
            if case .keyPath(let names) = callable.kind, let target = arguments["on"], let last = names.last {
                context.set(
                    last, of: names.dropLast().reduce(target) { context.send($1, to: $0) },
                    to: context.anyElement(of: source))
            } else {
                callable.arguments = [context.anyElement(of: source)]
                callable.fills = true
            }
        // `button.rx.title()`.
        case .unknown(let binder)? where binder.names.count == 2 && binder.names[0] == "rx":
            guard let view = binder.view else { return nil }
            ViewChanges(context).set(
                binder.names[1] == "attributedTitle" ? "title" : binder.names[1], of: view,
                to: context.anyElement(of: source))
        default: return nil
        }
        return context.unknown("it is a subscription")
    }
}
