import ButtonModel
import SourceEvaluation
import SourceIndex
import SourceSyntax

/// The values that flow down the tree, and the wrappers by which a view reads them.
enum EnvironmentPart: ViewPart {
    static let modifiers: Set<String> = ["environment", "transformEnvironment"]

    /// The values that staging knows, by UIKit's names for them.
    private static let traits: [String: String] = [
        "colorScheme": "userInterfaceStyle", "dynamicTypeSize": "preferredContentSizeCategory",
        "sizeCategory": "preferredContentSizeCategory",
        "horizontalSizeClass": "horizontalSizeClass", "verticalSizeClass": "verticalSizeClass",
        "layoutDirection": "layoutDirection", "displayScale": "displayScale",
    ]
    /// What a value changes that is set by its key path, where a modifier would have been followed.
    private static let effects: [String: [Aspect]] = [
        "font": [.font], "lineLimit": [.font], "minimumScaleFactor": [.font], "dynamicTypeSize": [.font],
        "sizeCategory": [.font],
        "colorScheme": [.color], "layoutDirection": [.image, .position], "locale": [.title],
        "controlSize": [.layout, .font],
    ]

    static func node(for call: ViewCall) -> ViewNode {
        guard let name = keyPath(call.arguments.first?.value) else { return call.base() }
        let base: ViewNode = call.base {
            $0.values[name] = call.name == "environment" ? call.arguments.value(at: 1) : nil
        }
        return effects[name].map { base.with(.doubt($0, call.reason("the environment's \(name) is set"))) } ?? base
    }

    /// Fills in the properties that SwiftUI gives a view before it asks for its body.
    static func supply(_ view: Instance, from surroundings: ViewSurroundings, in context: ModelContext) {
        for member in view.type.members(.storedProperties) {
            let arguments: [String: [Argument]] = member.modifiers?.attributeArguments ?? [:]
            if member.has(ScaledMetricPart.name) {
                let style: Choice? = context.arguments(of: ScaledMetricPart.name, on: member)["relativeTo"]
                let stored: Choice = context.send(member.name, to: Choice(.object(view)))
                context.supply(ScaledMetricPart.scaled(stored, by: style, in: context), to: member, of: view)
            } else if case .keyPath(let path)? = arguments["Environment"]?.first?.value, let name = path.first {
                let value: Choice = path.dropFirst().reduce(value(named: name, in: surroundings, context)) {
                    context.send($1, to: $0)
                }
                context.supply(value, to: member, of: view)
            } else if case .member(.name(let type)?, "self")? = arguments["Environment"]?.first?.value {
                let typed = Typed(context.index.type(named: type, from: member.owner, in: member.unit))
                context.supply(
                    context.unknown("the environment gives it", key: combine(type), typed: typed), to: member, of: view)
            }
        }
    }

    private static func keyPath(_ value: Choice?) -> String? {
        guard case .function(let callable)? = value?.only, case .keyPath(let path) = callable.kind else { return nil }
        return path.first
    }

    private static func value(named name: String, in surroundings: ViewSurroundings, _ context: ModelContext) -> Choice
    {
        let values: TypeInfo = context.index.type(named: "EnvironmentValues")
        let declared: Typed? = values.members(named: name).first?.variable?.type.map {
            Typed(context.index.type(named: $0.name))
        }
        if let given = surroundings.values[name] { return context.adapt(given, to: declared) }
        if name == "pixelLength" {
            return context.operate("/", Choice(.number(1)), value(named: "displayScale", in: surroundings, context))
        }
        if let trait = traits[name] {
            return context.send(trait, to: Choice(Term("UITraitCollection", isMeasure: true)))
        }
        return context.unknown("the environment gives \(name)", key: combine("environment " + name), typed: declared)
    }

}
