extension RGBA {
    init(hue: Double, saturation: Double, brightness: Double, alpha: Double) {
        func channel(_ offset: Double) -> Double {
            let sector = (offset + 6 * (hue - hue.rounded(.down))).truncatingRemainder(dividingBy: 6)
            return brightness * (1 - saturation * max(0, min(sector, 4 - sector, 1)))
        }
        self.init(red: channel(5), green: channel(3), blue: channel(1), alpha: alpha)
    }

    var brightness: Double { max(red, green, blue) }
    var saturation: Double { brightness > 0 ? chroma / brightness : 0 }

    var hue: Double {
        guard chroma > 0 else { return 0 }
        let sector: Double =
            switch brightness {
            case red: (green - blue) / chroma
            case green: (blue - red) / chroma + 2
            default: (red - green) / chroma + 4
            }
        return (sector < 0 ? sector + 6 : sector) / 6
    }

    private var chroma: Double { brightness - min(red, green, blue) }
}
