/// A transform in three dimensions. Layers are painted flat: depth and perspective are dropped.
public struct CATransform3D: Equatable, Sendable {
    /// Row by row.
    fileprivate var cells: [CGFloat] = [CGFloat](repeating: 0, count: 16)

    public init() {}

    fileprivate init(rows: [CGFloat]...) { cells = rows.flatMap { $0 } }

    public var m11: CGFloat {
        get { cells[0] }
        set { cells[0] = newValue }
    }

    public var m12: CGFloat {
        get { cells[1] }
        set { cells[1] = newValue }
    }

    public var m13: CGFloat {
        get { cells[2] }
        set { cells[2] = newValue }
    }

    public var m14: CGFloat {
        get { cells[3] }
        set { cells[3] = newValue }
    }

    public var m21: CGFloat {
        get { cells[4] }
        set { cells[4] = newValue }
    }

    public var m22: CGFloat {
        get { cells[5] }
        set { cells[5] = newValue }
    }

    public var m23: CGFloat {
        get { cells[6] }
        set { cells[6] = newValue }
    }

    public var m24: CGFloat {
        get { cells[7] }
        set { cells[7] = newValue }
    }

    public var m31: CGFloat {
        get { cells[8] }
        set { cells[8] = newValue }
    }

    public var m32: CGFloat {
        get { cells[9] }
        set { cells[9] = newValue }
    }

    public var m33: CGFloat {
        get { cells[10] }
        set { cells[10] = newValue }
    }

    public var m34: CGFloat {
        get { cells[11] }
        set { cells[11] = newValue }
    }

    public var m41: CGFloat {
        get { cells[12] }
        set { cells[12] = newValue }
    }

    public var m42: CGFloat {
        get { cells[13] }
        set { cells[13] = newValue }
    }

    public var m43: CGFloat {
        get { cells[14] }
        set { cells[14] = newValue }
    }

    public var m44: CGFloat {
        get { cells[15] }
        set { cells[15] = newValue }
    }

}

public let CATransform3DIdentity: CATransform3D = CATransform3DMakeScale(1, 1, 1)

public func CATransform3DIsIdentity(_ t: CATransform3D) -> Bool { t == CATransform3DIdentity }
public func CATransform3DEqualToTransform(_ a: CATransform3D, _ b: CATransform3D) -> Bool { a == b }

public func CATransform3DMakeScale(_ sx: CGFloat, _ sy: CGFloat, _ sz: CGFloat) -> CATransform3D {
    CATransform3D(rows: [sx, 0, 0, 0], [0, sy, 0, 0], [0, 0, sz, 0], [0, 0, 0, 1])
}

public func CATransform3DMakeTranslation(_ tx: CGFloat, _ ty: CGFloat, _ tz: CGFloat) -> CATransform3D {
    CATransform3D(rows: [1, 0, 0, 0], [0, 1, 0, 0], [0, 0, 1, 0], [tx, ty, tz, 1])
}

/// A turn about the axis (x, y, z), by Rodrigues' formula.
public func CATransform3DMakeRotation(_ angle: CGFloat, _ x: CGFloat, _ y: CGFloat, _ z: CGFloat) -> CATransform3D {
    let length = (x * x + y * y + z * z).squareRoot()
    guard length > 0 else { return CATransform3DIdentity }
    let (x, y, z, sine, cosine) = (x / length, y / length, z / length, sin(angle), cos(angle))
    let rest: CGFloat = 1 - cosine
    let (xy, xz, yz): (CGFloat, CGFloat, CGFloat) = (x * y * rest, x * z * rest, y * z * rest)
    let first: [CGFloat] = [cosine + x * x * rest, xy + z * sine, xz - y * sine, 0]
    let second: [CGFloat] = [xy - z * sine, cosine + y * y * rest, yz + x * sine, 0]
    let third: [CGFloat] = [xz + y * sine, yz - x * sine, cosine + z * z * rest, 0]
    return CATransform3D(rows: first, second, third, [0, 0, 0, 1])
}

/// `a` and then `b`.
public func CATransform3DConcat(_ a: CATransform3D, _ b: CATransform3D) -> CATransform3D {
    var product = CATransform3D()
    for cell in 0..<16 {
        for step in 0..<4 { product.cells[cell] += a.cells[cell / 4 * 4 + step] * b.cells[step * 4 + cell % 4] }
    }
    return product
}

public func CATransform3DScale(_ t: CATransform3D, _ sx: CGFloat, _ sy: CGFloat, _ sz: CGFloat) -> CATransform3D {
    CATransform3DConcat(CATransform3DMakeScale(sx, sy, sz), t)
}

public func CATransform3DTranslate(_ t: CATransform3D, _ tx: CGFloat, _ ty: CGFloat, _ tz: CGFloat) -> CATransform3D {
    CATransform3DConcat(CATransform3DMakeTranslation(tx, ty, tz), t)
}

public func CATransform3DRotate(_ t: CATransform3D, _ angle: CGFloat, _ x: CGFloat, _ y: CGFloat, _ z: CGFloat)
    -> CATransform3D
{
    CATransform3DConcat(CATransform3DMakeRotation(angle, x, y, z), t)
}

public func CATransform3DMakeAffineTransform(_ m: CGAffineTransform) -> CATransform3D {
    CATransform3D(rows: [m.a, m.b, 0, 0], [m.c, m.d, 0, 0], [0, 0, 1, 0], [m.tx, m.ty, 0, 1])
}

public func CATransform3DGetAffineTransform(_ t: CATransform3D) -> CGAffineTransform {
    CGAffineTransform(a: t.m11, b: t.m12, c: t.m21, d: t.m22, tx: t.m41, ty: t.m42)
}
