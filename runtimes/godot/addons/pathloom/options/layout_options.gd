# Pathloom, MIT licence. Written by `npm run runtimes`: do not edit.
@tool
class_name PathloomLayoutOptions
extends PathloomOptions
## Options within [member PathloomMapOptions.layout].

@warning_ignore_start("integer_division", "return_value_discarded")
@warning_ignore_start("unsafe_call_argument", "unsafe_method_access", "unsafe_property_access")

# An option may have the name of one of Godot's functions, as the seed does.
@warning_ignore_start("shadowed_global_identifier")

const _FIELDS: Dictionary = {
	"orientation": {"key": "orientation", "type": TYPE_STRING},
	"floor_spacing": {"key": "floorSpacing", "type": TYPE_INT},
	"node_spacing": {"key": "nodeSpacing", "type": TYPE_INT},
	"jitter_across": {"key": "jitterAcross", "type": TYPE_INT},
	"jitter_along": {"key": "jitterAlong", "type": TYPE_INT},
	"node_radius": {"key": "nodeRadius", "type": TYPE_INT},
}

## The way that a run travels across the picture. One of [code]"up"[/code], [code]"down"[/code], [code]"left"[/code], [code]"right"[/code], [code]"inward"[/code], [code]"outward"[/code]. Default: [code]"up"[/code].
@export_custom(PROPERTY_HINT_ENUM, "up,down,left,right,inward,outward") var orientation: Variant:
	get:
		return _given.get("orientation", "up")
	set(value):
		_give("orientation", value)
## The least pixels between floors. Takes an [int] from 1 to 10000. Default: [code]80[/code].
@export_custom(PROPERTY_HINT_RANGE, "1,100,1,or_greater") var floor_spacing: Variant:
	get:
		return _given.get("floorSpacing", 80)
	set(value):
		_give("floorSpacing", value)
## The least pixels between a floor's nodes. Takes an [int] from 1 to 10000. Default: [code]80[/code].
@export_custom(PROPERTY_HINT_RANGE, "1,100,1,or_greater") var node_spacing: Variant:
	get:
		return _given.get("nodeSpacing", 80)
	set(value):
		_give("nodeSpacing", value)
## The most pixels that a node is nudged sideways. Takes an [int] from 0 to 10000. Default: [code]15[/code].
@export_custom(PROPERTY_HINT_RANGE, "0,100,1,or_greater") var jitter_across: Variant:
	get:
		return _given.get("jitterAcross", 15)
	set(value):
		_give("jitterAcross", value)
## The most pixels that a node is nudged off its floor. Takes an [int] from 0 to 10000. Default: [code]20[/code].
@export_custom(PROPERTY_HINT_RANGE, "0,100,1,or_greater") var jitter_along: Variant:
	get:
		return _given.get("jitterAlong", 20)
	set(value):
		_give("jitterAlong", value)
## The radius of a node's disc in pixels. Takes an [int] from 1 to 10000. Default: [code]14[/code].
@export_custom(PROPERTY_HINT_RANGE, "1,100,1,or_greater") var node_radius: Variant:
	get:
		return _given.get("nodeRadius", 14)
	set(value):
		_give("nodeRadius", value)
## For a span of floors, or boss, their own spacings and jitters; floorSpacing is from the floor below. Takes a [Dictionary].
@export_custom(PROPERTY_HINT_DICTIONARY_TYPE, "4:;24/17:PathloomLayoutAtOptions") var at: Dictionary = {}


func _fields() -> Dictionary:
	return _FIELDS


func _collections() -> Dictionary:
	return {"at": at}
