#if shared
const _IS_GODOT_3: bool = TYPE_ARRAY == 19
# Godot 3 has another name for the first of these types, and lacks the second.
const _TYPE_FLOAT: int = 3
const _TYPE_STRING_NAME: int = -1 if _IS_GODOT_3 else 21
#end
#if typed
const _TYPE_STRING_NAME: int = TYPE_STRING_NAME
#end


# A field as it is now, which a later call in the same expression may change.
static func now(value: Variant) -> Variant:
	return value


#if shared
# Null, from which Godot 4 can guess no type.
static func nothing() -> Variant:
	return now(null)
#end


# Calls a method on an object that was worked out before the arguments.
static func invoke(object: Object, method: String, arguments: Array) -> Variant:
	return object.callv(method, arguments)


static func or_else(value: Variant, fallback: Variant) -> Variant:
	return fallback if value == null else value


# Whether a value is present. It is left in the box, so that it is worked out only once.
static func finds(box: Array, value: Variant) -> bool:
	box[0] = value
	return value != null


# A record without its absent fields.
static func present(record: Dictionary) -> Dictionary:
	for key: String in record.keys():
		if record[key] == null:
			record.erase(key)
	return record


# It is an error to put == between values of different types.
static func are_equal(one: Variant, other: Variant) -> bool:
	if (is_number(one) and is_number(other)) or (is_text(one) and is_text(other)):
		return one == other
	return typeof(one) == typeof(other) and one == other
