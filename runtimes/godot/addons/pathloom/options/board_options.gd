# Pathloom, MIT licence. Written by `npm run runtimes`: do not edit.
@tool
class_name PathloomBoardOptions
extends PathloomOptions
## What a [PathloomBoardView] generates.
##
## [codeblock]
## $Board.options.rows = 6
## $Board.options.gravity = "down"
## $Board.options.shape = "heart"
## $Board.generate()
## [/codeblock]

@warning_ignore_start("integer_division", "return_value_discarded")
@warning_ignore_start("unsafe_call_argument", "unsafe_method_access", "unsafe_property_access")

# An option may have the name of one of Godot's functions, as the seed does.
@warning_ignore_start("shadowed_global_identifier")

const _FIELDS: Dictionary = {
	"seed": {"key": "seed", "type": TYPE_STRING},
	"rows": {"key": "rows", "type": TYPE_INT},
	"cols": {"key": "cols", "type": TYPE_INT},
	"kinds": {"key": "kinds", "type": TYPE_INT, "may_be_null": true},
	"kind_pool": {"key": "kindPool", "type": TYPE_INT, "may_be_null": true},
	"fill": {"key": "fill", "type": TYPE_STRING},
	"gravity": {"key": "gravity", "type": TYPE_STRING},
	"border": {"key": "border", "type": TYPE_BOOL},
	"shape": {"key": "shape", "type": TYPE_STRING},
	"shape_list": {"key": "shape", "type": TYPE_ARRAY, "is_other_form": true, "may_be_null": true},
	"keep_shape": {"key": "keepShape", "type": TYPE_BOOL},
	"solvable": {"key": "solvable", "type": TYPE_BOOL},
	"difficulty": {"key": "difficulty", "type": TYPE_FLOAT, "may_be_null": true},
	"win_rate": {"key": "winRate", "type": TYPE_FLOAT, "may_be_null": true},
	"min_win_rate": {"key": "minWinRate", "type": TYPE_FLOAT, "may_be_null": true},
	"walls": {"key": "walls", "type": TYPE_INT},
	"gaps": {"key": "gaps", "type": TYPE_INT},
	"symmetry": {"key": "symmetry", "type": TYPE_STRING},
	"ice": {"key": "ice", "type": TYPE_INT},
	"ice_list": {"key": "ice", "type": TYPE_ARRAY, "is_other_form": true, "may_be_null": true},
	"stacks": {"key": "stacks", "type": TYPE_INT},
	"stacks_list": {"key": "stacks", "type": TYPE_ARRAY, "is_other_form": true, "may_be_null": true},
	"partners": {"key": "partners", "type": TYPE_BOOL},
	"partners_list": {"key": "partners", "type": TYPE_ARRAY, "is_other_form": true, "may_be_null": true},
	"settle": {"key": "settle", "type": TYPE_STRING},
}

## The same seed and options give the same level. Takes a [String].
@export_custom(PROPERTY_HINT_NONE, "") var seed: Variant:
	get:
		return _given.get("seed", "")
	set(value):
		_give("seed", value)
## Rows of cells. Takes an [int] from 1 to 100. Default: [code]8[/code].
@export_custom(PROPERTY_HINT_RANGE, "1,100,1") var rows: Variant:
	get:
		return _given.get("rows", 8)
	set(value):
		_give("rows", value)
## Columns of cells. Takes an [int] from 1 to 100. Default: [code]18[/code].
@export_custom(PROPERTY_HINT_RANGE, "1,100,1") var cols: Variant:
	get:
		return _given.get("cols", 18)
	set(value):
		_give("cols", value)
## Kinds of tile; a quarter of the tiles unless given. Takes an [int].
@export_custom(PROPERTY_HINT_RANGE, "1,100,1,or_greater") var kinds: Variant:
	get:
		return _given.get("kinds", null)
	set(value):
		_give("kinds", value)
## Draw the board's kinds from 1 to this many. Takes an [int].
@export_custom(PROPERTY_HINT_RANGE, "1,100,1,or_greater") var kind_pool: Variant:
	get:
		return _given.get("kindPool", null)
	set(value):
		_give("kindPool", value)
## How many tiles each kind gets. One of [code]"even"[/code], [code]"mirror"[/code], [code]"tail"[/code]. Default: [code]"even"[/code].
@export_custom(PROPERTY_HINT_ENUM, "even,mirror,tail") var fill: Variant:
	get:
		return _given.get("fill", "even")
	set(value):
		_give("fill", value)
## How the tiles slide after every move. One of [code]"none"[/code], [code]"down"[/code], [code]"up"[/code], [code]"left"[/code], [code]"right"[/code], [code]"split-vertical"[/code], [code]"split-horizontal"[/code], [code]"merge-vertical"[/code], [code]"merge-horizontal"[/code], [code]"shear-horizontal"[/code], [code]"shear-vertical"[/code], [code]"split"[/code], [code]"merge"[/code]. Default: [code]"none"[/code].
@export_custom(PROPERTY_HINT_ENUM, "none,down,up,left,right,split-vertical,split-horizontal,merge-vertical,merge-horizontal,shear-horizontal,shear-vertical,split,merge") var gravity: Variant:
	get:
		return _given.get("gravity", "none")
	set(value):
		_give("gravity", value)
## Let paths run round the outside of the grid. Takes a [bool]. Default: [code]true[/code].
@export_custom(PROPERTY_HINT_NONE, "") var border: Variant:
	get:
		return _given.get("border", true)
	set(value):
		_give("border", value)
## A drawing, or a built-in shape. Takes a [String], or an [Array].
@export_custom(PROPERTY_HINT_ENUM, "rectangle,diamond,ring,heart,cross,pyramid,frame") var shape: Variant:
	get:
		return _given.get("shape", "")
	set(value):
		_give("shape", value)
## Sets [member shape] as an [Array], for the inspector.
@export_custom(PROPERTY_HINT_TYPE_STRING, "4/0:") var shape_list: Variant:
	get:
		return _given_as("shape", TYPE_ARRAY)
	set(value):
		_give("shape", value)
## Keep tiles out of the shape's gaps. Takes a [bool]. Default: [code]false[/code].
@export_custom(PROPERTY_HINT_NONE, "") var keep_shape: Variant:
	get:
		return _given.get("keepShape", false)
	set(value):
		_give("keepShape", value)
## Make sure that the board can be won. Takes a [bool]. Default: [code]true[/code].
@export_custom(PROPERTY_HINT_NONE, "") var solvable: Variant:
	get:
		return _given.get("solvable", true)
	set(value):
		_give("solvable", value)
## From 0 (easiest) to 1 (hardest). Takes a [float].
@export_custom(PROPERTY_HINT_RANGE, "0,1,0.01") var difficulty: Variant:
	get:
		return _given.get("difficulty", null)
	set(value):
		_give("difficulty", value)
## The share of careless games that clear the board. Takes a [float] from 0 to 1.
@export_custom(PROPERTY_HINT_RANGE, "0,1,0.01") var win_rate: Variant:
	get:
		return _given.get("winRate", null)
	set(value):
		_give("winRate", value)
## The least share of careless games that clear the board. Takes a [float] from 0 to 1.
@export_custom(PROPERTY_HINT_RANGE, "0,1,0.01") var min_win_rate: Variant:
	get:
		return _given.get("minWinRate", null)
	set(value):
		_give("minWinRate", value)
## Tile cells that become walls. Takes an [int] from 0 to 10000. Default: [code]0[/code].
@export_custom(PROPERTY_HINT_RANGE, "0,100,1,or_greater") var walls: Variant:
	get:
		return _given.get("walls", 0)
	set(value):
		_give("walls", value)
## Tile cells that are left empty. Takes an [int] from 0 to 10000. Default: [code]0[/code].
@export_custom(PROPERTY_HINT_RANGE, "0,100,1,or_greater") var gaps: Variant:
	get:
		return _given.get("gaps", 0)
	set(value):
		_give("gaps", value)
## Make walls and gaps the same from left and right, or upside down. One of [code]"none"[/code], [code]"mirror"[/code], [code]"rotate"[/code]. Default: [code]"none"[/code].
@export_custom(PROPERTY_HINT_ENUM, "none,mirror,rotate") var symmetry: Variant:
	get:
		return _given.get("symmetry", "none")
	set(value):
		_give("symmetry", value)
## Frozen tiles, which thaw when a tile beside them goes. Takes an [int], or an [Array]. Default: [code]0[/code].
@export_custom(PROPERTY_HINT_RANGE, "0,100,1,or_greater") var ice: Variant:
	get:
		return _given.get("ice", 0)
	set(value):
		_give("ice", value)
## Sets [member ice] as an [Array], for the inspector.
@export_custom(PROPERTY_HINT_TYPE_STRING, "4/0:") var ice_list: Variant:
	get:
		return _given_as("ice", TYPE_ARRAY)
	set(value):
		_give("ice", value)
## Tiles that have another beneath them. Takes an [int], or an [Array]. Default: [code]0[/code].
@export_custom(PROPERTY_HINT_RANGE, "0,100,1,or_greater") var stacks: Variant:
	get:
		return _given.get("stacks", 0)
	set(value):
		_give("stacks", value)
## Sets [member stacks] as an [Array], for the inspector.
@export_custom(PROPERTY_HINT_TYPE_STRING, "4/0:") var stacks_list: Variant:
	get:
		return _given_as("stacks", TYPE_ARRAY)
	set(value):
		_give("stacks", value)
## A kind matches only its partner; couples of names give a word and its meaning. Takes a [bool], or an [Array]. Default: [code]false[/code].
@export_custom(PROPERTY_HINT_NONE, "") var partners: Variant:
	get:
		return _given.get("partners", false)
	set(value):
		_give("partners", value)
## Sets [member partners] as an [Array], for the inspector.
@export_custom(PROPERTY_HINT_TYPE_STRING, "28/23:4/0:") var partners_list: Variant:
	get:
		return _given_as("partners", TYPE_ARRAY)
	set(value):
		_give("partners", value)
## Gravities that the moves take in turn, round and round. Takes an [Array].
@export_custom(PROPERTY_HINT_TYPE_STRING, "4/2:none,down,up,left,right,split-vertical,split-horizontal,merge-vertical,merge-horizontal,shear-horizontal,shear-vertical,split,merge") var gravity_sequence: Array = []
## The very kinds to use; among partners, the couples. Takes an [Array].
@export_custom(PROPERTY_HINT_TYPE_STRING, "2/1:1,100,1,or_greater") var use_kinds: Array = []
## The way that each cell's tile slides, as rows of ^ v < > and . for not at all. Takes an [Array].
@export_custom(PROPERTY_HINT_TYPE_STRING, "4/0:") var gravity_map: Array = []
## Whether sliding tiles close every gap, or only the cells that the move emptied. One of [code]"pack"[/code], [code]"shift"[/code]. Default: [code]"pack"[/code].
@export_custom(PROPERTY_HINT_ENUM, "pack,shift") var settle: Variant:
	get:
		return _given.get("settle", "pack")
	set(value):
		_give("settle", value)
## The tiles of each kind, in order; among partners, of each couple. Takes an [Array].
@export_custom(PROPERTY_HINT_TYPE_STRING, "2/1:0,100,1,or_greater") var counts: Array = []


func _fields() -> Dictionary:
	return _FIELDS


func _collections() -> Dictionary:
	return {
		"gravitySequence": gravity_sequence,
		"useKinds": use_kinds,
		"gravityMap": gravity_map,
		"counts": counts,
	}
