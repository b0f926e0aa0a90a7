# Generated from Pathloom's src/kernel by `npm run runtimes`: do not edit. MIT licence.
@warning_ignore_start("integer_division", "return_value_discarded")
@warning_ignore_start("unsafe_call_argument", "unsafe_method_access", "unsafe_property_access")

const _MOST_INT: int = preload("prelude.gd")._MOST_INT
const _Prelude = preload("prelude.gd")._Prelude
const _IntMap = preload("prelude.gd")._IntMap
const _Shorts = preload("prelude.gd")._Shorts
const _CoreRefusal = preload("core.gd")._CoreRefusal
const _Refusal = preload("core.gd")._Refusal
const _Random = preload("core.gd")._Random
const _Order = preload("core.gd")._Order
const _Glimpse = preload("core.gd")._Glimpse
const _MOST_SIDE: int = preload("core.gd")._MOST_SIDE
const _Check = preload("core.gd")._Check
const _CoreOptions = preload("core.gd")._CoreOptions
const _Options = preload("core.gd")._Options
const _Seed = preload("core.gd")._Seed


# --- board/deal/deal ---

class _Deal:
	## A dealer's refusal says only what the walls do. This words it for one who asked for a shape.
	static func blame_shape(refusal: _Refusal) -> _Refusal:
		var reason: String = "shape-unclearable" if refusal.code == "impossible" else "shape-not-cleared"
		return _Refusal.new(
			refusal.code,
			_CoreRefusal.say(reason, {"cause": refusal.phrase}),
			[["shape"]]
		)

	## And this, for one who asked for a reshuffle.
	static func blame_arrangement(refusal: _Refusal) -> _Refusal:
		var reason: String = "no-arrangement" if refusal.code == "impossible" else "no-arrangement-found"
		return _Refusal.new(refusal.code, _CoreRefusal.say(reason, {"cause": refusal.phrase}), [])


# --- board/deal/tail-completion ---

class _TailCompletion:
	## Tail completion: draws all but `kinds` of the tiles freely, which leaves room to complete every
	## odd count, and gives whatever room is then left to one kind.
	##
	## The leftover is even, because `tiles` is and every count has been made so.
	static func tail_completion(tiles: int, kinds: int, random: _Random) -> PackedInt32Array:
		var counts: PackedInt32Array = _Prelude.ints(kinds, 0)
		for _drawn: int in range(tiles - kinds):
			var kind: int = random.below(kinds)
			counts[kind] += 1
		var leftover: int = kinds
		# Every kind is looked at: one that was never drawn must not end the scan.
		for kind: int in range(kinds):
			if counts[kind] % 2 == 0:
				continue
			counts[kind] += 1
			leftover -= 1
		var commonest: int = random.below(kinds)
		counts[commonest] += leftover
		return counts


# --- board/deal/fills ---
# Which tiles a board holds.

const _FILLS: Array = ["even", "mirror", "tail"]


class _Fills:
	## The kind of every tile that a board will hold, with equal kinds next to each other.
	static func fill_tiles(fill: String, tiles: int, kinds: PackedInt32Array, random: _Random) -> PackedInt32Array:
		var counts: PackedInt32Array = count_kinds(fill, tiles, kinds.size(), random)
		var filled: PackedInt32Array = PackedInt32Array()
		for kind: int in range(kinds.size()):
			var copy: int = 0
			while copy < counts[kind]:
				filled.append(kinds[kind])
				copy += 1
		return filled

	## An even count for each kind. The counts add up to `tiles`.
	static func count_kinds(fill: String, tiles: int, kinds: int, random: _Random) -> PackedInt32Array:
		if fill == "even":
			return spread_evenly(tiles >> 1, kinds, random)
		if fill == "mirror":
			return draw_and_mirror(tiles >> 1, kinds, random)
		return _TailCompletion.tail_completion(tiles, kinds, random)

	static func spread_evenly(pairs: int, kinds: int, random: _Random) -> PackedInt32Array:
		var counts: PackedInt32Array = _Prelude.ints(kinds, 2 * (pairs / kinds))
		for kind: int in range(pairs % kinds):
			counts[kind] += 2
		random.shuffle(counts)
		return counts

	static func draw_and_mirror(pairs: int, kinds: int, random: _Random) -> PackedInt32Array:
		var counts: PackedInt32Array = _Prelude.ints(kinds, 0)
		for _drawn: int in range(pairs):
			var kind: int = random.below(kinds)
			counts[kind] += 2
		return counts

	## `count` different kinds from 1 to `pool`, in rising order (Floyd's sampling).
	static func draw_kinds(count: int, pool: int, random: _Random) -> PackedInt32Array:
		var kinds: PackedInt32Array = _Prelude.ints(count, 0)
		if count == pool:
			for at: int in range(count):
				kinds[at] = at + 1
			return kinds
		var taken: _IntMap = _IntMap.new()
		for at: int in range(count):
			var highest: int = pool - count + 1 + at
			var drawn: int = random.between(1, highest)
			kinds[at] = highest if taken.has(drawn) else drawn
			taken.set_(kinds[at], 1)
		kinds.sort()
		return kinds


# --- board/rules/grid ---

## The values in `cells` that are not tiles. A tile is its kind: 1 or more.
const _EMPTY: int = 0
const _WALL: int = -1
const _HOLE: int = -2
## Stands for a tile whose kind is yet to be dealt.
const _BLANK: int = 1
const _NO_CELL: int = -1


class _Grid:
	## The same size and rules, with other cells.
	static func with_cells(grid: Dictionary, cells: PackedInt32Array) -> Dictionary:
		return {
			"rows": grid["rows"],
			"cols": grid["cols"],
			"cells": cells,
			"gravity": grid["gravity"],
			"border": grid["border"],
		}

	## The cells with every tile made into `value`: `BLANK`, or `EMPTY`.
	static func replace_tiles(cells: PackedInt32Array, value: int) -> PackedInt32Array:
		var replaced: PackedInt32Array = cells.duplicate()
		for cell: int in range(replaced.size()):
			if replaced[cell] > _EMPTY:
				replaced[cell] = value
		return replaced

	static func count_tiles(cells: PackedInt32Array) -> int:
		var tiles: int = 0
		for cell: int in range(cells.size()):
			if cells[cell] > _EMPTY:
				tiles += 1
		return tiles

	## Whether what a caller passed is an index into the grid's cells.
	static func is_cell(grid: Dictionary, value: Variant) -> bool:
		return _Prelude.is_whole(value) and float(value) >= 0.0 and float(value) < grid["cells"].size()

	static func point_of(grid: Dictionary, cell: int) -> Dictionary:
		return {"row": cell / grid["cols"], "col": cell % grid["cols"]}

	## A cell as a refusal names it.
	static func name_cell(grid: Dictionary, cell: int) -> Dictionary:
		var the_point: Dictionary = point_of(grid, cell)
		var row: int = the_point["row"]
		var col: int = the_point["col"]
		return _CoreRefusal.say("cell", {"cell": cell, "row": row, "col": col})


# --- board/rules/links ---

## The link test.
##
## A path of at most two turns leaves one end along its row, follows some column (its lane), and
## reaches the other end along that one's row; or does the same with rows and columns exchanged.
## Any segment may have no length. So two cells are linked when their free spans share a lane that
## nothing between them blocks. Most pairs share none, and are turned down by the spans alone.
class _Links:
	var rows: int
	var cols: int
	## How far paths may run outside the grid: 1 or 0.
	var margin: int
	var is_blocked: Array
	## The span of each blocked cell: the furthest column or row that a path from it reaches.
	var left: PackedInt32Array
	var right: PackedInt32Array
	var top: PackedInt32Array
	var bottom: PackedInt32Array

	func _init(grid: Dictionary) -> void:
		var rows_: int = grid["rows"]
		var cols_: int = grid["cols"]
		var cells: PackedInt32Array = grid["cells"]
		rows = rows_
		cols = cols_
		margin = 1 if grid["border"] else 0
		is_blocked = _Prelude.flags(cells.size(), false)
		left = _Prelude.ints(cells.size(), 0)
		right = _Prelude.ints(cells.size(), 0)
		top = _Prelude.ints(cells.size(), 0)
		bottom = _Prelude.ints(cells.size(), 0)
		load_(cells)

	## Whether a path joins two different blocked cells.
	func linked(a: int, b: int) -> bool:
		# Two spans overlap unless one of these differences is negative, and both never are. A product
		# tells that with one branch that seldom goes wrong, where comparisons would take two that do.
		if (right[b] - left[a]) * (right[a] - left[b]) >= 0:
			var first: int = maxi(left[a], left[b])
			if has_clear_column(a, b, first, mini(right[a], right[b])):
				return true
		if (bottom[b] - top[a]) * (bottom[a] - top[b]) < 0:
			return false
		return has_clear_row(a, b, maxi(top[a], top[b]), mini(bottom[a], bottom[b]))

	## Whether a path between two blocked cells can have this column as its lane.
	func linked_by_column(a: int, b: int, col: int) -> bool:
		var is_shared: bool = col >= maxi(left[a], left[b]) and col <= mini(right[a], right[b])
		return is_shared and has_clear_column(a, b, col, col)

	func linked_by_row(a: int, b: int, row: int) -> bool:
		var is_shared: bool = row >= maxi(top[a], top[b]) and row <= mini(bottom[a], bottom[b])
		return is_shared and has_clear_row(a, b, row, row)

	## Blocks or frees a cell, and tells the four cells that bound its span how far they now see.
	func set_(cell: int, p_is_blocked: bool) -> void:
		if is_blocked[cell] == p_is_blocked:
			return
		if p_is_blocked:
			survey(cell)
		is_blocked[cell] = p_is_blocked
		var row: int = cell / cols
		var col: int = cell - row * cols
		if left[cell] > 0:
			right[cell + left[cell] - 1 - col] = col - 1 if p_is_blocked else right[cell]
		if right[cell] < cols - 1:
			left[cell + right[cell] + 1 - col] = col + 1 if p_is_blocked else left[cell]
		if top[cell] > 0:
			bottom[(top[cell] - 1) * cols + col] = row - 1 if p_is_blocked else bottom[cell]
		if bottom[cell] < rows - 1:
			top[(bottom[cell] + 1) * cols + col] = row + 1 if p_is_blocked else top[cell]

	## Lets a free cell be an end of `linked`, without blocking it, until the next `set`.
	func survey(cell: int) -> void:
		var row: int = cell / cols
		var col: int = cell - row * cols
		var left_: int = col
		while left_ > 0 and not is_blocked[cell - col + left_ - 1]:
			left_ -= 1
		var right_: int = col
		while right_ < cols - 1 and not is_blocked[cell - col + right_ + 1]:
			right_ += 1
		var top_: int = row
		while top_ > 0 and not is_blocked[(top_ - 1) * cols + col]:
			top_ -= 1
		var bottom_: int = row
		while bottom_ < rows - 1 and not is_blocked[(bottom_ + 1) * cols + col]:
			bottom_ += 1
		left[cell] = left_ - margin if left_ == 0 else left_
		right[cell] = right_ + margin if right_ == cols - 1 else right_
		top[cell] = top_ - margin if top_ == 0 else top_
		bottom[cell] = bottom_ + margin if bottom_ == rows - 1 else bottom_

	## Takes on the state of another `Links` of the same size.
	func copy_from(other: _Links) -> void:
		for cell: int in range(is_blocked.size()):
			is_blocked[cell] = other.is_blocked[cell]
			left[cell] = other.left[cell]
			right[cell] = other.right[cell]
			top[cell] = other.top[cell]
			bottom[cell] = other.bottom[cell]

	## As blocking each cell in turn, but only the neighbours to the left and above need telling.
	func load_(cells: PackedInt32Array) -> void:
		var blocked_row: PackedInt32Array = _Prelude.ints(cols, -1)
		for row: int in range(rows):
			var blocked_col: int = -1
			for col: int in range(cols):
				var cell: int = row * cols + col
				if cells[cell] <= _EMPTY and cells[cell] != _WALL:
					continue
				var above: int = blocked_row[col]
				is_blocked[cell] = true
				left[cell] = 0 - margin if blocked_col < 0 else blocked_col + 1
				right[cell] = cols - 1 + margin
				top[cell] = 0 - margin if above < 0 else above + 1
				bottom[cell] = rows - 1 + margin
				if blocked_col >= 0:
					right[cell - col + blocked_col] = col - 1
				if above >= 0:
					bottom[above * cols + col] = row - 1
				blocked_col = col
				blocked_row[col] = row

	func has_clear_column(a: int, b: int, first: int, last: int) -> bool:
		if first < 0 or last == cols:
			return true
		var from: int = (mini(a, b) / cols + 1) * cols
		var end: int = maxi(a, b) / cols * cols
		for col: int in range(first, last + 1):
			var cell: int = from + col
			while cell < end and not is_blocked[cell]:
				cell += cols
			if cell >= end:
				return true
		return false

	func has_clear_row(a: int, b: int, first: int, last: int) -> bool:
		if first < 0 or last == rows:
			return true
		var col_a: int = a % cols
		var col_b: int = b % cols
		var from: int = mini(col_a, col_b) + 1
		var end: int = maxi(col_a, col_b)
		for row: int in range(first, last + 1):
			var col: int = from
			while col < end and not is_blocked[row * cols + col]:
				col += 1
			if col >= end:
				return true
		return false


# --- board/deal/sightlines ---

const _NOT_LISTED: int = -1
## The lists are forgotten before they pass 32 MB.
const _MOST_LISTED: int = 16777216


## Which cells a path could join if the board held nothing but its walls.
class _Sightlines:
	var cells: PackedInt32Array
	var links: _Links
	## The cells in sight of each cell that has been asked about, from `start` up to `end`.
	var lists: _Shorts
	var start: PackedInt32Array
	var end: PackedInt32Array
	var used: int

	func _init(grid: Dictionary) -> void:
		lists = _Shorts.new()
		used = 0
		var cells_: PackedInt32Array = _Grid.replace_tiles(grid["cells"], _EMPTY)
		cells = cells_
		links = _Links.new(_Grid.with_cells(grid, cells_))
		start = _Prelude.ints(cells_.size(), _NOT_LISTED)
		end = _Prelude.ints(cells_.size(), _NOT_LISTED)
		for cell: int in range(cells_.size()):
			if cells_[cell] != _WALL:
				links.survey(cell)

	## The cells that `cell` can reach and `is_wanted` marks, in rising order.
	func in_sight(cell: int, is_wanted: Array) -> PackedInt32Array:
		if start[cell] == _NOT_LISTED:
			list(cell)
		var found: PackedInt32Array = PackedInt32Array()
		var at: int = start[cell]
		while at < end[cell]:
			var other: int = lists.get_(at)
			if is_wanted[other]:
				found.append(other)
			at += 1
		return found

	func list(cell: int) -> void:
		if used + cells.size() > _MOST_LISTED:
			start.fill(_NOT_LISTED)
			used = 0
		var needed: int = used + cells.size()
		if needed > lists.capacity():
			lists.grow(mini(2 * needed, _MOST_LISTED))
		start[cell] = used
		for other: int in range(cells.size()):
			if cells[other] != _EMPTY or other == cell or not links.linked(cell, other):
				continue
			lists.set_(used, other)
			used += 1
		end[cell] = used


# --- board/deal/matching ---

## A cell's part in the tree of one search.
const _UNSEEN: int = 0
const _OUTER: int = 1
const _INNER: int = 2


## Pairs up as many of a set of cells as sightlines allow, and mends the pairs as cells come and go
## (Jack Edmonds's blossom algorithm).
class _Matching:
	## Counts the cells that searches have started from or passed through.
	var visits: int
	var sightlines: _Sightlines
	var is_member: Array
	var mate: PackedInt32Array
	## The changes since the last `commit`.
	var undos: Array
	## The tree of one search. Only the cells in `seen` differ from their first values.
	var label: PackedInt32Array
	var came_from: PackedInt32Array
	var base: PackedInt32Array
	var seen: PackedInt32Array
	var queue: PackedInt32Array

	func _init(p_sightlines: _Sightlines, cells: int) -> void:
		visits = 0
		undos = []
		seen = PackedInt32Array()
		queue = PackedInt32Array()
		sightlines = p_sightlines
		is_member = _Prelude.flags(cells, false)
		mate = _Prelude.ints(cells, _NO_CELL)
		label = _Prelude.ints(cells, _UNSEEN)
		came_from = _Prelude.ints(cells, _NO_CELL)
		base = _Order.indexes(cells)

	func has(cell: int) -> bool:
		return is_member[cell]

	## `NO_CELL` if it has none.
	func mate_of(cell: int) -> int:
		return mate[cell]

	func is_single(cell: int) -> bool:
		return is_member[cell] and mate[cell] == _NO_CELL

	func add(cell: int) -> void:
		change(cell, _NO_CELL, true)

	## Takes a cell out, which leaves its mate single.
	func remove(cell: int) -> void:
		var mate_: int = mate[cell]
		change(cell, _NO_CELL, false)
		if mate_ != _NO_CELL:
			change(mate_, _NO_CELL, true)

	func pair(a: int, b: int) -> void:
		change(a, b, true)
		change(b, a, true)

	func commit() -> void:
		undos.resize(0)

	## Takes back every change since the last `commit`.
	func revert() -> void:
		while undos.size() > 0:
			var the_undo: Dictionary = undos.pop_back()
			var cell: int = the_undo["cell"]
			var mate_: int = the_undo["mate"]
			var is_member_: bool = the_undo["isMember"]
			mate[cell] = mate_
			is_member[cell] = is_member_

	## Gives a single cell a mate, re-pairing others as needed. If that fails with no limit on visits,
	## no matching pairs every cell.
	func augment(root: int, most_visits: int) -> void:
		mark(root, _OUTER)
		var at: int = 0
		while at < queue.size() and at < most_visits:
			if visit(queue[at], root):
				break
			at += 1
		for cell: int in seen:
			label[cell] = _UNSEEN
			base[cell] = cell
		seen.resize(0)
		queue.resize(0)

	## Ends the search at a single cell in sight, if there is one, and otherwise grows the tree.
	func visit(outer: int, root: int) -> bool:
		var others: PackedInt32Array = sightlines.in_sight(outer, is_member)
		visits += 1
		for other: int in others:
			if other == root or mate[other] != _NO_CELL:
				continue
			flip_path(outer, other)
			return true
		for other: int in others:
			grow(outer, other)
		return false

	func flip_path(outer: int, single: int) -> void:
		came_from[single] = outer
		var cell: int = single
		while cell != _NO_CELL:
			var next: int = mate[came_from[cell]]
			pair(cell, came_from[cell])
			cell = next

	func grow(outer: int, other: int) -> void:
		if label[other] == _UNSEEN:
			came_from[other] = outer
			mark(other, _INNER)
			mark(mate[other], _OUTER)
		elif label[other] == _OUTER and base_of(outer) != base_of(other):
			var base_: int = common_base(outer, other)
			shrink(outer, other, base_)
			shrink(other, outer, base_)

	func common_base(a: int, b: int) -> int:
		var passed: _IntMap = _IntMap.new()
		# Climbing from both ends in turn costs no more than the blossom that it finds.
		var climbers: PackedInt32Array = PackedInt32Array([a, b])
		var turn: int = 1
		while true:
			turn = 1 - turn
			if climbers[turn] == _NO_CELL:
				continue
			var base_: int = base_of(climbers[turn])
			if passed.has(base_):
				return base_
			passed.set_(base_, 1)
			climbers[turn] = _NO_CELL if mate[base_] == _NO_CELL else came_from[mate[base_]]
		return 0  # Never reached.

	## Folds one side of an odd cycle into its base, so that the path may run round it either way.
	func shrink(start: int, across: int, p_base: int) -> void:
		var cell: int = start
		var from: int = across
		while base_of(cell) != p_base:
			came_from[cell] = from
			from = mate[cell]
			if label[from] == _INNER:
				mark(from, _OUTER)
			if base[cell] == cell:
				base[cell] = p_base
			if base[from] == from:
				base[from] = p_base
			cell = came_from[from]

	func base_of(start: int) -> int:
		var cell: int = start
		while base[cell] != cell:
			base[cell] = base[base[cell]]
			cell = base[cell]
		return cell

	func mark(cell: int, p_label: int) -> void:
		label[cell] = p_label
		seen.append(cell)
		if p_label == _OUTER:
			queue.append(cell)

	func change(cell: int, p_mate: int, p_is_member: bool) -> void:
		undos.append({"cell": cell, "mate": mate[cell], "isMember": is_member[cell]})
		mate[cell] = p_mate
		is_member[cell] = p_is_member


# --- board/rules/pair ---

const _NO_PAIR: int = -1


class _Pair:
	static func pair_of(first: int, second: int) -> int:
		return first * 32768 + second

	static func first_of(pair: int) -> int:
		return pair >> 15

	static func second_of(pair: int) -> int:
		return pair % 32768


## A set of pairs, in either order of their tiles, that forgets the newest first.
class _PairStack:
	var members: _IntMap
	var order: PackedInt32Array

	func _init() -> void:
		members = _IntMap.new()
		order = PackedInt32Array()

	func size() -> int:
		return order.size()

	func has(a: int, b: int) -> bool:
		return order.size() > 0 and members.has(_Pair.pair_of(mini(a, b), maxi(a, b)))

	func add(a: int, b: int) -> void:
		if has(a, b):
			return
		var pair: int = _Pair.pair_of(mini(a, b), maxi(a, b))
		members.set_(pair, 1)
		order.append(pair)

	func shrink_to(p_size: int) -> void:
		while order.size() > p_size:
			members.remove(_Prelude.take_last(order))


# --- board/rules/gravity ---
# The gravities, as a table.

const _UP: Dictionary = {"down": -1, "across": 0}
const _DOWN: Dictionary = {"down": 1, "across": 0}
const _LEFT: Dictionary = {"down": 0, "across": -1}
const _RIGHT: Dictionary = {"down": 0, "across": 1}
const _SPLIT_VERTICAL: Dictionary = {"halves": "rows", "first": _UP, "second": _DOWN}
const _SPLIT_HORIZONTAL: Dictionary = {"halves": "cols", "first": _LEFT, "second": _RIGHT}
const _MERGE_VERTICAL: Dictionary = {"halves": "rows", "first": _DOWN, "second": _UP}
const _MERGE_HORIZONTAL: Dictionary = {"halves": "cols", "first": _RIGHT, "second": _LEFT}
const _GRAVITY_RULES: Array = [
	{"name": "none", "packings": []},
	{
		"name": "down",
		"packings": [{"halves": "rows", "first": _DOWN, "second": _DOWN}],
	},
	{"name": "up", "packings": [{"halves": "rows", "first": _UP, "second": _UP}]},
	{
		"name": "left",
		"packings": [{"halves": "cols", "first": _LEFT, "second": _LEFT}],
	},
	{
		"name": "right",
		"packings": [{"halves": "cols", "first": _RIGHT, "second": _RIGHT}],
	},
	{"name": "split-vertical", "packings": [_SPLIT_VERTICAL]},
	{"name": "split-horizontal", "packings": [_SPLIT_HORIZONTAL]},
	{"name": "merge-vertical", "packings": [_MERGE_VERTICAL]},
	{"name": "merge-horizontal", "packings": [_MERGE_HORIZONTAL]},
	{
		"name": "shear-horizontal",
		"packings": [{"halves": "rows", "first": _LEFT, "second": _RIGHT}],
	},
	{
		"name": "shear-vertical",
		"packings": [{"halves": "cols", "first": _DOWN, "second": _UP}],
	},
	{"name": "split", "packings": [_SPLIT_VERTICAL, _SPLIT_HORIZONTAL]},
	{"name": "merge", "packings": [_MERGE_VERTICAL, _MERGE_HORIZONTAL]},
]
const _GRAVITIES: Array = [
	"none",
	"down",
	"up",
	"left",
	"right",
	"split-vertical",
	"split-horizontal",
	"merge-vertical",
	"merge-horizontal",
	"shear-horizontal",
	"shear-vertical",
	"split",
	"merge",
]


class _Gravity:
	static func packings_of(gravity: String) -> Array:
		return _GRAVITY_RULES[_GRAVITIES.find(gravity)]["packings"]


# --- board/rules/numbering ---

const _UNNUMBERED: int = -1


## Numbers values of 0 or more from 0, in the order in which they are first met.
class _Numbering:
	## The value that has each number.
	var values: PackedInt32Array
	## Most values are small, and a list is several times quicker than a map.
	var small: PackedInt32Array
	var large: _IntMap

	func _init(small_values: int) -> void:
		values = PackedInt32Array()
		large = _IntMap.new()
		small = _Prelude.ints(small_values, _UNNUMBERED)

	func number_of(value: int) -> int:
		var is_small: bool = value < small.size()
		var known: int = small[value] if is_small else large.get_(value, _UNNUMBERED)
		if known != _UNNUMBERED:
			return known
		var fresh: int = values.size()
		values.append(value)
		if is_small:
			small[value] = fresh
		else:
			large.set_(value, fresh)
		return fresh


# --- board/rules/pass ---

class _RulesPass:
	static func pull_at(grid: Dictionary, packing: Dictionary, row: int, col: int) -> Dictionary:
		var is_second: bool = row >= grid["rows"] >> 1 if packing["halves"] == "rows" else col >= grid["cols"] >> 1
		return packing["second"] if is_second else packing["first"]

	## Whether a tile can be at this place, and would slide this way.
	static func is_pulled(grid: Dictionary, packing: Dictionary, row: int, col: int, pull: Dictionary) -> bool:
		if row < 0 or row >= grid["rows"] or col < 0 or col >= grid["cols"]:
			return false
		if grid["cells"][row * grid["cols"] + col] < _EMPTY:
			return false
		var own: Dictionary = pull_at(grid, packing, row, col)
		return own["down"] == pull["down"] and own["across"] == pull["across"]


## Cells in a line that pack together.
class _Stretch:
	## The cell at the end where the tiles gather.
	var foot: int
	## Leads from one cell to the next, away from the foot.
	var rise: int
	var size: int

	func _init(p_foot: int, p_rise: int, p_size: int) -> void:
		foot = p_foot
		rise = p_rise
		size = p_size


## A packing applied to one board: the stretches that its walls, holes and halves leave, and which
## of them are loose, having changed since they were last packed.
class _Pass:
	var stretches: Array
	## The index of the stretch at each cell that can hold a tile.
	var stretch_at: PackedInt32Array
	var loose: PackedInt32Array
	var is_loose: Array

	func _init(grid: Dictionary, packing: Dictionary) -> void:
		stretches = []
		stretch_at = _Prelude.ints(grid["cells"].size(), -1)
		for row: int in range(grid["rows"]):
			for col: int in range(grid["cols"]):
				add_stretch_from(grid, packing, row, col)
		# A board may start with tiles in mid-air, so the first move packs every stretch.
		loose = _Order.indexes(stretches.size())
		is_loose = _Prelude.flags(stretches.size(), true)

	## Notes that a tile has come to a cell, or left it.
	func loosen(cell: int) -> void:
		var index: int = stretch_at[cell]
		if is_loose[index]:
			return
		is_loose[index] = true
		loose.append(index)

	func is_settled() -> bool:
		return loose.size() == 0

	## A loose stretch, which the caller packs and then settles.
	func next_loose() -> _Stretch:
		return stretches[loose[loose.size() - 1]]

	func settle() -> void:
		var index: int = _Prelude.take_last(loose)
		is_loose[index] = false

	## Adds the stretch whose foot is this cell, if it is one.
	func add_stretch_from(grid: Dictionary, packing: Dictionary, row: int, col: int) -> void:
		var pull: Dictionary = _RulesPass.pull_at(grid, packing, row, col)
		if not _RulesPass.is_pulled(grid, packing, row, col, pull):
			return
		var down: int = pull["down"]
		var across: int = pull["across"]
		if _RulesPass.is_pulled(grid, packing, row + down, col + across, pull):
			return
		var foot: int = row * grid["cols"] + col
		var rise: int = 0 - down * grid["cols"] - across
		var size: int = 0
		while _RulesPass.is_pulled(grid, packing, row - size * down, col - size * across, pull):
			stretch_at[foot + size * rise] = stretches.size()
			size += 1
		stretches.append(_Stretch.new(foot, rise, size))


# --- board/rules/path ---

class _Path:
	## How many turns the simplest path takes between two cells that are known to be linked.
	static func count_turns(grid: Dictionary, links: _Links, a: int, b: int) -> int:
		var from: Dictionary = _Grid.point_of(grid, a)
		if not links.linked_by_column(a, b, from["col"]) and not links.linked_by_row(a, b, from["row"]):
			return 2
		var to: Dictionary = _Grid.point_of(grid, b)
		return 0 if from["row"] == to["row"] or from["col"] == to["col"] else 1

	## The corners of the path with fewest turns, then shortest, both ends included; empty if there is
	## none. Among equals, a column lane wins over a row lane, and then the lane nearest the top left.
	static func simplest_path(grid: Dictionary, links: _Links, a: int, b: int) -> Array:
		var from: Dictionary = _Grid.point_of(grid, a)
		var to: Dictionary = _Grid.point_of(grid, b)
		var best: Array = []
		for col: int in range(-1, grid["cols"] + 1):
			if not links.linked_by_column(a, b, col):
				continue
			best = simpler(
				best,
				corners_of(from, {"row": from["row"], "col": col}, {"row": to["row"], "col": col}, to)
			)
		for row: int in range(-1, grid["rows"] + 1):
			if not links.linked_by_row(a, b, row):
				continue
			best = simpler(
				best,
				corners_of(from, {"row": row, "col": from["col"]}, {"row": row, "col": to["col"]}, to)
			)
		return best

	## Leaves out the corners that a segment of no length makes.
	static func corners_of(
		from: Dictionary,
		lane_start: Dictionary,
		lane_end: Dictionary,
		to: Dictionary
	) -> Array:
		var corners: Array = [from]
		if distance(lane_start, lane_end) > 0:
			if distance(from, lane_start) > 0:
				corners.append(lane_start)
			if distance(lane_end, to) > 0:
				corners.append(lane_end)
		corners.append(to)
		return corners

	static func simpler(best: Array, path: Array) -> Array:
		if best.size() == 0 or path.size() < best.size():
			return path
		return path if path.size() == best.size() and length_of(path) < length_of(best) else best

	static func length_of(path: Array) -> int:
		var length: int = 0
		for at: int in range(1, path.size()):
			length += distance(path[at - 1], path[at])
		return length

	static func distance(a: Dictionary, b: Dictionary) -> int:
		return absi(a["row"] - b["row"]) + absi(a["col"] - b["col"])


# --- board/rules/roster ---

class _RulesRoster:
	## Moves the list's last tile into the place of the one that leaves.
	static func fill_gap(list: PackedInt32Array, place_of: PackedInt32Array, leaving: int, last: int) -> void:
		var place: int = place_of[leaving]
		list[place] = list[last]
		place_of[list[last]] = place

	static func swap_items(list: PackedInt32Array, a: int, b: int) -> void:
		var item: int = list[a]
		list[a] = list[b]
		list[b] = item


## Which tiles are still in play, by kind. Tiles and kinds are both numbered from 0. Removing a
## tile, putting it back and drawing a match all take constant time. Hot loops read the lists
## directly, and only the methods here change them.
class _Roster:
	var kind_of: PackedInt32Array
	## The first `size` are in play.
	var tiles: PackedInt32Array
	var size: int
	## The tiles of kind `k` start at `start[k]`, and the first `count[k]` of them are in play.
	var by_kind: PackedInt32Array
	var start: PackedInt32Array
	var count: PackedInt32Array
	## How many pairs of tiles in play are of one kind, whether linked or not.
	var matches: int
	var place_in_tiles: PackedInt32Array
	var place_in_kind: PackedInt32Array
	var kinds_with_count: PackedInt32Array
	var highest_count: int

	func _init(p_kind_of: PackedInt32Array, kinds: int) -> void:
		size = 0
		matches = 0
		highest_count = 0
		var total: int = p_kind_of.size()
		kind_of = p_kind_of
		tiles = _Prelude.ints(total, 0)
		by_kind = _Prelude.ints(total, 0)
		start = _Prelude.ints(kinds + 1, 0)
		count = _Prelude.ints(kinds, 0)
		place_in_tiles = _Prelude.ints(total, 0)
		place_in_kind = _Prelude.ints(total, 0)
		kinds_with_count = _Prelude.ints(total + 1, 0)
		kinds_with_count[0] = kinds
		var start_: PackedInt32Array = start
		for tile: int in range(total):
			start_[p_kind_of[tile] + 1] += 1
		for kind: int in range(kinds):
			start_[kind + 1] += start_[kind]
		for tile: int in range(total):
			add(tile)

	func add(tile: int) -> void:
		var kind: int = kind_of[tile]
		var twins: int = count[kind]
		var place: int = start[kind] + twins
		place_in_tiles[tile] = size
		tiles[size] = tile
		size += 1
		place_in_kind[tile] = place
		by_kind[place] = tile
		count[kind] = twins + 1
		matches += twins
		kinds_with_count[twins] -= 1
		kinds_with_count[twins + 1] += 1
		if twins == highest_count:
			highest_count += 1

	func remove(tile: int) -> void:
		var kind: int = kind_of[tile]
		var twins: int = count[kind] - 1
		size -= 1
		_RulesRoster.fill_gap(tiles, place_in_tiles, tile, size)
		_RulesRoster.fill_gap(by_kind, place_in_kind, tile, start[kind] + twins)
		count[kind] = twins
		matches -= twins
		kinds_with_count[twins + 1] -= 1
		kinds_with_count[twins] += 1
		if kinds_with_count[highest_count] == 0:
			highest_count -= 1

	## Gives two tiles in play each other's kinds.
	func swap_kinds(a: int, b: int) -> void:
		by_kind[place_in_kind[a]] = b
		by_kind[place_in_kind[b]] = a
		_RulesRoster.swap_items(place_in_kind, a, b)
		_RulesRoster.swap_items(kind_of, a, b)

	## Another tile of this one's kind. There must be one.
	func draw_twin(tile: int, random: _Random) -> int:
		return twin(tile, random.below(count[kind_of[tile]] - 1))

	## Two tiles of one kind, uniformly among the `matches`. There must be one.
	func draw_match(random: _Random) -> int:
		# Every tile gets as many tickets as the commonest kind has twins, and spare tickets are void.
		while true:
			var tile: int = tiles[random.below(size)]
			var ticket: int = random.below(highest_count - 1)
			if ticket < count[kind_of[tile]] - 1:
				return _Pair.pair_of(tile, twin(tile, ticket))
		return 0  # Never reached.

	func twin(tile: int, index: int) -> int:
		var place: int = start[kind_of[tile]] + index
		return by_kind[place if place < place_in_kind[tile] else place + 1]


# --- board/rules/position ---

const _NO_TILE: int = -1


## A board in play: the one place where tiles are removed and fall. Tiles are numbered from 0 in
## the order of their cells at the start, and keep their numbers as they move.
class _Position:
	## The board before any move.
	var opening: Dictionary
	var roster: _Roster
	## Whether two tiles that may be played stay so until one of them goes.
	var moves_keep: bool
	## What has been asked of the position so far, from which budgets are reckoned without a clock.
	var link_tests: float
	var tiles_moved: float
	var links: _Links
	var passes: Array
	## The value in `cells` of each of the roster's kinds.
	var kind_values: PackedInt32Array
	var cell_of_tile: PackedInt32Array
	var tile_in_cell: PackedInt32Array
	## The journal: for every removal and slide so far, the tile and the cell that it left.
	var journal_tiles: PackedInt32Array
	var journal_cells: PackedInt32Array
	## A copy that is never played, kept from the first `restart` on.
	var untouched: _Position

	func _init(p_grid: Dictionary) -> void:
		link_tests = 0.0
		tiles_moved = 0.0
		passes = []
		journal_tiles = PackedInt32Array()
		journal_cells = PackedInt32Array()
		untouched = null
		var cells: PackedInt32Array = p_grid["cells"]
		var kinds: _Numbering = _Numbering.new(cells.size())
		var kind_of: PackedInt32Array = _Prelude.ints(_Grid.count_tiles(cells), 0)
		opening = p_grid
		links = _Links.new(p_grid)
		cell_of_tile = _Prelude.ints(kind_of.size(), _NO_CELL)
		tile_in_cell = _Prelude.ints(cells.size(), _NO_TILE)
		var tile: int = 0
		var cell: int = 0
		while cell < cells.size():
			if cells[cell] <= _EMPTY:
				cell += 1
				continue
			kind_of[tile] = kinds.number_of(cells[cell])
			cell_of_tile[tile] = cell
			tile_in_cell[cell] = tile
			tile += 1
			cell += 1
		kind_values = kinds.values
		roster = _Roster.new(kind_of, kinds.values.size())
		for packing: Dictionary in _Gravity.packings_of(p_grid["gravity"]):
			passes.append(_Pass.new(p_grid, packing))
		moves_keep = passes.size() == 0

	## `NO_CELL` once the tile has left the board.
	func cell_of(tile: int) -> int:
		return cell_of_tile[tile]

	## `NO_TILE` if the cell holds none.
	func tile_at(cell: int) -> int:
		return tile_in_cell[cell]

	func is_in_play(tile: int) -> bool:
		return cell_of_tile[tile] != _NO_CELL

	## The tile's kind as `cells` has it.
	func kind_value_of(tile: int) -> int:
		return kind_values[roster.kind_of[tile]]

	## Whether two tiles in play would go together, if a path joined them.
	func may_pair(a: int, b: int) -> bool:
		return roster.kind_of[a] == roster.kind_of[b]

	## Whether a path joins two tiles in play, whatever their kinds.
	func linked(a: int, b: int) -> bool:
		link_tests += 1.0
		return links.linked(cell_of_tile[a], cell_of_tile[b])

	## Whether two tiles in play are a move.
	func is_legal(a: int, b: int) -> bool:
		link_tests += 1.0
		return links.linked(cell_of_tile[a], cell_of_tile[b]) and may_pair(a, b)

	func path_of(pair: int) -> Array:
		var from: int = cell_of_tile[_Pair.first_of(pair)]
		return _Path.simplest_path(opening, links, from, cell_of_tile[_Pair.second_of(pair)])

	## The turns in the simplest path of a pair that is linked.
	func turns_of(pair: int) -> int:
		var from: int = cell_of_tile[_Pair.first_of(pair)]
		return _Path.count_turns(opening, links, from, cell_of_tile[_Pair.second_of(pair)])

	## A pair as the cells that its tiles are in now.
	func move_of(pair: int) -> Dictionary:
		var a: int = cell_of_tile[_Pair.first_of(pair)]
		var b: int = cell_of_tile[_Pair.second_of(pair)]
		return {"a": mini(a, b), "b": maxi(a, b)}

	## The board as it stands.
	func grid() -> Dictionary:
		var cells: PackedInt32Array = opening["cells"].duplicate()
		for cell: int in range(cells.size()):
			var tile: int = tile_in_cell[cell]
			cells[cell] = mini(cells[cell], _EMPTY) if tile == _NO_TILE else kind_value_of(tile)
		return _Grid.with_cells(opening, cells)

	## Makes `scratch` the link test of this position, for a caller to experiment on.
	func copy_links_to(scratch: _Links) -> void:
		scratch.copy_from(links)

	## Removes two tiles, unchecked, and lets the others fall.
	func play(pair: int) -> void:
		var mark_: int = journal_tiles.size()
		remove(_Pair.first_of(pair))
		remove(_Pair.second_of(pair))
		for at: int in range(passes.size()):
			var pass_: _Pass = passes[at]
			while not pass_.is_settled():
				pack(pass_.next_loose())
				pass_.settle()
		# Most cells that a tile left have been filled again, so the links hear only the outcome.
		for at: int in range(mark_, journal_tiles.size()):
			tell_links(journal_cells[at])
			var landing: int = cell_of_tile[journal_tiles[at]]
			if landing != _NO_CELL:
				links.set_(landing, true)
		tiles_moved += float(journal_tiles.size() - mark_)

	## A point to which `rewind` can return.
	func mark() -> int:
		return journal_tiles.size()

	## The cells that tiles have left or come to since a mark. One may be listed several times.
	func cells_touched_since(p_mark: int) -> PackedInt32Array:
		var touched: PackedInt32Array = PackedInt32Array()
		var at: int = p_mark
		while at < journal_tiles.size():
			touched.append(journal_cells[at])
			var landing: int = cell_of_tile[journal_tiles[at]]
			if landing != _NO_CELL:
				touched.append(landing)
			at += 1
		return touched

	func rewind(p_mark: int) -> void:
		var touched: PackedInt32Array = cells_touched_since(p_mark)
		while journal_tiles.size() > p_mark:
			var tile: int = _Prelude.take_last(journal_tiles)
			if is_in_play(tile):
				lift(tile)
			else:
				roster.add(tile)
			put(tile, _Prelude.take_last(journal_cells))
		for at: int in range(touched.size()):
			tell_links(touched[at])

	## As rewinding to the start, but in a time that does not grow with the moves played.
	func restart() -> void:
		var untouched_: _Position = untouched if untouched != null else _Position.new(opening)
		untouched = untouched_
		journal_tiles.resize(0)
		journal_cells.resize(0)
		links.copy_from(untouched_.links)
		tile_in_cell.fill(_NO_TILE)
		var tile: int = 0
		while tile < cell_of_tile.size():
			if not is_in_play(tile):
				roster.add(tile)
			put(tile, untouched_.cell_of_tile[tile])
			tile += 1

	func remove(tile: int) -> void:
		roster.remove(tile)
		note(tile)
		lift(tile)

	func pack(stretch: _Stretch) -> void:
		var foot: int = stretch.foot
		var rise: int = stretch.rise
		var size: int = stretch.size
		var landing: int = foot
		for height: int in range(size):
			var cell: int = foot + height * rise
			var tile: int = tile_in_cell[cell]
			if tile == _NO_TILE:
				continue
			if cell != landing:
				note(tile)
				lift(tile)
				put(tile, landing)
			landing += rise

	## Enters in the journal a tile that is about to leave its cell.
	func note(tile: int) -> void:
		journal_tiles.append(tile)
		journal_cells.append(cell_of_tile[tile])

	func lift(tile: int) -> void:
		var cell: int = cell_of_tile[tile]
		cell_of_tile[tile] = _NO_CELL
		tile_in_cell[cell] = _NO_TILE
		for at: int in range(passes.size()):
			passes[at].loosen(cell)

	func put(tile: int, cell: int) -> void:
		cell_of_tile[tile] = cell
		tile_in_cell[cell] = tile
		for at: int in range(passes.size()):
			passes[at].loosen(cell)

	func tell_links(cell: int) -> void:
		links.set_(cell, tile_in_cell[cell] != _NO_TILE)


# --- board/deal/wall-guard ---

## How far to look for a new mate before judging a move too risky.
const _VISITS_PER_MOVE: int = 24


## Steers a deal among walls. Walls can leave the last tiles out of each other's sight, so the
## guard keeps a mate in sight for every occupied cell, and turns down moves that would strand one.
class _WallGuard:
	## The occupied cells that have no mate.
	var stranded: PackedInt32Array
	var matching: _Matching
	var set_up_visits: int

	func _init(grid: Dictionary, sightlines: _Sightlines) -> void:
		stranded = PackedInt32Array()
		set_up_visits = 0
		var cells: PackedInt32Array = grid["cells"]
		var cols: int = grid["cols"]
		var matching_: _Matching = _Matching.new(sightlines, cells.size())
		matching = matching_
		var occupied: PackedInt32Array = PackedInt32Array()
		var cell: int = 0
		while cell < cells.size():
			if cells[cell] > _EMPTY:
				occupied.append(cell)
			cell += 1
		for cell_2: int in occupied:
			matching_.add(cell_2)
		# No tile can come between neighbours, so they make the best mates.
		for cell_2: int in occupied:
			if not matching_.is_single(cell_2):
				continue
			var below: int = cell_2 + cols
			if (cell_2 + 1) % cols != 0 and matching_.is_single(cell_2 + 1):
				matching_.pair(cell_2, cell_2 + 1)
			elif below < cells.size() and matching_.is_single(below):
				matching_.pair(cell_2, below)
		stranded = mend(occupied, _MOST_INT)
		set_up_visits = matching_.visits
		matching_.commit()

	## How many cells the judging of moves has visited.
	func visits() -> int:
		return matching.visits - set_up_visits

	## A tile and its mate, if a path joins them now.
	func linked_mates(position: _Position, tile: int) -> int:
		var mate: int = matching.mate_of(position.cell_of(tile))
		if mate == _NO_CELL:
			return _NO_PAIR
		var other: int = position.tile_at(mate)
		return _Pair.pair_of(tile, other) if position.linked(tile, other) else _NO_PAIR

	## Whether playing a pair strands no more cells. If so, the guard moves on to the position after
	## it, and the caller must play it next.
	func admits(position: _Position, pair: int) -> bool:
		var stranded_: PackedInt32Array = mend(follow(position, pair), _VISITS_PER_MOVE)
		if stranded_.size() > stranded.size():
			matching.revert()
			return false
		matching.commit()
		stranded = stranded_
		return true

	## Moves on to the position after a pair that the caller will play, whatever it strands.
	func allow(position: _Position, pair: int) -> void:
		stranded = mend(follow(position, pair), _MOST_INT)
		matching.commit()

	## Makes the members those cells that a move leaves occupied. Returns any that may be single.
	func follow(position: _Position, pair: int) -> PackedInt32Array:
		var unsure: PackedInt32Array = stranded.duplicate()
		var mark: int = position.mark()
		position.play(pair)
		for cell: int in position.cells_touched_since(mark):
			var is_occupied: bool = position.tile_at(cell) != _NO_TILE
			if matching.has(cell) == is_occupied:
				continue
			if is_occupied:
				matching.add(cell)
				unsure.append(cell)
			else:
				if matching.mate_of(cell) != _NO_CELL:
					unsure.append(matching.mate_of(cell))
				matching.remove(cell)
		position.rewind(mark)
		return unsure

	## Finds mates for those of `cells` that are single, and returns the ones that stay so.
	func mend(cells: PackedInt32Array, most_visits: int) -> PackedInt32Array:
		for cell: int in cells:
			if matching.is_single(cell):
				matching.augment(cell, most_visits)
		var singles: PackedInt32Array = PackedInt32Array()
		var listed: _IntMap = _IntMap.new()
		for cell: int in cells:
			if not matching.is_single(cell) or listed.has(cell):
				continue
			listed.set_(cell, 1)
			singles.append(cell)
		return singles


# --- board/options/shapes ---

const _SHAPES: Array = ["rectangle", "diamond", "ring", "heart", "cross", "pyramid", "frame"]
## The marks of a drawing, and the cell that each stands for.
const _MARKS: String = "o.#"
const _MARKED_CELLS: PackedInt32Array = [1, 0, -1]


class _Shapes:
	## The cells of a built-in shape, which always has an even number of tiles.
	static func scale_shape(name: String, rows: int, cols: int) -> PackedInt32Array:
		var cells: PackedInt32Array = _Prelude.ints(rows * cols, _BLANK)
		var slack: float = 1.0 / mini(rows, cols)
		var row: int = 0
		while name != "rectangle" and row < rows:
			for col: int in range(cols):
				var x: float = float(absi(2 * col + 1 - cols)) / cols
				if not covers(name, x, float(2 * row + 1 - rows) / rows, slack):
					cells[row * cols + col] = _EMPTY
			row += 1
		if _Grid.count_tiles(cells) % 2 == 1:
			# Only a middle column can make the count odd, so changing its centre keeps the symmetry.
			var centre: int = (rows >> 1) * cols + (cols >> 1)
			cells[centre] = _EMPTY if cells[centre] == _BLANK else _BLANK
		return cells

	## Whether a shape covers a cell. `x` is the distance of the cell's centre from the board's upright
	## axis, from 0 to 1, so every shape is symmetric; `y` runs from -1 at the top to 1 at the bottom.
	## `slack` is half a cell, in the units of the shorter side.
	static func covers(name: String, x: float, y: float, slack: float) -> bool:
		if name == "diamond":
			return x + absf(y) <= 1.0 + slack / 2.0
		if name == "ring":
			return x * x + y * y <= 1.05 and x * x + y * y >= 0.24
		if name == "cross":
			return minf(x, absf(y)) <= maxf(0.4, slack)
		if name == "pyramid":
			return x <= (y + 1.0 + slack) / 2.0 + slack / 4.0
		if name == "frame":
			return maxf(x, absf(y)) >= 0.5
		return is_in_heart(x, y, slack)

	static func is_in_heart(x: float, y: float, slack: float) -> bool:
		if y >= -0.15:
			return x <= (1.0 - y) * 0.85 + slack * 0.6
		var is_in_lobe: bool = (x - 0.5) * (x - 0.5) + 0.6 * (y + 0.35) * (y + 0.35) <= 0.27
		return is_in_lobe or y > -0.5 and x < 0.5

	## The cells of a shape drawn as rows of `o`, `.` and `#`.
	static func read_drawing(drawing: Array) -> Variant:
		var marks: PackedInt32Array = _Prelude.units_of(_MARKS)
		var cells: PackedInt32Array = PackedInt32Array()
		var wanted: int = _Prelude.units_of(drawing[0]).size()
		for row: int in range(drawing.size()):
			var units: PackedInt32Array = _Prelude.units_of(drawing[row])
			for col: int in range(units.size()):
				var mark: int = marks.find(units[col])
				if mark < 0:
					return _CoreRefusal.invalid("stray-mark", {"row": row, "mark": character_at(units, col)}, [["shape"]])
				cells.append(_MARKED_CELLS[mark])
			if units.size() != wanted:
				return _CoreRefusal.invalid(
					"ragged-shape",
					{"row": row, "first": 0, "cells": units.size(), "wanted": wanted},
					[["shape"]]
				)
		return cells

	static func character_at(units: PackedInt32Array, at: int) -> String:
		var has_two_units: bool = units[at] >= 0xd800 and units[at] < 0xdc00 and at + 1 < units.size()
		return _Prelude.text_of(_Prelude.slice(units, at, at + 2 if has_two_units else at + 1))


# --- board/options/table ---
# Every option of boards, each declared here and nowhere else.

const _SIDE: Dictionary = {
	"kind": "whole",
	"least": 1.0,
	"most": 100.0,
	"isLimit": true,
	"isNullable": false,
	"names": [],
	"parts": [],
	"entries": [],
	"wanted": "",
}
const _SHARE: Dictionary = {
	"kind": "number",
	"least": 0.0,
	"most": 1.0,
	"isLimit": false,
	"isNullable": false,
	"names": [],
	"parts": [],
	"entries": [],
	"wanted": "",
}
const _SEED: Dictionary = {
	"kind": "either",
	"least": 0.0,
	"most": 0.0,
	"isLimit": false,
	"isNullable": false,
	"names": [],
	"parts": [
		{
			"kind": "text",
			"least": 0.0,
			"most": 1024.0,
			"isLimit": true,
			"isNullable": false,
			"names": [],
			"parts": [],
			"entries": [],
			"wanted": "",
		},
		{
			"kind": "whole",
			"least": -9007199254740991 * 1.0,
			"most": 9007199254740991 * 1.0,
			"isLimit": false,
			"isNullable": false,
			"names": [],
			"parts": [],
			"entries": [],
			"wanted": "a-seed",
		},
	],
	"entries": [],
	"wanted": "a-seed",
}
const _DRAWN_ROW: Dictionary = {
	"kind": "text",
	"least": 1.0,
	"most": 100.0,
	"isLimit": true,
	"isNullable": false,
	"names": [],
	"parts": [],
	"entries": [],
	"wanted": "a-drawn-row",
}
const _DRAWING: Dictionary = {
	"kind": "list",
	"least": 1.0,
	"most": 100.0,
	"isLimit": true,
	"isNullable": false,
	"names": [],
	"parts": [_DRAWN_ROW],
	"entries": [],
	"wanted": "a-drawing",
}
## These two are also fields of a stored board.
const _GRAVITY_ENTRY: Dictionary = {
	"name": "gravity",
	"schema": {
		"kind": "choice",
		"least": 0.0,
		"most": 0.0,
		"isLimit": false,
		"isNullable": false,
		"names": _GRAVITIES,
		"parts": [],
		"entries": [],
		"wanted": "",
	},
	"isRequired": false,
	"fallback": "none",
	"help": "how the tiles slide after every move",
}
const _BORDER_ENTRY: Dictionary = {
	"name": "border",
	"schema": {
		"kind": "flag",
		"least": 0.0,
		"most": 0.0,
		"isLimit": false,
		"isNullable": false,
		"names": [],
		"parts": [],
		"entries": [],
		"wanted": "",
	},
	"isRequired": false,
	"fallback": true,
	"help": "let paths run round the outside of the grid",
}
const _BOARD_OPTIONS: Dictionary = {
	"kind": "options",
	"least": 0.0,
	"most": 0.0,
	"isLimit": false,
	"isNullable": false,
	"names": [],
	"parts": [],
	"entries": [
		{
			"name": "seed",
			"schema": _SEED,
			"isRequired": false,
			"help": "the same seed and options give the same level",
		},
		{
			"name": "rows",
			"schema": _SIDE,
			"isRequired": false,
			"fallback": 8,
			"help": "rows of cells",
		},
		{
			"name": "cols",
			"schema": _SIDE,
			"isRequired": false,
			"fallback": 18,
			"help": "columns of cells",
		},
		{
			"name": "kinds",
			"schema": {
				"kind": "whole",
				"least": 1.0,
				"most": 9007199254740991 * 1.0,
				"isLimit": false,
				"isNullable": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"help": "kinds of tile; a quarter of the tiles unless given",
		},
		{
			"name": "kindPool",
			"schema": {
				"kind": "whole",
				"least": 1.0,
				"most": 2147483647.0,
				"isLimit": false,
				"isNullable": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"help": "draw the board's kinds from 1 to this many",
		},
		{
			"name": "fill",
			"schema": {
				"kind": "choice",
				"least": 0.0,
				"most": 0.0,
				"isLimit": false,
				"isNullable": false,
				"names": _FILLS,
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"fallback": "even",
			"help": "how many tiles each kind gets",
		},
		_GRAVITY_ENTRY,
		_BORDER_ENTRY,
		{
			"name": "shape",
			"schema": {
				"kind": "either",
				"least": 0.0,
				"most": 0.0,
				"isLimit": false,
				"isNullable": false,
				"names": [],
				"parts": [
					{
						"kind": "choice",
						"least": 0.0,
						"most": 0.0,
						"isLimit": false,
						"isNullable": false,
						"names": _SHAPES,
						"parts": [],
						"entries": [],
						"wanted": "",
					},
					_DRAWING,
				],
				"entries": [],
				"wanted": "a-shape",
			},
			"isRequired": false,
			"help": "a drawing, or a built-in shape",
		},
		{
			"name": "keepShape",
			"schema": {
				"kind": "flag",
				"least": 0.0,
				"most": 0.0,
				"isLimit": false,
				"isNullable": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"fallback": false,
			"help": "keep tiles out of the shape's gaps",
		},
		{
			"name": "solvable",
			"schema": {
				"kind": "flag",
				"least": 0.0,
				"most": 0.0,
				"isLimit": false,
				"isNullable": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"fallback": true,
			"help": "make sure that the board can be won",
		},
		{
			"name": "difficulty",
			"schema": _SHARE,
			"isRequired": false,
			"help": "from 0 (easiest) to 1 (hardest)",
		},
		{
			"name": "winRate",
			"schema": _SHARE,
			"isRequired": false,
			"help": "the share of careless games that clear the board",
		},
	],
	"wanted": "",
}
const _TABLE_BUDGET: Dictionary = {
	"kind": "whole",
	"least": 0.0,
	"most": 9007199254740991 * 1.0,
	"isLimit": false,
	"isNullable": false,
	"names": [],
	"parts": [],
	"entries": [],
	"wanted": "",
}
const _SOLVE_OPTIONS: Dictionary = {
	"kind": "options",
	"least": 0.0,
	"most": 0.0,
	"isLimit": false,
	"isNullable": false,
	"names": [],
	"parts": [],
	"entries": [{
		"name": "budget",
		"schema": _TABLE_BUDGET,
		"isRequired": false,
		"fallback": 500000,
		"help": "how many steps the search may take; a step is one move tried, or 256 link tests",
	}],
	"wanted": "",
}
## The budget is small, because a hint runs on a phone's UI thread.
const _HINT_OPTIONS: Dictionary = {
	"kind": "options",
	"least": 0.0,
	"most": 0.0,
	"isLimit": false,
	"isNullable": false,
	"names": [],
	"parts": [],
	"entries": [{
		"name": "budget",
		"schema": _TABLE_BUDGET,
		"isRequired": false,
		"fallback": 2000,
		"help": "how many steps the search may take; a step is one move tried, or 256 link tests",
	}],
	"wanted": "",
}
const _RATE_OPTIONS: Dictionary = {
	"kind": "options",
	"least": 0.0,
	"most": 0.0,
	"isLimit": false,
	"isNullable": false,
	"names": [],
	"parts": [],
	"entries": [
		{
			"name": "games",
			"schema": {
				"kind": "whole",
				"least": 1.0,
				"most": 1000000.0,
				"isLimit": true,
				"isNullable": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"fallback": 1000,
			"help": "games to play; unless given, fewer on a very large board",
		},
		{
			"name": "seed",
			"schema": _SEED,
			"isRequired": false,
			"fallback": "",
			"help": "the same seed gives a board the same rating",
		},
	],
	"wanted": "",
}


# --- board/options/stored ---
# A board as it is stored, or made by hand.

const _BOARD_FORMAT: String = "pathloom-board"
const _TALLY: Dictionary = {
	"kind": "whole",
	"least": 0.0,
	"most": 9007199254740991 * 1.0,
	"isLimit": false,
	"isNullable": false,
	"names": [],
	"parts": [],
	"entries": [],
	"wanted": "",
}
const _STORED_MOVES: Dictionary = {
	"kind": "list",
	"least": 0.0,
	"most": 9007199254740991 * 1.0,
	"isLimit": false,
	"isNullable": false,
	"names": [],
	"parts": [{
		"kind": "record",
		"least": 0.0,
		"most": 0.0,
		"isLimit": false,
		"isNullable": false,
		"names": [],
		"parts": [],
		"entries": [
			{"name": "a", "schema": _TALLY, "isRequired": true, "help": ""},
			{"name": "b", "schema": _TALLY, "isRequired": true, "help": ""},
		],
		"wanted": "",
	}],
	"entries": [],
	"wanted": "",
}
const _STORED_NAMES: Dictionary = {
	"kind": "list",
	"least": 0.0,
	"most": 9007199254740991 * 1.0,
	"isLimit": false,
	"isNullable": false,
	"names": [],
	"parts": [{
		"kind": "text",
		"least": 0.0,
		"most": 9007199254740991 * 1.0,
		"isLimit": false,
		"isNullable": false,
		"names": [],
		"parts": [],
		"entries": [],
		"wanted": "",
	}],
	"entries": [],
	"wanted": "",
}
const _STORED_RATING: Dictionary = {
	"kind": "record",
	"least": 0.0,
	"most": 0.0,
	"isLimit": false,
	"isNullable": false,
	"names": [],
	"parts": [],
	"entries": [
		{"name": "winRate", "schema": _SHARE, "isRequired": true, "help": ""},
		{"name": "winRateLow", "schema": _SHARE, "isRequired": true, "help": ""},
		{"name": "winRateHigh", "schema": _SHARE, "isRequired": true, "help": ""},
		{
			"name": "choices",
			"schema": {
				"kind": "number",
				"least": -9007199254740991 * 1.0,
				"most": 9007199254740991 * 1.0,
				"isLimit": false,
				"isNullable": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": true,
			"help": "",
		},
		{"name": "openingMoves", "schema": _TALLY, "isRequired": true, "help": ""},
		{
			"name": "links",
			"schema": {
				"kind": "record",
				"least": 0.0,
				"most": 0.0,
				"isLimit": false,
				"isNullable": false,
				"names": [],
				"parts": [],
				"entries": [
					{"name": "straight", "schema": _SHARE, "isRequired": true, "help": ""},
					{"name": "oneTurn", "schema": _SHARE, "isRequired": true, "help": ""},
					{"name": "twoTurns", "schema": _SHARE, "isRequired": true, "help": ""},
				],
				"wanted": "",
			},
			"isRequired": true,
			"help": "",
		},
		{
			"name": "games",
			"schema": {
				"kind": "whole",
				"least": 1.0,
				"most": 9007199254740991 * 1.0,
				"isLimit": false,
				"isNullable": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": true,
			"help": "",
		},
	],
	"wanted": "",
}
## The fields that play needs.
const _GRID_ENTRIES: Array = [
	{
		"name": "format",
		"schema": {
			"kind": "choice",
			"least": 0.0,
			"most": 0.0,
			"isLimit": false,
			"isNullable": false,
			"names": ["pathloom-board"],
			"parts": [],
			"entries": [],
			"wanted": "",
		},
		"isRequired": false,
		"help": "",
	},
	{
		"name": "version",
		"schema": {
			"kind": "version",
			"least": 1.0,
			"most": 1.0,
			"isLimit": false,
			"isNullable": false,
			"names": ["pathloom-board"],
			"parts": [],
			"entries": [],
			"wanted": "",
		},
		"isRequired": false,
		"help": "",
	},
	{"name": "rows", "schema": _SIDE, "isRequired": true, "help": ""},
	{"name": "cols", "schema": _SIDE, "isRequired": true, "help": ""},
	_GRAVITY_ENTRY,
	_BORDER_ENTRY,
	{
		"name": "cells",
		"schema": {
			"kind": "list",
			"least": 0.0,
			"most": 9007199254740991 * 1.0,
			"isLimit": false,
			"isNullable": false,
			"names": [],
			"parts": [{
				"kind": "whole",
				"least": -2.0,
				"most": 2147483647.0,
				"isLimit": false,
				"isNullable": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "a-cell",
			}],
			"entries": [],
			"wanted": "",
		},
		"isRequired": true,
		"help": "row by row: 0 is empty, -1 a wall, -2 a hole, 1 or more a tile's kind",
	},
]
const _STORED_GRID: Dictionary = {
	"kind": "record",
	"least": 0.0,
	"most": 0.0,
	"isLimit": false,
	"isNullable": false,
	"names": [],
	"parts": [],
	"entries": _GRID_ENTRIES,
	"wanted": "",
}
const _STORED_BOARD: Dictionary = {
	"kind": "record",
	"least": 0.0,
	"most": 0.0,
	"isLimit": false,
	"isNullable": false,
	"names": [],
	"parts": [],
	"entries": [
		{
			"name": "format",
			"schema": {
				"kind": "choice",
				"least": 0.0,
				"most": 0.0,
				"isLimit": false,
				"isNullable": false,
				"names": ["pathloom-board"],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"help": "",
		},
		{
			"name": "version",
			"schema": {
				"kind": "version",
				"least": 1.0,
				"most": 1.0,
				"isLimit": false,
				"isNullable": false,
				"names": ["pathloom-board"],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"help": "",
		},
		{"name": "rows", "schema": _SIDE, "isRequired": true, "help": ""},
		{"name": "cols", "schema": _SIDE, "isRequired": true, "help": ""},
		_GRAVITY_ENTRY,
		_BORDER_ENTRY,
		{
			"name": "cells",
			"schema": {
				"kind": "list",
				"least": 0.0,
				"most": 9007199254740991 * 1.0,
				"isLimit": false,
				"isNullable": false,
				"names": [],
				"parts": [{
					"kind": "whole",
					"least": -2.0,
					"most": 2147483647.0,
					"isLimit": false,
					"isNullable": false,
					"names": [],
					"parts": [],
					"entries": [],
					"wanted": "a-cell",
				}],
				"entries": [],
				"wanted": "",
			},
			"isRequired": true,
			"help": "row by row: 0 is empty, -1 a wall, -2 a hole, 1 or more a tile's kind",
		},
		{
			"name": "generator",
			"schema": {
				"kind": "text",
				"least": 0.0,
				"most": 9007199254740991 * 1.0,
				"isLimit": false,
				"isNullable": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"help": "the algorithm that made the board",
		},
		{
			"name": "seed",
			"schema": {
				"kind": "text",
				"least": 0.0,
				"most": 9007199254740991 * 1.0,
				"isLimit": false,
				"isNullable": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"help": "with options, makes the board again",
		},
		{
			"name": "stage",
			"schema": {
				"kind": "text",
				"least": 0.0,
				"most": 9007199254740991 * 1.0,
				"isLimit": false,
				"isNullable": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"help": "the campaign stage that the board belongs to",
		},
		{
			"name": "names",
			"schema": _STORED_NAMES,
			"isRequired": false,
			"help": "the names of kinds 1, 2…",
		},
		{
			"name": "solution",
			"schema": _STORED_MOVES,
			"isRequired": false,
			"help": "pairs of indexes into cells, as they stand at each move",
		},
		{
			"name": "rating",
			"schema": _STORED_RATING,
			"isRequired": false,
			"help": "what a model player makes of the board",
		},
		{
			"name": "options",
			"schema": {
				"kind": "dictionary",
				"least": 0.0,
				"most": 0.0,
				"isLimit": false,
				"isNullable": false,
				"names": [],
				"parts": [
					{
						"kind": "text",
						"least": 0.0,
						"most": 9007199254740991 * 1.0,
						"isLimit": false,
						"isNullable": false,
						"names": [],
						"parts": [],
						"entries": [],
						"wanted": "",
					},
					{
						"kind": "data",
						"least": 0.0,
						"most": 0.0,
						"isLimit": false,
						"isNullable": false,
						"names": [],
						"parts": [],
						"entries": [],
						"wanted": "",
					},
				],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"help": "with seed, make the board again",
		},
	],
	"wanted": "",
}


class _Stored:
	## Checks only what play needs of a board.
	static func read_grid(board: Variant) -> Variant:
		var checked: Variant = _Check.check(_STORED_GRID, board, "the-board", [])
		if checked is _Refusal:
			return checked
		return grid_in(_Options.new(_STORED_GRID, checked.get("value")))

	## A checked copy of a stored or hand-made board, with its header and rules filled in.
	static func read_board(given: Variant, within: Array) -> Variant:
		# Before the schema, which would go through every cell of a huge list first.
		var cells: Variant = _Prelude.field_of(given, "cells") if typeof(given) == TYPE_DICTIONARY else null
		if typeof(cells) >= TYPE_ARRAY and _Prelude.as_list(cells).size() > _MOST_SIDE * _MOST_SIDE:
			var details: Dictionary = {"side": _MOST_SIDE, "cells": _Prelude.as_list(cells).size()}
			return _CoreRefusal.too_large("too-many-cells", details, [within + ["cells"]])
		var checked: Variant = _Check.check(_STORED_BOARD, given, "the-board", within)
		if checked is _Refusal:
			return checked
		var fields: _Options = _Options.new(_STORED_BOARD, checked.get("value"))
		var grid: Variant = grid_in(fields)
		if grid is _Refusal:
			return grid
		var board: Dictionary = board_of(grid)
		if fields.has("generator"):
			board["generator"] = fields.text("generator")
		if fields.has("seed"):
			board["seed"] = fields.text("seed")
		if fields.has("stage"):
			board["stage"] = fields.text("stage")
		if fields.has("names"):
			board["names"] = fields.value("names")
		if fields.has("solution"):
			board["solution"] = fields.value("solution")
		if fields.has("rating"):
			board["rating"] = fields.value("rating")
		if fields.has("options"):
			board["options"] = fields.value("options")
		return board

	## A board that holds only a grid. The absent fields are listed to fix the order of a file.
	static func board_of(grid: Dictionary) -> Dictionary:
		return {
			"format": _BOARD_FORMAT,
			"version": 1,
			"rows": grid["rows"],
			"cols": grid["cols"],
			"gravity": grid["gravity"],
			"border": grid["border"],
			"cells": grid["cells"].duplicate(),
		}

	static func grid_of(board: Dictionary) -> Dictionary:
		var rows: int = board["rows"]
		var cols: int = board["cols"]
		var cells: PackedInt32Array = board["cells"]
		var gravity: String = board["gravity"]
		var border: bool = board["border"]
		return {
			"rows": rows,
			"cols": cols,
			"cells": cells,
			"gravity": gravity,
			"border": border,
		}

	## A copy of the solution of a board that has passed `read_grid`, if it is a list of moves.
	static func sound_solution(board: Variant) -> Variant:
		var solution: Variant = _Prelude.field_of(board, "solution")
		if solution == null:
			return null
		var checked: Variant = _Check.check(_STORED_MOVES, solution, "the-board", [])
		if checked is _Refusal:
			return null
		return checked.get("value")

	## A copy of the names of a board that has passed `read_grid`, or none if they are not sound.
	static func sound_names(board: Variant) -> Array:
		var checked: Variant = _Check.check(_STORED_NAMES, _Prelude.field_of(board, "names"), "the-board", [])
		if checked is _Refusal:
			return []
		return checked.get("value")

	static func grid_in(fields: _Options) -> Variant:
		var rows: int = fields.whole("rows")
		var cols: int = fields.whole("cols")
		var cells: PackedInt32Array = fields.value("cells")
		if cells.size() != rows * cols:
			var details: Dictionary = {"cells": cells.size(), "rows": rows, "cols": cols, "needed": rows * cols}
			return _CoreRefusal.invalid("wrong-cell-count", details, [["cells"]])
		return {
			"rows": rows,
			"cols": cols,
			"cells": cells,
			"gravity": fields.text("gravity"),
			"border": fields.flag("border"),
		}


# --- board/moves ---
# Questions about one position, quick enough to ask on every frame.

class _Moves:
	## The corners of the path that would remove the tiles in two cells; empty if there is none.
	static func find_path(board: Variant, a: Variant, b: Variant) -> Variant:
		var grid: Variant = _Stored.read_grid(board)
		if grid is _Refusal:
			return grid
		if not _Grid.is_cell(grid, a):
			return refuse_cell(grid, "a", a)
		if not _Grid.is_cell(grid, b):
			return refuse_cell(grid, "b", b)
		var cells: PackedInt32Array = grid["cells"]
		var from: int = _Prelude.as_int(a)
		var to: int = _Prelude.as_int(b)
		var none: Array = []
		if from == to or cells[from] <= _EMPTY or cells[from] != cells[to]:
			return none
		return _Path.simplest_path(grid, _Links.new(grid), from, to)

	static func moves_on(grid: Dictionary) -> Array:
		var cells: PackedInt32Array = grid["cells"]
		var links: _Links = _Links.new(grid)
		# Chains each tile to the next whose kind has the same hash, which is cheaper than a map of lists.
		var buckets: int = (cells.size() >> 1) + 1
		var first_in_bucket: PackedInt32Array = _Prelude.ints(buckets, _NO_CELL)
		var next: PackedInt32Array = _Prelude.ints(cells.size(), _NO_CELL)
		for cell: int in range(cells.size() - 1, -1, -1):
			var kind: int = cells[cell]
			if kind <= _EMPTY:
				continue
			var bucket: int = kind if kind < buckets else kind % buckets
			next[cell] = first_in_bucket[bucket]
			first_in_bucket[bucket] = cell
		var moves: Array = []
		for a: int in range(cells.size()):
			var b: int = next[a]
			while b != _NO_CELL:
				if cells[a] == cells[b] and links.linked(a, b):
					moves.append({"a": a, "b": b})
				b = next[b]
		return moves

	static func refuse_cell(grid: Dictionary, name: String, got: Variant) -> _Refusal:
		var last: int = grid["cells"].size() - 1
		return _CoreRefusal.invalid(
			"not-a-cell",
			_Prelude.present({"name": name, "first": 0, "last": last, "got": _Glimpse.glimpse(got)}),
			[]
		)


# --- board/rules/referee ---
# Judges the moves that a player or a stored solution claims.

class _Referee:
	## The tiles in two cells, if they would go together given a path.
	static func judge_match(position: _Position, a: Variant, b: Variant) -> Variant:
		var grid: Dictionary = position.opening
		if not _Grid.is_cell(grid, a) or not _Grid.is_cell(grid, b):
			var got: Variant = _Glimpse.glimpse(b if _Grid.is_cell(grid, a) else a)
			return _CoreRefusal.invalid(
				"off-board",
				_Prelude.present({"first": 0, "last": grid["cells"].size() - 1, "got": got}),
				[]
			)
		var one: int = position.tile_at(_Prelude.as_int(a))
		var other: int = position.tile_at(_Prelude.as_int(b))
		if one == _NO_TILE or other == _NO_TILE:
			return _CoreRefusal.invalid(
				"no-tile",
				{"cell": _Grid.name_cell(grid, _Prelude.as_int(a if one == _NO_TILE else b))},
				[]
			)
		if one == other:
			return _CoreRefusal.invalid("same-cell", {"cell": _Grid.name_cell(grid, _Prelude.as_int(a))}, [])
		var pair: int = _Pair.pair_of(one, other)
		return (pair as Variant) if position.may_pair(one, other) else refuse_pair(position, "different-kinds", pair)

	## The tiles in two cells, if they are a legal move.
	static func judge_move(position: _Position, a: Variant, b: Variant) -> Variant:
		var pair: Variant = judge_match(position, a, b)
		if pair is _Refusal:
			return pair
		if position.linked(_Pair.first_of(pair), _Pair.second_of(pair)):
			return pair
		return refuse_pair(position, "no-path", pair)

	static func refuse_pair(position: _Position, reason: String, pair: int) -> _Refusal:
		var a: Dictionary = _Grid.name_cell(position.opening, position.cell_of(_Pair.first_of(pair)))
		var b: Dictionary = _Grid.name_cell(position.opening, position.cell_of(_Pair.second_of(pair)))
		return _CoreRefusal.invalid(reason, {"a": a, "b": b}, [])

	## Plays a claimed solution as far as it is legal, and puts the tiles back.
	static func replay(position: _Position, solution: Array) -> Dictionary:
		var mark: int = position.mark()
		var result: Dictionary = {"pairs": PackedInt32Array()}
		for move: Dictionary in solution:
			var pair: Variant = judge_move(position, move["a"], move["b"])
			if pair is _Refusal:
				result["fault"] = _CoreRefusal.say("solution-illegal", {"step": result["pairs"].size(), "cause": pair.phrase})
				break
			result["pairs"].append(pair)
			position.play(pair)
		var left: int = position.roster.size
		if result.get("fault") == null and left > 0:
			result["fault"] = _CoreRefusal.say("solution-short", {"left": left})
		position.rewind(mark)
		return result

	## The cells that `pairs` are in as each comes to be played. Puts the tiles back.
	static func moves_of(position: _Position, pairs: PackedInt32Array) -> Array:
		var mark: int = position.mark()
		var moves: Array = []
		for pair: int in pairs:
			moves.append(position.move_of(pair))
			position.play(pair)
		position.rewind(mark)
		return moves


# --- board/rules/regions ---

const _NO_REGION: int = -1


class _Regions:
	## Numbers the regions that walls cut a board into, and gives the region of each cell. Neither a
	## path nor a sliding tile ever leaves its region. The border joins all that touch it.
	static func regions_of(grid: Dictionary) -> PackedInt32Array:
		var rows: int = grid["rows"]
		var cols: int = grid["cols"]
		var cells: PackedInt32Array = grid["cells"]
		var region_at: PackedInt32Array = _Prelude.ints(cells.size(), _NO_REGION)
		var cell: int = 0
		while grid["border"] and cell < cells.size():
			var row: int = cell / cols
			var col: int = cell % cols
			var is_on_edge: bool = row == 0 or col == 0 or row == rows - 1 or col == cols - 1
			if is_on_edge:
				flood(grid, region_at, cell, 0)
			cell += 1
		var regions: int = 1
		for cell_2: int in range(cells.size()):
			if cells[cell_2] == _WALL or region_at[cell_2] != _NO_REGION:
				continue
			flood(grid, region_at, cell_2, regions)
			regions += 1
		return region_at

	static func flood(grid: Dictionary, region_at: PackedInt32Array, source: int, region: int) -> void:
		var cols: int = grid["cols"]
		var cells: PackedInt32Array = grid["cells"]
		var pending: PackedInt32Array = PackedInt32Array([source])
		while pending.size() > 0:
			var cell: int = _Prelude.take_last(pending)
			if cells[cell] == _WALL or region_at[cell] != _NO_REGION:
				continue
			region_at[cell] = region
			if cell >= cols:
				pending.append(cell - cols)
			if cell + cols < cells.size():
				pending.append(cell + cols)
			if cell % cols > 0:
				pending.append(cell - 1)
			if cell % cols < cols - 1:
				pending.append(cell + 1)

	## @param group_at The group of each cell that holds a tile, from 0 to the number of cells.
	static func find_odd_group(cells: PackedInt32Array, group_at: PackedInt32Array) -> Variant:
		var counts: PackedInt32Array = _Prelude.ints(cells.size() + 1, 0)
		for cell: int in range(cells.size()):
			if cells[cell] > _EMPTY:
				counts[group_at[cell]] += 1
		for cell: int in range(cells.size()):
			if cells[cell] <= _EMPTY:
				continue
			var count: int = counts[group_at[cell]]
			if count % 2 == 1:
				return {"cell": cell, "count": count}
		return null


# --- board/generator-1/sweep ---

## A sweep gives up after this many matches, so that a deal's cost grows only with its tiles.
const _PATIENCE: int = 256
## A kind with more tiles than this is sampled.
const _FEW_TILES: int = 8
const _SAMPLES: int = 32


## Goes round the kinds in search of legal pairs, each time from where it stopped.
class _Sweep:
	var position: _Position
	var random: _Random
	var guard: _WallGuard
	var kind: int

	func _init(p_position: _Position, p_random: _Random, p_guard: _WallGuard) -> void:
		kind = 0
		position = p_position
		random = p_random
		guard = p_guard

	## The next legal pair that the guard admits, or `NO_PAIR`.
	func find() -> int:
		var by_kind: PackedInt32Array = position.roster.by_kind
		var start: PackedInt32Array = position.roster.start
		var count: PackedInt32Array = position.roster.count
		var matches: int = position.roster.matches
		var left: int = mini(matches, _PATIENCE)
		while left > 0:
			kind = 0 if kind + 1 == count.size() else kind + 1
			var size: int = count[kind]
			if size > _FEW_TILES:
				var sampled: int = sample(start[kind], size)
				if sampled != _NO_PAIR:
					return sampled
				left -= _SAMPLES
				continue
			var end: int = start[kind] + size
			for a: int in range(end - size, end - 1):
				for b: int in range(a + 1, end):
					left -= 1
					if not position.linked(by_kind[a], by_kind[b]):
						continue
					var pair: int = _Pair.pair_of(by_kind[a], by_kind[b])
					if admits(pair):
						return pair
		return _NO_PAIR

	## Whether the guard, if there is one, lets this pair be played. If so, it must be.
	func admits(pair: int) -> bool:
		return guard == null or guard.admits(position, pair)

	func sample(first: int, size: int) -> int:
		var roster: _Roster = position.roster
		for _tries: int in range(_SAMPLES):
			var tile: int = roster.by_kind[first + random.below(size)]
			var twin: int = roster.draw_twin(tile, random)
			if position.linked(tile, twin) and admits(_Pair.pair_of(tile, twin)):
				return _Pair.pair_of(tile, twin)
		return _NO_PAIR


# --- board/generator-1/deal-and-repair ---

## How many rows and columns away to look for a tile's partner, before looking everywhere.
const _REACH: int = 7
## How near to the last move a new link is likely to begin, and how many tiles there to try.
const _NEAR: int = 1
const _ANCHORS: int = 4


## Deal and repair: plays a shuffled board, and wherever play sticks, swaps the kinds of two tiles
## so that a pair that is linked becomes a match.
##
## Paths and gravity depend on where tiles are, never on their kinds, and a swap touches only tiles
## that are still in play. So the moves already made stay legal, and all of them are a solution.
class _DealAndRepair:
	var position: _Position
	var random: _Random
	var guard: _WallGuard
	var sweep: _Sweep
	var solution: Array
	var last_pair: int
	## The position's mark before the last move.
	var last_mark: int

	func _init(shuffled: Dictionary, p_random: _Random, p_guard: _WallGuard) -> void:
		solution = []
		last_pair = _NO_PAIR
		last_mark = 0
		position = _Position.new(shuffled)
		random = p_random
		guard = p_guard
		sweep = _Sweep.new(position, p_random, p_guard)

	## Fails only where walls leave no two tiles linked.
	func run() -> Variant:
		while position.roster.size > 0:
			var pair: int = sweep.find()
			if pair == _NO_PAIR:
				pair = repair()
			if pair == _NO_PAIR:
				return null
			solution.append(position.move_of(pair))
			last_pair = pair
			last_mark = position.mark()
			position.play(pair)
		var cells: PackedInt32Array = position.opening["cells"].duplicate()
		var tile: int = 0
		for cell: int in range(cells.size()):
			if cells[cell] <= _EMPTY:
				continue
			cells[cell] = position.kind_value_of(tile)
			tile += 1
		return {"cells": cells, "solution": solution}

	## Makes a match of two linked tiles.
	func repair() -> int:
		var pair: int = new_link()
		if pair == _NO_PAIR:
			pair = admitted_link()
		if pair == _NO_PAIR:
			pair = any_link()
		if pair == _NO_PAIR or position.may_pair(_Pair.first_of(pair), _Pair.second_of(pair)):
			return pair
		position.roster.swap_kinds(
			_Pair.second_of(pair),
			position.roster.draw_twin(_Pair.first_of(pair), random)
		)
		return pair

	## A link that the last move opened. An older one would have been a move in earlier positions
	## too, and repairs would add up to an easy board.
	func new_link() -> int:
		var last_pair_: int = last_pair
		if last_pair_ == _NO_PAIR:
			return _NO_PAIR
		var the_move: Dictionary = solution[solution.size() - 1]
		var a: int = the_move["a"]
		var b: int = the_move["b"]
		var anchors: PackedInt32Array = PackedInt32Array(tiles_around(a, _NEAR)) + PackedInt32Array(tiles_around(b, _NEAR))
		random.shuffle(anchors)
		var at: int = 0
		while at < anchors.size() and at < _ANCHORS:
			var anchor: int = anchors[at]
			var partners: PackedInt32Array = linked_around(anchor)
			var opened: PackedInt32Array = PackedInt32Array()
			position.rewind(last_mark)
			for partner: int in partners:
				if not position.linked(anchor, partner):
					opened.append(partner)
			position.play(last_pair_)
			if opened.size() == 0:
				at += 1
				continue
			var link: int = _Pair.pair_of(anchor, opened[random.below(opened.size())])
			if sweep.admits(link):
				return link
			at += 1
		return _NO_PAIR

	## From a random tile on, tries a link from each to a tile nearby, and then to its mate.
	func admitted_link() -> int:
		var roster: _Roster = position.roster
		var first: int = random.below(roster.size)
		var at: int = 0
		while at < roster.size:
			var tile: int = roster.tiles[(first + at) % roster.size]
			var partners: PackedInt32Array = linked_around(tile)
			if partners.size() > 0:
				var near: int = _Pair.pair_of(tile, partners[random.below(partners.size())])
				if sweep.admits(near):
					return near
			if guard == null:
				at += 1
				continue
			var mates: int = guard.linked_mates(position, tile)
			if mates != _NO_PAIR and sweep.admits(mates):
				return mates
			at += 1
		return _NO_PAIR

	## Any two tiles that are linked, however far apart, and whatever the guard thinks of them.
	func any_link() -> int:
		var tiles: PackedInt32Array = position.roster.tiles
		var size: int = position.roster.size
		var first: int = random.below(size)
		for at: int in range(size):
			var tile: int = tiles[(first + at) % size]
			for place: int in range(size):
				if tiles[place] == tile or not position.linked(tile, tiles[place]):
					continue
				var link: int = _Pair.pair_of(tile, tiles[place])
				if guard != null:
					guard.allow(position, link)
				return link
		return _NO_PAIR

	func linked_around(tile: int) -> PackedInt32Array:
		var linked: PackedInt32Array = PackedInt32Array()
		for other: int in tiles_around(position.cell_of(tile), _REACH):
			if other != tile and position.linked(tile, other):
				linked.append(other)
		return linked

	func tiles_around(centre: int, reach: int) -> PackedInt32Array:
		var rows: int = position.opening["rows"]
		var cols: int = position.opening["cols"]
		var last_row: int = mini(rows - 1, centre / cols + reach)
		var first_col: int = maxi(0, centre % cols - reach)
		var last_col: int = mini(cols - 1, centre % cols + reach)
		var tiles: PackedInt32Array = PackedInt32Array()
		for row: int in range(maxi(0, centre / cols - reach), last_row + 1):
			for col: int in range(first_col, last_col + 1):
				var tile: int = position.tile_at(row * cols + col)
				if tile != _NO_TILE:
					tiles.append(tile)
		return tiles


# --- board/generator-1/dominoes ---

class _Dominoes:
	## Lays tiles on a blank board, with a share `ease` of them as dominoes: two of a kind side by side,
	## which nothing can part. Near 1, the dominoes of a kind lie together too. At 0 it is a plain
	## uniform shuffle.
	##
	## @param tiles The kind of each tile, with equal kinds next to each other.
	static func lay_tiles(blank: Dictionary, tiles: PackedInt32Array, ease_: float, random: _Random) -> PackedInt32Array:
		var cells: PackedInt32Array = blank["cells"].duplicate()
		var is_laid: Array = _Prelude.flags(cells.size(), false)
		var loose: PackedInt32Array = tiles.duplicate()
		if ease_ > 0.0:
			var pairs: PackedInt32Array = order_pairs(tiles, ease_ * ease_ * ease_ * ease_, random)
			for domino: Dictionary in place_dominoes(blank, random):
				if not random.chance(ease_):
					continue
				var a: int = domino["a"]
				var b: int = domino["b"]
				cells[a] = _Prelude.take_last(pairs)
				cells[b] = cells[a]
				is_laid[a] = true
				is_laid[b] = true
			loose = pairs + pairs
		random.shuffle(loose)
		var next: int = 0
		for cell: int in range(cells.size()):
			if cells[cell] <= _EMPTY or is_laid[cell]:
				continue
			cells[cell] = loose[next]
			next += 1
		return cells

	## The kind of each pair, in an order in which a share `together` stay beside their own kind.
	static func order_pairs(tiles: PackedInt32Array, together: float, random: _Random) -> PackedInt32Array:
		var runs: Array = []
		var at: int = 0
		while at < tiles.size():
			var joins_run: bool = at > 0 and tiles[at] == tiles[at - 1] and random.chance(together)
			if joins_run:
				runs[runs.size() - 1].append(tiles[at])
			else:
				runs.append(PackedInt32Array([tiles[at]]))
			at += 2
		var order: PackedInt32Array = _Order.indexes(runs.size())
		random.shuffle(order)
		var pairs: PackedInt32Array = PackedInt32Array()
		for run: int in order:
			for kind: int in runs[run]:
				pairs.append(kind)
		return pairs

	## Pairs of cells that share no cell. They lie along the first packing, to fall as one.
	static func place_dominoes(blank: Dictionary, random: _Random) -> Array:
		var cols: int = blank["cols"]
		var unused: PackedInt32Array = blank["cells"].duplicate()
		var places: Array = []
		var packings: Array = _Gravity.packings_of(blank["gravity"])
		if packings.size() > 0:
			var pass_: _Pass = _Pass.new(blank, packings[0])
			for stretch: _Stretch in pass_.stretches:
				var foot: int = stretch.foot
				var rise: int = stretch.rise
				var size: int = stretch.size
				for at: int in range(1, size):
					place_if_unused(places, unused, foot + (at - 1) * rise, foot + at * rise)
		for cell: int in range(unused.size()):
			if random.chance(0.5):
				place_if_unused(places, unused, cell, cell + cols)
			if (cell + 1) % cols != 0:
				place_if_unused(places, unused, cell, cell + 1)
			place_if_unused(places, unused, cell, cell + cols)
		return places

	static func place_if_unused(places: Array, unused: PackedInt32Array, a: int, b: int) -> void:
		if b >= unused.size() or unused[a] != _BLANK or unused[b] != _BLANK:
			return
		unused[a] = _EMPTY
		unused[b] = _EMPTY
		places.append({"a": a, "b": b})


# --- board/generator-1/work ---
# Generator 1's prices, in link tests or their equal. Its budgets are counted in this work and never
# by a clock, so the prices decide levels. They are charged for what is asked of a position, however
# it answers, which leaves the link test and the solver free to improve.

const _PER_TILE_MOVED: int = 4
const _PER_GUARD_VISIT: int = 32
const _PER_CELL_SET_UP: int = 16
const _PER_CELL_FREED: int = 8
const _PER_SEARCH_STEP: int = 256


class _Work:
	static func work_of_play(position: _Position) -> float:
		return position.link_tests + _PER_TILE_MOVED * position.tiles_moved

	static func work_of_guarding(visits: float) -> float:
		return _PER_GUARD_VISIT * visits

	## For setting up a deal and its player.
	static func work_of_set_up(cells: int) -> float:
		return float(_PER_CELL_SET_UP * cells)

	## For one pass of the loose game that shows a deadlock.
	static func work_of_loose_game(link_tests: int, cells_freed: int) -> float:
		return float(link_tests + _PER_CELL_FREED * cells_freed)

	## For storing a position, or looking it up.
	static func work_of_remembering(cells: int) -> float:
		return float(cells >> 2)

	## The steps of the last-resort search: one for each move tried, and more for other work.
	static func search_steps(moves_tried: int, work: float) -> int:
		return moves_tried + floori(work / _PER_SEARCH_STEP)


# --- board/generator-1/lost-blanks ---

const _MOST_CELLS: int = 16777216
const _LOST_BLANKS_NOT_STORED: int = -1


## The positions of a blank board that the last resort has proved lost. Of two with one hash, only
## the later is kept, and a full store starts again: so the hash and the size decide levels too.
class _LostBlanks:
	var work: float
	var position: _Position
	var cells: int
	var offsets: _IntMap
	## Which cells hold a tile in each stored position, and after them in the current one.
	var store: _Shorts
	var used: int

	func _init(p_position: _Position) -> void:
		work = 0.0
		offsets = _IntMap.new()
		store = _Shorts.new()
		used = 0
		position = p_position
		cells = p_position.opening["cells"].size()

	func has_current() -> bool:
		if used == 0:
			return false
		var offset: int = offsets.get_(copy_current(), _LOST_BLANKS_NOT_STORED)
		if offset == _LOST_BLANKS_NOT_STORED:
			return false
		for cell: int in range(cells):
			if store.get_(offset + cell) != store.get_(used + cell):
				return false
		return true

	func add_current() -> void:
		if used + 2 * cells > _MOST_CELLS:
			offsets.clear()
			used = 0
		var needed: int = used + 2 * cells
		if needed > store.capacity():
			store.grow(mini(4 * needed, _MOST_CELLS))
		offsets.set_(copy_current(), used)
		used += cells

	## Returns a hash of the copy.
	func copy_current() -> int:
		var hash_: int = 0
		for cell: int in range(cells):
			var held: int = 0 if position.tile_at(cell) == _NO_TILE else 1
			store.set_(used + cell, held)
			hash_ = _Prelude.stir(hash_, held)
		work += _Work.work_of_remembering(cells)
		return floori(hash_ / 4.0)


# --- board/generator-1/last-resort ---

const _LAST_RESORT_BUDGET: int = 100000
## With more pairs of tiles than this, a deadlock is too rare and too slow to look for.
const _LAST_RESORT_DEADLOCK_MATCHES: int = 4096
## The shortest run gives up after this many dead ends.
const _LAST_RESORT_DEAD_ENDS_PER_RUN: int = 16


## Searches for an order in which to clear a blank board, whose tiles are all alike. It is the solver
## of release 1.0, cut down to one kind and pinned: the order that it finds decides a level, so it
## shares nothing with the solver that may improve. That one explains the method.
class _LastResort:
	## The clearing, once the verdict is `solvable`.
	var line: PackedInt32Array
	var position: _Position
	var random: _Random
	var lost: _LostBlanks
	var ruled_out: _PairStack
	var loose_links: _Links
	var order: PackedInt32Array
	var moves_tried: int
	var loose_work: float

	func _init(p_position: _Position) -> void:
		line = PackedInt32Array()
		random = _Random.new("", "solve")
		ruled_out = _PairStack.new()
		moves_tried = 0
		loose_work = 0.0
		position = p_position
		lost = _LostBlanks.new(p_position)
		loose_links = _Links.new(p_position.opening)
		order = _Order.indexes(p_position.roster.size)

	func decide() -> String:
		var runs: int = 0
		while true:
			runs += 1
			# 1, 2, 1, 4, 1, 2, 1, 8… times the shortest run.
			var dead_ends: int = _LAST_RESORT_DEAD_ENDS_PER_RUN
			var rest: int = runs
			while rest % 2 == 0:
				dead_ends *= 2
				rest = rest >> 1
			var verdict: String = run(dead_ends)
			position.rewind(0)
			if verdict != "undecided" or is_spent():
				return verdict
			line.resize(0)
			ruled_out.shrink_to(0)
			random.shuffle(order)
		return ""  # Never reached.

	func run(most_dead_ends: int) -> String:
		var stack: Array = [enter()]
		var dead_ends: int = 0
		while position.roster.size > 0:
			var fork: Dictionary = stack[stack.size() - 1]
			var pair: int = next_pair(fork) if fork["hasMoves"] else _NO_PAIR
			if is_spent() or dead_ends == most_dead_ends:
				return "undecided"
			if pair != _NO_PAIR:
				moves_tried += 1
				play(pair)
				stack.append(enter())
				continue
			if not fork["wasKnownLost"]:
				# Release 1.0 drew here to rank its kinds, and the later shuffles depend on that draw.
				if dead_ends == 0:
					random.fraction()
				dead_ends += 1
				lost.add_current()
			stack.pop_back()
			if stack.size() == 0:
				return "unsolvable"
			ruled_out.shrink_to(fork["ruledOut"])
			retreat_to(stack[stack.size() - 1])
		return "solvable"

	func enter() -> Dictionary:
		if position.moves_keep:
			var pair: int = finishing_pair()
			while pair != _NO_PAIR:
				play(pair)
				pair = finishing_pair()
		var was_known_lost: bool = lost.has_current()
		return {
			"mark": position.mark(),
			"depth": line.size(),
			"ruledOut": ruled_out.size(),
			"wasKnownLost": was_known_lost,
			"hasMoves": not was_known_lost,
			"first": 0,
			"second": 0,
		}

	func play(pair: int) -> void:
		position.play(pair)
		line.append(pair)

	## A move after which at most one pair is left, and that one is linked.
	func finishing_pair() -> int:
		var by_kind: PackedInt32Array = position.roster.by_kind
		var size: int = position.roster.size
		var partner: int = 1
		while size <= 4 and partner < size:
			if not position.linked(by_kind[0], by_kind[partner]):
				partner += 1
				continue
			if size == 2 or position.linked(by_kind[2 if partner == 1 else 1], by_kind[2 if partner == 3 else 3]):
				return _Pair.pair_of(by_kind[0], by_kind[partner])
			partner += 1
		return _NO_PAIR

	func next_pair(fork: Dictionary) -> int:
		for first: int in range(fork["first"], order.size() - 1):
			var a: int = order[first]
			if not position.is_in_play(a):
				continue
			var tried: int = fork["second"] if first == fork["first"] else first
			for second: int in range(tried + 1, order.size()):
				var b: int = order[second]
				if not position.is_in_play(b) or not position.linked(a, b) or ruled_out.has(a, b):
					continue
				fork["first"] = first
				fork["second"] = second
				return _Pair.pair_of(a, b)
		return _NO_PAIR

	func retreat_to(fork: Dictionary) -> void:
		var roster: _Roster = position.roster
		var a: int = _Pair.first_of(line[fork["depth"]])
		var b: int = _Pair.second_of(line[fork["depth"]])
		position.rewind(fork["mark"])
		line.resize(fork["depth"])
		if not position.moves_keep:
			return
		ruled_out.add(a, b)
		if roster.size == 4:
			var rest: PackedInt32Array = PackedInt32Array()
			for tile: int in roster.tiles.slice(0, roster.size):
				if tile != a and tile != b:
					rest.append(tile)
			ruled_out.add(rest[0], rest[1])
		if roster.matches <= _LAST_RESORT_DEADLOCK_MATCHES and is_deadlocked():
			fork["hasMoves"] = false

	func is_deadlocked() -> bool:
		var by_kind: PackedInt32Array = position.roster.by_kind
		var size: int = position.roster.size
		var is_freed: Array = _Prelude.flags(size, false)
		position.copy_links_to(loose_links)
		var link_tests: int = 0
		var freed: int = 0
		var freed_before: int = -1
		while freed_before < freed and freed < size:
			freed_before = freed
			for a: int in range(size):
				for b: int in range(a + 1, size):
					if is_freed[a] and is_freed[b]:
						continue
					var one: int = position.cell_of(by_kind[a])
					var other: int = position.cell_of(by_kind[b])
					if is_freed[a]:
						loose_links.survey(one)
					if is_freed[b]:
						loose_links.survey(other)
					link_tests += 1
					if not loose_links.linked(one, other) or ruled_out.has(by_kind[a], by_kind[b]):
						continue
					freed += 1 if is_freed[a] or is_freed[b] else 2
					is_freed[a] = true
					is_freed[b] = true
					loose_links.set_(one, false)
					loose_links.set_(other, false)
		loose_work += _Work.work_of_loose_game(link_tests, freed)
		return freed < size

	func is_spent() -> bool:
		var work: float = _Work.work_of_play(position) + loose_work + lost.work
		return _Work.search_steps(moves_tried, work) >= _LAST_RESORT_BUDGET


# --- board/generator-1/dealer ---

const _FREE_TRIES: int = 3
const _GUARDED_TRIES: int = 24
const _GUARDED_WORK: float = 20000000.0


class _Generator1Dealer:
	static func refuse_odd_region(blank: Dictionary) -> _Refusal:
		var odd: Variant = _Regions.find_odd_group(blank["cells"], _Regions.regions_of(blank))
		if odd == null:
			return null
		var reason: String = "shut-in-alone" if odd["count"] == 1 else "shut-in-odd"
		return _CoreRefusal.impossible(
			reason,
			{"cell": _Grid.name_cell(blank, odd["cell"]), "tiles": odd["count"]},
			[]
		)


## Deals winnable boards on one blank. Without walls the first deal always succeeds. Among walls it
## tries ever more careful methods, and remembers which one this blank needs.
class _Dealer:
	## The work done by all deals so far.
	var work: float
	var blank: Dictionary
	## Set once free deals have failed.
	var sightlines: _Sightlines
	## Filled once guarded deals have failed: an order in which the blank tiles can be cleared.
	var clearing: PackedInt32Array
	## A tile that the last failed deal was left with.
	var leftover: int

	func _init(p_blank: Dictionary) -> void:
		work = 0.0
		sightlines = null
		clearing = PackedInt32Array()
		leftover = 0
		blank = p_blank

	## A refusal says only what the walls do, and is for the caller to word.
	##
	## @param tiles The kind of each tile, with equal kinds next to each other.
	## @param ease From 0 (a fair shuffle) to 1 (all dominoes).
	func deal(tiles: PackedInt32Array, ease_: float, random: _Random) -> Variant:
		var tries: int = 0
		while sightlines == null and tries < _FREE_TRIES:
			var free_: Variant = try_deal(tiles, ease_, random, null)
			if free_ != null:
				return free_
			tries += 1
		var shut_in: _Refusal = _Generator1Dealer.refuse_odd_region(blank) if sightlines == null else null
		if shut_in != null:
			return shut_in
		var sightlines_: _Sightlines = sightlines if sightlines != null else _Sightlines.new(blank)
		sightlines = sightlines_
		if clearing.size() > 0:
			return name_clearing(tiles, random)

		var last_work: float = work + _GUARDED_WORK
		var tries_2: int = 0
		while tries_2 < _GUARDED_TRIES and work < last_work:
			var guard: _WallGuard = _WallGuard.new(blank, sightlines_)
			# Under gravity a stranded tile may yet slide into sight of another.
			if guard.stranded.size() > 0 and blank["gravity"] == "none":
				return _CoreRefusal.impossible("no-partner", {"cell": _Grid.name_cell(blank, guard.stranded[0])}, [])
			var guarded: Variant = try_deal(tiles, ease_, random, guard)
			work += _Work.work_of_guarding(float(guard.visits()))
			if guarded != null:
				return guarded
			tries_2 += 1

		var refusal: _Refusal = search_for_clearing()
		if refusal != null:
			return refusal
		return name_clearing(tiles, random)

	func try_deal(tiles: PackedInt32Array, ease_: float, random: _Random, guard: _WallGuard) -> Variant:
		var shuffled: Dictionary = _Grid.with_cells(blank, _Dominoes.lay_tiles(blank, tiles, ease_, random))
		var dealing: _DealAndRepair = _DealAndRepair.new(shuffled, random, guard)
		var deal_: Variant = dealing.run()
		work += _Work.work_of_play(dealing.position)
		if deal_ == null:
			leftover = dealing.position.roster.tiles[0]
		return deal_

	func search_for_clearing() -> _Refusal:
		var position: _Position = _Position.new(blank)
		var cell: Dictionary = _Grid.name_cell(blank, position.cell_of(leftover))
		var search: _LastResort = _LastResort.new(position)
		var verdict: String = search.decide()
		if verdict == "unsolvable":
			return _CoreRefusal.impossible("always-stranded", {"cell": cell}, [])
		if verdict == "undecided":
			return _CoreRefusal.gave_up("stranded-so-far", {"cell": cell}, [])
		clearing = search.line
		return null

	## Gives each pair of the known clearing a kind.
	func name_clearing(tiles: PackedInt32Array, random: _Random) -> Dictionary:
		var clearing_: PackedInt32Array = clearing
		var position: _Position = _Position.new(blank)
		var kinds: PackedInt32Array = PackedInt32Array()
		for at: int in range(0, tiles.size(), 2):
			kinds.append(tiles[at])
		random.shuffle(kinds)
		var cells: PackedInt32Array = blank["cells"].duplicate()
		for at: int in range(clearing_.size()):
			var a: int = position.cell_of(_Pair.first_of(clearing_[at]))
			var b: int = position.cell_of(_Pair.second_of(clearing_[at]))
			cells[a] = kinds[at]
			cells[b] = kinds[at]
		return {"cells": cells, "solution": _Referee.moves_of(position, clearing_)}


# --- board/rules/legal-pairs ---

class _LegalPairs:
	## Counts the legal pairs as far as `most`, and adds them to `found` if there is one.
	static func scan_legal_pairs(position: _Position, most: int, found: Variant) -> int:
		var by_kind: PackedInt32Array = position.roster.by_kind
		var start: PackedInt32Array = position.roster.start
		var count: PackedInt32Array = position.roster.count
		var legal: int = 0
		var kind: int = 0
		while kind < count.size():
			var end: int = start[kind] + count[kind]
			for a: int in range(start[kind], end):
				for b: int in range(a + 1, end):
					if not position.is_legal(by_kind[a], by_kind[b]):
						continue
					if found != null:
						found.append(_Pair.pair_of(by_kind[a], by_kind[b]))
					legal += 1
					if legal == most:
						return legal
			kind += 1
		return legal

	static func has_legal_pair(position: _Position) -> bool:
		return scan_legal_pairs(position, 1, null) > 0

	static func count_legal_pairs(position: _Position) -> int:
		return scan_legal_pairs(position, _MOST_INT, null)

	static func list_legal_pairs(position: _Position) -> PackedInt32Array:
		var pairs: PackedInt32Array = PackedInt32Array()
		scan_legal_pairs(position, _MOST_INT, pairs)
		return pairs

	## A legal pair, uniformly among all, or `NO_PAIR`. Drawing matches until one is linked is several
	## times cheaper than listing them, so the list is made only when the draws find nothing.
	static func draw_legal_pair(position: _Position, random: _Random) -> int:
		var roster: _Roster = position.roster
		for _draws: int in range(roster.matches >> 1, 0, -1):
			var pair: int = roster.draw_match(random)
			if position.is_legal(_Pair.first_of(pair), _Pair.second_of(pair)):
				return pair
		var pairs: PackedInt32Array = list_legal_pairs(position)
		return _NO_PAIR if pairs.size() == 0 else pairs[random.below(pairs.size())]


# --- board/solver/simple-flaws ---

class _SimpleFlaws:
	## Why a position cannot be won, when that takes no search to see.
	static func simple_flaw(position: _Position, names: Array) -> Variant:
		var odd: Variant = odd_kind(position, names)
		if odd != null:
			return odd
		if position.roster.size > 0 and not _LegalPairs.has_legal_pair(position):
			return _CoreRefusal.say("no-first-move", {})
		return null if position.opening["cells"].find(_WALL) < 0 else shut_in_kind(position, names)

	## Names a kind that has an odd count, if there is one.
	static func odd_kind(position: _Position, names: Array) -> Variant:
		var by_kind: PackedInt32Array = position.roster.by_kind
		var start: PackedInt32Array = position.roster.start
		var count: PackedInt32Array = position.roster.count
		for kind: int in range(count.size()):
			if count[kind] % 2 == 0:
				continue
			var name: Variant = name_kind(position.kind_value_of(by_kind[start[kind]]), names)
			return _CoreRefusal.say("odd-kind", _Prelude.present({"kind": name, "tiles": count[kind]}))
		return null

	## Names a kind of which walls leave an odd count in one region, if there is one.
	static func shut_in_kind(position: _Position, names: Array) -> Variant:
		var grid: Dictionary = position.grid()
		var kind_of: PackedInt32Array = position.roster.kind_of
		var count: PackedInt32Array = position.roster.count
		var region_at: PackedInt32Array = _Regions.regions_of(grid)
		var groups: _Numbering = _Numbering.new(count.size())
		var group_at: PackedInt32Array = _Prelude.ints(region_at.size(), 0)
		var cell: int = 0
		while cell < group_at.size():
			var tile: int = position.tile_at(cell)
			if tile == _NO_TILE:
				cell += 1
				continue
			group_at[cell] = groups.number_of(region_at[cell] * count.size() + kind_of[tile])
			cell += 1
		var odd: Variant = _Regions.find_odd_group(grid["cells"], group_at)
		if odd == null:
			return null
		var kind: Variant = name_kind(grid["cells"][odd["cell"]], names)
		return _CoreRefusal.say(
			"shut-in-kind",
			_Prelude.present({
				"cell": _Grid.name_cell(grid, odd["cell"]),
				"tiles": odd["count"],
				"kind": kind,
			})
		)

	static func name_kind(kind: int, names: Array) -> Variant:
		if kind > names.size():
			return kind
		return _Glimpse.glimpse(names[kind - 1])


# --- board/reshuffle ---

class _Reshuffle:
	## Deals the tiles of a position that was reached from `board`.
	static func deal_again(position: _Position, board: Dictionary, random: _Random) -> Variant:
		var odd: Variant = _SimpleFlaws.odd_kind(position, board.get("names") if board.get("names") != null else [])
		if odd != null:
			return _CoreRefusal.impossible("odd-reshuffle", {"cause": odd}, [])
		var grid: Dictionary = position.grid()
		var tiles: PackedInt32Array = PackedInt32Array()
		for value: int in grid["cells"]:
			if value > _EMPTY:
				tiles.append(value)
		tiles.sort()
		var dealer: _Dealer = _Dealer.new(_Grid.with_cells(grid, _Grid.replace_tiles(grid["cells"], _BLANK)))
		var deal: Variant = dealer.deal(tiles, 0.0, random)
		if deal is _Refusal:
			return _Deal.blame_arrangement(deal)
		return deal


# --- board/solver/dead-positions ---

## 32 MB of cells, and as many positions as a map holds in a few more.
const _MOST_DEAD_CELLS: int = 16777216
const _MOST_POSITIONS: int = 131072
const _HASHES: int = 1073741789
## Small enough that a sum of keys times kinds is exact in a `float`.
const _KEYS: int = 16777216
const _DEAD_POSITIONS_NOT_STORED: int = -1


## Positions from which the board cannot be won. Each is kept whole, so that a clash of hashes can
## cost time but never a verdict. When the store is full it starts again, which bounds memory.
class _DeadPositions:
	## The work done so far, in link tests or their equal.
	var work: float
	var position: _Position
	var size: int
	## What each cell's kind is multiplied by in a hash. Drawn when the first position is stored.
	var keys: PackedFloat64Array
	var offsets: _IntMap
	## The kinds in the cells of each stored position, and after them those of the current one.
	var store: _Shorts
	var used: int

	func _init(p_position: _Position) -> void:
		work = 0.0
		keys = PackedFloat64Array()
		offsets = _IntMap.new()
		store = _Shorts.new()
		used = 0
		position = p_position
		size = p_position.opening["cells"].size()

	func has_current() -> bool:
		var used_: int = used
		if used_ == 0:
			return false
		var offset: int = offsets.get_(copy_current(), _DEAD_POSITIONS_NOT_STORED)
		if offset == _DEAD_POSITIONS_NOT_STORED:
			return false
		for cell: int in range(size):
			if store.get_(offset + cell) != store.get_(used_ + cell):
				return false
		return true

	func add_current() -> void:
		if keys.size() == 0:
			var random: _Random = _Random.new("", "keys")
			while keys.size() < size:
				keys.append(float(random.below(_KEYS)))
		if used + 2 * size > _MOST_DEAD_CELLS or offsets.size() == _MOST_POSITIONS:
			offsets.clear()
			used = 0
		var needed: int = used + 2 * size
		if needed > store.capacity():
			store.grow(mini(4 * needed, _MOST_DEAD_CELLS))
		offsets.set_(copy_current(), used)
		used += size

	## Returns a hash of the copy.
	func copy_current() -> int:
		var used_: int = used
		var kind_of: PackedInt32Array = position.roster.kind_of
		var sum: float = 0.0
		for cell: int in range(size):
			var tile: int = position.tile_at(cell)
			var held: int = 0 if tile == _NO_TILE else kind_of[tile] + 1
			store.set_(used_ + cell, held)
			sum += keys[cell] * float(held)
		work += float(size >> 2)
		var wraps: float = float(floori(sum / _HASHES))
		return floori(sum - wraps * _HASHES)


# --- board/solver/deadlock ---

const _WORK_PER_FREED_CELL: int = 8


## The loose game, in which a tile may leave alone, once a path joins it to the cell of any twin,
## whether or not that twin is still there.
##
## Only for positions whose moves keep. There every real move is a loose one too, and freeing a cell
## never breaks a link, so one greedy pass decides the loose game, and losing it is a proof.
class _LooseGame:
	## The work done so far, in link tests or their equal.
	var work: float
	var position: _Position
	## Pairs that are known to be in no solution.
	var ruled_out: _PairStack
	var links: _Links
	var is_freed: Array
	var freed: int

	func _init(p_position: _Position, p_ruled_out: _PairStack) -> void:
		work = 0.0
		freed = 0
		position = p_position
		ruled_out = p_ruled_out
		links = _Links.new(p_position.opening)
		is_freed = _Prelude.flags(p_position.roster.kind_of.size(), false)

	## Whether some tile could never go, even under the loose rule.
	func is_deadlocked() -> bool:
		var by_kind: PackedInt32Array = position.roster.by_kind
		var start: PackedInt32Array = position.roster.start
		var count: PackedInt32Array = position.roster.count
		var size: int = position.roster.size
		position.copy_links_to(links)
		is_freed.fill(false)
		freed = 0
		var freed_before: int = -1
		while freed_before < freed and freed < size:
			freed_before = freed
			for kind: int in range(count.size()):
				var end: int = start[kind] + count[kind]
				for a: int in range(start[kind], end):
					for b: int in range(a + 1, end):
						if not is_freed[by_kind[a]] or not is_freed[by_kind[b]]:
							try_pair(by_kind[a], by_kind[b])
		work += float(_WORK_PER_FREED_CELL * freed)
		return freed < size

	func try_pair(a: int, b: int) -> void:
		var one: int = position.cell_of(a)
		var other: int = position.cell_of(b)
		if is_freed[a]:
			links.survey(one)
		if is_freed[b]:
			links.survey(other)
		work += 1.0
		if not links.linked(one, other) or ruled_out.has(a, b):
			return
		free_(a)
		free_(b)

	func free_(tile: int) -> void:
		if is_freed[tile]:
			return
		is_freed[tile] = true
		freed += 1
		links.set_(position.cell_of(tile), false)


# --- board/solver/move-order ---

## The order in which a run tries moves: first the kinds that were left over at dead ends.
class _MoveOrder:
	var kinds: PackedInt32Array
	## The tiles of each kind that were in play at the start.
	var tiles_of: Array
	## Lower for a kind that is more often left over.
	var credit: PackedFloat64Array
	var random: _Random

	func _init(roster: _Roster) -> void:
		tiles_of = []
		random = _Random.new("", "solve")
		var by_kind: PackedInt32Array = roster.by_kind
		var start: PackedInt32Array = roster.start
		var count: PackedInt32Array = roster.count
		kinds = _Order.indexes(count.size())
		credit = _Prelude.floats(count.size(), 0.0)
		var kind: int = 0
		while kind < count.size():
			var tiles: PackedInt32Array = _Prelude.slice(by_kind, start[kind], start[kind] + count[kind])
			tiles.sort()
			tiles_of.append(tiles)
			kind += 1

	## Old blame fades, and some noise keeps the runs from repeating each other.
	func blame_leftovers(roster: _Roster) -> void:
		for kind: int in kinds:
			credit[kind] = credit[kind] / 2.0 - (1 if roster.count[kind] > 0 else 0) - random.fraction()

	func reorder() -> void:
		for kind: int in kinds:
			random.shuffle(tiles_of[kind])
		kinds = _Order.rising_order(credit)


# --- board/solver/safe-moves ---

class _SafeMoves:
	## Plays moves that cannot lose, until there is none, and adds them to `line`.
	##
	## Only for positions whose moves keep. There any solution still works once all the remaining tiles
	## of a kind are gone.
	static func play_safe_moves(position: _Position, line: PackedInt32Array) -> void:
		var kinds: int = position.roster.count.size()
		var quiet_kinds: int = 0
		var kind: int = 0
		while quiet_kinds < kinds:
			quiet_kinds += 1
			var pair: int = safe_pair(position, kind)
			while pair != _NO_PAIR:
				position.play(pair)
				line.append(pair)
				quiet_kinds = 1
				pair = safe_pair(position, kind)
			kind = 0 if kind + 1 == kinds else kind + 1

	## A move after which the rest of its kind, at most one more pair, can go too.
	static func safe_pair(position: _Position, kind: int) -> int:
		var by_kind: PackedInt32Array = position.roster.by_kind
		var start: PackedInt32Array = position.roster.start
		var count: PackedInt32Array = position.roster.count
		var first: int = start[kind]
		if count[kind] == 2 and position.is_legal(by_kind[first], by_kind[first + 1]):
			return _Pair.pair_of(by_kind[first], by_kind[first + 1])
		if count[kind] != 4:
			return _NO_PAIR
		for partner: int in range(1, 4):
			if not position.is_legal(by_kind[first], by_kind[first + partner]):
				continue
			var third: int = by_kind[first + (2 if partner == 1 else 1)]
			var fourth: int = by_kind[first + (2 if partner == 3 else 3)]
			if position.is_legal(third, fourth):
				return _Pair.pair_of(by_kind[first], by_kind[first + partner])
		return _NO_PAIR


# --- board/solver/search ---

## A step is one move tried, or this many link tests or their equal.
const _WORK_PER_STEP: int = 256
const _WORK_PER_TILE_MOVED: int = 4
## With more matches than this, a deadlock is too rare and too slow to look for.
const _SEARCH_DEADLOCK_MATCHES: int = 4096
## The shortest run gives up after this many dead ends.
const _SEARCH_DEAD_ENDS_PER_RUN: int = 16


class _SolverSearch:
	## Decides a position within `budget` steps, and leaves it as it was.
	static func search(position: _Position, budget: float) -> Dictionary:
		var searching: _Search = _Search.new(position, budget)
		return searching.decide()

	static func work_on(position: _Position) -> float:
		return position.link_tests + _WORK_PER_TILE_MOVED * position.tiles_moved

	## 1, 2, 1, 4, 1, 2, 1, 8…: mostly short runs, and now and then a long one.
	static func length_of_run(run: int) -> int:
		var length: int = 1
		while run % (2 * length) == 0:
			length *= 2
		return length


## A position on the current line of play, and how far its moves have been tried.
class _Branch:
	var mark: int
	## The lengths of the line and of the ruled-out pairs at this position.
	var depth: int
	var ruled_out: int
	var was_known_dead: bool
	var has_moves: bool
	## The pair tried last: a rank in the order of kinds, and two places among that kind's tiles.
	var rank: int
	var first: int
	var second: int

	func _init(p_mark: int, p_depth: int, p_ruled_out: int, p_was_known_dead: bool) -> void:
		rank = 0
		first = 0
		second = 0
		mark = p_mark
		depth = p_depth
		ruled_out = p_ruled_out
		was_known_dead = p_was_known_dead
		has_moves = not p_was_known_dead


## Depth-first search, on a stack of its own, in runs of growing length.
##
## An early mistake shows only deep in the game, so one long search can drown below it. Each run
## therefore starts afresh, trying first the kinds that were left over at earlier dead ends. What a
## run has proved dead stays so, and a run that finishes is a proof.
class _Search:
	var position: _Position
	var budget: float
	var work_before: float
	var order: _MoveOrder
	var dead: _DeadPositions
	var line: PackedInt32Array
	## Where moves keep: pairs that no solution from here on plays.
	var ruled_out: _PairStack
	var loose: _LooseGame
	var moves_tried: float

	func _init(p_position: _Position, p_budget: float) -> void:
		line = PackedInt32Array()
		ruled_out = _PairStack.new()
		moves_tried = 0.0
		position = p_position
		budget = p_budget
		work_before = _SolverSearch.work_on(p_position)
		order = _MoveOrder.new(p_position.roster)
		dead = _DeadPositions.new(p_position)
		loose = _LooseGame.new(p_position, ruled_out)

	func decide() -> Dictionary:
		var mark: int = position.mark()
		var runs: int = 0
		while true:
			runs += 1
			var verdict: String = run(_SEARCH_DEAD_ENDS_PER_RUN * _SolverSearch.length_of_run(runs))
			position.rewind(mark)
			if verdict != "undecided" or steps() >= budget:
				return {"verdict": verdict, "pairs": line, "steps": minf(steps(), budget)}
			line.resize(0)
			ruled_out.shrink_to(0)
			order.reorder()
		return {}  # Never reached.

	func run(most_dead_ends: int) -> String:
		var stack: Array = [enter()]
		var dead_ends: int = 0
		while position.roster.size > 0:
			var branch: _Branch = stack[stack.size() - 1]
			var pair: int = next_pair(branch) if branch.has_moves else _NO_PAIR
			if steps() >= budget or dead_ends == most_dead_ends:
				return "undecided"
			if pair != _NO_PAIR:
				moves_tried += 1.0
				position.play(pair)
				line.append(pair)
				stack.append(enter())
				continue
			if not branch.was_known_dead:
				if dead_ends == 0:
					order.blame_leftovers(position.roster)
				dead_ends += 1
				dead.add_current()
			stack.pop_back()
			if stack.size() == 0:
				return "unsolvable"
			ruled_out.shrink_to(branch.ruled_out)
			retreat_to(stack[stack.size() - 1])
		return "solvable"

	func enter() -> _Branch:
		if position.moves_keep:
			_SafeMoves.play_safe_moves(position, line)
		return _Branch.new(position.mark(), line.size(), ruled_out.size(), dead.has_current())

	## Finds the branch's moves one at a time, because a large board can have millions.
	func next_pair(branch: _Branch) -> int:
		var kinds: PackedInt32Array = order.kinds
		var tiles_of: Array = order.tiles_of
		var count: PackedInt32Array = position.roster.count
		while branch.rank < kinds.size():
			var kind: int = kinds[branch.rank]
			var pair: int = _NO_PAIR if count[kind] == 0 else next_pair_among(tiles_of[kind], branch)
			if pair != _NO_PAIR:
				return pair
			branch.rank += 1
			branch.first = 0
			branch.second = 0
		return _NO_PAIR

	func next_pair_among(tiles: PackedInt32Array, branch: _Branch) -> int:
		for first: int in range(branch.first, tiles.size() - 1):
			var a: int = tiles[first]
			if not position.is_in_play(a):
				continue
			var tried: int = branch.second if first == branch.first else first
			for second: int in range(tried + 1, tiles.size()):
				var b: int = tiles[second]
				if not position.is_in_play(b) or not position.is_legal(a, b) or ruled_out.has(a, b):
					continue
				branch.first = first
				branch.second = second
				return _Pair.pair_of(a, b)
		return _NO_PAIR

	## Goes back to a branch whose last move has been proved to lose.
	func retreat_to(branch: _Branch) -> void:
		var loser: int = line[branch.depth]
		position.rewind(branch.mark)
		line.resize(branch.depth)
		if not position.moves_keep:
			return
		rule_out(_Pair.first_of(loser), _Pair.second_of(loser))
		if position.roster.matches > _SEARCH_DEADLOCK_MATCHES:
			return
		if loose.is_deadlocked():
			branch.has_moves = false

	## A solution that played this pair later could have played it now, as moves keep. And if one more
	## pair of the kind is left, a solution that played that one would have to play this one too.
	func rule_out(a: int, b: int) -> void:
		var by_kind: PackedInt32Array = position.roster.by_kind
		var start: PackedInt32Array = position.roster.start
		var count: PackedInt32Array = position.roster.count
		var kind_of: PackedInt32Array = position.roster.kind_of
		var kind: int = kind_of[a]
		ruled_out.add(a, b)
		if count[kind] != 4:
			return
		var rest: PackedInt32Array = PackedInt32Array()
		var at: int = start[kind]
		while at < start[kind] + 4:
			if by_kind[at] != a and by_kind[at] != b:
				rest.append(by_kind[at])
			at += 1
		ruled_out.add(rest[0], rest[1])

	func steps() -> float:
		var work: float = _SolverSearch.work_on(position) - work_before + dead.work + loose.work
		return moves_tried + floori(work / _WORK_PER_STEP)


# --- board/solver/solve ---

class _Solve:
	static func read_budget(table: Dictionary, given: Variant) -> Variant:
		var options: Variant = _CoreOptions.read_options(table, given, "solve-options")
		if options is _Refusal:
			return options
		return options.number("budget")

	## Decides whether a board can be won under its own rules. The verdict is never wrong: when the
	## budget runs out, it is `undecided`. A solution that the board carries is tried first.
	static func solve(board: Variant, options: Variant) -> Variant:
		var grid: Variant = _Stored.read_grid(board)
		if grid is _Refusal:
			return grid
		var budget: Variant = read_budget(_SOLVE_OPTIONS, options)
		if budget is _Refusal:
			return budget
		var position: _Position = _Position.new(grid)
		var stored: Variant = _Stored.sound_solution(board)
		if stored != null and float(stored.size()) <= budget and _Referee.replay(position, stored).get("fault") == null:
			return _Prelude.present({"verdict": "solvable", "solution": stored, "steps": float(stored.size())})
		return decide(position, _Stored.sound_names(board), budget)

	static func decide(position: _Position, names: Array, budget: float) -> Dictionary:
		var flaw: Variant = _SimpleFlaws.simple_flaw(position, names)
		if flaw != null:
			return _Prelude.present({"verdict": "unsolvable", "flaw": flaw, "steps": 0.0})
		var the_outcome: Dictionary = _SolverSearch.search(position, budget)
		var verdict: String = the_outcome["verdict"]
		var pairs: PackedInt32Array = the_outcome["pairs"]
		var steps: float = the_outcome["steps"]
		if verdict != "solvable":
			return {"verdict": verdict, "steps": steps}
		return {
			"verdict": verdict,
			"solution": _Referee.moves_of(position, pairs),
			"steps": steps,
		}


# --- board/game/plan ---
# A plan is the pairs of tiles that win, or that won from some earlier position.

## How many times to go through an old plan, playing whichever of its pairs are legal.
const _ROUNDS: int = 8


class _Plan:
	## Decides a position by adapting an old plan if it can, and by search if not.
	static func find_plan(position: _Position, old: PackedInt32Array, budget: float) -> Dictionary:
		var adapted: Variant = follow_plan(position, mend_plan(position, old))
		if adapted != null:
			return {"verdict": "solvable", "pairs": adapted, "steps": 0.0}
		if _SimpleFlaws.simple_flaw(position, []) != null:
			return {"verdict": "unsolvable", "pairs": PackedInt32Array(), "steps": 0.0}
		return _SolverSearch.search(position, budget)

	## Drops the tiles that have gone, and pairs up the partners that they left behind.
	static func mend_plan(position: _Position, old: PackedInt32Array) -> PackedInt32Array:
		var kind_of: PackedInt32Array = position.roster.kind_of
		var count: PackedInt32Array = position.roster.count
		var mended: PackedInt32Array = PackedInt32Array()
		var waiting: PackedInt32Array = _Prelude.ints(count.size(), _NO_TILE)
		for pair: int in old:
			var has_first: bool = position.is_in_play(_Pair.first_of(pair))
			var has_second: bool = position.is_in_play(_Pair.second_of(pair))
			if has_first and has_second:
				mended.append(pair)
			if has_first == has_second:
				continue
			var tile: int = _Pair.first_of(pair) if has_first else _Pair.second_of(pair)
			var twin: int = waiting[kind_of[tile]]
			if twin != _NO_TILE:
				mended.append(_Pair.pair_of(twin, tile))
			waiting[kind_of[tile]] = tile if twin == _NO_TILE else _NO_TILE
		return mended

	## An order in which these pairs clear the board, if a few rounds find one.
	static func follow_plan(position: _Position, pairs: PackedInt32Array) -> Variant:
		var mark: int = position.mark()
		var played: PackedInt32Array = PackedInt32Array()
		var pending: PackedInt32Array = pairs
		var round_: int = 0
		while round_ < _ROUNDS and pending.size() > 0:
			var blocked: PackedInt32Array = PackedInt32Array()
			for pair: int in pending:
				if position.is_legal(_Pair.first_of(pair), _Pair.second_of(pair)):
					position.play(pair)
					played.append(pair)
				else:
					blocked.append(pair)
			pending = blocked
			round_ += 1
		var is_cleared: bool = position.roster.size == 0
		position.rewind(mark)
		return (played as Variant) if is_cleared else null


# --- board/game/table ---

## A position whose tiles have the ids that a UI knows them by. A reshuffle starts a new one.
class _Table:
	var position: _Position
	var ids: PackedInt32Array

	## @param id_at The id of the tile in each cell.
	func _init(grid: Dictionary, id_at: PackedInt32Array) -> void:
		ids = PackedInt32Array()
		var position_: _Position = _Position.new(grid)
		position = position_
		for tile: int in range(position_.roster.size):
			ids.append(id_at[position_.cell_of(tile)])

	## In the order of their cells.
	func tiles() -> Array:
		var tiles_: Array = []
		for cell: int in range(position.opening["cells"].size()):
			var tile: int = position.tile_at(cell)
			if tile != _NO_TILE:
				tiles_.append({"id": ids[tile], "kind": position.kind_value_of(tile), "cell": cell})
		return tiles_

	func status() -> String:
		if position.roster.size == 0:
			return "won"
		return "playing" if _LegalPairs.has_legal_pair(position) else "stuck"

	## Where each of `tiles()` must go for the board to hold `cells`, which has the same tiles.
	func destinations_in(cells: PackedInt32Array) -> PackedInt32Array:
		var kinds: _Numbering = _Numbering.new(cells.size())
		var places_of: Array = []
		for cell: int in range(cells.size() - 1, -1, -1):
			if cells[cell] <= _EMPTY:
				continue
			var kind: int = kinds.number_of(cells[cell])
			if kind == places_of.size():
				places_of.append(PackedInt32Array([cell]))
			else:
				places_of[kind].append(cell)
		var destinations: PackedInt32Array = PackedInt32Array()
		for tile: Dictionary in tiles():
			destinations.append(_Prelude.take_last(places_of[kinds.number_of(tile["kind"])]))
		return destinations

	## A new table with each of `tiles()` moved to its destination.
	func rearranged(destinations: PackedInt32Array) -> _Table:
		var grid: Dictionary = position.grid()
		var cells: PackedInt32Array = grid["cells"].duplicate()
		var id_at: PackedInt32Array = _Prelude.ints(cells.size(), 0)
		var tiles_: Array = tiles()
		for at: int in range(tiles_.size()):
			cells[destinations[at]] = tiles_[at]["kind"]
			id_at[destinations[at]] = tiles_[at]["id"]
		return _Table.new(_Grid.with_cells(grid, cells), id_at)

	## What a UI must animate to get here from `before`.
	func change_since(before: Array, path: Array) -> Dictionary:
		var change: Dictionary = {
			"path": path,
			"removed": [],
			"restored": [],
			"slides": [],
			"status": status(),
		}
		# By id: where each tile was, until it is found again.
		var was_at: PackedInt32Array = _Prelude.ints(position.opening["cells"].size(), _NO_CELL)
		for tile: Dictionary in before:
			was_at[tile["id"]] = tile["cell"]
		for tile: Dictionary in tiles():
			var from: int = was_at[tile["id"]]
			was_at[tile["id"]] = _NO_CELL
			if from == _NO_CELL:
				change["restored"].append(tile)
			elif from != tile["cell"]:
				change["slides"].append({"tile": tile["id"], "from": from, "to": tile["cell"]})
		for tile: Dictionary in before:
			if was_at[tile["id"]] != _NO_CELL:
				change["removed"].append(tile)
		return change


# --- board/game/save ---

const _GAME_FORMAT: String = "pathloom-game"
const _STORED_STEP: Dictionary = {
	"kind": "record",
	"least": 0.0,
	"most": 0.0,
	"isLimit": false,
	"isNullable": false,
	"names": [],
	"parts": [],
	"entries": [
		{
			"name": "action",
			"schema": {
				"kind": "choice",
				"least": 0.0,
				"most": 0.0,
				"isLimit": false,
				"isNullable": false,
				"names": ["play", "remove", "reshuffle"],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": true,
			"help": "",
		},
		{
			"name": "cells",
			"schema": {
				"kind": "list",
				"least": 0.0,
				"most": 9007199254740991 * 1.0,
				"isLimit": false,
				"isNullable": false,
				"names": [],
				"parts": [_TALLY],
				"entries": [],
				"wanted": "",
			},
			"isRequired": true,
			"help": "",
		},
		{"name": "solution", "schema": _STORED_MOVES, "isRequired": false, "help": ""},
	],
	"wanted": "",
}
const _STORED_GAME: Dictionary = {
	"kind": "record",
	"least": 0.0,
	"most": 0.0,
	"isLimit": false,
	"isNullable": false,
	"names": [],
	"parts": [],
	"entries": [
		{
			"name": "format",
			"schema": {
				"kind": "choice",
				"least": 0.0,
				"most": 0.0,
				"isLimit": false,
				"isNullable": false,
				"names": ["pathloom-game"],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": true,
			"help": "",
		},
		{
			"name": "version",
			"schema": {
				"kind": "version",
				"least": 1.0,
				"most": 1.0,
				"isLimit": false,
				"isNullable": false,
				"names": ["pathloom-game"],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": true,
			"help": "",
		},
		{
			"name": "board",
			"schema": {
				"kind": "anything",
				"least": 0.0,
				"most": 0.0,
				"isLimit": false,
				"isNullable": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": true,
			"help": "",
		},
		{
			"name": "history",
			"schema": {
				"kind": "list",
				"least": 0.0,
				"most": 9007199254740991 * 1.0,
				"isLimit": false,
				"isNullable": false,
				"names": [],
				"parts": [_STORED_STEP],
				"entries": [],
				"wanted": "",
			},
			"isRequired": true,
			"help": "",
		},
		{"name": "undone", "schema": _TALLY, "isRequired": true, "help": ""},
		{
			"name": "cells",
			"schema": {
				"kind": "list",
				"least": 0.0,
				"most": 9007199254740991 * 1.0,
				"isLimit": false,
				"isNullable": false,
				"names": [],
				"parts": [{
					"kind": "number",
					"least": -9007199254740991 * 1.0,
					"most": 9007199254740991 * 1.0,
					"isLimit": false,
					"isNullable": false,
					"names": [],
					"parts": [],
					"entries": [],
					"wanted": "",
				}],
				"entries": [],
				"wanted": "",
			},
			"isRequired": true,
			"help": "",
		},
	],
	"wanted": "",
}


class _Save:
	## A checked copy of a save. Whether its steps can be taken is for `refuse_step` to say.
	static func read_save(given: Variant) -> Variant:
		var checked: Variant = _Check.check(_STORED_GAME, given, "the-saved-game", [])
		if checked is _Refusal:
			return checked
		var fields: Variant = checked.get("value")
		var history: Array = _Prelude.field_of(fields, "history")
		var undone: float = float(_Prelude.field_of(fields, "undone"))
		if undone > history.size():
			return damaged_game(
				["undone"],
				_CoreRefusal.say("too-much-undone", {"undone": undone, "steps": history.size()})
			)
		var board: Variant = _Stored.read_board(_Prelude.field_of(fields, "board"), ["board"])
		if board is _Refusal:
			return board
		var cells: PackedInt32Array = PackedInt32Array()
		for value: float in _Prelude.field_of(fields, "cells"):
			if value != _Prelude.as_int(value):
				return damaged_game(["cells"], _CoreRefusal.say("other-outcome", {}))
			cells.append(_Prelude.as_int(value))
		return {
			"format": _GAME_FORMAT,
			"version": 1,
			"board": board,
			"history": history,
			"undone": floori(undone),
			"cells": cells,
		}

	## Refuses a saved step that cannot be taken from this table.
	static func refuse_step(table: _Table, step: Dictionary, index: int) -> _Refusal:
		var cause: Variant = reshuffle_fault(table, step) if step["action"] == "reshuffle" else move_fault(table, step)
		if cause == null:
			return null
		return damaged_game(
			["history", str(index)],
			_CoreRefusal.say("not-replayable", {"cause": cause})
		)

	static func damaged_game(field: Array, fault: Dictionary) -> _Refusal:
		return _CoreRefusal.invalid("damaged-game", {"field": field.duplicate(), "fault": fault}, [field])

	static func are_same_cells(one: PackedInt32Array, other: PackedInt32Array) -> bool:
		if one.size() != other.size():
			return false
		for at: int in range(one.size()):
			if one[at] != other[at]:
				return false
		return true

	## The tiles that a step which is not a reshuffle removes, if it can.
	static func judge_step(table: _Table, action: String, a: Variant, b: Variant) -> Variant:
		return _Referee.judge_move(table.position, a, b) if action == "play" else _Referee.judge_match(table.position, a, b)

	static func move_fault(table: _Table, step: Dictionary) -> Variant:
		if step["cells"].size() != 2:
			return _CoreRefusal.say("not-two-cells", {})
		var pair: Variant = judge_step(table, step["action"], step["cells"][0], step["cells"][1])
		if pair is _Refusal:
			return pair.phrase
		return null

	static func reshuffle_fault(table: _Table, step: Dictionary) -> Variant:
		var cells: PackedInt32Array = step["cells"]
		var solution: Variant = step.get("solution")
		var occupied: PackedInt32Array = PackedInt32Array()
		for tile: Dictionary in table.tiles():
			occupied.append(tile["cell"])
		var filled: PackedInt32Array = cells.duplicate()
		filled.sort()
		if not are_same_cells(filled, occupied):
			return _CoreRefusal.say("other-cells", {})
		if solution == null:
			return null
		return _Referee.replay(table.rearranged(cells).position, solution).get("fault")


# --- board/game/game ---

class _GameGame:
	static func new_game(board: Variant) -> Variant:
		var start: Variant = _Stored.read_board(board, [])
		if start is _Refusal:
			return start
		return _Game.new(start)

	## The game that `save` was called on, with its undo and redo history.
	static func restore_game(given: Variant) -> Variant:
		var saved: Variant = _Save.read_save(given)
		if saved is _Refusal:
			return saved
		var game: _Game = _Game.new(saved["board"])
		var refusal: _Refusal = game.retrace(saved)
		if refusal != null:
			return refusal
		return game

	static func is_move(cells: PackedInt32Array, move: Dictionary) -> bool:
		var a: int = move["a"]
		var b: int = move["b"]
		return cells[0] == a and cells[1] == b or cells[0] == b and cells[1] == a


## A board in play: the object that a game's UI drives. A refused step changes nothing.
class _Game:
	var start: Dictionary
	## Every step. Those that have no checkpoint have been undone.
	var history: Array
	var checkpoints: Array
	var table: _Table
	var plan: PackedInt32Array

	func _init(p_start: Dictionary) -> void:
		history = []
		checkpoints = []
		start = p_start
		table = _Table.new(_Stored.grid_of(p_start), _Order.indexes(p_start["cells"].size()))
		plan = _Referee.replay(
			table.position,
			p_start.get("solution") if p_start.get("solution") != null else []
		)["pairs"]

	## Takes the steps of a save of this game, which has had none.
	func retrace(saved: Dictionary) -> _Refusal:
		for step: Dictionary in saved["history"]:
			var refusal: _Refusal = _Save.refuse_step(table, step, history.size())
			if refusal != null:
				return refusal
			history.append(step)
			advance()
		for _left: int in range(saved["undone"], 0, -1):
			retreat()
		if _Save.are_same_cells(table.position.grid()["cells"], saved["cells"]):
			return null
		return _Save.damaged_game(["cells"], _CoreRefusal.say("other-outcome", {}))

	## A copy of the board as it stands.
	func board() -> Dictionary:
		var board_: Dictionary = _Stored.board_of(table.position.grid())
		var names: Variant = start.get("names")
		if names != null:
			board_["names"] = names.duplicate()
		return board_

	func status() -> String:
		return table.status()

	## The tiles in play, in the order of their cells.
	func tiles() -> Array:
		return table.tiles()

	func can_undo() -> bool:
		return checkpoints.size() > 0

	func can_redo() -> bool:
		return checkpoints.size() < history.size()

	func moves() -> Array:
		return _Moves.moves_on(table.position.grid())

	## What is left of the board's own solution, or of the last reshuffle's; none once the player has
	## left it. Lua and GDScript show this as a game's `solution`. The moves are not copies.
	func known_solution() -> Array:
		var moves_: Array = start.get("solution") if start.get("solution") != null else []
		var next: int = 0
		for step: Dictionary in history.slice(0, checkpoints.size()):
			if step["action"] == "reshuffle":
				moves_ = step.get("solution") if step.get("solution") != null else []
				next = 0
			elif next < moves_.size() and _GameGame.is_move(step["cells"], moves_[next]):
				next += 1
			else:
				next = moves_.size()
		return moves_.slice(next)

	## Removes the tiles in two cells, if that is legal, and lets the others fall.
	func play(a: Variant, b: Variant) -> Variant:
		return attempt("play", a, b)

	## As `play`, for a power-up: the two tiles need no path.
	func remove_pair(a: Variant, b: Variant) -> Variant:
		return attempt("remove", a, b)

	## A move that keeps the board winnable; or, when the verdict says none is known, any move.
	func hint(options: Variant) -> Variant:
		var position: _Position = table.position
		var budget: Variant = _Solve.read_budget(_HINT_OPTIONS, options)
		if budget is _Refusal:
			return budget
		var the_outcome: Dictionary = _Plan.find_plan(position, plan, budget)
		var verdict: String = the_outcome["verdict"]
		var pairs: PackedInt32Array = the_outcome["pairs"]
		var hint_: Dictionary = {"verdict": verdict}
		if verdict == "solvable":
			plan = pairs
			if pairs.size() > 0:
				hint_["move"] = position.move_of(pairs[0])
		else:
			var moves_: Array = moves()
			if moves_.size() > 0:
				hint_["move"] = moves_[0]
		return hint_

	## Whether the board could be won after this legal move. A face's `would_lose` asks this.
	func verdict_after(a: Variant, b: Variant, options: Variant) -> Variant:
		var position: _Position = table.position
		var budget: Variant = _Solve.read_budget(_HINT_OPTIONS, options)
		if budget is _Refusal:
			return budget
		var pair: Variant = _Referee.judge_move(position, a, b)
		if pair is _Refusal:
			return _CoreRefusal.invalid("not-a-move", {"cause": pair.phrase}, [])
		var mark: int = position.mark()
		position.play(pair)
		var the_outcome: Dictionary = _Plan.find_plan(position, plan, budget)
		var verdict: String = the_outcome["verdict"]
		position.rewind(mark)
		return verdict

	## Rearranges the tiles so that the board can be won. The same game gets the same arrangement.
	func reshuffle() -> Variant:
		var table_: _Table = table
		if table_.position.roster.size == 0:
			return table_.change_since([], [])
		var random: _Random = _Random.new(start.get("seed", ""), "reshuffle/%d" % [checkpoints.size()])
		var deal: Variant = _Reshuffle.deal_again(table_.position, start, random)
		if deal is _Refusal:
			return deal
		var cells: PackedInt32Array = table_.destinations_in(deal["cells"])
		return take({"action": "reshuffle", "cells": cells, "solution": deal["solution"]})

	## Takes back the last move, removal or reshuffle, if there is one.
	func undo() -> Variant:
		if not can_undo():
			return null
		var before: Array = tiles()
		retreat()
		return table.change_since(before, [])

	## Takes the last undone step again, if there is one.
	func redo() -> Variant:
		return (advance_in_view() as Variant) if can_redo() else null

	## The whole game as plain data, which shares nothing with it. It is never refused.
	func save() -> Variant:
		var saved: Dictionary = {
			"format": _GAME_FORMAT,
			"version": 1,
			"board": start,
			"history": history,
			"undone": history.size() - checkpoints.size(),
			"cells": table.position.grid()["cells"].duplicate(),
		}
		return _Save.read_save(saved)

	func attempt(action: String, a: Variant, b: Variant) -> Variant:
		var pair: Variant = _Save.judge_step(table, action, a, b)
		if pair is _Refusal:
			return pair
		return take({
			"action": action,
			"cells": PackedInt32Array([_Prelude.as_int(a), _Prelude.as_int(b)]),
		})

	## A new step replaces whatever had been undone.
	func take(step: Dictionary) -> Dictionary:
		history.resize(checkpoints.size())
		history.append(step)
		return advance_in_view()

	func advance_in_view() -> Dictionary:
		var step: Dictionary = history[checkpoints.size()]
		var path: Array = []
		if step["action"] == "play":
			path = table.position.path_of(pair_in(step))
		var before: Array = tiles()
		advance()
		return table.change_since(before, path)

	func advance() -> void:
		var table_: _Table = table
		var plan_: PackedInt32Array = plan
		var step: Dictionary = history[checkpoints.size()]
		checkpoints.append({"table": table_, "mark": table_.position.mark(), "plan": plan_})
		if step["action"] == "reshuffle":
			table = table_.rearranged(step["cells"])
			plan = _Referee.replay(table.position, step.get("solution") if step.get("solution") != null else [])["pairs"]
		else:
			table_.position.play(pair_in(step))

	func retreat() -> void:
		var the_checkpoint: Dictionary = checkpoints.pop_back()
		var table_: _Table = the_checkpoint["table"]
		var mark: int = the_checkpoint["mark"]
		var plan_: PackedInt32Array = the_checkpoint["plan"]
		table_.position.rewind(mark)
		table = table_
		plan = plan_

	func pair_in(step: Dictionary) -> int:
		var position: _Position = table.position
		return _Pair.pair_of(position.tile_at(step["cells"][0]), position.tile_at(step["cells"][1]))


# --- board/options/plan ---
# Checks a board's options against each other, and works out what they leave unsaid.

## A board records these, in this order, if they were given or have a default.
const _RECORDED: Array = [
	"fill",
	"solvable",
	"gravity",
	"border",
	"shape",
	"keepShape",
	"kindPool",
	"difficulty",
	"winRate",
]


class _OptionsPlan:
	## Makes every check that needs no generating.
	static func plan_board(given: Variant) -> Variant:
		var found: Array = [null]
		var found_2: Array = [null]
		var options: Variant = _CoreOptions.read_options(_BOARD_OPTIONS, given, "board-options")
		if options is _Refusal:
			return options
		var blank: Variant = drawn_blank(options) if typeof(options.value("shape")) >= TYPE_ARRAY else scaled_blank(options)
		if blank is _Refusal:
			return blank
		var tiles: int = _Grid.count_tiles(blank["cells"])
		var kinds: int = options.whole("kinds") if options.has("kinds") else (tiles + 3) / 4
		var kind_pool: int = options.whole("kindPool") if options.has("kindPool") else kinds
		var plan: Dictionary = {
			"options": options,
			"blank": blank,
			"tiles": tiles,
			"kinds": kinds,
			"kindPool": kind_pool,
		}
		var refusal: _Refusal = found_2[0] if _Prelude.finds(
			found_2,
			found[0] if _Prelude.finds(found, refuse_tiles(plan)) else refuse_kinds(plan)
		) else refuse_tuning(options)
		if refusal != null:
			return refusal
		return plan

	## The options as a board records them: without the seed, and with every default filled in.
	static func record_options(plan: Dictionary) -> Dictionary:
		var options: _Options = plan["options"]
		var blank: Dictionary = plan["blank"]
		var kinds: int = plan["kinds"]
		var recorded: Dictionary = {"rows": blank["rows"], "cols": blank["cols"], "kinds": kinds}
		for name: String in _RECORDED:
			var value: Variant = options.value(name)
			if value != null:
				_Prelude.set_entry(recorded, name, value)
		return recorded

	static func scaled_blank(options: _Options) -> Variant:
		var rows: int = options.whole("rows")
		var cols: int = options.whole("cols")
		var has_shape: bool = options.has("shape")
		if not has_shape and rows * cols % 2 == 1:
			return _CoreRefusal.impossible(
				"odd-cells",
				{"rows": rows, "cols": cols, "cells": rows * cols},
				[["rows"], ["cols"]]
			)
		var name: String = options.text("shape") if has_shape else "rectangle"
		return blank_of(options, rows, _Shapes.scale_shape(name, rows, cols))

	static func drawn_blank(options: _Options) -> Variant:
		var found: Array = [null]
		var drawing: Array = options.value("shape")
		var cells: Variant = _Shapes.read_drawing(drawing)
		if cells is _Refusal:
			return cells
		var blank: Dictionary = blank_of(options, drawing.size(), cells)
		var refusal: _Refusal = found[0] if _Prelude.finds(found, refuse_side(options, "rows", blank["rows"])) else refuse_side(options, "cols", blank["cols"])
		if refusal != null:
			return refusal
		return blank

	static func blank_of(options: _Options, rows: int, cells: PackedInt32Array) -> Dictionary:
		if options.flag("keepShape"):
			for cell: int in range(cells.size()):
				if cells[cell] == _EMPTY:
					cells[cell] = _HOLE
		var cols: int = cells.size() / rows
		return {
			"rows": rows,
			"cols": cols,
			"cells": cells,
			"gravity": options.text("gravity"),
			"border": options.flag("border"),
		}

	static func refuse_side(options: _Options, name: String, drawn: int) -> _Refusal:
		if not options.has(name) or options.whole(name) == drawn:
			return null
		var details: Dictionary = {"field": [name], "given": options.whole(name), "drawn": drawn}
		return _CoreRefusal.invalid("side-beside-drawing", details, [[name], ["shape"]])

	static func refuse_tiles(plan: Dictionary) -> _Refusal:
		var tiles: int = plan["tiles"]
		var blank: Dictionary = plan["blank"]
		var shape: Variant = plan["options"].value("shape")
		if tiles > 0 and tiles % 2 == 0:
			return null
		if _Prelude.is_text(shape):
			return _CoreRefusal.impossible(
				"shape-too-small",
				_Prelude.present({"rows": blank["rows"], "cols": blank["cols"], "shape": shape}),
				[["shape"]]
			)
		return _CoreRefusal.impossible("no-tiles" if tiles == 0 else "odd-tiles", {"tiles": tiles}, [["shape"]])

	static func refuse_kinds(plan: Dictionary) -> _Refusal:
		var tiles: int = plan["tiles"]
		var kinds: int = plan["kinds"]
		var kind_pool: int = plan["kindPool"]
		if kinds > tiles >> 1:
			var wanted: float = plan["options"].number("kinds")
			var details: Dictionary = {"kinds": wanted, "needed": 2.0 * wanted, "tiles": tiles, "most": tiles >> 1}
			return _CoreRefusal.impossible("too-many-kinds", details, [["kinds"]])
		if kind_pool >= kinds:
			return null
		return _CoreRefusal.impossible(
			"small-kind-pool",
			{"kinds": kinds, "kindPool": kind_pool},
			[["kindPool"], ["kinds"]]
		)

	static func refuse_tuning(options: _Options) -> _Refusal:
		if options.has("difficulty") and options.has("winRate"):
			return _CoreRefusal.invalid("two-tunings", {}, [["difficulty"], ["winRate"]])
		var tuning: String = "difficulty" if options.has("difficulty") else "winRate"
		if options.flag("solvable") or not options.has(tuning):
			return null
		return _CoreRefusal.invalid("tuned-shuffle", {"field": [tuning]}, [[tuning], ["solvable"]])


# --- board/tune/match-list ---

## Every two tiles of one kind, from which to draw legal pairs with few link tests.
class _MatchList:
	var position: _Position
	var matches: PackedInt32Array
	## The matches from here on are known to have lost a tile.
	var live: int

	func _init(p_position: _Position) -> void:
		matches = PackedInt32Array()
		var by_kind: PackedInt32Array = p_position.roster.by_kind
		var start: PackedInt32Array = p_position.roster.start
		var count: PackedInt32Array = p_position.roster.count
		position = p_position
		var kind: int = 0
		while kind < count.size():
			var end: int = start[kind] + count[kind]
			for a: int in range(start[kind], end):
				for b: int in range(a + 1, end):
					matches.append(_Pair.pair_of(by_kind[a], by_kind[b]))
			kind += 1
		live = matches.size()

	## Call this when the tiles have been put back.
	func restart() -> void:
		live = matches.size()

	## Shuffles the list only as far as its first legal pair, which is uniform among them all.
	func draw_legal(random: _Random) -> int:
		if position.roster.size == 0:
			return _NO_PAIR
		for last: int in range(live - 1, -1, -1):
			var at: int = random.below(last + 1)
			var pair: int = matches[at]
			var a: int = _Pair.first_of(pair)
			var b: int = _Pair.second_of(pair)
			matches[at] = matches[last]
			if position.is_in_play(a) and position.is_in_play(b):
				matches[last] = pair
				if position.is_legal(a, b):
					return pair
			else:
				live -= 1
				matches[last] = matches[live]
				matches[live] = pair
		return _NO_PAIR


# --- board/tune/tally ---

## How many standard deviations a 95% interval reaches to each side.
const _Z: float = 1.96


class _TuneTally:
	## To four decimals, for a value from 0 to 2^31.
	static func rounded(value: float) -> float:
		# The whole part is set aside, as ten thousand times it may not fit an `int`.
		var units: float = float(floori(value))
		var scaled: float = units * 10000.0
		return (scaled + _Prelude.round_half_up(value * 10000.0 - scaled)) / 10000.0


## What a model player's games on one board add up to.
class _Tally:
	var games: int
	var wins: int
	## The moves that were watched, by the turns in their paths.
	var moves_by_turns: PackedFloat64Array
	## The legal pairs, summed over the positions of those moves.
	var choices_seen: float

	func _init() -> void:
		games = 0
		wins = 0
		moves_by_turns = _Prelude.floats(3, 0.0)
		choices_seen = 0.0

	func count_move(turns: int, p_choices: float) -> void:
		moves_by_turns[turns] += 1.0
		choices_seen += p_choices

	func count_game(is_won: bool) -> void:
		games += 1
		if is_won:
			wins += 1

	func win_rate() -> float:
		return float(wins) / games

	## The mean number of legal pairs in the games that were watched.
	func choices() -> float:
		return per_move(choices_seen)

	## Sums up the games, of which at least one must have been watched, played from `opening`.
	func rating(opening: _Position) -> Dictionary:
		var games_: int = games
		var wins_: float = float(wins)
		# Wilson's interval, which stays honest near 0 and 1, where many boards are.
		var centre: float = (wins_ + _Z * _Z / 2.0) / (games_ + _Z * _Z)
		var reach: float = _Z * sqrt(wins_ * (games_ - wins_) / games_ + _Z * _Z / 4.0) / (games_ + _Z * _Z)
		return {
			"winRate": _TuneTally.rounded(win_rate()),
			"winRateLow": _TuneTally.rounded(maxf(0.0, centre - reach)),
			"winRateHigh": _TuneTally.rounded(centre + reach),
			"choices": _TuneTally.rounded(choices()),
			"openingMoves": _LegalPairs.count_legal_pairs(opening),
			"links": {
				"straight": _TuneTally.rounded(per_move(moves_by_turns[0])),
				"oneTurn": _TuneTally.rounded(per_move(moves_by_turns[1])),
				"twoTurns": _TuneTally.rounded(per_move(moves_by_turns[2])),
			},
			"games": games_,
		}

	func per_move(sum: float) -> float:
		return sum / maxf(1.0, moves_by_turns[0] + moves_by_turns[1] + moves_by_turns[2])


# --- board/tune/careless-player ---

## Past this many matches, a position's legal pairs are estimated from as many draws.
const _COUNTED_MATCHES: int = 1024
## With more matches a tile than this, listing them costs more than it saves.
const _LISTED_MATCHES_PER_TILE: int = 8


## Plays one board again and again, picking uniformly among the legal pairs. Its draws decide ratings
## and tuned levels, and so may not change.
class _CarelessPlayer:
	var position: _Position
	var tally: _Tally
	var random: _Random
	var match_list: _MatchList

	func _init(p_position: _Position, p_random: _Random) -> void:
		tally = _Tally.new()
		var matches: int = p_position.roster.matches
		var size: int = p_position.roster.size
		position = p_position
		random = p_random
		match_list = (_MatchList.new(p_position) as Variant) if matches <= _LISTED_MATCHES_PER_TILE * size else null

	## Plays one game, and puts the tiles back.
	func play() -> void:
		var pair: int = draw()
		while pair != _NO_PAIR:
			position.play(pair)
			pair = draw()
		end_game()

	## As `play`, and also counts the choices and turns, which costs several times more.
	func watch() -> void:
		var pair: int = draw()
		while pair != _NO_PAIR:
			tally.count_move(position.turns_of(pair), count_choices())
			position.play(pair)
			pair = draw()
		end_game()

	func draw() -> int:
		return _LegalPairs.draw_legal_pair(position, random) if match_list == null else match_list.draw_legal(random)

	func end_game() -> void:
		tally.count_game(position.roster.size == 0)
		position.restart()
		if match_list != null:
			match_list.restart()

	func count_choices() -> float:
		var roster: _Roster = position.roster
		if roster.matches <= _COUNTED_MATCHES:
			return float(_LegalPairs.count_legal_pairs(position))
		var hits: float = 0.0
		for _draws: int in range(_COUNTED_MATCHES):
			var match_: int = roster.draw_match(random)
			if position.is_legal(_Pair.first_of(match_), _Pair.second_of(match_)):
				hits += 1.0
		return hits * roster.matches / _COUNTED_MATCHES


# --- board/generator-1/knot ---

## How many times during the solution to see which lures are open.
const _LOOKS: int = 16


class _Knot:
	## Sets a trap in a deal without gravity, by making a knot: a square of A B over B A.
	##
	## No path joins either diagonal, so a player is lost once the other As have gone together, and the
	## other Bs too. Those lures are the partners that the solution gives to the square's four tiles,
	## and the square chosen is the one whose lures can be linked for longest. Only whole moves of the
	## solution exchange their kinds, so it still clears the board.
	static func tie_knot(blank: Dictionary, deal: Dictionary) -> void:
		var cells: PackedInt32Array = deal["cells"]
		var solution: Array = deal["solution"]
		var partner: PackedInt32Array = _Prelude.ints(cells.size(), _NO_CELL)
		for move: Dictionary in solution:
			partner[move["a"]] = move["b"]
			partner[move["b"]] = move["a"]
		var corner: int = best_corner(blank, solution, partner)
		if corner == _NO_CELL:
			return
		var below: int = corner + blank["cols"]
		var tied: PackedInt32Array = PackedInt32Array()
		if tie_diagonal(cells, partner, tied, corner, below + 1):
			tie_diagonal(cells, partner, tied, corner + 1, below)

	## Gives `copy` the kind of `model`, at the cost of a move that is not yet `tied`, if there is one.
	static func tie_diagonal(
		cells: PackedInt32Array,
		partner: PackedInt32Array,
		tied: PackedInt32Array,
		model: int,
		copy: int
	) -> bool:
		var kind: int = cells[model]
		tied.append(model)
		tied.append(partner[model])
		if cells[copy] != kind:
			var donor: int = 0
			while donor < cells.size() and (cells[donor] != kind or tied.find(donor) >= 0):
				donor += 1
			if donor == cells.size():
				return false
			cells[donor] = cells[copy]
			cells[partner[donor]] = cells[copy]
			cells[copy] = kind
			cells[partner[copy]] = kind
		tied.append(copy)
		tied.append(partner[copy])
		return true

	## The top left cell of the square whose two lures are open longest, or `NO_CELL`.
	static func best_corner(blank: Dictionary, solution: Array, partner: PackedInt32Array) -> int:
		var cols: int = blank["cols"]
		var corners: PackedInt32Array = list_corners(blank, partner)
		var cells: PackedInt32Array = blank["cells"].duplicate()
		var links: _Links = _Links.new(blank)
		# For each square, how often the lure of either diagonal was seen open.
		var falling: PackedInt32Array = _Prelude.ints(corners.size(), 0)
		var rising: PackedInt32Array = _Prelude.ints(corners.size(), 0)
		var stride: int = (solution.size() + _LOOKS - 1) / _LOOKS
		for step: int in range(solution.size()):
			var at: int = 0
			while step % stride == 0 and at < corners.size():
				var corner: int = corners[at]
				if is_lure_open(cells, links, partner, corner, corner + cols + 1):
					falling[at] += 1
				if is_lure_open(cells, links, partner, corner + 1, corner + cols):
					rising[at] += 1
				at += 1
			var a: int = solution[step]["a"]
			var b: int = solution[step]["b"]
			cells[a] = _EMPTY
			cells[b] = _EMPTY
			links.set_(a, false)
			links.set_(b, false)
		var best: int = _NO_CELL
		var strongest: int = 0
		for at: int in range(corners.size()):
			if falling[at] * rising[at] <= strongest:
				continue
			best = corners[at]
			strongest = falling[at] * rising[at]
		return best

	static func is_lure_open(
		cells: PackedInt32Array,
		links: _Links,
		partner: PackedInt32Array,
		one: int,
		other: int
	) -> bool:
		return cells[one] > _EMPTY and cells[other] > _EMPTY and links.linked(partner[one], partner[other])

	## The top left cells of the squares whose four tiles go in four different moves.
	static func list_corners(blank: Dictionary, partner: PackedInt32Array) -> PackedInt32Array:
		var cells: PackedInt32Array = blank["cells"]
		var cols: int = blank["cols"]
		var corners: PackedInt32Array = PackedInt32Array()
		var corner: int = 0
		while corner + cols + 1 < cells.size():
			if (corner + 1) % cols == 0:
				corner += 1
				continue
			var square: PackedInt32Array = PackedInt32Array([corner, corner + 1, corner + cols, corner + cols + 1])
			var is_fit: bool = true
			for cell: int in square:
				if cells[cell] <= _EMPTY or square.find(partner[cell]) >= 0:
					is_fit = false
			if is_fit:
				corners.append(corner)
			corner += 1
		return corners


# --- board/generator-1/candidates ---

## Deals winnable boards from one set of tiles for a tuner to choose among, and counts the work.
class _Candidates:
	var blank: Dictionary
	var tiles: PackedInt32Array
	var dealer: _Dealer
	var random: _Random
	var other_work: float

	func _init(p_blank: Dictionary, p_tiles: PackedInt32Array, p_random: _Random) -> void:
		other_work = 0.0
		blank = p_blank
		tiles = p_tiles
		dealer = _Dealer.new(p_blank)
		random = p_random

	## @param ease The share of tiles to lay as dominoes.
	func next(ease_: float, knot_chance: float) -> Variant:
		var deal: Variant = dealer.deal(tiles, ease_, random)
		if deal is _Refusal:
			return _Deal.blame_shape(deal)
		# Gravity pulls a knot apart, and sets traps enough of its own.
		if blank["gravity"] == "none" and random.chance(knot_chance):
			_Knot.tie_knot(blank, deal)
		other_work += _Work.work_of_set_up(deal["cells"].size())
		return {"deal": deal, "player": player_of(deal)}

	## A player whose games had no part in choosing this deal, and so rate it fairly.
	func player_of(deal: Dictionary) -> _CarelessPlayer:
		return _CarelessPlayer.new(_Position.new(_Grid.with_cells(blank, deal["cells"])), random)

	func play(player: _CarelessPlayer, is_watched: bool) -> void:
		var before: float = _Work.work_of_play(player.position)
		if is_watched:
			player.watch()
		else:
			player.play()
		other_work += _Work.work_of_play(player.position) - before

	func work() -> float:
		return dealer.work + other_work


# --- board/generator-1/race ---

## The work that may go into dealing a race's entrants, and into rating its winner.
const _ENTRY_WORK: float = 460000.0
const _RATING_WORK: float = 300000.0
## The hardest boards are the rarest, so the entrants grow in number with the difficulty.
const _FEWEST_ENTRANTS: float = 12.0
const _MOST_ENTRANTS: float = 96.0
const _FIRST_ROUND_GAMES: int = 4
const _RATING_GAMES: int = 100
const _WATCH_EVERY: int = 12
## The chance of a knot is what `difficulty` has above this, times `KNOT_SLOPE`.
const _KNOTS_FROM: float = 0.75
const _KNOT_SLOPE: float = 3.0


class _Race:
	## Deals a board at a difficulty from 0 to 1, by two means that both rise with it. The deals hold
	## ever fewer dominoes, and at the top a knot. And of many such deals, a race picks the one whose
	## rank from easiest to hardest is `difficulty`: each round keeps the half around that rank, and
	## plays twice as many games on it.
	static func race_for_difficulty(candidates: _Candidates, difficulty: float) -> Variant:
		var ease_: float = (1.0 - difficulty) * (1.0 - difficulty)
		var wanted: float = maxf(_FEWEST_ENTRANTS, _MOST_ENTRANTS * (3.0 * difficulty - 2.0))
		var entrants: Array = []
		while true:
			var entrant: Variant = candidates.next(ease_, _KNOT_SLOPE * (difficulty - _KNOTS_FROM))
			if entrant is _Refusal:
				return entrant
			play_once(candidates, entrant["player"])
			entrants.append(entrant)
			if not (entrants.size() < wanted and candidates.work() < _ENTRY_WORK):
				break

		var games: int = _FIRST_ROUND_GAMES
		while entrants.size() > 1:
			for entrant: Dictionary in entrants:
				while entrant["player"].tally.games < games:
					play_once(candidates, entrant["player"])
			var kept: int = entrants.size() >> 1
			var first: int = _Prelude.round_half_up(difficulty * (entrants.size() - kept))
			entrants = _Prelude.slice(easiest_first(entrants), first, first + kept)
			games *= 2

		var deal: Dictionary = entrants[0]["deal"]
		var player: _CarelessPlayer = candidates.player_of(deal)
		while true:
			play_once(candidates, player)
			if not (player.tally.games < _RATING_GAMES and _Work.work_of_play(player.position) < _RATING_WORK):
				break
		return {"deal": deal, "player": player}

	static func play_once(candidates: _Candidates, player: _CarelessPlayer) -> void:
		candidates.play(player, player.tally.games % _WATCH_EVERY == 0)

	static func easiest_first(entrants: Array) -> Array:
		var hardness: PackedFloat64Array = PackedFloat64Array()
		for entrant: Dictionary in entrants:
			var tally: _Tally = entrant["player"].tally
			var choices: float = tally.choices()
			# A product, so that where one measure cannot vary the other decides.
			hardness.append(-((tally.wins + 0.25) / (tally.games + 1) * choices * choices))
		var ranked: Array = []
		for at: int in _Order.rising_order(hardness):
			ranked.append(entrants[at])
		return ranked


# --- board/generator-1/win-rate ---

const _WIN_RATE_MOST_WORK: float = 60000000.0
const _MOST_CANDIDATES: int = 3000
## How far a board's true rate may be from the target, and how far its measured one.
const _TOLERANCE: float = 0.05
const _MEASURED_TOLERANCE: float = 0.025
## Games enough for a standard error of 0.015; or of 0.011 under gravity, where time allows.
const _STILL_GAMES_PER_VARIANCE: float = 4400.0
const _FALLING_GAMES_PER_VARIANCE: float = 8800.0
const _LEAST_VARIANCE: float = 0.02
const _FEWEST_GAMES: int = 120
const _WATCHED_GAMES: int = 8
## How fast the deals' bias follows their misses.
const _STEERING: float = 0.08
const _RANGE_GAMES: int = 100


class _WinRate:
	## Deals until a board's careless win rate is measured to be the target. A candidate is dropped as
	## soon as its wins stray two standard deviations, which for most is within a few games, and each
	## miss steers the next deal easier or harder.
	static func deal_for_win_rate(candidates: _Candidates, target: float) -> Variant:
		var is_still: bool = candidates.blank["gravity"] == "none"
		# Without gravity a move breaks no link, and with two of a kind there is no wrong partner.
		if target < 1.0 - _TOLERANCE and is_still and has_only_pairs(candidates.tiles):
			return _CoreRefusal.impossible("no-traps", {"winRate": target}, [["winRate"], ["kinds"]])
		var variance: float = maxf(target * (1.0 - target), _LEAST_VARIANCE)
		var per_variance: float = _STILL_GAMES_PER_VARIANCE if is_still else _FALLING_GAMES_PER_VARIANCE
		var games: int = maxi(_FEWEST_GAMES, ceili(per_variance * variance))
		# The players that seem to have the hardest and the easiest board.
		var extremes: Array = []
		# From -1 (all dominoes) through 0 (a fair shuffle) to 1 (always with a knot).
		var bias: float = 0.0
		var deals: int = 0
		while deals < _MOST_CANDIDATES and not is_spent(candidates):
			var candidate: Variant = candidates.next(maxf(0.0, -bias * bias * bias), bias)
			if candidate is _Refusal:
				return candidate
			var player: _CarelessPlayer = candidate["player"]
			var tally: _Tally = player.tally
			while true:
				candidates.play(player, tally.games >= games - _WATCHED_GAMES)
				if not (tally.games < games and is_in_reach(tally, target, variance) and not is_spent(candidates)):
					break
			var miss: float = surplus(tally, target) / tally.games
			if tally.games == games and absf(miss) <= _MEASURED_TOLERANCE:
				return candidate
			note_extreme(extremes, player)
			if miss > 0.0:
				bias = minf(1.0, bias + _STEERING)
			if miss < 0.0:
				bias = maxf(-1.0, bias - _STEERING)
			deals += 1
		var one: float = measure_again(candidates, extremes[0])
		var other: float = measure_again(candidates, extremes[1])
		return _CoreRefusal.gave_up(
			"win-rate-too-slow" if is_spent(candidates) else "win-rate-missed",
			{
				"winRate": target,
				"deals": deals,
				"low": minf(one, other),
				"high": maxf(one, other),
			},
			[["winRate"]]
		)

	static func has_only_pairs(tiles: PackedInt32Array) -> bool:
		for at: int in range(2, tiles.size()):
			if tiles[at] == tiles[at - 2]:
				return false
		return true

	static func is_spent(candidates: _Candidates) -> bool:
		return candidates.work() >= _WIN_RATE_MOST_WORK

	static func surplus(tally: _Tally, target: float) -> float:
		return tally.wins - target * tally.games

	static func is_in_reach(tally: _Tally, target: float, variance: float) -> bool:
		return absf(surplus(tally, target)) <= maxf(1.0, 2.0 * sqrt(variance * tally.games))

	static func note_extreme(extremes: Array, player: _CarelessPlayer) -> void:
		while extremes.size() < 2:
			extremes.append(player)
		if player.tally.win_rate() < extremes[0].tally.win_rate():
			extremes[0] = player
		if player.tally.win_rate() > extremes[1].tally.win_rate():
			extremes[1] = player

	## The few games that made a board stand out flatter it, so only new ones count.
	static func measure_again(candidates: _Candidates, player: _CarelessPlayer) -> float:
		var tally: _Tally = player.tally
		var games: int = tally.games
		var wins: int = tally.wins
		var last_work: float = candidates.work() + _WIN_RATE_MOST_WORK / 16.0
		while true:
			candidates.play(player, false)
			if not (tally.games < games + _RANGE_GAMES and candidates.work() < last_work):
				break
		return float(tally.wins - wins) / (tally.games - games)


# --- board/generator-1/generate ---
# Generator 1, `board/1`. Every constant in this folder, the order of its draws and the way that it
# counts work decide levels that users have shipped: nothing here may change.

class _Generate:
	static func generate_board1(plan: Dictionary, seed_: String) -> Variant:
		var options: _Options = plan["options"]
		var blank: Dictionary = plan["blank"]
		var kinds: PackedInt32Array = _Fills.draw_kinds(plan["kinds"], plan["kindPool"], _Random.new(seed_, "kinds"))
		var tiles: PackedInt32Array = _Fills.fill_tiles(options.text("fill"), plan["tiles"], kinds, _Random.new(seed_, "fill"))
		var random: _Random = _Random.new(seed_, "deal")
		if not options.flag("solvable"):
			return _Stored.board_of(_Grid.with_cells(blank, _Dominoes.lay_tiles(blank, tiles, 0.0, random)))

		if not options.has("difficulty") and not options.has("winRate"):
			var dealer: _Dealer = _Dealer.new(blank)
			var deal: Variant = dealer.deal(tiles, 0.0, random)
			if deal is _Refusal:
				return _Deal.blame_shape(deal)
			return dealt_board(blank, deal)

		var candidates: _Candidates = _Candidates.new(blank, tiles, random)
		var chosen: Variant = _Race.race_for_difficulty(candidates, options.number("difficulty")) if options.has("difficulty") else _WinRate.deal_for_win_rate(candidates, options.number("winRate"))
		if chosen is _Refusal:
			return chosen
		var board: Dictionary = dealt_board(blank, chosen["deal"])
		board["rating"] = chosen["player"].tally.rating(chosen["player"].position)
		return board

	static func dealt_board(blank: Dictionary, deal: Dictionary) -> Dictionary:
		var board: Dictionary = _Stored.board_of(_Grid.with_cells(blank, deal["cells"]))
		board["solution"] = deal["solution"]
		return board


# --- board/generate ---

class _BoardGenerate:
	## A board that can be won under its own rules. The same seed and options give the same board.
	static func generate_board(options: Variant) -> Variant:
		var plan: Variant = _OptionsPlan.plan_board(options)
		if plan is _Refusal:
			return plan
		var seed_: String = _Seed.resolve_seed(plan["options"].value("seed"))
		var board: Variant = _Generate.generate_board1(plan, seed_)
		if board is _Refusal:
			return board
		board["generator"] = "board/1"
		board["seed"] = seed_
		board["options"] = _OptionsPlan.record_options(plan)
		return board


# --- board/tune/rate ---

## Unless `games` is given, play stops after about this much work.
const _RATE_MOST_WORK: float = 40000000.0


class _Rate:
	## Measures a board by the games of a model player.
	static func rate(board: Variant, given: Variant) -> Variant:
		var grid: Variant = _Stored.read_grid(board)
		if grid is _Refusal:
			return grid
		var options: Variant = _CoreOptions.read_options(_RATE_OPTIONS, given, "rate-options")
		if options is _Refusal:
			return options
		var position: _Position = _Position.new(grid)
		var random: _Random = _Random.new(_Seed.resolve_seed(options.value("seed")), "rate")
		var player: _CarelessPlayer = _CarelessPlayer.new(position, random)
		var games: int = options.whole("games")
		while player.tally.games < games and (options.has("games") or _Work.work_of_play(position) < _RATE_MOST_WORK):
			player.watch()
		return player.tally.rating(position)
