import Foundation
import OpenButton
import ProjectFiles

/// A runtime attribute's value, converted as key-value coding converts it: numbers, flags and numerals mix freely.
@MainActor
struct RuntimeValue {
    let element: Element
    let values: ValueReader

    var number: CGFloat? {
        if let flag = element.flag("value") { return flag ? 1 : 0 }
        return (element.number("value") ?? element.child(key: "value")?.number("value")).map { CGFloat($0) }
    }

    var integer: Int? { number.map { Int($0) } }
    var flag: Bool? { number.map { $0 != 0 } }
    var string: String? { element["type"] == "string" ? element.string("value") : nil }
    var color: UIColor? { values.color("value", of: element) }

    var size: CGSize? {
        guard let child = element.child(key: "value") else { return nil }
        if child.name == "point" { return CGSize(width: child.number("x") ?? 0, height: child.number("y") ?? 0) }
        return child.name == "size" ? values.size(child) : nil
    }

    var layerColor: CGColor? {
        guard let color else { return nil }
        let keyPath: String = element["keyPath"] ?? ""
        values.guess(
            .color, "\(keyPath) is drawn as meant, but on iOS it needs a CGColor and the file gives it a UIColor")
        return color.resolvedColor(with: UITraitCollection(userInterfaceStyle: values.appearance)).cgColor
    }

    func enumeration<Value: RawRepresentable<Int> & Sendable>() -> Value? { integer.flatMap { Value(rawValue: $0) } }
}
