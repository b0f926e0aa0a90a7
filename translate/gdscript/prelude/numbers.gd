const _MOST_INT: int = 2147483647
const _MOST_EXACT: int = 9007199254740991


static func round_half_up(value: float) -> int:
	var below: float = floor(value)
	return int(below) + int(value - below >= 0.5)


#if shared
# Godot 3's own min() and max() keep only 32 bits of a float.
static func min_float(one: float, other: float) -> float:
	return one if one < other else other


static func max_float(one: float, other: float) -> float:
	return one if one > other else other
#end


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
