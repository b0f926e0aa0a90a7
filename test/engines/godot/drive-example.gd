# Plays the example through the X server's own pointer and keyboard, and prints what a player reads.
# With "first" it stops in the second act's first fight; with "rest" it goes on from the save.
extends SceneTree

var main: Control
var board: PathloomBoardView
var map: PathloomMapView


func _init() -> void:
	drive.call_deferred()


func drive() -> void:
	Engine.time_scale = 10.0
	seed(1)
	main = load("res://main.tscn").instantiate()
	root.add_child(main)
	board = main.board
	map = main.map
	await until(func() -> bool: return main.get_node("%Purse").text != "")
	if "first" in OS.get_cmdline_user_args():
		await play_until(func() -> bool: return main.hero.act == 1 and board.visible)
		await buy_hint_and_play_it()
		report()
	else:
		report()
		await play_until(func() -> bool: return main.get_node("%Ending").visible)
		print(main.get_node("%Verdict").text)
		xdotool(["key", "Return"])
		await until(func() -> bool: return map.current == null and map.playable)
		print(main.get_node("%Title").text)
	quit()


func report() -> void:
	print(JSON.stringify({"seed": main.hero.seed, "purse": main.get_node("%Purse").text, "map": map.save(), "board": board.save()}))


func play_until(is_done: Callable) -> void:
	while true:
		await until(func() -> bool: return is_done.call() or (board.visible and main.hero.fighting) or (map.visible and map.playable))
		if is_done.call():
			return
		if board.visible:
			await win_fight()
		else:
			await take_step()


# By the mouse and by the keyboard in turn.
func take_step() -> void:
	var steps: int = map.run.visited.size()
	if steps % 2 == 0:
		await create_timer(1.5).timeout
		xdotool(click_at(map, map.node_rect(map.run.choices()[-1].id)))
	else:
		xdotool(["key", "Return"])
	await until(func() -> bool: return map.run.visited.size() > steps)


func win_fight() -> void:
	await process_frame
	var clicks: Array = []
	for move: Dictionary in board.game.solution:
		clicks += click_at(board, board.cell_rect(move.a)) + click_at(board, board.cell_rect(move.b))
	xdotool(clicks)
	await until(func() -> bool: return not main.hero.fighting)


func buy_hint_and_play_it() -> void:
	xdotool(["key", "h"])
	await until(func() -> bool: return not board.hinted.is_empty())
	var keys: Array = ["key", "--delay", "1"]
	var at := Vector2i.ZERO
	for cell: int in board.hinted:
		var shift := Vector2i(cell % board.game.cols, cell / board.game.cols) - at
		for _step: int in absi(shift.x):
			keys.append("Right" if shift.x > 0 else "Left")
		for _step: int in absi(shift.y):
			keys.append("Down" if shift.y > 0 else "Up")
		keys.append("space")
		at += shift
	xdotool(keys)
	await until(board.game.can_undo)


func click_at(view: Control, rect: Rect2) -> Array:
	var spot := Vector2i(root.get_final_transform() * view.get_global_transform() * rect.get_center()) + root.position
	return ["mousemove", spot.x, spot.y, "mousedown", 1, "mouseup", 1]


func xdotool(words: Array) -> void:
	if OS.execute("xdotool", PackedStringArray(words.map(func(word: Variant) -> String: return str(word)))) != 0:
		push_error("xdotool failed")


func until(is_done: Callable) -> void:
	var deadline: int = Time.get_ticks_msec() + 30_000
	while not is_done.call():
		await process_frame
		if Time.get_ticks_msec() > deadline:
			push_error("waited in vain")
			quit(1)
