# Pathloom, MIT licence. Written by `npm run runtimes`: do not edit.
@tool
extends RefCounted
# Chooses the side of its node on which each encounter's name is written: below, unless another
# node or name is in the way.

@warning_ignore_start("integer_division", "return_value_discarded")
@warning_ignore_start("unsafe_call_argument", "unsafe_method_access", "unsafe_property_access")

# The rough size of a letter, in radii of a node. No font is at hand on a worker thread.
const _LETTER: Vector2 = Vector2(0.5, 1.0)
const _MOST_LINES: float = 3.0


# By id. A name that is wider than the width runs on in further lines.
static func choose(floors: Array[Array], radius: float, width: float) -> Dictionary[int, Vector2i]:
	var sides: Dictionary[int, Vector2i] = {}
	var written: Array[Rect2] = []
	for at: int in floors.size():
		var named: Array = floors[at].filter(func(node: PathloomMapNode) -> bool: return not node.variant.is_empty())
		var taken: Array[Rect2] = written
		written = []
		for near: Array in floors.slice(maxi(0, at - 1), at + 2) if not named.is_empty() else []:
			for node: PathloomMapNode in near:
				taken.append(Rect2(node.position, Vector2.ZERO).grow(radius))
		for node: PathloomMapNode in named:
			var extent: Vector2 = _extent_of(node.variant, radius, width)
			sides[node.id] = _freest_side(node.position, radius, extent, taken)
			written.append(box(node.position, radius, extent, sides[node.id]))
			taken.append(written[-1])
	return sides


static func box(centre: Vector2, radius: float, extent: Vector2, side: Vector2i) -> Rect2:
	return Rect2(centre + Vector2(side) * (Vector2.ONE * radius + extent / 2.0) - extent / 2.0, extent)


# A Chinese character is about twice as wide as a Latin one, and has three times the bytes.
static func _extent_of(name: String, radius: float, width: float) -> Vector2:
	var length: float = (name.length() + name.to_utf8_buffer().size()) / 2.0 * _LETTER.x * radius
	return Vector2(minf(length, width), minf(ceilf(length / width), _MOST_LINES) * _LETTER.y * radius)


static func _freest_side(centre: Vector2, radius: float, extent: Vector2, taken: Array[Rect2]) -> Vector2i:
	var freest: Vector2i = Vector2i.DOWN
	var least: float = INF
	for side: Vector2i in [Vector2i.DOWN, Vector2i.RIGHT, Vector2i.LEFT, Vector2i.UP]:
		var wanted: Rect2 = box(centre, 1.2 * radius, extent, side)
		var covered: float = 0.0
		for other: Rect2 in taken:
			covered += wanted.intersection(other).get_area()
		if covered == 0.0:
			return side
		if covered < least:
			least = covered
			freest = side
	return freest
