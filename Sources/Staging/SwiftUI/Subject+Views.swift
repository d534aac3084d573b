import ButtonModel

extension Subject {
    /// One for each part of a script's views that is laid out by itself.
    static func staging(
        _ parts: [(placement: ViewNode.Placement, node: ViewNode)], of script: Script, path: String, name: String,
        noting omissions: Omissions
    ) -> [Subject] {
        parts.map { placement, node in
            let plan = ViewPlan(of: node, branches: script.branches, noting: omissions)
            var subject = Subject(path: path, line: 1, id: name, sceneName: name, variants: [])
            subject.script = script
            subject.hasReportedButtons = true
            subject.holdsCodeBarItems = placement != .screen
            subject.asksAboutDevice = placement == .screen && plan.tests.contains(where: \.summary.asksAboutDevice)
            subject.lookCount = plan.lookCount
            subject.variants = plan.variants.map { variant in
                { draft in
                    DeclaredTree(script, variant: variant, placement: placement, omissions: omissions, for: draft)
                        .build(node, in: &draft)
                }
            }
            return subject
        }
    }
}
