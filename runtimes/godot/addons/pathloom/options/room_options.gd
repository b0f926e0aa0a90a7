# Pathloom, MIT licence. Written by `npm run runtimes`: do not edit.
@tool
class_name PathloomRoomOptions
extends PathloomOptions
## Options within [member PathloomMapOptions.rooms].

@warning_ignore_start("integer_division", "return_value_discarded")
@warning_ignore_start("unsafe_call_argument", "unsafe_method_access", "unsafe_property_access")

# An option may have the name of one of Godot's functions, as the seed does.
@warning_ignore_start("shadowed_global_identifier")

const _FIELDS: Dictionary = {
	"weight": {"key": "weight", "type": TYPE_FLOAT},
	"min_floor": {"key": "minFloor", "type": TYPE_INT, "may_be_null": true},
	"max_floor": {"key": "maxFloor", "type": TYPE_INT, "may_be_null": true},
	"repeat": {"key": "repeat", "type": TYPE_BOOL},
	"max_streak": {"key": "maxStreak", "type": TYPE_INT, "may_be_null": true},
	"min_gap": {"key": "minGap", "type": TYPE_INT, "may_be_null": true},
	"total": {"key": "total", "type": TYPE_INT, "may_be_null": true},
	"total_range": {"key": "total", "type": TYPE_VECTOR2I, "is_other_form": true, "may_be_null": true},
	"per_route": {"key": "perRoute", "type": TYPE_INT, "may_be_null": true},
	"per_route_range": {"key": "perRoute", "type": TYPE_VECTOR2I, "is_other_form": true, "may_be_null": true},
	"max_gap": {"key": "maxGap", "type": TYPE_INT, "may_be_null": true},
	"per_floor": {"key": "perFloor", "type": TYPE_INT, "may_be_null": true},
	"per_floor_range": {"key": "perFloor", "type": TYPE_VECTOR2I, "is_other_form": true, "may_be_null": true},
	"after": {"key": "after", "type": TYPE_STRING},
	"variants": {"key": "variants", "type": TYPE_DICTIONARY, "may_be_null": true},
	"variants_list": {"key": "variants", "type": TYPE_ARRAY, "is_other_form": true, "may_be_null": true},
	"variant_gap": {"key": "variantGap", "type": TYPE_INT, "may_be_null": true},
	"label": {"key": "label", "type": TYPE_STRING},
	"color": {"key": "color", "type": TYPE_STRING},
	"icon": {"key": "icon", "type": TYPE_STRING},
}

## Relative odds where the rules leave a choice; 0 means only on fixed floors. Takes a [float] from 0 to 1000000000. Default: [code]1[/code].
@export_custom(PROPERTY_HINT_RANGE, "0,100,0.01,or_greater") var weight: Variant:
	get:
		return _given.get("weight", 1.0)
	set(value):
		_give("weight", value)
## The room's lowest floor; a negative one counts from the top. Takes an [int] from -500 to 500.
@export_custom(PROPERTY_HINT_RANGE, "-100,100,1,or_less,or_greater") var min_floor: Variant:
	get:
		return _given.get("minFloor", null)
	set(value):
		_give("minFloor", value)
## The room's highest floor; a negative one counts from the top. Takes an [int] from -500 to 500.
@export_custom(PROPERTY_HINT_RANGE, "-100,100,1,or_less,or_greater") var max_floor: Variant:
	get:
		return _given.get("maxFloor", null)
	set(value):
		_give("maxFloor", value)
## When false, the room is never at both ends of a link. Takes a [bool]. Default: [code]true[/code].
@export_custom(PROPERTY_HINT_NONE, "") var repeat: Variant:
	get:
		return _given.get("repeat", true)
	set(value):
		_give("repeat", value)
## No route passes more than this many in a row. Takes an [int].
@export_custom(PROPERTY_HINT_RANGE, "1,100,1,or_greater") var max_streak: Variant:
	get:
		return _given.get("maxStreak", null)
	set(value):
		_give("maxStreak", value)
## On every route, at least this many other nodes lie between two of the room. Takes an [int].
@export_custom(PROPERTY_HINT_RANGE, "0,100,1,or_greater") var min_gap: Variant:
	get:
		return _given.get("minGap", null)
	set(value):
		_give("minGap", value)
## How many the whole map has: [lb]least, most]. Takes an [int], or a [Vector2i] of the least and the most.
@export_custom(PROPERTY_HINT_RANGE, "0,100,1,or_greater") var total: Variant:
	get:
		return _given.get("total", null)
	set(value):
		_give("total", value)
## Sets [member total] as a [Vector2i] of the least and the most, for the inspector.
@export_custom(PROPERTY_HINT_NONE, "") var total_range: Variant:
	get:
		return _given_as("total", TYPE_VECTOR2I)
	set(value):
		_give("total", value)
## For a span of floors such as 8..-2, how many the map has there: [lb]least, most]. Takes a [Dictionary].
@export_custom(PROPERTY_HINT_DICTIONARY_TYPE, "4:;6/0:") var total_in: Dictionary = {}
## How many every route passes, fixed floors included: [lb]least, most]. Takes an [int], or a [Vector2i] of the least and the most.
@export_custom(PROPERTY_HINT_RANGE, "0,100,1,or_greater") var per_route: Variant:
	get:
		return _given.get("perRoute", null)
	set(value):
		_give("perRoute", value)
## Sets [member per_route] as a [Vector2i] of the least and the most, for the inspector.
@export_custom(PROPERTY_HINT_NONE, "") var per_route_range: Variant:
	get:
		return _given_as("perRoute", TYPE_VECTOR2I)
	set(value):
		_give("perRoute", value)
## No route has more than this many nodes in a row without the room. Takes an [int].
@export_custom(PROPERTY_HINT_RANGE, "0,100,1,or_greater") var max_gap: Variant:
	get:
		return _given.get("maxGap", null)
	set(value):
		_give("maxGap", value)
## How many any one floor holds, fixed floors aside: [lb]least, most]. Takes an [int], or a [Vector2i] of the least and the most.
@export_custom(PROPERTY_HINT_RANGE, "0,100,1,or_greater") var per_floor: Variant:
	get:
		return _given.get("perFloor", null)
	set(value):
		_give("perFloor", value)
## Sets [member per_floor] as a [Vector2i] of the least and the most, for the inspector.
@export_custom(PROPERTY_HINT_NONE, "") var per_floor_range: Variant:
	get:
		return _given_as("perFloor", TYPE_VECTOR2I)
	set(value):
		_give("perFloor", value)
## For a span of floors such as 8..-2, how many every route passes there: [lb]least, most]. Takes a [Dictionary].
@export_custom(PROPERTY_HINT_DICTIONARY_TYPE, "4:;6/0:") var per_route_in: Dictionary = {}
## A safe route and a greedy one that the map must have. Takes a [PathloomSomeRouteOptions].
@export var some_route: PathloomSomeRouteOptions = null
## No link leads from one of these rooms to this one. Takes an [Array].
@export_custom(PROPERTY_HINT_TYPE_STRING, "4/0:") var not_after: Array = []
## Every route to this room has passed that one before. Takes a [String].
@export_custom(PROPERTY_HINT_NONE, "") var after: Variant:
	get:
		return _given.get("after", "")
	set(value):
		_give("after", value)
## The room's encounters, of which each of its nodes gets one: names, or weights or options by name. Takes a [Dictionary], or an [Array].
@export_custom(PROPERTY_HINT_DICTIONARY_TYPE, "4:;24/17:PathloomVariantOptions") var variants: Variant:
	get:
		return _given.get("variants", null)
	set(value):
		_give("variants", value)
## Sets [member variants] as an [Array], for the inspector.
@export_custom(PROPERTY_HINT_TYPE_STRING, "4/0:") var variants_list: Variant:
	get:
		return _given_as("variants", TYPE_ARRAY)
	set(value):
		_give("variants", value)
## No route meets one variant on two floors that are this many or fewer apart. Takes an [int].
@export_custom(PROPERTY_HINT_RANGE, "0,100,1,or_greater") var variant_gap: Variant:
	get:
		return _given.get("variantGap", null)
	set(value):
		_give("variantGap", value)
## The game's own, copied to each node of the room. Takes a [Dictionary].
@export_custom(PROPERTY_HINT_NONE, "") var data: Dictionary = {}
## What a drawing calls the room. Takes a [String].
@export_custom(PROPERTY_HINT_NONE, "") var label: Variant:
	get:
		return _given.get("label", "")
	set(value):
		_give("label", value)
## The room's colour in a drawing. Takes a [String].
@export_custom(PROPERTY_HINT_NONE, "") var color: Variant:
	get:
		return _given.get("color", "")
	set(value):
		_give("color", value)
## The name of a built-in icon, or a short text such as an emoji. Takes a [String].
@export_custom(PROPERTY_HINT_NONE, "") var icon: Variant:
	get:
		return _given.get("icon", "")
	set(value):
		_give("icon", value)
## The preset's rules to remove, as [code]null[/code] does in a file.
@export_enum("minFloor", "maxFloor", "maxStreak", "minGap", "total", "totalIn", "perRoute", "maxGap", "perFloor", "perRouteIn", "someRoute", "notAfter", "after", "variants", "variantGap", "data") var removed_rules: PackedStringArray = []


func _fields() -> Dictionary:
	return _FIELDS


func _collections() -> Dictionary:
	return {
		"totalIn": total_in,
		"perRouteIn": per_route_in,
		"someRoute": some_route,
		"notAfter": not_after,
		"data": data,
	}


func _removed() -> PackedStringArray:
	return removed_rules
