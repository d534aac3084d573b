import OpenButtonTesting
import Testing

/// `OPENBUTTON_SEEDS=2000` runs more sessions than the quick set.
@MainActor
@Test func randomSessionsKeepTheirPromises() {
    let count = ProcessInfo.processInfo.environment["OPENBUTTON_SEEDS"].flatMap(UInt64.init) ?? 15
    var taps = 0
    // The listed seeds catch rare errors in rounding.
    for seed in Array(0..<count) + [74, 351, 436, 538, 610, 663, 730, 893, 947] {
        let session = RandomSession(seed: seed)
        if let fault = session.run(steps: 120) { Issue.record("Seed \(seed): \(fault)") }
        taps += session.tapCount
    }
    #expect(taps > count, "The sessions must really press buttons.")
}
