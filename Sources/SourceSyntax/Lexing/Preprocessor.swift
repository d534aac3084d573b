/// Takes the directives out of a file's tokens, and the arms of `#if` that iOS does not compile.
///
/// Where the platform does not settle a condition, both arms stay, between the marks `#if`, `#else` and `#endif`.
/// An `#elseif` becomes an `#if` inside an `#else`. Macros are collected, not expanded.
struct Preprocessor {
    /// A `#define`, from its name on.
    struct Macro {
        let tokens: [Token]
        let conditions: [String]
    }

    /// An `#if` whose `#endif` is still to come.
    private struct Block {
        /// Whether the tokens of the present arm are kept.
        var isKept: Bool
        /// Whether no later arm can be compiled.
        var isDecided: Bool
        /// The `#if` marks that it has open.
        var marks: Int = 0
        /// Where the present arm began in the output.
        var start: Int = 0
        /// Whether the later arms are lost, since an earlier one left a bracket open or closed one too many.
        var isUneven: Bool = false
    }

    private(set) var tokens: [Token] = []
    /// The condition of each `#if` mark, by the offset of its first byte.
    private(set) var conditions: [Int: String] = [:]
    private(set) var macros: [Macro] = []
    private(set) var imports: [String] = []
    private(set) var problems: [SourceFile.Problem] = []

    private let input: [Token]
    private let source: [UInt8]
    private let isSwift: Bool
    private let isCPlusPlus: Bool
    private var blocks: [Block] = []
    /// The conditions of the open marks, outermost first.
    private var open: [String] = []

    init(_ input: [Token], source: [UInt8], language: SourceFile.Language, isCPlusPlus: Bool) {
        self.input = input
        self.source = source
        self.isCPlusPlus = isCPlusPlus
        isSwift = language == .swift
        var start = 0
        while let index = input[start...].firstIndex(where: isDirective) {
            pass(start..<index)
            start = endOfDirective(at: index)
            read(directive: index, end: start)
        }
        if start == 0 { tokens = input } else { pass(start..<input.count) }
    }

    private var isKept: Bool { blocks.last?.isKept ?? true }

    private func isDirective(_ token: Token) -> Bool {
        token.kind == .directive && (!isSwift || token.isConditionMark || token.spelling == "#elseif")
    }

    private mutating func pass(_ range: Range<Int>) {
        if isKept {
            tokens += input[range]
        } else if blocks.last?.isUneven == true, !range.isEmpty {
            let names = Parser(source: source, tokens: Array(input[range])).names(in: 0..<range.count)
            let message = "this arm of an #if is not read, as the brackets of the arm before it do not pair"
            problems.append(SourceFile.Problem(line: input[range.lowerBound].line, message: message, names: names))
        }
    }

    private func endOfDirective(at index: Int) -> Int {
        var end = index + 1
        if isSwift, input[index].spelling == "#else" || input[index].spelling == "#endif" { return end }
        var parentheses = 0
        while end < input.count {
            // Swift's condition goes on over a line break that is inside parentheses or beside an operator.
            let isJoined = parentheses > 0 || [end - 1, end].contains { ["&", "|"].contains(input[$0].spelling) }
            if input[end].startsLine, !(isSwift && isJoined) { break }
            parentheses += input[end].spelling == "(" ? 1 : input[end].spelling == ")" ? -1 : 0
            end += 1
        }
        return end
    }

    private mutating func read(directive index: Int, end: Int) {
        let directive = input[index]
        let rest = input[index + 1..<end]
        switch directive.spelling {
        case "#if", "#ifdef", "#ifndef":
            blocks.append(Block(isKept: false, isDecided: !isKept, isUneven: blocks.last?.isUneven ?? false))
            beginArm(at: directive, condition: condition(of: directive, rest))
        case "#elif", "#elseif", "#else":
            // A body may begin inside an arm, and so meet the end of one that it did not see start.
            if blocks.isEmpty { blocks.append(Block(isKept: true, isDecided: true)) }
            endArm(at: directive)
            beginArm(
                at: directive,
                condition: directive.spelling == "#else" ? .settled(true) : condition(of: directive, rest))
        case "#endif":
            guard let block = blocks.popLast() else { return }
            open.removeLast(block.marks)
            for _ in 0..<block.marks { mark("#endif", at: directive) }
        case "#define" where isKept: macros.append(Macro(tokens: Array(rest), conditions: open))
        case "#import" where isKept, "#include" where isKept:
            guard let first = rest.first, let last = rest.last else { return }
            let name = source[first.bytes.lowerBound..<last.bytes.upperBound].dropFirst().dropLast()
            imports.append(String(decoding: name, as: UTF8.self))
        default: break
        }
    }

    private func condition(of directive: Token, _ rest: ArraySlice<Token>) -> BuildCondition {
        guard directive.spelling == "#ifdef" || directive.spelling == "#ifndef", let name = rest.first else {
            return ConditionReader.condition(rest, source: source, isCPlusPlus: isCPlusPlus)
        }
        let isDefined = ConditionReader.isDefined(
            String(decoding: source[name.bytes], as: UTF8.self), isCPlusPlus: isCPlusPlus)
        if directive.spelling == "#ifdef" { return isDefined }
        let following: [Spelling] = input[rest.endIndex...].prefix(2).map(\.spelling)
        let isIncludeGuard = following == ["#define", name.spelling] && isDefined != .settled(true)
        return isIncludeGuard ? .settled(true) : isDefined.negated
    }

    private mutating func beginArm(at directive: Token, condition: BuildCondition) {
        var block = blocks.removeLast()
        block.isKept = !block.isDecided && condition != .settled(false)
        if block.isKept, case .open(let text) = condition {
            if open.count < Limits.nesting {
                conditions[directive.bytes.lowerBound] = text
                mark("#if", at: directive)
                open.append(text)
                block.marks += 1
            } else {
                let message = "#if is nested more than \(Limits.nesting) deep"
                problems.append(SourceFile.Problem(line: directive.line, message: message, names: []))
                block.isDecided = true
            }
        } else if block.isKept {
            block.isDecided = true
        }
        block.start = tokens.count
        blocks.append(block)
    }

    private mutating func endArm(at directive: Token) {
        guard let block = blocks.last, block.isKept, !block.isDecided else { return }
        let balance: Int = tokens[block.start...].reduce(0) { sum, token in
            switch token.spelling {
            case "(", "[", "{": sum + 1
            case ")", "]", "}": sum - 1
            default: sum
            }
        }
        blocks[blocks.count - 1].isUneven = balance != 0
        blocks[blocks.count - 1].isDecided = balance != 0
        if balance != 0 {
            // The arm stands alone, so its marks would only get in the way.
            tokens.remove(at: block.start - 1)
            open.removeLast()
            blocks[blocks.count - 1].marks -= 1
        } else {
            mark("#else", at: directive)
            open.append(BuildCondition.negation(of: open.removeLast()))
        }
    }

    private mutating func mark(_ spelling: Spelling, at directive: Token) {
        var token = directive
        token.spelling = spelling
        tokens.append(token)
    }
}
