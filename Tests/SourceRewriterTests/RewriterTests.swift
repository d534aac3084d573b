import Foundation
import Testing

/// What the copies do is tested in AppCodeTests. These tests are of what must stay, and of what is refused.
struct RewriterTests {
    func rewrite(_ texts: String...) -> String {
        FileRewriter.rewrite(texts.map { SourceFile(path: "/app/A.swift", text: $0) }, module: "App")[0]
    }

    @Test(arguments: [
        "// @objc #selector(a)", "/* /* @objc */ #selector(a) */", #""@objc \" #selector(a)""#,
        ###"##"\(#selector(a)) "# @objc"##"###, "\"\"\"\n \" @objc \\\"\"\" #selector(a)\n\"\"\"",
        #""\(f(")")) @objc""#, ##"#"""#"##, #"let r = /@objc "\/ #selector(a)/"#, "#/ \" / @objc /#", "a / b; c/d",
        "let `@objc` = 1", "x.reduce(1, /)",
    ])
    func commentsAndLiteralsStay(text: String) {
        let copy = rewrite(text + "\n@objc class A {}")
        #expect(copy.contains(text + "\n      class A {}"))
    }

    @Test(arguments: ["\n", "\r\n", "\r"])
    func linesKeepTheirNumbers(newline: String) {
        let lines = ["class A {", "@objc(", "b", ") func a() { f(#selector(", "a", ")) }", "}", "extension UIView {"]
        let copy = rewrite((lines + ["override func f() {}", "}"]).joined(separator: newline))
        let copied = copy.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
        #expect(copied[1] == #"#sourceLocation(file: "/app/A.swift", line: 1)"# && copied[9] == "extension UIView {")
        #expect(copy.contains("line: 9)\n#error(\"An override in an extension needs Objective-C. Put f in a subclass"))
    }

    @Test(arguments: [
        ("tap", ["_"], "tap:"), ("tap", ["sender"], "tapWithSender:"), ("tap", ["_", "forEvent"], "tap:forEvent:"),
        ("unwind", ["for"], "unwindFor:"), ("goTo", ["page"], "goToPage:"), ("tap", ["index"], "tapWithIndex:"),
    ])
    func namesAreObjectiveCs(base: String, labels: [String], name: String) {
        #expect(ObjectiveCName.of(base, labels: labels) == name)
    }

    @Test(arguments: [
        ("extension B { override func f() {} }", "Move f into the file that declares B."),
        ("@objc protocol P { @objc optional func n() -> Int }", "Make n required"),
        ("class A { override func observeValue(forKeyPath: String?) {} }", "Key-value observing"),
        ("class A { @objc static func s() { _ = #selector(s) } }", "class method"),
        ("let s = #selector()", "names no method"),
    ])
    func whatCannotBeRewrittenSaysSo(text: String, message: String) {
        let errors = rewrite(text, "class B: UIView {}").split(separator: "\n").filter { $0.hasPrefix("#error") }
        #expect(errors.first?.contains(message) == true)
    }

    @Test func aRefusalHoldsOnlyInItsBranch() {
        let copy = rewrite("#if A\n#elseif !os(Linux)\nextension UIView { override func f() {} }\n#endif")
        #expect(copy.contains("#if !(A) && (!os(Linux))\n#sourceLocation(file: \"/app/A.swift\", line: 3)\n#error"))
    }

    @Test func brokenCodeIsLeftForTheCompiler() {
        let pieces = """
            class extension protocol A . func var init ( ) { } [ ] < > : , ; = -> ? #selector #keyPath @objc optional \
            override import as getter #if #else #endif os(iOS) & " \"\"\" \\( # / /* ` private self where
            """.components(separatedBy: " ") + ["\n", "class A {", "#selector(", "@objc func a("]
        var seed: UInt64 = 1
        for _ in 0..<3000 {
            let text = (0..<14).map { _ in
                seed = seed &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
                return pieces[Int(seed >> 33) % pieces.count]
            }.joined(separator: " ")
            #expect(rewrite(text).count { $0 == "\n" } >= text.count { $0 == "\n" } + 2)
        }
        #expect(rewrite(String(repeating: "{", count: 5000) + String(repeating: "}", count: 5000)).count > 10_000)
    }
}
