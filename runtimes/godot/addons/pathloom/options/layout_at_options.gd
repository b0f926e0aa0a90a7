# Pathloom, MIT licence. Written by `npm run runtimes`: do not edit.
@tool
class_name PathloomLayoutAtOptions
extends PathloomOptions
## Options within [member PathloomLayoutOptions.at].

@warning_ignore_start("integer_division", "return_value_discarded")
@warning_ignore_start("unsafe_call_argument", "unsafe_method_access", "unsafe_property_access")

# An option may have the name of one of Godot's functions, as the seed does.
@warning_ignore_start("shadowed_global_identifier")

const _FIELDS: Dictionary = {
	"floor_spacing": {"key": "floorSpacing", "type": TYPE_INT, "may_be_null": true},
	"node_spacing": {"key": "nodeSpacing", "type": TYPE_INT, "may_be_null": true},
	"jitter_across": {"key": "jitterAcross", "type": TYPE_INT, "may_be_null": true},
	"jitter_along": {"key": "jitterAlong", "type": TYPE_INT, "may_be_null": true},
}

## The least pixels between floors. Takes an [int] from 1 to 10000.
@export_custom(PROPERTY_HINT_RANGE, "1,100,1,or_greater") var floor_spacing: Variant:
	get:
		return _given.get("floorSpacing", null)
	set(value):
		_give("floorSpacing", value)
## The least pixels between a floor's nodes. Takes an [int] from 1 to 10000.
@export_custom(PROPERTY_HINT_RANGE, "1,100,1,or_greater") var node_spacing: Variant:
	get:
		return _given.get("nodeSpacing", null)
	set(value):
		_give("nodeSpacing", value)
## The most pixels that a node is nudged sideways. Takes an [int] from 0 to 10000.
@export_custom(PROPERTY_HINT_RANGE, "0,100,1,or_greater") var jitter_across: Variant:
	get:
		return _given.get("jitterAcross", null)
	set(value):
		_give("jitterAcross", value)
## The most pixels that a node is nudged off its floor. Takes an [int] from 0 to 10000.
@export_custom(PROPERTY_HINT_RANGE, "0,100,1,or_greater") var jitter_along: Variant:
	get:
		return _given.get("jitterAlong", null)
	set(value):
		_give("jitterAlong", value)


func _fields() -> Dictionary:
	return _FIELDS


func _collections() -> Dictionary:
	return {}
