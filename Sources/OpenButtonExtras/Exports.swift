// One import is enough on every platform. On macOS, which has no UIKit, this module is empty.
#if os(Linux)
    @_exported import OpenButton
#elseif canImport(UIKit)
    @_exported import UIKit
#endif
