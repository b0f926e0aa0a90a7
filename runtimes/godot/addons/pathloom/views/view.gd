# Pathloom, MIT licence. Written by `npm run runtimes`: do not edit.
@tool
class_name PathloomView
extends Control
## What [PathloomBoardView] and [PathloomMapView] share. Add one of those two.
##
## A view makes its level on a worker thread, and of several requests the last one wins.
## [codeblock]
## view.options.seed = "daily-7"
## view.generate()
## await view.level_ready
## [/codeblock]

@warning_ignore_start("integer_division", "return_value_discarded")
@warning_ignore_start("unsafe_call_argument", "unsafe_method_access", "unsafe_property_access")

## The level is in view, and can be played.
signal level_ready
## The level could not be made, opened or shuffled. The view shows why, and keeps the level that it had.
signal refused(error: PathloomError)

const _Job = preload("job.gd")
const _Maker = preload("maker.gd")
const _Notice = preload("notice.gd")
const _Steering = preload("steering.gd")
const _Words = preload("words.gd")

const _SMALLEST: Vector2 = Vector2(120, 120)

## A JSON file to take the level from: options, rules, a level, a list of levels, or a campaign.
## The view's own options go over the file's; of a campaign they replace only the seed.
@export_file("*.json") var file: String = ""
## Which level of a campaign or a list to show, counting from 0.
@export_range(0, 100, 1, "or_greater") var level_index: int = 0
## Calls [method generate] when the view enters the scene, unless it was given a level before.
@export var auto_generate: bool = true
## Gives the options a new seed.
@export_tool_button("New seed", "RandomNumberGenerator") var new_seed_button: Callable:
	get:
		return func() -> void: _preview.call("reseed")
## When off, the player's input is ignored. The methods still work.
@export var playable: bool = true
## The language of all that the view says. [code]"auto"[/code] follows the game's locale.
@export_enum("auto", "en", "zh") var language: String = "auto"
## Draws the table or the parchment. Turn it off to put a picture of your own behind the view.
@export var show_background: bool = true:
	set(value):
		show_background = value
		_restyle()
## Marks a win or a dead end with a banner. A refusal is always shown.
@export var show_banners: bool = true

## The level in view, with its [code]seed[/code], [code]stage[/code] and [code]data[/code].
## It is empty until there is one.
var level: Dictionary:
	get:
		_settle()
		return _level

var _level: Dictionary = {}
var _notice: _Notice = _Notice.new()
var _steering: _Steering = _Steering.new()
var _job: _Job = null
var _maker: _Maker = null
# Whether the job only opens what the caller gave, which is quick enough to wait for.
var _is_opening: bool = false
var _is_taken: bool = false
var _was_asked: bool = false
var _warning: String = ""
var _preview: Node = null
# Not in _init, which a game's own script on this node would replace.
@warning_ignore("unused_private_class_variable")
var _is_built: bool = _build()


func _build() -> bool:
	clip_contents = true
	focus_mode = FOCUS_ALL
	texture_filter = TEXTURE_FILTER_LINEAR_WITH_MIPMAPS
	_add_layer(_notice, INTERNAL_MODE_BACK)
	gui_input.connect(_on_input)
	focus_entered.connect(_on_focus)
	focus_exited.connect(_steering.release)
	return true


# Not _ready or _process, for the same reason.
func _notification(what: int) -> void:
	if what == NOTIFICATION_READY and Engine.is_editor_hint():
		_preview = load((_Job as Script).resource_path.get_base_dir().path_join("preview.gd")).new()
		add_child(_preview, false, INTERNAL_MODE_BACK)
	elif what == NOTIFICATION_READY:
		set_process(true)
		_fill_parent_if_unsized()
		if auto_generate and not _was_asked:
			generate()
	elif what == NOTIFICATION_PROCESS:
		if not _level.is_empty() and not (_job != null and _is_opening):
			_steer_if_playable(_steering.repeat(get_process_delta_time()))
			_tick()
	elif what == NOTIFICATION_RESIZED or what == NOTIFICATION_THEME_CHANGED:
		_restyle()


func _get_minimum_size() -> Vector2:
	return _SMALLEST


func _get_configuration_warnings() -> PackedStringArray:
	return PackedStringArray([] if _warning.is_empty() else [_warning])


## Makes a level from the options and [member file]. Then comes [signal level_ready] or
## [signal refused]. With no seed, each call gives another level.
func generate() -> void:
	var given: Dictionary = _own_options().to_dictionary()
	if _preview != null and file.is_empty() and not given.has("seed"):
		given["seed"] = _preview.get("usual_seed")
	var maker: _Maker = _new_maker()
	if file.is_empty():
		_ask(maker, maker.from_options.bind(given), false)
	else:
		_ask(maker, maker.from_file.bind(_path(), level_index, given), false)


## Shows a level from [code]pathloom.gd[/code] or from a file. It can be played at once;
## [signal level_ready] or [signal refused] follows.
func show_level(new_level: Dictionary) -> void:
	var maker: _Maker = _new_maker()
	_ask(maker, maker.from_level.bind(new_level.duplicate(true)), true)


## Goes on from what [code]save()[/code] gave, here or in any of Pathloom's languages. It can be
## played at once; [signal level_ready] or [signal refused] follows.
func restore(saved: Dictionary) -> void:
	var maker: _Maker = _new_maker()
	_ask(maker, maker.from_save.bind(saved.duplicate(true)), true)


func _ask(maker: _Maker, work: Callable, is_opening: bool) -> void:
	if _job != null:
		_job.done.disconnect(_on_done)
	maker.language = _language()
	_maker = maker
	_was_asked = true
	_is_opening = is_opening
	_is_taken = false
	_notice.is_waiting = true
	_job = _Job.new()
	_job.done.connect(_on_done)
	_job.start(work)


# Whoever needs a level that is still being opened waits for it, and nobody else does.
func _settle() -> void:
	if _job != null and _is_opening:
		_take_result()


func _take_result() -> void:
	if _is_taken:
		return
	_is_taken = true
	_job.wait()
	_notice.clear()
	_warning = "" if _maker.error == null else _maker.error.message
	update_configuration_warnings()
	if _maker.error != null:
		_notice.refuse(_warning)
		return
	_level = _maker.level
	_adopt(_maker)


func _on_done() -> void:
	_take_result()
	var error: PathloomError = _maker.error
	_job = null
	_maker = null
	if Engine.is_editor_hint():
		return
	if error != null:
		refused.emit(error)
		return
	if is_visible_in_tree() and focus_mode != FOCUS_NONE and get_viewport().gui_get_focus_owner() == null:
		grab_focus()
	level_ready.emit()


func _on_input(event: InputEvent) -> void:
	# Godot echoes a touch as a click, and may echo a click as a touch.
	if not playable or _level.is_empty() or event.device == InputEvent.DEVICE_ID_EMULATION:
		return
	if event.is_pressed():
		_notice.dismiss_refusal()
	var is_used: bool
	if _Steering.is_accept(event):
		_accept()
		is_used = true
	elif _Steering.is_steering(event):
		var direction: Vector2i = _steering.turn(event)
		is_used = direction == Vector2i.ZERO or _steer(direction)
	else:
		is_used = _point(event)
	if is_used:
		accept_event()


func _on_focus() -> void:
	if not _level.is_empty() and _Steering.is_navigating():
		_show_cursor()


func _steer_if_playable(direction: Vector2i) -> void:
	if playable and direction != Vector2i.ZERO:
		_steer(direction)


# A node that was just added has no size to speak of, and would show a level too small to play.
func _fill_parent_if_unsized() -> void:
	var is_placed: bool = position != Vector2.ZERO or anchor_right != 0.0 or anchor_bottom != 0.0
	if is_placed or size != _SMALLEST or get_parent() is Container:
		return
	if get_parent_area_size().x > _SMALLEST.x:
		set_anchors_and_offsets_preset(PRESET_FULL_RECT)
	else:
		size.x = ProjectSettings.get_setting("display/window/size/viewport_width")
		size.y = ProjectSettings.get_setting("display/window/size/viewport_height")


# The inspector stores a file by its id, which would mean nothing in a message.
func _path() -> String:
	var id: int = ResourceUID.text_to_id(file)
	return ResourceUID.get_id_path(id) if ResourceUID.has_id(id) else file


func _language() -> String:
	if language != "auto":
		return "zh" if language.begins_with("zh") else "en"
	var locale: String = TranslationServer.get_tool_locale() if Engine.is_editor_hint() else TranslationServer.get_locale()
	return "zh" if locale.begins_with("zh") else "en"


func _say(reason: String) -> String:
	return _Words.say(_language(), reason)


func _add_layer(layer: Control, place: InternalMode = INTERNAL_MODE_FRONT) -> void:
	layer.mouse_filter = MOUSE_FILTER_IGNORE
	layer.set_anchors_preset(PRESET_FULL_RECT)
	add_child(layer, false, place)


# Each kind of view fills in the rest.
func _own_options() -> PathloomOptions:
	return PathloomOptions.new()


func _new_maker() -> _Maker:
	return _Maker.new()


func _adopt(_made: _Maker) -> void:
	pass


func _restyle() -> void:
	pass


func _tick() -> void:
	pass


func _show_cursor() -> void:
	pass


func _accept() -> void:
	pass


# False at the edge, where the focus may go on to the next control.
func _steer(_direction: Vector2i) -> bool:
	return false


func _point(_event: InputEvent) -> bool:
	return false
