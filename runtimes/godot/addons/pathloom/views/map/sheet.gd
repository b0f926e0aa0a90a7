# Pathloom, MIT licence. Written by `npm run runtimes`: do not edit.
@tool
extends Control
# Draws the part of a map that is in view: the parchment, links, the trail, fog, nodes and names.

@warning_ignore_start("integer_division", "return_value_discarded")
@warning_ignore_start("unsafe_call_argument", "unsafe_method_access", "unsafe_property_access")

const _Camera = preload("camera.gd")
const _Chart = preload("chart.gd")
const _Looks = preload("room_looks.gd")
const _NameSides = preload("name_sides.gd")
const _Paint = preload("../paint.gd")
const _Pictures = preload("../pictures.gd")

const PAPER: Color = Color("#f1e3c1")
const ROUTE: Color = Color("#c8281e")
const _RULE: Color = Color("#d9c294")
const _RING: Color = Color("#e8d7b0")
const _LINK: Color = Color("#7d6540")
const _REACH: Color = Color("#1f6fb2")
const _INK: Color = Color("#4a3a1f")
const _FOG: Color = Color("#fdf8ec")
const _FOG_SHADE: Color = Color("#ddd6c8")
const _CLOUD: String = '<radialGradient id="a"><stop offset=".3" stop-color="#fff"/><stop offset="1" stop-color="#fff" stop-opacity="0"/></radialGradient><circle cx="16" cy="16" r="16" fill="url(#a)"/>'
# Its margin keeps it round when it is drawn small.
const _DOT: String = '<circle cx="16" cy="16" r="8.5" fill="#fff"/>'
# How much of the paper shows through a node that can no longer be reached.
const _FADE: float = 0.62
# Round nodes of a smaller radius on the screen, names would run together.
const _SMALLEST_NAMED: float = 10.0
const _SMALLEST_CHOICE: float = 11.0

var chart: _Chart = null
var looks: _Looks = null
var camera: _Camera = null
var language: String = "en"
var has_paper: bool = true
var has_discs: bool = true
# The nodes that the one under the pointer leads to.
var reach: Dictionary[int, bool] = {}
# How much of the trail's last step is drawn.
var progress: float = 1.0


func _draw() -> void:
	if chart == null:
		return
	if has_paper:
		draw_style_box(_Paint.box(PAPER, 0.0), Rect2(Vector2.ZERO, size))
		_draw_rings()
	var near: Array[PathloomMapNode] = chart.nodes_near(camera.seen())
	var seen: Rect2 = camera.seen().grow(chart.spacing)
	var shown: Array[PathloomMapNode] = []
	for node: PathloomMapNode in near:
		if chart.states[node.id] != _Chart.State.HIDDEN:
			_draw_links(node)
		if seen.has_point(node.position):
			shown.append(node)
	_draw_trail()
	_draw_fog(shown)
	shown = shown.filter(func(node: PathloomMapNode) -> bool: return chart.states[node.id] != _Chart.State.HIDDEN)
	if has_discs:
		for node: PathloomMapNode in shown:
			_draw_name(node)
		for node: PathloomMapNode in shown:
			_draw_disc(node)
		for node: PathloomMapNode in shown:
			_draw_emblem(node)
	if has_paper:
		_Paint.outline(self, Rect2(Vector2.ZERO, size).grow(6.0), 18.0, _RULE, 11.0)


func spot_of(id: int) -> Vector2:
	return camera.spot_of(chart.nodes[id].position)


# However far out the view is, a choice is large enough to see and to tap.
func radius_of(id: int) -> float:
	return maxf(chart.radius_of(id) * camera.zoom, _SMALLEST_CHOICE if chart.states[id] == _Chart.State.OPEN else 0.0)


func _draw_rings() -> void:
	for radius: float in chart.ring_radii():
		if radius > chart.radius:
			draw_arc(camera.spot_of(chart.middle), radius * camera.zoom, 0.0, TAU, 96, _RING, chart.radius * camera.zoom / 5.0, true)


func _draw_links(from: PathloomMapNode) -> void:
	var state: _Chart.State = chart.states[from.id]
	var dot: float = maxf(2.0, chart.radius * camera.zoom / 5.0)
	var color: Color = _LINK
	if state == _Chart.State.CURRENT:
		color = ROUTE
		dot *= 1.25
	elif reach.has(from.id):
		color = _REACH
		dot *= 1.25
	elif state == _Chart.State.PASSED or state == _Chart.State.VISITED:
		color = Color(_LINK, 0.28)
	var disc: Texture2D = looks.pictures.texture(_DOT)
	for to: int in from.next:
		var start: Vector2 = spot_of(from.id).move_toward(spot_of(to), radius_of(from.id) + 1.5 * dot)
		var end: Vector2 = spot_of(to).move_toward(start, radius_of(to) + 1.5 * dot)
		var count: int = clampi(roundi(start.distance_to(end) / (2.3 * dot)), 1, 120)
		var corner: Vector2 = Vector2.ONE * dot
		for at: int in count + 1:
			draw_texture_rect(disc, Rect2(start.lerp(end, float(at) / count) - corner, 2.0 * corner), false, color)


func _draw_trail() -> void:
	var width: float = 0.24 * chart.radius * camera.zoom
	for at: int in range(1, chart.trail.size()):
		var start: Vector2 = spot_of(chart.trail[at - 1])
		var share: float = progress if at == chart.trail.size() - 1 else 1.0
		draw_line(start, start.lerp(spot_of(chart.trail[at]), share), ROUTE, width, true)


func _draw_fog(shown: Array[PathloomMapNode]) -> void:
	for node: PathloomMapNode in shown:
		if chart.states[node.id] == _Chart.State.HIDDEN:
			var tint: Color = _FOG.lerp(_FOG_SHADE, node.id * 7 % 5 / 4.0)
			_Paint.picture(self, looks.pictures.texture(_CLOUD), spot_of(node.id), 2.4 * chart.spacing * camera.zoom, tint)


func _draw_disc(node: PathloomMapNode) -> void:
	var disc: Texture2D = looks.pictures.texture(_Pictures.DISC)
	var spot: Vector2 = spot_of(node.id)
	var width: float = 2.06 * radius_of(node.id)
	var rim: float = chart.radius * camera.zoom
	if chart.states[node.id] >= _Chart.State.VISITED:
		_Paint.picture(self, disc, spot, width + 0.8 * rim, ROUTE)
		_Paint.picture(self, disc, spot, width + 0.36 * rim, PAPER)
	elif reach.has(node.id):
		_Paint.picture(self, disc, spot, width + 0.4 * rim, _REACH)
		_Paint.picture(self, disc, spot, width + 0.16 * rim, PAPER)
	_Paint.picture(self, disc, spot, width, _shade(node, looks.color(node).darkened(0.35)))
	_Paint.picture(self, disc, spot, width - 0.2 * rim, _shade(node, looks.color(node)))


func _draw_emblem(node: PathloomMapNode) -> void:
	var spot: Vector2 = spot_of(node.id)
	var side: float = 1.32 * radius_of(node.id)
	var own: Texture2D = looks.textures.get(node.room)
	var icon: Texture2D = looks.icon(node)
	if own != null:
		_Paint.picture(self, own, spot, 1.1 * side, Color(1, 1, 1, 1.0 - _fade(node)))
	elif icon != null:
		_Paint.picture(self, icon, spot, side, _shade(node, looks.ink(node)))
	else:
		looks.lettering.write(self, looks.initials(node, language), _Paint.square(spot, 1.2 * side), 0.75 * side, _shade(node, looks.ink(node)))


func _draw_name(node: PathloomMapNode) -> void:
	var radius: float = chart.radius * camera.zoom
	if node.variant.is_empty() or radius < _SMALLEST_NAMED or _fade(node) > 0.0:
		return
	# In steps, so that a zoom does not set every name again in every frame.
	var font_size: float = snappedf(clampf(0.62 * radius, 12.0, 26.0), 2.0)
	var width: float = snappedf(chart.spacing * camera.zoom * (0.94 if chart.radius_of(node.id) == chart.radius or chart.is_sideways else 1.8), 8.0)
	var name_set: TextParagraph = looks.lettering.fit(tr(node.variant), Vector2(width, 3.0 * font_size), font_size)
	var ring: float = 0.35 * radius if chart.states[node.id] >= _Chart.State.OPEN else 0.0
	var side: Vector2i = chart.name_sides[node.id]
	var box: Rect2 = _NameSides.box(spot_of(node.id), radius_of(node.id) + ring + 3.0 * absi(side.x), name_set.get_size(), side)
	var corner: Vector2 = Vector2(box.get_center().x - width / 2.0, box.position.y).round()
	name_set.draw_outline(get_canvas_item(), corner, 8, PAPER)
	name_set.draw(get_canvas_item(), corner, _INK)


func _fade(node: PathloomMapNode) -> float:
	return _FADE if chart.states[node.id] == _Chart.State.PASSED and not reach.has(node.id) else 0.0


func _shade(node: PathloomMapNode, color: Color) -> Color:
	return color.lerp(PAPER, _fade(node))
