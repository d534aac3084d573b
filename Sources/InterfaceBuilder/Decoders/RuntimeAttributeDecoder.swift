import Foundation
import OpenButton
import OpenButtonExtras
import ProjectFiles

/// `<userDefinedRuntimeAttribute>`s with UIKit's own key paths. The app's would need its code, so they are only listed.
@MainActor
struct RuntimeAttributeDecoder {
    let values: ValueReader

    func decode(_ element: Element, into view: UIView) {
        for attribute in element.list("userDefinedRuntimeAttributes") {
            guard let keyPath = attribute["keyPath"] else { continue }
            let value: RuntimeValue = RuntimeValue(element: attribute, values: values)
            if !set(keyPath.split(separator: ".")[...], of: view, to: value) {
                values.guess(.appCode, "runtime attribute \(keyPath) is not applied")
            }
        }
    }

    func set(_ path: ArraySlice<Substring>, of view: UIView?, to value: RuntimeValue) -> Bool {
        guard let view, let first = path.first else { return false }
        let rest: ArraySlice<Substring> = path.dropFirst()
        switch (first, view) {
        case ("self", _) where path.startIndex == 0: return set(rest, of: view, to: value)
        case ("layer", _): return set(rest.joined(separator: "."), of: view.layer, to: value)
        case ("titleLabel", let button as UIButton): return set(rest, of: button.titleLabel, to: value)
        case ("imageView", let button as UIButton): return set(rest, of: button.imageView, to: value)
        case _ where !rest.isEmpty: return false
        case (_, let button as StyledButton) where StyledButtonDecoder.set(first, of: button, to: value): return true
        case (_, let button as UIButton) where set(first, ofButton: button, to: value): return true
        case (_, let label as UILabel) where set(first, ofLabel: label, to: value): return true
        default: return set(first, ofView: view, to: value)
        }
    }

    private func set(_ key: String, of layer: CALayer, to value: RuntimeValue) -> Bool {
        switch key {
        case "cornerRadius": assign(value.number, to: &layer.cornerRadius)
        case "cornerCurve": assign(value.string.map(CALayerCornerCurve.init(rawValue:)), to: &layer.cornerCurve)
        case "maskedCorners":
            assign(value.integer.map { CACornerMask(rawValue: UInt($0 & 15)) }, to: &layer.maskedCorners)
        case "masksToBounds": assign(value.flag, to: &layer.masksToBounds)
        case "hidden": assign(value.flag, to: &layer.isHidden)
        case "opacity": assign(value.number.map(Float.init), to: &layer.opacity)
        case "borderWidth": assign(value.number, to: &layer.borderWidth)
        case "borderColor": assign(value.layerColor, to: &layer.borderColor)
        case "backgroundColor": assign(value.layerColor, to: &layer.backgroundColor)
        case "shadowColor": assign(value.layerColor, to: &layer.shadowColor)
        case "shadowOpacity": assign(value.number.map(Float.init), to: &layer.shadowOpacity)
        case "shadowRadius": assign(value.number, to: &layer.shadowRadius)
        case "shadowOffset": assign(value.size, to: &layer.shadowOffset)
        case "transform.rotation", "transform.rotation.z": transform(layer, by: value) { $0.rotated(by: $1) }
        case "transform.scale": transform(layer, by: value) { $0.scaledBy(x: $1, y: $1) }
        case "transform.scale.x": transform(layer, by: value) { $0.scaledBy(x: $1, y: 1) }
        case "transform.scale.y": transform(layer, by: value) { $0.scaledBy(x: 1, y: $1) }
        default: false
        }
    }

    private func set(_ key: Substring, ofView view: UIView, to value: RuntimeValue) -> Bool {
        switch key {
        case "alpha": assign(value.number, to: &view.alpha)
        case "hidden": assign(value.flag, to: &view.isHidden)
        case "clipsToBounds": assign(value.flag, to: &view.clipsToBounds)
        case "userInteractionEnabled": assign(value.flag, to: &view.isUserInteractionEnabled)
        case "tag": assign(value.integer, to: &view.tag)
        case "backgroundColor": assign(value.color, to: &view.backgroundColor)
        case "tintColor": assign(value.color, to: &view.tintColor)
        case "contentMode": assign(value.enumeration(), to: &view.contentMode)
        case "semanticContentAttribute": assign(value.enumeration(), to: &view.semanticContentAttribute)
        case "accessibilityLabel": assign(value.string, to: &view.accessibilityLabel)
        case "accessibilityHint": assign(value.string, to: &view.accessibilityHint)
        case "accessibilityIdentifier": assign(value.string, to: &view.accessibilityIdentifier)
        case "isAccessibilityElement": assign(value.flag, to: &view.isAccessibilityElement)
        default: false
        }
    }

    private func set(_ key: Substring, ofButton button: UIButton, to value: RuntimeValue) -> Bool {
        switch key {
        case "enabled": assign(value.flag, to: &button.isEnabled)
        case "selected": assign(value.flag, to: &button.isSelected)
        case "adjustsImageWhenHighlighted": assign(value.flag, to: &button.adjustsImageWhenHighlighted)
        case "adjustsImageWhenDisabled": assign(value.flag, to: &button.adjustsImageWhenDisabled)
        case "showsTouchWhenHighlighted": assign(value.flag, to: &button.showsTouchWhenHighlighted)
        case "contentHorizontalAlignment": assign(value.enumeration(), to: &button.contentHorizontalAlignment)
        case "contentVerticalAlignment": assign(value.enumeration(), to: &button.contentVerticalAlignment)
        default: false
        }
    }

    private func set(_ key: Substring, ofLabel label: UILabel, to value: RuntimeValue) -> Bool {
        switch key {
        case "numberOfLines": assign(value.integer, to: &label.numberOfLines)
        case "textAlignment": assign(value.enumeration(), to: &label.textAlignment)
        case "lineBreakMode": assign(value.enumeration(), to: &label.lineBreakMode)
        case "adjustsFontSizeToFitWidth": assign(value.flag, to: &label.adjustsFontSizeToFitWidth)
        case "adjustsFontForContentSizeCategory": assign(value.flag, to: &label.adjustsFontForContentSizeCategory)
        case "minimumScaleFactor": assign(value.number, to: &label.minimumScaleFactor)
        case "shadowOffset": assign(value.size, to: &label.shadowOffset)
        default: false
        }
    }

    /// False, and nothing changes, when the attribute's type does not suit the property.
    private func assign<Value>(_ value: Value?, to property: inout Value) -> Bool {
        if let value { property = value }
        return value != nil
    }

    private func assign<Value>(_ value: Value?, to property: inout Value?) -> Bool {
        if let value { property = value }
        return value != nil
    }

    private func transform(
        _ layer: CALayer, by value: RuntimeValue, using change: (CGAffineTransform, CGFloat) -> CGAffineTransform
    ) -> Bool {
        guard let amount = value.number else { return false }
        layer.setAffineTransform(change(layer.affineTransform(), amount))
        return true
    }
}
