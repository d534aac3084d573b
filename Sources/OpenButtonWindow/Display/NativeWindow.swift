internal import CSDL
import Canvas
import Foundation

/// SDL's window. Its sizes are in the desktop's units, which are pixels on X11.
@MainActor
final class NativeWindow {
    /// A square of this side is the largest bitmap.
    private static let sideLimit: CGFloat = 8192
    private static let hints: [String: String] = [
        // SDL's handlers would not wake the loop.
        "SDL_NO_SIGNAL_HANDLERS": "1",
        "SDL_TOUCH_MOUSE_EVENTS": "0",
        // The defaults of these three suit games.
        "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
        "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
        "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",
    ]

    /// The desktop's units to a point.
    let zoom: CGFloat
    /// Readable when there are events; nil for a video driver that has to be asked.
    let connection: Int32?
    var title: String = "" { didSet { if title != oldValue { sdl.SetWindowTitle(handle, title) } } }

    private let sdl: SDLFunctions
    private let handle: OpaquePointer
    /// The surface that holds the last frame.
    private var filled: (pixels: UnsafeMutableRawPointer?, size: CGSize)?

    /// Hidden until `show()`.
    init() throws(DisplayError) {
        var sdl: SDLFunctions = SDLFunctions()
        if let cause = ob_sdl_load(&sdl) { throw DisplayError("SDL 2 is not installed (\(String(cString: cause)))") }
        let isX11: Bool = try Self.connect(sdl) == "x11"
        // OpenGL would triple the memory, and upload the whole window for every change.
        if isX11 { _ = sdl.SetHint("SDL_FRAMEBUFFER_ACCELERATION", "0") }
        let flags: UInt32 =
            SDL_WINDOW_HIDDEN.rawValue | SDL_WINDOW_RESIZABLE.rawValue | SDL_WINDOW_ALLOW_HIGHDPI.rawValue
        guard let handle = sdl.CreateWindow("", ob_sdl_centred, ob_sdl_centred, 1, 1, flags) else {
            throw DisplayError(sdl.GetError().map { String(cString: $0) } ?? "SDL gave no reason")
        }
        // An input method would keep Space and Return to itself.
        sdl.StopTextInput()
        let descriptor: Int32 = ob_sdl_connection(sdl, handle)
        (self.sdl, self.handle, connection) = (sdl, handle, descriptor < 0 ? nil : descriptor)
        zoom = try Zoom.choose(
            environment: ProcessInfo.processInfo.environment, isX11: isX11,
            xResources: ob_sdl_x_resources(sdl, handle).map { String(cString: $0) })
    }

    /// Returns the name of the video driver.
    private static func connect(_ sdl: SDLFunctions) throws(DisplayError) -> String {
        let environment: [String: String] = ProcessInfo.processInfo.environment.filter { !$0.value.isEmpty }
        let displays: [String] = ["DISPLAY", "WAYLAND_DISPLAY"].compactMap { name in
            environment[name].map { "\(name)=\($0.debugDescription)" }
        }
        guard !displays.isEmpty || environment["SDL_VIDEODRIVER"] != nil else {
            throw DisplayError("there is no display: neither DISPLAY nor WAYLAND_DISPLAY is set")
        }
        for (name, value) in hints { _ = sdl.SetHint(name, value) }
        // Left to choose, SDL would fall back on a driver that shows nothing, or take over the console.
        let drivers: [String?] = [
            environment["DISPLAY"].map { _ in "x11" }, environment["WAYLAND_DISPLAY"].map { _ in "wayland" },
        ]
        _ = sdl.SetHint("SDL_VIDEODRIVER", drivers.compactMap { $0 }.joined(separator: ","))
        let driver: String? =
            sdl.Init(SDL_INIT_VIDEO) == 0 ? sdl.GetCurrentVideoDriver().map { String(cString: $0) } : nil
        guard let driver, !["offscreen", "dummy", "evdev"].contains(driver) else {
            let chosen: [String]? = environment["SDL_VIDEODRIVER"].map { ["SDL_VIDEODRIVER=\($0.debugDescription)"] }
            throw DisplayError("there is no display at \((chosen ?? displays).joined(separator: " or "))")
        }
        return driver
    }

    func show() {
        sdl.SetWindowPosition(handle, ob_sdl_centred, ob_sdl_centred)
        sdl.ShowWindow(handle)
    }

    func close() {
        sdl.DestroyWindow(handle)
        sdl.Quit()
    }

    // MARK: Geometry

    var origin: CGPoint {
        var (x, y): (Int32, Int32) = (0, 0)
        sdl.GetWindowPosition(handle, &x, &y)
        return CGPoint(x: Int(x), y: Int(y))
    }

    private var size: CGSize {
        var (width, height): (Int32, Int32) = (0, 0)
        sdl.GetWindowSize(handle, &width, &height)
        return CGSize(width: Int(width), height: Int(height))
    }

    /// Pixels to a point.
    var scale: CGFloat {
        guard let surface = sdl.GetWindowSurface(handle), size.width > 0 else { return zoom }
        return zoom * CGFloat(surface.pointee.w) / size.width
    }

    func resize(toPoints points: CGSize) {
        let wanted: CGSize = units(points)
        if wanted != size { sdl.SetWindowSize(handle, Int32(wanted.width), Int32(wanted.height)) }
    }

    /// The size in points, unless it is `points` but for rounding.
    func points(ifOtherThan points: CGSize) -> CGSize? {
        let actual: CGSize = CGSize(width: size.width / zoom, height: size.height / zoom)
        return abs(actual.width - points.width) * zoom < 1 && abs(actual.height - points.height) * zoom < 1
            ? nil : actual
    }

    private func units(_ points: CGSize) -> CGSize {
        func side(_ length: CGFloat) -> CGFloat {
            length > 0 ? min(max((length * zoom - 1e-4).rounded(.up), 1), Self.sideLimit) : 1
        }
        return CGSize(width: side(points.width), height: side(points.height))
    }

    // MARK: Pixels

    /// Makes the next `present` send everything.
    func forgetContent() { filled = nil }

    /// Sends the damaged pixels to the display.
    func present(_ bitmap: Bitmap, damage: [CGRect]) {
        guard let surface = sdl.GetWindowSurface(handle)?.pointee, let target = surface.pixels else { return }
        let size: CGSize = CGSize(width: Int(surface.w), height: Int(surface.h))
        let whole: CGRect = CGRect(origin: .zero, size: size).intersection(bitmap.bounds)
        let areas: [CGRect] = filled?.pixels == target && filled?.size == size ? damage : [whole]
        filled = (target, size)
        let rects: [SDL_Rect] = areas.map(whole.intersection).filter { !$0.isEmpty }.map {
            SDL_Rect(x: Int32($0.minX), y: Int32($0.minY), w: Int32($0.width), h: Int32($0.height))
        }
        guard !rects.isEmpty else { return }
        let format: SDL_PixelFormat = surface.format.pointee
        bitmap.withUnsafeBytes { bytes in
            guard let source = bytes.baseAddress else { return }
            for rect in rects {
                let (x, y): (Int, Int) = (Int(rect.x), Int(rect.y))
                // Premultiplied pixels without their alpha are those pixels over black, which is behind a window on iOS.
                _ = sdl.ConvertPixels(
                    rect.w, rect.h, SDL_PIXELFORMAT_RGB888.rawValue, source + y * bitmap.stride + x * 4,
                    Int32(bitmap.stride), format.format,
                    target + y * Int(surface.pitch) + x * Int(format.BytesPerPixel), surface.pitch)
            }
        }
        _ = sdl.UpdateWindowSurfaceRects(handle, rects, Int32(rects.count))
    }

    // MARK: Events

    /// Whether SDL was asked to report each click as a finger too.
    var turnsMouseIntoFinger: Bool { sdl.GetHintBoolean("SDL_MOUSE_TOUCH_EVENTS", SDL_FALSE) == SDL_TRUE }

    var hasEvents: Bool {
        sdl.PumpEvents()
        var event: SDL_Event = SDL_Event()
        return sdl.PeepEvents(&event, 1, SDL_PEEKEVENT, SDL_FIRSTEVENT.rawValue, SDL_LASTEVENT.rawValue) > 0
    }

    func takeEvents() -> [NativeEvent] {
        sdl.PumpEvents()
        var (event, events): (SDL_Event, [NativeEvent]) = (SDL_Event(), [])
        while sdl.PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT.rawValue, SDL_LASTEVENT.rawValue) > 0 {
            if let known = NativeEvent(event) { events.append(known) }
        }
        return events
    }
}
