import OpenButtonTesting
import Testing

@MainActor
private func pixels() -> String {
    let screen = TestScreen(size: CGSize(width: 160, height: 40), scale: 1)
    _ = makeButton("Done Ωж שלום", in: screen.window)
    return screen.image.pngData()!.base64EncodedString()
}

/// Fontconfig is read once, so the hostile settings need a process of their own.
@Test func pixelsIgnoreTheUsersFontconfig() async throws {
    let result = try await #require(processExitsWith: .success, observing: [\.standardErrorContent]) {
        let folder = Folder()
        let rules = """
            <fontconfig>
              <dir>/usr/share/fonts</dir>
              <cachedir>/var/cache/fontconfig</cachedir>
              <match><edit name="family" mode="assign_replace" binding="strong"><string>Noto Serif</string></edit></match>
              <match target="font">
                <edit name="antialias"><bool>false</bool></edit>
                <edit name="embolden"><bool>true</bool></edit>
                <edit name="hintstyle"><const>hintfull</const></edit>
                <edit name="rgba"><const>bgr</const></edit>
              </match>
            </fontconfig>
            """
        try FileManager.default.createDirectory(at: folder.url, withIntermediateDirectories: true)
        try Data(rules.utf8).write(to: folder["fonts.conf"])
        setenv("FONTCONFIG_FILE", folder["fonts.conf"].path, 1)
        FileHandle.standardError.write(Data(await pixels().utf8))
        withExtendedLifetime(folder) {}
    }
    let expected = await pixels()
    #expect(expected.count > 1000, "The title must have been drawn.")
    #expect(String(decoding: result.standardErrorContent, as: UTF8.self).contains(expected))
}
