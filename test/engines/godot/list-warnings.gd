# Prints the setting of each warning that this Godot has.
extends SceneTree


func _init() -> void:
	for setting: Dictionary in ProjectSettings.get_property_list():
		if setting.name.begins_with("debug/gdscript/warnings/") and setting.type == TYPE_INT:
			print(setting.name.trim_prefix("debug/"))
	quit()
