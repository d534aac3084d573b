import ButtonModel

/// The arm that each branch of a script takes in one variant.
///
/// Branches are defined by others, many layers deep, so working each out anew would take exponential time.
final class TakenArms {
    private let branches: [Branch]
    private let variant: Variant
    /// Those that rest on no test, and so never change.
    private var fixed: [UInt64?]
    /// The others, for as long as one question is being answered.
    private var passing: [Int: UInt64] = [:]
    /// How often an answer has rested on a test.
    private var testCount: Int = 0
    private var depth: Int = 0

    init(of script: Script, in variant: Variant) {
        branches = script.branches
        self.variant = variant
        fixed = Array(repeating: nil, count: branches.count)
    }

    /// - Parameter test: Answers for the branches that staging can settle. It may ask about other guards.
    func holds(_ when: Guard, test: (Operand) -> Bool?) -> Bool {
        depth += 1
        defer {
            depth -= 1
            if depth == 0, !passing.isEmpty { passing = [:] }
        }
        return when.clauses.allSatisfy { arm(of: $0.branch, test: test) & $0.arms != 0 }
    }

    private func arm(of index: Int, test: (Operand) -> Bool?) -> UInt64 {
        if let known = fixed[index] { return known }
        if let known = passing[index] {
            testCount += 1
            return known
        }
        let before: Int = testCount
        let arm: UInt64 = workOutArm(of: index, test: test)
        if testCount == before { fixed[index] = arm } else { passing[index] = arm }
        return arm
    }

    private func workOutArm(of index: Int, test: (Operand) -> Bool?) -> UInt64 {
        let branch: Branch = branches[index]
        let allowed: UInt64 = branch.arms & (variant.arms.arms(of: index) ?? .max)
        switch branch.kind {
        case .anyOf(let guards): return guards.contains { holds($0, test: test) } ? Branch.yes : Branch.no
        case .test(let operand):
            testCount += 1
            if let answer = test(operand) { return answer ? Branch.yes : Branch.no }
        case .event: if allowed & Branch.no != 0 { return Branch.no }
        case .free, .filling: break
        }
        // The lowest bit, which is the arm that the code names first.
        return allowed & (0 &- allowed)
    }
}
