## Shows a run as one button for each node, of which only the next choices can be pressed.
extends Control

signal changed

const Pathloom = preload("res://addons/pathloom/pathloom.gd")
const NODE_SIZE = Vector2(72, 28)

var run: Pathloom.MapRun
var buttons: Array[Button] = []


func start(new_run: Pathloom.MapRun) -> void:
	run = new_run
	for button in buttons:
		button.queue_free()
	buttons.clear()
	for node: Dictionary in run.nodes:
		buttons.append(add_node(node))
	refresh()


func describe() -> String:
	return "none yet" if run.current == null else run.current.room


func visit(id: int) -> void:
	if run.visit(id).ok:
		refresh()
		changed.emit()


func refresh() -> void:
	var choices := run.choices()
	for node: Dictionary in run.nodes:
		buttons[node.id].disabled = node not in choices
		var ink := Color.GOLD if node in run.visited else Color.LIGHT_GRAY
		buttons[node.id].add_theme_color_override("font_disabled_color", ink)
	queue_redraw()


func _draw() -> void:
	if run == null:
		return
	for node: Dictionary in run.nodes:
		for id: int in node.next:
			var is_walked: bool = node in run.visited and run.nodes[id] in run.visited
			var colour := Color.GOLD if is_walked else Color(1, 1, 1, 0.3)
			draw_line(centre(node), centre(run.nodes[id]), colour, 3, true)


func add_node(node: Dictionary) -> Button:
	var button := Button.new()
	var shades := {"normal": 0.6, "hover": 0.7, "pressed": 0.7, "disabled": 0.35}
	for state: String in shades:
		var face := StyleBoxFlat.new()
		face.bg_color = Color.from_hsv(0.53, 0.6, shades[state])
		face.set_corner_radius_all(14)
		button.add_theme_stylebox_override(state, face)
	button.add_theme_font_size_override("font_size", 14)
	button.text = node.get("variant", node.room)
	button.focus_mode = Control.FOCUS_NONE
	button.size = NODE_SIZE
	button.position = centre(node) - NODE_SIZE / 2
	button.pressed.connect(visit.bind(node.id))
	add_child(button)
	return button


func centre(node: Dictionary) -> Vector2:
	return Vector2(node.x, node.y)
