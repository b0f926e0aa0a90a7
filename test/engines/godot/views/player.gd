# What the views' tests share. Each method named test_* is run on an empty screen, and its name is
# printed if all that it expects holds. Input goes in where a device's does.
extends SceneTree

const Pathloom = preload("res://addons/pathloom/pathloom.gd")

# What the library says, from the test that runs this.
var wanted: Dictionary = JSON.parse_string(FileAccess.get_file_as_string("res://wanted.json"))
# The signals of the views, in order: each a name and its argument.
var heard: Array = []
var faults: Array = []


func _init() -> void:
	run_tests.call_deferred()


func run_tests() -> void:
	root.size = Vector2i(640, 480)
	Input.use_accumulated_input = false
	for method: Dictionary in get_script().get_script_method_list():
		if method.name.begins_with("test_"):
			await call(method.name)
			print(method.name, "" if faults.is_empty() else ": " + "; ".join(faults))
			for child: Node in root.get_children():
				child.free()
			heard.clear()
			faults.clear()
	quit()


func expect(what: String, actual: Variant, expected: Variant = true) -> void:
	if JSON.parse_string(JSON.stringify(actual)) != JSON.parse_string(JSON.stringify(expected)):
		faults.append("%s is %s, not %s" % [what, actual, expected])


# Sets options, and else properties of the view. It is away from the corner, as most are.
func add(view: PathloomView, settings: Dictionary = {}) -> PathloomView:
	view.position = Vector2(30, 20)
	view.size = Vector2(560, 400)
	for name: String in settings:
		(view.options if name in view.options else view).set(name, settings[name])
	for name: String in ["level_ready", "refused", "matched", "rejected", "stuck", "won", "node_chosen", "finished"]:
		if view.has_signal(name):
			view.connect(name, func(argument: Variant = null) -> void: heard.append([name, argument]))
	root.add_child(view)
	return view


func start(view: PathloomView, settings: Dictionary = {}, level: Dictionary = {}) -> PathloomView:
	if not level.is_empty():
		view.show_level(level)
	add(view, settings)
	await answer()
	return view


# Waits for level_ready or refused, and gives the error, if any.
func answer() -> PathloomError:
	heard.clear()
	await until(func() -> bool: return not heard.is_empty())
	return heard.pop_front()[1]


func until(is_done: Callable) -> void:
	var deadline: int = Time.get_ticks_msec() + 30_000
	while not is_done.call():
		await process_frame
		if Time.get_ticks_msec() > deadline:
			faults.append("waited in vain")
			return


func frames(count: int) -> void:
	for _frame: int in count:
		await process_frame


func signals() -> Array:
	return heard.map(func(entry: Array) -> String: return entry[0])


func send(event: InputEvent, fields: Dictionary) -> void:
	for name: String in fields:
		event.set(name, fields[name])
	Input.parse_input_event(event)
	Input.flush_buffered_events()


func click(view: Control, spot: Vector2, button: MouseButton = MOUSE_BUTTON_LEFT, more: Dictionary = {}) -> void:
	for is_down: bool in [true, false]:
		send(InputEventMouseButton.new(), more.merged({"button_index": button, "pressed": is_down, "position": view.position + spot}))


func touch(view: Control, spot: Vector2, is_down: bool, finger: int = 0) -> void:
	send(InputEventScreenTouch.new(), {"index": finger, "pressed": is_down, "position": view.position + spot})


func tap(view: Control, spot: Vector2) -> void:
	touch(view, spot, true)
	touch(view, spot, false)


func key(code: Key) -> void:
	for is_down: bool in [true, false]:
		send(InputEventKey.new(), {"keycode": code, "pressed": is_down})


func pad(button: JoyButton) -> void:
	for is_down: bool in [true, false]:
		send(InputEventJoypadButton.new(), {"button_index": button, "pressed": is_down})


# A scene whose root has this script, for a view to use in place of its own art.
func scene_of(source: String) -> PackedScene:
	var script := GDScript.new()
	script.source_code = source
	script.reload()
	var button := Button.new()
	button.set_script(script)
	var scene := PackedScene.new()
	scene.pack(button)
	button.free()
	return scene
