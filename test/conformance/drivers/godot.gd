# Answers the suite's requests in Godot 3 or 4. The two paths come from the environment.
extends SceneTree

const Io = preload("res://io.gd")

var pathloom
var load_ms


func _init():
	# After a script error, Godot would otherwise run on for ever.
	quit(1)
	var started = Io.microseconds()
	pathloom = load(PATHLOOM).new()
	load_ms = ms_since(started)
	var answers = Io.open_to_write(OS.get_environment("ANSWERS"))
	for line in Io.read(OS.get_environment("REQUESTS")).split("\n", false):
		answers.store_line(json_of(answer(Io.parse(line))))
	answers.close()
	quit(0)


func ms_since(started):
	return (Io.microseconds() - started) / 1000.0


func answer(request):
	if request["call"] == "load":
		return {"ms": load_ms}
	var input = request.get("input", [])
	var steps = request.get("steps", [])
	var is_timed = request.get("time", false)
	var before = "" if is_timed else json_of(input)
	var name = snake_case(request["call"])
	var started = Io.microseconds()
	var result = pathloom.callv(name, input)
	if is_timed and steps.size() == 0:
		return {"ms": ms_since(started)}
	if not is_timed and json_of(input) != before:
		return {"crash": "the input was changed"}
	empty_out(input)
	if result == null:
		return {"error": {}}
	if typeof(result) != TYPE_OBJECT:
		return answer_of(result)
	started = Io.microseconds()
	var taken = take_steps(result, steps, request["call"].ends_with("Game"), is_timed)
	return {"ms": ms_since(started)} if is_timed else {"value": taken}


func take_steps(played, steps, is_game, is_timed):
	var taken = []
	for step in steps:
		var member = snake_case(step[0])
		var result = null
		if member == "restore" or member == "reload":
			var saved = played.save() if member == "restore" else Io.parse(Io.stringify(played.save()))
			played = pathloom.call("restore_game" if is_game else "restore_run", saved)
		elif member == "set":
			set_within(played.map, step[1], step[2])
		elif played.has_method(member):
			var arguments = step.duplicate()
			arguments.pop_front()
			result = played.callv(member, arguments)
		else:
			result = played.get(member)
		# A later step may move a tile, or lengthen a list.
		taken.append(null if is_timed else answer_of(result).duplicate(true))
	return taken


func set_within(holder, path, value):
	var last = path.pop_back()
	for key in path:
		holder = holder[key if key is String else int(key)]
	holder[last] = value


func answer_of(result):
	if typeof(result) != TYPE_DICTIONARY or not result.has("error"):
		return {"value": result}
	var error = result["error"].duplicate()
	error.erase("details")
	return {"error": error}


func empty_out(value):
	if typeof(value) == TYPE_DICTIONARY or typeof(value) == TYPE_ARRAY:
		for item in value.values() if typeof(value) == TYPE_DICTIONARY else value:
			empty_out(item)
		value.clear()


func snake_case(name):
	return name.capitalize().to_lower().replace(" ", "_")


# Godot's own writers round fractions, and would let a packed array pass for a plain one.
func json_of(value):
	var parts = []
	match typeof(value):
		TYPE_NIL:
			return "null"
		TYPE_BOOL:
			return "true" if value else "false"
		TYPE_INT:
			return str(value)
		TYPE_STRING:
			return '"%s"' % value.json_escape()
		TYPE_ARRAY:
			for item in value:
				parts.append(json_of(item))
			return "[%s]" % joined(parts)
		TYPE_DICTIONARY:
			for key in value:
				parts.append("%s:%s" % [json_of(key), json_of(value[key])])
			return "{%s}" % joined(parts)
	if not (value is float):
		return '"a value of type %d"' % typeof(value)
	return float_text(value)


func float_text(value):
	if value == floor(value) and abs(value) < 1e18:
		return str(int(value))
	var exponent = int(floor(log(abs(value)) / log(10))) - 16
	return "%se%d" % [str(int(value / pow(10, exponent))), exponent]


func joined(parts):
	var text = ""
	for part in parts:
		text += part if text == "" else "," + part
	return text
