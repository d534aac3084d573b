import ButtonModel

/// Combine's publishers and RxSwift's observables. One stands for any of the values that it carries.
extension Interpreter {
    private static let keepsValues: Set<String> = [
        "receive", "removeDuplicates", "eraseToAnyPublisher", "share", "filter", "dropFirst", "debounce", "throttle",
        "asDriver", "asObservable", "asSignal", "observe", "observeOn", "distinctUntilChanged", "skip", "take", "delay",
    ]

    func publisher(_ value: Choice) -> Choice { Choice(Term(Term.publisher, [Labelled("value", value)])) }

    func makePublisher(_ name: String, _ arguments: [Labelled]) -> Choice? {
        guard ["CurrentValueSubject", "BehaviorRelay", "BehaviorSubject", "Just", "just"].contains(name) else {
            return nil
        }
        return arguments.first.map { publisher($0.value) }
    }

    func send(_ name: String, toPublisher term: Term, _ arguments: [Labelled]?) -> Choice {
        if Self.keepsValues.contains(name) { return Choice(term) }
        if name == "map" || name == "compactMap", let closure = arguments?.first?.value {
            if case .function(let callable)? = closure.only { callable.hasRun = true }
            let value: Choice = term.fields[0].value
            return publisher(
                later(key: combine(name, [term.key, closure.key])) { [unowned self] in
                    call(closure, [Labelled(nil, value)])
                })
        }
        return arguments.flatMap { subscribe(name, to: Choice(term), $0) }
            ?? unknown("\(name) of a publisher is not followed")
    }

    /// Nil if the call is no subscription.
    func subscribe(_ name: String, to source: Choice, _ arguments: [Labelled]) -> Choice? {
        guard ["sink", "subscribe", "drive", "bind", "emit", "assign"].contains(name) else { return nil }
        switch arguments["onNext", "receiveValue"]?.only ?? arguments.first?.value.only {
        case .function(let callable)?:
            if case .keyPath(let names) = callable.kind, let target = arguments["on"], let last = names.last {
                set(last, of: names.dropLast().reduce(target) { send($1, to: $0) }, to: anyElement(of: source))
            } else {
                callable.arguments = [anyElement(of: source)]
                callable.fills = true
            }
        // `button.rx.title()`.
        case .unknown(let binder)? where binder.names.count == 2 && binder.names[0] == "rx":
            guard let view = binder.view else { return nil }
            _ = set(
                binder.names[1] == "attributedTitle" ? "title" : binder.names[1], ofForeignPartOf: view,
                to: anyElement(of: source))
        default: return nil
        }
        return unknown("it is a subscription")
    }
}
