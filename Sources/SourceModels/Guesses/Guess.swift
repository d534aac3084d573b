import ButtonModel
import SourceEvaluation

/// Each way in which the reader goes by a name or a count, where no code can tell it. `--explain` shows these names.
///
/// A guess never overrides code that can be read.
enum Guess: String, CaseIterable {
    case bundleFallsBack = "bundle-falls-back"
    case classByEnding = "class-by-ending"
    case configuringClosure = "configuring-closure"
    case debugScreen = "debug-screen"
    case decodedType = "decoded-type"
    case fewCallers = "few-callers"
    case fillingMethod = "filling-method"
    case generatedName = "generated-name"
    case hexColor = "hex-color"
    case iconByName = "icon-by-name"
    case keyWrapper = "key-wrapper"
    case libraryButton = "library-button"
    case loggingCall = "logging-call"
    case lookUpByName = "look-up-by-name"
    case memberByWord = "member-by-word"
    case ownerByName = "owner-by-name"
    case protocolByEnding = "protocol-by-ending"
    case rareName = "rare-name"
    case singleton = "singleton"
    case traitsOfScreen = "traits-of-screen"
    case viewMaker = "view-maker"
    case wrapperFallsBack = "wrapper-falls-back"

    var words: String {
        switch self {
        case .bundleFallsBack: "a bundle that checks its result is taken to fall back on the base language"
        case .classByEnding: "a library's class is taken to be what the end of its name says"
        case .configuringClosure: "a library's `then` or its like is taken to call its closure with the object"
        case .debugScreen: "a screen is taken to be for debugging, by its name or its folder"
        case .decodedType: "a type is taken to be decoded, so that its properties may hold anything"
        case .fewCallers: "a condition on a parameter is left open, since the function has many callers"
        case .fillingMethod: "a method is taken to run before its view is seen, by the start of its name"
        case .generatedName: "a name that the app lacks is taken to be generated from a key"
        case .hexColor: "a colour is taken to be given in hexadecimal"
        case .iconByName: "a library's view is taken to show only an icon, by its name"
        case .keyWrapper: "a function that is handed a key, and looks texts up, is taken to give that key's text"
        case .libraryButton: "a library's view is taken to be a button with the label that it is handed, by its name"
        case .loggingCall: "a call before a `return` is taken only to log"
        case .lookUpByName: "a function that the app lacks is taken to look its text up"
        case .memberByWord: "a library's member is taken to change what a word of its name says"
        case .ownerByName: "a value of no known type is taken to be the view whose class has that property"
        case .protocolByEnding: "a library's type is taken to be a protocol, by the end of its name"
        case .rareName: "a rare name is taken to mean the app's only member of that name"
        case .singleton: "a static variable is taken to be a singleton, by its name"
        case .traitsOfScreen: "traits that the code is handed are taken to be those of the screen"
        case .viewMaker: "a closure is taken to make views, by the names in it"
        case .wrapperFallsBack: "a wrapper that checks its result is taken to fall back on the base language"
        }
    }

    // MARK: The guesses that need only a name or a count

    private static let endings: [(ending: String, superclass: String)] = [
        ("ViewController", "UIViewController"), ("TableViewCell", "UITableViewCell"),
        ("CollectionViewCell", "UICollectionViewCell"), ("ImageView", "UIImageView"), ("Label", "UILabel"),
        ("Button", "UIButton"), ("BarButtonItem", "UIBarButtonItem"), ("TextField", "UITextField"), ("View", "UIView"),
    ]

    static func superclass(byEndingOf name: String) -> String? {
        endings.first { name.hasSuffix($0.ending) }?.superclass
    }

    static func isNamedLikeProtocol(_ name: String) -> Bool {
        ["AnyObject", "ObservableObject"].contains(name)
            || ["Delegate", "DataSource", "Protocol", "able", "ible", "ing"].contains(where: name.hasSuffix)
    }

    /// As `L10n`, `Strings` and `R` are.
    static func isNamedLikeTexts(_ root: String) -> Bool {
        root.count <= 2 || ["string", "l10n", "loc", "text", "i18n"].contains(where: root.lowercased().contains)
    }

    static func isRare(mentions: Int) -> Bool { mentions <= 40 }
}

extension ModelContext {
    func note(_ guess: Guess, at place: Reason? = nil) {
        note(guess: guess.rawValue, (place ?? here("")).saying("\(guess.rawValue): \(guess.words)"))
    }
}
