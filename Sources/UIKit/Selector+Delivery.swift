extension Selector {
    /// Where Objective-C would raise an exception, this reports and returns nil.
    @discardableResult
    func deliver(to target: Any, _ first: Any?, _ second: Any? = nil) -> Any? {
        do {
            return try send(to: target, first, second)
        } catch {
            // It may be on any thread, and the handler of warnings belongs to the main one.
            let message = "OpenButton: The message \(self) was not sent: \(error.reason).\n"
            try? FileHandle.standardError.write(contentsOf: Data(message.utf8))
            return nil
        }
    }
}
