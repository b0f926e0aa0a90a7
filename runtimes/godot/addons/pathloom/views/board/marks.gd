# Pathloom, MIT licence. Written by `npm run runtimes`: do not edit.
@tool
extends Control
# What is drawn over the tiles: the selection, a hint, the cursor, paths and sparks.

@warning_ignore_start("integer_division", "return_value_discarded")
@warning_ignore_start("unsafe_call_argument", "unsafe_method_access", "unsafe_property_access")

const _Grid = preload("grid.gd")
const _Paint = preload("../paint.gd")
const _Tiles = preload("tile_layer.gd")

# How long a path takes to be drawn, after which its tiles go.
const TRACE_SECONDS: float = 0.14
const _FADE_SECONDS: float = 0.36
const _SELECTION: Color = Color("#ff9f1c")
const _HINT: Color = Color("#3dffa8")
const _SHARDS: Color = Color("#c9efff")
const _SPARKS: int = 10

var grid: _Grid = null
var tiles: _Tiles = null
# Cells, or -1.
var selected: int = -1
var hovered: int = -1
var cursor: int = -1
var hinted: Array[int] = []
var is_searching: bool = false

var _moves: Array[PathloomChange] = []
var _ages: Array[float] = []
var _was_drawn: bool = false


func clear() -> void:
	selected = -1
	hinted = []
	_moves.clear()
	_ages.clear()


func trace(change: PathloomChange) -> void:
	_moves.append(change)
	_ages.append(0.0)


func _process(delta: float) -> void:
	for at: int in _ages.size():
		_ages[at] += delta
	while not _ages.is_empty() and _ages[0] > TRACE_SECONDS + _FADE_SECONDS:
		_ages.pop_front()
		_moves.pop_front()
	var has_marks: bool = maxi(selected, maxi(hovered, cursor)) >= 0 or not (hinted.is_empty() and _moves.is_empty())
	has_marks = has_marks or is_searching
	if has_marks or _was_drawn:
		queue_redraw()
	_was_drawn = has_marks


func _draw() -> void:
	var unit: float = grid.unit
	if hovered >= 0 and tiles.tile_at(hovered) != null:
		draw_style_box(_Paint.box(Color(1, 1, 1, 0.2), 0.16 * unit), tiles.drawn_rect(hovered).grow(-0.036 * unit))
	if is_searching:
		_Paint.outline(self, grid.table, 0.3 * unit, Color(_HINT, _Paint.pulse(1.0)), 0.07 * unit)
	for cell: int in hinted:
		_draw_ring(tiles.drawn_rect(cell).grow(0.06 * unit * _Paint.pulse(0.8)), _HINT)
	if selected >= 0:
		_draw_ring(tiles.drawn_rect(selected).grow(0.02 * unit), _SELECTION)
	if cursor >= 0:
		var rect: Rect2 = grid.rect_of(cursor).grow(0.07 * unit)
		_Paint.outline(self, rect.grow(0.03 * unit), 0.27 * unit, Color("#0c232b"), 0.11 * unit)
		_Paint.outline(self, rect, 0.24 * unit, Color.WHITE, 0.055 * unit)
	for at: int in _moves.size():
		_draw_move(_moves[at], _ages[at])


func _draw_ring(rect: Rect2, color: Color) -> void:
	draw_style_box(_Paint.framed(Color(color, 0.16), 0.2 * grid.unit, color, 0.09 * grid.unit), rect)


func _draw_move(change: PathloomChange, age: float) -> void:
	var faded: float = clampf((age - TRACE_SECONDS) / _FADE_SECONDS, 0.0, 1.0)
	var points: PackedVector2Array = _first_part(change.path, minf(age / TRACE_SECONDS, 1.0))
	var width: float = grid.unit * (1.0 - faded * faded)
	_draw_stroke(points, 0.2 * width, _SELECTION)
	_draw_stroke(points, 0.09 * width, Color("#fffbe0"))
	if faded > 0.0:
		for tile: PathloomTile in change.removed:
			_draw_sparks(tile.cell, faded, _Paint.GOLD)
		for tile: PathloomTile in change.thawed:
			_draw_sparks(tile.cell, faded, _SHARDS)


func _first_part(corners: Array[Vector2i], share: float) -> PackedVector2Array:
	var left: float = 0.0
	for at: int in range(1, corners.size()):
		left += share * corners[at].distance_to(corners[at - 1])
	var points: PackedVector2Array = [grid.centre_at(corners[0])]
	for at: int in range(1, corners.size()):
		var length: float = corners[at].distance_to(corners[at - 1])
		if left > 0.0:
			points.append(points[-1].lerp(grid.centre_at(corners[at]), minf(left / length, 1.0)))
		left -= length
	return points


func _draw_stroke(points: PackedVector2Array, width: float, color: Color) -> void:
	for at: int in points.size():
		draw_circle(points[at], width / 2.0, color, true, -1.0, true)
		if at > 0:
			draw_line(points[at - 1], points[at], color, width, true)


func _draw_sparks(cell: int, faded: float, color: Color) -> void:
	for spark: int in _SPARKS:
		var reach: float = (0.55 + 0.3 * (spark % 2)) * grid.unit * (0.3 + ease(faded, 0.4))
		var centre: Vector2 = grid.rect_of(cell).get_center() + Vector2.from_angle(spark * TAU / _SPARKS + cell) * reach
		draw_circle(centre, 0.075 * grid.unit * (1.0 - faded), color)
