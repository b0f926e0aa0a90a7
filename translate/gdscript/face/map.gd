#if typed
# For type hints. A constant may have the name of one of the game's classes, but a class may not.
@warning_ignore("shadowed_global_identifier")
const MapRun = _PublicRun


#end
## A map whose links never cross, and whose rooms keep every rule.
static func generate_map(options: Variant = {}) -> Dictionary:
	return _Face.answer(Kernel.generate_map(_Face.given(options)))


## The map that Slay the Spire has for a seed, act and ascension.
static func generate_spire_map(options: Variant = {}) -> Dictionary:
	return _Face.answer(Kernel.generate_spire_map(_Face.given(options)))


## Counts a map's routes, and how many of each room they pass: { routes, rooms }.
static func analyze_map(map: Variant, options: Variant = {}) -> Dictionary:
	return _Face.answer_about(map, Kernel.analyze_map(_Face.given(map), _Face.given(options)))


## The route whose rooms' scores add up to most: { nodes, score }.
static func best_route(map: Variant, scores: Variant, options: Variant = {}) -> Dictionary:
	var route: Variant = Kernel.best_route(_Face.given(map), _Face.given(scores), _Face.given(options))
	return _Face.answer_about(map, route)


## Starts a MapRun below floor 0 of a map, whose nodes need only id, floor and next. A malformed map
## gives null, and an error in the log.
static func new_run(map: Variant) -> _PublicRun:
	var checked: Variant = Kernel.read_walkable_map(_Face.given(map))
	if _Face.logs_refusal(map, checked):
		return null
	var copy: Dictionary = _Face.overlaid(map.duplicate(true), _Face.plain(checked["value"]))
	return _PublicRun.new(Kernel.Run.new(copy))


## The MapRun that save() was called on; or a refusal.
static func restore_run(saved: Variant) -> Variant:
	var run: Variant = Kernel.restore_run(_Face.given(saved))
	var whole: Variant = run if _Face.is_refusal(run) else Kernel.save_run(run, saved["map"])
	if _Face.is_refusal(whole):
		return _Face.answer_about(saved, whole)
	run.map = _Face.plain(whole["map"])
	return _PublicRun.new(run)


## One player's way up a map. It answers with the nodes of its own copy, on which a game may keep
## fields of its own.
class _PublicRun:
	## A copy of the map, whose whole numbers are integers.
	var map: Dictionary
	## That copy's nodes.
	var nodes: Array
	## The nodes visited so far, in order.
	var visited: Array = []
	## The node that the player is on, or null before the first visit.
	var current: Variant = null
	var _run: RefCounted

	func _init(run: RefCounted) -> void:
		_run = run
		map = _run.map
		nodes = map["nodes"]
		_catch_up()

	## Whether there is nowhere left to go.
	func finished() -> bool:
		return _run.finished()

	## The nodes that may be visited next: at first those of floor 0, and none when the run is over.
	func choices() -> Array:
		return _nodes_of(_run.choices())

	## Moves to one of the choices, or with { fly: true } to any node of the next floor. Returns
	## { ok, node }, or { ok: false, reason } and changes nothing.
	func visit(id: Variant, options: Variant = {}) -> Dictionary:
		var outcome: Variant = _run.visit(_Face.given(id), _Face.given(options))
		if _Face.is_refusal(outcome):
			return _Face.failure(outcome)
		if not outcome["ok"]:
			return {"ok": false, "reason": outcome["reason"]}
		_catch_up()
		return {"ok": true, "node": current}

	## Every node that can still be visited, in order of id.
	func reachable() -> Array:
		return _nodes_of(_run.reachable())

	## The nodes to show under fog: every floor up to floors_ahead above the current one.
	func visible(floors_ahead: Variant) -> Variant:
		var is_endless: bool = floors_ahead is float and floors_ahead == INF
		var ids: Variant = _run.visible(_MOST_INT if is_endless else _Face.given(floors_ahead))
		if _Face.is_refusal(ids):
			return _Face.answer(ids)
		return _nodes_of(ids)

	## Takes back the last visit. Returns false if there was none.
	func undo() -> bool:
		var is_undone: bool = _run.undo()
		_catch_up()
		return is_undone

	## The run as plain data, for JSON and for restore_run() in any of Pathloom's languages. It holds
	## the map as the game has left it, and a field that JSON cannot hold is refused by its path.
	func save() -> Dictionary:
		return _Face.answer(Kernel.save_run(_run, map))

	func _catch_up() -> void:
		visited.clear()
		for id: int in _run.visited():
			visited.append(nodes[id])
		current = visited.back() if visited.size() > 0 else null

	func _nodes_of(ids: PackedInt32Array) -> Array:
		var found: Array = []
		for id: int in ids:
			found.append(nodes[id])
		return found
