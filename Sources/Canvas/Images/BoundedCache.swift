import Synchronization

/// A cache for any thread that holds about `limit` bytes at most, and drops what was not used lately.
package final class BoundedCache<Key: Hashable & Sendable, Value: Sendable>: Sendable {
    /// Two generations: when the newer is full it replaces the older, so whatever went unused meanwhile is dropped.
    private struct Generations {
        var newer: [Key: (value: Value, cost: Int)] = [:]
        var older: [Key: (value: Value, cost: Int)] = [:]
        var newerCost: Int = 0

        mutating func insert(_ value: Value, cost: Int, for key: Key, limit: Int) {
            if newerCost + cost > limit / 2 { (older, newer, newerCost) = (newer, [:], 0) }
            newer[key] = (value, cost)
            newerCost += cost
        }
    }

    private let limit: Int
    private let cost: @Sendable (Key, Value) -> Int
    private let generations: Mutex<Generations> = Mutex(Generations())

    /// `cost` is roughly the bytes that a value holds.
    package init(limit: Int, cost: @escaping @Sendable (Key, Value) -> Int) { (self.limit, self.cost) = (limit, cost) }

    package func removeAll() { generations.withLock { $0 = Generations() } }

    /// The cached value, or else a new one. `make` runs outside the lock, so it may use the cache too.
    package func value(for key: Key, make: () -> Value) -> Value {
        let known: Value? = generations.withLock { cache in
            if let entry = cache.newer[key] { return .some(entry.value) }
            guard let entry = cache.older.removeValue(forKey: key) else { return .none }
            cache.insert(entry.value, cost: entry.cost, for: key, limit: limit)
            return .some(entry.value)
        }
        if let known { return known }
        let value = make()
        let bytes = cost(key, value) + 128
        if bytes <= limit / 2 { generations.withLock { $0.insert(value, cost: bytes, for: key, limit: limit) } }
        return value
    }
}
