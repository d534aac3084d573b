import Foundation

/// An sRGB colour with straight alpha.
package struct RGBA: Hashable, Sendable {
    package var red: Double
    package var green: Double
    package var blue: Double
    package var alpha: Double

    package static var clear: RGBA { RGBA(white: 0, alpha: 0) }
    package static var black: RGBA { RGBA(white: 0, alpha: 1) }
    package static var white: RGBA { RGBA(white: 1, alpha: 1) }

    /// NaN becomes 0, so that a colour always equals itself.
    package init(red: Double, green: Double, blue: Double, alpha: Double) {
        self.red = red.isNaN ? 0 : red
        self.green = green.isNaN ? 0 : green
        self.blue = blue.isNaN ? 0 : blue
        self.alpha = alpha.limited(0, 1)
    }

    /// From Apple's "gamma 2.2" grey, which has sRGB's curve despite its name.
    package init(white: Double, alpha: Double) { self.init(red: white, green: white, blue: white, alpha: alpha) }

    /// From Apple's Generic Grey (gamma 1.8).
    package init(genericWhite white: Double, alpha: Double) {
        self.init(white: Self.encoded(pow(white.limited(0, 1), 1.8)), alpha: alpha)
    }

    /// From Apple's Generic RGB (gamma 1.8), clipped to sRGB.
    package init(genericRed red: Double, green: Double, blue: Double, alpha: Double) {
        let (r, g, b) = (pow(red.limited(0, 1), 1.8), pow(green.limited(0, 1), 1.8), pow(blue.limited(0, 1), 1.8))
        self.init(
            linearRed: r - 0.02655 * (g - r) + 0.00130 * (b - r), green: g + 0.01939 * (r - g) + 0.03258 * (b - g),
            blue: b - 0.00177 * (r - b) - 0.00144 * (g - b), alpha: alpha)
    }

    /// From Display P3, clipped to sRGB.
    package init(displayP3Red red: Double, green: Double, blue: Double, alpha: Double) {
        let (r, g, b) = (Self.linear(red), Self.linear(green), Self.linear(blue))
        self.init(
            linearRed: r - 0.22494 * (g - r), green: g - 0.04206 * (r - g),
            blue: b - 0.01964 * (r - b) - 0.07864 * (g - b), alpha: alpha)
    }

    /// From linear light with sRGB's primaries, clipped to sRGB.
    package init(linearRed red: Double, green: Double, blue: Double, alpha: Double) {
        self.init(red: Self.encoded(red), green: Self.encoded(green), blue: Self.encoded(blue), alpha: alpha)
    }

    /// The grey of the same luminance.
    package var grey: Double {
        if red == green, green == blue { return red }
        return Self.encoded(0.2126 * Self.linear(red) + 0.7152 * Self.linear(green) + 0.0722 * Self.linear(blue))
    }

    package func withAlpha(_ alpha: Double) -> RGBA { RGBA(red: red, green: green, blue: blue, alpha: alpha) }

    private static func linear(_ value: Double) -> Double {
        value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4)
    }

    private static func encoded(_ light: Double) -> Double {
        if light >= 1 { return 1 }
        return light > 0.0031308 ? 1.055 * pow(light, 1 / 2.4) - 0.055 : 12.92 * light.limited(0, 1)
    }
}
