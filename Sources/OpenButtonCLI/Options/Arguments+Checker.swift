import ButtonAudit
import ButtonModel
import Checker

// From the command line's words to the checker's values.

extension ScenarioChoices {
    init(_ arguments: Arguments) throws {
        self.init()
        do {
            locales = try arguments.words(of: .locale).map(LocaleChoice.init)
            devices = try arguments.words(of: .device)?.map(DeviceChoice.chosen)
        } catch let error as ChoiceError {
            throw UsageError(error.message)
        }
        textSizes = try arguments.choices(.textSize)
        isBold = arguments.has(.boldText)
        appearances = try arguments.choices(.appearance)
    }
}

extension WorkerPool {
    /// Nil if the work is to be done in this process.
    init?(_ program: WorkerProgram?, arguments: Arguments) throws(UsageError) {
        let size: Int? = try arguments.count(.jobs)
        let timeLimit: Int? = try arguments.count(.timeLimit)
        guard let program, !arguments.has(.inProcess) else { return nil }
        self.init(program: program, size: size, timeLimit: timeLimit ?? Option.defaultTimeLimit)
    }
}

extension Batch {
    init(_ arguments: Arguments, plan: (inout DocumentJob, Config) -> Void) throws {
        guard !arguments.paths.isEmpty else { throw UsageError("give a .xib, a .storyboard or a folder to search") }
        try self.init(
            paths: arguments.paths, project: arguments.projectFolder(), target: arguments.value(of: .target),
            readsSource: !arguments.has(.noSource),
            config: arguments.value(of: .config), plan: plan
        )
    }

    func run(in pool: WorkerPool?, console: Console) throws -> Outcome {
        try run(in: pool) { event in
            switch event {
            case .notice(let notice): console.report(notice, as: .notice)
            case .error(let error): console.report(error, as: .error)
            case .progress(let line): console.show(progress: line)
            }
        }
    }
}

extension Batch.Outcome {
    var status: ExitStatus { errors.isEmpty ? .success : .trouble }
}
