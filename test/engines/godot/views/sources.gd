extends "player.gd"


class OwnBoard extends PathloomBoardView:
	func _init() -> void:
		options.rows = 2


class OwnMap extends PathloomMapView:
	func _init() -> void:
		options.floors = 8


func test_a_games_script_may_have_its_own_init() -> void:
	var board: PathloomBoardView = await start(OwnBoard.new())
	click(board, board.cell_rect(1).get_center())
	expect("picked", board.selected, 1)
	board.free()
	var map: PathloomMapView = await start(OwnMap.new())
	click(map, map.node_rect(0).get_center())
	expect("signals", signals(), ["node_chosen"])


func test_both_views_load_the_runtime_at_once() -> void:
	var board := add(PathloomBoardView.new(), wanted.boardOptions)
	var map := add(PathloomMapView.new(), wanted.mapOptions)
	expect("signals before a frame", signals(), [])
	expect("on a thread", board._job._thread.is_started(), not "in-place" in OS.get_cmdline_user_args())
	await until(func() -> bool: return heard.size() == 2)
	expect("levels", [board.level, map.level], [wanted.board, wanted.map])


func test_the_last_request_wins() -> void:
	var view := add(PathloomBoardView.new(), {"seed": "slow", "difficulty": 0.5})
	view.options = PathloomBoardOptions.new()
	for name: String in wanted.boardOptions:
		view.options.set(name, wanted.boardOptions[name])
	view.generate()
	await answer()
	await start(PathloomBoardView.new(), {"seed": "slow", "difficulty": 0.5})
	expect("seed", view.level.seed, wanted.board.seed)
	expect("later signals", signals(), [])


func test_a_view_may_be_freed_while_it_generates() -> void:
	var view := add(PathloomBoardView.new(), {"difficulty": 0.5})
	await process_frame
	view.free()
	expect("rows", (await start(PathloomBoardView.new(), {"rows": 2})).level.rows, 2)


func test_a_bare_node_fills_the_screen_or_waits_to_be_asked() -> void:
	var view := PathloomBoardView.new()
	view.auto_generate = false
	root.add_child(view)
	await frames(5)
	expect("size", view.size, Vector2(root.size))
	expect("without a level", [view.game, view.save(), view.undo(), view.shuffle()], [null, {}, false, false])


func test_files_give_the_librarys_levels() -> void:
	for each: Dictionary in wanted.files:
		var kind: GDScript = PathloomMapView if each.level.has("nodes") else PathloomBoardView
		expect(each.settings.file, (await start(kind.new(), each.settings)).level, each.level)


func test_a_views_rooms_go_over_the_files_and_keep_the_rest() -> void:
	var view := PathloomMapView.new()
	view.options.rooms["monster"] = PathloomRoomOptions.new()
	view.options.rooms["monster"].label = "Foe"
	view.options.rooms["boss"] = PathloomRoomOptions.new()
	view.options.rooms["boss"].variants = ["dragon"]
	await start(view, {"file": "res://rules.json"})
	expect("level", view.level, wanted.mapWithOwnRooms)


func test_a_refusal_is_signalled_and_shown_in_the_users_language() -> void:
	TranslationServer.set_locale("zh_CN")
	var view := add(PathloomBoardView.new(), {"rows": 3, "cols": 3})
	var error := await answer()
	expect("message", [error.message, view._notice.text], [wanted.oddInChinese, wanted.oddInChinese])
	TranslationServer.set_locale("en")


func test_a_bad_file_is_refused_by_its_cause() -> void:
	for each: Dictionary in wanted.badFiles:
		add(PathloomBoardView.new(), each.settings)
		var error := await answer()
		expect("reason", error.reason, each.reason)
		expect(error.message, error.message.contains(each.says))


func test_a_malformed_level_is_refused() -> void:
	var walkable := {"nodes": [{"id": 0, "floor": 0, "next": []}]}
	for each: Array in [[PathloomBoardView, {"rows": 1, "cols": 2, "cells": [1]}], [PathloomMapView, walkable], [PathloomMapView, {}]]:
		add(each[0].new(), {"auto_generate": false}).show_level(each[1])
		expect("code", (await answer()).code, "invalid-input")


func test_maps_by_hand_and_of_the_spire_are_shown() -> void:
	var by_hand: Dictionary = wanted.map.duplicate()
	by_hand.erase("options")
	for level: Dictionary in [by_hand, Pathloom.generate_spire_map({"seed": "1"}), Pathloom.generate_map({"floors": 1, "width": 1, "preset": "bare"})]:
		var view: PathloomMapView = await start(PathloomMapView.new(), {}, level)
		await frames(2)
		expect("chosen", view.choose(0))


func test_options_count_once_set_and_outlive_a_file() -> void:
	var options := PathloomMapOptions.new()
	expect("at first", [options.to_dictionary(), options.floors], [{}, 15])
	options.preset = "bare"
	options.floors = 15
	options.boss = true
	options.walks = 3
	options.walks = null
	options.starts_range = Vector2i(2, 3)
	options.layout.orientation = "left"
	options.fixed[-1] = "rest"
	options.rooms["rest"] = PathloomRoomOptions.new()
	options.rooms["rest"].weight = 1.0
	options.rooms["rest"].removed_rules.append("minFloor")
	options.rooms["shop"] = null
	ResourceSaver.save(options, "user://options.tres")
	expect("stored", ResourceLoader.load("user://options.tres", "", ResourceLoader.CACHE_MODE_IGNORE).to_dictionary(), {
		"preset": "bare", "floors": 15, "boss": true, "starts": [2, 3], "layout": {"orientation": "left"},
		"fixed": {"-1": "rest"}, "rooms": {"rest": {"weight": 1, "minFloor": null}, "shop": null},
	})
	var copy: PathloomMapOptions = options.duplicate()
	copy.floors = 9
	expect("floors", [options.floors, copy.floors, copy.boss], [15, 9, true])


func test_the_inspector_has_every_option_with_its_range_or_choices() -> void:
	var properties: Dictionary = {}
	for property: Dictionary in PathloomBoardOptions.new().get_property_list():
		if property.usage & PROPERTY_USAGE_EDITOR:
			properties[property.name.to_camel_case()] = [property.type, property.hint_string]
	expect("missing", wanted.optionNames.filter(func(name: String) -> bool: return not properties.has(name)), [])
	expect("rows", properties.rows, [TYPE_INT, "1,100,1"])
	expect("fill", properties.fill, [TYPE_STRING, "even,mirror,tail"])


func test_tiles_and_rooms_look_as_in_the_svg() -> void:
	for each: Dictionary in wanted.tiles:
		var looks := PathloomBoardView._Looks.new(each.board)
		var colors: Array = Array(looks.palette(each.kind)).map(func(color: Color) -> String: return "#" + color.to_html(false))
		expect("tile", [colors, looks.picture(each.kind) != null], each.looks)
	for each: Dictionary in wanted.rooms:
		var node := PathloomMapNode.new(each.node)
		var looks := PathloomMapView._MapMaker._Looks.new(each.map, [node])
		var text: Variant = looks.initials(node, "zh") if looks.icon(node) == null else null
		expect("room", [looks.label(node, "zh"), "#" + looks.color(node).to_html(false), "#" + looks.ink(node).to_html(false), text], each.looks)


func test_the_game_may_end_while_a_view_generates() -> void:
	add(PathloomBoardView.new(), {"difficulty": 1.0})
	expect("signals", signals(), [])
