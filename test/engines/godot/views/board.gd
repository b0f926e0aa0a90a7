extends "player.gd"

# The only move leaves a knot.
const TRAP := {"rows": 2, "cols": 3, "cells": [1, 2, 3, 2, 1, 3], "border": false}
const ROW := {"rows": 1, "cols": 4, "cells": [1, 2, 2, 1], "border": false}
# Keeps the tile that it stands for, so that a test can see what is on the screen.
const OWN_TILE := """extends Button
var tile: PathloomTile
func show_tile(shown: PathloomTile) -> void:
	tile = shown
	add_to_group("tiles")
"""


func board(settings: Dictionary, level: Dictionary = {}) -> PathloomBoardView:
	return await start(PathloomBoardView.new(), settings, level)


func middle(view: PathloomBoardView, cell: int) -> Vector2:
	return view.cell_rect(cell).get_center()


func solution_cells() -> Array:
	var cells: Array = []
	for move: Dictionary in wanted.board.solution:
		cells.append_array([int(move.a), int(move.b)])
	return cells


func expect_win(view: PathloomBoardView) -> void:
	var expected: Array = wanted.board.solution.map(func(_move: Dictionary) -> String: return "matched")
	expect("signals", signals(), expected + ["won"])
	expect("status", view.game.status(), "won")


func shows_its_game(view: PathloomBoardView) -> bool:
	var shown: Array = []
	for own: Control in get_nodes_in_group("tiles"):
		var rect: Rect2 = view.cell_rect(view.game.tiles().reduce(func(cell: int, tile: Dictionary) -> int: return tile.cell if tile.id == own.tile.id else cell, -1))
		var is_in_place: bool = own.get_global_rect().get_center().distance_to(view.position + rect.get_center()) < 1.0
		shown.append([own.tile.id, own.tile.kind, own.tile.frozen, own.tile.under, is_in_place and own.is_visible_in_tree()])
	var played: Array = view.game.tiles().map(func(tile: Dictionary) -> Array: return [tile.id, tile.kind, tile.get("frozen", false), tile.get("under", 0), true])
	shown.sort()
	played.sort()
	return shown == played


func test_clicks_in_one_frame_win_the_librarys_board() -> void:
	var view := await board(wanted.boardOptions)
	expect("level", view.level, wanted.board)
	for cell: int in solution_cells():
		click(view, middle(view, cell))
	expect_win(view)
	var change: PathloomChange = heard[0][1]
	expect("path", change.path.map(func(at: Vector2i) -> Dictionary: return {"row": at.y, "col": at.x}), wanted.change.path)
	expect("slides", change.slides.map(func(slide: PathloomSlide) -> int: return slide.to), wanted.change.slides.map(func(slide: Dictionary) -> int: return slide.to))
	expect("kind", change.removed[0].kind, wanted.change.removed[0].kind)
	await until(func() -> bool: return view._notice.text == "Cleared!")


func test_a_touch_counts_once_though_godot_echoes_it_as_a_click() -> void:
	var view := await board(wanted.boardOptions)
	for cell: int in solution_cells():
		tap(view, middle(view, cell))
	expect_win(view)


func steer_to_win(press: Callable, right: int, left: int, down: int, up: int, accept: int) -> void:
	var view := await board(wanted.boardOptions)
	var at := Vector2i.ZERO
	for cell: int in solution_cells():
		var shift := Vector2i(cell % view.game.cols, cell / view.game.cols) - at
		for _step: int in absi(shift.x):
			press.call(right if shift.x > 0 else left)
		for _step: int in absi(shift.y):
			press.call(down if shift.y > 0 else up)
		at += shift
		press.call(accept)
	expect_win(view)


func test_keys_win() -> void:
	await steer_to_win(key, KEY_RIGHT, KEY_LEFT, KEY_DOWN, KEY_UP, KEY_ENTER)


func test_a_gamepad_wins() -> void:
	await steer_to_win(pad, JOY_BUTTON_DPAD_RIGHT, JOY_BUTTON_DPAD_LEFT, JOY_BUTTON_DPAD_DOWN, JOY_BUTTON_DPAD_UP, JOY_BUTTON_A)


func test_one_push_of_a_stick_is_one_step() -> void:
	var view := await board({}, ROW)
	for tilt: float in [0.1, 0.6, 0.8, 1.0, 0.7, 0.0]:
		send(InputEventJoypadMotion.new(), {"axis": JOY_AXIS_LEFT_X, "axis_value": tilt})
	pad(JOY_BUTTON_A)
	expect("selected", view.selected, 1)


func test_a_pick_that_is_no_move_is_rejected() -> void:
	var view := await board({}, {"rows": 1, "cols": 6, "cells": [1, 2, 2, 1, 3, 3], "border": false, "frozen": [4]})
	for cell: int in [0, 1, 1, 0, 3, 4]:
		view.pick(cell)
	expect("signals", heard, [["rejected", "different-kinds"], ["rejected", "no-path"], ["rejected", "frozen"]])
	expect("selected", view.selected, 3)
	view.pick(99)
	expect("selected after a stray pick", view.selected, -1)
	view.playable = false
	click(view, middle(view, 0))
	expect("selected when not playable", view.selected, -1)


func test_hints_win_from_off_the_solution() -> void:
	var view := await board(wanted.boardOptions)
	view.shuffle()
	while view.game.status() == "playing" and faults.is_empty():
		var careless: Dictionary = view.game.moves()[-1]
		view.pick(careless.a)
		view.pick(careless.b)
		if view.game.status() == "playing":
			view.hint()
			await until(func() -> bool: return not view.hinted.is_empty())
			expect("a hint loses", view.game.would_lose(view.hinted[0], view.hinted[1], {"budget": 100_000}), false)
	expect("last signal", signals()[-1], "won")


func test_a_shuffle_is_worked_out_beside_the_game_and_is_the_runtimes_own() -> void:
	var view := await board(wanted.boardOptions)
	var game: Pathloom.BoardGame = view.game
	var twin: Pathloom.BoardGame = Pathloom.restore_game(game.save())
	expect("begun", view.shuffle())
	expect("cells within the call", game.cells, twin.cells)
	await until(game.can_undo)
	twin.reshuffle()
	expect("save after some frames", game.save(), twin.save())
	view.shuffle()
	twin.reshuffle()
	expect("save at once", view.save(), twin.save())
	view.shuffle()
	for each: Pathloom.BoardGame in [game, twin]:
		each.play(each.solution[0].a, each.solution[0].b)
	twin.reshuffle()
	expect("save after a move meanwhile", view.save(), twin.save())
	view.shuffle()
	view.show_level(ROW)
	await answer()
	await frames(30)
	expect("a later level can be undone", view.game.can_undo(), false)
	view.shuffle()
	view.free()
	await frames(3)


func test_a_shuffle_may_answer_a_dead_end_or_be_refused() -> void:
	var view := await board({}, TRAP)
	view.stuck.connect(view.shuffle)
	view.pick(2)
	view.pick(5)
	await frames(3)
	expect("steps", view.save().history.map(func(step: Dictionary) -> String: return step.action), ["play", "reshuffle"])
	var odd := await board({"auto_rescue": false}, {"rows": 1, "cols": 3, "cells": [1, 1, 2]})
	odd.shuffle()
	expect("reason", (await answer()).reason, "odd-reshuffle")


func test_a_dead_end_is_rescued_and_undone_with_its_move() -> void:
	var view := await board({}, TRAP)
	view.pick(2)
	view.pick(5)
	expect("signals", signals(), ["matched", "stuck"])
	expect("verdict", view.game.hint().verdict, "solvable")
	view.undo()
	expect("cells", view.game.cells, TRAP.cells)


func test_a_rescue_is_worked_out_beside_the_game_and_is_the_runtimes_own() -> void:
	var view := await board({}, TRAP)
	var game: Pathloom.BoardGame = view.game
	view.pick(2)
	view.pick(5)
	click(view, middle(view, 0))
	expect("status after a tap meanwhile", game.status(), "stuck")
	var twin: Pathloom.BoardGame = Pathloom.restore_game(game.save())
	twin.rescue()
	await until(func() -> bool: return game.status() == "playing")
	expect("save after some frames", game.save(), twin.save())
	view.undo()
	view.pick(2)
	view.pick(5)
	game.undo()
	expect("cells after an undo meanwhile", view.game.cells, TRAP.cells)
	view.pick(2)
	view.pick(5)
	game.undo()
	game.redo()
	await until(func() -> bool: return game.status() == "playing")
	view.undo()
	view.pick(2)
	view.pick(5)
	view.free()
	await frames(3)


func test_picks_wait_for_the_rescue_of_a_dead_end_that_the_games_own_code_made() -> void:
	var view := await board({}, TRAP)
	view.game.play(2, 5)
	var twin: Pathloom.BoardGame = Pathloom.restore_game(view.game.save())
	twin.rescue()
	for cell: int in twin.moves()[0].values():
		view.pick(cell)
	expect("signals", signals(), ["stuck", "matched"])


func test_a_hint_at_a_lost_position_goes_on_after_the_rescue() -> void:
	var view := await board({}, TRAP)
	view.hint()
	await until(func() -> bool: return not view.hinted.is_empty())
	expect("signals", signals(), ["stuck"])
	expect("the hint loses", view.game.would_lose(view.hinted[0], view.hinted[1]), false)


func test_without_rescue_a_hint_at_a_lost_position_marks_nothing() -> void:
	var view := await board({"auto_rescue": false}, TRAP)
	view.hint()
	await until(func() -> bool: return not heard.is_empty())
	await frames(3)
	expect("signals", signals(), ["stuck"])
	expect("hinted", view.hinted, [])
	expect("cells", view.game.cells, TRAP.cells)


func test_a_save_goes_on_at_once_and_a_damaged_one_loses_nothing() -> void:
	var view := await board({}, ROW)
	view.restore(wanted.savedGame)
	expect("save", view.save(), wanted.savedGame)
	expect("error", await answer(), null)
	view.restore(wanted.savedGame.merged({"board": 7}, true))
	expect("code", (await answer()).code, "invalid-input")
	expect("save after a refusal", view.save(), wanted.savedGame)
	expect("undone", view.undo())
	expect("cells", view.game.cells, wanted.board.cells)


func test_a_won_save_is_not_won_again() -> void:
	var view := await board({}, ROW)
	for cell: int in [1, 2, 0, 3]:
		view.pick(cell)
	view.restore(view.save())
	await answer()
	await frames(3)
	expect("signals", signals(), [])


func test_the_screen_catches_up_with_every_change() -> void:
	Engine.time_scale = 20.0
	for level: Dictionary in wanted.mixedBoards:
		var view := await board({"tile_scene": scene_of(OWN_TILE)}, level)
		var play: Callable = func() -> void:
			for cell: int in view.game.moves()[0].values():
				click(view, middle(view, cell))
		var bomb: Callable = func() -> void:
			view.game.edit({"remove": view.game.moves()[0].values(), "open": [view.game.cells.find(Pathloom.WALL)]})
		for steps: Array in [[play, play, play], [view.undo, view.undo], [play, view.game.spawn], [bomb], [view.shuffle, play, view.undo]]:
			var before: Dictionary = view.save()
			for step: Callable in steps:
				step.call()
			expect("changed", view.save() != before)
			await until(shows_its_game.bind(view))
		view.free()
	Engine.time_scale = 1.0


func test_it_follows_a_step_that_leaves_the_cells_as_they_were() -> void:
	var iced := await board({"auto_rescue": false}, {"rows": 1, "cols": 2, "cells": [1, 1], "frozen": [0, 1]})
	iced.game.rescue()
	iced.pick(0)
	iced.pick(1)
	expect("after a thaw", iced.game.status(), "won")
	var stacked := await board({"tile_scene": scene_of(OWN_TILE)}, {"rows": 1, "cols": 2, "cells": [1, 1], "under": [1, 1]})
	stacked.game.play(0, 1)
	await until(shows_its_game.bind(stacked))


func test_it_fits_its_rectangle() -> void:
	var view := await board({"seed": 1})
	for extent: Vector2 in [Vector2(360, 740), Vector2(1280, 300)]:
		view.size = extent
		var tiles: Rect2 = view.cell_rect(0).merge(view.cell_rect(143))
		expect("inside", Rect2(Vector2.ZERO, extent).encloses(tiles))
		expect("filling", maxf(tiles.size.x / extent.x, tiles.size.y / extent.y) > 0.85)
