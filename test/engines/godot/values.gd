# Checks what JSON cannot ask. It prints each check that fails, and then "checked".
extends SceneTree

const Pathloom = preload(PATHLOOM)
const Io = preload("res://io.gd")
const ROW = {"rows": 1, "cols": 4, "cells": [1, 1, 2, 2]}


func _init():
	call_deferred("quit")
	# Scripts count as objects, so all are compiled first.
	playing()
	languages()
	var objects = Performance.get_monitor(Performance.OBJECT_COUNT)
	for part in ["seeds", "strange_values", "own_arrays", "sharing", "own_fields", "handing_on", "places", "languages", "playing"]:
		call(part)
	same("objects left", Performance.get_monitor(Performance.OBJECT_COUNT), objects)
	print("checked")


func same(what, got, wanted):
	if str(got) != str(wanted):
		print("%s: wanted %s, got %s" % [what, wanted, got])


func seeds():
	same("7.0", Pathloom.generate_map({"seed": 7.0}), Pathloom.generate_map({"seed": "7"}))
	same("a long seed", Pathloom.generate_map({"seed": 9007199254740991})["seed"], "9007199254740991")
	same("a longer one", Pathloom.generate_map({"seed": 9007199254740993}).error.code, "invalid-input")
	var exported = Io.parse(Io.read("res://board.json"))
	var made = Pathloom.generate_board({"seed": exported["seed"], "rows": 2.0, "cols": 4})
	same("a wide seed", Pathloom.new_game(exported).solution, made.solution)
	var chosen = {}
	seed(1)
	var next = randi()
	seed(1)
	for _count in range(20):
		chosen[Pathloom.generate_board({"rows": 1, "cols": 2})["seed"]] = true
	same("chosen seeds", chosen.size(), 20)
	same("the game's own random numbers", randi(), next)


func strange_values():
	var looped = {}
	looped["rows"] = looped
	for value in [null, Vector2(1, 2), self, NAN, INF, -INF, [null], looped]:
		for key in ["rows", "seed", "gravity", "shape", "difficulty"]:
			same("a strange " + key, Pathloom.generate_board({key: value}).error.fields[0][0], key)
		same("strange options", Pathloom.generate_board(value).error.code, "invalid-input")
		same("a strange save", Pathloom.restore_game(value).error.code, "invalid-input")
		same("a strange run", Pathloom.restore_run(value).error.code, "invalid-input")
		same("a strange tap", Pathloom.new_game(ROW).play(value, 0).reason, "off-board")
	looped.clear()
	same("null", Pathloom.generate_board({"rows": null}).error.message.ends_with("got null"), true)
	same("a key that is no text", Pathloom.generate_board({3: 4}).error.fields, [["3"]])
	var by_number = Pathloom.generate_map({"seed": 1, "fixed": {2: "shop"}})
	same("a floor's number", by_number, Pathloom.generate_map({"seed": 1, "fixed": {"2": "shop"}}))


func own_arrays():
	var wanted = Pathloom.generate_board({"seed": "a", "gravity": "down", "shape": ["oo", "oo"]})
	for options in Io.native_options():
		var board = Pathloom.generate_board(options)
		same("native options", board, wanted)
		same("plain cells", typeof(board.cells), TYPE_ARRAY)
		same("plain text", typeof(board.gravity), TYPE_STRING)
	for cells in Io.native_cells():
		same("native cells", Pathloom.solve({"rows": 1, "cols": 2, "cells": cells}).verdict, "solvable")


func sharing():
	var game = Pathloom.new_game(Pathloom.generate_board({"seed": 1, "rows": 2, "cols": 4}))
	game.play(game.solution[0].a, game.solution[0].b)
	var run = Pathloom.new_run(Pathloom.generate_map({"seed": 1}))
	var before = str([game.save(), run.save(), Pathloom.generate_map({"seed": 1})])
	for given in [game.save(), game.board(), game.solution, game.hint(), game.moves(), run.save()]:
		spoil(given)
	spoil(Pathloom.generate_map({"seed": 1}))
	same("after results are changed", [game.save(), run.save(), Pathloom.generate_map({"seed": 1})], before)


func spoil(value):
	if value is Dictionary or value is Array:
		for item in value.values() if value is Dictionary else value:
			spoil(item)
		value.clear()


func own_fields():
	var run = Pathloom.new_run(Pathloom.generate_map({"seed": 1}))
	run.visit(0).node["cleared"] = true
	run.current["gold"] = 5
	var node = Pathloom.restore_run(Io.parse(Io.stringify(run.save()))).current
	same("a node's own fields", [node.cleared, typeof(node.gold)], [true, TYPE_INT])
	for value in [Vector2(1, 2), INF, self, {5: true}, 9007199254740993]:
		var board = ROW.duplicate()
		board["data"] = {"time": 60, "odd": value}
		var game = Pathloom.new_game(board)
		same("carried data", game.board().data, board.data)
		same("a refused game", game.save().error.fields, [["board", "data", "odd"]])
		run.nodes[1]["odd"] = value
		same("a refused run", run.save().error.fields, [["map", "nodes", "1", "odd"]])
	var played = Pathloom.new_game(ROW)
	played.tiles()[3]["sprite"] = "mine"
	played.play(0, 1)
	same("a tile's own field", played.tiles()[1].get("sprite"), "mine")


func handing_on():
	var refused = Pathloom.generate_board({"rows": 7, "cols": 7})
	same("a game of a refusal", Pathloom.new_game(refused) == null, true)
	for answer in [Pathloom.solve(refused), Pathloom.rate(refused), Pathloom.analyze_map(refused),
			Pathloom.best_route(refused, {}), Pathloom.restore_game(refused), Pathloom.restore_run(refused)]:
		same("a refusal handed on", answer.error.reason, "odd-cells")


func places():
	var game = Pathloom.new_game(ROW)
	same("cell_at", [game.cell_at(0.0, 3.0), game.cell_at(0, 1.5), game.cell_at(-0.5, 0)], [3, -1, -1])
	game = Pathloom.new_game({"rows": 2, "cols": 2, "cells": [1, 1, 2, 2], "gravitySequence": ["up", "left"]})
	game.play(0, 1)
	same("the next gravity", game.gravity, "left")


func languages():
	var refused = Pathloom.generate_board({"rows": 0})
	same("English", Pathloom.describe(refused.error), refused.error.message)
	same("Chinese", "整数" in Pathloom.describe(refused.error, "zh"), true)
	same("a whole answer", Pathloom.describe(refused, "zh"), Pathloom.describe(refused.error, "zh"))
	same("no error", Pathloom.describe(Pathloom.new_game(ROW).play(0, 2)), "")
	same("another language", Pathloom.describe(refused, "fr"), "")


# Reaches each class of the kernel, so that one that is never freed would be counted.
func playing():
	var board = Pathloom.generate_board({"seed": 1, "rows": 4, "cols": 4, "difficulty": 0.5})
	Pathloom.rate(board, {"games": 5})
	Pathloom.generate_board({"seed": 1, "shape": ["o#oo", "oo#o"], "gravity": "down"})
	var game = Pathloom.new_game(Pathloom.generate_board({"seed": 1, "rows": 4, "solvable": false}))
	var move = game.hint().move
	game.play(move.a, move.b)
	game.reshuffle()
	var planned = game.solution
	game.undo()
	same("the solution after undo", game.solution, [])
	game.redo()
	same("the solution after restore", Pathloom.restore_game(game.save()).solution, planned)
	Pathloom.analyze_map(Pathloom.generate_map({"seed": 1, "preset": "balanced"}))
	Pathloom.new_run(Pathloom.generate_map({"seed": 1}))
	Pathloom.best_route(Pathloom.generate_spire_map({"seed": "A"}), {"elite": 1})
