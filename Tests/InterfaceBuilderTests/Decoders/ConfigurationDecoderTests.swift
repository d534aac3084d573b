import OpenButtonExtras
import Testing

@MainActor
struct ConfigurationDecoderTests {
    @Test func aConfigurationIsReadWhole() throws {
        let xib = try Xib(
            button: "buttonType='system'",
            """
            <inset key='contentEdgeInsets' minX='50' minY='0' maxX='0' maxY='0'/>
            <state key='normal' title='Button'/>
            <buttonConfiguration key='configuration' style='filled' title='Terms of Use' buttonSize='large'
                cornerStyle='capsule' imagePlacement='top' imagePadding='4' titleAlignment='center'>
              <fontDescription key='titleFontDescription' type='boldSystem' pointSize='20'/>
              <directionalEdgeInsets key='contentInsets' top='7' leading='12' bottom='7' trailing='12'/>
              <backgroundConfiguration key='background' strokeWidth='2'>
                <color key='strokeColor' white='0' alpha='1'/>
              </backgroundConfiguration>
              <color key='baseBackgroundColor' red='1' green='0' blue='0' alpha='1'/>
            </buttonConfiguration>
            """)
        let configuration = try #require(xib.button.configuration)
        #expect(configuration.buttonSize == .large && configuration.cornerStyle == .capsule)
        #expect(configuration.imagePlacement == .top && configuration.imagePadding == 4)
        #expect(
            configuration.baseBackgroundColor?.bytes() == [255, 0, 0, 255] && configuration.background.strokeWidth == 2)
        // As recorded on iOS for this title in bold 20.
        #expect(xib.button.intrinsicContentSize == CGSize(width: 147, height: 38) && xib.guesses.isEmpty)
    }

    @Test func aStyledButtonIsBuiltForRealWithItsInspectables() throws {
        let attributes = [
            "type='string' keyPath='imagePositionName' value='top'>", "type='boolean' keyPath='isCapsule' value='YES'>",
            "type='number' keyPath='imageTitleSpacing'><real key='value' value='5'/>",
            "type='size' keyPath='imageSize'><size key='value' width='10' height='10'/>",
            "type='color' keyPath='selectedBackgroundColor'><color key='value' white='0' alpha='1'/>",
            "type='string' keyPath='selectedFontName' value='bold'>",
            "type='number' keyPath='selectedFontSize'><real key='value' value='12'/>",
        ].map { "<userDefinedRuntimeAttribute \($0)</userDefinedRuntimeAttribute>" }
        let xib = try Xib(
            button: "customClass='StyledButton' selected='YES'",
            """
            <state key='normal' title='Go' image='bag'/>
            <userDefinedRuntimeAttributes>\(attributes.joined())</userDefinedRuntimeAttributes>
            """)
        let button = try #require(xib.button as? StyledButton)
        #expect(button.titleLabel!.frame.minY - button.imageView!.frame.maxY == 5 && button.layer.cornerRadius == 20)
        #expect(
            button.backgroundColor?.bytes() == [0, 0, 0, 255]
                && button.titleLabel?.font == .systemFont(ofSize: 12, weight: .bold))
        #expect(xib.guesses.isEmpty)
    }
}
