import Foundation

final class Session {
    static let shared = Session()
    var isSignedIn = false
    @UserDefault("metric") var isMetric = false
}

func signIn() { Session.shared.isSignedIn = true }

enum Answers {
    static func looped() -> Bool {
        var found = false
        while Cursor.next() { found = true }
        return found
    }

    static func counted() -> Bool {
        var count = 0
        for _ in Server.routes { count += 1 }
        return count > 1
    }

    static func collected() -> Bool {
        var names: [String] = []
        for route in Server.routes { names.append(route.name) }
        return names.isEmpty
    }

    static func searched() -> Bool {
        for route in Server.routes where route.isOpen { return true }
        return false
    }

    static func fallen() -> Bool {
        switch 1 {
        case 1, 2: return true
        default: return false
        }
    }

    static func filtered() -> Bool {
        [1, 2].filter { $0 > 1 }.count == 1
    }

    static func maybeFiltered() -> Bool {
        [1, 2].filter { Server.has($0) }.isEmpty
    }

    static func dropped() -> Bool {
        [1, 2].dropFirst().first == 2
    }

    static func removed() -> Bool {
        var numbers = [1]
        numbers.removeLast()
        return numbers.isEmpty
    }

    static func shared() -> Bool {
        Session.shared.isSignedIn
    }

    static func stored() -> Bool {
        Session.shared.isMetric
    }
}
