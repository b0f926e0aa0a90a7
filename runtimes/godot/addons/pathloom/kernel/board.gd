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
const _DATA_ENTRY: Dictionary = preload("core.gd")._DATA_ENTRY
const _Data = preload("core.gd")._Data
const _CoreOptions = preload("core.gd")._CoreOptions
const _Options = preload("core.gd")._Options
const _GENERATOR_ENTRY: Dictionary = preload("core.gd")._GENERATOR_ENTRY
const _Generator = preload("core.gd")._Generator
const _Seed = preload("core.gd")._Seed


# --- board/deal/deal ---
# Both generators deal with what is in this folder, so nothing here may change what it does.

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
	## The same size, rules and obstacles, with other cells.
	static func with_cells(grid: Dictionary, cells: PackedInt32Array) -> Dictionary:
		return with_layers(grid, cells, grid["under"], grid["frozen"])

	static func with_layers(
		grid: Dictionary,
		cells: PackedInt32Array,
		under: PackedInt32Array,
		frozen: PackedInt32Array
	) -> Dictionary:
		var rows: int = grid["rows"]
		var cols: int = grid["cols"]
		var border: bool = grid["border"]
		var gravities: Array = grid["gravities"]
		var is_partnered: bool = grid["isPartnered"]
		return {
			"rows": rows,
			"cols": cols,
			"cells": cells,
			"border": border,
			"gravities": gravities,
			"frozen": frozen,
			"under": under,
			"isPartnered": is_partnered,
		}

	## Whether any tile that can be seen may be picked, and goes with any other of its kind.
	static func has_plain_tiles(grid: Dictionary) -> bool:
		return grid["frozen"].size() == 0 and grid["under"].size() == 0 and not grid["isPartnered"]

	## Whether no tile ever slides.
	static func is_still(grid: Dictionary) -> bool:
		return grid["gravities"].size() == 1 and grid["gravities"][0] == "none"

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

	## Those beneath included.
	static func count_all_tiles(grid: Dictionary) -> int:
		return count_tiles(grid["cells"]) + count_tiles(grid["under"])

	## The cells that share a side with this one.
	static func neighbours_of(grid: Dictionary, cell: int) -> PackedInt32Array:
		var cols: int = grid["cols"]
		var neighbours: PackedInt32Array = PackedInt32Array()
		if cell >= cols:
			neighbours.append(cell - cols)
		if cell + cols < grid["cells"].size():
			neighbours.append(cell + cols)
		if cell % cols > 0:
			neighbours.append(cell - 1)
		if cell % cols < cols - 1:
			neighbours.append(cell + 1)
		return neighbours

	## Whether what a caller passed is an index into the grid's cells.
	static func is_cell(grid: Dictionary, value: Variant) -> bool:
		return _Prelude.is_whole(value) and float(value) >= 0.0 and float(value) < grid["cells"].size()

	static func point_of(grid: Dictionary, cell: int) -> Dictionary:
		return {"row": cell / grid["cols"], "col": cell % grid["cols"]}

	## The rows and the columns between two cells.
	static func distance_between(grid: Dictionary, a: int, b: int) -> int:
		var cols: int = grid["cols"]
		return absi(a / cols - b / cols) + absi(a % cols - b % cols)

	## A cell as a refusal names it.
	static func name_cell(grid: Dictionary, cell: int) -> Dictionary:
		var the_point: Dictionary = point_of(grid, cell)
		var row: int = the_point["row"]
		var col: int = the_point["col"]
		return _CoreRefusal.say("cell", {"cell": cell, "row": row, "col": col})

	static func list_tile_cells(grid: Dictionary) -> PackedInt32Array:
		var cells: PackedInt32Array = grid["cells"]
		var found: PackedInt32Array = PackedInt32Array()
		var cell: int = 0
		while cell < cells.size():
			if cells[cell] > _EMPTY:
				found.append(cell)
			cell += 1
		return found


# --- board/rules/links ---

## A corner is a column and a row in one number, as `corner_at` makes it. The link test spends most of
## its time looking spans up, and a corner is two of their ends for the price of one. It serves sides of
## up to 126 cells.
const _ONE_COLUMN: int = 256
const _ROW_BITS: int = 8
## Added to a difference of corners, so that its rows never borrow from its columns.
const _ROW_BIAS: int = 128
## More columns than any board has, which keeps an operand of `%` from being negative.
const _COLUMN_BIAS: int = 32768


class _RulesLinks:
	## Both may be -1, which is the border.
	static func corner_at(col: int, row: int) -> int:
		return (col + 1) * _ONE_COLUMN + row + 1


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
	## The spans of each blocked cell: the first and the last column and row that a path from it reaches.
	## They must stay exact, as `set` adds to them.
	var top_left: PackedInt32Array
	var bottom_right: PackedInt32Array

	func _init(grid: Dictionary) -> void:
		var rows_: int = grid["rows"]
		var cols_: int = grid["cols"]
		var cells: PackedInt32Array = grid["cells"]
		rows = rows_
		cols = cols_
		margin = 1 if grid["border"] else 0
		is_blocked = _Prelude.flags(cells.size(), false)
		top_left = _Prelude.ints(cells.size(), 0)
		bottom_right = _Prelude.ints(cells.size(), 0)
		load_(cells)

	## Whether a path joins two different blocked cells.
	func linked(a: int, b: int) -> bool:
		var a_to_b: int = bottom_right[b] - top_left[a] + _ROW_BIAS
		var b_to_a: int = bottom_right[a] - top_left[b] + _ROW_BIAS
		# With the bias, neither is 0, and each is negative exactly if its columns are.
		# Two spans overlap unless one of the differences is negative, and both never are. A product
		# tells that with one branch that seldom goes wrong, where comparisons would take two that do.
		if a_to_b * b_to_a > 0:
			if has_clear_column(a, b, first_column(a, b), last_column(a, b)):
				return true
		var rows_a_to_b: int = (a_to_b + _COLUMN_BIAS) % _ONE_COLUMN - _ROW_BIAS
		var rows_b_to_a: int = (b_to_a + _COLUMN_BIAS) % _ONE_COLUMN - _ROW_BIAS
		if rows_a_to_b * rows_b_to_a < 0:
			return false
		return has_clear_row(a, b, first_row(a, b), last_row(a, b))

	## Whether a path between two blocked cells can have this column as its lane.
	func linked_by_column(a: int, b: int, col: int) -> bool:
		var is_shared: bool = col >= first_column(a, b) and col <= last_column(a, b)
		return is_shared and has_clear_column(a, b, col, col)

	func linked_by_row(a: int, b: int, row: int) -> bool:
		var is_shared: bool = row >= first_row(a, b) and row <= last_row(a, b)
		return is_shared and has_clear_row(a, b, row, row)

	func is_blocked_at(cell: int) -> bool:
		return is_blocked[cell]

	## Blocks or frees a cell, and tells the four cells that bound its span how far they now see.
	func set_(cell: int, p_is_blocked: bool) -> void:
		if is_blocked[cell] == p_is_blocked:
			return
		if p_is_blocked:
			survey(cell)
		is_blocked[cell] = p_is_blocked
		var row: int = cell / cols
		var col: int = cell - row * cols
		var left: int = (top_left[cell] >> _ROW_BITS) - 1
		var right: int = (bottom_right[cell] >> _ROW_BITS) - 1
		var top: int = top_left[cell] % _ONE_COLUMN - 1
		var bottom: int = bottom_right[cell] % _ONE_COLUMN - 1
		# Each bounding cell gains or loses this cell, and all that lies beyond it.
		var gain: int = -1 if p_is_blocked else 1
		if left > 0:
			bottom_right[cell + left - 1 - col] += gain * (right + 1 - col) * _ONE_COLUMN
		if right < cols - 1:
			top_left[cell + right + 1 - col] -= gain * (col + 1 - left) * _ONE_COLUMN
		if top > 0:
			bottom_right[(top - 1) * cols + col] += gain * (bottom + 1 - row)
		if bottom < rows - 1:
			top_left[(bottom + 1) * cols + col] -= gain * (row + 1 - top)

	## Lets a free cell be an end of `linked`, without blocking it, until the next `set`.
	func survey(cell: int) -> void:
		var row: int = cell / cols
		var col: int = cell - row * cols
		var left: int = col
		while left > 0 and not is_blocked[cell - col + left - 1]:
			left -= 1
		var right: int = col
		while right < cols - 1 and not is_blocked[cell - col + right + 1]:
			right += 1
		var top: int = row
		while top > 0 and not is_blocked[(top - 1) * cols + col]:
			top -= 1
		var bottom: int = row
		while bottom < rows - 1 and not is_blocked[(bottom + 1) * cols + col]:
			bottom += 1
		top_left[cell] = _RulesLinks.corner_at(0 - margin if left == 0 else left, 0 - margin if top == 0 else top)
		bottom_right[cell] = _RulesLinks.corner_at(
			right + margin if right == cols - 1 else right,
			bottom + margin if bottom == rows - 1 else bottom
		)

	## Takes on the state of another `Links` of the same size.
	func copy_from(other: _Links) -> void:
		for cell: int in range(is_blocked.size()):
			is_blocked[cell] = other.is_blocked[cell]
			top_left[cell] = other.top_left[cell]
			bottom_right[cell] = other.bottom_right[cell]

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
				top_left[cell] = _RulesLinks.corner_at(
					0 - margin if blocked_col < 0 else blocked_col + 1,
					0 - margin if above < 0 else above + 1
				)
				bottom_right[cell] = _RulesLinks.corner_at(cols - 1 + margin, rows - 1 + margin)
				# Those neighbours reached the far edge until now.
				if blocked_col >= 0:
					bottom_right[cell - col + blocked_col] -= (cols + margin - col) * _ONE_COLUMN
				if above >= 0:
					bottom_right[above * cols + col] -= rows + margin - row
				blocked_col = col
				blocked_row[col] = row

	## The columns and rows that the spans of two cells share.
	func first_column(a: int, b: int) -> int:
		return (maxi(top_left[a], top_left[b]) >> _ROW_BITS) - 1

	func last_column(a: int, b: int) -> int:
		return (mini(bottom_right[a], bottom_right[b]) >> _ROW_BITS) - 1

	func first_row(a: int, b: int) -> int:
		return maxi(top_left[a] % _ONE_COLUMN, top_left[b] % _ONE_COLUMN) - 1

	func last_row(a: int, b: int) -> int:
		return mini(bottom_right[a] % _ONE_COLUMN, bottom_right[b] % _ONE_COLUMN) - 1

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
const _MATCHING_UNSEEN: int = 0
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
		label = _Prelude.ints(cells, _MATCHING_UNSEEN)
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
			label[cell] = _MATCHING_UNSEEN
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
		if label[other] == _MATCHING_UNSEEN:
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


# --- board/rules/whereabouts ---

const _NO_TILE: int = -1


## Where the tiles are: a position shares its own with its mover and its obstacles alone. Tiles
## are numbered in the order of their cells at the start, first those on top and then those beneath.
class _Whereabouts:
	## `NO_CELL` once a tile has gone. One that lies beneath another keeps the cell that it began in.
	var cell_of: PackedInt32Array
	## The tile on top.
	var tile_at: PackedInt32Array
	## How many obstacles keep each tile from being picked.
	var holds: PackedInt32Array
	## Each tile's kind as the grid has it.
	var values: PackedInt32Array

	func _init(grid: Dictionary) -> void:
		var cells: PackedInt32Array = grid["cells"]
		var under: PackedInt32Array = grid["under"]
		var tiles: int = _Grid.count_all_tiles(grid)
		var cell_of_: PackedInt32Array = _Prelude.ints(tiles, _NO_CELL)
		var tile_at_: PackedInt32Array = _Prelude.ints(cells.size(), _NO_TILE)
		var values_: PackedInt32Array = _Prelude.ints(tiles, 0)
		var tile: int = 0
		for cell: int in range(cells.size()):
			if cells[cell] <= _EMPTY:
				continue
			cell_of_[tile] = cell
			tile_at_[cell] = tile
			values_[tile] = cells[cell]
			tile += 1
		for cell: int in range(under.size()):
			if under[cell] == _EMPTY:
				continue
			cell_of_[tile] = cell
			values_[tile] = under[cell]
			tile += 1
		cell_of = cell_of_
		tile_at = tile_at_
		holds = _Prelude.ints(tiles, 0)
		values = values_


# --- board/obstacles/ice ---

## A frozen tile slides with its ice, and thaws when a move takes a tile from a cell beside it.
class _Ice:
	var is_frozen: Array
	var grid: Dictionary
	var whereabouts: _Whereabouts
	## The tiles thawed so far, and how many there were before each move.
	var thawed: PackedInt32Array
	var thawed_before: PackedInt32Array

	func _init(p_grid: Dictionary, p_whereabouts: _Whereabouts) -> void:
		thawed = PackedInt32Array()
		thawed_before = PackedInt32Array()
		is_frozen = _Prelude.flags(p_whereabouts.cell_of.size(), false)
		grid = p_grid
		whereabouts = p_whereabouts
		reset()

	func strike(_pair: int, a: int, b: int) -> void:
		thawed_before.append(thawed.size())
		if thawed.size() == grid["frozen"].size():
			return
		thaw_around(a)
		thaw_around(b)

	func undo_strike(_pair: int) -> void:
		var kept: int = _Prelude.take_last(thawed_before)
		while thawed.size() > kept:
			freeze(_Prelude.take_last(thawed))

	func reset() -> void:
		thawed.resize(0)
		thawed_before.resize(0)
		for cell: int in grid["frozen"]:
			freeze(whereabouts.tile_at[cell])

	func freeze(tile: int) -> void:
		is_frozen[tile] = true
		whereabouts.holds[tile] += 1

	func thaw_around(cell: int) -> void:
		var tile_at: PackedInt32Array = whereabouts.tile_at
		var holds: PackedInt32Array = whereabouts.holds
		for neighbour: int in _Grid.neighbours_of(grid, cell):
			var tile: int = tile_at[neighbour]
			if tile == _NO_TILE or not is_frozen[tile]:
				continue
			is_frozen[tile] = false
			holds[tile] -= 1
			thawed.append(tile)


# --- board/obstacles/stacks ---

## A stack slides as one. When its top tile goes, the one beneath takes its place at once.
class _Stacks:
	## The tile that lay beneath each tile at the start, or `NO_TILE`.
	var beneath: PackedInt32Array
	var whereabouts: _Whereabouts
	var homes: PackedInt32Array

	func _init(p_whereabouts: _Whereabouts) -> void:
		var cell_of: PackedInt32Array = p_whereabouts.cell_of
		var tile_at: PackedInt32Array = p_whereabouts.tile_at
		beneath = _Prelude.ints(cell_of.size(), _NO_TILE)
		whereabouts = p_whereabouts
		homes = cell_of.duplicate()
		for tile: int in range(cell_of.size()):
			var top: int = tile_at[cell_of[tile]]
			if top != tile:
				beneath[top] = tile
		reset()

	func strike(pair: int, a: int, b: int) -> void:
		uncover(beneath[_Pair.first_of(pair)], a)
		uncover(beneath[_Pair.second_of(pair)], b)

	func undo_strike(pair: int) -> void:
		cover(beneath[_Pair.first_of(pair)])
		cover(beneath[_Pair.second_of(pair)])

	func reset() -> void:
		for tile: int in beneath:
			cover(tile)

	func uncover(tile: int, cell: int) -> void:
		if tile == _NO_TILE:
			return
		var cell_of: PackedInt32Array = whereabouts.cell_of
		var tile_at: PackedInt32Array = whereabouts.tile_at
		var holds: PackedInt32Array = whereabouts.holds
		cell_of[tile] = cell
		tile_at[cell] = tile
		holds[tile] -= 1

	func cover(tile: int) -> void:
		if tile == _NO_TILE:
			return
		whereabouts.cell_of[tile] = homes[tile]
		whereabouts.holds[tile] += 1


# --- board/obstacles/obstacles ---

## The obstacles of one position, and what can be seen of them.
class _Obstacles:
	## Those that the board has, in the order in which a move strikes them.
	var all: Array
	var ice: _Ice
	var stacks: _Stacks

	func _init(grid: Dictionary, whereabouts: _Whereabouts) -> void:
		all = []
		var ice_: _Ice = (_Ice.new(grid, whereabouts) as Variant) if grid["frozen"].size() > 0 else null
		var stacks_: _Stacks = (_Stacks.new(whereabouts) as Variant) if grid["under"].size() > 0 else null
		if ice_ != null:
			all.append(ice_)
		if stacks_ != null:
			all.append(stacks_)
		ice = ice_
		stacks = stacks_

	func is_frozen(tile: int) -> bool:
		return false if ice == null else ice.is_frozen[tile]

	## The tile beneath one that is in play, or `NO_TILE`.
	func beneath(tile: int) -> int:
		return _NO_TILE if stacks == null else stacks.beneath[tile]


# --- board/rules/match ---
# Which kinds go together. Ordinarily a kind matches itself. Among partners, kinds 2k − 1 and 2k are
# a couple, and match only each other.

class _Match:
	## What a kind shares with all that it matches: itself, or the number of its couple.
	static func family_of(grid: Dictionary, kind: int) -> int:
		return (kind >> 1) + kind % 2 if grid["isPartnered"] else kind

	## The kind that matches this one.
	static func counterpart_of(grid: Dictionary, kind: int) -> int:
		if not grid["isPartnered"]:
			return kind
		# The highest kind of all has no partner.
		if kind == _MOST_INT:
			return _EMPTY
		return kind + 1 if kind % 2 == 1 else kind - 1


# --- board/rules/gravity ---
# The gravities, as a table.

const _UP: Dictionary = {"down": -1, "across": 0}
const _GRAVITY_DOWN: Dictionary = {"down": 1, "across": 0}
const _GRAVITY_LEFT: Dictionary = {"down": 0, "across": -1}
const _GRAVITY_RIGHT: Dictionary = {"down": 0, "across": 1}
const _SPLIT_VERTICAL: Dictionary = {"halves": "rows", "first": _UP, "second": _GRAVITY_DOWN}
const _SPLIT_HORIZONTAL: Dictionary = {"halves": "cols", "first": _GRAVITY_LEFT, "second": _GRAVITY_RIGHT}
const _MERGE_VERTICAL: Dictionary = {"halves": "rows", "first": _GRAVITY_DOWN, "second": _UP}
const _MERGE_HORIZONTAL: Dictionary = {"halves": "cols", "first": _GRAVITY_RIGHT, "second": _GRAVITY_LEFT}
const _GRAVITY_RULES: Array = [
	{"name": "none", "packings": []},
	{
		"name": "down",
		"packings": [{"halves": "rows", "first": _GRAVITY_DOWN, "second": _GRAVITY_DOWN}],
	},
	{"name": "up", "packings": [{"halves": "rows", "first": _UP, "second": _UP}]},
	{
		"name": "left",
		"packings": [{"halves": "cols", "first": _GRAVITY_LEFT, "second": _GRAVITY_LEFT}],
	},
	{
		"name": "right",
		"packings": [{"halves": "cols", "first": _GRAVITY_RIGHT, "second": _GRAVITY_RIGHT}],
	},
	{"name": "split-vertical", "packings": [_SPLIT_VERTICAL]},
	{"name": "split-horizontal", "packings": [_SPLIT_HORIZONTAL]},
	{"name": "merge-vertical", "packings": [_MERGE_VERTICAL]},
	{"name": "merge-horizontal", "packings": [_MERGE_HORIZONTAL]},
	{
		"name": "shear-horizontal",
		"packings": [{"halves": "rows", "first": _GRAVITY_LEFT, "second": _GRAVITY_RIGHT}],
	},
	{
		"name": "shear-vertical",
		"packings": [{"halves": "cols", "first": _GRAVITY_DOWN, "second": _UP}],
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

	## Whether two cells that can hold tiles lie in one stretch, so that their tiles slide together.
	func joins(a: int, b: int) -> bool:
		return stretch_at[a] == stretch_at[b]

	## The cell where the tiles of this one's stretch gather.
	func foot_of(cell: int) -> int:
		return stretches[stretch_at[cell]].foot

	func loosen_all() -> void:
		for stretch: _Stretch in stretches:
			loosen(stretch.foot)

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


# --- board/rules/mover ---

## Takes tiles out of their cells and lets them fall, and keeps a journal by which to undo it.
class _Mover:
	## The journal: for every removal and slide so far, the tile and the cell that it left.
	var tiles: PackedInt32Array
	var cells: PackedInt32Array
	var cell_of: PackedInt32Array
	var tile_at: PackedInt32Array
	## The passes of each gravity that the board has, and all of them in one list.
	var passes_by_turn: Array
	var passes: Array

	func _init(grid: Dictionary, whereabouts: _Whereabouts) -> void:
		tiles = PackedInt32Array()
		cells = PackedInt32Array()
		passes_by_turn = []
		passes = []
		var gravities: Array = grid["gravities"]
		cell_of = whereabouts.cell_of
		tile_at = whereabouts.tile_at
		for turn: int in range(gravities.size()):
			var earliest: int = gravities.find(gravities[turn])
			var own: Array = passes_by_turn[earliest] if earliest < turn else add_passes(grid, gravities[turn])
			passes_by_turn.append(own)

	## Takes a tile out of its cell.
	func take(tile: int) -> void:
		tiles.append(tile)
		cells.append(cell_of[tile])
		lift(tile)

	## Packs the board as the gravity of the move with this number has it.
	func fall(move: int) -> void:
		var passes_: Array = passes_by_turn[move % passes_by_turn.size()]
		for at: int in range(passes_.size()):
			var pass_: _Pass = passes_[at]
			while not pass_.is_settled():
				pack(pass_.next_loose())
				pass_.settle()

	## Puts the tile of the journal's last entry back.
	func undo() -> void:
		var tile: int = _Prelude.take_last(tiles)
		if cell_of[tile] != _NO_CELL:
			lift(tile)
		put(tile, _Prelude.take_last(cells))

	## Puts every tile where `start` has it, and empties the journal.
	func reset(start: _Whereabouts) -> void:
		tiles.resize(0)
		cells.resize(0)
		for tile: int in range(cell_of.size()):
			cell_of[tile] = start.cell_of[tile]
		for cell: int in range(tile_at.size()):
			tile_at[cell] = start.tile_at[cell]
		for pass_: _Pass in passes:
			pass_.loosen_all()

	func add_passes(grid: Dictionary, gravity: String) -> Array:
		var own: Array = []
		for packing: Dictionary in _Gravity.packings_of(gravity):
			own.append(_Pass.new(grid, packing))
		for pass_: _Pass in own:
			passes.append(pass_)
		return own

	func pack(stretch: _Stretch) -> void:
		var foot: int = stretch.foot
		var rise: int = stretch.rise
		var size: int = stretch.size
		var landing: int = foot
		for height: int in range(size):
			var cell: int = foot + height * rise
			var tile: int = tile_at[cell]
			if tile == _NO_TILE:
				continue
			if cell != landing:
				take(tile)
				put(tile, landing)
			landing += rise

	func lift(tile: int) -> void:
		var cell: int = cell_of[tile]
		cell_of[tile] = _NO_CELL
		tile_at[cell] = _NO_TILE
		for at: int in range(passes.size()):
			passes[at].loosen(cell)

	func put(tile: int, cell: int) -> void:
		cell_of[tile] = cell
		tile_at[cell] = tile
		for at: int in range(passes.size()):
			passes[at].loosen(cell)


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


## Which tiles are still in play, by kind. Tiles and kinds are both numbered from 0. Removing a
## tile, putting it back and drawing a match all take constant time. Hot loops read the lists
## directly, and only the methods here change them. Their order decides levels, and may not change.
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
		_Order.swap_items(place_in_kind, a, b)
		_Order.swap_items(kind_of, a, b)

	## Another tile of this one's kind. There must be one.
	func draw_twin(tile: int, random: _Random) -> int:
		var kind: int = kind_of[tile]
		return twin(tile, kind, random.below(count[kind] - 1))

	## Two tiles of one kind, uniformly among the `matches`. There must be one.
	func draw_match(random: _Random) -> int:
		var size_: int = size
		# Every tile gets as many tickets as the commonest kind has twins, and spare tickets are void.
		var tickets: int = highest_count - 1
		while true:
			var tile: int = tiles[random.below(size_)]
			var ticket: int = random.below(tickets)
			var kind: int = kind_of[tile]
			if ticket < count[kind] - 1:
				return _Pair.pair_of(tile, twin(tile, kind, ticket))
		return 0  # Never reached.

	func twin(tile: int, kind: int, index: int) -> int:
		# With no branch, as the processor could not guess on which side of the tile its twin lies.
		var place: int = start[kind] + index
		return by_kind[place + int(place >= place_in_kind[tile])]


# --- board/rules/position ---

## A board in play: the one place where moves are made. Tiles keep their numbers as they move.
class _Position:
	## The board before any move.
	var opening: Dictionary
	## Among partners, the roster's kinds are the couples. Tiles beneath are in play too.
	var roster: _Roster
	## Whether two tiles that may be played stay so until one of them goes.
	var moves_keep: bool
	## What has been asked of the position so far, from which budgets are reckoned without a clock.
	var link_tests: float
	var tiles_moved: float
	var is_plain: bool
	var whereabouts: _Whereabouts
	var cell_of_tile: PackedInt32Array
	var links: _Links
	var mover: _Mover
	var obstacles: _Obstacles
	## Where each move so far begins in the mover's journal.
	var move_starts: PackedInt32Array
	## A copy that is never played, kept from the first `restart` on.
	var untouched: _Position

	func _init(p_grid: Dictionary) -> void:
		link_tests = 0.0
		tiles_moved = 0.0
		move_starts = PackedInt32Array()
		untouched = null
		var whereabouts_: _Whereabouts = _Whereabouts.new(p_grid)
		var values: PackedInt32Array = whereabouts_.values
		var families: _Numbering = _Numbering.new(p_grid["cells"].size())
		var kind_of: PackedInt32Array = _Prelude.ints(values.size(), 0)
		var tile: int = 0
		while tile < values.size():
			kind_of[tile] = families.number_of(_Match.family_of(p_grid, values[tile]))
			tile += 1
		opening = p_grid
		roster = _Roster.new(kind_of, families.values.size())
		moves_keep = _Grid.is_still(p_grid)
		is_plain = _Grid.has_plain_tiles(p_grid)
		whereabouts = whereabouts_
		cell_of_tile = whereabouts_.cell_of
		links = _Links.new(p_grid)
		mover = _Mover.new(p_grid, whereabouts_)
		obstacles = _Obstacles.new(p_grid, whereabouts_)

	## `NO_CELL` once the tile has left the board.
	func cell_of(tile: int) -> int:
		return cell_of_tile[tile]

	## The tile on top, or `NO_TILE`.
	func tile_at(cell: int) -> int:
		return whereabouts.tile_at[cell]

	## The tile beneath one that is in play, or `NO_TILE`.
	func beneath(tile: int) -> int:
		return obstacles.beneath(tile)

	func is_in_play(tile: int) -> bool:
		return cell_of_tile[tile] != _NO_CELL

	func is_frozen(tile: int) -> bool:
		return obstacles.is_frozen(tile)

	## Whether no obstacle holds a tile that is in play.
	func is_free(tile: int) -> bool:
		return whereabouts.holds[tile] == 0

	## The tile's kind as `cells` has it.
	func kind_value_of(tile: int) -> int:
		return whereabouts.values[tile]

	## Whether the kinds of two tiles go together.
	func are_counterparts(a: int, b: int) -> bool:
		var values: PackedInt32Array = whereabouts.values
		return values[b] == _Match.counterpart_of(opening, values[a])

	## Whether two tiles in play would go together now, if a path joined them.
	func may_pair(a: int, b: int) -> bool:
		return are_counterparts(a, b) and (is_plain or is_free(a) and is_free(b))

	## Whether a path joins two tiles on top, whatever their kinds.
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

	## A number below 2^16. Positions of one board that agree in it on every cell play alike.
	func signature_of(cell: int) -> int:
		var tile: int = whereabouts.tile_at[cell]
		if tile == _NO_TILE:
			return 0
		if is_plain:
			return roster.kind_of[tile] + 1
		# A tile's own number tells its kind and what lies beneath it.
		return 2 * tile + (1 if is_free(tile) else 2)

	## The board as it stands, with its gravities turned so that the next one is first.
	func grid() -> Dictionary:
		var rows: int = opening["rows"]
		var cols: int = opening["cols"]
		var border: bool = opening["border"]
		var gravities: Array = opening["gravities"]
		var is_partnered: bool = opening["isPartnered"]
		var cells: PackedInt32Array = opening["cells"].duplicate()
		var under: PackedInt32Array = _Prelude.ints(opening["under"].size(), _EMPTY)
		var frozen: PackedInt32Array = PackedInt32Array()
		var has_stack: bool = false
		for cell: int in range(cells.size()):
			var tile: int = tile_at(cell)
			cells[cell] = mini(cells[cell], _EMPTY) if tile == _NO_TILE else kind_value_of(tile)
			if tile == _NO_TILE or is_plain:
				continue
			if is_frozen(tile):
				frozen.append(cell)
			if beneath(tile) == _NO_TILE:
				continue
			under[cell] = kind_value_of(beneath(tile))
			has_stack = true
		if not has_stack:
			under.resize(0)
		var turn: int = move_starts.size() % gravities.size()
		var turned: Array = gravities.slice(turn) + gravities.slice(0, turn)
		return {
			"rows": rows,
			"cols": cols,
			"cells": cells,
			"border": border,
			"gravities": turned,
			"frozen": frozen,
			"under": under,
			"isPartnered": is_partnered,
		}

	## Makes `scratch` the link test of this position, for a caller to experiment on.
	func copy_links_to(scratch: _Links) -> void:
		scratch.copy_from(links)

	## Gives two tiles in play each other's kinds, for good: a dealer's repair.
	func swap_kinds(a: int, b: int) -> void:
		roster.swap_kinds(a, b)
		_Order.swap_items(whereabouts.values, a, b)

	## Removes two tiles, unchecked, and lets the others fall.
	func play(pair: int) -> void:
		var tiles: PackedInt32Array = mover.tiles
		var cells: PackedInt32Array = mover.cells
		var tile_at_: PackedInt32Array = whereabouts.tile_at
		var start: int = tiles.size()
		roster.remove(_Pair.first_of(pair))
		roster.remove(_Pair.second_of(pair))
		mover.take(_Pair.first_of(pair))
		mover.take(_Pair.second_of(pair))
		if not is_plain:
			for obstacle: RefCounted in obstacles.all:
				obstacle.strike(pair, cells[start], cells[start + 1])
		if not moves_keep:
			mover.fall(move_starts.size())
		move_starts.append(start)
		# Most cells that a tile left have been filled again, so the links hear only the outcome.
		for at: int in range(start, tiles.size()):
			links.set_(cells[at], tile_at_[cells[at]] != _NO_TILE)
			if cell_of_tile[tiles[at]] != _NO_CELL:
				links.set_(cell_of_tile[tiles[at]], true)
		tiles_moved += float(tiles.size() - start)

	## The number of moves played, which is a point that `rewind` can return to.
	func mark() -> int:
		return move_starts.size()

	## The cells that tiles have left or come to since a mark. One may be listed several times.
	func cells_touched_since(p_mark: int) -> PackedInt32Array:
		var tiles: PackedInt32Array = mover.tiles
		var cells: PackedInt32Array = mover.cells
		var touched: PackedInt32Array = PackedInt32Array()
		if p_mark == move_starts.size():
			return touched
		var at: int = move_starts[p_mark]
		while at < tiles.size():
			touched.append(cells[at])
			if is_in_play(tiles[at]):
				touched.append(cell_of_tile[tiles[at]])
			at += 1
		return touched

	func rewind(p_mark: int) -> void:
		var tile_at_: PackedInt32Array = whereabouts.tile_at
		var touched: PackedInt32Array = cells_touched_since(p_mark)
		while move_starts.size() > p_mark:
			undo_move()
		for at: int in range(touched.size()):
			links.set_(touched[at], tile_at_[touched[at]] != _NO_TILE)

	## As rewinding to the start, but in a time that does not grow with the moves played.
	func restart() -> void:
		var untouched_: _Position = untouched if untouched != null else _Position.new(opening)
		untouched = untouched_
		for tile: int in range(cell_of_tile.size()):
			if not is_in_play(tile):
				roster.add(tile)
		move_starts.resize(0)
		mover.reset(untouched_.whereabouts)
		links.copy_from(untouched_.links)
		if is_plain:
			return
		whereabouts.holds.fill(0)
		for obstacle: RefCounted in obstacles.all:
			obstacle.reset()

	func undo_move() -> void:
		var all: Array = obstacles.all
		var start: int = _Prelude.take_last(move_starts)
		# A move's first two entries are its removals, and the rest are slides.
		while mover.tiles.size() > start + 2:
			mover.undo()
		var first: int = mover.tiles[start]
		var second: int = mover.tiles[start + 1]
		for at: int in range(all.size() - 1, -1, -1):
			all[at].undo_strike(_Pair.pair_of(first, second))
		roster.add(second)
		roster.add(first)
		mover.undo()
		mover.undo()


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
		var occupied: PackedInt32Array = _Grid.list_tile_cells(grid)
		for cell: int in occupied:
			matching_.add(cell)
		# No tile can come between neighbours, so they make the best mates.
		for cell: int in occupied:
			if not matching_.is_single(cell):
				continue
			var below: int = cell + cols
			if (cell + 1) % cols != 0 and matching_.is_single(cell + 1):
				matching_.pair(cell, cell + 1)
			elif below < cells.size() and matching_.is_single(below):
				matching_.pair(cell, below)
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
		for cell: int in cells:
			if matching.is_single(cell):
				singles.append(cell)
		return singles


# --- board/deal/work ---
# The generators' prices, in link tests or their equal. Their budgets are counted in this work and never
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


# --- board/solver/steps ---
# Budgets are reckoned in steps and never by a clock, so that every machine gives the same verdict.

## A step is one move tried, or this many link tests or their equal.
const _WORK_PER_STEP: int = 256
const _WORK_PER_TILE_MOVED: int = 4


class _Steps:
	## All that has been asked of a position, in link tests or their equal.
	static func work_on(position: _Position) -> float:
		return position.link_tests + _WORK_PER_TILE_MOVED * position.tiles_moved


# --- board/solver/cursor ---

class _SolverCursor:
	## How many first moves two lines share.
	static func shared_length(one: PackedInt32Array, other: PackedInt32Array) -> int:
		var most: int = mini(one.size(), other.size())
		for at: int in range(most):
			var pair: int = one[at]
			if other[at] != pair and other[at] != _Pair.pair_of(_Pair.second_of(pair), _Pair.first_of(pair)):
				return at
		return most


## A position that several searches take turns with. It goes from line to line by the shortest way.
class _Cursor:
	var position: _Position
	## The pairs played since the opening.
	var line: PackedInt32Array
	var moves_tried: float

	func _init(opening: Dictionary) -> void:
		line = PackedInt32Array()
		moves_tried = 0.0
		position = _Position.new(opening)

	func play(pair: int) -> void:
		position.play(pair)
		line.append(pair)
		moves_tried += 1.0

	## Goes to where the first `length` pairs of a line lead.
	func go_to(target: PackedInt32Array, length: int) -> void:
		var shared: int = mini(_SolverCursor.shared_length(line, target), length)
		position.rewind(shared)
		line.resize(shared)
		for at: int in range(shared, length):
			play(target[at])

	## Is told where one who played on the position itself has left it.
	func adopt(p_line: PackedInt32Array) -> void:
		line.resize(0)
		for pair: int in p_line:
			line.append(pair)

	func steps() -> float:
		return moves_tried + _Steps.work_on(position) / _WORK_PER_STEP


# --- board/solver/dead-positions ---

## 32 MB of cells, and as many positions as a map holds in a few more.
const _MOST_DEAD_CELLS: int = 16777216
const _MOST_POSITIONS: int = 131072
const _HASHES: int = 1073741789
## Small enough that a sum of keys times kinds is exact in a `float`.
const _KEYS: int = 4194304
const _DEAD_POSITIONS_NOT_STORED: int = -1


class _SolverDeadPositions:
	## Counted down from the most, so that the last copy is of a store a quarter as large.
	static func capacity_for(needed: int) -> int:
		var capacity: int = _MOST_DEAD_CELLS
		while capacity >> 2 >= needed:
			capacity = capacity >> 2
		return capacity


## Positions from which the board cannot be won. Each is kept whole, so that a clash of hashes can
## cost time but never a verdict. Its tiles are counted there, and so its place in a sequence of
## gravities is too. When the store is full it starts again, which bounds memory.
class _DeadPositions:
	## The work done so far, in link tests or their equal.
	var work: float
	var position: _Position
	var size: int
	## What each cell's kind is multiplied by in a hash. Drawn for the first hash.
	var keys: PackedFloat64Array
	var offsets: _IntMap
	## The cells of each stored position, and then zeros.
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
		if used == 0:
			return false
		var offset: int = offsets.get_(hash_current(), _DEAD_POSITIONS_NOT_STORED)
		if offset == _DEAD_POSITIONS_NOT_STORED:
			return false
		for cell: int in range(size):
			if store.get_(offset + cell) != position.signature_of(cell):
				return false
		return true

	func add_current() -> void:
		if keys.size() == 0:
			draw_keys()
		if used + size > _MOST_DEAD_CELLS or offsets.size() == _MOST_POSITIONS:
			offsets.clear()
			for at: int in range(used):
				store.set_(at, 0)
			used = 0
		var used_: int = used
		if used_ + size > store.capacity():
			store.grow(_SolverDeadPositions.capacity_for(used_ + size))
		var tiles: PackedInt32Array = position.roster.tiles
		var sum: float = 0.0
		for at: int in range(position.roster.size):
			var cell: int = position.cell_of(tiles[at])
			var signature: int = position.signature_of(cell)
			store.set_(used_ + cell, signature)
			sum += keys[cell] * float(signature)
		offsets.set_(hash_of(sum), used_)
		used += size

	## Goes by the tiles in play, which are few where most dead ends lie.
	func hash_current() -> int:
		if keys.size() == 0:
			draw_keys()
		var tiles: PackedInt32Array = position.roster.tiles
		var size_: int = position.roster.size
		var sum: float = 0.0
		for at: int in range(size_):
			var cell: int = position.cell_of(tiles[at])
			sum += keys[cell] * float(position.signature_of(cell))
		return hash_of(sum)

	func draw_keys() -> void:
		var random: _Random = _Random.new("", "keys")
		while keys.size() < size:
			keys.append(float(random.below(_KEYS)))

	func hash_of(sum: float) -> int:
		work += float(size >> 2)
		var wraps: float = float(floori(sum / _HASHES))
		return floori(sum - wraps * _HASHES)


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

	## The legal pairs by their cells, sorted by `a` and then by `b`.
	static func list_legal_moves(position: _Position) -> Array:
		var cell_pairs: PackedInt32Array = PackedInt32Array()
		for pair: int in list_legal_pairs(position):
			var the_move: Dictionary = position.move_of(pair)
			var a: int = the_move["a"]
			var b: int = the_move["b"]
			cell_pairs.append(_Pair.pair_of(a, b))
		cell_pairs.sort()
		var moves: Array = []
		for cells: int in cell_pairs:
			moves.append({"a": _Pair.first_of(cells), "b": _Pair.second_of(cells)})
		return moves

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


# --- board/solver/frontier ---

const _NO_PLACE: int = -1
const _NO_CANDIDATE: int = -1
## A board of few kinds has too many pairs to keep track of, and those met later get no turn.
const _FRONTIER_MOST_CANDIDATES: int = 1024
const _PLACES_PER_CANDIDATE: int = 6
## The nth time that a pair is taken, its claim falls by this much promise over the root of n.
const _FATIGUE: int = 14
const _WORK_PER_CANDIDATE: int = 2


## A pair, and the places where it was legal but passed over.
class _FrontierCandidate:
	var pair: int
	## The most promising is first.
	var places: PackedInt32Array
	var times_taken: int
	var fatigue: float

	func _init(p_pair: int) -> void:
		places = PackedInt32Array()
		times_taken = 0
		fatigue = 0.0
		pair = p_pair


## The positions that games have passed through, called places, and the moves left untried in them.
## Pairs take turns, each from its most promising place. So one that is seldom legal, which is often
## the way out, gets as many games as one that always is.
class _Frontier:
	## The work done so far, in link tests or their equal.
	var work: float
	var root: PackedInt32Array
	## For each place: the one before it, the move between the two, and its promise.
	var parents: PackedInt32Array
	var arrivals: PackedInt32Array
	var promises: PackedFloat64Array
	var candidates: Array
	var candidate_of_pair: _IntMap

	func _init(p_root: PackedInt32Array) -> void:
		work = 0.0
		parents = PackedInt32Array()
		arrivals = PackedInt32Array()
		promises = PackedFloat64Array()
		candidates = []
		candidate_of_pair = _IntMap.new()
		root = p_root

	func size() -> int:
		return parents.size()

	## Numbers the position at the end of a line, whose last move was made in `parent`.
	func add_place(parent: int, line: PackedInt32Array, promise: float) -> int:
		parents.append(parent)
		arrivals.append(_NO_PAIR if parent == _NO_PLACE else line[line.size() - 1])
		promises.append(promise)
		return parents.size() - 1

	func add_turning(place: int, pair: int) -> void:
		var index: int = candidate_of(pair)
		if index == _NO_CANDIDATE:
			return
		var places: PackedInt32Array = candidates[index].places
		var promise: float = promises[place]
		if places.size() < _PLACES_PER_CANDIDATE:
			places.append(place)
		elif promise <= promises[places[places.size() - 1]]:
			return
		var at: int = places.size() - 1
		while at > 0 and promises[places[at - 1]] < promise:
			places[at] = places[at - 1]
			at -= 1
		places[at] = place

	func take_turning() -> Variant:
		var candidate: _FrontierCandidate = best_candidate()
		if candidate == null:
			return null
		var place: int = candidate.places[0]
		candidate.places = candidate.places.slice(1)
		candidate.times_taken += 1
		candidate.fatigue += _FATIGUE / sqrt(float(candidate.times_taken))
		var moves: PackedInt32Array = PackedInt32Array([candidate.pair])
		var at: int = place
		while parents[at] != _NO_PLACE:
			moves.append(arrivals[at])
			at = parents[at]
		moves.reverse()
		var turning: Dictionary = {"place": place, "line": PackedInt32Array(root) + moves}
		return turning

	func best_candidate() -> _FrontierCandidate:
		var best: _FrontierCandidate = null
		var most: float = 0.0
		for candidate: _FrontierCandidate in candidates:
			if candidate.places.size() == 0:
				continue
			var claim: float = promises[candidate.places[0]] - candidate.fatigue
			if best != null and claim <= most:
				continue
			best = candidate
			most = claim
		work += float(_WORK_PER_CANDIDATE * candidates.size())
		return best

	func candidate_of(pair: int) -> int:
		var a: int = _Pair.first_of(pair)
		var b: int = _Pair.second_of(pair)
		var key: int = pair if a < b else _Pair.pair_of(b, a)
		var index: int = candidate_of_pair.get_(key, _NO_CANDIDATE)
		if index != _NO_CANDIDATE or candidates.size() == _FRONTIER_MOST_CANDIDATES:
			return index
		candidate_of_pair.set_(key, candidates.size())
		candidates.append(_FrontierCandidate.new(key))
		return candidates.size() - 1


# --- board/solver/move-sense ---

## As a number of tiles that slide. It is halved for a gravity's second packing.
const _HARM_OF_PARTING: int = 6
## What makes a position promising. A kind's last two tiles are a risk, as neither has another twin.
const _PROMISE_OF_MOVE_MADE: float = 0.6
const _PROMISE_OF_PLAYABLE_KIND: int = 2
const _RISK_OF_LAST_PAIR: int = 1
const _RISK_OF_PARTED_PAIR: int = 2


class _SolverMoveSense:
	static func slopes_of(grid: Dictionary, turn: int) -> Array:
		var slopes: Array = []
		for packing: Dictionary in _Gravity.packings_of(grid["gravities"][turn]):
			slopes.append(_Slope.new(grid, _Pass.new(grid, packing)))
		return slopes


## One packing, cell by cell.
class _Slope:
	## Leads to the next cell away from where tiles gather.
	var rise: PackedInt32Array
	## How many cells lie that way in the same stretch.
	var room: PackedInt32Array

	func _init(grid: Dictionary, pass_: _Pass) -> void:
		rise = _Prelude.ints(grid["cells"].size(), 0)
		room = _Prelude.ints(grid["cells"].size(), 0)
		for stretch: _Stretch in pass_.stretches:
			var foot: int = stretch.foot
			var rise_: int = stretch.rise
			var size: int = stretch.size
			for height: int in range(size):
				rise[foot + height * rise_] = rise_
				room[foot + height * rise_] = size - 1 - height


## Two rules of thumb for play under gravity. Make few tiles slide, which keeps the other moves. And
## do not leave a kind's last two tiles in different halves, which neither will ever leave. It also
## tells how promising a position is.
class _MoveSense:
	var position: _Position
	## For each gravity of the board in turn.
	var slopes: Array

	func _init(p_position: _Position) -> void:
		slopes = []
		var grid: Dictionary = p_position.opening
		position = p_position
		for turn: int in range(grid["gravities"].size()):
			var earliest: int = grid["gravities"].find(grid["gravities"][turn])
			slopes.append(
				slopes[earliest] if earliest < turn else _SolverMoveSense.slopes_of(grid, turn)
			)

	## How much harm a legal move is likely to do.
	func harm_of(pair: int) -> int:
		var by_kind: PackedInt32Array = position.roster.by_kind
		var start: PackedInt32Array = position.roster.start
		var count: PackedInt32Array = position.roster.count
		var kind_of: PackedInt32Array = position.roster.kind_of
		var a: int = _Pair.first_of(pair)
		var b: int = _Pair.second_of(pair)
		var kind: int = kind_of[a]
		# The cells of the two tiles that the move leaves, if it leaves two.
		var one: int = _NO_CELL
		var other: int = _NO_CELL
		var at: int = start[kind]
		while count[kind] == 4 and at < start[kind] + 4:
			if by_kind[at] == a or by_kind[at] == b:
				at += 1
				continue
			other = one
			one = position.cell_of(by_kind[at])
			at += 1
		var harm: int = 0
		var parting: int = _HARM_OF_PARTING
		for slope: _Slope in slopes[position.mark() % slopes.size()]:
			harm += count_above(slope, a) + count_above(slope, b)
			if one != _NO_CELL and slope.rise[one] != slope.rise[other]:
				harm += parting
			parting = parting >> 1
		return harm

	## How hopeful the position is, given its legal pairs, which are listed kind by kind.
	func promise_of(pairs: PackedInt32Array) -> float:
		var by_kind: PackedInt32Array = position.roster.by_kind
		var start: PackedInt32Array = position.roster.start
		var count: PackedInt32Array = position.roster.count
		var kind_of: PackedInt32Array = position.roster.kind_of
		var slopes_: Array = slopes[position.mark() % slopes.size()]
		var promise: float = _PROMISE_OF_MOVE_MADE * position.mark()
		var last_kind: int = -1
		for pair: int in pairs:
			var kind: int = kind_of[_Pair.first_of(pair)]
			if kind != last_kind:
				promise += float(_PROMISE_OF_PLAYABLE_KIND)
			last_kind = kind
		for kind: int in range(count.size()):
			if count[kind] != 2:
				continue
			promise -= float(_RISK_OF_LAST_PAIR)
			if slopes_.size() == 0:
				continue
			var rise: PackedInt32Array = slopes_[0].rise
			var a: int = position.cell_of(by_kind[start[kind]])
			var b: int = position.cell_of(by_kind[start[kind] + 1])
			if rise[a] != rise[b]:
				promise -= float(_RISK_OF_PARTED_PAIR)
		return promise

	func count_above(slope: _Slope, tile: int) -> int:
		var cell: int = position.cell_of(tile)
		var rise: int = slope.rise[cell]
		var tiles: int = 0
		while tiles < slope.room[cell] and position.tile_at(cell + (tiles + 1) * rise) != _NO_TILE:
			tiles += 1
		return tiles


# --- board/solver/explorer ---

## An easy game needs only its ending mended, so the first round takes back no more moves than this.
const _FIRST_REACH: int = 16
## For each move taken back, in a round that keeps some.
const _PLACES_PER_MOVE: int = 2
## A round starts no game after so many places, which bounds memory.
const _MOST_PLACES: int = 8192
## The most harm that a game may overlook in a move. Each draws its own share of this.
const _MOST_DARING: int = 30
## A pair's whim is the sum of its tiles', wrapped round at this, so no tile is always lucky.
const _WHIMS: int = 256
## The harm that is overlooked to remove a tile which every game leaves.
const _MOST_URGENCY: int = 8
## The share of a tile's urgency that the latest game decides.
const _RECENCY: float = 0.1
## A game may cross so many positions that were seen before, since it may yet leave them.
const _MOST_REPEATS: int = 3
const _EXPLORER_WORK_PER_PLACE: int = 72
const _WORK_PER_MOVE_WEIGHED: int = 8
const _WORK_PER_TILE_REVIEWED: int = 2


## Looks for a win by whole games. Each starts with a move that an earlier one passed over, goes on by
## rule of thumb and luck, and ends when it is stuck or keeps meeting positions seen before.
##
## It proves no loss. But under gravity most games stick in the same few places, which a depth-first
## search reaches again and again by the same moves in other orders.
class _Explorer:
	## The longest game so far. Like every line here, it begins at the cursor's opening.
	var longest: PackedInt32Array
	var cursor: _Cursor
	## Asked only for its hash of a position.
	var dead: _DeadPositions
	var random: _Random
	## How many moves lead to the position in question. They are never taken back.
	var root_length: int
	var sense: _MoveSense
	var frontier: _Frontier
	## Hashes alone: a clash only ends a game early.
	var seen: _IntMap
	## For each tile, higher the more of the recent games have left it.
	var urgency: PackedFloat64Array
	## Each tile's luck. It lasts a whole game, so a pair can be put off until its tiles find others.
	var whims: PackedInt32Array
	## The game under way when the last budget ran out.
	var paused: PackedInt32Array
	## Where the last move of the game in hand was made.
	var place: int
	## How much harm the game in hand may overlook in a move.
	var daring: float
	## How many moves of the longest game this round took back, and how many places it may visit.
	var reach: int
	var most_places: int
	var repeats: int
	var work: float

	## @param lead A line through the position, which the first game plays on from.
	func _init(
		p_cursor: _Cursor,
		p_dead: _DeadPositions,
		p_root_length: int,
		lead: PackedInt32Array,
		p_random: _Random
	) -> void:
		seen = _IntMap.new()
		place = _NO_PLACE
		daring = 0.0
		reach = 0
		most_places = 0
		repeats = 0
		work = 0.0
		longest = lead
		cursor = p_cursor
		dead = p_dead
		random = p_random
		root_length = p_root_length
		sense = _MoveSense.new(p_cursor.position)
		frontier = _Frontier.new(lead)
		urgency = _Prelude.floats(p_cursor.position.roster.kind_of.size(), 0.0)
		whims = _Prelude.ints(p_cursor.position.roster.kind_of.size(), 0)
		paused = lead

	## Explores for `budget` more steps. If it wins, `longest` is a solution.
	func advance(budget: float) -> bool:
		var roster: _Roster = cursor.position.roster
		cursor.go_to(paused, paused.size())
		var end: float = clock() + budget
		while roster.size > 0 and clock() < end:
			var pair: int = visit()
			if pair == _NO_PAIR:
				start_game()
			else:
				cursor.play(pair)
		paused = cursor.line.duplicate()
		note_line()
		return roster.size == 0

	## In steps. Others use the cursor too, so only the difference across a call is this one's.
	func clock() -> float:
		return cursor.steps() + (work + dead.work + frontier.work) / _WORK_PER_STEP

	## Chooses a move, and leaves the others to later games. There is none where the game ends.
	func visit() -> int:
		var frontier_: _Frontier = frontier
		var hash_: int = dead.hash_current()
		var is_new: bool = not seen.has(hash_)
		if is_new:
			seen.set_(hash_, 1)
		else:
			repeats += 1
		if repeats > _MOST_REPEATS:
			return _NO_PAIR
		var pairs: PackedInt32Array = _LegalPairs.list_legal_pairs(cursor.position)
		if pairs.size() == 0:
			return _NO_PAIR
		var chosen: int = pairs[0] if pairs.size() == 1 else choose(pairs)
		var promise: float = sense.promise_of(pairs) if is_new and pairs.size() > 1 else 0.0
		place = frontier_.add_place(place, cursor.line, promise)
		for pair: int in pairs:
			if is_new and pair != chosen:
				frontier_.add_turning(place, pair)
		work += float(_EXPLORER_WORK_PER_PLACE + _WORK_PER_MOVE_WEIGHED * pairs.size())
		return chosen

	## The least harmful, give or take.
	func choose(pairs: PackedInt32Array) -> int:
		var best: int = _NO_PAIR
		var least: float = 0.0
		for pair: int in pairs:
			var a: int = _Pair.first_of(pair)
			var b: int = _Pair.second_of(pair)
			var whim: float = float((whims[a] + whims[b]) % _WHIMS) / _WHIMS
			var harm: float = float(sense.harm_of(pair)) - urgency[a] - urgency[b] + daring * whim
			if best != _NO_PAIR and harm >= least:
				continue
			best = pair
			least = harm
		return best

	## Ends the game in hand, and goes to where the next begins.
	func start_game() -> void:
		var frontier_: _Frontier = frontier
		note_line()
		for tile: int in range(urgency.size()):
			var latest: int = _MOST_URGENCY if cursor.position.is_in_play(tile) else 0
			urgency[tile] += _RECENCY * (float(latest) - urgency[tile])
			whims[tile] = random.below(_WHIMS)
		work += float(_WORK_PER_TILE_REVIEWED * urgency.size())
		daring = _MOST_DARING * random.fraction()
		repeats = 0
		var turning: Variant = frontier_.take_turning() if frontier_.size() < most_places else null
		if turning == null:
			start_round()
		else:
			place = turning["place"]
			cursor.go_to(turning["line"], turning["line"].size())

	## Forgets the places so far, and takes back more of the longest game than the last round did.
	func start_round() -> void:
		var longest_: PackedInt32Array = longest
		reach = mini(maxi(_FIRST_REACH, 2 * reach), longest_.size() - root_length)
		var kept: int = longest_.size() - reach
		most_places = _MOST_PLACES if kept == root_length else mini(_PLACES_PER_MOVE * reach, _MOST_PLACES)
		seen.clear()
		work += frontier.work
		frontier = _Frontier.new(longest_.slice(0, kept))
		place = _NO_PLACE
		cursor.go_to(longest_, kept)

	func note_line() -> void:
		var line: PackedInt32Array = cursor.line
		if line.size() > longest.size():
			longest = line.duplicate()


# --- board/rules/loose-game ---

const _WORK_PER_FREED_CELL: int = 8


## The loose game, in which a tile may leave alone, once a path joins it to the cell of any twin,
## whether or not that twin is still there. No obstacle holds a tile, and a cell is free as soon as
## any of its tiles has left.
##
## Only for positions whose moves keep. There every real move is a loose one too, and freeing a cell
## never breaks a link, so one greedy pass decides the loose game, and losing it is a proof. Its
## answers decide the levels of generator 2, so a stronger test for the solver belongs elsewhere.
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
		var count: PackedInt32Array = position.roster.count
		var size: int = position.roster.size
		position.copy_links_to(links)
		is_freed.fill(false)
		freed = 0
		# The kinds that may still have a tile to free. Each round keeps those that do.
		var kinds: PackedInt32Array = _Order.indexes(count.size())
		var left: int = kinds.size()
		var freed_before: int = -1
		while freed_before < freed and freed < size:
			freed_before = freed
			var kept: int = 0
			for at: int in range(left):
				kinds[kept] = kinds[at]
				if try_kind(kinds[at]):
					kept += 1
			left = kept
		work += float(_WORK_PER_FREED_CELL * freed)
		return freed < size

	## Tries each pair of a kind that is not yet freed, and says whether a tile of it is left.
	func try_kind(kind: int) -> bool:
		var by_kind: PackedInt32Array = position.roster.by_kind
		var start: PackedInt32Array = position.roster.start
		var count: PackedInt32Array = position.roster.count
		var end: int = start[kind] + count[kind]
		var is_left: bool = false
		for a: int in range(start[kind], end):
			for b: int in range(a + 1, end):
				if not is_freed[by_kind[a]] or not is_freed[by_kind[b]]:
					try_pair(by_kind[a], by_kind[b])
			if not is_freed[by_kind[a]]:
				is_left = true
		return is_left

	func try_pair(a: int, b: int) -> void:
		var one: int = position.cell_of(a)
		var other: int = position.cell_of(b)
		if not links.is_blocked_at(one):
			links.survey(one)
		if not links.is_blocked_at(other):
			links.survey(other)
		work += 1.0
		if not links.linked(one, other) or ruled_out.has(a, b):
			return
		if not position.are_counterparts(a, b):
			return
		free_(a)
		free_(b)

	func free_(tile: int) -> void:
		if is_freed[tile]:
			return
		is_freed[tile] = true
		freed += 1
		links.set_(position.cell_of(tile), false)


# --- board/rules/safe-moves ---
# What follows when moves keep. Generator 2 rests on these, so what they do may not change.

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
		for mate: int in range(1, 4):
			if not position.is_legal(by_kind[first], by_kind[first + mate]):
				continue
			var third: int = by_kind[first + (2 if mate == 1 else 1)]
			var fourth: int = by_kind[first + (2 if mate == 3 else 3)]
			if position.is_legal(third, fourth):
				return _Pair.pair_of(by_kind[first], by_kind[first + mate])
		return _NO_PAIR

	## Notes that a legal pair loses, now and later: a solution that played it later could have played
	## it now. If one more pair of the kind is left, a solution that played that would play this too.
	static func rule_out(position: _Position, losers: _PairStack, loser: int) -> void:
		var by_kind: PackedInt32Array = position.roster.by_kind
		var start: PackedInt32Array = position.roster.start
		var count: PackedInt32Array = position.roster.count
		var kind_of: PackedInt32Array = position.roster.kind_of
		var a: int = _Pair.first_of(loser)
		var b: int = _Pair.second_of(loser)
		var kind: int = kind_of[a]
		losers.add(a, b)
		if count[kind] != 4:
			return
		var rest: PackedInt32Array = PackedInt32Array()
		var at: int = start[kind]
		while at < start[kind] + 4:
			if by_kind[at] != a and by_kind[at] != b:
				rest.append(by_kind[at])
			at += 1
		losers.add(rest[0], rest[1])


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


# --- board/solver/search ---

## With more matches than this, a deadlock is too rare and too slow to look for.
const _SEARCH_DEADLOCK_MATCHES: int = 4096
## The shortest run gives up after this many dead ends.
const _SEARCH_DEAD_ENDS_PER_RUN: int = 16
## Where moves keep, a run seldom meets a position twice, and most boards take no more runs than this.
const _FORGETFUL_RUNS: int = 4


class _SolverSearch:
	## Decides a position within `budget` steps, and leaves it as it was.
	static func search(position: _Position, budget: float) -> Dictionary:
		var mark: int = position.mark()
		var searching: _Search = _Search.new(position, _DeadPositions.new(position))
		var verdict: String = searching.advance(budget)
		position.rewind(mark)
		return {
			"verdict": verdict,
			"pairs": searching.line,
			"steps": minf(searching.steps(), budget),
		}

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
	## Whether a move has lost here, so that a deadlock is worth looking for before the next.
	var is_suspect: bool
	## The pair tried last: a rank in the order of kinds, and two places among that kind's tiles.
	var rank: int
	var first: int
	var second: int

	func _init(p_mark: int, p_depth: int, p_ruled_out: int, p_was_known_dead: bool) -> void:
		is_suspect = false
		rank = 0
		first = 0
		second = 0
		mark = p_mark
		depth = p_depth
		ruled_out = p_ruled_out
		was_known_dead = p_was_known_dead


## Depth-first search, in runs of growing length. Its stack is its own, so it can stop at any step and
## go on later.
##
## An early mistake shows only deep in the game, so one long search can drown below it. Each run
## therefore starts afresh, trying first the kinds that were left over at earlier dead ends. What a
## run has proved dead is kept for the later ones, and a run that finishes is a proof.
class _Search:
	## The moves from the first position to the one in hand: in the end, a solution.
	var line: PackedInt32Array
	## The line that has come nearest to winning. Its first move is not known to lose.
	var longest: PackedInt32Array
	var position: _Position
	var origin: int
	var order: _MoveOrder
	var dead: _DeadPositions
	var stack: Array
	## Where moves keep: pairs that no solution from here on plays.
	var ruled_out: _PairStack
	var loose: _LooseGame
	var runs: int
	var dead_ends: int
	var budget: float
	var moves_tried: float
	## Others may use the position and the dead ones between two calls, and their work is not counted.
	var own_work: float
	var others_work: float

	func _init(p_position: _Position, p_dead: _DeadPositions) -> void:
		line = PackedInt32Array()
		longest = PackedInt32Array()
		stack = []
		ruled_out = _PairStack.new()
		runs = 0
		dead_ends = 0
		budget = 0.0
		moves_tried = 0.0
		own_work = 0.0
		others_work = 0.0
		position = p_position
		origin = p_position.mark()
		order = _MoveOrder.new(p_position.roster)
		dead = p_dead
		loose = _LooseGame.new(p_position, ruled_out)

	## Searches for `budget` more steps. The position must be at the end of `line`, and is left so.
	func advance(p_budget: float) -> String:
		budget += p_budget
		others_work = all_work() - own_work
		if runs == 0:
			start_run()
		var verdict: String = explore()
		own_work = all_work() - others_work
		note_line()
		return verdict

	func steps() -> float:
		return moves_tried + floori((all_work() - others_work) / _WORK_PER_STEP)

	func explore() -> String:
		while position.roster.size > 0:
			if steps() >= budget:
				return "undecided"
			var branch: _Branch = stack[stack.size() - 1]
			var pair: int = _NO_PAIR if branch.was_known_dead else next_pair(branch)
			if pair != _NO_PAIR and not (branch.is_suspect and loose.is_deadlocked()):
				moves_tried += 1.0
				position.play(pair)
				line.append(pair)
				stack.append(enter())
				continue
			abandon(branch)
			if stack.size() == 0:
				return "unsolvable"
			retreat_to(stack[stack.size() - 1])
			if dead_ends == _SEARCH_DEAD_ENDS_PER_RUN * _SolverSearch.length_of_run(runs):
				start_run()
		return "solvable"

	func start_run() -> void:
		if runs > 0:
			order.reorder()
		runs += 1
		dead_ends = 0
		position.rewind(origin)
		line.resize(0)
		ruled_out.shrink_to(0)
		stack.resize(0)
		stack.append(enter())

	## Gives up the branch in hand, all of whose moves lose.
	func abandon(branch: _Branch) -> void:
		if not branch.was_known_dead:
			if dead_ends == 0:
				order.blame_leftovers(position.roster)
			dead_ends += 1
			if not position.moves_keep or runs > _FORGETFUL_RUNS:
				dead.add_current()
			note_line()
		stack.pop_back()
		ruled_out.shrink_to(branch.ruled_out)
		var longest_: PackedInt32Array = longest
		if stack.size() == 1 and longest_.size() > 0 and longest_[0] == line[0]:
			longest_.resize(0)

	func note_line() -> void:
		if line.size() > longest.size():
			longest = line.duplicate()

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
		_SafeMoves.rule_out(position, ruled_out, loser)
		branch.is_suspect = position.roster.matches <= _SEARCH_DEADLOCK_MATCHES

	func all_work() -> float:
		return _Steps.work_on(position) + dead.work + loose.work


# --- board/solver/inquiry ---

## Under gravity, the search and the explorer take turns of so many steps.
const _SEARCH_TURN: int = 100
const _EXPLORER_TURN: int = 300


## Whether one position of a game can be won: a question that is answered a little at a time.
class _Inquiry:
	## The pairs that lead to the position from the cursor's opening.
	var root: PackedInt32Array
	var verdict: String
	## From the opening too: a solution, or else the line that has come nearest to one.
	var line: PackedInt32Array
	var cursor: _Cursor
	var dead: _DeadPositions
	var search: _Search
	var explorer: _Explorer
	## The first turn is half as long, so that one small budget gets some of each.
	var spent: float
	var searched: float
	var explored: float

	## @param lead A line through the position that is worth building on.
	func _init(
		p_cursor: _Cursor,
		p_dead: _DeadPositions,
		p_root: PackedInt32Array,
		lead: PackedInt32Array
	) -> void:
		verdict = "undecided"
		explorer = null
		spent = float(_SEARCH_TURN >> 1)
		searched = 0.0
		explored = 0.0
		p_cursor.go_to(p_root, p_root.size())
		root = p_root
		line = lead
		cursor = p_cursor
		dead = p_dead
		search = _Search.new(p_cursor.position, p_dead)

	func advance(budget: float) -> void:
		if verdict != "undecided":
			return
		if cursor.position.moves_keep:
			search_for(budget)
			return
		var end: float = spent + budget
		var round_: int = _SEARCH_TURN + _EXPLORER_TURN
		while verdict == "undecided" and spent < end:
			var rounds: float = float(floori(spent / round_))
			var into: float = spent - rounds * round_
			var steps_: float = minf(end - spent, (_SEARCH_TURN if into < _SEARCH_TURN else round_) - into)
			if into < _SEARCH_TURN:
				search_for(steps_)
			else:
				explore_for(steps_)
			spent += steps_
		# A game keeps its questions, and an answered one needs no memory of places.
		if verdict != "undecided":
			explorer = null

	## The steps that the search and the explorer have really taken.
	func steps() -> float:
		return searched + floori(explored)

	## Spends a budget on the search alone, which is what can prove a loss.
	func search_for(budget: float) -> void:
		cursor.go_to(root + PackedInt32Array(search.line), root.size() + search.line.size())
		verdict = search.advance(budget)
		searched = search.steps()
		cursor.adopt(root + PackedInt32Array(search.line))
		# Where moves keep, every game ends near the last tile, and only the search knows which lose.
		var is_better: bool = root.size() + search.longest.size() > line.size()
		if is_better or cursor.position.moves_keep:
			line = root + PackedInt32Array(search.longest)

	func explore_for(budget: float) -> void:
		var line_: PackedInt32Array = line
		var explorer_: _Explorer = explorer if explorer != null else _Explorer.new(
			cursor,
			dead,
			root.size(),
			line_,
			_Random.new("", "explore/%d" % [root.size()])
		)
		explorer = explorer_
		var before: float = explorer_.clock()
		if explorer_.advance(budget):
			verdict = "solvable"
		explored += explorer_.clock() - before
		if explorer_.longest.size() >= line_.size():
			line = explorer_.longest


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
		var pending: PackedInt32Array = PackedInt32Array([source])
		while pending.size() > 0:
			var cell: int = _Prelude.take_last(pending)
			if grid["cells"][cell] == _WALL or region_at[cell] != _NO_REGION:
				continue
			region_at[cell] = region
			for neighbour: int in _Grid.neighbours_of(grid, cell):
				pending.append(neighbour)

	## Refuses a board with a region whose tiles, those beneath included, are odd in number.
	static func refuse_odd_region(grid: Dictionary) -> _Refusal:
		var cells: PackedInt32Array = grid["cells"]
		var under: PackedInt32Array = grid["under"]
		var region_at: PackedInt32Array = regions_of(grid)
		var counts: PackedInt32Array = _Prelude.ints(cells.size() + 1, 0)
		for cell: int in range(cells.size()):
			if cells[cell] > _EMPTY:
				counts[region_at[cell]] += 2 if under.size() > 0 and under[cell] > _EMPTY else 1
		for cell: int in range(cells.size()):
			if cells[cell] <= _EMPTY:
				continue
			var count: int = counts[region_at[cell]]
			if count % 2 == 0:
				continue
			return _CoreRefusal.impossible(
				"shut-in-alone" if count == 1 else "shut-in-odd",
				{"cell": _Grid.name_cell(grid, cell), "tiles": count},
				[]
			)
		return null


# --- board/solver/simple-flaws ---

class _SimpleFlaws:
	## Why a position cannot be won, when that takes no search to see.
	static func simple_flaw(position: _Position, names: Array) -> Variant:
		var opening: Dictionary = position.opening
		var unpaired: Variant = unpaired_kind(position, names)
		if unpaired != null:
			return unpaired
		if position.roster.size > 0 and not _LegalPairs.has_legal_pair(position):
			return _CoreRefusal.say("no-first-move", {})
		if opening["cells"].find(_WALL) < 0:
			return null
		var shut_in: Variant = find_surplus(position, _Regions.regions_of(opening))
		if shut_in == null:
			return null
		var cell: Dictionary = _Grid.name_cell(opening, shut_in["cell"])
		if opening["isPartnered"]:
			return _CoreRefusal.say(
				"shut-in-couple",
				{"cell": cell, "cause": say_couple(position, shut_in, names)}
			)
		return _CoreRefusal.say(
			"shut-in-kind",
			_Prelude.present({
				"cell": cell,
				"tiles": shut_in["tiles"],
				"kind": name_kind(shut_in["kind"], names),
			})
		)

	## Names a kind that has an odd count, or more tiles than its partner, if there is one.
	static func unpaired_kind(position: _Position, names: Array) -> Variant:
		var opening: Dictionary = position.opening
		var is_suspect: bool = opening["isPartnered"]
		for count: int in position.roster.count:
			if count % 2 == 1:
				is_suspect = true
		if not is_suspect:
			return null
		var surplus: Variant = find_surplus(position, _Prelude.ints(opening["cells"].size(), 0))
		if surplus == null:
			return null
		if opening["isPartnered"]:
			return say_couple(position, surplus, names)
		return _CoreRefusal.say(
			"odd-kind",
			_Prelude.present({"kind": name_kind(surplus["kind"], names), "tiles": surplus["tiles"]})
		)

	## Counts the tiles of each kind in each region, which no tile leaves.
	static func find_surplus(position: _Position, region_at: PackedInt32Array) -> Variant:
		var is_partnered: bool = position.opening["isPartnered"]
		var kind_of: PackedInt32Array = position.roster.kind_of
		var count: PackedInt32Array = position.roster.count
		var size: int = position.roster.size
		var groups: _Numbering = _Numbering.new(count.size())
		# Two counts for each group: the tiles of an even kind, and of an odd one.
		var counts: PackedInt32Array = _Prelude.ints(2 * size, 0)
		var cells: PackedInt32Array = PackedInt32Array()
		var tiles: PackedInt32Array = PackedInt32Array()
		var places: PackedInt32Array = PackedInt32Array()
		var cell: int = 0
		while cell < region_at.size():
			var tile: int = position.tile_at(cell)
			while tile != _NO_TILE:
				var group: int = groups.number_of(region_at[cell] * count.size() + kind_of[tile])
				var place: int = 2 * group + position.kind_value_of(tile) % 2
				counts[place] += 1
				cells.append(cell)
				tiles.append(tile)
				places.append(place)
				tile = position.beneath(tile)
			cell += 1
		for at: int in range(places.size()):
			var own: int = counts[places[at]]
			var counterparts: int = counts[places[at] + 1 - 2 * (places[at] % 2)]
			if own <= counterparts if is_partnered else own % 2 == 0:
				continue
			return {
				"cell": cells[at],
				"kind": position.kind_value_of(tiles[at]),
				"tiles": own,
				"counterparts": counterparts,
			}
		return null

	static func say_couple(position: _Position, surplus: Dictionary, names: Array) -> Dictionary:
		var kind: int = surplus["kind"]
		var tiles: int = surplus["tiles"]
		var counterparts: int = surplus["counterparts"]
		var partner: Variant = name_kind(_Match.counterpart_of(position.opening, kind), names)
		return _CoreRefusal.say(
			"uneven-couple",
			_Prelude.present({
				"kind": name_kind(kind, names),
				"tiles": tiles,
				"partner": partner,
				"counterparts": counterparts,
			})
		)

	static func name_kind(kind: int, names: Array) -> Variant:
		if kind < 1 or kind > names.size():
			return kind
		return _Glimpse.glimpse(names[kind - 1])


# --- board/game/plan ---
# A plan is the pairs of tiles that win, or that won from some earlier position.

## How many times to go through an old plan, playing whichever of its pairs are legal.
const _PLAN_ROUNDS: int = 8


class _Plan:
	## Plays as much of an old plan as a few rounds can.
	static func follow_plan(cursor: _Cursor, old: PackedInt32Array) -> void:
		var position: _Position = cursor.position
		var pending: PackedInt32Array = mend_plan(position, old)
		for _round: int in range(_PLAN_ROUNDS):
			var blocked: PackedInt32Array = PackedInt32Array()
			for pair: int in pending:
				if position.is_legal(_Pair.first_of(pair), _Pair.second_of(pair)):
					cursor.play(pair)
				else:
					blocked.append(pair)
			if blocked.size() == pending.size():
				return
			pending = blocked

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


# --- board/game/advisor ---

## Enough to ask about every move of a position in turn.
const _MOST_INQUIRIES: int = 64


class _GameAdvisor:
	static func passes_through(line: PackedInt32Array, root: PackedInt32Array) -> bool:
		return _SolverCursor.shared_length(line, root) == root.size()


## Answers questions about the positions of one table, each named by the line that leads to it. It
## keeps its latest inquiries open, and what one proves lost is known to all.
class _Advisor:
	var opening: Dictionary
	var tiles: int
	## Made at the first question that the plan does not answer.
	var cursor: _Cursor
	var dead: _DeadPositions
	## The last one asked is last.
	var inquiries: Array

	func _init(p_opening: Dictionary) -> void:
		cursor = null
		dead = null
		inquiries = []
		opening = p_opening
		tiles = _Grid.count_all_tiles(p_opening)

	## Spends up to `budget` steps on a position, unless `plan` passes through it or can be adapted.
	func advise(root: PackedInt32Array, plan: PackedInt32Array, budget: float) -> Dictionary:
		var found: Array = [null]
		if 2 * plan.size() == tiles and _GameAdvisor.passes_through(plan, root):
			return {"verdict": "solvable", "line": plan}
		var inquiry: _Inquiry = found[0] if _Prelude.finds(found, recall(root)) else open(root.duplicate(), plan)
		inquiries.append(inquiry)
		if inquiries.size() > _MOST_INQUIRIES:
			inquiries = inquiries.slice(1)
		inquiry.advance(budget)
		var advice: Dictionary = {"verdict": inquiry.verdict, "line": PackedInt32Array()}
		if inquiry.verdict != "unsolvable":
			advice["line"] = inquiry.line
		return advice

	## Takes the inquiry into this position out of the list, if it is there.
	func recall(root: PackedInt32Array) -> _Inquiry:
		var inquiries_: Array = inquiries
		for at: int in range(inquiries_.size()):
			var inquiry: _Inquiry = inquiries_[at]
			if inquiry.root.size() != root.size() or not _GameAdvisor.passes_through(inquiry.root, root):
				continue
			inquiries = inquiries_.slice(0, at) + inquiries_.slice(at + 1)
			return inquiry
		return null

	func open(root: PackedInt32Array, plan: PackedInt32Array) -> _Inquiry:
		var cursor_: _Cursor = cursor if cursor != null else _Cursor.new(opening)
		var dead_: _DeadPositions = dead if dead != null else _DeadPositions.new(cursor_.position)
		cursor = cursor_
		dead = dead_
		cursor_.go_to(root, root.size())
		_Plan.follow_plan(cursor_, plan)
		var lead: PackedInt32Array = cursor_.line.duplicate()
		for earlier: _Inquiry in inquiries:
			if earlier.line.size() > lead.size() and _GameAdvisor.passes_through(earlier.line, root):
				lead = earlier.line
		var inquiry: _Inquiry = _Inquiry.new(cursor_, dead_, root, lead)
		if 2 * lead.size() == tiles:
			inquiry.verdict = "solvable"
		elif _SimpleFlaws.simple_flaw(cursor_.position, []) != null:
			inquiry.verdict = "unsolvable"
		return inquiry


# --- board/game/slots ---
# A slot is a place for one tile: a cell, or a cell plus the number of cells for the tile beneath.

class _Slots:
	## The kind in each slot, or what `cells` has where there is no tile.
	static func kinds_by_slot(grid: Dictionary) -> PackedInt32Array:
		var cells: PackedInt32Array = grid["cells"]
		var under: PackedInt32Array = grid["under"]
		return cells + PackedInt32Array(under if under.size() > 0 else _Prelude.ints(cells.size(), _EMPTY))

	## In rising order, which is the order in which a position numbers its tiles.
	static func occupied_slots(grid: Dictionary) -> PackedInt32Array:
		var kinds: PackedInt32Array = kinds_by_slot(grid)
		var slots: PackedInt32Array = PackedInt32Array()
		var slot: int = 0
		while slot < kinds.size():
			if kinds[slot] > _EMPTY:
				slots.append(slot)
			slot += 1
		return slots

	## The walls, holes and rules of `grid`, with other tiles and ice.
	static func arrange(grid: Dictionary, kinds: PackedInt32Array, frozen: PackedInt32Array) -> Dictionary:
		var cells: PackedInt32Array = _Grid.replace_tiles(grid["cells"], _EMPTY)
		for cell: int in range(cells.size()):
			if kinds[cell] > _EMPTY:
				cells[cell] = kinds[cell]
		var under: PackedInt32Array = kinds.slice(cells.size())
		if _Grid.count_tiles(under) == 0:
			under.resize(0)
		return _Grid.with_layers(grid, cells, under, frozen)

	## Whether tiles may lie in these slots, with ice on these cells. Both lists must be rising.
	static func can_hold(grid: Dictionary, slots: PackedInt32Array, frozen: PackedInt32Array) -> bool:
		var size: int = grid["cells"].size()
		var has_tile: Array = _Prelude.flags(size, false)
		for at: int in range(slots.size()):
			var slot: int = slots[at]
			if slot >= 2 * size or at > 0 and slot <= slots[at - 1]:
				return false
			if grid["cells"][slot] < _EMPTY if slot < size else not has_tile[slot - size]:
				return false
			has_tile[slot % size] = true
		for at: int in range(frozen.size()):
			var cell: int = frozen[at]
			if cell >= size or not has_tile[cell] or at > 0 and cell <= frozen[at - 1]:
				return false
		return true

	## The slot to which each tile of one grid must go to make another, which has the same tiles.
	##
	## @param is_sparing Whether a tile stays if its slot is to hold its kind. Release 1.0's reshuffle is not.
	static func destinations_in(from: Dictionary, to: Dictionary, is_sparing: bool) -> PackedInt32Array:
		var before: PackedInt32Array = kinds_by_slot(from)
		var after: PackedInt32Array = kinds_by_slot(to)
		var kinds: _Numbering = _Numbering.new(after.size())
		var vacancies: Array = []
		for slot: int in range(after.size() - 1, -1, -1):
			if after[slot] <= _EMPTY or is_sparing and after[slot] == before[slot]:
				continue
			var kind: int = kinds.number_of(after[slot])
			if kind == vacancies.size():
				vacancies.append(PackedInt32Array([slot]))
			else:
				vacancies[kind].append(slot)
		var destinations: PackedInt32Array = PackedInt32Array()
		for slot: int in occupied_slots(from):
			if is_sparing and after[slot] == before[slot]:
				destinations.append(slot)
			else:
				destinations.append(_Prelude.take_last(vacancies[kinds.number_of(before[slot])]))
		return destinations

	## How many tiles must move to make one grid into another.
	static func count_moved(from: Dictionary, to: Dictionary) -> int:
		var before: PackedInt32Array = kinds_by_slot(from)
		var after: PackedInt32Array = kinds_by_slot(to)
		var moved: int = 0
		for slot: int in range(before.size()):
			if before[slot] > _EMPTY and before[slot] != after[slot]:
				moved += 1
		return moved


# --- board/game/table ---

class _GameTable:
	static func is_in_view(sighting: Dictionary) -> bool:
		return sighting["slot"] == sighting["cell"]

	static func tile_of(sighting: Dictionary) -> Dictionary:
		var id: int = sighting["id"]
		var kind: int = sighting["kind"]
		var cell: int = sighting["cell"]
		var tile: Dictionary = {"id": id, "kind": kind, "cell": cell}
		if sighting["isFrozen"]:
			tile["frozen"] = true
		if sighting["under"] != _EMPTY:
			tile["under"] = sighting["under"]
		return tile


## A position whose tiles have the ids that a UI knows them by. A reshuffle or rescue starts a new one.
class _Table:
	var position: _Position
	## The pairs that have gone since the table was laid.
	var line: PackedInt32Array
	var ids: PackedInt32Array

	## @param id_at The id of the tile in each slot.
	func _init(grid: Dictionary, id_at: PackedInt32Array) -> void:
		line = PackedInt32Array()
		ids = PackedInt32Array()
		var position_: _Position = _Position.new(grid)
		position = position_
		for tile: int in range(position_.roster.size):
			var cell: int = position_.cell_of(tile)
			ids.append(
				id_at[cell if position_.tile_at(cell) == tile else cell + grid["cells"].size()]
			)

	func play(pair: int) -> void:
		position.play(pair)
		line.append(pair)

	## Takes back all but so many of `line`.
	func rewind(mark: int) -> void:
		position.rewind(mark)
		line.resize(mark)

	## Every tile in play, in the order of their slots.
	func sightings() -> Array:
		var cells: int = position.opening["cells"].size()
		var tops: Array = []
		var buried: Array = []
		for cell: int in range(cells):
			var tile: int = position.tile_at(cell)
			if tile == _NO_TILE:
				continue
			tops.append(sight(tile, cell, cell))
			var beneath: int = position.beneath(tile)
			if beneath != _NO_TILE:
				buried.append(sight(beneath, cell, cell + cells))
		return tops + buried

	## The tiles on top, in the order of their cells.
	func tiles() -> Array:
		var tiles_: Array = []
		for sighting: Dictionary in sightings():
			if _GameTable.is_in_view(sighting):
				tiles_.append(_GameTable.tile_of(sighting))
		return tiles_

	func status() -> String:
		if position.roster.size == 0:
			return "won"
		return "playing" if _LegalPairs.has_legal_pair(position) else "stuck"

	## A new table, on which a reshuffle or a rescue has moved each of `sightings()` to its slot.
	func rearranged(step: Dictionary) -> _Table:
		var grid: Dictionary = position.grid()
		var id_at: PackedInt32Array = _Prelude.ints(2 * grid["cells"].size(), 0)
		var sightings_: Array = sightings()
		var kinds: PackedInt32Array = _Prelude.ints(id_at.size(), _EMPTY)
		for at: int in range(sightings_.size()):
			kinds[step["cells"][at]] = sightings_[at]["kind"]
			id_at[step["cells"][at]] = sightings_[at]["id"]
		var frozen: PackedInt32Array = grid["frozen"] if step["action"] == "reshuffle" else (step.get("frozen") if step.get("frozen") != null else PackedInt32Array())
		return _Table.new(_Slots.arrange(grid, kinds, frozen), id_at)

	func sight(tile: int, cell: int, slot: int) -> Dictionary:
		var beneath: int = position.beneath(tile)
		return {
			"id": ids[tile],
			"kind": position.kind_value_of(tile),
			"cell": cell,
			"slot": slot,
			"isFrozen": position.is_frozen(tile),
			"under": _EMPTY if beneath == _NO_TILE else position.kind_value_of(beneath),
		}


# --- board/game/change ---

const _CHANGE_UNSEEN: int = -1


class _Change:
	## What a UI must animate to get from `before` to the table as it stands.
	##
	## @param has_obstacles Whether the game began with any. If not, a change is as it was in release 1.0.
	static func change_since(before: Array, table: _Table, path: Array, has_obstacles: bool) -> Dictionary:
		var change: Dictionary = {
			"path": path,
			"removed": [],
			"restored": [],
			"slides": [],
			"status": table.status(),
		}
		var thawed: Array = []
		var uncovered: Array = []
		var refrozen: Array = []
		var covered: Array = []
		# By id: where in `before` each tile is, until it is found again.
		var place_of: PackedInt32Array = _Prelude.ints(2 * table.position.opening["cells"].size(), _CHANGE_UNSEEN)
		for at: int in range(before.size()):
			place_of[before[at]["id"]] = at
		for now: Dictionary in table.sightings():
			var place: int = place_of[now["id"]]
			place_of[now["id"]] = _CHANGE_UNSEEN
			if place == _CHANGE_UNSEEN:
				change["restored"].append(_GameTable.tile_of(now))
				continue
			var was: Dictionary = before[place]
			if was["cell"] != now["cell"] and (_GameTable.is_in_view(was) or _GameTable.is_in_view(now)):
				change["slides"].append({"tile": now["id"], "from": was["cell"], "to": now["cell"]})
			if was["isFrozen"] and not now["isFrozen"]:
				thawed.append({"id": now["id"], "kind": now["kind"], "cell": was["cell"]})
			if not _GameTable.is_in_view(was) and _GameTable.is_in_view(now):
				uncovered.append({"id": now["id"], "kind": now["kind"], "cell": was["cell"]})
			if not was["isFrozen"] and now["isFrozen"]:
				refrozen.append(_GameTable.tile_of(now))
			if _GameTable.is_in_view(was) and not _GameTable.is_in_view(now):
				covered.append(_GameTable.tile_of(now))
		for was: Dictionary in before:
			if place_of[was["id"]] != _CHANGE_UNSEEN:
				change["removed"].append(_GameTable.tile_of(was))
		if not has_obstacles:
			return change
		change["thawed"] = thawed
		change["uncovered"] = uncovered
		change["refrozen"] = refrozen
		change["covered"] = covered
		return change


# --- board/options/gravities ---

class _Gravities:
	## A grid's gravities, from options or a stored board. A sequence that never turns is one gravity.
	static func read_gravities(fields: _Options) -> Variant:
		var gravity: String = fields.text("gravity")
		if not fields.has("gravitySequence"):
			return [gravity]
		var sequence: Array = fields.value("gravitySequence")
		var first: String = sequence[0]
		if fields.has("gravity") and gravity != first:
			return _CoreRefusal.invalid(
				"two-gravities",
				{"gravity": gravity, "first": first},
				[["gravity"], ["gravitySequence"]]
			)
		for each: String in sequence:
			if each != first:
				return sequence
		return [first]


# --- board/options/shapes ---

const _SHAPES: Array = ["rectangle", "diamond", "ring", "heart", "cross", "pyramid", "frame"]
## The marks of a drawing, and the cell that each stands for.
const _SHAPES_MARKS: String = "o.#"
const _MARKED_CELLS: PackedInt32Array = [1, 0, -1]


class _Shapes:
	## The cells of a built-in shape, whose tiles are always even in number; with no name, all cells.
	static func scale_shape(name: String, rows: int, cols: int) -> PackedInt32Array:
		var cells: PackedInt32Array = _Prelude.ints(rows * cols, _BLANK)
		if name == "":
			return cells
		var slack: float = 1.0 / mini(rows, cols)
		for row: int in range(rows):
			for col: int in range(cols):
				var x: float = float(absi(2 * col + 1 - cols)) / cols
				if not covers(name, x, float(2 * row + 1 - rows) / rows, slack):
					cells[row * cols + col] = _EMPTY
		if _Grid.count_tiles(cells) % 2 == 1:
			# Only a middle column can make the count odd, so changing its centre keeps the symmetry.
			var centre: int = (rows >> 1) * cols + (cols >> 1)
			cells[centre] = _EMPTY if cells[centre] == _BLANK else _BLANK
		return cells

	## Whether a shape covers a cell. `x` is the distance of the cell's centre from the board's upright
	## axis, from 0 to 1, so every shape is symmetric; `y` runs from -1 at the top to 1 at the bottom.
	## `slack` is half a cell, in the units of the shorter side.
	static func covers(name: String, x: float, y: float, slack: float) -> bool:
		if name == "rectangle":
			return true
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

	## The cells of a shape drawn as rows of `o`, `.` and `#`, or of numbers as `cells` has them.
	static func read_drawing(drawing: Array) -> Variant:
		var cells: PackedInt32Array = PackedInt32Array()
		var wanted: int = 0
		for row: int in range(drawing.size()):
			var drawn: Variant = drawing[row]
			var line: Variant = (read_marks(str(drawn), row) as Variant) if _Prelude.is_text(drawn) else _Grid.replace_tiles(drawn, _BLANK)
			if line is _Refusal:
				return line
			if row == 0:
				wanted = line.size()
			if line.size() != wanted:
				var padding: String = "\".\"" if _Prelude.is_text(drawn) else "0"
				return _CoreRefusal.invalid(
					"ragged-shape",
					{
						"row": row,
						"first": 0,
						"cells": line.size(),
						"wanted": wanted,
						"padding": padding,
					},
					[["shape"]]
				)
			for cell: int in line:
				cells.append(cell)
		return cells

	static func read_marks(line: String, row: int) -> Variant:
		var marks: PackedInt32Array = _Prelude.units_of(_SHAPES_MARKS)
		var units: PackedInt32Array = _Prelude.units_of(line)
		var cells: PackedInt32Array = PackedInt32Array()
		for col: int in range(units.size()):
			var mark: int = marks.find(units[col])
			if mark < 0:
				return _CoreRefusal.invalid("stray-mark", {"row": row, "mark": character_at(units, col)}, [["shape"]])
			cells.append(_MARKED_CELLS[mark])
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
	"isSkippable": false,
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
	"isSkippable": false,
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
	"isSkippable": false,
	"names": [],
	"parts": [
		{
			"kind": "text",
			"least": 0.0,
			"most": 1024.0,
			"isLimit": true,
			"isNullable": false,
			"isSkippable": false,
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
			"isSkippable": false,
			"names": [],
			"parts": [],
			"entries": [],
			"wanted": "a-seed",
		},
	],
	"entries": [],
	"wanted": "a-seed",
}
const _TABLE_COUNT: Dictionary = {
	"kind": "whole",
	"least": 0.0,
	"most": 10000.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
	"names": [],
	"parts": [],
	"entries": [],
	"wanted": "",
}
const _ROW_OF_MARKS: Dictionary = {
	"kind": "text",
	"least": 1.0,
	"most": 100.0,
	"isLimit": true,
	"isNullable": false,
	"isSkippable": false,
	"names": [],
	"parts": [],
	"entries": [],
	"wanted": "a-drawn-row",
}
const _ROW_OF_NUMBERS: Dictionary = {
	"kind": "list",
	"least": 1.0,
	"most": 100.0,
	"isLimit": true,
	"isNullable": false,
	"isSkippable": false,
	"names": [],
	"parts": [{
		"kind": "whole",
		"least": -2.0,
		"most": 2147483647.0,
		"isLimit": false,
		"isNullable": false,
		"isSkippable": false,
		"names": [],
		"parts": [],
		"entries": [],
		"wanted": "a-cell",
	}],
	"entries": [],
	"wanted": "a-drawn-row",
}
const _DRAWN_ROW: Dictionary = {
	"kind": "either",
	"least": 0.0,
	"most": 0.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
	"names": [],
	"parts": [_ROW_OF_MARKS, _ROW_OF_NUMBERS],
	"entries": [],
	"wanted": "a-drawn-row",
}
const _DRAWING: Dictionary = {
	"kind": "list",
	"least": 1.0,
	"most": 100.0,
	"isLimit": true,
	"isNullable": false,
	"isSkippable": false,
	"names": [],
	"parts": [_DRAWN_ROW],
	"entries": [],
	"wanted": "a-drawing",
}
const _WORD: Dictionary = {
	"kind": "text",
	"least": 1.0,
	"most": 200.0,
	"isLimit": true,
	"isNullable": false,
	"isSkippable": false,
	"names": [],
	"parts": [],
	"entries": [],
	"wanted": "a-name",
}
const _COUPLE: Dictionary = {
	"kind": "list",
	"least": 2.0,
	"most": 2.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
	"names": [],
	"parts": [_WORD],
	"entries": [],
	"wanted": "a-couple",
}
## These three are also fields of a stored board.
const _GRAVITY_ENTRY: Dictionary = {
	"name": "gravity",
	"schema": {
		"kind": "choice",
		"least": 0.0,
		"most": 0.0,
		"isLimit": false,
		"isNullable": false,
		"isSkippable": false,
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
		"isSkippable": false,
		"names": [],
		"parts": [],
		"entries": [],
		"wanted": "",
	},
	"isRequired": false,
	"fallback": true,
	"help": "let paths run round the outside of the grid",
}
const _SEQUENCE_ENTRY: Dictionary = {
	"name": "gravitySequence",
	"schema": {
		"kind": "list",
		"least": 1.0,
		"most": 64.0,
		"isLimit": true,
		"isNullable": false,
		"isSkippable": false,
		"names": [],
		"parts": [{
			"kind": "choice",
			"least": 0.0,
			"most": 0.0,
			"isLimit": false,
			"isNullable": false,
			"isSkippable": false,
			"names": _GRAVITIES,
			"parts": [],
			"entries": [],
			"wanted": "",
		}],
		"entries": [],
		"wanted": "a-list-of-some",
	},
	"isRequired": false,
	"help": "gravities that the moves take in turn, round and round",
}
const _DIFFICULTY_ENTRY: Dictionary = {
	"name": "difficulty",
	"schema": _SHARE,
	"isRequired": false,
	"help": "from 0 (easiest) to 1 (hardest)",
}
## To give any of these is to ask for generator 2.
const _GENERATOR_2_ENTRIES: Array = [
	{
		"name": "minWinRate",
		"schema": _SHARE,
		"isRequired": false,
		"help": "the least share of careless games that clear the board",
	},
	{
		"name": "walls",
		"schema": _TABLE_COUNT,
		"isRequired": false,
		"fallback": 0,
		"help": "tile cells that become walls",
	},
	{
		"name": "gaps",
		"schema": _TABLE_COUNT,
		"isRequired": false,
		"fallback": 0,
		"help": "tile cells that are left empty",
	},
	{
		"name": "symmetry",
		"schema": {
			"kind": "choice",
			"least": 0.0,
			"most": 0.0,
			"isLimit": false,
			"isNullable": false,
			"isSkippable": false,
			"names": ["none", "mirror"],
			"parts": [],
			"entries": [],
			"wanted": "",
		},
		"isRequired": false,
		"fallback": "none",
		"help": "mirror the walls and gaps left to right",
	},
	{
		"name": "ice",
		"schema": _TABLE_COUNT,
		"isRequired": false,
		"fallback": 0,
		"help": "frozen tiles, which thaw when a tile beside them goes",
	},
	{
		"name": "stacks",
		"schema": _TABLE_COUNT,
		"isRequired": false,
		"fallback": 0,
		"help": "tiles that have another beneath them",
	},
	{
		"name": "partners",
		"schema": {
			"kind": "either",
			"least": 0.0,
			"most": 0.0,
			"isLimit": false,
			"isNullable": false,
			"isSkippable": false,
			"names": [],
			"parts": [
				{
					"kind": "flag",
					"least": 0.0,
					"most": 0.0,
					"isLimit": false,
					"isNullable": false,
					"isSkippable": false,
					"names": [],
					"parts": [],
					"entries": [],
					"wanted": "",
				},
				{
					"kind": "list",
					"least": 1.0,
					"most": 10000.0,
					"isLimit": true,
					"isNullable": false,
					"isSkippable": false,
					"names": [],
					"parts": [_COUPLE],
					"entries": [],
					"wanted": "a-list-of-some",
				},
			],
			"entries": [],
			"wanted": "flag-or-couples",
		},
		"isRequired": false,
		"fallback": false,
		"help": "a kind matches only its partner; couples of names give a word and its meaning",
	},
	_SEQUENCE_ENTRY,
	{
		"name": "useKinds",
		"schema": {
			"kind": "list",
			"least": 1.0,
			"most": 10000.0,
			"isLimit": true,
			"isNullable": false,
			"isSkippable": false,
			"names": [],
			"parts": [{
				"kind": "whole",
				"least": 1.0,
				"most": 2147483647.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "",
			}],
			"entries": [],
			"wanted": "a-list-of-some",
		},
		"isRequired": false,
		"help": "the very kinds to use; among partners, the couples",
	},
]
const _BOARD_OPTIONS: Dictionary = {
	"kind": "options",
	"least": 0.0,
	"most": 0.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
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
				"isSkippable": false,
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
				"isSkippable": false,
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
				"isSkippable": false,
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
				"isSkippable": false,
				"names": [],
				"parts": [
					{
						"kind": "choice",
						"least": 0.0,
						"most": 0.0,
						"isLimit": false,
						"isNullable": false,
						"isSkippable": false,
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
				"isSkippable": false,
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
				"isSkippable": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"fallback": true,
			"help": "make sure that the board can be won",
		},
		_DIFFICULTY_ENTRY,
		{
			"name": "winRate",
			"schema": _SHARE,
			"isRequired": false,
			"help": "the share of careless games that clear the board",
		},
		_GENERATOR_ENTRY,
		{
			"name": "minWinRate",
			"schema": _SHARE,
			"isRequired": false,
			"help": "the least share of careless games that clear the board",
		},
		{
			"name": "walls",
			"schema": _TABLE_COUNT,
			"isRequired": false,
			"fallback": 0,
			"help": "tile cells that become walls",
		},
		{
			"name": "gaps",
			"schema": _TABLE_COUNT,
			"isRequired": false,
			"fallback": 0,
			"help": "tile cells that are left empty",
		},
		{
			"name": "symmetry",
			"schema": {
				"kind": "choice",
				"least": 0.0,
				"most": 0.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"names": ["none", "mirror"],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"fallback": "none",
			"help": "mirror the walls and gaps left to right",
		},
		{
			"name": "ice",
			"schema": _TABLE_COUNT,
			"isRequired": false,
			"fallback": 0,
			"help": "frozen tiles, which thaw when a tile beside them goes",
		},
		{
			"name": "stacks",
			"schema": _TABLE_COUNT,
			"isRequired": false,
			"fallback": 0,
			"help": "tiles that have another beneath them",
		},
		{
			"name": "partners",
			"schema": {
				"kind": "either",
				"least": 0.0,
				"most": 0.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"names": [],
				"parts": [
					{
						"kind": "flag",
						"least": 0.0,
						"most": 0.0,
						"isLimit": false,
						"isNullable": false,
						"isSkippable": false,
						"names": [],
						"parts": [],
						"entries": [],
						"wanted": "",
					},
					{
						"kind": "list",
						"least": 1.0,
						"most": 10000.0,
						"isLimit": true,
						"isNullable": false,
						"isSkippable": false,
						"names": [],
						"parts": [_COUPLE],
						"entries": [],
						"wanted": "a-list-of-some",
					},
				],
				"entries": [],
				"wanted": "flag-or-couples",
			},
			"isRequired": false,
			"fallback": false,
			"help": "a kind matches only its partner; couples of names give a word and its meaning",
		},
		_SEQUENCE_ENTRY,
		{
			"name": "useKinds",
			"schema": {
				"kind": "list",
				"least": 1.0,
				"most": 10000.0,
				"isLimit": true,
				"isNullable": false,
				"isSkippable": false,
				"names": [],
				"parts": [{
					"kind": "whole",
					"least": 1.0,
					"most": 2147483647.0,
					"isLimit": false,
					"isNullable": false,
					"isSkippable": false,
					"names": [],
					"parts": [],
					"entries": [],
					"wanted": "",
				}],
				"entries": [],
				"wanted": "a-list-of-some",
			},
			"isRequired": false,
			"help": "the very kinds to use; among partners, the couples",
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
	"isSkippable": false,
	"names": [],
	"parts": [],
	"entries": [],
	"wanted": "",
}
const _SOLVE_BUDGET: int = 500000
const _SOLVE_OPTIONS: Dictionary = {
	"kind": "options",
	"least": 0.0,
	"most": 0.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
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
## The budget is small, so that a hint fits a frame on a phone without a JIT.
const _HINT_OPTIONS: Dictionary = {
	"kind": "options",
	"least": 0.0,
	"most": 0.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
	"names": [],
	"parts": [],
	"entries": [{
		"name": "budget",
		"schema": _TABLE_BUDGET,
		"isRequired": false,
		"fallback": 200,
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
	"isSkippable": false,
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
				"isSkippable": false,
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
		{
			"name": "player",
			"schema": {
				"kind": "choice",
				"least": 0.0,
				"most": 0.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"names": ["careless", "scanning"],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"fallback": "careless",
			"help": "who plays; the scanning player also measures effort",
		},
	],
	"wanted": "",
}
const _GAME_RESHUFFLE_OPTIONS: Dictionary = {
	"kind": "options",
	"least": 0.0,
	"most": 0.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
	"names": [],
	"parts": [],
	"entries": [_DIFFICULTY_ENTRY],
	"wanted": "",
}


# --- board/options/stored-schema ---
# What a stored board holds.

const _BOARD_FORMAT: String = "pathloom-board"
const _TALLY: Dictionary = {
	"kind": "whole",
	"least": 0.0,
	"most": 2147483647.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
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
	"isSkippable": false,
	"names": [],
	"parts": [{
		"kind": "record",
		"least": 0.0,
		"most": 0.0,
		"isLimit": false,
		"isNullable": false,
		"isSkippable": false,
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
const _KIND_NAMES: Dictionary = {
	"kind": "list",
	"least": 0.0,
	"most": 9007199254740991 * 1.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
	"names": [],
	"parts": [{
		"kind": "text",
		"least": 0.0,
		"most": 9007199254740991 * 1.0,
		"isLimit": false,
		"isNullable": false,
		"isSkippable": false,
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
	"isSkippable": false,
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
				"isSkippable": false,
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
				"isSkippable": false,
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
				"most": 2147483647.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": true,
			"help": "",
		},
		{
			"name": "effort",
			"schema": {
				"kind": "number",
				"least": 0.0,
				"most": 9007199254740991 * 1.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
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
			"isSkippable": false,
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
			"most": 2.0,
			"isLimit": false,
			"isNullable": false,
			"isSkippable": false,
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
			"isSkippable": false,
			"names": [],
			"parts": [{
				"kind": "whole",
				"least": -2.0,
				"most": 2147483647.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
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
const _STORED_GRID_1: Dictionary = {
	"kind": "record",
	"least": 0.0,
	"most": 0.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
	"names": [],
	"parts": [],
	"entries": _GRID_ENTRIES,
	"wanted": "",
}
const _STORED_BOARD_1: Dictionary = {
	"kind": "record",
	"least": 0.0,
	"most": 0.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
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
				"isSkippable": false,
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
				"most": 2.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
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
				"isSkippable": false,
				"names": [],
				"parts": [{
					"kind": "whole",
					"least": -2.0,
					"most": 2147483647.0,
					"isLimit": false,
					"isNullable": false,
					"isSkippable": false,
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
				"isSkippable": false,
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
				"isSkippable": false,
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
				"isSkippable": false,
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
			"schema": _KIND_NAMES,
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
				"isSkippable": false,
				"names": [],
				"parts": [
					{
						"kind": "text",
						"least": 0.0,
						"most": 9007199254740991 * 1.0,
						"isLimit": false,
						"isNullable": false,
						"isSkippable": false,
						"names": [],
						"parts": [],
						"entries": [],
						"wanted": "",
					},
					{
						"kind": "data",
						"least": 0.0,
						"most": 9007199254740991 * 1.0,
						"isLimit": false,
						"isNullable": false,
						"isSkippable": false,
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
		_DATA_ENTRY,
	],
	"wanted": "",
}
const _STORED_GRID: Dictionary = {
	"kind": "record",
	"least": 0.0,
	"most": 0.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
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
				"isSkippable": false,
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
				"most": 2.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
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
				"isSkippable": false,
				"names": [],
				"parts": [{
					"kind": "whole",
					"least": -2.0,
					"most": 2147483647.0,
					"isLimit": false,
					"isNullable": false,
					"isSkippable": false,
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
		_SEQUENCE_ENTRY,
		{
			"name": "match",
			"schema": {
				"kind": "choice",
				"least": 0.0,
				"most": 0.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"names": ["partner"],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"help": "kind 2k − 1 matches only kind 2k",
		},
		{
			"name": "under",
			"schema": {
				"kind": "list",
				"least": 0.0,
				"most": 9007199254740991 * 1.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"names": [],
				"parts": [{
					"kind": "whole",
					"least": 0.0,
					"most": 2147483647.0,
					"isLimit": false,
					"isNullable": false,
					"isSkippable": false,
					"names": [],
					"parts": [],
					"entries": [],
					"wanted": "",
				}],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"help": "for each cell, the kind beneath its tile, or 0",
		},
		{
			"name": "frozen",
			"schema": {
				"kind": "list",
				"least": 0.0,
				"most": 9007199254740991 * 1.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"names": [],
				"parts": [{
					"kind": "whole",
					"least": 0.0,
					"most": 10000.0,
					"isLimit": false,
					"isNullable": false,
					"isSkippable": false,
					"names": [],
					"parts": [],
					"entries": [],
					"wanted": "",
				}],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"help": "the cells whose tile is frozen",
		},
	],
	"wanted": "",
}
const _STORED_BOARD: Dictionary = {
	"kind": "record",
	"least": 0.0,
	"most": 0.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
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
				"isSkippable": false,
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
				"most": 2.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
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
				"isSkippable": false,
				"names": [],
				"parts": [{
					"kind": "whole",
					"least": -2.0,
					"most": 2147483647.0,
					"isLimit": false,
					"isNullable": false,
					"isSkippable": false,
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
		_SEQUENCE_ENTRY,
		{
			"name": "match",
			"schema": {
				"kind": "choice",
				"least": 0.0,
				"most": 0.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"names": ["partner"],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"help": "kind 2k − 1 matches only kind 2k",
		},
		{
			"name": "under",
			"schema": {
				"kind": "list",
				"least": 0.0,
				"most": 9007199254740991 * 1.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"names": [],
				"parts": [{
					"kind": "whole",
					"least": 0.0,
					"most": 2147483647.0,
					"isLimit": false,
					"isNullable": false,
					"isSkippable": false,
					"names": [],
					"parts": [],
					"entries": [],
					"wanted": "",
				}],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"help": "for each cell, the kind beneath its tile, or 0",
		},
		{
			"name": "frozen",
			"schema": {
				"kind": "list",
				"least": 0.0,
				"most": 9007199254740991 * 1.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"names": [],
				"parts": [{
					"kind": "whole",
					"least": 0.0,
					"most": 10000.0,
					"isLimit": false,
					"isNullable": false,
					"isSkippable": false,
					"names": [],
					"parts": [],
					"entries": [],
					"wanted": "",
				}],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"help": "the cells whose tile is frozen",
		},
		{
			"name": "generator",
			"schema": {
				"kind": "text",
				"least": 0.0,
				"most": 9007199254740991 * 1.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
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
				"isSkippable": false,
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
				"isSkippable": false,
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
			"schema": _KIND_NAMES,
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
				"isSkippable": false,
				"names": [],
				"parts": [
					{
						"kind": "text",
						"least": 0.0,
						"most": 9007199254740991 * 1.0,
						"isLimit": false,
						"isNullable": false,
						"isSkippable": false,
						"names": [],
						"parts": [],
						"entries": [],
						"wanted": "",
					},
					{
						"kind": "data",
						"least": 0.0,
						"most": 9007199254740991 * 1.0,
						"isLimit": false,
						"isNullable": false,
						"isSkippable": false,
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
		_DATA_ENTRY,
	],
	"wanted": "",
}


# --- board/options/stored ---
# Reads a board as it is stored, or made by hand, and turns a grid back into one.

class _Stored:
	## Checks only what play needs of a board.
	static func read_grid(board: Variant) -> Variant:
		var schema: Dictionary = _STORED_GRID_1 if is_version1(board) else _STORED_GRID
		var checked: Variant = _Check.check(schema, board, "the-board", [])
		if checked is _Refusal:
			return checked
		return grid_in(checked.get("value"), _Options.new(schema, checked.get("value")))

	## A checked copy of a stored or hand-made board, with its header and rules filled in.
	static func read_board(given: Variant, within: Array) -> Variant:
		# Before the schema, which would go through every cell of a huge list first.
		var cells: Variant = _Prelude.field_of(given, "cells") if typeof(given) == TYPE_DICTIONARY else null
		if typeof(cells) >= TYPE_ARRAY and _Prelude.as_list(cells).size() > _MOST_SIDE * _MOST_SIDE:
			var details: Dictionary = {"side": _MOST_SIDE, "cells": _Prelude.as_list(cells).size()}
			return _CoreRefusal.too_large("too-many-cells", details, [within + ["cells"]])
		var schema: Dictionary = _STORED_BOARD_1 if is_version1(given) else _STORED_BOARD
		var checked: Variant = _Check.check(schema, given, "the-board", within)
		if checked is _Refusal:
			return checked
		var fields: _Options = _Options.new(schema, checked.get("value"))
		var grid: Variant = grid_in(checked.get("value"), fields)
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
		if fields.has("data"):
			board["data"] = fields.value("data")
		return board

	## A board that holds only a grid. The absent fields are listed to fix the order of a file.
	static func board_of(grid: Dictionary) -> Dictionary:
		var gravities: Array = grid["gravities"]
		var frozen: PackedInt32Array = grid["frozen"]
		var under: PackedInt32Array = grid["under"]
		return _Prelude.present({
			"format": _BOARD_FORMAT,
			"version": 1 if _Grid.has_plain_tiles(grid) and gravities.size() == 1 else 2,
			"rows": grid["rows"],
			"cols": grid["cols"],
			"gravity": gravities[0],
			"gravitySequence": (gravities.duplicate() as Variant) if gravities.size() > 1 else null,
			"border": grid["border"],
			"match": ("partner" as Variant) if grid["isPartnered"] else null,
			"cells": grid["cells"].duplicate(),
			"under": (under.duplicate() as Variant) if under.size() > 0 else null,
			"frozen": (frozen.duplicate() as Variant) if frozen.size() > 0 else null,
		})

	static func grid_of(board: Dictionary) -> Dictionary:
		var rows: int = board["rows"]
		var cols: int = board["cols"]
		var cells: PackedInt32Array = board["cells"]
		var border: bool = board["border"]
		return {
			"rows": rows,
			"cols": cols,
			"cells": cells,
			"border": border,
			"gravities": board.get("gravitySequence") if board.get("gravitySequence") != null else [board["gravity"]],
			"frozen": board.get("frozen") if board.get("frozen") != null else PackedInt32Array(),
			"under": board.get("under") if board.get("under") != null else PackedInt32Array(),
			"isPartnered": board.get("match") != null,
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
		var names: Variant = _Prelude.field_of(board, "names")
		if names == null:
			return []
		var checked: Variant = _Check.check(_KIND_NAMES, names, "the-board", [])
		if checked is _Refusal:
			return []
		return checked.get("value")

	## In a board that says so, a field with a name from version 2 is the game's own.
	static func is_version1(board: Variant) -> bool:
		var version: Variant = _Prelude.field_of(board, "version") if typeof(board) == TYPE_DICTIONARY else null
		return _Prelude.is_number(version) and float(version) == 1.0

	static func grid_in(stored: Dictionary, fields: _Options) -> Variant:
		var rows: int = stored["rows"]
		var cols: int = stored["cols"]
		var cells: PackedInt32Array = stored["cells"]
		var has_under: bool = stored.get("under") != null
		var under: PackedInt32Array = stored.get("under") if stored.get("under") != null else PackedInt32Array()
		if cells.size() != rows * cols:
			return refuse_count("cells", cells.size(), rows, cols)
		if has_under and under.size() != cells.size():
			return refuse_count("under", under.size(), rows, cols)
		var gravities: Variant = _Gravities.read_gravities(fields)
		if gravities is _Refusal:
			return gravities
		var frozen: PackedInt32Array = PackedInt32Array()
		var border: bool = fields.flag("border")
		var is_partnered: bool = stored.get("match") != null
		var grid: Dictionary = {
			"rows": rows,
			"cols": cols,
			"cells": cells,
			"border": border,
			"gravities": gravities,
			"frozen": frozen,
			"under": under,
			"isPartnered": is_partnered,
		}
		for cell_2: int in range(under.size()):
			if under[cell_2] != _EMPTY and cells[cell_2] <= _EMPTY:
				return refuse_bare_cell(grid, "under", cell_2)
		if has_under and _Grid.count_tiles(under) == 0:
			under.resize(0)
		if stored.get("frozen") == null:
			return grid

		var is_frozen: Array = _Prelude.flags(cells.size(), false)
		for cell_2: int in stored.get("frozen"):
			if cell_2 >= cells.size() or cells[cell_2] <= _EMPTY:
				return refuse_bare_cell(grid, "frozen", cell_2)
			is_frozen[cell_2] = true
		var cell: int = 0
		while cell < cells.size():
			if is_frozen[cell]:
				frozen.append(cell)
			cell += 1
		return grid

	static func refuse_count(name: String, cells: int, rows: int, cols: int) -> _Refusal:
		var details: Dictionary = {
			"name": name,
			"cells": cells,
			"rows": rows,
			"cols": cols,
			"needed": rows * cols,
		}
		return _CoreRefusal.invalid("wrong-cell-count", details, [[name]])

	static func refuse_bare_cell(grid: Dictionary, name: String, cell: int) -> _Refusal:
		return _CoreRefusal.invalid(
			"obstacle-without-tile",
			{"name": name, "cell": _Grid.name_cell(grid, cell)},
			[[name]]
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
		if position.is_frozen(one) or position.is_frozen(other):
			return _CoreRefusal.invalid(
				"frozen",
				{
					"cell": _Grid.name_cell(grid, _Prelude.as_int(a if position.is_frozen(one) else b)),
				},
				[]
			)
		var pair: int = _Pair.pair_of(one, other)
		if position.may_pair(one, other):
			return pair
		var refusal: _Refusal = refuse_pair(position, "different-kinds", pair)
		var what: Dictionary = _CoreRefusal.say("not-partners" if grid["isPartnered"] else "unlike-kinds", {})
		_Prelude.set_entry(refusal.phrase["details"], "what", what)
		return refusal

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


# --- board/game/save ---

const _GAME_FORMAT: String = "pathloom-game"
const _STORED_STEP: Dictionary = {
	"kind": "record",
	"least": 0.0,
	"most": 0.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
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
				"isSkippable": false,
				"names": ["play", "remove", "reshuffle", "rescue"],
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
				"isSkippable": false,
				"names": [],
				"parts": [{
					"kind": "whole",
					"least": 0.0,
					"most": 2147483647.0,
					"isLimit": false,
					"isNullable": false,
					"isSkippable": false,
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
		{
			"name": "frozen",
			"schema": {
				"kind": "list",
				"least": 0.0,
				"most": 9007199254740991 * 1.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"names": [],
				"parts": [{
					"kind": "whole",
					"least": 0.0,
					"most": 2147483647.0,
					"isLimit": false,
					"isNullable": false,
					"isSkippable": false,
					"names": [],
					"parts": [],
					"entries": [],
					"wanted": "",
				}],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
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
	"isSkippable": false,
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
				"isSkippable": false,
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
				"most": 2.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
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
				"isSkippable": false,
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
				"isSkippable": false,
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
				"isSkippable": false,
				"names": [],
				"parts": [{
					"kind": "number",
					"least": -9007199254740991 * 1.0,
					"most": 9007199254740991 * 1.0,
					"isLimit": false,
					"isNullable": false,
					"isSkippable": false,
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
			"version": version_for(board, history),
			"board": board,
			"history": history,
			"undone": floori(undone),
			"cells": cells,
		}

	## Version 2 exactly when release 1.0 would misplay the board, or not know a step.
	static func version_for(board: Dictionary, history: Array) -> int:
		for step: Dictionary in history:
			if step["action"] == "rescue":
				return 2
		return board["version"]

	static func is_rearrangement(step: Dictionary) -> bool:
		return step["action"] == "reshuffle" or step["action"] == "rescue"

	## Refuses a saved step that cannot be taken from this table.
	static func refuse_step(table: _Table, step: Dictionary, index: int) -> _Refusal:
		var cause: Variant = rearrangement_fault(table, step) if is_rearrangement(step) else move_fault(table, step)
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

	## The tiles that a move or a removal takes, if it can.
	static func judge_step(table: _Table, action: String, a: Variant, b: Variant) -> Variant:
		return _Referee.judge_move(table.position, a, b) if action == "play" else _Referee.judge_match(table.position, a, b)

	static func move_fault(table: _Table, step: Dictionary) -> Variant:
		if step["cells"].size() != 2:
			return _CoreRefusal.say("not-two-cells", {})
		var pair: Variant = judge_step(table, step["action"], step["cells"][0], step["cells"][1])
		if pair is _Refusal:
			return pair.phrase
		return null

	static func rearrangement_fault(table: _Table, step: Dictionary) -> Variant:
		var solution: Variant = step.get("solution")
		var grid: Dictionary = table.position.grid()
		var filled: PackedInt32Array = step["cells"].duplicate()
		filled.sort()
		if step["action"] == "reshuffle" and not are_same_cells(filled, _Slots.occupied_slots(grid)):
			return _CoreRefusal.say("other-cells", {})
		if step["action"] == "rescue":
			var is_whole: bool = filled.size() == table.position.roster.size
			if not is_whole or not _Slots.can_hold(
				grid,
				filled,
				step.get("frozen") if step.get("frozen") != null else PackedInt32Array()
			):
				return _CoreRefusal.say("misplaced-tiles", {})
		if solution == null:
			return null
		return _Referee.replay(table.rearranged(step).position, solution).get("fault")


# --- board/generator-2/tiles ---
# Between grids and lists of tiles, which are in the order in which a position numbers them.

class _Tiles:
	## @param tiles The kind of each tile, with equal kinds next to each other.
	static func stock_of(tiles: PackedInt32Array) -> Dictionary:
		var kinds: _Numbering = _Numbering.new(tiles.size())
		var pairs: PackedInt32Array = PackedInt32Array()
		var at: int = 0
		while at < tiles.size():
			pairs.append(kinds.number_of(tiles[at]))
			at += 2
		return {"pairs": pairs, "values": kinds.values}

	## The blank board with a kind on each of its tiles.
	static func with_kinds(blank: Dictionary, kinds: PackedInt32Array, is_partnered: bool) -> Dictionary:
		var rows: int = blank["rows"]
		var cols: int = blank["cols"]
		var border: bool = blank["border"]
		var gravities: Array = blank["gravities"]
		var frozen: PackedInt32Array = blank["frozen"]
		var cells: PackedInt32Array = blank["cells"].duplicate()
		var under: PackedInt32Array = blank["under"].duplicate()
		fill_layer(under, kinds, fill_layer(cells, kinds, 0))
		return {
			"rows": rows,
			"cols": cols,
			"cells": cells,
			"border": border,
			"gravities": gravities,
			"frozen": frozen,
			"under": under,
			"isPartnered": is_partnered,
		}

	## Returns the first tile that is left for the next layer.
	static func fill_layer(layer: PackedInt32Array, kinds: PackedInt32Array, first: int) -> int:
		var tile: int = first
		for cell: int in range(layer.size()):
			if layer[cell] <= _EMPTY:
				continue
			layer[cell] = kinds[tile]
			tile += 1
		return tile

	## Turns each tile's couple into one of its two kinds, so that every pair has both.
	static func split_couples(kinds: PackedInt32Array, pairs: PackedInt32Array, random: _Random) -> void:
		for pair: int in pairs:
			var first: int = _Pair.first_of(pair)
			var second: int = _Pair.second_of(pair)
			var side: int = random.below(2)
			kinds[first] = 2 * kinds[first] - side
			kinds[second] = 2 * kinds[second] - 1 + side


# --- board/generator-1/sweep ---

## A sweep gives up after this many matches, so that a deal's cost grows only with its tiles.
const _SWEEP_PATIENCE: int = 256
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
		var left: int = mini(matches, _SWEEP_PATIENCE)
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
		position.swap_kinds(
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
		var packings: Array = _Gravity.packings_of(blank["gravities"][0])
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


## Deals winnable boards on one blank. Without walls the first deal always succeeds. Among walls it
## tries ever more careful methods, and remembers which one this blank needs. Generator 2 turns to it
## when its own walks fail.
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
		var shut_in: _Refusal = _Regions.refuse_odd_region(blank) if sightlines == null else null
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
			if guard.stranded.size() > 0 and _Grid.is_still(blank):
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


# --- board/generator-2/careful-play ---

const _MOST_RUNS: int = 4
const _CAREFUL_PLAY_DEAD_ENDS_PER_RUN: int = 4


## Tries to win a shuffle on which moves keep, as it lies. It makes every safe move before it risks
## one, and at a dead end takes back risks until the position shows no deadlock. Each run begins with
## the kinds that the last was left with. It is not the solver, which may improve: this decides levels.
class _CarefulPlay:
	## The moves so far, which win once `wins` has said so.
	var line: PackedInt32Array
	var position: _Position
	var losers: _PairStack
	var risks: Array
	var kinds: PackedInt32Array

	func _init(p_position: _Position, random: _Random) -> void:
		line = PackedInt32Array()
		losers = _PairStack.new()
		risks = []
		position = p_position
		kinds = _Order.indexes(p_position.roster.count.size())
		random.shuffle(kinds)

	func wins() -> bool:
		var loose: _LooseGame = _LooseGame.new(position, losers)
		for dead_ends: int in range(_MOST_RUNS * _CAREFUL_PLAY_DEAD_ENDS_PER_RUN):
			play_on()
			if position.roster.size == 0:
				return true
			if risks.size() > 0 and dead_ends % _CAREFUL_PLAY_DEAD_ENDS_PER_RUN == _CAREFUL_PLAY_DEAD_ENDS_PER_RUN - 1:
				put_leftovers_first()
				back_to(risks[0])
				risks.resize(0)
				continue
			while true:
				if risks.size() == 0:
					return false
				var risk: Dictionary = risks.pop_back()
				var loser: int = line[risk["depth"]]
				back_to(risk)
				_SafeMoves.rule_out(position, losers, loser)
				if not loose.is_deadlocked():
					break
		return false

	func play_on() -> void:
		_SafeMoves.play_safe_moves(position, line)
		var pair: int = next_risk()
		while pair != _NO_PAIR:
			risks.append({"depth": line.size(), "losers": losers.size()})
			position.play(pair)
			line.append(pair)
			_SafeMoves.play_safe_moves(position, line)
			pair = next_risk()

	func next_risk() -> int:
		var by_kind: PackedInt32Array = position.roster.by_kind
		var start: PackedInt32Array = position.roster.start
		var count: PackedInt32Array = position.roster.count
		for kind: int in kinds:
			var end: int = start[kind] + count[kind]
			for a: int in range(start[kind], end):
				for b: int in range(a + 1, end):
					var is_open: bool = position.is_legal(by_kind[a], by_kind[b]) and not losers.has(by_kind[a], by_kind[b])
					if is_open:
						return _Pair.pair_of(by_kind[a], by_kind[b])
		return _NO_PAIR

	func back_to(risk: Dictionary) -> void:
		position.rewind(risk["depth"])
		line.resize(risk["depth"])
		losers.shrink_to(risk["losers"])

	func put_leftovers_first() -> void:
		var left: PackedInt32Array = PackedInt32Array()
		var gone: PackedInt32Array = PackedInt32Array()
		for kind: int in kinds:
			if position.roster.count[kind] > 0:
				left.append(kind)
			else:
				gone.append(kind)
		left.reverse()
		kinds = left + gone


# --- board/obstacles/scatter ---
# Draws the places of a request's walls, gaps, stacks and ice.

## The eight cells round one, in turn from above: the even ones share a side with it.
const _RING_ROWS: PackedInt32Array = [-1, -1, 0, 1, 1, 1, 0, -1]
const _RING_COLS: PackedInt32Array = [0, 1, 1, 1, 0, -1, -1, -1]


class _Scatter:
	## Refuses counts that the shape has no room for.
	static func refuse_scatter(shape: Dictionary, scatter: Dictionary) -> _Refusal:
		var walls: int = scatter["walls"]
		var gaps: int = scatter["gaps"]
		var stacks: int = scatter["stacks"]
		var ice: int = scatter["ice"]
		if walls + gaps + stacks + ice == 0:
			return null
		var cells: int = _Grid.count_tiles(shape["cells"])
		var tops: int = cells - walls - gaps
		if tops < 2:
			return _CoreRefusal.impossible(
				"no-room-for-tiles",
				{"taken": walls + gaps, "cells": cells},
				[["walls" if walls > 0 else "gaps"]]
			)
		if stacks > tops:
			return _CoreRefusal.impossible("too-many-stacks", {"stacks": stacks, "most": tops}, [["stacks"]])
		# The first move needs two tiles that are not frozen.
		if ice > tops - 2:
			return _CoreRefusal.impossible("too-much-ice", {"ice": ice, "most": tops - 2}, [["ice"]])
		if not scatter["isMirrored"]:
			return null
		var middles: int = list_middles(shape).size()
		var odd: int = walls % 2 + gaps % 2
		var field: Array = ["walls" if walls % 2 == 1 or gaps == 0 else "gaps"]
		if odd > middles:
			return _CoreRefusal.impossible("odd-mirror", {"field": field.duplicate()}, [field, ["symmetry"]])
		var most: int = list_mirror_pairs(shape).size() + middles
		if walls + gaps <= most:
			return null
		return _CoreRefusal.impossible(
			"no-room-to-mirror",
			{"taken": walls + gaps, "most": most},
			[field, ["symmetry"]]
		)

	## The shape with walls, gaps and stacks at random places.
	static func scatter_on(shape: Dictionary, scatter: Dictionary, random: _Random) -> Dictionary:
		return scatter_stacks(scatter_walls(shape, scatter, random), scatter["stacks"], random)

	static func scatter_walls(shape: Dictionary, scatter: Dictionary, random: _Random) -> Dictionary:
		var walls: int = scatter["walls"]
		var gaps: int = scatter["gaps"]
		var gap_cell: int = scatter["gapCell"]
		var is_mirrored: bool = scatter["isMirrored"]
		if walls + gaps == 0:
			return shape
		var cells: PackedInt32Array = shape["cells"].duplicate()
		var grid: Dictionary = _Grid.with_cells(shape, cells)
		var places: PackedInt32Array = list_middles(shape) if is_mirrored else _Grid.list_tile_cells(shape)
		random.shuffle(places)
		if not is_mirrored:
			place_groups(grid, cells, places, 1, walls, _WALL)
			place_groups(grid, cells, places, 1, gaps, gap_cell)
			return grid
		# An odd one goes in the middle column, whose other cells then count two at a time like the rest.
		place_groups(grid, cells, places, 1, walls % 2, _WALL)
		place_groups(grid, cells, places, 1, gaps % 2, gap_cell)
		var middles: PackedInt32Array = PackedInt32Array()
		for cell: int in places:
			if cells[cell] > _EMPTY:
				middles.append(cell)
		places = shuffle_in_twos(PackedInt32Array(list_mirror_pairs(shape)) + middles, random)
		place_groups(grid, cells, places, 2, walls >> 1, _WALL)
		place_groups(grid, cells, places, 2, gaps >> 1, gap_cell)
		return grid

	## A blank board with a second blank beneath some of its tiles.
	static func scatter_stacks(blank: Dictionary, stacks: int, random: _Random) -> Dictionary:
		if stacks == 0:
			return blank
		var under: PackedInt32Array = _Prelude.ints(blank["cells"].size(), _EMPTY)
		for cell: int in draw_cells(_Grid.list_tile_cells(blank), stacks, random):
			under[cell] = _BLANK
		return _Grid.with_layers(blank, blank["cells"], under, blank["frozen"])

	## `count` of the cells, in rising order.
	static func draw_cells(cells: PackedInt32Array, count: int, random: _Random) -> PackedInt32Array:
		var left: PackedInt32Array = cells.duplicate()
		var drawn: PackedInt32Array = PackedInt32Array()
		while drawn.size() < count:
			var at: int = random.below(left.size())
			drawn.append(left[at])
			left[at] = left[left.size() - 1]
			left.resize(left.size() - 1)
		drawn.sort()
		return drawn

	## Puts `value` on `count` groups of `size` places that still hold tiles. A wall is put where it may
	## shut tiles in only once no other place is left.
	static func place_groups(
		grid: Dictionary,
		cells: PackedInt32Array,
		places: PackedInt32Array,
		size: int,
		count: int,
		value: int
	) -> void:
		var left: int = count
		for is_wary: bool in [value == _WALL, false]:
			var at: int = 0
			while left > 0 and at + size <= places.size():
				var first: int = places[at]
				var last: int = places[at + size - 1]
				if cells[first] <= _EMPTY or is_wary and may_sever(grid, first):
					at += size
					continue
				cells[first] = value
				if is_wary and last != first and may_sever(grid, last):
					cells[first] = _BLANK
					at += size
					continue
				cells[last] = value
				left -= 1
				at += size

	## Whether a wall here would part some of the cell's neighbours, as far as the ring round it shows.
	static func may_sever(grid: Dictionary, cell: int) -> bool:
		var row: int = cell / grid["cols"]
		var col: int = cell % grid["cols"]
		var arcs: int = 0
		for side: int in range(0, 8, 2):
			if not is_open(grid, row, col, side):
				continue
			var goes_on: bool = is_open(grid, row, col, side + 1) and is_open(grid, row, col, (side + 2) % 8)
			if not goes_on:
				arcs += 1
		return arcs > 1

	static func is_open(grid: Dictionary, centre_row: int, centre_col: int, place: int) -> bool:
		var row: int = centre_row + _RING_ROWS[place]
		var col: int = centre_col + _RING_COLS[place]
		if row < 0 or row >= grid["rows"] or col < 0 or col >= grid["cols"]:
			return grid["border"]
		return grid["cells"][row * grid["cols"] + col] != _WALL

	## The tile cells that are their own mirror image.
	static func list_middles(shape: Dictionary) -> PackedInt32Array:
		var middles: PackedInt32Array = PackedInt32Array()
		for cell: int in _Grid.list_tile_cells(shape):
			if mirror_of(shape, cell) == cell:
				middles.append(cell)
		return middles

	## Each tile cell on the left whose mirror image is one too, followed by that image.
	static func list_mirror_pairs(shape: Dictionary) -> PackedInt32Array:
		var pairs: PackedInt32Array = PackedInt32Array()
		for cell: int in _Grid.list_tile_cells(shape):
			var image: int = mirror_of(shape, cell)
			if image <= cell or shape["cells"][image] <= _EMPTY:
				continue
			pairs.append(cell)
			pairs.append(image)
		return pairs

	static func mirror_of(grid: Dictionary, cell: int) -> int:
		return cell + grid["cols"] - 1 - 2 * (cell % grid["cols"])

	static func shuffle_in_twos(cells: PackedInt32Array, random: _Random) -> PackedInt32Array:
		var order: PackedInt32Array = _Order.indexes(cells.size() >> 1)
		random.shuffle(order)
		var shuffled: PackedInt32Array = PackedInt32Array()
		for at: int in order:
			shuffled.append(cells[2 * at])
			shuffled.append(cells[2 * at + 1])
		return shuffled

	## The options whose counts change how many tiles there are, or where, and that are above 0.
	static func counts_given(scatter: Dictionary) -> Array:
		var fields: Array = []
		if scatter["walls"] > 0:
			fields.append(["walls"])
		if scatter["gaps"] > 0:
			fields.append(["gaps"])
		if scatter["stacks"] > 0:
			fields.append(["stacks"])
		return fields


# --- board/generator-2/ice ---
# Two ways to freeze tiles so that a board can still be won.

class _Generator2Ice:
	## Freezes tiles of a dealt board that `pairs` thaw before they play them, if there are enough.
	static func freeze_along(grid: Dictionary, pairs: PackedInt32Array, ice: int, random: _Random) -> Variant:
		var tops: PackedInt32Array = _Grid.list_tile_cells(grid)
		# With every tile frozen at first, those that are thawed by their turn are the ones to choose from.
		var position: _Position = _Position.new(_Grid.with_layers(grid, grid["cells"], grid["under"], tops))
		var thawable: PackedInt32Array = PackedInt32Array()
		for pair: int in pairs:
			for tile: int in PackedInt32Array([_Pair.first_of(pair), _Pair.second_of(pair)]):
				if tile < tops.size() and not position.is_frozen(tile):
					thawable.append(tops[tile])
			position.play(pair)
		if thawable.size() < ice:
			return null
		return _Grid.with_layers(
			grid,
			grid["cells"],
			grid["under"],
			_Scatter.draw_cells(thawable, ice, random)
		)

	## Freezes tiles of a blank board at random, but for two that are linked, for a dealer to start on.
	static func freeze_all_but(blank: Dictionary, opening: Dictionary, ice: int, random: _Random) -> Dictionary:
		var cells: PackedInt32Array = PackedInt32Array()
		for cell: int in _Grid.list_tile_cells(blank):
			if cell != opening["a"] and cell != opening["b"]:
				cells.append(cell)
		return _Grid.with_layers(
			blank,
			blank["cells"],
			blank["under"],
			_Scatter.draw_cells(cells, ice, random)
		)


# --- board/generator-2/dominoes ---

class _Generator2Dominoes:
	## Pairs of tiles side by side, which share no tile and leave few over. Two stacks side by side give
	## a second pair beneath.
	##
	## @param pass The first packing, if tiles slide. Only a pair in one of its stretches falls as one.
	## @param aligned How many pairs in a hundred lie that way, where both ways are open.
	static func cover_with_dominoes(
		blank: Dictionary,
		whereabouts: _Whereabouts,
		pass_: _Pass,
		aligned: int,
		random: _Random
	) -> PackedInt32Array:
		var cols: int = blank["cols"]
		var tile_at: PackedInt32Array = whereabouts.tile_at
		var cell_of: PackedInt32Array = whereabouts.cell_of
		var is_used: Array = _Prelude.flags(tile_at.size(), false)
		var beneath_at: PackedInt32Array = _Prelude.ints(tile_at.size(), _NO_TILE)
		for tile: int in range(cell_of.size()):
			if tile_at[cell_of[tile]] != tile:
				beneath_at[cell_of[tile]] = tile
		var dominoes: PackedInt32Array = PackedInt32Array()
		var cell: int = 0
		while cell < tile_at.size():
			if tile_at[cell] == _NO_TILE or is_used[cell]:
				cell += 1
				continue
			var below: int = cell + cols
			var can_stand: bool = below < tile_at.size() and tile_at[below] != _NO_TILE
			var can_lie: bool = (cell + 1) % cols != 0 and tile_at[cell + 1] != _NO_TILE and not is_used[cell + 1]
			if not can_stand and not can_lie:
				cell += 1
				continue
			var stands: bool = can_stand and random.below(100) < upright_odds(pass_, cell, below, aligned) if can_lie else true
			var other: int = below if stands else cell + 1
			is_used[other] = true
			dominoes.append(_Pair.pair_of(tile_at[cell], tile_at[other]))
			if beneath_at[cell] != _NO_TILE and beneath_at[other] != _NO_TILE:
				dominoes.append(_Pair.pair_of(beneath_at[cell], beneath_at[other]))
			cell += 1
		return dominoes

	## In a hundred. Where a pair falls as one neither way, it lies flat, and spoils no other row.
	static func upright_odds(pass_: _Pass, cell: int, below: int, aligned: int) -> int:
		if pass_ == null:
			return 50
		if pass_.joins(cell, below):
			return aligned
		return 100 - aligned if pass_.joins(cell, cell + 1) else 0


# --- board/generator-2/layout ---

## The range of spacings, in which 0 is a fair shuffle. Below it, so many thousandths of the pairs
## are dominoes, and past them all, more of those fall as one. Above it, twins are pushed apart.
const _CLOSEST: int = -1150
const _FURTHEST: int = 1000
const _ALL_DOMINOES: int = -1000
## Under gravity, the dominoes in a hundred that fall as one. With more, a board looks sorted.
const _USUALLY_ALIGNED: int = 75
## With all of them, every seed would give the same stripes.
const _MOST_ALIGNED: int = 96
## At the furthest spacing: the swaps tried for each tile, and the most twins looked at in all.
const _SWAPS_PER_TILE: int = 4
const _MOST_TWINS_SEEN: int = 2000000
## What a twin in the same cell adds to a tile's crowding, of which one further off adds a part.
const _CROWDING: int = 5040
const _UNLAID: int = -1


## Lays tiles on one blank board, with twins as close together or as far apart as is asked.
class _Layout:
	var whereabouts: _Whereabouts
	var blank: Dictionary
	var random: _Random
	## The kind of each pair of tiles, from 0 to `kinds - 1`.
	var pairs: PackedInt32Array
	var kinds: int
	## Made when a spacing first needs them.
	var pass_: _Pass
	var row_of: PackedInt32Array
	var col_of: PackedInt32Array

	func _init(
		p_blank: Dictionary,
		p_pairs: PackedInt32Array,
		p_kinds: int,
		p_random: _Random
	) -> void:
		pass_ = null
		row_of = PackedInt32Array()
		col_of = PackedInt32Array()
		whereabouts = _Whereabouts.new(p_blank)
		blank = p_blank
		random = p_random
		pairs = p_pairs
		kinds = p_kinds

	## The kind of each tile.
	func lay(spacing: int) -> PackedInt32Array:
		var kind_of: PackedInt32Array = _Prelude.ints(2 * pairs.size(), _UNLAID)
		var left: PackedInt32Array = pairs.duplicate()
		if spacing < 0:
			var dominoes_: PackedInt32Array = dominoes(spacing)
			var wanted: int = (left.size() * -spacing + 500) / 1000
			random.shuffle(left)
			var at: int = 0
			while at < wanted and at < dominoes_.size():
				var kind: int = _Prelude.take_last(left)
				var first: int = _Pair.first_of(dominoes_[at])
				var second: int = _Pair.second_of(dominoes_[at])
				kind_of[first] = kind
				kind_of[second] = kind
				at += 1
		var loose: PackedInt32Array = left + left
		random.shuffle(loose)
		for tile: int in range(kind_of.size()):
			if kind_of[tile] == _UNLAID:
				kind_of[tile] = _Prelude.take_last(loose)
		if spacing > 0:
			part_twins(_Roster.new(kind_of, kinds), spacing)
		return kind_of

	## Places for dominoes, in a random order.
	func dominoes(spacing: int) -> PackedInt32Array:
		var packings: Array = _Gravity.packings_of(blank["gravities"][0])
		if packings.size() > 0 and pass_ == null:
			pass_ = _Pass.new(blank, packings[0])
		var beyond: int = maxi(0, _ALL_DOMINOES - spacing)
		var aligned: int = _USUALLY_ALIGNED + beyond * (_MOST_ALIGNED - _USUALLY_ALIGNED) / (_ALL_DOMINOES - _CLOSEST)
		var dominoes_: PackedInt32Array = _Generator2Dominoes.cover_with_dominoes(blank, whereabouts, pass_, aligned, random)
		random.shuffle(dominoes_)
		return dominoes_

	## Tries swaps of two tiles' kinds, and keeps those that leave twins less crowded.
	func part_twins(roster: _Roster, spacing: int) -> void:
		var size: int = roster.size
		var matches: int = roster.matches
		var cell_of: PackedInt32Array = whereabouts.cell_of
		for tile: int in range(row_of.size(), size):
			row_of.append(cell_of[tile] / blank["cols"])
			col_of.append(cell_of[tile] % blank["cols"])
		var affordable: int = _MOST_TWINS_SEEN / (1 + 4 * matches / size)
		var swaps: int = mini(affordable, size * _SWAPS_PER_TILE * spacing / _FURTHEST)
		var first: int = random.below(size)
		for swap: int in range(swaps):
			var a: int = (first + swap) % size
			var b: int = random.below(size)
			if relief(roster, a, b) + relief(roster, b, a) > 0:
				roster.swap_kinds(a, b)

	## How much less crowded by its twins a tile would be in the place of another.
	func relief(roster: _Roster, tile: int, place: int) -> int:
		var by_kind: PackedInt32Array = roster.by_kind
		var start: PackedInt32Array = roster.start
		var count: PackedInt32Array = roster.count
		var kind_of: PackedInt32Array = roster.kind_of
		var first: int = start[kind_of[tile]]
		var relief_: int = 0
		for at: int in range(first, first + count[kind_of[tile]]):
			var twin: int = by_kind[at]
			if twin == tile:
				continue
			var now: int = absi(row_of[twin] - row_of[tile]) + absi(col_of[twin] - col_of[tile])
			var moved: int = absi(row_of[twin] - row_of[place]) + absi(col_of[twin] - col_of[place])
			relief_ += _CROWDING / (now + 1) - _CROWDING / (moved + 1)
		return relief_


# --- board/generator-2/probe ---

## Up, right, down and left: a step of 1 or 3 along this list is a turn.
const _PROBE_DOWN: PackedInt32Array = [-1, 0, 1, 0]
const _ACROSS: PackedInt32Array = [0, 1, 0, -1]


## Finds linked tiles by following a random path, at a cost that grows with its length and not with
## the number of tiles.
class _Probe:
	var position: _Position
	var random: _Random
	## How many free cells of the board the last ray passed.
	var passed: int

	func _init(p_position: _Position, p_random: _Random) -> void:
		passed = 0
		position = p_position
		random = p_random

	## Two free tiles that a path joins through an empty cell, or from an occupied one; or `NO_PAIR`.
	func link_at(cell: int) -> int:
		# One draw settles the way out, the way back, and the side to which the path turns.
		var choice: int = random.below(24)
		var out: int = choice % 4
		var back: int = (out + 1 + choice / 4 % 3) % 4
		var own: int = position.tile_at(cell)
		var first: int = cast(cell, back) if own == _NO_TILE else own
		if first == _NO_TILE or not position.is_free(first):
			return _NO_PAIR
		var second: int = cast(cell, out)
		var steps: int = 0 if passed == 0 else random.below(passed + 1)
		if steps > 0:
			var corner: int = cell + steps * (_PROBE_DOWN[out] * position.opening["cols"] + _ACROSS[out])
			second = cast(corner, (out + (1 if choice < 12 else 3)) % 4)
		if second == _NO_TILE or not position.is_free(second):
			return _NO_PAIR
		return _Pair.pair_of(first, second)

	## The first tile that way from a cell; `NO_TILE` if a wall or the edge comes first.
	func cast(from: int, way: int) -> int:
		var rows: int = position.opening["rows"]
		var cols: int = position.opening["cols"]
		var cells: PackedInt32Array = position.opening["cells"]
		var row: int = from / cols + _PROBE_DOWN[way]
		var col: int = from % cols + _ACROSS[way]
		passed = 0
		while row >= 0 and row < rows and col >= 0 and col < cols and cells[row * cols + col] != _WALL:
			var tile: int = position.tile_at(row * cols + col)
			if tile != _NO_TILE:
				return tile
			passed += 1
			row += _PROBE_DOWN[way]
			col += _ACROSS[way]
		return _NO_TILE


# --- board/generator-2/walk ---

## The most matches to test in search of a move, and the fewest while such searches keep failing.
const _MOST_PATIENCE: int = 256
const _LEAST_PATIENCE: int = 12
## Of a kind with more tiles than this, only so many are tried at a time.
const _WINDOW: int = 10
## How many paths to follow through the last move's cells, and then from any tile.
const _NEAR_PROBES: int = 6
const _FAR_PROBES: int = 12


## Deal and repair: plays one game on a shuffled board, and wherever play sticks, swaps the kinds of
## two tiles so that a pair that is linked becomes a match.
##
## Paths, gravity and obstacles depend on where tiles are, never on their kinds, and a swap touches
## only tiles that are still in play. So the moves already made stay legal, and all are a solution.
class _Walk:
	var pairs: PackedInt32Array
	var solution: Array
	var position: _Position
	var random: _Random
	var guard: _WallGuard
	var probe: _Probe
	## How many links a repair compares, to take the longest.
	var choosiness: int
	var patience: int
	var kind: int

	func _init(
		p_position: _Position,
		p_random: _Random,
		p_guard: _WallGuard,
		p_choosiness: int
	) -> void:
		pairs = PackedInt32Array()
		solution = []
		patience = _MOST_PATIENCE
		position = p_position
		random = p_random
		guard = p_guard
		probe = _Probe.new(p_position, p_random)
		choosiness = p_choosiness
		kind = p_random.below(p_position.roster.count.size())

	## Whether it cleared the board. Only walls and obstacles can leave no two free tiles linked.
	func run() -> bool:
		while position.roster.size > 0:
			var pair: int = find_move()
			if pair == _NO_PAIR:
				pair = repair()
			if pair == _NO_PAIR:
				return false
			pairs.append(pair)
			solution.append(position.move_of(pair))
			position.play(pair)
		return true

	## Goes round the kinds from where it last stopped, until it finds a move or loses patience.
	func find_move() -> int:
		var by_kind: PackedInt32Array = position.roster.by_kind
		var start: PackedInt32Array = position.roster.start
		var count: PackedInt32Array = position.roster.count
		var matches: int = position.roster.matches
		var left: int = mini(matches, patience)
		while left > 0:
			kind = 0 if kind + 1 == count.size() else kind + 1
			var size: int = count[kind]
			var first: int = start[kind] + (random.below(size - _WINDOW + 1) if size > _WINDOW else 0)
			var end: int = first + mini(size, _WINDOW)
			for a: int in range(first, end - 1):
				for b: int in range(a + 1, end):
					left -= 1
					if not position.is_legal(by_kind[a], by_kind[b]):
						continue
					var pair: int = _Pair.pair_of(by_kind[a], by_kind[b])
					if not admits(pair):
						continue
					patience = mini(_MOST_PATIENCE, 2 * patience)
					return pair
		# On a large board nearly every move needs a repair, and to look far for one is a waste.
		if matches > _MOST_PATIENCE:
			patience = maxi(_LEAST_PATIENCE, patience >> 1)
		else:
			patience = _MOST_PATIENCE
		return _NO_PAIR

	## Makes a match of two linked tiles.
	func repair() -> int:
		var pair: int = probe_for_link()
		if pair == _NO_PAIR:
			pair = any_link()
		if pair == _NO_PAIR or position.are_counterparts(_Pair.first_of(pair), _Pair.second_of(pair)):
			return pair
		position.swap_kinds(
			_Pair.second_of(pair),
			position.roster.draw_twin(_Pair.first_of(pair), random)
		)
		return pair

	## Looks first for a link that the last move opened. An older one would have been a move in earlier
	## positions too, and repairs would add up to an easy board.
	func probe_for_link() -> int:
		var roster: _Roster = position.roster
		var opened: PackedInt32Array = cells_opened()
		var best: int = _NO_PAIR
		var found: int = 0
		var tries: int = 0
		while tries < _NEAR_PROBES + _FAR_PROBES and found < choosiness:
			var is_near: bool = tries < _NEAR_PROBES and opened.size() > 0
			if not is_near and opened.size() > 0 and found > 0:
				break
			var cell: int = opened[tries % opened.size()] if is_near else position.cell_of(roster.tiles[random.below(roster.size)])
			var link: int = probe.link_at(cell)
			if link == _NO_PAIR:
				tries += 1
				continue
			found += 1
			if best == _NO_PAIR or length_of(link) > length_of(best):
				best = link
			tries += 1
		return best if best != _NO_PAIR and admits(best) else _NO_PAIR

	func cells_opened() -> PackedInt32Array:
		var opened: PackedInt32Array = PackedInt32Array()
		for cell: int in position.cells_touched_since(maxi(0, position.mark() - 1)):
			if position.tile_at(cell) == _NO_TILE:
				opened.append(cell)
		return opened

	## Tries every two free tiles. If the guard admits none that are linked, it is overruled.
	func any_link() -> int:
		var tiles: PackedInt32Array = position.roster.tiles
		var size: int = position.roster.size
		var first: int = random.below(size)
		var free_: PackedInt32Array = PackedInt32Array()
		for at: int in range(size):
			var tile: int = tiles[(first + at) % size]
			if position.is_free(tile):
				free_.append(tile)
		var mates: int = _NO_PAIR if guard == null else admitted_mates(guard, free_)
		if mates != _NO_PAIR:
			return mates
		var a: int = 0
		while a < free_.size():
			var b: int = a + 1
			while b < free_.size():
				var link: int = _Pair.pair_of(free_[a], free_[b])
				if not position.linked(free_[a], free_[b]) or leaves_lone_stack(link):
					b += 1
					continue
				if guard != null:
					guard.allow(position, link)
				return link
			a += 1
		return _NO_PAIR

	func admitted_mates(p_guard: _WallGuard, free_: PackedInt32Array) -> int:
		for tile: int in free_:
			var mates: int = p_guard.linked_mates(position, tile)
			if mates != _NO_PAIR and position.is_free(_Pair.second_of(mates)) and admits(mates):
				return mates
		return _NO_PAIR

	## Whether this pair may be played. If so, it must be.
	func admits(pair: int) -> bool:
		return not leaves_lone_stack(pair) and (guard == null or guard.admits(position, pair))

	## The last two tiles cannot be one on the other.
	func leaves_lone_stack(pair: int) -> bool:
		var tiles: PackedInt32Array = position.roster.tiles
		var size: int = position.roster.size
		if size != 4:
			return false
		for at: int in range(size):
			var is_left: bool = tiles[at] != _Pair.first_of(pair) and tiles[at] != _Pair.second_of(pair)
			if is_left and position.beneath(tiles[at]) != _NO_TILE:
				return true
		return false

	func length_of(link: int) -> int:
		var the_move: Dictionary = position.move_of(link)
		var a: int = the_move["a"]
		var b: int = the_move["b"]
		return _Grid.distance_between(position.opening, a, b)


# --- board/generator-2/dealer ---

## Past these sizes, shuffles are nearly all lost or all easily won, and fairness needs no help.
const _MOST_FAIR_PAIRS: int = 160
const _MOST_FAIR_TWINS: int = 4
const _FAIR_SHUFFLES: int = 2
const _FREE_WALKS: int = 3
const _GUARDED_WALKS: int = 4
## On a board that is to be hard, a repair takes the longest of this many links.
const _HARD_CHOOSINESS: int = 3


class _Generator2Dealer:
	## What each tile of a layout in play has come to be in `cells`.
	static func kinds_in(position: _Position, values: PackedInt32Array) -> PackedInt32Array:
		var kinds: PackedInt32Array = _Prelude.ints(position.roster.kind_of.size(), 0)
		for tile: int in range(kinds.size()):
			kinds[tile] = values[position.kind_value_of(tile) - 1]
		return kinds


## Deals winnable boards on one blank, from one stock, and counts the work.
class _WalkingDealer:
	var work: float
	var blank: Dictionary
	var stock: Dictionary
	var layout: _Layout
	## The cell of a tile that the last failed walk was left with.
	var leftover: int
	## How many tiles to freeze once a board is dealt.
	var ice: int
	var random: _Random
	## Set once free walks have failed among walls.
	var sightlines: _Sightlines
	## That of the last board, which serves again if a later deal fails.
	var clearing: Dictionary

	func _init(p_blank: Dictionary, p_stock: Dictionary, p_ice: int, p_random: _Random) -> void:
		work = 0.0
		leftover = 0
		sightlines = null
		clearing = {"pairs": PackedInt32Array(), "solution": []}
		blank = p_blank
		stock = p_stock
		layout = _Layout.new(p_blank, p_stock["pairs"], p_stock["values"].size(), p_random)
		ice = p_ice
		random = p_random

	## A board that is as near to a fair shuffle as a winnable one can be. A repair takes out the very
	## trap that the dealer fell into, so first it tries to win a shuffle as it lies. Under gravity no
	## move is safe, and that would take a search too slow for an interpreter.
	func deal_fairly() -> Variant:
		var is_small: bool = stock["pairs"].size() <= _MOST_FAIR_PAIRS and stock["pairs"].size() <= _MOST_FAIR_TWINS * stock["values"].size()
		if not is_small or not _Grid.is_still(blank):
			return deal_anyhow()
		for _shuffles: int in range(_FAIR_SHUFFLES):
			var position: _Position = position_of(layout.lay(0))
			var play: _CarefulPlay = _CarefulPlay.new(position, random)
			var is_won: bool = play.wins()
			work += _Work.work_of_play(position)
			if not is_won:
				continue
			var won: Variant = finish(
				_Generator2Dealer.kinds_in(position, stock["values"]),
				still_clearing(play.line)
			)
			if won != null:
				return won
		return deal_anyhow()

	## A shuffle with as many repairs as it needs, if a few walks find one that can be won.
	func deal_anyhow() -> Variant:
		for walks: int in range(_FREE_WALKS + _GUARDED_WALKS):
			if walks == _FREE_WALKS and not start_guarding():
				break
			var dealt: Variant = settle(layout.lay(0), stock["values"], 1)
			if dealt != null:
				return dealt
		return null

	## Where walks have failed: searches for a clearing, or says what stands in the way.
	func deal_by_search() -> Variant:
		var found: Array = [null]
		var bare: Dictionary = _Tiles.with_kinds(blank, _Prelude.ints(2 * stock["pairs"].size(), _BLANK), false)
		if _Grid.count_tiles(blank["cells"]) - blank["frozen"].size() < 2:
			return _CoreRefusal.impossible("no-two-free", {}, [])
		var stuck: _Refusal = found[0] if _Prelude.finds(found, _Regions.refuse_odd_region(bare)) else _CoreRefusal.gave_up("stranded-so-far", {"cell": _Grid.name_cell(blank, leftover)}, [])
		if not _Grid.has_plain_tiles(bare):
			return stuck
		var searcher: _Dealer = _Dealer.new(bare)
		var deal: Variant = searcher.deal(_Prelude.ints(2 * stock["pairs"].size(), _BLANK), 0.0, random)
		if deal is _Refusal:
			return deal
		var solution: Array = deal["solution"]
		clearing = {
			"pairs": _Referee.replay(_Position.new(bare), solution)["pairs"],
			"solution": solution,
		}
		var dealt: Variant = name_clearing()
		if dealt == null:
			return _CoreRefusal.gave_up("too-icy", {"ice": ice}, [["ice"]])
		return dealt

	## Another board on a blank that has had one, with twins as far apart as `spacing` says.
	func deal_again(spacing: int, last: Dictionary) -> Dictionary:
		var choosiness: int = _HARD_CHOOSINESS if spacing > 0 else 1
		for _walks: int in range(_FREE_WALKS):
			var dealt: Variant = settle(layout.lay(spacing), stock["values"], choosiness)
			if dealt != null:
				return dealt
		return _Prelude.or_else(name_clearing(), last)

	## Makes a layout winnable, if one walk does.
	##
	## @param values What each kind of the layout is in `cells`.
	func settle(kind_of: PackedInt32Array, values: PackedInt32Array, choosiness: int) -> Variant:
		var sightlines_: _Sightlines = sightlines
		var position: _Position = position_of(kind_of)
		var guard: _WallGuard = (null as Variant) if sightlines_ == null else _WallGuard.new(blank, sightlines_)
		var walk: _Walk = _Walk.new(position, random, guard, choosiness)
		var is_cleared: bool = walk.run()
		work += _Work.work_of_play(position) + (0.0 if guard == null else _Work.work_of_guarding(float(guard.visits())))
		if not is_cleared:
			leftover = layout.whereabouts.cell_of[position.roster.tiles[0]]
			return null
		return finish(
			_Generator2Dealer.kinds_in(position, values),
			{"pairs": walk.pairs, "solution": walk.solution}
		)

	## A layout in play. Its kinds count from 1 there, and each matches itself.
	func position_of(kind_of: PackedInt32Array) -> _Position:
		var kinds: PackedInt32Array = kind_of.duplicate()
		for tile: int in range(kinds.size()):
			kinds[tile] += 1
		work += _Work.work_of_set_up(blank["cells"].size())
		return _Position.new(_Tiles.with_kinds(blank, kinds, false))

	## Whether there are walls, and hope that a guard will steer a walk round them.
	func start_guarding() -> bool:
		if blank["cells"].find(_WALL) < 0:
			return true
		if _Regions.refuse_odd_region(blank) != null:
			return false
		sightlines = _Sightlines.new(blank)
		return true

	## Where nothing slides, every move is between the cells in which its tiles began.
	func still_clearing(pairs: PackedInt32Array) -> Dictionary:
		var cell_of: PackedInt32Array = layout.whereabouts.cell_of
		var solution: Array = []
		for pair: int in pairs:
			var a: int = cell_of[_Pair.first_of(pair)]
			var b: int = cell_of[_Pair.second_of(pair)]
			solution.append({"a": mini(a, b), "b": maxi(a, b)})
		return {"pairs": pairs, "solution": solution}

	## Gives each move of the known clearing a kind.
	func name_clearing() -> Variant:
		var clearing_: Dictionary = clearing
		var pairs: PackedInt32Array = stock["pairs"].duplicate()
		random.shuffle(pairs)
		var kinds: PackedInt32Array = _Prelude.ints(2 * pairs.size(), 0)
		for at: int in range(pairs.size()):
			var first: int = _Pair.first_of(clearing_["pairs"][at])
			var second: int = _Pair.second_of(clearing_["pairs"][at])
			kinds[first] = stock["values"][pairs[at]]
			kinds[second] = kinds[first]
		return finish(kinds, clearing_)

	## Lays partners and ice on a solution, which they leave a solution.
	func finish(kinds: PackedInt32Array, p_clearing: Dictionary) -> Variant:
		if blank["isPartnered"]:
			_Tiles.split_couples(kinds, p_clearing["pairs"], random)
		var bare: Dictionary = _Tiles.with_kinds(blank, kinds, blank["isPartnered"])
		var grid: Variant = (bare as Variant) if ice == 0 else _Generator2Ice.freeze_along(bare, p_clearing["pairs"], ice, random)
		if grid == null:
			return null
		clearing = p_clearing
		return {"grid": grid, "solution": p_clearing["solution"]}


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
	var efforts: float

	func _init() -> void:
		games = 0
		wins = 0
		moves_by_turns = _Prelude.floats(3, 0.0)
		choices_seen = 0.0
		efforts = 0.0

	func count_move(turns: int, p_choices: float) -> void:
		moves_by_turns[turns] += 1.0
		choices_seen += p_choices

	## The mean looks that a move cost in one game.
	func count_effort(looks: float) -> void:
		efforts += looks

	func effort() -> float:
		return efforts / games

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

	func rating_with_effort(opening: _Position) -> Dictionary:
		var rating_: Dictionary = rating(opening)
		rating_["effort"] = _TuneTally.rounded(effort())
		return rating_

	func per_move(sum: float) -> float:
		return sum / maxf(1.0, moves_by_turns[0] + moves_by_turns[1] + moves_by_turns[2])


# --- board/tune/scanning-player ---

## The weight of two neighbours. Weights are whole, so that their sums are the same everywhere.
const _NEAREST_WEIGHT: int = 720720
## Past this many matches, a position is judged by a sample with so many legal pairs in it.
const _LISTED_MATCHES: int = 2048
const _SAMPLED_PAIRS: int = 48
## A match costs about this many times more to draw than to test in its turn.
const _DRAW_COST: int = 8
## With more tiles than this in play, one move changes a position little.
const _HUGE_TILES: int = 1500
## A sample of such a position is then worth keeping, if it took more draws than this.
const _DEAR_DRAWS: int = 2048
## The further moves that it serves.
const _REUSES: int = 8


## A model of a person, who spends time looking for a pair and sees near pairs first. A legal pair's
## weight is 1 over the rows and columns between its cells. The player picks one by weight, at a cost
## in looks of the tiles in view over the sum of the weights.
class _ScanningPlayer:
	var position: _Position
	var tally: _Tally
	var random: _Random
	var row_of: PackedInt32Array
	## The legal pairs that were last found, and the sum of the weights as far as each.
	var pairs: PackedInt32Array
	var sums: PackedFloat64Array
	var found: int
	var total: float
	## How many legal pairs the position is thought to have, and their weight in neighbours.
	var choices: float
	var weight: float
	## How many more moves those pairs may serve.
	var reuses: int

	func _init(p_position: _Position, p_random: _Random) -> void:
		tally = _Tally.new()
		pairs = PackedInt32Array()
		sums = PackedFloat64Array()
		found = 0
		total = 0.0
		choices = 0.0
		weight = 0.0
		reuses = 0
		var cells: PackedInt32Array = p_position.opening["cells"]
		var cols: int = p_position.opening["cols"]
		position = p_position
		random = p_random
		row_of = _Prelude.ints(cells.size(), 0)
		for cell: int in range(cells.size()):
			row_of[cell] = cell / cols

	func watch() -> void:
		var in_view: int = _Grid.count_tiles(position.opening["cells"])
		var looks: float = 0.0
		look()
		while found > 0:
			looks += in_view / weight
			var pair: int = pick()
			tally.count_move(position.turns_of(pair), choices)
			if position.beneath(_Pair.first_of(pair)) == _NO_TILE:
				in_view -= 1
			if position.beneath(_Pair.second_of(pair)) == _NO_TILE:
				in_view -= 1
			position.play(pair)
			look()
		tally.count_effort(looks / maxi(1, position.mark()))
		tally.count_game(position.roster.size == 0)
		position.restart()

	func look() -> void:
		if reuses > 0 and reuse_sample():
			return
		reuses = 0
		if position.roster.matches <= _LISTED_MATCHES or not draw_sample():
			list_all()

	func list_all() -> void:
		var by_kind: PackedInt32Array = position.roster.by_kind
		var start: PackedInt32Array = position.roster.start
		var count: PackedInt32Array = position.roster.count
		forget()
		var kind: int = 0
		while kind < count.size():
			var end: int = start[kind] + count[kind]
			for a: int in range(start[kind], end - 1):
				for b: int in range(a + 1, end):
					if position.is_legal(by_kind[a], by_kind[b]):
						add(by_kind[a], by_kind[b])
			kind += 1
		estimate(1.0)

	## Whether it found enough pairs before a list of them all would have been cheaper.
	func draw_sample() -> bool:
		var matches: int = position.roster.matches
		forget()
		var draws: int = 1
		while draws * _DRAW_COST <= matches:
			var match_: int = position.roster.draw_match(random)
			if position.is_legal(_Pair.first_of(match_), _Pair.second_of(match_)):
				add(_Pair.first_of(match_), _Pair.second_of(match_))
			if found < _SAMPLED_PAIRS:
				draws += 1
				continue
			estimate(float(matches) / draws)
			if position.roster.size > _HUGE_TILES and draws > _DEAR_DRAWS:
				reuses = _REUSES
			return true
		return false

	## Keeps those of the sample that are still legal, and its estimate. Whether there are any.
	func reuse_sample() -> bool:
		var sample: PackedInt32Array = pairs.slice(0, found)
		reuses -= 1
		forget()
		for pair: int in sample:
			var a: int = _Pair.first_of(pair)
			var b: int = _Pair.second_of(pair)
			if position.is_in_play(a) and position.is_in_play(b) and position.is_legal(a, b):
				add(a, b)
		return found > 0

	## @param stands_for How many legal pairs there are for each that was found.
	func estimate(stands_for: float) -> void:
		choices = found * stands_for
		weight = total * stands_for / _NEAREST_WEIGHT

	func forget() -> void:
		found = 0
		total = 0.0

	func add(one: int, other: int) -> void:
		var found_: int = found
		var a: int = position.cell_of(one)
		var b: int = position.cell_of(other)
		var down: int = row_of[b] - row_of[a]
		var across: int = b - a - down * position.opening["cols"]
		total += float(_NEAREST_WEIGHT / (absi(down) + absi(across)))
		if found_ == pairs.size():
			pairs.append(0)
			sums.append(0.0)
		pairs[found_] = _Pair.pair_of(one, other)
		sums[found_] = total
		found += 1

	func pick() -> int:
		var drawn: float = random.fraction() * total
		var at: int = 0
		while sums[at] <= drawn:
			at += 1
		return pairs[at]


# --- board/generator-2/scale ---
# The scale of difficulty. Efforts are compared as grades, which are whole 64ths of a doubling: so
# equal steps are equal factors, and no engine's logarithm has a say in a level.

const _GRADES_PER_DOUBLING: int = 64
## The effort at difficulty 0, which every gravity can reach.
const _EASIEST_EFFORT: float = 3.6
## That of a board of dominoes, for a scale that would otherwise be narrow.
const _DOMINO_EFFORT: float = 2.1
## Below this, the top falls more slowly, since the last moves cost two looks whatever is dealt.
const _SMALL_TOP: float = 8.0


class _Scale:
	## The grade of a number from 2^-16 up.
	static func grade_of(value: float) -> int:
		var rest: float = value * 65536.0
		var grade: int = -16 * _GRADES_PER_DOUBLING
		while rest >= 2.0:
			rest = rest / 2.0
			grade += _GRADES_PER_DOUBLING
		# Squaring doubles a logarithm, which brings its next binary digit before the point.
		var digit: int = _GRADES_PER_DOUBLING >> 1
		while digit > 0:
			rest = rest * rest
			if rest < 2.0:
				digit = digit >> 1
				continue
			rest = rest / 2.0
			grade += digit
			digit = digit >> 1
		return grade

	## The top of the scale is what every gravity can reach, fitted to measurements: it grows with the
	## tiles to the power 1.6, until a move costs a look and a half for each, and falls as twins abound.
	static func scale_of(tiles: int, kinds: int) -> Dictionary:
		var by_size: int = 8 * grade_of(float(tiles)) / 5 - grade_of(13.4)
		var twins: int = grade_of((float(tiles) / kinds - 1.0) / 3.0)
		var by_twins: int = -(17 * twins / 10) if twins > 0 else -6 * twins / 10
		var fitted: int = mini(by_size + by_twins, grade_of(1.5 * tiles))
		var hardest: int = fitted + (maxi(0, grade_of(_SMALL_TOP) - fitted) >> 2)
		var lowest: int = mini(grade_of(_DOMINO_EFFORT), hardest - grade_of(1.5))
		var easiest: int = mini(grade_of(_EASIEST_EFFORT), maxi(lowest, hardest - grade_of(6.0)))
		return {"easiest": easiest, "hardest": hardest}

	static func grade_at(scale: Dictionary, difficulty: float) -> int:
		var thousandths: int = floori(difficulty * 1000.0)
		return scale["easiest"] + (thousandths * (scale["hardest"] - scale["easiest"]) + 500) / 1000


# --- board/generator-2/effort ---

## Measured: the spacing that on average gives an effort so many hundredths up the scale.
const _EFFORT_MARKS: PackedInt32Array = [-18, -8, 8, 25, 43, 58, 69, 79, 98, 108, 120]
const _SPACINGS: PackedInt32Array = [-1150, -1000, -850, -700, -500, -300, -150, 0, 150, 400, 1000]
## From a quarter too easy to a quarter too hard: the grades to either side, and their centre.
const _QUARTER: int = 24
const _CENTRE: int = -4
## Measured: how many grades one game may mislead by. It is less on a small board where nothing slides.
const _NOISE: int = 50
const _LOW_NOISE: int = 38
## A board is dropped once its mean is further off than `SLACK + PATIENCE / sqrt(games)`.
const _SLACK: int = 4
const _EFFORT_PATIENCE: int = 24
## The most deals and games for one board, and the most work where those are dear.
const _MOST_TRIALS: int = 80
const _EFFORT_MOST_WORK: float = 6000000.0
## Measured: a spacing falls short on a small board, and overshoots where two packings part dominoes.
const _MOST_SMALL_PAIRS: int = 45
const _SMALL_SHORTFALL: int = 28
const _TWO_PACKINGS_EXCESS: int = 48


## Deals boards for a difficulty. The spacing of twins sets a board's effort to within a third or so.
## A board that strays is dropped, most after one game, and its miss corrects the next spacing, which
## is how one difficulty comes to mean one effort under every gravity and obstacle.
class _EffortSteering:
	var work: float
	var random: _Random
	var scale: Dictionary
	var target: int
	var noise: int
	## The grade to deal for, which makes up for the misses so far.
	var aim: int
	var deals: int

	func _init(dealer: _WalkingDealer, difficulty: float, p_random: _Random) -> void:
		work = 0.0
		deals = 0
		var blank: Dictionary = dealer.blank
		var pairs: PackedInt32Array = dealer.stock["pairs"]
		var values: PackedInt32Array = dealer.stock["values"]
		random = p_random
		scale = _Scale.scale_of(2 * pairs.size(), values.size())
		target = _Scale.grade_at(scale, difficulty) + _CENTRE
		var is_small: bool = pairs.size() <= _MOST_SMALL_PAIRS
		noise = _LOW_NOISE if is_small and _Grid.is_still(blank) else _NOISE
		aim = target
		if is_small:
			aim += _SMALL_SHORTFALL
		elif _Gravity.packings_of(blank["gravities"][0]).size() == 2:
			aim -= floori(_TWO_PACKINGS_EXCESS * (1.0 - difficulty))

	## A board near the target, or else the nearest that was found, with its rating.
	func next(dealer: _WalkingDealer, last: Dictionary) -> Dictionary:
		var last_work: float = work + _EFFORT_MOST_WORK
		var best: Dictionary = try_deal(dealer, last)
		var trials: int = 1 + best["player"].tally.games
		while doubt(best) > _QUARTER and trials < _MOST_TRIALS and work < last_work:
			var trial: Dictionary = try_deal(dealer, last)
			trials += 1 + trial["player"].tally.games
			if doubt(trial) < doubt(best):
				best = trial
		var tally: _Tally = best["player"].tally
		var position: _Position = best["player"].position
		return {
			"grid": best["dealt"]["grid"],
			"solution": best["dealt"]["solution"],
			"rating": tally.rating_with_effort(position),
		}

	func try_deal(dealer: _WalkingDealer, last: Dictionary) -> Dictionary:
		var dealt_before: float = dealer.work
		var dealt: Dictionary = dealer.deal_again(spacing(), last)
		var player: _ScanningPlayer = _ScanningPlayer.new(_Position.new(dealt["grid"]), random)
		var trial: Dictionary = {"dealt": dealt, "player": player}
		while true:
			player.watch()
			if not (doubt(trial) > _QUARTER and is_near(trial) and _Work.work_of_play(player.position) < _EFFORT_MOST_WORK):
				break
		work += dealer.work - dealt_before + _Work.work_of_play(player.position)
		# Each miss counts for less than the last, so that the aim settles on their mean.
		deals += 1
		var corrected: int = aim - _Prelude.round_half_up(miss_of(trial) / minf(deals + 0.5, 4.0))
		var quarter: int = scale["hardest"] - scale["easiest"] >> 2
		aim = maxi(scale["easiest"] - quarter, mini(scale["hardest"] + quarter, corrected))
		return trial

	func spacing() -> int:
		var easiest: int = scale["easiest"]
		var hardest: int = scale["hardest"]
		var mark: int = floori(float(100 * (aim - easiest)) / (hardest - easiest))
		if mark <= _EFFORT_MARKS[0]:
			return _CLOSEST
		for at: int in range(1, _EFFORT_MARKS.size()):
			if mark > _EFFORT_MARKS[at]:
				continue
			var rise: int = _SPACINGS[at] - _SPACINGS[at - 1]
			return _SPACINGS[at - 1] + rise * (mark - _EFFORT_MARKS[at - 1]) / (_EFFORT_MARKS[at] - _EFFORT_MARKS[at - 1])
		return _FURTHEST

	func miss_of(trial: Dictionary) -> int:
		return _Scale.grade_of(trial["player"].tally.effort()) - target

	func is_near(trial: Dictionary) -> bool:
		return absi(miss_of(trial)) <= _SLACK + _EFFORT_PATIENCE / sqrt(float(trial["player"].tally.games))

	## How far off the board may well be, given how few games measured it.
	func doubt(trial: Dictionary) -> float:
		return absi(miss_of(trial)) + noise / sqrt(float(trial["player"].tally.games))


# --- board/reshuffle ---

## Ice can strand a tile in most games and not in all, so it is worth many walks.
const _RESHUFFLE_MOST_DEALS: int = 12


class _Reshuffle:
	## Deals the tiles of a position that was reached from `board`. Ice and stacks stay in their cells.
	static func deal_again(position: _Position, board: Dictionary, options: _Options, random: _Random) -> Variant:
		var unpaired: Variant = _SimpleFlaws.unpaired_kind(position, board.get("names") if board.get("names") != null else [])
		if unpaired != null:
			return _CoreRefusal.impossible("odd-reshuffle", {"cause": unpaired}, [])
		var grid: Dictionary = position.grid()
		if position.roster.size == 0:
			return {"grid": grid, "solution": []}
		var is_as_in1: bool = board["version"] == 1 and board.get("generator") != "board/2" and not options.has("difficulty")
		var dealt: Variant = deal_as_in1(grid, random) if is_as_in1 else deal_as_in2(grid, difficulty_of(board, options), random)
		if dealt is _Refusal:
			return _Deal.blame_arrangement(dealt)
		return dealt

	## The family of each tile, in rising order.
	static func families_on(grid: Dictionary) -> PackedInt32Array:
		var tiles: PackedInt32Array = PackedInt32Array()
		for kind: int in PackedInt32Array(grid["cells"]) + PackedInt32Array(grid["under"]):
			if kind > _EMPTY:
				tiles.append(_Match.family_of(grid, kind))
		tiles.sort()
		return tiles

	static func deal_as_in1(grid: Dictionary, random: _Random) -> Variant:
		var dealer: _Dealer = _Dealer.new(_Grid.with_cells(grid, _Grid.replace_tiles(grid["cells"], _BLANK)))
		var deal: Variant = dealer.deal(families_on(grid), 0.0, random)
		if deal is _Refusal:
			return deal
		return {"grid": _Grid.with_cells(grid, deal["cells"]), "solution": deal["solution"]}

	static func deal_as_in2(grid: Dictionary, difficulty: Variant, random: _Random) -> Variant:
		var dealer: _WalkingDealer = _WalkingDealer.new(grid, _Tiles.stock_of(families_on(grid)), 0, random)
		var fair: Variant = dealer.deal_fairly()
		var deals: int = 1
		while fair == null and deals < _RESHUFFLE_MOST_DEALS:
			fair = dealer.deal_anyhow()
			deals += 1
		var first: Variant = (dealer.deal_by_search() as Variant) if fair == null else fair
		if first is _Refusal:
			return first
		if difficulty == null:
			return first
		var steering: _EffortSteering = _EffortSteering.new(dealer, difficulty, random)
		return steering.next(dealer, first)

	## The one asked for, or else the one that generator 2 made the board at.
	static func difficulty_of(board: Dictionary, options: _Options) -> Variant:
		return (options.number("difficulty") as Variant) if options.has("difficulty") else recorded_difficulty(board)

	## Lets a board that comes from one of generator 2 be reshuffled as that one would be.
	static func pass_on_difficulty(from: Dictionary, to: Dictionary) -> void:
		if from.get("generator") != "board/2":
			return
		_Prelude.set_entry(to, "generator", from.get("generator"))
		var difficulty: Variant = recorded_difficulty(from)
		if difficulty != null:
			to["options"] = {"difficulty": difficulty}

	static func recorded_difficulty(board: Dictionary) -> Variant:
		if board.get("generator") != "board/2" or board.get("options") == null:
			return null
		var recorded: Variant = _Prelude.get_entry(board.get("options"), "difficulty")
		var is_sound: bool = _Prelude.is_number(recorded) and float(recorded) >= 0.0 and float(recorded) <= 1.0
		return (float(recorded) as Variant) if is_sound else null


# --- board/rescue/mending ---

## One game, in which two tiles are swapped wherever play sticks. Paths, gravity and obstacles never
## depend on kinds, so the swaps could all have been made before the first move, and then the game
## is a solution. Unlike a dealer's walk it swaps only when it must.
class _Mending:
	var position: _Position
	var swaps: int
	var random: _Random
	var line: PackedInt32Array

	func _init(grid: Dictionary, p_random: _Random) -> void:
		swaps = 0
		line = PackedInt32Array()
		position = _Position.new(grid)
		random = p_random

	## Plays at random, and tells whether that cleared the board within so many swaps.
	##
	## @param pains How many swaps to compare wherever play sticks, and how often to seek a longer way
	## on from the best of them.
	func wander(most_swaps: int, pains: int) -> bool:
		while true:
			play_far(pains)
			if position.roster.size == 0:
				return true
			if swaps >= most_swaps or not swap_well(pains):
				return false
		return false  # Never reached.

	## Plays pairs that would clear the board, if only their kinds matched.
	func follow(pairs: PackedInt32Array) -> void:
		for pair: int in pairs:
			force(pair)

	## The board with every swap made, once it has been cleared.
	func outcome() -> Dictionary:
		position.rewind(0)
		return {"grid": position.grid(), "solution": _Referee.moves_of(position, line)}

	## Makes the swap, of some that are tried, after which play goes furthest. False if there is none.
	func swap_well(rivals: int) -> bool:
		var mark: int = line.size()
		var best_swap: int = _NO_PAIR
		var best_link: int = _NO_PAIR
		var furthest: int = 0
		for _tried: int in range(rivals + 1):
			var link: int = some_link()
			if link == _NO_PAIR:
				return false
			var swap: int = _Pair.pair_of(_Pair.second_of(link), counterpart_of(_Pair.first_of(link)))
			var reach: int = 1
			if rivals > 0:
				position.swap_kinds(_Pair.first_of(swap), _Pair.second_of(swap))
				play_on()
				reach = line.size()
				back_to(mark)
				position.swap_kinds(_Pair.first_of(swap), _Pair.second_of(swap))
			if reach <= furthest:
				continue
			furthest = reach
			best_swap = swap
			best_link = link
		position.swap_kinds(_Pair.first_of(best_swap), _Pair.second_of(best_swap))
		swaps += 1
		force(best_link)
		return true

	## Plays until stuck, then again from random moves of the longest way so far, and takes that.
	func play_far(retries: int) -> void:
		var first: int = line.size()
		play_on()
		var left: int = retries
		while left > 0 and position.roster.size > 0 and line.size() > first:
			var cut: int = first + random.below(line.size() - first)
			var rest: PackedInt32Array = line.slice(cut)
			back_to(cut)
			play_on()
			if line.size() >= cut + rest.size():
				left -= 1
				continue
			back_to(cut)
			follow(rest)
			left -= 1

	func play_on() -> void:
		while true:
			if position.moves_keep:
				_SafeMoves.play_safe_moves(position, line)
			var pair: int = _LegalPairs.draw_legal_pair(position, random)
			if pair == _NO_PAIR:
				return
			force(pair)

	func back_to(mark: int) -> void:
		position.rewind(mark)
		line.resize(mark)

	func force(pair: int) -> void:
		if not position.are_counterparts(_Pair.first_of(pair), _Pair.second_of(pair)):
			position.swap_kinds(_Pair.second_of(pair), counterpart_of(_Pair.first_of(pair)))
		position.play(pair)
		line.append(pair)

	## One that no obstacle holds, if there is one, so that the player sees the swap.
	func counterpart_of(tile: int) -> int:
		var by_kind: PackedInt32Array = position.roster.by_kind
		var start: PackedInt32Array = position.roster.start
		var count: PackedInt32Array = position.roster.count
		var kind_of: PackedInt32Array = position.roster.kind_of
		var kind: int = kind_of[tile]
		var offset: int = random.below(count[kind])
		var held: int = tile
		for at: int in range(count[kind]):
			var other: int = by_kind[start[kind] + (offset + at) % count[kind]]
			if other == tile or not position.are_counterparts(tile, other):
				continue
			if position.is_free(other):
				return other
			held = other
		return held

	## Two free tiles that a path joins, or `NO_PAIR`.
	func some_link() -> int:
		var free_: PackedInt32Array = PackedInt32Array()
		for tile: int in position.roster.tiles.slice(0, position.roster.size):
			if position.is_free(tile):
				free_.append(tile)
		random.shuffle(free_)
		for a: int in range(free_.size()):
			for b: int in range(a + 1, free_.size()):
				if position.linked(free_[a], free_[b]):
					return _Pair.pair_of(free_[a], free_[b])
		return _NO_PAIR


# --- board/rescue/ending ---
# Rescues that make the tiles follow a solution which was found for others.

class _Ending:
	## The last resort. A solution of the board as it began passes through a position with as many tiles
	## as are left now, and so at the same place in a sequence of gravities. Its cells can be cleared.
	static func borrow_ending(grid: Dictionary, start: Dictionary, random: _Random) -> Variant:
		var whole: Variant = winnable_form(start, random)
		if whole == null:
			return null
		var position: _Position = _Position.new(whole["grid"])
		var the_replay: Dictionary = _Referee.replay(position, whole["solution"])
		var pairs: PackedInt32Array = the_replay["pairs"]
		var played: int = pairs.size() - (_Grid.count_all_tiles(grid) >> 1)
		for pair: int in pairs.slice(0, played):
			position.play(pair)
		var ending: Dictionary = {
			"grid": position.grid(),
			"solution": _Referee.moves_of(position, pairs.slice(played)),
		}
		return copy_solution(grid, ending, random)

	## Puts the tiles of `grid` in the slots of a model, and swaps them until its solution is theirs.
	static func copy_solution(grid: Dictionary, model: Dictionary, random: _Random) -> Dictionary:
		var before: PackedInt32Array = _Slots.kinds_by_slot(grid)
		var wanted: PackedInt32Array = _Slots.kinds_by_slot(model["grid"])
		var homeless: PackedInt32Array = PackedInt32Array()
		for slot: int in _Slots.occupied_slots(grid):
			if wanted[slot] <= _EMPTY:
				homeless.append(before[slot])
		var kinds: PackedInt32Array = _Prelude.ints(before.size(), _EMPTY)
		for slot: int in _Slots.occupied_slots(model["grid"]):
			kinds[slot] = before[slot] if before[slot] > _EMPTY else _Prelude.take_last(homeless)
		# Ice never helps a solution, so none need be added.
		var frozen: PackedInt32Array = PackedInt32Array()
		for cell: int in grid["frozen"]:
			if model["grid"]["frozen"].find(cell) >= 0:
				frozen.append(cell)
		var mending: _Mending = _Mending.new(_Slots.arrange(grid, kinds, frozen), random)
		mending.follow(_Referee.replay(_Position.new(model["grid"]), model["solution"])["pairs"])
		return mending.outcome()

	## The board as it began with a solution, or else any winnable deal of its tiles.
	static func winnable_form(start: Dictionary, random: _Random) -> Variant:
		var grid: Dictionary = _Stored.grid_of(start)
		var position: _Position = _Position.new(grid)
		var solution: Array = start.get("solution") if start.get("solution") != null else []
		if _Referee.replay(position, solution).get("fault") == null:
			return {"grid": grid, "solution": solution}
		var dealt: Variant = _Reshuffle.deal_as_in2(grid, null, random)
		if dealt is _Refusal:
			var the_outcome: Dictionary = _SolverSearch.search(position, float(_SOLVE_BUDGET))
			var verdict: String = the_outcome["verdict"]
			var pairs: PackedInt32Array = the_outcome["pairs"]
			if verdict != "solvable":
				return null
			return {"grid": grid, "solution": _Referee.moves_of(position, pairs)}
		return dealt


# --- board/rescue/stranded ---
# For tiles that no swap can help: walls or ice leave them with no other to go with.

const _STRANDED_MOST_GAMES: int = 200
const _STRANDED_MOST_WORK: int = 4000000


class _Stranded:
	## Thaws the tiles that a game is left with, or moves one or two to empty cells, and plays again. A
	## thaw is always kept, and a move if fewer tiles are then left.
	static func free_stranded(grid: Dictionary, random: _Random) -> Variant:
		var kept: Dictionary = grid
		var stranded: PackedInt32Array = PackedInt32Array()
		var tried: Dictionary = grid
		var work: float = 0.0
		var games: int = 0
		while games < _STRANDED_MOST_GAMES and work < _STRANDED_MOST_WORK:
			var mending: _Mending = _Mending.new(tried, random)
			if mending.wander(_MOST_INT, 0):
				return mending.outcome()
			var position: _Position = mending.position
			work += _Steps.work_on(position)
			if stranded.size() == 0 or position.roster.size < stranded.size():
				kept = tried
				var frozen: PackedInt32Array = list_leftovers(position, true)
				stranded = list_leftovers(position, false)
				if frozen.size() > 0:
					var cell: int = frozen[random.below(frozen.size())]
					tried = _Slots.arrange(kept, _Slots.kinds_by_slot(kept), without(kept["frozen"], cell))
					stranded.resize(0)
					games += 1
					continue
			random.shuffle(stranded)
			tried = relocate(kept, stranded[0], random)
			if games % 4 == 3:
				tried = relocate(tried, stranded[1], random)
			games += 1
		return null

	## The slots in which the tiles still in play began.
	static func list_leftovers(position: _Position, only_frozen: bool) -> PackedInt32Array:
		var slots: PackedInt32Array = _Slots.occupied_slots(position.opening)
		var left: PackedInt32Array = PackedInt32Array()
		var tile: int = 0
		while tile < slots.size():
			if position.is_in_play(tile) and (not only_frozen or position.is_frozen(tile)):
				left.append(slots[tile])
			tile += 1
		return left

	## Moves a tile to an empty cell. The top of a stack stays, and the tile beneath it goes instead.
	static func relocate(grid: Dictionary, slot: int, random: _Random) -> Dictionary:
		var size: int = grid["cells"].size()
		var kinds: PackedInt32Array = _Slots.kinds_by_slot(grid)
		var cell: int = slot % size
		var from: int = cell + size if kinds[cell + size] > _EMPTY else cell
		var vacancies: PackedInt32Array = list_vacancies(grid)
		if vacancies.size() == 0:
			return grid
		var to: int = vacancies[random.below(vacancies.size())]
		kinds[to] = kinds[from]
		kinds[from] = _EMPTY
		return _Slots.arrange(grid, kinds, without(grid["frozen"], from))

	## The empty cells in which a tile would not hang in the air, after the gravity of the last move.
	static func list_vacancies(grid: Dictionary) -> PackedInt32Array:
		var cells: PackedInt32Array = grid["cells"]
		var gravities: Array = grid["gravities"]
		var packings: Array = _Gravity.packings_of(gravities[gravities.size() - 1])
		var vacancies: PackedInt32Array = PackedInt32Array()
		if packings.size() == 0:
			var cell: int = 0
			while cell < cells.size():
				if cells[cell] == _EMPTY:
					vacancies.append(cell)
				cell += 1
			return vacancies
		var pass_: _Pass = _Pass.new(grid, packings[packings.size() - 1])
		for stretch: _Stretch in pass_.stretches:
			var foot: int = stretch.foot
			var rise: int = stretch.rise
			var size: int = stretch.size
			var height: int = 0
			while height < size and cells[foot + height * rise] != _EMPTY:
				height += 1
			if height < size:
				vacancies.append(foot + height * rise)
		return vacancies

	static func without(cells: PackedInt32Array, cell: int) -> PackedInt32Array:
		var others: PackedInt32Array = PackedInt32Array()
		for other: int in cells:
			if other != cell:
				others.append(other)
		return others


# --- board/rescue/rescue ---
# Makes a lost position winnable, by the gentlest of four means that works.

const _RESCUE_MOST_GAMES: int = 64
## The first games are careless, which is enough for most positions. The others take pains.
const _CARELESS_GAMES: int = 4
const _PAINS: int = 16
## No game is begun once they have cost this many link tests, or a quarter of it if two swaps do.
const _RESCUE_MOST_WORK: int = 4000000


class _Rescue:
	## The step that rescues a position, which was reached by play from `start`.
	static func rescue_step(position: _Position, start: Dictionary, random: _Random) -> Variant:
		var found: Array = [null]
		var unpaired: Variant = _SimpleFlaws.unpaired_kind(position, start.get("names") if start.get("names") != null else [])
		if unpaired != null:
			return _CoreRefusal.impossible("odd-reshuffle", {"cause": unpaired}, [])
		var grid: Dictionary = position.grid()
		var swapped: Variant = swap_fewest(grid, random)
		if swapped != null:
			return step_to(grid, swapped)
		var dealt: Variant = _Reshuffle.deal_as_in2(grid, null, random)
		if dealt is _Refusal:
			# No way was found to clear the cells that are occupied.
			var moved: Variant = found[0] if _Prelude.finds(found, _Stranded.free_stranded(grid, random)) else _Ending.borrow_ending(grid, start, random)
			if moved == null:
				return _Deal.blame_arrangement(dealt)
			return step_to(grid, moved)
		return step_to(grid, _Ending.copy_solution(grid, dealt, random))

	## Whether the step would leave the board as it is, which then was not lost after all.
	static func is_idle(step: Dictionary, grid: Dictionary) -> bool:
		return step["action"] == "reshuffle" and _Save.are_same_cells(step["cells"], _Slots.occupied_slots(grid))

	## The best of some games that swap tiles as they need.
	static func swap_fewest(grid: Dictionary, random: _Random) -> Variant:
		var best: Variant = null
		var fewest: int = _MOST_INT
		var work: float = 0.0
		var games: int = 0
		while games < _RESCUE_MOST_GAMES and fewest > 2:
			if work >= (_RESCUE_MOST_WORK if fewest > 4 else _RESCUE_MOST_WORK >> 2):
				break
			var mending: _Mending = _Mending.new(grid, random)
			var is_cleared: bool = mending.wander(fewest - 1 >> 1, 0 if games < _CARELESS_GAMES else _PAINS)
			work += _Steps.work_on(mending.position)
			if not is_cleared:
				games += 1
				continue
			best = mending.outcome()
			fewest = _Slots.count_moved(grid, best["grid"])
			games += 1
		return best

	## Release 1.0 can restore a step that keeps the occupied cells and the ice, as a reshuffle.
	static func step_to(grid: Dictionary, rescued: Dictionary) -> Dictionary:
		var solution: Array = rescued["solution"]
		var frozen: PackedInt32Array = rescued["grid"]["frozen"]
		var cells: PackedInt32Array = _Slots.destinations_in(grid, rescued["grid"], true)
		var filled: PackedInt32Array = cells.duplicate()
		filled.sort()
		if _Save.are_same_cells(filled, _Slots.occupied_slots(grid)) and _Save.are_same_cells(frozen, grid["frozen"]):
			return {"action": "reshuffle", "cells": cells, "solution": solution}
		if frozen.size() == 0:
			return {"action": "rescue", "cells": cells, "solution": solution}
		return {
			"action": "rescue",
			"cells": cells,
			"frozen": frozen.duplicate(),
			"solution": solution,
		}


# --- board/solver/solve ---

## Under gravity, the explorer takes turns with the search for one part in so many of the budget.
const _SHARED_PART: int = 8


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
		var the_outcome: Dictionary = _SolverSearch.search(position, budget) if position.moves_keep else explore_and_search(position, budget)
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

	static func explore_and_search(position: _Position, budget: float) -> Dictionary:
		var cursor: _Cursor = _Cursor.new(position.opening)
		var inquiry: _Inquiry = _Inquiry.new(
			cursor,
			_DeadPositions.new(cursor.position),
			PackedInt32Array(),
			PackedInt32Array()
		)
		var shared: int = floori(budget / _SHARED_PART)
		# The search wins many boards at its first try, so a head start often spares setting the explorer up.
		var head_start: int = mini(position.roster.size >> 1, shared)
		inquiry.search_for(float(head_start))
		inquiry.advance(float(shared - head_start))
		if inquiry.verdict == "undecided":
			inquiry.search_for(budget - shared)
		return {
			"verdict": inquiry.verdict,
			"pairs": inquiry.line,
			"steps": minf(inquiry.steps(), budget),
		}


# --- board/game/game ---

## A rescue takes a position that this many steps cannot decide to be lost.
const _RESCUE_BUDGET: int = 20000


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
	## Legal pairs from where the table was laid: the last line that was known to win.
	var plan: PackedInt32Array
	var advisor: _Advisor

	func _init(p_start: Dictionary) -> void:
		history = []
		checkpoints = []
		start = p_start
		table = _Table.new(_Stored.grid_of(p_start), _Order.indexes(2 * p_start["cells"].size()))
		plan = _Referee.replay(
			table.position,
			p_start.get("solution") if p_start.get("solution") != null else []
		)["pairs"]
		advisor = _Advisor.new(table.position.opening)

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
		_Reshuffle.pass_on_difficulty(start, board_)
		var names: Variant = start.get("names")
		if names != null:
			board_["names"] = names.duplicate()
		_Prelude.set_entry(board_, "data", _Data.copy_of_data(start.get("data")))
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
		return _LegalPairs.list_legal_moves(table.position)

	## What is left of the board's own solution, or of the last reshuffle's or rescue's; none once the player has
	## left it. Lua and GDScript show this as a game's `solution`. The moves are not copies.
	func known_solution() -> Array:
		var moves_: Array = start.get("solution") if start.get("solution") != null else []
		var next: int = 0
		for step: Dictionary in history.slice(0, checkpoints.size()):
			if _Save.is_rearrangement(step):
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

	## A move that keeps the board winnable; or, while the verdict is `undecided`, the most promising.
	## Asked again about the same position, it goes on with its search.
	func hint(options: Variant) -> Variant:
		var position: _Position = table.position
		var budget: Variant = _Solve.read_budget(_HINT_OPTIONS, options)
		if budget is _Refusal:
			return budget
		var the_advice: Dictionary = consult(budget)
		var verdict: String = the_advice["verdict"]
		var line: PackedInt32Array = the_advice["line"]
		var hint_: Dictionary = {"verdict": verdict}
		if line.size() > position.mark():
			hint_["move"] = position.move_of(line[position.mark()])
		else:
			var moves_: Array = moves()
			if moves_.size() > 0:
				hint_["move"] = moves_[0]
		return hint_

	## Whether the board could be won after this legal move. A face's `would_lose` asks this.
	func verdict_after(a: Variant, b: Variant, options: Variant) -> Variant:
		var budget: Variant = _Solve.read_budget(_HINT_OPTIONS, options)
		if budget is _Refusal:
			return budget
		var pair: Variant = _Referee.judge_move(table.position, a, b)
		if pair is _Refusal:
			return _CoreRefusal.invalid("not-a-move", {"cause": pair.phrase}, [])
		return advisor.advise(PackedInt32Array(table.line) + PackedInt32Array([pair]), plan, budget)["verdict"]

	## Rearranges the tiles so that the board can be won. The same game gets the same arrangement.
	func reshuffle(given: Variant) -> Variant:
		var table_: _Table = table
		var options: Variant = _CoreOptions.read_options(_GAME_RESHUFFLE_OPTIONS, given, "reshuffle-options")
		if options is _Refusal:
			return options
		if table_.position.roster.size == 0:
			return no_change()
		var random: _Random = _Random.new(start.get("seed", ""), "reshuffle/%d" % [checkpoints.size()])
		var deal: Variant = _Reshuffle.deal_again(table_.position, start, options, random)
		if deal is _Refusal:
			return deal
		var cells: PackedInt32Array = _Slots.destinations_in(table_.position.grid(), deal["grid"], false)
		return take({"action": "reshuffle", "cells": cells, "solution": deal["solution"]})

	## Makes a lost position winnable by moving few tiles. If it is not lost, no step is taken.
	func rescue() -> Variant:
		var table_: _Table = table
		if consult(float(_RESCUE_BUDGET))["verdict"] == "solvable":
			return no_change()
		var random: _Random = _Random.new(start.get("seed", ""), "rescue/%d" % [checkpoints.size()])
		var step: Variant = _Rescue.rescue_step(table_.position, start, random)
		if step is _Refusal:
			return step
		if not _Rescue.is_idle(step, table_.position.grid()):
			return take(step)
		plan = PackedInt32Array(table_.line) + PackedInt32Array(
			_Referee.replay(
				table_.position,
				step.get("solution") if step.get("solution") != null else []
			)["pairs"]
		)
		return no_change()

	## Takes back the last move, removal, reshuffle or rescue, if there is one.
	func undo() -> Variant:
		if not can_undo():
			return null
		var before: Array = table.sightings()
		retreat()
		return change_from(before, [])

	## Takes the last undone step again, if there is one.
	func redo() -> Variant:
		return (advance_in_view() as Variant) if can_redo() else null

	## The whole game as plain data, which shares nothing with it. It is never refused.
	func save() -> Variant:
		var saved: Dictionary = {
			"format": _GAME_FORMAT,
			"version": start["version"],
			"board": start,
			"history": history,
			"undone": history.size() - checkpoints.size(),
			"cells": table.position.grid()["cells"].duplicate(),
		}
		return _Save.read_save(saved)

	## Thinks about the position as it stands, and keeps a line that wins.
	func consult(budget: float) -> Dictionary:
		var advice: Dictionary = advisor.advise(table.line, plan, budget)
		if advice["verdict"] == "solvable":
			plan = advice["line"]
		return advice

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
		var before: Array = table.sightings()
		advance()
		return change_from(before, path)

	func no_change() -> Dictionary:
		return change_from(table.sightings(), [])

	func change_from(before: Array, path: Array) -> Dictionary:
		var has_obstacles: bool = start.get("frozen") != null or start.get("under") != null
		return _Change.change_since(before, table, path, has_obstacles)

	func advance() -> void:
		var table_: _Table = table
		var plan_: PackedInt32Array = plan
		var step: Dictionary = history[checkpoints.size()]
		checkpoints.append({"table": table_, "mark": table_.position.mark(), "plan": plan_})
		if _Save.is_rearrangement(step):
			table = table_.rearranged(step)
			advisor = _Advisor.new(table.position.opening)
			plan = _Referee.replay(table.position, step.get("solution") if step.get("solution") != null else [])["pairs"]
		else:
			table_.play(pair_in(step))

	func retreat() -> void:
		var the_checkpoint: Dictionary = checkpoints.pop_back()
		var table_: _Table = the_checkpoint["table"]
		var mark: int = the_checkpoint["mark"]
		var plan_: PackedInt32Array = the_checkpoint["plan"]
		table_.rewind(mark)
		# The advisor's lines hold every step taken, and only a move is one that it may advise.
		var was_move: bool = history[checkpoints.size()]["action"] == "play"
		if not was_move:
			advisor = _Advisor.new(table_.position.opening)
		table = table_
		plan = plan_

	func pair_in(step: Dictionary) -> int:
		var position: _Position = table.position
		return _Pair.pair_of(position.tile_at(step["cells"][0]), position.tile_at(step["cells"][1]))


# --- board/options/blank ---
# The board that a request's size, shape and rules describe, with a blank for every tile.

class _Blank:
	static func blank_of(options: _Options) -> Variant:
		var found: Array = [null]
		var shape: Variant = options.value("shape")
		var is_drawn: bool = typeof(shape) >= TYPE_ARRAY
		var rows: int = _Prelude.as_list(shape).size() if is_drawn else options.whole("rows")
		var name: String = options.text("shape") if _Prelude.is_text(shape) else ""
		var cells: Variant = (_Shapes.read_drawing(_Prelude.as_list(shape)) as Variant) if is_drawn else _Shapes.scale_shape(name, rows, options.whole("cols"))
		if cells is _Refusal:
			return cells
		var cols: int = cells.size() / rows
		var refusal: _Refusal = found[0] if _Prelude.finds(found, refuse_side(options, "rows", rows)) else refuse_side(options, "cols", cols)
		if refusal != null:
			return refusal
		var gravities: Variant = _Gravities.read_gravities(options)
		if gravities is _Refusal:
			return gravities
		if options.flag("keepShape"):
			for cell: int in range(cells.size()):
				if cells[cell] == _EMPTY:
					cells[cell] = _HOLE
		var partners: Variant = options.value("partners")
		var is_partnered: bool = typeof(partners) >= TYPE_ARRAY or partners != null and partners
		var border: bool = options.flag("border")
		return {
			"rows": rows,
			"cols": cols,
			"cells": cells,
			"border": border,
			"gravities": gravities,
			"frozen": PackedInt32Array(),
			"under": PackedInt32Array(),
			"isPartnered": is_partnered,
		}

	static func refuse_side(options: _Options, name: String, drawn: int) -> _Refusal:
		if not options.has(name) or options.whole(name) == drawn:
			return null
		var details: Dictionary = {"field": [name], "given": options.whole(name), "drawn": drawn}
		return _CoreRefusal.invalid("side-beside-drawing", details, [[name], ["shape"]])


# --- board/options/kinds ---
# Which kinds a request's board may have. Among partners, these count couples.

class _Kinds:
	static func plan_kinds(options: _Options, tiles: int, is_partnered: bool) -> Variant:
		var found: Array = [null]
		var found_2: Array = [null]
		var found_3: Array = [null]
		var plan: Dictionary = {
			"count": (tiles + 3) / 4,
			"pool": 0,
			"named": PackedInt32Array(),
			"names": [],
		}
		var partners: Variant = options.value("partners")
		if typeof(partners) >= TYPE_ARRAY:
			for couple: Array in partners:
				for name: String in couple:
					plan["names"].append(name)
			plan["pool"] = plan["names"].size() >> 1
			plan["count"] = mini(plan["pool"], tiles >> 1)
		if options.has("kindPool"):
			plan["pool"] = options.whole("kindPool")
		if options.has("kindPool") and plan["names"].size() > 0:
			plan["count"] = mini(plan["count"], plan["pool"])
		if options.has("kinds"):
			plan["count"] = options.whole("kinds")
		if plan["pool"] == 0:
			plan["pool"] = plan["count"]
		var refusal: _Refusal = found_3[0] if _Prelude.finds(
			found_3,
			found_2[0] if _Prelude.finds(
				found_2,
				found[0] if _Prelude.finds(found, refuse_shared_name(plan["names"])) else name_kinds(plan, options)
			) else refuse_count(plan, options, tiles)
		) else refuse_pool(plan, options, is_partnered)
		if refusal != null:
			return refusal
		return plan

	## A player could not tell which of two tiles with one name is the partner.
	static func refuse_shared_name(names: Array) -> _Refusal:
		var found: Array = [null]
		var couple_of: Dictionary = {}
		for at: int in range(names.size()):
			var earlier: int = found[0] if _Prelude.finds(found, couple_of.get(names[at])) else at >> 1
			if earlier != at >> 1:
				var details: Dictionary = _Prelude.present({"name": _Glimpse.glimpse(names[at]), "first": earlier, "second": at >> 1})
				return _CoreRefusal.invalid("name-in-two-couples", details, [["partners"]])
			_Prelude.set_entry(couple_of, names[at], earlier)
		return null

	## Takes the kinds from `use_kinds`, if it is given.
	static func name_kinds(plan: Dictionary, options: _Options) -> _Refusal:
		if not options.has("useKinds"):
			return null
		var named: PackedInt32Array = options.value("useKinds").duplicate()
		named.sort()
		if options.has("kindPool") or options.has("kinds") and plan["count"] != named.size():
			var rival: String = "kindPool" if options.has("kindPool") else "kinds"
			return _CoreRefusal.invalid("kinds-named-twice", {"field": [rival]}, [[rival], ["useKinds"]])
		for at: int in range(1, named.size()):
			if named[at] == named[at - 1]:
				return _CoreRefusal.invalid("kind-repeated", {"kind": named[at]}, [["useKinds"]])
		plan["named"] = named
		plan["count"] = named.size()
		plan["pool"] = named[named.size() - 1]
		return null

	static func refuse_count(plan: Dictionary, options: _Options, tiles: int) -> _Refusal:
		if plan["count"] <= tiles >> 1:
			return null
		var kinds: float = options.number("kinds") if options.has("kinds") else float(plan["count"])
		var details: Dictionary = {"kinds": kinds, "needed": 2.0 * kinds, "tiles": tiles, "most": tiles >> 1}
		if options.has("useKinds"):
			return _CoreRefusal.impossible("too-many-named-kinds", details, [["useKinds"]])
		return _CoreRefusal.impossible("too-many-kinds", details, [["kinds"]])

	static func refuse_pool(plan: Dictionary, options: _Options, is_partnered: bool) -> _Refusal:
		var count: int = plan["count"]
		var pool: int = plan["pool"]
		var couples: int = plan["names"].size() >> 1 if plan["names"].size() > 0 else _MOST_INT >> 1
		if is_partnered and maxi(count, pool) > couples:
			var name: String = "useKinds" if options.has("useKinds") else "kindPool"
			if count > couples and not options.has("useKinds"):
				name = "kinds"
			var details: Dictionary = {"field": [name], "wanted": maxi(count, pool), "couples": couples}
			if plan["names"].size() == 0:
				return _CoreRefusal.too_large("too-high-couple", details, [[name]])
			return _CoreRefusal.impossible("too-few-couples", details, [[name], ["partners"]])
		if pool >= count:
			return null
		return _CoreRefusal.impossible(
			"small-kind-pool",
			{"kinds": count, "kindPool": pool},
			[["kindPool"], ["kinds"]]
		)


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
		var options: Variant = _CoreOptions.read_options(_BOARD_OPTIONS, given, "board-options")
		if options is _Refusal:
			return options
		var generator: Variant = _Generator.choose_generator(options, first_novelty(options))
		if generator is _Refusal:
			return generator
		var blank: Variant = _Blank.blank_of(options)
		if blank is _Refusal:
			return blank
		var scatter: Dictionary = {
			"walls": options.whole("walls"),
			"gaps": options.whole("gaps"),
			"gapCell": _HOLE if options.flag("keepShape") else _EMPTY,
			"isMirrored": options.text("symmetry") == "mirror",
			"stacks": options.whole("stacks"),
			"ice": options.whole("ice"),
		}
		var misfit: _Refusal = _Scatter.refuse_scatter(blank, scatter)
		if misfit != null:
			return misfit
		var tiles: int = _Grid.count_tiles(blank["cells"]) - scatter["walls"] - scatter["gaps"] + scatter["stacks"]
		if tiles == 0 or tiles % 2 == 1:
			return refuse_tiles(options, blank, scatter, tiles)
		var kinds: Variant = _Kinds.plan_kinds(options, tiles, blank["isPartnered"])
		if kinds is _Refusal:
			return kinds
		var clash: _Refusal = refuse_tuning(options)
		if clash != null:
			return clash
		return {
			"options": options,
			"generator": generator,
			"blank": blank,
			"scatter": scatter,
			"tiles": tiles,
			"kinds": kinds,
		}

	## The options as a board records them: without the seed, and with 1.0's defaults filled in.
	static func record_options(plan: Dictionary) -> Dictionary:
		var options: _Options = plan["options"]
		var blank: Dictionary = plan["blank"]
		var recorded: Dictionary = {
			"rows": blank["rows"],
			"cols": blank["cols"],
			"kinds": plan["kinds"]["count"],
		}
		for name: String in _RECORDED:
			var value: Variant = options.value(name)
			if value != null:
				_Prelude.set_entry(recorded, name, value)
		if plan["generator"] == 1:
			return recorded
		_Prelude.set_entry(recorded, "gravity", blank["gravities"][0])
		_Prelude.set_entry(recorded, "generator", plan["generator"])
		for entry: Dictionary in _GENERATOR_2_ENTRIES:
			if options.has(entry["name"]):
				_Prelude.set_entry(recorded, entry["name"], options.value(entry["name"]))
		return recorded

	## An option given at its default, such as `ice: 0`, asks for nothing.
	static func first_novelty(options: _Options) -> Array:
		for entry: Dictionary in _GENERATOR_2_ENTRIES:
			if options.has(entry["name"]) and not options.is_default(entry["name"]):
				return [entry["name"]]
		return []

	static func refuse_tiles(options: _Options, blank: Dictionary, scatter: Dictionary, tiles: int) -> _Refusal:
		var rows: int = blank["rows"]
		var cols: int = blank["cols"]
		var counts: Array = _Scatter.counts_given(scatter)
		if counts.size() > 0:
			return _CoreRefusal.impossible("odd-with-obstacles", {"tiles": tiles, "counts": counts.duplicate()}, counts)
		var shape: Variant = options.value("shape")
		if shape == null:
			return _CoreRefusal.impossible(
				"odd-cells",
				{"rows": rows, "cols": cols, "cells": tiles},
				[["rows"], ["cols"]]
			)
		if _Prelude.is_text(shape):
			return _CoreRefusal.impossible(
				"shape-too-small",
				_Prelude.present({"rows": rows, "cols": cols, "shape": shape}),
				[["shape"]]
			)
		return _CoreRefusal.impossible("no-tiles" if tiles == 0 else "odd-tiles", {"tiles": tiles}, [["shape"]])

	static func refuse_tuning(options: _Options) -> _Refusal:
		for name: String in ["difficulty", "minWinRate", "winRate"]:
			if name != "winRate" and options.has(name) and options.has("winRate"):
				return _CoreRefusal.invalid("two-tunings", {"field": [name]}, [[name], ["winRate"]])
			if options.has(name) and not options.flag("solvable"):
				return _CoreRefusal.invalid("tuned-shuffle", {"field": [name]}, [[name], ["solvable"]])
		return null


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


# --- board/tune/win-rate ---
# The search for a win rate, which both generators share. It decides levels, and may not change.

const _WIN_RATE_MOST_WORK: float = 60000000.0
const _WIN_RATE_MOST_CANDIDATES: int = 3000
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
## A search that ends with fewer deals than this was cut short by the size of the board.
const _FEW_DEALS: int = 200
const _RANGE_GAMES: int = 100


class _WinRate:
	## Deals until a board's careless win rate is measured to be the target, and returns the player of
	## that last board. One is dropped as soon as its wins stray two standard deviations, which for most
	## is within a few games, and each miss steers the next deal easier or harder.
	static func seek_win_rate(source: RefCounted, blank: Dictionary, has_only_pairs: bool, target: float) -> Variant:
		# Without gravity a move breaks no link, and with two of a kind there is no wrong partner.
		if target < 1.0 - _TOLERANCE and _Grid.is_still(blank) and has_only_pairs:
			return _CoreRefusal.impossible("no-traps", {"winRate": target}, [["winRate"], ["kinds"]])
		var variance: float = maxf(target * (1.0 - target), _LEAST_VARIANCE)
		var per_variance: float = _STILL_GAMES_PER_VARIANCE if _Grid.is_still(blank) else _FALLING_GAMES_PER_VARIANCE
		var games: int = maxi(_FEWEST_GAMES, ceili(per_variance * variance))
		var extremes: _Extremes = _Extremes.new()
		var bias: float = 0.0
		var deals: int = 0
		while true:
			var player: Variant = source.deal_with_bias(bias)
			if player is _Refusal:
				return player
			var tally: _Tally = player.tally
			while true:
				source.play(player, tally.games >= games - _WATCHED_GAMES)
				if not (tally.games < games and is_in_reach(tally, target, variance) and not is_spent(source)):
					break
			var miss: float = surplus(tally, target) / tally.games
			if tally.games == games and absf(miss) <= _MEASURED_TOLERANCE:
				return player
			extremes.add(player)
			if miss > 0.0:
				bias = minf(1.0, bias + _STEERING)
			if miss < 0.0:
				bias = maxf(-1.0, bias - _STEERING)
			deals += 1
			if not (deals < _WIN_RATE_MOST_CANDIDATES and not is_spent(source)):
				break
		var the_rate_range: Dictionary = extremes.measure_again(source)
		var low: float = the_rate_range["low"]
		var high: float = the_rate_range["high"]
		var reason: String = "win-rate-too-slow" if deals < _FEW_DEALS else "win-rate-missed"
		return _CoreRefusal.gave_up(
			reason,
			{"winRate": target, "deals": deals, "low": low, "high": high},
			[["winRate"]]
		)

	static func is_spent(source: RefCounted) -> bool:
		return source.work() >= _WIN_RATE_MOST_WORK

	static func surplus(tally: _Tally, target: float) -> float:
		return tally.wins - target * tally.games

	static func is_in_reach(tally: _Tally, target: float, variance: float) -> bool:
		return absf(surplus(tally, target)) <= maxf(1.0, 2.0 * sqrt(variance * tally.games))

	static func fresh_rate(source: RefCounted, player: _CarelessPlayer) -> float:
		var tally: _Tally = player.tally
		var games: int = tally.games
		var wins: int = tally.wins
		var last_work: float = source.work() + _WIN_RATE_MOST_WORK / 16.0
		while true:
			source.play(player, false)
			if not (tally.games < games + _RANGE_GAMES and source.work() < last_work):
				break
		return float(tally.wins - wins) / (tally.games - games)


## The players that seem to have the hardest and the easiest board, for a refusal to quote.
class _Extremes:
	var players: Array

	func _init() -> void:
		players = []

	func add(player: _CarelessPlayer) -> void:
		while players.size() < 2:
			players.append(player)
		if player.tally.win_rate() < players[0].tally.win_rate():
			players[0] = player
		if player.tally.win_rate() > players[1].tally.win_rate():
			players[1] = player

	## The few games that made a board stand out flatter it, so only new ones count.
	func measure_again(source: RefCounted) -> Dictionary:
		var one: float = _WinRate.fresh_rate(source, players[0])
		var other: float = _WinRate.fresh_rate(source, players[1])
		return {"low": minf(one, other), "high": maxf(one, other)}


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
	## The board that `deal_with_bias` dealt last.
	var latest: Dictionary
	var other_work: float

	func _init(p_blank: Dictionary, p_tiles: PackedInt32Array, p_random: _Random) -> void:
		latest = {"cells": PackedInt32Array(), "solution": []}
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
		if _Grid.is_still(blank) and random.chance(knot_chance):
			_Knot.tie_knot(blank, deal)
		other_work += _Work.work_of_set_up(deal["cells"].size())
		return {"deal": deal, "player": player_of(deal)}

	func deal_with_bias(bias: float) -> Variant:
		var candidate: Variant = next(maxf(0.0, -bias * bias * bias), bias)
		if candidate is _Refusal:
			return candidate
		latest = candidate["deal"]
		return candidate["player"]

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
const _RACE_WATCH_EVERY: int = 12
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
		candidates.play(player, player.tally.games % _RACE_WATCH_EVERY == 0)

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


# --- board/generator-1/generate ---
# Generator 1, `board/1`. Every constant in this folder, the order of its draws and the way that it
# counts work decide levels that users have shipped: nothing here may change.

class _Generate:
	static func generate_board1(plan: Dictionary, seed_: String) -> Variant:
		var options: _Options = plan["options"]
		var blank: Dictionary = plan["blank"]
		var kinds: PackedInt32Array = _Fills.draw_kinds(plan["kinds"]["count"], plan["kinds"]["pool"], _Random.new(seed_, "kinds"))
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
		if options.has("difficulty"):
			var winner: Variant = _Race.race_for_difficulty(candidates, options.number("difficulty"))
			if winner is _Refusal:
				return winner
			return rated_board(blank, winner["deal"], winner["player"])
		var player: Variant = _WinRate.seek_win_rate(candidates, blank, has_only_pairs(tiles), options.number("winRate"))
		if player is _Refusal:
			return player
		return rated_board(blank, candidates.latest, player)

	static func has_only_pairs(tiles: PackedInt32Array) -> bool:
		for at: int in range(2, tiles.size()):
			if tiles[at] == tiles[at - 2]:
				return false
		return true

	static func rated_board(blank: Dictionary, deal: Dictionary, player: _CarelessPlayer) -> Dictionary:
		var board: Dictionary = dealt_board(blank, deal)
		board["rating"] = player.tally.rating(player.position)
		return board

	static func dealt_board(blank: Dictionary, deal: Dictionary) -> Dictionary:
		var board: Dictionary = _Stored.board_of(_Grid.with_cells(blank, deal["cells"]))
		board["solution"] = deal["solution"]
		return board


# --- board/generator-2/placer ---

## How often to draw the places of obstacles again, and the most work to spend on that.
const _MOST_DRAWINGS: int = 200
const _PLACER_MOST_WORK: float = 40000000.0
## Past this share of the tiles, a solution seldom thaws enough by luck.
const _DENSE_ICE: float = 0.6


## Draws the places of a request's obstacles until they are ones that can be cleared.
class _Placer:
	## That of the drawings that came to nothing.
	var work: float
	var shape: Dictionary
	var scatter: Dictionary
	var stock: Dictionary
	var random: _Random
	var drawn: int

	func _init(
		p_shape: Dictionary,
		p_scatter: Dictionary,
		p_stock: Dictionary,
		p_random: _Random
	) -> void:
		work = 0.0
		drawn = 0
		shape = p_shape
		scatter = p_scatter
		stock = p_stock
		random = p_random

	## @param is_tuned Whether the board will be dealt again, so that a fair one would be a waste.
	func first(is_tuned: bool) -> Variant:
		var walls: int = scatter["walls"]
		var gaps: int = scatter["gaps"]
		var stacks: int = scatter["stacks"]
		var ice: int = scatter["ice"]
		# Among walls and stacks, too few shuffles can be won as they lie.
		var deals_fairly: bool = not is_tuned and walls + stacks == 0
		var drawings: int = 1 if walls + gaps + stacks + ice == 0 else _MOST_DRAWINGS
		while true:
			var dealer: _WalkingDealer = draw()
			var dealt: Variant = dealer.deal_fairly() if deals_fairly else dealer.deal_anyhow()
			if dealt != null:
				return {"dealer": dealer, "dealt": dealt}
			work += dealer.work
			if drawn == drawings or work >= _PLACER_MOST_WORK:
				return search_or_refuse(dealer)
		return null  # Never reached.

	## Other places, if there can be any, and one more drawing finds them.
	func another() -> Variant:
		if _Scatter.counts_given(scatter).size() == 0:
			return null
		var dealer: _WalkingDealer = draw()
		var dealt: Variant = dealer.deal_anyhow()
		if dealt != null:
			return {"dealer": dealer, "dealt": dealt}
		work += dealer.work
		return null

	## Every other time, dense ice is frozen first, with one move left open, for the dealer to thaw.
	func draw() -> _WalkingDealer:
		var ice: int = scatter["ice"]
		var blank: Dictionary = _Scatter.scatter_on(shape, scatter, random)
		drawn += 1
		if drawn % 2 == 1 and has_dense_ice():
			var scouted: Variant = _WalkingDealer.new(blank, stock, 0, random).deal_anyhow()
			if scouted != null:
				var icy: Dictionary = _Generator2Ice.freeze_all_but(blank, scouted["solution"][0], ice, random)
				return _WalkingDealer.new(icy, stock, 0, random)
		return _WalkingDealer.new(blank, stock, ice, random)

	func has_dense_ice() -> bool:
		var ice: int = scatter["ice"]
		var stacks: int = scatter["stacks"]
		return ice > _DENSE_ICE * (2 * stock["pairs"].size() - stacks)

	func search_or_refuse(dealer: _WalkingDealer) -> Variant:
		var dealt: Variant = dealer.deal_by_search()
		if not (dealt is _Refusal):
			return {"dealer": dealer, "dealt": dealt}
		var counts: Array = _Scatter.counts_given(scatter)
		if has_dense_ice() and (counts.size() > 0 or dealer.blank["frozen"].size() > 0):
			counts.append(["ice"])
		# What is proved of one drawing of the places is not proved of them all.
		if counts.size() > 0:
			return _CoreRefusal.gave_up(
				"places-not-found",
				{"counts": counts.duplicate(), "cause": dealt.phrase},
				counts
			)
		return dealt if dealt.fields.size() > 0 else _Deal.blame_shape(dealt)


# --- board/generator-2/knots ---
# Traps. A knot is a square of A B over B A, of which no path joins either diagonal. Each kind's two
# other tiles lie side by side elsewhere, as a lure: a player who takes both lures is lost.

class _Generator2Knots:
	static func list_steady_corners(blank: Dictionary) -> PackedInt32Array:
		var cells: PackedInt32Array = blank["cells"]
		var cols: int = blank["cols"]
		var gravities: Array = blank["gravities"]
		var passes: Array = []
		for gravity: String in gravities:
			for packing: Dictionary in _Gravity.packings_of(gravity):
				passes.append(_Pass.new(blank, packing))
		var corners: PackedInt32Array = PackedInt32Array()
		var corner: int = 0
		while corner + cols + 1 < cells.size():
			if (corner + 1) % cols == 0:
				corner += 1
				continue
			if is_steady(
				cells,
				passes,
				PackedInt32Array([corner, corner + 1, corner + cols, corner + cols + 1])
			):
				corners.append(corner)
			corner += 1
		return corners

	## Whether the square is full, and each of its tiles rests only on others of it.
	static func is_steady(cells: PackedInt32Array, passes: Array, square: PackedInt32Array) -> bool:
		for cell: int in square:
			if cells[cell] <= _EMPTY:
				return false
			for pass_: _Pass in passes:
				if square.find(pass_.foot_of(cell)) < 0:
					return false
		return true


## Ties knots into the layouts of one blank board.
class _Knots:
	var blank: Dictionary
	var layout: _Layout
	var random: _Random
	## The top left cells of the squares that gravity leaves where they are.
	var corners: PackedInt32Array
	var is_tied: Array

	func _init(p_blank: Dictionary, p_layout: _Layout, p_random: _Random) -> void:
		is_tied = []
		blank = p_blank
		layout = p_layout
		random = p_random
		corners = _Generator2Knots.list_steady_corners(p_blank)

	## Ties up to `count` knots. So that a dealer does not fall for the lures, each tile of a knot and
	## the lure that it must go with get a kind of their own, which stands for the true one.
	##
	## @param stands_for The true kind for each, to which the new ones are added.
	func tie(kind_of: PackedInt32Array, stands_for: PackedInt32Array, count: int) -> void:
		var cols: int = blank["cols"]
		var tile_at: PackedInt32Array = layout.whereabouts.tile_at
		var kinds: PackedInt32Array = list_kinds(kind_of, stands_for.size())
		var lures: PackedInt32Array = layout.dominoes(0)
		is_tied = _Prelude.flags(kind_of.size(), false)
		random.shuffle(corners)
		var squares: Array = []
		for corner: int in corners:
			if squares.size() == count or 2 * squares.size() + 1 >= kinds.size():
				break
			var square: PackedInt32Array = PackedInt32Array([
				tile_at[corner],
				tile_at[corner + cols + 1],
				tile_at[corner + 1],
				tile_at[corner + cols],
			])
			if claim(square):
				squares.append(square)
		var diagonal: int = 0
		for lure: int in lures:
			if diagonal == 2 * squares.size():
				break
			if not claim(PackedInt32Array([_Pair.first_of(lure), _Pair.second_of(lure)])):
				continue
			var square: PackedInt32Array = squares[diagonal >> 1]
			var end: int = 2 * (diagonal % 2)
			bind(kind_of, stands_for, kinds[diagonal], square[end], _Pair.first_of(lure))
			bind(kind_of, stands_for, kinds[diagonal], square[end + 1], _Pair.second_of(lure))
			diagonal += 1

	## The kinds with four tiles or more. Those with fewest leave fewest ways out, and come first.
	func list_kinds(kind_of: PackedInt32Array, kinds: int) -> PackedInt32Array:
		var counts: PackedInt32Array = _Prelude.ints(kinds, 0)
		for kind: int in kind_of:
			counts[kind] += 1
		var keys: PackedFloat64Array = PackedFloat64Array()
		for count: int in counts:
			keys.append(count + random.fraction())
		var fit: PackedInt32Array = PackedInt32Array()
		for kind: int in _Order.rising_order(keys):
			if counts[kind] >= 4:
				fit.append(kind)
		return fit

	func claim(tiles: PackedInt32Array) -> bool:
		for tile: int in tiles:
			if is_tied[tile]:
				return false
		for tile: int in tiles:
			is_tied[tile] = true
		return true

	## Brings two tiles of a kind to these places, and makes them a kind of their own.
	func bind(
		kind_of: PackedInt32Array,
		stands_for: PackedInt32Array,
		kind: int,
		one: int,
		other: int
	) -> void:
		for tile: int in PackedInt32Array([one, other]):
			_Order.swap_items(kind_of, tile, kind_of.find(kind))
			kind_of[tile] = stands_for.size()
		stands_for.append(stands_for[kind])


# --- board/generator-2/traps ---
# `win_rate` and `min_win_rate`: boards chosen by how often a careless player clears them.

const _MOST_KNOTS: int = 8
const _EFFORT_GAMES: int = 8
const _EFFORT_WORK: float = 2000000.0
## The games that show a floor to be met, how many of them are watched, and the search's budget.
const _FLOOR_GAMES: int = 160
const _LATE_FLOOR_GAMES: int = 560
const _TRAPS_WATCH_EVERY: int = 20
## The losses beyond its share that a board is forgiven early on.
const _TRAPS_GRACE: int = 4
const _DEAR_WORK: float = 2000000.0
const _TRAPS_MOST_DEALS: int = 600
const _TRAPS_MOST_WORK: float = 60000000.0
## With no difficulty to keep, each deal that misses the floor brings twins this much closer.
const _EASING: int = 20
## Walls and stacks set traps of their own. After so many misses, every other deal has new ones.
const _EARLY_DEALS: int = 10


class _Traps:
	## The wins that stand so many standard errors above a floor.
	static func wins_needed(floor_: float, games: int, errors: int) -> int:
		return ceili(floor_ * games) + ceili(errors * sqrt(floor_ * (1.0 - floor_) * games))


## Deals boards with more dominoes or more knots, and has a careless player try them.
class _TrapSetter:
	var placer: _Placer
	var random: _Random
	var knots: _Knots
	var dealer: _WalkingDealer
	var latest: Dictionary
	## That of play, and of the dealers before this one.
	var other_work: float

	func _init(p_placer: _Placer, placing: Dictionary, p_random: _Random) -> void:
		other_work = 0.0
		var dealer_: _WalkingDealer = placing["dealer"]
		var dealt: Dictionary = placing["dealt"]
		placer = p_placer
		random = p_random
		knots = _Knots.new(dealer_.blank, dealer_.layout, p_random)
		dealer = dealer_
		latest = dealt

	func with_win_rate(target: float) -> Variant:
		var blank: Dictionary = dealer.blank
		var stock: Dictionary = dealer.stock
		var player: Variant = _WinRate.seek_win_rate(self, blank, stock["pairs"].size() == stock["values"].size(), target)
		if player is _Refusal:
			return player
		return rated(player)

	## @param steering Keeps the boards at a difficulty, if one is asked for.
	func with_win_rate_above(floor_: float, steering: _EffortSteering) -> Variant:
		var extremes: _Extremes = _Extremes.new()
		var deals: int = 0
		while true:
			if deals >= _EARLY_DEALS and deals % 2 == 0:
				place_again()
			latest = deal_easier(deals) if steering == null else steering.next(dealer, latest)
			var player: _CarelessPlayer = _CarelessPlayer.new(_Position.new(latest["grid"]), random)
			if meets_floor(player, floor_, deals >= _EARLY_DEALS):
				return rated(player)
			extremes.add(player)
			deals += 1
			if not (deals < _TRAPS_MOST_DEALS and work() + (0.0 if steering == null else steering.work) < _TRAPS_MOST_WORK):
				break
		var the_rate_range: Dictionary = extremes.measure_again(self)
		var low: float = the_rate_range["low"]
		var high: float = the_rate_range["high"]
		var details: Dictionary = {"minWinRate": floor_, "deals": deals, "low": low, "high": high}
		if high >= floor_ and deals < _TRAPS_MOST_DEALS:
			return _CoreRefusal.gave_up("floor-not-shown", details, [["minWinRate"]])
		if steering == null:
			return _CoreRefusal.gave_up("floor-missed", details, [["minWinRate"]])
		return _CoreRefusal.gave_up("floor-missed-at-difficulty", details, [["minWinRate"], ["difficulty"]])

	func deal_with_bias(bias: float) -> Variant:
		var found: Array = [null]
		var dealer_: _WalkingDealer = dealer
		var hundredths: int = floori(bias * 100.0)
		if hundredths <= 0:
			var spacing: int = -(-_CLOSEST * hundredths * hundredths / 10000)
			latest = dealer_.deal_again(spacing, latest)
		else:
			var kind_of: PackedInt32Array = dealer_.layout.lay(0)
			var values: PackedInt32Array = dealer_.stock["values"].duplicate()
			knots.tie(kind_of, values, (_MOST_KNOTS * hundredths + random.below(100)) / 100)
			latest = found[0] if _Prelude.finds(found, dealer_.settle(kind_of, values, 1)) else dealer_.deal_again(0, latest)
		return _CarelessPlayer.new(_Position.new(latest["grid"]), random)

	func play(player: _CarelessPlayer, is_watched: bool) -> void:
		var before: float = _Work.work_of_play(player.position)
		if is_watched:
			player.watch()
		else:
			player.play()
		other_work += _Work.work_of_play(player.position) - before

	func work() -> float:
		return placer.work + dealer.work + other_work

	func place_again() -> void:
		var placing: Variant = placer.another()
		if placing == null:
			return
		other_work += dealer.work
		dealer = placing["dealer"]
		latest = placing["dealt"]

	func deal_easier(misses: int) -> Dictionary:
		if misses == 0:
			return latest
		return dealer.deal_again(maxi(_CLOSEST, -_EASING * misses), latest)

	## Many boards are tried, and some will be lucky. So a board must end two standard errors above the
	## floor, or three in more games once many have failed, and is dropped as soon as it loses faster
	## than one that would. Where games are dear, it may stop early at three.
	func meets_floor(player: _CarelessPlayer, floor_: float, is_late: bool) -> bool:
		var tally: _Tally = player.tally
		var games: int = _LATE_FLOOR_GAMES if is_late else _FLOOR_GAMES
		var most_losses: int = maxi(0, games - _Traps.wins_needed(floor_, games, 3 if is_late else 2))
		while true:
			play(player, tally.games % _TRAPS_WATCH_EVERY == 0)
			var losses: int = tally.games - tally.wins
			if losses > mini(most_losses, _TRAPS_GRACE + most_losses * tally.games / games):
				return false
			var is_dear: bool = _Work.work_of_play(player.position) >= _DEAR_WORK
			if is_dear and floor_ < 1.0 and tally.wins >= _Traps.wins_needed(floor_, tally.games, 3):
				return true
			if not (tally.games < games and work() < _TRAPS_MOST_WORK):
				break
		return tally.games == games

	## The latest board, with the careless player's rating and the scanning player's effort.
	func rated(player: _CarelessPlayer) -> Dictionary:
		var grid: Dictionary = latest["grid"]
		var solution: Array = latest["solution"]
		var scanner: _ScanningPlayer = _ScanningPlayer.new(_Position.new(grid), random)
		while true:
			scanner.watch()
			if not (scanner.tally.games < _EFFORT_GAMES and _Work.work_of_play(scanner.position) < _EFFORT_WORK):
				break
		var rating: Dictionary = player.tally.rating(player.position)
		rating["effort"] = _TuneTally.rounded(scanner.tally.effort())
		return {"grid": grid, "solution": solution, "rating": rating}


# --- board/generator-2/generate ---
# Generator 2, `board/2`: obstacles, and difficulty as the effort of finding a pair.

class _Generator2Generate:
	static func generate_board2(plan: Dictionary, seed_: String) -> Variant:
		var options: _Options = plan["options"]
		var count: int = plan["kinds"]["count"]
		var pool: int = plan["kinds"]["pool"]
		var named: PackedInt32Array = plan["kinds"]["named"]
		var names: Array = plan["kinds"]["names"]
		var random: _Random = _Random.new(seed_, "board/2")
		var kinds: PackedInt32Array = named if named.size() > 0 else _Fills.draw_kinds(count, pool, random)
		var stock: Dictionary = _Tiles.stock_of(_Fills.fill_tiles(options.text("fill"), plan["tiles"], kinds, random))
		var dealt: Variant = (deal_to_order(plan, stock, random) as Variant) if options.flag("solvable") else shuffle(plan, stock, random)
		if dealt is _Refusal:
			return dealt
		var board: Dictionary = _Stored.board_of(dealt["grid"])
		if names.size() > 0:
			board["names"] = names
		if options.flag("solvable"):
			board["solution"] = dealt["solution"]
		_Prelude.set_entry(board, "rating", dealt.get("rating"))
		return board

	static func deal_to_order(plan: Dictionary, stock: Dictionary, random: _Random) -> Variant:
		var options: _Options = plan["options"]
		var trapless: _Refusal = refuse_trapless(plan)
		if trapless != null:
			return trapless
		var placer: _Placer = _Placer.new(plan["blank"], plan["scatter"], stock, random)
		var placing: Variant = placer.first(options.has("difficulty") or options.has("winRate"))
		if placing is _Refusal:
			return placing
		var steering: _EffortSteering = (_EffortSteering.new(placing["dealer"], options.number("difficulty"), random) as Variant) if options.has("difficulty") else null
		if not options.has("winRate") and not options.has("minWinRate"):
			return placing["dealt"] if steering == null else steering.next(placing["dealer"], placing["dealt"])
		var traps: _TrapSetter = _TrapSetter.new(placer, placing, random)
		if options.has("winRate"):
			return traps.with_win_rate(options.number("winRate"))
		return traps.with_win_rate_above(options.number("minWinRate"), steering)

	## Without walls, links join all the tiles into one web, so one kind or couple always has a move.
	static func refuse_trapless(plan: Dictionary) -> _Refusal:
		var options: _Options = plan["options"]
		var blank: Dictionary = plan["blank"]
		var kinds: Dictionary = plan["kinds"]
		var walls: int = plan["scatter"]["walls"]
		var stacks: int = plan["scatter"]["stacks"]
		var ice: int = plan["scatter"]["ice"]
		var has_traps: bool = kinds["count"] > 1 or walls + stacks + ice > 0 or blank["cells"].find(_WALL) >= 0
		if has_traps or not options.has("winRate"):
			return null
		var win_rate: float = options.number("winRate")
		if win_rate >= 1.0 - _TOLERANCE:
			return null
		return _CoreRefusal.impossible("one-kind", {"winRate": win_rate}, [["winRate"], ["kinds"]])

	## A plain shuffle, which may well not be winnable.
	static func shuffle(plan: Dictionary, stock: Dictionary, random: _Random) -> Dictionary:
		var scatter: Dictionary = plan["scatter"]
		var is_partnered: bool = plan["blank"]["isPartnered"]
		var blank: Dictionary = _Scatter.scatter_on(plan["blank"], scatter, random)
		var frozen: PackedInt32Array = _Scatter.draw_cells(_Grid.list_tile_cells(blank), scatter["ice"], random)
		var kinds: PackedInt32Array = PackedInt32Array()
		for pair: int in stock["pairs"]:
			var kind: int = stock["values"][pair]
			kinds.append(2 * kind - 1 if is_partnered else kind)
			kinds.append(2 * kind if is_partnered else kind)
		random.shuffle(kinds)
		return {
			"grid": _Tiles.with_kinds(
				_Grid.with_layers(blank, blank["cells"], blank["under"], frozen),
				kinds,
				is_partnered
			),
			"solution": [],
		}


# --- board/generate ---

class _BoardGenerate:
	## A board that can be won under its own rules. The same seed and options give the same board.
	static func generate_board(options: Variant) -> Variant:
		var plan: Variant = _OptionsPlan.plan_board(options)
		if plan is _Refusal:
			return plan
		var seed_: String = _Seed.resolve_seed(plan["options"].value("seed"))
		var board: Variant = _Generate.generate_board1(plan, seed_) if plan["generator"] == 1 else _Generator2Generate.generate_board2(plan, seed_)
		if board is _Refusal:
			return board
		board["generator"] = "board/%d" % [plan["generator"]]
		board["seed"] = seed_
		board["options"] = _OptionsPlan.record_options(plan)
		return board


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
		if from == to or not is_pickable(grid, from) or not is_pickable(grid, to):
			return none
		if cells[to] != _Match.counterpart_of(grid, cells[from]):
			return none
		return _Path.simplest_path(grid, _Links.new(grid), from, to)

	static func is_pickable(grid: Dictionary, cell: int) -> bool:
		return grid["cells"][cell] > _EMPTY and grid["frozen"].find(cell) < 0

	static func refuse_cell(grid: Dictionary, name: String, got: Variant) -> _Refusal:
		var last: int = grid["cells"].size() - 1
		return _CoreRefusal.invalid(
			"not-a-cell",
			_Prelude.present({"name": name, "first": 0, "last": last, "got": _Glimpse.glimpse(got)}),
			[]
		)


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
		if options.text("player") == "scanning":
			var scanning: _ScanningPlayer = _ScanningPlayer.new(position, random)
			watch_games(scanning, position, options)
			return scanning.tally.rating_with_effort(position)
		var careless: _CarelessPlayer = _CarelessPlayer.new(position, random)
		watch_games(careless, position, options)
		return careless.tally.rating(position)

	static func watch_games(player: RefCounted, position: _Position, options: _Options) -> void:
		var is_capped: bool = not options.has("games")
		for _games: int in range(options.whole("games"), 0, -1):
			player.watch()
			if is_capped and _Work.work_of_play(position) >= _RATE_MOST_WORK:
				break
