# Pathloom, MIT licence. Written by `npm run runtimes`: do not edit.
@tool
class_name PathloomSlide
extends RefCounted
## One tile's slide after a move.

@warning_ignore_start("integer_division", "return_value_discarded")
@warning_ignore_start("unsafe_call_argument", "unsafe_method_access", "unsafe_property_access")

## The tile's [member PathloomTile.id].
var tile: int
## The cell that it left.
var from: int
## The cell where it came to rest.
var to: int


func _init(slide: Dictionary = {}) -> void:
	tile = slide.get("tile", 0)
	from = slide.get("from", 0)
	to = slide.get("to", 0)
