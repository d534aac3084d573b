import InterfaceBuilder
import OpenButton
import ProjectFiles
import Staging

/// Building and solving constraints: in rows made in code, and in real documents.
@MainActor
enum LayoutWorkloads {
    static func runRows() {
        for (name, build) in [("anchors", anchoredRows), ("stacks", stackedRows)] {
            let times = [100, 1000].map { count in
                median((0..<7).map { _ in microseconds { build(count).layoutIfNeeded() } }) / 1000
            }
            report("\(name)_100_ms", times[0])
            report("\(name)_1000_ms", times[1])
            report("\(name)_growth", times[1] / times[0])
        }
    }

    /// Every tree of views that holds a button, from its parsed document to its solved frames.
    static func runTrees(inProjectsUnder folder: String) {
        var times: [Double] = []
        let names = ((try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []).sorted()
        for root in names.map({ FilePath.join(folder, $0) }) where FilePath.isFolder(root) {
            let project = Project(index: ProjectIndex(root: root))
            for path in project.index.documents {
                guard case .document(let document)? = try? InterfaceDocument.read(path: path) else { continue }
                let stager = Stager(path: path, document: document, project: project)
                for subject in stager.subjects where subject.mayHaveButtons {
                    let runs = (0..<3).map { _ in microseconds { _ = stager.stage(of: subject) } }
                    times.append(median(runs) / 1000)
                }
            }
        }
        report("trees", Double(times.count))
        report("median_tree_ms", median(times))
        report("slowest_tree_ms", times.max() ?? .nan)
    }

    private static func button(_ number: Int) -> UIButton {
        let button = UIButton(type: .system)
        button.setTitle("Button \(number)", for: .normal)
        button.translatesAutoresizingMaskIntoConstraints = false
        return button
    }

    /// Rows of four, each hanging from the row above.
    private static func anchoredRows(count: Int) -> UIView {
        let root = UIView(frame: CGRect(x: 0, y: 0, width: 375, height: 667))
        var top = root.topAnchor
        for first in stride(from: 0, to: count, by: 4) {
            let row = (first..<first + 4).map(button)
            var edge = root.leadingAnchor
            for button in row {
                root.addSubview(button)
                button.leadingAnchor.constraint(equalTo: edge, constant: 8).isActive = true
                button.topAnchor.constraint(equalTo: top, constant: 8).isActive = true
                edge = button.trailingAnchor
            }
            edge.constraint(lessThanOrEqualTo: root.trailingAnchor, constant: -8).isActive = true
            top = row[0].bottomAnchor
        }
        return root
    }

    private static func stackedRows(count: Int) -> UIView {
        let root = UIView(frame: CGRect(x: 0, y: 0, width: 375, height: 667))
        let column = UIStackView(
            arrangedSubviews: stride(from: 0, to: count, by: 4).map { first in
                let row = UIStackView(arrangedSubviews: (first..<first + 4).map(button))
                (row.distribution, row.alignment, row.spacing) = (.fillEqually, .center, 8)
                return row
            })
        (column.axis, column.spacing, column.translatesAutoresizingMaskIntoConstraints) = (.vertical, 8, false)
        root.addSubview(column)
        NSLayoutConstraint.activate([
            column.topAnchor.constraint(equalTo: root.topAnchor),
            column.leftAnchor.constraint(equalTo: root.leftAnchor),
            column.widthAnchor.constraint(equalTo: root.widthAnchor),
        ])
        return root
    }
}
