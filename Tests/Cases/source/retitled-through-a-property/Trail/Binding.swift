func bind(_ card: RouteCard) {
    card.countView.actionButton.setTitle("Three routes", for: .normal)
}
