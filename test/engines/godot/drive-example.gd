# Opens the example's scene, clicks as a player would, and prints what the player would read.
extends SceneTree

var main: Control
var board: Control
var map: Control


func _init() -> void:
	drive.call_deferred()


func drive() -> void:
	root.size = Vector2i(1000, 640)
	main = load("res://main.tscn").instantiate()
	root.add_child(main)
	board = main.get_node("Board")
	map = main.get_node("Map")
	await process_frame
	print("seed: ", main.get_node("%Seed").text)
	print("cells: ", JSON.stringify(board.game.cells))
	report()
	walk_into_dead_end()
	report()
	await photograph("dead-end")
	press("Undo")
	report()
	for _floor in 3:
		click(map.buttons[map.run.choices()[0].id])
	press("Hint")
	await photograph("hint")
	press("Rescue")
	while board.game.status() == "playing":
		press("Hint")
		for button: Button in board.buttons.values().filter(is_marked):
			click(button)
	while not map.run.finished():
		click(map.buttons[map.run.choices()[0].id])
	report()
	press("New")
	print("new seed: ", main.get_node("%Seed").text != "example")
	report()
	quit()


# Plays carelessly, and starts again after a win.
func walk_into_dead_end() -> void:
	var dice := RandomNumberGenerator.new()
	dice.seed = 1
	while board.describe() == "playing":
		var moves: Array = board.game.moves()
		var move: Dictionary = moves[dice.randi() % moves.size()]
		for tile: Dictionary in board.game.tiles():
			if tile.cell == move.a or tile.cell == move.b:
				click(board.buttons[tile.id])
				if board.picked.is_empty():
					break
		if board.describe() == "won":
			main.start("example")


func is_marked(button: Button) -> bool:
	return button.visible and button.button_pressed


func press(name: String) -> void:
	click(main.get_node("Bar/" + name))


func click(button: Button) -> void:
	# Lets the tiles land, so that the click finds the button where it is drawn.
	if board.tween.is_valid():
		board.tween.custom_step(1.0)
	for is_down: bool in [true, false]:
		var event := InputEventMouseButton.new()
		event.button_index = MOUSE_BUTTON_LEFT
		event.pressed = is_down
		event.position = button.get_global_rect().get_center()
		root.push_input(event, true)


func report() -> void:
	print(main.get_node("%Status").text.replace("\n", " | "))


func photograph(name: String) -> void:
	if OS.has_environment("PICTURES"):
		await create_timer(0.5).timeout
		root.get_texture().get_image().save_png("%s/%s.png" % [OS.get_environment("PICTURES"), name])
