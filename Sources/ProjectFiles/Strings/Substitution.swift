import Foundation

/// Spells out the references in a format, such as `%#@items@`, as `.stringsdict` files and catalogs have them.
enum Substitution {
    /// The most forms that one entry gives. Two Arabic plurals in one text make 36.
    static let formLimit: Int = 64
    /// A variable's text may name another variable, or itself.
    private static let referenceLimit: Int = 8

    /// One form for each choice among the variables' forms. A reference to no variable stays as it is written.
    static func expand(_ form: Translation.Form, variable: (String) -> [Translation.Form]) -> [Translation.Form] {
        var forms: [Translation.Form] = [form]
        for _ in 0..<referenceLimit {
            let next: [Translation.Form] = forms.flatMap { replacingFirstReference(in: $0, variable: variable) }
            if next == forms { break }
            forms = Array(next.prefix(formLimit))
        }
        return forms
    }

    private static func replacingFirstReference(in form: Translation.Form, variable: (String) -> [Translation.Form])
        -> [Translation.Form]
    {
        guard form.text.utf8.contains(UInt8(ascii: "#")), !form.text.isPastTitleLimit,
            let mark = form.text.range(of: "#@"),
            let start = form.text[..<mark.lowerBound].lastIndex(of: "%"),
            let end = form.text[mark.upperBound...].firstIndex(of: "@")
        else { return [form] }
        let choices: [Translation.Form] = variable(String(form.text[mark.upperBound..<end]))
        guard !choices.isEmpty else { return [form] }
        return choices.prefix(formLimit).map { choice in
            Translation.Form(
                text: form.text.replacingCharacters(in: start...end, with: choice.text),
                device: form.device ?? choice.device, plurals: form.plurals + choice.plurals, line: choice.line)
        }
    }
}
