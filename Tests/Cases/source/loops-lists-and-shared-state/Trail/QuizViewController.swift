import UIKit

final class QuizViewController: UIViewController {
    let looped = UIButton()
    let counted = UIButton()
    let collected = UIButton()
    let searched = UIButton()
    let fallen = UIButton()
    let filtered = UIButton()
    let maybeFiltered = UIButton()
    let dropped = UIButton()
    let removed = UIButton()
    let shared = UIButton()
    let stored = UIButton()

    override func viewDidLoad() {
        show(Answers.looped(), on: looped)
        show(Answers.counted(), on: counted)
        show(Answers.collected(), on: collected)
        show(Answers.searched(), on: searched)
        show(Answers.fallen(), on: fallen)
        show(Answers.filtered(), on: filtered)
        show(Answers.maybeFiltered(), on: maybeFiltered)
        show(Answers.dropped(), on: dropped)
        show(Answers.removed(), on: removed)
        show(Answers.shared(), on: shared)
        show(Answers.stored(), on: stored)
    }

    private func show(_ answer: Bool, on button: UIButton) {
        view.addSubview(button)
        button.setTitle(answer ? "Yes" : "No", for: .normal)
    }
}
