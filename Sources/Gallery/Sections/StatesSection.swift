import OpenButtonExtras

/// A `StyledButton`'s looks by state, and how it takes taps.
struct StatesSection: GallerySection {
    let title: String = "States"
    let symbol: String = "checkmark.circle"
    let summary: String = "StyledButton: a look for every state, a larger target and a guard against repeated taps."

    func fill(_ page: GalleryPage) {
        page.addCards([
            ("normal", follow { _ in }),
            ("highlighted", follow { $0.isHighlighted = true }),
            ("selected", follow { $0.isSelected = true }),
            ("disabled", follow { $0.isEnabled = false }),
            ("selected and highlighted", follow { ($0.isSelected, $0.isHighlighted) = (true, true) }),
            ("selected and disabled", follow { ($0.isSelected, $0.isEnabled) = (true, false) }),
            ("focused: Tab to it", focusable()),
            ("stays selected while pressed", heart()),
            ("isCapsule", follow { $0.isCapsule = true }),
            ("minimumHitSize, 44 x 44", small()),
            ("minimumTapInterval, 1 s", guarded()),
        ])
    }

    private func follow(_ change: (StyledButton) -> Void) -> StyledButton {
        Sample.styled("Follow", symbol: "plus") { button in
            button.frame.size = CGSize(width: 136, height: 44)
            button.changesSelectionAsPrimaryAction = true
            button.setTitle("Following", for: .selected)
            button.setImage(UIImage(systemName: "checkmark"), for: .selected)
            button.setTitleFont(.systemFont(ofSize: 15, weight: .semibold), for: .selected)
            button.setBorderWidth(1, for: .normal)
            let looks: [(state: UIControl.State, ink: UIColor, fill: UIColor, border: UIColor)] = [
                (.normal, .systemBlue, .clear, .systemBlue),
                (.highlighted, .systemBlue, UIColor.systemBlue.withAlphaComponent(0.2), .systemBlue),
                (.selected, .white, .systemBlue, .clear),
                ([.selected, .highlighted], .white, .systemIndigo, .clear),
                (.disabled, .tertiaryLabel, .tertiarySystemFill, .clear),
            ]
            for look in looks {
                button.setTitleColor(look.ink, for: look.state)
                button.setImageTintColor(look.ink, for: look.state)
                button.setBackgroundColor(look.fill, for: look.state)
                button.setBorderColor(look.border, for: look.state)
            }
            change(button)
        }
    }

    private func focusable() -> StyledButton {
        Sample.styled("Focus me", symbol: nil) { $0.setBackgroundColor(.systemYellow, for: .focused) }
    }

    private func heart() -> StyledButton {
        Sample.styled("Like", symbol: "heart") { button in
            button.setImage(UIImage(systemName: "heart.fill"), for: .selected)
            button.setImageTintColor(.systemPink, for: .selected)
            (button.changesSelectionAsPrimaryAction, button.isSelected) = (true, true)
        }
    }

    private func small() -> StyledButton {
        Sample.styled(nil, symbol: "xmark") { button in
            (button.contentEdgeInsets, button.isCapsule) = (UIEdgeInsets(top: 4, left: 4, bottom: 4, right: 4), true)
            button.frame.size = CGSize(width: 20, height: 20)
            button.minimumHitSize = CGSize(width: 44, height: 44)
        }
    }

    private func guarded() -> StyledButton {
        Sample.styled("Paid: 0", symbol: nil) { button in
            var count: Int = 0
            button.frame.size = CGSize(width: 136, height: 44)
            button.minimumTapInterval = 1
            let action: UIAction = UIAction { [unowned button] _ in
                count += 1
                button.setTitle("Paid: \(count)", for: .normal)
            }
            button.addAction(action, for: .primaryActionTriggered)
        }
    }
}
