import ButtonModel
import InterfaceBuilder
import OpenButton

extension OperandReader {
    /// Larger numbers only mean "as much as can be".
    private static let largest: CGFloat = 1e6

    func number(_ given: Operand) -> CGFloat? {
        unboundedNumber(resolved(given)).flatMap { $0.isNaN ? nil : min(max($0, -Self.largest), Self.largest) }
    }

    private func unboundedNumber(_ operand: Operand) -> CGFloat? {
        if case .number(let number) = operand { return CGFloat(number) }
        guard let name = operand.name else { return nil }
        func part(_ label: String) -> CGFloat? { field(operand, label).flatMap(number) }
        func both(_ join: (CGFloat, CGFloat) -> CGFloat) -> CGFloat? {
            part("0").flatMap { first in part("1").map { join(first, $0) } }
        }
        let base: Operand = field(operand, "self") ?? .null
        switch name {
        case "+": return both(+)
        case "-": return both(-)
        case "*": return both(*)
        case "/": return both(/)
        case "max": return both(max)
        case "min": return both(min)
        case "ceil": return part("0")?.rounded(.up)
        case "floor": return part("0")?.rounded(.down)
        case "round", "rounded": return (part("0") ?? part("self"))?.rounded()
        case "abs": return part("0").map(abs)
        case "zero": return 0
        case "noIntrinsicMetric": return UIView.noIntrinsicMetric
        case "scale", "displayScale": return device.scale
        case "labelFontSize", "buttonFontSize", "systemFontSize", "smallSystemFontSize":
            return ["labelFontSize": 17, "buttonFontSize": 18, "systemFontSize": 14][name] ?? 12
        case "pointSize": return fontOrDescriptor(base)?.pointSize
        case "lineHeight": return font(base)?.lineHeight
        case "scaledValue": return part("for").flatMap { metrics(base)?.scaledValue(for: $0, compatibleWith: traits) }
        case "amount": return amount(operand)
        case "top", "left", "bottom", "right", "leading", "trailing": return insets(base).flatMap { $0.side(name) }
        default: return geometry(base).flatMap { $0.measure(name) }
        }
    }

    /// What SnapKit makes of a number, a size, a point or insets for one attribute.
    private func amount(_ operand: Operand) -> CGFloat? {
        guard let value = field(operand, "self"), let attribute = field(operand, "attribute").flatMap(string) else {
            return nil
        }
        let side: String = attribute.replacing("Margin", with: "")
        let isInward: Bool = ["right", "trailing", "bottom", "lastBaseline"].contains(side)
        let isInset: Bool = field(operand, "isInset") == .flag(true)
        if let plain = number(value) {
            return !isInset ? plain : side == "width" || side == "height" ? -2 * plain : isInward ? -plain : plain
        }
        if value.name?.hasSuffix("Insets") == true, let length = insets(value)?.side(side) {
            return isInward ? -length : length
        }
        return geometry(value)?.measure(["centerX": "x", "centerY": "y"][side] ?? side)
    }

    func priority(_ given: Operand) -> UILayoutPriority? {
        let named: [String?: CGFloat] = [
            "required": 1000, "defaultHigh": 750, "high": 750, "medium": 500, "defaultLow": 250, "low": 250,
            "fittingSizeLevel": 50,
        ]
        func level(_ given: Operand?) -> CGFloat? {
            guard let operand = given.map(resolved) else { return nil }
            switch operand.name {
            case "UILayoutPriority", "init": return level(field(operand, "0", "rawValue"))
            case "+", "-":
                return level(operand["0"]).flatMap { first in
                    level(operand["1"]).map { operand.name == "+" ? first + $0 : first - $0 }
                }
            default: return named[operand.name] ?? number(operand)
            }
        }
        return level(given).map { UILayoutPriority(Float(min(max($0, 1), 1000))) }
    }

    func autoresizing(_ operand: Operand) -> UIView.AutoresizingMask? {
        let masks: [String?: UIView.AutoresizingMask] = [
            "flexibleWidth": .flexibleWidth, "flexibleHeight": .flexibleHeight,
            "flexibleLeftMargin": .flexibleLeftMargin,
            "flexibleRightMargin": .flexibleRightMargin, "flexibleTopMargin": .flexibleTopMargin,
            "flexibleBottomMargin": .flexibleBottomMargin,
        ]
        var mask: UIView.AutoresizingMask = []
        operand.walk { mask.formUnion(masks[$0.name] ?? []) }
        return operand.firstUnknown == nil ? mask : nil
    }

    /// Directional insets too, as they are from left to right.
    func insets(_ given: Operand) -> UIEdgeInsets? {
        let operand: Operand = resolved(given)
        let view: UIView? = receiver(of: operand)
        let start: UIEdgeInsets? =
            switch operand.name {
            case "UIEdgeInsets", "NSDirectionalEdgeInsets", "init", "zero":
                operand["0"] == nil && !operand.hasOtherArguments ? .zero : nil
            case "safeAreaInsets": view?.safeAreaInsets
            case "layoutMargins": view?.layoutMargins
            case "contentEdgeInsets": (view as? UIButton)?.contentEdgeInsets
            case "titleEdgeInsets": (view as? UIButton)?.titleEdgeInsets
            case "imageEdgeInsets": (view as? UIButton)?.imageEdgeInsets
            default: nil
            }
        guard var insets = start else { return nil }
        let sides: [(String, WritableKeyPath<UIEdgeInsets, CGFloat>)] = [
            ("top", \.top), ("left", \.left), ("leading", \.left), ("bottom", \.bottom), ("right", \.right),
            ("trailing", \.right),
        ]
        for (label, side) in sides {
            guard let part = field(operand, label) else { continue }
            guard let length = number(part) else { return nil }
            insets[keyPath: side] = length
        }
        return insets
    }

    /// A rect; a size as a rect at zero; or a point as a rect of no size.
    func geometry(_ given: Operand) -> CGRect? {
        let operand: Operand = resolved(given)
        guard var rect = start(of: operand) else { return nil }
        if let part = field(operand, "origin") {
            guard let origin = geometry(part)?.origin else { return nil }
            rect.origin = origin
        }
        if let part = field(operand, "size") {
            guard let size = geometry(part)?.size else { return nil }
            rect.size = size
        }
        let parts: [(String, WritableKeyPath<CGRect, CGFloat>)] = [
            ("x", \.origin.x), ("y", \.origin.y), ("width", \.size.width), ("height", \.size.height),
        ]
        for (label, path) in parts {
            guard let part = field(operand, label) else { continue }
            guard let length = number(part) else { return nil }
            rect[keyPath: path] = length
        }
        return rect
    }

    /// What it is before any of its fields are set.
    private func start(of operand: Operand) -> CGRect? {
        func sized(_ size: CGSize?) -> CGRect? { size.map { CGRect(origin: .zero, size: $0) } }
        let base: Operand = field(operand, "self") ?? .null
        let view: UIView? = receiver(of: operand)
        let shift: [CGFloat] = ["dx", "dy"].compactMap { field(operand, $0).flatMap(number) }
        switch operand.name {
        case "CGRect", "CGSize", "CGPoint", "init", "zero": return operand.hasOtherArguments ? nil : .zero
        case "argument": return call?.argument
        case "super": return call?.inherited
        case "bounds" where base.name == "UIScreen":
            return CGRect(x: 0, y: 0, width: device.width, height: device.height)
        case "bounds": return view?.bounds
        case "frame": return view?.frame
        case "center": return view.map { CGRect(origin: $0.center, size: .zero) }
        case "intrinsicContentSize": return sized(view?.intrinsicContentSize)
        case "sizeThatFits": return sized(field(operand, "0").flatMap(geometry).flatMap { view?.sizeThatFits($0.size) })
        case "size" where operand["withAttributes"] != nil, "sizeWithAttributes":
            guard let attributes = field(operand, "withAttributes", "0").flatMap(attributes) else { return nil }
            return sized(shownText(base).map { NSAttributedString(string: $0, attributes: attributes).size() })
        case "size": return sized(geometry(base)?.size ?? image(base)?.size)
        case "origin": return geometry(base).map { CGRect(origin: $0.origin, size: .zero) }
        case "integral": return geometry(base)?.integral
        case "insetBy" where shift.count == 2:
            return geometry(base)?.inset(
                by: UIEdgeInsets(top: shift[1], left: shift[0], bottom: shift[1], right: shift[0]))
        case "offsetBy" where shift.count == 2: return geometry(base)?.offsetBy(dx: shift[0], dy: shift[1])
        case "inset": return field(operand, "by").flatMap(insets).flatMap { geometry(base)?.inset(by: $0) }
        default: return nil
        }
    }
}

extension Operand {
    /// Whether it was made by an initialiser that a library adds, such as `CGSize(square:)`.
    fileprivate var hasOtherArguments: Bool {
        guard case .term(_, let arguments) = self else { return false }
        return !Set(arguments.keys).isSubset(of: [
            "x", "y", "width", "height", "origin", "size", "top", "left", "bottom", "right", "leading", "trailing",
        ])
    }
}

extension CGRect {
    fileprivate func measure(_ name: String) -> CGFloat? {
        switch name {
        case "x", "minX": origin.x
        case "y", "minY": origin.y
        case "width": size.width
        case "height": size.height
        case "midX": midX
        case "midY": midY
        case "maxX": maxX
        case "maxY": maxY
        default: nil
        }
    }
}

extension UIEdgeInsets {
    var directional: NSDirectionalEdgeInsets {
        NSDirectionalEdgeInsets(top: top, leading: left, bottom: bottom, trailing: right)
    }

    fileprivate func side(_ name: String) -> CGFloat? {
        ["top": top, "left": left, "leading": left, "bottom": bottom, "right": right, "trailing": right][name]
    }
}
