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
