extension NSLayoutConstraint {
    /// What a visual format lines up, and which way it reads.
    public struct FormatOptions: OptionSet, Sendable {
        public let rawValue: UInt

        public init(rawValue: UInt) { self.rawValue = rawValue }

        public static let alignAllLeft: FormatOptions = FormatOptions(.left)
        public static let alignAllRight: FormatOptions = FormatOptions(.right)
        public static let alignAllTop: FormatOptions = FormatOptions(.top)
        public static let alignAllBottom: FormatOptions = FormatOptions(.bottom)
        public static let alignAllLeading: FormatOptions = FormatOptions(.leading)
        public static let alignAllTrailing: FormatOptions = FormatOptions(.trailing)
        public static let alignAllCenterX: FormatOptions = FormatOptions(.centerX)
        public static let alignAllCenterY: FormatOptions = FormatOptions(.centerY)
        public static let alignAllLastBaseline: FormatOptions = FormatOptions(.lastBaseline)
        public static let alignAllFirstBaseline: FormatOptions = FormatOptions(.firstBaseline)
        public static let directionLeadingToTrailing: FormatOptions = []
        public static let directionLeftToRight: FormatOptions = FormatOptions(rawValue: 1 << 16)

        fileprivate init(_ attribute: Attribute) { rawValue = 1 << UInt(attribute.rawValue) }
    }

    /// The constraints that a format such as `H:|-[pay(>=80)]-16-|` describes. A faulty one gives none, with a warning.
    public class func constraints(
        withVisualFormat format: String, options opts: FormatOptions = [], metrics: [String: Any]?, views: [String: Any]
    ) -> [NSLayoutConstraint] {
        var parser = VisualFormat(format, options: opts, metrics: metrics ?? [:], views: views)
        do {
            return try parser.constraints()
        } catch {
            Warnings.report("the visual format \"\(format)\" is ignored: \(error.cause)")
            return []
        }
    }
}

/// Reads Apple's Visual Format Language.
@MainActor
private struct VisualFormat {
    struct Fault: Error {
        let cause: String
    }

    /// Such as `>=20@750`, or `==other`.
    private struct Predicate {
        var relation: NSLayoutConstraint.Relation = .equal
        var constant: CGFloat = 0
        var view: AnyObject?
        var priority: UILayoutPriority = .required
    }

    private var rest: Substring
    private let options: NSLayoutConstraint.FormatOptions
    private let metrics: [String: Any]
    private let views: [String: Any]
    private var made: [NSLayoutConstraint] = []

    init(_ format: String, options: NSLayoutConstraint.FormatOptions, metrics: [String: Any], views: [String: Any]) {
        rest = format.filter { $0 != " " }[...]
        self.options = options
        self.metrics = metrics
        self.views = views
    }

    mutating func constraints() throws(Fault) -> [NSLayoutConstraint] {
        let isVertical: Bool = take("V:")
        if !isVertical { _ = take("H:") }
        let (start, end): (NSLayoutConstraint.Attribute, NSLayoutConstraint.Attribute) =
            isVertical
            ? (.top, .bottom) : options.contains(.directionLeftToRight) ? (.left, .right) : (.leading, .trailing)
        let startsAtEdge: Bool = take("|")
        var gap: [Predicate]? = startsAtEdge ? try connection() : []
        var previous: AnyObject?
        while take("[") {
            let view: AnyObject = try item(length: isVertical ? .height : .width)
            if let previous {
                add(gap ?? [Predicate(constant: 8)], view, start, previous, end)
                align(previous, view)
            } else if startsAtEdge {
                add(gap ?? [Predicate()], view, start, try edge(around: view, isMargin: gap == nil), start)
            }
            previous = view
            gap = try connection()
        }
        if let previous, take("|") {
            add(gap ?? [Predicate()], try edge(around: previous, isMargin: gap == nil), end, previous, end)
        }
        guard rest.isEmpty, previous != nil else { throw Fault(cause: "it cannot be read from \"\(rest)\" on") }
        return made
    }

    private mutating func take(_ text: String) -> Bool {
        guard rest.hasPrefix(text) else { return false }
        rest = rest.dropFirst(text.count)
        return true
    }

    private mutating func word() -> String {
        let sign: String = take("-") ? "-" : ""
        let word: Substring = rest.prefix { $0.isLetter || $0.isNumber || $0 == "_" || $0 == "." }
        rest = rest.dropFirst(word.count)
        return sign + word
    }

    private mutating func item(length: NSLayoutConstraint.Attribute) throws(Fault) -> AnyObject {
        let name: String = word()
        guard let view = views[name] as? NSObject else { throw Fault(cause: "there is no view named \"\(name)\"") }
        for predicate in rest.first == "(" ? try predicates() : [] {
            add([predicate], view, length, predicate.view, length)
        }
        guard take("]") else { throw Fault(cause: "a ] is missing") }
        return view
    }

    /// Nil for a single dash, which is the standard space.
    private mutating func connection() throws(Fault) -> [Predicate]? {
        guard take("-") else { return [Predicate()] }
        guard rest.first != "[", rest.first != "|" else { return nil }
        let gap: [Predicate] = try predicates()
        guard take("-") else { throw Fault(cause: "a dash is missing") }
        return gap
    }

    private mutating func predicates() throws(Fault) -> [Predicate] {
        let isList: Bool = take("(")
        var found: [Predicate] = []
        repeat {
            var predicate = Predicate()
            if !take("==") {
                predicate.relation = take(">=") ? .greaterThanOrEqual : take("<=") ? .lessThanOrEqual : .equal
            }
            let name: String = word()
            if let view = views[name] as? NSObject {
                predicate.view = view
            } else {
                predicate.constant = try number(name)
            }
            if take("@") { predicate.priority = UILayoutPriority(Float(min(max(try number(word()), 1), 1000))) }
            found.append(predicate)
        } while isList && take(",")
        guard !isList || take(")") else { throw Fault(cause: "a ) is missing") }
        return found
    }

    private func number(_ name: String) throws(Fault) -> CGFloat {
        guard let value = Double(metrics[name].map { "\($0)" } ?? name), value.isFinite else {
            throw Fault(cause: "there is no metric named \"\(name)\"")
        }
        return CGFloat(value)
    }

    private func edge(around item: AnyObject, isMargin: Bool) throws(Fault) -> AnyObject {
        guard let holder = (item as? UIView)?.superview ?? (item as? UILayoutGuide)?.owningView else {
            throw Fault(cause: "a view next to | has no superview")
        }
        return isMargin ? holder.layoutMarginsGuide : holder
    }

    private mutating func align(_ first: AnyObject, _ second: AnyObject) {
        let lines: [NSLayoutConstraint.Attribute] = [
            .left, .right, .top, .bottom, .leading, .trailing, .centerX, .centerY, .lastBaseline, .firstBaseline,
        ]
        for line in lines where options.contains(NSLayoutConstraint.FormatOptions(line)) {
            add([Predicate()], first, line, second, line)
        }
    }

    private mutating func add(
        _ predicates: [Predicate], _ first: AnyObject, _ left: NSLayoutConstraint.Attribute, _ second: AnyObject?,
        _ right: NSLayoutConstraint.Attribute
    ) {
        for predicate in predicates {
            let constraint = NSLayoutConstraint(
                item: first, attribute: left, relatedBy: predicate.relation, toItem: second,
                attribute: second == nil ? .notAnAttribute : right, multiplier: 1, constant: predicate.constant)
            constraint.priority = predicate.priority
            made.append(constraint)
        }
    }
}
