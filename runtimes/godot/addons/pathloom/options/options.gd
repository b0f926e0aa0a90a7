# Pathloom, MIT licence. Written by `npm run runtimes`: do not edit.
@tool
class_name PathloomOptions
extends Resource
## The base of [PathloomBoardOptions], [PathloomMapOptions] and the options within them.
##
## An option counts once it is set, even to its default, because a preset may have another. To unset
## one, give it [code]null[/code] or empty text, or press its revert arrow in the inspector.

@warning_ignore_start("integer_division", "return_value_discarded")
@warning_ignore_start("unsafe_call_argument", "unsafe_method_access", "unsafe_property_access")

# The options that are set, by their names in a file. Lists, dictionaries and resources are
# ordinary properties instead, so that they can be changed in place.
var _given: Dictionary = {}


## The options that are set, as a file or [code]pathloom.gd[/code] spells them.
func to_dictionary() -> Dictionary:
	var found: Dictionary = _plain(_given)
	var collections: Dictionary = _collections()
	for key: String in collections:
		var value: Variant = _plain(collections[key])
		if value != null and not value.is_empty():
			found[key] = value
	for key: String in _removed():
		found[key] = null
	return found


# For each property that _given backs: its "key" there and its "type". It "may_be_null" if it has
# no default to show, and "is_other_form" if it only lets the inspector edit another property's second form.
func _fields() -> Dictionary:
	return {}


func _collections() -> Dictionary:
	return {}


func _removed() -> PackedStringArray:
	return PackedStringArray()


func _give(key: String, value: Variant) -> void:
	var old_type: int = typeof(_given.get(key))
	if value == null or (value is String and value.is_empty()):
		_given.erase(key)
	else:
		_given[key] = value
	if typeof(_given.get(key)) != old_type:
		notify_property_list_changed()
	emit_changed()


# The option as this type, or null if it is not set or is in another of its forms.
func _given_as(key: String, type: int) -> Variant:
	var value: Variant = _given.get(key)
	return value if typeof(value) == type else null


func _validate_property(property: Dictionary) -> void:
	var field: Dictionary = _fields().get(property["name"], {})
	if field.is_empty():
		return
	var is_set: bool = _given.has(field["key"])
	var is_other_form: bool = field.get("is_other_form", false)
	property["type"] = field["type"]
	property["usage"] = PROPERTY_USAGE_SCRIPT_VARIABLE
	if is_set and not is_other_form:
		property["usage"] |= PROPERTY_USAGE_STORAGE
	if not is_set or _is_shown_as(_given[field["key"]], field):
		property["usage"] |= PROPERTY_USAGE_EDITOR
	if field.get("may_be_null", false):
		property["usage"] |= PROPERTY_USAGE_CHECKABLE


func _property_can_revert(property: StringName) -> bool:
	return _fields().has(property)


func _property_get_revert(property: StringName) -> Variant:
	var field: Dictionary = _fields().get(property, {})
	return null if field.is_empty() or _given.has(field["key"]) else get(property)


# A set option shows under the one property that has its form: by default, its own.
func _is_shown_as(value: Variant, field: Dictionary) -> bool:
	for other: Dictionary in _fields().values():
		if other["key"] == field["key"] and other["type"] == typeof(value):
			return other["type"] == field["type"]
	return not field.get("is_other_form", false)


static func _plain(value: Variant) -> Variant:
	if value is PathloomOptions:
		return value.to_dictionary()
	if value is Vector2i:
		return [value.x, value.y]
	if value is Color:
		return "#" + value.to_html(false)
	if value is Dictionary:
		var entries: Dictionary = {}
		for key: Variant in value:
			entries[str(key)] = _plain(value[key])
		return entries
	if typeof(value) >= TYPE_ARRAY:
		var items: Array = []
		for item: Variant in value:
			items.append(_plain(item))
		return items
	return value
