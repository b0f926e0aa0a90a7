# Attaches each of the manual's scripts to its node, and plays the level to its end.
extends SceneTree


func _init() -> void:
	play_all.call_deferred()


func play_all() -> void:
	for at: int in int(OS.get_cmdline_user_args()[0]):
		var node: Control = load("res://sample-%d.gd" % at).new()
		if not node is PathloomView:
			var scene := PackedScene.new()
			scene.pack(node)
			node.free()
			node = PathloomBoardView.new()
			node.tile_scene = scene
		root.add_child(node)
		await node.level_ready
		if node is PathloomBoardView:
			for move: Dictionary in node.game.solution.duplicate():
				node.pick(move.a)
				node.pick(move.b)
		else:
			while not node.run.finished():
				node.choose(node.run.choices()[0].id)
		await process_frame
		node.free()
	quit()
