# Generated from Pathloom's src/kernel by `npm run runtimes`: do not edit. MIT licence.
@tool
@warning_ignore_start("integer_division", "return_value_discarded")
@warning_ignore_start("unsafe_call_argument", "unsafe_method_access", "unsafe_property_access")

const _Check = preload("core.gd")._Check
const _CoreOptions = preload("core.gd")._CoreOptions
const _CoreRefusal = preload("core.gd")._CoreRefusal
const _Data = preload("core.gd")._Data
const _GENERATOR: int = preload("core.gd")._GENERATOR
const _Glimpse = preload("core.gd")._Glimpse
const _IntMap = preload("core.gd")._IntMap
const _LONGEST_NAME: int = preload("core.gd")._LONGEST_NAME
const _MOST_COUPLES: int = preload("core.gd")._MOST_COUPLES
const _MOST_GAMES: int = preload("core.gd")._MOST_GAMES
const _MOST_INT: int = preload("core.gd")._MOST_INT
const _MOST_SEED_LENGTH: int = preload("core.gd")._MOST_SEED_LENGTH
const _MOST_SIDE: int = preload("core.gd")._MOST_SIDE
const _Options = preload("core.gd")._Options
const _Order = preload("core.gd")._Order
const _Pin = preload("core.gd")._Pin
const _Prelude = preload("core.gd")._Prelude
const _Random = preload("core.gd")._Random
const _Refusal = preload("core.gd")._Refusal
const _Restarts = preload("core.gd")._Restarts
const _Schema = preload("core.gd")._Schema
const _Seed = preload("core.gd")._Seed
const _Shorts = preload("core.gd")._Shorts
const _UNBOUNDED: float = preload("core.gd")._UNBOUNDED
const _Xoshiro = preload("core.gd")._Xoshiro


# --- board/deal/blame ---

class _Blame:
	# A dealer's refusal says only what the walls do. This words it for one who asked for a shape.
	static func blame_shape(refusal: _Refusal) -> _Refusal:
		var reason: String = "shape-unclearable" if refusal.code == "impossible" else "shape-not-cleared"
		return _Refusal.new(
			refusal.code,
			_CoreRefusal.say(reason, {"cause": refusal.phrase}),
			[["shape"]]
		)

	# This, for one who drew ice or stacks.
	static func blame_drawings(refusal: _Refusal, fields: Array) -> _Refusal:
		var reason: String = "drawn-unclearable" if refusal.code == "impossible" else "drawn-not-cleared"
		var phrase: Dictionary = _CoreRefusal.say(reason, {"drawn": fields.duplicate(), "cause": refusal.phrase})
		return _Refusal.new(refusal.code, phrase, fields)

	# And this, for one who asked for a reshuffle.
	static func blame_arrangement(refusal: _Refusal) -> _Refusal:
		var reason: String = "no-arrangement" if refusal.code == "impossible" else "no-arrangement-found"
		return _Refusal.new(refusal.code, _CoreRefusal.say(reason, {"cause": refusal.phrase}), [])


# --- board/rules/cell-set ---

# Some cells of one board. Every step takes constant time.
class _CellSet:
	var size: int
	var cells: PackedInt32Array
	# 1 for a member, and otherwise 0.
	var marks: PackedInt32Array

	func _init(p_cells: int) -> void:
		size = 0
		cells = _Prelude.ints(p_cells, 0)
		marks = _Prelude.ints(p_cells, 0)

	func has(cell: int) -> bool:
		return marks[cell] != 0

	func add(cell: int) -> void:
		if has(cell):
			return
		marks[cell] = 1
		cells[size] = cell
		size += 1

	# Removes one. There must be one.
	func take() -> int:
		size -= 1
		var cell: int = cells[size]
		marks[cell] = 0
		return cell


# --- board/rules/grid ---

# The values in `cells` that are not tiles. A tile is its kind: 1 or more.
const _EMPTY: int = 0
const _WALL: int = -1
const _HOLE: int = -2
# Stands for a tile whose kind is yet to be dealt.
const _BLANK: int = 1
const _NO_CELL: int = -1
# An arrow is the code of its character in a `gravity_map`.
const _UP: int = 94
const _DOWN: int = 118
const _LEFT: int = 60
const _RIGHT: int = 62
const _NO_ARROW: int = 46


class _Grid:
	# The same size, rules and obstacles, with other cells.
	static func with_cells(grid: Dictionary, cells: PackedInt32Array) -> Dictionary:
		return with_layers(grid, cells, grid["under"], grid["frozen"])

	static func with_layers(
		grid: Dictionary,
		cells: PackedInt32Array,
		under: PackedInt32Array,
		frozen: PackedInt32Array
	) -> Dictionary:
		return with_tiles(grid, cells, under, frozen, grid["isPartnered"])

	# The same size, border and gravity, with all else replaced.
	static func with_tiles(
		grid: Dictionary,
		cells: PackedInt32Array,
		under: PackedInt32Array,
		frozen: PackedInt32Array,
		is_partnered: bool
	) -> Dictionary:
		var rows: int = grid["rows"]
		var cols: int = grid["cols"]
		var border: bool = grid["border"]
		var gravities: Array = grid["gravities"]
		var gravity_map: Array = grid["gravityMap"]
		var is_shifting: bool = grid["isShifting"]
		return {
			"rows": rows,
			"cols": cols,
			"cells": cells,
			"border": border,
			"gravities": gravities,
			"gravityMap": gravity_map,
			"isShifting": is_shifting,
			"frozen": frozen,
			"under": under,
			"isPartnered": is_partnered,
		}

	# Whether any tile that can be seen may be picked, and goes with any other of its kind.
	static func has_plain_tiles(grid: Dictionary) -> bool:
		return grid["frozen"].size() == 0 and grid["under"].size() == 0 and not grid["isPartnered"]

	# Whether no tile ever slides.
	static func is_still(grid: Dictionary) -> bool:
		for row: String in grid["gravityMap"]:
			for arrow: int in _Prelude.units_of(row):
				if arrow != _NO_ARROW:
					return false
		return grid["gravities"].size() == 1 and grid["gravities"][0] == "none"

	# The cells with every tile made into `value`: `BLANK`, or `EMPTY`.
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

	# Those beneath included.
	static func count_all_tiles(grid: Dictionary) -> int:
		return count_tiles(grid["cells"]) + count_tiles(grid["under"])

	# The cells that share a side with this one.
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

	# Whether what a caller passed is an index into the grid's cells.
	static func is_cell(grid: Dictionary, value: Variant) -> bool:
		return _Prelude.is_whole(value) and float(value) >= 0.0 and float(value) < grid["cells"].size()

	static func point_of(grid: Dictionary, cell: int) -> Dictionary:
		return {"row": cell / grid["cols"], "col": cell % grid["cols"]}

	# The rows and the columns between two cells.
	static func distance_between(grid: Dictionary, a: int, b: int) -> int:
		var cols: int = grid["cols"]
		return absi(a / cols - b / cols) + absi(a % cols - b % cols)

	# A cell as a refusal names it.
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

# The link test.
#
# A path of at most two turns leaves one end along its row, follows some column (its lane), and
# reaches the other end along that one's row; or does the same with rows and columns exchanged.
# Any segment may have no length. So two cells are linked when their free spans share a lane that
# nothing between them blocks. Most pairs share none, and are turned down by the spans alone.
class _Links:
	# How many times a free cell has been blocked. While this stands still, no link breaks.
	var blockings: int
	var cols: int
	var last_row: int
	# How far paths may run outside the grid: 1 or 0.
	var margin: int
	var is_blocked: Array
	# The spans of each cell: the first and last column, and the first and last row, that a straight
	# path from it reaches. A row is known by its first cell, which spares a division.
	var left: PackedInt32Array
	var right: PackedInt32Array
	var top: PackedInt32Array
	var bottom: PackedInt32Array

	func _init(grid: Dictionary) -> void:
		blockings = 0
		var rows: int = grid["rows"]
		var cols_: int = grid["cols"]
		var cells: PackedInt32Array = grid["cells"]
		cols = cols_
		last_row = (rows - 1) * cols_
		margin = 1 if grid["border"] else 0
		is_blocked = _Prelude.flags(cells.size(), false)
		left = _Prelude.ints(cells.size(), 0)
		right = _Prelude.ints(cells.size(), 0)
		top = _Prelude.ints(cells.size(), 0)
		bottom = _Prelude.ints(cells.size(), 0)
		load_(cells)

	# Whether a path joins two different cells, blocked or not.
	func linked(a: int, b: int) -> bool:
		return (right[a] - left[b]) * (right[b] - left[a]) >= 0 and has_clear_column(a, b, maxi(left[a], left[b]), mini(right[a], right[b])) or (bottom[a] - top[b]) * (bottom[b] - top[a]) >= 0 and has_clear_row(a, b, maxi(top[a], top[b]), mini(bottom[a], bottom[b]))

	func linked_by_some_column(a: int, b: int) -> bool:
		var left_: PackedInt32Array = left
		var right_: PackedInt32Array = right
		# Two spans overlap unless one ends before the other begins, and both cannot. So a product tells.
		return (right_[a] - left_[b]) * (right_[b] - left_[a]) >= 0 and has_clear_column(a, b, maxi(left_[a], left_[b]), mini(right_[a], right_[b]))

	func linked_by_some_row(a: int, b: int) -> bool:
		var top_: PackedInt32Array = top
		var bottom_: PackedInt32Array = bottom
		return (bottom_[a] - top_[b]) * (bottom_[b] - top_[a]) >= 0 and has_clear_row(a, b, maxi(top_[a], top_[b]), mini(bottom_[a], bottom_[b]))

	# Whether a path between two cells can have this column as its lane.
	func linked_by_column(a: int, b: int, col: int) -> bool:
		var left_: PackedInt32Array = left
		var right_: PackedInt32Array = right
		var is_shared: bool = col >= left_[a] and col <= right_[a] and col >= left_[b] and col <= right_[b]
		return is_shared and has_clear_column(a, b, col, col)

	func linked_by_row(a: int, b: int, row: int) -> bool:
		var top_: PackedInt32Array = top
		var bottom_: PackedInt32Array = bottom
		var lane: int = row * cols
		var is_shared: bool = lane >= top_[a] and lane <= bottom_[a] and lane >= top_[b] and lane <= bottom_[b]
		return is_shared and has_clear_row(a, b, lane, lane)

	# How many turns the simplest path takes between two cells that are known to be linked.
	func count_turns(a: int, b: int) -> int:
		var upper: int = mini(a, b)
		var lower: int = a + b - upper
		var upper_col: int = upper % cols
		var lower_col: int = lower % cols
		var upper_row: int = upper - upper_col
		var lower_row: int = lower - lower_col
		if upper_row == lower_row:
			return 0 if right[upper] >= lower_col - 1 else 2
		if upper_col == lower_col:
			return 0 if bottom[upper] >= lower_row - cols else 2
		# One turn needs a corner that is in sight of both.
		if top[lower] <= upper_row and left[upper] <= lower_col and lower_col <= right[upper]:
			return 1
		return 1 if bottom[upper] >= lower_row and left[lower] <= upper_col and upper_col <= right[lower] else 2

	func is_blocked_at(cell: int) -> bool:
		return is_blocked[cell]

	# Whether no path can leave a cell, which is then linked with its neighbours alone.
	func is_enclosed(cell: int) -> bool:
		return right[cell] - left[cell] + bottom[cell] - top[cell] == 0

	# Blocks or frees a cell, and tells every cell in sight of it how far that now sees.
	func set_(cell: int, p_is_blocked: bool) -> void:
		if is_blocked[cell] == p_is_blocked:
			return
		if p_is_blocked:
			blockings += 1
		is_blocked[cell] = p_is_blocked
		var col: int = cell % cols
		var row: int = cell - col
		var new_right: int = col - 1 if p_is_blocked else right[cell]
		var new_left: int = col + 1 if p_is_blocked else left[cell]
		var new_bottom: int = row - cols if p_is_blocked else bottom[cell]
		var new_top: int = row + cols if p_is_blocked else top[cell]
		var last: int = row + mini(right[cell] + 1, cols - 1)
		var lowest: int = col + mini(bottom[cell] + cols, last_row)
		for at_3: int in range(row + maxi(left[cell] - 1, 0), cell):
			right[at_3] = new_right
		for at_3: int in range(cell + 1, last + 1):
			left[at_3] = new_left
		var at: int = col + maxi(top[cell] - cols, 0)
		while at < cell:
			bottom[at] = new_bottom
			at += cols
		var at_2: int = cell + cols
		while at_2 <= lowest:
			top[at_2] = new_top
			at_2 += cols

	# Notes an end of every path that the freeing of a cell completed, among other cells: in one set if
	# its lane is a column, and in the other if it is a row.
	#
	# Such a path has the cell on its first or last segment, and then ends straight ahead; or on its
	# lane, and then has an end in sight of each half of that. So the shorter half is enough to look from.
	func add_ends_through(cell: int, by_column: _CellSet, by_row: _CellSet) -> void:
		var col: int = cell % cols
		var row: int = cell - col
		var left_: int = left[cell]
		var right_: int = right[cell]
		var top_: int = top[cell]
		var bottom_: int = bottom[cell]
		# `add_row_ends`, written out.
		var left2: int = left[row + col]
		var right2: int = right[row + col]
		if left2 > 0:
			# `add`, written out.
			var cell2: int = row + left2 - 1
			if by_column.marks[cell2] == 0:
				var marks: PackedInt32Array = by_column.marks
				marks[cell2] = 1
				var cells: PackedInt32Array = by_column.cells
				cells[by_column.size] = cell2
				by_column.size += 1
		if right2 < cols - 1:
			# `add`, written out.
			var cell2: int = row + right2 + 1
			if by_column.marks[cell2] == 0:
				var marks: PackedInt32Array = by_column.marks
				marks[cell2] = 1
				var cells: PackedInt32Array = by_column.cells
				cells[by_column.size] = cell2
				by_column.size += 1
		# `add_column_ends`, written out.
		var top2: int = top[row + col]
		var bottom2: int = bottom[row + col]
		if top2 > 0:
			# `add`, written out.
			var cell2: int = top2 - cols + col
			if by_row.marks[cell2] == 0:
				var marks: PackedInt32Array = by_row.marks
				marks[cell2] = 1
				var cells: PackedInt32Array = by_row.cells
				cells[by_row.size] = cell2
				by_row.size += 1
		if bottom2 < last_row:
			# `add`, written out.
			var cell2: int = bottom2 + cols + col
			if by_row.marks[cell2] == 0:
				var marks: PackedInt32Array = by_row.marks
				marks[cell2] = 1
				var cells: PackedInt32Array = by_row.cells
				cells[by_row.size] = cell2
				by_row.size += 1
		if left_ < col and col < right_:
			var is_first_half: bool = col - left_ < right_ - col
			var last: int = col - 1 if is_first_half else mini(right_, cols - 1)
			var marks: PackedInt32Array = by_row.marks
			for at: int in range(maxi(left_, 0) if is_first_half else col + 1, last + 1):
				# `add_column_ends`, written out.
				var top3: int = top[row + at]
				var bottom3: int = bottom[row + at]
				if top3 > 0:
					# `add`, written out.
					var cell2: int = top3 - cols + at
					if marks[cell2] == 0:
						marks[cell2] = 1
						var cells: PackedInt32Array = by_row.cells
						cells[by_row.size] = cell2
						by_row.size += 1
				if bottom3 < last_row:
					# `add`, written out.
					var cell2: int = bottom3 + cols + at
					if marks[cell2] == 0:
						marks[cell2] = 1
						var cells: PackedInt32Array = by_row.cells
						cells[by_row.size] = cell2
						by_row.size += 1
		if top_ < row and row < bottom_:
			var is_first_half: bool = row - top_ < bottom_ - row
			var last: int = row - cols if is_first_half else mini(bottom_, last_row)
			var marks: PackedInt32Array = by_column.marks
			var at: int = maxi(top_, 0) if is_first_half else row + cols
			while at <= last:
				# `add_row_ends`, written out.
				var left3: int = left[at + col]
				var right3: int = right[at + col]
				if left3 > 0:
					# `add`, written out.
					var cell2: int = at + left3 - 1
					if marks[cell2] == 0:
						marks[cell2] = 1
						var cells: PackedInt32Array = by_column.cells
						cells[by_column.size] = cell2
						by_column.size += 1
				if right3 < cols - 1:
					# `add`, written out.
					var cell2: int = at + right3 + 1
					if marks[cell2] == 0:
						marks[cell2] = 1
						var cells: PackedInt32Array = by_column.cells
						cells[by_column.size] = cell2
						by_column.size += 1
				at += cols

	# Takes on the state of another `Links` of the same size.
	func copy_from(other: _Links) -> void:
		is_blocked = other.is_blocked.duplicate()
		left = other.left.duplicate()
		right = other.right.duplicate()
		top = other.top.duplicate()
		bottom = other.bottom.duplicate()

	# One sweep finds where every span begins, and one backwards where it ends.
	func load_(cells: PackedInt32Array) -> void:
		var is_blocked_: Array = is_blocked
		var left_: PackedInt32Array = left
		var right_: PackedInt32Array = right
		var top_: PackedInt32Array = top
		var bottom_: PackedInt32Array = bottom
		var first_rows: PackedInt32Array = _Prelude.ints(cols, 0 - margin * cols)
		var row: int = 0
		while row <= last_row:
			var first_col: int = 0 - margin
			for col: int in range(cols):
				var cell: int = row + col
				left_[cell] = first_col
				top_[cell] = first_rows[col]
				if cells[cell] <= _EMPTY and cells[cell] != _WALL:
					continue
				is_blocked_[cell] = true
				first_col = col + 1
				first_rows[col] = row + cols
			row += cols
		var last_rows: PackedInt32Array = _Prelude.ints(cols, last_row + margin * cols)
		var row_2: int = last_row
		while row_2 >= 0:
			var last_col: int = cols - 1 + margin
			for col: int in range(cols - 1, -1, -1):
				var cell: int = row_2 + col
				right_[cell] = last_col
				bottom_[cell] = last_rows[col]
				if not is_blocked_[cell]:
					continue
				last_col = col - 1
				last_rows[col] = row_2 - cols
			row_2 -= cols

	# Adds the first blocked cell to each side of a cell.
	func add_row_ends(row: int, col: int, ends: _CellSet) -> void:
		var left_: int = left[row + col]
		var right_: int = right[row + col]
		if left_ > 0:
			ends.add(row + left_ - 1)
		if right_ < cols - 1:
			ends.add(row + right_ + 1)

	func add_column_ends(row: int, col: int, ends: _CellSet) -> void:
		var top_: int = top[row + col]
		var bottom_: int = bottom[row + col]
		if top_ > 0:
			ends.add(top_ - cols + col)
		if bottom_ < last_row:
			ends.add(bottom_ + cols + col)

	func has_clear_column(a: int, b: int, first: int, last: int) -> bool:
		if first < 0 or last == cols:
			return true
		var upper: int = mini(a, b)
		var row: int = upper - upper % cols
		# A span that ends after this row start ends next to the lower cell's row, or past it.
		var short: int = a + b - upper - 2 * cols
		for cell: int in range(row + first, row + last + 1):
			if bottom[cell] > short:
				return true
		return false

	func has_clear_row(a: int, b: int, first: int, last: int) -> bool:
		if first < 0 or last > last_row:
			return true
		var col_a: int = a % cols
		var col_b: int = b % cols
		var col: int = mini(col_a, col_b)
		var beside: int = maxi(col_a, col_b) - 1
		var cell: int = first + col
		while cell <= last + col:
			if right[cell] >= beside:
				return true
			cell += cols
		return false


# --- board/rules/whereabouts ---

const _NO_TILE: int = -1


# Where the tiles are: a position shares its own with its mover and its obstacles alone. Tiles
# are numbered in the order of their cells at the start, first those on top and then those beneath.
class _Whereabouts:
	# `NO_CELL` once a tile has gone. One that lies beneath another keeps the cell that it began in.
	var cell_of: PackedInt32Array
	# The tile on top.
	var tile_at: PackedInt32Array
	# How many obstacles keep each tile from being picked.
	var holds: PackedInt32Array
	# Each tile's kind as the grid has it.
	var values: PackedInt32Array

	func _init(grid: Dictionary) -> void:
		var tiles: int = _Grid.count_all_tiles(grid)
		cell_of = _Prelude.ints(tiles, _NO_CELL)
		tile_at = _Prelude.ints(grid["cells"].size(), _NO_TILE)
		holds = _Prelude.ints(tiles, 0)
		values = _Prelude.ints(tiles, 0)
		reset(grid)

	# Puts every tile where the grid has it.
	func reset(grid: Dictionary) -> void:
		var cells: PackedInt32Array = grid["cells"]
		var under: PackedInt32Array = grid["under"]
		var tile: int = 0
		for cell: int in range(cells.size()):
			if cells[cell] <= _EMPTY:
				tile_at[cell] = _NO_TILE
				continue
			cell_of[tile] = cell
			tile_at[cell] = tile
			values[tile] = cells[cell]
			tile += 1
		for cell: int in range(under.size()):
			if under[cell] == _EMPTY:
				continue
			cell_of[tile] = cell
			values[tile] = under[cell]
			tile += 1


# --- board/rules/pair ---

const _NO_PAIR: int = -1


class _Pair:
	static func pair_of(first: int, second: int) -> int:
		return first * 32768 + second

	static func first_of(pair: int) -> int:
		return pair >> 15

	static func second_of(pair: int) -> int:
		return pair % 32768


# A set of pairs, in either order of their tiles, that forgets the newest first.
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


# --- board/obstacles/ice ---

# A frozen tile slides with its ice, and thaws when a move takes a tile from a cell beside it.
class _Ice:
	var is_frozen: Array
	var frozen: PackedInt32Array
	var cols: int
	var whereabouts: _Whereabouts
	# The tiles thawed so far, and how many there were before each move.
	var thawed: PackedInt32Array
	var thawed_before: PackedInt32Array

	func _init(grid: Dictionary, p_whereabouts: _Whereabouts) -> void:
		thawed = PackedInt32Array()
		thawed_before = PackedInt32Array()
		is_frozen = _Prelude.flags(p_whereabouts.cell_of.size(), false)
		frozen = grid["frozen"]
		cols = grid["cols"]
		whereabouts = p_whereabouts
		reset()

	func strike(_pair: int, a: int, b: int) -> void:
		thawed_before.append(thawed.size())
		if thawed.size() == frozen.size():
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
		for cell: int in frozen:
			freeze(whereabouts.tile_at[cell])

	func freeze(tile: int) -> void:
		is_frozen[tile] = true
		whereabouts.holds[tile] += 1

	# Goes through `neighbours_of` without making the list, as every move of every trial game comes here.
	func thaw_around(cell: int) -> void:
		var col: int = cell % cols
		var tile_at: PackedInt32Array = whereabouts.tile_at
		if cell >= cols:
			# `thaw_at`, written out.
			var cell2: int = cell - cols
			var tile: int = tile_at[cell2]
			if tile != _NO_TILE and is_frozen[tile]:
				is_frozen[tile] = false
				var holds: PackedInt32Array = whereabouts.holds
				holds[tile] -= 1
				thawed.append(tile)
		if cell + cols < tile_at.size():
			# `thaw_at`, written out.
			var cell2: int = cell + cols
			var tile: int = tile_at[cell2]
			if tile != _NO_TILE and is_frozen[tile]:
				is_frozen[tile] = false
				var holds: PackedInt32Array = whereabouts.holds
				holds[tile] -= 1
				thawed.append(tile)
		if col > 0:
			# `thaw_at`, written out.
			var cell2: int = cell - 1
			var tile: int = tile_at[cell2]
			if tile != _NO_TILE and is_frozen[tile]:
				is_frozen[tile] = false
				var holds: PackedInt32Array = whereabouts.holds
				holds[tile] -= 1
				thawed.append(tile)
		if col < cols - 1:
			# `thaw_at`, written out.
			var cell2: int = cell + 1
			var tile: int = tile_at[cell2]
			if tile != _NO_TILE and is_frozen[tile]:
				is_frozen[tile] = false
				var holds: PackedInt32Array = whereabouts.holds
				holds[tile] -= 1
				thawed.append(tile)

	func thaw_at(cell: int) -> void:
		var tile: int = whereabouts.tile_at[cell]
		if tile == _NO_TILE or not is_frozen[tile]:
			return
		is_frozen[tile] = false
		whereabouts.holds[tile] -= 1
		thawed.append(tile)


# --- board/obstacles/stacks ---

# A stack slides as one. When its top tile goes, the one beneath takes its place at once.
class _Stacks:
	# The tile that lay beneath each tile at the start, or `NO_TILE`.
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

# The obstacles of one position, and what can be seen of them.
class _Obstacles:
	# Those that the board has, in the order in which a move strikes them.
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

	# The tile beneath one that is in play, or `NO_TILE`.
	func beneath(tile: int) -> int:
		return _NO_TILE if stacks == null else stacks.beneath[tile]


# --- board/rules/match ---
# Which kinds go together. Ordinarily a kind matches itself. Among partners, kinds 2k − 1 and 2k are
# a couple, and match only each other.

class _Match:
	# What a kind shares with all that it matches: itself, or the number of its couple.
	static func family_of(grid: Dictionary, kind: int) -> int:
		return (kind >> 1) + kind % 2 if grid["isPartnered"] else kind

	# The kind that matches this one.
	static func counterpart_of(grid: Dictionary, kind: int) -> int:
		if not grid["isPartnered"]:
			return kind
		# The highest kind of all has no partner.
		if kind == _MOST_INT:
			return _EMPTY
		return kind + 1 if kind % 2 == 1 else kind - 1


# --- board/rules/gravity ---
# Every gravity is a drawing: an arrow on each cell, which says which way its tile slides.

class _Gravity:
	static var NAMED_GRAVITIES: Array = [
		{"name": "none", "quarters": []},
		{"name": "down", "quarters": ["vvvv"]},
		{"name": "up", "quarters": ["^^^^"]},
		{"name": "left", "quarters": ["<<<<"]},
		{"name": "right", "quarters": [">>>>"]},
		{"name": "split-vertical", "quarters": ["^^vv"]},
		{"name": "split-horizontal", "quarters": ["<><>"]},
		{"name": "merge-vertical", "quarters": ["vv^^"]},
		{"name": "merge-horizontal", "quarters": ["><><"]},
		{"name": "shear-horizontal", "quarters": ["<<>>"]},
		{"name": "shear-vertical", "quarters": ["v^v^"]},
		{"name": "split", "quarters": ["^^vv", "<><>"]},
		{"name": "merge", "quarters": ["vv^^", "><><"]},
	]

	static var GRAVITIES: Array = list_names()

	static func list_names() -> Array:
		var names: Array = []
		for gravity: Dictionary in NAMED_GRAVITIES:
			names.append(gravity["name"])
		return names

	static func packs_twice(gravity: String) -> bool:
		return quarters_of(gravity).size() == 2

	# The drawings by which tiles slide after a move, each as the arrow of every cell.
	static func drawings_of(grid: Dictionary, move: int) -> Array:
		var gravities: Array = grid["gravities"]
		var gravity_map: Array = grid["gravityMap"]
		if gravity_map.size() > 0:
			return [_Prelude.units_of(_Prelude.join_texts(gravity_map, ""))]
		var drawings: Array = []
		for quarters: String in quarters_of(gravities[move % gravities.size()]):
			drawings.append(enlarge(_Prelude.units_of(quarters), grid["rows"], grid["cols"]))
		return drawings

	static func quarters_of(gravity: String) -> Array:
		return NAMED_GRAVITIES[GRAVITIES.find(gravity)]["quarters"]

	static func enlarge(quarters: PackedInt32Array, rows: int, cols: int) -> PackedInt32Array:
		var arrows: PackedInt32Array = _Prelude.ints(rows * cols, 0)
		for row: int in range(rows):
			var left: int = 0 if row < rows >> 1 else 2
			for col: int in range(cols):
				arrows[row * cols + col] = quarters[left if col < cols >> 1 else left + 1]
		return arrows


# --- board/rules/pass ---

class _RulesPass:
	# The passes that follow a move, counted from 0. There are none, one, or two under `split` and `merge`.
	static func passes_of(grid: Dictionary, move: int) -> Array:
		var passes: Array = []
		for arrows: PackedInt32Array in _Gravity.drawings_of(grid, move):
			passes.append(_Pass.new(grid, arrows))
		return passes

	# The passes of every gravity in turn.
	static func all_passes_of(grid: Dictionary) -> Array:
		var passes: Array = []
		for turn: int in range(grid["gravities"].size()):
			for pass_: _Pass in passes_of(grid, turn):
				passes.append(pass_)
		return passes


# A longest run of cells that bear one arrow and lie along it. A cell with none is one by itself.
class _Stretch:
	# The cell at the end where the tiles gather.
	var foot: int
	# Leads from one cell to the next, away from the foot.
	var rise: int
	var size: int

	func _init(p_foot: int, p_rise: int, p_size: int) -> void:
		foot = p_foot
		rise = p_rise
		size = p_size


# A drawing applied to one board: the stretches that its arrows, walls and holes make, and which of
# them are loose, having changed since they last settled.
class _Pass:
	var stretches: Array
	# The index of the stretch at each cell that can hold a tile.
	var stretch_at: PackedInt32Array
	# The first `loose_count` are the loose stretches.
	var loose: PackedInt32Array
	var loose_count: int
	var is_loose: Array

	func _init(grid: Dictionary, arrows: PackedInt32Array) -> void:
		stretches = []
		stretch_at = _Prelude.ints(grid["cells"].size(), -1)
		for row: int in range(grid["rows"]):
			for col: int in range(grid["cols"]):
				add_stretch_from(grid, arrows, row, col)
		# A board may start with tiles in mid-air, so the first move packs every stretch.
		loose = _Order.indexes(stretches.size())
		loose_count = stretches.size()
		is_loose = _Prelude.flags(stretches.size(), true)

	# Notes that a tile has come to a cell, or left it.
	func loosen(cell: int) -> void:
		var index: int = stretch_at[cell]
		if is_loose[index]:
			return
		is_loose[index] = true
		loose[loose_count] = index
		loose_count += 1

	# Whether two cells that can hold tiles lie in one stretch, so that their tiles slide together.
	func joins(a: int, b: int) -> bool:
		return stretch_at[a] == stretch_at[b]

	# The cell where the tiles of this one's stretch gather.
	func foot_of(cell: int) -> int:
		return stretches[stretch_at[cell]].foot

	func loosen_all() -> void:
		for stretch: _Stretch in stretches:
			loosen(stretch.foot)

	func is_settled() -> bool:
		return loose_count == 0

	# A loose stretch, which counts as settled from here on: the caller must slide its tiles.
	func take_loose() -> _Stretch:
		loose_count -= 1
		var index: int = loose[loose_count]
		is_loose[index] = false
		return stretches[index]

	# Adds the stretch whose foot is this cell, if it is one.
	func add_stretch_from(grid: Dictionary, arrows: PackedInt32Array, row: int, col: int) -> void:
		var cells: PackedInt32Array = grid["cells"]
		var cols: int = grid["cols"]
		var foot: int = row * cols + col
		if cells[foot] < _EMPTY:
			return
		var arrow: int = arrows[foot]
		var down: int = int(arrow == _DOWN) - int(arrow == _UP)
		var across: int = int(arrow == _RIGHT) - int(arrow == _LEFT)
		var rise: int = 0 - down * cols - across
		# The cells between this one and the edge that the arrow points to, and those the other way.
		var ahead: int = 0
		if down != 0:
			ahead = grid["rows"] - 1 - row if down > 0 else row
		if across != 0:
			ahead = cols - 1 - col if across > 0 else col
		if ahead > 0 and cells[foot - rise] >= _EMPTY and arrows[foot - rise] == arrow:
			return
		var behind: int = absi(down) * (grid["rows"] - 1) + absi(across) * (cols - 1) - ahead
		var size: int = 0
		while size <= behind:
			var cell: int = foot + size * rise
			if cells[cell] < _EMPTY or arrows[cell] != arrow:
				break
			stretch_at[cell] = stretches.size()
			size += 1
		stretches.append(_Stretch.new(foot, rise, size))


# --- board/rules/mover ---

# Under gravity, the entries for each cell that a game's journal seldom outgrows.
const _USUAL_SLIDES: int = 3


# Takes tiles out of their cells and lets them fall, and keeps a journal by which to undo it.
class _Mover:
	# The journal: for each of `size` removals and slides so far, the tile and the cell that it left.
	var size: int
	var tiles: PackedInt32Array
	var cells: PackedInt32Array
	var room: int
	var cell_of: PackedInt32Array
	var tile_at: PackedInt32Array
	var is_shifting: bool
	var has_gaps: bool
	# The passes of each gravity that the board has, and all of them in one list.
	var passes_by_turn: Array
	var passes: Array

	func _init(grid: Dictionary, whereabouts: _Whereabouts) -> void:
		size = 0
		tiles = PackedInt32Array()
		cells = PackedInt32Array()
		room = 0
		passes_by_turn = []
		passes = []
		var gravities: Array = grid["gravities"]
		cell_of = whereabouts.cell_of
		tile_at = whereabouts.tile_at
		is_shifting = grid["isShifting"]
		has_gaps = grid["cells"].find(_EMPTY) >= 0
		for turn: int in range(gravities.size()):
			var earliest: int = gravities.find(gravities[turn])
			var own: Array = passes_by_turn[earliest] if earliest < turn else add_passes(grid, turn)
			passes_by_turn.append(own)

	# Takes two tiles out of their cells.
	func take_both(a: int, b: int) -> void:
		if size + 2 > room:
			grow()
		# `take`, written out.
		var cell: int = cell_of[a]
		# `note`, written out.
		var size_: int = size
		tiles[size_] = a
		cells[size_] = cell
		size = size_ + 1
		cell_of[a] = _NO_CELL
		tile_at[cell] = _NO_TILE
		for at: int in range(passes.size()):
			# `loosen`, written out.
			var pass_: _Pass = passes[at]
			var index: int = pass_.stretch_at[cell]
			if not pass_.is_loose[index]:
				pass_.is_loose[index] = true
				pass_.loose[pass_.loose_count] = index
				pass_.loose_count += 1
		# `take`, written out.
		var cell2: int = cell_of[b]
		# `note`, written out.
		var size2: int = size
		tiles[size2] = b
		cells[size2] = cell2
		size = size2 + 1
		cell_of[b] = _NO_CELL
		tile_at[cell2] = _NO_TILE
		for at: int in range(passes.size()):
			# `loosen`, written out.
			var pass_: _Pass = passes[at]
			var index: int = pass_.stretch_at[cell2]
			if not pass_.is_loose[index]:
				pass_.is_loose[index] = true
				pass_.loose[pass_.loose_count] = index
				pass_.loose_count += 1

	# Lets the tiles slide after the move with this number, which took two from cells `a` and `b`.
	func fall(move: int, a: int, b: int) -> void:
		var passes_: Array = passes_by_turn[move % passes_by_turn.size()]
		for at: int in range(passes_.size()):
			var pass_: _Pass = passes_[at]
			var start: int = size
			var stretches: Array = pass_.stretches
			while pass_.loose_count != 0:
				# `take_loose`, written out.
				pass_.loose_count -= 1
				var index: int = pass_.loose[pass_.loose_count]
				pass_.is_loose[index] = false
				slide(stretches[index], a, b)
			if passes.size() > 1:
				for pass2: _Pass in passes:
					if pass2 == pass_:
						continue
					var stretch_at: PackedInt32Array = pass2.stretch_at
					for at2: int in range(start, size):
						# `loosen`, written out.
						var cell: int = cells[at2]
						var index: int = stretch_at[cell]
						if not pass2.is_loose[index]:
							pass2.is_loose[index] = true
							pass2.loose[pass2.loose_count] = index
							pass2.loose_count += 1
						# `loosen`, written out.
						var cell2: int = cell_of[tiles[at2]]
						var index2: int = stretch_at[cell2]
						if not pass2.is_loose[index2]:
							pass2.is_loose[index2] = true
							pass2.loose[pass2.loose_count] = index2
							pass2.loose_count += 1

	# Puts the tile of the journal's last entry back.
	func undo() -> void:
		size -= 1
		var tile: int = tiles[size]
		var home: int = cells[size]
		var cell: int = cell_of[tile]
		if cell != _NO_CELL:
			tile_at[cell] = _NO_TILE
			for at: int in range(passes.size()):
				# `loosen`, written out.
				var pass_: _Pass = passes[at]
				var index: int = pass_.stretch_at[cell]
				if not pass_.is_loose[index]:
					pass_.is_loose[index] = true
					pass_.loose[pass_.loose_count] = index
					pass_.loose_count += 1
		cell_of[tile] = home
		tile_at[home] = tile
		for at: int in range(passes.size()):
			# `loosen`, written out.
			var pass_: _Pass = passes[at]
			var index: int = pass_.stretch_at[home]
			if not pass_.is_loose[index]:
				pass_.is_loose[index] = true
				pass_.loose[pass_.loose_count] = index
				pass_.loose_count += 1

	# Call this when the tiles have been put back.
	func reset() -> void:
		size = 0
		# Only where a cell is empty can a tile start in mid-air.
		if not has_gaps:
			return
		for pass_: _Pass in passes:
			pass_.loosen_all()

	func add_passes(grid: Dictionary, turn: int) -> Array:
		var own: Array = _RulesPass.passes_of(grid, turn)
		for pass_: _Pass in own:
			passes.append(pass_)
		return own

	func take(tile: int) -> void:
		var cell: int = cell_of[tile]
		note(tile, cell)
		cell_of[tile] = _NO_CELL
		tile_at[cell] = _NO_TILE
		loosen(cell)

	# Closes every gap in a stretch; or, where tiles shift, only those that the move left.
	func slide(stretch: _Stretch, a: int, b: int) -> void:
		var foot: int = stretch.foot
		var size_: int = stretch.size
		var rise: int = stretch.rise
		var end: int = foot + size_ * rise
		# `reserve`, written out.
		if size + size_ > room:
			grow()
		var landing: int = foot
		while landing != end and tile_at[landing] != _NO_TILE:
			landing += rise
		var cell: int = landing
		while cell != end:
			var tile: int = tile_at[cell]
			if tile == _NO_TILE:
				if is_shifting and cell != a and cell != b:
					landing += rise
				cell += rise
				continue
			if cell != landing:
				# `note`, written out.
				var size2: int = size
				tiles[size2] = tile
				cells[size2] = cell
				size = size2 + 1
				cell_of[tile] = landing
				tile_at[cell] = _NO_TILE
				tile_at[landing] = tile
			landing += rise
			cell += rise

	func loosen(cell: int) -> void:
		for at: int in range(passes.size()):
			passes[at].loosen(cell)

	# Tells the other passes of the slides that one has made, from an entry of the journal on.
	func loosen_others(settled: _Pass, start: int) -> void:
		for pass_: _Pass in passes:
			if pass_ == settled:
				continue
			for at: int in range(start, size):
				pass_.loosen(cells[at])
				pass_.loosen(cell_of[tiles[at]])

	# Makes room in the journal for so many more entries: no more than the board has cells.
	func reserve(entries: int) -> void:
		if size + entries > room:
			grow()

	func grow() -> void:
		var tiles_: PackedInt32Array = tiles
		var cells_: PackedInt32Array = cells
		room = 2 * room + (1 if passes.size() == 0 else _USUAL_SLIDES) * tile_at.size()
		tiles = _Prelude.ints(room, 0)
		cells = _Prelude.ints(room, 0)
		for at: int in range(size):
			tiles[at] = tiles_[at]
			cells[at] = cells_[at]

	func note(tile: int, cell: int) -> void:
		var size_: int = size
		tiles[size_] = tile
		cells[size_] = cell
		size = size_ + 1


# --- board/rules/numbering ---

const _UNNUMBERED: int = -1


# Numbers values of 0 or more from 0, in the order in which they are first met.
class _Numbering:
	# The value that has each number.
	var values: PackedInt32Array
	# Most values are small, and a list is several times quicker than a map.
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
	# The corners of the path with fewest turns, then shortest, both ends included; empty if there is
	# none. Among equals, a column lane wins over a row lane, and then the lane nearest the top left.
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

	# Leaves out the corners that a segment of no length makes.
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

# Which tiles are still in play, by kind. Tiles and kinds are both numbered from 0. Removing a
# tile and putting it back take constant time, as does nearly every draw. Hot loops read the lists
# directly, and only the methods here change them. Their order decides levels, and may not change.
class _Roster:
	var kind_of: PackedInt32Array
	# The first `size` are in play.
	var tiles: PackedInt32Array
	var size: int
	# The tiles of kind `k` start at `start[k]`, and the first `count[k]` of them are in play.
	var by_kind: PackedInt32Array
	var start: PackedInt32Array
	var count: PackedInt32Array
	# How many pairs of tiles in play are of one kind, whether linked or not.
	var matches: int
	var place_in_tiles: PackedInt32Array
	var place_in_kind: PackedInt32Array
	# No kind has more tiles in play than this, so one that has as many is the commonest.
	var highest_count: int
	var commonest: int

	func _init(p_kind_of: PackedInt32Array, kinds: int) -> void:
		size = 0
		matches = 0
		highest_count = 0
		commonest = 0
		var total: int = p_kind_of.size()
		kind_of = p_kind_of
		tiles = _Prelude.ints(total, 0)
		by_kind = _Prelude.ints(total, 0)
		start = _Prelude.ints(kinds + 1, 0)
		count = _Prelude.ints(kinds, 0)
		place_in_tiles = _Prelude.ints(total, 0)
		place_in_kind = _Prelude.ints(total, 0)
		var start_: PackedInt32Array = start
		for tile: int in range(total):
			start_[p_kind_of[tile] + 1] += 1
		for kind: int in range(kinds):
			start_[kind + 1] += start_[kind]
		add_all()

	# Puts every tile into play that is not, from the lowest up.
	func add_all() -> void:
		for tile: int in range(tiles.size()):
			var place: int = place_in_tiles[tile]
			if place >= size or tiles[place] != tile:
				# `add`, written out.
				var kind: int = kind_of[tile]
				var twins: int = count[kind]
				var place2: int = start[kind] + twins
				place_in_tiles[tile] = size
				tiles[size] = tile
				size += 1
				place_in_kind[tile] = place2
				by_kind[place2] = tile
				count[kind] = twins + 1
				matches += twins
				if twins == highest_count:
					highest_count += 1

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
		if twins == highest_count:
			highest_count += 1

	func remove_both(a: int, b: int) -> void:
		# `remove`, written out.
		var kind: int = kind_of[a]
		var twins: int = count[kind] - 1
		size -= 1
		# `fill_gap`, written out.
		var last: int = size
		var place: int = place_in_tiles[a]
		var tile: int = tiles[last]
		tiles[place] = tile
		place_in_tiles[tile] = place
		# `fill_gap`, written out.
		var last2: int = start[kind] + twins
		var place2: int = place_in_kind[a]
		var tile2: int = by_kind[last2]
		by_kind[place2] = tile2
		place_in_kind[tile2] = place2
		count[kind] = twins
		matches -= twins
		# `remove`, written out.
		var kind2: int = kind_of[b]
		var twins2: int = count[kind2] - 1
		size -= 1
		# `fill_gap`, written out.
		var place3: int = place_in_tiles[b]
		var tile3: int = tiles[size]
		tiles[place3] = tile3
		place_in_tiles[tile3] = place3
		# `fill_gap`, written out.
		var last3: int = start[kind2] + twins2
		var place4: int = place_in_kind[b]
		var tile4: int = by_kind[last3]
		by_kind[place4] = tile4
		place_in_kind[tile4] = place4
		count[kind2] = twins2
		matches -= twins2

	func remove(tile: int) -> void:
		var kind: int = kind_of[tile]
		var twins: int = count[kind] - 1
		size -= 1
		fill_gap(tiles, place_in_tiles, tile, size)
		fill_gap(by_kind, place_in_kind, tile, start[kind] + twins)
		count[kind] = twins
		matches -= twins

	# Gives two tiles in play each other's kinds.
	func swap_kinds(a: int, b: int) -> void:
		by_kind[place_in_kind[a]] = b
		by_kind[place_in_kind[b]] = a
		_Order.swap_items(place_in_kind, a, b)
		_Order.swap_items(kind_of, a, b)

	# Another tile of this one's kind. There must be one.
	func draw_twin(tile: int, random: _Random) -> int:
		var kind: int = kind_of[tile]
		return twin(tile, kind, random.below(count[kind] - 1))

	# Two tiles of one kind, uniformly among the `matches`. There must be one.
	func draw_match(random: _Random) -> int:
		var ticket: int = draw_ticket(random)
		var tile: int = _Pair.first_of(ticket)
		return _Pair.pair_of(tile, twin(tile, kind_of[tile], _Pair.second_of(ticket)))

	# As `draw_match`, but in place of the second tile is its index for `twin`.
	func draw_ticket(random: _Random) -> int:
		var size_: int = size
		if count[commonest] < highest_count:
			find_commonest()
		# Every tile gets as many tickets as the commonest kind has twins, and spare tickets are void.
		var tickets: int = highest_count - 1
		while true:
			var tile: int = tiles[random.below(size_)]
			var ticket: int = random.below(tickets)
			if ticket < count[kind_of[tile]] - 1:
				return _Pair.pair_of(tile, ticket)
		return 0  # Never reached.

	# One of the other tiles of this one's kind, by an index from 0.
	func twin(tile: int, kind: int, index: int) -> int:
		# With no branch, as the processor could not guess on which side of the tile its twin lies.
		var place: int = start[kind] + index
		return by_kind[place + int(place >= place_in_kind[tile])]

	func find_commonest() -> void:
		for kind: int in range(count.size()):
			if count[kind] > count[commonest]:
				commonest = kind
		highest_count = count[commonest]

	# Moves the list's last tile into the place of the one that leaves.
	func fill_gap(list: PackedInt32Array, place_of: PackedInt32Array, leaving: int, last: int) -> void:
		var place: int = place_of[leaving]
		var tile: int = list[last]
		list[place] = tile
		place_of[tile] = place


# --- board/rules/position ---

# A board in play: the one place where moves are made. Tiles keep their numbers as they move.
class _Position:
	# The board before any move.
	var opening: Dictionary
	# Among partners, the roster's kinds are the couples. Tiles beneath are in play too.
	var roster: _Roster
	# Whether two tiles that may be played stay so until one of them goes.
	var moves_keep: bool
	# As `cell_of`, for hot loops.
	var cell_of_tile: PackedInt32Array
	# Whether any two tiles of a kind that a path joins are a move.
	var is_plain: bool
	# Others may read these, but only the position changes them.
	var links: _Links
	var mover: _Mover
	# The first `opened_count` are the cells that the last call of `play` freed.
	var opened: PackedInt32Array
	var opened_count: int
	# What has been asked of the position so far, from which budgets are reckoned without a clock.
	var link_tests: float
	var tiles_moved: float
	var whereabouts: _Whereabouts
	var obstacles: _Obstacles
	# Where each move so far begins in the mover's journal.
	var move_starts: PackedInt32Array
	# The links before any move, kept from the first `restart` on.
	var opening_links: _Links

	func _init(p_grid: Dictionary) -> void:
		opened_count = 0
		link_tests = 0.0
		tiles_moved = 0.0
		move_starts = PackedInt32Array()
		opening_links = null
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
		opened = _Prelude.ints(p_grid["cells"].size(), 0)
		mover = _Mover.new(p_grid, whereabouts_)
		obstacles = _Obstacles.new(p_grid, whereabouts_)

	# `NO_CELL` once the tile has left the board.
	func cell_of(tile: int) -> int:
		return cell_of_tile[tile]

	# The tile on top, or `NO_TILE`.
	func tile_at(cell: int) -> int:
		return whereabouts.tile_at[cell]

	# The tile beneath one that is in play, or `NO_TILE`.
	func beneath(tile: int) -> int:
		return obstacles.beneath(tile)

	func is_in_play(tile: int) -> bool:
		return cell_of_tile[tile] != _NO_CELL

	func is_frozen(tile: int) -> bool:
		return obstacles.is_frozen(tile)

	# Whether no obstacle holds a tile that is in play.
	func is_free(tile: int) -> bool:
		return whereabouts.holds[tile] == 0

	# The tile's kind as `cells` has it.
	func kind_value_of(tile: int) -> int:
		return whereabouts.values[tile]

	# Whether the kinds of two tiles go together.
	func are_counterparts(a: int, b: int) -> bool:
		var values: PackedInt32Array = whereabouts.values
		return values[b] == _Match.counterpart_of(opening, values[a])

	# Whether two tiles in play would go together now, if a path joined them.
	func may_pair(a: int, b: int) -> bool:
		return are_counterparts(a, b) and (is_plain or is_free(a) and is_free(b))

	# Whether a path joins two tiles on top, whatever their kinds.
	func linked(a: int, b: int) -> bool:
		link_tests += 1.0
		return links.linked(cell_of_tile[a], cell_of_tile[b])

	# Whether two tiles in play are a move.
	func is_legal(a: int, b: int) -> bool:
		# `linked`, written out.
		link_tests += 1.0
		# `linked`, written out.
		var a2: int = cell_of_tile[a]
		var b2: int = cell_of_tile[b]
		var right: PackedInt32Array = links.right
		var left: PackedInt32Array = links.left
		var bottom: PackedInt32Array = links.bottom
		var top: PackedInt32Array = links.top
		var holds: bool = (right[a2] - left[b2]) * (right[b2] - left[a2]) >= 0 and links.has_clear_column(a2, b2, maxi(left[a2], left[b2]), mini(right[a2], right[b2])) or (bottom[a2] - top[b2]) * (bottom[b2] - top[a2]) >= 0 and links.has_clear_row(a2, b2, maxi(top[a2], top[b2]), mini(bottom[a2], bottom[b2]))
		if holds:
			# `may_pair`, written out.
			var values: PackedInt32Array = whereabouts.values
			var kind: int = values[a]
			var counterpart_of: int = 0
			if not opening["isPartnered"]:
				counterpart_of = kind
			elif kind == _MOST_INT:
				counterpart_of = _EMPTY
			else:
				counterpart_of = kind + 1 if kind % 2 == 1 else kind - 1
			var holds2: PackedInt32Array = whereabouts.holds
			holds = values[b] == counterpart_of and (is_plain or holds2[a] == 0 and holds2[b] == 0)
		return holds

	# As `is_legal`, for two of one kind in the roster, and a caller that counts its own work.
	func are_legal_twins(a: int, b: int) -> bool:
		return links.linked(cell_of_tile[a], cell_of_tile[b]) and (is_plain or may_pair(a, b))

	func path_of(pair: int) -> Array:
		var from: int = cell_of_tile[_Pair.first_of(pair)]
		return _Path.simplest_path(opening, links, from, cell_of_tile[_Pair.second_of(pair)])

	# The turns in the simplest path of a pair that is linked.
	func turns_of(pair: int) -> int:
		return links.count_turns(cell_of_tile[_Pair.first_of(pair)], cell_of_tile[_Pair.second_of(pair)])

	# A pair as the cells that its tiles are in now.
	func move_of(pair: int) -> Dictionary:
		var a: int = cell_of_tile[_Pair.first_of(pair)]
		var b: int = cell_of_tile[_Pair.second_of(pair)]
		return {"a": mini(a, b), "b": maxi(a, b)}

	# A number below 2^16. Positions of one board that agree in it on every cell play alike.
	func signature_of(cell: int) -> int:
		var tile: int = whereabouts.tile_at[cell]
		if tile == _NO_TILE:
			return 0
		if is_plain:
			return roster.kind_of[tile] + 1
		# A tile's own number tells its kind and what lies beneath it.
		return 2 * tile + (1 if is_free(tile) else 2)

	# The board as it stands, with its gravities turned so that the next one is first.
	func grid() -> Dictionary:
		var rows: int = opening["rows"]
		var cols: int = opening["cols"]
		var border: bool = opening["border"]
		var gravities: Array = opening["gravities"]
		var gravity_map: Array = opening["gravityMap"]
		var is_shifting: bool = opening["isShifting"]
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
			"gravityMap": gravity_map,
			"isShifting": is_shifting,
			"frozen": frozen,
			"under": under,
			"isPartnered": is_partnered,
		}

	# Gives two tiles in play each other's kinds, which `rewind` leaves so: a dealer's repair.
	func swap_kinds(a: int, b: int) -> void:
		roster.swap_kinds(a, b)
		_Order.swap_items(whereabouts.values, a, b)

	# Removes two tiles, unchecked, and lets the others fall.
	func play(pair: int) -> void:
		var first: int = pair >> 15
		var second: int = pair % 32768
		var a: int = cell_of_tile[first]
		var b: int = cell_of_tile[second]
		var size: int = mover.size
		var start: int = size
		# `remove_both`, written out.
		# `remove`, written out.
		var kind_of: PackedInt32Array = roster.kind_of
		var kind: int = kind_of[first]
		var count: PackedInt32Array = roster.count
		var twins: int = count[kind] - 1
		roster.size -= 1
		# `fill_gap`, written out.
		var last: int = roster.size
		var place_in_tiles: PackedInt32Array = roster.place_in_tiles
		var place: int = place_in_tiles[first]
		var tiles: PackedInt32Array = roster.tiles
		var tile: int = tiles[last]
		tiles[place] = tile
		place_in_tiles[tile] = place
		# `fill_gap`, written out.
		var start2: PackedInt32Array = roster.start
		var last2: int = start2[kind] + twins
		var place_in_kind: PackedInt32Array = roster.place_in_kind
		var place2: int = place_in_kind[first]
		var by_kind: PackedInt32Array = roster.by_kind
		var tile2: int = by_kind[last2]
		by_kind[place2] = tile2
		place_in_kind[tile2] = place2
		count[kind] = twins
		roster.matches -= twins
		# `remove`, written out.
		var kind2: int = kind_of[second]
		var twins2: int = count[kind2] - 1
		roster.size -= 1
		# `fill_gap`, written out.
		var place3: int = place_in_tiles[second]
		var tile3: int = tiles[roster.size]
		tiles[place3] = tile3
		place_in_tiles[tile3] = place3
		# `fill_gap`, written out.
		var last3: int = start2[kind2] + twins2
		var place4: int = place_in_kind[second]
		var tile4: int = by_kind[last3]
		by_kind[place4] = tile4
		place_in_kind[tile4] = place4
		count[kind2] = twins2
		roster.matches -= twins2
		# `take_both`, written out.
		if size + 2 > mover.room:
			mover.grow()
		# `take`, written out.
		var cell_of_: PackedInt32Array = mover.cell_of
		var cell: int = cell_of_[first]
		# `note`, written out.
		var size2: int = size
		var tiles2: PackedInt32Array = mover.tiles
		tiles2[size2] = first
		var cells: PackedInt32Array = mover.cells
		cells[size2] = cell
		mover.size = size2 + 1
		cell_of_[first] = _NO_CELL
		var tile_at_: PackedInt32Array = mover.tile_at
		tile_at_[cell] = _NO_TILE
		var passes: Array = mover.passes
		for at: int in range(passes.size()):
			# `loosen`, written out.
			var pass_: _Pass = passes[at]
			var index: int = pass_.stretch_at[cell]
			if not pass_.is_loose[index]:
				pass_.is_loose[index] = true
				pass_.loose[pass_.loose_count] = index
				pass_.loose_count += 1
		# `take`, written out.
		var cell2: int = cell_of_[second]
		# `note`, written out.
		var size3: int = mover.size
		tiles2[size3] = second
		cells[size3] = cell2
		mover.size = size3 + 1
		cell_of_[second] = _NO_CELL
		tile_at_[cell2] = _NO_TILE
		for at: int in range(passes.size()):
			# `loosen`, written out.
			var pass_: _Pass = passes[at]
			var index: int = pass_.stretch_at[cell2]
			if not pass_.is_loose[index]:
				pass_.is_loose[index] = true
				pass_.loose[pass_.loose_count] = index
				pass_.loose_count += 1
		if not is_plain:
			for obstacle: RefCounted in obstacles.all:
				obstacle.strike(pair, a, b)
		if not moves_keep:
			mover.fall(move_starts.size(), a, b)
		move_starts.append(start)
		# `tell_links`, written out.
		var count2: int = 0
		var size4: int = mover.size
		var cells2: PackedInt32Array = mover.cells
		var tile_at2: PackedInt32Array = whereabouts.tile_at
		var is_blocked: Array = links.is_blocked
		for at: int in range(start, size4):
			var cell3: int = cells2[at]
			if tile_at2[cell3] != _NO_TILE or not is_blocked[cell3]:
				continue
			links.set_(cell3, false)
			opened[count2] = cell3
			count2 += 1
		opened_count = count2
		if count2 != 2 or not is_plain:
			var tiles3: PackedInt32Array = mover.tiles
			for at: int in range(start + 2, size4):
				var cell3: int = cell_of_tile[tiles3[at]]
				if not is_blocked[cell3]:
					links.set_(cell3, true)
		tiles_moved += float(size4 - start)

	# The number of moves played, which is a point that `rewind` can return to.
	func mark() -> int:
		return move_starts.size()

	# The cells that tiles have left or come to since a mark. One may be listed several times.
	func cells_touched_since(p_mark: int) -> PackedInt32Array:
		var touched: PackedInt32Array = PackedInt32Array()
		if p_mark == move_starts.size():
			return touched
		var cells: PackedInt32Array = mover.cells
		var tiles: PackedInt32Array = mover.tiles
		for at: int in range(move_starts[p_mark], mover.size):
			touched.append(cells[at])
			if cell_of_tile[tiles[at]] != _NO_CELL:
				touched.append(cell_of_tile[tiles[at]])
		return touched

	func rewind(p_mark: int) -> void:
		var touched: PackedInt32Array = cells_touched_since(p_mark)
		while move_starts.size() > p_mark:
			undo_move()
		var tile_at_: PackedInt32Array = whereabouts.tile_at
		for at: int in range(touched.size()):
			links.set_(touched[at], tile_at_[touched[at]] != _NO_TILE)

	# As rewinding to the start, but in a time that does not grow with the moves. Not after `swap_kinds`.
	func restart() -> void:
		var opening_links_: _Links = opening_links if opening_links != null else _Links.new(opening)
		opening_links = opening_links_
		# `add_all`, written out.
		var tiles: PackedInt32Array = roster.tiles
		var place_in_tiles: PackedInt32Array = roster.place_in_tiles
		for tile: int in range(tiles.size()):
			var place: int = place_in_tiles[tile]
			if place >= roster.size or tiles[place] != tile:
				# `add`, written out.
				var kind: int = roster.kind_of[tile]
				var count: PackedInt32Array = roster.count
				var twins: int = count[kind]
				var place2: int = roster.start[kind] + twins
				var size: int = roster.size
				place_in_tiles[tile] = size
				tiles[size] = tile
				roster.size += 1
				var place_in_kind: PackedInt32Array = roster.place_in_kind
				place_in_kind[tile] = place2
				var by_kind: PackedInt32Array = roster.by_kind
				by_kind[place2] = tile
				count[kind] = twins + 1
				roster.matches += twins
				if twins == roster.highest_count:
					roster.highest_count += 1
		move_starts.resize(0)
		whereabouts.reset(opening)
		# `reset`, written out.
		mover.size = 0
		if mover.has_gaps:
			for pass_: _Pass in mover.passes:
				var stretch_at: PackedInt32Array = pass_.stretch_at
				for stretch: _Stretch in pass_.stretches:
					# `loosen`, written out.
					var index: int = stretch_at[stretch.foot]
					if not pass_.is_loose[index]:
						pass_.is_loose[index] = true
						pass_.loose[pass_.loose_count] = index
						pass_.loose_count += 1
		# `copy_from`, written out.
		links.is_blocked = opening_links_.is_blocked.duplicate()
		links.left = opening_links_.left.duplicate()
		links.right = opening_links_.right.duplicate()
		links.top = opening_links_.top.duplicate()
		links.bottom = opening_links_.bottom.duplicate()
		if is_plain:
			return
		whereabouts.holds.fill(0)
		for obstacle: RefCounted in obstacles.all:
			obstacle.reset()

	# Most cells that a tile left have been filled again, so the links hear only the outcome.
	func tell_links(start: int) -> void:
		var tiles: PackedInt32Array = mover.tiles
		var cells: PackedInt32Array = mover.cells
		var size: int = mover.size
		var tile_at_: PackedInt32Array = whereabouts.tile_at
		var count: int = 0
		for at: int in range(start, size):
			var cell: int = cells[at]
			if tile_at_[cell] != _NO_TILE or not links.is_blocked_at(cell):
				continue
			links.set_(cell, false)
			opened[count] = cell
			count += 1
		opened_count = count
		# Two tiles went, so if no more cells than that are free, none was filled.
		if count == 2 and is_plain:
			return
		for at: int in range(start + 2, size):
			var cell: int = cell_of_tile[tiles[at]]
			if not links.is_blocked_at(cell):
				links.set_(cell, true)

	func undo_move() -> void:
		# `take_last`, written out.
		var last: int = move_starts[move_starts.size() - 1]
		move_starts.resize(move_starts.size() - 1)
		# A move's first two entries are its removals, and the rest are slides.
		while mover.size > last + 2:
			mover.undo()
		var tiles: PackedInt32Array = mover.tiles
		var first: int = tiles[last]
		var second: int = tiles[last + 1]
		var all: Array = obstacles.all
		for at: int in range(all.size() - 1, -1, -1):
			all[at].undo_strike(first * 32768 + second)
		# `add`, written out.
		var kind_of: PackedInt32Array = roster.kind_of
		var kind: int = kind_of[second]
		var count: PackedInt32Array = roster.count
		var twins: int = count[kind]
		var start: PackedInt32Array = roster.start
		var place: int = start[kind] + twins
		var place_in_tiles: PackedInt32Array = roster.place_in_tiles
		var size: int = roster.size
		place_in_tiles[second] = size
		var tiles2: PackedInt32Array = roster.tiles
		tiles2[size] = second
		roster.size += 1
		var place_in_kind: PackedInt32Array = roster.place_in_kind
		place_in_kind[second] = place
		var by_kind: PackedInt32Array = roster.by_kind
		by_kind[place] = second
		count[kind] = twins + 1
		roster.matches += twins
		if twins == roster.highest_count:
			roster.highest_count += 1
		# `add`, written out.
		var kind2: int = kind_of[first]
		var twins2: int = count[kind2]
		var place2: int = start[kind2] + twins2
		var size2: int = roster.size
		place_in_tiles[first] = size2
		tiles2[size2] = first
		roster.size += 1
		place_in_kind[first] = place2
		by_kind[place2] = first
		count[kind2] = twins2 + 1
		roster.matches += twins2
		if twins2 == roster.highest_count:
			roster.highest_count += 1
		mover.undo()
		mover.undo()


# --- board/rules/linked-kinds ---

# Spares the tests of kinds that have no link. Where nothing slides a link never breaks, and a new one
# runs through a cell that was just freed, so only the tiles in sight of that cell need testing.
class _LinkedKinds:
	# False only for a kind of which no two tiles are linked.
	var may_link: Array
	# Whether some kind is known to have no link, so that freed cells must be heeded.
	var is_watching: bool
	var position: _Position
	var links: _Links
	# The ends of paths that may be new, by the way that their lane runs.
	var by_column: _CellSet
	var by_row: _CellSet

	# @param links The position's own, or a copy in which more cells are free.
	func _init(p_position: _Position, p_links: _Links) -> void:
		is_watching = false
		position = p_position
		links = p_links
		may_link = _Prelude.flags(p_position.roster.count.size(), true)
		by_column = _CellSet.new(p_position.opening["cells"].size())
		by_row = _CellSet.new(p_position.opening["cells"].size())

	# Finds out whether a kind has a link. Not for a board with stacks, whose lower tiles are out of sight.
	func test(kind: int) -> void:
		var roster: _Roster = position.roster
		var start: PackedInt32Array = roster.start
		var end: int = start[kind] + roster.count[kind]
		var cell_of_tile: PackedInt32Array = position.cell_of_tile
		var right: PackedInt32Array = links.right
		var left: PackedInt32Array = links.left
		var bottom: PackedInt32Array = links.bottom
		var top: PackedInt32Array = links.top
		var by_kind: PackedInt32Array = roster.by_kind
		for a: int in range(start[kind], end - 1):
			for b: int in range(a + 1, end):
				# `linked`, written out.
				var a2: int = cell_of_tile[by_kind[a]]
				var b2: int = cell_of_tile[by_kind[b]]
				if (right[a2] - left[b2]) * (right[b2] - left[a2]) >= 0 and links.has_clear_column(a2, b2, maxi(left[a2], left[b2]), mini(right[a2], right[b2])) or (bottom[a2] - top[b2]) * (bottom[b2] - top[a2]) >= 0 and links.has_clear_row(a2, b2, maxi(top[a2], top[b2]), mini(bottom[a2], bottom[b2])):
					return
		may_link[kind] = false
		is_watching = true

	func stop_watching() -> void:
		if is_watching:
			may_link.fill(true)
		is_watching = false

	# Takes on what was known of the same cells before.
	func adopt(p_may_link: Array) -> void:
		may_link = p_may_link
		is_watching = p_may_link.find(false) >= 0

	func note_freed(cell: int) -> void:
		if is_watching:
			links.add_ends_through(cell, by_column, by_row)

	# Tests the tiles that the freed cells concern, and adds to `gained` each kind that they link.
	func catch_up(gained: PackedInt32Array) -> void:
		test_ends(by_column, true, gained)
		test_ends(by_row, false, gained)

	func test_ends(ends: _CellSet, is_by_column: bool, gained: PackedInt32Array) -> void:
		var tile_at: PackedInt32Array = position.whereabouts.tile_at
		var roster: _Roster = position.roster
		var kind_of: PackedInt32Array = roster.kind_of
		var cell_of_tile: PackedInt32Array = position.cell_of_tile
		var right: PackedInt32Array = links.right
		var left: PackedInt32Array = links.left
		var bottom: PackedInt32Array = links.bottom
		var top: PackedInt32Array = links.top
		var cells: PackedInt32Array = ends.cells
		var marks: PackedInt32Array = ends.marks
		var count: PackedInt32Array = roster.count
		var start: PackedInt32Array = roster.start
		var by_kind: PackedInt32Array = roster.by_kind
		var place_in_kind: PackedInt32Array = roster.place_in_kind
		while ends.size > 0:
			# `take`, written out.
			ends.size -= 1
			var cell: int = cells[ends.size]
			marks[cell] = 0
			var tile: int = tile_at[cell]
			if tile == _NO_TILE:
				continue
			var kind: int = kind_of[tile]
			var index: int = 0
			while not may_link[kind] and index < count[kind] - 1:
				# `twin`, written out.
				var place: int = start[kind] + index
				# `cell_of`, written out.
				var tile2: int = by_kind[place + int(place >= place_in_kind[tile])]
				var other: int = cell_of_tile[tile2]
				if (right[cell] - left[other]) * (right[other] - left[cell]) >= 0 and links.has_clear_column(cell, other, maxi(left[cell], left[other]), mini(right[cell], right[other])) if is_by_column else (bottom[cell] - top[other]) * (bottom[other] - top[cell]) >= 0 and links.has_clear_row(cell, other, maxi(top[cell], top[other]), mini(bottom[cell], bottom[other])):
					may_link[kind] = true
					gained.append(kind)
				index += 1


# --- board/rules/pair-scan ---

# The loop over pairs. It goes through every two of some tiles that are in play, and tests no further
# than it is asked to, since a large board has millions.
#
#     scan.overKind(kind);
#     for (let pair = scan.next(); pair !== NO_PAIR; pair = scan.next()) …
class _PairScan:
	var position: _Position
	var is_legal_only: bool
	var tiles: PackedInt32Array
	# The places of the last pair, and the place after the last tile.
	var first: int
	var second: int
	var end: int
	var next_kind: int

	func _init(p_position: _Position, wanted: String) -> void:
		first = 0
		second = 0
		end = 0
		next_kind = _MOST_INT
		position = p_position
		is_legal_only = wanted == "legal"
		tiles = p_position.roster.by_kind

	# Starts again, with the tiles from place `first` up to `end`. They must stay in their places.
	func over(p_tiles: PackedInt32Array, p_first: int, p_end: int) -> void:
		tiles = p_tiles
		first = p_first
		second = p_first
		end = p_end
		next_kind = _MOST_INT

	func over_kind(kind: int) -> void:
		var by_kind: PackedInt32Array = position.roster.by_kind
		var start: PackedInt32Array = position.roster.start
		var count: PackedInt32Array = position.roster.count
		over(by_kind, start[kind], start[kind] + count[kind])

	# Starts again, with each kind in turn.
	func over_all() -> void:
		over(position.roster.by_kind, 0, 0)
		next_kind = 0

	# `NO_PAIR` when there are no more, after which the scan must be started again.
	func next() -> int:
		var first_: int = first
		var tested: int = second
		var end_: int = end
		var links: _Links = position.links
		var right: PackedInt32Array = links.right
		var roster: _Roster = position.roster
		var count: PackedInt32Array = roster.count
		var cell_of_tile: PackedInt32Array = position.cell_of_tile
		var left: PackedInt32Array = links.left
		var bottom: PackedInt32Array = links.bottom
		var top: PackedInt32Array = links.top
		var start: PackedInt32Array = roster.start
		var kind: int = next_kind
		while true:
			while first_ < end_ - 1:
				var a: int = tiles[first_]
				var second_: int = tested + 1
				while second_ < end_ and cell_of_tile[a] != _NO_CELL:
					var b: int = tiles[second_]
					if cell_of_tile[b] == _NO_CELL:
						second_ += 1
						continue
					if is_legal_only:
						# `is_legal`, written out.
						position.link_tests += 1.0
						# `linked`, written out.
						var a2: int = cell_of_tile[a]
						var b2: int = cell_of_tile[b]
						var holds: bool = (right[a2] - left[b2]) * (right[b2] - left[a2]) >= 0 and links.has_clear_column(a2, b2, maxi(left[a2], left[b2]), mini(right[a2], right[b2])) or (bottom[a2] - top[b2]) * (bottom[b2] - top[a2]) >= 0 and links.has_clear_row(a2, b2, maxi(top[a2], top[b2]), mini(bottom[a2], bottom[b2]))
						if holds:
							# `may_pair`, written out.
							var whereabouts: _Whereabouts = position.whereabouts
							var values: PackedInt32Array = whereabouts.values
							var kind2: int = values[a]
							var counterpart_of: int = 0
							if not position.opening["isPartnered"]:
								counterpart_of = kind2
							elif kind2 == _MOST_INT:
								counterpart_of = _EMPTY
							else:
								counterpart_of = kind2 + 1 if kind2 % 2 == 1 else kind2 - 1
							var holds2: PackedInt32Array = whereabouts.holds
							holds = values[b] == counterpart_of and (position.is_plain or holds2[a] == 0 and holds2[b] == 0)
						if not holds:
							second_ += 1
							continue
					first = first_
					second = second_
					end = end_
					next_kind = kind
					return a * 32768 + b
				tested = first_ + 1
				first_ += 1
			if kind >= count.size():
				return _NO_PAIR
			first_ = start[kind]
			tested = first_
			end_ = first_ + count[kind]
			kind += 1
		return 0  # Never reached.


# --- board/rules/safe-moves ---
# What follows when moves keep. Levels rest on these, so what they do may not change.

class _SafeMoves:
	# Plays moves that cannot lose, until there is none, and adds them to `line`.
	#
	# Only for positions whose moves keep. There any solution still works once all the remaining tiles
	# of a kind are gone.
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

	# A move after which the rest of its kind, at most one more pair, can go too.
	static func safe_pair(position: _Position, kind: int) -> int:
		var roster: _Roster = position.roster
		var first: int = roster.start[kind]
		var links: _Links = position.links
		var right: PackedInt32Array = links.right
		var count: PackedInt32Array = roster.count
		var by_kind: PackedInt32Array = roster.by_kind
		var cell_of_tile: PackedInt32Array = position.cell_of_tile
		var left: PackedInt32Array = links.left
		var bottom: PackedInt32Array = links.bottom
		var top: PackedInt32Array = links.top
		if count[kind] == 2:
			# `is_legal`, written out.
			var a: int = by_kind[first]
			var b: int = by_kind[first + 1]
			# `linked`, written out.
			position.link_tests += 1.0
			# `linked`, written out.
			var a2: int = cell_of_tile[a]
			var b2: int = cell_of_tile[b]
			var holds: bool = (right[a2] - left[b2]) * (right[b2] - left[a2]) >= 0 and links.has_clear_column(a2, b2, maxi(left[a2], left[b2]), mini(right[a2], right[b2])) or (bottom[a2] - top[b2]) * (bottom[b2] - top[a2]) >= 0 and links.has_clear_row(a2, b2, maxi(top[a2], top[b2]), mini(bottom[a2], bottom[b2]))
			if holds:
				# `may_pair`, written out.
				var whereabouts: _Whereabouts = position.whereabouts
				var values: PackedInt32Array = whereabouts.values
				var kind2: int = values[a]
				var counterpart_of: int = 0
				if not position.opening["isPartnered"]:
					counterpart_of = kind2
				elif kind2 == _MOST_INT:
					counterpart_of = _EMPTY
				else:
					counterpart_of = kind2 + 1 if kind2 % 2 == 1 else kind2 - 1
				var holds2: PackedInt32Array = whereabouts.holds
				holds = values[b] == counterpart_of and (position.is_plain or holds2[a] == 0 and holds2[b] == 0)
			if holds:
				return by_kind[first] * 32768 + by_kind[first + 1]
		if count[kind] != 4:
			return _NO_PAIR
		for mate: int in range(1, 4):
			# `is_legal`, written out.
			var a: int = by_kind[first]
			var b: int = by_kind[first + mate]
			# `linked`, written out.
			position.link_tests += 1.0
			# `linked`, written out.
			var a2: int = cell_of_tile[a]
			var b2: int = cell_of_tile[b]
			var holds: bool = (right[a2] - left[b2]) * (right[b2] - left[a2]) >= 0 and links.has_clear_column(a2, b2, maxi(left[a2], left[b2]), mini(right[a2], right[b2])) or (bottom[a2] - top[b2]) * (bottom[b2] - top[a2]) >= 0 and links.has_clear_row(a2, b2, maxi(top[a2], top[b2]), mini(bottom[a2], bottom[b2]))
			if holds:
				# `may_pair`, written out.
				var whereabouts: _Whereabouts = position.whereabouts
				var values: PackedInt32Array = whereabouts.values
				var kind2: int = values[a]
				var counterpart_of: int = 0
				if not position.opening["isPartnered"]:
					counterpart_of = kind2
				elif kind2 == _MOST_INT:
					counterpart_of = _EMPTY
				else:
					counterpart_of = kind2 + 1 if kind2 % 2 == 1 else kind2 - 1
				var holds2_2: PackedInt32Array = whereabouts.holds
				holds = values[b] == counterpart_of and (position.is_plain or holds2_2[a] == 0 and holds2_2[b] == 0)
			if not holds:
				continue
			var third: int = by_kind[first + (2 if mate == 1 else 1)]
			var fourth: int = by_kind[first + (2 if mate == 3 else 3)]
			# `is_legal`, written out.
			position.link_tests += 1.0
			# `linked`, written out.
			var a3: int = cell_of_tile[third]
			var b3: int = cell_of_tile[fourth]
			var holds2: bool = (right[a3] - left[b3]) * (right[b3] - left[a3]) >= 0 and links.has_clear_column(a3, b3, maxi(left[a3], left[b3]), mini(right[a3], right[b3])) or (bottom[a3] - top[b3]) * (bottom[b3] - top[a3]) >= 0 and links.has_clear_row(a3, b3, maxi(top[a3], top[b3]), mini(bottom[a3], bottom[b3]))
			if holds2:
				# `may_pair`, written out.
				var whereabouts: _Whereabouts = position.whereabouts
				var values: PackedInt32Array = whereabouts.values
				var kind2: int = values[third]
				var counterpart_of: int = 0
				if not position.opening["isPartnered"]:
					counterpart_of = kind2
				elif kind2 == _MOST_INT:
					counterpart_of = _EMPTY
				else:
					counterpart_of = kind2 + 1 if kind2 % 2 == 1 else kind2 - 1
				var holds3: PackedInt32Array = whereabouts.holds
				holds2 = values[fourth] == counterpart_of and (position.is_plain or holds3[third] == 0 and holds3[fourth] == 0)
			if holds2:
				return by_kind[first] * 32768 + by_kind[first + mate]
		return _NO_PAIR

	# Notes that a legal pair loses, now and later: a solution that played it later could have played
	# it now. If one more pair of the kind is left, a solution that played that would play this too.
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


# --- board/rules/loose-game ---

const _WORK_PER_FREED_CELL: int = 8
const _UNTRIED: int = -1


# The loose game, in which a tile may leave alone, once a path joins it to the cell of any twin,
# whether or not that twin is still there. No obstacle holds a tile, and a cell is free as soon as
# any of its tiles has left.
#
# Only for positions whose moves keep. There every real move is a loose one too, and freeing a cell
# never breaks a link, so one greedy pass decides the loose game, and losing it is a proof. Its
# answers decide levels, so a stronger test for the solver belongs elsewhere.
class _LooseGame:
	# The work done so far, in link tests or their equal. On a board of one kind, levels rest on it.
	var work: float
	# How many tiles this game has freed.
	var freed: int
	# The kinds that have had tiles freed, in order, and again each time.
	var line: PackedInt32Array
	var position: _Position
	# Pairs that are known to be in no solution.
	var ruled_out: _PairStack
	var links: _Links
	var linked: _LinkedKinds
	var is_freed: Array
	# The kinds that may have a tile to free.
	var open: PackedInt32Array
	# A clock, which moves on with each cell that is freed and each new game.
	var cells_freed: int
	# For each kind, `cells_freed` when it was last tried. Until that grows, it has nothing more to free.
	var tried_at: PackedInt32Array

	func _init(p_position: _Position, p_ruled_out: _PairStack) -> void:
		work = 0.0
		freed = 0
		line = PackedInt32Array()
		open = PackedInt32Array()
		cells_freed = 0
		position = p_position
		ruled_out = p_ruled_out
		links = _Links.new(p_position.opening)
		linked = _LinkedKinds.new(p_position, links)
		is_freed = _Prelude.flags(p_position.roster.kind_of.size(), false)
		tried_at = _Prelude.ints(p_position.roster.count.size(), _UNTRIED)

	# Whether some tile could never go, even under the loose rule.
	func is_deadlocked() -> bool:
		var count: PackedInt32Array = position.roster.count
		var size: int = position.roster.size
		begin(_Prelude.flags(count.size(), true))
		return not frees(size)

	# Starts a game from the position as it stands.
	#
	# @param may_link False only for a kind that has no link in the position.
	func begin(may_link: Array) -> void:
		links.copy_from(position.links)
		linked.adopt(may_link.duplicate())
		is_freed.fill(false)
		freed = 0
		cells_freed += 1
		line = PackedInt32Array()
		open.resize(0)
		for kind: int in range(may_link.size()):
			if may_link[kind]:
				open.append(kind)

	# Plays on, and says whether so many tiles are freed in all before play sticks.
	func frees(tiles: int) -> bool:
		var at: int = 0
		var quiet: int = 0
		var by_column: _CellSet = linked.by_column
		var by_row: _CellSet = linked.by_row
		while freed < tiles and quiet < open.size():
			if at == open.size():
				at = 0
			var before: int = freed
			if tried_at[open[at]] == cells_freed or try_kind(open[at]):
				at += 1
				quiet += 1
			else:
				# `take_last`, written out.
				var last: int = open[open.size() - 1]
				open.resize(open.size() - 1)
				if at < open.size():
					open[at] = last
				quiet = 0
			if freed == before:
				continue
			quiet = 0
			# `catch_up`, written out.
			linked.test_ends(by_column, true, open)
			linked.test_ends(by_row, false, open)
		return freed >= tiles

	# Tries some kinds in turn. From here on no kind is spared: to watch costs more, once many tiles go.
	func follow(p_line: PackedInt32Array) -> void:
		var may_link: Array = linked.may_link
		for kind: int in range(may_link.size()):
			if not may_link[kind]:
				open.append(kind)
		linked.stop_watching()
		for kind: int in p_line:
			try_kind(kind)

	# Frees a tile for nothing, even one that has come back into play since the game began.
	func grant(tile: int) -> void:
		var kind: int = position.roster.kind_of[tile]
		linked.may_link[kind] = true
		tried_at[kind] = _UNTRIED
		if open.find(kind) < 0:
			open.append(kind)
		free_(tile)
		linked.catch_up(open)

	# Tries each pair of a kind that is not yet freed, and says whether a tile of it is left. A
	# `PairScan` would stop at every pair here, which makes a plain board a tenth slower to deal.
	func try_kind(kind: int) -> bool:
		var freed_: int = freed
		var roster: _Roster = position.roster
		var start: PackedInt32Array = roster.start
		var end: int = start[kind] + roster.count[kind]
		var is_left: bool = false
		var tests: int = 0
		tried_at[kind] = cells_freed
		var cell_of_tile: PackedInt32Array = position.cell_of_tile
		var right: PackedInt32Array = links.right
		var left: PackedInt32Array = links.left
		var bottom: PackedInt32Array = links.bottom
		var top: PackedInt32Array = links.top
		var order: PackedInt32Array = ruled_out.order
		var members: _IntMap = ruled_out.members
		var by_kind: PackedInt32Array = roster.by_kind
		for first: int in range(start[kind], end):
			var a: int = by_kind[first]
			for second: int in range(first + 1, end):
				var b: int = by_kind[second]
				if is_freed[a] and is_freed[b]:
					continue
				tests += 1
				# `linked`, written out.
				var a2: int = cell_of_tile[a]
				var b2: int = cell_of_tile[b]
				if (right[a2] - left[b2]) * (right[b2] - left[a2]) >= 0 and links.has_clear_column(a2, b2, maxi(left[a2], left[b2]), mini(right[a2], right[b2])) or (bottom[a2] - top[b2]) * (bottom[b2] - top[a2]) >= 0 and links.has_clear_row(a2, b2, maxi(top[a2], top[b2]), mini(bottom[a2], bottom[b2])):
					if order.size() > 0 and members.has(mini(a, b) * 32768 + maxi(a, b)):
						tried_at[kind] = _UNTRIED
					else:
						# `are_counterparts`, written out.
						var values: PackedInt32Array = position.whereabouts.values
						var kind2: int = values[a]
						var counterpart_of: int = 0
						if not position.opening["isPartnered"]:
							counterpart_of = kind2
						elif kind2 == _MOST_INT:
							counterpart_of = _EMPTY
						else:
							counterpart_of = kind2 + 1 if kind2 % 2 == 1 else kind2 - 1
						if values[b] == counterpart_of:
							free_(a)
							free_(b)
			if not is_freed[a]:
				is_left = true
		work += float(tests + _WORK_PER_FREED_CELL * (freed - freed_))
		if freed > freed_:
			line.append(kind)
		return is_left

	func free_pair(a: int, b: int, kind: int) -> void:
		# A pair may be ruled out now, and not after the position has gone further back.
		if ruled_out.has(a, b):
			tried_at[kind] = _UNTRIED
		elif position.are_counterparts(a, b):
			free_(a)
			free_(b)

	func free_(tile: int) -> void:
		if is_freed[tile]:
			return
		var cell: int = position.cell_of_tile[tile]
		is_freed[tile] = true
		freed += 1
		if not links.is_blocked[cell]:
			return
		cells_freed += 1
		links.set_(cell, false)
		# `note_freed`, written out.
		if linked.is_watching:
			linked.links.add_ends_through(cell, linked.by_column, linked.by_row)


# --- board/deal/deadlocks ---

# A loose game that frees this many tiles at one go seldom sticks later.
const _BREAKTHROUGH: int = 12


# Tells whether the loose game is lost at each step of a retreat from a dead end. The answers are
# those of a fresh game at each step, and come from far fewer link tests.
#
# Most steps leave the deadlock as it was. That shows in one generous game, begun at the dead end, in
# which every tile that comes back is freed for nothing: if even that sticks, a fresh one would.
class _Deadlocks:
	var position: _Position
	var game: _LooseGame
	var is_generous: bool
	# The line of the last game that was won. Most of it wins in the positions nearby.
	var last_win: PackedInt32Array

	func _init(p_position: _Position, ruled_out: _PairStack) -> void:
		is_generous = false
		last_win = PackedInt32Array()
		position = p_position
		game = _LooseGame.new(p_position, ruled_out)

	func begin_retreat(may_link: Array) -> void:
		game.begin(may_link)
		is_generous = true

	# Call this for each move that has been taken back.
	func note_return(pair: int) -> void:
		if not is_generous:
			return
		game.grant(_Pair.first_of(pair))
		game.grant(_Pair.second_of(pair))

	func is_deadlocked(may_link: Array) -> bool:
		var size: int = position.roster.size
		if is_generous and not game.frees(mini(size, game.freed + _BREAKTHROUGH)):
			return true
		is_generous = false
		game.begin(may_link)
		if not game.frees(mini(size, _BREAKTHROUGH)):
			return true
		game.follow(last_win)
		if not game.frees(size):
			return true
		last_win = game.line
		return false


# --- board/deal/careful-play ---

const _MOST_RUNS: int = 4
const _CAREFUL_PLAY_DEAD_ENDS_PER_RUN: int = 4
# With no more matches than this, to test them all costs less than to watch for new links.
const _CAREFUL_PLAY_FEW_MATCHES: int = 60


# Tries to win a shuffle on which moves keep, as it lies. It makes every safe move before it risks
# one, and at a dead end takes back risks until the position shows no deadlock. Each run begins with
# the kinds that the last was left with. It is not the solver, which may improve: this decides levels.
# So does its count of link tests, in which those that it spares count too.
class _CarefulPlay:
	# The moves so far, which win once `wins` has said so.
	var line: PackedInt32Array
	var position: _Position
	var scan: _PairScan
	var losers: _PairStack
	var risks: Array
	var linked: _LinkedKinds
	var kinds: PackedInt32Array

	func _init(p_position: _Position, random: _Random) -> void:
		line = PackedInt32Array()
		losers = _PairStack.new()
		risks = []
		position = p_position
		scan = _PairScan.new(p_position, "legal")
		kinds = _Order.indexes(p_position.roster.count.size())
		random.shuffle(kinds)
		linked = _LinkedKinds.new(p_position, p_position.links)
		# Until some kind is found to have no link, nothing is watched and every kind is tested.
		if p_position.opening["under"].size() > 0 or p_position.roster.matches <= 2 * _CAREFUL_PLAY_FEW_MATCHES:
			return
		for kind: int in kinds:
			linked.test(kind)

	func wins() -> bool:
		play_on()
		if position.roster.size == 0:
			return true
		var deadlocks: _Deadlocks = _Deadlocks.new(position, losers)
		for dead_ends: int in range(1, _MOST_RUNS * _CAREFUL_PLAY_DEAD_ENDS_PER_RUN):
			if risks.size() > 0 and dead_ends % _CAREFUL_PLAY_DEAD_ENDS_PER_RUN == 0:
				start_again()
			elif not retreats(deadlocks):
				return false
			play_on()
			if position.roster.size == 0:
				return true
		return false

	func play_on() -> void:
		play_safely()
		var pair: int = next_risk()
		while pair != _NO_PAIR:
			var may_link: Array = linked.may_link.duplicate()
			risks.append({"depth": line.size(), "losers": losers.size(), "mayLink": may_link})
			play(pair)
			play_safely()
			pair = next_risk()

	# As `play_safe_moves`, but it passes over the kinds that have no link, and watches for new ones.
	func play_safely() -> void:
		var spared: int = 0
		var kind: int = 0
		var count: PackedInt32Array = position.roster.count
		var may_link: Array = linked.may_link
		var quiet: int = 0
		while quiet < count.size():
			var pair: int = _SafeMoves.safe_pair(position, kind) if may_link[kind] else _NO_PAIR
			if pair != _NO_PAIR:
				play(pair)
				quiet = 0
				continue
			if not may_link[kind]:
				var tiles: int = count[kind]
				spared += tiles - 1 if tiles == 2 or tiles == 4 else 0
			kind = 0 if kind + 1 == count.size() else kind + 1
			quiet += 1
		position.link_tests += float(spared)

	func next_risk() -> int:
		var roster: _Roster = scan.position.roster
		var start: PackedInt32Array = roster.start
		var count: PackedInt32Array = position.roster.count
		var may_link: Array = linked.may_link
		var order: PackedInt32Array = losers.order
		var members: _IntMap = losers.members
		var count2: PackedInt32Array = roster.count
		var by_kind: PackedInt32Array = roster.by_kind
		for kind: int in kinds:
			if not may_link[kind] or count[kind] == 0:
				# The scan would have tested every two of its tiles.
				position.link_tests += float(count[kind] * count[kind] - count[kind] >> 1)
				continue
			# `over_kind`, written out.
			# `over`, written out.
			var first: int = start[kind]
			var end: int = start[kind] + count2[kind]
			scan.tiles = by_kind
			scan.first = first
			scan.second = first
			scan.end = end
			scan.next_kind = _MOST_INT
			var pair: int = scan.next()
			while pair != _NO_PAIR:
				# `has`, written out.
				var a: int = pair >> 15
				var b: int = pair % 32768
				if order.size() <= 0 or not members.has(mini(a, b) * 32768 + maxi(a, b)):
					return pair
				pair = scan.next()
		return _NO_PAIR

	func play(pair: int) -> void:
		var a: int = position.cell_of(_Pair.first_of(pair))
		var b: int = position.cell_of(_Pair.second_of(pair))
		position.play(pair)
		line.append(pair)
		if position.roster.matches <= _CAREFUL_PLAY_FEW_MATCHES:
			linked.stop_watching()
		if not linked.is_watching:
			return
		linked.note_freed(a)
		linked.note_freed(b)
		linked.catch_up(PackedInt32Array())
		linked.test(position.roster.kind_of[_Pair.first_of(pair)])

	# Takes back risks, and rules each out, until the position shows no deadlock or none is left.
	func retreats(deadlocks: _Deadlocks) -> bool:
		deadlocks.begin_retreat(linked.may_link)
		while risks.size() > 0:
			var risk: Dictionary = risks.pop_back()
			var undone: PackedInt32Array = line.slice(risk["depth"])
			back_to(risk)
			for pair: int in undone:
				deadlocks.note_return(pair)
			_SafeMoves.rule_out(position, losers, undone[0])
			if not deadlocks.is_deadlocked(linked.may_link):
				return true
		return false

	func back_to(risk: Dictionary) -> void:
		position.rewind(risk["depth"])
		line.resize(risk["depth"])
		losers.shrink_to(risk["losers"])
		linked.adopt(risk["mayLink"])

	# Goes back to before the first risk, and puts first the kinds that were left over.
	func start_again() -> void:
		var left: PackedInt32Array = PackedInt32Array()
		var gone: PackedInt32Array = PackedInt32Array()
		for kind: int in kinds:
			if position.roster.count[kind] > 0:
				left.append(kind)
			else:
				gone.append(kind)
		left.reverse()
		kinds = left + gone
		back_to(risks[0])
		risks.resize(0)


# --- board/obstacles/scatter ---
# Draws the places of a request's walls, gaps, stacks and ice.

class _Scatter:
	# For a board that is to keep what it has.
	static var NO_SCATTER: Dictionary = {
		"walls": 0,
		"gaps": 0,
		"gapCell": _EMPTY,
		"symmetry": "none",
		"stacks": 0,
		"ice": 0,
	}

	# The eight cells round one, in turn from above: the even ones share a side with it.
	static var RING_ROWS: PackedInt32Array = PackedInt32Array([-1, -1, 0, 1, 1, 1, 0, -1])

	static var RING_COLS: PackedInt32Array = PackedInt32Array([0, 1, 1, 1, 0, -1, -1, -1])

	# Refuses counts that the shape has no room for.
	static func refuse_scatter(shape: Dictionary, scatter: Dictionary) -> _Refusal:
		var walls: int = scatter["walls"]
		var gaps: int = scatter["gaps"]
		var stacks: int = scatter["stacks"]
		var ice: int = scatter["ice"]
		var symmetry: String = scatter["symmetry"]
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
		var field: Array = ["walls" if walls % 2 == 1 or gaps == 0 else "gaps"]
		var taken: int = walls + gaps
		var open: int = list_open_cells(shape).size()
		if taken > open:
			return _CoreRefusal.impossible("no-room-beside-drawn", {"taken": taken, "most": open}, [field])
		if symmetry == "none":
			return null
		var is_mirror: bool = symmetry == "mirror"
		var middles: int = list_middles(shape, symmetry).size()
		if walls % 2 + gaps % 2 > middles:
			var reason: String = "odd-mirror" if is_mirror else "odd-rotation"
			return _CoreRefusal.impossible(reason, {"field": field.duplicate()}, [field, ["symmetry"]])
		var most: int = list_image_pairs(shape, symmetry).size() + middles
		if taken <= most:
			return null
		var cramped: String = "no-room-to-mirror" if is_mirror else "no-room-to-rotate"
		return _CoreRefusal.impossible(cramped, {"taken": taken, "most": most}, [field, ["symmetry"]])

	# The shape with walls, gaps and stacks at random places.
	static func scatter_on(shape: Dictionary, scatter: Dictionary, random: _Random) -> Dictionary:
		return scatter_stacks(scatter_walls(shape, scatter, random), scatter["stacks"], random)

	static func scatter_walls(shape: Dictionary, scatter: Dictionary, random: _Random) -> Dictionary:
		var walls: int = scatter["walls"]
		var gaps: int = scatter["gaps"]
		var gap_cell: int = scatter["gapCell"]
		var symmetry: String = scatter["symmetry"]
		if walls + gaps == 0:
			return shape
		var cells: PackedInt32Array = shape["cells"].duplicate()
		var grid: Dictionary = _Grid.with_cells(shape, cells)
		var places: PackedInt32Array = list_open_cells(shape) if symmetry == "none" else list_middles(shape, symmetry)
		random.shuffle(places)
		if symmetry == "none":
			place_groups(grid, cells, places, 1, walls, _WALL)
			place_groups(grid, cells, places, 1, gaps, gap_cell)
			return grid
		# An odd one goes in the middle, whose other cells then count two at a time like the rest.
		place_groups(grid, cells, places, 1, walls % 2, _WALL)
		place_groups(grid, cells, places, 1, gaps % 2, gap_cell)
		var middles: PackedInt32Array = PackedInt32Array()
		for cell: int in places:
			if cells[cell] > _EMPTY:
				middles.append(cell)
		places = shuffle_in_twos(PackedInt32Array(list_image_pairs(shape, symmetry)) + middles, random)
		place_groups(grid, cells, places, 2, walls >> 1, _WALL)
		place_groups(grid, cells, places, 2, gaps >> 1, gap_cell)
		return grid

	# A blank board with a second blank beneath some of its tiles.
	static func scatter_stacks(blank: Dictionary, stacks: int, random: _Random) -> Dictionary:
		if stacks == 0:
			return blank
		var under: PackedInt32Array = _Prelude.ints(blank["cells"].size(), _EMPTY)
		for cell: int in draw_cells(_Grid.list_tile_cells(blank), stacks, random):
			under[cell] = _BLANK
		return _Grid.with_layers(blank, blank["cells"], under, blank["frozen"])

	# `count` of the cells, or as many as there are, in rising order.
	static func draw_cells(cells: PackedInt32Array, count: int, random: _Random) -> PackedInt32Array:
		var left: PackedInt32Array = cells.duplicate()
		var drawn: PackedInt32Array = PackedInt32Array()
		while drawn.size() < count and left.size() > 0:
			var at: int = random.below(left.size())
			drawn.append(left[at])
			left[at] = left[left.size() - 1]
			left.resize(left.size() - 1)
		drawn.sort()
		return drawn

	# Puts `value` on `count` groups of `size` places that still hold tiles. A wall is put where it may
	# shut tiles in only once no other place is left.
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

	# Whether a wall here would part some of the cell's neighbours, as far as the ring round it shows.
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
		var row: int = centre_row + RING_ROWS[place]
		var col: int = centre_col + RING_COLS[place]
		if row < 0 or row >= grid["rows"] or col < 0 or col >= grid["cols"]:
			return grid["border"]
		return grid["cells"][row * grid["cols"] + col] != _WALL

	# The open cells that are their own image.
	static func list_middles(shape: Dictionary, symmetry: String) -> PackedInt32Array:
		var middles: PackedInt32Array = PackedInt32Array()
		for cell: int in list_open_cells(shape):
			if image_of(shape, cell, symmetry) == cell:
				middles.append(cell)
		return middles

	# Each open cell whose image comes later and is open too, followed by that image.
	static func list_image_pairs(shape: Dictionary, symmetry: String) -> PackedInt32Array:
		var open: PackedInt32Array = list_open_cells(shape)
		var is_open_cell: Array = _Prelude.flags(shape["cells"].size(), false)
		for cell: int in open:
			is_open_cell[cell] = true
		var pairs: PackedInt32Array = PackedInt32Array()
		for cell: int in open:
			var image: int = image_of(shape, cell, symmetry)
			if image <= cell or not is_open_cell[image]:
				continue
			pairs.append(cell)
			pairs.append(image)
		return pairs

	# The cell that a symmetry makes the same as this one.
	static func image_of(grid: Dictionary, cell: int, symmetry: String) -> int:
		if symmetry == "none":
			return cell
		if symmetry == "rotate":
			return grid["cells"].size() - 1 - cell
		return cell + grid["cols"] - 1 - 2 * (cell % grid["cols"])

	# The tile cells that may become walls or gaps: those with no ice or stack drawn on them.
	static func list_open_cells(shape: Dictionary) -> PackedInt32Array:
		var cells: PackedInt32Array = shape["cells"].duplicate()
		for cell: int in shape["frozen"]:
			cells[cell] = _EMPTY
		for cell: int in range(shape["under"].size()):
			if shape["under"][cell] != _EMPTY:
				cells[cell] = _EMPTY
		return _Grid.list_tile_cells(_Grid.with_cells(shape, cells))

	static func shuffle_in_twos(cells: PackedInt32Array, random: _Random) -> PackedInt32Array:
		var order: PackedInt32Array = _Order.indexes(cells.size() >> 1)
		random.shuffle(order)
		var shuffled: PackedInt32Array = PackedInt32Array()
		for at: int in order:
			shuffled.append(cells[2 * at])
			shuffled.append(cells[2 * at + 1])
		return shuffled

	# The options whose counts change how many tiles there are, or where, and that are above 0.
	static func counts_given(scatter: Dictionary) -> Array:
		var fields: Array = []
		if scatter["walls"] > 0:
			fields.append(["walls"])
		if scatter["gaps"] > 0:
			fields.append(["gaps"])
		if scatter["stacks"] > 0:
			fields.append(["stacks"])
		return fields


# --- board/obstacles/freezing ---
# Two ways to freeze tiles so that a board can still be won.

class _Freezing:
	# Freezes tiles of a dealt board that `pairs` thaw before they play them, if there are enough.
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

	# Freezes tiles of a blank board at random, but for two that are linked, for a dealer to start on.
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


# --- board/rules/referee ---
# Judges the moves that a player or a stored solution claims.

class _Referee:
	# The tiles in two cells, if they would go together given a path.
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

	# The tiles in two cells, if they are a legal move.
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

	# Plays a claimed solution as far as it is legal, and puts the tiles back.
	static func replay(position: _Position, solution: Array) -> Dictionary:
		var mark: int = position.mark()
		var result: Dictionary = play_out(position, solution)
		position.rewind(mark)
		return result

	# As `replay`, but it leaves the position where the moves lead.
	static func play_out(position: _Position, solution: Array) -> Dictionary:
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
		return result

	# The cells that `pairs` are in as each comes to be played. Puts the tiles back.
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
	# Numbers the regions that walls cut a board into, and gives the region of each cell. Neither a
	# path nor a sliding tile ever leaves its region. The border joins all that touch it.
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

	# Refuses a board with a region whose tiles, those beneath included, are odd in number.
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


# --- board/deal/sightlines ---

# Which cells a path could join if the board held nothing but its walls.
class _Sightlines:
	var links: _Links

	func _init(grid: Dictionary) -> void:
		links = _Links.new(_Grid.with_cells(grid, _Grid.replace_tiles(grid["cells"], _EMPTY)))

	func joins(a: int, b: int) -> bool:
		return links.linked(a, b)


# --- board/deal/members ---

# The cells that a matching pairs up.
class _Members:
	var count: int
	# In rising order, among a few cells that have left.
	var listed: PackedInt32Array
	var is_member: Array
	var is_listed: Array

	func _init(cells: int) -> void:
		count = 0
		listed = PackedInt32Array()
		is_member = _Prelude.flags(cells, false)
		is_listed = _Prelude.flags(cells, false)

	func has(cell: int) -> bool:
		return is_member[cell]

	func set_(cell: int, p_is_member: bool) -> void:
		count += int(p_is_member) - int(is_member[cell])
		is_member[cell] = p_is_member
		if p_is_member and not is_listed[cell]:
			list(cell)

	# Strikes off the cells that have left, once they are a fifth of the list.
	func tidy() -> void:
		if 4 * listed.size() <= 5 * count:
			return
		var kept: PackedInt32Array = PackedInt32Array()
		for cell: int in listed:
			is_listed[cell] = is_member[cell]
			if is_member[cell]:
				kept.append(cell)
		listed = kept

	func list(cell: int) -> void:
		var listed_: PackedInt32Array = listed
		is_listed[cell] = true
		listed_.append(cell)
		var at: int = listed_.size() - 1
		while at > 0 and listed_[at - 1] > cell:
			_Order.swap_items(listed_, at - 1, at)
			at -= 1


# --- board/deal/matching ---

# A cell's part in the tree of one search.
const _UNSEEN: int = 0
const _OUTER: int = 1
const _INNER: int = 2


# Pairs up as many of a set of cells as sightlines allow, and mends the pairs as cells come and go
# (Jack Edmonds's blossom algorithm).
class _Matching:
	# Counts the cells that searches have started from or passed through.
	var visits: int
	var sightlines: _Sightlines
	var members: _Members
	var mate: PackedInt32Array
	# The changes since the last `commit`.
	var undos: Array
	# The tree of one search. Only the cells in `seen` differ from their first values.
	var label: PackedInt32Array
	var came_from: PackedInt32Array
	var base: PackedInt32Array
	var seen: PackedInt32Array
	var queue: PackedInt32Array
	# For each base, the last climb towards the root that passed it.
	var passed_by: PackedInt32Array
	var climbs: int

	func _init(p_sightlines: _Sightlines, cells: int) -> void:
		visits = 0
		undos = []
		seen = PackedInt32Array()
		queue = PackedInt32Array()
		climbs = 0
		sightlines = p_sightlines
		members = _Members.new(cells)
		mate = _Prelude.ints(cells, _NO_CELL)
		label = _Prelude.ints(cells, _UNSEEN)
		came_from = _Prelude.ints(cells, _NO_CELL)
		base = _Order.indexes(cells)
		passed_by = _Prelude.ints(cells, 0)

	func has(cell: int) -> bool:
		return members.has(cell)

	# `NO_CELL` if it has none.
	func mate_of(cell: int) -> int:
		return mate[cell]

	func is_single(cell: int) -> bool:
		return members.has(cell) and mate[cell] == _NO_CELL

	func add(cell: int) -> void:
		change(cell, _NO_CELL, true)

	# Takes a cell out, which leaves its mate single.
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
		members.tidy()

	# Takes back every change since the last `commit`.
	func revert() -> void:
		while undos.size() > 0:
			var the_undo: Dictionary = undos.pop_back()
			var cell: int = the_undo["cell"]
			var mate_: int = the_undo["mate"]
			var is_member: bool = the_undo["isMember"]
			assign(cell, mate_, is_member)

	# Gives each single cell in turn a mate, re-pairing others as needed. If that fails with no limit
	# on visits, no matching pairs every cell.
	#
	# @param singles Every cell that is single.
	func augment(singles: PackedInt32Array, most_visits: int) -> void:
		var goals: PackedInt32Array = singles.duplicate()
		goals.sort()
		goals.reverse()
		for root: int in singles:
			if not is_single(root):
				continue
			# The lowest goals are taken first, and every later search would pass over them.
			while not is_single(goals[goals.size() - 1]):
				goals.resize(goals.size() - 1)
			mark(root, _OUTER)
			search(goals, mini(most_visits, members.count))
			forget_tree()

	func forget_tree() -> void:
		for cell: int in seen:
			label[cell] = _UNSEEN
			base[cell] = cell
		seen.resize(0)
		queue.resize(0)

	# Visits the queue until a cell has a goal in sight, and grows the tree from each that has none.
	func search(goals: PackedInt32Array, most_visits: int) -> void:
		var will_succeed: bool = false
		var at: int = 0
		while at < queue.size() and at < most_visits:
			var outer: int = queue[at]
			var goal: int = goal_in_sight(outer, goals)
			visits += 1
			if goal != _NO_CELL:
				flip_path(outer, goal)
				return
			for other: int in members.listed:
				if not members.has(other) or other == outer or not sightlines.joins(outer, other):
					continue
				grow(outer, other)
				# Growing is the dear part. Once all that will be visited are queued, the outcome is known.
				if not will_succeed and queue.size() >= most_visits:
					will_succeed = sees_any(_Prelude.slice(queue, at + 1, most_visits), goals)
					if not will_succeed:
						visits += most_visits - at - 1
						return
			at += 1

	# The lowest single cell in sight, other than the root, among some in falling order; or `NO_CELL`.
	func goal_in_sight(cell: int, goals: PackedInt32Array) -> int:
		var root: int = queue[0]
		for at: int in range(goals.size() - 1, -1, -1):
			var goal: int = goals[at]
			if goal != root and is_single(goal) and sightlines.joins(cell, goal):
				return goal
		return _NO_CELL

	func sees_any(cells: PackedInt32Array, goals: PackedInt32Array) -> bool:
		for cell: int in cells:
			if goal_in_sight(cell, goals) != _NO_CELL:
				return true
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
		climbs += 1
		# Climbing from both ends in turn costs no more than the blossom that it finds.
		var climbers: PackedInt32Array = PackedInt32Array([a, b])
		var turn: int = 1
		while true:
			turn = 1 - turn
			if climbers[turn] == _NO_CELL:
				continue
			var base_: int = base_of(climbers[turn])
			if passed_by[base_] == climbs:
				return base_
			passed_by[base_] = climbs
			climbers[turn] = _NO_CELL if mate[base_] == _NO_CELL else came_from[mate[base_]]
		return 0  # Never reached.

	# Folds one side of an odd cycle into its base, so that the path may run round it either way.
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

	func change(cell: int, p_mate: int, is_member: bool) -> void:
		undos.append({"cell": cell, "mate": mate[cell], "isMember": members.has(cell)})
		assign(cell, p_mate, is_member)

	func assign(cell: int, p_mate: int, is_member: bool) -> void:
		mate[cell] = p_mate
		members.set_(cell, is_member)


# --- board/deal/wall-guard ---

# How far to look for a new mate before judging a move too risky.
const _VISITS_PER_MOVE: int = 24


# Steers a deal among walls. Walls can leave the last tiles out of each other's sight, so the
# guard keeps a mate in sight for every occupied cell, and turns down moves that would strand one.
class _WallGuard:
	# The occupied cells that have no mate.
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

	# How many cells the judging of moves has visited.
	func visits() -> int:
		return matching.visits - set_up_visits

	# A tile and its mate, if a path joins them now.
	func linked_mates(position: _Position, tile: int) -> int:
		var mate: int = matching.mate_of(position.cell_of(tile))
		if mate == _NO_CELL:
			return _NO_PAIR
		var other: int = position.tile_at(mate)
		return _Pair.pair_of(tile, other) if position.linked(tile, other) else _NO_PAIR

	# Whether playing a pair strands no more cells. If so, the guard moves on to the position after
	# it, and the caller must play it next.
	func admits(position: _Position, pair: int) -> bool:
		var stranded_: PackedInt32Array = mend(follow(position, pair), _VISITS_PER_MOVE)
		if stranded_.size() > stranded.size():
			matching.revert()
			return false
		matching.commit()
		stranded = stranded_
		return true

	# Moves on to the position after a pair that the caller will play, whatever it strands.
	func allow(position: _Position, pair: int) -> void:
		stranded = mend(follow(position, pair), _MOST_INT)
		matching.commit()

	# Makes the members those cells that a move leaves occupied. Returns any that may be single.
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

	# Finds mates for those of `cells` that are single, and returns the ones that stay so.
	func mend(cells: PackedInt32Array, most_visits: int) -> PackedInt32Array:
		var singles: PackedInt32Array = singles_among(cells)
		matching.augment(singles, most_visits)
		return singles_among(singles)

	func singles_among(cells: PackedInt32Array) -> PackedInt32Array:
		var singles: PackedInt32Array = PackedInt32Array()
		for cell: int in cells:
			if matching.is_single(cell):
				singles.append(cell)
		return singles


# --- board/deal/work ---
# The generator's prices, in link tests or their equal. Its budgets are counted in this work and never
# by a clock, so the prices decide levels. They are charged for what is asked of a position, however
# it answers, which leaves the link test and the solver free to improve.

const _PER_TILE_MOVED: int = 4
const _PER_GUARD_VISIT: int = 32
const _PER_CELL_SET_UP: int = 16
const _PER_SEARCH_STEP: int = 256


class _Work:
	static func work_of_play(position: _Position) -> float:
		return position.link_tests + _PER_TILE_MOVED * position.tiles_moved

	static func work_of_guarding(visits: float) -> float:
		return _PER_GUARD_VISIT * visits

	# For setting up a deal and its player.
	static func work_of_set_up(cells: int) -> float:
		return float(_PER_CELL_SET_UP * cells)

	# For storing a position, or looking it up.
	static func work_of_remembering(cells: int) -> float:
		return float(cells >> 2)

	# The steps of the last-resort search: one for each move tried, and more for other work.
	static func search_steps(moves_tried: int, work: float) -> int:
		return moves_tried + floori(work / _PER_SEARCH_STEP)


# --- board/deal/last-resort/blank-walk ---

# How many rows and columns away to look for a tile's partner, before looking everywhere.
const _REACH: int = 7
# How near to the last move a new link is likely to begin, and how many tiles there to try.
const _BLANK_WALK_NEAR: int = 1
const _ANCHORS: int = 4
# The most pairs to draw in search of a move. With `FEW_TILES` or fewer, all are tried instead.
const _MOST_DRAWS: int = 256
const _DRAWS_AT_ONCE: int = 32
const _FEW_TILES: int = 8


# Plays one game on a blank board, whose tiles are all alike, so that any link is a move.
class _BlankWalk:
	var position: _Position
	var solution: Array
	var random: _Random
	var guard: _WallGuard
	var last_pair: int
	# The position's mark before the last move.
	var last_mark: int

	func _init(blank: Dictionary, p_random: _Random, p_guard: _WallGuard) -> void:
		solution = []
		last_pair = _NO_PAIR
		last_mark = 0
		position = _Position.new(blank)
		random = p_random
		guard = p_guard

	# Whether it cleared the board. It fails only where walls leave no two tiles linked.
	func run() -> bool:
		while position.roster.size > 0:
			var pair: int = drawn_link() if position.roster.size > _FEW_TILES else first_link()
			if pair == _NO_PAIR:
				pair = new_link()
			if pair == _NO_PAIR:
				pair = admitted_link()
			if pair == _NO_PAIR:
				pair = any_link()
			if pair == _NO_PAIR:
				return false
			solution.append(position.move_of(pair))
			last_pair = pair
			last_mark = position.mark()
			position.play(pair)
		return true

	# Whether the guard, if there is one, lets this pair be played. If so, it must be.
	func admits(pair: int) -> bool:
		return guard == null or guard.admits(position, pair)

	func drawn_link() -> int:
		var roster: _Roster = position.roster
		var rounds: int = ceili(float(mini(roster.matches, _MOST_DRAWS)) / _DRAWS_AT_ONCE)
		for _draws: int in range(rounds * _DRAWS_AT_ONCE):
			var tile: int = roster.by_kind[random.below(roster.size)]
			var twin: int = roster.draw_twin(tile, random)
			if position.linked(tile, twin) and admits(_Pair.pair_of(tile, twin)):
				return _Pair.pair_of(tile, twin)
		return _NO_PAIR

	func first_link() -> int:
		var scan: _PairScan = _PairScan.new(position, "legal")
		scan.over_kind(0)
		var pair: int = scan.next()
		while pair != _NO_PAIR:
			if admits(pair):
				return pair
			pair = scan.next()
		return _NO_PAIR

	# A link that the last move opened.
	func new_link() -> int:
		var last_pair_: int = last_pair
		if last_pair_ == _NO_PAIR:
			return _NO_PAIR
		var the_move: Dictionary = solution[solution.size() - 1]
		var a: int = the_move["a"]
		var b: int = the_move["b"]
		var anchors: PackedInt32Array = PackedInt32Array(tiles_around(a, _BLANK_WALK_NEAR)) + PackedInt32Array(tiles_around(b, _BLANK_WALK_NEAR))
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
			if admits(link):
				return link
			at += 1
		return _NO_PAIR

	# From a random tile on, tries a link from each to a tile nearby, and then to its mate.
	func admitted_link() -> int:
		var roster: _Roster = position.roster
		var first: int = random.below(roster.size)
		var at: int = 0
		while at < roster.size:
			var tile: int = roster.tiles[(first + at) % roster.size]
			var partners: PackedInt32Array = linked_around(tile)
			if partners.size() > 0:
				var near: int = _Pair.pair_of(tile, partners[random.below(partners.size())])
				if admits(near):
					return near
			if guard == null:
				at += 1
				continue
			var mates: int = guard.linked_mates(position, tile)
			if mates != _NO_PAIR and admits(mates):
				return mates
			at += 1
		return _NO_PAIR

	# Any two tiles that are linked, however far apart, and whatever the guard thinks of them.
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


# --- board/deal/last-resort/lost-blanks ---

const _MOST_CELLS: int = 16777216
const _LOST_BLANKS_NOT_STORED: int = -1


# The positions of a blank board that the last resort has proved lost. Of two with one hash, only
# the later is kept, and a full store starts again: so the hash and the size decide levels too.
class _LostBlanks:
	var work: float
	var position: _Position
	var cells: int
	var offsets: _IntMap
	# Which cells hold a tile in each stored position, and after them in the current one.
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

	# Returns a hash of the copy.
	func copy_current() -> int:
		var hash_: int = 0
		for cell: int in range(cells):
			var held: int = 0 if position.tile_at(cell) == _NO_TILE else 1
			store.set_(used + cell, held)
			hash_ = _Prelude.stir(hash_, held)
		work += _Work.work_of_remembering(cells)
		return floori(hash_ / 4.0)


# --- board/deal/last-resort/clearing-search ---

const _CLEARING_SEARCH_BUDGET: int = 100000
# With more pairs of tiles than this, a deadlock is too rare and too slow to look for.
const _CLEARING_SEARCH_DEADLOCK_MATCHES: int = 4096
# The shortest run gives up after this many dead ends.
const _CLEARING_SEARCH_DEAD_ENDS_PER_RUN: int = 16


# Searches for an order in which to clear a blank board, whose tiles are all alike. The order that it
# finds decides a level, so it is not the solver, which may improve. That one explains the method.
class _ClearingSearch:
	# The clearing, once the verdict is `solvable`.
	var line: PackedInt32Array
	var position: _Position
	var random: _Random
	var lost: _LostBlanks
	var ruled_out: _PairStack
	var loose: _LooseGame
	var order: PackedInt32Array
	var moves_tried: int

	func _init(p_position: _Position) -> void:
		line = PackedInt32Array()
		random = _Random.new("", "solve")
		ruled_out = _PairStack.new()
		moves_tried = 0
		position = p_position
		lost = _LostBlanks.new(p_position)
		loose = _LooseGame.new(p_position, ruled_out)
		order = _Order.indexes(p_position.roster.size)

	func decide() -> String:
		var runs: int = 0
		while true:
			runs += 1
			var verdict: String = run(_CLEARING_SEARCH_DEAD_ENDS_PER_RUN * _Restarts.scale_of_attempt(runs))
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
				position.play(pair)
				line.append(pair)
				stack.append(enter())
				continue
			if not fork["wasKnownLost"]:
				# The later shuffles, and so the levels, depend on this draw.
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
			_SafeMoves.play_safe_moves(position, line)
		var scan: _PairScan = _PairScan.new(position, "legal")
		scan.over(order, 0, order.size())
		var was_known_lost: bool = lost.has_current()
		return {
			"mark": position.mark(),
			"depth": line.size(),
			"ruledOut": ruled_out.size(),
			"wasKnownLost": was_known_lost,
			"hasMoves": not was_known_lost,
			"scan": scan,
		}

	func next_pair(fork: Dictionary) -> int:
		var scan: _PairScan = fork["scan"]
		var pair: int = scan.next()
		while pair != _NO_PAIR:
			if not ruled_out.has(_Pair.first_of(pair), _Pair.second_of(pair)):
				return pair
			pair = scan.next()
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
		if roster.matches <= _CLEARING_SEARCH_DEADLOCK_MATCHES and loose.is_deadlocked():
			fork["hasMoves"] = false

	func is_spent() -> bool:
		var work: float = _Work.work_of_play(position) + loose.work + lost.work
		return _Work.search_steps(moves_tried, work) >= _CLEARING_SEARCH_BUDGET


# --- board/deal/last-resort/last-resort ---
# For walls that the dealer's own walks could not get round. Its draws decide levels.

const _LAST_RESORT_FREE_WALKS: int = 3
const _LAST_RESORT_GUARDED_WALKS: int = 24
const _GUARDED_WORK: float = 20000000.0


class _LastResort:
	# Moves that clear a blank board, by ever more careful methods: free walks, guarded walks, and a
	# search. A refusal says only what the walls do, and is for the caller to word.
	static func clear_as_last_resort(blank: Dictionary, random: _Random) -> Variant:
		var tiles: int = _Grid.count_tiles(blank["cells"])
		for _walks: int in range(_LAST_RESORT_FREE_WALKS):
			skip_shuffle(tiles, random)
			var walk: _BlankWalk = _BlankWalk.new(blank, random, null)
			if walk.run():
				return walk.solution
		var shut_in: _Refusal = _Regions.refuse_odd_region(blank)
		if shut_in != null:
			return shut_in

		var sightlines: _Sightlines = _Sightlines.new(blank)
		var work: float = 0.0
		var leftover: int = 0
		var walks: int = 0
		while walks < _LAST_RESORT_GUARDED_WALKS and work < _GUARDED_WORK:
			var guard: _WallGuard = _WallGuard.new(blank, sightlines)
			# Under gravity a stranded tile may yet slide into sight of another.
			if guard.stranded.size() > 0 and _Grid.is_still(blank):
				return _CoreRefusal.impossible("no-partner", {"cell": _Grid.name_cell(blank, guard.stranded[0])}, [])
			skip_shuffle(tiles, random)
			var walk: _BlankWalk = _BlankWalk.new(blank, random, guard)
			if walk.run():
				return walk.solution
			work += _Work.work_of_play(walk.position) + _Work.work_of_guarding(float(guard.visits()))
			leftover = walk.position.roster.tiles[0]
			walks += 1

		var position: _Position = _Position.new(blank)
		var cell: Dictionary = _Grid.name_cell(blank, position.cell_of(leftover))
		var search: _ClearingSearch = _ClearingSearch.new(position)
		var verdict: String = search.decide()
		if verdict == "unsolvable":
			return _CoreRefusal.impossible("always-stranded", {"cell": cell}, [])
		if verdict == "undecided":
			return _CoreRefusal.gave_up("stranded-so-far", {"cell": cell}, [])
		skip_shuffle(tiles >> 1, random)
		return _Referee.moves_of(position, search.line)

	# Blanks need no shuffling, but the levels of every seed depend on the draws that one makes.
	static func skip_shuffle(count: int, random: _Random) -> void:
		random.shuffle(_Order.indexes(count))


# --- board/deal/dominoes ---

class _Dominoes:
	# Pairs of tiles side by side, which share no tile and leave few over. Two stacks side by side give
	# a second pair beneath.
	#
	# @param pass The first packing, if tiles slide. Only a pair in one of its stretches falls as one.
	# @param aligned How many pairs in a hundred lie that way where both ways are open; or, with no
	# `pass`, stand upright.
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
			var stands: bool = can_stand and random.below(100) < upright_odds(blank, pass_, cell, aligned) if can_lie else true
			var other: int = below if stands else cell + 1
			is_used[other] = true
			dominoes.append(_Pair.pair_of(tile_at[cell], tile_at[other]))
			if beneath_at[cell] != _NO_TILE and beneath_at[other] != _NO_TILE:
				dominoes.append(_Pair.pair_of(beneath_at[cell], beneath_at[other]))
			cell += 1
		return dominoes

	# In a hundred. Where a pair falls as one neither way, it lies flat, and spoils no other row; but a
	# drawn gravity may have wide fields of such cells, which would all be stripes.
	static func upright_odds(blank: Dictionary, pass_: _Pass, cell: int, aligned: int) -> int:
		if pass_ == null or pass_.joins(cell, cell + blank["cols"]):
			return aligned
		if pass_.joins(cell, cell + 1):
			return 100 - aligned
		return 50 if blank["gravityMap"].size() > 0 else 0


# --- board/deal/spread ---

const _MOST_TWINS_SEEN: int = 2000000
# What a twin in the same cell adds to a piece's crowding, of which one further off adds a part.
const _CROWDING: int = 5040


# Pushes twins apart, among pieces that lie in given cells: tiles, or whole dominoes.
class _Spread:
	var row_of: PackedInt32Array
	var col_of: PackedInt32Array

	func _init(cell_of: PackedInt32Array, cols: int) -> void:
		row_of = PackedInt32Array()
		col_of = PackedInt32Array()
		for cell: int in cell_of:
			row_of.append(cell / cols)
			col_of.append(cell % cols)

	# Tries so many swaps of two pieces' kinds, and keeps those that leave twins less crowded.
	func part(roster: _Roster, tries: int, random: _Random) -> void:
		var size: int = roster.size
		var matches: int = roster.matches
		var swaps: int = mini(tries, _MOST_TWINS_SEEN / (1 + 4 * matches / size))
		var first: int = random.below(size)
		for swap: int in range(swaps):
			var a: int = (first + swap) % size
			var b: int = random.below(size)
			if relief(roster, a, b) + relief(roster, b, a) > 0:
				roster.swap_kinds(a, b)

	# How much less crowded by its twins a piece would be in the place of another.
	func relief(roster: _Roster, piece: int, place: int) -> int:
		var by_kind: PackedInt32Array = roster.by_kind
		var start: PackedInt32Array = roster.start
		var count: PackedInt32Array = roster.count
		var kind_of: PackedInt32Array = roster.kind_of
		var first: int = start[kind_of[piece]]
		var relief_: int = 0
		for at: int in range(first, first + count[kind_of[piece]]):
			var twin: int = by_kind[at]
			if twin == piece:
				continue
			var now: int = absi(row_of[twin] - row_of[piece]) + absi(col_of[twin] - col_of[piece])
			var moved: int = absi(row_of[twin] - row_of[place]) + absi(col_of[twin] - col_of[place])
			relief_ += _CROWDING / (now + 1) - _CROWDING / (moved + 1)
		return relief_


# --- board/deal/layout ---

# The range of spacings, in which 0 is a fair shuffle. Below it, so many thousandths of the pairs
# are dominoes, and past them all, more of those fall as one. Above it, twins are pushed apart.
const _CLOSEST: int = -1150
const _FURTHEST: int = 1000
const _ALL_DOMINOES: int = -1000
# Under gravity, the dominoes in a hundred that fall as one. With more, a board looks sorted.
const _USUALLY_ALIGNED: int = 75
# With all of them, every seed would give the same stripes.
const _MOST_ALIGNED: int = 96
# The swaps tried for each tile at the furthest spacing, and for each brick.
const _SWAPS_PER_TILE: int = 4
const _SWAPS_PER_BRICK: int = 24
const _UNLAID: int = -1


# Lays tiles on one blank board, with twins as close together or as far apart as is asked.
class _Layout:
	var whereabouts: _Whereabouts
	# Set before the first layout, if at all.
	var grain: String
	var blank: Dictionary
	var random: _Random
	# The kind of each pair of tiles, from 0 to `kinds - 1`.
	var pairs: PackedInt32Array
	var kinds: int
	# Made when a spacing first needs them.
	var pass_: _Pass
	var spread: _Spread

	func _init(
		p_blank: Dictionary,
		p_pairs: PackedInt32Array,
		p_kinds: int,
		p_random: _Random
	) -> void:
		grain = "any"
		pass_ = null
		spread = null
		whereabouts = _Whereabouts.new(p_blank)
		blank = p_blank
		random = p_random
		pairs = p_pairs
		kinds = p_kinds

	# The kind of each tile.
	func lay(spacing: int) -> PackedInt32Array:
		var kind_of: PackedInt32Array = _Prelude.ints(2 * pairs.size(), _UNLAID)
		var left: PackedInt32Array = pairs.duplicate()
		if spacing < 0:
			var dominoes_: PackedInt32Array = dominoes(spacing)
			var wanted: int = (left.size() * -spacing + 500) / 1000
			if wanted < dominoes_.size():
				dominoes_.resize(wanted)
			random.shuffle(left)
			var kinds_: PackedInt32Array = PackedInt32Array()
			while kinds_.size() < dominoes_.size():
				kinds_.append(_Prelude.take_last(left))
			if grain != "any" and kinds_.size() > 0:
				part_bricks(dominoes_, kinds_)
			for at: int in range(kinds_.size()):
				var first: int = _Pair.first_of(dominoes_[at])
				var second: int = _Pair.second_of(dominoes_[at])
				kind_of[first] = kinds_[at]
				kind_of[second] = kinds_[at]
		var loose: PackedInt32Array = left + left
		random.shuffle(loose)
		for tile: int in range(kind_of.size()):
			if kind_of[tile] == _UNLAID:
				kind_of[tile] = _Prelude.take_last(loose)
		if spacing > 0:
			part_tiles(kind_of, spacing)
		return kind_of

	# Places for dominoes, in a random order.
	func dominoes(spacing: int) -> PackedInt32Array:
		if pass_ == null and grain == "any":
			var passes: Array = _RulesPass.passes_of(blank, 0)
			if passes.size() > 0:
				pass_ = passes[0]
		var dominoes_: PackedInt32Array = _Dominoes.cover_with_dominoes(blank, whereabouts, pass_, aligned(spacing), random)
		random.shuffle(dominoes_)
		return dominoes_

	func aligned(spacing: int) -> int:
		if grain != "any":
			return 100 if grain == "upright" else 0
		if pass_ == null:
			return 50
		var beyond: int = maxi(0, _ALL_DOMINOES - spacing)
		return _USUALLY_ALIGNED + beyond * (_MOST_ALIGNED - _USUALLY_ALIGNED) / (_ALL_DOMINOES - _CLOSEST)

	# Keeps the bricks of a kind far apart, as a pair that is taken from two of them puts all the
	# rest out of step.
	func part_bricks(bricks: PackedInt32Array, p_kinds: PackedInt32Array) -> void:
		var cells: PackedInt32Array = PackedInt32Array()
		for brick: int in bricks:
			cells.append(whereabouts.cell_of[_Pair.first_of(brick)])
		var spread_: _Spread = _Spread.new(cells, blank["cols"])
		spread_.part(_Roster.new(p_kinds, kinds), _SWAPS_PER_BRICK * p_kinds.size(), random)

	func part_tiles(kind_of: PackedInt32Array, spacing: int) -> void:
		var spread_: _Spread = spread if spread != null else _Spread.new(whereabouts.cell_of, blank["cols"])
		spread = spread_
		var tries: int = kind_of.size() * _SWAPS_PER_TILE * spacing / _FURTHEST
		spread_.part(_Roster.new(kind_of, kinds), tries, random)


# --- board/deal/tiles ---
# Between grids and lists of tiles, which are in the order in which a position numbers them.

class _Tiles:
	# @param tiles The kind of each tile, with equal kinds next to each other.
	static func stock_of(tiles: PackedInt32Array) -> Dictionary:
		var kinds: _Numbering = _Numbering.new(tiles.size())
		var pairs: PackedInt32Array = PackedInt32Array()
		var at: int = 0
		while at < tiles.size():
			pairs.append(kinds.number_of(tiles[at]))
			at += 2
		return {"pairs": pairs, "values": kinds.values}

	# The blank board with a kind on each of its tiles.
	static func with_kinds(blank: Dictionary, kinds: PackedInt32Array, is_partnered: bool) -> Dictionary:
		var cells: PackedInt32Array = blank["cells"].duplicate()
		var under: PackedInt32Array = blank["under"].duplicate()
		fill_layer(under, kinds, fill_layer(cells, kinds, 0))
		return _Grid.with_tiles(blank, cells, under, blank["frozen"], is_partnered)

	# Returns the first tile that is left for the next layer.
	static func fill_layer(layer: PackedInt32Array, kinds: PackedInt32Array, first: int) -> int:
		var tile: int = first
		for cell: int in range(layer.size()):
			if layer[cell] <= _EMPTY:
				continue
			layer[cell] = kinds[tile]
			tile += 1
		return tile

	# Turns each tile's couple into one of its two kinds, so that every pair has both.
	static func split_couples(kinds: PackedInt32Array, pairs: PackedInt32Array, random: _Random) -> void:
		for pair: int in pairs:
			var first: int = _Pair.first_of(pair)
			var second: int = _Pair.second_of(pair)
			var side: int = random.below(2)
			kinds[first] = 2 * kinds[first] - side
			kinds[second] = 2 * kinds[second] - 1 + side


# --- board/deal/probe ---

class _DealProbe:
	# Up, right, down and left: a step of 1 or 3 along this list is a turn.
	static var DOWN: PackedInt32Array = PackedInt32Array([-1, 0, 1, 0])

	static var ACROSS: PackedInt32Array = PackedInt32Array([0, 1, 0, -1])


# Finds linked tiles by following a random path, at a cost that grows with its length and not with
# the number of tiles.
class _Probe:
	var position: _Position
	var random: _Random
	# How many free cells of the board the last ray passed.
	var passed: int

	func _init(p_position: _Position, p_random: _Random) -> void:
		passed = 0
		position = p_position
		random = p_random

	# Two free tiles that a path joins through an empty cell, or from an occupied one; or `NO_PAIR`.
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
			var corner: int = cell + steps * (_DealProbe.DOWN[out] * position.opening["cols"] + _DealProbe.ACROSS[out])
			second = cast(corner, (out + (1 if choice < 12 else 3)) % 4)
		if second == _NO_TILE or not position.is_free(second):
			return _NO_PAIR
		return _Pair.pair_of(first, second)

	# The first tile that way from a cell; `NO_TILE` if a wall or the edge comes first.
	func cast(from: int, way: int) -> int:
		var rows: int = position.opening["rows"]
		var cols: int = position.opening["cols"]
		var cells: PackedInt32Array = position.opening["cells"]
		var row: int = from / cols + _DealProbe.DOWN[way]
		var col: int = from % cols + _DealProbe.ACROSS[way]
		passed = 0
		while row >= 0 and row < rows and col >= 0 and col < cols and cells[row * cols + col] != _WALL:
			var tile: int = position.tile_at(row * cols + col)
			if tile != _NO_TILE:
				return tile
			passed += 1
			row += _DealProbe.DOWN[way]
			col += _DealProbe.ACROSS[way]
		return _NO_TILE


# --- board/deal/walk ---

# The most matches to test in search of a move, and the fewest while such searches keep failing.
const _MOST_PATIENCE: int = 256
const _LEAST_PATIENCE: int = 12
# Of a kind with more tiles than this, only so many are tried at a time.
const _WINDOW: int = 10
# How many paths to follow through the last move's cells, and then from any tile.
const _NEAR_PROBES: int = 6
const _FAR_PROBES: int = 12


# Deal and repair: plays one game on a shuffled board, and wherever play sticks, swaps the kinds of
# two tiles so that a pair that is linked becomes a match.
#
# Paths, gravity and obstacles depend on where tiles are, never on their kinds, and a swap touches
# only tiles that are still in play. So the moves already made stay legal, and all are a solution.
class _Walk:
	var pairs: PackedInt32Array
	var solution: Array
	var position: _Position
	var random: _Random
	var guard: _WallGuard
	var scan: _PairScan
	var probe: _Probe
	# How many links a repair compares, to take the longest.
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
		scan = _PairScan.new(p_position, "legal")
		probe = _Probe.new(p_position, p_random)
		choosiness = p_choosiness
		kind = p_random.below(p_position.roster.count.size())

	# Whether it cleared the board. Only walls and obstacles can leave no two free tiles linked.
	func run() -> bool:
		var roster: _Roster = position.roster
		var cell_of_tile: PackedInt32Array = position.cell_of_tile
		while roster.size > 0:
			var pair: int = find_move()
			if pair == _NO_PAIR:
				pair = repair()
			if pair == _NO_PAIR:
				return false
			pairs.append(pair)
			# `move_of`, written out.
			var a: int = cell_of_tile[pair >> 15]
			var b: int = cell_of_tile[pair % 32768]
			solution.append({"a": mini(a, b), "b": maxi(a, b)})
			position.play(pair)
		return true

	# Goes round the kinds from where it last stopped, until it finds a move or loses patience.
	func find_move() -> int:
		var roster: _Roster = position.roster
		var matches: int = roster.matches
		var left: int = mini(matches, patience)
		var source: _Xoshiro = random.source
		var count: PackedInt32Array = roster.count
		var start: PackedInt32Array = roster.start
		var by_kind: PackedInt32Array = roster.by_kind
		while left > 0:
			kind = 0 if kind + 1 == count.size() else kind + 1
			var size: int = count[kind]
			if size == 0:
				continue
			var first: int = start[kind] + (int(source.next() * (size - _WINDOW + 1)) if size > _WINDOW else 0)
			var tried: int = mini(size, _WINDOW)
			# `over`, written out.
			var end: int = first + tried
			scan.tiles = by_kind
			scan.first = first
			scan.second = first
			scan.end = end
			scan.next_kind = _MOST_INT
			var pair: int = scan.next()
			while pair != _NO_PAIR:
				# `admits`, written out.
				var holds: bool = not leaves_lone_stack(pair)
				if holds:
					var holds2: bool = guard == null
					if not holds2:
						# `admits`, written out.
						var guard_: _WallGuard = guard
						var admits_: bool = false
						# `mend`, written out.
						var cells: PackedInt32Array = guard_.follow(position, pair)
						# `singles_among`, written out.
						var singles: PackedInt32Array = PackedInt32Array()
						var matching: _Matching = guard_.matching
						var members: _Members = matching.members
						var is_member: Array = members.is_member
						var mate: PackedInt32Array = matching.mate
						for cell: int in cells:
							if is_member[cell] and mate[cell] == _NO_CELL:
								singles.append(cell)
						matching.augment(singles, 24)
						# `singles_among`, written out.
						var singles2: PackedInt32Array = PackedInt32Array()
						for cell: int in singles:
							if is_member[cell] and mate[cell] == _NO_CELL:
								singles2.append(cell)
						if singles2.size() > guard_.stranded.size():
							# `revert`, written out.
							var undos: Array = matching.undos
							var is_listed: Array = members.is_listed
							while undos.size() > 0:
								# `take_last`, written out.
								var last: Dictionary = undos[undos.size() - 1]
								undos.pop_back()
								# `assign`, written out.
								var cell: int = last["cell"]
								mate[cell] = last["mate"]
								# `set`, written out.
								var is_member2: bool = last["isMember"]
								members.count += int(is_member2) - int(is_member[cell])
								is_member[cell] = is_member2
								if is_member2 and not is_listed[cell]:
									members.list(cell)
							admits_ = false
						else:
							# `commit`, written out.
							matching.undos.resize(0)
							members.tidy()
							guard_.stranded = singles2
							admits_ = true
						holds2 = admits_
					holds = holds2
				if not holds:
					pair = scan.next()
					continue
				patience = mini(_MOST_PATIENCE, 2 * patience)
				return pair
			left -= tried * (tried - 1) >> 1
		# On a large board nearly every move needs a repair, and to look far for one is a waste.
		if matches > _MOST_PATIENCE:
			patience = maxi(_LEAST_PATIENCE, patience >> 1)
		else:
			patience = _MOST_PATIENCE
		return _NO_PAIR

	# Makes a match of two linked tiles.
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

	# Looks first for a link that the last move opened. An older one would have been a move in earlier
	# positions too, and repairs would add up to an easy board.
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

	# Tries every two free tiles. If the guard admits none that are linked, it is overruled.
	func any_link() -> int:
		var tiles: PackedInt32Array = position.roster.tiles
		var size: int = position.roster.size
		var first: int = random.below(size)
		var order: PackedInt32Array = PackedInt32Array(_Prelude.slice(tiles, first, size)) + PackedInt32Array(tiles.slice(0, first))
		var mates: int = _NO_PAIR if guard == null else admitted_mates(guard, order)
		if mates != _NO_PAIR:
			return mates
		var free_: PackedInt32Array = PackedInt32Array()
		for tile: int in order:
			if position.is_free(tile):
				free_.append(tile)
		var scan_: _PairScan = _PairScan.new(position, "all")
		scan_.over(free_, 0, free_.size())
		var link: int = scan_.next()
		while link != _NO_PAIR:
			if not position.linked(_Pair.first_of(link), _Pair.second_of(link)) or leaves_lone_stack(link):
				link = scan_.next()
				continue
			if guard != null:
				guard.allow(position, link)
			return link
		return _NO_PAIR

	func admitted_mates(p_guard: _WallGuard, tiles: PackedInt32Array) -> int:
		for tile: int in tiles:
			if not position.is_free(tile):
				continue
			var mates: int = p_guard.linked_mates(position, tile)
			if mates != _NO_PAIR and position.is_free(_Pair.second_of(mates)) and admits(mates):
				return mates
		return _NO_PAIR

	# Whether this pair may be played. If so, it must be.
	func admits(pair: int) -> bool:
		return not leaves_lone_stack(pair) and (guard == null or guard.admits(position, pair))

	# The last two tiles cannot be one on the other.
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


# --- board/deal/dealer ---

# Past these sizes, shuffles are nearly all lost or all easily won, and fairness needs no help.
const _MOST_FAIR_PAIRS: int = 160
const _MOST_FAIR_TWINS: int = 4
const _FAIR_SHUFFLES: int = 2
const _DEALER_FREE_WALKS: int = 3
const _DEALER_GUARDED_WALKS: int = 4
# On a board that is to be hard, a repair takes the longest of this many links.
const _HARD_CHOOSINESS: int = 3


class _DealDealer:
	# What each tile of a layout in play has come to be in `cells`.
	static func kinds_in(position: _Position, values: PackedInt32Array) -> PackedInt32Array:
		var kinds: PackedInt32Array = _Prelude.ints(position.roster.kind_of.size(), 0)
		for tile: int in range(kinds.size()):
			kinds[tile] = values[position.kind_value_of(tile) - 1]
		return kinds


# Deals winnable boards on one blank, from one stock, and counts the work.
class _Dealer:
	var work: float
	var blank: Dictionary
	var stock: Dictionary
	var layout: _Layout
	# The cell of a tile that the last failed walk was left with.
	var leftover: int
	# How many tiles to freeze once a board is dealt.
	var ice: int
	var random: _Random
	# Set once free walks have failed among walls.
	var sightlines: _Sightlines
	# That of the last board, which serves again if a later deal fails.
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

	# A board that is as near to a fair shuffle as a winnable one can be. A repair takes out the very
	# trap that the dealer fell into, so first it tries to win a shuffle as it lies. Under gravity no
	# move is safe, and that would take a search too slow for an interpreter.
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
			var won: Variant = finish(_DealDealer.kinds_in(position, stock["values"]), still_clearing(play.line))
			if won != null:
				return won
		return deal_anyhow()

	# A shuffle with as many repairs as it needs, if a few walks find one that can be won.
	func deal_anyhow() -> Variant:
		for walks: int in range(_DEALER_FREE_WALKS + _DEALER_GUARDED_WALKS):
			if walks == _DEALER_FREE_WALKS and not start_guarding():
				break
			var dealt: Variant = settle(layout.lay(0), stock["values"], 1)
			if dealt != null:
				return dealt
		return null

	# Where walks have failed: searches for a clearing, or says what stands in the way.
	func deal_by_search() -> Variant:
		var found: Array = [null]
		var bare: Dictionary = _Tiles.with_kinds(blank, _Prelude.ints(2 * stock["pairs"].size(), _BLANK), false)
		if _Grid.count_tiles(blank["cells"]) - blank["frozen"].size() < 2:
			return _CoreRefusal.impossible("no-two-free", {}, [])
		var stuck: _Refusal = found[0] if _Prelude.finds(found, _Regions.refuse_odd_region(bare)) else _CoreRefusal.gave_up("stranded-so-far", {"cell": _Grid.name_cell(blank, leftover)}, [])
		if not _Grid.has_plain_tiles(bare):
			return stuck
		var solution: Variant = _LastResort.clear_as_last_resort(bare, random)
		if solution is _Refusal:
			return solution
		clearing = {
			"pairs": _Referee.replay(_Position.new(bare), solution)["pairs"],
			"solution": solution,
		}
		var dealt: Variant = name_clearing()
		if dealt == null:
			return _CoreRefusal.gave_up("too-icy", {"ice": ice}, [["ice"]])
		return dealt

	# Another board on a blank that has had one, with twins as far apart as `spacing` says.
	func deal_again(spacing: int, last: Dictionary) -> Dictionary:
		var choosiness: int = _HARD_CHOOSINESS if spacing > 0 else 1
		for _walks: int in range(_DEALER_FREE_WALKS):
			var dealt: Variant = settle(layout.lay(spacing), stock["values"], choosiness)
			if dealt != null:
				return dealt
		return _Prelude.or_else(name_clearing(), last)

	# Makes a layout winnable, if one walk does.
	#
	# @param values What each kind of the layout is in `cells`.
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
			_DealDealer.kinds_in(position, values),
			{"pairs": walk.pairs, "solution": walk.solution}
		)

	# A layout in play. Its kinds count from 1 there, and each matches itself.
	func position_of(kind_of: PackedInt32Array) -> _Position:
		var kinds: PackedInt32Array = kind_of.duplicate()
		for tile: int in range(kinds.size()):
			kinds[tile] += 1
		work += _Work.work_of_set_up(blank["cells"].size())
		return _Position.new(_Tiles.with_kinds(blank, kinds, false))

	# Whether there are walls, and hope that a guard will steer a walk round them.
	func start_guarding() -> bool:
		if blank["cells"].find(_WALL) < 0:
			return true
		if _Regions.refuse_odd_region(blank) != null:
			return false
		sightlines = _Sightlines.new(blank)
		return true

	# Where nothing slides, every move is between the cells in which its tiles began.
	func still_clearing(pairs: PackedInt32Array) -> Dictionary:
		var cell_of: PackedInt32Array = layout.whereabouts.cell_of
		var solution: Array = []
		for pair: int in pairs:
			var a: int = cell_of[_Pair.first_of(pair)]
			var b: int = cell_of[_Pair.second_of(pair)]
			solution.append({"a": mini(a, b), "b": maxi(a, b)})
		return {"pairs": pairs, "solution": solution}

	# Gives each move of the known clearing a kind.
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

	# Lays partners and ice on a solution, which they leave a solution.
	func finish(kinds: PackedInt32Array, p_clearing: Dictionary) -> Variant:
		if blank["isPartnered"]:
			_Tiles.split_couples(kinds, p_clearing["pairs"], random)
		var bare: Dictionary = _Tiles.with_kinds(blank, kinds, blank["isPartnered"])
		var grid: Variant = (bare as Variant) if ice == 0 else _Freezing.freeze_along(bare, p_clearing["pairs"], ice, random)
		if grid == null:
			return null
		clearing = p_clearing
		return {"grid": grid, "solution": p_clearing["solution"]}


# --- board/deal/tail-completion ---

class _TailCompletion:
	# Tail completion: draws all but `kinds` of the tiles freely, which leaves room to complete every
	# odd count, and gives whatever room is then left to one kind.
	#
	# The leftover is even, because `tiles` is and every count has been made so.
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

class _Fills:
	static var FILLS: Array = ["even", "mirror", "tail"]

	# The kind of every tile that a board will hold, with equal kinds next to each other.
	static func fill_tiles(fill: String, tiles: int, kinds: PackedInt32Array, random: _Random) -> PackedInt32Array:
		var counts: PackedInt32Array = count_kinds(fill, tiles, kinds.size(), random)
		var filled: PackedInt32Array = PackedInt32Array()
		for kind: int in range(kinds.size()):
			var copy: int = 0
			while copy < counts[kind]:
				filled.append(kinds[kind])
				copy += 1
		return filled

	# An even count for each kind. The counts add up to `tiles`.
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

	# `count` different kinds from 1 to `pool`, in rising order (Floyd's sampling).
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


# --- board/obstacles/bricks ---
# Obstacles for a board of bricks: dominoes that all lie one way, in step. To take a whole brick moves
# the others as wholes under any gravity, so long as each wall, gap and stack is a whole brick too.

const _NO_BRICK: int = -1


class _Bricks:
	# As `scatter_on`, with the places in bricks; or nothing, if they do not fit so.
	static func scatter_in_bricks(shape: Dictionary, scatter: Dictionary, is_upright: bool, random: _Random) -> Variant:
		var walls: int = scatter["walls"]
		var gaps: int = scatter["gaps"]
		var stacks: int = scatter["stacks"]
		var symmetry: String = scatter["symmetry"]
		var is_symmetric: bool = symmetry != "none"
		if is_symmetric and (shape["rows"] if is_upright else shape["cols"]) % 2 == 1:
			return null
		# Under a symmetry, each brick has its image.
		var group: int = 4 if is_symmetric else 2
		var rest: Dictionary = with_counts(scatter, walls % group, gaps % group, stacks % 2)
		var whole: Dictionary = with_counts(scatter, walls - rest["walls"] >> 1, gaps - rest["gaps"] >> 1, stacks >> 1)
		var wall: _Brickwork = _Brickwork.new(shape, is_upright)
		if rest["walls"] + rest["gaps"] + rest["stacks"] > 0:
			var spared: int = wall.spare(rest, random)
			var is_loose: bool = rest["walls"] > 0 and rest["gaps"] > 0 and scatter["gapCell"] == _EMPTY
			if is_loose and whole["walls"] > 0:
				whole["walls"] -= wall.shut_in(spared, symmetry)
		var grid: Dictionary = wall.fill(whole, random)
		var is_whole: bool = _Grid.count_tiles(grid["cells"]) == _Grid.count_tiles(shape["cells"]) - walls - gaps and _Grid.count_tiles(grid["under"]) == _Grid.count_tiles(shape["under"]) + stacks
		return (grid as Variant) if is_whole else null

	static func with_counts(scatter: Dictionary, walls: int, gaps: int, stacks: int) -> Dictionary:
		var gap_cell: int = scatter["gapCell"]
		var symmetry: String = scatter["symmetry"]
		var ice: int = scatter["ice"]
		return {
			"walls": walls,
			"gaps": gaps,
			"gapCell": gap_cell,
			"symmetry": symmetry,
			"stacks": stacks,
			"ice": ice,
		}


# A shape seen as a smaller grid, each of whose cells is a brick.
class _Brickwork:
	var shape: Dictionary
	var is_upright: bool
	var cols: int
	# `BLANK` for each brick whose cells are both open to obstacles.
	var bricks: PackedInt32Array
	var cells: PackedInt32Array
	var under: PackedInt32Array

	func _init(p_shape: Dictionary, p_is_upright: bool) -> void:
		shape = p_shape
		is_upright = p_is_upright
		cols = p_shape["cols"] if p_is_upright else p_shape["cols"] >> 1
		bricks = _Prelude.ints(cols * (p_shape["rows"] >> 1 if p_is_upright else p_shape["rows"]), _EMPTY)
		cells = p_shape["cells"].duplicate()
		under = p_shape["under"].duplicate() if p_shape["under"].size() > 0 else _Prelude.ints(p_shape["cells"].size(), _EMPTY)
		var open: PackedInt32Array = _Prelude.ints(p_shape["cells"].size(), _EMPTY)
		for cell: int in _Scatter.list_open_cells(p_shape):
			open[cell] = _BLANK
		for brick: int in range(bricks.size()):
			var halves: PackedInt32Array = cells_of(brick)
			bricks[brick] = mini(open[halves[0]], open[halves[1]])

	# Puts the few that make no whole brick together, in a corner, where they disturb least.
	func spare(rest: Dictionary, random: _Random) -> int:
		var coarse_: Dictionary = coarse()
		var open: PackedInt32Array = _Scatter.list_open_cells(coarse_)
		if open.size() == 0:
			return _NO_BRICK
		var corners: PackedInt32Array = PackedInt32Array([0, cols - 1, bricks.size() - cols, bricks.size() - 1])
		var brick: int = corners[random.below(corners.size())]
		if bricks[brick] != _BLANK:
			brick = open[random.below(open.size())]
		var spared: PackedInt32Array = _Prelude.ints(shape["cells"].size(), _EMPTY)
		for each: int in PackedInt32Array([brick, _Scatter.image_of(coarse_, brick, rest["symmetry"])]):
			if bricks[each] != _BLANK:
				continue
			bricks[each] = _EMPTY
			for cell: int in cells_of(each):
				spared[cell] = _BLANK
		var scattered: Dictionary = _Scatter.scatter_on(
			_Grid.with_layers(shape, spared, PackedInt32Array(), PackedInt32Array()),
			rest,
			random
		)
		for cell: int in range(spared.size()):
			if spared[cell] == _BLANK:
				copy(scattered, cell, cell)
		return brick

	# Walls up the side of a brick that is half wall and half gap, as one tile that slid into it would
	# put a whole line out of step. Returns the bricks that this took.
	func shut_in(brick: int, symmetry: String) -> int:
		if brick == _NO_BRICK:
			return 0
		var stride: int = 1 if is_upright else cols
		var is_first: bool = brick % cols == 0 if is_upright else brick < cols
		var beside: int = brick + stride if is_first else brick - stride
		if beside >= bricks.size():
			return 0
		var image: int = _Scatter.image_of(coarse(), beside, symmetry)
		if bricks[beside] != _BLANK or bricks[image] != _BLANK:
			return 0
		for each: int in PackedInt32Array([beside, image]):
			bricks[each] = _WALL
			for cell: int in cells_of(each):
				cells[cell] = _WALL
		return 1 if image == beside else 2

	func fill(whole: Dictionary, random: _Random) -> Dictionary:
		var scattered: Dictionary = _Scatter.scatter_on(coarse(), whole, random)
		for brick: int in range(bricks.size()):
			if bricks[brick] != _BLANK:
				continue
			for cell: int in cells_of(brick):
				copy(scattered, brick, cell)
		if _Grid.count_tiles(under) == 0:
			under.resize(0)
		return _Grid.with_layers(shape, cells, under, shape["frozen"])

	func copy(scattered: Dictionary, from: int, to: int) -> void:
		cells[to] = scattered["cells"][from]
		if scattered["under"].size() > 0:
			under[to] = scattered["under"][from]

	func coarse() -> Dictionary:
		return {
			"rows": shape["rows"] >> 1 if is_upright else shape["rows"],
			"cols": cols,
			"cells": bricks,
			"border": shape["border"],
			"gravities": ["none"],
			"gravityMap": [],
			"isShifting": false,
			"frozen": PackedInt32Array(),
			"under": PackedInt32Array(),
			"isPartnered": false,
		}

	func cells_of(brick: int) -> PackedInt32Array:
		var cols_: int = shape["cols"]
		var row: int = brick / cols
		var col: int = brick % cols
		var first: int = 2 * row * cols_ + col if is_upright else row * cols_ + 2 * col
		return PackedInt32Array([first, first + (cols_ if is_upright else 1)])


# --- board/deal/placer ---

# How often to draw the places of obstacles again, and the most work to spend on that.
const _MOST_DRAWINGS: int = 200
const _PLACER_MOST_WORK: float = 40000000.0
const _LATE_DRAWINGS: int = 3000
const _LATE_WORK: float = 240000000.0
# Past this share of the tiles, a solution seldom thaws enough by luck.
const _DENSE_ICE: float = 0.6


class _DealPlacer:
	static func has_first_move(blank: Dictionary) -> bool:
		var bare: Dictionary = _Tiles.with_kinds(blank, _Prelude.ints(_Grid.count_all_tiles(blank), _BLANK), false)
		var scan: _PairScan = _PairScan.new(_Position.new(bare), "legal")
		scan.over_kind(0)
		return scan.next() != _NO_PAIR


# Draws the places of a request's obstacles until they are ones that can be cleared.
class _Placer:
	# That of the drawings that came to nothing.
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

	# @param is_tuned Whether the board will be dealt again, so that a fair one would be a waste.
	func first(is_tuned: bool) -> Variant:
		var walls: int = scatter["walls"]
		var gaps: int = scatter["gaps"]
		var stacks: int = scatter["stacks"]
		var ice: int = scatter["ice"]
		# Among walls and stacks, too few shuffles can be won as they lie.
		var deals_fairly: bool = not is_tuned and walls + stacks + shape["under"].size() == 0
		var drawings: int = 1 if walls + gaps + stacks + ice == 0 else _MOST_DRAWINGS
		var dealer: _Dealer = draw("any")
		while true:
			var dealt: Variant = dealer.deal_fairly() if deals_fairly else dealer.deal_anyhow()
			if dealt != null:
				return {"dealer": dealer, "dealt": dealt}
			work += dealer.work
			if drawn == drawings or work >= _PLACER_MOST_WORK:
				break
			dealer = draw("any")
		var searched: Variant = search_or_refuse(dealer)
		if not (searched is _Refusal) or searched.code == "impossible":
			return searched
		var late: Variant = persist()
		if late == null:
			return searched
		return late

	# Other places, if there can be any, and one more drawing finds them. With a grain, they are bricks.
	func another(grain: String) -> Variant:
		if grain == "any" and _Scatter.counts_given(scatter).size() == 0:
			return null
		return try_drawing(grain)

	# What most seeds find soon, a few find late: so it draws on for far longer before it gives up.
	func persist() -> Variant:
		var tries: int = 0
		while tries < _LATE_DRAWINGS and work < _LATE_WORK:
			var placing: Variant = try_drawing("any")
			if placing == null:
				tries += 1
				continue
			# A tuner's budget is not to pay for this.
			work = 0.0
			return placing
		return null

	func try_drawing(grain: String) -> Variant:
		var dealer: _Dealer = draw(grain)
		dealer.layout.grain = grain
		var dealt: Variant = dealer.deal_anyhow()
		if dealt != null:
			return {"dealer": dealer, "dealt": dealt}
		work += dealer.work
		return null

	# Every other time, dense ice is frozen first, with one move left open, for the dealer to thaw.
	func draw(grain: String) -> _Dealer:
		var ice: int = scatter["ice"]
		var bricks: Variant = null if grain == "any" else _Bricks.scatter_in_bricks(shape, scatter, grain == "upright", random)
		var blank: Dictionary = bricks if bricks != null else _Scatter.scatter_on(shape, scatter, random)
		drawn += 1
		if drawn % 2 == 1 and has_dense_ice():
			var scouted: Variant = _Dealer.new(blank, stock, 0, random).deal_anyhow()
			if scouted != null:
				var icy: Dictionary = _Freezing.freeze_all_but(blank, scouted["solution"][0], ice, random)
				return _Dealer.new(icy, stock, 0, random)
		return _Dealer.new(blank, stock, ice, random)

	func has_dense_ice() -> bool:
		var ice: int = scatter["ice"]
		var walls: int = scatter["walls"]
		var gaps: int = scatter["gaps"]
		return ice > _DENSE_ICE * (_Grid.count_tiles(shape["cells"]) - walls - gaps)

	func search_or_refuse(dealer: _Dealer) -> Variant:
		var is_frozen_shut: bool = shape["frozen"].size() > 0 and not _DealPlacer.has_first_move(dealer.blank)
		var dealt: Variant = (_CoreRefusal.impossible("no-first-move", {}, []) as Variant) if is_frozen_shut else dealer.deal_by_search()
		if not (dealt is _Refusal):
			return {"dealer": dealer, "dealt": dealt}
		var counts: Array = _Scatter.counts_given(scatter)
		var drawn_: Array = []
		if shape["frozen"].size() > 0:
			drawn_.append(["ice"])
		if shape["under"].size() > 0:
			drawn_.append(["stacks"])
		if has_dense_ice() and (counts.size() > 0 or dealer.blank["frozen"].size() > 0):
			counts.append(["ice"])
		# What is proved of one drawing of the places is not proved of them all.
		if counts.size() > 0:
			return _CoreRefusal.gave_up(
				"places-not-found",
				{"counts": counts.duplicate(), "cause": dealt.phrase},
				counts + drawn_
			)
		if dealt.fields.size() > 0:
			return dealt
		return _Blame.blame_drawings(dealt, drawn_) if drawn_.size() > 0 else _Blame.blame_shape(dealt)


# --- board/rules/legal-pairs ---

class _LegalPairs:
	# Counts the legal pairs as far as `most`, and adds them to `found` if there is one.
	static func scan_legal_pairs(position: _Position, most: int, found: Variant) -> int:
		var scan: _PairScan = _PairScan.new(position, "legal")
		# `over_all`, written out.
		scan.tiles = scan.position.roster.by_kind
		scan.first = 0
		scan.second = 0
		scan.end = 0
		scan.next_kind = _MOST_INT
		scan.next_kind = 0
		var legal: int = 0
		while legal < most:
			var pair: int = scan.next()
			if pair == _NO_PAIR:
				break
			if found != null:
				found.append(pair)
			legal += 1
		return legal

	static func has_legal_pair(position: _Position) -> bool:
		return scan_legal_pairs(position, 1, null) > 0

	static func count_legal_pairs(position: _Position) -> int:
		return scan_legal_pairs(position, _MOST_INT, null)

	static func list_legal_pairs(position: _Position) -> PackedInt32Array:
		var pairs: PackedInt32Array = PackedInt32Array()
		scan_legal_pairs(position, _MOST_INT, pairs)
		return pairs

	# The legal pairs by their cells, sorted by `a` and then by `b`.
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

	# A legal pair, uniformly among all, or `NO_PAIR`. Drawing matches until one is linked is several
	# times cheaper than listing them, so the list is made only when the draws find nothing.
	static func draw_legal_pair(position: _Position, random: _Random) -> int:
		var roster: _Roster = position.roster
		for _draws: int in range(roster.matches >> 1, 0, -1):
			var pair: int = roster.draw_match(random)
			if position.is_legal(_Pair.first_of(pair), _Pair.second_of(pair)):
				return pair
		var pairs: PackedInt32Array = list_legal_pairs(position)
		return _NO_PAIR if pairs.size() == 0 else pairs[random.below(pairs.size())]


# --- board/options/shapes ---

# The marks of a drawing, and the cell that each stands for.
const _SHAPES_MARKS: String = "o.#"


class _Shapes:
	static var SHAPES: Array = ["rectangle", "diamond", "ring", "heart", "cross", "pyramid", "frame"]

	static var MARKED_CELLS: PackedInt32Array = PackedInt32Array([_BLANK, _EMPTY, _WALL])

	# The cells of a built-in shape, whose tiles are always even in number; with no name, all cells.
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

	# Whether a shape covers a cell. `x` is the distance of the cell's centre from the board's upright
	# axis, from 0 to 1, so every shape is symmetric; `y` runs from -1 at the top to 1 at the bottom.
	# `slack` is half a cell, in the units of the shorter side.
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

	# The cells of a shape drawn as rows of `o`, `.` and `#`, or of numbers as `cells` has them.
	static func read_drawing(drawing: Array) -> Variant:
		var cells: PackedInt32Array = PackedInt32Array()
		var wanted: int = 0
		for row: int in range(drawing.size()):
			var drawn: Variant = drawing[row]
			var line: Variant = read_row(drawn, row, "shape")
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

	# One row of the drawing that the option `name` holds.
	static func read_row(drawn: Variant, row: int, name: String) -> Variant:
		if not _Prelude.is_text(drawn):
			return _Grid.replace_tiles(drawn, _BLANK)
		var marks: PackedInt32Array = _Prelude.units_of(_SHAPES_MARKS)
		var units: PackedInt32Array = _Prelude.units_of(str(drawn))
		var cells: PackedInt32Array = PackedInt32Array()
		for col: int in range(units.size()):
			var mark: int = marks.find(units[col])
			if mark >= 0:
				cells.append(MARKED_CELLS[mark])
				continue
			var stray: String = character_at(units, col)
			if name == "shape":
				return _CoreRefusal.invalid("stray-mark", {"row": row, "mark": stray}, [[name]])
			return _CoreRefusal.invalid("stray-obstacle", {"field": [name], "row": row, "mark": stray}, [[name]])
		return cells

	static func character_at(units: PackedInt32Array, at: int) -> String:
		var has_two_units: bool = units[at] >= 0xd800 and units[at] < 0xdc00 and at + 1 < units.size()
		return _Prelude.text_of(_Prelude.slice(units, at, at + 2 if has_two_units else at + 1))


# --- board/options/gravities ---
# How tiles slide, as options and stored boards both say it.

class _Gravities:
	static var ARROWS: PackedInt32Array = PackedInt32Array([_UP, _DOWN, _LEFT, _RIGHT, _NO_ARROW])

	static var GRAVITY_MAP_ENTRY: Dictionary = _Schema.optional(
		"gravityMap",
		_Schema.worded(
			_Schema.limited(
				_Schema.sized(
					_Schema.list_of(
						_Schema.worded(
							_Schema.limited(_Schema.sized(_Schema.text(), 1.0, float(_MOST_SIDE))),
							"a-row-of-arrows"
						)
					),
					1.0,
					float(_MOST_SIDE)
				)
			),
			"rows-of-arrows"
		),
		"the way that each cell's tile slides, as rows of ^ v < > and . for not at all"
	)

	static var SETTLE_ENTRY: Dictionary = _Schema.defaulted(
		"settle",
		_Schema.one_of(["pack", "shift"]),
		"pack",
		"whether sliding tiles close every gap, or only the cells that the move emptied"
	)

	# Reads `gravity`, `gravity_sequence`, `gravity_map` and `settle`, for a board of this size.
	static func read_sliding(fields: _Options, rows: int, cols: int) -> Variant:
		var gravities: Variant = read_gravities(fields)
		if gravities is _Refusal:
			return gravities
		var is_shifting: bool = fields.has("settle") and fields.text("settle") == "shift"
		var named: String = "gravitySequence" if fields.has("gravitySequence") else "gravity"
		for gravity: String in gravities:
			if is_shifting and _Gravity.packs_twice(gravity):
				return _CoreRefusal.invalid("shift-packs-twice", {"gravity": gravity}, [["settle"], [named]])
		var sliding: Dictionary = {"gravities": gravities, "gravityMap": [], "isShifting": is_shifting}
		if not fields.has("gravityMap"):
			return sliding
		# A board with a map says `none`, as does a form that was left at its default.
		if named != "gravity" or gravities[0] != "none":
			return _CoreRefusal.invalid("gravity-beside-map", {"field": [named]}, [["gravityMap"], [named]])
		sliding["gravityMap"] = fields.value("gravityMap")
		var refusal: _Refusal = refuse_map(sliding["gravityMap"], rows, cols)
		if refusal != null:
			return refusal
		return sliding

	# Whether an unchecked object has `settle: "shift"`, or a `gravity_map` that begins with an arrow or a dot.
	static func is_drawn_or_shifting(board: Variant) -> bool:
		var settle: Variant = _Prelude.field_of(board, "settle")
		if _Prelude.is_text(settle) and str(settle) == "shift":
			return true
		var map: Variant = _Prelude.field_of(board, "gravityMap")
		if not (typeof(map) >= TYPE_ARRAY) or _Prelude.as_list(map).size() == 0 or not _Prelude.is_text(_Prelude.as_list(map)[0]):
			return false
		var units: PackedInt32Array = _Prelude.units_of(str(_Prelude.as_list(map)[0]))
		return units.size() > 0 and ARROWS.find(units[0]) >= 0

	# A sequence that never turns is one gravity.
	static func read_gravities(fields: _Options) -> Variant:
		var gravity: String = fields.value("gravity")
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

	static func refuse_map(map: Array, rows: int, cols: int) -> _Refusal:
		var fields: Array = [["gravityMap"]]
		if map.size() != rows:
			return _CoreRefusal.invalid("map-rows", {"drawn": map.size(), "rows": rows}, fields)
		for row: int in range(rows):
			var units: PackedInt32Array = _Prelude.units_of(map[row])
			for col: int in range(units.size()):
				if ARROWS.find(units[col]) >= 0:
					continue
				return _CoreRefusal.invalid(
					"stray-arrow",
					{"row": row, "mark": _Shapes.character_at(units, col)},
					fields
				)
			if units.size() != cols:
				return _CoreRefusal.invalid("map-cols", {"row": row, "drawn": units.size(), "cols": cols}, fields)
		return null


# --- board/options/table ---
# Every option of boards, each declared here and nowhere else.

const _TABLE_MOST_TURNS: int = 64
const _MOST_PAIRS: int = 10000
const _BUDGET_HELP: String = "how many steps the search may take; a step is one move tried, or 256 link tests"
const _SOLVE_BUDGET: int = 500000


class _OptionsTable:
	static var SIDE: Dictionary = _Schema.limited(_Schema.whole(1.0, float(_MOST_SIDE)))

	static var SHARE: Dictionary = _Schema.number_between(0.0, 1.0)

	static var SEED: Dictionary = _Seed.seed_schema(_MOST_SEED_LENGTH)

	static var COUNT: Dictionary = _Schema.whole(0.0, float(_MOST_SIDE * _MOST_SIDE))

	static var ROW_OF_MARKS: Dictionary = _Schema.worded(
		_Schema.limited(_Schema.sized(_Schema.text(), 1.0, float(_MOST_SIDE))),
		"a-drawn-row"
	)

	static var ROW_OF_NUMBERS: Dictionary = _Schema.worded(
		_Schema.limited(
			_Schema.sized(
				_Schema.list_of(_Schema.worded(_Schema.whole(float(_HOLE), float(_MOST_INT)), "a-cell")),
				1.0,
				float(_MOST_SIDE)
			)
		),
		"a-drawn-row"
	)

	static var DRAWN_ROW: Dictionary = _Schema.either([ROW_OF_MARKS, ROW_OF_NUMBERS], "a-drawn-row")

	static var DRAWING: Dictionary = _Schema.worded(
		_Schema.limited(_Schema.sized(_Schema.list_of(DRAWN_ROW), 1.0, float(_MOST_SIDE))),
		"a-drawing"
	)

	static var COUNT_OR_DRAWING: Dictionary = _Schema.either([COUNT, DRAWING], "a-count-or-drawing")

	static var WORD: Dictionary = _Schema.worded(
		_Schema.limited(_Schema.sized(_Schema.text(), 1.0, float(_LONGEST_NAME))),
		"a-name"
	)

	static var COUPLE: Dictionary = _Schema.worded(_Schema.sized(_Schema.list_of(WORD), 2.0, 2.0), "a-couple")

	# These three are also fields of a stored board.
	static var GRAVITY_ENTRY: Dictionary = _Schema.defaulted(
		"gravity",
		_Schema.one_of(_Gravity.GRAVITIES),
		"none",
		"how the tiles slide after every move"
	)

	static var BORDER_ENTRY: Dictionary = _Schema.defaulted(
		"border",
		_Schema.flag(),
		true,
		"let paths run round the outside of the grid"
	)

	static var SEQUENCE_ENTRY: Dictionary = _Schema.optional(
		"gravitySequence",
		list_of_some(_Schema.one_of(_Gravity.GRAVITIES), _TABLE_MOST_TURNS),
		"gravities that the moves take in turn, round and round"
	)

	static var DIFFICULTY_ENTRY: Dictionary = _Schema.optional("difficulty", SHARE, "from 0 (easiest) to 1 (hardest)")

	# A board records these only if they were given.
	static var EXTRA_ENTRIES: Array = [
		_Schema.optional(
			"minWinRate",
			SHARE,
			"the least share of careless games that clear the board"
		),
		_Schema.defaulted("walls", COUNT, 0, "tile cells that become walls"),
		_Schema.defaulted("gaps", COUNT, 0, "tile cells that are left empty"),
		_Schema.defaulted(
			"symmetry",
			_Schema.one_of(["none", "mirror", "rotate"]),
			"none",
			"make walls and gaps the same from left and right, or upside down"
		),
		_Schema.defaulted(
			"ice",
			COUNT_OR_DRAWING,
			0,
			"frozen tiles, which thaw when a tile beside them goes"
		),
		_Schema.defaulted("stacks", COUNT_OR_DRAWING, 0, "tiles that have another beneath them"),
		_Schema.defaulted(
			"partners",
			_Schema.either([_Schema.flag(), list_of_some(COUPLE, _MOST_COUPLES)], "flag-or-couples"),
			false,
			"a kind matches only its partner; couples of names give a word and its meaning"
		),
		SEQUENCE_ENTRY,
		_Schema.optional(
			"useKinds",
			list_of_some(_Schema.whole(1.0, float(_MOST_INT)), _MOST_PAIRS),
			"the very kinds to use; among partners, the couples"
		),
		_Gravities.GRAVITY_MAP_ENTRY,
		_Gravities.SETTLE_ENTRY,
		_Schema.optional(
			"counts",
			list_of_some(_Schema.whole(0.0, float(2 * _MOST_SIDE * _MOST_SIDE)), _MOST_PAIRS),
			"the tiles of each kind, in order; among partners, of each couple"
		),
	]

	static var MAIN_ENTRIES: Array = [
		_Schema.optional("seed", SEED, "the same seed and options give the same level"),
		_Schema.defaulted("rows", SIDE, 8, "rows of cells"),
		_Schema.defaulted("cols", SIDE, 18, "columns of cells"),
		_Schema.optional(
			"kinds",
			_Schema.whole(1.0, _UNBOUNDED),
			"kinds of tile; a quarter of the tiles unless given"
		),
		_Schema.optional(
			"kindPool",
			_Schema.whole(1.0, float(_MOST_INT)),
			"draw the board's kinds from 1 to this many"
		),
		_Schema.defaulted(
			"fill",
			_Schema.one_of(_Fills.FILLS),
			"even",
			"how many tiles each kind gets"
		),
		GRAVITY_ENTRY,
		BORDER_ENTRY,
		_Schema.optional(
			"shape",
			_Schema.either([_Schema.one_of(_Shapes.SHAPES), DRAWING], "a-shape"),
			"a drawing, or a built-in shape"
		),
		_Schema.defaulted("keepShape", _Schema.flag(), false, "keep tiles out of the shape's gaps"),
		_Schema.defaulted("solvable", _Schema.flag(), true, "make sure that the board can be won"),
		DIFFICULTY_ENTRY,
		_Schema.optional("winRate", SHARE, "the share of careless games that clear the board"),
		_Pin.PIN_ENTRY,
	]

	static var BOARD_OPTIONS: Dictionary = _Schema.options_of(MAIN_ENTRIES + EXTRA_ENTRIES)

	static var BUDGET: Dictionary = _Schema.whole(0.0, _UNBOUNDED)

	static var SOLVE_OPTIONS: Dictionary = _Schema.options_of([_Schema.defaulted("budget", BUDGET, _SOLVE_BUDGET, _BUDGET_HELP)])

	static var RATE_OPTIONS: Dictionary = _Schema.options_of([
		_Schema.defaulted(
			"games",
			_Schema.limited(_Schema.whole(1.0, float(_MOST_GAMES))),
			1000,
			"games to play; unless given, fewer on a very large board"
		),
		_Schema.defaulted("seed", SEED, "", "the same seed gives a board the same rating"),
		_Schema.defaulted(
			"player",
			_Schema.one_of(["careless", "scanning"]),
			"careless",
			"who plays; the scanning player also measures effort"
		),
	])

	static var GAME_RESHUFFLE_OPTIONS: Dictionary = _Schema.options_of([DIFFICULTY_ENTRY])

	static func list_of_some(item: Dictionary, most: int) -> Dictionary:
		return _Schema.worded(
			_Schema.limited(_Schema.sized(_Schema.list_of(item), 1.0, float(most))),
			"a-list-of-some"
		)


# --- board/options/stored-schema ---
# What a stored board holds.

const _BOARD_FORMAT: String = "pathloom-board"
const _NEWEST_BOARD: int = 3


class _StoredSchema:
	static var TALLY: Dictionary = _Schema.whole(0.0, float(_MOST_INT))

	static var STORED_MOVES: Dictionary = _Schema.list_of(
		_Schema.record_of([_Schema.required("a", TALLY, ""), _Schema.required("b", TALLY, "")])
	)

	static var KIND_NAMES: Dictionary = _Schema.list_of(_Schema.text())

	static var STORED_RATING: Dictionary = _Schema.record_of([
		_Schema.required("winRate", _OptionsTable.SHARE, ""),
		_Schema.required("winRateLow", _OptionsTable.SHARE, ""),
		_Schema.required("winRateHigh", _OptionsTable.SHARE, ""),
		_Schema.required("choices", _Schema.number_between(-_UNBOUNDED, _UNBOUNDED), ""),
		_Schema.required("openingMoves", TALLY, ""),
		_Schema.required(
			"links",
			_Schema.record_of([
				_Schema.required("straight", _OptionsTable.SHARE, ""),
				_Schema.required("oneTurn", _OptionsTable.SHARE, ""),
				_Schema.required("twoTurns", _OptionsTable.SHARE, ""),
			]),
			""
		),
		_Schema.required("games", _Schema.whole(1.0, float(_MOST_INT)), ""),
		_Schema.optional("effort", _Schema.number_between(0.0, _UNBOUNDED), ""),
	])

	# The fields that play needs.
	static var GRID_ENTRIES: Array = [
		_Schema.optional("format", _Schema.one_of([_BOARD_FORMAT]), ""),
		_Schema.optional("version", _Schema.version_of(_BOARD_FORMAT, _NEWEST_BOARD), ""),
		_Schema.required("rows", _OptionsTable.SIDE, ""),
		_Schema.required("cols", _OptionsTable.SIDE, ""),
		_OptionsTable.GRAVITY_ENTRY,
		_OptionsTable.BORDER_ENTRY,
		_Schema.required(
			"cells",
			_Schema.list_of(_Schema.worded(_Schema.whole(float(_HOLE), float(_MOST_INT)), "a-cell")),
			"row by row: 0 is empty, -1 a wall, -2 a hole, 1 or more a tile's kind"
		),
	]

	static var VERSION_2_ENTRIES: Array = [
		_OptionsTable.SEQUENCE_ENTRY,
		_Schema.optional("match", _Schema.one_of(["partner"]), "kind 2k − 1 matches only kind 2k"),
		_Schema.optional(
			"under",
			_Schema.list_of(_Schema.whole(0.0, float(_MOST_INT))),
			"for each cell, the kind beneath its tile, or 0"
		),
		_Schema.optional(
			"frozen",
			_Schema.list_of(_Schema.whole(0.0, float(_MOST_SIDE * _MOST_SIDE))),
			"the cells whose tile is frozen"
		),
	]

	static var VERSION_3_ENTRIES: Array = [_Gravities.GRAVITY_MAP_ENTRY, _Gravities.SETTLE_ENTRY]

	static var OTHER_ENTRIES: Array = [
		_Schema.optional("generator", _Schema.text(), "the algorithm that made the board"),
		_Schema.optional("seed", _Schema.text(), "with options, makes the board again"),
		_Schema.optional("stage", _Schema.text(), "the campaign stage that the board belongs to"),
		_Schema.optional("names", KIND_NAMES, "the names of kinds 1, 2…"),
		_Schema.optional(
			"solution",
			STORED_MOVES,
			"pairs of indexes into cells, as they stand at each move"
		),
		_Schema.optional("rating", STORED_RATING, "what a model player makes of the board"),
		_Schema.optional(
			"options",
			_Schema.dictionary_of(_Schema.text(), _Schema.any_data()),
			"with seed, make the board again"
		),
		_Data.DATA_ENTRY,
	]

	# For each version from 1, what play needs of a board; and then all that it holds.
	static var STORED_GRIDS: Array = [
		_Schema.record_of(GRID_ENTRIES),
		_Schema.record_of(GRID_ENTRIES + VERSION_2_ENTRIES),
		_Schema.record_of(GRID_ENTRIES + VERSION_2_ENTRIES + VERSION_3_ENTRIES),
	]

	static var STORED_BOARD_1: Dictionary = with_other_entries(STORED_GRIDS[0])

	static var STORED_BOARD: Dictionary = with_other_entries(STORED_GRIDS[2])

	static var STORED_BOARDS: Array = [STORED_BOARD_1, with_other_entries(STORED_GRIDS[1]), STORED_BOARD]

	static func with_other_entries(grid: Dictionary) -> Dictionary:
		return _Schema.record_of(grid["entries"] + OTHER_ENTRIES)


# --- board/options/stored ---
# Reads a board as it is stored, or made by hand, and turns a grid back into one.

class _Stored:
	# Checks only what play needs of a board.
	static func read_grid(board: Variant) -> Variant:
		var schema: Dictionary = _StoredSchema.STORED_GRIDS[version_in(board) - 1]
		var checked: Variant = _Check.check(schema, board, "the-board", [])
		if checked is _Refusal:
			return checked
		return grid_in(checked.get("value"), _Options.new(schema, checked.get("value")))

	# A checked copy of a stored or hand-made board, with its header and rules filled in.
	static func read_board(given: Variant, within: Array) -> Variant:
		# Before the schema, which would go through every cell of a huge list first.
		var cells: Variant = _Prelude.field_of(given, "cells") if typeof(given) == TYPE_DICTIONARY else null
		if typeof(cells) >= TYPE_ARRAY and _Prelude.as_list(cells).size() > _MOST_SIDE * _MOST_SIDE:
			var details: Dictionary = {"side": _MOST_SIDE, "cells": _Prelude.as_list(cells).size()}
			return _CoreRefusal.too_large("too-many-cells", details, [within + ["cells"]])
		var schema: Dictionary = _StoredSchema.STORED_BOARDS[version_in(given) - 1]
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

	# A board that holds only a grid. The absent fields are listed to fix the order of a file.
	static func board_of(grid: Dictionary) -> Dictionary:
		var gravities: Array = grid["gravities"]
		var gravity_map: Array = grid["gravityMap"]
		var frozen: PackedInt32Array = grid["frozen"]
		var under: PackedInt32Array = grid["under"]
		return _Prelude.present({
			"format": _BOARD_FORMAT,
			"version": version_needed(grid),
			"rows": grid["rows"],
			"cols": grid["cols"],
			"gravity": gravities[0],
			"gravitySequence": (gravities.duplicate() as Variant) if gravities.size() > 1 else null,
			"gravityMap": (gravity_map.duplicate() as Variant) if gravity_map.size() > 0 else null,
			"settle": ("shift" as Variant) if grid["isShifting"] else null,
			"border": grid["border"],
			"match": ("partner" as Variant) if grid["isPartnered"] else null,
			"cells": grid["cells"].duplicate(),
			"under": (under.duplicate() as Variant) if under.size() > 0 else null,
			"frozen": (frozen.duplicate() as Variant) if frozen.size() > 0 else null,
		})

	# The oldest whose readers, which pass over newer fields, would not misplay the board.
	static func version_needed(grid: Dictionary) -> int:
		if grid["gravityMap"].size() > 0 or grid["isShifting"]:
			return 3
		return 1 if _Grid.has_plain_tiles(grid) and grid["gravities"].size() == 1 else 2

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
			"gravityMap": board.get("gravityMap") if board.get("gravityMap") != null else [],
			"isShifting": board.get("settle") != null,
			"frozen": board.get("frozen") if board.get("frozen") != null else PackedInt32Array(),
			"under": board.get("under") if board.get("under") != null else PackedInt32Array(),
			"isPartnered": board.get("match") != null,
		}

	# A copy of the solution of a board that has passed `read_grid`, if it is a list of moves.
	static func sound_solution(board: Variant) -> Variant:
		var solution: Variant = _Prelude.field_of(board, "solution")
		if solution == null:
			return null
		var checked: Variant = _Check.check(_StoredSchema.STORED_MOVES, solution, "the-board", [])
		if checked is _Refusal:
			return null
		return checked.get("value")

	# A copy of the names of a board that has passed `read_grid`, or none if they are not sound.
	static func sound_names(board: Variant) -> Array:
		var names: Variant = _Prelude.field_of(board, "names")
		if names == null:
			return []
		var checked: Variant = _Check.check(_StoredSchema.KIND_NAMES, names, "the-board", [])
		if checked is _Refusal:
			return []
		return checked.get("value")

	# In a board that names an older version, a field with a name from a newer one is the game's own. But
	# arrows or `shift` can only be rules, which a designer has added without minding the version.
	static func version_in(board: Variant) -> int:
		var version: Variant = _Prelude.field_of(board, "version") if typeof(board) == TYPE_DICTIONARY else null
		var is_older: bool = _Prelude.is_whole(version) and float(version) >= 1.0 and float(version) < _NEWEST_BOARD
		return _Prelude.as_int(version) if is_older and not _Gravities.is_drawn_or_shifting(board) else _NEWEST_BOARD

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
		var sliding: Variant = _Gravities.read_sliding(fields, rows, cols)
		if sliding is _Refusal:
			return sliding
		var gravities: Array = sliding["gravities"]
		var gravity_map: Array = sliding["gravityMap"]
		var is_shifting: bool = sliding["isShifting"]
		var frozen: PackedInt32Array = PackedInt32Array()
		var border: bool = fields.flag("border")
		var is_partnered: bool = stored.get("match") != null
		var grid: Dictionary = {
			"rows": rows,
			"cols": cols,
			"cells": cells,
			"border": border,
			"gravities": gravities,
			"gravityMap": gravity_map,
			"isShifting": is_shifting,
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


# --- board/options/drawn-obstacles ---
# `ice` and `stacks` as drawings, which fix their cells.

class _DrawnObstacles:
	# The blank board with the ice and stacks that are drawn for it.
	static func with_drawn_obstacles(shape: Dictionary, options: _Options) -> Variant:
		var frozen: Variant = marked_cells(shape, options, "ice")
		if frozen is _Refusal:
			return frozen
		var stacked: Variant = marked_cells(shape, options, "stacks")
		if stacked is _Refusal:
			return stacked
		var under: PackedInt32Array = _Prelude.ints(shape["cells"].size() if stacked.size() > 0 else 0, _EMPTY)
		for cell: int in stacked:
			under[cell] = _BLANK
		var blank: Dictionary = _Grid.with_layers(shape, shape["cells"], under, frozen)
		var refusal: _Refusal = refuse_ice(blank) if frozen.size() > 0 else null
		if refusal != null:
			return refusal
		return blank

	# How many of an obstacle to scatter: none, if it is drawn.
	static func count_to_scatter(options: _Options, name: String) -> int:
		return 0 if typeof(options.value(name)) >= TYPE_ARRAY else options.whole(name)

	static func marked_cells(shape: Dictionary, options: _Options, name: String) -> Variant:
		var rows: int = shape["rows"]
		var cols: int = shape["cols"]
		var marked: PackedInt32Array = PackedInt32Array()
		if not (typeof(options.value(name)) >= TYPE_ARRAY):
			return marked
		var drawing: Array = _Prelude.as_list(options.value(name))
		var field: Array = [name]
		if drawing.size() != rows:
			return _CoreRefusal.invalid(
				"drawing-rows",
				{"field": field, "drawn": drawing.size(), "rows": rows},
				[[name]]
			)
		for row: int in range(rows):
			var marks: Variant = _Shapes.read_row(drawing[row], row, name)
			if marks is _Refusal:
				return marks
			if marks.size() != cols:
				var details: Dictionary = {"field": field, "row": row, "drawn": marks.size(), "cols": cols}
				return _CoreRefusal.invalid("drawing-cols", details, [[name]])
			for col: int in range(cols):
				if marks[col] == _BLANK:
					marked.append(row * cols + col)
		for cell: int in marked:
			if shape["cells"][cell] != _BLANK:
				return _CoreRefusal.invalid(
					"mark-without-tile",
					{"field": field, "cell": _Grid.name_cell(shape, cell)},
					[[name]]
				)
		return marked

	static func refuse_ice(blank: Dictionary) -> _Refusal:
		if _Grid.count_tiles(blank["cells"]) - blank["frozen"].size() < 2:
			return _CoreRefusal.impossible("all-frozen", {}, [["ice"]])
		if not _Grid.is_still(blank):
			return null
		# Where nothing slides, a thaw spreads only from tile to neighbouring tile.
		var is_frozen: Array = _Prelude.flags(blank["cells"].size(), false)
		for inner_cell: int in blank["frozen"]:
			is_frozen[inner_cell] = true
		var thawing: PackedInt32Array = PackedInt32Array()
		for inner_cell: int in _Grid.list_tile_cells(blank):
			if not is_frozen[inner_cell]:
				thawing.append(inner_cell)
		while thawing.size() > 0:
			for neighbour: int in _Grid.neighbours_of(blank, _Prelude.take_last(thawing)):
				if is_frozen[neighbour]:
					thawing.append(neighbour)
				is_frozen[neighbour] = false
		var cell: int = is_frozen.find(true)
		if cell < 0:
			return null
		return _CoreRefusal.impossible("never-thaws", {"cell": _Grid.name_cell(blank, cell)}, [["ice"]])


# --- board/options/blank ---
# The board that a request's size, shape and rules describe, with a blank for every tile.

class _Blank:
	static func blank_of(options: _Options) -> Variant:
		var found: Array = [null]
		var shape: Variant = options.value("shape")
		var is_drawn: bool = typeof(shape) >= TYPE_ARRAY
		var rows: int = _Prelude.as_list(shape).size() if is_drawn else side_of(options, "rows")
		var name: String = options.text("shape") if _Prelude.is_text(shape) else ""
		var cells: Variant = (_Shapes.read_drawing(_Prelude.as_list(shape)) as Variant) if is_drawn else _Shapes.scale_shape(name, rows, side_of(options, "cols"))
		if cells is _Refusal:
			return cells
		var cols: int = cells.size() / rows
		var refusal: _Refusal = found[0] if _Prelude.finds(found, refuse_side(options, "rows", rows)) else refuse_side(options, "cols", cols)
		if refusal != null:
			return refusal
		var sliding: Variant = _Gravities.read_sliding(options, rows, cols)
		if sliding is _Refusal:
			return sliding
		var gravities: Array = sliding["gravities"]
		var gravity_map: Array = sliding["gravityMap"]
		var is_shifting: bool = sliding["isShifting"]
		if options.flag("keepShape"):
			for cell: int in range(cells.size()):
				if cells[cell] == _EMPTY:
					cells[cell] = _HOLE
		var partners: Variant = options.value("partners")
		var is_partnered: bool = typeof(partners) >= TYPE_ARRAY or partners != null and partners
		var border: bool = options.flag("border")
		var bare: Dictionary = {
			"rows": rows,
			"cols": cols,
			"cells": cells,
			"border": border,
			"gravities": gravities,
			"gravityMap": gravity_map,
			"isShifting": is_shifting,
			"frozen": PackedInt32Array(),
			"under": PackedInt32Array(),
			"isPartnered": is_partnered,
		}
		return _DrawnObstacles.with_drawn_obstacles(bare, options)

	# A side that is not given is that of any drawing.
	static func side_of(options: _Options, side: String) -> int:
		for name: String in ["gravityMap", "ice", "stacks"]:
			if options.has(side) or not (typeof(options.value(name)) >= TYPE_ARRAY):
				continue
			var drawing: Array = _Prelude.as_list(options.value(name))
			if side == "rows":
				return drawing.size()
			return _Prelude.units_of(str(drawing[0])).size() if _Prelude.is_text(drawing[0]) else _Prelude.as_list(drawing[0]).size()
		return options.whole(side)

	static func refuse_side(options: _Options, name: String, drawn: int) -> _Refusal:
		if not options.has(name) or options.whole(name) == drawn:
			return null
		var details: Dictionary = {"field": [name], "given": options.whole(name), "drawn": drawn}
		return _CoreRefusal.invalid("side-beside-drawing", details, [[name], ["shape"]])


# --- board/options/counts ---
# `counts`, which fixes how many tiles each kind has.

class _Counts:
	# Refuses counts that other options contradict, or that are not the board's tiles.
	static func refuse_counts(options: _Options, tiles: int) -> _Refusal:
		if not options.has("counts"):
			return null
		for rival: String in ["kinds", "kindPool", "fill"]:
			if options.has(rival):
				return _CoreRefusal.invalid("beside-counts", {"field": [rival]}, [["counts"], [rival]])
		var counts: PackedInt32Array = options.value("counts")
		var kinds: int = _Prelude.as_list(options.value("useKinds")).size() if options.has("useKinds") else counts.size()
		if kinds != counts.size():
			return _CoreRefusal.invalid(
				"counts-per-kind",
				{"counts": counts.size(), "kinds": kinds},
				[["counts"], ["useKinds"]]
			)
		var sum: float = 0.0
		for at: int in range(counts.size()):
			if counts[at] % 2 == 1:
				return _CoreRefusal.invalid("odd-count", {"at": at, "count": counts[at]}, [["counts"]])
			sum += float(counts[at])
		return (null as Variant) if sum == tiles else _CoreRefusal.impossible("counts-sum", {"sum": sum, "tiles": tiles}, [["counts"]])

	# The kind of every tile, with equal kinds next to each other.
	static func counted_tiles(options: _Options) -> PackedInt32Array:
		var counts: PackedInt32Array = options.value("counts")
		var named: PackedInt32Array = options.value("useKinds") if options.has("useKinds") else PackedInt32Array()
		var tiles: PackedInt32Array = PackedInt32Array()
		var at: int = 0
		while at < counts.size():
			var kind: int = named[at] if named.size() > 0 else at + 1
			var copy: int = 0
			while copy < counts[at]:
				tiles.append(kind)
				copy += 1
			at += 1
		return tiles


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
		if options.has("counts"):
			plan["count"] = _Prelude.as_list(options.value("counts")).size()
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

	# A player could not tell which of two tiles with one name is the partner.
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

	# Takes the kinds from `use_kinds`, if it is given.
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
		# A kind may have a count of 0.
		if options.has("counts") or plan["count"] <= tiles >> 1:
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
				name = "counts" if options.has("counts") else "kinds"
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

# What a board records as its `generator`. It also names the stream that deals it.
const _BOARD_GENERATOR: String = "board/2"


class _OptionsPlan:
	# A board records these, in this order, if they were given or have a default.
	static var RECORDED: Array = [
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

	# Makes every check that needs no generating.
	static func plan_board(given: Variant) -> Variant:
		var options: Variant = _CoreOptions.read_options(_OptionsTable.BOARD_OPTIONS, given, "board-options")
		if options is _Refusal:
			return options
		var retired: _Refusal = _Pin.refuse_retired_pin(options)
		if retired != null:
			return retired
		var blank: Variant = _Blank.blank_of(options)
		if blank is _Refusal:
			return blank
		var scatter: Dictionary = {
			"walls": options.whole("walls"),
			"gaps": options.whole("gaps"),
			"gapCell": _HOLE if options.flag("keepShape") else _EMPTY,
			"symmetry": options.value("symmetry"),
			"stacks": _DrawnObstacles.count_to_scatter(options, "stacks"),
			"ice": _DrawnObstacles.count_to_scatter(options, "ice"),
		}
		var misfit: _Refusal = _Scatter.refuse_scatter(blank, scatter)
		if misfit != null:
			return misfit
		var tiles: int = _Grid.count_all_tiles(blank) - scatter["walls"] - scatter["gaps"] + scatter["stacks"]
		if tiles == 0 or tiles % 2 == 1:
			return refuse_tiles(options, blank, scatter, tiles)
		var miscount: _Refusal = _Counts.refuse_counts(options, tiles)
		if miscount != null:
			return miscount
		var kinds: Variant = _Kinds.plan_kinds(options, tiles, blank["isPartnered"])
		if kinds is _Refusal:
			return kinds
		var clash: _Refusal = refuse_tuning(options)
		if clash != null:
			return clash
		return {
			"options": options,
			"blank": blank,
			"scatter": scatter,
			"tiles": tiles,
			"kinds": kinds,
		}

	# The options as a board records them: without the seed, and with the main defaults filled in.
	static func record_options(plan: Dictionary) -> Dictionary:
		var options: _Options = plan["options"]
		var blank: Dictionary = plan["blank"]
		var recorded: Dictionary = {"rows": blank["rows"], "cols": blank["cols"]}
		# With its seed, a record must make the board again, so it leaves out what would be refused.
		var is_counted: bool = options.has("counts")
		var is_mapped: bool = options.has("gravityMap")
		if not is_counted:
			_Prelude.set_entry(recorded, "kinds", plan["kinds"]["count"])
		for name: String in RECORDED:
			var value: Variant = (blank["gravities"][0] as Variant) if name == "gravity" else options.value(name)
			var is_replaced: bool = name == "fill" and is_counted or name == "gravity" and is_mapped
			if value != null and not is_replaced:
				_Prelude.set_entry(recorded, name, value)
		_Prelude.set_entry(recorded, "generator", _GENERATOR)
		for entry: Dictionary in _OptionsTable.EXTRA_ENTRIES:
			if options.has(entry["name"]):
				_Prelude.set_entry(recorded, entry["name"], options.value(entry["name"]))
		return recorded

	static func refuse_tiles(options: _Options, blank: Dictionary, scatter: Dictionary, tiles: int) -> _Refusal:
		var rows: int = blank["rows"]
		var cols: int = blank["cols"]
		var counts: Array = _Scatter.counts_given(scatter)
		if blank["under"].size() > 0:
			counts.append(["stacks"])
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

# Every two tiles of one kind, from which to draw legal pairs with few link tests.
class _MatchList:
	var position: _Position
	var matches: PackedInt32Array
	# The matches from here on are known to have lost a tile.
	var live: int

	func _init(p_position: _Position) -> void:
		matches = PackedInt32Array()
		var scan: _PairScan = _PairScan.new(p_position, "all")
		position = p_position
		var kind: int = 0
		while kind < p_position.roster.count.size():
			scan.over_kind(kind)
			var pair: int = scan.next()
			while pair != _NO_PAIR:
				matches.append(pair)
				pair = scan.next()
			kind += 1
		live = matches.size()

	# Call this when the tiles have been put back.
	func restart() -> void:
		live = matches.size()

	# Shuffles the list only as far as its first legal pair, which is uniform among them all.
	func draw_legal(random: _Random) -> int:
		if position.roster.size == 0:
			return _NO_PAIR
		var legal: int = _NO_PAIR
		var tests: int = 0
		var links: _Links = position.links
		var right: PackedInt32Array = links.right
		var cell_of_tile: PackedInt32Array = position.cell_of_tile
		var source: _Xoshiro = random.source
		var left: PackedInt32Array = links.left
		var bottom: PackedInt32Array = links.bottom
		var top: PackedInt32Array = links.top
		for last: int in range(live - 1, -1, -1):
			var at: int = int(source.next() * (last + 1))
			var pair: int = matches[at]
			var a: int = pair >> 15
			var b: int = pair % 32768
			matches[at] = matches[last]
			if cell_of_tile[a] == _NO_CELL or cell_of_tile[b] == _NO_CELL:
				live -= 1
				matches[last] = matches[live]
				matches[live] = pair
				continue
			matches[last] = pair
			tests += 1
			# `are_legal_twins`, written out.
			var a2: int = cell_of_tile[a]
			var b2: int = cell_of_tile[b]
			var holds: bool = (right[a2] - left[b2]) * (right[b2] - left[a2]) >= 0 and links.has_clear_column(a2, b2, maxi(left[a2], left[b2]), mini(right[a2], right[b2])) or (bottom[a2] - top[b2]) * (bottom[b2] - top[a2]) >= 0 and links.has_clear_row(a2, b2, maxi(top[a2], top[b2]), mini(bottom[a2], bottom[b2]))
			if holds:
				var holds2: bool = position.is_plain
				if not holds2:
					# `may_pair`, written out.
					var whereabouts: _Whereabouts = position.whereabouts
					var values: PackedInt32Array = whereabouts.values
					var kind: int = values[a]
					var counterpart_of: int = 0
					if not position.opening["isPartnered"]:
						counterpart_of = kind
					elif kind == _MOST_INT:
						counterpart_of = _EMPTY
					else:
						counterpart_of = kind + 1 if kind % 2 == 1 else kind - 1
					var holds3: PackedInt32Array = whereabouts.holds
					holds2 = values[b] == counterpart_of and (position.is_plain or holds3[a] == 0 and holds3[b] == 0)
				holds = holds2
			if not holds:
				continue
			legal = pair
			break
		position.link_tests += float(tests)
		return legal


# --- board/tune/nearness ---

# The weight of two neighbours. Weights are whole, so that their sums are the same everywhere.
const _NEAREST_WEIGHT: int = 720720


# The weight that the scanning player gives to a pair of cells.
class _Nearness:
	var row_of: PackedInt32Array
	var col_of: PackedInt32Array
	var weight_at: PackedInt32Array

	func _init(grid: Dictionary) -> void:
		var rows: int = grid["rows"]
		var cols: int = grid["cols"]
		var row_of_: PackedInt32Array = _Prelude.ints(rows * cols, 0)
		var col_of_: PackedInt32Array = _Prelude.ints(rows * cols, 0)
		var weight_at_: PackedInt32Array = _Prelude.ints(rows + cols, 0)
		for row: int in range(rows):
			for col: int in range(cols):
				row_of_[row * cols + col] = row
				col_of_[row * cols + col] = col
		for far: int in range(1, rows + cols):
			weight_at_[far] = _NEAREST_WEIGHT / far
		row_of = row_of_
		col_of = col_of_
		weight_at = weight_at_

	func weigh(a: int, b: int) -> int:
		return weight_at[absi(row_of[a] - row_of[b]) + absi(col_of[a] - col_of[b])]


# --- board/tune/pair-weights ---

# A weight for every two twins in play, which is 0 unless they are a move. The sum must fit an `int`.
class _PairWeights:
	# How many have a weight, and its sum.
	var size: int
	var total: int
	var roster: _Roster
	# Each kind has a square of the table, in which each of its tiles has a row and a column.
	var row_of: PackedInt32Array
	var column_of: PackedInt32Array
	var table: PackedInt32Array
	var total_of_kind: PackedInt32Array
	var kept: Variant

	func _init(p_roster: _Roster) -> void:
		size = 0
		total = 0
		table = PackedInt32Array()
		total_of_kind = PackedInt32Array()
		kept = null
		roster = p_roster
		row_of = _Prelude.ints(p_roster.kind_of.size(), 0)
		column_of = _Prelude.ints(p_roster.kind_of.size(), 0)

	# Starts afresh with the tiles that are in play, and no weights.
	func clear() -> void:
		var by_kind: PackedInt32Array = roster.by_kind
		var start: PackedInt32Array = roster.start
		var count: PackedInt32Array = roster.count
		var entries: int = 0
		for kind: int in range(count.size()):
			var column: int = 0
			while column < count[kind]:
				var tile: int = by_kind[start[kind] + column]
				row_of[tile] = entries
				column_of[tile] = column
				entries += count[kind]
				column += 1
		size = 0
		total = 0
		table = _Prelude.ints(entries, 0)
		total_of_kind = _Prelude.ints(count.size(), 0)

	func of(a: int, b: int) -> int:
		return table[row_of[a] + column_of[b]]

	func has_kind(kind: int) -> bool:
		return total_of_kind[kind] > 0

	func set_(a: int, b: int, weight: int) -> void:
		var entry: int = row_of[a] + column_of[b]
		var old: int = table[entry]
		var kind: int = roster.kind_of[a]
		table[entry] = weight
		table[row_of[b] + column_of[a]] = weight
		size += int(weight > 0) - int(old > 0)
		total += weight - old
		total_of_kind[kind] += weight - old

	# Call this when two twins have left the roster.
	func strike_out(a: int, b: int) -> void:
		var kind: int = roster.kind_of[a]
		var lost: int = table[row_of[a] + column_of[b]]
		var pairs: int = 1
		var start: PackedInt32Array = roster.start
		var by_kind: PackedInt32Array = roster.by_kind
		for at: int in range(start[kind], start[kind] + roster.count[kind]):
			var with_a: int = table[row_of[a] + column_of[by_kind[at]]]
			var with_b: int = table[row_of[b] + column_of[by_kind[at]]]
			lost += with_a + with_b
			pairs += int(with_a > 0) + int(with_b > 0)
		size -= pairs
		total -= lost
		total_of_kind[kind] -= lost

	# One of the pairs, by weight, from a list of them in the roster's order. There must be one.
	func pick(random: _Random) -> int:
		var rest: int = int(random.source.next() * total)
		var kind: int = 0
		while total_of_kind[kind] <= rest:
			rest -= total_of_kind[kind]
			kind += 1
		var start: PackedInt32Array = roster.start
		var end: int = start[kind] + roster.count[kind]
		var by_kind: PackedInt32Array = roster.by_kind
		var first: int = start[kind]
		while true:
			for second: int in range(first + 1, end):
				rest -= table[row_of[by_kind[first]] + column_of[by_kind[second]]]
				if rest < 0:
					return by_kind[first] * 32768 + by_kind[second]
			first += 1
		return 0  # Never reached.

	# Notes the weights as they are, for `restore`.
	func keep() -> void:
		var size_: int = size
		var total_: int = total
		var table_: PackedInt32Array = table
		var total_of_kind_: PackedInt32Array = total_of_kind
		kept = {
			"size": size_,
			"total": total_,
			"table": table_.duplicate(),
			"totalOfKind": total_of_kind_.duplicate(),
		}

	# Goes back to the weights that were kept, and says whether there are any.
	func restore() -> bool:
		var kept_: Variant = kept
		if kept_ == null:
			return false
		size = kept_["size"]
		total = kept_["total"]
		table = kept_["table"].duplicate()
		total_of_kind = kept_["totalOfKind"].duplicate()
		return true


# --- board/tune/pair-ledger ---

# With so few matches, to test them all costs less than to find those that may have changed.
const _PAIR_LEDGER_FEW_MATCHES: int = 8


# Keeps the weights of a position's legal pairs from move to move. A move changes few, so it tests only
# the tiles that slid or were released, and those that a path may have opened for.
class _PairLedger:
	var weights: _PairWeights
	var position: _Position
	var nearness: _Nearness
	var has_begun: bool
	# The moves that it has followed, and after which of them each tile was last tested with every twin.
	var moves: int
	var tested_at: PackedInt32Array
	# The ends of paths that may have opened, by the way that their lanes run.
	var by_column: _CellSet
	var by_row: _CellSet
	# The position as it was last seen: the size of its journal, its blockings and the tiles that it held.
	var read: int
	var blockings: int
	var held: PackedInt32Array

	func _init(p_position: _Position, p_nearness: _Nearness) -> void:
		has_begun = false
		moves = 0
		read = 0
		blockings = 0
		held = PackedInt32Array()
		var cells: PackedInt32Array = p_position.opening["cells"]
		position = p_position
		nearness = p_nearness
		weights = _PairWeights.new(p_position.roster)
		tested_at = _Prelude.ints(p_position.cell_of_tile.size(), 0)
		by_column = _CellSet.new(cells.size())
		by_row = _CellSet.new(cells.size())

	# Call this when the tiles have been put back.
	func restart() -> void:
		has_begun = false

	# Brings the weights up to date. Once called in a game, it must be called after every move.
	func update() -> void:
		# Levels rest on the count of tests, so those that are spared count too.
		position.link_tests += float(position.roster.matches)
		if has_begun:
			follow_move()
		else:
			begin()
		read = position.mover.size
		blockings = position.links.blockings

	func begin() -> void:
		has_begun = true
		held.resize(0)
		var tile: int = 0
		while not position.is_plain and tile < position.cell_of_tile.size():
			if not position.is_free(tile):
				held.append(tile)
			tile += 1
		if weights.restore():
			return
		weights.clear()
		test_all(false)
		# Every game of a board that is small enough begins here.
		if position.mark() == 0:
			weights.keep()

	func follow_move() -> void:
		moves += 1
		var mover: _Mover = position.mover
		var tiles: PackedInt32Array = mover.tiles
		weights.strike_out(tiles[read], tiles[read + 1])
		if position.roster.matches <= _PAIR_LEDGER_FEW_MATCHES:
			test_all(false)
			return
		# A tile that slid into a free cell may have cut any path.
		var links: _Links = position.links
		if links.blockings != blockings:
			test_all(true)
		var opened: PackedInt32Array = position.opened
		for at: int in range(position.opened_count):
			links.add_ends_through(opened[at], by_column, by_row)
		for at: int in range(read + 2, mover.size):
			test_tile(tiles[at])
		if not position.is_plain:
			var holds: PackedInt32Array = position.whereabouts.holds
			for at: int in range(held.size() - 1, -1, -1):
				if holds[held[at]] != 0:
					continue
				test_tile(held[at])
				held[at] = held[held.size() - 1]
				held.resize(held.size() - 1)
		test_ends(by_column, true)
		test_ends(by_row, false)

	func test_all(is_legal_only: bool) -> void:
		var roster: _Roster = position.roster
		var count: PackedInt32Array = roster.count
		var links: _Links = position.links
		var right: PackedInt32Array = links.right
		var total_of_kind: PackedInt32Array = weights.total_of_kind
		var table: PackedInt32Array = weights.table
		var row_of: PackedInt32Array = weights.row_of
		var column_of: PackedInt32Array = weights.column_of
		var cell_of_tile: PackedInt32Array = position.cell_of_tile
		var start: PackedInt32Array = roster.start
		var by_kind: PackedInt32Array = roster.by_kind
		var left: PackedInt32Array = links.left
		var bottom: PackedInt32Array = links.bottom
		var top: PackedInt32Array = links.top
		for kind: int in range(count.size()):
			if count[kind] == 0 or is_legal_only and total_of_kind[kind] <= 0:
				continue
			var end: int = start[kind] + count[kind]
			for first: int in range(start[kind], end - 1):
				var a: int = by_kind[first]
				for second: int in range(first + 1, end):
					var b: int = by_kind[second]
					if not is_legal_only or table[row_of[a] + column_of[b]] > 0:
						# `test`, written out.
						var a2: int = cell_of_tile[a]
						var b2: int = cell_of_tile[b]
						var holds: bool = (right[a2] - left[b2]) * (right[b2] - left[a2]) >= 0 and links.has_clear_column(a2, b2, maxi(left[a2], left[b2]), mini(right[a2], right[b2])) or (bottom[a2] - top[b2]) * (bottom[b2] - top[a2]) >= 0 and links.has_clear_row(a2, b2, maxi(top[a2], top[b2]), mini(bottom[a2], bottom[b2]))
						if holds:
							var holds2: bool = position.is_plain
							if not holds2:
								# `may_pair`, written out.
								var whereabouts: _Whereabouts = position.whereabouts
								var values: PackedInt32Array = whereabouts.values
								var kind2: int = values[a]
								var counterpart_of: int = 0
								if not position.opening["isPartnered"]:
									counterpart_of = kind2
								elif kind2 == _MOST_INT:
									counterpart_of = _EMPTY
								else:
									counterpart_of = kind2 + 1 if kind2 % 2 == 1 else kind2 - 1
								var holds3: PackedInt32Array = whereabouts.holds
								holds2 = values[b] == counterpart_of and (position.is_plain or holds3[a] == 0 and holds3[b] == 0)
							holds = holds2
						if holds:
							# `weigh`, written out.
							var a3: int = cell_of_tile[a]
							var b3: int = cell_of_tile[b]
							var row_of2: PackedInt32Array = nearness.row_of
							var col_of: PackedInt32Array = nearness.col_of
							weights.set_(
								a,
								b,
								nearness.weight_at[absi(row_of2[a3] - row_of2[b3]) + absi(col_of[a3] - col_of[b3])]
							)
						elif table[row_of[a] + column_of[b]] > 0:
							weights.set_(a, b, 0)

	func test_released() -> void:
		for at: int in range(held.size() - 1, -1, -1):
			if not position.is_free(held[at]):
				continue
			test_tile(held[at])
			held[at] = held[held.size() - 1]
			held.resize(held.size() - 1)

	func test_tile(tile: int) -> void:
		if tested_at[tile] == moves:
			return
		tested_at[tile] = moves
		var roster: _Roster = position.roster
		var kind: int = roster.kind_of[tile]
		var twins: int = roster.count[kind] - 1
		var links: _Links = position.links
		var right: PackedInt32Array = links.right
		var cell_of_tile: PackedInt32Array = position.cell_of_tile
		var start: PackedInt32Array = roster.start
		var by_kind: PackedInt32Array = roster.by_kind
		var place_in_kind: PackedInt32Array = roster.place_in_kind
		var left: PackedInt32Array = links.left
		var bottom: PackedInt32Array = links.bottom
		var top: PackedInt32Array = links.top
		for index: int in range(twins):
			# `twin`, written out.
			var place: int = start[kind] + index
			# `test`, written out.
			var b: int = by_kind[place + int(place >= place_in_kind[tile])]
			# `are_legal_twins`, written out.
			var a: int = cell_of_tile[tile]
			var b2: int = cell_of_tile[b]
			var holds: bool = (right[a] - left[b2]) * (right[b2] - left[a]) >= 0 and links.has_clear_column(a, b2, maxi(left[a], left[b2]), mini(right[a], right[b2])) or (bottom[a] - top[b2]) * (bottom[b2] - top[a]) >= 0 and links.has_clear_row(a, b2, maxi(top[a], top[b2]), mini(bottom[a], bottom[b2]))
			if holds:
				var holds2: bool = position.is_plain
				if not holds2:
					# `may_pair`, written out.
					var whereabouts: _Whereabouts = position.whereabouts
					var values: PackedInt32Array = whereabouts.values
					var kind2: int = values[tile]
					var counterpart_of: int = 0
					if not position.opening["isPartnered"]:
						counterpart_of = kind2
					elif kind2 == _MOST_INT:
						counterpart_of = _EMPTY
					else:
						counterpart_of = kind2 + 1 if kind2 % 2 == 1 else kind2 - 1
					var holds3: PackedInt32Array = whereabouts.holds
					holds2 = values[b] == counterpart_of and (position.is_plain or holds3[tile] == 0 and holds3[b] == 0)
				holds = holds2
			if holds:
				# `weigh`, written out.
				var a2: int = cell_of_tile[tile]
				var b3: int = cell_of_tile[b]
				var row_of: PackedInt32Array = nearness.row_of
				var col_of: PackedInt32Array = nearness.col_of
				weights.set_(
					tile,
					b,
					nearness.weight_at[absi(row_of[a2] - row_of[b3]) + absi(col_of[a2] - col_of[b3])]
				)
			elif weights.table[weights.row_of[tile] + weights.column_of[b]] > 0:
				weights.set_(tile, b, 0)

	func test(a: int, b: int) -> void:
		if position.are_legal_twins(a, b):
			weights.set_(a, b, nearness.weigh(position.cell_of(a), position.cell_of(b)))
		elif weights.of(a, b) > 0:
			weights.set_(a, b, 0)

	# Empties a set of ends. Their tiles can only have gained links, and only by lanes of one way.
	func test_ends(ends: _CellSet, is_by_column: bool) -> void:
		var whereabouts: _Whereabouts = position.whereabouts
		var tile_at: PackedInt32Array = whereabouts.tile_at
		var roster: _Roster = position.roster
		var kind_of: PackedInt32Array = roster.kind_of
		var links: _Links = position.links
		var right: PackedInt32Array = links.right
		var cell_of_tile: PackedInt32Array = position.cell_of_tile
		var table: PackedInt32Array = weights.table
		var row_of: PackedInt32Array = weights.row_of
		var column_of: PackedInt32Array = weights.column_of
		var is_plain: bool = position.is_plain
		var cells: PackedInt32Array = ends.cells
		var marks: PackedInt32Array = ends.marks
		var count: PackedInt32Array = roster.count
		var start: PackedInt32Array = roster.start
		var by_kind: PackedInt32Array = roster.by_kind
		var place_in_kind: PackedInt32Array = roster.place_in_kind
		var left: PackedInt32Array = links.left
		var bottom: PackedInt32Array = links.bottom
		var top: PackedInt32Array = links.top
		while ends.size > 0:
			# `take`, written out.
			ends.size -= 1
			var cell: int = cells[ends.size]
			marks[cell] = 0
			var tile: int = tile_at[cell]
			if tile == _NO_TILE or tested_at[tile] == moves:
				continue
			var kind: int = kind_of[tile]
			var twins: int = count[kind] - 1
			for index: int in range(twins):
				# `twin`, written out.
				var place: int = start[kind] + index
				var twin: int = by_kind[place + int(place >= place_in_kind[tile])]
				var other: int = cell_of_tile[twin]
				if table[row_of[tile] + column_of[twin]] > 0:
					continue
				if (right[cell] - left[other]) * (right[other] - left[cell]) < 0 or not links.has_clear_column(cell, other, maxi(left[cell], left[other]), mini(right[cell], right[other])) if is_by_column else (bottom[cell] - top[other]) * (bottom[other] - top[cell]) < 0 or not links.has_clear_row(cell, other, maxi(top[cell], top[other]), mini(bottom[cell], bottom[other])):
					continue
				var holds: bool = is_plain
				if not holds:
					# `may_pair`, written out.
					var values: PackedInt32Array = whereabouts.values
					var kind2: int = values[tile]
					var counterpart_of: int = 0
					if not position.opening["isPartnered"]:
						counterpart_of = kind2
					elif kind2 == _MOST_INT:
						counterpart_of = _EMPTY
					else:
						counterpart_of = kind2 + 1 if kind2 % 2 == 1 else kind2 - 1
					var holds2: PackedInt32Array = whereabouts.holds
					holds = values[twin] == counterpart_of and (is_plain or holds2[tile] == 0 and holds2[twin] == 0)
				if holds:
					var row_of2: PackedInt32Array = nearness.row_of
					var col_of: PackedInt32Array = nearness.col_of
					weights.set_(
						tile,
						twin,
						nearness.weight_at[absi(row_of2[cell] - row_of2[other]) + absi(col_of[cell] - col_of[other])]
					)


# --- board/tune/tally ---

# How many standard deviations a 95% interval reaches to each side.
const _Z: float = 1.96


class _TuneTally:
	# To four decimals, for a value from 0 to 2^31.
	static func rounded(value: float) -> float:
		# The whole part is set aside, as ten thousand times it may not fit an `int`.
		var units: float = float(floori(value))
		var scaled: float = units * 10000.0
		return (scaled + _Prelude.round_half_up(value * 10000.0 - scaled)) / 10000.0


# What a model player's games on one board add up to.
class _Tally:
	var games: int
	var wins: int
	# The moves that were watched, by the turns in their paths.
	var moves_by_turns: PackedFloat64Array
	# The legal pairs, summed over the positions of those moves.
	var choices_seen: float
	var efforts: float
	var squared_efforts: float

	func _init() -> void:
		games = 0
		wins = 0
		moves_by_turns = _Prelude.floats(3, 0.0)
		choices_seen = 0.0
		efforts = 0.0
		squared_efforts = 0.0

	func count_move(turns: int, p_choices: float) -> void:
		moves_by_turns[turns] += 1.0
		choices_seen += p_choices

	# The mean looks that a move cost in one game.
	func count_effort(looks: float) -> void:
		efforts += looks
		squared_efforts += looks * looks

	func effort() -> float:
		return efforts / games

	# The standard deviation of the games' efforts, as a share of their mean.
	func effort_spread() -> float:
		var games_: int = games
		var efforts_: float = efforts
		var squares: float = games_ * squared_efforts / (efforts_ * efforts_) - 1.0
		return 0.0 if games_ == 1 else sqrt(maxf(0.0, squares) * games_ / (games_ - 1))

	func count_game(is_won: bool) -> void:
		games += 1
		if is_won:
			wins += 1

	func win_rate() -> float:
		return float(wins) / games

	# The mean number of legal pairs in the games that were watched.
	func choices() -> float:
		return per_move(choices_seen)

	# Sums up the games, of which at least one must have been watched, played from `opening`.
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

# Past this many matches, a position's legal pairs are estimated from as many draws.
const _COUNTED_MATCHES: int = 1024
# With more matches a tile than this, listing them costs more than it saves.
const _LISTED_MATCHES_PER_TILE: int = 8


# Plays one board again and again, picking uniformly among the legal pairs. Its draws decide ratings
# and tuned levels, and so may not change.
class _CarelessPlayer:
	var position: _Position
	var tally: _Tally
	var random: _Random
	var match_list: _MatchList
	# Counts the choices. It is made when a game is first watched.
	var ledger: _PairLedger

	func _init(p_position: _Position, p_random: _Random) -> void:
		tally = _Tally.new()
		ledger = null
		var matches: int = p_position.roster.matches
		var size: int = p_position.roster.size
		position = p_position
		random = p_random
		match_list = (_MatchList.new(p_position) as Variant) if matches <= _LISTED_MATCHES_PER_TILE * size else null

	# Plays one game, and puts the tiles back.
	func play() -> void:
		var pair: int = draw()
		while pair != _NO_PAIR:
			position.play(pair)
			pair = draw()
		end_game()

	# As `play`, and gives the game's moves if it was won, or else none.
	func play_for_solution() -> Array:
		var moves: Array = []
		var pair: int = draw()
		while pair != _NO_PAIR:
			moves.append(position.move_of(pair))
			position.play(pair)
			pair = draw()
		if position.roster.size > 0:
			moves.resize(0)
		end_game()
		return moves

	# As `play`, and also counts the choices and turns, which costs several times more.
	func watch() -> void:
		var ledger_: _PairLedger = ledger if ledger != null else _PairLedger.new(position, _Nearness.new(position.opening))
		ledger = ledger_
		ledger_.restart()
		var pair: int = draw()
		while pair != _NO_PAIR:
			tally.count_move(position.turns_of(pair), count_choices(ledger_))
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

	func count_choices(p_ledger: _PairLedger) -> float:
		var roster: _Roster = position.roster
		if roster.matches <= _COUNTED_MATCHES:
			p_ledger.update()
			return float(p_ledger.weights.size)
		var hits: float = 0.0
		for _draws: int in range(_COUNTED_MATCHES):
			var match_: int = roster.draw_match(random)
			if position.is_legal(_Pair.first_of(match_), _Pair.second_of(match_)):
				hits += 1.0
		return hits * roster.matches / _COUNTED_MATCHES


# --- board/tune/knots ---
# Traps. A knot is a square of A B over B A, of which no path joins either diagonal. Each kind's two
# other tiles lie side by side elsewhere, as a lure: a player who takes both lures is lost.

class _TuneKnots:
	static func list_steady_corners(blank: Dictionary) -> PackedInt32Array:
		var cells: PackedInt32Array = blank["cells"]
		var cols: int = blank["cols"]
		var passes: Array = _RulesPass.all_passes_of(blank)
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

	# Whether the square is full, and each of its tiles rests only on others of it.
	static func is_steady(cells: PackedInt32Array, passes: Array, square: PackedInt32Array) -> bool:
		for cell: int in square:
			if cells[cell] <= _EMPTY:
				return false
			for pass_: _Pass in passes:
				if square.find(pass_.foot_of(cell)) < 0:
					return false
		return true


# Ties knots into the layouts of one blank board.
class _Knots:
	var blank: Dictionary
	var layout: _Layout
	var random: _Random
	# The top left cells of the squares that gravity leaves where they are.
	var corners: PackedInt32Array
	var is_tied: Array

	func _init(p_blank: Dictionary, p_layout: _Layout, p_random: _Random) -> void:
		is_tied = []
		blank = p_blank
		layout = p_layout
		random = p_random
		corners = _TuneKnots.list_steady_corners(p_blank)

	# Ties up to `count` knots. So that a dealer does not fall for the lures, each tile of a knot and
	# the lure that it must go with get a kind of their own, which stands for the true one.
	#
	# @param stands_for The true kind for each, to which the new ones are added.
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

	# The kinds with four tiles or more. Those with fewest leave fewest ways out, and come first.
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

	# Brings two tiles of a kind to these places, and makes them a kind of their own.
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


# --- board/tune/scale ---
# The scale of difficulty. Efforts are compared as grades, which are whole 64ths of a doubling: so
# equal steps are equal factors, and no engine's logarithm has a say in a level.

const _GRADES_PER_DOUBLING: int = 64
# From a quarter too little to a quarter too much is this many grades to either side of a centre.
const _QUARTER: int = 24
# A quarter less is more grades than a quarter more, so that centre is this far below.
const _LOPSIDEDNESS: int = 4
# The effort at difficulty 0, which every gravity can reach.
const _EASIEST_EFFORT: float = 3.6
# That of a board of dominoes, for a scale that would otherwise be narrow.
const _DOMINO_EFFORT: float = 2.1
# Below this, the top falls more slowly, since the last moves cost two looks whatever is dealt.
const _SMALL_TOP: float = 8.0


class _Scale:
	# The grade of a number from 2^-16 up.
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

	# The centre of the grades that are within a quarter of this one.
	static func centre_of(grade: int) -> int:
		return grade - _LOPSIDEDNESS

	# The centre of the grades that this one is within a quarter of.
	static func truth_around(grade: int) -> int:
		return grade + _LOPSIDEDNESS

	# The top of the scale is what every gravity can reach, fitted to measurements: it grows with the
	# tiles to the power 1.6, until a move costs a look and a half for each, and falls as twins abound.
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


# --- board/tune/aim ---

# Measured: a spacing falls short on a small board, and overshoots where two packings part dominoes.
const _MOST_SMALL_PAIRS: int = 45
const _SMALL_SHORTFALL: int = 28
const _TWO_PACKINGS_EXCESS: int = 48


class _TuneAim:
	# Measured: the spacing that on average gives an effort so many hundredths up the scale.
	static var MARKS: PackedInt32Array = PackedInt32Array([-18, -8, 8, 25, 43, 58, 69, 79, 98, 108, 120])

	static var SPACINGS: PackedInt32Array = PackedInt32Array([_CLOSEST, -1000, -850, -700, -500, -300, -150, 0, 150, 400, _FURTHEST])


# The spacing of twins to deal at for a difficulty. It sets a board's effort to within a third or so,
# and each miss corrects it, which is how one difficulty comes to mean one effort under every rule.
class _Aim:
	# The grade of effort that is wanted.
	var target: int
	var scale: Dictionary
	# The grade to deal for, which makes up for the misses so far.
	var grade: int
	var deals: int

	func _init(dealer: _Dealer, difficulty: float) -> void:
		deals = 0
		var pairs: PackedInt32Array = dealer.stock["pairs"]
		var values: PackedInt32Array = dealer.stock["values"]
		scale = _Scale.scale_of(2 * pairs.size(), values.size())
		target = _Scale.centre_of(_Scale.grade_at(scale, difficulty))
		grade = target
		if pairs.size() <= _MOST_SMALL_PAIRS:
			grade += _SMALL_SHORTFALL
		elif _Gravity.packs_twice(dealer.blank["gravities"][0]):
			grade -= floori(_TWO_PACKINGS_EXCESS * (1.0 - difficulty))

	func spacing() -> int:
		var easiest: int = scale["easiest"]
		var hardest: int = scale["hardest"]
		var mark: int = floori(float(100 * (grade - easiest)) / (hardest - easiest))
		if mark <= _TuneAim.MARKS[0]:
			return _CLOSEST
		for at: int in range(1, _TuneAim.MARKS.size()):
			if mark > _TuneAim.MARKS[at]:
				continue
			var rise: int = _TuneAim.SPACINGS[at] - _TuneAim.SPACINGS[at - 1]
			return _TuneAim.SPACINGS[at - 1] + rise * (mark - _TuneAim.MARKS[at - 1]) / (_TuneAim.MARKS[at] - _TuneAim.MARKS[at - 1])
		return _FURTHEST

	# Each miss counts for less than the last, so that the aim settles on their mean.
	func correct(miss: int) -> void:
		deals += 1
		ease_(_Prelude.round_half_up(miss / minf(deals + 0.5, 4.0)))

	# Aims so many grades lower, but no further than a quarter of the scale beyond either end.
	func ease_(grades: int) -> void:
		var easiest: int = scale["easiest"]
		var hardest: int = scale["hardest"]
		var beyond: int = hardest - easiest >> 2
		grade = maxi(easiest - beyond, mini(hardest + beyond, grade - grades))


# --- board/tune/exposure ---

# Which tiles of a position may be in a move. Most of a large board are not, being hemmed in on every
# side by others than their twins.
class _Exposure:
	var is_exposed: Array
	var position: _Position
	# The moves that had been played when it last looked.
	var mark: int

	func _init(p_position: _Position) -> void:
		is_exposed = _Prelude.flags(p_position.cell_of_tile.size(), false)
		position = p_position
		mark = p_position.mark()
		for cell: int in range(p_position.opening["cells"].size()):
			look_at(cell)

	# Catches up with the moves that were played. None may have been taken back.
	func update() -> void:
		for cell: int in position.cells_touched_since(mark):
			look_at(cell)
			for beside: int in _Grid.neighbours_of(position.opening, cell):
				look_at(beside)
		mark = position.mark()

	func look_at(cell: int) -> void:
		var tile: int = position.tile_at(cell)
		if tile == _NO_TILE:
			return
		is_exposed[tile] = not position.links.is_enclosed(cell) or has_twin_beside(tile, cell)

	func has_twin_beside(tile: int, cell: int) -> bool:
		var kind_of: PackedInt32Array = position.roster.kind_of
		for beside: int in _Grid.neighbours_of(position.opening, cell):
			var other: int = position.tile_at(beside)
			if other != _NO_TILE and kind_of[other] == kind_of[tile]:
				return true
		return false


# --- board/tune/pair-sample ---

const _SAMPLED_PAIRS: int = 48
# A match is priced at this many times more to draw than to test in its turn.
const _DRAW_COST: int = 8
# With more tiles than this in play, one move changes a position little.
const _HUGE_TILES: int = 1500
# A sample of such a position is then worth keeping, if it took more draws than this.
const _DEAR_DRAWS: int = 2048
# The further moves that it serves.
const _REUSES: int = 8


# Some legal pairs, drawn at random, that stand for all those of a large position.
class _PairSample:
	# How many legal pairs the position is thought to have, and their weight.
	var choices: float
	var weight: float
	var position: _Position
	var nearness: _Nearness
	var random: _Random
	# Made at the first sample of a game.
	var exposure: _Exposure
	# The pairs, and the sum of the weights as far as each.
	var pairs: PackedInt32Array
	var sums: PackedFloat64Array
	var total: float
	# How many more moves they may serve.
	var reuses: int

	func _init(p_position: _Position, p_nearness: _Nearness, p_random: _Random) -> void:
		choices = 0.0
		weight = 0.0
		exposure = null
		pairs = PackedInt32Array()
		sums = PackedFloat64Array()
		total = 0.0
		reuses = 0
		position = p_position
		nearness = p_nearness
		random = p_random

	# Call this when the tiles have been put back.
	func restart() -> void:
		exposure = null

	# Where legal pairs are too scarce to draw, the sample is all of them.
	func renew() -> void:
		var exposure_: _Exposure = exposure if exposure != null else _Exposure.new(position)
		exposure = exposure_
		exposure_.update()
		if not draw(exposure_.is_exposed):
			list_all(exposure_.is_exposed)

	# Whether it found enough pairs before a list of them all would have been cheaper.
	func draw(is_exposed: Array) -> bool:
		var roster: _Roster = position.roster
		var matches: int = roster.matches
		forget()
		var draws: int = 1
		while draws * _DRAW_COST <= matches:
			var ticket: int = roster.draw_ticket(random)
			var a: int = _Pair.first_of(ticket)
			position.link_tests += 1.0
			if not is_exposed[a]:
				draws += 1
				continue
			var b: int = roster.twin(a, roster.kind_of[a], _Pair.second_of(ticket))
			if not is_exposed[b] or not position.are_legal_twins(a, b):
				draws += 1
				continue
			add(_Pair.pair_of(a, b))
			if pairs.size() < _SAMPLED_PAIRS:
				draws += 1
				continue
			var stands_for: float = float(matches) / draws
			choices = _SAMPLED_PAIRS * stands_for
			weight = total * stands_for
			if roster.size > _HUGE_TILES and draws > _DEAR_DRAWS:
				reuses = _REUSES
			return true
		return false

	# Whether the last sample serves again. It keeps its estimates, and the pairs that are still legal.
	func reuse() -> bool:
		if reuses == 0:
			return false
		var pairs_: PackedInt32Array = pairs
		forget()
		for pair: int in pairs_:
			var a: int = _Pair.first_of(pair)
			var b: int = _Pair.second_of(pair)
			if position.is_in_play(a) and position.is_in_play(b) and position.is_legal(a, b):
				add(pair)
		var serves: bool = pairs.size() > 0
		reuses = reuses - 1 if serves else 0
		return serves

	# One of the pairs, by weight.
	func pick() -> int:
		var sums_: PackedFloat64Array = sums
		var drawn: float = random.fraction() * total
		var at: int = 0
		while sums_[at] <= drawn:
			at += 1
		return pairs[at]

	func list_all(is_exposed: Array) -> void:
		var by_kind: PackedInt32Array = position.roster.by_kind
		var start: PackedInt32Array = position.roster.start
		var count: PackedInt32Array = position.roster.count
		var matches: int = position.roster.matches
		# Levels rest on the count of tests, so those that are spared count too.
		position.link_tests += float(matches)
		forget()
		var kind: int = 0
		while kind < count.size():
			var open: PackedInt32Array = PackedInt32Array()
			var at: int = start[kind]
			while at < start[kind] + count[kind]:
				if is_exposed[by_kind[at]]:
					open.append(by_kind[at])
				at += 1
			var a: int = 0
			while a < open.size():
				var b: int = a + 1
				while b < open.size():
					if position.are_legal_twins(open[a], open[b]):
						add(_Pair.pair_of(open[a], open[b]))
					b += 1
				a += 1
			kind += 1
		choices = float(pairs.size())
		weight = total

	func forget() -> void:
		pairs = PackedInt32Array()
		sums = PackedFloat64Array()
		total = 0.0

	func add(pair: int) -> void:
		var cell_of_tile: PackedInt32Array = position.cell_of_tile
		total += float(
			nearness.weigh(cell_of_tile[_Pair.first_of(pair)], cell_of_tile[_Pair.second_of(pair)])
		)
		pairs.append(pair)
		sums.append(total)


# --- board/tune/scanning-player ---

# Past this many matches, a position is judged by a sample. The weights of so many fit an `int`.
const _LISTED_MATCHES: int = 2048


# A model of a person, who spends time looking for a pair and sees near pairs first. A legal pair's
# weight is 1 over the rows and columns between its cells. The player picks one by weight, at a cost
# in looks of the tiles in view over the sum of the weights.
class _ScanningPlayer:
	var position: _Position
	var tally: _Tally
	var random: _Random
	var ledger: _PairLedger
	var sample: _PairSample

	func _init(p_position: _Position, p_random: _Random) -> void:
		tally = _Tally.new()
		var nearness: _Nearness = _Nearness.new(p_position.opening)
		position = p_position
		random = p_random
		ledger = _PairLedger.new(p_position, nearness)
		sample = _PairSample.new(p_position, nearness, p_random)

	func watch() -> void:
		# `put_back`, written out.
		var move_starts: PackedInt32Array = position.move_starts
		if move_starts.size() > 0:
			position.restart()
		# `restart`, written out.
		ledger.has_begun = false
		# `restart`, written out.
		sample.exposure = null
		# `count_tiles`, written out.
		var cells: PackedInt32Array = position.opening["cells"]
		var tiles: int = 0
		for cell: int in range(cells.size()):
			if cells[cell] > _EMPTY:
				tiles += 1
		var in_view: int = tiles
		var looks: float = 0.0
		var stacks: _Stacks = position.obstacles.stacks
		var roster: _Roster = position.roster
		var weights: _PairWeights = ledger.weights
		var links: _Links = position.links
		var cell_of_tile: PackedInt32Array = position.cell_of_tile
		var moves_by_turns: PackedFloat64Array = tally.moves_by_turns
		while true:
			var is_reused: bool = sample.reuse()
			var is_sampled: bool = is_reused or roster.matches > _LISTED_MATCHES
			if not is_sampled:
				# `update`, written out.
				var position_: _Position = ledger.position
				position_.link_tests += float(position_.roster.matches)
				if ledger.has_begun:
					ledger.follow_move()
				else:
					ledger.begin()
				ledger.read = position_.mover.size
				ledger.blockings = position_.links.blockings
			elif not is_reused:
				# `renew`, written out.
				var exposure: _Exposure = sample.exposure if sample.exposure != null else _Exposure.new(sample.position)
				sample.exposure = exposure
				# `update`, written out.
				var position_: _Position = exposure.position
				var tile_at: PackedInt32Array = position_.whereabouts.tile_at
				var links2: _Links = position_.links
				var right: PackedInt32Array = links2.right
				var left: PackedInt32Array = links2.left
				var bottom: PackedInt32Array = links2.bottom
				var top: PackedInt32Array = links2.top
				var opening: Dictionary = position_.opening
				var is_exposed: Array = exposure.is_exposed
				for cell: int in position_.cells_touched_since(exposure.mark):
					# `look_at`, written out.
					var tile: int = tile_at[cell]
					if tile != _NO_TILE:
						var holds: bool = right[cell] - left[cell] + bottom[cell] - top[cell] != 0
						if not holds:
							# `has_twin_beside`, written out.
							var has_twin_beside: bool = false
							var kind_of: PackedInt32Array = position_.roster.kind_of
							for beside: int in _Grid.neighbours_of(opening, cell):
								var other: int = tile_at[beside]
								if other != _NO_TILE and kind_of[other] == kind_of[tile]:
									has_twin_beside = true
									break
							holds = has_twin_beside
						is_exposed[tile] = holds
					for beside: int in _Grid.neighbours_of(opening, cell):
						# `look_at`, written out.
						var tile2: int = tile_at[beside]
						if tile2 != _NO_TILE:
							var holds: bool = right[beside] - left[beside] + bottom[beside] - top[beside] != 0
							if not holds:
								# `has_twin_beside`, written out.
								var has_twin_beside: bool = false
								var kind_of: PackedInt32Array = position_.roster.kind_of
								for beside2: int in _Grid.neighbours_of(opening, beside):
									var other: int = tile_at[beside2]
									if other != _NO_TILE and kind_of[other] == kind_of[tile2]:
										has_twin_beside = true
										break
								holds = has_twin_beside
							is_exposed[tile2] = holds
				exposure.mark = position_.move_starts.size()
				if not sample.draw(is_exposed):
					sample.list_all(is_exposed)
			var choices: float = sample.choices if is_sampled else float(weights.size)
			if choices == 0.0:
				break
			looks += in_view / ((sample.weight if is_sampled else float(weights.total)) / float(_NEAREST_WEIGHT))
			var chosen: int = 0
			if is_sampled:
				# `pick`, written out.
				var drawn: float = sample.random.source.next() * sample.total
				var at: int = 0
				var sums: PackedFloat64Array = sample.sums
				while sums[at] <= drawn:
					at += 1
				chosen = sample.pairs[at]
			else:
				chosen = weights.pick(random)
			# `count_move`, written out.
			var turns: int = links.count_turns(cell_of_tile[chosen >> 15], cell_of_tile[chosen % 32768])
			moves_by_turns[turns] += 1.0
			tally.choices_seen += choices
			if (_NO_TILE if stacks == null else stacks.beneath[chosen >> 15]) == _NO_TILE:
				in_view -= 1
			if (_NO_TILE if stacks == null else stacks.beneath[chosen % 32768]) == _NO_TILE:
				in_view -= 1
			position.play(chosen)
		# `count_effort`, written out.
		var looks2: float = looks / maxi(1, move_starts.size())
		tally.efforts += looks2
		tally.squared_efforts += looks2 * looks2
		# `count_game`, written out.
		var is_won: bool = roster.size == 0
		tally.games += 1
		if is_won:
			tally.wins += 1

	func rating() -> Dictionary:
		put_back()
		var rating_: Dictionary = tally.rating(position)
		rating_["effort"] = _TuneTally.rounded(tally.effort())
		return rating_

	# Left until it is needed, as most boards are dropped after one game.
	func put_back() -> void:
		if position.mark() > 0:
			position.restart()
		ledger.restart()
		sample.restart()


# --- board/tune/gauge ---

# The grades in a change by a small share, for each whole of it: 64 / ln 2.
const _GRADES_PER_SHARE: float = 92.3
# A few games may agree by luck, so they are taken to differ by this many grades at least.
const _LEAST_SPREAD: float = 16.0
# A careful measure: the fewest games, the standard error in grades, and the most that it may take.
const _CAREFUL_GAMES: int = 12
const _TUMBLING_GAMES: int = 40
const _FINE_ERROR: float = 5.0
const _GAUGE_MOST_GAMES: int = 240
const _GAUGE_MOST_WORK: float = 6000000.0


class _TuneGauge:
	static func tumbles(grid: Dictionary) -> bool:
		var gravities: Array = grid["gravities"]
		var cells: PackedInt32Array = grid["cells"]
		var frozen: PackedInt32Array = grid["frozen"]
		var under: PackedInt32Array = grid["under"]
		if gravities.size() > 1:
			return true
		var has_obstacles: bool = frozen.size() + under.size() > 0
		return _Gravity.packs_twice(gravities[0]) and (has_obstacles or _Grid.count_tiles(cells) < cells.size())


# Measures one board's effort, in grades, with as many games as a question about it needs.
class _Gauge:
	var dealt: Dictionary
	# Whether tiles slide past each other, so that one game in many may cost ten times the rest.
	var is_tumbling: bool
	var player: _ScanningPlayer

	func _init(p_dealt: Dictionary, random: _Random) -> void:
		dealt = p_dealt
		is_tumbling = _TuneGauge.tumbles(p_dealt["grid"])
		player = _ScanningPlayer.new(_Position.new(p_dealt["grid"]), random)

	func play() -> void:
		player.watch()

	func games() -> int:
		return player.tally.games

	func work() -> float:
		return _Work.work_of_play(player.position)

	func grade() -> int:
		return _Scale.grade_of(player.tally.effort())

	func distance_to(p_grade: int) -> int:
		return absi(grade() - p_grade)

	# The standard error of `grade`.
	func error() -> float:
		var spread: float = _GRADES_PER_SHARE * player.tally.effort_spread()
		return maxf(spread, _LEAST_SPREAD) / sqrt(float(games()))

	# Plays until `grade` is fit to record.
	func measure() -> void:
		while wants_more(_FINE_ERROR):
			play()

	# Plays until it is plain whether the effort lies within a quarter of `centre`, and says if not.
	func misses(centre: int) -> bool:
		if games() == 0:
			play()
		while wants_more(absi(distance_to(centre) - _QUARTER) / 3.0):
			play()
		return distance_to(centre) > _QUARTER

	# As `misses`, with the benefit of the doubt: a seed's level changes only if it was wrong.
	func surely_misses(centre: int) -> bool:
		return misses(centre) and distance_to(centre) - error() > _QUARTER

	func effort() -> float:
		return _TuneTally.rounded(player.tally.effort())

	func rating() -> Dictionary:
		return player.rating()

	func wants_more(p_error: float) -> bool:
		if games() >= _GAUGE_MOST_GAMES or work() >= _GAUGE_MOST_WORK:
			return false
		return games() < (_TUMBLING_GAMES if is_tumbling else _CAREFUL_GAMES) or error() > p_error


# --- board/tune/steering ---

# Measured: how many grades one game may mislead by. It is less on a small board where nothing slides.
const _NOISE: int = 50
const _LOW_NOISE: int = 38
# A board is dropped once its mean is further off than `SLACK + PATIENCE / sqrt(games)`.
const _SLACK: int = 4
const _PATIENCE: int = 24
# The most deals and games for one board, and the most work where those are dear.
const _MOST_TRIALS: int = 80
const _STEERING_MOST_WORK: float = 6000000.0


# The quick search for a difficulty. A board that strays is dropped, most after one game.
class _Steering:
	var work: float
	var aim: _Aim
	# Whether the last search ended on a board that seemed near enough, and not for want of time.
	var has_arrived: bool
	var random: _Random
	var noise: int

	func _init(dealer: _Dealer, difficulty: float, p_random: _Random) -> void:
		work = 0.0
		has_arrived = false
		var is_small: bool = dealer.stock["pairs"].size() <= _MOST_SMALL_PAIRS
		aim = _Aim.new(dealer, difficulty)
		random = p_random
		noise = _LOW_NOISE if is_small and _Grid.is_still(dealer.blank) else _NOISE

	# A board near the target, or else the nearest that was found.
	func next(dealer: _Dealer, last: Dictionary) -> _Gauge:
		var last_work: float = work + _STEERING_MOST_WORK
		var best: _Gauge = try_deal(dealer, last)
		var trials: int = 1 + best.games()
		while doubt(best) > _QUARTER and trials < _MOST_TRIALS and work < last_work:
			var trial: _Gauge = try_deal(dealer, last)
			trials += 1 + trial.games()
			if doubt(trial) < doubt(best):
				best = trial
		has_arrived = doubt(best) <= _QUARTER
		return best

	func try_deal(dealer: _Dealer, last: Dictionary) -> _Gauge:
		var dealt_before: float = dealer.work
		var trial: _Gauge = _Gauge.new(dealer.deal_again(aim.spacing(), last), random)
		while true:
			trial.play()
			if not (doubt(trial) > _QUARTER and is_near(trial) and trial.work() < _STEERING_MOST_WORK):
				break
		work += dealer.work - dealt_before + trial.work()
		aim.correct(trial.grade() - aim.target)
		return trial

	func is_near(trial: _Gauge) -> bool:
		return trial.distance_to(aim.target) <= _SLACK + _PATIENCE / sqrt(float(trial.games()))

	# How far off the board may well be, given how few games measured it.
	func doubt(trial: _Gauge) -> float:
		return trial.distance_to(aim.target) + noise / sqrt(float(trial.games()))


# --- board/tune/candidates ---
# What the searches for a win rate share: boards to try, a careless player for each, and a budget.

const _CANDIDATES_MOST_WORK: float = 60000000.0
const _MOST_KNOTS: int = 8
# The new games, and the most work, with which a refusal measures each end of its range.
const _RANGE_GAMES: int = 100
const _RANGE_WORK: float = 3750000.0


# Deals boards with more dominoes or more knots, and has a careless player try them.
class _Candidates:
	# The work at which a search ends.
	var budget: float
	var dealer: _Dealer
	var placer: _Placer
	var random: _Random
	var knots: _Knots
	var latest: Dictionary
	# The boards that seem the hardest and the easiest of those that missed.
	var extremes: Array
	# That of play, and of the dealers before this one.
	var other_work: float

	func _init(p_placer: _Placer, placing: Dictionary, p_random: _Random) -> void:
		budget = _CANDIDATES_MOST_WORK
		extremes = []
		other_work = 0.0
		var dealer_: _Dealer = placing["dealer"]
		var dealt: Dictionary = placing["dealt"]
		placer = p_placer
		random = p_random
		knots = _Knots.new(dealer_.blank, dealer_.layout, p_random)
		dealer = dealer_
		latest = dealt

	# A board with a player who has not yet tried it.
	func of(dealt: Dictionary) -> Dictionary:
		latest = dealt
		return {
			"dealt": dealt,
			"player": _CarelessPlayer.new(_Position.new(dealt["grid"]), random),
		}

	# The last board, which at first is the one that proved the placing.
	func last() -> Dictionary:
		return of(latest)

	func spaced(spacing: int) -> Dictionary:
		return of(dealer.deal_again(spacing, latest))

	func steered(steering: _Steering) -> Dictionary:
		return of(steering.next(dealer, latest).dealt)

	# @param bias From -1 (all dominoes) through 0 (a fair shuffle) to 1 (knotted).
	func biased(bias: float) -> Dictionary:
		var found: Array = [null]
		var dealer_: _Dealer = dealer
		var hundredths: int = floori(bias * 100.0)
		if hundredths <= 0:
			return spaced(-(-_CLOSEST * hundredths * hundredths / 10000))
		var kind_of: PackedInt32Array = dealer_.layout.lay(0)
		var values: PackedInt32Array = dealer_.stock["values"].duplicate()
		knots.tie(kind_of, values, (_MOST_KNOTS * hundredths + random.below(100)) / 100)
		return of(
			found[0] if _Prelude.finds(found, dealer_.settle(kind_of, values, 1)) else dealer_.deal_again(0, latest)
		)

	# Moves the walls, gaps and stacks of later boards, if the request leaves their places open.
	func place_again() -> void:
		var placing: Variant = placer.another("any")
		if placing == null:
			return
		other_work += dealer.work
		dealer = placing["dealer"]
		latest = placing["dealt"]

	func play(player: _CarelessPlayer, is_watched: bool) -> void:
		var before: float = _Work.work_of_play(player.position)
		if is_watched:
			player.watch()
		else:
			player.play()
		charge(_Work.work_of_play(player.position) - before)

	func charge(p_work: float) -> void:
		other_work += p_work

	func work() -> float:
		return placer.work + dealer.work + other_work

	func is_spent() -> bool:
		return work() >= budget

	func note_miss(candidate: Dictionary) -> void:
		var rate: float = candidate["player"].tally.win_rate()
		while extremes.size() < 2:
			extremes.append(candidate)
		if rate < extremes[0]["player"].tally.win_rate():
			extremes[0] = candidate
		if rate > extremes[1]["player"].tally.win_rate():
			extremes[1] = candidate

	# Of the hardest and the easiest miss, the one that came nearer to a win rate.
	func nearest_to(rate: float) -> Dictionary:
		var middle: float = (extremes[0]["player"].tally.win_rate() + extremes[1]["player"].tally.win_rate()) / 2.0
		return extremes[0 if rate < middle else 1]["dealt"]

	# The win rates that the misses span. The few games that made one stand out flatter it, so only new ones count.
	func range_() -> Dictionary:
		var one: float = fresh_rate(extremes[0]["player"])
		var other: float = fresh_rate(extremes[1]["player"])
		return {"low": minf(one, other), "high": maxf(one, other)}

	func fresh_rate(player: _CarelessPlayer) -> float:
		var tally: _Tally = player.tally
		var games: int = tally.games
		var wins: int = tally.wins
		var last_work: float = work() + _RANGE_WORK
		while true:
			play(player, false)
			if not (tally.games < games + _RANGE_GAMES and work() < last_work):
				break
		return float(tally.wins - wins) / (tally.games - games)


# --- board/tune/rate-climb ---

const _RATE_CLIMB_MOST_WORK: float = 100000000.0
const _RATE_CLIMB_MOST_STEPS: int = 8000
# A climb that is still this far from its goal ends after a quarter of that.
const _HOPELESS: float = 0.3
# One step in so many tries a new deal, and one measures the best board anew, in case it was lucky.
const _DEAL_EVERY: int = 4
const _DOUBT_EVERY: int = 25
const _GAMES: int = 60
# A board is dropped once even this many more wins, or fewer, would not make it the best.
const _RATE_CLIMB_GRACE: float = 1.5
# A board that falls short by no more than this is put to the proof.
const _RATE_CLIMB_NEAR: float = 0.04
# An effort may stray by so many grades, and each one more counts as this much of a win rate.
const _FREE_GRADES: int = 8
const _COST_PER_GRADE: float = 0.005
const _RATE_CLIMB_EFFORT_GAMES: int = 12


# Hill climbing, for a win rate that too few deals have. Two tiles change places, and the board is
# kept if it comes nearer. Most traps outlive a swap elsewhere, so they are set or taken out one by
# one. A careless game that is won is the new board's solution.
class _RateClimb:
	var candidates: _Candidates
	var search: RefCounted
	var goal: Dictionary
	var random: _Random
	# The grade of effort to keep, if there is one.
	var effort: Variant

	func _init(
		p_candidates: _Candidates,
		p_search: RefCounted,
		p_effort: Variant,
		p_random: _Random
	) -> void:
		candidates = p_candidates
		search = p_search
		goal = p_search.goal()
		effort = p_effort
		random = p_random

	func from(start: Dictionary) -> Variant:
		var work_before: float = candidates.work()
		candidates.budget = work_before + _RATE_CLIMB_MOST_WORK
		var best: Dictionary = start
		var shortfall: float = 0.0
		var least: float = 1.0
		var spent: float = 0.0
		var step: int = 0
		while spent < (0.25 if least > _HOPELESS else 1.0):
			spent = maxf(
				float(step) / _RATE_CLIMB_MOST_STEPS,
				(candidates.work() - work_before) / _RATE_CLIMB_MOST_WORK
			)
			if step % _DOUBT_EVERY == 0:
				shortfall = shortfall_of(best, 1.0)
				least = minf(least, shortfall)
			else:
				var rival: Dictionary = search.deal() if step % _DEAL_EVERY == 0 else candidates.of(swap_in(best))
				if not keeps_up(rival, shortfall):
					step += 1
					continue
				# The games that it was chosen by flatter it.
				var measured: float = shortfall_of(rival["dealt"], shortfall)
				if measured > shortfall:
					step += 1
					continue
				best = rival["dealt"]
				shortfall = measured
			if shortfall > _RATE_CLIMB_NEAR:
				step += 1
				continue
			var proof: Dictionary = candidates.of(best)
			if search.proves(proof["player"]) and keeps_effort(best):
				return proof
			step += 1
		return null

	func swap_in(dealt: Dictionary) -> Dictionary:
		var grid: Dictionary = dealt["grid"]
		var the_whereabouts: _Whereabouts = _Whereabouts.new(grid)
		var values: PackedInt32Array = the_whereabouts.values
		_Order.swap_items(values, random.below(values.size()), random.below(values.size()))
		candidates.charge(_Work.work_of_set_up(grid["cells"].size()))
		return {"grid": _Tiles.with_kinds(grid, values, grid["isPartnered"]), "solution": []}

	# Whether a board is winnable, and its win rate lacks no more than `shortfall`.
	func keeps_up(candidate: Dictionary, shortfall: float) -> bool:
		var dealt: Dictionary = candidate["dealt"]
		var player: _CarelessPlayer = candidate["player"]
		var tally: _Tally = player.tally
		while true:
			var before: float = _Work.work_of_play(player.position)
			if dealt["solution"].size() == 0:
				dealt["solution"] = player.play_for_solution()
			else:
				player.play()
			candidates.charge(_Work.work_of_play(player.position) - before)
			if gap(tally.win_rate(), _RATE_CLIMB_GRACE / tally.games) > shortfall:
				return false
			if not (tally.games < _GAMES and not candidates.is_spent()):
				break
		return dealt["solution"].size() > 0 and gap(tally.win_rate(), 0.0) <= shortfall

	# How far a board is from the goal, by new games. Past `most`, it may be further than is said.
	func shortfall_of(dealt: Dictionary, most: float) -> float:
		var candidate: Dictionary = candidates.of(dealt)
		keeps_up(candidate, most)
		var gap_: float = gap(candidate["player"].tally.win_rate(), 0.0)
		if effort == null or gap_ > most:
			return gap_
		var gauge: _Gauge = _Gauge.new(dealt, random)
		while true:
			gauge.play()
			if not (gauge.games() < _RATE_CLIMB_EFFORT_GAMES and gauge.work() < _RATE_CLIMB_MOST_WORK / 100.0):
				break
		candidates.charge(gauge.work())
		return gap_ + _COST_PER_GRADE * maxi(0, gauge.distance_to(effort) - _FREE_GRADES)

	# How far the goal is from a win rate that may be off by `margin`.
	func gap(rate: float, margin: float) -> float:
		return maxf(0.0, maxf(goal["low"] - rate, rate - goal["high"]) - margin)

	func keeps_effort(dealt: Dictionary) -> bool:
		if effort == null:
			return true
		var gauge: _Gauge = _Gauge.new(dealt, random)
		var is_kept: bool = not gauge.misses(effort)
		candidates.charge(gauge.work())
		return is_kept


# --- board/tune/retuning ---

# A board is dropped once it seems no better than the best, and measured with care if it lasts.
const _RETUNING_FEWEST_GAMES: int = 2
const _TRIAL_GAMES: int = 12
# The grades by which a board must be nearer than the best to take its place.
const _GAIN: int = 6
# The search ends after this much work, or so many deals that bring it no nearer.
const _RETUNING_MOST_WORK: float = 12000000.0
const _MOST_IDLE_DEALS: int = 24
# While even the best board is further off than this, which is 1.8 times, both are multiplied.
const _FAR: int = 54
const _FAR_PATIENCE: int = 5


# The careful search for a difficulty, for when the quick one is shown to have missed. It measures
# each board well, and lays bricks where gravity would tear other dominoes apart.
class _Retuning:
	var placer: _Placer
	var placing: Dictionary
	var random: _Random
	var ways: Array
	var target: int
	var work: float

	func _init(
		p_placer: _Placer,
		p_placing: Dictionary,
		difficulty: float,
		p_random: _Random
	) -> void:
		ways = []
		work = 0.0
		var grains: Array = ["any", "upright", "flat"]
		placer = p_placer
		placing = p_placing
		random = p_random
		for grain: String in grains:
			ways.append({"grain": grain, "aim": _Aim.new(p_placing["dealer"], difficulty)})
		target = ways[0]["aim"].target

	# A board that is nearer to the target than the one that missed it, measured with care.
	func improve(missed: _Gauge) -> _Gauge:
		# Bricks only make a board easier.
		if missed.grade() < target:
			ways.resize(1)
		var nearest: int = missed.distance_to(target)
		for way: Dictionary in ways:
			if nearest > _FAR and way["grain"] != "any":
				way["aim"].ease_(nearest)
		var best: _Gauge = null
		var best_way: Dictionary = ways[0]
		var idle: int = 0
		# The ways take turns, and every other deal is by the one that has done best.
		var deals: int = 0
		while goes_on(nearest, idle):
			var is_repeat: bool = deals % 2 == 1 and (best != null or nearest <= _FAR)
			var way: Dictionary = best_way if is_repeat else ways[(deals >> 1) % ways.size()]
			var trial: _Gauge = try_deal(way, nearest - _GAIN)
			idle += 1
			if trial == null or trial.distance_to(target) > nearest - _GAIN:
				deals += 1
				continue
			best = trial
			best_way = way
			nearest = trial.distance_to(target)
			idle = 0
			deals += 1
		return best

	func goes_on(nearest: int, idle: int) -> bool:
		var patience: int = _FAR_PATIENCE if nearest > _FAR else 1
		if idle >= patience * _MOST_IDLE_DEALS or work >= patience * _RETUNING_MOST_WORK:
			return false
		return nearest > _QUARTER - _GAIN

	# A new board, if its first games put it within `reach` of the target.
	func try_deal(way: Dictionary, reach: int) -> _Gauge:
		var placed_before: float = placer.work
		var placing_: Variant = (placing as Variant) if way["grain"] == "any" else placer.another(way["grain"])
		work += placer.work - placed_before
		if placing_ == null:
			return null
		var dealer: _Dealer = placing_["dealer"]
		var dealt_before: float = dealer.work
		var trial: _Gauge = _Gauge.new(dealer.deal_again(way["aim"].spacing(), placing_["dealt"]), random)
		while true:
			trial.play()
			if not is_open(trial, reach):
				break
		work += dealer.work - dealt_before + trial.work()
		way["aim"].correct(trial.grade() - target)
		if trial.distance_to(target) > reach:
			return null
		# The games that it was chosen by flatter it.
		var careful: _Gauge = _Gauge.new(trial.dealt, random)
		careful.measure()
		work += careful.work()
		return careful

	func is_open(trial: _Gauge, reach: int) -> bool:
		if trial.games() == _TRIAL_GAMES or trial.work() >= _RETUNING_MOST_WORK / 4.0:
			return false
		return trial.games() < _RETUNING_FEWEST_GAMES or trial.distance_to(target) - trial.error() <= reach


# --- board/tune/win-floor ---

# The games that show a floor to be met, and how many of them are watched.
const _FLOOR_GAMES: int = 160
const _LATE_FLOOR_GAMES: int = 560
const _WATCH_EVERY: int = 20
# The losses beyond its share that a board is forgiven early on.
const _WIN_FLOOR_GRACE: int = 4
const _DEAR_WORK: float = 2000000.0
const _WIN_FLOOR_MOST_DEALS: int = 600
# With no difficulty to keep, each deal that misses the floor brings twins this much closer.
const _EASING: int = 20
# Walls and stacks set traps of their own. After so many misses, every other deal has new ones.
const _EARLY_DEALS: int = 10
# A board that is only just good enough fails its proof every other time, so a climb aims higher.
const _HEADROOM: float = 0.04


class _WinFloor:
	# The wins that stand so many standard errors above a floor.
	static func wins_needed(floor_: float, games: int, errors: int) -> int:
		return ceili(floor_ * games) + ceili(errors * sqrt(floor_ * (1.0 - floor_) * games))


# `min_win_rate`: deals until a careless player is shown to clear a board often enough.
class _FloorSearch:
	var candidates: _Candidates
	var floor_: float
	# Keeps the boards at a difficulty, if one is asked for.
	var steering: _Steering
	var deals: int

	func _init(p_candidates: _Candidates, p_floor: float, p_steering: _Steering) -> void:
		deals = 0
		candidates = p_candidates
		floor_ = p_floor
		steering = p_steering

	func run() -> Variant:
		while true:
			if deals >= _EARLY_DEALS and deals % 2 == 0:
				candidates.place_again()
			var candidate: Dictionary = deal_easier() if steering == null else candidates.steered(steering)
			if meets_floor(candidate["player"], deals >= _EARLY_DEALS):
				return candidate
			candidates.note_miss(candidate)
			deals += 1
			if not (deals < _WIN_FLOOR_MOST_DEALS and candidates.work() + (0.0 if steering == null else steering.work) < candidates.budget):
				break
		var the_rate_range: Dictionary = candidates.range_()
		var low: float = the_rate_range["low"]
		var high: float = the_rate_range["high"]
		var details: Dictionary = {"minWinRate": floor_, "deals": deals, "low": low, "high": high}
		if high >= floor_ and deals < _WIN_FLOOR_MOST_DEALS:
			return _CoreRefusal.gave_up("floor-not-shown", details, [["minWinRate"]])
		if steering == null:
			return _CoreRefusal.gave_up("floor-missed", details, [["minWinRate"]])
		return _CoreRefusal.gave_up("floor-missed-at-difficulty", details, [["minWinRate"], ["difficulty"]])

	func goal() -> Dictionary:
		var needed: float = float(_WinFloor.wins_needed(floor_, _LATE_FLOOR_GAMES, 3)) / _LATE_FLOOR_GAMES
		return {"low": minf(1.0, needed + _HEADROOM), "high": 1.0}

	func deal() -> Dictionary:
		candidates.place_again()
		return candidates.spaced(_CLOSEST if steering == null else steering.aim.spacing())

	func proves(player: _CarelessPlayer) -> bool:
		return meets_floor(player, true)

	func deal_easier() -> Dictionary:
		if deals == 0:
			return candidates.last()
		return candidates.spaced(maxi(_CLOSEST, -_EASING * deals))

	# Many boards are tried, and some will be lucky. So a board must end two standard errors above the
	# floor, or three in more games once many have failed, and is dropped as soon as it loses faster
	# than one that would. Where games are dear, it may stop early at three.
	func meets_floor(player: _CarelessPlayer, is_late: bool) -> bool:
		var tally: _Tally = player.tally
		var games: int = _LATE_FLOOR_GAMES if is_late else _FLOOR_GAMES
		var most_losses: int = maxi(0, games - _WinFloor.wins_needed(floor_, games, 3 if is_late else 2))
		while true:
			candidates.play(player, tally.games % _WATCH_EVERY == 0)
			var losses: int = tally.games - tally.wins
			if losses > mini(most_losses, _WIN_FLOOR_GRACE + most_losses * tally.games / games):
				return false
			var is_dear: bool = _Work.work_of_play(player.position) >= _DEAR_WORK
			if is_dear and floor_ < 1.0 and tally.wins >= _WinFloor.wins_needed(floor_, tally.games, 3):
				return true
			if not (tally.games < games and not candidates.is_spent()):
				break
		return tally.games == games


# --- board/tune/win-rate ---

const _WIN_RATE_MOST_DEALS: int = 3000
# How far a board's true rate may be from the target, and how far its measured one.
const _TOLERANCE: float = 0.05
const _MEASURED_TOLERANCE: float = 0.025
# Games enough for a standard error of 0.015; or of 0.011 under gravity, where time allows.
const _STILL_GAMES_PER_VARIANCE: float = 4400.0
const _FALLING_GAMES_PER_VARIANCE: float = 8800.0
const _LEAST_VARIANCE: float = 0.02
const _WIN_RATE_FEWEST_GAMES: int = 120
const _WATCHED_GAMES: int = 8
# How fast the deals' bias follows their misses.
const _STEERING: float = 0.08
# A search that ends with fewer deals than this was cut short by the size of the board.
const _FEW_DEALS: int = 200


# `win_rate`: deals until a board's careless win rate is measured to be the target. One is dropped as
# soon as its wins stray two standard deviations, which for most is within a few games, and each
# miss steers the next deal easier or harder.
class _WinRateSearch:
	var candidates: _Candidates
	var target: float
	var variance: float
	var games: int
	var bias: float

	func _init(p_candidates: _Candidates, p_target: float) -> void:
		bias = 0.0
		var is_still_board: bool = _Grid.is_still(p_candidates.dealer.blank)
		var per_variance: float = _STILL_GAMES_PER_VARIANCE if is_still_board else _FALLING_GAMES_PER_VARIANCE
		candidates = p_candidates
		target = p_target
		variance = maxf(p_target * (1.0 - p_target), _LEAST_VARIANCE)
		games = maxi(_WIN_RATE_FEWEST_GAMES, ceili(per_variance * variance))

	func run() -> Variant:
		var deals: int = 0
		while true:
			var candidate: Dictionary = deal()
			if proves(candidate["player"]):
				return candidate
			candidates.note_miss(candidate)
			var surplus: float = surplus_of(candidate["player"])
			if surplus > 0.0:
				bias = minf(1.0, bias + _STEERING)
			if surplus < 0.0:
				bias = maxf(-1.0, bias - _STEERING)
			deals += 1
			if not (deals < _WIN_RATE_MOST_DEALS and not candidates.is_spent()):
				break
		var the_rate_range: Dictionary = candidates.range_()
		var low: float = the_rate_range["low"]
		var high: float = the_rate_range["high"]
		var reason: String = "win-rate-too-slow" if deals < _FEW_DEALS else "win-rate-missed"
		return _CoreRefusal.gave_up(
			reason,
			{"winRate": target, "deals": deals, "low": low, "high": high},
			[["winRate"]]
		)

	func goal() -> Dictionary:
		return {"low": target, "high": target}

	func deal() -> Dictionary:
		return candidates.biased(bias)

	func proves(player: _CarelessPlayer) -> bool:
		var tally: _Tally = player.tally
		while true:
			candidates.play(player, tally.games >= games - _WATCHED_GAMES)
			if not (tally.games < games and is_in_reach(player) and not candidates.is_spent()):
				break
		return tally.games == games and absf(surplus_of(player) / games) <= _MEASURED_TOLERANCE

	func surplus_of(player: _CarelessPlayer) -> float:
		return player.tally.wins - target * player.tally.games

	func is_in_reach(player: _CarelessPlayer) -> bool:
		var reach: float = maxf(1.0, 2.0 * sqrt(variance * player.tally.games))
		return absf(surplus_of(player)) <= reach


# --- board/tune/tuner ---

# The scanning player's games on a board that was chosen by its win rate.
const _TUNER_EFFORT_GAMES: int = 8
const _EFFORT_WORK: float = 2000000.0
# A game that takes this much work has moves enough to be a fair measure by itself.
const _LONG_GAME: float = 500000.0


class _TuneTuner:
	# Whether a measure of few games can stand unchecked.
	static func is_trusted(quick: _Gauge, is_doubtful: bool) -> bool:
		if quick.is_tumbling:
			return false
		return not is_doubtful or quick.work() >= _LONG_GAME * quick.games()

	# The quick measure, unless the careful one shows it to be off by more than a quarter.
	static func truer_of(quick: _Gauge, careful: _Gauge) -> _Gauge:
		if not careful.misses(_Scale.truth_around(quick.grade())):
			return quick
		careful.measure()
		return careful

	# A board with the careless player's rating, and the scanning player's effort.
	static func rated_by(found: Dictionary, gauge: _Gauge) -> Dictionary:
		var tally: _Tally = found["player"].tally
		var position: _Position = found["player"].position
		var rating: Dictionary = tally.rating(position)
		rating["effort"] = gauge.effort()
		return rated(found["dealt"], rating)

	static func rated(dealt: Dictionary, rating: Dictionary) -> Dictionary:
		return {"grid": dealt["grid"], "solution": dealt["solution"], "rating": rating}


# The three ways of asking for a difficulty. Each begins with a quick search, which serves most
# requests. Only where that gives up, or new games show that it missed, does a careful one follow.
class _Tuner:
	var placer: _Placer
	var placing: Dictionary
	var random: _Random

	func _init(p_placer: _Placer, p_placing: Dictionary, p_random: _Random) -> void:
		placer = p_placer
		placing = p_placing
		random = p_random

	# A board within a quarter of the scale, or else the nearest that was found.
	func with_difficulty(difficulty: float) -> Dictionary:
		var dealer: _Dealer = placing["dealer"]
		var dealt: Dictionary = placing["dealt"]
		var steering: _Steering = _Steering.new(dealer, difficulty, random)
		var quick: _Gauge = steering.next(dealer, dealt)
		if _TuneTuner.is_trusted(quick, not steering.has_arrived):
			return _TuneTuner.rated(quick.dealt, quick.rating())
		var check: _Gauge = _Gauge.new(quick.dealt, random)
		var better: _Gauge = retune(check, steering, difficulty)
		if better != null:
			return _TuneTuner.rated(better.dealt, better.rating())
		return _TuneTuner.rated(quick.dealt, _TuneTuner.truer_of(quick, check).rating())

	func with_win_rate(target: float) -> Variant:
		var blank: Dictionary = placing["dealer"].blank
		var stock: Dictionary = placing["dealer"].stock
		# Without gravity a move breaks no link, and with two of a kind there is no wrong partner.
		if target < 1.0 - _TOLERANCE and _Grid.is_still(blank) and stock["pairs"].size() == stock["values"].size():
			return _CoreRefusal.impossible("no-traps", {"winRate": target}, [["winRate"], ["kinds"]])
		var candidates: _Candidates = _Candidates.new(placer, placing, random)
		var search: _WinRateSearch = _WinRateSearch.new(candidates, target)
		var found: Variant = search.run()
		if not (found is _Refusal):
			return with_effort(found)
		var climb: _RateClimb = _RateClimb.new(candidates, search, null, random)
		return climbed_or(climb.from(candidates.nearest_to(target)), found)

	func with_floor(floor_: float) -> Variant:
		var candidates: _Candidates = _Candidates.new(placer, placing, random)
		var search: _FloorSearch = _FloorSearch.new(candidates, floor_, null)
		var found: Variant = search.run()
		if not (found is _Refusal):
			return with_effort(found)
		var climb: _RateClimb = _RateClimb.new(candidates, search, null, random)
		return climbed_or(climb.from(candidates.nearest_to(1.0)), found)

	func with_difficulty_and_floor(difficulty: float, floor_: float) -> Variant:
		var steering: _Steering = _Steering.new(placing["dealer"], difficulty, random)
		var target: int = steering.aim.target
		var candidates: _Candidates = _Candidates.new(placer, placing, random)
		var search: _FloorSearch = _FloorSearch.new(candidates, floor_, steering)
		var found: Variant = search.run()
		var check: _Gauge = _Gauge.new(candidates.nearest_to(1.0) if found is _Refusal else found["dealt"], random)
		var glance: _Gauge = glance_at(check.dealt)
		var is_doubtful: bool = not steering.has_arrived or glance.distance_to(target) > _QUARTER
		if not (found is _Refusal) and _TuneTuner.is_trusted(glance, is_doubtful):
			return _TuneTuner.rated_by(found, glance)

		var better: _Gauge = retune(check, steering, difficulty)
		if found is _Refusal or better != null:
			var start: _Gauge = better if better != null else check
			var effort: int = start.grade() if start.distance_to(target) > _QUARTER else target
			var top: Variant = _RateClimb.new(candidates, search, effort, random).from(start.dealt)
			if top != null:
				return with_measured_effort(top)
		if found is _Refusal:
			return found
		return _TuneTuner.rated_by(found, _TuneTuner.truer_of(glance, check))

	# A better board, if this one missed. To look for one is worth its time after bad luck, and where
	# bricks may make a board easier.
	func retune(check: _Gauge, steering: _Steering, difficulty: float) -> _Gauge:
		var target: int = steering.aim.target
		if not check.surely_misses(target):
			return null
		var easy: int = maxi(target, _Scale.grade_of(_EASIEST_EFFORT))
		if not steering.has_arrived and check.grade() <= easy:
			return null
		return _Retuning.new(placer, placing, difficulty, random).improve(check)

	func glance_at(dealt: Dictionary) -> _Gauge:
		var gauge: _Gauge = _Gauge.new(dealt, random)
		while true:
			gauge.play()
			if not (gauge.games() < _TUNER_EFFORT_GAMES and gauge.work() < _EFFORT_WORK):
				break
		return gauge

	func with_effort(found: Dictionary) -> Dictionary:
		var glance: _Gauge = glance_at(found["dealt"])
		if _TuneTuner.is_trusted(glance, false):
			return _TuneTuner.rated_by(found, glance)
		return _TuneTuner.rated_by(found, _TuneTuner.truer_of(glance, _Gauge.new(found["dealt"], random)))

	func climbed_or(top: Variant, refusal: _Refusal) -> Variant:
		if top == null:
			return refusal
		return with_measured_effort(top)

	func with_measured_effort(top: Dictionary) -> Dictionary:
		var gauge: _Gauge = _Gauge.new(top["dealt"], random)
		gauge.measure()
		return _TuneTuner.rated_by(top, gauge)


# --- board/generate ---

class _Generate:
	# A board that can be won under its own rules. The same seed and options give the same board.
	static func generate_board(given: Variant) -> Variant:
		var plan: Variant = _OptionsPlan.plan_board(given)
		if plan is _Refusal:
			return plan
		var options: _Options = plan["options"]
		var names: Array = plan["kinds"]["names"]
		var seed_: String = _Seed.resolve_seed(options.value("seed"))
		var random: _Random = _Random.new(seed_, _BOARD_GENERATOR)
		var stock: Dictionary = _Tiles.stock_of(
			_Counts.counted_tiles(options) if options.has("counts") else draw_tiles(plan, random)
		)
		var dealt: Variant = (deal_to_order(plan, stock, random) as Variant) if options.flag("solvable") else shuffle(plan, stock, random)
		if dealt is _Refusal:
			return dealt
		var board: Dictionary = _Stored.board_of(dealt["grid"])
		if names.size() > 0:
			board["names"] = names
		if options.flag("solvable"):
			board["solution"] = dealt["solution"]
		_Prelude.set_entry(board, "rating", dealt.get("rating"))
		board["generator"] = _BOARD_GENERATOR
		board["seed"] = seed_
		board["options"] = _OptionsPlan.record_options(plan)
		return board

	static func draw_tiles(plan: Dictionary, random: _Random) -> PackedInt32Array:
		var count: int = plan["kinds"]["count"]
		var pool: int = plan["kinds"]["pool"]
		var named: PackedInt32Array = plan["kinds"]["named"]
		var kinds: PackedInt32Array = named if named.size() > 0 else _Fills.draw_kinds(count, pool, random)
		return _Fills.fill_tiles(plan["options"].text("fill"), plan["tiles"], kinds, random)

	static func deal_to_order(plan: Dictionary, stock: Dictionary, random: _Random) -> Variant:
		var options: _Options = plan["options"]
		var trapless: _Refusal = refuse_trapless(plan)
		if trapless != null:
			return trapless
		var placer: _Placer = _Placer.new(plan["blank"], plan["scatter"], stock, random)
		var placing: Variant = placer.first(options.has("difficulty") or options.has("winRate"))
		if placing is _Refusal:
			return placing
		var tuner: _Tuner = _Tuner.new(placer, placing, random)
		if options.has("winRate"):
			return tuner.with_win_rate(options.number("winRate"))
		if options.has("minWinRate"):
			var floor_: float = options.number("minWinRate")
			if not options.has("difficulty"):
				return tuner.with_floor(floor_)
			return tuner.with_difficulty_and_floor(options.number("difficulty"), floor_)
		if options.has("difficulty"):
			return tuner.with_difficulty(options.number("difficulty"))
		return placing["dealt"]

	# Without walls, links join all the tiles into one web, so one kind or couple always has a move.
	static func refuse_trapless(plan: Dictionary) -> _Refusal:
		var options: _Options = plan["options"]
		var blank: Dictionary = plan["blank"]
		var kinds: Dictionary = plan["kinds"]
		var walls: int = plan["scatter"]["walls"]
		var stacks: int = plan["scatter"]["stacks"]
		var ice: int = plan["scatter"]["ice"]
		var obstacles: int = walls + stacks + ice + blank["frozen"].size() + blank["under"].size()
		var has_traps: bool = kinds["count"] > 1 or obstacles > 0 or blank["cells"].find(_WALL) >= 0
		if has_traps or not options.has("winRate"):
			return null
		var win_rate: float = options.number("winRate")
		if win_rate >= 1.0 - _TOLERANCE:
			return null
		return _CoreRefusal.impossible("one-kind", {"winRate": win_rate}, [["winRate"], ["kinds"]])

	# A plain shuffle, which may well not be winnable.
	static func shuffle(plan: Dictionary, stock: Dictionary, random: _Random) -> Dictionary:
		var scatter: Dictionary = plan["scatter"]
		var is_partnered: bool = plan["blank"]["isPartnered"]
		var blank: Dictionary = _Scatter.scatter_on(plan["blank"], scatter, random)
		var frozen: PackedInt32Array = PackedInt32Array(blank["frozen"]) + PackedInt32Array(_Scatter.draw_cells(_Grid.list_tile_cells(blank), scatter["ice"], random))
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
