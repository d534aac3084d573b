import ButtonModel

/// A table in plain text.
enum Columns {
    /// - Parameter rows: All of one length.
    static func lines(_ rows: [[String]]) -> [String] {
        let cells: [[String]] = rows.map { $0.map(\.printable) }
        let widths: [Int] = (cells.first ?? []).indices.map { column in cells.map { $0[column].count }.max() ?? 0 }
        return cells.map { row in
            let padded: [String] = zip(row.dropLast(), widths).map { $0 + String(repeating: " ", count: $1 - $0.count) }
            return (padded + row.suffix(1)).joined(separator: "  ")
        }
    }
}
