// As with UIKit, one import brings Foundation and the Core Graphics types.
@_exported import Canvas
@_exported import Foundation

@_exported import func AppStrings.NSLocalizedString
