# Pathloom, MIT licence. Written by `npm run runtimes`: do not edit.
@tool
class_name PathloomVariantOptions
extends PathloomOptions
## Options within [member PathloomRoomOptions.variants].

@warning_ignore_start("integer_division", "return_value_discarded")
@warning_ignore_start("unsafe_call_argument", "unsafe_method_access", "unsafe_property_access")

# An option may have the name of one of Godot's functions, as the seed does.
@warning_ignore_start("shadowed_global_identifier")

const _FIELDS: Dictionary = {
	"weight": {"key": "weight", "type": TYPE_FLOAT},
	"min_floor": {"key": "minFloor", "type": TYPE_INT, "may_be_null": true},
	"max_floor": {"key": "maxFloor", "type": TYPE_INT, "may_be_null": true},
	"unique": {"key": "unique", "type": TYPE_BOOL},
}

## Relative odds among the room's variants. Takes a [float] from 0 to 1000000000. Default: [code]1[/code].
@export_custom(PROPERTY_HINT_RANGE, "0,100,0.01,or_greater") var weight: Variant:
	get:
		return _given.get("weight", 1.0)
	set(value):
		_give("weight", value)
## Its lowest floor; a negative one counts from the top. Takes an [int] from -500 to 500.
@export_custom(PROPERTY_HINT_RANGE, "-100,100,1,or_less,or_greater") var min_floor: Variant:
	get:
		return _given.get("minFloor", null)
	set(value):
		_give("minFloor", value)
## Its highest floor; a negative one counts from the top. Takes an [int] from -500 to 500.
@export_custom(PROPERTY_HINT_RANGE, "-100,100,1,or_less,or_greater") var max_floor: Variant:
	get:
		return _given.get("maxFloor", null)
	set(value):
		_give("maxFloor", value)
## It is on at most one node of the map. Takes a [bool]. Default: [code]false[/code].
@export_custom(PROPERTY_HINT_NONE, "") var unique: Variant:
	get:
		return _given.get("unique", false)
	set(value):
		_give("unique", value)
## The game's own, merged over the room's onto each of its nodes. Takes a [Dictionary].
@export_custom(PROPERTY_HINT_NONE, "") var data: Dictionary = {}


func _fields() -> Dictionary:
	return _FIELDS


func _collections() -> Dictionary:
	return {"data": data}
