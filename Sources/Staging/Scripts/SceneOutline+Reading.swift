import ButtonModel
import InterfaceBuilder
import ProjectFiles

extension SceneOutline {
    /// - Parameter table: The name of the document's own table, if it has one.
    init(_ scene: Scene, path: String, table: String?) {
        var objects: [Object] = []
        func add(_ element: Element, in container: String, parent: Element?) {
            let isView: Bool = element.isView(in: container)
            if let id = element.id, let className = element.baseClassName(isView: isView) {
                var object = Object(id: id, line: element.line, baseClassName: className)
                object.read(element, table: table)
                object.parentID = isView ? parent?.id : nil
                objects.append(object)
            }
            for child in element.children
            where !["connections", "variation", "state", "rect", "color"].contains(child.name) {
                add(child, in: element.name, parent: element.id == nil ? parent : isView ? element : nil)
            }
        }
        for element in scene.objects { add(element, in: "objects", parent: nil) }
        self.init(path: path, objects: objects)
    }
}

extension SceneOutline.Object {
    fileprivate mutating func read(_ element: Element, table: String?) {
        customClass = element["customClass"]
        customModule = element["customModule"]
        isFileOwner = element["placeholderIdentifier"] == "IBFilesOwner"
        isReusable = element.name == "collectionReusableView"
        hasConfiguration = element.child(key: "configuration") != nil
        tag = element["tag"].flatMap { Int($0) } ?? 0
        let texts: [(key: String, text: String?)] = [
            ("configuration.title", element.child(key: "configuration")?.string("title")),
            ("normalTitle", element.child(key: "normal")?.string("title")), ("text", element.string("text")),
            ("title", element.name == "barButtonItem" ? element.string("title") : nil),
        ]
        if let (key, saved) = texts.first(where: { $0.text != nil }), let saved {
            text = table.map { .key("\(id).\(key)", table: $0, fallback: saved) } ?? .literal(saved)
        }
        attributes = element.list("userDefinedRuntimeAttributes").compactMap { attribute in
            attribute["keyPath"].map { ($0, attribute.runtimeValue) }
        }
        for key in ["view", "contentView", "navigationItem", "tableHeaderView", "tableFooterView"] {
            if let child = element.child(key: key)?.id { outlets.append((key, child, false)) }
        }
        for name in ["leftBarButtonItems", "rightBarButtonItems", "toolbarItems", "items"] {
            let items: [Element] = element.child(key: String(name.dropLast())).map { [$0] } ?? element.list(name)
            if !items.isEmpty { barItems.append((name, items.compactMap(\.id))) }
        }
        for connection in element.list("connections") {
            guard let destination = connection["destination"] else { continue }
            if let property = connection["property"] {
                outlets.append((property, destination, connection.name != "outlet"))
            }
            if let selector = connection["selector"] { actions.append((selector, destination)) }
        }
    }
}

extension Element {
    /// Nil for what code cannot have to do with.
    fileprivate func baseClassName(isView: Bool) -> String? {
        switch name {
        case "constraint": return "NSLayoutConstraint"
        case "barButtonItem", "navigationItem": return "UI" + name.prefix(1).uppercased() + name.dropFirst()
        case "placeholder", "customObject":
            return self["placeholderIdentifier"] == "IBFirstResponder" ? nil : "NSObject"
        case "containerView", "tableViewCellContentView", "collectionViewCellContentView": return "UIView"
        case _ where name.hasSuffix("Controller"): return "UIViewController"
        case _ where !isView: return nil
        default:
            return self["customClass"] == nil && name.contains("Kit")
                ? "UIView" : "UI" + name.prefix(1).uppercased() + name.dropFirst()
        }
    }

    fileprivate var runtimeValue: Operand {
        let child: Element? = child(key: "value")
        switch self["type"] {
        case "string": return .text(.literal(string("value") ?? ""))
        case "boolean": return .flag(flag("value") == true)
        case "number": return .number(child?.number("value") ?? number("value") ?? 0)
        case "image": return .term("UIImage", ["named": .text(.literal(self["value"] ?? ""))])
        case "color":
            guard let child else { return .null }
            if let name = child["name"] { return .term("UIColor", ["named": .text(.literal(name))]) }
            if let name = child["systemColor"] ?? child["cocoaTouchSystemColor"] {
                return .term("UIColor", ["system": .text(.literal(name))])
            }
            let parts: [(String, Operand)] = ["red", "green", "blue", "white", "alpha"].compactMap { part in
                child.number(part).map { (part, .number($0)) }
            }
            return .term("UIColor", Dictionary(uniqueKeysWithValues: parts))
        default: return .unknown(Reason("the attribute's value is not read"))
        }
    }
}
