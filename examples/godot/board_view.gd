## Shows a game as one button for each tile, and plays the pairs that are pressed.
extends Control

signal changed

const Pathloom = preload("res://addons/pathloom/pathloom.gd")
const CELL = 60.0
const TILE_SIZE = Vector2(56, 56)
const SLIDE_SECONDS = 0.3
## The solver thinks a little in every frame, for as long as it says "undecided".
const SEARCH = {"budget": 50}

var game: Pathloom.BoardGame
var buttons := {}
var link: Line2D
var tween: Tween
var picked := {}
var hint := {}


func _process(_delta: float) -> void:
	if hint.get("verdict") == "undecided":
		hint = game.hint(SEARCH)
		changed.emit()


func start(new_game: Pathloom.BoardGame) -> void:
	game = new_game
	for child in get_children():
		child.queue_free()
	buttons.clear()
	for tile: Dictionary in game.tiles():
		buttons[tile.id] = add_tile(tile)
	link = Line2D.new()
	link.default_color = Color.GOLD
	link.width = 5
	add_child(link)
	settle([])


func describe() -> String:
	if game.status() == "won":
		return "won"
	if game.status() == "stuck":
		return "dead end, with no move left. Undo or rescue."
	if hint.verdict == "unsolvable":
		return "dead end, as no order of moves wins. Undo or rescue."
	return "playing"


func show_hint() -> void:
	if hint.move != null:
		picked = {}
		mark([hint.move.a, hint.move.b])


func undo() -> void:
	apply(game.undo())


func rescue() -> void:
	apply(game.rescue())


func reshuffle() -> void:
	apply(game.reshuffle())


func pick(tile: Dictionary) -> void:
	var change := {"ok": false} if picked.is_empty() else game.play(picked.cell, tile.cell)
	if change.ok:
		apply(change)
	else:
		picked = {} if picked == tile else tile
		mark([picked.get("cell")])


func apply(change: Variant) -> void:
	if change == null or not change.ok:
		return
	for tile: Dictionary in change.removed:
		buttons[tile.id].hide()
	for tile: Dictionary in change.restored:
		buttons[tile.id].show()
	settle(change.path)
	changed.emit()


## Fades a path out, slides the tiles to their cells, and looks ahead.
func settle(path: Array) -> void:
	link.clear_points()
	for corner: Dictionary in path:
		link.add_point(centre(corner))
	if tween:
		tween.kill()
	tween = create_tween().set_parallel()
	tween.tween_property(link, "modulate:a", 0.0, SLIDE_SECONDS).from(1.0)
	for tile: Dictionary in game.tiles():
		tween.tween_property(buttons[tile.id], "position", corner_of(tile), SLIDE_SECONDS)
	picked = {}
	mark([])
	hint = game.hint(SEARCH)


func mark(cells: Array) -> void:
	for tile: Dictionary in game.tiles():
		buttons[tile.id].set_pressed_no_signal(tile.cell in cells)


func add_tile(tile: Dictionary) -> Button:
	var face := StyleBoxFlat.new()
	face.bg_color = Color.from_hsv(fmod(tile.kind * 0.38, 1.0), 0.6, 0.55)
	face.set_corner_radius_all(8)
	var marked: StyleBoxFlat = face.duplicate()
	marked.border_color = Color.GOLD
	marked.set_border_width_all(5)
	var button := Button.new()
	for state: String in ["normal", "hover", "pressed", "hover_pressed"]:
		button.add_theme_stylebox_override(state, marked if "pressed" in state else face)
	button.add_theme_font_size_override("font_size", 26)
	button.text = char(64 + tile.kind)
	button.toggle_mode = true
	button.focus_mode = Control.FOCUS_NONE
	button.size = TILE_SIZE
	button.position = corner_of(tile)
	button.pressed.connect(pick.bind(tile))
	add_child(button)
	return button


func centre(place: Dictionary) -> Vector2:
	return Vector2(place.col + 0.5, place.row + 0.5) * CELL


func corner_of(tile: Dictionary) -> Vector2:
	return centre(game.place_of(tile.cell)) - TILE_SIZE / 2
