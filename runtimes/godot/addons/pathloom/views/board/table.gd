# Pathloom, MIT licence. Written by `npm run runtimes`: do not edit.
@tool
extends Control
# What lies under the tiles: the felt, the slots, walls and holes, and arrows that show the gravity.

@warning_ignore_start("integer_division", "return_value_discarded")
@warning_ignore_start("unsafe_call_argument", "unsafe_method_access", "unsafe_property_access")

const _Art = preload("tile_art.gd")
const _Grid = preload("grid.gd")
const _Paint = preload("../paint.gd")
const _Pathloom = preload("../../pathloom.gd")
const _Pictures = preload("../pictures.gd")

const _FELT: Color = Color("#1b4a56")
const _RIM: Color = Color("#2d6470")
const _ARROW: Color = Color("#8fd3dc")
const _SLOT: String = '<rect x="1.2" y="1.2" width="29.6" height="29.6" rx="5" fill="#fff"/>'
const _CHEVRON: String = '<path d="M11 5l11 11-11 11" fill="none" stroke="#fff" stroke-width="6" stroke-linecap="round" stroke-linejoin="round"/>'
const _DRAWN_PULLS: Dictionary[String, Vector2i] = {"^": Vector2i.UP, "v": Vector2i.DOWN, "<": Vector2i.LEFT, ">": Vector2i.RIGHT}
# In smaller cells, slots and arrows are only noise.
const _SMALLEST_DETAILED: float = 14.0

var grid: _Grid = null
var has_felt: bool = true
# Drawn gravity differs from cell to cell, so its arrows also go on this layer, above the tiles.
var overlay: Control = Control.new()

var _pictures: _Pictures = _Pictures.new()
var _cells: Array = []
var _ground: Array = []
var _gravity: String = "none"
var _gravity_map: Array = []


func _init() -> void:
	overlay.draw.connect(_draw_overlay)


func lay(game: _Pathloom.BoardGame, gravity_map: Array) -> void:
	var ground: Array = game.cells.map(func(value: int) -> int: return mini(value, _Pathloom.EMPTY))
	_cells = game.cells
	overlay.queue_redraw()
	if ground != _ground or game.gravity != _gravity or gravity_map != _gravity_map:
		_ground = ground
		_gravity = game.gravity
		_gravity_map = gravity_map
		queue_redraw()


func redraw() -> void:
	queue_redraw()
	overlay.queue_redraw()


func _draw() -> void:
	if _ground.is_empty():
		return
	if has_felt:
		draw_style_box(_Paint.framed(_FELT, 0.3 * grid.unit, _RIM, grid.unit / 24.0), grid.table)
	var is_detailed: bool = grid.unit >= _SMALLEST_DETAILED
	for cell: int in _ground.size():
		if _ground[cell] == _Pathloom.WALL:
			draw_texture_rect(_pictures.texture(_Art.WALL), grid.rect_of(cell), false)
		elif _ground[cell] == _Pathloom.HOLE:
			_Paint.picture(self, _pictures.texture(_Art.HOLE), grid.rect_of(cell).get_center(), grid.unit, Color(1, 1, 1, 0.55))
		elif is_detailed:
			draw_texture_rect(_pictures.texture(_SLOT), grid.rect_of(cell), false, Color(1, 1, 1, 0.06))
	if is_detailed:
		for cell: int in _ground.size():
			if _ground[cell] == _Pathloom.EMPTY:
				_draw_arrow(self, grid.rect_of(cell).get_center(), _pull(cell), 0.3, Color(_ARROW, 0.2))
		if _gravity_map.is_empty():
			_draw_lane_arrows()


# Beside each cell on the edge, the part of its pull that runs along that edge.
func _draw_lane_arrows() -> void:
	for cell: int in _ground.size():
		var place: Vector2i = grid.place_of(cell)
		for side: Vector2i in _DRAWN_PULLS.values():
			if grid.cell_of(place + side) == -1:
				var along: Vector2i = _pull(cell) * (Vector2i.ONE - side.abs())
				_draw_arrow(self, grid.centre_at(place + side), along, 0.22, Color(_ARROW, 0.6))


func _draw_overlay() -> void:
	if _gravity_map.is_empty() or grid.unit < _SMALLEST_DETAILED:
		return
	for cell: int in _ground.size():
		var pull: Vector2i = _pull(cell)
		if _cells[cell] > _Pathloom.EMPTY and pull != Vector2i.ZERO:
			var centre: Vector2 = grid.rect_of(cell).position + Vector2(0.17, 0.0) * grid.unit
			centre.y += grid.cell_size.y - 0.18 * grid.unit
			overlay.draw_set_transform(Vector2.ZERO)
			_Paint.picture(overlay, _pictures.texture(_Pictures.DISC), centre, 0.28 * grid.unit, _FELT)
			_draw_arrow(overlay, centre, pull, 0.18, Color.WHITE)


func _draw_arrow(item: CanvasItem, centre: Vector2, pull: Vector2i, share: float, color: Color) -> void:
	if pull != Vector2i.ZERO:
		item.draw_set_transform(centre, Vector2(pull).angle())
		_Paint.picture(item, _pictures.texture(_CHEVRON), Vector2.ZERO, share * grid.unit, color)


func _pull(cell: int) -> Vector2i:
	var place: Vector2i = grid.place_of(cell)
	if not _gravity_map.is_empty():
		return _DRAWN_PULLS.get(_gravity_map[place.y][place.x], Vector2i.ZERO)
	var quarter: int = 2 * int(place.y >= grid.rows / 2) + int(place.x >= grid.cols / 2)
	return _Art.PULLS[_gravity][quarter]
