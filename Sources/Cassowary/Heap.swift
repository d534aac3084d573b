/// Integers that come out smallest first.
struct Heap {
    private var values: [Int] = []

    mutating func push(_ value: Int) {
        var place = values.count
        values.append(value)
        while place > 0, values[(place - 1) / 2] > value {
            values[place] = values[(place - 1) / 2]
            place = (place - 1) / 2
        }
        values[place] = value
    }

    mutating func pop() -> Int? {
        guard let first = values.first, let last = values.popLast() else { return nil }
        var place = 0
        while 2 * place + 1 < values.count {
            var child = 2 * place + 1
            if child + 1 < values.count, values[child + 1] < values[child] { child += 1 }
            guard values[child] < last else { break }
            values[place] = values[child]
            place = child
        }
        if place < values.count { values[place] = last }
        return first
    }
}
