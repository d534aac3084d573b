extension String {
    /// `ic_arrowBack` has ic, arrow and back.
    package var words: [String] {
        var words: [String] = [""]
        for (previous, next) in zip(" " + self, self) {
            if !next.isLetter || next.isUppercase && previous.isLowercase { words.append("") }
            if next.isLetter { words[words.count - 1] += next.lowercased() }
        }
        return words.filter { !$0.isEmpty }
    }
}
