# Pathloom, MIT licence. Written by `npm run runtimes`: do not edit.
@tool
extends RefCounted
# How each room looks on one map: as in the SVG, unless the game has art of its own.

@warning_ignore_start("integer_division", "return_value_discarded")
@warning_ignore_start("unsafe_call_argument", "unsafe_method_access", "unsafe_property_access")

const _Art = preload("room_art.gd")
const _Lettering = preload("../lettering.gd")
const _Pictures = preload("../pictures.gd")
const _Words = preload("../words.gd")

const _LONGEST_ICON_TEXT: int = 4

var pictures: _Pictures = _Pictures.new()
var lettering: _Lettering = _Lettering.new()
var textures: Dictionary[String, Texture2D] = {}
var colors: Dictionary[String, Color] = {}

var _rooms: Dictionary = {}
var _usual_colors: Dictionary[String, Color] = {}


func _init(map: Dictionary, nodes: Array[PathloomMapNode]) -> void:
	_rooms = map.get("options", {}).get("rooms", {})
	pictures.prepare(_Pictures.DISC)
	for node: PathloomMapNode in nodes:
		if not _usual_colors.has(node.room):
			_usual_colors[node.room] = _css_color(_own(node.room, "color"), _color_by_name(node.room))
			if not _shapes(node).is_empty():
				pictures.prepare(_shapes(node))


func color(node: PathloomMapNode) -> Color:
	return _Art.BURNING_COLOR if node.burning else colors.get(node.room, _usual_colors[node.room])


func ink(node: PathloomMapNode) -> Color:
	var face: Color = color(node)
	return _Art.DARK_INK if 0.299 * face.r + 0.587 * face.g + 0.114 * face.b > 0.65 else _Art.LIGHT_INK


# A white icon, to be drawn in ink; or null for a room that shows its initials.
func icon(node: PathloomMapNode) -> Texture2D:
	var shapes: String = _shapes(node)
	return null if shapes.is_empty() else pictures.texture(shapes)


# The room's own text, or two Latin letters of its label, or one character of any other script.
func initials(node: PathloomMapNode, language: String) -> String:
	var own: String = _own(node.room, "icon")
	if not own.is_empty():
		return own.left(_LONGEST_ICON_TEXT)
	var start: String = label(node, language).left(2)
	return start if start.is_valid_ascii_identifier() else start.left(1)


func label(node: PathloomMapNode, language: String) -> String:
	var said: String = _own(node.room, "label")
	if said.is_empty() and node.room in _Art.STANDARD_ROOMS:
		said = _Words.say(language, "legend-" + node.room)
	elif said.is_empty():
		said = node.room.left(1).to_upper() + node.room.substr(1)
	return _Words.say(language, "legend-burning", {"room": said.to_lower()}) if node.burning else said


func _own(room: String, option: String) -> String:
	var options: Variant = _rooms.get(room)
	return str(options.get(option, "")) if options is Dictionary else ""


func _shapes(node: PathloomMapNode) -> String:
	var name: String = _Art.BURNING_ICON if node.burning else _own(node.room, "icon")
	if name.is_empty():
		name = _Art.KNOWN_ICONS.get(node.room.to_lower(), node.room.to_lower())
	return _Art.ICONS.get(name, "")


static func _color_by_name(room: String) -> Color:
	var units: PackedByteArray = room.to_utf16_buffer()
	var mixed: int = 0
	for at: int in range(0, units.size(), 2):
		mixed = (mixed * 31 + units.decode_u16(at)) % 65521
	return _Art.KNOWN_COLORS.get(room.to_lower(), _Art.OTHER_COLORS[mixed % _Art.OTHER_COLORS.size()])


# Godot's own names of colours are not CSS's, and it has no rgb() or hsl(), but its SVG reader does.
# What that cannot read comes out black.
static func _css_color(css: String, otherwise: Color) -> Color:
	if css.begins_with("#") or css == "black":
		return Color(Color.from_string(css, otherwise), 1.0)
	var swatch: String = '<rect width="32" height="32" fill="%s"/>' % css.to_lower().xml_escape(true)
	var read: Color = _Pictures.render(swatch, 1.0).get_pixel(0, 0)
	return otherwise if css.is_empty() or read.v == 0.0 else Color(read, 1.0)
