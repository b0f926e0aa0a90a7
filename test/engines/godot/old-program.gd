# Uses all of 1.0's runtime but the arrangement of a reshuffle, and prints what it sees.
extends SceneTree

const Pathloom = preload(PATHLOOM)
const Io = preload("res://io.gd")


func _init():
	call_deferred("quit")
	show([Pathloom.EMPTY, Pathloom.WALL, Pathloom.HOLE])
	play(Io.parse(Io.read("res://board.json")))
	play_hand_made()
	var map = Io.parse(Io.read("res://map.json"))
	map.nodes[0]["gold"] = {"coins": 5}
	walk(map)
	# Only what a run needs, with a link past a floor, a dead end and fields of the game's own.
	walk({"seed": 7, "nodes": [
		{"id": 0, "floor": 0, "next": [3, 2], "gold": 1},
		{"id": 1, "floor": 0, "next": [], "room": 4},
		{"id": 2, "floor": 1, "next": [3]},
		{"id": 3, "floor": 2, "next": []},
	]})
	for level in [null, 7, {}, {"rows": 1, "cols": 2, "cells": [1]}, {"nodes": [{"id": 1}]}]:
		show([Pathloom.new_game(level) == null, Pathloom.new_run(level) == null])


func play(board):
	var game: Pathloom.BoardGame = Pathloom.new_game(board)
	var cells = game.cells
	var held = game.tiles()
	show([game.rows, game.cols, game.gravity, game.border, game.place_of(11), game.cell_at(1, 3)])
	show([game.cell_at(-1, 0), game.cell_at(0, game.cols), game.find_path(0, 99), game.find_path(null, 0)])
	show([game.play(null, 1).reason, game.play(0, 0).reason, game.play(0.5, 1).ok])
	for move in board.solution:
		show([game.solution.size(), game.solution[0], game.moves(), game.find_path(move.b, move.a)])
		var change = game.play(move.a, move.b)
		var removed = [change.removed[0].id, change.removed[1].id]
		removed.sort()
		show([change.ok, change.path, removed, change.slides, change.status, cells, held[0]])
	show([game.status(), game.tiles(), game.solution])


func play_hand_made():
	var level = {"rows": 2, "cols": 2, "cells": [1, 2, 2, 1], "seed": 7, "stage": 3, "names": {}}
	var game = Pathloom.BoardGame.new(level)
	show([game.status(), game.reshuffle().ok, game.status(), game.solution.size(), level.cells])
	game = Pathloom.new_game(level)
	game.reshuffle()
	game.play(game.solution[1].a, game.solution[1].b)
	show([game.solution, game.tiles().size()])
	var odd = Pathloom.new_game({"rows": 1, "cols": 3, "cells": [1, 1, 1]}).reshuffle()
	show([odd.ok, odd.reason])


func walk(map):
	var run: Pathloom.MapRun = Pathloom.new_run(map)
	var visited = run.visited
	run.nodes[1]["seen"] = true
	show([run.current, run.undo(), run.visit(-1).reason, run.visit(3).reason, run.choices()])
	while run.choices().size() > 0:
		var result = run.visit(float(run.choices()[0].id))
		result.node["cleared"] = true
		show([result.ok, run.current, visited.size(), run.reachable().size(), run.visited.has(run.current)])
	show([run.visit(0).reason, run.undo(), run.current, run.choices(), map.nodes[0].has("cleared")])


func show(value):
	print(text_of(value))


# The same in Godot 3 and 4, whatever the order of keys.
func text_of(value):
	var text = ""
	if value is Dictionary:
		var keys = value.keys()
		keys.sort()
		for key in keys:
			text += " %s=%s" % [key, text_of(value[key])]
		return "{%s }" % text
	if value is Array:
		for item in value:
			text += " " + text_of(item)
		return "[%s ]" % text
	return "null" if value == null else str(value).to_lower().trim_suffix(".0")
