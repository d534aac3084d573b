import UIKit

final class RatingView: UIView {
    @IBOutlet private var questionLabel: UILabel!
    @IBOutlet private var stars: UIStackView!

    override func awakeFromNib() {
        super.awakeFromNib()
        questionLabel.text = Texts.ratingQuestion
    }

    @IBAction private func rate(_ chosen: UIButton) {
        for case let star as UIButton in stars.arrangedSubviews {
            star.isSelected = star.frame.minX <= chosen.frame.minX
        }
    }
}
