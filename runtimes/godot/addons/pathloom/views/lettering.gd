# Pathloom, MIT licence. Written by `npm run runtimes`: do not edit.
@tool
extends RefCounted
# Sets text in a box, as large as fits. It shrinks before it breaks a word, and breaks one before it
# leaves any out.

@warning_ignore_start("integer_division", "return_value_discarded")
@warning_ignore_start("unsafe_call_argument", "unsafe_method_access", "unsafe_property_access")

const _SMALLEST: int = 9
const _COMFORTABLE: int = 12
const _BETWEEN_WORDS: int = TextServer.BREAK_MANDATORY | TextServer.BREAK_WORD_BOUND | TextServer.BREAK_TRIM_EDGE_SPACES
const _ANYWHERE: int = _BETWEEN_WORDS | TextServer.BREAK_ADAPTIVE
const _MOST_KEPT: int = 2000

var font: Font = null:
	set(value):
		if value != font:
			_fitted.clear()
		font = value

var _fitted: Dictionary[Array, TextParagraph] = {}


func fit(text: String, box: Vector2, largest: float) -> TextParagraph:
	var key: Array = [text, Vector2i(box), int(largest)]
	if not _fitted.has(key):
		if _fitted.size() > _MOST_KEPT:
			_fitted.clear()
		_fitted[key] = _shrunk(text, box.floor().max(Vector2.ONE), maxi(1, int(largest)))
	return _fitted[key]


func is_cramped(text: String, box: Vector2) -> bool:
	return not _fits(_paragraph(text, box.x, _COMFORTABLE, _BETWEEN_WORDS), box)


# Centres the text in the rectangle.
func write(item: CanvasItem, text: String, rect: Rect2, largest: float, ink: Color) -> void:
	var paragraph: TextParagraph = fit(text, rect.size, largest)
	var top: float = rect.get_center().y - paragraph.get_size().y / 2.0
	paragraph.draw(item.get_canvas_item(), Vector2(rect.position.x, top).round(), ink)


func _shrunk(text: String, box: Vector2, largest: int) -> TextParagraph:
	var paragraph: TextParagraph = null
	for breaks: int in [_BETWEEN_WORDS, _ANYWHERE]:
		var font_size: int = largest
		while true:
			paragraph = _paragraph(text, box.x, font_size, breaks)
			if _fits(paragraph, box):
				return paragraph
			if font_size <= _SMALLEST:
				break
			font_size = maxi(_SMALLEST, int(font_size * 0.88))
	var lines: int = clampi(int(box.y * paragraph.get_line_count() / paragraph.get_size().y), 1, paragraph.get_line_count())
	var kept: String = text.left(maxi(1, paragraph.get_line_range(lines - 1).y - 2)).strip_edges()
	return _paragraph(text if lines == paragraph.get_line_count() else kept + "…", box.x, mini(largest, _SMALLEST), _ANYWHERE)


func _paragraph(text: String, width: float, font_size: int, breaks: int) -> TextParagraph:
	var paragraph: TextParagraph = TextParagraph.new()
	paragraph.add_string(text, font, font_size)
	paragraph.width = width
	paragraph.alignment = HORIZONTAL_ALIGNMENT_CENTER
	paragraph.line_spacing = -0.2 * font_size
	paragraph.set("break_flags", breaks)
	return paragraph


static func _fits(paragraph: TextParagraph, box: Vector2) -> bool:
	var extent: Vector2 = paragraph.get_size()
	return extent.x <= box.x and extent.y <= box.y
