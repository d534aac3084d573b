import InterfaceBuilder
import OpenButton

/// Finds the buttons whose frames rest on a guess, by changing the guess and seeing which of them move.
@MainActor
struct GuessTracer {
    private let records: [ViewRecord]
    private let buttons: [Int]

    init(records: [ViewRecord]) {
        self.records = records
        buttons = records.indices.filter { records[$0].view is UIButton }
    }

    /// The guesses for each record. The tree must be laid out, and is left as it was.
    func trace(_ assumptions: [AssumedSize]) -> [[Guess]] {
        var guesses: [[Guess]] = records.map(ownGuesses)
        guard !buttons.isEmpty else { return guesses }
        let before: [CGRect] = frames()
        func probe(_ cause: String, kinds: (size: Guess.Kind, position: Guess.Kind), change: (CGFloat) -> Void) {
            change(Self.step)
            let after: [CGRect] = frames()
            change(-Self.step)
            for (index, (old, new)) in zip(buttons, zip(before, after)) {
                let isResized: Bool = abs(old.width - new.width) + abs(old.height - new.height) > 0.75
                let isMoved: Bool = abs(old.minX - new.minX) + abs(old.minY - new.minY) > 0.75
                let kind: Guess.Kind = isResized ? kinds.size : kinds.position
                guard isResized || isMoved, !ownGuesses(records[index]).contains(where: { $0.kind == kind }) else {
                    continue
                }
                guesses[index].append(Guess(kind, "its \(isResized ? "size" : "position") depends on \(cause)"))
            }
        }
        let loose: [(view: UIView, parts: [NSLayoutConstraint.Attribute], center: CGPoint, size: CGSize)] = records.map(
            \.view
        )
        .filter { !$0.unconstrainedAttributes.isEmpty }
        .map { ($0, $0.unconstrainedAttributes, $0.center, $0.bounds.size) }
        func restoreLoose() {
            for each in loose { (each.view.center, each.view.bounds.size) = (each.center, each.size) }
        }

        for (subject, group) in Dictionary(grouping: assumptions, by: \.subject).sorted(by: { $0.key < $1.key }) {
            probe("the size of \(subject), which is taken from the file", kinds: (.assumedSize, .assumedPosition)) {
                for assumption in group { assumption.grow(by: $0) }
                restoreLoose()
            }
        }
        if !loose.isEmpty {
            let cause: String = "a view that is not fully constrained and keeps its saved frame"
            probe(cause, kinds: (.unconstrainedSize, .unconstrainedPosition)) { amount in
                restoreLoose()
                for each in loose where amount > 0 { nudge(each.view, each.parts) }
                records[0].view.setNeedsUpdateConstraints()
            }
        }
        records[0].view.layoutIfNeeded()
        return guesses
    }

    private static let step: CGFloat = 8

    private func frames() -> [CGRect] {
        records[0].view.layoutIfNeeded()
        return buttons.map { records[$0].view.convert(records[$0].view.bounds, to: records[0].view) }
    }

    private func nudge(_ view: UIView, _ parts: [NSLayoutConstraint.Attribute]) {
        func amount(_ part: NSLayoutConstraint.Attribute) -> CGFloat { parts.contains(part) ? Self.step : 0 }
        view.bounds.size = CGSize(
            width: view.bounds.width + amount(.width), height: view.bounds.height + amount(.height))
        view.center = CGPoint(
            x: view.center.x + amount(.left) + amount(.width) / 2, y: view.center.y + amount(.top) + amount(.height) / 2
        )
    }

    private func ownGuesses(_ record: ViewRecord) -> [Guess] {
        let names: [NSLayoutConstraint.Attribute: String] = [.left: "x", .top: "y", .width: "width", .height: "height"]
        return record.view.unconstrainedAttributes.map {
            Guess(
                $0.isSize ? .unconstrainedSize : .unconstrainedPosition,
                "nothing constrains its \(names[$0] ?? "frame"), so the saved one is used")
        }
    }
}
