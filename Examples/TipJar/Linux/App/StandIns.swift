// SwiftPM skips a target that has no Swift file outside `iOS`. This one is also the place for stand-ins for whatever
// the linked files use and Linux lacks.

/// On iOS this comes from the app's analytics library.
@MainActor
enum Analytics {
    static var events: [String] = []

    static func log(_ event: String) { events.append(event) }
}
