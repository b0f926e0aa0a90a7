# Pathloom, MIT licence. Written by `npm run runtimes`: do not edit.
@tool
extends "../maker.gd"
# Makes a board's game, and the pictures of its tiles.

@warning_ignore_start("integer_division", "return_value_discarded")
@warning_ignore_start("unsafe_call_argument", "unsafe_method_access", "unsafe_property_access")

const _Looks = preload("tile_looks.gd")

var game: _Pathloom.BoardGame = null
var looks: _Looks = null
var gravity_map: Array = []


func _kind() -> String:
	return "board"


func _generate(options: Dictionary) -> Dictionary:
	return _Pathloom.generate_board(options)


func _inspect(board: Dictionary) -> Dictionary:
	return _Pathloom.solve(board, {"budget": 0})


func _open(board: Dictionary) -> void:
	game = _Pathloom.new_game(board)
	level = board
	_dress()


func _restore(saved: Dictionary) -> Variant:
	var answer: Variant = _Pathloom.restore_game(saved)
	if not answer is Dictionary:
		game = answer
		level = saved["board"]
		_dress()
	return answer


func _dress() -> void:
	var board: Dictionary = game.board()
	looks = _Looks.new(board)
	gravity_map = board.get("gravityMap", [])
