# Pathloom, MIT licence. Written by `npm run runtimes`: do not edit.
@tool
class_name PathloomChange
extends RefCounted
## What a move did to a board.
##
## [codeblock]
## func _on_board_matched(change: PathloomChange) -> void:
##     score += 10 * change.path.size() + 5 * change.thawed.size()
## [/codeblock]

@warning_ignore_start("integer_division", "return_value_discarded")
@warning_ignore_start("unsafe_call_argument", "unsafe_method_access", "unsafe_property_access")

## The corners of the path, both ends included: x is the column and y the row. -1, and one past
## the last, are the border.
var path: Array[Vector2i] = []
## The two tiles that went, at the cells where they were.
var removed: Array[PathloomTile] = []
## The tiles whose ice broke.
var thawed: Array[PathloomTile] = []
## The tiles that came from beneath a stack.
var uncovered: Array[PathloomTile] = []
## The slides that followed, which happen together.
var slides: Array[PathloomSlide] = []
## [code]"playing"[/code], [code]"stuck"[/code] or [code]"won"[/code].
var status: String


func _init(change: Dictionary = {}) -> void:
	for corner: Dictionary in change.get("path", []):
		path.append(Vector2i(corner["col"], corner["row"]))
	for slide: Dictionary in change.get("slides", []):
		slides.append(PathloomSlide.new(slide))
	removed = _tiles(change.get("removed", []))
	thawed = _tiles(change.get("thawed", []))
	uncovered = _tiles(change.get("uncovered", []))
	status = change.get("status", "")


static func _tiles(plain: Array) -> Array[PathloomTile]:
	var tiles: Array[PathloomTile] = []
	for tile: Dictionary in plain:
		tiles.append(PathloomTile.new(tile))
	return tiles
