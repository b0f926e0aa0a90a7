# Generated from Pathloom's src/kernel by `npm run runtimes`: do not edit. MIT licence.
@warning_ignore_start("integer_division", "return_value_discarded")
@warning_ignore_start("unsafe_call_argument", "unsafe_method_access", "unsafe_property_access")


# --- prelude ---

const _TYPE_STRING_NAME: int = TYPE_STRING_NAME
const _MOST_INT: int = 2147483647
const _MOST_EXACT: int = 9007199254740991


class _Prelude:
	## A field as it is now, which a later call in the same expression may change.
	static func now(value: Variant) -> Variant:
		return value

	## Calls a method on an object that was worked out before the arguments.
	static func invoke(object: Object, method: String, arguments: Array) -> Variant:
		return object.callv(method, arguments)

	static func or_else(value: Variant, fallback: Variant) -> Variant:
		return fallback if value == null else value

	## Whether a value is present. It is left in the box, so that it is worked out only once.
	static func finds(box: Array, value: Variant) -> bool:
		box[0] = value
		return value != null

	## A record without its absent fields.
	static func present(record: Dictionary) -> Dictionary:
		for key: String in record.keys():
			if record[key] == null:
				record.erase(key)
		return record

	## It is an error to put == between values of different types.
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

	static func lowest_bit(bits: int) -> int:
		return bits & -bits

	static func highest_place(bits: int) -> int:
		var place: int = 0
		while bits >> place > 1:
			place += 1
		return place

	## Folds a value into a signed 32-bit hash, by arithmetic that wraps round.
	static func stir(state: int, value: int) -> int:
		var mixed: int = (((state + value) & 0xffffffff) * -0x61c8864f ^ ((state & 0xffffffff) >> 15))
		return ((mixed & 0xffffffff) ^ 0x80000000) - 0x80000000

	## It leaves the game's own randi() alone.
	static func unseeded_below(count: int) -> int:
		var source: RandomNumberGenerator = RandomNumberGenerator.new()
		source.randomize()
		# Godot seeds by the clock, which may not have moved since the last call.
		source.seed += source.get_instance_id()
		return source.randi_range(0, count - 1)

	static func text_length(text: String) -> int:
		return units_of(text).size()

	## Text is measured, hashed and sorted by UTF-16 unit, while Godot mostly stores whole characters.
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

	## The shortest digits that read back as this number, as JavaScript writes them: 7.0 is "7".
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

	## Godot reads every number in JSON as a float.
	static func is_whole(value: Variant) -> bool:
		if typeof(value) == TYPE_FLOAT:
			return value == floor(value) and not is_inf(value)
		return typeof(value) == TYPE_INT

	static func is_text(value: Variant) -> bool:
		return typeof(value) == TYPE_STRING or typeof(value) == _TYPE_STRING_NAME

	static func foreign_reason(value: Variant) -> String:
		var is_plain: bool = typeof(value) <= TYPE_STRING or typeof(value) >= TYPE_DICTIONARY
		return "" if is_plain or is_text(value) or is_null(value) else "a-foreign-value"

	## A whole number too large for 32 bits gives the nearest that fits.
	static func as_int(value: Variant) -> int:
		if value > _MOST_INT:
			return _MOST_INT
		return -_MOST_INT if value < -_MOST_INT else int(value)

	## The items of any kind of array, in a plain one.
	static func as_list(value: Variant) -> Array:
		var items: Array = [] + Array(value)
		var at: int = items.find(null)
		while at >= 0:
			items[at] = _Null
			at = items.find(null, at)
		return items

	## A number as a level holds it: an integer if it is whole.
	static func plain_number(value: float) -> Variant:
		if value == floor(value) and abs(value) <= _MOST_EXACT:
			return int(value)
		return value

	## A copy of a list, if all its items are whole numbers from least to most.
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

	## As in JSON, a key that is not text goes by its text.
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


## A map from integers to integers.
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


## A long list of numbers from 0 to 65,535.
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


## The xoshiro128** generator of David Blackman and Sebastiano Vigna, on unsigned 32-bit words.
class _Xoshiro:
	var s0: int
	var s1: int
	var s2: int
	var s3: int

	## The state is a hash of the UTF-16 units of both texts.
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

	## The finaliser of MurmurHash3. Its factors are written as signed, so that no product overflows.
	static func avalanche(word: int) -> int:
		word &= 0xffffffff
		word = (word ^ (word >> 16)) * -0x7a143595 & 0xffffffff
		word = (word ^ (word >> 13)) * -0x3d4d51cb & 0xffffffff
		return word ^ (word >> 16)

	## The next 32 bits, divided by 2^32.
	func next() -> float:
		var scaled: int = s1 * 5 & 0xffffffff
		var third: int = s2 ^ s0
		var fourth: int = s3 ^ s1
		s2 = third ^ (s1 << 9 & 0xffffffff)
		s3 = (fourth << 11 | fourth >> 21) & 0xffffffff
		s0 ^= fourth
		s1 ^= third
		return ((scaled << 7 | scaled >> 25) * 9 & 0xffffffff) / 4294967296.0


## The random stream of Slay the Spire: xorshift128+ as libGDX has it. Godot's integers have 64 bits
## and wrap round, but it has no unsigned shift, and refuses to shift a negative number at all.
class _SpireStream:
	const LOW_63: int = 0x7fffffffffffffff

	var older: int
	var newer: int

	## Takes a 64-bit seed as four numbers of 16 bits, the lowest first.
	func _init(word: PackedInt32Array) -> void:
		var whole: int = word[0] + (word[1] << 16) + (word[2] << 32) + word[3] * (1 << 48)
		older = finalise(~LOW_63 if whole == 0 else whole)
		newer = finalise(older)

	## A whole number from 0 to count - 1.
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

	## The 64-bit finaliser of MurmurHash3, with its factors written as signed.
	static func finalise(word: int) -> int:
		word = (word ^ shifted(word, 33)) * -0x00ae502812aa7333
		word = (word ^ shifted(word, 33)) * -0x3b314601e57a13ad
		return word ^ shifted(word, 33)


## Godot neither writes nor reads every float exactly, so this works in long decimal numbers.
class _Digits:
	## The fewest digits that are nearer to a positive float than to its neighbours, and how many
	## of them lie before the point.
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

	## The digits of whole * 2^power, without their point, and led by zeros.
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


## The class itself stands for a caller's null, as the kernel's own null means that a value is absent.
class _Null:
	pass
