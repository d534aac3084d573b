/// Why a window cannot be opened.
struct DisplayError: Error {
    let cause: String

    init(_ cause: String) { self.cause = cause }
}
