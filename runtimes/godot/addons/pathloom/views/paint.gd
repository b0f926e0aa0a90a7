# Pathloom, MIT licence. Written by `npm run runtimes`: do not edit.
@tool
extends RefCounted
# Shapes that both views draw.

@warning_ignore_start("integer_division", "return_value_discarded")
@warning_ignore_start("unsafe_call_argument", "unsafe_method_access", "unsafe_property_access")

const GOLD: Color = Color("#ffd23f")


static func box(color: Color, radius: float) -> StyleBoxFlat:
	var style: StyleBoxFlat = StyleBoxFlat.new()
	style.bg_color = color
	style.set_corner_radius_all(roundi(radius))
	style.corner_detail = 5
	return style


static func framed(color: Color, radius: float, rim: Color, width: float) -> StyleBoxFlat:
	var style: StyleBoxFlat = box(color, radius)
	style.border_color = rim
	style.set_border_width_all(maxi(1, roundi(width)))
	return style


static func outline(item: CanvasItem, rect: Rect2, radius: float, color: Color, width: float) -> void:
	var style: StyleBoxFlat = framed(Color(color, 0.0), radius, color, width)
	style.draw_center = false
	item.draw_style_box(style, rect)


static func square(centre: Vector2, side: float) -> Rect2:
	return Rect2(centre - Vector2.ONE * side / 2.0, Vector2.ONE * side)


# Draws a picture as large as fits a square, in its own proportions.
static func picture(item: CanvasItem, texture: Texture2D, centre: Vector2, side: float, tint: Color = Color.WHITE) -> void:
	var extent: Vector2 = texture.get_size() * side / maxf(texture.get_width(), texture.get_height())
	item.draw_texture_rect(texture, Rect2(centre - extent / 2.0, extent), false, tint)


# Goes from 0 to 1 and back, for what breathes.
static func pulse(seconds: float) -> float:
	return 0.5 - 0.5 * cos(Time.get_ticks_msec() / 1000.0 * TAU / seconds)
