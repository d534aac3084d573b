import Foundation

/// How many of the desktop's units make a point. X11 counts in pixels, and leaves scaling to each program.
enum Zoom {
    private static let range: ClosedRange<Double> = 0.5...8

    /// `xResources` is the X server's settings, where desktops publish their scale as `Xft.dpi`.
    static func choose(environment: [String: String], isX11: Bool, xResources: String?) throws(DisplayError) -> CGFloat
    {
        if let text = environment["OPENBUTTON_SCALE"], !text.isEmpty {
            guard let zoom = Double(text), range.contains(zoom) else {
                throw DisplayError("OPENBUTTON_SCALE is \(text.debugDescription), not a number from 0.5 to 8")
            }
            return zoom
        }
        guard isX11 else { return 1 }
        let dpi: Double? = xResources?.split(separator: "\n").first { $0.hasPrefix("Xft.dpi:") }
            .flatMap { Double($0.dropFirst("Xft.dpi:".count).trimmingCharacters(in: .whitespaces)) }
        // In quarters, so that a desktop at 98 dpi keeps one pixel to a point.
        let wishes: [Double?] = [environment["GDK_SCALE"].flatMap(Double.init), dpi.map { ($0 / 24).rounded() / 4 }]
        return wishes.compactMap { $0 }.first { $0 > 1 && range.contains($0) } ?? 1
    }
}
