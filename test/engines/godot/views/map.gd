extends "player.gd"

const OWN_NODE := """extends Button
func show_node(node: PathloomMapNode, state: String) -> void:
	set_meta("shown", [node.id, state])
	add_to_group("nodes")
"""


func map(settings: Dictionary = {}, level: Dictionary = wanted.map) -> PathloomMapView:
	return await start(PathloomMapView.new(), settings, level)


func middle(view: PathloomMapView, id: int) -> Vector2:
	return view.node_rect(id).get_center()


func choices(view: PathloomMapView) -> Array:
	return view.run.choices().map(func(node: Dictionary) -> int: return node.id)


func shows_choices(view: PathloomMapView) -> bool:
	return choices(view).all(func(id: int) -> bool: return Rect2(Vector2.ZERO, view.size).encloses(view.node_rect(id)))


func expect_whole_walk(view: PathloomMapView) -> void:
	expect("signals", signals(), view.run.visited.map(func(_node: Dictionary) -> String: return "node_chosen") + ["finished"])
	expect("room", view.current.room, "boss")


func test_clicks_walk_the_librarys_map_and_tell_its_nodes() -> void:
	var view := await map(wanted.mapOptions, {})
	expect("level", view.level, wanted.map)
	click(view, middle(view, view.level.nodes[0].next[0]))
	expect("signals after a click on a node that is not open", signals(), [])
	click(view, middle(view, 0))
	var node: PathloomMapNode = heard[0][1]
	var plain: Dictionary = wanted.map.nodes[0]
	expect("node", [node.id, node.floor, node.room, node.variant, node.data, node.next], [0, 0, plain.room, plain.variant, plain.data, plain.next])


func test_the_choices_come_into_view_in_every_layout() -> void:
	Engine.time_scale = 30.0
	for level: Dictionary in wanted.layouts:
		for extent: Vector2 in [Vector2(240, 440), Vector2(600, 240)]:
			var view := await map({"size": extent}, level)
			while not view.run.finished() and faults.is_empty():
				await until(shows_choices.bind(view))
				(click if extent.x > extent.y else tap).call(view, middle(view, choices(view)[-1]))
			expect_whole_walk(view)
			view.free()
	Engine.time_scale = 1.0


func test_keys_and_a_gamepad_reach_every_choice() -> void:
	for device: Array in [[key, KEY_RIGHT, KEY_ENTER], [pad, JOY_BUTTON_DPAD_RIGHT, JOY_BUTTON_A]]:
		var view := await map()
		for id: int in choices(view):
			view._inspect(-1)
			for _step: int in id + 1:
				device[0].call(device[1])
			device[0].call(device[2])
			expect("chosen", view.current.id, id)
			view.undo()
		heard.clear()
		for _floor: int in view.level.floors + 1:
			device[0].call(device[2])
		expect_whole_walk(view)
		view.free()


func test_a_drag_scrolls_and_chooses_nothing() -> void:
	var view := await map()
	var from: Vector2 = middle(view, 1)
	touch(view, from, true)
	send(InputEventScreenDrag.new(), {"position": view.position + from + Vector2(0, 30)})
	touch(view, from + Vector2(0, 30), false)
	expect("shift", roundi(middle(view, 1).y - from.y), 30)
	expect("signals", signals(), [])
	click(view, view.size / 2, MOUSE_BUTTON_WHEEL_UP)
	await until(func() -> bool: return middle(view, 1).y - from.y > 60)


func test_a_pinch_the_wheel_and_keys_zoom() -> void:
	var view := await map()
	var width: float = view.node_rect(0).size.x
	touch(view, Vector2(200, 200), true, 0)
	touch(view, Vector2(300, 200), true, 1)
	send(InputEventScreenDrag.new(), {"index": 1, "position": view.position + Vector2(350, 200)})
	touch(view, Vector2(200, 200), false, 0)
	touch(view, Vector2(350, 200), false, 1)
	expect("percent after a pinch", roundi(100 * view.node_rect(0).size.x / width), 150)
	key(KEY_MINUS)
	expect("percent after a key", roundi(100 * view.node_rect(0).size.x / width), 120)
	click(view, view.size / 2, MOUSE_BUTTON_WHEEL_UP, {"ctrl_pressed": true})
	expect("percent after the wheel", roundi(100 * view.node_rect(0).size.x / width), 138)
	expect("signals", signals(), [])


func test_a_games_own_nodes_are_told_the_run_and_the_fog() -> void:
	var view := await map({"node_scene": scene_of(OWN_NODE), "fog_floors": 2})
	view.restore(wanted.savedRun)
	expect("save", view.save(), wanted.savedRun)
	await answer()
	await frames(2)
	var nodes: Array[Node] = get_nodes_in_group("nodes")
	expect("states", nodes.map(func(own: Control) -> String: return own.get_meta("shown")[1]), wanted.states)
	click(view, nodes[choices(view)[0]].get_global_rect().get_center() - view.position)
	expect("signals", signals(), ["node_chosen"])


func test_it_follows_a_flight() -> void:
	var view := await map({"node_scene": scene_of(OWN_NODE)})
	view.choose(0)
	var far: int = view.level.nodes.filter(func(node: Dictionary) -> bool: return node.floor == 1)[-1].id
	expect("chosen without a link", view.choose(far), false)
	view.run.visit(far, {"fly": true})
	await frames(2)
	expect("state", get_nodes_in_group("nodes")[far].get_meta("shown")[1], "current")
