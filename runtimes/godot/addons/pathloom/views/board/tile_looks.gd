# Pathloom, MIT licence. Written by `npm run runtimes`: do not edit.
@tool
extends RefCounted
# How each kind of tile looks on one board: as in the SVG, unless the game has art of its own.

@warning_ignore_start("integer_division", "return_value_discarded")
@warning_ignore_start("unsafe_call_argument", "unsafe_method_access", "unsafe_property_access")

const _Art = preload("tile_art.gd")
const _Lettering = preload("../lettering.gd")
const _Pictures = preload("../pictures.gd")

var pictures: _Pictures = _Pictures.new()
var lettering: _Lettering = _Lettering.new()
var textures: Dictionary[int, Texture2D] = {}
var colors: Dictionary[int, Color] = {}
# Whether any tile has a name written on it, and so wants a wide cell.
var has_words: bool = false

var _names: Array = []
var _has_partners: bool = false


func _init(board: Dictionary) -> void:
	_names = board.get("names", [])
	_has_partners = board.get("match", "") == "partner"
	var seen: Dictionary[int, bool] = {}
	for kind: int in board["cells"] + board.get("under", []):
		if kind > 0 and not seen.has(kind):
			seen[kind] = true
			if not _shapes(kind).is_empty():
				pictures.prepare(_shapes(kind))
	for kind: int in range(1, _names.size() + 1):
		has_words = has_words or _shapes(kind).is_empty()


# The colours of the face, of its edge and of the ink on it.
func palette(kind: int) -> PackedColorArray:
	if colors.has(kind):
		var own: Color = colors[kind]
		return [own, own.darkened(0.3), _Art.DARK_INK if own.get_luminance() > 0.6 else Color.WHITE]
	var faces: Array = _Art.FACES
	if _has_partners:
		faces = _Art.PICTURE_FACES if _names.is_empty() else _Art.WORD_FACES
	return PackedColorArray(faces[(kind - 1) % faces.size()])


# Null for a tile that shows its text.
func picture(kind: int) -> Texture2D:
	if textures.get(kind) != null:
		return textures[kind]
	var shapes: String = _shapes(kind)
	return null if shapes.is_empty() else pictures.texture(shapes)


func text(kind: int) -> String:
	return _names[kind - 1] if kind <= _names.size() else str(_number(kind))


# Partners with no names share a picture.
func _number(kind: int) -> int:
	return (kind + 1) / 2 if _has_partners and _names.is_empty() else kind


func _shapes(kind: int) -> String:
	if _has_partners and not _names.is_empty():
		return ""
	var number: int = _number(kind)
	if kind <= _names.size():
		number = _Art.NUMBERS.get(text(kind).to_lower().replace("\ufe0f", ""), 0)
	return _Art.ICONS[number - 1] if number >= 1 and number <= _Art.ICONS.size() else ""
