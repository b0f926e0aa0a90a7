static func is_null(value: Variant) -> bool:
	return typeof(value) == TYPE_OBJECT and value == _Null


static func is_number(value: Variant) -> bool:
	return typeof(value) == TYPE_INT or typeof(value) == TYPE_FLOAT


# Godot reads every number in JSON as a float.
static func is_whole(value: Variant) -> bool:
	if typeof(value) == TYPE_FLOAT:
		return value == floor(value) and not is_inf(value)
	return typeof(value) == TYPE_INT


static func is_text(value: Variant) -> bool:
	return typeof(value) == TYPE_STRING or typeof(value) == _TYPE_STRING_NAME


static func foreign_reason(value: Variant) -> String:
	var is_plain: bool = typeof(value) <= TYPE_STRING or typeof(value) >= TYPE_DICTIONARY
	return "" if is_plain or is_text(value) or is_null(value) else "a-foreign-value"


static func is_keyed(value: Variant) -> bool:
	return typeof(value) == TYPE_DICTIONARY


static func loss_reason(value: Variant) -> String:
	if typeof(value) == TYPE_INT and (value > _MOST_EXACT + 1 or value < -_MOST_EXACT - 1):
		return "a-long-integer"
	if typeof(value) == TYPE_DICTIONARY:
		for key: Variant in value:
			if not is_text(key):
				return "other-keys"
	return ""


# A whole number too large for 32 bits gives the nearest that fits.
static func as_int(value: Variant) -> int:
	if value > _MOST_INT:
		return _MOST_INT
	return -_MOST_INT if value < -_MOST_INT else int(value)


# The items of any kind of array, in a plain one.
static func as_list(value: Variant) -> Array:
	var items: Array = [] + Array(value)
	var at: int = items.find(null)
	while at >= 0:
		items[at] = _Null
		at = items.find(null, at)
	return items


# A number as a level holds it: an integer if it is whole.
static func plain_number(value: float) -> Variant:
	if value == floor(value) and abs(value) <= _MOST_EXACT:
		return int(value)
	return value


# A copy of a list, if all its items are whole numbers from least to most.
static func ints_within(list: Variant, least: int, most: int) -> Variant:
	var items: PackedInt32Array = []
	for item: Variant in list:
		if typeof(item) != TYPE_INT and (typeof(item) != TYPE_FLOAT or item != floor(item)):
			return null
		if item < least or item > most:
			return null
		items.append(int(item))
	return items


static func field_of(object: Dictionary, key: String) -> Variant:
	if not object.has(key):
		return null
	var item: Variant = object[key]
	return _Null if item == null else item


# As in JSON, a key that is not text goes by its text.
static func get_entry(object: Dictionary, key: String) -> Variant:
	if object.has(key):
		return field_of(object, key)
	for other: Variant in object:
		if str(other) == key:
			return or_else(object[other], _Null)
	return null


static func set_entry(object: Dictionary, key: String, item: Variant) -> void:
	if item == null:
		object.erase(key)
	else:
		object[key] = item


static func names_of(object: Dictionary) -> Array:
	var names: Array = []
	for key: Variant in object:
		names.append(str(key))
	return names


# The class itself stands for a caller's null, as the kernel's own null means that a value is absent.
class _Null:
	pass
