# Pathloom, MIT licence. Written by `npm run runtimes`: do not edit.
@tool
extends Control
# What a view says over its level: that it is waiting, a refusal, a passing remark, or a win.

@warning_ignore_start("integer_division", "return_value_discarded")
@warning_ignore_start("unsafe_call_argument", "unsafe_method_access", "unsafe_property_access")

const _Lettering = preload("lettering.gd")
const _Paint = preload("paint.gd")

enum _Tone { NONE, REMARK, REFUSAL, TRIUMPH }

const _PLAQUE: Color = Color("#102e38")
const _INK: Color = Color("#fffaf0")
const _RED: Color = Color("#ff7b72")
const _CONFETTI: Array[Color] = [Color("#ffd23f"), Color("#ff6b8b"), Color("#5ec8ff"), Color("#7be495"), Color("#b99cff")]
const _REMARK_SECONDS: float = 2.2
# A level that comes sooner than this needs no sign of waiting.
const _PATIENCE_SECONDS: float = 0.15

var text: String = ""
var is_waiting: bool = false:
	set(value):
		is_waiting = value
		_waited = 0.0

var _tone: _Tone = _Tone.NONE
var _age: float = 0.0
var _waited: float = 0.0
var _lettering: _Lettering = _Lettering.new()
var _confetti: CPUParticles2D = null


func clear() -> void:
	is_waiting = false
	_show(_Tone.NONE, "")


func remark(said: String) -> void:
	_show(_Tone.REMARK, said)


func refuse(said: String) -> void:
	_show(_Tone.REFUSAL, said)


func dismiss_refusal() -> void:
	if _tone == _Tone.REFUSAL:
		_show(_Tone.NONE, "")


func dismiss_triumph() -> void:
	if _tone == _Tone.TRIUMPH:
		_show(_Tone.NONE, "")


func celebrate(said: String) -> void:
	_show(_Tone.TRIUMPH, said)
	_confetti = _new_confetti()
	add_child(_confetti)


func _show(tone: _Tone, said: String) -> void:
	if _confetti != null:
		_confetti.queue_free()
		_confetti = null
	_tone = tone
	text = said
	_age = 0.0
	queue_redraw()


func _process(delta: float) -> void:
	if is_waiting or _tone == _Tone.REMARK or (_tone != _Tone.NONE and _age < 1.0):
		queue_redraw()
	_age += delta
	_waited += delta
	if _tone == _Tone.REMARK and _age > _REMARK_SECONDS:
		_show(_Tone.NONE, "")


func _draw() -> void:
	_lettering.font = get_theme_default_font()
	if is_waiting and _waited > _PATIENCE_SECONDS:
		_draw_waiting()
	elif _tone == _Tone.REMARK:
		var opacity: float = clampf(minf(_age, _REMARK_SECONDS - _age) * 6.0, 0.0, 1.0)
		_draw_plaque(0.0, 18.0, Color(_INK, opacity), 1.0)
	elif _tone == _Tone.REFUSAL:
		_draw_plaque(0.5, 18.0, _RED, 1.0)
	elif _tone == _Tone.TRIUMPH:
		var growth: float = Tween.interpolate_value(0.0, 1.0, minf(_age, 0.6), 0.6, Tween.TRANS_BACK, Tween.EASE_OUT)
		_draw_plaque(0.5, clampf(size.x / 12.0, 20.0, 52.0), _Paint.GOLD, maxf(growth, 0.01))


# The height runs from 0, at the top of the view, to 1.
func _draw_plaque(height: float, font_size: float, rim: Color, growth: float) -> void:
	var padding: Vector2 = Vector2(1.0, 0.5) * font_size
	var room: Vector2 = (size - 2.0 * padding - Vector2(16, 16)).min(Vector2(560, INF))
	var paragraph: TextParagraph = _lettering.fit(text, room, font_size)
	var extent: Vector2 = paragraph.get_size() + 2.0 * padding
	var centre: Vector2 = Vector2(size.x / 2.0, lerpf(extent.y / 2.0 + 8.0, size.y - extent.y / 2.0 - 8.0, height))
	var plaque: StyleBoxFlat = _Paint.framed(Color(_PLAQUE, 0.95 * rim.a), 0.6 * font_size, rim, font_size / 12.0)
	plaque.shadow_size = roundi(font_size / 2.0)
	plaque.shadow_color = Color(0, 0, 0, 0.3 * rim.a)
	draw_set_transform(centre.round(), 0.0, Vector2.ONE * growth)
	draw_style_box(plaque, Rect2(-extent / 2.0, extent))
	var ink: Color = _Paint.GOLD if _tone == _Tone.TRIUMPH else Color(_INK, rim.a)
	_lettering.write(self, text, Rect2(-room / 2.0, room), font_size, ink)


func _draw_waiting() -> void:
	draw_style_box(_Paint.box(Color(_PLAQUE, 0.9), 20.0), Rect2(size / 2.0 - Vector2(44, 20), Vector2(88, 40)))
	for dot: int in 3:
		var lift: float = maxf(0.0, sin(_waited * 7.0 - dot * 0.9))
		draw_circle(size / 2.0 + Vector2(20.0 * (dot - 1), 3.0 - 8.0 * lift), 5.0, _Paint.GOLD, true, -1.0, true)


func _new_confetti() -> CPUParticles2D:
	var colors: Gradient = Gradient.new()
	colors.interpolation_mode = Gradient.GRADIENT_INTERPOLATE_CONSTANT
	colors.offsets = [0.0, 0.2, 0.4, 0.6, 0.8]
	colors.colors = PackedColorArray(_CONFETTI)
	var confetti: CPUParticles2D = CPUParticles2D.new()
	confetti.position = size / 2.0
	confetti.show_behind_parent = true
	confetti.local_coords = true
	confetti.one_shot = true
	confetti.amount = 140
	confetti.lifetime = 2.6
	confetti.explosiveness = 0.92
	confetti.direction = Vector2.UP
	confetti.spread = 75.0
	confetti.gravity = Vector2(0, size.y)
	confetti.initial_velocity_min = 0.3 * size.y
	confetti.initial_velocity_max = 1.1 * size.y
	confetti.angular_velocity_min = -400.0
	confetti.angular_velocity_max = 400.0
	confetti.scale_amount_min = 5.0
	confetti.scale_amount_max = 11.0
	confetti.color_initial_ramp = colors
	return confetti
