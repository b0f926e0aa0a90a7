@tool
extends RefCounted
# Sets text in a box, as large as fits. It shrinks before it breaks a word, and breaks one before it
# leaves any out.

const _SMALLEST: int = 9
# Below this size a whole word is harder to read than a broken one.
const _SMALLEST_UNBROKEN: int = 11
const _BETWEEN_WORDS: int = TextServer.BREAK_MANDATORY | TextServer.BREAK_WORD_BOUND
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


# Centres the text in the rectangle.
func write(item: CanvasItem, text: String, rect: Rect2, largest: float, ink: Color) -> void:
	var paragraph: TextParagraph = fit(text, rect.size, largest)
	var top: float = rect.get_center().y - paragraph.get_size().y / 2.0
	paragraph.draw(item.get_canvas_item(), Vector2(rect.position.x, top).round(), ink)


func _shrunk(text: String, box: Vector2, largest: int) -> TextParagraph:
	var font_size: int = largest
	var paragraph: TextParagraph = _paragraph(text, box.x, font_size)
	while font_size > _SMALLEST and not _fits(paragraph, box):
		font_size = maxi(_SMALLEST, int(font_size * 0.9))
		paragraph = _paragraph(text, box.x, font_size)
	if not _fits(paragraph, box):
		paragraph.max_lines_visible = maxi(1, int(box.y / paragraph.get_line_size(0).y))
		paragraph.text_overrun_behavior = TextServer.OVERRUN_TRIM_ELLIPSIS
	return paragraph


func _paragraph(text: String, width: float, font_size: int) -> TextParagraph:
	var paragraph: TextParagraph = TextParagraph.new()
	paragraph.add_string(text, font, font_size)
	paragraph.width = width
	paragraph.alignment = HORIZONTAL_ALIGNMENT_CENTER
	paragraph.line_spacing = -0.2 * font_size
	var anywhere: int = TextServer.BREAK_ADAPTIVE if font_size < _SMALLEST_UNBROKEN else 0
	paragraph.set("break_flags", paragraph.break_flags & ~TextServer.BREAK_ADAPTIVE | _BETWEEN_WORDS | anywhere)
	return paragraph


static func _fits(paragraph: TextParagraph, box: Vector2) -> bool:
	var extent: Vector2 = paragraph.get_size()
	return extent.x <= box.x and extent.y <= box.y
