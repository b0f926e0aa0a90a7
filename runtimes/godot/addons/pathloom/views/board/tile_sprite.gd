# Pathloom, MIT licence. Written by `npm run runtimes`: do not edit.
@tool
extends Control
# One tile on the screen, with its ice and the tile beneath it; or the game's own scene in its place.

@warning_ignore_start("integer_division", "return_value_discarded")
@warning_ignore_start("unsafe_call_argument", "unsafe_method_access", "unsafe_property_access")

const _Grid = preload("grid.gd")
const _Looks = preload("tile_looks.gd")
const _Paint = preload("../paint.gd")
const _Pictures = preload("../pictures.gd")

const _SHADOW: Color = Color("#0c232b")
const _ICE: Color = Color("#6fd0ff", 0.35)
const _ICE_RIM: Color = Color("#0b8fe0")
const _SNOWFLAKE: String = '<circle cx="16" cy="16" r="15" fill="#0b6fc0"/><path d="M16 6v20M7.3 11l17.4 10M7.3 21l17.4-10" stroke="#fff" stroke-width="3" stroke-linecap="round"/>'
# As shares of the grid's unit.
const _GAP: float = 0.036
const _DEPTH: float = 0.09
const _RADIUS: float = 0.16
# The share of a cell that the top tile of a stack takes.
const _TOP_PICTURE: float = 0.82
const _TOP_CARD: float = 0.64

var tile: PathloomTile
var place: Vector2:
	set(value):
		place = value
		position = _grid.rect_at(place).position

var _grid: _Grid
var _looks: _Looks
var _own: Node = null


func _init(grid: _Grid, looks: _Looks, scene: PackedScene) -> void:
	_grid = grid
	_looks = looks
	mouse_filter = MOUSE_FILTER_IGNORE
	if scene != null:
		_own = scene.instantiate()
		_own.propagate_call("set_mouse_filter", [MOUSE_FILTER_IGNORE])
		add_child(_own)
		if _own is Control:
			_own.set_anchors_and_offsets_preset(PRESET_FULL_RECT)
		ready.connect(func() -> void: show_tile(tile))


func show_tile(latest: PathloomTile) -> void:
	tile = latest
	queue_redraw()
	var can_call: bool = _own != null and is_node_ready() and _own.has_method("show_tile")
	if can_call and (not Engine.is_editor_hint() or _own.get_script().is_tool()):
		_own.call("show_tile", tile)


func fit() -> void:
	size = _grid.cell_size
	pivot_offset = size / 2.0
	place = place
	queue_redraw()


func _draw() -> void:
	if _own != null:
		return
	var top: Rect2 = Rect2(Vector2.ZERO, size).grow(-_GAP * _grid.unit)
	var whole: Rect2 = top
	if tile.under > 0 and _looks.has_words:
		top.size.y *= _TOP_CARD
		_draw_block(tile.under, whole)
		_draw_face(tile.under, whole.grow_side(SIDE_TOP, -top.size.y))
	elif tile.under > 0:
		top.size *= _TOP_PICTURE
		_draw_block(tile.under, Rect2(whole.end - top.size, top.size))
		draw_style_box(_Paint.box(_SHADOW, _RADIUS * _grid.unit), Rect2(top.position + whole.position, top.size))
	_draw_block(tile.kind, top)
	# Ice tints a picture, but would make a word hard to read.
	var is_word: bool = _looks.picture(tile.kind) == null
	if not is_word:
		_draw_face(tile.kind, top)
	if tile.frozen:
		_draw_ice(top)
	if is_word:
		_draw_face(tile.kind, top)
	if tile.under > 0 and not _looks.has_words:
		_draw_badge(tile.under, whole.end - Vector2.ONE * 0.18 * _grid.unit)


func _draw_block(kind: int, rect: Rect2) -> void:
	var palette: PackedColorArray = _looks.palette(kind)
	var block: StyleBoxFlat = _Paint.box(palette[0], _RADIUS * _grid.unit)
	block.border_color = palette[1]
	block.border_width_bottom = roundi(_DEPTH * _grid.unit)
	draw_style_box(block, rect)


func _draw_face(kind: int, block: Rect2) -> void:
	_draw_emblem(kind, block.grow_side(SIDE_BOTTOM, -_DEPTH * _grid.unit))


func _draw_emblem(kind: int, rect: Rect2) -> void:
	var picture: Texture2D = _looks.picture(kind)
	if picture != null:
		_Paint.picture(self, picture, rect.get_center(), 0.82 * minf(rect.size.x, rect.size.y))
		return
	var margin: float = 0.04 * rect.size.x
	var largest: float = _grid.unit * (0.26 if _looks.has_words else 0.45)
	var box: Rect2 = rect.grow_individual(-margin, 0, -margin, 0)
	_looks.lettering.write(self, _looks.text(kind), box, maxf(largest, minf(14.0, 0.6 * _grid.unit)), _looks.palette(kind)[2])


# The tile beneath, in small, so that its kind is seen.
func _draw_badge(kind: int, centre: Vector2) -> void:
	var disc: Texture2D = _looks.pictures.texture(_Pictures.DISC)
	_Paint.picture(self, disc, centre, 0.46 * _grid.unit, _SHADOW)
	_Paint.picture(self, disc, centre, 0.41 * _grid.unit, _looks.palette(kind)[0])
	_draw_emblem(kind, _Paint.square(centre, 0.37 * _grid.unit))


func _draw_ice(rect: Rect2) -> void:
	var unit: float = _grid.unit
	draw_style_box(_Paint.framed(_ICE, 0.14 * unit, _ICE_RIM, 0.07 * unit), rect.grow(0.015 * unit))
	var corner: Vector2 = rect.end - Vector2.ONE * 0.11 * unit
	for reach: float in [0.24 * unit, 0.11 * unit]:
		draw_line(corner - Vector2(reach, 0), corner - Vector2(0, reach), Color.WHITE, 0.035 * unit, true)
	_Paint.picture(self, _looks.pictures.texture(_SNOWFLAKE), rect.position + Vector2.ONE * 0.12 * unit, 0.32 * unit)
