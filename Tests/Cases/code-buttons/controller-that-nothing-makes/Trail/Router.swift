import UIKit

enum Router {
    static let first = MadeViewController()
    static let second: AnyClass? = NSClassFromString("Trail.NamedViewController")
}
