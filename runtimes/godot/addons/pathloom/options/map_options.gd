# Pathloom, MIT licence. Written by `npm run runtimes`: do not edit.
@tool
class_name PathloomMapOptions
extends PathloomOptions
## What a [PathloomMapView] generates. The defaults are those of the standard preset.
##
## [codeblock]
## var elite := PathloomRoomOptions.new()
## elite.per_route = Vector2i(1, 3)
## $Map.options.preset = "standard"  # With a preset named, rooms merge into its own.
## $Map.options.rooms["elite"] = elite
## $Map.generate()
## [/codeblock]

@warning_ignore_start("integer_division", "return_value_discarded")
@warning_ignore_start("unsafe_call_argument", "unsafe_method_access", "unsafe_property_access")

# An option may have the name of one of Godot's functions, as the seed does.
@warning_ignore_start("shadowed_global_identifier")

const _FIELDS: Dictionary = {
	"seed": {"key": "seed", "type": TYPE_STRING},
	"preset": {"key": "preset", "type": TYPE_STRING},
	"floors": {"key": "floors", "type": TYPE_INT},
	"floors_range": {"key": "floors", "type": TYPE_VECTOR2I, "is_other_form": true, "may_be_null": true},
	"method": {"key": "method", "type": TYPE_STRING},
	"width": {"key": "width", "type": TYPE_VECTOR2I},
	"width_number": {"key": "width", "type": TYPE_INT, "is_other_form": true, "may_be_null": true},
	"branching": {"key": "branching", "type": TYPE_FLOAT},
	"walks": {"key": "walks", "type": TYPE_INT},
	"columns": {"key": "columns", "type": TYPE_INT},
	"starts": {"key": "starts", "type": TYPE_INT, "may_be_null": true},
	"starts_range": {"key": "starts", "type": TYPE_VECTOR2I, "is_other_form": true, "may_be_null": true},
	"boss": {"key": "boss", "type": TYPE_BOOL},
	"distinct_forks": {"key": "distinctForks", "type": TYPE_BOOL},
	"distinct_forks_options": {"key": "distinctForks", "type": TYPE_OBJECT, "is_other_form": true, "may_be_null": true},
	"distinct_branches": {"key": "distinctBranches", "type": TYPE_BOOL, "may_be_null": true},
	"max_corridor": {"key": "maxCorridor", "type": TYPE_INT, "may_be_null": true},
}

## The same seed and options give the same level. Takes a [String].
@export_custom(PROPERTY_HINT_NONE, "") var seed: Variant:
	get:
		return _given.get("seed", "")
	set(value):
		_give("seed", value)
## Ready-made room rules. One of [code]"standard"[/code], [code]"balanced"[/code], [code]"bare"[/code], [code]"risky"[/code], [code]"lively"[/code]. Default: [code]"standard"[/code].
@export_custom(PROPERTY_HINT_ENUM, "standard,balanced,bare,risky,lively") var preset: Variant:
	get:
		return _given.get("preset", "standard" if rooms.is_empty() else "")
	set(value):
		_give("preset", value)
## Floors, not counting the boss. Takes an [int], or a [Vector2i] of the least and the most. Default: [code]15[/code].
@export_custom(PROPERTY_HINT_RANGE, "1,100,1,or_greater") var floors: Variant:
	get:
		return _given.get("floors", 15)
	set(value):
		_give("floors", value)
## Sets [member floors] as a [Vector2i] of the least and the most, for the inspector.
@export_custom(PROPERTY_HINT_NONE, "") var floors_range: Variant:
	get:
		return _given_as("floors", TYPE_VECTOR2I)
	set(value):
		_give("floors", value)
## How the floors are linked. One of [code]"two-pass"[/code], [code]"walk"[/code]. Default: [code]"two-pass"[/code].
@export_custom(PROPERTY_HINT_ENUM, "two-pass,walk") var method: Variant:
	get:
		return _given.get("method", "two-pass")
	set(value):
		_give("method", value)
## Two-pass: how many nodes a floor has. Takes a [Vector2i] of the least and the most, or an [int]. Default: [code][4,6][/code].
@export_custom(PROPERTY_HINT_NONE, "") var width: Variant:
	get:
		return _given.get("width", Vector2i(4, 6))
	set(value):
		_give("width", value)
## Sets [member width] as an [int], for the inspector.
@export_custom(PROPERTY_HINT_RANGE, "1,64,1") var width_number: Variant:
	get:
		return _given_as("width", TYPE_INT)
	set(value):
		_give("width", value)
## Two-pass: the number of nodes on each floor. Takes an [Array].
@export_custom(PROPERTY_HINT_TYPE_STRING, "2/1:1,64,1") var widths: Array = []
## Two-pass: how tangled the map is, from 0 to 4. Takes a [float]. Default: [code]1[/code].
@export_custom(PROPERTY_HINT_RANGE, "0,4,0.01") var branching: Variant:
	get:
		return _given.get("branching", 1.0)
	set(value):
		_give("branching", value)
## Walk: how many walks climb. Takes an [int] from 1 to 256. Default: [code]6[/code].
@export_custom(PROPERTY_HINT_RANGE, "1,100,1,or_greater") var walks: Variant:
	get:
		return _given.get("walks", 6)
	set(value):
		_give("walks", value)
## Walk: the width of the grid. Takes an [int] from 1 to 64. Default: [code]7[/code].
@export_custom(PROPERTY_HINT_RANGE, "1,64,1") var columns: Variant:
	get:
		return _given.get("columns", 7)
	set(value):
		_give("columns", value)
## How many nodes floor 0 has. Takes an [int], or a [Vector2i] of the least and the most.
@export_custom(PROPERTY_HINT_RANGE, "1,64,1") var starts: Variant:
	get:
		return _given.get("starts", null)
	set(value):
		_give("starts", value)
## Sets [member starts] as a [Vector2i] of the least and the most, for the inspector.
@export_custom(PROPERTY_HINT_NONE, "") var starts_range: Variant:
	get:
		return _given_as("starts", TYPE_VECTOR2I)
	set(value):
		_give("starts", value)
## How many nodes these floors have; one of one node is linked to all of its neighbours. Takes a [Dictionary].
@export_custom(PROPERTY_HINT_DICTIONARY_TYPE, "4:;6/0:") var width_at: Dictionary = {}
## Put a boss above the top floor. Takes a [bool]. Default: [code]true[/code].
@export_custom(PROPERTY_HINT_NONE, "") var boss: Variant:
	get:
		return _given.get("boss", true)
	set(value):
		_give("boss", value)
## The rooms by name; null removes one of the preset's. Takes a [Dictionary].
@export_custom(PROPERTY_HINT_DICTIONARY_TYPE, "4:;24/17:PathloomRoomOptions") var rooms: Dictionary = {}
## The room of a whole floor; a negative floor counts from the top, and null frees a floor. Takes a [Dictionary].
@export_custom(PROPERTY_HINT_DICTIONARY_TYPE, "4:;4/0:") var fixed: Dictionary = {}
## Give the nodes of a fork different rooms. Takes a [bool], or a [PathloomDistinctForksOptions]. Default: [code]true[/code].
@export_custom(PROPERTY_HINT_NONE, "") var distinct_forks: Variant:
	get:
		return _given.get("distinctForks", true)
	set(value):
		_give("distinctForks", value)
## Sets [member distinct_forks] as a resource, for the inspector.
@export_custom(PROPERTY_HINT_RESOURCE_TYPE, "PathloomDistinctForksOptions") var distinct_forks_options: Variant:
	get:
		return _given_as("distinctForks", TYPE_OBJECT)
	set(value):
		_give("distinctForks", value)
## No two ways from one node to another pass the same rooms. Takes a [bool].
@export_custom(PROPERTY_HINT_NONE, "") var distinct_branches: Variant:
	get:
		return _given.get("distinctBranches", null)
	set(value):
		_give("distinctBranches", value)
## No route passes more than this many nodes in a row that offer no choice. Takes an [int].
@export_custom(PROPERTY_HINT_RANGE, "0,100,1,or_greater") var max_corridor: Variant:
	get:
		return _given.get("maxCorridor", null)
	set(value):
		_give("maxCorridor", value)
## For a floor or a span such as 1..3, the only rooms that it holds, with their odds. Takes a [Dictionary].
@export_custom(PROPERTY_HINT_DICTIONARY_TYPE, "4:;27:") var pools: Dictionary = {}
## Where the nodes are drawn, in pixels. Takes a [PathloomLayoutOptions].
@export var layout: PathloomLayoutOptions = PathloomLayoutOptions.new()
## The preset's rules to remove, as [code]null[/code] does in a file.
@export_enum("maxCorridor") var removed_rules: PackedStringArray = []


func _fields() -> Dictionary:
	return _FIELDS


func _collections() -> Dictionary:
	return {
		"widths": widths,
		"widthAt": width_at,
		"rooms": rooms,
		"fixed": fixed,
		"pools": pools,
		"layout": layout,
	}


func _removed() -> PackedStringArray:
	return removed_rules
