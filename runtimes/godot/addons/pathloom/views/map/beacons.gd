# Pathloom, MIT licence. Written by `npm run runtimes`: do not edit.
@tool
extends Control
# What moves over a map: the open choices' beckoning, the player's pin, and one node's caption.

@warning_ignore_start("integer_division", "return_value_discarded")
@warning_ignore_start("unsafe_call_argument", "unsafe_method_access", "unsafe_property_access")

const _Paint = preload("../paint.gd")
const _Sheet = preload("sheet.gd")

const _OPEN: Color = Color("#f59f00")
const _PLAQUE: Color = Color("#3a2d18")
const _PIN: String = '<path d="M16 30.5C10 23 6 18 6 12a10 10 0 0 1 20 0c0 6-4 11-10 18.5z" fill="#c8281e" stroke="#fffaf0" stroke-width="2"/><circle cx="16" cy="12" r="4" fill="#fffaf0"/>'
const _RIPPLE_SECONDS: float = 1.4
const _CAPTION_SIZE: float = 16.0

var sheet: _Sheet = null
# The node under the pointer or the cursor, or -1.
var inspected: int = -1


func _process(_delta: float) -> void:
	if sheet.chart != null and is_visible_in_tree() and not Engine.is_editor_hint():
		queue_redraw()


func _draw() -> void:
	if sheet.chart == null:
		return
	var unit: float = sheet.chart.radius * sheet.camera.zoom
	var ripple: float = fmod(Time.get_ticks_msec() / 1000.0 / _RIPPLE_SECONDS, 1.0)
	for id: int in sheet.chart.choices:
		var rim: float = sheet.radius_of(id) + 0.2 * unit
		draw_circle(sheet.spot_of(id), rim + 0.75 * unit * ripple, Color(_OPEN, 0.7 * (1.0 - ripple)), false, 0.14 * unit, true)
		draw_circle(sheet.spot_of(id), rim, _Sheet.ROUTE if id == inspected else _OPEN, false, 0.2 * unit, true)
	if not sheet.chart.trail.is_empty():
		_draw_pin(unit)
	if inspected != -1:
		_draw_caption(sheet.chart.nodes[inspected], unit)


func _draw_pin(unit: float) -> void:
	var trail: Array[int] = sheet.chart.trail
	var spot: Vector2 = sheet.spot_of(trail[maxi(0, trail.size() - 2)]).lerp(sheet.spot_of(trail[-1]), sheet.progress)
	var lift: float = sheet.radius_of(trail[-1]) + unit * (0.45 + sin(PI * sheet.progress) + 0.15 * _Paint.pulse(1.4))
	_Paint.picture(self, sheet.looks.pictures.texture(_PIN), spot - Vector2(0, lift), 1.5 * unit)


# The room and the whole of its encounter's name, however little of it fits under the node.
func _draw_caption(node: PathloomMapNode, unit: float) -> void:
	var text: String = tr(sheet.looks.label(node, sheet.language))
	if not node.variant.is_empty():
		text += " · " + tr(node.variant)
	var room: Vector2 = Vector2(minf(size.x - 40.0, 320.0), size.y / 2.0)
	var extent: Vector2 = sheet.looks.lettering.fit(text, room, _CAPTION_SIZE).get_size() + Vector2(20, 10)
	var centre: Vector2 = sheet.spot_of(node.id) - Vector2(0, sheet.radius_of(node.id) + 0.5 * unit + extent.y / 2.0)
	if not Rect2(Vector2.ZERO, size).has_point(sheet.spot_of(node.id)):
		return
	centre = centre.clamp(extent / 2.0 + Vector2(8, 8), size - extent / 2.0 - Vector2(8, 8))
	draw_style_box(_Paint.box(_PLAQUE, 8.0), Rect2(centre - extent / 2.0, extent))
	sheet.looks.lettering.write(self, text, Rect2(centre - room / 2.0, room), _CAPTION_SIZE, _Sheet.PAPER)
