# Generated from Pathloom's src/kernel by `npm run runtimes`: do not edit. MIT licence.
## Generates, solves and plays Pathloom's boards and maps, seed for seed as in JavaScript.
##
##     const Pathloom = preload("res://pathloom.gd")  # In Godot 3.2 and later, and in Godot 4.
##     var game = Pathloom.new_game(Pathloom.generate_board({"generator": 2, "seed": "daily"}))
##     var run = Pathloom.new_run(Pathloom.generate_map({"generator": 2, "seed": 7}))
##
## Options and levels are dictionaries, whose keys are spelled as in the JSON, and everything counts
## from 0. A refusal is { error: { code, reason, message, fields, details } }, unless a function
## says otherwise. Nothing that you pass is changed or kept.

const EMPTY = 0
const WALL = -1
const HOLE = -2


## A board that can be won under its own rules, with the moves that win it.
static func generate_board(options = {}):
	return _Face.answer(_BoardGenerate.generate_board(_Face.given(options)))


## Whether a board can be won: { verdict, steps }, with a solution or a reason if there is one.
static func solve(board, options = {}):
	var solved = _Face.answer(_Solve.solve(_Face.given(board), _Face.given(options)))
	if solved.has("flaw"):
		solved["reason"] = describe(solved["flaw"])
		solved.erase("flaw")
	return solved


## Measures a board by the games of a model player.
static func rate(board, options = {}):
	return _Face.answer(_Rate.rate(_Face.given(board), _Face.given(options)))


## Starts a BoardGame on a board, which needs only rows, cols and cells. A malformed board gives
## null, and an error in the log.
static func new_game(board):
	var game = _Face.open_game(_Face.given(board))
	return null if _Face.logs_refusal(game) else BoardGame.new(game)


## The BoardGame that save() was called on, with its undo and redo history; or a refusal.
static func restore_game(saved):
	var game = _GameGame.restore_game(_Face.given(saved))
	if game is _Refusal:
		return _Face.answer(game)
	return BoardGame.new(game)


## A map whose links never cross, and whose rooms keep every rule.
static func generate_map(options = {}):
	return _Face.answer(_MapGenerate.generate_map(_Face.given(options)))


## The map that Slay the Spire has for a seed, act and ascension.
static func generate_spire_map(options = {}):
	return _Face.answer(_SpireGenerate.generate_spire_map(_Face.given(options)))


## Counts a map's routes, and how many of each room they pass: { routes, rooms }.
static func analyze_map(map, options = {}):
	return _Face.answer(_Analyze.analyze_map(_Face.given(map), _Face.given(options)))


## The route whose rooms' scores add up to most: { nodes, score }.
static func best_route(map, scores, options = {}):
	return _Face.answer(_Analyze.best_route(_Face.given(map), _Face.given(scores), _Face.given(options)))


## Starts a MapRun below floor 0 of a map, whose nodes need only id, floor and next. A malformed map
## gives null, and an error in the log.
static func new_run(map):
	var run = _Face.open_run(_Face.given(map))
	return null if _Face.logs_refusal(run) else MapRun.new(run)


## The MapRun that save() was called on; or a refusal.
static func restore_run(saved):
	var run = _RunRun.restore_run(_Face.given(saved))
	if run is _Refusal:
		return _Face.answer(run)
	run.map = _Face.plain(run.map)
	return MapRun.new(run)


## The message of an error, or of the result that holds one, in "en" or "zh".
static func describe(said, language = "en"):
	var error = said.get("error", said)
	if not (error.get("reason") is String and error.get("details") is Dictionary):
		push_error("pathloom: describe() takes an error, which has a reason and details")
		return ""
	if not _SENTENCES.has(language):
		push_error('pathloom: the language must be one of %s, got "%s"' % [_SENTENCES.keys(), language])
		return ""
	return _Face.word(error, language)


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
	var _tile_by_id = {}

	## Takes a board, or a game that is under way.
	func _init(source):
		_game = source if source is _Game else _Face.open_game(source)
		var start = _game.board()
		rows = start["rows"]
		cols = start["cols"]
		border = start["border"]
		_catch_up()

	## A copy of the board as it stands.
	func board():
		return _Face.plain(_game.board())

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
		if path is _Refusal:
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
		if verdict is _Refusal:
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
	func save():
		return _Face.answer(_game.save())

	func _rearrangement(outcome):
		if outcome is _Refusal:
			return _Face.failure(outcome)
		return _change(outcome)

	func _change(outcome):
		if outcome == null:
			return null
		if outcome is _Refusal:
			return {"ok": false, "reason": outcome.phrase["reason"]}
		var change = _Face.plain(outcome)
		change["ok"] = true
		for key in ["removed", "restored", "covered"]:
			if change.has(key):
				change[key] = _follow(change[key])
		_catch_up()
		return change

	func _catch_up():
		var latest = _game.board()
		gravity = latest["gravity"]
		var now = Array(latest["cells"])
		cells.resize(now.size())
		for cell in range(now.size()):
			cells[cell] = now[cell]
		_follow(_game.tiles())
		solution = _game.known_solution().duplicate(true)

	# The lasting dictionary of each of these tiles, brought up to date.
	func _follow(latest):
		var lasting = []
		for tile in latest:
			var known = _tile_by_id.get(tile["id"], tile)
			for key in known.keys():
				if not tile.has(key):
					known.erase(key)
			for key in tile:
				known[key] = tile[key]
			_tile_by_id[tile["id"]] = known
			lasting.append(known)
		return lasting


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

	## Takes a map, or a run that is under way.
	func _init(source):
		_run = source if source is _Run else _Face.open_run(source)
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
		if outcome is _Refusal:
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
		if ids is _Refusal:
			return _Face.answer(ids)
		return _nodes_of(ids)

	## Takes back the last visit. Returns false if there was none.
	func undo():
		var is_undone = _run.undo()
		_catch_up()
		return is_undone

	## The run as plain data, for JSON and for restore_run() in any of Pathloom's languages.
	func save():
		return _Face.answer(_run.save())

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

	static func answer(outcome):
		if outcome is _Refusal:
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

	static func logs_refusal(outcome):
		if outcome is _Refusal:
			push_error("pathloom: " + word(outcome.phrase, "en"))
		return outcome is _Refusal

	static func word(phrase, language):
		return _Wording.new([_SENTENCES[language]], 0, {}).word(phrase)

	static func open_game(board):
		var game = _GameGame.new_game(board)
		if not (game is _Refusal and board is Dictionary):
			return game
		# A game's own field may have the name of one that play does not need, such as a seed.
		var needed = board.duplicate()
		for key in ["data", "generator", "names", "options", "rating", "seed", "stage"]:
			needed.erase(key)
		return _GameGame.new_game(needed)

	# A run on a copy of a map that keeps the game's own fields.
	static func open_run(map):
		var checked = _Walkable.read_walkable_map(map)
		if checked is _Refusal:
			return checked
		return _Run.new(overlaid(map.duplicate(true), plain(checked["value"])))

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
	## A field as it is now, which a later call in the same expression may change.
	static func now(value):
		return value

	## Null, from which Godot 4 can guess no type.
	static func nothing():
		return now(null)

	## Calls a method on an object that was worked out before the arguments.
	static func invoke(object, method, arguments):
		return object.callv(method, arguments)

	static func or_else(value, fallback):
		return fallback if value == null else value

	## Whether a value is present. It is left in the box, so that it is worked out only once.
	static func finds(box, value):
		box[0] = value
		return value != null

	## A record without its absent fields.
	static func present(record):
		for key in record.keys():
			if record[key] == null:
				record.erase(key)
		return record

	## It is an error to put == between values of different types.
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

	## Godot 3's own min() and max() keep only 32 bits of a float.
	static func min_float(one, other):
		return one if one < other else other

	static func max_float(one, other):
		return one if one > other else other

	static func lowest_bit(bits):
		return bits & -bits

	static func highest_place(bits):
		var place = 0
		while bits >> place > 1:
			place += 1
		return place

	## Folds a value into a signed 32-bit hash, by arithmetic that wraps round.
	static func stir(state, value):
		var mixed = (((state + value) & 0xffffffff) * -0x61c8864f ^ ((state & 0xffffffff) >> 15))
		return ((mixed & 0xffffffff) ^ 0x80000000) - 0x80000000

	## It leaves the game's own randi() alone.
	static func unseeded_below(count):
		var source = RandomNumberGenerator.new()
		source.randomize()
		# Godot seeds by the clock, which may not have moved since the last call.
		source.seed += source.get_instance_id()
		return source.randi_range(0, count - 1)

	static func text_length(text):
		return units_of(text).size()

	## Text is measured, hashed and sorted by UTF-16 unit, while Godot mostly stores whole characters.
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

	## The shortest digits that read back as this number, as JavaScript writes them: 7.0 is "7".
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

	## Godot reads every number in JSON as a float.
	static func is_whole(value):
		if typeof(value) == _TYPE_FLOAT:
			return value == floor(value) and not is_inf(value)
		return typeof(value) == TYPE_INT

	static func is_text(value):
		return typeof(value) == TYPE_STRING or typeof(value) == _TYPE_STRING_NAME

	static func foreign_reason(value):
		var is_plain = typeof(value) <= TYPE_STRING or typeof(value) >= TYPE_DICTIONARY
		return "" if is_plain or is_text(value) or is_null(value) else "a-foreign-value"

	## A whole number too large for 32 bits gives the nearest that fits.
	static func as_int(value):
		if value > _MOST_INT:
			return _MOST_INT
		return -_MOST_INT if value < -_MOST_INT else int(value)

	## The items of any kind of array, in a plain one.
	static func as_list(value):
		var items = [] + Array(value)
		var at = items.find(null)
		while at >= 0:
			items[at] = _Null
			at = items.find(null, at)
		return items

	## A number as a level holds it: an integer if it is whole.
	static func plain_number(value):
		if value == floor(value) and abs(value) <= _MOST_EXACT:
			return int(value)
		return value

	## A copy of a list, if all its items are whole numbers from least to most.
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

	## As in JSON, a key that is not text goes by its text.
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


## A map from integers to integers.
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


## A long list of numbers from 0 to 65,535.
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


## The xoshiro128** generator of David Blackman and Sebastiano Vigna, on unsigned 32-bit words.
class _Xoshiro:
	var s0
	var s1
	var s2
	var s3

	## The state is a hash of the UTF-16 units of both texts.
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

	## The finaliser of MurmurHash3. Its factors are written as signed, so that no product overflows.
	static func avalanche(word):
		word &= 0xffffffff
		word = (word ^ (word >> 16)) * -0x7a143595 & 0xffffffff
		word = (word ^ (word >> 13)) * -0x3d4d51cb & 0xffffffff
		return word ^ (word >> 16)

	## The next 32 bits, divided by 2^32.
	func next():
		var scaled = s1 * 5 & 0xffffffff
		var third = s2 ^ s0
		var fourth = s3 ^ s1
		s2 = third ^ (s1 << 9 & 0xffffffff)
		s3 = (fourth << 11 | fourth >> 21) & 0xffffffff
		s0 ^= fourth
		s1 ^= third
		return ((scaled << 7 | scaled >> 25) * 9 & 0xffffffff) / 4294967296.0


## The random stream of Slay the Spire: xorshift128+ as libGDX has it. Godot's integers have 64 bits
## and wrap round, but it has no unsigned shift, and refuses to shift a negative number at all.
class _SpireStream:
	const LOW_63 = 0x7fffffffffffffff

	var older
	var newer

	## Takes a 64-bit seed as four numbers of 16 bits, the lowest first.
	func _init(word):
		var whole = word[0] + (word[1] << 16) + (word[2] << 32) + word[3] * (1 << 48)
		older = finalise(~LOW_63 if whole == 0 else whole)
		newer = finalise(older)

	## A whole number from 0 to count - 1.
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

	## The 64-bit finaliser of MurmurHash3, with its factors written as signed.
	static func finalise(word):
		word = (word ^ shifted(word, 33)) * -0x00ae502812aa7333
		word = (word ^ shifted(word, 33)) * -0x3b314601e57a13ad
		return word ^ shifted(word, 33)


## Godot neither writes nor reads every float exactly, so this works in long decimal numbers.
class _Digits:
	## The fewest digits that are nearer to a positive float than to its neighbours, and how many
	## of them lie before the point.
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

	## The digits of whole * 2^power, without their point, and led by zeros.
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


## The class itself stands for a caller's null, as the kernel's own null means that a value is absent.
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


## The kernel throws nothing: a function that cannot answer returns one of these instead.
class _Refusal:
	var code
	var phrase
	## The keys that lead to each option at fault, such as `["rooms", "elite", "perRoute"]`.
	var fields

	func _init(p_code, p_phrase, p_fields):
		code = p_code
		phrase = p_phrase
		fields = p_fields


# --- core/random ---

## The draws that a seed gives to one stage of a generator. Streams with different names are
## independent, so a change to one stage leaves the draws of the others alone.
class _Random:
	var source

	func _init(seed_, stream):
		source = _Xoshiro.new(seed_, stream)

	## A number from 0 up to, but not including, 1.
	func fraction():
		return source.next()

	## A whole number from 0 to `count - 1`. Each one's odds are within 2^-32 of even.
	func below(count):
		return int(source.next() * (count * 1.0))

	## A whole number from `least` to `most`, both included.
	func between(least, most):
		return least + int(source.next() * ((most - least + 1) * 1.0))

	func chance(probability):
		return source.next() < probability

	## A toss of a fair coin.
	func heads():
		return source.next() >= 0.5

	## Shuffles in place (Fisher–Yates).
	func shuffle(items):
		for last in range(items.size() - 1, 0, -1):
			var other = int(source.next() * ((last + 1) * 1.0))
			var item = items[last]
			items[last] = items[other]
			items[other] = item


# --- core/order ---

class _Order:
	## The numbers from 0 to `count - 1`.
	static func indexes(count):
		var items = _Prelude.ints(count, 0)
		for at in range(count):
			items[at] = at
		return items

	## The indexes of `keys`, from that of the lowest key to that of the highest. Equal keys keep their
	## order, which no language's own sort promises, so this is a merge sort.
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


# --- core/glimpse ---

const _LONGEST_QUOTE = 40
const _LONGEST_LIST = 4


class _Glimpse:
	## As much of a user's value as a refusal keeps: small, plain, and sharing nothing with it.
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

	## The text, or its start and an ellipsis if it is long.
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


# --- core/limits ---
# Input past one of these is refused as `too-large`.

## The link test has room for 126.
const _MOST_SIDE = 100
const _MOST_FLOORS = 500
const _MOST_FLOOR_WIDTH = 64
const _MOST_ROOM_TYPES = 64
const _MOST_NESTING = 32


# --- core/schema ---
# Schemas: what a value must be, as plain data. An option is one `Entry` of a table, from which its
# check, default, flag, JSON Schema, form field and C# property all follow.

## No bound in practice: every whole number up to it is exact in a `float`.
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
			"names": [],
			"parts": parts,
			"entries": [],
			"wanted": "",
		}

	static func whole(least, most):
		return schema_of("whole", least, most, [])

	## Options: an unknown name is refused, with the nearest known one.
	static func options_of(entries):
		var schema = schema_of("options", 0.0, 0.0, [])
		schema["entries"] = entries
		return schema

	static func optional(name, schema, help):
		return {"name": name, "schema": schema, "isRequired": false, "help": help}


# --- core/suggest ---

## A name is close if it takes at most one slip for every so many letters.
const _LETTERS_PER_SLIP = 3


class _Suggest:
	## Offers the name that `typed` is a slip for, if one is close, and otherwise the whole list.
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

	## The fewest letters to add, drop, change or swap with a neighbour to turn one into the other.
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
	## What a schema takes, to finish the sentence "it must be…".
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

	## What a text or list that is too long must be.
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
	## Copies a value if it passes a schema, and otherwise refuses its first fault.
	##
	## @param subject The reason of the phrase that names the whole value, such as `board-options`.
	## @param within Where the value lies in a larger document.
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
		# A dictionary of any data is the options that a board records.
		var is_recorded = kind == "dictionary" and schema["parts"][1]["kind"] == "data"
		if kind == "own" or kind == "dictionary" and not is_recorded:
			return typeof(value) == TYPE_DICTIONARY
		# Some languages write an empty object as an empty list.
		if is_recorded or is_object_kind(schema):
			return typeof(value) == TYPE_DICTIONARY or typeof(value) >= TYPE_ARRAY and _Prelude.as_list(value).size() == 0
		if kind != "either":
			return value != null
		for form in schema["parts"]:
			if takes_type(form, value):
				return true
		return false


## Each method returns its copy, or else notes the fault and returns `undefined`.
class _Checker:
	var code
	var fault
	## The keys that lead to the fault. They are gathered on the way out, so success costs nothing.
	var steps
	## The size so far of the data that is being copied.
	var size

	func _init():
		code = "invalid-input"
		fault = _CoreRefusal.say("", {})
		steps = []
		size = 0.0

	func copy_whole(schema, value):
		var is_no_object = _Check.is_object_kind(schema) and not (typeof(value) == TYPE_DICTIONARY)
		return must_be(_Wanted.wanted_by(schema), value) if is_no_object else copy(schema, value)

	func copy(schema, value):
		var kind = schema["kind"]
		if schema["isNullable"] and _Prelude.is_null(value):
			return value
		if not _Check.takes_type(schema, value):
			return must_be(_Wanted.wanted_by(schema), value)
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
		var source = value if typeof(value) == TYPE_DICTIONARY else copies
		var count = 0
		for entry in schema["entries"]:
			var given = _Prelude.field_of(source, entry["name"])
			if given == null and not entry["isRequired"]:
				continue
			var copy_ = fail("missing", {}) if given == null else copy(entry["schema"], given)
			if copy_ == null:
				if not entry["schema"]["isSkippable"] or schema["kind"] != "record":
					return leave(entry["name"])
				code = "invalid-input"
				steps = []
				continue
			_Prelude.set_entry(copies, entry["name"], copy_)
			count += 1
		if schema["kind"] == "record":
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
		var source = value if typeof(value) == TYPE_DICTIONARY else copies
		for name in _Prelude.names_of(source):
			var given = _Prelude.get_entry(source, name)
			if given == null:
				continue
			if copy(schema["parts"][0], name) == null:
				return leave(name)
			var copy_ = copy(schema["parts"][1], given)
			if copy_ != null:
				_Prelude.set_entry(copies, name, copy_)
				continue
			if schema["parts"][1]["kind"] != "data" or code == "too-large":
				return leave(name)
			# Release 1.0 opened a board whose recorded options held a function, or an endless number.
			steps = []
			if _Prelude.is_number(given):
				_Prelude.set_entry(copies, name, given)
		return copies

	func copy_data(value, depth, most):
		size += (1 + _Prelude.text_length(str(value))) * 1.0 if _Prelude.is_text(value) else 1.0
		if size > most:
			return too_large("data-too-large", {"most": most})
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

	## The text or list itself, if its length is within bounds.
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

	## A limit is passed by the data as a whole, and not by the part that was reached last.
	func leave_data(step):
		return null if code == "too-large" else leave(step)

	func leave(step):
		var outer = [step]
		steps = outer + steps
		return null


# --- core/data ---
# A game's own `data`, which a level or a node carries and the kernel never reads.

const _DATA_ENTRY = {
	"name": "data",
	"schema": {
		"kind": "own",
		"least": 0.0,
		"most": 100000.0,
		"isLimit": false,
		"isNullable": false,
		"isSkippable": true,
		"names": [],
		"parts": [],
		"entries": [],
		"wanted": "",
	},
	"isRequired": false,
	"help": "the game's own, such as a time limit",
}


class _Data:
	## A copy of `data`, if there is any that a level may carry.
	static func copy_of_data(data):
		if data == null:
			return _Prelude.nothing()
		var checked = _Check.check(_DATA_ENTRY["schema"], data, "", [])
		if checked is _Refusal:
			return _Prelude.nothing()
		return checked.get("value")


# --- core/options ---

class _CoreOptions:
	static func is_same_scalar(value, other):
		if _Prelude.is_number(value) and _Prelude.is_number(other):
			return value * 1.0 == other * 1.0
		if typeof(value) == TYPE_BOOL and typeof(other) == TYPE_BOOL:
			return value == other
		return _Prelude.is_text(value) and _Prelude.is_text(other) and str(value) == str(other)

	## Checks a caller's options against their table. Giving none is giving an empty object.
	static func read_options(table, given, subject):
		var none = {}
		if given == null:
			return _Options.new(table, none)
		var checked = _Check.check(table, given, subject, [])
		if checked is _Refusal:
			return checked
		return _Options.new(table, checked.get("value"))


## Checked options, read by name. One that was not given has the default of its table.
class _Options:
	var table
	## Only those that were given.
	var checked

	func _init(p_table, p_checked):
		table = p_table
		checked = p_checked

	## Whether the caller gave this option.
	func has(name):
		return _Prelude.field_of(checked, name) != null

	## `undefined` if it was not given and has no default. A default is shared: never change it.
	func value(name):
		var given = _Prelude.field_of(checked, name)
		return fallback_of(name) if given == null else given

	## Whether an option whose default is a number, a flag or text stands at that default.
	func is_default(name):
		return _CoreOptions.is_same_scalar(value(name), fallback_of(name))

	## Whether both give the same numbers, flags and texts, and no list or object. Seeds may differ.
	func has_same_scalars_as(other):
		return shares_each_with(other) and other.shares_each_with(self)

	func whole(name):
		return _Prelude.as_int(value(name))

	func number(name):
		return value(name) * 1.0

	func flag(name):
		return value(name)

	func text(name):
		return str(value(name))

	## The options within an option, such as a map's `layout`, whose own table is `table`.
	func within(name, p_table):
		var none = {}
		return _Options.new(p_table, _Prelude.or_else(_Prelude.field_of(checked, name), none))

	func shares_each_with(other):
		for name in _Prelude.names_of(checked):
			var is_shared = name == "seed" or _CoreOptions.is_same_scalar(value(name), _Prelude.field_of(other.checked, name))
			if not is_shared:
				return false
		return true

	func fallback_of(name):
		for entry in table["entries"]:
			if entry["name"] == name:
				return entry.get("fallback")
		return null


# --- core/generator ---

const _GENERATOR_ENTRY = {
	"name": "generator",
	"schema": {
		"kind": "whole",
		"least": 1.0,
		"most": 2.0,
		"isLimit": false,
		"isNullable": false,
		"isSkippable": false,
		"names": [],
		"parts": [],
		"entries": [],
		"wanted": "",
	},
	"isRequired": false,
	"help": "the algorithm: 2 is the better; 1 unless another option needs 2, so that old seeds keep their levels",
}


class _Generator:
	## @param novelty The first option given that only generator 2 has; empty if there is none.
	static func choose_generator(options, novelty):
		if novelty.size() == 0:
			return options.whole("generator") if options.has("generator") else 1
		if not options.has("generator") or options.whole("generator") == 2:
			return 2
		return _CoreRefusal.invalid(
			"needs-generator-2",
			{"field": novelty.duplicate()},
			[novelty, ["generator"]]
		)


# --- core/seed ---

## No 0, 1, i, l or o, so that a chosen seed can be read off a screen.
const _SEED_CHARACTERS = "23456789abcdefghjkmnpqrstuvwxyz"
const _CHOSEN_SEED_LENGTH = 10


class _Seed:
	## A checked seed as a level records it. Choosing a missing one is the only unseeded draw.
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


# --- core/quote ---
# Users' text as a message shows it: short, on one line, and with no control characters.

const _HEX_DIGITS = "0123456789abcdef"
## The characters that JSON escapes by a letter, and those letters.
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

	## `rooms.elite.perRoute[0]`. A key that is not a plain word is quoted.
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

## Puts phrases into the sentences of one language. In a sentence, `{{name}}` stands for a detail:
## a phrase is worded in turn, and a list's items are joined by commas. A style may follow a colon.
##
## | Style | Shows |
## | --- | --- |
## | `quote` | A user's value, with its text in quotes and a list in brackets. |
## | `field` | The keys that lead to an option, as `rooms.elite.perRoute[0]`. |
## | `fields` | A list of such options, as alternatives. |
## | `index` | A cell, row, column or node id, or a list of them, as the runtime counts. |
## | `share` | A number from 0 to 1, with two decimals. |
## | `#tile` | A count and an English noun: `1 tile`, `2 tiles`. |
class _Wording:
	var tables
	var origin
	var labels

	## @param origin The number of the first cell, row, column and node: 1 in Lua, and otherwise 0.
	## @param labels What to call some options, by the name that they would otherwise be shown as.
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
			var shown = show(_Prelude.get_entry(details, name_and_style[0]), style)
			filled = "%s%s%s" % [filled, shown, _Prelude.join_texts(_Prelude.slice(gap_and_rest, 1), "}}")]
		return filled

	func show(detail, style):
		var is_quoted = style == "quote" or style == "index"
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
		var name = _Quote.show_field(shown)
		return _Prelude.or_else(labels.get(name), name)


# --- board/deal/deal ---
# Both generators deal with what is in this folder, so nothing here may change what it does.

class _Deal:
	## A dealer's refusal says only what the walls do. This words it for one who asked for a shape.
	static func blame_shape(refusal):
		var reason = "shape-unclearable" if refusal.code == "impossible" else "shape-not-cleared"
		return _Refusal.new(
			refusal.code,
			_CoreRefusal.say(reason, {"cause": refusal.phrase}),
			[["shape"]]
		)

	## And this, for one who asked for a reshuffle.
	static func blame_arrangement(refusal):
		var reason = "no-arrangement" if refusal.code == "impossible" else "no-arrangement-found"
		return _Refusal.new(refusal.code, _CoreRefusal.say(reason, {"cause": refusal.phrase}), [])


# --- board/deal/tail-completion ---

class _TailCompletion:
	## Tail completion: draws all but `kinds` of the tiles freely, which leaves room to complete every
	## odd count, and gives whatever room is then left to one kind.
	##
	## The leftover is even, because `tiles` is and every count has been made so.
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
	## The kind of every tile that a board will hold, with equal kinds next to each other.
	static func fill_tiles(fill, tiles, kinds, random):
		var counts = count_kinds(fill, tiles, kinds.size(), random)
		var filled = []
		for kind in range(kinds.size()):
			var copy = 0
			while copy < counts[kind]:
				filled.append(kinds[kind])
				copy += 1
		return filled

	## An even count for each kind. The counts add up to `tiles`.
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

	## `count` different kinds from 1 to `pool`, in rising order (Floyd's sampling).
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


# --- board/rules/grid ---

## The values in `cells` that are not tiles. A tile is its kind: 1 or more.
const _EMPTY = 0
const _WALL = -1
const _HOLE = -2
## Stands for a tile whose kind is yet to be dealt.
const _BLANK = 1
const _NO_CELL = -1


class _Grid:
	## The same size, rules and obstacles, with other cells.
	static func with_cells(grid, cells):
		return with_layers(grid, cells, grid["under"], grid["frozen"])

	static func with_layers(grid, cells, under, frozen):
		var rows = grid["rows"]
		var cols = grid["cols"]
		var border = grid["border"]
		var gravities = grid["gravities"]
		var is_partnered = grid["isPartnered"]
		return {
			"rows": rows,
			"cols": cols,
			"cells": cells,
			"border": border,
			"gravities": gravities,
			"frozen": frozen,
			"under": under,
			"isPartnered": is_partnered,
		}

	## Whether any tile that can be seen may be picked, and goes with any other of its kind.
	static func has_plain_tiles(grid):
		return grid["frozen"].size() == 0 and grid["under"].size() == 0 and not grid["isPartnered"]

	## Whether no tile ever slides.
	static func is_still(grid):
		return grid["gravities"].size() == 1 and grid["gravities"][0] == "none"

	## The cells with every tile made into `value`: `BLANK`, or `EMPTY`.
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

	## Those beneath included.
	static func count_all_tiles(grid):
		return count_tiles(grid["cells"]) + count_tiles(grid["under"])

	## The cells that share a side with this one.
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

	## Whether what a caller passed is an index into the grid's cells.
	static func is_cell(grid, value):
		return _Prelude.is_whole(value) and value * 1.0 >= 0.0 and value * 1.0 < grid["cells"].size() * 1.0

	static func point_of(grid, cell):
		return {"row": cell / grid["cols"], "col": cell % grid["cols"]}

	## The rows and the columns between two cells.
	static func distance_between(grid, a, b):
		var cols = grid["cols"]
		return int(abs(a / cols - b / cols)) + int(abs(a % cols - b % cols))

	## A cell as a refusal names it.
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

## A corner is a column and a row in one number, as `corner_at` makes it. The link test spends most of
## its time looking spans up, and a corner is two of their ends for the price of one. It serves sides of
## up to 126 cells.
const _ONE_COLUMN = 256
const _ROW_BITS = 8
## Added to a difference of corners, so that its rows never borrow from its columns.
const _ROW_BIAS = 128
## More columns than any board has, which keeps an operand of `%` from being negative.
const _COLUMN_BIAS = 32768


class _RulesLinks:
	## Both may be -1, which is the border.
	static func corner_at(col, row):
		return (col + 1) * _ONE_COLUMN + row + 1


## The link test.
##
## A path of at most two turns leaves one end along its row, follows some column (its lane), and
## reaches the other end along that one's row; or does the same with rows and columns exchanged.
## Any segment may have no length. So two cells are linked when their free spans share a lane that
## nothing between them blocks. Most pairs share none, and are turned down by the spans alone.
class _Links:
	var rows
	var cols
	## How far paths may run outside the grid: 1 or 0.
	var margin
	var is_blocked
	## The spans of each blocked cell: the first and the last column and row that a path from it reaches.
	## They must stay exact, as `set` adds to them.
	var top_left
	var bottom_right

	func _init(grid):
		var rows_ = grid["rows"]
		var cols_ = grid["cols"]
		var cells = grid["cells"]
		rows = rows_
		cols = cols_
		margin = 1 if grid["border"] else 0
		is_blocked = _Prelude.flags(cells.size(), false)
		top_left = _Prelude.ints(cells.size(), 0)
		bottom_right = _Prelude.ints(cells.size(), 0)
		load_(cells)

	## Whether a path joins two different blocked cells.
	func linked(a, b):
		var a_to_b = bottom_right[b] - top_left[a] + _ROW_BIAS
		var b_to_a = bottom_right[a] - top_left[b] + _ROW_BIAS
		# With the bias, neither is 0, and each is negative exactly if its columns are.
		# Two spans overlap unless one of the differences is negative, and both never are. A product
		# tells that with one branch that seldom goes wrong, where comparisons would take two that do.
		if a_to_b * b_to_a > 0:
			if has_clear_column(a, b, first_column(a, b), last_column(a, b)):
				return true
		var rows_a_to_b = (a_to_b + _COLUMN_BIAS) % _ONE_COLUMN - _ROW_BIAS
		var rows_b_to_a = (b_to_a + _COLUMN_BIAS) % _ONE_COLUMN - _ROW_BIAS
		if rows_a_to_b * rows_b_to_a < 0:
			return false
		return has_clear_row(a, b, first_row(a, b), last_row(a, b))

	## Whether a path between two blocked cells can have this column as its lane.
	func linked_by_column(a, b, col):
		var is_shared = col >= first_column(a, b) and col <= last_column(a, b)
		return is_shared and has_clear_column(a, b, col, col)

	func linked_by_row(a, b, row):
		var is_shared = row >= first_row(a, b) and row <= last_row(a, b)
		return is_shared and has_clear_row(a, b, row, row)

	func is_blocked_at(cell):
		return is_blocked[cell]

	## Blocks or frees a cell, and tells the four cells that bound its span how far they now see.
	func set_(cell, p_is_blocked):
		if is_blocked[cell] == p_is_blocked:
			return
		if p_is_blocked:
			survey(cell)
		is_blocked[cell] = p_is_blocked
		var row = cell / cols
		var col = cell - row * cols
		var left = (top_left[cell] >> _ROW_BITS) - 1
		var right = (bottom_right[cell] >> _ROW_BITS) - 1
		var top = top_left[cell] % _ONE_COLUMN - 1
		var bottom = bottom_right[cell] % _ONE_COLUMN - 1
		# Each bounding cell gains or loses this cell, and all that lies beyond it.
		var gain = -1 if p_is_blocked else 1
		if left > 0:
			bottom_right[cell + left - 1 - col] += gain * (right + 1 - col) * _ONE_COLUMN
		if right < cols - 1:
			top_left[cell + right + 1 - col] -= gain * (col + 1 - left) * _ONE_COLUMN
		if top > 0:
			bottom_right[(top - 1) * cols + col] += gain * (bottom + 1 - row)
		if bottom < rows - 1:
			top_left[(bottom + 1) * cols + col] -= gain * (row + 1 - top)

	## Lets a free cell be an end of `linked`, without blocking it, until the next `set`.
	func survey(cell):
		var row = cell / cols
		var col = cell - row * cols
		var left = col
		while left > 0 and not is_blocked[cell - col + left - 1]:
			left -= 1
		var right = col
		while right < cols - 1 and not is_blocked[cell - col + right + 1]:
			right += 1
		var top = row
		while top > 0 and not is_blocked[(top - 1) * cols + col]:
			top -= 1
		var bottom = row
		while bottom < rows - 1 and not is_blocked[(bottom + 1) * cols + col]:
			bottom += 1
		top_left[cell] = _RulesLinks.corner_at(0 - margin if left == 0 else left, 0 - margin if top == 0 else top)
		bottom_right[cell] = _RulesLinks.corner_at(
			right + margin if right == cols - 1 else right,
			bottom + margin if bottom == rows - 1 else bottom
		)

	## Takes on the state of another `Links` of the same size.
	func copy_from(other):
		for cell in range(is_blocked.size()):
			is_blocked[cell] = other.is_blocked[cell]
			top_left[cell] = other.top_left[cell]
			bottom_right[cell] = other.bottom_right[cell]

	## As blocking each cell in turn, but only the neighbours to the left and above need telling.
	func load_(cells):
		var blocked_row = _Prelude.ints(cols, -1)
		for row in range(rows):
			var blocked_col = -1
			for col in range(cols):
				var cell = row * cols + col
				if cells[cell] <= _EMPTY and cells[cell] != _WALL:
					continue
				var above = blocked_row[col]
				is_blocked[cell] = true
				top_left[cell] = _RulesLinks.corner_at(
					0 - margin if blocked_col < 0 else blocked_col + 1,
					0 - margin if above < 0 else above + 1
				)
				bottom_right[cell] = _RulesLinks.corner_at(cols - 1 + margin, rows - 1 + margin)
				# Those neighbours reached the far edge until now.
				if blocked_col >= 0:
					bottom_right[cell - col + blocked_col] -= (cols + margin - col) * _ONE_COLUMN
				if above >= 0:
					bottom_right[above * cols + col] -= rows + margin - row
				blocked_col = col
				blocked_row[col] = row

	## The columns and rows that the spans of two cells share.
	func first_column(a, b):
		return (int(max(top_left[a], top_left[b])) >> _ROW_BITS) - 1

	func last_column(a, b):
		return (int(min(bottom_right[a], bottom_right[b])) >> _ROW_BITS) - 1

	func first_row(a, b):
		return int(max(top_left[a] % _ONE_COLUMN, top_left[b] % _ONE_COLUMN)) - 1

	func last_row(a, b):
		return int(min(bottom_right[a] % _ONE_COLUMN, bottom_right[b] % _ONE_COLUMN)) - 1

	func has_clear_column(a, b, first, last):
		if first < 0 or last == cols:
			return true
		var from = (int(min(a, b)) / cols + 1) * cols
		var end = int(max(a, b)) / cols * cols
		for col in range(first, last + 1):
			var cell = from + col
			while cell < end and not is_blocked[cell]:
				cell += cols
			if cell >= end:
				return true
		return false

	func has_clear_row(a, b, first, last):
		if first < 0 or last == rows:
			return true
		var col_a = a % cols
		var col_b = b % cols
		var from = int(min(col_a, col_b)) + 1
		var end = int(max(col_a, col_b))
		for row in range(first, last + 1):
			var col = from
			while col < end and not is_blocked[row * cols + col]:
				col += 1
			if col >= end:
				return true
		return false


# --- board/deal/sightlines ---

const _NOT_LISTED = -1
## The lists are forgotten before they pass 32 MB.
const _MOST_LISTED = 16777216


## Which cells a path could join if the board held nothing but its walls.
class _Sightlines:
	var cells
	var links
	## The cells in sight of each cell that has been asked about, from `start` up to `end`.
	var lists
	var start
	var end
	var used

	func _init(grid):
		lists = _Shorts.new()
		used = 0
		var cells_ = _Grid.replace_tiles(grid["cells"], _EMPTY)
		cells = cells_
		links = _Links.new(_Grid.with_cells(grid, cells_))
		start = _Prelude.ints(cells_.size(), _NOT_LISTED)
		end = _Prelude.ints(cells_.size(), _NOT_LISTED)
		for cell in range(cells_.size()):
			if cells_[cell] != _WALL:
				links.survey(cell)

	## The cells that `cell` can reach and `is_wanted` marks, in rising order.
	func in_sight(cell, is_wanted):
		if start[cell] == _NOT_LISTED:
			list(cell)
		var found = []
		var at = start[cell]
		while at < end[cell]:
			var other = lists.get_(at)
			if is_wanted[other]:
				found.append(other)
			at += 1
		return found

	func list(cell):
		if used + cells.size() > _MOST_LISTED:
			_Prelude.fill(start, _NOT_LISTED)
			used = 0
		var needed = used + cells.size()
		if needed > lists.capacity():
			lists.grow(int(min(2 * needed, _MOST_LISTED)))
		start[cell] = used
		for other in range(cells.size()):
			if cells[other] != _EMPTY or other == cell or not links.linked(cell, other):
				continue
			lists.set_(used, other)
			used += 1
		end[cell] = used


# --- board/deal/matching ---

## A cell's part in the tree of one search.
const _MATCHING_UNSEEN = 0
const _OUTER = 1
const _INNER = 2


## Pairs up as many of a set of cells as sightlines allow, and mends the pairs as cells come and go
## (Jack Edmonds's blossom algorithm).
class _Matching:
	## Counts the cells that searches have started from or passed through.
	var visits
	var sightlines
	var is_member
	var mate
	## The changes since the last `commit`.
	var undos
	## The tree of one search. Only the cells in `seen` differ from their first values.
	var label
	var came_from
	var base
	var seen
	var queue

	func _init(p_sightlines, cells):
		visits = 0
		undos = []
		seen = []
		queue = []
		sightlines = p_sightlines
		is_member = _Prelude.flags(cells, false)
		mate = _Prelude.ints(cells, _NO_CELL)
		label = _Prelude.ints(cells, _MATCHING_UNSEEN)
		came_from = _Prelude.ints(cells, _NO_CELL)
		base = _Order.indexes(cells)

	func has(cell):
		return is_member[cell]

	## `NO_CELL` if it has none.
	func mate_of(cell):
		return mate[cell]

	func is_single(cell):
		return is_member[cell] and mate[cell] == _NO_CELL

	func add(cell):
		change(cell, _NO_CELL, true)

	## Takes a cell out, which leaves its mate single.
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

	## Takes back every change since the last `commit`.
	func revert():
		while undos.size() > 0:
			var the_undo = undos.pop_back()
			var cell = the_undo["cell"]
			var mate_ = the_undo["mate"]
			var is_member_ = the_undo["isMember"]
			mate[cell] = mate_
			is_member[cell] = is_member_

	## Gives a single cell a mate, re-pairing others as needed. If that fails with no limit on visits,
	## no matching pairs every cell.
	func augment(root, most_visits):
		mark(root, _OUTER)
		var at = 0
		while at < queue.size() and at < most_visits:
			if visit(queue[at], root):
				break
			at += 1
		for cell in seen:
			label[cell] = _MATCHING_UNSEEN
			base[cell] = cell
		seen.resize(0)
		queue.resize(0)

	## Ends the search at a single cell in sight, if there is one, and otherwise grows the tree.
	func visit(outer, root):
		var others = sightlines.in_sight(outer, is_member)
		visits += 1
		for other in others:
			if other == root or mate[other] != _NO_CELL:
				continue
			flip_path(outer, other)
			return true
		for other in others:
			grow(outer, other)
		return false

	func flip_path(outer, single):
		came_from[single] = outer
		var cell = single
		while cell != _NO_CELL:
			var next = mate[came_from[cell]]
			pair(cell, came_from[cell])
			cell = next

	func grow(outer, other):
		if label[other] == _MATCHING_UNSEEN:
			came_from[other] = outer
			mark(other, _INNER)
			mark(mate[other], _OUTER)
		elif label[other] == _OUTER and base_of(outer) != base_of(other):
			var base_ = common_base(outer, other)
			shrink(outer, other, base_)
			shrink(other, outer, base_)

	func common_base(a, b):
		var passed = _IntMap.new()
		# Climbing from both ends in turn costs no more than the blossom that it finds.
		var climbers = [a, b]
		var turn = 1
		while true:
			turn = 1 - turn
			if climbers[turn] == _NO_CELL:
				continue
			var base_ = base_of(climbers[turn])
			if passed.has(base_):
				return base_
			passed.set_(base_, 1)
			climbers[turn] = _NO_CELL if mate[base_] == _NO_CELL else came_from[mate[base_]]

	## Folds one side of an odd cycle into its base, so that the path may run round it either way.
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

	func change(cell, p_mate, p_is_member):
		undos.append({"cell": cell, "mate": mate[cell], "isMember": is_member[cell]})
		mate[cell] = p_mate
		is_member[cell] = p_is_member


# --- board/rules/pair ---

const _NO_PAIR = -1


class _Pair:
	static func pair_of(first, second):
		return first * 32768 + second

	static func first_of(pair):
		return pair >> 15

	static func second_of(pair):
		return pair % 32768


## A set of pairs, in either order of their tiles, that forgets the newest first.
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


# --- board/rules/whereabouts ---

const _NO_TILE = -1


## Where the tiles are: a position shares its own with its mover and its obstacles alone. Tiles
## are numbered in the order of their cells at the start, first those on top and then those beneath.
class _Whereabouts:
	## `NO_CELL` once a tile has gone. One that lies beneath another keeps the cell that it began in.
	var cell_of
	## The tile on top.
	var tile_at
	## How many obstacles keep each tile from being picked.
	var holds
	## Each tile's kind as the grid has it.
	var values

	func _init(grid):
		var cells = grid["cells"]
		var under = grid["under"]
		var tiles = _Grid.count_all_tiles(grid)
		var cell_of_ = _Prelude.ints(tiles, _NO_CELL)
		var tile_at_ = _Prelude.ints(cells.size(), _NO_TILE)
		var values_ = _Prelude.ints(tiles, 0)
		var tile = 0
		for cell in range(cells.size()):
			if cells[cell] <= _EMPTY:
				continue
			cell_of_[tile] = cell
			tile_at_[cell] = tile
			values_[tile] = cells[cell]
			tile += 1
		for cell in range(under.size()):
			if under[cell] == _EMPTY:
				continue
			cell_of_[tile] = cell
			values_[tile] = under[cell]
			tile += 1
		cell_of = cell_of_
		tile_at = tile_at_
		holds = _Prelude.ints(tiles, 0)
		values = values_


# --- board/obstacles/ice ---

## A frozen tile slides with its ice, and thaws when a move takes a tile from a cell beside it.
class _Ice:
	var is_frozen
	var grid
	var whereabouts
	## The tiles thawed so far, and how many there were before each move.
	var thawed
	var thawed_before

	func _init(p_grid, p_whereabouts):
		thawed = []
		thawed_before = []
		is_frozen = _Prelude.flags(p_whereabouts.cell_of.size(), false)
		grid = p_grid
		whereabouts = p_whereabouts
		reset()

	func strike(_pair, a, b):
		thawed_before.append(thawed.size())
		if thawed.size() == grid["frozen"].size():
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
		for cell in grid["frozen"]:
			freeze(whereabouts.tile_at[cell])

	func freeze(tile):
		is_frozen[tile] = true
		whereabouts.holds[tile] += 1

	func thaw_around(cell):
		var tile_at = whereabouts.tile_at
		var holds = whereabouts.holds
		for neighbour in _Grid.neighbours_of(grid, cell):
			var tile = tile_at[neighbour]
			if tile == _NO_TILE or not is_frozen[tile]:
				continue
			is_frozen[tile] = false
			holds[tile] -= 1
			thawed.append(tile)


# --- board/obstacles/stacks ---

## A stack slides as one. When its top tile goes, the one beneath takes its place at once.
class _Stacks:
	## The tile that lay beneath each tile at the start, or `NO_TILE`.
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

## The obstacles of one position, and what can be seen of them.
class _Obstacles:
	## Those that the board has, in the order in which a move strikes them.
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

	## The tile beneath one that is in play, or `NO_TILE`.
	func beneath(tile):
		return _NO_TILE if stacks == null else stacks.beneath[tile]


# --- board/rules/match ---
# Which kinds go together. Ordinarily a kind matches itself. Among partners, kinds 2k − 1 and 2k are
# a couple, and match only each other.

class _Match:
	## What a kind shares with all that it matches: itself, or the number of its couple.
	static func family_of(grid, kind):
		return (kind >> 1) + kind % 2 if grid["isPartnered"] else kind

	## The kind that matches this one.
	static func counterpart_of(grid, kind):
		if not grid["isPartnered"]:
			return kind
		# The highest kind of all has no partner.
		if kind == _MOST_INT:
			return _EMPTY
		return kind + 1 if kind % 2 == 1 else kind - 1


# --- board/rules/gravity ---
# The gravities, as a table.

const _UP = {"down": -1, "across": 0}
const _GRAVITY_DOWN = {"down": 1, "across": 0}
const _GRAVITY_LEFT = {"down": 0, "across": -1}
const _GRAVITY_RIGHT = {"down": 0, "across": 1}
const _SPLIT_VERTICAL = {"halves": "rows", "first": _UP, "second": _GRAVITY_DOWN}
const _SPLIT_HORIZONTAL = {"halves": "cols", "first": _GRAVITY_LEFT, "second": _GRAVITY_RIGHT}
const _MERGE_VERTICAL = {"halves": "rows", "first": _GRAVITY_DOWN, "second": _UP}
const _MERGE_HORIZONTAL = {"halves": "cols", "first": _GRAVITY_RIGHT, "second": _GRAVITY_LEFT}
const _GRAVITY_RULES = [
	{"name": "none", "packings": []},
	{
		"name": "down",
		"packings": [{"halves": "rows", "first": _GRAVITY_DOWN, "second": _GRAVITY_DOWN}],
	},
	{"name": "up", "packings": [{"halves": "rows", "first": _UP, "second": _UP}]},
	{
		"name": "left",
		"packings": [{"halves": "cols", "first": _GRAVITY_LEFT, "second": _GRAVITY_LEFT}],
	},
	{
		"name": "right",
		"packings": [{"halves": "cols", "first": _GRAVITY_RIGHT, "second": _GRAVITY_RIGHT}],
	},
	{"name": "split-vertical", "packings": [_SPLIT_VERTICAL]},
	{"name": "split-horizontal", "packings": [_SPLIT_HORIZONTAL]},
	{"name": "merge-vertical", "packings": [_MERGE_VERTICAL]},
	{"name": "merge-horizontal", "packings": [_MERGE_HORIZONTAL]},
	{
		"name": "shear-horizontal",
		"packings": [{"halves": "rows", "first": _GRAVITY_LEFT, "second": _GRAVITY_RIGHT}],
	},
	{
		"name": "shear-vertical",
		"packings": [{"halves": "cols", "first": _GRAVITY_DOWN, "second": _UP}],
	},
	{"name": "split", "packings": [_SPLIT_VERTICAL, _SPLIT_HORIZONTAL]},
	{"name": "merge", "packings": [_MERGE_VERTICAL, _MERGE_HORIZONTAL]},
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
	static func packings_of(gravity):
		return _GRAVITY_RULES[_GRAVITIES.find(gravity)]["packings"]


# --- board/rules/pass ---

class _RulesPass:
	static func pull_at(grid, packing, row, col):
		var is_second = row >= grid["rows"] >> 1 if packing["halves"] == "rows" else col >= grid["cols"] >> 1
		return packing["second"] if is_second else packing["first"]

	## Whether a tile can be at this place, and would slide this way.
	static func is_pulled(grid, packing, row, col, pull):
		if row < 0 or row >= grid["rows"] or col < 0 or col >= grid["cols"]:
			return false
		if grid["cells"][row * grid["cols"] + col] < _EMPTY:
			return false
		var own = pull_at(grid, packing, row, col)
		return own["down"] == pull["down"] and own["across"] == pull["across"]


## Cells in a line that pack together.
class _Stretch:
	## The cell at the end where the tiles gather.
	var foot
	## Leads from one cell to the next, away from the foot.
	var rise
	var size

	func _init(p_foot, p_rise, p_size):
		foot = p_foot
		rise = p_rise
		size = p_size


## A packing applied to one board: the stretches that its walls, holes and halves leave, and which
## of them are loose, having changed since they were last packed.
class _Pass:
	var stretches
	## The index of the stretch at each cell that can hold a tile.
	var stretch_at
	var loose
	var is_loose

	func _init(grid, packing):
		stretches = []
		stretch_at = _Prelude.ints(grid["cells"].size(), -1)
		for row in range(grid["rows"]):
			for col in range(grid["cols"]):
				add_stretch_from(grid, packing, row, col)
		# A board may start with tiles in mid-air, so the first move packs every stretch.
		loose = _Order.indexes(stretches.size())
		is_loose = _Prelude.flags(stretches.size(), true)

	## Notes that a tile has come to a cell, or left it.
	func loosen(cell):
		var index = stretch_at[cell]
		if is_loose[index]:
			return
		is_loose[index] = true
		loose.append(index)

	## Whether two cells that can hold tiles lie in one stretch, so that their tiles slide together.
	func joins(a, b):
		return stretch_at[a] == stretch_at[b]

	## The cell where the tiles of this one's stretch gather.
	func foot_of(cell):
		return stretches[stretch_at[cell]].foot

	func loosen_all():
		for stretch in stretches:
			loosen(stretch.foot)

	func is_settled():
		return loose.size() == 0

	## A loose stretch, which the caller packs and then settles.
	func next_loose():
		return stretches[loose[loose.size() - 1]]

	func settle():
		var index = loose.pop_back()
		is_loose[index] = false

	## Adds the stretch whose foot is this cell, if it is one.
	func add_stretch_from(grid, packing, row, col):
		var pull = _RulesPass.pull_at(grid, packing, row, col)
		if not _RulesPass.is_pulled(grid, packing, row, col, pull):
			return
		var down = pull["down"]
		var across = pull["across"]
		if _RulesPass.is_pulled(grid, packing, row + down, col + across, pull):
			return
		var foot = row * grid["cols"] + col
		var rise = 0 - down * grid["cols"] - across
		var size = 0
		while _RulesPass.is_pulled(grid, packing, row - size * down, col - size * across, pull):
			stretch_at[foot + size * rise] = stretches.size()
			size += 1
		stretches.append(_Stretch.new(foot, rise, size))


# --- board/rules/mover ---

## Takes tiles out of their cells and lets them fall, and keeps a journal by which to undo it.
class _Mover:
	## The journal: for every removal and slide so far, the tile and the cell that it left.
	var tiles
	var cells
	var cell_of
	var tile_at
	## The passes of each gravity that the board has, and all of them in one list.
	var passes_by_turn
	var passes

	func _init(grid, whereabouts):
		tiles = []
		cells = []
		passes_by_turn = []
		passes = []
		var gravities = grid["gravities"]
		cell_of = whereabouts.cell_of
		tile_at = whereabouts.tile_at
		for turn in range(gravities.size()):
			var earliest = gravities.find(gravities[turn])
			var own = passes_by_turn[earliest] if earliest < turn else add_passes(grid, gravities[turn])
			passes_by_turn.append(own)

	## Takes a tile out of its cell.
	func take(tile):
		tiles.append(tile)
		cells.append(cell_of[tile])
		lift(tile)

	## Packs the board as the gravity of the move with this number has it.
	func fall(move):
		var passes_ = passes_by_turn[move % passes_by_turn.size()]
		for at in range(passes_.size()):
			var pass_ = passes_[at]
			while not pass_.is_settled():
				pack(pass_.next_loose())
				pass_.settle()

	## Puts the tile of the journal's last entry back.
	func undo():
		var tile = tiles.pop_back()
		if cell_of[tile] != _NO_CELL:
			lift(tile)
		put(tile, cells.pop_back())

	## Puts every tile where `start` has it, and empties the journal.
	func reset(start):
		tiles.resize(0)
		cells.resize(0)
		for tile in range(cell_of.size()):
			cell_of[tile] = start.cell_of[tile]
		for cell in range(tile_at.size()):
			tile_at[cell] = start.tile_at[cell]
		for pass_ in passes:
			pass_.loosen_all()

	func add_passes(grid, gravity):
		var own = []
		for packing in _Gravity.packings_of(gravity):
			own.append(_Pass.new(grid, packing))
		for pass_ in own:
			passes.append(pass_)
		return own

	func pack(stretch):
		var foot = stretch.foot
		var rise = stretch.rise
		var size = stretch.size
		var landing = foot
		for height in range(size):
			var cell = foot + height * rise
			var tile = tile_at[cell]
			if tile == _NO_TILE:
				continue
			if cell != landing:
				take(tile)
				put(tile, landing)
			landing += rise

	func lift(tile):
		var cell = cell_of[tile]
		cell_of[tile] = _NO_CELL
		tile_at[cell] = _NO_TILE
		for at in range(passes.size()):
			passes[at].loosen(cell)

	func put(tile, cell):
		cell_of[tile] = cell
		tile_at[cell] = tile
		for at in range(passes.size()):
			passes[at].loosen(cell)


# --- board/rules/numbering ---

const _UNNUMBERED = -1


## Numbers values of 0 or more from 0, in the order in which they are first met.
class _Numbering:
	## The value that has each number.
	var values
	## Most values are small, and a list is several times quicker than a map.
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
	## How many turns the simplest path takes between two cells that are known to be linked.
	static func count_turns(grid, links, a, b):
		var from = _Grid.point_of(grid, a)
		if not links.linked_by_column(a, b, from["col"]) and not links.linked_by_row(a, b, from["row"]):
			return 2
		var to = _Grid.point_of(grid, b)
		return 0 if from["row"] == to["row"] or from["col"] == to["col"] else 1

	## The corners of the path with fewest turns, then shortest, both ends included; empty if there is
	## none. Among equals, a column lane wins over a row lane, and then the lane nearest the top left.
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

	## Leaves out the corners that a segment of no length makes.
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

class _RulesRoster:
	## Moves the list's last tile into the place of the one that leaves.
	static func fill_gap(list, place_of, leaving, last):
		var place = place_of[leaving]
		list[place] = list[last]
		place_of[list[last]] = place


## Which tiles are still in play, by kind. Tiles and kinds are both numbered from 0. Removing a
## tile, putting it back and drawing a match all take constant time. Hot loops read the lists
## directly, and only the methods here change them. Their order decides levels, and may not change.
class _Roster:
	var kind_of
	## The first `size` are in play.
	var tiles
	var size
	## The tiles of kind `k` start at `start[k]`, and the first `count[k]` of them are in play.
	var by_kind
	var start
	var count
	## How many pairs of tiles in play are of one kind, whether linked or not.
	var matches
	var place_in_tiles
	var place_in_kind
	var kinds_with_count
	var highest_count

	func _init(p_kind_of, kinds):
		size = 0
		matches = 0
		highest_count = 0
		var total = p_kind_of.size()
		kind_of = p_kind_of
		tiles = _Prelude.ints(total, 0)
		by_kind = _Prelude.ints(total, 0)
		start = _Prelude.ints(kinds + 1, 0)
		count = _Prelude.ints(kinds, 0)
		place_in_tiles = _Prelude.ints(total, 0)
		place_in_kind = _Prelude.ints(total, 0)
		kinds_with_count = _Prelude.ints(total + 1, 0)
		kinds_with_count[0] = kinds
		var start_ = start
		for tile in range(total):
			start_[p_kind_of[tile] + 1] += 1
		for kind in range(kinds):
			start_[kind + 1] += start_[kind]
		for tile in range(total):
			add(tile)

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
		kinds_with_count[twins] -= 1
		kinds_with_count[twins + 1] += 1
		if twins == highest_count:
			highest_count += 1

	func remove(tile):
		var kind = kind_of[tile]
		var twins = count[kind] - 1
		size -= 1
		_RulesRoster.fill_gap(tiles, place_in_tiles, tile, size)
		_RulesRoster.fill_gap(by_kind, place_in_kind, tile, start[kind] + twins)
		count[kind] = twins
		matches -= twins
		kinds_with_count[twins + 1] -= 1
		kinds_with_count[twins] += 1
		if kinds_with_count[highest_count] == 0:
			highest_count -= 1

	## Gives two tiles in play each other's kinds.
	func swap_kinds(a, b):
		by_kind[place_in_kind[a]] = b
		by_kind[place_in_kind[b]] = a
		_Order.swap_items(place_in_kind, a, b)
		_Order.swap_items(kind_of, a, b)

	## Another tile of this one's kind. There must be one.
	func draw_twin(tile, random):
		var kind = kind_of[tile]
		return twin(tile, kind, random.below(count[kind] - 1))

	## Two tiles of one kind, uniformly among the `matches`. There must be one.
	func draw_match(random):
		var size_ = size
		# Every tile gets as many tickets as the commonest kind has twins, and spare tickets are void.
		var tickets = highest_count - 1
		while true:
			var tile = tiles[random.below(size_)]
			var ticket = random.below(tickets)
			var kind = kind_of[tile]
			if ticket < count[kind] - 1:
				return _Pair.pair_of(tile, twin(tile, kind, ticket))

	func twin(tile, kind, index):
		# With no branch, as the processor could not guess on which side of the tile its twin lies.
		var place = start[kind] + index
		return by_kind[place + int(place >= place_in_kind[tile])]


# --- board/rules/position ---

## A board in play: the one place where moves are made. Tiles keep their numbers as they move.
class _Position:
	## The board before any move.
	var opening
	## Among partners, the roster's kinds are the couples. Tiles beneath are in play too.
	var roster
	## Whether two tiles that may be played stay so until one of them goes.
	var moves_keep
	## What has been asked of the position so far, from which budgets are reckoned without a clock.
	var link_tests
	var tiles_moved
	var is_plain
	var whereabouts
	var cell_of_tile
	var links
	var mover
	var obstacles
	## Where each move so far begins in the mover's journal.
	var move_starts
	## A copy that is never played, kept from the first `restart` on.
	var untouched

	func _init(p_grid):
		link_tests = 0.0
		tiles_moved = 0.0
		move_starts = []
		untouched = null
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
		whereabouts = whereabouts_
		cell_of_tile = whereabouts_.cell_of
		links = _Links.new(p_grid)
		mover = _Mover.new(p_grid, whereabouts_)
		obstacles = _Obstacles.new(p_grid, whereabouts_)

	## `NO_CELL` once the tile has left the board.
	func cell_of(tile):
		return cell_of_tile[tile]

	## The tile on top, or `NO_TILE`.
	func tile_at(cell):
		return whereabouts.tile_at[cell]

	## The tile beneath one that is in play, or `NO_TILE`.
	func beneath(tile):
		return obstacles.beneath(tile)

	func is_in_play(tile):
		return cell_of_tile[tile] != _NO_CELL

	func is_frozen(tile):
		return obstacles.is_frozen(tile)

	## Whether no obstacle holds a tile that is in play.
	func is_free(tile):
		return whereabouts.holds[tile] == 0

	## The tile's kind as `cells` has it.
	func kind_value_of(tile):
		return whereabouts.values[tile]

	## Whether the kinds of two tiles go together.
	func are_counterparts(a, b):
		var values = whereabouts.values
		return values[b] == _Match.counterpart_of(opening, values[a])

	## Whether two tiles in play would go together now, if a path joined them.
	func may_pair(a, b):
		return are_counterparts(a, b) and (is_plain or is_free(a) and is_free(b))

	## Whether a path joins two tiles on top, whatever their kinds.
	func linked(a, b):
		link_tests += 1.0
		return links.linked(cell_of_tile[a], cell_of_tile[b])

	## Whether two tiles in play are a move.
	func is_legal(a, b):
		link_tests += 1.0
		return links.linked(cell_of_tile[a], cell_of_tile[b]) and may_pair(a, b)

	func path_of(pair):
		var from = cell_of_tile[_Pair.first_of(pair)]
		return _Path.simplest_path(opening, links, from, cell_of_tile[_Pair.second_of(pair)])

	## The turns in the simplest path of a pair that is linked.
	func turns_of(pair):
		var from = cell_of_tile[_Pair.first_of(pair)]
		return _Path.count_turns(opening, links, from, cell_of_tile[_Pair.second_of(pair)])

	## A pair as the cells that its tiles are in now.
	func move_of(pair):
		var a = cell_of_tile[_Pair.first_of(pair)]
		var b = cell_of_tile[_Pair.second_of(pair)]
		return {"a": int(min(a, b)), "b": int(max(a, b))}

	## A number below 2^16. Positions of one board that agree in it on every cell play alike.
	func signature_of(cell):
		var tile = whereabouts.tile_at[cell]
		if tile == _NO_TILE:
			return 0
		if is_plain:
			return roster.kind_of[tile] + 1
		# A tile's own number tells its kind and what lies beneath it.
		return 2 * tile + (1 if is_free(tile) else 2)

	## The board as it stands, with its gravities turned so that the next one is first.
	func grid():
		var rows = opening["rows"]
		var cols = opening["cols"]
		var border = opening["border"]
		var gravities = opening["gravities"]
		var is_partnered = opening["isPartnered"]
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
			"frozen": frozen,
			"under": under,
			"isPartnered": is_partnered,
		}

	## Makes `scratch` the link test of this position, for a caller to experiment on.
	func copy_links_to(scratch):
		scratch.copy_from(links)

	## Gives two tiles in play each other's kinds, for good: a dealer's repair.
	func swap_kinds(a, b):
		roster.swap_kinds(a, b)
		_Order.swap_items(whereabouts.values, a, b)

	## Removes two tiles, unchecked, and lets the others fall.
	func play(pair):
		var tiles = mover.tiles
		var cells = mover.cells
		var tile_at_ = whereabouts.tile_at
		var start = tiles.size()
		roster.remove(_Pair.first_of(pair))
		roster.remove(_Pair.second_of(pair))
		mover.take(_Pair.first_of(pair))
		mover.take(_Pair.second_of(pair))
		if not is_plain:
			for obstacle in obstacles.all:
				obstacle.strike(pair, cells[start], cells[start + 1])
		if not moves_keep:
			mover.fall(move_starts.size())
		move_starts.append(start)
		# Most cells that a tile left have been filled again, so the links hear only the outcome.
		for at in range(start, tiles.size()):
			links.set_(cells[at], tile_at_[cells[at]] != _NO_TILE)
			if cell_of_tile[tiles[at]] != _NO_CELL:
				links.set_(cell_of_tile[tiles[at]], true)
		tiles_moved += (tiles.size() - start) * 1.0

	## The number of moves played, which is a point that `rewind` can return to.
	func mark():
		return move_starts.size()

	## The cells that tiles have left or come to since a mark. One may be listed several times.
	func cells_touched_since(p_mark):
		var tiles = mover.tiles
		var cells = mover.cells
		var touched = []
		if p_mark == move_starts.size():
			return touched
		var at = move_starts[p_mark]
		while at < tiles.size():
			touched.append(cells[at])
			if is_in_play(tiles[at]):
				touched.append(cell_of_tile[tiles[at]])
			at += 1
		return touched

	func rewind(p_mark):
		var tile_at_ = whereabouts.tile_at
		var touched = cells_touched_since(p_mark)
		while move_starts.size() > p_mark:
			undo_move()
		for at in range(touched.size()):
			links.set_(touched[at], tile_at_[touched[at]] != _NO_TILE)

	## As rewinding to the start, but in a time that does not grow with the moves played.
	func restart():
		var untouched_ = untouched if untouched != null else _Position.new(opening)
		untouched = untouched_
		for tile in range(cell_of_tile.size()):
			if not is_in_play(tile):
				roster.add(tile)
		move_starts.resize(0)
		mover.reset(untouched_.whereabouts)
		links.copy_from(untouched_.links)
		if is_plain:
			return
		_Prelude.fill(whereabouts.holds, 0)
		for obstacle in obstacles.all:
			obstacle.reset()

	func undo_move():
		var all = obstacles.all
		var start = move_starts.pop_back()
		# A move's first two entries are its removals, and the rest are slides.
		while mover.tiles.size() > start + 2:
			mover.undo()
		var first = mover.tiles[start]
		var second = mover.tiles[start + 1]
		for at in range(all.size() - 1, -1, -1):
			all[at].undo_strike(_Pair.pair_of(first, second))
		roster.add(second)
		roster.add(first)
		mover.undo()
		mover.undo()


# --- board/deal/wall-guard ---

## How far to look for a new mate before judging a move too risky.
const _VISITS_PER_MOVE = 24


## Steers a deal among walls. Walls can leave the last tiles out of each other's sight, so the
## guard keeps a mate in sight for every occupied cell, and turns down moves that would strand one.
class _WallGuard:
	## The occupied cells that have no mate.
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

	## How many cells the judging of moves has visited.
	func visits():
		return matching.visits - set_up_visits

	## A tile and its mate, if a path joins them now.
	func linked_mates(position, tile):
		var mate = matching.mate_of(position.cell_of(tile))
		if mate == _NO_CELL:
			return _NO_PAIR
		var other = position.tile_at(mate)
		return _Pair.pair_of(tile, other) if position.linked(tile, other) else _NO_PAIR

	## Whether playing a pair strands no more cells. If so, the guard moves on to the position after
	## it, and the caller must play it next.
	func admits(position, pair):
		var stranded_ = mend(follow(position, pair), _VISITS_PER_MOVE)
		if stranded_.size() > stranded.size():
			matching.revert()
			return false
		matching.commit()
		stranded = stranded_
		return true

	## Moves on to the position after a pair that the caller will play, whatever it strands.
	func allow(position, pair):
		stranded = mend(follow(position, pair), _MOST_INT)
		matching.commit()

	## Makes the members those cells that a move leaves occupied. Returns any that may be single.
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

	## Finds mates for those of `cells` that are single, and returns the ones that stay so.
	func mend(cells, most_visits):
		for cell in cells:
			if matching.is_single(cell):
				matching.augment(cell, most_visits)
		var singles = []
		for cell in cells:
			if matching.is_single(cell):
				singles.append(cell)
		return singles


# --- board/deal/work ---
# The generators' prices, in link tests or their equal. Their budgets are counted in this work and never
# by a clock, so the prices decide levels. They are charged for what is asked of a position, however
# it answers, which leaves the link test and the solver free to improve.

const _PER_TILE_MOVED = 4
const _PER_GUARD_VISIT = 32
const _PER_CELL_SET_UP = 16
const _PER_CELL_FREED = 8
const _PER_SEARCH_STEP = 256


class _Work:
	static func work_of_play(position):
		return position.link_tests + _PER_TILE_MOVED * 1.0 * position.tiles_moved

	static func work_of_guarding(visits):
		return _PER_GUARD_VISIT * 1.0 * visits

	## For setting up a deal and its player.
	static func work_of_set_up(cells):
		return _PER_CELL_SET_UP * cells * 1.0

	## For one pass of the loose game that shows a deadlock.
	static func work_of_loose_game(link_tests, cells_freed):
		return (link_tests + _PER_CELL_FREED * cells_freed) * 1.0

	## For storing a position, or looking it up.
	static func work_of_remembering(cells):
		return (cells >> 2) * 1.0

	## The steps of the last-resort search: one for each move tried, and more for other work.
	static func search_steps(moves_tried, work):
		return moves_tried + int(floor(work / (_PER_SEARCH_STEP * 1.0)))


# --- board/solver/steps ---
# Budgets are reckoned in steps and never by a clock, so that every machine gives the same verdict.

## A step is one move tried, or this many link tests or their equal.
const _WORK_PER_STEP = 256
const _WORK_PER_TILE_MOVED = 4


class _Steps:
	## All that has been asked of a position, in link tests or their equal.
	static func work_on(position):
		return position.link_tests + _WORK_PER_TILE_MOVED * 1.0 * position.tiles_moved


# --- board/solver/cursor ---

class _SolverCursor:
	## How many first moves two lines share.
	static func shared_length(one, other):
		var most = int(min(one.size(), other.size()))
		for at in range(most):
			var pair = one[at]
			if other[at] != pair and other[at] != _Pair.pair_of(_Pair.second_of(pair), _Pair.first_of(pair)):
				return at
		return most


## A position that several searches take turns with. It goes from line to line by the shortest way.
class _Cursor:
	var position
	## The pairs played since the opening.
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

	## Goes to where the first `length` pairs of a line lead.
	func go_to(target, length):
		var shared = int(min(_SolverCursor.shared_length(line, target), length))
		position.rewind(shared)
		line.resize(shared)
		for at in range(shared, length):
			play(target[at])

	## Is told where one who played on the position itself has left it.
	func adopt(p_line):
		line.resize(0)
		for pair in p_line:
			line.append(pair)

	func steps():
		return moves_tried + _Steps.work_on(position) / (_WORK_PER_STEP * 1.0)


# --- board/solver/dead-positions ---

## 32 MB of cells, and as many positions as a map holds in a few more.
const _MOST_DEAD_CELLS = 16777216
const _MOST_POSITIONS = 131072
const _HASHES = 1073741789
## Small enough that a sum of keys times kinds is exact in a `float`.
const _KEYS = 4194304
const _DEAD_POSITIONS_NOT_STORED = -1


class _SolverDeadPositions:
	## Counted down from the most, so that the last copy is of a store a quarter as large.
	static func capacity_for(needed):
		var capacity = _MOST_DEAD_CELLS
		while capacity >> 2 >= needed:
			capacity = capacity >> 2
		return capacity


## Positions from which the board cannot be won. Each is kept whole, so that a clash of hashes can
## cost time but never a verdict. Its tiles are counted there, and so its place in a sequence of
## gravities is too. When the store is full it starts again, which bounds memory.
class _DeadPositions:
	## The work done so far, in link tests or their equal.
	var work
	var position
	var size
	## What each cell's kind is multiplied by in a hash. Drawn for the first hash.
	var keys
	var offsets
	## The cells of each stored position, and then zeros.
	var store
	var used

	func _init(p_position):
		work = 0.0
		keys = []
		offsets = _IntMap.new()
		store = _Shorts.new()
		used = 0
		position = p_position
		size = p_position.opening["cells"].size()

	func has_current():
		if used == 0:
			return false
		var offset = offsets.get_(hash_current(), _DEAD_POSITIONS_NOT_STORED)
		if offset == _DEAD_POSITIONS_NOT_STORED:
			return false
		for cell in range(size):
			if store.get_(offset + cell) != position.signature_of(cell):
				return false
		return true

	func add_current():
		if keys.size() == 0:
			draw_keys()
		if used + size > _MOST_DEAD_CELLS or offsets.size() == _MOST_POSITIONS:
			offsets.clear()
			for at in range(used):
				store.set_(at, 0)
			used = 0
		var used_ = used
		if used_ + size > store.capacity():
			store.grow(_SolverDeadPositions.capacity_for(used_ + size))
		var tiles = position.roster.tiles
		var sum = 0.0
		for at in range(position.roster.size):
			var cell = position.cell_of(tiles[at])
			var signature = position.signature_of(cell)
			store.set_(used_ + cell, signature)
			sum += keys[cell] * (signature * 1.0)
		offsets.set_(hash_of(sum), used_)
		used += size

	## Goes by the tiles in play, which are few where most dead ends lie.
	func hash_current():
		if keys.size() == 0:
			draw_keys()
		var tiles = position.roster.tiles
		var size_ = position.roster.size
		var sum = 0.0
		for at in range(size_):
			var cell = position.cell_of(tiles[at])
			sum += keys[cell] * (position.signature_of(cell) * 1.0)
		return hash_of(sum)

	func draw_keys():
		var random = _Random.new("", "keys")
		while keys.size() < size:
			keys.append(random.below(_KEYS) * 1.0)

	func hash_of(sum):
		work += (size >> 2) * 1.0
		var wraps = int(floor(sum / (_HASHES * 1.0))) * 1.0
		return int(floor(sum - wraps * (_HASHES * 1.0)))


# --- board/rules/legal-pairs ---

class _LegalPairs:
	## Counts the legal pairs as far as `most`, and adds them to `found` if there is one.
	static func scan_legal_pairs(position, most, found):
		var by_kind = position.roster.by_kind
		var start = position.roster.start
		var count = position.roster.count
		var legal = 0
		var kind = 0
		while kind < count.size():
			var end = start[kind] + count[kind]
			for a in range(start[kind], end):
				for b in range(a + 1, end):
					if not position.is_legal(by_kind[a], by_kind[b]):
						continue
					if found != null:
						found.append(_Pair.pair_of(by_kind[a], by_kind[b]))
					legal += 1
					if legal == most:
						return legal
			kind += 1
		return legal

	static func has_legal_pair(position):
		return scan_legal_pairs(position, 1, null) > 0

	static func count_legal_pairs(position):
		return scan_legal_pairs(position, _MOST_INT, null)

	static func list_legal_pairs(position):
		var pairs = []
		scan_legal_pairs(position, _MOST_INT, pairs)
		return pairs

	## The legal pairs by their cells, sorted by `a` and then by `b`.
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

	## A legal pair, uniformly among all, or `NO_PAIR`. Drawing matches until one is linked is several
	## times cheaper than listing them, so the list is made only when the draws find nothing.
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
## A board of few kinds has too many pairs to keep track of, and those met later get no turn.
const _FRONTIER_MOST_CANDIDATES = 1024
const _PLACES_PER_CANDIDATE = 6
## The nth time that a pair is taken, its claim falls by this much promise over the root of n.
const _FATIGUE = 14
const _WORK_PER_CANDIDATE = 2


## A pair, and the places where it was legal but passed over.
class _FrontierCandidate:
	var pair
	## The most promising is first.
	var places
	var times_taken
	var fatigue

	func _init(p_pair):
		places = []
		times_taken = 0
		fatigue = 0.0
		pair = p_pair


## The positions that games have passed through, called places, and the moves left untried in them.
## Pairs take turns, each from its most promising place. So one that is seldom legal, which is often
## the way out, gets as many games as one that always is.
class _Frontier:
	## The work done so far, in link tests or their equal.
	var work
	var root
	## For each place: the one before it, the move between the two, and its promise.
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

	## Numbers the position at the end of a line, whose last move was made in `parent`.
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
		if index != _NO_CANDIDATE or candidates.size() == _FRONTIER_MOST_CANDIDATES:
			return index
		candidate_of_pair.set_(key, candidates.size())
		candidates.append(_FrontierCandidate.new(key))
		return candidates.size() - 1


# --- board/solver/move-sense ---

## As a number of tiles that slide. It is halved for a gravity's second packing.
const _HARM_OF_PARTING = 6
## What makes a position promising. A kind's last two tiles are a risk, as neither has another twin.
const _PROMISE_OF_MOVE_MADE = 0.6
const _PROMISE_OF_PLAYABLE_KIND = 2
const _RISK_OF_LAST_PAIR = 1
const _RISK_OF_PARTED_PAIR = 2


class _SolverMoveSense:
	static func slopes_of(grid, turn):
		var slopes = []
		for packing in _Gravity.packings_of(grid["gravities"][turn]):
			slopes.append(_Slope.new(grid, _Pass.new(grid, packing)))
		return slopes


## One packing, cell by cell.
class _Slope:
	## Leads to the next cell away from where tiles gather.
	var rise
	## How many cells lie that way in the same stretch.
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


## Two rules of thumb for play under gravity. Make few tiles slide, which keeps the other moves. And
## do not leave a kind's last two tiles in different halves, which neither will ever leave. It also
## tells how promising a position is.
class _MoveSense:
	var position
	## For each gravity of the board in turn.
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

	## How much harm a legal move is likely to do.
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

	## How hopeful the position is, given its legal pairs, which are listed kind by kind.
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

## An easy game needs only its ending mended, so the first round takes back no more moves than this.
const _FIRST_REACH = 16
## For each move taken back, in a round that keeps some.
const _PLACES_PER_MOVE = 2
## A round starts no game after so many places, which bounds memory.
const _MOST_PLACES = 8192
## The most harm that a game may overlook in a move. Each draws its own share of this.
const _MOST_DARING = 30
## A pair's whim is the sum of its tiles', wrapped round at this, so no tile is always lucky.
const _WHIMS = 256
## The harm that is overlooked to remove a tile which every game leaves.
const _MOST_URGENCY = 8
## The share of a tile's urgency that the latest game decides.
const _RECENCY = 0.1
## A game may cross so many positions that were seen before, since it may yet leave them.
const _MOST_REPEATS = 3
const _EXPLORER_WORK_PER_PLACE = 72
const _WORK_PER_MOVE_WEIGHED = 8
const _WORK_PER_TILE_REVIEWED = 2


## Looks for a win by whole games. Each starts with a move that an earlier one passed over, goes on by
## rule of thumb and luck, and ends when it is stuck or keeps meeting positions seen before.
##
## It proves no loss. But under gravity most games stick in the same few places, which a depth-first
## search reaches again and again by the same moves in other orders.
class _Explorer:
	## The longest game so far. Like every line here, it begins at the cursor's opening.
	var longest
	var cursor
	## Asked only for its hash of a position.
	var dead
	var random
	## How many moves lead to the position in question. They are never taken back.
	var root_length
	var sense
	var frontier
	## Hashes alone: a clash only ends a game early.
	var seen
	## For each tile, higher the more of the recent games have left it.
	var urgency
	## Each tile's luck. It lasts a whole game, so a pair can be put off until its tiles find others.
	var whims
	## The game under way when the last budget ran out.
	var paused
	## Where the last move of the game in hand was made.
	var place
	## How much harm the game in hand may overlook in a move.
	var daring
	## How many moves of the longest game this round took back, and how many places it may visit.
	var reach
	var most_places
	var repeats
	var work

	## @param lead A line through the position, which the first game plays on from.
	func _init(p_cursor, p_dead, p_root_length, lead, p_random):
		seen = _IntMap.new()
		place = _NO_PLACE
		daring = 0.0
		reach = 0
		most_places = 0
		repeats = 0
		work = 0.0
		longest = lead
		cursor = p_cursor
		dead = p_dead
		random = p_random
		root_length = p_root_length
		sense = _MoveSense.new(p_cursor.position)
		frontier = _Frontier.new(lead)
		urgency = _Prelude.floats(p_cursor.position.roster.kind_of.size(), 0.0)
		whims = _Prelude.ints(p_cursor.position.roster.kind_of.size(), 0)
		paused = lead

	## Explores for `budget` more steps. If it wins, `longest` is a solution.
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

	## In steps. Others use the cursor too, so only the difference across a call is this one's.
	func clock():
		return cursor.steps() + (work + dead.work + frontier.work) / (_WORK_PER_STEP * 1.0)

	## Chooses a move, and leaves the others to later games. There is none where the game ends.
	func visit():
		var frontier_ = frontier
		var hash_ = dead.hash_current()
		var is_new = not seen.has(hash_)
		if is_new:
			seen.set_(hash_, 1)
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

	## The least harmful, give or take.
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

	## Ends the game in hand, and goes to where the next begins.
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

	## Forgets the places so far, and takes back more of the longest game than the last round did.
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


# --- board/rules/loose-game ---

const _WORK_PER_FREED_CELL = 8


## The loose game, in which a tile may leave alone, once a path joins it to the cell of any twin,
## whether or not that twin is still there. No obstacle holds a tile, and a cell is free as soon as
## any of its tiles has left.
##
## Only for positions whose moves keep. There every real move is a loose one too, and freeing a cell
## never breaks a link, so one greedy pass decides the loose game, and losing it is a proof. Its
## answers decide the levels of generator 2, so a stronger test for the solver belongs elsewhere.
class _LooseGame:
	## The work done so far, in link tests or their equal.
	var work
	var position
	## Pairs that are known to be in no solution.
	var ruled_out
	var links
	var is_freed
	var freed

	func _init(p_position, p_ruled_out):
		work = 0.0
		freed = 0
		position = p_position
		ruled_out = p_ruled_out
		links = _Links.new(p_position.opening)
		is_freed = _Prelude.flags(p_position.roster.kind_of.size(), false)

	## Whether some tile could never go, even under the loose rule.
	func is_deadlocked():
		var count = position.roster.count
		var size = position.roster.size
		position.copy_links_to(links)
		_Prelude.fill(is_freed, false)
		freed = 0
		# The kinds that may still have a tile to free. Each round keeps those that do.
		var kinds = _Order.indexes(count.size())
		var left = kinds.size()
		var freed_before = -1
		while freed_before < freed and freed < size:
			freed_before = freed
			var kept = 0
			for at in range(left):
				kinds[kept] = kinds[at]
				if try_kind(kinds[at]):
					kept += 1
			left = kept
		work += _WORK_PER_FREED_CELL * freed * 1.0
		return freed < size

	## Tries each pair of a kind that is not yet freed, and says whether a tile of it is left.
	func try_kind(kind):
		var by_kind = position.roster.by_kind
		var start = position.roster.start
		var count = position.roster.count
		var end = start[kind] + count[kind]
		var is_left = false
		for a in range(start[kind], end):
			for b in range(a + 1, end):
				if not is_freed[by_kind[a]] or not is_freed[by_kind[b]]:
					try_pair(by_kind[a], by_kind[b])
			if not is_freed[by_kind[a]]:
				is_left = true
		return is_left

	func try_pair(a, b):
		var one = position.cell_of(a)
		var other = position.cell_of(b)
		if not links.is_blocked_at(one):
			links.survey(one)
		if not links.is_blocked_at(other):
			links.survey(other)
		work += 1.0
		if not links.linked(one, other) or ruled_out.has(a, b):
			return
		if not position.are_counterparts(a, b):
			return
		free_(a)
		free_(b)

	func free_(tile):
		if is_freed[tile]:
			return
		is_freed[tile] = true
		freed += 1
		links.set_(position.cell_of(tile), false)


# --- board/rules/safe-moves ---
# What follows when moves keep. Generator 2 rests on these, so what they do may not change.

class _SafeMoves:
	## Plays moves that cannot lose, until there is none, and adds them to `line`.
	##
	## Only for positions whose moves keep. There any solution still works once all the remaining tiles
	## of a kind are gone.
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

	## A move after which the rest of its kind, at most one more pair, can go too.
	static func safe_pair(position, kind):
		var by_kind = position.roster.by_kind
		var start = position.roster.start
		var count = position.roster.count
		var first = start[kind]
		if count[kind] == 2 and position.is_legal(by_kind[first], by_kind[first + 1]):
			return _Pair.pair_of(by_kind[first], by_kind[first + 1])
		if count[kind] != 4:
			return _NO_PAIR
		for mate in range(1, 4):
			if not position.is_legal(by_kind[first], by_kind[first + mate]):
				continue
			var third = by_kind[first + (2 if mate == 1 else 1)]
			var fourth = by_kind[first + (2 if mate == 3 else 3)]
			if position.is_legal(third, fourth):
				return _Pair.pair_of(by_kind[first], by_kind[first + mate])
		return _NO_PAIR

	## Notes that a legal pair loses, now and later: a solution that played it later could have played
	## it now. If one more pair of the kind is left, a solution that played that would play this too.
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


# --- board/solver/move-order ---

## The order in which a run tries moves: first the kinds that were left over at dead ends.
class _MoveOrder:
	var kinds
	## The tiles of each kind that were in play at the start.
	var tiles_of
	## Lower for a kind that is more often left over.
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

	## Old blame fades, and some noise keeps the runs from repeating each other.
	func blame_leftovers(roster):
		for kind in kinds:
			credit[kind] = credit[kind] / 2.0 - (1 if roster.count[kind] > 0 else 0) - random.fraction()

	func reorder():
		for kind in kinds:
			random.shuffle(tiles_of[kind])
		kinds = _Order.rising_order(credit)


# --- board/solver/search ---

## With more matches than this, a deadlock is too rare and too slow to look for.
const _SEARCH_DEADLOCK_MATCHES = 4096
## The shortest run gives up after this many dead ends.
const _SEARCH_DEAD_ENDS_PER_RUN = 16
## Where moves keep, a run seldom meets a position twice, and most boards take no more runs than this.
const _FORGETFUL_RUNS = 4


class _SolverSearch:
	## Decides a position within `budget` steps, and leaves it as it was.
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

	## 1, 2, 1, 4, 1, 2, 1, 8…: mostly short runs, and now and then a long one.
	static func length_of_run(run):
		var length = 1
		while run % (2 * length) == 0:
			length *= 2
		return length


## A position on the current line of play, and how far its moves have been tried.
class _Branch:
	var mark
	## The lengths of the line and of the ruled-out pairs at this position.
	var depth
	var ruled_out
	var was_known_dead
	## Whether a move has lost here, so that a deadlock is worth looking for before the next.
	var is_suspect
	## The pair tried last: a rank in the order of kinds, and two places among that kind's tiles.
	var rank
	var first
	var second

	func _init(p_mark, p_depth, p_ruled_out, p_was_known_dead):
		is_suspect = false
		rank = 0
		first = 0
		second = 0
		mark = p_mark
		depth = p_depth
		ruled_out = p_ruled_out
		was_known_dead = p_was_known_dead


## Depth-first search, in runs of growing length. Its stack is its own, so it can stop at any step and
## go on later.
##
## An early mistake shows only deep in the game, so one long search can drown below it. Each run
## therefore starts afresh, trying first the kinds that were left over at earlier dead ends. What a
## run has proved dead is kept for the later ones, and a run that finishes is a proof.
class _Search:
	## The moves from the first position to the one in hand: in the end, a solution.
	var line
	## The line that has come nearest to winning. Its first move is not known to lose.
	var longest
	var position
	var origin
	var order
	var dead
	var stack
	## Where moves keep: pairs that no solution from here on plays.
	var ruled_out
	var loose
	var runs
	var dead_ends
	var budget
	var moves_tried
	## Others may use the position and the dead ones between two calls, and their work is not counted.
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

	## Searches for `budget` more steps. The position must be at the end of `line`, and is left so.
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
			if dead_ends == _SEARCH_DEAD_ENDS_PER_RUN * _SolverSearch.length_of_run(runs):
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

	## Gives up the branch in hand, all of whose moves lose.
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
		return _Branch.new(position.mark(), line.size(), ruled_out.size(), dead.has_current())

	## Finds the branch's moves one at a time, because a large board can have millions.
	func next_pair(branch):
		var kinds = order.kinds
		var tiles_of = order.tiles_of
		var count = position.roster.count
		while branch.rank < kinds.size():
			var kind = kinds[branch.rank]
			var pair = _NO_PAIR if count[kind] == 0 else next_pair_among(tiles_of[kind], branch)
			if pair != _NO_PAIR:
				return pair
			branch.rank += 1
			branch.first = 0
			branch.second = 0
		return _NO_PAIR

	func next_pair_among(tiles, branch):
		for first in range(branch.first, tiles.size() - 1):
			var a = tiles[first]
			if not position.is_in_play(a):
				continue
			var tried = branch.second if first == branch.first else first
			for second in range(tried + 1, tiles.size()):
				var b = tiles[second]
				if not position.is_in_play(b) or not position.is_legal(a, b) or ruled_out.has(a, b):
					continue
				branch.first = first
				branch.second = second
				return _Pair.pair_of(a, b)
		return _NO_PAIR

	## Goes back to a branch whose last move has been proved to lose.
	func retreat_to(branch):
		var loser = line[branch.depth]
		position.rewind(branch.mark)
		line.resize(branch.depth)
		if not position.moves_keep:
			return
		_SafeMoves.rule_out(position, ruled_out, loser)
		branch.is_suspect = position.roster.matches <= _SEARCH_DEADLOCK_MATCHES

	func all_work():
		return _Steps.work_on(position) + dead.work + loose.work


# --- board/solver/inquiry ---

## Under gravity, the search and the explorer take turns of so many steps.
const _SEARCH_TURN = 100
const _EXPLORER_TURN = 300


## Whether one position of a game can be won: a question that is answered a little at a time.
class _Inquiry:
	## The pairs that lead to the position from the cursor's opening.
	var root
	var verdict
	## From the opening too: a solution, or else the line that has come nearest to one.
	var line
	var cursor
	var dead
	var search
	var explorer
	## The first turn is half as long, so that one small budget gets some of each.
	var spent
	var searched
	var explored

	## @param lead A line through the position that is worth building on.
	func _init(p_cursor, p_dead, p_root, lead):
		verdict = "undecided"
		explorer = null
		spent = (_SEARCH_TURN >> 1) * 1.0
		searched = 0.0
		explored = 0.0
		p_cursor.go_to(p_root, p_root.size())
		root = p_root
		line = lead
		cursor = p_cursor
		dead = p_dead
		search = _Search.new(p_cursor.position, p_dead)

	func advance(budget):
		if verdict != "undecided":
			return
		if cursor.position.moves_keep:
			search_for(budget)
			return
		var end = spent + budget
		var round_ = _SEARCH_TURN + _EXPLORER_TURN
		while verdict == "undecided" and spent < end:
			var rounds = int(floor(spent / (round_ * 1.0))) * 1.0
			var into = spent - rounds * (round_ * 1.0)
			var steps_ = _Prelude.min_float(
				end - spent,
				(_SEARCH_TURN if into < _SEARCH_TURN * 1.0 else round_) * 1.0 - into
			)
			if into < _SEARCH_TURN * 1.0:
				search_for(steps_)
			else:
				explore_for(steps_)
			spent += steps_
		# A game keeps its questions, and an answered one needs no memory of places.
		if verdict != "undecided":
			explorer = null

	## The steps that the search and the explorer have really taken.
	func steps():
		return searched + int(floor(explored)) * 1.0

	## Spends a budget on the search alone, which is what can prove a loss.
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
		var explorer_ = explorer if explorer != null else _Explorer.new(
			cursor,
			dead,
			root.size(),
			line_,
			_Random.new("", "explore/%d" % [root.size()])
		)
		explorer = explorer_
		var before = explorer_.clock()
		if explorer_.advance(budget):
			verdict = "solvable"
		explored += explorer_.clock() - before
		if explorer_.longest.size() >= line_.size():
			line = explorer_.longest


# --- board/rules/regions ---

const _NO_REGION = -1


class _Regions:
	## Numbers the regions that walls cut a board into, and gives the region of each cell. Neither a
	## path nor a sliding tile ever leaves its region. The border joins all that touch it.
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

	## Refuses a board with a region whose tiles, those beneath included, are odd in number.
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


# --- board/solver/simple-flaws ---

class _SimpleFlaws:
	## Why a position cannot be won, when that takes no search to see.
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

	## Names a kind that has an odd count, or more tiles than its partner, if there is one.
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

	## Counts the tiles of each kind in each region, which no tile leaves.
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

## How many times to go through an old plan, playing whichever of its pairs are legal.
const _PLAN_ROUNDS = 8


class _Plan:
	## Plays as much of an old plan as a few rounds can.
	static func follow_plan(cursor, old):
		var position = cursor.position
		var pending = mend_plan(position, old)
		for _round in range(_PLAN_ROUNDS):
			var blocked = []
			for pair in pending:
				if position.is_legal(_Pair.first_of(pair), _Pair.second_of(pair)):
					cursor.play(pair)
				else:
					blocked.append(pair)
			if blocked.size() == pending.size():
				return
			pending = blocked

	## Drops the tiles that have gone, and pairs up the partners that they left behind.
	static func mend_plan(position, old):
		var kind_of = position.roster.kind_of
		var count = position.roster.count
		var mended = []
		var waiting = _Prelude.ints(count.size(), _NO_TILE)
		for pair in old:
			var has_first = position.is_in_play(_Pair.first_of(pair))
			var has_second = position.is_in_play(_Pair.second_of(pair))
			if has_first and has_second:
				mended.append(pair)
			if has_first == has_second:
				continue
			var tile = _Pair.first_of(pair) if has_first else _Pair.second_of(pair)
			var twin = waiting[kind_of[tile]]
			if twin != _NO_TILE:
				mended.append(_Pair.pair_of(twin, tile))
			waiting[kind_of[tile]] = tile if twin == _NO_TILE else _NO_TILE
		return mended


# --- board/game/advisor ---

## Enough to ask about every move of a position in turn.
const _MOST_INQUIRIES = 64


class _GameAdvisor:
	static func passes_through(line, root):
		return _SolverCursor.shared_length(line, root) == root.size()


## Answers questions about the positions of one table, each named by the line that leads to it. It
## keeps its latest inquiries open, and what one proves lost is known to all.
class _Advisor:
	var opening
	var tiles
	## Made at the first question that the plan does not answer.
	var cursor
	var dead
	## The last one asked is last.
	var inquiries

	func _init(p_opening):
		cursor = null
		dead = null
		inquiries = []
		opening = p_opening
		tiles = _Grid.count_all_tiles(p_opening)

	## Spends up to `budget` steps on a position, unless `plan` passes through it or can be adapted.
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

	## Takes the inquiry into this position out of the list, if it is there.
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


# --- board/game/slots ---
# A slot is a place for one tile: a cell, or a cell plus the number of cells for the tile beneath.

class _Slots:
	## The kind in each slot, or what `cells` has where there is no tile.
	static func kinds_by_slot(grid):
		var cells = grid["cells"]
		var under = grid["under"]
		return cells + (under if under.size() > 0 else _Prelude.ints(cells.size(), _EMPTY))

	## In rising order, which is the order in which a position numbers its tiles.
	static func occupied_slots(grid):
		var kinds = kinds_by_slot(grid)
		var slots = []
		var slot = 0
		while slot < kinds.size():
			if kinds[slot] > _EMPTY:
				slots.append(slot)
			slot += 1
		return slots

	## The walls, holes and rules of `grid`, with other tiles and ice.
	static func arrange(grid, kinds, frozen):
		var cells = _Grid.replace_tiles(grid["cells"], _EMPTY)
		for cell in range(cells.size()):
			if kinds[cell] > _EMPTY:
				cells[cell] = kinds[cell]
		var under = _Prelude.slice(kinds, cells.size())
		if _Grid.count_tiles(under) == 0:
			under.resize(0)
		return _Grid.with_layers(grid, cells, under, frozen)

	## Whether tiles may lie in these slots, with ice on these cells. Both lists must be rising.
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

	## The slot to which each tile of one grid must go to make another, which has the same tiles.
	##
	## @param is_sparing Whether a tile stays if its slot is to hold its kind. Release 1.0's reshuffle is not.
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

	## How many tiles must move to make one grid into another.
	static func count_moved(from, to):
		var before = kinds_by_slot(from)
		var after = kinds_by_slot(to)
		var moved = 0
		for slot in range(before.size()):
			if before[slot] > _EMPTY and before[slot] != after[slot]:
				moved += 1
		return moved


# --- board/game/table ---

class _GameTable:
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


## A position whose tiles have the ids that a UI knows them by. A reshuffle or rescue starts a new one.
class _Table:
	var position
	## The pairs that have gone since the table was laid.
	var line
	var ids

	## @param id_at The id of the tile in each slot.
	func _init(grid, id_at):
		line = []
		ids = []
		var position_ = _Position.new(grid)
		position = position_
		for tile in range(position_.roster.size):
			var cell = position_.cell_of(tile)
			ids.append(
				id_at[cell if position_.tile_at(cell) == tile else cell + grid["cells"].size()]
			)

	func play(pair):
		position.play(pair)
		line.append(pair)

	## Takes back all but so many of `line`.
	func rewind(mark):
		position.rewind(mark)
		line.resize(mark)

	## Every tile in play, in the order of their slots.
	func sightings():
		var cells = position.opening["cells"].size()
		var tops = []
		var buried = []
		for cell in range(cells):
			var tile = position.tile_at(cell)
			if tile == _NO_TILE:
				continue
			tops.append(sight(tile, cell, cell))
			var beneath = position.beneath(tile)
			if beneath != _NO_TILE:
				buried.append(sight(beneath, cell, cell + cells))
		return tops + buried

	## The tiles on top, in the order of their cells.
	func tiles():
		var tiles_ = []
		for sighting in sightings():
			if _GameTable.is_in_view(sighting):
				tiles_.append(_GameTable.tile_of(sighting))
		return tiles_

	func status():
		if position.roster.size == 0:
			return "won"
		return "playing" if _LegalPairs.has_legal_pair(position) else "stuck"

	## A new table, on which a reshuffle or a rescue has moved each of `sightings()` to its slot.
	func rearranged(step):
		var grid = position.grid()
		var id_at = _Prelude.ints(2 * grid["cells"].size(), 0)
		var sightings_ = sightings()
		var kinds = _Prelude.ints(id_at.size(), _EMPTY)
		for at in range(sightings_.size()):
			kinds[step["cells"][at]] = sightings_[at]["kind"]
			id_at[step["cells"][at]] = sightings_[at]["id"]
		var frozen = grid["frozen"] if step["action"] == "reshuffle" else (step.get("frozen") if step.get("frozen") != null else [])
		return _Table.new(_Slots.arrange(grid, kinds, frozen), id_at)

	func sight(tile, cell, slot):
		var beneath = position.beneath(tile)
		return {
			"id": ids[tile],
			"kind": position.kind_value_of(tile),
			"cell": cell,
			"slot": slot,
			"isFrozen": position.is_frozen(tile),
			"under": _EMPTY if beneath == _NO_TILE else position.kind_value_of(beneath),
		}


# --- board/game/change ---

const _CHANGE_UNSEEN = -1


class _Change:
	## What a UI must animate to get from `before` to the table as it stands.
	##
	## @param has_obstacles Whether the game began with any. If not, a change is as it was in release 1.0.
	static func change_since(before, table, path, has_obstacles):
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
		# By id: where in `before` each tile is, until it is found again.
		var place_of = _Prelude.ints(2 * table.position.opening["cells"].size(), _CHANGE_UNSEEN)
		for at in range(before.size()):
			place_of[before[at]["id"]] = at
		for now in table.sightings():
			var place = place_of[now["id"]]
			place_of[now["id"]] = _CHANGE_UNSEEN
			if place == _CHANGE_UNSEEN:
				change["restored"].append(_GameTable.tile_of(now))
				continue
			var was = before[place]
			if was["cell"] != now["cell"] and (_GameTable.is_in_view(was) or _GameTable.is_in_view(now)):
				change["slides"].append({"tile": now["id"], "from": was["cell"], "to": now["cell"]})
			if was["isFrozen"] and not now["isFrozen"]:
				thawed.append({"id": now["id"], "kind": now["kind"], "cell": was["cell"]})
			if not _GameTable.is_in_view(was) and _GameTable.is_in_view(now):
				uncovered.append({"id": now["id"], "kind": now["kind"], "cell": was["cell"]})
			if not was["isFrozen"] and now["isFrozen"]:
				refrozen.append(_GameTable.tile_of(now))
			if _GameTable.is_in_view(was) and not _GameTable.is_in_view(now):
				covered.append(_GameTable.tile_of(now))
		for was in before:
			if place_of[was["id"]] != _CHANGE_UNSEEN:
				change["removed"].append(_GameTable.tile_of(was))
		if not has_obstacles:
			return change
		change["thawed"] = thawed
		change["uncovered"] = uncovered
		change["refrozen"] = refrozen
		change["covered"] = covered
		return change


# --- board/options/gravities ---

class _Gravities:
	## A grid's gravities, from options or a stored board. A sequence that never turns is one gravity.
	static func read_gravities(fields):
		var gravity = fields.text("gravity")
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


# --- board/options/shapes ---

const _SHAPES = ["rectangle", "diamond", "ring", "heart", "cross", "pyramid", "frame"]
## The marks of a drawing, and the cell that each stands for.
const _SHAPES_MARKS = "o.#"
const _MARKED_CELLS = [1, 0, -1]


class _Shapes:
	## The cells of a built-in shape, whose tiles are always even in number; with no name, all cells.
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

	## Whether a shape covers a cell. `x` is the distance of the cell's centre from the board's upright
	## axis, from 0 to 1, so every shape is symmetric; `y` runs from -1 at the top to 1 at the bottom.
	## `slack` is half a cell, in the units of the shorter side.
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

	## The cells of a shape drawn as rows of `o`, `.` and `#`, or of numbers as `cells` has them.
	static func read_drawing(drawing):
		var cells = []
		var wanted = 0
		for row in range(drawing.size()):
			var drawn = drawing[row]
			var line = read_marks(str(drawn), row) if _Prelude.is_text(drawn) else _Grid.replace_tiles(drawn, _BLANK)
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

	static func read_marks(line, row):
		var marks = _Prelude.units_of(_SHAPES_MARKS)
		var units = _Prelude.units_of(line)
		var cells = []
		for col in range(units.size()):
			var mark = marks.find(units[col])
			if mark < 0:
				return _CoreRefusal.invalid("stray-mark", {"row": row, "mark": character_at(units, col)}, [["shape"]])
			cells.append(_MARKED_CELLS[mark])
		return cells

	static func character_at(units, at):
		var has_two_units = units[at] >= 0xd800 and units[at] < 0xdc00 and at + 1 < units.size()
		return _Prelude.text_of(_Prelude.slice(units, at, at + 2 if has_two_units else at + 1))


# --- board/options/table ---
# Every option of boards, each declared here and nowhere else.

const _SIDE = {
	"kind": "whole",
	"least": 1.0,
	"most": 100.0,
	"isLimit": true,
	"isNullable": false,
	"isSkippable": false,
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
	"names": [],
	"parts": [
		{
			"kind": "text",
			"least": 0.0,
			"most": 1024.0,
			"isLimit": true,
			"isNullable": false,
			"isSkippable": false,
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
	"names": [],
	"parts": [{
		"kind": "whole",
		"least": -2.0,
		"most": 2147483647.0,
		"isLimit": false,
		"isNullable": false,
		"isSkippable": false,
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
	"names": [],
	"parts": [_DRAWN_ROW],
	"entries": [],
	"wanted": "a-drawing",
}
const _WORD = {
	"kind": "text",
	"least": 1.0,
	"most": 200.0,
	"isLimit": true,
	"isNullable": false,
	"isSkippable": false,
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
	"names": [],
	"parts": [_WORD],
	"entries": [],
	"wanted": "a-couple",
}
## These three are also fields of a stored board.
const _GRAVITY_ENTRY = {
	"name": "gravity",
	"schema": {
		"kind": "choice",
		"least": 0.0,
		"most": 0.0,
		"isLimit": false,
		"isNullable": false,
		"isSkippable": false,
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
		"names": [],
		"parts": [{
			"kind": "choice",
			"least": 0.0,
			"most": 0.0,
			"isLimit": false,
			"isNullable": false,
			"isSkippable": false,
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
## To give any of these is to ask for generator 2.
const _GENERATOR_2_ENTRIES = [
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
			"names": ["none", "mirror"],
			"parts": [],
			"entries": [],
			"wanted": "",
		},
		"isRequired": false,
		"fallback": "none",
		"help": "mirror the walls and gaps left to right",
	},
	{
		"name": "ice",
		"schema": _TABLE_COUNT,
		"isRequired": false,
		"fallback": 0,
		"help": "frozen tiles, which thaw when a tile beside them goes",
	},
	{
		"name": "stacks",
		"schema": _TABLE_COUNT,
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
			"names": [],
			"parts": [
				{
					"kind": "flag",
					"least": 0.0,
					"most": 0.0,
					"isLimit": false,
					"isNullable": false,
					"isSkippable": false,
					"names": [],
					"parts": [],
					"entries": [],
					"wanted": "",
				},
				{
					"kind": "list",
					"least": 1.0,
					"most": 10000.0,
					"isLimit": true,
					"isNullable": false,
					"isSkippable": false,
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
			"names": [],
			"parts": [{
				"kind": "whole",
				"least": 1.0,
				"most": 2147483647.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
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
]
const _BOARD_OPTIONS = {
	"kind": "options",
	"least": 0.0,
	"most": 0.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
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
				"names": [],
				"parts": [
					{
						"kind": "choice",
						"least": 0.0,
						"most": 0.0,
						"isLimit": false,
						"isNullable": false,
						"isSkippable": false,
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
		_GENERATOR_ENTRY,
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
				"names": ["none", "mirror"],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"fallback": "none",
			"help": "mirror the walls and gaps left to right",
		},
		{
			"name": "ice",
			"schema": _TABLE_COUNT,
			"isRequired": false,
			"fallback": 0,
			"help": "frozen tiles, which thaw when a tile beside them goes",
		},
		{
			"name": "stacks",
			"schema": _TABLE_COUNT,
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
				"names": [],
				"parts": [
					{
						"kind": "flag",
						"least": 0.0,
						"most": 0.0,
						"isLimit": false,
						"isNullable": false,
						"isSkippable": false,
						"names": [],
						"parts": [],
						"entries": [],
						"wanted": "",
					},
					{
						"kind": "list",
						"least": 1.0,
						"most": 10000.0,
						"isLimit": true,
						"isNullable": false,
						"isSkippable": false,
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
				"names": [],
				"parts": [{
					"kind": "whole",
					"least": 1.0,
					"most": 2147483647.0,
					"isLimit": false,
					"isNullable": false,
					"isSkippable": false,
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
## The budget is small, so that a hint fits a frame on a phone without a JIT.
const _HINT_OPTIONS = {
	"kind": "options",
	"least": 0.0,
	"most": 0.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
	"names": [],
	"parts": [],
	"entries": [{
		"name": "budget",
		"schema": _TABLE_BUDGET,
		"isRequired": false,
		"fallback": 200,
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
	"names": [],
	"parts": [],
	"entries": [_DIFFICULTY_ENTRY],
	"wanted": "",
}


# --- board/options/stored-schema ---
# What a stored board holds.

const _BOARD_FORMAT = "pathloom-board"
const _TALLY = {
	"kind": "whole",
	"least": 0.0,
	"most": 2147483647.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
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
	"names": [],
	"parts": [{
		"kind": "record",
		"least": 0.0,
		"most": 0.0,
		"isLimit": false,
		"isNullable": false,
		"isSkippable": false,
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
	"names": [],
	"parts": [{
		"kind": "text",
		"least": 0.0,
		"most": 9007199254740991 * 1.0,
		"isLimit": false,
		"isNullable": false,
		"isSkippable": false,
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
## The fields that play needs.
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
			"most": 2.0,
			"isLimit": false,
			"isNullable": false,
			"isSkippable": false,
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
			"names": [],
			"parts": [{
				"kind": "whole",
				"least": -2.0,
				"most": 2147483647.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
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
const _STORED_GRID_1 = {
	"kind": "record",
	"least": 0.0,
	"most": 0.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
	"names": [],
	"parts": [],
	"entries": _GRID_ENTRIES,
	"wanted": "",
}
const _STORED_BOARD_1 = {
	"kind": "record",
	"least": 0.0,
	"most": 0.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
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
				"most": 2.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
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
				"names": [],
				"parts": [{
					"kind": "whole",
					"least": -2.0,
					"most": 2147483647.0,
					"isLimit": false,
					"isNullable": false,
					"isSkippable": false,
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
				"names": [],
				"parts": [
					{
						"kind": "text",
						"least": 0.0,
						"most": 9007199254740991 * 1.0,
						"isLimit": false,
						"isNullable": false,
						"isSkippable": false,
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
const _STORED_GRID = {
	"kind": "record",
	"least": 0.0,
	"most": 0.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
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
				"most": 2.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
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
				"names": [],
				"parts": [{
					"kind": "whole",
					"least": -2.0,
					"most": 2147483647.0,
					"isLimit": false,
					"isNullable": false,
					"isSkippable": false,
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
				"names": [],
				"parts": [{
					"kind": "whole",
					"least": 0.0,
					"most": 2147483647.0,
					"isLimit": false,
					"isNullable": false,
					"isSkippable": false,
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
				"names": [],
				"parts": [{
					"kind": "whole",
					"least": 0.0,
					"most": 10000.0,
					"isLimit": false,
					"isNullable": false,
					"isSkippable": false,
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
}
const _STORED_BOARD = {
	"kind": "record",
	"least": 0.0,
	"most": 0.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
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
				"most": 2.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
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
				"names": [],
				"parts": [{
					"kind": "whole",
					"least": -2.0,
					"most": 2147483647.0,
					"isLimit": false,
					"isNullable": false,
					"isSkippable": false,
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
				"names": [],
				"parts": [{
					"kind": "whole",
					"least": 0.0,
					"most": 2147483647.0,
					"isLimit": false,
					"isNullable": false,
					"isSkippable": false,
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
				"names": [],
				"parts": [{
					"kind": "whole",
					"least": 0.0,
					"most": 10000.0,
					"isLimit": false,
					"isNullable": false,
					"isSkippable": false,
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
				"names": [],
				"parts": [
					{
						"kind": "text",
						"least": 0.0,
						"most": 9007199254740991 * 1.0,
						"isLimit": false,
						"isNullable": false,
						"isSkippable": false,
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


# --- board/options/stored ---
# Reads a board as it is stored, or made by hand, and turns a grid back into one.

class _Stored:
	## Checks only what play needs of a board.
	static func read_grid(board):
		var schema = _STORED_GRID_1 if is_version1(board) else _STORED_GRID
		var checked = _Check.check(schema, board, "the-board", [])
		if checked is _Refusal:
			return checked
		return grid_in(checked.get("value"), _Options.new(schema, checked.get("value")))

	## A checked copy of a stored or hand-made board, with its header and rules filled in.
	static func read_board(given, within):
		# Before the schema, which would go through every cell of a huge list first.
		var cells = _Prelude.field_of(given, "cells") if typeof(given) == TYPE_DICTIONARY else null
		if typeof(cells) >= TYPE_ARRAY and _Prelude.as_list(cells).size() > _MOST_SIDE * _MOST_SIDE:
			var details = {"side": _MOST_SIDE, "cells": _Prelude.as_list(cells).size()}
			return _CoreRefusal.too_large("too-many-cells", details, [within + ["cells"]])
		var schema = _STORED_BOARD_1 if is_version1(given) else _STORED_BOARD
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

	## A board that holds only a grid. The absent fields are listed to fix the order of a file.
	static func board_of(grid):
		var gravities = grid["gravities"]
		var frozen = grid["frozen"]
		var under = grid["under"]
		return _Prelude.present({
			"format": _BOARD_FORMAT,
			"version": 1 if _Grid.has_plain_tiles(grid) and gravities.size() == 1 else 2,
			"rows": grid["rows"],
			"cols": grid["cols"],
			"gravity": gravities[0],
			"gravitySequence": gravities.duplicate() if gravities.size() > 1 else null,
			"border": grid["border"],
			"match": "partner" if grid["isPartnered"] else null,
			"cells": grid["cells"].duplicate(),
			"under": under.duplicate() if under.size() > 0 else null,
			"frozen": frozen.duplicate() if frozen.size() > 0 else null,
		})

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
			"frozen": board.get("frozen") if board.get("frozen") != null else [],
			"under": board.get("under") if board.get("under") != null else [],
			"isPartnered": board.get("match") != null,
		}

	## A copy of the solution of a board that has passed `read_grid`, if it is a list of moves.
	static func sound_solution(board):
		var solution = _Prelude.field_of(board, "solution")
		if solution == null:
			return _Prelude.nothing()
		var checked = _Check.check(_STORED_MOVES, solution, "the-board", [])
		if checked is _Refusal:
			return _Prelude.nothing()
		return checked.get("value")

	## A copy of the names of a board that has passed `read_grid`, or none if they are not sound.
	static func sound_names(board):
		var names = _Prelude.field_of(board, "names")
		if names == null:
			return []
		var checked = _Check.check(_KIND_NAMES, names, "the-board", [])
		if checked is _Refusal:
			return []
		return checked.get("value")

	## In a board that says so, a field with a name from version 2 is the game's own.
	static func is_version1(board):
		var version = _Prelude.field_of(board, "version") if typeof(board) == TYPE_DICTIONARY else null
		return _Prelude.is_number(version) and version * 1.0 == 1.0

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
		var gravities = _Gravities.read_gravities(fields)
		if gravities is _Refusal:
			return gravities
		var frozen = []
		var border = fields.flag("border")
		var is_partnered = stored.get("match") != null
		var grid = {
			"rows": rows,
			"cols": cols,
			"cells": cells,
			"border": border,
			"gravities": gravities,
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


# --- board/rules/referee ---
# Judges the moves that a player or a stored solution claims.

class _Referee:
	## The tiles in two cells, if they would go together given a path.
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

	## The tiles in two cells, if they are a legal move.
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

	## Plays a claimed solution as far as it is legal, and puts the tiles back.
	static func replay(position, solution):
		var mark = position.mark()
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
		position.rewind(mark)
		return result

	## The cells that `pairs` are in as each comes to be played. Puts the tiles back.
	static func moves_of(position, pairs):
		var mark = position.mark()
		var moves = []
		for pair in pairs:
			moves.append(position.move_of(pair))
			position.play(pair)
		position.rewind(mark)
		return moves


# --- board/game/save ---

const _GAME_FORMAT = "pathloom-game"
const _STORED_STEP = {
	"kind": "record",
	"least": 0.0,
	"most": 0.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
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
				"names": ["play", "remove", "reshuffle", "rescue"],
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
				"names": [],
				"parts": [{
					"kind": "whole",
					"least": 0.0,
					"most": 2147483647.0,
					"isLimit": false,
					"isNullable": false,
					"isSkippable": false,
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
				"names": [],
				"parts": [{
					"kind": "whole",
					"least": 0.0,
					"most": 2147483647.0,
					"isLimit": false,
					"isNullable": false,
					"isSkippable": false,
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
				"most": 2.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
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
				"names": [],
				"parts": [{
					"kind": "number",
					"least": -9007199254740991 * 1.0,
					"most": 9007199254740991 * 1.0,
					"isLimit": false,
					"isNullable": false,
					"isSkippable": false,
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
	],
	"wanted": "",
}


class _Save:
	## A checked copy of a save. Whether its steps can be taken is for `refuse_step` to say.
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
		return {
			"format": _GAME_FORMAT,
			"version": version_for(board, history),
			"board": board,
			"history": history,
			"undone": int(floor(undone)),
			"cells": cells,
		}

	## Version 2 exactly when release 1.0 would misplay the board, or not know a step.
	static func version_for(board, history):
		for step in history:
			if step["action"] == "rescue":
				return 2
		return board["version"]

	static func is_rearrangement(step):
		return step["action"] == "reshuffle" or step["action"] == "rescue"

	## Refuses a saved step that cannot be taken from this table.
	static func refuse_step(table, step, index):
		var cause = rearrangement_fault(table, step) if is_rearrangement(step) else move_fault(table, step)
		if cause == null:
			return null
		return damaged_game(
			["history", str(index)],
			_CoreRefusal.say("not-replayable", {"cause": cause})
		)

	static func damaged_game(field, fault):
		return _CoreRefusal.invalid("damaged-game", {"field": field.duplicate(), "fault": fault}, [field])

	static func are_same_cells(one, other):
		if one.size() != other.size():
			return false
		for at in range(one.size()):
			if one[at] != other[at]:
				return false
		return true

	## The tiles that a move or a removal takes, if it can.
	static func judge_step(table, action, a, b):
		return _Referee.judge_move(table.position, a, b) if action == "play" else _Referee.judge_match(table.position, a, b)

	static func move_fault(table, step):
		if step["cells"].size() != 2:
			return _CoreRefusal.say("not-two-cells", {})
		var pair = judge_step(table, step["action"], step["cells"][0], step["cells"][1])
		if pair is _Refusal:
			return pair.phrase
		return _Prelude.nothing()

	static func rearrangement_fault(table, step):
		var solution = step.get("solution")
		var grid = table.position.grid()
		var filled = step["cells"].duplicate()
		filled.sort()
		if step["action"] == "reshuffle" and not are_same_cells(filled, _Slots.occupied_slots(grid)):
			return _CoreRefusal.say("other-cells", {})
		if step["action"] == "rescue":
			var is_whole = filled.size() == table.position.roster.size
			if not is_whole or not _Slots.can_hold(grid, filled, step.get("frozen") if step.get("frozen") != null else []):
				return _CoreRefusal.say("misplaced-tiles", {})
		if solution == null:
			return _Prelude.nothing()
		return _Referee.replay(table.rearranged(step).position, solution).get("fault")


# --- board/generator-2/tiles ---
# Between grids and lists of tiles, which are in the order in which a position numbers them.

class _Tiles:
	## @param tiles The kind of each tile, with equal kinds next to each other.
	static func stock_of(tiles):
		var kinds = _Numbering.new(tiles.size())
		var pairs = []
		var at = 0
		while at < tiles.size():
			pairs.append(kinds.number_of(tiles[at]))
			at += 2
		return {"pairs": pairs, "values": kinds.values}

	## The blank board with a kind on each of its tiles.
	static func with_kinds(blank, kinds, is_partnered):
		var rows = blank["rows"]
		var cols = blank["cols"]
		var border = blank["border"]
		var gravities = blank["gravities"]
		var frozen = blank["frozen"]
		var cells = blank["cells"].duplicate()
		var under = blank["under"].duplicate()
		fill_layer(under, kinds, fill_layer(cells, kinds, 0))
		return {
			"rows": rows,
			"cols": cols,
			"cells": cells,
			"border": border,
			"gravities": gravities,
			"frozen": frozen,
			"under": under,
			"isPartnered": is_partnered,
		}

	## Returns the first tile that is left for the next layer.
	static func fill_layer(layer, kinds, first):
		var tile = first
		for cell in range(layer.size()):
			if layer[cell] <= _EMPTY:
				continue
			layer[cell] = kinds[tile]
			tile += 1
		return tile

	## Turns each tile's couple into one of its two kinds, so that every pair has both.
	static func split_couples(kinds, pairs, random):
		for pair in pairs:
			var first = _Pair.first_of(pair)
			var second = _Pair.second_of(pair)
			var side = random.below(2)
			kinds[first] = 2 * kinds[first] - side
			kinds[second] = 2 * kinds[second] - 1 + side


# --- board/generator-1/sweep ---

## A sweep gives up after this many matches, so that a deal's cost grows only with its tiles.
const _SWEEP_PATIENCE = 256
## A kind with more tiles than this is sampled.
const _FEW_TILES = 8
const _SAMPLES = 32


## Goes round the kinds in search of legal pairs, each time from where it stopped.
class _Sweep:
	var position
	var random
	var guard
	var kind

	func _init(p_position, p_random, p_guard):
		kind = 0
		position = p_position
		random = p_random
		guard = p_guard

	## The next legal pair that the guard admits, or `NO_PAIR`.
	func find():
		var by_kind = position.roster.by_kind
		var start = position.roster.start
		var count = position.roster.count
		var matches = position.roster.matches
		var left = int(min(matches, _SWEEP_PATIENCE))
		while left > 0:
			kind = 0 if kind + 1 == count.size() else kind + 1
			var size = count[kind]
			if size > _FEW_TILES:
				var sampled = sample(start[kind], size)
				if sampled != _NO_PAIR:
					return sampled
				left -= _SAMPLES
				continue
			var end = start[kind] + size
			for a in range(end - size, end - 1):
				for b in range(a + 1, end):
					left -= 1
					if not position.linked(by_kind[a], by_kind[b]):
						continue
					var pair = _Pair.pair_of(by_kind[a], by_kind[b])
					if admits(pair):
						return pair
		return _NO_PAIR

	## Whether the guard, if there is one, lets this pair be played. If so, it must be.
	func admits(pair):
		return guard == null or guard.admits(position, pair)

	func sample(first, size):
		var roster = position.roster
		for _tries in range(_SAMPLES):
			var tile = roster.by_kind[first + random.below(size)]
			var twin = roster.draw_twin(tile, random)
			if position.linked(tile, twin) and admits(_Pair.pair_of(tile, twin)):
				return _Pair.pair_of(tile, twin)
		return _NO_PAIR


# --- board/generator-1/deal-and-repair ---

## How many rows and columns away to look for a tile's partner, before looking everywhere.
const _REACH = 7
## How near to the last move a new link is likely to begin, and how many tiles there to try.
const _NEAR = 1
const _ANCHORS = 4


## Deal and repair: plays a shuffled board, and wherever play sticks, swaps the kinds of two tiles
## so that a pair that is linked becomes a match.
##
## Paths and gravity depend on where tiles are, never on their kinds, and a swap touches only tiles
## that are still in play. So the moves already made stay legal, and all of them are a solution.
class _DealAndRepair:
	var position
	var random
	var guard
	var sweep
	var solution
	var last_pair
	## The position's mark before the last move.
	var last_mark

	func _init(shuffled, p_random, p_guard):
		solution = []
		last_pair = _NO_PAIR
		last_mark = 0
		position = _Position.new(shuffled)
		random = p_random
		guard = p_guard
		sweep = _Sweep.new(position, p_random, p_guard)

	## Fails only where walls leave no two tiles linked.
	func run():
		while position.roster.size > 0:
			var pair = sweep.find()
			if pair == _NO_PAIR:
				pair = repair()
			if pair == _NO_PAIR:
				return _Prelude.nothing()
			solution.append(position.move_of(pair))
			last_pair = pair
			last_mark = position.mark()
			position.play(pair)
		var cells = position.opening["cells"].duplicate()
		var tile = 0
		for cell in range(cells.size()):
			if cells[cell] <= _EMPTY:
				continue
			cells[cell] = position.kind_value_of(tile)
			tile += 1
		return {"cells": cells, "solution": solution}

	## Makes a match of two linked tiles.
	func repair():
		var pair = new_link()
		if pair == _NO_PAIR:
			pair = admitted_link()
		if pair == _NO_PAIR:
			pair = any_link()
		if pair == _NO_PAIR or position.may_pair(_Pair.first_of(pair), _Pair.second_of(pair)):
			return pair
		position.swap_kinds(
			_Pair.second_of(pair),
			position.roster.draw_twin(_Pair.first_of(pair), random)
		)
		return pair

	## A link that the last move opened. An older one would have been a move in earlier positions
	## too, and repairs would add up to an easy board.
	func new_link():
		var last_pair_ = last_pair
		if last_pair_ == _NO_PAIR:
			return _NO_PAIR
		var the_move = solution[solution.size() - 1]
		var a = the_move["a"]
		var b = the_move["b"]
		var anchors = tiles_around(a, _NEAR) + tiles_around(b, _NEAR)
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
			if sweep.admits(link):
				return link
			at += 1
		return _NO_PAIR

	## From a random tile on, tries a link from each to a tile nearby, and then to its mate.
	func admitted_link():
		var roster = position.roster
		var first = random.below(roster.size)
		var at = 0
		while at < roster.size:
			var tile = roster.tiles[(first + at) % roster.size]
			var partners = linked_around(tile)
			if partners.size() > 0:
				var near = _Pair.pair_of(tile, partners[random.below(partners.size())])
				if sweep.admits(near):
					return near
			if guard == null:
				at += 1
				continue
			var mates = guard.linked_mates(position, tile)
			if mates != _NO_PAIR and sweep.admits(mates):
				return mates
			at += 1
		return _NO_PAIR

	## Any two tiles that are linked, however far apart, and whatever the guard thinks of them.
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


# --- board/generator-1/dominoes ---

class _Dominoes:
	## Lays tiles on a blank board, with a share `ease` of them as dominoes: two of a kind side by side,
	## which nothing can part. Near 1, the dominoes of a kind lie together too. At 0 it is a plain
	## uniform shuffle.
	##
	## @param tiles The kind of each tile, with equal kinds next to each other.
	static func lay_tiles(blank, tiles, ease_, random):
		var cells = blank["cells"].duplicate()
		var is_laid = _Prelude.flags(cells.size(), false)
		var loose = tiles.duplicate()
		if ease_ > 0.0:
			var pairs = order_pairs(tiles, ease_ * ease_ * ease_ * ease_, random)
			for domino in place_dominoes(blank, random):
				if not random.chance(ease_):
					continue
				var a = domino["a"]
				var b = domino["b"]
				cells[a] = pairs.pop_back()
				cells[b] = cells[a]
				is_laid[a] = true
				is_laid[b] = true
			loose = pairs + pairs
		random.shuffle(loose)
		var next = 0
		for cell in range(cells.size()):
			if cells[cell] <= _EMPTY or is_laid[cell]:
				continue
			cells[cell] = loose[next]
			next += 1
		return cells

	## The kind of each pair, in an order in which a share `together` stay beside their own kind.
	static func order_pairs(tiles, together, random):
		var runs = []
		var at = 0
		while at < tiles.size():
			var joins_run = at > 0 and tiles[at] == tiles[at - 1] and random.chance(together)
			if joins_run:
				runs[runs.size() - 1].append(tiles[at])
			else:
				runs.append([tiles[at]])
			at += 2
		var order = _Order.indexes(runs.size())
		random.shuffle(order)
		var pairs = []
		for run in order:
			for kind in runs[run]:
				pairs.append(kind)
		return pairs

	## Pairs of cells that share no cell. They lie along the first packing, to fall as one.
	static func place_dominoes(blank, random):
		var cols = blank["cols"]
		var unused = blank["cells"].duplicate()
		var places = []
		var packings = _Gravity.packings_of(blank["gravities"][0])
		if packings.size() > 0:
			var pass_ = _Pass.new(blank, packings[0])
			for stretch in pass_.stretches:
				var foot = stretch.foot
				var rise = stretch.rise
				var size = stretch.size
				for at in range(1, size):
					place_if_unused(places, unused, foot + (at - 1) * rise, foot + at * rise)
		for cell in range(unused.size()):
			if random.chance(0.5):
				place_if_unused(places, unused, cell, cell + cols)
			if (cell + 1) % cols != 0:
				place_if_unused(places, unused, cell, cell + 1)
			place_if_unused(places, unused, cell, cell + cols)
		return places

	static func place_if_unused(places, unused, a, b):
		if b >= unused.size() or unused[a] != _BLANK or unused[b] != _BLANK:
			return
		unused[a] = _EMPTY
		unused[b] = _EMPTY
		places.append({"a": a, "b": b})


# --- board/generator-1/lost-blanks ---

const _MOST_CELLS = 16777216
const _LOST_BLANKS_NOT_STORED = -1


## The positions of a blank board that the last resort has proved lost. Of two with one hash, only
## the later is kept, and a full store starts again: so the hash and the size decide levels too.
class _LostBlanks:
	var work
	var position
	var cells
	var offsets
	## Which cells hold a tile in each stored position, and after them in the current one.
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

	## Returns a hash of the copy.
	func copy_current():
		var hash_ = 0
		for cell in range(cells):
			var held = 0 if position.tile_at(cell) == _NO_TILE else 1
			store.set_(used + cell, held)
			hash_ = _Prelude.stir(hash_, held)
		work += _Work.work_of_remembering(cells)
		return int(floor(hash_ / 4.0))


# --- board/generator-1/last-resort ---

const _LAST_RESORT_BUDGET = 100000
## With more pairs of tiles than this, a deadlock is too rare and too slow to look for.
const _LAST_RESORT_DEADLOCK_MATCHES = 4096
## The shortest run gives up after this many dead ends.
const _LAST_RESORT_DEAD_ENDS_PER_RUN = 16


## Searches for an order in which to clear a blank board, whose tiles are all alike. It is the solver
## of release 1.0, cut down to one kind and pinned: the order that it finds decides a level, so it
## shares nothing with the solver that may improve. That one explains the method.
class _LastResort:
	## The clearing, once the verdict is `solvable`.
	var line
	var position
	var random
	var lost
	var ruled_out
	var loose_links
	var order
	var moves_tried
	var loose_work

	func _init(p_position):
		line = []
		random = _Random.new("", "solve")
		ruled_out = _PairStack.new()
		moves_tried = 0
		loose_work = 0.0
		position = p_position
		lost = _LostBlanks.new(p_position)
		loose_links = _Links.new(p_position.opening)
		order = _Order.indexes(p_position.roster.size)

	func decide():
		var runs = 0
		while true:
			runs += 1
			# 1, 2, 1, 4, 1, 2, 1, 8… times the shortest run.
			var dead_ends = _LAST_RESORT_DEAD_ENDS_PER_RUN
			var rest = runs
			while rest % 2 == 0:
				dead_ends *= 2
				rest = rest >> 1
			var verdict = run(dead_ends)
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
				play(pair)
				stack.append(enter())
				continue
			if not fork["wasKnownLost"]:
				# Release 1.0 drew here to rank its kinds, and the later shuffles depend on that draw.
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
			var pair = finishing_pair()
			while pair != _NO_PAIR:
				play(pair)
				pair = finishing_pair()
		var was_known_lost = lost.has_current()
		return {
			"mark": position.mark(),
			"depth": line.size(),
			"ruledOut": ruled_out.size(),
			"wasKnownLost": was_known_lost,
			"hasMoves": not was_known_lost,
			"first": 0,
			"second": 0,
		}

	func play(pair):
		position.play(pair)
		line.append(pair)

	## A move after which at most one pair is left, and that one is linked.
	func finishing_pair():
		var by_kind = position.roster.by_kind
		var size = position.roster.size
		var partner = 1
		while size <= 4 and partner < size:
			if not position.linked(by_kind[0], by_kind[partner]):
				partner += 1
				continue
			if size == 2 or position.linked(by_kind[2 if partner == 1 else 1], by_kind[2 if partner == 3 else 3]):
				return _Pair.pair_of(by_kind[0], by_kind[partner])
			partner += 1
		return _NO_PAIR

	func next_pair(fork):
		for first in range(fork["first"], order.size() - 1):
			var a = order[first]
			if not position.is_in_play(a):
				continue
			var tried = fork["second"] if first == fork["first"] else first
			for second in range(tried + 1, order.size()):
				var b = order[second]
				if not position.is_in_play(b) or not position.linked(a, b) or ruled_out.has(a, b):
					continue
				fork["first"] = first
				fork["second"] = second
				return _Pair.pair_of(a, b)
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
		if roster.matches <= _LAST_RESORT_DEADLOCK_MATCHES and is_deadlocked():
			fork["hasMoves"] = false

	func is_deadlocked():
		var by_kind = position.roster.by_kind
		var size = position.roster.size
		var is_freed = _Prelude.flags(size, false)
		position.copy_links_to(loose_links)
		var link_tests = 0
		var freed = 0
		var freed_before = -1
		while freed_before < freed and freed < size:
			freed_before = freed
			for a in range(size):
				for b in range(a + 1, size):
					if is_freed[a] and is_freed[b]:
						continue
					var one = position.cell_of(by_kind[a])
					var other = position.cell_of(by_kind[b])
					if is_freed[a]:
						loose_links.survey(one)
					if is_freed[b]:
						loose_links.survey(other)
					link_tests += 1
					if not loose_links.linked(one, other) or ruled_out.has(by_kind[a], by_kind[b]):
						continue
					freed += 1 if is_freed[a] or is_freed[b] else 2
					is_freed[a] = true
					is_freed[b] = true
					loose_links.set_(one, false)
					loose_links.set_(other, false)
		loose_work += _Work.work_of_loose_game(link_tests, freed)
		return freed < size

	func is_spent():
		var work = _Work.work_of_play(position) + loose_work + lost.work
		return _Work.search_steps(moves_tried, work) >= _LAST_RESORT_BUDGET


# --- board/generator-1/dealer ---

const _FREE_TRIES = 3
const _GUARDED_TRIES = 24
const _GUARDED_WORK = 20000000.0


## Deals winnable boards on one blank. Without walls the first deal always succeeds. Among walls it
## tries ever more careful methods, and remembers which one this blank needs. Generator 2 turns to it
## when its own walks fail.
class _Dealer:
	## The work done by all deals so far.
	var work
	var blank
	## Set once free deals have failed.
	var sightlines
	## Filled once guarded deals have failed: an order in which the blank tiles can be cleared.
	var clearing
	## A tile that the last failed deal was left with.
	var leftover

	func _init(p_blank):
		work = 0.0
		sightlines = null
		clearing = []
		leftover = 0
		blank = p_blank

	## A refusal says only what the walls do, and is for the caller to word.
	##
	## @param tiles The kind of each tile, with equal kinds next to each other.
	## @param ease From 0 (a fair shuffle) to 1 (all dominoes).
	func deal(tiles, ease_, random):
		var tries = 0
		while sightlines == null and tries < _FREE_TRIES:
			var free_ = try_deal(tiles, ease_, random, null)
			if free_ != null:
				return free_
			tries += 1
		var shut_in = _Regions.refuse_odd_region(blank) if sightlines == null else null
		if shut_in != null:
			return shut_in
		var sightlines_ = sightlines if sightlines != null else _Sightlines.new(blank)
		sightlines = sightlines_
		if clearing.size() > 0:
			return name_clearing(tiles, random)

		var last_work = work + _GUARDED_WORK
		var tries_2 = 0
		while tries_2 < _GUARDED_TRIES and work < last_work:
			var guard = _WallGuard.new(blank, sightlines_)
			# Under gravity a stranded tile may yet slide into sight of another.
			if guard.stranded.size() > 0 and _Grid.is_still(blank):
				return _CoreRefusal.impossible("no-partner", {"cell": _Grid.name_cell(blank, guard.stranded[0])}, [])
			var guarded = try_deal(tiles, ease_, random, guard)
			work += _Work.work_of_guarding(guard.visits() * 1.0)
			if guarded != null:
				return guarded
			tries_2 += 1

		var refusal = search_for_clearing()
		if refusal != null:
			return refusal
		return name_clearing(tiles, random)

	func try_deal(tiles, ease_, random, guard):
		var shuffled = _Grid.with_cells(blank, _Dominoes.lay_tiles(blank, tiles, ease_, random))
		var dealing = _DealAndRepair.new(shuffled, random, guard)
		var deal_ = dealing.run()
		work += _Work.work_of_play(dealing.position)
		if deal_ == null:
			leftover = dealing.position.roster.tiles[0]
		return deal_

	func search_for_clearing():
		var position = _Position.new(blank)
		var cell = _Grid.name_cell(blank, position.cell_of(leftover))
		var search = _LastResort.new(position)
		var verdict = search.decide()
		if verdict == "unsolvable":
			return _CoreRefusal.impossible("always-stranded", {"cell": cell}, [])
		if verdict == "undecided":
			return _CoreRefusal.gave_up("stranded-so-far", {"cell": cell}, [])
		clearing = search.line
		return null

	## Gives each pair of the known clearing a kind.
	func name_clearing(tiles, random):
		var clearing_ = clearing
		var position = _Position.new(blank)
		var kinds = []
		for at in range(0, tiles.size(), 2):
			kinds.append(tiles[at])
		random.shuffle(kinds)
		var cells = blank["cells"].duplicate()
		for at in range(clearing_.size()):
			var a = position.cell_of(_Pair.first_of(clearing_[at]))
			var b = position.cell_of(_Pair.second_of(clearing_[at]))
			cells[a] = kinds[at]
			cells[b] = kinds[at]
		return {"cells": cells, "solution": _Referee.moves_of(position, clearing_)}


# --- board/generator-2/careful-play ---

const _MOST_RUNS = 4
const _CAREFUL_PLAY_DEAD_ENDS_PER_RUN = 4


## Tries to win a shuffle on which moves keep, as it lies. It makes every safe move before it risks
## one, and at a dead end takes back risks until the position shows no deadlock. Each run begins with
## the kinds that the last was left with. It is not the solver, which may improve: this decides levels.
class _CarefulPlay:
	## The moves so far, which win once `wins` has said so.
	var line
	var position
	var losers
	var risks
	var kinds

	func _init(p_position, random):
		line = []
		losers = _PairStack.new()
		risks = []
		position = p_position
		kinds = _Order.indexes(p_position.roster.count.size())
		random.shuffle(kinds)

	func wins():
		var loose = _LooseGame.new(position, losers)
		for dead_ends in range(_MOST_RUNS * _CAREFUL_PLAY_DEAD_ENDS_PER_RUN):
			play_on()
			if position.roster.size == 0:
				return true
			if risks.size() > 0 and dead_ends % _CAREFUL_PLAY_DEAD_ENDS_PER_RUN == _CAREFUL_PLAY_DEAD_ENDS_PER_RUN - 1:
				put_leftovers_first()
				back_to(risks[0])
				risks.resize(0)
				continue
			while true:
				if risks.size() == 0:
					return false
				var risk = risks.pop_back()
				var loser = line[risk["depth"]]
				back_to(risk)
				_SafeMoves.rule_out(position, losers, loser)
				if not loose.is_deadlocked():
					break
		return false

	func play_on():
		_SafeMoves.play_safe_moves(position, line)
		var pair = next_risk()
		while pair != _NO_PAIR:
			risks.append({"depth": line.size(), "losers": losers.size()})
			position.play(pair)
			line.append(pair)
			_SafeMoves.play_safe_moves(position, line)
			pair = next_risk()

	func next_risk():
		var by_kind = position.roster.by_kind
		var start = position.roster.start
		var count = position.roster.count
		for kind in kinds:
			var end = start[kind] + count[kind]
			for a in range(start[kind], end):
				for b in range(a + 1, end):
					var is_open = position.is_legal(by_kind[a], by_kind[b]) and not losers.has(by_kind[a], by_kind[b])
					if is_open:
						return _Pair.pair_of(by_kind[a], by_kind[b])
		return _NO_PAIR

	func back_to(risk):
		position.rewind(risk["depth"])
		line.resize(risk["depth"])
		losers.shrink_to(risk["losers"])

	func put_leftovers_first():
		var left = []
		var gone = []
		for kind in kinds:
			if position.roster.count[kind] > 0:
				left.append(kind)
			else:
				gone.append(kind)
		_Prelude.reverse(left)
		kinds = left + gone


# --- board/obstacles/scatter ---
# Draws the places of a request's walls, gaps, stacks and ice.

## The eight cells round one, in turn from above: the even ones share a side with it.
const _RING_ROWS = [-1, -1, 0, 1, 1, 1, 0, -1]
const _RING_COLS = [0, 1, 1, 1, 0, -1, -1, -1]


class _Scatter:
	## Refuses counts that the shape has no room for.
	static func refuse_scatter(shape, scatter):
		var walls = scatter["walls"]
		var gaps = scatter["gaps"]
		var stacks = scatter["stacks"]
		var ice = scatter["ice"]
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
		if not scatter["isMirrored"]:
			return null
		var middles = list_middles(shape).size()
		var odd = walls % 2 + gaps % 2
		var field = ["walls" if walls % 2 == 1 or gaps == 0 else "gaps"]
		if odd > middles:
			return _CoreRefusal.impossible("odd-mirror", {"field": field.duplicate()}, [field, ["symmetry"]])
		var most = list_mirror_pairs(shape).size() + middles
		if walls + gaps <= most:
			return null
		return _CoreRefusal.impossible(
			"no-room-to-mirror",
			{"taken": walls + gaps, "most": most},
			[field, ["symmetry"]]
		)

	## The shape with walls, gaps and stacks at random places.
	static func scatter_on(shape, scatter, random):
		return scatter_stacks(scatter_walls(shape, scatter, random), scatter["stacks"], random)

	static func scatter_walls(shape, scatter, random):
		var walls = scatter["walls"]
		var gaps = scatter["gaps"]
		var gap_cell = scatter["gapCell"]
		var is_mirrored = scatter["isMirrored"]
		if walls + gaps == 0:
			return shape
		var cells = shape["cells"].duplicate()
		var grid = _Grid.with_cells(shape, cells)
		var places = list_middles(shape) if is_mirrored else _Grid.list_tile_cells(shape)
		random.shuffle(places)
		if not is_mirrored:
			place_groups(grid, cells, places, 1, walls, _WALL)
			place_groups(grid, cells, places, 1, gaps, gap_cell)
			return grid
		# An odd one goes in the middle column, whose other cells then count two at a time like the rest.
		place_groups(grid, cells, places, 1, walls % 2, _WALL)
		place_groups(grid, cells, places, 1, gaps % 2, gap_cell)
		var middles = []
		for cell in places:
			if cells[cell] > _EMPTY:
				middles.append(cell)
		places = shuffle_in_twos(list_mirror_pairs(shape) + middles, random)
		place_groups(grid, cells, places, 2, walls >> 1, _WALL)
		place_groups(grid, cells, places, 2, gaps >> 1, gap_cell)
		return grid

	## A blank board with a second blank beneath some of its tiles.
	static func scatter_stacks(blank, stacks, random):
		if stacks == 0:
			return blank
		var under = _Prelude.ints(blank["cells"].size(), _EMPTY)
		for cell in draw_cells(_Grid.list_tile_cells(blank), stacks, random):
			under[cell] = _BLANK
		return _Grid.with_layers(blank, blank["cells"], under, blank["frozen"])

	## `count` of the cells, in rising order.
	static func draw_cells(cells, count, random):
		var left = cells.duplicate()
		var drawn = []
		while drawn.size() < count:
			var at = random.below(left.size())
			drawn.append(left[at])
			left[at] = left[left.size() - 1]
			left.pop_back()
		drawn.sort()
		return drawn

	## Puts `value` on `count` groups of `size` places that still hold tiles. A wall is put where it may
	## shut tiles in only once no other place is left.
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

	## Whether a wall here would part some of the cell's neighbours, as far as the ring round it shows.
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

	## The tile cells that are their own mirror image.
	static func list_middles(shape):
		var middles = []
		for cell in _Grid.list_tile_cells(shape):
			if mirror_of(shape, cell) == cell:
				middles.append(cell)
		return middles

	## Each tile cell on the left whose mirror image is one too, followed by that image.
	static func list_mirror_pairs(shape):
		var pairs = []
		for cell in _Grid.list_tile_cells(shape):
			var image = mirror_of(shape, cell)
			if image <= cell or shape["cells"][image] <= _EMPTY:
				continue
			pairs.append(cell)
			pairs.append(image)
		return pairs

	static func mirror_of(grid, cell):
		return cell + grid["cols"] - 1 - 2 * (cell % grid["cols"])

	static func shuffle_in_twos(cells, random):
		var order = _Order.indexes(cells.size() >> 1)
		random.shuffle(order)
		var shuffled = []
		for at in order:
			shuffled.append(cells[2 * at])
			shuffled.append(cells[2 * at + 1])
		return shuffled

	## The options whose counts change how many tiles there are, or where, and that are above 0.
	static func counts_given(scatter):
		var fields = []
		if scatter["walls"] > 0:
			fields.append(["walls"])
		if scatter["gaps"] > 0:
			fields.append(["gaps"])
		if scatter["stacks"] > 0:
			fields.append(["stacks"])
		return fields


# --- board/generator-2/ice ---
# Two ways to freeze tiles so that a board can still be won.

class _Generator2Ice:
	## Freezes tiles of a dealt board that `pairs` thaw before they play them, if there are enough.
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

	## Freezes tiles of a blank board at random, but for two that are linked, for a dealer to start on.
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


# --- board/generator-2/dominoes ---

class _Generator2Dominoes:
	## Pairs of tiles side by side, which share no tile and leave few over. Two stacks side by side give
	## a second pair beneath.
	##
	## @param pass The first packing, if tiles slide. Only a pair in one of its stretches falls as one.
	## @param aligned How many pairs in a hundred lie that way, where both ways are open.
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
			var stands = can_stand and random.below(100) < upright_odds(pass_, cell, below, aligned) if can_lie else true
			var other = below if stands else cell + 1
			is_used[other] = true
			dominoes.append(_Pair.pair_of(tile_at[cell], tile_at[other]))
			if beneath_at[cell] != _NO_TILE and beneath_at[other] != _NO_TILE:
				dominoes.append(_Pair.pair_of(beneath_at[cell], beneath_at[other]))
			cell += 1
		return dominoes

	## In a hundred. Where a pair falls as one neither way, it lies flat, and spoils no other row.
	static func upright_odds(pass_, cell, below, aligned):
		if pass_ == null:
			return 50
		if pass_.joins(cell, below):
			return aligned
		return 100 - aligned if pass_.joins(cell, cell + 1) else 0


# --- board/generator-2/layout ---

## The range of spacings, in which 0 is a fair shuffle. Below it, so many thousandths of the pairs
## are dominoes, and past them all, more of those fall as one. Above it, twins are pushed apart.
const _CLOSEST = -1150
const _FURTHEST = 1000
const _ALL_DOMINOES = -1000
## Under gravity, the dominoes in a hundred that fall as one. With more, a board looks sorted.
const _USUALLY_ALIGNED = 75
## With all of them, every seed would give the same stripes.
const _MOST_ALIGNED = 96
## At the furthest spacing: the swaps tried for each tile, and the most twins looked at in all.
const _SWAPS_PER_TILE = 4
const _MOST_TWINS_SEEN = 2000000
## What a twin in the same cell adds to a tile's crowding, of which one further off adds a part.
const _CROWDING = 5040
const _UNLAID = -1


## Lays tiles on one blank board, with twins as close together or as far apart as is asked.
class _Layout:
	var whereabouts
	var blank
	var random
	## The kind of each pair of tiles, from 0 to `kinds - 1`.
	var pairs
	var kinds
	## Made when a spacing first needs them.
	var pass_
	var row_of
	var col_of

	func _init(p_blank, p_pairs, p_kinds, p_random):
		pass_ = null
		row_of = []
		col_of = []
		whereabouts = _Whereabouts.new(p_blank)
		blank = p_blank
		random = p_random
		pairs = p_pairs
		kinds = p_kinds

	## The kind of each tile.
	func lay(spacing):
		var kind_of = _Prelude.ints(2 * pairs.size(), _UNLAID)
		var left = pairs.duplicate()
		if spacing < 0:
			var dominoes_ = dominoes(spacing)
			var wanted = (left.size() * -spacing + 500) / 1000
			random.shuffle(left)
			var at = 0
			while at < wanted and at < dominoes_.size():
				var kind = left.pop_back()
				var first = _Pair.first_of(dominoes_[at])
				var second = _Pair.second_of(dominoes_[at])
				kind_of[first] = kind
				kind_of[second] = kind
				at += 1
		var loose = left + left
		random.shuffle(loose)
		for tile in range(kind_of.size()):
			if kind_of[tile] == _UNLAID:
				kind_of[tile] = loose.pop_back()
		if spacing > 0:
			part_twins(_Roster.new(kind_of, kinds), spacing)
		return kind_of

	## Places for dominoes, in a random order.
	func dominoes(spacing):
		var packings = _Gravity.packings_of(blank["gravities"][0])
		if packings.size() > 0 and pass_ == null:
			pass_ = _Pass.new(blank, packings[0])
		var beyond = int(max(0, _ALL_DOMINOES - spacing))
		var aligned = _USUALLY_ALIGNED + beyond * (_MOST_ALIGNED - _USUALLY_ALIGNED) / (_ALL_DOMINOES - _CLOSEST)
		var dominoes_ = _Generator2Dominoes.cover_with_dominoes(blank, whereabouts, pass_, aligned, random)
		random.shuffle(dominoes_)
		return dominoes_

	## Tries swaps of two tiles' kinds, and keeps those that leave twins less crowded.
	func part_twins(roster, spacing):
		var size = roster.size
		var matches = roster.matches
		var cell_of = whereabouts.cell_of
		for tile in range(row_of.size(), size):
			row_of.append(cell_of[tile] / blank["cols"])
			col_of.append(cell_of[tile] % blank["cols"])
		var affordable = _MOST_TWINS_SEEN / (1 + 4 * matches / size)
		var swaps = int(min(affordable, size * _SWAPS_PER_TILE * spacing / _FURTHEST))
		var first = random.below(size)
		for swap in range(swaps):
			var a = (first + swap) % size
			var b = random.below(size)
			if relief(roster, a, b) + relief(roster, b, a) > 0:
				roster.swap_kinds(a, b)

	## How much less crowded by its twins a tile would be in the place of another.
	func relief(roster, tile, place):
		var by_kind = roster.by_kind
		var start = roster.start
		var count = roster.count
		var kind_of = roster.kind_of
		var first = start[kind_of[tile]]
		var relief_ = 0
		for at in range(first, first + count[kind_of[tile]]):
			var twin = by_kind[at]
			if twin == tile:
				continue
			var now = int(abs(row_of[twin] - row_of[tile])) + int(abs(col_of[twin] - col_of[tile]))
			var moved = int(abs(row_of[twin] - row_of[place])) + int(abs(col_of[twin] - col_of[place]))
			relief_ += _CROWDING / (now + 1) - _CROWDING / (moved + 1)
		return relief_


# --- board/generator-2/probe ---

## Up, right, down and left: a step of 1 or 3 along this list is a turn.
const _PROBE_DOWN = [-1, 0, 1, 0]
const _ACROSS = [0, 1, 0, -1]


## Finds linked tiles by following a random path, at a cost that grows with its length and not with
## the number of tiles.
class _Probe:
	var position
	var random
	## How many free cells of the board the last ray passed.
	var passed

	func _init(p_position, p_random):
		passed = 0
		position = p_position
		random = p_random

	## Two free tiles that a path joins through an empty cell, or from an occupied one; or `NO_PAIR`.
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

	## The first tile that way from a cell; `NO_TILE` if a wall or the edge comes first.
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


# --- board/generator-2/walk ---

## The most matches to test in search of a move, and the fewest while such searches keep failing.
const _MOST_PATIENCE = 256
const _LEAST_PATIENCE = 12
## Of a kind with more tiles than this, only so many are tried at a time.
const _WINDOW = 10
## How many paths to follow through the last move's cells, and then from any tile.
const _NEAR_PROBES = 6
const _FAR_PROBES = 12


## Deal and repair: plays one game on a shuffled board, and wherever play sticks, swaps the kinds of
## two tiles so that a pair that is linked becomes a match.
##
## Paths, gravity and obstacles depend on where tiles are, never on their kinds, and a swap touches
## only tiles that are still in play. So the moves already made stay legal, and all are a solution.
class _Walk:
	var pairs
	var solution
	var position
	var random
	var guard
	var probe
	## How many links a repair compares, to take the longest.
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
		probe = _Probe.new(p_position, p_random)
		choosiness = p_choosiness
		kind = p_random.below(p_position.roster.count.size())

	## Whether it cleared the board. Only walls and obstacles can leave no two free tiles linked.
	func run():
		while position.roster.size > 0:
			var pair = find_move()
			if pair == _NO_PAIR:
				pair = repair()
			if pair == _NO_PAIR:
				return false
			pairs.append(pair)
			solution.append(position.move_of(pair))
			position.play(pair)
		return true

	## Goes round the kinds from where it last stopped, until it finds a move or loses patience.
	func find_move():
		var by_kind = position.roster.by_kind
		var start = position.roster.start
		var count = position.roster.count
		var matches = position.roster.matches
		var left = int(min(matches, patience))
		while left > 0:
			kind = 0 if kind + 1 == count.size() else kind + 1
			var size = count[kind]
			var first = start[kind] + (random.below(size - _WINDOW + 1) if size > _WINDOW else 0)
			var end = first + int(min(size, _WINDOW))
			for a in range(first, end - 1):
				for b in range(a + 1, end):
					left -= 1
					if not position.is_legal(by_kind[a], by_kind[b]):
						continue
					var pair = _Pair.pair_of(by_kind[a], by_kind[b])
					if not admits(pair):
						continue
					patience = int(min(_MOST_PATIENCE, 2 * patience))
					return pair
		# On a large board nearly every move needs a repair, and to look far for one is a waste.
		if matches > _MOST_PATIENCE:
			patience = int(max(_LEAST_PATIENCE, patience >> 1))
		else:
			patience = _MOST_PATIENCE
		return _NO_PAIR

	## Makes a match of two linked tiles.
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

	## Looks first for a link that the last move opened. An older one would have been a move in earlier
	## positions too, and repairs would add up to an easy board.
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

	## Tries every two free tiles. If the guard admits none that are linked, it is overruled.
	func any_link():
		var tiles = position.roster.tiles
		var size = position.roster.size
		var first = random.below(size)
		var free_ = []
		for at in range(size):
			var tile = tiles[(first + at) % size]
			if position.is_free(tile):
				free_.append(tile)
		var mates = _NO_PAIR if guard == null else admitted_mates(guard, free_)
		if mates != _NO_PAIR:
			return mates
		var a = 0
		while a < free_.size():
			var b = a + 1
			while b < free_.size():
				var link = _Pair.pair_of(free_[a], free_[b])
				if not position.linked(free_[a], free_[b]) or leaves_lone_stack(link):
					b += 1
					continue
				if guard != null:
					guard.allow(position, link)
				return link
			a += 1
		return _NO_PAIR

	func admitted_mates(p_guard, free_):
		for tile in free_:
			var mates = p_guard.linked_mates(position, tile)
			if mates != _NO_PAIR and position.is_free(_Pair.second_of(mates)) and admits(mates):
				return mates
		return _NO_PAIR

	## Whether this pair may be played. If so, it must be.
	func admits(pair):
		return not leaves_lone_stack(pair) and (guard == null or guard.admits(position, pair))

	## The last two tiles cannot be one on the other.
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


# --- board/generator-2/dealer ---

## Past these sizes, shuffles are nearly all lost or all easily won, and fairness needs no help.
const _MOST_FAIR_PAIRS = 160
const _MOST_FAIR_TWINS = 4
const _FAIR_SHUFFLES = 2
const _FREE_WALKS = 3
const _GUARDED_WALKS = 4
## On a board that is to be hard, a repair takes the longest of this many links.
const _HARD_CHOOSINESS = 3


class _Generator2Dealer:
	## What each tile of a layout in play has come to be in `cells`.
	static func kinds_in(position, values):
		var kinds = _Prelude.ints(position.roster.kind_of.size(), 0)
		for tile in range(kinds.size()):
			kinds[tile] = values[position.kind_value_of(tile) - 1]
		return kinds


## Deals winnable boards on one blank, from one stock, and counts the work.
class _WalkingDealer:
	var work
	var blank
	var stock
	var layout
	## The cell of a tile that the last failed walk was left with.
	var leftover
	## How many tiles to freeze once a board is dealt.
	var ice
	var random
	## Set once free walks have failed among walls.
	var sightlines
	## That of the last board, which serves again if a later deal fails.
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

	## A board that is as near to a fair shuffle as a winnable one can be. A repair takes out the very
	## trap that the dealer fell into, so first it tries to win a shuffle as it lies. Under gravity no
	## move is safe, and that would take a search too slow for an interpreter.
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
			var won = finish(
				_Generator2Dealer.kinds_in(position, stock["values"]),
				still_clearing(play.line)
			)
			if won != null:
				return won
		return deal_anyhow()

	## A shuffle with as many repairs as it needs, if a few walks find one that can be won.
	func deal_anyhow():
		for walks in range(_FREE_WALKS + _GUARDED_WALKS):
			if walks == _FREE_WALKS and not start_guarding():
				break
			var dealt = settle(layout.lay(0), stock["values"], 1)
			if dealt != null:
				return dealt
		return _Prelude.nothing()

	## Where walks have failed: searches for a clearing, or says what stands in the way.
	func deal_by_search():
		var found = [null]
		var bare = _Tiles.with_kinds(blank, _Prelude.ints(2 * stock["pairs"].size(), _BLANK), false)
		if _Grid.count_tiles(blank["cells"]) - blank["frozen"].size() < 2:
			return _CoreRefusal.impossible("no-two-free", {}, [])
		var stuck = found[0] if _Prelude.finds(found, _Regions.refuse_odd_region(bare)) else _CoreRefusal.gave_up("stranded-so-far", {"cell": _Grid.name_cell(blank, leftover)}, [])
		if not _Grid.has_plain_tiles(bare):
			return stuck
		var searcher = _Dealer.new(bare)
		var deal = searcher.deal(_Prelude.ints(2 * stock["pairs"].size(), _BLANK), 0.0, random)
		if deal is _Refusal:
			return deal
		var solution = deal["solution"]
		clearing = {
			"pairs": _Referee.replay(_Position.new(bare), solution)["pairs"],
			"solution": solution,
		}
		var dealt = name_clearing()
		if dealt == null:
			return _CoreRefusal.gave_up("too-icy", {"ice": ice}, [["ice"]])
		return dealt

	## Another board on a blank that has had one, with twins as far apart as `spacing` says.
	func deal_again(spacing, last):
		var choosiness = _HARD_CHOOSINESS if spacing > 0 else 1
		for _walks in range(_FREE_WALKS):
			var dealt = settle(layout.lay(spacing), stock["values"], choosiness)
			if dealt != null:
				return dealt
		return _Prelude.or_else(name_clearing(), last)

	## Makes a layout winnable, if one walk does.
	##
	## @param values What each kind of the layout is in `cells`.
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
			_Generator2Dealer.kinds_in(position, values),
			{"pairs": walk.pairs, "solution": walk.solution}
		)

	## A layout in play. Its kinds count from 1 there, and each matches itself.
	func position_of(kind_of):
		var kinds = kind_of.duplicate()
		for tile in range(kinds.size()):
			kinds[tile] += 1
		work += _Work.work_of_set_up(blank["cells"].size())
		return _Position.new(_Tiles.with_kinds(blank, kinds, false))

	## Whether there are walls, and hope that a guard will steer a walk round them.
	func start_guarding():
		if blank["cells"].find(_WALL) < 0:
			return true
		if _Regions.refuse_odd_region(blank) != null:
			return false
		sightlines = _Sightlines.new(blank)
		return true

	## Where nothing slides, every move is between the cells in which its tiles began.
	func still_clearing(pairs):
		var cell_of = layout.whereabouts.cell_of
		var solution = []
		for pair in pairs:
			var a = cell_of[_Pair.first_of(pair)]
			var b = cell_of[_Pair.second_of(pair)]
			solution.append({"a": int(min(a, b)), "b": int(max(a, b))})
		return {"pairs": pairs, "solution": solution}

	## Gives each move of the known clearing a kind.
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

	## Lays partners and ice on a solution, which they leave a solution.
	func finish(kinds, p_clearing):
		if blank["isPartnered"]:
			_Tiles.split_couples(kinds, p_clearing["pairs"], random)
		var bare = _Tiles.with_kinds(blank, kinds, blank["isPartnered"])
		var grid = bare if ice == 0 else _Generator2Ice.freeze_along(bare, p_clearing["pairs"], ice, random)
		if grid == null:
			return _Prelude.nothing()
		clearing = p_clearing
		return {"grid": grid, "solution": p_clearing["solution"]}


# --- board/tune/tally ---

## How many standard deviations a 95% interval reaches to each side.
const _Z = 1.96


class _TuneTally:
	## To four decimals, for a value from 0 to 2^31.
	static func rounded(value):
		# The whole part is set aside, as ten thousand times it may not fit an `int`.
		var units = int(floor(value)) * 1.0
		var scaled = units * 10000.0
		return (scaled + _Prelude.round_half_up(value * 10000.0 - scaled) * 1.0) / 10000.0


## What a model player's games on one board add up to.
class _Tally:
	var games
	var wins
	## The moves that were watched, by the turns in their paths.
	var moves_by_turns
	## The legal pairs, summed over the positions of those moves.
	var choices_seen
	var efforts

	func _init():
		games = 0
		wins = 0
		moves_by_turns = _Prelude.floats(3, 0.0)
		choices_seen = 0.0
		efforts = 0.0

	func count_move(turns, p_choices):
		moves_by_turns[turns] += 1.0
		choices_seen += p_choices

	## The mean looks that a move cost in one game.
	func count_effort(looks):
		efforts += looks

	func effort():
		return efforts / (games * 1.0)

	func count_game(is_won):
		games += 1
		if is_won:
			wins += 1

	func win_rate():
		return wins * 1.0 / games

	## The mean number of legal pairs in the games that were watched.
	func choices():
		return per_move(choices_seen)

	## Sums up the games, of which at least one must have been watched, played from `opening`.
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

	func rating_with_effort(opening):
		var rating_ = rating(opening)
		rating_["effort"] = _TuneTally.rounded(effort())
		return rating_

	func per_move(sum):
		return sum * 1.0 / _Prelude.max_float(1.0, moves_by_turns[0] + moves_by_turns[1] + moves_by_turns[2])


# --- board/tune/scanning-player ---

## The weight of two neighbours. Weights are whole, so that their sums are the same everywhere.
const _NEAREST_WEIGHT = 720720
## Past this many matches, a position is judged by a sample with so many legal pairs in it.
const _LISTED_MATCHES = 2048
const _SAMPLED_PAIRS = 48
## A match costs about this many times more to draw than to test in its turn.
const _DRAW_COST = 8
## With more tiles than this in play, one move changes a position little.
const _HUGE_TILES = 1500
## A sample of such a position is then worth keeping, if it took more draws than this.
const _DEAR_DRAWS = 2048
## The further moves that it serves.
const _REUSES = 8


## A model of a person, who spends time looking for a pair and sees near pairs first. A legal pair's
## weight is 1 over the rows and columns between its cells. The player picks one by weight, at a cost
## in looks of the tiles in view over the sum of the weights.
class _ScanningPlayer:
	var position
	var tally
	var random
	var row_of
	## The legal pairs that were last found, and the sum of the weights as far as each.
	var pairs
	var sums
	var found
	var total
	## How many legal pairs the position is thought to have, and their weight in neighbours.
	var choices
	var weight
	## How many more moves those pairs may serve.
	var reuses

	func _init(p_position, p_random):
		tally = _Tally.new()
		pairs = []
		sums = []
		found = 0
		total = 0.0
		choices = 0.0
		weight = 0.0
		reuses = 0
		var cells = p_position.opening["cells"]
		var cols = p_position.opening["cols"]
		position = p_position
		random = p_random
		row_of = _Prelude.ints(cells.size(), 0)
		for cell in range(cells.size()):
			row_of[cell] = cell / cols

	func watch():
		var in_view = _Grid.count_tiles(position.opening["cells"])
		var looks = 0.0
		look()
		while found > 0:
			looks += in_view * 1.0 / weight
			var pair = pick()
			tally.count_move(position.turns_of(pair), choices)
			if position.beneath(_Pair.first_of(pair)) == _NO_TILE:
				in_view -= 1
			if position.beneath(_Pair.second_of(pair)) == _NO_TILE:
				in_view -= 1
			position.play(pair)
			look()
		tally.count_effort(looks / (int(max(1, position.mark())) * 1.0))
		tally.count_game(position.roster.size == 0)
		position.restart()

	func look():
		if reuses > 0 and reuse_sample():
			return
		reuses = 0
		if position.roster.matches <= _LISTED_MATCHES or not draw_sample():
			list_all()

	func list_all():
		var by_kind = position.roster.by_kind
		var start = position.roster.start
		var count = position.roster.count
		forget()
		var kind = 0
		while kind < count.size():
			var end = start[kind] + count[kind]
			for a in range(start[kind], end - 1):
				for b in range(a + 1, end):
					if position.is_legal(by_kind[a], by_kind[b]):
						add(by_kind[a], by_kind[b])
			kind += 1
		estimate(1.0)

	## Whether it found enough pairs before a list of them all would have been cheaper.
	func draw_sample():
		var matches = position.roster.matches
		forget()
		var draws = 1
		while draws * _DRAW_COST <= matches:
			var match_ = position.roster.draw_match(random)
			if position.is_legal(_Pair.first_of(match_), _Pair.second_of(match_)):
				add(_Pair.first_of(match_), _Pair.second_of(match_))
			if found < _SAMPLED_PAIRS:
				draws += 1
				continue
			estimate(matches * 1.0 / draws)
			if position.roster.size > _HUGE_TILES and draws > _DEAR_DRAWS:
				reuses = _REUSES
			return true
		return false

	## Keeps those of the sample that are still legal, and its estimate. Whether there are any.
	func reuse_sample():
		var sample = _Prelude.slice(pairs, 0, found)
		reuses -= 1
		forget()
		for pair in sample:
			var a = _Pair.first_of(pair)
			var b = _Pair.second_of(pair)
			if position.is_in_play(a) and position.is_in_play(b) and position.is_legal(a, b):
				add(a, b)
		return found > 0

	## @param stands_for How many legal pairs there are for each that was found.
	func estimate(stands_for):
		choices = found * 1.0 * stands_for
		weight = total * stands_for / (_NEAREST_WEIGHT * 1.0)

	func forget():
		found = 0
		total = 0.0

	func add(one, other):
		var found_ = found
		var a = position.cell_of(one)
		var b = position.cell_of(other)
		var down = row_of[b] - row_of[a]
		var across = b - a - down * position.opening["cols"]
		total += _NEAREST_WEIGHT / (int(abs(down)) + int(abs(across))) * 1.0
		if found_ == pairs.size():
			pairs.append(0)
			sums.append(0.0)
		pairs[found_] = _Pair.pair_of(one, other)
		sums[found_] = total
		found += 1

	func pick():
		var drawn = random.fraction() * total
		var at = 0
		while sums[at] <= drawn:
			at += 1
		return pairs[at]


# --- board/generator-2/scale ---
# The scale of difficulty. Efforts are compared as grades, which are whole 64ths of a doubling: so
# equal steps are equal factors, and no engine's logarithm has a say in a level.

const _GRADES_PER_DOUBLING = 64
## The effort at difficulty 0, which every gravity can reach.
const _EASIEST_EFFORT = 3.6
## That of a board of dominoes, for a scale that would otherwise be narrow.
const _DOMINO_EFFORT = 2.1
## Below this, the top falls more slowly, since the last moves cost two looks whatever is dealt.
const _SMALL_TOP = 8.0


class _Scale:
	## The grade of a number from 2^-16 up.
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

	## The top of the scale is what every gravity can reach, fitted to measurements: it grows with the
	## tiles to the power 1.6, until a move costs a look and a half for each, and falls as twins abound.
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


# --- board/generator-2/effort ---

## Measured: the spacing that on average gives an effort so many hundredths up the scale.
const _EFFORT_MARKS = [-18, -8, 8, 25, 43, 58, 69, 79, 98, 108, 120]
const _SPACINGS = [-1150, -1000, -850, -700, -500, -300, -150, 0, 150, 400, 1000]
## From a quarter too easy to a quarter too hard: the grades to either side, and their centre.
const _QUARTER = 24
const _CENTRE = -4
## Measured: how many grades one game may mislead by. It is less on a small board where nothing slides.
const _NOISE = 50
const _LOW_NOISE = 38
## A board is dropped once its mean is further off than `SLACK + PATIENCE / sqrt(games)`.
const _SLACK = 4
const _EFFORT_PATIENCE = 24
## The most deals and games for one board, and the most work where those are dear.
const _MOST_TRIALS = 80
const _EFFORT_MOST_WORK = 6000000.0
## Measured: a spacing falls short on a small board, and overshoots where two packings part dominoes.
const _MOST_SMALL_PAIRS = 45
const _SMALL_SHORTFALL = 28
const _TWO_PACKINGS_EXCESS = 48


## Deals boards for a difficulty. The spacing of twins sets a board's effort to within a third or so.
## A board that strays is dropped, most after one game, and its miss corrects the next spacing, which
## is how one difficulty comes to mean one effort under every gravity and obstacle.
class _EffortSteering:
	var work
	var random
	var scale
	var target
	var noise
	## The grade to deal for, which makes up for the misses so far.
	var aim
	var deals

	func _init(dealer, difficulty, p_random):
		work = 0.0
		deals = 0
		var blank = dealer.blank
		var pairs = dealer.stock["pairs"]
		var values = dealer.stock["values"]
		random = p_random
		scale = _Scale.scale_of(2 * pairs.size(), values.size())
		target = _Scale.grade_at(scale, difficulty) + _CENTRE
		var is_small = pairs.size() <= _MOST_SMALL_PAIRS
		noise = _LOW_NOISE if is_small and _Grid.is_still(blank) else _NOISE
		aim = target
		if is_small:
			aim += _SMALL_SHORTFALL
		elif _Gravity.packings_of(blank["gravities"][0]).size() == 2:
			aim -= int(floor(_TWO_PACKINGS_EXCESS * (1.0 - difficulty)))

	## A board near the target, or else the nearest that was found, with its rating.
	func next(dealer, last):
		var last_work = work + _EFFORT_MOST_WORK
		var best = try_deal(dealer, last)
		var trials = 1 + best["player"].tally.games
		while doubt(best) > _QUARTER * 1.0 and trials < _MOST_TRIALS and work < last_work:
			var trial = try_deal(dealer, last)
			trials += 1 + trial["player"].tally.games
			if doubt(trial) < doubt(best):
				best = trial
		var tally = best["player"].tally
		var position = best["player"].position
		return {
			"grid": best["dealt"]["grid"],
			"solution": best["dealt"]["solution"],
			"rating": tally.rating_with_effort(position),
		}

	func try_deal(dealer, last):
		var dealt_before = dealer.work
		var dealt = dealer.deal_again(spacing(), last)
		var player = _ScanningPlayer.new(_Position.new(dealt["grid"]), random)
		var trial = {"dealt": dealt, "player": player}
		while true:
			player.watch()
			if not (doubt(trial) > _QUARTER * 1.0 and is_near(trial) and _Work.work_of_play(player.position) < _EFFORT_MOST_WORK):
				break
		work += dealer.work - dealt_before + _Work.work_of_play(player.position)
		# Each miss counts for less than the last, so that the aim settles on their mean.
		deals += 1
		var corrected = aim - _Prelude.round_half_up(miss_of(trial) * 1.0 / _Prelude.min_float(deals + 0.5, 4.0))
		var quarter = scale["hardest"] - scale["easiest"] >> 2
		aim = int(
			max(scale["easiest"] - quarter, int(min(scale["hardest"] + quarter, corrected)))
		)
		return trial

	func spacing():
		var easiest = scale["easiest"]
		var hardest = scale["hardest"]
		var mark = int(floor(100 * (aim - easiest) * 1.0 / (hardest - easiest)))
		if mark <= _EFFORT_MARKS[0]:
			return _CLOSEST
		for at in range(1, _EFFORT_MARKS.size()):
			if mark > _EFFORT_MARKS[at]:
				continue
			var rise = _SPACINGS[at] - _SPACINGS[at - 1]
			return _SPACINGS[at - 1] + rise * (mark - _EFFORT_MARKS[at - 1]) / (_EFFORT_MARKS[at] - _EFFORT_MARKS[at - 1])
		return _FURTHEST

	func miss_of(trial):
		return _Scale.grade_of(trial["player"].tally.effort()) - target

	func is_near(trial):
		return int(abs(miss_of(trial))) <= _SLACK + _EFFORT_PATIENCE * 1.0 / sqrt(trial["player"].tally.games * 1.0)

	## How far off the board may well be, given how few games measured it.
	func doubt(trial):
		return int(abs(miss_of(trial))) + noise * 1.0 / sqrt(trial["player"].tally.games * 1.0)


# --- board/reshuffle ---

## Ice can strand a tile in most games and not in all, so it is worth many walks.
const _RESHUFFLE_MOST_DEALS = 12


class _Reshuffle:
	## Deals the tiles of a position that was reached from `board`. Ice and stacks stay in their cells.
	static func deal_again(position, board, options, random):
		var unpaired = _SimpleFlaws.unpaired_kind(position, board.get("names") if board.get("names") != null else [])
		if unpaired != null:
			return _CoreRefusal.impossible("odd-reshuffle", {"cause": unpaired}, [])
		var grid = position.grid()
		if position.roster.size == 0:
			return {"grid": grid, "solution": []}
		var is_as_in1 = board["version"] == 1 and board.get("generator") != "board/2" and not options.has("difficulty")
		var dealt = deal_as_in1(grid, random) if is_as_in1 else deal_as_in2(grid, difficulty_of(board, options), random)
		if dealt is _Refusal:
			return _Deal.blame_arrangement(dealt)
		return dealt

	## The family of each tile, in rising order.
	static func families_on(grid):
		var tiles = []
		for kind in grid["cells"] + grid["under"]:
			if kind > _EMPTY:
				tiles.append(_Match.family_of(grid, kind))
		tiles.sort()
		return tiles

	static func deal_as_in1(grid, random):
		var dealer = _Dealer.new(_Grid.with_cells(grid, _Grid.replace_tiles(grid["cells"], _BLANK)))
		var deal = dealer.deal(families_on(grid), 0.0, random)
		if deal is _Refusal:
			return deal
		return {"grid": _Grid.with_cells(grid, deal["cells"]), "solution": deal["solution"]}

	static func deal_as_in2(grid, difficulty, random):
		var dealer = _WalkingDealer.new(grid, _Tiles.stock_of(families_on(grid)), 0, random)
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
		var steering = _EffortSteering.new(dealer, difficulty, random)
		return steering.next(dealer, first)

	## The one asked for, or else the one that generator 2 made the board at.
	static func difficulty_of(board, options):
		return options.number("difficulty") if options.has("difficulty") else recorded_difficulty(board)

	## Lets a board that comes from one of generator 2 be reshuffled as that one would be.
	static func pass_on_difficulty(from, to):
		if from.get("generator") != "board/2":
			return
		_Prelude.set_entry(to, "generator", from.get("generator"))
		var difficulty = recorded_difficulty(from)
		if difficulty != null:
			to["options"] = {"difficulty": difficulty}

	static func recorded_difficulty(board):
		if board.get("generator") != "board/2" or board.get("options") == null:
			return null
		var recorded = _Prelude.get_entry(board.get("options"), "difficulty")
		var is_sound = _Prelude.is_number(recorded) and recorded * 1.0 >= 0.0 and recorded * 1.0 <= 1.0
		return recorded * 1.0 if is_sound else null


# --- board/rescue/mending ---

## One game, in which two tiles are swapped wherever play sticks. Paths, gravity and obstacles never
## depend on kinds, so the swaps could all have been made before the first move, and then the game
## is a solution. Unlike a dealer's walk it swaps only when it must.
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

	## Plays at random, and tells whether that cleared the board within so many swaps.
	##
	## @param pains How many swaps to compare wherever play sticks, and how often to seek a longer way
	## on from the best of them.
	func wander(most_swaps, pains):
		while true:
			play_far(pains)
			if position.roster.size == 0:
				return true
			if swaps >= most_swaps or not swap_well(pains):
				return false

	## Plays pairs that would clear the board, if only their kinds matched.
	func follow(pairs):
		for pair in pairs:
			force(pair)

	## The board with every swap made, once it has been cleared.
	func outcome():
		position.rewind(0)
		return {"grid": position.grid(), "solution": _Referee.moves_of(position, line)}

	## Makes the swap, of some that are tried, after which play goes furthest. False if there is none.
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

	## Plays until stuck, then again from random moves of the longest way so far, and takes that.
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

	## One that no obstacle holds, if there is one, so that the player sees the swap.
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

	## Two free tiles that a path joins, or `NO_PAIR`.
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


# --- board/rescue/ending ---
# Rescues that make the tiles follow a solution which was found for others.

class _Ending:
	## The last resort. A solution of the board as it began passes through a position with as many tiles
	## as are left now, and so at the same place in a sequence of gravities. Its cells can be cleared.
	static func borrow_ending(grid, start, random):
		var whole = winnable_form(start, random)
		if whole == null:
			return _Prelude.nothing()
		var position = _Position.new(whole["grid"])
		var the_replay = _Referee.replay(position, whole["solution"])
		var pairs = the_replay["pairs"]
		var played = pairs.size() - (_Grid.count_all_tiles(grid) >> 1)
		for pair in _Prelude.slice(pairs, 0, played):
			position.play(pair)
		var ending = {
			"grid": position.grid(),
			"solution": _Referee.moves_of(position, _Prelude.slice(pairs, played)),
		}
		return copy_solution(grid, ending, random)

	## Puts the tiles of `grid` in the slots of a model, and swaps them until its solution is theirs.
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

	## The board as it began with a solution, or else any winnable deal of its tiles.
	static func winnable_form(start, random):
		var grid = _Stored.grid_of(start)
		var position = _Position.new(grid)
		var solution = start.get("solution") if start.get("solution") != null else []
		if _Referee.replay(position, solution).get("fault") == null:
			return {"grid": grid, "solution": solution}
		var dealt = _Reshuffle.deal_as_in2(grid, null, random)
		if dealt is _Refusal:
			var the_outcome = _SolverSearch.search(position, _SOLVE_BUDGET * 1.0)
			var verdict = the_outcome["verdict"]
			var pairs = the_outcome["pairs"]
			if verdict != "solvable":
				return _Prelude.nothing()
			return {"grid": grid, "solution": _Referee.moves_of(position, pairs)}
		return dealt


# --- board/rescue/stranded ---
# For tiles that no swap can help: walls or ice leave them with no other to go with.

const _STRANDED_MOST_GAMES = 200
const _STRANDED_MOST_WORK = 4000000


class _Stranded:
	## Thaws the tiles that a game is left with, or moves one or two to empty cells, and plays again. A
	## thaw is always kept, and a move if fewer tiles are then left.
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

	## The slots in which the tiles still in play began.
	static func list_leftovers(position, only_frozen):
		var slots = _Slots.occupied_slots(position.opening)
		var left = []
		var tile = 0
		while tile < slots.size():
			if position.is_in_play(tile) and (not only_frozen or position.is_frozen(tile)):
				left.append(slots[tile])
			tile += 1
		return left

	## Moves a tile to an empty cell. The top of a stack stays, and the tile beneath it goes instead.
	static func relocate(grid, slot, random):
		var size = grid["cells"].size()
		var kinds = _Slots.kinds_by_slot(grid)
		var cell = slot % size
		var from = cell + size if kinds[cell + size] > _EMPTY else cell
		var vacancies = list_vacancies(grid)
		if vacancies.size() == 0:
			return grid
		var to = vacancies[random.below(vacancies.size())]
		kinds[to] = kinds[from]
		kinds[from] = _EMPTY
		return _Slots.arrange(grid, kinds, without(grid["frozen"], from))

	## The empty cells in which a tile would not hang in the air, after the gravity of the last move.
	static func list_vacancies(grid):
		var cells = grid["cells"]
		var gravities = grid["gravities"]
		var packings = _Gravity.packings_of(gravities[gravities.size() - 1])
		var vacancies = []
		if packings.size() == 0:
			var cell = 0
			while cell < cells.size():
				if cells[cell] == _EMPTY:
					vacancies.append(cell)
				cell += 1
			return vacancies
		var pass_ = _Pass.new(grid, packings[packings.size() - 1])
		for stretch in pass_.stretches:
			var foot = stretch.foot
			var rise = stretch.rise
			var size = stretch.size
			var height = 0
			while height < size and cells[foot + height * rise] != _EMPTY:
				height += 1
			if height < size:
				vacancies.append(foot + height * rise)
		return vacancies

	static func without(cells, cell):
		var others = []
		for other in cells:
			if other != cell:
				others.append(other)
		return others


# --- board/rescue/rescue ---
# Makes a lost position winnable, by the gentlest of four means that works.

const _RESCUE_MOST_GAMES = 64
## The first games are careless, which is enough for most positions. The others take pains.
const _CARELESS_GAMES = 4
const _PAINS = 16
## No game is begun once they have cost this many link tests, or a quarter of it if two swaps do.
const _RESCUE_MOST_WORK = 4000000


class _Rescue:
	## The step that rescues a position, which was reached by play from `start`.
	static func rescue_step(position, start, random):
		var found = [null]
		var unpaired = _SimpleFlaws.unpaired_kind(position, start.get("names") if start.get("names") != null else [])
		if unpaired != null:
			return _CoreRefusal.impossible("odd-reshuffle", {"cause": unpaired}, [])
		var grid = position.grid()
		var swapped = swap_fewest(grid, random)
		if swapped != null:
			return step_to(grid, swapped)
		var dealt = _Reshuffle.deal_as_in2(grid, null, random)
		if dealt is _Refusal:
			# No way was found to clear the cells that are occupied.
			var moved = found[0] if _Prelude.finds(found, _Stranded.free_stranded(grid, random)) else _Ending.borrow_ending(grid, start, random)
			if moved == null:
				return _Deal.blame_arrangement(dealt)
			return step_to(grid, moved)
		return step_to(grid, _Ending.copy_solution(grid, dealt, random))

	## Whether the step would leave the board as it is, which then was not lost after all.
	static func is_idle(step, grid):
		return step["action"] == "reshuffle" and _Save.are_same_cells(step["cells"], _Slots.occupied_slots(grid))

	## The best of some games that swap tiles as they need.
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

	## Release 1.0 can restore a step that keeps the occupied cells and the ice, as a reshuffle.
	static func step_to(grid, rescued):
		var solution = rescued["solution"]
		var frozen = rescued["grid"]["frozen"]
		var cells = _Slots.destinations_in(grid, rescued["grid"], true)
		var filled = cells.duplicate()
		filled.sort()
		if _Save.are_same_cells(filled, _Slots.occupied_slots(grid)) and _Save.are_same_cells(frozen, grid["frozen"]):
			return {"action": "reshuffle", "cells": cells, "solution": solution}
		if frozen.size() == 0:
			return {"action": "rescue", "cells": cells, "solution": solution}
		return {
			"action": "rescue",
			"cells": cells,
			"frozen": frozen.duplicate(),
			"solution": solution,
		}


# --- board/solver/solve ---

## Under gravity, the explorer takes turns with the search for one part in so many of the budget.
const _SHARED_PART = 8


class _Solve:
	static func read_budget(table, given):
		var options = _CoreOptions.read_options(table, given, "solve-options")
		if options is _Refusal:
			return options
		return options.number("budget")

	## Decides whether a board can be won under its own rules. The verdict is never wrong: when the
	## budget runs out, it is `undecided`. A solution that the board carries is tried first.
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


# --- board/game/game ---

## A rescue takes a position that this many steps cannot decide to be lost.
const _RESCUE_BUDGET = 20000


class _GameGame:
	static func new_game(board):
		var start = _Stored.read_board(board, [])
		if start is _Refusal:
			return start
		return _Game.new(start)

	## The game that `save` was called on, with its undo and redo history.
	static func restore_game(given):
		var saved = _Save.read_save(given)
		if saved is _Refusal:
			return saved
		var game = _Game.new(saved["board"])
		var refusal = game.retrace(saved)
		if refusal != null:
			return refusal
		return game

	static func is_move(cells, move):
		var a = move["a"]
		var b = move["b"]
		return cells[0] == a and cells[1] == b or cells[0] == b and cells[1] == a


## A board in play: the object that a game's UI drives. A refused step changes nothing.
class _Game:
	var start
	## Every step. Those that have no checkpoint have been undone.
	var history
	var checkpoints
	var table
	## Legal pairs from where the table was laid: the last line that was known to win.
	var plan
	var advisor

	func _init(p_start):
		history = []
		checkpoints = []
		start = p_start
		table = _Table.new(_Stored.grid_of(p_start), _Order.indexes(2 * p_start["cells"].size()))
		plan = _Referee.replay(
			table.position,
			p_start.get("solution") if p_start.get("solution") != null else []
		)["pairs"]
		advisor = _Advisor.new(table.position.opening)

	## Takes the steps of a save of this game, which has had none.
	func retrace(saved):
		for step in saved["history"]:
			var refusal = _Save.refuse_step(table, step, history.size())
			if refusal != null:
				return refusal
			history.append(step)
			advance()
		for _left in range(saved["undone"], 0, -1):
			retreat()
		if _Save.are_same_cells(table.position.grid()["cells"], saved["cells"]):
			return null
		return _Save.damaged_game(["cells"], _CoreRefusal.say("other-outcome", {}))

	## A copy of the board as it stands.
	func board():
		var board_ = _Stored.board_of(table.position.grid())
		_Reshuffle.pass_on_difficulty(start, board_)
		var names = start.get("names")
		if names != null:
			board_["names"] = names.duplicate()
		_Prelude.set_entry(board_, "data", _Data.copy_of_data(start.get("data")))
		return board_

	func status():
		return table.status()

	## The tiles in play, in the order of their cells.
	func tiles():
		return table.tiles()

	func can_undo():
		return checkpoints.size() > 0

	func can_redo():
		return checkpoints.size() < history.size()

	func moves():
		return _LegalPairs.list_legal_moves(table.position)

	## What is left of the board's own solution, or of the last reshuffle's or rescue's; none once the player has
	## left it. Lua and GDScript show this as a game's `solution`. The moves are not copies.
	func known_solution():
		var moves_ = start.get("solution") if start.get("solution") != null else []
		var next = 0
		for step in _Prelude.slice(history, 0, checkpoints.size()):
			if _Save.is_rearrangement(step):
				moves_ = step.get("solution") if step.get("solution") != null else []
				next = 0
			elif next < moves_.size() and _GameGame.is_move(step["cells"], moves_[next]):
				next += 1
			else:
				next = moves_.size()
		return _Prelude.slice(moves_, next)

	## Removes the tiles in two cells, if that is legal, and lets the others fall.
	func play(a, b):
		return attempt("play", a, b)

	## As `play`, for a power-up: the two tiles need no path.
	func remove_pair(a, b):
		return attempt("remove", a, b)

	## A move that keeps the board winnable; or, while the verdict is `undecided`, the most promising.
	## Asked again about the same position, it goes on with its search.
	func hint(options):
		var position = table.position
		var budget = _Solve.read_budget(_HINT_OPTIONS, options)
		if budget is _Refusal:
			return budget
		var the_advice = consult(budget)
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

	## Whether the board could be won after this legal move. A face's `would_lose` asks this.
	func verdict_after(a, b, options):
		var budget = _Solve.read_budget(_HINT_OPTIONS, options)
		if budget is _Refusal:
			return budget
		var pair = _Referee.judge_move(table.position, a, b)
		if pair is _Refusal:
			return _CoreRefusal.invalid("not-a-move", {"cause": pair.phrase}, [])
		return advisor.advise(table.line + [pair], plan, budget)["verdict"]

	## Rearranges the tiles so that the board can be won. The same game gets the same arrangement.
	func reshuffle(given):
		var table_ = table
		var options = _CoreOptions.read_options(_GAME_RESHUFFLE_OPTIONS, given, "reshuffle-options")
		if options is _Refusal:
			return options
		if table_.position.roster.size == 0:
			return no_change()
		var random = _Random.new(start.get("seed", ""), "reshuffle/%d" % [checkpoints.size()])
		var deal = _Reshuffle.deal_again(table_.position, start, options, random)
		if deal is _Refusal:
			return deal
		var cells = _Slots.destinations_in(table_.position.grid(), deal["grid"], false)
		return take({"action": "reshuffle", "cells": cells, "solution": deal["solution"]})

	## Makes a lost position winnable by moving few tiles. If it is not lost, no step is taken.
	func rescue():
		var table_ = table
		if consult(_RESCUE_BUDGET * 1.0)["verdict"] == "solvable":
			return no_change()
		var random = _Random.new(start.get("seed", ""), "rescue/%d" % [checkpoints.size()])
		var step = _Rescue.rescue_step(table_.position, start, random)
		if step is _Refusal:
			return step
		if not _Rescue.is_idle(step, table_.position.grid()):
			return take(step)
		plan = table_.line + _Referee.replay(
			table_.position,
			step.get("solution") if step.get("solution") != null else []
		)["pairs"]
		return no_change()

	## Takes back the last move, removal, reshuffle or rescue, if there is one.
	func undo():
		if not can_undo():
			return _Prelude.nothing()
		var before = table.sightings()
		retreat()
		return change_from(before, [])

	## Takes the last undone step again, if there is one.
	func redo():
		return advance_in_view() if can_redo() else null

	## The whole game as plain data, which shares nothing with it. It is never refused.
	func save():
		var saved = {
			"format": _GAME_FORMAT,
			"version": start["version"],
			"board": start,
			"history": history,
			"undone": history.size() - checkpoints.size(),
			"cells": table.position.grid()["cells"].duplicate(),
		}
		return _Save.read_save(saved)

	## Thinks about the position as it stands, and keeps a line that wins.
	func consult(budget):
		var advice = advisor.advise(table.line, plan, budget)
		if advice["verdict"] == "solvable":
			plan = advice["line"]
		return advice

	func attempt(action, a, b):
		var pair = _Save.judge_step(table, action, a, b)
		if pair is _Refusal:
			return pair
		return take({"action": action, "cells": [_Prelude.as_int(a), _Prelude.as_int(b)]})

	## A new step replaces whatever had been undone.
	func take(step):
		history.resize(checkpoints.size())
		history.append(step)
		return advance_in_view()

	func advance_in_view():
		var step = history[checkpoints.size()]
		var path = []
		if step["action"] == "play":
			path = table.position.path_of(pair_in(step))
		var before = table.sightings()
		advance()
		return change_from(before, path)

	func no_change():
		return change_from(table.sightings(), [])

	func change_from(before, path):
		var has_obstacles = start.get("frozen") != null or start.get("under") != null
		return _Change.change_since(before, table, path, has_obstacles)

	func advance():
		var table_ = table
		var plan_ = plan
		var step = history[checkpoints.size()]
		checkpoints.append({"table": table_, "mark": table_.position.mark(), "plan": plan_})
		if _Save.is_rearrangement(step):
			table = table_.rearranged(step)
			advisor = _Advisor.new(table.position.opening)
			plan = _Referee.replay(table.position, step.get("solution") if step.get("solution") != null else [])["pairs"]
		else:
			table_.play(pair_in(step))

	func retreat():
		var the_checkpoint = checkpoints.pop_back()
		var table_ = the_checkpoint["table"]
		var mark = the_checkpoint["mark"]
		var plan_ = the_checkpoint["plan"]
		table_.rewind(mark)
		# The advisor's lines hold every step taken, and only a move is one that it may advise.
		var was_move = history[checkpoints.size()]["action"] == "play"
		if not was_move:
			advisor = _Advisor.new(table_.position.opening)
		table = table_
		plan = plan_

	func pair_in(step):
		var position = table.position
		return _Pair.pair_of(position.tile_at(step["cells"][0]), position.tile_at(step["cells"][1]))


# --- board/options/blank ---
# The board that a request's size, shape and rules describe, with a blank for every tile.

class _Blank:
	static func blank_of(options):
		var found = [null]
		var shape = options.value("shape")
		var is_drawn = typeof(shape) >= TYPE_ARRAY
		var rows = _Prelude.as_list(shape).size() if is_drawn else options.whole("rows")
		var name = options.text("shape") if _Prelude.is_text(shape) else ""
		var cells = _Shapes.read_drawing(_Prelude.as_list(shape)) if is_drawn else _Shapes.scale_shape(name, rows, options.whole("cols"))
		if cells is _Refusal:
			return cells
		var cols = cells.size() / rows
		var refusal = found[0] if _Prelude.finds(found, refuse_side(options, "rows", rows)) else refuse_side(options, "cols", cols)
		if refusal != null:
			return refusal
		var gravities = _Gravities.read_gravities(options)
		if gravities is _Refusal:
			return gravities
		if options.flag("keepShape"):
			for cell in range(cells.size()):
				if cells[cell] == _EMPTY:
					cells[cell] = _HOLE
		var partners = options.value("partners")
		var is_partnered = typeof(partners) >= TYPE_ARRAY or partners != null and partners
		var border = options.flag("border")
		return {
			"rows": rows,
			"cols": cols,
			"cells": cells,
			"border": border,
			"gravities": gravities,
			"frozen": [],
			"under": [],
			"isPartnered": is_partnered,
		}

	static func refuse_side(options, name, drawn):
		if not options.has(name) or options.whole(name) == drawn:
			return null
		var details = {"field": [name], "given": options.whole(name), "drawn": drawn}
		return _CoreRefusal.invalid("side-beside-drawing", details, [[name], ["shape"]])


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

	## A player could not tell which of two tiles with one name is the partner.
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

	## Takes the kinds from `use_kinds`, if it is given.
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
		if plan["count"] <= tiles >> 1:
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
				name = "kinds"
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

## A board records these, in this order, if they were given or have a default.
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
	## Makes every check that needs no generating.
	static func plan_board(given):
		var options = _CoreOptions.read_options(_BOARD_OPTIONS, given, "board-options")
		if options is _Refusal:
			return options
		var generator = _Generator.choose_generator(options, first_novelty(options))
		if generator is _Refusal:
			return generator
		var blank = _Blank.blank_of(options)
		if blank is _Refusal:
			return blank
		var scatter = {
			"walls": options.whole("walls"),
			"gaps": options.whole("gaps"),
			"gapCell": _HOLE if options.flag("keepShape") else _EMPTY,
			"isMirrored": options.text("symmetry") == "mirror",
			"stacks": options.whole("stacks"),
			"ice": options.whole("ice"),
		}
		var misfit = _Scatter.refuse_scatter(blank, scatter)
		if misfit != null:
			return misfit
		var tiles = _Grid.count_tiles(blank["cells"]) - scatter["walls"] - scatter["gaps"] + scatter["stacks"]
		if tiles == 0 or tiles % 2 == 1:
			return refuse_tiles(options, blank, scatter, tiles)
		var kinds = _Kinds.plan_kinds(options, tiles, blank["isPartnered"])
		if kinds is _Refusal:
			return kinds
		var clash = refuse_tuning(options)
		if clash != null:
			return clash
		return {
			"options": options,
			"generator": generator,
			"blank": blank,
			"scatter": scatter,
			"tiles": tiles,
			"kinds": kinds,
		}

	## The options as a board records them: without the seed, and with 1.0's defaults filled in.
	static func record_options(plan):
		var options = plan["options"]
		var blank = plan["blank"]
		var recorded = {
			"rows": blank["rows"],
			"cols": blank["cols"],
			"kinds": plan["kinds"]["count"],
		}
		for name in _RECORDED:
			var value = options.value(name)
			if value != null:
				_Prelude.set_entry(recorded, name, value)
		if plan["generator"] == 1:
			return recorded
		_Prelude.set_entry(recorded, "gravity", blank["gravities"][0])
		_Prelude.set_entry(recorded, "generator", plan["generator"])
		for entry in _GENERATOR_2_ENTRIES:
			if options.has(entry["name"]):
				_Prelude.set_entry(recorded, entry["name"], options.value(entry["name"]))
		return recorded

	## An option given at its default, such as `ice: 0`, asks for nothing.
	static func first_novelty(options):
		for entry in _GENERATOR_2_ENTRIES:
			if options.has(entry["name"]) and not options.is_default(entry["name"]):
				return [entry["name"]]
		return []

	static func refuse_tiles(options, blank, scatter, tiles):
		var rows = blank["rows"]
		var cols = blank["cols"]
		var counts = _Scatter.counts_given(scatter)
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

## Every two tiles of one kind, from which to draw legal pairs with few link tests.
class _MatchList:
	var position
	var matches
	## The matches from here on are known to have lost a tile.
	var live

	func _init(p_position):
		matches = []
		var by_kind = p_position.roster.by_kind
		var start = p_position.roster.start
		var count = p_position.roster.count
		position = p_position
		var kind = 0
		while kind < count.size():
			var end = start[kind] + count[kind]
			for a in range(start[kind], end):
				for b in range(a + 1, end):
					matches.append(_Pair.pair_of(by_kind[a], by_kind[b]))
			kind += 1
		live = matches.size()

	## Call this when the tiles have been put back.
	func restart():
		live = matches.size()

	## Shuffles the list only as far as its first legal pair, which is uniform among them all.
	func draw_legal(random):
		if position.roster.size == 0:
			return _NO_PAIR
		for last in range(live - 1, -1, -1):
			var at = random.below(last + 1)
			var pair = matches[at]
			var a = _Pair.first_of(pair)
			var b = _Pair.second_of(pair)
			matches[at] = matches[last]
			if position.is_in_play(a) and position.is_in_play(b):
				matches[last] = pair
				if position.is_legal(a, b):
					return pair
			else:
				live -= 1
				matches[last] = matches[live]
				matches[live] = pair
		return _NO_PAIR


# --- board/tune/careless-player ---

## Past this many matches, a position's legal pairs are estimated from as many draws.
const _COUNTED_MATCHES = 1024
## With more matches a tile than this, listing them costs more than it saves.
const _LISTED_MATCHES_PER_TILE = 8


## Plays one board again and again, picking uniformly among the legal pairs. Its draws decide ratings
## and tuned levels, and so may not change.
class _CarelessPlayer:
	var position
	var tally
	var random
	var match_list

	func _init(p_position, p_random):
		tally = _Tally.new()
		var matches = p_position.roster.matches
		var size = p_position.roster.size
		position = p_position
		random = p_random
		match_list = _MatchList.new(p_position) if matches <= _LISTED_MATCHES_PER_TILE * size else null

	## Plays one game, and puts the tiles back.
	func play():
		var pair = draw()
		while pair != _NO_PAIR:
			position.play(pair)
			pair = draw()
		end_game()

	## As `play`, and also counts the choices and turns, which costs several times more.
	func watch():
		var pair = draw()
		while pair != _NO_PAIR:
			tally.count_move(position.turns_of(pair), count_choices())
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

	func count_choices():
		var roster = position.roster
		if roster.matches <= _COUNTED_MATCHES:
			return _LegalPairs.count_legal_pairs(position) * 1.0
		var hits = 0.0
		for _draws in range(_COUNTED_MATCHES):
			var match_ = roster.draw_match(random)
			if position.is_legal(_Pair.first_of(match_), _Pair.second_of(match_)):
				hits += 1.0
		return hits * (roster.matches * 1.0) / _COUNTED_MATCHES


# --- board/tune/win-rate ---
# The search for a win rate, which both generators share. It decides levels, and may not change.

const _WIN_RATE_MOST_WORK = 60000000.0
const _WIN_RATE_MOST_CANDIDATES = 3000
## How far a board's true rate may be from the target, and how far its measured one.
const _TOLERANCE = 0.05
const _MEASURED_TOLERANCE = 0.025
## Games enough for a standard error of 0.015; or of 0.011 under gravity, where time allows.
const _STILL_GAMES_PER_VARIANCE = 4400.0
const _FALLING_GAMES_PER_VARIANCE = 8800.0
const _LEAST_VARIANCE = 0.02
const _FEWEST_GAMES = 120
const _WATCHED_GAMES = 8
## How fast the deals' bias follows their misses.
const _STEERING = 0.08
## A search that ends with fewer deals than this was cut short by the size of the board.
const _FEW_DEALS = 200
const _RANGE_GAMES = 100


class _WinRate:
	## Deals until a board's careless win rate is measured to be the target, and returns the player of
	## that last board. One is dropped as soon as its wins stray two standard deviations, which for most
	## is within a few games, and each miss steers the next deal easier or harder.
	static func seek_win_rate(source, blank, has_only_pairs, target):
		# Without gravity a move breaks no link, and with two of a kind there is no wrong partner.
		if target < 1.0 - _TOLERANCE and _Grid.is_still(blank) and has_only_pairs:
			return _CoreRefusal.impossible("no-traps", {"winRate": target}, [["winRate"], ["kinds"]])
		var variance = _Prelude.max_float(target * (1.0 - target), _LEAST_VARIANCE)
		var per_variance = _STILL_GAMES_PER_VARIANCE if _Grid.is_still(blank) else _FALLING_GAMES_PER_VARIANCE
		var games = int(max(_FEWEST_GAMES, int(ceil(per_variance * variance))))
		var extremes = _Extremes.new()
		var bias = 0.0
		var deals = 0
		while true:
			var player = source.deal_with_bias(bias)
			if player is _Refusal:
				return player
			var tally = player.tally
			while true:
				source.play(player, tally.games >= games - _WATCHED_GAMES)
				if not (tally.games < games and is_in_reach(tally, target, variance) and not is_spent(source)):
					break
			var miss = surplus(tally, target) / (tally.games * 1.0)
			if tally.games == games and abs(miss) <= _MEASURED_TOLERANCE:
				return player
			extremes.add(player)
			if miss > 0.0:
				bias = _Prelude.min_float(1.0, bias + _STEERING)
			if miss < 0.0:
				bias = _Prelude.max_float(-1.0, bias - _STEERING)
			deals += 1
			if not (deals < _WIN_RATE_MOST_CANDIDATES and not is_spent(source)):
				break
		var the_rate_range = extremes.measure_again(source)
		var low = the_rate_range["low"]
		var high = the_rate_range["high"]
		var reason = "win-rate-too-slow" if deals < _FEW_DEALS else "win-rate-missed"
		return _CoreRefusal.gave_up(
			reason,
			{"winRate": target, "deals": deals, "low": low, "high": high},
			[["winRate"]]
		)

	static func is_spent(source):
		return source.work() >= _WIN_RATE_MOST_WORK

	static func surplus(tally, target):
		return tally.wins - target * (tally.games * 1.0)

	static func is_in_reach(tally, target, variance):
		return abs(surplus(tally, target)) <= _Prelude.max_float(1.0, 2.0 * sqrt(variance * (tally.games * 1.0)))

	static func fresh_rate(source, player):
		var tally = player.tally
		var games = tally.games
		var wins = tally.wins
		var last_work = source.work() + _WIN_RATE_MOST_WORK / 16.0
		while true:
			source.play(player, false)
			if not (tally.games < games + _RANGE_GAMES and source.work() < last_work):
				break
		return (tally.wins - wins) * 1.0 / (tally.games - games)


## The players that seem to have the hardest and the easiest board, for a refusal to quote.
class _Extremes:
	var players

	func _init():
		players = []

	func add(player):
		while players.size() < 2:
			players.append(player)
		if player.tally.win_rate() < players[0].tally.win_rate():
			players[0] = player
		if player.tally.win_rate() > players[1].tally.win_rate():
			players[1] = player

	## The few games that made a board stand out flatter it, so only new ones count.
	func measure_again(source):
		var one = _WinRate.fresh_rate(source, players[0])
		var other = _WinRate.fresh_rate(source, players[1])
		return {
			"low": _Prelude.min_float(one, other),
			"high": _Prelude.max_float(one, other),
		}


# --- board/generator-1/knot ---

## How many times during the solution to see which lures are open.
const _LOOKS = 16


class _Knot:
	## Sets a trap in a deal without gravity, by making a knot: a square of A B over B A.
	##
	## No path joins either diagonal, so a player is lost once the other As have gone together, and the
	## other Bs too. Those lures are the partners that the solution gives to the square's four tiles,
	## and the square chosen is the one whose lures can be linked for longest. Only whole moves of the
	## solution exchange their kinds, so it still clears the board.
	static func tie_knot(blank, deal):
		var cells = deal["cells"]
		var solution = deal["solution"]
		var partner = _Prelude.ints(cells.size(), _NO_CELL)
		for move in solution:
			partner[move["a"]] = move["b"]
			partner[move["b"]] = move["a"]
		var corner = best_corner(blank, solution, partner)
		if corner == _NO_CELL:
			return
		var below = corner + blank["cols"]
		var tied = []
		if tie_diagonal(cells, partner, tied, corner, below + 1):
			tie_diagonal(cells, partner, tied, corner + 1, below)

	## Gives `copy` the kind of `model`, at the cost of a move that is not yet `tied`, if there is one.
	static func tie_diagonal(cells, partner, tied, model, copy):
		var kind = cells[model]
		tied.append(model)
		tied.append(partner[model])
		if cells[copy] != kind:
			var donor = 0
			while donor < cells.size() and (cells[donor] != kind or tied.find(donor) >= 0):
				donor += 1
			if donor == cells.size():
				return false
			cells[donor] = cells[copy]
			cells[partner[donor]] = cells[copy]
			cells[copy] = kind
			cells[partner[copy]] = kind
		tied.append(copy)
		tied.append(partner[copy])
		return true

	## The top left cell of the square whose two lures are open longest, or `NO_CELL`.
	static func best_corner(blank, solution, partner):
		var cols = blank["cols"]
		var corners = list_corners(blank, partner)
		var cells = blank["cells"].duplicate()
		var links = _Links.new(blank)
		# For each square, how often the lure of either diagonal was seen open.
		var falling = _Prelude.ints(corners.size(), 0)
		var rising = _Prelude.ints(corners.size(), 0)
		var stride = (solution.size() + _LOOKS - 1) / _LOOKS
		for step in range(solution.size()):
			var at = 0
			while step % stride == 0 and at < corners.size():
				var corner = corners[at]
				if is_lure_open(cells, links, partner, corner, corner + cols + 1):
					falling[at] += 1
				if is_lure_open(cells, links, partner, corner + 1, corner + cols):
					rising[at] += 1
				at += 1
			var a = solution[step]["a"]
			var b = solution[step]["b"]
			cells[a] = _EMPTY
			cells[b] = _EMPTY
			links.set_(a, false)
			links.set_(b, false)
		var best = _NO_CELL
		var strongest = 0
		for at in range(corners.size()):
			if falling[at] * rising[at] <= strongest:
				continue
			best = corners[at]
			strongest = falling[at] * rising[at]
		return best

	static func is_lure_open(cells, links, partner, one, other):
		return cells[one] > _EMPTY and cells[other] > _EMPTY and links.linked(partner[one], partner[other])

	## The top left cells of the squares whose four tiles go in four different moves.
	static func list_corners(blank, partner):
		var cells = blank["cells"]
		var cols = blank["cols"]
		var corners = []
		var corner = 0
		while corner + cols + 1 < cells.size():
			if (corner + 1) % cols == 0:
				corner += 1
				continue
			var square = [corner, corner + 1, corner + cols, corner + cols + 1]
			var is_fit = true
			for cell in square:
				if cells[cell] <= _EMPTY or square.find(partner[cell]) >= 0:
					is_fit = false
			if is_fit:
				corners.append(corner)
			corner += 1
		return corners


# --- board/generator-1/candidates ---

## Deals winnable boards from one set of tiles for a tuner to choose among, and counts the work.
class _Candidates:
	var blank
	var tiles
	var dealer
	var random
	## The board that `deal_with_bias` dealt last.
	var latest
	var other_work

	func _init(p_blank, p_tiles, p_random):
		latest = {"cells": [], "solution": []}
		other_work = 0.0
		blank = p_blank
		tiles = p_tiles
		dealer = _Dealer.new(p_blank)
		random = p_random

	## @param ease The share of tiles to lay as dominoes.
	func next(ease_, knot_chance):
		var deal = dealer.deal(tiles, ease_, random)
		if deal is _Refusal:
			return _Deal.blame_shape(deal)
		# Gravity pulls a knot apart, and sets traps enough of its own.
		if _Grid.is_still(blank) and random.chance(knot_chance):
			_Knot.tie_knot(blank, deal)
		other_work += _Work.work_of_set_up(deal["cells"].size())
		return {"deal": deal, "player": player_of(deal)}

	func deal_with_bias(bias):
		var candidate = next(_Prelude.max_float(0.0, -bias * bias * bias), bias)
		if candidate is _Refusal:
			return candidate
		latest = candidate["deal"]
		return candidate["player"]

	## A player whose games had no part in choosing this deal, and so rate it fairly.
	func player_of(deal):
		return _CarelessPlayer.new(_Position.new(_Grid.with_cells(blank, deal["cells"])), random)

	func play(player, is_watched):
		var before = _Work.work_of_play(player.position)
		if is_watched:
			player.watch()
		else:
			player.play()
		other_work += _Work.work_of_play(player.position) - before

	func work():
		return dealer.work + other_work


# --- board/generator-1/race ---

## The work that may go into dealing a race's entrants, and into rating its winner.
const _ENTRY_WORK = 460000.0
const _RATING_WORK = 300000.0
## The hardest boards are the rarest, so the entrants grow in number with the difficulty.
const _FEWEST_ENTRANTS = 12.0
const _MOST_ENTRANTS = 96.0
const _FIRST_ROUND_GAMES = 4
const _RATING_GAMES = 100
const _RACE_WATCH_EVERY = 12
## The chance of a knot is what `difficulty` has above this, times `KNOT_SLOPE`.
const _KNOTS_FROM = 0.75
const _KNOT_SLOPE = 3.0


class _Race:
	## Deals a board at a difficulty from 0 to 1, by two means that both rise with it. The deals hold
	## ever fewer dominoes, and at the top a knot. And of many such deals, a race picks the one whose
	## rank from easiest to hardest is `difficulty`: each round keeps the half around that rank, and
	## plays twice as many games on it.
	static func race_for_difficulty(candidates, difficulty):
		var ease_ = (1.0 - difficulty) * (1.0 - difficulty)
		var wanted = _Prelude.max_float(_FEWEST_ENTRANTS, _MOST_ENTRANTS * (3.0 * difficulty - 2.0))
		var entrants = []
		while true:
			var entrant = candidates.next(ease_, _KNOT_SLOPE * (difficulty - _KNOTS_FROM))
			if entrant is _Refusal:
				return entrant
			play_once(candidates, entrant["player"])
			entrants.append(entrant)
			if not (entrants.size() * 1.0 < wanted and candidates.work() < _ENTRY_WORK):
				break

		var games = _FIRST_ROUND_GAMES
		while entrants.size() > 1:
			for entrant in entrants:
				while entrant["player"].tally.games < games:
					play_once(candidates, entrant["player"])
			var kept = entrants.size() >> 1
			var first = _Prelude.round_half_up(difficulty * ((entrants.size() - kept) * 1.0))
			entrants = _Prelude.slice(easiest_first(entrants), first, first + kept)
			games *= 2

		var deal = entrants[0]["deal"]
		var player = candidates.player_of(deal)
		while true:
			play_once(candidates, player)
			if not (player.tally.games < _RATING_GAMES and _Work.work_of_play(player.position) < _RATING_WORK):
				break
		return {"deal": deal, "player": player}

	static func play_once(candidates, player):
		candidates.play(player, player.tally.games % _RACE_WATCH_EVERY == 0)

	static func easiest_first(entrants):
		var hardness = []
		for entrant in entrants:
			var tally = entrant["player"].tally
			var choices = tally.choices()
			# A product, so that where one measure cannot vary the other decides.
			hardness.append(-((tally.wins + 0.25) / (tally.games + 1) * choices * choices))
		var ranked = []
		for at in _Order.rising_order(hardness):
			ranked.append(entrants[at])
		return ranked


# --- board/generator-1/generate ---
# Generator 1, `board/1`. Every constant in this folder, the order of its draws and the way that it
# counts work decide levels that users have shipped: nothing here may change.

class _Generate:
	static func generate_board1(plan, seed_):
		var options = plan["options"]
		var blank = plan["blank"]
		var kinds = _Fills.draw_kinds(plan["kinds"]["count"], plan["kinds"]["pool"], _Random.new(seed_, "kinds"))
		var tiles = _Fills.fill_tiles(options.text("fill"), plan["tiles"], kinds, _Random.new(seed_, "fill"))
		var random = _Random.new(seed_, "deal")
		if not options.flag("solvable"):
			return _Stored.board_of(_Grid.with_cells(blank, _Dominoes.lay_tiles(blank, tiles, 0.0, random)))

		if not options.has("difficulty") and not options.has("winRate"):
			var dealer = _Dealer.new(blank)
			var deal = dealer.deal(tiles, 0.0, random)
			if deal is _Refusal:
				return _Deal.blame_shape(deal)
			return dealt_board(blank, deal)

		var candidates = _Candidates.new(blank, tiles, random)
		if options.has("difficulty"):
			var winner = _Race.race_for_difficulty(candidates, options.number("difficulty"))
			if winner is _Refusal:
				return winner
			return rated_board(blank, winner["deal"], winner["player"])
		var player = _WinRate.seek_win_rate(candidates, blank, has_only_pairs(tiles), options.number("winRate"))
		if player is _Refusal:
			return player
		return rated_board(blank, candidates.latest, player)

	static func has_only_pairs(tiles):
		for at in range(2, tiles.size()):
			if tiles[at] == tiles[at - 2]:
				return false
		return true

	static func rated_board(blank, deal, player):
		var board = dealt_board(blank, deal)
		board["rating"] = player.tally.rating(player.position)
		return board

	static func dealt_board(blank, deal):
		var board = _Stored.board_of(_Grid.with_cells(blank, deal["cells"]))
		board["solution"] = deal["solution"]
		return board


# --- board/generator-2/placer ---

## How often to draw the places of obstacles again, and the most work to spend on that.
const _MOST_DRAWINGS = 200
const _PLACER_MOST_WORK = 40000000.0
## Past this share of the tiles, a solution seldom thaws enough by luck.
const _DENSE_ICE = 0.6


## Draws the places of a request's obstacles until they are ones that can be cleared.
class _Placer:
	## That of the drawings that came to nothing.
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

	## @param is_tuned Whether the board will be dealt again, so that a fair one would be a waste.
	func first(is_tuned):
		var walls = scatter["walls"]
		var gaps = scatter["gaps"]
		var stacks = scatter["stacks"]
		var ice = scatter["ice"]
		# Among walls and stacks, too few shuffles can be won as they lie.
		var deals_fairly = not is_tuned and walls + stacks == 0
		var drawings = 1 if walls + gaps + stacks + ice == 0 else _MOST_DRAWINGS
		while true:
			var dealer = draw()
			var dealt = dealer.deal_fairly() if deals_fairly else dealer.deal_anyhow()
			if dealt != null:
				return {"dealer": dealer, "dealt": dealt}
			work += dealer.work
			if drawn == drawings or work >= _PLACER_MOST_WORK:
				return search_or_refuse(dealer)

	## Other places, if there can be any, and one more drawing finds them.
	func another():
		if _Scatter.counts_given(scatter).size() == 0:
			return _Prelude.nothing()
		var dealer = draw()
		var dealt = dealer.deal_anyhow()
		if dealt != null:
			return {"dealer": dealer, "dealt": dealt}
		work += dealer.work
		return _Prelude.nothing()

	## Every other time, dense ice is frozen first, with one move left open, for the dealer to thaw.
	func draw():
		var ice = scatter["ice"]
		var blank = _Scatter.scatter_on(shape, scatter, random)
		drawn += 1
		if drawn % 2 == 1 and has_dense_ice():
			var scouted = _WalkingDealer.new(blank, stock, 0, random).deal_anyhow()
			if scouted != null:
				var icy = _Generator2Ice.freeze_all_but(blank, scouted["solution"][0], ice, random)
				return _WalkingDealer.new(icy, stock, 0, random)
		return _WalkingDealer.new(blank, stock, ice, random)

	func has_dense_ice():
		var ice = scatter["ice"]
		var stacks = scatter["stacks"]
		return ice > _DENSE_ICE * (2 * stock["pairs"].size() - stacks)

	func search_or_refuse(dealer):
		var dealt = dealer.deal_by_search()
		if not (dealt is _Refusal):
			return {"dealer": dealer, "dealt": dealt}
		var counts = _Scatter.counts_given(scatter)
		if has_dense_ice() and (counts.size() > 0 or dealer.blank["frozen"].size() > 0):
			counts.append(["ice"])
		# What is proved of one drawing of the places is not proved of them all.
		if counts.size() > 0:
			return _CoreRefusal.gave_up(
				"places-not-found",
				{"counts": counts.duplicate(), "cause": dealt.phrase},
				counts
			)
		return dealt if dealt.fields.size() > 0 else _Deal.blame_shape(dealt)


# --- board/generator-2/knots ---
# Traps. A knot is a square of A B over B A, of which no path joins either diagonal. Each kind's two
# other tiles lie side by side elsewhere, as a lure: a player who takes both lures is lost.

class _Generator2Knots:
	static func list_steady_corners(blank):
		var cells = blank["cells"]
		var cols = blank["cols"]
		var gravities = blank["gravities"]
		var passes = []
		for gravity in gravities:
			for packing in _Gravity.packings_of(gravity):
				passes.append(_Pass.new(blank, packing))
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

	## Whether the square is full, and each of its tiles rests only on others of it.
	static func is_steady(cells, passes, square):
		for cell in square:
			if cells[cell] <= _EMPTY:
				return false
			for pass_ in passes:
				if square.find(pass_.foot_of(cell)) < 0:
					return false
		return true


## Ties knots into the layouts of one blank board.
class _Knots:
	var blank
	var layout
	var random
	## The top left cells of the squares that gravity leaves where they are.
	var corners
	var is_tied

	func _init(p_blank, p_layout, p_random):
		is_tied = []
		blank = p_blank
		layout = p_layout
		random = p_random
		corners = _Generator2Knots.list_steady_corners(p_blank)

	## Ties up to `count` knots. So that a dealer does not fall for the lures, each tile of a knot and
	## the lure that it must go with get a kind of their own, which stands for the true one.
	##
	## @param stands_for The true kind for each, to which the new ones are added.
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

	## The kinds with four tiles or more. Those with fewest leave fewest ways out, and come first.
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

	## Brings two tiles of a kind to these places, and makes them a kind of their own.
	func bind(kind_of, stands_for, kind, one, other):
		for tile in [one, other]:
			_Order.swap_items(kind_of, tile, kind_of.find(kind))
			kind_of[tile] = stands_for.size()
		stands_for.append(stands_for[kind])


# --- board/generator-2/traps ---
# `win_rate` and `min_win_rate`: boards chosen by how often a careless player clears them.

const _MOST_KNOTS = 8
const _EFFORT_GAMES = 8
const _EFFORT_WORK = 2000000.0
## The games that show a floor to be met, how many of them are watched, and the search's budget.
const _FLOOR_GAMES = 160
const _LATE_FLOOR_GAMES = 560
const _TRAPS_WATCH_EVERY = 20
## The losses beyond its share that a board is forgiven early on.
const _TRAPS_GRACE = 4
const _DEAR_WORK = 2000000.0
const _TRAPS_MOST_DEALS = 600
const _TRAPS_MOST_WORK = 60000000.0
## With no difficulty to keep, each deal that misses the floor brings twins this much closer.
const _EASING = 20
## Walls and stacks set traps of their own. After so many misses, every other deal has new ones.
const _EARLY_DEALS = 10


class _Traps:
	## The wins that stand so many standard errors above a floor.
	static func wins_needed(floor_, games, errors):
		return int(ceil(floor_ * (games * 1.0))) + int(ceil(errors * 1.0 * sqrt(floor_ * (1.0 - floor_) * games)))


## Deals boards with more dominoes or more knots, and has a careless player try them.
class _TrapSetter:
	var placer
	var random
	var knots
	var dealer
	var latest
	## That of play, and of the dealers before this one.
	var other_work

	func _init(p_placer, placing, p_random):
		other_work = 0.0
		var dealer_ = placing["dealer"]
		var dealt = placing["dealt"]
		placer = p_placer
		random = p_random
		knots = _Knots.new(dealer_.blank, dealer_.layout, p_random)
		dealer = dealer_
		latest = dealt

	func with_win_rate(target):
		var blank = dealer.blank
		var stock = dealer.stock
		var player = _WinRate.seek_win_rate(self, blank, stock["pairs"].size() == stock["values"].size(), target)
		if player is _Refusal:
			return player
		return rated(player)

	## @param steering Keeps the boards at a difficulty, if one is asked for.
	func with_win_rate_above(floor_, steering):
		var extremes = _Extremes.new()
		var deals = 0
		while true:
			if deals >= _EARLY_DEALS and deals % 2 == 0:
				place_again()
			latest = deal_easier(deals) if steering == null else steering.next(dealer, latest)
			var player = _CarelessPlayer.new(_Position.new(latest["grid"]), random)
			if meets_floor(player, floor_, deals >= _EARLY_DEALS):
				return rated(player)
			extremes.add(player)
			deals += 1
			if not (deals < _TRAPS_MOST_DEALS and work() + (0.0 if steering == null else steering.work) < _TRAPS_MOST_WORK):
				break
		var the_rate_range = extremes.measure_again(self)
		var low = the_rate_range["low"]
		var high = the_rate_range["high"]
		var details = {"minWinRate": floor_, "deals": deals, "low": low, "high": high}
		if high >= floor_ and deals < _TRAPS_MOST_DEALS:
			return _CoreRefusal.gave_up("floor-not-shown", details, [["minWinRate"]])
		if steering == null:
			return _CoreRefusal.gave_up("floor-missed", details, [["minWinRate"]])
		return _CoreRefusal.gave_up("floor-missed-at-difficulty", details, [["minWinRate"], ["difficulty"]])

	func deal_with_bias(bias):
		var found = [null]
		var dealer_ = dealer
		var hundredths = int(floor(bias * 100.0))
		if hundredths <= 0:
			var spacing = -(-_CLOSEST * hundredths * hundredths / 10000)
			latest = dealer_.deal_again(spacing, latest)
		else:
			var kind_of = dealer_.layout.lay(0)
			var values = dealer_.stock["values"].duplicate()
			knots.tie(kind_of, values, (_MOST_KNOTS * hundredths + random.below(100)) / 100)
			latest = found[0] if _Prelude.finds(found, dealer_.settle(kind_of, values, 1)) else dealer_.deal_again(0, latest)
		return _CarelessPlayer.new(_Position.new(latest["grid"]), random)

	func play(player, is_watched):
		var before = _Work.work_of_play(player.position)
		if is_watched:
			player.watch()
		else:
			player.play()
		other_work += _Work.work_of_play(player.position) - before

	func work():
		return placer.work + dealer.work + other_work

	func place_again():
		var placing = placer.another()
		if placing == null:
			return
		other_work += dealer.work
		dealer = placing["dealer"]
		latest = placing["dealt"]

	func deal_easier(misses):
		if misses == 0:
			return latest
		return dealer.deal_again(int(max(_CLOSEST, -_EASING * misses)), latest)

	## Many boards are tried, and some will be lucky. So a board must end two standard errors above the
	## floor, or three in more games once many have failed, and is dropped as soon as it loses faster
	## than one that would. Where games are dear, it may stop early at three.
	func meets_floor(player, floor_, is_late):
		var tally = player.tally
		var games = _LATE_FLOOR_GAMES if is_late else _FLOOR_GAMES
		var most_losses = int(max(0, games - _Traps.wins_needed(floor_, games, 3 if is_late else 2)))
		while true:
			play(player, tally.games % _TRAPS_WATCH_EVERY == 0)
			var losses = tally.games - tally.wins
			if losses > int(min(most_losses, _TRAPS_GRACE + most_losses * tally.games / games)):
				return false
			var is_dear = _Work.work_of_play(player.position) >= _DEAR_WORK
			if is_dear and floor_ < 1.0 and tally.wins >= _Traps.wins_needed(floor_, tally.games, 3):
				return true
			if not (tally.games < games and work() < _TRAPS_MOST_WORK):
				break
		return tally.games == games

	## The latest board, with the careless player's rating and the scanning player's effort.
	func rated(player):
		var grid = latest["grid"]
		var solution = latest["solution"]
		var scanner = _ScanningPlayer.new(_Position.new(grid), random)
		while true:
			scanner.watch()
			if not (scanner.tally.games < _EFFORT_GAMES and _Work.work_of_play(scanner.position) < _EFFORT_WORK):
				break
		var rating = player.tally.rating(player.position)
		rating["effort"] = _TuneTally.rounded(scanner.tally.effort())
		return {"grid": grid, "solution": solution, "rating": rating}


# --- board/generator-2/generate ---
# Generator 2, `board/2`: obstacles, and difficulty as the effort of finding a pair.

class _Generator2Generate:
	static func generate_board2(plan, seed_):
		var options = plan["options"]
		var count = plan["kinds"]["count"]
		var pool = plan["kinds"]["pool"]
		var named = plan["kinds"]["named"]
		var names = plan["kinds"]["names"]
		var random = _Random.new(seed_, "board/2")
		var kinds = named if named.size() > 0 else _Fills.draw_kinds(count, pool, random)
		var stock = _Tiles.stock_of(_Fills.fill_tiles(options.text("fill"), plan["tiles"], kinds, random))
		var dealt = deal_to_order(plan, stock, random) if options.flag("solvable") else shuffle(plan, stock, random)
		if dealt is _Refusal:
			return dealt
		var board = _Stored.board_of(dealt["grid"])
		if names.size() > 0:
			board["names"] = names
		if options.flag("solvable"):
			board["solution"] = dealt["solution"]
		_Prelude.set_entry(board, "rating", dealt.get("rating"))
		return board

	static func deal_to_order(plan, stock, random):
		var options = plan["options"]
		var trapless = refuse_trapless(plan)
		if trapless != null:
			return trapless
		var placer = _Placer.new(plan["blank"], plan["scatter"], stock, random)
		var placing = placer.first(options.has("difficulty") or options.has("winRate"))
		if placing is _Refusal:
			return placing
		var steering = _EffortSteering.new(placing["dealer"], options.number("difficulty"), random) if options.has("difficulty") else null
		if not options.has("winRate") and not options.has("minWinRate"):
			return placing["dealt"] if steering == null else steering.next(placing["dealer"], placing["dealt"])
		var traps = _TrapSetter.new(placer, placing, random)
		if options.has("winRate"):
			return traps.with_win_rate(options.number("winRate"))
		return traps.with_win_rate_above(options.number("minWinRate"), steering)

	## Without walls, links join all the tiles into one web, so one kind or couple always has a move.
	static func refuse_trapless(plan):
		var options = plan["options"]
		var blank = plan["blank"]
		var kinds = plan["kinds"]
		var walls = plan["scatter"]["walls"]
		var stacks = plan["scatter"]["stacks"]
		var ice = plan["scatter"]["ice"]
		var has_traps = kinds["count"] > 1 or walls + stacks + ice > 0 or blank["cells"].find(_WALL) >= 0
		if has_traps or not options.has("winRate"):
			return null
		var win_rate = options.number("winRate")
		if win_rate >= 1.0 - _TOLERANCE:
			return null
		return _CoreRefusal.impossible("one-kind", {"winRate": win_rate}, [["winRate"], ["kinds"]])

	## A plain shuffle, which may well not be winnable.
	static func shuffle(plan, stock, random):
		var scatter = plan["scatter"]
		var is_partnered = plan["blank"]["isPartnered"]
		var blank = _Scatter.scatter_on(plan["blank"], scatter, random)
		var frozen = _Scatter.draw_cells(_Grid.list_tile_cells(blank), scatter["ice"], random)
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


# --- board/generate ---

class _BoardGenerate:
	## A board that can be won under its own rules. The same seed and options give the same board.
	static func generate_board(options):
		var plan = _OptionsPlan.plan_board(options)
		if plan is _Refusal:
			return plan
		var seed_ = _Seed.resolve_seed(plan["options"].value("seed"))
		var board = _Generate.generate_board1(plan, seed_) if plan["generator"] == 1 else _Generator2Generate.generate_board2(plan, seed_)
		if board is _Refusal:
			return board
		board["generator"] = "board/%d" % [plan["generator"]]
		board["seed"] = seed_
		board["options"] = _OptionsPlan.record_options(plan)
		return board


# --- board/moves ---
# Questions about one position, quick enough to ask on every frame.

class _Moves:
	## The corners of the path that would remove the tiles in two cells; empty if there is none.
	static func find_path(board, a, b):
		var grid = _Stored.read_grid(board)
		if grid is _Refusal:
			return grid
		if not _Grid.is_cell(grid, a):
			return refuse_cell(grid, "a", a)
		if not _Grid.is_cell(grid, b):
			return refuse_cell(grid, "b", b)
		var cells = grid["cells"]
		var from = _Prelude.as_int(a)
		var to = _Prelude.as_int(b)
		var none = []
		if from == to or not is_pickable(grid, from) or not is_pickable(grid, to):
			return none
		if cells[to] != _Match.counterpart_of(grid, cells[from]):
			return none
		return _Path.simplest_path(grid, _Links.new(grid), from, to)

	static func is_pickable(grid, cell):
		return grid["cells"][cell] > _EMPTY and grid["frozen"].find(cell) < 0

	static func refuse_cell(grid, name, got):
		var last = grid["cells"].size() - 1
		return _CoreRefusal.invalid(
			"not-a-cell",
			_Prelude.present({"name": name, "first": 0, "last": last, "got": _Glimpse.glimpse(got)}),
			[]
		)


# --- board/tune/rate ---

## Unless `games` is given, play stops after about this much work.
const _RATE_MOST_WORK = 40000000.0


class _Rate:
	## Measures a board by the games of a model player.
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
			return scanning.tally.rating_with_effort(position)
		var careless = _CarelessPlayer.new(position, random)
		watch_games(careless, position, options)
		return careless.tally.rating(position)

	static func watch_games(player, position, options):
		var is_capped = not options.has("games")
		for _games in range(options.whole("games"), 0, -1):
			player.watch()
			if is_capped and _Work.work_of_play(position) >= _RATE_MOST_WORK:
				break


# --- map/layout/options ---

const _LAYOUT_OPTIONS = {
	"kind": "options",
	"least": 0.0,
	"most": 0.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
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
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"fallback": 14,
			"help": "the radius of a node's disc in pixels",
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
	static func read_layout(options):
		var layout = options.within("layout", _LAYOUT_OPTIONS)
		return {
			"orientation": layout.text("orientation"),
			"floorSpacing": layout.whole("floorSpacing"),
			"nodeSpacing": layout.whole("nodeSpacing"),
			"jitterAcross": layout.whole("jitterAcross"),
			"jitterAlong": layout.whole("jitterAlong"),
			"nodeRadius": layout.whole("nodeRadius"),
		}

	static func copy_of_layout(layout):
		var orientation = layout["orientation"]
		var floor_spacing = layout["floorSpacing"]
		var node_spacing = layout["nodeSpacing"]
		var jitter_across = layout["jitterAcross"]
		var jitter_along = layout["jitterAlong"]
		var node_radius = layout["nodeRadius"]
		return {
			"orientation": orientation,
			"floorSpacing": floor_spacing,
			"nodeSpacing": node_spacing,
			"jitterAcross": jitter_across,
			"jitterAlong": jitter_along,
			"nodeRadius": node_radius,
		}

	## Whether floors are rings, with the boss or the start in the middle.
	static func is_ringed(layout):
		return layout["orientation"] == "inward" or layout["orientation"] == "outward"


# --- map/link/graph ---

class _LinkGraph:
	## A list of zeros for each node or floor, to which the boss's item can be added without moving it.
	static func ints_before_boss(count):
		var items = _Prelude.ints(count + 1, 0)
		items.pop_back()
		return items

	## A graph to add floors to.
	static func empty_graph():
		return _Graph.new([0], [], _Neighbours.new([0], []))


## Each node's neighbours in one direction: `nodes[start[node]]` up to `nodes[start[node + 1]]`.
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

	## The same links, seen from their other ends, which are `count` nodes.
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


## A map's nodes and links, as the algorithms see them. Nodes are numbered floor by floor.
class _Graph:
	## The first node of each floor, and at the end the number of nodes.
	var floor_start
	## Each node's column.
	var columns
	## The nodes that each node leads to.
	var up

	func _init(p_floor_start, p_columns, p_up):
		floor_start = p_floor_start
		columns = p_columns
		up = p_up

	## Gives the top floor's nodes, which lead nowhere, their place in `up`.
	func close_top():
		var start = up.start
		var nodes = up.nodes
		while start.size() <= columns.size():
			start.append(nodes.size())

	## Adds a floor with one node, which every node of the top floor leads to.
	func add_boss(column):
		var boss = columns.size()
		for node in range(floor_start[floor_start.size() - 2], boss):
			up.nodes.append(boss)
			up.start[node + 1] = up.nodes.size()
		columns.append(column)
		floor_start.append(columns.size())
		close_top()


# --- map/options/forms ---
# The forms that several options share, and how each is read once it has been checked.

const _FORMS_MINUS = 45
const _FORMS_ZERO = 48


class _Forms:
	## `[least, most]`, or one number that is both.
	static func bounds_of(checked):
		if not (typeof(checked) >= TYPE_ARRAY):
			return _Bounds.new(_Prelude.as_int(checked), _Prelude.as_int(checked))
		var pair = _Prelude.as_list(checked)
		return _Bounds.new(_Prelude.as_int(pair[0]), _Prelude.as_int(pair[1]))

	## Refuses `[3, 2]`, which a schema lets through because JSON Schema cannot state the order.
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

	## A negative floor counts from the top.
	static func from_bottom(floor_, floors):
		return floor_ + floors if floor_ < 0 else floor_

	## The number that a key spells in its one plain way. Any that no map could have stays too far.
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

	## Refuses the key that ends `field`, which is not the `wanted` kind of name.
	static func refuse_key(field, wanted):
		var got = _Glimpse.glimpse(field[field.size() - 1])
		return _CoreRefusal.invalid(
			"must-be",
			_Prelude.present({"field": field, "wanted": _CoreRefusal.say(wanted, {}), "got": got}),
			[field]
		)


## The least and the most, both included.
class _Bounds:
	var least
	var most

	func _init(p_least, p_most):
		least = p_least
		most = p_most

	func holds(count):
		return count >= least and count <= most

	## What lies within both. It is empty if its least is above its most.
	func and_(other):
		return _Bounds.new(int(max(least, other.least)), int(min(most, other.most)))

	## As an option or a message writes them.
	func pair():
		return [least, most]


# --- map/records ---
# The records of a stored map.

## The room of the node above the top floor.
const _BOSS = "boss"


class _Records:
	## The floor on which routes end: the boss's, if there is one.
	static func last_floor(map):
		var floors = map["floors"]
		var nodes = map["nodes"]
		return floors if nodes[nodes.size() - 1]["floor"] == floors else floors - 1


# --- map/rooms/variant ---

## One encounter, event or boss that a room's nodes may hold.
class _Variant:
	var name
	var weight
	var floors

	func _init(p_name, options, p_floors):
		name = p_name
		weight = options.number("weight")
		floors = _Bounds.new(
			_Forms.from_bottom(options.whole("minFloor"), p_floors) if options.has("minFloor") else 0,
			_Forms.from_bottom(options.whole("maxFloor"), p_floors) if options.has("maxFloor") else _MOST_FLOORS
		)

	func may_be_on(floor_):
		return weight > 0.0 and floors.holds(floor_)


# --- map/rooms/rulebook ---
# The room rules of one map. Here and in the algorithms, a room is its index in order of name.

const _NO_ROOM = -1
const _NO_POOL = -1


## One room's rules, with its floors counted from the bottom.
class _Room:
	var name
	## For planning alone: the map then records these very values, and its caller may change them.
	var options
	var weight
	var min_floor
	var max_floor
	var may_repeat
	var total
	var per_route
	var max_gap
	## The rest are generator 2's, and each is read by its rule's module.
	var per_floor
	var per_route_in
	## `some_route`: its `at_most` and its `at_least`.
	var safe_route
	var greedy_route
	var not_after
	var after
	var variants
	var variant_gap

	func _init(p_name, p_options, floors):
		per_floor = null
		per_route_in = []
		safe_route = _MOST_INT
		greedy_route = 0
		not_after = []
		after = _NO_ROOM
		variants = []
		variant_gap = 0
		name = p_name
		options = p_options
		weight = p_options.number("weight")
		min_floor = _Forms.from_bottom(p_options.whole("minFloor"), floors) if p_options.has("minFloor") else 0
		max_floor = _Forms.from_bottom(p_options.whole("maxFloor"), floors) if p_options.has("maxFloor") else _MOST_FLOORS
		may_repeat = p_options.flag("repeat")
		total = _Forms.bounds_of(p_options.value("total")) if p_options.has("total") else null
		per_route = _Forms.bounds_of(p_options.value("perRoute")) if p_options.has("perRoute") else null
		max_gap = p_options.whole("maxGap") if p_options.has("maxGap") else null

	## The keys that lead to one of the room's options.
	func field(option):
		return ["rooms", name, option]

	## How many `per_route_in` alone makes a route pass on the floors of `within`, from `floor` up.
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
	var generator
	var floors
	## Without the boss, which is outside all rules.
	var names
	var rooms
	## Each floor's room, or `NO_ROOM`.
	var fixed
	var has_distinct_forks
	## The boss, if the options speak of it. Only its variants count.
	var boss
	var pools
	## Each floor's place in `pools`, if it has one.
	var pool_index
	## For each floor, the rooms that it can hold whatever the links are. Planning lists them.
	var choices
	## Each fixed floor's number, as the user or the preset wrote it.
	var fixed_as
	## The option `rooms` with the preset merged in.
	var merged

	func _init(p_generator, p_floors, p_names, p_merged):
		rooms = []
		has_distinct_forks = false
		boss = null
		pools = []
		choices = []
		floors = p_floors
		generator = p_generator
		names = p_names
		pool_index = _Prelude.ints(p_floors, _NO_POOL)
		fixed = _Prelude.ints(p_floors, _NO_ROOM)
		fixed_as = _Prelude.ints(p_floors, 0)
		merged = p_merged

	func all_floors():
		return _Bounds.new(0, floors - 1)

	## The room that the option at `field` names.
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

	## The option that says which rooms `floor` is offered.
	func choice_field(floor_):
		if fixed[floor_] != _NO_ROOM:
			return fixed_field(floor_)
		var pool = pool_on(floor_)
		return ["rooms"] if pool == null else pool["field"]

	## Fixes a floor, which may be counted from the top, or frees it with `NO_ROOM`.
	func fix(written, room):
		var floor_ = _Forms.from_bottom(written, floors)
		fixed[floor_] = room
		fixed_as[floor_] = written

	## The option that fixes `floor`.
	func fixed_field(floor_):
		return ["fixed", str(fixed_as[floor_])]

	## Writes the rules as options that need no preset.
	func record(recorded):
		var fixed_ = {}
		for floor_ in range(floors):
			var room = fixed[floor_]
			if room != _NO_ROOM:
				_Prelude.set_entry(fixed_, str(fixed_as[floor_]), names[room])
		_Prelude.set_entry(recorded, "rooms", merged)
		_Prelude.set_entry(recorded, "fixed", fixed_)
		_Prelude.set_entry(recorded, "distinctForks", has_distinct_forks)


# --- map/rooms/filling ---

## A map's links and rooms, as the rules judge them, whether it was generated or made by hand.
class _Filling:
	var book
	var graph
	## Each node's room, as an index into `names`.
	var rooms
	## Those of the book, and after them any others that a stored map holds, such as the boss.
	var names
	## The links that lie on routes, and the nodes at which routes begin. A dead end is on none.
	var onward
	var starts

	func _init(p_book, p_graph, p_rooms):
		book = p_book
		graph = p_graph
		rooms = p_rooms
		names = p_book.names
		onward = p_graph.up
		starts = _Order.indexes(p_graph.floor_start[1])

	func add_boss(column):
		graph.add_boss(column)
		rooms.append(names.size())
		var names_ = names.duplicate()
		names_.append(_BOSS)
		names = names_

	## For each node, 1 if it holds `room`, and otherwise 0.
	func mark(room):
		var holds = _Prelude.ints(rooms.size(), 0)
		for node in range(rooms.size()):
			if rooms[node] == room:
				holds[node] = 1
		return holds

	func count_of(room):
		var count = 0
		for held in rooms:
			if held == room:
				count += 1
		return count


# --- map/options/presets ---
# Ready-made rules. Their floors and counts are written for 15 floors, and scale to any height.

const _PRESET_NAMES = ["standard", "balanced", "bare", "risky"]
const _USUAL_FLOORS = 15
const _BARE_FLOORS = 8


class _Presets:
	static func preset_floors(options):
		return _BARE_FLOORS if options.text("preset") == "bare" else options.whole("floors")

	static func preset_has_boss(options):
		return options.text("preset") != "bare" and options.flag("boss")

	## Rooms that are given with no preset named are all the rules.
	static func preset_rules(options, floors, generator):
		if options.has("rooms") and not options.has("preset"):
			return plain_rules({})
		var preset = options.text("preset")
		if preset != "bare":
			return dungeon_rules(preset, floors, generator)
		var monster = {"weight": 1}
		return plain_rules({"monster": monster})

	## `standard`, and the presets that add to it.
	static func dungeon_rules(preset, floors, generator):
		var min_floor = 5 * floors / _USUAL_FLOORS
		var elite = {"weight": 16, "minFloor": min_floor, "repeat": false}
		var event = {"weight": 22}
		var monster = {"weight": 45}
		var rest = {"weight": 12, "minFloor": min_floor, "repeat": false}
		var shop = {"weight": 5, "repeat": false}
		var treasure = {"weight": 0}
		if preset == "balanced":
			_Prelude.set_entry(elite, "perRoute", scaled_bounds(2, 3, floors))
		if preset == "risky":
			_Prelude.set_entry(elite, "perRoute", scaled_bounds(1, 4, floors))
			var extremes = scaled_bounds(4, 1, floors)
			var some_route = {"atLeast": extremes[0], "atMost": extremes[1]}
			_Prelude.set_entry(elite, "someRoute", some_route)
		if preset != "standard":
			_Prelude.set_entry(rest, "perRoute", scaled_bounds(2, 4, floors))
			_Prelude.set_entry(shop, "perRoute", scaled_bounds(1, 2, floors))
			if generator == 2:
				spread_shops(shop, floors)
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
			"isPlain": false,
		}

	## Every route meets a shop once the player has had time to earn some gold.
	static func spread_shops(shop, floors):
		var span = scaled_bounds(6, 13, floors)
		var from = span[0]
		var to = int(min(span[1], floors - 1))
		var per_route_in = {}
		_Prelude.set_entry(per_route_in, "%d..%d" % [from, to], scaled_bounds(1, 8, floors))
		_Prelude.set_entry(shop, "perFloor", [0, 2])
		_Prelude.set_entry(shop, "perRouteIn", per_route_in)

	static func plain_rules(rooms):
		return {"rooms": rooms, "fixed": [], "isPlain": true}

	## A minimum rounds down and a maximum up, so that scaling never tightens a rule.
	static func scaled_bounds(least, most, floors):
		return [
			least * floors / _USUAL_FLOORS,
			int(ceil(most * floors * 1.0 / _USUAL_FLOORS)),
		]


# --- map/options/spans ---
# Options whose keys are floors: `7`, `-1`, or a span such as `8..-2`.

class _Spans:
	## The entries of the option at `within`, in order of key. It may be absent.
	static func read_spans(option, within, floors):
		var entries = []
		if option == null:
			return entries
		for key in sorted_names(option):
			var field = within + [key]
			var span = read_span(field, floors)
			if span is _Refusal:
				return span
			entries.append(
				_Prelude.present({"span": span, "value": _Prelude.get_entry(option, key), "field": field})
			)
		return entries

	static func sorted_names(option):
		var names = _Prelude.names_of(option)
		_Prelude.sort_texts(names)
		return names

	## An option with all its keys in order, so that a map's record does not depend on theirs.
	static func in_key_order(option):
		if typeof(option) >= TYPE_ARRAY or not (typeof(option) == TYPE_DICTIONARY):
			return option
		var ordered = {}
		for name in sorted_names(option):
			_Prelude.set_entry(ordered, name, in_key_order(_Prelude.get_entry(option, name)))
		return ordered

	static func refuse_missing_floor(field, floors):
		return _CoreRefusal.invalid(
			"no-such-floor",
			{"field": field, "floors": floors, "least": -floors, "most": floors - 1},
			[field]
		)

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


# --- map/options/shape ---
# The options that decide a map's nodes and links.

const _TWO_PASS_OPTIONS = ["width", "widths", "branching"]
const _WALK_OPTIONS = ["walks", "columns"]


class _Shape:
	## The options that only `method` takes.
	static func options_of_method(method):
		return _WALK_OPTIONS if method == "walk" else _TWO_PASS_OPTIONS

	## The heights that the options themselves allow, by `floors` or by `widths`.
	static func stated_floors(options):
		if options.has("floors"):
			return _Forms.bounds_of(options.value("floors"))
		return _Forms.bounds_of(_Prelude.as_list(options.value("widths")).size()) if options.has("widths") else null


class _MapShape:
	var floors
	var method
	var width
	## The number of nodes on each floor, or an empty list if they are to be drawn.
	var widths
	var branching
	var walks
	var columns
	var has_boss
	var starts
	## For each floor, whether an option gives it a width of its own.
	var is_stated
	## For each floor, the least and the most nodes that the options allow.
	var allowed
	## Generator 2's two-pass method: for each floor, the widths above 1 from which the floors above
	## can be linked. One node can be linked to any floor.
	var linkable
	var options

	func _init(p_options, p_floors):
		widths = []
		starts = null
		allowed = []
		linkable = []
		options = p_options
		floors = p_floors
		method = p_options.text("method")
		width = _Forms.bounds_of(p_options.value("width"))
		branching = p_options.number("branching")
		walks = p_options.whole("walks")
		columns = p_options.whole("columns")
		has_boss = p_options.flag("boss") if p_options.has("boss") else _Presets.preset_has_boss(p_options)
		if p_options.has("widths"):
			for width_ in _Prelude.as_list(p_options.value("widths")):
				widths.append(_Prelude.as_int(width_))
		var usual = _Bounds.new(1, int(min(walks, columns))) if method == "walk" else width
		is_stated = _Prelude.flags(p_floors, false)
		for _floor in range(p_floors):
			allowed.append(usual)

	func width_of(floor_):
		return allowed[floor_]

	## Gives a floor a width of its own.
	func state(floor_, p_width):
		allowed[floor_] = p_width
		is_stated[floor_] = true

	## The option that decides how wide `floor` is.
	func width_field(floor_):
		if widths.size() > 0:
			return ["widths"]
		if floor_ == 0 and options.has("starts"):
			return ["starts"]
		if is_stated[floor_]:
			return ["widthAt"]
		return ["walks" if method == "walk" else "width"]

	## Generator 2's two-pass method: a width for `floor`, above one of `lower` nodes or none.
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

	## How many nodes may stand side by side. The picture allows for them all, whatever the seed.
	func slots():
		if method == "walk":
			return columns
		var widest = width.most if widths.size() == 0 else 0
		for width_ in allowed:
			widest = int(max(widest, width_.most))
		return widest

	## Writes the shape as options, with every default filled in.
	func record(recorded):
		var starts_ = starts
		_Prelude.set_entry(recorded, "floors", floors)
		_Prelude.set_entry(recorded, "method", method)
		if method == "walk":
			_Prelude.set_entry(recorded, "walks", walks)
			_Prelude.set_entry(recorded, "columns", columns)
		else:
			if widths.size() == 0:
				_Prelude.set_entry(recorded, "width", width.pair())
			else:
				_Prelude.set_entry(recorded, "widths", widths)
			_Prelude.set_entry(recorded, "branching", branching)
		if starts_ != null:
			_Prelude.set_entry(recorded, "starts", starts_)
		if options.has("widthAt"):
			_Prelude.set_entry(recorded, "widthAt", _Spans.in_key_order(options.value("widthAt")))
		_Prelude.set_entry(recorded, "boss", has_boss)


# --- map/rooms/ascent ---
# A map that generator 2 is building from the bottom up, as the rules see it and steer it.

## The odds of all a floor's rooms together, by their weights alone.
const _ALL_ODDS = 1048576
## No rule makes a room more than this many times as likely as all the others.
const _STRONGEST_LIFT = 16
## The strain of a node past which its rule cannot be kept.
const _DEAD_END = 1000000000


class _RoomsAscent:
	## In two steps of 1,024, so that no product passes 32 bits.
	static func odds_of(wanted, against):
		if wanted >= _STRONGEST_LIFT * against:
			return _STRONGEST_LIFT * _ALL_ODDS
		return int(max(1, 1024 * wanted / against * 1024))


## Each floor has `stride` places, so a node is `floor * stride + rank`.
class _Ascent:
	var shape
	var book
	var stride
	var widths
	var rooms
	var columns
	## Links never cross, so a node's parents are a run of nodes. On floor 0 the run is empty.
	var first_parents
	var last_parents
	## With the walk method, how many walks pass each node.
	var crowds
	## For each floor, a number drawn with it, by which guides break ties.
	var lots
	## For each room, those that no link may lead to from it.
	var barred_after
	## The node in hand.
	var floor_
	var rank
	var node
	var first_parent
	var last_parent
	## For each room at that node: whether it is barred, and the least and the most odds it gets.
	var is_barred
	var lifts
	var caps
	## For each room, how many more a route may pass above that node, as guides have settled it.
	var headroom
	## For each room, how many more the whole map may have.
	var stock

	func _init(p_shape, p_book):
		barred_after = []
		floor_ = 0
		rank = 0
		node = 0
		first_parent = 0
		last_parent = 0
		shape = p_shape
		book = p_book
		stride = p_shape.slots()
		# One floor more than the map has, in which the search keeps its best try.
		var places = (p_book.floors + 1) * stride
		widths = _Prelude.ints(p_book.floors + 1, 0)
		lots = _Prelude.ints(p_book.floors + 1, 0)
		rooms = _Prelude.ints(places, 0)
		columns = _Prelude.ints(places, 0)
		first_parents = _Prelude.ints(places, 0)
		last_parents = _Prelude.ints(places, -1)
		crowds = _Prelude.ints(places, 0)
		var kinds = p_book.rooms.size()
		for _room in range(kinds):
			barred_after.append([])
		is_barred = _Prelude.flags(kinds, false)
		lifts = _Prelude.ints(kinds, 0)
		caps = _Prelude.ints(kinds, 0)
		headroom = _Prelude.ints(kinds, 0)
		stock = _Prelude.ints(kinds, _MOST_INT)

	## A number for each node, for a guide's own use.
	func new_table():
		return _Prelude.ints(book.floors * stride, 0)

	## Takes a node in hand, and bars what may not follow its parents.
	func enter(p_floor, p_rank):
		var node_ = p_floor * stride + p_rank
		floor_ = p_floor
		rank = p_rank
		node = node_
		first_parent = first_parents[node_]
		last_parent = last_parents[node_]
		for room in range(caps.size()):
			is_barred[room] = false
			lifts[room] = 0
			caps[room] = _ALL_ODDS
			headroom[room] = _MOST_INT
		for parent in range(first_parent, last_parent + 1):
			for room in barred_after[rooms[parent]]:
				is_barred[room] = true

	## Bars every other room.
	func demand(room):
		for other in range(is_barred.size()):
			if other != room:
				is_barred[other] = true

	## Gives the room odds of at least `wanted` to `against`, whatever its weight.
	func lift(room, wanted, against):
		lifts[room] = int(max(lifts[room], _RoomsAscent.odds_of(wanted, against)))

	## Gives the room odds of at most `allowed` to `against`, unless another rule lifts them.
	func cap(room, allowed, against):
		if allowed < against:
			caps[room] = int(min(caps[room], _RoomsAscent.odds_of(allowed, against)))

	func copy_floor(from, to):
		widths[to] = widths[from]
		lots[to] = lots[from]
		var rank_ = 0
		while rank_ < widths[from]:
			var source = from * stride + rank_
			var copy = to * stride + rank_
			rooms[copy] = rooms[source]
			columns[copy] = columns[source]
			first_parents[copy] = first_parents[source]
			last_parents[copy] = last_parents[source]
			crowds[copy] = crowds[source]
			rank_ += 1


# --- map/rooms/rule ---
# What every room rule is made of. Each has a module in `rules/`, whose parts are listed in
# `rule-list.ts`, `contradictions.ts` and `options/table.ts`.

class _Rule:
	## A proof that no map keeps the rules in `fields`, which its sentence lists as the way out.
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


# --- map/rooms/needs ---
# What is known of one room before any link is drawn.

## The floors that offer a room.
class _RoomFloors:
	var book
	var index
	var room
	## For each floor, whether it may hold the room, and whether it can hold no other.
	var may
	var must
	var forced_floors
	## The first and last open floors that offer the room. With none, they lie past the ends.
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


# --- map/rooms/pace ---
# The pace at which a route should gather a room over a span of floors.
#
# A rule that waited for its last chance would crowd the room into the top floors, and one that took
# its first chance, into the bottom ones. So what is still needed is spread evenly over the chances
# that are left, and a route that falls behind that pace, or runs ahead of it, is under strain.

## Being off pace is measured in such parts of a room.
const _PARTS = 16
## Past this many parts, being further off pace is no worse. It keeps sums within an `int`.
const _FARTHEST = 128
## A route may be this many parts behind without strain.
const _PACE_GRACE = 4
## Where routes meet, the poorest counts, so each must gather faster than it would alone.
const _URGENCY = 2
const _FLOORS_PER_SPARE = 8


class _RoomsPace:
	## The strain of being `rooms / per` rooms off pace.
	static func strain_of_share(rooms, per):
		return 0 if rooms <= 0 else strain_of(_PARTS * int(min(rooms, _FARTHEST * per)) / per)

	static func strain_of(parts):
		var off = int(min(parts, _FARTHEST))
		return 0 if off <= 0 else off * off


class _Pace:
	var room
	var may_repeat
	## For each floor: 1 if it is in the span and offers the room among others, and otherwise 0.
	var is_open
	## For each floor, how many of the span's floors above it are open, and hold only the room.
	var open
	var forced
	## The most that a route can pass above each floor, if it has another room there.
	var most_after_other
	## The least that every route must pass above each floor.
	var owed
	var all_open
	var all_forced

	func _init(book, p_room, span):
		var floors = book.floors
		room = p_room
		may_repeat = book.rooms[p_room].may_repeat
		is_open = _Prelude.ints(floors, 0)
		open = _Prelude.ints(floors, 0)
		forced = _Prelude.ints(floors, 0)
		most_after_other = _Prelude.ints(floors, 0)
		owed = _Prelude.ints(floors, 0)
		var open_ = 0
		var forced_ = 0
		var after_other = 0
		var after_room = 0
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
			var passing = after_other
			if is_offered:
				after_other = int(max(passing, after_room + 1))
			after_room = after_other if may_repeat else passing
		all_open = open_
		all_forced = forced_

	## Advises an open node, on a route that has passed `count` of the `least` that it needs.
	func urge(ascent, count, least):
		var floor_ = ascent.floor_
		var need = least - count - forced[floor_]
		if need <= 0:
			return
		if least - count > most_after_other[floor_]:
			ascent.demand(room)
		var spare = open[floor_] + 1 - (need if may_repeat else 2 * need - 1)
		ascent.lift(room, _URGENCY * need, spare)

	## Advises an open node, on a route that has passed `count` of the `most` that it may.
	func restrain(ascent, count, most):
		var floor_ = ascent.floor_
		var allowed = most - count - owed[floor_]
		if allowed <= 0:
			ascent.is_barred[room] = true
		# To bring every route what a later span owes it, some have to be given half as many again.
		var free_ = int(max(0, allowed - (owed[floor_] - forced[floor_] >> 1)))
		ascent.cap(room, free_, open[floor_] + 1 - free_)

	## The strain of a route that has passed only `count`, up to a node on `floor`.
	func lag(floor_, count, least):
		var need = least - count
		if need <= forced[floor_]:
			return 0
		if need > most_after_other[floor_]:
			return _DEAD_END
		# The pace aims to be done a little early, since the last chances cannot all be taken.
		var margin = 1 + all_open / _FLOORS_PER_SPARE
		var left = int(max(0, open[floor_] - margin))
		var all = int(max(1, all_open - margin))
		var due = _PARTS * (least - all_forced) * left / all
		return _RoomsPace.strain_of(_PARTS * (need - forced[floor_]) - due - _PACE_GRACE)

	## The strain of a route that has passed as many as `count`.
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

## A shortage is far harder to make up for than being off pace.
const _SHORTAGE_WEIGHT = 16


## How many of a room the poorest and the richest route have passed, up to each node.
class _RouteCounts:
	var poorest
	var richest

	func _init(ascent):
		poorest = ascent.new_table()
		richest = ascent.new_table()

	## Gives `node` the counts of the routes that arrive from the parents `first` to `last`.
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


## Keeps every route's count of a room on a span of floors within bounds.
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
		var headroom = ascent.headroom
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

	## The strain of a floor whose nodes need more of the room between them than the map may still
	## have. Only links that bring the needy together can make up for that.
	func shortage(ascent):
		var floor_ = ascent.floor_
		var node = ascent.node
		var rank = ascent.rank
		if rank + 1 < ascent.widths[floor_]:
			return 0
		var short = -ascent.stock[room]
		for other in range(node - rank, node + 1):
			short += int(max(0, least - counts.poorest[other]))
		return _SHORTAGE_WEIGHT * _RoomsPace.strain_of_share(short, 1)


# --- map/rooms/rules/after ---
# `after`: every route to this room has passed another, its key, before.

## A route that is late with its key is under strain, but it is for the room's rules to end it.
const _KEYLESS_STRAIN = 512
const _AFTER_OPTION = {
	"name": "after",
	"schema": {
		"kind": "text",
		"least": 1.0,
		"most": 100.0,
		"isLimit": false,
		"isNullable": true,
		"isSkippable": false,
		"names": [],
		"parts": [],
		"entries": [],
		"wanted": "a-room-name",
	},
	"isRequired": false,
	"help": "every route to this room has passed that one before",
}


class _RulesAfter:
	static func read_after(book, room):
		if not room.options.has("after"):
			return null
		var key = book.find_room(room.options.text("after"), room.field("after"))
		if key is _Refusal:
			return key
		room.after = key
		return null

	## The highest floor on which a route may first meet the room, or `floors` if it need never.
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

	## A room cannot be on a floor unless its key can be on a lower one.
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


## Bars the room where the key may be missing, and brings the key in time where the room is due.
class _KeyGuide:
	var room
	var key
	var keys
	var pace
	## Whether every route needs the room.
	var is_for_all
	## The floor below which keys are wanted.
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
		var is_wanted = ascent.lifts[room] > 0
		if keys.poorest[node] > 0:
			if is_wanted and not is_for_all:
				ascent.lift(room, 1, 1)
			return
		ascent.is_barred[room] = true
		if is_for_all:
			ascent.lift(key, 3, int(max(1, 2 * (due - floor_ - 1))))
		elif is_wanted:
			ascent.lift(key, 1, int(max(2, due - floor_)))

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
# `distinct_forks`: off the fixed floors, the nodes that one node leads to hold different rooms. In
# generator 2 a floor of one node is let off, as it leads to all of the next.

const _DISTINCT_FORKS_OPTION = {
	"name": "distinctForks",
	"schema": {
		"kind": "flag",
		"least": 0.0,
		"most": 0.0,
		"isLimit": false,
		"isNullable": false,
		"isSkippable": false,
		"names": [],
		"parts": [],
		"entries": [],
		"wanted": "",
	},
	"isRequired": false,
	"fallback": true,
	"help": "give the nodes of a fork different rooms",
}


class _RulesDistinctForks:
	## A floor that is wider than the one below is the far end of a fork, and needs two rooms.
	static func refuse_alike_forks(shape, book):
		if not book.has_distinct_forks:
			return null
		for floor_ in range(1, book.floors):
			var offered = book.choices[floor_]
			if offered.size() > 1 or book.fixed[floor_] != _NO_ROOM:
				continue
			if shape.width_of(floor_).least <= shape.width_of(floor_ - 1).most:
				continue
			if book.generator == 2 and shape.width_of(floor_ - 1).least == 1:
				continue
			var room = book.names[offered[0]]
			return _Rule.clash(
				"fork-into-one-room",
				{"floor": floor_, "room": room},
				[["distinctForks"], book.choice_field(floor_)]
			)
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
			if book.fixed[floor_] != _NO_ROOM or is_below_one and book.generator == 2:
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
					if first == link:
						continue
					var twin = nodes[first]
					var phrase = _CoreRefusal.say(
						"breaks-distinct-forks",
						{"node": node, "twin": twin, "to": to, "room": names[room]}
					)
					problems.append({"code": "distinct-forks", "phrase": phrase})

	func guide(_ascent):
		return self

	func advise(ascent):
		var book = ascent.book
		var floor_ = ascent.floor_
		var node = ascent.node
		var last_parents = ascent.last_parents
		if floor_ == 0 or book.fixed[floor_] != _NO_ROOM:
			return
		# A floor that came to one node by chance keeps the rule if it can.
		var is_choke = ascent.shape.is_stated[floor_ - 1] or book.choices[floor_].size() < ascent.widths[floor_]
		if ascent.widths[floor_ - 1] == 1 and is_choke:
			return
		var first = node - ascent.rank
		var twin = node - 1
		while twin >= first and last_parents[twin] >= ascent.first_parent:
			ascent.is_barred[ascent.rooms[twin]] = true
			twin -= 1

	func settle(_ascent, _room):
		return 0


# --- map/routes/tally ---
# The dynamic programme over routes. Routes are exponentially many, but what the poorest and the
# richest of them hold beyond a node depends only on that node's neighbours.

class _RoutesTally:
	## The leftmost of the nodes that have gathered most, if `sign` is 1, or least, if it is -1.
	static func best_of(nodes, gathered, sign_):
		var best = nodes[0]
		for node in nodes:
			var lead = sign_ * (gathered[node] - gathered[best])
			if lead > 0 or lead == 0 and node < best:
				best = node
		return best

	## The longest run beyond `node` of nodes whose value is 0, from its neighbours' own `gaps`.
	static func gap_beyond(gaps, beyond, values, node):
		var start = beyond.start
		var nodes = beyond.nodes
		var longest = 0
		for link in range(start[node], start[node + 1]):
			var other = nodes[link]
			if values[other] == 0 and gaps[other] >= longest:
				longest = gaps[other] + 1
		return longest


class _RouteTally:
	var onward
	var starts
	## For each node, the least and the most that a route gathers from it to the top.
	var least
	var most

	## @param starts The nodes at which routes begin. There must be one.
	func _init(p_onward, p_starts):
		onward = p_onward
		starts = p_starts
		least = _Prelude.ints(p_onward.start.size() - 1, 0)
		most = _Prelude.ints(p_onward.start.size() - 1, 0)

	## The least and the most that a route gathers, where a node is worth `values[node]`, 0 or more.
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

	## A route that gathered the least at the last count: the leftmost, if several did.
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
		"names": [],
		"parts": [
			{
				"kind": "text",
				"least": 0.0,
				"most": 9007199254740991 * 1.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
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
	## The code of the problem with `room` on `floor`, or "" if it may be there.
	static func misplacement(book, room, floor_, fixed, pool):
		if room >= book.rooms.size():
			return "unknown-room"
		var min_floor = book.rooms[room].min_floor
		var max_floor = book.rooms[room].max_floor
		var weight = book.rooms[room].weight
		if fixed != _NO_ROOM and fixed != room:
			return "fixed"
		if fixed == room and book.generator == 2:
			return ""
		if floor_ < min_floor:
			return "min-floor"
		if floor_ > max_floor:
			return "max-floor"
		if fixed == room:
			return ""
		if pool != null:
			return "" if pool["weights"][room] > 0.0 else "pool"
		return "" if weight > 0.0 else "weight"

	## Lists the book's `choices`, unless some floor can hold no room.
	static func list_choices(book):
		var rooms = book.rooms
		var fixed = book.fixed
		for floor_ in range(book.floors):
			var allowed = []
			for room in range(rooms.size()):
				var is_offered = book.weight_on(floor_, room) > 0.0 if fixed[floor_] == _NO_ROOM else room == fixed[floor_]
				if is_offered and barring_option(book, room, floor_) == "":
					allowed.append(room)
			if allowed.size() == 0:
				return refuse_empty_floor(book, floor_)
			book.choices.append(allowed)
		return null

	## The options that keep `room` off some floors, for a refusal about too little space.
	static func confining_fields(book, room):
		var fields = []
		if room.weight == 0.0:
			fields.append(room.field("weight"))
		if not room.may_repeat:
			fields.append(room.field("repeat"))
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

	## Why some floors can hold only `room`: they are fixed, or no other room is allowed there.
	static func forcing_field(book, room):
		if book.fixed.find(room) >= 0:
			return ["fixed"]
		return ["pools" if book.pools.size() > 0 else "rooms"]

	## The option that keeps `room` off a floor that is not fixed.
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

	## The room's option that keeps it off `floor`, or "".
	static func barring_option(book, index, floor_):
		var room = book.rooms[index]
		var is_fixed = book.fixed[floor_] != _NO_ROOM
		# In generator 2, a fixed floor wins over a room's own floors.
		if not is_fixed or book.generator == 1:
			if floor_ < room.min_floor:
				return "minFloor"
			if floor_ > room.max_floor:
				return "maxFloor"
		if not is_fixed and allows_none(room.per_floor):
			return "perFloor"
		if allows_none(room.total):
			return "total"
		return "perRoute" if allows_none(room.per_route) else ""

	static func refuse_empty_floor(book, floor_):
		if book.fixed[floor_] != _NO_ROOM:
			var fixed = book.rooms[book.fixed[floor_]]
			var option = barring_option(book, book.fixed[floor_], floor_)
			var details = {"floor": floor_, "room": fixed.name, "option": option}
			return _Rule.clash("fixed-but-barred", details, [book.fixed_field(floor_), fixed.field(option)])
		var fields = []
		for room in range(book.rooms.size()):
			fields.append(barring_field(book, room, floor_))
		return _Rule.clash("floor-without-rooms", {"floor": floor_}, fields)


class _Placement:
	func field(_book):
		return ["rooms"]

	## The search draws only from the book's `choices`.
	func guide(_ascent):
		return null

	func check(filling, problems):
		var book = filling.book
		var rooms = filling.rooms
		var names = filling.names
		var floor_start = filling.graph.floor_start
		for floor_ in range(book.floors):
			var fixed = book.fixed[floor_]
			var pool = book.pool_on(floor_)
			var end = floor_start[floor_ + 1]
			for node in range(floor_start[floor_], end):
				var room = rooms[node]
				var code = _RulesPlacement.misplacement(book, room, floor_, fixed, pool)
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


# --- map/rooms/rules/max-gap ---
# `max_gap`: no route has more than so many nodes in a row without the room.

const _MAX_GAP_OPTION = {
	"name": "maxGap",
	"schema": {
		"kind": "whole",
		"least": 0.0,
		"most": 9007199254740991 * 1.0,
		"isLimit": false,
		"isNullable": true,
		"isSkippable": false,
		"names": [],
		"parts": [],
		"entries": [],
		"wanted": "",
	},
	"isRequired": false,
	"help": "no route has more than this many nodes in a row without the room",
}


class _RulesMaxGap:
	## The least and the most of a room on a `span` of one route, under `repeat` and `max_gap`. Every map
	## has a route, and a route has one node on each floor, so what no sequence of floors can do, no map can.
	##
	## Entry `at` of the tables is for the sequences that end with the room on floor `at - 1`. An
	## imagined room before the start and another after the end close the gaps.
	static func counts_on_one_route(floors, span):
		var room = floors.room
		var may = floors.may
		var must = floors.must
		var end = may.size() + 1
		var gap = int(min(room.max_gap if room.max_gap != null else end, end))
		var is_reached = [true]
		var least = _Prelude.ints(end + 1, 0)
		var most = _Prelude.ints(end + 1, 0)
		for at in range(1, end + 1):
			is_reached.append(false)
			if at < end and not may[at - 1]:
				continue
			var gain = 1 if span.holds(at - 1) else 0
			for last in range(at - 1, int(max(0, at - gap - 1)) - 1, -1):
				var is_apart = room.may_repeat or last < at - 1 or last == 0 or at == end
				if is_apart and is_reached[last]:
					least[at] = int(min(least[at], least[last] + gain)) if is_reached[at] else least[last] + gain
					most[at] = int(max(most[at], most[last] + gain))
					is_reached[at] = true
				if last > 0 and must[last - 1]:
					break
		if is_reached[end]:
			return _Bounds.new(least[end], most[end])
		var details = {"room": room.name, "gap": gap}
		var fields = [room.field("maxGap")]
		return _Rule.clash(
			"gap-too-long",
			details,
			fields + _RulesPlacement.confining_fields(floors.book, room)
		)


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
		var breaks = filling.mark(room)
		# The boss is part of no gap.
		for node in range(graph.floor_start[book.floors], breaks.size()):
			breaks[node] = 1
		var gaps = _Prelude.ints(breaks.size(), 0)
		var longest = 0
		var from = 0
		for node in range(breaks.size() - 1, -1, -1):
			gaps[node] = _RoutesTally.gap_beyond(gaps, filling.onward, breaks, node)
			if breaks[node] == 1 or gaps[node] + 1 < longest:
				continue
			longest = gaps[node] + 1
			from = node
		if longest <= gap:
			return
		var room_ = book.names[room]
		var phrase = _CoreRefusal.say(
			"breaks-max-gap",
			{"from": from, "longest": longest, "room": room_, "gap": gap}
		)
		problems.append({"code": "max-gap", "phrase": phrase})

	func guide(ascent):
		return _GapGuide.new(ascent, room, gap) if gap < ascent.book.floors else null


## The fewer chances a gap has left to be closed, the likelier the room.
class _GapGuide:
	var room
	var gap
	## For each node, the longest run without the room that ends there.
	var runs
	## For each floor, how many of those below it offer the room, and how many hold nothing else.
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
		var run = 0
		for parent in range(ascent.first_parent, ascent.last_parent + 1):
			run = int(max(run, runs[parent]))
		runs[ascent.node] = run + 1
		var chances = chances_above(ascent.floor_, run + 1)
		if chances == 0:
			ascent.demand(room)
		elif chances != _MOST_INT:
			ascent.lift(room, 2, chances * chances)

	func settle(ascent, p_room):
		if p_room == room:
			runs[ascent.node] = 0
		var chances = chances_above(ascent.floor_, runs[ascent.node])
		# Never 0: a node with no chance above it was made to hold the room.
		return 0 if chances > 2 else _RoomsPace.strain_of_share(1, 2 * chances)

	## On how many floors a `run` that reaches `floor` can still be ended; `MOST_INT` if it is safe.
	func chances_above(floor_, run):
		var end = floor_ + 2 + gap - run
		if end >= offers.size():
			return _MOST_INT
		if certainties[end] > certainties[floor_ + 1]:
			return _MOST_INT
		return offers[end] - offers[floor_ + 1]


# --- map/rooms/rules/not-after ---
# `not_after`: no link leads from one of these rooms to this one.

const _NOT_AFTER_OPTION = {
	"name": "notAfter",
	"schema": {
		"kind": "list",
		"least": 0.0,
		"most": 9007199254740991 * 1.0,
		"isLimit": false,
		"isNullable": true,
		"isSkippable": false,
		"names": [],
		"parts": [{
			"kind": "text",
			"least": 1.0,
			"most": 100.0,
			"isLimit": false,
			"isNullable": false,
			"isSkippable": false,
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
}


class _RulesNotAfter:
	static func read_not_after(book, room):
		if not room.options.has("notAfter"):
			return null
		for name in _Prelude.as_list(room.options.value("notAfter")):
			var other = book.find_room(str(name), room.field("notAfter"))
			if other is _Refusal:
				return other
			room.not_after.append(other)
		return null

	## Every node has a link down and a link up, so a room needs one on each side that it may meet.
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
			ascent.barred_after[other].append(room)
		return null


# --- map/rooms/rules/per-floor ---
# `per_floor`: how many of the room any one floor holds, fixed floors aside.

const _PER_FLOOR_OPTION = {
	"name": "perFloor",
	"schema": {
		"kind": "either",
		"least": 0.0,
		"most": 0.0,
		"isLimit": false,
		"isNullable": true,
		"isSkippable": false,
		"names": [],
		"parts": [
			{
				"kind": "whole",
				"least": 0.0,
				"most": 9007199254740991 * 1.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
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
				"names": [],
				"parts": [{
					"kind": "whole",
					"least": 0.0,
					"most": 9007199254740991 * 1.0,
					"isLimit": false,
					"isNullable": false,
					"isSkippable": false,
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
}


class _RulesPerFloor:
	static func read_per_floor(room):
		if not room.options.has("perFloor"):
			return null
		var option = room.options.value("perFloor")
		room.per_floor = _Forms.bounds_of(option)
		return _Forms.refuse_disorder(option, room.field("perFloor"))

	## Each floor must offer the rooms that it needs, have the nodes for them, and be filled.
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
				var inner_fields = [room.field("perFloor"), _RulesPlacement.barring_field(book, index, floor_)]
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


class _PerFloor:
	var room
	var bounds
	## How many the floor in hand holds so far.
	var count

	func _init(p_room, p_bounds):
		count = 0
		room = p_room
		bounds = p_bounds

	func field(book):
		return book.rooms[room].field("perFloor")

	func check(filling, problems):
		var book = filling.book
		var rooms = filling.rooms
		var floor_start = filling.graph.floor_start
		for floor_ in range(book.floors):
			var count_ = 0
			for node in range(floor_start[floor_], floor_start[floor_ + 1]):
				if rooms[node] == room:
					count_ += 1
			if book.fixed[floor_] != _NO_ROOM or bounds.holds(count_):
				continue
			var room_ = book.names[room]
			var phrase = _CoreRefusal.say(
				"breaks-per-floor",
				{"floor": floor_, "count": count_, "room": room_, "bounds": bounds.pair()}
			)
			problems.append({"code": "per-floor", "phrase": phrase})

	func guide(_ascent):
		return self

	func advise(ascent):
		var floor_ = ascent.floor_
		var rank = ascent.rank
		if rank == 0:
			count = 0
		if ascent.book.fixed[floor_] != _NO_ROOM:
			return
		if count >= bounds.most:
			ascent.is_barred[room] = true
		var need = bounds.least - count
		if need <= 0:
			return
		var spare = ascent.widths[floor_] - rank - need
		if spare <= 0:
			ascent.demand(room)
		else:
			ascent.lift(room, need, spare)

	func settle(ascent, p_room):
		var floor_ = ascent.floor_
		if p_room == room:
			count += 1
		if count >= bounds.least or ascent.book.fixed[floor_] != _NO_ROOM:
			return 0
		return _DEAD_END if ascent.rank == ascent.widths[floor_] - 1 else 0


# --- map/rooms/rules/per-route ---
# `per_route`: how many of the room every route passes.

const _PER_ROUTE_OPTION = {
	"name": "perRoute",
	"schema": {
		"kind": "either",
		"least": 0.0,
		"most": 0.0,
		"isLimit": false,
		"isNullable": true,
		"isSkippable": false,
		"names": [],
		"parts": [
			{
				"kind": "whole",
				"least": 0.0,
				"most": 9007199254740991 * 1.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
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
				"names": [],
				"parts": [{
					"kind": "whole",
					"least": 0.0,
					"most": 9007199254740991 * 1.0,
					"isLimit": false,
					"isNullable": false,
					"isSkippable": false,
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
}


class _RulesPerRoute:
	## Adds a problem for the poorest route if it passes too few, and the richest if too many.
	static func check_routes(filling, room, rule, code, problems):
		if filling.starts.size() == 0:
			return
		var span = rule["span"]
		var bounds = rule["bounds"]
		var floor_start = filling.graph.floor_start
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

	## How many of a room a route must and may pass, unless the room's own rules clash.
	static func need_on_route(floors):
		var book = floors.book
		var room = floors.room
		var forced_floors = floors.forced_floors
		var possible = _RulesMaxGap.counts_on_one_route(floors, book.all_floors())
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
				fields + _RulesPlacement.confining_fields(book, room)
			)
		if asked.most < least:
			var other = cause if least > forced_floors else _RulesPlacement.forcing_field(book, floors.index)
			return _Rule.clash(
				"route-too-full",
				{"allowed": asked.most, "room": room.name, "least": least},
				[field, other]
			)
		return {
			"least": int(max(asked.least, least)) - forced_floors,
			"most": int(min(asked.most, most)) - forced_floors,
			"leastField": cause if least > asked.least else field,
			"mostField": field if asked.most <= most else room.field("weight" if room.may_repeat else "repeat"),
		}


class _PerRoute:
	var room
	var bounds

	func _init(p_room, p_bounds):
		room = p_room
		bounds = p_bounds

	func field(book):
		return book.rooms[room].field("perRoute")

	func check(filling, problems):
		var book = filling.book
		var count = {"span": book.all_floors(), "bounds": bounds, "field": field(book)}
		_RulesPerRoute.check_routes(filling, room, count, "per-route", problems)

	func guide(ascent):
		var least = bounds.least
		var most = bounds.most
		var span = ascent.book.all_floors()
		# What `per_route_in` will bring anyway need not be urged on the floors before its span.
		var is_owed = ascent.book.rooms[room].owed_on(0, span) >= least
		return _RouteGuide.new(ascent, room, span, _Bounds.new(0 if is_owed else least, most))


# --- map/rooms/rules/per-route-in ---
# `per_route_in`: as `per_route`, counting only a span of floors.

const _PER_ROUTE_IN_OPTION = {
	"name": "perRouteIn",
	"schema": {
		"kind": "dictionary",
		"least": 0.0,
		"most": 0.0,
		"isLimit": false,
		"isNullable": true,
		"isSkippable": false,
		"names": [],
		"parts": [
			{
				"kind": "text",
				"least": 0.0,
				"most": 9007199254740991 * 1.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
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
				"names": [],
				"parts": [
					{
						"kind": "whole",
						"least": 0.0,
						"most": 9007199254740991 * 1.0,
						"isLimit": false,
						"isNullable": false,
						"isSkippable": false,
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
						"names": [],
						"parts": [{
							"kind": "whole",
							"least": 0.0,
							"most": 9007199254740991 * 1.0,
							"isLimit": false,
							"isNullable": false,
							"isSkippable": false,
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
}


class _RulesPerRouteIn:
	static func read_per_route_in(room, floors):
		var entries = _Spans.read_spans(room.options.value("perRouteIn"), room.field("perRouteIn"), floors)
		if entries is _Refusal:
			return entries
		for entry in entries:
			var span = entry["span"]
			var value = entry.get("value")
			var field = entry["field"]
			var disorder = _Forms.refuse_disorder(value, field)
			if disorder != null:
				return disorder
			room.per_route_in.append({"span": span, "bounds": _Forms.bounds_of(value), "field": field})
		return null

	## One route must be able to keep each span's bounds.
	static func refuse_span_counts(floors):
		var book = floors.book
		var room = floors.room
		for count in room.per_route_in:
			var span = count["span"]
			var bounds = count["bounds"]
			var field = count["field"]
			var possible = _RulesMaxGap.counts_on_one_route(floors, span)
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
					fields + _RulesPlacement.confining_fields(book, room)
				)
			fields.append(
				_RulesPlacement.forcing_field(book, floors.index) if room.max_gap == null else room.field("maxGap")
			)
			return _Rule.clash("span-cannot-hold", details, fields)
		return null


class _PerRouteIn:
	var room
	var count

	func _init(p_room, p_count):
		room = p_room
		count = p_count

	func field(_book):
		return count["field"]

	func check(filling, problems):
		_RulesPerRoute.check_routes(filling, room, count, "per-route-in", problems)

	func guide(ascent):
		return _RouteGuide.new(ascent, room, count["span"], count["bounds"])


# --- map/rooms/rules/repeat ---
# `repeat: false`: the room is never at both ends of a link.

const _REPEAT_OPTION = {
	"name": "repeat",
	"schema": {
		"kind": "flag",
		"least": 0.0,
		"most": 0.0,
		"isLimit": false,
		"isNullable": false,
		"isSkippable": false,
		"names": [],
		"parts": [],
		"entries": [],
		"wanted": "",
	},
	"isRequired": false,
	"fallback": true,
	"help": "when false, the room is never at both ends of a link",
}


class _Repeat:
	## A floor with one choice bars it from its neighbours if it may not repeat, and so on in turn.
	static func bar_repeats(book):
		for floor_ in range(1, book.floors):
			if not bar_repeat(book, floor_ - 1, floor_):
				return refuse_repeat(book, floor_ - 1, floor_)
		# No floor is emptied on the way down: one whose only room this is has barred it above.
		for floor_ in range(book.floors - 1, 0, -1):
			bar_repeat(book, floor_, floor_ - 1)
		return null

	## Whether floor `to` still has a choice.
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
		ascent.barred_after[room].append(room)
		return null


# --- map/rooms/rules/some-route ---
# `some_route`: the player has a safe way, which passes few of the room, and a greedy one.

const _SOME_ROUTE_OPTION = {
	"name": "someRoute",
	"schema": {
		"kind": "options",
		"least": 0.0,
		"most": 0.0,
		"isLimit": false,
		"isNullable": true,
		"isSkippable": false,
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
}


class _RulesSomeRoute:
	static func read_some_route(room):
		var option = room.options.value("someRoute")
		if option == null:
			return
		var at_most = _Prelude.field_of(option, "atMost")
		var at_least = _Prelude.field_of(option, "atLeast")
		if at_most != null:
			room.safe_route = _Prelude.as_int(at_most)
		if at_least != null:
			room.greedy_route = _Prelude.as_int(at_least)

	## The two routes are routes like any other.
	##
	## @param on_route Leaves out the floors that are forced.
	## @param narrowing The option that leaves the map one route, which must then be both.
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
			var cause = on_route["leastField"] if on_route["least"] > 0 else _RulesPlacement.forcing_field(book, floors.index)
			return _Rule.clash(
				"no-safe-route",
				{"room": room.name, "bound": safe_route, "least": least},
				[field, cause]
			)
		var fitting = on_route["most"] + forced_floors
		var most = fitting if total == null else int(min(fitting, total.most))
		var causes = _RulesPlacement.confining_fields(book, room)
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


## On each floor, the node best placed to carry each of the two routes is held to its pace.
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
		may_repeat = book.rooms[p_room].may_repeat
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


# --- map/rooms/rules/total ---
# `total`: how many of the room the whole map has.

const _TOTAL_OPTION = {
	"name": "total",
	"schema": {
		"kind": "either",
		"least": 0.0,
		"most": 0.0,
		"isLimit": false,
		"isNullable": true,
		"isSkippable": false,
		"names": [],
		"parts": [
			{
				"kind": "whole",
				"least": 0.0,
				"most": 9007199254740991 * 1.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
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
				"names": [],
				"parts": [{
					"kind": "whole",
					"least": 0.0,
					"most": 9007199254740991 * 1.0,
					"isLimit": false,
					"isNullable": false,
					"isSkippable": false,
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
}


class _RulesTotal:
	## How many of a room the map must and may have, unless the room's own rules clash.
	##
	## @param widths The least and the most nodes on each floor.
	## @param sides Every map has at least this many routes that share no node.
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
			return _Rule.clash("map-too-small", few, fields + _RulesPlacement.confining_fields(book, room))
		if asked.most < least + least_forced:
			var cause = least_field if least > 0 else _RulesPlacement.forcing_field(book, floors.index)
			var many = {"allowed": asked.most, "room": room.name, "least": least + least_forced}
			return _Rule.clash("map-too-full", many, [field, cause])
		return {
			"least": int(max(asked.least - most_forced, least)),
			"most": int(min(asked.most - least_forced, most)),
			"leastField": field if asked.least - most_forced > least else least_field,
			"mostField": field if asked.most - least_forced <= most else on_route["mostField"],
		}


class _Total:
	var room
	var bounds

	func _init(p_room, p_bounds):
		room = p_room
		bounds = p_bounds

	func field(book):
		return book.rooms[room].field("total")

	func check(filling, problems):
		var count = filling.count_of(room)
		if bounds.holds(count):
			return
		var room_ = filling.names[room]
		var phrase = _CoreRefusal.say("breaks-total", {"count": count, "room": room_, "bounds": bounds.pair()})
		problems.append({"code": "total", "phrase": phrase})

	func guide(ascent):
		return _TotalGuide.new(ascent, room, bounds)


## Spreads what the map still needs, and may still have, over the nodes that are likely to come.
class _TotalGuide:
	var room
	var least
	var most
	## For each node, how many the map has up to it.
	var counts
	## For each floor: 1 if it offers the room among others.
	var is_open
	## For each floor, how many nodes above it are likely to be open to the room, and forced to it.
	var open
	var forced
	## For each floor, the least and the most of the room that can be above it.
	var fewest
	var greatest

	func _init(ascent, p_room, bounds):
		var book = ascent.book
		var shape = ascent.shape
		var floors = book.floors
		room = p_room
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
			if offered.find(p_room) < 0:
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
			ascent.is_barred[room] = true
		if need > 0:
			ascent.lift(room, need, int(max(0, chances - need)))
		ascent.cap(room, allowed, chances - allowed)

	func settle(ascent, p_room):
		var floor_ = ascent.floor_
		var node = ascent.node
		if p_room == room:
			counts[node] += 1
		var need = least - counts[node]
		var allowed = most - counts[node]
		ascent.headroom[room] = allowed
		ascent.stock[room] = allowed
		if allowed < fewest[floor_]:
			return _DEAD_END
		var nodes_left = ascent.widths[floor_] - 1 - ascent.rank
		return _DEAD_END if need > nodes_left + greatest[floor_] else 0


# --- map/rooms/rules/variants ---
# `variants` and `variant_gap`: the encounter on each node. They never change links or rooms.

const _NO_NODE = -1
const _VARIANT_OPTIONS = {
	"kind": "options",
	"least": 0.0,
	"most": 0.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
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
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"help": "its highest floor; a negative one counts from the top",
		},
	],
	"wanted": "",
}
const _VARIANTS_OPTION = {
	"name": "variants",
	"schema": {
		"kind": "dictionary",
		"least": 0.0,
		"most": 0.0,
		"isLimit": false,
		"isNullable": true,
		"isSkippable": false,
		"names": [],
		"parts": [
			{
				"kind": "text",
				"least": 1.0,
				"most": 100.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "a-variant-name",
			},
			_VARIANT_OPTIONS,
		],
		"entries": [],
		"wanted": "",
	},
	"isRequired": false,
	"help": "the room's encounters by name, of which each of its nodes gets one",
}
const _VARIANT_GAP_OPTION = {
	"name": "variantGap",
	"schema": {
		"kind": "whole",
		"least": 0.0,
		"most": 9007199254740991 * 1.0,
		"isLimit": false,
		"isNullable": true,
		"isSkippable": false,
		"names": [],
		"parts": [],
		"entries": [],
		"wanted": "",
	},
	"isRequired": false,
	"help": "no route meets one variant on two floors that are this many or fewer apart",
}


class _Variants:
	static func read_variants(room, floors):
		var option = room.options.value("variants")
		var names = [] if option == null else _Spans.sorted_names(option)
		for name in names:
			var options = _Options.new(_VARIANT_OPTIONS, _Prelude.get_entry(option, name))
			var variant = _Variant.new(name, options, floors)
			var min_floor = variant.floors.least
			var max_floor = variant.floors.most
			if min_floor > max_floor:
				var field = ["rooms", room.name, "variants", name, "minFloor"]
				return _CoreRefusal.invalid(
					"floors-reversed",
					{"field": field, "minFloor": min_floor, "maxFloor": max_floor},
					[field]
				)
			room.variants.append(variant)
		if not room.options.has("variantGap"):
			return null
		room.variant_gap = int(min(room.options.whole("variantGap"), floors))
		var gap = room.field("variantGap")
		return null if names.size() > 0 else _CoreRefusal.invalid("gap-without-variants", {"field": gap}, [gap])

	## Variants have no say in where a room goes, so they must cover every floor that it may be on.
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

	## The exact check.
	##
	## @param held Each node's variant, or "" where it has none.
	static func check_variants(filling, held, problems):
		for room in filling.book.rooms_with_variants():
			var index = filling.names.find(room.name)
			var floor_start = filling.graph.floor_start
			var floor_of = []
			var used = []
			var floor_ = 0
			while floor_ + 1 < floor_start.size():
				var node = floor_start[floor_]
				while node < floor_start[floor_ + 1]:
					floor_of.append(floor_)
					if filling.rooms[node] != index:
						node += 1
						continue
					var reason = variant_fault(room, held[node], floor_)
					var details = {"node": node, "floor": floor_, "room": room.name, "variant": held[node]}
					if reason != "":
						problems.append({"code": "variant", "phrase": _CoreRefusal.say(reason, details)})
					elif used.find(held[node]) < 0:
						used.append(held[node])
					node += 1
				floor_ += 1
			if room.variant_gap == 0:
				continue
			for variant in used:
				check_gap(filling, held, floor_of, index, variant, problems)

	## The reason of what is wrong with a variant on a floor, or "".
	static func variant_fault(room, name, floor_):
		if name == "":
			return "variant-missing"
		for variant in room.variants:
			if variant.name == name:
				return "" if variant.may_be_on(floor_) else "variant-misplaced"
		return "variant-unknown"

	static func check_gap(filling, held, floor_of, room, variant, problems):
		var start = filling.graph.up.start
		var nodes = filling.graph.up.nodes
		var gap = filling.book.rooms[room].variant_gap
		# For each node, the highest node with the variant from which links lead to it.
		var latest = _Prelude.ints(held.size(), _NO_NODE)
		for node in range(held.size()):
			var earlier = latest[node]
			if filling.rooms[node] == room and held[node] == variant:
				if earlier != _NO_NODE and floor_of[node] - floor_of[earlier] <= gap:
					var phrase = _CoreRefusal.say(
						"breaks-variant-gap",
						{"node": earlier, "to": node, "variant": variant, "gap": gap}
					)
					problems.append({"code": "variant-gap", "phrase": phrase})
				latest[node] = node
			var link = start[node]
			while link < start[node + 1]:
				latest[nodes[link]] = int(max(latest[nodes[link]], latest[node]))
				link += 1


# --- map/rooms/rule-list ---

class _RuleList:
	## Reads into the book the rules that only generator 2 has.
	static func read_second_generation(book):
		var found = [null]
		var found_2 = [null]
		var found_3 = [null]
		var found_4 = [null]
		var floors = book.floors
		var boss = book.boss
		for room in book.rooms:
			_RulesSomeRoute.read_some_route(room)
			var refusal = found_4[0] if _Prelude.finds(
				found_4,
				found_3[0] if _Prelude.finds(
					found_3,
					found_2[0] if _Prelude.finds(
						found_2,
						found[0] if _Prelude.finds(found, _RulesPerFloor.read_per_floor(room)) else _RulesPerRouteIn.read_per_route_in(room, floors)
					) else _RulesNotAfter.read_not_after(book, room)
				) else _RulesAfter.read_after(book, room)
			) else _Variants.read_variants(room, floors)
			if refusal != null:
				return refusal
		return null if boss == null else _Variants.read_variants(boss, floors)

	## Every rule in the book. The generators and `check_map` all judge by this one list.
	##
	## Guides run in its order, on which some rely: `total` and then `per_route` set the headroom that
	## `per_route_in` reads, and `after` comes last, to see what the others have lifted.
	static func list_room_rules(book):
		var rules = [_Placement.new()]
		if book.has_distinct_forks:
			rules.append(_DistinctForks.new())
		for index in range(book.rooms.size()):
			var room = book.rooms[index]
			var total = room.total
			var per_route = room.per_route
			var max_gap = room.max_gap
			var per_floor = room.per_floor
			if not room.may_repeat:
				rules.append(_NoRepeat.new(index))
			if total != null:
				rules.append(_Total.new(index, total))
			if per_route != null:
				rules.append(_PerRoute.new(index, per_route))
			if max_gap != null:
				rules.append(_MaxGap.new(index, max_gap))
			if per_floor != null:
				rules.append(_PerFloor.new(index, per_floor))
			for count in room.per_route_in:
				rules.append(_PerRouteIn.new(index, count))
			if room.safe_route != _MOST_INT or room.greedy_route > 0:
				rules.append(_SomeRoute.new(index))
			if room.not_after.size() > 0:
				rules.append(_NotAfter.new(index))
			if room.after != _NO_ROOM:
				rules.append(_After.new(index))
		return rules

	static func keeps_rules(rules, filling):
		var problems = []
		for rule in rules:
			rule.check(filling, problems)
			if problems.size() > 0:
				return false
		return true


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
		"names": [],
		"parts": [
			{
				"kind": "text",
				"least": 0.0,
				"most": 9007199254740991 * 1.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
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
				"names": [],
				"parts": [
					{
						"kind": "text",
						"least": 1.0,
						"most": 100.0,
						"isLimit": false,
						"isNullable": false,
						"isSkippable": false,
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
			for name in _Spans.sorted_names(entry.get("value")):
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
		var keys = _Prelude.names_of(given)
		_Prelude.sort_texts(keys)
		for key in keys:
			var refusal = merge_floor(book, given, key)
			if refusal != null:
				return refusal
		return null

	## Refuses a key of `fixed` that is no number, which a schema cannot see.
	static func refuse_fixed_keys(options, within):
		var fixed = _Prelude.field_of(options, "fixed")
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
		var written = _Forms.read_floor_key(key)
		if written == null:
			return _Forms.refuse_key(field, "a-floor-number")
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


# --- map/options/table ---
# The options of a map. Those of a room rule are declared in the rule's own module.

const _USUAL_BRANCHING = 1.0
## One room's options, in the order in which a map records them.
const _ROOM_OPTIONS = {
	"kind": "options",
	"least": 0.0,
	"most": 0.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
	"names": [],
	"parts": [],
	"entries": [
		_WEIGHT_OPTION,
		_MIN_FLOOR_OPTION,
		_MAX_FLOOR_OPTION,
		_REPEAT_OPTION,
		_TOTAL_OPTION,
		_PER_ROUTE_OPTION,
		_MAX_GAP_OPTION,
		_PER_FLOOR_OPTION,
		_PER_ROUTE_IN_OPTION,
		_SOME_ROUTE_OPTION,
		_NOT_AFTER_OPTION,
		_AFTER_OPTION,
		_VARIANTS_OPTION,
		_VARIANT_GAP_OPTION,
		{
			"name": "label",
			"schema": {
				"kind": "text",
				"least": 0.0,
				"most": 9007199254740991 * 1.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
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
## In the order in which a map records them. The defaults are those of the `standard` preset.
const _MAP_OPTIONS = {
	"kind": "options",
	"least": 0.0,
	"most": 0.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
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
				"names": [],
				"parts": [
					{
						"kind": "text",
						"least": 0.0,
						"most": 1024.0,
						"isLimit": true,
						"isNullable": false,
						"isSkippable": false,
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
		_GENERATOR_ENTRY,
		{
			"name": "preset",
			"schema": {
				"kind": "choice",
				"least": 0.0,
				"most": 0.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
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
				"names": [],
				"parts": [
					{
						"kind": "whole",
						"least": 1.0,
						"most": 500.0,
						"isLimit": true,
						"isNullable": false,
						"isSkippable": false,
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
						"names": [],
						"parts": [{
							"kind": "whole",
							"least": 1.0,
							"most": 500.0,
							"isLimit": true,
							"isNullable": false,
							"isSkippable": false,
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
				"names": [],
				"parts": [
					{
						"kind": "whole",
						"least": 1.0,
						"most": 64.0,
						"isLimit": true,
						"isNullable": false,
						"isSkippable": false,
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
						"names": [],
						"parts": [{
							"kind": "whole",
							"least": 1.0,
							"most": 64.0,
							"isLimit": true,
							"isNullable": false,
							"isSkippable": false,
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
				"names": [],
				"parts": [{
					"kind": "whole",
					"least": 1.0,
					"most": 64.0,
					"isLimit": true,
					"isNullable": false,
					"isSkippable": false,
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
				"names": [],
				"parts": [
					{
						"kind": "whole",
						"least": 1.0,
						"most": 64.0,
						"isLimit": true,
						"isNullable": false,
						"isSkippable": false,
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
						"names": [],
						"parts": [{
							"kind": "whole",
							"least": 1.0,
							"most": 64.0,
							"isLimit": true,
							"isNullable": false,
							"isSkippable": false,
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
				"names": [],
				"parts": [
					{
						"kind": "text",
						"least": 0.0,
						"most": 9007199254740991 * 1.0,
						"isLimit": false,
						"isNullable": false,
						"isSkippable": false,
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
						"names": [],
						"parts": [
							{
								"kind": "whole",
								"least": 1.0,
								"most": 64.0,
								"isLimit": true,
								"isNullable": false,
								"isSkippable": false,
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
								"names": [],
								"parts": [{
									"kind": "whole",
									"least": 1.0,
									"most": 64.0,
									"isLimit": true,
									"isNullable": false,
									"isSkippable": false,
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
				"names": [],
				"parts": [
					{
						"kind": "text",
						"least": 1.0,
						"most": 100.0,
						"isLimit": false,
						"isNullable": false,
						"isSkippable": false,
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
						"names": [],
						"parts": [],
						"entries": [
							_WEIGHT_OPTION,
							_MIN_FLOOR_OPTION,
							_MAX_FLOOR_OPTION,
							_REPEAT_OPTION,
							_TOTAL_OPTION,
							_PER_ROUTE_OPTION,
							_MAX_GAP_OPTION,
							_PER_FLOOR_OPTION,
							_PER_ROUTE_IN_OPTION,
							_SOME_ROUTE_OPTION,
							_NOT_AFTER_OPTION,
							_AFTER_OPTION,
							_VARIANTS_OPTION,
							_VARIANT_GAP_OPTION,
							{
								"name": "label",
								"schema": {
									"kind": "text",
									"least": 0.0,
									"most": 9007199254740991 * 1.0,
									"isLimit": false,
									"isNullable": false,
									"isSkippable": false,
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
		_DISTINCT_FORKS_OPTION,
		_POOLS_OPTION,
		_LAYOUT_OPTION,
	],
	"wanted": "",
}


# --- map/options/merge-rooms ---
# Merges the room options into their preset, and numbers the rooms for the algorithms.

const _BOSS_OPTIONS = ["variants", "label", "color", "icon"]
## One number for these is recorded as `[least, most]`, which is all that release 1.0 reads.
const _COUNT_OPTIONS = ["total", "perRoute", "perFloor"]


class _MergeRooms:
	static func read_rulebook(options, floors, generator):
		var found = [null]
		var preset = _Presets.preset_rules(options, floors, generator)
		var merged = merge_rooms(preset["rooms"], options.value("rooms"), generator)
		if merged is _Refusal:
			return merged
		var names = []
		for name in _Prelude.names_of(merged):
			if name != _BOSS:
				names.append(name)
		_Prelude.sort_texts(names)
		if names.size() == 0:
			return _CoreRefusal.invalid("no-rooms", {}, [["rooms"]])
		if names.size() > _MOST_ROOM_TYPES:
			return _CoreRefusal.too_large(
				"too-many-rooms",
				{"most": _MOST_ROOM_TYPES, "got": names.size()},
				[["rooms"]]
			)

		var book = _Rulebook.new(generator, floors, names, merged)
		var is_asked = options.has("distinctForks") or not preset["isPlain"]
		book.has_distinct_forks = is_asked and options.flag("distinctForks")
		var misfixed = found[0] if _Prelude.finds(found, _Pools.read_pools(book, options.value("pools"))) else _MergeFixed.merge_fixed(book, preset["fixed"], options.value("fixed"))
		if misfixed != null:
			return misfixed
		for name in names:
			var room = _Room.new(name, _Options.new(_ROOM_OPTIONS, _Prelude.get_entry(merged, name)), floors)
			var reversed = refuse_reversed(room)
			if reversed != null:
				return reversed
			book.rooms.append(room)
		if generator == 1:
			return book
		var boss = _Prelude.get_entry(merged, _BOSS)
		if boss != null:
			book.boss = _Room.new(_BOSS, _Options.new(_ROOM_OPTIONS, boss), floors)
		var refusal = _RuleList.read_second_generation(book)
		if refusal != null:
			return refusal
		return book

	static func merge_rooms(preset, given, generator):
		if given == null:
			return preset
		var preset_names = _Prelude.names_of(preset)
		_Prelude.sort_texts(preset_names)
		var names = preset_names + _Prelude.names_of(given)
		_Prelude.sort_texts(names)
		var merged = {}
		var none = {}
		for name in names:
			var base = _Prelude.get_entry(preset, name)
			var own = _Prelude.get_entry(given, name)
			if not _Prelude.is_null(own):
				var room = merge_room(
					name,
					base if base != null else none,
					own if own != null else none,
					generator
				)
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

	## A room's own options replace the preset's, and `null` lifts one.
	static func merge_room(name, base, own, generator):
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
				var count = ["rooms", name, entry["name"]]
				if generator == 1:
					return _CoreRefusal.invalid(
						"one-number-count",
						_Prelude.present({"field": count, "got": value}),
						[count]
					)
				value = [value, value]
			_Prelude.set_entry(room, entry["name"], _Spans.in_key_order(value))
		return room

	static func refuse_reversed(room):
		var found = [null]
		var options = room.options
		var min_floor = room.min_floor
		var max_floor = room.max_floor
		if room.total != null or room.per_route != null:
			var disorder = found[0] if _Prelude.finds(found, _Forms.refuse_disorder(options.value("total"), room.field("total"))) else _Forms.refuse_disorder(options.value("perRoute"), room.field("perRoute"))
			if disorder != null:
				return disorder
		if min_floor <= max_floor:
			return null
		var field = room.field("minFloor")
		return _CoreRefusal.invalid(
			"floors-reversed",
			{"field": field, "minFloor": min_floor, "maxFloor": max_floor},
			[field, room.field("maxFloor")]
		)


# --- map/options/novelty ---

const _SECOND_GENERATION_RULES = [
	"perFloor",
	"perRouteIn",
	"someRoute",
	"notAfter",
	"after",
	"variants",
	"variantGap",
]


class _Novelty:
	## The first option given that only generator 2 has; empty if there is none.
	static func find_map_novelty(options):
		if options.has("preset") and options.text("preset") == "risky":
			return ["preset"]
		if options.has("floors") and typeof(options.value("floors")) >= TYPE_ARRAY:
			return ["floors"]
		if options.has("starts") and typeof(options.value("starts")) >= TYPE_ARRAY:
			return ["starts"]
		if options.has("widthAt"):
			return ["widthAt"]
		if options.has("pools"):
			return ["pools"]
		if options.has("layout") and _LayoutOptions.is_ringed(_LayoutOptions.read_layout(options)):
			return ["layout", "orientation"]
		if not options.has("rooms"):
			return []
		var rooms = options.value("rooms")
		for name in _Spans.sorted_names(rooms):
			var rule = new_rule_of(_Prelude.get_entry(rooms, name))
			if rule != "":
				return ["rooms", name, rule]
		return []

	static func new_rule_of(room):
		if _Prelude.is_null(room):
			return ""
		for rule in _SECOND_GENERATION_RULES:
			if _Prelude.field_of(room, rule) != null:
				return rule
		return ""


# --- map/rooms/forced-floors ---
# A minimum that takes every place open to its room leaves those floors no other room.

class _ForcedFloors:
	## Narrows the book's `choices`, and returns the options that narrowed them.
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

	## Whether the floor had a choice. Earlier proofs have seen to it that the room was among them.
	static func force(book, floor_, room):
		if book.choices[floor_].size() == 1:
			return false
		book.choices[floor_] = [room]
		return true


# --- map/rooms/contradictions ---
# Contradictions that arithmetic can show. Each is a condition that every map of the shape would
# have to meet, so `impossible` is never said wrongly. What passes here may still have no answer.

class _Contradictions:
	## On the way, it lists the book's `choices`.
	static func refuse_contradictions(shape, book):
		var found = [null]
		var refusal = found[0] if _Prelude.finds(found, _RulesPlacement.list_choices(book)) else refuse_choices(shape, book)
		if refusal != null:
			return refusal
		var causes = _ForcedFloors.force_floors(shape, book)
		var forced = refuse_choices(shape, book) if causes.size() > 0 else null
		if forced == null:
			return null
		return _Rule.clash(forced.phrase["reason"], forced.phrase["details"], causes + forced.fields)

	static func refuse_choices(shape, book):
		var found = [null]
		var found_2 = [null]
		var refusal = found_2[0] if _Prelude.finds(
			found_2,
			found[0] if _Prelude.finds(found, _Repeat.bar_repeats(book)) else (refuse_second_generation(shape, book) if book.generator == 2 else null)
		) else _RulesDistinctForks.refuse_alike_forks(shape, book)
		if refusal != null:
			return refusal
		for room in book.rooms:
			if is_counted(room):
				return refuse_counts(shape, book)
		return null

	static func refuse_second_generation(shape, book):
		var found = [null]
		var found_2 = [null]
		var found_3 = [null]
		var found_4 = [null]
		return found_4[0] if _Prelude.finds(
			found_4,
			found_3[0] if _Prelude.finds(
				found_3,
				found_2[0] if _Prelude.finds(
					found_2,
					found[0] if _Prelude.finds(found, _RulesAfter.bar_before_keys(book)) else _RulesNotAfter.bar_not_after(book)
				) else _Repeat.bar_repeats(book)
			) else _RulesPerFloor.refuse_floor_counts(shape, book)
		) else _Variants.refuse_uncovered(book, shape.has_boss)

	static func is_counted(room):
		if room.total != null or room.per_route != null:
			return true
		if room.max_gap != null or room.per_route_in.size() > 0:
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
			var overfull = _RulesPerRouteIn.refuse_span_counts(floors)
			if overfull != null:
				return overfull
			var route_need = _RulesPerRoute.need_on_route(floors)
			if route_need is _Refusal:
				return route_need
			var map_need = _RulesTotal.need_in_map(floors, route_need, widths, sides, is_one_route)
			if map_need is _Refusal:
				return map_need
			var refusal = _RulesSomeRoute.refuse_some_route(floors, route_need, narrowing if is_one_route else null)
			if refusal != null:
				return refusal
			rooms.append(floors)
			on_route.append(route_need)
			in_map.append(map_need)
		return found[0] if _Prelude.finds(found, refuse_sharing(book, rooms, on_route, one_each, "route")) else refuse_sharing(book, rooms, in_map, widths, "map")

	## Over each stretch of floors, the rooms confined to it must fit into its places, and the rooms
	## that reach into it must be enough to fill them.
	##
	## @param places The least and the most places on each floor: one on a route, or the floor's nodes.
	## @param whose Whose places they are: `route` or `map`.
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

	## The floors at which some room's floors begin, or above which they end.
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


# --- map/options/read-shape ---
# Reads a map's shape, and refuses options that disagree or floors that cannot be linked.

class _ReadShape:
	static func read_map_shape(options, floors, starts, generator):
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
		) else (refuse_unlinkable(shape, options) if generator == 1 else list_linkable(shape))
		if refusal != null:
			return refusal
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

	## Walks can make no more nodes on a floor than there are walks, or columns.
	static func within_grid(shape, width):
		if shape.method != "walk":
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

	## In generator 1, no floor may be more than twice as wide as its neighbour, even one of one node.
	static func refuse_unlinkable(shape, options):
		var widths = shape.widths
		var width = shape.width
		var floors = shape.floors
		for floor_ in range(1, widths.size()):
			var lower = widths[floor_ - 1]
			var upper = widths[floor_]
			var fitting = linkable_to(_Forms.bounds_of(lower))
			if fitting.holds(upper):
				continue
			var least = fitting.least
			var most = fitting.most
			var details = {
				"lower": lower,
				"upper": upper,
				"below": floor_ - 1,
				"floor": floor_,
				"least": least,
				"most": most,
			}
			return _CoreRefusal.impossible("unlinkable-widths", details, [["widths"]])
		if shape.method == "walk" or widths.size() > 0 or floors == 1:
			return null
		var starts = shape.width_of(0).least
		var range_ = linkable_to(width)
		if range_.holds(starts):
			return null
		var facts = _Prelude.present({
			"starts": starts,
			"width": _Glimpse.glimpse(options.value("width")),
			"least": range_.least,
			"most": range_.most,
		})
		var reason = "unlinkable-start" if starts == 1 else "unlinkable-starts"
		return _CoreRefusal.impossible(reason, facts, [["starts"], ["width"]])

	## Works out the shape's `linkable`, from the top down.
	static func list_linkable(shape):
		if shape.method == "walk":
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


# --- map/options/plan ---

## What generator 1 refuses only for lack of something that generator 2 has.
const _FIRST_GENERATION_LIMITS = [
	"unlinkable-start",
	"unlinkable-widths",
	"one-number-count",
	"fixed-but-barred",
]


class _MapOptionsPlan:
	static func plan_options(options):
		var generator = _Generator.choose_generator(options, _Novelty.find_map_novelty(options))
		if generator is _Refusal:
			return generator
		var seed_ = _Seed.resolve_seed(options.value("seed"))
		var plan = plan_ranges(options, generator, seed_)
		if not (plan is _Refusal) or generator == 2 or not needs_second_generation(plan, options):
			return plan
		var second = plan_ranges(options, 2, seed_)
		return plan if second is _Refusal else second

	## Whether options that name no generator ask for something which only 2 can give.
	static func needs_second_generation(refusal, options):
		return not options.has("generator") and _FIRST_GENERATION_LIMITS.find(refusal.phrase["reason"]) >= 0

	## Checks the form of the options alone.
	static func read_map_options(given):
		var found = [null]
		var found_2 = [null]
		var none = {}
		var checked = _Check.check(_MAP_OPTIONS, none if given == null else given, "map-options", [])
		if checked is _Refusal:
			return checked
		var options = _Options.new(_MAP_OPTIONS, checked.get("value"))
		var refusal = found_2[0] if _Prelude.finds(
			found_2,
			found[0] if _Prelude.finds(found, _MergeFixed.refuse_fixed_keys(checked.get("value"), [])) else _Forms.refuse_disorder(options.value("floors"), ["floors"])
		) else _Forms.refuse_disorder(options.value("starts"), ["starts"])
		if refusal != null:
			return refusal
		return options

	## A height or a number of starts that the rules cannot have gives way to another of its range, so
	## the rest are equally likely, and whether there is a plan does not depend on the seed.
	static func plan_ranges(options, generator, seed_):
		var found = [null]
		var heights = found[0] if _Prelude.finds(found, _Shape.stated_floors(options)) else _Forms.bounds_of(_Presets.preset_floors(options))
		var starts = _Forms.bounds_of(_Prelude.or_else(options.value("starts"), 0))
		var choices = starts.most - starts.least + 1
		var count = (heights.most - heights.least + 1) * choices
		var order = _Order.indexes(count)
		if count > 1:
			var random = _Random.new(seed_, "ranges")
			random.shuffle(order)
		var turn = 1
		while true:
			var at = order[turn - 1]
			var floors = heights.least + at / choices
			var plan = plan_exactly(options, generator, floors, starts.least + at % choices, seed_)
			if turn == count or not (plan is _Refusal):
				return plan
			turn += 1

	## @param starts 0 if the options leave it open.
	static func plan_exactly(options, generator, floors, starts, seed_):
		var shape = _ReadShape.read_map_shape(options, floors, starts, generator)
		if shape is _Refusal:
			return shape
		var book = _MergeRooms.read_rulebook(options, floors, generator)
		if book is _Refusal:
			return book
		var contradiction = _Contradictions.refuse_contradictions(shape, book)
		if contradiction != null:
			return contradiction
		return plan_of(options, seed_, shape, book, _LayoutOptions.read_layout(options))

	## The plan for options with the same scalars as those of `earlier`, and so no range to draw from.
	static func plan_again(earlier, options):
		var shape = earlier["shape"]
		var book = earlier["book"]
		var layout = earlier["layout"]
		var plan = plan_of(options, _Seed.resolve_seed(options.value("seed")), shape, book, layout)
		# The book's rooms went out with the earlier map, and no two maps may share any part.
		_Prelude.set_entry(
			plan["recorded"],
			"rooms",
			_Presets.preset_rules(options, book.floors, book.generator)["rooms"]
		)
		return plan

	static func plan_of(options, seed_, shape, book, layout):
		var recorded = {}
		if book.generator == 2:
			_Prelude.set_entry(recorded, "generator", 2)
		shape.record(recorded)
		book.record(recorded)
		if options.has("pools"):
			_Prelude.set_entry(recorded, "pools", _Spans.in_key_order(options.value("pools")))
		_Prelude.set_entry(recorded, "layout", _LayoutOptions.copy_of_layout(layout))
		return {
			"options": options,
			"seed": seed_,
			"shape": shape,
			"book": book,
			"layout": layout,
			"recorded": recorded,
		}


# --- map/routes/routes ---
# The routes of a stored map.

class _MapRoutes:
	## The links that lead on to the top. One into a dead end is on no route, and is left out.
	var onward
	## For each node, how many routes lead from it to the top.
	var counts
	## The nodes at which a route begins.
	var starts

	## @param from The one node to begin at. With none, routes begin on floor 0.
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

	## For each node, whether some route passes it.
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

## Something drawn: a link, or a disc when `from` and `to` are one node.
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

	## Whether the two cross or overlap, with discs of this radius. Those that share a node do not.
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

	## Whether the ends of `other` lie on opposite sides of the line through this link.
	func parts(other):
		return side_of(other.from) * side_of(other.to) < 0.0

	func side_of(node):
		return (to["x"] - from["x"]) * (node["y"] - from["y"]) - (to["y"] - from["y"]) * (node["x"] - from["x"])


# --- map/check/links ---
# What must hold of the nodes and links of every map, however it was made.

class _CheckLinks:
	## Faults that leave it unclear what the routes are. Nothing else can be judged until they are gone.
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


# --- map/check/stored ---
# Reading a stored map.

const _STORED_COUNT = {
	"kind": "whole",
	"least": 0.0,
	"most": 2147483647.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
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
							"names": [],
							"parts": [
								{
									"kind": "text",
									"least": 0.0,
									"most": 1024.0,
									"isLimit": true,
									"isNullable": false,
									"isSkippable": false,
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
							"names": [],
							"parts": [],
							"entries": [],
							"wanted": "",
						},
						"isRequired": false,
						"help": "the algorithm: 2 is the better; 1 unless another option needs 2, so that old seeds keep their levels",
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
							"names": [],
							"parts": [
								{
									"kind": "whole",
									"least": 1.0,
									"most": 500.0,
									"isLimit": true,
									"isNullable": false,
									"isSkippable": false,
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
									"names": [],
									"parts": [{
										"kind": "whole",
										"least": 1.0,
										"most": 500.0,
										"isLimit": true,
										"isNullable": false,
										"isSkippable": false,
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
							"names": [],
							"parts": [
								{
									"kind": "whole",
									"least": 1.0,
									"most": 64.0,
									"isLimit": true,
									"isNullable": false,
									"isSkippable": false,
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
									"names": [],
									"parts": [{
										"kind": "whole",
										"least": 1.0,
										"most": 64.0,
										"isLimit": true,
										"isNullable": false,
										"isSkippable": false,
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
							"names": [],
							"parts": [{
								"kind": "whole",
								"least": 1.0,
								"most": 64.0,
								"isLimit": true,
								"isNullable": false,
								"isSkippable": false,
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
							"names": [],
							"parts": [
								{
									"kind": "whole",
									"least": 1.0,
									"most": 64.0,
									"isLimit": true,
									"isNullable": false,
									"isSkippable": false,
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
									"names": [],
									"parts": [{
										"kind": "whole",
										"least": 1.0,
										"most": 64.0,
										"isLimit": true,
										"isNullable": false,
										"isSkippable": false,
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
							"names": [],
							"parts": [
								{
									"kind": "text",
									"least": 0.0,
									"most": 9007199254740991 * 1.0,
									"isLimit": false,
									"isNullable": false,
									"isSkippable": false,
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
									"names": [],
									"parts": [
										{
											"kind": "whole",
											"least": 1.0,
											"most": 64.0,
											"isLimit": true,
											"isNullable": false,
											"isSkippable": false,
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
											"names": [],
											"parts": [{
												"kind": "whole",
												"least": 1.0,
												"most": 64.0,
												"isLimit": true,
												"isNullable": false,
												"isSkippable": false,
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
							"names": [],
							"parts": [
								{
									"kind": "text",
									"least": 1.0,
									"most": 100.0,
									"isLimit": false,
									"isNullable": false,
									"isSkippable": false,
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
												"names": [],
												"parts": [],
												"entries": [],
												"wanted": "",
											},
											"isRequired": false,
											"help": "when false, the room is never at both ends of a link",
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
												"names": [],
												"parts": [
													{
														"kind": "whole",
														"least": 0.0,
														"most": 9007199254740991 * 1.0,
														"isLimit": false,
														"isNullable": false,
														"isSkippable": false,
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
														"names": [],
														"parts": [{
															"kind": "whole",
															"least": 0.0,
															"most": 9007199254740991 * 1.0,
															"isLimit": false,
															"isNullable": false,
															"isSkippable": false,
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
											"name": "perRoute",
											"schema": {
												"kind": "either",
												"least": 0.0,
												"most": 0.0,
												"isLimit": false,
												"isNullable": true,
												"isSkippable": false,
												"names": [],
												"parts": [
													{
														"kind": "whole",
														"least": 0.0,
														"most": 9007199254740991 * 1.0,
														"isLimit": false,
														"isNullable": false,
														"isSkippable": false,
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
														"names": [],
														"parts": [{
															"kind": "whole",
															"least": 0.0,
															"most": 9007199254740991 * 1.0,
															"isLimit": false,
															"isNullable": false,
															"isSkippable": false,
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
												"names": [],
												"parts": [
													{
														"kind": "whole",
														"least": 0.0,
														"most": 9007199254740991 * 1.0,
														"isLimit": false,
														"isNullable": false,
														"isSkippable": false,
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
														"names": [],
														"parts": [{
															"kind": "whole",
															"least": 0.0,
															"most": 9007199254740991 * 1.0,
															"isLimit": false,
															"isNullable": false,
															"isSkippable": false,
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
												"names": [],
												"parts": [
													{
														"kind": "text",
														"least": 0.0,
														"most": 9007199254740991 * 1.0,
														"isLimit": false,
														"isNullable": false,
														"isSkippable": false,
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
														"names": [],
														"parts": [
															{
																"kind": "whole",
																"least": 0.0,
																"most": 9007199254740991 * 1.0,
																"isLimit": false,
																"isNullable": false,
																"isSkippable": false,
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
																"names": [],
																"parts": [{
																	"kind": "whole",
																	"least": 0.0,
																	"most": 9007199254740991 * 1.0,
																	"isLimit": false,
																	"isNullable": false,
																	"isSkippable": false,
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
												"names": [],
												"parts": [{
													"kind": "text",
													"least": 1.0,
													"most": 100.0,
													"isLimit": false,
													"isNullable": false,
													"isSkippable": false,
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
												"kind": "dictionary",
												"least": 0.0,
												"most": 0.0,
												"isLimit": false,
												"isNullable": true,
												"isSkippable": false,
												"names": [],
												"parts": [
													{
														"kind": "text",
														"least": 1.0,
														"most": 100.0,
														"isLimit": false,
														"isNullable": false,
														"isSkippable": false,
														"names": [],
														"parts": [],
														"entries": [],
														"wanted": "a-variant-name",
													},
													{
														"kind": "record",
														"least": 0.0,
														"most": 0.0,
														"isLimit": false,
														"isNullable": false,
														"isSkippable": false,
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
																	"names": [],
																	"parts": [],
																	"entries": [],
																	"wanted": "",
																},
																"isRequired": false,
																"help": "its highest floor; a negative one counts from the top",
															},
														],
														"wanted": "",
													},
												],
												"entries": [],
												"wanted": "",
											},
											"isRequired": false,
											"help": "the room's encounters by name, of which each of its nodes gets one",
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
												"names": [],
												"parts": [],
												"entries": [],
												"wanted": "",
											},
											"isRequired": false,
											"help": "no route meets one variant on two floors that are this many or fewer apart",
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
							"names": [],
							"parts": [
								{
									"kind": "text",
									"least": 0.0,
									"most": 9007199254740991 * 1.0,
									"isLimit": false,
									"isNullable": false,
									"isSkippable": false,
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
							"kind": "flag",
							"least": 0.0,
							"most": 0.0,
							"isLimit": false,
							"isNullable": false,
							"isSkippable": false,
							"names": [],
							"parts": [],
							"entries": [],
							"wanted": "",
						},
						"isRequired": false,
						"help": "give the nodes of a fork different rooms",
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
							"names": [],
							"parts": [
								{
									"kind": "text",
									"least": 0.0,
									"most": 9007199254740991 * 1.0,
									"isLimit": false,
									"isNullable": false,
									"isSkippable": false,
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
									"names": [],
									"parts": [
										{
											"kind": "text",
											"least": 1.0,
											"most": 100.0,
											"isLimit": false,
											"isNullable": false,
											"isSkippable": false,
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
										"names": [],
										"parts": [],
										"entries": [],
										"wanted": "",
									},
									"isRequired": false,
									"help": "the radius of a node's disc in pixels",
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
	## A copy of a stored map, without the fields that this release does not know. Every id and floor in
	## it can be looked up; whether its links make sense is for `check_map` to say.
	##
	## @param within Where the map lies in a larger document.
	static func read_map(value, within):
		var checked = _Check.check(_STORED_MAP, value, "the-map", within)
		if checked is _Refusal:
			return checked
		var map = checked.get("value")
		var options = map.get("options")
		var bad_key = null if options == null else _MergeFixed.refuse_fixed_keys(options, within + ["options"])
		var refusal = bad_key if bad_key != null else refuse_nodes(map, within + ["nodes"])
		if refusal != null:
			return refusal
		return map

	## Reads a map, and refuses one whose routes are unclear.
	static func read_ordered_map(value):
		var map = read_map(value, [])
		if map is _Refusal:
			return map
		var problems = _CheckLinks.find_order_problems(map)
		if problems.size() > 0:
			return _Refusal.new("invalid-input", problems[0]["phrase"], [["nodes"]])
		return map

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


# --- map/generator-1/constraint ---

## A cost this far above the cheapest room's leaves a room no odds at all.
const _PROHIBITIVE = 8.0


## An option, and how many reviews of one drawing of the links have found it broken.
class _Blame:
	var field
	var reviews

	func _init(p_field):
		reviews = 0
		field = p_field


# --- map/generator-1/deal ---
# The first filling of a map: rooms by weight, in reading order, avoiding what neighbours forbid.

class _Generator1Deal:
	## Each node's room.
	static func deal_rooms(book, graph, random):
		var floor_start = graph.floor_start
		var start = graph.up.start
		var nodes = graph.up.nodes
		var rooms = _LinkGraph.ints_before_boss(graph.columns.size())
		var tickets = []
		for room in book.rooms:
			tickets.append(_Ticket.new(tickets.size(), room))
		for floor_ in range(book.floors):
			var offered = chain(tickets, book.choices[floor_])
			var first = floor_start[floor_]
			if floor_ == 0 or offered.next == null:
				var end = floor_start[floor_ + 1]
				for node in range(first, end):
					rooms[node] = draw_allowed(offered, node, random)
				continue
			var has_fork_rule = book.has_distinct_forks and book.fixed[floor_] == _NO_ROOM
			# The links into a floor are in the order of its nodes, so a node meets all its parents and
			# earlier siblings by the last link that reaches it.
			var last_link = start[first] - 1
			var link = start[floor_start[floor_ - 1]]
			for parent in range(floor_start[floor_ - 1], first):
				var below = tickets[rooms[parent]]
				var eldest = nodes[link]
				var end = start[parent + 1]
				var node = eldest
				while link < end:
					if not below.may_repeat:
						below.barred_at = node
					var sibling = eldest
					while has_fork_rule and sibling < node:
						tickets[rooms[sibling]].barred_at = node
						sibling += 1
					link += 1
					if link > last_link or nodes[link] != node:
						rooms[node] = draw_allowed(offered, node, random)
					node += 1
		return rooms

	## Links up the tickets of the `offered` rooms, and returns the first.
	static func chain(tickets, offered):
		var next = null
		for at in range(offered.size() - 1, -1, -1):
			var ticket = tickets[offered[at]]
			ticket.next = next
			next = ticket
		return tickets[offered[0]]

	## Draws by weight among the `offered` rooms that are not barred. If all are, gives the first.
	static func draw_allowed(offered, node, random):
		if offered.next == null:
			return offered.room
		var total = 0.0
		var each = offered
		while each != null:
			if each.barred_at != node:
				total += each.weight
			each = each.next
		var draw = random.fraction() * total
		var each_2 = offered
		while each_2 != null:
			if each_2.barred_at == node:
				each_2 = each_2.next
				continue
			draw -= each_2.weight
			if draw < 0.0:
				return each_2.room
			each_2 = each_2.next
		return offered.room


## A room's part in the draws.
class _Ticket:
	var room
	var weight
	var may_repeat
	## The latest node at which a neighbour has barred it.
	var barred_at
	## The next that the floor in hand offers. Following these is quicker than indexing lists.
	var next

	func _init(index, p_room):
		barred_at = -1
		next = null
		room = index
		weight = p_room.weight
		may_repeat = p_room.may_repeat


# --- map/link/grid ---

## The ways out of a cell, as bits.
const _GRID_LEFT = 1
const _STRAIGHT = 2
const _GRID_RIGHT = 4
const _GRID_MOST_STEPS = 3


class _LinkGrid:
	static func exit_by(step):
		return 1 << (step + 1)

	## These three have no branch, since the processor could not guess a random walk's.
	static func leftmost_step(ways):
		return int(ways == _GRID_RIGHT) - int((ways & _GRID_LEFT) != 0)

	static func rightmost_step(ways):
		return int((ways & _GRID_RIGHT) != 0) - int(ways == _GRID_LEFT)

	static func count_ways(ways):
		return int((ways & _GRID_LEFT) != 0) + int((ways & _STRAIGHT) != 0) + int((ways & _GRID_RIGHT) != 0)


## The grid that walks climb, by steps of -1, 0 or 1 columns. Its cells are numbered
## `floor * columns + column`.
class _WalkGrid:
	var floors
	var columns
	## For each cell, the ways by which walks have left it.
	var exits

	func _init(p_floors, p_columns):
		floors = p_floors
		columns = p_columns
		exits = _Prelude.ints(p_floors * p_columns, 0)

	## Notes a step. A walk marks the cell of the top floor at which it ends by a step of 0.
	func leave(cell, step):
		exits[cell] = exits[cell] | _LinkGrid.exit_by(step)

	## Takes back a step that has been noted.
	func forget(cell, step):
		exits[cell] -= _LinkGrid.exit_by(step)

	func has_step(cell, step):
		return (exits[cell] & _LinkGrid.exit_by(step)) != 0

	## Whether a step from `cell`, which must stay on the grid, would cross one from its neighbour.
	func would_cross(cell, step):
		return step != 0 and has_step(cell + step, 0 - step)

	## The graph whose nodes are the cells that walks have left.
	func to_graph():
		var floor_start = _LinkGraph.ints_before_boss(floors + 1)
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

	## Steps never cross, so each leads to the same node as the one before it, or else to the next.
	func list_links(floor_start, column_of):
		var start = _LinkGraph.ints_before_boss(column_of.size() + 1)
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
				var first = unreached - int(column + _LinkGrid.leftmost_step(ways) == reached_column)
				# Those that the node does not have are written over.
				nodes[links] = first
				nodes[links + 1] = first + 1
				nodes[links + 2] = first + 2
				var count = _LinkGrid.count_ways(ways)
				links += count
				start[node + 1] = links
				unreached = first + count
				reached_column = column + _LinkGrid.rightmost_step(ways)
		for node in range(floor_start[floors - 1] + 1, start.size()):
			start[node] = links
		nodes.resize(links)
		return _Neighbours.new(start, nodes)


# --- map/link/two-pass ---
# Two-pass linking. Between two floors the leftmost nodes are linked and so are the rightmost, every
# node has one or two links, and no links cross. That can be done exactly when neither floor is
# more than twice as wide as the other.

const _RIGHT_CHANCE = 0.25
const _LEFT_CHANCE = 6004799503160661 * 1.0 / (1 << 54)


class _LinkTwoPass:
	## Whether the floors can still be linked if a node takes a target that has `held` links. The two
	## have `lower_left` and `upper_left` nodes after them.
	static func is_completable(lower_left, upper_left, held):
		return upper_left >= 0 and upper_left <= 2 * lower_left + 1 and lower_left <= 2 * upper_left + 1 - held


## Links one pair of floors at a time. Within it, a node is its rank from the left.
class _TwoPass:
	var random
	var right_chance
	var left_chance
	## For each lower node, the leftmost and rightmost upper nodes that it leads to.
	var left
	var right
	## For each upper node, how many links reach it.
	var arrivals

	func _init(widest, branching, p_random):
		random = p_random
		right_chance = _RIGHT_CHANCE * branching
		left_chance = _LEFT_CHANCE * branching
		left = _Prelude.ints(widest, 0)
		right = _Prelude.ints(widest, 0)
		arrivals = _Prelude.ints(widest, 0)

	## Links a floor of `lower` nodes to one of `upper`, and leaves the links in `left` and `right`.
	func link(lower, upper):
		first_pass(lower, upper)
		second_pass(lower, upper)
		# The passes favour one side, so a coin decides which side that is.
		if not random.heads():
			return
		for node in range(lower):
			var leftmost = left[node]
			left[node] = upper - 1 - right[lower - 1 - node]
			right[lower - 1 - node] = upper - 1 - leftmost

	## Gives every lower node one link.
	##
	## An inner node passes over at most one upper node, which the lower node before it takes in the
	## second pass. A choice is offered only if the nodes that remain can still serve each other.
	func first_pass(lower, upper):
		for node in range(upper):
			arrivals[node] = 0
		left[0] = 0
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
			var moves_on = not _LinkTwoPass.is_completable(lower_left, upper_left, held) or _LinkTwoPass.is_completable(lower_left, upper_left - 1, 0) and random.heads()
			pointer += int(moves_on)
			held = 1 if moves_on else held + 1
			left[node] = pointer
			arrivals[pointer] = held
			if held == 2:
				pointer += 1
				held = 0
		if lower == 1:
			return
		left[lower - 1] = upper - 1
		arrivals[upper - 1] += 1

	## Gives each lower node at most one more link, to a neighbour of its first target.
	func second_pass(lower, upper):
		# The rightmost target of the node before. The first node cannot go left.
		var reached = 0
		var target = 0
		for node in range(lower):
			var following = left[node + 1] if node + 1 < lower else upper - 1
			var can_go_left = reached < target
			reached = target
			if target < following and takes(target + 1, right_chance):
				reached += 1
				arrivals[reached] += 1
			elif can_go_left and takes(target - 1, left_chance):
				left[node] = target - 1
			right[node] = reached
			target = following

	## An upper node with no link is always taken, and one with a single link by chance.
	func takes(target, chance):
		var links = arrivals[target]
		return links == 0 or links == 1 and random.chance(chance)


# --- map/generator-1/links ---
# Generator 1 draws all of a map's links before any of its rooms.

class _Generator1Links:
	static func draw_all_links(shape, random):
		return link_by_walks(shape, random) if shape.method == "walk" else link_in_two_passes(shape, random)

	static func link_in_two_passes(shape, random):
		var widths = shape.widths if shape.widths.size() > 0 else draw_widths(shape, random)
		var two_pass = _TwoPass.new(shape.slots(), shape.branching, random)
		var left = two_pass.left
		var right = two_pass.right
		var floor_start = _LinkGraph.ints_before_boss(widths.size() + 1)
		var count = 0
		for floor_ in range(widths.size()):
			count += widths[floor_]
			floor_start[floor_ + 1] = count
		var columns = _LinkGraph.ints_before_boss(count)
		var start = _LinkGraph.ints_before_boss(count + 1)
		var nodes = _Prelude.ints(2 * count, 0)
		var links = 0
		for floor_ in range(widths.size()):
			var first = floor_start[floor_]
			var width = widths[floor_]
			var above = first + width
			var is_top = above == count
			if not is_top:
				two_pass.link(width, widths[floor_ + 1])
			for rank in range(width):
				if not is_top:
					# A node with one link has the same target twice, and the second is written over.
					var leftmost = left[rank]
					var rightmost = right[rank]
					nodes[links] = above + leftmost
					nodes[links + 1] = above + rightmost
					links += 1 + rightmost - leftmost
				columns[first + rank] = rank
				start[first + rank + 1] = links
		nodes.resize(links)
		return _Graph.new(floor_start, columns, _Neighbours.new(start, nodes))

	## No floor is more than twice as wide as its neighbour.
	static func draw_widths(shape, random):
		var least = shape.width.least
		var most = shape.width.most
		var width = shape.starts if shape.starts != null else random.between(least, most)
		var widths = [width]
		while widths.size() < shape.floors:
			width = random.between(int(max(least, width + 1 >> 1)), int(min(most, 2 * width)))
			widths.append(width)
		return widths

	## Random walks climb the grid one after another, and never cross.
	static func link_by_walks(shape, random):
		var floors = shape.floors
		var columns = shape.columns
		var grid = _WalkGrid.new(floors, columns)
		for first in draw_first_columns(shape, random):
			var column = first
			for floor_ in range(floors - 1):
				var cell = floor_ * columns + column
				# Straight on crosses nothing, so there is always a step to take.
				var leftmost = -1 if column > 0 and not grid.would_cross(cell, -1) else 0
				var rightmost = 1 if column < columns - 1 and not grid.would_cross(cell, 1) else 0
				var step = random.between(leftmost, rightmost)
				grid.leave(cell, step)
				column += step
			grid.leave((floors - 1) * columns + column, 0)
		return grid.to_graph()

	## Unless `starts` says otherwise, the player gets a choice of two or more.
	static func draw_first_columns(shape, random):
		var walks = shape.walks
		var columns = shape.columns
		var starts = shape.starts
		var order = _Order.indexes(columns)
		random.shuffle(order)
		var distinct = starts if starts != null else int(min(2, columns))
		var firsts = []
		for walk in range(walks):
			var place = walk if walk < distinct else random.below(starts if starts != null else columns)
			firsts.append(order[place])
		return firsts


# --- map/generator-1/gap-constraint ---

## What each review adds to the pressure on a node in a gap, and keeps of every pressure.
const _GAP_CONSTRAINT_RISE = 1.0
const _GAP_CONSTRAINT_DECAY = 0.98


## `max_gap`. A room that closes a gap is kept. The nodes of a gap that is too long are drawn to the
## room gently at first, or they would all take it at once.
class _GapConstraint:
	var blame
	var graph
	var down
	var room
	var gap
	var holds
	## For each node, the longest run without the room just above it, and just below.
	var above
	var below
	var pressures

	func _init(filling, p_down, p_room, p_gap):
		blame = _Blame.new(filling.book.rooms[p_room].field("maxGap"))
		graph = filling.graph
		down = p_down
		room = p_room
		gap = p_gap
		holds = filling.mark(p_room)
		above = _Prelude.ints(holds.size(), 0)
		below = _Prelude.ints(holds.size(), 0)
		pressures = _Prelude.floats(holds.size(), 0.0)

	func enter_floor(floor_, is_upward):
		var node = graph.floor_start[floor_]
		while node < graph.floor_start[floor_ + 1]:
			if is_upward:
				below[node] = _RoutesTally.gap_beyond(below, down, holds, node)
			else:
				above[node] = _RoutesTally.gap_beyond(above, graph.up, holds, node)
			node += 1

	func add_costs(node, costs):
		if not is_needed(node):
			return
		costs[room] -= pressures[node] + _PROHIBITIVE * holds[node]

	func place(node, p_room):
		holds[node] = 1 if p_room == room else 0

	func review():
		var is_broken = false
		for node in range(holds.size()):
			below[node] = _RoutesTally.gap_beyond(below, down, holds, node)
		for node in range(holds.size() - 1, -1, -1):
			above[node] = _RoutesTally.gap_beyond(above, graph.up, holds, node)
			pressures[node] *= _GAP_CONSTRAINT_DECAY
			if holds[node] == 1 or not is_needed(node):
				continue
			pressures[node] += _GAP_CONSTRAINT_RISE
			is_broken = true
		return blame if is_broken else null

	## Whether some gap through `node` is too long unless the room is there.
	func is_needed(node):
		return below[node] + 1 + above[node] > gap


# --- map/generator-1/rivalry ---
# The rules that set two nodes against each other: `repeat` and `distinct_forks`.

## What each review adds to the pressure on a clashing pair, and keeps of every pressure.
const _RIVALRY_RISE = 8.0
const _RIVALRY_DECAY = 0.98


class _Generator1Rivalry:
	## `repeat: false`: the two ends of a link are rivals.
	static func repeat_rivalry(filling):
		var start = filling.graph.up.start
		var nodes = filling.graph.up.nodes
		var ends = []
		var node = 0
		while node < filling.rooms.size():
			var link = start[node]
			while link < start[node + 1]:
				ends.append(node)
				ends.append(nodes[link])
				link += 1
			node += 1
		var rivalry = _Rivalry.new(filling.rooms, ends)
		for room in filling.book.rooms:
			rivalry.applies.append(not room.may_repeat)
			rivalry.blames.append(_Blame.new(room.field("repeat")))
		return rivalry

	## `distinct_forks`: off the fixed floors, the nodes that one node leads to are rivals.
	static func fork_rivalry(filling):
		var book = filling.book
		var floor_start = filling.graph.floor_start
		var up = filling.graph.up
		var ends = []
		for floor_ in range(1, book.floors):
			if book.fixed[floor_] != _NO_ROOM:
				continue
			var parent = floor_start[floor_ - 1]
			while parent < floor_start[floor_]:
				var link = up.start[parent]
				while link < up.start[parent + 1]:
					for before in range(up.start[parent], link):
						ends.append(up.nodes[before])
						ends.append(up.nodes[link])
					link += 1
				parent += 1
		var rivalry = _Rivalry.new(filling.rooms, ends)
		var blame = _Blame.new(["distinctForks"])
		for _room in range(book.rooms.size()):
			rivalry.applies.append(true)
			rivalry.blames.append(blame)
		return rivalry


## Pairs of nodes that may not hold the same room. A pair that keeps doing so grows costly.
class _Rivalry:
	## For each room, whether the rule applies to it, and the option that says so.
	var applies
	var blames
	var rooms
	## Pair `p` is the nodes `ends[2 * p]` and `ends[2 * p + 1]`.
	var ends
	## For each node, where it stands in `ends`.
	var places
	## For each of those places in turn, the node at the pair's other end.
	var rivals
	var pressures

	func _init(p_rooms, p_ends):
		applies = []
		blames = []
		rivals = []
		rooms = p_rooms
		ends = p_ends
		var node_of_place = _Neighbours.new(_Order.indexes(p_ends.size() + 1), p_ends)
		places = node_of_place.reversed(p_rooms.size())
		for place_ in places.nodes:
			rivals.append(p_ends[place_ + 1 if place_ % 2 == 0 else place_ - 1])
		pressures = _Prelude.floats(p_ends.size() >> 1, 0.0)

	func enter_floor(_floor, _is_upward):
		pass

	func add_costs(node, costs):
		var start = places.start
		var nodes = places.nodes
		for at in range(start[node], start[node + 1]):
			var room = rooms[rivals[at]]
			if applies[room]:
				costs[room] += _PROHIBITIVE + pressures[nodes[at] >> 1]

	func place(_node, _room):
		pass

	func review():
		var clashing = _NO_ROOM
		for pair in range(pressures.size()):
			pressures[pair] *= _RIVALRY_DECAY
			var room = rooms[ends[2 * pair]]
			if room != rooms[ends[2 * pair + 1]] or not applies[room]:
				continue
			pressures[pair] += _RIVALRY_RISE
			clashing = room
		return null if clashing == _NO_ROOM else blames[clashing]


# --- map/generator-1/route-crowd ---
# A smooth stand-in for the poorest or the richest route.
#
# One more elite seldom changes the least that any route passes, as some other route is just as
# poor, so that least gives a search nothing to follow. Instead every route gets a mass, which is
# multiplied by `factor` at each node that holds the room. With a factor below 1 the poor routes are
# the heavy ones, and above 1 the rich. Any change that helps some of them lightens the whole crowd.

## A review multiplies the pressure by one of these, as the crowd's bound is broken or kept.
const _ROUTE_CROWD_RISE = 1.2
const _ROUTE_CROWD_DECAY = 0.9
const _LEAST_PRESSURE = 4.0
const _MOST_PRESSURE = 200.0
## Keeps a node that only light routes pass from vanishing altogether.
const _LEAST_MASS = 0.000001


class _RouteCrowd:
	## It sleeps until its bound is first broken, so one that never binds leaves the odds alone.
	var is_awake
	var graph
	var down
	var holds
	## What a node that holds the room adds to a mass of 1.
	var gain
	## For each node, the mass of the parts of routes below it, and above.
	var below
	var above
	## The mass of all routes, summed over the nodes of the floor last entered.
	var mass
	var pressure

	func _init(p_graph, p_down, p_holds, factor):
		is_awake = false
		mass = 0.0
		pressure = 0.0
		graph = p_graph
		down = p_down
		holds = p_holds
		gain = factor - 1.0
		below = _Prelude.floats(p_holds.size(), 0.0)
		above = _Prelude.floats(p_holds.size(), 0.0)

	## Notes what a review found of the crowd's bound.
	func press(is_broken):
		var pressure_ = pressure * (_ROUTE_CROWD_RISE if is_broken else _ROUTE_CROWD_DECAY)
		pressure = _Prelude.max_float(_LEAST_PRESSURE, _Prelude.min_float(_MOST_PRESSURE, pressure_))
		if is_awake or not is_broken:
			return
		is_awake = true
		var floors = graph.floor_start.size() - 1
		for floor_ in range(floors):
			enter_floor(floor_, true)
			enter_floor(floors - 1 - floor_, false)

	## What lies ahead is as the last sweep left it, so only what lies behind needs weighing.
	func enter_floor(floor_, is_upward):
		var first = graph.floor_start[floor_]
		var end = graph.floor_start[floor_ + 1]
		weigh(below if is_upward else above, down if is_upward else graph.up, first, end)
		var mass_ = 0.0
		for node in range(first, end):
			mass_ += below[node] * above[node] * (1.0 + gain * (holds[node] * 1.0))
		mass = mass_

	## Follows how much heavier the crowd is with the room at `node` than without.
	func cost_at(node):
		var change = below[node] * above[node] * gain
		return pressure * (change / (mass + change * (0.5 - holds[node])))

	## Notes that `node`, on the floor last entered, has gained the room (1) or lost it (-1).
	func shift(node, by):
		mass += by * 1.0 * below[node] * above[node] * gain

	## Works out the mass of the routes beyond each node of one floor from its neighbours' masses.
	## The floor's masses are scaled to add up to about 1, since only their ratios matter.
	func weigh(masses, beyond, first, end):
		var start = beyond.start
		var nodes = beyond.nodes
		var total = 0.0
		for node in range(first, end):
			var mass_ = 1.0 if start[node] == start[node + 1] else 0.0
			for link in range(start[node], start[node + 1]):
				mass_ += masses[nodes[link]] * (1.0 + gain * (holds[nodes[link]] * 1.0))
			masses[node] = mass_
			total += mass_
		var scale = 1.0 / total
		for node in range(first, end):
			masses[node] = masses[node] * scale + _LEAST_MASS


# --- map/generator-1/route-constraint ---

## What one more of the room does to a route's mass, in the crowds of the poor and of the rich.
const _POOR_FACTOR = 0.06
const _RICH_FACTOR = 4.0


## `per_route`. The exact counts say whether a bound is broken, and a crowd says where to mend it.
class _RouteConstraint:
	var blame
	var room
	var bounds
	var holds
	var tally
	var poor
	var rich

	func _init(filling, down, p_room, p_bounds):
		blame = _Blame.new(filling.book.rooms[p_room].field("perRoute"))
		room = p_room
		bounds = p_bounds
		holds = filling.mark(p_room)
		tally = _RouteTally.new(filling.onward, filling.starts)
		poor = _RouteCrowd.new(filling.graph, down, holds, _POOR_FACTOR)
		rich = _RouteCrowd.new(filling.graph, down, holds, _RICH_FACTOR)

	func enter_floor(floor_, is_upward):
		if poor.is_awake:
			poor.enter_floor(floor_, is_upward)
		if rich.is_awake:
			rich.enter_floor(floor_, is_upward)

	func add_costs(node, costs):
		if poor.is_awake:
			costs[room] += poor.cost_at(node)
		if rich.is_awake:
			costs[room] += rich.cost_at(node)

	func place(node, p_room):
		var change = (1 if p_room == room else 0) - holds[node]
		if change == 0:
			return
		holds[node] += change
		if poor.is_awake:
			poor.shift(node, change)
		if rich.is_awake:
			rich.shift(node, change)

	func review():
		var counts = tally.count(holds)
		var is_poor = counts.least < bounds.least
		var is_rich = counts.most > bounds.most
		poor.press(is_poor)
		rich.press(is_rich)
		return blame if is_poor or is_rich else null


# --- map/generator-1/total-constraint ---

## What a review adds to the pressure while the count is wrong, and keeps of it.
const _TOTAL_CONSTRAINT_RISE = 4.0
const _TOTAL_CONSTRAINT_DECAY = 0.95


## `total`. If every node were urged to mend the count, those that a sweep meets first would do it
## all, and the room would gather at one end of the map. So each is urged only by chance.
class _TotalConstraint:
	var blame
	var room
	var bounds
	var random
	var holds
	var count
	## The share of the nodes that could mend the count which should do so.
	var share
	var pressure

	func _init(filling, p_room, p_bounds, p_random):
		share = 0.0
		pressure = 0.0
		blame = _Blame.new(filling.book.rooms[p_room].field("total"))
		room = p_room
		bounds = p_bounds
		random = p_random
		holds = filling.mark(p_room)
		count = filling.count_of(p_room)

	func enter_floor(_floor, _is_upward):
		pass

	func add_costs(node, costs):
		var least = bounds.least
		var most = bounds.most
		var held = holds[node]
		var others = count - held
		if others >= least and others < most:
			return
		var wanted = 1 if others < least else 0
		var is_held_as_is = held != wanted and not random.chance(share)
		var cost = _PROHIBITIVE if is_held_as_is else _PROHIBITIVE + pressure
		costs[room] += -cost if (held if is_held_as_is else wanted) == 1 else cost

	func place(node, p_room):
		count -= holds[node]
		holds[node] = 1 if p_room == room else 0
		count += holds[node]

	func review():
		var count_ = count
		pressure *= _TOTAL_CONSTRAINT_DECAY
		if bounds.holds(count_):
			return null
		var fair = (count_ - bounds.most) * 1.0 / count_ if count_ > bounds.most else (bounds.least - count_) * 1.0 / (holds.size() - count_ + 1)
		# Some nodes cannot mend it, so more are asked each time that it stays broken.
		share = fair * (1.0 + pressure / _TOTAL_CONSTRAINT_RISE)
		pressure += _TOTAL_CONSTRAINT_RISE
		return blame


# --- map/generator-1/variety ---

## On a narrower floor, one room throughout is too common to look contrived.
const _NARROWEST = 3
const _FIRST_COST = 32.0
const _VARIETY_DECAY = 0.98


class _Variety:
	static func is_on_every_route(room):
		var per_route = room.per_route
		return room.max_gap != null or per_route != null and per_route.least > 0


## Giving a whole floor one room is the cheapest way to put that room on every route, and it makes a
## dull map. This charges for it, less with every sweep, so that rules which leave no other way
## still get a map.
class _VarietyConstraint:
	var filling
	var first
	var end
	var cost

	func _init(p_filling):
		first = 0
		end = 0
		cost = _FIRST_COST
		filling = p_filling

	func enter_floor(floor_, _is_upward):
		var floor_start = filling.graph.floor_start
		first = floor_start[floor_]
		end = floor_start[floor_ + 1]

	func add_costs(node, costs):
		var first_ = first
		var end_ = end
		var rooms = filling.rooms
		var book = filling.book
		if end_ - first_ < _NARROWEST:
			return
		var room = rooms[end_ - 1 if node == first_ else first_]
		for other in range(first_, end_):
			if other != node and rooms[other] != room:
				return
		if _Variety.is_on_every_route(book.rooms[room]):
			costs[room] += cost

	func place(_node, _room):
		pass

	func review():
		cost *= _VARIETY_DECAY
		return null


# --- map/generator-1/repair ---
# Repair sweeps the floors up and down, and draws each node's room again. The odds are the rooms'
# weights, cut down by what the rules charge; between sweeps, each broken rule raises its charges.

class _Repair:
	## Falls from 1 much as e^-cost does, but reaches 0, and is the same on every engine.
	static func fade(cost):
		if cost >= _PROHIBITIVE:
			return 0.0
		var base = 1.0 - cost / _PROHIBITIVE
		var square = base * base
		return square * square * square * square

	static func list_constraints(filling, random):
		var book = filling.book
		var graph = filling.graph
		var down = graph.up.reversed(filling.rooms.size())
		var constraints = []
		var may_fill_floors = false
		var has_repeat_rule = false
		for index in range(book.rooms.size()):
			var room = book.rooms[index]
			var per_route = room.per_route
			var max_gap = room.max_gap
			var total = room.total
			if per_route != null:
				constraints.append(_RouteConstraint.new(filling, down, index, per_route))
			if max_gap != null:
				constraints.append(_GapConstraint.new(filling, down, index, max_gap))
			if total != null:
				constraints.append(_TotalConstraint.new(filling, index, total, random))
			if _Variety.is_on_every_route(room):
				may_fill_floors = true
			if not room.may_repeat:
				has_repeat_rule = true
		if may_fill_floors:
			constraints.append(_VarietyConstraint.new(filling))
		if book.has_distinct_forks:
			constraints.append(_Generator1Rivalry.fork_rivalry(filling))
		if has_repeat_rule:
			constraints.append(_Generator1Rivalry.repeat_rivalry(filling))
		return constraints


class _RoomRepair:
	## The work of one sweep.
	var sweep_steps
	var filling
	var random
	var constraints
	## For each room at the node in hand: first its cost, and then its odds.
	var costs
	var is_upward

	func _init(p_filling, p_random):
		is_upward = true
		filling = p_filling
		random = p_random
		constraints = _Repair.list_constraints(p_filling, p_random)
		costs = _Prelude.floats(p_filling.book.rooms.size(), 0.0)
		sweep_steps = p_filling.rooms.size() * (constraints.size() + costs.size() / 4.0)

	## Whether nothing is broken. What is, is counted in `blames`. Call it before each sweep.
	func review(blames):
		var is_sound = true
		for constraint in constraints:
			var blame = constraint.review()
			if blame == null:
				continue
			if blame.reviews == 0:
				blames.append(blame)
			blame.reviews += 1
			is_sound = false
		return is_sound

	func sweep():
		var is_upward_ = is_upward
		var book = filling.book
		var graph = filling.graph
		var rooms = filling.rooms
		for step in range(book.floors):
			var floor_ = step if is_upward_ else book.floors - 1 - step
			var offered = book.choices[floor_]
			for constraint in constraints:
				constraint.enter_floor(floor_, is_upward_)
			if offered.size() == 1:
				continue
			var node = graph.floor_start[floor_]
			while node < graph.floor_start[floor_ + 1]:
				var room = draw(node, offered)
				if room == rooms[node]:
					node += 1
					continue
				rooms[node] = room
				for constraint in constraints:
					constraint.place(node, room)
				node += 1
		is_upward = not is_upward_

	func draw(node, offered):
		var rooms = filling.book.rooms
		for at in range(offered.size()):
			costs[offered[at]] = 0.0
		for at in range(constraints.size()):
			constraints[at].add_costs(node, costs)
		var cheapest = offered[0]
		for at in range(1, offered.size()):
			if costs[offered[at]] < costs[cheapest]:
				cheapest = offered[at]
		var least = costs[cheapest]
		var total = 0.0
		for at in range(offered.size()):
			var room = offered[at]
			costs[room] = rooms[room].weight * _Repair.fade(costs[room] - least)
			total += costs[room]
		var left = random.fraction() * total
		for at in range(offered.size()):
			left -= costs[offered[at]]
			if left < 0.0:
				return offered[at]
		return cheapest


# --- map/generator-1/search ---
# Generator 1 draws links and fits rooms to them, and draws the links again when no rooms are found
# to fit. Every number in this folder, and the order of its arithmetic, decides maps that players
# already have, so nothing here may change.

const _MOST_ATTEMPTS = 30
## Caps the search on large maps, and is beyond the reach of those of a usual size.
const _SEARCH_MOST_STEPS = 30000000.0
## Drawing the links and setting up a repair take about as long as this many sweeps.
const _SETUP_SWEEPS = 4
## New links are often quicker than more sweeps, but patience grows with the map and the failures.
const _FIRST_SWEEPS = 100
const _MORE_SWEEPS = 10


class _Generator1Search:
	## A filling that has passed the exact check of every rule.
	static func search_first_generation(plan, seed_):
		var shape = plan["shape"]
		var book = plan["book"]
		var rules = _RuleList.list_room_rules(book)
		var link_random = _Random.new(seed_, "links")
		var room_random = _Random.new(seed_, "rooms")
		var blames = []
		var steps = 0.0
		var attempts = 0
		while attempts < _MOST_ATTEMPTS and steps < _SEARCH_MOST_STEPS:
			var graph = _Generator1Links.draw_all_links(shape, link_random)
			var filling = _Filling.new(book, graph, _Generator1Deal.deal_rooms(book, graph, room_random))
			if _RuleList.keeps_rules(rules, filling):
				return filling

			var repair = _RoomRepair.new(filling, room_random)
			var sweeps = _FIRST_SWEEPS + filling.rooms.size() / 2.0 + _MORE_SWEEPS * attempts
			steps += _SETUP_SWEEPS * 1.0 * repair.sweep_steps
			var is_mended = repair.review(blames)
			var sweep = 0
			while not is_mended and sweep * 1.0 < sweeps and steps < _SEARCH_MOST_STEPS:
				repair.sweep()
				steps += repair.sweep_steps
				is_mended = repair.review(blames)
				sweep += 1
			if is_mended and _RuleList.keeps_rules(rules, filling):
				return filling
			attempts += 1
		var field = most_blamed(blames)
		return _CoreRefusal.gave_up("no-rooms-found", {"attempts": attempts, "field": field}, [field])

	static func most_blamed(blames):
		var field = ["rooms"]
		var most = 0
		for blame in blames:
			if blame.reviews <= most:
				continue
			field = blame.field
			most = blame.reviews
		return field


# --- map/generator-2/linker ---
# Generator 2 draws one floor's nodes and links at a time, so that it can draw them again.

class _Linker:
	## Links every node of `floor` to every node below it, as is done where either has only one.
	static func link_all(ascent, floor_):
		var stride = ascent.stride
		var first = 0 if floor_ == 0 else (floor_ - 1) * stride
		var last = -1 if floor_ == 0 else first + ascent.widths[floor_ - 1] - 1
		var rank = 0
		while rank < ascent.widths[floor_]:
			ascent.first_parents[floor_ * stride + rank] = first
			ascent.last_parents[floor_ * stride + rank] = last
			rank += 1


class _TwoPassLinker:
	var ascent
	var random
	var two_pass

	func _init(p_ascent, p_two_pass, p_random):
		ascent = p_ascent
		random = p_random
		two_pass = p_two_pass

	func link(floor_):
		var first_parents = ascent.first_parents
		var last_parents = ascent.last_parents
		var stride = ascent.stride
		var lower = 0 if floor_ == 0 else ascent.widths[floor_ - 1]
		var upper = ascent.shape.draw_width(floor_, lower, random)
		var first = floor_ * stride
		ascent.widths[floor_] = upper
		for rank in range(upper):
			ascent.columns[first + rank] = rank
		if lower <= 1 or upper == 1:
			_Linker.link_all(ascent, floor_)
			return true
		two_pass.link(lower, upper)
		var reached = -1
		for rank in range(lower):
			var parent = first - stride + rank
			var target = two_pass.left[rank]
			while target <= two_pass.right[rank]:
				if target > reached:
					first_parents[first + target] = parent
				last_parents[first + target] = parent
				reached = target
				target += 1
		return true


# --- map/generator-2/walk-linker ---

## The walk method, with all the walks taking each step together.
class _WalkLinker:
	var ascent
	var random
	## For each column of the floor in hand: the walks that arrive, and the nodes that they left.
	var arrivals
	var first_from
	var last_from
	## For each walk from the left: the node that it stands on, and the column that it heads for.
	var places
	var aims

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

	## Starts the walks in `wanted` columns, or if that is 0, in two or more.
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
			var to = random.between(least, most)
			first_from[to] = node_2 if arrivals[to] == 0 else int(min(first_from[to], node_2))
			last_from[to] = node_2 if arrivals[to] == 0 else int(max(last_from[to], node_2))
			arrivals[to] += 1

	## Shares the walks out among the nodes of the next floor whose width is stated. Returns how far
	## from its aim each may still be on `floor`, or `MOST_INT` if they may go where they like.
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


# --- map/generator-2/climb ---
# Generator 2 builds a map floor by floor, links and rooms together.
#
# A try at a floor draws its links by the map's method and its rooms by their odds, as the rules'
# guides have moved them. The first try is kept if no rule is under strain, so rules that do not
# bind leave the method and the weights alone. Otherwise the best of a few is kept, and the more
# strain there is, the more are tried. Where no try keeps the rules, the climb goes back some floors.

## The tries at a floor before the climb goes back, and the strain that each makes bearable.
const _TRIES = 16
const _STRAIN_PER_TRY = 6
## Setbacks multiply the tries, and divide the strain that is borne, by 1 up to this in turn: dense
## links need care, and scarce rooms many quick climbs. It is odd, so each retreat meets each care.
const _MOST_CARE = 7
## Strain can mislead, so at the most care, one floor in so many takes any try that is legal.
const _FLOORS_PER_WHIM = 8
const _SHORTEST_RETREAT = 2
## One room throughout a floor is the cheapest way to put it on every route, and a dull one.
const _NARROWEST_DULL_FLOOR = 3
const _DULL_STRAIN = 100


class _Generator2Climb:
	static func shares_on(book, floor_):
		var offered = book.choices[floor_]
		if offered.size() == 1:
			return [_ALL_ODDS]
		var total = 0.0
		for room in offered:
			total += book.weight_on(floor_, room)
		var shares = []
		for room in offered:
			shares.append(
				int(max(1, int(floor(book.weight_on(floor_, room) * 1.0 / total * _ALL_ODDS))))
			)
		return shares

	## How many floors to go back: 1, 2, 1, 4, 1, 2, 1, 8… times the least. Nothing tells how far down
	## the fault lies, and this gives every depth an equal share of the work.
	static func retreat_after(setbacks):
		var floors = _SHORTEST_RETREAT
		var rest = setbacks
		while rest % 2 == 0:
			floors *= 2
			rest = rest >> 1
		return floors


class _Climb:
	var ascent
	var linker
	var guides
	var random
	## For each floor, the odds of each of its choices by weight.
	var shares
	var odds
	## The work done: one for each node that has been linked or given a room.
	var work

	func _init(plan, rules, branching, p_random):
		guides = []
		shares = []
		work = 0
		var shape = plan["shape"]
		var book = plan["book"]
		var ascent_ = _Ascent.new(shape, book)
		ascent = ascent_
		random = p_random
		linker = _WalkLinker.new(ascent_, p_random) if shape.method == "walk" else _TwoPassLinker.new(ascent_, _TwoPass.new(ascent_.stride, branching, p_random), p_random)
		for rule in rules:
			var guide = rule.guide(ascent_)
			if guide != null:
				guides.append(guide)
		for floor_ in range(book.floors):
			shares.append(_Generator2Climb.shares_on(book, floor_))
		odds = _Prelude.ints(book.rooms.size(), 0)

	## Whether the top was reached within the budget.
	func reach_top(budget):
		var floors = ascent.book.floors
		var floor_ = 0
		var highest = 0
		# Those since the climb last got higher than ever.
		var setbacks = 0
		while floor_ < floors:
			if work > budget:
				return false
			if build_floor(floor_, 1 + setbacks % _MOST_CARE):
				floor_ += 1
				if floor_ > highest:
					setbacks = 0
				highest = int(max(highest, floor_))
			else:
				setbacks += 1
				floor_ = int(max(0, floor_ - _Generator2Climb.retreat_after(setbacks)))
		return true

	## The map, once the top has been reached.
	func to_filling():
		var book = ascent.book
		var widths = ascent.widths
		var stride = ascent.stride
		var first_parents = ascent.first_parents
		var last_parents = ascent.last_parents
		var graph = _LinkGraph.empty_graph()
		var floor_start = graph.floor_start
		var columns = graph.columns
		var up = graph.up
		var rooms = []
		for floor_ in range(book.floors):
			var rank = 0
			while rank < widths[floor_]:
				var node = floor_ * stride + rank
				var parent = first_parents[node]
				while parent <= last_parents[node]:
					var id = floor_start[floor_ - 1] + parent - (floor_ - 1) * stride
					if up.start.size() <= id + 1:
						up.start.append(0)
					up.nodes.append(columns.size())
					up.start[id + 1] = up.nodes.size()
					parent += 1
				columns.append(ascent.columns[node])
				rooms.append(ascent.rooms[node])
				rank += 1
			floor_start.append(columns.size())
		graph.close_top()
		return _Filling.new(book, graph, rooms)

	## @param care How much harder than at first to try for a floor with little strain.
	func build_floor(floor_, care):
		var shelf = ascent.book.floors
		var is_whim = care == _MOST_CARE and random.below(_FLOORS_PER_WHIM) == 0
		var least_strain = _DEAD_END
		for tries in range(1, _TRIES * care + 1):
			work += ascent.stride
			if not linker.link(floor_):
				continue
			ascent.lots[floor_] = random.below(_MOST_INT)
			var strain = fill_floor(floor_, least_strain, false)
			var bearable = tries * _STRAIN_PER_TRY / care
			if strain < least_strain and (is_whim or strain <= bearable):
				return true
			if strain < least_strain:
				least_strain = strain
				ascent.copy_floor(floor_, shelf)
			if least_strain <= bearable:
				break
		if least_strain == _DEAD_END:
			return false
		ascent.copy_floor(shelf, floor_)
		fill_floor(floor_, _DEAD_END, true)
		return true

	## Gives a floor's nodes their rooms, and returns its strain. It stops once that reaches `limit`.
	##
	## @param is_kept Whether the floor has its rooms, and only the guides need to go over it again.
	func fill_floor(floor_, limit, is_kept):
		var rooms = ascent.rooms
		var width = ascent.widths[floor_]
		var first = floor_ * ascent.stride
		# Strain is reckoned by the node, or narrow floors would always win.
		var bound = limit * width if limit < _DEAD_END / width else _DEAD_END
		var strain = 0
		var is_dull = width >= _NARROWEST_DULL_FLOOR
		for rank in range(width):
			work += 1
			ascent.enter(floor_, rank)
			for guide in guides:
				guide.advise(ascent)
			var room = rooms[first + rank] if is_kept else draw_room(floor_)
			if room == _NO_ROOM:
				return _DEAD_END
			rooms[first + rank] = room
			for guide in guides:
				strain += guide.settle(ascent, room)
				if strain >= bound:
					return _DEAD_END
			if room != rooms[first] or ascent.lifts[room] == 0:
				is_dull = false
		return strain / width + (_DULL_STRAIN if is_dull else 0)

	func draw_room(floor_):
		var book = ascent.book
		var is_barred = ascent.is_barred
		var lifts = ascent.lifts
		var caps = ascent.caps
		var offered = book.choices[floor_]
		if offered.size() == 1:
			return _NO_ROOM if is_barred[offered[0]] else offered[0]
		var shares_ = shares[floor_]
		var total = 0
		for at in range(offered.size()):
			var room = offered[at]
			if not is_barred[room]:
				total += int(max(lifts[room], int(min(shares_[at], caps[room]))))
			odds[at] = total
		if total == 0:
			return _NO_ROOM
		var lot = random.below(total)
		var drawn = 0
		while odds[drawn] <= lot:
			drawn += 1
		return offered[drawn]


# --- map/generator-2/search ---

## The work allowed for each of a map's first floors, and the more for each place in it.
const _WORK_PER_FLOOR = 150000
const _FIRST_FLOORS = 10
const _SEARCH_WORK_PER_PLACE = 1000
## All the trials that find what binds take about as much work again.
const _FEWEST_TRIALS = 20


class _Generator2Search:
	## A filling that has passed the exact check of every rule.
	static func search_second_generation(plan, seed_):
		var shape = plan["shape"]
		var book = plan["book"]
		var rules = _RuleList.list_room_rules(book)
		var budget = _WORK_PER_FLOOR * int(min(shape.floors, _FIRST_FLOORS)) + _SEARCH_WORK_PER_PLACE * shape.floors * shape.slots()
		var climb = _Climb.new(plan, rules, shape.branching, _Random.new(seed_, "climb"))
		if climb.reach_top(budget):
			var filling = climb.to_filling()
			if _RuleList.keeps_rules(rules, filling):
				return filling
		var trials = _Trials.new(plan, seed_, budget / int(max(_FEWEST_TRIALS, rules.size())))
		var fields = trials.find_binding(rules)
		return _CoreRefusal.gave_up("no-map-found", {"fields": fields}, fields)


## Finds the options that really bind by trying to do without them.
class _Trials:
	var plan
	var random
	var budget

	func _init(p_plan, seed_, p_budget):
		plan = p_plan
		random = _Random.new(seed_, "trials")
		budget = p_budget

	## Each option whose loosening alone gives a map, or failing that, some that do so together.
	func find_binding(rules):
		var shape = plan["shape"]
		var book = plan["book"]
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


# --- map/generator-2/variants ---
# Gives each node of a room its variant. Under `variant_gap`, two of its nodes are rivals if links
# lead from one to the other within the gap, and rivals must differ: it is the colouring of a graph.
#
# A sweep draws each node's variant again, by weight, among those that fewest of its rivals hold.
# That mends clashes and makes none, so it also shuffles a colouring that is already sound.

const _NONE = -1
## How a colouring begins: by weight, with a variant for each floor in turn, or first come.
const _OPENINGS = ["weight", "rotation", "first"]
const _VARIANTS_ROUNDS = 20
const _MENDING_SWEEPS = 4
const _SHUFFLING_SWEEPS = 3
## Caps the nodes looked at, which only a long gap on a large map comes near.
const _VARIANTS_MOST_WORK = 100000000


class _Generator2Variants:
	## Each node's variant or "", all past the exact check; or no list, if no room has variants.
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

	static func refuse_gap(room):
		var fields = [room.field("variantGap"), room.field("variants")]
		return _CoreRefusal.gave_up("no-variants-found", {"gap": fields[0], "variants": fields[1]}, fields)


class _Colouring:
	var graph
	var down
	var room
	var random
	## The room's nodes, from the bottom up, and their floors.
	var nodes
	var floors
	## For each node of the map, the index of its variant, or `NONE`.
	var chosen
	## For each variant, how many rivals of the node in hand hold it.
	var clashes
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
		chosen = _Prelude.ints(rooms.size(), _NONE)
		clashes = _Prelude.ints(p_room.variants.size(), 0)

	func find():
		for _round in range(_VARIANTS_ROUNDS):
			for opening in _OPENINGS:
				_Prelude.fill(chosen, _NONE)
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

	## Whether every node got a variant that no rival holds.
	func sweep(manner):
		var variants = room.variants
		# For each variant, the last floor whose turn it was. With more variants than the gap is long,
		# taking turns cannot fail.
		var turns = _Prelude.ints(variants.size(), _NONE)
		var is_sound = true
		for at in range(nodes.size()):
			if work > _VARIANTS_MOST_WORK:
				return false
			var floor_ = floors[at]
			_Prelude.fill(clashes, 0)
			count_rivals(nodes[at], down)
			count_rivals(nodes[at], graph.up)
			var fewest = _MOST_INT
			for variant in range(variants.size()):
				if not variants[variant].may_be_on(floor_):
					clashes[variant] = _MOST_INT
				fewest = int(min(fewest, clashes[variant]))
			work += variants.size()
			var chosen_ = clashes.find(fewest)
			if manner == "weight":
				chosen_ = draw_among(fewest)
			elif manner == "rotation":
				chosen_ = take_turn(turns, floor_, fewest)
			chosen[nodes[at]] = chosen_
			if fewest > 0:
				is_sound = false
		return is_sound

	## Links never cross, so the nodes that `node` reaches on each floor are a run.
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
				if chosen[rival] != _NONE:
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

	## The variant whose turn `floor` is, or else the one that has waited longest for a turn.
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


# --- map/layout/scene ---

## Pixels kept clear around each disc, so that touching never counts as clear.
const _DISC_MARGIN = 1


# --- map/layout/rings ---
# Floors as rings, laid from the middle outwards. Each node goes near the angle of those that it is
# linked to further in, and its ring then widens until an exact test finds the drawing clear.
#
# Links are straight, so they cannot reach far round a ring. A tall map's outer rings therefore open
# into arcs, as do those near a floor of one node, which all its neighbours must see.

const _PI = 884279719003555 * 1.0 / (1 << 48)
## A node's share of a ring is at most this angle, and less where its ring is many floors out.
const _WIDEST_SECTOR = 884279719003555 * 1.0 / (1 << 49)
const _SECTOR_AT_ONE_FLOOR = 4.0
## The arc beside a floor of one node, and what each ring further from it may add.
const _ARC_BESIDE_ONE = 2.0
const _ARC_GROWTH = 0.8
## How far a node is drawn from its links towards an even spread.
const _EVENNESS = 0.3
const _GAP_GROWTH = 1.2
const _MOST_WIDENINGS = 40
## If a ring finds no room, all begin again with their arcs this much narrower.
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

	## For an angle from -π to π, by Taylor's series, since engines differ in their own.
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
	## Each ring's floor, from the middle outwards.
	var floors
	## The nodes that each node is linked to, on the next ring in and the next ring out.
	var inward
	var outward
	var clearance
	var floor_spacing
	var node_spacing
	## Until `centred`, the middle is at 0, 0. An angle is 0 on the axis of the arcs.
	var nodes
	var angles
	## For each ring that has been laid, its radius, and its discs and links inwards.
	var radii
	var marks

	func _init(scene, p_layout, p_openness, p_random):
		floors = []
		nodes = []
		radii = []
		marks = []
		var floor_start_ = scene["graph"].floor_start
		var columns = scene["graph"].columns
		var up = scene["graph"].up
		layout = p_layout
		openness = p_openness
		random = p_random
		floor_start = floor_start_
		var floor_ = 0
		while floor_ + 1 < floor_start_.size():
			floors.append(floor_)
			for id in range(floor_start_[floor_], floor_start_[floor_ + 1]):
				var room = scene["names"][scene["rooms"][id]]
				nodes.append({
					"id": id,
					"floor": floor_,
					"column": columns[id],
					"room": room,
					"x": 0.0,
					"y": 0.0,
					"next": up.of(id),
				})
			floor_ += 1
		var is_inward = p_layout["orientation"] == "inward"
		var down = up.reversed(columns.size())
		if is_inward:
			_Prelude.reverse(floors)
		inward = up if is_inward else down
		outward = down if is_inward else up
		clearance = p_layout["nodeRadius"] + _DISC_MARGIN
		floor_spacing = int(max(p_layout["floorSpacing"], 2 * clearance))
		node_spacing = int(max(p_layout["nodeSpacing"], 2 * clearance))
		angles = _Prelude.floats(columns.size(), 0.0)

	func lay_all():
		for ring in range(floors.size()):
			if not lay(ring):
				return false
		return true

	func centred():
		var reach = 0.0
		for node in nodes:
			reach = _Prelude.max_float(reach, _Prelude.max_float(abs(node["x"]), abs(node["y"])))
		var half = reach + floor_spacing * 1.0
		for node in nodes:
			node["x"] += half
			node["y"] += half
		var node_radius = layout["nodeRadius"]
		return {
			"picture": {"width": 2.0 * half, "height": 2.0 * half, "nodeRadius": node_radius * 1.0},
			"nodes": nodes,
		}

	func lay(ring):
		var first = floor_start[floors[ring]]
		var count = width_of(ring)
		var inner = 0.0 if ring == 0 else radii[ring - 1]
		var is_middle = ring == 0 and count == 1
		turn(ring, first, count, inner + floor_spacing * 1.0)
		var asides = nudges(is_middle, count, layout["jitterAcross"], node_spacing)
		var aheads = nudges(is_middle, count, layout["jitterAlong"], floor_spacing)
		var gap = 0.0 if is_middle else _Prelude.max_float(floor_spacing * 1.0, roomy_radius(first, count) - inner)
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

	## Gives a ring's nodes their angles, which rise from left to right.
	func turn(ring, first, count, radius):
		var widest = openness * widest_arc(ring)
		var sector = _Prelude.min_float(_WIDEST_SECTOR, _SECTOR_AT_ONE_FLOOR / sqrt(radius / (floor_spacing * 1.0)))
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

	## The mean of the angles at which a node's links would fan out from the nodes of `inner_ring`.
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

	## The least radius at which a ring's places are `node_spacing` apart.
	func roomy_radius(first, count):
		var narrowest = _PI
		for node in range(first + 1, first + count):
			narrowest = _Prelude.min_float(narrowest, angles[node] - angles[node - 1])
		return node_spacing / (2.0 * _LayoutRings.sine(narrowest / 2.0))

	func nudges(is_still, count, jitter, spacing):
		var most = 0 if is_still else int(min(jitter, (spacing >> 1) - clearance))
		var drawn = []
		for _at in range(count):
			drawn.append(random.between(-most, most))
		return drawn

	## The axis of the arcs points the way that makes a run go up the picture.
	func put(id, radius, aside):
		var across = _LayoutRings.sine(angles[id])
		var along = _LayoutRings.sine(_PI / 2.0 - abs(angles[id]))
		var y = _Prelude.round_half_up(radius * along - aside * 1.0 * across)
		nodes[id]["x"] = _Prelude.round_half_up(radius * across + aside * 1.0 * along) * 1.0
		nodes[id]["y"] = y * 1.0 if layout["orientation"] == "inward" else -y * 1.0

	func marks_of(first, count):
		var marks_ = []
		for id in range(first, first + count):
			marks_.append(_Mark.new(nodes[id], nodes[id], clearance * 1.0))
			for other in inward.of(id):
				marks_.append(_Mark.new(nodes[id], nodes[other], 0.0))
		return marks_

	## Whether a ring's marks are clear of each other, and of every ring that they reach in to.
	func are_clear(p_marks):
		for mark in p_marks:
			if meets_any(mark, p_marks):
				return false
			var nearest = sqrt(mark.squared_distance_to(0.0, 0.0))
			for ring in range(radii.size() - 1, -1, -1):
				if radii[ring] + floor_spacing * 1.0 + node_spacing < nearest:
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
## What a floor of one node is taken to have beside it.
const _ROOM_ENOUGH = 100000


class _ClearGap:
	## How far a link that moves `slant` across must rise to be the tangent of a circle of radius
	## `clearance`, whose centre is `aside` across and `ahead` along from the link's end.
	static func clear_rise(slant, aside, ahead, clearance):
		var span = aside * aside - clearance * clearance
		return slant * (aside * ahead + clearance * sqrt(span + ahead * ahead)) * 1.0 / span

	## `Math.ceil` for a number of 0 or more that may not fit an `int`.
	static func whole_above(amount):
		var bulk = int(floor(amount / _LARGE_UNIT)) * _LARGE_UNIT
		return bulk + int(ceil(amount - bulk)) * 1.0


## Each link must clear the nodes that it slants past, passing above those of its lower floor and
## below those of its upper one. Links then keep their order from end to end, so none cross.
class _FloorGaps:
	var graph
	var across
	var along
	var most_along
	var clearance

	## @param graph Every node below its top floor leads somewhere.
	## @param most_along No node is further off its floor than this.
	func _init(p_graph, p_across, p_along, p_most_along, p_clearance):
		graph = p_graph
		across = p_across
		along = p_along
		most_along = p_most_along
		clearance = p_clearance

	## Each floor's distance from the picture's edge, with at least `gap` below it.
	func levels(gap):
		var floor_start = graph.floor_start
		var start = graph.up.start
		var nodes = graph.up.nodes
		var reach = most_along + clearance
		var levels_ = [gap * 1.0]
		var link = 0
		var lower_room = (narrowest(0) - clearance) * 1.0
		var floor_ = 0
		while floor_ + 2 < floor_start.size():
			var upper_room = (narrowest(floor_ + 1) - clearance) * 1.0
			var needed = gap * 1.0
			var from = floor_start[floor_]
			var end = start[floor_start[floor_ + 1]]
			while link < end:
				# Quicker than a loop for each node. All have a link, so `from` moves on by one at most.
				from += int(link == start[from + 1])
				var to = nodes[link]
				var from_along = along[from]
				var slant = int(abs(across[to] - across[from])) * 1.0
				var lift = along[to] - from_along
				# Most links would clear even a square drawn round the worst-placed neighbour of each end.
				var is_clear = (gap + lift) * 1.0 * lower_room >= slant * ((reach - from_along) * 1.0) and (gap + lift) * 1.0 * upper_room >= slant * ((reach + from_along + lift) * 1.0)
				if is_clear:
					link += 1
					continue
				var rise = rise_of(floor_, from, to)
				if rise > needed + lift * 1.0:
					needed = _ClearGap.whole_above(rise) - lift * 1.0
				link += 1
			levels_.append(levels_[floor_] + needed)
			lower_room = upper_room
			floor_ += 1
		return levels_

	## The least distance across between two nodes of a floor.
	func narrowest(floor_):
		var floor_start = graph.floor_start
		var end = floor_start[floor_ + 1]
		var least = _ROOM_ENOUGH
		for node in range(floor_start[floor_] + 1, end):
			least = int(min(least, across[node] - across[node - 1]))
		return least

	## How far a link from `floor` must rise.
	func rise_of(floor_, from, to):
		var floor_start = graph.floor_start
		var first_lower = floor_start[floor_]
		var first_upper = floor_start[floor_ + 1]
		var end = floor_start[floor_ + 2]
		var side = -1 if across[to] < across[from] else 1
		var slant = side * (across[to] - across[from])
		var rise = 0.0
		var other = from + side
		while other >= first_lower and other < first_upper:
			var aside = side * (across[other] - across[from])
			if aside >= slant + clearance:
				break
			rise = _Prelude.max_float(
				rise,
				_ClearGap.clear_rise(
					slant * 1.0,
					aside * 1.0,
					(along[other] - along[from]) * 1.0,
					clearance * 1.0
				)
			)
			other += side
		var other_2 = to - side
		while other_2 >= first_upper and other_2 < end:
			var aside = side * (across[to] - across[other_2])
			if aside >= slant + clearance:
				break
			rise = _Prelude.max_float(
				rise,
				_ClearGap.clear_rise(
					slant * 1.0,
					aside * 1.0,
					(along[to] - along[other_2]) * 1.0,
					clearance * 1.0
				)
			)
			other_2 -= side
		return rise


# --- map/layout/rows ---
# Floors as rows. It works in two directions, *across* a floor and *along* the run, and turns them
# into x and y last.

class _Rows:
	static func lay_out_rows(scene, layout, random):
		var graph = scene["graph"]
		var rooms = scene["rooms"]
		var names = scene["names"]
		var floor_start = graph.floor_start
		var columns = graph.columns
		var up = graph.up
		var orientation = layout["orientation"]
		var node_radius = layout["nodeRadius"]
		var clearance = node_radius + _DISC_MARGIN
		var node_spacing = int(max(layout["nodeSpacing"], 2 * clearance))
		var floor_spacing = int(max(layout["floorSpacing"], 2 * clearance))
		var most_across = int(min(layout["jitterAcross"], (node_spacing >> 1) - clearance))
		var across = draw_across(scene, node_spacing, most_across, random)
		var most_along = int(min(layout["jitterAlong"], (floor_spacing >> 1) - clearance))
		var along = _Prelude.ints(across.size(), 0)
		var nudged = across.size() - (1 if scene["hasBoss"] else 0)
		for node in range(nudged):
			along[node] = random.between(-most_along, most_along)

		var gaps = _FloorGaps.new(graph, across, along, most_along, clearance)
		var levels = gaps.levels(floor_spacing)
		var length = levels[levels.size() - 1] + floor_spacing * 1.0
		var breadth = (scene["slots"] + 1) * node_spacing * 1.0

		var is_upright = orientation == "up" or orientation == "down"
		var is_reversed = orientation == "up" or orientation == "left"
		var nodes = []
		for floor_ in range(levels.size()):
			var level = levels[floor_]
			var end = floor_start[floor_ + 1]
			for id in range(floor_start[floor_], end):
				var travelled = level + along[id] * 1.0
				var ahead = length - travelled if is_reversed else travelled
				var aside = across[id] * 1.0
				nodes.append({
					"id": id,
					"floor": floor_,
					"column": columns[id],
					"room": names[rooms[id]],
					"x": aside if is_upright else ahead,
					"y": ahead if is_upright else aside,
					"next": up.of(id),
				})
		var width = breadth if is_upright else length
		return {
			"picture": {
				"width": width,
				"height": length if is_upright else breadth,
				"nodeRadius": node_radius * 1.0,
			},
			"nodes": nodes,
		}

	## Each node's place across the picture: `spacing` or more from the next and the edges, then nudged.
	static func draw_across(scene, spacing, most_nudge, random):
		var slots = scene["slots"]
		var is_grid = scene["isGrid"]
		var has_boss = scene["hasBoss"]
		var floor_start = scene["graph"].floor_start
		var columns = scene["graph"].columns
		var across = _Prelude.ints(columns.size(), 0)
		var span = slots * spacing
		var floors = floor_start.size() - (2 if has_boss else 1)
		for floor_ in range(floors):
			var first = floor_start[floor_]
			var end = floor_start[floor_ + 1]
			var places = slots if is_grid else end - first
			for node in range(first, end):
				var even = (2 * columns[node] + 1) * span / places + spacing >> 1
				across[node] = even + random.between(-most_nudge, most_nudge)
		if has_boss:
			across[columns.size() - 1] = span + spacing >> 1
		return across


# --- map/layout/lay-out ---

class _LayOut:
	## Places the nodes so that no links cross, no discs overlap, no link runs through another node's
	## disc, and every disc is inside the picture.
	static func lay_out(scene, layout, random):
		return _LayoutRings.lay_out_rings(scene, layout, random) if _LayoutOptions.is_ringed(layout) else _Rows.lay_out_rows(scene, layout, random)

	## The `version` of a map so laid out. Release 1.0 refuses rings, and can walk any other map.
	static func version_for(layout):
		return 2 if _LayoutOptions.is_ringed(layout) else 1


# --- map/generate ---

class _MapGenerate:
	## Makes a map in which no links cross, every node lies on a route, and every hard rule holds.
	static func generate_map(options):
		return _MapMaker.new().generate(options)

	static func follow_plan(plan):
		var seed_ = plan["seed"]
		var shape = plan["shape"]
		var book = plan["book"]
		var layout = plan["layout"]

		var filling = _Generator1Search.search_first_generation(plan, seed_) if book.generator == 1 else _Generator2Search.search_second_generation(plan, seed_)
		if filling is _Refusal:
			return filling
		var is_grid = shape.method == "walk"
		if shape.has_boss:
			filling.add_boss(shape.columns >> 1 if is_grid else 0)
		var variants = _Generator2Variants.choose_variants(filling, seed_)
		if variants is _Refusal:
			return variants

		var scene = {
			"graph": filling.graph,
			"hasBoss": shape.has_boss,
			"slots": shape.slots(),
			"isGrid": is_grid,
			"rooms": filling.rooms,
			"names": filling.names,
		}
		var drawing = _LayOut.lay_out(scene, layout, _Random.new(seed_, "layout"))
		if drawing is _Refusal:
			return drawing
		var picture = drawing["picture"]
		var nodes = drawing["nodes"]
		for id in range(variants.size()):
			if variants[id] != "":
				nodes[id]["variant"] = variants[id]
		return {
			"format": "pathloom-map",
			"version": _LayOut.version_for(layout),
			"generator": "map/%d" % [book.generator],
			"seed": seed_,
			"floors": shape.floors,
			"picture": picture,
			"nodes": nodes,
			"options": plan["recorded"],
		}


## Makes map after map. A game often changes only the seed, and planning is then done once.
class _MapMaker:
	## Replaced and never changed, so threads may share a maker.
	var last_plan

	func _init():
		last_plan = null

	func generate(given):
		var options = _MapOptionsPlan.read_map_options(given)
		if options is _Refusal:
			return options
		var last_plan_ = last_plan
		if last_plan_ != null and options.has_same_scalars_as(last_plan_["options"]):
			return _MapGenerate.follow_plan(_MapOptionsPlan.plan_again(last_plan_, options))
		var plan = _MapOptionsPlan.plan_options(options)
		if plan is _Refusal:
			return plan
		last_plan = plan
		return _MapGenerate.follow_plan(plan)


# --- map/routes/analyze ---
# What a game may ask of a map's routes.

## The largest `float`. JSON could not hold the infinity that lies past it.
const _MOST_ROUTES = 9007199254740991 * 1.0 * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 41)
## Small enough that the scores of a route add up to a finite number.
const _SCORES = {
	"kind": "dictionary",
	"least": 0.0,
	"most": 0.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
	"names": [],
	"parts": [
		{
			"kind": "text",
			"least": 0.0,
			"most": 9007199254740991 * 1.0,
			"isLimit": false,
			"isNullable": false,
			"isSkippable": false,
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
	## Counts a map's routes, and how many of each room they pass.
	static func analyze_map(given, options):
		var map = _CheckStored.read_ordered_map(given)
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
		return {"routes": _Prelude.min_float(count, _MOST_ROUTES), "rooms": rooms}

	## The route whose rooms' scores add up to most; the leftmost, if several do.
	static func best_route(given, scores, options):
		var map = _CheckStored.read_ordered_map(given)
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

	## Rooms that the options name are listed even if absent, so that looking one up never fails.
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

## Where a run stands before its first visit.
const _NOWHERE = -1
const _VISIT_OPTIONS = {
	"kind": "options",
	"least": 0.0,
	"most": 0.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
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
				"names": [],
				"parts": [{
					"kind": "whole",
					"least": 0.0,
					"most": 9007199254740991 * 1.0,
					"isLimit": false,
					"isNullable": false,
					"isSkippable": false,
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
				"names": [],
				"parts": [{
					"kind": "whole",
					"least": 0.0,
					"most": 9007199254740991 * 1.0,
					"isLimit": false,
					"isNullable": false,
					"isSkippable": false,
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
	"names": [],
	"parts": [],
	"entries": [],
	"wanted": "",
}


class _RunRun:
	## A run on a copy of the map.
	static func new_run(given):
		var map = _CheckStored.read_ordered_map(given)
		if map is _Refusal:
			return map
		return _Run.new(map)

	## Plays a save's visits again, so that a damaged one is refused.
	static func restore_run(saved):
		var checked = _Check.check(_STORED_RUN, saved, "the-saved-run", [])
		if checked is _Refusal:
			return checked
		var run = new_run(_Prelude.field_of(checked.get("value"), "map"))
		if run is _Refusal:
			return run
		var flown = []
		var flights = _Prelude.field_of(checked.get("value"), "flown")
		if flights != null:
			for id in _Prelude.as_list(flights):
				flown.append(_Prelude.as_int(id))
		var visited = _Prelude.as_list(_Prelude.field_of(checked.get("value"), "visited"))
		var step = 0
		while step < visited.size():
			var the_visit = run.go(visited[step], flown.find(_Prelude.as_int(visited[step])) >= 0)
			var phrase = the_visit.get("phrase")
			if phrase == null:
				step += 1
				continue
			var field = ["visited", str(step)]
			return _CoreRefusal.invalid("damaged-run", {"field": field, "fault": phrase}, [field])
		return run

	static func refuse_visit(reason, sentence, details):
		return {"ok": false, "reason": reason, "phrase": _CoreRefusal.say(sentence, details)}


## One player's way up a map. Nodes are their ids.
class _Run:
	var map
	var trail

	## @param map One that `new_run` would take.
	func _init(p_map):
		trail = []
		map = p_map

	## The node that the player is on, or `NOWHERE`.
	func current():
		return _NOWHERE if trail.size() == 0 else trail[trail.size() - 1]

	func visited():
		return trail.duplicate()

	func finished():
		return choices().size() == 0

	## The nodes that a link leads to, or at first those of floor 0.
	func choices():
		if trail.size() == 0:
			return next_floor()
		return map["nodes"][current()]["next"].duplicate()

	## Only bad `options` are refused.
	func visit(id, options):
		var checked = _CoreOptions.read_options(_VISIT_OPTIONS, options, "visit-options")
		if checked is _Refusal:
			return checked
		return go(id, checked.flag("fly"))

	## A visit whose options have been read.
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

	## Every node that links can still lead to, in order of id.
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

	## The nodes of every floor up to `floors_ahead` above the current one.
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

	## Takes back the last visit. Returns false if there was none.
	func undo():
		if trail.size() == 0:
			return false
		trail.pop_back()
		return true

	## The run with a copy of its map. It is refused only if the game has since damaged the map.
	func save():
		var map_ = _CheckStored.read_map(map, [])
		if map_ is _Refusal:
			return map_
		var flown = []
		var step = 1
		while step < trail.size():
			if map_["nodes"][trail[step - 1]]["next"].find(trail[step]) < 0:
				flown.append(trail[step])
			step += 1
		var saved = {
			"format": "pathloom-run",
			"version": map_["version"],
			"map": map_,
			"visited": trail.duplicate(),
		}
		if flown.size() == 0:
			return saved
		# Release 1.0 would take a flight for damage.
		saved["version"] = 2
		saved["flown"] = flown
		return saved

	func next_floor():
		var ids = []
		for node in map["nodes"]:
			if node["floor"] == trail.size():
				ids.append(node["id"])
		return ids


# --- map/run/walkable ---
# Runs in Lua and GDScript have always taken a hand-made map that has nothing but its links.

const _INDEX = {
	"kind": "whole",
	"least": 0.0,
	"most": 2147483647.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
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
	## A checked copy of a whole map, or else of its links alone. A `Run` can walk either, but can save
	## only the first.
	static func read_walkable_map(given):
		var map = _CheckStored.read_ordered_map(given)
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


# --- spire/options ---

const _SPIRE_OPTIONS = {
	"kind": "options",
	"least": 0.0,
	"most": 0.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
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
				"names": [],
				"parts": [
					{
						"kind": "text",
						"least": 0.0,
						"most": 1024.0,
						"isLimit": true,
						"isNullable": false,
						"isSkippable": false,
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
				"names": [],
				"parts": [
					{
						"kind": "text",
						"least": 0.0,
						"most": 1024.0,
						"isLimit": true,
						"isNullable": false,
						"isSkippable": false,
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
	## For each cell, a digit in base 4 for each walk that has reached it: its step, plus 2.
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

	## A first choice is made again for each `earlier` walk that reached its cell from a near relative.
	## Only their number counts, so they may be taken in any order.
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

	## The column of a visited cell's rightmost parent if `side` is 1, or its leftmost if -1.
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

	## A cell of floor 1 keeps only the leftmost of its links from below.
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

## A node that has no room yet.
const _ROOMS_BLANK = 0
const _MONSTER = 1
const _EVENT = 2
const _TREASURE = 3
const _ELITE = 4
const _REST = 5
const _SHOP = 6
const _SPIRE_BOSS = 7
## A node for which no card was allowed becomes a monster only at the end, so it forbids nothing.
const _SPIRE_ROOMS = ["monster", "monster", "event", "treasure", "elite", "rest", "shop", "boss"]
const _TREASURE_FLOOR = 8
const _FIRST_ELITE_OR_REST_FLOOR = 5
## The floor below the top has no rests, and is left out of the count that quotas come from.
const _LAST_OPEN_FLOOR = 13
## Sets of rooms, as bits. These may not follow themselves.
const _UNREPEATED = 112


class _Rooms:
	static func add_cards(cards, room, base, thousandths):
		var count = (base * thousandths + 500) / 1000
		for _card in range(count):
			cards.append(room)

	## Each node's room, as an index into `SPIRE_ROOMS`.
	static func deal_spire_rooms(graph, ascension, stream):
		var floor_start = graph.floor_start
		var deck = _SpireDeck.new(floor_start, ascension, stream)
		var rooms = _LinkGraph.ints_before_boss(graph.columns.size())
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

	## The links into a floor are in the order of its nodes, so a node meets all its parents and earlier
	## siblings by the last link that reaches it. Another link always follows, as the top floor is fixed.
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

	## The room of a floor that takes nothing from the deck, and `BLANK` for any other.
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
	## All cards before this one have been taken.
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

	## Takes the card nearest the front that is not `barred`. Returns `BLANK` if all are.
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

	## Whether it is negative, if it is read as signed.
	static func has_sign_bit(word):
		return 2 * word[3] >= _LIMB

	## Sets `word` to `word * factor + addend`, for a factor and an addend below 2^14. Returns what is
	## carried out past 64 bits.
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

	## Divides the unsigned `word` in place by a number below 2^14, and returns the remainder.
	static func divide_word(word, divisor):
		var remainder = 0
		for at in range(word.size() - 1, -1, -1):
			var rest = remainder * _LIMB + word[at]
			word[at] = rest / divisor
			remainder = rest % divisor
		return remainder


# --- spire/seed ---
# The game's seeds: 64 bits, which players see in base 35 and save files hold in decimal.

## There is no letter O.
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
	## The word that the options give, in either form.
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

	## The seed as the game shows it.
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

	## Case does not matter, an O is read as a zero, and a value past 64 bits wraps round.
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

	## A whole number from -2^63 to 2^63 - 1.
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

## What acts 1, 2 and 3 add to the seed to start their streams.
const _ACT_OFFSETS = [1, 200, 600]
const _MIDDLE_COLUMN = 3


class _SpireGenerate:
	## The map that Slay the Spire shows for a seed: the same rooms, links and burning elite.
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
		var layout = _LayoutOptions.read_layout(options)

		var the_act = final_act() if act == 4 else random_act(word, act, ascension)
		var graph = the_act["graph"]
		var rooms = the_act["rooms"]
		var burning = the_act.get("burning")
		var floors = graph.floor_start.size() - 1
		graph.add_boss(_MIDDLE_COLUMN)
		rooms.append(_SPIRE_BOSS)

		var scene = {
			"graph": graph,
			"hasBoss": true,
			"slots": _SPIRE_COLUMNS,
			"isGrid": true,
			"rooms": rooms,
			"names": _SPIRE_ROOMS,
		}
		var drawing = _LayOut.lay_out(scene, layout, _Random.new(seed_, "layout/%d" % [act]))
		if drawing is _Refusal:
			return drawing
		var picture = drawing["picture"]
		var nodes = drawing["nodes"]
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
			"options": {"act": act, "ascension": ascension, "layout": layout},
		}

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

	## One line up the middle.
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
		"data-too-large": "{{field:field}} is past the limit: it must hold at most {{most}} values and characters",
		"needs-generator-2": "{{field:field}} needs generator 2, and generator is 1: set it to 2, or remove it",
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
		"a-list": "a list",
		"an-object": "an object",
		"a-seed": "text or a whole number below 2^53 (write any other number in quotes)",
		"at-most-characters": "at most {{most:#character}}",
		"at-most-items": "at most {{most:#item}}",
		"nothing": "nothing",
		"a-list-of": "a list of {{count:#item}}",
		"a-typed-array": "a typed array (Array.from makes a list of it)",
		"a-function": "a function",
		"a-bigint": "a BigInt (Number or String converts it)",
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
		"small-kind-pool": "{{kinds}} different kinds cannot be drawn from a kindPool of {{kindPool}}: raise kindPool to {{kinds}}, or lower kinds to {{kindPool}}",
		"two-tunings": "{{field:field}} and winRate both set how hard the board is: give only one",
		"tuned-shuffle": "{{field:field}} tunes a solvable board, and solvable: false asks for a plain shuffle: give only one",
		"a-name": "a name of at least one character",
		"a-couple": "two names, such as a word and its meaning",
		"a-list-of-some": "a list of at least one item",
		"flag-or-couples": "true, false, or a list of couples of names",
		"two-gravities": "gravity is {{gravity}}, but gravitySequence begins with {{first}}: make them agree, or remove gravity",
		"kinds-named-twice": "useKinds names the kinds, so {{field:field}} cannot choose them: remove one",
		"too-many-named-kinds": "useKinds names {{kinds}} kinds, which need {{needed}} tiles, and the board has {{tiles}}: name {{most}} or fewer, or enlarge the board",
		"too-high-couple": "{{field:field}} is past the limit: couples are numbered up to {{couples}}, got {{wanted}}",
		"name-in-two-couples": "{{name:quote}} is in partners[{{first:index}}] and in partners[{{second:index}}], and a player could not tell its tiles apart: reword one, or remove a couple",
		"kind-repeated": "useKinds names kind {{kind}} twice: remove one",
		"too-few-couples": "{{field:field}} needs {{wanted:#couple}}, and partners has {{couples}}: lower it, or list more",
		"no-room-for-tiles": "walls and gaps take {{taken}} of the shape's {{cells:#cell}}, which leaves fewer than two for tiles: ask for fewer, or enlarge the board",
		"too-many-stacks": "stacks is {{stacks}}, and the board has only {{most:#cell}} with a tile: lower it, or enlarge the board",
		"too-much-ice": "ice is {{ice}}, and the first move needs two tiles that are not frozen: lower it to {{most}} or fewer",
		"odd-mirror": "{{field:field}} is odd, and a mirrored board needs a tile cell in its middle column for the odd one: make it even, make cols odd, or remove symmetry",
		"no-room-to-mirror": "walls and gaps take {{taken:#cell}}, and only {{most}} of the shape's have a mirror image: ask for fewer, or remove symmetry",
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
		"one-kind": "winRate {{winRate}} is out of reach: with one kind and no walls, ice or stacks there are no traps: raise kinds, or use difficulty",
		"no-traps": "winRate {{winRate}} is out of reach: with two tiles of each kind and no gravity there are no traps, so win rates run from 1 to 1: lower kinds, add gravity, or use difficulty",
		"win-rate-missed": "winRate {{winRate}} was not reached in {{deals:#deal}}, whose win rates ran from about {{low:share}} to {{high:share}}: ask for a rate in that range, use difficulty, or change kinds, size or gravity",
		"win-rate-too-slow": "winRate {{winRate}} was not reached in {{deals:#deal}}, whose win rates ran from about {{low:share}} to {{high:share}}: boards this large are slow to measure, so use difficulty instead",
		"floor-missed": "minWinRate {{minWinRate}} was not met in {{deals:#deal}}, whose win rates ran from about {{low:share}} to {{high:share}}: lower it, or change kinds, size or gravity",
		"floor-missed-at-difficulty": "minWinRate {{minWinRate}} was not met in {{deals:#deal}}, whose win rates ran from about {{low:share}} to {{high:share}}: lower it, lower difficulty, or change kinds, size or gravity",
		"floor-not-shown": "minWinRate {{minWinRate}} was not shown to hold in {{deals:#deal}}, whose win rates ran from about {{low:share}} to {{high:share}} in the few games that there was time for: lower it, or use a smaller board",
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
		"a-width-a-floor": "a list with a number for each floor",
		"bounds-reversed": "{{field:field}} must be [least, most], got {{got:quote}}: swap them",
		"other-method": "{{name}} belongs to method {{other}}, and {{method}} takes {{own}}: remove {{name}}, or set method to {{other}}",
		"too-many-starts": "{{nodes}} starts need as many {{scarcer}}, and {{scarcer}} is {{most}}: raise it, or lower starts",
		"unlinkable-starts": "{{starts:#start}} cannot be linked to a floor of width {{width:quote}}, as no floor may be more than twice as wide as its neighbour: choose starts from {{least}} to {{most}}, change width, or list the widths",
		"unlinkable-start": "1 start cannot be linked to a floor of width {{width:quote}} by generator 1, where no floor may be more than twice as wide as its neighbour: set generator to 2, or choose starts from {{least}} to {{most}}",
		"unlinkable-floors": "floors {{lower}} and {{upper}} cannot be linked, as no floor may be more than twice as wide as a neighbour of two or more nodes: change {{fields:fields}}",
		"floor-off-grid": "{{field:field}} asks for {{nodes}} nodes, which need as many {{scarcer}}, and {{scarcer}} is {{most}}: raise it, or ask for fewer",
		"two-widths": "floor {{floor}} is given two widths that have no number in common: change {{fields:fields}}",
		"span-reversed": "{{field:field}} runs from floor {{from}} down to {{to}}: write the lower floor first",
		"pools-overlap": "{{other:field}} and {{field:field}} both give the rooms of floor {{floor}}: shorten one",
		"gap-without-variants": "{{field:field}} is given, but the room has no variants: add some, or remove it",
		"floor-without-variants": "{{room:quote}} may be on floor {{floor}}, but none of {{field:field}} is allowed there: widen a variant's floors",
		"width-and-widths": "{{name}} and widths are both given: remove one",
		"widths-or-floors": "widths lists {{listed:#floor}}, but floors is {{floors}}: make them agree, or remove floors",
		"starts-or-widths": "starts is {{starts:quote}}, but widths begins with {{first}}: make them agree, or remove starts",
		"unlinkable-widths": "widths {{lower}} and {{upper}}, of floors {{below}} and {{floor}}, cannot be linked, as no floor may be more than twice as wide as its neighbour: give floor {{floor}} from {{least}} to {{most}} nodes",
		"one-number-count": "{{field:field}} must be two numbers in generator 1: write [{{got}}, {{got}}], or set generator to 2",
		"no-rooms": "rooms names no room to fill the map with: add one, or name a preset",
		"too-many-rooms": "rooms is past the limit: it must name at most {{most}} room types, got {{got}}",
		"removes-no-room": "{{field:field}} removes no room of the preset: {{advice}}",
		"rule-for-boss": "{{field:field}} is not allowed: the boss takes only variants, a label, a color and an icon",
		"floors-reversed": "{{field:field}} (floor {{minFloor}}) is above its maxFloor (floor {{maxFloor}}): lower the one or raise the other",
		"no-such-floor": "{{field:field}} is not a floor of a map with {{floors:#floor}}: use {{least}} to {{most}}, or raise floors",
		"no-such-room": "{{field:field}} names {{room:quote}}, which is not in rooms: {{advice}}",
		"fixed-twice": "fixed floors {{key}} and {{twin}} are one floor, and cannot be both {{room:quote}} and {{other:quote}}: remove one",
		"floor-without-rooms": "no room is allowed on floor {{floor}}: change {{fields:fields}}",
		"fixed-but-barred": "floor {{floor}} is fixed as {{room:quote}}, which its {{option}} does not allow there: change {{fields:fields}}",
		"must-repeat": "floors {{lower}} and {{upper}} can only hold {{room:quote}}, which may not repeat: change {{fields:fields}}",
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
		"no-safe-route": "some route must pass at most {{bound}} {{room:quote}}, but none can pass fewer than {{least}}: change {{fields:fields}}",
		"no-greedy-route": "some route must pass at least {{bound}} {{room:quote}}, but none can pass more than {{most}}: change {{fields:fields}}",
		"nothing-may-follow": "no room of floor {{upper}} may follow one of floor {{lower}}: change {{fields:fields}}",
		"floor-before-key": "every room of floor {{floor}} has an after, whose room no lower floor can hold: change {{fields:fields}}",
		"no-map-found": "no map was found that keeps every rule: loosen {{fields:fields}}",
		"no-variants-found": "no variants were found that keep the gap: lower {{gap:field}}, or add to {{variants:field}}",
		"no-rings-found": "the map is too large to draw as rings: choose another orientation, or a smaller layout",
		"no-rooms-found": "no rooms were found that keep every rule on {{attempts:#drawing}} of the links; {{field:field}} failed most often: loosen it, try another seed, or set generator to 2, which may succeed",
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
		"boss-missing": "boss is true, but the map has none",
		"boss-unwanted": "boss is false, but the map has one",
		"wrong-height": "the map has {{floors:#floor}}, but the options give it {{stated:quote}}",
		"wrong-width": "floor {{floor}} has {{count:#node}}, but {{option}} allows {{allowed:quote}}",
		"node-off-grid": "node {{node:index}} is in column {{column}}, off a grid of {{columns:#column}}",
		"too-many-links-up": "node {{node:index}} has {{links}} links up, but the two-pass method allows two",
		"too-many-links-in": "node {{node:index}} has {{links}} links from below, but the two-pass method allows two",
		"step-too-wide": "the link from node {{node:index}} to {{to:index}} moves {{step}} columns, but a walk moves at most one",
		"breaks-unknown-room": "node {{node:index}} on floor {{floor}} is {{room:quote}}, which is not in rooms",
		"breaks-fixed": "node {{node:index}} on floor {{floor}} is {{room:quote}}, but the floor is fixed as {{fixed:quote}}",
		"breaks-min-floor": "node {{node:index}} on floor {{floor}} is {{room:quote}}, whose minFloor is {{bound}}",
		"breaks-max-floor": "node {{node:index}} on floor {{floor}} is {{room:quote}}, whose maxFloor is {{bound}}",
		"breaks-weight": "node {{node:index}} on floor {{floor}} is {{room:quote}}, whose weight of 0 keeps it to fixed floors and pools",
		"breaks-repeat": "node {{node:index}} leads to {{to:index}}, and both are {{room:quote}}, which may not repeat",
		"breaks-distinct-forks": "node {{node:index}} leads to {{twin:index}} and {{to:index}}, and both are {{room:quote}}",
		"breaks-total": "the map has {{count}} {{room:quote}}, but its total is {{bounds:quote}}",
		"breaks-per-route": "a route passes {{count}} {{room:quote}}, but its perRoute is {{bounds:quote}}: nodes {{nodes:index}}",
		"breaks-max-gap": "from node {{from:index}} a route goes {{longest:#node}} without {{room:quote}}, but its maxGap is {{gap}}",
		"breaks-pool": "node {{node:index}} on floor {{floor}} is {{room:quote}}, which is not in that floor's pool",
		"breaks-per-floor": "floor {{floor}} has {{count}} {{room:quote}}, but its perFloor is {{bounds:quote}}",
		"breaks-per-route-in": "a route passes {{count}} {{room:quote}} on floors {{from}} to {{to}}, but its perRouteIn is {{bounds:quote}} there: nodes {{nodes:index}}",
		"breaks-safe-route": "every route passes at least {{count}} {{room:quote}}, but its someRoute asks for one with at most {{bound}}",
		"breaks-greedy-route": "no route passes more than {{count}} {{room:quote}}, but its someRoute asks for one with at least {{bound}}",
		"breaks-not-after": "node {{node:index}} leads to {{to:index}}, but {{room:quote}} may not follow {{other:quote}}",
		"breaks-after": "node {{node:index}} is {{room:quote}}, but a route reaches it without passing {{key:quote}}",
		"variant-missing": "node {{node:index}} on floor {{floor}} is {{room:quote}}, but has no variant",
		"variant-unknown": "node {{node:index}} on floor {{floor}} is {{room:quote}}, whose variants do not include {{variant:quote}}",
		"variant-misplaced": "node {{node:index}} on floor {{floor}} is {{room:quote}}, whose variant {{variant:quote}} is not allowed on that floor",
		"breaks-variant-gap": "a route meets {{variant:quote}} at node {{node:index}} and again at {{to:index}}, within its variantGap of {{gap}}",
		"node-outside": "node {{node:index}} reaches outside the picture",
		"drawn-across": "{{upper}} is drawn across {{lower}}",
		"drawn-over": "{{upper}} is drawn over {{lower}}",
		"drawn-node": "node {{node:index}}",
		"drawn-link": "the link from node {{node:index}} to {{to:index}}",
		"no-route": "no route leads from floor 0 to the top: checkMap lists the dead ends",
		"no-route-from": "no route leads from node {{from:index}} to the top: checkMap lists the dead ends",
		"no-such-node": "a node's id is from {{first:index}} to {{last:index}}, got {{got:quote}}",
		"run-over": "the run is over: there is no next node",
		"node-not-ahead": "node {{node:index}} is not one step ahead: choose from {{choices:index}}",
		"damaged-run": "the saved run is damaged at {{field:field}}: {{fault}}",
		"two-spire-seeds": "seed and decimalSeed are both given: remove one",
		"bad-spire-seed": "seed must be letters and digits, as the game shows it, got {{got:quote}}",
		"spire-seed-is-decimal": "seed must be letters and digits, as the game shows it, got {{got:quote}}: pass a save file's number as decimalSeed",
		"bad-decimal-seed": "decimalSeed must be a whole number from -2^63 to 2^63 - 1, as a save file holds it, got {{got:quote}}",
	},
	"zh": {
		"must-be": "{{field:field}} 必须是{{wanted}}，实际是：{{got:quote}}",
		"past-limit": "{{field:field}} 超出上限：必须是{{wanted}}，实际是：{{got:quote}}",
		"missing": "缺少 {{field:field}}：请补上",
		"unknown-option": "{{field:field}} 不是有效的选项：{{advice}}",
		"unknown-choice": "{{field:field}} 不能是 {{got:quote}}：{{advice}}",
		"newer-version": "{{format}} 的 {{field:field}} 是 {{version}}，而当前版本最高只能读取 {{newest}}：请升级 Pathloom",
		"nested-too-deep": "{{field:field}} 超出上限：嵌套最多 {{most}} 层",
		"data-too-large": "{{field:field}} 超出上限：值和字符合计最多 {{most}} 个",
		"needs-generator-2": "{{field:field}} 需要第 2 代生成器，而当前指定的是第 1 代：请改为 2，或不指定生成器",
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
		"a-list": "列表",
		"an-object": "对象",
		"a-seed": "文本或小于 2^53 的整数（其他数字请加引号）",
		"at-most-characters": "最多 {{most}} 个字符",
		"at-most-items": "最多 {{most}} 项",
		"nothing": "空",
		"a-list-of": "含 {{count}} 项的列表",
		"a-typed-array": "类型化数组（可用 Array.from 转为列表）",
		"a-function": "函数",
		"a-bigint": "BigInt（可用 Number 或 String 转换）",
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
		"kinds-named-twice": "已经指定了具体的牌种，就不能再用 {{field:field}} 来选：请去掉其中一个",
		"too-many-named-kinds": "指定的 {{kinds}} 种牌需要 {{needed}} 张，而棋盘只有 {{tiles}} 张：请减到 {{most}} 种或更少，或加大棋盘",
		"too-high-couple": "{{field:field}} 超出上限：配对的编号最大为 {{couples}}，实际是 {{wanted}}",
		"name-in-two-couples": "{{name:quote}} 同时出现在配对 {{first:index}} 和配对 {{second:index}} 中，玩家无法区分这些牌：请改写其中一个，或去掉一组",
		"kind-repeated": "指定的牌种里 {{kind}} 出现了两次：请去掉一个",
		"too-few-couples": "{{field:field}} 需要 {{wanted}} 组配对，而列表里只有 {{couples}} 组：请调低，或多列几组",
		"no-room-for-tiles": "形状共 {{cells}} 格，墙和空位占去 {{taken}} 格，放不下两张牌：请减少它们，或加大棋盘",
		"too-many-stacks": "叠层数是 {{stacks}}，而只有 {{most}} 格有牌：请调低，或加大棋盘",
		"too-much-ice": "冰块数是 {{ice}}，而第一步需要两张没被冻住的牌：请减到 {{most}} 或更少",
		"odd-mirror": "{{field:field}} 是奇数，对称的棋盘需要正中一列有可放牌的格子来放多出的一个：请改为偶数、把列数改为奇数，或取消对称",
		"no-room-to-mirror": "墙和空位要占 {{taken}} 格，而形状里只有 {{most}} 格左右对称：请减少它们，或取消对称",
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
		"a-width-a-floor": "每层各有一个数的列表",
		"some-nodes": "至少含一个节点的列表",
		"bounds-reversed": "{{field:field}} 必须是 [最少, 最多]，实际是 {{got:quote}}：请对调两个数",
		"other-method": "{{name}} 属于 {{other}} 方法，而 {{method}} 只接受 {{own}}：请删除 {{name}}，或把 method 设为 {{other}}",
		"too-many-starts": "{{nodes}} 个起点需要同样多的 {{scarcer}}，而 {{scarcer}} 是 {{most}}：请调高它，或调低 starts",
		"unlinkable-starts": "{{starts}} 个起点无法连到宽度为 {{width:quote}} 的层，因为任何一层的宽度都不能超过相邻层的两倍：请把 starts 设在 {{least}} 到 {{most}} 之间，或修改 width，或用 widths 列出各层宽度",
		"unlinkable-start": "生成器 1 无法把 1 个起点连到宽度为 {{width:quote}} 的层，因为它要求任何一层的宽度都不超过相邻层的两倍：请把 generator 设为 2，或把 starts 设在 {{least}} 到 {{most}} 之间",
		"unlinkable-floors": "第 {{lower}} 层和第 {{upper}} 层无法相连，因为除非相邻层只有一个节点，任何一层的宽度都不能超过相邻层的两倍：请修改 {{fields:fields}}",
		"floor-off-grid": "{{field:field}} 要求 {{nodes}} 个节点，这需要同样多的 {{scarcer}}，而 {{scarcer}} 是 {{most}}：请调高它，或减少节点",
		"two-widths": "第 {{floor}} 层被指定了两个互不相容的宽度：请修改 {{fields:fields}}",
		"span-reversed": "{{field:field}} 的起始层 {{from}} 高于结束层 {{to}}：请把较低的层写在前面",
		"pools-overlap": "{{other:field}} 和 {{field:field}} 都指定了第 {{floor}} 层的房间：请缩短其中一个",
		"gap-without-variants": "给出了 {{field:field}}，但这个房间没有 variants：请添加变体，或删除该项",
		"floor-without-variants": "{{room:quote}} 可能出现在第 {{floor}} 层，而 {{field:field}} 在该层没有可用的变体：请放宽某个变体的楼层范围",
		"width-and-widths": "同时给出了 {{name}} 和 widths：请删除其中一个",
		"widths-or-floors": "widths 列出了 {{listed}} 层，而 floors 是 {{floors}}：请让两者一致，或删除 floors",
		"starts-or-widths": "starts 是 {{starts:quote}}，而 widths 的第一项是 {{first}}：请让两者一致，或删除 starts",
		"unlinkable-widths": "第 {{below}} 层和第 {{floor}} 层的宽度 {{lower}} 和 {{upper}} 无法相连，因为任何一层的宽度都不能超过相邻层的两倍：请给第 {{floor}} 层 {{least}} 到 {{most}} 个节点",
		"one-number-count": "在生成器 1 中 {{field:field}} 必须是两个数：请写成 [{{got}}, {{got}}]，或把 generator 设为 2",
		"no-rooms": "rooms 中没有可用来填充地图的房间：请添加一个，或指定 preset",
		"too-many-rooms": "rooms 超出上限：最多 {{most}} 种房间，实际是 {{got}} 种",
		"removes-no-room": "{{field:field}} 要删除的房间不在预设中：{{advice}}",
		"rule-for-boss": "不能使用 {{field:field}}：首领只接受 variants、label、color 和 icon",
		"floors-reversed": "{{field:field}}（第 {{minFloor}} 层）高于它的 maxFloor（第 {{maxFloor}} 层）：请调低前者或调高后者",
		"no-such-floor": "{{field:field}} 不在这张 {{floors}} 层的地图中：请使用 {{least}} 到 {{most}}，或调高 floors",
		"no-such-room": "{{field:field}} 提到了 {{room:quote}}，但 rooms 中没有它：{{advice}}",
		"fixed-twice": "fixed 中的 {{key}} 和 {{twin}} 是同一层，不能既是 {{room:quote}} 又是 {{other:quote}}：请删除其中一个",
		"floor-without-rooms": "第 {{floor}} 层不允许任何房间：请修改 {{fields:fields}}",
		"fixed-but-barred": "第 {{floor}} 层固定为 {{room:quote}}，但它的 {{option}} 不允许它出现在那里：请修改 {{fields:fields}}",
		"must-repeat": "第 {{lower}} 层和第 {{upper}} 层都只能放 {{room:quote}}，而它不能连续出现：请修改 {{fields:fields}}",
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
		"no-safe-route": "必须有一条路线最多经过 {{bound}} 个 {{room:quote}}，但每条路线都至少会经过 {{least}} 个：请修改 {{fields:fields}}",
		"no-greedy-route": "必须有一条路线至少经过 {{bound}} 个 {{room:quote}}，但每条路线最多只能经过 {{most}} 个：请修改 {{fields:fields}}",
		"nothing-may-follow": "第 {{upper}} 层的房间都不能紧跟在第 {{lower}} 层的房间之后：请修改 {{fields:fields}}",
		"floor-before-key": "第 {{floor}} 层的每种房间都必须排在另一种房间之后，而更低的层都放不了那种房间：请修改 {{fields:fields}}",
		"no-map-found": "未找到满足全部规则的地图：请放宽 {{fields:fields}}",
		"no-variants-found": "在这张地图上未找到满足间隔的变体安排：请调低 {{gap:field}}，或给 {{variants:field}} 添加变体",
		"no-rings-found": "地图太大，无法画成环形：请换一个 orientation，或缩小 layout 的尺寸",
		"no-rooms-found": "重画了 {{attempts}} 次连线，仍未找到满足全部规则的房间安排；最常失败的是 {{field:field}}：请放宽它、换一个种子，或改用 generator: 2 再试",
		"wrong-node-id": "{{field:field}} 必须是 {{index:index}}，即它在 nodes 中的下标，实际是 {{id:index}}",
		"node-too-high": "{{field:field}} 是 {{floor}}，高于地图的 {{floors}} 层和首领：请调高 floors",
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
		"boss-missing": "boss 是 true，但地图没有首领",
		"boss-unwanted": "boss 是 false，但地图有首领",
		"wrong-height": "地图有 {{floors}} 层，而选项给的是 {{stated:quote}}",
		"wrong-width": "第 {{floor}} 层有 {{count}} 个节点，而 {{option}} 只允许 {{allowed:quote}}",
		"node-off-grid": "节点 {{node:index}} 在第 {{column}} 列，超出了 {{columns}} 列的网格",
		"too-many-links-up": "节点 {{node:index}} 有 {{links}} 条向上的连线，而 two-pass 方法只允许两条",
		"too-many-links-in": "节点 {{node:index}} 有 {{links}} 条来自下层的连线，而 two-pass 方法只允许两条",
		"step-too-wide": "节点 {{node:index}} 到 {{to:index}} 的连线横跨 {{step}} 列，而 walk 方法每步最多一列",
		"breaks-unknown-room": "第 {{floor}} 层的节点 {{node:index}} 是 {{room:quote}}，但 rooms 中没有它",
		"breaks-fixed": "第 {{floor}} 层的节点 {{node:index}} 是 {{room:quote}}，但该层固定为 {{fixed:quote}}",
		"breaks-min-floor": "第 {{floor}} 层的节点 {{node:index}} 是 {{room:quote}}，而它的 minFloor 是 {{bound}}",
		"breaks-max-floor": "第 {{floor}} 层的节点 {{node:index}} 是 {{room:quote}}，而它的 maxFloor 是 {{bound}}",
		"breaks-weight": "第 {{floor}} 层的节点 {{node:index}} 是 {{room:quote}}，而它的 weight 为 0，只能出现在固定层或房间池中",
		"breaks-repeat": "节点 {{node:index}} 通向 {{to:index}}，两者都是 {{room:quote}}，而它不能连续出现",
		"breaks-distinct-forks": "节点 {{node:index}} 通向 {{twin:index}} 和 {{to:index}}，两者都是 {{room:quote}}",
		"breaks-total": "地图有 {{count}} 个 {{room:quote}}，而它的 total 是 {{bounds:quote}}",
		"breaks-per-route": "有一条路线经过 {{count}} 个 {{room:quote}}，而它的 perRoute 是 {{bounds:quote}}：节点 {{nodes:index}}",
		"breaks-max-gap": "从节点 {{from:index}} 起，有一条路线连续 {{longest}} 个节点没有 {{room:quote}}，而它的 maxGap 是 {{gap}}",
		"breaks-pool": "第 {{floor}} 层的节点 {{node:index}} 是 {{room:quote}}，但它不在该层的房间池（pools）中",
		"breaks-per-floor": "第 {{floor}} 层有 {{count}} 个 {{room:quote}}，而它的 perFloor 是 {{bounds:quote}}",
		"breaks-per-route-in": "有一条路线在第 {{from}} 到 {{to}} 层经过 {{count}} 个 {{room:quote}}，而它在那里的 perRouteIn 是 {{bounds:quote}}：节点 {{nodes:index}}",
		"breaks-safe-route": "每条路线都至少经过 {{count}} 个 {{room:quote}}，而它的 someRoute 要求有一条最多经过 {{bound}} 个",
		"breaks-greedy-route": "没有路线经过多于 {{count}} 个 {{room:quote}}，而它的 someRoute 要求有一条至少经过 {{bound}} 个",
		"breaks-not-after": "节点 {{node:index}} 通向 {{to:index}}，但 {{room:quote}} 不能紧跟在 {{other:quote}} 之后",
		"breaks-after": "节点 {{node:index}} 是 {{room:quote}}，但有一条路线没经过 {{key:quote}} 就到达了它",
		"variant-missing": "第 {{floor}} 层的节点 {{node:index}} 是 {{room:quote}}，却没有指定变体",
		"variant-unknown": "第 {{floor}} 层的节点 {{node:index}} 是 {{room:quote}}，但它的 variants 中没有 {{variant:quote}}",
		"variant-misplaced": "第 {{floor}} 层的节点 {{node:index}} 是 {{room:quote}}，但它的变体 {{variant:quote}} 不能出现在该层",
		"breaks-variant-gap": "有一条路线在节点 {{node:index}} 和 {{to:index}} 都遇到 {{variant:quote}}，两处相隔不超过 {{gap}} 层，违反了 variantGap",
		"node-outside": "节点 {{node:index}} 超出了画面",
		"drawn-across": "{{upper}}与{{lower}}在图中交叉",
		"drawn-over": "{{upper}}在图中压住了{{lower}}",
		"drawn-node": "{{node:index}} 号节点",
		"drawn-link": "节点 {{node:index}} 到 {{to:index}} 的连线",
		"no-route": "没有路线能从第 0 层通到顶层：可用 checkMap 列出死路",
		"no-route-from": "没有路线能从节点 {{from:index}} 通到顶层：可用 checkMap 列出死路",
		"no-such-node": "节点编号应在 {{first:index}} 到 {{last:index}} 之间，实际是 {{got:quote}}",
		"run-over": "行程已结束：没有下一个节点",
		"node-not-ahead": "节点 {{node:index}} 不是下一步可去的节点：请从 {{choices:index}} 中选择",
		"damaged-run": "行程存档在 {{field:field}} 处已损坏：{{fault}}",
		"two-spire-seeds": "同时给出了 seed 和 decimalSeed：请删除其中一个",
		"bad-spire-seed": "seed 必须像游戏里显示的那样只含字母和数字，实际是 {{got:quote}}",
		"spire-seed-is-decimal": "seed 必须像游戏里显示的那样只含字母和数字，实际是 {{got:quote}}：存档文件里的数字请用 decimalSeed 传入",
		"bad-decimal-seed": "decimalSeed 必须像存档文件里那样，是 -2^63 到 2^63 - 1 之间的整数，实际是 {{got:quote}}",
	},
}
