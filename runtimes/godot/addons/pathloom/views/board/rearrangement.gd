# Pathloom, MIT licence. Written by `npm run runtimes`: do not edit.
@tool
extends RefCounted
# One shuffle or rescue, which is worked out on a thread while its game may still be read and played.

@warning_ignore_start("integer_division", "return_value_discarded")
@warning_ignore_start("unsafe_call_argument", "unsafe_method_access", "unsafe_property_access")

const _Pathloom = preload("../../pathloom.gd")

var is_rescue: bool

var _game: _Pathloom.BoardGame
var _revision: int
var _rearranging: RefCounted
var _step: Variant = null


func _init(game: _Pathloom.BoardGame, rescues: bool) -> void:
	is_rescue = rescues
	_game = game
	_revision = game._revision
	_rearranging = game._begin_rescue() if rescues else game._begin_reshuffle()


# The thread's part.
func work_out() -> void:
	_step = _rearranging.call("work_out")


# Changes the game, and gives what its reshuffle() or rescue() would. A game that has moved on since
# may need no rescue, and then this gives nothing.
func finish() -> Dictionary:
	if _game._revision == _revision:
		return _game._end_rearranging(_step)
	return {} if is_rescue else _game.reshuffle()
