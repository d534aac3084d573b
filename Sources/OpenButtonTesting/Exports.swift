// A test needs this one import.
@_exported import OpenButton
