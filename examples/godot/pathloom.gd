## Plays Pathloom's boards and maps, in the GDScript that Godot 3 and 4 share. MIT licence.
##
##     const Pathloom = preload("res://pathloom.gd")
##     var game = Pathloom.new_game(board)  # parsed from: pathloom board --out board.json
##     var run = Pathloom.new_run(map)  # parsed from: pathloom map --out map.json
##
## Everything counts from 0, as in the JSON. A malformed level gives null, and an error in the log.
## A refused action returns { ok: false, reason } and changes nothing. Read the fields of a game or
## a run freely, but change them only through its methods.

const EMPTY = 0
const WALL = -1
const HOLE = -2

const _MAX_SIDE = 100
const _MAX_KIND = 2147483647
const _DEALS = 40
const _FAIR_DEALS = 4

const _STEPS = {"up": [-1, 0], "down": [1, 0], "left": [0, -1], "right": [0, 1]}

# A packing names the side that the tiles of each half slide to, and how the board is halved.
const _SPLIT_VERTICAL = ["up", "down", "row"]
const _SPLIT_HORIZONTAL = ["left", "right", "col"]
const _MERGE_VERTICAL = ["down", "up", "row"]
const _MERGE_HORIZONTAL = ["right", "left", "col"]

# The packings that follow every move, in order.
const _GRAVITIES = {
	"none": [],
	"down": [["down", "down", "row"]],
	"up": [["up", "up", "row"]],
	"left": [["left", "left", "row"]],
	"right": [["right", "right", "row"]],
	"split-vertical": [_SPLIT_VERTICAL],
	"split-horizontal": [_SPLIT_HORIZONTAL],
	"merge-vertical": [_MERGE_VERTICAL],
	"merge-horizontal": [_MERGE_HORIZONTAL],
	"shear-horizontal": [["left", "right", "row"]],
	"shear-vertical": [["down", "up", "col"]],
	"split": [_SPLIT_VERTICAL, _SPLIT_HORIZONTAL],
	"merge": [_MERGE_VERTICAL, _MERGE_HORIZONTAL],
}


## Starts a BoardGame on a board, which needs only rows, cols and cells, and is not changed.
static func new_game(level):
	var problem = _Checks.header_problem(level, "pathloom-board")
	if problem == "":
		problem = _Checks.board_problem(level)
	if problem != "":
		push_error("pathloom: " + problem)
		return null
	var game = BoardGame.new(level)
	var planned = game.solution
	if planned.size() > 0 and game.find_path(planned[0].a, planned[0].b).size() == 0:
		push_error("pathloom: solution[0] is not a legal move: export the board as json again")
		return null
	return game


## Starts a MapRun below floor 0 of a map, which is not changed.
static func new_run(level):
	var problem = _Checks.header_problem(level, "pathloom-map")
	if problem == "":
		problem = _Checks.map_problem(level)
	if problem != "":
		push_error("pathloom: " + problem)
		return null
	return MapRun.new(level)


# Each check returns what is wrong with a level, or "".
class _Checks:
	# Godot reads every number in JSON as a float.
	static func is_whole(value, least: int, most: int) -> bool:
		if not (value is int or value is float):
			return false
		return value >= least and value <= most and value == int(value)

	static func must_be(field: String, expected: String, value) -> String:
		var shown = '"%s"' % value if value is String else str(value)
		return "%s must be %s, got %s" % [field, expected, shown]

	static func header_problem(level, format: String) -> String:
		if not (level is Dictionary):
			return must_be("the level", "a Dictionary", level)
		if str(level.get("format", format)) != format:
			return must_be("format", format, level.format)
		if not is_whole(level.get("version", 1), 1, 1):
			return must_be("version", "1", level.version) + ": update pathloom.gd"
		return ""

	static func board_problem(level: Dictionary) -> String:
		for side in ["rows", "cols"]:
			if not is_whole(level.get(side), 1, _MAX_SIDE):
				return must_be(side, "a whole number from 1 to %d" % _MAX_SIDE, level.get(side))
		if not _GRAVITIES.has(level.get("gravity", "none")):
			return must_be("gravity", "a mode such as none, down or merge", level.gravity)
		if not (level.get("border", true) is bool):
			return must_be("border", "true or false", level.border)
		var size = int(level.rows * level.cols)
		if not (level.get("cells") is Array) or level.cells.size() != size:
			return "cells must list %d values, one for every cell, row by row" % size
		for cell in range(size):
			if not is_whole(level.cells[cell], HOLE, _MAX_KIND):
				return must_be("cells[%d]" % cell, "0, -1, -2 or a kind from 1 up", level.cells[cell])
		var solution = level.get("solution", [])
		if not (solution is Array):
			return must_be("solution", "a list", solution)
		for i in range(solution.size()):
			for tip in ["a", "b"]:
				if not (solution[i] is Dictionary and is_whole(solution[i].get(tip), 0, size - 1)):
					return "solution[%d] must name cells a and b from 0 to %d" % [i, size - 1]
		return ""

	static func map_problem(level: Dictionary) -> String:
		var nodes = level.get("nodes")
		if not (nodes is Array) or nodes.size() == 0:
			return "nodes must list at least one node"
		for id in range(nodes.size()):
			var node = nodes[id]
			var field = "nodes[%d]" % id
			if not (node is Dictionary):
				return must_be(field, "a Dictionary", node)
			if not is_whole(node.get("id"), id, id):
				return must_be(field + ".id", str(id), node.get("id"))
			if not is_whole(node.get("floor"), 0, nodes.size()):
				return must_be(field + ".floor", "a whole number from 0 up", node.get("floor"))
			if not (node.get("next") is Array):
				return must_be(field + ".next", "a list", node.get("next"))
			for to in node.next:
				if not is_whole(to, id + 1, nodes.size() - 1):
					return must_be(field + ".next", "ids of later nodes", to)
		return ""


# The cells of a board with its rules: paths and gravity.
class _Field:
	var rows: int
	var cols: int
	var gravity: String
	var border: bool
	var cells: Array = []
	var _tile_at: Array = []
	# The runs of cells that pack together, each listed from the end where its tiles gather.
	var _stretches: Array = []

	## The cell at a row and column, or -1 off the board.
	func cell_at(row: int, col: int) -> int:
		if row < 0 or row >= rows or col < 0 or col >= cols:
			return -1
		return row * cols + col

	## The { row, col } of a cell.
	func place_of(cell: int) -> Dictionary:
		return {"row": int(cell / float(cols)), "col": cell % cols}

	## The tiles on the board, each { id, kind, cell }. A tile's id is the cell where it began.
	func tiles() -> Array:
		var found = []
		for tile in _tile_at:
			if tile != null:
				found.append(tile)
		return found

	func _set_up(level: Dictionary) -> void:
		rows = int(level.rows)
		cols = int(level.cols)
		gravity = level.get("gravity", "none")
		border = level.get("border", true)
		for cell in range(rows * cols):
			var kind = int(level.cells[cell])
			cells.append(kind)
			_tile_at.append({"id": cell, "kind": kind, "cell": cell} if kind > EMPTY else null)
		for packing in _GRAVITIES[gravity]:
			for row in range(rows):
				for col in range(cols):
					_add_stretch_from(packing, row, col)

	# Where a packing sends the tile at a place, or "" where no tile can be.
	func _side_at(packing: Array, row: int, col: int) -> String:
		var cell = cell_at(row, col)
		if cell < 0 or cells[cell] < EMPTY:
			return ""
		var in_second_half = (row >= rows >> 1) if packing[2] == "row" else (col >= cols >> 1)
		return packing[1 if in_second_half else 0]

	func _add_stretch_from(packing: Array, row: int, col: int) -> void:
		var side = _side_at(packing, row, col)
		if side == "" or _side_at(packing, row + _STEPS[side][0], col + _STEPS[side][1]) == side:
			return
		var stretch = []
		while _side_at(packing, row, col) == side:
			stretch.append(cell_at(row, col))
			row -= _STEPS[side][0]
			col -= _STEPS[side][1]
		_stretches.append(stretch)

	func _put(cell: int, tile) -> void:
		_tile_at[cell] = tile
		cells[cell] = EMPTY if tile == null else tile.kind

	# Tells the tiles where they now are, and lists those that have moved.
	func _collect_slides() -> Array:
		var slides = []
		for cell in range(cells.size()):
			var tile = _tile_at[cell]
			if tile != null and tile.cell != cell:
				slides.append({"tile": tile.id, "from": tile.cell, "to": cell})
				tile["cell"] = cell
		return slides

	func _remove_pair(a: int, b: int) -> Array:
		_put(a, null)
		_put(b, null)
		for stretch in _stretches:
			var packed = 0
			for cell in stretch:
				if cells[cell] == EMPTY:
					continue
				if cell != stretch[packed]:
					_put(stretch[packed], _tile_at[cell])
					_put(cell, null)
				packed += 1
		return _collect_slides()

	# A path of at most two turns leaves one tile along its row, follows some column (its lane), and
	# reaches the other tile along that one's row; or does the same with rows and columns exchanged.

	func _is_open(cell: int) -> bool:
		return cells[cell] == EMPTY or cells[cell] == HOLE

	# The first and last lanes that a path can reach from a cell, which lies in lane "own".
	func _reach(cell: int, own: int, stride: int, count: int) -> Array:
		var origin = cell - own * stride
		var first = own
		var last = own
		while first > 0 and _is_open(origin + (first - 1) * stride):
			first -= 1
		while last < count - 1 and _is_open(origin + (last + 1) * stride):
			last += 1
		return [-1 if border and first == 0 else first, count if border and last == count - 1 else last]

	# The columns that a path between two tiles can follow when axis is "col", or else the rows.
	func _open_lanes(a: int, b: int, axis: String) -> Array:
		var from = place_of(a)
		var to = place_of(b)
		var across = "row" if axis == "col" else "col"
		var lanes = []
		if from[across] == to[across]:
			return lanes
		var stride = 1 if axis == "col" else cols
		var line_stride = cols if axis == "col" else 1
		var count = cols if axis == "col" else rows
		var reach_a = _reach(a, from[axis], stride, count)
		var reach_b = _reach(b, to[axis], stride, count)
		for lane in range(int(max(reach_a[0], reach_b[0])), int(min(reach_a[1], reach_b[1])) + 1):
			var goal = int(max(from[across], to[across]))
			var line = goal if lane < 0 or lane == count else int(min(from[across], to[across])) + 1
			while line < goal and _is_open(lane * stride + line * line_stride):
				line += 1
			if line == goal:
				lanes.append(lane)
		return lanes

	# Fewest turns, then shortest. Among equals, a column lane, and then the one nearest the top left.
	func _simplest_path(a: int, b: int) -> Array:
		var from = place_of(a)
		var to = place_of(b)
		var best = []
		var best_detour = 0
		for axis in ["col", "row"]:
			for lane in _open_lanes(a, b, axis):
				var path = [from]
				for tip in [from, to]:
					var corner = tip.duplicate()
					corner[axis] = lane
					if lane != tip[axis]:
						path.append(corner)
				path.append(to)
				var detour = abs(lane - from[axis]) + abs(lane - to[axis]) - abs(from[axis] - to[axis])
				var is_shorter = path.size() == best.size() and detour < best_detour
				if best.size() == 0 or path.size() < best.size() or is_shorter:
					best = path
					best_detour = detour
		return best

	# Up to "limit" pairs among some tiles that a path joins, in their order, as moves.
	func _linked_pairs(among: Array, limit: int, any_kind: bool = false) -> Array:
		var next_alike = {}
		var first_of = {}
		for i in range(among.size() - 1, -1, -1):
			var group = 0 if any_kind else among[i].kind
			next_alike[i] = first_of.get(group, -1)
			first_of[group] = i
		var found = []
		for i in range(among.size()):
			var j = next_alike[i]
			while j >= 0:
				var a = among[i].cell
				var b = among[j].cell
				if _open_lanes(a, b, "col").size() > 0 or _open_lanes(a, b, "row").size() > 0:
					found.append({"a": a, "b": b})
					if found.size() == limit:
						return found
				j = next_alike[j]
		return found

	# Plays a queue of tiles off the board, taking them from its front where it can, and leaves in it
	# those that walls strand. When it finds no legal move (or, unless fair, without looking), it makes
	# one by swapping the kinds of two tiles that are still there. Kinds do not affect paths or gravity,
	# so the moves already played would be as legal had the board been dealt that way.
	func _play_and_repair(queue: Array, fair: bool) -> Array:
		var played = []
		while queue.size() > 0:
			var found = _linked_pairs(queue, 1) if fair else []
			if found.size() == 0:
				found = _linked_pairs(queue, 1, true)
			if found.size() == 0:
				break
			var a = _tile_at[found[0].a]
			var b = _tile_at[found[0].b]
			queue.erase(a)
			queue.erase(b)
			for i in range(queue.size() - 1, -1, -1):
				if queue[i].kind == a.kind and b.kind != a.kind:
					queue[i]["kind"] = b.kind
					b["kind"] = a.kind
			_remove_pair(a.cell, b.cell)
			played.append(found[0])
		return played


## A board in play. It has rows, cols, gravity, border and cells, as they now stand.
class BoardGame:
	extends _Field

	## Moves that clear the board from here: the level's own until the player leaves them, then
	## none, and new ones after a reshuffle.
	var solution: Array = []
	var _random: int = 1

	func _init(level: Dictionary) -> void:
		_set_up(level)
		for move in level.get("solution", []):
			solution.append({"a": int(move.a), "b": int(move.b)})

	## The corners { row, col } of the path that would remove two tiles, both ends included; empty if
	## the move is illegal. Row or column -1, and one past the last, are the border.
	func find_path(a, b) -> Array:
		return [] if _refusal(a, b) != "" else _simplest_path(int(a), int(b))

	## Every legal move { a, b }, with a below b, sorted by a and then by b.
	func moves() -> Array:
		return _linked_pairs(tiles(), -1)

	## "playing", "won", or "stuck" when tiles are left and no move is legal.
	func status() -> String:
		var left = tiles()
		if left.size() == 0:
			return "won"
		return "playing" if _linked_pairs(left, 1).size() > 0 else "stuck"

	## Removes two tiles and lets the rest fall. Returns { ok, path, removed, slides, status }, in
	## which the slides { tile, from, to } all happen together. The reasons for a refusal are
	## "off-board", "same-cell", "no-tile", "different-kinds" and "no-path".
	func play(a, b) -> Dictionary:
		var path = find_path(a, b)
		if path.size() == 0:
			var reason = _refusal(a, b)
			return {"ok": false, "reason": "no-path" if reason == "" else reason}
		var planned = solution.pop_front() if solution.size() > 0 else {"a": -1, "b": -1}
		if not (planned.a == a and planned.b == b or planned.a == b and planned.b == a):
			solution = []
		var removed = [_tile_at[int(a)], _tile_at[int(b)]]
		return _change(path, removed, _remove_pair(int(a), int(b)))

	## Deals the tiles again over the same cells, so that the board can be won to the end, and sets
	## solution. Returns what play does, with no path. The reasons for a refusal are "impossible" when
	## a kind has an odd count, and "gave-up" when no deal was found, which only walls can cause.
	func reshuffle() -> Dictionary:
		var tiles_of = {}
		for tile in tiles():
			tiles_of[tile.kind] = tiles_of.get(tile.kind, []) + [tile]
		for alike in tiles_of.values():
			if alike.size() % 2 == 1:
				return {"ok": false, "reason": "impossible"}
		var deal = _find_deal()
		if deal.size() == 0:
			return {"ok": false, "reason": "gave-up"}
		for place in deal.places:
			_put(place.id, tiles_of[place.kind].pop_back())
		solution = deal.solution
		return _change([], [], _collect_slides())

	func _refusal(a, b) -> String:
		var last = cells.size() - 1
		if not _Checks.is_whole(a, 0, last) or not _Checks.is_whole(b, 0, last):
			return "off-board"
		if a == b:
			return "same-cell"
		if cells[int(a)] <= EMPTY or cells[int(b)] <= EMPTY:
			return "no-tile"
		return "" if cells[int(a)] == cells[int(b)] else "different-kinds"

	func _change(path: Array, removed: Array, slides: Array) -> Dictionary:
		return {"ok": true, "path": path, "removed": removed, "slides": slides, "status": status()}

	# Each game has its own stream (Park and Miller's), so that a replay repeats its reshuffles.
	func _shuffled(list: Array) -> Array:
		for i in range(list.size() - 1, 0, -1):
			_random = _random * 48271 % 2147483647
			var j = _random % (i + 1)
			var held = list[i]
			list[i] = list[j]
			list[j] = held
		return list

	# A kind for each occupied cell and the moves that then clear the board; empty if none was found.
	func _find_deal() -> Dictionary:
		var board = {"rows": rows, "cols": cols, "gravity": gravity, "border": border, "cells": cells}
		var stranded = {}
		for deal in range(_DEALS):
			var trial = _Field.new()
			trial._set_up(board)
			var places = trial.tiles()
			var drawn = _shuffled(tiles())
			for i in range(places.size()):
				places[i]["kind"] = drawn[i].kind
			# Cells that were stranded before go first, while they still have partners in reach.
			var queue = []
			for tile in _shuffled(trial.tiles()):
				queue.insert(0 if stranded.has(tile.id) else queue.size(), tile)
			var played = trial._play_and_repair(queue, deal < _FAIR_DEALS)
			if queue.size() == 0:
				return {"places": places, "solution": played}
			for tile in queue:
				stranded[tile.id] = true
		return {}


## One player's way up a map.
class MapRun:
	## Copies of the map's nodes, whose id, floor and next are integers.
	var nodes: Array = []
	## The nodes visited so far, in order.
	var visited: Array = []
	## The node that the player is on, or null before the first visit.
	var current = null

	func _init(level: Dictionary) -> void:
		nodes = level.nodes.duplicate(true)
		for node in nodes:
			for field in ["id", "floor"]:
				node[field] = int(node[field])
			for i in range(node.next.size()):
				node.next[i] = int(node.next[i])

	## The nodes that may be visited next: at first those of floor 0, and none when the run is over.
	func choices() -> Array:
		var found = []
		if current != null:
			for id in current.next:
				found.append(nodes[id])
			return found
		for node in nodes:
			if node["floor"] == 0:
				found.append(node)
		return found

	## Moves to one of the choices, and returns { ok, node }. The reasons for a refusal are
	## "unknown-node", "finished" and "not-linked".
	func visit(id) -> Dictionary:
		if not _Checks.is_whole(id, 0, nodes.size() - 1):
			return {"ok": false, "reason": "unknown-node"}
		var ahead = choices()
		for node in ahead:
			if node.id == id:
				current = node
				visited.append(node)
				return {"ok": true, "node": node}
		return {"ok": false, "reason": "not-linked" if ahead.size() > 0 else "finished"}

	## Every node that can still be visited, in order of id.
	func reachable() -> Array:
		var found = []
		var ahead = {}
		for node in choices():
			ahead[node.id] = true
		# Links lead to higher ids, so one pass in order finds them all.
		for node in nodes:
			if ahead.has(node.id):
				found.append(node)
				for to in node.next:
					ahead[to] = true
		return found

	## Takes back the last visit. Returns false if there was none.
	func undo() -> bool:
		if visited.size() == 0:
			return false
		visited.pop_back()
		current = visited.back() if visited.size() > 0 else null
		return true
