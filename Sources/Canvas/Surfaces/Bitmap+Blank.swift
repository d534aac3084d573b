extension Bitmap {
    /// Whether every pixel is transparent.
    package var isBlank: Bool { withUnsafeBytes { $0.bindMemory(to: UInt32.self).allSatisfy { $0 == 0 } } }
}
