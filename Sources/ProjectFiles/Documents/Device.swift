/// A screen that Interface Builder can show a document on.
package struct Device: Hashable, Sendable {
    /// Interface Builder's name for it, such as `retina6_1`.
    package let id: String
    /// In points.
    package let width: Double
    package let height: Double
    package let scale: Double

    package init?(id: String) {
        guard let screen = Self.screens[id] else { return nil }
        self.init(id: id, width: screen.width, height: screen.height, scale: screen.scale)
    }

    private init(id: String, width: Double, height: Double, scale: Double) {
        self.id = id
        self.width = width
        self.height = height
        self.scale = scale
    }

    package var rotated: Device { Device(id: id, width: height, height: width, scale: scale) }

    private static let screens: [String: (width: Double, height: Double, scale: Double)] = [
        "retina3_5": (320, 480, 2), "retina4_0": (320, 568, 2), "retina4_7": (375, 667, 2),
        "retina5_4": (375, 812, 3), "retina5_5": (414, 736, 3), "retina5_9": (375, 812, 3),
        "retina6_0": (390, 844, 3), "retina6_1": (414, 896, 2), "retina6_12": (393, 852, 3),
        "retina6_3": (402, 874, 3), "retina6_5": (414, 896, 3), "retina6_7": (428, 926, 3),
        "retina6_72": (430, 932, 3), "retina6_9": (440, 956, 3),
        "ipad7_9": (768, 1024, 2), "ipad9_7": (768, 1024, 2), "ipad10_2": (810, 1080, 2),
        "ipad10_5": (834, 1112, 2), "ipad10_9rounded": (820, 1180, 2), "ipad11_0rounded": (834, 1194, 2),
        "ipad12_9": (1024, 1366, 2), "ipad12_9rounded": (1024, 1366, 2),
    ]
}
