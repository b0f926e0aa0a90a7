# Adds the views that its arguments name to a game that has just started, and prints what that cost.
extends SceneTree

const REQUESTS: Dictionary = {
	"board": ["board/board_view.gd", {"rows": 8, "cols": 18, "gravity": "down", "difficulty": 0.5}],
	"map": ["map/map_view.gd", {"preset": "lively"}],
}
# Tiles are dealt over the frames that follow level_ready.
const FRAMES_AFTER: int = 30

var waiting: int = 0


func _init() -> void:
	measure.call_deferred()


func measure() -> void:
	root.size = Vector2i(1152, 648)
	var names: PackedStringArray = OS.get_cmdline_user_args().slice(1)
	var started: int = Time.get_ticks_usec()
	var scripts: Dictionary = {}
	for name: String in names:
		scripts[name] = load("res://addons/pathloom/views/" + REQUESTS[name][0])
	var compiling: int = Time.get_ticks_usec() - started
	await process_frame
	started = Time.get_ticks_usec()
	for name: String in names:
		var view: Control = scripts[name].new()
		view.options.seed = OS.get_cmdline_user_args()[0]
		for option: String in REQUESTS[name][1]:
			view.options.set(option, REQUESTS[name][1][option])
		view.level_ready.connect(func() -> void: waiting -= 1)
		view.refused.connect(func(error: Object) -> void: push_error(error); quit(1))
		root.add_child(view)
		waiting += 1
	var last: int = started
	var longest: int = 0
	var until_ready: int = 0
	var frames_after: int = 0
	while frames_after < FRAMES_AFTER:
		await process_frame
		var now: int = Time.get_ticks_usec()
		longest = maxi(longest, now - last)
		last = now
		frames_after += int(waiting == 0)
		until_ready = until_ready if frames_after > 1 else now - started
	print(JSON.stringify({"compiling": compiling, "longest": longest, "untilReady": until_ready}))
	quit()
