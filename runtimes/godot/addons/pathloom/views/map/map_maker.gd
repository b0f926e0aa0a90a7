# Pathloom, MIT licence. Written by `npm run runtimes`: do not edit.
@tool
extends "../maker.gd"
# Makes a map's run, its chart, and the pictures of its rooms.

@warning_ignore_start("integer_division", "return_value_discarded")
@warning_ignore_start("unsafe_call_argument", "unsafe_method_access", "unsafe_property_access")

const _Chart = preload("chart.gd")
const _Looks = preload("room_looks.gd")

var run: _Pathloom.MapRun = null
var chart: _Chart = null
var looks: _Looks = null


func _kind() -> String:
	return "map"


func _generate(options: Dictionary) -> Dictionary:
	return _Pathloom.generate_map(options)


func _inspect(map: Dictionary) -> Dictionary:
	return _Pathloom.analyze_map(map)


func _open(map: Dictionary) -> void:
	run = _Pathloom.new_run(map)
	_dress()


func _restore(saved: Dictionary) -> Variant:
	var answer: Variant = _Pathloom.restore_run(saved)
	if not answer is Dictionary:
		run = answer
		_dress()
	return answer


func _dress() -> void:
	level = run.map
	chart = _Chart.new(level)
	looks = _Looks.new(level, chart.nodes)
