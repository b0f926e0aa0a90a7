# Pathloom, MIT licence. Written by `npm run runtimes`: do not edit.
@tool
extends RefCounted
# One shuffle, which is worked out on a thread while its game may still be read and played.

@warning_ignore_start("integer_division", "return_value_discarded")
@warning_ignore_start("unsafe_call_argument", "unsafe_method_access", "unsafe_property_access")

const _Pathloom = preload("../../pathloom.gd")

var _game: _Pathloom.BoardGame
var _revision: int
var _reshuffling: RefCounted
var _step: Variant = null


func _init(game: _Pathloom.BoardGame) -> void:
	_game = game
	_revision = game._revision
	_reshuffling = game._begin_reshuffle()


# The thread's part.
func work_out() -> void:
	_step = _reshuffling.call("work_out")


# Changes the game, and gives what its reshuffle() would.
func finish() -> Dictionary:
	var is_stale: bool = _game._revision != _revision
	return _game.reshuffle() if is_stale else _game._end_reshuffle(_step)
