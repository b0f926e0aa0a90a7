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
	var _run: Kernel.Run

	## Takes a map, or a run that is under way.
	func _init(source: Variant) -> void:
		_run = source if source is Kernel.Run else _Face.open_run(source)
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
		if outcome is Kernel.Refusal:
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
		if ids is Kernel.Refusal:
			return _Face.answer(ids)
		return _nodes_of(ids)

	## Takes back the last visit. Returns false if there was none.
	func undo() -> bool:
		var is_undone: bool = _run.undo()
		_catch_up()
		return is_undone

	## The run as plain data, for JSON and for restore_run() in any of Pathloom's languages.
	func save() -> Dictionary:
		return _Face.answer(_run.save())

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
