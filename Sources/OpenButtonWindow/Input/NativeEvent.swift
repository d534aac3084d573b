internal import CSDL
import OpenButton

/// Those of SDL's events that matter here.
enum NativeEvent {
    enum Phase { case down, move, up }

    enum Input {
        /// In the desktop's units.
        case mouse(Phase, CGPoint)
        /// From 0 to 1 across the window.
        case finger(Phase, device: Int64, id: Int64, CGPoint)
        case keyDown(UIKeyboardHIDUsage, UIKeyModifierFlags, isRepeat: Bool)
        case keyUp(UIKeyboardHIDUsage)
    }

    case close
    /// The window was resized or uncovered.
    case redraw
    case moved
    case focus(Bool)
    case input(Input)

    init?(_ event: SDL_Event) {
        switch SDL_EventType(event.type) {
        case SDL_QUIT: self = .close
        case SDL_WINDOWEVENT:
            switch SDL_WindowEventID(UInt32(event.window.event)) {
            case SDL_WINDOWEVENT_CLOSE: self = .close
            case SDL_WINDOWEVENT_EXPOSED, SDL_WINDOWEVENT_SIZE_CHANGED: self = .redraw
            case SDL_WINDOWEVENT_MOVED: self = .moved
            case SDL_WINDOWEVENT_FOCUS_GAINED: self = .focus(true)
            case SDL_WINDOWEVENT_FOCUS_LOST: self = .focus(false)
            default: return nil
            }
        default:
            guard let input = Input(event) else { return nil }
            self = .input(input)
        }
    }
}

extension NativeEvent.Input {
    private static let keys: [(SDL_KeyCode, UIKeyboardHIDUsage)] = [
        (SDLK_RETURN, .keyboardReturnOrEnter), (SDLK_KP_ENTER, .keyboardReturnOrEnter), (SDLK_ESCAPE, .keyboardEscape),
        (SDLK_TAB, .keyboardTab), (SDLK_SPACE, .keyboardSpacebar), (SDLK_LEFT, .keyboardLeftArrow),
        (SDLK_RIGHT, .keyboardRightArrow), (SDLK_UP, .keyboardUpArrow), (SDLK_DOWN, .keyboardDownArrow),
    ]
    private static let modifiers: [(SDL_Keymod, UIKeyModifierFlags)] = [
        (KMOD_SHIFT, .shift), (KMOD_CTRL, .control), (KMOD_ALT, .alternate), (KMOD_GUI, .command),
    ]

    fileprivate init?(_ event: SDL_Event) {
        let type: SDL_EventType = SDL_EventType(event.type)
        switch type {
        case SDL_MOUSEMOTION:
            self = .mouse(.move, CGPoint(x: Int(event.motion.x), y: Int(event.motion.y)))
        case SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP:
            guard event.button.button == SDL_BUTTON_LEFT else { return nil }
            self = .mouse(
                type == SDL_MOUSEBUTTONUP ? .up : .down, CGPoint(x: Int(event.button.x), y: Int(event.button.y)))
        case SDL_FINGERDOWN, SDL_FINGERMOTION, SDL_FINGERUP:
            let finger: SDL_TouchFingerEvent = event.tfinger
            // A finger on a trackpad is on no window.
            guard finger.windowID != 0 || type == SDL_FINGERUP else { return nil }
            self = .finger(
                type == SDL_FINGERDOWN ? .down : type == SDL_FINGERUP ? .up : .move, device: finger.touchId,
                id: finger.fingerId, CGPoint(x: Double(finger.x), y: Double(finger.y)))
        case SDL_KEYDOWN, SDL_KEYUP:
            let symbol: SDL_Keysym = event.key.keysym
            guard let key = Self.keys.first(where: { $0.0.rawValue == symbol.sym })?.1 else { return nil }
            let held: [UIKeyModifierFlags] = Self.modifiers.filter { $0.0.rawValue & UInt32(symbol.mod) != 0 }.map(\.1)
            self =
                type == SDL_KEYUP
                ? .keyUp(key) : .keyDown(key, UIKeyModifierFlags(held), isRepeat: event.key.repeat != 0)
        default: return nil
        }
    }
}
