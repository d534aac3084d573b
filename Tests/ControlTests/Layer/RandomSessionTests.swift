import OpenButtonTesting
import Testing

/// `OPENBUTTON_SEEDS=2000` runs more sessions than the quick set.
@MainActor
@Test func randomSessionsKeepTheirPromises() {
    let count = ProcessInfo.processInfo.environment["OPENBUTTON_SEEDS"].flatMap(UInt64.init) ?? 21
    var taps = 0
    for seed in 0..<count {
        let session = RandomSession(seed: seed)
        if let fault = session.run(steps: 120) { Issue.record("Seed \(seed): \(fault)") }
        taps += session.tapCount
    }
    #expect(taps > count, "The sessions must really press buttons.")
}
