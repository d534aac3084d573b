// A file that imports both Testing and UIKit gets this module in place of Testing. The toolchain asks for it on every
// platform, but has it only on Apple's.
@_exported import Testing
