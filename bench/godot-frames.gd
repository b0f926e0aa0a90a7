# Loads and adds the views that its arguments name, in a game that has just started, and prints the
# longest frame, and then those of a shuffle and of a rescue. The first argument is the seed.
extends SceneTree

const REQUESTS: Dictionary = {
	"board": ["board/board_view.gd", {"rows": 8, "cols": 18, "gravity": "down", "difficulty": 0.5}],
	"obstacles": ["board/board_view.gd", {"rows": 8, "cols": 18, "walls": 8, "ice": 12, "stacks": 20}],
	"map": ["map/map_view.gd", {"preset": "lively"}],
}
# Tiles are dealt over the frames that follow level_ready.
const FRAMES_AFTER: int = 30

var waiting: int = 0
var last: int = 0
var longest: int = 0


func _init() -> void:
	measure.call_deferred()


func measure() -> void:
	root.size = Vector2i(1152, 648)
	await process_frame
	var started: int = Time.get_ticks_usec()
	last = started
	var scripts: Dictionary = {}
	for name: String in OS.get_cmdline_user_args().slice(1):
		scripts[name] = await load_in_background("res://addons/pathloom/views/" + REQUESTS[name][0])
	var loaded: int = Time.get_ticks_usec()
	for name: String in scripts:
		add_view(scripts[name].new(), REQUESTS[name][1])
	while waiting > 0:
		await next_frame()
	var times: Dictionary = {"scripts": loaded - started, "level": Time.get_ticks_usec() - loaded}
	for _frame: int in FRAMES_AFTER:
		await next_frame()
	times["longest"] = longest
	for phase: Callable in [shuffle, rescue]:
		longest = 0
		for view: Node in root.get_children():
			if view.has_method("shuffle"):
				await phase.call(view)
		times[phase.get_method()] = longest
	print(JSON.stringify(times))
	quit()


func shuffle(view: Node) -> void:
	var game: RefCounted = view.game
	view.shuffle()
	while not game.can_undo():
		await next_frame()
	for _frame: int in FRAMES_AFTER:
		await next_frame()


# Plays at random, and again from the start, until the view has rescued a dead end.
func rescue(view: Node) -> void:
	var game: RefCounted = view.game
	seed(int(OS.get_cmdline_user_args()[0]))
	while game.status() != "stuck":
		if game.status() == "won":
			while game.can_undo():
				game.undo()
		var move: Dictionary = game.moves().pick_random()
		game.play(move["a"], move["b"])
	last = Time.get_ticks_usec()
	while game.status() == "stuck":
		await next_frame()
	for _frame: int in FRAMES_AFTER:
		await next_frame()


# As a game loads its next scene.
func load_in_background(path: String) -> Resource:
	ResourceLoader.load_threaded_request(path)
	while ResourceLoader.load_threaded_get_status(path) == ResourceLoader.THREAD_LOAD_IN_PROGRESS:
		await next_frame()
	return ResourceLoader.load_threaded_get(path)


func add_view(view: Control, options: Dictionary) -> void:
	view.options.seed = OS.get_cmdline_user_args()[0]
	for option: String in options:
		view.options.set(option, options[option])
	view.level_ready.connect(func() -> void: waiting -= 1)
	view.refused.connect(func(_error: Object) -> void: quit(1))
	root.add_child(view)
	waiting += 1


func next_frame() -> void:
	await process_frame
	longest = maxi(longest, Time.get_ticks_usec() - last)
	last = Time.get_ticks_usec()
