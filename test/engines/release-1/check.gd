# Plays the cases in the project's folder, and writes what happened to report.json.
extends SceneTree

const Pathloom = preload("res://pathloom.gd")


func _init() -> void:
	var actions = read("actions")
	var report = {"boards": [], "maps": []}
	for i in range(actions.taps.size()):
		report.boards.append(play_board(read("board-%d" % i), actions.taps[i]))
	for i in range(actions.visits.size()):
		report.maps.append(walk_map(read("map-%d" % i), actions.visits[i]))
	var file = File.new()
	file.open("res://report.json", File.WRITE)
	file.store_string(to_json(report))
	file.close()
	quit(0)


func read(name: String):
	var file = File.new()
	file.open("res://%s.json" % name, File.READ)
	return parse_json(file.get_as_text())


func ids(items: Array) -> Array:
	var found = []
	for item in items:
		found.append(item.id)
	return found


func play_board(level: Dictionary, taps: Array) -> Dictionary:
	var game = Pathloom.new_game(level)
	var steps = []
	for tap in taps:
		var moves = game.moves()
		var step = game.play(tap[0], tap[1])
		if step.ok:
			step.removed = ids(step.removed)
		step.erase("ok")
		step["moves"] = moves
		step["cells"] = game.cells.duplicate()
		steps.append(step)
	var halfway = Pathloom.new_game(level)
	for i in range(taps.size() / 2):
		halfway.play(taps[i][0], taps[i][1])
	var reshuffles = []
	for played in [halfway, game]:
		var before = played.cells.duplicate()
		var change = played.reshuffle()
		change["before"] = before
		change["cells"] = played.cells
		change["solution"] = played.solution
		reshuffles.append(change)
	return {"steps": steps, "reshuffles": reshuffles}


func walk_map(level: Dictionary, visits: Array) -> Array:
	var run = Pathloom.new_run(level)
	var steps = []
	for id in visits:
		var reason = str(run.undo()).to_lower() if id == -2 else run.visit(id).get("reason", "ok")
		steps.append({"reason": reason, "choices": ids(run.choices()), "reachable": ids(run.reachable())})
	return steps
