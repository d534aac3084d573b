/// Shortens a line to its room, with an ellipsis for what is left out.
struct LineCutter {
    let styles: [TextStyle]
    let room: Double
    let overflow: TextBox.Overflow

    /// - Parameter laterEnding: The last paragraph, if that is not the one that `line` belongs to.
    func cut(_ line: [TextCharacter], laterEnding: [TextCharacter]?) -> [TextCharacter] {
        let ending = laterEnding ?? line
        guard let style = (line.first ?? ending.first)?.style else { return [] }
        let (headCuts, tailCuts) = (Boundaries(line), Boundaries(ending))
        var free = room - joined([], [], style: style).width

        // Characters are taken in a fixed order until one does not fit. A line cut to the width of an
        // earlier result is then the same line, which lets a button shrink its label to the cut text.
        var steps: [(head: Int, tail: Int)] = [(0, ending.count)]
        var (head, tail, headWidth, tailWidth) = (0, ending.count, 0.0, 0.0)
        while laterEnding != nil || head < tail {
            let canTakeHead = overflow != .cutHead && head < line.count
            let canTakeTail = overflow != .cutTail && tail > 0
            let width: Double
            if canTakeHead, !canTakeTail || headWidth <= tailWidth {
                let next = (head + 1..<line.count).first(where: headCuts.allowsCut) ?? line.count
                width = line[head..<next].width
                (head, headWidth) = (next, headWidth + width)
            } else if canTakeTail {
                let next = (0..<tail).last(where: tailCuts.allowsCut) ?? 0
                width = ending[next..<tail].width
                (tail, tailWidth) = (next, tailWidth + width)
            } else {
                break
            }
            steps.append((head, tail))
            free -= width
            // One step past the estimate, since kerning against the ellipsis may yet make it fit.
            if free < 0 { break }
        }
        for step in steps.reversed() {
            let result = joined(Array(line[..<step.head]), Array(ending[step.tail...]), style: style)
            if result.width <= room { return result }
        }
        return []
    }

    private func joined(_ head: [TextCharacter], _ tail: [TextCharacter], style: Int) -> [TextCharacter] {
        let ellipsis = TextCharacter(scalar: "…", style: (head.last ?? tail.first)?.style ?? style)
        var line = head.withoutTrailingSpaces + [ellipsis] + tail.drop(while: \.isSpace)
        TextMeasurer.measure(&line, styles: styles)
        return line
    }
}
