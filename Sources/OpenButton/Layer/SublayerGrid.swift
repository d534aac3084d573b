/// Finds, among many sublayers, the few at a place or waiting for layout, so that a press costs the same however many
/// buttons there are. It is thrown away when the list of sublayers changes.
@MainActor
final class SublayerGrid {
    /// Below this, looking at each sublayer is as quick.
    static let leastCount: Int = 24

    /// Sublayers that asked for layout, or hold one that did.
    var waiting: [CALayer] = []

    private let area: CGRect
    private let side: Int
    private var cells: [[Int32]]
    /// What each sublayer may paint, as it was entered.
    private var rects: [CGRect]
    /// Those that may have left their rect, and those that have.
    private var changed: [Int32] = []
    private var strays: [Int32] = []
    /// Those whose views may take touches anywhere.
    private var grabbing: [Int32] = []
    /// The last query that looked at each sublayer, which may lie in several cells.
    private var seenIn: [Int]
    private var query: Int = 0

    /// Nil where `zPosition` decides the order.
    init?(of layer: CALayer) {
        guard !layer.children.contains(where: { $0.rare.zPosition != 0 }) else { return nil }
        rects = layer.children.map(\.paintedBoundsInSuperlayer)
        seenIn = Array(repeating: 0, count: rects.count)
        area = rects.dropFirst().reduce(rects[0]) { $0.union($1) }
        side = min(128, Int(Double(rects.count).squareRoot()))
        cells = Array(repeating: [], count: side * side)
        for (index, child) in layer.children.enumerated() {
            child.gridIndex = Int32(index)
            child.pending.subtract([.gridChange, .gridLayout])
            forEachCell(of: rects[index]) { cells[$0].append(Int32(index)) }
            if let view = child.view, ViewClassFacts.of(type(of: view)).hasOwnHitTest { grabbing.append(Int32(index)) }
            if child.awaitsLayout { noteLayoutRequest(of: child) }
        }
    }

    private func forEachCell(of rect: CGRect, _ body: (Int) -> Void) {
        func place(_ value: CGFloat, _ start: CGFloat, _ length: CGFloat) -> Int {
            let share = (value - start) / length * CGFloat(side)
            return share > 0 ? Int(min(share, CGFloat(side - 1))) : 0
        }
        let (left, top) = (place(rect.minX, area.minX, area.width), place(rect.minY, area.minY, area.height))
        let right = max(left, place(rect.maxX, area.minX, area.width))
        for row in top...max(top, place(rect.maxY, area.minY, area.height)) {
            for column in left...right { body(row * side + column) }
        }
    }

    func noteChange(of child: CALayer) {
        if child.pending.insert(.gridChange).inserted { changed.append(child.gridIndex) }
    }

    func noteLayoutRequest(of child: CALayer) {
        if child.pending.insert(.gridLayout).inserted { waiting.append(child) }
    }

    /// Returns false once so much has moved that a new grid is due.
    func catchUp(with children: [CALayer]) -> Bool {
        for index in changed {
            let child = children[Int(index)]
            child.pending.remove(.gridChange)
            guard child.rare.zPosition == 0, strays.count < 16 else { return false }
            if !rects[Int(index)].encloses(child.paintedBoundsInSuperlayer), !strays.contains(index) {
                strays.append(index)
            }
        }
        changed.removeAll(keepingCapacity: true)
        return true
    }

    /// The indices, in order, of the sublayers that may touch the rect.
    func indices(near rect: CGRect, forTouches: Bool) -> [Int32] {
        query += 1
        var found: [Int32] = []
        for index in forTouches ? strays + grabbing : strays where seenIn[Int(index)] != query {
            seenIn[Int(index)] = query
            found.append(index)
        }
        // Painting is spared the neighbours that only share an edge.
        let slack: CGFloat = forTouches ? 1e-3 : 1e-7
        let reach = rect.insetBy(dx: -slack, dy: -slack)
        forEachCell(of: reach) { cell in
            for index in cells[cell] where seenIn[Int(index)] != query {
                seenIn[Int(index)] = query
                if rects[Int(index)].overlaps(reach) { found.append(index) }
            }
        }
        found.sort()
        return found
    }
}

extension CALayer {
    /// The sublayers that may touch the rect, from back to front; with few, all of them.
    func children(near rect: CGRect, forTouches: Bool = false) -> [CALayer] {
        guard children.count >= SublayerGrid.leastCount else { return forTouches ? children : childrenInPaintingOrder }
        if grid?.catchUp(with: children) != true { grid = SublayerGrid(of: self) }
        guard let grid else { return forTouches ? children : childrenInPaintingOrder }
        return grid.indices(near: rect.cropped, forTouches: forTouches).map { children[Int($0)] }
    }

    /// The sublayers that layout must visit, in order.
    func takeChildrenAwaitingLayout() -> [CALayer] {
        guard let grid else { return children }
        defer { grid.waiting = [] }
        for child in grid.waiting { child.pending.remove(.gridLayout) }
        return grid.waiting.sorted { $0.gridIndex < $1.gridIndex }
    }
}
