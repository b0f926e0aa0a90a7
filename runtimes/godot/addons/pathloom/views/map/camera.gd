# Pathloom, MIT licence. Written by `npm run runtimes`: do not edit.
@tool
extends RefCounted
# Which part of a map is in view. A point is in the map's own pixels, and a spot in the view's.

@warning_ignore_start("integer_division", "return_value_discarded")
@warning_ignore_start("unsafe_call_argument", "unsafe_method_access", "unsafe_property_access")

signal moved

# Radii of a node on the screen.
const _READABLE: float = 17.0
const _COMFORTABLE: float = 26.0
const _LARGEST: float = 60.0
const _GLIDE_RATE: float = 7.0
# What the rim of the view takes of its width and of its height.
const _RIMS: Vector2 = Vector2(20, 20)

var area: Vector2 = Vector2.ONE
var bounds: Rect2 = Rect2(0, 0, 1, 1)
var radius: float = 1.0
var zoom: float = 1.0
var centre: Vector2

var _goal_zoom: float = 1.0
var _goal_centre: Vector2
# The zoom that the player chose, or 0.
var _chosen_zoom: float = 0.0


func reset(map_bounds: Rect2, node_radius: float) -> void:
	bounds = map_bounds
	radius = node_radius
	_chosen_zoom = 0.0


func spot_of(point: Vector2) -> Vector2:
	return (point - centre) * zoom + area / 2.0


func point_of(spot: Vector2) -> Vector2:
	return (spot - area / 2.0) / zoom + centre


func seen() -> Rect2:
	return Rect2(point_of(Vector2.ZERO), area / zoom)


# Glides to where all of one box is in view, as near to a point as that allows.
func frame(needed: Rect2, toward: Vector2) -> void:
	var box: Rect2 = needed.grow(3.0 * radius)
	var wanted: float = _chosen_zoom if _chosen_zoom > 0.0 else _usual_zoom()
	_goal_zoom = maxf(minf(wanted, _zoom_to_fit(box.size)), minf(wanted, _zoom_to_fit(bounds.size)))
	var play: Vector2 = (((area - _RIMS) / _goal_zoom - box.size) / 2.0).max(Vector2.ZERO)
	_goal_centre = _within_map(toward.clamp(box.get_center() - play, box.get_center() + play), _goal_zoom)


func arrive() -> void:
	zoom = _goal_zoom
	centre = _goal_centre
	moved.emit()


func glide(delta: float) -> void:
	if zoom == _goal_zoom and centre == _goal_centre:
		return
	var share: float = 1.0 - exp(-_GLIDE_RATE * delta)
	zoom = lerpf(zoom, _goal_zoom, share)
	centre = centre.lerp(_goal_centre, share)
	if centre.distance_to(_goal_centre) * zoom < 0.5 and absf(zoom / _goal_zoom - 1.0) < 0.002:
		arrive()
	else:
		moved.emit()


func drag(shift: Vector2) -> void:
	_goal_zoom = zoom
	_goal_centre = _within_map(centre - shift / zoom, zoom)
	arrive()


# Returns whether there was room to.
func coast(shift: Vector2) -> bool:
	var before: Vector2 = _goal_centre
	_goal_centre = _within_map(before - shift / _goal_zoom, _goal_zoom)
	return _goal_centre != before


# The point under the spot stays there.
func magnify(factor: float, spot: Vector2) -> void:
	_chosen_zoom = clampf(zoom * factor, minf(_zoom_to_fit(bounds.size), _usual_zoom()), _LARGEST / radius)
	_goal_zoom = _chosen_zoom
	_goal_centre = _within_map(point_of(spot) - (spot - area / 2.0) / _goal_zoom, _goal_zoom)
	arrive()


# All of the map if that can be read, and otherwise as much as fills the view.
func _usual_zoom() -> float:
	var zoom_of_all: float = _zoom_to_fit(bounds.size)
	var fits: Vector2 = (area - _RIMS) / bounds.size
	var comfortable: float = _COMFORTABLE * maxf(1.0, minf(area.x, area.y) / 720.0)
	return clampf(zoom_of_all if zoom_of_all * radius >= _READABLE else maxf(fits.x, fits.y), 0.8 * _READABLE / radius, comfortable / radius)


func _zoom_to_fit(box: Vector2) -> float:
	return minf((area - _RIMS).x / box.x, (area - _RIMS).y / box.y)


func _within_map(point: Vector2, at_zoom: float) -> Vector2:
	var play: Vector2 = ((bounds.size - (area - _RIMS) / at_zoom) / 2.0).max(Vector2.ZERO)
	return point.clamp(bounds.get_center() - play, bounds.get_center() + play)
