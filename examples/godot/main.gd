## A board on the left and a map on the right, both generated from the seed at the top.
extends Control

const Pathloom = preload("res://addons/pathloom/pathloom.gd")
const BOARD_OPTIONS = {"generator": 2, "rows": 6, "cols": 8, "kinds": 18, "gravity": "down"}
const MAP_OPTIONS = {
	"generator": 2,
	"preset": "risky",
	"floors": 8,
	"width": [3, 4],
	"rooms": {
		"monster": {"variants": {"slime": {"weight": 2}, "bat": {}, "wolf": {}}, "variantGap": 1},
		"boss": {"variants": {"dragon": {}, "lich": {}}},
	},
	"layout": {"floorSpacing": 65, "jitterAlong": 8, "jitterAcross": 1},
}


func _ready() -> void:
	start(%Seed.text)


func start(seed_text: String) -> void:
	var board := Pathloom.generate_board(BOARD_OPTIONS.merged({"seed": seed_text}))
	var map := Pathloom.generate_map(MAP_OPTIONS.merged({"seed": seed_text}))
	for level: Dictionary in [board, map]:
		if level.has("error"):
			%Status.text = level.error.message
			return
	%Seed.text = seed_text
	%Board.start(Pathloom.new_game(board))
	%Map.start(Pathloom.new_run(map))
	show_status()


func start_afresh() -> void:
	start(str(randi() % 1000000))


func show_status() -> void:
	%Status.text = "Board: %s\nRoom: %s" % [%Board.describe(), %Map.describe()]
