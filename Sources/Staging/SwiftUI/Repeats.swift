import ButtonModel

/// Picks the sheets, bars or rows that are worth staging, among several that show the same buttons.
struct Repeats {
    private var contents: Set<ShownContent> = []
    private var hashes: [ViewShape.Facet: Set<Int>] = [:]
    private var counts: [Budget: Int] = [:]

    /// - Parameter omissions: Nil where nothing is laid out, so that only new texts and images matter.
    mutating func admit(_ node: ViewNode, noting omissions: Omissions?) -> Bool {
        let survey = ViewSurvey(of: node)
        let own: Set<ShownContent> = Set(survey.places.map(\.content))
        let isNew: Bool = !own.isSubset(of: contents)
        contents.formUnion(own)
        guard let omissions, !own.isEmpty else { return isNew }
        // In another font or beside other views the same text may be cut, and in other colours it may be faint.
        let differences: [ViewShape.Facet] = ViewShape.Facet.allCases.filter {
            hashes[$0, default: []].insert(survey.shape[$0]).inserted
        }
        guard !isNew, let budget = differences.first?.budget else { return isNew }
        counts[budget, default: 0] += 1
        if budget.allows(counts[budget] ?? 0) { return true }
        omissions.add(differences.flatMap(\.aspects), of: node.reportedNames, budget.words)
        return false
    }
}
