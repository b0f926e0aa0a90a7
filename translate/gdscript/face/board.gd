#if typed
# For type hints. A constant may have the name of one of the game's classes, but a class may not.
@warning_ignore("shadowed_global_identifier")
const BoardGame = _PublicGame


#end
## A board that can be won under its own rules, with the moves that win it.
static func generate_board(options: Variant = {}) -> Dictionary:
	return _Face.answer(Kernel.generate_board(_Face.given(options)))


## Whether a board can be won: { verdict, steps }, with a solution or a reason if there is one.
static func solve(board: Variant, options: Variant = {}) -> Dictionary:
	var solved: Dictionary = _Face.answer_about(board, Kernel.solve(_Face.given(board), _Face.given(options)))
	if solved.has("flaw"):
		solved["reason"] = describe(solved["flaw"])
		solved.erase("flaw")
	return solved


## Measures a board by the games of a model player.
static func rate(board: Variant, options: Variant = {}) -> Dictionary:
	return _Face.answer_about(board, Kernel.rate(_Face.given(board), _Face.given(options)))


## Starts a BoardGame on a board, which needs only rows, cols and cells. A malformed board gives
## null, and an error in the log.
static func new_game(board: Variant) -> _PublicGame:
	var game: Variant = Kernel.new_game(_Face.given(board))
	if _Face.logs_refusal(board, game):
		return null
	return _PublicGame.new(game, _Face.own_copy(Kernel.own_board_fields(board)))


## The BoardGame that save() was called on, with its undo and redo history; or a refusal.
static func restore_game(saved: Variant) -> Variant:
	var game: Variant = Kernel.restore_game(_Face.given(saved))
	var own: Variant = game if _Face.is_refusal(game) else Kernel.saved_board_fields(saved)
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
		if not (_Prelude.is_whole(row) and _Prelude.is_whole(col)):
			return -1
		return int(row * cols + col) if row >= 0 and row < rows and col >= 0 and col < cols else -1

	## The { row, col } of a cell.
	func place_of(cell: int) -> Dictionary:
		return {"row": int(cell) / cols, "col": int(cell) % cols}

	## The corners { row, col } of the path that would remove two tiles, both ends included; empty if
	## the move is illegal. Row or column -1, and one past the last, are the border.
	func find_path(a: Variant, b: Variant) -> Array:
		var path: Variant = Kernel.find_path(_game.board(), a, b)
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
		return _Face.answer(Kernel.with_board_fields(_game.save(), _own))

#if typed
	# reshuffle() and rescue() in two halves, between which the board view has a thread call work_out().
	func _begin_reshuffle() -> RefCounted:
		return _game.reshuffling({})

	func _begin_rescue() -> RefCounted:
		return _game.rescuing()

	func _end_rearranging(step: Variant) -> Dictionary:
		if _Face.is_refusal(step):
			return _rearrangement(step)
		return _rearrangement(_game.take(step))

#end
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
