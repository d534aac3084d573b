/// How new paint combines with what is already there.
public enum CGBlendMode: Int32, Sendable {
    case normal, multiply, screen, overlay, darken, lighten, colorDodge, colorBurn, softLight, hardLight
    case difference, exclusion, hue, saturation, color, luminosity
    case clear, copy, sourceIn, sourceOut, sourceAtop
    case destinationOver, destinationIn, destinationOut, destinationAtop, xor
    /// Drawn as `multiply`, the nearest that Cairo has.
    case plusDarker
    case plusLighter
}

/// The shape of a stroke's ends.
public enum CGLineCap: Int32, Sendable { case butt, round, square }

/// The shape of a stroke's corners.
public enum CGLineJoin: Int32, Sendable { case miter, round, bevel }

/// Which parts of a path that crosses itself count as inside.
public enum CGPathFillRule: Int, Sendable { case winding, evenOdd }

/// What `CGContext.drawPath(using:)` paints.
public enum CGPathDrawingMode: Int32, Sendable { case fill, eoFill, stroke, fillStroke, eoFillStroke }

/// How a scaled image is sampled.
public enum CGInterpolationQuality: Int32, Sendable { case `default`, none, low, high, medium }
