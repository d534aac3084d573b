import Cassowary
import Foundation
import Testing

struct SolverTests {
    typealias Linear = Cassowary.Expression

    /// The sum of factors times variables, plus the constant, compared with zero. Level 0 is required.
    struct Row: Encodable {
        var factors: [Double]
        var constant: Double
        var relation: Int
        var level: Int

        func error(at values: [Double]) -> Double {
            let total = zip(factors, values).reduce(constant) { $0 + $1.0 * $1.1 }
            return relation == 0 ? abs(total) : max(0, -Double(relation) * total)
        }

        func constraint(on variables: [Linear]) -> Constraint {
            let sum = zip(factors, variables).reduce(Linear(constant)) { $0.adding($1.1, times: $1.0) }
            return Constraint(sum, [.atMost, .equal, .atLeast][relation + 1], Linear(0))
        }
    }

    struct Answer: Decodable {
        var accepted: [Bool]
        var values: [Double]
    }

    func system(seed: UInt64) -> [Row] {
        var state = seed
        func next(_ range: ClosedRange<Int>) -> Int {
            state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
            return range.lowerBound + Int(state >> 33) % range.count
        }
        let count = next(2...9)
        return (0..<next(4...30)).map { _ in
            var factors = [Double](repeating: 0, count: count)
            for _ in 0..<next(1...3) { factors[next(0...count - 1)] = [1, -1, 1, -1, 0.5, 2][next(0...5)] }
            return Row(factors: factors, constant: Double(next(-50...50)), relation: next(-1...1), level: next(0...3))
        }
    }

    func solve(_ rows: [Row]) -> Answer {
        var solver = Solver()
        let variables = rows[0].factors.map { _ in Linear(solver.newVariable()) }
        let accepted = rows.filter { $0.level == 0 }.map { solver.require($0.constraint(on: variables)) }
        for level in 1...3 {
            solver.prefer(rows.filter { $0.level == level }.map { Solver.Wish($0.constraint(on: variables)) })
        }
        solver.breakTies()
        return Answer(accepted: accepted, values: variables.map(solver.solution().value))
    }

    func askKiwi(_ systems: [[Row]]) throws -> [Answer] {
        let input = FileManager.default.temporaryDirectory.appending(path: "kiwi-\(UUID()).json")
        try JSONEncoder().encode(systems).write(to: input)
        defer { try? FileManager.default.removeItem(at: input) }
        let (python, output) = (Process(), Pipe())
        python.executableURL = URL(filePath: "/usr/bin/python3")
        python.arguments = [URL(filePath: #filePath).deletingLastPathComponent().appending(path: "kiwi.py").path]
        (python.standardInput, python.standardOutput) = (try FileHandle(forReadingFrom: input), output)
        try python.run()
        return try JSONDecoder().decode([Answer].self, from: output.fileHandleForReading.readDataToEndOfFile())
    }

    /// An optimum need not be unique, so it is the error of each level that must agree.
    @Test func randomSystemsComeOutAsInKiwisolver() throws {
        let systems = (1...600).map(system(seed:))
        let answers = try askKiwi(systems)
        #expect(answers.count == systems.count && answers.contains { $0.accepted.contains(false) })
        for (seed, (rows, kiwi)) in zip(1..., zip(systems, answers)) {
            let ours = solve(rows)
            #expect(ours.accepted == kiwi.accepted, "seed \(seed)")
            for (row, isKept) in zip(rows.filter { $0.level == 0 }, ours.accepted) where isKept {
                #expect(row.error(at: ours.values) < 1e-6, "seed \(seed)")
            }
            for level in 1...3 {
                let errors = [ours, kiwi].map { answer in
                    rows.filter { $0.level == level }.reduce(0) { $0 + $1.error(at: answer.values) }
                }
                #expect(abs(errors[0] - errors[1]) < 1e-4, "seed \(seed), level \(level)")
            }
        }
    }

    @Test func aHigherLevelBeatsAnyNumberOfLowerWishes() {
        var solver = Solver()
        let x = Linear(solver.newVariable())
        solver.prefer([Solver.Wish(Constraint(x * 0.01, .equal, Linear(1)))])
        solver.prefer(Array(repeating: Solver.Wish(Constraint(x * 1000, .equal, Linear(0))), count: 2000))
        #expect(abs(solver.solution().value(of: x) - 100) < 1e-9)
    }

    @Test(arguments: [false, true])
    func firmnessDecidesOnlyWhatWeakerLevelsLeaveOpen(hasWeakerWish: Bool) {
        var solver = Solver()
        let x = Linear(solver.newVariable())
        solver.prefer([
            Solver.Wish(Constraint(x, .atLeast, Linear(10)), firmness: 2),
            Solver.Wish(Constraint(x, .atMost, Linear(0))),
        ])
        if hasWeakerWish { solver.prefer([Solver.Wish(Constraint(x, .equal, Linear(4)))]) }
        solver.breakTies()
        #expect(solver.solution().value(of: x) == (hasWeakerWish ? 4 : 10))
    }

    @Test func onlyWhatNothingBearsOnCanBeSettled() {
        var solver = Solver()
        let (x, y, z) = (Linear(solver.newVariable()), Linear(solver.newVariable()), Linear(solver.newVariable()))
        solver.require(Constraint(x, .atLeast, Linear(8)))
        solver.require(Constraint(y, .equal, z + 1))
        let outcomes = [solver.settle(x, at: 99), solver.settle(y, at: 5), solver.settle(z, at: 99)]
        #expect(outcomes == [false, true, false] && [x, y, z].map(solver.solution().value) == [8, 5, 4])
        let isAccepted = solver.require(Constraint(x, .equal, Linear(.nan)))
        #expect(!isAccepted)
    }
}
