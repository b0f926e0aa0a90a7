# Prints the add-on's classes with their properties, signals and methods, as the engine lists them.
extends SceneTree

const HIDDEN_PROPERTIES := PROPERTY_USAGE_CATEGORY | PROPERTY_USAGE_GROUP | PROPERTY_USAGE_SUBGROUP


func _init() -> void:
	for entry: Dictionary in ProjectSettings.get_global_class_list():
		var script: Script = load(entry.path)
		var title: String = entry["class"]
		print("%s extends %s" % [title, entry.base])
		var inherited := members_of(script.get_base_script())
		for member in members_of(script):
			if not (member in inherited or member.trim_prefix("signal ")[0] in "_@"):
				print("%s: %s" % [title, member])
	quit()


func members_of(script: Script) -> Array[String]:
	var members: Array[String] = []
	if script == null:
		return members
	for property in script.get_script_property_list():
		if not property.usage & HIDDEN_PROPERTIES:
			members.append(typed(property))
	for emitted in script.get_script_signal_list():
		members.append("signal " + signature(emitted))
	for method in script.get_script_method_list():
		members.append(signature(method))
	return members


func signature(method: Dictionary) -> String:
	var parameters: Array = method.args
	return "%s(%s)" % [method.name, ", ".join(parameters.map(typed))]


func typed(property: Dictionary) -> String:
	var type: int = property.type
	var name: String = property["class_name"]
	if type != TYPE_OBJECT or not name.is_valid_ascii_identifier():
		name = "Variant" if type == TYPE_NIL else type_string(type)
	return "%s: %s" % [property.name, name]
