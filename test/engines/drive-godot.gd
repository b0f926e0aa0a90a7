# Loads the example's scene, and then presses its buttons as a player would.
extends SceneTree


func _init() -> void:
	call_deferred("drive")


func drive() -> void:
	var main = load("res://main.tscn").instance()
	root.add_child(main)
	print(main.status.text)
	for move in main.board.solution:
		for cell in [move.a, move.b]:
			press(main.tile_buttons.values(), main.centre(cell))
		# Lets the tiles land, so that the next press finds them where they are drawn.
		main.tween.seek(main.SLIDE_SECONDS)
		main.tween.remove_all()
	while main.run.choices().size() > 0:
		press(main.node_buttons, main.place_of_node(main.run.choices()[0]))
	print(main.status.text)
	quit(0)


func press(buttons: Array, point: Vector2) -> void:
	for button in buttons:
		if button.visible and not button.disabled and button.get_rect().has_point(point):
			button.emit_signal("pressed")
			return
	print("no button at ", point)
	OS.kill(OS.get_process_id())
