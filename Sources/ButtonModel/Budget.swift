/// Every limit on reading and staging code, and the only way to cut a list or stop a search.
///
///     let kept = Budget.outsideUses.take(sites) { words in doubt(owner, words) }
///
/// Whoever cuts is handed the words for it, and must leave them as a doubt on what the rest could touch.
/// The limits count things and steps, never time, so results repeat.
package enum Budget: CaseIterable, Sendable {
    // Steps of the reader
    case subjectSteps, spareSteps, valueSteps, minorValueSteps, allValueSteps
    // Depth
    case callDepth, nesting, valueDepth, recursion
    // Values
    case values, listElements, constraints, dictionaryEntries, textLength, textParts, textValues, enumerationCases
    case textForms
    // Code that is run again and again
    case loopTurns, fallthroughs, overrides, subclasses, searchedPlaces, outsideUses, objects
    // SwiftUI
    case views, viewDepth, siblingSteps, screens, screenBodies, screenDepth
    // Ways to lay a tree out
    case hosts, titleVariants, lookVariants, stateVariants, repeats, settings, rivals, armTries

    package var limit: Int {
        switch self {
        case .subjectSteps: 60_000
        case .spareSteps: 120_000
        case .valueSteps: 40_000
        // A colour or a label's text that takes more mostly comes from the app's data.
        case .minorValueSteps: 8_000
        case .allValueSteps: 400_000
        case .nesting: 160
        case .recursion: 4
        // Each of these is an arm of one branch, and a branch has 64.
        case .values, .outsideUses: 60
        case .listElements, .textParts, .textForms: 60
        case .constraints: 600
        case .dictionaryEntries: 240
        case .textLength, .objects: 4_000
        case .callDepth, .valueDepth, .textValues, .enumerationCases, .loopTurns, .fallthroughs, .overrides,
            .subclasses:
            24
        case .searchedPlaces: 80
        case .views: 16_000
        case .viewDepth: 240
        case .siblingSteps: 30_000
        case .screens: 16
        case .screenBodies: 6_000
        case .screenDepth: 6
        case .hosts: 8
        case .titleVariants: 64
        case .lookVariants, .stateVariants: 10
        case .repeats: 32
        case .settings: 100
        case .rivals: 32
        case .armTries: 2_000
        }
    }

    /// Why something is not known, when this limit has been passed.
    package var words: String { "the limit of \(limit) \(unit) was reached" }

    private var unit: String {
        switch self {
        case .subjectSteps: "steps for a scene or a class"
        case .spareSteps: "steps for methods that have their own"
        case .valueSteps, .minorValueSteps: "steps for one value"
        case .allValueSteps: "steps for all values"
        case .callDepth: "calls inside calls"
        case .nesting: "levels of code"
        case .valueDepth: "values inside values"
        case .recursion: "calls of a function by itself"
        case .values: "values of one expression"
        case .listElements: "elements of a list"
        case .constraints: "constraints in a list"
        case .dictionaryEntries: "entries of a dictionary"
        case .textLength: "characters of a text"
        case .textParts: "parts of a text"
        case .textForms: "plural forms of a text"
        case .textValues: "values of a part of a text"
        case .enumerationCases: "cases of an enumeration"
        case .loopTurns: "turns of a loop"
        case .fallthroughs: "cases that fall through"
        case .overrides: "overrides of a member"
        case .subclasses: "subclasses that change a view"
        case .searchedPlaces: "places that give a value"
        case .outsideUses: "places that reach into a view"
        case .objects: "views and constraints"
        case .hosts: "screens and subclasses that show a view"
        case .views: "SwiftUI views and modifiers"
        case .viewDepth: "views and modifiers inside each other"
        case .siblingSteps: "steps for the views beside a button"
        case .screens: "screens that show a SwiftUI view"
        case .screenBodies: "functions for the screens that show a file's views"
        case .screenDepth: "views between a screen and a button"
        case .titleVariants: "layouts for titles"
        case .lookVariants: "layouts for looks"
        case .stateVariants: "layouts for states"
        case .repeats: "layouts for a SwiftUI button that is shown again"
        case .settings: "settings of one property"
        case .rivals: "settings that may replace another"
        case .armTries: "tries to find a way through the branches"
        }
    }

    package func allows(_ count: Int) -> Bool { count <= limit }

    /// The first of the items, as many as the limit allows.
    package func take<Items: Collection>(_ items: Items, doubting doubt: (_ words: String) -> Void) -> Items.SubSequence
    {
        if !allows(items.count) { doubt(words) }
        return items.prefix(limit)
    }
}
