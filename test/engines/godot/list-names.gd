# Prints every name that a game may use, as the engine itself lists them.
extends SceneTree

const Pathloom = preload(PATHLOOM)


func _init():
	for name in Pathloom.new().get_script().get_script_constant_map():
		show("", name)
	list("", Pathloom.new())
	list("BoardGame.", Pathloom.new_game(Pathloom.generate_board()))
	list("MapRun.", Pathloom.new_run(Pathloom.generate_map()))
	list("PlannedPack.", Pathloom.plan_pack({"stages": [{"name": "a", "levels": 1, "board": {}}]}))
	quit()


func list(prefix, object):
	for method in object.get_script().get_script_method_list():
		show(prefix, "%s(%d)" % [method.name, method.args.size()])
	# The single file has this one through _get().
	if object.get("seed") != null:
		show(prefix, "seed")
	for property in object.get_property_list():
		if property.usage & PROPERTY_USAGE_SCRIPT_VARIABLE and property.name != "seed":
			show(prefix, property.name)


func show(prefix, name):
	if not (name.begins_with("_") or name.begins_with("@")):
		print(prefix + name)
