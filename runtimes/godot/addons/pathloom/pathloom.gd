# Generated from Pathloom's src/kernel by `npm run runtimes`: do not edit. MIT licence.
@tool
extends RefCounted
## Generates, solves and plays Pathloom's boards and maps, seed for seed as in JavaScript.
##
##     const Pathloom = preload("res://addons/pathloom/pathloom.gd")
##     var game = Pathloom.new_game(Pathloom.generate_board({"seed": "daily"}))
##     var run = Pathloom.new_run(Pathloom.generate_map({"seed": 7}))
##
## Options and levels are dictionaries, whose keys are spelled as in the JSON, and everything counts
## from 0. A refusal is { error: { code, reason, message, fields, details } }, unless a function
## says otherwise. Nothing that you pass is changed or kept.

@warning_ignore_start("integer_division", "return_value_discarded")
@warning_ignore_start("unsafe_call_argument", "unsafe_method_access", "unsafe_property_access")

const _Scripts = preload("kernel/loader.gd")._Scripts


const EMPTY: int = 0
const WALL: int = -1
const HOLE: int = -2


## The message of an error, or of the result that holds one, in "en" or "zh".
static func describe(said: Dictionary, language: String = "en") -> String:
	var error: Dictionary = said.get("error", said)
	if not (error.get("reason") is String and error.get("details") is Dictionary):
		push_error("pathloom: describe() takes an error, which has a reason and details")
		return ""
	if not _Scripts.of("sentences.gd")._SENTENCES.has(language):
		push_error('pathloom: the language must be "en" or "zh", got "%s"' % language)
		return ""
	return _Face.word(error, language)


# For type hints. A constant may have the name of one of the game's classes, but a class may not.
@warning_ignore("shadowed_global_identifier")
const BoardGame = _PublicGame


## A board that can be won under its own rules, with the moves that win it.
static func generate_board(options: Variant = {}) -> Dictionary:
	return _Face.answer(_Scripts.of("board.gd")._Generate.generate_board(_Face.given(options)))


## Whether a board can be won: { verdict, steps }, with a solution or a reason if there is one.
static func solve(board: Variant, options: Variant = {}) -> Dictionary:
	var solved: Dictionary = _Face.answer_about(board, _Scripts.of("board_play.gd")._Solve.solve(_Face.given(board), _Face.given(options)))
	if solved.has("flaw"):
		solved["reason"] = describe(solved["flaw"])
		solved.erase("flaw")
	return solved


## Measures a board by the games of a model player.
static func rate(board: Variant, options: Variant = {}) -> Dictionary:
	return _Face.answer_about(board, _Scripts.of("board_play.gd")._Rate.rate(_Face.given(board), _Face.given(options)))


## Starts a BoardGame on a board, which needs only rows, cols and cells. A malformed board gives
## null, and an error in the log.
static func new_game(board: Variant) -> _PublicGame:
	var game: Variant = _Scripts.of("board_play.gd")._GameGame.new_game(_Face.given(board))
	if _Face.logs_refusal(board, game):
		return null
	return _PublicGame.new(game, _Face.own_copy(_Scripts.of("board_play.gd")._OwnFields.own_board_fields(board)))


## The BoardGame that save() was called on, with its undo and redo history; or a refusal.
static func restore_game(saved: Variant) -> Variant:
	var game: Variant = _Scripts.of("board_play.gd")._GameGame.restore_game(_Face.given(saved))
	var own: Variant = game if _Face.is_refusal(game) else _Scripts.of("board_play.gd")._OwnFields.saved_board_fields(saved)
	if _Face.is_refusal(own):
		return _Face.answer_about(saved, own)
	return _PublicGame.new(game, _Face.plain(own))


## A board in play. Read its fields freely, but change them only through its methods. A refused
## step changes nothing.
class _PublicGame:
	var rows: int
	var cols: int
	## The gravity of the next move.
	var gravity: String
	var border: bool
	## The cells as they now stand.
	var cells: Array = []
	## Moves that clear the board from here: the level's own until the player leaves them, then
	## none, and new ones after a reshuffle or a rescue. hint() knows a move in any position.
	var solution: Array = []
	var _game: RefCounted
	var _own: Dictionary
	var _tile_by_id: Dictionary = {}
	# Rises with every step, so that a view need not compare the tiles in each frame.
	var _revision: int = 0

	func _init(game: RefCounted, own: Dictionary) -> void:
		_game = game
		_own = own
		var start: Dictionary = _game.board()
		rows = start["rows"]
		cols = start["cols"]
		border = start["border"]
		_catch_up()

	## A copy of the board as it stands, with the game's own fields.
	func board() -> Dictionary:
		return _Face.overlaid(_own.duplicate(true), _Face.plain(_game.board()))

	## "playing", "won", or "stuck" when tiles are left and no move is legal.
	func status() -> String:
		return _game.status()

	## The tiles in play, each { id, kind, cell }, with frozen and under while they apply. A tile's
	## id never changes, and its dictionary follows it as it slides.
	func tiles() -> Array:
		return _follow(_game.tiles())

	## The cell at a row and column, or -1 if there is none: off the board, or at a fraction.
	func cell_at(row: Variant, col: Variant) -> int:
		if not (_Scripts.of("core.gd")._Prelude.is_whole(row) and _Scripts.of("core.gd")._Prelude.is_whole(col)):
			return -1
		return int(row * cols + col) if row >= 0 and row < rows and col >= 0 and col < cols else -1

	## The { row, col } of a cell.
	func place_of(cell: int) -> Dictionary:
		return {"row": int(cell) / cols, "col": int(cell) % cols}

	## The corners { row, col } of the path that would remove two tiles, both ends included; empty if
	## the move is illegal. Row or column -1, and one past the last, are the border.
	func find_path(a: Variant, b: Variant) -> Array:
		var path: Variant = _Scripts.of("board_play.gd")._Moves.find_path(_game.board(), a, b)
		if _Face.is_refusal(path):
			return []
		return path

	## Every legal move { a, b }, with a below b, sorted by a and then by b.
	func moves() -> Array:
		return _game.moves()

	## Removes two tiles and lets the rest fall. Returns { ok, path, removed, restored, slides, status },
	## in which the slides { tile, from, to } all happen together; or { ok: false, reason }.
	func play(a: Variant, b: Variant) -> Dictionary:
		return _change(_game.play(_Face.given(a), _Face.given(b)))

	## As play(), for a power-up: the two tiles need no path.
	func remove_pair(a: Variant, b: Variant) -> Dictionary:
		return _change(_game.remove_pair(_Face.given(a), _Face.given(b)))

	## { verdict, move }: a move that keeps the board winnable; or, while the verdict is "undecided",
	## the most promising; or null. Asked again about the same position, it goes on with its search.
	func hint(options: Variant = {}) -> Dictionary:
		var found: Dictionary = _Face.answer(_game.hint(_Face.given(options)))
		if not found.has("error"):
			found["move"] = found.get("move")
		return found

	## Whether the board could not be won after this legal move; null if the budget ran out.
	func would_lose(a: Variant, b: Variant, options: Variant = {}) -> Variant:
		var verdict: Variant = _game.verdict_after(_Face.given(a), _Face.given(b), _Face.given(options))
		if _Face.is_refusal(verdict):
			return _Face.answer(verdict)
		return {"solvable": false, "unsolvable": true}.get(verdict)

	## Rearranges the tiles so that the board can be won, and returns what play() does; or else
	## { ok: false, reason, error }, whose reason is "impossible" or "gave-up".
	func reshuffle(options: Variant = {}) -> Dictionary:
		return _rearrangement(_game.reshuffle(_Face.given(options)))

	## Makes a lost position winnable by moving few tiles, and returns what reshuffle() does. It never
	## fails in a game that could be won at its start.
	func rescue() -> Dictionary:
		return _rearrangement(_game.rescue())

	## Adds { pairs } of some { kinds } to empty cells, so that a position that could be won still can.
	## Returns what play() does, with the tiles added; or { ok: false, reason, error }, as for "no-room".
	func spawn(options: Variant = {}) -> Dictionary:
		return _alteration(_game.spawn(_Face.given(options)))

	## Takes { remove, open, add } as one step: the cells whose tiles go, the walls that break, and new
	## tiles { cell, kind }. Returns what spawn() does, with the cells opened. It promises no win.
	func edit(changes: Variant) -> Dictionary:
		return _alteration(_game.edit(_Face.given(changes)))

	func can_undo() -> bool:
		return _game.can_undo()

	func can_redo() -> bool:
		return _game.can_redo()

	## Takes back the last step, and returns what play() does. Null if there is none.
	func undo() -> Variant:
		return _change(_game.undo())

	## Takes the last undone step again. Null if there is none.
	func redo() -> Variant:
		return _change(_game.redo())

	## The whole game as plain data, for JSON and for restore_game() in any of Pathloom's languages.
	## A field of the board's that JSON cannot hold is refused by its path.
	func save() -> Dictionary:
		return _Face.answer(_Scripts.of("board_play.gd")._OwnFields.with_board_fields(_game.save(), _own))

	# reshuffle() and rescue() in two halves, between which the board view has a thread call work_out().
	func _begin_reshuffle() -> RefCounted:
		return _game.reshuffling({})

	func _begin_rescue() -> RefCounted:
		return _game.rescuing()

	func _end_rearranging(step: Variant) -> Dictionary:
		if _Face.is_refusal(step):
			return _rearrangement(step)
		return _rearrangement(_game.take(step))

	func _rearrangement(outcome: Variant) -> Dictionary:
		if _Face.is_refusal(outcome):
			return _Face.failure(outcome)
		return _change(outcome)

	func _alteration(outcome: Variant) -> Dictionary:
		var change: Dictionary = _rearrangement(outcome)
		if not change["ok"]:
			change["reason"] = change["error"]["reason"]
		return change

	func _change(outcome: Variant) -> Variant:
		if outcome == null:
			return null
		if _Face.is_refusal(outcome):
			return {"ok": false, "reason": outcome.phrase["reason"]}
		var change: Dictionary = _Face.plain(outcome)
		change["ok"] = true
		for key: String in ["removed", "restored", "covered", "added"]:
			if change.has(key):
				change[key] = _follow(change[key])
		_catch_up()
		return change

	func _catch_up() -> void:
		_revision += 1
		var latest: Dictionary = _game.board()
		gravity = latest["gravity"]
		var now: Array = Array(latest["cells"])
		cells.resize(now.size())
		for cell: int in range(now.size()):
			cells[cell] = now[cell]
		_follow(_game.tiles())
		solution = _game.known_solution().duplicate(true)

	# The lasting dictionary of each of these tiles, brought up to date. A game may keep fields on it.
	func _follow(latest: Array) -> Array:
		var lasting: Array = []
		for tile: Dictionary in latest:
			var known: Dictionary = _tile_by_id.get(tile["id"], tile)
			for key: String in ["frozen", "under"]:
				if not tile.has(key):
					known.erase(key)
			for key: String in tile:
				known[key] = tile[key]
			_tile_by_id[tile["id"]] = known
			lasting.append(known)
		return lasting


# For type hints. A constant may have the name of one of the game's classes, but a class may not.
@warning_ignore("shadowed_global_identifier")
const MapRun = _PublicRun


## A map whose links never cross, and whose rooms keep every rule.
static func generate_map(options: Variant = {}) -> Dictionary:
	return _Face.answer(_Scripts.of("map.gd")._MapGenerate.generate_map(_Face.given(options)))


## The map that Slay the Spire has for a seed, act and ascension.
static func generate_spire_map(options: Variant = {}) -> Dictionary:
	return _Face.answer(_Scripts.of("spire.gd")._SpireGenerate.generate_spire_map(_Face.given(options)))


## Counts a map's routes, and how many of each room they pass: { routes, rooms }.
static func analyze_map(map: Variant, options: Variant = {}) -> Dictionary:
	return _Face.answer_about(map, _Scripts.of("map_play.gd")._Analyze.analyze_map(_Face.given(map), _Face.given(options)))


## The route whose rooms' scores add up to most: { nodes, score }.
static func best_route(map: Variant, scores: Variant, options: Variant = {}) -> Dictionary:
	var route: Variant = _Scripts.of("map_play.gd")._Analyze.best_route(_Face.given(map), _Face.given(scores), _Face.given(options))
	return _Face.answer_about(map, route)


## Starts a MapRun below floor 0 of a map, whose nodes need only id, floor and next. A malformed map
## gives null, and an error in the log.
static func new_run(map: Variant) -> _PublicRun:
	var checked: Variant = _Scripts.of("map_play.gd")._Walkable.read_walkable_map(_Face.given(map))
	if _Face.logs_refusal(map, checked):
		return null
	var copy: Dictionary = _Face.overlaid(map.duplicate(true), _Face.plain(checked["value"]))
	return _PublicRun.new(_Scripts.of("map_play.gd")._Run.new(copy))


## The MapRun that save() was called on; or a refusal.
static func restore_run(saved: Variant) -> Variant:
	var run: Variant = _Scripts.of("map_play.gd")._RunRun.restore_run(_Face.given(saved))
	var whole: Variant = run if _Face.is_refusal(run) else _Scripts.of("map_play.gd")._RunOwnFields.save_run(run, saved["map"])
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
		var ids: Variant = _run.visible(_Scripts.of("core.gd")._MOST_INT if is_endless else _Face.given(floors_ahead))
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
		return _Face.answer(_Scripts.of("map_play.gd")._RunOwnFields.save_run(_run, map))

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


@warning_ignore("shadowed_global_identifier")
const PlannedPack = _PublicPack


## Checks a whole campaign without generating anything, and gives a PlannedPack; or a refusal. The
## option "seed" replaces the campaign's own.
static func plan_pack(campaign: Variant, options: Variant = {}) -> Variant:
	var pack: Variant = _Scripts.of("pack.gd")._Pack.plan_pack(_Face.given(campaign), _Face.given(options))
	if _Face.is_refusal(pack):
		return _Face.answer(pack)
	return _PublicPack.new(pack)


## A checked campaign, any level of which can be made without the others.
class _PublicPack:
	## The seed that was given or chosen.
	@warning_ignore("shadowed_global_identifier")
	var seed: String
	## The number of levels.
	var size: int
	## Each stage's { name, type, first, levels }, in which first is the index of its first level.
	var stages: Array
	var _pack: RefCounted

	func _init(pack: RefCounted) -> void:
		_pack = pack
		seed = pack.seed_
		size = int(pack.size)
		stages = _Face.plain(pack.stages)
		for stage: Dictionary in stages:
			stage["first"] = int(stage["first"])
			stage["levels"] = int(stage["levels"])

	## A board or a map, with its stage and its data.
	func level(index: Variant) -> Dictionary:
		return _Face.answer(_pack.level(_Face.given(index)))


# What passes between a game and the kernel.
class _Face:
	# A caller's value as the kernel takes it.
	static func given(value: Variant) -> Variant:
		return _Scripts.of("core.gd")._Prelude.or_else(value, _Scripts.of("core.gd")._Null)

	# A copy of the kernel's data that holds only plain arrays and dictionaries.
	static func plain(value: Variant) -> Variant:
		var type: int = typeof(value)
		if type == TYPE_DICTIONARY:
			var entries: Dictionary = value.duplicate()
			var keys: Array = entries.keys()
			var at: int = 0
			# Much quicker than looking each key up.
			for item: Variant in entries.values():
				if typeof(item) > TYPE_STRING:
					entries[keys[at]] = Array(item) if typeof(item) > TYPE_ARRAY else plain(item)
				at += 1
			return entries
		if type == TYPE_ARRAY:
			var items: Array = []
			for item: Variant in value:
				items.append(item if typeof(item) <= TYPE_STRING else plain(item))
			return items
		if type > TYPE_ARRAY:
			return Array(value)
		if type == _Scripts.of("core.gd")._TYPE_STRING_NAME:
			return str(value)
		return null if _Scripts.of("core.gd")._Prelude.is_null(value) else value

	# A copy of a board's own fields, which may hold anything.
	static func own_copy(fields: Dictionary) -> Dictionary:
		var copy: Dictionary = fields.duplicate(true)
		for key: Variant in copy.keys():
			if _Scripts.of("core.gd")._Prelude.is_null(copy[key]):
				copy[key] = null
		return copy

	# Whether a call's argument is the answer of one that was refused.
	static func is_passed_on(value: Variant) -> bool:
		if not (value is Dictionary and value.size() == 1 and value.get("error") is Dictionary):
			return false
		return value["error"].has_all(["code", "reason", "message"])

	static func is_refusal(outcome: Variant) -> bool:
		return is_instance_of(outcome, _Scripts.of("core.gd")._Refusal)

	static func answer(outcome: Variant) -> Variant:
		if is_refusal(outcome):
			return {"error": error_of(outcome)}
		return plain(outcome)

	# A refusal by a method whose every result has ok.
	static func failure(refusal: RefCounted) -> Dictionary:
		return {"ok": false, "reason": refusal.code, "error": error_of(refusal)}

	static func error_of(refusal: RefCounted) -> Dictionary:
		var error: Dictionary = plain(refusal.phrase)
		error["code"] = refusal.code
		error["message"] = word(error, "en")
		error["fields"] = plain(refusal.fields)
		return error

	# Logs the refusal that a level is, or else any refusal of it.
	static func logs_refusal(level: Variant, outcome: Variant) -> bool:
		if is_refusal(outcome):
			var refused: Dictionary = level if is_passed_on(level) else answer(outcome)
			push_error("pathloom: " + refused["error"]["message"])
		return is_refusal(outcome)

	# The kernel's answer about a level, unless that is itself a refusal.
	static func answer_about(level: Variant, outcome: Variant) -> Variant:
		return level.duplicate(true) if is_passed_on(level) else answer(outcome)

	# What a function gives whose feature this copy lacks.
	static func missing(function: String, only: String) -> Dictionary:
		var refusal: RefCounted = _Scripts.of("core.gd")._CoreRefusal.invalid("part-missing", {"call": function, "only": only}, [])
		logs_refusal(null, refusal)
		return answer(refusal)

	static func word(phrase: Dictionary, language: String) -> String:
		return _Scripts.of("sentences.gd")._Wording.new([_Scripts.of("sentences.gd")._SENTENCES[language]], 0, {}).word(phrase)

	# Puts checked data over the data that it was checked from.
	static func overlaid(under: Variant, over: Variant) -> Variant:
		if over is Dictionary and under is Dictionary:
			var entries: Dictionary = {}
			for key: Variant in under:
				entries[key] = under[key]
			for key: String in over:
				entries[key] = overlaid(under.get(key), over[key])
			return entries
		if over is Array and under is Array:
			for at: int in range(over.size()):
				over[at] = overlaid(under[at], over[at])
		return over
