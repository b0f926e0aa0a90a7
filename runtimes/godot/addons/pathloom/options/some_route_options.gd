# Pathloom, MIT licence. Written by `npm run runtimes`: do not edit.
@tool
class_name PathloomSomeRouteOptions
extends PathloomOptions
## Options within [member PathloomRoomOptions.some_route].

@warning_ignore_start("integer_division", "return_value_discarded")
@warning_ignore_start("unsafe_call_argument", "unsafe_method_access", "unsafe_property_access")

# An option may have the name of one of Godot's functions, as the seed does.
@warning_ignore_start("shadowed_global_identifier")

const _FIELDS: Dictionary = {
	"at_most": {"key": "atMost", "type": TYPE_INT, "may_be_null": true},
	"at_least": {"key": "atLeast", "type": TYPE_INT, "may_be_null": true},
}

## Some route passes at most this many. Takes an [int].
@export_custom(PROPERTY_HINT_RANGE, "0,100,1,or_greater") var at_most: Variant:
	get:
		return _given.get("atMost", null)
	set(value):
		_give("atMost", value)
## Some route passes at least this many. Takes an [int].
@export_custom(PROPERTY_HINT_RANGE, "0,100,1,or_greater") var at_least: Variant:
	get:
		return _given.get("atLeast", null)
	set(value):
		_give("atLeast", value)


func _fields() -> Dictionary:
	return _FIELDS


func _collections() -> Dictionary:
	return {}
