import ProjectFiles

/// How each of a storyboard's controllers is reached, from which its bars and its container follow.
struct SegueMap {
    private struct Arrival {
        let segue: Element
        let source: Element
        /// The object whose connection it is: a button, a cell, a container view or the controller.
        let senderID: String?
    }

    private var arrivals: [String: Arrival] = [:]

    init(_ document: InterfaceDocument) {
        for scene in document.scenes where scene.id != nil || document.scenes.count > 1 {
            for object in scene.objects { collect(from: object, source: scene.controller ?? object) }
        }
    }

    private mutating func collect(from owner: Element, source: Element) {
        for child in owner.children where !child.children.isEmpty {
            guard child.name == "connections" else {
                collect(from: child, source: source)
                continue
            }
            for segue in child.children where segue.name == "segue" && segue["kind"] != "unwind" {
                guard let destination = segue["destination"], destination != source.id,
                    arrivals[destination].map({ Self.rank($0.segue) < Self.rank(segue) }) ?? true
                else { continue }
                arrivals[destination] = Arrival(segue: segue, source: source, senderID: owner.id)
            }
        }
    }

    /// Of several ways to a controller, the one that says most about its surroundings counts.
    private static func rank(_ segue: Element) -> Int {
        ["relationship": 3, "embed": 2, "show": 1, "push": 1][segue["kind"] ?? ""] ?? 0
    }

    /// The id of the container view that shows the controller, if one does.
    func containerID(of controller: Element) -> String? {
        guard let arrival = arrivals[controller.id ?? ""], arrival.segue["kind"] == "embed" else { return nil }
        return arrival.senderID
    }

    /// Walks back to where the chain of segues starts, and then forwards, gathering bars.
    func bars(of owner: Element) -> Bars {
        var chain: [Element] = [owner]
        var seen: Set<String?> = [owner.id]
        while let source = arrivals[chain[chain.count - 1].id ?? ""]?.source, seen.insert(source.id).inserted {
            chain.append(source)
        }
        var bars: Bars = Bars()
        for controller in chain.reversed() {
            if let arrival = arrivals[controller.id ?? ""] { follow(arrival, to: controller, bars: &bars) }
            bars.override(with: controller)
        }
        return bars
    }

    private func follow(_ arrival: Arrival, to controller: Element, bars: inout Bars) {
        let source: Element = arrival.source
        switch (arrival.segue["kind"], source.name) {
        case ("relationship", "navigationController"):
            bars.top = source.flag("navigationBarHidden") == true ? nil : Bars.Bar(source.child(key: "navigationBar"))
            if source.flag("toolbarHidden") == false { bars.tools = Bars.Bar(source.child(key: "toolbar")) }
        case ("relationship", "tabBarController"):
            let bar: Element? = source.child(key: "tabBar")
            bars.tabs = bar?.flag("hidden") == true ? nil : Bars.Bar(bar)
        // The old kind of segue predates sheets.
        case ("modal", _): bars = Bars()
        case ("presentation", _), ("popoverPresentation", _):
            let style: String? = arrival.segue["modalPresentationStyle"] ?? controller["modalPresentationStyle"]
            bars = Bars(isSheet: [nil, "automatic", "pageSheet", "formSheet"].contains(style))
        default: break
        }
    }
}
