import OpenButton
import ProjectFiles

/// The texts and values of the views that stand beside buttons in an app's own code.
@MainActor
struct NeighbourDecoder {
    let values: ValueReader

    func decode(_ element: Element, into view: UIView) {
        switch view {
        case let field as UITextField:
            (field.text, field.placeholder) = (element.string("text") ?? "", element.string("placeholder"))
            field.font = values.font("fontDescription", of: element) ?? field.font
        case let text as UITextView:
            (text.text, text.font) = (element.string("text") ?? "", values.font("fontDescription", of: element))
            text.isScrollEnabled = element.flag("scrollEnabled") ?? true
        case let toggle as UISwitch: toggle.isOn = element.flag("on") ?? false
        case let slider as UISlider:
            slider.minimumValue = Float(values.number("minValue", of: element) ?? 0)
            slider.maximumValue = Float(values.number("maxValue", of: element) ?? 1)
            slider.value = Float(values.number("value", of: element) ?? 0)
        case let stepper as UIStepper:
            stepper.minimumValue = values.number("minimumValue", of: element) ?? 0
            stepper.maximumValue = values.number("maximumValue", of: element) ?? 100
            stepper.value = values.number("value", of: element) ?? 0
        case let control as UISegmentedControl:
            for segment in element.list("segments") {
                control.insertSegment(withTitle: segment.string("title"), at: .max, animated: false)
            }
            control.selectedSegmentIndex =
                element["selectedSegmentIndex"].flatMap(Int.init) ?? UISegmentedControl.noSegment
        default: break
        }
    }
}
