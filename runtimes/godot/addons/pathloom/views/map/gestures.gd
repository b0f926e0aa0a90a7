# Pathloom, MIT licence. Written by `npm run runtimes`: do not edit.
@tool
extends RefCounted
# Tells taps from drags and pinches, for a mouse, a touchpad and fingers.

@warning_ignore_start("integer_division", "return_value_discarded")
@warning_ignore_start("unsafe_call_argument", "unsafe_method_access", "unsafe_property_access")

signal tapped(spot: Vector2)
signal hovered(spot: Vector2)
signal dragged(shift: Vector2)
signal flung(shift: Vector2)
signal magnified(factor: float, spot: Vector2)

const _MOUSE: int = -1
# A press that strays less than this is still a tap.
const _SLOP: float = 12.0
const _WHEEL_PIXELS: float = 90.0
const _WHEEL_FACTOR: float = 1.15
const _PAN_PIXELS: float = 16.0
const _FLING_SECONDS: float = 0.18
const _WHEEL: Dictionary[int, Vector2] = {
	MOUSE_BUTTON_WHEEL_UP: Vector2.DOWN,
	MOUSE_BUTTON_WHEEL_DOWN: Vector2.UP,
	MOUSE_BUTTON_WHEEL_LEFT: Vector2.RIGHT,
	MOUSE_BUTTON_WHEEL_RIGHT: Vector2.LEFT,
}

# A wheel that has one axis scrolls a map that runs sideways too.
var is_wheel_sideways: bool = false

var _pointers: Dictionary[int, Vector2] = {}
var _start: Vector2
var _is_tap: bool = false
var _velocity: Vector2


# Returns whether the event was used.
func read(event: InputEvent) -> bool:
	if event is InputEventMouseButton:
		return _read_button(event as InputEventMouseButton)
	if event is InputEventScreenTouch:
		_press(event.index, event.position, event)
	elif event is InputEventScreenDrag:
		_move(event.index, event.position, event.velocity)
	elif event is InputEventMouseMotion and event.button_mask & MOUSE_BUTTON_MASK_LEFT:
		_move(_MOUSE, event.position, event.velocity)
	elif event is InputEventMouseMotion:
		hovered.emit(event.position)
	elif event is InputEventMagnifyGesture:
		magnified.emit(event.factor, event.position)
	elif event is InputEventPanGesture:
		dragged.emit(-event.delta * _PAN_PIXELS)
	else:
		return false
	return true


# For when the releases will not be seen.
func forget() -> void:
	_pointers.clear()


func _read_button(event: InputEventMouseButton) -> bool:
	if event.button_index == MOUSE_BUTTON_LEFT:
		_press(_MOUSE, event.position, event)
		return true
	if not (event.pressed and _WHEEL.has(event.button_index)):
		return false
	var way: Vector2 = _WHEEL[event.button_index] * (event.factor if event.factor > 0.0 else 1.0)
	if event.is_command_or_control_pressed():
		magnified.emit(pow(_WHEEL_FACTOR, way.y), event.position)
	else:
		flung.emit((Vector2(way.x + way.y, 0) if is_wheel_sideways or event.shift_pressed else way) * _WHEEL_PIXELS)
	return true


func _press(pointer: int, spot: Vector2, event: InputEvent) -> void:
	if event.is_pressed():
		_pointers[pointer] = spot
		_is_tap = _pointers.size() == 1
		_start = spot
		_velocity = Vector2.ZERO
	elif _pointers.erase(pointer) and _pointers.is_empty() and not event.is_canceled():
		if _is_tap:
			tapped.emit(spot)
		else:
			flung.emit(_velocity * _FLING_SECONDS)


func _move(pointer: int, spot: Vector2, velocity: Vector2) -> void:
	_is_tap = _is_tap and spot.distance_to(_start) < _SLOP
	if _is_tap or not _pointers.has(pointer):
		return
	var last: Vector2 = _pointers[pointer]
	_pointers.erase(pointer)
	if _pointers.is_empty():
		_velocity = velocity
		dragged.emit(spot - last)
	else:
		var other: Vector2 = _pointers.values()[0]
		magnified.emit(maxf(spot.distance_to(other), 1.0) / maxf(last.distance_to(other), 1.0), other)
	_pointers[pointer] = spot
