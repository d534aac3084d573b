extension CALayer {
    /// For the key paths that can be animated, such as `transform.rotation.z`, where the value is one number.
    public func value(forKeyPath keyPath: String) -> Any? {
        guard let numbers = LayerProperty.named(keyPath)?.read(self).numbers, numbers.count == 1 else {
            Warnings.report("A layer gives no value for \"\(keyPath)\". Read the property itself.")
            return nil
        }
        return CGFloat(numbers[0])
    }

    public func value(forKey key: String) -> Any? { value(forKeyPath: key) }

    /// For the key paths that can be animated.
    public func setValue(_ value: Any?, forKeyPath keyPath: String) {
        guard let property = LayerProperty.named(keyPath), let value = AnimatedValue(any: value) else {
            return Warnings.report("A layer takes no such value for \"\(keyPath)\". Set the property itself.")
        }
        property.write(self, value)
    }

    public func setValue(_ value: Any?, forKey key: String) { setValue(value, forKeyPath: key) }
}
