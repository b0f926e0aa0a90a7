## Generates, solves and plays Pathloom's boards and maps, seed for seed as in JavaScript.
##
#if typed
##     const Pathloom = preload("res://addons/pathloom/pathloom.gd")
#end
#if shared
##     const Pathloom = preload("res://pathloom.gd")  # In Godot 3.2 and later, and in Godot 4.
#end
##     var game = Pathloom.new_game(Pathloom.generate_board({"seed": "daily"}))
##     var run = Pathloom.new_run(Pathloom.generate_map({"seed": 7}))
##
## Options and levels are dictionaries, whose keys are spelled as in the JSON, and everything counts
## from 0. A refusal is { error: { code, reason, message, fields, details } }, unless a function
## says otherwise. Nothing that you pass is changed or kept.

const EMPTY: int = 0
const WALL: int = -1
const HOLE: int = -2


## The message of an error, or of the result that holds one, in "en" or "zh".
static func describe(said: Dictionary, language: String = "en") -> String:
	var error: Dictionary = said.get("error", said)
	if not (error.get("reason") is String and error.get("details") is Dictionary):
		push_error("pathloom: describe() takes an error, which has a reason and details")
		return ""
	if not _SENTENCES.has(language):
		push_error('pathloom: the language must be "en" or "zh", got "%s"' % language)
		return ""
	return _Face.word(error, language)
