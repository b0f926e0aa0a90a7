# What Godot 3 and 4 spell differently, as Godot 3 spells it.


static func read(path):
	var file = File.new()
	file.open(path, File.READ)
	return file.get_as_text()


static func open_to_write(path):
	var file = File.new()
	file.open(path, File.WRITE)
	return file


static func parse(text):
	return parse_json(text)


static func stringify(value):
	return JSON.print(value)


static func microseconds():
	return OS.get_ticks_usec()


static func native_options():
	return [{seed = "a", gravity = "down", shape = PoolStringArray(["oo", "oo"])}]


static func native_cells():
	return [PoolIntArray([1, 1]), PoolRealArray([1, 1]), PoolByteArray([1, 1])]
