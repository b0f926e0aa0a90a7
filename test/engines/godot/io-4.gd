# What Godot 3 and 4 spell differently, as Godot 4 spells it.


static func read(path):
	return FileAccess.get_file_as_string(path)


static func open_to_write(path):
	return FileAccess.open(path, FileAccess.WRITE)


static func parse(text):
	return JSON.parse_string(text)


static func stringify(value):
	return JSON.stringify(value)


static func microseconds():
	return Time.get_ticks_usec()


static func native_options():
	var typed: Dictionary[StringName, Variant] = {seed = &"a", gravity = &"down"}
	typed.shape = [&"oo", &"oo"] as Array[StringName]
	return [typed, {seed = "a", gravity = "down", shape = PackedStringArray(["oo", "oo"])}]


static func native_cells():
	return [PackedInt32Array([1, 1]), PackedInt64Array([1, 1]), [1.0, 1.0] as Array[float]]
