# Pathloom, MIT licence. Written by `npm run runtimes`: do not edit.
@tool
@icon("../../icons/map_view.svg")
class_name PathloomMapView
extends PathloomView
## A branching map that is ready to walk, by mouse, touch, keyboard or gamepad.
##
## Add it to a scene, set its [member options], and start an encounter on [signal node_chosen].
## Dragging or the wheel scrolls it, and a pinch or Ctrl with the wheel zooms.
## [codeblock]
## func _ready() -> void:
##     $Map.node_chosen.connect(enter)
##
## func enter(node: PathloomMapNode) -> void:
##     print(node.room, " ", node.variant)
## [/codeblock]

@warning_ignore_start("integer_division", "return_value_discarded")
@warning_ignore_start("unsafe_call_argument", "unsafe_method_access", "unsafe_property_access")

## The player went to a node.
signal node_chosen(node: PathloomMapNode)
## There is nowhere left to go. It follows [signal node_chosen] for the last node.
signal finished

const _Beacons = preload("beacons.gd")
const _Camera = preload("camera.gd")
const _Chart = preload("chart.gd")
const _Gestures = preload("gestures.gd")
const _MapMaker = preload("map_maker.gd")
const _OwnNodes = preload("own_nodes.gd")
const _Paint = preload("../paint.gd")
const _Pathloom = preload("../../pathloom.gd")
const _Sheet = preload("sheet.gd")

const _STEP_SECONDS: float = 0.3
# How far outside a node a tap may land, in the view's pixels.
const _TAP_SLACK: float = 14.0
const _KEY_SCROLL_PIXELS: float = 140.0
const _ZOOM_KEYS: Dictionary[int, float] = {KEY_EQUAL: 1.25, KEY_PLUS: 1.25, KEY_KP_ADD: 1.25, KEY_MINUS: 0.8, KEY_KP_SUBTRACT: 0.8}
const _ZOOM_BUTTONS: Dictionary[int, float] = {JOY_BUTTON_RIGHT_SHOULDER: 1.25, JOY_BUTTON_LEFT_SHOULDER: 0.8}

## What to generate.
@export var options: PathloomMapOptions = PathloomMapOptions.new()
## Hides in fog all but this many floors ahead of the player. 0 is no fog.
@export_range(0, 20, 1, "or_greater") var fog_floors: int = 0:
	set(value):
		fog_floors = value
		if _run != null:
			_read_run()
@export_group("Art")
## Your own picture for a room, by its name.
@export var room_textures: Dictionary[String, Texture2D] = {}:
	set(value):
		room_textures = value
		_restyle()
## Your own colour for a room's disc.
@export var room_colors: Dictionary[String, Color] = {}:
	set(value):
		room_colors = value
		_restyle()
## A scene that replaces each whole node. Its root is a [Control], which is sized to the node, and has
## [code]func show_node(node: PathloomMapNode, state: String)[/code]. The state is
## [code]"current"[/code], [code]"visited"[/code], [code]"open"[/code], [code]"ahead"[/code],
## [code]"passed"[/code] or [code]"hidden"[/code].
@export var node_scene: PackedScene = null:
	set(value):
		node_scene = value
		if _run != null:
			_populate()

## The [code]MapRun[/code] of [code]pathloom.gd[/code], or null until there is a level. The view
## follows whatever is done to it, such as a visit with [code]fly[/code].
var run: _Pathloom.MapRun:
	get:
		_settle()
		return _run
## The node that the player is on, or null before the first choice.
var current: PathloomMapNode:
	get:
		return null if run == null or _run.current == null else _chart.nodes[_run.current["id"]]

var _run: _Pathloom.MapRun = null
var _chart: _Chart = null
var _camera: _Camera = _Camera.new()
var _gestures: _Gestures = _Gestures.new()
var _sheet: _Sheet = _Sheet.new()
var _own_nodes: _OwnNodes = _OwnNodes.new()
var _beacons: _Beacons = _Beacons.new()
@warning_ignore("unused_private_class_variable")
var _is_map_built: bool = _build_map()


func _build_map() -> bool:
	_sheet.camera = _camera
	_own_nodes.sheet = _sheet
	_beacons.sheet = _sheet
	for layer: Control in [_sheet, _own_nodes, _beacons]:
		_add_layer(layer)
	_gestures.tapped.connect(_tap)
	_gestures.hovered.connect(func(spot: Vector2) -> void: _inspect(_node_under(spot)))
	_gestures.dragged.connect(_camera.drag)
	_gestures.flung.connect(_camera.coast)
	_gestures.magnified.connect(_camera.magnify)
	_camera.moved.connect(_redraw)
	mouse_exited.connect(_inspect.bind(-1))
	focus_exited.connect(_inspect.bind(-1))
	visibility_changed.connect(_gestures.forget)
	return true


## Does what a tap on a node does: goes there if it is one of the choices. Returns whether it was.
func choose(id: int) -> bool:
	if run == null or not _run.visit(id)["ok"]:
		return false
	var walked: _Pathloom.MapRun = _run
	_read_run()
	node_chosen.emit(_chart.nodes[id])
	if _run == walked and _run.finished():
		if show_banners:
			_notice.celebrate(_say("view-finished"))
		finished.emit()
	return true


## Takes back the last choice. Returns whether there was one.
func undo() -> bool:
	if run == null or not _run.undo():
		return false
	_read_run()
	return true


## The run as plain data, with its map, for JSON and for [method PathloomView.restore]. It is empty
## until there is a level.
func save() -> Dictionary:
	return {} if run == null else _run.save()


## Where a node is drawn at this moment, in the view's own coordinates.
func node_rect(id: int) -> Rect2:
	if run == null or id < 0 or id >= _chart.nodes.size():
		return Rect2()
	return _Paint.square(_sheet.spot_of(id), 2.0 * _sheet.radius_of(id))


func _read_run() -> void:
	_sheet.progress = 0.0 if _run.visited.size() > _chart.trail.size() else 1.0
	_chart.read(_run, fog_floors)
	_notice.dismiss_triumph()
	_own_nodes.show_states()
	_inspect(-1)
	_frame_choices()
	_redraw()


# Keeps the player and the choices in view, and looks on toward the end of the map.
func _frame_choices() -> void:
	var needed: Rect2 = _chart.bounds_of(_chart.choices + _chart.trail.slice(-1))
	var ahead: Vector2 = _chart.nodes[-1].position - needed.get_center()
	_camera.frame(needed, needed.get_center() + ahead.limit_length(2.0 * _chart.spacing))


func _redraw() -> void:
	_sheet.queue_redraw()
	_beacons.queue_redraw()
	_own_nodes.place()


func _populate() -> void:
	_sheet.has_discs = node_scene == null
	_own_nodes.populate(node_scene)
	_own_nodes.show_states()
	_redraw()


func _inspect(id: int) -> void:
	if id != _beacons.inspected:
		_beacons.inspected = id
		_sheet.reach.clear()
		if id != -1:
			_sheet.reach = _chart.reach_of(id)
		_redraw()


func _node_under(spot: Vector2) -> int:
	return _chart.node_near(_camera.point_of(spot), _TAP_SLACK / _camera.zoom)


# A finger cannot hover, so a tap on any other node shows what that one reaches.
func _tap(spot: Vector2) -> void:
	var id: int = _node_under(spot)
	if id == -1 or not choose(id):
		_inspect(id)


func _own_options() -> PathloomOptions:
	if options == null:
		options = PathloomMapOptions.new()
	return options


func _new_maker() -> _Maker:
	return _MapMaker.new()


func _adopt(made: _Maker) -> void:
	var map: _MapMaker = made as _MapMaker
	_inspect(-1)
	_own_nodes.populate(null)
	_run = map.run
	_chart = map.chart
	_sheet.chart = _chart
	_sheet.looks = map.looks
	_sheet.progress = 1.0
	_chart.read(_run, fog_floors)
	_camera.reset(_chart.bounds, _chart.radius)
	_populate()
	_restyle()


func _restyle() -> void:
	if _run == null:
		return
	_sheet.looks.textures = room_textures
	_sheet.looks.colors = room_colors
	_sheet.looks.lettering.font = get_theme_default_font()
	_sheet.language = _language()
	_sheet.has_paper = show_background
	_camera.area = size.max(_SMALLEST)
	_gestures.is_wheel_sideways = _chart.is_sideways
	_frame_choices()
	_camera.arrive()


func _tick() -> void:
	var shown: int = -1 if _chart.trail.is_empty() else _chart.trail[-1]
	if shown != (-1 if _run.current == null else _run.current["id"]):
		_read_run()
	_camera.glide(get_process_delta_time())
	if _sheet.progress < 1.0:
		_sheet.progress = minf(1.0, _sheet.progress + get_process_delta_time() / _STEP_SECONDS)
		_redraw()


func _show_cursor() -> void:
	if playable and not _chart.choices.is_empty():
		_inspect(_chart.choices[0])


func _accept() -> void:
	if _chart.choices.is_empty():
		return
	choose(_beacons.inspected if _beacons.inspected in _chart.choices else _chart.choices[0])
	_show_cursor()


# The arrows across the map go through the choices, and those along it scroll. In rings all four choose.
func _steer(direction: Vector2i) -> bool:
	if not _chart.is_in_rings and _chart.is_sideways == (direction.x != 0):
		return _camera.coast(-direction * _KEY_SCROLL_PIXELS)
	var choices: Array[int] = _chart.choices
	var at: int = choices.find(_beacons.inspected)
	var next: int = 0 if at == -1 else at + _turn(direction)
	if _chart.is_in_rings and not choices.is_empty():
		next = posmod(next, choices.size())
	if next < 0 or next >= choices.size():
		return false
	_inspect(choices[next])
	_frame_choices()
	return true


# Whether an arrow leads to a later choice or an earlier one, as they lie on the screen.
func _turn(direction: Vector2i) -> int:
	if _chart.is_in_rings:
		return direction.x + direction.y
	var span: Vector2 = _chart.nodes[_chart.choices[-1]].position - _chart.nodes[_chart.choices[0]].position
	return 1 if span.dot(direction) >= 0.0 else -1


func _point(event: InputEvent) -> bool:
	var factor: float = 1.0
	if event is InputEventKey:
		factor = _ZOOM_KEYS.get(event.keycode, 1.0)
	elif event is InputEventJoypadButton:
		factor = _ZOOM_BUTTONS.get(event.button_index, 1.0)
	if factor == 1.0 or not event.is_pressed():
		return _gestures.read(event)
	_camera.magnify(factor, size / 2.0)
	return true
