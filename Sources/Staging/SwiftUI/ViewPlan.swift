import ButtonModel

/// Picks a few ways through a script's branches. Each text and each image of a reported button is staged once. Then it is
/// staged in each place that differs in some facet: first in size, and at last in look alone.
struct ViewPlan {
    /// What makes two places the same, as far as one round goes.
    private struct Want: Hashable {
        let facet: ViewShape.Facet?
        let content: ShownContent
        /// The arms that staging decides, of which a device takes only some.
        let tested: Guard
        let surroundings: Int?
    }

    /// The first, with no facet, wants each content in any place.
    private static let rounds: [ViewShape.Facet?] = [nil] + ViewShape.Facet.allCases

    private(set) var variants: [Variant] = []
    /// How many of the last variants add nothing but a look.
    private(set) var lookCount: Int = 0

    private let branches: [Branch]
    private var met: Set<Want> = []

    init(of node: ViewNode, branches: [Branch], noting omissions: Omissions) {
        self.branches = branches
        let places: [ViewSurvey.Place] = ViewSurvey(of: node).places
        var cuts: [(want: Want, buttons: [CodeName], budget: Budget)] = []
        for facet in Self.rounds {
            // Other layouts have an allowance of their own, so that many titles do not use it up.
            let before: Int = variants.count
            let spared: Int = facet == .size ? before : 0
            for place in places where !met.contains(want(facet, at: place)) {
                if let cut = fit(place, within: facet?.budget ?? .titleVariants, sparing: spared) {
                    cuts.append((want(facet, at: place), place.buttons, cut))
                }
            }
            if facet == .look { lookCount = variants.count - before }
        }
        for cut in cuts where !met.contains(cut.want) {
            omissions.add(cut.want.facet?.aspects ?? [.title], of: cut.buttons, cut.budget.words)
        }
        if variants.isEmpty { variants = [Variant()] }
    }

    /// The questions that staging answers.
    var tests: [Operand] { branches.compactMap { if case .test(let question) = $0.kind { question } else { nil } } }

    private func want(_ facet: ViewShape.Facet?, at place: ViewSurvey.Place) -> Want {
        Want(
            facet: facet, content: place.content,
            tested: place.when.keeping { if case .test = branches[$0.branch].kind { true } else { false } },
            surroundings: facet.map { place.surroundings[$0] })
    }

    /// Returns the limit that kept the place from being staged, if one did.
    /// - Parameter spared: How many variants do not count against the limit.
    private mutating func fit(_ place: ViewSurvey.Place, within budget: Budget, sparing spared: Int) -> Budget? {
        var search = ArmSearch(branches: branches, skipsFilling: true)
        guard let arms = search.arms(meeting: place.when, avoiding: [], given: .always) else {
            return search.hasGivenUp ? .armTries : nil
        }
        if !addToVariant(place.when) {
            guard budget.allows(variants.count + 1 - spared) else { return budget }
            variants.append(Variant(arms: arms))
        }
        met.formUnion(Self.rounds.map { want($0, at: place) })
        return nil
    }

    /// False if it contradicts every variant that there is.
    private mutating func addToVariant(_ when: Guard) -> Bool {
        for position in variants.indices {
            var search = ArmSearch(branches: branches, skipsFilling: true)
            guard let arms = search.arms(meeting: when, avoiding: [], given: variants[position].arms) else { continue }
            variants[position].arms = arms
            return true
        }
        return false
    }
}
