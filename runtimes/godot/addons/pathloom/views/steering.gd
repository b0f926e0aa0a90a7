# Pathloom, MIT licence. Written by `npm run runtimes`: do not edit.
@tool
extends RefCounted
# Turns the arrow keys, a D-pad and a stick into single steps, which repeat while one is held.

@warning_ignore_start("integer_division", "return_value_discarded")
@warning_ignore_start("unsafe_call_argument", "unsafe_method_access", "unsafe_property_access")

const _ACTIONS: Dictionary[StringName, Vector2i] = {
	&"ui_left": Vector2i.LEFT,
	&"ui_right": Vector2i.RIGHT,
	&"ui_up": Vector2i.UP,
	&"ui_down": Vector2i.DOWN,
}
const _FIRST_REPEAT_SECONDS: float = 0.35
const _REPEAT_SECONDS: float = 0.11

# The action that a gamepad holds. A keyboard repeats by itself.
var _held: StringName = &""
var _wait: float = 0.0


# Godot's own ui_accept has no button of a gamepad.
static func is_accept(event: InputEvent) -> bool:
	var button: InputEventJoypadButton = event as InputEventJoypadButton
	var is_a: bool = button != null and button.pressed and button.button_index == JOY_BUTTON_A
	return is_a or event.is_action_pressed(&"ui_accept")


static func is_steering(event: InputEvent) -> bool:
	return _ACTIONS.keys().any(event.is_action)


static func is_navigating() -> bool:
	return (_ACTIONS.keys() + [&"ui_focus_next", &"ui_focus_prev"]).any(Input.is_action_pressed)


# The step that this event asks for, or zero. A stick sends many events for one push.
func turn(event: InputEvent) -> Vector2i:
	for action: StringName in _ACTIONS:
		if event.is_action_pressed(action, true) and action != _held:
			if event is InputEventJoypadButton or event is InputEventJoypadMotion:
				_held = action
				_wait = _FIRST_REPEAT_SECONDS
			return _ACTIONS[action]
	if _held != &"" and event.is_action_released(_held):
		release()
	return Vector2i.ZERO


func repeat(delta: float) -> Vector2i:
	_wait -= delta
	if _held == &"" or _wait > 0.0 or not Input.is_action_pressed(_held):
		return Vector2i.ZERO
	_wait = _REPEAT_SECONDS
	return _ACTIONS[_held]


func release() -> void:
	_held = &""
