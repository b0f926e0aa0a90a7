@tool
extends EditorPlugin
# Works on the demo in the real editor as a user would, and prints what the user would see.

const DEMO := "res://addons/pathloom/demo/demo.tscn"


func _enter_tree() -> void:
	work.call_deferred()


func work() -> void:
	await until(func() -> bool: return EditorInterface.get_edited_scene_root() != null)
	var board: Control = EditorInterface.get_edited_scene_root().find_child("Board")
	var map: Control = EditorInterface.get_edited_scene_root().find_child("Map")
	await until(func() -> bool: return board.game != null and map.run != null)
	print("see: ", board.level.rows, " rows, ", map.level.nodes[-1].room)

	print("see: ", ", ".join(await nodes_on_offer()))

	EditorInterface.edit_node(board)
	await until(func() -> bool: return seed_button() != null)
	var first_seed: String = board.level.seed
	seed_button().pressed.emit()
	await until(func() -> bool: return board.level.seed != first_seed)
	print("see: the new seed is the option's: ", board.level.seed == board.options.seed)

	for button: Button in field("options").find_children("", "Button", true, false):
		if button.text.begins_with("Pathloom"):
			button.pressed.emit()
	await until(func() -> bool: return field("rows") != null)
	field("cols").emit_changed("cols", 9)
	await until(func() -> bool: return not board._get_configuration_warnings().is_empty())
	print("see: ", board._get_configuration_warnings()[0])
	field("cols").emit_changed("cols", 8)
	await until(func() -> bool: return board.level.cols == 8)
	print("see: warnings: ", board._get_configuration_warnings().size())
	field("gravity").emit_changed("gravity", board.options.property_get_revert("gravity"))
	await until(func() -> bool: return board.level.gravity == "none")

	field("difficulty").property_checked.emit("difficulty", false)
	await until(func() -> bool: return not board.level.has("rating"))

	map.options.layout.orientation = "right"
	await until(func() -> bool: return map.level.options.layout.orientation == "right")
	EditorInterface.save_scene()
	await get_tree().process_frame
	get_tree().quit()


# Pathloom's entries in the dialog that adds a node.
func nodes_on_offer() -> Array[String]:
	EditorInterface.popup_create_dialog(func(_type: StringName) -> void: pass, "Node", "", "Add")
	await get_tree().process_frame
	var names: Array[String] = []
	for dialog: Window in get_tree().root.find_children("", "CreateDialog", true, false):
		if not dialog.visible:
			continue
		for tree: Tree in dialog.find_children("", "Tree", true, false):
			var item: TreeItem = tree.get_root()
			while item != null:
				if item.get_text(0).begins_with("Pathloom"):
					names.append(item.get_text(0).get_slice(" ", 0))
				item = item.get_next_in_tree()
		dialog.hide()
	names.sort()
	return names


func seed_button() -> Button:
	for button: Button in EditorInterface.get_inspector().find_children("", "Button", true, false):
		if button.text == "New seed":
			return button
	return null


func field(property: String) -> EditorProperty:
	for each: EditorProperty in EditorInterface.get_inspector().find_children("", "EditorProperty", true, false):
		if each.get_edited_property() == property:
			return each
	return null


func until(is_done: Callable) -> void:
	var deadline: int = Time.get_ticks_msec() + 60_000
	while not is_done.call():
		await get_tree().process_frame
		if Time.get_ticks_msec() > deadline:
			push_error("waited in vain")
			get_tree().quit(1)
