import Foundation
import OpenButton

// What the manual's examples take for granted: the reader's own classes and values.

final class PayButton: UIButton {}
final class Footer: UIView {}
final class PayViewController: UIViewController {}
final class CheckoutController: UIViewController { var isPaid = false }

struct Cart { func pay() {} }

let cart = Cart()

/// The examples that are not whole files become its methods.
@MainActor
final class Checkout {
    let button = UIButton()
    let checkout = CheckoutController()

    func pay(_ sender: UIButton) {}
}

extension Bundle {
    static var module: Bundle { .main }
}
