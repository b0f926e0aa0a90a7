# A board on the left and a map on the right. Both were exported by the pathloom command.
extends Node2D

const Pathloom = preload("res://pathloom.gd")
const CELL = 60
const BOARD_CORNER = Vector2(50, 120)
const MAP_CORNER = Vector2(590, 0)
const SLIDE_SECONDS = 0.3

var board = read_level("res://board.json")
var game = Pathloom.new_game(board)
var run = Pathloom.new_run(read_level("res://map.json"))
var selected = null
var tile_buttons = {}
var node_buttons = []
var link = Line2D.new()
var status = Label.new()
var tween = Tween.new()


func _ready() -> void:
	for node in run.nodes:
		for id in node.next:
			var line = Line2D.new()
			line.points = [place_of_node(node), place_of_node(run.nodes[id])]
			line.width = 3
			line.default_color = Color(1, 1, 1, 0.3)
			add_child(line)
	for node in run.nodes:
		var button = add_button(node.room, Vector2(70, 28), place_of_node(node))
		button.connect("pressed", self, "visit", [node.id])
		node_buttons.append(button)
	for tile in game.tiles():
		var button = add_button(char(64 + tile.kind), Vector2(56, 56), centre(tile.cell))
		button.modulate = Color.from_hsv(fmod(tile.kind * 0.38, 1), 0.5, 1) * 2
		button.connect("pressed", self, "pick", [tile.id])
		tile_buttons[tile.id] = button
	link.default_color = Color.gold
	status.rect_position = Vector2(50, 30)
	for child in [link, status, tween]:
		add_child(child)
	refresh()


func _input(event: InputEvent) -> void:
	if event is InputEventKey and event.pressed and event.scancode == KEY_R:
		var change = game.reshuffle()
		if change.ok:
			animate(change)


func read_level(path: String) -> Dictionary:
	var file = File.new()
	file.open(path, File.READ)
	return parse_json(file.get_as_text())


func add_button(text: String, size: Vector2, middle: Vector2) -> Button:
	var button = Button.new()
	button.text = text
	button.rect_size = size
	button.rect_position = middle - size / 2
	add_child(button)
	return button


func place_of_node(node: Dictionary) -> Vector2:
	return MAP_CORNER + Vector2(node.x, node.y)


func point(row: int, col: int) -> Vector2:
	return BOARD_CORNER + Vector2(col + 0.5, row + 0.5) * CELL


func centre(cell: int) -> Vector2:
	return point(cell / game.cols, cell % game.cols)


func pick(id: int) -> void:
	for tile in game.tiles():
		if tile.id == id:
			var change = game.play(selected, tile.cell)
			selected = null if change.ok or selected == tile.cell else tile.cell
			if change.ok:
				animate(change)


func animate(change: Dictionary) -> void:
	link.clear_points()
	for corner in change.path:
		link.add_point(point(corner.row, corner.col))
	tween.interpolate_property(link, "modulate:a", 1.0, 0.0, SLIDE_SECONDS)
	for tile in change.removed:
		tile_buttons[tile.id].hide()
	for slide in change.slides:
		var button = tile_buttons[slide.tile]
		var goal = centre(slide.to) - button.rect_size / 2
		tween.remove(button, "rect_position")
		tween.interpolate_property(button, "rect_position", button.rect_position, goal, SLIDE_SECONDS)
	tween.start()
	selected = null
	refresh()


func visit(id: int) -> void:
	run.visit(id)
	refresh()


func refresh() -> void:
	for node in run.nodes:
		node_buttons[node.id].disabled = not run.choices().has(node)
		node_buttons[node.id].modulate = Color.gold if run.visited.has(node) else Color.white
	var room = "none yet" if run.current == null else run.current.room
	status.text = "Board: %s (R reshuffles). Room: %s." % [game.status(), room]
