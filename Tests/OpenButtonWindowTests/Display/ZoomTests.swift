import Foundation
import Testing

@testable import OpenButtonWindow

struct ZoomTests {
    func zoom(_ environment: [String: String] = [:], dpi: String, isX11: Bool = true) throws -> CGFloat {
        try Zoom.choose(environment: environment, isX11: isX11, xResources: "Xft.antialias:\t1\nXft.dpi:\t\(dpi)\n")
    }

    @Test(arguments: [("96", 1), ("98", 1), ("72", 1), ("144", 1.5), ("192", 2), ("nan", 1), ("1e9", 1), ("", 1)])
    func followsTheDesktop(dpi: String, expected: Double) throws { #expect(try zoom(dpi: dpi) == CGFloat(expected)) }

    @Test func theEnvironmentWins() throws {
        #expect(try zoom(["GDK_SCALE": "3"], dpi: "192") == 3)
        #expect(try zoom(["GDK_SCALE": "3", "OPENBUTTON_SCALE": "1"], dpi: "192") == 1)
        #expect(try zoom(["GDK_SCALE": "3"], dpi: "192", isX11: false) == 1)
        #expect(throws: DisplayError.self) { try zoom(["OPENBUTTON_SCALE": "0"], dpi: "96") }
    }
}
