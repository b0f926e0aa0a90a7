extends Control
## A run of three acts. Each act is a map in campaign.json, followed there by a board for each of its
## floors. A fight is won by clearing the board, and a dead end costs a heart.

const SAVE: String = "user://run.json"
const ACTS: int = 3
const LEVELS_AN_ACT: int = 7
const MOST_HEARTS: int = 3
const HINT_PRICE: int = 10
## How long a step or a win stays in view before the screen changes.
const STEP_SECONDS: float = 0.5
const WIN_SECONDS: float = 1.5

## With the views' own saves, this is all that a run is.
var hero: Dictionary = {}

@onready var map: PathloomMapView = %Map
@onready var board: PathloomBoardView = %Board


func _ready() -> void:
	var json: JSON = JSON.new()
	if FileAccess.file_exists(SAVE):
		json.parse(FileAccess.get_file_as_string(SAVE))
	if json.data is Dictionary and json.data.has_all(["hero", "map"]):
		resume(json.data)
	else:
		start_run()


func start_run() -> void:
	%Pause.stop()
	%Ending.hide()
	hero = {"seed": str(randi()), "act": 0, "hearts": MOST_HEARTS, "gold": 20, "fighting": false}
	show_screen(map)
	generate(map, 0)


func resume(saved: Dictionary) -> void:
	hero = saved["hero"]
	map.restore(saved["map"])
	if saved.has("board"):
		board.restore(saved["board"])
		show_screen(board)
	else:
		await map.level_ready
		go_on()


func generate(view: PathloomView, index_in_act: int) -> void:
	view.playable = false
	view.options.seed = hero["seed"]
	view.level_index = int(hero["act"]) * LEVELS_AN_ACT + index_in_act
	view.generate()


## Shows what comes next: a fight, the map, the next act, or the end.
func go_on() -> void:
	if hero["fighting"]:
		generate(board, 1 + map.current.floor)
		return
	show_screen(map)
	if map.run.finished() and hero["act"] < ACTS - 1:
		hero["act"] += 1
		generate(map, 0)
	else:
		record()


func show_screen(view: PathloomView) -> void:
	map.visible = view == map
	board.visible = view == board
	%Hint.visible = view == board
	view.playable = true
	view.grab_focus()


func end_run(verdict: String) -> void:
	board.playable = false
	%Verdict.text = verdict
	%Ending.show()
	%Again.grab_focus()


func reward(node: PathloomMapNode) -> void:
	hero["gold"] += node.data.get("gold", 0)
	hero["hearts"] = mini(MOST_HEARTS, hero["hearts"] + node.data.get("hearts", 0))


## Brings the bar and the save up to date. A game that is cut short keeps its old save whole.
func record() -> void:
	%Title.text = map.current.variant if board.visible and map.current else map.level["data"]["title"]
	%Purse.text = "Act %d   ·   Hearts %d   ·   Gold %d" % [hero["act"] + 1, hero["hearts"], hero["gold"]]
	%Hint.disabled = hero["gold"] < HINT_PRICE
	if hero["hearts"] == 0:
		end_run("You fell.")
	elif hero["act"] == ACTS - 1 and map.run.finished() and not hero["fighting"]:
		end_run("The Citadel is yours, with %d gold!" % hero["gold"])
	var saved: Dictionary = {"hero": hero, "map": map.save()}
	if hero["fighting"] and board.visible:
		saved["board"] = board.save()
	var file: FileAccess = FileAccess.open(SAVE + ".new", FileAccess.WRITE)
	file.store_string(JSON.stringify(saved))
	file.close()
	DirAccess.rename_absolute(SAVE + ".new", SAVE)


func _on_refused(error: PathloomError) -> void:
	end_run(error.message)


func _on_map_level_ready() -> void:
	map.playable = not hero["fighting"]
	record()


func _on_map_node_chosen(node: PathloomMapNode) -> void:
	hero["fighting"] = node.data.get("fight", false)
	if hero["fighting"]:
		map.playable = false
		%Pause.start(STEP_SECONDS)
	else:
		reward(node)
	record()


func _on_board_level_ready() -> void:
	show_screen(board)
	record()


func _on_board_matched(change: PathloomChange) -> void:
	# A win and a dead end are recorded with what they bring.
	if change.status == "playing":
		record()


func _on_board_stuck() -> void:
	hero["hearts"] -= 1
	# By then the view has rescued the board.
	record.call_deferred()


func _on_board_won() -> void:
	hero["fighting"] = false
	reward(map.current)
	record()
	%Pause.start(WIN_SECONDS)


func _on_hint_pressed() -> void:
	if board.playable and hero["fighting"] and board.hinted.is_empty():
		hero["gold"] -= HINT_PRICE
		board.hint()
		record()
