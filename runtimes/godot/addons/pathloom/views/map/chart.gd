# Pathloom, MIT licence. Written by `npm run runtimes`: do not edit.
@tool
extends RefCounted
# A map as it is drawn: where its nodes are, in the map's own pixels, and how each stands in the run.

@warning_ignore_start("integer_division", "return_value_discarded")
@warning_ignore_start("unsafe_call_argument", "unsafe_method_access", "unsafe_property_access")

const _NameSides = preload("name_sides.gd")
const _Pathloom = preload("../../pathloom.gd")

enum State { HIDDEN, PASSED, AHEAD, OPEN, VISITED, CURRENT }

const _GROWTH: float = 1.35
const _BOSS_GROWTH: float = 1.8

var nodes: Array[PathloomMapNode] = []
# All the nodes, with a margin.
var bounds: Rect2
var middle: Vector2
var radius: float
# About how far a node is from the next one of its floor, which is the room for its name.
var spacing: float
var name_sides: Dictionary[int, Vector2i] = {}
var is_in_rings: bool
var is_sideways: bool
var states: Array[State] = []
var trail: Array[int] = []
var choices: Array[int] = []

var _floors: Array[Array] = []
# For each floor, a box round its nodes and their links.
var _floor_boxes: Array[Rect2] = []
var _boss: int = -1
var _boss_radius: float


func _init(map: Dictionary) -> void:
	middle = Vector2(map["picture"]["width"], map["picture"]["height"]) / 2.0
	radius = map["picture"]["nodeRadius"]
	var layout: Dictionary = map.get("options", {}).get("layout", {})
	is_in_rings = layout.get("orientation", "") in ["inward", "outward"]
	is_sideways = layout.get("orientation", "") in ["left", "right"]
	spacing = layout.get("floorSpacing" if is_sideways else "nodeSpacing", 5.5 * radius)
	for node: Dictionary in map["nodes"]:
		nodes.append(PathloomMapNode.new(node))
	for node: PathloomMapNode in nodes:
		while node.floor >= _floors.size():
			_floors.append([])
			_floor_boxes.append(Rect2(node.position, Vector2.ZERO))
		_floors[node.floor].append(node)
		_floor_boxes[node.floor] = _floor_boxes[node.floor].merge(bounds_of([node.id] + node.next))
	radius = _free_radius(radius)
	bounds = bounds_of(range(nodes.size())).grow(3.8 * radius)
	name_sides = _NameSides.choose(_floors, radius, spacing)
	for id: int in name_sides:
		bounds = bounds.expand(nodes[id].position + name_sides[id] * (radius + spacing) * Vector2.RIGHT)
	if nodes[-1].floor == map["floors"]:
		_grow_boss(nodes[-1])
	states.resize(nodes.size())


# With no fog, floors_ahead is 0.
func read(run: _Pathloom.MapRun, floors_ahead: int) -> void:
	states.fill(State.PASSED)
	for node: Dictionary in run.reachable():
		states[node["id"]] = State.AHEAD
	if floors_ahead > 0:
		var clear: Array[State] = states.duplicate()
		states.fill(State.HIDDEN)
		for node: Dictionary in run.visible(floors_ahead):
			states[node["id"]] = clear[node["id"]]
	choices = _mark(run.choices(), State.OPEN)
	trail = _mark(run.visited, State.VISITED)
	if not trail.is_empty():
		states[trail[-1]] = State.CURRENT


func radius_of(id: int) -> float:
	return _boss_radius if id == _boss else radius


func bounds_of(ids: Array) -> Rect2:
	var box: Rect2 = Rect2(nodes[ids[0]].position, Vector2.ZERO)
	for id: int in ids:
		box = box.expand(nodes[id].position)
	return box


# The nodes of the floors that touch an area, so that a long map costs only what is in view.
func nodes_near(area: Rect2) -> Array[PathloomMapNode]:
	var near: Array[PathloomMapNode] = []
	for at: int in _floors.size():
		if _floor_boxes[at].grow(spacing).intersects(area):
			near.append_array(_floors[at])
	return near


# The nearest node in sight whose rim is within the slack of a point, or -1.
func node_near(point: Vector2, slack: float) -> int:
	var nearest: int = -1
	for node: PathloomMapNode in nodes_near(Rect2(point, Vector2.ZERO).grow(slack)):
		var gap: float = node.position.distance_to(point) - radius_of(node.id)
		if gap < slack and states[node.id] != State.HIDDEN:
			slack = gap
			nearest = node.id
	return nearest


# A node, and all in sight that its links lead to.
func reach_of(id: int) -> Dictionary[int, bool]:
	var reach: Dictionary[int, bool] = {id: true}
	var waiting: Array[int] = [id]
	while not waiting.is_empty():
		for next: int in nodes[waiting.pop_back()].next:
			if not reach.has(next) and states[next] != State.HIDDEN:
				reach[next] = true
				waiting.append(next)
	return reach


func ring_radii() -> PackedFloat32Array:
	var radii: PackedFloat32Array = []
	for ring: Array in _floors if is_in_rings else []:
		var sum: float = 0.0
		for node: PathloomMapNode in ring:
			sum += node.position.distance_to(middle)
		radii.append(sum / ring.size())
	return radii


func _mark(marked: Array, state: State) -> Array[int]:
	var ids: Array[int] = []
	for node: Dictionary in marked:
		ids.append(node["id"])
		states[node["id"]] = state
	return ids


# A layout's own radius is small for a finger, so discs grow as far as their neighbours allow.
func _free_radius(least: float) -> float:
	var nearest: float = INF
	for at: int in _floors.size():
		for node: PathloomMapNode in _floors[at]:
			for other: PathloomMapNode in nodes.slice(node.id + 1, _floors[mini(at + 1, _floors.size() - 1)][-1].id + 1):
				nearest = minf(nearest, node.position.distance_to(other.position))
	return clampf(0.43 * nearest, least, least * _GROWTH)


func _grow_boss(boss: PathloomMapNode) -> void:
	var free: float = radius * _BOSS_GROWTH
	for node: PathloomMapNode in nodes:
		if node != boss:
			free = minf(free, node.position.distance_to(boss.position) - 1.5 * radius)
	_boss = boss.id
	_boss_radius = maxf(radius, free)
