import Foundation
import Testing

@testable import Canvas

struct ContextTests {
    let all = CGRectMake(0, 0, 20, 20)

    @Test func pointsScaleToPixelsWithYDown() {
        let sketch = Sketch(scale: 2) { $0.fill(CGRectMake(1, 0, 2, 3), corners: .zero, color: Sketch.red) }
        #expect(sketch.coverage == 24)
        #expect(sketch[2, 0] == Sketch.red)
    }

    @Test func roundedCornersRemoveTheRightArea() {
        let sketch = Sketch(40, 40) { $0.fill(CGRectMake(0, 0, 40, 40), corners: CornerRadii(all: 10), color: .black) }
        #expect(abs(sketch.coverage - (1600 - (4 - .pi) * 100)) < 3)
        let circle = Sketch { $0.fill(all, corners: CornerRadii(all: 1000), color: .black) }
        #expect(abs(circle.coverage - .pi * 100) < 3)
    }

    @Test func aBorderLiesInside() {
        let sketch = Sketch { $0.strokeInside(CGRectMake(2, 2, 10, 10), corners: .zero, width: 2, color: .black) }
        #expect(sketch.coverage == 100 - 36)
        #expect(sketch[1, 2] == .clear)
    }

    @Test func dashesLeaveGaps() {
        let sketch = Sketch {
            $0.setLineWidth(2)
            $0.setLineDash(phase: 0, lengths: [3, 2])
            $0.strokeLineSegments(between: [CGPoint(x: 0, y: 5), CGPoint(x: 20, y: 5)])
        }
        #expect(sketch.coverage == 24)
        #expect(sketch[3, 5] == .clear)
    }

    @Test func aLayerTakesAlphaAsAWhole() {
        let sketch = Sketch {
            $0.setAlpha(0.5)
            $0.beginTransparencyLayer(in: CGRectMake(0, 0, 10, 20), auxiliaryInfo: nil)
            $0.fill(all, corners: .zero, color: Sketch.red)
            $0.fill(all, corners: .zero, color: Sketch.blue)
            $0.endTransparencyLayer()
        }
        #expect(sketch[5, 5].isNear(0, 0, 1, 0.5))
        #expect(sketch[15, 5] == .clear)
        #expect(sketch.context.boundingBoxOfClipPath == all)
    }

    @Test func blendingStaysInsideTheShape() {
        let sketch = Sketch {
            $0.fill(CGRectMake(0, 0, 20, 10), corners: .zero, color: Sketch.red)
            $0.setBlendMode(.sourceIn)
            $0.fill(CGRectMake(0, 0, 10, 20), corners: .zero, color: Sketch.blue)
        }
        #expect([sketch[5, 5], sketch[15, 5], sketch[5, 15]] == [Sketch.blue, Sketch.red, .clear])
    }

    @Test func aMaskLetsPaintThroughUpsideDown() throws {
        let mask = try #require(Sketch { $0.fill(CGRectMake(0, 0, 20, 5)) }.context.makeImage())
        let sketch = Sketch(40, 40, scale: 2) {
            $0.saveGState()
            $0.clip(to: all, mask: mask)
            $0.fill(all, corners: .zero, color: Sketch.red)
            $0.restoreGState()
            $0.fill(CGRectMake(0, 0, 1, 1))
        }
        #expect([sketch[20, 36], sketch[20, 4], sketch[0, 0]] == [Sketch.red, .clear, .black])
    }

    @Test func aGradientExtendsOnlyWhereAsked() throws {
        let colors = [CGColor(Sketch.red), CGColor(Sketch.blue)] as CFArray
        let gradient = try #require(CGGradient(colorsSpace: nil, colors: colors, locations: nil))
        let sketch = Sketch {
            $0.drawLinearGradient(
                gradient, start: CGPoint(x: 5, y: 0), end: CGPoint(x: 15, y: 0), options: .drawsAfterEndLocation)
        }
        #expect([sketch[2, 0], sketch[18, 0]] == [.clear, Sketch.blue])
        #expect(sketch[7, 0].isNear(0.75, 0, 0.25, 1))
    }

    @Test(arguments: [0.8, 4.0]) func aShadowsEdgeFollowsTheNormalDistribution(sigma: Double) {
        let shape = CGRectMake(-100, -100, 120, 300)
        let sketch = Sketch(60, 4) { context in
            context.drawShadow(offset: CGSize(width: 10, height: 0), radius: sigma, color: .black, of: shape) {
                $0.fill(shape)
            }
        }
        for x in 15..<45 {
            #expect(abs(sketch[x, 2].alpha - erfc((Double(x) + 0.5 - 30) / sigma / 2.0.squareRoot()) / 2) < 0.04)
        }
    }

    @Test func aShadowIsTheSameUnderAClip() {
        func sketch(clip: CGRect) -> Sketch {
            Sketch { context in
                context.clip(to: clip)
                let shape = CGRectMake(4, 4, 9, 9)
                context.drawShadow(offset: .zero, radius: 2, color: .black, of: shape) { $0.fillEllipse(in: shape) }
            }
        }
        let (whole, part) = (sketch(clip: all), sketch(clip: CGRectMake(13, 0, 7, 20)))
        #expect(part.coverage > 0)
        #expect((13..<20).allSatisfy { whole[$0, 8] == part[$0, 8] })
    }

    @Test func aContextShadowLiesUnderTheShape() {
        let sketch = Sketch {
            $0.setShadow(offset: CGSize(width: 0, height: 3), blur: 0, color: CGColor(Sketch.blue))
            $0.setFillColor(CGColor(Sketch.red))
            $0.addRect(CGRectMake(0, 0, 10, 10))
            $0.fillPath()
        }
        #expect([sketch[5, 5], sketch[5, 12], sketch[5, 13]] == [Sketch.red, Sketch.blue, .clear])
    }

    @Test func aClientsBufferGetsItsOwnLayoutWithYUp() {
        var bytes = [UInt8](repeating: 0, count: 8)
        bytes.withUnsafeMutableBytes {
            let context = CGContext(
                data: $0.baseAddress, width: 1, height: 2, bitsPerComponent: 8, bytesPerRow: 4,
                space: CGColorSpaceCreateDeviceRGB(), bitmapInfo: CGImageAlphaInfo.premultipliedLast.rawValue)
            context?.setFillColor(red: 1, green: 0.2, blue: 0, alpha: 1)
            context?.fill(CGRectMake(0, 0, 1, 1))
        }
        #expect(bytes == [0, 0, 0, 0, 255, 51, 0, 255])
    }

    @Test(arguments: [CGFloat.nan, .infinity, -.infinity, 0, -1, 1e300, 1e-300, 1e8, 40_000, 1e-5, 3e-4])
    func oddNumbersLeaveTheContextWorking(odd: CGFloat) throws {
        let image = try #require(Sketch { $0.fill(all) }.context.makeImage())
        let gradient = try #require(CGGradient(colorsSpace: nil, colors: [CGColor(.black)], locations: [odd]))
        let vector = Picture(size: all.size) { $0.fillEllipse(in: CGRectMake(0, 0, 20, 20)) }
        let point = CGPoint(x: odd, y: odd)
        let transforms: [CGAffineTransform] = [
            .identity, .init(scaleX: odd, y: odd), .init(scaleX: odd, y: 1), .init(translationX: odd, y: 0),
            .init(rotationAngle: odd),
        ]
        for transform in transforms {
            for rect in [all, CGRectMake(odd, 0, 5, 5), CGRectMake(0, 0, odd, 5), CGRectMake(0, 0, odd, odd), .null] {
                let sketch = Sketch {
                    $0.restoreGState()
                    $0.endTransparencyLayer()
                    $0.saveGState()
                    $0.concatenate(transform)
                    $0.setLineWidth(odd)
                    $0.setLineDash(phase: odd, lengths: [odd, 1])
                    $0.fill(rect, corners: CornerRadii(all: odd, isContinuous: true), color: .black)
                    $0.strokeInside(rect, corners: CornerRadii(all: odd), width: odd, color: .black)
                    $0.addArc(center: .zero, radius: odd, startAngle: 0, endAngle: odd, clockwise: true)
                    $0.strokePath()
                    $0.draw(image, in: rect)
                    $0.draw(image, in: rect, byTiling: true)
                    vector.draw(vector.bounds, in: rect, context: $0, tint: .black)
                    $0.drawLinearGradient(gradient, start: .zero, end: point, options: [])
                    $0.drawShadow(offset: CGSize(width: odd, height: 0), radius: 1, color: .black, of: rect) {
                        $0.fill(rect)
                    }
                    $0.beginTransparencyLayer(in: rect, auxiliaryInfo: nil)
                    $0.clip(to: rect, mask: image)
                    $0.fill(rect)
                    $0.endTransparencyLayer()
                    $0.restoreGState()
                    $0.fill(all, corners: .zero, color: Sketch.red)
                }
                #expect(sketch[10, 10] == Sketch.red, "\(transform) \(rect)")
            }
        }
        let blurred = Sketch {
            $0.setShadow(offset: .zero, blur: odd)
            $0.fill(all, corners: .zero, color: Sketch.red)
        }
        #expect(blurred[10, 10] == Sketch.red)
    }

    @Test func bitmapsHaveLimits() {
        #expect(Bitmap(width: 0, height: 1) == nil)
        #expect(Bitmap(width: .max, height: .max) == nil)
        #expect(Bitmap(width: 30_000, height: 30_000) == nil)
        #expect(Bitmap(size: CGSize(width: CGFloat.nan, height: 1), scale: 2) == nil)
    }
}
