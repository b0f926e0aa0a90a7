static func text_length(text: String) -> int:
	return units_of(text).size()


# Text is measured, hashed and sorted by UTF-16 unit, while Godot mostly stores whole characters.
static func units_of(text: Variant) -> PackedInt32Array:
	var units: PackedInt32Array = []
	for at: int in range(text.length()):
		#if typed
		var code: int = text.unicode_at(at)
		#end
		#if shared
		var code: int = text.ord_at(at) if _IS_GODOT_3 else text.unicode_at(at)
		#end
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
		#if shared
		# Godot 3 on Windows stores the units themselves.
		is_pair = is_pair and "😀".length() == 1
		#end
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
