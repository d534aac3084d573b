import Foundation
import Testing

@testable import OpenButtonCLI

@MainActor
struct FailedOutputTests {
    let sandbox = Sandbox()

    init() throws { try sandbox.cart() }

    @Test func aFullDiskIsNamed() throws {
        #expect(
            try sandbox.shell("openbutton check App > /dev/full; echo $?")
                == "standard output: error: cannot be written: No space left on device\n2\n")
    }

    @Test func aClosedPipeIsNamed() throws {
        #expect(
            try sandbox.shell("exec 3> >(:); wait $!; openbutton check App >&3; echo $?")
                == "standard output: error: cannot be written: Broken pipe\n2\n")
    }

    /// A limit on the size of files stands in for a disk that fills up in mid-write.
    @Test func aBaselineThatDoesNotFitLeavesTheOldOne() throws {
        let printed = try sandbox.shell(
            """
            mkdir kept; openbutton check App --write-baseline kept/b.json &>/dev/null; cp kept/b.json before
            for n in {1..20}; do cp App/Base.lproj/Cart.xib App/$n.xib; sed -i 's/"Pay"/"Pay Pay Pay Pay"/' App/$n.xib; done
            (ulimit -f 1; openbutton check App --confidence likely --write-baseline kept/b.json; echo $?)
            cmp before kept/b.json; ls -A kept
            """)
        #expect(printed.hasSuffix("kept/b.json: error: cannot be written: File too large\n2\nb.json\n"))
    }

    @Test func picturesThatDoNotFitLeaveNoDrafts() throws {
        let printed = try sandbox.shell("(ulimit -f 1; openbutton render App --out out; echo $?); find out -name '.*'")
        #expect(printed.hasSuffix("error: cannot be written: File too large\n2\n"))
    }

    @Test func aBaselineInAMissingFolderIsNamed() {
        let path = sandbox.root + "/no/b.json"
        let run = sandbox.run("check", sandbox.root, "--write-baseline", path)
        #expect(run.status == .trouble)
        #expect(run.messages == ["\(path): error: cannot be written: No such file or directory"])
    }

    @Test(.enabled(if: getuid() != 0, "root may write anywhere"))
    func aFolderWithoutPermissionIsNamedOnce() throws {
        #expect(
            try sandbox.shell("mkdir -p out/images; chmod a-w out/images; openbutton render App --out out; echo $?")
                == "out/images: error: cannot be written: Permission denied\n2\n")
    }

    /// The worker is held up by a `pdftocairo` that never ends, so the signal always comes in mid-job.
    @Test(arguments: [
        ("INT", "openbutton: interrupted\n130\n"), ("TERM", "openbutton: interrupted\n143\n"), ("KILL", "137\n"),
    ])
    func aSignalLeavesNoWorkerAndNoReport(signal: String, expected: String) throws {
        try sandbox.write("App/icon.pdf", "%PDF-1.4\n1 0 obj <</Type /Page /MediaBox [0 0 10 10]>> endobj\n")
        try sandbox.xib("App/Icon.xib", button: "id='b'", "<state key='normal' image='icon.pdf'/>")
        try sandbox.write("bin/pdftocairo", "#!/bin/sh\necho $PPID $$ > ids.new; mv ids.new ids; exec sleep 100\n")
        let printed = try sandbox.shell(
            """
            chmod +x bin/pdftocairo
            TMPDIR=$PWD PATH=$PWD/bin:$PATH env --default-signal openbutton render App/Icon.xib --out out &
            for try in {1..600}; do [ -e ids ] && break; sleep 0.05; done
            { kill -\(signal) $!; wait $!; } 2>/dev/null; echo $?
            alive() { for id in $(< ids); do grep -qs '^State:.[^Z]' /proc/$id/status && return; done; }
            for try in {1..200}; do alive || break; sleep 0.05; done
            alive && echo stray; ls -A out
            """)
        #expect(printed == expected + "images\n")
    }

    @Test(arguments: ["index.html", "manifest.json"])
    func renderWritesOverNoFileOfTheUsers(name: String) throws {
        let path = try sandbox.write("out/\(name)", "mine")
        let run = sandbox.run("render", sandbox.root, "--out", sandbox.out)
        #expect(run.status == .trouble && run.messages.count == 1)
        #expect(run.messages[0].hasPrefix("\(path): error: was not written by openbutton"))
        #expect(try sandbox.text("out/\(name)") == "mine")
    }

    @Test func renderReplacesItsOwnFilesAndKeepsTheRest() throws {
        let mine = ["out/notes.txt", "out/images/logo.png"]
        for name in mine { try sandbox.write(name, "mine") }
        #expect(sandbox.run("render", sandbox.root, "--out", sandbox.out).status == .success)
        let picture = try #require(try sandbox.manifest().first?["file"])
        try sandbox.write("out/\(picture)", "damaged")
        #expect(sandbox.run("render", sandbox.root, "--out", sandbox.out).status == .success)
        #expect(try sandbox.read(picture).dropFirst().starts(with: "PNG".utf8))
        #expect(try mine.map(sandbox.text) == ["mine", "mine"])
    }
}
