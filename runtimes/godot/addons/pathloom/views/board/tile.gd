# Pathloom, MIT licence. Written by `npm run runtimes`: do not edit.
@tool
class_name PathloomTile
extends RefCounted
## A tile of a board, as it was at one moment.

@warning_ignore_start("integer_division", "return_value_discarded")
@warning_ignore_start("unsafe_call_argument", "unsafe_method_access", "unsafe_property_access")

## Stays the same while the tile slides.
var id: int
var kind: int
## Its index in the board's cells, row by row from the top left.
var cell: int
## Whether ice holds it.
var frozen: bool
## The kind of the tile beneath it, or 0.
var under: int


func _init(tile: Dictionary = {}) -> void:
	id = tile.get("id", 0)
	kind = tile.get("kind", 0)
	cell = tile.get("cell", 0)
	frozen = tile.get("frozen", false)
	under = tile.get("under", 0)
