# Pathloom, MIT licence. Written by `npm run runtimes`: do not edit.
@tool
extends RefCounted
# Where a board's cells are in its view. A place is a column and a row, and may lie between cells.

@warning_ignore_start("integer_division", "return_value_discarded")
@warning_ignore_start("unsafe_call_argument", "unsafe_method_access", "unsafe_property_access")

# The room round the tiles, in cells. With a border, paths run there, but words need the room more.
const _LANE: float = 0.5
const _NARROW_LANE: float = 0.28
# How wide a cell with words may be for its height.
const _NARROWEST: float = 0.8
const _WIDEST: float = 2.2

var cols: int = 1
var rows: int = 1
var cell_size: Vector2 = Vector2.ONE
# The shorter side of a cell, by which rims and corners are sized.
var unit: float = 1.0
var tiles: Rect2
var table: Rect2


func fit(area: Vector2, has_border: bool, has_words: bool) -> void:
	var lane: float = _LANE if has_border and not has_words else _NARROW_LANE
	var counts: Vector2 = Vector2(cols, rows)
	var largest: Vector2 = area / (counts + Vector2.ONE * 2.0 * lane)
	unit = minf(largest.x, largest.y)
	cell_size = Vector2.ONE * unit
	if has_words:
		largest = (area - Vector2.ONE * 2.0 * lane * unit) / counts
		cell_size = largest.min(Vector2(unit * _WIDEST, unit / _NARROWEST))
	tiles = Rect2((area - cell_size * counts) / 2.0, cell_size * counts)
	table = tiles.grow(lane * unit)


func place_of(cell: int) -> Vector2i:
	return Vector2i(cell % cols, cell / cols)


# -1 off the board.
func cell_of(place: Vector2i) -> int:
	return place.y * cols + place.x if Rect2i(0, 0, cols, rows).has_point(place) else -1


func cell_under(point: Vector2) -> int:
	return cell_of(Vector2i(((point - tiles.position) / cell_size).floor()))


func rect_at(place: Vector2) -> Rect2:
	return Rect2(tiles.position + place * cell_size, cell_size)


func rect_of(cell: int) -> Rect2:
	return rect_at(place_of(cell))


# A place on the border is in the middle of the lane, which is narrower than a cell.
func centre_at(place: Vector2) -> Vector2:
	var lane: Rect2 = tiles.grow((tiles.position.x - table.position.x) * 0.42)
	return rect_at(place).get_center().clamp(lane.position, lane.end)
