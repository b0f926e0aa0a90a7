# Prints which of the kernel's scripts have been compiled, after each of a few calls.
extends SceneTree

const Pathloom = preload(PATHLOOM)


func _init() -> void:
	show_compiled()
	var map: Dictionary
	for number in 20:
		map = Pathloom.generate_map({"seed": number})
	show_compiled()
	Pathloom.new_run(map)
	show_compiled()
	Pathloom.generate_board({"rows": 0})
	show_compiled()
	quit()


func show_compiled() -> void:
	var folder: String = (PATHLOOM).get_base_dir().path_join("kernel")
	var names: PackedStringArray = []
	for file in DirAccess.get_files_at(folder):
		if ResourceLoader.has_cached(folder.path_join(file)):
			names.append(file.get_basename())
	print(" ".join(names))
