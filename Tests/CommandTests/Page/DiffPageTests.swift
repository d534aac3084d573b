import Foundation
import Testing

@MainActor
struct DiffPageTests {
    static let steps = #"""
        <script>addEventListener("load", () => {
            const box = node => node.getBoundingClientRect(), layers = [...document.querySelectorAll(".overlay img")];
            document.body.textContent = "ANSWERS" + btoa(JSON.stringify({
                captions: [...document.querySelectorAll("figcaption")].map(node => node.textContent).join(),
                overlap: String(layers.length == 2 && Math.abs(box(layers[0]).left - box(layers[1]).left) < 1),
                ran: String(window.ran),
            }));
        });</script>
        """#

    let sandbox = Sandbox()

    @Test(.enabled(if: IndexPageTests.browser != nil, "needs Chromium, which `make test` installs"))
    func aChangedButtonIsShownThreeWays() async throws {
        try sandbox.cart()
        _ = try sandbox.shell(
            "git init -q && git add -A && git -c user.name=A -c user.email=a@example.invalid commit -qm A")
        try sandbox.translate("de", "<img src=x onerror=window.ran=1>")
        _ = sandbox.run("diff", "HEAD", sandbox.root + "/App", "--out", sandbox.out)
        let page = try sandbox.write("out/test.html", sandbox.text("out/index.html") + Self.steps)
        let answers = try await IndexPageTests.answers(of: page, profile: sandbox.root + "/profile")
        #expect(answers == ["captions": "Before,After,Overlaid", "overlap": "true", "ran": "undefined"])
    }
}
