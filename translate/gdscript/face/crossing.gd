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

	static func logs_refusal(outcome: Variant) -> bool:
		if is_refusal(outcome):
			push_error("pathloom: " + word(outcome.phrase, "en"))
		return is_refusal(outcome)

	# What a function gives whose feature this copy lacks.
	static func missing(function: String, only: String) -> Dictionary:
		var refusal: RefCounted = Kernel.invalid("part-missing", {"call": function, "only": only}, [])
		logs_refusal(refusal)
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
