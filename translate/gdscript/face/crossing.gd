# What passes between a game and the kernel.
class _Face:
	# A caller's value as the kernel takes it.
	static func given(value: Variant) -> Variant:
		return _Prelude.or_else(value, _Null)

	# A copy of the kernel's data that holds only plain arrays and dictionaries.
	static func plain(value: Variant) -> Variant:
		var type: int = typeof(value)
		if type == TYPE_DICTIONARY:
			var entries: Dictionary = value.duplicate()
			var keys: Array = entries.keys()
			var at: int = 0
			# Much quicker than looking each key up.
			for item: Variant in entries.values():
				if typeof(item) > TYPE_STRING:
					entries[keys[at]] = Array(item) if typeof(item) > TYPE_ARRAY else plain(item)
				at += 1
			return entries
		if type == TYPE_ARRAY:
			var items: Array = []
			for item: Variant in value:
				items.append(item if typeof(item) <= TYPE_STRING else plain(item))
			return items
		if type > TYPE_ARRAY:
			return Array(value)
		if type == _TYPE_STRING_NAME:
			return str(value)
		return null if _Prelude.is_null(value) else value

	# A copy of a board's own fields, which may hold anything.
	static func own_copy(fields: Dictionary) -> Dictionary:
		var copy: Dictionary = fields.duplicate(true)
		for key: Variant in copy.keys():
			if _Prelude.is_null(copy[key]):
				copy[key] = null
		return copy

	# Whether a call's argument is the answer of one that was refused.
	static func is_passed_on(value: Variant) -> bool:
		if not (value is Dictionary and value.size() == 1 and value.get("error") is Dictionary):
			return false
		return value["error"].has_all(["code", "reason", "message"])

	static func is_refusal(outcome: Variant) -> bool:
		#if typed
		return is_instance_of(outcome, Kernel.Refusal)
		#end
		#if shared
		return outcome is Kernel.Refusal
		#end

	static func answer(outcome: Variant) -> Variant:
		if is_refusal(outcome):
			return {"error": error_of(outcome)}
		return plain(outcome)

	# A refusal by a method whose every result has ok.
	static func failure(refusal: RefCounted) -> Dictionary:
		return {"ok": false, "reason": refusal.code, "error": error_of(refusal)}

	static func error_of(refusal: RefCounted) -> Dictionary:
		var error: Dictionary = plain(refusal.phrase)
		error["code"] = refusal.code
		error["message"] = word(error, "en")
		error["fields"] = plain(refusal.fields)
		return error

	# Logs the refusal that a level is, or else any refusal of it.
	static func logs_refusal(level: Variant, outcome: Variant) -> bool:
		if is_refusal(outcome):
			var refused: Dictionary = level if is_passed_on(level) else answer(outcome)
			push_error("pathloom: " + refused["error"]["message"])
		return is_refusal(outcome)

	# The kernel's answer about a level, unless that is itself a refusal.
	static func answer_about(level: Variant, outcome: Variant) -> Variant:
		return level.duplicate(true) if is_passed_on(level) else answer(outcome)

	# What a function gives whose feature this copy lacks.
	static func missing(function: String, only: String) -> Dictionary:
		var refusal: RefCounted = Kernel.invalid("part-missing", {"call": function, "only": only}, [])
		logs_refusal(null, refusal)
		return answer(refusal)

	static func word(phrase: Dictionary, language: String) -> String:
		return Kernel.Wording.new([_SENTENCES[language]], 0, {}).word(phrase)

	# Puts checked data over the data that it was checked from.
	static func overlaid(under: Variant, over: Variant) -> Variant:
		if over is Dictionary and under is Dictionary:
			var entries: Dictionary = {}
			for key: Variant in under:
				entries[key] = under[key]
			for key: String in over:
				entries[key] = overlaid(under.get(key), over[key])
			return entries
		if over is Array and under is Array:
			for at: int in range(over.size()):
				over[at] = overlaid(under[at], over[at])
		return over
