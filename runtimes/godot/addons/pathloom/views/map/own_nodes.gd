# Pathloom, MIT licence. Written by `npm run runtimes`: do not edit.
@tool
extends Control
# A game's own scene for each node of a map, in place of the discs.

@warning_ignore_start("integer_division", "return_value_discarded")
@warning_ignore_start("unsafe_call_argument", "unsafe_method_access", "unsafe_property_access")

const _Chart = preload("chart.gd")
const _Sheet = preload("sheet.gd")

var sheet: _Sheet = null

var _copies: Array[Control] = []


func populate(scene: PackedScene) -> void:
	for copy: Control in _copies:
		copy.queue_free()
	_copies.clear()
	if scene == null:
		return
	for _node: PathloomMapNode in sheet.chart.nodes:
		var copy: Control = scene.instantiate()
		copy.propagate_call("set_mouse_filter", [MOUSE_FILTER_IGNORE])
		copy.set_anchors_preset(PRESET_TOP_LEFT)
		_copies.append(copy)
		add_child(copy)


func show_states() -> void:
	for id: int in _copies.size():
		var copy: Control = _copies[id]
		var state: _Chart.State = sheet.chart.states[id]
		copy.visible = state != _Chart.State.HIDDEN
		if copy.has_method("show_node") and (not Engine.is_editor_hint() or copy.get_script().is_tool()):
			copy.call("show_node", sheet.chart.nodes[id], _Chart.State.find_key(state).to_lower())


func place() -> void:
	for id: int in _copies.size():
		_copies[id].size = Vector2.ONE * 2.0 * sheet.radius_of(id)
		_copies[id].position = sheet.spot_of(id) - _copies[id].size / 2.0
