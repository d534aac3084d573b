/// A screen that a document can be laid out on.
package struct Device: Hashable, Codable, Sendable {
    /// Interface Builder's name for it, such as `retina6_1`, or the name that it was asked for by.
    package let id: String
    /// In points.
    package let width: Double
    package let height: Double
    package let scale: Double
    /// The safe area's top inset when upright, without any bar.
    private let uprightTop: Double

    /// What a file that names no device is taken to be for.
    package static let standard: Device = Device(id: "retina4_7", width: 375, height: 667, scale: 2, uprightTop: 20)

    /// Whether the screen has round corners and a home indicator.
    package var isEdgeToEdge: Bool { uprightTop > 20 }
    package var isPad: Bool { min(width, height) >= 600 }
    /// Turned iPhones are compact high, and the large ones regular wide.
    package var isRegularWidth: Bool { isPad || (width >= 736 && height >= 414) }
    package var isRegularHeight: Bool { width <= height || height >= 500 }

    package var topInset: Double { isRegularHeight ? uprightTop : 0 }
    package var sideInset: Double { isEdgeToEdge && !isRegularHeight ? uprightTop : 0 }
    package var bottomInset: Double { !isEdgeToEdge ? 0 : isPad ? 20 : isRegularHeight ? 34 : 21 }

    package var rotated: Device { resized(width: height, height: width) }

    package func resized(width: Double, height: Double) -> Device {
        Device(id: id, width: width, height: height, scale: scale, uprightTop: uprightTop)
    }

    package func with(statusBar: Double) -> Device {
        Device(id: id, width: width, height: height, scale: scale, uprightTop: statusBar)
    }

    /// The names that `init(name:)` knows, besides Interface Builder's ids.
    package static let names: [String] = models.flatMap(\.names)

    /// Whether an upright iPhone of today has this width.
    package static func isPhoneWidth(_ width: Double) -> Bool {
        (375..<600).contains(width) && screens.values.contains { $0.width == width }
    }

    private static let screens: [String: (width: Double, height: Double, scale: Double, top: Double)] = [
        "retina3_5": (320, 480, 2, 20), "retina4_0": (320, 568, 2, 20), "retina4_7": (375, 667, 2, 20),
        "retina5_4": (375, 812, 3, 50), "retina5_5": (414, 736, 3, 20), "retina5_9": (375, 812, 3, 50),
        "retina6_0": (390, 844, 3, 47), "retina6_1": (414, 896, 2, 48), "retina6_12": (393, 852, 3, 59),
        "retina6_3": (402, 874, 3, 62), "retina6_5": (414, 896, 3, 44), "retina6_7": (428, 926, 3, 47),
        "retina6_72": (430, 932, 3, 59), "retina6_9": (440, 956, 3, 62), "retina6_55": (420, 912, 3, 68),
        "ipad13_0": (1032, 1376, 2, 24),
        "ipad7_9": (768, 1024, 2, 20), "ipad8_3": (744, 1133, 2, 24), "ipad9_7": (768, 1024, 2, 20),
        "ipad10_2": (810, 1080, 2, 20), "ipad10_5": (834, 1112, 2, 20), "ipad10_9rounded": (820, 1180, 2, 24),
        "ipad11_0rounded": (834, 1194, 2, 24), "ipad12_9": (1024, 1366, 2, 20), "ipad12_9rounded": (1024, 1366, 2, 24),
    ]

    private static let models: [(id: String, names: [String])] = [
        ("retina4_0", ["iphone-se-1"]), ("retina4_7", ["iphone-se", "iphone-8"]), ("retina5_5", ["iphone-8-plus"]),
        ("retina6_1", ["iphone-11"]), ("retina5_4", ["iphone-13-mini"]), ("retina6_0", ["iphone-13", "iphone-14"]),
        ("retina6_12", ["iphone-15", "iphone-16"]), ("retina6_72", ["iphone-15-pro-max", "iphone-16-plus"]),
        ("retina6_3", ["iphone-16-pro", "iphone-17", "iphone-17-pro"]),
        ("retina6_9", ["iphone-16-pro-max", "iphone-17-pro-max"]),
        ("ipad8_3", ["ipad-mini"]), ("ipad10_9rounded", ["ipad", "ipad-air"]), ("ipad11_0rounded", ["ipad-pro-11"]),
        ("ipad12_9rounded", ["ipad-pro-12.9"]), ("retina6_55", ["iphone-air"]), ("ipad13_0", ["ipad-pro-13"]),
    ]
}

extension Device {
    package init?(id: String) { self.init(screen: id, id: id) }

    /// A model's name or an id, either perhaps ending in `-landscape`; or a size such as `320x568@2`.
    package init?(name: String) {
        let word: String = name.lowercased()
        let isTurned: Bool = word.hasSuffix("-landscape")
        let model: String = isTurned ? String(word.dropLast("-landscape".count)) : word
        if let known = Device(screen: Self.models.first { $0.names.contains(model) }?.id ?? model, id: word) {
            self = isTurned ? known.rotated : known
            return
        }
        guard let parts = word.wholeMatch(of: /([0-9.]+)x([0-9.]+)(?:@([0-9.]+)x?)?/),
            let width = Double(parts.1), let height = Double(parts.2), let scale = Double(parts.3 ?? "2"),
            (1...10_000).contains(width), (1...10_000).contains(height), (1...4).contains(scale)
        else { return nil }
        // A size that a real screen has brings that screen's safe area.
        let tops: [Double] = Self.screens.values.filter {
            ($0.width, $0.height, $0.scale) == (min(width, height), max(width, height), scale)
        }.map(\.top)
        self.init(id: word, width: width, height: height, scale: scale, uprightTop: tops.max() ?? 20)
    }

    private init?(screen: String, id: String) {
        guard let screen = Self.screens[screen] else { return nil }
        self.init(id: id, width: screen.width, height: screen.height, scale: screen.scale, uprightTop: screen.top)
    }
}
