/// Decides who gets each touch of a window: one or more gesture recognizers, or the view.
@MainActor
final class GestureArena {
    /// A touch that recognizers are watching.
    private final class Contest {
        let touch: UITouch
        var recognizers: [UIGestureRecognizer]
        /// What the view has not been told yet.
        var withheld: [(phase: UITouch.Phase, event: UIEvent)] = []
        var hasBegunInView: Bool = false
        /// Whether the view has heard the last of it.
        var isOverInView: Bool = false

        init(_ touch: UITouch, among recognizers: [UIGestureRecognizer]) {
            (self.touch, self.recognizers) = (touch, recognizers)
        }
    }

    private var contests: [Contest] = []
    /// In the order in which they get the chance: the innermost view's first, and of those the latest.
    private var active: [UIGestureRecognizer] = []
    private var isBusy: Bool = false

    /// False for a touch that no recognizer watches, which goes straight to its view.
    func take(_ touch: UITouch, with event: UIEvent) -> Bool {
        if touch.phase == .began { enter(touch) }
        guard let contest = contests.first(where: { $0.touch === touch }) else { return false }
        let wasBusy: Bool = isBusy
        isBusy = true
        for recognizer in contest.recognizers where !recognizer.isOver {
            switch touch.phase {
            case .began: recognizer.touchesBegan([touch], with: event)
            case .moved: recognizer.touchesMoved([touch], with: event)
            case .ended: recognizer.touchesEnded([touch], with: event)
            case .cancelled: recognizer.touchesCancelled([touch], with: event)
            case .stationary: break
            }
        }
        contest.withheld.append((touch.phase, event))
        isBusy = wasBusy
        settle()
        return true
    }

    private func enter(_ touch: UITouch) {
        var watching: [UIGestureRecognizer] = []
        var next: UIView? = touch.view
        while let view = next {
            for recognizer in (view.rareValues?.value.recognizers ?? []).reversed()
            where recognizer.isEnabled
                && recognizer.delegate?.gestureRecognizer(recognizer, shouldReceive: touch) != false
            {
                watching.append(recognizer)
                if recognizer.arena == nil { active.append(recognizer) }
                recognizer.arena = self
                recognizer.touches.append(touch)
            }
            next = view.parent
        }
        if !watching.isEmpty { contests.append(Contest(touch, among: watching)) }
    }

    /// Acts on every state that has been set. Actions may set more.
    func settle() {
        guard !isBusy else { return }
        isBusy = true
        defer { isBusy = false }
        repeat {
            while let next = active.first(where: { $0.hasNews && !isWaiting($0) }) { advance(next) }
            for contest in contests { tellView(of: contest) }
        } while active.contains { $0.hasNews && !isWaiting($0) }
        for recognizer in active where recognizer.isOver && recognizer.fingersDown.isEmpty {
            for contest in contests { contest.recognizers.removeAll { $0 === recognizer } }
            active.removeAll { $0 === recognizer }
            recognizer.finishAttempt()
        }
        contests.removeAll { $0.withheld.isEmpty && ($0.touch.phase == .ended || $0.touch.phase == .cancelled) }
    }

    private func isWaiting(_ recognizer: UIGestureRecognizer) -> Bool {
        !recognizer.hasWon && !recognizer.isOver
            && active.contains { $0 !== recognizer && !$0.isOver && recognizer.waits(for: $0) }
    }

    private func advance(_ recognizer: UIGestureRecognizer) {
        recognizer.hasNews = false
        guard recognizer.current != .possible, recognizer.current != .failed else { return }
        if !recognizer.hasWon {
            guard recognizer.current != .cancelled, mayBegin(recognizer) else {
                recognizer.current = .failed
                return
            }
            recognizer.hasWon = true
            for other in active
            where !other.hasWon && (other.waits(for: recognizer) || excludes(recognizer, other)) {
                other.current = .failed
            }
        }
        recognizer.sendActions()
    }

    private func mayBegin(_ recognizer: UIGestureRecognizer) -> Bool {
        recognizer.touches.allSatisfy { $0.view?.gestureRecognizerShouldBegin(recognizer) != false }
            && recognizer.delegate?.gestureRecognizerShouldBegin(recognizer) != false
    }

    private func excludes(_ winner: UIGestureRecognizer, _ other: UIGestureRecognizer) -> Bool {
        // A single tap does not keep a double tap from following.
        if let first = winner as? UITapGestureRecognizer, let second = other as? UITapGestureRecognizer,
            first.numberOfTapsRequired < second.numberOfTapsRequired
        {
            return false
        }
        return other.touches.contains(where: winner.touches.contains)
            && winner.delegate?.gestureRecognizer(winner, shouldRecognizeSimultaneouslyWith: other) != true
            && other.delegate?.gestureRecognizer(other, shouldRecognizeSimultaneouslyWith: winner) != true
    }

    private func tellView(of contest: Contest) {
        if !contest.isOverInView, contest.recognizers.contains(where: { $0.hasWon && $0.cancelsTouchesInView }) {
            contest.isOverInView = true
            if contest.hasBegunInView { contest.touch.view?.receive([contest.touch], in: .cancelled, with: nil) }
        }
        while let (phase, event) = contest.withheld.first {
            let isHeldBack: Bool = contest.recognizers.contains {
                !$0.hasWon && !$0.isOver && ($0.delaysTouchesBegan || $0.delaysTouchesEnded && phase == .ended)
            }
            guard contest.isOverInView || !isHeldBack else { return }
            contest.withheld.removeFirst()
            guard !contest.isOverInView else { continue }
            (contest.hasBegunInView, contest.isOverInView) = (true, phase == .ended || phase == .cancelled)
            contest.touch.view?.receive([contest.touch], in: phase, with: event)
        }
    }
}

extension UIView {
    func receive(_ touches: Set<UITouch>, in phase: UITouch.Phase, with event: UIEvent?) {
        switch phase {
        case .began: touchesBegan(touches, with: event)
        case .moved: touchesMoved(touches, with: event)
        case .ended: touchesEnded(touches, with: event)
        case .cancelled: touchesCancelled(touches, with: event)
        case .stationary: break
        }
    }
}
