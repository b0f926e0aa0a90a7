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

	static func answer(outcome: Variant) -> Variant:
		if outcome is Kernel.Refusal:
			return {"error": error_of(outcome)}
		return plain(outcome)

	# A refusal by a method whose every result has ok.
	static func failure(refusal: Kernel.Refusal) -> Dictionary:
		return {"ok": false, "reason": refusal.code, "error": error_of(refusal)}

	static func error_of(refusal: Kernel.Refusal) -> Dictionary:
		var error: Dictionary = plain(refusal.phrase)
		error["code"] = refusal.code
		error["message"] = word(error, "en")
		error["fields"] = plain(refusal.fields)
		return error

	static func logs_refusal(outcome: Variant) -> bool:
		if outcome is Kernel.Refusal:
			push_error("pathloom: " + word(outcome.phrase, "en"))
		return outcome is Kernel.Refusal

	static func word(phrase: Dictionary, language: String) -> String:
		return Kernel.Wording.new([_SENTENCES[language]], 0, {}).word(phrase)

	static func open_game(board: Variant) -> Variant:
		var game: Variant = Kernel.new_game(board)
		if not (game is Kernel.Refusal and board is Dictionary):
			return game
		# A game's own field may have the name of one that play does not need, such as a seed.
		var needed: Dictionary = board.duplicate()
		for key: String in ["data", "generator", "names", "options", "rating", "seed", "stage"]:
			needed.erase(key)
		return Kernel.new_game(needed)

	# A run on a copy of a map that keeps the game's own fields.
	static func open_run(map: Variant) -> Variant:
		var checked: Variant = Kernel.read_walkable_map(map)
		if checked is Kernel.Refusal:
			return checked
		return Kernel.Run.new(overlaid(map.duplicate(true), plain(checked["value"])))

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
