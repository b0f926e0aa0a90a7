# Generated from Pathloom's src/kernel by `npm run runtimes`: do not edit. MIT licence.
@tool
@warning_ignore_start("integer_division", "return_value_discarded")
@warning_ignore_start("unsafe_call_argument", "unsafe_method_access", "unsafe_property_access")


# --- prelude ---

const _TYPE_STRING_NAME: int = TYPE_STRING_NAME
const _MOST_INT: int = 2147483647
const _MOST_EXACT: int = 9007199254740991


class _Prelude:
	# A field as it is now, which a later call in the same expression may change.
	static func now(value: Variant) -> Variant:
		return value

	# Calls a method on an object that was worked out before the arguments.
	static func invoke(object: Object, method: String, arguments: Array) -> Variant:
		return object.callv(method, arguments)

	static func or_else(value: Variant, fallback: Variant) -> Variant:
		return fallback if value == null else value

	# Whether a value is present. It is left in the box, so that it is worked out only once.
	static func finds(box: Array, value: Variant) -> bool:
		box[0] = value
		return value != null

	# A record without its absent fields.
	static func present(record: Dictionary) -> Dictionary:
		for key: String in record.keys():
			if record[key] == null:
				record.erase(key)
		return record

	# It is an error to put == between values of different types.
	static func are_equal(one: Variant, other: Variant) -> bool:
		if (is_number(one) and is_number(other)) or (is_text(one) and is_text(other)):
			return one == other
		return typeof(one) == typeof(other) and one == other

	static func ints(count: int, value: int) -> PackedInt32Array:
		var items: PackedInt32Array = PackedInt32Array()
		items.resize(count)
		items.fill(value)
		return items

	static func floats(count: int, value: float) -> PackedFloat64Array:
		var items: PackedFloat64Array = PackedFloat64Array()
		items.resize(count)
		items.fill(value)
		return items

	static func flags(count: int, value: bool) -> Array:
		var items: Array = []
		items.resize(count)
		items.fill(value)
		return items

	static func take_last(items: Variant) -> Variant:
		var last: Variant = items[-1]
		items.resize(items.size() - 1)
		return last

	static func slice(items: Variant, from: int, to: int = _MOST_INT) -> Variant:
		return items.slice(mini(from, to), to)

	static func find(items: Variant, item: Variant) -> int:
		return items.find(item)

	static func round_half_up(value: float) -> int:
		var below: float = floor(value)
		return int(below) + int(value - below >= 0.5)

	static func round_down(amount: float) -> float:
		return floor(amount)

	# Folds a value into a signed 32-bit hash, by arithmetic that wraps round.
	static func stir(state: int, value: int) -> int:
		var mixed: int = (((state + value) & 0xffffffff) * -0x61c8864f ^ ((state & 0xffffffff) >> 15))
		return ((mixed & 0xffffffff) ^ 0x80000000) - 0x80000000

	# It leaves the game's own randi() alone.
	static func unseeded_below(count: int) -> int:
		var source: RandomNumberGenerator = RandomNumberGenerator.new()
		source.randomize()
		# Godot seeds by the clock, which may not have moved since the last call.
		source.seed += source.get_instance_id()
		return source.randi_range(0, count - 1)

	static func text_length(text: String) -> int:
		return units_of(text).size()

	# Text is measured, hashed and sorted by UTF-16 unit, while Godot mostly stores whole characters.
	static func units_of(text: Variant) -> PackedInt32Array:
		var units: PackedInt32Array = []
		for at: int in range(text.length()):
			var code: int = text.unicode_at(at)
			if code > 0xffff:
				units.append(0xd7c0 + (code >> 10))
				code = 0xdc00 + (code & 0x3ff)
			units.append(code)
		return units

	static func text_of(units: PackedInt32Array) -> String:
		var text: String = ""
		var at: int = 0
		while at < units.size():
			var code: int = units[at]
			at += 1
			var is_pair: bool = code >> 10 == 0x36 and at < units.size() and units[at] >> 10 == 0x37
			if is_pair:
				code = ((code - 0xd7c0) << 10) + (units[at] & 0x3ff)
				at += 1
			text += char(code)
		return text

	static func split_text(text: String, separator: String) -> Array:
		return Array(text.split(separator))

	static func join_texts(texts: Array, separator: String) -> String:
		var joined: String = ""
		for at: int in range(texts.size()):
			joined += str(separator if at > 0 else "", texts[at])
		return joined

	static func sort_texts(texts: Array) -> void:
		var keyed: Dictionary = {}
		for at: int in range(texts.size()):
			var key: String = ""
			for unit: int in units_of(texts[at]):
				key += "%04x" % unit
			keyed["%s %d" % [key, at]] = texts[at]
		var keys: Array = keyed.keys()
		keys.sort()
		for at: int in range(texts.size()):
			texts[at] = keyed[keys[at]]

	# The shortest digits that read back as this number, as JavaScript writes them: 7.0 is "7".
	static func number_text(value: float) -> String:
		if is_nan(value):
			return "NaN"
		if value < 0:
			return "-" + number_text(-value)
		if is_inf(value):
			return "Infinity"
		if value <= _MOST_EXACT and value == floor(value):
			return str(int(value))
		var shortest: Array = _Digits.shortest(value)
		var digits: String = shortest[0]
		var point: int = shortest[1]
		if point > 21 or point < -5:
			return "%se%+d" % [digits.insert(1, ".").trim_suffix("."), point - 1]
		if point <= 0:
			return "0." + "0".repeat(-point) + digits
		if point < digits.length():
			return digits.insert(point, ".")
		return digits + "0".repeat(point - digits.length())

	static func is_null(value: Variant) -> bool:
		return typeof(value) == TYPE_OBJECT and value == _Null

	static func is_number(value: Variant) -> bool:
		return typeof(value) == TYPE_INT or typeof(value) == TYPE_FLOAT

	# Godot reads every number in JSON as a float.
	static func is_whole(value: Variant) -> bool:
		if typeof(value) == TYPE_FLOAT:
			return value == floor(value) and not is_inf(value)
		return typeof(value) == TYPE_INT

	static func is_text(value: Variant) -> bool:
		return typeof(value) == TYPE_STRING or typeof(value) == _TYPE_STRING_NAME

	static func foreign_reason(value: Variant) -> String:
		var is_plain: bool = typeof(value) <= TYPE_STRING or typeof(value) >= TYPE_DICTIONARY
		return "" if is_plain or is_text(value) or is_null(value) else "a-foreign-value"

	static func is_keyed(value: Variant) -> bool:
		return typeof(value) == TYPE_DICTIONARY

	static func loss_reason(value: Variant) -> String:
		if typeof(value) == TYPE_INT and (value > _MOST_EXACT + 1 or value < -_MOST_EXACT - 1):
			return "a-long-integer"
		if typeof(value) == TYPE_DICTIONARY:
			for key: Variant in value:
				if not is_text(key):
					return "other-keys"
		return ""

	# A whole number too large for 32 bits gives the nearest that fits.
	static func as_int(value: Variant) -> int:
		if value > _MOST_INT:
			return _MOST_INT
		return -_MOST_INT if value < -_MOST_INT else int(value)

	# The items of any kind of array, in a plain one.
	static func as_list(value: Variant) -> Array:
		var items: Array = [] + Array(value)
		var at: int = items.find(null)
		while at >= 0:
			items[at] = _Null
			at = items.find(null, at)
		return items

	# A number as a level holds it: an integer if it is whole.
	static func plain_number(value: float) -> Variant:
		if value == floor(value) and abs(value) <= _MOST_EXACT:
			return int(value)
		return value

	# A copy of a list, if all its items are whole numbers from least to most.
	static func ints_within(list: Variant, least: int, most: int) -> Variant:
		var items: PackedInt32Array = []
		for item: Variant in list:
			if typeof(item) != TYPE_INT and (typeof(item) != TYPE_FLOAT or item != floor(item)):
				return null
			if item < least or item > most:
				return null
			items.append(int(item))
		return items

	static func field_of(object: Dictionary, key: String) -> Variant:
		if not object.has(key):
			return null
		var item: Variant = object[key]
		return _Null if item == null else item

	# As in JSON, a key that is not text goes by its text.
	static func get_entry(object: Dictionary, key: String) -> Variant:
		if object.has(key):
			return field_of(object, key)
		for other: Variant in object:
			if str(other) == key:
				return or_else(object[other], _Null)
		return null

	static func set_entry(object: Dictionary, key: String, item: Variant) -> void:
		if item == null:
			object.erase(key)
		else:
			object[key] = item

	static func names_of(object: Dictionary) -> Array:
		var names: Array = []
		for key: Variant in object:
			names.append(str(key))
		return names


# A map from integers to integers.
class _IntMap:
	var entries: Dictionary = {}

	func size() -> int:
		return entries.size()

	func has(key: int) -> bool:
		return entries.has(key)

	func get_(key: int, fallback: int) -> int:
		return entries.get(key, fallback)

	func set_(key: int, value: int) -> void:
		entries[key] = value

	func remove(key: int) -> void:
		entries.erase(key)

	func clear() -> void:
		entries.clear()


# A long list of numbers from 0 to 65,535.
class _Shorts:
	var items: PackedInt32Array = []

	func capacity() -> int:
		return items.size()

	func grow(count: int) -> void:
		items += _Prelude.ints(count - items.size(), 0)

	func get_(at: int) -> int:
		return items[at]

	func set_(at: int, value: int) -> void:
		items[at] = value


# The xoshiro128** generator of David Blackman and Sebastiano Vigna, on unsigned 32-bit words.
class _Xoshiro:
	var s0: int
	var s1: int
	var s2: int
	var s3: int

	# The state is a hash of the UTF-16 units of both texts.
	func _init(seed_text: String, stream: String) -> void:
		var units: PackedInt32Array = _Prelude.units_of(seed_text)
		var a: int = 0x243f6a88 ^ units.size()
		var b: int = 0x85a308d3
		var c: int = 0x13198a2e
		var d: int = 0x03707344
		for unit: int in units + _Prelude.units_of(stream) + _Prelude.ints(2, 0):
			a = avalanche((a + d) ^ unit)
			b = avalanche(b + a)
			c = avalanche(c + b)
			d = avalanche(d + c)
		s0 = a
		s1 = b
		s2 = c
		s3 = d | 1

	# The finaliser of MurmurHash3. Its factors are written as signed, so that no product overflows.
	static func avalanche(word: int) -> int:
		word &= 0xffffffff
		word = (word ^ (word >> 16)) * -0x7a143595 & 0xffffffff
		word = (word ^ (word >> 13)) * -0x3d4d51cb & 0xffffffff
		return word ^ (word >> 16)

	# The next 32 bits, divided by 2^32.
	func next() -> float:
		var scaled: int = s1 * 5 & 0xffffffff
		var third: int = s2 ^ s0
		var fourth: int = s3 ^ s1
		s2 = third ^ (s1 << 9 & 0xffffffff)
		s3 = (fourth << 11 | fourth >> 21) & 0xffffffff
		s0 ^= fourth
		s1 ^= third
		return ((scaled << 7 | scaled >> 25) * 9 & 0xffffffff) / 4294967296.0


# The random stream of Slay the Spire: xorshift128+ as libGDX has it. Godot's integers have 64 bits
# and wrap round, but it has no unsigned shift, and refuses to shift a negative number at all.
class _SpireStream:
	const LOW_63: int = 0x7fffffffffffffff

	var older: int
	var newer: int

	# Takes a 64-bit seed as four numbers of 16 bits, the lowest first.
	func _init(word: PackedInt32Array) -> void:
		var whole: int = word[0] + (word[1] << 16) + (word[2] << 32) + word[3] * (1 << 48)
		older = finalise(~LOW_63 if whole == 0 else whole)
		newer = finalise(older)

	# A whole number from 0 to count - 1.
	func below(count: int) -> int:
		var stirred: int = older ^ (older * (1 << 23))
		older = newer
		newer = stirred ^ shifted(stirred, 17) ^ older ^ shifted(older, 26)
		var draw: int = shifted(newer + older, 1)
		var remainder: int = draw % count
		# The last run of values below 2^63 is incomplete, and would favour the low remainders.
		return remainder if draw - remainder <= LOW_63 - (count - 1) else below(count)

	static func shifted(word: int, by: int) -> int:
		return word >> by if word >= 0 else (word & LOW_63) >> by | 1 << (63 - by)

	# The 64-bit finaliser of MurmurHash3, with its factors written as signed.
	static func finalise(word: int) -> int:
		word = (word ^ shifted(word, 33)) * -0x00ae502812aa7333
		word = (word ^ shifted(word, 33)) * -0x3b314601e57a13ad
		return word ^ shifted(word, 33)


# Godot neither writes nor reads every float exactly, so this works in long decimal numbers.
class _Digits:
	# The fewest digits that are nearer to a positive float than to its neighbours, and how many
	# of them lie before the point.
	static func shortest(value: float) -> Array:
		var bytes: StreamPeerBuffer = StreamPeerBuffer.new()
		bytes.put_double(value)
		bytes.seek(0)
		var bits: int = bytes.get_64()
		var fraction: int = bits & ((1 << 52) - 1)
		var biased: int = bits >> 52
		# The value is so many quarters of its last place, each of which is 2 to this power.
		var quarters: int = 4 * (fraction + (1 << 52 if biased > 0 else 0))
		var power: int = (biased if biased > 0 else 1) - 1077
		var high: String = scaled(quarters + 2, power, 0)
		var low: String = scaled(quarters - (1 if fraction == 0 else 2), power, high.length())
		var exact: String = scaled(quarters, power, high.length())
		var zeros: int = exact.length() - exact.lstrip("0").length()
		for count: int in range(zeros + 1, zeros + 18):
			var kept: int = int(exact.substr(zeros, count - zeros))
			var rest: String = exact.substr(count, exact.length()).rstrip("0")
			var rounds_up: bool = rest > "5" or (rest == "5" and kept % 2 == 1)
			for head: int in ([kept + 1, kept] if rounds_up else [kept, kept + 1]):
				var near: String = str(head).pad_zeros(count) + "0".repeat(exact.length() - count)
				var is_on_edge: bool = near == low or near == high
				if (near > low and near < high) or (is_on_edge and fraction % 2 == 0):
					var digits: String = near.lstrip("0")
					return [digits.rstrip("0"), digits.length() + (power if power < 0 else 0)]
		return []

	# The digits of whole * 2^power, without their point, and led by zeros.
	static func scaled(whole: int, power: int, width: int) -> String:
		var groups: Array = [whole % 1000000000, whole / 1000000000]
		for _step: int in range(power if power > 0 else -power):
			var carry: int = 0
			for at: int in range(groups.size()):
				carry += groups[at] * (2 if power > 0 else 5)
				groups[at] = carry % 1000000000
				carry /= 1000000000
			if carry > 0:
				groups.append(carry)
		var digits: String = ""
		for group: int in groups:
			digits = "%09d%s" % [group, digits]
		return "0".repeat(width - digits.length() if width > 0 else 1) + digits


# The class itself stands for a caller's null, as the kernel's own null means that a value is absent.
class _Null:
	pass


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


# The kernel throws nothing: a function that cannot answer returns one of these instead.
class _Refusal:
	var code: String
	var phrase: Dictionary
	# The keys that lead to each option at fault, such as `["rooms", "elite", "perRoute"]`.
	var fields: Array

	func _init(p_code: String, p_phrase: Dictionary, p_fields: Array) -> void:
		code = p_code
		phrase = p_phrase
		fields = p_fields


# --- core/order ---

class _Order:
	# The numbers from 0 to `count - 1`.
	static func indexes(count: int) -> PackedInt32Array:
		var items: PackedInt32Array = _Prelude.ints(count, 0)
		for at: int in range(count):
			items[at] = at
		return items

	# The indexes of `keys`, from that of the lowest key to that of the highest. Equal keys keep their
	# order, which no language's own sort promises, so this is a merge sort.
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


# --- core/random ---

# The draws that a seed gives to one stage of a generator. Streams with different names are
# independent, so a change to one stage leaves the draws of the others alone.
class _Random:
	var source: _Xoshiro

	func _init(seed_: String, stream: String) -> void:
		source = _Xoshiro.new(seed_, stream)

	# A number from 0 up to, but not including, 1.
	func fraction() -> float:
		return source.next()

	# A whole number from 0 to `count - 1`. Each one's odds are within 2^-32 of even.
	func below(count: int) -> int:
		return int(source.next() * count)

	# A whole number from `least` to `most`, both included.
	func between(least: int, most: int) -> int:
		return least + int(source.next() * (most - least + 1))

	func chance(probability: float) -> bool:
		return source.next() < probability

	# A toss of a fair coin.
	func heads() -> bool:
		return source.next() >= 0.5

	# Shuffles in place (Fisher–Yates).
	func shuffle(items: PackedInt32Array) -> void:
		for last: int in range(items.size() - 1, 0, -1):
			var other: int = int(source.next() * (last + 1))
			var item: int = items[last]
			items[last] = items[other]
			items[other] = item


# --- core/glimpse ---

const _LONGEST_QUOTE: int = 40
const _LONGEST_LIST: int = 4


class _Glimpse:
	# As much of a user's value as a refusal keeps: small, plain, and sharing nothing with it.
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

	# The text, or its start and an ellipsis if it is long.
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


# --- core/restarts ---

class _Restarts:
	# How many times its least a search should spend on an attempt, counted from 1: 1, 2, 1, 4, 1, 2, 1, 8…
	# Where nothing tells which length will do, this gives every length an equal share of the work.
	static func scale_of_attempt(attempt: int) -> int:
		var scale: int = 1
		var rest: int = attempt
		while rest % 2 == 0:
			scale *= 2
			rest = rest >> 1
		return scale


# --- core/limits ---
# Input past one of these is refused as `too-large`.

# The link test has room for 126.
const _MOST_SIDE: int = 100
const _MOST_COUPLES: int = 200000
const _LONGEST_NAME: int = 200
const _MOST_FLOORS: int = 500
const _MOST_FLOOR_WIDTH: int = 64
const _MOST_ROOM_TYPES: int = 64
const _MOST_SEED_LENGTH: int = 1024
const _MOST_GAMES: int = 1000000
const _MOST_NESTING: int = 32
# Of a game's own `data`, in which every value counts one, and so does every character.
const _MOST_DATA_SIZE: int = 100000


# --- core/schema ---
# Schemas: what a value must be, as plain data. An option is one `Entry` of a table, from which its
# check, default, flag, JSON Schema, form field and C# property all follow.

# No bound in practice: every whole number up to it is exact in a `float`.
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
			"isNumeral": false,
			"names": [],
			"parts": parts,
			"entries": [],
			"hasRequired": false,
			"wanted": "",
		}

	static func whole(least: float, most: float) -> Dictionary:
		return schema_of("whole", least, most, [])

	static func number_between(least: float, most: float) -> Dictionary:
		return schema_of("number", least, most, [])

	static func flag() -> Dictionary:
		return schema_of("flag", 0.0, 0.0, [])

	static func text() -> Dictionary:
		return schema_of("text", 0.0, _UNBOUNDED, [])

	# The key of a dictionary whose names may be numbers, such as floors.
	static func numeral() -> Dictionary:
		var schema: Dictionary = text()
		schema["isNumeral"] = true
		return schema

	static func one_of(names: Array) -> Dictionary:
		var schema: Dictionary = schema_of("choice", 0.0, 0.0, [])
		schema["names"] = names
		return schema

	# The `version` of a stored document, which is refused by name if it is above `newest`.
	static func version_of(format: String, newest: int) -> Dictionary:
		var schema: Dictionary = schema_of("version", 1.0, float(newest), [])
		schema["names"] = [format]
		return schema

	static func list_of(item: Dictionary) -> Dictionary:
		return schema_of("list", 0.0, _UNBOUNDED, [item])

	# Options: an unknown name is refused, with the nearest known one.
	static func options_of(entries: Array) -> Dictionary:
		return table_of("options", entries)

	# Stored data: unknown fields are passed over, so that a later release may add some.
	static func record_of(entries: Array) -> Dictionary:
		return table_of("record", entries)

	static func table_of(kind: String, entries: Array) -> Dictionary:
		var schema: Dictionary = schema_of(kind, 0.0, 0.0, [])
		schema["entries"] = entries
		for entry: Dictionary in entries:
			if entry["isRequired"]:
				schema["hasRequired"] = true
		return schema

	# An object whose names the user chooses.
	static func dictionary_of(key: Dictionary, item: Dictionary) -> Dictionary:
		return schema_of("dictionary", 0.0, 0.0, [key, item])

	# One of several forms, of which the first that takes the value's type judges it.
	static func either(forms: Array, wanted: String) -> Dictionary:
		return worded(schema_of("either", 0.0, 0.0, forms), wanted)

	# Any JSON, which is copied whole.
	static func any_data() -> Dictionary:
		return schema_of("data", 0.0, _UNBOUNDED, [])

	# A game's own `data`: a JSON object of limited size. One that is unfit stops only a save.
	static func own_data() -> Dictionary:
		return schema_of("own", 0.0, float(_MOST_DATA_SIZE), [])

	# Any value, passed on as it is, for another check to judge.
	static func anything() -> Dictionary:
		return schema_of("anything", 0.0, 0.0, [])

	# The five that follow change the schema that they are given, so give them a new one.
	# Bounds the length of a text or list.
	static func sized(schema: Dictionary, least: float, most: float) -> Dictionary:
		schema["least"] = least
		schema["most"] = most
		return schema

	static func limited(schema: Dictionary) -> Dictionary:
		schema["isLimit"] = true
		return schema

	static func skippable(schema: Dictionary) -> Dictionary:
		schema["isSkippable"] = true
		return schema

	static func nullable(schema: Dictionary) -> Dictionary:
		schema["isNullable"] = true
		return schema

	# Names the phrase for what is wanted, whose details are `least`, `most` and `names`.
	static func worded(schema: Dictionary, wanted: String) -> Dictionary:
		schema["wanted"] = wanted
		return schema

	static func required(name: String, schema: Dictionary, help: String) -> Dictionary:
		return {"name": name, "schema": schema, "isRequired": true, "help": help}

	static func optional(name: String, schema: Dictionary, help: String) -> Dictionary:
		return {"name": name, "schema": schema, "isRequired": false, "help": help}

	static func defaulted(name: String, schema: Dictionary, fallback: Variant, help: String) -> Dictionary:
		return _Prelude.present({
			"name": name,
			"schema": schema,
			"isRequired": false,
			"fallback": fallback,
			"help": help,
		})


# --- core/suggest ---

# A name is close if it takes at most one slip for every so many letters.
const _LETTERS_PER_SLIP: int = 3


class _Suggest:
	# Offers the name that `typed` is a slip for, if one is close, and otherwise the whole list.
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

	# The fewest letters to add, drop, change or swap with a neighbour to turn one into the other.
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
	# What a schema takes, to finish the sentence "it must be…".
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

	# What a text or list that is too long must be.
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
	# Copies a value if it passes a schema, and otherwise refuses its first fault.
	#
	# @param subject The reason of the phrase that names the whole value, such as `board-options`.
	# @param within Where the value lies in a larger document.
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

	static func is_empty(value: Variant) -> bool:
		if typeof(value) >= TYPE_ARRAY:
			return _Prelude.as_list(value).size() == 0
		return typeof(value) == TYPE_DICTIONARY and _Prelude.names_of(value).size() == 0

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
		if kind == "dictionary" and schema["parts"][0]["isNumeral"]:
			return _Prelude.is_keyed(value)
		if kind == "own" or kind == "dictionary":
			return typeof(value) == TYPE_DICTIONARY
		# Some languages write an empty object as an empty list.
		if is_object_kind(schema):
			return typeof(value) == TYPE_DICTIONARY or is_empty(value)
		if kind != "either":
			return value != null
		for form: Dictionary in schema["parts"]:
			if takes_type(form, value):
				return true
		return false


# Each method returns its copy, or else notes the fault and returns `undefined`.
class _Checker:
	var code: String
	var fault: Dictionary
	# The keys that lead to the fault. They are gathered on the way out, so success costs nothing.
	var steps: Array
	# The size so far of the data that is being copied.
	var size: float
	var is_stored: bool

	func _init() -> void:
		code = "invalid-input"
		fault = _CoreRefusal.say("", {})
		steps = []
		size = 0.0
		is_stored = false

	func copy_whole(schema: Dictionary, value: Variant) -> Variant:
		is_stored = schema["kind"] == "record"
		var is_no_object: bool = _Check.is_object_kind(schema) and not (typeof(value) == TYPE_DICTIONARY)
		return must_be(_Wanted.wanted_by(schema), value) if is_no_object else copy(schema, value)

	func copy(schema: Dictionary, value: Variant) -> Variant:
		var kind: String = schema["kind"]
		if schema["isNullable"] and _Prelude.is_null(value):
			return value
		if not _Check.takes_type(schema, value):
			return copy_misfit(schema, value)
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

	# Lua has one empty table, so what it stored may have `{}` for `[]`, or the other way round.
	func copy_misfit(schema: Dictionary, value: Variant) -> Variant:
		var no_items: Array = []
		var no_fields: Dictionary = {}
		if is_stored and _Check.is_empty(value) and schema["kind"] != "own":
			if _Check.takes_type(schema, no_items):
				return copy(schema, no_items)
			if _Check.takes_type(schema, no_fields):
				return copy(schema, no_fields)
		return must_be(_Wanted.wanted_by(schema), value)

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
		var is_record: bool = schema["kind"] == "record"
		var is_listed: bool = not is_record and typeof(value) == TYPE_DICTIONARY and not false
		var source: Variant = copies
		if typeof(value) == TYPE_DICTIONARY:
			source = value if is_listed else value
		var named: int = 0 if is_record else _Prelude.names_of(source).size()
		var count: int = 0
		for entry: Dictionary in schema["entries"]:
			# Most calls give only the first few options of a long table.
			if is_listed and count == named and not schema["hasRequired"]:
				break
			var given: Variant = _Prelude.field_of(source, entry["name"])
			if given == null and not entry["isRequired"]:
				continue
			var copy_: Variant = fail("missing", {}) if given == null else copy(entry["schema"], given)
			if copy_ == null:
				if not entry["schema"]["isSkippable"] or not is_record:
					return leave(entry["name"])
				code = "invalid-input"
				steps = []
				continue
			_Prelude.set_entry(copies, entry["name"], copy_)
			count += 1
		return (copies as Variant) if is_record or count == named else refuse_stranger(schema, source, copies)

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
		var source: Dictionary = value if _Prelude.is_keyed(value) else copies
		for name: String in _Prelude.names_of(source):
			var given: Variant = _Prelude.get_entry(source, name)
			if given == null:
				continue
			if copy(schema["parts"][0], name) == null:
				return leave(name)
			var copy_: Variant = copy(schema["parts"][1], given)
			if copy_ == null:
				return leave(name)
			_Prelude.set_entry(copies, name, copy_)
		return copies

	func copy_data(value: Variant, depth: int, most: float) -> Variant:
		size += float(1 + _Prelude.text_length(str(value))) if _Prelude.is_text(value) else 1.0
		if size > most:
			return too_large("data-too-large", {"most": most})
		# Data of limited size is a game's own, and must come back from a save as it is.
		var loss: String = _Prelude.loss_reason(value) if most < _UNBOUNDED else ""
		if loss != "":
			return fail(
				"must-be",
				{
					"wanted": _CoreRefusal.say("json-data", {}),
					"got": _CoreRefusal.say(loss, {}),
				}
			)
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

	# The text or list itself, if its length is within bounds.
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

	# A limit is passed by the data as a whole, and not by the part that was reached last.
	func leave_data(step: String) -> Variant:
		return null if code == "too-large" else leave(step)

	func leave(step: String) -> Variant:
		var outer: Array = [step]
		steps = outer + steps
		return null


# --- core/same ---

class _Same:
	# Compares checked values. The order of an object's fields counts, as a level may record it.
	static func is_same_value(value: Variant, other: Variant) -> bool:
		if _Prelude.is_number(value):
			return _Prelude.is_number(other) and float(value) == float(other)
		if _Prelude.is_text(value):
			return _Prelude.is_text(other) and str(value) == str(other)
		if typeof(value) == TYPE_BOOL:
			return typeof(other) == TYPE_BOOL and value == other
		if typeof(value) >= TYPE_ARRAY:
			return typeof(other) >= TYPE_ARRAY and is_same_list(_Prelude.as_list(value), _Prelude.as_list(other))
		if typeof(value) == TYPE_DICTIONARY:
			return typeof(other) == TYPE_DICTIONARY and is_same_object(value, other)
		return _Prelude.is_null(value) and _Prelude.is_null(other)

	static func is_same_list(items: Array, others: Array) -> bool:
		if items.size() != others.size():
			return false
		for at: int in range(items.size()):
			if not is_same_value(items[at], others[at]):
				return false
		return true

	static func is_same_object(fields: Dictionary, others: Dictionary) -> bool:
		var names: Array = _Prelude.names_of(fields)
		if not are_same_names(names, _Prelude.names_of(others)):
			return false
		for name: String in names:
			if not is_same_value(_Prelude.get_entry(fields, name), _Prelude.get_entry(others, name)):
				return false
		return true

	static func are_same_names(names: Array, others: Array) -> bool:
		if names.size() != others.size():
			return false
		for at: int in range(names.size()):
			if names[at] != others[at]:
				return false
		return true


# --- core/options ---

class _CoreOptions:
	# The fallback stands in for an absent value, and not for a null.
	static func given_or(value: Variant, fallback: Variant) -> Variant:
		return fallback if value == null else value

	# Checks a caller's options against their table. Giving none is giving an empty object.
	static func read_options(table: Dictionary, given: Variant, subject: String) -> Variant:
		var none: Dictionary = {}
		if given == null:
			return _Options.new(table, none)
		var checked: Variant = _Check.check(table, given, subject, [])
		if checked is _Refusal:
			return checked
		return _Options.new(table, checked.get("value"))


# Checked options, read by name. One that was not given has the default of its table.
class _Options:
	var table: Dictionary
	# Only those that were given.
	var checked: Variant

	func _init(p_table: Dictionary, p_checked: Variant) -> void:
		table = p_table
		checked = p_checked

	# Whether the caller gave this option.
	func has(name: String) -> bool:
		return given(name) != null

	# `undefined` if it was not given, whatever its default.
	func given(name: String) -> Variant:
		return _Prelude.field_of(checked, name)

	# `undefined` if it was not given and has no default. A default is shared: never change it.
	func value(name: String) -> Variant:
		var given_: Variant = given(name)
		return fallback_of(name) if given_ == null else given_

	# Whether both give the same options. Seeds may differ.
	func is_same_as(other: _Options) -> bool:
		return is_within(other) and other.is_within(self)

	func whole(name: String) -> int:
		return _Prelude.as_int(value(name))

	func number(name: String) -> float:
		return float(value(name))

	func flag(name: String) -> bool:
		return value(name)

	func text(name: String) -> String:
		return str(value(name))

	# The options within an option, such as a map's `layout`, whose own table is `table`.
	func within(name: String, p_table: Dictionary) -> _Options:
		var none: Dictionary = {}
		return _Options.new(p_table, _CoreOptions.given_or(given(name), none))

	func is_within(other: _Options) -> bool:
		for name: String in _Prelude.names_of(checked):
			if name != "seed" and not _Same.is_same_value(given(name), other.given(name)):
				return false
		return true

	func fallback_of(name: String) -> Variant:
		for entry: Dictionary in table["entries"]:
			if entry["name"] == name:
				return entry.get("fallback")
		return null


# --- core/data ---
# A game's own fields, `data` among them, which a level or a node carries and the kernel never reads.

class _Data:
	static var DATA_ENTRY: Dictionary = _Schema.optional("data", _Schema.own_data(), "the game's own, such as a time limit")

	static var OWN_FIELD: Dictionary = _Schema.sized(_Schema.any_data(), 0.0, float(_MOST_DATA_SIZE))

	# A copy of `data`, if there is any that a level may carry.
	static func copy_of_data(data: Variant) -> Variant:
		if data == null:
			return null
		var checked: Variant = _Check.check(DATA_ENTRY["schema"], data, "", [])
		if checked is _Refusal:
			return null
		return checked.get("value")

	# The fields that a check of a record may leave behind. Their values are not copies.
	static func own_fields(record: Variant, schema: Dictionary) -> Dictionary:
		var fields: Dictionary = record
		var own: Dictionary = {}
		for name: String in _Prelude.names_of(fields):
			var value: Variant = null if is_kept(schema, name) else _Prelude.get_entry(fields, name)
			if value != null:
				_Prelude.set_entry(own, name, value)
		return own

	static func is_kept(schema: Dictionary, name: String) -> bool:
		for entry: Dictionary in schema["entries"]:
			if entry["name"] == name:
				return not entry["schema"]["isSkippable"]
		return false

	# Adds to the kernel's copy of a record a copy of each own field that it lacks, or refuses the first
	# that would not come back from JSON.
	static func add_own_fields(copy: Variant, own: Variant, within: Array) -> Variant:
		var fields: Dictionary = copy
		var given: Dictionary = own
		for name: String in _Prelude.names_of(given):
			if _Prelude.get_entry(fields, name) != null:
				continue
			var checked: Variant = _Check.check(OWN_FIELD, _Prelude.get_entry(given, name), "", within + [name])
			if checked is _Refusal:
				var reason: String = checked.phrase["reason"]
				var details: Dictionary = checked.phrase["details"]
				if reason == "must-be":
					_Prelude.set_entry(details, "wanted", _CoreRefusal.say("saveable-data", {}))
				if reason == "nested-too-deep":
					checked.phrase["reason"] = "too-deep-to-save"
				return checked
			_Prelude.set_entry(fields, name, checked.get("value"))
		return fields


# --- core/pin ---
# The option `generator`, by which a request says whose levels it expects.

# The number that every board and map records. Raise it only if seeds give other levels.
const _GENERATOR: int = 2


class _Pin:
	static var PIN_ENTRY: Dictionary = _Schema.optional(
		"generator",
		_Schema.whole(1.0, float(_GENERATOR)),
		"a pin: with 2, a release that could not give this very level would refuse"
	)

	static func refuse_retired_pin(options: _Options) -> _Refusal:
		if not options.has("generator") or options.whole("generator") == _GENERATOR:
			return null
		return _CoreRefusal.invalid("generator-retired", {}, [["generator"]])


# --- core/seed ---

# No 0, 1, i, l or o, so that a chosen seed can be read off a screen.
const _SEED_CHARACTERS: String = "23456789abcdefghjkmnpqrstuvwxyz"
const _CHOSEN_SEED_LENGTH: int = 10


class _Seed:
	# Text or a safe integer. `7` and `"7"` are one seed, and `"007"` is another.
	static func seed_schema(longest: int) -> Dictionary:
		var as_written: Dictionary = _Schema.limited(_Schema.sized(_Schema.text(), 0.0, float(longest)))
		return _Schema.either(
			[as_written, _Schema.worded(_Schema.whole(-_UNBOUNDED, _UNBOUNDED), "a-seed")],
			"a-seed"
		)

	# A checked seed as a level records it. Choosing a missing one is the only unseeded draw.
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
# The characters that JSON escapes by a letter, and those letters.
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

	# `rooms.elite.perRoute[0]`. A key that is not a plain word is quoted.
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
