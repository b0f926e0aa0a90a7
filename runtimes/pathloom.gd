# Generated from Pathloom's src/kernel by `npm run runtimes`: do not edit. MIT licence.
## Generates, solves and plays Pathloom's boards and maps, seed for seed as in JavaScript.
##
##     const Pathloom = preload("res://pathloom.gd")  # In Godot 3.2 and later, and in Godot 4.
##     var game = Pathloom.new_game(Pathloom.generate_board({"seed": "daily"}))
##     var run = Pathloom.new_run(Pathloom.generate_map({"seed": 7}))
##
## Options and levels are dictionaries, whose keys are spelled as in the JSON, and everything counts
## from 0. A refusal is { error: { code, reason, message, fields, details } }, unless a function
## says otherwise. Nothing that you pass is changed or kept.

const EMPTY = 0
const WALL = -1
const HOLE = -2


## The message of an error, or of the result that holds one, in "en" or "zh".
static func describe(said, language = "en"):
	var error = said.get("error", said)
	if not (error.get("reason") is String and error.get("details") is Dictionary):
		push_error("pathloom: describe() takes an error, which has a reason and details")
		return ""
	if not _SENTENCES.has(language):
		push_error('pathloom: the language must be "en" or "zh", got "%s"' % language)
		return ""
	return _Face.word(error, language)


## A board that can be won under its own rules, with the moves that win it.
static func generate_board(options = {}):
	return _Face.answer(_Generate.generate_board(_Face.given(options)))


## Whether a board can be won: { verdict, steps }, with a solution or a reason if there is one.
static func solve(board, options = {}):
	var solved = _Face.answer_about(board, _Solve.solve(_Face.given(board), _Face.given(options)))
	if solved.has("flaw"):
		solved["reason"] = describe(solved["flaw"])
		solved.erase("flaw")
	return solved


## Measures a board by the games of a model player.
static func rate(board, options = {}):
	return _Face.answer_about(board, _Rate.rate(_Face.given(board), _Face.given(options)))


## Starts a BoardGame on a board, which needs only rows, cols and cells. A malformed board gives
## null, and an error in the log.
static func new_game(board):
	var game = _GameGame.new_game(_Face.given(board))
	if _Face.logs_refusal(board, game):
		return null
	return BoardGame.new(game, _Face.own_copy(_OwnFields.own_board_fields(board)))


## The BoardGame that save() was called on, with its undo and redo history; or a refusal.
static func restore_game(saved):
	var game = _GameGame.restore_game(_Face.given(saved))
	var own = game if _Face.is_refusal(game) else _OwnFields.saved_board_fields(saved)
	if _Face.is_refusal(own):
		return _Face.answer_about(saved, own)
	return BoardGame.new(game, _Face.plain(own))


## A board in play. Read its fields freely, but change them only through its methods. A refused
## step changes nothing.
class BoardGame:
	var rows
	var cols
	## The gravity of the next move.
	var gravity
	var border
	## The cells as they now stand.
	var cells = []
	## Moves that clear the board from here: the level's own until the player leaves them, then
	## none, and new ones after a reshuffle or a rescue. hint() knows a move in any position.
	var solution = []
	var _game
	var _own
	var _tile_by_id = {}
	# Rises with every step, so that a view need not compare the tiles in each frame.
	var _revision = 0

	func _init(game, own):
		_game = game
		_own = own
		var start = _game.board()
		rows = start["rows"]
		cols = start["cols"]
		border = start["border"]
		_catch_up()

	## A copy of the board as it stands, with the game's own fields.
	func board():
		return _Face.overlaid(_own.duplicate(true), _Face.plain(_game.board()))

	## "playing", "won", or "stuck" when tiles are left and no move is legal.
	func status():
		return _game.status()

	## The tiles in play, each { id, kind, cell }, with frozen and under while they apply. A tile's
	## id never changes, and its dictionary follows it as it slides.
	func tiles():
		return _follow(_game.tiles())

	## The cell at a row and column, or -1 if there is none: off the board, or at a fraction.
	func cell_at(row, col):
		if not (_Prelude.is_whole(row) and _Prelude.is_whole(col)):
			return -1
		return int(row * cols + col) if row >= 0 and row < rows and col >= 0 and col < cols else -1

	## The { row, col } of a cell.
	func place_of(cell):
		return {"row": int(cell) / cols, "col": int(cell) % cols}

	## The corners { row, col } of the path that would remove two tiles, both ends included; empty if
	## the move is illegal. Row or column -1, and one past the last, are the border.
	func find_path(a, b):
		var path = _Moves.find_path(_game.board(), a, b)
		if _Face.is_refusal(path):
			return []
		return path

	## Every legal move { a, b }, with a below b, sorted by a and then by b.
	func moves():
		return _game.moves()

	## Removes two tiles and lets the rest fall. Returns { ok, path, removed, restored, slides, status },
	## in which the slides { tile, from, to } all happen together; or { ok: false, reason }.
	func play(a, b):
		return _change(_game.play(_Face.given(a), _Face.given(b)))

	## As play(), for a power-up: the two tiles need no path.
	func remove_pair(a, b):
		return _change(_game.remove_pair(_Face.given(a), _Face.given(b)))

	## { verdict, move }: a move that keeps the board winnable; or, while the verdict is "undecided",
	## the most promising; or null. Asked again about the same position, it goes on with its search.
	func hint(options = {}):
		var found = _Face.answer(_game.hint(_Face.given(options)))
		if not found.has("error"):
			found["move"] = found.get("move")
		return found

	## Whether the board could not be won after this legal move; null if the budget ran out.
	func would_lose(a, b, options = {}):
		var verdict = _game.verdict_after(_Face.given(a), _Face.given(b), _Face.given(options))
		if _Face.is_refusal(verdict):
			return _Face.answer(verdict)
		return {"solvable": false, "unsolvable": true}.get(verdict)

	## Rearranges the tiles so that the board can be won, and returns what play() does; or else
	## { ok: false, reason, error }, whose reason is "impossible" or "gave-up".
	func reshuffle(options = {}):
		return _rearrangement(_game.reshuffle(_Face.given(options)))

	## Makes a lost position winnable by moving few tiles, and returns what reshuffle() does. It never
	## fails in a game that could be won at its start.
	func rescue():
		return _rearrangement(_game.rescue())

	## Adds { pairs } of some { kinds } to empty cells, so that a position that could be won still can.
	## Returns what play() does, with the tiles added; or { ok: false, reason, error }, as for "no-room".
	func spawn(options = {}):
		return _alteration(_game.spawn(_Face.given(options)))

	## Takes { remove, open, add } as one step: the cells whose tiles go, the walls that break, and new
	## tiles { cell, kind }. Returns what spawn() does, with the cells opened. It promises no win.
	func edit(changes):
		return _alteration(_game.edit(_Face.given(changes)))

	func can_undo():
		return _game.can_undo()

	func can_redo():
		return _game.can_redo()

	## Takes back the last step, and returns what play() does. Null if there is none.
	func undo():
		return _change(_game.undo())

	## Takes the last undone step again. Null if there is none.
	func redo():
		return _change(_game.redo())

	## The whole game as plain data, for JSON and for restore_game() in any of Pathloom's languages.
	## A field of the board's that JSON cannot hold is refused by its path.
	func save():
		return _Face.answer(_OwnFields.with_board_fields(_game.save(), _own))

	func _rearrangement(outcome):
		if _Face.is_refusal(outcome):
			return _Face.failure(outcome)
		return _change(outcome)

	func _alteration(outcome):
		var change = _rearrangement(outcome)
		if not change["ok"]:
			change["reason"] = change["error"]["reason"]
		return change

	func _change(outcome):
		if outcome == null:
			return null
		if _Face.is_refusal(outcome):
			return {"ok": false, "reason": outcome.phrase["reason"]}
		var change = _Face.plain(outcome)
		change["ok"] = true
		for key in ["removed", "restored", "covered", "added"]:
			if change.has(key):
				change[key] = _follow(change[key])
		_catch_up()
		return change

	func _catch_up():
		_revision += 1
		var latest = _game.board()
		gravity = latest["gravity"]
		var now = Array(latest["cells"])
		cells.resize(now.size())
		for cell in range(now.size()):
			cells[cell] = now[cell]
		_follow(_game.tiles())
		solution = _game.known_solution().duplicate(true)

	# The lasting dictionary of each of these tiles, brought up to date. A game may keep fields on it.
	func _follow(latest):
		var lasting = []
		for tile in latest:
			var known = _tile_by_id.get(tile["id"], tile)
			for key in ["frozen", "under"]:
				if not tile.has(key):
					known.erase(key)
			for key in tile:
				known[key] = tile[key]
			_tile_by_id[tile["id"]] = known
			lasting.append(known)
		return lasting


## A map whose links never cross, and whose rooms keep every rule.
static func generate_map(options = {}):
	return _Face.answer(_MapGenerate.generate_map(_Face.given(options)))


## The map that Slay the Spire has for a seed, act and ascension.
static func generate_spire_map(options = {}):
	return _Face.answer(_SpireGenerate.generate_spire_map(_Face.given(options)))


## Counts a map's routes, and how many of each room they pass: { routes, rooms }.
static func analyze_map(map, options = {}):
	return _Face.answer_about(map, _Analyze.analyze_map(_Face.given(map), _Face.given(options)))


## The route whose rooms' scores add up to most: { nodes, score }.
static func best_route(map, scores, options = {}):
	var route = _Analyze.best_route(_Face.given(map), _Face.given(scores), _Face.given(options))
	return _Face.answer_about(map, route)


## Starts a MapRun below floor 0 of a map, whose nodes need only id, floor and next. A malformed map
## gives null, and an error in the log.
static func new_run(map):
	var checked = _Walkable.read_walkable_map(_Face.given(map))
	if _Face.logs_refusal(map, checked):
		return null
	var copy = _Face.overlaid(map.duplicate(true), _Face.plain(checked["value"]))
	return MapRun.new(_Run.new(copy))


## The MapRun that save() was called on; or a refusal.
static func restore_run(saved):
	var run = _RunRun.restore_run(_Face.given(saved))
	var whole = run if _Face.is_refusal(run) else _RunOwnFields.save_run(run, saved["map"])
	if _Face.is_refusal(whole):
		return _Face.answer_about(saved, whole)
	run.map = _Face.plain(whole["map"])
	return MapRun.new(run)


## One player's way up a map. It answers with the nodes of its own copy, on which a game may keep
## fields of its own.
class MapRun:
	## A copy of the map, whose whole numbers are integers.
	var map
	## That copy's nodes.
	var nodes
	## The nodes visited so far, in order.
	var visited = []
	## The node that the player is on, or null before the first visit.
	var current = null
	var _run

	func _init(run):
		_run = run
		map = _run.map
		nodes = map["nodes"]
		_catch_up()

	## Whether there is nowhere left to go.
	func finished():
		return _run.finished()

	## The nodes that may be visited next: at first those of floor 0, and none when the run is over.
	func choices():
		return _nodes_of(_run.choices())

	## Moves to one of the choices, or with { fly: true } to any node of the next floor. Returns
	## { ok, node }, or { ok: false, reason } and changes nothing.
	func visit(id, options = {}):
		var outcome = _run.visit(_Face.given(id), _Face.given(options))
		if _Face.is_refusal(outcome):
			return _Face.failure(outcome)
		if not outcome["ok"]:
			return {"ok": false, "reason": outcome["reason"]}
		_catch_up()
		return {"ok": true, "node": current}

	## Every node that can still be visited, in order of id.
	func reachable():
		return _nodes_of(_run.reachable())

	## The nodes to show under fog: every floor up to floors_ahead above the current one.
	func visible(floors_ahead):
		var is_endless = floors_ahead is float and floors_ahead == INF
		var ids = _run.visible(_MOST_INT if is_endless else _Face.given(floors_ahead))
		if _Face.is_refusal(ids):
			return _Face.answer(ids)
		return _nodes_of(ids)

	## Takes back the last visit. Returns false if there was none.
	func undo():
		var is_undone = _run.undo()
		_catch_up()
		return is_undone

	## The run as plain data, for JSON and for restore_run() in any of Pathloom's languages. It holds
	## the map as the game has left it, and a field that JSON cannot hold is refused by its path.
	func save():
		return _Face.answer(_RunOwnFields.save_run(_run, map))

	func _catch_up():
		visited.clear()
		for id in _run.visited():
			visited.append(nodes[id])
		current = visited.back() if visited.size() > 0 else null

	func _nodes_of(ids):
		var found = []
		for id in ids:
			found.append(nodes[id])
		return found


## Checks a whole campaign without generating anything, and gives a PlannedPack; or a refusal. The
## option "seed" replaces the campaign's own.
static func plan_pack(campaign, options = {}):
	var pack = _Pack.plan_pack(_Face.given(campaign), _Face.given(options))
	if _Face.is_refusal(pack):
		return _Face.answer(pack)
	return PlannedPack.new(pack)


## A checked campaign, any level of which can be made without the others.
class PlannedPack:
	## The number of levels.
	var size
	## Each stage's { name, type, first, levels }, in which first is the index of its first level.
	var stages
	var _pack

	func _init(pack):
		_pack = pack
		size = int(pack.size)
		stages = _Face.plain(pack.stages)
		for stage in stages:
			stage["first"] = int(stage["first"])
			stage["levels"] = int(stage["levels"])

	# The seed that was given or chosen. Godot 3 lets no variable have the name of one of its functions.
	func _get(property):
		return _pack.seed_ if property == "seed" else null

	## A board or a map, with its stage and its data.
	func level(index):
		return _Face.answer(_pack.level(_Face.given(index)))


# What passes between a game and the kernel.
class _Face:
	# A caller's value as the kernel takes it.
	static func given(value):
		return _Prelude.or_else(value, _Null)

	# A copy of the kernel's data that holds only plain arrays and dictionaries.
	static func plain(value):
		var type = typeof(value)
		if type == TYPE_DICTIONARY:
			var entries = value.duplicate()
			var keys = entries.keys()
			var at = 0
			# Much quicker than looking each key up.
			for item in entries.values():
				if typeof(item) > TYPE_STRING:
					entries[keys[at]] = Array(item) if typeof(item) > TYPE_ARRAY else plain(item)
				at += 1
			return entries
		if type == TYPE_ARRAY:
			var items = []
			for item in value:
				items.append(item if typeof(item) <= TYPE_STRING else plain(item))
			return items
		if type > TYPE_ARRAY:
			return Array(value)
		if type == _TYPE_STRING_NAME:
			return str(value)
		return null if _Prelude.is_null(value) else value

	# A copy of a board's own fields, which may hold anything.
	static func own_copy(fields):
		var copy = fields.duplicate(true)
		for key in copy.keys():
			if _Prelude.is_null(copy[key]):
				copy[key] = null
		return copy

	# Whether a call's argument is the answer of one that was refused.
	static func is_passed_on(value):
		if not (value is Dictionary and value.size() == 1 and value.get("error") is Dictionary):
			return false
		return value["error"].has_all(["code", "reason", "message"])

	static func is_refusal(outcome):
		return outcome is _Refusal

	static func answer(outcome):
		if is_refusal(outcome):
			return {"error": error_of(outcome)}
		return plain(outcome)

	# A refusal by a method whose every result has ok.
	static func failure(refusal):
		return {"ok": false, "reason": refusal.code, "error": error_of(refusal)}

	static func error_of(refusal):
		var error = plain(refusal.phrase)
		error["code"] = refusal.code
		error["message"] = word(error, "en")
		error["fields"] = plain(refusal.fields)
		return error

	# Logs the refusal that a level is, or else any refusal of it.
	static func logs_refusal(level, outcome):
		if is_refusal(outcome):
			var refused = level if is_passed_on(level) else answer(outcome)
			push_error("pathloom: " + refused["error"]["message"])
		return is_refusal(outcome)

	# The kernel's answer about a level, unless that is itself a refusal.
	static func answer_about(level, outcome):
		return level.duplicate(true) if is_passed_on(level) else answer(outcome)

	# What a function gives whose feature this copy lacks.
	static func missing(function, only):
		var refusal = _CoreRefusal.invalid("part-missing", {"call": function, "only": only}, [])
		logs_refusal(null, refusal)
		return answer(refusal)

	static func word(phrase, language):
		return _Wording.new([_SENTENCES[language]], 0, {}).word(phrase)

	# Puts checked data over the data that it was checked from.
	static func overlaid(under, over):
		if over is Dictionary and under is Dictionary:
			var entries = {}
			for key in under:
				entries[key] = under[key]
			for key in over:
				entries[key] = overlaid(under.get(key), over[key])
			return entries
		if over is Array and under is Array:
			for at in range(over.size()):
				over[at] = overlaid(under[at], over[at])
		return over


# --- prelude ---

const _IS_GODOT_3 = TYPE_ARRAY == 19
# Godot 3 has another name for the first of these types, and lacks the second.
const _TYPE_FLOAT = 3
const _TYPE_STRING_NAME = -1 if _IS_GODOT_3 else 21
const _MOST_INT = 2147483647
const _MOST_EXACT = 9007199254740991


class _Prelude:
	# A field as it is now, which a later call in the same expression may change.
	static func now(value):
		return value

	# Null, from which Godot 4 can guess no type.
	static func nothing():
		return now(null)

	# Calls a method on an object that was worked out before the arguments.
	static func invoke(object, method, arguments):
		return object.callv(method, arguments)

	static func or_else(value, fallback):
		return fallback if value == null else value

	# Whether a value is present. It is left in the box, so that it is worked out only once.
	static func finds(box, value):
		box[0] = value
		return value != null

	# A record without its absent fields.
	static func present(record):
		for key in record.keys():
			if record[key] == null:
				record.erase(key)
		return record

	# It is an error to put == between values of different types.
	static func are_equal(one, other):
		if (is_number(one) and is_number(other)) or (is_text(one) and is_text(other)):
			return one == other
		return typeof(one) == typeof(other) and one == other

	static func ints(count, value):
		var items = []
		items.resize(count)
		for at in range(count):
			items[at] = value
		return items

	static func floats(count, value):
		return ints(count, value)

	static func flags(count, value):
		return ints(count, value)

	static func fill(items, value):
		for at in range(items.size()):
			items[at] = value

	static func reverse(items):
		if _IS_GODOT_3:
			items.invert()
		else:
			items.reverse()

	static func slice(items, from, to = _MOST_INT):
		var end = min(to, items.size())
		if from >= end:
			return []
		return items.slice(from, end - 1 if _IS_GODOT_3 else end)

	static func find(items, item):
		return items.find(item)

	static func round_half_up(value):
		var below = floor(value)
		return int(below) + int(value - below >= 0.5)

	# Godot 3's own min() and max() keep only 32 bits of a float.
	static func min_float(one, other):
		return one if one < other else other

	static func max_float(one, other):
		return one if one > other else other

	static func round_down(amount):
		return floor(amount)

	# Folds a value into a signed 32-bit hash, by arithmetic that wraps round.
	static func stir(state, value):
		var mixed = (((state + value) & 0xffffffff) * -0x61c8864f ^ ((state & 0xffffffff) >> 15))
		return ((mixed & 0xffffffff) ^ 0x80000000) - 0x80000000

	# It leaves the game's own randi() alone.
	static func unseeded_below(count):
		var source = RandomNumberGenerator.new()
		source.randomize()
		# Godot seeds by the clock, which may not have moved since the last call.
		source.seed += source.get_instance_id()
		return source.randi_range(0, count - 1)

	static func text_length(text):
		return units_of(text).size()

	# Text is measured, hashed and sorted by UTF-16 unit, while Godot mostly stores whole characters.
	static func units_of(text):
		var units = []
		for at in range(text.length()):
			var code = text.ord_at(at) if _IS_GODOT_3 else text.unicode_at(at)
			if code > 0xffff:
				units.append(0xd7c0 + (code >> 10))
				code = 0xdc00 + (code & 0x3ff)
			units.append(code)
		return units

	static func text_of(units):
		var text = ""
		var at = 0
		while at < units.size():
			var code = units[at]
			at += 1
			var is_pair = code >> 10 == 0x36 and at < units.size() and units[at] >> 10 == 0x37
			# Godot 3 on Windows stores the units themselves.
			is_pair = is_pair and "😀".length() == 1
			if is_pair:
				code = ((code - 0xd7c0) << 10) + (units[at] & 0x3ff)
				at += 1
			text += char(code)
		return text

	static func split_text(text, separator):
		return Array(text.split(separator))

	static func join_texts(texts, separator):
		var joined = ""
		for at in range(texts.size()):
			joined += str(separator if at > 0 else "", texts[at])
		return joined

	static func sort_texts(texts):
		var keyed = {}
		for at in range(texts.size()):
			var key = ""
			for unit in units_of(texts[at]):
				key += "%04x" % unit
			keyed["%s %d" % [key, at]] = texts[at]
		var keys = keyed.keys()
		keys.sort()
		for at in range(texts.size()):
			texts[at] = keyed[keys[at]]

	# The shortest digits that read back as this number, as JavaScript writes them: 7.0 is "7".
	static func number_text(value):
		if is_nan(value):
			return "NaN"
		if value < 0:
			return "-" + number_text(-value)
		if is_inf(value):
			return "Infinity"
		if value <= _MOST_EXACT and value == floor(value):
			return str(int(value))
		var shortest = _Digits.shortest(value)
		var digits = shortest[0]
		var point = shortest[1]
		if point > 21 or point < -5:
			return "%se%+d" % [digits.insert(1, ".").trim_suffix("."), point - 1]
		if point <= 0:
			return "0." + "0".repeat(-point) + digits
		if point < digits.length():
			return digits.insert(point, ".")
		return digits + "0".repeat(point - digits.length())

	static func is_null(value):
		return typeof(value) == TYPE_OBJECT and value == _Null

	static func is_number(value):
		return typeof(value) == TYPE_INT or typeof(value) == _TYPE_FLOAT

	# Godot reads every number in JSON as a float.
	static func is_whole(value):
		if typeof(value) == _TYPE_FLOAT:
			return value == floor(value) and not is_inf(value)
		return typeof(value) == TYPE_INT

	static func is_text(value):
		return typeof(value) == TYPE_STRING or typeof(value) == _TYPE_STRING_NAME

	static func foreign_reason(value):
		var is_plain = typeof(value) <= TYPE_STRING or typeof(value) >= TYPE_DICTIONARY
		return "" if is_plain or is_text(value) or is_null(value) else "a-foreign-value"

	static func is_keyed(value):
		return typeof(value) == TYPE_DICTIONARY

	static func loss_reason(value):
		if typeof(value) == TYPE_INT and (value > _MOST_EXACT + 1 or value < -_MOST_EXACT - 1):
			return "a-long-integer"
		if typeof(value) == TYPE_DICTIONARY:
			for key in value:
				if not is_text(key):
					return "other-keys"
		return ""

	# A whole number too large for 32 bits gives the nearest that fits.
	static func as_int(value):
		if value > _MOST_INT:
			return _MOST_INT
		return -_MOST_INT if value < -_MOST_INT else int(value)

	# The items of any kind of array, in a plain one.
	static func as_list(value):
		var items = [] + Array(value)
		var at = items.find(null)
		while at >= 0:
			items[at] = _Null
			at = items.find(null, at)
		return items

	# A number as a level holds it: an integer if it is whole.
	static func plain_number(value):
		if value == floor(value) and abs(value) <= _MOST_EXACT:
			return int(value)
		return value

	# A copy of a list, if all its items are whole numbers from least to most.
	static func ints_within(list, least, most):
		var items = []
		for item in list:
			if typeof(item) != TYPE_INT and (typeof(item) != _TYPE_FLOAT or item != floor(item)):
				return null
			if item < least or item > most:
				return null
			items.append(int(item))
		return items

	static func field_of(object, key):
		if not object.has(key):
			return null
		var item = object[key]
		return _Null if item == null else item

	# As in JSON, a key that is not text goes by its text.
	static func get_entry(object, key):
		if object.has(key):
			return field_of(object, key)
		for other in object:
			if str(other) == key:
				return or_else(object[other], _Null)
		return null

	static func set_entry(object, key, item):
		if item == null:
			object.erase(key)
		else:
			object[key] = item

	static func names_of(object):
		var names = []
		for key in object:
			names.append(str(key))
		return names


# A map from integers to integers.
class _IntMap:
	var entries = {}

	func size():
		return entries.size()

	func has(key):
		return entries.has(key)

	func get_(key, fallback):
		return entries.get(key, fallback)

	func set_(key, value):
		entries[key] = value

	func remove(key):
		entries.erase(key)

	func clear():
		entries.clear()


# A long list of numbers from 0 to 65,535.
class _Shorts:
	var items = []

	func capacity():
		return items.size()

	func grow(count):
		items += _Prelude.ints(count - items.size(), 0)

	func get_(at):
		return items[at]

	func set_(at, value):
		items[at] = value


# The xoshiro128** generator of David Blackman and Sebastiano Vigna, on unsigned 32-bit words.
class _Xoshiro:
	var s0
	var s1
	var s2
	var s3

	# The state is a hash of the UTF-16 units of both texts.
	func _init(seed_text, stream):
		var units = _Prelude.units_of(seed_text)
		var a = 0x243f6a88 ^ units.size()
		var b = 0x85a308d3
		var c = 0x13198a2e
		var d = 0x03707344
		for unit in units + _Prelude.units_of(stream) + _Prelude.ints(2, 0):
			a = avalanche((a + d) ^ unit)
			b = avalanche(b + a)
			c = avalanche(c + b)
			d = avalanche(d + c)
		s0 = a
		s1 = b
		s2 = c
		s3 = d | 1

	# The finaliser of MurmurHash3. Its factors are written as signed, so that no product overflows.
	static func avalanche(word):
		word &= 0xffffffff
		word = (word ^ (word >> 16)) * -0x7a143595 & 0xffffffff
		word = (word ^ (word >> 13)) * -0x3d4d51cb & 0xffffffff
		return word ^ (word >> 16)

	# The next 32 bits, divided by 2^32.
	func next():
		var scaled = s1 * 5 & 0xffffffff
		var third = s2 ^ s0
		var fourth = s3 ^ s1
		s2 = third ^ (s1 << 9 & 0xffffffff)
		s3 = (fourth << 11 | fourth >> 21) & 0xffffffff
		s0 ^= fourth
		s1 ^= third
		return ((scaled << 7 | scaled >> 25) * 9 & 0xffffffff) / 4294967296.0


# The random stream of Slay the Spire: xorshift128+ as libGDX has it. Godot's integers have 64 bits
# and wrap round, but it has no unsigned shift, and refuses to shift a negative number at all.
class _SpireStream:
	const LOW_63 = 0x7fffffffffffffff

	var older
	var newer

	# Takes a 64-bit seed as four numbers of 16 bits, the lowest first.
	func _init(word):
		var whole = word[0] + (word[1] << 16) + (word[2] << 32) + word[3] * (1 << 48)
		older = finalise(~LOW_63 if whole == 0 else whole)
		newer = finalise(older)

	# A whole number from 0 to count - 1.
	func below(count):
		var stirred = older ^ (older * (1 << 23))
		older = newer
		newer = stirred ^ shifted(stirred, 17) ^ older ^ shifted(older, 26)
		var draw = shifted(newer + older, 1)
		var remainder = draw % count
		# The last run of values below 2^63 is incomplete, and would favour the low remainders.
		return remainder if draw - remainder <= LOW_63 - (count - 1) else below(count)

	static func shifted(word, by):
		return word >> by if word >= 0 else (word & LOW_63) >> by | 1 << (63 - by)

	# The 64-bit finaliser of MurmurHash3, with its factors written as signed.
	static func finalise(word):
		word = (word ^ shifted(word, 33)) * -0x00ae502812aa7333
		word = (word ^ shifted(word, 33)) * -0x3b314601e57a13ad
		return word ^ shifted(word, 33)


# Godot neither writes nor reads every float exactly, so this works in long decimal numbers.
class _Digits:
	# The fewest digits that are nearer to a positive float than to its neighbours, and how many
	# of them lie before the point.
	static func shortest(value):
		var bytes = StreamPeerBuffer.new()
		bytes.put_double(value)
		bytes.seek(0)
		var bits = bytes.get_64()
		var fraction = bits & ((1 << 52) - 1)
		var biased = bits >> 52
		# The value is so many quarters of its last place, each of which is 2 to this power.
		var quarters = 4 * (fraction + (1 << 52 if biased > 0 else 0))
		var power = (biased if biased > 0 else 1) - 1077
		var high = scaled(quarters + 2, power, 0)
		var low = scaled(quarters - (1 if fraction == 0 else 2), power, high.length())
		var exact = scaled(quarters, power, high.length())
		var zeros = exact.length() - exact.lstrip("0").length()
		for count in range(zeros + 1, zeros + 18):
			var kept = int(exact.substr(zeros, count - zeros))
			var rest = exact.substr(count, exact.length()).rstrip("0")
			var rounds_up = rest > "5" or (rest == "5" and kept % 2 == 1)
			for head in ([kept + 1, kept] if rounds_up else [kept, kept + 1]):
				var near = str(head).pad_zeros(count) + "0".repeat(exact.length() - count)
				var is_on_edge = near == low or near == high
				if (near > low and near < high) or (is_on_edge and fraction % 2 == 0):
					var digits = near.lstrip("0")
					return [digits.rstrip("0"), digits.length() + (power if power < 0 else 0)]
		return []

	# The digits of whole * 2^power, without their point, and led by zeros.
	static func scaled(whole, power, width):
		var groups = [whole % 1000000000, whole / 1000000000]
		for _step in range(power if power > 0 else -power):
			var carry = 0
			for at in range(groups.size()):
				carry += groups[at] * (2 if power > 0 else 5)
				groups[at] = carry % 1000000000
				carry /= 1000000000
			if carry > 0:
				groups.append(carry)
		var digits = ""
		for group in groups:
			digits = "%09d%s" % [group, digits]
		return "0".repeat(width - digits.length() if width > 0 else 1) + digits


# The class itself stands for a caller's null, as the kernel's own null means that a value is absent.
class _Null:
	pass


# --- core/refusal ---

class _CoreRefusal:
	static func say(reason, details):
		return {"reason": reason, "details": details}

	static func invalid(reason, details, fields):
		return _Refusal.new("invalid-input", say(reason, details), fields)

	static func impossible(reason, details, fields):
		return _Refusal.new("impossible", say(reason, details), fields)

	static func gave_up(reason, details, fields):
		return _Refusal.new("gave-up", say(reason, details), fields)

	static func too_large(reason, details, fields):
		return _Refusal.new("too-large", say(reason, details), fields)


# The kernel throws nothing: a function that cannot answer returns one of these instead.
class _Refusal:
	var code
	var phrase
	# The keys that lead to each option at fault, such as `["rooms", "elite", "perRoute"]`.
	var fields

	func _init(p_code, p_phrase, p_fields):
		code = p_code
		phrase = p_phrase
		fields = p_fields


# --- board/deal/blame ---

class _Blame:
	# A dealer's refusal says only what the walls do. This words it for one who asked for a shape.
	static func blame_shape(refusal):
		var reason = "shape-unclearable" if refusal.code == "impossible" else "shape-not-cleared"
		return _Refusal.new(
			refusal.code,
			_CoreRefusal.say(reason, {"cause": refusal.phrase}),
			[["shape"]]
		)

	# This, for one who drew ice or stacks.
	static func blame_drawings(refusal, fields):
		var reason = "drawn-unclearable" if refusal.code == "impossible" else "drawn-not-cleared"
		var phrase = _CoreRefusal.say(reason, {"drawn": fields.duplicate(), "cause": refusal.phrase})
		return _Refusal.new(refusal.code, phrase, fields)

	# And this, for one who asked for a reshuffle.
	static func blame_arrangement(refusal):
		var reason = "no-arrangement" if refusal.code == "impossible" else "no-arrangement-found"
		return _Refusal.new(refusal.code, _CoreRefusal.say(reason, {"cause": refusal.phrase}), [])


# --- core/order ---

class _Order:
	# The numbers from 0 to `count - 1`.
	static func indexes(count):
		var items = _Prelude.ints(count, 0)
		for at in range(count):
			items[at] = at
		return items

	# The indexes of `keys`, from that of the lowest key to that of the highest. Equal keys keep their
	# order, which no language's own sort promises, so this is a merge sort.
	static func rising_order(keys):
		var count = keys.size()
		var order = indexes(count)
		var merged = _Prelude.ints(count, 0)
		var width = 1
		while width < count:
			var first = 0
			while first < count:
				var middle = int(min(first + width, count))
				var end = int(min(middle + width, count))
				var left = first
				var right = middle
				for at in range(first, end):
					if right == end or left < middle and keys[order[left]] <= keys[order[right]]:
						merged[at] = order[left]
						left += 1
					else:
						merged[at] = order[right]
						right += 1
				first += 2 * width
			var spare = order
			order = merged
			merged = spare
			width *= 2
		return order

	static func swap_items(list, a, b):
		var item = list[a]
		list[a] = list[b]
		list[b] = item


# --- core/random ---

# The draws that a seed gives to one stage of a generator. Streams with different names are
# independent, so a change to one stage leaves the draws of the others alone.
class _Random:
	var source

	func _init(seed_, stream):
		source = _Xoshiro.new(seed_, stream)

	# A number from 0 up to, but not including, 1.
	func fraction():
		return source.next()

	# A whole number from 0 to `count - 1`. Each one's odds are within 2^-32 of even.
	func below(count):
		return int(source.next() * (count * 1.0))

	# A whole number from `least` to `most`, both included.
	func between(least, most):
		return least + int(source.next() * ((most - least + 1) * 1.0))

	func chance(probability):
		return source.next() < probability

	# A toss of a fair coin.
	func heads():
		return source.next() >= 0.5

	# Shuffles in place (Fisher–Yates).
	func shuffle(items):
		for last in range(items.size() - 1, 0, -1):
			var other = int(source.next() * ((last + 1) * 1.0))
			var item = items[last]
			items[last] = items[other]
			items[other] = item


# --- board/rules/cell-set ---

# Some cells of one board. Every step takes constant time.
class _CellSet:
	var size
	var cells
	# 1 for a member, and otherwise 0.
	var marks

	func _init(p_cells):
		size = 0
		cells = _Prelude.ints(p_cells, 0)
		marks = _Prelude.ints(p_cells, 0)

	func has(cell):
		return marks[cell] != 0

	func add(cell):
		if has(cell):
			return
		marks[cell] = 1
		cells[size] = cell
		size += 1

	# Removes one. There must be one.
	func take():
		size -= 1
		var cell = cells[size]
		marks[cell] = 0
		return cell


# --- board/rules/grid ---

# The values in `cells` that are not tiles. A tile is its kind: 1 or more.
const _EMPTY = 0
const _WALL = -1
const _HOLE = -2
# Stands for a tile whose kind is yet to be dealt.
const _BLANK = 1
const _NO_CELL = -1
# An arrow is the code of its character in a `gravity_map`.
const _UP = 94
const _DOWN = 118
const _LEFT = 60
const _RIGHT = 62
const _NO_ARROW = 46


class _Grid:
	# The same size, rules and obstacles, with other cells.
	static func with_cells(grid, cells):
		return with_layers(grid, cells, grid["under"], grid["frozen"])

	static func with_layers(grid, cells, under, frozen):
		return with_tiles(grid, cells, under, frozen, grid["isPartnered"])

	# The same size, border and gravity, with all else replaced.
	static func with_tiles(grid, cells, under, frozen, is_partnered):
		var rows = grid["rows"]
		var cols = grid["cols"]
		var border = grid["border"]
		var gravities = grid["gravities"]
		var gravity_map = grid["gravityMap"]
		var is_shifting = grid["isShifting"]
		return {
			"rows": rows,
			"cols": cols,
			"cells": cells,
			"border": border,
			"gravities": gravities,
			"gravityMap": gravity_map,
			"isShifting": is_shifting,
			"frozen": frozen,
			"under": under,
			"isPartnered": is_partnered,
		}

	# Whether any tile that can be seen may be picked, and goes with any other of its kind.
	static func has_plain_tiles(grid):
		return grid["frozen"].size() == 0 and grid["under"].size() == 0 and not grid["isPartnered"]

	# Whether no tile ever slides.
	static func is_still(grid):
		for row in grid["gravityMap"]:
			for arrow in _Prelude.units_of(row):
				if arrow != _NO_ARROW:
					return false
		return grid["gravities"].size() == 1 and grid["gravities"][0] == "none"

	# The cells with every tile made into `value`: `BLANK`, or `EMPTY`.
	static func replace_tiles(cells, value):
		var replaced = cells.duplicate()
		for cell in range(replaced.size()):
			if replaced[cell] > _EMPTY:
				replaced[cell] = value
		return replaced

	static func count_tiles(cells):
		var tiles = 0
		for cell in range(cells.size()):
			if cells[cell] > _EMPTY:
				tiles += 1
		return tiles

	# Those beneath included.
	static func count_all_tiles(grid):
		return count_tiles(grid["cells"]) + count_tiles(grid["under"])

	# The cells that share a side with this one.
	static func neighbours_of(grid, cell):
		var cols = grid["cols"]
		var neighbours = []
		if cell >= cols:
			neighbours.append(cell - cols)
		if cell + cols < grid["cells"].size():
			neighbours.append(cell + cols)
		if cell % cols > 0:
			neighbours.append(cell - 1)
		if cell % cols < cols - 1:
			neighbours.append(cell + 1)
		return neighbours

	# Whether what a caller passed is an index into the grid's cells.
	static func is_cell(grid, value):
		return _Prelude.is_whole(value) and value * 1.0 >= 0.0 and value * 1.0 < grid["cells"].size() * 1.0

	static func point_of(grid, cell):
		return {"row": cell / grid["cols"], "col": cell % grid["cols"]}

	# The rows and the columns between two cells.
	static func distance_between(grid, a, b):
		var cols = grid["cols"]
		return int(abs(a / cols - b / cols)) + int(abs(a % cols - b % cols))

	# A cell as a refusal names it.
	static func name_cell(grid, cell):
		var the_point = point_of(grid, cell)
		var row = the_point["row"]
		var col = the_point["col"]
		return _CoreRefusal.say("cell", {"cell": cell, "row": row, "col": col})

	static func list_tile_cells(grid):
		var cells = grid["cells"]
		var found = []
		var cell = 0
		while cell < cells.size():
			if cells[cell] > _EMPTY:
				found.append(cell)
			cell += 1
		return found


# --- board/rules/links ---

# The link test.
#
# A path of at most two turns leaves one end along its row, follows some column (its lane), and
# reaches the other end along that one's row; or does the same with rows and columns exchanged.
# Any segment may have no length. So two cells are linked when their free spans share a lane that
# nothing between them blocks. Most pairs share none, and are turned down by the spans alone.
class _Links:
	# How many times a free cell has been blocked. While this stands still, no link breaks.
	var blockings
	var cols
	var last_row
	# How far paths may run outside the grid: 1 or 0.
	var margin
	var is_blocked
	# The spans of each cell: the first and last column, and the first and last row, that a straight
	# path from it reaches. A row is known by its first cell, which spares a division.
	var left
	var right
	var top
	var bottom

	func _init(grid):
		blockings = 0
		var rows = grid["rows"]
		var cols_ = grid["cols"]
		var cells = grid["cells"]
		cols = cols_
		last_row = (rows - 1) * cols_
		margin = 1 if grid["border"] else 0
		is_blocked = _Prelude.flags(cells.size(), false)
		left = _Prelude.ints(cells.size(), 0)
		right = _Prelude.ints(cells.size(), 0)
		top = _Prelude.ints(cells.size(), 0)
		bottom = _Prelude.ints(cells.size(), 0)
		load_(cells)

	# Whether a path joins two different cells, blocked or not.
	func linked(a, b):
		return (right[a] - left[b]) * (right[b] - left[a]) >= 0 and has_clear_column(a, b, int(max(left[a], left[b])), int(min(right[a], right[b]))) or (bottom[a] - top[b]) * (bottom[b] - top[a]) >= 0 and has_clear_row(a, b, int(max(top[a], top[b])), int(min(bottom[a], bottom[b])))

	func linked_by_some_column(a, b):
		var left_ = left
		var right_ = right
		# Two spans overlap unless one ends before the other begins, and both cannot. So a product tells.
		return (right_[a] - left_[b]) * (right_[b] - left_[a]) >= 0 and has_clear_column(a, b, int(max(left_[a], left_[b])), int(min(right_[a], right_[b])))

	func linked_by_some_row(a, b):
		var top_ = top
		var bottom_ = bottom
		return (bottom_[a] - top_[b]) * (bottom_[b] - top_[a]) >= 0 and has_clear_row(a, b, int(max(top_[a], top_[b])), int(min(bottom_[a], bottom_[b])))

	# Whether a path between two cells can have this column as its lane.
	func linked_by_column(a, b, col):
		var left_ = left
		var right_ = right
		var is_shared = col >= left_[a] and col <= right_[a] and col >= left_[b] and col <= right_[b]
		return is_shared and has_clear_column(a, b, col, col)

	func linked_by_row(a, b, row):
		var top_ = top
		var bottom_ = bottom
		var lane = row * cols
		var is_shared = lane >= top_[a] and lane <= bottom_[a] and lane >= top_[b] and lane <= bottom_[b]
		return is_shared and has_clear_row(a, b, lane, lane)

	# How many turns the simplest path takes between two cells that are known to be linked.
	func count_turns(a, b):
		var upper = int(min(a, b))
		var lower = a + b - upper
		var upper_col = upper % cols
		var lower_col = lower % cols
		var upper_row = upper - upper_col
		var lower_row = lower - lower_col
		if upper_row == lower_row:
			return 0 if right[upper] >= lower_col - 1 else 2
		if upper_col == lower_col:
			return 0 if bottom[upper] >= lower_row - cols else 2
		# One turn needs a corner that is in sight of both.
		if top[lower] <= upper_row and left[upper] <= lower_col and lower_col <= right[upper]:
			return 1
		return 1 if bottom[upper] >= lower_row and left[lower] <= upper_col and upper_col <= right[lower] else 2

	func is_blocked_at(cell):
		return is_blocked[cell]

	# Whether no path can leave a cell, which is then linked with its neighbours alone.
	func is_enclosed(cell):
		return right[cell] - left[cell] + bottom[cell] - top[cell] == 0

	# Blocks or frees a cell, and tells every cell in sight of it how far that now sees.
	func set_(cell, p_is_blocked):
		if is_blocked[cell] == p_is_blocked:
			return
		if p_is_blocked:
			blockings += 1
		is_blocked[cell] = p_is_blocked
		var col = cell % cols
		var row = cell - col
		var new_right = col - 1 if p_is_blocked else right[cell]
		var new_left = col + 1 if p_is_blocked else left[cell]
		var new_bottom = row - cols if p_is_blocked else bottom[cell]
		var new_top = row + cols if p_is_blocked else top[cell]
		var last = row + int(min(right[cell] + 1, cols - 1))
		var lowest = col + int(min(bottom[cell] + cols, last_row))
		for at_3 in range(row + int(max(left[cell] - 1, 0)), cell):
			right[at_3] = new_right
		for at_3 in range(cell + 1, last + 1):
			left[at_3] = new_left
		var at = col + int(max(top[cell] - cols, 0))
		while at < cell:
			bottom[at] = new_bottom
			at += cols
		var at_2 = cell + cols
		while at_2 <= lowest:
			top[at_2] = new_top
			at_2 += cols

	# Notes an end of every path that the freeing of a cell completed, among other cells: in one set if
	# its lane is a column, and in the other if it is a row.
	#
	# Such a path has the cell on its first or last segment, and then ends straight ahead; or on its
	# lane, and then has an end in sight of each half of that. So the shorter half is enough to look from.
	func add_ends_through(cell, by_column, by_row):
		var col = cell % cols
		var row = cell - col
		var left_ = left[cell]
		var right_ = right[cell]
		var top_ = top[cell]
		var bottom_ = bottom[cell]
		# `add_row_ends`, written out.
		var left2 = left[row + col]
		var right2 = right[row + col]
		if left2 > 0:
			# `add`, written out.
			var cell2 = row + left2 - 1
			if by_column.marks[cell2] == 0:
				var marks = by_column.marks
				marks[cell2] = 1
				var cells = by_column.cells
				cells[by_column.size] = cell2
				by_column.size += 1
		if right2 < cols - 1:
			# `add`, written out.
			var cell2 = row + right2 + 1
			if by_column.marks[cell2] == 0:
				var marks = by_column.marks
				marks[cell2] = 1
				var cells = by_column.cells
				cells[by_column.size] = cell2
				by_column.size += 1
		# `add_column_ends`, written out.
		var top2 = top[row + col]
		var bottom2 = bottom[row + col]
		if top2 > 0:
			# `add`, written out.
			var cell2 = top2 - cols + col
			if by_row.marks[cell2] == 0:
				var marks = by_row.marks
				marks[cell2] = 1
				var cells = by_row.cells
				cells[by_row.size] = cell2
				by_row.size += 1
		if bottom2 < last_row:
			# `add`, written out.
			var cell2 = bottom2 + cols + col
			if by_row.marks[cell2] == 0:
				var marks = by_row.marks
				marks[cell2] = 1
				var cells = by_row.cells
				cells[by_row.size] = cell2
				by_row.size += 1
		if left_ < col and col < right_:
			var is_first_half = col - left_ < right_ - col
			var last = col - 1 if is_first_half else int(min(right_, cols - 1))
			var marks = by_row.marks
			for at in range(int(max(left_, 0)) if is_first_half else col + 1, last + 1):
				# `add_column_ends`, written out.
				var top3 = top[row + at]
				var bottom3 = bottom[row + at]
				if top3 > 0:
					# `add`, written out.
					var cell2 = top3 - cols + at
					if marks[cell2] == 0:
						marks[cell2] = 1
						var cells = by_row.cells
						cells[by_row.size] = cell2
						by_row.size += 1
				if bottom3 < last_row:
					# `add`, written out.
					var cell2 = bottom3 + cols + at
					if marks[cell2] == 0:
						marks[cell2] = 1
						var cells = by_row.cells
						cells[by_row.size] = cell2
						by_row.size += 1
		if top_ < row and row < bottom_:
			var is_first_half = row - top_ < bottom_ - row
			var last = row - cols if is_first_half else int(min(bottom_, last_row))
			var marks = by_column.marks
			var at = int(max(top_, 0)) if is_first_half else row + cols
			while at <= last:
				# `add_row_ends`, written out.
				var left3 = left[at + col]
				var right3 = right[at + col]
				if left3 > 0:
					# `add`, written out.
					var cell2 = at + left3 - 1
					if marks[cell2] == 0:
						marks[cell2] = 1
						var cells = by_column.cells
						cells[by_column.size] = cell2
						by_column.size += 1
				if right3 < cols - 1:
					# `add`, written out.
					var cell2 = at + right3 + 1
					if marks[cell2] == 0:
						marks[cell2] = 1
						var cells = by_column.cells
						cells[by_column.size] = cell2
						by_column.size += 1
				at += cols

	# Takes on the state of another `Links` of the same size.
	func copy_from(other):
		is_blocked = other.is_blocked.duplicate()
		left = other.left.duplicate()
		right = other.right.duplicate()
		top = other.top.duplicate()
		bottom = other.bottom.duplicate()

	# One sweep finds where every span begins, and one backwards where it ends.
	func load_(cells):
		var is_blocked_ = is_blocked
		var left_ = left
		var right_ = right
		var top_ = top
		var bottom_ = bottom
		var first_rows = _Prelude.ints(cols, 0 - margin * cols)
		var row = 0
		while row <= last_row:
			var first_col = 0 - margin
			for col in range(cols):
				var cell = row + col
				left_[cell] = first_col
				top_[cell] = first_rows[col]
				if cells[cell] <= _EMPTY and cells[cell] != _WALL:
					continue
				is_blocked_[cell] = true
				first_col = col + 1
				first_rows[col] = row + cols
			row += cols
		var last_rows = _Prelude.ints(cols, last_row + margin * cols)
		var row_2 = last_row
		while row_2 >= 0:
			var last_col = cols - 1 + margin
			for col in range(cols - 1, -1, -1):
				var cell = row_2 + col
				right_[cell] = last_col
				bottom_[cell] = last_rows[col]
				if not is_blocked_[cell]:
					continue
				last_col = col - 1
				last_rows[col] = row_2 - cols
			row_2 -= cols

	# Adds the first blocked cell to each side of a cell.
	func add_row_ends(row, col, ends):
		var left_ = left[row + col]
		var right_ = right[row + col]
		if left_ > 0:
			ends.add(row + left_ - 1)
		if right_ < cols - 1:
			ends.add(row + right_ + 1)

	func add_column_ends(row, col, ends):
		var top_ = top[row + col]
		var bottom_ = bottom[row + col]
		if top_ > 0:
			ends.add(top_ - cols + col)
		if bottom_ < last_row:
			ends.add(bottom_ + cols + col)

	func has_clear_column(a, b, first, last):
		if first < 0 or last == cols:
			return true
		var upper = int(min(a, b))
		var row = upper - upper % cols
		# A span that ends after this row start ends next to the lower cell's row, or past it.
		var short = a + b - upper - 2 * cols
		for cell in range(row + first, row + last + 1):
			if bottom[cell] > short:
				return true
		return false

	func has_clear_row(a, b, first, last):
		if first < 0 or last > last_row:
			return true
		var col_a = a % cols
		var col_b = b % cols
		var col = int(min(col_a, col_b))
		var beside = int(max(col_a, col_b)) - 1
		var cell = first + col
		while cell <= last + col:
			if right[cell] >= beside:
				return true
			cell += cols
		return false


# --- board/rules/whereabouts ---

const _NO_TILE = -1


# Where the tiles are: a position shares its own with its mover and its obstacles alone. Tiles
# are numbered in the order of their cells at the start, first those on top and then those beneath.
class _Whereabouts:
	# `NO_CELL` once a tile has gone. One that lies beneath another keeps the cell that it began in.
	var cell_of
	# The tile on top.
	var tile_at
	# How many obstacles keep each tile from being picked.
	var holds
	# Each tile's kind as the grid has it.
	var values

	func _init(grid):
		var tiles = _Grid.count_all_tiles(grid)
		cell_of = _Prelude.ints(tiles, _NO_CELL)
		tile_at = _Prelude.ints(grid["cells"].size(), _NO_TILE)
		holds = _Prelude.ints(tiles, 0)
		values = _Prelude.ints(tiles, 0)
		reset(grid)

	# Puts every tile where the grid has it.
	func reset(grid):
		var cells = grid["cells"]
		var under = grid["under"]
		var tile = 0
		for cell in range(cells.size()):
			if cells[cell] <= _EMPTY:
				tile_at[cell] = _NO_TILE
				continue
			cell_of[tile] = cell
			tile_at[cell] = tile
			values[tile] = cells[cell]
			tile += 1
		for cell in range(under.size()):
			if under[cell] == _EMPTY:
				continue
			cell_of[tile] = cell
			values[tile] = under[cell]
			tile += 1


# --- board/rules/pair ---

const _NO_PAIR = -1


class _Pair:
	static func pair_of(first, second):
		return first * 32768 + second

	static func first_of(pair):
		return pair >> 15

	static func second_of(pair):
		return pair % 32768


# A set of pairs, in either order of their tiles, that forgets the newest first.
class _PairStack:
	var members
	var order

	func _init():
		members = _IntMap.new()
		order = []

	func size():
		return order.size()

	func has(a, b):
		return order.size() > 0 and members.has(_Pair.pair_of(int(min(a, b)), int(max(a, b))))

	func add(a, b):
		if has(a, b):
			return
		var pair = _Pair.pair_of(int(min(a, b)), int(max(a, b)))
		members.set_(pair, 1)
		order.append(pair)

	func shrink_to(p_size):
		while order.size() > p_size:
			members.remove(order.pop_back())


# --- board/obstacles/ice ---

# A frozen tile slides with its ice, and thaws when a move takes a tile from a cell beside it.
class _Ice:
	var is_frozen
	var frozen
	var cols
	var whereabouts
	# The tiles thawed so far, and how many there were before each move.
	var thawed
	var thawed_before

	func _init(grid, p_whereabouts):
		thawed = []
		thawed_before = []
		is_frozen = _Prelude.flags(p_whereabouts.cell_of.size(), false)
		frozen = grid["frozen"]
		cols = grid["cols"]
		whereabouts = p_whereabouts
		reset()

	func strike(_pair, a, b):
		thawed_before.append(thawed.size())
		if thawed.size() == frozen.size():
			return
		thaw_around(a)
		thaw_around(b)

	func undo_strike(_pair):
		var kept = thawed_before.pop_back()
		while thawed.size() > kept:
			freeze(thawed.pop_back())

	func reset():
		thawed.resize(0)
		thawed_before.resize(0)
		for cell in frozen:
			freeze(whereabouts.tile_at[cell])

	func freeze(tile):
		is_frozen[tile] = true
		whereabouts.holds[tile] += 1

	# Goes through `neighbours_of` without making the list, as every move of every trial game comes here.
	func thaw_around(cell):
		var col = cell % cols
		var tile_at = whereabouts.tile_at
		if cell >= cols:
			# `thaw_at`, written out.
			var cell2 = cell - cols
			var tile = tile_at[cell2]
			if tile != _NO_TILE and is_frozen[tile]:
				is_frozen[tile] = false
				var holds = whereabouts.holds
				holds[tile] -= 1
				thawed.append(tile)
		if cell + cols < tile_at.size():
			# `thaw_at`, written out.
			var cell2 = cell + cols
			var tile = tile_at[cell2]
			if tile != _NO_TILE and is_frozen[tile]:
				is_frozen[tile] = false
				var holds = whereabouts.holds
				holds[tile] -= 1
				thawed.append(tile)
		if col > 0:
			# `thaw_at`, written out.
			var cell2 = cell - 1
			var tile = tile_at[cell2]
			if tile != _NO_TILE and is_frozen[tile]:
				is_frozen[tile] = false
				var holds = whereabouts.holds
				holds[tile] -= 1
				thawed.append(tile)
		if col < cols - 1:
			# `thaw_at`, written out.
			var cell2 = cell + 1
			var tile = tile_at[cell2]
			if tile != _NO_TILE and is_frozen[tile]:
				is_frozen[tile] = false
				var holds = whereabouts.holds
				holds[tile] -= 1
				thawed.append(tile)

	func thaw_at(cell):
		var tile = whereabouts.tile_at[cell]
		if tile == _NO_TILE or not is_frozen[tile]:
			return
		is_frozen[tile] = false
		whereabouts.holds[tile] -= 1
		thawed.append(tile)


# --- board/obstacles/stacks ---

# A stack slides as one. When its top tile goes, the one beneath takes its place at once.
class _Stacks:
	# The tile that lay beneath each tile at the start, or `NO_TILE`.
	var beneath
	var whereabouts
	var homes

	func _init(p_whereabouts):
		var cell_of = p_whereabouts.cell_of
		var tile_at = p_whereabouts.tile_at
		beneath = _Prelude.ints(cell_of.size(), _NO_TILE)
		whereabouts = p_whereabouts
		homes = cell_of.duplicate()
		for tile in range(cell_of.size()):
			var top = tile_at[cell_of[tile]]
			if top != tile:
				beneath[top] = tile
		reset()

	func strike(pair, a, b):
		uncover(beneath[_Pair.first_of(pair)], a)
		uncover(beneath[_Pair.second_of(pair)], b)

	func undo_strike(pair):
		cover(beneath[_Pair.first_of(pair)])
		cover(beneath[_Pair.second_of(pair)])

	func reset():
		for tile in beneath:
			cover(tile)

	func uncover(tile, cell):
		if tile == _NO_TILE:
			return
		var cell_of = whereabouts.cell_of
		var tile_at = whereabouts.tile_at
		var holds = whereabouts.holds
		cell_of[tile] = cell
		tile_at[cell] = tile
		holds[tile] -= 1

	func cover(tile):
		if tile == _NO_TILE:
			return
		whereabouts.cell_of[tile] = homes[tile]
		whereabouts.holds[tile] += 1


# --- board/obstacles/obstacles ---

# The obstacles of one position, and what can be seen of them.
class _Obstacles:
	# Those that the board has, in the order in which a move strikes them.
	var all
	var ice
	var stacks

	func _init(grid, whereabouts):
		all = []
		var ice_ = _Ice.new(grid, whereabouts) if grid["frozen"].size() > 0 else null
		var stacks_ = _Stacks.new(whereabouts) if grid["under"].size() > 0 else null
		if ice_ != null:
			all.append(ice_)
		if stacks_ != null:
			all.append(stacks_)
		ice = ice_
		stacks = stacks_

	func is_frozen(tile):
		return false if ice == null else ice.is_frozen[tile]

	# The tile beneath one that is in play, or `NO_TILE`.
	func beneath(tile):
		return _NO_TILE if stacks == null else stacks.beneath[tile]


# --- board/rules/match ---
# Which kinds go together. Ordinarily a kind matches itself. Among partners, kinds 2k − 1 and 2k are
# a couple, and match only each other.

class _Match:
	# What a kind shares with all that it matches: itself, or the number of its couple.
	static func family_of(grid, kind):
		return (kind >> 1) + kind % 2 if grid["isPartnered"] else kind

	# The kind that matches this one.
	static func counterpart_of(grid, kind):
		if not grid["isPartnered"]:
			return kind
		# The highest kind of all has no partner.
		if kind == _MOST_INT:
			return _EMPTY
		return kind + 1 if kind % 2 == 1 else kind - 1


# --- board/rules/gravity ---
# Every gravity is a drawing: an arrow on each cell, which says which way its tile slides.

const _NAMED_GRAVITIES = [
	{"name": "none", "quarters": []},
	{"name": "down", "quarters": ["vvvv"]},
	{"name": "up", "quarters": ["^^^^"]},
	{"name": "left", "quarters": ["<<<<"]},
	{"name": "right", "quarters": [">>>>"]},
	{"name": "split-vertical", "quarters": ["^^vv"]},
	{"name": "split-horizontal", "quarters": ["<><>"]},
	{"name": "merge-vertical", "quarters": ["vv^^"]},
	{"name": "merge-horizontal", "quarters": ["><><"]},
	{"name": "shear-horizontal", "quarters": ["<<>>"]},
	{"name": "shear-vertical", "quarters": ["v^v^"]},
	{"name": "split", "quarters": ["^^vv", "<><>"]},
	{"name": "merge", "quarters": ["vv^^", "><><"]},
]
const _GRAVITIES = [
	"none",
	"down",
	"up",
	"left",
	"right",
	"split-vertical",
	"split-horizontal",
	"merge-vertical",
	"merge-horizontal",
	"shear-horizontal",
	"shear-vertical",
	"split",
	"merge",
]


class _Gravity:
	static func packs_twice(gravity):
		return quarters_of(gravity).size() == 2

	# The drawings by which tiles slide after a move, each as the arrow of every cell.
	static func drawings_of(grid, move):
		var gravities = grid["gravities"]
		var gravity_map = grid["gravityMap"]
		if gravity_map.size() > 0:
			return [_Prelude.units_of(_Prelude.join_texts(gravity_map, ""))]
		var drawings = []
		for quarters in quarters_of(gravities[move % gravities.size()]):
			drawings.append(enlarge(_Prelude.units_of(quarters), grid["rows"], grid["cols"]))
		return drawings

	static func quarters_of(gravity):
		return _NAMED_GRAVITIES[_GRAVITIES.find(gravity)]["quarters"]

	static func enlarge(quarters, rows, cols):
		var arrows = _Prelude.ints(rows * cols, 0)
		for row in range(rows):
			var left = 0 if row < rows >> 1 else 2
			for col in range(cols):
				arrows[row * cols + col] = quarters[left if col < cols >> 1 else left + 1]
		return arrows


# --- board/rules/pass ---

class _RulesPass:
	# The passes that follow a move, counted from 0. There are none, one, or two under `split` and `merge`.
	static func passes_of(grid, move):
		var passes = []
		for arrows in _Gravity.drawings_of(grid, move):
			passes.append(_Pass.new(grid, arrows))
		return passes

	# The passes of every gravity in turn.
	static func all_passes_of(grid):
		var passes = []
		for turn in range(grid["gravities"].size()):
			for pass_ in passes_of(grid, turn):
				passes.append(pass_)
		return passes


# A longest run of cells that bear one arrow and lie along it. A cell with none is one by itself.
class _Stretch:
	# The cell at the end where the tiles gather.
	var foot
	# Leads from one cell to the next, away from the foot.
	var rise
	var size

	func _init(p_foot, p_rise, p_size):
		foot = p_foot
		rise = p_rise
		size = p_size


# A drawing applied to one board: the stretches that its arrows, walls and holes make, and which of
# them are loose, having changed since they last settled.
class _Pass:
	var stretches
	# The index of the stretch at each cell that can hold a tile.
	var stretch_at
	# The first `loose_count` are the loose stretches.
	var loose
	var loose_count
	var is_loose

	func _init(grid, arrows):
		stretches = []
		stretch_at = _Prelude.ints(grid["cells"].size(), -1)
		for row in range(grid["rows"]):
			for col in range(grid["cols"]):
				add_stretch_from(grid, arrows, row, col)
		# A board may start with tiles in mid-air, so the first move packs every stretch.
		loose = _Order.indexes(stretches.size())
		loose_count = stretches.size()
		is_loose = _Prelude.flags(stretches.size(), true)

	# Notes that a tile has come to a cell, or left it.
	func loosen(cell):
		var index = stretch_at[cell]
		if is_loose[index]:
			return
		is_loose[index] = true
		loose[loose_count] = index
		loose_count += 1

	# Whether two cells that can hold tiles lie in one stretch, so that their tiles slide together.
	func joins(a, b):
		return stretch_at[a] == stretch_at[b]

	# The cell where the tiles of this one's stretch gather.
	func foot_of(cell):
		return stretches[stretch_at[cell]].foot

	func loosen_all():
		for stretch in stretches:
			loosen(stretch.foot)

	func is_settled():
		return loose_count == 0

	# A loose stretch, which counts as settled from here on: the caller must slide its tiles.
	func take_loose():
		loose_count -= 1
		var index = loose[loose_count]
		is_loose[index] = false
		return stretches[index]

	# Adds the stretch whose foot is this cell, if it is one.
	func add_stretch_from(grid, arrows, row, col):
		var cells = grid["cells"]
		var cols = grid["cols"]
		var foot = row * cols + col
		if cells[foot] < _EMPTY:
			return
		var arrow = arrows[foot]
		var down = int(arrow == _DOWN) - int(arrow == _UP)
		var across = int(arrow == _RIGHT) - int(arrow == _LEFT)
		var rise = 0 - down * cols - across
		# The cells between this one and the edge that the arrow points to, and those the other way.
		var ahead = 0
		if down != 0:
			ahead = grid["rows"] - 1 - row if down > 0 else row
		if across != 0:
			ahead = cols - 1 - col if across > 0 else col
		if ahead > 0 and cells[foot - rise] >= _EMPTY and arrows[foot - rise] == arrow:
			return
		var behind = int(abs(down)) * (grid["rows"] - 1) + int(abs(across)) * (cols - 1) - ahead
		var size = 0
		while size <= behind:
			var cell = foot + size * rise
			if cells[cell] < _EMPTY or arrows[cell] != arrow:
				break
			stretch_at[cell] = stretches.size()
			size += 1
		stretches.append(_Stretch.new(foot, rise, size))


# --- board/rules/mover ---

# Under gravity, the entries for each cell that a game's journal seldom outgrows.
const _USUAL_SLIDES = 3


# Takes tiles out of their cells and lets them fall, and keeps a journal by which to undo it.
class _Mover:
	# The journal: for each of `size` removals and slides so far, the tile and the cell that it left.
	var size
	var tiles
	var cells
	var room
	var cell_of
	var tile_at
	var is_shifting
	var has_gaps
	# The passes of each gravity that the board has, and all of them in one list.
	var passes_by_turn
	var passes

	func _init(grid, whereabouts):
		size = 0
		tiles = []
		cells = []
		room = 0
		passes_by_turn = []
		passes = []
		var gravities = grid["gravities"]
		cell_of = whereabouts.cell_of
		tile_at = whereabouts.tile_at
		is_shifting = grid["isShifting"]
		has_gaps = grid["cells"].find(_EMPTY) >= 0
		for turn in range(gravities.size()):
			var earliest = gravities.find(gravities[turn])
			var own = passes_by_turn[earliest] if earliest < turn else add_passes(grid, turn)
			passes_by_turn.append(own)

	# Takes two tiles out of their cells.
	func take_both(a, b):
		if size + 2 > room:
			grow()
		# `take`, written out.
		var cell = cell_of[a]
		# `note`, written out.
		var size_ = size
		tiles[size_] = a
		cells[size_] = cell
		size = size_ + 1
		cell_of[a] = _NO_CELL
		tile_at[cell] = _NO_TILE
		for at in range(passes.size()):
			# `loosen`, written out.
			var pass_ = passes[at]
			var index = pass_.stretch_at[cell]
			if not pass_.is_loose[index]:
				pass_.is_loose[index] = true
				pass_.loose[pass_.loose_count] = index
				pass_.loose_count += 1
		# `take`, written out.
		var cell2 = cell_of[b]
		# `note`, written out.
		var size2 = size
		tiles[size2] = b
		cells[size2] = cell2
		size = size2 + 1
		cell_of[b] = _NO_CELL
		tile_at[cell2] = _NO_TILE
		for at in range(passes.size()):
			# `loosen`, written out.
			var pass_ = passes[at]
			var index = pass_.stretch_at[cell2]
			if not pass_.is_loose[index]:
				pass_.is_loose[index] = true
				pass_.loose[pass_.loose_count] = index
				pass_.loose_count += 1

	# Lets the tiles slide after the move with this number, which took two from cells `a` and `b`.
	func fall(move, a, b):
		var passes_ = passes_by_turn[move % passes_by_turn.size()]
		for at in range(passes_.size()):
			var pass_ = passes_[at]
			var start = size
			var stretches = pass_.stretches
			while pass_.loose_count != 0:
				# `take_loose`, written out.
				pass_.loose_count -= 1
				var index = pass_.loose[pass_.loose_count]
				pass_.is_loose[index] = false
				slide(stretches[index], a, b)
			if passes.size() > 1:
				for pass2 in passes:
					if pass2 == pass_:
						continue
					var stretch_at = pass2.stretch_at
					for at2 in range(start, size):
						# `loosen`, written out.
						var cell = cells[at2]
						var index = stretch_at[cell]
						if not pass2.is_loose[index]:
							pass2.is_loose[index] = true
							pass2.loose[pass2.loose_count] = index
							pass2.loose_count += 1
						# `loosen`, written out.
						var cell2 = cell_of[tiles[at2]]
						var index2 = stretch_at[cell2]
						if not pass2.is_loose[index2]:
							pass2.is_loose[index2] = true
							pass2.loose[pass2.loose_count] = index2
							pass2.loose_count += 1

	# Puts the tile of the journal's last entry back.
	func undo():
		size -= 1
		var tile = tiles[size]
		var home = cells[size]
		var cell = cell_of[tile]
		if cell != _NO_CELL:
			tile_at[cell] = _NO_TILE
			for at in range(passes.size()):
				# `loosen`, written out.
				var pass_ = passes[at]
				var index = pass_.stretch_at[cell]
				if not pass_.is_loose[index]:
					pass_.is_loose[index] = true
					pass_.loose[pass_.loose_count] = index
					pass_.loose_count += 1
		cell_of[tile] = home
		tile_at[home] = tile
		for at in range(passes.size()):
			# `loosen`, written out.
			var pass_ = passes[at]
			var index = pass_.stretch_at[home]
			if not pass_.is_loose[index]:
				pass_.is_loose[index] = true
				pass_.loose[pass_.loose_count] = index
				pass_.loose_count += 1

	# Call this when the tiles have been put back.
	func reset():
		size = 0
		# Only where a cell is empty can a tile start in mid-air.
		if not has_gaps:
			return
		for pass_ in passes:
			pass_.loosen_all()

	func add_passes(grid, turn):
		var own = _RulesPass.passes_of(grid, turn)
		for pass_ in own:
			passes.append(pass_)
		return own

	func take(tile):
		var cell = cell_of[tile]
		note(tile, cell)
		cell_of[tile] = _NO_CELL
		tile_at[cell] = _NO_TILE
		loosen(cell)

	# Closes every gap in a stretch; or, where tiles shift, only those that the move left.
	func slide(stretch, a, b):
		var foot = stretch.foot
		var size_ = stretch.size
		var rise = stretch.rise
		var end = foot + size_ * rise
		# `reserve`, written out.
		if size + size_ > room:
			grow()
		var landing = foot
		while landing != end and tile_at[landing] != _NO_TILE:
			landing += rise
		var cell = landing
		while cell != end:
			var tile = tile_at[cell]
			if tile == _NO_TILE:
				if is_shifting and cell != a and cell != b:
					landing += rise
				cell += rise
				continue
			if cell != landing:
				# `note`, written out.
				var size2 = size
				tiles[size2] = tile
				cells[size2] = cell
				size = size2 + 1
				cell_of[tile] = landing
				tile_at[cell] = _NO_TILE
				tile_at[landing] = tile
			landing += rise
			cell += rise

	func loosen(cell):
		for at in range(passes.size()):
			passes[at].loosen(cell)

	# Tells the other passes of the slides that one has made, from an entry of the journal on.
	func loosen_others(settled, start):
		for pass_ in passes:
			if pass_ == settled:
				continue
			for at in range(start, size):
				pass_.loosen(cells[at])
				pass_.loosen(cell_of[tiles[at]])

	# Makes room in the journal for so many more entries: no more than the board has cells.
	func reserve(entries):
		if size + entries > room:
			grow()

	func grow():
		var tiles_ = tiles
		var cells_ = cells
		room = 2 * room + (1 if passes.size() == 0 else _USUAL_SLIDES) * tile_at.size()
		tiles = _Prelude.ints(room, 0)
		cells = _Prelude.ints(room, 0)
		for at in range(size):
			tiles[at] = tiles_[at]
			cells[at] = cells_[at]

	func note(tile, cell):
		var size_ = size
		tiles[size_] = tile
		cells[size_] = cell
		size = size_ + 1


# --- board/rules/numbering ---

const _UNNUMBERED = -1


# Numbers values of 0 or more from 0, in the order in which they are first met.
class _Numbering:
	# The value that has each number.
	var values
	# Most values are small, and a list is several times quicker than a map.
	var small
	var large

	func _init(small_values):
		values = []
		large = _IntMap.new()
		small = _Prelude.ints(small_values, _UNNUMBERED)

	func number_of(value):
		var is_small = value < small.size()
		var known = small[value] if is_small else large.get_(value, _UNNUMBERED)
		if known != _UNNUMBERED:
			return known
		var fresh = values.size()
		values.append(value)
		if is_small:
			small[value] = fresh
		else:
			large.set_(value, fresh)
		return fresh


# --- board/rules/path ---

class _Path:
	# The corners of the path with fewest turns, then shortest, both ends included; empty if there is
	# none. Among equals, a column lane wins over a row lane, and then the lane nearest the top left.
	static func simplest_path(grid, links, a, b):
		var from = _Grid.point_of(grid, a)
		var to = _Grid.point_of(grid, b)
		var best = []
		for col in range(-1, grid["cols"] + 1):
			if not links.linked_by_column(a, b, col):
				continue
			best = simpler(
				best,
				corners_of(from, {"row": from["row"], "col": col}, {"row": to["row"], "col": col}, to)
			)
		for row in range(-1, grid["rows"] + 1):
			if not links.linked_by_row(a, b, row):
				continue
			best = simpler(
				best,
				corners_of(from, {"row": row, "col": from["col"]}, {"row": row, "col": to["col"]}, to)
			)
		return best

	# Leaves out the corners that a segment of no length makes.
	static func corners_of(from, lane_start, lane_end, to):
		var corners = [from]
		if distance(lane_start, lane_end) > 0:
			if distance(from, lane_start) > 0:
				corners.append(lane_start)
			if distance(lane_end, to) > 0:
				corners.append(lane_end)
		corners.append(to)
		return corners

	static func simpler(best, path):
		if best.size() == 0 or path.size() < best.size():
			return path
		return path if path.size() == best.size() and length_of(path) < length_of(best) else best

	static func length_of(path):
		var length = 0
		for at in range(1, path.size()):
			length += distance(path[at - 1], path[at])
		return length

	static func distance(a, b):
		return int(abs(a["row"] - b["row"])) + int(abs(a["col"] - b["col"]))


# --- board/rules/roster ---

# Which tiles are still in play, by kind. Tiles and kinds are both numbered from 0. Removing a
# tile and putting it back take constant time, as does nearly every draw. Hot loops read the lists
# directly, and only the methods here change them. Their order decides levels, and may not change.
class _Roster:
	var kind_of
	# The first `size` are in play.
	var tiles
	var size
	# The tiles of kind `k` start at `start[k]`, and the first `count[k]` of them are in play.
	var by_kind
	var start
	var count
	# How many pairs of tiles in play are of one kind, whether linked or not.
	var matches
	var place_in_tiles
	var place_in_kind
	# No kind has more tiles in play than this, so one that has as many is the commonest.
	var highest_count
	var commonest

	func _init(p_kind_of, kinds):
		size = 0
		matches = 0
		highest_count = 0
		commonest = 0
		var total = p_kind_of.size()
		kind_of = p_kind_of
		tiles = _Prelude.ints(total, 0)
		by_kind = _Prelude.ints(total, 0)
		start = _Prelude.ints(kinds + 1, 0)
		count = _Prelude.ints(kinds, 0)
		place_in_tiles = _Prelude.ints(total, 0)
		place_in_kind = _Prelude.ints(total, 0)
		var start_ = start
		for tile in range(total):
			start_[p_kind_of[tile] + 1] += 1
		for kind in range(kinds):
			start_[kind + 1] += start_[kind]
		add_all()

	# Puts every tile into play that is not, from the lowest up.
	func add_all():
		for tile in range(tiles.size()):
			var place = place_in_tiles[tile]
			if place >= size or tiles[place] != tile:
				# `add`, written out.
				var kind = kind_of[tile]
				var twins = count[kind]
				var place2 = start[kind] + twins
				place_in_tiles[tile] = size
				tiles[size] = tile
				size += 1
				place_in_kind[tile] = place2
				by_kind[place2] = tile
				count[kind] = twins + 1
				matches += twins
				if twins == highest_count:
					highest_count += 1

	func add(tile):
		var kind = kind_of[tile]
		var twins = count[kind]
		var place = start[kind] + twins
		place_in_tiles[tile] = size
		tiles[size] = tile
		size += 1
		place_in_kind[tile] = place
		by_kind[place] = tile
		count[kind] = twins + 1
		matches += twins
		if twins == highest_count:
			highest_count += 1

	func remove_both(a, b):
		# `remove`, written out.
		var kind = kind_of[a]
		var twins = count[kind] - 1
		size -= 1
		# `fill_gap`, written out.
		var last = size
		var place = place_in_tiles[a]
		var tile = tiles[last]
		tiles[place] = tile
		place_in_tiles[tile] = place
		# `fill_gap`, written out.
		var last2 = start[kind] + twins
		var place2 = place_in_kind[a]
		var tile2 = by_kind[last2]
		by_kind[place2] = tile2
		place_in_kind[tile2] = place2
		count[kind] = twins
		matches -= twins
		# `remove`, written out.
		var kind2 = kind_of[b]
		var twins2 = count[kind2] - 1
		size -= 1
		# `fill_gap`, written out.
		var place3 = place_in_tiles[b]
		var tile3 = tiles[size]
		tiles[place3] = tile3
		place_in_tiles[tile3] = place3
		# `fill_gap`, written out.
		var last3 = start[kind2] + twins2
		var place4 = place_in_kind[b]
		var tile4 = by_kind[last3]
		by_kind[place4] = tile4
		place_in_kind[tile4] = place4
		count[kind2] = twins2
		matches -= twins2

	func remove(tile):
		var kind = kind_of[tile]
		var twins = count[kind] - 1
		size -= 1
		fill_gap(tiles, place_in_tiles, tile, size)
		fill_gap(by_kind, place_in_kind, tile, start[kind] + twins)
		count[kind] = twins
		matches -= twins

	# Gives two tiles in play each other's kinds.
	func swap_kinds(a, b):
		by_kind[place_in_kind[a]] = b
		by_kind[place_in_kind[b]] = a
		_Order.swap_items(place_in_kind, a, b)
		_Order.swap_items(kind_of, a, b)

	# Another tile of this one's kind. There must be one.
	func draw_twin(tile, random):
		var kind = kind_of[tile]
		return twin(tile, kind, random.below(count[kind] - 1))

	# Two tiles of one kind, uniformly among the `matches`. There must be one.
	func draw_match(random):
		var ticket = draw_ticket(random)
		var tile = _Pair.first_of(ticket)
		return _Pair.pair_of(tile, twin(tile, kind_of[tile], _Pair.second_of(ticket)))

	# As `draw_match`, but in place of the second tile is its index for `twin`.
	func draw_ticket(random):
		var size_ = size
		if count[commonest] < highest_count:
			find_commonest()
		# Every tile gets as many tickets as the commonest kind has twins, and spare tickets are void.
		var tickets = highest_count - 1
		while true:
			var tile = tiles[random.below(size_)]
			var ticket = random.below(tickets)
			if ticket < count[kind_of[tile]] - 1:
				return _Pair.pair_of(tile, ticket)

	# One of the other tiles of this one's kind, by an index from 0.
	func twin(tile, kind, index):
		# With no branch, as the processor could not guess on which side of the tile its twin lies.
		var place = start[kind] + index
		return by_kind[place + int(place >= place_in_kind[tile])]

	func find_commonest():
		for kind in range(count.size()):
			if count[kind] > count[commonest]:
				commonest = kind
		highest_count = count[commonest]

	# Moves the list's last tile into the place of the one that leaves.
	func fill_gap(list, place_of, leaving, last):
		var place = place_of[leaving]
		var tile = list[last]
		list[place] = tile
		place_of[tile] = place


# --- board/rules/position ---

# A board in play: the one place where moves are made. Tiles keep their numbers as they move.
class _Position:
	# The board before any move.
	var opening
	# Among partners, the roster's kinds are the couples. Tiles beneath are in play too.
	var roster
	# Whether two tiles that may be played stay so until one of them goes.
	var moves_keep
	# As `cell_of`, for hot loops.
	var cell_of_tile
	# Whether any two tiles of a kind that a path joins are a move.
	var is_plain
	# Others may read these, but only the position changes them.
	var links
	var mover
	# The first `opened_count` are the cells that the last call of `play` freed.
	var opened
	var opened_count
	# What has been asked of the position so far, from which budgets are reckoned without a clock.
	var link_tests
	var tiles_moved
	var is_partnered
	var whereabouts
	var obstacles
	# Where each move so far begins in the mover's journal.
	var move_starts
	# The links before any move, kept from the first `restart` on.
	var opening_links

	func _init(p_grid):
		opened_count = 0
		link_tests = 0.0
		tiles_moved = 0.0
		move_starts = []
		opening_links = null
		var whereabouts_ = _Whereabouts.new(p_grid)
		var values = whereabouts_.values
		var families = _Numbering.new(p_grid["cells"].size())
		var kind_of = _Prelude.ints(values.size(), 0)
		var tile = 0
		while tile < values.size():
			kind_of[tile] = families.number_of(_Match.family_of(p_grid, values[tile]))
			tile += 1
		opening = p_grid
		roster = _Roster.new(kind_of, families.values.size())
		moves_keep = _Grid.is_still(p_grid)
		is_plain = _Grid.has_plain_tiles(p_grid)
		is_partnered = p_grid["isPartnered"]
		whereabouts = whereabouts_
		cell_of_tile = whereabouts_.cell_of
		links = _Links.new(p_grid)
		opened = _Prelude.ints(p_grid["cells"].size(), 0)
		mover = _Mover.new(p_grid, whereabouts_)
		obstacles = _Obstacles.new(p_grid, whereabouts_)

	# `NO_CELL` once the tile has left the board.
	func cell_of(tile):
		return cell_of_tile[tile]

	# The tile on top, or `NO_TILE`.
	func tile_at(cell):
		return whereabouts.tile_at[cell]

	# The tile beneath one that is in play, or `NO_TILE`.
	func beneath(tile):
		return obstacles.beneath(tile)

	func is_in_play(tile):
		return cell_of_tile[tile] != _NO_CELL

	func is_frozen(tile):
		return obstacles.is_frozen(tile)

	# Whether no obstacle holds a tile that is in play.
	func is_free(tile):
		return whereabouts.holds[tile] == 0

	# The tile's kind as `cells` has it.
	func kind_value_of(tile):
		return whereabouts.values[tile]

	# Whether the kinds of two tiles go together.
	func are_counterparts(a, b):
		var values = whereabouts.values
		return values[b] == (_Match.counterpart_of(opening, values[a]) if is_partnered else values[a])

	# Whether two tiles in play would go together now, if a path joined them.
	func may_pair(a, b):
		return are_counterparts(a, b) and (is_plain or is_free(a) and is_free(b))

	# Whether a path joins two tiles on top, whatever their kinds.
	func linked(a, b):
		link_tests += 1.0
		return links.linked(cell_of_tile[a], cell_of_tile[b])

	# Whether two tiles in play are a move.
	func is_legal(a, b):
		# `linked`, written out.
		link_tests += 1.0
		# `linked`, written out.
		var a2 = cell_of_tile[a]
		var b2 = cell_of_tile[b]
		var right = links.right
		var left = links.left
		var bottom = links.bottom
		var top = links.top
		var holds = (right[a2] - left[b2]) * (right[b2] - left[a2]) >= 0 and links.has_clear_column(a2, b2, int(max(left[a2], left[b2])), int(min(right[a2], right[b2]))) or (bottom[a2] - top[b2]) * (bottom[b2] - top[a2]) >= 0 and links.has_clear_row(a2, b2, int(max(top[a2], top[b2])), int(min(bottom[a2], bottom[b2])))
		if holds:
			# `may_pair`, written out.
			var chosen = 0
			var values = whereabouts.values
			if is_partnered:
				# `counterpart_of`, written out.
				var kind = values[a]
				var counterpart_of = 0
				if not opening["isPartnered"]:
					counterpart_of = kind
				elif kind == _MOST_INT:
					counterpart_of = _EMPTY
				else:
					counterpart_of = kind + 1 if kind % 2 == 1 else kind - 1
				chosen = counterpart_of
			else:
				chosen = values[a]
			var holds2 = whereabouts.holds
			holds = values[b] == chosen and (is_plain or holds2[a] == 0 and holds2[b] == 0)
		return holds

	# As `is_legal`, for two of one kind in the roster, and a caller that counts its own work.
	func are_legal_twins(a, b):
		return links.linked(cell_of_tile[a], cell_of_tile[b]) and (is_plain or may_pair(a, b))

	func path_of(pair):
		var from = cell_of_tile[_Pair.first_of(pair)]
		return _Path.simplest_path(opening, links, from, cell_of_tile[_Pair.second_of(pair)])

	# The turns in the simplest path of a pair that is linked.
	func turns_of(pair):
		return links.count_turns(cell_of_tile[_Pair.first_of(pair)], cell_of_tile[_Pair.second_of(pair)])

	# A pair as the cells that its tiles are in now.
	func move_of(pair):
		var a = cell_of_tile[_Pair.first_of(pair)]
		var b = cell_of_tile[_Pair.second_of(pair)]
		return {"a": int(min(a, b)), "b": int(max(a, b))}

	# A number below 2^16. Positions of one board that agree in it on every cell play alike.
	func signature_of(cell):
		var tile = whereabouts.tile_at[cell]
		if tile == _NO_TILE:
			return 0
		if is_plain:
			return roster.kind_of[tile] + 1
		# A tile's own number tells its kind and what lies beneath it.
		return 2 * tile + (1 if is_free(tile) else 2)

	# The board as it stands, with its gravities turned so that the next one is first.
	func grid():
		var rows = opening["rows"]
		var cols = opening["cols"]
		var border = opening["border"]
		var gravities = opening["gravities"]
		var gravity_map = opening["gravityMap"]
		var is_shifting = opening["isShifting"]
		var is_partnered_ = opening["isPartnered"]
		var cells = opening["cells"].duplicate()
		var under = _Prelude.ints(opening["under"].size(), _EMPTY)
		var frozen = []
		var has_stack = false
		for cell in range(cells.size()):
			var tile = tile_at(cell)
			cells[cell] = int(min(cells[cell], _EMPTY)) if tile == _NO_TILE else kind_value_of(tile)
			if tile == _NO_TILE or is_plain:
				continue
			if is_frozen(tile):
				frozen.append(cell)
			if beneath(tile) == _NO_TILE:
				continue
			under[cell] = kind_value_of(beneath(tile))
			has_stack = true
		if not has_stack:
			under.resize(0)
		var turn = move_starts.size() % gravities.size()
		var turned = _Prelude.slice(gravities, turn) + _Prelude.slice(gravities, 0, turn)
		return {
			"rows": rows,
			"cols": cols,
			"cells": cells,
			"border": border,
			"gravities": turned,
			"gravityMap": gravity_map,
			"isShifting": is_shifting,
			"frozen": frozen,
			"under": under,
			"isPartnered": is_partnered_,
		}

	# Gives two tiles in play each other's kinds, which `rewind` leaves so: a dealer's repair.
	func swap_kinds(a, b):
		roster.swap_kinds(a, b)
		_Order.swap_items(whereabouts.values, a, b)

	# Removes two tiles, unchecked, and lets the others fall.
	func play(pair):
		var first = pair >> 15
		var second = pair % 32768
		var a = cell_of_tile[first]
		var b = cell_of_tile[second]
		var size = mover.size
		var start = size
		# `remove_both`, written out.
		# `remove`, written out.
		var kind_of = roster.kind_of
		var kind = kind_of[first]
		var count = roster.count
		var twins = count[kind] - 1
		roster.size -= 1
		# `fill_gap`, written out.
		var last = roster.size
		var place_in_tiles = roster.place_in_tiles
		var place = place_in_tiles[first]
		var tiles = roster.tiles
		var tile = tiles[last]
		tiles[place] = tile
		place_in_tiles[tile] = place
		# `fill_gap`, written out.
		var start2 = roster.start
		var last2 = start2[kind] + twins
		var place_in_kind = roster.place_in_kind
		var place2 = place_in_kind[first]
		var by_kind = roster.by_kind
		var tile2 = by_kind[last2]
		by_kind[place2] = tile2
		place_in_kind[tile2] = place2
		count[kind] = twins
		roster.matches -= twins
		# `remove`, written out.
		var kind2 = kind_of[second]
		var twins2 = count[kind2] - 1
		roster.size -= 1
		# `fill_gap`, written out.
		var place3 = place_in_tiles[second]
		var tile3 = tiles[roster.size]
		tiles[place3] = tile3
		place_in_tiles[tile3] = place3
		# `fill_gap`, written out.
		var last3 = start2[kind2] + twins2
		var place4 = place_in_kind[second]
		var tile4 = by_kind[last3]
		by_kind[place4] = tile4
		place_in_kind[tile4] = place4
		count[kind2] = twins2
		roster.matches -= twins2
		# `take_both`, written out.
		if size + 2 > mover.room:
			mover.grow()
		# `take`, written out.
		var cell_of_ = mover.cell_of
		var cell = cell_of_[first]
		# `note`, written out.
		var size2 = size
		var tiles2 = mover.tiles
		tiles2[size2] = first
		var cells = mover.cells
		cells[size2] = cell
		mover.size = size2 + 1
		cell_of_[first] = _NO_CELL
		var tile_at_ = mover.tile_at
		tile_at_[cell] = _NO_TILE
		var passes = mover.passes
		for at in range(passes.size()):
			# `loosen`, written out.
			var pass_ = passes[at]
			var index = pass_.stretch_at[cell]
			if not pass_.is_loose[index]:
				pass_.is_loose[index] = true
				pass_.loose[pass_.loose_count] = index
				pass_.loose_count += 1
		# `take`, written out.
		var cell2 = cell_of_[second]
		# `note`, written out.
		var size3 = mover.size
		tiles2[size3] = second
		cells[size3] = cell2
		mover.size = size3 + 1
		cell_of_[second] = _NO_CELL
		tile_at_[cell2] = _NO_TILE
		for at in range(passes.size()):
			# `loosen`, written out.
			var pass_ = passes[at]
			var index = pass_.stretch_at[cell2]
			if not pass_.is_loose[index]:
				pass_.is_loose[index] = true
				pass_.loose[pass_.loose_count] = index
				pass_.loose_count += 1
		if not is_plain:
			for obstacle in obstacles.all:
				obstacle.strike(pair, a, b)
		if not moves_keep:
			mover.fall(move_starts.size(), a, b)
		move_starts.append(start)
		# `tell_links`, written out.
		var count2 = 0
		var size4 = mover.size
		var cells2 = mover.cells
		var tile_at2 = whereabouts.tile_at
		var is_blocked = links.is_blocked
		for at in range(start, size4):
			var cell3 = cells2[at]
			if tile_at2[cell3] != _NO_TILE or not is_blocked[cell3]:
				continue
			links.set_(cell3, false)
			opened[count2] = cell3
			count2 += 1
		opened_count = count2
		if count2 != 2 or not is_plain:
			var tiles3 = mover.tiles
			for at in range(start + 2, size4):
				var cell3 = cell_of_tile[tiles3[at]]
				if not is_blocked[cell3]:
					links.set_(cell3, true)
		tiles_moved += (size4 - start) * 1.0

	# The number of moves played, which is a point that `rewind` can return to.
	func mark():
		return move_starts.size()

	# The cells that tiles have left or come to since a mark. One may be listed several times.
	func cells_touched_since(p_mark):
		var touched = []
		if p_mark == move_starts.size():
			return touched
		var cells = mover.cells
		var tiles = mover.tiles
		for at in range(move_starts[p_mark], mover.size):
			touched.append(cells[at])
			if cell_of_tile[tiles[at]] != _NO_CELL:
				touched.append(cell_of_tile[tiles[at]])
		return touched

	func rewind(p_mark):
		var touched = cells_touched_since(p_mark)
		while move_starts.size() > p_mark:
			undo_move()
		var tile_at_ = whereabouts.tile_at
		for at in range(touched.size()):
			links.set_(touched[at], tile_at_[touched[at]] != _NO_TILE)

	# As rewinding to the start, but in a time that does not grow with the moves. Not after `swap_kinds`.
	func restart():
		var opening_links_ = opening_links if opening_links != null else _Links.new(opening)
		opening_links = opening_links_
		# `add_all`, written out.
		var tiles = roster.tiles
		var place_in_tiles = roster.place_in_tiles
		for tile in range(tiles.size()):
			var place = place_in_tiles[tile]
			if place >= roster.size or tiles[place] != tile:
				# `add`, written out.
				var kind = roster.kind_of[tile]
				var count = roster.count
				var twins = count[kind]
				var place2 = roster.start[kind] + twins
				var size = roster.size
				place_in_tiles[tile] = size
				tiles[size] = tile
				roster.size += 1
				var place_in_kind = roster.place_in_kind
				place_in_kind[tile] = place2
				var by_kind = roster.by_kind
				by_kind[place2] = tile
				count[kind] = twins + 1
				roster.matches += twins
				if twins == roster.highest_count:
					roster.highest_count += 1
		move_starts.resize(0)
		whereabouts.reset(opening)
		# `reset`, written out.
		mover.size = 0
		if mover.has_gaps:
			for pass_ in mover.passes:
				var stretch_at = pass_.stretch_at
				for stretch in pass_.stretches:
					# `loosen`, written out.
					var index = stretch_at[stretch.foot]
					if not pass_.is_loose[index]:
						pass_.is_loose[index] = true
						pass_.loose[pass_.loose_count] = index
						pass_.loose_count += 1
		# `copy_from`, written out.
		links.is_blocked = opening_links_.is_blocked.duplicate()
		links.left = opening_links_.left.duplicate()
		links.right = opening_links_.right.duplicate()
		links.top = opening_links_.top.duplicate()
		links.bottom = opening_links_.bottom.duplicate()
		if is_plain:
			return
		_Prelude.fill(whereabouts.holds, 0)
		for obstacle in obstacles.all:
			obstacle.reset()

	# Most cells that a tile left have been filled again, so the links hear only the outcome.
	func tell_links(start):
		var tiles = mover.tiles
		var cells = mover.cells
		var size = mover.size
		var tile_at_ = whereabouts.tile_at
		var count = 0
		for at in range(start, size):
			var cell = cells[at]
			if tile_at_[cell] != _NO_TILE or not links.is_blocked_at(cell):
				continue
			links.set_(cell, false)
			opened[count] = cell
			count += 1
		opened_count = count
		# Two tiles went, so if no more cells than that are free, none was filled.
		if count == 2 and is_plain:
			return
		for at in range(start + 2, size):
			var cell = cell_of_tile[tiles[at]]
			if not links.is_blocked_at(cell):
				links.set_(cell, true)

	func undo_move():
		# `take_last`, written out.
		var last = move_starts[move_starts.size() - 1]
		move_starts.pop_back()
		# A move's first two entries are its removals, and the rest are slides.
		while mover.size > last + 2:
			mover.undo()
		var tiles = mover.tiles
		var first = tiles[last]
		var second = tiles[last + 1]
		var all = obstacles.all
		for at in range(all.size() - 1, -1, -1):
			all[at].undo_strike(first * 32768 + second)
		# `add`, written out.
		var kind_of = roster.kind_of
		var kind = kind_of[second]
		var count = roster.count
		var twins = count[kind]
		var start = roster.start
		var place = start[kind] + twins
		var place_in_tiles = roster.place_in_tiles
		var size = roster.size
		place_in_tiles[second] = size
		var tiles2 = roster.tiles
		tiles2[size] = second
		roster.size += 1
		var place_in_kind = roster.place_in_kind
		place_in_kind[second] = place
		var by_kind = roster.by_kind
		by_kind[place] = second
		count[kind] = twins + 1
		roster.matches += twins
		if twins == roster.highest_count:
			roster.highest_count += 1
		# `add`, written out.
		var kind2 = kind_of[first]
		var twins2 = count[kind2]
		var place2 = start[kind2] + twins2
		var size2 = roster.size
		place_in_tiles[first] = size2
		tiles2[size2] = first
		roster.size += 1
		place_in_kind[first] = place2
		by_kind[place2] = first
		count[kind2] = twins2 + 1
		roster.matches += twins2
		if twins2 == roster.highest_count:
			roster.highest_count += 1
		mover.undo()
		mover.undo()


# --- board/rules/linked-kinds ---

# Spares the tests of kinds that have no link. Where nothing slides a link never breaks, and a new one
# runs through a cell that was just freed, so only the tiles in sight of that cell need testing.
class _LinkedKinds:
	# False only for a kind of which no two tiles are linked.
	var may_link
	# Whether some kind is known to have no link, so that freed cells must be heeded.
	var is_watching
	var position
	var links
	# The ends of paths that may be new, by the way that their lane runs.
	var by_column
	var by_row

	# @param links The position's own, or a copy in which more cells are free.
	func _init(p_position, p_links):
		is_watching = false
		position = p_position
		links = p_links
		may_link = _Prelude.flags(p_position.roster.count.size(), true)
		by_column = _CellSet.new(p_position.opening["cells"].size())
		by_row = _CellSet.new(p_position.opening["cells"].size())

	# Finds out whether a kind has a link. Not for a board with stacks, whose lower tiles are out of sight.
	func test(kind):
		var roster = position.roster
		var start = roster.start
		var end = start[kind] + roster.count[kind]
		var cell_of_tile = position.cell_of_tile
		var right = links.right
		var left = links.left
		var bottom = links.bottom
		var top = links.top
		var by_kind = roster.by_kind
		for a in range(start[kind], end - 1):
			for b in range(a + 1, end):
				# `linked`, written out.
				var a2 = cell_of_tile[by_kind[a]]
				var b2 = cell_of_tile[by_kind[b]]
				if (right[a2] - left[b2]) * (right[b2] - left[a2]) >= 0 and links.has_clear_column(a2, b2, int(max(left[a2], left[b2])), int(min(right[a2], right[b2]))) or (bottom[a2] - top[b2]) * (bottom[b2] - top[a2]) >= 0 and links.has_clear_row(a2, b2, int(max(top[a2], top[b2])), int(min(bottom[a2], bottom[b2]))):
					return
		may_link[kind] = false
		is_watching = true

	func stop_watching():
		if is_watching:
			_Prelude.fill(may_link, true)
		is_watching = false

	# Takes on what was known of the same cells before.
	func adopt(p_may_link):
		may_link = p_may_link
		is_watching = p_may_link.find(false) >= 0

	func note_freed(cell):
		if is_watching:
			links.add_ends_through(cell, by_column, by_row)

	# Tests the tiles that the freed cells concern, and adds to `gained` each kind that they link.
	func catch_up(gained):
		test_ends(by_column, true, gained)
		test_ends(by_row, false, gained)

	func test_ends(ends, is_by_column, gained):
		var tile_at = position.whereabouts.tile_at
		var roster = position.roster
		var kind_of = roster.kind_of
		var cell_of_tile = position.cell_of_tile
		var right = links.right
		var left = links.left
		var bottom = links.bottom
		var top = links.top
		var cells = ends.cells
		var marks = ends.marks
		var count = roster.count
		var start = roster.start
		var by_kind = roster.by_kind
		var place_in_kind = roster.place_in_kind
		while ends.size > 0:
			# `take`, written out.
			ends.size -= 1
			var cell = cells[ends.size]
			marks[cell] = 0
			var tile = tile_at[cell]
			if tile == _NO_TILE:
				continue
			var kind = kind_of[tile]
			var index = 0
			while not may_link[kind] and index < count[kind] - 1:
				# `twin`, written out.
				var place = start[kind] + index
				# `cell_of`, written out.
				var tile2 = by_kind[place + int(place >= place_in_kind[tile])]
				var other = cell_of_tile[tile2]
				if (right[cell] - left[other]) * (right[other] - left[cell]) >= 0 and links.has_clear_column(
					cell,
					other,
					int(max(left[cell], left[other])),
					int(min(right[cell], right[other]))
				) if is_by_column else (bottom[cell] - top[other]) * (bottom[other] - top[cell]) >= 0 and links.has_clear_row(
					cell,
					other,
					int(max(top[cell], top[other])),
					int(min(bottom[cell], bottom[other]))
				):
					may_link[kind] = true
					gained.append(kind)
				index += 1


# --- board/rules/pair-scan ---

# The loop over pairs. It goes through every two of some tiles that are in play, and tests no further
# than it is asked to, since a large board has millions.
#
#     scan.overKind(kind);
#     for (let pair = scan.next(); pair !== NO_PAIR; pair = scan.next()) …
class _PairScan:
	var position
	var is_legal_only
	var tiles
	# The places of the last pair, and the place after the last tile.
	var first
	var second
	var end
	var next_kind

	func _init(p_position, wanted):
		first = 0
		second = 0
		end = 0
		next_kind = _MOST_INT
		position = p_position
		is_legal_only = wanted == "legal"
		tiles = p_position.roster.by_kind

	# Starts again, with the tiles from place `first` up to `end`. They must stay in their places.
	func over(p_tiles, p_first, p_end):
		tiles = p_tiles
		first = p_first
		second = p_first
		end = p_end
		next_kind = _MOST_INT

	func over_kind(kind):
		var by_kind = position.roster.by_kind
		var start = position.roster.start
		var count = position.roster.count
		over(by_kind, start[kind], start[kind] + count[kind])

	# Starts again, with each kind in turn.
	func over_all():
		over(position.roster.by_kind, 0, 0)
		next_kind = 0

	# `NO_PAIR` when there are no more, after which the scan must be started again.
	func next():
		var first_ = first
		var tested = second
		var end_ = end
		var links = position.links
		var right = links.right
		var roster = position.roster
		var count = roster.count
		var cell_of_tile = position.cell_of_tile
		var left = links.left
		var bottom = links.bottom
		var top = links.top
		var start = roster.start
		var kind = next_kind
		while true:
			while first_ < end_ - 1:
				var a = tiles[first_]
				var second_ = tested + 1
				while second_ < end_ and cell_of_tile[a] != _NO_CELL:
					var b = tiles[second_]
					if cell_of_tile[b] == _NO_CELL:
						second_ += 1
						continue
					if is_legal_only:
						# `is_legal`, written out.
						position.link_tests += 1.0
						# `linked`, written out.
						var a2 = cell_of_tile[a]
						var b2 = cell_of_tile[b]
						var holds = (right[a2] - left[b2]) * (right[b2] - left[a2]) >= 0 and links.has_clear_column(a2, b2, int(max(left[a2], left[b2])), int(min(right[a2], right[b2]))) or (bottom[a2] - top[b2]) * (bottom[b2] - top[a2]) >= 0 and links.has_clear_row(a2, b2, int(max(top[a2], top[b2])), int(min(bottom[a2], bottom[b2])))
						if holds:
							# `may_pair`, written out.
							var chosen = 0
							var whereabouts = position.whereabouts
							var values = whereabouts.values
							if position.is_partnered:
								# `counterpart_of`, written out.
								var kind2 = values[a]
								var counterpart_of = 0
								if not position.opening["isPartnered"]:
									counterpart_of = kind2
								elif kind2 == _MOST_INT:
									counterpart_of = _EMPTY
								else:
									counterpart_of = kind2 + 1 if kind2 % 2 == 1 else kind2 - 1
								chosen = counterpart_of
							else:
								chosen = values[a]
							var holds2 = whereabouts.holds
							holds = values[b] == chosen and (position.is_plain or holds2[a] == 0 and holds2[b] == 0)
						if not holds:
							second_ += 1
							continue
					first = first_
					second = second_
					end = end_
					next_kind = kind
					return a * 32768 + b
				tested = first_ + 1
				first_ += 1
			if kind >= count.size():
				return _NO_PAIR
			first_ = start[kind]
			tested = first_
			end_ = first_ + count[kind]
			kind += 1


# --- board/rules/safe-moves ---
# What follows when moves keep. Levels rest on these, so what they do may not change.

class _SafeMoves:
	# Plays moves that cannot lose, until there is none, and adds them to `line`.
	#
	# Only for positions whose moves keep. There any solution still works once all the remaining tiles
	# of a kind are gone.
	static func play_safe_moves(position, line):
		var kinds = position.roster.count.size()
		var quiet_kinds = 0
		var kind = 0
		while quiet_kinds < kinds:
			quiet_kinds += 1
			var pair = safe_pair(position, kind)
			while pair != _NO_PAIR:
				position.play(pair)
				line.append(pair)
				quiet_kinds = 1
				pair = safe_pair(position, kind)
			kind = 0 if kind + 1 == kinds else kind + 1

	# A move after which the rest of its kind, at most one more pair, can go too.
	static func safe_pair(position, kind):
		var roster = position.roster
		var first = roster.start[kind]
		var links = position.links
		var right = links.right
		var count = roster.count
		var by_kind = roster.by_kind
		var cell_of_tile = position.cell_of_tile
		var left = links.left
		var bottom = links.bottom
		var top = links.top
		if count[kind] == 2:
			# `is_legal`, written out.
			var a = by_kind[first]
			var b = by_kind[first + 1]
			# `linked`, written out.
			position.link_tests += 1.0
			# `linked`, written out.
			var a2 = cell_of_tile[a]
			var b2 = cell_of_tile[b]
			var holds = (right[a2] - left[b2]) * (right[b2] - left[a2]) >= 0 and links.has_clear_column(a2, b2, int(max(left[a2], left[b2])), int(min(right[a2], right[b2]))) or (bottom[a2] - top[b2]) * (bottom[b2] - top[a2]) >= 0 and links.has_clear_row(a2, b2, int(max(top[a2], top[b2])), int(min(bottom[a2], bottom[b2])))
			if holds:
				# `may_pair`, written out.
				var chosen = 0
				var whereabouts = position.whereabouts
				var values = whereabouts.values
				if position.is_partnered:
					# `counterpart_of`, written out.
					var kind2 = values[a]
					var counterpart_of = 0
					if not position.opening["isPartnered"]:
						counterpart_of = kind2
					elif kind2 == _MOST_INT:
						counterpart_of = _EMPTY
					else:
						counterpart_of = kind2 + 1 if kind2 % 2 == 1 else kind2 - 1
					chosen = counterpart_of
				else:
					chosen = values[a]
				var holds2 = whereabouts.holds
				holds = values[b] == chosen and (position.is_plain or holds2[a] == 0 and holds2[b] == 0)
			if holds:
				return by_kind[first] * 32768 + by_kind[first + 1]
		if count[kind] != 4:
			return _NO_PAIR
		for mate in range(1, 4):
			# `is_legal`, written out.
			var a = by_kind[first]
			var b = by_kind[first + mate]
			# `linked`, written out.
			position.link_tests += 1.0
			# `linked`, written out.
			var a2 = cell_of_tile[a]
			var b2 = cell_of_tile[b]
			var holds = (right[a2] - left[b2]) * (right[b2] - left[a2]) >= 0 and links.has_clear_column(a2, b2, int(max(left[a2], left[b2])), int(min(right[a2], right[b2]))) or (bottom[a2] - top[b2]) * (bottom[b2] - top[a2]) >= 0 and links.has_clear_row(a2, b2, int(max(top[a2], top[b2])), int(min(bottom[a2], bottom[b2])))
			if holds:
				# `may_pair`, written out.
				var chosen = 0
				var whereabouts = position.whereabouts
				var values = whereabouts.values
				if position.is_partnered:
					# `counterpart_of`, written out.
					var kind2 = values[a]
					var counterpart_of = 0
					if not position.opening["isPartnered"]:
						counterpart_of = kind2
					elif kind2 == _MOST_INT:
						counterpart_of = _EMPTY
					else:
						counterpart_of = kind2 + 1 if kind2 % 2 == 1 else kind2 - 1
					chosen = counterpart_of
				else:
					chosen = values[a]
				var holds2_2 = whereabouts.holds
				holds = values[b] == chosen and (position.is_plain or holds2_2[a] == 0 and holds2_2[b] == 0)
			if not holds:
				continue
			var third = by_kind[first + (2 if mate == 1 else 1)]
			var fourth = by_kind[first + (2 if mate == 3 else 3)]
			# `is_legal`, written out.
			position.link_tests += 1.0
			# `linked`, written out.
			var a3 = cell_of_tile[third]
			var b3 = cell_of_tile[fourth]
			var holds2 = (right[a3] - left[b3]) * (right[b3] - left[a3]) >= 0 and links.has_clear_column(a3, b3, int(max(left[a3], left[b3])), int(min(right[a3], right[b3]))) or (bottom[a3] - top[b3]) * (bottom[b3] - top[a3]) >= 0 and links.has_clear_row(a3, b3, int(max(top[a3], top[b3])), int(min(bottom[a3], bottom[b3])))
			if holds2:
				# `may_pair`, written out.
				var chosen = 0
				var whereabouts = position.whereabouts
				var values = whereabouts.values
				if position.is_partnered:
					# `counterpart_of`, written out.
					var kind2 = values[third]
					var counterpart_of = 0
					if not position.opening["isPartnered"]:
						counterpart_of = kind2
					elif kind2 == _MOST_INT:
						counterpart_of = _EMPTY
					else:
						counterpart_of = kind2 + 1 if kind2 % 2 == 1 else kind2 - 1
					chosen = counterpart_of
				else:
					chosen = values[third]
				var holds3 = whereabouts.holds
				holds2 = values[fourth] == chosen and (position.is_plain or holds3[third] == 0 and holds3[fourth] == 0)
			if holds2:
				return by_kind[first] * 32768 + by_kind[first + mate]
		return _NO_PAIR

	# Notes that a legal pair loses, now and later: a solution that played it later could have played
	# it now. If one more pair of the kind is left, a solution that played that would play this too.
	static func rule_out(position, losers, loser):
		var by_kind = position.roster.by_kind
		var start = position.roster.start
		var count = position.roster.count
		var kind_of = position.roster.kind_of
		var a = _Pair.first_of(loser)
		var b = _Pair.second_of(loser)
		var kind = kind_of[a]
		losers.add(a, b)
		if count[kind] != 4:
			return
		var rest = []
		var at = start[kind]
		while at < start[kind] + 4:
			if by_kind[at] != a and by_kind[at] != b:
				rest.append(by_kind[at])
			at += 1
		losers.add(rest[0], rest[1])


# --- board/rules/loose-game ---

const _WORK_PER_FREED_CELL = 8
const _UNTRIED = -1


# The loose game, in which a tile may leave alone, once a path joins it to the cell of any twin,
# whether or not that twin is still there. No obstacle holds a tile, and a cell is free as soon as
# any of its tiles has left.
#
# Only for positions whose moves keep. There every real move is a loose one too, and freeing a cell
# never breaks a link, so one greedy pass decides the loose game, and losing it is a proof. Its
# answers decide levels, so a stronger test for the solver belongs elsewhere.
class _LooseGame:
	# The work done so far, in link tests or their equal. On a board of one kind, levels rest on it.
	var work
	# How many tiles this game has freed.
	var freed
	# The kinds that have had tiles freed, in order, and again each time.
	var line
	var position
	# Pairs that are known to be in no solution.
	var ruled_out
	var links
	var linked
	var is_freed
	# The kinds that may have a tile to free.
	var open
	# A clock, which moves on with each cell that is freed and each new game.
	var cells_freed
	# For each kind, `cells_freed` when it was last tried. Until that grows, it has nothing more to free.
	var tried_at

	func _init(p_position, p_ruled_out):
		work = 0.0
		freed = 0
		line = []
		open = []
		cells_freed = 0
		position = p_position
		ruled_out = p_ruled_out
		links = _Links.new(p_position.opening)
		linked = _LinkedKinds.new(p_position, links)
		is_freed = _Prelude.flags(p_position.roster.kind_of.size(), false)
		tried_at = _Prelude.ints(p_position.roster.count.size(), _UNTRIED)

	# Whether some tile could never go, even under the loose rule.
	func is_deadlocked():
		var count = position.roster.count
		var size = position.roster.size
		begin(_Prelude.flags(count.size(), true))
		return not frees(size)

	# Starts a game from the position as it stands.
	#
	# @param may_link False only for a kind that has no link in the position.
	func begin(may_link):
		links.copy_from(position.links)
		linked.adopt(may_link.duplicate())
		_Prelude.fill(is_freed, false)
		freed = 0
		cells_freed += 1
		line = []
		open.resize(0)
		for kind in range(may_link.size()):
			if may_link[kind]:
				open.append(kind)

	# Plays on, and says whether so many tiles are freed in all before play sticks.
	func frees(tiles):
		var at = 0
		var quiet = 0
		var by_column = linked.by_column
		var by_row = linked.by_row
		while freed < tiles and quiet < open.size():
			if at == open.size():
				at = 0
			var before = freed
			if tried_at[open[at]] == cells_freed or try_kind(open[at]):
				at += 1
				quiet += 1
			else:
				# `take_last`, written out.
				var last = open[open.size() - 1]
				open.pop_back()
				if at < open.size():
					open[at] = last
				quiet = 0
			if freed == before:
				continue
			quiet = 0
			# `catch_up`, written out.
			linked.test_ends(by_column, true, open)
			linked.test_ends(by_row, false, open)
		return freed >= tiles

	# Tries some kinds in turn. From here on no kind is spared: to watch costs more, once many tiles go.
	func follow(p_line):
		var may_link = linked.may_link
		for kind in range(may_link.size()):
			if not may_link[kind]:
				open.append(kind)
		linked.stop_watching()
		for kind in p_line:
			try_kind(kind)

	# Frees a tile for nothing, even one that has come back into play since the game began.
	func grant(tile):
		var kind = position.roster.kind_of[tile]
		linked.may_link[kind] = true
		tried_at[kind] = _UNTRIED
		if open.find(kind) < 0:
			open.append(kind)
		free_(tile)
		linked.catch_up(open)

	# Tries each pair of a kind that is not yet freed, and says whether a tile of it is left. A
	# `PairScan` would stop at every pair here, which makes a plain board a tenth slower to deal.
	func try_kind(kind):
		var freed_ = freed
		var roster = position.roster
		var start = roster.start
		var end = start[kind] + roster.count[kind]
		var is_left = false
		var tests = 0
		tried_at[kind] = cells_freed
		var cell_of_tile = position.cell_of_tile
		var right = links.right
		var left = links.left
		var bottom = links.bottom
		var top = links.top
		var order = ruled_out.order
		var members = ruled_out.members
		var by_kind = roster.by_kind
		for first in range(start[kind], end):
			var a = by_kind[first]
			for second in range(first + 1, end):
				var b = by_kind[second]
				if is_freed[a] and is_freed[b]:
					continue
				tests += 1
				# `linked`, written out.
				var a2 = cell_of_tile[a]
				var b2 = cell_of_tile[b]
				if (right[a2] - left[b2]) * (right[b2] - left[a2]) >= 0 and links.has_clear_column(a2, b2, int(max(left[a2], left[b2])), int(min(right[a2], right[b2]))) or (bottom[a2] - top[b2]) * (bottom[b2] - top[a2]) >= 0 and links.has_clear_row(a2, b2, int(max(top[a2], top[b2])), int(min(bottom[a2], bottom[b2]))):
					if order.size() > 0 and members.has(int(min(a, b)) * 32768 + int(max(a, b))):
						tried_at[kind] = _UNTRIED
					else:
						# `are_counterparts`, written out.
						var chosen = 0
						var values = position.whereabouts.values
						if position.is_partnered:
							# `counterpart_of`, written out.
							var kind2 = values[a]
							var counterpart_of = 0
							if not position.opening["isPartnered"]:
								counterpart_of = kind2
							elif kind2 == _MOST_INT:
								counterpart_of = _EMPTY
							else:
								counterpart_of = kind2 + 1 if kind2 % 2 == 1 else kind2 - 1
							chosen = counterpart_of
						else:
							chosen = values[a]
						if values[b] == chosen:
							free_(a)
							free_(b)
			if not is_freed[a]:
				is_left = true
		work += (tests + _WORK_PER_FREED_CELL * (freed - freed_)) * 1.0
		if freed > freed_:
			line.append(kind)
		return is_left

	func free_pair(a, b, kind):
		# A pair may be ruled out now, and not after the position has gone further back.
		if ruled_out.has(a, b):
			tried_at[kind] = _UNTRIED
		elif position.are_counterparts(a, b):
			free_(a)
			free_(b)

	func free_(tile):
		if is_freed[tile]:
			return
		var cell = position.cell_of_tile[tile]
		is_freed[tile] = true
		freed += 1
		if not links.is_blocked[cell]:
			return
		cells_freed += 1
		links.set_(cell, false)
		# `note_freed`, written out.
		if linked.is_watching:
			linked.links.add_ends_through(cell, linked.by_column, linked.by_row)


# --- board/deal/deadlocks ---

# A loose game that frees this many tiles at one go seldom sticks later.
const _BREAKTHROUGH = 12


# Tells whether the loose game is lost at each step of a retreat from a dead end. The answers are
# those of a fresh game at each step, and come from far fewer link tests.
#
# Most steps leave the deadlock as it was. That shows in one generous game, begun at the dead end, in
# which every tile that comes back is freed for nothing: if even that sticks, a fresh one would.
class _Deadlocks:
	var position
	var game
	var is_generous
	# The line of the last game that was won. Most of it wins in the positions nearby.
	var last_win

	func _init(p_position, ruled_out):
		is_generous = false
		last_win = []
		position = p_position
		game = _LooseGame.new(p_position, ruled_out)

	func begin_retreat(may_link):
		game.begin(may_link)
		is_generous = true

	# Call this for each move that has been taken back.
	func note_return(pair):
		if not is_generous:
			return
		game.grant(_Pair.first_of(pair))
		game.grant(_Pair.second_of(pair))

	func is_deadlocked(may_link):
		var size = position.roster.size
		if is_generous and not game.frees(int(min(size, game.freed + _BREAKTHROUGH))):
			return true
		is_generous = false
		game.begin(may_link)
		if not game.frees(int(min(size, _BREAKTHROUGH))):
			return true
		game.follow(last_win)
		if not game.frees(size):
			return true
		last_win = game.line
		return false


# --- board/deal/careful-play ---

const _MOST_RUNS = 4
const _CAREFUL_PLAY_DEAD_ENDS_PER_RUN = 4
# With no more matches than this, to test them all costs less than to watch for new links.
const _CAREFUL_PLAY_FEW_MATCHES = 60


# Tries to win a shuffle on which moves keep, as it lies. It makes every safe move before it risks
# one, and at a dead end takes back risks until the position shows no deadlock. Each run begins with
# the kinds that the last was left with. It is not the solver, which may improve: this decides levels.
# So does its count of link tests, in which those that it spares count too.
class _CarefulPlay:
	# The moves so far, which win once `wins` has said so.
	var line
	var position
	var scan
	var losers
	var risks
	var linked
	var kinds

	func _init(p_position, random):
		line = []
		losers = _PairStack.new()
		risks = []
		position = p_position
		scan = _PairScan.new(p_position, "legal")
		kinds = _Order.indexes(p_position.roster.count.size())
		random.shuffle(kinds)
		linked = _LinkedKinds.new(p_position, p_position.links)
		# Until some kind is found to have no link, nothing is watched and every kind is tested.
		if p_position.opening["under"].size() > 0 or p_position.roster.matches <= 2 * _CAREFUL_PLAY_FEW_MATCHES:
			return
		for kind in kinds:
			linked.test(kind)

	func wins():
		play_on()
		if position.roster.size == 0:
			return true
		var deadlocks = _Deadlocks.new(position, losers)
		for dead_ends in range(1, _MOST_RUNS * _CAREFUL_PLAY_DEAD_ENDS_PER_RUN):
			if risks.size() > 0 and dead_ends % _CAREFUL_PLAY_DEAD_ENDS_PER_RUN == 0:
				start_again()
			elif not retreats(deadlocks):
				return false
			play_on()
			if position.roster.size == 0:
				return true
		return false

	func play_on():
		play_safely()
		var pair = next_risk()
		while pair != _NO_PAIR:
			var may_link = linked.may_link.duplicate()
			risks.append({"depth": line.size(), "losers": losers.size(), "mayLink": may_link})
			play(pair)
			play_safely()
			pair = next_risk()

	# As `play_safe_moves`, but it passes over the kinds that have no link, and watches for new ones.
	func play_safely():
		var spared = 0
		var kind = 0
		var count = position.roster.count
		var may_link = linked.may_link
		var quiet = 0
		while quiet < count.size():
			var pair = _SafeMoves.safe_pair(position, kind) if may_link[kind] else _NO_PAIR
			if pair != _NO_PAIR:
				play(pair)
				quiet = 0
				continue
			if not may_link[kind]:
				var tiles = count[kind]
				spared += tiles - 1 if tiles == 2 or tiles == 4 else 0
			kind = 0 if kind + 1 == count.size() else kind + 1
			quiet += 1
		position.link_tests += spared * 1.0

	func next_risk():
		var roster = scan.position.roster
		var start = roster.start
		var count = position.roster.count
		var may_link = linked.may_link
		var order = losers.order
		var members = losers.members
		var count2 = roster.count
		var by_kind = roster.by_kind
		for kind in kinds:
			if not may_link[kind] or count[kind] == 0:
				# The scan would have tested every two of its tiles.
				position.link_tests += (count[kind] * count[kind] - count[kind] >> 1) * 1.0
				continue
			# `over_kind`, written out.
			# `over`, written out.
			var first = start[kind]
			var end = start[kind] + count2[kind]
			scan.tiles = by_kind
			scan.first = first
			scan.second = first
			scan.end = end
			scan.next_kind = _MOST_INT
			var pair = scan.next()
			while pair != _NO_PAIR:
				# `has`, written out.
				var a = pair >> 15
				var b = pair % 32768
				if order.size() <= 0 or not members.has(int(min(a, b)) * 32768 + int(max(a, b))):
					return pair
				pair = scan.next()
		return _NO_PAIR

	func play(pair):
		var a = position.cell_of(_Pair.first_of(pair))
		var b = position.cell_of(_Pair.second_of(pair))
		position.play(pair)
		line.append(pair)
		if position.roster.matches <= _CAREFUL_PLAY_FEW_MATCHES:
			linked.stop_watching()
		if not linked.is_watching:
			return
		linked.note_freed(a)
		linked.note_freed(b)
		linked.catch_up([])
		linked.test(position.roster.kind_of[_Pair.first_of(pair)])

	# Takes back risks, and rules each out, until the position shows no deadlock or none is left.
	func retreats(deadlocks):
		deadlocks.begin_retreat(linked.may_link)
		while risks.size() > 0:
			var risk = risks.pop_back()
			var undone = _Prelude.slice(line, risk["depth"])
			back_to(risk)
			for pair in undone:
				deadlocks.note_return(pair)
			_SafeMoves.rule_out(position, losers, undone[0])
			if not deadlocks.is_deadlocked(linked.may_link):
				return true
		return false

	func back_to(risk):
		position.rewind(risk["depth"])
		line.resize(risk["depth"])
		losers.shrink_to(risk["losers"])
		linked.adopt(risk["mayLink"])

	# Goes back to before the first risk, and puts first the kinds that were left over.
	func start_again():
		var left = []
		var gone = []
		for kind in kinds:
			if position.roster.count[kind] > 0:
				left.append(kind)
			else:
				gone.append(kind)
		_Prelude.reverse(left)
		kinds = left + gone
		back_to(risks[0])
		risks.resize(0)


# --- board/obstacles/scatter ---
# Draws the places of a request's walls, gaps, stacks and ice.

# For a board that is to keep what it has.
const _NO_SCATTER = {
	"walls": 0,
	"gaps": 0,
	"gapCell": 0,
	"symmetry": "none",
	"stacks": 0,
	"ice": 0,
}
# The eight cells round one, in turn from above: the even ones share a side with it.
const _RING_ROWS = [-1, -1, 0, 1, 1, 1, 0, -1]
const _RING_COLS = [0, 1, 1, 1, 0, -1, -1, -1]


class _Scatter:
	# Refuses counts that the shape has no room for.
	static func refuse_scatter(shape, scatter):
		var walls = scatter["walls"]
		var gaps = scatter["gaps"]
		var stacks = scatter["stacks"]
		var ice = scatter["ice"]
		var symmetry = scatter["symmetry"]
		if walls + gaps + stacks + ice == 0:
			return null
		var cells = _Grid.count_tiles(shape["cells"])
		var tops = cells - walls - gaps
		if tops < 2:
			return _CoreRefusal.impossible(
				"no-room-for-tiles",
				{"taken": walls + gaps, "cells": cells},
				[["walls" if walls > 0 else "gaps"]]
			)
		if stacks > tops:
			return _CoreRefusal.impossible("too-many-stacks", {"stacks": stacks, "most": tops}, [["stacks"]])
		# The first move needs two tiles that are not frozen.
		if ice > tops - 2:
			return _CoreRefusal.impossible("too-much-ice", {"ice": ice, "most": tops - 2}, [["ice"]])
		var field = ["walls" if walls % 2 == 1 or gaps == 0 else "gaps"]
		var taken = walls + gaps
		var open = list_open_cells(shape).size()
		if taken > open:
			return _CoreRefusal.impossible("no-room-beside-drawn", {"taken": taken, "most": open}, [field])
		if symmetry == "none":
			return null
		var is_mirror = symmetry == "mirror"
		var middles = list_middles(shape, symmetry).size()
		if walls % 2 + gaps % 2 > middles:
			var reason = "odd-mirror" if is_mirror else "odd-rotation"
			return _CoreRefusal.impossible(reason, {"field": field.duplicate()}, [field, ["symmetry"]])
		var most = list_image_pairs(shape, symmetry).size() + middles
		if taken <= most:
			return null
		var cramped = "no-room-to-mirror" if is_mirror else "no-room-to-rotate"
		return _CoreRefusal.impossible(cramped, {"taken": taken, "most": most}, [field, ["symmetry"]])

	# The shape with walls, gaps and stacks at random places.
	static func scatter_on(shape, scatter, random):
		return scatter_stacks(scatter_walls(shape, scatter, random), scatter["stacks"], random)

	static func scatter_walls(shape, scatter, random):
		var walls = scatter["walls"]
		var gaps = scatter["gaps"]
		var gap_cell = scatter["gapCell"]
		var symmetry = scatter["symmetry"]
		if walls + gaps == 0:
			return shape
		var cells = shape["cells"].duplicate()
		var grid = _Grid.with_cells(shape, cells)
		var places = list_open_cells(shape) if symmetry == "none" else list_middles(shape, symmetry)
		random.shuffle(places)
		if symmetry == "none":
			place_groups(grid, cells, places, 1, walls, _WALL)
			place_groups(grid, cells, places, 1, gaps, gap_cell)
			return grid
		# An odd one goes in the middle, whose other cells then count two at a time like the rest.
		place_groups(grid, cells, places, 1, walls % 2, _WALL)
		place_groups(grid, cells, places, 1, gaps % 2, gap_cell)
		var middles = []
		for cell in places:
			if cells[cell] > _EMPTY:
				middles.append(cell)
		places = shuffle_in_twos(list_image_pairs(shape, symmetry) + middles, random)
		place_groups(grid, cells, places, 2, walls >> 1, _WALL)
		place_groups(grid, cells, places, 2, gaps >> 1, gap_cell)
		return grid

	# A blank board with a second blank beneath some of its tiles.
	static func scatter_stacks(blank, stacks, random):
		if stacks == 0:
			return blank
		var under = _Prelude.ints(blank["cells"].size(), _EMPTY)
		for cell in draw_cells(_Grid.list_tile_cells(blank), stacks, random):
			under[cell] = _BLANK
		return _Grid.with_layers(blank, blank["cells"], under, blank["frozen"])

	# `count` of the cells, or as many as there are, in rising order.
	static func draw_cells(cells, count, random):
		var left = cells.duplicate()
		var drawn = []
		while drawn.size() < count and left.size() > 0:
			var at = random.below(left.size())
			drawn.append(left[at])
			left[at] = left[left.size() - 1]
			left.pop_back()
		drawn.sort()
		return drawn

	# Puts `value` on `count` groups of `size` places that still hold tiles. A wall is put where it may
	# shut tiles in only once no other place is left.
	static func place_groups(grid, cells, places, size, count, value):
		var left = count
		for is_wary in [value == _WALL, false]:
			var at = 0
			while left > 0 and at + size <= places.size():
				var first = places[at]
				var last = places[at + size - 1]
				if cells[first] <= _EMPTY or is_wary and may_sever(grid, first):
					at += size
					continue
				cells[first] = value
				if is_wary and last != first and may_sever(grid, last):
					cells[first] = _BLANK
					at += size
					continue
				cells[last] = value
				left -= 1
				at += size

	# Whether a wall here would part some of the cell's neighbours, as far as the ring round it shows.
	static func may_sever(grid, cell):
		var row = cell / grid["cols"]
		var col = cell % grid["cols"]
		var arcs = 0
		for side in range(0, 8, 2):
			if not is_open(grid, row, col, side):
				continue
			var goes_on = is_open(grid, row, col, side + 1) and is_open(grid, row, col, (side + 2) % 8)
			if not goes_on:
				arcs += 1
		return arcs > 1

	static func is_open(grid, centre_row, centre_col, place):
		var row = centre_row + _RING_ROWS[place]
		var col = centre_col + _RING_COLS[place]
		if row < 0 or row >= grid["rows"] or col < 0 or col >= grid["cols"]:
			return grid["border"]
		return grid["cells"][row * grid["cols"] + col] != _WALL

	# The open cells that are their own image.
	static func list_middles(shape, symmetry):
		var middles = []
		for cell in list_open_cells(shape):
			if image_of(shape, cell, symmetry) == cell:
				middles.append(cell)
		return middles

	# Each open cell whose image comes later and is open too, followed by that image.
	static func list_image_pairs(shape, symmetry):
		var open = list_open_cells(shape)
		var is_open_cell = _Prelude.flags(shape["cells"].size(), false)
		for cell in open:
			is_open_cell[cell] = true
		var pairs = []
		for cell in open:
			var image = image_of(shape, cell, symmetry)
			if image <= cell or not is_open_cell[image]:
				continue
			pairs.append(cell)
			pairs.append(image)
		return pairs

	# The cell that a symmetry makes the same as this one.
	static func image_of(grid, cell, symmetry):
		if symmetry == "none":
			return cell
		if symmetry == "rotate":
			return grid["cells"].size() - 1 - cell
		return cell + grid["cols"] - 1 - 2 * (cell % grid["cols"])

	# The tile cells that may become walls or gaps: those with no ice or stack drawn on them.
	static func list_open_cells(shape):
		var cells = shape["cells"].duplicate()
		for cell in shape["frozen"]:
			cells[cell] = _EMPTY
		for cell in range(shape["under"].size()):
			if shape["under"][cell] != _EMPTY:
				cells[cell] = _EMPTY
		return _Grid.list_tile_cells(_Grid.with_cells(shape, cells))

	static func shuffle_in_twos(cells, random):
		var order = _Order.indexes(cells.size() >> 1)
		random.shuffle(order)
		var shuffled = []
		for at in order:
			shuffled.append(cells[2 * at])
			shuffled.append(cells[2 * at + 1])
		return shuffled

	# The options whose counts change how many tiles there are, or where, and that are above 0.
	static func counts_given(scatter):
		var fields = []
		if scatter["walls"] > 0:
			fields.append(["walls"])
		if scatter["gaps"] > 0:
			fields.append(["gaps"])
		if scatter["stacks"] > 0:
			fields.append(["stacks"])
		return fields


# --- board/obstacles/freezing ---
# Two ways to freeze tiles so that a board can still be won.

class _Freezing:
	# Freezes tiles of a dealt board that `pairs` thaw before they play them, if there are enough.
	static func freeze_along(grid, pairs, ice, random):
		var tops = _Grid.list_tile_cells(grid)
		# With every tile frozen at first, those that are thawed by their turn are the ones to choose from.
		var position = _Position.new(_Grid.with_layers(grid, grid["cells"], grid["under"], tops))
		var thawable = []
		for pair in pairs:
			for tile in [_Pair.first_of(pair), _Pair.second_of(pair)]:
				if tile < tops.size() and not position.is_frozen(tile):
					thawable.append(tops[tile])
			position.play(pair)
		if thawable.size() < ice:
			return _Prelude.nothing()
		return _Grid.with_layers(
			grid,
			grid["cells"],
			grid["under"],
			_Scatter.draw_cells(thawable, ice, random)
		)

	# Freezes tiles of a blank board at random, but for two that are linked, for a dealer to start on.
	static func freeze_all_but(blank, opening, ice, random):
		var cells = []
		for cell in _Grid.list_tile_cells(blank):
			if cell != opening["a"] and cell != opening["b"]:
				cells.append(cell)
		return _Grid.with_layers(
			blank,
			blank["cells"],
			blank["under"],
			_Scatter.draw_cells(cells, ice, random)
		)


# --- core/glimpse ---

const _LONGEST_QUOTE = 40
const _LONGEST_LIST = 4


class _Glimpse:
	# As much of a user's value as a refusal keeps: small, plain, and sharing nothing with it.
	static func glimpse(value):
		if value == null:
			return _CoreRefusal.say("nothing", {})
		var foreign = _Prelude.foreign_reason(value)
		if foreign != "":
			return _CoreRefusal.say(foreign, {})
		if _Prelude.is_text(value):
			return shorten(str(value))
		if typeof(value) >= TYPE_ARRAY:
			return glimpse_list(_Prelude.as_list(value))
		return _CoreRefusal.say("an-object", {}) if typeof(value) == TYPE_DICTIONARY else value

	# The text, or its start and an ellipsis if it is long.
	static func shorten(text):
		if _Prelude.text_length(text) <= _LONGEST_QUOTE:
			return text
		var units = _Prelude.units_of(text)
		var last = units[_LONGEST_QUOTE - 1]
		var splits_pair = last >= 0xd800 and last < 0xdc00
		return "%s…" % [
			_Prelude.text_of(
				_Prelude.slice(units, 0, _LONGEST_QUOTE - 1 if splits_pair else _LONGEST_QUOTE)
			),
		]

	static func glimpse_list(items):
		var summary = _CoreRefusal.say("a-list-of", {"count": items.size()})
		if items.size() > _LONGEST_LIST:
			return summary
		var kept = []
		for item in items:
			if not _Prelude.is_number(item) and not _Prelude.is_text(item) and not (typeof(item) == TYPE_BOOL):
				return summary
			kept.append(glimpse(item))
		return kept


# --- board/rules/referee ---
# Judges the moves that a player or a stored solution claims.

class _Referee:
	# The tiles in two cells, if they would go together given a path.
	static func judge_match(position, a, b):
		var grid = position.opening
		if not _Grid.is_cell(grid, a) or not _Grid.is_cell(grid, b):
			var got = _Glimpse.glimpse(b if _Grid.is_cell(grid, a) else a)
			return _CoreRefusal.invalid(
				"off-board",
				_Prelude.present({"first": 0, "last": grid["cells"].size() - 1, "got": got}),
				[]
			)
		var one = position.tile_at(_Prelude.as_int(a))
		var other = position.tile_at(_Prelude.as_int(b))
		if one == _NO_TILE or other == _NO_TILE:
			return _CoreRefusal.invalid(
				"no-tile",
				{"cell": _Grid.name_cell(grid, _Prelude.as_int(a if one == _NO_TILE else b))},
				[]
			)
		if one == other:
			return _CoreRefusal.invalid("same-cell", {"cell": _Grid.name_cell(grid, _Prelude.as_int(a))}, [])
		if position.is_frozen(one) or position.is_frozen(other):
			return _CoreRefusal.invalid(
				"frozen",
				{
					"cell": _Grid.name_cell(grid, _Prelude.as_int(a if position.is_frozen(one) else b)),
				},
				[]
			)
		var pair = _Pair.pair_of(one, other)
		if position.may_pair(one, other):
			return pair
		var refusal = refuse_pair(position, "different-kinds", pair)
		var what = _CoreRefusal.say("not-partners" if grid["isPartnered"] else "unlike-kinds", {})
		_Prelude.set_entry(refusal.phrase["details"], "what", what)
		return refusal

	# The tiles in two cells, if they are a legal move.
	static func judge_move(position, a, b):
		var pair = judge_match(position, a, b)
		if pair is _Refusal:
			return pair
		if position.linked(_Pair.first_of(pair), _Pair.second_of(pair)):
			return pair
		return refuse_pair(position, "no-path", pair)

	static func refuse_pair(position, reason, pair):
		var a = _Grid.name_cell(position.opening, position.cell_of(_Pair.first_of(pair)))
		var b = _Grid.name_cell(position.opening, position.cell_of(_Pair.second_of(pair)))
		return _CoreRefusal.invalid(reason, {"a": a, "b": b}, [])

	# Plays a claimed solution as far as it is legal, and puts the tiles back.
	static func replay(position, solution):
		var mark = position.mark()
		var result = play_out(position, solution)
		position.rewind(mark)
		return result

	# As `replay`, but it leaves the position where the moves lead.
	static func play_out(position, solution):
		var result = {"pairs": []}
		for move in solution:
			var pair = judge_move(position, move["a"], move["b"])
			if pair is _Refusal:
				result["fault"] = _CoreRefusal.say("solution-illegal", {"step": result["pairs"].size(), "cause": pair.phrase})
				break
			result["pairs"].append(pair)
			position.play(pair)
		var left = position.roster.size
		if result.get("fault") == null and left > 0:
			result["fault"] = _CoreRefusal.say("solution-short", {"left": left})
		return result

	# The cells that `pairs` are in as each comes to be played. Puts the tiles back.
	static func moves_of(position, pairs):
		var mark = position.mark()
		var moves = []
		for pair in pairs:
			moves.append(position.move_of(pair))
			position.play(pair)
		position.rewind(mark)
		return moves


# --- board/rules/regions ---

const _NO_REGION = -1


class _Regions:
	# Numbers the regions that walls cut a board into, and gives the region of each cell. Neither a
	# path nor a sliding tile ever leaves its region. The border joins all that touch it.
	static func regions_of(grid):
		var rows = grid["rows"]
		var cols = grid["cols"]
		var cells = grid["cells"]
		var region_at = _Prelude.ints(cells.size(), _NO_REGION)
		var cell = 0
		while grid["border"] and cell < cells.size():
			var row = cell / cols
			var col = cell % cols
			var is_on_edge = row == 0 or col == 0 or row == rows - 1 or col == cols - 1
			if is_on_edge:
				flood(grid, region_at, cell, 0)
			cell += 1
		var regions = 1
		for cell_2 in range(cells.size()):
			if cells[cell_2] == _WALL or region_at[cell_2] != _NO_REGION:
				continue
			flood(grid, region_at, cell_2, regions)
			regions += 1
		return region_at

	static func flood(grid, region_at, source, region):
		var pending = [source]
		while pending.size() > 0:
			var cell = pending.pop_back()
			if grid["cells"][cell] == _WALL or region_at[cell] != _NO_REGION:
				continue
			region_at[cell] = region
			for neighbour in _Grid.neighbours_of(grid, cell):
				pending.append(neighbour)

	# Refuses a board with a region whose tiles, those beneath included, are odd in number.
	static func refuse_odd_region(grid):
		var cells = grid["cells"]
		var under = grid["under"]
		var region_at = regions_of(grid)
		var counts = _Prelude.ints(cells.size() + 1, 0)
		for cell in range(cells.size()):
			if cells[cell] > _EMPTY:
				counts[region_at[cell]] += 2 if under.size() > 0 and under[cell] > _EMPTY else 1
		for cell in range(cells.size()):
			if cells[cell] <= _EMPTY:
				continue
			var count = counts[region_at[cell]]
			if count % 2 == 0:
				continue
			return _CoreRefusal.impossible(
				"shut-in-alone" if count == 1 else "shut-in-odd",
				{"cell": _Grid.name_cell(grid, cell), "tiles": count},
				[]
			)
		return null


# --- board/deal/sightlines ---

# Which cells a path could join if the board held nothing but its walls.
class _Sightlines:
	var links

	func _init(grid):
		links = _Links.new(_Grid.with_cells(grid, _Grid.replace_tiles(grid["cells"], _EMPTY)))

	func joins(a, b):
		return links.linked(a, b)


# --- board/deal/members ---

# The cells that a matching pairs up.
class _Members:
	var count
	# In rising order, among a few cells that have left.
	var listed
	var is_member
	var is_listed

	func _init(cells):
		count = 0
		listed = []
		is_member = _Prelude.flags(cells, false)
		is_listed = _Prelude.flags(cells, false)

	func has(cell):
		return is_member[cell]

	func set_(cell, p_is_member):
		count += int(p_is_member) - int(is_member[cell])
		is_member[cell] = p_is_member
		if p_is_member and not is_listed[cell]:
			list(cell)

	# Strikes off the cells that have left, once they are a fifth of the list.
	func tidy():
		if 4 * listed.size() <= 5 * count:
			return
		var kept = []
		for cell in listed:
			is_listed[cell] = is_member[cell]
			if is_member[cell]:
				kept.append(cell)
		listed = kept

	func list(cell):
		var listed_ = listed
		is_listed[cell] = true
		listed_.append(cell)
		var at = listed_.size() - 1
		while at > 0 and listed_[at - 1] > cell:
			_Order.swap_items(listed_, at - 1, at)
			at -= 1


# --- board/deal/matching ---

# A cell's part in the tree of one search.
const _UNSEEN = 0
const _OUTER = 1
const _INNER = 2


# Pairs up as many of a set of cells as sightlines allow, and mends the pairs as cells come and go
# (Jack Edmonds's blossom algorithm).
class _Matching:
	# Counts the cells that searches have started from or passed through.
	var visits
	var sightlines
	var members
	var mate
	# The changes since the last `commit`.
	var undos
	# The tree of one search. Only the cells in `seen` differ from their first values.
	var label
	var came_from
	var base
	var seen
	var queue
	# For each base, the last climb towards the root that passed it.
	var passed_by
	var climbs

	func _init(p_sightlines, cells):
		visits = 0
		undos = []
		seen = []
		queue = []
		climbs = 0
		sightlines = p_sightlines
		members = _Members.new(cells)
		mate = _Prelude.ints(cells, _NO_CELL)
		label = _Prelude.ints(cells, _UNSEEN)
		came_from = _Prelude.ints(cells, _NO_CELL)
		base = _Order.indexes(cells)
		passed_by = _Prelude.ints(cells, 0)

	func has(cell):
		return members.has(cell)

	# `NO_CELL` if it has none.
	func mate_of(cell):
		return mate[cell]

	func is_single(cell):
		return members.has(cell) and mate[cell] == _NO_CELL

	func add(cell):
		change(cell, _NO_CELL, true)

	# Takes a cell out, which leaves its mate single.
	func remove(cell):
		var mate_ = mate[cell]
		change(cell, _NO_CELL, false)
		if mate_ != _NO_CELL:
			change(mate_, _NO_CELL, true)

	func pair(a, b):
		change(a, b, true)
		change(b, a, true)

	func commit():
		undos.resize(0)
		members.tidy()

	# Takes back every change since the last `commit`.
	func revert():
		while undos.size() > 0:
			var the_undo = undos.pop_back()
			var cell = the_undo["cell"]
			var mate_ = the_undo["mate"]
			var is_member = the_undo["isMember"]
			assign(cell, mate_, is_member)

	# Gives each single cell in turn a mate, re-pairing others as needed. If that fails with no limit
	# on visits, no matching pairs every cell.
	#
	# @param singles Every cell that is single.
	func augment(singles, most_visits):
		var goals = singles.duplicate()
		goals.sort()
		_Prelude.reverse(goals)
		for root in singles:
			if not is_single(root):
				continue
			# The lowest goals are taken first, and every later search would pass over them.
			while not is_single(goals[goals.size() - 1]):
				goals.pop_back()
			mark(root, _OUTER)
			search(goals, int(min(most_visits, members.count)))
			forget_tree()

	func forget_tree():
		for cell in seen:
			label[cell] = _UNSEEN
			base[cell] = cell
		seen.resize(0)
		queue.resize(0)

	# Visits the queue until a cell has a goal in sight, and grows the tree from each that has none.
	func search(goals, most_visits):
		var will_succeed = false
		var at = 0
		while at < queue.size() and at < most_visits:
			var outer = queue[at]
			var goal = goal_in_sight(outer, goals)
			visits += 1
			if goal != _NO_CELL:
				flip_path(outer, goal)
				return
			for other in members.listed:
				if not members.has(other) or other == outer or not sightlines.joins(outer, other):
					continue
				grow(outer, other)
				# Growing is the dear part. Once all that will be visited are queued, the outcome is known.
				if not will_succeed and queue.size() >= most_visits:
					will_succeed = sees_any(_Prelude.slice(queue, at + 1, most_visits), goals)
					if not will_succeed:
						visits += most_visits - at - 1
						return
			at += 1

	# The lowest single cell in sight, other than the root, among some in falling order; or `NO_CELL`.
	func goal_in_sight(cell, goals):
		var root = queue[0]
		for at in range(goals.size() - 1, -1, -1):
			var goal = goals[at]
			if goal != root and is_single(goal) and sightlines.joins(cell, goal):
				return goal
		return _NO_CELL

	func sees_any(cells, goals):
		for cell in cells:
			if goal_in_sight(cell, goals) != _NO_CELL:
				return true
		return false

	func flip_path(outer, single):
		came_from[single] = outer
		var cell = single
		while cell != _NO_CELL:
			var next = mate[came_from[cell]]
			pair(cell, came_from[cell])
			cell = next

	func grow(outer, other):
		if label[other] == _UNSEEN:
			came_from[other] = outer
			mark(other, _INNER)
			mark(mate[other], _OUTER)
		elif label[other] == _OUTER and base_of(outer) != base_of(other):
			var base_ = common_base(outer, other)
			shrink(outer, other, base_)
			shrink(other, outer, base_)

	func common_base(a, b):
		climbs += 1
		# Climbing from both ends in turn costs no more than the blossom that it finds.
		var climbers = [a, b]
		var turn = 1
		while true:
			turn = 1 - turn
			if climbers[turn] == _NO_CELL:
				continue
			var base_ = base_of(climbers[turn])
			if passed_by[base_] == climbs:
				return base_
			passed_by[base_] = climbs
			climbers[turn] = _NO_CELL if mate[base_] == _NO_CELL else came_from[mate[base_]]

	# Folds one side of an odd cycle into its base, so that the path may run round it either way.
	func shrink(start, across, p_base):
		var cell = start
		var from = across
		while base_of(cell) != p_base:
			came_from[cell] = from
			from = mate[cell]
			if label[from] == _INNER:
				mark(from, _OUTER)
			if base[cell] == cell:
				base[cell] = p_base
			if base[from] == from:
				base[from] = p_base
			cell = came_from[from]

	func base_of(start):
		var cell = start
		while base[cell] != cell:
			base[cell] = base[base[cell]]
			cell = base[cell]
		return cell

	func mark(cell, p_label):
		label[cell] = p_label
		seen.append(cell)
		if p_label == _OUTER:
			queue.append(cell)

	func change(cell, p_mate, is_member):
		undos.append({"cell": cell, "mate": mate[cell], "isMember": members.has(cell)})
		assign(cell, p_mate, is_member)

	func assign(cell, p_mate, is_member):
		mate[cell] = p_mate
		members.set_(cell, is_member)


# --- board/deal/wall-guard ---

# How far to look for a new mate before judging a move too risky.
const _VISITS_PER_MOVE = 24


# Steers a deal among walls. Walls can leave the last tiles out of each other's sight, so the
# guard keeps a mate in sight for every occupied cell, and turns down moves that would strand one.
class _WallGuard:
	# The occupied cells that have no mate.
	var stranded
	var matching
	var set_up_visits

	func _init(grid, sightlines):
		stranded = []
		set_up_visits = 0
		var cells = grid["cells"]
		var cols = grid["cols"]
		var matching_ = _Matching.new(sightlines, cells.size())
		matching = matching_
		var occupied = _Grid.list_tile_cells(grid)
		for cell in occupied:
			matching_.add(cell)
		# No tile can come between neighbours, so they make the best mates.
		for cell in occupied:
			if not matching_.is_single(cell):
				continue
			var below = cell + cols
			if (cell + 1) % cols != 0 and matching_.is_single(cell + 1):
				matching_.pair(cell, cell + 1)
			elif below < cells.size() and matching_.is_single(below):
				matching_.pair(cell, below)
		stranded = mend(occupied, _MOST_INT)
		set_up_visits = matching_.visits
		matching_.commit()

	# How many cells the judging of moves has visited.
	func visits():
		return matching.visits - set_up_visits

	# A tile and its mate, if a path joins them now.
	func linked_mates(position, tile):
		var mate = matching.mate_of(position.cell_of(tile))
		if mate == _NO_CELL:
			return _NO_PAIR
		var other = position.tile_at(mate)
		return _Pair.pair_of(tile, other) if position.linked(tile, other) else _NO_PAIR

	# Whether playing a pair strands no more cells. If so, the guard moves on to the position after
	# it, and the caller must play it next.
	func admits(position, pair):
		var stranded_ = mend(follow(position, pair), _VISITS_PER_MOVE)
		if stranded_.size() > stranded.size():
			matching.revert()
			return false
		matching.commit()
		stranded = stranded_
		return true

	# Moves on to the position after a pair that the caller will play, whatever it strands.
	func allow(position, pair):
		stranded = mend(follow(position, pair), _MOST_INT)
		matching.commit()

	# Makes the members those cells that a move leaves occupied. Returns any that may be single.
	func follow(position, pair):
		var unsure = stranded.duplicate()
		var mark = position.mark()
		position.play(pair)
		for cell in position.cells_touched_since(mark):
			var is_occupied = position.tile_at(cell) != _NO_TILE
			if matching.has(cell) == is_occupied:
				continue
			if is_occupied:
				matching.add(cell)
				unsure.append(cell)
			else:
				if matching.mate_of(cell) != _NO_CELL:
					unsure.append(matching.mate_of(cell))
				matching.remove(cell)
		position.rewind(mark)
		return unsure

	# Finds mates for those of `cells` that are single, and returns the ones that stay so.
	func mend(cells, most_visits):
		var singles = singles_among(cells)
		matching.augment(singles, most_visits)
		return singles_among(singles)

	func singles_among(cells):
		var singles = []
		for cell in cells:
			if matching.is_single(cell):
				singles.append(cell)
		return singles


# --- board/deal/work ---
# The generator's prices, in link tests or their equal. Its budgets are counted in this work and never
# by a clock, so the prices decide levels. They are charged for what is asked of a position, however
# it answers, which leaves the link test and the solver free to improve.

const _PER_TILE_MOVED = 4
const _PER_GUARD_VISIT = 32
const _PER_CELL_SET_UP = 16
const _PER_SEARCH_STEP = 256


class _Work:
	static func work_of_play(position):
		return position.link_tests + _PER_TILE_MOVED * 1.0 * position.tiles_moved

	static func work_of_guarding(visits):
		return _PER_GUARD_VISIT * 1.0 * visits

	# For setting up a deal and its player.
	static func work_of_set_up(cells):
		return _PER_CELL_SET_UP * cells * 1.0

	# For storing a position, or looking it up.
	static func work_of_remembering(cells):
		return (cells >> 2) * 1.0

	# The steps of the last-resort search: one for each move tried, and more for other work.
	static func search_steps(moves_tried, work):
		return moves_tried + int(floor(work / (_PER_SEARCH_STEP * 1.0)))


# --- board/deal/last-resort/blank-walk ---

# How many rows and columns away to look for a tile's partner, before looking everywhere.
const _REACH = 7
# How near to the last move a new link is likely to begin, and how many tiles there to try.
const _BLANK_WALK_NEAR = 1
const _ANCHORS = 4
# The most pairs to draw in search of a move. With `FEW_TILES` or fewer, all are tried instead.
const _MOST_DRAWS = 256
const _DRAWS_AT_ONCE = 32
const _FEW_TILES = 8


# Plays one game on a blank board, whose tiles are all alike, so that any link is a move.
class _BlankWalk:
	var position
	var solution
	var random
	var guard
	var last_pair
	# The position's mark before the last move.
	var last_mark

	func _init(blank, p_random, p_guard):
		solution = []
		last_pair = _NO_PAIR
		last_mark = 0
		position = _Position.new(blank)
		random = p_random
		guard = p_guard

	# Whether it cleared the board. It fails only where walls leave no two tiles linked.
	func run():
		while position.roster.size > 0:
			var pair = drawn_link() if position.roster.size > _FEW_TILES else first_link()
			if pair == _NO_PAIR:
				pair = new_link()
			if pair == _NO_PAIR:
				pair = admitted_link()
			if pair == _NO_PAIR:
				pair = any_link()
			if pair == _NO_PAIR:
				return false
			solution.append(position.move_of(pair))
			last_pair = pair
			last_mark = position.mark()
			position.play(pair)
		return true

	# Whether the guard, if there is one, lets this pair be played. If so, it must be.
	func admits(pair):
		return guard == null or guard.admits(position, pair)

	func drawn_link():
		var roster = position.roster
		var rounds = int(ceil(int(min(roster.matches, _MOST_DRAWS)) * 1.0 / _DRAWS_AT_ONCE))
		for _draws in range(rounds * _DRAWS_AT_ONCE):
			var tile = roster.by_kind[random.below(roster.size)]
			var twin = roster.draw_twin(tile, random)
			if position.linked(tile, twin) and admits(_Pair.pair_of(tile, twin)):
				return _Pair.pair_of(tile, twin)
		return _NO_PAIR

	func first_link():
		var scan = _PairScan.new(position, "legal")
		scan.over_kind(0)
		var pair = scan.next()
		while pair != _NO_PAIR:
			if admits(pair):
				return pair
			pair = scan.next()
		return _NO_PAIR

	# A link that the last move opened.
	func new_link():
		var last_pair_ = last_pair
		if last_pair_ == _NO_PAIR:
			return _NO_PAIR
		var the_move = solution[solution.size() - 1]
		var a = the_move["a"]
		var b = the_move["b"]
		var anchors = tiles_around(a, _BLANK_WALK_NEAR) + tiles_around(b, _BLANK_WALK_NEAR)
		random.shuffle(anchors)
		var at = 0
		while at < anchors.size() and at < _ANCHORS:
			var anchor = anchors[at]
			var partners = linked_around(anchor)
			var opened = []
			position.rewind(last_mark)
			for partner in partners:
				if not position.linked(anchor, partner):
					opened.append(partner)
			position.play(last_pair_)
			if opened.size() == 0:
				at += 1
				continue
			var link = _Pair.pair_of(anchor, opened[random.below(opened.size())])
			if admits(link):
				return link
			at += 1
		return _NO_PAIR

	# From a random tile on, tries a link from each to a tile nearby, and then to its mate.
	func admitted_link():
		var roster = position.roster
		var first = random.below(roster.size)
		var at = 0
		while at < roster.size:
			var tile = roster.tiles[(first + at) % roster.size]
			var partners = linked_around(tile)
			if partners.size() > 0:
				var near = _Pair.pair_of(tile, partners[random.below(partners.size())])
				if admits(near):
					return near
			if guard == null:
				at += 1
				continue
			var mates = guard.linked_mates(position, tile)
			if mates != _NO_PAIR and admits(mates):
				return mates
			at += 1
		return _NO_PAIR

	# Any two tiles that are linked, however far apart, and whatever the guard thinks of them.
	func any_link():
		var tiles = position.roster.tiles
		var size = position.roster.size
		var first = random.below(size)
		for at in range(size):
			var tile = tiles[(first + at) % size]
			for place in range(size):
				if tiles[place] == tile or not position.linked(tile, tiles[place]):
					continue
				var link = _Pair.pair_of(tile, tiles[place])
				if guard != null:
					guard.allow(position, link)
				return link
		return _NO_PAIR

	func linked_around(tile):
		var linked = []
		for other in tiles_around(position.cell_of(tile), _REACH):
			if other != tile and position.linked(tile, other):
				linked.append(other)
		return linked

	func tiles_around(centre, reach):
		var rows = position.opening["rows"]
		var cols = position.opening["cols"]
		var last_row = int(min(rows - 1, centre / cols + reach))
		var first_col = int(max(0, centre % cols - reach))
		var last_col = int(min(cols - 1, centre % cols + reach))
		var tiles = []
		for row in range(int(max(0, centre / cols - reach)), last_row + 1):
			for col in range(first_col, last_col + 1):
				var tile = position.tile_at(row * cols + col)
				if tile != _NO_TILE:
					tiles.append(tile)
		return tiles


# --- core/restarts ---

class _Restarts:
	# How many times its least a search should spend on an attempt, counted from 1: 1, 2, 1, 4, 1, 2, 1, 8…
	# Where nothing tells which length will do, this gives every length an equal share of the work.
	static func scale_of_attempt(attempt):
		var scale = 1
		var rest = attempt
		while rest % 2 == 0:
			scale *= 2
			rest = rest >> 1
		return scale


# --- board/deal/last-resort/lost-blanks ---

const _MOST_CELLS = 16777216
const _LOST_BLANKS_NOT_STORED = -1


# The positions of a blank board that the last resort has proved lost. Of two with one hash, only
# the later is kept, and a full store starts again: so the hash and the size decide levels too.
class _LostBlanks:
	var work
	var position
	var cells
	var offsets
	# Which cells hold a tile in each stored position, and after them in the current one.
	var store
	var used

	func _init(p_position):
		work = 0.0
		offsets = _IntMap.new()
		store = _Shorts.new()
		used = 0
		position = p_position
		cells = p_position.opening["cells"].size()

	func has_current():
		if used == 0:
			return false
		var offset = offsets.get_(copy_current(), _LOST_BLANKS_NOT_STORED)
		if offset == _LOST_BLANKS_NOT_STORED:
			return false
		for cell in range(cells):
			if store.get_(offset + cell) != store.get_(used + cell):
				return false
		return true

	func add_current():
		if used + 2 * cells > _MOST_CELLS:
			offsets.clear()
			used = 0
		var needed = used + 2 * cells
		if needed > store.capacity():
			store.grow(int(min(4 * needed, _MOST_CELLS)))
		offsets.set_(copy_current(), used)
		used += cells

	# Returns a hash of the copy.
	func copy_current():
		var hash_ = 0
		for cell in range(cells):
			var held = 0 if position.tile_at(cell) == _NO_TILE else 1
			store.set_(used + cell, held)
			hash_ = _Prelude.stir(hash_, held)
		work += _Work.work_of_remembering(cells)
		return int(floor(hash_ / 4.0))


# --- board/deal/last-resort/clearing-search ---

const _CLEARING_SEARCH_BUDGET = 100000
# With more pairs of tiles than this, a deadlock is too rare and too slow to look for.
const _CLEARING_SEARCH_DEADLOCK_MATCHES = 4096
# The shortest run gives up after this many dead ends.
const _CLEARING_SEARCH_DEAD_ENDS_PER_RUN = 16


# Searches for an order in which to clear a blank board, whose tiles are all alike. The order that it
# finds decides a level, so it is not the solver, which may improve. That one explains the method.
class _ClearingSearch:
	# The clearing, once the verdict is `solvable`.
	var line
	var position
	var random
	var lost
	var ruled_out
	var loose
	var order
	var moves_tried

	func _init(p_position):
		line = []
		random = _Random.new("", "solve")
		ruled_out = _PairStack.new()
		moves_tried = 0
		position = p_position
		lost = _LostBlanks.new(p_position)
		loose = _LooseGame.new(p_position, ruled_out)
		order = _Order.indexes(p_position.roster.size)

	func decide():
		var runs = 0
		while true:
			runs += 1
			var verdict = run(_CLEARING_SEARCH_DEAD_ENDS_PER_RUN * _Restarts.scale_of_attempt(runs))
			position.rewind(0)
			if verdict != "undecided" or is_spent():
				return verdict
			line.resize(0)
			ruled_out.shrink_to(0)
			random.shuffle(order)

	func run(most_dead_ends):
		var stack = [enter()]
		var dead_ends = 0
		while position.roster.size > 0:
			var fork = stack[stack.size() - 1]
			var pair = next_pair(fork) if fork["hasMoves"] else _NO_PAIR
			if is_spent() or dead_ends == most_dead_ends:
				return "undecided"
			if pair != _NO_PAIR:
				moves_tried += 1
				position.play(pair)
				line.append(pair)
				stack.append(enter())
				continue
			if not fork["wasKnownLost"]:
				# The later shuffles, and so the levels, depend on this draw.
				if dead_ends == 0:
					random.fraction()
				dead_ends += 1
				lost.add_current()
			stack.pop_back()
			if stack.size() == 0:
				return "unsolvable"
			ruled_out.shrink_to(fork["ruledOut"])
			retreat_to(stack[stack.size() - 1])
		return "solvable"

	func enter():
		if position.moves_keep:
			_SafeMoves.play_safe_moves(position, line)
		var scan = _PairScan.new(position, "legal")
		scan.over(order, 0, order.size())
		var was_known_lost = lost.has_current()
		return {
			"mark": position.mark(),
			"depth": line.size(),
			"ruledOut": ruled_out.size(),
			"wasKnownLost": was_known_lost,
			"hasMoves": not was_known_lost,
			"scan": scan,
		}

	func next_pair(fork):
		var scan = fork["scan"]
		var pair = scan.next()
		while pair != _NO_PAIR:
			if not ruled_out.has(_Pair.first_of(pair), _Pair.second_of(pair)):
				return pair
			pair = scan.next()
		return _NO_PAIR

	func retreat_to(fork):
		var roster = position.roster
		var a = _Pair.first_of(line[fork["depth"]])
		var b = _Pair.second_of(line[fork["depth"]])
		position.rewind(fork["mark"])
		line.resize(fork["depth"])
		if not position.moves_keep:
			return
		ruled_out.add(a, b)
		if roster.matches <= _CLEARING_SEARCH_DEADLOCK_MATCHES and loose.is_deadlocked():
			fork["hasMoves"] = false

	func is_spent():
		var work = _Work.work_of_play(position) + loose.work + lost.work
		return _Work.search_steps(moves_tried, work) >= _CLEARING_SEARCH_BUDGET


# --- board/deal/last-resort/last-resort ---
# For walls that the dealer's own walks could not get round. Its draws decide levels.

const _LAST_RESORT_FREE_WALKS = 3
const _LAST_RESORT_GUARDED_WALKS = 24
const _GUARDED_WORK = 20000000.0


class _LastResort:
	# Moves that clear a blank board, by ever more careful methods: free walks, guarded walks, and a
	# search. A refusal says only what the walls do, and is for the caller to word.
	static func clear_as_last_resort(blank, random):
		var tiles = _Grid.count_tiles(blank["cells"])
		for _walks in range(_LAST_RESORT_FREE_WALKS):
			skip_shuffle(tiles, random)
			var walk = _BlankWalk.new(blank, random, null)
			if walk.run():
				return walk.solution
		var shut_in = _Regions.refuse_odd_region(blank)
		if shut_in != null:
			return shut_in

		var sightlines = _Sightlines.new(blank)
		var work = 0.0
		var leftover = 0
		var walks = 0
		while walks < _LAST_RESORT_GUARDED_WALKS and work < _GUARDED_WORK:
			var guard = _WallGuard.new(blank, sightlines)
			# Under gravity a stranded tile may yet slide into sight of another.
			if guard.stranded.size() > 0 and _Grid.is_still(blank):
				return _CoreRefusal.impossible("no-partner", {"cell": _Grid.name_cell(blank, guard.stranded[0])}, [])
			skip_shuffle(tiles, random)
			var walk = _BlankWalk.new(blank, random, guard)
			if walk.run():
				return walk.solution
			work += _Work.work_of_play(walk.position) + _Work.work_of_guarding(guard.visits() * 1.0)
			leftover = walk.position.roster.tiles[0]
			walks += 1

		var position = _Position.new(blank)
		var cell = _Grid.name_cell(blank, position.cell_of(leftover))
		var search = _ClearingSearch.new(position)
		var verdict = search.decide()
		if verdict == "unsolvable":
			return _CoreRefusal.impossible("always-stranded", {"cell": cell}, [])
		if verdict == "undecided":
			return _CoreRefusal.gave_up("stranded-so-far", {"cell": cell}, [])
		skip_shuffle(tiles >> 1, random)
		return _Referee.moves_of(position, search.line)

	# Blanks need no shuffling, but the levels of every seed depend on the draws that one makes.
	static func skip_shuffle(count, random):
		random.shuffle(_Order.indexes(count))


# --- board/deal/dominoes ---

class _Dominoes:
	# Pairs of tiles side by side, which share no tile and leave few over. Two stacks side by side give
	# a second pair beneath.
	#
	# @param pass The first packing, if tiles slide. Only a pair in one of its stretches falls as one.
	# @param aligned How many pairs in a hundred lie that way where both ways are open; or, with no
	# `pass`, stand upright.
	static func cover_with_dominoes(blank, whereabouts, pass_, aligned, random):
		var cols = blank["cols"]
		var tile_at = whereabouts.tile_at
		var cell_of = whereabouts.cell_of
		var is_used = _Prelude.flags(tile_at.size(), false)
		var beneath_at = _Prelude.ints(tile_at.size(), _NO_TILE)
		for tile in range(cell_of.size()):
			if tile_at[cell_of[tile]] != tile:
				beneath_at[cell_of[tile]] = tile
		var dominoes = []
		var cell = 0
		while cell < tile_at.size():
			if tile_at[cell] == _NO_TILE or is_used[cell]:
				cell += 1
				continue
			var below = cell + cols
			var can_stand = below < tile_at.size() and tile_at[below] != _NO_TILE
			var can_lie = (cell + 1) % cols != 0 and tile_at[cell + 1] != _NO_TILE and not is_used[cell + 1]
			if not can_stand and not can_lie:
				cell += 1
				continue
			var stands = can_stand and random.below(100) < upright_odds(blank, pass_, cell, aligned) if can_lie else true
			var other = below if stands else cell + 1
			is_used[other] = true
			dominoes.append(_Pair.pair_of(tile_at[cell], tile_at[other]))
			if beneath_at[cell] != _NO_TILE and beneath_at[other] != _NO_TILE:
				dominoes.append(_Pair.pair_of(beneath_at[cell], beneath_at[other]))
			cell += 1
		return dominoes

	# In a hundred. Where a pair falls as one neither way, it lies flat, and spoils no other row; but a
	# drawn gravity may have wide fields of such cells, which would all be stripes.
	static func upright_odds(blank, pass_, cell, aligned):
		if pass_ == null or pass_.joins(cell, cell + blank["cols"]):
			return aligned
		if pass_.joins(cell, cell + 1):
			return 100 - aligned
		return 50 if blank["gravityMap"].size() > 0 else 0


# --- board/deal/spread ---

const _MOST_TWINS_SEEN = 2000000
# What a twin in the same cell adds to a piece's crowding, of which one further off adds a part.
const _CROWDING = 5040


# Pushes twins apart, among pieces that lie in given cells: tiles, or whole dominoes.
class _Spread:
	var row_of
	var col_of

	func _init(cell_of, cols):
		row_of = []
		col_of = []
		for cell in cell_of:
			row_of.append(cell / cols)
			col_of.append(cell % cols)

	# Tries so many swaps of two pieces' kinds, and keeps those that leave twins less crowded.
	func part(roster, tries, random):
		var size = roster.size
		var matches = roster.matches
		var swaps = int(min(tries, _MOST_TWINS_SEEN / (1 + 4 * matches / size)))
		var first = random.below(size)
		for swap in range(swaps):
			var a = (first + swap) % size
			var b = random.below(size)
			if relief(roster, a, b) + relief(roster, b, a) > 0:
				roster.swap_kinds(a, b)

	# How much less crowded by its twins a piece would be in the place of another.
	func relief(roster, piece, place):
		var by_kind = roster.by_kind
		var start = roster.start
		var count = roster.count
		var kind_of = roster.kind_of
		var first = start[kind_of[piece]]
		var relief_ = 0
		for at in range(first, first + count[kind_of[piece]]):
			var twin = by_kind[at]
			if twin == piece:
				continue
			var now = int(abs(row_of[twin] - row_of[piece])) + int(abs(col_of[twin] - col_of[piece]))
			var moved = int(abs(row_of[twin] - row_of[place])) + int(abs(col_of[twin] - col_of[place]))
			relief_ += _CROWDING / (now + 1) - _CROWDING / (moved + 1)
		return relief_


# --- board/deal/layout ---

# The range of spacings, in which 0 is a fair shuffle. Below it, so many thousandths of the pairs
# are dominoes, and past them all, more of those fall as one. Above it, twins are pushed apart.
const _CLOSEST = -1150
const _FURTHEST = 1000
const _ALL_DOMINOES = -1000
# Under gravity, the dominoes in a hundred that fall as one. With more, a board looks sorted.
const _USUALLY_ALIGNED = 75
# With all of them, every seed would give the same stripes.
const _MOST_ALIGNED = 96
# The swaps tried for each tile at the furthest spacing, and for each brick.
const _SWAPS_PER_TILE = 4
const _SWAPS_PER_BRICK = 24
const _UNLAID = -1


# Lays tiles on one blank board, with twins as close together or as far apart as is asked.
class _Layout:
	var whereabouts
	# Set before the first layout, if at all.
	var grain
	var blank
	var random
	# The kind of each pair of tiles, from 0 to `kinds - 1`.
	var pairs
	var kinds
	# Made when a spacing first needs them.
	var pass_
	var spread

	func _init(p_blank, p_pairs, p_kinds, p_random):
		grain = "any"
		pass_ = null
		spread = null
		whereabouts = _Whereabouts.new(p_blank)
		blank = p_blank
		random = p_random
		pairs = p_pairs
		kinds = p_kinds

	# The kind of each tile.
	func lay(spacing):
		var kind_of = _Prelude.ints(2 * pairs.size(), _UNLAID)
		var left = pairs.duplicate()
		if spacing < 0:
			var dominoes_ = dominoes(spacing)
			var wanted = (left.size() * -spacing + 500) / 1000
			if wanted < dominoes_.size():
				dominoes_.resize(wanted)
			random.shuffle(left)
			var kinds_ = []
			while kinds_.size() < dominoes_.size():
				kinds_.append(left.pop_back())
			if grain != "any" and kinds_.size() > 0:
				part_bricks(dominoes_, kinds_)
			for at in range(kinds_.size()):
				var first = _Pair.first_of(dominoes_[at])
				var second = _Pair.second_of(dominoes_[at])
				kind_of[first] = kinds_[at]
				kind_of[second] = kinds_[at]
		var loose = left + left
		random.shuffle(loose)
		for tile in range(kind_of.size()):
			if kind_of[tile] == _UNLAID:
				kind_of[tile] = loose.pop_back()
		if spacing > 0:
			part_tiles(kind_of, spacing)
		return kind_of

	# Places for dominoes, in a random order.
	func dominoes(spacing):
		if pass_ == null and grain == "any":
			var passes = _RulesPass.passes_of(blank, 0)
			if passes.size() > 0:
				pass_ = passes[0]
		var dominoes_ = _Dominoes.cover_with_dominoes(blank, whereabouts, pass_, aligned(spacing), random)
		random.shuffle(dominoes_)
		return dominoes_

	func aligned(spacing):
		if grain != "any":
			return 100 if grain == "upright" else 0
		if pass_ == null:
			return 50
		var beyond = int(max(0, _ALL_DOMINOES - spacing))
		return _USUALLY_ALIGNED + beyond * (_MOST_ALIGNED - _USUALLY_ALIGNED) / (_ALL_DOMINOES - _CLOSEST)

	# Keeps the bricks of a kind far apart, as a pair that is taken from two of them puts all the
	# rest out of step.
	func part_bricks(bricks, p_kinds):
		var cells = []
		for brick in bricks:
			cells.append(whereabouts.cell_of[_Pair.first_of(brick)])
		var spread_ = _Spread.new(cells, blank["cols"])
		spread_.part(_Roster.new(p_kinds, kinds), _SWAPS_PER_BRICK * p_kinds.size(), random)

	func part_tiles(kind_of, spacing):
		var spread_ = spread if spread != null else _Spread.new(whereabouts.cell_of, blank["cols"])
		spread = spread_
		var tries = kind_of.size() * _SWAPS_PER_TILE * spacing / _FURTHEST
		spread_.part(_Roster.new(kind_of, kinds), tries, random)


# --- board/deal/tiles ---
# Between grids and lists of tiles, which are in the order in which a position numbers them.

class _Tiles:
	# @param tiles The kind of each tile, with equal kinds next to each other.
	static func stock_of(tiles):
		var kinds = _Numbering.new(tiles.size())
		var pairs = []
		var at = 0
		while at < tiles.size():
			pairs.append(kinds.number_of(tiles[at]))
			at += 2
		return {"pairs": pairs, "values": kinds.values}

	# The blank board with a kind on each of its tiles.
	static func with_kinds(blank, kinds, is_partnered):
		var cells = blank["cells"].duplicate()
		var under = blank["under"].duplicate()
		fill_layer(under, kinds, fill_layer(cells, kinds, 0))
		return _Grid.with_tiles(blank, cells, under, blank["frozen"], is_partnered)

	# Returns the first tile that is left for the next layer.
	static func fill_layer(layer, kinds, first):
		var tile = first
		for cell in range(layer.size()):
			if layer[cell] <= _EMPTY:
				continue
			layer[cell] = kinds[tile]
			tile += 1
		return tile

	# Turns each tile's couple into one of its two kinds, so that every pair has both.
	static func split_couples(kinds, pairs, random):
		for pair in pairs:
			var first = _Pair.first_of(pair)
			var second = _Pair.second_of(pair)
			var side = random.below(2)
			kinds[first] = 2 * kinds[first] - side
			kinds[second] = 2 * kinds[second] - 1 + side


# --- board/deal/probe ---

# Up, right, down and left: a step of 1 or 3 along this list is a turn.
const _PROBE_DOWN = [-1, 0, 1, 0]
const _ACROSS = [0, 1, 0, -1]


# Finds linked tiles by following a random path, at a cost that grows with its length and not with
# the number of tiles.
class _Probe:
	var position
	var random
	# How many free cells of the board the last ray passed.
	var passed

	func _init(p_position, p_random):
		passed = 0
		position = p_position
		random = p_random

	# Two free tiles that a path joins through an empty cell, or from an occupied one; or `NO_PAIR`.
	func link_at(cell):
		# One draw settles the way out, the way back, and the side to which the path turns.
		var choice = random.below(24)
		var out = choice % 4
		var back = (out + 1 + choice / 4 % 3) % 4
		var own = position.tile_at(cell)
		var first = cast(cell, back) if own == _NO_TILE else own
		if first == _NO_TILE or not position.is_free(first):
			return _NO_PAIR
		var second = cast(cell, out)
		var steps = 0 if passed == 0 else random.below(passed + 1)
		if steps > 0:
			var corner = cell + steps * (_PROBE_DOWN[out] * position.opening["cols"] + _ACROSS[out])
			second = cast(corner, (out + (1 if choice < 12 else 3)) % 4)
		if second == _NO_TILE or not position.is_free(second):
			return _NO_PAIR
		return _Pair.pair_of(first, second)

	# The first tile that way from a cell; `NO_TILE` if a wall or the edge comes first.
	func cast(from, way):
		var rows = position.opening["rows"]
		var cols = position.opening["cols"]
		var cells = position.opening["cells"]
		var row = from / cols + _PROBE_DOWN[way]
		var col = from % cols + _ACROSS[way]
		passed = 0
		while row >= 0 and row < rows and col >= 0 and col < cols and cells[row * cols + col] != _WALL:
			var tile = position.tile_at(row * cols + col)
			if tile != _NO_TILE:
				return tile
			passed += 1
			row += _PROBE_DOWN[way]
			col += _ACROSS[way]
		return _NO_TILE


# --- board/deal/walk ---

# The most matches to test in search of a move, and the fewest while such searches keep failing.
const _MOST_PATIENCE = 256
const _LEAST_PATIENCE = 12
# Of a kind with more tiles than this, only so many are tried at a time.
const _WINDOW = 10
# How many paths to follow through the last move's cells, and then from any tile.
const _NEAR_PROBES = 6
const _FAR_PROBES = 12


# Deal and repair: plays one game on a shuffled board, and wherever play sticks, swaps the kinds of
# two tiles so that a pair that is linked becomes a match.
#
# Paths, gravity and obstacles depend on where tiles are, never on their kinds, and a swap touches
# only tiles that are still in play. So the moves already made stay legal, and all are a solution.
class _Walk:
	var pairs
	var solution
	var position
	var random
	var guard
	var scan
	var probe
	# How many links a repair compares, to take the longest.
	var choosiness
	var patience
	var kind

	func _init(p_position, p_random, p_guard, p_choosiness):
		pairs = []
		solution = []
		patience = _MOST_PATIENCE
		position = p_position
		random = p_random
		guard = p_guard
		scan = _PairScan.new(p_position, "legal")
		probe = _Probe.new(p_position, p_random)
		choosiness = p_choosiness
		kind = p_random.below(p_position.roster.count.size())

	# Whether it cleared the board. Only walls and obstacles can leave no two free tiles linked.
	func run():
		var roster = position.roster
		var cell_of_tile = position.cell_of_tile
		while roster.size > 0:
			var pair = find_move()
			if pair == _NO_PAIR:
				pair = repair()
			if pair == _NO_PAIR:
				return false
			pairs.append(pair)
			# `move_of`, written out.
			var a = cell_of_tile[pair >> 15]
			var b = cell_of_tile[pair % 32768]
			solution.append({"a": int(min(a, b)), "b": int(max(a, b))})
			position.play(pair)
		return true

	# Goes round the kinds from where it last stopped, until it finds a move or loses patience.
	func find_move():
		var roster = position.roster
		var matches = roster.matches
		var left = int(min(matches, patience))
		var source = random.source
		var count = roster.count
		var start = roster.start
		var by_kind = roster.by_kind
		while left > 0:
			kind = 0 if kind + 1 == count.size() else kind + 1
			var size = count[kind]
			if size == 0:
				continue
			var first = start[kind] + (int(source.next() * ((size - _WINDOW + 1) * 1.0)) if size > _WINDOW else 0)
			var tried = int(min(size, _WINDOW))
			# `over`, written out.
			var end = first + tried
			scan.tiles = by_kind
			scan.first = first
			scan.second = first
			scan.end = end
			scan.next_kind = _MOST_INT
			var pair = scan.next()
			while pair != _NO_PAIR:
				# `admits`, written out.
				var holds = not leaves_lone_stack(pair)
				if holds:
					var holds2 = guard == null
					if not holds2:
						# `admits`, written out.
						var guard_ = guard
						var admits_ = false
						# `mend`, written out.
						var cells = guard_.follow(position, pair)
						# `singles_among`, written out.
						var singles = []
						var matching = guard_.matching
						var members = matching.members
						var is_member = members.is_member
						var mate = matching.mate
						for cell in cells:
							if is_member[cell] and mate[cell] == _NO_CELL:
								singles.append(cell)
						matching.augment(singles, 24)
						# `singles_among`, written out.
						var singles2 = []
						for cell in singles:
							if is_member[cell] and mate[cell] == _NO_CELL:
								singles2.append(cell)
						if singles2.size() > guard_.stranded.size():
							# `revert`, written out.
							var undos = matching.undos
							var is_listed = members.is_listed
							while undos.size() > 0:
								# `take_last`, written out.
								var last = undos[undos.size() - 1]
								undos.pop_back()
								# `assign`, written out.
								var cell = last["cell"]
								mate[cell] = last["mate"]
								# `set`, written out.
								var is_member2 = last["isMember"]
								members.count += int(is_member2) - int(is_member[cell])
								is_member[cell] = is_member2
								if is_member2 and not is_listed[cell]:
									members.list(cell)
							admits_ = false
						else:
							# `commit`, written out.
							matching.undos.resize(0)
							members.tidy()
							guard_.stranded = singles2
							admits_ = true
						holds2 = admits_
					holds = holds2
				if not holds:
					pair = scan.next()
					continue
				patience = int(min(_MOST_PATIENCE, 2 * patience))
				return pair
			left -= tried * (tried - 1) >> 1
		# On a large board nearly every move needs a repair, and to look far for one is a waste.
		if matches > _MOST_PATIENCE:
			patience = int(max(_LEAST_PATIENCE, patience >> 1))
		else:
			patience = _MOST_PATIENCE
		return _NO_PAIR

	# Makes a match of two linked tiles.
	func repair():
		var pair = probe_for_link()
		if pair == _NO_PAIR:
			pair = any_link()
		if pair == _NO_PAIR or position.are_counterparts(_Pair.first_of(pair), _Pair.second_of(pair)):
			return pair
		position.swap_kinds(
			_Pair.second_of(pair),
			position.roster.draw_twin(_Pair.first_of(pair), random)
		)
		return pair

	# Looks first for a link that the last move opened. An older one would have been a move in earlier
	# positions too, and repairs would add up to an easy board.
	func probe_for_link():
		var roster = position.roster
		var opened = cells_opened()
		var best = _NO_PAIR
		var found = 0
		var tries = 0
		while tries < _NEAR_PROBES + _FAR_PROBES and found < choosiness:
			var is_near = tries < _NEAR_PROBES and opened.size() > 0
			if not is_near and opened.size() > 0 and found > 0:
				break
			var cell = opened[tries % opened.size()] if is_near else position.cell_of(roster.tiles[random.below(roster.size)])
			var link = probe.link_at(cell)
			if link == _NO_PAIR:
				tries += 1
				continue
			found += 1
			if best == _NO_PAIR or length_of(link) > length_of(best):
				best = link
			tries += 1
		return best if best != _NO_PAIR and admits(best) else _NO_PAIR

	func cells_opened():
		var opened = []
		for cell in position.cells_touched_since(int(max(0, position.mark() - 1))):
			if position.tile_at(cell) == _NO_TILE:
				opened.append(cell)
		return opened

	# Tries every two free tiles. If the guard admits none that are linked, it is overruled.
	func any_link():
		var tiles = position.roster.tiles
		var size = position.roster.size
		var first = random.below(size)
		var order = _Prelude.slice(tiles, first, size) + _Prelude.slice(tiles, 0, first)
		var mates = _NO_PAIR if guard == null else admitted_mates(guard, order)
		if mates != _NO_PAIR:
			return mates
		var free_ = []
		for tile in order:
			if position.is_free(tile):
				free_.append(tile)
		var scan_ = _PairScan.new(position, "all")
		scan_.over(free_, 0, free_.size())
		var link = scan_.next()
		while link != _NO_PAIR:
			if not position.linked(_Pair.first_of(link), _Pair.second_of(link)) or leaves_lone_stack(link):
				link = scan_.next()
				continue
			if guard != null:
				guard.allow(position, link)
			return link
		return _NO_PAIR

	func admitted_mates(p_guard, tiles):
		for tile in tiles:
			if not position.is_free(tile):
				continue
			var mates = p_guard.linked_mates(position, tile)
			if mates != _NO_PAIR and position.is_free(_Pair.second_of(mates)) and admits(mates):
				return mates
		return _NO_PAIR

	# Whether this pair may be played. If so, it must be.
	func admits(pair):
		return not leaves_lone_stack(pair) and (guard == null or guard.admits(position, pair))

	# The last two tiles cannot be one on the other.
	func leaves_lone_stack(pair):
		var tiles = position.roster.tiles
		var size = position.roster.size
		if size != 4:
			return false
		for at in range(size):
			var is_left = tiles[at] != _Pair.first_of(pair) and tiles[at] != _Pair.second_of(pair)
			if is_left and position.beneath(tiles[at]) != _NO_TILE:
				return true
		return false

	func length_of(link):
		var the_move = position.move_of(link)
		var a = the_move["a"]
		var b = the_move["b"]
		return _Grid.distance_between(position.opening, a, b)


# --- board/deal/dealer ---

# Past these sizes, shuffles are nearly all lost or all easily won, and fairness needs no help.
const _MOST_FAIR_PAIRS = 160
const _MOST_FAIR_TWINS = 4
const _FAIR_SHUFFLES = 2
const _DEALER_FREE_WALKS = 3
const _DEALER_GUARDED_WALKS = 4
# On a board that is to be hard, a repair takes the longest of this many links.
const _HARD_CHOOSINESS = 3


class _DealDealer:
	# What each tile of a layout in play has come to be in `cells`.
	static func kinds_in(position, values):
		var kinds = _Prelude.ints(position.roster.kind_of.size(), 0)
		for tile in range(kinds.size()):
			kinds[tile] = values[position.kind_value_of(tile) - 1]
		return kinds


# Deals winnable boards on one blank, from one stock, and counts the work.
class _Dealer:
	var work
	var blank
	var stock
	var layout
	# The cell of a tile that the last failed walk was left with.
	var leftover
	# How many tiles to freeze once a board is dealt.
	var ice
	var random
	# Set once free walks have failed among walls.
	var sightlines
	# That of the last board, which serves again if a later deal fails.
	var clearing

	func _init(p_blank, p_stock, p_ice, p_random):
		work = 0.0
		leftover = 0
		sightlines = null
		clearing = {"pairs": [], "solution": []}
		blank = p_blank
		stock = p_stock
		layout = _Layout.new(p_blank, p_stock["pairs"], p_stock["values"].size(), p_random)
		ice = p_ice
		random = p_random

	# A board that is as near to a fair shuffle as a winnable one can be. A repair takes out the very
	# trap that the dealer fell into, so first it tries to win a shuffle as it lies. Under gravity no
	# move is safe, and that would take a search too slow for an interpreter.
	func deal_fairly():
		var is_small = stock["pairs"].size() <= _MOST_FAIR_PAIRS and stock["pairs"].size() <= _MOST_FAIR_TWINS * stock["values"].size()
		if not is_small or not _Grid.is_still(blank):
			return deal_anyhow()
		for _shuffles in range(_FAIR_SHUFFLES):
			var position = position_of(layout.lay(0))
			var play = _CarefulPlay.new(position, random)
			var is_won = play.wins()
			work += _Work.work_of_play(position)
			if not is_won:
				continue
			var won = finish(_DealDealer.kinds_in(position, stock["values"]), still_clearing(play.line))
			if won != null:
				return won
		return deal_anyhow()

	# A shuffle with as many repairs as it needs, if a few walks find one that can be won.
	func deal_anyhow():
		for walks in range(_DEALER_FREE_WALKS + _DEALER_GUARDED_WALKS):
			if walks == _DEALER_FREE_WALKS and not start_guarding():
				break
			var dealt = settle(layout.lay(0), stock["values"], 1)
			if dealt != null:
				return dealt
		return _Prelude.nothing()

	# Where walks have failed: searches for a clearing, or says what stands in the way.
	func deal_by_search():
		var found = [null]
		var bare = _Tiles.with_kinds(blank, _Prelude.ints(2 * stock["pairs"].size(), _BLANK), false)
		if _Grid.count_tiles(blank["cells"]) - blank["frozen"].size() < 2:
			return _CoreRefusal.impossible("no-two-free", {}, [])
		var stuck = found[0] if _Prelude.finds(found, _Regions.refuse_odd_region(bare)) else _CoreRefusal.gave_up("stranded-so-far", {"cell": _Grid.name_cell(blank, leftover)}, [])
		if not _Grid.has_plain_tiles(bare):
			return stuck
		var solution = _LastResort.clear_as_last_resort(bare, random)
		if solution is _Refusal:
			return solution
		clearing = {
			"pairs": _Referee.replay(_Position.new(bare), solution)["pairs"],
			"solution": solution,
		}
		var dealt = name_clearing()
		if dealt == null:
			return _CoreRefusal.gave_up("too-icy", {"ice": ice}, [["ice"]])
		return dealt

	# Another board on a blank that has had one, with twins as far apart as `spacing` says.
	func deal_again(spacing, last):
		var choosiness = _HARD_CHOOSINESS if spacing > 0 else 1
		for _walks in range(_DEALER_FREE_WALKS):
			var dealt = settle(layout.lay(spacing), stock["values"], choosiness)
			if dealt != null:
				return dealt
		return _Prelude.or_else(name_clearing(), last)

	# Makes a layout winnable, if one walk does.
	#
	# @param values What each kind of the layout is in `cells`.
	func settle(kind_of, values, choosiness):
		var sightlines_ = sightlines
		var position = position_of(kind_of)
		var guard = null if sightlines_ == null else _WallGuard.new(blank, sightlines_)
		var walk = _Walk.new(position, random, guard, choosiness)
		var is_cleared = walk.run()
		work += _Work.work_of_play(position) + (0.0 if guard == null else _Work.work_of_guarding(guard.visits() * 1.0))
		if not is_cleared:
			leftover = layout.whereabouts.cell_of[position.roster.tiles[0]]
			return _Prelude.nothing()
		return finish(
			_DealDealer.kinds_in(position, values),
			{"pairs": walk.pairs, "solution": walk.solution}
		)

	# A layout in play. Its kinds count from 1 there, and each matches itself.
	func position_of(kind_of):
		var kinds = kind_of.duplicate()
		for tile in range(kinds.size()):
			kinds[tile] += 1
		work += _Work.work_of_set_up(blank["cells"].size())
		return _Position.new(_Tiles.with_kinds(blank, kinds, false))

	# Whether there are walls, and hope that a guard will steer a walk round them.
	func start_guarding():
		if blank["cells"].find(_WALL) < 0:
			return true
		if _Regions.refuse_odd_region(blank) != null:
			return false
		sightlines = _Sightlines.new(blank)
		return true

	# Where nothing slides, every move is between the cells in which its tiles began.
	func still_clearing(pairs):
		var cell_of = layout.whereabouts.cell_of
		var solution = []
		for pair in pairs:
			var a = cell_of[_Pair.first_of(pair)]
			var b = cell_of[_Pair.second_of(pair)]
			solution.append({"a": int(min(a, b)), "b": int(max(a, b))})
		return {"pairs": pairs, "solution": solution}

	# Gives each move of the known clearing a kind.
	func name_clearing():
		var clearing_ = clearing
		var pairs = stock["pairs"].duplicate()
		random.shuffle(pairs)
		var kinds = _Prelude.ints(2 * pairs.size(), 0)
		for at in range(pairs.size()):
			var first = _Pair.first_of(clearing_["pairs"][at])
			var second = _Pair.second_of(clearing_["pairs"][at])
			kinds[first] = stock["values"][pairs[at]]
			kinds[second] = kinds[first]
		return finish(kinds, clearing_)

	# Lays partners and ice on a solution, which they leave a solution.
	func finish(kinds, p_clearing):
		if blank["isPartnered"]:
			_Tiles.split_couples(kinds, p_clearing["pairs"], random)
		var bare = _Tiles.with_kinds(blank, kinds, blank["isPartnered"])
		var grid = bare if ice == 0 else _Freezing.freeze_along(bare, p_clearing["pairs"], ice, random)
		if grid == null:
			return _Prelude.nothing()
		clearing = p_clearing
		return {"grid": grid, "solution": p_clearing["solution"]}


# --- board/deal/tail-completion ---

class _TailCompletion:
	# Tail completion: draws all but `kinds` of the tiles freely, which leaves room to complete every
	# odd count, and gives whatever room is then left to one kind.
	#
	# The leftover is even, because `tiles` is and every count has been made so.
	static func tail_completion(tiles, kinds, random):
		var counts = _Prelude.ints(kinds, 0)
		for _drawn in range(tiles - kinds):
			var kind = random.below(kinds)
			counts[kind] += 1
		var leftover = kinds
		# Every kind is looked at: one that was never drawn must not end the scan.
		for kind in range(kinds):
			if counts[kind] % 2 == 0:
				continue
			counts[kind] += 1
			leftover -= 1
		var commonest = random.below(kinds)
		counts[commonest] += leftover
		return counts


# --- board/deal/fills ---
# Which tiles a board holds.

const _FILLS = ["even", "mirror", "tail"]


class _Fills:
	# The kind of every tile that a board will hold, with equal kinds next to each other.
	static func fill_tiles(fill, tiles, kinds, random):
		var counts = count_kinds(fill, tiles, kinds.size(), random)
		var filled = []
		for kind in range(kinds.size()):
			var copy = 0
			while copy < counts[kind]:
				filled.append(kinds[kind])
				copy += 1
		return filled

	# An even count for each kind. The counts add up to `tiles`.
	static func count_kinds(fill, tiles, kinds, random):
		if fill == "even":
			return spread_evenly(tiles >> 1, kinds, random)
		if fill == "mirror":
			return draw_and_mirror(tiles >> 1, kinds, random)
		return _TailCompletion.tail_completion(tiles, kinds, random)

	static func spread_evenly(pairs, kinds, random):
		var counts = _Prelude.ints(kinds, 2 * (pairs / kinds))
		for kind in range(pairs % kinds):
			counts[kind] += 2
		random.shuffle(counts)
		return counts

	static func draw_and_mirror(pairs, kinds, random):
		var counts = _Prelude.ints(kinds, 0)
		for _drawn in range(pairs):
			var kind = random.below(kinds)
			counts[kind] += 2
		return counts

	# `count` different kinds from 1 to `pool`, in rising order (Floyd's sampling).
	static func draw_kinds(count, pool, random):
		var kinds = _Prelude.ints(count, 0)
		if count == pool:
			for at in range(count):
				kinds[at] = at + 1
			return kinds
		var taken = _IntMap.new()
		for at in range(count):
			var highest = pool - count + 1 + at
			var drawn = random.between(1, highest)
			kinds[at] = highest if taken.has(drawn) else drawn
			taken.set_(kinds[at], 1)
		kinds.sort()
		return kinds


# --- board/obstacles/bricks ---
# Obstacles for a board of bricks: dominoes that all lie one way, in step. To take a whole brick moves
# the others as wholes under any gravity, so long as each wall, gap and stack is a whole brick too.

const _NO_BRICK = -1


class _Bricks:
	# As `scatter_on`, with the places in bricks; or nothing, if they do not fit so.
	static func scatter_in_bricks(shape, scatter, is_upright, random):
		var walls = scatter["walls"]
		var gaps = scatter["gaps"]
		var stacks = scatter["stacks"]
		var symmetry = scatter["symmetry"]
		var is_symmetric = symmetry != "none"
		if is_symmetric and (shape["rows"] if is_upright else shape["cols"]) % 2 == 1:
			return _Prelude.nothing()
		# Under a symmetry, each brick has its image.
		var group = 4 if is_symmetric else 2
		var rest = with_counts(scatter, walls % group, gaps % group, stacks % 2)
		var whole = with_counts(scatter, walls - rest["walls"] >> 1, gaps - rest["gaps"] >> 1, stacks >> 1)
		var wall = _Brickwork.new(shape, is_upright)
		if rest["walls"] + rest["gaps"] + rest["stacks"] > 0:
			var spared = wall.spare(rest, random)
			var is_loose = rest["walls"] > 0 and rest["gaps"] > 0 and scatter["gapCell"] == _EMPTY
			if is_loose and whole["walls"] > 0:
				whole["walls"] -= wall.shut_in(spared, symmetry)
		var grid = wall.fill(whole, random)
		var is_whole = _Grid.count_tiles(grid["cells"]) == _Grid.count_tiles(shape["cells"]) - walls - gaps and _Grid.count_tiles(grid["under"]) == _Grid.count_tiles(shape["under"]) + stacks
		return grid if is_whole else null

	static func with_counts(scatter, walls, gaps, stacks):
		var gap_cell = scatter["gapCell"]
		var symmetry = scatter["symmetry"]
		var ice = scatter["ice"]
		return {
			"walls": walls,
			"gaps": gaps,
			"gapCell": gap_cell,
			"symmetry": symmetry,
			"stacks": stacks,
			"ice": ice,
		}


# A shape seen as a smaller grid, each of whose cells is a brick.
class _Brickwork:
	var shape
	var is_upright
	var cols
	# `BLANK` for each brick whose cells are both open to obstacles.
	var bricks
	var cells
	var under

	func _init(p_shape, p_is_upright):
		shape = p_shape
		is_upright = p_is_upright
		cols = p_shape["cols"] if p_is_upright else p_shape["cols"] >> 1
		bricks = _Prelude.ints(cols * (p_shape["rows"] >> 1 if p_is_upright else p_shape["rows"]), _EMPTY)
		cells = p_shape["cells"].duplicate()
		under = p_shape["under"].duplicate() if p_shape["under"].size() > 0 else _Prelude.ints(p_shape["cells"].size(), _EMPTY)
		var open = _Prelude.ints(p_shape["cells"].size(), _EMPTY)
		for cell in _Scatter.list_open_cells(p_shape):
			open[cell] = _BLANK
		for brick in range(bricks.size()):
			var halves = cells_of(brick)
			bricks[brick] = int(min(open[halves[0]], open[halves[1]]))

	# Puts the few that make no whole brick together, in a corner, where they disturb least.
	func spare(rest, random):
		var coarse_ = coarse()
		var open = _Scatter.list_open_cells(coarse_)
		if open.size() == 0:
			return _NO_BRICK
		var corners = [0, cols - 1, bricks.size() - cols, bricks.size() - 1]
		var brick = corners[random.below(corners.size())]
		if bricks[brick] != _BLANK:
			brick = open[random.below(open.size())]
		var spared = _Prelude.ints(shape["cells"].size(), _EMPTY)
		for each in [brick, _Scatter.image_of(coarse_, brick, rest["symmetry"])]:
			if bricks[each] != _BLANK:
				continue
			bricks[each] = _EMPTY
			for cell in cells_of(each):
				spared[cell] = _BLANK
		var scattered = _Scatter.scatter_on(_Grid.with_layers(shape, spared, [], []), rest, random)
		for cell in range(spared.size()):
			if spared[cell] == _BLANK:
				copy(scattered, cell, cell)
		return brick

	# Walls up the side of a brick that is half wall and half gap, as one tile that slid into it would
	# put a whole line out of step. Returns the bricks that this took.
	func shut_in(brick, symmetry):
		if brick == _NO_BRICK:
			return 0
		var stride = 1 if is_upright else cols
		var is_first = brick % cols == 0 if is_upright else brick < cols
		var beside = brick + stride if is_first else brick - stride
		if beside >= bricks.size():
			return 0
		var image = _Scatter.image_of(coarse(), beside, symmetry)
		if bricks[beside] != _BLANK or bricks[image] != _BLANK:
			return 0
		for each in [beside, image]:
			bricks[each] = _WALL
			for cell in cells_of(each):
				cells[cell] = _WALL
		return 1 if image == beside else 2

	func fill(whole, random):
		var scattered = _Scatter.scatter_on(coarse(), whole, random)
		for brick in range(bricks.size()):
			if bricks[brick] != _BLANK:
				continue
			for cell in cells_of(brick):
				copy(scattered, brick, cell)
		if _Grid.count_tiles(under) == 0:
			under.resize(0)
		return _Grid.with_layers(shape, cells, under, shape["frozen"])

	func copy(scattered, from, to):
		cells[to] = scattered["cells"][from]
		if scattered["under"].size() > 0:
			under[to] = scattered["under"][from]

	func coarse():
		return {
			"rows": shape["rows"] >> 1 if is_upright else shape["rows"],
			"cols": cols,
			"cells": bricks,
			"border": shape["border"],
			"gravities": ["none"],
			"gravityMap": [],
			"isShifting": false,
			"frozen": [],
			"under": [],
			"isPartnered": false,
		}

	func cells_of(brick):
		var cols_ = shape["cols"]
		var row = brick / cols
		var col = brick % cols
		var first = 2 * row * cols_ + col if is_upright else row * cols_ + 2 * col
		return [first, first + (cols_ if is_upright else 1)]


# --- board/deal/placer ---

# How often to draw the places of obstacles again, and the most work to spend on that.
const _MOST_DRAWINGS = 200
const _PLACER_MOST_WORK = 40000000.0
const _LATE_DRAWINGS = 3000
const _LATE_WORK = 240000000.0
# Past this share of the tiles, a solution seldom thaws enough by luck.
const _DENSE_ICE = 0.6


class _DealPlacer:
	static func has_first_move(blank):
		var bare = _Tiles.with_kinds(blank, _Prelude.ints(_Grid.count_all_tiles(blank), _BLANK), false)
		var scan = _PairScan.new(_Position.new(bare), "legal")
		scan.over_kind(0)
		return scan.next() != _NO_PAIR


# Draws the places of a request's obstacles until they are ones that can be cleared.
class _Placer:
	# That of the drawings that came to nothing.
	var work
	var shape
	var scatter
	var stock
	var random
	var drawn

	func _init(p_shape, p_scatter, p_stock, p_random):
		work = 0.0
		drawn = 0
		shape = p_shape
		scatter = p_scatter
		stock = p_stock
		random = p_random

	# @param is_tuned Whether the board will be dealt again, so that a fair one would be a waste.
	func first(is_tuned):
		var walls = scatter["walls"]
		var gaps = scatter["gaps"]
		var stacks = scatter["stacks"]
		var ice = scatter["ice"]
		# Among walls and stacks, too few shuffles can be won as they lie.
		var deals_fairly = not is_tuned and walls + stacks + shape["under"].size() == 0
		var drawings = 1 if walls + gaps + stacks + ice == 0 else _MOST_DRAWINGS
		var dealer = draw("any")
		while true:
			var dealt = dealer.deal_fairly() if deals_fairly else dealer.deal_anyhow()
			if dealt != null:
				return {"dealer": dealer, "dealt": dealt}
			work += dealer.work
			if drawn == drawings or work >= _PLACER_MOST_WORK:
				break
			dealer = draw("any")
		var searched = search_or_refuse(dealer)
		if not (searched is _Refusal) or searched.code == "impossible":
			return searched
		var late = persist()
		if late == null:
			return searched
		return late

	# Other places, if there can be any, and one more drawing finds them. With a grain, they are bricks.
	func another(grain):
		if grain == "any" and _Scatter.counts_given(scatter).size() == 0:
			return _Prelude.nothing()
		return try_drawing(grain)

	# What most seeds find soon, a few find late: so it draws on for far longer before it gives up.
	func persist():
		var tries = 0
		while tries < _LATE_DRAWINGS and work < _LATE_WORK:
			var placing = try_drawing("any")
			if placing == null:
				tries += 1
				continue
			# A tuner's budget is not to pay for this.
			work = 0.0
			return placing
		return _Prelude.nothing()

	func try_drawing(grain):
		var dealer = draw(grain)
		dealer.layout.grain = grain
		var dealt = dealer.deal_anyhow()
		if dealt != null:
			return {"dealer": dealer, "dealt": dealt}
		work += dealer.work
		return _Prelude.nothing()

	# Every other time, dense ice is frozen first, with one move left open, for the dealer to thaw.
	func draw(grain):
		var ice = scatter["ice"]
		var bricks = null if grain == "any" else _Bricks.scatter_in_bricks(shape, scatter, grain == "upright", random)
		var blank = bricks if bricks != null else _Scatter.scatter_on(shape, scatter, random)
		drawn += 1
		if drawn % 2 == 1 and has_dense_ice():
			var scouted = _Dealer.new(blank, stock, 0, random).deal_anyhow()
			if scouted != null:
				var icy = _Freezing.freeze_all_but(blank, scouted["solution"][0], ice, random)
				return _Dealer.new(icy, stock, 0, random)
		return _Dealer.new(blank, stock, ice, random)

	func has_dense_ice():
		var ice = scatter["ice"]
		var walls = scatter["walls"]
		var gaps = scatter["gaps"]
		return ice > _DENSE_ICE * (_Grid.count_tiles(shape["cells"]) - walls - gaps)

	func search_or_refuse(dealer):
		var is_frozen_shut = shape["frozen"].size() > 0 and not _DealPlacer.has_first_move(dealer.blank)
		var dealt = _CoreRefusal.impossible("no-first-move", {}, []) if is_frozen_shut else dealer.deal_by_search()
		if not (dealt is _Refusal):
			return {"dealer": dealer, "dealt": dealt}
		var counts = _Scatter.counts_given(scatter)
		var drawn_ = []
		if shape["frozen"].size() > 0:
			drawn_.append(["ice"])
		if shape["under"].size() > 0:
			drawn_.append(["stacks"])
		if has_dense_ice() and (counts.size() > 0 or dealer.blank["frozen"].size() > 0):
			counts.append(["ice"])
		# What is proved of one drawing of the places is not proved of them all.
		if counts.size() > 0:
			return _CoreRefusal.gave_up(
				"places-not-found",
				{"counts": counts.duplicate(), "cause": dealt.phrase},
				counts + drawn_
			)
		if dealt.fields.size() > 0:
			return dealt
		return _Blame.blame_drawings(dealt, drawn_) if drawn_.size() > 0 else _Blame.blame_shape(dealt)


# --- core/limits ---
# Input past one of these is refused as `too-large`.

# The link test has room for 126.
const _MOST_SIDE = 100
const _MOST_FLOORS = 500
const _MOST_FLOOR_WIDTH = 64
const _MOST_ROOM_TYPES = 64
const _MOST_SEED_LENGTH = 1024
const _MOST_NESTING = 32
# Of a game's own `data`, in which every value counts one, and so does every character.
const _MOST_DATA_SIZE = 100000


# --- core/schema ---
# Schemas: what a value must be, as plain data. An option is one `Entry` of a table, from which its
# check, default, flag, JSON Schema, form field and C# property all follow.

# No bound in practice: every whole number up to it is exact in a `float`.
const _UNBOUNDED = 9007199254740991 * 1.0


class _Schema:
	static func schema_of(kind, least, most, parts):
		return {
			"kind": kind,
			"least": least,
			"most": most,
			"isLimit": false,
			"isNullable": false,
			"isSkippable": kind == "own",
			"isNumeral": false,
			"names": [],
			"parts": parts,
			"entries": [],
			"wanted": "",
		}

	static func whole(least, most):
		return schema_of("whole", least, most, [])

	static func number_between(least, most):
		return schema_of("number", least, most, [])

	static func flag():
		return schema_of("flag", 0.0, 0.0, [])

	static func text():
		return schema_of("text", 0.0, _UNBOUNDED, [])

	# The key of a dictionary whose names may be numbers, such as floors.
	static func numeral():
		var schema = text()
		schema["isNumeral"] = true
		return schema

	static func one_of(names):
		var schema = schema_of("choice", 0.0, 0.0, [])
		schema["names"] = names
		return schema

	# The `version` of a stored document, which is refused by name if it is above `newest`.
	static func version_of(format, newest):
		var schema = schema_of("version", 1.0, newest * 1.0, [])
		schema["names"] = [format]
		return schema

	static func list_of(item):
		return schema_of("list", 0.0, _UNBOUNDED, [item])

	# Options: an unknown name is refused, with the nearest known one.
	static func options_of(entries):
		var schema = schema_of("options", 0.0, 0.0, [])
		schema["entries"] = entries
		return schema

	# An object whose names the user chooses.
	static func dictionary_of(key, item):
		return schema_of("dictionary", 0.0, 0.0, [key, item])

	# One of several forms, of which the first that takes the value's type judges it.
	static func either(forms, wanted):
		return worded(schema_of("either", 0.0, 0.0, forms), wanted)

	# Any JSON, which is copied whole.
	static func any_data():
		return schema_of("data", 0.0, _UNBOUNDED, [])

	# A game's own `data`: a JSON object of limited size. One that is unfit stops only a save.
	static func own_data():
		return schema_of("own", 0.0, _MOST_DATA_SIZE * 1.0, [])

	# Any value, passed on as it is, for another check to judge.
	static func anything():
		return schema_of("anything", 0.0, 0.0, [])

	# The five that follow change the schema that they are given, so give them a new one.
	# Bounds the length of a text or list.
	static func sized(schema, least, most):
		schema["least"] = least
		schema["most"] = most
		return schema

	static func limited(schema):
		schema["isLimit"] = true
		return schema

	static func nullable(schema):
		schema["isNullable"] = true
		return schema

	# Names the phrase for what is wanted, whose details are `least`, `most` and `names`.
	static func worded(schema, wanted):
		schema["wanted"] = wanted
		return schema

	static func required(name, schema, help):
		return {"name": name, "schema": schema, "isRequired": true, "help": help}

	static func optional(name, schema, help):
		return {"name": name, "schema": schema, "isRequired": false, "help": help}

	static func defaulted(name, schema, fallback, help):
		return _Prelude.present({
			"name": name,
			"schema": schema,
			"isRequired": false,
			"fallback": fallback,
			"help": help,
		})


# --- board/solver/steps ---
# Budgets are reckoned in steps and never by a clock, so that every machine gives the same verdict.

# A step is one move tried, or this many link tests or their equal.
const _WORK_PER_STEP = 256
const _WORK_PER_TILE_MOVED = 4


class _Steps:
	# All that has been asked of a position, in link tests or their equal.
	static func work_on(position):
		return position.link_tests + _WORK_PER_TILE_MOVED * 1.0 * position.tiles_moved


# --- board/solver/cursor ---

class _SolverCursor:
	# How many first moves two lines share.
	static func shared_length(one, other):
		var most = int(min(one.size(), other.size()))
		for at in range(most):
			var pair = one[at]
			if other[at] != pair and other[at] != _Pair.pair_of(_Pair.second_of(pair), _Pair.first_of(pair)):
				return at
		return most


# A position that several searches take turns with. It goes from line to line by the shortest way.
class _Cursor:
	var position
	# The pairs played since the opening.
	var line
	var moves_tried

	func _init(opening):
		line = []
		moves_tried = 0.0
		position = _Position.new(opening)

	func play(pair):
		position.play(pair)
		line.append(pair)
		moves_tried += 1.0

	# Goes to where the first `length` pairs of a line lead.
	func go_to(target, length):
		var shared = int(min(_SolverCursor.shared_length(line, target), length))
		position.rewind(shared)
		line.resize(shared)
		for at in range(shared, length):
			play(target[at])

	# Is told where one who played on the position itself has left it.
	func adopt(p_line):
		line.resize(0)
		for pair in p_line:
			line.append(pair)

	func steps():
		return moves_tried + _Steps.work_on(position) / (_WORK_PER_STEP * 1.0)


# --- board/solver/position-hash ---

const _HASHES = 1073741789
# Small enough that a sum of keys times signatures is exact in a `float`.
const _KEYS = 4194304


# Hashes a position as it stands: each cell's signature times a random key, summed.
class _PositionHash:
	# The work done so far, in link tests or their equal.
	var work
	var position
	var keys

	func _init(p_position):
		work = 0.0
		var random = _Random.new("", "keys")
		var keys_ = _Prelude.floats(p_position.opening["cells"].size(), 0.0)
		for cell in range(keys_.size()):
			keys_[cell] = random.below(_KEYS) * 1.0
		position = p_position
		keys = keys_

	# Goes by the tiles in play, which are few where most dead ends lie.
	func current():
		var sum = 0.0
		var roster = position.roster
		var tiles = roster.tiles
		var tile_at = position.whereabouts.tile_at
		var cell_of_tile = position.cell_of_tile
		for at in range(roster.size):
			var cell = cell_of_tile[tiles[at]]
			# `signature_of`, written out.
			var signature_of = 0
			var tile = tile_at[cell]
			if tile == _NO_TILE:
				signature_of = 0
			elif position.is_plain:
				signature_of = roster.kind_of[tile] + 1
			else:
				signature_of = 2 * tile + (1 if position.whereabouts.holds[tile] == 0 else 2)
			sum += keys[cell] * (signature_of * 1.0)
		work += (keys.size() >> 2) * 1.0
		var wraps = int(floor(sum / (_HASHES * 1.0))) * 1.0
		return int(floor(sum - wraps * (_HASHES * 1.0)))


# --- board/solver/dead-positions ---

# 32 MB of cells, and as many positions as a map holds in a few more.
const _MOST_DEAD_CELLS = 16777216
const _MOST_POSITIONS = 131072
const _DEAD_POSITIONS_NOT_STORED = -1


# Positions from which the board cannot be won. Each is kept whole, so that a clash of hashes can
# cost time but never a verdict. Its tiles are counted there, and so its place in a sequence of
# gravities is too. When the store is full it starts again, which bounds memory.
class _DeadPositions:
	var position
	var size
	var hash_
	var offsets
	# The cells of each stored position, and then zeros.
	var store
	var used

	func _init(p_position):
		offsets = _IntMap.new()
		store = _Shorts.new()
		used = 0
		position = p_position
		size = p_position.opening["cells"].size()
		hash_ = _PositionHash.new(p_position)

	# The work done so far, in link tests or their equal.
	func work():
		return hash_.work

	func has_current():
		if used == 0:
			return false
		var offset = offsets.get_(hash_.current(), _DEAD_POSITIONS_NOT_STORED)
		if offset == _DEAD_POSITIONS_NOT_STORED:
			return false
		var tile_at = position.whereabouts.tile_at
		for cell in range(size):
			var held = store.get_(offset + cell)
			# `signature_of`, written out.
			var signature_of = 0
			var tile = tile_at[cell]
			if tile == _NO_TILE:
				signature_of = 0
			elif position.is_plain:
				signature_of = position.roster.kind_of[tile] + 1
			else:
				signature_of = 2 * tile + (1 if position.whereabouts.holds[tile] == 0 else 2)
			if held != signature_of:
				return false
		return true

	func add_current():
		if used + size > _MOST_DEAD_CELLS or offsets.size() == _MOST_POSITIONS:
			offsets.clear()
			for at in range(used):
				store.set_(at, 0)
			used = 0
		var used_ = used
		if used_ + size > store.capacity():
			# `capacity_for`, written out.
			var needed = used_ + size
			var capacity = _MOST_DEAD_CELLS
			while capacity >> 2 >= needed:
				capacity = capacity >> 2
			store.grow(capacity)
		var roster = position.roster
		var tiles = roster.tiles
		var tile_at = position.whereabouts.tile_at
		var cell_of_tile = position.cell_of_tile
		for at in range(roster.size):
			var cell = cell_of_tile[tiles[at]]
			# `signature_of`, written out.
			var signature_of = 0
			var tile = tile_at[cell]
			if tile == _NO_TILE:
				signature_of = 0
			elif position.is_plain:
				signature_of = roster.kind_of[tile] + 1
			else:
				signature_of = 2 * tile + (1 if position.whereabouts.holds[tile] == 0 else 2)
			store.set_(used_ + cell, signature_of)
		offsets.set_(hash_.current(), used_)
		used += size


# --- board/rules/legal-pairs ---

class _LegalPairs:
	# Counts the legal pairs as far as `most`, and adds them to `found` if there is one.
	static func scan_legal_pairs(position, most, found):
		var scan = _PairScan.new(position, "legal")
		# `over_all`, written out.
		scan.tiles = scan.position.roster.by_kind
		scan.first = 0
		scan.second = 0
		scan.end = 0
		scan.next_kind = _MOST_INT
		scan.next_kind = 0
		var legal = 0
		while legal < most:
			var pair = scan.next()
			if pair == _NO_PAIR:
				break
			if found != null:
				found.append(pair)
			legal += 1
		return legal

	static func has_legal_pair(position):
		return scan_legal_pairs(position, 1, null) > 0

	static func count_legal_pairs(position):
		return scan_legal_pairs(position, _MOST_INT, null)

	static func list_legal_pairs(position):
		var pairs = []
		scan_legal_pairs(position, _MOST_INT, pairs)
		return pairs

	# The legal pairs by their cells, sorted by `a` and then by `b`.
	static func list_legal_moves(position):
		var cell_pairs = []
		for pair in list_legal_pairs(position):
			var the_move = position.move_of(pair)
			var a = the_move["a"]
			var b = the_move["b"]
			cell_pairs.append(_Pair.pair_of(a, b))
		cell_pairs.sort()
		var moves = []
		for cells in cell_pairs:
			moves.append({"a": _Pair.first_of(cells), "b": _Pair.second_of(cells)})
		return moves

	# A legal pair, uniformly among all, or `NO_PAIR`. Drawing matches until one is linked is several
	# times cheaper than listing them, so the list is made only when the draws find nothing.
	static func draw_legal_pair(position, random):
		var roster = position.roster
		for _draws in range(roster.matches >> 1, 0, -1):
			var pair = roster.draw_match(random)
			if position.is_legal(_Pair.first_of(pair), _Pair.second_of(pair)):
				return pair
		var pairs = list_legal_pairs(position)
		return _NO_PAIR if pairs.size() == 0 else pairs[random.below(pairs.size())]


# --- board/solver/frontier ---

const _NO_PLACE = -1
const _NO_CANDIDATE = -1
# A board of few kinds has too many pairs to keep track of, and those met later get no turn.
const _MOST_CANDIDATES = 1024
const _PLACES_PER_CANDIDATE = 6
# The nth time that a pair is taken, its claim falls by this much promise over the root of n.
const _FATIGUE = 14
const _WORK_PER_CANDIDATE = 2


# A pair, and the places where it was legal but passed over.
class _FrontierCandidate:
	var pair
	# The most promising is first.
	var places
	var times_taken
	var fatigue

	func _init(p_pair):
		places = []
		times_taken = 0
		fatigue = 0.0
		pair = p_pair


# The positions that games have passed through, called places, and the moves left untried in them.
# Pairs take turns, each from its most promising place. So one that is seldom legal, which is often
# the way out, gets as many games as one that always is.
class _Frontier:
	# The work done so far, in link tests or their equal.
	var work
	var root
	# For each place: the one before it, the move between the two, and its promise.
	var parents
	var arrivals
	var promises
	var candidates
	var candidate_of_pair

	func _init(p_root):
		work = 0.0
		parents = []
		arrivals = []
		promises = []
		candidates = []
		candidate_of_pair = _IntMap.new()
		root = p_root

	func size():
		return parents.size()

	# Numbers the position at the end of a line, whose last move was made in `parent`.
	func add_place(parent, line, promise):
		parents.append(parent)
		arrivals.append(_NO_PAIR if parent == _NO_PLACE else line[line.size() - 1])
		promises.append(promise)
		return parents.size() - 1

	func add_turning(place, pair):
		var index = candidate_of(pair)
		if index == _NO_CANDIDATE:
			return
		var places = candidates[index].places
		var promise = promises[place]
		if places.size() < _PLACES_PER_CANDIDATE:
			places.append(place)
		elif promise <= promises[places[places.size() - 1]]:
			return
		var at = places.size() - 1
		while at > 0 and promises[places[at - 1]] < promise:
			places[at] = places[at - 1]
			at -= 1
		places[at] = place

	func take_turning():
		var candidate = best_candidate()
		if candidate == null:
			return _Prelude.nothing()
		var place = candidate.places[0]
		candidate.places = _Prelude.slice(candidate.places, 1)
		candidate.times_taken += 1
		candidate.fatigue += _FATIGUE * 1.0 / sqrt(candidate.times_taken * 1.0)
		var moves = [candidate.pair]
		var at = place
		while parents[at] != _NO_PLACE:
			moves.append(arrivals[at])
			at = parents[at]
		_Prelude.reverse(moves)
		var turning = {"place": place, "line": root + moves}
		return turning

	func best_candidate():
		var best = null
		var most = 0.0
		for candidate in candidates:
			if candidate.places.size() == 0:
				continue
			var claim = promises[candidate.places[0]] - candidate.fatigue
			if best != null and claim <= most:
				continue
			best = candidate
			most = claim
		work += _WORK_PER_CANDIDATE * candidates.size() * 1.0
		return best

	func candidate_of(pair):
		var a = _Pair.first_of(pair)
		var b = _Pair.second_of(pair)
		var key = pair if a < b else _Pair.pair_of(b, a)
		var index = candidate_of_pair.get_(key, _NO_CANDIDATE)
		if index != _NO_CANDIDATE or candidates.size() == _MOST_CANDIDATES:
			return index
		candidate_of_pair.set_(key, candidates.size())
		candidates.append(_FrontierCandidate.new(key))
		return candidates.size() - 1


# --- board/solver/move-sense ---

# As a number of tiles that slide. It is halved for a gravity's second pass.
const _HARM_OF_PARTING = 6
# What makes a position promising. A kind's last two tiles are a risk, as neither has another twin.
const _PROMISE_OF_MOVE_MADE = 0.6
const _PROMISE_OF_PLAYABLE_KIND = 2
const _RISK_OF_LAST_PAIR = 1
const _RISK_OF_PARTED_PAIR = 2


class _SolverMoveSense:
	static func slopes_of(grid, turn):
		var slopes = []
		for pass_ in _RulesPass.passes_of(grid, turn):
			slopes.append(_Slope.new(grid, pass_))
		return slopes


# One pass, cell by cell.
class _Slope:
	# Leads to the next cell away from where tiles gather.
	var rise
	# How many cells lie that way in the same stretch.
	var room

	func _init(grid, pass_):
		rise = _Prelude.ints(grid["cells"].size(), 0)
		room = _Prelude.ints(grid["cells"].size(), 0)
		for stretch in pass_.stretches:
			var foot = stretch.foot
			var rise_ = stretch.rise
			var size = stretch.size
			for height in range(size):
				rise[foot + height * rise_] = rise_
				room[foot + height * rise_] = size - 1 - height


# Two rules of thumb for play under gravity. Make few tiles slide, which keeps the other moves. And
# do not leave a kind's last two tiles in different halves, which neither will ever leave. It also
# tells how promising a position is.
class _MoveSense:
	var position
	# For each gravity of the board in turn.
	var slopes

	func _init(p_position):
		slopes = []
		var grid = p_position.opening
		position = p_position
		for turn in range(grid["gravities"].size()):
			var earliest = grid["gravities"].find(grid["gravities"][turn])
			slopes.append(
				slopes[earliest] if earliest < turn else _SolverMoveSense.slopes_of(grid, turn)
			)

	# How much harm a legal move is likely to do.
	func harm_of(pair):
		var by_kind = position.roster.by_kind
		var start = position.roster.start
		var count = position.roster.count
		var kind_of = position.roster.kind_of
		var a = _Pair.first_of(pair)
		var b = _Pair.second_of(pair)
		var kind = kind_of[a]
		# The cells of the two tiles that the move leaves, if it leaves two.
		var one = _NO_CELL
		var other = _NO_CELL
		var at = start[kind]
		while count[kind] == 4 and at < start[kind] + 4:
			if by_kind[at] == a or by_kind[at] == b:
				at += 1
				continue
			other = one
			one = position.cell_of(by_kind[at])
			at += 1
		var harm = 0
		var parting = _HARM_OF_PARTING
		for slope in slopes[position.mark() % slopes.size()]:
			harm += count_above(slope, a) + count_above(slope, b)
			if one != _NO_CELL and slope.rise[one] != slope.rise[other]:
				harm += parting
			parting = parting >> 1
		return harm

	# How hopeful the position is, given its legal pairs, which are listed kind by kind.
	func promise_of(pairs):
		var by_kind = position.roster.by_kind
		var start = position.roster.start
		var count = position.roster.count
		var kind_of = position.roster.kind_of
		var slopes_ = slopes[position.mark() % slopes.size()]
		var promise = _PROMISE_OF_MOVE_MADE * position.mark()
		var last_kind = -1
		for pair in pairs:
			var kind = kind_of[_Pair.first_of(pair)]
			if kind != last_kind:
				promise += _PROMISE_OF_PLAYABLE_KIND * 1.0
			last_kind = kind
		for kind in range(count.size()):
			if count[kind] != 2:
				continue
			promise -= _RISK_OF_LAST_PAIR * 1.0
			if slopes_.size() == 0:
				continue
			var rise = slopes_[0].rise
			var a = position.cell_of(by_kind[start[kind]])
			var b = position.cell_of(by_kind[start[kind] + 1])
			if rise[a] != rise[b]:
				promise -= _RISK_OF_PARTED_PAIR * 1.0
		return promise

	func count_above(slope, tile):
		var cell = position.cell_of(tile)
		var rise = slope.rise[cell]
		var tiles = 0
		while tiles < slope.room[cell] and position.tile_at(cell + (tiles + 1) * rise) != _NO_TILE:
			tiles += 1
		return tiles


# --- board/solver/explorer ---

# An easy game needs only its ending mended, so the first round takes back no more moves than this.
const _FIRST_REACH = 16
# For each move taken back, in a round that keeps some.
const _PLACES_PER_MOVE = 2
# A round starts no game after so many places, which bounds memory.
const _MOST_PLACES = 8192
# The most harm that a game may overlook in a move. Each draws its own share of this.
const _MOST_DARING = 30
# A pair's whim is the sum of its tiles', wrapped round at this, so no tile is always lucky.
const _WHIMS = 256
# The harm that is overlooked to remove a tile which every game leaves.
const _MOST_URGENCY = 8
# The share of a tile's urgency that the latest game decides.
const _RECENCY = 0.1
# A game may cross so many positions that were seen before, since it may yet leave them.
const _MOST_REPEATS = 3
const _EXPLORER_WORK_PER_PLACE = 72
const _WORK_PER_MOVE_WEIGHED = 8
const _WORK_PER_TILE_REVIEWED = 2


# Looks for a win by whole games. Each starts with a move that an earlier one passed over, goes on by
# rule of thumb and luck, and ends when it is stuck or keeps meeting positions seen before.
#
# It proves no loss. But under gravity most games stick in the same few places, which a depth-first
# search reaches again and again by the same moves in other orders.
class _Explorer:
	# The longest game so far. Like every line here, it begins at the cursor's opening.
	var longest
	var cursor
	var hash_
	var random
	# How many moves lead to the position in question. They are never taken back.
	var root_length
	var sense
	var frontier
	# Hashes alone: a clash only ends a game early.
	var seen
	# For each tile, higher the more of the recent games have left it.
	var urgency
	# Each tile's luck. It lasts a whole game, so a pair can be put off until its tiles find others.
	var whims
	# The game under way when the last budget ran out.
	var paused
	# Where the last move of the game in hand was made.
	var place
	# How much harm the game in hand may overlook in a move.
	var daring
	# How many moves of the longest game this round took back, and how many places it may visit.
	var reach
	var most_places
	var repeats
	var work

	# @param lead A line through the position, which the first game plays on from.
	func _init(p_cursor, p_root_length, lead, p_random):
		seen = _IntMap.new()
		place = _NO_PLACE
		daring = 0.0
		reach = 0
		most_places = 0
		repeats = 0
		work = 0.0
		longest = lead
		cursor = p_cursor
		hash_ = _PositionHash.new(p_cursor.position)
		random = p_random
		root_length = p_root_length
		sense = _MoveSense.new(p_cursor.position)
		frontier = _Frontier.new(lead)
		urgency = _Prelude.floats(p_cursor.position.roster.kind_of.size(), 0.0)
		whims = _Prelude.ints(p_cursor.position.roster.kind_of.size(), 0)
		paused = lead

	# Explores for `budget` more steps. If it wins, `longest` is a solution.
	func advance(budget):
		var roster = cursor.position.roster
		cursor.go_to(paused, paused.size())
		var end = clock() + budget
		while roster.size > 0 and clock() < end:
			var pair = visit()
			if pair == _NO_PAIR:
				start_game()
			else:
				cursor.play(pair)
		paused = cursor.line.duplicate()
		note_line()
		return roster.size == 0

	# In steps. Others use the cursor too, so only the difference across a call is this one's.
	func clock():
		return cursor.steps() + (work + hash_.work + frontier.work) / (_WORK_PER_STEP * 1.0)

	# Chooses a move, and leaves the others to later games. There is none where the game ends.
	func visit():
		var frontier_ = frontier
		var hash_2 = hash_.current()
		var is_new = not seen.has(hash_2)
		if is_new:
			seen.set_(hash_2, 1)
		else:
			repeats += 1
		if repeats > _MOST_REPEATS:
			return _NO_PAIR
		var pairs = _LegalPairs.list_legal_pairs(cursor.position)
		if pairs.size() == 0:
			return _NO_PAIR
		var chosen = pairs[0] if pairs.size() == 1 else choose(pairs)
		var promise = sense.promise_of(pairs) if is_new and pairs.size() > 1 else 0.0
		place = frontier_.add_place(place, cursor.line, promise)
		for pair in pairs:
			if is_new and pair != chosen:
				frontier_.add_turning(place, pair)
		work += (_EXPLORER_WORK_PER_PLACE + _WORK_PER_MOVE_WEIGHED * pairs.size()) * 1.0
		return chosen

	# The least harmful, give or take.
	func choose(pairs):
		var best = _NO_PAIR
		var least = 0.0
		for pair in pairs:
			var a = _Pair.first_of(pair)
			var b = _Pair.second_of(pair)
			var whim = (whims[a] + whims[b]) % _WHIMS * 1.0 / _WHIMS
			var harm = sense.harm_of(pair) * 1.0 - urgency[a] - urgency[b] + daring * whim
			if best != _NO_PAIR and harm >= least:
				continue
			best = pair
			least = harm
		return best

	# Ends the game in hand, and goes to where the next begins.
	func start_game():
		var frontier_ = frontier
		note_line()
		for tile in range(urgency.size()):
			var latest = _MOST_URGENCY if cursor.position.is_in_play(tile) else 0
			urgency[tile] += _RECENCY * (latest * 1.0 - urgency[tile])
			whims[tile] = random.below(_WHIMS)
		work += _WORK_PER_TILE_REVIEWED * urgency.size() * 1.0
		daring = _MOST_DARING * 1.0 * random.fraction()
		repeats = 0
		var turning = frontier_.take_turning() if frontier_.size() < most_places else null
		if turning == null:
			start_round()
		else:
			place = turning["place"]
			cursor.go_to(turning["line"], turning["line"].size())

	# Forgets the places so far, and takes back more of the longest game than the last round did.
	func start_round():
		var longest_ = longest
		reach = int(min(int(max(_FIRST_REACH, 2 * reach)), longest_.size() - root_length))
		var kept = longest_.size() - reach
		most_places = _MOST_PLACES if kept == root_length else int(min(_PLACES_PER_MOVE * reach, _MOST_PLACES))
		seen.clear()
		work += frontier.work
		frontier = _Frontier.new(_Prelude.slice(longest_, 0, kept))
		place = _NO_PLACE
		cursor.go_to(longest_, kept)

	func note_line():
		var line = cursor.line
		if line.size() > longest.size():
			longest = line.duplicate()


# --- board/solver/move-order ---

# The order in which a run tries moves: first the kinds that were left over at dead ends.
class _MoveOrder:
	var kinds
	# The tiles of each kind that were in play at the start.
	var tiles_of
	# Lower for a kind that is more often left over.
	var credit
	var random

	func _init(roster):
		tiles_of = []
		random = _Random.new("", "solve")
		var by_kind = roster.by_kind
		var start = roster.start
		var count = roster.count
		kinds = _Order.indexes(count.size())
		credit = _Prelude.floats(count.size(), 0.0)
		var kind = 0
		while kind < count.size():
			var tiles = _Prelude.slice(by_kind, start[kind], start[kind] + count[kind])
			tiles.sort()
			tiles_of.append(tiles)
			kind += 1

	# Old blame fades, and some noise keeps the runs from repeating each other.
	func blame_leftovers(roster):
		for kind in kinds:
			credit[kind] = credit[kind] / 2.0 - (1 if roster.count[kind] > 0 else 0) - random.fraction()

	func reorder():
		for kind in kinds:
			random.shuffle(tiles_of[kind])
		kinds = _Order.rising_order(credit)


# --- board/solver/search ---

# With more matches than this, a deadlock is too rare and too slow to look for.
const _SEARCH_DEADLOCK_MATCHES = 4096
# The shortest run gives up after this many dead ends.
const _SEARCH_DEAD_ENDS_PER_RUN = 16
# Where moves keep, a run seldom meets a position twice, and most boards take no more runs than this.
const _FORGETFUL_RUNS = 4


class _SolverSearch:
	# Decides a position within `budget` steps, and leaves it as it was.
	static func search(position, budget):
		var mark = position.mark()
		var searching = _Search.new(position, _DeadPositions.new(position))
		var verdict = searching.advance(budget)
		position.rewind(mark)
		return {
			"verdict": verdict,
			"pairs": searching.line,
			"steps": _Prelude.min_float(searching.steps(), budget),
		}


# A position on the current line of play, and how far its moves have been tried.
class _Branch:
	var mark
	# The lengths of the line and of the ruled-out pairs at this position.
	var depth
	var ruled_out
	var was_known_dead
	# Whether a move has lost here, so that a deadlock is worth looking for before the next.
	var is_suspect
	# How many kinds have been begun on, in the run's order. The scan is among the last one's tiles.
	var kinds_begun
	var scan

	func _init(p_mark, p_depth, p_ruled_out, p_was_known_dead, p_scan):
		is_suspect = false
		kinds_begun = 0
		mark = p_mark
		depth = p_depth
		ruled_out = p_ruled_out
		was_known_dead = p_was_known_dead
		scan = p_scan


# Depth-first search, in runs of growing length. Its stack is its own, so it can stop at any step and
# go on later.
#
# An early mistake shows only deep in the game, so one long search can drown below it. Each run
# therefore starts afresh, trying first the kinds that were left over at earlier dead ends. What a
# run has proved dead is kept for the later ones, and a run that finishes is a proof.
class _Search:
	# The moves from the first position to the one in hand: in the end, a solution.
	var line
	# The line that has come nearest to winning. Its first move is not known to lose.
	var longest
	var position
	var origin
	var order
	var dead
	var stack
	# Where moves keep: pairs that no solution from here on plays.
	var ruled_out
	var loose
	var runs
	var dead_ends
	var budget
	var moves_tried
	# Others may use the position and the dead ones between two calls, and their work is not counted.
	var own_work
	var others_work

	func _init(p_position, p_dead):
		line = []
		longest = []
		stack = []
		ruled_out = _PairStack.new()
		runs = 0
		dead_ends = 0
		budget = 0.0
		moves_tried = 0.0
		own_work = 0.0
		others_work = 0.0
		position = p_position
		origin = p_position.mark()
		order = _MoveOrder.new(p_position.roster)
		dead = p_dead
		loose = _LooseGame.new(p_position, ruled_out)

	# Searches for `budget` more steps. The position must be at the end of `line`, and is left so.
	func advance(p_budget):
		budget += p_budget
		others_work = all_work() - own_work
		if runs == 0:
			start_run()
		var verdict = explore()
		own_work = all_work() - others_work
		note_line()
		return verdict

	func steps():
		return moves_tried + int(floor((all_work() - others_work) / (_WORK_PER_STEP * 1.0))) * 1.0

	func explore():
		while position.roster.size > 0:
			if steps() >= budget:
				return "undecided"
			var branch = stack[stack.size() - 1]
			var pair = _NO_PAIR if branch.was_known_dead else next_pair(branch)
			if pair != _NO_PAIR and not (branch.is_suspect and loose.is_deadlocked()):
				moves_tried += 1.0
				position.play(pair)
				line.append(pair)
				stack.append(enter())
				continue
			abandon(branch)
			if stack.size() == 0:
				return "unsolvable"
			retreat_to(stack[stack.size() - 1])
			if dead_ends == _SEARCH_DEAD_ENDS_PER_RUN * _Restarts.scale_of_attempt(runs):
				start_run()
		return "solvable"

	func start_run():
		if runs > 0:
			order.reorder()
		runs += 1
		dead_ends = 0
		position.rewind(origin)
		line.resize(0)
		ruled_out.shrink_to(0)
		stack.resize(0)
		stack.append(enter())

	# Gives up the branch in hand, all of whose moves lose.
	func abandon(branch):
		if not branch.was_known_dead:
			if dead_ends == 0:
				order.blame_leftovers(position.roster)
			dead_ends += 1
			if not position.moves_keep or runs > _FORGETFUL_RUNS:
				dead.add_current()
			note_line()
		stack.pop_back()
		ruled_out.shrink_to(branch.ruled_out)
		var longest_ = longest
		if stack.size() == 1 and longest_.size() > 0 and longest_[0] == line[0]:
			longest_.resize(0)

	func note_line():
		if line.size() > longest.size():
			longest = line.duplicate()

	func enter():
		if position.moves_keep:
			_SafeMoves.play_safe_moves(position, line)
		var scan = _PairScan.new(position, "legal")
		return _Branch.new(position.mark(), line.size(), ruled_out.size(), dead.has_current(), scan)

	func next_pair(branch):
		var kinds = order.kinds
		var tiles_of = order.tiles_of
		var count = position.roster.count
		var scan = branch.scan
		while true:
			var pair = scan.next()
			while pair != _NO_PAIR:
				if not ruled_out.has(_Pair.first_of(pair), _Pair.second_of(pair)):
					return pair
				pair = scan.next()
			var rank = branch.kinds_begun
			while rank < kinds.size() and count[kinds[rank]] == 0:
				rank += 1
			if rank == kinds.size():
				return _NO_PAIR
			branch.kinds_begun = rank + 1
			var tiles = tiles_of[kinds[rank]]
			scan.over(tiles, 0, tiles.size())

	# Goes back to a branch whose last move has been proved to lose.
	func retreat_to(branch):
		var loser = line[branch.depth]
		position.rewind(branch.mark)
		line.resize(branch.depth)
		if not position.moves_keep:
			return
		_SafeMoves.rule_out(position, ruled_out, loser)
		branch.is_suspect = position.roster.matches <= _SEARCH_DEADLOCK_MATCHES

	func all_work():
		return _Steps.work_on(position) + dead.work() + loose.work


# --- board/solver/inquiry ---

# Under gravity, the search and the explorer take turns of so many steps.
const _SEARCH_TURN = 100
const _EXPLORER_TURN = 300
# Each turn begins by replaying a game, whose cost grows as the square of its tiles. Past so many, turns do too.
const _TILES_OF_SHORT_TURNS = 256


# Whether one position of a game can be won: a question that is answered a little at a time.
class _Inquiry:
	# The pairs that lead to the position from the cursor's opening.
	var root
	var verdict
	# From the opening too: a solution, or else the line that has come nearest to one.
	var line
	var cursor
	var search
	var explorer
	var pace
	var spent
	var searched
	var explored

	# @param lead A line through the position that is worth building on.
	func _init(p_cursor, dead, p_root, lead):
		verdict = "undecided"
		explorer = null
		searched = 0.0
		explored = 0.0
		p_cursor.go_to(p_root, p_root.size())
		root = p_root
		line = lead
		cursor = p_cursor
		search = _Search.new(p_cursor.position, dead)
		var size = p_cursor.position.roster.size * 1.0 / _TILES_OF_SHORT_TURNS
		pace = int(max(1, int(floor(size * size))))
		# The first turn is short, so that one small budget gets some of each.
		spent = (pace * _SEARCH_TURN - (_SEARCH_TURN >> 1)) * 1.0

	func advance(budget):
		if verdict != "undecided":
			return
		if cursor.position.moves_keep:
			search_for(budget)
			return
		var end = spent + budget
		var search_turn = pace * _SEARCH_TURN
		var round_ = search_turn + pace * _EXPLORER_TURN
		while verdict == "undecided" and spent < end:
			var rounds = int(floor(spent / (round_ * 1.0))) * 1.0
			var into = spent - rounds * (round_ * 1.0)
			var steps_ = _Prelude.min_float(
				end - spent,
				(search_turn if into < search_turn * 1.0 else round_) * 1.0 - into
			)
			if into < search_turn * 1.0:
				search_for(steps_)
			else:
				explore_for(steps_)
			spent += steps_
		# A game keeps its questions, and an answered one needs no memory of places.
		if verdict != "undecided":
			explorer = null

	# The steps that the search and the explorer have really taken.
	func steps():
		return searched + int(floor(explored)) * 1.0

	# Spends a budget on the search alone, which is what can prove a loss.
	func search_for(budget):
		cursor.go_to(root + search.line, root.size() + search.line.size())
		verdict = search.advance(budget)
		searched = search.steps()
		cursor.adopt(root + search.line)
		# Where moves keep, every game ends near the last tile, and only the search knows which lose.
		var is_better = root.size() + search.longest.size() > line.size()
		if is_better or cursor.position.moves_keep:
			line = root + search.longest

	func explore_for(budget):
		var line_ = line
		var explorer_ = explorer if explorer != null else _Explorer.new(cursor, root.size(), line_, _Random.new("", "explore/%d" % [root.size()]))
		explorer = explorer_
		var before = explorer_.clock()
		if explorer_.advance(budget):
			verdict = "solvable"
		explored += explorer_.clock() - before
		if explorer_.longest.size() >= line_.size():
			line = explorer_.longest


# --- board/solver/simple-flaws ---

class _SimpleFlaws:
	# Why a position cannot be won, when that takes no search to see.
	static func simple_flaw(position, names):
		var opening = position.opening
		var unpaired = unpaired_kind(position, names)
		if unpaired != null:
			return unpaired
		if position.roster.size > 0 and not _LegalPairs.has_legal_pair(position):
			return _CoreRefusal.say("no-first-move", {})
		if opening["cells"].find(_WALL) < 0:
			return _Prelude.nothing()
		var shut_in = find_surplus(position, _Regions.regions_of(opening))
		if shut_in == null:
			return _Prelude.nothing()
		var cell = _Grid.name_cell(opening, shut_in["cell"])
		if opening["isPartnered"]:
			return _CoreRefusal.say(
				"shut-in-couple",
				{"cell": cell, "cause": say_couple(position, shut_in, names)}
			)
		return _CoreRefusal.say(
			"shut-in-kind",
			_Prelude.present({
				"cell": cell,
				"tiles": shut_in["tiles"],
				"kind": name_kind(shut_in["kind"], names),
			})
		)

	# Names a kind that has an odd count, or more tiles than its partner, if there is one.
	static func unpaired_kind(position, names):
		var opening = position.opening
		var is_suspect = opening["isPartnered"]
		for count in position.roster.count:
			if count % 2 == 1:
				is_suspect = true
		if not is_suspect:
			return _Prelude.nothing()
		var surplus = find_surplus(position, _Prelude.ints(opening["cells"].size(), 0))
		if surplus == null:
			return _Prelude.nothing()
		if opening["isPartnered"]:
			return say_couple(position, surplus, names)
		return _CoreRefusal.say(
			"odd-kind",
			_Prelude.present({"kind": name_kind(surplus["kind"], names), "tiles": surplus["tiles"]})
		)

	# Counts the tiles of each kind in each region, which no tile leaves.
	static func find_surplus(position, region_at):
		var is_partnered = position.opening["isPartnered"]
		var kind_of = position.roster.kind_of
		var count = position.roster.count
		var size = position.roster.size
		var groups = _Numbering.new(count.size())
		# Two counts for each group: the tiles of an even kind, and of an odd one.
		var counts = _Prelude.ints(2 * size, 0)
		var cells = []
		var tiles = []
		var places = []
		var cell = 0
		while cell < region_at.size():
			var tile = position.tile_at(cell)
			while tile != _NO_TILE:
				var group = groups.number_of(region_at[cell] * count.size() + kind_of[tile])
				var place = 2 * group + position.kind_value_of(tile) % 2
				counts[place] += 1
				cells.append(cell)
				tiles.append(tile)
				places.append(place)
				tile = position.beneath(tile)
			cell += 1
		for at in range(places.size()):
			var own = counts[places[at]]
			var counterparts = counts[places[at] + 1 - 2 * (places[at] % 2)]
			if own <= counterparts if is_partnered else own % 2 == 0:
				continue
			return {
				"cell": cells[at],
				"kind": position.kind_value_of(tiles[at]),
				"tiles": own,
				"counterparts": counterparts,
			}
		return _Prelude.nothing()

	static func say_couple(position, surplus, names):
		var kind = surplus["kind"]
		var tiles = surplus["tiles"]
		var counterparts = surplus["counterparts"]
		var partner = name_kind(_Match.counterpart_of(position.opening, kind), names)
		return _CoreRefusal.say(
			"uneven-couple",
			_Prelude.present({
				"kind": name_kind(kind, names),
				"tiles": tiles,
				"partner": partner,
				"counterparts": counterparts,
			})
		)

	static func name_kind(kind, names):
		if kind < 1 or kind > names.size():
			return kind
		return _Glimpse.glimpse(names[kind - 1])


# --- board/game/plan ---
# A plan is the pairs of tiles that win, or that won from some earlier position.

# How many times to go through an old plan, playing whichever of its pairs are legal.
const _PLAN_ROUNDS = 8


class _Plan:
	# Plays as much of an old plan as a few rounds can.
	static func follow_plan(cursor, old):
		var ends = []
		for pair in old:
			ends.append(_Pair.first_of(pair))
			ends.append(_Pair.second_of(pair))
		cursor.adopt(cursor.line + play_along(cursor.position, ends)["pairs"])

	# Plays as much of a plan as can be played once its board has been edited, with the new tiles first.
	#
	# @param old_ids The id of each tile that the plan names; and `ids`, of each tile of `position`.
	static func carry_plan(plan, old_ids, added, position, ids):
		var tile_with_id = _IntMap.new()
		for tile in range(ids.size()):
			tile_with_id.set_(ids[tile], tile)
		var ends = []
		for tile in added:
			ends.append(tile_with_id.get_(tile["id"], _NO_TILE))
			ends.append(_NO_TILE)
		for pair in plan:
			ends.append(tile_with_id.get_(old_ids[_Pair.first_of(pair)], _NO_TILE))
			ends.append(tile_with_id.get_(old_ids[_Pair.second_of(pair)], _NO_TILE))
		return play_along(position, ends)

	# @param ends The two tiles of each pair in turn, either of which may be `NO_TILE`.
	static func play_along(position, ends):
		var played = {"pairs": [], "moves": []}
		var pending = pair_up(position, ends)
		for _round in range(_PLAN_ROUNDS):
			var blocked = []
			for pair in pending:
				if position.is_legal(_Pair.first_of(pair), _Pair.second_of(pair)):
					played["pairs"].append(pair)
					played["moves"].append(position.move_of(pair))
					position.play(pair)
				else:
					blocked.append(pair)
			if blocked.size() == pending.size():
				break
			pending = blocked
		return played

	# Drops the tiles that have gone, and pairs up the partners that they left behind.
	static func pair_up(position, ends):
		var kind_of = position.roster.kind_of
		var count = position.roster.count
		var pairs = []
		var waiting = _Prelude.ints(count.size(), _NO_TILE)
		for at in range(0, ends.size(), 2):
			var first = ends[at]
			var second = ends[at + 1]
			var has_first = first != _NO_TILE and position.is_in_play(first)
			var has_second = second != _NO_TILE and position.is_in_play(second)
			if has_first and has_second:
				pairs.append(_Pair.pair_of(first, second))
			if has_first == has_second:
				continue
			var tile = first if has_first else second
			var twin = waiting[kind_of[tile]]
			if twin != _NO_TILE:
				pairs.append(_Pair.pair_of(twin, tile))
			waiting[kind_of[tile]] = tile if twin == _NO_TILE else _NO_TILE
		return pairs


# --- board/game/advisor ---

# Enough to win nearly every position that can be won. A caller with a frame to keep gives less.
const _HINT_BUDGET = 20000
const _ADVICE_OPTIONS = {
	"kind": "options",
	"least": 0.0,
	"most": 0.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
	"isNumeral": false,
	"names": [],
	"parts": [],
	"entries": [{
		"name": "budget",
		"schema": {
			"kind": "whole",
			"least": 0.0,
			"most": 9007199254740991 * 1.0,
			"isLimit": false,
			"isNullable": false,
			"isSkippable": false,
			"isNumeral": false,
			"names": [],
			"parts": [],
			"entries": [],
			"wanted": "",
		},
		"isRequired": false,
		"fallback": 20000,
		"help": "how many steps the search may take",
	}],
	"wanted": "",
}
# Enough to ask about every move of a position in turn.
const _MOST_INQUIRIES = 64


class _GameAdvisor:
	static func passes_through(line, root):
		return _SolverCursor.shared_length(line, root) == root.size()


# Answers questions about the positions of one table, each named by the line that leads to it. It
# keeps its latest inquiries open, and what one proves lost is known to all.
class _Advisor:
	var opening
	var tiles
	# Made at the first question that the plan does not answer.
	var cursor
	var dead
	# The last one asked is last.
	var inquiries

	func _init(p_opening):
		cursor = null
		dead = null
		inquiries = []
		opening = p_opening
		tiles = _Grid.count_all_tiles(p_opening)

	# Spends up to `budget` steps on a position, unless `plan` passes through it or can be adapted.
	func advise(root, plan, budget):
		var found = [null]
		if 2 * plan.size() == tiles and _GameAdvisor.passes_through(plan, root):
			return {"verdict": "solvable", "line": plan}
		var inquiry = found[0] if _Prelude.finds(found, recall(root)) else open(root.duplicate(), plan)
		inquiries.append(inquiry)
		if inquiries.size() > _MOST_INQUIRIES:
			inquiries = _Prelude.slice(inquiries, 1)
		inquiry.advance(budget)
		var advice = {"verdict": inquiry.verdict, "line": []}
		if inquiry.verdict != "unsolvable":
			advice["line"] = inquiry.line
		return advice

	# Takes the inquiry into this position out of the list, if it is there.
	func recall(root):
		var inquiries_ = inquiries
		for at in range(inquiries_.size()):
			var inquiry = inquiries_[at]
			if inquiry.root.size() != root.size() or not _GameAdvisor.passes_through(inquiry.root, root):
				continue
			inquiries = _Prelude.slice(inquiries_, 0, at) + _Prelude.slice(inquiries_, at + 1)
			return inquiry
		return null

	func open(root, plan):
		var cursor_ = cursor if cursor != null else _Cursor.new(opening)
		var dead_ = dead if dead != null else _DeadPositions.new(cursor_.position)
		cursor = cursor_
		dead = dead_
		cursor_.go_to(root, root.size())
		_Plan.follow_plan(cursor_, plan)
		var lead = cursor_.line.duplicate()
		for earlier in inquiries:
			if earlier.line.size() > lead.size() and _GameAdvisor.passes_through(earlier.line, root):
				lead = earlier.line
		var inquiry = _Inquiry.new(cursor_, dead_, root, lead)
		if 2 * lead.size() == tiles:
			inquiry.verdict = "solvable"
		elif _SimpleFlaws.simple_flaw(cursor_.position, []) != null:
			inquiry.verdict = "unsolvable"
		return inquiry


# --- board/game/sightings ---
# What a UI can know of the tiles in some cells.

class _Sightings:
	# The tiles in some cells, which must be rising, in the order of their slots.
	#
	# @param ids The id of each of the position's tiles.
	static func sight_tiles(position, ids, cells):
		var size = position.opening["cells"].size()
		var tops = []
		var buried = []
		for cell in cells:
			var tile = position.tile_at(cell)
			if tile == _NO_TILE:
				continue
			var beneath = position.beneath(tile)
			var kind = position.kind_value_of(tile)
			var under = _EMPTY if beneath == _NO_TILE else position.kind_value_of(beneath)
			tops.append({
				"id": ids[tile],
				"kind": kind,
				"cell": cell,
				"slot": cell,
				"isFrozen": position.is_frozen(tile),
				"under": under,
			})
			if beneath == _NO_TILE:
				continue
			var slot = cell + size
			buried.append({
				"id": ids[beneath],
				"kind": under,
				"cell": cell,
				"slot": slot,
				"isFrozen": false,
				"under": _EMPTY,
			})
		return tops if buried.size() == 0 else tops + buried

	static func is_in_view(sighting):
		return sighting["slot"] == sighting["cell"]

	static func tile_of(sighting):
		var id = sighting["id"]
		var kind = sighting["kind"]
		var cell = sighting["cell"]
		var tile = {"id": id, "kind": kind, "cell": cell}
		if sighting["isFrozen"]:
			tile["frozen"] = true
		if sighting["under"] != _EMPTY:
			tile["under"] = sighting["under"]
		return tile


# --- board/game/slots ---
# A slot is a place for one tile: a cell, or a cell plus the number of cells for the tile beneath.

class _Slots:
	# The kind in each slot, or what `cells` has where there is no tile.
	static func kinds_by_slot(grid):
		var cells = grid["cells"]
		var under = grid["under"]
		return cells + (under if under.size() > 0 else _Prelude.ints(cells.size(), _EMPTY))

	# In rising order, which is the order in which a position numbers its tiles.
	static func occupied_slots(grid):
		var kinds = kinds_by_slot(grid)
		var slots = []
		var slot = 0
		while slot < kinds.size():
			if kinds[slot] > _EMPTY:
				slots.append(slot)
			slot += 1
		return slots

	# The walls, holes and rules of `grid`, with other tiles and ice.
	static func arrange(grid, kinds, frozen):
		var cells = _Grid.replace_tiles(grid["cells"], _EMPTY)
		for cell in range(cells.size()):
			if kinds[cell] > _EMPTY:
				cells[cell] = kinds[cell]
		var under = _Prelude.slice(kinds, cells.size())
		if _Grid.count_tiles(under) == 0:
			under.resize(0)
		return _Grid.with_layers(grid, cells, under, frozen)

	# The grid after an edit that has been judged. A tile takes its ice with it, and uncovers any beneath.
	static func apply_edit(grid, edit):
		var size = grid["cells"].size()
		var kinds = kinds_by_slot(grid)
		var is_removed = _Prelude.flags(size, false)
		for cell in edit["cells"]:
			kinds[cell] = kinds[cell + size]
			kinds[cell + size] = _EMPTY
			is_removed[cell] = true
		var cells = grid["cells"].duplicate()
		for cell in (edit.get("opened") if edit.get("opened") != null else []):
			cells[cell] = _EMPTY
		for tile in (edit.get("added") if edit.get("added") != null else []):
			kinds[tile["cell"]] = tile["kind"]
		var frozen = []
		for cell in grid["frozen"]:
			if not is_removed[cell]:
				frozen.append(cell)
		return arrange(_Grid.with_cells(grid, cells), kinds, frozen)

	# Whether tiles may lie in these slots, with ice on these cells. Both lists must be rising.
	static func can_hold(grid, slots, frozen):
		var size = grid["cells"].size()
		var has_tile = _Prelude.flags(size, false)
		for at in range(slots.size()):
			var slot = slots[at]
			if slot >= 2 * size or at > 0 and slot <= slots[at - 1]:
				return false
			if grid["cells"][slot] < _EMPTY if slot < size else not has_tile[slot - size]:
				return false
			has_tile[slot % size] = true
		for at in range(frozen.size()):
			var cell = frozen[at]
			if cell >= size or not has_tile[cell] or at > 0 and cell <= frozen[at - 1]:
				return false
		return true

	# The slot to which each tile of one grid must go to make another, which has the same tiles.
	#
	# @param is_sparing Whether a tile stays if its slot is to hold its kind. In a reshuffle it need not.
	static func destinations_in(from, to, is_sparing):
		var before = kinds_by_slot(from)
		var after = kinds_by_slot(to)
		var kinds = _Numbering.new(after.size())
		var vacancies = []
		for slot in range(after.size() - 1, -1, -1):
			if after[slot] <= _EMPTY or is_sparing and after[slot] == before[slot]:
				continue
			var kind = kinds.number_of(after[slot])
			if kind == vacancies.size():
				vacancies.append([slot])
			else:
				vacancies[kind].append(slot)
		var destinations = []
		for slot in occupied_slots(from):
			if is_sparing and after[slot] == before[slot]:
				destinations.append(slot)
			else:
				destinations.append(vacancies[kinds.number_of(before[slot])].pop_back())
		return destinations

	# How many tiles must move to make one grid into another.
	static func count_moved(from, to):
		var before = kinds_by_slot(from)
		var after = kinds_by_slot(to)
		var moved = 0
		for slot in range(before.size()):
			if before[slot] > _EMPTY and before[slot] != after[slot]:
				moved += 1
		return moved

	static func are_same_cells(one, other):
		if one.size() != other.size():
			return false
		for at in range(one.size()):
			if one[at] != other[at]:
				return false
		return true


# --- board/game/steps ---
# The three sorts of step: moves, edits, and those that rearrange the tiles.

class _GameSteps:
	static func is_move(step):
		return step["action"] == "play" or step["action"] == "remove"

	# A spawn is an edit whose tiles the game chose.
	static func is_edit(step):
		return step["action"] == "edit" or step["action"] == "spawn"

	# The tiles that a move or a removal takes, if it can.
	static func judge_step(position, action, a, b):
		return _Referee.judge_move(position, a, b) if action == "play" else _Referee.judge_match(position, a, b)


# --- board/game/table ---

# A position whose tiles have the ids that a UI knows them by. Every step but a move lays a new one.
class _Table:
	var position
	# The pairs that have gone since the table was laid.
	var line
	var ids
	# Legal pairs from where it was laid, which follow from the steps alone; and their moves, if they win.
	var plan
	var solution

	# @param id_at The id of the tile in each slot.
	func _init(grid, id_at):
		line = []
		ids = []
		plan = []
		solution = []
		var position_ = _Position.new(grid)
		position = position_
		for tile in range(position_.roster.size):
			var cell = position_.cell_of(tile)
			ids.append(
				id_at[cell if position_.tile_at(cell) == tile else cell + grid["cells"].size()]
			)

	# Is told a solution, before any move. What is wrong in it is passed over.
	func learn(p_solution):
		var the_replay = _Referee.play_out(position, p_solution)
		var pairs = the_replay["pairs"]
		var fault = the_replay.get("fault")
		position.restart()
		plan = pairs
		if fault == null:
			solution = p_solution

	# What is left of the solution; none once play has left it.
	func solution_left():
		var solution_ = solution
		var is_on_it = _SolverCursor.shared_length(line, plan) == line.size()
		return _Prelude.slice(
			solution_,
			int(min(line.size(), solution_.size())) if is_on_it else solution_.size()
		)

	# The tiles that a move or a removal takes.
	func pair_in(step):
		return _Pair.pair_of(position.tile_at(step["cells"][0]), position.tile_at(step["cells"][1]))

	func play(pair):
		position.play(pair)
		line.append(pair)

	# Takes back all but so many of `line`.
	func rewind(mark):
		position.rewind(mark)
		line.resize(mark)

	func every_cell():
		return _Order.indexes(position.opening["cells"].size())

	# The cells in which `move`, which was the last, may have changed anything. They are rising.
	func cells_disturbed_by(move):
		var touched = position.cells_touched_since(position.mark() - 1)
		for cell in move["cells"]:
			for neighbour in _Grid.neighbours_of(position.opening, cell):
				touched.append(neighbour)
		touched.sort()
		var cells = []
		var at = 0
		while at < touched.size():
			if at == 0 or touched[at] != touched[at - 1]:
				cells.append(touched[at])
			at += 1
		return cells

	# The same for a move that is yet to be made.
	func cells_to_be_disturbed_by(move):
		position.play(pair_in(move))
		var cells = cells_disturbed_by(move)
		position.rewind(position.mark() - 1)
		return cells

	func sightings(cells):
		return _Sightings.sight_tiles(position, ids, cells)

	# The tiles on top, in the order of their cells.
	func tiles():
		var tiles_ = []
		for sighting in sightings(every_cell()):
			if _Sightings.is_in_view(sighting):
				tiles_.append(_Sightings.tile_of(sighting))
		return tiles_

	func status():
		if position.roster.size == 0:
			return "won"
		return "playing" if _LegalPairs.has_legal_pair(position) else "stuck"

	# The table that a step lays, if it is not a move.
	func after(step):
		var next = edited(step) if _GameSteps.is_edit(step) else rearranged(step)
		if step.get("solution") != null:
			next.learn(step.get("solution"))
		elif _GameSteps.is_edit(step):
			var the_played = carry(plan, step, next)
			var pairs = the_played["pairs"]
			var moves = the_played["moves"]
			next.plan = pairs
			if 2 * pairs.size() == next.ids.size():
				next.solution = moves
		return next

	# What serves of a plan of this table on the one that an edit lays, before any move there.
	func carry(p_plan, edit, next):
		var played = _Plan.carry_plan(
			p_plan,
			ids,
			edit.get("added") if edit.get("added") != null else [],
			next.position,
			next.ids
		)
		next.position.restart()
		return played

	func edited(step):
		var grid = position.grid()
		var size = grid["cells"].size()
		var id_at = _Prelude.ints(2 * size, 0)
		for sighting in sightings(every_cell()):
			id_at[sighting["slot"]] = sighting["id"]
		for cell in step["cells"]:
			id_at[cell] = id_at[cell + size]
		for tile in (step.get("added") if step.get("added") != null else []):
			id_at[tile["cell"]] = tile["id"]
		return _Table.new(_Slots.apply_edit(grid, step), id_at)

	# A reshuffle or a rescue moves each tile, in the order of their slots, to a new one.
	func rearranged(step):
		var grid = position.grid()
		var id_at = _Prelude.ints(2 * grid["cells"].size(), 0)
		var sightings_ = sightings(every_cell())
		var kinds = _Prelude.ints(id_at.size(), _EMPTY)
		for at in range(sightings_.size()):
			kinds[step["cells"][at]] = sightings_[at]["kind"]
			id_at[step["cells"][at]] = sightings_[at]["id"]
		var frozen = grid["frozen"] if step["action"] == "reshuffle" else (step.get("frozen") if step.get("frozen") != null else [])
		return _Table.new(_Slots.arrange(grid, kinds, frozen), id_at)


# --- board/game/change ---

class _Change:
	# What a UI must animate to get from `before` to the table as it stands.
	#
	# @param cells Those in which `before` was sighted. No other has changed.
	# @param has_obstacles Whether the game began with any. If not, a change has no lists for them.
	static func change_since(before, cells, table, path, has_obstacles):
		var change = {
			"path": path,
			"removed": [],
			"restored": [],
			"slides": [],
			"status": table.status(),
		}
		var thawed = []
		var uncovered = []
		var refrozen = []
		var covered = []
		# An id's number is its tile's place in `before`, or past the end for one that was not there.
		var places = _Numbering.new(2 * cells.size())
		for was in before:
			places.number_of(was["id"])
		var is_left = _Prelude.flags(before.size(), false)
		for now in table.sightings(cells):
			var place = places.number_of(now["id"])
			if place >= before.size():
				change["restored"].append(_Sightings.tile_of(now))
				continue
			var was = before[place]
			is_left[place] = true
			if was["cell"] != now["cell"] and (_Sightings.is_in_view(was) or _Sightings.is_in_view(now)):
				change["slides"].append({"tile": now["id"], "from": was["cell"], "to": now["cell"]})
			if was["isFrozen"] and not now["isFrozen"]:
				thawed.append({"id": now["id"], "kind": now["kind"], "cell": was["cell"]})
			if not _Sightings.is_in_view(was) and _Sightings.is_in_view(now):
				uncovered.append({"id": now["id"], "kind": now["kind"], "cell": was["cell"]})
			if not was["isFrozen"] and now["isFrozen"]:
				refrozen.append(_Sightings.tile_of(now))
			if _Sightings.is_in_view(was) and not _Sightings.is_in_view(now):
				covered.append(_Sightings.tile_of(now))
		for place in range(before.size()):
			if not is_left[place]:
				change["removed"].append(_Sightings.tile_of(before[place]))
		if not has_obstacles:
			return change
		change["thawed"] = thawed
		change["uncovered"] = uncovered
		change["refrozen"] = refrozen
		change["covered"] = covered
		return change

	# The tiles that an edit brought are new, and not put back.
	static func as_edit(change, edit):
		change["added"] = change["restored"]
		change["restored"] = []
		change["opened"] = (edit.get("opened") if edit.get("opened") != null else []).duplicate()
		return change

	static func as_undone_edit(change, edit):
		change["added"] = []
		change["opened"] = []
		change["closed"] = (edit.get("opened") if edit.get("opened") != null else []).duplicate()
		return change


# --- core/suggest ---

# A name is close if it takes at most one slip for every so many letters.
const _LETTERS_PER_SLIP = 3


class _Suggest:
	# Offers the name that `typed` is a slip for, if one is close, and otherwise the whole list.
	static func suggest(typed, names):
		var word = lower_case_units(_Glimpse.shorten(typed))
		var nearest = ""
		var fewest = _MOST_INT
		for name in names:
			var letters = lower_case_units(name)
			var slips = count_slips(word, letters)
			var allowed = int(max(word.size(), letters.size())) / _LETTERS_PER_SLIP
			if slips > allowed or slips >= fewest:
				continue
			nearest = name
			fewest = slips
		if fewest == _MOST_INT:
			return _CoreRefusal.say("choose-from", {"names": names.duplicate()})
		return _CoreRefusal.say("did-you-mean", {"name": nearest})

	static func lower_case_units(text):
		var units = _Prelude.units_of(text)
		for at in range(units.size()):
			var is_capital = units[at] >= 0x41 and units[at] <= 0x5a
			if is_capital:
				units[at] += 0x20
		return units

	# The fewest letters to add, drop, change or swap with a neighbour to turn one into the other.
	static func count_slips(from, to):
		var older = _Order.indexes(to.size() + 1)
		var old = older
		for row in range(1, from.size() + 1):
			var slips = _Prelude.ints(to.size() + 1, row)
			for col in range(1, to.size() + 1):
				var change = 0 if from[row - 1] == to[col - 1] else 1
				slips[col] = int(min(int(min(old[col], slips[col - 1])) + 1, old[col - 1] + change))
				var is_swap = row > 1 and col > 1 and from[row - 1] == to[col - 2] and from[row - 2] == to[col - 1]
				if is_swap:
					slips[col] = int(min(slips[col], older[col - 2] + 1))
			older = old
			old = slips
		return old[to.size()]


# --- core/wanted ---

class _Wanted:
	# What a schema takes, to finish the sentence "it must be…".
	static func wanted_by(schema):
		var kind = schema["kind"]
		var least = schema["least"]
		var most = schema["most"]
		var names = schema["names"]
		if schema["wanted"] != "":
			return _CoreRefusal.say(schema["wanted"], {"least": least, "most": most, "names": names_in(schema)})
		if kind == "whole" and most == _UNBOUNDED:
			return _CoreRefusal.say("whole-from", {"least": least})
		if kind == "whole":
			return _CoreRefusal.say("whole-between", {"least": least, "most": most})
		if kind == "number" and least == -_UNBOUNDED:
			return _CoreRefusal.say("a-number", {})
		if kind == "number":
			return _CoreRefusal.say("number-between", {"least": least, "most": most})
		if kind == "version" and most == least:
			return _CoreRefusal.say("exactly", {"value": least})
		if kind == "version":
			return _CoreRefusal.say("whole-between", {"least": least, "most": most})
		if kind == "choice" and names.size() == 1:
			return _CoreRefusal.say("exactly", {"value": names[0]})
		if kind == "choice":
			return _CoreRefusal.say("one-of", {"names": names.duplicate()})
		if kind == "flag":
			return _CoreRefusal.say("true-or-false", {})
		if kind == "text":
			return _CoreRefusal.say("text", {})
		return _CoreRefusal.say("a-list" if kind == "list" else "an-object", {})

	# What a text or list that is too long must be.
	static func wanted_length(schema):
		return _CoreRefusal.say(
			"at-most-characters" if schema["kind"] == "text" else "at-most-items",
			{"most": schema["most"]}
		)

	static func names_in(schema):
		var names = schema["names"].duplicate()
		for part in schema["parts"]:
			names = names + part["names"]
		return names


# --- core/check ---
# The one checker of options and stored data.

class _Check:
	# Copies a value if it passes a schema, and otherwise refuses its first fault.
	#
	# @param subject The reason of the phrase that names the whole value, such as `board-options`.
	# @param within Where the value lies in a larger document.
	static func check(schema, value, subject, within):
		var checker = _Checker.new()
		var copy = checker.copy_whole(schema, value)
		if copy != null:
			return _Prelude.present({"value": copy})
		var field = within + checker.steps
		var code = checker.code
		var fault = checker.fault
		if field.size() == 0:
			_Prelude.set_entry(fault["details"], "field", _CoreRefusal.say(subject, {}))
		else:
			_Prelude.set_entry(fault["details"], "field", field.duplicate())
		return _Refusal.new(code, fault, [] if field.size() == 0 else [field])

	static func is_object_kind(schema):
		return schema["kind"] == "options" or schema["kind"] == "record"

	static func is_empty(value):
		if typeof(value) >= TYPE_ARRAY:
			return _Prelude.as_list(value).size() == 0
		return typeof(value) == TYPE_DICTIONARY and _Prelude.names_of(value).size() == 0

	static func takes_type(schema, value):
		var kind = schema["kind"]
		if kind == "whole" or kind == "number" or kind == "version":
			return _Prelude.is_number(value)
		if kind == "choice" or kind == "text":
			return _Prelude.is_text(value)
		if kind == "flag":
			return typeof(value) == TYPE_BOOL
		if kind == "list":
			return typeof(value) >= TYPE_ARRAY
		if kind == "dictionary" and schema["parts"][0]["isNumeral"]:
			return _Prelude.is_keyed(value)
		if kind == "own" or kind == "dictionary":
			return typeof(value) == TYPE_DICTIONARY
		# Some languages write an empty object as an empty list.
		if is_object_kind(schema):
			return typeof(value) == TYPE_DICTIONARY or is_empty(value)
		if kind != "either":
			return value != null
		for form in schema["parts"]:
			if takes_type(form, value):
				return true
		return false


# Each method returns its copy, or else notes the fault and returns `undefined`.
class _Checker:
	var code
	var fault
	# The keys that lead to the fault. They are gathered on the way out, so success costs nothing.
	var steps
	# The size so far of the data that is being copied.
	var size
	var is_stored

	func _init():
		code = "invalid-input"
		fault = _CoreRefusal.say("", {})
		steps = []
		size = 0.0
		is_stored = false

	func copy_whole(schema, value):
		is_stored = schema["kind"] == "record"
		var is_no_object = _Check.is_object_kind(schema) and not (typeof(value) == TYPE_DICTIONARY)
		return must_be(_Wanted.wanted_by(schema), value) if is_no_object else copy(schema, value)

	func copy(schema, value):
		var kind = schema["kind"]
		if schema["isNullable"] and _Prelude.is_null(value):
			return value
		if not _Check.takes_type(schema, value):
			return copy_misfit(schema, value)
		if kind == "whole" or kind == "number":
			return copy_number(schema, value)
		if kind == "choice":
			return copy_choice(schema, str(value))
		if kind == "list":
			return copy_list(schema, value)
		if kind == "options" or kind == "record":
			return copy_entries(schema, value)
		if kind == "text":
			return fits(schema, _Prelude.text_length(str(value)), value)
		if kind == "version":
			return copy_version(schema, value)
		if kind == "dictionary":
			return copy_dictionary(schema, value)
		if kind == "data" or kind == "own":
			size = 0.0
			return copy_data(value, 0, schema["most"])
		for form in schema["parts"]:
			if _Check.takes_type(form, value):
				return copy(form, value)
		return value

	# Lua has one empty table, so what it stored may have `{}` for `[]`, or the other way round.
	func copy_misfit(schema, value):
		var no_items = []
		var no_fields = {}
		if is_stored and _Check.is_empty(value) and schema["kind"] != "own":
			if _Check.takes_type(schema, no_items):
				return copy(schema, no_items)
			if _Check.takes_type(schema, no_fields):
				return copy(schema, no_fields)
		return must_be(_Wanted.wanted_by(schema), value)

	func copy_number(schema, value):
		var amount = value * 1.0
		var is_sound = amount >= schema["least"] and (schema["kind"] == "number" or _Prelude.is_whole(value))
		if is_sound and amount <= schema["most"]:
			return _Prelude.plain_number(amount)
		if is_sound and schema["isLimit"]:
			return past_limit(_Wanted.wanted_by(schema), value)
		return must_be(_Wanted.wanted_by(schema), value)

	func copy_choice(schema, name):
		var names = schema["names"]
		if names.find(name) >= 0:
			return name
		if names.size() == 1:
			return must_be(_Wanted.wanted_by(schema), name)
		return fail(
			"unknown-choice",
			_Prelude.present({"got": _Glimpse.glimpse(name), "advice": _Suggest.suggest(name, names)})
		)

	func copy_version(schema, value):
		var version = value * 1.0
		if version > schema["most"]:
			return fail(
				"newer-version",
				{"version": version, "format": schema["names"][0], "newest": schema["most"]}
			)
		if _Prelude.is_whole(value) and version >= schema["least"]:
			return _Prelude.plain_number(version)
		return must_be(_Wanted.wanted_by(schema), value)

	func copy_list(schema, value):
		var items = _Prelude.as_list(value)
		if fits(schema, items.size(), value) == null:
			return null
		var item = schema["parts"][0]
		if item["kind"] == "whole":
			# A game may have its cells checked on every frame.
			var numbers = _Prelude.ints_within(value, _Prelude.as_int(item["least"]), _Prelude.as_int(item["most"]))
			if numbers != null:
				return numbers
		var copies = []
		var at = 0
		while at < items.size():
			var copy_ = copy(item, items[at])
			if copy_ == null:
				return leave(str(at))
			copies.append(copy_)
			at += 1
		return copies

	func copy_entries(schema, value):
		var copies = {}
		var is_record = schema["kind"] == "record"
		var source = copies
		if typeof(value) == TYPE_DICTIONARY:
			source = value if is_record else value
		var count = 0
		for entry in schema["entries"]:
			var given = _Prelude.field_of(source, entry["name"])
			if given == null and not entry["isRequired"]:
				continue
			var copy_ = fail("missing", {}) if given == null else copy(entry["schema"], given)
			if copy_ == null:
				if not entry["schema"]["isSkippable"] or not is_record:
					return leave(entry["name"])
				code = "invalid-input"
				steps = []
				continue
			_Prelude.set_entry(copies, entry["name"], copy_)
			count += 1
		if is_record:
			return copies
		var names = _Prelude.names_of(source)
		return copies if names.size() == count else refuse_stranger(schema, source, copies)

	func refuse_stranger(schema, source, copies):
		var known = []
		for entry in schema["entries"]:
			known.append(entry["name"])
		for name in _Prelude.names_of(source):
			if known.find(name) >= 0 or _Prelude.get_entry(source, name) == null:
				continue
			fail("unknown-option", {"advice": _Suggest.suggest(name, known)})
			return leave(name)
		return copies

	func copy_dictionary(schema, value):
		var copies = {}
		var source = value if _Prelude.is_keyed(value) else copies
		for name in _Prelude.names_of(source):
			var given = _Prelude.get_entry(source, name)
			if given == null:
				continue
			if copy(schema["parts"][0], name) == null:
				return leave(name)
			var copy_ = copy(schema["parts"][1], given)
			if copy_ == null:
				return leave(name)
			_Prelude.set_entry(copies, name, copy_)
		return copies

	func copy_data(value, depth, most):
		size += (1 + _Prelude.text_length(str(value))) * 1.0 if _Prelude.is_text(value) else 1.0
		if size > most:
			return too_large("data-too-large", {"most": most})
		# Data of limited size is a game's own, and must come back from a save as it is.
		var loss = _Prelude.loss_reason(value) if most < _UNBOUNDED else ""
		if loss != "":
			return fail(
				"must-be",
				{
					"wanted": _CoreRefusal.say("json-data", {}),
					"got": _CoreRefusal.say(loss, {}),
				}
			)
		# Nought times a number that is not finite is NaN.
		if _Prelude.is_number(value) and 0.0 * (value * 1.0) == 0.0:
			return _Prelude.plain_number(value * 1.0)
		if value == null or _Prelude.is_number(value) or _Prelude.foreign_reason(value) != "":
			return must_be(_CoreRefusal.say("json-data", {}), value)
		if not (typeof(value) >= TYPE_ARRAY) and not (typeof(value) == TYPE_DICTIONARY):
			return value
		if depth == _MOST_NESTING:
			return too_large("nested-too-deep", {"most": _MOST_NESTING})
		if typeof(value) >= TYPE_ARRAY:
			var items = []
			for item in _Prelude.as_list(value):
				var copy_ = copy_data(item, depth + 1, most)
				if copy_ == null:
					return leave_data(str(items.size()))
				items.append(copy_)
			return items
		var copies = {}
		for name in _Prelude.names_of(value):
			var given = _Prelude.get_entry(value, name)
			if given == null:
				continue
			size += _Prelude.text_length(name) * 1.0
			var copy_ = copy_data(given, depth + 1, most)
			if copy_ == null:
				return leave_data(name)
			_Prelude.set_entry(copies, name, copy_)
		return copies

	# The text or list itself, if its length is within bounds.
	func fits(schema, length, value):
		if length * 1.0 >= schema["least"] and length * 1.0 <= schema["most"]:
			return value
		if length * 1.0 > schema["most"] and schema["isLimit"]:
			return past_limit(_Wanted.wanted_length(schema), value)
		return must_be(_Wanted.wanted_by(schema), value)

	func must_be(wanted, got):
		return fail(
			"must-be",
			_Prelude.present({"wanted": wanted, "got": _Glimpse.glimpse(got)})
		)

	func past_limit(wanted, got):
		return too_large(
			"past-limit",
			_Prelude.present({"wanted": wanted, "got": _Glimpse.glimpse(got)})
		)

	func too_large(reason, details):
		code = "too-large"
		return fail(reason, details)

	func fail(reason, details):
		fault = _CoreRefusal.say(reason, details)
		return null

	# A limit is passed by the data as a whole, and not by the part that was reached last.
	func leave_data(step):
		return null if code == "too-large" else leave(step)

	func leave(step):
		var outer = [step]
		steps = outer + steps
		return null


# --- core/same ---

class _Same:
	# Compares checked values. The order of an object's fields counts, as a level may record it.
	static func is_same_value(value, other):
		if _Prelude.is_number(value):
			return _Prelude.is_number(other) and value * 1.0 == other * 1.0
		if _Prelude.is_text(value):
			return _Prelude.is_text(other) and str(value) == str(other)
		if typeof(value) == TYPE_BOOL:
			return typeof(other) == TYPE_BOOL and value == other
		if typeof(value) >= TYPE_ARRAY:
			return typeof(other) >= TYPE_ARRAY and is_same_list(_Prelude.as_list(value), _Prelude.as_list(other))
		if typeof(value) == TYPE_DICTIONARY:
			return typeof(other) == TYPE_DICTIONARY and is_same_object(value, other)
		return _Prelude.is_null(value) and _Prelude.is_null(other)

	static func is_same_list(items, others):
		if items.size() != others.size():
			return false
		for at in range(items.size()):
			if not is_same_value(items[at], others[at]):
				return false
		return true

	static func is_same_object(fields, others):
		var names = _Prelude.names_of(fields)
		if not are_same_names(names, _Prelude.names_of(others)):
			return false
		for name in names:
			if not is_same_value(_Prelude.get_entry(fields, name), _Prelude.get_entry(others, name)):
				return false
		return true

	static func are_same_names(names, others):
		if names.size() != others.size():
			return false
		for at in range(names.size()):
			if names[at] != others[at]:
				return false
		return true


# --- core/options ---

class _CoreOptions:
	# The fallback stands in for an absent value, and not for a null.
	static func given_or(value, fallback):
		return fallback if value == null else value

	# Checks a caller's options against their table. Giving none is giving an empty object.
	static func read_options(table, given, subject):
		var none = {}
		if given == null:
			return _Options.new(table, none)
		var checked = _Check.check(table, given, subject, [])
		if checked is _Refusal:
			return checked
		return _Options.new(table, checked.get("value"))


# Checked options, read by name. One that was not given has the default of its table.
class _Options:
	var table
	# Only those that were given.
	var checked

	func _init(p_table, p_checked):
		table = p_table
		checked = p_checked

	# Whether the caller gave this option.
	func has(name):
		return _Prelude.field_of(checked, name) != null

	# `undefined` if it was not given and has no default. A default is shared: never change it.
	func value(name):
		var given = _Prelude.field_of(checked, name)
		return fallback_of(name) if given == null else given

	# Whether both give the same options. Seeds may differ.
	func is_same_as(other):
		return is_within(other) and other.is_within(self)

	func whole(name):
		return _Prelude.as_int(value(name))

	func number(name):
		return value(name) * 1.0

	func flag(name):
		return value(name)

	func text(name):
		return str(value(name))

	# The options within an option, such as a map's `layout`, whose own table is `table`.
	func within(name, p_table):
		var none = {}
		return _Options.new(p_table, _CoreOptions.given_or(_Prelude.field_of(checked, name), none))

	func is_within(other):
		for name in _Prelude.names_of(checked):
			if name != "seed" and not _Same.is_same_value(value(name), _Prelude.field_of(other.checked, name)):
				return false
		return true

	func fallback_of(name):
		for entry in table["entries"]:
			if entry["name"] == name:
				return entry.get("fallback")
		return null


# --- board/game/edit ---
# Judges a game's own changes to its board: tiles that go, walls that open, and tiles that come.

# One that is off the board is refused later, by the board's own bounds.
const _CELL = {
	"kind": "whole",
	"least": -2147483647.0,
	"most": 2147483647.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
	"isNumeral": false,
	"names": [],
	"parts": [],
	"entries": [],
	"wanted": "a-cell-index",
}
const _EDIT_OPTIONS = {
	"kind": "options",
	"least": 0.0,
	"most": 0.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
	"isNumeral": false,
	"names": [],
	"parts": [],
	"entries": [
		{
			"name": "remove",
			"schema": {
				"kind": "list",
				"least": 0.0,
				"most": 9007199254740991 * 1.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [_CELL],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"help": "the cells whose tile goes",
		},
		{
			"name": "open",
			"schema": {
				"kind": "list",
				"least": 0.0,
				"most": 9007199254740991 * 1.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [_CELL],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"help": "the walls that become empty cells",
		},
		{
			"name": "add",
			"schema": {
				"kind": "list",
				"least": 0.0,
				"most": 9007199254740991 * 1.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [{
					"kind": "record",
					"least": 0.0,
					"most": 0.0,
					"isLimit": false,
					"isNullable": false,
					"isSkippable": false,
					"isNumeral": false,
					"names": [],
					"parts": [],
					"entries": [
						{"name": "cell", "schema": _CELL, "isRequired": true, "help": ""},
						{
							"name": "kind",
							"schema": {
								"kind": "whole",
								"least": 1.0,
								"most": 2147483647.0,
								"isLimit": false,
								"isNullable": false,
								"isSkippable": false,
								"isNumeral": false,
								"names": [],
								"parts": [],
								"entries": [],
								"wanted": "",
							},
							"isRequired": true,
							"help": "",
						},
					],
					"wanted": "",
				}],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"help": "new tiles, for cells that are empty by then",
		},
	],
	"wanted": "",
}


class _Edit:
	# The step that a caller asks for, yet to be judged. Its tiles have ids from `first_id` on.
	static func read_edit(given, first_id):
		var options = _CoreOptions.read_options(_EDIT_OPTIONS, given, "the-edit")
		if options is _Refusal:
			return options
		var step = {"action": "edit", "cells": []}
		if options.has("remove"):
			step["cells"] = options.value("remove")
		if options.has("open"):
			step["opened"] = options.value("open")
		if not options.has("add"):
			return step
		var added = []
		for tile in options.value("add"):
			added.append({"id": first_id + added.size(), "kind": tile["kind"], "cell": tile["cell"]})
		step["added"] = added
		return step

	static func is_empty_edit(step):
		return step["cells"].size() + (step.get("opened") if step.get("opened") != null else []).size() + (step.get("added") if step.get("added") != null else []).size() == 0

	# Refuses an edit that cannot be made on these cells.
	static func refuse_edit(grid, step):
		var found = [null]
		var found_2 = [null]
		var under = grid["under"]
		var cells = grid["cells"].duplicate()
		var opened = step.get("opened") if step.get("opened") != null else []
		var filled = []
		for tile in (step.get("added") if step.get("added") != null else []):
			filled.append(tile["cell"])
		var stray = found_2[0] if _Prelude.finds(
			found_2,
			found[0] if _Prelude.finds(found, refuse_cells(grid, "remove", step["cells"])) else refuse_cells(grid, "open", opened)
		) else refuse_cells(grid, "add", filled)
		if stray != null:
			return stray
		for cell in step["cells"]:
			if cells[cell] <= _EMPTY:
				return refuse_cell(grid, "nothing-to-remove", "remove", cell)
			cells[cell] = under[cell] if under.size() > 0 else _EMPTY
		for cell in opened:
			if cells[cell] != _WALL:
				return refuse_cell(grid, "nothing-to-open", "open", cell)
			cells[cell] = _EMPTY
		for cell in filled:
			if cells[cell] != _EMPTY:
				return refuse_cell(grid, "cell-taken", "add", cell)
		return null

	# Refuses an edit that can be made, but would leave a tile with none to match it.
	static func refuse_odd_edit(grid, step, names):
		var cause = _SimpleFlaws.unpaired_kind(_Position.new(_Slots.apply_edit(grid, step)), names)
		if cause != null:
			return _CoreRefusal.invalid("odd-edit", {"cause": cause}, [])
		return null

	# Refuses a list with a cell that is off the board, or is in it twice.
	static func refuse_cells(grid, name, cells):
		var is_listed = _Prelude.flags(grid["cells"].size(), false)
		for cell in cells:
			if not _Grid.is_cell(grid, cell):
				return _CoreRefusal.invalid(
					"off-board",
					{"first": 0, "last": grid["cells"].size() - 1, "got": cell},
					[[name]]
				)
			if is_listed[cell]:
				return refuse_cell(grid, "cell-twice", name, cell)
			is_listed[cell] = true
		return null

	static func refuse_cell(grid, reason, name, cell):
		return _CoreRefusal.invalid(reason, {"name": name, "cell": _Grid.name_cell(grid, cell)}, [[name]])


# --- core/data ---
# A game's own fields, `data` among them, which a level or a node carries and the kernel never reads.

const _DATA_ENTRY = {
	"name": "data",
	"schema": {
		"kind": "own",
		"least": 0.0,
		"most": 100000.0,
		"isLimit": false,
		"isNullable": false,
		"isSkippable": true,
		"isNumeral": false,
		"names": [],
		"parts": [],
		"entries": [],
		"wanted": "",
	},
	"isRequired": false,
	"help": "the game's own, such as a time limit",
}
const _OWN_FIELD = {
	"kind": "data",
	"least": 0.0,
	"most": 100000.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
	"isNumeral": false,
	"names": [],
	"parts": [],
	"entries": [],
	"wanted": "",
}


class _Data:
	# A copy of `data`, if there is any that a level may carry.
	static func copy_of_data(data):
		if data == null:
			return _Prelude.nothing()
		var checked = _Check.check(_DATA_ENTRY["schema"], data, "", [])
		if checked is _Refusal:
			return _Prelude.nothing()
		return checked.get("value")

	# The fields that a check of a record may leave behind. Their values are not copies.
	static func own_fields(record, schema):
		var fields = record
		var own = {}
		for name in _Prelude.names_of(fields):
			var value = null if is_kept(schema, name) else _Prelude.get_entry(fields, name)
			if value != null:
				_Prelude.set_entry(own, name, value)
		return own

	static func is_kept(schema, name):
		for entry in schema["entries"]:
			if entry["name"] == name:
				return not entry["schema"]["isSkippable"]
		return false

	# Adds to the kernel's copy of a record a copy of each own field that it lacks, or refuses the first
	# that would not come back from JSON.
	static func add_own_fields(copy, own, within):
		var fields = copy
		var given = own
		for name in _Prelude.names_of(given):
			if _Prelude.get_entry(fields, name) != null:
				continue
			var checked = _Check.check(_OWN_FIELD, _Prelude.get_entry(given, name), "", within + [name])
			if checked is _Refusal:
				var reason = checked.phrase["reason"]
				var details = checked.phrase["details"]
				if reason == "must-be":
					_Prelude.set_entry(details, "wanted", _CoreRefusal.say("saveable-data", {}))
				if reason == "nested-too-deep":
					checked.phrase["reason"] = "too-deep-to-save"
				return checked
			_Prelude.set_entry(fields, name, checked.get("value"))
		return fields


# --- board/options/shapes ---

const _SHAPES = ["rectangle", "diamond", "ring", "heart", "cross", "pyramid", "frame"]
# The marks of a drawing, and the cell that each stands for.
const _SHAPES_MARKS = "o.#"
const _MARKED_CELLS = [1, 0, -1]


class _Shapes:
	# The cells of a built-in shape, whose tiles are always even in number; with no name, all cells.
	static func scale_shape(name, rows, cols):
		var cells = _Prelude.ints(rows * cols, _BLANK)
		if name == "":
			return cells
		var slack = 1.0 / int(min(rows, cols))
		for row in range(rows):
			for col in range(cols):
				var x = int(abs(2 * col + 1 - cols)) * 1.0 / cols
				if not covers(name, x, (2 * row + 1 - rows) * 1.0 / rows, slack):
					cells[row * cols + col] = _EMPTY
		if _Grid.count_tiles(cells) % 2 == 1:
			# Only a middle column can make the count odd, so changing its centre keeps the symmetry.
			var centre = (rows >> 1) * cols + (cols >> 1)
			cells[centre] = _EMPTY if cells[centre] == _BLANK else _BLANK
		return cells

	# Whether a shape covers a cell. `x` is the distance of the cell's centre from the board's upright
	# axis, from 0 to 1, so every shape is symmetric; `y` runs from -1 at the top to 1 at the bottom.
	# `slack` is half a cell, in the units of the shorter side.
	static func covers(name, x, y, slack):
		if name == "rectangle":
			return true
		if name == "diamond":
			return x + abs(y) <= 1.0 + slack / 2.0
		if name == "ring":
			return x * x + y * y <= 1.05 and x * x + y * y >= 0.24
		if name == "cross":
			return _Prelude.min_float(x, abs(y)) <= _Prelude.max_float(0.4, slack)
		if name == "pyramid":
			return x <= (y + 1.0 + slack) / 2.0 + slack / 4.0
		if name == "frame":
			return _Prelude.max_float(x, abs(y)) >= 0.5
		return is_in_heart(x, y, slack)

	static func is_in_heart(x, y, slack):
		if y >= -0.15:
			return x <= (1.0 - y) * 0.85 + slack * 0.6
		var is_in_lobe = (x - 0.5) * (x - 0.5) + 0.6 * (y + 0.35) * (y + 0.35) <= 0.27
		return is_in_lobe or y > -0.5 and x < 0.5

	# The cells of a shape drawn as rows of `o`, `.` and `#`, or of numbers as `cells` has them.
	static func read_drawing(drawing):
		var cells = []
		var wanted = 0
		for row in range(drawing.size()):
			var drawn = drawing[row]
			var line = read_row(drawn, row, "shape")
			if line is _Refusal:
				return line
			if row == 0:
				wanted = line.size()
			if line.size() != wanted:
				var padding = "\".\"" if _Prelude.is_text(drawn) else "0"
				return _CoreRefusal.invalid(
					"ragged-shape",
					{
						"row": row,
						"first": 0,
						"cells": line.size(),
						"wanted": wanted,
						"padding": padding,
					},
					[["shape"]]
				)
			for cell in line:
				cells.append(cell)
		return cells

	# One row of the drawing that the option `name` holds.
	static func read_row(drawn, row, name):
		if not _Prelude.is_text(drawn):
			return _Grid.replace_tiles(drawn, _BLANK)
		var marks = _Prelude.units_of(_SHAPES_MARKS)
		var units = _Prelude.units_of(str(drawn))
		var cells = []
		for col in range(units.size()):
			var mark = marks.find(units[col])
			if mark >= 0:
				cells.append(_MARKED_CELLS[mark])
				continue
			var stray = character_at(units, col)
			if name == "shape":
				return _CoreRefusal.invalid("stray-mark", {"row": row, "mark": stray}, [[name]])
			return _CoreRefusal.invalid("stray-obstacle", {"field": [name], "row": row, "mark": stray}, [[name]])
		return cells

	static func character_at(units, at):
		var has_two_units = units[at] >= 0xd800 and units[at] < 0xdc00 and at + 1 < units.size()
		return _Prelude.text_of(_Prelude.slice(units, at, at + 2 if has_two_units else at + 1))


# --- board/options/gravities ---
# How tiles slide, as options and stored boards both say it.

const _ARROWS = [94, 118, 60, 62, 46]
const _GRAVITY_MAP_ENTRY = {
	"name": "gravityMap",
	"schema": {
		"kind": "list",
		"least": 1.0,
		"most": 100.0,
		"isLimit": true,
		"isNullable": false,
		"isSkippable": false,
		"isNumeral": false,
		"names": [],
		"parts": [{
			"kind": "text",
			"least": 1.0,
			"most": 100.0,
			"isLimit": true,
			"isNullable": false,
			"isSkippable": false,
			"isNumeral": false,
			"names": [],
			"parts": [],
			"entries": [],
			"wanted": "a-row-of-arrows",
		}],
		"entries": [],
		"wanted": "rows-of-arrows",
	},
	"isRequired": false,
	"help": "the way that each cell's tile slides, as rows of ^ v < > and . for not at all",
}
const _SETTLE_ENTRY = {
	"name": "settle",
	"schema": {
		"kind": "choice",
		"least": 0.0,
		"most": 0.0,
		"isLimit": false,
		"isNullable": false,
		"isSkippable": false,
		"isNumeral": false,
		"names": ["pack", "shift"],
		"parts": [],
		"entries": [],
		"wanted": "",
	},
	"isRequired": false,
	"fallback": "pack",
	"help": "whether sliding tiles close every gap, or only the cells that the move emptied",
}


class _Gravities:
	# Reads `gravity`, `gravity_sequence`, `gravity_map` and `settle`, for a board of this size.
	static func read_sliding(fields, rows, cols):
		var gravities = read_gravities(fields)
		if gravities is _Refusal:
			return gravities
		var is_shifting = fields.has("settle") and fields.text("settle") == "shift"
		var named = "gravitySequence" if fields.has("gravitySequence") else "gravity"
		for gravity in gravities:
			if is_shifting and _Gravity.packs_twice(gravity):
				return _CoreRefusal.invalid("shift-packs-twice", {"gravity": gravity}, [["settle"], [named]])
		var sliding = {"gravities": gravities, "gravityMap": [], "isShifting": is_shifting}
		if not fields.has("gravityMap"):
			return sliding
		# A board with a map says `none`, as does a form that was left at its default.
		if named != "gravity" or gravities[0] != "none":
			return _CoreRefusal.invalid("gravity-beside-map", {"field": [named]}, [["gravityMap"], [named]])
		sliding["gravityMap"] = fields.value("gravityMap")
		var refusal = refuse_map(sliding["gravityMap"], rows, cols)
		if refusal != null:
			return refusal
		return sliding

	# Whether an unchecked object has `settle: "shift"`, or a `gravity_map` that begins with an arrow or a dot.
	static func is_drawn_or_shifting(board):
		var settle = _Prelude.field_of(board, "settle")
		if _Prelude.is_text(settle) and str(settle) == "shift":
			return true
		var map = _Prelude.field_of(board, "gravityMap")
		if not (typeof(map) >= TYPE_ARRAY) or _Prelude.as_list(map).size() == 0 or not _Prelude.is_text(_Prelude.as_list(map)[0]):
			return false
		var units = _Prelude.units_of(str(_Prelude.as_list(map)[0]))
		return units.size() > 0 and _ARROWS.find(units[0]) >= 0

	# A sequence that never turns is one gravity.
	static func read_gravities(fields):
		var gravity = fields.value("gravity")
		if not fields.has("gravitySequence"):
			return [gravity]
		var sequence = fields.value("gravitySequence")
		var first = sequence[0]
		if fields.has("gravity") and gravity != first:
			return _CoreRefusal.invalid(
				"two-gravities",
				{"gravity": gravity, "first": first},
				[["gravity"], ["gravitySequence"]]
			)
		for each in sequence:
			if each != first:
				return sequence
		return [first]

	static func refuse_map(map, rows, cols):
		var fields = [["gravityMap"]]
		if map.size() != rows:
			return _CoreRefusal.invalid("map-rows", {"drawn": map.size(), "rows": rows}, fields)
		for row in range(rows):
			var units = _Prelude.units_of(map[row])
			for col in range(units.size()):
				if _ARROWS.find(units[col]) >= 0:
					continue
				return _CoreRefusal.invalid(
					"stray-arrow",
					{"row": row, "mark": _Shapes.character_at(units, col)},
					fields
				)
			if units.size() != cols:
				return _CoreRefusal.invalid("map-cols", {"row": row, "drawn": units.size(), "cols": cols}, fields)
		return null


# --- core/pin ---
# The option `generator`, by which a request says whose levels it expects.

# The number that every board and map records. Raise it only if seeds give other levels.
const _GENERATOR = 2
const _PIN_ENTRY = {
	"name": "generator",
	"schema": {
		"kind": "whole",
		"least": 1.0,
		"most": 2.0,
		"isLimit": false,
		"isNullable": false,
		"isSkippable": false,
		"isNumeral": false,
		"names": [],
		"parts": [],
		"entries": [],
		"wanted": "",
	},
	"isRequired": false,
	"help": "a pin: with 2, a release that could not give this very level would refuse",
}


class _Pin:
	static func refuse_retired_pin(options):
		if not options.has("generator") or options.whole("generator") == _GENERATOR:
			return null
		return _CoreRefusal.invalid("generator-retired", {}, [["generator"]])


# --- core/seed ---

# No 0, 1, i, l or o, so that a chosen seed can be read off a screen.
const _SEED_CHARACTERS = "23456789abcdefghjkmnpqrstuvwxyz"
const _CHOSEN_SEED_LENGTH = 10


class _Seed:
	# Text or a safe integer. `7` and `"7"` are one seed, and `"007"` is another.
	static func seed_schema(longest):
		var as_written = _Schema.limited(_Schema.sized(_Schema.text(), 0.0, longest * 1.0))
		return _Schema.either(
			[as_written, _Schema.worded(_Schema.whole(-_UNBOUNDED, _UNBOUNDED), "a-seed")],
			"a-seed"
		)

	# A checked seed as a level records it. Choosing a missing one is the only unseeded draw.
	static func resolve_seed(seed_):
		if _Prelude.is_text(seed_):
			return str(seed_)
		if seed_ != null:
			return _Prelude.number_text(seed_ * 1.0)
		var characters = _Prelude.units_of(_SEED_CHARACTERS)
		var chosen = []
		while chosen.size() < _CHOSEN_SEED_LENGTH:
			chosen.append(characters[_Prelude.unseeded_below(characters.size())])
		return _Prelude.text_of(chosen)


# --- board/options/table ---
# Every option of boards, each declared here and nowhere else.

const _SIDE = {
	"kind": "whole",
	"least": 1.0,
	"most": 100.0,
	"isLimit": true,
	"isNullable": false,
	"isSkippable": false,
	"isNumeral": false,
	"names": [],
	"parts": [],
	"entries": [],
	"wanted": "",
}
const _SHARE = {
	"kind": "number",
	"least": 0.0,
	"most": 1.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
	"isNumeral": false,
	"names": [],
	"parts": [],
	"entries": [],
	"wanted": "",
}
const _SEED = {
	"kind": "either",
	"least": 0.0,
	"most": 0.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
	"isNumeral": false,
	"names": [],
	"parts": [
		{
			"kind": "text",
			"least": 0.0,
			"most": 1024.0,
			"isLimit": true,
			"isNullable": false,
			"isSkippable": false,
			"isNumeral": false,
			"names": [],
			"parts": [],
			"entries": [],
			"wanted": "",
		},
		{
			"kind": "whole",
			"least": -9007199254740991 * 1.0,
			"most": 9007199254740991 * 1.0,
			"isLimit": false,
			"isNullable": false,
			"isSkippable": false,
			"isNumeral": false,
			"names": [],
			"parts": [],
			"entries": [],
			"wanted": "a-seed",
		},
	],
	"entries": [],
	"wanted": "a-seed",
}
const _TABLE_COUNT = {
	"kind": "whole",
	"least": 0.0,
	"most": 10000.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
	"isNumeral": false,
	"names": [],
	"parts": [],
	"entries": [],
	"wanted": "",
}
const _ROW_OF_MARKS = {
	"kind": "text",
	"least": 1.0,
	"most": 100.0,
	"isLimit": true,
	"isNullable": false,
	"isSkippable": false,
	"isNumeral": false,
	"names": [],
	"parts": [],
	"entries": [],
	"wanted": "a-drawn-row",
}
const _ROW_OF_NUMBERS = {
	"kind": "list",
	"least": 1.0,
	"most": 100.0,
	"isLimit": true,
	"isNullable": false,
	"isSkippable": false,
	"isNumeral": false,
	"names": [],
	"parts": [{
		"kind": "whole",
		"least": -2.0,
		"most": 2147483647.0,
		"isLimit": false,
		"isNullable": false,
		"isSkippable": false,
		"isNumeral": false,
		"names": [],
		"parts": [],
		"entries": [],
		"wanted": "a-cell",
	}],
	"entries": [],
	"wanted": "a-drawn-row",
}
const _DRAWN_ROW = {
	"kind": "either",
	"least": 0.0,
	"most": 0.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
	"isNumeral": false,
	"names": [],
	"parts": [_ROW_OF_MARKS, _ROW_OF_NUMBERS],
	"entries": [],
	"wanted": "a-drawn-row",
}
const _DRAWING = {
	"kind": "list",
	"least": 1.0,
	"most": 100.0,
	"isLimit": true,
	"isNullable": false,
	"isSkippable": false,
	"isNumeral": false,
	"names": [],
	"parts": [_DRAWN_ROW],
	"entries": [],
	"wanted": "a-drawing",
}
const _COUNT_OR_DRAWING = {
	"kind": "either",
	"least": 0.0,
	"most": 0.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
	"isNumeral": false,
	"names": [],
	"parts": [_TABLE_COUNT, _DRAWING],
	"entries": [],
	"wanted": "a-count-or-drawing",
}
const _WORD = {
	"kind": "text",
	"least": 1.0,
	"most": 200.0,
	"isLimit": true,
	"isNullable": false,
	"isSkippable": false,
	"isNumeral": false,
	"names": [],
	"parts": [],
	"entries": [],
	"wanted": "a-name",
}
const _COUPLE = {
	"kind": "list",
	"least": 2.0,
	"most": 2.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
	"isNumeral": false,
	"names": [],
	"parts": [_WORD],
	"entries": [],
	"wanted": "a-couple",
}
# These three are also fields of a stored board.
const _GRAVITY_ENTRY = {
	"name": "gravity",
	"schema": {
		"kind": "choice",
		"least": 0.0,
		"most": 0.0,
		"isLimit": false,
		"isNullable": false,
		"isSkippable": false,
		"isNumeral": false,
		"names": _GRAVITIES,
		"parts": [],
		"entries": [],
		"wanted": "",
	},
	"isRequired": false,
	"fallback": "none",
	"help": "how the tiles slide after every move",
}
const _BORDER_ENTRY = {
	"name": "border",
	"schema": {
		"kind": "flag",
		"least": 0.0,
		"most": 0.0,
		"isLimit": false,
		"isNullable": false,
		"isSkippable": false,
		"isNumeral": false,
		"names": [],
		"parts": [],
		"entries": [],
		"wanted": "",
	},
	"isRequired": false,
	"fallback": true,
	"help": "let paths run round the outside of the grid",
}
const _SEQUENCE_ENTRY = {
	"name": "gravitySequence",
	"schema": {
		"kind": "list",
		"least": 1.0,
		"most": 64.0,
		"isLimit": true,
		"isNullable": false,
		"isSkippable": false,
		"isNumeral": false,
		"names": [],
		"parts": [{
			"kind": "choice",
			"least": 0.0,
			"most": 0.0,
			"isLimit": false,
			"isNullable": false,
			"isSkippable": false,
			"isNumeral": false,
			"names": _GRAVITIES,
			"parts": [],
			"entries": [],
			"wanted": "",
		}],
		"entries": [],
		"wanted": "a-list-of-some",
	},
	"isRequired": false,
	"help": "gravities that the moves take in turn, round and round",
}
const _DIFFICULTY_ENTRY = {
	"name": "difficulty",
	"schema": _SHARE,
	"isRequired": false,
	"help": "from 0 (easiest) to 1 (hardest)",
}
# A board records these only if they were given.
const _EXTRA_ENTRIES = [
	{
		"name": "minWinRate",
		"schema": _SHARE,
		"isRequired": false,
		"help": "the least share of careless games that clear the board",
	},
	{
		"name": "walls",
		"schema": _TABLE_COUNT,
		"isRequired": false,
		"fallback": 0,
		"help": "tile cells that become walls",
	},
	{
		"name": "gaps",
		"schema": _TABLE_COUNT,
		"isRequired": false,
		"fallback": 0,
		"help": "tile cells that are left empty",
	},
	{
		"name": "symmetry",
		"schema": {
			"kind": "choice",
			"least": 0.0,
			"most": 0.0,
			"isLimit": false,
			"isNullable": false,
			"isSkippable": false,
			"isNumeral": false,
			"names": ["none", "mirror", "rotate"],
			"parts": [],
			"entries": [],
			"wanted": "",
		},
		"isRequired": false,
		"fallback": "none",
		"help": "make walls and gaps the same from left and right, or upside down",
	},
	{
		"name": "ice",
		"schema": _COUNT_OR_DRAWING,
		"isRequired": false,
		"fallback": 0,
		"help": "frozen tiles, which thaw when a tile beside them goes",
	},
	{
		"name": "stacks",
		"schema": _COUNT_OR_DRAWING,
		"isRequired": false,
		"fallback": 0,
		"help": "tiles that have another beneath them",
	},
	{
		"name": "partners",
		"schema": {
			"kind": "either",
			"least": 0.0,
			"most": 0.0,
			"isLimit": false,
			"isNullable": false,
			"isSkippable": false,
			"isNumeral": false,
			"names": [],
			"parts": [
				{
					"kind": "flag",
					"least": 0.0,
					"most": 0.0,
					"isLimit": false,
					"isNullable": false,
					"isSkippable": false,
					"isNumeral": false,
					"names": [],
					"parts": [],
					"entries": [],
					"wanted": "",
				},
				{
					"kind": "list",
					"least": 1.0,
					"most": 200000.0,
					"isLimit": true,
					"isNullable": false,
					"isSkippable": false,
					"isNumeral": false,
					"names": [],
					"parts": [_COUPLE],
					"entries": [],
					"wanted": "a-list-of-some",
				},
			],
			"entries": [],
			"wanted": "flag-or-couples",
		},
		"isRequired": false,
		"fallback": false,
		"help": "a kind matches only its partner; couples of names give a word and its meaning",
	},
	_SEQUENCE_ENTRY,
	{
		"name": "useKinds",
		"schema": {
			"kind": "list",
			"least": 1.0,
			"most": 10000.0,
			"isLimit": true,
			"isNullable": false,
			"isSkippable": false,
			"isNumeral": false,
			"names": [],
			"parts": [{
				"kind": "whole",
				"least": 1.0,
				"most": 2147483647.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "",
			}],
			"entries": [],
			"wanted": "a-list-of-some",
		},
		"isRequired": false,
		"help": "the very kinds to use; among partners, the couples",
	},
	_GRAVITY_MAP_ENTRY,
	_SETTLE_ENTRY,
	{
		"name": "counts",
		"schema": {
			"kind": "list",
			"least": 1.0,
			"most": 10000.0,
			"isLimit": true,
			"isNullable": false,
			"isSkippable": false,
			"isNumeral": false,
			"names": [],
			"parts": [{
				"kind": "whole",
				"least": 0.0,
				"most": 20000.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "",
			}],
			"entries": [],
			"wanted": "a-list-of-some",
		},
		"isRequired": false,
		"help": "the tiles of each kind, in order; among partners, of each couple",
	},
]
const _BOARD_OPTIONS = {
	"kind": "options",
	"least": 0.0,
	"most": 0.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
	"isNumeral": false,
	"names": [],
	"parts": [],
	"entries": [
		{
			"name": "seed",
			"schema": _SEED,
			"isRequired": false,
			"help": "the same seed and options give the same level",
		},
		{
			"name": "rows",
			"schema": _SIDE,
			"isRequired": false,
			"fallback": 8,
			"help": "rows of cells",
		},
		{
			"name": "cols",
			"schema": _SIDE,
			"isRequired": false,
			"fallback": 18,
			"help": "columns of cells",
		},
		{
			"name": "kinds",
			"schema": {
				"kind": "whole",
				"least": 1.0,
				"most": 9007199254740991 * 1.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"help": "kinds of tile; a quarter of the tiles unless given",
		},
		{
			"name": "kindPool",
			"schema": {
				"kind": "whole",
				"least": 1.0,
				"most": 2147483647.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"help": "draw the board's kinds from 1 to this many",
		},
		{
			"name": "fill",
			"schema": {
				"kind": "choice",
				"least": 0.0,
				"most": 0.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": _FILLS,
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"fallback": "even",
			"help": "how many tiles each kind gets",
		},
		_GRAVITY_ENTRY,
		_BORDER_ENTRY,
		{
			"name": "shape",
			"schema": {
				"kind": "either",
				"least": 0.0,
				"most": 0.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [
					{
						"kind": "choice",
						"least": 0.0,
						"most": 0.0,
						"isLimit": false,
						"isNullable": false,
						"isSkippable": false,
						"isNumeral": false,
						"names": _SHAPES,
						"parts": [],
						"entries": [],
						"wanted": "",
					},
					_DRAWING,
				],
				"entries": [],
				"wanted": "a-shape",
			},
			"isRequired": false,
			"help": "a drawing, or a built-in shape",
		},
		{
			"name": "keepShape",
			"schema": {
				"kind": "flag",
				"least": 0.0,
				"most": 0.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"fallback": false,
			"help": "keep tiles out of the shape's gaps",
		},
		{
			"name": "solvable",
			"schema": {
				"kind": "flag",
				"least": 0.0,
				"most": 0.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"fallback": true,
			"help": "make sure that the board can be won",
		},
		_DIFFICULTY_ENTRY,
		{
			"name": "winRate",
			"schema": _SHARE,
			"isRequired": false,
			"help": "the share of careless games that clear the board",
		},
		_PIN_ENTRY,
		{
			"name": "minWinRate",
			"schema": _SHARE,
			"isRequired": false,
			"help": "the least share of careless games that clear the board",
		},
		{
			"name": "walls",
			"schema": _TABLE_COUNT,
			"isRequired": false,
			"fallback": 0,
			"help": "tile cells that become walls",
		},
		{
			"name": "gaps",
			"schema": _TABLE_COUNT,
			"isRequired": false,
			"fallback": 0,
			"help": "tile cells that are left empty",
		},
		{
			"name": "symmetry",
			"schema": {
				"kind": "choice",
				"least": 0.0,
				"most": 0.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": ["none", "mirror", "rotate"],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"fallback": "none",
			"help": "make walls and gaps the same from left and right, or upside down",
		},
		{
			"name": "ice",
			"schema": _COUNT_OR_DRAWING,
			"isRequired": false,
			"fallback": 0,
			"help": "frozen tiles, which thaw when a tile beside them goes",
		},
		{
			"name": "stacks",
			"schema": _COUNT_OR_DRAWING,
			"isRequired": false,
			"fallback": 0,
			"help": "tiles that have another beneath them",
		},
		{
			"name": "partners",
			"schema": {
				"kind": "either",
				"least": 0.0,
				"most": 0.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [
					{
						"kind": "flag",
						"least": 0.0,
						"most": 0.0,
						"isLimit": false,
						"isNullable": false,
						"isSkippable": false,
						"isNumeral": false,
						"names": [],
						"parts": [],
						"entries": [],
						"wanted": "",
					},
					{
						"kind": "list",
						"least": 1.0,
						"most": 200000.0,
						"isLimit": true,
						"isNullable": false,
						"isSkippable": false,
						"isNumeral": false,
						"names": [],
						"parts": [_COUPLE],
						"entries": [],
						"wanted": "a-list-of-some",
					},
				],
				"entries": [],
				"wanted": "flag-or-couples",
			},
			"isRequired": false,
			"fallback": false,
			"help": "a kind matches only its partner; couples of names give a word and its meaning",
		},
		_SEQUENCE_ENTRY,
		{
			"name": "useKinds",
			"schema": {
				"kind": "list",
				"least": 1.0,
				"most": 10000.0,
				"isLimit": true,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [{
					"kind": "whole",
					"least": 1.0,
					"most": 2147483647.0,
					"isLimit": false,
					"isNullable": false,
					"isSkippable": false,
					"isNumeral": false,
					"names": [],
					"parts": [],
					"entries": [],
					"wanted": "",
				}],
				"entries": [],
				"wanted": "a-list-of-some",
			},
			"isRequired": false,
			"help": "the very kinds to use; among partners, the couples",
		},
		_GRAVITY_MAP_ENTRY,
		_SETTLE_ENTRY,
		{
			"name": "counts",
			"schema": {
				"kind": "list",
				"least": 1.0,
				"most": 10000.0,
				"isLimit": true,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [{
					"kind": "whole",
					"least": 0.0,
					"most": 20000.0,
					"isLimit": false,
					"isNullable": false,
					"isSkippable": false,
					"isNumeral": false,
					"names": [],
					"parts": [],
					"entries": [],
					"wanted": "",
				}],
				"entries": [],
				"wanted": "a-list-of-some",
			},
			"isRequired": false,
			"help": "the tiles of each kind, in order; among partners, of each couple",
		},
	],
	"wanted": "",
}
const _TABLE_BUDGET = {
	"kind": "whole",
	"least": 0.0,
	"most": 9007199254740991 * 1.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
	"isNumeral": false,
	"names": [],
	"parts": [],
	"entries": [],
	"wanted": "",
}
const _SOLVE_BUDGET = 500000
const _SOLVE_OPTIONS = {
	"kind": "options",
	"least": 0.0,
	"most": 0.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
	"isNumeral": false,
	"names": [],
	"parts": [],
	"entries": [{
		"name": "budget",
		"schema": _TABLE_BUDGET,
		"isRequired": false,
		"fallback": 500000,
		"help": "how many steps the search may take; a step is one move tried, or 256 link tests",
	}],
	"wanted": "",
}
const _RATE_OPTIONS = {
	"kind": "options",
	"least": 0.0,
	"most": 0.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
	"isNumeral": false,
	"names": [],
	"parts": [],
	"entries": [
		{
			"name": "games",
			"schema": {
				"kind": "whole",
				"least": 1.0,
				"most": 1000000.0,
				"isLimit": true,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"fallback": 1000,
			"help": "games to play; unless given, fewer on a very large board",
		},
		{
			"name": "seed",
			"schema": _SEED,
			"isRequired": false,
			"fallback": "",
			"help": "the same seed gives a board the same rating",
		},
		{
			"name": "player",
			"schema": {
				"kind": "choice",
				"least": 0.0,
				"most": 0.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": ["careless", "scanning"],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"fallback": "careless",
			"help": "who plays; the scanning player also measures effort",
		},
	],
	"wanted": "",
}
const _GAME_RESHUFFLE_OPTIONS = {
	"kind": "options",
	"least": 0.0,
	"most": 0.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
	"isNumeral": false,
	"names": [],
	"parts": [],
	"entries": [_DIFFICULTY_ENTRY],
	"wanted": "",
}


# --- board/options/stored-schema ---
# What a stored board holds.

const _BOARD_FORMAT = "pathloom-board"
const _NEWEST_BOARD = 3
const _TALLY = {
	"kind": "whole",
	"least": 0.0,
	"most": 2147483647.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
	"isNumeral": false,
	"names": [],
	"parts": [],
	"entries": [],
	"wanted": "",
}
const _STORED_MOVES = {
	"kind": "list",
	"least": 0.0,
	"most": 9007199254740991 * 1.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
	"isNumeral": false,
	"names": [],
	"parts": [{
		"kind": "record",
		"least": 0.0,
		"most": 0.0,
		"isLimit": false,
		"isNullable": false,
		"isSkippable": false,
		"isNumeral": false,
		"names": [],
		"parts": [],
		"entries": [
			{"name": "a", "schema": _TALLY, "isRequired": true, "help": ""},
			{"name": "b", "schema": _TALLY, "isRequired": true, "help": ""},
		],
		"wanted": "",
	}],
	"entries": [],
	"wanted": "",
}
const _KIND_NAMES = {
	"kind": "list",
	"least": 0.0,
	"most": 9007199254740991 * 1.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
	"isNumeral": false,
	"names": [],
	"parts": [{
		"kind": "text",
		"least": 0.0,
		"most": 9007199254740991 * 1.0,
		"isLimit": false,
		"isNullable": false,
		"isSkippable": false,
		"isNumeral": false,
		"names": [],
		"parts": [],
		"entries": [],
		"wanted": "",
	}],
	"entries": [],
	"wanted": "",
}
const _STORED_RATING = {
	"kind": "record",
	"least": 0.0,
	"most": 0.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
	"isNumeral": false,
	"names": [],
	"parts": [],
	"entries": [
		{"name": "winRate", "schema": _SHARE, "isRequired": true, "help": ""},
		{"name": "winRateLow", "schema": _SHARE, "isRequired": true, "help": ""},
		{"name": "winRateHigh", "schema": _SHARE, "isRequired": true, "help": ""},
		{
			"name": "choices",
			"schema": {
				"kind": "number",
				"least": -9007199254740991 * 1.0,
				"most": 9007199254740991 * 1.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": true,
			"help": "",
		},
		{"name": "openingMoves", "schema": _TALLY, "isRequired": true, "help": ""},
		{
			"name": "links",
			"schema": {
				"kind": "record",
				"least": 0.0,
				"most": 0.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [],
				"entries": [
					{"name": "straight", "schema": _SHARE, "isRequired": true, "help": ""},
					{"name": "oneTurn", "schema": _SHARE, "isRequired": true, "help": ""},
					{"name": "twoTurns", "schema": _SHARE, "isRequired": true, "help": ""},
				],
				"wanted": "",
			},
			"isRequired": true,
			"help": "",
		},
		{
			"name": "games",
			"schema": {
				"kind": "whole",
				"least": 1.0,
				"most": 2147483647.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": true,
			"help": "",
		},
		{
			"name": "effort",
			"schema": {
				"kind": "number",
				"least": 0.0,
				"most": 9007199254740991 * 1.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"help": "",
		},
	],
	"wanted": "",
}
# The fields that play needs.
const _GRID_ENTRIES = [
	{
		"name": "format",
		"schema": {
			"kind": "choice",
			"least": 0.0,
			"most": 0.0,
			"isLimit": false,
			"isNullable": false,
			"isSkippable": false,
			"isNumeral": false,
			"names": ["pathloom-board"],
			"parts": [],
			"entries": [],
			"wanted": "",
		},
		"isRequired": false,
		"help": "",
	},
	{
		"name": "version",
		"schema": {
			"kind": "version",
			"least": 1.0,
			"most": 3.0,
			"isLimit": false,
			"isNullable": false,
			"isSkippable": false,
			"isNumeral": false,
			"names": ["pathloom-board"],
			"parts": [],
			"entries": [],
			"wanted": "",
		},
		"isRequired": false,
		"help": "",
	},
	{"name": "rows", "schema": _SIDE, "isRequired": true, "help": ""},
	{"name": "cols", "schema": _SIDE, "isRequired": true, "help": ""},
	_GRAVITY_ENTRY,
	_BORDER_ENTRY,
	{
		"name": "cells",
		"schema": {
			"kind": "list",
			"least": 0.0,
			"most": 9007199254740991 * 1.0,
			"isLimit": false,
			"isNullable": false,
			"isSkippable": false,
			"isNumeral": false,
			"names": [],
			"parts": [{
				"kind": "whole",
				"least": -2.0,
				"most": 2147483647.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "a-cell",
			}],
			"entries": [],
			"wanted": "",
		},
		"isRequired": true,
		"help": "row by row: 0 is empty, -1 a wall, -2 a hole, 1 or more a tile's kind",
	},
]
# For each version from 1, what play needs of a board; and then all that it holds.
const _STORED_GRIDS = [
	{
		"kind": "record",
		"least": 0.0,
		"most": 0.0,
		"isLimit": false,
		"isNullable": false,
		"isSkippable": false,
		"isNumeral": false,
		"names": [],
		"parts": [],
		"entries": _GRID_ENTRIES,
		"wanted": "",
	},
	{
		"kind": "record",
		"least": 0.0,
		"most": 0.0,
		"isLimit": false,
		"isNullable": false,
		"isSkippable": false,
		"isNumeral": false,
		"names": [],
		"parts": [],
		"entries": [
			{
				"name": "format",
				"schema": {
					"kind": "choice",
					"least": 0.0,
					"most": 0.0,
					"isLimit": false,
					"isNullable": false,
					"isSkippable": false,
					"isNumeral": false,
					"names": ["pathloom-board"],
					"parts": [],
					"entries": [],
					"wanted": "",
				},
				"isRequired": false,
				"help": "",
			},
			{
				"name": "version",
				"schema": {
					"kind": "version",
					"least": 1.0,
					"most": 3.0,
					"isLimit": false,
					"isNullable": false,
					"isSkippable": false,
					"isNumeral": false,
					"names": ["pathloom-board"],
					"parts": [],
					"entries": [],
					"wanted": "",
				},
				"isRequired": false,
				"help": "",
			},
			{"name": "rows", "schema": _SIDE, "isRequired": true, "help": ""},
			{"name": "cols", "schema": _SIDE, "isRequired": true, "help": ""},
			_GRAVITY_ENTRY,
			_BORDER_ENTRY,
			{
				"name": "cells",
				"schema": {
					"kind": "list",
					"least": 0.0,
					"most": 9007199254740991 * 1.0,
					"isLimit": false,
					"isNullable": false,
					"isSkippable": false,
					"isNumeral": false,
					"names": [],
					"parts": [{
						"kind": "whole",
						"least": -2.0,
						"most": 2147483647.0,
						"isLimit": false,
						"isNullable": false,
						"isSkippable": false,
						"isNumeral": false,
						"names": [],
						"parts": [],
						"entries": [],
						"wanted": "a-cell",
					}],
					"entries": [],
					"wanted": "",
				},
				"isRequired": true,
				"help": "row by row: 0 is empty, -1 a wall, -2 a hole, 1 or more a tile's kind",
			},
			_SEQUENCE_ENTRY,
			{
				"name": "match",
				"schema": {
					"kind": "choice",
					"least": 0.0,
					"most": 0.0,
					"isLimit": false,
					"isNullable": false,
					"isSkippable": false,
					"isNumeral": false,
					"names": ["partner"],
					"parts": [],
					"entries": [],
					"wanted": "",
				},
				"isRequired": false,
				"help": "kind 2k − 1 matches only kind 2k",
			},
			{
				"name": "under",
				"schema": {
					"kind": "list",
					"least": 0.0,
					"most": 9007199254740991 * 1.0,
					"isLimit": false,
					"isNullable": false,
					"isSkippable": false,
					"isNumeral": false,
					"names": [],
					"parts": [{
						"kind": "whole",
						"least": 0.0,
						"most": 2147483647.0,
						"isLimit": false,
						"isNullable": false,
						"isSkippable": false,
						"isNumeral": false,
						"names": [],
						"parts": [],
						"entries": [],
						"wanted": "",
					}],
					"entries": [],
					"wanted": "",
				},
				"isRequired": false,
				"help": "for each cell, the kind beneath its tile, or 0",
			},
			{
				"name": "frozen",
				"schema": {
					"kind": "list",
					"least": 0.0,
					"most": 9007199254740991 * 1.0,
					"isLimit": false,
					"isNullable": false,
					"isSkippable": false,
					"isNumeral": false,
					"names": [],
					"parts": [{
						"kind": "whole",
						"least": 0.0,
						"most": 10000.0,
						"isLimit": false,
						"isNullable": false,
						"isSkippable": false,
						"isNumeral": false,
						"names": [],
						"parts": [],
						"entries": [],
						"wanted": "",
					}],
					"entries": [],
					"wanted": "",
				},
				"isRequired": false,
				"help": "the cells whose tile is frozen",
			},
		],
		"wanted": "",
	},
	{
		"kind": "record",
		"least": 0.0,
		"most": 0.0,
		"isLimit": false,
		"isNullable": false,
		"isSkippable": false,
		"isNumeral": false,
		"names": [],
		"parts": [],
		"entries": [
			{
				"name": "format",
				"schema": {
					"kind": "choice",
					"least": 0.0,
					"most": 0.0,
					"isLimit": false,
					"isNullable": false,
					"isSkippable": false,
					"isNumeral": false,
					"names": ["pathloom-board"],
					"parts": [],
					"entries": [],
					"wanted": "",
				},
				"isRequired": false,
				"help": "",
			},
			{
				"name": "version",
				"schema": {
					"kind": "version",
					"least": 1.0,
					"most": 3.0,
					"isLimit": false,
					"isNullable": false,
					"isSkippable": false,
					"isNumeral": false,
					"names": ["pathloom-board"],
					"parts": [],
					"entries": [],
					"wanted": "",
				},
				"isRequired": false,
				"help": "",
			},
			{"name": "rows", "schema": _SIDE, "isRequired": true, "help": ""},
			{"name": "cols", "schema": _SIDE, "isRequired": true, "help": ""},
			_GRAVITY_ENTRY,
			_BORDER_ENTRY,
			{
				"name": "cells",
				"schema": {
					"kind": "list",
					"least": 0.0,
					"most": 9007199254740991 * 1.0,
					"isLimit": false,
					"isNullable": false,
					"isSkippable": false,
					"isNumeral": false,
					"names": [],
					"parts": [{
						"kind": "whole",
						"least": -2.0,
						"most": 2147483647.0,
						"isLimit": false,
						"isNullable": false,
						"isSkippable": false,
						"isNumeral": false,
						"names": [],
						"parts": [],
						"entries": [],
						"wanted": "a-cell",
					}],
					"entries": [],
					"wanted": "",
				},
				"isRequired": true,
				"help": "row by row: 0 is empty, -1 a wall, -2 a hole, 1 or more a tile's kind",
			},
			_SEQUENCE_ENTRY,
			{
				"name": "match",
				"schema": {
					"kind": "choice",
					"least": 0.0,
					"most": 0.0,
					"isLimit": false,
					"isNullable": false,
					"isSkippable": false,
					"isNumeral": false,
					"names": ["partner"],
					"parts": [],
					"entries": [],
					"wanted": "",
				},
				"isRequired": false,
				"help": "kind 2k − 1 matches only kind 2k",
			},
			{
				"name": "under",
				"schema": {
					"kind": "list",
					"least": 0.0,
					"most": 9007199254740991 * 1.0,
					"isLimit": false,
					"isNullable": false,
					"isSkippable": false,
					"isNumeral": false,
					"names": [],
					"parts": [{
						"kind": "whole",
						"least": 0.0,
						"most": 2147483647.0,
						"isLimit": false,
						"isNullable": false,
						"isSkippable": false,
						"isNumeral": false,
						"names": [],
						"parts": [],
						"entries": [],
						"wanted": "",
					}],
					"entries": [],
					"wanted": "",
				},
				"isRequired": false,
				"help": "for each cell, the kind beneath its tile, or 0",
			},
			{
				"name": "frozen",
				"schema": {
					"kind": "list",
					"least": 0.0,
					"most": 9007199254740991 * 1.0,
					"isLimit": false,
					"isNullable": false,
					"isSkippable": false,
					"isNumeral": false,
					"names": [],
					"parts": [{
						"kind": "whole",
						"least": 0.0,
						"most": 10000.0,
						"isLimit": false,
						"isNullable": false,
						"isSkippable": false,
						"isNumeral": false,
						"names": [],
						"parts": [],
						"entries": [],
						"wanted": "",
					}],
					"entries": [],
					"wanted": "",
				},
				"isRequired": false,
				"help": "the cells whose tile is frozen",
			},
			_GRAVITY_MAP_ENTRY,
			_SETTLE_ENTRY,
		],
		"wanted": "",
	},
]
const _STORED_BOARD_1 = {
	"kind": "record",
	"least": 0.0,
	"most": 0.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
	"isNumeral": false,
	"names": [],
	"parts": [],
	"entries": [
		{
			"name": "format",
			"schema": {
				"kind": "choice",
				"least": 0.0,
				"most": 0.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": ["pathloom-board"],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"help": "",
		},
		{
			"name": "version",
			"schema": {
				"kind": "version",
				"least": 1.0,
				"most": 3.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": ["pathloom-board"],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"help": "",
		},
		{"name": "rows", "schema": _SIDE, "isRequired": true, "help": ""},
		{"name": "cols", "schema": _SIDE, "isRequired": true, "help": ""},
		_GRAVITY_ENTRY,
		_BORDER_ENTRY,
		{
			"name": "cells",
			"schema": {
				"kind": "list",
				"least": 0.0,
				"most": 9007199254740991 * 1.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [{
					"kind": "whole",
					"least": -2.0,
					"most": 2147483647.0,
					"isLimit": false,
					"isNullable": false,
					"isSkippable": false,
					"isNumeral": false,
					"names": [],
					"parts": [],
					"entries": [],
					"wanted": "a-cell",
				}],
				"entries": [],
				"wanted": "",
			},
			"isRequired": true,
			"help": "row by row: 0 is empty, -1 a wall, -2 a hole, 1 or more a tile's kind",
		},
		{
			"name": "generator",
			"schema": {
				"kind": "text",
				"least": 0.0,
				"most": 9007199254740991 * 1.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"help": "the algorithm that made the board",
		},
		{
			"name": "seed",
			"schema": {
				"kind": "text",
				"least": 0.0,
				"most": 9007199254740991 * 1.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"help": "with options, makes the board again",
		},
		{
			"name": "stage",
			"schema": {
				"kind": "text",
				"least": 0.0,
				"most": 9007199254740991 * 1.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"help": "the campaign stage that the board belongs to",
		},
		{
			"name": "names",
			"schema": _KIND_NAMES,
			"isRequired": false,
			"help": "the names of kinds 1, 2…",
		},
		{
			"name": "solution",
			"schema": _STORED_MOVES,
			"isRequired": false,
			"help": "pairs of indexes into cells, as they stand at each move",
		},
		{
			"name": "rating",
			"schema": _STORED_RATING,
			"isRequired": false,
			"help": "what a model player makes of the board",
		},
		{
			"name": "options",
			"schema": {
				"kind": "dictionary",
				"least": 0.0,
				"most": 0.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [
					{
						"kind": "text",
						"least": 0.0,
						"most": 9007199254740991 * 1.0,
						"isLimit": false,
						"isNullable": false,
						"isSkippable": false,
						"isNumeral": false,
						"names": [],
						"parts": [],
						"entries": [],
						"wanted": "",
					},
					{
						"kind": "data",
						"least": 0.0,
						"most": 9007199254740991 * 1.0,
						"isLimit": false,
						"isNullable": false,
						"isSkippable": false,
						"isNumeral": false,
						"names": [],
						"parts": [],
						"entries": [],
						"wanted": "",
					},
				],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"help": "with seed, make the board again",
		},
		_DATA_ENTRY,
	],
	"wanted": "",
}
const _STORED_BOARD = {
	"kind": "record",
	"least": 0.0,
	"most": 0.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
	"isNumeral": false,
	"names": [],
	"parts": [],
	"entries": [
		{
			"name": "format",
			"schema": {
				"kind": "choice",
				"least": 0.0,
				"most": 0.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": ["pathloom-board"],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"help": "",
		},
		{
			"name": "version",
			"schema": {
				"kind": "version",
				"least": 1.0,
				"most": 3.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": ["pathloom-board"],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"help": "",
		},
		{"name": "rows", "schema": _SIDE, "isRequired": true, "help": ""},
		{"name": "cols", "schema": _SIDE, "isRequired": true, "help": ""},
		_GRAVITY_ENTRY,
		_BORDER_ENTRY,
		{
			"name": "cells",
			"schema": {
				"kind": "list",
				"least": 0.0,
				"most": 9007199254740991 * 1.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [{
					"kind": "whole",
					"least": -2.0,
					"most": 2147483647.0,
					"isLimit": false,
					"isNullable": false,
					"isSkippable": false,
					"isNumeral": false,
					"names": [],
					"parts": [],
					"entries": [],
					"wanted": "a-cell",
				}],
				"entries": [],
				"wanted": "",
			},
			"isRequired": true,
			"help": "row by row: 0 is empty, -1 a wall, -2 a hole, 1 or more a tile's kind",
		},
		_SEQUENCE_ENTRY,
		{
			"name": "match",
			"schema": {
				"kind": "choice",
				"least": 0.0,
				"most": 0.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": ["partner"],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"help": "kind 2k − 1 matches only kind 2k",
		},
		{
			"name": "under",
			"schema": {
				"kind": "list",
				"least": 0.0,
				"most": 9007199254740991 * 1.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [{
					"kind": "whole",
					"least": 0.0,
					"most": 2147483647.0,
					"isLimit": false,
					"isNullable": false,
					"isSkippable": false,
					"isNumeral": false,
					"names": [],
					"parts": [],
					"entries": [],
					"wanted": "",
				}],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"help": "for each cell, the kind beneath its tile, or 0",
		},
		{
			"name": "frozen",
			"schema": {
				"kind": "list",
				"least": 0.0,
				"most": 9007199254740991 * 1.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [{
					"kind": "whole",
					"least": 0.0,
					"most": 10000.0,
					"isLimit": false,
					"isNullable": false,
					"isSkippable": false,
					"isNumeral": false,
					"names": [],
					"parts": [],
					"entries": [],
					"wanted": "",
				}],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"help": "the cells whose tile is frozen",
		},
		_GRAVITY_MAP_ENTRY,
		_SETTLE_ENTRY,
		{
			"name": "generator",
			"schema": {
				"kind": "text",
				"least": 0.0,
				"most": 9007199254740991 * 1.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"help": "the algorithm that made the board",
		},
		{
			"name": "seed",
			"schema": {
				"kind": "text",
				"least": 0.0,
				"most": 9007199254740991 * 1.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"help": "with options, makes the board again",
		},
		{
			"name": "stage",
			"schema": {
				"kind": "text",
				"least": 0.0,
				"most": 9007199254740991 * 1.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"help": "the campaign stage that the board belongs to",
		},
		{
			"name": "names",
			"schema": _KIND_NAMES,
			"isRequired": false,
			"help": "the names of kinds 1, 2…",
		},
		{
			"name": "solution",
			"schema": _STORED_MOVES,
			"isRequired": false,
			"help": "pairs of indexes into cells, as they stand at each move",
		},
		{
			"name": "rating",
			"schema": _STORED_RATING,
			"isRequired": false,
			"help": "what a model player makes of the board",
		},
		{
			"name": "options",
			"schema": {
				"kind": "dictionary",
				"least": 0.0,
				"most": 0.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [
					{
						"kind": "text",
						"least": 0.0,
						"most": 9007199254740991 * 1.0,
						"isLimit": false,
						"isNullable": false,
						"isSkippable": false,
						"isNumeral": false,
						"names": [],
						"parts": [],
						"entries": [],
						"wanted": "",
					},
					{
						"kind": "data",
						"least": 0.0,
						"most": 9007199254740991 * 1.0,
						"isLimit": false,
						"isNullable": false,
						"isSkippable": false,
						"isNumeral": false,
						"names": [],
						"parts": [],
						"entries": [],
						"wanted": "",
					},
				],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"help": "with seed, make the board again",
		},
		_DATA_ENTRY,
	],
	"wanted": "",
}
const _STORED_BOARDS = [
	_STORED_BOARD_1,
	{
		"kind": "record",
		"least": 0.0,
		"most": 0.0,
		"isLimit": false,
		"isNullable": false,
		"isSkippable": false,
		"isNumeral": false,
		"names": [],
		"parts": [],
		"entries": [
			{
				"name": "format",
				"schema": {
					"kind": "choice",
					"least": 0.0,
					"most": 0.0,
					"isLimit": false,
					"isNullable": false,
					"isSkippable": false,
					"isNumeral": false,
					"names": ["pathloom-board"],
					"parts": [],
					"entries": [],
					"wanted": "",
				},
				"isRequired": false,
				"help": "",
			},
			{
				"name": "version",
				"schema": {
					"kind": "version",
					"least": 1.0,
					"most": 3.0,
					"isLimit": false,
					"isNullable": false,
					"isSkippable": false,
					"isNumeral": false,
					"names": ["pathloom-board"],
					"parts": [],
					"entries": [],
					"wanted": "",
				},
				"isRequired": false,
				"help": "",
			},
			{"name": "rows", "schema": _SIDE, "isRequired": true, "help": ""},
			{"name": "cols", "schema": _SIDE, "isRequired": true, "help": ""},
			_GRAVITY_ENTRY,
			_BORDER_ENTRY,
			{
				"name": "cells",
				"schema": {
					"kind": "list",
					"least": 0.0,
					"most": 9007199254740991 * 1.0,
					"isLimit": false,
					"isNullable": false,
					"isSkippable": false,
					"isNumeral": false,
					"names": [],
					"parts": [{
						"kind": "whole",
						"least": -2.0,
						"most": 2147483647.0,
						"isLimit": false,
						"isNullable": false,
						"isSkippable": false,
						"isNumeral": false,
						"names": [],
						"parts": [],
						"entries": [],
						"wanted": "a-cell",
					}],
					"entries": [],
					"wanted": "",
				},
				"isRequired": true,
				"help": "row by row: 0 is empty, -1 a wall, -2 a hole, 1 or more a tile's kind",
			},
			_SEQUENCE_ENTRY,
			{
				"name": "match",
				"schema": {
					"kind": "choice",
					"least": 0.0,
					"most": 0.0,
					"isLimit": false,
					"isNullable": false,
					"isSkippable": false,
					"isNumeral": false,
					"names": ["partner"],
					"parts": [],
					"entries": [],
					"wanted": "",
				},
				"isRequired": false,
				"help": "kind 2k − 1 matches only kind 2k",
			},
			{
				"name": "under",
				"schema": {
					"kind": "list",
					"least": 0.0,
					"most": 9007199254740991 * 1.0,
					"isLimit": false,
					"isNullable": false,
					"isSkippable": false,
					"isNumeral": false,
					"names": [],
					"parts": [{
						"kind": "whole",
						"least": 0.0,
						"most": 2147483647.0,
						"isLimit": false,
						"isNullable": false,
						"isSkippable": false,
						"isNumeral": false,
						"names": [],
						"parts": [],
						"entries": [],
						"wanted": "",
					}],
					"entries": [],
					"wanted": "",
				},
				"isRequired": false,
				"help": "for each cell, the kind beneath its tile, or 0",
			},
			{
				"name": "frozen",
				"schema": {
					"kind": "list",
					"least": 0.0,
					"most": 9007199254740991 * 1.0,
					"isLimit": false,
					"isNullable": false,
					"isSkippable": false,
					"isNumeral": false,
					"names": [],
					"parts": [{
						"kind": "whole",
						"least": 0.0,
						"most": 10000.0,
						"isLimit": false,
						"isNullable": false,
						"isSkippable": false,
						"isNumeral": false,
						"names": [],
						"parts": [],
						"entries": [],
						"wanted": "",
					}],
					"entries": [],
					"wanted": "",
				},
				"isRequired": false,
				"help": "the cells whose tile is frozen",
			},
			{
				"name": "generator",
				"schema": {
					"kind": "text",
					"least": 0.0,
					"most": 9007199254740991 * 1.0,
					"isLimit": false,
					"isNullable": false,
					"isSkippable": false,
					"isNumeral": false,
					"names": [],
					"parts": [],
					"entries": [],
					"wanted": "",
				},
				"isRequired": false,
				"help": "the algorithm that made the board",
			},
			{
				"name": "seed",
				"schema": {
					"kind": "text",
					"least": 0.0,
					"most": 9007199254740991 * 1.0,
					"isLimit": false,
					"isNullable": false,
					"isSkippable": false,
					"isNumeral": false,
					"names": [],
					"parts": [],
					"entries": [],
					"wanted": "",
				},
				"isRequired": false,
				"help": "with options, makes the board again",
			},
			{
				"name": "stage",
				"schema": {
					"kind": "text",
					"least": 0.0,
					"most": 9007199254740991 * 1.0,
					"isLimit": false,
					"isNullable": false,
					"isSkippable": false,
					"isNumeral": false,
					"names": [],
					"parts": [],
					"entries": [],
					"wanted": "",
				},
				"isRequired": false,
				"help": "the campaign stage that the board belongs to",
			},
			{
				"name": "names",
				"schema": _KIND_NAMES,
				"isRequired": false,
				"help": "the names of kinds 1, 2…",
			},
			{
				"name": "solution",
				"schema": _STORED_MOVES,
				"isRequired": false,
				"help": "pairs of indexes into cells, as they stand at each move",
			},
			{
				"name": "rating",
				"schema": _STORED_RATING,
				"isRequired": false,
				"help": "what a model player makes of the board",
			},
			{
				"name": "options",
				"schema": {
					"kind": "dictionary",
					"least": 0.0,
					"most": 0.0,
					"isLimit": false,
					"isNullable": false,
					"isSkippable": false,
					"isNumeral": false,
					"names": [],
					"parts": [
						{
							"kind": "text",
							"least": 0.0,
							"most": 9007199254740991 * 1.0,
							"isLimit": false,
							"isNullable": false,
							"isSkippable": false,
							"isNumeral": false,
							"names": [],
							"parts": [],
							"entries": [],
							"wanted": "",
						},
						{
							"kind": "data",
							"least": 0.0,
							"most": 9007199254740991 * 1.0,
							"isLimit": false,
							"isNullable": false,
							"isSkippable": false,
							"isNumeral": false,
							"names": [],
							"parts": [],
							"entries": [],
							"wanted": "",
						},
					],
					"entries": [],
					"wanted": "",
				},
				"isRequired": false,
				"help": "with seed, make the board again",
			},
			_DATA_ENTRY,
		],
		"wanted": "",
	},
	_STORED_BOARD,
]


# --- board/options/stored ---
# Reads a board as it is stored, or made by hand, and turns a grid back into one.

class _Stored:
	# Checks only what play needs of a board.
	static func read_grid(board):
		var schema = _STORED_GRIDS[version_in(board) - 1]
		var checked = _Check.check(schema, board, "the-board", [])
		if checked is _Refusal:
			return checked
		return grid_in(checked.get("value"), _Options.new(schema, checked.get("value")))

	# A checked copy of a stored or hand-made board, with its header and rules filled in.
	static func read_board(given, within):
		# Before the schema, which would go through every cell of a huge list first.
		var cells = _Prelude.field_of(given, "cells") if typeof(given) == TYPE_DICTIONARY else null
		if typeof(cells) >= TYPE_ARRAY and _Prelude.as_list(cells).size() > _MOST_SIDE * _MOST_SIDE:
			var details = {"side": _MOST_SIDE, "cells": _Prelude.as_list(cells).size()}
			return _CoreRefusal.too_large("too-many-cells", details, [within + ["cells"]])
		var schema = _STORED_BOARDS[version_in(given) - 1]
		var checked = _Check.check(schema, given, "the-board", within)
		if checked is _Refusal:
			return checked
		var fields = _Options.new(schema, checked.get("value"))
		var grid = grid_in(checked.get("value"), fields)
		if grid is _Refusal:
			return grid
		var board = board_of(grid)
		if fields.has("generator"):
			board["generator"] = fields.text("generator")
		if fields.has("seed"):
			board["seed"] = fields.text("seed")
		if fields.has("stage"):
			board["stage"] = fields.text("stage")
		if fields.has("names"):
			board["names"] = fields.value("names")
		if fields.has("solution"):
			board["solution"] = fields.value("solution")
		if fields.has("rating"):
			board["rating"] = fields.value("rating")
		if fields.has("options"):
			board["options"] = fields.value("options")
		if fields.has("data"):
			board["data"] = fields.value("data")
		return board

	# A board that holds only a grid. The absent fields are listed to fix the order of a file.
	static func board_of(grid):
		var gravities = grid["gravities"]
		var gravity_map = grid["gravityMap"]
		var frozen = grid["frozen"]
		var under = grid["under"]
		return _Prelude.present({
			"format": _BOARD_FORMAT,
			"version": version_needed(grid),
			"rows": grid["rows"],
			"cols": grid["cols"],
			"gravity": gravities[0],
			"gravitySequence": gravities.duplicate() if gravities.size() > 1 else null,
			"gravityMap": gravity_map.duplicate() if gravity_map.size() > 0 else null,
			"settle": "shift" if grid["isShifting"] else null,
			"border": grid["border"],
			"match": "partner" if grid["isPartnered"] else null,
			"cells": grid["cells"].duplicate(),
			"under": under.duplicate() if under.size() > 0 else null,
			"frozen": frozen.duplicate() if frozen.size() > 0 else null,
		})

	# The oldest whose readers, which pass over newer fields, would not misplay the board.
	static func version_needed(grid):
		if grid["gravityMap"].size() > 0 or grid["isShifting"]:
			return 3
		return 1 if _Grid.has_plain_tiles(grid) and grid["gravities"].size() == 1 else 2

	static func grid_of(board):
		var rows = board["rows"]
		var cols = board["cols"]
		var cells = board["cells"]
		var border = board["border"]
		return {
			"rows": rows,
			"cols": cols,
			"cells": cells,
			"border": border,
			"gravities": board.get("gravitySequence") if board.get("gravitySequence") != null else [board["gravity"]],
			"gravityMap": board.get("gravityMap") if board.get("gravityMap") != null else [],
			"isShifting": board.get("settle") != null,
			"frozen": board.get("frozen") if board.get("frozen") != null else [],
			"under": board.get("under") if board.get("under") != null else [],
			"isPartnered": board.get("match") != null,
		}

	# A copy of the solution of a board that has passed `read_grid`, if it is a list of moves.
	static func sound_solution(board):
		var solution = _Prelude.field_of(board, "solution")
		if solution == null:
			return _Prelude.nothing()
		var checked = _Check.check(_STORED_MOVES, solution, "the-board", [])
		if checked is _Refusal:
			return _Prelude.nothing()
		return checked.get("value")

	# A copy of the names of a board that has passed `read_grid`, or none if they are not sound.
	static func sound_names(board):
		var names = _Prelude.field_of(board, "names")
		if names == null:
			return []
		var checked = _Check.check(_KIND_NAMES, names, "the-board", [])
		if checked is _Refusal:
			return []
		return checked.get("value")

	# In a board that names an older version, a field with a name from a newer one is the game's own. But
	# arrows or `shift` can only be rules, which a designer has added without minding the version.
	static func version_in(board):
		var version = _Prelude.field_of(board, "version") if typeof(board) == TYPE_DICTIONARY else null
		var is_older = _Prelude.is_whole(version) and version * 1.0 >= 1.0 and version * 1.0 < _NEWEST_BOARD * 1.0
		return _Prelude.as_int(version) if is_older and not _Gravities.is_drawn_or_shifting(board) else _NEWEST_BOARD

	static func grid_in(stored, fields):
		var rows = stored["rows"]
		var cols = stored["cols"]
		var cells = stored["cells"]
		var has_under = stored.get("under") != null
		var under = stored.get("under") if stored.get("under") != null else []
		if cells.size() != rows * cols:
			return refuse_count("cells", cells.size(), rows, cols)
		if has_under and under.size() != cells.size():
			return refuse_count("under", under.size(), rows, cols)
		var sliding = _Gravities.read_sliding(fields, rows, cols)
		if sliding is _Refusal:
			return sliding
		var gravities = sliding["gravities"]
		var gravity_map = sliding["gravityMap"]
		var is_shifting = sliding["isShifting"]
		var frozen = []
		var border = fields.flag("border")
		var is_partnered = stored.get("match") != null
		var grid = {
			"rows": rows,
			"cols": cols,
			"cells": cells,
			"border": border,
			"gravities": gravities,
			"gravityMap": gravity_map,
			"isShifting": is_shifting,
			"frozen": frozen,
			"under": under,
			"isPartnered": is_partnered,
		}
		for cell_2 in range(under.size()):
			if under[cell_2] != _EMPTY and cells[cell_2] <= _EMPTY:
				return refuse_bare_cell(grid, "under", cell_2)
		if has_under and _Grid.count_tiles(under) == 0:
			under.resize(0)
		if stored.get("frozen") == null:
			return grid

		var is_frozen = _Prelude.flags(cells.size(), false)
		for cell_2 in stored.get("frozen"):
			if cell_2 >= cells.size() or cells[cell_2] <= _EMPTY:
				return refuse_bare_cell(grid, "frozen", cell_2)
			is_frozen[cell_2] = true
		var cell = 0
		while cell < cells.size():
			if is_frozen[cell]:
				frozen.append(cell)
			cell += 1
		return grid

	static func refuse_count(name, cells, rows, cols):
		var details = {
			"name": name,
			"cells": cells,
			"rows": rows,
			"cols": cols,
			"needed": rows * cols,
		}
		return _CoreRefusal.invalid("wrong-cell-count", details, [[name]])

	static func refuse_bare_cell(grid, name, cell):
		return _CoreRefusal.invalid(
			"obstacle-without-tile",
			{"name": name, "cell": _Grid.name_cell(grid, cell)},
			[[name]]
		)


# --- board/options/drawn-obstacles ---
# `ice` and `stacks` as drawings, which fix their cells.

class _DrawnObstacles:
	# The blank board with the ice and stacks that are drawn for it.
	static func with_drawn_obstacles(shape, options):
		var frozen = marked_cells(shape, options, "ice")
		if frozen is _Refusal:
			return frozen
		var stacked = marked_cells(shape, options, "stacks")
		if stacked is _Refusal:
			return stacked
		var under = _Prelude.ints(shape["cells"].size() if stacked.size() > 0 else 0, _EMPTY)
		for cell in stacked:
			under[cell] = _BLANK
		var blank = _Grid.with_layers(shape, shape["cells"], under, frozen)
		var refusal = refuse_ice(blank) if frozen.size() > 0 else null
		if refusal != null:
			return refusal
		return blank

	# How many of an obstacle to scatter: none, if it is drawn.
	static func count_to_scatter(options, name):
		return 0 if typeof(options.value(name)) >= TYPE_ARRAY else options.whole(name)

	static func marked_cells(shape, options, name):
		var rows = shape["rows"]
		var cols = shape["cols"]
		var marked = []
		if not (typeof(options.value(name)) >= TYPE_ARRAY):
			return marked
		var drawing = _Prelude.as_list(options.value(name))
		var field = [name]
		if drawing.size() != rows:
			return _CoreRefusal.invalid(
				"drawing-rows",
				{"field": field, "drawn": drawing.size(), "rows": rows},
				[[name]]
			)
		for row in range(rows):
			var marks = _Shapes.read_row(drawing[row], row, name)
			if marks is _Refusal:
				return marks
			if marks.size() != cols:
				var details = {"field": field, "row": row, "drawn": marks.size(), "cols": cols}
				return _CoreRefusal.invalid("drawing-cols", details, [[name]])
			for col in range(cols):
				if marks[col] == _BLANK:
					marked.append(row * cols + col)
		for cell in marked:
			if shape["cells"][cell] != _BLANK:
				return _CoreRefusal.invalid(
					"mark-without-tile",
					{"field": field, "cell": _Grid.name_cell(shape, cell)},
					[[name]]
				)
		return marked

	static func refuse_ice(blank):
		if _Grid.count_tiles(blank["cells"]) - blank["frozen"].size() < 2:
			return _CoreRefusal.impossible("all-frozen", {}, [["ice"]])
		if not _Grid.is_still(blank):
			return null
		# Where nothing slides, a thaw spreads only from tile to neighbouring tile.
		var is_frozen = _Prelude.flags(blank["cells"].size(), false)
		for inner_cell in blank["frozen"]:
			is_frozen[inner_cell] = true
		var thawing = []
		for inner_cell in _Grid.list_tile_cells(blank):
			if not is_frozen[inner_cell]:
				thawing.append(inner_cell)
		while thawing.size() > 0:
			for neighbour in _Grid.neighbours_of(blank, thawing.pop_back()):
				if is_frozen[neighbour]:
					thawing.append(neighbour)
				is_frozen[neighbour] = false
		var cell = is_frozen.find(true)
		if cell < 0:
			return null
		return _CoreRefusal.impossible("never-thaws", {"cell": _Grid.name_cell(blank, cell)}, [["ice"]])


# --- board/options/blank ---
# The board that a request's size, shape and rules describe, with a blank for every tile.

class _Blank:
	static func blank_of(options):
		var found = [null]
		var shape = options.value("shape")
		var is_drawn = typeof(shape) >= TYPE_ARRAY
		var rows = _Prelude.as_list(shape).size() if is_drawn else side_of(options, "rows")
		var name = options.text("shape") if _Prelude.is_text(shape) else ""
		var cells = _Shapes.read_drawing(_Prelude.as_list(shape)) if is_drawn else _Shapes.scale_shape(name, rows, side_of(options, "cols"))
		if cells is _Refusal:
			return cells
		var cols = cells.size() / rows
		var refusal = found[0] if _Prelude.finds(found, refuse_side(options, "rows", rows)) else refuse_side(options, "cols", cols)
		if refusal != null:
			return refusal
		var sliding = _Gravities.read_sliding(options, rows, cols)
		if sliding is _Refusal:
			return sliding
		var gravities = sliding["gravities"]
		var gravity_map = sliding["gravityMap"]
		var is_shifting = sliding["isShifting"]
		if options.flag("keepShape"):
			for cell in range(cells.size()):
				if cells[cell] == _EMPTY:
					cells[cell] = _HOLE
		var partners = options.value("partners")
		var is_partnered = typeof(partners) >= TYPE_ARRAY or partners != null and partners
		var border = options.flag("border")
		var bare = {
			"rows": rows,
			"cols": cols,
			"cells": cells,
			"border": border,
			"gravities": gravities,
			"gravityMap": gravity_map,
			"isShifting": is_shifting,
			"frozen": [],
			"under": [],
			"isPartnered": is_partnered,
		}
		return _DrawnObstacles.with_drawn_obstacles(bare, options)

	# A side that is not given is that of any drawing.
	static func side_of(options, side):
		for name in ["gravityMap", "ice", "stacks"]:
			if options.has(side) or not (typeof(options.value(name)) >= TYPE_ARRAY):
				continue
			var drawing = _Prelude.as_list(options.value(name))
			if side == "rows":
				return drawing.size()
			return _Prelude.units_of(str(drawing[0])).size() if _Prelude.is_text(drawing[0]) else _Prelude.as_list(drawing[0]).size()
		return options.whole(side)

	static func refuse_side(options, name, drawn):
		if not options.has(name) or options.whole(name) == drawn:
			return null
		var details = {"field": [name], "given": options.whole(name), "drawn": drawn}
		return _CoreRefusal.invalid("side-beside-drawing", details, [[name], ["shape"]])


# --- board/options/counts ---
# `counts`, which fixes how many tiles each kind has.

class _Counts:
	# Refuses counts that other options contradict, or that are not the board's tiles.
	static func refuse_counts(options, tiles):
		if not options.has("counts"):
			return null
		for rival in ["kinds", "kindPool", "fill"]:
			if options.has(rival):
				return _CoreRefusal.invalid("beside-counts", {"field": [rival]}, [["counts"], [rival]])
		var counts = options.value("counts")
		var kinds = _Prelude.as_list(options.value("useKinds")).size() if options.has("useKinds") else counts.size()
		if kinds != counts.size():
			return _CoreRefusal.invalid(
				"counts-per-kind",
				{"counts": counts.size(), "kinds": kinds},
				[["counts"], ["useKinds"]]
			)
		var sum = 0.0
		for at in range(counts.size()):
			if counts[at] % 2 == 1:
				return _CoreRefusal.invalid("odd-count", {"at": at, "count": counts[at]}, [["counts"]])
			sum += counts[at] * 1.0
		return null if sum == tiles * 1.0 else _CoreRefusal.impossible("counts-sum", {"sum": sum, "tiles": tiles}, [["counts"]])

	# The kind of every tile, with equal kinds next to each other.
	static func counted_tiles(options):
		var counts = options.value("counts")
		var named = options.value("useKinds") if options.has("useKinds") else []
		var tiles = []
		var at = 0
		while at < counts.size():
			var kind = named[at] if named.size() > 0 else at + 1
			var copy = 0
			while copy < counts[at]:
				tiles.append(kind)
				copy += 1
			at += 1
		return tiles


# --- board/options/kinds ---
# Which kinds a request's board may have. Among partners, these count couples.

class _Kinds:
	static func plan_kinds(options, tiles, is_partnered):
		var found = [null]
		var found_2 = [null]
		var found_3 = [null]
		var plan = {"count": (tiles + 3) / 4, "pool": 0, "named": [], "names": []}
		var partners = options.value("partners")
		if typeof(partners) >= TYPE_ARRAY:
			for couple in partners:
				for name in couple:
					plan["names"].append(name)
			plan["pool"] = plan["names"].size() >> 1
			plan["count"] = int(min(plan["pool"], tiles >> 1))
		if options.has("kindPool"):
			plan["pool"] = options.whole("kindPool")
		if options.has("kindPool") and plan["names"].size() > 0:
			plan["count"] = int(min(plan["count"], plan["pool"]))
		if options.has("kinds"):
			plan["count"] = options.whole("kinds")
		if options.has("counts"):
			plan["count"] = _Prelude.as_list(options.value("counts")).size()
		if plan["pool"] == 0:
			plan["pool"] = plan["count"]
		var refusal = found_3[0] if _Prelude.finds(
			found_3,
			found_2[0] if _Prelude.finds(
				found_2,
				found[0] if _Prelude.finds(found, refuse_shared_name(plan["names"])) else name_kinds(plan, options)
			) else refuse_count(plan, options, tiles)
		) else refuse_pool(plan, options, is_partnered)
		if refusal != null:
			return refusal
		return plan

	# A player could not tell which of two tiles with one name is the partner.
	static func refuse_shared_name(names):
		var found = [null]
		var couple_of = {}
		for at in range(names.size()):
			var earlier = found[0] if _Prelude.finds(found, couple_of.get(names[at])) else at >> 1
			if earlier != at >> 1:
				var details = _Prelude.present({"name": _Glimpse.glimpse(names[at]), "first": earlier, "second": at >> 1})
				return _CoreRefusal.invalid("name-in-two-couples", details, [["partners"]])
			_Prelude.set_entry(couple_of, names[at], earlier)
		return null

	# Takes the kinds from `use_kinds`, if it is given.
	static func name_kinds(plan, options):
		if not options.has("useKinds"):
			return null
		var named = options.value("useKinds").duplicate()
		named.sort()
		if options.has("kindPool") or options.has("kinds") and plan["count"] != named.size():
			var rival = "kindPool" if options.has("kindPool") else "kinds"
			return _CoreRefusal.invalid("kinds-named-twice", {"field": [rival]}, [[rival], ["useKinds"]])
		for at in range(1, named.size()):
			if named[at] == named[at - 1]:
				return _CoreRefusal.invalid("kind-repeated", {"kind": named[at]}, [["useKinds"]])
		plan["named"] = named
		plan["count"] = named.size()
		plan["pool"] = named[named.size() - 1]
		return null

	static func refuse_count(plan, options, tiles):
		# A kind may have a count of 0.
		if options.has("counts") or plan["count"] <= tiles >> 1:
			return null
		var kinds = options.number("kinds") if options.has("kinds") else plan["count"] * 1.0
		var details = {"kinds": kinds, "needed": 2.0 * kinds, "tiles": tiles, "most": tiles >> 1}
		if options.has("useKinds"):
			return _CoreRefusal.impossible("too-many-named-kinds", details, [["useKinds"]])
		return _CoreRefusal.impossible("too-many-kinds", details, [["kinds"]])

	static func refuse_pool(plan, options, is_partnered):
		var count = plan["count"]
		var pool = plan["pool"]
		var couples = plan["names"].size() >> 1 if plan["names"].size() > 0 else _MOST_INT >> 1
		if is_partnered and int(max(count, pool)) > couples:
			var name = "useKinds" if options.has("useKinds") else "kindPool"
			if count > couples and not options.has("useKinds"):
				name = "counts" if options.has("counts") else "kinds"
			var details = {"field": [name], "wanted": int(max(count, pool)), "couples": couples}
			if plan["names"].size() == 0:
				return _CoreRefusal.too_large("too-high-couple", details, [[name]])
			return _CoreRefusal.impossible("too-few-couples", details, [[name], ["partners"]])
		if pool >= count:
			return null
		return _CoreRefusal.impossible(
			"small-kind-pool",
			{"kinds": count, "kindPool": pool},
			[["kindPool"], ["kinds"]]
		)


# --- board/options/plan ---
# Checks a board's options against each other, and works out what they leave unsaid.

# What a board records as its `generator`. It also names the stream that deals it.
const _BOARD_GENERATOR = "board/2"
# A board records these, in this order, if they were given or have a default.
const _RECORDED = [
	"fill",
	"solvable",
	"gravity",
	"border",
	"shape",
	"keepShape",
	"kindPool",
	"difficulty",
	"winRate",
]


class _OptionsPlan:
	# Makes every check that needs no generating.
	static func plan_board(given):
		var options = _CoreOptions.read_options(_BOARD_OPTIONS, given, "board-options")
		if options is _Refusal:
			return options
		var retired = _Pin.refuse_retired_pin(options)
		if retired != null:
			return retired
		var blank = _Blank.blank_of(options)
		if blank is _Refusal:
			return blank
		var scatter = {
			"walls": options.whole("walls"),
			"gaps": options.whole("gaps"),
			"gapCell": _HOLE if options.flag("keepShape") else _EMPTY,
			"symmetry": options.value("symmetry"),
			"stacks": _DrawnObstacles.count_to_scatter(options, "stacks"),
			"ice": _DrawnObstacles.count_to_scatter(options, "ice"),
		}
		var misfit = _Scatter.refuse_scatter(blank, scatter)
		if misfit != null:
			return misfit
		var tiles = _Grid.count_all_tiles(blank) - scatter["walls"] - scatter["gaps"] + scatter["stacks"]
		if tiles == 0 or tiles % 2 == 1:
			return refuse_tiles(options, blank, scatter, tiles)
		var miscount = _Counts.refuse_counts(options, tiles)
		if miscount != null:
			return miscount
		var kinds = _Kinds.plan_kinds(options, tiles, blank["isPartnered"])
		if kinds is _Refusal:
			return kinds
		var clash = refuse_tuning(options)
		if clash != null:
			return clash
		return {
			"options": options,
			"blank": blank,
			"scatter": scatter,
			"tiles": tiles,
			"kinds": kinds,
		}

	# The options as a board records them: without the seed, and with the main defaults filled in.
	static func record_options(plan):
		var options = plan["options"]
		var blank = plan["blank"]
		var recorded = {"rows": blank["rows"], "cols": blank["cols"]}
		# With its seed, a record must make the board again, so it leaves out what would be refused.
		var is_counted = options.has("counts")
		var is_mapped = options.has("gravityMap")
		if not is_counted:
			_Prelude.set_entry(recorded, "kinds", plan["kinds"]["count"])
		for name in _RECORDED:
			var value = blank["gravities"][0] if name == "gravity" else options.value(name)
			var is_replaced = name == "fill" and is_counted or name == "gravity" and is_mapped
			if value != null and not is_replaced:
				_Prelude.set_entry(recorded, name, value)
		_Prelude.set_entry(recorded, "generator", _GENERATOR)
		for entry in _EXTRA_ENTRIES:
			if options.has(entry["name"]):
				_Prelude.set_entry(recorded, entry["name"], options.value(entry["name"]))
		return recorded

	static func refuse_tiles(options, blank, scatter, tiles):
		var rows = blank["rows"]
		var cols = blank["cols"]
		var counts = _Scatter.counts_given(scatter)
		if blank["under"].size() > 0:
			counts.append(["stacks"])
		if counts.size() > 0:
			return _CoreRefusal.impossible("odd-with-obstacles", {"tiles": tiles, "counts": counts.duplicate()}, counts)
		var shape = options.value("shape")
		if shape == null:
			return _CoreRefusal.impossible(
				"odd-cells",
				{"rows": rows, "cols": cols, "cells": tiles},
				[["rows"], ["cols"]]
			)
		if _Prelude.is_text(shape):
			return _CoreRefusal.impossible(
				"shape-too-small",
				_Prelude.present({"rows": rows, "cols": cols, "shape": shape}),
				[["shape"]]
			)
		return _CoreRefusal.impossible("no-tiles" if tiles == 0 else "odd-tiles", {"tiles": tiles}, [["shape"]])

	static func refuse_tuning(options):
		for name in ["difficulty", "minWinRate", "winRate"]:
			if name != "winRate" and options.has(name) and options.has("winRate"):
				return _CoreRefusal.invalid("two-tunings", {"field": [name]}, [[name], ["winRate"]])
			if options.has(name) and not options.flag("solvable"):
				return _CoreRefusal.invalid("tuned-shuffle", {"field": [name]}, [[name], ["solvable"]])
		return null


# --- board/tune/match-list ---

# Every two tiles of one kind, from which to draw legal pairs with few link tests.
class _MatchList:
	var position
	var matches
	# The matches from here on are known to have lost a tile.
	var live

	func _init(p_position):
		matches = []
		var scan = _PairScan.new(p_position, "all")
		position = p_position
		var kind = 0
		while kind < p_position.roster.count.size():
			scan.over_kind(kind)
			var pair = scan.next()
			while pair != _NO_PAIR:
				matches.append(pair)
				pair = scan.next()
			kind += 1
		live = matches.size()

	# Call this when the tiles have been put back.
	func restart():
		live = matches.size()

	# Shuffles the list only as far as its first legal pair, which is uniform among them all.
	func draw_legal(random):
		if position.roster.size == 0:
			return _NO_PAIR
		var legal = _NO_PAIR
		var tests = 0
		var links = position.links
		var right = links.right
		var cell_of_tile = position.cell_of_tile
		var source = random.source
		var left = links.left
		var bottom = links.bottom
		var top = links.top
		for last in range(live - 1, -1, -1):
			var at = int(source.next() * ((last + 1) * 1.0))
			var pair = matches[at]
			var a = pair >> 15
			var b = pair % 32768
			matches[at] = matches[last]
			if cell_of_tile[a] == _NO_CELL or cell_of_tile[b] == _NO_CELL:
				live -= 1
				matches[last] = matches[live]
				matches[live] = pair
				continue
			matches[last] = pair
			tests += 1
			# `are_legal_twins`, written out.
			var a2 = cell_of_tile[a]
			var b2 = cell_of_tile[b]
			var holds = (right[a2] - left[b2]) * (right[b2] - left[a2]) >= 0 and links.has_clear_column(a2, b2, int(max(left[a2], left[b2])), int(min(right[a2], right[b2]))) or (bottom[a2] - top[b2]) * (bottom[b2] - top[a2]) >= 0 and links.has_clear_row(a2, b2, int(max(top[a2], top[b2])), int(min(bottom[a2], bottom[b2])))
			if holds:
				var holds2 = position.is_plain
				if not holds2:
					# `may_pair`, written out.
					var chosen = 0
					var whereabouts = position.whereabouts
					var values = whereabouts.values
					if position.is_partnered:
						# `counterpart_of`, written out.
						var kind = values[a]
						var counterpart_of = 0
						if not position.opening["isPartnered"]:
							counterpart_of = kind
						elif kind == _MOST_INT:
							counterpart_of = _EMPTY
						else:
							counterpart_of = kind + 1 if kind % 2 == 1 else kind - 1
						chosen = counterpart_of
					else:
						chosen = values[a]
					var holds3 = whereabouts.holds
					holds2 = values[b] == chosen and (position.is_plain or holds3[a] == 0 and holds3[b] == 0)
				holds = holds2
			if not holds:
				continue
			legal = pair
			break
		position.link_tests += tests * 1.0
		return legal


# --- board/tune/nearness ---

# The weight of two neighbours. Weights are whole, so that their sums are the same everywhere.
const _NEAREST_WEIGHT = 720720


# The weight that the scanning player gives to a pair of cells.
class _Nearness:
	var row_of
	var col_of
	var weight_at

	func _init(grid):
		var rows = grid["rows"]
		var cols = grid["cols"]
		var row_of_ = _Prelude.ints(rows * cols, 0)
		var col_of_ = _Prelude.ints(rows * cols, 0)
		var weight_at_ = _Prelude.ints(rows + cols, 0)
		for row in range(rows):
			for col in range(cols):
				row_of_[row * cols + col] = row
				col_of_[row * cols + col] = col
		for far in range(1, rows + cols):
			weight_at_[far] = _NEAREST_WEIGHT / far
		row_of = row_of_
		col_of = col_of_
		weight_at = weight_at_

	func weigh(a, b):
		return weight_at[int(abs(row_of[a] - row_of[b])) + int(abs(col_of[a] - col_of[b]))]


# --- board/tune/pair-weights ---

# A weight for every two twins in play, which is 0 unless they are a move. The sum must fit an `int`.
class _PairWeights:
	# How many have a weight, and its sum.
	var size
	var total
	var roster
	# Each kind has a square of the table, in which each of its tiles has a row and a column.
	var row_of
	var column_of
	var table
	var total_of_kind
	var kept

	func _init(p_roster):
		size = 0
		total = 0
		table = []
		total_of_kind = []
		kept = null
		roster = p_roster
		row_of = _Prelude.ints(p_roster.kind_of.size(), 0)
		column_of = _Prelude.ints(p_roster.kind_of.size(), 0)

	# Starts afresh with the tiles that are in play, and no weights.
	func clear():
		var by_kind = roster.by_kind
		var start = roster.start
		var count = roster.count
		var entries = 0
		for kind in range(count.size()):
			var column = 0
			while column < count[kind]:
				var tile = by_kind[start[kind] + column]
				row_of[tile] = entries
				column_of[tile] = column
				entries += count[kind]
				column += 1
		size = 0
		total = 0
		table = _Prelude.ints(entries, 0)
		total_of_kind = _Prelude.ints(count.size(), 0)

	func of(a, b):
		return table[row_of[a] + column_of[b]]

	func has_kind(kind):
		return total_of_kind[kind] > 0

	func set_(a, b, weight):
		var entry = row_of[a] + column_of[b]
		var old = table[entry]
		var kind = roster.kind_of[a]
		table[entry] = weight
		table[row_of[b] + column_of[a]] = weight
		size += int(weight > 0) - int(old > 0)
		total += weight - old
		total_of_kind[kind] += weight - old

	# Call this when two twins have left the roster.
	func strike_out(a, b):
		var kind = roster.kind_of[a]
		var lost = table[row_of[a] + column_of[b]]
		var pairs = 1
		var start = roster.start
		var by_kind = roster.by_kind
		for at in range(start[kind], start[kind] + roster.count[kind]):
			var with_a = table[row_of[a] + column_of[by_kind[at]]]
			var with_b = table[row_of[b] + column_of[by_kind[at]]]
			lost += with_a + with_b
			pairs += int(with_a > 0) + int(with_b > 0)
		size -= pairs
		total -= lost
		total_of_kind[kind] -= lost

	# One of the pairs, by weight, from a list of them in the roster's order. There must be one.
	func pick(random):
		var rest = int(random.source.next() * (total * 1.0))
		var kind = 0
		while total_of_kind[kind] <= rest:
			rest -= total_of_kind[kind]
			kind += 1
		var start = roster.start
		var end = start[kind] + roster.count[kind]
		var by_kind = roster.by_kind
		var first = start[kind]
		while true:
			for second in range(first + 1, end):
				rest -= table[row_of[by_kind[first]] + column_of[by_kind[second]]]
				if rest < 0:
					return by_kind[first] * 32768 + by_kind[second]
			first += 1

	# Notes the weights as they are, for `restore`.
	func keep():
		var size_ = size
		var total_ = total
		var table_ = table
		var total_of_kind_ = total_of_kind
		kept = {
			"size": size_,
			"total": total_,
			"table": table_.duplicate(),
			"totalOfKind": total_of_kind_.duplicate(),
		}

	# Goes back to the weights that were kept, and says whether there are any.
	func restore():
		var kept_ = kept
		if kept_ == null:
			return false
		size = kept_["size"]
		total = kept_["total"]
		table = kept_["table"].duplicate()
		total_of_kind = kept_["totalOfKind"].duplicate()
		return true


# --- board/tune/pair-ledger ---

# With so few matches, to test them all costs less than to find those that may have changed.
const _PAIR_LEDGER_FEW_MATCHES = 8


# Keeps the weights of a position's legal pairs from move to move. A move changes few, so it tests only
# the tiles that slid or were released, and those that a path may have opened for.
class _PairLedger:
	var weights
	var position
	var nearness
	var has_begun
	# The moves that it has followed, and after which of them each tile was last tested with every twin.
	var moves
	var tested_at
	# The ends of paths that may have opened, by the way that their lanes run.
	var by_column
	var by_row
	# The position as it was last seen: the size of its journal, its blockings and the tiles that it held.
	var read
	var blockings
	var held

	func _init(p_position, p_nearness):
		has_begun = false
		moves = 0
		read = 0
		blockings = 0
		held = []
		var cells = p_position.opening["cells"]
		position = p_position
		nearness = p_nearness
		weights = _PairWeights.new(p_position.roster)
		tested_at = _Prelude.ints(p_position.cell_of_tile.size(), 0)
		by_column = _CellSet.new(cells.size())
		by_row = _CellSet.new(cells.size())

	# Call this when the tiles have been put back.
	func restart():
		has_begun = false

	# Brings the weights up to date. Once called in a game, it must be called after every move.
	func update():
		# Levels rest on the count of tests, so those that are spared count too.
		position.link_tests += position.roster.matches * 1.0
		if has_begun:
			follow_move()
		else:
			begin()
		read = position.mover.size
		blockings = position.links.blockings

	func begin():
		has_begun = true
		held.resize(0)
		var tile = 0
		while not position.is_plain and tile < position.cell_of_tile.size():
			if not position.is_free(tile):
				held.append(tile)
			tile += 1
		if weights.restore():
			return
		weights.clear()
		test_all(false)
		# Every game of a board that is small enough begins here.
		if position.mark() == 0:
			weights.keep()

	func follow_move():
		moves += 1
		var mover = position.mover
		var tiles = mover.tiles
		weights.strike_out(tiles[read], tiles[read + 1])
		if position.roster.matches <= _PAIR_LEDGER_FEW_MATCHES:
			test_all(false)
			return
		# A tile that slid into a free cell may have cut any path.
		var links = position.links
		if links.blockings != blockings:
			test_all(true)
		var opened = position.opened
		for at in range(position.opened_count):
			links.add_ends_through(opened[at], by_column, by_row)
		for at in range(read + 2, mover.size):
			test_tile(tiles[at])
		if not position.is_plain:
			var holds = position.whereabouts.holds
			for at in range(held.size() - 1, -1, -1):
				if holds[held[at]] != 0:
					continue
				test_tile(held[at])
				held[at] = held[held.size() - 1]
				held.pop_back()
		test_ends(by_column, true)
		test_ends(by_row, false)

	func test_all(is_legal_only):
		var roster = position.roster
		var count = roster.count
		var links = position.links
		var right = links.right
		var total_of_kind = weights.total_of_kind
		var table = weights.table
		var row_of = weights.row_of
		var column_of = weights.column_of
		var cell_of_tile = position.cell_of_tile
		var start = roster.start
		var by_kind = roster.by_kind
		var left = links.left
		var bottom = links.bottom
		var top = links.top
		for kind in range(count.size()):
			if count[kind] == 0 or is_legal_only and total_of_kind[kind] <= 0:
				continue
			var end = start[kind] + count[kind]
			for first in range(start[kind], end - 1):
				var a = by_kind[first]
				for second in range(first + 1, end):
					var b = by_kind[second]
					if not is_legal_only or table[row_of[a] + column_of[b]] > 0:
						# `test`, written out.
						var a2 = cell_of_tile[a]
						var b2 = cell_of_tile[b]
						var holds = (right[a2] - left[b2]) * (right[b2] - left[a2]) >= 0 and links.has_clear_column(a2, b2, int(max(left[a2], left[b2])), int(min(right[a2], right[b2]))) or (bottom[a2] - top[b2]) * (bottom[b2] - top[a2]) >= 0 and links.has_clear_row(a2, b2, int(max(top[a2], top[b2])), int(min(bottom[a2], bottom[b2])))
						if holds:
							var holds2 = position.is_plain
							if not holds2:
								# `may_pair`, written out.
								var chosen = 0
								var whereabouts = position.whereabouts
								var values = whereabouts.values
								if position.is_partnered:
									# `counterpart_of`, written out.
									var kind2 = values[a]
									var counterpart_of = 0
									if not position.opening["isPartnered"]:
										counterpart_of = kind2
									elif kind2 == _MOST_INT:
										counterpart_of = _EMPTY
									else:
										counterpart_of = kind2 + 1 if kind2 % 2 == 1 else kind2 - 1
									chosen = counterpart_of
								else:
									chosen = values[a]
								var holds3 = whereabouts.holds
								holds2 = values[b] == chosen and (position.is_plain or holds3[a] == 0 and holds3[b] == 0)
							holds = holds2
						if holds:
							# `weigh`, written out.
							var a3 = cell_of_tile[a]
							var b3 = cell_of_tile[b]
							var row_of2 = nearness.row_of
							var col_of = nearness.col_of
							weights.set_(
								a,
								b,
								nearness.weight_at[int(abs(row_of2[a3] - row_of2[b3])) + int(abs(col_of[a3] - col_of[b3]))]
							)
						elif table[row_of[a] + column_of[b]] > 0:
							weights.set_(a, b, 0)

	func test_released():
		for at in range(held.size() - 1, -1, -1):
			if not position.is_free(held[at]):
				continue
			test_tile(held[at])
			held[at] = held[held.size() - 1]
			held.pop_back()

	func test_tile(tile):
		if tested_at[tile] == moves:
			return
		tested_at[tile] = moves
		var roster = position.roster
		var kind = roster.kind_of[tile]
		var twins = roster.count[kind] - 1
		var links = position.links
		var right = links.right
		var cell_of_tile = position.cell_of_tile
		var start = roster.start
		var by_kind = roster.by_kind
		var place_in_kind = roster.place_in_kind
		var left = links.left
		var bottom = links.bottom
		var top = links.top
		for index in range(twins):
			# `twin`, written out.
			var place = start[kind] + index
			# `test`, written out.
			var b = by_kind[place + int(place >= place_in_kind[tile])]
			# `are_legal_twins`, written out.
			var a = cell_of_tile[tile]
			var b2 = cell_of_tile[b]
			var holds = (right[a] - left[b2]) * (right[b2] - left[a]) >= 0 and links.has_clear_column(a, b2, int(max(left[a], left[b2])), int(min(right[a], right[b2]))) or (bottom[a] - top[b2]) * (bottom[b2] - top[a]) >= 0 and links.has_clear_row(a, b2, int(max(top[a], top[b2])), int(min(bottom[a], bottom[b2])))
			if holds:
				var holds2 = position.is_plain
				if not holds2:
					# `may_pair`, written out.
					var chosen = 0
					var whereabouts = position.whereabouts
					var values = whereabouts.values
					if position.is_partnered:
						# `counterpart_of`, written out.
						var kind2 = values[tile]
						var counterpart_of = 0
						if not position.opening["isPartnered"]:
							counterpart_of = kind2
						elif kind2 == _MOST_INT:
							counterpart_of = _EMPTY
						else:
							counterpart_of = kind2 + 1 if kind2 % 2 == 1 else kind2 - 1
						chosen = counterpart_of
					else:
						chosen = values[tile]
					var holds3 = whereabouts.holds
					holds2 = values[b] == chosen and (position.is_plain or holds3[tile] == 0 and holds3[b] == 0)
				holds = holds2
			if holds:
				# `weigh`, written out.
				var a2 = cell_of_tile[tile]
				var b3 = cell_of_tile[b]
				var row_of = nearness.row_of
				var col_of = nearness.col_of
				weights.set_(
					tile,
					b,
					nearness.weight_at[int(abs(row_of[a2] - row_of[b3])) + int(abs(col_of[a2] - col_of[b3]))]
				)
			elif weights.table[weights.row_of[tile] + weights.column_of[b]] > 0:
				weights.set_(tile, b, 0)

	func test(a, b):
		if position.are_legal_twins(a, b):
			weights.set_(a, b, nearness.weigh(position.cell_of(a), position.cell_of(b)))
		elif weights.of(a, b) > 0:
			weights.set_(a, b, 0)

	# Empties a set of ends. Their tiles can only have gained links, and only by lanes of one way.
	func test_ends(ends, is_by_column):
		var whereabouts = position.whereabouts
		var tile_at = whereabouts.tile_at
		var roster = position.roster
		var kind_of = roster.kind_of
		var links = position.links
		var right = links.right
		var cell_of_tile = position.cell_of_tile
		var table = weights.table
		var row_of = weights.row_of
		var column_of = weights.column_of
		var is_plain = position.is_plain
		var cells = ends.cells
		var marks = ends.marks
		var count = roster.count
		var start = roster.start
		var by_kind = roster.by_kind
		var place_in_kind = roster.place_in_kind
		var left = links.left
		var bottom = links.bottom
		var top = links.top
		while ends.size > 0:
			# `take`, written out.
			ends.size -= 1
			var cell = cells[ends.size]
			marks[cell] = 0
			var tile = tile_at[cell]
			if tile == _NO_TILE or tested_at[tile] == moves:
				continue
			var kind = kind_of[tile]
			var twins = count[kind] - 1
			for index in range(twins):
				# `twin`, written out.
				var place = start[kind] + index
				var twin = by_kind[place + int(place >= place_in_kind[tile])]
				var other = cell_of_tile[twin]
				if table[row_of[tile] + column_of[twin]] > 0:
					continue
				if (right[cell] - left[other]) * (right[other] - left[cell]) < 0 or not links.has_clear_column(
					cell,
					other,
					int(max(left[cell], left[other])),
					int(min(right[cell], right[other]))
				) if is_by_column else (bottom[cell] - top[other]) * (bottom[other] - top[cell]) < 0 or not links.has_clear_row(
					cell,
					other,
					int(max(top[cell], top[other])),
					int(min(bottom[cell], bottom[other]))
				):
					continue
				var holds = is_plain
				if not holds:
					# `may_pair`, written out.
					var chosen = 0
					var values = whereabouts.values
					if position.is_partnered:
						# `counterpart_of`, written out.
						var kind2 = values[tile]
						var counterpart_of = 0
						if not position.opening["isPartnered"]:
							counterpart_of = kind2
						elif kind2 == _MOST_INT:
							counterpart_of = _EMPTY
						else:
							counterpart_of = kind2 + 1 if kind2 % 2 == 1 else kind2 - 1
						chosen = counterpart_of
					else:
						chosen = values[tile]
					var holds2 = whereabouts.holds
					holds = values[twin] == chosen and (is_plain or holds2[tile] == 0 and holds2[twin] == 0)
				if holds:
					var row_of2 = nearness.row_of
					var col_of = nearness.col_of
					weights.set_(
						tile,
						twin,
						nearness.weight_at[int(abs(row_of2[cell] - row_of2[other])) + int(abs(col_of[cell] - col_of[other]))]
					)


# --- board/tune/tally ---

# How many standard deviations a 95% interval reaches to each side.
const _Z = 1.96


class _TuneTally:
	# To four decimals, for a value from 0 to 2^31.
	static func rounded(value):
		# The whole part is set aside, as ten thousand times it may not fit an `int`.
		var units = int(floor(value)) * 1.0
		var scaled = units * 10000.0
		return (scaled + _Prelude.round_half_up(value * 10000.0 - scaled) * 1.0) / 10000.0


# What a model player's games on one board add up to.
class _Tally:
	var games
	var wins
	# The moves that were watched, by the turns in their paths.
	var moves_by_turns
	# The legal pairs, summed over the positions of those moves.
	var choices_seen
	var efforts
	var squared_efforts

	func _init():
		games = 0
		wins = 0
		moves_by_turns = _Prelude.floats(3, 0.0)
		choices_seen = 0.0
		efforts = 0.0
		squared_efforts = 0.0

	func count_move(turns, p_choices):
		moves_by_turns[turns] += 1.0
		choices_seen += p_choices

	# The mean looks that a move cost in one game.
	func count_effort(looks):
		efforts += looks
		squared_efforts += looks * looks

	func effort():
		return efforts / (games * 1.0)

	# The standard deviation of the games' efforts, as a share of their mean.
	func effort_spread():
		var games_ = games
		var efforts_ = efforts
		var squares = games_ * 1.0 * squared_efforts / (efforts_ * efforts_) - 1.0
		return 0.0 if games_ == 1 else sqrt(_Prelude.max_float(0.0, squares) * (games_ * 1.0) / (games_ - 1))

	func count_game(is_won):
		games += 1
		if is_won:
			wins += 1

	func win_rate():
		return wins * 1.0 / games

	# The mean number of legal pairs in the games that were watched.
	func choices():
		return per_move(choices_seen)

	# Sums up the games, of which at least one must have been watched, played from `opening`.
	func rating(opening):
		var games_ = games
		var wins_ = wins * 1.0
		# Wilson's interval, which stays honest near 0 and 1, where many boards are.
		var centre = (wins_ + _Z * _Z / 2.0) / (games_ + _Z * _Z)
		var reach = _Z * sqrt(wins_ * (games_ * 1.0 - wins_) / games_ + _Z * _Z / 4.0) / (games_ + _Z * _Z)
		return {
			"winRate": _TuneTally.rounded(win_rate()),
			"winRateLow": _TuneTally.rounded(_Prelude.max_float(0.0, centre - reach)),
			"winRateHigh": _TuneTally.rounded(centre + reach),
			"choices": _TuneTally.rounded(choices()),
			"openingMoves": _LegalPairs.count_legal_pairs(opening),
			"links": {
				"straight": _TuneTally.rounded(per_move(moves_by_turns[0])),
				"oneTurn": _TuneTally.rounded(per_move(moves_by_turns[1])),
				"twoTurns": _TuneTally.rounded(per_move(moves_by_turns[2])),
			},
			"games": games_,
		}

	func per_move(sum):
		return sum * 1.0 / _Prelude.max_float(1.0, moves_by_turns[0] + moves_by_turns[1] + moves_by_turns[2])


# --- board/tune/careless-player ---

# Past this many matches, a position's legal pairs are estimated from as many draws.
const _COUNTED_MATCHES = 1024
# With more matches a tile than this, listing them costs more than it saves.
const _LISTED_MATCHES_PER_TILE = 8


# Plays one board again and again, picking uniformly among the legal pairs. Its draws decide ratings
# and tuned levels, and so may not change.
class _CarelessPlayer:
	var position
	var tally
	var random
	var match_list
	# Counts the choices. It is made when a game is first watched.
	var ledger

	func _init(p_position, p_random):
		tally = _Tally.new()
		ledger = null
		var matches = p_position.roster.matches
		var size = p_position.roster.size
		position = p_position
		random = p_random
		match_list = _MatchList.new(p_position) if matches <= _LISTED_MATCHES_PER_TILE * size else null

	# Plays one game, and puts the tiles back.
	func play():
		var pair = draw()
		while pair != _NO_PAIR:
			position.play(pair)
			pair = draw()
		end_game()

	# As `play`, and gives the game's moves if it was won, or else none.
	func play_for_solution():
		var moves = []
		var pair = draw()
		while pair != _NO_PAIR:
			moves.append(position.move_of(pair))
			position.play(pair)
			pair = draw()
		if position.roster.size > 0:
			moves.resize(0)
		end_game()
		return moves

	# As `play`, and also counts the choices and turns, which costs several times more.
	func watch():
		var ledger_ = ledger if ledger != null else _PairLedger.new(position, _Nearness.new(position.opening))
		ledger = ledger_
		ledger_.restart()
		var pair = draw()
		while pair != _NO_PAIR:
			tally.count_move(position.turns_of(pair), count_choices(ledger_))
			position.play(pair)
			pair = draw()
		end_game()

	func draw():
		return _LegalPairs.draw_legal_pair(position, random) if match_list == null else match_list.draw_legal(random)

	func end_game():
		tally.count_game(position.roster.size == 0)
		position.restart()
		if match_list != null:
			match_list.restart()

	func count_choices(p_ledger):
		var roster = position.roster
		if roster.matches <= _COUNTED_MATCHES:
			p_ledger.update()
			return p_ledger.weights.size * 1.0
		var hits = 0.0
		for _draws in range(_COUNTED_MATCHES):
			var match_ = roster.draw_match(random)
			if position.is_legal(_Pair.first_of(match_), _Pair.second_of(match_)):
				hits += 1.0
		return hits * (roster.matches * 1.0) / _COUNTED_MATCHES


# --- board/tune/knots ---
# Traps. A knot is a square of A B over B A, of which no path joins either diagonal. Each kind's two
# other tiles lie side by side elsewhere, as a lure: a player who takes both lures is lost.

class _TuneKnots:
	static func list_steady_corners(blank):
		var cells = blank["cells"]
		var cols = blank["cols"]
		var passes = _RulesPass.all_passes_of(blank)
		var corners = []
		var corner = 0
		while corner + cols + 1 < cells.size():
			if (corner + 1) % cols == 0:
				corner += 1
				continue
			if is_steady(cells, passes, [corner, corner + 1, corner + cols, corner + cols + 1]):
				corners.append(corner)
			corner += 1
		return corners

	# Whether the square is full, and each of its tiles rests only on others of it.
	static func is_steady(cells, passes, square):
		for cell in square:
			if cells[cell] <= _EMPTY:
				return false
			for pass_ in passes:
				if square.find(pass_.foot_of(cell)) < 0:
					return false
		return true


# Ties knots into the layouts of one blank board.
class _Knots:
	var blank
	var layout
	var random
	# The top left cells of the squares that gravity leaves where they are.
	var corners
	var is_tied

	func _init(p_blank, p_layout, p_random):
		is_tied = []
		blank = p_blank
		layout = p_layout
		random = p_random
		corners = _TuneKnots.list_steady_corners(p_blank)

	# Ties up to `count` knots. So that a dealer does not fall for the lures, each tile of a knot and
	# the lure that it must go with get a kind of their own, which stands for the true one.
	#
	# @param stands_for The true kind for each, to which the new ones are added.
	func tie(kind_of, stands_for, count):
		var cols = blank["cols"]
		var tile_at = layout.whereabouts.tile_at
		var kinds = list_kinds(kind_of, stands_for.size())
		var lures = layout.dominoes(0)
		is_tied = _Prelude.flags(kind_of.size(), false)
		random.shuffle(corners)
		var squares = []
		for corner in corners:
			if squares.size() == count or 2 * squares.size() + 1 >= kinds.size():
				break
			var square = [
				tile_at[corner],
				tile_at[corner + cols + 1],
				tile_at[corner + 1],
				tile_at[corner + cols],
			]
			if claim(square):
				squares.append(square)
		var diagonal = 0
		for lure in lures:
			if diagonal == 2 * squares.size():
				break
			if not claim([_Pair.first_of(lure), _Pair.second_of(lure)]):
				continue
			var square = squares[diagonal >> 1]
			var end = 2 * (diagonal % 2)
			bind(kind_of, stands_for, kinds[diagonal], square[end], _Pair.first_of(lure))
			bind(kind_of, stands_for, kinds[diagonal], square[end + 1], _Pair.second_of(lure))
			diagonal += 1

	# The kinds with four tiles or more. Those with fewest leave fewest ways out, and come first.
	func list_kinds(kind_of, kinds):
		var counts = _Prelude.ints(kinds, 0)
		for kind in kind_of:
			counts[kind] += 1
		var keys = []
		for count in counts:
			keys.append(count * 1.0 + random.fraction())
		var fit = []
		for kind in _Order.rising_order(keys):
			if counts[kind] >= 4:
				fit.append(kind)
		return fit

	func claim(tiles):
		for tile in tiles:
			if is_tied[tile]:
				return false
		for tile in tiles:
			is_tied[tile] = true
		return true

	# Brings two tiles of a kind to these places, and makes them a kind of their own.
	func bind(kind_of, stands_for, kind, one, other):
		for tile in [one, other]:
			_Order.swap_items(kind_of, tile, kind_of.find(kind))
			kind_of[tile] = stands_for.size()
		stands_for.append(stands_for[kind])


# --- board/tune/scale ---
# The scale of difficulty. Efforts are compared as grades, which are whole 64ths of a doubling: so
# equal steps are equal factors, and no engine's logarithm has a say in a level.

const _GRADES_PER_DOUBLING = 64
# From a quarter too little to a quarter too much is this many grades to either side of a centre.
const _QUARTER = 24
# A quarter less is more grades than a quarter more, so that centre is this far below.
const _LOPSIDEDNESS = 4
# The effort at difficulty 0, which every gravity can reach.
const _EASIEST_EFFORT = 3.6
# That of a board of dominoes, for a scale that would otherwise be narrow.
const _DOMINO_EFFORT = 2.1
# Below this, the top falls more slowly, since the last moves cost two looks whatever is dealt.
const _SMALL_TOP = 8.0


class _Scale:
	# The grade of a number from 2^-16 up.
	static func grade_of(value):
		var rest = value * 65536.0
		var grade = -16 * _GRADES_PER_DOUBLING
		while rest >= 2.0:
			rest = rest / 2.0
			grade += _GRADES_PER_DOUBLING
		# Squaring doubles a logarithm, which brings its next binary digit before the point.
		var digit = _GRADES_PER_DOUBLING >> 1
		while digit > 0:
			rest = rest * rest
			if rest < 2.0:
				digit = digit >> 1
				continue
			rest = rest / 2.0
			grade += digit
			digit = digit >> 1
		return grade

	# The centre of the grades that are within a quarter of this one.
	static func centre_of(grade):
		return grade - _LOPSIDEDNESS

	# The centre of the grades that this one is within a quarter of.
	static func truth_around(grade):
		return grade + _LOPSIDEDNESS

	# The top of the scale is what every gravity can reach, fitted to measurements: it grows with the
	# tiles to the power 1.6, until a move costs a look and a half for each, and falls as twins abound.
	static func scale_of(tiles, kinds):
		var by_size = 8 * grade_of(tiles * 1.0) / 5 - grade_of(13.4)
		var twins = grade_of((tiles * 1.0 / kinds - 1.0) / 3.0)
		var by_twins = -(17 * twins / 10) if twins > 0 else -6 * twins / 10
		var fitted = int(min(by_size + by_twins, grade_of(1.5 * tiles)))
		var hardest = fitted + (int(max(0, grade_of(_SMALL_TOP) - fitted)) >> 2)
		var lowest = int(min(grade_of(_DOMINO_EFFORT), hardest - grade_of(1.5)))
		var easiest = int(min(grade_of(_EASIEST_EFFORT), int(max(lowest, hardest - grade_of(6.0)))))
		return {"easiest": easiest, "hardest": hardest}

	static func grade_at(scale, difficulty):
		var thousandths = int(floor(difficulty * 1000.0))
		return scale["easiest"] + (thousandths * (scale["hardest"] - scale["easiest"]) + 500) / 1000


# --- board/tune/aim ---

# Measured: the spacing that on average gives an effort so many hundredths up the scale.
const _AIM_MARKS = [-18, -8, 8, 25, 43, 58, 69, 79, 98, 108, 120]
const _AIM_SPACINGS = [-1150, -1000, -850, -700, -500, -300, -150, 0, 150, 400, 1000]
# Measured: a spacing falls short on a small board, and overshoots where two packings part dominoes.
const _MOST_SMALL_PAIRS = 45
const _SMALL_SHORTFALL = 28
const _TWO_PACKINGS_EXCESS = 48


# The spacing of twins to deal at for a difficulty. It sets a board's effort to within a third or so,
# and each miss corrects it, which is how one difficulty comes to mean one effort under every rule.
class _Aim:
	# The grade of effort that is wanted.
	var target
	var scale
	# The grade to deal for, which makes up for the misses so far.
	var grade
	var deals

	func _init(dealer, difficulty):
		deals = 0
		var pairs = dealer.stock["pairs"]
		var values = dealer.stock["values"]
		scale = _Scale.scale_of(2 * pairs.size(), values.size())
		target = _Scale.centre_of(_Scale.grade_at(scale, difficulty))
		grade = target
		if pairs.size() <= _MOST_SMALL_PAIRS:
			grade += _SMALL_SHORTFALL
		elif _Gravity.packs_twice(dealer.blank["gravities"][0]):
			grade -= int(floor(_TWO_PACKINGS_EXCESS * (1.0 - difficulty)))

	func spacing():
		var easiest = scale["easiest"]
		var hardest = scale["hardest"]
		var mark = int(floor(100 * (grade - easiest) * 1.0 / (hardest - easiest)))
		if mark <= _AIM_MARKS[0]:
			return _CLOSEST
		for at in range(1, _AIM_MARKS.size()):
			if mark > _AIM_MARKS[at]:
				continue
			var rise = _AIM_SPACINGS[at] - _AIM_SPACINGS[at - 1]
			return _AIM_SPACINGS[at - 1] + rise * (mark - _AIM_MARKS[at - 1]) / (_AIM_MARKS[at] - _AIM_MARKS[at - 1])
		return _FURTHEST

	# Each miss counts for less than the last, so that the aim settles on their mean.
	func correct(miss):
		deals += 1
		ease_(_Prelude.round_half_up(miss * 1.0 / _Prelude.min_float(deals + 0.5, 4.0)))

	# Aims so many grades lower, but no further than a quarter of the scale beyond either end.
	func ease_(grades):
		var easiest = scale["easiest"]
		var hardest = scale["hardest"]
		var beyond = hardest - easiest >> 2
		grade = int(max(easiest - beyond, int(min(hardest + beyond, grade - grades))))


# --- board/tune/exposure ---

# Which tiles of a position may be in a move. Most of a large board are not, being hemmed in on every
# side by others than their twins.
class _Exposure:
	var is_exposed
	var position
	# The moves that had been played when it last looked.
	var mark

	func _init(p_position):
		is_exposed = _Prelude.flags(p_position.cell_of_tile.size(), false)
		position = p_position
		mark = p_position.mark()
		for cell in range(p_position.opening["cells"].size()):
			look_at(cell)

	# Catches up with the moves that were played. None may have been taken back.
	func update():
		for cell in position.cells_touched_since(mark):
			look_at(cell)
			for beside in _Grid.neighbours_of(position.opening, cell):
				look_at(beside)
		mark = position.mark()

	func look_at(cell):
		var tile = position.tile_at(cell)
		if tile == _NO_TILE:
			return
		is_exposed[tile] = not position.links.is_enclosed(cell) or has_twin_beside(tile, cell)

	func has_twin_beside(tile, cell):
		var kind_of = position.roster.kind_of
		for beside in _Grid.neighbours_of(position.opening, cell):
			var other = position.tile_at(beside)
			if other != _NO_TILE and kind_of[other] == kind_of[tile]:
				return true
		return false


# --- board/tune/pair-sample ---

const _SAMPLED_PAIRS = 48
# A match is priced at this many times more to draw than to test in its turn.
const _DRAW_COST = 8
# With more tiles than this in play, one move changes a position little.
const _HUGE_TILES = 1500
# A sample of such a position is then worth keeping, if it took more draws than this.
const _DEAR_DRAWS = 2048
# The further moves that it serves.
const _REUSES = 8


# Some legal pairs, drawn at random, that stand for all those of a large position.
class _PairSample:
	# How many legal pairs the position is thought to have, and their weight.
	var choices
	var weight
	var position
	var nearness
	var random
	# Made at the first sample of a game.
	var exposure
	# The pairs, and the sum of the weights as far as each.
	var pairs
	var sums
	var total
	# How many more moves they may serve.
	var reuses

	func _init(p_position, p_nearness, p_random):
		choices = 0.0
		weight = 0.0
		exposure = null
		pairs = []
		sums = []
		total = 0.0
		reuses = 0
		position = p_position
		nearness = p_nearness
		random = p_random

	# Call this when the tiles have been put back.
	func restart():
		exposure = null

	# Where legal pairs are too scarce to draw, the sample is all of them.
	func renew():
		var exposure_ = exposure if exposure != null else _Exposure.new(position)
		exposure = exposure_
		exposure_.update()
		if not draw(exposure_.is_exposed):
			list_all(exposure_.is_exposed)

	# Whether it found enough pairs before a list of them all would have been cheaper.
	func draw(is_exposed):
		var roster = position.roster
		var matches = roster.matches
		forget()
		var draws = 1
		while draws * _DRAW_COST <= matches:
			var ticket = roster.draw_ticket(random)
			var a = _Pair.first_of(ticket)
			position.link_tests += 1.0
			if not is_exposed[a]:
				draws += 1
				continue
			var b = roster.twin(a, roster.kind_of[a], _Pair.second_of(ticket))
			if not is_exposed[b] or not position.are_legal_twins(a, b):
				draws += 1
				continue
			add(_Pair.pair_of(a, b))
			if pairs.size() < _SAMPLED_PAIRS:
				draws += 1
				continue
			var stands_for = matches * 1.0 / draws
			choices = _SAMPLED_PAIRS * 1.0 * stands_for
			weight = total * stands_for
			if roster.size > _HUGE_TILES and draws > _DEAR_DRAWS:
				reuses = _REUSES
			return true
		return false

	# Whether the last sample serves again. It keeps its estimates, and the pairs that are still legal.
	func reuse():
		if reuses == 0:
			return false
		var pairs_ = pairs
		forget()
		for pair in pairs_:
			var a = _Pair.first_of(pair)
			var b = _Pair.second_of(pair)
			if position.is_in_play(a) and position.is_in_play(b) and position.is_legal(a, b):
				add(pair)
		var serves = pairs.size() > 0
		reuses = reuses - 1 if serves else 0
		return serves

	# One of the pairs, by weight.
	func pick():
		var sums_ = sums
		var drawn = random.fraction() * total
		var at = 0
		while sums_[at] <= drawn:
			at += 1
		return pairs[at]

	func list_all(is_exposed):
		var by_kind = position.roster.by_kind
		var start = position.roster.start
		var count = position.roster.count
		var matches = position.roster.matches
		# Levels rest on the count of tests, so those that are spared count too.
		position.link_tests += matches * 1.0
		forget()
		var kind = 0
		while kind < count.size():
			var open = []
			var at = start[kind]
			while at < start[kind] + count[kind]:
				if is_exposed[by_kind[at]]:
					open.append(by_kind[at])
				at += 1
			var a = 0
			while a < open.size():
				var b = a + 1
				while b < open.size():
					if position.are_legal_twins(open[a], open[b]):
						add(_Pair.pair_of(open[a], open[b]))
					b += 1
				a += 1
			kind += 1
		choices = pairs.size() * 1.0
		weight = total

	func forget():
		pairs = []
		sums = []
		total = 0.0

	func add(pair):
		var cell_of_tile = position.cell_of_tile
		total += nearness.weigh(cell_of_tile[_Pair.first_of(pair)], cell_of_tile[_Pair.second_of(pair)]) * 1.0
		pairs.append(pair)
		sums.append(total)


# --- board/tune/scanning-player ---

# Past this many matches, a position is judged by a sample. The weights of so many fit an `int`.
const _LISTED_MATCHES = 2048


# A model of a person, who spends time looking for a pair and sees near pairs first. A legal pair's
# weight is 1 over the rows and columns between its cells. The player picks one by weight, at a cost
# in looks of the tiles in view over the sum of the weights.
class _ScanningPlayer:
	var position
	var tally
	var random
	var ledger
	var sample

	func _init(p_position, p_random):
		tally = _Tally.new()
		var nearness = _Nearness.new(p_position.opening)
		position = p_position
		random = p_random
		ledger = _PairLedger.new(p_position, nearness)
		sample = _PairSample.new(p_position, nearness, p_random)

	func watch():
		# `put_back`, written out.
		var move_starts = position.move_starts
		if move_starts.size() > 0:
			position.restart()
		# `restart`, written out.
		ledger.has_begun = false
		# `restart`, written out.
		sample.exposure = null
		# `count_tiles`, written out.
		var cells = position.opening["cells"]
		var tiles = 0
		for cell in range(cells.size()):
			if cells[cell] > _EMPTY:
				tiles += 1
		var in_view = tiles
		var looks = 0.0
		var stacks = position.obstacles.stacks
		var roster = position.roster
		var weights = ledger.weights
		var links = position.links
		var cell_of_tile = position.cell_of_tile
		var moves_by_turns = tally.moves_by_turns
		while true:
			var is_reused = sample.reuse()
			var is_sampled = is_reused or roster.matches > _LISTED_MATCHES
			if not is_sampled:
				# `update`, written out.
				var position_ = ledger.position
				position_.link_tests += position_.roster.matches * 1.0
				if ledger.has_begun:
					ledger.follow_move()
				else:
					ledger.begin()
				ledger.read = position_.mover.size
				ledger.blockings = position_.links.blockings
			elif not is_reused:
				# `renew`, written out.
				var exposure = sample.exposure if sample.exposure != null else _Exposure.new(sample.position)
				sample.exposure = exposure
				# `update`, written out.
				var position_ = exposure.position
				var tile_at = position_.whereabouts.tile_at
				var links2 = position_.links
				var right = links2.right
				var left = links2.left
				var bottom = links2.bottom
				var top = links2.top
				var opening = position_.opening
				var is_exposed = exposure.is_exposed
				for cell in position_.cells_touched_since(exposure.mark):
					# `look_at`, written out.
					var tile = tile_at[cell]
					if tile != _NO_TILE:
						var holds = right[cell] - left[cell] + bottom[cell] - top[cell] != 0
						if not holds:
							# `has_twin_beside`, written out.
							var has_twin_beside = false
							var kind_of = position_.roster.kind_of
							for beside in _Grid.neighbours_of(opening, cell):
								var other = tile_at[beside]
								if other != _NO_TILE and kind_of[other] == kind_of[tile]:
									has_twin_beside = true
									break
							holds = has_twin_beside
						is_exposed[tile] = holds
					for beside in _Grid.neighbours_of(opening, cell):
						# `look_at`, written out.
						var tile2 = tile_at[beside]
						if tile2 != _NO_TILE:
							var holds = right[beside] - left[beside] + bottom[beside] - top[beside] != 0
							if not holds:
								# `has_twin_beside`, written out.
								var has_twin_beside = false
								var kind_of = position_.roster.kind_of
								for beside2 in _Grid.neighbours_of(opening, beside):
									var other = tile_at[beside2]
									if other != _NO_TILE and kind_of[other] == kind_of[tile2]:
										has_twin_beside = true
										break
								holds = has_twin_beside
							is_exposed[tile2] = holds
				exposure.mark = position_.move_starts.size()
				if not sample.draw(is_exposed):
					sample.list_all(is_exposed)
			var choices = sample.choices if is_sampled else weights.size * 1.0
			if choices == 0.0:
				break
			looks += in_view / ((sample.weight if is_sampled else weights.total * 1.0) / (_NEAREST_WEIGHT * 1.0))
			var chosen = 0
			if is_sampled:
				# `pick`, written out.
				var drawn = sample.random.source.next() * sample.total
				var at = 0
				var sums = sample.sums
				while sums[at] <= drawn:
					at += 1
				chosen = sample.pairs[at]
			else:
				chosen = weights.pick(random)
			# `count_move`, written out.
			var turns = links.count_turns(cell_of_tile[chosen >> 15], cell_of_tile[chosen % 32768])
			moves_by_turns[turns] += 1.0
			tally.choices_seen += choices
			if (_NO_TILE if stacks == null else stacks.beneath[chosen >> 15]) == _NO_TILE:
				in_view -= 1
			if (_NO_TILE if stacks == null else stacks.beneath[chosen % 32768]) == _NO_TILE:
				in_view -= 1
			position.play(chosen)
		# `count_effort`, written out.
		var looks2 = looks / (int(max(1, move_starts.size())) * 1.0)
		tally.efforts += looks2
		tally.squared_efforts += looks2 * looks2
		# `count_game`, written out.
		var is_won = roster.size == 0
		tally.games += 1
		if is_won:
			tally.wins += 1

	func rating():
		put_back()
		var rating_ = tally.rating(position)
		rating_["effort"] = _TuneTally.rounded(tally.effort())
		return rating_

	# Left until it is needed, as most boards are dropped after one game.
	func put_back():
		if position.mark() > 0:
			position.restart()
		ledger.restart()
		sample.restart()


# --- board/tune/gauge ---

# The grades in a change by a small share, for each whole of it: 64 / ln 2.
const _GRADES_PER_SHARE = 92.3
# A few games may agree by luck, so they are taken to differ by this many grades at least.
const _LEAST_SPREAD = 16.0
# A careful measure: the fewest games, the standard error in grades, and the most that it may take.
const _CAREFUL_GAMES = 12
const _TUMBLING_GAMES = 40
const _FINE_ERROR = 5.0
const _GAUGE_MOST_GAMES = 240
const _GAUGE_MOST_WORK = 6000000.0


class _TuneGauge:
	static func tumbles(grid):
		var gravities = grid["gravities"]
		var cells = grid["cells"]
		var frozen = grid["frozen"]
		var under = grid["under"]
		if gravities.size() > 1:
			return true
		var has_obstacles = frozen.size() + under.size() > 0
		return _Gravity.packs_twice(gravities[0]) and (has_obstacles or _Grid.count_tiles(cells) < cells.size())


# Measures one board's effort, in grades, with as many games as a question about it needs.
class _Gauge:
	var dealt
	# Whether tiles slide past each other, so that one game in many may cost ten times the rest.
	var is_tumbling
	var player

	func _init(p_dealt, random):
		dealt = p_dealt
		is_tumbling = _TuneGauge.tumbles(p_dealt["grid"])
		player = _ScanningPlayer.new(_Position.new(p_dealt["grid"]), random)

	func play():
		player.watch()

	func games():
		return player.tally.games

	func work():
		return _Work.work_of_play(player.position)

	func grade():
		return _Scale.grade_of(player.tally.effort())

	func distance_to(p_grade):
		return int(abs(grade() - p_grade))

	# The standard error of `grade`.
	func error():
		var spread = _GRADES_PER_SHARE * player.tally.effort_spread()
		return _Prelude.max_float(spread, _LEAST_SPREAD) * 1.0 / sqrt(games() * 1.0)

	# Plays until `grade` is fit to record.
	func measure():
		while wants_more(_FINE_ERROR):
			play()

	# Plays until it is plain whether the effort lies within a quarter of `centre`, and says if not.
	func misses(centre):
		if games() == 0:
			play()
		while wants_more(int(abs(distance_to(centre) - _QUARTER)) / 3.0):
			play()
		return distance_to(centre) > _QUARTER

	# As `misses`, with the benefit of the doubt: a seed's level changes only if it was wrong.
	func surely_misses(centre):
		return misses(centre) and distance_to(centre) * 1.0 - error() > _QUARTER

	func effort():
		return _TuneTally.rounded(player.tally.effort())

	func rating():
		return player.rating()

	func wants_more(p_error):
		if games() >= _GAUGE_MOST_GAMES or work() >= _GAUGE_MOST_WORK:
			return false
		return games() < (_TUMBLING_GAMES if is_tumbling else _CAREFUL_GAMES) or error() > p_error


# --- board/tune/steering ---

# Measured: how many grades one game may mislead by. It is less on a small board where nothing slides.
const _NOISE = 50
const _LOW_NOISE = 38
# A board is dropped once its mean is further off than `SLACK + PATIENCE / sqrt(games)`.
const _SLACK = 4
const _PATIENCE = 24
# The most deals and games for one board, and the most work where those are dear.
const _MOST_TRIALS = 80
const _STEERING_MOST_WORK = 6000000.0


# The quick search for a difficulty. A board that strays is dropped, most after one game.
class _Steering:
	var work
	var aim
	# Whether the last search ended on a board that seemed near enough, and not for want of time.
	var has_arrived
	var random
	var noise

	func _init(dealer, difficulty, p_random):
		work = 0.0
		has_arrived = false
		var is_small = dealer.stock["pairs"].size() <= _MOST_SMALL_PAIRS
		aim = _Aim.new(dealer, difficulty)
		random = p_random
		noise = _LOW_NOISE if is_small and _Grid.is_still(dealer.blank) else _NOISE

	# A board near the target, or else the nearest that was found.
	func next(dealer, last):
		var last_work = work + _STEERING_MOST_WORK
		var best = try_deal(dealer, last)
		var trials = 1 + best.games()
		while doubt(best) > _QUARTER * 1.0 and trials < _MOST_TRIALS and work < last_work:
			var trial = try_deal(dealer, last)
			trials += 1 + trial.games()
			if doubt(trial) < doubt(best):
				best = trial
		has_arrived = doubt(best) <= _QUARTER * 1.0
		return best

	func try_deal(dealer, last):
		var dealt_before = dealer.work
		var trial = _Gauge.new(dealer.deal_again(aim.spacing(), last), random)
		while true:
			trial.play()
			if not (doubt(trial) > _QUARTER * 1.0 and is_near(trial) and trial.work() < _STEERING_MOST_WORK):
				break
		work += dealer.work - dealt_before + trial.work()
		aim.correct(trial.grade() - aim.target)
		return trial

	func is_near(trial):
		return trial.distance_to(aim.target) <= _SLACK + _PATIENCE * 1.0 / sqrt(trial.games() * 1.0)

	# How far off the board may well be, given how few games measured it.
	func doubt(trial):
		return trial.distance_to(aim.target) + noise * 1.0 / sqrt(trial.games() * 1.0)


# --- board/tune/candidates ---
# What the searches for a win rate share: boards to try, a careless player for each, and a budget.

const _CANDIDATES_MOST_WORK = 60000000.0
const _MOST_KNOTS = 8
# The new games, and the most work, with which a refusal measures each end of its range.
const _RANGE_GAMES = 100
const _RANGE_WORK = 3750000.0


# Deals boards with more dominoes or more knots, and has a careless player try them.
class _Candidates:
	# The work at which a search ends.
	var budget
	var dealer
	var placer
	var random
	var knots
	var latest
	# The boards that seem the hardest and the easiest of those that missed.
	var extremes
	# That of play, and of the dealers before this one.
	var other_work

	func _init(p_placer, placing, p_random):
		budget = _CANDIDATES_MOST_WORK
		extremes = []
		other_work = 0.0
		var dealer_ = placing["dealer"]
		var dealt = placing["dealt"]
		placer = p_placer
		random = p_random
		knots = _Knots.new(dealer_.blank, dealer_.layout, p_random)
		dealer = dealer_
		latest = dealt

	# A board with a player who has not yet tried it.
	func of(dealt):
		latest = dealt
		return {
			"dealt": dealt,
			"player": _CarelessPlayer.new(_Position.new(dealt["grid"]), random),
		}

	# The last board, which at first is the one that proved the placing.
	func last():
		return of(latest)

	func spaced(spacing):
		return of(dealer.deal_again(spacing, latest))

	func steered(steering):
		return of(steering.next(dealer, latest).dealt)

	# @param bias From -1 (all dominoes) through 0 (a fair shuffle) to 1 (knotted).
	func biased(bias):
		var found = [null]
		var dealer_ = dealer
		var hundredths = int(floor(bias * 100.0))
		if hundredths <= 0:
			return spaced(-(-_CLOSEST * hundredths * hundredths / 10000))
		var kind_of = dealer_.layout.lay(0)
		var values = dealer_.stock["values"].duplicate()
		knots.tie(kind_of, values, (_MOST_KNOTS * hundredths + random.below(100)) / 100)
		return of(
			found[0] if _Prelude.finds(found, dealer_.settle(kind_of, values, 1)) else dealer_.deal_again(0, latest)
		)

	# Moves the walls, gaps and stacks of later boards, if the request leaves their places open.
	func place_again():
		var placing = placer.another("any")
		if placing == null:
			return
		other_work += dealer.work
		dealer = placing["dealer"]
		latest = placing["dealt"]

	func play(player, is_watched):
		var before = _Work.work_of_play(player.position)
		if is_watched:
			player.watch()
		else:
			player.play()
		charge(_Work.work_of_play(player.position) - before)

	func charge(p_work):
		other_work += p_work

	func work():
		return placer.work + dealer.work + other_work

	func is_spent():
		return work() >= budget

	func note_miss(candidate):
		var rate = candidate["player"].tally.win_rate()
		while extremes.size() < 2:
			extremes.append(candidate)
		if rate < extremes[0]["player"].tally.win_rate():
			extremes[0] = candidate
		if rate > extremes[1]["player"].tally.win_rate():
			extremes[1] = candidate

	# Of the hardest and the easiest miss, the one that came nearer to a win rate.
	func nearest_to(rate):
		var middle = (extremes[0]["player"].tally.win_rate() + extremes[1]["player"].tally.win_rate()) / 2.0
		return extremes[0 if rate < middle else 1]["dealt"]

	# The win rates that the misses span. The few games that made one stand out flatter it, so only new ones count.
	func range_():
		var one = fresh_rate(extremes[0]["player"])
		var other = fresh_rate(extremes[1]["player"])
		return {
			"low": _Prelude.min_float(one, other),
			"high": _Prelude.max_float(one, other),
		}

	func fresh_rate(player):
		var tally = player.tally
		var games = tally.games
		var wins = tally.wins
		var last_work = work() + _RANGE_WORK
		while true:
			play(player, false)
			if not (tally.games < games + _RANGE_GAMES and work() < last_work):
				break
		return (tally.wins - wins) * 1.0 / (tally.games - games)


# --- board/tune/rate-climb ---

const _RATE_CLIMB_MOST_WORK = 100000000.0
const _RATE_CLIMB_MOST_STEPS = 8000
# A climb that is still this far from its goal ends after a quarter of that.
const _HOPELESS = 0.3
# One step in so many tries a new deal, and one measures the best board anew, in case it was lucky.
const _DEAL_EVERY = 4
const _DOUBT_EVERY = 25
const _GAMES = 60
# A board is dropped once even this many more wins, or fewer, would not make it the best.
const _RATE_CLIMB_GRACE = 1.5
# A board that falls short by no more than this is put to the proof.
const _RATE_CLIMB_NEAR = 0.04
# An effort may stray by so many grades, and each one more counts as this much of a win rate.
const _FREE_GRADES = 8
const _COST_PER_GRADE = 0.005
const _RATE_CLIMB_EFFORT_GAMES = 12


# Hill climbing, for a win rate that too few deals have. Two tiles change places, and the board is
# kept if it comes nearer. Most traps outlive a swap elsewhere, so they are set or taken out one by
# one. A careless game that is won is the new board's solution.
class _RateClimb:
	var candidates
	var search
	var goal
	var random
	# The grade of effort to keep, if there is one.
	var effort

	func _init(p_candidates, p_search, p_effort, p_random):
		candidates = p_candidates
		search = p_search
		goal = p_search.goal()
		effort = p_effort
		random = p_random

	func from(start):
		var work_before = candidates.work()
		candidates.budget = work_before + _RATE_CLIMB_MOST_WORK
		var best = start
		var shortfall = 0.0
		var least = 1.0
		var spent = 0.0
		var step = 0
		while spent < (0.25 if least > _HOPELESS else 1.0):
			spent = _Prelude.max_float(
				step * 1.0 / _RATE_CLIMB_MOST_STEPS,
				(candidates.work() - work_before) / _RATE_CLIMB_MOST_WORK
			)
			if step % _DOUBT_EVERY == 0:
				shortfall = shortfall_of(best, 1.0)
				least = _Prelude.min_float(least, shortfall)
			else:
				var rival = search.deal() if step % _DEAL_EVERY == 0 else candidates.of(swap_in(best))
				if not keeps_up(rival, shortfall):
					step += 1
					continue
				# The games that it was chosen by flatter it.
				var measured = shortfall_of(rival["dealt"], shortfall)
				if measured > shortfall:
					step += 1
					continue
				best = rival["dealt"]
				shortfall = measured
			if shortfall > _RATE_CLIMB_NEAR:
				step += 1
				continue
			var proof = candidates.of(best)
			if search.proves(proof["player"]) and keeps_effort(best):
				return proof
			step += 1
		return _Prelude.nothing()

	func swap_in(dealt):
		var grid = dealt["grid"]
		var the_whereabouts = _Whereabouts.new(grid)
		var values = the_whereabouts.values
		_Order.swap_items(values, random.below(values.size()), random.below(values.size()))
		candidates.charge(_Work.work_of_set_up(grid["cells"].size()))
		return {"grid": _Tiles.with_kinds(grid, values, grid["isPartnered"]), "solution": []}

	# Whether a board is winnable, and its win rate lacks no more than `shortfall`.
	func keeps_up(candidate, shortfall):
		var dealt = candidate["dealt"]
		var player = candidate["player"]
		var tally = player.tally
		while true:
			var before = _Work.work_of_play(player.position)
			if dealt["solution"].size() == 0:
				dealt["solution"] = player.play_for_solution()
			else:
				player.play()
			candidates.charge(_Work.work_of_play(player.position) - before)
			if gap(tally.win_rate(), _RATE_CLIMB_GRACE / tally.games) > shortfall:
				return false
			if not (tally.games < _GAMES and not candidates.is_spent()):
				break
		return dealt["solution"].size() > 0 and gap(tally.win_rate(), 0.0) <= shortfall

	# How far a board is from the goal, by new games. Past `most`, it may be further than is said.
	func shortfall_of(dealt, most):
		var candidate = candidates.of(dealt)
		keeps_up(candidate, most)
		var gap_ = gap(candidate["player"].tally.win_rate(), 0.0)
		if effort == null or gap_ > most:
			return gap_
		var gauge = _Gauge.new(dealt, random)
		while true:
			gauge.play()
			if not (gauge.games() < _RATE_CLIMB_EFFORT_GAMES and gauge.work() < _RATE_CLIMB_MOST_WORK / 100.0):
				break
		candidates.charge(gauge.work())
		return gap_ + _COST_PER_GRADE * int(max(0, gauge.distance_to(effort) - _FREE_GRADES))

	# How far the goal is from a win rate that may be off by `margin`.
	func gap(rate, margin):
		return _Prelude.max_float(0.0, _Prelude.max_float(goal["low"] - rate, rate - goal["high"]) - margin)

	func keeps_effort(dealt):
		if effort == null:
			return true
		var gauge = _Gauge.new(dealt, random)
		var is_kept = not gauge.misses(effort)
		candidates.charge(gauge.work())
		return is_kept


# --- board/tune/retuning ---

# A board is dropped once it seems no better than the best, and measured with care if it lasts.
const _RETUNING_FEWEST_GAMES = 2
const _TRIAL_GAMES = 12
# The grades by which a board must be nearer than the best to take its place.
const _GAIN = 6
# The search ends after this much work, or so many deals that bring it no nearer.
const _RETUNING_MOST_WORK = 12000000.0
const _MOST_IDLE_DEALS = 24
# While even the best board is further off than this, which is 1.8 times, both are multiplied.
const _FAR = 54
const _FAR_PATIENCE = 5


# The careful search for a difficulty, for when the quick one is shown to have missed. It measures
# each board well, and lays bricks where gravity would tear other dominoes apart.
class _Retuning:
	var placer
	var placing
	var random
	var ways
	var target
	var work

	func _init(p_placer, p_placing, difficulty, p_random):
		ways = []
		work = 0.0
		var grains = ["any", "upright", "flat"]
		placer = p_placer
		placing = p_placing
		random = p_random
		for grain in grains:
			ways.append({"grain": grain, "aim": _Aim.new(p_placing["dealer"], difficulty)})
		target = ways[0]["aim"].target

	# A board that is nearer to the target than the one that missed it, measured with care.
	func improve(missed):
		# Bricks only make a board easier.
		if missed.grade() < target:
			ways.resize(1)
		var nearest = missed.distance_to(target)
		for way in ways:
			if nearest > _FAR and way["grain"] != "any":
				way["aim"].ease_(nearest)
		var best = null
		var best_way = ways[0]
		var idle = 0
		# The ways take turns, and every other deal is by the one that has done best.
		var deals = 0
		while goes_on(nearest, idle):
			var is_repeat = deals % 2 == 1 and (best != null or nearest <= _FAR)
			var way = best_way if is_repeat else ways[(deals >> 1) % ways.size()]
			var trial = try_deal(way, nearest - _GAIN)
			idle += 1
			if trial == null or trial.distance_to(target) > nearest - _GAIN:
				deals += 1
				continue
			best = trial
			best_way = way
			nearest = trial.distance_to(target)
			idle = 0
			deals += 1
		return best

	func goes_on(nearest, idle):
		var patience = _FAR_PATIENCE if nearest > _FAR else 1
		if idle >= patience * _MOST_IDLE_DEALS or work >= patience * _RETUNING_MOST_WORK:
			return false
		return nearest > _QUARTER - _GAIN

	# A new board, if its first games put it within `reach` of the target.
	func try_deal(way, reach):
		var placed_before = placer.work
		var placing_ = placing if way["grain"] == "any" else placer.another(way["grain"])
		work += placer.work - placed_before
		if placing_ == null:
			return null
		var dealer = placing_["dealer"]
		var dealt_before = dealer.work
		var trial = _Gauge.new(dealer.deal_again(way["aim"].spacing(), placing_["dealt"]), random)
		while true:
			trial.play()
			if not is_open(trial, reach):
				break
		work += dealer.work - dealt_before + trial.work()
		way["aim"].correct(trial.grade() - target)
		if trial.distance_to(target) > reach:
			return null
		# The games that it was chosen by flatter it.
		var careful = _Gauge.new(trial.dealt, random)
		careful.measure()
		work += careful.work()
		return careful

	func is_open(trial, reach):
		if trial.games() == _TRIAL_GAMES or trial.work() >= _RETUNING_MOST_WORK / 4.0:
			return false
		return trial.games() < _RETUNING_FEWEST_GAMES or trial.distance_to(target) * 1.0 - trial.error() <= reach


# --- board/tune/win-floor ---

# The games that show a floor to be met, and how many of them are watched.
const _FLOOR_GAMES = 160
const _LATE_FLOOR_GAMES = 560
const _WATCH_EVERY = 20
# The losses beyond its share that a board is forgiven early on.
const _WIN_FLOOR_GRACE = 4
const _DEAR_WORK = 2000000.0
const _WIN_FLOOR_MOST_DEALS = 600
# With no difficulty to keep, each deal that misses the floor brings twins this much closer.
const _EASING = 20
# Walls and stacks set traps of their own. After so many misses, every other deal has new ones.
const _EARLY_DEALS = 10
# A board that is only just good enough fails its proof every other time, so a climb aims higher.
const _HEADROOM = 0.04


class _WinFloor:
	# The wins that stand so many standard errors above a floor.
	static func wins_needed(floor_, games, errors):
		return int(ceil(floor_ * (games * 1.0))) + int(ceil(errors * 1.0 * sqrt(floor_ * (1.0 - floor_) * games)))


# `min_win_rate`: deals until a careless player is shown to clear a board often enough.
class _FloorSearch:
	var candidates
	var floor_
	# Keeps the boards at a difficulty, if one is asked for.
	var steering
	var deals

	func _init(p_candidates, p_floor, p_steering):
		deals = 0
		candidates = p_candidates
		floor_ = p_floor
		steering = p_steering

	func run():
		while true:
			if deals >= _EARLY_DEALS and deals % 2 == 0:
				candidates.place_again()
			var candidate = deal_easier() if steering == null else candidates.steered(steering)
			if meets_floor(candidate["player"], deals >= _EARLY_DEALS):
				return candidate
			candidates.note_miss(candidate)
			deals += 1
			if not (deals < _WIN_FLOOR_MOST_DEALS and candidates.work() + (0.0 if steering == null else steering.work) < candidates.budget):
				break
		var the_rate_range = candidates.range_()
		var low = the_rate_range["low"]
		var high = the_rate_range["high"]
		var details = {"minWinRate": floor_, "deals": deals, "low": low, "high": high}
		if high >= floor_ and deals < _WIN_FLOOR_MOST_DEALS:
			return _CoreRefusal.gave_up("floor-not-shown", details, [["minWinRate"]])
		if steering == null:
			return _CoreRefusal.gave_up("floor-missed", details, [["minWinRate"]])
		return _CoreRefusal.gave_up("floor-missed-at-difficulty", details, [["minWinRate"], ["difficulty"]])

	func goal():
		var needed = _WinFloor.wins_needed(floor_, _LATE_FLOOR_GAMES, 3) * 1.0 / _LATE_FLOOR_GAMES
		return {"low": _Prelude.min_float(1.0, needed + _HEADROOM), "high": 1.0}

	func deal():
		candidates.place_again()
		return candidates.spaced(_CLOSEST if steering == null else steering.aim.spacing())

	func proves(player):
		return meets_floor(player, true)

	func deal_easier():
		if deals == 0:
			return candidates.last()
		return candidates.spaced(int(max(_CLOSEST, -_EASING * deals)))

	# Many boards are tried, and some will be lucky. So a board must end two standard errors above the
	# floor, or three in more games once many have failed, and is dropped as soon as it loses faster
	# than one that would. Where games are dear, it may stop early at three.
	func meets_floor(player, is_late):
		var tally = player.tally
		var games = _LATE_FLOOR_GAMES if is_late else _FLOOR_GAMES
		var most_losses = int(max(0, games - _WinFloor.wins_needed(floor_, games, 3 if is_late else 2)))
		while true:
			candidates.play(player, tally.games % _WATCH_EVERY == 0)
			var losses = tally.games - tally.wins
			if losses > int(min(most_losses, _WIN_FLOOR_GRACE + most_losses * tally.games / games)):
				return false
			var is_dear = _Work.work_of_play(player.position) >= _DEAR_WORK
			if is_dear and floor_ < 1.0 and tally.wins >= _WinFloor.wins_needed(floor_, tally.games, 3):
				return true
			if not (tally.games < games and not candidates.is_spent()):
				break
		return tally.games == games


# --- board/tune/win-rate ---

const _WIN_RATE_MOST_DEALS = 3000
# How far a board's true rate may be from the target, and how far its measured one.
const _TOLERANCE = 0.05
const _MEASURED_TOLERANCE = 0.025
# Games enough for a standard error of 0.015; or of 0.011 under gravity, where time allows.
const _STILL_GAMES_PER_VARIANCE = 4400.0
const _FALLING_GAMES_PER_VARIANCE = 8800.0
const _LEAST_VARIANCE = 0.02
const _WIN_RATE_FEWEST_GAMES = 120
const _WATCHED_GAMES = 8
# How fast the deals' bias follows their misses.
const _STEERING = 0.08
# A search that ends with fewer deals than this was cut short by the size of the board.
const _FEW_DEALS = 200


# `win_rate`: deals until a board's careless win rate is measured to be the target. One is dropped as
# soon as its wins stray two standard deviations, which for most is within a few games, and each
# miss steers the next deal easier or harder.
class _WinRateSearch:
	var candidates
	var target
	var variance
	var games
	var bias

	func _init(p_candidates, p_target):
		bias = 0.0
		var is_still_board = _Grid.is_still(p_candidates.dealer.blank)
		var per_variance = _STILL_GAMES_PER_VARIANCE if is_still_board else _FALLING_GAMES_PER_VARIANCE
		candidates = p_candidates
		target = p_target
		variance = _Prelude.max_float(p_target * (1.0 - p_target), _LEAST_VARIANCE)
		games = int(max(_WIN_RATE_FEWEST_GAMES, int(ceil(per_variance * variance))))

	func run():
		var deals = 0
		while true:
			var candidate = deal()
			if proves(candidate["player"]):
				return candidate
			candidates.note_miss(candidate)
			var surplus = surplus_of(candidate["player"])
			if surplus > 0.0:
				bias = _Prelude.min_float(1.0, bias + _STEERING)
			if surplus < 0.0:
				bias = _Prelude.max_float(-1.0, bias - _STEERING)
			deals += 1
			if not (deals < _WIN_RATE_MOST_DEALS and not candidates.is_spent()):
				break
		var the_rate_range = candidates.range_()
		var low = the_rate_range["low"]
		var high = the_rate_range["high"]
		var reason = "win-rate-too-slow" if deals < _FEW_DEALS else "win-rate-missed"
		return _CoreRefusal.gave_up(
			reason,
			{"winRate": target, "deals": deals, "low": low, "high": high},
			[["winRate"]]
		)

	func goal():
		return {"low": target, "high": target}

	func deal():
		return candidates.biased(bias)

	func proves(player):
		var tally = player.tally
		while true:
			candidates.play(player, tally.games >= games - _WATCHED_GAMES)
			if not (tally.games < games and is_in_reach(player) and not candidates.is_spent()):
				break
		return tally.games == games and abs(surplus_of(player) / (games * 1.0)) <= _MEASURED_TOLERANCE

	func surplus_of(player):
		return player.tally.wins - target * (player.tally.games * 1.0)

	func is_in_reach(player):
		var reach = _Prelude.max_float(1.0, 2.0 * sqrt(variance * (player.tally.games * 1.0)))
		return abs(surplus_of(player)) <= reach


# --- board/tune/tuner ---

# The scanning player's games on a board that was chosen by its win rate.
const _TUNER_EFFORT_GAMES = 8
const _EFFORT_WORK = 2000000.0
# A game that takes this much work has moves enough to be a fair measure by itself.
const _LONG_GAME = 500000.0


class _TuneTuner:
	# Whether a measure of few games can stand unchecked.
	static func is_trusted(quick, is_doubtful):
		if quick.is_tumbling:
			return false
		return not is_doubtful or quick.work() >= _LONG_GAME * quick.games()

	# The quick measure, unless the careful one shows it to be off by more than a quarter.
	static func truer_of(quick, careful):
		if not careful.misses(_Scale.truth_around(quick.grade())):
			return quick
		careful.measure()
		return careful

	# A board with the careless player's rating, and the scanning player's effort.
	static func rated_by(found, gauge):
		var tally = found["player"].tally
		var position = found["player"].position
		var rating = tally.rating(position)
		rating["effort"] = gauge.effort()
		return rated(found["dealt"], rating)

	static func rated(dealt, rating):
		return {"grid": dealt["grid"], "solution": dealt["solution"], "rating": rating}


# The three ways of asking for a difficulty. Each begins with a quick search, which serves most
# requests. Only where that gives up, or new games show that it missed, does a careful one follow.
class _Tuner:
	var placer
	var placing
	var random

	func _init(p_placer, p_placing, p_random):
		placer = p_placer
		placing = p_placing
		random = p_random

	# A board within a quarter of the scale, or else the nearest that was found.
	func with_difficulty(difficulty):
		var dealer = placing["dealer"]
		var dealt = placing["dealt"]
		var steering = _Steering.new(dealer, difficulty, random)
		var quick = steering.next(dealer, dealt)
		if _TuneTuner.is_trusted(quick, not steering.has_arrived):
			return _TuneTuner.rated(quick.dealt, quick.rating())
		var check = _Gauge.new(quick.dealt, random)
		var better = retune(check, steering, difficulty)
		if better != null:
			return _TuneTuner.rated(better.dealt, better.rating())
		return _TuneTuner.rated(quick.dealt, _TuneTuner.truer_of(quick, check).rating())

	func with_win_rate(target):
		var blank = placing["dealer"].blank
		var stock = placing["dealer"].stock
		# Without gravity a move breaks no link, and with two of a kind there is no wrong partner.
		if target < 1.0 - _TOLERANCE and _Grid.is_still(blank) and stock["pairs"].size() == stock["values"].size():
			return _CoreRefusal.impossible("no-traps", {"winRate": target}, [["winRate"], ["kinds"]])
		var candidates = _Candidates.new(placer, placing, random)
		var search = _WinRateSearch.new(candidates, target)
		var found = search.run()
		if not (found is _Refusal):
			return with_effort(found)
		var climb = _RateClimb.new(candidates, search, null, random)
		return climbed_or(climb.from(candidates.nearest_to(target)), found)

	func with_floor(floor_):
		var candidates = _Candidates.new(placer, placing, random)
		var search = _FloorSearch.new(candidates, floor_, null)
		var found = search.run()
		if not (found is _Refusal):
			return with_effort(found)
		var climb = _RateClimb.new(candidates, search, null, random)
		return climbed_or(climb.from(candidates.nearest_to(1.0)), found)

	func with_difficulty_and_floor(difficulty, floor_):
		var steering = _Steering.new(placing["dealer"], difficulty, random)
		var target = steering.aim.target
		var candidates = _Candidates.new(placer, placing, random)
		var search = _FloorSearch.new(candidates, floor_, steering)
		var found = search.run()
		var check = _Gauge.new(candidates.nearest_to(1.0) if found is _Refusal else found["dealt"], random)
		var glance = glance_at(check.dealt)
		var is_doubtful = not steering.has_arrived or glance.distance_to(target) > _QUARTER
		if not (found is _Refusal) and _TuneTuner.is_trusted(glance, is_doubtful):
			return _TuneTuner.rated_by(found, glance)

		var better = retune(check, steering, difficulty)
		if found is _Refusal or better != null:
			var start = better if better != null else check
			var effort = start.grade() if start.distance_to(target) > _QUARTER else target
			var top = _RateClimb.new(candidates, search, effort, random).from(start.dealt)
			if top != null:
				return with_measured_effort(top)
		if found is _Refusal:
			return found
		return _TuneTuner.rated_by(found, _TuneTuner.truer_of(glance, check))

	# A better board, if this one missed. To look for one is worth its time after bad luck, and where
	# bricks may make a board easier.
	func retune(check, steering, difficulty):
		var target = steering.aim.target
		if not check.surely_misses(target):
			return null
		var easy = int(max(target, _Scale.grade_of(_EASIEST_EFFORT)))
		if not steering.has_arrived and check.grade() <= easy:
			return null
		return _Retuning.new(placer, placing, difficulty, random).improve(check)

	func glance_at(dealt):
		var gauge = _Gauge.new(dealt, random)
		while true:
			gauge.play()
			if not (gauge.games() < _TUNER_EFFORT_GAMES and gauge.work() < _EFFORT_WORK):
				break
		return gauge

	func with_effort(found):
		var glance = glance_at(found["dealt"])
		if _TuneTuner.is_trusted(glance, false):
			return _TuneTuner.rated_by(found, glance)
		return _TuneTuner.rated_by(found, _TuneTuner.truer_of(glance, _Gauge.new(found["dealt"], random)))

	func climbed_or(top, refusal):
		if top == null:
			return refusal
		return with_measured_effort(top)

	func with_measured_effort(top):
		var gauge = _Gauge.new(top["dealt"], random)
		gauge.measure()
		return _TuneTuner.rated_by(top, gauge)


# --- board/reshuffle ---

# Ice can strand a tile in most games and not in all, so it is worth many walks.
const _RESHUFFLE_MOST_DEALS = 12


class _Reshuffle:
	# Deals the tiles of a position that was reached from `board`. Ice and stacks stay in their cells.
	static func deal_again(position, board, options, random):
		var odd = refuse_unpaired(position, board)
		if odd != null:
			return odd
		var grid = position.grid()
		if position.roster.size == 0:
			return {"grid": grid, "solution": []}
		var dealt = redeal(grid, difficulty_of(board, options), random)
		if dealt is _Refusal:
			return _Blame.blame_arrangement(dealt)
		return dealt

	# No arrangement helps a tile that has none to match it.
	static func refuse_unpaired(position, board):
		var cause = _SimpleFlaws.unpaired_kind(position, board.get("names") if board.get("names") != null else [])
		if cause != null:
			return _CoreRefusal.impossible("odd-reshuffle", {"cause": cause}, [])
		return null

	# The family of each tile, in rising order.
	static func families_on(grid):
		var tiles = []
		for kind in grid["cells"] + grid["under"]:
			if kind > _EMPTY:
				tiles.append(_Match.family_of(grid, kind))
		tiles.sort()
		return tiles

	# Deals the tiles of a grid again, in the cells that they occupy.
	static func redeal(grid, difficulty, random):
		var dealer = _Dealer.new(grid, _Tiles.stock_of(families_on(grid)), 0, random)
		var fair = dealer.deal_fairly()
		var deals = 1
		while fair == null and deals < _RESHUFFLE_MOST_DEALS:
			fair = dealer.deal_anyhow()
			deals += 1
		var first = dealer.deal_by_search() if fair == null else fair
		if first is _Refusal:
			return first
		if difficulty == null:
			return first
		var placer = _Placer.new(grid, _NO_SCATTER, dealer.stock, random)
		return _Tuner.new(placer, {"dealer": dealer, "dealt": first}, random).with_difficulty(difficulty)

	# The one asked for, or else the one that the board was made at.
	static func difficulty_of(board, options):
		return options.number("difficulty") if options.has("difficulty") else recorded_difficulty(board)

	# Lets a board that comes from a generated one be reshuffled as that one would be.
	static func pass_on_difficulty(from, to):
		if from.get("generator") != _BOARD_GENERATOR:
			return
		_Prelude.set_entry(to, "generator", from.get("generator"))
		var difficulty = recorded_difficulty(from)
		if difficulty != null:
			to["options"] = {"difficulty": difficulty}

	# A stored `board/1` records a difficulty too, but on another scale.
	static func recorded_difficulty(board):
		if board.get("generator") != _BOARD_GENERATOR or board.get("options") == null:
			return null
		var recorded = _Prelude.get_entry(board.get("options"), "difficulty")
		var is_sound = _Prelude.is_number(recorded) and recorded * 1.0 >= 0.0 and recorded * 1.0 <= 1.0
		return recorded * 1.0 if is_sound else null


# --- board/solver/solve ---

# Under gravity, the explorer takes turns with the search for one part in so many of the budget.
const _SHARED_PART = 8


class _Solve:
	static func read_budget(table, given):
		var options = _CoreOptions.read_options(table, given, "solve-options")
		if options is _Refusal:
			return options
		return options.number("budget")

	# Decides whether a board can be won under its own rules. The verdict is never wrong: when the
	# budget runs out, it is `undecided`. A solution that the board carries is tried first.
	static func solve(board, options):
		var grid = _Stored.read_grid(board)
		if grid is _Refusal:
			return grid
		var budget = read_budget(_SOLVE_OPTIONS, options)
		if budget is _Refusal:
			return budget
		var position = _Position.new(grid)
		var stored = _Stored.sound_solution(board)
		if stored != null and stored.size() * 1.0 <= budget and _Referee.replay(position, stored).get("fault") == null:
			return _Prelude.present({"verdict": "solvable", "solution": stored, "steps": stored.size() * 1.0})
		return decide(position, _Stored.sound_names(board), budget)

	static func decide(position, names, budget):
		var flaw = _SimpleFlaws.simple_flaw(position, names)
		if flaw != null:
			return _Prelude.present({"verdict": "unsolvable", "flaw": flaw, "steps": 0.0})
		var the_outcome = _SolverSearch.search(position, budget) if position.moves_keep else explore_and_search(position, budget)
		var verdict = the_outcome["verdict"]
		var pairs = the_outcome["pairs"]
		var steps = the_outcome["steps"]
		if verdict != "solvable":
			return {"verdict": verdict, "steps": steps}
		return {
			"verdict": verdict,
			"solution": _Referee.moves_of(position, pairs),
			"steps": steps,
		}

	static func explore_and_search(position, budget):
		var cursor = _Cursor.new(position.opening)
		var inquiry = _Inquiry.new(cursor, _DeadPositions.new(cursor.position), [], [])
		var shared = int(floor(budget / (_SHARED_PART * 1.0)))
		# The search wins many boards at its first try, so a head start often spares setting the explorer up.
		var head_start = int(min(position.roster.size >> 1, shared))
		inquiry.search_for(head_start * 1.0)
		inquiry.advance((shared - head_start) * 1.0)
		if inquiry.verdict == "undecided":
			inquiry.search_for(budget - shared * 1.0)
		return {
			"verdict": inquiry.verdict,
			"pairs": inquiry.line,
			"steps": _Prelude.min_float(inquiry.steps(), budget),
		}


# --- board/game/rescue/mending ---

# One game, in which two tiles are swapped wherever play sticks. Paths, gravity and obstacles never
# depend on kinds, so the swaps could all have been made before the first move, and then the game
# is a solution. Unlike a dealer's walk it swaps only when it must.
class _Mending:
	var position
	var swaps
	var random
	var line

	func _init(grid, p_random):
		swaps = 0
		line = []
		position = _Position.new(grid)
		random = p_random

	# Plays at random, and tells whether that cleared the board within so many swaps.
	#
	# @param pains How many swaps to compare wherever play sticks, and how often to seek a longer way
	# on from the best of them.
	func wander(most_swaps, pains):
		while true:
			play_far(pains)
			if position.roster.size == 0:
				return true
			if swaps >= most_swaps or not swap_well(pains):
				return false

	# Plays pairs that would clear the board, if only their kinds matched.
	func follow(pairs):
		for pair in pairs:
			force(pair)

	# The board with every swap made, once it has been cleared.
	func outcome():
		position.rewind(0)
		return {"grid": position.grid(), "solution": _Referee.moves_of(position, line)}

	# Makes the swap, of some that are tried, after which play goes furthest. False if there is none.
	func swap_well(rivals):
		var mark = line.size()
		var best_swap = _NO_PAIR
		var best_link = _NO_PAIR
		var furthest = 0
		for _tried in range(rivals + 1):
			var link = some_link()
			if link == _NO_PAIR:
				return false
			var swap = _Pair.pair_of(_Pair.second_of(link), counterpart_of(_Pair.first_of(link)))
			var reach = 1
			if rivals > 0:
				position.swap_kinds(_Pair.first_of(swap), _Pair.second_of(swap))
				play_on()
				reach = line.size()
				back_to(mark)
				position.swap_kinds(_Pair.first_of(swap), _Pair.second_of(swap))
			if reach <= furthest:
				continue
			furthest = reach
			best_swap = swap
			best_link = link
		position.swap_kinds(_Pair.first_of(best_swap), _Pair.second_of(best_swap))
		swaps += 1
		force(best_link)
		return true

	# Plays until stuck, then again from random moves of the longest way so far, and takes that.
	func play_far(retries):
		var first = line.size()
		play_on()
		var left = retries
		while left > 0 and position.roster.size > 0 and line.size() > first:
			var cut = first + random.below(line.size() - first)
			var rest = _Prelude.slice(line, cut)
			back_to(cut)
			play_on()
			if line.size() >= cut + rest.size():
				left -= 1
				continue
			back_to(cut)
			follow(rest)
			left -= 1

	func play_on():
		while true:
			if position.moves_keep:
				_SafeMoves.play_safe_moves(position, line)
			var pair = _LegalPairs.draw_legal_pair(position, random)
			if pair == _NO_PAIR:
				return
			force(pair)

	func back_to(mark):
		position.rewind(mark)
		line.resize(mark)

	func force(pair):
		if not position.are_counterparts(_Pair.first_of(pair), _Pair.second_of(pair)):
			position.swap_kinds(_Pair.second_of(pair), counterpart_of(_Pair.first_of(pair)))
		position.play(pair)
		line.append(pair)

	# One that no obstacle holds, if there is one, so that the player sees the swap.
	func counterpart_of(tile):
		var by_kind = position.roster.by_kind
		var start = position.roster.start
		var count = position.roster.count
		var kind_of = position.roster.kind_of
		var kind = kind_of[tile]
		var offset = random.below(count[kind])
		var held = tile
		for at in range(count[kind]):
			var other = by_kind[start[kind] + (offset + at) % count[kind]]
			if other == tile or not position.are_counterparts(tile, other):
				continue
			if position.is_free(other):
				return other
			held = other
		return held

	# Two free tiles that a path joins, or `NO_PAIR`.
	func some_link():
		var free_ = []
		for tile in _Prelude.slice(position.roster.tiles, 0, position.roster.size):
			if position.is_free(tile):
				free_.append(tile)
		random.shuffle(free_)
		for a in range(free_.size()):
			for b in range(a + 1, free_.size()):
				if position.linked(free_[a], free_[b]):
					return _Pair.pair_of(free_[a], free_[b])
		return _NO_PAIR


# --- board/game/rescue/ending ---
# Rescues that make the tiles follow a solution which was found for others.

class _Ending:
	# The last resort. A solution of the board as it began passes through a position with as many tiles
	# as are left now, and so at the same place in a sequence of gravities. Its cells can be cleared.
	static func borrow_ending(grid, start, random):
		var whole = winnable_form(start, random)
		if whole == null:
			return _Prelude.nothing()
		var position = _Position.new(whole["grid"])
		var the_replay = _Referee.replay(position, whole["solution"])
		var pairs = the_replay["pairs"]
		var played = pairs.size() - (_Grid.count_all_tiles(grid) >> 1)
		if played < 0:
			return _Prelude.nothing()
		for pair in _Prelude.slice(pairs, 0, played):
			position.play(pair)
		var ending = {
			"grid": position.grid(),
			"solution": _Referee.moves_of(position, _Prelude.slice(pairs, played)),
		}
		var copy = copy_solution(grid, ending, random)
		# An edit may have opened a wall that tiles rested on, or put the sequence out of step.
		return copy if _Referee.replay(_Position.new(copy["grid"]), copy["solution"]).get("fault") == null else null

	# Puts the tiles of `grid` in the slots of a model, and swaps them until its solution is theirs.
	static func copy_solution(grid, model, random):
		var before = _Slots.kinds_by_slot(grid)
		var wanted = _Slots.kinds_by_slot(model["grid"])
		var homeless = []
		for slot in _Slots.occupied_slots(grid):
			if wanted[slot] <= _EMPTY:
				homeless.append(before[slot])
		var kinds = _Prelude.ints(before.size(), _EMPTY)
		for slot in _Slots.occupied_slots(model["grid"]):
			kinds[slot] = before[slot] if before[slot] > _EMPTY else homeless.pop_back()
		# Ice never helps a solution, so none need be added.
		var frozen = []
		for cell in grid["frozen"]:
			if model["grid"]["frozen"].find(cell) >= 0:
				frozen.append(cell)
		var mending = _Mending.new(_Slots.arrange(grid, kinds, frozen), random)
		mending.follow(_Referee.replay(_Position.new(model["grid"]), model["solution"])["pairs"])
		return mending.outcome()

	# The board as it began with a solution, or else any winnable deal of its tiles.
	static func winnable_form(start, random):
		var grid = _Stored.grid_of(start)
		var position = _Position.new(grid)
		var solution = start.get("solution") if start.get("solution") != null else []
		if _Referee.replay(position, solution).get("fault") == null:
			return {"grid": grid, "solution": solution}
		var dealt = _Reshuffle.redeal(grid, null, random)
		if dealt is _Refusal:
			var the_outcome = _SolverSearch.search(position, _SOLVE_BUDGET * 1.0)
			var verdict = the_outcome["verdict"]
			var pairs = the_outcome["pairs"]
			if verdict != "solvable":
				return _Prelude.nothing()
			return {"grid": grid, "solution": _Referee.moves_of(position, pairs)}
		return dealt


# --- board/game/vacancies ---

class _GameVacancies:
	# The empty cell nearest the foot, or `NO_CELL`.
	static func first_gap(cells, stretch):
		var foot = stretch.foot
		var rise = stretch.rise
		var size = stretch.size
		var height = 0
		while height < size and cells[foot + height * rise] != _EMPTY:
			height += 1
		return foot + height * rise if height < size else _NO_CELL

	# The cell just behind the last tile, or `NO_CELL`.
	static func behind_tiles(cells, stretch):
		var foot = stretch.foot
		var rise = stretch.rise
		var size = stretch.size
		var height = size
		while height > 0 and cells[foot + (height - 1) * rise] == _EMPTY:
			height -= 1
		return foot + height * rise if height < size else _NO_CELL


# Finds the empty cells in which a new tile would not hang in the air.
class _Vacancies:
	var is_shifting
	# The passes of every gravity in turn, which ends with that of the last move.
	var passes

	func _init(grid):
		is_shifting = grid["isShifting"]
		passes = _RulesPass.all_passes_of(grid)

	# Whether a tile could come to a `snug` cell and go again, and no other tile would slide.
	func is_calm(cells):
		if is_shifting:
			return true
		for pass_ in passes:
			for stretch in pass_.stretches:
				if _GameVacancies.first_gap(cells, stretch) != _GameVacancies.behind_tiles(cells, stretch):
					return false
		return true

	# The cells in which a tile is at rest under every gravity of the board. There may be none.
	func snug(cells):
		return resting_from(cells, 0)

	# The cells in which a tile is at rest after the last move: at least one, if any is empty.
	func any(cells):
		var length = passes.size()
		# Where tiles shift, they stay wherever they are put.
		return resting_from(cells, length if is_shifting else int(max(0, length - 1)))

	func resting_from(cells, first):
		var rests = _Prelude.ints(cells.size(), 0)
		for at in range(first, passes.size()):
			for stretch in passes[at].stretches:
				var cell = _GameVacancies.behind_tiles(cells, stretch) if is_shifting else _GameVacancies.first_gap(cells, stretch)
				if cell != _NO_CELL:
					rests[cell] += 1
		var found = []
		for cell in range(cells.size()):
			if cells[cell] == _EMPTY and rests[cell] == passes.size() - first:
				found.append(cell)
		return found


# --- board/game/rescue/stranded ---
# For tiles that no swap can help: walls or ice leave them with no other to go with.

const _STRANDED_MOST_GAMES = 200
const _STRANDED_MOST_WORK = 4000000


class _Stranded:
	# Thaws the tiles that a game is left with, or moves one or two to empty cells, and plays again. A
	# thaw is always kept, and a move if fewer tiles are then left.
	static func free_stranded(grid, random):
		var kept = grid
		var stranded = []
		var tried = grid
		var work = 0.0
		var games = 0
		while games < _STRANDED_MOST_GAMES and work < _STRANDED_MOST_WORK * 1.0:
			var mending = _Mending.new(tried, random)
			if mending.wander(_MOST_INT, 0):
				return mending.outcome()
			var position = mending.position
			work += _Steps.work_on(position)
			if stranded.size() == 0 or position.roster.size < stranded.size():
				kept = tried
				var frozen = list_leftovers(position, true)
				stranded = list_leftovers(position, false)
				if frozen.size() > 0:
					var cell = frozen[random.below(frozen.size())]
					tried = _Slots.arrange(kept, _Slots.kinds_by_slot(kept), without(kept["frozen"], cell))
					stranded.resize(0)
					games += 1
					continue
			random.shuffle(stranded)
			tried = relocate(kept, stranded[0], random)
			if games % 4 == 3:
				tried = relocate(tried, stranded[1], random)
			games += 1
		return _Prelude.nothing()

	# The slots in which the tiles still in play began.
	static func list_leftovers(position, only_frozen):
		var slots = _Slots.occupied_slots(position.opening)
		var left = []
		var tile = 0
		while tile < slots.size():
			if position.is_in_play(tile) and (not only_frozen or position.is_frozen(tile)):
				left.append(slots[tile])
			tile += 1
		return left

	# Moves a tile to an empty cell. The top of a stack stays, and the tile beneath it goes instead.
	static func relocate(grid, slot, random):
		var size = grid["cells"].size()
		var kinds = _Slots.kinds_by_slot(grid)
		var cell = slot % size
		var from = cell + size if kinds[cell + size] > _EMPTY else cell
		var vacancies = _Vacancies.new(grid).any(grid["cells"])
		if vacancies.size() == 0:
			return grid
		var to = vacancies[random.below(vacancies.size())]
		kinds[to] = kinds[from]
		kinds[from] = _EMPTY
		return _Slots.arrange(grid, kinds, without(grid["frozen"], from))

	static func without(cells, cell):
		var others = []
		for other in cells:
			if other != cell:
				others.append(other)
		return others


# --- board/game/rescue/rescue ---
# Makes a lost position winnable, by the gentlest of four means that works.

const _RESCUE_MOST_GAMES = 64
# The first games are careless, which is enough for most positions. The others take pains.
const _CARELESS_GAMES = 4
const _PAINS = 16
# No game is begun once they have cost this many link tests, or a quarter of it if two swaps do.
const _RESCUE_MOST_WORK = 4000000


class _Rescue:
	# The step that rescues a position, which was reached by play from `start`.
	static func rescue_step(position, start, random):
		var odd = _Reshuffle.refuse_unpaired(position, start)
		if odd != null:
			return odd
		var grid = position.grid()
		var swapped = swap_fewest(grid, random)
		if swapped != null:
			return step_to(grid, swapped)
		var dealt = _Reshuffle.redeal(grid, null, random)
		if dealt is _Refusal:
			var moved = move_stranded(grid, start, random)
			if moved == null:
				return _Blame.blame_arrangement(dealt)
			return step_to(grid, moved)
		return step_to(grid, _Ending.copy_solution(grid, dealt, random))

	# The step that deals the tiles again. Where their cells cannot be cleared, it first moves those that are stranded.
	static func reshuffle_step(position, start, options, random):
		var grid = position.grid()
		var dealt = _Reshuffle.deal_again(position, start, options, random)
		if not (dealt is _Refusal):
			return {
				"action": "reshuffle",
				"cells": _Slots.destinations_in(grid, dealt["grid"], false),
				"solution": dealt["solution"],
			}
		if _Reshuffle.refuse_unpaired(position, start) != null:
			return dealt
		var moved = move_stranded(grid, start, random)
		if moved == null:
			return dealt
		var again = _Reshuffle.deal_again(_Position.new(moved["grid"]), start, options, random)
		if again is _Refusal:
			return step_to(grid, moved)
		return step_to(grid, again)

	# For when no way was found to clear the cells that are occupied.
	static func move_stranded(grid, start, random):
		var found = [null]
		return found[0] if _Prelude.finds(found, _Stranded.free_stranded(grid, random)) else _Ending.borrow_ending(grid, start, random)

	# Whether the step would leave the board as it is, which then was not lost after all.
	static func is_idle(step, grid):
		return step["action"] == "reshuffle" and _Slots.are_same_cells(step["cells"], _Slots.occupied_slots(grid))

	# The best of some games that swap tiles as they need.
	static func swap_fewest(grid, random):
		var best = _Prelude.nothing()
		var fewest = _MOST_INT
		var work = 0.0
		var games = 0
		while games < _RESCUE_MOST_GAMES and fewest > 2:
			if work >= (_RESCUE_MOST_WORK if fewest > 4 else _RESCUE_MOST_WORK >> 2) * 1.0:
				break
			var mending = _Mending.new(grid, random)
			var is_cleared = mending.wander(fewest - 1 >> 1, 0 if games < _CARELESS_GAMES else _PAINS)
			work += _Steps.work_on(mending.position)
			if not is_cleared:
				games += 1
				continue
			best = mending.outcome()
			fewest = _Slots.count_moved(grid, best["grid"])
			games += 1
		return best

	# A step that keeps the occupied cells and the ice is a reshuffle, which every version of a save has.
	static func step_to(grid, rescued):
		var solution = rescued["solution"]
		var frozen = rescued["grid"]["frozen"]
		var cells = _Slots.destinations_in(grid, rescued["grid"], true)
		var filled = cells.duplicate()
		filled.sort()
		if _Slots.are_same_cells(filled, _Slots.occupied_slots(grid)) and _Slots.are_same_cells(frozen, grid["frozen"]):
			return {"action": "reshuffle", "cells": cells, "solution": solution}
		if frozen.size() == 0:
			return {"action": "rescue", "cells": cells, "solution": solution}
		return {
			"action": "rescue",
			"cells": cells,
			"frozen": frozen.duplicate(),
			"solution": solution,
		}


# --- board/game/reshuffling ---

# A reshuffle yet to be worked out. It holds nothing that play changes, so any thread may do that.
class _Reshuffling:
	var grid
	var start
	var options
	var random

	func _init(p_grid, p_start, p_options, p_random):
		grid = p_grid
		start = p_start
		options = p_options
		random = p_random

	func work_out():
		return _Rescue.reshuffle_step(_Position.new(grid), start, options, random)


# --- board/game/save ---
# The form of a saved game.

const _GAME_FORMAT = "pathloom-game"
# Far more tiles than a game can add, and far from where an `int` ends.
const _ID = {
	"kind": "whole",
	"least": 0.0,
	"most": 1073741823.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
	"isNumeral": false,
	"names": [],
	"parts": [],
	"entries": [],
	"wanted": "",
}
const _ADDED_TILE = {
	"kind": "record",
	"least": 0.0,
	"most": 0.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
	"isNumeral": false,
	"names": [],
	"parts": [],
	"entries": [
		{"name": "id", "schema": _ID, "isRequired": true, "help": ""},
		{
			"name": "kind",
			"schema": {
				"kind": "whole",
				"least": 1.0,
				"most": 2147483647.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": true,
			"help": "",
		},
		{"name": "cell", "schema": _TALLY, "isRequired": true, "help": ""},
	],
	"wanted": "",
}
const _STORED_STEP = {
	"kind": "record",
	"least": 0.0,
	"most": 0.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
	"isNumeral": false,
	"names": [],
	"parts": [],
	"entries": [
		{
			"name": "action",
			"schema": {
				"kind": "choice",
				"least": 0.0,
				"most": 0.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": ["play", "remove", "reshuffle", "rescue", "spawn", "edit"],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": true,
			"help": "",
		},
		{
			"name": "cells",
			"schema": {
				"kind": "list",
				"least": 0.0,
				"most": 9007199254740991 * 1.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [{
					"kind": "whole",
					"least": 0.0,
					"most": 2147483647.0,
					"isLimit": false,
					"isNullable": false,
					"isSkippable": false,
					"isNumeral": false,
					"names": [],
					"parts": [],
					"entries": [],
					"wanted": "",
				}],
				"entries": [],
				"wanted": "",
			},
			"isRequired": true,
			"help": "",
		},
		{
			"name": "frozen",
			"schema": {
				"kind": "list",
				"least": 0.0,
				"most": 9007199254740991 * 1.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [{
					"kind": "whole",
					"least": 0.0,
					"most": 2147483647.0,
					"isLimit": false,
					"isNullable": false,
					"isSkippable": false,
					"isNumeral": false,
					"names": [],
					"parts": [],
					"entries": [],
					"wanted": "",
				}],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"help": "",
		},
		{
			"name": "opened",
			"schema": {
				"kind": "list",
				"least": 0.0,
				"most": 9007199254740991 * 1.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [_TALLY],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"help": "",
		},
		{
			"name": "added",
			"schema": {
				"kind": "list",
				"least": 0.0,
				"most": 9007199254740991 * 1.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [_ADDED_TILE],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"help": "",
		},
		{"name": "solution", "schema": _STORED_MOVES, "isRequired": false, "help": ""},
	],
	"wanted": "",
}
const _STORED_GAME = {
	"kind": "record",
	"least": 0.0,
	"most": 0.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
	"isNumeral": false,
	"names": [],
	"parts": [],
	"entries": [
		{
			"name": "format",
			"schema": {
				"kind": "choice",
				"least": 0.0,
				"most": 0.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": ["pathloom-game"],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": true,
			"help": "",
		},
		{
			"name": "version",
			"schema": {
				"kind": "version",
				"least": 1.0,
				"most": 3.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": ["pathloom-game"],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": true,
			"help": "",
		},
		{
			"name": "board",
			"schema": {
				"kind": "anything",
				"least": 0.0,
				"most": 0.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": true,
			"help": "",
		},
		{
			"name": "history",
			"schema": {
				"kind": "list",
				"least": 0.0,
				"most": 9007199254740991 * 1.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [_STORED_STEP],
				"entries": [],
				"wanted": "",
			},
			"isRequired": true,
			"help": "",
		},
		{"name": "undone", "schema": _TALLY, "isRequired": true, "help": ""},
		{
			"name": "cells",
			"schema": {
				"kind": "list",
				"least": 0.0,
				"most": 9007199254740991 * 1.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [{
					"kind": "number",
					"least": -9007199254740991 * 1.0,
					"most": 9007199254740991 * 1.0,
					"isLimit": false,
					"isNullable": false,
					"isSkippable": false,
					"isNumeral": false,
					"names": [],
					"parts": [],
					"entries": [],
					"wanted": "",
				}],
				"entries": [],
				"wanted": "",
			},
			"isRequired": true,
			"help": "",
		},
		{"name": "nextId", "schema": _ID, "isRequired": false, "help": ""},
	],
	"wanted": "",
}


class _Save:
	# A checked copy of a save. Whether its steps can be taken is for `retrace` to say.
	static func read_save(given):
		var checked = _Check.check(_STORED_GAME, given, "the-saved-game", [])
		if checked is _Refusal:
			return checked
		var fields = checked.get("value")
		var history = _Prelude.field_of(fields, "history")
		var undone = _Prelude.field_of(fields, "undone") * 1.0
		if undone > history.size() * 1.0:
			return damaged_game(
				["undone"],
				_CoreRefusal.say("too-much-undone", {"undone": undone, "steps": history.size()})
			)
		var board = _Stored.read_board(_Prelude.field_of(fields, "board"), ["board"])
		if board is _Refusal:
			return board
		var cells = []
		for value in _Prelude.field_of(fields, "cells"):
			if value != _Prelude.as_int(value) * 1.0:
				return damaged_game(["cells"], _CoreRefusal.say("other-outcome", {}))
			cells.append(_Prelude.as_int(value))
		var saved = {
			"format": _GAME_FORMAT,
			"version": version_for(board, history),
			"board": board,
			"history": history,
			"undone": int(floor(undone)),
			"cells": cells,
		}
		var next_id = _Prelude.field_of(fields, "nextId")
		if next_id != null:
			saved["nextId"] = _Prelude.as_int(next_id)
		return saved

	# The oldest whose readers can play the board and know every step.
	static func version_for(board, history):
		var version = board["version"]
		for step in history:
			if _GameSteps.is_edit(step):
				return 3
			if step["action"] == "rescue" and version == 1:
				version = 2
		return version

	static func damaged_game(field, fault):
		return _CoreRefusal.invalid("damaged-game", {"field": field.duplicate(), "fault": fault}, [field])


# --- board/game/timeline ---

# A game's steps, the table that they lead to, and what is known of winning from there. It judges none.
class _Timeline:
	# Every step. Those past `taken()` have been undone.
	var steps
	var table
	# Legal pairs from where the table was laid: the last line that was known to win.
	var plan
	# Above every id that a tile has had, in steps that were undone and replaced too.
	var next_id
	var checkpoints
	var advisor

	func _init(start):
		steps = []
		checkpoints = []
		var table_ = _Table.new(_Stored.grid_of(start), _Order.indexes(2 * start["cells"].size()))
		table_.learn(start.get("solution") if start.get("solution") != null else [])
		table = table_
		plan = table_.plan
		next_id = 2 * start["cells"].size()
		advisor = _Advisor.new(table_.position.opening)

	func taken():
		return checkpoints.size()

	# Makes a step the next one, in place of whatever had been undone.
	func append(step):
		steps.resize(checkpoints.size())
		steps.append(step)
		if not _GameSteps.is_edit(step):
			return
		for tile in (step.get("added") if step.get("added") != null else []):
			next_id = tile["id"] + 1

	func advance():
		var table_ = table
		var plan_ = plan
		var step = steps[checkpoints.size()]
		checkpoints.append({"table": table_, "mark": table_.position.mark(), "plan": plan_})
		if _GameSteps.is_move(step):
			table_.play(table_.pair_in(step))
			return
		var next = table_.after(step)
		# What hints have found is worth carrying over, unless the new table's own plan wins.
		var is_worth_it = _GameSteps.is_edit(step) and next.solution.size() == 0
		plan = table_.carry(plan_, step, next)["pairs"] if is_worth_it else next.plan
		table = next
		advisor = _Advisor.new(next.position.opening)

	func retreat():
		var the_checkpoint = checkpoints.pop_back()
		var table_ = the_checkpoint["table"]
		var mark = the_checkpoint["mark"]
		var plan_ = the_checkpoint["plan"]
		table_.rewind(mark)
		# The advisor's lines hold every step taken, and only a move is one that it may advise.
		var was_played = steps[checkpoints.size()]["action"] == "play"
		if not was_played:
			advisor = _Advisor.new(table_.position.opening)
		table = table_
		plan = plan_

	# Thinks about the position as it stands, and keeps a line that wins.
	func consult(budget):
		var advice = advisor.advise(table.line, plan, budget)
		if advice["verdict"] == "solvable":
			plan = advice["line"]
		return advice

	func consult_after(pair, budget):
		return advisor.advise(table.line + [pair], plan, budget)


# --- board/game/retrace ---
# Takes the steps of a saved game again, trusting none of them.

class _Retrace:
	# Takes the steps of a save on a timeline that has had none, unless one cannot be taken.
	static func retrace(timeline, saved):
		for step in saved["history"]:
			var index = timeline.taken()
			var cause = take_judged(timeline, step)
			if cause != null:
				return _Save.damaged_game(
					["history", str(index)],
					_CoreRefusal.say("not-replayable", {"cause": cause})
				)
		for _left in range(saved["undone"], 0, -1):
			timeline.retreat()
		timeline.next_id = int(max(timeline.next_id, saved.get("nextId", 0)))
		if _Slots.are_same_cells(timeline.table.position.grid()["cells"], saved["cells"]):
			return null
		return _Save.damaged_game(["cells"], _CoreRefusal.say("other-outcome", {}))

	# Takes a step, and says why not if it cannot be taken or its solution fails.
	static func take_judged(timeline, step):
		var fault = step_fault(timeline, step)
		if fault != null:
			return fault
		timeline.append(step)
		timeline.advance()
		var position = timeline.table.position
		var solution = timeline.table.solution
		# A table keeps a solution only if it wins.
		if _GameSteps.is_move(step) or step.get("solution") == null or solution.size() > 0:
			return _Prelude.nothing()
		return _Referee.replay(position, step.get("solution")).get("fault")

	static func step_fault(timeline, step):
		if _GameSteps.is_move(step):
			return move_fault(timeline.table, step)
		return edit_fault(timeline, step) if _GameSteps.is_edit(step) else rearrangement_fault(timeline.table, step)

	static func edit_fault(timeline, step):
		var least = timeline.next_id
		for tile in (step.get("added") if step.get("added") != null else []):
			if tile["id"] < least:
				return _CoreRefusal.say("old-id", {"id": tile["id"]})
			least = tile["id"] + 1
		var grid = timeline.table.position.grid()
		var refusal = _Edit.refuse_edit(grid, step)
		return null if refusal == null else refusal.phrase

	static func move_fault(table, step):
		if step["cells"].size() != 2:
			return _CoreRefusal.say("not-two-cells", {})
		var pair = _GameSteps.judge_step(table.position, step["action"], step["cells"][0], step["cells"][1])
		if pair is _Refusal:
			return pair.phrase
		return _Prelude.nothing()

	static func rearrangement_fault(table, step):
		var grid = table.position.grid()
		var filled = step["cells"].duplicate()
		filled.sort()
		if step["action"] == "reshuffle" and not _Slots.are_same_cells(filled, _Slots.occupied_slots(grid)):
			return _CoreRefusal.say("other-cells", {})
		if step["action"] == "rescue":
			var is_whole = filled.size() == table.position.roster.size
			if not is_whole or not _Slots.can_hold(grid, filled, step.get("frozen") if step.get("frozen") != null else []):
				return _CoreRefusal.say("misplaced-tiles", {})
		return _Prelude.nothing()


# --- board/game/sowing ---

# How many cells are tried for a pair's first tile, to find one that a path leads from.
const _MOST_STARTS = 12
const _APART = 2
const _ANY_DISTANCE = 1


# One choice of cells for new pairs. A pair that is laid in snug cells which a path joins is a move
# played backwards: to take it again gives back the position as it was, with at most less ice.
class _Sowing:
	# The two cells of each pair in turn.
	var sown
	# How many pairs are such moves, and how many lie side by side.
	var linked_pairs
	var close_pairs
	var grid
	var vacancies
	var random
	var cells
	var links

	func _init(p_grid, p_vacancies, p_random):
		sown = []
		linked_pairs = 0
		close_pairs = 0
		grid = p_grid
		vacancies = p_vacancies
		random = p_random
		cells = p_grid["cells"].duplicate()
		links = _Links.new(p_grid)

	# Lays a pair as a move played backwards, and tells whether it found the cells.
	func sow_linked():
		return try_linked(_APART) or try_linked(_ANY_DISTANCE)

	# Lays a pair in two cells of a board where nothing slides, if they are empty and a path joins them.
	func sow_at(first, second):
		if cells[first] != _EMPTY or cells[second] != _EMPTY:
			return
		if not links.linked(first, second):
			return
		mark(first, _BLANK)
		finish_pair(first, second)
		linked_pairs += 1

	# Lays a pair in any cells where it rests, and so far apart if it can. Two must be empty.
	func sow_anywhere(least_distance):
		var first = shuffled(vacancies.any(cells))[0]
		mark(first, _BLANK)
		var seconds = shuffled(vacancies.any(cells))
		var at = 0
		while at < seconds.size() - 1 and _Grid.distance_between(grid, first, seconds[at]) < least_distance:
			at += 1
		finish_pair(first, seconds[at])

	func try_linked(least_distance):
		var firsts = shuffled(vacancies.snug(cells))
		for first in _Prelude.slice(firsts, 0, _MOST_STARTS):
			mark(first, _BLANK)
			var second = linked_with(first, least_distance)
			if second != _NO_CELL:
				finish_pair(first, second)
				linked_pairs += 1
				return true
			mark(first, _EMPTY)
		return false

	func linked_with(first, least_distance):
		for cell in shuffled(vacancies.snug(cells)):
			if _Grid.distance_between(grid, first, cell) < least_distance:
				continue
			if links.linked(first, cell):
				return cell
		return _NO_CELL

	func finish_pair(first, second):
		mark(second, _BLANK)
		sown.append(first)
		sown.append(second)
		if _Grid.distance_between(grid, first, second) == 1:
			close_pairs += 1

	func mark(cell, value):
		cells[cell] = value
		links.set_(cell, value != _EMPTY)

	func shuffled(p_cells):
		random.shuffle(p_cells)
		return p_cells


# --- board/game/spawn ---
# Adds pairs to a game, so that a position that could be won still can.

const _SPAWN_OPTIONS = {
	"kind": "options",
	"least": 0.0,
	"most": 0.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
	"isNumeral": false,
	"names": [],
	"parts": [],
	"entries": [
		{
			"name": "pairs",
			"schema": {
				"kind": "whole",
				"least": 1.0,
				"most": 9007199254740991 * 1.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"fallback": 1,
			"help": "how many pairs to add",
		},
		{
			"name": "kinds",
			"schema": {
				"kind": "list",
				"least": 1.0,
				"most": 10000.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [{
					"kind": "whole",
					"least": 1.0,
					"most": 2147483647.0,
					"isLimit": false,
					"isNullable": false,
					"isSkippable": false,
					"isNumeral": false,
					"names": [],
					"parts": [],
					"entries": [],
					"wanted": "",
				}],
				"entries": [],
				"wanted": "a-list-of-some",
			},
			"isRequired": false,
			"help": "the kinds to draw from; those that the board began with unless given",
		},
	],
	"wanted": "",
}
# The steps that the solver has for each sowing, round by round.
const _BUDGETS = [200, 1000, 5000]
# For one more round, where the position is known to be winnable.
const _LAST_BUDGET = 80000
# A round ends after so many sowings, or so many that spent their budget.
const _MOST_SOWINGS = 32
const _MOST_UNDECIDED = 6
# Or sooner, once those have had so many tiles between them.
const _MOST_UNDECIDED_TILES = 2400
# Once a sowing is known to do, one that is better spread is sought only this many times more.
const _SPREAD_TRIES = 6


class _Spawn:
	# The step that adds the pairs which a caller asks for.
	static func spawn_step(timeline, start, given, random):
		var options = _CoreOptions.read_options(_SPAWN_OPTIONS, given, "spawn-options")
		if options is _Refusal:
			return options
		var grid = timeline.table.position.grid()
		var offered = options.value("kinds") if options.has("kinds") else start["cells"] + (start.get("under") if start.get("under") != null else [])
		var kinds = kinds_among(grid, offered)
		if kinds.size() == 0:
			return _CoreRefusal.invalid("no-kinds", {}, [["kinds"]])
		var pairs = options.number("pairs")
		var empty = 0
		for value in grid["cells"]:
			if value == _EMPTY:
				empty += 1
		if 2.0 * pairs > empty:
			return _CoreRefusal.impossible(
				"no-room",
				{"pairs": pairs, "cause": _CoreRefusal.say("too-few-empty", {"empty": empty})},
				[["pairs"]]
			)
		var spawner = _Spawner.new(timeline, kinds, options.whole("pairs"), random)
		var step = spawner.find()
		if step != null:
			return step
		# Where a hint finds no win there is none to show, and a longer search would mostly stall a lost game.
		if timeline.consult(_HINT_BUDGET * 1.0)["verdict"] != "solvable":
			return spawner.any_step()
		var last = spawner.find_within(_LAST_BUDGET * 1.0)
		if last != null:
			return last
		return _CoreRefusal.gave_up(
			"no-room",
			{"pairs": pairs, "cause": _CoreRefusal.say("no-winnable-place", {})},
			[["pairs"]]
		)

	# Each kind that can be matched, once.
	static func kinds_among(grid, values):
		var kinds = _Numbering.new(values.size())
		for value in values:
			if value > _EMPTY and _Match.counterpart_of(grid, value) != _EMPTY:
				kinds.number_of(value)
		return kinds.values


# Tries sowings until one is known to do. Most often the first is made of moves played backwards,
# which needs no search. Any other must be solved. It never looks at what hints have found, so that
# a replay or a restored game gets the same tiles.
class _Spawner:
	var timeline
	var table
	var grid
	var kinds
	var pairs
	var random
	var vacancies
	# Whether to take the new pairs again would leave the other tiles and the gravity as they are.
	var is_reversible
	var sowings

	func _init(p_timeline, p_kinds, p_pairs, p_random):
		sowings = 0
		var grid_ = p_timeline.table.position.grid()
		var vacancies_ = _Vacancies.new(grid_)
		timeline = p_timeline
		table = p_timeline.table
		grid = grid_
		kinds = p_kinds
		pairs = p_pairs
		random = p_random
		vacancies = vacancies_
		is_reversible = p_pairs % grid_["gravities"].size() == 0 and vacancies_.is_calm(grid_["cells"])

	# A step that keeps a win if there is one to keep, unless none is found.
	func find():
		var found = [null]
		var advisor = _Advisor.new(table.position.opening)
		for budget in _BUDGETS:
			var step = found[0] if _Prelude.finds(found, find_within(budget * 1.0)) else retrace()
			if step != null:
				return step
			var the_advice = advisor.advise(table.line, table.plan, budget * 1.0)
			var verdict = the_advice["verdict"]
			if verdict == "unsolvable":
				return any_step()
		return _Prelude.nothing()

	func any_step():
		return step_of(sow(0))

	# One round.
	func find_within(budget):
		var tiles = table.position.roster.size + 2 * pairs
		var best = _Prelude.nothing()
		var left = _MOST_SOWINGS
		var patience = int(min(_MOST_UNDECIDED, int(ceil(_MOST_UNDECIDED_TILES * 1.0 / tiles))))
		while left > 0 and patience > 0:
			left -= 1
			var sowing = sow(sowings)
			sowings += 1
			var is_spread = 2 * sowing.close_pairs < pairs
			if best != null and not is_spread:
				continue
			var step = step_of(sowing)
			var is_sure = is_reversible and sowing.linked_pairs == pairs
			var verdict = "solvable" if is_sure else solve(step, budget)
			if verdict == "undecided":
				patience -= 1
			if verdict != "solvable":
				continue
			if is_spread:
				return step
			best = step
			left = _SPREAD_TRIES
		return best

	# Chance seldom fills a board to the brim. Where nothing slides, the game's own moves do, played backwards.
	func retrace():
		if not table.position.moves_keep:
			return _Prelude.nothing()
		var steps = timeline.steps
		var sowing = _Sowing.new(grid, vacancies, random)
		for at in range(timeline.taken() - 1, -1, -1):
			if steps[at]["action"] == "play":
				sowing.sow_at(steps[at]["cells"][0], steps[at]["cells"][1])
			if sowing.linked_pairs == pairs:
				return step_of(sowing)
		return _Prelude.nothing()

	# Every other try links its pairs. One in four of them all lets pairs lie side by side, which may be the only way.
	func sow(tries):
		var sowing = _Sowing.new(grid, vacancies, random)
		var left = pairs
		while left > 0 and tries % 2 == 0 and sowing.sow_linked():
			left -= 1
		while left > 0:
			sowing.sow_anywhere(_ANY_DISTANCE if tries % 4 == 3 else _APART)
			left -= 1
		return sowing

	# Gives the pairs their kinds, as evenly as can be, and lists first the one that was laid last.
	func step_of(sowing):
		var sown = sowing.sown
		var added = []
		random.shuffle(kinds)
		for pair in range(pairs):
			var kind = kinds[pair % kinds.size()]
			var id = timeline.next_id + 2 * pair
			var at = sown.size() - 2 - 2 * pair
			added.append({"id": id, "kind": kind, "cell": sown[at]})
			added.append({
				"id": id + 1,
				"kind": _Match.counterpart_of(grid, kind),
				"cell": sown[at + 1],
			})
		return {"action": "spawn", "cells": [], "added": added}

	# Decides the position that a step leads to, and gives the step the solution if there is one.
	func solve(step, budget):
		var the_table = table.after(step)
		var position = the_table.position
		var plan = the_table.plan
		var the_advice = _Advisor.new(position.opening).advise([], plan, budget)
		var verdict = the_advice["verdict"]
		var line = the_advice["line"]
		if verdict == "solvable":
			step["solution"] = _Referee.moves_of(position, line)
		return verdict


# --- board/game/game ---

class _GameGame:
	static func new_game(board):
		var start = _Stored.read_board(board, [])
		if start is _Refusal:
			return start
		return _Game.new(start, _Timeline.new(start))

	# The game that `save` was called on, with its undo and redo history.
	static func restore_game(given):
		var saved = _Save.read_save(given)
		if saved is _Refusal:
			return saved
		var timeline = _Timeline.new(saved["board"])
		var refusal = _Retrace.retrace(timeline, saved)
		if refusal != null:
			return refusal
		return _Game.new(saved["board"], timeline)


# A board in play: the object that a game's UI drives. A refused step changes nothing.
class _Game:
	var start
	var timeline

	func _init(p_start, p_timeline):
		start = p_start
		timeline = p_timeline

	# A copy of the board as it stands.
	func board():
		var board_ = _Stored.board_of(timeline.table.position.grid())
		_Reshuffle.pass_on_difficulty(start, board_)
		var names = start.get("names")
		if names != null:
			board_["names"] = names.duplicate()
		_Prelude.set_entry(board_, "data", _Data.copy_of_data(start.get("data")))
		return board_

	func status():
		return timeline.table.status()

	# The tiles in play, in the order of their cells.
	func tiles():
		return timeline.table.tiles()

	func can_undo():
		return timeline.taken() > 0

	func can_redo():
		return timeline.taken() < timeline.steps.size()

	func moves():
		return _LegalPairs.list_legal_moves(timeline.table.position)

	# What is left of the board's own solution, or of the one that a later step gave; none once the
	# player has left it. Lua and GDScript show this as a game's `solution`. The moves are not copies.
	func known_solution():
		return timeline.table.solution_left()

	# Removes the tiles in two cells, if that is legal, and lets the others fall.
	func play(a, b):
		return attempt("play", a, b)

	# As `play`, for a power-up: the two tiles need no path.
	func remove_pair(a, b):
		return attempt("remove", a, b)

	# A move that keeps the board winnable; or, while the verdict is `undecided`, the most promising.
	# Asked again about the same position, it goes on with its search.
	func hint(options):
		var position = timeline.table.position
		var budget = _Solve.read_budget(_ADVICE_OPTIONS, options)
		if budget is _Refusal:
			return budget
		var the_advice = timeline.consult(budget)
		var verdict = the_advice["verdict"]
		var line = the_advice["line"]
		var hint_ = {"verdict": verdict}
		if line.size() > position.mark():
			hint_["move"] = position.move_of(line[position.mark()])
		else:
			var moves_ = moves()
			if moves_.size() > 0:
				hint_["move"] = moves_[0]
		return hint_

	# Whether the board could be won after this legal move. A face's `would_lose` asks this.
	func verdict_after(a, b, options):
		var budget = _Solve.read_budget(_ADVICE_OPTIONS, options)
		if budget is _Refusal:
			return budget
		var pair = _Referee.judge_move(timeline.table.position, a, b)
		if pair is _Refusal:
			return _CoreRefusal.invalid("not-a-move", {"cause": pair.phrase}, [])
		return timeline.consult_after(pair, budget)["verdict"]

	# Rearranges the tiles so that the board can be won. The same game gets the same arrangement.
	func reshuffle(given):
		var reshuffling_ = reshuffling(given)
		if reshuffling_ is _Refusal:
			return reshuffling_
		if timeline.table.position.roster.size == 0:
			return no_change()
		var step = reshuffling_.work_out()
		if step is _Refusal:
			return step
		return take(step)

	# The slow part of `reshuffle`, which Godot's board view gives to a thread.
	func reshuffling(given):
		var options = _CoreOptions.read_options(_GAME_RESHUFFLE_OPTIONS, given, "reshuffle-options")
		if options is _Refusal:
			return options
		var grid = timeline.table.position.grid()
		return _Reshuffling.new(grid, start, options, random_for("reshuffle"))

	# Takes a step that was worked out for this very position. It is not judged.
	func take(step):
		timeline.append(step)
		return advance()

	# Makes a lost position winnable by moving few tiles. If a hint finds a win, no step is taken.
	func rescue():
		var position = timeline.table.position
		var line = timeline.table.line
		if timeline.consult(_HINT_BUDGET * 1.0)["verdict"] == "solvable":
			return no_change()
		var step = _Rescue.rescue_step(position, start, random_for("rescue"))
		if step is _Refusal:
			return step
		if not _Rescue.is_idle(step, position.grid()):
			return take(step)
		timeline.plan = line + _Referee.replay(position, step.get("solution") if step.get("solution") != null else [])["pairs"]
		return no_change()

	# Adds pairs to empty cells. A position that could be won still can.
	func spawn(options):
		var step = _Spawn.spawn_step(timeline, start, options, random_for("spawn"))
		if step is _Refusal:
			return step
		return take(step)

	# Removes tiles, opens walls and adds tiles, in that order, as one step. It promises no win.
	func edit(given):
		var found = [null]
		var step = _Edit.read_edit(given, timeline.next_id)
		if step is _Refusal:
			return step
		if _Edit.is_empty_edit(step):
			return _Change.as_edit(no_change(), step)
		var grid = timeline.table.position.grid()
		var refusal = found[0] if _Prelude.finds(found, _Edit.refuse_edit(grid, step)) else _Edit.refuse_odd_edit(grid, step, start.get("names") if start.get("names") != null else [])
		if refusal != null:
			return refusal
		return take(step)

	# Takes back the last step, if there is one.
	func undo():
		if not can_undo():
			return _Prelude.nothing()
		var table = timeline.table
		var step = timeline.steps[timeline.taken() - 1]
		var cells = table.cells_disturbed_by(step) if _GameSteps.is_move(step) else table.every_cell()
		var before = table.sightings(cells)
		timeline.retreat()
		var change = change_from(before, cells, [])
		return _Change.as_undone_edit(change, step) if _GameSteps.is_edit(step) else change

	# Takes the last undone step again, if there is one.
	func redo():
		return advance() if can_redo() else null

	# The whole game as plain data, which shares nothing with it. It is never refused.
	func save():
		var saved = {
			"format": _GAME_FORMAT,
			"version": start["version"],
			"board": start,
			"history": timeline.steps,
			"undone": timeline.steps.size() - timeline.taken(),
			"cells": timeline.table.position.grid()["cells"].duplicate(),
		}
		if timeline.next_id > 2 * start["cells"].size():
			saved["nextId"] = timeline.next_id
		return _Save.read_save(saved)

	# The same seed and the same number of steps give the same draws.
	func random_for(action):
		return _Random.new(start.get("seed", ""), "%s/%d" % [action, timeline.taken()])

	func attempt(action, a, b):
		var pair = _GameSteps.judge_step(timeline.table.position, action, a, b)
		if pair is _Refusal:
			return pair
		return take({"action": action, "cells": [_Prelude.as_int(a), _Prelude.as_int(b)]})

	func advance():
		var table = timeline.table
		var step = timeline.steps[timeline.taken()]
		var path = []
		if step["action"] == "play":
			path = table.position.path_of(table.pair_in(step))
		var cells = table.cells_to_be_disturbed_by(step) if _GameSteps.is_move(step) else table.every_cell()
		var before = table.sightings(cells)
		timeline.advance()
		var change = change_from(before, cells, path)
		return _Change.as_edit(change, step) if _GameSteps.is_edit(step) else change

	func no_change():
		return change_from([], [], [])

	func change_from(before, cells, path):
		var has_obstacles = start.get("frozen") != null or start.get("under") != null
		return _Change.change_since(before, cells, timeline.table, path, has_obstacles)


# --- board/game/own-fields ---
# What a game has put on its board. A face holds it beside the `Game`, as it may be anything.

class _OwnFields:
	# Of a board that has passed `read_board`. Their values are not copies.
	static func own_board_fields(board):
		return _Data.own_fields(board, _STORED_BOARDS[_Stored.version_in(board) - 1])

	# Of a save that has passed `restore_game`: copies, whose whole numbers are integers again.
	static func saved_board_fields(saved):
		var none = {}
		return _Data.add_own_fields(none, own_board_fields(_Prelude.field_of(saved, "board")), ["board"])

	# Completes what `Game.save` gave.
	static func with_board_fields(saved, own):
		var board = _Data.add_own_fields(_Prelude.field_of(saved, "board"), own, ["board"])
		if board is _Refusal:
			return board
		var whole = saved
		_Prelude.set_entry(whole, "board", board)
		return whole


# --- board/generate ---

class _Generate:
	# A board that can be won under its own rules. The same seed and options give the same board.
	static func generate_board(given):
		var plan = _OptionsPlan.plan_board(given)
		if plan is _Refusal:
			return plan
		var options = plan["options"]
		var names = plan["kinds"]["names"]
		var seed_ = _Seed.resolve_seed(options.value("seed"))
		var random = _Random.new(seed_, _BOARD_GENERATOR)
		var stock = _Tiles.stock_of(
			_Counts.counted_tiles(options) if options.has("counts") else draw_tiles(plan, random)
		)
		var dealt = deal_to_order(plan, stock, random) if options.flag("solvable") else shuffle(plan, stock, random)
		if dealt is _Refusal:
			return dealt
		var board = _Stored.board_of(dealt["grid"])
		if names.size() > 0:
			board["names"] = names
		if options.flag("solvable"):
			board["solution"] = dealt["solution"]
		_Prelude.set_entry(board, "rating", dealt.get("rating"))
		board["generator"] = _BOARD_GENERATOR
		board["seed"] = seed_
		board["options"] = _OptionsPlan.record_options(plan)
		return board

	static func draw_tiles(plan, random):
		var count = plan["kinds"]["count"]
		var pool = plan["kinds"]["pool"]
		var named = plan["kinds"]["named"]
		var kinds = named if named.size() > 0 else _Fills.draw_kinds(count, pool, random)
		return _Fills.fill_tiles(plan["options"].text("fill"), plan["tiles"], kinds, random)

	static func deal_to_order(plan, stock, random):
		var options = plan["options"]
		var trapless = refuse_trapless(plan)
		if trapless != null:
			return trapless
		var placer = _Placer.new(plan["blank"], plan["scatter"], stock, random)
		var placing = placer.first(options.has("difficulty") or options.has("winRate"))
		if placing is _Refusal:
			return placing
		var tuner = _Tuner.new(placer, placing, random)
		if options.has("winRate"):
			return tuner.with_win_rate(options.number("winRate"))
		if options.has("minWinRate"):
			var floor_ = options.number("minWinRate")
			if not options.has("difficulty"):
				return tuner.with_floor(floor_)
			return tuner.with_difficulty_and_floor(options.number("difficulty"), floor_)
		if options.has("difficulty"):
			return tuner.with_difficulty(options.number("difficulty"))
		return placing["dealt"]

	# Without walls, links join all the tiles into one web, so one kind or couple always has a move.
	static func refuse_trapless(plan):
		var options = plan["options"]
		var blank = plan["blank"]
		var kinds = plan["kinds"]
		var walls = plan["scatter"]["walls"]
		var stacks = plan["scatter"]["stacks"]
		var ice = plan["scatter"]["ice"]
		var obstacles = walls + stacks + ice + blank["frozen"].size() + blank["under"].size()
		var has_traps = kinds["count"] > 1 or obstacles > 0 or blank["cells"].find(_WALL) >= 0
		if has_traps or not options.has("winRate"):
			return null
		var win_rate = options.number("winRate")
		if win_rate >= 1.0 - _TOLERANCE:
			return null
		return _CoreRefusal.impossible("one-kind", {"winRate": win_rate}, [["winRate"], ["kinds"]])

	# A plain shuffle, which may well not be winnable.
	static func shuffle(plan, stock, random):
		var scatter = plan["scatter"]
		var is_partnered = plan["blank"]["isPartnered"]
		var blank = _Scatter.scatter_on(plan["blank"], scatter, random)
		var frozen = blank["frozen"] + _Scatter.draw_cells(_Grid.list_tile_cells(blank), scatter["ice"], random)
		var kinds = []
		for pair in stock["pairs"]:
			var kind = stock["values"][pair]
			kinds.append(2 * kind - 1 if is_partnered else kind)
			kinds.append(2 * kind if is_partnered else kind)
		random.shuffle(kinds)
		return {
			"grid": _Tiles.with_kinds(
				_Grid.with_layers(blank, blank["cells"], blank["under"], frozen),
				kinds,
				is_partnered
			),
			"solution": [],
		}


# --- board/moves ---
# Questions about one position, quick enough to ask on every frame.

class _Moves:
	# The corners of the path that would remove the tiles in two cells; empty if there is none.
	static func find_path(board, a, b):
		var grid = _Stored.read_grid(board)
		if grid is _Refusal:
			return grid
		if not _Grid.is_cell(grid, a):
			return refuse_cell(grid, "a", a)
		if not _Grid.is_cell(grid, b):
			return refuse_cell(grid, "b", b)
		var from = _Prelude.as_int(a)
		var to = _Prelude.as_int(b)
		var none = []
		if from == to or not are_matching(grid, from, to):
			return none
		return _Path.simplest_path(grid, _Links.new(grid), from, to)

	# Whether two cells hold tiles that may be picked, and whose kinds go together.
	static func are_matching(grid, a, b):
		var cells = grid["cells"]
		var frozen = grid["frozen"]
		if cells[a] <= _EMPTY or cells[b] <= _EMPTY:
			return false
		return cells[b] == _Match.counterpart_of(grid, cells[a]) and frozen.find(a) < 0 and frozen.find(b) < 0

	static func refuse_cell(grid, name, got):
		var last = grid["cells"].size() - 1
		return _CoreRefusal.invalid(
			"not-a-cell",
			_Prelude.present({"name": name, "first": 0, "last": last, "got": _Glimpse.glimpse(got)}),
			[]
		)


# --- board/tune/rate ---

# Unless `games` is given, play stops after about this much work.
const _RATE_MOST_WORK = 40000000.0


class _Rate:
	# Measures a board by the games of a model player.
	static func rate(board, given):
		var grid = _Stored.read_grid(board)
		if grid is _Refusal:
			return grid
		var options = _CoreOptions.read_options(_RATE_OPTIONS, given, "rate-options")
		if options is _Refusal:
			return options
		var position = _Position.new(grid)
		var random = _Random.new(_Seed.resolve_seed(options.value("seed")), "rate")
		if options.text("player") == "scanning":
			var scanning = _ScanningPlayer.new(position, random)
			watch_games(scanning, position, options)
			return scanning.rating()
		var careless = _CarelessPlayer.new(position, random)
		watch_games(careless, position, options)
		return careless.tally.rating(position)

	static func watch_games(player, position, options):
		var is_capped = not options.has("games")
		for _games in range(options.whole("games"), 0, -1):
			player.watch()
			if is_capped and _Work.work_of_play(position) >= _RATE_MOST_WORK:
				break


# --- core/quote ---
# Users' text as a message shows it: short, on one line, and with no control characters.

const _HEX_DIGITS = "0123456789abcdef"
# The characters that JSON escapes by a letter, and those letters.
const _ESCAPED = "\"\\\b\f\n\r\t"
const _ESCAPE_LETTERS = "\"\\bfnrt"


class _Quote:
	static func quote(text):
		var escaped = _Prelude.units_of(_ESCAPED)
		var shown = ""
		# Gathered into runs, so that the two halves of an emoji stay together.
		var run = []
		for unit in _Prelude.units_of(_Glimpse.shorten(text)):
			var letter = escaped.find(unit)
			if letter < 0 and unit >= 0x20:
				var is_control = unit >= 0x7f and unit <= 0x9f or unit == 0x2028 or unit == 0x2029
				run.append(0xfffd if is_control else unit)
				continue
			var code = character_of(_ESCAPE_LETTERS, letter) if letter >= 0 else hex_escape(unit)
			shown = "%s%s\\%s" % [shown, _Prelude.text_of(run), code]
			run = []
		return "\"%s%s\"" % [shown, _Prelude.text_of(run)]

	# `rooms.elite.perRoute[0]`. A key that is not a plain word is quoted.
	static func show_field(field):
		var shown = ""
		for key in field:
			var name = key if is_plain_word(key) else quote(key)
			if shown == "":
				shown = name
			elif is_digits(key):
				shown = "%s[%s]" % [shown, key]
			else:
				shown = "%s.%s" % [shown, name]
		return shown

	static func character_of(text, at):
		return _Prelude.text_of([_Prelude.units_of(text)[at]])

	static func hex_escape(unit):
		return "u00%s%s" % [character_of(_HEX_DIGITS, unit >> 4), character_of(_HEX_DIGITS, unit % 16)]

	static func is_digit(unit):
		return unit >= 0x30 and unit <= 0x39

	static func is_digits(key):
		for unit in _Prelude.units_of(key):
			if not is_digit(unit):
				return false
		return key != ""

	static func is_plain_word(key):
		var units = _Prelude.units_of(key)
		var marks = _Prelude.units_of("_$-")
		for unit in units:
			var is_latin = unit >= 0x41 and unit <= 0x5a or unit >= 0x61 and unit <= 0x7a
			var is_other_script = unit >= 0xa1 and unit <= 0x2027 or unit >= 0x3001 and unit <= 0xd7ff
			if not is_latin and not is_other_script and not is_digit(unit) and marks.find(unit) < 0:
				return false
		return units.size() > 0 and units.size() <= _LONGEST_QUOTE


# --- core/wording ---

# Puts phrases into the sentences of one language. In a sentence, `{{name}}` stands for a detail:
# a phrase is worded in turn, and a list's items are joined by commas. A style may follow a colon.
# With no name, as in `{{:minFloor}}`, the gap stands for that option, or for its label.
#
# | Style | Shows |
# | --- | --- |
# | `quote` | A user's value, with its text in quotes and a list in brackets. |
# | `field` | The keys that lead to an option, as `rooms.elite.perRoute[0]`. |
# | `fields` | A list of such options, as alternatives. |
# | `option` | The name of an option, or its label. |
# | `index` | A cell, row, column or node id, or a list of them, as the runtime counts. |
# | `share` | A number from 0 to 1, with two decimals. |
# | `#tile` | A count and an English noun: `1 tile`, `2 tiles`. |
class _Wording:
	var tables
	var origin
	var labels

	# @param origin The number of the first cell, row, column and node: 1 in Lua, and otherwise 0.
	# @param labels What to call some options, by the name that they would otherwise be shown as.
	func _init(p_tables, p_origin, p_labels):
		tables = p_tables
		origin = p_origin
		labels = p_labels

	func knows(reason):
		return sentence_of(reason) != null

	func word(phrase):
		return fill(phrase["reason"], phrase["details"])

	func sentence_of(reason):
		for table in tables:
			var sentence = table.get(reason)
			if sentence != null:
				return sentence
		return null

	func fill(reason, details):
		var pieces = _Prelude.split_text(_Prelude.or_else(sentence_of(reason), reason), "{{")
		var filled = pieces[0]
		for at in range(1, pieces.size()):
			var gap_and_rest = _Prelude.split_text(pieces[at], "}}")
			var name_and_style = _Prelude.split_text(gap_and_rest[0], ":")
			var style = name_and_style[1] if name_and_style.size() > 1 else ""
			var name = name_and_style[0]
			var shown = label_of(style) if name == "" else show(_Prelude.get_entry(details, name), style)
			filled = "%s%s%s" % [filled, shown, _Prelude.join_texts(_Prelude.slice(gap_and_rest, 1), "}}")]
		return filled

	func show(detail, style):
		var is_quoted = style == "quote" or style == "index"
		if style == "option":
			return label_of(str(detail))
		if _Prelude.is_text(detail):
			return _Quote.quote(str(detail)) if is_quoted else str(detail)
		if _Prelude.is_number(detail):
			return show_number(detail, style)
		if typeof(detail) == TYPE_BOOL:
			return "true" if detail else "false"
		if typeof(detail) >= TYPE_ARRAY:
			return show_list(_Prelude.as_list(detail), style)
		if not (typeof(detail) == TYPE_DICTIONARY):
			return "null"
		return fill(
			str(_Prelude.field_of(detail, "reason")),
			_Prelude.field_of(detail, "details")
		)

	func show_number(detail, style):
		var amount = detail * 1.0
		if style == "index":
			return _Prelude.number_text(amount + origin * 1.0)
		if style == "share":
			var hundredths = _Prelude.round_half_up(amount * 100.0)
			return "%d.%d%d" % [hundredths / 100, hundredths / 10 % 10, hundredths % 10]
		var noun = _Prelude.split_text(style, "#")
		if noun.size() == 1:
			return _Prelude.number_text(amount)
		return "%s %s%s" % [_Prelude.number_text(amount), noun[1], "" if amount == 1.0 else "s"]

	func show_list(items, style):
		var item_style = "field" if style == "fields" else style
		var shown = []
		for item in items:
			shown.append(show(item, item_style))
		if style == "quote":
			return "[%s]" % [_Prelude.join_texts(shown, ", ")]
		if style != "field":
			return _Prelude.join_texts(shown, fill("list-or" if style == "fields" else "list-comma", {}))
		return label_of(_Quote.show_field(shown))

	func label_of(name):
		return _Prelude.or_else(labels.get(name), name)


# --- map/options/copies ---
# Copies of checked options, for a map to keep as its own.

class _Copies:
	static func sorted_names(option):
		var names = _Prelude.names_of(option)
		_Prelude.sort_texts(names)
		return names

	# A copy of an option with its keys in order, so that a map's record does not depend on theirs.
	static func in_key_order(option):
		if typeof(option) >= TYPE_ARRAY or not (typeof(option) == TYPE_DICTIONARY):
			return copy_of_option(option)
		var ordered = {}
		for name in sorted_names(option):
			_Prelude.set_entry(ordered, name, in_key_order(_Prelude.get_entry(option, name)))
		return ordered

	# A copy that shares no part with `option`, with its keys in the same order.
	static func copy_of_option(option):
		if typeof(option) >= TYPE_ARRAY:
			var items = []
			for item in _Prelude.as_list(option):
				items.append(copy_of_option(item))
			return items
		if not (typeof(option) == TYPE_DICTIONARY):
			return option
		var copy = {}
		for name in _Prelude.names_of(option):
			_Prelude.set_entry(copy, name, copy_of_option(_Prelude.get_entry(option, name)))
		return copy


# --- map/options/forms ---
# The forms that several options share, and how each is read once it has been checked.

const _FORMS_LONGEST_NAME = 100
const _MOST_WEIGHT = 1000000000.0
const _FORMS_MINUS = 45
const _FORMS_ZERO = 48


class _Forms:
	static func room_name_form():
		return _Schema.worded(_Schema.sized(_Schema.text(), 1.0, _FORMS_LONGEST_NAME * 1.0), "a-room-name")

	static func variant_name_form():
		return _Schema.worded(
			_Schema.sized(_Schema.text(), 1.0, _FORMS_LONGEST_NAME * 1.0),
			"a-variant-name"
		)

	static func weight_form():
		return _Schema.number_between(0.0, _MOST_WEIGHT)

	# One number, or `[least, most]`.
	static func range_form(each):
		return _Schema.either(
			[
				each,
				_Schema.worded(_Schema.sized(_Schema.list_of(each), 2.0, 2.0), "least-and-most"),
			],
			"whole-or-bounds"
		)

	static func count_form():
		return range_form(_Schema.whole(0.0, _UNBOUNDED))

	# How many of a room there may be. `null` lifts a preset's rule.
	static func room_count_form():
		return _Schema.nullable(count_form())

	# `[least, most]`, or one number that is both.
	static func bounds_of(checked):
		if not (typeof(checked) >= TYPE_ARRAY):
			return _Bounds.new(_Prelude.as_int(checked), _Prelude.as_int(checked))
		var pair = _Prelude.as_list(checked)
		return _Bounds.new(_Prelude.as_int(pair[0]), _Prelude.as_int(pair[1]))

	# Refuses `[3, 2]`, which a schema lets through because JSON Schema cannot state the order.
	static func refuse_disorder(checked, field):
		if not (typeof(checked) >= TYPE_ARRAY):
			return null
		var pair = _Prelude.as_list(checked)
		if pair[0] * 1.0 <= pair[1] * 1.0:
			return null
		return _CoreRefusal.invalid(
			"bounds-reversed",
			_Prelude.present({"field": field, "got": _Glimpse.glimpse(checked)}),
			[field]
		)

	static func read_bounds(checked, field):
		var disorder = refuse_disorder(checked, field)
		if disorder != null:
			return disorder
		return bounds_of(checked)

	# A negative floor counts from the top.
	static func from_bottom(floor_, floors):
		return floor_ + floors if floor_ < 0 else floor_

	# The number that a key spells in its one plain way. Any that no map could have stays too far.
	static func read_floor_key(key):
		var units = _Prelude.units_of(key)
		var first = 1 if units.size() > 0 and units[0] == _FORMS_MINUS else 0
		if first == units.size() or units[first] == _FORMS_ZERO and units.size() > 1:
			return null
		var size = 0
		for at in range(first, units.size()):
			var digit = units[at] - _FORMS_ZERO
			if digit < 0 or digit > 9:
				return null
			size = int(min(10 * size + digit, _MOST_FLOORS + 1))
		return size if first == 0 else -size

	# Refuses the key that ends `field`, which is not the `wanted` kind of name.
	static func refuse_key(field, wanted):
		var got = _Glimpse.glimpse(field[field.size() - 1])
		return _CoreRefusal.invalid(
			"must-be",
			_Prelude.present({"field": field, "wanted": _CoreRefusal.say(wanted, {}), "got": got}),
			[field]
		)


# The least and the most, both included.
class _Bounds:
	var least
	var most

	func _init(p_least, p_most):
		least = p_least
		most = p_most

	func holds(p_count):
		return p_count >= least and p_count <= most

	# How many numbers it holds.
	func count():
		return most - least + 1

	# What lies within both. It is empty if its least is above its most.
	func and_(other):
		return _Bounds.new(int(max(least, other.least)), int(min(most, other.most)))

	# As an option or a message writes them.
	func pair():
		return [least, most]


# --- map/options/spans ---
# Options whose keys are floors: `7`, `-1`, or a span such as `8..-2`.

class _Spans:
	# A key that `read_spans` judges.
	static func span_key_form():
		return _Schema.worded(_Schema.numeral(), "a-span")

	# The entries of the option at `within`, in order of key. It may be absent.
	static func read_spans(option, within, floors):
		var entries = []
		if option == null:
			return entries
		for key in _Copies.sorted_names(option):
			var field = within + [key]
			var span = read_span(field, floors)
			if span is _Refusal:
				return span
			entries.append(
				_Prelude.present({"span": span, "value": _Prelude.get_entry(option, key), "field": field})
			)
		return entries

	static func span_counts_form():
		return _Schema.nullable(_Schema.dictionary_of(span_key_form(), _Forms.count_form()))

	static func read_span_counts(option, within, floors):
		var entries = read_spans(option, within, floors)
		if entries is _Refusal:
			return entries
		var counts = []
		for entry in entries:
			var span = entry["span"]
			var value = entry.get("value")
			var field = entry["field"]
			var bounds = _Forms.read_bounds(value, field)
			if bounds is _Refusal:
				return bounds
			counts.append({"span": span, "bounds": bounds, "field": field})
		return counts

	# A count that holds over all the floors, such as `total`.
	static func read_whole_count(option, field, floors):
		var bounds = _Forms.read_bounds(option, field)
		if bounds is _Refusal:
			return bounds
		return {"span": _Bounds.new(0, floors - 1), "bounds": bounds, "field": field}

	static func refuse_missing_floor(field, floors):
		return _CoreRefusal.invalid(
			"no-such-floor",
			{"field": field, "floors": floors, "least": -floors, "most": floors - 1},
			[field]
		)

	# The span that the key at the end of `field` names.
	static func read_span(field, floors):
		var ends = _Prelude.split_text(field[field.size() - 1], "..")
		var first = _Forms.read_floor_key(ends[0])
		var last = _Forms.read_floor_key(ends[ends.size() - 1])
		if ends.size() > 2 or first == null or last == null:
			return _Forms.refuse_key(field, "a-span")
		var from = _Forms.from_bottom(first, floors)
		var to = _Forms.from_bottom(last, floors)
		if int(min(from, to)) < 0 or int(max(from, to)) >= floors:
			return refuse_missing_floor(field, floors)
		if from > to:
			return _CoreRefusal.invalid("span-reversed", {"field": field, "from": from, "to": to}, [field])
		return _Bounds.new(from, to)


# --- map/layout/options ---

const _LAYOUT_OPTIONS = {
	"kind": "options",
	"least": 0.0,
	"most": 0.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
	"isNumeral": false,
	"names": [],
	"parts": [],
	"entries": [
		{
			"name": "orientation",
			"schema": {
				"kind": "choice",
				"least": 0.0,
				"most": 0.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": ["up", "down", "left", "right", "inward", "outward"],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"fallback": "up",
			"help": "the way that a run travels across the picture",
		},
		{
			"name": "floorSpacing",
			"schema": {
				"kind": "whole",
				"least": 1.0,
				"most": 10000.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"fallback": 80,
			"help": "the least pixels between floors",
		},
		{
			"name": "nodeSpacing",
			"schema": {
				"kind": "whole",
				"least": 1.0,
				"most": 10000.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"fallback": 80,
			"help": "the least pixels between a floor's nodes",
		},
		{
			"name": "jitterAcross",
			"schema": {
				"kind": "whole",
				"least": 0.0,
				"most": 10000.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"fallback": 15,
			"help": "the most pixels that a node is nudged sideways",
		},
		{
			"name": "jitterAlong",
			"schema": {
				"kind": "whole",
				"least": 0.0,
				"most": 10000.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"fallback": 20,
			"help": "the most pixels that a node is nudged off its floor",
		},
		{
			"name": "nodeRadius",
			"schema": {
				"kind": "whole",
				"least": 1.0,
				"most": 10000.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"fallback": 14,
			"help": "the radius of a node's disc in pixels",
		},
		{
			"name": "at",
			"schema": {
				"kind": "dictionary",
				"least": 0.0,
				"most": 0.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [
					{
						"kind": "text",
						"least": 0.0,
						"most": 9007199254740991 * 1.0,
						"isLimit": false,
						"isNullable": false,
						"isSkippable": false,
						"isNumeral": true,
						"names": [],
						"parts": [],
						"entries": [],
						"wanted": "a-span",
					},
					{
						"kind": "options",
						"least": 0.0,
						"most": 0.0,
						"isLimit": false,
						"isNullable": false,
						"isSkippable": false,
						"isNumeral": false,
						"names": [],
						"parts": [],
						"entries": [
							{
								"name": "floorSpacing",
								"schema": {
									"kind": "whole",
									"least": 1.0,
									"most": 10000.0,
									"isLimit": false,
									"isNullable": false,
									"isSkippable": false,
									"isNumeral": false,
									"names": [],
									"parts": [],
									"entries": [],
									"wanted": "",
								},
								"isRequired": false,
								"help": "the least pixels between floors",
							},
							{
								"name": "nodeSpacing",
								"schema": {
									"kind": "whole",
									"least": 1.0,
									"most": 10000.0,
									"isLimit": false,
									"isNullable": false,
									"isSkippable": false,
									"isNumeral": false,
									"names": [],
									"parts": [],
									"entries": [],
									"wanted": "",
								},
								"isRequired": false,
								"help": "the least pixels between a floor's nodes",
							},
							{
								"name": "jitterAcross",
								"schema": {
									"kind": "whole",
									"least": 0.0,
									"most": 10000.0,
									"isLimit": false,
									"isNullable": false,
									"isSkippable": false,
									"isNumeral": false,
									"names": [],
									"parts": [],
									"entries": [],
									"wanted": "",
								},
								"isRequired": false,
								"help": "the most pixels that a node is nudged sideways",
							},
							{
								"name": "jitterAlong",
								"schema": {
									"kind": "whole",
									"least": 0.0,
									"most": 10000.0,
									"isLimit": false,
									"isNullable": false,
									"isSkippable": false,
									"isNumeral": false,
									"names": [],
									"parts": [],
									"entries": [],
									"wanted": "",
								},
								"isRequired": false,
								"help": "the most pixels that a node is nudged off its floor",
							},
						],
						"wanted": "",
					},
				],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"help": "for a span of floors, or boss, their own spacings and jitters; floorSpacing is from the floor below",
		},
	],
	"wanted": "",
}
const _LAYOUT_OPTION = {
	"name": "layout",
	"schema": _LAYOUT_OPTIONS,
	"isRequired": false,
	"help": "where the nodes are drawn, in pixels",
}


class _LayoutOptions:
	static func layout_options(options):
		return options.within("layout", _LAYOUT_OPTIONS)


# --- map/records ---
# The records of a stored map.

# The room of the node above the top floor.
const _BOSS = "boss"


class _Records:
	# The floor on which routes end: the boss's, if there is one.
	static func last_floor(map):
		var floors = map["floors"]
		var nodes = map["nodes"]
		return floors if nodes[nodes.size() - 1]["floor"] == floors else floors - 1

	# The first node of each floor, the boss's too, and at the end the number of nodes.
	static func list_floor_starts(nodes, floors):
		var starts = []
		for node in nodes:
			while starts.size() <= node["floor"]:
				starts.append(node["id"])
		while starts.size() <= floors + 1:
			starts.append(nodes.size())
		return starts


# --- map/layout/layout ---
# The option `layout`, worked out for each floor.

# Pixels kept clear around each disc, so that touching never counts as clear.
const _DISC_MARGIN = 1


class _LayoutLayout:
	# Whether floors are rings, with the boss or the start in the middle.
	static func is_ringed(orientation):
		return orientation == "inward" or orientation == "outward"

	static func read_layout(given, floors, has_boss):
		var options = _LayoutOptions.layout_options(given)
		var spans = []
		var keys = _Copies.sorted_names(options.value("at")) if options.has("at") else []
		for key in keys:
			var field = ["layout", "at", key]
			if key == _BOSS and not has_boss:
				return _CoreRefusal.invalid("no-boss-floor", {"field": field}, [field, ["boss"]])
			var span = _Bounds.new(floors, floors) if key == _BOSS else _Spans.read_span(field, floors)
			if span is _Refusal:
				return span
			var entry = _Prelude.present({
				"span": span,
				"value": _Prelude.get_entry(options.value("at"), key),
				"field": field,
			})
			for other in spans:
				var refusal = refuse_disagreement(other, entry)
				if refusal != null:
					return refusal
			spans.append(entry)
		return _MapLayout.new(options, spans, floors, has_boss)

	static func restate(by_floor, entry, name, least):
		var stated = _Prelude.field_of(entry.get("value"), name)
		if stated == null:
			return
		for floor_ in range(entry["span"].least, entry["span"].most + 1):
			by_floor[floor_] = int(max(_Prelude.as_int(stated), least))

	# Spans may overlap, unless they give one floor two values for one thing.
	static func refuse_disagreement(one, other):
		var shared = one["span"].and_(other["span"])
		if shared.least > shared.most:
			return null
		for name in _Copies.sorted_names(one.get("value")):
			var rival = _Prelude.field_of(other.get("value"), name)
			if rival == null or _Prelude.as_int(rival) == _Prelude.as_int(_Prelude.field_of(one.get("value"), name)):
				continue
			var fields = [one["field"], other["field"]]
			var details = {
				"other": one["field"],
				"field": other["field"],
				"name": name,
				"floor": shared.least,
			}
			return _CoreRefusal.invalid("layouts-overlap", details, fields)
		return null


# Its lists have an item for each floor, the boss's too. Spacings leave room for the discs.
class _MapLayout:
	var orientation
	var node_radius
	# How near to a node's centre nothing else may come.
	var clearance
	# The distance from the floor below. One item more is for the edge above the last floor.
	var floor_spacings
	var node_spacings
	# The most that a node is nudged: its jitter, or less where discs could otherwise meet.
	var most_across
	var most_along
	# The largest `node_spacing` below the boss.
	var widest_spacing
	var floor_spacing
	var node_spacing
	var jitter_across
	var jitter_along
	var at

	func _init(options, spans, floors, has_boss):
		var count = floors + 1 if has_boss else floors
		orientation = options.text("orientation")
		node_radius = options.whole("nodeRadius")
		floor_spacing = options.whole("floorSpacing")
		node_spacing = options.whole("nodeSpacing")
		jitter_across = options.whole("jitterAcross")
		jitter_along = options.whole("jitterAlong")
		at = options.value("at") if options.has("at") else null
		var clearance_ = node_radius + _DISC_MARGIN
		var gaps = _Prelude.ints(count + 1, int(max(floor_spacing, 2 * clearance_)))
		var spacings = _Prelude.ints(count, int(max(node_spacing, 2 * clearance_)))
		var across = _Prelude.ints(count, jitter_across)
		var along = _Prelude.ints(count, jitter_along)
		# In rows the boss stands still, unless it is given a jitter of its own.
		if has_boss and not _LayoutLayout.is_ringed(orientation):
			across[floors] = 0
			along[floors] = 0
		for entry in spans:
			_LayoutLayout.restate(gaps, entry, "floorSpacing", 2 * clearance_)
			_LayoutLayout.restate(spacings, entry, "nodeSpacing", 2 * clearance_)
			_LayoutLayout.restate(across, entry, "jitterAcross", 0)
			_LayoutLayout.restate(along, entry, "jitterAlong", 0)
		var widest = 0
		for floor_ in range(count):
			if floor_ < floors:
				widest = int(max(widest, spacings[floor_]))
			var aside = int(min(spacings[floor_], widest))
			var ahead = int(min(gaps[floor_], gaps[floor_ + 1]))
			across[floor_] = int(min(across[floor_], (aside >> 1) - clearance_))
			along[floor_] = int(min(along[floor_], (ahead >> 1) - clearance_))
		clearance = clearance_
		floor_spacings = gaps
		node_spacings = spacings
		most_across = across
		most_along = along
		widest_spacing = widest

	# The option as a map records it, with every default filled in.
	func record():
		var recorded = {
			"orientation": orientation,
			"floorSpacing": floor_spacing,
			"nodeSpacing": node_spacing,
			"jitterAcross": jitter_across,
			"jitterAlong": jitter_along,
			"nodeRadius": node_radius,
		}
		if at != null:
			_Prelude.set_entry(recorded, "at", _Copies.in_key_order(at))
		return recorded


# --- map/options/presets ---
# Ready-made rules. Their floors and counts are written for 15 floors, and scale to any height.

const _PRESET_NAMES = ["standard", "balanced", "bare", "risky", "lively"]
const _USUAL_FLOORS = 15
const _BARE_FLOORS = 8


class _Presets:
	static func preset_floors(options):
		return _BARE_FLOORS if options.text("preset") == "bare" else options.whole("floors")

	static func preset_has_boss(options):
		return options.text("preset") != "bare" and options.flag("boss")

	# Rooms that are given with no preset named are all the rules.
	static func preset_rules(options, floors):
		var rules = first_preset_rules(options, floors)
		var shop = _Prelude.get_entry(rules["rooms"], "shop")
		if shop != null and options.text("preset") != "standard":
			spread_shops(shop, floors)
		return rules

	# The rules that a stored `map/1` was made to keep, which do not spread the shops.
	static func first_preset_rules(options, floors):
		if options.has("rooms") and not options.has("preset"):
			return plain_rules({})
		var preset = options.text("preset")
		if preset != "bare":
			return dungeon_rules(preset, floors)
		var monster = {"weight": 1}
		return plain_rules({"monster": monster})

	# `standard`, and the presets that add to it.
	static func dungeon_rules(preset, floors):
		var min_floor = 5 * floors / _USUAL_FLOORS
		var elite = {"weight": 16, "minFloor": min_floor, "repeat": false}
		var event = {"weight": 22}
		var monster = {"weight": 45}
		var rest = {"weight": 12, "minFloor": min_floor, "repeat": false}
		var shop = {"weight": 5, "repeat": false}
		var treasure = {"weight": 0}
		if preset == "balanced":
			_Prelude.set_entry(elite, "perRoute", scaled_bounds(2, 3, floors))
		if preset == "risky" or preset == "lively":
			_Prelude.set_entry(elite, "perRoute", scaled_bounds(1, 4, floors))
			var extremes = scaled_bounds(4, 1, floors)
			var some_route = {"atLeast": extremes[0], "atMost": extremes[1]}
			_Prelude.set_entry(elite, "someRoute", some_route)
		if preset != "standard":
			_Prelude.set_entry(rest, "perRoute", scaled_bounds(2, 4, floors))
			_Prelude.set_entry(shop, "perRoute", scaled_bounds(1, 2, floors))
		var map_rules = {"distinctForks": true}
		if preset == "lively":
			_Prelude.set_entry(monster, "maxStreak", 3)
			_Prelude.set_entry(map_rules, "distinctBranches", true)
			_Prelude.set_entry(map_rules, "maxCorridor", 4)
		var treasure_floor = int(min(_Prelude.round_half_up(8 * floors * 1.0 / _USUAL_FLOORS), floors - 2))
		return {
			"rooms": {
				"elite": elite,
				"event": event,
				"monster": monster,
				"rest": rest,
				"shop": shop,
				"treasure": treasure,
			},
			"fixed": [
				{"floor": treasure_floor, "room": "treasure"},
				{"floor": -1, "room": "rest"},
				{"floor": 0, "room": "monster"},
			],
			"mapRules": map_rules,
		}

	# Every route meets a shop once the player has had time to earn some gold.
	static func spread_shops(shop, floors):
		var span = scaled_bounds(6, 13, floors)
		var from = span[0]
		var to = int(min(span[1], floors - 1))
		var per_route_in = {}
		_Prelude.set_entry(per_route_in, "%d..%d" % [from, to], scaled_bounds(1, 8, floors))
		_Prelude.set_entry(shop, "perFloor", [0, 2])
		_Prelude.set_entry(shop, "perRouteIn", per_route_in)

	static func plain_rules(rooms):
		return {"rooms": rooms, "fixed": [], "mapRules": {}}

	# A minimum rounds down and a maximum up, so that scaling never tightens a rule.
	static func scaled_bounds(least, most, floors):
		return [
			least * floors / _USUAL_FLOORS,
			int(ceil(most * floors * 1.0 / _USUAL_FLOORS)),
		]


# --- map/options/shape ---
# The options that decide a map's nodes and links.

const _TWO_PASS_OPTIONS = ["width", "widths", "branching"]
const _WALK_OPTIONS = ["walks", "columns"]


class _Shape:
	# The options that only `method` takes.
	static func options_of_method(method):
		return _WALK_OPTIONS if method == "walk" else _TWO_PASS_OPTIONS

	# The heights that the options themselves allow, by `floors` or by `widths`.
	static func stated_floors(options):
		if options.has("floors"):
			return _Forms.bounds_of(options.value("floors"))
		return _Forms.bounds_of(_Prelude.as_list(options.value("widths")).size()) if options.has("widths") else null


class _MapShape:
	var floors
	var method
	# Whether the method is `walk`, whose nodes stand on a grid.
	var is_grid
	var width
	# The number of nodes on each floor, or an empty list if they are to be drawn.
	var widths
	var branching
	var walks
	var columns
	var has_boss
	var starts
	# How many nodes may stand side by side. The picture allows for them all, whatever the seed.
	var slots
	# For each floor, whether an option gives it a width of its own.
	var is_stated
	# For each floor, the least and the most nodes that the options allow.
	var allowed
	# Two-pass: for each floor, the widths above 1 from which the floors above
	# can be linked. One node can be linked to any floor.
	var linkable
	var options

	func _init(p_options, p_floors):
		widths = []
		starts = null
		slots = 0
		allowed = []
		linkable = []
		options = p_options
		floors = p_floors
		method = p_options.text("method")
		is_grid = method == "walk"
		width = _Forms.bounds_of(p_options.value("width"))
		branching = p_options.number("branching")
		walks = p_options.whole("walks")
		columns = p_options.whole("columns")
		has_boss = p_options.flag("boss") if p_options.has("boss") else _Presets.preset_has_boss(p_options)
		if p_options.has("widths"):
			for width_ in _Prelude.as_list(p_options.value("widths")):
				widths.append(_Prelude.as_int(width_))
		var usual = _Bounds.new(1, int(min(walks, columns))) if is_grid else width
		is_stated = _Prelude.flags(p_floors, false)
		for _floor in range(p_floors):
			allowed.append(usual)

	func width_of(floor_):
		return allowed[floor_]

	# Gives a floor a width of its own.
	func state(floor_, p_width):
		allowed[floor_] = p_width
		is_stated[floor_] = true

	# The option that decides how wide `floor` is.
	func width_field(floor_):
		if widths.size() > 0:
			return ["widths"]
		if floor_ == 0 and options.has("starts"):
			return ["starts"]
		if is_stated[floor_]:
			return ["widthAt"]
		return ["walks" if is_grid else "width"]

	# Two-pass: a width for `floor`, above one of `lower` nodes or none.
	func draw_width(floor_, lower, random):
		var linkable_ = linkable[floor_]
		var least = int(max(linkable_.least, lower + 1 >> 1))
		var most = int(min(linkable_.most, 2 * lower)) if lower > 1 else linkable_.most
		# A floor that came to one node by chance is no choke point: the next widens as any other.
		if lower == 1 and not is_stated[floor_ - 1]:
			most = int(min(most, least))
		if least > most:
			return 1
		var may_be_one = allowed[floor_].least == 1 and (lower <= 2 or is_stated[floor_])
		if not may_be_one:
			return least if least == most else random.between(least, most)
		var width_ = random.between(least - 1, most)
		return 1 if width_ < least else width_

	# Works out `slots`, once every width has been stated.
	func count_slots():
		var widest = width.most if widths.size() == 0 else 0
		for width_ in allowed:
			widest = int(max(widest, width_.most))
		slots = columns if is_grid else widest

	# The start of a map's record: the pin, and the shape as options, with every default filled in.
	func record():
		var starts_ = starts
		var recorded = record_method()
		if starts_ != null:
			_Prelude.set_entry(recorded, "starts", starts_)
		if options.has("widthAt"):
			_Prelude.set_entry(recorded, "widthAt", _Copies.in_key_order(options.value("widthAt")))
		_Prelude.set_entry(recorded, "boss", has_boss)
		return recorded

	func record_method():
		var generator = _GENERATOR
		if is_grid:
			return {
				"generator": generator,
				"floors": floors,
				"method": method,
				"walks": walks,
				"columns": columns,
			}
		if widths.size() > 0:
			return {
				"generator": generator,
				"floors": floors,
				"method": method,
				"widths": widths.duplicate(),
				"branching": branching,
			}
		return {
			"generator": generator,
			"floors": floors,
			"method": method,
			"width": width.pair(),
			"branching": branching,
		}


# --- map/rooms/node-data ---
# The `data` that rooms and variants give their nodes.

# Every node gets a copy, so the nodes of a large map may each have less than one alone may.
const _MOST_DATA_IN_MAP = 10000000


class _NodeData:
	static func merge_data(under, over):
		if under == null or over == null:
			return _CoreOptions.given_or(over, under)
		var merged = {}
		for data in [under, over]:
			for name in _Prelude.names_of(data):
				_Prelude.set_entry(merged, name, _Prelude.get_entry(data, name))
		return _Copies.in_key_order(merged)

	# @param places The most nodes that the map may have.
	static func refuse_heavy_data(data, field, places):
		if data == null:
			return null
		var most = int(min(_MOST_DATA_SIZE, _MOST_DATA_IN_MAP / places))
		var checked = _Check.check(_Schema.sized(_Schema.own_data(), 0.0, most * 1.0), data, "", field)
		return checked if checked is _Refusal else null


# --- map/rooms/variant ---
# One encounter, event or boss that a room's nodes may hold.

const _VARIANT_OPTIONS = {
	"kind": "options",
	"least": 0.0,
	"most": 0.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
	"isNumeral": false,
	"names": [],
	"parts": [],
	"entries": [
		{
			"name": "weight",
			"schema": {
				"kind": "number",
				"least": 0.0,
				"most": 1000000000.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"fallback": 1,
			"help": "relative odds among the room's variants",
		},
		{
			"name": "minFloor",
			"schema": {
				"kind": "whole",
				"least": -500.0,
				"most": 500.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"help": "its lowest floor; a negative one counts from the top",
		},
		{
			"name": "maxFloor",
			"schema": {
				"kind": "whole",
				"least": -500.0,
				"most": 500.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"help": "its highest floor; a negative one counts from the top",
		},
		{
			"name": "unique",
			"schema": {
				"kind": "flag",
				"least": 0.0,
				"most": 0.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"fallback": false,
			"help": "it is on at most one node of the map",
		},
		{
			"name": "data",
			"schema": {
				"kind": "own",
				"least": 0.0,
				"most": 100000.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": true,
				"isNumeral": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"help": "the game's own, merged over the room's onto each of its nodes",
		},
	],
	"wanted": "",
}


class _RoomsVariant:
	# @param within The keys that lead to the variant, of which the last is its name.
	static func read_variant(stated, within, floors, room_data):
		var options = _Options.new(_VARIANT_OPTIONS, stated)
		var data = _NodeData.merge_data(room_data, options.value("data"))
		var variant = _Variant.new(within[within.size() - 1], options, floors, data)
		var min_floor = variant.floors.least
		var max_floor = variant.floors.most
		if min_floor <= max_floor:
			return variant
		var field = within + ["minFloor"]
		return _CoreRefusal.invalid(
			"floors-reversed",
			{"field": field, "minFloor": min_floor, "maxFloor": max_floor},
			[field]
		)

	# The option `variants` in its long form, from a list of names, or with weights for options.
	static func spell_out_variants(option, field):
		var variants = {}
		if typeof(option) >= TYPE_ARRAY:
			for name in _Prelude.as_list(option):
				if _Prelude.get_entry(variants, str(name)) != null:
					return _CoreRefusal.invalid(
						"variant-twice",
						_Prelude.present({"field": field, "variant": _Glimpse.glimpse(name)}),
						[field]
					)
				var plain = {}
				_Prelude.set_entry(variants, str(name), plain)
			return variants
		for name in _Prelude.names_of(option):
			var stated = _Prelude.get_entry(option, name)
			var weighted = _Prelude.present({"weight": stated})
			if _Prelude.is_number(stated):
				_Prelude.set_entry(variants, name, weighted)
			else:
				_Prelude.set_entry(variants, name, stated)
		return variants


class _Variant:
	var name
	var weight
	var floors
	var is_unique
	# What its nodes carry: its own over its room's.
	var data

	func _init(p_name, options, p_floors, p_data):
		name = p_name
		weight = options.number("weight")
		floors = _Bounds.new(
			_Forms.from_bottom(options.whole("minFloor"), p_floors) if options.has("minFloor") else 0,
			_Forms.from_bottom(options.whole("maxFloor"), p_floors) if options.has("maxFloor") else _MOST_FLOORS
		)
		is_unique = options.flag("unique")
		data = p_data

	func may_be_on(floor_):
		return weight > 0.0 and floors.holds(floor_)


# --- map/rooms/rulebook ---
# The room rules of one map. Here and in the algorithms, a room is its index in order of name.

const _NO_ROOM = -1
const _NO_POOL = -1


# One room's rules, with its floors counted from the bottom.
class _Room:
	# Its place in the book, or `NO_ROOM` for the boss.
	var index
	var name
	var weight
	var min_floor
	var max_floor
	var data
	# The rest is what its rules tell each other. Each is set by its rule's module.
	var may_repeat
	var max_streak
	# How many other nodes must lie between two of the room.
	var spacing
	# The option that does most to keep the room's nodes apart, or "".
	var thinning
	var total
	var per_route
	var max_gap
	var per_floor
	var per_route_in
	# `some_route`: its `at_most` and its `at_least`.
	var safe_route
	var greedy_route
	var not_after
	var after
	var variants
	var variant_gap

	func _init(p_index, p_name, options, floors):
		may_repeat = true
		max_streak = _MOST_INT
		spacing = 0
		thinning = ""
		total = null
		per_route = null
		max_gap = null
		per_floor = null
		per_route_in = []
		safe_route = _MOST_INT
		greedy_route = 0
		not_after = []
		after = _NO_ROOM
		variants = []
		variant_gap = 0
		index = p_index
		name = p_name
		weight = options.number("weight")
		min_floor = _Forms.from_bottom(options.whole("minFloor"), floors) if options.has("minFloor") else 0
		max_floor = _Forms.from_bottom(options.whole("maxFloor"), floors) if options.has("maxFloor") else _MOST_FLOORS
		data = options.value("data") if options.has("data") else null

	func keep_apart(p_spacing, option):
		if thinning != "" and p_spacing <= spacing:
			return
		spacing = p_spacing
		thinning = option

	# The keys that lead to one of the room's options.
	func field(option):
		return ["rooms", name, option]

	# @param places The most nodes that the map may have.
	func refuse_data(places):
		var refusal = _NodeData.refuse_heavy_data(data, field("data"), places)
		for variant in variants:
			var field_ = ["rooms", name, "variants", variant.name, "data"]
			refusal = refusal if refusal != null else _NodeData.refuse_heavy_data(variant.data, field_, places)
		return refusal

	# How many `per_route_in` alone makes a route pass on the floors of `within`, from `floor` up.
	func owed_on(floor_, within):
		var from = int(max(floor_, within.least))
		var most = 0
		for count in per_route_in:
			var span = count["span"]
			var bounds = count["bounds"]
			if span.least >= from and span.most <= within.most:
				most = int(max(most, bounds.least))
		return most


class _Rulebook:
	var floors
	# Without the boss, which is outside all rules.
	var names
	var rooms
	# Each floor's room, or `NO_ROOM`.
	var fixed
	# The options in force that state a rule of the whole map.
	var map_rules
	# For each room, whether `distinct_forks` holds for it.
	var is_fork_shy
	# The boss, if the options speak of it. Only its variants and data count.
	var boss
	# Whether any room gives its nodes a variant or data.
	var is_furnished
	var pools
	# Each floor's place in `pools`, if it has one.
	var pool_index
	# For each floor, the rooms that it can hold whatever the links are. Planning lists them.
	var choices
	# Each fixed floor's number, as the user or the preset wrote it.
	var fixed_as
	# The option `rooms` with the preset merged in.
	var merged

	func _init(p_floors, p_names, p_merged):
		rooms = []
		map_rules = {"distinctForks": false}
		boss = null
		is_furnished = false
		pools = []
		choices = []
		floors = p_floors
		names = p_names
		is_fork_shy = _Prelude.flags(p_names.size(), false)
		pool_index = _Prelude.ints(p_floors, _NO_POOL)
		fixed = _Prelude.ints(p_floors, _NO_ROOM)
		fixed_as = _Prelude.ints(p_floors, 0)
		merged = p_merged

	func all_floors():
		return _Bounds.new(0, floors - 1)

	# The room that the option at `field` names.
	func find_room(name, field):
		var room = names.find(name)
		if room >= 0:
			return room
		var advice = _Suggest.suggest(name, names)
		return _CoreRefusal.invalid(
			"no-such-room",
			_Prelude.present({"field": field, "room": _Glimpse.glimpse(name), "advice": advice}),
			[field]
		)

	func holds_only(floor_, room):
		return choices[floor_].size() == 1 and choices[floor_][0] == room

	# Takes a room from a floor's choices, unless it is the last.
	func bar(floor_, room):
		var others = []
		for other in choices[floor_]:
			if other != room:
				others.append(other)
		if others.size() > 0:
			choices[floor_] = others

	func pool_on(floor_):
		var index = pool_index[floor_]
		return null if index == _NO_POOL else pools[index]

	func weight_on(floor_, room):
		var index = pool_index[floor_]
		return rooms[room].weight if index == _NO_POOL else pools[index]["weights"][room]

	func rooms_with_variants():
		var boss_ = boss
		var varied = []
		for room in rooms:
			if room.variants.size() > 0:
				varied.append(room)
		if boss_ != null and boss_.variants.size() > 0:
			varied.append(boss_)
		return varied

	# The option that says which rooms `floor` is offered.
	func choice_field(floor_):
		if fixed[floor_] != _NO_ROOM:
			return fixed_field(floor_)
		var pool = pool_on(floor_)
		return ["rooms"] if pool == null else pool["field"]

	# Fixes a floor, which may be counted from the top, or frees it with `NO_ROOM`.
	func fix(written, room):
		var floor_ = _Forms.from_bottom(written, floors)
		fixed[floor_] = room
		fixed_as[floor_] = written

	# The option that fixes `floor`.
	func fixed_field(floor_):
		return ["fixed", str(fixed_as[floor_])]

	# Writes the rules as options that need no preset.
	func record(recorded):
		var fixed_ = {}
		for floor_ in range(floors):
			var room = fixed[floor_]
			if room != _NO_ROOM:
				_Prelude.set_entry(fixed_, str(fixed_as[floor_]), names[room])
		_Prelude.set_entry(recorded, "rooms", merged)
		_Prelude.set_entry(recorded, "fixed", fixed_)
		for name in _Prelude.names_of(map_rules):
			_Prelude.set_entry(recorded, name, _Prelude.get_entry(map_rules, name))


# --- map/rooms/forced-floors ---
# A minimum that takes every place open to its room leaves those floors no other room.

class _ForcedFloors:
	# Narrows the book's `choices`, and returns the options that narrowed them.
	static func force_floors(shape, book):
		var choices = book.choices
		var causes = []
		for index in range(book.rooms.size()):
			var room = book.rooms[index]
			var per_floor = room.per_floor
			for count in room.per_route_in:
				var offering = []
				for floor_2 in range(count["span"].least, count["span"].most + 1):
					if choices[floor_2].find(index) >= 0:
						offering.append(floor_2)
				if offering.size() > count["bounds"].least:
					continue
				for floor_2 in offering:
					if force(book, floor_2, index):
						causes.append(count["field"])
			var floor_ = 0
			while per_floor != null and floor_ < book.floors:
				var is_filled = per_floor.least >= shape.width_of(floor_).most
				if is_filled and force(book, floor_, index):
					causes.append(room.field("perFloor"))
				floor_ += 1
		return causes

	# Whether the floor had a choice. Earlier proofs have seen to it that the room was among them.
	static func force(book, floor_, room):
		if book.choices[floor_].size() == 1:
			return false
		book.choices[floor_] = [room]
		return true


# --- map/rooms/needs ---
# What is known of one room before any link is drawn.

# The floors that offer a room.
class _RoomFloors:
	var book
	var index
	var room
	# For each floor, whether it may hold the room, and whether it can hold no other.
	var may
	var must
	var forced_floors
	# The first and last open floors that offer the room. With none, they lie past the ends.
	var first
	var last

	func _init(p_book, p_index):
		may = []
		must = []
		book = p_book
		index = p_index
		room = p_book.rooms[p_index]
		var forced = 0
		var first_ = p_book.floors
		var last_ = -1
		for floor_ in range(p_book.floors):
			var offered = p_book.choices[floor_]
			var is_offered = offered.find(p_index) >= 0
			var is_forced = is_offered and offered.size() == 1
			may.append(is_offered)
			must.append(is_forced)
			if is_forced:
				forced += 1
			if is_forced or not is_offered:
				continue
			first_ = int(min(first_, floor_))
			last_ = floor_
		forced_floors = forced
		first = first_
		last = last_


# --- map/rooms/odds ---
# The odds of each room at one node: its share of the floor, unless a rule bars it.

# The odds of all a floor's rooms together, by their weights alone.
const _ALL_ODDS = 1048576


# What one floor offers its nodes.
class _Offer:
	# For each room, its part of `ALL_ODDS`, or 0 if it is not offered.
	var shares
	var total
	# The room, if no other is offered, and otherwise `NO_ROOM`.
	var only

	# @param book Its `choices` are final.
	func _init(book, floor_):
		var offered = book.choices[floor_]
		var is_choice = offered.size() > 1
		var weight = 0.0
		for room in offered:
			weight += book.weight_on(floor_, room)
		var shares_ = _Prelude.ints(book.rooms.size(), 0)
		var total_ = 0
		for room in offered:
			var part = book.weight_on(floor_, room) * 1.0 / weight if is_choice else 1.0
			shares_[room] = int(max(1, int(floor(part * (_ALL_ODDS * 1.0)))))
			total_ += shares_[room]
		shares = shares_
		total = total_
		only = _NO_ROOM if is_choice else offered[0]


class _Odds:
	# Each room's odds, unless it is barred, and the sum for those that are not.
	var shares
	var total
	# Nodes are counted, and a room notes the count at which it is barred, so no bar needs lifting.
	var turn
	var barred_at

	func _init(rooms):
		shares = []
		total = 0
		turn = 0
		barred_at = _Prelude.ints(rooms, 0)

	# Goes on to another node, from which no room is barred.
	func begin(offer):
		shares = offer.shares
		total = offer.total
		turn += 1

	func is_open(room):
		return shares[room] > 0 and barred_at[room] != turn

	func bar(room):
		if barred_at[room] == turn:
			return
		barred_at[room] = turn
		total -= shares[room]

	# Bars every other room.
	func demand(room):
		for other in range(barred_at.size()):
			if other != room:
				bar(other)

	# Takes other odds, once no more rooms will be barred. `total` is that of the open rooms.
	func replace(moved, p_total):
		shares = moved
		total = p_total

	# A room by its odds, or `NO_ROOM` if all are barred. An offer of one room takes no draw.
	func draw(offer, random):
		if total == 0:
			return _NO_ROOM
		if offer.only != _NO_ROOM:
			return offer.only
		var shares_ = shares
		var turn_ = turn
		var lot = random.below(total)
		# Counting the rooms that the lot passes is quicker than a stop that the processor cannot guess.
		var passed = 0
		var room = 0
		while room + 1 < shares_.size():
			lot -= shares_[room] * int(barred_at[room] != turn_)
			passed += int(lot >= 0)
			room += 1
		return passed


# --- map/rooms/advice ---
# What guides say of each room at the node in hand, short of barring it.

# No rule makes a room more than this many times as likely as all the others.
const _STRONGEST_LIFT = 16


class _Advice:
	# In two steps of 1,024, so that no product passes 32 bits.
	static func odds_of(wanted, against):
		if wanted >= _STRONGEST_LIFT * against:
			return _STRONGEST_LIFT * _ALL_ODDS
		return int(max(1, 1024 * wanted / against * 1024))


class _RoomAdvice:
	# How many more a route may pass above the node, as guides have settled it.
	var headroom
	# How many more the whole map may have.
	var stock
	# The least and the most odds, and what comes of them.
	var lifts
	var caps
	var moved

	func _init():
		headroom = []
		stock = []
		lifts = []
		caps = []
		moved = []

	# Makes the lists, which a climb with no guides does without.
	func prepare(rooms):
		headroom = _Prelude.ints(rooms, 0)
		stock = _Prelude.ints(rooms, _MOST_INT)
		lifts = _Prelude.ints(rooms, 0)
		caps = _Prelude.ints(rooms, 0)
		moved = _Prelude.ints(rooms, 0)

	# Takes back what was said of the last node.
	func forget():
		var lifts_ = lifts
		var caps_ = caps
		var headroom_ = headroom
		for room in range(caps_.size()):
			lifts_[room] = 0
			caps_[room] = _ALL_ODDS
			headroom_[room] = _MOST_INT

	# Gives the room odds of at least `wanted` to `against`, whatever its weight.
	func lift(room, wanted, against):
		lifts[room] = int(max(lifts[room], _Advice.odds_of(wanted, against)))

	func is_lifted(room):
		return lifts[room] > 0

	# Gives the room odds of at most `allowed` to `against`, unless another rule lifts them.
	func cap(room, allowed, against):
		if allowed < against:
			caps[room] = int(min(caps[room], _Advice.odds_of(allowed, against)))

	# Moves the odds by the lifts and caps, once every guide has advised.
	func apply_to(odds, offer):
		var lifts_ = lifts
		var caps_ = caps
		var moved_ = moved
		var shares = offer.shares
		var total = 0
		for room in range(moved_.size()):
			moved_[room] = int(max(lifts_[room], int(min(shares[room], caps_[room])))) if odds.is_open(room) else 0
			total += moved_[room]
		odds.replace(moved_, total)


# --- map/rooms/link-wishes ---
# What the rules ask of the links that leave a floor. Guides write it, and the linkers heed it.

# The leeway of a node whose routes need never fork.
const _AT_LEISURE = 1000000


class _LinkWishes:
	# For each node, how many in a row from it may have only one link. At 0 it must fork.
	var leeway
	# For each floor, the leeway of a node that only forks lead to.
	var fresh_leeway
	# For each node, the nearest to its left with which it may not share a child, or -1.
	var apart_from

	func _init(floors, stride):
		leeway = _Prelude.ints(floors * stride, _AT_LEISURE)
		fresh_leeway = _Prelude.ints(floors, _AT_LEISURE)
		apart_from = _Prelude.ints(floors * stride, -1)

	# Whether the nodes from `first` to `last` may all lead to one.
	func may_meet(first, last):
		for node in range(first + 1, last + 1):
			if apart_from[node] >= first:
				return false
		return true


# --- map/rooms/ascent ---
# A map that the search is building from the bottom up, as the rules see it and steer it.

# The strain of a node past which its rule cannot be kept.
const _DEAD_END = 1000000000


# Each floor has `stride` places, so a node is `floor * stride + rank`.
class _Ascent:
	var shape
	var book
	var stride
	var widths
	var rooms
	# Links never cross, so a node's parents are a run of nodes. On floor 0 the run is empty.
	var first_parents
	var last_parents
	# With the walk method alone: each node's column, and how many walks pass it.
	var columns
	var crowds
	# For each floor, a number drawn with it, by which guides break ties.
	var lots
	# For each room, whether it may not follow itself.
	var is_unrepeated
	# For each room, the others that may not follow it; or no lists, if there are none.
	var barred_after
	var has_distinct_forks
	# There are some only if a rule speaks of links.
	var wishes
	# Whether to urge late routes harder, and to settle for a floor sooner. Tall maps gain by it.
	var is_brisk
	# The work done, in about what it takes to link a node or to give it a room.
	var work
	# The node in hand.
	var floor_
	var rank
	var node
	var first_parent
	var last_parent
	var odds
	var advice

	func _init(p_shape, p_book):
		barred_after = []
		has_distinct_forks = false
		wishes = null
		is_brisk = false
		work = 0
		floor_ = 0
		rank = 0
		node = 0
		first_parent = 0
		last_parent = 0
		advice = _RoomAdvice.new()
		shape = p_shape
		book = p_book
		stride = p_shape.slots
		# One floor more than the map has, in which the search keeps its best try.
		var places = (p_book.floors + 1) * stride
		widths = _Prelude.ints(p_book.floors + 1, 0)
		lots = _Prelude.ints(p_book.floors + 1, 0)
		rooms = _Prelude.ints(places, 0)
		columns = _Prelude.ints(places, 0) if p_shape.is_grid else []
		first_parents = _Prelude.ints(places, 0)
		last_parents = _Prelude.ints(places, -1)
		crowds = _Prelude.ints(places, 0) if p_shape.is_grid else []
		var kinds = p_book.rooms.size()
		odds = _Odds.new(kinds)
		is_unrepeated = _Prelude.flags(kinds, false)

	# A number for each node, for a guide's own use.
	func new_table():
		return _Prelude.ints(book.floors * stride, 0)

	func wish_for_links():
		var wishes_ = wishes if wishes != null else _LinkWishes.new(book.floors, stride)
		wishes = wishes_
		return wishes_

	# The highest entry of a guide's table among the parents of the node in hand, or 0.
	func most_among_parents(table):
		var most = 0
		for parent in range(first_parent, last_parent + 1):
			most = int(max(most, table[parent]))
		return most

	# Whether a parent of the node in hand leads to another node too.
	func has_sibling(parent):
		var node_ = node
		var rank_ = rank
		if rank_ > 0 and last_parents[node_ - 1] == parent:
			return true
		return rank_ + 1 < widths[floor_] and first_parents[node_ + 1] == parent

	# Lets no link lead from `earlier` to `room`.
	func forbid_link(earlier, room):
		while barred_after.size() < book.rooms.size():
			barred_after.append([])
		barred_after[earlier].append(room)

	# False only if `room` may follow every room of an offer.
	func may_bar(below, room):
		return barred_after.size() > 0 or is_unrepeated[room] and below.shares[room] > 0

	func take_in_hand(p_floor, p_rank):
		var node_ = p_floor * stride + p_rank
		floor_ = p_floor
		rank = p_rank
		node = node_
		first_parent = first_parents[node_]
		last_parent = last_parents[node_]

	# Bars from a node what may not follow its parents or stand beside its siblings.
	#
	# @param first_twin The leftmost node that must differ from it, if they share a parent.
	func bar_by_links(p_node, first_twin):
		var first_parent_ = first_parents[p_node]
		var last_parent_ = last_parents[p_node]
		for parent in range(first_parent_, last_parent_ + 1):
			var earlier = rooms[parent]
			if is_unrepeated[earlier]:
				odds.bar(earlier)
			if barred_after.size() == 0:
				continue
			for room in barred_after[earlier]:
				odds.bar(room)
		var twin = p_node - 1
		while twin >= first_twin and last_parents[twin] >= first_parent_:
			if book.is_fork_shy[rooms[twin]]:
				odds.bar(rooms[twin])
			twin -= 1

	# Whether siblings on a floor must differ. Above one node by chance, they do if they can.
	func keeps_forks_distinct(p_floor):
		if not has_distinct_forks or p_floor == 0 or book.fixed[p_floor] != _NO_ROOM:
			return false
		if widths[p_floor - 1] > 1:
			return true
		return not shape.is_stated[p_floor - 1] and book.choices[p_floor].size() >= widths[p_floor]

	func copy_floor(from, to):
		widths[to] = widths[from]
		lots[to] = lots[from]
		var rank_ = 0
		while rank_ < widths[from]:
			var source = from * stride + rank_
			var copy = to * stride + rank_
			rooms[copy] = rooms[source]
			first_parents[copy] = first_parents[source]
			last_parents[copy] = last_parents[source]
			if not shape.is_grid:
				rank_ += 1
				continue
			columns[copy] = columns[source]
			crowds[copy] = crowds[source]
			rank_ += 1


# --- map/graph ---

class _MapGraph:
	# The links that a map's nodes hold.
	static func links_of(nodes):
		var count = 0
		for node in nodes:
			count += node["next"].size()
		var start = _Prelude.ints(nodes.size() + 1, 0)
		var ends = _Prelude.ints(count, 0)
		var link = 0
		for id in range(nodes.size()):
			for to in nodes[id]["next"]:
				ends[link] = to
				link += 1
			start[id + 1] = link
		return _Neighbours.new(start, ends)


# Each node's neighbours in one direction: `nodes[start[node]]` up to `nodes[start[node + 1]]`.
class _Neighbours:
	var start
	var nodes

	func _init(p_start, p_nodes):
		start = p_start
		nodes = p_nodes

	func of(node):
		var first = start[node]
		var end = start[node + 1]
		# Nearly every node has one or two, and writing those out is much quicker than slicing.
		if end == first + 1:
			return [nodes[first]]
		return [nodes[first], nodes[first + 1]] if end == first + 2 else _Prelude.slice(nodes, first, end)

	# The same links, seen from their other ends, which are `count` nodes.
	func reversed(count):
		# Each entry begins as the end of its node's run, and is counted down to the run's start.
		var back_start = _Prelude.ints(count + 1, 0)
		for link in range(nodes.size()):
			back_start[nodes[link]] += 1
		for node in range(1, count + 1):
			back_start[node] += back_start[node - 1]
		var back_nodes = _Prelude.ints(nodes.size(), 0)
		for node in range(start.size() - 2, -1, -1):
			var link = start[node]
			while link < start[node + 1]:
				var other = nodes[link]
				back_start[other] -= 1
				back_nodes[back_start[other]] = node
				link += 1
		return _Neighbours.new(back_start, back_nodes)


# A map's nodes and links, as the algorithms see them. Nodes are numbered floor by floor.
class _Graph:
	# The first node of each floor, and at the end the number of nodes.
	var floor_start
	# Each node's column.
	var columns
	# The nodes that each node leads to.
	var up

	func _init(p_floor_start, p_columns, p_up):
		floor_start = p_floor_start
		columns = p_columns
		up = p_up

	# Each node's floor.
	func list_floors():
		var floors = []
		var floor_ = 1
		while floor_ < floor_start.size():
			while floors.size() < floor_start[floor_]:
				floors.append(floor_ - 1)
			floor_ += 1
		return floors


# --- map/rooms/filling ---

const _NO_NODE = -1


# A map's links and rooms, as the rules judge them, whether it was generated or made by hand.
class _Filling:
	var book
	var graph
	# Each node's room, as an index into `names`.
	var rooms
	# Those of the book, and after them any others that the map holds, such as the boss.
	var names
	# The links that lie on routes, and the nodes at which routes begin. A dead end is on none.
	var onward
	var starts

	func _init(p_book, nodes):
		var names_ = p_book.names.duplicate()
		var rooms_ = _Prelude.ints(nodes.size(), 0)
		var columns = _Prelude.ints(nodes.size(), 0)
		for id in range(nodes.size()):
			var room = nodes[id]["room"]
			var column = nodes[id]["column"]
			var index = 0
			while index < names_.size() and names_[index] != room:
				index += 1
			if index == names_.size():
				names_.append(room)
			rooms_[id] = index
			columns[id] = column
		var graph_ = _Graph.new(
			_Records.list_floor_starts(nodes, p_book.floors),
			columns,
			_MapGraph.links_of(nodes)
		)
		book = p_book
		graph = graph_
		rooms = rooms_
		names = names_
		onward = graph_.up
		starts = _Order.indexes(graph_.floor_start[1])

	# For each node, 1 if it holds `room`, and otherwise 0.
	func mark(room):
		var holds = _Prelude.ints(rooms.size(), 0)
		for node in range(rooms.size()):
			if rooms[node] == room:
				holds[node] = 1
		return holds

	func count_on(span, room):
		var floor_start = graph.floor_start
		var count = 0
		for node in range(floor_start[span.least], floor_start[span.most + 1]):
			if rooms[node] == room:
				count += 1
		return count

	# For each node marked 1, the highest marked node from which links lead to it; else `NO_NODE`.
	func list_earlier(marks):
		var start = graph.up.start
		var nodes = graph.up.nodes
		var earlier = _Prelude.ints(marks.size(), _NO_NODE)
		for node in range(marks.size()):
			var latest = node if marks[node] == 1 else earlier[node]
			var link = start[node]
			while link < start[node + 1]:
				earlier[nodes[link]] = int(max(earlier[nodes[link]], latest))
				link += 1
			if marks[node] == 0:
				earlier[node] = _NO_NODE
		return earlier


# --- map/rooms/rule ---
# What every rule is made of. Each is one module of `rules/`, named in `rule-list.ts`.

class _Rule:
	# A proof that no map keeps the rules in `fields`, which its sentence lists as the way out.
	static func clash(reason, details, fields):
		var distinct = []
		var shown = []
		for field in fields:
			var name = _Quote.show_field(field)
			if shown.find(name) >= 0:
				continue
			shown.append(name)
			distinct.append(field)
		_Prelude.set_entry(details, "fields", distinct)
		return _CoreRefusal.impossible(reason, details, distinct)


# A book, with the rules that its options put in force.
class _RuleSet:
	var book
	# The search and `check_map` both judge by these.
	var rules
	var proofs

	func _init(p_book):
		rules = []
		proofs = []
		book = p_book


# --- map/rooms/pace ---
# The pace at which a route should gather a room over a span of floors.
#
# A rule that waited for its last chance would crowd the room into the top floors, and one that took
# its first chance, into the bottom ones. So what is still needed is spread evenly over the chances
# that are left, and a route that falls behind that pace, or runs ahead of it, is under strain.

# Being off pace is measured in such parts of a room.
const _PARTS = 16
# Past this many parts, being further off pace is no worse. It keeps sums within an `int`.
const _FARTHEST = 128
# A route may be this many parts behind without strain.
const _PACE_GRACE = 4
# Where routes meet, the poorest counts, so each must gather faster than it would alone.
const _URGENCY = 2
const _FEW_ROOMS = 2
const _FLOORS_PER_SPARE = 8


class _RoomsPace:
	# The strain of being `rooms / per` rooms off pace.
	static func strain_of_share(rooms, per):
		return 0 if rooms <= 0 else strain_of(_PARTS * int(min(rooms, _FARTHEST * per)) / per)

	static func strain_of(parts):
		var off = int(min(parts, _FARTHEST))
		return 0 if off <= 0 else off * off


class _Pace:
	var room
	var spacing
	# For each floor: 1 if it is in the span and offers the room among others, and otherwise 0.
	var is_open
	# For each floor, how many of the span's floors above it are open, and hold only the room.
	var open
	var forced
	# The most that a route can pass above each floor, if it has another room there.
	var most_after_other
	# The least that every route must pass above each floor.
	var owed
	var all_open
	var all_forced

	func _init(book, p_room, span):
		var floors = book.floors
		room = p_room
		spacing = book.rooms[p_room].spacing
		is_open = _Prelude.ints(floors, 0)
		open = _Prelude.ints(floors, 0)
		forced = _Prelude.ints(floors, 0)
		most_after_other = _Prelude.ints(floors, 0)
		owed = _Prelude.ints(floors, 0)
		var open_ = 0
		var forced_ = 0
		var after_other = 0
		for floor_ in range(floors - 1, -1, -1):
			open[floor_] = open_
			forced[floor_] = forced_
			most_after_other[floor_] = after_other
			owed[floor_] = int(max(forced_, book.rooms[p_room].owed_on(floor_ + 1, span)))
			var offered = book.choices[floor_]
			var is_offered = span.holds(floor_) and offered.find(p_room) >= 0
			if is_offered and offered.size() == 1:
				forced_ += 1
			elif is_offered:
				is_open[floor_] = 1
				open_ += 1
			var next = floor_ + spacing
			var after_room = most_after_other[next] if next < floors else 0
			if is_offered:
				after_other = int(max(after_other, after_room + 1))
		all_open = open_
		all_forced = forced_

	# Advises an open node, on a route that has passed `count` of the `least` that it needs.
	func urge(ascent, count, least):
		var floor_ = ascent.floor_
		var need = least - count - forced[floor_]
		if need <= 0:
			return
		if least - count > most_after_other[floor_]:
			ascent.odds.demand(room)
		if ascent.is_brisk and need > _FEW_ROOMS:
			# Routes that all need many are told apart only by how far behind each is.
			var behind_ = behind(floor_, count, least)
			if behind_ > 0:
				ascent.advice.lift(room, behind_, 1)
			return
		var spare = open[floor_] + 1 - need - spacing * (need - 1)
		ascent.advice.lift(room, _URGENCY * need, spare)

	# Advises an open node, on a route that has passed `count` of the `most` that it may.
	func restrain(ascent, count, most):
		var floor_ = ascent.floor_
		var allowed = most - count - owed[floor_]
		if allowed <= 0:
			ascent.odds.bar(room)
		# To bring every route what a later span owes it, some have to be given half as many again.
		var free_ = int(max(0, allowed - (owed[floor_] - forced[floor_] >> 1)))
		ascent.advice.cap(room, free_, open[floor_] + 1 - free_)

	# The strain of a route that has passed only `count`, up to a node on `floor`.
	func lag(floor_, count, least):
		var need = least - count
		if need <= forced[floor_]:
			return 0
		if need > most_after_other[floor_]:
			return _DEAD_END
		return _RoomsPace.strain_of(behind(floor_, count, least) - _PACE_GRACE)

	# By how many parts a route that has passed `count` is behind the pace.
	func behind(floor_, count, least):
		# The pace aims to be done a little early, since the last chances cannot all be taken.
		var margin = 1 + all_open / _FLOORS_PER_SPARE
		var left = int(max(0, open[floor_] - margin))
		var all = int(max(1, all_open - margin))
		var due = _PARTS * (least - all_forced) * left / all
		return _PARTS * (least - count - forced[floor_]) - due

	# The strain of a route that has passed as many as `count`.
	func lead(floor_, count, most):
		var allowed = most - count
		if allowed < owed[floor_]:
			return _DEAD_END
		if allowed >= most_after_other[floor_]:
			return 0
		# The first of the room may come at once, as it has to come whole.
		var kept = _PARTS * int(max(0, most - all_forced - 1)) * open[floor_] / all_open
		return _RoomsPace.strain_of(kept - _PARTS * (allowed - forced[floor_]))


# --- map/rooms/route-guide ---

# A shortage is far harder to make up for than being off pace.
const _SHORTAGE_WEIGHT = 16


# How many of a room the poorest and the richest route have passed, up to each node.
class _RouteCounts:
	var poorest
	var richest

	func _init(ascent):
		poorest = ascent.new_table()
		richest = ascent.new_table()

	# Gives `node` the counts of the routes that arrive from the parents `first` to `last`.
	func inherit(node, first, last):
		var low = poorest[first] if first <= last else 0
		var high = richest[first] if first <= last else 0
		for parent in range(first + 1, last + 1):
			if poorest[parent] < low:
				low = poorest[parent]
			if richest[parent] > high:
				high = richest[parent]
		poorest[node] = low
		richest[node] = high


# Keeps every route's count of a room on a span of floors within bounds.
class _RouteGuide:
	var room
	var span
	var least
	var most
	var pace
	var counts

	func _init(ascent, p_room, p_span, bounds):
		room = p_room
		span = p_span
		least = bounds.least
		most = int(min(bounds.most, ascent.book.floors))
		pace = _Pace.new(ascent.book, p_room, p_span)
		counts = _RouteCounts.new(ascent)

	func advise(ascent):
		var floor_ = ascent.floor_
		var node = ascent.node
		if floor_ < span.least or floor_ > span.most:
			return
		counts.inherit(node, ascent.first_parent, ascent.last_parent)
		if pace.is_open[floor_] == 0:
			return
		pace.urge(ascent, counts.poorest[node], least)
		pace.restrain(ascent, counts.richest[node], most)

	func settle(ascent, p_room):
		var floor_ = ascent.floor_
		var node = ascent.node
		var headroom = ascent.advice.headroom
		var poorest = counts.poorest
		var richest = counts.richest
		if floor_ > span.most:
			return 0
		if floor_ < span.least:
			return shortage(ascent)
		if p_room == room:
			poorest[node] += 1
			richest[node] += 1
		# What the poorest route still needs, the richest will pass too, as both may go on the same way.
		var allowed = int(min(headroom[room], most - richest[node]))
		if least - poorest[node] > allowed:
			return _DEAD_END
		if span.most == ascent.book.floors - 1:
			headroom[room] = allowed
		var lag = pace.lag(floor_, poorest[node], least)
		var lead = pace.lead(floor_, richest[node], most)
		if lag == _DEAD_END or lead == _DEAD_END:
			return _DEAD_END
		return lag + lead + shortage(ascent)

	# The strain of a floor whose nodes need more of the room between them than the map may still
	# have. Only links that bring the needy together can make up for that.
	func shortage(ascent):
		var floor_ = ascent.floor_
		var node = ascent.node
		var rank = ascent.rank
		if rank + 1 < ascent.widths[floor_]:
			return 0
		var short = -ascent.advice.stock[room]
		for other in range(node - rank, node + 1):
			short += int(max(0, least - counts.poorest[other]))
		return _SHORTAGE_WEIGHT * _RoomsPace.strain_of_share(short, 1)


# --- map/rooms/rules/after ---
# `after`: every route to this room has passed another, its key, before.

# A route that is late with its key is under strain, but it is for the room's rules to end it.
const _KEYLESS_STRAIN = 512


class _RulesAfter:
	# The highest floor on which a route may first meet the room, or `floors` if it need never.
	static func latest_first_floor(floors):
		var book = floors.book
		var room = floors.room
		var forced = floors.must.find(true)
		var latest = int(
			min(
				book.floors if forced < 0 else forced,
				room.max_gap if room.max_gap != null else book.floors
			)
		)
		var per_route = room.per_route
		if per_route != null and per_route.least > 0:
			latest = int(min(latest, int(max(floors.last, forced)) + 1 - per_route.least))
		for count in room.per_route_in:
			if count["bounds"].least > 0:
				latest = int(min(latest, count["span"].most + 1 - count["bounds"].least))
		return latest

	# A room cannot be on a floor unless its key can be on a lower one.
	static func bar_before_keys(book):
		var rooms = book.rooms
		var choices = book.choices
		var is_below = _Prelude.flags(rooms.size(), false)
		for floor_ in range(book.floors):
			var kept = []
			for room in choices[floor_]:
				if rooms[room].after == _NO_ROOM or is_below[rooms[room].after]:
					kept.append(room)
			if kept.size() == 0:
				var fields = []
				for room in choices[floor_]:
					fields.append(rooms[room].field("after"))
				fields.append(book.choice_field(floor_))
				return _Rule.clash("floor-before-key", {"floor": floor_}, fields)
			choices[floor_] = kept
			for room in kept:
				is_below[room] = true
		return null


class _AfterOption:
	func entry():
		return _Schema.optional(
			"after",
			_Schema.nullable(_Forms.room_name_form()),
			"every route to this room has passed that one before"
		)

	func read(set_, room, value):
		var key = set_.book.find_room(str(value), room.field("after"))
		if key is _Refusal:
			return key
		room.after = key
		set_.rules.append(_After.new(room.index))
		return null


class _After:
	var room

	func _init(p_room):
		room = p_room

	func field(book):
		return book.rooms[room].field("after")

	func check(filling, problems):
		var book = filling.book
		var graph = filling.graph
		var rooms = filling.rooms
		var start = graph.up.start
		var nodes = graph.up.nodes
		var name = book.rooms[room].name
		var after = book.rooms[room].after
		# For each node, whether some way from floor 0 arrives at it without the key.
		var is_keyless = _Prelude.flags(rooms.size(), false)
		for node in range(rooms.size()):
			if node >= graph.floor_start[1] and not is_keyless[node]:
				continue
			if rooms[node] == room:
				var phrase = _CoreRefusal.say("breaks-after", {"node": node, "room": name, "key": book.names[after]})
				problems.append({"code": "after", "phrase": phrase})
			if rooms[node] == after:
				continue
			for link in range(start[node], start[node + 1]):
				is_keyless[nodes[link]] = true

	func guide(ascent):
		return _KeyGuide.new(ascent, room)


# Bars the room where the key may be missing, and brings the key in time where the room is due.
class _KeyGuide:
	var room
	var key
	var keys
	var pace
	# Whether every route needs the room.
	var is_for_all
	# The floor below which keys are wanted.
	var due

	func _init(ascent, p_room):
		var book = ascent.book
		var floors = _RoomFloors.new(book, p_room)
		var after = floors.room.after
		var latest = _RulesAfter.latest_first_floor(floors)
		room = p_room
		key = after
		keys = _RouteCounts.new(ascent)
		is_for_all = latest < book.floors
		var forced = floors.must.find(true)
		var last = int(min(latest, floors.last))
		# A room that is not forced needs floors of its own to spread over.
		var early = last - int(max(0, last - floors.first)) / 3
		due = forced if forced >= 0 and forced == latest else early
		pace = _Pace.new(book, after, _Bounds.new(0, due - 1))

	func advise(ascent):
		var floor_ = ascent.floor_
		var node = ascent.node
		keys.inherit(node, ascent.first_parent, ascent.last_parent)
		# The guides of the room's counts have advised by now, and lift it if the map still lacks it.
		# They reckon with every node, and it can be on few.
		var is_wanted = ascent.advice.is_lifted(room)
		if keys.poorest[node] > 0:
			if is_wanted and not is_for_all:
				ascent.advice.lift(room, 1, 1)
			return
		ascent.odds.bar(room)
		if is_for_all:
			ascent.advice.lift(key, 3, int(max(1, 2 * (due - floor_ - 1))))
		elif is_wanted:
			ascent.advice.lift(key, 1, int(max(2, due - floor_)))

	func settle(ascent, p_room):
		var floor_ = ascent.floor_
		var node = ascent.node
		var poorest = keys.poorest
		if p_room == key:
			poorest[node] += 1
		if not is_for_all:
			return 0
		return int(min(_KEYLESS_STRAIN, pace.lag(floor_, poorest[node], 1)))


# --- map/rooms/rules/distinct-forks ---
# `distinct_forks`: off the fixed floors, the nodes that one node leads to hold different rooms, but
# for those that it excepts. A floor of one node is let off, as it leads to all of the next.

class _RulesDistinctForks:
	# A floor that is wider than the one below is the far end of a fork, and needs two rooms.
	static func refuse_alike_forks(shape, book):
		for floor_ in range(1, book.floors):
			var offered = book.choices[floor_]
			if offered.size() > 1 or not book.is_fork_shy[offered[0]] or book.fixed[floor_] != _NO_ROOM:
				continue
			if shape.width_of(floor_).least <= shape.width_of(floor_ - 1).most:
				continue
			if shape.width_of(floor_ - 1).least == 1:
				continue
			var room = book.names[offered[0]]
			return _Rule.clash(
				"fork-into-one-room",
				{"floor": floor_, "room": room},
				[["distinctForks"], book.choice_field(floor_)]
			)
		return null


class _DistinctForksOption:
	func entry():
		var except = _Schema.required(
			"except",
			_Schema.list_of(_Forms.room_name_form()),
			"the rooms that may share a fork"
		)
		var form = _Schema.either([_Schema.flag(), _Schema.options_of([except])], "flag-or-except")
		return _Schema.defaulted("distinctForks", form, true, "give the nodes of a fork different rooms")

	func read(set_, value):
		var book = set_.book
		var is_fork_shy = book.is_fork_shy
		_Prelude.fill(is_fork_shy, true)
		var except = null if typeof(value) == TYPE_BOOL else _Prelude.field_of(value, "except")
		var none = []
		for name in _Prelude.as_list(_CoreOptions.given_or(except, none)):
			var room = book.find_room(str(name), ["distinctForks", "except"])
			if room is _Refusal:
				return room
			is_fork_shy[room] = false
		_Prelude.set_entry(book.map_rules, "distinctForks", value)
		set_.rules.append(_DistinctForks.new())
		return null


class _DistinctForks:
	func field(_book):
		return ["distinctForks"]

	func check(filling, problems):
		var book = filling.book
		var graph = filling.graph
		var rooms = filling.rooms
		var names = filling.names
		var start = graph.up.start
		var nodes = graph.up.nodes
		for floor_ in range(1, book.floors):
			var is_below_one = graph.floor_start[floor_] - graph.floor_start[floor_ - 1] == 1
			if book.fixed[floor_] != _NO_ROOM or is_below_one:
				continue
			var end = graph.floor_start[floor_]
			for node in range(graph.floor_start[floor_ - 1], end):
				var first_link = start[node]
				var end_link = start[node + 1]
				for link in range(first_link + 1, end_link):
					var to = nodes[link]
					var room = rooms[to]
					var first = first_link
					while first < link and rooms[nodes[first]] != room:
						first += 1
					if first == link or room < book.rooms.size() and not book.is_fork_shy[room]:
						continue
					var twin = nodes[first]
					var phrase = _CoreRefusal.say(
						"breaks-distinct-forks",
						{"node": node, "twin": twin, "to": to, "room": names[room]}
					)
					problems.append({"code": "distinct-forks", "phrase": phrase})

	func guide(ascent):
		ascent.has_distinct_forks = true
		return null


# --- map/rooms/rules/not-after ---
# `not_after`: no link leads from one of these rooms to this one.

class _RulesNotAfter:
	# Every node has a link down and a link up, so a room needs one on each side that it may meet.
	static func bar_not_after(book):
		var rooms = book.rooms
		var choices = book.choices
		for upper in range(1, book.floors):
			var kept = linkable_rooms(book, upper, upper - 1)
			if kept.size() == 0:
				var fields = []
				for room in choices[upper]:
					fields.append(rooms[room].field("notAfter"))
				fields.append(book.choice_field(upper - 1))
				fields.append(book.choice_field(upper))
				return _Rule.clash("nothing-may-follow", {"lower": upper - 1, "upper": upper}, fields)
			choices[upper] = kept
		# Each room that is left may follow one below it, so no floor is emptied on the way down.
		for floor_ in range(book.floors - 2, -1, -1):
			choices[floor_] = linkable_rooms(book, floor_, floor_ + 1)
		return null

	static func linkable_rooms(book, floor_, beside):
		var rooms = book.rooms
		var choices = book.choices
		var kept = []
		for room in choices[floor_]:
			for other in choices[beside]:
				var upper = room if floor_ > beside else other
				if rooms[upper].not_after.find(other if floor_ > beside else room) >= 0:
					continue
				kept.append(room)
				break
		return kept


class _NotAfterOption:
	func entry():
		return _Schema.optional(
			"notAfter",
			_Schema.nullable(_Schema.list_of(_Forms.room_name_form())),
			"no link leads from one of these rooms to this one"
		)

	func read(set_, room, value):
		for name in _Prelude.as_list(value):
			var other = set_.book.find_room(str(name), room.field("notAfter"))
			if other is _Refusal:
				return other
			room.not_after.append(other)
		if room.not_after.size() > 0:
			set_.rules.append(_NotAfter.new(room.index))
		return null


class _NotAfter:
	var room

	func _init(p_room):
		room = p_room

	func field(book):
		return book.rooms[room].field("notAfter")

	func check(filling, problems):
		var book = filling.book
		var rooms = filling.rooms
		var names = filling.names
		var start = filling.graph.up.start
		var nodes = filling.graph.up.nodes
		var name = book.rooms[room].name
		var not_after = book.rooms[room].not_after
		for node in range(rooms.size()):
			for link in range(start[node], start[node + 1]):
				var to = nodes[link]
				if rooms[to] != room or not_after.find(rooms[node]) < 0:
					continue
				var phrase = _CoreRefusal.say(
					"breaks-not-after",
					{"node": node, "to": to, "room": name, "other": names[rooms[node]]}
				)
				problems.append({"code": "not-after", "phrase": phrase})

	func guide(ascent):
		for other in ascent.book.rooms[room].not_after:
			ascent.forbid_link(other, room)
		return null


# --- map/rooms/blame ---
# Finds the options that keep a room off floors or force it onto them, for a refusal to name.

class _RoomsBlame:
	# The options that keep `room` off some floors, for a refusal about too little space.
	static func confining_fields(book, room):
		var fields = []
		if room.weight == 0.0:
			fields.append(room.field("weight"))
		if room.thinning != "":
			fields.append(room.field(room.thinning))
		if room.min_floor > 0:
			fields.append(room.field("minFloor"))
		if room.max_floor < book.floors - 1:
			fields.append(room.field("maxFloor"))
		if allows_none(room.total):
			fields.append(room.field("total"))
		if allows_none(room.per_route):
			fields.append(room.field("perRoute"))
		if allows_none(room.per_floor):
			fields.append(room.field("perFloor"))
		if room.not_after.size() > 0:
			fields.append(room.field("notAfter"))
		if room.after != _NO_ROOM:
			fields.append(room.field("after"))
		if book.pools.size() > 0:
			fields.append(["pools"])
		for fixed in book.fixed:
			if fixed != _NO_ROOM:
				fields.append(["fixed"])
		fields.append(["floors"])
		return fields

	# Why some floors can hold only `room`: they are fixed, or no other room is allowed there.
	static func forcing_field(book, room):
		if book.fixed.find(room) >= 0:
			return ["fixed"]
		return ["pools" if book.pools.size() > 0 else "rooms"]

	# The option that keeps `room` off a floor that is not fixed.
	static func barring_field(book, room, floor_):
		var pool = book.pool_on(floor_)
		if pool != null and pool["weights"][room] == 0.0:
			return pool["field"]
		var option = barring_option(book, room, floor_)
		if option != "":
			return book.rooms[room].field(option)
		return book.rooms[room].field("weight") if book.weight_on(floor_, room) == 0.0 else ["rooms"]

	static func allows_none(count):
		return count != null and count.most == 0

	# The room's option that keeps it off `floor`, or "".
	static func barring_option(book, index, floor_):
		var room = book.rooms[index]
		var is_fixed = book.fixed[floor_] != _NO_ROOM
		# A fixed floor wins over a room's own floors.
		if not is_fixed:
			if floor_ < room.min_floor:
				return "minFloor"
			if floor_ > room.max_floor:
				return "maxFloor"
			if allows_none(room.per_floor):
				return "perFloor"
		if allows_none(room.total):
			return "total"
		return "perRoute" if allows_none(room.per_route) else ""


# --- map/rooms/rules/per-floor ---
# `per_floor`: how many of the room any one floor holds, fixed floors aside.

class _RulesPerFloor:
	# Each floor must offer the rooms that it needs, have the nodes for them, and be filled.
	static func refuse_floor_counts(shape, book):
		for floor_ in range(book.floors):
			if book.fixed[floor_] != _NO_ROOM:
				continue
			var width = shape.width_of(floor_)
			var wanted = 0
			var allowed = 0
			for index in range(book.rooms.size()):
				var room = book.rooms[index]
				var per_floor = room.per_floor
				var is_offered = book.choices[floor_].find(index) >= 0
				if is_offered:
					allowed += int(min(width.most if per_floor == null else per_floor.most, width.most))
				if per_floor == null or per_floor.least == 0:
					continue
				wanted += int(min(per_floor.least, width.most + 1))
				if is_offered:
					continue
				var inner_fields = [room.field("perFloor"), _RoomsBlame.barring_field(book, index, floor_)]
				return _Rule.clash("floor-lacks-room", {"floor": floor_, "room": room.name}, inner_fields)
			if wanted <= width.most and allowed >= width.least:
				continue
			var is_crowded = wanted > width.most
			var fields = []
			for index in book.choices[floor_]:
				var per_floor = book.rooms[index].per_floor
				var binds = per_floor != null and (not is_crowded or per_floor.least > 0)
				if binds:
					fields.append(book.rooms[index].field("perFloor"))
			fields.append(shape.width_field(floor_))
			var details = _Prelude.present({"floor": floor_, "nodes": width.most if is_crowded else width.least})
			return _Rule.clash("floor-minimums" if is_crowded else "floor-maximums", details, fields)
		return null


class _PerFloorOption:
	func entry():
		return _Schema.optional(
			"perFloor",
			_Forms.room_count_form(),
			"how many any one floor holds, fixed floors aside: [least, most]"
		)

	func read(set_, room, value):
		var bounds = _Forms.read_bounds(value, room.field("perFloor"))
		if bounds is _Refusal:
			return bounds
		room.per_floor = bounds
		set_.rules.append(_PerFloor.new(room.index, bounds))
		return null


class _PerFloor:
	var room
	var bounds

	func _init(p_room, p_bounds):
		room = p_room
		bounds = p_bounds

	func field(book):
		return book.rooms[room].field("perFloor")

	func check(filling, problems):
		var book = filling.book
		for floor_ in range(book.floors):
			var count = filling.count_on(_Bounds.new(floor_, floor_), room)
			if book.fixed[floor_] != _NO_ROOM or bounds.holds(count):
				continue
			var room_ = book.names[room]
			var phrase = _CoreRefusal.say(
				"breaks-per-floor",
				{"floor": floor_, "count": count, "room": room_, "bounds": bounds.pair()}
			)
			problems.append({"code": "per-floor", "phrase": phrase})

	func guide(_ascent):
		return _FloorGuide.new(room, bounds)


class _FloorGuide:
	var room
	var bounds
	# How many the floor in hand holds so far.
	var count

	func _init(p_room, p_bounds):
		count = 0
		room = p_room
		bounds = p_bounds

	func advise(ascent):
		var floor_ = ascent.floor_
		var rank = ascent.rank
		if rank == 0:
			count = 0
		if ascent.book.fixed[floor_] != _NO_ROOM:
			return
		if count >= bounds.most:
			ascent.odds.bar(room)
		var need = bounds.least - count
		if need <= 0:
			return
		var spare = ascent.widths[floor_] - rank - need
		if spare <= 0:
			ascent.odds.demand(room)
		else:
			ascent.advice.lift(room, need, spare)

	func settle(ascent, p_room):
		var floor_ = ascent.floor_
		if p_room == room:
			count += 1
		if count >= bounds.least or ascent.book.fixed[floor_] != _NO_ROOM:
			return 0
		return _DEAD_END if ascent.rank == ascent.widths[floor_] - 1 else 0


# --- map/routes/tally ---
# The dynamic programme over routes. Routes are exponentially many, but what the poorest and the
# richest of them hold beyond a node depends only on that node's neighbours.

class _RoutesTally:
	# The leftmost of the nodes that have gathered most, if `sign` is 1, or least, if it is -1.
	static func best_of(nodes, gathered, sign_):
		var best = nodes[0]
		for node in nodes:
			var lead = sign_ * (gathered[node] - gathered[best])
			if lead > 0 or lead == 0 and node < best:
				best = node
		return best


class _RouteTally:
	var onward
	var starts
	# For each node, the least and the most that a route gathers from it to the top.
	var least
	var most

	# @param starts The nodes at which routes begin. There must be one.
	func _init(p_onward, p_starts):
		onward = p_onward
		starts = p_starts
		least = _Prelude.ints(p_onward.start.size() - 1, 0)
		most = _Prelude.ints(p_onward.start.size() - 1, 0)

	# The least and the most that a route gathers, where a node is worth `values[node]`, 0 or more.
	func count(values):
		var start = onward.start
		var nodes = onward.nodes
		for node in range(values.size() - 1, -1, -1):
			var low = 0 if start[node] == start[node + 1] else _MOST_INT
			var high = 0
			for link in range(start[node], start[node + 1]):
				var other = nodes[link]
				if least[other] < low:
					low = least[other]
				if most[other] > high:
					high = most[other]
			least[node] = low + values[node]
			most[node] = high + values[node]
		return _Bounds.new(
			least[_RoutesTally.best_of(starts, least, -1)],
			most[_RoutesTally.best_of(starts, most, 1)]
		)

	# A route that gathered the least at the last count: the leftmost, if several did.
	func poorest():
		return trace(least, -1)

	func richest():
		return trace(most, 1)

	func trace(gathered, sign_):
		var route = []
		var choices = starts
		while choices.size() > 0:
			var node = _RoutesTally.best_of(choices, gathered, sign_)
			route.append(node)
			choices = onward.of(node)
		return route


# --- map/rooms/one-route ---
# What one route can pass of a room, under `repeat`, `max_streak`, `min_gap` and `max_gap`. Every map
# has a route, and a route has one node on each floor, so what no sequence of floors can do, no map can.

class _OneRoute:
	# The least and the most of a room on a `span` of one route.
	#
	# Entry `at` of the tables is for the sequences that end with a streak up to floor `at - 1`. An
	# imagined room before the start and another after the end close the gaps.
	static func counts_on_one_route(floors, span):
		var room = floors.room
		var may = floors.may
		var must = floors.must
		var end = may.size() + 1
		var gap = int(min(room.max_gap if room.max_gap != null else end, end))
		# A streak that no rule limits is so many streaks of one, with nothing between them.
		var is_limited = room.spacing == 0 and room.max_streak < may.size()
		var longest = room.max_streak if is_limited else 1
		var spacing = 1 if is_limited else room.spacing
		var least = _Prelude.ints(end + 1, _MOST_INT)
		var most = _Prelude.ints(end + 1, -1)
		least[0] = 0
		most[0] = 0
		for first in range(1, end + 1):
			if first < end and not may[first - 1]:
				continue
			var low = _MOST_INT
			var high = -1
			for last in range(first - 1, int(max(0, first - gap - 1)) - 1, -1):
				if first - last > spacing or last == 0 or first == end:
					low = int(min(low, least[last]))
					high = int(max(high, most[last]))
				if last > 0 and must[last - 1]:
					break
			if high < 0:
				continue
			if first == end:
				return _Bounds.new(low, high)
			var gain = 0
			var at = first
			while at < int(min(end, first + longest)) and may[at - 1]:
				if span.holds(at - 1):
					gain += 1
				least[at] = int(min(least[at], low + gain))
				most[at] = int(max(most[at], high + gain))
				at += 1
		return refuse_every_route(floors)

	static func refuse_every_route(floors):
		var book = floors.book
		var room = floors.room
		var max_gap = room.max_gap
		if max_gap == null:
			var causes = [room.field(room.thinning), _RoomsBlame.forcing_field(book, room.index)]
			return _Rule.clash("must-crowd", {"room": room.name}, causes)
		var details = {"room": room.name, "gap": int(min(max_gap, book.floors + 1))}
		var fields = [room.field("maxGap")]
		return _Rule.clash("gap-too-long", details, fields + _RoomsBlame.confining_fields(book, room))


# --- map/rooms/rules/per-route ---
# `per_route`: how many of the room every route passes.

class _PerRoute:
	# How many of a room a route must and may pass, unless the room's own rules clash.
	static func need_on_route(floors):
		var book = floors.book
		var room = floors.room
		var forced_floors = floors.forced_floors
		var possible = _OneRoute.counts_on_one_route(floors, book.all_floors())
		if possible is _Refusal:
			return possible
		var most = possible.most
		var owed = room.owed_on(0, book.all_floors())
		var least = int(max(possible.least, owed))
		var asked = room.per_route if room.per_route != null else _Bounds.new(0, _MOST_INT)
		var field = room.field("perRoute")
		var cause = room.field("perRouteIn" if owed > possible.least else "maxGap")
		if asked.least > most:
			var details = {
				"wanted": asked.least,
				"room": room.name,
				"most": most,
				"floors": book.floors,
			}
			var fields = [field]
			return _Rule.clash(
				"route-too-short",
				details,
				fields + _RoomsBlame.confining_fields(book, room)
			)
		if asked.most < least:
			var other = cause if least > forced_floors else _RoomsBlame.forcing_field(book, floors.index)
			return _Rule.clash(
				"route-too-full",
				{"allowed": asked.most, "room": room.name, "least": least},
				[field, other]
			)
		return {
			"least": int(max(asked.least, least)) - forced_floors,
			"most": int(min(asked.most, most)) - forced_floors,
			"leastField": cause if least > asked.least else field,
			"mostField": field if asked.most <= most else room.field("weight" if room.thinning == "" else room.thinning),
		}


class _PerRouteOption:
	func entry():
		return _Schema.optional(
			"perRoute",
			_Forms.room_count_form(),
			"how many every route passes, fixed floors included: [least, most]"
		)

	func read(set_, room, value):
		var count = _Spans.read_whole_count(value, room.field("perRoute"), set_.book.floors)
		if count is _Refusal:
			return count
		room.per_route = count["bounds"]
		set_.rules.append(_RouteCount.new(room.index, count, true))
		return null


# The rule of `per_route`, and of each span of `per_route_in`.
class _RouteCount:
	var room
	var count
	# Whether it is `per_route`.
	var is_whole

	func _init(p_room, p_count, p_is_whole):
		room = p_room
		count = p_count
		is_whole = p_is_whole

	func field(_book):
		return count["field"]

	# Adds a problem for the poorest route if it passes too few, and the richest if too many.
	func check(filling, problems):
		if filling.starts.size() == 0:
			return
		var span = count["span"]
		var bounds = count["bounds"]
		var floor_start = filling.graph.floor_start
		var code = "per-route" if is_whole else "per-route-in"
		var holds = filling.mark(room)
		var node = 0
		while node < floor_start[span.least]:
			holds[node] = 0
			node += 1
		for node_2 in range(floor_start[span.most + 1], holds.size()):
			holds[node_2] = 0
		var tally = _RouteTally.new(filling.onward, filling.starts)
		var the_bounds = tally.count(holds)
		var least = the_bounds.least
		var most = the_bounds.most
		for is_poor in [true, false]:
			if least >= bounds.least if is_poor else most <= bounds.most:
				continue
			var phrase = _CoreRefusal.say(
				"breaks-%s" % [code],
				_Prelude.present({
					"count": least if is_poor else most,
					"room": filling.names[room],
					"from": span.least,
					"to": span.most,
					"bounds": bounds.pair(),
					"nodes": tally.poorest() if is_poor else tally.richest(),
				})
			)
			problems.append({"code": code, "phrase": phrase})

	func guide(ascent):
		var span = count["span"]
		var bounds = count["bounds"]
		# What `per_route_in` will bring anyway need not be urged on the floors before its span.
		var is_owed = is_whole and ascent.book.rooms[room].owed_on(0, span) >= bounds.least
		return _RouteGuide.new(ascent, room, span, _Bounds.new(0, bounds.most) if is_owed else bounds)


# --- map/rooms/rules/per-route-in ---
# `per_route_in`: as `per_route`, counting only a span of floors.

class _PerRouteIn:
	# One route must be able to keep each span's bounds.
	static func refuse_span_counts(floors):
		var book = floors.book
		var room = floors.room
		for count in room.per_route_in:
			var span = count["span"]
			var bounds = count["bounds"]
			var field = count["field"]
			var possible = _OneRoute.counts_on_one_route(floors, span)
			if possible is _Refusal:
				return possible
			if bounds.least <= possible.most and bounds.most >= possible.least:
				continue
			var details = {
				"room": room.name,
				"from": span.least,
				"to": span.most,
				"bounds": bounds.pair(),
				"possible": possible.pair(),
			}
			var fields = [field]
			if bounds.least > possible.most:
				return _Rule.clash(
					"span-cannot-hold",
					details,
					fields + _RoomsBlame.confining_fields(book, room)
				)
			fields.append(
				_RoomsBlame.forcing_field(book, floors.index) if room.max_gap == null else room.field("maxGap")
			)
			return _Rule.clash("span-cannot-hold", details, fields)
		return null


class _PerRouteInOption:
	func entry():
		return _Schema.optional(
			"perRouteIn",
			_Spans.span_counts_form(),
			"for a span of floors such as 8..-2, how many every route passes there: [least, most]"
		)

	func read(set_, room, value):
		var counts = _Spans.read_span_counts(value, room.field("perRouteIn"), set_.book.floors)
		if counts is _Refusal:
			return counts
		for count in counts:
			room.per_route_in.append(count)
			set_.rules.append(_RouteCount.new(room.index, count, false))
		return null


# --- map/rooms/rules/placement ---
# Which floors a room may be on: `weight`, `min_floor`, `max_floor` and `fixed`.

const _WEIGHT_OPTION = {
	"name": "weight",
	"schema": {
		"kind": "number",
		"least": 0.0,
		"most": 1000000000.0,
		"isLimit": false,
		"isNullable": false,
		"isSkippable": false,
		"isNumeral": false,
		"names": [],
		"parts": [],
		"entries": [],
		"wanted": "",
	},
	"isRequired": false,
	"fallback": 1,
	"help": "relative odds where the rules leave a choice; 0 means only on fixed floors",
}
const _MIN_FLOOR_OPTION = {
	"name": "minFloor",
	"schema": {
		"kind": "whole",
		"least": -500.0,
		"most": 500.0,
		"isLimit": false,
		"isNullable": true,
		"isSkippable": false,
		"isNumeral": false,
		"names": [],
		"parts": [],
		"entries": [],
		"wanted": "",
	},
	"isRequired": false,
	"help": "the room's lowest floor; a negative one counts from the top",
}
const _MAX_FLOOR_OPTION = {
	"name": "maxFloor",
	"schema": {
		"kind": "whole",
		"least": -500.0,
		"most": 500.0,
		"isLimit": false,
		"isNullable": true,
		"isSkippable": false,
		"isNumeral": false,
		"names": [],
		"parts": [],
		"entries": [],
		"wanted": "",
	},
	"isRequired": false,
	"help": "the room's highest floor; a negative one counts from the top",
}
const _FIXED_OPTION = {
	"name": "fixed",
	"schema": {
		"kind": "dictionary",
		"least": 0.0,
		"most": 0.0,
		"isLimit": false,
		"isNullable": false,
		"isSkippable": false,
		"isNumeral": false,
		"names": [],
		"parts": [
			{
				"kind": "text",
				"least": 0.0,
				"most": 9007199254740991 * 1.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": true,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "a-floor-number",
			},
			{
				"kind": "text",
				"least": 1.0,
				"most": 100.0,
				"isLimit": false,
				"isNullable": true,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "a-room-name",
			},
		],
		"entries": [],
		"wanted": "",
	},
	"isRequired": false,
	"help": "the room of a whole floor; a negative floor counts from the top, and null frees a floor",
}


class _RulesPlacement:
	# The code of the problem with `room` on `floor`, or "" if it may be there.
	static func misplacement(book, room, floor_):
		if room >= book.rooms.size():
			return "unknown-room"
		if book.fixed[floor_] != _NO_ROOM:
			return "" if book.fixed[floor_] == room else "fixed"
		if floor_ < book.rooms[room].min_floor:
			return "min-floor"
		if floor_ > book.rooms[room].max_floor:
			return "max-floor"
		if book.weight_on(floor_, room) > 0.0:
			return ""
		return "weight" if book.pool_on(floor_) == null else "pool"

	# Lists the book's `choices`, unless some floor can hold no room.
	static func list_choices(book):
		var rooms = book.rooms
		var fixed = book.fixed
		for floor_ in range(book.floors):
			var allowed = []
			for room in range(rooms.size()):
				var is_offered = book.weight_on(floor_, room) > 0.0 if fixed[floor_] == _NO_ROOM else room == fixed[floor_]
				if is_offered and _RoomsBlame.barring_option(book, room, floor_) == "":
					allowed.append(room)
			if allowed.size() == 0:
				return refuse_empty_floor(book, floor_)
			book.choices.append(allowed)
		return null

	static func refuse_empty_floor(book, floor_):
		if book.fixed[floor_] != _NO_ROOM:
			var fixed = book.rooms[book.fixed[floor_]]
			var option = _RoomsBlame.barring_option(book, book.fixed[floor_], floor_)
			var details = {"floor": floor_, "room": fixed.name, "option": option}
			return _Rule.clash("fixed-but-barred", details, [book.fixed_field(floor_), fixed.field(option)])
		var fields = []
		for room in range(book.rooms.size()):
			fields.append(_RoomsBlame.barring_field(book, room, floor_))
		return _Rule.clash("floor-without-rooms", {"floor": floor_}, fields)


class _Placement:
	func field(_book):
		return ["rooms"]

	# The search draws only from the book's `choices`.
	func guide(_ascent):
		return null

	func check(filling, problems):
		var book = filling.book
		var rooms = filling.rooms
		var names = filling.names
		var floor_start = filling.graph.floor_start
		for floor_ in range(book.floors):
			var fixed = book.fixed[floor_]
			var end = floor_start[floor_ + 1]
			for node in range(floor_start[floor_], end):
				var room = rooms[node]
				var code = _RulesPlacement.misplacement(book, room, floor_)
				if code == "" or names[room] == _BOSS:
					continue
				var details = {"node": node, "floor": floor_, "room": names[room]}
				if code == "fixed":
					_Prelude.set_entry(details, "fixed", names[fixed])
				if code == "min-floor":
					_Prelude.set_entry(details, "bound", book.rooms[room].min_floor)
				if code == "max-floor":
					_Prelude.set_entry(details, "bound", book.rooms[room].max_floor)
				problems.append({"code": code, "phrase": _CoreRefusal.say("breaks-%s" % [code], details)})


# --- map/rooms/rules/repeat ---
# `repeat: false`: the room is never at both ends of a link.

class _Repeat:
	# A floor with one choice bars it from its neighbours if it may not repeat, and so on in turn.
	static func bar_repeats(book):
		for floor_ in range(1, book.floors):
			if not bar_repeat(book, floor_ - 1, floor_):
				return refuse_repeat(book, floor_ - 1, floor_)
		# No floor is emptied on the way down: one whose only room this is has barred it above.
		for floor_ in range(book.floors - 1, 0, -1):
			bar_repeat(book, floor_, floor_ - 1)
		return null

	# Whether floor `to` still has a choice.
	static func bar_repeat(book, from, to):
		var choices = book.choices
		var only = choices[from][0]
		if choices[from].size() > 1 or book.rooms[only].may_repeat:
			return true
		var others = []
		for room in choices[to]:
			if room != only:
				others.append(room)
		choices[to] = others
		return others.size() > 0

	static func refuse_repeat(book, lower, upper):
		var room = book.rooms[book.choices[lower][0]]
		var fields = [room.field("repeat"), book.choice_field(lower), book.choice_field(upper)]
		var details = {"lower": lower, "upper": upper, "room": room.name}
		return _Rule.clash("must-repeat", details, fields)


class _RepeatOption:
	func entry():
		return _Schema.defaulted(
			"repeat",
			_Schema.flag(),
			true,
			"when false, the room is never at both ends of a link"
		)

	func read(set_, room, value):
		if value:
			return null
		room.may_repeat = false
		room.keep_apart(1, "repeat")
		set_.rules.append(_NoRepeat.new(room.index))
		return null


class _NoRepeat:
	var room

	func _init(p_room):
		room = p_room

	func field(book):
		return book.rooms[room].field("repeat")

	func check(filling, problems):
		var book = filling.book
		var graph = filling.graph
		var rooms = filling.rooms
		var start = graph.up.start
		var nodes = graph.up.nodes
		var end = graph.floor_start[book.floors - 1]
		var node = 0
		while node < end:
			# A loop this short is the quickest way past the other rooms.
			while node < end and rooms[node] != room:
				node += 1
			if node == end:
				break
			for link in range(start[node], start[node + 1]):
				var to = nodes[link]
				if rooms[to] != room:
					continue
				var phrase = _CoreRefusal.say("breaks-repeat", {"node": node, "to": to, "room": book.names[room]})
				problems.append({"code": "repeat", "phrase": phrase})
			node += 1

	func guide(ascent):
		ascent.is_unrepeated[room] = true
		return null


# --- map/rooms/rules/some-route ---
# `some_route`: the player has a safe way, which passes few of the room, and a greedy one.

class _RulesSomeRoute:
	# The two routes are routes like any other.
	#
	# @param on_route Leaves out the floors that are forced.
	# @param narrowing The option that leaves the map one route, which must then be both.
	static func refuse_some_route(floors, on_route, narrowing):
		var book = floors.book
		var room = floors.room
		var forced_floors = floors.forced_floors
		var safe_route = room.safe_route
		var greedy_route = room.greedy_route
		var total = room.total
		var field = room.field("someRoute")
		var least = on_route["least"] + forced_floors
		if safe_route < least:
			var cause = on_route["leastField"] if on_route["least"] > 0 else _RoomsBlame.forcing_field(book, floors.index)
			return _Rule.clash(
				"no-safe-route",
				{"room": room.name, "bound": safe_route, "least": least},
				[field, cause]
			)
		var fitting = on_route["most"] + forced_floors
		var most = fitting if total == null else int(min(fitting, total.most))
		var causes = _RoomsBlame.confining_fields(book, room)
		if narrowing != null and safe_route < most:
			most = safe_route
			causes = [narrowing]
		elif most < fitting:
			causes = [room.field("total")]
		elif room.per_route != null and room.per_route.most == most:
			causes = [room.field("perRoute")]
		if greedy_route <= most:
			return null
		var details = {"room": room.name, "bound": greedy_route, "most": most}
		var fields = [field]
		return _Rule.clash("no-greedy-route", details, fields + causes)


class _SomeRouteOption:
	func entry():
		return _Schema.optional(
			"someRoute",
			_Schema.nullable(
				_Schema.options_of([
					_Schema.optional(
						"atMost",
						_Schema.whole(0.0, _UNBOUNDED),
						"some route passes at most this many"
					),
					_Schema.optional(
						"atLeast",
						_Schema.whole(0.0, _UNBOUNDED),
						"some route passes at least this many"
					),
				])
			),
			"a safe route and a greedy one that the map must have"
		)

	func read(set_, room, value):
		room.safe_route = _Prelude.as_int(_CoreOptions.given_or(_Prelude.field_of(value, "atMost"), _MOST_INT))
		room.greedy_route = _Prelude.as_int(_CoreOptions.given_or(_Prelude.field_of(value, "atLeast"), 0))
		if room.safe_route != _MOST_INT or room.greedy_route > 0:
			set_.rules.append(_SomeRoute.new(room.index))
		return null


class _SomeRoute:
	var room

	func _init(p_room):
		room = p_room

	func field(book):
		return book.rooms[room].field("someRoute")

	func check(filling, problems):
		if filling.starts.size() == 0:
			return
		var name = filling.book.rooms[room].name
		var safe_route = filling.book.rooms[room].safe_route
		var greedy_route = filling.book.rooms[room].greedy_route
		var tally = _RouteTally.new(filling.onward, filling.starts)
		var the_bounds = tally.count(filling.mark(room))
		var least = the_bounds.least
		var most = the_bounds.most
		if least > safe_route:
			var phrase = _CoreRefusal.say("breaks-safe-route", {"room": name, "count": least, "bound": safe_route})
			problems.append({"code": "some-route", "phrase": phrase})
		if most < greedy_route:
			var phrase = _CoreRefusal.say("breaks-greedy-route", {"room": name, "count": most, "bound": greedy_route})
			problems.append({"code": "some-route", "phrase": phrase})

	func guide(ascent):
		return _ChampionGuide.new(ascent, room)


# On each floor, the node best placed to carry each of the two routes is held to its pace.
class _ChampionGuide:
	var room
	var at_most
	var at_least
	var may_repeat
	var pace
	var counts
	var safest
	var greediest

	func _init(ascent, p_room):
		safest = 0
		greediest = 0
		var book = ascent.book
		room = p_room
		at_most = int(min(book.rooms[p_room].safe_route, book.floors))
		at_least = book.rooms[p_room].greedy_route
		may_repeat = book.rooms[p_room].spacing == 0
		pace = _Pace.new(book, p_room, book.all_floors())
		counts = _RouteCounts.new(ascent)

	func advise(ascent):
		var node = ascent.node
		if ascent.rank == 0:
			choose_champions(ascent)
		if pace.is_open[ascent.floor_] == 0:
			return
		if node == greediest:
			pace.urge(ascent, counts.richest[node], at_least)
		if node == safest:
			pace.restrain(ascent, counts.poorest[node], at_most)

	func settle(ascent, p_room):
		var floor_ = ascent.floor_
		var node = ascent.node
		var poorest = counts.poorest
		var richest = counts.richest
		if p_room == room:
			poorest[node] += 1
			richest[node] += 1
		var strain = 0
		if node == greediest:
			strain += pace.lag(floor_, richest[node], at_least)
		if node == safest:
			strain += pace.lead(floor_, poorest[node], at_most)
		return int(min(strain, _DEAD_END))

	func choose_champions(ascent):
		var floor_ = ascent.floor_
		var node = ascent.node
		var first_parents = ascent.first_parents
		var last_parents = ascent.last_parents
		var poorest = counts.poorest
		var richest = counts.richest
		var width = ascent.widths[floor_]
		# Each room breaks its ties in its own way, or all would want the same node.
		var lot = ascent.lots[floor_] / (1 + width * room) % width
		var fewest = _MOST_INT
		var most = -1
		for turn in range(width):
			var other = node + (lot + turn) % width
			counts.inherit(other, first_parents[other], last_parents[other])
			# Of two that are equally rich, the better is one that may take another at once.
			var promise = 2 * richest[other] + (1 if may_take(ascent, other) else 0)
			if promise > most:
				most = promise
				greediest = other
			if poorest[other] <= fewest:
				fewest = poorest[other]
				safest = other

	func may_take(ascent, node):
		if may_repeat:
			return true
		for parent in range(ascent.first_parents[node], ascent.last_parents[node] + 1):
			if ascent.rooms[parent] == room:
				return false
		return true


# --- map/rooms/total-guide ---

# Spreads what a span of floors still needs, and may still have, over the nodes that are likely to come.
class _TotalGuide:
	var room
	var span
	var is_whole_map
	var least
	var most
	# For each node, how many the span has up to it.
	var counts
	# For each floor: 1 if it offers the room among others.
	var is_open
	# For each floor, how many nodes above it are likely to be open to the room, and forced to it.
	var open
	var forced
	# For each floor, the least and the most of the room that can be above it.
	var fewest
	var greatest

	func _init(ascent, p_room, p_span, bounds):
		var book = ascent.book
		var shape = ascent.shape
		var floors = book.floors
		room = p_room
		span = p_span
		is_whole_map = p_span.least == 0 and p_span.most == floors - 1
		least = bounds.least
		most = int(min(bounds.most, floors * ascent.stride))
		counts = ascent.new_table()
		is_open = _Prelude.ints(floors, 0)
		open = _Prelude.ints(floors, 0)
		forced = _Prelude.ints(floors, 0)
		fewest = _Prelude.ints(floors, 0)
		greatest = _Prelude.ints(floors, 0)
		var open_ = 0
		var forced_ = 0
		var fewest_ = 0
		var greatest_ = 0
		for floor_ in range(floors - 1, -1, -1):
			open[floor_] = open_
			forced[floor_] = forced_
			fewest[floor_] = fewest_
			greatest[floor_] = greatest_
			var offered = book.choices[floor_]
			if not p_span.holds(floor_) or offered.find(p_room) < 0:
				continue
			var width = shape.width_of(floor_)
			var usual = width.least + width.most + 1 >> 1
			greatest_ += width.most
			if offered.size() == 1:
				forced_ += usual
				fewest_ += width.least
			else:
				open_ += usual
				is_open[floor_] = 1

	func advise(ascent):
		var floor_ = ascent.floor_
		var node = ascent.node
		var rank = ascent.rank
		var count = 0
		if rank > 0:
			count = counts[node - 1]
		elif floor_ > 0:
			count = counts[node - ascent.stride + ascent.widths[floor_ - 1] - 1]
		counts[node] = count
		if is_open[floor_] == 0:
			return
		var chances = open[floor_] + ascent.widths[floor_] - rank
		var need = least - count - forced[floor_]
		var allowed = int(max(1, most - count - forced[floor_]))
		if count + fewest[floor_] >= most:
			ascent.odds.bar(room)
		if need > 0:
			ascent.advice.lift(room, need, int(max(0, chances - need)))
		ascent.advice.cap(room, allowed, chances - allowed)

	func settle(ascent, p_room):
		var floor_ = ascent.floor_
		var node = ascent.node
		if p_room == room and span.holds(floor_):
			counts[node] += 1
		var need = least - counts[node]
		var allowed = most - counts[node]
		if is_whole_map:
			ascent.advice.headroom[room] = int(min(ascent.advice.headroom[room], allowed))
			ascent.advice.stock[room] = allowed
		if allowed < fewest[floor_]:
			return _DEAD_END
		var nodes_left = ascent.widths[floor_] - 1 - ascent.rank
		return _DEAD_END if need > nodes_left + greatest[floor_] else 0


# --- map/rooms/rules/total ---
# `total`: how many of the room the whole map has.

class _Total:
	# How many of a room the map must and may have, unless the room's own rules clash.
	#
	# @param widths The least and the most nodes on each floor.
	# @param sides Every map has at least this many routes that share no node.
	static func need_in_map(floors, on_route, widths, sides, is_one_route):
		var book = floors.book
		var room = floors.room
		var may = floors.may
		var must = floors.must
		var per_floor = room.per_floor if room.per_floor != null else _Bounds.new(0, _MOST_INT)
		var crowd = 0
		var least_forced = 0
		var most_forced = 0
		var open_nodes = 0
		for floor_ in range(book.floors):
			var width = widths[floor_]
			if must[floor_]:
				least_forced += width.least
				most_forced += width.most
			elif may[floor_]:
				open_nodes += int(min(width.most, per_floor.most))
				crowd += per_floor.least
		var least = int(max(on_route["least"] * sides, crowd))
		var least_field = room.field("perFloor") if crowd > on_route["least"] * sides else on_route["leastField"]
		var most = on_route["most"] if is_one_route or on_route["most"] == 0 else open_nodes

		var asked = room.total if room.total != null else _Bounds.new(0, _MOST_INT)
		var field = room.field("total")
		if asked.least > most + most_forced:
			var fields = [field] if room.per_route == null else [field, room.field("perRoute")]
			if room.per_floor != null:
				fields.append(room.field("perFloor"))
			var few = {"wanted": asked.least, "room": room.name, "most": most + most_forced}
			return _Rule.clash("map-too-small", few, fields + _RoomsBlame.confining_fields(book, room))
		if asked.most < least + least_forced:
			var cause = least_field if least > 0 else _RoomsBlame.forcing_field(book, floors.index)
			var many = {"allowed": asked.most, "room": room.name, "least": least + least_forced}
			return _Rule.clash("map-too-full", many, [field, cause])
		return {
			"least": int(max(asked.least - most_forced, least)),
			"most": int(min(asked.most - least_forced, most)),
			"leastField": field if asked.least - most_forced > least else least_field,
			"mostField": field if asked.most - least_forced <= most else on_route["mostField"],
		}


class _TotalOption:
	func entry():
		return _Schema.optional(
			"total",
			_Forms.room_count_form(),
			"how many the whole map has: [least, most]"
		)

	func read(set_, room, value):
		var count = _Spans.read_whole_count(value, room.field("total"), set_.book.floors)
		if count is _Refusal:
			return count
		room.total = count["bounds"]
		set_.rules.append(_NodeCount.new(room.index, count, "total"))
		return null


# The rule of `total`, and of each span of `total_in`.
class _NodeCount:
	var room
	var count
	# That of the problem, if it is broken.
	var code

	func _init(p_room, p_count, p_code):
		room = p_room
		count = p_count
		code = p_code

	func field(_book):
		return count["field"]

	func check(filling, problems):
		var span = count["span"]
		var bounds = count["bounds"]
		var count_ = filling.count_on(span, room)
		if bounds.holds(count_):
			return
		var phrase = _CoreRefusal.say(
			"breaks-%s" % [code],
			{
				"count": count_,
				"room": filling.names[room],
				"from": span.least,
				"to": span.most,
				"bounds": bounds.pair(),
			}
		)
		problems.append({"code": code, "phrase": phrase})

	func guide(ascent):
		return _TotalGuide.new(ascent, room, count["span"], count["bounds"])


# --- map/rooms/rules/variants ---
# `variants` and `variant_gap`: the encounter on each node.

class _Variants:
	static func has_only_uniques(room):
		for variant in room.variants:
			if variant.weight > 0.0 and not variant.is_unique:
				return false
		return room.variants.size() > 0

	# A room's variants must cover every floor that it may be on.
	static func refuse_uncovered(book, has_boss):
		for floor_ in range(book.floors):
			for room in book.choices[floor_]:
				var refusal = refuse_bare_floor(book.rooms[room], floor_)
				if refusal != null:
					return refusal
		var boss = book.boss
		return refuse_bare_floor(boss, book.floors) if has_boss and boss != null else null

	static func refuse_bare_floor(room, floor_):
		if room.variants.size() == 0:
			return null
		for variant in room.variants:
			if variant.may_be_on(floor_):
				return null
		var field = room.field("variants")
		return _CoreRefusal.invalid(
			"floor-without-variants",
			{"field": field, "floor": floor_, "room": room.name},
			[field]
		)

	# The exact check.
	#
	# @param held Each node's variant, or "" where it has none.
	static func check_variants(filling, held, problems):
		for room in filling.book.rooms_with_variants():
			var index = filling.names.find(room.name)
			var floors = filling.graph.list_floors()
			var used = []
			for node in range(held.size()):
				if filling.rooms[node] != index:
					continue
				var floor_ = floors[node]
				var variant = held[node]
				var is_again = used.find(variant) >= 0
				var reason = variant_fault(room, variant, floor_, is_again)
				if reason != "":
					var phrase = _CoreRefusal.say(
						reason,
						{"node": node, "floor": floor_, "room": room.name, "variant": variant}
					)
					problems.append({
						"code": "variant-unique" if reason == "breaks-unique" else "variant",
						"phrase": phrase,
					})
				elif not is_again:
					used.append(variant)
			if room.variant_gap == 0:
				continue
			for variant in used:
				check_gap(filling, held, floors, index, variant, problems)

	# The reason of what is wrong with a variant on a floor, or "".
	static func variant_fault(room, name, floor_, is_again):
		if name == "":
			return "variant-missing"
		for variant in room.variants:
			if variant.name != name:
				continue
			if not variant.may_be_on(floor_):
				return "variant-misplaced"
			return "breaks-unique" if is_again and variant.is_unique else ""
		return "variant-unknown"

	static func check_gap(filling, held, floors, room, variant, problems):
		var gap = filling.book.rooms[room].variant_gap
		var marks = _Prelude.ints(held.size(), 0)
		for node in range(held.size()):
			if filling.rooms[node] == room and held[node] == variant:
				marks[node] = 1
		var earlier = filling.list_earlier(marks)
		for to in range(held.size()):
			var node = earlier[to]
			if node == _NO_NODE or floors[to] - floors[node] > gap:
				continue
			var phrase = _CoreRefusal.say(
				"breaks-variant-gap",
				{"node": node, "to": to, "variant": variant, "gap": gap}
			)
			problems.append({"code": "variant-gap", "phrase": phrase})


class _VariantsOption:
	func entry():
		var each = _Schema.either([_Forms.weight_form(), _VARIANT_OPTIONS], "weight-or-options")
		var forms = [
			_Schema.dictionary_of(_Forms.variant_name_form(), each),
			_Schema.list_of(_Forms.variant_name_form()),
		]
		var help = "the room's encounters, of which each of its nodes gets one: names, or weights or options by name"
		return _Schema.optional("variants", _Schema.nullable(_Schema.either(forms, "some-variants")), help)

	func read(set_, room, value):
		for name in _Copies.sorted_names(value):
			var within = ["rooms", room.name, "variants", name]
			var variant = _RoomsVariant.read_variant(_Prelude.get_entry(value, name), within, set_.book.floors, room.data)
			if variant is _Refusal:
				return variant
			room.variants.append(variant)
		if _Variants.has_only_uniques(room):
			set_.proofs.append(_UniqueSupply.new(room))
		return null


class _VariantGapOption:
	func entry():
		var help = "no route meets one variant on two floors that are this many or fewer apart"
		return _Schema.optional("variantGap", _Schema.nullable(_Schema.whole(0.0, _UNBOUNDED)), help)

	func read(set_, room, value):
		room.variant_gap = int(min(_Prelude.as_int(value), set_.book.floors))
		if room.variants.size() > 0:
			return null
		var field = room.field("variantGap")
		return _CoreRefusal.invalid("gap-without-variants", {"field": field}, [field])


# A room whose variants are all unique can be on no more nodes than it has variants.
class _UniqueSupply:
	var room

	func _init(p_room):
		room = p_room

	func prove(shape, book):
		var index = room.index
		var name = room.name
		var variants = room.variants
		var total = room.total
		var per_route = room.per_route
		var least = 0
		var cause = _RoomsBlame.forcing_field(book, index)
		for floor_ in range(book.floors):
			if book.holds_only(floor_, index):
				least += shape.width_of(floor_).least
		if per_route != null and per_route.least > least:
			least = per_route.least
			cause = room.field("perRoute")
		if total != null and total.least > least:
			least = total.least
			cause = room.field("total")
		if least <= variants.size():
			return null
		var details = {"room": name, "least": least, "most": variants.size()}
		return _Rule.clash("too-few-uniques", details, [room.field("variants"), cause])


# --- map/rooms/contradictions ---
# Contradictions that arithmetic can show. Each is a condition that every map of the shape would
# have to meet, so `impossible` is never said wrongly. What passes here may still have no answer.

class _Contradictions:
	# On the way, it lists the book's `choices`.
	static func refuse_contradictions(shape, set_):
		var found = [null]
		var book = set_.book
		var refusal = found[0] if _Prelude.finds(found, _RulesPlacement.list_choices(book)) else refuse_choices(shape, set_)
		if refusal != null:
			return refusal
		var causes = _ForcedFloors.force_floors(shape, book)
		var forced = refuse_choices(shape, set_) if causes.size() > 0 else null
		if forced == null:
			return null
		return _Rule.clash(forced.phrase["reason"], forced.phrase["details"], causes + forced.fields)

	static func refuse_choices(shape, set_):
		var found = [null]
		var found_2 = [null]
		var found_3 = [null]
		var found_4 = [null]
		var found_5 = [null]
		var found_6 = [null]
		var book = set_.book
		var refusal = found_6[0] if _Prelude.finds(
			found_6,
			found_5[0] if _Prelude.finds(
				found_5,
				found_4[0] if _Prelude.finds(
					found_4,
					found_3[0] if _Prelude.finds(
						found_3,
						found_2[0] if _Prelude.finds(
							found_2,
							found[0] if _Prelude.finds(found, _Repeat.bar_repeats(book)) else _RulesAfter.bar_before_keys(book)
						) else _RulesNotAfter.bar_not_after(book)
					) else _Repeat.bar_repeats(book)
				) else _RulesPerFloor.refuse_floor_counts(shape, book)
			) else _Variants.refuse_uncovered(book, shape.has_boss)
		) else _RulesDistinctForks.refuse_alike_forks(shape, book)
		if refusal != null:
			return refusal
		for proof in set_.proofs:
			var proved = proof.prove(shape, book)
			if proved != null:
				return proved
		for room in book.rooms:
			if is_counted(room):
				return refuse_counts(shape, book)
		return null

	static func is_counted(room):
		if room.total != null or room.per_route != null:
			return true
		if room.max_gap != null or room.per_route_in.size() > 0:
			return true
		if room.max_streak != _MOST_INT or room.thinning == "minGap":
			return true
		return room.safe_route != _MOST_INT or room.greedy_route > 0

	static func refuse_counts(shape, book):
		var found = [null]
		var widths = []
		var one_each = []
		# The two-pass method links the leftmost nodes into one route, and the rightmost into another.
		var sides = 2 if shape.method == "two-pass" else 1
		var is_one_route = true
		for floor_ in range(book.floors):
			widths.append(shape.width_of(floor_))
			one_each.append(_Bounds.new(1, 1))
			if widths[floor_].least == 1:
				sides = 1
			if widths[floor_].most > 1:
				is_one_route = false
		var narrowing = ["columns"] if shape.columns == 1 else shape.width_field(book.floors - 1)
		var rooms = []
		var on_route = []
		var in_map = []
		for room in range(book.rooms.size()):
			var floors = _RoomFloors.new(book, room)
			var overfull = _PerRouteIn.refuse_span_counts(floors)
			if overfull != null:
				return overfull
			var route_need = _PerRoute.need_on_route(floors)
			if route_need is _Refusal:
				return route_need
			var map_need = _Total.need_in_map(floors, route_need, widths, sides, is_one_route)
			if map_need is _Refusal:
				return map_need
			var refusal = _RulesSomeRoute.refuse_some_route(floors, route_need, narrowing if is_one_route else null)
			if refusal != null:
				return refusal
			rooms.append(floors)
			on_route.append(route_need)
			in_map.append(map_need)
		return found[0] if _Prelude.finds(found, refuse_sharing(book, rooms, on_route, one_each, "route")) else refuse_sharing(book, rooms, in_map, widths, "map")

	# Over each stretch of floors, the rooms confined to it must fit into its places, and the rooms
	# that reach into it must be enough to fill them.
	#
	# @param places The least and the most places on each floor: one on a route, or the floor's nodes.
	# @param whose Whose places they are: `route` or `map`.
	static func refuse_sharing(book, rooms, needs, places, whose):
		var fewest_below = [0]
		var most_below = [0]
		for floor_ in range(book.floors):
			var is_open = book.choices[floor_].size() > 1
			fewest_below.append(fewest_below[floor_] + (places[floor_].least if is_open else 0))
			most_below.append(most_below[floor_] + (places[floor_].most if is_open else 0))
		var edges = list_edges(rooms, book.floors)
		var low = 0
		while low < edges.size():
			for high in range(edges.size() - 1, low, -1):
				var from = edges[low]
				var end = edges[high]
				var free_ = _Bounds.new(fewest_below[end] - fewest_below[from], most_below[end] - most_below[from])
				var refusal = refuse_stretch(rooms, needs, _Bounds.new(from, end - 1), free_, whose)
				if refusal != null:
					return refusal
			low += 1
		return null

	static func refuse_stretch(rooms, needs, stretch, free_, whose):
		var from = stretch.least
		var to = stretch.most
		var wanted = 0
		var allowed = 0
		var needy = []
		var reaching = []
		for room in range(rooms.size()):
			var first = rooms[room].first
			var last = rooms[room].last
			var need = needs[room]
			if first >= from and last <= to and need["least"] > 0:
				wanted += need["least"]
				needy.append(need["leastField"])
			if first <= to and last >= from:
				allowed += need["most"]
				reaching.append(need["mostField"])
		if wanted <= free_.most and allowed >= free_.least:
			return null
		var is_crowded = wanted > free_.most
		var details = _Prelude.present({
			"sum": wanted if is_crowded else allowed,
			"from": from,
			"to": to,
			"free": free_.most if is_crowded else free_.least,
		})
		var fields = needy if is_crowded else reaching
		fields.append(["floors"])
		return _Rule.clash("%s-%s" % [whose, "minimums" if is_crowded else "maximums"], details, fields)

	# The floors at which some room's floors begin, or above which they end.
	static func list_edges(rooms, floors):
		var edges = [0]
		for floor_ in range(1, floors + 1):
			var is_edge = floor_ == floors
			for room in rooms:
				if room.first == floor_ or room.last + 1 == floor_:
					is_edge = true
			if is_edge:
				edges.append(floor_)
		return edges


# --- map/options/merge-fixed ---
# Merges the option `fixed` into a preset's fixed floors.

class _MergeFixed:
	static func merge_fixed(book, preset, given):
		for fixed in preset:
			var room = book.names.find(fixed["room"])
			var pool = book.pool_on(_Forms.from_bottom(fixed["floor"], book.floors))
			# A room that was removed takes its fixed floor with it, as does a pool for that very floor.
			if room >= 0 and (pool == null or not pool["isOneFloor"]):
				book.fix(fixed["floor"], room)
		if given == null:
			return null
		for key in _Copies.sorted_names(given):
			var refusal = merge_floor(book, given, key)
			if refusal != null:
				return refusal
		return null

	# Refuses a key of `fixed` that is no number, which a schema cannot see.
	static func refuse_fixed_keys(fixed, within):
		if fixed == null:
			return null
		for key in _Prelude.names_of(fixed):
			if _Forms.read_floor_key(key) != null:
				continue
			return _Forms.refuse_key(within + ["fixed", key], "a-floor-number")
		return null

	static func merge_floor(book, given, key):
		var floors = book.floors
		var field = ["fixed", key]
		# `refuse_fixed_keys` has seen to it that the key is a number.
		var written = _Prelude.or_else(_Forms.read_floor_key(key), 0)
		var floor_ = _Forms.from_bottom(written, floors)
		if floor_ < 0 or floor_ >= floors:
			return _Spans.refuse_missing_floor(field, floors)
		var name = _Prelude.get_entry(given, key)
		# Every floor has two numbers, one from the bottom and one from the top.
		var twin = str(floor_ if written < 0 else floor_ - floors)
		var twin_name = _Prelude.get_entry(given, twin)
		if not _Prelude.is_text(name):
			if not _Prelude.is_text(twin_name):
				book.fix(written, _NO_ROOM)
			return null
		var room = book.find_room(str(name), field)
		if room is _Refusal:
			return room
		if _Prelude.is_text(twin_name) and str(twin_name) != str(name):
			var details = _Prelude.present({
				"key": key,
				"twin": twin,
				"room": _Glimpse.glimpse(name),
				"other": _Glimpse.glimpse(twin_name),
			})
			return _CoreRefusal.impossible("fixed-twice", details, [field, ["fixed", twin]])
		book.fix(written, room)
		return null


# --- map/rooms/rules/distinct-branches ---
# `distinct_branches`: no two ways from one node to another pass the same rooms in the same order.
# A way that touches the boss, or a floor of one node, is exempt.
#
# Two nodes of a floor are *twins* if ways with the same rooms lead to them from one node. The rule
# is broken exactly where twins share a child.

class _DistinctBranchesOption:
	func entry():
		var help = "no two ways from one node to another pass the same rooms"
		return _Schema.optional("distinctBranches", _Schema.flag(), help)

	func read(set_, value):
		_Prelude.set_entry(set_.book.map_rules, "distinctBranches", value)
		set_.rules.append(_DistinctBranches.new())
		return null


class _DistinctBranches:
	func field(_book):
		return ["distinctBranches"]

	# It stops at the first, as a dense map made by hand may have millions.
	func check(filling, problems):
		var floor_start = filling.graph.floor_start
		var twins = []
		var floor_ = 0
		while floor_ + 1 < filling.book.floors:
			var first = floor_start[floor_]
			var above = floor_start[floor_ + 1]
			# A node is where two ways may part.
			var node = first
			while node < above and above - first > 1:
				twins.append({"origin": node, "left": node, "right": node})
				node += 1
			var step = _TwinStep.new(filling, above, floor_start[floor_ + 2] - above)
			for pair in twins:
				var to = step.follow(pair)
				if to == _NO_NODE:
					continue
				var origin = pair["origin"]
				var left = pair["left"]
				var right = pair["right"]
				var phrase = _CoreRefusal.say(
					"breaks-distinct-branches",
					{"from": origin, "to": to, "left": left, "right": right}
				)
				problems.append({"code": "distinct-branches", "phrase": phrase})
				return
			twins = step.twins
			floor_ += 1

	func guide(ascent):
		return _TwinGuide.new(ascent)


# Gathers the twins of one floor from those of the floor below.
class _TwinStep:
	var twins
	var filling
	var first
	var width
	# For each two ranks, whether they are among `twins`.
	var is_listed

	func _init(p_filling, p_first, p_width):
		twins = []
		filling = p_filling
		first = p_first
		width = p_width
		is_listed = _Prelude.ints(p_width * p_width, 0)

	# Takes both ways a step on. Returns the node at which two different ways meet, if any do.
	func follow(pair):
		var rooms = filling.rooms
		var start = filling.graph.up.start
		var nodes = filling.graph.up.nodes
		if width == 1:
			return _NO_NODE
		var one = start[pair["left"]]
		while one < start[pair["left"] + 1]:
			var other = start[pair["right"]]
			while other < start[pair["right"] + 1]:
				var left = int(min(nodes[one], nodes[other]))
				var right = int(max(nodes[one], nodes[other]))
				if left == right and pair["left"] != pair["right"]:
					return left
				var place = (left - first) * width + right - first
				if left == right or rooms[left] != rooms[right] or is_listed[place] == 1:
					other += 1
					continue
				is_listed[place] = 1
				twins.append({"origin": pair["origin"], "left": left, "right": right})
				other += 1
			one += 1
		return _NO_NODE


# Tells the linker which nodes must not meet. Links never cross, so twins keep their sides.
class _TwinGuide:
	var wishes
	# For each node and each rank to its left, whether the two are twins.
	var is_twin

	func _init(ascent):
		wishes = ascent.wish_for_links()
		is_twin = _Prelude.flags(ascent.book.floors * ascent.stride * ascent.stride, false)

	func advise(_ascent):
		pass

	func settle(ascent, room):
		var floor_ = ascent.floor_
		var node = ascent.node
		var rank = ascent.rank
		var stride = ascent.stride
		var widths = ascent.widths
		if widths[floor_] > 1 and not wishes.may_meet(ascent.first_parent, ascent.last_parent):
			return _DEAD_END
		var may_pair = floor_ > 0 and widths[floor_ - 1] > 1
		wishes.apart_from[node] = _NO_NODE
		for other in range(rank):
			var left = node - rank + other
			var is_twin_ = may_pair and ascent.rooms[left] == room and have_twin_ways(ascent, left)
			is_twin[node * stride + other] = is_twin_
			if is_twin_:
				wishes.apart_from[node] = left
		return 0

	# Whether `left` and the node in hand share a parent, or have parents that are twins.
	func have_twin_ways(ascent, left):
		var stride = ascent.stride
		var first_parents = ascent.first_parents
		var last_parents = ascent.last_parents
		if last_parents[left] == ascent.first_parent:
			return true
		var below = (ascent.floor_ - 1) * stride
		for parent in range(ascent.first_parent, ascent.last_parent + 1):
			for other in range(first_parents[left], last_parents[left] + 1):
				if is_twin[parent * stride + other - below]:
					return true
		return false


# --- map/routes/rows ---
# Rows of like nodes along a route: streaks of one room, gaps without it, and corridors.

class _Rows:
	# The longest row of linked nodes whose marks are all 1.
	static func longest_row(onward, marks):
		var start = onward.start
		var nodes = onward.nodes
		var lengths = _Prelude.ints(marks.size(), 0)
		var row = {"from": 0, "length": 0}
		for node in range(marks.size() - 1, -1, -1):
			if marks[node] == 0:
				continue
			var beyond = 0
			for link in range(start[node], start[node + 1]):
				beyond = int(max(beyond, lengths[nodes[link]]))
			lengths[node] = beyond + 1
			if lengths[node] < row["length"]:
				continue
			row["from"] = node
			row["length"] = lengths[node]
		return row

	# Marks the nodes that have only one link onward, but for those that could have no more: on the top
	# floor, or just below a floor of one node.
	static func mark_corridors(onward, floor_start, floors):
		var start = onward.start
		var marks = _Prelude.ints(start.size() - 1, 0)
		var floor_ = 0
		while floor_ + 1 < floors:
			if floor_start[floor_ + 2] - floor_start[floor_ + 1] == 1:
				floor_ += 1
				continue
			for node in range(floor_start[floor_], floor_start[floor_ + 1]):
				if start[node + 1] - start[node] == 1:
					marks[node] = 1
			floor_ += 1
		return marks


# --- map/rooms/rules/max-corridor ---
# `max_corridor`: no route passes more than so many nodes in a row that have only one link onward.

class _MaxCorridorOption:
	func entry():
		var help = "no route passes more than this many nodes in a row that offer no choice"
		return _Schema.optional("maxCorridor", _Schema.nullable(_Schema.whole(0.0, _UNBOUNDED)), help)

	func read(set_, value):
		_Prelude.set_entry(set_.book.map_rules, "maxCorridor", value)
		set_.rules.append(_MaxCorridor.new(_Prelude.as_int(value)))
		return null


class _MaxCorridor:
	var most

	func _init(p_most):
		most = p_most

	func field(_book):
		return ["maxCorridor"]

	func check(filling, problems):
		var onward = filling.onward
		var graph = filling.graph
		var book = filling.book
		var marks = _Rows.mark_corridors(onward, graph.floor_start, book.floors)
		var the_node_row = _Rows.longest_row(onward, marks)
		var from = the_node_row["from"]
		var length = the_node_row["length"]
		if length <= most:
			return
		var phrase = _CoreRefusal.say("breaks-max-corridor", {"from": from, "length": length, "most": most})
		problems.append({"code": "max-corridor", "phrase": phrase})

	func guide(ascent):
		return _CorridorGuide.new(ascent, most) if most < ascent.book.floors - 1 else null


# Tells the linker how soon each node's routes must fork. Rooms do not concern it.
class _CorridorGuide:
	var most
	var wishes
	# For each floor, how many in a row from it are counted, before one that is sure not to be.
	var counted

	func _init(ascent, p_most):
		var shape = ascent.shape
		most = p_most
		wishes = ascent.wish_for_links()
		counted = _Prelude.ints(shape.floors, 0)
		for floor_ in range(shape.floors - 2, -1, -1):
			if shape.width_of(floor_ + 1).most > 1:
				counted[floor_] = counted[floor_ + 1] + 1
			if p_most < counted[floor_]:
				wishes.fresh_leeway[floor_] = p_most

	func advise(_ascent):
		pass

	func settle(ascent, _room):
		var floor_ = ascent.floor_
		var node = ascent.node
		var leeway = wishes.leeway
		var left = most
		for parent in range(ascent.first_parent, ascent.last_parent + 1):
			var is_counted = ascent.widths[floor_] > 1 and not ascent.has_sibling(parent)
			if is_counted:
				left = int(min(left, leeway[parent] - 1))
		leeway[node] = left if left < counted[floor_] else _AT_LEISURE
		return _DEAD_END if left < 0 else 0


# --- map/rooms/rules/max-gap ---
# `max_gap`: no route has more than so many nodes in a row without the room.

class _MaxGapOption:
	func entry():
		return _Schema.optional(
			"maxGap",
			_Schema.nullable(_Schema.whole(0.0, _UNBOUNDED)),
			"no route has more than this many nodes in a row without the room"
		)

	func read(set_, room, value):
		room.max_gap = _Prelude.as_int(value)
		set_.rules.append(_MaxGap.new(room.index, _Prelude.as_int(value)))
		return null


class _MaxGap:
	var room
	var gap

	func _init(p_room, p_gap):
		room = p_room
		gap = p_gap

	func field(book):
		return book.rooms[room].field("maxGap")

	func check(filling, problems):
		var book = filling.book
		var graph = filling.graph
		var lacks = _Prelude.ints(filling.rooms.size(), 0)
		# The boss is part of no gap.
		var node = 0
		while node < graph.floor_start[book.floors]:
			if filling.rooms[node] != room:
				lacks[node] = 1
			node += 1
		var the_node_row = _Rows.longest_row(filling.onward, lacks)
		var from = the_node_row["from"]
		var length = the_node_row["length"]
		if length <= gap:
			return
		var room_ = book.names[room]
		var phrase = _CoreRefusal.say(
			"breaks-max-gap",
			{"from": from, "longest": length, "room": room_, "gap": gap}
		)
		problems.append({"code": "max-gap", "phrase": phrase})

	func guide(ascent):
		return _GapGuide.new(ascent, room, gap) if gap < ascent.book.floors else null


# The fewer chances a gap has left to be closed, the likelier the room.
class _GapGuide:
	var room
	var gap
	# For each node, the longest run without the room that ends there.
	var runs
	# For each floor, how many of those below it offer the room, and how many hold nothing else.
	var offers
	var certainties

	func _init(ascent, p_room, p_gap):
		offers = [0]
		certainties = [0]
		room = p_room
		gap = p_gap
		runs = ascent.new_table()
		var choices = ascent.book.choices
		for floor_ in range(choices.size()):
			var offer = 1 if choices[floor_].find(p_room) >= 0 else 0
			offers.append(offers[floor_] + offer)
			certainties.append(certainties[floor_] + (offer if choices[floor_].size() == 1 else 0))

	func advise(ascent):
		var run = ascent.most_among_parents(runs)
		runs[ascent.node] = run + 1
		var chances = chances_above(ascent.floor_, run + 1)
		if chances == 0:
			ascent.odds.demand(room)
		elif chances != _MOST_INT:
			ascent.advice.lift(room, 2, chances * chances)

	func settle(ascent, p_room):
		if p_room == room:
			runs[ascent.node] = 0
		var chances = chances_above(ascent.floor_, runs[ascent.node])
		# Never 0: a node with no chance above it was made to hold the room.
		return 0 if chances > 2 else _RoomsPace.strain_of_share(1, 2 * chances)

	# On how many floors a `run` that reaches `floor` can still be ended; `MOST_INT` if it is safe.
	func chances_above(floor_, run):
		var end = floor_ + 2 + gap - run
		if end >= offers.size():
			return _MOST_INT
		if certainties[end] > certainties[floor_ + 1]:
			return _MOST_INT
		return offers[end] - offers[floor_ + 1]


# --- map/rooms/rules/max-streak ---
# `max_streak`: no route passes more than so many of the room in a row.

class _MaxStreakOption:
	func entry():
		var help = "no route passes more than this many in a row"
		return _Schema.optional("maxStreak", _Schema.nullable(_Schema.whole(1.0, _UNBOUNDED)), help)

	func read(set_, room, value):
		room.max_streak = _Prelude.as_int(value)
		room.keep_apart(1 if room.max_streak == 1 else 0, "maxStreak")
		set_.rules.append(_MaxStreak.new(room))
		return null


class _MaxStreak:
	var room

	func _init(p_room):
		room = p_room

	func field(_book):
		return room.field("maxStreak")

	func check(filling, problems):
		var index = room.index
		var name = room.name
		var max_streak = room.max_streak
		var the_node_row = _Rows.longest_row(filling.onward, filling.mark(index))
		var from = the_node_row["from"]
		var length = the_node_row["length"]
		if length <= max_streak:
			return
		var phrase = _CoreRefusal.say(
			"breaks-max-streak",
			{"from": from, "length": length, "room": name, "most": max_streak}
		)
		problems.append({"code": "max-streak", "phrase": phrase})

	func guide(ascent):
		return _StreakGuide.new(ascent, room)


class _StreakGuide:
	var room
	var most
	# For each node, the longest streak that ends there.
	var streaks
	# For each floor, how many floors in a row just above it hold only the room.
	var ahead

	func _init(ascent, p_room):
		var book = ascent.book
		room = p_room.index
		most = p_room.max_streak
		streaks = ascent.new_table()
		ahead = _Prelude.ints(book.floors, 0)
		for floor_ in range(book.floors - 1, 0, -1):
			if book.holds_only(floor_, p_room.index):
				ahead[floor_ - 1] = ahead[floor_] + 1

	func advise(ascent):
		var streak = ascent.most_among_parents(streaks) + 1
		streaks[ascent.node] = streak
		if streak + ahead[ascent.floor_] > most:
			ascent.odds.bar(room)

	func settle(ascent, p_room):
		if p_room != room:
			streaks[ascent.node] = 0
		return 0


# --- map/rooms/rules/min-gap ---
# `min_gap`: on every route, at least so many other nodes lie between two of the room.

class _MinGapOption:
	func entry():
		var help = "on every route, at least this many other nodes lie between two of the room"
		return _Schema.optional("minGap", _Schema.nullable(_Schema.whole(0.0, _UNBOUNDED)), help)

	func read(set_, room, value):
		var rule = _MinGap.new(room, _Prelude.as_int(value))
		if _Prelude.as_int(value) > 0:
			room.keep_apart(int(min(_Prelude.as_int(value), set_.book.floors)), "minGap")
		set_.rules.append(rule)
		set_.proofs.append(rule)
		return null


class _MinGap:
	var room
	var gap

	func _init(p_room, p_gap):
		room = p_room
		gap = p_gap

	func field(_book):
		return room.field("minGap")

	func check(filling, problems):
		var floors = filling.graph.list_floors()
		var earlier = filling.list_earlier(filling.mark(room.index))
		for to in range(earlier.size()):
			var node = earlier[to]
			if node == _NO_NODE or floors[to] - floors[node] > gap:
				continue
			var phrase = _CoreRefusal.say("breaks-min-gap", {"node": node, "to": to, "room": room.name, "gap": gap})
			problems.append({"code": "min-gap", "phrase": phrase})

	# Every route crosses a floor that holds only the room, so the floors near it hold none.
	func prove(_shape, book):
		var index = room.index
		var spacing = room.spacing
		for floor_ in range(book.floors):
			if not book.holds_only(floor_, index):
				continue
			var last = int(min(book.floors - 1, floor_ + spacing))
			for near in range(int(max(0, floor_ - spacing)), last + 1):
				book.bar(near, index)
		return null

	func guide(ascent):
		return _WaitGuide.new(ascent, room)


class _WaitGuide:
	var room
	# For each node, the lowest floor on which its routes may meet the room again.
	var waits

	func _init(ascent, p_room):
		room = p_room
		waits = ascent.new_table()

	func advise(ascent):
		var wait = ascent.most_among_parents(waits)
		waits[ascent.node] = wait
		if ascent.floor_ < wait:
			ascent.odds.bar(room.index)

	func settle(ascent, p_room):
		if p_room == room.index:
			waits[ascent.node] = ascent.floor_ + room.spacing + 1
		return 0


# --- map/rooms/rules/total-in ---
# `total_in`: as `total`, counting only a span of floors.

class _TotalInOption:
	func entry():
		var help = "for a span of floors such as 8..-2, how many the map has there: [least, most]"
		return _Schema.optional("totalIn", _Spans.span_counts_form(), help)

	func read(set_, room, value):
		var counts = _Spans.read_span_counts(value, room.field("totalIn"), set_.book.floors)
		if counts is _Refusal:
			return counts
		for count in counts:
			set_.rules.append(_NodeCount.new(room.index, count, "total-in"))
			set_.proofs.append(_SpanCapacity.new(room, count))
		return null


# The floors of a span must be able to hold its count.
class _SpanCapacity:
	var room
	var count

	func _init(p_room, p_count):
		room = p_room
		count = p_count

	func prove(shape, book):
		var index = room.index
		var name = room.name
		var total = room.total
		var per_floor = room.per_floor
		var span = count["span"]
		var bounds = count["bounds"]
		var field = count["field"]
		var least = 0
		var most = 0
		for floor_ in range(span.least, span.most + 1):
			if bounds.most == 0:
				book.bar(floor_, index)
			if book.choices[floor_].find(index) < 0:
				continue
			var width = shape.width_of(floor_)
			var is_forced = book.holds_only(floor_, index)
			if is_forced:
				least += width.least
			most += width.most if is_forced or per_floor == null else int(min(width.most, per_floor.most))
		var fields = [field]
		if total != null and total.most < bounds.least:
			fields.append(room.field("total"))
			return _Rule.clash(
				"map-too-full",
				{"allowed": total.most, "room": name, "least": bounds.least},
				fields
			)
		if bounds.least <= most and bounds.most >= least:
			return null
		var details = {
			"room": name,
			"from": span.least,
			"to": span.most,
			"bounds": bounds.pair(),
			"possible": [least, most],
		}
		if bounds.most < least:
			fields.append(_RoomsBlame.forcing_field(book, index))
		elif per_floor != null:
			fields.append(room.field("perFloor"))
		var all = fields if bounds.most < least else fields + _RoomsBlame.confining_fields(book, room)
		return _Rule.clash("floors-cannot-hold", details, all)


# --- map/rooms/rule-list ---
# The one list of rules. Options, reading, the search and `check_map` all follow from it.

class _RuleList:
	# A map records a room's options in this order, and their guides run in it, on which some rely:
	# `total` and then `per_route` set the headroom that `per_route_in` reads, and `after` comes late, to
	# see what the others have lifted.
	static func list_room_options():
		return [
			_RepeatOption.new(),
			_MaxStreakOption.new(),
			_MinGapOption.new(),
			_TotalOption.new(),
			_TotalInOption.new(),
			_PerRouteOption.new(),
			_MaxGapOption.new(),
			_PerFloorOption.new(),
			_PerRouteInOption.new(),
			_SomeRouteOption.new(),
			_NotAfterOption.new(),
			_AfterOption.new(),
			_VariantsOption.new(),
			_VariantGapOption.new(),
		]

	static func list_map_options():
		return [
			_DistinctForksOption.new(),
			_DistinctBranchesOption.new(),
			_MaxCorridorOption.new(),
		]


# --- map/rooms/rules/pools ---
# `pools`: on some floors, only these rooms, at these odds. It takes the place of `weight`.

const _POOLS_OPTION = {
	"name": "pools",
	"schema": {
		"kind": "dictionary",
		"least": 0.0,
		"most": 0.0,
		"isLimit": false,
		"isNullable": false,
		"isSkippable": false,
		"isNumeral": false,
		"names": [],
		"parts": [
			{
				"kind": "text",
				"least": 0.0,
				"most": 9007199254740991 * 1.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": true,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "a-span",
			},
			{
				"kind": "dictionary",
				"least": 0.0,
				"most": 0.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [
					{
						"kind": "text",
						"least": 1.0,
						"most": 100.0,
						"isLimit": false,
						"isNullable": false,
						"isSkippable": false,
						"isNumeral": false,
						"names": [],
						"parts": [],
						"entries": [],
						"wanted": "a-room-name",
					},
					{
						"kind": "number",
						"least": 0.0,
						"most": 1000000000.0,
						"isLimit": false,
						"isNullable": false,
						"isSkippable": false,
						"isNumeral": false,
						"names": [],
						"parts": [],
						"entries": [],
						"wanted": "",
					},
				],
				"entries": [],
				"wanted": "",
			},
		],
		"entries": [],
		"wanted": "",
	},
	"isRequired": false,
	"help": "for a floor or a span such as 1..3, the only rooms that it holds, with their odds",
}


class _Pools:
	static func read_pools(book, option):
		var entries = _Spans.read_spans(option, ["pools"], book.floors)
		if entries is _Refusal:
			return entries
		_Prelude.fill(book.pool_index, _NO_POOL)
		for entry in entries:
			var span = entry["span"]
			var field = entry["field"]
			var pool = {
				"weights": _Prelude.floats(book.names.size(), 0.0),
				"isOneFloor": span.least == span.most,
				"field": field,
			}
			for name in _Copies.sorted_names(entry.get("value")):
				var room = book.find_room(name, field)
				if room is _Refusal:
					return room
				pool["weights"][room] = _Prelude.get_entry(entry.get("value"), name) * 1.0
			for floor_ in range(span.least, span.most + 1):
				var other = book.pool_on(floor_)
				if other != null:
					return _CoreRefusal.invalid(
						"pools-overlap",
						{"field": field, "other": other["field"], "floor": floor_},
						[other["field"], field]
					)
				book.pool_index[floor_] = book.pools.size()
			book.pools.append(pool)
		return null


# --- map/options/table ---
# The options of a map. Those of a room rule are declared in the rule's own module.

const _USUAL_BRANCHING = 1.0
# One room's options, in the order in which a map records them.
const _ROOM_OPTIONS = {
	"kind": "options",
	"least": 0.0,
	"most": 0.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
	"isNumeral": false,
	"names": [],
	"parts": [],
	"entries": [
		_WEIGHT_OPTION,
		_MIN_FLOOR_OPTION,
		_MAX_FLOOR_OPTION,
		{
			"name": "repeat",
			"schema": {
				"kind": "flag",
				"least": 0.0,
				"most": 0.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"fallback": true,
			"help": "when false, the room is never at both ends of a link",
		},
		{
			"name": "maxStreak",
			"schema": {
				"kind": "whole",
				"least": 1.0,
				"most": 9007199254740991 * 1.0,
				"isLimit": false,
				"isNullable": true,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"help": "no route passes more than this many in a row",
		},
		{
			"name": "minGap",
			"schema": {
				"kind": "whole",
				"least": 0.0,
				"most": 9007199254740991 * 1.0,
				"isLimit": false,
				"isNullable": true,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"help": "on every route, at least this many other nodes lie between two of the room",
		},
		{
			"name": "total",
			"schema": {
				"kind": "either",
				"least": 0.0,
				"most": 0.0,
				"isLimit": false,
				"isNullable": true,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [
					{
						"kind": "whole",
						"least": 0.0,
						"most": 9007199254740991 * 1.0,
						"isLimit": false,
						"isNullable": false,
						"isSkippable": false,
						"isNumeral": false,
						"names": [],
						"parts": [],
						"entries": [],
						"wanted": "",
					},
					{
						"kind": "list",
						"least": 2.0,
						"most": 2.0,
						"isLimit": false,
						"isNullable": false,
						"isSkippable": false,
						"isNumeral": false,
						"names": [],
						"parts": [{
							"kind": "whole",
							"least": 0.0,
							"most": 9007199254740991 * 1.0,
							"isLimit": false,
							"isNullable": false,
							"isSkippable": false,
							"isNumeral": false,
							"names": [],
							"parts": [],
							"entries": [],
							"wanted": "",
						}],
						"entries": [],
						"wanted": "least-and-most",
					},
				],
				"entries": [],
				"wanted": "whole-or-bounds",
			},
			"isRequired": false,
			"help": "how many the whole map has: [least, most]",
		},
		{
			"name": "totalIn",
			"schema": {
				"kind": "dictionary",
				"least": 0.0,
				"most": 0.0,
				"isLimit": false,
				"isNullable": true,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [
					{
						"kind": "text",
						"least": 0.0,
						"most": 9007199254740991 * 1.0,
						"isLimit": false,
						"isNullable": false,
						"isSkippable": false,
						"isNumeral": true,
						"names": [],
						"parts": [],
						"entries": [],
						"wanted": "a-span",
					},
					{
						"kind": "either",
						"least": 0.0,
						"most": 0.0,
						"isLimit": false,
						"isNullable": false,
						"isSkippable": false,
						"isNumeral": false,
						"names": [],
						"parts": [
							{
								"kind": "whole",
								"least": 0.0,
								"most": 9007199254740991 * 1.0,
								"isLimit": false,
								"isNullable": false,
								"isSkippable": false,
								"isNumeral": false,
								"names": [],
								"parts": [],
								"entries": [],
								"wanted": "",
							},
							{
								"kind": "list",
								"least": 2.0,
								"most": 2.0,
								"isLimit": false,
								"isNullable": false,
								"isSkippable": false,
								"isNumeral": false,
								"names": [],
								"parts": [{
									"kind": "whole",
									"least": 0.0,
									"most": 9007199254740991 * 1.0,
									"isLimit": false,
									"isNullable": false,
									"isSkippable": false,
									"isNumeral": false,
									"names": [],
									"parts": [],
									"entries": [],
									"wanted": "",
								}],
								"entries": [],
								"wanted": "least-and-most",
							},
						],
						"entries": [],
						"wanted": "whole-or-bounds",
					},
				],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"help": "for a span of floors such as 8..-2, how many the map has there: [least, most]",
		},
		{
			"name": "perRoute",
			"schema": {
				"kind": "either",
				"least": 0.0,
				"most": 0.0,
				"isLimit": false,
				"isNullable": true,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [
					{
						"kind": "whole",
						"least": 0.0,
						"most": 9007199254740991 * 1.0,
						"isLimit": false,
						"isNullable": false,
						"isSkippable": false,
						"isNumeral": false,
						"names": [],
						"parts": [],
						"entries": [],
						"wanted": "",
					},
					{
						"kind": "list",
						"least": 2.0,
						"most": 2.0,
						"isLimit": false,
						"isNullable": false,
						"isSkippable": false,
						"isNumeral": false,
						"names": [],
						"parts": [{
							"kind": "whole",
							"least": 0.0,
							"most": 9007199254740991 * 1.0,
							"isLimit": false,
							"isNullable": false,
							"isSkippable": false,
							"isNumeral": false,
							"names": [],
							"parts": [],
							"entries": [],
							"wanted": "",
						}],
						"entries": [],
						"wanted": "least-and-most",
					},
				],
				"entries": [],
				"wanted": "whole-or-bounds",
			},
			"isRequired": false,
			"help": "how many every route passes, fixed floors included: [least, most]",
		},
		{
			"name": "maxGap",
			"schema": {
				"kind": "whole",
				"least": 0.0,
				"most": 9007199254740991 * 1.0,
				"isLimit": false,
				"isNullable": true,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"help": "no route has more than this many nodes in a row without the room",
		},
		{
			"name": "perFloor",
			"schema": {
				"kind": "either",
				"least": 0.0,
				"most": 0.0,
				"isLimit": false,
				"isNullable": true,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [
					{
						"kind": "whole",
						"least": 0.0,
						"most": 9007199254740991 * 1.0,
						"isLimit": false,
						"isNullable": false,
						"isSkippable": false,
						"isNumeral": false,
						"names": [],
						"parts": [],
						"entries": [],
						"wanted": "",
					},
					{
						"kind": "list",
						"least": 2.0,
						"most": 2.0,
						"isLimit": false,
						"isNullable": false,
						"isSkippable": false,
						"isNumeral": false,
						"names": [],
						"parts": [{
							"kind": "whole",
							"least": 0.0,
							"most": 9007199254740991 * 1.0,
							"isLimit": false,
							"isNullable": false,
							"isSkippable": false,
							"isNumeral": false,
							"names": [],
							"parts": [],
							"entries": [],
							"wanted": "",
						}],
						"entries": [],
						"wanted": "least-and-most",
					},
				],
				"entries": [],
				"wanted": "whole-or-bounds",
			},
			"isRequired": false,
			"help": "how many any one floor holds, fixed floors aside: [least, most]",
		},
		{
			"name": "perRouteIn",
			"schema": {
				"kind": "dictionary",
				"least": 0.0,
				"most": 0.0,
				"isLimit": false,
				"isNullable": true,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [
					{
						"kind": "text",
						"least": 0.0,
						"most": 9007199254740991 * 1.0,
						"isLimit": false,
						"isNullable": false,
						"isSkippable": false,
						"isNumeral": true,
						"names": [],
						"parts": [],
						"entries": [],
						"wanted": "a-span",
					},
					{
						"kind": "either",
						"least": 0.0,
						"most": 0.0,
						"isLimit": false,
						"isNullable": false,
						"isSkippable": false,
						"isNumeral": false,
						"names": [],
						"parts": [
							{
								"kind": "whole",
								"least": 0.0,
								"most": 9007199254740991 * 1.0,
								"isLimit": false,
								"isNullable": false,
								"isSkippable": false,
								"isNumeral": false,
								"names": [],
								"parts": [],
								"entries": [],
								"wanted": "",
							},
							{
								"kind": "list",
								"least": 2.0,
								"most": 2.0,
								"isLimit": false,
								"isNullable": false,
								"isSkippable": false,
								"isNumeral": false,
								"names": [],
								"parts": [{
									"kind": "whole",
									"least": 0.0,
									"most": 9007199254740991 * 1.0,
									"isLimit": false,
									"isNullable": false,
									"isSkippable": false,
									"isNumeral": false,
									"names": [],
									"parts": [],
									"entries": [],
									"wanted": "",
								}],
								"entries": [],
								"wanted": "least-and-most",
							},
						],
						"entries": [],
						"wanted": "whole-or-bounds",
					},
				],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"help": "for a span of floors such as 8..-2, how many every route passes there: [least, most]",
		},
		{
			"name": "someRoute",
			"schema": {
				"kind": "options",
				"least": 0.0,
				"most": 0.0,
				"isLimit": false,
				"isNullable": true,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [],
				"entries": [
					{
						"name": "atMost",
						"schema": {
							"kind": "whole",
							"least": 0.0,
							"most": 9007199254740991 * 1.0,
							"isLimit": false,
							"isNullable": false,
							"isSkippable": false,
							"isNumeral": false,
							"names": [],
							"parts": [],
							"entries": [],
							"wanted": "",
						},
						"isRequired": false,
						"help": "some route passes at most this many",
					},
					{
						"name": "atLeast",
						"schema": {
							"kind": "whole",
							"least": 0.0,
							"most": 9007199254740991 * 1.0,
							"isLimit": false,
							"isNullable": false,
							"isSkippable": false,
							"isNumeral": false,
							"names": [],
							"parts": [],
							"entries": [],
							"wanted": "",
						},
						"isRequired": false,
						"help": "some route passes at least this many",
					},
				],
				"wanted": "",
			},
			"isRequired": false,
			"help": "a safe route and a greedy one that the map must have",
		},
		{
			"name": "notAfter",
			"schema": {
				"kind": "list",
				"least": 0.0,
				"most": 9007199254740991 * 1.0,
				"isLimit": false,
				"isNullable": true,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [{
					"kind": "text",
					"least": 1.0,
					"most": 100.0,
					"isLimit": false,
					"isNullable": false,
					"isSkippable": false,
					"isNumeral": false,
					"names": [],
					"parts": [],
					"entries": [],
					"wanted": "a-room-name",
				}],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"help": "no link leads from one of these rooms to this one",
		},
		{
			"name": "after",
			"schema": {
				"kind": "text",
				"least": 1.0,
				"most": 100.0,
				"isLimit": false,
				"isNullable": true,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "a-room-name",
			},
			"isRequired": false,
			"help": "every route to this room has passed that one before",
		},
		{
			"name": "variants",
			"schema": {
				"kind": "either",
				"least": 0.0,
				"most": 0.0,
				"isLimit": false,
				"isNullable": true,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [
					{
						"kind": "dictionary",
						"least": 0.0,
						"most": 0.0,
						"isLimit": false,
						"isNullable": false,
						"isSkippable": false,
						"isNumeral": false,
						"names": [],
						"parts": [
							{
								"kind": "text",
								"least": 1.0,
								"most": 100.0,
								"isLimit": false,
								"isNullable": false,
								"isSkippable": false,
								"isNumeral": false,
								"names": [],
								"parts": [],
								"entries": [],
								"wanted": "a-variant-name",
							},
							{
								"kind": "either",
								"least": 0.0,
								"most": 0.0,
								"isLimit": false,
								"isNullable": false,
								"isSkippable": false,
								"isNumeral": false,
								"names": [],
								"parts": [
									{
										"kind": "number",
										"least": 0.0,
										"most": 1000000000.0,
										"isLimit": false,
										"isNullable": false,
										"isSkippable": false,
										"isNumeral": false,
										"names": [],
										"parts": [],
										"entries": [],
										"wanted": "",
									},
									_VARIANT_OPTIONS,
								],
								"entries": [],
								"wanted": "weight-or-options",
							},
						],
						"entries": [],
						"wanted": "",
					},
					{
						"kind": "list",
						"least": 0.0,
						"most": 9007199254740991 * 1.0,
						"isLimit": false,
						"isNullable": false,
						"isSkippable": false,
						"isNumeral": false,
						"names": [],
						"parts": [{
							"kind": "text",
							"least": 1.0,
							"most": 100.0,
							"isLimit": false,
							"isNullable": false,
							"isSkippable": false,
							"isNumeral": false,
							"names": [],
							"parts": [],
							"entries": [],
							"wanted": "a-variant-name",
						}],
						"entries": [],
						"wanted": "",
					},
				],
				"entries": [],
				"wanted": "some-variants",
			},
			"isRequired": false,
			"help": "the room's encounters, of which each of its nodes gets one: names, or weights or options by name",
		},
		{
			"name": "variantGap",
			"schema": {
				"kind": "whole",
				"least": 0.0,
				"most": 9007199254740991 * 1.0,
				"isLimit": false,
				"isNullable": true,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"help": "no route meets one variant on two floors that are this many or fewer apart",
		},
		{
			"name": "data",
			"schema": {
				"kind": "own",
				"least": 0.0,
				"most": 100000.0,
				"isLimit": false,
				"isNullable": true,
				"isSkippable": true,
				"isNumeral": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"help": "the game's own, copied to each node of the room",
		},
		{
			"name": "label",
			"schema": {
				"kind": "text",
				"least": 0.0,
				"most": 9007199254740991 * 1.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"help": "what a drawing calls the room",
		},
		{
			"name": "color",
			"schema": {
				"kind": "text",
				"least": 0.0,
				"most": 9007199254740991 * 1.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"help": "the room's colour in a drawing",
		},
		{
			"name": "icon",
			"schema": {
				"kind": "text",
				"least": 0.0,
				"most": 9007199254740991 * 1.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"help": "the name of a built-in icon, or a short text such as an emoji",
		},
	],
	"wanted": "",
}
# In the order in which a map records them. The defaults are those of the `standard` preset.
const _MAP_OPTIONS = {
	"kind": "options",
	"least": 0.0,
	"most": 0.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
	"isNumeral": false,
	"names": [],
	"parts": [],
	"entries": [
		{
			"name": "seed",
			"schema": {
				"kind": "either",
				"least": 0.0,
				"most": 0.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [
					{
						"kind": "text",
						"least": 0.0,
						"most": 1024.0,
						"isLimit": true,
						"isNullable": false,
						"isSkippable": false,
						"isNumeral": false,
						"names": [],
						"parts": [],
						"entries": [],
						"wanted": "",
					},
					{
						"kind": "whole",
						"least": -9007199254740991 * 1.0,
						"most": 9007199254740991 * 1.0,
						"isLimit": false,
						"isNullable": false,
						"isSkippable": false,
						"isNumeral": false,
						"names": [],
						"parts": [],
						"entries": [],
						"wanted": "a-seed",
					},
				],
				"entries": [],
				"wanted": "a-seed",
			},
			"isRequired": false,
			"help": "the same seed and options give the same level",
		},
		_PIN_ENTRY,
		{
			"name": "preset",
			"schema": {
				"kind": "choice",
				"least": 0.0,
				"most": 0.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": _PRESET_NAMES,
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"fallback": "standard",
			"help": "ready-made room rules",
		},
		{
			"name": "floors",
			"schema": {
				"kind": "either",
				"least": 0.0,
				"most": 0.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [
					{
						"kind": "whole",
						"least": 1.0,
						"most": 500.0,
						"isLimit": true,
						"isNullable": false,
						"isSkippable": false,
						"isNumeral": false,
						"names": [],
						"parts": [],
						"entries": [],
						"wanted": "",
					},
					{
						"kind": "list",
						"least": 2.0,
						"most": 2.0,
						"isLimit": false,
						"isNullable": false,
						"isSkippable": false,
						"isNumeral": false,
						"names": [],
						"parts": [{
							"kind": "whole",
							"least": 1.0,
							"most": 500.0,
							"isLimit": true,
							"isNullable": false,
							"isSkippable": false,
							"isNumeral": false,
							"names": [],
							"parts": [],
							"entries": [],
							"wanted": "",
						}],
						"entries": [],
						"wanted": "least-and-most",
					},
				],
				"entries": [],
				"wanted": "whole-or-bounds",
			},
			"isRequired": false,
			"fallback": 15,
			"help": "floors, not counting the boss",
		},
		{
			"name": "method",
			"schema": {
				"kind": "choice",
				"least": 0.0,
				"most": 0.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": ["two-pass", "walk"],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"fallback": "two-pass",
			"help": "how the floors are linked",
		},
		{
			"name": "width",
			"schema": {
				"kind": "either",
				"least": 0.0,
				"most": 0.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [
					{
						"kind": "whole",
						"least": 1.0,
						"most": 64.0,
						"isLimit": true,
						"isNullable": false,
						"isSkippable": false,
						"isNumeral": false,
						"names": [],
						"parts": [],
						"entries": [],
						"wanted": "",
					},
					{
						"kind": "list",
						"least": 2.0,
						"most": 2.0,
						"isLimit": false,
						"isNullable": false,
						"isSkippable": false,
						"isNumeral": false,
						"names": [],
						"parts": [{
							"kind": "whole",
							"least": 1.0,
							"most": 64.0,
							"isLimit": true,
							"isNullable": false,
							"isSkippable": false,
							"isNumeral": false,
							"names": [],
							"parts": [],
							"entries": [],
							"wanted": "",
						}],
						"entries": [],
						"wanted": "least-and-most",
					},
				],
				"entries": [],
				"wanted": "whole-or-bounds",
			},
			"isRequired": false,
			"fallback": [4, 6],
			"help": "two-pass: how many nodes a floor has",
		},
		{
			"name": "widths",
			"schema": {
				"kind": "list",
				"least": 1.0,
				"most": 500.0,
				"isLimit": true,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [{
					"kind": "whole",
					"least": 1.0,
					"most": 64.0,
					"isLimit": true,
					"isNullable": false,
					"isSkippable": false,
					"isNumeral": false,
					"names": [],
					"parts": [],
					"entries": [],
					"wanted": "",
				}],
				"entries": [],
				"wanted": "a-width-a-floor",
			},
			"isRequired": false,
			"help": "two-pass: the number of nodes on each floor",
		},
		{
			"name": "branching",
			"schema": {
				"kind": "number",
				"least": 0.0,
				"most": 4.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"fallback": 1,
			"help": "two-pass: how tangled the map is, from 0 to 4",
		},
		{
			"name": "walks",
			"schema": {
				"kind": "whole",
				"least": 1.0,
				"most": 256.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"fallback": 6,
			"help": "walk: how many walks climb",
		},
		{
			"name": "columns",
			"schema": {
				"kind": "whole",
				"least": 1.0,
				"most": 64.0,
				"isLimit": true,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"fallback": 7,
			"help": "walk: the width of the grid",
		},
		{
			"name": "starts",
			"schema": {
				"kind": "either",
				"least": 0.0,
				"most": 0.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [
					{
						"kind": "whole",
						"least": 1.0,
						"most": 64.0,
						"isLimit": true,
						"isNullable": false,
						"isSkippable": false,
						"isNumeral": false,
						"names": [],
						"parts": [],
						"entries": [],
						"wanted": "",
					},
					{
						"kind": "list",
						"least": 2.0,
						"most": 2.0,
						"isLimit": false,
						"isNullable": false,
						"isSkippable": false,
						"isNumeral": false,
						"names": [],
						"parts": [{
							"kind": "whole",
							"least": 1.0,
							"most": 64.0,
							"isLimit": true,
							"isNullable": false,
							"isSkippable": false,
							"isNumeral": false,
							"names": [],
							"parts": [],
							"entries": [],
							"wanted": "",
						}],
						"entries": [],
						"wanted": "least-and-most",
					},
				],
				"entries": [],
				"wanted": "whole-or-bounds",
			},
			"isRequired": false,
			"help": "how many nodes floor 0 has",
		},
		{
			"name": "widthAt",
			"schema": {
				"kind": "dictionary",
				"least": 0.0,
				"most": 0.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [
					{
						"kind": "text",
						"least": 0.0,
						"most": 9007199254740991 * 1.0,
						"isLimit": false,
						"isNullable": false,
						"isSkippable": false,
						"isNumeral": true,
						"names": [],
						"parts": [],
						"entries": [],
						"wanted": "a-span",
					},
					{
						"kind": "either",
						"least": 0.0,
						"most": 0.0,
						"isLimit": false,
						"isNullable": false,
						"isSkippable": false,
						"isNumeral": false,
						"names": [],
						"parts": [
							{
								"kind": "whole",
								"least": 1.0,
								"most": 64.0,
								"isLimit": true,
								"isNullable": false,
								"isSkippable": false,
								"isNumeral": false,
								"names": [],
								"parts": [],
								"entries": [],
								"wanted": "",
							},
							{
								"kind": "list",
								"least": 2.0,
								"most": 2.0,
								"isLimit": false,
								"isNullable": false,
								"isSkippable": false,
								"isNumeral": false,
								"names": [],
								"parts": [{
									"kind": "whole",
									"least": 1.0,
									"most": 64.0,
									"isLimit": true,
									"isNullable": false,
									"isSkippable": false,
									"isNumeral": false,
									"names": [],
									"parts": [],
									"entries": [],
									"wanted": "",
								}],
								"entries": [],
								"wanted": "least-and-most",
							},
						],
						"entries": [],
						"wanted": "whole-or-bounds",
					},
				],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"help": "how many nodes these floors have; one of one node is linked to all of its neighbours",
		},
		{
			"name": "boss",
			"schema": {
				"kind": "flag",
				"least": 0.0,
				"most": 0.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"fallback": true,
			"help": "put a boss above the top floor",
		},
		{
			"name": "rooms",
			"schema": {
				"kind": "dictionary",
				"least": 0.0,
				"most": 0.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [
					{
						"kind": "text",
						"least": 1.0,
						"most": 100.0,
						"isLimit": false,
						"isNullable": false,
						"isSkippable": false,
						"isNumeral": false,
						"names": [],
						"parts": [],
						"entries": [],
						"wanted": "a-room-name",
					},
					{
						"kind": "options",
						"least": 0.0,
						"most": 0.0,
						"isLimit": false,
						"isNullable": true,
						"isSkippable": false,
						"isNumeral": false,
						"names": [],
						"parts": [],
						"entries": [
							_WEIGHT_OPTION,
							_MIN_FLOOR_OPTION,
							_MAX_FLOOR_OPTION,
							{
								"name": "repeat",
								"schema": {
									"kind": "flag",
									"least": 0.0,
									"most": 0.0,
									"isLimit": false,
									"isNullable": false,
									"isSkippable": false,
									"isNumeral": false,
									"names": [],
									"parts": [],
									"entries": [],
									"wanted": "",
								},
								"isRequired": false,
								"fallback": true,
								"help": "when false, the room is never at both ends of a link",
							},
							{
								"name": "maxStreak",
								"schema": {
									"kind": "whole",
									"least": 1.0,
									"most": 9007199254740991 * 1.0,
									"isLimit": false,
									"isNullable": true,
									"isSkippable": false,
									"isNumeral": false,
									"names": [],
									"parts": [],
									"entries": [],
									"wanted": "",
								},
								"isRequired": false,
								"help": "no route passes more than this many in a row",
							},
							{
								"name": "minGap",
								"schema": {
									"kind": "whole",
									"least": 0.0,
									"most": 9007199254740991 * 1.0,
									"isLimit": false,
									"isNullable": true,
									"isSkippable": false,
									"isNumeral": false,
									"names": [],
									"parts": [],
									"entries": [],
									"wanted": "",
								},
								"isRequired": false,
								"help": "on every route, at least this many other nodes lie between two of the room",
							},
							{
								"name": "total",
								"schema": {
									"kind": "either",
									"least": 0.0,
									"most": 0.0,
									"isLimit": false,
									"isNullable": true,
									"isSkippable": false,
									"isNumeral": false,
									"names": [],
									"parts": [
										{
											"kind": "whole",
											"least": 0.0,
											"most": 9007199254740991 * 1.0,
											"isLimit": false,
											"isNullable": false,
											"isSkippable": false,
											"isNumeral": false,
											"names": [],
											"parts": [],
											"entries": [],
											"wanted": "",
										},
										{
											"kind": "list",
											"least": 2.0,
											"most": 2.0,
											"isLimit": false,
											"isNullable": false,
											"isSkippable": false,
											"isNumeral": false,
											"names": [],
											"parts": [{
												"kind": "whole",
												"least": 0.0,
												"most": 9007199254740991 * 1.0,
												"isLimit": false,
												"isNullable": false,
												"isSkippable": false,
												"isNumeral": false,
												"names": [],
												"parts": [],
												"entries": [],
												"wanted": "",
											}],
											"entries": [],
											"wanted": "least-and-most",
										},
									],
									"entries": [],
									"wanted": "whole-or-bounds",
								},
								"isRequired": false,
								"help": "how many the whole map has: [least, most]",
							},
							{
								"name": "totalIn",
								"schema": {
									"kind": "dictionary",
									"least": 0.0,
									"most": 0.0,
									"isLimit": false,
									"isNullable": true,
									"isSkippable": false,
									"isNumeral": false,
									"names": [],
									"parts": [
										{
											"kind": "text",
											"least": 0.0,
											"most": 9007199254740991 * 1.0,
											"isLimit": false,
											"isNullable": false,
											"isSkippable": false,
											"isNumeral": true,
											"names": [],
											"parts": [],
											"entries": [],
											"wanted": "a-span",
										},
										{
											"kind": "either",
											"least": 0.0,
											"most": 0.0,
											"isLimit": false,
											"isNullable": false,
											"isSkippable": false,
											"isNumeral": false,
											"names": [],
											"parts": [
												{
													"kind": "whole",
													"least": 0.0,
													"most": 9007199254740991 * 1.0,
													"isLimit": false,
													"isNullable": false,
													"isSkippable": false,
													"isNumeral": false,
													"names": [],
													"parts": [],
													"entries": [],
													"wanted": "",
												},
												{
													"kind": "list",
													"least": 2.0,
													"most": 2.0,
													"isLimit": false,
													"isNullable": false,
													"isSkippable": false,
													"isNumeral": false,
													"names": [],
													"parts": [{
														"kind": "whole",
														"least": 0.0,
														"most": 9007199254740991 * 1.0,
														"isLimit": false,
														"isNullable": false,
														"isSkippable": false,
														"isNumeral": false,
														"names": [],
														"parts": [],
														"entries": [],
														"wanted": "",
													}],
													"entries": [],
													"wanted": "least-and-most",
												},
											],
											"entries": [],
											"wanted": "whole-or-bounds",
										},
									],
									"entries": [],
									"wanted": "",
								},
								"isRequired": false,
								"help": "for a span of floors such as 8..-2, how many the map has there: [least, most]",
							},
							{
								"name": "perRoute",
								"schema": {
									"kind": "either",
									"least": 0.0,
									"most": 0.0,
									"isLimit": false,
									"isNullable": true,
									"isSkippable": false,
									"isNumeral": false,
									"names": [],
									"parts": [
										{
											"kind": "whole",
											"least": 0.0,
											"most": 9007199254740991 * 1.0,
											"isLimit": false,
											"isNullable": false,
											"isSkippable": false,
											"isNumeral": false,
											"names": [],
											"parts": [],
											"entries": [],
											"wanted": "",
										},
										{
											"kind": "list",
											"least": 2.0,
											"most": 2.0,
											"isLimit": false,
											"isNullable": false,
											"isSkippable": false,
											"isNumeral": false,
											"names": [],
											"parts": [{
												"kind": "whole",
												"least": 0.0,
												"most": 9007199254740991 * 1.0,
												"isLimit": false,
												"isNullable": false,
												"isSkippable": false,
												"isNumeral": false,
												"names": [],
												"parts": [],
												"entries": [],
												"wanted": "",
											}],
											"entries": [],
											"wanted": "least-and-most",
										},
									],
									"entries": [],
									"wanted": "whole-or-bounds",
								},
								"isRequired": false,
								"help": "how many every route passes, fixed floors included: [least, most]",
							},
							{
								"name": "maxGap",
								"schema": {
									"kind": "whole",
									"least": 0.0,
									"most": 9007199254740991 * 1.0,
									"isLimit": false,
									"isNullable": true,
									"isSkippable": false,
									"isNumeral": false,
									"names": [],
									"parts": [],
									"entries": [],
									"wanted": "",
								},
								"isRequired": false,
								"help": "no route has more than this many nodes in a row without the room",
							},
							{
								"name": "perFloor",
								"schema": {
									"kind": "either",
									"least": 0.0,
									"most": 0.0,
									"isLimit": false,
									"isNullable": true,
									"isSkippable": false,
									"isNumeral": false,
									"names": [],
									"parts": [
										{
											"kind": "whole",
											"least": 0.0,
											"most": 9007199254740991 * 1.0,
											"isLimit": false,
											"isNullable": false,
											"isSkippable": false,
											"isNumeral": false,
											"names": [],
											"parts": [],
											"entries": [],
											"wanted": "",
										},
										{
											"kind": "list",
											"least": 2.0,
											"most": 2.0,
											"isLimit": false,
											"isNullable": false,
											"isSkippable": false,
											"isNumeral": false,
											"names": [],
											"parts": [{
												"kind": "whole",
												"least": 0.0,
												"most": 9007199254740991 * 1.0,
												"isLimit": false,
												"isNullable": false,
												"isSkippable": false,
												"isNumeral": false,
												"names": [],
												"parts": [],
												"entries": [],
												"wanted": "",
											}],
											"entries": [],
											"wanted": "least-and-most",
										},
									],
									"entries": [],
									"wanted": "whole-or-bounds",
								},
								"isRequired": false,
								"help": "how many any one floor holds, fixed floors aside: [least, most]",
							},
							{
								"name": "perRouteIn",
								"schema": {
									"kind": "dictionary",
									"least": 0.0,
									"most": 0.0,
									"isLimit": false,
									"isNullable": true,
									"isSkippable": false,
									"isNumeral": false,
									"names": [],
									"parts": [
										{
											"kind": "text",
											"least": 0.0,
											"most": 9007199254740991 * 1.0,
											"isLimit": false,
											"isNullable": false,
											"isSkippable": false,
											"isNumeral": true,
											"names": [],
											"parts": [],
											"entries": [],
											"wanted": "a-span",
										},
										{
											"kind": "either",
											"least": 0.0,
											"most": 0.0,
											"isLimit": false,
											"isNullable": false,
											"isSkippable": false,
											"isNumeral": false,
											"names": [],
											"parts": [
												{
													"kind": "whole",
													"least": 0.0,
													"most": 9007199254740991 * 1.0,
													"isLimit": false,
													"isNullable": false,
													"isSkippable": false,
													"isNumeral": false,
													"names": [],
													"parts": [],
													"entries": [],
													"wanted": "",
												},
												{
													"kind": "list",
													"least": 2.0,
													"most": 2.0,
													"isLimit": false,
													"isNullable": false,
													"isSkippable": false,
													"isNumeral": false,
													"names": [],
													"parts": [{
														"kind": "whole",
														"least": 0.0,
														"most": 9007199254740991 * 1.0,
														"isLimit": false,
														"isNullable": false,
														"isSkippable": false,
														"isNumeral": false,
														"names": [],
														"parts": [],
														"entries": [],
														"wanted": "",
													}],
													"entries": [],
													"wanted": "least-and-most",
												},
											],
											"entries": [],
											"wanted": "whole-or-bounds",
										},
									],
									"entries": [],
									"wanted": "",
								},
								"isRequired": false,
								"help": "for a span of floors such as 8..-2, how many every route passes there: [least, most]",
							},
							{
								"name": "someRoute",
								"schema": {
									"kind": "options",
									"least": 0.0,
									"most": 0.0,
									"isLimit": false,
									"isNullable": true,
									"isSkippable": false,
									"isNumeral": false,
									"names": [],
									"parts": [],
									"entries": [
										{
											"name": "atMost",
											"schema": {
												"kind": "whole",
												"least": 0.0,
												"most": 9007199254740991 * 1.0,
												"isLimit": false,
												"isNullable": false,
												"isSkippable": false,
												"isNumeral": false,
												"names": [],
												"parts": [],
												"entries": [],
												"wanted": "",
											},
											"isRequired": false,
											"help": "some route passes at most this many",
										},
										{
											"name": "atLeast",
											"schema": {
												"kind": "whole",
												"least": 0.0,
												"most": 9007199254740991 * 1.0,
												"isLimit": false,
												"isNullable": false,
												"isSkippable": false,
												"isNumeral": false,
												"names": [],
												"parts": [],
												"entries": [],
												"wanted": "",
											},
											"isRequired": false,
											"help": "some route passes at least this many",
										},
									],
									"wanted": "",
								},
								"isRequired": false,
								"help": "a safe route and a greedy one that the map must have",
							},
							{
								"name": "notAfter",
								"schema": {
									"kind": "list",
									"least": 0.0,
									"most": 9007199254740991 * 1.0,
									"isLimit": false,
									"isNullable": true,
									"isSkippable": false,
									"isNumeral": false,
									"names": [],
									"parts": [{
										"kind": "text",
										"least": 1.0,
										"most": 100.0,
										"isLimit": false,
										"isNullable": false,
										"isSkippable": false,
										"isNumeral": false,
										"names": [],
										"parts": [],
										"entries": [],
										"wanted": "a-room-name",
									}],
									"entries": [],
									"wanted": "",
								},
								"isRequired": false,
								"help": "no link leads from one of these rooms to this one",
							},
							{
								"name": "after",
								"schema": {
									"kind": "text",
									"least": 1.0,
									"most": 100.0,
									"isLimit": false,
									"isNullable": true,
									"isSkippable": false,
									"isNumeral": false,
									"names": [],
									"parts": [],
									"entries": [],
									"wanted": "a-room-name",
								},
								"isRequired": false,
								"help": "every route to this room has passed that one before",
							},
							{
								"name": "variants",
								"schema": {
									"kind": "either",
									"least": 0.0,
									"most": 0.0,
									"isLimit": false,
									"isNullable": true,
									"isSkippable": false,
									"isNumeral": false,
									"names": [],
									"parts": [
										{
											"kind": "dictionary",
											"least": 0.0,
											"most": 0.0,
											"isLimit": false,
											"isNullable": false,
											"isSkippable": false,
											"isNumeral": false,
											"names": [],
											"parts": [
												{
													"kind": "text",
													"least": 1.0,
													"most": 100.0,
													"isLimit": false,
													"isNullable": false,
													"isSkippable": false,
													"isNumeral": false,
													"names": [],
													"parts": [],
													"entries": [],
													"wanted": "a-variant-name",
												},
												{
													"kind": "either",
													"least": 0.0,
													"most": 0.0,
													"isLimit": false,
													"isNullable": false,
													"isSkippable": false,
													"isNumeral": false,
													"names": [],
													"parts": [
														{
															"kind": "number",
															"least": 0.0,
															"most": 1000000000.0,
															"isLimit": false,
															"isNullable": false,
															"isSkippable": false,
															"isNumeral": false,
															"names": [],
															"parts": [],
															"entries": [],
															"wanted": "",
														},
														_VARIANT_OPTIONS,
													],
													"entries": [],
													"wanted": "weight-or-options",
												},
											],
											"entries": [],
											"wanted": "",
										},
										{
											"kind": "list",
											"least": 0.0,
											"most": 9007199254740991 * 1.0,
											"isLimit": false,
											"isNullable": false,
											"isSkippable": false,
											"isNumeral": false,
											"names": [],
											"parts": [{
												"kind": "text",
												"least": 1.0,
												"most": 100.0,
												"isLimit": false,
												"isNullable": false,
												"isSkippable": false,
												"isNumeral": false,
												"names": [],
												"parts": [],
												"entries": [],
												"wanted": "a-variant-name",
											}],
											"entries": [],
											"wanted": "",
										},
									],
									"entries": [],
									"wanted": "some-variants",
								},
								"isRequired": false,
								"help": "the room's encounters, of which each of its nodes gets one: names, or weights or options by name",
							},
							{
								"name": "variantGap",
								"schema": {
									"kind": "whole",
									"least": 0.0,
									"most": 9007199254740991 * 1.0,
									"isLimit": false,
									"isNullable": true,
									"isSkippable": false,
									"isNumeral": false,
									"names": [],
									"parts": [],
									"entries": [],
									"wanted": "",
								},
								"isRequired": false,
								"help": "no route meets one variant on two floors that are this many or fewer apart",
							},
							{
								"name": "data",
								"schema": {
									"kind": "own",
									"least": 0.0,
									"most": 100000.0,
									"isLimit": false,
									"isNullable": true,
									"isSkippable": true,
									"isNumeral": false,
									"names": [],
									"parts": [],
									"entries": [],
									"wanted": "",
								},
								"isRequired": false,
								"help": "the game's own, copied to each node of the room",
							},
							{
								"name": "label",
								"schema": {
									"kind": "text",
									"least": 0.0,
									"most": 9007199254740991 * 1.0,
									"isLimit": false,
									"isNullable": false,
									"isSkippable": false,
									"isNumeral": false,
									"names": [],
									"parts": [],
									"entries": [],
									"wanted": "",
								},
								"isRequired": false,
								"help": "what a drawing calls the room",
							},
							{
								"name": "color",
								"schema": {
									"kind": "text",
									"least": 0.0,
									"most": 9007199254740991 * 1.0,
									"isLimit": false,
									"isNullable": false,
									"isSkippable": false,
									"isNumeral": false,
									"names": [],
									"parts": [],
									"entries": [],
									"wanted": "",
								},
								"isRequired": false,
								"help": "the room's colour in a drawing",
							},
							{
								"name": "icon",
								"schema": {
									"kind": "text",
									"least": 0.0,
									"most": 9007199254740991 * 1.0,
									"isLimit": false,
									"isNullable": false,
									"isSkippable": false,
									"isNumeral": false,
									"names": [],
									"parts": [],
									"entries": [],
									"wanted": "",
								},
								"isRequired": false,
								"help": "the name of a built-in icon, or a short text such as an emoji",
							},
						],
						"wanted": "",
					},
				],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"help": "the rooms by name; null removes one of the preset's",
		},
		_FIXED_OPTION,
		{
			"name": "distinctForks",
			"schema": {
				"kind": "either",
				"least": 0.0,
				"most": 0.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [
					{
						"kind": "flag",
						"least": 0.0,
						"most": 0.0,
						"isLimit": false,
						"isNullable": false,
						"isSkippable": false,
						"isNumeral": false,
						"names": [],
						"parts": [],
						"entries": [],
						"wanted": "",
					},
					{
						"kind": "options",
						"least": 0.0,
						"most": 0.0,
						"isLimit": false,
						"isNullable": false,
						"isSkippable": false,
						"isNumeral": false,
						"names": [],
						"parts": [],
						"entries": [{
							"name": "except",
							"schema": {
								"kind": "list",
								"least": 0.0,
								"most": 9007199254740991 * 1.0,
								"isLimit": false,
								"isNullable": false,
								"isSkippable": false,
								"isNumeral": false,
								"names": [],
								"parts": [{
									"kind": "text",
									"least": 1.0,
									"most": 100.0,
									"isLimit": false,
									"isNullable": false,
									"isSkippable": false,
									"isNumeral": false,
									"names": [],
									"parts": [],
									"entries": [],
									"wanted": "a-room-name",
								}],
								"entries": [],
								"wanted": "",
							},
							"isRequired": true,
							"help": "the rooms that may share a fork",
						}],
						"wanted": "",
					},
				],
				"entries": [],
				"wanted": "flag-or-except",
			},
			"isRequired": false,
			"fallback": true,
			"help": "give the nodes of a fork different rooms",
		},
		{
			"name": "distinctBranches",
			"schema": {
				"kind": "flag",
				"least": 0.0,
				"most": 0.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"help": "no two ways from one node to another pass the same rooms",
		},
		{
			"name": "maxCorridor",
			"schema": {
				"kind": "whole",
				"least": 0.0,
				"most": 9007199254740991 * 1.0,
				"isLimit": false,
				"isNullable": true,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"help": "no route passes more than this many nodes in a row that offer no choice",
		},
		_POOLS_OPTION,
		_LAYOUT_OPTION,
	],
	"wanted": "",
}


# --- map/options/merge-rooms ---
# Merges the option `rooms` into a preset's, and spells out its short forms.

const _BOSS_OPTIONS = ["variants", "data", "label", "color", "icon"]
# One number for these is recorded as `[least, most]`.
const _COUNT_OPTIONS = ["total", "perRoute", "perFloor"]


class _MergeRooms:
	static func merge_rooms(preset, given):
		if given == null:
			return preset
		var preset_names = _Copies.sorted_names(preset)
		var names = preset_names + _Prelude.names_of(given)
		_Prelude.sort_texts(names)
		var merged = {}
		var none = {}
		for name in names:
			var base = _Prelude.get_entry(preset, name)
			var own = _Prelude.get_entry(given, name)
			if not _Prelude.is_null(own):
				var room = merge_room(name, _CoreOptions.given_or(base, none), _CoreOptions.given_or(own, none))
				if room is _Refusal:
					return room
				_Prelude.set_entry(merged, name, room)
			elif base == null and name != _BOSS and preset_names.size() > 0:
				var field = ["rooms", name]
				return _CoreRefusal.invalid(
					"removes-no-room",
					{"field": field, "advice": _Suggest.suggest(name, preset_names)},
					[field]
				)
		return merged

	# A room's own options replace the preset's, and `null` lifts one.
	static func merge_room(name, base, own):
		var room = {}
		for entry in _ROOM_OPTIONS["entries"]:
			var value = _Prelude.field_of(own, entry["name"])
			if value == null:
				value = _Prelude.field_of(base, entry["name"])
			if value == null and entry["name"] == "weight" and name != _BOSS:
				value = entry.get("fallback")
			if value == null or _Prelude.is_null(value):
				continue
			if name == _BOSS and _BOSS_OPTIONS.find(entry["name"]) < 0:
				var field = ["rooms", name, entry["name"]]
				return _CoreRefusal.invalid("rule-for-boss", {"field": field}, [field])
			if _Prelude.is_number(value) and _COUNT_OPTIONS.find(entry["name"]) >= 0:
				value = [value, value]
			if entry["name"] == "variants":
				var variants = _RoomsVariant.spell_out_variants(value, ["rooms", name, entry["name"]])
				if variants is _Refusal:
					return variants
				value = variants
			_Prelude.set_entry(room, entry["name"], _Copies.in_key_order(value))
		return room


# --- map/options/read-rules ---
# Reads the rules of a map into a rulebook, in which the rooms are numbered for the algorithms.

const _ROOM_RULES = [
	{
		"name": "repeat",
		"schema": {
			"kind": "flag",
			"least": 0.0,
			"most": 0.0,
			"isLimit": false,
			"isNullable": false,
			"isSkippable": false,
			"isNumeral": false,
			"names": [],
			"parts": [],
			"entries": [],
			"wanted": "",
		},
		"isRequired": false,
		"fallback": true,
		"help": "when false, the room is never at both ends of a link",
	},
	{
		"name": "maxStreak",
		"schema": {
			"kind": "whole",
			"least": 1.0,
			"most": 9007199254740991 * 1.0,
			"isLimit": false,
			"isNullable": true,
			"isSkippable": false,
			"isNumeral": false,
			"names": [],
			"parts": [],
			"entries": [],
			"wanted": "",
		},
		"isRequired": false,
		"help": "no route passes more than this many in a row",
	},
	{
		"name": "minGap",
		"schema": {
			"kind": "whole",
			"least": 0.0,
			"most": 9007199254740991 * 1.0,
			"isLimit": false,
			"isNullable": true,
			"isSkippable": false,
			"isNumeral": false,
			"names": [],
			"parts": [],
			"entries": [],
			"wanted": "",
		},
		"isRequired": false,
		"help": "on every route, at least this many other nodes lie between two of the room",
	},
	{
		"name": "total",
		"schema": {
			"kind": "either",
			"least": 0.0,
			"most": 0.0,
			"isLimit": false,
			"isNullable": true,
			"isSkippable": false,
			"isNumeral": false,
			"names": [],
			"parts": [
				{
					"kind": "whole",
					"least": 0.0,
					"most": 9007199254740991 * 1.0,
					"isLimit": false,
					"isNullable": false,
					"isSkippable": false,
					"isNumeral": false,
					"names": [],
					"parts": [],
					"entries": [],
					"wanted": "",
				},
				{
					"kind": "list",
					"least": 2.0,
					"most": 2.0,
					"isLimit": false,
					"isNullable": false,
					"isSkippable": false,
					"isNumeral": false,
					"names": [],
					"parts": [{
						"kind": "whole",
						"least": 0.0,
						"most": 9007199254740991 * 1.0,
						"isLimit": false,
						"isNullable": false,
						"isSkippable": false,
						"isNumeral": false,
						"names": [],
						"parts": [],
						"entries": [],
						"wanted": "",
					}],
					"entries": [],
					"wanted": "least-and-most",
				},
			],
			"entries": [],
			"wanted": "whole-or-bounds",
		},
		"isRequired": false,
		"help": "how many the whole map has: [least, most]",
	},
	{
		"name": "totalIn",
		"schema": {
			"kind": "dictionary",
			"least": 0.0,
			"most": 0.0,
			"isLimit": false,
			"isNullable": true,
			"isSkippable": false,
			"isNumeral": false,
			"names": [],
			"parts": [
				{
					"kind": "text",
					"least": 0.0,
					"most": 9007199254740991 * 1.0,
					"isLimit": false,
					"isNullable": false,
					"isSkippable": false,
					"isNumeral": true,
					"names": [],
					"parts": [],
					"entries": [],
					"wanted": "a-span",
				},
				{
					"kind": "either",
					"least": 0.0,
					"most": 0.0,
					"isLimit": false,
					"isNullable": false,
					"isSkippable": false,
					"isNumeral": false,
					"names": [],
					"parts": [
						{
							"kind": "whole",
							"least": 0.0,
							"most": 9007199254740991 * 1.0,
							"isLimit": false,
							"isNullable": false,
							"isSkippable": false,
							"isNumeral": false,
							"names": [],
							"parts": [],
							"entries": [],
							"wanted": "",
						},
						{
							"kind": "list",
							"least": 2.0,
							"most": 2.0,
							"isLimit": false,
							"isNullable": false,
							"isSkippable": false,
							"isNumeral": false,
							"names": [],
							"parts": [{
								"kind": "whole",
								"least": 0.0,
								"most": 9007199254740991 * 1.0,
								"isLimit": false,
								"isNullable": false,
								"isSkippable": false,
								"isNumeral": false,
								"names": [],
								"parts": [],
								"entries": [],
								"wanted": "",
							}],
							"entries": [],
							"wanted": "least-and-most",
						},
					],
					"entries": [],
					"wanted": "whole-or-bounds",
				},
			],
			"entries": [],
			"wanted": "",
		},
		"isRequired": false,
		"help": "for a span of floors such as 8..-2, how many the map has there: [least, most]",
	},
	{
		"name": "perRoute",
		"schema": {
			"kind": "either",
			"least": 0.0,
			"most": 0.0,
			"isLimit": false,
			"isNullable": true,
			"isSkippable": false,
			"isNumeral": false,
			"names": [],
			"parts": [
				{
					"kind": "whole",
					"least": 0.0,
					"most": 9007199254740991 * 1.0,
					"isLimit": false,
					"isNullable": false,
					"isSkippable": false,
					"isNumeral": false,
					"names": [],
					"parts": [],
					"entries": [],
					"wanted": "",
				},
				{
					"kind": "list",
					"least": 2.0,
					"most": 2.0,
					"isLimit": false,
					"isNullable": false,
					"isSkippable": false,
					"isNumeral": false,
					"names": [],
					"parts": [{
						"kind": "whole",
						"least": 0.0,
						"most": 9007199254740991 * 1.0,
						"isLimit": false,
						"isNullable": false,
						"isSkippable": false,
						"isNumeral": false,
						"names": [],
						"parts": [],
						"entries": [],
						"wanted": "",
					}],
					"entries": [],
					"wanted": "least-and-most",
				},
			],
			"entries": [],
			"wanted": "whole-or-bounds",
		},
		"isRequired": false,
		"help": "how many every route passes, fixed floors included: [least, most]",
	},
	{
		"name": "maxGap",
		"schema": {
			"kind": "whole",
			"least": 0.0,
			"most": 9007199254740991 * 1.0,
			"isLimit": false,
			"isNullable": true,
			"isSkippable": false,
			"isNumeral": false,
			"names": [],
			"parts": [],
			"entries": [],
			"wanted": "",
		},
		"isRequired": false,
		"help": "no route has more than this many nodes in a row without the room",
	},
	{
		"name": "perFloor",
		"schema": {
			"kind": "either",
			"least": 0.0,
			"most": 0.0,
			"isLimit": false,
			"isNullable": true,
			"isSkippable": false,
			"isNumeral": false,
			"names": [],
			"parts": [
				{
					"kind": "whole",
					"least": 0.0,
					"most": 9007199254740991 * 1.0,
					"isLimit": false,
					"isNullable": false,
					"isSkippable": false,
					"isNumeral": false,
					"names": [],
					"parts": [],
					"entries": [],
					"wanted": "",
				},
				{
					"kind": "list",
					"least": 2.0,
					"most": 2.0,
					"isLimit": false,
					"isNullable": false,
					"isSkippable": false,
					"isNumeral": false,
					"names": [],
					"parts": [{
						"kind": "whole",
						"least": 0.0,
						"most": 9007199254740991 * 1.0,
						"isLimit": false,
						"isNullable": false,
						"isSkippable": false,
						"isNumeral": false,
						"names": [],
						"parts": [],
						"entries": [],
						"wanted": "",
					}],
					"entries": [],
					"wanted": "least-and-most",
				},
			],
			"entries": [],
			"wanted": "whole-or-bounds",
		},
		"isRequired": false,
		"help": "how many any one floor holds, fixed floors aside: [least, most]",
	},
	{
		"name": "perRouteIn",
		"schema": {
			"kind": "dictionary",
			"least": 0.0,
			"most": 0.0,
			"isLimit": false,
			"isNullable": true,
			"isSkippable": false,
			"isNumeral": false,
			"names": [],
			"parts": [
				{
					"kind": "text",
					"least": 0.0,
					"most": 9007199254740991 * 1.0,
					"isLimit": false,
					"isNullable": false,
					"isSkippable": false,
					"isNumeral": true,
					"names": [],
					"parts": [],
					"entries": [],
					"wanted": "a-span",
				},
				{
					"kind": "either",
					"least": 0.0,
					"most": 0.0,
					"isLimit": false,
					"isNullable": false,
					"isSkippable": false,
					"isNumeral": false,
					"names": [],
					"parts": [
						{
							"kind": "whole",
							"least": 0.0,
							"most": 9007199254740991 * 1.0,
							"isLimit": false,
							"isNullable": false,
							"isSkippable": false,
							"isNumeral": false,
							"names": [],
							"parts": [],
							"entries": [],
							"wanted": "",
						},
						{
							"kind": "list",
							"least": 2.0,
							"most": 2.0,
							"isLimit": false,
							"isNullable": false,
							"isSkippable": false,
							"isNumeral": false,
							"names": [],
							"parts": [{
								"kind": "whole",
								"least": 0.0,
								"most": 9007199254740991 * 1.0,
								"isLimit": false,
								"isNullable": false,
								"isSkippable": false,
								"isNumeral": false,
								"names": [],
								"parts": [],
								"entries": [],
								"wanted": "",
							}],
							"entries": [],
							"wanted": "least-and-most",
						},
					],
					"entries": [],
					"wanted": "whole-or-bounds",
				},
			],
			"entries": [],
			"wanted": "",
		},
		"isRequired": false,
		"help": "for a span of floors such as 8..-2, how many every route passes there: [least, most]",
	},
	{
		"name": "someRoute",
		"schema": {
			"kind": "options",
			"least": 0.0,
			"most": 0.0,
			"isLimit": false,
			"isNullable": true,
			"isSkippable": false,
			"isNumeral": false,
			"names": [],
			"parts": [],
			"entries": [
				{
					"name": "atMost",
					"schema": {
						"kind": "whole",
						"least": 0.0,
						"most": 9007199254740991 * 1.0,
						"isLimit": false,
						"isNullable": false,
						"isSkippable": false,
						"isNumeral": false,
						"names": [],
						"parts": [],
						"entries": [],
						"wanted": "",
					},
					"isRequired": false,
					"help": "some route passes at most this many",
				},
				{
					"name": "atLeast",
					"schema": {
						"kind": "whole",
						"least": 0.0,
						"most": 9007199254740991 * 1.0,
						"isLimit": false,
						"isNullable": false,
						"isSkippable": false,
						"isNumeral": false,
						"names": [],
						"parts": [],
						"entries": [],
						"wanted": "",
					},
					"isRequired": false,
					"help": "some route passes at least this many",
				},
			],
			"wanted": "",
		},
		"isRequired": false,
		"help": "a safe route and a greedy one that the map must have",
	},
	{
		"name": "notAfter",
		"schema": {
			"kind": "list",
			"least": 0.0,
			"most": 9007199254740991 * 1.0,
			"isLimit": false,
			"isNullable": true,
			"isSkippable": false,
			"isNumeral": false,
			"names": [],
			"parts": [{
				"kind": "text",
				"least": 1.0,
				"most": 100.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "a-room-name",
			}],
			"entries": [],
			"wanted": "",
		},
		"isRequired": false,
		"help": "no link leads from one of these rooms to this one",
	},
	{
		"name": "after",
		"schema": {
			"kind": "text",
			"least": 1.0,
			"most": 100.0,
			"isLimit": false,
			"isNullable": true,
			"isSkippable": false,
			"isNumeral": false,
			"names": [],
			"parts": [],
			"entries": [],
			"wanted": "a-room-name",
		},
		"isRequired": false,
		"help": "every route to this room has passed that one before",
	},
	{
		"name": "variants",
		"schema": {
			"kind": "either",
			"least": 0.0,
			"most": 0.0,
			"isLimit": false,
			"isNullable": true,
			"isSkippable": false,
			"isNumeral": false,
			"names": [],
			"parts": [
				{
					"kind": "dictionary",
					"least": 0.0,
					"most": 0.0,
					"isLimit": false,
					"isNullable": false,
					"isSkippable": false,
					"isNumeral": false,
					"names": [],
					"parts": [
						{
							"kind": "text",
							"least": 1.0,
							"most": 100.0,
							"isLimit": false,
							"isNullable": false,
							"isSkippable": false,
							"isNumeral": false,
							"names": [],
							"parts": [],
							"entries": [],
							"wanted": "a-variant-name",
						},
						{
							"kind": "either",
							"least": 0.0,
							"most": 0.0,
							"isLimit": false,
							"isNullable": false,
							"isSkippable": false,
							"isNumeral": false,
							"names": [],
							"parts": [
								{
									"kind": "number",
									"least": 0.0,
									"most": 1000000000.0,
									"isLimit": false,
									"isNullable": false,
									"isSkippable": false,
									"isNumeral": false,
									"names": [],
									"parts": [],
									"entries": [],
									"wanted": "",
								},
								_VARIANT_OPTIONS,
							],
							"entries": [],
							"wanted": "weight-or-options",
						},
					],
					"entries": [],
					"wanted": "",
				},
				{
					"kind": "list",
					"least": 0.0,
					"most": 9007199254740991 * 1.0,
					"isLimit": false,
					"isNullable": false,
					"isSkippable": false,
					"isNumeral": false,
					"names": [],
					"parts": [{
						"kind": "text",
						"least": 1.0,
						"most": 100.0,
						"isLimit": false,
						"isNullable": false,
						"isSkippable": false,
						"isNumeral": false,
						"names": [],
						"parts": [],
						"entries": [],
						"wanted": "a-variant-name",
					}],
					"entries": [],
					"wanted": "",
				},
			],
			"entries": [],
			"wanted": "some-variants",
		},
		"isRequired": false,
		"help": "the room's encounters, of which each of its nodes gets one: names, or weights or options by name",
	},
	{
		"name": "variantGap",
		"schema": {
			"kind": "whole",
			"least": 0.0,
			"most": 9007199254740991 * 1.0,
			"isLimit": false,
			"isNullable": true,
			"isSkippable": false,
			"isNumeral": false,
			"names": [],
			"parts": [],
			"entries": [],
			"wanted": "",
		},
		"isRequired": false,
		"help": "no route meets one variant on two floors that are this many or fewer apart",
	},
]
const _MAP_RULES = [
	{
		"name": "distinctForks",
		"schema": {
			"kind": "either",
			"least": 0.0,
			"most": 0.0,
			"isLimit": false,
			"isNullable": false,
			"isSkippable": false,
			"isNumeral": false,
			"names": [],
			"parts": [
				{
					"kind": "flag",
					"least": 0.0,
					"most": 0.0,
					"isLimit": false,
					"isNullable": false,
					"isSkippable": false,
					"isNumeral": false,
					"names": [],
					"parts": [],
					"entries": [],
					"wanted": "",
				},
				{
					"kind": "options",
					"least": 0.0,
					"most": 0.0,
					"isLimit": false,
					"isNullable": false,
					"isSkippable": false,
					"isNumeral": false,
					"names": [],
					"parts": [],
					"entries": [{
						"name": "except",
						"schema": {
							"kind": "list",
							"least": 0.0,
							"most": 9007199254740991 * 1.0,
							"isLimit": false,
							"isNullable": false,
							"isSkippable": false,
							"isNumeral": false,
							"names": [],
							"parts": [{
								"kind": "text",
								"least": 1.0,
								"most": 100.0,
								"isLimit": false,
								"isNullable": false,
								"isSkippable": false,
								"isNumeral": false,
								"names": [],
								"parts": [],
								"entries": [],
								"wanted": "a-room-name",
							}],
							"entries": [],
							"wanted": "",
						},
						"isRequired": true,
						"help": "the rooms that may share a fork",
					}],
					"wanted": "",
				},
			],
			"entries": [],
			"wanted": "flag-or-except",
		},
		"isRequired": false,
		"fallback": true,
		"help": "give the nodes of a fork different rooms",
	},
	{
		"name": "distinctBranches",
		"schema": {
			"kind": "flag",
			"least": 0.0,
			"most": 0.0,
			"isLimit": false,
			"isNullable": false,
			"isSkippable": false,
			"isNumeral": false,
			"names": [],
			"parts": [],
			"entries": [],
			"wanted": "",
		},
		"isRequired": false,
		"help": "no two ways from one node to another pass the same rooms",
	},
	{
		"name": "maxCorridor",
		"schema": {
			"kind": "whole",
			"least": 0.0,
			"most": 9007199254740991 * 1.0,
			"isLimit": false,
			"isNullable": true,
			"isSkippable": false,
			"isNumeral": false,
			"names": [],
			"parts": [],
			"entries": [],
			"wanted": "",
		},
		"isRequired": false,
		"help": "no route passes more than this many nodes in a row that offer no choice",
	},
]


class _ReadRules:
	# @param overrides Where they state a rule of the whole map, they win over `options`.
	static func read_rule_set(options, overrides, preset, floors):
		var found = [null]
		var found_2 = [null]
		var merged = _MergeRooms.merge_rooms(preset["rooms"], options.value("rooms"))
		if merged is _Refusal:
			return merged
		var names = []
		for name in _Copies.sorted_names(merged):
			if name != _BOSS:
				names.append(name)
		if names.size() == 0:
			return _CoreRefusal.invalid("no-rooms", {}, [["rooms"]])
		if names.size() > _MOST_ROOM_TYPES:
			return _CoreRefusal.too_large(
				"too-many-rooms",
				{"most": _MOST_ROOM_TYPES, "got": names.size()},
				[["rooms"]]
			)

		var book = _Rulebook.new(floors, names, merged)
		var set_ = _RuleSet.new(book)
		set_.rules.append(_Placement.new())
		var refusal = found_2[0] if _Prelude.finds(
			found_2,
			found[0] if _Prelude.finds(found, _Pools.read_pools(book, options.value("pools"))) else _MergeFixed.merge_fixed(book, preset["fixed"], options.value("fixed"))
		) else read_map_rules(set_, options, overrides, preset)
		if refusal != null:
			return refusal
		var readers = _RuleList.list_room_options()
		for index in range(names.size()):
			var room = read_room(set_, index, names[index], _Prelude.get_entry(merged, names[index]), readers)
			if room is _Refusal:
				return room
			book.rooms.append(room)
		if _Prelude.get_entry(merged, _BOSS) == null:
			return set_
		var boss = read_room(set_, _NO_ROOM, _BOSS, _Prelude.get_entry(merged, _BOSS), readers)
		if boss is _Refusal:
			return boss
		book.boss = boss
		return set_

	static func read_map_rules(set_, options, overrides, preset):
		var readers = _RuleList.list_map_options()
		for at in range(readers.size()):
			var name = _MAP_RULES[at]["name"]
			var source = overrides if overrides.has(name) else options
			var value = source.value(name) if source.has(name) else _Prelude.get_entry(preset["mapRules"], name)
			if value == null or _Prelude.is_null(value) or typeof(value) == TYPE_BOOL and not value:
				continue
			var refusal = readers[at].read(set_, value)
			if refusal != null:
				return refusal
		return null

	static func read_room(set_, index, name, stated, readers):
		var room = _Room.new(index, name, _Options.new(_ROOM_OPTIONS, stated), set_.book.floors)
		var min_floor = room.min_floor
		var max_floor = room.max_floor
		if min_floor > max_floor:
			var field = room.field("minFloor")
			var fields = [field, room.field("maxFloor")]
			return _CoreRefusal.invalid(
				"floors-reversed",
				{"field": field, "minFloor": min_floor, "maxFloor": max_floor},
				fields
			)
		var at = 0
		while at < readers.size():
			var value = _Prelude.field_of(stated, _ROOM_RULES[at]["name"])
			var refusal = null if value == null else readers[at].read(set_, room, value)
			if refusal != null:
				return refusal
			at += 1
		if room.data != null or room.variants.size() > 0:
			set_.book.is_furnished = true
		return room


# --- map/options/read-shape ---
# Reads a map's shape, and refuses options that disagree or floors that cannot be linked.

class _ReadShape:
	static func read_map_shape(options, floors, starts):
		var found = [null]
		var found_2 = [null]
		var found_3 = [null]
		var found_4 = [null]
		var shape = _MapShape.new(options, floors)
		var refusal = found_4[0] if _Prelude.finds(
			found_4,
			found_3[0] if _Prelude.finds(
				found_3,
				found_2[0] if _Prelude.finds(
					found_2,
					found[0] if _Prelude.finds(found, refuse_other_method(shape.method, options)) else state_widths(shape, options)
				) else state_starts(shape, starts)
			) else state_width_at(shape, options)
		) else list_linkable(shape)
		if refusal != null:
			return refusal
		shape.count_slots()
		return shape

	static func refuse_other_method(method, options):
		var other = "two-pass" if method == "walk" else "walk"
		for name in _Shape.options_of_method(other):
			if not options.has(name):
				continue
			var own = _Shape.options_of_method(method).duplicate()
			return _CoreRefusal.invalid(
				"other-method",
				{"name": name, "other": other, "method": method, "own": own},
				[[name], ["method"]]
			)
		return null

	static func state_widths(shape, options):
		var widths = shape.widths
		var floors = shape.floors
		if widths.size() == 0:
			return _Forms.refuse_disorder(options.value("width"), ["width"])
		for name in ["width", "widthAt"]:
			if options.has(name):
				return _CoreRefusal.invalid("width-and-widths", {"name": name}, [[name], ["widths"]])
		if widths.size() != floors:
			return _CoreRefusal.invalid(
				"widths-or-floors",
				{"listed": widths.size(), "floors": floors},
				[["widths"], ["floors"]]
			)
		for floor_ in range(floors):
			shape.state(floor_, _Forms.bounds_of(widths[floor_]))
		return null

	static func state_starts(shape, starts):
		if starts == 0:
			return null
		if shape.widths.size() > 0 and starts != shape.widths[0]:
			var first = shape.widths[0]
			return _CoreRefusal.impossible(
				"starts-or-widths",
				{"starts": starts, "first": first},
				[["starts"], ["widths"]]
			)
		shape.starts = starts
		shape.state(0, _Forms.bounds_of(starts))
		return refuse_crowded(shape, shape.width_of(0), ["starts"], "too-many-starts")

	static func state_width_at(shape, options):
		var found = [null]
		if not options.has("widthAt"):
			return null
		var entries = _Spans.read_spans(options.value("widthAt"), ["widthAt"], shape.floors)
		if entries is _Refusal:
			return entries
		for entry in entries:
			var span = entry["span"]
			var value = entry.get("value")
			var field = entry["field"]
			var given = _Forms.bounds_of(value)
			var refusal = found[0] if _Prelude.finds(found, _Forms.refuse_disorder(value, field)) else refuse_crowded(shape, given, field, "floor-off-grid")
			if refusal != null:
				return refusal
			for floor_ in range(span.least, span.most + 1):
				var width = within_grid(
					shape,
					given.and_(shape.width_of(floor_)) if shape.is_stated[floor_] else given
				)
				if width.least > width.most:
					return _Rule.clash("two-widths", {"floor": floor_}, [field, shape.width_field(floor_)])
				shape.state(floor_, width)
		return null

	# Walks can make no more nodes on a floor than there are walks, or columns.
	static func within_grid(shape, width):
		if not shape.is_grid:
			return width
		return width.and_(_Bounds.new(1, int(min(shape.walks, shape.columns))))

	static func refuse_crowded(shape, width, field, reason):
		var the_bounds = within_grid(shape, width)
		var most = the_bounds.most
		if width.least <= most:
			return null
		var scarcer = "walks" if shape.walks < shape.columns else "columns"
		return _CoreRefusal.impossible(
			reason,
			{"field": field, "nodes": width.least, "scarcer": scarcer, "most": most},
			[field, [scarcer]]
		)

	# Works out the shape's `linkable`, from the top down.
	static func list_linkable(shape):
		if shape.is_grid:
			return null
		var linkable = shape.linkable
		var floors = shape.floors
		# The nearest floor above the one in hand that has a width of its own.
		var cause = floors - 1
		for floor_ in range(floors - 1, -1, -1):
			var allowed = shape.width_of(floor_)
			var widths = _Bounds.new(int(max(2, allowed.least)), allowed.most)
			var is_free = floor_ == floors - 1 or shape.width_of(floor_ + 1).least == 1
			if not is_free:
				widths = widths.and_(linkable_to(linkable[linkable.size() - 1]))
			if widths.least > widths.most and allowed.least > 1:
				var fields = [
					shape.width_field(floor_),
					shape.width_field(floor_ + 1),
					shape.width_field(cause),
				]
				return _Rule.clash("unlinkable-floors", {"lower": floor_, "upper": floor_ + 1}, fields)
			linkable.append(widths)
			if shape.is_stated[floor_]:
				cause = floor_
		_Prelude.reverse(linkable)
		return null

	static func linkable_to(width):
		return _Bounds.new(width.least + 1 >> 1, 2 * width.most)


# --- map/options/stencil ---

# Plain data, taken apart once so that many copies can be made of it which share nothing.
class _Stencil:
	# Its key in the object that holds it, or "".
	var name
	var value
	var is_list
	var is_leaf
	# The items of a list, or the fields of an object.
	var parts

	func _init(p_name, p_value):
		parts = []
		name = p_name
		value = p_value
		is_list = typeof(p_value) >= TYPE_ARRAY
		is_leaf = not is_list and not (typeof(p_value) == TYPE_DICTIONARY)
		if is_list:
			for item in _Prelude.as_list(p_value):
				parts.append(_Stencil.new("", item))
		elif not is_leaf:
			var fields = p_value
			for key in _Prelude.names_of(fields):
				parts.append(_Stencil.new(key, _Prelude.get_entry(fields, key)))

	# Gives `fields` a copy of each field of an object.
	func copy_into(fields):
		for part in parts:
			_Prelude.set_entry(fields, part.name, part.value if part.is_leaf else part.copy())

	func copy():
		if is_list:
			var items = []
			for part in parts:
				items.append(part.value if part.is_leaf else part.copy())
			return items
		var fields = {}
		copy_into(fields)
		return fields


# --- map/options/plan ---

class _MapOptionsPlan:
	# Checks the form of the options alone.
	static func read_map_options(given):
		var found = [null]
		var found_2 = [null]
		var found_3 = [null]
		var options = _CoreOptions.read_options(_MAP_OPTIONS, given, "map-options")
		if options is _Refusal:
			return options
		var refusal = found_3[0] if _Prelude.finds(
			found_3,
			found_2[0] if _Prelude.finds(
				found_2,
				found[0] if _Prelude.finds(found, _Pin.refuse_retired_pin(options)) else _MergeFixed.refuse_fixed_keys(options.value("fixed"), [])
			) else _Forms.refuse_disorder(options.value("floors"), ["floors"])
		) else _Forms.refuse_disorder(options.value("starts"), ["starts"])
		if refusal != null:
			return refusal
		return options

	# @param starts 0 if the options leave it open.
	static func plan_exactly(options, floors, starts):
		var found = [null]
		var shape = _ReadShape.read_map_shape(options, floors, starts)
		if shape is _Refusal:
			return shape
		var set_ = _ReadRules.read_rule_set(options, options, _Presets.preset_rules(options, floors), floors)
		if set_ is _Refusal:
			return set_
		var refusal = found[0] if _Prelude.finds(found, refuse_data(shape, set_.book)) else _Contradictions.refuse_contradictions(shape, set_)
		if refusal != null:
			return refusal
		var layout = _LayoutLayout.read_layout(options, floors, shape.has_boss)
		if layout is _Refusal:
			return layout
		return _MapPlan.new(options, shape, set_, layout)

	static func refuse_data(shape, book):
		if not book.is_furnished:
			return null
		for room in book.rooms:
			var refusal = room.refuse_data(shape.floors * shape.slots)
			if refusal != null:
				return refusal
		var boss = book.boss
		return null if boss == null else boss.refuse_data(1)


# Options that have passed every check, with their ranges drawn, in the form that the search works
# from. Nothing may change a plan, as later maps and other threads may share it.
class _MapPlan:
	var shape
	var set_
	var layout
	# One for each floor.
	var offers
	var recorded_rules

	func _init(options, p_shape, p_set, p_layout):
		offers = []
		var recorded = {}
		p_set.book.record(recorded)
		if options.has("pools"):
			_Prelude.set_entry(recorded, "pools", _Copies.in_key_order(options.value("pools")))
		shape = p_shape
		set_ = p_set
		layout = p_layout
		for floor_ in range(p_shape.floors):
			offers.append(_Offer.new(p_set.book, floor_))
		recorded_rules = _Stencil.new("", recorded)

	# A map's own `options`: every default filled in, every range drawn, and no seed or preset.
	func record():
		var recorded = shape.record()
		recorded_rules.copy_into(recorded)
		_Prelude.set_entry(recorded, "layout", layout.record())
		return recorded


# --- map/routes/routes ---
# The routes of a stored map.

class _MapRoutes:
	# The links that lead on to the top. One into a dead end is on no route, and is left out.
	var onward
	# For each node, how many routes lead from it to the top.
	var counts
	# The nodes at which a route begins.
	var starts

	# @param from The one node to begin at. With none, routes begin on floor 0.
	func _init(map, from):
		onward = _Neighbours.new([0], [])
		starts = []
		var nodes = map["nodes"]
		var top = _Records.last_floor(map)
		var counts_ = _Prelude.floats(nodes.size(), 0.0)
		for id in range(nodes.size() - 1, -1, -1):
			if nodes[id]["floor"] == top:
				counts_[id] = 1.0
			for to in nodes[id]["next"]:
				counts_[id] += counts_[to]
		counts = counts_
		for node in nodes:
			for to in node["next"]:
				if counts_[to] > 0.0:
					onward.nodes.append(to)
			onward.start.append(onward.nodes.size())
			var is_start = node["floor"] == 0 if from == null else node["id"] == from
			if is_start and counts_[node["id"]] > 0.0:
				starts.append(node["id"])

	# For each node, whether some route passes it.
	func mark_passed():
		var start = onward.start
		var nodes = onward.nodes
		var is_passed = _Prelude.flags(counts.size(), false)
		for node in starts:
			is_passed[node] = true
		for node in range(is_passed.size()):
			if not is_passed[node]:
				continue
			for link in range(start[node], start[node + 1]):
				is_passed[nodes[link]] = true
		return is_passed


# --- map/layout/marks ---

# Something drawn: a link, or a disc when `from` and `to` are one node.
class _Mark:
	var from
	var to
	var is_disc
	var left
	var right
	var top
	var bottom

	func _init(p_from, p_to, radius):
		from = p_from
		to = p_to
		is_disc = p_from["id"] == p_to["id"]
		left = _Prelude.min_float(p_from["x"], p_to["x"]) - radius
		right = _Prelude.max_float(p_from["x"], p_to["x"]) + radius
		top = _Prelude.min_float(p_from["y"], p_to["y"]) - radius
		bottom = _Prelude.max_float(p_from["y"], p_to["y"]) + radius

	# Whether the two cross or overlap, with discs of this radius. Those that share a node do not.
	func meets(other, radius):
		if other.left > right or other.right < left:
			return false
		if other.top > bottom or other.bottom < top:
			return false
		if ends_at(other.from) or ends_at(other.to):
			return false
		if not is_disc and not other.is_disc:
			return parts(other) and other.parts(self)
		var the_map_node = from if is_disc else other.from
		var x = the_map_node["x"]
		var y = the_map_node["y"]
		var rest = other if is_disc else self
		var reach = 2.0 * radius if rest.is_disc else radius
		return rest.squared_distance_to(x, y) < reach * reach

	func squared_distance_to(x, y):
		var dx = to["x"] - from["x"]
		var dy = to["y"] - from["y"]
		var squared_length = dx * dx + dy * dy
		var reach = (x - from["x"]) * dx + (y - from["y"]) * dy
		var share = 0.0
		if squared_length > 0.0:
			share = _Prelude.max_float(0.0, _Prelude.min_float(1.0, reach * 1.0 / squared_length))
		var off_x = from["x"] + share * dx - x
		var off_y = from["y"] + share * dy - y
		return off_x * off_x + off_y * off_y

	func ends_at(node):
		return from["id"] == node["id"] or to["id"] == node["id"]

	# Whether the ends of `other` lie on opposite sides of the line through this link.
	func parts(other):
		return side_of(other.from) * side_of(other.to) < 0.0

	func side_of(node):
		return (to["x"] - from["x"]) * (node["y"] - from["y"]) - (to["y"] - from["y"]) * (node["x"] - from["x"])


# --- map/check/drawing ---
# Whether a map's drawing is clear, wherever its nodes have been moved.

# Nodes heaped in one place would give a problem for every pair.
const _MOST_PROBLEMS = 100


class _Drawing:
	# @param is_sideways Whether the run travels left or right.
	static func find_drawing_problems(map, is_sideways):
		var width = map["picture"]["width"]
		var height = map["picture"]["height"]
		var node_radius = map["picture"]["nodeRadius"]
		var problems = []
		for node in map["nodes"]:
			var id = node["id"]
			var x = node["x"]
			var y = node["y"]
			if _Prelude.min_float(_Prelude.min_float(x, y), _Prelude.min_float(width - x, height - y)) >= node_radius:
				continue
			problems.append({
				"code": "outside-picture",
				"phrase": _CoreRefusal.say("node-outside", {"node": id}),
			})
		# Sorted along the run, a mark need only meet those that begin before it ends.
		var marks = list_marks(map, is_sideways)
		var at = 0
		while at < marks.size() and problems.size() < _MOST_PROBLEMS:
			var mark = marks[at]
			var end = mark.right if is_sideways else mark.bottom
			for later in range(at + 1, marks.size()):
				var other = marks[later]
				if (other.left if is_sideways else other.top) > end:
					break
				if not mark.meets(other, node_radius):
					continue
				problems.append({"code": "overlap", "phrase": collision(mark, other)})
			at += 1
		return _Prelude.slice(problems, 0, int(min(problems.size(), _MOST_PROBLEMS)))

	static func list_marks(map, is_sideways):
		var nodes = map["nodes"]
		var marks = []
		for node in nodes:
			marks.append(_Mark.new(node, node, map["picture"]["nodeRadius"]))
			var next = node["next"].duplicate()
			next.sort()
			for to in next:
				marks.append(_Mark.new(node, nodes[to], 0.0))
		var lows = []
		for mark in marks:
			lows.append(mark.left if is_sideways else mark.top)
		var sorted = []
		for at in _Order.rising_order(lows):
			sorted.append(marks[at])
		return sorted

	static func collision(a, b):
		if a.is_disc:
			return _CoreRefusal.say("drawn-over", {"upper": named(b), "lower": named(a)})
		return _CoreRefusal.say(
			"drawn-over" if b.is_disc else "drawn-across",
			{"upper": named(a), "lower": named(b)}
		)

	static func named(mark):
		if mark.is_disc:
			return _CoreRefusal.say("drawn-node", {"node": mark.from["id"]})
		return _CoreRefusal.say("drawn-link", {"node": mark.from["id"], "to": mark.to["id"]})


# --- map/check/links ---
# What must hold of the nodes and links of every map, however it was made.

class _CheckLinks:
	# Faults that leave it unclear what the routes are. Nothing else can be judged until they are gone.
	static func find_order_problems(map):
		var nodes = map["nodes"]
		var problems = []
		for node in range(nodes.size()):
			var floor_ = nodes[node]["floor"]
			var column = nodes[node]["column"]
			var next = nodes[node]["next"]
			var before = nodes[int(max(0, node - 1))]
			if node > 0 and (column <= before["column"] if floor_ == before["floor"] else floor_ < before["floor"]):
				var phrase = _CoreRefusal.say("node-out-of-order", {"node": node, "floor": floor_, "column": column})
				problems.append({"code": "node-order", "phrase": phrase})
			for at in range(next.size()):
				var to = next[at]
				var reached = nodes[to]["floor"]
				if reached != floor_ + 1:
					var phrase = _CoreRefusal.say("link-skips", {"node": node, "floor": floor_, "to": to, "reached": reached})
					problems.append({"code": "bad-link", "phrase": phrase})
				elif next.find(to) < at:
					problems.append({
						"code": "duplicate-link",
						"phrase": _CoreRefusal.say("link-twice", {"node": node, "to": to}),
					})
		return problems

	# Crossings, nodes that lie on no route, and a misplaced boss, in a map that is in order.
	static func find_link_problems(map):
		var nodes = map["nodes"]
		var floors = map["floors"]
		var problems = []
		var top = _Records.last_floor(map)
		var is_reached = _Prelude.flags(nodes.size(), false)
		# Ids rise from left to right and from floor to floor, so a link crosses an earlier node's
		# exactly when it ends before the furthest of those.
		var furthest_from = 0
		var furthest_to = 0
		for node in range(nodes.size()):
			var floor_ = nodes[node]["floor"]
			var room = nodes[node]["room"]
			var next = nodes[node]["next"]
			for to in next:
				is_reached[to] = true
				if to >= furthest_to:
					continue
				var phrase = _CoreRefusal.say(
					"links-cross",
					{"node": node, "to": to, "other": furthest_from, "otherTo": furthest_to}
				)
				problems.append({"code": "crossing", "phrase": phrase})
			for to in next:
				if to <= furthest_to:
					continue
				furthest_from = node
				furthest_to = to
			if floor_ > 0 and not is_reached[node]:
				problems.append({
					"code": "unreachable",
					"phrase": _CoreRefusal.say("node-unreached", {"node": node, "floor": floor_}),
				})
			if next.size() == 0 and floor_ < top:
				problems.append({
					"code": "dead-end",
					"phrase": _CoreRefusal.say("node-dead-end", {"node": node, "floor": floor_}),
				})
			var is_boss_place = floor_ == floors and node == nodes.size() - 1
			if not is_boss_place if room == _BOSS else floor_ == floors:
				problems.append({
					"code": "boss",
					"phrase": _CoreRefusal.say("boss-misplaced", {"node": node, "floor": floor_, "floors": floors}),
				})
		return problems


# --- map/check/shape ---
# Whether a map has the shape that its options state. What they leave unsaid is not checked.

const _MOST_TWO_PASS_LINKS = 2


class _ShapeCheck:
	var map
	var graph
	var options
	# The entries of `width_at`.
	var stated
	var problems

	func _init(p_map, p_graph, p_options, p_stated):
		problems = []
		stated = p_stated
		map = p_map
		graph = p_graph
		options = p_options

	func find_problems():
		for floor_ in range(map["floors"]):
			check_floor(floor_)
		var has_boss = _Records.last_floor(map) == map["floors"]
		if options.has("boss") and options.flag("boss") != has_boss:
			var phrase = _CoreRefusal.say("boss-unwanted" if has_boss else "boss-missing", {})
			problems.append({"code": "boss", "phrase": phrase})
		if not options.has("method"):
			return problems
		if options.text("method") == "walk":
			check_walks()
		else:
			check_two_pass()
		return problems

	func check_floor(floor_):
		var floor_start = graph.floor_start
		var columns = graph.columns
		var is_stated = floor_ == 0 and options.has("starts")
		if is_stated:
			check_width(floor_, "starts", options.value("starts"))
		for entry in stated:
			if not entry["span"].holds(floor_):
				continue
			check_width(floor_, "widthAt", entry.get("value"))
			is_stated = true
		if not is_stated and options.has("width"):
			check_width(floor_, "width", options.value("width"))
		if options.has("widths"):
			var widths = _Prelude.as_list(options.value("widths"))
			if floor_ < widths.size():
				check_width(floor_, "widths", widths[floor_])
		if options.has("walks"):
			check_width(floor_, "walks", [1, options.whole("walks")])
		if not options.has("columns"):
			return
		var count = options.whole("columns")
		for node in range(floor_start[floor_], floor_start[floor_ + 1]):
			if columns[node] < count:
				continue
			var phrase = _CoreRefusal.say("node-off-grid", {"node": node, "column": columns[node], "columns": count})
			problems.append({"code": "width", "phrase": phrase})

	func check_width(floor_, option, allowed):
		var count = width_of(floor_)
		if _Forms.bounds_of(allowed).holds(count):
			return
		var phrase = _CoreRefusal.say(
			"wrong-width",
			_Prelude.present({
				"floor": floor_,
				"count": count,
				"option": option,
				"allowed": _Glimpse.glimpse(allowed),
			})
		)
		problems.append({"code": "starts" if option == "starts" else "width", "phrase": phrase})

	# In a map with no crossings and no stray nodes, the leftmost nodes are bound to be linked, and the
	# rightmost too, which leaves the numbers of links to check.
	func check_two_pass():
		var nodes = map["nodes"]
		var floors = map["floors"]
		var floor_start = graph.floor_start
		var arrivals = _Prelude.ints(nodes.size(), 0)
		for floor_ in range(1, floors):
			if is_choked(floor_ - 1):
				continue
			var node = floor_start[floor_ - 1]
			while node < floor_start[floor_]:
				check_links("too-many-links-up", node, nodes[node]["next"].size())
				for to in nodes[node]["next"]:
					arrivals[to] += 1
				node += 1
			for node_2 in range(floor_start[floor_], floor_start[floor_ + 1]):
				check_links("too-many-links-in", node_2, arrivals[node_2])

	# A floor of one node is linked to all of its neighbours, whatever the method.
	func is_choked(lower):
		return width_of(lower) == 1 or width_of(lower + 1) == 1

	func width_of(floor_):
		return graph.floor_start[floor_ + 1] - graph.floor_start[floor_]

	func check_links(reason, node, links):
		if links <= _MOST_TWO_PASS_LINKS:
			return
		problems.append({
			"code": "method",
			"phrase": _CoreRefusal.say(reason, {"node": node, "links": links}),
		})

	func check_walks():
		var nodes = map["nodes"]
		var floors = map["floors"]
		for node in range(nodes.size()):
			for to in nodes[node]["next"]:
				var step = int(abs(nodes[to]["column"] - nodes[node]["column"]))
				if step <= 1 or nodes[to]["floor"] == floors or is_choked(nodes[node]["floor"]):
					continue
				problems.append({
					"code": "method",
					"phrase": _CoreRefusal.say("step-too-wide", {"node": node, "to": to, "step": step}),
				})


# --- map/check/stored ---
# Reading a stored map.

const _STORED_COUNT = {
	"kind": "whole",
	"least": 0.0,
	"most": 2147483647.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
	"isNumeral": false,
	"names": [],
	"parts": [],
	"entries": [],
	"wanted": "whole-from",
}
const _POSITION = {
	"kind": "number",
	"least": -1000000000000.0,
	"most": 1000000000000.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
	"isNumeral": false,
	"names": [],
	"parts": [],
	"entries": [],
	"wanted": "",
}
const _SIZE = {
	"kind": "number",
	"least": 0.0,
	"most": 1000000000000.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
	"isNumeral": false,
	"names": [],
	"parts": [],
	"entries": [],
	"wanted": "",
}
const _STORED_NODE = {
	"kind": "record",
	"least": 0.0,
	"most": 0.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
	"isNumeral": false,
	"names": [],
	"parts": [],
	"entries": [
		{"name": "id", "schema": _STORED_COUNT, "isRequired": true, "help": ""},
		{"name": "floor", "schema": _STORED_COUNT, "isRequired": true, "help": ""},
		{"name": "column", "schema": _STORED_COUNT, "isRequired": true, "help": ""},
		{
			"name": "room",
			"schema": {
				"kind": "text",
				"least": 1.0,
				"most": 100.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "a-room-name",
			},
			"isRequired": true,
			"help": "",
		},
		{"name": "x", "schema": _POSITION, "isRequired": true, "help": ""},
		{"name": "y", "schema": _POSITION, "isRequired": true, "help": ""},
		{
			"name": "next",
			"schema": {
				"kind": "list",
				"least": 0.0,
				"most": 64.0,
				"isLimit": true,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [_STORED_COUNT],
				"entries": [],
				"wanted": "",
			},
			"isRequired": true,
			"help": "",
		},
		{
			"name": "burning",
			"schema": {
				"kind": "flag",
				"least": 0.0,
				"most": 0.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"help": "marks the burning elite of a Spire map",
		},
		{
			"name": "variant",
			"schema": {
				"kind": "text",
				"least": 1.0,
				"most": 100.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": true,
				"isNumeral": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "a-variant-name",
			},
			"isRequired": false,
			"help": "the encounter, event or boss that the node holds",
		},
		_DATA_ENTRY,
	],
	"wanted": "",
}
const _STORED_MAP = {
	"kind": "record",
	"least": 0.0,
	"most": 0.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
	"isNumeral": false,
	"names": [],
	"parts": [],
	"entries": [
		{
			"name": "format",
			"schema": {
				"kind": "choice",
				"least": 0.0,
				"most": 0.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": ["pathloom-map"],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": true,
			"help": "",
		},
		{
			"name": "version",
			"schema": {
				"kind": "version",
				"least": 1.0,
				"most": 2.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": ["pathloom-map"],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": true,
			"help": "",
		},
		{
			"name": "generator",
			"schema": {
				"kind": "text",
				"least": 0.0,
				"most": 9007199254740991 * 1.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"help": "the algorithm that made the map",
		},
		{
			"name": "seed",
			"schema": {
				"kind": "text",
				"least": 0.0,
				"most": 9007199254740991 * 1.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"help": "with the options, makes the map again",
		},
		{
			"name": "stage",
			"schema": {
				"kind": "text",
				"least": 0.0,
				"most": 9007199254740991 * 1.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"help": "the campaign stage that the map belongs to",
		},
		{
			"name": "floors",
			"schema": {
				"kind": "whole",
				"least": 1.0,
				"most": 500.0,
				"isLimit": true,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": true,
			"help": "",
		},
		{
			"name": "picture",
			"schema": {
				"kind": "record",
				"least": 0.0,
				"most": 0.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [],
				"entries": [
					{"name": "width", "schema": _SIZE, "isRequired": true, "help": ""},
					{"name": "height", "schema": _SIZE, "isRequired": true, "help": ""},
					{"name": "nodeRadius", "schema": _SIZE, "isRequired": true, "help": ""},
				],
				"wanted": "",
			},
			"isRequired": true,
			"help": "",
		},
		{
			"name": "nodes",
			"schema": {
				"kind": "list",
				"least": 1.0,
				"most": 32001.0,
				"isLimit": true,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [_STORED_NODE],
				"entries": [],
				"wanted": "some-nodes",
			},
			"isRequired": true,
			"help": "",
		},
		{
			"name": "options",
			"schema": {
				"kind": "record",
				"least": 0.0,
				"most": 0.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [],
				"entries": [
					{
						"name": "act",
						"schema": {
							"kind": "whole",
							"least": 1.0,
							"most": 2147483647.0,
							"isLimit": false,
							"isNullable": false,
							"isSkippable": false,
							"isNumeral": false,
							"names": [],
							"parts": [],
							"entries": [],
							"wanted": "whole-from",
						},
						"isRequired": false,
						"help": "Spire maps only: the act",
					},
					{
						"name": "ascension",
						"schema": _STORED_COUNT,
						"isRequired": false,
						"help": "Spire maps only: the ascension level",
					},
					{
						"name": "seed",
						"schema": {
							"kind": "either",
							"least": 0.0,
							"most": 0.0,
							"isLimit": false,
							"isNullable": false,
							"isSkippable": false,
							"isNumeral": false,
							"names": [],
							"parts": [
								{
									"kind": "text",
									"least": 0.0,
									"most": 1024.0,
									"isLimit": true,
									"isNullable": false,
									"isSkippable": false,
									"isNumeral": false,
									"names": [],
									"parts": [],
									"entries": [],
									"wanted": "",
								},
								{
									"kind": "whole",
									"least": -9007199254740991 * 1.0,
									"most": 9007199254740991 * 1.0,
									"isLimit": false,
									"isNullable": false,
									"isSkippable": false,
									"isNumeral": false,
									"names": [],
									"parts": [],
									"entries": [],
									"wanted": "a-seed",
								},
							],
							"entries": [],
							"wanted": "a-seed",
						},
						"isRequired": false,
						"help": "the same seed and options give the same level",
					},
					{
						"name": "generator",
						"schema": {
							"kind": "whole",
							"least": 1.0,
							"most": 2.0,
							"isLimit": false,
							"isNullable": false,
							"isSkippable": false,
							"isNumeral": false,
							"names": [],
							"parts": [],
							"entries": [],
							"wanted": "",
						},
						"isRequired": false,
						"help": "a pin: with 2, a release that could not give this very level would refuse",
					},
					{
						"name": "preset",
						"schema": {
							"kind": "choice",
							"least": 0.0,
							"most": 0.0,
							"isLimit": false,
							"isNullable": false,
							"isSkippable": false,
							"isNumeral": false,
							"names": _PRESET_NAMES,
							"parts": [],
							"entries": [],
							"wanted": "",
						},
						"isRequired": false,
						"help": "ready-made room rules",
					},
					{
						"name": "floors",
						"schema": {
							"kind": "either",
							"least": 0.0,
							"most": 0.0,
							"isLimit": false,
							"isNullable": false,
							"isSkippable": false,
							"isNumeral": false,
							"names": [],
							"parts": [
								{
									"kind": "whole",
									"least": 1.0,
									"most": 500.0,
									"isLimit": true,
									"isNullable": false,
									"isSkippable": false,
									"isNumeral": false,
									"names": [],
									"parts": [],
									"entries": [],
									"wanted": "",
								},
								{
									"kind": "list",
									"least": 2.0,
									"most": 2.0,
									"isLimit": false,
									"isNullable": false,
									"isSkippable": false,
									"isNumeral": false,
									"names": [],
									"parts": [{
										"kind": "whole",
										"least": 1.0,
										"most": 500.0,
										"isLimit": true,
										"isNullable": false,
										"isSkippable": false,
										"isNumeral": false,
										"names": [],
										"parts": [],
										"entries": [],
										"wanted": "",
									}],
									"entries": [],
									"wanted": "least-and-most",
								},
							],
							"entries": [],
							"wanted": "whole-or-bounds",
						},
						"isRequired": false,
						"help": "floors, not counting the boss",
					},
					{
						"name": "method",
						"schema": {
							"kind": "choice",
							"least": 0.0,
							"most": 0.0,
							"isLimit": false,
							"isNullable": false,
							"isSkippable": false,
							"isNumeral": false,
							"names": ["two-pass", "walk"],
							"parts": [],
							"entries": [],
							"wanted": "",
						},
						"isRequired": false,
						"help": "how the floors are linked",
					},
					{
						"name": "width",
						"schema": {
							"kind": "either",
							"least": 0.0,
							"most": 0.0,
							"isLimit": false,
							"isNullable": false,
							"isSkippable": false,
							"isNumeral": false,
							"names": [],
							"parts": [
								{
									"kind": "whole",
									"least": 1.0,
									"most": 64.0,
									"isLimit": true,
									"isNullable": false,
									"isSkippable": false,
									"isNumeral": false,
									"names": [],
									"parts": [],
									"entries": [],
									"wanted": "",
								},
								{
									"kind": "list",
									"least": 2.0,
									"most": 2.0,
									"isLimit": false,
									"isNullable": false,
									"isSkippable": false,
									"isNumeral": false,
									"names": [],
									"parts": [{
										"kind": "whole",
										"least": 1.0,
										"most": 64.0,
										"isLimit": true,
										"isNullable": false,
										"isSkippable": false,
										"isNumeral": false,
										"names": [],
										"parts": [],
										"entries": [],
										"wanted": "",
									}],
									"entries": [],
									"wanted": "least-and-most",
								},
							],
							"entries": [],
							"wanted": "whole-or-bounds",
						},
						"isRequired": false,
						"help": "two-pass: how many nodes a floor has",
					},
					{
						"name": "widths",
						"schema": {
							"kind": "list",
							"least": 1.0,
							"most": 500.0,
							"isLimit": true,
							"isNullable": false,
							"isSkippable": false,
							"isNumeral": false,
							"names": [],
							"parts": [{
								"kind": "whole",
								"least": 1.0,
								"most": 64.0,
								"isLimit": true,
								"isNullable": false,
								"isSkippable": false,
								"isNumeral": false,
								"names": [],
								"parts": [],
								"entries": [],
								"wanted": "",
							}],
							"entries": [],
							"wanted": "a-width-a-floor",
						},
						"isRequired": false,
						"help": "two-pass: the number of nodes on each floor",
					},
					{
						"name": "branching",
						"schema": {
							"kind": "number",
							"least": 0.0,
							"most": 4.0,
							"isLimit": false,
							"isNullable": false,
							"isSkippable": false,
							"isNumeral": false,
							"names": [],
							"parts": [],
							"entries": [],
							"wanted": "",
						},
						"isRequired": false,
						"help": "two-pass: how tangled the map is, from 0 to 4",
					},
					{
						"name": "walks",
						"schema": {
							"kind": "whole",
							"least": 1.0,
							"most": 256.0,
							"isLimit": false,
							"isNullable": false,
							"isSkippable": false,
							"isNumeral": false,
							"names": [],
							"parts": [],
							"entries": [],
							"wanted": "",
						},
						"isRequired": false,
						"help": "walk: how many walks climb",
					},
					{
						"name": "columns",
						"schema": {
							"kind": "whole",
							"least": 1.0,
							"most": 64.0,
							"isLimit": true,
							"isNullable": false,
							"isSkippable": false,
							"isNumeral": false,
							"names": [],
							"parts": [],
							"entries": [],
							"wanted": "",
						},
						"isRequired": false,
						"help": "walk: the width of the grid",
					},
					{
						"name": "starts",
						"schema": {
							"kind": "either",
							"least": 0.0,
							"most": 0.0,
							"isLimit": false,
							"isNullable": false,
							"isSkippable": false,
							"isNumeral": false,
							"names": [],
							"parts": [
								{
									"kind": "whole",
									"least": 1.0,
									"most": 64.0,
									"isLimit": true,
									"isNullable": false,
									"isSkippable": false,
									"isNumeral": false,
									"names": [],
									"parts": [],
									"entries": [],
									"wanted": "",
								},
								{
									"kind": "list",
									"least": 2.0,
									"most": 2.0,
									"isLimit": false,
									"isNullable": false,
									"isSkippable": false,
									"isNumeral": false,
									"names": [],
									"parts": [{
										"kind": "whole",
										"least": 1.0,
										"most": 64.0,
										"isLimit": true,
										"isNullable": false,
										"isSkippable": false,
										"isNumeral": false,
										"names": [],
										"parts": [],
										"entries": [],
										"wanted": "",
									}],
									"entries": [],
									"wanted": "least-and-most",
								},
							],
							"entries": [],
							"wanted": "whole-or-bounds",
						},
						"isRequired": false,
						"help": "how many nodes floor 0 has",
					},
					{
						"name": "widthAt",
						"schema": {
							"kind": "dictionary",
							"least": 0.0,
							"most": 0.0,
							"isLimit": false,
							"isNullable": false,
							"isSkippable": false,
							"isNumeral": false,
							"names": [],
							"parts": [
								{
									"kind": "text",
									"least": 0.0,
									"most": 9007199254740991 * 1.0,
									"isLimit": false,
									"isNullable": false,
									"isSkippable": false,
									"isNumeral": true,
									"names": [],
									"parts": [],
									"entries": [],
									"wanted": "a-span",
								},
								{
									"kind": "either",
									"least": 0.0,
									"most": 0.0,
									"isLimit": false,
									"isNullable": false,
									"isSkippable": false,
									"isNumeral": false,
									"names": [],
									"parts": [
										{
											"kind": "whole",
											"least": 1.0,
											"most": 64.0,
											"isLimit": true,
											"isNullable": false,
											"isSkippable": false,
											"isNumeral": false,
											"names": [],
											"parts": [],
											"entries": [],
											"wanted": "",
										},
										{
											"kind": "list",
											"least": 2.0,
											"most": 2.0,
											"isLimit": false,
											"isNullable": false,
											"isSkippable": false,
											"isNumeral": false,
											"names": [],
											"parts": [{
												"kind": "whole",
												"least": 1.0,
												"most": 64.0,
												"isLimit": true,
												"isNullable": false,
												"isSkippable": false,
												"isNumeral": false,
												"names": [],
												"parts": [],
												"entries": [],
												"wanted": "",
											}],
											"entries": [],
											"wanted": "least-and-most",
										},
									],
									"entries": [],
									"wanted": "whole-or-bounds",
								},
							],
							"entries": [],
							"wanted": "",
						},
						"isRequired": false,
						"help": "how many nodes these floors have; one of one node is linked to all of its neighbours",
					},
					{
						"name": "boss",
						"schema": {
							"kind": "flag",
							"least": 0.0,
							"most": 0.0,
							"isLimit": false,
							"isNullable": false,
							"isSkippable": false,
							"isNumeral": false,
							"names": [],
							"parts": [],
							"entries": [],
							"wanted": "",
						},
						"isRequired": false,
						"help": "put a boss above the top floor",
					},
					{
						"name": "rooms",
						"schema": {
							"kind": "dictionary",
							"least": 0.0,
							"most": 0.0,
							"isLimit": false,
							"isNullable": false,
							"isSkippable": false,
							"isNumeral": false,
							"names": [],
							"parts": [
								{
									"kind": "text",
									"least": 1.0,
									"most": 100.0,
									"isLimit": false,
									"isNullable": false,
									"isSkippable": false,
									"isNumeral": false,
									"names": [],
									"parts": [],
									"entries": [],
									"wanted": "a-room-name",
								},
								{
									"kind": "record",
									"least": 0.0,
									"most": 0.0,
									"isLimit": false,
									"isNullable": true,
									"isSkippable": false,
									"isNumeral": false,
									"names": [],
									"parts": [],
									"entries": [
										{
											"name": "weight",
											"schema": {
												"kind": "number",
												"least": 0.0,
												"most": 1000000000.0,
												"isLimit": false,
												"isNullable": false,
												"isSkippable": false,
												"isNumeral": false,
												"names": [],
												"parts": [],
												"entries": [],
												"wanted": "",
											},
											"isRequired": false,
											"help": "relative odds where the rules leave a choice; 0 means only on fixed floors",
										},
										{
											"name": "minFloor",
											"schema": {
												"kind": "whole",
												"least": -500.0,
												"most": 500.0,
												"isLimit": false,
												"isNullable": true,
												"isSkippable": false,
												"isNumeral": false,
												"names": [],
												"parts": [],
												"entries": [],
												"wanted": "",
											},
											"isRequired": false,
											"help": "the room's lowest floor; a negative one counts from the top",
										},
										{
											"name": "maxFloor",
											"schema": {
												"kind": "whole",
												"least": -500.0,
												"most": 500.0,
												"isLimit": false,
												"isNullable": true,
												"isSkippable": false,
												"isNumeral": false,
												"names": [],
												"parts": [],
												"entries": [],
												"wanted": "",
											},
											"isRequired": false,
											"help": "the room's highest floor; a negative one counts from the top",
										},
										{
											"name": "repeat",
											"schema": {
												"kind": "flag",
												"least": 0.0,
												"most": 0.0,
												"isLimit": false,
												"isNullable": false,
												"isSkippable": false,
												"isNumeral": false,
												"names": [],
												"parts": [],
												"entries": [],
												"wanted": "",
											},
											"isRequired": false,
											"help": "when false, the room is never at both ends of a link",
										},
										{
											"name": "maxStreak",
											"schema": {
												"kind": "whole",
												"least": 1.0,
												"most": 9007199254740991 * 1.0,
												"isLimit": false,
												"isNullable": true,
												"isSkippable": false,
												"isNumeral": false,
												"names": [],
												"parts": [],
												"entries": [],
												"wanted": "",
											},
											"isRequired": false,
											"help": "no route passes more than this many in a row",
										},
										{
											"name": "minGap",
											"schema": {
												"kind": "whole",
												"least": 0.0,
												"most": 9007199254740991 * 1.0,
												"isLimit": false,
												"isNullable": true,
												"isSkippable": false,
												"isNumeral": false,
												"names": [],
												"parts": [],
												"entries": [],
												"wanted": "",
											},
											"isRequired": false,
											"help": "on every route, at least this many other nodes lie between two of the room",
										},
										{
											"name": "total",
											"schema": {
												"kind": "either",
												"least": 0.0,
												"most": 0.0,
												"isLimit": false,
												"isNullable": true,
												"isSkippable": false,
												"isNumeral": false,
												"names": [],
												"parts": [
													{
														"kind": "whole",
														"least": 0.0,
														"most": 9007199254740991 * 1.0,
														"isLimit": false,
														"isNullable": false,
														"isSkippable": false,
														"isNumeral": false,
														"names": [],
														"parts": [],
														"entries": [],
														"wanted": "",
													},
													{
														"kind": "list",
														"least": 2.0,
														"most": 2.0,
														"isLimit": false,
														"isNullable": false,
														"isSkippable": false,
														"isNumeral": false,
														"names": [],
														"parts": [{
															"kind": "whole",
															"least": 0.0,
															"most": 9007199254740991 * 1.0,
															"isLimit": false,
															"isNullable": false,
															"isSkippable": false,
															"isNumeral": false,
															"names": [],
															"parts": [],
															"entries": [],
															"wanted": "",
														}],
														"entries": [],
														"wanted": "least-and-most",
													},
												],
												"entries": [],
												"wanted": "whole-or-bounds",
											},
											"isRequired": false,
											"help": "how many the whole map has: [least, most]",
										},
										{
											"name": "totalIn",
											"schema": {
												"kind": "dictionary",
												"least": 0.0,
												"most": 0.0,
												"isLimit": false,
												"isNullable": true,
												"isSkippable": false,
												"isNumeral": false,
												"names": [],
												"parts": [
													{
														"kind": "text",
														"least": 0.0,
														"most": 9007199254740991 * 1.0,
														"isLimit": false,
														"isNullable": false,
														"isSkippable": false,
														"isNumeral": true,
														"names": [],
														"parts": [],
														"entries": [],
														"wanted": "a-span",
													},
													{
														"kind": "either",
														"least": 0.0,
														"most": 0.0,
														"isLimit": false,
														"isNullable": false,
														"isSkippable": false,
														"isNumeral": false,
														"names": [],
														"parts": [
															{
																"kind": "whole",
																"least": 0.0,
																"most": 9007199254740991 * 1.0,
																"isLimit": false,
																"isNullable": false,
																"isSkippable": false,
																"isNumeral": false,
																"names": [],
																"parts": [],
																"entries": [],
																"wanted": "",
															},
															{
																"kind": "list",
																"least": 2.0,
																"most": 2.0,
																"isLimit": false,
																"isNullable": false,
																"isSkippable": false,
																"isNumeral": false,
																"names": [],
																"parts": [{
																	"kind": "whole",
																	"least": 0.0,
																	"most": 9007199254740991 * 1.0,
																	"isLimit": false,
																	"isNullable": false,
																	"isSkippable": false,
																	"isNumeral": false,
																	"names": [],
																	"parts": [],
																	"entries": [],
																	"wanted": "",
																}],
																"entries": [],
																"wanted": "least-and-most",
															},
														],
														"entries": [],
														"wanted": "whole-or-bounds",
													},
												],
												"entries": [],
												"wanted": "",
											},
											"isRequired": false,
											"help": "for a span of floors such as 8..-2, how many the map has there: [least, most]",
										},
										{
											"name": "perRoute",
											"schema": {
												"kind": "either",
												"least": 0.0,
												"most": 0.0,
												"isLimit": false,
												"isNullable": true,
												"isSkippable": false,
												"isNumeral": false,
												"names": [],
												"parts": [
													{
														"kind": "whole",
														"least": 0.0,
														"most": 9007199254740991 * 1.0,
														"isLimit": false,
														"isNullable": false,
														"isSkippable": false,
														"isNumeral": false,
														"names": [],
														"parts": [],
														"entries": [],
														"wanted": "",
													},
													{
														"kind": "list",
														"least": 2.0,
														"most": 2.0,
														"isLimit": false,
														"isNullable": false,
														"isSkippable": false,
														"isNumeral": false,
														"names": [],
														"parts": [{
															"kind": "whole",
															"least": 0.0,
															"most": 9007199254740991 * 1.0,
															"isLimit": false,
															"isNullable": false,
															"isSkippable": false,
															"isNumeral": false,
															"names": [],
															"parts": [],
															"entries": [],
															"wanted": "",
														}],
														"entries": [],
														"wanted": "least-and-most",
													},
												],
												"entries": [],
												"wanted": "whole-or-bounds",
											},
											"isRequired": false,
											"help": "how many every route passes, fixed floors included: [least, most]",
										},
										{
											"name": "maxGap",
											"schema": {
												"kind": "whole",
												"least": 0.0,
												"most": 9007199254740991 * 1.0,
												"isLimit": false,
												"isNullable": true,
												"isSkippable": false,
												"isNumeral": false,
												"names": [],
												"parts": [],
												"entries": [],
												"wanted": "",
											},
											"isRequired": false,
											"help": "no route has more than this many nodes in a row without the room",
										},
										{
											"name": "perFloor",
											"schema": {
												"kind": "either",
												"least": 0.0,
												"most": 0.0,
												"isLimit": false,
												"isNullable": true,
												"isSkippable": false,
												"isNumeral": false,
												"names": [],
												"parts": [
													{
														"kind": "whole",
														"least": 0.0,
														"most": 9007199254740991 * 1.0,
														"isLimit": false,
														"isNullable": false,
														"isSkippable": false,
														"isNumeral": false,
														"names": [],
														"parts": [],
														"entries": [],
														"wanted": "",
													},
													{
														"kind": "list",
														"least": 2.0,
														"most": 2.0,
														"isLimit": false,
														"isNullable": false,
														"isSkippable": false,
														"isNumeral": false,
														"names": [],
														"parts": [{
															"kind": "whole",
															"least": 0.0,
															"most": 9007199254740991 * 1.0,
															"isLimit": false,
															"isNullable": false,
															"isSkippable": false,
															"isNumeral": false,
															"names": [],
															"parts": [],
															"entries": [],
															"wanted": "",
														}],
														"entries": [],
														"wanted": "least-and-most",
													},
												],
												"entries": [],
												"wanted": "whole-or-bounds",
											},
											"isRequired": false,
											"help": "how many any one floor holds, fixed floors aside: [least, most]",
										},
										{
											"name": "perRouteIn",
											"schema": {
												"kind": "dictionary",
												"least": 0.0,
												"most": 0.0,
												"isLimit": false,
												"isNullable": true,
												"isSkippable": false,
												"isNumeral": false,
												"names": [],
												"parts": [
													{
														"kind": "text",
														"least": 0.0,
														"most": 9007199254740991 * 1.0,
														"isLimit": false,
														"isNullable": false,
														"isSkippable": false,
														"isNumeral": true,
														"names": [],
														"parts": [],
														"entries": [],
														"wanted": "a-span",
													},
													{
														"kind": "either",
														"least": 0.0,
														"most": 0.0,
														"isLimit": false,
														"isNullable": false,
														"isSkippable": false,
														"isNumeral": false,
														"names": [],
														"parts": [
															{
																"kind": "whole",
																"least": 0.0,
																"most": 9007199254740991 * 1.0,
																"isLimit": false,
																"isNullable": false,
																"isSkippable": false,
																"isNumeral": false,
																"names": [],
																"parts": [],
																"entries": [],
																"wanted": "",
															},
															{
																"kind": "list",
																"least": 2.0,
																"most": 2.0,
																"isLimit": false,
																"isNullable": false,
																"isSkippable": false,
																"isNumeral": false,
																"names": [],
																"parts": [{
																	"kind": "whole",
																	"least": 0.0,
																	"most": 9007199254740991 * 1.0,
																	"isLimit": false,
																	"isNullable": false,
																	"isSkippable": false,
																	"isNumeral": false,
																	"names": [],
																	"parts": [],
																	"entries": [],
																	"wanted": "",
																}],
																"entries": [],
																"wanted": "least-and-most",
															},
														],
														"entries": [],
														"wanted": "whole-or-bounds",
													},
												],
												"entries": [],
												"wanted": "",
											},
											"isRequired": false,
											"help": "for a span of floors such as 8..-2, how many every route passes there: [least, most]",
										},
										{
											"name": "someRoute",
											"schema": {
												"kind": "record",
												"least": 0.0,
												"most": 0.0,
												"isLimit": false,
												"isNullable": true,
												"isSkippable": false,
												"isNumeral": false,
												"names": [],
												"parts": [],
												"entries": [
													{
														"name": "atMost",
														"schema": {
															"kind": "whole",
															"least": 0.0,
															"most": 9007199254740991 * 1.0,
															"isLimit": false,
															"isNullable": false,
															"isSkippable": false,
															"isNumeral": false,
															"names": [],
															"parts": [],
															"entries": [],
															"wanted": "",
														},
														"isRequired": false,
														"help": "some route passes at most this many",
													},
													{
														"name": "atLeast",
														"schema": {
															"kind": "whole",
															"least": 0.0,
															"most": 9007199254740991 * 1.0,
															"isLimit": false,
															"isNullable": false,
															"isSkippable": false,
															"isNumeral": false,
															"names": [],
															"parts": [],
															"entries": [],
															"wanted": "",
														},
														"isRequired": false,
														"help": "some route passes at least this many",
													},
												],
												"wanted": "",
											},
											"isRequired": false,
											"help": "a safe route and a greedy one that the map must have",
										},
										{
											"name": "notAfter",
											"schema": {
												"kind": "list",
												"least": 0.0,
												"most": 9007199254740991 * 1.0,
												"isLimit": false,
												"isNullable": true,
												"isSkippable": false,
												"isNumeral": false,
												"names": [],
												"parts": [{
													"kind": "text",
													"least": 1.0,
													"most": 100.0,
													"isLimit": false,
													"isNullable": false,
													"isSkippable": false,
													"isNumeral": false,
													"names": [],
													"parts": [],
													"entries": [],
													"wanted": "a-room-name",
												}],
												"entries": [],
												"wanted": "",
											},
											"isRequired": false,
											"help": "no link leads from one of these rooms to this one",
										},
										{
											"name": "after",
											"schema": {
												"kind": "text",
												"least": 1.0,
												"most": 100.0,
												"isLimit": false,
												"isNullable": true,
												"isSkippable": false,
												"isNumeral": false,
												"names": [],
												"parts": [],
												"entries": [],
												"wanted": "a-room-name",
											},
											"isRequired": false,
											"help": "every route to this room has passed that one before",
										},
										{
											"name": "variants",
											"schema": {
												"kind": "either",
												"least": 0.0,
												"most": 0.0,
												"isLimit": false,
												"isNullable": true,
												"isSkippable": false,
												"isNumeral": false,
												"names": [],
												"parts": [
													{
														"kind": "dictionary",
														"least": 0.0,
														"most": 0.0,
														"isLimit": false,
														"isNullable": false,
														"isSkippable": false,
														"isNumeral": false,
														"names": [],
														"parts": [
															{
																"kind": "text",
																"least": 1.0,
																"most": 100.0,
																"isLimit": false,
																"isNullable": false,
																"isSkippable": false,
																"isNumeral": false,
																"names": [],
																"parts": [],
																"entries": [],
																"wanted": "a-variant-name",
															},
															{
																"kind": "either",
																"least": 0.0,
																"most": 0.0,
																"isLimit": false,
																"isNullable": false,
																"isSkippable": false,
																"isNumeral": false,
																"names": [],
																"parts": [
																	{
																		"kind": "number",
																		"least": 0.0,
																		"most": 1000000000.0,
																		"isLimit": false,
																		"isNullable": false,
																		"isSkippable": false,
																		"isNumeral": false,
																		"names": [],
																		"parts": [],
																		"entries": [],
																		"wanted": "",
																	},
																	{
																		"kind": "record",
																		"least": 0.0,
																		"most": 0.0,
																		"isLimit": false,
																		"isNullable": false,
																		"isSkippable": false,
																		"isNumeral": false,
																		"names": [],
																		"parts": [],
																		"entries": [
																			{
																				"name": "weight",
																				"schema": {
																					"kind": "number",
																					"least": 0.0,
																					"most": 1000000000.0,
																					"isLimit": false,
																					"isNullable": false,
																					"isSkippable": false,
																					"isNumeral": false,
																					"names": [],
																					"parts": [],
																					"entries": [],
																					"wanted": "",
																				},
																				"isRequired": false,
																				"help": "relative odds among the room's variants",
																			},
																			{
																				"name": "minFloor",
																				"schema": {
																					"kind": "whole",
																					"least": -500.0,
																					"most": 500.0,
																					"isLimit": false,
																					"isNullable": false,
																					"isSkippable": false,
																					"isNumeral": false,
																					"names": [],
																					"parts": [],
																					"entries": [],
																					"wanted": "",
																				},
																				"isRequired": false,
																				"help": "its lowest floor; a negative one counts from the top",
																			},
																			{
																				"name": "maxFloor",
																				"schema": {
																					"kind": "whole",
																					"least": -500.0,
																					"most": 500.0,
																					"isLimit": false,
																					"isNullable": false,
																					"isSkippable": false,
																					"isNumeral": false,
																					"names": [],
																					"parts": [],
																					"entries": [],
																					"wanted": "",
																				},
																				"isRequired": false,
																				"help": "its highest floor; a negative one counts from the top",
																			},
																			{
																				"name": "unique",
																				"schema": {
																					"kind": "flag",
																					"least": 0.0,
																					"most": 0.0,
																					"isLimit": false,
																					"isNullable": false,
																					"isSkippable": false,
																					"isNumeral": false,
																					"names": [],
																					"parts": [],
																					"entries": [],
																					"wanted": "",
																				},
																				"isRequired": false,
																				"help": "it is on at most one node of the map",
																			},
																			{
																				"name": "data",
																				"schema": {
																					"kind": "own",
																					"least": 0.0,
																					"most": 100000.0,
																					"isLimit": false,
																					"isNullable": false,
																					"isSkippable": true,
																					"isNumeral": false,
																					"names": [],
																					"parts": [],
																					"entries": [],
																					"wanted": "",
																				},
																				"isRequired": false,
																				"help": "the game's own, merged over the room's onto each of its nodes",
																			},
																		],
																		"wanted": "",
																	},
																],
																"entries": [],
																"wanted": "weight-or-options",
															},
														],
														"entries": [],
														"wanted": "",
													},
													{
														"kind": "list",
														"least": 0.0,
														"most": 9007199254740991 * 1.0,
														"isLimit": false,
														"isNullable": false,
														"isSkippable": false,
														"isNumeral": false,
														"names": [],
														"parts": [{
															"kind": "text",
															"least": 1.0,
															"most": 100.0,
															"isLimit": false,
															"isNullable": false,
															"isSkippable": false,
															"isNumeral": false,
															"names": [],
															"parts": [],
															"entries": [],
															"wanted": "a-variant-name",
														}],
														"entries": [],
														"wanted": "",
													},
												],
												"entries": [],
												"wanted": "some-variants",
											},
											"isRequired": false,
											"help": "the room's encounters, of which each of its nodes gets one: names, or weights or options by name",
										},
										{
											"name": "variantGap",
											"schema": {
												"kind": "whole",
												"least": 0.0,
												"most": 9007199254740991 * 1.0,
												"isLimit": false,
												"isNullable": true,
												"isSkippable": false,
												"isNumeral": false,
												"names": [],
												"parts": [],
												"entries": [],
												"wanted": "",
											},
											"isRequired": false,
											"help": "no route meets one variant on two floors that are this many or fewer apart",
										},
										{
											"name": "data",
											"schema": {
												"kind": "own",
												"least": 0.0,
												"most": 100000.0,
												"isLimit": false,
												"isNullable": true,
												"isSkippable": true,
												"isNumeral": false,
												"names": [],
												"parts": [],
												"entries": [],
												"wanted": "",
											},
											"isRequired": false,
											"help": "the game's own, copied to each node of the room",
										},
										{
											"name": "label",
											"schema": {
												"kind": "text",
												"least": 0.0,
												"most": 9007199254740991 * 1.0,
												"isLimit": false,
												"isNullable": false,
												"isSkippable": false,
												"isNumeral": false,
												"names": [],
												"parts": [],
												"entries": [],
												"wanted": "",
											},
											"isRequired": false,
											"help": "what a drawing calls the room",
										},
										{
											"name": "color",
											"schema": {
												"kind": "text",
												"least": 0.0,
												"most": 9007199254740991 * 1.0,
												"isLimit": false,
												"isNullable": false,
												"isSkippable": false,
												"isNumeral": false,
												"names": [],
												"parts": [],
												"entries": [],
												"wanted": "",
											},
											"isRequired": false,
											"help": "the room's colour in a drawing",
										},
										{
											"name": "icon",
											"schema": {
												"kind": "text",
												"least": 0.0,
												"most": 9007199254740991 * 1.0,
												"isLimit": false,
												"isNullable": false,
												"isSkippable": false,
												"isNumeral": false,
												"names": [],
												"parts": [],
												"entries": [],
												"wanted": "",
											},
											"isRequired": false,
											"help": "the name of a built-in icon, or a short text such as an emoji",
										},
									],
									"wanted": "",
								},
							],
							"entries": [],
							"wanted": "",
						},
						"isRequired": false,
						"help": "the rooms by name; null removes one of the preset's",
					},
					{
						"name": "fixed",
						"schema": {
							"kind": "dictionary",
							"least": 0.0,
							"most": 0.0,
							"isLimit": false,
							"isNullable": false,
							"isSkippable": false,
							"isNumeral": false,
							"names": [],
							"parts": [
								{
									"kind": "text",
									"least": 0.0,
									"most": 9007199254740991 * 1.0,
									"isLimit": false,
									"isNullable": false,
									"isSkippable": false,
									"isNumeral": true,
									"names": [],
									"parts": [],
									"entries": [],
									"wanted": "a-floor-number",
								},
								{
									"kind": "text",
									"least": 1.0,
									"most": 100.0,
									"isLimit": false,
									"isNullable": true,
									"isSkippable": false,
									"isNumeral": false,
									"names": [],
									"parts": [],
									"entries": [],
									"wanted": "a-room-name",
								},
							],
							"entries": [],
							"wanted": "",
						},
						"isRequired": false,
						"help": "the room of a whole floor; a negative floor counts from the top, and null frees a floor",
					},
					{
						"name": "distinctForks",
						"schema": {
							"kind": "either",
							"least": 0.0,
							"most": 0.0,
							"isLimit": false,
							"isNullable": false,
							"isSkippable": false,
							"isNumeral": false,
							"names": [],
							"parts": [
								{
									"kind": "flag",
									"least": 0.0,
									"most": 0.0,
									"isLimit": false,
									"isNullable": false,
									"isSkippable": false,
									"isNumeral": false,
									"names": [],
									"parts": [],
									"entries": [],
									"wanted": "",
								},
								{
									"kind": "record",
									"least": 0.0,
									"most": 0.0,
									"isLimit": false,
									"isNullable": false,
									"isSkippable": false,
									"isNumeral": false,
									"names": [],
									"parts": [],
									"entries": [{
										"name": "except",
										"schema": {
											"kind": "list",
											"least": 0.0,
											"most": 9007199254740991 * 1.0,
											"isLimit": false,
											"isNullable": false,
											"isSkippable": false,
											"isNumeral": false,
											"names": [],
											"parts": [{
												"kind": "text",
												"least": 1.0,
												"most": 100.0,
												"isLimit": false,
												"isNullable": false,
												"isSkippable": false,
												"isNumeral": false,
												"names": [],
												"parts": [],
												"entries": [],
												"wanted": "a-room-name",
											}],
											"entries": [],
											"wanted": "",
										},
										"isRequired": false,
										"help": "the rooms that may share a fork",
									}],
									"wanted": "",
								},
							],
							"entries": [],
							"wanted": "flag-or-except",
						},
						"isRequired": false,
						"help": "give the nodes of a fork different rooms",
					},
					{
						"name": "distinctBranches",
						"schema": {
							"kind": "flag",
							"least": 0.0,
							"most": 0.0,
							"isLimit": false,
							"isNullable": false,
							"isSkippable": false,
							"isNumeral": false,
							"names": [],
							"parts": [],
							"entries": [],
							"wanted": "",
						},
						"isRequired": false,
						"help": "no two ways from one node to another pass the same rooms",
					},
					{
						"name": "maxCorridor",
						"schema": {
							"kind": "whole",
							"least": 0.0,
							"most": 9007199254740991 * 1.0,
							"isLimit": false,
							"isNullable": true,
							"isSkippable": false,
							"isNumeral": false,
							"names": [],
							"parts": [],
							"entries": [],
							"wanted": "",
						},
						"isRequired": false,
						"help": "no route passes more than this many nodes in a row that offer no choice",
					},
					{
						"name": "pools",
						"schema": {
							"kind": "dictionary",
							"least": 0.0,
							"most": 0.0,
							"isLimit": false,
							"isNullable": false,
							"isSkippable": false,
							"isNumeral": false,
							"names": [],
							"parts": [
								{
									"kind": "text",
									"least": 0.0,
									"most": 9007199254740991 * 1.0,
									"isLimit": false,
									"isNullable": false,
									"isSkippable": false,
									"isNumeral": true,
									"names": [],
									"parts": [],
									"entries": [],
									"wanted": "a-span",
								},
								{
									"kind": "dictionary",
									"least": 0.0,
									"most": 0.0,
									"isLimit": false,
									"isNullable": false,
									"isSkippable": false,
									"isNumeral": false,
									"names": [],
									"parts": [
										{
											"kind": "text",
											"least": 1.0,
											"most": 100.0,
											"isLimit": false,
											"isNullable": false,
											"isSkippable": false,
											"isNumeral": false,
											"names": [],
											"parts": [],
											"entries": [],
											"wanted": "a-room-name",
										},
										{
											"kind": "number",
											"least": 0.0,
											"most": 1000000000.0,
											"isLimit": false,
											"isNullable": false,
											"isSkippable": false,
											"isNumeral": false,
											"names": [],
											"parts": [],
											"entries": [],
											"wanted": "",
										},
									],
									"entries": [],
									"wanted": "",
								},
							],
							"entries": [],
							"wanted": "",
						},
						"isRequired": false,
						"help": "for a floor or a span such as 1..3, the only rooms that it holds, with their odds",
					},
					{
						"name": "layout",
						"schema": {
							"kind": "record",
							"least": 0.0,
							"most": 0.0,
							"isLimit": false,
							"isNullable": false,
							"isSkippable": false,
							"isNumeral": false,
							"names": [],
							"parts": [],
							"entries": [
								{
									"name": "orientation",
									"schema": {
										"kind": "choice",
										"least": 0.0,
										"most": 0.0,
										"isLimit": false,
										"isNullable": false,
										"isSkippable": false,
										"isNumeral": false,
										"names": ["up", "down", "left", "right", "inward", "outward"],
										"parts": [],
										"entries": [],
										"wanted": "",
									},
									"isRequired": false,
									"help": "the way that a run travels across the picture",
								},
								{
									"name": "floorSpacing",
									"schema": {
										"kind": "whole",
										"least": 1.0,
										"most": 10000.0,
										"isLimit": false,
										"isNullable": false,
										"isSkippable": false,
										"isNumeral": false,
										"names": [],
										"parts": [],
										"entries": [],
										"wanted": "",
									},
									"isRequired": false,
									"help": "the least pixels between floors",
								},
								{
									"name": "nodeSpacing",
									"schema": {
										"kind": "whole",
										"least": 1.0,
										"most": 10000.0,
										"isLimit": false,
										"isNullable": false,
										"isSkippable": false,
										"isNumeral": false,
										"names": [],
										"parts": [],
										"entries": [],
										"wanted": "",
									},
									"isRequired": false,
									"help": "the least pixels between a floor's nodes",
								},
								{
									"name": "jitterAcross",
									"schema": {
										"kind": "whole",
										"least": 0.0,
										"most": 10000.0,
										"isLimit": false,
										"isNullable": false,
										"isSkippable": false,
										"isNumeral": false,
										"names": [],
										"parts": [],
										"entries": [],
										"wanted": "",
									},
									"isRequired": false,
									"help": "the most pixels that a node is nudged sideways",
								},
								{
									"name": "jitterAlong",
									"schema": {
										"kind": "whole",
										"least": 0.0,
										"most": 10000.0,
										"isLimit": false,
										"isNullable": false,
										"isSkippable": false,
										"isNumeral": false,
										"names": [],
										"parts": [],
										"entries": [],
										"wanted": "",
									},
									"isRequired": false,
									"help": "the most pixels that a node is nudged off its floor",
								},
								{
									"name": "nodeRadius",
									"schema": {
										"kind": "whole",
										"least": 1.0,
										"most": 10000.0,
										"isLimit": false,
										"isNullable": false,
										"isSkippable": false,
										"isNumeral": false,
										"names": [],
										"parts": [],
										"entries": [],
										"wanted": "",
									},
									"isRequired": false,
									"help": "the radius of a node's disc in pixels",
								},
								{
									"name": "at",
									"schema": {
										"kind": "dictionary",
										"least": 0.0,
										"most": 0.0,
										"isLimit": false,
										"isNullable": false,
										"isSkippable": false,
										"isNumeral": false,
										"names": [],
										"parts": [
											{
												"kind": "text",
												"least": 0.0,
												"most": 9007199254740991 * 1.0,
												"isLimit": false,
												"isNullable": false,
												"isSkippable": false,
												"isNumeral": true,
												"names": [],
												"parts": [],
												"entries": [],
												"wanted": "a-span",
											},
											{
												"kind": "record",
												"least": 0.0,
												"most": 0.0,
												"isLimit": false,
												"isNullable": false,
												"isSkippable": false,
												"isNumeral": false,
												"names": [],
												"parts": [],
												"entries": [
													{
														"name": "floorSpacing",
														"schema": {
															"kind": "whole",
															"least": 1.0,
															"most": 10000.0,
															"isLimit": false,
															"isNullable": false,
															"isSkippable": false,
															"isNumeral": false,
															"names": [],
															"parts": [],
															"entries": [],
															"wanted": "",
														},
														"isRequired": false,
														"help": "the least pixels between floors",
													},
													{
														"name": "nodeSpacing",
														"schema": {
															"kind": "whole",
															"least": 1.0,
															"most": 10000.0,
															"isLimit": false,
															"isNullable": false,
															"isSkippable": false,
															"isNumeral": false,
															"names": [],
															"parts": [],
															"entries": [],
															"wanted": "",
														},
														"isRequired": false,
														"help": "the least pixels between a floor's nodes",
													},
													{
														"name": "jitterAcross",
														"schema": {
															"kind": "whole",
															"least": 0.0,
															"most": 10000.0,
															"isLimit": false,
															"isNullable": false,
															"isSkippable": false,
															"isNumeral": false,
															"names": [],
															"parts": [],
															"entries": [],
															"wanted": "",
														},
														"isRequired": false,
														"help": "the most pixels that a node is nudged sideways",
													},
													{
														"name": "jitterAlong",
														"schema": {
															"kind": "whole",
															"least": 0.0,
															"most": 10000.0,
															"isLimit": false,
															"isNullable": false,
															"isSkippable": false,
															"isNumeral": false,
															"names": [],
															"parts": [],
															"entries": [],
															"wanted": "",
														},
														"isRequired": false,
														"help": "the most pixels that a node is nudged off its floor",
													},
												],
												"wanted": "",
											},
										],
										"entries": [],
										"wanted": "",
									},
									"isRequired": false,
									"help": "for a span of floors, or boss, their own spacings and jitters; floorSpacing is from the floor below",
								},
							],
							"wanted": "",
						},
						"isRequired": false,
						"help": "where the nodes are drawn, in pixels",
					},
				],
				"wanted": "",
			},
			"isRequired": false,
			"help": "the options that made the map",
		},
		_DATA_ENTRY,
	],
	"wanted": "",
}


class _CheckStored:
	# A copy of a stored map, without the fields that this release does not know. Every id and floor in
	# it can be looked up; whether its links make sense is for `check_map` to say.
	#
	# @param within Where the map lies in a larger document.
	static func read_map(value, within):
		var checked = _Check.check(_STORED_MAP, value, "the-map", within)
		if checked is _Refusal:
			return checked
		var map = checked.get("value")
		var refusal = refuse_strays(map, within)
		if refusal != null:
			return refusal
		return map

	# Reads a map, and refuses one whose routes are unclear.
	static func read_ordered_map(value, within):
		var checked = _Check.check(_STORED_MAP, value, "the-map", within)
		if checked is _Refusal:
			return checked
		return ordered_map_of(checked.get("value"), within)

	# As `read_ordered_map`, for a copy that has passed `STORED_MAP`.
	static func ordered_map_of(checked, within):
		var map = checked
		var refusal = refuse_strays(map, within)
		if refusal != null:
			return refusal
		var problems = _CheckLinks.find_order_problems(map)
		if problems.size() > 0:
			return _Refusal.new("invalid-input", problems[0]["phrase"], [within + ["nodes"]])
		return map

	static func refuse_strays(map, within):
		var options = map.get("options")
		var bad_key = null if options == null else _MergeFixed.refuse_fixed_keys(_Prelude.field_of(options, "fixed"), within + ["options"])
		return bad_key if bad_key != null else refuse_nodes(map, within + ["nodes"])

	static func refuse_nodes(map, list):
		var nodes = map["nodes"]
		var floors = map["floors"]
		var widths = _Prelude.ints(floors + 1, 0)
		var rooms = []
		for index in range(nodes.size()):
			var id = nodes[index]["id"]
			var floor_ = nodes[index]["floor"]
			var room = nodes[index]["room"]
			var next = nodes[index]["next"]
			if id != index:
				return refuse_node("wrong-node-id", {"index": index, "id": id}, list, index, "id")
			if floor_ > floors:
				return refuse_node("node-too-high", {"floor": floor_, "floors": floors}, list, index, "floor")
			for to in next:
				if to < nodes.size():
					continue
				return refuse_node("link-to-nowhere", {"to": to, "last": nodes.size() - 1}, list, index, "next")
			widths[floor_] += 1
			if widths[floor_] > _MOST_FLOOR_WIDTH:
				return _CoreRefusal.too_large("floor-too-wide", {"floor": floor_, "most": _MOST_FLOOR_WIDTH}, [list])
			if room != _BOSS and rooms.find(room) < 0:
				rooms.append(room)
			if rooms.size() > _MOST_ROOM_TYPES:
				return _CoreRefusal.too_large("map-too-varied", {"most": _MOST_ROOM_TYPES}, [list])
		return null

	static func refuse_node(reason, details, list, index, key):
		var field = list + [str(index), key]
		_Prelude.set_entry(details, "field", field)
		return _CoreRefusal.invalid(reason, details, [field])


# --- map/check/check-map ---

class _CheckMap:
	# Lists what is wrong with a map, which may have been made or edited by hand. Only bad options are
	# refused: a damaged map gives a `malformed` problem.
	#
	# @param given The rules to judge it by, in place of those that it records.
	static func check_map(value, given):
		var asked = _MapOptionsPlan.read_map_options(given)
		if asked is _Refusal:
			return asked
		var map = _CheckStored.read_map(value, [])
		if map is _Refusal:
			return [malformed(map)]
		var disorder = _CheckLinks.find_order_problems(map)
		if disorder.size() > 0:
			return disorder

		var none = {}
		var recorded = _Options.new(_MAP_OPTIONS, map.get("options", none))
		var broken = find_option_problems(map, recorded if given == null else asked, recorded)
		if broken is _Refusal and (has_room_rules(asked) or is_asked_for(broken, asked)):
			return broken
		var link_problems = _CheckLinks.find_link_problems(map)
		var problems = link_problems + ([malformed(broken)] if broken is _Refusal else broken)

		if not asked.has("layout") and not recorded.has("layout"):
			return problems
		# Links that cross in the graph cross in the drawing too, and once is enough to say so.
		for problem in link_problems:
			if problem["code"] == "crossing":
				return problems
		var orientation = _LayoutOptions.layout_options(recorded).text("orientation")
		var is_sideways = orientation == "left" or orientation == "right"
		return problems + _Drawing.find_drawing_problems(map, is_sideways)

	static func malformed(refusal):
		return {"code": "malformed", "phrase": refusal.phrase}

	# Options with no room rules of their own leave the `recorded` ones in force.
	static func find_option_problems(map, options, recorded):
		var floors = map["floors"]
		var heights = _Shape.stated_floors(options)
		# The rules' floor numbers mean nothing on a map of another height.
		if heights != null and not heights.holds(floors):
			var stated = heights.least if heights.least == heights.most else heights.pair()
			return [{
				"code": "floors",
				"phrase": _CoreRefusal.say("wrong-height", _Prelude.present({"floors": floors, "stated": stated})),
			}]
		var source = options if has_room_rules(options) else recorded
		var rules = source if has_room_rules(source) else any_room_anywhere(map)
		var is_first = map.get("generator", "") == "map/1" and not options.has("generator") and rules.text("preset") == "balanced"
		var preset = _Presets.first_preset_rules(rules, floors) if is_first else _Presets.preset_rules(rules, floors)
		var set_ = _ReadRules.read_rule_set(rules, options, preset, floors)
		if set_ is _Refusal:
			return set_
		var book = set_.book
		var bad_pool = _Pools.read_pools(book, options.value("pools")) if options.has("pools") else null
		if bad_pool != null:
			return bad_pool
		var width_at = _Spans.read_spans(options.value("widthAt"), ["widthAt"], floors)
		if width_at is _Refusal:
			return width_at
		for entry in width_at:
			var reversed = _Forms.refuse_disorder(entry.get("value"), entry["field"])
			if reversed != null:
				return reversed

		var filling = filling_of(map, book)
		var shape_check = _ShapeCheck.new(map, filling.graph, options, width_at)
		var problems = shape_check.find_problems()
		for rule in set_.rules:
			rule.check(filling, problems)
		var variants = []
		for node in map["nodes"]:
			variants.append(node.get("variant", ""))
		_Variants.check_variants(filling, variants, problems)
		return problems + find_stray_variants(map, book)

	# Where the rules have no variants at all, the field may be a game's own.
	static func find_stray_variants(map, book):
		var problems = []
		var varied = []
		for room in book.rooms_with_variants():
			varied.append(room.name)
		for node in map["nodes"]:
			var id = node["id"]
			var floor_ = node["floor"]
			var room = node["room"]
			var variant = node.get("variant")
			if variant == null or varied.size() == 0 or varied.find(room) >= 0:
				continue
			var phrase = _CoreRefusal.say(
				"variant-unknown",
				{"node": id, "floor": floor_, "room": room, "variant": variant}
			)
			problems.append({"code": "variant", "phrase": phrase})
		return problems

	# Whether the fault lies in the caller's options, and not in those that the map records.
	static func is_asked_for(refusal, asked):
		return refusal.fields.size() > 0 and asked.has(refusal.fields[0][0])

	static func has_room_rules(options):
		return options.has("preset") or options.has("rooms") or options.has("fixed")

	# Rules that the map's own rooms keep, so that a rule of the whole map can be asked for alone.
	static func any_room_anywhere(map):
		var none = {}
		var rooms = {}
		for node in map["nodes"]:
			_Prelude.set_entry(rooms, node["room"], none)
		var options = {"rooms": rooms}
		return _Options.new(_MAP_OPTIONS, options)

	static func filling_of(map, book):
		var filling = _Filling.new(book, map["nodes"])
		var routes = _MapRoutes.new(map, null)
		filling.onward = routes.onward
		filling.starts = routes.starts
		return filling


# --- map/layout/scene ---

# What is to be drawn: a map's own nodes, which stand at 0, 0 until a layout places them.
class _Scene:
	var nodes
	# The first node of each floor, and at the end the number of nodes.
	var floor_start
	# How many nodes fit side by side.
	var slots
	# Whether a node stands in its column's slot. If not, each floor is spread evenly.
	var is_grid
	var has_boss

	func _init(p_slots, p_is_grid):
		nodes = []
		floor_start = [0]
		has_boss = false
		slots = p_slots
		is_grid = p_is_grid

	# Nodes are added floor by floor, from left to right.
	func add(floor_, column, room, next):
		nodes.append({
			"id": nodes.size(),
			"floor": floor_,
			"column": column,
			"room": room,
			"x": 0.0,
			"y": 0.0,
			"next": next,
		})

	func end_floor():
		floor_start.append(nodes.size())

	# Adds a floor with one node, which every node of the top floor leads to.
	func add_boss():
		var floors = floor_start.size() - 1
		var boss = nodes.size()
		for id in range(floor_start[floors - 1], boss):
			nodes[id]["next"] = [boss]
		add(floors, slots >> 1 if is_grid else 0, _BOSS, [])
		end_floor()
		has_boss = true


# --- map/layout/rings ---
# Floors as rings, laid from the middle outwards. Each node goes near the angle of those that it is
# linked to further in, and its ring then widens until an exact test finds the drawing clear.
#
# Links are straight, so they cannot reach far round a ring. A tall map's outer rings therefore open
# into arcs, as do those near a floor of one node, which all its neighbours must see.

const _PI = 884279719003555 * 1.0 / (1 << 48)
# A node's share of a ring is at most this angle, and less where its ring is many floors out.
const _WIDEST_SECTOR = 884279719003555 * 1.0 / (1 << 49)
const _SECTOR_AT_ONE_FLOOR = 4.0
# The arc beside a floor of one node, and what each ring further from it may add.
const _ARC_BESIDE_ONE = 2.0
const _ARC_GROWTH = 0.8
# How far a node is drawn from its links towards an even spread.
const _EVENNESS = 0.3
const _GAP_GROWTH = 1.2
const _MOST_WIDENINGS = 40
# If a ring finds no room, all begin again with their arcs this much narrower.
const _NARROWING = 0.7
const _MOST_NARROWINGS = 16
const _LARGEST_RADIUS = 1000000000.0


class _LayoutRings:
	static func lay_out_rings(scene, layout, random):
		var openness = 1.0
		for _attempt in range(_MOST_NARROWINGS):
			var rings = _Rings.new(scene, layout, openness, random)
			if rings.lay_all():
				return rings.centred()
			openness *= _NARROWING
		return _CoreRefusal.gave_up("no-rings-found", {}, [["layout", "orientation"]])

	# For an angle from -π to π, by Taylor's series, since engines differ in their own.
	static func sine(angle):
		var term = angle
		var sum = angle
		for power in range(3, 22, 2):
			term = -term * angle * angle / (power * (power - 1) * 1.0)
			sum += term
		return sum


class _Rings:
	var layout
	var openness
	var random
	var floor_start
	# Each ring's floor, from the middle outwards.
	var floors
	# The nodes that each node is linked to, on the next ring in and the next ring out.
	var inward
	var outward
	var clearance
	# For each ring, its least distance from the one within. One item more is for the edge.
	var gaps
	# How far outside its ring a mark may lie, at most.
	var reach
	# Until `centred`, the middle is at 0, 0. An angle is 0 on the axis of the arcs.
	var nodes
	var angles
	# For each ring that has been laid, its radius, and its discs and links inwards.
	var radii
	var marks

	func _init(scene, p_layout, p_openness, p_random):
		radii = []
		marks = []
		var floor_start_ = scene.floor_start
		var nodes_ = scene.nodes
		var up = _MapGraph.links_of(nodes_)
		nodes = nodes_
		layout = p_layout
		openness = p_openness
		random = p_random
		floor_start = floor_start_
		floors = _Order.indexes(floor_start_.size() - 1)
		var is_inward = p_layout.orientation == "inward"
		var down = up.reversed(nodes_.size())
		if is_inward:
			_Prelude.reverse(floors)
		inward = up if is_inward else down
		outward = down if is_inward else up
		clearance = p_layout.clearance
		gaps = p_layout.floor_spacings.duplicate()
		if is_inward:
			_Prelude.reverse(gaps)
		var widest_gap = 0
		for gap in gaps:
			widest_gap = int(max(widest_gap, gap))
		reach = widest_gap + p_layout.widest_spacing
		angles = _Prelude.floats(nodes_.size(), 0.0)

	func lay_all():
		for ring in range(floors.size()):
			if not lay(ring):
				return false
		return true

	func centred():
		var reach_ = 0.0
		for node in nodes:
			reach_ = _Prelude.max_float(reach_, _Prelude.max_float(abs(node["x"]), abs(node["y"])))
		var half = reach_ + gaps[floors.size()] * 1.0
		for node in nodes:
			node["x"] += half
			node["y"] += half
		var node_radius = layout.node_radius
		return {"width": 2.0 * half, "height": 2.0 * half, "nodeRadius": node_radius * 1.0}

	func lay(ring):
		var floor_ = floors[ring]
		var first = floor_start[floor_]
		var count = width_of(ring)
		var inner = 0.0 if ring == 0 else radii[ring - 1]
		var is_middle = ring == 0 and count == 1
		turn(ring, first, count, inner + gaps[ring] * 1.0)
		var asides = nudges(count, 0 if is_middle else layout.most_across[floor_])
		var aheads = nudges(count, 0 if is_middle else layout.most_along[floor_])
		var roomy = roomy_radius(first, count, layout.node_spacings[floor_])
		var gap = 0.0 if is_middle else _Prelude.max_float(gaps[ring] * 1.0, roomy - inner)
		var widening = 0
		while widening < _MOST_WIDENINGS and inner + gap < _LARGEST_RADIUS:
			for at in range(count):
				put(first + at, inner + gap + aheads[at] * 1.0, asides[at])
			var marks_ = marks_of(first, count)
			if are_clear(marks_):
				radii.append(inner + gap)
				marks.append(marks_)
				return true
			gap *= _GAP_GROWTH
			widening += 1
		return false

	func width_of(ring):
		return floor_start[floors[ring] + 1] - floor_start[floors[ring]]

	# Gives a ring's nodes their angles, which rise from left to right.
	func turn(ring, first, count, radius):
		var widest = openness * widest_arc(ring)
		var sector = _Prelude.min_float(_WIDEST_SECTOR, _SECTOR_AT_ONE_FLOOR / sqrt(radius / (gaps[ring] * 1.0)))
		var arc = _Prelude.min_float(widest, openness * sector * (count * 1.0))
		var is_free = ring == 0 or count == 1 or width_of(ring - 1) == 1
		var furthest = 0.0
		for at in range(count):
			var even = arc * ((2 * at + 1 - count) * 1.0) / (2 * count)
			var linked = even if is_free else linked_angle(first + at, ring - 1)
			angles[first + at] = linked + _EVENNESS * (even - linked)
			furthest = _Prelude.max_float(furthest, abs(angles[first + at]))
		var limit = widest * ((count - 1) * 1.0) / (2 * count)
		if furthest <= limit:
			return
		for at in range(count):
			angles[first + at] *= limit * 1.0 / furthest

	func widest_arc(ring):
		var arc = 2.0 * _PI
		for other in range(1, floors.size()):
			if width_of(other) > 1:
				continue
			arc = _Prelude.min_float(arc, _ARC_BESIDE_ONE + _ARC_GROWTH * (int(abs(other - ring)) - 1))
		return arc

	# The mean of the angles at which a node's links would fan out from the nodes of `inner_ring`.
	func linked_angle(node, inner_ring):
		var first = floor_start[floors[inner_ring]]
		var last = first + width_of(inner_ring) - 1
		var others = inward.of(node)
		var sum = 0.0
		for other in others:
			var fan = outward.of(other)
			var side = (2 * fan.find(node) + 1 - fan.size()) * 1.0 / fan.size()
			var is_left_gap = other == last or side < 0.0 and other > first
			var space = angles[other] - angles[other - 1] if is_left_gap else angles[other + 1] - angles[other]
			sum += angles[other] + side * space / 2.0
		return sum / (others.size() * 1.0)

	# The least radius at which a ring's places are `spacing` apart.
	func roomy_radius(first, count, spacing):
		var narrowest = _PI
		for node in range(first + 1, first + count):
			narrowest = _Prelude.min_float(narrowest, angles[node] - angles[node - 1])
		return spacing / (2.0 * _LayoutRings.sine(narrowest / 2.0))

	func nudges(count, most):
		var drawn = []
		for _at in range(count):
			drawn.append(random.between(0 - most, most))
		return drawn

	# The axis of the arcs points the way that makes a run go up the picture.
	func put(id, radius, aside):
		var across = _LayoutRings.sine(angles[id])
		var along = _LayoutRings.sine(_PI / 2.0 - abs(angles[id]))
		var y = _Prelude.round_half_up(radius * along - aside * 1.0 * across)
		nodes[id]["x"] = _Prelude.round_half_up(radius * across + aside * 1.0 * along) * 1.0
		nodes[id]["y"] = y * 1.0 if layout.orientation == "inward" else (0 - y) * 1.0

	func marks_of(first, count):
		var marks_ = []
		for id in range(first, first + count):
			marks_.append(_Mark.new(nodes[id], nodes[id], clearance * 1.0))
			for other in inward.of(id):
				marks_.append(_Mark.new(nodes[id], nodes[other], 0.0))
		return marks_

	# Whether a ring's marks are clear of each other, and of every ring that they reach in to.
	func are_clear(p_marks):
		for mark in p_marks:
			if meets_any(mark, p_marks):
				return false
			var nearest = sqrt(mark.squared_distance_to(0.0, 0.0))
			for ring in range(radii.size() - 1, -1, -1):
				if radii[ring] + reach * 1.0 < nearest:
					break
				if meets_any(mark, marks[ring]):
					return false
		return true

	func meets_any(mark, others):
		for other in others:
			if mark.meets(other, clearance * 1.0):
				return true
		return false


# --- map/layout/clear-gap ---
# How far apart two floors must be for the links between them to be drawn clearly.

const _LARGE_UNIT = 65536.0


class _ClearGap:
	# How far a link that moves `slant` across must rise to be the tangent of a circle of radius
	# `clearance`, whose centre is `aside` across and `ahead` along from the link's end.
	static func clear_rise(slant, aside, ahead, clearance):
		var span = aside * aside - clearance * clearance
		return slant * (aside * ahead + clearance * sqrt(span + ahead * ahead)) * 1.0 / span

	# `Math.ceil` for a number of 0 or more that may not fit an `int`.
	static func whole_above(amount):
		var bulk = int(floor(amount / _LARGE_UNIT)) * _LARGE_UNIT
		return bulk + int(ceil(amount - bulk)) * 1.0


# Each link must clear the nodes that it slants past, passing above those of its lower floor and
# below those of its upper one. Links then keep their order from end to end, so none cross.
class _FloorGaps:
	var nodes
	var floor_start
	var layout

	# @param scene Each node's `x` is its place across, and its `y` how far it is off its floor.
	func _init(scene, p_layout):
		nodes = scene.nodes
		floor_start = scene.floor_start
		layout = p_layout

	# Each floor's distance from the picture's edge, with at least its spacing below it.
	#
	# @param spaces For each floor, no two of its nodes are nearer across than this.
	func levels(spaces):
		var floor_spacings = layout.floor_spacings
		var most_along = layout.most_along
		var clearance = layout.clearance
		var levels_ = [floor_spacings[0] * 1.0]
		var lower_room = (spaces[0] - clearance) * 1.0
		var floor_ = 0
		while floor_ + 2 < floor_start.size():
			var upper_room = (spaces[floor_ + 1] - clearance) * 1.0
			var lower_reach = most_along[floor_] + clearance
			var upper_reach = most_along[floor_ + 1] + clearance
			var end = floor_start[floor_ + 1]
			var gap = floor_spacings[floor_ + 1] * 1.0
			for id in range(floor_start[floor_], end):
				var from = nodes[id]
				var x = from["x"]
				var y = from["y"]
				for next in from["next"]:
					var to = nodes[next]
					var slant = abs(to["x"] - x)
					var lift = to["y"] - y
					# Most links would clear even a square drawn round the worst-placed neighbour of each end.
					var is_clear = (gap + lift) * lower_room >= slant * (lower_reach * 1.0 - y) and (gap + lift) * upper_room >= slant * (upper_reach * 1.0 + y + lift)
					if is_clear:
						continue
					var rise = rise_of(from, to)
					if rise > gap + lift:
						gap = _ClearGap.whole_above(rise) - lift
			levels_.append(levels_[floor_] + gap)
			lower_room = upper_room
			floor_ += 1
		return levels_

	# How far a link must rise.
	func rise_of(from, to):
		var clearance = layout.clearance
		var first_lower = floor_start[from["floor"]]
		var first_upper = floor_start[to["floor"]]
		var end = floor_start[to["floor"] + 1]
		var side = -1 if to["x"] < from["x"] else 1
		var slant = abs(to["x"] - from["x"])
		var rise = 0.0
		var id = from["id"] + side
		while id >= first_lower and id < first_upper:
			var aside = abs(nodes[id]["x"] - from["x"])
			if aside >= slant + clearance * 1.0:
				break
			rise = _Prelude.max_float(
				rise,
				_ClearGap.clear_rise(slant, aside, nodes[id]["y"] - from["y"], clearance * 1.0)
			)
			id += side
		var id_2 = to["id"] - side
		while id_2 >= first_upper and id_2 < end:
			var aside = abs(to["x"] - nodes[id_2]["x"])
			if aside >= slant + clearance * 1.0:
				break
			rise = _Prelude.max_float(
				rise,
				_ClearGap.clear_rise(slant, aside, to["y"] - nodes[id_2]["y"], clearance * 1.0)
			)
			id_2 -= side
		return rise


# --- map/layout/rows ---
# Floors as rows. Until the last step, a node's `x` is its place *across* its floor, and its `y` is
# how far it is nudged *along* the run.

# What a floor of one node is taken to have beside it.
const _SPACE_ENOUGH = 100000


class _LayoutRows:
	static func lay_out_rows(scene, layout, random):
		var spaces = place_across(scene, layout, random)
		var nodes = scene.nodes
		var most_along = layout.most_along
		var source = random.source
		for node in nodes:
			var most = most_along[node["floor"]]
			var least = 0 - most
			node["y"] = (least + int(source.next() * ((most - least + 1) * 1.0))) * 1.0

		var gaps = _FloorGaps.new(scene, layout)
		var levels = gaps.levels(spaces)
		var length = levels[levels.size() - 1] + layout.floor_spacings[levels.size()] * 1.0
		var breadth = (scene.slots + 1) * layout.widest_spacing * 1.0
		var orientation = layout.orientation
		var is_upright = orientation == "up" or orientation == "down"
		var is_reversed = orientation == "up" or orientation == "left"
		for node in nodes:
			var travelled = levels[node["floor"]] + node["y"]
			node["y"] = length - travelled if is_reversed else travelled
			if is_upright:
				continue
			var aside = node["x"]
			node["x"] = node["y"]
			node["y"] = aside
		return {
			"width": breadth if is_upright else length,
			"height": length if is_upright else breadth,
			"nodeRadius": layout.node_radius * 1.0,
		}

	# Puts each node its floor's spacing or more from the next, and then nudges it. Returns for each
	# floor the least distance between two of its nodes.
	static func place_across(scene, layout, random):
		var slots = scene.slots
		var breadth = (slots + 1) * layout.widest_spacing
		var floor_start = scene.floor_start
		var has_boss = scene.has_boss
		var floors = floor_start.size() - (2 if has_boss else 1)
		var spaces = _Prelude.ints(floor_start.size() - 1, _SPACE_ENOUGH)
		var is_grid = scene.is_grid
		var node_spacings = layout.node_spacings
		var most_across = layout.most_across
		var nodes = scene.nodes
		var source = random.source
		for floor_ in range(floors):
			var first = floor_start[floor_]
			var end = floor_start[floor_ + 1]
			var places = slots if is_grid else end - first
			var span = slots * node_spacings[floor_]
			var most = most_across[floor_]
			var previous = 0 - _SPACE_ENOUGH
			var least = _SPACE_ENOUGH
			for id in range(first, end):
				var node = nodes[id]
				var even = (2 * node["column"] + 1) * span / places + breadth - span >> 1
				var least2 = 0 - most
				var x = even + (least2 + int(source.next() * ((most - least2 + 1) * 1.0)))
				node["x"] = x * 1.0
				# The lesser of the two, without a branch that the processor could not guess.
				least += (x - previous - least) * int(x - previous < least)
				previous = x
			spaces[floor_] = least
		if not has_boss:
			return spaces
		var sway = most_across[floors]
		var chosen = 0
		if sway == 0:
			chosen = 0
		else:
			var least = -sway
			chosen = least + int(source.next() * ((sway - least + 1) * 1.0))
		nodes[nodes.size() - 1]["x"] = ((breadth >> 1) + chosen) * 1.0
		return spaces


# --- map/layout/lay-out ---

class _LayOut:
	# Places the nodes so that no links cross, no discs overlap, no link runs through another node's
	# disc, and every disc is inside the picture.
	static func lay_out(scene, layout, random):
		return _LayoutRings.lay_out_rings(scene, layout, random) if _LayoutLayout.is_ringed(layout.orientation) else _LayoutRows.lay_out_rows(scene, layout, random)

	# The `version` of a map so laid out. A reader of version 1 knows no rings.
	static func version_for(layout):
		return 2 if _LayoutLayout.is_ringed(layout.orientation) else 1


# --- map/options/planner ---

const _MOST_PLANS_KEPT = 32
const _ONLY_SIZE = [0]


class _OptionsPlanner:
	# Makes every check that needs no map, and draws from the ranges.
	static func plan_map(given):
		var options = _MapOptionsPlan.read_map_options(given)
		if options is _Refusal:
			return options
		var planner = _Planner.new(options)
		return planner.plan_for(_Seed.resolve_seed(options.value("seed")))


# Plans maps of the same options for any seed. A size is a height with a number of starts.
class _Planner:
	var options
	var heights
	# Only 0, if the options leave it open.
	var starts
	# Those made so far. The list is replaced and never changed, so threads may share it.
	var plans

	func _init(p_options):
		var found = [null]
		plans = []
		options = p_options
		heights = found[0] if _Prelude.finds(found, _Shape.stated_floors(p_options)) else _Forms.bounds_of(_Presets.preset_floors(p_options))
		starts = _Forms.bounds_of(_CoreOptions.given_or(p_options.value("starts"), 0))

	# A size that the rules cannot have gives way to another, so the rest are equally likely, and
	# whether there is a plan does not depend on the seed.
	func plan_for(seed_):
		var sizes = list_sizes(seed_)
		var plan = plan_of_size(sizes[0])
		var at = 1
		while at < sizes.size() and plan is _Refusal:
			plan = plan_of_size(sizes[at])
			at += 1
		return plan

	# Up to `most` plans that the seed would have next, after that of `plan_for`.
	func list_other_plans(seed_, most):
		var plans_ = []
		for size in list_sizes(seed_):
			if plans_.size() > most:
				break
			var plan = plan_of_size(size)
			if not (plan is _Refusal):
				plans_.append(plan)
		return _Prelude.slice(plans_, 1)

	# Every size that the options allow, by its number, in the order of a seed.
	func list_sizes(seed_):
		var count = heights.count() * starts.count()
		if count == 1:
			return _ONLY_SIZE
		var sizes = _Order.indexes(count)
		var random = _Random.new(seed_, "ranges")
		random.shuffle(sizes)
		return sizes

	func plan_of_size(size):
		var plans_ = plans
		var floors = heights.least + size / starts.count()
		var starts_ = starts.least + size % starts.count()
		for known in plans_:
			if known.shape.floors == floors and (known.shape.starts if known.shape.starts != null else 0) == starts_:
				return known
		var plan = _MapOptionsPlan.plan_exactly(options, floors, starts_)
		if plan is _Refusal:
			return plan
		if plans_.size() < _MOST_PLANS_KEPT:
			plans = plans_ + [plan]
		return plan


# --- map/search/linker ---
# The search draws one floor's nodes and links at a time, so that it can draw them again.

class _Linker:
	# Links every node of `floor` to every node below it, as is done where either has only one.
	static func link_all(ascent, floor_):
		var stride = ascent.stride
		var first = 0 if floor_ == 0 else (floor_ - 1) * stride
		var last = -1 if floor_ == 0 else first + ascent.widths[floor_ - 1] - 1
		var rank = 0
		while rank < ascent.widths[floor_]:
			ascent.first_parents[floor_ * stride + rank] = first
			ascent.last_parents[floor_ * stride + rank] = last
			rank += 1

	# Draws the nodes of a two-pass floor. Returns whether its links are still to be chosen.
	static func draw_floor(ascent, floor_, random):
		var lower = 0 if floor_ == 0 else ascent.widths[floor_ - 1]
		var upper = ascent.shape.draw_width(floor_, lower, random)
		ascent.widths[floor_] = upper
		if lower > 1 and upper > 1:
			return true
		link_all(ascent, floor_)
		return false


# --- map/search/steered-linker ---
# Draws links that keep the two-pass method's rules and the wishes of the guides.
#
# Read from left to right, the links between two floors are a path: each link shares its lower node
# with the one before (a fork), or its upper node (a merge), or neither (a break). The paths that
# are allowed are weighed from the far end, and one is drawn by weight. Drawing until the wishes
# happened to hold would take exponentially long on wide floors.

const _BREAK = 0
const _FORK = 1
const _MERGE = 2
const _STEPS = 3
# What a node's leeway multiplies its odds of a fork by. With none, it has no choice.
const _URGES = [1.0, 3.0, 1.5]


class _SteeredLinker:
	var ascent
	var wishes
	var random
	var fork_odds
	# For each link, and each step that may have led to it, the weight of the paths onward.
	var paths
	# The weight of the paths onward by each step, from the link that was last weighed.
	var odds
	var floor_

	func _init(p_ascent, p_wishes, branching, p_random):
		odds = _Prelude.floats(_STEPS, 0.0)
		floor_ = 0
		ascent = p_ascent
		wishes = p_wishes
		random = p_random
		# It gives about as many links as the two passes would.
		var root = (1.0 + branching) / 2.0
		fork_odds = root * root * root
		paths = _Prelude.floats(p_ascent.stride * p_ascent.stride * _STEPS, 0.0)

	func link(p_floor):
		if not _Linker.draw_floor(ascent, p_floor, random):
			return true
		floor_ = p_floor
		var lower = ascent.widths[p_floor - 1]
		var upper = ascent.widths[p_floor]
		for from in range(lower - 1, -1, -1):
			for to in range(upper - 1, -1, -1):
				var at = (from * ascent.stride + to) * _STEPS
				for step in range(_STEPS):
					paths[at + step] = weigh(from, to, step)
		ascent.work += lower * upper >> 2
		if paths[_BREAK] == 0.0:
			return false
		draw_path(lower, upper)
		return true

	# Fills `odds` for the link between two ranks, to which `step` has led, and gives their sum.
	func weigh(from, to, step):
		var floor_2 = floor_
		var stride = ascent.stride
		var widths = ascent.widths
		var node = (floor_2 - 1) * stride + from
		var leeway = wishes.leeway[node]
		var may_leave = step == _FORK or leeway > 0
		var has_lower = from + 1 < widths[floor_2 - 1]
		var has_upper = to + 1 < widths[floor_2]
		if not has_lower and not has_upper:
			return 1.0 if may_leave else 0.0
		var at = (from * stride + to) * _STEPS
		var next = at + stride * _STEPS
		var urge = _URGES[leeway] if leeway < _URGES.size() else 1.0
		var may_merge = has_lower and step != _MERGE and wishes.apart_from[node + 1] != node
		odds[_BREAK] = paths[next + _STEPS + _BREAK] if may_leave and has_lower and has_upper else 0.0
		odds[_FORK] = fork_odds * urge * paths[at + _STEPS + _FORK] if has_upper and step != _FORK else 0.0
		odds[_MERGE] = paths[next + _MERGE] if may_leave and may_merge else 0.0
		return odds[_BREAK] + odds[_FORK] + odds[_MERGE]

	func draw_path(lower, upper):
		var first_parents = ascent.first_parents
		var last_parents = ascent.last_parents
		var stride = ascent.stride
		var first = floor_ * stride
		var from = 0
		var to = 0
		var step = _BREAK
		while true:
			if step != _MERGE:
				first_parents[first + to] = first - stride + from
			last_parents[first + to] = first - stride + from
			if from == lower - 1 and to == upper - 1:
				return
			var lot = weigh(from, to, step) * random.fraction()
			if lot < odds[_BREAK]:
				step = _BREAK
			else:
				step = _FORK if lot < odds[_BREAK] + odds[_FORK] else _MERGE
			if step != _FORK:
				from += 1
			if step != _MERGE:
				to += 1


# --- map/search/two-pass ---
# Two-pass linking. Between two floors the leftmost nodes are linked and so are the rightmost, every
# node has one or two links, and no links cross. That can be done exactly when neither floor is
# more than twice as wide as the other.

const _RIGHT_CHANCE = 0.25
const _LEFT_CHANCE = 6004799503160661 * 1.0 / (1 << 54)


# Links one pair of floors at a time. Within it, a node is its rank from the left.
class _TwoPassLinker:
	var ascent
	var random
	var right_chance
	var left_chance
	# For each lower node, the upper node that the first pass leads it to.
	var targets
	# For each upper node, how many links reach it.
	var arrivals

	func _init(p_ascent, branching, p_random):
		ascent = p_ascent
		random = p_random
		right_chance = _RIGHT_CHANCE * branching
		left_chance = _LEFT_CHANCE * branching
		targets = _Prelude.ints(p_ascent.stride, 0)
		arrivals = _Prelude.ints(p_ascent.stride, 0)

	func link(floor_):
		if not _Linker.draw_floor(ascent, floor_, random):
			return true
		var lower = ascent.widths[floor_ - 1]
		var upper = ascent.widths[floor_]
		var first = floor_ * ascent.stride
		first_pass(lower, upper)
		second_pass(lower, upper, first)
		# The passes favour one side, so a coin decides which side that is.
		if random.heads():
			mirror(lower, upper, first)
		return true

	# Gives every lower node one link.
	#
	# An inner node passes over at most one upper node, which the lower node before it takes in the
	# second pass. A choice is offered only if the nodes that remain can still serve each other.
	func first_pass(lower, upper):
		for node in range(upper):
			arrivals[node] = 0
		targets[0] = 0
		arrivals[0] = 1
		var pointer = 0
		# The links that reach `pointer`. None reach any node after it.
		var held = 1
		for node in range(1, lower - 1):
			var lower_left = lower - 1 - node
			if upper - 2 - pointer > lower_left:
				pointer += 1
				held = 0
			var upper_left = upper - 1 - pointer
			var holds = upper_left < 0 or upper_left > 2 * lower_left + 1 or lower_left > 2 * upper_left + 1 - held
			if not holds:
				var upper_left2 = upper_left - 1
				holds = upper_left2 >= 0 and upper_left2 <= 2 * lower_left + 1 and lower_left <= 2 * upper_left2 + 1 - 0 and random.source.next() >= 0.5
			pointer += int(holds)
			held = 1 if holds else held + 1
			targets[node] = pointer
			arrivals[pointer] = held
			if held == 2:
				pointer += 1
				held = 0
		targets[lower - 1] = upper - 1
		arrivals[upper - 1] += 1

	# Gives each lower node at most one more link, to a neighbour of its first target, and notes the
	# parents of the upper nodes, which begin at place `first` of the ascent.
	func second_pass(lower, upper, first):
		# The rightmost target of the node before. The first node cannot go left.
		var reached = 0
		var target = 0
		var first_parents = ascent.first_parents
		var stride = ascent.stride
		first_parents[first] = first - stride
		var last_parents = ascent.last_parents
		for node in range(lower):
			var parent = first - stride + node
			var place = first + target
			var following = targets[node + 1] if node + 1 < lower else upper - 1
			var ahead = target - reached
			if ahead > 0:
				first_parents[place] = parent
			last_parents[place] = parent
			reached = target
			var holds = target < following
			if holds:
				# `takes`, written out.
				var target2 = target + 1
				var links = arrivals[target2]
				holds = links == 0 or links == 1 and random.source.next() < right_chance
			if holds:
				reached += 1
				arrivals[reached] += 1
				first_parents[place + 1] = parent
				last_parents[place + 1] = parent
			elif ahead > 0:
				# `takes`, written out.
				var target2 = target - 1
				var links = arrivals[target2]
				if links == 0 or links == 1 and random.source.next() < left_chance:
					if ahead > 1:
						first_parents[place - 1] = parent
					last_parents[place - 1] = parent
			target = following

	func mirror(lower, upper, first):
		var first_parents = ascent.first_parents
		var last_parents = ascent.last_parents
		var stride = ascent.stride
		# The places of a lower node and of its mirror image add up to this.
		var sum = 2 * (first - stride) + lower - 1
		for node in range(upper):
			var image = first + upper - 1 - node
			var first_parent = first_parents[first + node]
			first_parents[first + node] = sum - last_parents[image]
			last_parents[image] = sum - first_parent

	# An upper node with no link is always taken, and one with a single link by chance.
	func takes(target, chance):
		var links = arrivals[target]
		return links == 0 or links == 1 and random.chance(chance)


# --- map/search/walk-mender ---
# Mends the step that the walks have drawn, until it keeps the wishes of the guides: one walk at a
# time steps elsewhere, and stays there unless that is worse.
#
# A walk that is alone cannot fork, so it must also stay near enough to meet another in time.

const _MOVES_PER_WALK = 4
# The cost of a wish that is broken, and of a lone walk that has no floor to spare.
const _BROKEN = 16
const _TIGHT = 1


class _WalkMender:
	var ascent
	var wishes
	var random
	# For each column of the floor in hand: the walks that arrive, their first node, and its leeway.
	var arrivals
	var first_from
	var leeway

	func _init(p_ascent, p_wishes, p_random):
		var columns = p_ascent.shape.columns
		ascent = p_ascent
		wishes = p_wishes
		random = p_random
		arrivals = _Prelude.ints(columns, 0)
		first_from = _Prelude.ints(columns, 0)
		leeway = _Prelude.ints(columns, 0)

	# @param places For each walk from the left, the node that it leaves.
	# @param ends The column that each steps to, which this changes.
	func mend(floor_, places, ends):
		var cost = cost_of(floor_, places, ends)
		var move = 0
		while cost > 0 and move < _MOVES_PER_WALK * ends.size():
			var walk = random.below(ends.size())
			var was = ends[walk]
			var left = ascent.columns[places[walk]] - 1
			var to = left + (was - left + 1 + random.below(2)) % 3
			if to < 0 or to >= arrivals.size():
				move += 1
				continue
			ends[walk] = to
			var moved = cost_of(floor_, places, ends)
			if moved <= cost:
				cost = moved
			else:
				ends[walk] = was
			ascent.work += 1 + (ends.size() >> 3)
			move += 1

	# `MOST_INT` if two steps cross.
	func cost_of(floor_, places, ends):
		_Prelude.fill(arrivals, 0)
		_Prelude.fill(leeway, wishes.fresh_leeway[floor_])
		var cost = 0
		var reached = 0
		var walk = 0
		while walk < ends.size():
			var node = places[walk]
			var leftmost = _MOST_INT
			var rightmost = 0
			while walk < ends.size() and places[walk] == node:
				var to = ends[walk]
				if arrivals[to] == 0:
					first_from[to] = node
				elif wishes.apart_from[node] >= first_from[to]:
					cost += _BROKEN
				arrivals[to] += 1
				leftmost = int(min(leftmost, to))
				rightmost = int(max(rightmost, to))
				walk += 1
			if leftmost < reached:
				return _MOST_INT
			reached = rightmost
			if leftmost < rightmost:
				continue
			if wishes.leeway[node] == 0:
				cost += _BROKEN
			leeway[leftmost] = int(min(leeway[leftmost], wishes.leeway[node] - 1))
		return cost + cost_of_floor(floor_)

	func cost_of_floor(floor_):
		var cost = 0
		var width = 0
		for column in range(arrivals.size()):
			if arrivals[column] > 0:
				width += 1
			if arrivals[column] != 1 or leeway[column] > arrivals.size():
				continue
			# Two walks that head for each other close two columns a floor.
			var spare = leeway[column] - (distance_to_others(column) + 1 >> 1)
			if spare <= 0:
				cost += _TIGHT - _BROKEN * spare
		var the_bounds = ascent.shape.width_of(floor_)
		var least = the_bounds.least
		var most = the_bounds.most
		return cost + _BROKEN * int(max(0, int(max(least - width, width - most))))

	func distance_to_others(column):
		for away in range(1, arrivals.size()):
			if column >= away and arrivals[column - away] > 0:
				return away
			if column + away < arrivals.size() and arrivals[column + away] > 0:
				return away
		return 0


# --- map/search/walk-linker ---

# The walk method, with all the walks taking each step together.
class _WalkLinker:
	var ascent
	var random
	# For each column of the floor in hand: the walks that arrive, and the nodes that they left.
	var arrivals
	var first_from
	var last_from
	# For each walk from the left: the node that it stands on, its aim, and where it steps to.
	var places
	var aims
	var ends
	var mender

	func _init(p_ascent, p_random):
		var walks = p_ascent.shape.walks
		var columns = p_ascent.shape.columns
		ascent = p_ascent
		random = p_random
		arrivals = _Prelude.ints(columns, 0)
		first_from = _Prelude.ints(columns, 0)
		last_from = _Prelude.ints(columns, 0)
		places = _Prelude.ints(walks, 0)
		aims = _Prelude.ints(walks, 0)
		ends = _Prelude.ints(walks, 0)
		var wishes = p_ascent.wishes
		mender = null if wishes == null else _WalkMender.new(p_ascent, wishes, p_random)

	func link(floor_):
		var shape = ascent.shape
		var widths = ascent.widths
		var allowed = shape.width_of(floor_)
		var wanted = random.between(allowed.least, allowed.most) if shape.is_stated[floor_] else 0
		var is_afresh = floor_ == 0 or widths[floor_ - 1] == 1 and shape.is_stated[floor_ - 1]
		_Prelude.fill(arrivals, 0)
		if wanted == 1:
			arrivals[arrivals.size() >> 1] = shape.walks
		elif is_afresh:
			scatter(wanted)
		else:
			step(floor_, wanted)

		var node = floor_ * ascent.stride
		for column in range(arrivals.size()):
			if arrivals[column] == 0:
				continue
			ascent.columns[node] = column
			ascent.crowds[node] = arrivals[column]
			ascent.first_parents[node] = first_from[column]
			ascent.last_parents[node] = last_from[column]
			node += 1
		widths[floor_] = node - floor_ * ascent.stride
		if wanted == 1 or is_afresh:
			_Linker.link_all(ascent, floor_)
		return allowed.holds(widths[floor_])

	# Starts the walks in `wanted` columns, or if that is 0, in two or more.
	func scatter(wanted):
		var walks = ascent.shape.walks
		var columns = ascent.shape.columns
		var order = _Order.indexes(columns)
		random.shuffle(order)
		var distinct = int(min(2, columns)) if wanted == 0 else wanted
		for walk in range(walks):
			var place = walk if walk < distinct else random.below(columns if wanted == 0 else wanted)
			arrivals[order[place]] += 1

	func step(floor_, wanted):
		var first = (floor_ - 1) * ascent.stride
		var count = 0
		var node = first
		while node < first + ascent.widths[floor_ - 1]:
			var walk = 0
			while walk < ascent.crowds[node]:
				places[count + walk] = node
				walk += 1
			count += ascent.crowds[node]
			node += 1
		var slack = aim(floor_, wanted)
		# Of two steps that would cross, the first is taken, so a coin decides which side goes first.
		var is_from_right = random.heads()
		for turn in range(count):
			var walk = count - 1 - turn if is_from_right else turn
			var node_2 = places[walk]
			var column = ascent.columns[node_2]
			var is_left_open = column > 0 and (arrivals[column] == 0 or first_from[column] >= node_2)
			var is_right_open = column + 1 < arrivals.size() and (arrivals[column] == 0 or last_from[column] <= node_2)
			var least = column - 1 if is_left_open else column
			var most = column + 1 if is_right_open else column
			if slack != _MOST_INT:
				least = int(min(most, int(max(least, aims[walk] - slack))))
				most = int(max(least, int(min(most, aims[walk] + slack))))
			ends[walk] = random.between(least, most)
			arrive(node_2, ends[walk])
		if mender == null:
			return
		mender.mend(floor_, places, ends)
		_Prelude.fill(arrivals, 0)
		for walk in range(count):
			arrive(places[walk], ends[walk])

	func arrive(node, column):
		first_from[column] = node if arrivals[column] == 0 else int(min(first_from[column], node))
		last_from[column] = node if arrivals[column] == 0 else int(max(last_from[column], node))
		arrivals[column] += 1

	# Shares the walks out among the nodes of the next floor whose width is stated. Returns how far
	# from its aim each may still be on `floor`, or `MOST_INT` if they may go where they like.
	func aim(floor_, wanted):
		var shape = ascent.shape
		var walks = shape.walks
		var columns = shape.columns
		var ahead = 0
		while ahead < columns and floor_ + ahead < shape.floors and not shape.is_stated[floor_ + ahead]:
			ahead += 1
		if ahead == columns or floor_ + ahead == shape.floors:
			return _MOST_INT
		var the_bounds = shape.width_of(floor_ + ahead)
		var least = the_bounds.least
		var most = the_bounds.most
		var groups = wanted if ahead == 0 else random.between(least, most)
		if groups == 1:
			return _MOST_INT
		var column = -1
		for group in range(groups):
			var from = group * walks / groups
			var end = (group + 1) * walks / groups
			var twice = ascent.columns[places[from]] + ascent.columns[places[end - 1]]
			var middle = twice + random.below(2) >> 1
			column = int(min(int(max(middle, column + 1)), columns - groups + group))
			for walk in range(from, end):
				aims[walk] = column
		return ahead


# --- map/search/climb ---
# The climb builds a map floor by floor, links and rooms together.
#
# A try at a floor draws its links by the map's method and its rooms by their odds, as the rules'
# guides have moved them. The first try is kept if no rule is under strain, so rules that do not
# bind leave the method and the weights alone. Otherwise the best of a few is kept, and the more
# strain there is, the more are tried. Where no try keeps the rules, the climb goes back some floors.

# The tries at a floor before the climb goes back, and the strain that each makes bearable.
const _TRIES = 16
const _STRAIN_PER_TRY = 6
# A brisk climb goes back sooner, and takes the best of fewer still if any is legal.
const _BRISK_TRIES = 8
const _BRISK_CHOICE = 4
# Setbacks multiply the tries, and divide the strain that is borne, by 1 up to this in turn: dense
# links need care, and scarce rooms many quick climbs. It is odd, so each retreat meets each care.
const _MOST_CARE = 7
# Strain can mislead, so at the most care, one floor in so many takes any try that is legal.
const _FLOORS_PER_WHIM = 8
const _SHORTEST_RETREAT = 2
# One room throughout a floor is the cheapest way to put it on every route, and a dull one.
const _NARROWEST_DULL_FLOOR = 3
const _DULL_STRAIN = 100


class _SearchClimb:
	static func linker_for(ascent, branching, random):
		var shape = ascent.shape
		var wishes = ascent.wishes
		if shape.is_grid:
			return _WalkLinker.new(ascent, random)
		if wishes != null:
			return _SteeredLinker.new(ascent, wishes, branching, random)
		return _TwoPassLinker.new(ascent, branching, random)


class _Climb:
	# The rules that have guides, and so need their exact check. No climb can break the others.
	var guided
	var ascent
	var linker
	var guides
	var random
	var offers

	func _init(plan, rules, branching, p_random):
		guided = []
		guides = []
		var shape = plan.shape
		var book = plan.set_.book
		var ascent_ = _Ascent.new(shape, book)
		ascent = ascent_
		random = p_random
		for rule in rules:
			var guide = rule.guide(ascent_)
			if guide == null:
				continue
			guides.append(guide)
			guided.append(rule)
		if guides.size() > 0:
			ascent_.advice.prepare(book.rooms.size())
		# Steered links cost more to draw.
		ascent_.is_brisk = ascent_.wishes != null
		linker = _SearchClimb.linker_for(ascent_, branching, p_random)
		offers = plan.offers

	func be_brisk():
		ascent.is_brisk = true

	# Whether the top was reached within the budget.
	func reach_top(budget):
		var floors = ascent.book.floors
		var floor_ = 0
		var highest = 0
		# Those since the climb last got higher than ever.
		var setbacks = 0
		while floor_ < floors:
			if ascent.work > budget:
				return false
			if build_floor(floor_, 1 + setbacks % _MOST_CARE):
				floor_ += 1
				if floor_ > highest:
					setbacks = 0
				highest = int(max(highest, floor_))
			else:
				setbacks += 1
				# Nothing tells how far down the fault lies.
				floor_ = int(max(0, floor_ - _SHORTEST_RETREAT * _Restarts.scale_of_attempt(setbacks)))
		return true

	# @param care How much harder than at first to try for a floor with little strain.
	func build_floor(floor_, care):
		var shelf = ascent.book.floors
		var is_whim = care == _MOST_CARE and random.below(_FLOORS_PER_WHIM) == 0
		var least_strain = _DEAD_END
		var most_tries = (_BRISK_TRIES if ascent.is_brisk else _TRIES) * care
		for tries in range(1, most_tries + 1):
			ascent.work += ascent.stride
			if not linker.link(floor_):
				continue
			ascent.lots[floor_] = random.below(_MOST_INT)
			if fill_foregone(floor_):
				return true
			var strain = fill_floor(floor_, least_strain, false)
			var bearable = tries * _STRAIN_PER_TRY / care
			if strain < least_strain and (is_whim or strain <= bearable):
				return true
			if strain < least_strain:
				least_strain = strain
				ascent.copy_floor(floor_, shelf)
			if least_strain <= bearable:
				break
			if ascent.is_brisk and least_strain < _DEAD_END and tries >= _BRISK_CHOICE * care:
				break
		if least_strain == _DEAD_END:
			return false
		ascent.copy_floor(shelf, floor_)
		fill_floor(floor_, _DEAD_END, true)
		return true

	# Fills a floor that offers one room, if no rule can have a say. Returns whether it did.
	func fill_foregone(floor_):
		var only = offers[floor_].only
		if only == _NO_ROOM or guides.size() > 0 or ascent.keeps_forks_distinct(floor_):
			return false
		if floor_ > 0 and ascent.may_bar(offers[floor_ - 1], only):
			return false
		var first = floor_ * ascent.stride
		var width = ascent.widths[floor_]
		for node in range(first, first + width):
			ascent.rooms[node] = only
		ascent.work += width
		return true

	# Gives a floor's nodes their rooms, and returns its strain. It stops once that reaches `limit`.
	#
	# @param is_kept Whether the floor has its rooms, and only the guides need to go over it again.
	func fill_floor(floor_, limit, is_kept):
		var offer = offers[floor_]
		var width = ascent.widths[floor_]
		var stride = ascent.stride
		var first = floor_ * stride
		var first_twin = first if ascent.keeps_forks_distinct(floor_) else first + width
		var is_guided = guides.size() > 0
		# Strain is reckoned by the node, or narrow floors would always win.
		var bound = limit * width if is_guided and limit < _DEAD_END / width else _DEAD_END
		var strain = 0
		var is_dull = width >= _NARROWEST_DULL_FLOOR
		var odds = ascent.odds
		var barred_at = odds.barred_at
		var is_fork_shy = ascent.book.is_fork_shy
		var advice = ascent.advice
		var lifts = advice.lifts
		var first_parents = ascent.first_parents
		var last_parents = ascent.last_parents
		var rooms = ascent.rooms
		var is_unrepeated = ascent.is_unrepeated
		var barred_after = ascent.barred_after
		var shares = offer.shares
		var total = offer.total
		for node in range(first, first + width):
			ascent.work += 1
			# `begin`, written out.
			odds.shares = shares
			odds.total = total
			odds.turn += 1
			# `bar_by_links`, written out.
			var first_parent = first_parents[node]
			var last_parent = last_parents[node]
			var turn = odds.turn
			var shares2 = odds.shares
			for parent in range(first_parent, last_parent + 1):
				var earlier = rooms[parent]
				if is_unrepeated[earlier]:
					# `bar`, written out.
					if barred_at[earlier] != turn:
						barred_at[earlier] = turn
						odds.total -= shares2[earlier]
				if barred_after.size() == 0:
					continue
				for room in barred_after[earlier]:
					# `bar`, written out.
					if barred_at[room] != turn:
						barred_at[room] = turn
						odds.total -= shares2[room]
			var twin = node - 1
			while twin >= first_twin and last_parents[twin] >= first_parent:
				if is_fork_shy[rooms[twin]]:
					# `bar`, written out.
					var room = rooms[twin]
					if barred_at[room] != turn:
						barred_at[room] = turn
						odds.total -= shares2[room]
				twin -= 1
			if is_guided:
				# `take_advice`, written out.
				var rank = node - first
				# `take_in_hand`, written out.
				var node2 = floor_ * stride + rank
				ascent.floor_ = floor_
				ascent.rank = rank
				ascent.node = node2
				ascent.first_parent = first_parents[node2]
				ascent.last_parent = last_parents[node2]
				# `forget`, written out.
				var caps = advice.caps
				var headroom = advice.headroom
				for room in range(caps.size()):
					lifts[room] = 0
					caps[room] = _ALL_ODDS
					headroom[room] = _MOST_INT
				for guide in guides:
					guide.advise(ascent)
				advice.apply_to(odds, offers[floor_])
			var chosen = 0
			if is_kept:
				chosen = rooms[node]
			else:
				# `draw`, written out.
				var draw = 0
				if odds.total == 0:
					draw = _NO_ROOM
				elif offer.only != _NO_ROOM:
					draw = offer.only
				else:
					var lot = int(random.source.next() * (odds.total * 1.0))
					var passed = 0
					var shares3 = odds.shares
					var room = 0
					while room + 1 < shares3.size():
						lot -= shares3[room] * int(barred_at[room] != turn)
						passed += int(lot >= 0)
						room += 1
					draw = passed
				chosen = draw
			if chosen == _NO_ROOM:
				return _DEAD_END
			rooms[node] = chosen
			if not is_guided:
				continue
			for guide in guides:
				strain += guide.settle(ascent, chosen)
				if strain >= bound:
					return _DEAD_END
			if chosen != rooms[first] or lifts[chosen] <= 0:
				is_dull = false
		return strain / width + (_DULL_STRAIN if is_dull else 0) if is_guided else 0

	func take_advice(floor_, rank):
		ascent.take_in_hand(floor_, rank)
		ascent.advice.forget()
		for guide in guides:
			guide.advise(ascent)
		ascent.advice.apply_to(ascent.odds, offers[floor_])


# --- map/search/colouring ---
# Gives each node of a room its variant. Under `variant_gap`, two of its nodes are rivals if links
# lead from one to the other within the gap, and rivals must differ: it is the colouring of a graph.
# For a unique variant, every node is a rival.
#
# A sweep draws each node's variant again, by weight, among those that fewest of its rivals hold.
# That mends clashes and makes none, so it also shuffles a colouring that is already sound.

const _NO_VARIANT = -1
# How a colouring begins: by weight, with a variant for each floor in turn, or first come.
const _OPENINGS = ["weight", "rotation", "first"]
const _COLOURING_ROUNDS = 20
const _MENDING_SWEEPS = 4
const _SHUFFLING_SWEEPS = 3
# Caps the nodes looked at, which only a long gap on a large map comes near.
const _COLOURING_MOST_WORK = 100000000


class _SearchColouring:
	# Each node's variant or "", all past the exact check; or no list, if no room has variants.
	static func choose_variants(filling, seed_):
		var held = []
		var varied = filling.book.rooms_with_variants()
		if varied.size() == 0:
			return held
		for _node in range(filling.rooms.size()):
			held.append("")
		for room in varied:
			# A stream for each room, so that one's variants leave another's alone.
			var colouring = _Colouring.new(filling, room, _Random.new(seed_, "variants/%s" % [room.name]))
			if not colouring.find():
				return refuse_gap(room)
			colouring.write_to(held)
		var problems = []
		_Variants.check_variants(filling, held, problems)
		if problems.size() > 0:
			return _CoreRefusal.gave_up("no-map-found", {"fields": [["rooms"]]}, [["rooms"]])
		return held

	# The first variant with so many clashes. One that is unique is kept for when no other will do.
	static func first_variant(variants, clashes, count):
		for variant in range(variants.size()):
			if clashes[variant] == count and not variants[variant].is_unique:
				return variant
		return clashes.find(count)

	static func refuse_gap(room):
		var variants = room.field("variants")
		if room.variant_gap == 0:
			return _CoreRefusal.gave_up("no-uniques-found", {"variants": variants}, [variants])
		var fields = [room.field("variantGap"), variants]
		return _CoreRefusal.gave_up("no-variants-found", {"gap": fields[0], "variants": variants}, fields)


class _Colouring:
	var graph
	var down
	var room
	var random
	# The room's nodes, from the bottom up, and their floors.
	var nodes
	var floors
	# For each node of the map, the index of its variant, or `NO_VARIANT`.
	var chosen
	# For each variant, how many rivals of the node in hand hold it.
	var clashes
	# For each variant, how many nodes hold it.
	var uses
	# The order in which `nodes` draw by weight.
	var order
	var work

	func _init(filling, p_room, p_random):
		nodes = []
		floors = []
		work = 0
		var graph_ = filling.graph
		var rooms = filling.rooms
		graph = graph_
		down = graph_.up.reversed(rooms.size())
		room = p_room
		random = p_random
		var index = filling.names.find(p_room.name)
		var floor_ = 0
		while floor_ + 1 < graph_.floor_start.size():
			var node = graph_.floor_start[floor_]
			while node < graph_.floor_start[floor_ + 1]:
				if rooms[node] != index:
					node += 1
					continue
				nodes.append(node)
				floors.append(floor_)
				node += 1
			floor_ += 1
		chosen = _Prelude.ints(rooms.size(), _NO_VARIANT)
		clashes = _Prelude.ints(p_room.variants.size(), 0)
		uses = _Prelude.ints(p_room.variants.size(), 0)
		order = _Order.indexes(nodes.size())
		var has_unique = false
		for variant in p_room.variants:
			has_unique = has_unique or variant.is_unique
		# From the bottom up, the lowest floors would take every unique variant.
		if has_unique:
			p_random.shuffle(order)

	func find():
		for _round in range(_COLOURING_ROUNDS):
			for opening in _OPENINGS:
				_Prelude.fill(chosen, _NO_VARIANT)
				_Prelude.fill(uses, 0)
				var is_sound = sweep(opening)
				var sweep_ = 0
				while not is_sound and sweep_ < _MENDING_SWEEPS:
					is_sound = sweep("weight")
					sweep_ += 1
				if not is_sound:
					continue
				var sweep_2 = 0
				while opening != "weight" and sweep_2 < _SHUFFLING_SWEEPS:
					sweep("weight")
					sweep_2 += 1
				return true
		return false

	func write_to(held):
		for node in nodes:
			held[node] = room.variants[chosen[node]].name

	# Whether every node got a variant that no rival holds.
	func sweep(manner):
		var variants = room.variants
		# For each variant, the last floor whose turn it was. With more variants than the gap is long,
		# taking turns cannot fail.
		var turns = _Prelude.ints(variants.size(), _NO_VARIANT)
		var is_sound = true
		for turn in range(nodes.size()):
			if work > _COLOURING_MOST_WORK:
				return false
			var at = order[turn] if manner == "weight" else turn
			if chosen[nodes[at]] != _NO_VARIANT:
				uses[chosen[nodes[at]]] -= 1
			var floor_ = floors[at]
			_Prelude.fill(clashes, 0)
			count_rivals(nodes[at], down)
			count_rivals(nodes[at], graph.up)
			var fewest = _MOST_INT
			for variant in range(variants.size()):
				if variants[variant].is_unique:
					clashes[variant] += uses[variant]
				if not variants[variant].may_be_on(floor_):
					clashes[variant] = _MOST_INT
				fewest = int(min(fewest, clashes[variant]))
			work += variants.size()
			var chosen_ = _SearchColouring.first_variant(variants, clashes, fewest)
			if manner == "weight":
				chosen_ = draw_among(fewest)
			elif manner == "rotation":
				chosen_ = take_turn(turns, floor_, fewest)
			chosen[nodes[at]] = chosen_
			uses[chosen_] += 1
			if fewest > 0:
				is_sound = false
		return is_sound

	# Links never cross, so the nodes that `node` reaches on each floor are a run.
	func count_rivals(node, beyond):
		var start = beyond.start
		var nodes_ = beyond.nodes
		var first = node
		var last = node
		var step = 0
		while step < room.variant_gap and start[first] < start[first + 1]:
			first = nodes_[start[first]]
			last = nodes_[start[last + 1] - 1]
			for rival in range(first, last + 1):
				if chosen[rival] != _NO_VARIANT:
					clashes[chosen[rival]] += 1
			work += last - first + 1
			step += 1

	func draw_among(fewest):
		var variants = room.variants
		var total = 0.0
		for variant in range(variants.size()):
			if clashes[variant] == fewest:
				total += variants[variant].weight
		var lot = random.fraction() * total
		var passed = 0.0
		for variant in range(variants.size()):
			if clashes[variant] != fewest:
				continue
			passed += variants[variant].weight
			if lot < passed:
				return variant
		return clashes.find(fewest)

	# The variant whose turn `floor` is, or else the one that has waited longest for a turn.
	func take_turn(turns, floor_, fewest):
		var next = clashes.find(fewest)
		for variant in range(next, turns.size()):
			if clashes[variant] != fewest:
				continue
			if turns[variant] == floor_:
				return variant
			if turns[variant] < turns[next]:
				next = variant
		turns[next] = floor_
		return next


# --- map/search/variants-fit ---
# Keeps a room off the nodes for which no variant would be left. It hands variants out first come,
# first served, as one opening of the colouring does, which therefore cannot fail on such a map.

class _VariantsFit:
	var room

	func _init(p_room):
		room = p_room

	func field(_book):
		return room.field("variants")

	# The colouring is the judge.
	func check(_filling, _problems):
		pass

	func guide(ascent):
		return _VariantGuide.new(ascent, room)


class _VariantGuide:
	var room
	# For each node, the index of its variant, or `NO_VARIANT`.
	var chosen
	# For each variant, the last node that was given it, which the search may have left since.
	var holders
	# For each variant, 1 if the node in hand may not have it.
	var clashes

	func _init(ascent, p_room):
		room = p_room
		chosen = ascent.new_table()
		_Prelude.fill(chosen, _NO_VARIANT)
		holders = _Prelude.ints(p_room.variants.size(), 0)
		clashes = _Prelude.ints(p_room.variants.size(), 0)

	func advise(ascent):
		var variants = room.variants
		var variant_gap = room.variant_gap
		var index = room.index
		chosen[ascent.node] = _NO_VARIANT
		if not ascent.odds.is_open(index):
			return
		for variant in range(variants.size()):
			var is_spent = variants[variant].is_unique and is_held(ascent, variant)
			clashes[variant] = 1 if is_spent or not variants[variant].may_be_on(ascent.floor_) else 0
		var looks = variants.size()
		var first = ascent.node
		var last = ascent.node
		for _step in range(int(min(variant_gap, ascent.floor_))):
			first = ascent.first_parents[first]
			last = ascent.last_parents[last]
			for rival in range(first, last + 1):
				if chosen[rival] != _NO_VARIANT:
					clashes[chosen[rival]] = 1
			looks += last - first + 1
		ascent.work += looks >> 4
		chosen[ascent.node] = _SearchColouring.first_variant(variants, clashes, 0)
		if chosen[ascent.node] == _NO_VARIANT:
			ascent.odds.bar(index)

	func settle(ascent, p_room):
		var node = ascent.node
		if p_room == room.index:
			holders[chosen[node]] = node
		else:
			chosen[node] = _NO_VARIANT
		return 0

	func is_held(ascent, variant):
		var stride = ascent.stride
		var holder = holders[variant]
		if holder >= ascent.node or chosen[holder] != variant:
			return false
		return holder % stride < ascent.widths[holder / stride]


# --- map/search/implied ---
# Rules that follow from those stated, and by which a search that has failed finds its way.

class _Implied:
	static func list_implied_rules(book):
		var rules = []
		for room in book.rooms:
			add_key_rule(rules, book, room)
			add_gap_rule(rules, book, room)
		for room in book.rooms_with_variants():
			if room.index != _NO_ROOM:
				add_variant_rules(rules, book, room)
		return rules

	# Where every route must meet a room, every route must find its key below.
	static func add_key_rule(rules, book, room):
		if room.after == _NO_ROOM:
			return
		var latest = _RulesAfter.latest_first_floor(_RoomFloors.new(book, room.index))
		if latest < 1 or latest >= book.floors:
			return
		var span = _Bounds.new(0, latest - 1)
		var bounds = _Bounds.new(1, book.floors)
		rules.append(
			_RouteCount.new(
				room.after,
				{"span": span, "bounds": bounds, "field": room.field("after")},
				false
			)
		)

	# With `min_gap` above `max_gap`, a route's first of the room is its last, so it must not come early.
	static func add_gap_rule(rules, book, room):
		var max_gap = room.max_gap
		if max_gap == null or room.spacing <= max_gap or max_gap >= book.floors - 1:
			return
		var span = _Bounds.new(0, book.floors - 2 - max_gap)
		var bounds = _Bounds.new(0, 0)
		rules.append(
			_RouteCount.new(
				room.index,
				{"span": span, "bounds": bounds, "field": room.field("minGap")},
				false
			)
		)

	static func add_variant_rules(rules, book, room):
		var one_of_each = {
			"span": book.all_floors(),
			"bounds": _Bounds.new(0, room.variants.size()),
			"field": room.field("variants"),
		}
		if _Variants.has_only_uniques(room):
			rules.append(_NodeCount.new(room.index, one_of_each, "total"))
		if room.variant_gap >= book.floors - 1:
			rules.append(_RouteCount.new(room.index, one_of_each, true))
		rules.append(_VariantsFit.new(room))


# --- map/search/summit ---
# Turns an ascent that has reached the top into the nodes of a map.

class _Summit:
	static func to_scene(ascent):
		var shape = ascent.shape
		var is_grid = shape.is_grid
		var stride = ascent.stride
		var scene = _Scene.new(stride, is_grid)
		var names = ascent.book.names
		var floors = shape.floors
		var widths = ascent.widths
		var nodes = scene.nodes
		var columns = ascent.columns
		var rooms = ascent.rooms
		var last_parents = ascent.last_parents
		var first_parents = ascent.first_parents
		var floor_start = scene.floor_start
		for floor_ in range(floors):
			var first = floor_ * stride
			var width = widths[floor_]
			var above = first + stride
			var end = above + widths[floor_ + 1] if floor_ + 1 < floors else above
			# What turns a place on the floor above into an id.
			var shift = nodes.size() + width - above
			# Links never cross, so a node leads to a run, which begins where the last ended or just after.
			var child = above
			for node in range(first, first + width):
				var column = columns[node] if is_grid else node - first
				if end == above:
					# `add`, written out.
					var room = names[rooms[node]]
					var next = []
					nodes.append({
						"id": nodes.size(),
						"floor": floor_,
						"column": column,
						"room": room,
						"x": 0.0,
						"y": 0.0,
						"next": next,
					})
					continue
				child += int(last_parents[child] < node)
				var first_child = child
				while child + 1 < end and first_parents[child + 1] == node:
					child += 1
				var held = names[rooms[node]]
				# `run_of`, written out.
				var first2 = first_child + shift
				var last = child + shift
				var run_of_ = []
				if last == first2:
					run_of_ = [first2]
				else:
					var run = [first2, first2 + 1]
					for id in range(first2 + 2, last + 1):
						run.append(id)
					run_of_ = run
				nodes.append({
					"id": nodes.size(),
					"floor": floor_,
					"column": column,
					"room": held,
					"x": 0.0,
					"y": 0.0,
					"next": run_of_,
				})
			floor_start.append(nodes.size())
		if shape.has_boss:
			scene.add_boss()
		return scene


# --- map/search/trials ---

# All the trials together take about as much work as the climb that failed.
const _FEWEST_TRIALS = 20


# Finds the options that really bind by trying to do without them.
class _Trials:
	var plan
	var random
	var budget

	func _init(p_plan, seed_, p_budget):
		plan = p_plan
		random = _Random.new(seed_, "trials")
		budget = p_budget / int(max(_FEWEST_TRIALS, p_plan.set_.rules.size()))

	# Each option whose loosening alone gives a map, or failing that, some that do so together.
	func find_binding():
		var shape = plan.shape
		var set_ = plan.set_
		var book = set_.book
		var rules = set_.rules
		var fields = []
		var is_tangled = shape.branching > _USUAL_BRANCHING
		if is_tangled and succeeds(rules, _USUAL_BRANCHING):
			fields.append(["branching"])
		# The first rule is placement, which no climb can do without.
		var at = 1
		while at < rules.size():
			var before = _Prelude.slice(rules, 0, at)
			var others = before + _Prelude.slice(rules, at + 1)
			if succeeds(others, shape.branching):
				fields.append(rules[at].field(book))
			at += 1
		if fields.size() > 0:
			return fields

		if not succeeds([], shape.branching):
			return [["widthAt"]]
		var kept = []
		for rule in rules:
			kept.append(rule)
			if succeeds(kept, shape.branching):
				continue
			kept.pop_back()
			fields.append(rule.field(book))
		if is_tangled:
			fields.append(["branching"])
		return fields if fields.size() > 0 else [["rooms"]]

	func succeeds(rules, branching):
		var climb = _Climb.new(plan, rules, branching, random)
		return climb.reach_top(budget)


# --- map/search/search ---
# The search for a map: a climb, and then variants for the rooms that it found.
#
# Nearly every request ends there. But rules that most seeds meet must not fail for a few, so where
# that fails, the search goes on in rounds: with fresh streams, with the rules that follow from those
# stated, with fewer links, and with the other heights and starts that the options allow.

# The work allowed to a climb for each of a map's first floors, and the more for each place in it.
const _WORK_PER_FLOOR = 150000
const _FIRST_FLOORS = 10
const _SEARCH_WORK_PER_PLACE = 1000
# The work after which no further round begins, for so many rules and rooms; for more, less.
const _FURTHER_WORK = 20000000
const _USUAL_LOAD = 24
const _SEARCH_MOST_TURNS = 14
const _FEWEST_ROUNDS = 4
# What each round in turn keeps of `branching`. Every link ties two rooms together.
const _BRANCHING_SHARES = [1.0, 0.75, 0.5, 0.25, 0.0]
const _MOST_OTHER_PLANS = 7


class _MapSearchSearch:
	static func find_map(planner, seed_):
		var plan = planner.plan_for(seed_)
		if plan is _Refusal:
			return plan
		var first = _SearchSearch.new(plan, seed_)
		var quick = first.try_round()
		if quick != null:
			return quick
		var searches = [first]
		for other in planner.list_other_plans(seed_, _MOST_OTHER_PLANS):
			searches.append(_SearchSearch.new(other, seed_))
		var work = 0
		var turn = 0
		while turn < _SEARCH_MOST_TURNS and work < first.allowance:
			var search = searches[turn % searches.size()]
			var found = search.try_round()
			if found != null:
				return found
			work += search.spent
			turn += 1
		return first.explain()

	static func keeps_rules(rules, filling):
		var problems = []
		for rule in rules:
			rule.check(filling, problems)
		return problems.size() == 0


# A map that keeps every rule, with its boss.
class _Find:
	var plan
	var scene
	# Each node's variant or ""; or no list, if no room has variants.
	var variants

	func _init(p_plan, p_scene, p_variants):
		plan = p_plan
		scene = p_scene
		variants = p_variants


# The rounds for one plan. They depend on it and the seed alone, so the options that a map records, in which
# every range is drawn, lead to the same map.
class _SearchSearch:
	# The work allowed to all further rounds, and that which the last round took.
	var allowance
	var spent
	var budget
	var plan
	var seed_
	var round_
	# Why the first round's rooms had no variants, if it came so far.
	var refusal

	func _init(p_plan, p_seed):
		spent = 0
		round_ = 0
		refusal = null
		var shape = p_plan.shape
		var set_ = p_plan.set_
		var load_ = int(max(_USUAL_LOAD, set_.rules.size() + set_.book.rooms.size()))
		plan = p_plan
		seed_ = p_seed
		allowance = _FURTHER_WORK * _USUAL_LOAD / load_
		budget = _WORK_PER_FLOOR * int(min(shape.floors, _FIRST_FLOORS)) + _SEARCH_WORK_PER_PLACE * shape.floors * shape.slots

	func try_round():
		var round_2 = round_
		var book = plan.set_.book
		round_ += 1
		var climb = climb_for(round_2)
		spent = budget if round_2 == 0 else int(min(budget, allowance / _FEWEST_ROUNDS))
		if not climb.reach_top(spent):
			return null
		var scene = _Summit.to_scene(climb.ascent)
		if climb.guided.size() == 0 and not book.is_furnished:
			return _Find.new(plan, scene, [])
		var filling = _Filling.new(book, scene.nodes)
		if not _MapSearchSearch.keeps_rules(climb.guided, filling):
			return null
		var variants = _SearchColouring.choose_variants(filling, seed_)
		if not (variants is _Refusal):
			return _Find.new(plan, scene, variants)
		if round_2 == 0:
			refusal = variants
		return null

	func explain():
		var refusal_ = refusal
		if refusal_ != null:
			return refusal_
		var trials = _Trials.new(plan, seed_, budget)
		var fields = trials.find_binding()
		return _CoreRefusal.gave_up("no-map-found", {"fields": fields}, fields)

	# No one manner suits all rules, so the rounds take turns with them.
	func climb_for(p_round):
		var shape = plan.shape
		var set_ = plan.set_
		if p_round == 0:
			return _Climb.new(plan, set_.rules, shape.branching, _Random.new(seed_, "climb"))
		var rules = set_.rules + _Implied.list_implied_rules(set_.book)
		var branching = shape.branching * _BRANCHING_SHARES[p_round % _BRANCHING_SHARES.size()]
		var climb = _Climb.new(plan, rules, branching, _Random.new(seed_, "climb/%d" % [p_round]))
		if p_round % 2 == 0:
			climb.be_brisk()
		return climb


# --- map/generate ---

class _MapGenerate:
	# Makes a map in which no links cross, every node lies on a route, and every hard rule holds.
	static func generate_map(options):
		return _MapMaker.new().generate(options)

	static func draw_map(found, seed_):
		var plan = found.plan
		var scene = found.scene
		var shape = plan.shape
		var layout = plan.layout
		var picture = _LayOut.lay_out(scene, layout, _Random.new(seed_, "layout"))
		if picture is _Refusal:
			return picture
		if plan.set_.book.is_furnished:
			furnish(found)
		return {
			"format": "pathloom-map",
			"version": _LayOut.version_for(layout),
			"generator": "map/%d" % [_GENERATOR],
			"seed": seed_,
			"floors": shape.floors,
			"picture": picture,
			"nodes": scene.nodes,
			"options": plan.record(),
		}

	# Gives the nodes their variants and their data, of which each has a copy of its own.
	static func furnish(found):
		var variants = found.variants
		var scene = found.scene
		var book = found.plan.set_.book
		for node in scene.nodes:
			var index = book.names.find(node["room"])
			var room = book.rooms[index] if index >= 0 else book.boss
			if room == null:
				continue
			var data = room.data
			for variant in room.variants:
				if variant.name != variants[node["id"]]:
					continue
				node["variant"] = variant.name
				data = variant.data
			if data != null:
				node["data"] = _Copies.copy_of_option(data)


# Makes map after map. A game often changes only the seed, and planning is then done once.
class _MapMaker:
	# That of the last options. It is replaced when they change, so threads may share the maker.
	var planner

	func _init():
		planner = null

	func generate(given):
		var options = _MapOptionsPlan.read_map_options(given)
		if options is _Refusal:
			return options
		var seed_ = _Seed.resolve_seed(options.value("seed"))
		var found = _MapSearchSearch.find_map(planner_for(options), seed_)
		if found is _Refusal:
			return found
		return _MapGenerate.draw_map(found, seed_)

	func planner_for(options):
		var last = planner
		if last != null and options.is_same_as(last.options):
			return last
		var planner_ = _Planner.new(options)
		planner = planner_
		return planner_


# --- map/routes/dullness ---
# How dull a map's dullest routes are. `is_passed` marks the nodes of the routes that count.

class _Dullness:
	static func find_longest_streak(map, routes, is_passed):
		var start = routes.onward.start
		var nodes = routes.onward.nodes
		var streaks = _Prelude.ints(is_passed.size(), 1)
		var longest = 0
		for node in range(streaks.size() - 1, -1, -1):
			if not is_passed[node]:
				continue
			var link = start[node]
			while link < start[node + 1]:
				var to = nodes[link]
				if map["nodes"][to]["room"] != map["nodes"][node]["room"]:
					link += 1
					continue
				streaks[node] = int(max(streaks[node], streaks[to] + 1))
				link += 1
			longest = int(max(longest, streaks[node]))
		return longest

	static func find_longest_corridor(map, routes, is_passed):
		var marks = _Rows.mark_corridors(
			routes.onward,
			_Records.list_floor_starts(map["nodes"], map["floors"]),
			map["floors"]
		)
		for node in range(marks.size()):
			if not is_passed[node]:
				marks[node] = 0
		return _Rows.longest_row(routes.onward, marks)["length"]

	static func count_fewest_choices(routes):
		if routes.starts.size() == 0:
			return 0
		var start = routes.onward.start
		var forks = _Prelude.ints(start.size() - 1, 0)
		for node in range(forks.size()):
			if start[node + 1] - start[node] > 1:
				forks[node] = 1
		var tally = _RouteTally.new(routes.onward, routes.starts)
		return tally.count(forks).least


# --- map/routes/analyze ---
# What a game may ask of a map's routes.

# The largest `float`. JSON could not hold the infinity that lies past it.
const _MOST_ROUTES = 9007199254740991 * 1.0 * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 41)
# Small enough that the scores of a route add up to a finite number.
const _SCORES = {
	"kind": "dictionary",
	"least": 0.0,
	"most": 0.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
	"isNumeral": false,
	"names": [],
	"parts": [
		{
			"kind": "text",
			"least": 0.0,
			"most": 9007199254740991 * 1.0,
			"isLimit": false,
			"isNullable": false,
			"isSkippable": false,
			"isNumeral": false,
			"names": [],
			"parts": [],
			"entries": [],
			"wanted": "",
		},
		{
			"kind": "number",
			"least": -6724873095247260 * 1.0 * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 14),
			"most": 6724873095247260 * 1.0 * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 14),
			"isLimit": false,
			"isNullable": false,
			"isSkippable": false,
			"isNumeral": false,
			"names": [],
			"parts": [],
			"entries": [],
			"wanted": "",
		},
	],
	"entries": [],
	"wanted": "",
}


class _Analyze:
	# Counts a map's routes, and how many of each room they pass.
	static func analyze_map(given, options):
		var map = _CheckStored.read_ordered_map(given, [])
		if map is _Refusal:
			return map
		var routes = routes_asked(map, options)
		if routes is _Refusal:
			return routes
		return analyze_routes(map, routes)

	static func analyze_routes(map, routes):
		var is_passed = routes.mark_passed()
		var rooms = {}
		for name in list_room_names(map):
			_Prelude.set_entry(rooms, name, count_room(map, routes, is_passed, name))
		var count = 0.0
		for start in routes.starts:
			count += routes.counts[start]
		return {
			"routes": _Prelude.min_float(count, _MOST_ROUTES),
			"rooms": rooms,
			"longestStreak": _Dullness.find_longest_streak(map, routes, is_passed),
			"longestCorridor": _Dullness.find_longest_corridor(map, routes, is_passed),
			"fewestChoices": _Dullness.count_fewest_choices(routes),
		}

	# The route whose rooms' scores add up to most; the leftmost, if several do.
	static func best_route(given, scores, options):
		var map = _CheckStored.read_ordered_map(given, [])
		if map is _Refusal:
			return map
		var checked = _Check.check(_SCORES, scores, "route-options", ["scores"])
		if checked is _Refusal:
			return checked
		var routes = routes_asked(map, options)
		if routes is _Refusal:
			return routes
		if routes.starts.size() == 0:
			var from = null if options == null else _Prelude.field_of(options, "from")
			if from == null:
				return _CoreRefusal.impossible("no-route", {}, [])
			return _CoreRefusal.impossible("no-route-from", _Prelude.present({"from": from}), [])

		# For each node, the most that a route scores from it to the top.
		var worth = _Prelude.floats(map["nodes"].size(), 0.0)
		for id in range(worth.size() - 1, -1, -1):
			var score = _Prelude.get_entry(checked.get("value"), map["nodes"][id]["room"])
			var next = routes.onward.of(id)
			if score != null:
				worth[id] = score * 1.0
			if next.size() > 0:
				worth[id] += worth[worthiest(next, worth)]
		var nodes = []
		var choices = routes.starts
		while choices.size() > 0:
			var node = worthiest(choices, worth)
			nodes.append(node)
			choices = routes.onward.of(node)
		return {"nodes": nodes, "score": worth[nodes[0]]}

	static func worthiest(nodes, worth):
		var best = nodes[0]
		for node in nodes:
			if worth[node] > worth[best] or worth[node] == worth[best] and node < best:
				best = node
		return best

	static func route_options_up_to(last_node):
		var help = "the id of the node to start at; any on floor 0 unless given"
		return _Schema.options_of([_Schema.optional("from", _Schema.whole(0.0, last_node * 1.0), help)])

	static func routes_asked(map, given):
		var options = _CoreOptions.read_options(route_options_up_to(map["nodes"].size() - 1), given, "route-options")
		if options is _Refusal:
			return options
		return _MapRoutes.new(map, options.whole("from") if options.has("from") else null)

	# Rooms that the options name are listed even if absent, so that looking one up never fails.
	static func list_room_names(map):
		var names = []
		for node in map["nodes"]:
			if names.find(node["room"]) < 0:
				names.append(node["room"])
		var options = map.get("options")
		var declared = null if options == null else _Prelude.get_entry(options, "rooms")
		if declared != null:
			for name in _Prelude.names_of(declared):
				if not _Prelude.is_null(_Prelude.get_entry(declared, name)) and names.find(name) < 0:
					names.append(name)
		_Prelude.sort_texts(names)
		return names

	static func count_room(map, routes, is_passed, name):
		var holds = _Prelude.ints(map["nodes"].size(), 0)
		var total = 0
		for node in map["nodes"]:
			if node["room"] != name or not is_passed[node["id"]]:
				continue
			holds[node["id"]] = 1
			total += 1
		if total == 0:
			return {"total": total, "minPerRoute": 0, "maxPerRoute": 0}
		var tally = _RouteTally.new(routes.onward, routes.starts)
		var the_bounds = tally.count(holds)
		var least = the_bounds.least
		var most = the_bounds.most
		return {"total": total, "minPerRoute": least, "maxPerRoute": most}


# --- map/run/run ---

# Where a run stands before its first visit.
const _NOWHERE = -1
const _VISIT_OPTIONS = {
	"kind": "options",
	"least": 0.0,
	"most": 0.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
	"isNumeral": false,
	"names": [],
	"parts": [],
	"entries": [{
		"name": "fly",
		"schema": {
			"kind": "flag",
			"least": 0.0,
			"most": 0.0,
			"isLimit": false,
			"isNullable": false,
			"isSkippable": false,
			"isNumeral": false,
			"names": [],
			"parts": [],
			"entries": [],
			"wanted": "",
		},
		"isRequired": false,
		"fallback": false,
		"help": "go to any node of the next floor, linked or not",
	}],
	"wanted": "",
}
const _STORED_RUN = {
	"kind": "record",
	"least": 0.0,
	"most": 0.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
	"isNumeral": false,
	"names": [],
	"parts": [],
	"entries": [
		{
			"name": "format",
			"schema": {
				"kind": "choice",
				"least": 0.0,
				"most": 0.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": ["pathloom-run"],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": true,
			"help": "",
		},
		{
			"name": "version",
			"schema": {
				"kind": "version",
				"least": 1.0,
				"most": 2.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": ["pathloom-run"],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": true,
			"help": "",
		},
		{"name": "map", "schema": _STORED_MAP, "isRequired": true, "help": ""},
		{
			"name": "visited",
			"schema": {
				"kind": "list",
				"least": 0.0,
				"most": 9007199254740991 * 1.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [{
					"kind": "whole",
					"least": 0.0,
					"most": 9007199254740991 * 1.0,
					"isLimit": false,
					"isNullable": false,
					"isSkippable": false,
					"isNumeral": false,
					"names": [],
					"parts": [],
					"entries": [],
					"wanted": "",
				}],
				"entries": [],
				"wanted": "",
			},
			"isRequired": true,
			"help": "the ids of the nodes visited, in order",
		},
		{
			"name": "flown",
			"schema": {
				"kind": "list",
				"least": 0.0,
				"most": 9007199254740991 * 1.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [{
					"kind": "whole",
					"least": 0.0,
					"most": 9007199254740991 * 1.0,
					"isLimit": false,
					"isNullable": false,
					"isSkippable": false,
					"isNumeral": false,
					"names": [],
					"parts": [],
					"entries": [],
					"wanted": "",
				}],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"help": "the ids of those that were reached by no link",
		},
	],
	"wanted": "",
}
const _FLOORS_AHEAD = {
	"kind": "whole",
	"least": 0.0,
	"most": 9007199254740991 * 1.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
	"isNumeral": false,
	"names": [],
	"parts": [],
	"entries": [],
	"wanted": "",
}


class _RunRun:
	# Plays a save's visits again, so that a damaged one is refused.
	static func restore_run(saved):
		var checked = _Check.check(_STORED_RUN, saved, "the-saved-run", [])
		if checked is _Refusal:
			return checked
		var map = _CheckStored.ordered_map_of(_Prelude.field_of(checked.get("value"), "map"), [])
		if map is _Refusal:
			return map
		var run = _Run.new(map)
		var flown = []
		var flights = _Prelude.field_of(checked.get("value"), "flown")
		if flights != null:
			for id in _Prelude.as_list(flights):
				flown.append(_Prelude.as_int(id))
		for id in _Prelude.as_list(_Prelude.field_of(checked.get("value"), "visited")):
			var refusal = run.retrace(id, flown.find(_Prelude.as_int(id)) >= 0)
			if refusal != null:
				return refusal
		return run

	static func refuse_visit(reason, sentence, details):
		return {"ok": false, "reason": reason, "phrase": _CoreRefusal.say(sentence, details)}


# One player's way up a map. Nodes are their ids.
class _Run:
	# A face replaces it when the game changes a link.
	var map
	var trail

	# @param map One that `new_run` would take.
	func _init(p_map):
		trail = []
		map = p_map

	# The node that the player is on, or `NOWHERE`.
	func current():
		return _NOWHERE if trail.size() == 0 else trail[trail.size() - 1]

	func visited():
		return trail.duplicate()

	func finished():
		return choices().size() == 0

	# The nodes that a link leads to, or at first those of floor 0.
	func choices():
		if trail.size() == 0:
			return next_floor()
		return map["nodes"][current()]["next"].duplicate()

	# Only bad `options` are refused.
	func visit(id, options):
		var checked = _CoreOptions.read_options(_VISIT_OPTIONS, options, "visit-options")
		if checked is _Refusal:
			return checked
		return go(id, checked.flag("fly"))

	# A visit from a save.
	func retrace(id, is_flying):
		var the_visit = go(id, is_flying)
		var phrase = the_visit.get("phrase")
		if phrase == null:
			return null
		var field = ["visited", str(trail.size())]
		return _CoreRefusal.invalid("damaged-run", {"field": field, "fault": phrase}, [field])

	func go(id, is_flying):
		var last = map["nodes"].size() - 1
		if not _Prelude.is_whole(id) or id * 1.0 < 0.0 or id * 1.0 > last * 1.0:
			return _RunRun.refuse_visit(
				"unknown-node",
				"no-such-node",
				_Prelude.present({"first": 0, "last": last, "got": _Glimpse.glimpse(id)})
			)
		var node = _Prelude.as_int(id)
		var choices_ = next_floor() if is_flying else choices()
		if choices_.size() == 0:
			return _RunRun.refuse_visit("finished", "run-over", {})
		if choices_.find(node) < 0:
			return _RunRun.refuse_visit("not-linked", "node-not-ahead", {"node": node, "choices": choices_})
		trail.append(node)
		return {"ok": true}

	# Every node that links can still lead to, in order of id.
	func reachable():
		var nodes = map["nodes"]
		var is_reached = _Prelude.flags(nodes.size(), false)
		for id in choices():
			is_reached[id] = true
		var reached = []
		# Links lead to higher ids, so one pass in order finds them all.
		for node in nodes:
			if not is_reached[node["id"]]:
				continue
			reached.append(node["id"])
			for to in node["next"]:
				is_reached[to] = true
		return reached

	# The nodes of every floor up to `floors_ahead` above the current one.
	func visible(floors_ahead):
		var checked = _Check.check(_FLOORS_AHEAD, floors_ahead, "floors-ahead", [])
		if checked is _Refusal:
			return checked
		var ahead = _Prelude.as_int(checked.get("value"))
		var seen = []
		for node in map["nodes"]:
			if node["floor"] - trail.size() < ahead:
				seen.append(node["id"])
		return seen

	# Takes back the last visit. Returns false if there was none.
	func undo():
		if trail.size() == 0:
			return false
		trail.pop_back()
		return true

	# The run on a copy of the map as the game now holds it, without the game's own fields.
	func save(held):
		var map_ = _CheckStored.read_ordered_map(held, ["map"])
		if map_ is _Refusal:
			return map_
		# The game may have changed the map under the trail, and a save must be one that can be restored.
		var again = _Run.new(map_)
		var flown = []
		for id in trail:
			var is_flying = again.choices().find(id) < 0
			if is_flying:
				flown.append(id)
			var refusal = again.retrace(id, is_flying)
			if refusal != null:
				return refusal
		var saved = {
			"format": "pathloom-run",
			"version": map_["version"],
			"map": map_,
			"visited": trail.duplicate(),
		}
		if flown.size() == 0:
			return saved
		# A reader of version 1 would take a flight for damage.
		saved["version"] = 2
		saved["flown"] = flown
		return saved

	func next_floor():
		var ids = []
		for node in map["nodes"]:
			if node["floor"] == trail.size():
				ids.append(node["id"])
		return ids


# --- map/run/own-fields ---
# What a game has put on its map and its nodes. A face holds that map, as it may hold anything.

class _RunOwnFields:
	# A run's save, with all of the map as the game now holds it.
	static func save_run(run, held):
		var saved = run.save(held)
		if saved is _Refusal:
			return saved
		var map = _Data.add_own_fields(saved["map"], _Data.own_fields(held, _STORED_MAP), ["map"])
		if map is _Refusal:
			return map
		var nodes = []
		for given in _Prelude.as_list(_Prelude.field_of(held, "nodes")):
			var id = nodes.size()
			var node = saved["map"]["nodes"][id]
			nodes.append(node)
			# Most nodes have nothing of the game's, and this shows it quickly.
			if _Same.are_same_names(_Prelude.names_of(node), _Prelude.names_of(given)):
				continue
			var added = _Data.add_own_fields(node, _Data.own_fields(given, _STORED_NODE), ["map", "nodes", str(id)])
			if added is _Refusal:
				return added
		_Prelude.set_entry(map, "nodes", nodes)
		var whole = saved
		_Prelude.set_entry(whole, "map", map)
		return whole


# --- map/run/walkable ---
# Runs in Lua and GDScript take a hand-made map that has nothing but its links.

const _INDEX = {
	"kind": "whole",
	"least": 0.0,
	"most": 2147483647.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
	"isNumeral": false,
	"names": [],
	"parts": [],
	"entries": [],
	"wanted": "",
}
const _LINKED_NODE = {
	"kind": "record",
	"least": 0.0,
	"most": 0.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
	"isNumeral": false,
	"names": [],
	"parts": [],
	"entries": [
		{"name": "id", "schema": _INDEX, "isRequired": true, "help": ""},
		{"name": "floor", "schema": _INDEX, "isRequired": true, "help": ""},
		{
			"name": "next",
			"schema": {
				"kind": "list",
				"least": 0.0,
				"most": 9007199254740991 * 1.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [_INDEX],
				"entries": [],
				"wanted": "",
			},
			"isRequired": true,
			"help": "",
		},
	],
	"wanted": "",
}
const _LINKED_MAP = {
	"kind": "record",
	"least": 0.0,
	"most": 0.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
	"isNumeral": false,
	"names": [],
	"parts": [],
	"entries": [
		{
			"name": "format",
			"schema": {
				"kind": "choice",
				"least": 0.0,
				"most": 0.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": ["pathloom-map"],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"help": "",
		},
		{
			"name": "version",
			"schema": {
				"kind": "version",
				"least": 1.0,
				"most": 1.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": ["pathloom-map"],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"help": "",
		},
		{
			"name": "nodes",
			"schema": {
				"kind": "list",
				"least": 0.0,
				"most": 9007199254740991 * 1.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [_LINKED_NODE],
				"entries": [],
				"wanted": "",
			},
			"isRequired": true,
			"help": "",
		},
	],
	"wanted": "",
}


class _Walkable:
	# A checked copy of a whole map, or else of its links alone. A `Run` can walk either, but can save
	# only the first.
	static func read_walkable_map(given):
		var map = _CheckStored.read_ordered_map(given, [])
		if not (map is _Refusal):
			return {"value": map}
		var links = _Check.check(_LINKED_MAP, given, "the-map", [])
		if links is _Refusal or not leads_onward(links.get("value")):
			return map
		return links

	static func leads_onward(map):
		var nodes = map["nodes"]
		for at in range(nodes.size()):
			if nodes[at]["id"] != at:
				return false
			for to in nodes[at]["next"]:
				if to <= at or to >= nodes.size():
					return false
		return nodes.size() > 0


# --- pack/fields ---
# Levels and options as plain objects, whose unknown fields are a game's own and stay.

class _Fields:
	static func assign_fields(target, source):
		var fields = source
		for name in _Prelude.names_of(fields):
			var value = _Prelude.get_entry(fields, name)
			if value != null:
				_Prelude.set_entry(target, name, value)

	# A shallow copy.
	static func copy_without(source, left):
		var fields = source
		var copy = {}
		for name in _Prelude.names_of(fields):
			var value = _Prelude.get_entry(fields, name)
			if value != null and left.find(name) < 0:
				_Prelude.set_entry(copy, name, value)
		return copy


# --- pack/blame ---

class _PackBlame:
	# Rewords a refusal to name the place and the fields at fault.
	#
	# @param within Where in the place the refused input lies, such as `["board"]`.
	static func blamed(refusal, place, within):
		var fields = []
		var paths = []
		for field in refusal.fields:
			fields.append(within + field)
			paths.append(place["field"] + within + field)
		if paths.size() == 0:
			paths.append(place["field"] + within)
		var details = _Fields.copy_without(refusal.phrase["details"], [])
		# A sentence about one field names it, and needs only the way there.
		var named = _Prelude.get_entry(details, "field")
		if typeof(named) >= TYPE_ARRAY:
			_Prelude.set_entry(details, "field", within + named)
		var cause = _CoreRefusal.say(refusal.phrase["reason"], details)
		var phrase = _CoreRefusal.say("in-stage", {"place": place["label"], "cause": cause}) if typeof(named) >= TYPE_ARRAY or fields.size() == 0 else _CoreRefusal.say(
			"in-stage-fields",
			{"place": place["label"], "fields": fields, "cause": cause}
		)
		return _Refusal.new(refusal.code, phrase, paths)


# --- pack/ramp ---
# A number that moves evenly from a stage's first level to its last.

# Twelve decimals hide the noise of binary fractions: 0.3, not 0.30000000000000004.
const _RAMP_PRECISION = 1000000000000.0
# In place of a step.
const _SMOOTHLY = 0.0


class _Ramp:
	static func ramp_schema():
		var amount = _Schema.worded(_Schema.number_between(-_UNBOUNDED, _UNBOUNDED), "a-ramp-end")
		var end = _Schema.either([amount, _Schema.list_of(amount)], "a-ramp-end")
		var step = _Schema.worded(_Schema.number_between(1.0 / _RAMP_PRECISION, _UNBOUNDED), "a-step")
		return _Schema.options_of([
			_Schema.required("from", end, "the value on the stage's first level"),
			_Schema.required("to", end, "the value on the stage's last level"),
			_Schema.optional("step", step, "values round to the nearest step, counted from `from`"),
		])

	# Half up, and unlike `Math.round` past what an `int` holds.
	static func nearest_whole(value):
		var below = _Prelude.round_down(value)
		return below + 1.0 if value - below >= 0.5 else below

	static func tidy(value):
		if _Prelude.round_down(value) == value:
			return value
		return nearest_whole(value * _RAMP_PRECISION) / _RAMP_PRECISION

	# The value if it is a number, or the numbers in it if it is a list.
	static func numbers_in(value):
		var numbers = []
		if _Prelude.is_number(value):
			numbers.append(value * 1.0)
		if not (typeof(value) >= TYPE_ARRAY):
			return numbers
		for item in _Prelude.as_list(value):
			if _Prelude.is_number(item):
				numbers.append(item * 1.0)
		return numbers

	# Reads the ramp at `field`: one curve, or one for each number of a list.
	#
	# @param usual_step Its step where it names none.
	static func read_curves(given, field, usual_step):
		var checked = _Check.check(ramp_schema(), given, "the-stage", field)
		if checked is _Refusal:
			return checked
		var first = _Prelude.field_of(checked.get("value"), "from")
		var last = _Prelude.field_of(checked.get("value"), "to")
		var starts = numbers_in(first)
		var ends = numbers_in(last)
		if (typeof(first) >= TYPE_ARRAY) != (typeof(last) >= TYPE_ARRAY) or starts.size() != ends.size():
			return _CoreRefusal.invalid(
				"unlike-ramp-ends",
				_Prelude.present({
					"field": field,
					"from": _Glimpse.glimpse(first),
					"to": _Glimpse.glimpse(last),
				}),
				[field]
			)
		var own_step = _Prelude.field_of(checked.get("value"), "step")
		var step = usual_step if own_step == null else own_step * 1.0
		var curves = []
		for at in range(starts.size()):
			curves.append(_Curve.new(starts[at], ends[at], step))
		return curves


class _Curve:
	var start
	var end
	var step

	func _init(p_start, p_end, p_step):
		start = p_start
		end = p_end
		step = p_step

	# @param progress 0 on a stage's first level, and 1 on its last.
	func at(progress):
		if step == _SMOOTHLY:
			return end if progress == 1.0 else _Ramp.tidy(start + (end - start) * progress)
		var span = _Ramp.tidy((end - start) * 1.0 / step)
		var whole_steps = -_Prelude.round_down(-span) if span < 0.0 else _Prelude.round_down(span)
		var nearest = _Ramp.nearest_whole(_Ramp.tidy(span * progress))
		return _Ramp.tidy(start + step * (whole_steps if abs(nearest) > abs(span) else nearest))


# --- pack/schedule ---
# A value with ramps, cycles and timers in it, and what it comes to on one level.

class _PackSchedule:
	static func least_common_multiple(one, other):
		var divisor = one
		var rest = other
		while rest > 0.0:
			var next = divisor - _Prelude.round_down(divisor * 1.0 / rest) * rest
			divisor = rest
			rest = next
		return _Prelude.min_float(one * 1.0 / divisor * other, _UNBOUNDED)

	# The value as it stands, whatever it looks like. It must have passed the limit on nesting.
	static func fixed_schedule(value):
		if typeof(value) == TYPE_DICTIONARY:
			var object = _Schedule.new("object")
			for name in _Prelude.names_of(value):
				object.set_field(name, fixed_schedule(_Prelude.get_entry(value, name)))
			return object
		if typeof(value) >= TYPE_ARRAY:
			var list = _Schedule.new("list")
			for item in _Prelude.as_list(value):
				list.add_item(fixed_schedule(item))
			return list
		var plain = _Schedule.new("plain")
		plain.value = value
		return plain

	static func curve_schedule(curve):
		var ramp = _Schedule.new("ramp")
		ramp.curve = curve
		if curve.step != _SMOOTHLY:
			ramp.stepped.append(curve)
		return ramp

	# Two that do not vary, as one: objects are merged at any depth, a timer may be given another
	# `base`, and all else is replaced.
	static func overlaid(earlier, changes):
		if changes.form != "object":
			return earlier if changes.is_absent() else changes
		var names = _Prelude.names_of(changes.fields)
		var is_new_base = names.size() == 1 and _Prelude.is_number(changes.field("base").value)
		if earlier.form != "object" and not (earlier.form == "timer" and is_new_base):
			return changes
		var merged = _Schedule.new(earlier.form)
		for name in _Prelude.names_of(earlier.fields):
			merged.set_field(name, overlaid(earlier.field(name), changes.field(name)))
		for name in names:
			if earlier.fields.get(name) == null:
				merged.set_field(name, changes.field(name))
		return merged


# Indexes and periods are floats, as a stage may have more levels than an `int` can count.
class _Schedule:
	var form
	# Of a `plain` one, which is no list or object. `undefined` is absence.
	var value
	# Of a `ramp`.
	var curve
	var items
	var fields
	# After this many turns, every cycle within is back at its start.
	var period
	# The ramps within that move in steps.
	var stepped
	var varies
	var has_timer

	func _init(p_form):
		value = null
		curve = null
		items = []
		fields = {}
		period = 1.0
		stepped = []
		form = p_form
		varies = p_form == "ramp" or p_form == "cycle" or p_form == "layers"
		has_timer = p_form == "timer"

	func add_item(item):
		items.append(item)
		include(item)

	func set_field(name, part):
		_Prelude.set_entry(fields, name, part)
		include(part)

	# One that no longer varies, once ramps have reached `progress` and cycles have had `turn` turns.
	func at(progress, turn):
		var curve_ = curve
		if not varies:
			return self
		if curve_ != null:
			return _PackSchedule.fixed_schedule(_Prelude.plain_number(curve_.at(progress)))
		if form == "layers":
			return _PackSchedule.overlaid(items[0].at(progress, turn), items[1].at(progress, turn))
		if form == "cycle":
			# A cycle inside a cycle moves on only when its own turn comes, so that it skips no value.
			var round_ = _Prelude.round_down(turn / (items.size() * 1.0))
			return items[_Prelude.as_int(turn - round_ * (items.size() * 1.0))].at(progress, round_)
		var fixed = _Schedule.new(form)
		for item in items:
			fixed.add_item(item.at(progress, turn))
		for name in _Prelude.names_of(fields):
			fixed.set_field(name, field(name).at(progress, turn))
		return fixed

	# A new copy of what one that does not vary holds.
	func settle(looking):
		if form == "plain":
			return value
		if form == "timer":
			var base = _CoreOptions.given_or(field("base").value, 0) * 1.0
			var per_look = field("perLook").value * 1.0
			return _Prelude.plain_number(
				-_Prelude.round_down(-(base + per_look * looking["effort"] * looking["moves"]))
			)
		if form == "list":
			var values = []
			for item in items:
				values.append(item.settle(looking))
			return values
		var settled = {}
		for name in _Prelude.names_of(fields):
			_Prelude.set_entry(settled, name, field(name).settle(looking))
		return settled

	func field(name):
		var found = [null]
		return found[0] if _Prelude.finds(found, fields.get(name)) else _Schedule.new("plain")

	func is_absent():
		return form == "plain" and value == null

	func include(part):
		if part.has_timer:
			has_timer = true
		if not part.varies:
			return
		varies = true
		period = _PackSchedule.least_common_multiple(period, part.period)
		for curve_ in part.stepped:
			stepped.append(curve_)


# --- pack/sampling ---
# Which of a schedule's values speak for all of them, however long its stage is.

# Cycles of unlike lengths have a long period, but each value shows within a few turns.
const _MOST_TURNS_CHECKED = 1000


class _Sampling:
	# Both ends of every ramp and every value of a cycle, even if no level has them.
	static func extremes_of(schedule):
		if not schedule.varies:
			return [schedule]
		var extremes = []
		var turn = 0
		while turn < _MOST_TURNS_CHECKED and turn * 1.0 < schedule.period:
			extremes.append(schedule.at(0.0, turn * 1.0))
			extremes.append(schedule.at(1.0, turn * 1.0))
			turn += 1
		return extremes

	static func progress_of(index, levels):
		return 0.0 if levels == 1.0 else index / (levels - 1.0)

	# What it comes to on level `index` of a stage of `levels`.
	static func on_level(schedule, index, levels):
		return schedule.at(progress_of(index, levels), index)

	static func has_stepped(schedule, before, after):
		for curve in schedule.stepped:
			if curve.at(before) != curve.at(after):
				return true
		return false

	# The first level after `start` on which a stepped ramp has moved, or `levels`.
	static func next_step(schedule, start, levels):
		var still = start
		var moved = levels
		while moved - still > 1.0:
			var middle = still + _Prelude.round_down((moved - still) / 2.0)
			if has_stepped(schedule, progress_of(start, levels), progress_of(middle, levels)):
				moved = middle
			else:
				still = middle
		return moved


# Goes, in order, through enough levels to judge the options of them all.
#
# Between two steps, levels that are a period apart differ only in their smooth ramps. Those run
# one way, and the fractions that an option allows form an interval. So if the first period and
# the last are good, so is every level between them.
class _TellingLevels:
	var index
	var schedule
	var levels
	# The levels between the last step and the next.
	var start
	var end

	func _init(p_schedule, p_levels):
		index = -1.0
		start = 0.0
		end = 0.0
		schedule = p_schedule
		levels = p_levels

	# Moves `index` on, unless none is left.
	func advance():
		var period = schedule.period
		index += 1.0
		if index == levels:
			return false
		if index == end:
			start = end
			end = _Sampling.next_step(schedule, start, levels)
		if index >= start + period:
			index = _Prelude.max_float(index, end - period)
		return true


# --- pack/varying ---
# Reads the forms that a stage's options and its data share: cycles, ramps, lists and objects.

class _Varying:
	static func cycle_schema(item):
		var values = _Schema.worded(_Schema.sized(_Schema.list_of(item), 1.0, _UNBOUNDED), "some-values")
		return _Schema.options_of([
			_Schema.required("cycle", values, "values that the stage's levels take in turn"),
		])

	# Where `cycle` may be a name of the user's. In Lua, an empty object passes for a list too.
	static func lists_cycle(object):
		var cycle = _Prelude.field_of(object, "cycle")
		return typeof(cycle) >= TYPE_ARRAY and not (typeof(cycle) == TYPE_DICTIONARY)

	static func read_cycle(given, field, reader):
		var checked = _Check.check(cycle_schema(_Schema.anything()), given, "the-stage", field)
		if checked is _Refusal:
			return checked
		var cycle = _Schedule.new("cycle")
		for value in _Prelude.as_list(_Prelude.field_of(checked.get("value"), "cycle")):
			var item = reader.read(value)
			if item is _Refusal:
				return item
			cycle.add_item(item)
		cycle.period = _Prelude.min_float(cycle.period * (cycle.items.size() * 1.0), _UNBOUNDED)
		return cycle

	static func read_ramp(given, field, usual_step):
		var curves = _Ramp.read_curves(given, field, usual_step)
		if curves is _Refusal:
			return curves
		if not (typeof(_Prelude.field_of(given, "from")) >= TYPE_ARRAY):
			return _PackSchedule.curve_schedule(curves[0])
		var list = _Schedule.new("list")
		for curve in curves:
			list.add_item(_PackSchedule.curve_schedule(curve))
		return list

	# A list or an object, any part of which may vary.
	static func read_parts(given, reader):
		var parts = _Schedule.new("object" if typeof(given) == TYPE_DICTIONARY else "list")
		if parts.form == "list":
			for value in _Prelude.as_list(given):
				var item = reader.within(given, str(parts.items.size())).read(value)
				if item is _Refusal:
					return item
				parts.add_item(item)
			return parts
		for name in _Prelude.names_of(given):
			var part = reader.within(given, name).read(_Prelude.get_entry(given, name))
			if part is _Refusal:
				return part
			if not part.is_absent():
				parts.set_field(name, part)
		return parts


# --- pack/data ---
# A stage's `data`: the game's own JSON, with ramps, cycles and timers in it.

# Stands in for a level that is not yet made, or that no timer asks about.
const _NO_LOOKING = {"effort": 0.0, "moves": 0.0}


class _PackData:
	static func timer_schema():
		var amount = _Schema.worded(_Schema.number_between(0.0, _UNBOUNDED), "a-timer-amount")
		return _Schema.options_of([
			_Schema.optional("base", amount, ""),
			_Schema.required("perLook", amount, ""),
		])

	# `per_look` in any case, with an s or with a mark between its words.
	static func is_like_per_look(name):
		var units = _Suggest.lower_case_units(name)
		if units.size() < 7 or _Prelude.text_of(_Prelude.slice(units, 0, 3)) != "per":
			return false
		var endings = ["look", "looks"]
		return endings.find(_Prelude.text_of(_Prelude.slice(units, 3))) >= 0 or endings.find(_Prelude.text_of(_Prelude.slice(units, 4))) >= 0

	static func ends_of(ramp):
		return _Ramp.numbers_in(_Prelude.field_of(ramp, "from")) + _Ramp.numbers_in(_Prelude.field_of(ramp, "to"))

	# Near misses count, so that a slip is refused and does not reach the game as data.
	static func form_of_data(object, is_top):
		var names = _Prelude.names_of(object)
		if _Varying.lists_cycle(object):
			return "cycle"
		if is_top:
			return "names"
		if names.size() == 1 and names[0] == "literal":
			return "literal"
		if ends_of(object).size() > 0:
			return "ramp"
		for name in names:
			if is_like_per_look(name):
				return "timer"
		return "names"

	static func step_between(ends):
		for end in ends:
			if _Prelude.round_down(end) != end:
				return _SMOOTHLY
		return 1.0

	# @param within Where the data lies in the stage.
	# @param has_effort Whether the stage's levels are boards.
	static func read_stage_data(given, within, has_effort):
		if given == null:
			return _PackSchedule.fixed_schedule(given)
		# The limit on its size holds for each level's data, and not for all the values of its cycles.
		var checked = _Check.check(
			_Schema.any_data() if typeof(given) == TYPE_DICTIONARY else _Schema.own_data(),
			given,
			"the-stage",
			within
		)
		if checked is _Refusal:
			return checked
		var reader = _DataReader.new(within, true, has_effort)
		return reader.read(checked.get("value"))

	# Why one level's data, with its timers worked out, cannot be carried.
	static func refuse_data(data):
		if data == null:
			return null
		var checked = _Check.check(_Schema.own_data(), data, "the-stage", ["data"])
		if checked is _Refusal:
			return checked
		return null


class _DataReader:
	var field
	var is_top
	var has_effort

	func _init(p_field, p_is_top, p_has_effort):
		field = p_field
		is_top = p_is_top
		has_effort = p_has_effort

	func read(given):
		if not (typeof(given) == TYPE_DICTIONARY):
			return _Varying.read_parts(given, self) if typeof(given) >= TYPE_ARRAY else _PackSchedule.fixed_schedule(given)
		var form = _PackData.form_of_data(given, is_top)
		if form == "cycle":
			return _Varying.read_cycle(given, field, self)
		if form == "ramp":
			return _Varying.read_ramp(given, field, _PackData.step_between(_PackData.ends_of(given)))
		if form == "literal":
			return _PackSchedule.fixed_schedule(_Prelude.field_of(given, "literal"))
		return read_timer(given) if form == "timer" else _Varying.read_parts(given, self)

	func within(_whole, name):
		return _DataReader.new(field + [name], false, has_effort)

	func read_timer(given):
		var parts = _Varying.read_parts(given, self)
		if parts is _Refusal:
			return parts
		if not has_effort:
			return _CoreRefusal.invalid("timer-on-map", {"field": field}, [field])
		for extreme in _Sampling.extremes_of(parts):
			var checked = _Check.check(_PackData.timer_schema(), extreme.settle(_NO_LOOKING), "the-stage", field)
			if checked is _Refusal:
				return checked
		var timer = _Schedule.new("timer")
		for name in _Prelude.names_of(parts.fields):
			timer.set_field(name, parts.field(name))
		return timer


# --- pack/effort ---

# One game's effort varies by about a quarter, so the mean of these is within about 5%.
const _EFFORT_EFFORT_GAMES = 25


class _Effort:
	# The effort that a board records, or else the one measured now. It is the same every time.
	static func effort_of_board(board):
		var recorded = _Prelude.field_of(board, "rating")
		var effort = null if recorded == null else _Prelude.field_of(recorded, "effort")
		if effort != null:
			return effort * 1.0
		var options = {"player": "scanning", "games": _EFFORT_EFFORT_GAMES}
		var rating = _Rate.rate(board, options)
		if rating is _Refusal:
			return rating
		return rating.get("effort", 0.0)

	# With those that lie beneath others. In version 1, a field called `under` is the game's own.
	static func tiles_of_board(board):
		var under = null if _Prelude.field_of(board, "version") * 1.0 == 1.0 else _Prelude.field_of(board, "under")
		return count_kinds(_Prelude.field_of(board, "cells")) + (0 if under == null else count_kinds(under))

	static func count_kinds(cells):
		var count = 0
		for cell in _Prelude.as_list(cells):
			if cell * 1.0 > 0.0:
				count += 1
		return count


# --- pack/options ---
# A stage's `board` or `map`. Its schema tells a ramp from names that a user chose.

# These add or take away tiles, whose number must stay even.
const _COUNTS_OF_TILES = ["walls", "gaps", "stacks", "counts"]


class _PackOptions:
	static func forms_of_schema(schema):
		return schema["parts"] if schema["kind"] == "either" else [schema]

	static func schema_of_part(schema, whole, name):
		for form in forms_of_schema(schema):
			if form["kind"] == "list" and not (typeof(whole) == TYPE_DICTIONARY):
				return form["parts"][0]
			if form["kind"] == "dictionary":
				return form["parts"][1]
			for entry in form["entries"]:
				if entry["name"] == name:
					return entry["schema"]
		return _Schema.anything()

	static func holds_names(schema):
		for form in forms_of_schema(schema):
			if form["kind"] == "dictionary":
				return true
		return false

	static func takes_fractions(schema):
		for part in schema["parts"]:
			if takes_fractions(part):
				return true
		return schema["kind"] == "number"

	static func refuse_unread(path, field):
		return _CoreRefusal.invalid(
			"file-not-read",
			_Prelude.present({"field": field, "path": _Glimpse.glimpse(path)}),
			[field]
		)


# Reads options in which any part may be a ramp or a cycle.
class _OptionsReader:
	var schema
	# Where the options lie in the stage.
	var top
	# Where this part lies in the options.
	var path
	var depth

	func _init(p_schema, p_top, p_path, p_depth):
		schema = p_schema
		top = p_top
		path = p_path
		depth = p_depth

	func read(given):
		if not (typeof(given) == TYPE_DICTIONARY) and not (typeof(given) >= TYPE_ARRAY):
			return _PackSchedule.fixed_schedule(given)
		if depth > _MOST_NESTING:
			var option = top + _Prelude.slice(path, 0, 1)
			return _CoreRefusal.too_large("stage-too-deep", {"field": option, "most": _MOST_NESTING}, [option])
		if not (typeof(given) == TYPE_DICTIONARY):
			return _Varying.read_parts(given, self)
		var field = top + path
		# A room or a variant may have any name, `from` and `cycle` included, but is never a list.
		var is_named = _PackOptions.holds_names(schema)
		var is_cycle = _Varying.lists_cycle(given) if is_named else _Prelude.field_of(given, "cycle") != null
		if is_cycle:
			return _Varying.read_cycle(given, field, again())
		if is_named:
			return _Varying.read_parts(given, self)
		var file = _Prelude.field_of(given, "file")
		if _Prelude.is_text(file):
			return _PackOptions.refuse_unread(file, field + ["file"])
		if path.size() == 0 and typeof(file) == TYPE_DICTIONARY:
			return over_rules(given, file)
		var is_ramp = _Prelude.field_of(given, "from") != null or _Prelude.field_of(given, "to") != null
		return _Varying.read_ramp(given, field, usual_step()) if is_ramp else _Varying.read_parts(given, self)

	func within(whole, name):
		var schema_ = _PackOptions.schema_of_part(schema, whole, name)
		return _OptionsReader.new(schema_, top, path + [name], depth + 1)

	func again():
		return _OptionsReader.new(schema, top, path, depth + 1)

	func usual_step():
		if _PackOptions.takes_fractions(schema):
			return _SMOOTHLY
		return 2.0 if path.size() > 0 and _COUNTS_OF_TILES.find(path[0]) >= 0 else 1.0

	# A map's options over those of its rules file, which a reader has put in place of the path.
	func over_rules(given, rules):
		var under = again().read(rules)
		if under is _Refusal:
			return under
		var over = _Prelude.invoke(again(), "read", [_Fields.copy_without(given, ["file"])])
		if over is _Refusal:
			return over
		var layers = _Schedule.new("layers")
		layers.add_item(under)
		layers.add_item(over)
		return layers


# --- pack/hand-made ---
# The levels of a stage's `files`.

const _FILE_RATING_GAMES = 100
# What is true of a board only under the rules that it was made for.
const _OUTDATED_FIELDS = ["generator", "seed", "solution", "rating", "options"]


class _HandMade:
	# All that a stage may say of boards that are already made.
	static func hand_made_rules():
		return _Schema.options_of([_GRAVITY_ENTRY, _BORDER_ENTRY])

	static func read_stage_file(entry, field):
		if _Prelude.is_text(entry):
			return _PackOptions.refuse_unread(entry, field)
		var schema = _Schema.options_of([
			_Schema.required("file", _Schema.text(), ""),
			_Schema.required("level", _Schema.anything(), ""),
		])
		var checked = _Check.check(schema, entry, "the-stage", field)
		if checked is _Refusal:
			return checked
		var level = _Check.check(
			_Schema.any_data(),
			_Prelude.field_of(entry, "level"),
			"the-stage",
			field + ["level"]
		)
		if level is _Refusal:
			return level
		return _Prelude.present({"name": str(_Prelude.field_of(entry, "file")), "level": level.get("value")})

	static func is_map_level(level):
		var format = _Prelude.field_of(level, "format") if typeof(level) == TYPE_DICTIONARY else null
		return _Prelude.is_text(format) and str(format) == "pathloom-map"

	static func refuse_mixed_files(files):
		for file in files:
			if is_map_level(file.get("level")) == is_map_level(files[0].get("level")):
				continue
			var details = _Prelude.present({
				"one": _Glimpse.glimpse(files[0]["name"]),
				"other": _Glimpse.glimpse(file["name"]),
			})
			return _CoreRefusal.invalid("files-of-both-types", details, [["files"]])
		return null

	# The fields that the kernel does not know are the game's own, and stay.
	static func under_rules(given, rules):
		var checked = _Stored.read_board(given, [])
		if checked is _Refusal:
			return checked
		var whole = _Fields.copy_without(checked, [])
		_Fields.assign_fields(whole, given)
		_Fields.assign_fields(whole, checked)
		var gravity = _Prelude.field_of(rules, "gravity")
		var border = _Prelude.field_of(rules, "border")
		var replaced = []
		if gravity != null and checked.get("gravitySequence") != null:
			replaced.append("gravitySequence")
		if gravity != null and checked.get("gravityMap") != null:
			replaced.append("gravityMap")
		var is_outdated = replaced.size() > 0 or gravity != null and str(gravity) != checked["gravity"] or border != null and border != checked["border"]
		var board = _Fields.copy_without(whole, replaced + _OUTDATED_FIELDS if is_outdated else replaced)
		_Fields.assign_fields(board, rules)
		var ruled = _Stored.read_board(board, [])
		if ruled is _Refusal:
			return ruled
		_Fields.assign_fields(board, ruled)
		return board

	# Such a board was asked for as a plain shuffle, and never promised a win.
	static func is_plain_shuffle(board):
		var options = _Prelude.field_of(board, "options")
		var solvable = null if options == null else _Prelude.field_of(options, "solvable")
		return typeof(solvable) == TYPE_BOOL and not solvable

	static func proved_board(given, rules):
		var board = under_rules(given, rules)
		if board is _Refusal or is_plain_shuffle(board):
			return board
		var solved = _Solve.solve(board, null)
		if solved is _Refusal:
			return solved
		if solved["verdict"] == "undecided":
			return _CoreRefusal.gave_up("file-undecided", {}, [])
		if solved.get("solution") == null:
			var cause = solved.get("flaw") if solved.get("flaw") != null else _CoreRefusal.say("every-order-loses", {})
			return _CoreRefusal.impossible("file-unwinnable", {"cause": cause}, [])
		_Prelude.set_entry(board, "solution", solved.get("solution"))
		return board

	# A level that is proved playable: a board with its solution, or a map that keeps its rules.
	static func proved_level(level, rules):
		var unfit = _PackData.refuse_data(_Prelude.field_of(level, "data")) if typeof(level) == TYPE_DICTIONARY else null
		if unfit != null:
			return unfit
		if not is_map_level(level):
			return proved_board(level, rules)
		var problems = _CheckMap.check_map(level, null)
		if problems is _Refusal:
			return problems
		if problems.size() > 0:
			return _CoreRefusal.invalid("file-faulty", {"cause": problems[0]["phrase"]}, [])
		return level

	# A copy for the pack, in which a board is rated as a generated one is.
	static func rated_copy(proved):
		var copy = _Check.check(_Schema.any_data(), proved, "the-stage", [])
		if copy is _Refusal:
			return copy
		var level = copy.get("value")
		if is_map_level(level):
			return level
		# A rating in the file may be older than an edit of its cells.
		var options = {"player": "scanning", "games": _FILE_RATING_GAMES}
		var rating = _Rate.rate(level, options)
		if rating is _Refusal:
			return rating
		_Prelude.set_entry(level, "rating", rating)
		return level


# --- pack/layers ---
# What a stage says of all its levels, and what its overrides say of single ones.

class _Layers:
	static func options_of_frame(frame):
		if frame["type"] == "board":
			return _HandMade.hand_made_rules() if frame["isHandMade"] else _BOARD_OPTIONS
		return _Schema.options_of([]) if frame["isHandMade"] else _MAP_OPTIONS

	static func refuse_field(reason, field):
		return _CoreRefusal.invalid(reason, {"field": field}, [field])

	static func read_layer(given, frame, within):
		var type = frame["type"]
		var stray = "map" if type == "board" else "board"
		if _Prelude.field_of(given, stray) != null:
			return refuse_field("stage-of-%ss" % [type], within + [stray])
		var none = {}
		var reader = _OptionsReader.new(options_of_frame(frame), within + [type], [], 0)
		var own = _Prelude.field_of(given, type)
		var options = reader.read(none) if own == null else reader.read(own)
		if options is _Refusal:
			return options
		for extreme in _Sampling.extremes_of(options):
			if extreme.field("seed").is_absent():
				continue
			return refuse_field("seed-in-stage", within + [type, "seed"])
		var data = _PackData.read_stage_data(_Prelude.field_of(given, "data"), within + ["data"], type == "board")
		if data is _Refusal:
			return data
		return {"options": options, "data": data}

	# The whole number that `key` spells in its plainest way, or -1.
	static func index_spelt(key):
		var index = 0.0
		for unit in _Prelude.units_of(key):
			if unit < 0x30 or unit > 0x39:
				return -1.0
			index = 10.0 * index + (unit - 0x30)
		return index if _Prelude.number_text(index) == key else -1.0

	static func read_override_file(given, frame, within):
		for name in ["seed", frame["type"]]:
			if _Prelude.field_of(given, name) != null:
				return refuse_field("seed-of-file", within + [name])
		var field = within + ["file"]
		var file = _HandMade.read_stage_file(_Prelude.field_of(given, "file"), field)
		if file is _Refusal:
			return file
		if _HandMade.is_map_level(file.get("level")) != (frame["type"] == "map"):
			return refuse_field("file-unlike-stage", field)
		return file

	static func read_override(key, given, frame):
		var within = ["overrides", key]
		var index = index_spelt(key)
		if index < 0.0 or index >= frame["levels"]:
			return _CoreRefusal.invalid(
				"override-of-no-level",
				_Prelude.present({"got": _Glimpse.glimpse(key), "last": frame["levels"] - 1.0}),
				[within]
			)
		var layer = read_layer(given, frame, within)
		if layer is _Refusal:
			return layer
		if _Prelude.field_of(given, "file") != null:
			var file = read_override_file(given, frame, within)
			if file is _Refusal:
				return file
			return {"index": index, "layer": layer, "file": file}
		var seed_ = _Prelude.field_of(given, "seed")
		if seed_ == null:
			return {"index": index, "layer": layer}
		if frame["isHandMade"]:
			return refuse_field("seed-of-file", within + ["seed"])
		return {"index": index, "layer": layer, "seed": _Seed.resolve_seed(seed_)}

	# In the order of their levels, so that every language finds the same fault first.
	static func read_overrides(given, frame):
		var overrides = []
		if given == null:
			return overrides
		var keys = _Prelude.names_of(given)
		var indexes = []
		for key in keys:
			indexes.append(index_spelt(key))
		for at in _Order.rising_order(indexes):
			var override = read_override(keys[at], _Prelude.get_entry(given, keys[at]), frame)
			if override is _Refusal:
				return override
			overrides.append(override)
		return overrides


# --- pack/outline ---
# The frame of a campaign: everything but the options inside its stages.

const _CAMPAIGN_FORMAT = "pathloom-campaign"
# With the longest of both and an index, a level's seed stays within its own limit.
const _LONGEST_BATCH_SEED = 512
const _LONGEST_STAGE_NAME = 256


class _Outline:
	static func stage_outline(board, map, data, file):
		var name = _Schema.worded(
			_Schema.limited(_Schema.sized(_Schema.text(), 1.0, _LONGEST_STAGE_NAME * 1.0)),
			"a-stage-name"
		)
		var files = _Schema.worded(_Schema.sized(_Schema.list_of(file), 1.0, _UNBOUNDED), "some-files")
		var layer = [
			_Schema.optional("board", board, "the options of boards; any may be a ramp or a cycle"),
			_Schema.optional("map", map, "the options of maps; any may be a ramp or a cycle"),
			_Schema.optional("data", data, "the game's own; any part may be a ramp, a cycle or a timer"),
		]
		var origin = [
			_Schema.optional("seed", _Seed.seed_schema(_MOST_SEED_LENGTH), "the level's whole seed"),
			_Schema.optional("file", file, "a level made by hand that takes its place"),
		]
		var head = [
			_Schema.required("name", name, "unique in the campaign; it is part of each level's seed"),
			_Schema.optional("levels", _Schema.whole(1.0, _UNBOUNDED), "how many levels to generate"),
			_Schema.optional("files", files, "levels made by hand, by their paths from the campaign file"),
		]
		var overrides = _Schema.optional(
			"overrides",
			_Schema.dictionary_of(_Schema.numeral(), _Schema.options_of(origin + layer)),
			"changes to single levels, by their index in the stage, from 0"
		)
		return _Schema.options_of(head + layer + [overrides])

	static func campaign_outline(stage):
		var stages = _Schema.worded(_Schema.sized(_Schema.list_of(stage), 1.0, _UNBOUNDED), "some-stages")
		return _Schema.options_of([
			_Schema.optional("$schema", _Schema.text(), "where an editor finds the schema of this file"),
			_Schema.optional("format", _Schema.one_of([_CAMPAIGN_FORMAT]), ""),
			_Schema.optional("version", _Schema.version_of(_CAMPAIGN_FORMAT, 1), ""),
			_Schema.optional(
				"seed",
				_Seed.seed_schema(_LONGEST_BATCH_SEED),
				"level i of a stage has the seed <seed>/<stage name>/<i>"
			),
			_Schema.required("stages", stages, "runs of boards or of maps, in the order of play"),
		])


# --- pack/stage ---
# One stage of a campaign that has been read: the check and the making of each level.

# These are written first, so that `stage` stands beside `seed` in a file.
const _LEVEL_HEAD = ["format", "version", "generator", "seed"]


class _CampaignStage:
	var name
	var frame
	var place
	var common
	var files
	# By the index of the level, as text.
	var overrides
	var overridden
	# The level of each file, proved playable, by its index as text.
	var proved

	func _init(p_name, p_frame, p_place, p_common, p_files):
		overrides = {}
		overridden = []
		proved = {}
		name = p_name
		frame = p_frame
		place = p_place
		common = p_common
		files = p_files

	func add_override(override):
		_Prelude.set_entry(overrides, _Prelude.number_text(override["index"]), override)
		overridden.append(override["index"])

	# Checks the options and data of every level, and proves the files playable.
	func check_levels():
		var found = [null]
		var levels = frame["levels"]
		var is_hand_made = frame["isHandMade"]
		for index in range(files.size()):
			var refusal = found[0] if _Prelude.finds(found, prove_file(index * 1.0)) else check_data(index * 1.0)
			if refusal != null:
				return refusal
		if is_hand_made:
			return null
		for index in overridden:
			var refusal = prove_file(index)
			if refusal != null:
				return refusal
		var telling = _TellingLevels.new(common["options"], levels)
		while telling.advance():
			var refusal = check_level(telling.index)
			if refusal != null:
				return refusal
		# A level with an override tells nothing of those a period away, so they are judged too.
		var period = common["options"].period
		for index in overridden:
			for near in [index, index - period, index + period]:
				var refusal = check_level(near) if near >= 0.0 and near < levels else null
				if refusal != null:
					return refusal
		return null

	func level(index, campaign_seed):
		var type = frame["type"]
		var proved_ = _Prelude.get_entry(proved, _Prelude.number_text(index))
		var made = generate(index, campaign_seed) if proved_ == null else _HandMade.rated_copy(proved_)
		if made is _Refusal:
			return _PackBlame.blamed(made, place_of(index), [type])
		var unfit = add_data(made, index)
		if unfit != null:
			return _PackBlame.blamed(unfit, place_of(index), [])
		var level_ = {}
		for name_ in _LEVEL_HEAD:
			if _Prelude.get_entry(made, name_) != null:
				_Prelude.set_entry(level_, name_, _Prelude.get_entry(made, name_))
		_Prelude.set_entry(level_, "stage", name)
		_Fields.assign_fields(level_, _Fields.copy_without(made, ["stage"]))
		return level_

	func generate(index, campaign_seed):
		var override = override_at(index)
		var own_seed = null if override == null else override.get("seed")
		var options = _Fields.copy_without(options_at(index), [])
		_Prelude.set_entry(
			options,
			"seed",
			own_seed if own_seed != null else "%s/%s/%s" % [campaign_seed, name, _Prelude.number_text(index)]
		)
		if frame["type"] == "map":
			var map = _MapGenerate.generate_map(options)
			if map is _Refusal:
				return map
			return _Fields.copy_without(map, [])
		var board = _Generate.generate_board(options)
		if board is _Refusal:
			return board
		return _Fields.copy_without(board, [])

	func add_data(p_level, index):
		var schedule = data_at(index)
		if schedule.is_absent():
			return null
		var looking = _NO_LOOKING
		if schedule.has_timer:
			var effort = _Effort.effort_of_board(p_level)
			if effort is _Refusal:
				return effort
			looking = {"effort": effort, "moves": _Effort.tiles_of_board(p_level) / 2.0}
		var data = schedule.settle(looking)
		_Prelude.set_entry(p_level, "data", data)
		return _PackData.refuse_data(data)

	func check_level(index):
		if file_at(index) != null:
			return check_data(index)
		var clash = refuse_options(options_at(index))
		if clash != null:
			return _PackBlame.blamed(clash, place_of(index), [frame["type"]])
		return check_data(index)

	# Judges the options together, without generating.
	func refuse_options(options):
		if frame["type"] == "map":
			var map_plan = _OptionsPlanner.plan_map(options)
			if map_plan is _Refusal:
				return map_plan
			return null
		var board_plan = _OptionsPlan.plan_board(options)
		if board_plan is _Refusal:
			return board_plan
		return null

	func check_data(index):
		var unfit = _PackData.refuse_data(data_at(index).settle(_NO_LOOKING))
		return null if unfit == null else _PackBlame.blamed(unfit, place_of(index), [])

	# A stage's rules hold for its own files, and not for an override's.
	func prove_file(index):
		var file = file_at(index)
		if file == null:
			return null
		var place_ = place_of(index)
		var key = _Prelude.number_text(index)
		var override = override_at(index)
		var is_own = override == null or override.get("file") == null
		var none = {}
		var given = options_at(index) if is_own else none
		var rules = _Check.check(
			_Layers.options_of_frame({"type": frame["type"], "levels": 1.0, "isHandMade": true}),
			given,
			"the-stage",
			[]
		)
		if rules is _Refusal:
			return _PackBlame.blamed(rules, place_, [frame["type"]])
		var level_ = _HandMade.proved_level(file.get("level"), rules.get("value"))
		if level_ is _Refusal:
			var within = ["files", key] if is_own else ["overrides", key, "file"]
			return _PackBlame.blamed(level_, {"label": place_["label"], "field": place_["field"] + within}, [])
		_Prelude.set_entry(proved, key, level_)
		return null

	func file_at(index):
		var override = override_at(index)
		if override != null and override.get("file") != null:
			return override.get("file")
		return files[_Prelude.as_int(index)] if frame["isHandMade"] else null

	func override_at(index):
		return overrides.get(_Prelude.number_text(index))

	# In an override, `null` takes one of the stage's options away.
	func options_at(index):
		var of_stage = _Sampling.on_level(common["options"], index, frame["levels"])
		var override = override_at(index)
		if override == null:
			return of_stage.settle(_NO_LOOKING)
		var changes = _Sampling.on_level(override["layer"]["options"], index, frame["levels"])
		var options = _PackSchedule.overlaid(of_stage, changes).settle(_NO_LOOKING)
		var removed = []
		for name_ in _Prelude.names_of(changes.fields):
			if _Prelude.is_null(changes.field(name_).value):
				removed.append(name_)
		if not (typeof(options) == TYPE_DICTIONARY):
			return options
		return _Fields.copy_without(options, removed)

	# That of the level's file, under the stage's, under the override's.
	func data_at(index):
		var levels = frame["levels"]
		var proved_ = _Prelude.get_entry(proved, _Prelude.number_text(index))
		var of_file = null if proved_ == null else _Prelude.field_of(proved_, "data")
		var data = _PackSchedule.overlaid(
			_PackSchedule.fixed_schedule(of_file),
			_Sampling.on_level(common["data"], index, levels)
		)
		var override = override_at(index)
		if override == null:
			return data
		return _PackSchedule.overlaid(data, _Sampling.on_level(override["layer"]["data"], index, levels))

	func place_of(index):
		var label = place["label"]
		var field = place["field"]
		var file = file_at(index)
		if file == null:
			return {
				"label": _CoreRefusal.say("stage-level", {"stage": label, "index": index}),
				"field": field,
			}
		return {
			"label": _CoreRefusal.say("stage-file", {"stage": label, "index": index, "file": file["name"]}),
			"field": field,
		}


# --- pack/read-stage ---

class _ReadStage:
	# Checks stage number `position`, the options and data of every level in it, and its files.
	static func read_stage(given, position):
		var name = _Prelude.field_of(given, "name") if typeof(given) == TYPE_DICTIONARY else null
		var label = _CoreRefusal.say("stage-named", _Prelude.present({"name": _Glimpse.glimpse(name)})) if _Prelude.is_text(name) and str(name) != "" else _CoreRefusal.say("stage-at", {"position": position})
		var place = {"label": label, "field": ["stages", str(position)]}
		var stage = stage_at(place, given)
		if stage is _Refusal:
			return _PackBlame.blamed(stage, place, [])
		var refusal = stage.check_levels()
		if refusal != null:
			return refusal
		return stage

	static func stage_at(place, given):
		var schema = _Outline.stage_outline(
			_Schema.anything(),
			_Schema.anything(),
			_Schema.anything(),
			_Schema.anything()
		)
		var checked = _Check.check(schema, given, "the-stage", [])
		if checked is _Refusal:
			return checked
		var outline = checked.get("value")
		var files = read_stage_files(_Prelude.field_of(outline, "files"))
		if files is _Refusal:
			return files
		var frame = frame_of_stage(outline, files)
		if frame is _Refusal:
			return frame
		var common = _Layers.read_layer(outline, frame, [])
		if common is _Refusal:
			return common
		var unfit = refuse_extremes(common, frame)
		if unfit != null:
			return unfit
		var overrides = _Layers.read_overrides(_Prelude.field_of(outline, "overrides"), frame)
		if overrides is _Refusal:
			return overrides
		var stage = _CampaignStage.new(str(_Prelude.field_of(outline, "name")), frame, place, common, files)
		for override in overrides:
			stage.add_override(override)
		return stage

	static func read_stage_files(given):
		var files = []
		if given == null:
			return files
		for entry in _Prelude.as_list(given):
			var file = _HandMade.read_stage_file(entry, ["files", str(files.size())])
			if file is _Refusal:
				return file
			files.append(file)
		return files

	static func frame_of_stage(outline, files):
		var has_board = _Prelude.field_of(outline, "board") != null
		var has_map = _Prelude.field_of(outline, "map") != null
		var levels = _Prelude.field_of(outline, "levels")
		if has_board and has_map:
			return _CoreRefusal.invalid("board-and-map", {}, [])
		if files.size() == 0:
			if levels == null:
				return _CoreRefusal.invalid("no-levels", {}, [["levels"]])
			if not has_board and not has_map:
				return _CoreRefusal.invalid("no-board-or-map", {}, [])
			return {
				"type": "board" if has_board else "map",
				"levels": levels * 1.0,
				"isHandMade": false,
			}
		if levels != null and levels * 1.0 != files.size() * 1.0:
			return _CoreRefusal.invalid("levels-beside-files", {"count": files.size()}, [["levels"]])
		var mixed = _HandMade.refuse_mixed_files(files)
		if mixed != null:
			return mixed
		var holds_maps = _HandMade.is_map_level(files[0].get("level"))
		return {
			"type": "map" if holds_maps else "board",
			"levels": files.size() * 1.0,
			"isHandMade": true,
		}

	# Judges each option alone, so that a value that no level happens to take is still refused.
	static func refuse_extremes(layer, frame):
		var table = _Layers.options_of_frame(frame)
		for options in _Sampling.extremes_of(layer["options"]):
			var checked = _Check.check(table, options.settle(_NO_LOOKING), "the-stage", [frame["type"]])
			if checked is _Refusal:
				return checked
		for data in _Sampling.extremes_of(layer["data"]):
			var unfit = _PackData.refuse_data(data.settle(_NO_LOOKING))
			if unfit != null:
				return unfit
		return null


# --- pack/pack ---

const _PACK_OPTIONS = {
	"kind": "options",
	"least": 0.0,
	"most": 0.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
	"isNumeral": false,
	"names": [],
	"parts": [],
	"entries": [{
		"name": "seed",
		"schema": {
			"kind": "either",
			"least": 0.0,
			"most": 0.0,
			"isLimit": false,
			"isNullable": false,
			"isSkippable": false,
			"isNumeral": false,
			"names": [],
			"parts": [
				{
					"kind": "text",
					"least": 0.0,
					"most": 512.0,
					"isLimit": true,
					"isNullable": false,
					"isSkippable": false,
					"isNumeral": false,
					"names": [],
					"parts": [],
					"entries": [],
					"wanted": "",
				},
				{
					"kind": "whole",
					"least": -9007199254740991 * 1.0,
					"most": 9007199254740991 * 1.0,
					"isLimit": false,
					"isNullable": false,
					"isSkippable": false,
					"isNumeral": false,
					"names": [],
					"parts": [],
					"entries": [],
					"wanted": "a-seed",
				},
			],
			"entries": [],
			"wanted": "a-seed",
		},
		"isRequired": false,
		"help": "replaces the campaign's own seed",
	}],
	"wanted": "",
}


class _Pack:
	# The position in `stages` of the one that holds level `index` of the pack.
	static func find_stage(stages, index):
		var low = 0
		var high = stages.size() - 1
		while low < high:
			var middle = low + high + 1 >> 1
			if stages[middle]["first"] <= index:
				low = middle
			else:
				high = middle - 1
		return low

	# Checks a whole campaign without generating anything. Levels made by hand are solved now.
	static func plan_pack(campaign, given):
		var outline = _Check.check(_Outline.campaign_outline(_Schema.anything()), campaign, "the-campaign", [])
		if outline is _Refusal:
			return outline
		var options = _CoreOptions.read_options(_PACK_OPTIONS, given, "pack-options")
		if options is _Refusal:
			return options
		var pack = _PlannedPack.new(
			_Seed.resolve_seed(
				_CoreOptions.given_or(options.value("seed"), _Prelude.field_of(outline.get("value"), "seed"))
			)
		)
		var named = {}
		for each in _Prelude.as_list(_Prelude.field_of(outline.get("value"), "stages")):
			var stage = _ReadStage.read_stage(each, pack.stages.size())
			if stage is _Refusal:
				return stage
			var label = stage.place["label"]
			var field = stage.place["field"]
			if named.get(stage.name) != null:
				return _CoreRefusal.invalid("stage-name-twice", {"place": label}, [field + ["name"]])
			_Prelude.set_entry(named, stage.name, stage)
			pack.add(stage)
		return pack


# A checked campaign, any level of which can be made without the others.
class _PlannedPack:
	var seed_
	var size
	var stages
	var checked

	func _init(p_seed):
		size = 0.0
		stages = []
		checked = []
		seed_ = p_seed

	func add(stage):
		var type = stage.frame["type"]
		var levels = stage.frame["levels"]
		stages.append({"name": stage.name, "type": type, "first": size, "levels": levels})
		checked.append(stage)
		size += levels

	# A board or a map, with its `stage` and its `data`.
	func level(given):
		var checked_ = _Check.check(_Schema.whole(0.0, size - 1.0), given, "level-index", [])
		if checked_ is _Refusal:
			return checked_
		var index = checked_.get("value") * 1.0
		var position = _Pack.find_stage(stages, index)
		return checked[position].level(index - stages[position]["first"], seed_)


# --- spire/grid ---

# The ways out of a cell, as bits.
const _GRID_LEFT = 1
const _STRAIGHT = 2
const _GRID_RIGHT = 4
const _GRID_MOST_STEPS = 3


class _SpireGrid:
	static func exit_by(step):
		return 1 << (step + 1)

	# These three have no branch, since the processor could not guess a random walk's.
	static func leftmost_step(ways):
		return int(ways == _GRID_RIGHT) - int((ways & _GRID_LEFT) != 0)

	static func rightmost_step(ways):
		return int((ways & _GRID_RIGHT) != 0) - int(ways == _GRID_LEFT)

	static func count_ways(ways):
		return int((ways & _GRID_LEFT) != 0) + int((ways & _STRAIGHT) != 0) + int((ways & _GRID_RIGHT) != 0)


# The grid that walks climb, by steps of -1, 0 or 1 columns. Its cells are numbered
# `floor * columns + column`.
class _WalkGrid:
	var floors
	var columns
	# For each cell, the ways by which walks have left it.
	var exits

	func _init(p_floors, p_columns):
		floors = p_floors
		columns = p_columns
		exits = _Prelude.ints(p_floors * p_columns, 0)

	# Notes a step. A walk marks the cell of the top floor at which it ends by a step of 0.
	func leave(cell, step):
		exits[cell] = exits[cell] | _SpireGrid.exit_by(step)

	# Takes back a step that has been noted.
	func forget(cell, step):
		exits[cell] -= _SpireGrid.exit_by(step)

	func has_step(cell, step):
		return (exits[cell] & _SpireGrid.exit_by(step)) != 0

	# Whether a step from `cell`, which must stay on the grid, would cross one from its neighbour.
	func would_cross(cell, step):
		return step != 0 and has_step(cell + step, 0 - step)

	# The graph whose nodes are the cells that walks have left.
	func to_graph():
		var floor_start = _Prelude.ints(floors + 1, 0)
		var column_of = _Prelude.ints(exits.size(), 0)
		var count = 0
		for floor_ in range(floors):
			for column in range(columns):
				# What is written for a cell that no walk visited is written over by the next.
				column_of[count] = column
				count += int(exits[floor_ * columns + column] != 0)
			floor_start[floor_ + 1] = count
		column_of.resize(count)
		return _Graph.new(floor_start, column_of, list_links(floor_start, column_of))

	# Steps never cross, so each leads to the same node as the one before it, or else to the next.
	func list_links(floor_start, column_of):
		var start = _Prelude.ints(column_of.size() + 1, 0)
		# Links that never cross are fewer than the nodes of their two floors.
		var nodes = _Prelude.ints(2 * column_of.size() + _GRID_MOST_STEPS, 0)
		var links = 0
		var unreached = floor_start[1]
		for floor_ in range(floors - 1):
			var end = floor_start[floor_ + 1]
			var reached_column = -1
			for node in range(floor_start[floor_], end):
				var column = column_of[node]
				var ways = exits[floor_ * columns + column]
				var first = unreached - int(column + _SpireGrid.leftmost_step(ways) == reached_column)
				# Those that the node does not have are written over.
				nodes[links] = first
				nodes[links + 1] = first + 1
				nodes[links + 2] = first + 2
				var count = _SpireGrid.count_ways(ways)
				links += count
				start[node + 1] = links
				unreached = first + count
				reached_column = column + _SpireGrid.rightmost_step(ways)
		for node in range(floor_start[floors - 1] + 1, start.size()):
			start[node] = links
		nodes.resize(links)
		return _Neighbours.new(start, nodes)


# --- spire/options ---

const _SPIRE_OPTIONS = {
	"kind": "options",
	"least": 0.0,
	"most": 0.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
	"isNumeral": false,
	"names": [],
	"parts": [],
	"entries": [
		{
			"name": "seed",
			"schema": {
				"kind": "either",
				"least": 0.0,
				"most": 0.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [
					{
						"kind": "text",
						"least": 0.0,
						"most": 1024.0,
						"isLimit": true,
						"isNullable": false,
						"isSkippable": false,
						"isNumeral": false,
						"names": [],
						"parts": [],
						"entries": [],
						"wanted": "",
					},
					{
						"kind": "whole",
						"least": -9007199254740991 * 1.0,
						"most": 9007199254740991 * 1.0,
						"isLimit": false,
						"isNullable": false,
						"isSkippable": false,
						"isNumeral": false,
						"names": [],
						"parts": [],
						"entries": [],
						"wanted": "a-seed",
					},
				],
				"entries": [],
				"wanted": "a-seed",
			},
			"isRequired": false,
			"help": "the seed as the game shows it",
		},
		{
			"name": "decimalSeed",
			"schema": {
				"kind": "either",
				"least": 0.0,
				"most": 0.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [
					{
						"kind": "text",
						"least": 0.0,
						"most": 1024.0,
						"isLimit": true,
						"isNullable": false,
						"isSkippable": false,
						"isNumeral": false,
						"names": [],
						"parts": [],
						"entries": [],
						"wanted": "",
					},
					{
						"kind": "whole",
						"least": -9007199254740991 * 1.0,
						"most": 9007199254740991 * 1.0,
						"isLimit": false,
						"isNullable": false,
						"isSkippable": false,
						"isNumeral": false,
						"names": [],
						"parts": [],
						"entries": [],
						"wanted": "a-seed",
					},
				],
				"entries": [],
				"wanted": "a-seed",
			},
			"isRequired": false,
			"help": "the seed as a save file holds it",
		},
		{
			"name": "act",
			"schema": {
				"kind": "whole",
				"least": 1.0,
				"most": 4.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"fallback": 1,
			"help": "the act",
		},
		{
			"name": "ascension",
			"schema": {
				"kind": "whole",
				"least": 0.0,
				"most": 20.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"isNumeral": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"fallback": 0,
			"help": "the ascension level",
		},
		_LAYOUT_OPTION,
	],
	"wanted": "",
}


# --- spire/walks ---
# The game's six walks. Several of their rules look like accidents, and all must be kept: one random
# draw more or less changes everything after it.

const _SPIRE_COLUMNS = 7
const _SPIRE_FLOORS = 15
const _WALKS = 6


class _SpireWalks:
	var stream
	var grid
	# For each cell, a digit in base 4 for each walk that has reached it: its step, plus 2.
	var arrivals

	func _init(p_stream):
		grid = _WalkGrid.new(_SPIRE_FLOORS, _SPIRE_COLUMNS)
		arrivals = _Prelude.ints(_SPIRE_FLOORS * _SPIRE_COLUMNS, 0)
		stream = p_stream

	func link():
		var first = stream.below(_SPIRE_COLUMNS)
		climb(first)
		for walk in range(1, _WALKS):
			var column = stream.below(_SPIRE_COLUMNS)
			while walk == 1 and column == first:
				column = stream.below(_SPIRE_COLUMNS)
			climb(column)
		prune_first_floor()
		return grid.to_graph()

	func climb(start):
		var column = start
		for floor_ in range(_SPIRE_FLOORS - 1):
			var cell = floor_ * _SPIRE_COLUMNS + column
			var leftward = int(column > 0)
			var step = stream.below(leftward + 1 + int(column < _SPIRE_COLUMNS - 1)) - leftward
			var earlier = arrivals[cell + _SPIRE_COLUMNS + step]
			if floor_ > 0 and earlier != 0:
				step = reconsider(floor_, column, step, earlier)
			if grid.would_cross(cell, step):
				step = 0
			grid.leave(cell, step)
			var reached = cell + _SPIRE_COLUMNS + step
			arrivals[reached] = 4 * arrivals[reached] + step + 2
			column += step
		grid.leave((_SPIRE_FLOORS - 1) * _SPIRE_COLUMNS + column, 0)

	# A first choice is made again for each `earlier` walk that reached its cell from a near relative.
	# Only their number counts, so they may be taken in any order.
	func reconsider(floor_, column, first_choice, earlier):
		var step = first_choice
		var digits = earlier
		while digits > 0:
			var rival = column + first_choice - ((digits & 3) - 2)
			if rival == column:
				digits = digits >> 2
				continue
			# The game compares the rival's column with the floor here, not with the other column.
			var left = rival if rival < floor_ else column
			var right = column if rival < floor_ else rival
			if outer_parent(floor_, left, 1) != outer_parent(floor_, right, -1):
				digits = digits >> 2
				continue
			step = choose_again(step, column)
			digits = digits >> 2
		return step

	# The column of a visited cell's rightmost parent if `side` is 1, or its leftmost if -1.
	func outer_parent(floor_, column, side):
		var below = (floor_ - 1) * _SPIRE_COLUMNS
		var parent = int(max(0, int(min(_SPIRE_COLUMNS - 1, column + side))))
		while not grid.has_step(below + parent, column - parent):
			parent -= side
		return parent

	func choose_again(standing, column):
		var step = stream.below(3 if standing == 0 else 2) - (0 if standing == -1 else 1)
		if column + step >= 0 and column + step < _SPIRE_COLUMNS:
			return step
		return 0 - step if standing == 0 else 0

	# A cell of floor 1 keeps only the leftmost of its links from below.
	func prune_first_floor():
		var reached = -1
		for column in range(_SPIRE_COLUMNS):
			for step in range(-1, 2):
				if not grid.has_step(column, step):
					continue
				if column + step == reached:
					grid.forget(column, step)
				reached = column + step


# --- spire/rooms ---
# The game's deck of rooms, and how it is dealt.

# A node that has no room yet.
const _ROOMS_BLANK = 0
const _MONSTER = 1
const _EVENT = 2
const _TREASURE = 3
const _ELITE = 4
const _REST = 5
const _SHOP = 6
# A node for which no card was allowed becomes a monster only at the end, so it forbids nothing.
const _SPIRE_ROOMS = ["monster", "monster", "event", "treasure", "elite", "rest", "shop"]
const _TREASURE_FLOOR = 8
const _FIRST_ELITE_OR_REST_FLOOR = 5
# The floor below the top has no rests, and is left out of the count that quotas come from.
const _LAST_OPEN_FLOOR = 13
# Sets of rooms, as bits. These may not follow themselves.
const _UNREPEATED = 112


class _Rooms:
	static func add_cards(cards, room, base, thousandths):
		var count = (base * thousandths + 500) / 1000
		for _card in range(count):
			cards.append(room)

	# Each node's room, as an index into `SPIRE_ROOMS`.
	static func deal_spire_rooms(graph, ascension, stream):
		var floor_start = graph.floor_start
		var deck = _SpireDeck.new(floor_start, ascension, stream)
		var rooms = _Prelude.ints(graph.columns.size(), _ROOMS_BLANK)
		for floor_ in range(_SPIRE_FLOORS):
			var fixed = fixed_room(floor_)
			if fixed == _ROOMS_BLANK:
				deal_floor(graph, floor_, deck, rooms)
				continue
			var node = floor_start[floor_]
			while node < floor_start[floor_ + 1]:
				rooms[node] = fixed
				node += 1
		return rooms

	# The links into a floor are in the order of its nodes, so a node meets all its parents and earlier
	# siblings by the last link that reaches it. Another link always follows, as the top floor is fixed.
	static func deal_floor(graph, floor_, deck, rooms):
		var start = graph.up.start
		var nodes = graph.up.nodes
		var first = graph.floor_start[floor_]
		var link = start[graph.floor_start[floor_ - 1]]
		var barred = 0
		var off_floor = barred_on(floor_)
		for parent in range(graph.floor_start[floor_ - 1], first):
			var end = start[parent + 1]
			var by_parent = (1 << rooms[parent]) & _UNREPEATED
			while link < end:
				var node = nodes[link]
				barred = barred | by_parent
				if nodes[link + 1] == node:
					link += 1
					continue
				var room = deck.take(barred | off_floor)
				rooms[node] = room
				by_parent = by_parent | (1 << room)
				barred = 0
				link += 1

	# The room of a floor that takes nothing from the deck, and `BLANK` for any other.
	static func fixed_room(floor_):
		if floor_ == 0:
			return _MONSTER
		if floor_ == _TREASURE_FLOOR:
			return _TREASURE
		return _REST if floor_ == _SPIRE_FLOORS - 1 else _ROOMS_BLANK

	static func barred_on(floor_):
		if floor_ < _FIRST_ELITE_OR_REST_FLOOR:
			return (1 << _ELITE) | (1 << _REST)
		return 1 << _REST if floor_ == _LAST_OPEN_FLOOR else 0


class _SpireDeck:
	var cards
	# All cards before this one have been taken.
	var front

	func _init(floor_start, ascension, stream):
		front = 0
		var width_of_last = floor_start[_LAST_OPEN_FLOOR + 1] - floor_start[_LAST_OPEN_FLOOR]
		var base = floor_start[_SPIRE_FLOORS] - width_of_last
		var open = 0
		for floor_ in range(_SPIRE_FLOORS):
			if _Rooms.fixed_room(floor_) == _ROOMS_BLANK:
				open += floor_start[floor_ + 1] - floor_start[floor_]
		var cards_ = []
		_Rooms.add_cards(cards_, _SHOP, base, 50)
		_Rooms.add_cards(cards_, _REST, base, 120)
		_Rooms.add_cards(cards_, _ELITE, base, 80 if ascension == 0 else 128)
		_Rooms.add_cards(cards_, _EVENT, base, 220)
		while cards_.size() < open:
			cards_.append(_MONSTER)
		for last in range(cards_.size() - 1, 0, -1):
			_Order.swap_items(cards_, last, stream.below(last + 1))
		cards = cards_

	# Takes the card nearest the front that is not `barred`. Returns `BLANK` if all are.
	func take(barred):
		var front_ = front
		for at in range(front_, cards.size()):
			var card = cards[at]
			if (barred & (1 << card)) != 0:
				continue
			# The cards that were passed over move up into its place.
			for passed in range(at, front_, -1):
				cards[passed] = cards[passed - 1]
			front = front_ + 1
			return card
		return _ROOMS_BLANK


# --- spire/word ---
# A 64-bit word is four numbers of 16 bits, the lowest first, so that its arithmetic fits an `int`.

const _LIMB = 65536


class _Word:
	static func zero_word():
		return [0, 0, 0, 0]

	static func is_zero_word(word):
		return word[0] + word[1] + word[2] + word[3] == 0

	# Whether it is negative, if it is read as signed.
	static func has_sign_bit(word):
		return 2 * word[3] >= _LIMB

	# Sets `word` to `word * factor + addend`, for a factor and an addend below 2^14. Returns what is
	# carried out past 64 bits.
	static func multiply_add(word, factor, addend):
		var carry = addend
		for at in range(word.size()):
			var sum = word[at] * factor + carry
			word[at] = sum % _LIMB
			carry = sum >> 16
		return carry

	static func negate_word(word):
		for at in range(word.size()):
			word[at] = _LIMB - 1 - word[at]
		multiply_add(word, 1, 1)

	# Divides the unsigned `word` in place by a number below 2^14, and returns the remainder.
	static func divide_word(word, divisor):
		var remainder = 0
		for at in range(word.size() - 1, -1, -1):
			var rest = remainder * _LIMB + word[at]
			word[at] = rest / divisor
			remainder = rest % divisor
		return remainder


# --- spire/seed ---
# The game's seeds: 64 bits, which players see in base 35 and save files hold in decimal.

# There is no letter O.
const _DIGITS = [
	48,
	49,
	50,
	51,
	52,
	53,
	54,
	55,
	56,
	57,
	65,
	66,
	67,
	68,
	69,
	70,
	71,
	72,
	73,
	74,
	75,
	76,
	77,
	78,
	80,
	81,
	82,
	83,
	84,
	85,
	86,
	87,
	88,
	89,
	90,
]
const _SEED_MINUS = 45
const _SEED_ZERO = 48
const _CAPITAL_O = 79


class _SpireSeed:
	# The word that the options give, in either form.
	static func read_spire_seed(options):
		if not options.has("decimalSeed"):
			return read_seed_text(_Seed.resolve_seed(options.value("seed")))
		if options.has("seed"):
			return _CoreRefusal.invalid("two-spire-seeds", {}, [["seed"], ["decimalSeed"]])
		var written = _Seed.resolve_seed(options.value("decimalSeed"))
		var word = read_decimal(_Prelude.units_of(written))
		if word != null:
			return word
		return _CoreRefusal.invalid(
			"bad-decimal-seed",
			_Prelude.present({"got": _Glimpse.glimpse(written)}),
			[["decimalSeed"]]
		)

	# The seed as the game shows it.
	static func write_spire_seed(word):
		var rest = word.duplicate()
		var units = []
		while true:
			var digit = _Word.divide_word(rest, _DIGITS.size())
			units.append(_DIGITS[digit])
			if _Word.is_zero_word(rest):
				break
		_Prelude.reverse(units)
		return _Prelude.text_of(units)

	# Case does not matter, an O is read as a zero, and a value past 64 bits wraps round.
	static func read_seed_text(written):
		var units = _Prelude.units_of(written)
		var word = _Word.zero_word()
		if units.size() == 0:
			return refuse_seed_text(written)
		for unit in units:
			var capital = unit - 0x20 if unit >= 0x61 and unit <= 0x7a else unit
			var digit = 0 if capital == _CAPITAL_O else _DIGITS.find(capital)
			if digit < 0:
				return refuse_seed_text(written)
			_Word.multiply_add(word, _DIGITS.size(), digit)
		return word

	static func refuse_seed_text(written):
		var is_decimal = read_decimal(_Prelude.units_of(written)) != null
		var reason = "spire-seed-is-decimal" if is_decimal else "bad-spire-seed"
		return _CoreRefusal.invalid(reason, _Prelude.present({"got": _Glimpse.glimpse(written)}), [["seed"]])

	# A whole number from -2^63 to 2^63 - 1.
	static func read_decimal(units):
		var is_negative = units.size() > 0 and units[0] == _SEED_MINUS
		var first = 1 if is_negative else 0
		if first == units.size():
			return _Prelude.nothing()
		var word = _Word.zero_word()
		for at in range(first, units.size()):
			var digit = units[at] - _SEED_ZERO
			if digit < 0 or digit > 9:
				return _Prelude.nothing()
			var overflow = _Word.multiply_add(word, 10, digit)
			if overflow > 0:
				return _Prelude.nothing()
		if is_negative:
			_Word.negate_word(word)
		return word if _Word.is_zero_word(word) or _Word.has_sign_bit(word) == is_negative else null


# --- spire/generate ---

# What acts 1, 2 and 3 add to the seed to start their streams.
const _ACT_OFFSETS = [1, 200, 600]
const _MIDDLE_COLUMN = 3


class _SpireGenerate:
	# The map that Slay the Spire shows for a seed: the same rooms, links and burning elite.
	static func generate_spire_map(given):
		var options = _CoreOptions.read_options(_SPIRE_OPTIONS, given, "spire-options")
		if options is _Refusal:
			return options
		var word = _SpireSeed.read_spire_seed(options)
		if word is _Refusal:
			return word
		var seed_ = _SpireSeed.write_spire_seed(word)
		var act = options.whole("act")
		var ascension = options.whole("ascension")

		var the_act = final_act() if act == 4 else random_act(word, act, ascension)
		var graph = the_act["graph"]
		var rooms = the_act["rooms"]
		var burning = the_act.get("burning")
		var floors = graph.floor_start.size() - 1
		var layout = _LayoutLayout.read_layout(options, floors, true)
		if layout is _Refusal:
			return layout
		var scene = scene_of(graph, rooms)
		var picture = _LayOut.lay_out(scene, layout, _Random.new(seed_, "layout/%d" % [act]))
		if picture is _Refusal:
			return picture
		var nodes = scene.nodes
		if burning != null:
			nodes[burning]["burning"] = true
		return {
			"format": "pathloom-map",
			"version": _LayOut.version_for(layout),
			"generator": "spire/1",
			"seed": seed_,
			"floors": floors,
			"picture": picture,
			"nodes": nodes,
			"options": {"act": act, "ascension": ascension, "layout": layout.record()},
		}

	static func scene_of(graph, rooms):
		var floor_start = graph.floor_start
		var columns = graph.columns
		var up = graph.up
		var scene = _Scene.new(_SPIRE_COLUMNS, true)
		var floor_ = 0
		while floor_ + 1 < floor_start.size():
			var end = floor_start[floor_ + 1]
			for id in range(floor_start[floor_], end):
				scene.add(floor_, columns[id], _SPIRE_ROOMS[rooms[id]], up.of(id))
			scene.end_floor()
			floor_ += 1
		scene.add_boss()
		return scene

	static func random_act(seed_, act, ascension):
		var word = seed_.duplicate()
		_Word.multiply_add(word, 1, _ACT_OFFSETS[act - 1])
		var stream = _SpireStream.new(word)
		var walks = _SpireWalks.new(stream)
		var graph = walks.link()
		var rooms = _Rooms.deal_spire_rooms(graph, ascension, stream)
		var elites = []
		var node = 0
		while node < rooms.size():
			if rooms[node] == _ELITE:
				elites.append(node)
			node += 1
		if elites.size() == 0:
			return {"graph": graph, "rooms": rooms}
		var chosen = stream.below(elites.size())
		return {"graph": graph, "rooms": rooms, "burning": elites[chosen]}

	# One line up the middle.
	static func final_act():
		var rooms = [_REST, _SHOP, _ELITE]
		var grid = _WalkGrid.new(rooms.size(), _SPIRE_COLUMNS)
		for floor_ in range(rooms.size()):
			grid.leave(floor_ * _SPIRE_COLUMNS + _MIDDLE_COLUMN, 0)
		return {"graph": grid.to_graph(), "rooms": rooms}


# --- sentences ---

const _SENTENCES = {
	"en": {
		"must-be": "{{field:field}} must be {{wanted}}, got {{got:quote}}",
		"past-limit": "{{field:field}} is past the limit: it must be {{wanted}}, got {{got:quote}}",
		"missing": "{{field:field}} is missing: add it",
		"unknown-option": "{{field:field}} is not an option: {{advice}}",
		"unknown-choice": "{{field:field}} cannot be {{got:quote}}: {{advice}}",
		"newer-version": "{{field:field}} {{version}} of {{format}} is newer than this release, which reads version {{newest}}: upgrade Pathloom",
		"nested-too-deep": "{{field:field}} is past the limit: it must be nested at most {{most}} levels deep",
		"too-deep-to-save": "{{field:field}} cannot be saved, as it holds itself or is nested more than {{most}} levels deep: keep objects outside the level",
		"data-too-large": "{{field:field}} is past the limit: it must hold at most {{most}} values and characters",
		"generator-retired": "generator 1 is retired: remove \"generator\" for new levels, or keep the old ones with \"pathloom upgrade FILE --out FOLDER/\"",
		"did-you-mean": "did you mean {{name:quote}}?",
		"choose-from": "choose from {{names}}",
		"list-comma": ", ",
		"list-or": " or ",
		"whole-from": "a whole number, {{least}} or more",
		"whole-between": "a whole number from {{least}} to {{most}}",
		"number-between": "a number from {{least}} to {{most}}",
		"a-number": "a number",
		"exactly": "{{value:quote}}",
		"one-of": "one of {{names}}",
		"true-or-false": "true or false",
		"text": "text",
		"json-data": "data that JSON can hold",
		"saveable-data": "data that JSON can hold, for a save to keep it (keep objects outside the level)",
		"a-list": "a list",
		"an-object": "an object",
		"a-seed": "text or a whole number below 2^53 (write any other number in quotes)",
		"at-most-characters": "at most {{most:#character}}",
		"at-most-items": "at most {{most:#item}}",
		"part-missing": "{{call}} is not in this copy of the runtime, which was made with --only {{only}}: run pathloom runtime again, without --only",
		"nothing": "nothing",
		"a-list-of": "a list of {{count:#item}}",
		"a-typed-array": "a typed array (Array.from makes a list of it)",
		"a-function": "a function",
		"a-bigint": "a BigInt (Number or String converts it)",
		"a-built-in": "a Date, a Map or the like (write it as text, a list or a plain object)",
		"other-keys": "keys that are not text (they would come back as text, so write them so)",
		"a-long-integer": "an integer of more than 53 bits (write it as text)",
		"a-foreign-value": "a value that JSON cannot hold",
		"board-options": "board options",
		"solve-options": "solve options",
		"rate-options": "rate options",
		"reshuffle-options": "reshuffle options",
		"the-board": "the board",
		"the-saved-game": "the saved game",
		"cell": "cell {{cell:index}} (row {{row:index}}, col {{col:index}})",
		"a-shape": "one of {{names}}, or a list of rows",
		"a-drawing": "at least one row",
		"a-drawn-row": "text such as \"oo.#\" or a list of numbers, at least one cell long",
		"odd-cells": "{{rows}} × {{cols}} is {{cells:#cell}}, and tiles go in pairs: change a side by one, or leave a cell empty with shape",
		"odd-tiles": "the shape has {{tiles:#tile}}, and tiles go in pairs: add or remove one \"o\"",
		"no-tiles": "the shape has 0 tiles, and tiles go in pairs: add two \"o\"",
		"shape-too-small": "{{rows}} × {{cols}} is too small for the shape {{shape}}: add rows or cols",
		"stray-mark": "shape[{{row:index}}] has {{mark:quote}}: use \"o\" for a tile, \".\" for none, \"#\" for a wall",
		"ragged-shape": "shape[{{row:index}}] has {{cells:#cell}} and shape[{{first:index}}] has {{wanted}}: pad the shorter row with {{padding}}",
		"side-beside-drawing": "{{field:field}} is {{given}}, but the shape has {{drawn}}: a drawn shape sets the size, so leave {{field:field}} out",
		"too-many-kinds": "{{kinds}} kinds need {{needed}} tiles, a pair of each, and the board has {{tiles}}: lower kinds to {{most}} or fewer, or enlarge the board",
		"small-kind-pool": "{{kinds}} different kinds cannot be drawn from a {{:kindPool}} of {{kindPool}}: raise {{:kindPool}} to {{kinds}}, or lower kinds to {{kindPool}}",
		"two-tunings": "{{field:field}} and {{:winRate}} both set how hard the board is: give only one",
		"tuned-shuffle": "{{field:field}} tunes a solvable board, and solvable: false asks for a plain shuffle: give only one",
		"a-name": "a name of at least one character",
		"a-couple": "two names, such as a word and its meaning",
		"a-list-of-some": "a list of at least one item",
		"flag-or-couples": "true, false, or a list of couples of names",
		"two-gravities": "gravity is {{gravity}}, but {{:gravitySequence}} begins with {{first}}: make them agree, or remove gravity",
		"rows-of-arrows": "a list of at least one row, such as [\"vv.^\", \"<<>>\"]",
		"a-row-of-arrows": "text such as \"vv.<\", with one of ^ v < > . for each cell",
		"gravity-beside-map": "{{:gravityMap}} and {{field:field}} both say which way the tiles slide: remove one",
		"map-rows": "{{:gravityMap}} needs a row for each of the board's {{rows}}, and has {{drawn}}: make them the same size",
		"map-cols": "gravityMap[{{row:index}}] has {{drawn:#cell}}, and a row of the board has {{cols}}: give each cell an arrow, or \".\" for none",
		"stray-arrow": "gravityMap[{{row:index}}] has {{mark:quote}}: use \"^\", \"v\", \"<\" or \">\" for the way that a tile slides, and \".\" where none does",
		"shift-packs-twice": "{{gravity}} packs the board twice, so its tiles cannot shift: use {{gravity}}-vertical or {{gravity}}-horizontal, or remove settle",
		"kinds-named-twice": "{{:useKinds}} names the kinds, so {{field:field}} cannot choose them: remove one",
		"too-many-named-kinds": "{{:useKinds}} names {{kinds}} kinds, which need {{needed}} tiles, and the board has {{tiles}}: name {{most}} or fewer, or enlarge the board",
		"too-high-couple": "{{field:field}} is past the limit: couples are numbered up to {{couples}}, got {{wanted}}",
		"name-in-two-couples": "{{name:quote}} is in partners[{{first:index}}] and in partners[{{second:index}}], and a player could not tell its tiles apart: reword one, or remove a couple",
		"kind-repeated": "{{:useKinds}} names kind {{kind}} twice: remove one",
		"beside-counts": "counts fixes the tiles of every kind, so {{field:field}} cannot: remove one",
		"counts-per-kind": "counts has {{counts}} and {{:useKinds}} has {{kinds}}: give one count for each kind that is named",
		"odd-count": "counts[{{at:index}}] is {{count}}, and tiles go in pairs: make it even",
		"counts-sum": "counts add up to {{sum}}, and the board has {{tiles:#tile}} in all: change the counts, or the board",
		"too-few-couples": "{{field:field}} needs {{wanted:#couple}}, and partners has {{couples}}: lower it, or list more",
		"no-room-for-tiles": "walls and gaps take {{taken}} of the shape's {{cells:#cell}}, which leaves fewer than two for tiles: ask for fewer, or enlarge the board",
		"too-many-stacks": "stacks is {{stacks}}, and the board has only {{most:#cell}} with a tile: lower it, or enlarge the board",
		"too-much-ice": "ice is {{ice}}, and the first move needs two tiles that are not frozen: lower it to {{most}} or fewer",
		"odd-mirror": "{{field:field}} is odd, and a mirrored board needs a tile cell in its middle column for the odd one: make it even, make cols odd, or remove symmetry",
		"no-room-to-mirror": "walls and gaps take {{taken:#cell}}, and only {{most}} are free for them on both sides: ask for fewer, or remove symmetry",
		"odd-rotation": "{{field:field}} is odd, and a board that is the same upside down has only its centre for an odd wall or gap: make it even, or remove symmetry",
		"no-room-to-rotate": "walls and gaps take {{taken:#cell}}, and only {{most}} are free for them both upright and upside down: ask for fewer, or remove symmetry",
		"a-count-or-drawing": "a whole number, or a list of rows such as [\"o..o\", \".oo.\"]",
		"drawing-rows": "the board has {{rows}} rows, and {{field:field}} has {{drawn}}: draw it at the board's size",
		"drawing-cols": "the board has {{cols:#cell}} in a row, and {{field:field}}[{{row:index}}] has {{drawn}}: give each cell an \"o\" or a \".\"",
		"stray-obstacle": "{{field:field}}[{{row:index}}] has {{mark:quote}}: use \"o\" to mark a cell, and \".\" for the others",
		"mark-without-tile": "{{field:field}} marks {{cell}}, which holds no tile: remove the mark, or change the shape",
		"no-room-beside-drawn": "walls and gaps take {{taken:#cell}}, and only {{most}} have no ice or stack drawn on them: ask for fewer",
		"all-frozen": "ice leaves fewer than two tiles for the first move: take some off",
		"never-thaws": "{{cell}} is frozen, and no move can be made beside it: take its ice off, or put a free tile next to it",
		"drawn-unclearable": "with {{drawn:fields}} as drawn, the board cannot be cleared: {{cause}}; change the drawing",
		"drawn-not-cleared": "with {{drawn:fields}} as drawn, the board was not cleared: {{cause}}; change the drawing",
		"odd-with-obstacles": "the board would have {{tiles:#tile}} in all, and tiles go in pairs: change {{counts:fields}} by one",
		"places-not-found": "no placing of the obstacles could be cleared (last try: {{cause}}): lower {{counts:fields}}, or try another seed",
		"too-icy": "no solution was found that thaws {{ice:#tile}} in time: lower ice",
		"obstacle-without-tile": "{{name}} names {{cell}}, which holds no tile: put one there, or take it out of {{name}}",
		"a-cell": "0 (empty), -1 (wall), -2 (hole) or a kind from 1 to {{most}}",
		"too-many-cells": "cells is past the limit: a board has at most {{side}} × {{side}}, got {{cells}}",
		"wrong-cell-count": "{{name}} has {{cells}} values, and {{rows}} × {{cols}} needs {{needed}}: give one for every cell, with 0 where it is empty",
		"shape-unclearable": "the shape cannot be cleared: {{cause}}; open a wall near it, or leave it empty",
		"shape-not-cleared": "the shape was not cleared: {{cause}}; open a wall near it, or leave it empty",
		"no-arrangement": "no arrangement can be won: {{cause}}; rescue the game, undo some moves, or remove that tile and a twin",
		"no-arrangement-found": "no arrangement that can be won was found: {{cause}}; rescue the game, undo some moves, or remove that tile and a twin",
		"odd-reshuffle": "no arrangement can be won, because {{cause}}; add or remove one of them",
		"no-two-free": "ice and stacks leave fewer than two tiles that can be picked",
		"shut-in-alone": "walls shut {{cell}} in alone",
		"shut-in-odd": "walls shut {{cell}} in among {{tiles:#tile}}, an odd count",
		"no-partner": "no partner within two turns can be spared for {{cell}}",
		"always-stranded": "every order of moves strands a tile, such as that of {{cell}}",
		"stranded-so-far": "every order of moves tried stranded a tile, such as that of {{cell}}",
		"one-kind": "{{:winRate}} {{winRate}} is out of reach: with one kind and no walls, ice or stacks there are no traps: raise kinds, or use difficulty",
		"no-traps": "{{:winRate}} {{winRate}} is out of reach: with two tiles of each kind and no gravity there are no traps, so win rates run from 1 to 1: lower kinds, add gravity, or use difficulty",
		"win-rate-missed": "{{:winRate}} {{winRate}} was not reached in {{deals:#deal}}, whose win rates ran from about {{low:share}} to {{high:share}}: ask for a rate in that range, use difficulty, or change kinds, size or gravity",
		"win-rate-too-slow": "{{:winRate}} {{winRate}} was not reached in {{deals:#deal}}, whose win rates ran from about {{low:share}} to {{high:share}}: boards this large are slow to measure, so use difficulty instead",
		"floor-missed": "{{:minWinRate}} {{minWinRate}} was not met in {{deals:#deal}}, whose win rates ran from about {{low:share}} to {{high:share}}: lower it, or change kinds, size or gravity",
		"floor-missed-at-difficulty": "{{:minWinRate}} {{minWinRate}} was not met in {{deals:#deal}}, whose win rates ran from about {{low:share}} to {{high:share}}: lower it, lower difficulty, or change kinds, size or gravity",
		"floor-not-shown": "{{:minWinRate}} {{minWinRate}} was not shown to hold in {{deals:#deal}}, whose win rates ran from about {{low:share}} to {{high:share}} in the few games that there was time for: lower it, or use a smaller board",
		"frozen": "{{cell}} is frozen: a move beside it will thaw it",
		"off-board": "a cell is an index from {{first:index}} to {{last:index}}, got {{got:index}}",
		"no-tile": "{{cell}} holds no tile",
		"same-cell": "{{cell}} cannot pair with itself",
		"different-kinds": "{{a}} and {{b}} hold {{what}}",
		"unlike-kinds": "different kinds",
		"not-partners": "kinds that are not partners",
		"no-path": "no path of at most two turns joins {{a}} and {{b}}",
		"not-a-cell": "{{name}} must be an index into cells (row * cols + col), from {{first:index}} to {{last:index}}, got {{got:index}}",
		"not-a-move": "{{cause}}: ask about one of moves()",
		"spawn-options": "spawn options",
		"the-edit": "the edit",
		"a-cell-index": "an index into cells",
		"no-kinds": "there is no kind to draw new tiles from: give kinds",
		"no-room": "there is no room for {{pairs:#pair}}, as {{cause}}: ask for fewer, or try again after a move",
		"too-few-empty": "the board has {{empty:#cell}} empty",
		"no-winnable-place": "no place was found that leaves the board winnable",
		"nothing-to-remove": "{{name}} names {{cell}}, which holds no tile: leave it out",
		"nothing-to-open": "{{name}} names {{cell}}, which is not a wall: leave it out",
		"cell-taken": "{{name}} names {{cell}}, which is not empty: remove its tile or open its wall in the same edit, or choose another",
		"cell-twice": "{{name}} names {{cell}} twice: name it once",
		"odd-edit": "after this edit, {{cause}}; add or remove one more in the same edit",
		"solution-illegal": "solution[{{step:index}}] is illegal: {{cause}}",
		"solution-short": "the solution leaves {{left}} of the tiles",
		"unsolvable": "the board cannot be won: {{cause}}",
		"undecided": "the board was not decided in {{budget}} steps: raise the budget",
		"every-order-loses": "every order of moves ends with tiles left",
		"no-first-move": "there is no first move",
		"odd-kind": "kind {{kind:quote}} has an odd count: {{tiles:#tile}}",
		"shut-in-kind": "walls shut {{cell}} in with an odd count: {{tiles:#tile}} of kind {{kind:quote}}",
		"uneven-couple": "kind {{kind:quote}} has {{tiles:#tile}}, and its partner {{partner:quote}} has {{counterparts}}",
		"shut-in-couple": "walls shut {{cell}} in where {{cause}}",
		"damaged-game": "the saved game is damaged: {{field:field}} {{fault}}; restore an earlier save, or start again from its board",
		"too-much-undone": "is {{undone}}, and history has only {{steps}}",
		"other-outcome": "is not what board and history lead to",
		"not-replayable": "cannot be replayed: {{cause}}",
		"old-id": "a new tile has the id {{id:index}}, which is not above those before it",
		"not-two-cells": "a move has two cells",
		"misplaced-tiles": "a rescue must give each tile a place of its own that can hold it, and freeze only tiles, in rising order",
		"other-cells": "a reshuffle must fill exactly the cells that were occupied",
		"map-options": "map options",
		"a-room-name": "a room name of {{least}} to {{most}} characters",
		"a-floor-number": "a floor number, such as 0 or -1",
		"a-variant-name": "a variant name of {{least}} to {{most}} characters",
		"a-span": "a floor or a span of floors, such as 7, 1..3 or 8..-2",
		"least-and-most": "two numbers, [least, most]",
		"whole-or-bounds": "a whole number, or [least, most]",
		"flag-or-except": "true, false or { except: [rooms] }",
		"some-variants": "a list of names, or weights or options by name",
		"weight-or-options": "a weight, or the variant's options",
		"a-width-a-floor": "a list with a number for each floor",
		"bounds-reversed": "{{field:field}} must be [least, most], got {{got:quote}}: swap them",
		"other-method": "{{name:option}} belongs to method {{other}}, and {{method}} takes {{own}}: remove {{name:option}}, or set method to {{other}}",
		"too-many-starts": "{{nodes}} starts need as many {{scarcer:option}}, and {{scarcer:option}} is {{most}}: raise it, or lower starts",
		"unlinkable-floors": "floors {{lower}} and {{upper}} cannot be linked, as no floor may be more than twice as wide as a neighbour of two or more nodes: change {{fields:fields}}",
		"floor-off-grid": "{{field:field}} asks for {{nodes}} nodes, which need as many {{scarcer:option}}, and {{scarcer:option}} is {{most}}: raise it, or ask for fewer",
		"two-widths": "floor {{floor}} is given two widths that have no number in common: change {{fields:fields}}",
		"span-reversed": "{{field:field}} runs from floor {{from}} down to {{to}}: write the lower floor first",
		"pools-overlap": "{{other:field}} and {{field:field}} both give the rooms of floor {{floor}}: shorten one",
		"layouts-overlap": "{{other:field}} and {{field:field}} give floor {{floor}} two values of {{name}}: shorten one",
		"no-boss-floor": "{{field:field}} is given, but the map has no boss: remove it, or set boss to true",
		"gap-without-variants": "{{field:field}} is given, but the room has no variants: add some, or remove it",
		"variant-twice": "{{field:field}} lists {{variant:quote}} twice: remove one, or give weights, as in { slime: 2, bat: 1 }",
		"floor-without-variants": "{{room:quote}} may be on floor {{floor}}, but none of {{field:field}} is allowed there: widen a variant's floors",
		"width-and-widths": "{{name:option}} and widths are both given: remove one",
		"widths-or-floors": "widths lists {{listed:#floor}}, but floors is {{floors}}: make them agree, or remove floors",
		"starts-or-widths": "starts is {{starts:quote}}, but widths begins with {{first}}: make them agree, or remove starts",
		"no-rooms": "rooms names no room to fill the map with: add one, or name a preset",
		"too-many-rooms": "rooms is past the limit: it must name at most {{most}} room types, got {{got}}",
		"removes-no-room": "{{field:field}} removes no room of the preset: {{advice}}",
		"rule-for-boss": "{{field:field}} is not allowed: the boss takes only variants, data, a label, a color and an icon",
		"floors-reversed": "{{field:field}} (floor {{minFloor}}) is above its {{:maxFloor}} (floor {{maxFloor}}): lower the one or raise the other",
		"no-such-floor": "{{field:field}} is not a floor of a map with {{floors:#floor}}: use {{least}} to {{most}}, or raise floors",
		"no-such-room": "{{field:field}} names {{room:quote}}, which is not in rooms: {{advice}}",
		"fixed-twice": "fixed floors {{key}} and {{twin}} are one floor, and cannot be both {{room:quote}} and {{other:quote}}: remove one",
		"floor-without-rooms": "no room is allowed on floor {{floor}}: change {{fields:fields}}",
		"fixed-but-barred": "floor {{floor}} is fixed as {{room:quote}}, which its {{option:option}} does not allow there: change {{fields:fields}}",
		"must-repeat": "floors {{lower}} and {{upper}} can only hold {{room:quote}}, which may not repeat: change {{fields:fields}}",
		"must-crowd": "the floors that can only hold {{room:quote}} are too close together: change {{fields:fields}}",
		"fork-into-one-room": "some node must fork into floor {{floor}}, which can only hold {{room:quote}}: change {{fields:fields}}",
		"gap-too-long": "the floors that can hold {{room:quote}} leave a gap of more than {{gap}}: change {{fields:fields}}",
		"route-too-short": "every route must pass {{wanted}} {{room:quote}}, but at most {{most}} fit on {{floors:#floor}}: change {{fields:fields}}",
		"route-too-full": "a route may pass at most {{allowed}} {{room:quote}}, but cannot pass fewer than {{least}}: change {{fields:fields}}",
		"map-too-small": "the map must have {{wanted}} {{room:quote}}, but at most {{most}} fit: change {{fields:fields}}",
		"map-too-full": "the map may have at most {{allowed}} {{room:quote}}, but needs at least {{least}}: change {{fields:fields}}",
		"route-minimums": "the minimums add up to {{sum}} rooms for every route on floors {{from}} to {{to}}, which have only {{free:#free floor}}: change {{fields:fields}}",
		"map-minimums": "the minimums add up to {{sum}} rooms for the map on floors {{from}} to {{to}}, which have only {{free:#free node}}: change {{fields:fields}}",
		"route-maximums": "the maximums add up to {{sum:#room}} for every route on floors {{from}} to {{to}}, which have {{free:#free floor}} to fill: change {{fields:fields}}",
		"map-maximums": "the maximums add up to {{sum:#room}} for the map on floors {{from}} to {{to}}, which have {{free:#free node}} to fill: change {{fields:fields}}",
		"floor-lacks-room": "every floor must hold {{room:quote}}, and floor {{floor}} cannot: change {{fields:fields}}",
		"floor-minimums": "floor {{floor}} has at most {{nodes:#node}}, too few for the rooms that every floor must hold: change {{fields:fields}}",
		"floor-maximums": "floor {{floor}} has at least {{nodes:#node}}, more than its rooms may fill: change {{fields:fields}}",
		"span-cannot-hold": "every route must pass {{bounds:quote}} {{room:quote}} on floors {{from}} to {{to}}, but only {{possible:quote}} are possible there: change {{fields:fields}}",
		"floors-cannot-hold": "the map must have {{bounds:quote}} {{room:quote}} on floors {{from}} to {{to}}, but only {{possible:quote}} are possible there: change {{fields:fields}}",
		"no-safe-route": "some route must pass at most {{bound}} {{room:quote}}, but none can pass fewer than {{least}}: change {{fields:fields}}",
		"no-greedy-route": "some route must pass at least {{bound}} {{room:quote}}, but none can pass more than {{most}}: change {{fields:fields}}",
		"nothing-may-follow": "no room of floor {{upper}} may follow one of floor {{lower}}: change {{fields:fields}}",
		"floor-before-key": "every room of floor {{floor}} has an {{:after}}, whose room no lower floor can hold: change {{fields:fields}}",
		"too-few-uniques": "the map needs at least {{least}} {{room:quote}}, whose variants are all unique and enough for {{most}}: change {{fields:fields}}",
		"no-map-found": "no map was found that keeps every rule: loosen {{fields:fields}}",
		"no-variants-found": "no variants were found that keep the gap: lower {{gap:field}}, or add to {{variants:field}}",
		"no-uniques-found": "no map was found with so few nodes for unique variants: add to {{variants:field}}, or make fewer unique",
		"no-rings-found": "the map is too large to draw as rings: choose another orientation, or a smaller layout",
		"spire-options": "Spire options",
		"route-options": "route options",
		"visit-options": "visit options",
		"survey-options": "survey options",
		"the-map": "the map",
		"the-saved-run": "the saved run",
		"floors-ahead": "floorsAhead",
		"some-nodes": "a list of at least one node",
		"wrong-node-id": "{{field:field}} must be {{index:index}}, its index in nodes, got {{id:index}}",
		"node-too-high": "{{field:field}} is {{floor}}, above the map's {{floors}} floors and boss: raise floors",
		"link-to-nowhere": "{{field:field}} names node {{to:index}}, but the ids end at {{last:index}}",
		"floor-too-wide": "the map is past the limit: floor {{floor}} must have at most {{most}} nodes",
		"map-too-varied": "the map is past the limit: it must have at most {{most}} room types",
		"node-out-of-order": "node {{node:index}} (floor {{floor}}, column {{column}}) is out of order: sort the nodes by floor, then column, with one in each place",
		"link-skips": "node {{node:index}} on floor {{floor}} leads to node {{to:index}} on floor {{reached}}: a link must go up one floor",
		"link-twice": "node {{node:index}} lists its link to node {{to:index}} twice: remove one",
		"links-cross": "the link from node {{node:index}} to {{to:index}} crosses the link from {{other:index}} to {{otherTo:index}}",
		"node-unreached": "no link leads to node {{node:index}} on floor {{floor}}",
		"node-dead-end": "no link leaves node {{node:index}} on floor {{floor}}",
		"boss-misplaced": "node {{node:index}} is on floor {{floor}}, but the boss must be the only \"boss\", and alone on floor {{floors}}",
		"boss-missing": "{{:boss}} is true, but the map has none",
		"boss-unwanted": "{{:boss}} is false, but the map has one",
		"wrong-height": "the map has {{floors:#floor}}, but the options give it {{stated:quote}}",
		"wrong-width": "floor {{floor}} has {{count:#node}}, but {{option:option}} allows {{allowed:quote}}",
		"node-off-grid": "node {{node:index}} is in column {{column}}, off a grid of {{columns:#column}}",
		"too-many-links-up": "node {{node:index}} has {{links}} links up, but the two-pass method allows two",
		"too-many-links-in": "node {{node:index}} has {{links}} links from below, but the two-pass method allows two",
		"step-too-wide": "the link from node {{node:index}} to {{to:index}} moves {{step}} columns, but a walk moves at most one",
		"breaks-unknown-room": "node {{node:index}} on floor {{floor}} is {{room:quote}}, which is not in {{:rooms}}",
		"breaks-fixed": "node {{node:index}} on floor {{floor}} is {{room:quote}}, but the floor is fixed as {{fixed:quote}}",
		"breaks-min-floor": "node {{node:index}} on floor {{floor}} is {{room:quote}}, whose {{:minFloor}} is {{bound}}",
		"breaks-max-floor": "node {{node:index}} on floor {{floor}} is {{room:quote}}, whose {{:maxFloor}} is {{bound}}",
		"breaks-weight": "node {{node:index}} on floor {{floor}} is {{room:quote}}, whose {{:weight}} of 0 keeps it to fixed floors and pools",
		"breaks-repeat": "node {{node:index}} leads to {{to:index}}, and both are {{room:quote}}, which may not repeat",
		"breaks-distinct-forks": "node {{node:index}} leads to {{twin:index}} and {{to:index}}, and both are {{room:quote}}",
		"breaks-total": "the map has {{count}} {{room:quote}}, but its {{:total}} is {{bounds:quote}}",
		"breaks-per-route": "a route passes {{count}} {{room:quote}}, but its {{:perRoute}} is {{bounds:quote}}: nodes {{nodes:index}}",
		"breaks-max-gap": "from node {{from:index}} a route goes {{longest:#node}} without {{room:quote}}, but its {{:maxGap}} is {{gap}}",
		"breaks-max-streak": "from node {{from:index}} a route passes {{length}} {{room:quote}} in a row, but its {{:maxStreak}} is {{most}}",
		"breaks-min-gap": "a route meets {{room:quote}} at node {{node:index}} and again at {{to:index}}, but its {{:minGap}} is {{gap}}",
		"breaks-total-in": "floors {{from}} to {{to}} have {{count}} {{room:quote}}, but its {{:totalIn}} is {{bounds:quote}} there",
		"breaks-max-corridor": "from node {{from:index}} a route goes {{length:#node}} with no choice, but {{:maxCorridor}} is {{most}}",
		"breaks-distinct-branches": "from node {{from:index}} to {{to:index}}, the ways through {{left:index}} and {{right:index}} pass the same rooms",
		"breaks-pool": "node {{node:index}} on floor {{floor}} is {{room:quote}}, which is not in that floor's pool",
		"breaks-per-floor": "floor {{floor}} has {{count}} {{room:quote}}, but its {{:perFloor}} is {{bounds:quote}}",
		"breaks-per-route-in": "a route passes {{count}} {{room:quote}} on floors {{from}} to {{to}}, but its {{:perRouteIn}} is {{bounds:quote}} there: nodes {{nodes:index}}",
		"breaks-safe-route": "every route passes at least {{count}} {{room:quote}}, but its {{:someRoute}} asks for one with at most {{bound}}",
		"breaks-greedy-route": "no route passes more than {{count}} {{room:quote}}, but its {{:someRoute}} asks for one with at least {{bound}}",
		"breaks-not-after": "node {{node:index}} leads to {{to:index}}, but {{room:quote}} may not follow {{other:quote}}",
		"breaks-after": "node {{node:index}} is {{room:quote}}, but a route reaches it without passing {{key:quote}}",
		"variant-missing": "node {{node:index}} on floor {{floor}} is {{room:quote}}, but has no variant",
		"variant-unknown": "node {{node:index}} on floor {{floor}} is {{room:quote}}, whose variants do not include {{variant:quote}}",
		"variant-misplaced": "node {{node:index}} on floor {{floor}} is {{room:quote}}, whose variant {{variant:quote}} is not allowed on that floor",
		"breaks-unique": "node {{node:index}} on floor {{floor}} is another {{variant:quote}}, which is unique",
		"breaks-variant-gap": "a route meets {{variant:quote}} at node {{node:index}} and again at {{to:index}}, within its {{:variantGap}} of {{gap}}",
		"node-outside": "node {{node:index}} reaches outside the picture",
		"drawn-across": "{{upper}} is drawn across {{lower}}",
		"drawn-over": "{{upper}} is drawn over {{lower}}",
		"drawn-node": "node {{node:index}}",
		"drawn-link": "the link from node {{node:index}} to {{to:index}}",
		"surveyed-dullness": "on a route|worst map|average map",
		"dullness": "longest streak|longest corridor|fewest choices",
		"no-route": "no route leads from floor 0 to the top: checkMap lists the dead ends",
		"no-route-from": "no route leads from node {{from:index}} to the top: checkMap lists the dead ends",
		"no-such-node": "a node's id is from {{first:index}} to {{last:index}}, got {{got:quote}}",
		"run-over": "the run is over: there is no next node",
		"node-not-ahead": "node {{node:index}} is not one step ahead: choose from {{choices:index}}",
		"damaged-run": "the saved run is damaged at {{field:field}}: {{fault}}",
		"two-spire-seeds": "seed and {{:decimalSeed}} are both given: remove one",
		"bad-spire-seed": "seed must be letters and digits, as the game shows it, got {{got:quote}}",
		"spire-seed-is-decimal": "seed must be letters and digits, as the game shows it, got {{got:quote}}: pass a save file's number as {{:decimalSeed}}",
		"bad-decimal-seed": "{{:decimalSeed}} must be a whole number from -2^63 to 2^63 - 1, as a save file holds it, got {{got:quote}}",
		"the-campaign": "the campaign",
		"pack-options": "the options of a pack",
		"the-stage": "it",
		"level-index": "the index of a level",
		"stage-named": "stage {{name:quote}}",
		"stage-at": "stages[{{position}}]",
		"stage-level": "{{stage}}, level {{index}}",
		"stage-file": "{{stage}}, level {{index}} ({{file}})",
		"in-stage": "{{place}}: {{cause}}",
		"in-stage-fields": "{{place}} ({{fields:fields}}): {{cause}}",
		"a-stage-name": "text of at least one character (write a number in quotes)",
		"some-stages": "a list of at least one stage",
		"some-values": "a list of at least one value",
		"a-ramp-end": "a number or a list of numbers (use a cycle for other values)",
		"a-step": "a number above 0",
		"unlike-ramp-ends": "{{field:field}} cannot ramp from {{from:quote}} to {{to:quote}}: give two numbers, or two lists of one length",
		"stage-too-deep": "{{field:field}} is past the limit of {{most}} levels of nesting: flatten it",
		"board-and-map": "it has both board and map: split it into two stages",
		"no-board-or-map": "it has neither board nor map: add one, such as board: {} for the default options",
		"seed-in-stage": "{{field:field}} cannot be set in a stage, whose levels take their seeds from the campaign: move it to the top, or to the top of an override",
		"stage-name-twice": "{{place}}: name is used twice, and each stage needs seeds of its own: rename one",
		"no-levels": "levels is missing: add it, or list files",
		"a-timer-amount": "a number, 0 or more",
		"timer-on-map": "{{field:field}} is a timer, which follows a board's effort, and a map has none: give a number",
		"override-of-no-level": "overrides names level {{got:quote}}, but the stage's levels are counted from 0 to {{last}}: use one of those",
		"stage-of-boards": "{{field:field}} cannot be given, as the stage holds boards: write board",
		"stage-of-maps": "{{field:field}} cannot be given, as the stage holds maps: write map",
		"some-files": "a list of at least one file",
		"file-not-read": "{{field:field}} names the file {{path:quote}}, which was not read: use pathloom pack, or give readCampaign a sideFile. Only files, a shape, partners and a map's rules may be files",
		"levels-beside-files": "its files hold {{count:#level}}, and levels says otherwise: remove it, and generate the rest in another stage",
		"files-of-both-types": "of {{one:quote}} and {{other:quote}}, one holds a board and one a map: split them into two stages",
		"file-unlike-stage": "of {{field:field}} and its stage, one holds a board and one a map: give the file a stage of its own",
		"seed-of-file": "{{field:field}} cannot change a level made by hand: remove it, or edit the file",
		"file-unwinnable": "the board cannot be won, as {{cause}}: edit the file",
		"file-undecided": "the solver could not tell whether the board can be won: give the file a solution, with pathloom solve and a larger --budget",
		"file-faulty": "the map is faulty: {{cause}}",
	},
	"zh": {
		"must-be": "{{field:field}} 必须是{{wanted}}，实际是：{{got:quote}}",
		"past-limit": "{{field:field}} 超出上限：必须是{{wanted}}，实际是：{{got:quote}}",
		"missing": "缺少 {{field:field}}：请补上",
		"unknown-option": "{{field:field}} 不是有效的选项：{{advice}}",
		"unknown-choice": "{{field:field}} 不能是 {{got:quote}}：{{advice}}",
		"newer-version": "{{format}} 的 {{field:field}} 是 {{version}}，而当前版本最高只能读取 {{newest}}：请升级 Pathloom",
		"nested-too-deep": "{{field:field}} 超出上限：嵌套最多 {{most}} 层",
		"too-deep-to-save": "{{field:field}} 包含自身或嵌套超过 {{most}} 层，无法存档：对象请放在关卡之外",
		"data-too-large": "{{field:field}} 超出上限：值和字符合计最多 {{most}} 个",
		"generator-retired": "生成器 1 已停用：删去“generator”即可生成新关卡；要保留原有关卡，请运行“pathloom upgrade FILE --out FOLDER/”",
		"did-you-mean": "是不是想写 {{name:quote}}？",
		"choose-from": "请从 {{names}} 中选择",
		"list-comma": "、",
		"list-or": " 或 ",
		"whole-from": "不小于 {{least}} 的整数",
		"whole-between": " {{least}} 到 {{most}} 之间的整数",
		"number-between": " {{least}} 到 {{most}} 之间的数",
		"a-number": "数字",
		"exactly": " {{value:quote}}",
		"one-of": " {{names}} 之一",
		"true-or-false": " true 或 false",
		"text": "文本",
		"json-data": " JSON 能表示的数据",
		"saveable-data": " JSON 能表示的数据，才能存档（对象请放在关卡之外）",
		"a-list": "列表",
		"an-object": "对象",
		"a-seed": "文本或小于 2^53 的整数（其他数字请加引号）",
		"at-most-characters": "最多 {{most}} 个字符",
		"at-most-items": "最多 {{most}} 项",
		"part-missing": "这份运行时是用 --only {{only}} 生成的，不含 {{call}}：请去掉 --only，重新运行 pathloom runtime",
		"nothing": "空",
		"a-list-of": "含 {{count}} 项的列表",
		"a-typed-array": "类型化数组（可用 Array.from 转为列表）",
		"a-function": "函数",
		"a-bigint": "BigInt（可用 Number 或 String 转换）",
		"a-built-in": "Date、Map 之类的内置对象（请写成文本、列表或普通对象）",
		"other-keys": "不是文本的键（读回时会变成文本，请直接写成文本）",
		"a-long-integer": "超过 53 位的整数（请写成文本）",
		"a-foreign-value": "JSON 无法表示的值",
		"board-options": "棋盘选项",
		"solve-options": "求解选项",
		"rate-options": "评估选项",
		"reshuffle-options": "洗牌选项",
		"the-board": "棋盘",
		"the-saved-game": "存档",
		"cell": "格子 {{cell:index}}（行 {{row:index}}，列 {{col:index}}）",
		"a-shape": " {{names}} 之一，或由各行组成的列表",
		"a-drawing": "至少一行",
		"a-drawn-row": "形如 \"oo.#\" 的文本或数字列表，至少一格",
		"odd-cells": "{{rows}} × {{cols}} 共 {{cells}} 格，而牌必须成对：请把行数或列数增减 1，或在形状中留一个空位",
		"odd-tiles": "形状里有 {{tiles}} 张牌，而牌必须成对：请增加或去掉一张",
		"no-tiles": "形状里没有牌，而牌必须成对：请至少放两张",
		"shape-too-small": "{{rows}} × {{cols}} 放不下形状 {{shape}}：请增加行数或列数",
		"stray-mark": "形状的第 {{row:index}} 行含有 {{mark:quote}}：牌用 \"o\"，空位用 \".\"，墙用 \"#\"",
		"ragged-shape": "形状的第 {{row:index}} 行有 {{cells}} 格，第 {{first:index}} 行却有 {{wanted}} 格：请用 {{padding}} 补齐较短的一行",
		"side-beside-drawing": "{{field:field}} 是 {{given}}，形状却是 {{drawn}}：手绘的形状已决定大小，请去掉 {{field:field}}",
		"too-many-kinds": "{{kinds}} 种牌每种一对，需要 {{needed}} 张，而棋盘只有 {{tiles}} 张：请把种类数减到 {{most}} 或更少，或加大棋盘",
		"small-kind-pool": "无法从 {{kindPool}} 种的图案池里抽出 {{kinds}} 种不同的牌：请把图案池加到 {{kinds}}，或把种类数减到 {{kindPool}}",
		"two-tunings": "{{field:field}} 和胜率都在设定棋盘的难易：只能给出其中一个",
		"tuned-shuffle": "{{field:field}} 只适用于保证可解的棋盘，不能与随机洗牌同时使用：请去掉其中一个",
		"a-name": "至少一个字符的名称",
		"a-couple": "两个名称，例如单词和它的释义",
		"a-list-of-some": "至少含一项的列表",
		"flag-or-couples": " true、false，或成对名称的列表",
		"two-gravities": "重力是 {{gravity}}，而重力序列的第一项是 {{first}}：请让两者一致，或去掉重力",
		"rows-of-arrows": "至少有一行的列表，如 [\"vv.^\", \"<<>>\"]",
		"a-row-of-arrows": "形如 \"vv.<\" 的文本，每格用 ^ v < > . 之一",
		"gravity-beside-map": "重力图和 {{field:field}} 都规定了牌的滑动方向：请去掉其中一个",
		"map-rows": "棋盘有 {{rows}} 行，重力图却有 {{drawn}} 行：请让两者大小一致",
		"map-cols": "重力图的第 {{row:index}} 行有 {{drawn}} 格，棋盘每行却有 {{cols}} 格：请给每格一个箭头，不滑动的格子用 \".\"",
		"stray-arrow": "重力图的第 {{row:index}} 行含有 {{mark:quote}}：滑动方向用 \"^\"、\"v\"、\"<\" 或 \">\"，不滑动用 \".\"",
		"shift-packs-twice": "{{gravity}} 每步要靠拢两次，不能与平移（shift）同用：请改用 {{gravity}}-vertical 或 {{gravity}}-horizontal，或去掉 {{:settle}}",
		"kinds-named-twice": "已经指定了具体的牌种，就不能再用 {{field:field}} 来选：请去掉其中一个",
		"too-many-named-kinds": "指定的 {{kinds}} 种牌需要 {{needed}} 张，而棋盘只有 {{tiles}} 张：请减到 {{most}} 种或更少，或加大棋盘",
		"too-high-couple": "{{field:field}} 超出上限：配对的编号最大为 {{couples}}，实际是 {{wanted}}",
		"name-in-two-couples": "{{name:quote}} 同时出现在配对 {{first:index}} 和配对 {{second:index}} 中，玩家无法区分这些牌：请改写其中一个，或去掉一组",
		"kind-repeated": "指定的牌种里 {{kind}} 出现了两次：请去掉一个",
		"beside-counts": "已经指定了每种牌的张数，就不能再用 {{field:field}}：请去掉其中一个",
		"counts-per-kind": "张数给了 {{counts}} 项，指定的牌种却有 {{kinds}} 种：请给每种牌一个张数",
		"odd-count": "张数的第 {{at:index}} 项是 {{count}}，而牌必须成对：请改为偶数",
		"counts-sum": "各种牌的张数合计 {{sum}}，而棋盘共有 {{tiles}} 张牌：请调整张数或棋盘",
		"too-few-couples": "{{field:field}} 需要 {{wanted}} 组配对，而列表里只有 {{couples}} 组：请调低，或多列几组",
		"no-room-for-tiles": "形状共 {{cells}} 格，墙和空位占去 {{taken}} 格，放不下两张牌：请减少它们，或加大棋盘",
		"too-many-stacks": "叠层数是 {{stacks}}，而只有 {{most}} 格有牌：请调低，或加大棋盘",
		"too-much-ice": "冰块数是 {{ice}}，而第一步需要两张没被冻住的牌：请减到 {{most}} 或更少",
		"odd-mirror": "{{field:field}} 是奇数，对称的棋盘需要正中一列有可放牌的格子来放多出的一个：请改为偶数、把列数改为奇数，或取消对称",
		"no-room-to-mirror": "墙和空位要占 {{taken}} 格，而形状里只有 {{most}} 格左右对称：请减少它们，或取消对称",
		"odd-rotation": "{{field:field}} 是奇数，而中心对称的棋盘只有正中一格能放多出的墙或空位：请改为偶数，或去掉对称",
		"no-room-to-rotate": "墙和空位要占 {{taken}} 格，而连同中心对称的位置都可用的只有 {{most}} 格：请减少数量，或去掉对称",
		"a-count-or-drawing": "整数，或形如 [\"o..o\", \".oo.\"] 的各行",
		"drawing-rows": "棋盘有 {{rows}} 行，{{field:field}} 却画了 {{drawn}} 行：请按棋盘的大小来画",
		"drawing-cols": "棋盘每行有 {{cols}} 格，{{field:field}} 的第 {{row:index}} 行却有 {{drawn}} 格：请给每格一个 \"o\" 或 \".\"",
		"stray-obstacle": "{{field:field}} 的第 {{row:index}} 行含有 {{mark:quote}}：要标记的格子用 \"o\"，其余用 \".\"",
		"mark-without-tile": "{{field:field}} 标记了{{cell}}，但那里没有牌：请去掉这个标记，或修改形状",
		"no-room-beside-drawn": "墙和空位要占 {{taken}} 格，而没有画上冰冻或叠牌的只有 {{most}} 格：请减少数量",
		"all-frozen": "没有冻住的牌不足两张，走不出第一步：请去掉一些冰",
		"never-thaws": "{{cell}}被冻住，而它旁边不可能有牌被消除：请去掉它的冰，或在旁边放一张没冻住的牌",
		"drawn-unclearable": "按所画的 {{drawn:fields}}，棋盘无法消完：{{cause}}；请修改画法",
		"drawn-not-cleared": "按所画的 {{drawn:fields}}，没能消完棋盘：{{cause}}；请修改画法",
		"odd-with-obstacles": "棋盘共有 {{tiles}} 张牌，而牌必须成对：请把 {{counts:fields}} 增减 1",
		"places-not-found": "没有找到能让棋盘清空的障碍位置（最后一次尝试中，{{cause}}）：请调低 {{counts:fields}}，或换一个种子",
		"too-icy": "没有找到能及时融化 {{ice}} 块冰的解法：请减少冰块",
		"obstacle-without-tile": "{{name}} 指向{{cell}}，但那里没有牌：请放一张牌，或把它从 {{name}} 中去掉",
		"a-cell": " 0（空）、-1（墙）、-2（洞）或 1 到 {{most}} 的牌种",
		"too-many-cells": "格子数超出上限：棋盘最大为 {{side}} × {{side}}，实际有 {{cells}} 格",
		"wrong-cell-count": "{{name}} 给出了 {{cells}} 个格子，而 {{rows}} × {{cols}} 需要 {{needed}} 个：请每格给一个值，空位写 0",
		"shape-unclearable": "这个形状无法清空：{{cause}}；请拆掉它附近的一堵墙，或把这一格留空",
		"shape-not-cleared": "没能清空这个形状：{{cause}}；请拆掉它附近的一堵墙，或把这一格留空",
		"no-arrangement": "任何排列都无法通关：{{cause}}；请使用解围、撤销几步，或把这张牌连同一张同种的牌一起消除",
		"no-arrangement-found": "没有找到能通关的排列：{{cause}}；请使用解围、撤销几步，或把这张牌连同一张同种的牌一起消除",
		"odd-reshuffle": "任何排列都无法通关，因为{{cause}}；请增加或去掉其中一张",
		"no-two-free": "冰块和叠层之外，能选的牌不足两张",
		"shut-in-alone": "{{cell}}被墙单独围住",
		"shut-in-odd": "{{cell}}所在的区域被墙围住，里面有 {{tiles}} 张牌，是奇数",
		"no-partner": "两次转弯之内没有可以留给{{cell}}配对的牌",
		"always-stranded": "无论按什么顺序消除都会剩下牌，例如{{cell}}",
		"stranded-so-far": "试过的每种顺序都会剩下牌，例如{{cell}}",
		"one-kind": "胜率 {{winRate}} 无法达到：只有一种牌，又没有墙、冰块或叠层时不存在陷阱：请增加种类数，或改用难度",
		"no-traps": "胜率 {{winRate}} 无法达到：每种牌只有两张又没有重力时不存在陷阱，胜率总是 1：请减少种类数、加上重力，或改用难度",
		"win-rate-missed": "发了 {{deals}} 局都没有达到胜率 {{winRate}}，这些牌局的胜率约在 {{low:share}} 到 {{high:share}} 之间：请在这个范围内选择胜率、改用难度，或调整种类数、大小或重力",
		"win-rate-too-slow": "发了 {{deals}} 局都没有达到胜率 {{winRate}}，这些牌局的胜率约在 {{low:share}} 到 {{high:share}} 之间：这么大的棋盘测量很慢，请改用难度",
		"floor-missed": "发了 {{deals}} 局都没有达到最低胜率 {{minWinRate}}，这些牌局的胜率约在 {{low:share}} 到 {{high:share}} 之间：请调低它，或调整种类数、大小或重力",
		"floor-missed-at-difficulty": "发了 {{deals}} 局都没有达到最低胜率 {{minWinRate}}，这些牌局的胜率约在 {{low:share}} 到 {{high:share}} 之间：请调低它或难度，或调整种类数、大小或重力",
		"floor-not-shown": "发了 {{deals}} 局都没能确认胜率不低于 {{minWinRate}}，能试的对局太少，测得的胜率约在 {{low:share}} 到 {{high:share}} 之间：请调低它，或缩小棋盘",
		"frozen": "{{cell}}被冻住了：消除它旁边的牌即可解冻",
		"off-board": "格子的序号应在 {{first:index}} 到 {{last:index}} 之间，实际是 {{got:index}}",
		"no-tile": "{{cell}}没有牌",
		"same-cell": "{{cell}}不能和自己配对",
		"different-kinds": "{{a}}和{{b}}的牌{{what}}",
		"unlike-kinds": "种类不同",
		"not-partners": "不是一组配对",
		"no-path": "{{a}}和{{b}}之间没有转弯不超过两次的连线",
		"not-a-cell": "{{name}} 必须是格子的序号（行 × 列数 + 列），在 {{first:index}} 到 {{last:index}} 之间，实际是 {{got:index}}",
		"not-a-move": "{{cause}}：请传入 moves() 返回的某一步",
		"spawn-options": "加牌选项",
		"the-edit": "这次修改",
		"a-cell-index": "格子的序号",
		"no-kinds": "没有可供新牌选用的牌种：请给出 kinds",
		"no-room": "放不下 {{pairs}} 对牌，因为{{cause}}：请少加几对，或走一步之后再试",
		"too-few-empty": "棋盘只有 {{empty}} 个空格",
		"no-winnable-place": "没有找到放上之后仍能通关的位置",
		"nothing-to-remove": "{{name}} 里的{{cell}}没有牌：请把它去掉",
		"nothing-to-open": "{{name}} 里的{{cell}}不是墙：请把它去掉",
		"cell-taken": "{{name}} 里的{{cell}}不是空格：请在同一次修改中移除那里的牌或拆掉墙，或另选一格",
		"cell-twice": "{{cell}}在 {{name}} 里出现了两次：请只写一次",
		"odd-edit": "这次修改之后，{{cause}}；请在同一次修改中再添加或移除一张",
		"solution-illegal": "解法的第 {{step:index}} 步不合规则：{{cause}}",
		"solution-short": "按解法走完还剩 {{left}} 张牌",
		"unsolvable": "这个棋盘无法通关：{{cause}}",
		"undecided": "{{budget}} 步之内没能判定这个棋盘：请加大步数预算",
		"every-order-loses": "无论按什么顺序消除都会剩下牌",
		"no-first-move": "开局就无牌可消",
		"odd-kind": "牌种 {{kind:quote}} 有 {{tiles}} 张，是奇数",
		"shut-in-kind": "{{cell}}所在的区域被墙围住，里面牌种 {{kind:quote}} 有 {{tiles}} 张，是奇数",
		"uneven-couple": "牌种 {{kind:quote}} 有 {{tiles}} 张，与它配对的 {{partner:quote}} 却有 {{counterparts}} 张",
		"shut-in-couple": "{{cell}}所在的区域被墙围住，里面{{cause}}",
		"damaged-game": "存档已损坏：{{field:field}} {{fault}}；请恢复更早的存档，或从它的棋盘重新开始",
		"too-much-undone": "是 {{undone}}，而历史记录只有 {{steps}} 步",
		"other-outcome": "与棋盘和历史记录推演出的结果不符",
		"not-replayable": "无法重放：{{cause}}",
		"old-id": "新牌的编号 {{id:index}} 不大于之前用过的编号",
		"not-two-cells": "一步应有两个格子",
		"misplaced-tiles": "解围必须给每张牌一个能放牌且互不重复的位置，冰冻的格子必须有牌并按升序列出",
		"other-cells": "洗牌必须恰好填满原来有牌的格子",
		"map-options": "地图选项",
		"spire-options": "Spire 选项",
		"route-options": "路线选项",
		"visit-options": "visit 的选项",
		"survey-options": "批量检验的选项",
		"the-map": "地图",
		"the-saved-run": "行程存档",
		"floors-ahead": "floorsAhead",
		"a-room-name": " {{least}} 到 {{most}} 个字符的房间名",
		"a-floor-number": "层号，例如 0 或 -1",
		"a-variant-name": " {{least}} 到 {{most}} 个字符的变体名",
		"a-span": "层号或楼层范围，例如 7、1..3 或 8..-2",
		"least-and-most": "两个数，即 [最少, 最多]",
		"whole-or-bounds": "整数或 [最少, 最多]",
		"flag-or-except": "true、false 或 { except: [房间] }",
		"some-variants": "名称列表，或按名称给出的权重或选项",
		"weight-or-options": "一个权重，或该变体的选项",
		"a-width-a-floor": "每层各有一个数的列表",
		"some-nodes": "至少含一个节点的列表",
		"bounds-reversed": "{{field:field}} 必须是 [最少, 最多]，实际是 {{got:quote}}：请对调两个数",
		"other-method": "{{name:option}} 属于 {{other}} 方法，而 {{method}} 只接受 {{own}}：请删除 {{name:option}}，或把 {{:method}} 设为 {{other}}",
		"too-many-starts": "{{nodes}} 个起点需要同样多的 {{scarcer:option}}，而 {{scarcer:option}} 是 {{most}}：请调高它，或调低 {{:starts}}",
		"unlinkable-floors": "第 {{lower}} 层和第 {{upper}} 层无法相连，因为除非相邻层只有一个节点，任何一层的宽度都不能超过相邻层的两倍：请修改 {{fields:fields}}",
		"floor-off-grid": "{{field:field}} 要求 {{nodes}} 个节点，这需要同样多的 {{scarcer:option}}，而 {{scarcer:option}} 是 {{most}}：请调高它，或减少节点",
		"two-widths": "第 {{floor}} 层被指定了两个互不相容的宽度：请修改 {{fields:fields}}",
		"span-reversed": "{{field:field}} 的起始层 {{from}} 高于结束层 {{to}}：请把较低的层写在前面",
		"pools-overlap": "{{other:field}} 和 {{field:field}} 都指定了第 {{floor}} 层的房间：请缩短其中一个",
		"layouts-overlap": "{{other:field}} 和 {{field:field}} 给第 {{floor}} 层指定了两个不同的 {{name}}：请缩短其中一个",
		"no-boss-floor": "给出了 {{field:field}}，但地图没有首领：请删去它，或把 {{:boss}} 设为 true",
		"gap-without-variants": "给出了 {{field:field}}，但这个房间没有 {{:variants}}：请添加变体，或删除该项",
		"variant-twice": "{{field:field}} 两次列出了 {{variant:quote}}：请删去一个，或改为给出权重，如 { slime: 2, bat: 1 }",
		"floor-without-variants": "{{room:quote}} 可能出现在第 {{floor}} 层，而 {{field:field}} 在该层没有可用的变体：请放宽某个变体的楼层范围",
		"width-and-widths": "同时给出了 {{name:option}} 和 {{:widths}}：请删除其中一个",
		"widths-or-floors": "{{:widths}} 列出了 {{listed}} 层，而 {{:floors}} 是 {{floors}}：请让两者一致，或删除 {{:floors}}",
		"starts-or-widths": "{{:starts}} 是 {{starts:quote}}，而 {{:widths}} 的第一项是 {{first}}：请让两者一致，或删除 {{:starts}}",
		"no-rooms": "{{:rooms}} 中没有可用来填充地图的房间：请添加一个，或指定 {{:preset}}",
		"too-many-rooms": "{{:rooms}} 超出上限：最多 {{most}} 种房间，实际是 {{got}} 种",
		"removes-no-room": "{{field:field}} 要删除的房间不在预设中：{{advice}}",
		"rule-for-boss": "不能使用 {{field:field}}：首领只接受 variants、data、label、color 和 icon",
		"floors-reversed": "{{field:field}}（第 {{minFloor}} 层）高于它的 {{:maxFloor}}（第 {{maxFloor}} 层）：请调低前者或调高后者",
		"no-such-floor": "{{field:field}} 不在这张 {{floors}} 层的地图中：请使用 {{least}} 到 {{most}}，或调高 {{:floors}}",
		"no-such-room": "{{field:field}} 提到了 {{room:quote}}，但 {{:rooms}} 中没有它：{{advice}}",
		"fixed-twice": "{{:fixed}} 中的 {{key}} 和 {{twin}} 是同一层，不能既是 {{room:quote}} 又是 {{other:quote}}：请删除其中一个",
		"floor-without-rooms": "第 {{floor}} 层不允许任何房间：请修改 {{fields:fields}}",
		"fixed-but-barred": "第 {{floor}} 层固定为 {{room:quote}}，但它的 {{option:option}} 不允许它出现在那里：请修改 {{fields:fields}}",
		"must-repeat": "第 {{lower}} 层和第 {{upper}} 层都只能放 {{room:quote}}，而它不能连续出现：请修改 {{fields:fields}}",
		"must-crowd": "只能放 {{room:quote}} 的几层挨得太近：请修改 {{fields:fields}}",
		"fork-into-one-room": "必有节点分岔通向第 {{floor}} 层，而该层只能放 {{room:quote}}：请修改 {{fields:fields}}",
		"gap-too-long": "能放 {{room:quote}} 的各层之间留下了超过 {{gap}} 层的间隔：请修改 {{fields:fields}}",
		"route-too-short": "每条路线必须经过 {{wanted}} 个 {{room:quote}}，但 {{floors}} 层最多只放得下 {{most}} 个：请修改 {{fields:fields}}",
		"route-too-full": "一条路线最多只能经过 {{allowed}} 个 {{room:quote}}，但至少会经过 {{least}} 个：请修改 {{fields:fields}}",
		"map-too-small": "地图必须有 {{wanted}} 个 {{room:quote}}，但最多只放得下 {{most}} 个：请修改 {{fields:fields}}",
		"map-too-full": "地图最多只能有 {{allowed}} 个 {{room:quote}}，但至少需要 {{least}} 个：请修改 {{fields:fields}}",
		"route-minimums": "各下限合计要求每条路线在第 {{from}} 到 {{to}} 层经过 {{sum}} 个房间，但其中只有 {{free}} 层可用：请修改 {{fields:fields}}",
		"map-minimums": "各下限合计要求地图在第 {{from}} 到 {{to}} 层有 {{sum}} 个房间，但其中只有 {{free}} 个节点可用：请修改 {{fields:fields}}",
		"route-maximums": "各上限合计只允许每条路线在第 {{from}} 到 {{to}} 层经过 {{sum}} 个房间，但其中有 {{free}} 层要填：请修改 {{fields:fields}}",
		"map-maximums": "各上限合计只允许地图在第 {{from}} 到 {{to}} 层有 {{sum}} 个房间，但其中有 {{free}} 个节点要填：请修改 {{fields:fields}}",
		"floor-lacks-room": "每层都必须有 {{room:quote}}，而第 {{floor}} 层不能放它：请修改 {{fields:fields}}",
		"floor-minimums": "第 {{floor}} 层最多只有 {{nodes}} 个节点，放不下每层必须有的房间：请修改 {{fields:fields}}",
		"floor-maximums": "第 {{floor}} 层至少有 {{nodes}} 个节点，而可用的房间填不满它：请修改 {{fields:fields}}",
		"span-cannot-hold": "每条路线在第 {{from}} 到 {{to}} 层必须经过 {{bounds:quote}} 个 {{room:quote}}，但那里只可能有 {{possible:quote}} 个：请修改 {{fields:fields}}",
		"floors-cannot-hold": "第 {{from}} 到 {{to}} 层必须共有 {{bounds:quote}} 个 {{room:quote}}，但那里只可能有 {{possible:quote}} 个：请修改 {{fields:fields}}",
		"no-safe-route": "必须有一条路线最多经过 {{bound}} 个 {{room:quote}}，但每条路线都至少会经过 {{least}} 个：请修改 {{fields:fields}}",
		"no-greedy-route": "必须有一条路线至少经过 {{bound}} 个 {{room:quote}}，但每条路线最多只能经过 {{most}} 个：请修改 {{fields:fields}}",
		"nothing-may-follow": "第 {{upper}} 层的房间都不能紧跟在第 {{lower}} 层的房间之后：请修改 {{fields:fields}}",
		"floor-before-key": "第 {{floor}} 层的每种房间都必须排在另一种房间之后，而更低的层都放不了那种房间：请修改 {{fields:fields}}",
		"too-few-uniques": "地图至少需要 {{least}} 个 {{room:quote}}，但它的变体都是 unique，只够 {{most}} 个：请修改 {{fields:fields}}",
		"no-map-found": "未找到满足全部规则的地图：请放宽 {{fields:fields}}",
		"no-variants-found": "在这张地图上未找到满足间隔的变体安排：请调低 {{gap:field}}，或给 {{variants:field}} 添加变体",
		"no-uniques-found": "没有找到节点少到够 unique 变体分配的地图：请增加 {{variants:field}}，或减少其中 unique 的个数",
		"no-rings-found": "地图太大，无法画成环形：请换一个 orientation，或缩小 layout 的尺寸",
		"wrong-node-id": "{{field:field}} 必须是 {{index:index}}，即它在 nodes 中的下标，实际是 {{id:index}}",
		"node-too-high": "{{field:field}} 是 {{floor}}，高于地图的 {{floors}} 层和首领：请调高 {{:floors}}",
		"link-to-nowhere": "{{field:field}} 指向节点 {{to:index}}，但编号只到 {{last:index}}",
		"floor-too-wide": "地图超出上限：第 {{floor}} 层最多只能有 {{most}} 个节点",
		"map-too-varied": "地图超出上限：最多只能有 {{most}} 种房间",
		"node-out-of-order": "节点 {{node:index}}（第 {{floor}} 层第 {{column}} 列）顺序不对：请先按层、再按列排序，每个位置只放一个节点",
		"link-skips": "第 {{floor}} 层的节点 {{node:index}} 通向第 {{reached}} 层的节点 {{to:index}}：连线必须恰好向上一层",
		"link-twice": "节点 {{node:index}} 把通向节点 {{to:index}} 的连线列了两次：请删除一条",
		"links-cross": "节点 {{node:index}} 到 {{to:index}} 的连线与 {{other:index}} 到 {{otherTo:index}} 的连线交叉",
		"node-unreached": "没有连线通向第 {{floor}} 层的节点 {{node:index}}",
		"node-dead-end": "第 {{floor}} 层的节点 {{node:index}} 没有向上的连线",
		"boss-misplaced": "节点 {{node:index}} 在第 {{floor}} 层，但首领必须是唯一的 \"boss\"，并独占第 {{floors}} 层",
		"boss-missing": "{{:boss}} 是 true，但地图没有首领",
		"boss-unwanted": "{{:boss}} 是 false，但地图有首领",
		"wrong-height": "地图有 {{floors}} 层，而选项给的是 {{stated:quote}}",
		"wrong-width": "第 {{floor}} 层有 {{count}} 个节点，而 {{option:option}} 只允许 {{allowed:quote}}",
		"node-off-grid": "节点 {{node:index}} 在第 {{column}} 列，超出了 {{columns}} 列的网格",
		"too-many-links-up": "节点 {{node:index}} 有 {{links}} 条向上的连线，而 two-pass 方法只允许两条",
		"too-many-links-in": "节点 {{node:index}} 有 {{links}} 条来自下层的连线，而 two-pass 方法只允许两条",
		"step-too-wide": "节点 {{node:index}} 到 {{to:index}} 的连线横跨 {{step}} 列，而 walk 方法每步最多一列",
		"breaks-unknown-room": "第 {{floor}} 层的节点 {{node:index}} 是 {{room:quote}}，但 {{:rooms}} 中没有它",
		"breaks-fixed": "第 {{floor}} 层的节点 {{node:index}} 是 {{room:quote}}，但该层固定为 {{fixed:quote}}",
		"breaks-min-floor": "第 {{floor}} 层的节点 {{node:index}} 是 {{room:quote}}，而它的 {{:minFloor}} 是 {{bound}}",
		"breaks-max-floor": "第 {{floor}} 层的节点 {{node:index}} 是 {{room:quote}}，而它的 {{:maxFloor}} 是 {{bound}}",
		"breaks-weight": "第 {{floor}} 层的节点 {{node:index}} 是 {{room:quote}}，而它的 {{:weight}} 为 0，只能出现在固定层或房间池中",
		"breaks-repeat": "节点 {{node:index}} 通向 {{to:index}}，两者都是 {{room:quote}}，而它不能连续出现",
		"breaks-distinct-forks": "节点 {{node:index}} 通向 {{twin:index}} 和 {{to:index}}，两者都是 {{room:quote}}",
		"breaks-total": "地图有 {{count}} 个 {{room:quote}}，而它的 {{:total}} 是 {{bounds:quote}}",
		"breaks-per-route": "有一条路线经过 {{count}} 个 {{room:quote}}，而它的 {{:perRoute}} 是 {{bounds:quote}}：节点 {{nodes:index}}",
		"breaks-max-gap": "从节点 {{from:index}} 起，有一条路线连续 {{longest}} 个节点没有 {{room:quote}}，而它的 {{:maxGap}} 是 {{gap}}",
		"breaks-max-streak": "从节点 {{from:index}} 起，有路线连续经过 {{length}} 个 {{room:quote}}，但它的 {{:maxStreak}} 是 {{most}}",
		"breaks-min-gap": "有路线在节点 {{node:index}} 遇到 {{room:quote}}，在节点 {{to:index}} 又遇到一次，但它的 {{:minGap}} 是 {{gap}}",
		"breaks-total-in": "第 {{from}} 到 {{to}} 层共有 {{count}} 个 {{room:quote}}，但它在这里的 {{:totalIn}} 是 {{bounds:quote}}",
		"breaks-max-corridor": "从节点 {{from:index}} 起，有路线连续 {{length}} 个节点没有岔路，但 {{:maxCorridor}} 是 {{most}}",
		"breaks-distinct-branches": "从节点 {{from:index}} 到 {{to:index}}，经过 {{left:index}} 和经过 {{right:index}} 的两条路房间完全相同",
		"breaks-pool": "第 {{floor}} 层的节点 {{node:index}} 是 {{room:quote}}，但它不在该层的房间池（pools）中",
		"breaks-per-floor": "第 {{floor}} 层有 {{count}} 个 {{room:quote}}，而它的 {{:perFloor}} 是 {{bounds:quote}}",
		"breaks-per-route-in": "有一条路线在第 {{from}} 到 {{to}} 层经过 {{count}} 个 {{room:quote}}，而它在那里的 {{:perRouteIn}} 是 {{bounds:quote}}：节点 {{nodes:index}}",
		"breaks-safe-route": "每条路线都至少经过 {{count}} 个 {{room:quote}}，而它的 {{:someRoute}} 要求有一条最多经过 {{bound}} 个",
		"breaks-greedy-route": "没有路线经过多于 {{count}} 个 {{room:quote}}，而它的 {{:someRoute}} 要求有一条至少经过 {{bound}} 个",
		"breaks-not-after": "节点 {{node:index}} 通向 {{to:index}}，但 {{room:quote}} 不能紧跟在 {{other:quote}} 之后",
		"breaks-after": "节点 {{node:index}} 是 {{room:quote}}，但有一条路线没经过 {{key:quote}} 就到达了它",
		"variant-missing": "第 {{floor}} 层的节点 {{node:index}} 是 {{room:quote}}，却没有指定变体",
		"variant-unknown": "第 {{floor}} 层的节点 {{node:index}} 是 {{room:quote}}，但它的 {{:variants}} 中没有 {{variant:quote}}",
		"variant-misplaced": "第 {{floor}} 层的节点 {{node:index}} 是 {{room:quote}}，但它的变体 {{variant:quote}} 不能出现在该层",
		"breaks-unique": "第 {{floor}} 层的节点 {{node:index}} 又是 {{variant:quote}}，但它是 unique 的",
		"breaks-variant-gap": "有一条路线在节点 {{node:index}} 和 {{to:index}} 都遇到 {{variant:quote}}，两处相隔不超过 {{gap}} 层，违反了 {{:variantGap}}",
		"node-outside": "节点 {{node:index}} 超出了画面",
		"drawn-across": "{{upper}}与{{lower}}在图中交叉",
		"drawn-over": "{{upper}}在图中压住了{{lower}}",
		"drawn-node": "{{node:index}} 号节点",
		"drawn-link": "节点 {{node:index}} 到 {{to:index}} 的连线",
		"surveyed-dullness": "单条路线上|最差的地图|平均",
		"dullness": "最长连续同类房间|最长无岔路段|最少选择次数",
		"no-route": "没有路线能从第 0 层通到顶层：可用 checkMap 列出死路",
		"no-route-from": "没有路线能从节点 {{from:index}} 通到顶层：可用 checkMap 列出死路",
		"no-such-node": "节点编号应在 {{first:index}} 到 {{last:index}} 之间，实际是 {{got:quote}}",
		"run-over": "行程已结束：没有下一个节点",
		"node-not-ahead": "节点 {{node:index}} 不是下一步可去的节点：请从 {{choices:index}} 中选择",
		"damaged-run": "行程存档在 {{field:field}} 处已损坏：{{fault}}",
		"two-spire-seeds": "同时给出了 seed 和 {{:decimalSeed}}：请删除其中一个",
		"bad-spire-seed": "seed 必须像游戏里显示的那样只含字母和数字，实际是 {{got:quote}}",
		"spire-seed-is-decimal": "seed 必须像游戏里显示的那样只含字母和数字，实际是 {{got:quote}}：存档文件里的数字请用 {{:decimalSeed}} 传入",
		"bad-decimal-seed": "{{:decimalSeed}} 必须像存档文件里那样，是 -2^63 到 2^63 - 1 之间的整数，实际是 {{got:quote}}",
		"the-campaign": "关卡包",
		"pack-options": "关卡包的选项",
		"the-stage": "它",
		"level-index": "关卡的序号",
		"stage-named": "阶段 {{name:quote}}",
		"stage-at": "第 {{position}} 个阶段（从 0 数起）",
		"stage-level": "{{stage}} 的第 {{index}} 关",
		"stage-file": "{{stage}} 的第 {{index}} 关（{{file}}）",
		"in-stage": "{{place}}：{{cause}}",
		"in-stage-fields": "{{place}}（{{fields:fields}}）：{{cause}}",
		"a-stage-name": "至少一个字符的文本（数字请加引号）",
		"some-stages": "至少含一个阶段的列表",
		"some-values": "至少含一个值的列表",
		"a-ramp-end": "数字或数字列表（其他值请用 cycle）",
		"a-step": "大于 0 的数",
		"unlike-ramp-ends": "{{field:field}} 无法从 {{from:quote}} 渐变到 {{to:quote}}：请给出两个数，或两个等长的列表",
		"stage-too-deep": "{{field:field}} 的嵌套超过了 {{most}} 层的上限：请减少嵌套",
		"board-and-map": "它同时有 board 和 map：请拆成两个阶段",
		"no-board-or-map": "它既没有 board 也没有 map：请加上一个，例如 board: {} 表示默认选项",
		"seed-in-stage": "阶段里不能设置 {{field:field}}，各关的种子都来自关卡包：请把它移到最外层，或 overrides 中某一关的最外层",
		"stage-name-twice": "{{place}}：名称重复了，而每个阶段需要自己的种子：请给其中一个改名",
		"no-levels": "缺少 levels：请加上，或用 files 列出文件",
		"a-timer-amount": "不小于 0 的数",
		"timer-on-map": "{{field:field}} 是计时器，它取决于棋盘的搜寻量，而地图没有搜寻量：请直接给出数字",
		"override-of-no-level": "overrides 指定了第 {{got:quote}} 关，但本阶段的关卡序号是 0 到 {{last}}：请使用其中之一",
		"stage-of-boards": "不能给出 {{field:field}}，因为本阶段是棋盘：请写 board",
		"stage-of-maps": "不能给出 {{field:field}}，因为本阶段是地图：请写 map",
		"some-files": "至少含一个文件的列表",
		"file-not-read": "{{field:field}} 指定了文件 {{path:quote}}，但它没有被读取：请使用 pathloom pack，或给 readCampaign 传入 sideFile。只有 files、shape、partners 和地图规则可以来自文件",
		"levels-beside-files": "它的文件里有 {{count}} 关，与 levels 不符：请删去 levels，其余关卡放到另一个阶段生成",
		"files-of-both-types": "{{one:quote}} 和 {{other:quote}} 一个是棋盘、一个是地图：请拆成两个阶段",
		"file-unlike-stage": "{{field:field}} 和所在阶段一个是棋盘、一个是地图：请把文件放进单独的阶段",
		"seed-of-file": "{{field:field}} 无法改变手工制作的关卡：请删去它，或修改文件",
		"file-unwinnable": "棋盘无法通关（{{cause}}）：请修改文件",
		"file-undecided": "求解器无法判断棋盘能否通关：请用 pathloom solve 和更大的 --budget 为文件求出解法",
		"file-faulty": "地图有问题：{{cause}}",
	},
}
# Checksum: 320c335af4
