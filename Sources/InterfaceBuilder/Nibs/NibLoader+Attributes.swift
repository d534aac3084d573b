import Foundation
import OpenButton
import ProjectFiles

/// `<userDefinedRuntimeAttribute>`: the app's inspectables, and then UIKit's own key paths.
extension NibLoader {
    /// One that fits nothing is only a warning, as on iOS.
    func applyAttributes(of element: Element, to object: AnyObject) {
        for attribute in element.list("userDefinedRuntimeAttributes") {
            guard let keyPath = attribute["keyPath"] else { continue }
            let path: [Substring] = keyPath.split(separator: ".")
            let value: RuntimeValue = RuntimeValue(element: attribute, values: values)
            let cause: String
            if let property = property(at: path, of: object) {
                if value.candidates.contains(where: property.set) { continue }
                cause = "its type is \(property.type), and the file gives it a \(attribute["type"] ?? "value")"
            } else {
                if RuntimeAttributeDecoder(values: values).set(path[...], of: object as? UIView, to: value) { continue }
                cause = "\(type(of: object)) has no @IBInspectable of that name"
            }
            Warnings.report(file.problem(at: attribute, "the attribute \(keyPath) is not set: \(cause)").description)
        }
    }

    private func property(at path: [Substring], of object: AnyObject) -> _AppMembers.Property? {
        var owner: Any? = object
        for key in path.dropLast() where key != "self" {
            switch key {
            case "layer": owner = (owner as? UIView)?.layer
            case "titleLabel" where owner is UIButton: owner = (owner as? UIButton)?.titleLabel
            case "imageView" where owner is UIButton: owner = (owner as? UIButton)?.imageView
            default: owner = owner.flatMap { _AppCode.members(of: $0).properties[String(key)]?.get() }
            }
        }
        guard let owner, let key = path.last else { return nil }
        return _AppCode.members(of: owner).properties[String(key)]
    }
}

extension RuntimeValue {
    /// The value as each type that key-value coding would convert it to.
    fileprivate var candidates: [Any?] {
        let child: Element = element.child(key: "value") ?? element
        switch element["type"] {
        case "nil": return [nil]
        case "color": return [color]
        case "image": return [values.image("value", of: element)]
        case "size": return [values.size(child)]
        case "point": return [values.rect(child, defaultSize: .zero).origin]
        case "rect": return [values.rect(child, defaultSize: .zero)]
        case "string": return [string ?? "", NSString(string: string ?? "")] + numbers
        default: return numbers
        }
    }

    private var numbers: [Any?] {
        guard let number, let integer else { return [] }
        return [
            number, Double(number), Float(number), integer, number != 0, UInt(clamping: integer), Int64(integer),
            Int32(clamping: integer), UInt32(clamping: integer), Int16(clamping: integer), UInt8(clamping: integer),
            NSNumber(value: Double(number)),
        ]
    }
}
