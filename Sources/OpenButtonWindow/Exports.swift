// One import is enough for a whole program.
@_exported import OpenButton
