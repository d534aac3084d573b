import OpenButton

/// Buttons that do something.
struct ActionsSection: GallerySection {
    let title: String = "Actions"
    let symbol: String = "bolt"
    let summary: String = "Press, hold, drag away and come back. The last event shows at the bottom."

    func fill(_ page: GalleryPage) {
        page.addCards([
            ("primaryActionTriggered", counter("Taps", of: .primaryActionTriggered)),
            ("touchDownRepeat", counter("Repeats", of: .touchDownRepeat)),
            ("touchDragExit, past 70 pt", counter("Exits", of: .touchDragExit)),
            ("a title for each state", Sample.boxed("Hold me") { $0.setTitle("Let go", for: .highlighted) }),
            ("toggle", toggle()),
            ("disabled while a task runs", waiter()),
            ("role .primary: Return", counter("OK", of: .primaryActionTriggered, role: .primary)),
            ("role .cancel: Escape", counter("Cancel", of: .primaryActionTriggered, role: .cancel)),
        ])
    }

    private func counter(_ title: String, of event: UIControl.Event, role: UIButton.Role = .normal) -> UIButton {
        Sample.boxed("\(title): 0") { button in
            var count: Int = 0
            button.role = role
            let action: UIAction = UIAction { [unowned button] _ in
                count += 1
                button.setTitle("\(title): \(count)", for: .normal)
            }
            button.addAction(action, for: event)
        }
    }

    private func toggle() -> UIButton {
        Sample.button(nil, symbol: "heart", type: .custom) { button in
            for state in [.selected, [.selected, .highlighted], [.selected, .focused]] as [UIControl.State] {
                button.setImage(UIImage(systemName: "heart.fill"), for: state)
            }
            button.setPreferredSymbolConfiguration(UIImage.SymbolConfiguration(pointSize: 32), forImageIn: .normal)
            (button.tintColor, button.accessibilityLabel) = (.systemPink, "Favourite")
            button.changesSelectionAsPrimaryAction = true
        }
    }

    private func waiter() -> UIButton {
        Sample.boxed("Send") { button in
            button.setTitle("Sending…", for: .disabled)
            let action: UIAction = UIAction { [weak button] _ in
                button?.isEnabled = false
                Task {
                    try? await Task.sleep(for: .seconds(1))
                    button?.isEnabled = true
                }
            }
            button.addAction(action, for: .primaryActionTriggered)
        }
    }
}
