import ButtonModel
import Canvas
import InterfaceBuilder
import OpenButton
import ProjectFiles
import Staging

extension Portrait {
    /// - Parameter withStyle: Style does not change with the language, and takes painting.
    @MainActor
    mutating func add(_ button: UIButton, in stage: Stage, sighting: Sighting, withStyle: Bool) {
        func add(_ new: [String], to list: inout [String]) {
            for text in new where !text.isEmpty && !list.contains(text) { list.append(text) }
        }
        let language: Language = sighting.scenario.language
        var look: Look = looks[language] ?? Look(sighting: sighting)
        add(stage.titles(of: button).flatMap(\.forms), to: &look.titles)
        add(["\(Double(button.bounds.width).points) × \(Double(button.bounds.height).points)"], to: &look.sizes)
        add([stage.context(of: button).texts[.accessibilityLabel]?.text ?? ""], to: &look.labels)
        looks[language] = look
        if withStyle { styles.insert(button.styleFingerprint) }
    }
}

extension UIButton {
    fileprivate var styleFingerprint: String {
        let states: [String] = [State.selected, .highlighted, .disabled].map { state in
            let color: RGBA? = titleColor(for: state)?.rgba(for: traitCollection)
            let names: [String?] = [image(for: state)?.name, backgroundImage(for: state)?.name]
            return "\(color.map { [$0.red, $0.green, $0.blue, $0.alpha] } ?? []) \(names)"
        }
        // One pixel to a point is enough to tell, and a corner of a huge button too.
        let sides: [Int] = [bounds.width, bounds.height].map { $0.isFinite ? Int(min(max($0, 1), 1024)) : 1 }
        guard let sheet = Bitmap(width: sides[0], height: sides[1]) else { return "\(states)" }
        layer.render(in: CGContext(bitmap: sheet, scale: 1))
        let pixels: UInt64 = sheet.withUnsafeBytes { PictureStore.fingerprint(of: $0, seed: []) }
        return "\(pixels) \(isHidden) \(isEnabled) \(states)"
    }
}
