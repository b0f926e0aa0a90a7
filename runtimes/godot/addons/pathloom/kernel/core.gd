# Generated from Pathloom's src/kernel by `npm run runtimes`: do not edit. MIT licence.
@warning_ignore_start("integer_division", "return_value_discarded")
@warning_ignore_start("unsafe_call_argument", "unsafe_method_access", "unsafe_property_access")

const _MOST_INT: int = preload("prelude.gd")._MOST_INT
const _Prelude = preload("prelude.gd")._Prelude
const _Xoshiro = preload("prelude.gd")._Xoshiro


# --- core/refusal ---

class _CoreRefusal:
	static func say(reason: String, details: Dictionary) -> Dictionary:
		return {"reason": reason, "details": details}

	static func invalid(reason: String, details: Dictionary, fields: Array) -> _Refusal:
		return _Refusal.new("invalid-input", say(reason, details), fields)

	static func impossible(reason: String, details: Dictionary, fields: Array) -> _Refusal:
		return _Refusal.new("impossible", say(reason, details), fields)

	static func gave_up(reason: String, details: Dictionary, fields: Array) -> _Refusal:
		return _Refusal.new("gave-up", say(reason, details), fields)

	static func too_large(reason: String, details: Dictionary, fields: Array) -> _Refusal:
		return _Refusal.new("too-large", say(reason, details), fields)


## The kernel throws nothing: a function that cannot answer returns one of these instead.
class _Refusal:
	var code: String
	var phrase: Dictionary
	## The keys that lead to each option at fault, such as `["rooms", "elite", "perRoute"]`.
	var fields: Array

	func _init(p_code: String, p_phrase: Dictionary, p_fields: Array) -> void:
		code = p_code
		phrase = p_phrase
		fields = p_fields


# --- core/random ---

## The draws that a seed gives to one stage of a generator. Streams with different names are
## independent, so a change to one stage leaves the draws of the others alone.
class _Random:
	var source: _Xoshiro

	func _init(seed_: String, stream: String) -> void:
		source = _Xoshiro.new(seed_, stream)

	## A number from 0 up to, but not including, 1.
	func fraction() -> float:
		return source.next()

	## A whole number from 0 to `count - 1`. Each one's odds are within 2^-32 of even.
	func below(count: int) -> int:
		return int(source.next() * count)

	## A whole number from `least` to `most`, both included.
	func between(least: int, most: int) -> int:
		return least + int(source.next() * (most - least + 1))

	func chance(probability: float) -> bool:
		return source.next() < probability

	## A toss of a fair coin.
	func heads() -> bool:
		return source.next() >= 0.5

	## Shuffles in place (Fisher–Yates).
	func shuffle(items: PackedInt32Array) -> void:
		for last: int in range(items.size() - 1, 0, -1):
			var other: int = int(source.next() * (last + 1))
			var item: int = items[last]
			items[last] = items[other]
			items[other] = item


# --- core/order ---

class _Order:
	## The numbers from 0 to `count - 1`.
	static func indexes(count: int) -> PackedInt32Array:
		var items: PackedInt32Array = _Prelude.ints(count, 0)
		for at: int in range(count):
			items[at] = at
		return items

	## The indexes of `keys`, from that of the lowest key to that of the highest. Equal keys keep their
	## order, which no language's own sort promises, so this is a merge sort.
	static func rising_order(keys: PackedFloat64Array) -> PackedInt32Array:
		var count: int = keys.size()
		var order: PackedInt32Array = indexes(count)
		var merged: PackedInt32Array = _Prelude.ints(count, 0)
		var width: int = 1
		while width < count:
			var first: int = 0
			while first < count:
				var middle: int = mini(first + width, count)
				var end: int = mini(middle + width, count)
				var left: int = first
				var right: int = middle
				for at: int in range(first, end):
					if right == end or left < middle and keys[order[left]] <= keys[order[right]]:
						merged[at] = order[left]
						left += 1
					else:
						merged[at] = order[right]
						right += 1
				first += 2 * width
			var spare: PackedInt32Array = order
			order = merged
			merged = spare
			width *= 2
		return order

	static func swap_items(list: PackedInt32Array, a: int, b: int) -> void:
		var item: int = list[a]
		list[a] = list[b]
		list[b] = item


# --- core/glimpse ---

const _LONGEST_QUOTE: int = 40
const _LONGEST_LIST: int = 4


class _Glimpse:
	## As much of a user's value as a refusal keeps: small, plain, and sharing nothing with it.
	static func glimpse(value: Variant) -> Variant:
		if value == null:
			return _CoreRefusal.say("nothing", {})
		var foreign: String = _Prelude.foreign_reason(value)
		if foreign != "":
			return _CoreRefusal.say(foreign, {})
		if _Prelude.is_text(value):
			return shorten(str(value))
		if typeof(value) >= TYPE_ARRAY:
			return glimpse_list(_Prelude.as_list(value))
		return (_CoreRefusal.say("an-object", {}) as Variant) if typeof(value) == TYPE_DICTIONARY else value

	## The text, or its start and an ellipsis if it is long.
	static func shorten(text: String) -> String:
		if _Prelude.text_length(text) <= _LONGEST_QUOTE:
			return text
		var units: PackedInt32Array = _Prelude.units_of(text)
		var last: int = units[_LONGEST_QUOTE - 1]
		var splits_pair: bool = last >= 0xd800 and last < 0xdc00
		return "%s…" % [
			_Prelude.text_of(units.slice(0, _LONGEST_QUOTE - 1 if splits_pair else _LONGEST_QUOTE)),
		]

	static func glimpse_list(items: Array) -> Variant:
		var summary: Dictionary = _CoreRefusal.say("a-list-of", {"count": items.size()})
		if items.size() > _LONGEST_LIST:
			return summary
		var kept: Array = []
		for item: Variant in items:
			if not _Prelude.is_number(item) and not _Prelude.is_text(item) and not (typeof(item) == TYPE_BOOL):
				return summary
			kept.append(glimpse(item))
		return kept


# --- core/limits ---
# Input past one of these is refused as `too-large`.

## The link test has room for 126.
const _MOST_SIDE: int = 100
const _MOST_FLOORS: int = 500
const _MOST_FLOOR_WIDTH: int = 64
const _MOST_ROOM_TYPES: int = 64
const _MOST_NESTING: int = 32


# --- core/schema ---
# Schemas: what a value must be, as plain data. An option is one `Entry` of a table, from which its
# check, default, flag, JSON Schema, form field and C# property all follow.

## No bound in practice: every whole number up to it is exact in a `float`.
const _UNBOUNDED: float = 9007199254740991 * 1.0


class _Schema:
	static func schema_of(kind: String, least: float, most: float, parts: Array) -> Dictionary:
		return {
			"kind": kind,
			"least": least,
			"most": most,
			"isLimit": false,
			"isNullable": false,
			"isSkippable": kind == "own",
			"names": [],
			"parts": parts,
			"entries": [],
			"wanted": "",
		}

	static func whole(least: float, most: float) -> Dictionary:
		return schema_of("whole", least, most, [])

	## Options: an unknown name is refused, with the nearest known one.
	static func options_of(entries: Array) -> Dictionary:
		var schema: Dictionary = schema_of("options", 0.0, 0.0, [])
		schema["entries"] = entries
		return schema

	static func optional(name: String, schema: Dictionary, help: String) -> Dictionary:
		return {"name": name, "schema": schema, "isRequired": false, "help": help}


# --- core/suggest ---

## A name is close if it takes at most one slip for every so many letters.
const _LETTERS_PER_SLIP: int = 3


class _Suggest:
	## Offers the name that `typed` is a slip for, if one is close, and otherwise the whole list.
	static func suggest(typed: String, names: Array) -> Dictionary:
		var word: PackedInt32Array = lower_case_units(_Glimpse.shorten(typed))
		var nearest: String = ""
		var fewest: int = _MOST_INT
		for name: String in names:
			var letters: PackedInt32Array = lower_case_units(name)
			var slips: int = count_slips(word, letters)
			var allowed: int = maxi(word.size(), letters.size()) / _LETTERS_PER_SLIP
			if slips > allowed or slips >= fewest:
				continue
			nearest = name
			fewest = slips
		if fewest == _MOST_INT:
			return _CoreRefusal.say("choose-from", {"names": names.duplicate()})
		return _CoreRefusal.say("did-you-mean", {"name": nearest})

	static func lower_case_units(text: String) -> PackedInt32Array:
		var units: PackedInt32Array = _Prelude.units_of(text)
		for at: int in range(units.size()):
			var is_capital: bool = units[at] >= 0x41 and units[at] <= 0x5a
			if is_capital:
				units[at] += 0x20
		return units

	## The fewest letters to add, drop, change or swap with a neighbour to turn one into the other.
	static func count_slips(from: PackedInt32Array, to: PackedInt32Array) -> int:
		var older: PackedInt32Array = _Order.indexes(to.size() + 1)
		var old: PackedInt32Array = older
		for row: int in range(1, from.size() + 1):
			var slips: PackedInt32Array = _Prelude.ints(to.size() + 1, row)
			for col: int in range(1, to.size() + 1):
				var change: int = 0 if from[row - 1] == to[col - 1] else 1
				slips[col] = mini(mini(old[col], slips[col - 1]) + 1, old[col - 1] + change)
				var is_swap: bool = row > 1 and col > 1 and from[row - 1] == to[col - 2] and from[row - 2] == to[col - 1]
				if is_swap:
					slips[col] = mini(slips[col], older[col - 2] + 1)
			older = old
			old = slips
		return old[to.size()]


# --- core/wanted ---

class _Wanted:
	## What a schema takes, to finish the sentence "it must be…".
	static func wanted_by(schema: Dictionary) -> Dictionary:
		var kind: String = schema["kind"]
		var least: float = schema["least"]
		var most: float = schema["most"]
		var names: Array = schema["names"]
		if schema["wanted"] != "":
			return _CoreRefusal.say(schema["wanted"], {"least": least, "most": most, "names": names_in(schema)})
		if kind == "whole" and most == _UNBOUNDED:
			return _CoreRefusal.say("whole-from", {"least": least})
		if kind == "whole":
			return _CoreRefusal.say("whole-between", {"least": least, "most": most})
		if kind == "number" and least == -_UNBOUNDED:
			return _CoreRefusal.say("a-number", {})
		if kind == "number":
			return _CoreRefusal.say("number-between", {"least": least, "most": most})
		if kind == "version" and most == least:
			return _CoreRefusal.say("exactly", {"value": least})
		if kind == "version":
			return _CoreRefusal.say("whole-between", {"least": least, "most": most})
		if kind == "choice" and names.size() == 1:
			return _CoreRefusal.say("exactly", {"value": names[0]})
		if kind == "choice":
			return _CoreRefusal.say("one-of", {"names": names.duplicate()})
		if kind == "flag":
			return _CoreRefusal.say("true-or-false", {})
		if kind == "text":
			return _CoreRefusal.say("text", {})
		return _CoreRefusal.say("a-list" if kind == "list" else "an-object", {})

	## What a text or list that is too long must be.
	static func wanted_length(schema: Dictionary) -> Dictionary:
		return _CoreRefusal.say(
			"at-most-characters" if schema["kind"] == "text" else "at-most-items",
			{"most": schema["most"]}
		)

	static func names_in(schema: Dictionary) -> Array:
		var names: Array = schema["names"].duplicate()
		for part: Dictionary in schema["parts"]:
			names = names + part["names"]
		return names


# --- core/check ---
# The one checker of options and stored data.

class _Check:
	## Copies a value if it passes a schema, and otherwise refuses its first fault.
	##
	## @param subject The reason of the phrase that names the whole value, such as `board-options`.
	## @param within Where the value lies in a larger document.
	static func check(schema: Dictionary, value: Variant, subject: String, within: Array) -> Variant:
		var checker: _Checker = _Checker.new()
		var copy: Variant = checker.copy_whole(schema, value)
		if copy != null:
			return _Prelude.present({"value": copy})
		var field: Array = within + checker.steps
		var code: String = checker.code
		var fault: Dictionary = checker.fault
		if field.size() == 0:
			_Prelude.set_entry(fault["details"], "field", _CoreRefusal.say(subject, {}))
		else:
			_Prelude.set_entry(fault["details"], "field", field.duplicate())
		return _Refusal.new(code, fault, [] if field.size() == 0 else [field])

	static func is_object_kind(schema: Dictionary) -> bool:
		return schema["kind"] == "options" or schema["kind"] == "record"

	static func takes_type(schema: Dictionary, value: Variant) -> bool:
		var kind: String = schema["kind"]
		if kind == "whole" or kind == "number" or kind == "version":
			return _Prelude.is_number(value)
		if kind == "choice" or kind == "text":
			return _Prelude.is_text(value)
		if kind == "flag":
			return typeof(value) == TYPE_BOOL
		if kind == "list":
			return typeof(value) >= TYPE_ARRAY
		# A dictionary of any data is the options that a board records.
		var is_recorded: bool = kind == "dictionary" and schema["parts"][1]["kind"] == "data"
		if kind == "own" or kind == "dictionary" and not is_recorded:
			return typeof(value) == TYPE_DICTIONARY
		# Some languages write an empty object as an empty list.
		if is_recorded or is_object_kind(schema):
			return typeof(value) == TYPE_DICTIONARY or typeof(value) >= TYPE_ARRAY and _Prelude.as_list(value).size() == 0
		if kind != "either":
			return value != null
		for form: Dictionary in schema["parts"]:
			if takes_type(form, value):
				return true
		return false


## Each method returns its copy, or else notes the fault and returns `undefined`.
class _Checker:
	var code: String
	var fault: Dictionary
	## The keys that lead to the fault. They are gathered on the way out, so success costs nothing.
	var steps: Array
	## The size so far of the data that is being copied.
	var size: float

	func _init() -> void:
		code = "invalid-input"
		fault = _CoreRefusal.say("", {})
		steps = []
		size = 0.0

	func copy_whole(schema: Dictionary, value: Variant) -> Variant:
		var is_no_object: bool = _Check.is_object_kind(schema) and not (typeof(value) == TYPE_DICTIONARY)
		return must_be(_Wanted.wanted_by(schema), value) if is_no_object else copy(schema, value)

	func copy(schema: Dictionary, value: Variant) -> Variant:
		var kind: String = schema["kind"]
		if schema["isNullable"] and _Prelude.is_null(value):
			return value
		if not _Check.takes_type(schema, value):
			return must_be(_Wanted.wanted_by(schema), value)
		if kind == "whole" or kind == "number":
			return copy_number(schema, value)
		if kind == "choice":
			return copy_choice(schema, str(value))
		if kind == "list":
			return copy_list(schema, value)
		if kind == "options" or kind == "record":
			return copy_entries(schema, value)
		if kind == "text":
			return fits(schema, _Prelude.text_length(str(value)), value)
		if kind == "version":
			return copy_version(schema, value)
		if kind == "dictionary":
			return copy_dictionary(schema, value)
		if kind == "data" or kind == "own":
			size = 0.0
			return copy_data(value, 0, schema["most"])
		for form: Dictionary in schema["parts"]:
			if _Check.takes_type(form, value):
				return copy(form, value)
		return value

	func copy_number(schema: Dictionary, value: Variant) -> Variant:
		var amount: float = float(value)
		var is_sound: bool = amount >= schema["least"] and (schema["kind"] == "number" or _Prelude.is_whole(value))
		if is_sound and amount <= schema["most"]:
			return _Prelude.plain_number(amount)
		if is_sound and schema["isLimit"]:
			return past_limit(_Wanted.wanted_by(schema), value)
		return must_be(_Wanted.wanted_by(schema), value)

	func copy_choice(schema: Dictionary, name: String) -> Variant:
		var names: Array = schema["names"]
		if names.find(name) >= 0:
			return name
		if names.size() == 1:
			return must_be(_Wanted.wanted_by(schema), name)
		return fail(
			"unknown-choice",
			_Prelude.present({"got": _Glimpse.glimpse(name), "advice": _Suggest.suggest(name, names)})
		)

	func copy_version(schema: Dictionary, value: Variant) -> Variant:
		var version: float = float(value)
		if version > schema["most"]:
			return fail(
				"newer-version",
				{"version": version, "format": schema["names"][0], "newest": schema["most"]}
			)
		if _Prelude.is_whole(value) and version >= schema["least"]:
			return _Prelude.plain_number(version)
		return must_be(_Wanted.wanted_by(schema), value)

	func copy_list(schema: Dictionary, value: Variant) -> Variant:
		var items: Array = _Prelude.as_list(value)
		if fits(schema, items.size(), value) == null:
			return null
		var item: Dictionary = schema["parts"][0]
		if item["kind"] == "whole":
			# A game may have its cells checked on every frame.
			var numbers: Variant = _Prelude.ints_within(value, _Prelude.as_int(item["least"]), _Prelude.as_int(item["most"]))
			if numbers != null:
				return numbers
		var copies: Array = []
		var at: int = 0
		while at < items.size():
			var copy_: Variant = copy(item, items[at])
			if copy_ == null:
				return leave(str(at))
			copies.append(copy_)
			at += 1
		return copies

	func copy_entries(schema: Dictionary, value: Variant) -> Variant:
		var copies: Dictionary = {}
		var source: Variant = (value as Variant) if typeof(value) == TYPE_DICTIONARY else copies
		var count: int = 0
		for entry: Dictionary in schema["entries"]:
			var given: Variant = _Prelude.field_of(source, entry["name"])
			if given == null and not entry["isRequired"]:
				continue
			var copy_: Variant = fail("missing", {}) if given == null else copy(entry["schema"], given)
			if copy_ == null:
				if not entry["schema"]["isSkippable"] or schema["kind"] != "record":
					return leave(entry["name"])
				code = "invalid-input"
				steps = []
				continue
			_Prelude.set_entry(copies, entry["name"], copy_)
			count += 1
		if schema["kind"] == "record":
			return copies
		var names: Array = _Prelude.names_of(source)
		return (copies as Variant) if names.size() == count else refuse_stranger(schema, source, copies)

	func refuse_stranger(schema: Dictionary, source: Variant, copies: Dictionary) -> Variant:
		var known: Array = []
		for entry: Dictionary in schema["entries"]:
			known.append(entry["name"])
		for name: String in _Prelude.names_of(source):
			if known.find(name) >= 0 or _Prelude.get_entry(source, name) == null:
				continue
			fail("unknown-option", {"advice": _Suggest.suggest(name, known)})
			return leave(name)
		return copies

	func copy_dictionary(schema: Dictionary, value: Variant) -> Variant:
		var copies: Dictionary = {}
		var source: Dictionary = value if typeof(value) == TYPE_DICTIONARY else copies
		for name: String in _Prelude.names_of(source):
			var given: Variant = _Prelude.get_entry(source, name)
			if given == null:
				continue
			if copy(schema["parts"][0], name) == null:
				return leave(name)
			var copy_: Variant = copy(schema["parts"][1], given)
			if copy_ != null:
				_Prelude.set_entry(copies, name, copy_)
				continue
			if schema["parts"][1]["kind"] != "data" or code == "too-large":
				return leave(name)
			# Release 1.0 opened a board whose recorded options held a function, or an endless number.
			steps = []
			if _Prelude.is_number(given):
				_Prelude.set_entry(copies, name, given)
		return copies

	func copy_data(value: Variant, depth: int, most: float) -> Variant:
		size += float(1 + _Prelude.text_length(str(value))) if _Prelude.is_text(value) else 1.0
		if size > most:
			return too_large("data-too-large", {"most": most})
		# Nought times a number that is not finite is NaN.
		if _Prelude.is_number(value) and 0.0 * float(value) == 0.0:
			return _Prelude.plain_number(float(value))
		if value == null or _Prelude.is_number(value) or _Prelude.foreign_reason(value) != "":
			return must_be(_CoreRefusal.say("json-data", {}), value)
		if not (typeof(value) >= TYPE_ARRAY) and not (typeof(value) == TYPE_DICTIONARY):
			return value
		if depth == _MOST_NESTING:
			return too_large("nested-too-deep", {"most": _MOST_NESTING})
		if typeof(value) >= TYPE_ARRAY:
			var items: Array = []
			for item: Variant in _Prelude.as_list(value):
				var copy_: Variant = copy_data(item, depth + 1, most)
				if copy_ == null:
					return leave_data(str(items.size()))
				items.append(copy_)
			return items
		var copies: Dictionary = {}
		for name: String in _Prelude.names_of(value):
			var given: Variant = _Prelude.get_entry(value, name)
			if given == null:
				continue
			size += float(_Prelude.text_length(name))
			var copy_: Variant = copy_data(given, depth + 1, most)
			if copy_ == null:
				return leave_data(name)
			_Prelude.set_entry(copies, name, copy_)
		return copies

	## The text or list itself, if its length is within bounds.
	func fits(schema: Dictionary, length: int, value: Variant) -> Variant:
		if float(length) >= schema["least"] and float(length) <= schema["most"]:
			return value
		if float(length) > schema["most"] and schema["isLimit"]:
			return past_limit(_Wanted.wanted_length(schema), value)
		return must_be(_Wanted.wanted_by(schema), value)

	func must_be(wanted: Dictionary, got: Variant) -> Variant:
		return fail(
			"must-be",
			_Prelude.present({"wanted": wanted, "got": _Glimpse.glimpse(got)})
		)

	func past_limit(wanted: Dictionary, got: Variant) -> Variant:
		return too_large(
			"past-limit",
			_Prelude.present({"wanted": wanted, "got": _Glimpse.glimpse(got)})
		)

	func too_large(reason: String, details: Dictionary) -> Variant:
		code = "too-large"
		return fail(reason, details)

	func fail(reason: String, details: Dictionary) -> Variant:
		fault = _CoreRefusal.say(reason, details)
		return null

	## A limit is passed by the data as a whole, and not by the part that was reached last.
	func leave_data(step: String) -> Variant:
		return null if code == "too-large" else leave(step)

	func leave(step: String) -> Variant:
		var outer: Array = [step]
		steps = outer + steps
		return null


# --- core/data ---
# A game's own `data`, which a level or a node carries and the kernel never reads.

const _DATA_ENTRY: Dictionary = {
	"name": "data",
	"schema": {
		"kind": "own",
		"least": 0.0,
		"most": 100000.0,
		"isLimit": false,
		"isNullable": false,
		"isSkippable": true,
		"names": [],
		"parts": [],
		"entries": [],
		"wanted": "",
	},
	"isRequired": false,
	"help": "the game's own, such as a time limit",
}


class _Data:
	## A copy of `data`, if there is any that a level may carry.
	static func copy_of_data(data: Variant) -> Variant:
		if data == null:
			return null
		var checked: Variant = _Check.check(_DATA_ENTRY["schema"], data, "", [])
		if checked is _Refusal:
			return null
		return checked.get("value")


# --- core/options ---

class _CoreOptions:
	static func is_same_scalar(value: Variant, other: Variant) -> bool:
		if _Prelude.is_number(value) and _Prelude.is_number(other):
			return float(value) == float(other)
		if typeof(value) == TYPE_BOOL and typeof(other) == TYPE_BOOL:
			return value == other
		return _Prelude.is_text(value) and _Prelude.is_text(other) and str(value) == str(other)

	## Checks a caller's options against their table. Giving none is giving an empty object.
	static func read_options(table: Dictionary, given: Variant, subject: String) -> Variant:
		var none: Dictionary = {}
		if given == null:
			return _Options.new(table, none)
		var checked: Variant = _Check.check(table, given, subject, [])
		if checked is _Refusal:
			return checked
		return _Options.new(table, checked.get("value"))


## Checked options, read by name. One that was not given has the default of its table.
class _Options:
	var table: Dictionary
	## Only those that were given.
	var checked: Variant

	func _init(p_table: Dictionary, p_checked: Variant) -> void:
		table = p_table
		checked = p_checked

	## Whether the caller gave this option.
	func has(name: String) -> bool:
		return _Prelude.field_of(checked, name) != null

	## `undefined` if it was not given and has no default. A default is shared: never change it.
	func value(name: String) -> Variant:
		var given: Variant = _Prelude.field_of(checked, name)
		return fallback_of(name) if given == null else given

	## Whether an option whose default is a number, a flag or text stands at that default.
	func is_default(name: String) -> bool:
		return _CoreOptions.is_same_scalar(value(name), fallback_of(name))

	## Whether both give the same numbers, flags and texts, and no list or object. Seeds may differ.
	func has_same_scalars_as(other: _Options) -> bool:
		return shares_each_with(other) and other.shares_each_with(self)

	func whole(name: String) -> int:
		return _Prelude.as_int(value(name))

	func number(name: String) -> float:
		return float(value(name))

	func flag(name: String) -> bool:
		return value(name)

	func text(name: String) -> String:
		return str(value(name))

	## The options within an option, such as a map's `layout`, whose own table is `table`.
	func within(name: String, p_table: Dictionary) -> _Options:
		var none: Dictionary = {}
		return _Options.new(p_table, _Prelude.or_else(_Prelude.field_of(checked, name), none))

	func shares_each_with(other: _Options) -> bool:
		for name: String in _Prelude.names_of(checked):
			var is_shared: bool = name == "seed" or _CoreOptions.is_same_scalar(value(name), _Prelude.field_of(other.checked, name))
			if not is_shared:
				return false
		return true

	func fallback_of(name: String) -> Variant:
		for entry: Dictionary in table["entries"]:
			if entry["name"] == name:
				return entry.get("fallback")
		return null


# --- core/generator ---

const _GENERATOR_ENTRY: Dictionary = {
	"name": "generator",
	"schema": {
		"kind": "whole",
		"least": 1.0,
		"most": 2.0,
		"isLimit": false,
		"isNullable": false,
		"isSkippable": false,
		"names": [],
		"parts": [],
		"entries": [],
		"wanted": "",
	},
	"isRequired": false,
	"help": "the algorithm: 2 is the better; 1 unless another option needs 2, so that old seeds keep their levels",
}


class _Generator:
	## @param novelty The first option given that only generator 2 has; empty if there is none.
	static func choose_generator(options: _Options, novelty: Array) -> Variant:
		if novelty.size() == 0:
			return options.whole("generator") if options.has("generator") else 1
		if not options.has("generator") or options.whole("generator") == 2:
			return 2
		return _CoreRefusal.invalid(
			"needs-generator-2",
			{"field": novelty.duplicate()},
			[novelty, ["generator"]]
		)


# --- core/seed ---

## No 0, 1, i, l or o, so that a chosen seed can be read off a screen.
const _SEED_CHARACTERS: String = "23456789abcdefghjkmnpqrstuvwxyz"
const _CHOSEN_SEED_LENGTH: int = 10


class _Seed:
	## A checked seed as a level records it. Choosing a missing one is the only unseeded draw.
	static func resolve_seed(seed_: Variant) -> String:
		if _Prelude.is_text(seed_):
			return str(seed_)
		if seed_ != null:
			return _Prelude.number_text(float(seed_))
		var characters: PackedInt32Array = _Prelude.units_of(_SEED_CHARACTERS)
		var chosen: PackedInt32Array = PackedInt32Array()
		while chosen.size() < _CHOSEN_SEED_LENGTH:
			chosen.append(characters[_Prelude.unseeded_below(characters.size())])
		return _Prelude.text_of(chosen)


# --- core/quote ---
# Users' text as a message shows it: short, on one line, and with no control characters.

const _HEX_DIGITS: String = "0123456789abcdef"
## The characters that JSON escapes by a letter, and those letters.
const _ESCAPED: String = "\"\\\b\f\n\r\t"
const _ESCAPE_LETTERS: String = "\"\\bfnrt"


class _Quote:
	static func quote(text: String) -> String:
		var escaped: PackedInt32Array = _Prelude.units_of(_ESCAPED)
		var shown: String = ""
		# Gathered into runs, so that the two halves of an emoji stay together.
		var run: PackedInt32Array = PackedInt32Array()
		for unit: int in _Prelude.units_of(_Glimpse.shorten(text)):
			var letter: int = escaped.find(unit)
			if letter < 0 and unit >= 0x20:
				var is_control: bool = unit >= 0x7f and unit <= 0x9f or unit == 0x2028 or unit == 0x2029
				run.append(0xfffd if is_control else unit)
				continue
			var code: String = character_of(_ESCAPE_LETTERS, letter) if letter >= 0 else hex_escape(unit)
			shown = "%s%s\\%s" % [shown, _Prelude.text_of(run), code]
			run = PackedInt32Array()
		return "\"%s%s\"" % [shown, _Prelude.text_of(run)]

	## `rooms.elite.perRoute[0]`. A key that is not a plain word is quoted.
	static func show_field(field: Array) -> String:
		var shown: String = ""
		for key: String in field:
			var name: String = key if is_plain_word(key) else quote(key)
			if shown == "":
				shown = name
			elif is_digits(key):
				shown = "%s[%s]" % [shown, key]
			else:
				shown = "%s.%s" % [shown, name]
		return shown

	static func character_of(text: String, at: int) -> String:
		return _Prelude.text_of(PackedInt32Array([_Prelude.units_of(text)[at]]))

	static func hex_escape(unit: int) -> String:
		return "u00%s%s" % [character_of(_HEX_DIGITS, unit >> 4), character_of(_HEX_DIGITS, unit % 16)]

	static func is_digit(unit: int) -> bool:
		return unit >= 0x30 and unit <= 0x39

	static func is_digits(key: String) -> bool:
		for unit: int in _Prelude.units_of(key):
			if not is_digit(unit):
				return false
		return key != ""

	static func is_plain_word(key: String) -> bool:
		var units: PackedInt32Array = _Prelude.units_of(key)
		var marks: PackedInt32Array = _Prelude.units_of("_$-")
		for unit: int in units:
			var is_latin: bool = unit >= 0x41 and unit <= 0x5a or unit >= 0x61 and unit <= 0x7a
			var is_other_script: bool = unit >= 0xa1 and unit <= 0x2027 or unit >= 0x3001 and unit <= 0xd7ff
			if not is_latin and not is_other_script and not is_digit(unit) and marks.find(unit) < 0:
				return false
		return units.size() > 0 and units.size() <= _LONGEST_QUOTE


# --- core/wording ---

## Puts phrases into the sentences of one language. In a sentence, `{{name}}` stands for a detail:
## a phrase is worded in turn, and a list's items are joined by commas. A style may follow a colon.
##
## | Style | Shows |
## | --- | --- |
## | `quote` | A user's value, with its text in quotes and a list in brackets. |
## | `field` | The keys that lead to an option, as `rooms.elite.perRoute[0]`. |
## | `fields` | A list of such options, as alternatives. |
## | `index` | A cell, row, column or node id, or a list of them, as the runtime counts. |
## | `share` | A number from 0 to 1, with two decimals. |
## | `#tile` | A count and an English noun: `1 tile`, `2 tiles`. |
class _Wording:
	var tables: Array
	var origin: int
	var labels: Dictionary

	## @param origin The number of the first cell, row, column and node: 1 in Lua, and otherwise 0.
	## @param labels What to call some options, by the name that they would otherwise be shown as.
	func _init(p_tables: Array, p_origin: int, p_labels: Dictionary) -> void:
		tables = p_tables
		origin = p_origin
		labels = p_labels

	func knows(reason: String) -> bool:
		return sentence_of(reason) != null

	func word(phrase: Dictionary) -> String:
		return fill(phrase["reason"], phrase["details"])

	func sentence_of(reason: String) -> Variant:
		for table: Dictionary in tables:
			var sentence: Variant = table.get(reason)
			if sentence != null:
				return sentence
		return null

	func fill(reason: String, details: Dictionary) -> String:
		var pieces: Array = _Prelude.split_text(_Prelude.or_else(sentence_of(reason), reason), "{{")
		var filled: String = pieces[0]
		for at: int in range(1, pieces.size()):
			var gap_and_rest: Array = _Prelude.split_text(pieces[at], "}}")
			var name_and_style: Array = _Prelude.split_text(gap_and_rest[0], ":")
			var style: String = name_and_style[1] if name_and_style.size() > 1 else ""
			var shown: String = show(_Prelude.get_entry(details, name_and_style[0]), style)
			filled = "%s%s%s" % [filled, shown, _Prelude.join_texts(gap_and_rest.slice(1), "}}")]
		return filled

	func show(detail: Variant, style: String) -> String:
		var is_quoted: bool = style == "quote" or style == "index"
		if _Prelude.is_text(detail):
			return _Quote.quote(str(detail)) if is_quoted else str(detail)
		if _Prelude.is_number(detail):
			return show_number(detail, style)
		if typeof(detail) == TYPE_BOOL:
			return "true" if detail else "false"
		if typeof(detail) >= TYPE_ARRAY:
			return show_list(_Prelude.as_list(detail), style)
		if not (typeof(detail) == TYPE_DICTIONARY):
			return "null"
		return fill(
			str(_Prelude.field_of(detail, "reason")),
			_Prelude.field_of(detail, "details")
		)

	func show_number(detail: Variant, style: String) -> String:
		var amount: float = float(detail)
		if style == "index":
			return _Prelude.number_text(amount + origin)
		if style == "share":
			var hundredths: int = _Prelude.round_half_up(amount * 100.0)
			return "%d.%d%d" % [hundredths / 100, hundredths / 10 % 10, hundredths % 10]
		var noun: Array = _Prelude.split_text(style, "#")
		if noun.size() == 1:
			return _Prelude.number_text(amount)
		return "%s %s%s" % [_Prelude.number_text(amount), noun[1], "" if amount == 1.0 else "s"]

	func show_list(items: Array, style: String) -> String:
		var item_style: String = "field" if style == "fields" else style
		var shown: Array = []
		for item: Variant in items:
			shown.append(show(item, item_style))
		if style == "quote":
			return "[%s]" % [_Prelude.join_texts(shown, ", ")]
		if style != "field":
			return _Prelude.join_texts(shown, fill("list-or" if style == "fields" else "list-comma", {}))
		var name: String = _Quote.show_field(shown)
		return _Prelude.or_else(labels.get(name), name)
