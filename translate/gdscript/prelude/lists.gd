#if typed
static func ints(count: int, value: int) -> PackedInt32Array:
	var items: PackedInt32Array = PackedInt32Array()
	items.resize(count)
	items.fill(value)
	return items


static func floats(count: int, value: float) -> PackedFloat64Array:
	var items: PackedFloat64Array = PackedFloat64Array()
	items.resize(count)
	items.fill(value)
	return items


static func flags(count: int, value: bool) -> Array:
	var items: Array = []
	items.resize(count)
	items.fill(value)
	return items


static func take_last(items: Variant) -> Variant:
	var last: Variant = items[-1]
	items.resize(items.size() - 1)
	return last


static func slice(items: Variant, from: int, to: int = _MOST_INT) -> Variant:
	return items.slice(mini(from, to), to)
#end
#if shared
static func ints(count: int, value: Variant) -> Array:
	var items: Array = []
	items.resize(count)
	for at: int in range(count):
		items[at] = value
	return items


static func floats(count: int, value: float) -> Array:
	return ints(count, value)


static func flags(count: int, value: bool) -> Array:
	return ints(count, value)


static func fill(items: Array, value: Variant) -> void:
	for at: int in range(items.size()):
		items[at] = value


static func reverse(items: Variant) -> void:
	if _IS_GODOT_3:
		items.invert()
	else:
		items.reverse()


static func slice(items: Array, from: int, to: int = _MOST_INT) -> Array:
	var end: int = min(to, items.size())
	if from >= end:
		return []
	return items.slice(from, end - 1 if _IS_GODOT_3 else end)
#end


static func find(items: Variant, item: Variant) -> int:
	return items.find(item)


# A map from integers to integers.
class _IntMap:
	var entries: Dictionary = {}

	func size() -> int:
		return entries.size()

	func has(key: int) -> bool:
		return entries.has(key)

	func get_(key: int, fallback: int) -> int:
		return entries.get(key, fallback)

	func set_(key: int, value: int) -> void:
		entries[key] = value

	func remove(key: int) -> void:
		entries.erase(key)

	func clear() -> void:
		entries.clear()


# A long list of numbers from 0 to 65,535.
class _Shorts:
	var items: PackedInt32Array = []

	func capacity() -> int:
		return items.size()

	func grow(count: int) -> void:
		items += _Prelude.ints(count - items.size(), 0)

	func get_(at: int) -> int:
		return items[at]

	func set_(at: int, value: int) -> void:
		items[at] = value
