## Generates, solves and plays Pathloom's boards and maps, seed for seed as in JavaScript.
##
#if typed
##     const Pathloom = preload("res://addons/pathloom/pathloom.gd")
#end
#if shared
##     const Pathloom = preload("res://pathloom.gd")  # In Godot 3.2 and later, and in Godot 4.
#end
##     var game = Pathloom.new_game(Pathloom.generate_board({"generator": 2, "seed": "daily"}))
##     var run = Pathloom.new_run(Pathloom.generate_map({"generator": 2, "seed": 7}))
##
## Options and levels are dictionaries, whose keys are spelled as in the JSON, and everything counts
## from 0. A refusal is { error: { code, reason, message, fields, details } }, unless a function
## says otherwise. Nothing that you pass is changed or kept.

const EMPTY: int = 0
const WALL: int = -1
const HOLE: int = -2
#if typed

# For type hints. A constant may have the name of one of the game's classes, but a class may not.
@warning_ignore_start("shadowed_global_identifier")
const BoardGame = _PublicGame
const MapRun = _PublicRun
@warning_ignore_restore("shadowed_global_identifier")
#end


## A board that can be won under its own rules, with the moves that win it.
static func generate_board(options: Variant = {}) -> Dictionary:
	return _Face.answer(Kernel.generate_board(_Face.given(options)))


## Whether a board can be won: { verdict, steps }, with a solution or a reason if there is one.
static func solve(board: Variant, options: Variant = {}) -> Dictionary:
	var solved: Dictionary = _Face.answer(Kernel.solve(_Face.given(board), _Face.given(options)))
	if solved.has("flaw"):
		solved["reason"] = describe(solved["flaw"])
		solved.erase("flaw")
	return solved


## Measures a board by the games of a model player.
static func rate(board: Variant, options: Variant = {}) -> Dictionary:
	return _Face.answer(Kernel.rate(_Face.given(board), _Face.given(options)))


## Starts a BoardGame on a board, which needs only rows, cols and cells. A malformed board gives
## null, and an error in the log.
static func new_game(board: Variant) -> _PublicGame:
	var game: Variant = _Face.open_game(_Face.given(board))
	return null if _Face.logs_refusal(game) else _PublicGame.new(game)


## The BoardGame that save() was called on, with its undo and redo history; or a refusal.
static func restore_game(saved: Variant) -> Variant:
	var game: Variant = Kernel.restore_game(_Face.given(saved))
	if game is Kernel.Refusal:
		return _Face.answer(game)
	return _PublicGame.new(game)


## A map whose links never cross, and whose rooms keep every rule.
static func generate_map(options: Variant = {}) -> Dictionary:
	return _Face.answer(Kernel.generate_map(_Face.given(options)))


## The map that Slay the Spire has for a seed, act and ascension.
static func generate_spire_map(options: Variant = {}) -> Dictionary:
	return _Face.answer(Kernel.generate_spire_map(_Face.given(options)))


## Counts a map's routes, and how many of each room they pass: { routes, rooms }.
static func analyze_map(map: Variant, options: Variant = {}) -> Dictionary:
	return _Face.answer(Kernel.analyze_map(_Face.given(map), _Face.given(options)))


## The route whose rooms' scores add up to most: { nodes, score }.
static func best_route(map: Variant, scores: Variant, options: Variant = {}) -> Dictionary:
	return _Face.answer(Kernel.best_route(_Face.given(map), _Face.given(scores), _Face.given(options)))


## Starts a MapRun below floor 0 of a map, whose nodes need only id, floor and next. A malformed map
## gives null, and an error in the log.
static func new_run(map: Variant) -> _PublicRun:
	var run: Variant = _Face.open_run(_Face.given(map))
	return null if _Face.logs_refusal(run) else _PublicRun.new(run)


## The MapRun that save() was called on; or a refusal.
static func restore_run(saved: Variant) -> Variant:
	var run: Variant = Kernel.restore_run(_Face.given(saved))
	if run is Kernel.Refusal:
		return _Face.answer(run)
	run.map = _Face.plain(run.map)
	return _PublicRun.new(run)


## The message of an error, or of the result that holds one, in "en" or "zh".
static func describe(said: Dictionary, language: String = "en") -> String:
	var error: Dictionary = said.get("error", said)
	if not (error.get("reason") is String and error.get("details") is Dictionary):
		push_error("pathloom: describe() takes an error, which has a reason and details")
		return ""
	if not _SENTENCES.has(language):
		push_error('pathloom: the language must be one of %s, got "%s"' % [_SENTENCES.keys(), language])
		return ""
	return _Face.word(error, language)
