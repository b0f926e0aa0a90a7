# Generated from Pathloom's src/kernel by `npm run runtimes`: do not edit. MIT licence.
@tool
@warning_ignore_start("integer_division", "return_value_discarded")
@warning_ignore_start("unsafe_call_argument", "unsafe_method_access", "unsafe_property_access")

const _CoreOptions = preload("core.gd")._CoreOptions
const _CoreRefusal = preload("core.gd")._CoreRefusal
const _Glimpse = preload("core.gd")._Glimpse
const _LayOut = preload("map.gd")._LayOut
const _LayoutLayout = preload("map.gd")._LayoutLayout
const _LayoutOptions = preload("map.gd")._LayoutOptions
const _MOST_SEED_LENGTH: int = preload("core.gd")._MOST_SEED_LENGTH
const _Options = preload("core.gd")._Options
const _Order = preload("core.gd")._Order
const _Prelude = preload("core.gd")._Prelude
const _Random = preload("core.gd")._Random
const _Refusal = preload("core.gd")._Refusal
const _Scene = preload("map.gd")._Scene
const _Schema = preload("core.gd")._Schema
const _Scripts = preload("loader.gd")._Scripts
const _Seed = preload("core.gd")._Seed
const _SpireStream = preload("core.gd")._SpireStream


# --- spire/grid ---

# The ways out of a cell, as bits.
const _GRID_LEFT: int = 1
const _STRAIGHT: int = 2
const _GRID_RIGHT: int = 4
const _GRID_MOST_STEPS: int = 3


class _SpireGrid:
	static func exit_by(step: int) -> int:
		return 1 << (step + 1)

	# These three have no branch, since the processor could not guess a random walk's.
	static func leftmost_step(ways: int) -> int:
		return int(ways == _GRID_RIGHT) - int((ways & _GRID_LEFT) != 0)

	static func rightmost_step(ways: int) -> int:
		return int((ways & _GRID_RIGHT) != 0) - int(ways == _GRID_LEFT)

	static func count_ways(ways: int) -> int:
		return int((ways & _GRID_LEFT) != 0) + int((ways & _STRAIGHT) != 0) + int((ways & _GRID_RIGHT) != 0)


# The grid that walks climb, by steps of -1, 0 or 1 columns. Its cells are numbered
# `floor * columns + column`.
class _WalkGrid:
	var floors: int
	var columns: int
	# For each cell, the ways by which walks have left it.
	var exits: PackedInt32Array

	func _init(p_floors: int, p_columns: int) -> void:
		floors = p_floors
		columns = p_columns
		exits = _Prelude.ints(p_floors * p_columns, 0)

	# Notes a step. A walk marks the cell of the top floor at which it ends by a step of 0.
	func leave(cell: int, step: int) -> void:
		exits[cell] = exits[cell] | _SpireGrid.exit_by(step)

	# Takes back a step that has been noted.
	func forget(cell: int, step: int) -> void:
		exits[cell] -= _SpireGrid.exit_by(step)

	func has_step(cell: int, step: int) -> bool:
		return (exits[cell] & _SpireGrid.exit_by(step)) != 0

	# Whether a step from `cell`, which must stay on the grid, would cross one from its neighbour.
	func would_cross(cell: int, step: int) -> bool:
		return step != 0 and has_step(cell + step, 0 - step)

	# The graph whose nodes are the cells that walks have left.
	func to_graph() -> RefCounted:
		var floor_start: PackedInt32Array = _Prelude.ints(floors + 1, 0)
		var column_of: PackedInt32Array = _Prelude.ints(exits.size(), 0)
		var count: int = 0
		for floor_: int in range(floors):
			for column: int in range(columns):
				# What is written for a cell that no walk visited is written over by the next.
				column_of[count] = column
				count += int(exits[floor_ * columns + column] != 0)
			floor_start[floor_ + 1] = count
		column_of.resize(count)
		return _Scripts.of("map_more.gd")._Graph.new(floor_start, column_of, list_links(floor_start, column_of))

	# Steps never cross, so each leads to the same node as the one before it, or else to the next.
	func list_links(floor_start: PackedInt32Array, column_of: PackedInt32Array) -> RefCounted:
		var start: PackedInt32Array = _Prelude.ints(column_of.size() + 1, 0)
		# Links that never cross are fewer than the nodes of their two floors.
		var nodes: PackedInt32Array = _Prelude.ints(2 * column_of.size() + _GRID_MOST_STEPS, 0)
		var links: int = 0
		var unreached: int = floor_start[1]
		for floor_: int in range(floors - 1):
			var end: int = floor_start[floor_ + 1]
			var reached_column: int = -1
			for node: int in range(floor_start[floor_], end):
				var column: int = column_of[node]
				var ways: int = exits[floor_ * columns + column]
				var first: int = unreached - int(column + _SpireGrid.leftmost_step(ways) == reached_column)
				# Those that the node does not have are written over.
				nodes[links] = first
				nodes[links + 1] = first + 1
				nodes[links + 2] = first + 2
				var count: int = _SpireGrid.count_ways(ways)
				links += count
				start[node + 1] = links
				unreached = first + count
				reached_column = column + _SpireGrid.rightmost_step(ways)
		for node: int in range(floor_start[floors - 1] + 1, start.size()):
			start[node] = links
		nodes.resize(links)
		return _Scripts.of("map_more.gd")._Neighbours.new(start, nodes)


# --- spire/options ---

class _SpireOptions:
	static var SPIRE_OPTIONS: Dictionary = _Schema.options_of([
		_Schema.optional(
			"seed",
			_Seed.seed_schema(_MOST_SEED_LENGTH),
			"the seed as the game shows it"
		),
		_Schema.optional(
			"decimalSeed",
			_Seed.seed_schema(_MOST_SEED_LENGTH),
			"the seed as a save file holds it"
		),
		_Schema.defaulted("act", _Schema.whole(1.0, 4.0), 1, "the act"),
		_Schema.defaulted("ascension", _Schema.whole(0.0, 20.0), 0, "the ascension level"),
		_LayoutOptions.LAYOUT_OPTION,
	])


# --- spire/walks ---
# The game's six walks. Several of their rules look like accidents, and all must be kept: one random
# draw more or less changes everything after it.

const _SPIRE_COLUMNS: int = 7
const _SPIRE_FLOORS: int = 15
const _WALKS: int = 6


class _SpireWalks:
	var stream: _SpireStream
	var grid: _WalkGrid
	# For each cell, a digit in base 4 for each walk that has reached it: its step, plus 2.
	var arrivals: PackedInt32Array

	func _init(p_stream: _SpireStream) -> void:
		grid = _WalkGrid.new(_SPIRE_FLOORS, _SPIRE_COLUMNS)
		arrivals = _Prelude.ints(_SPIRE_FLOORS * _SPIRE_COLUMNS, 0)
		stream = p_stream

	func link() -> RefCounted:
		var first: int = stream.below(_SPIRE_COLUMNS)
		climb(first)
		for walk: int in range(1, _WALKS):
			var column: int = stream.below(_SPIRE_COLUMNS)
			while walk == 1 and column == first:
				column = stream.below(_SPIRE_COLUMNS)
			climb(column)
		prune_first_floor()
		return grid.to_graph()

	func climb(start: int) -> void:
		var column: int = start
		for floor_: int in range(_SPIRE_FLOORS - 1):
			var cell: int = floor_ * _SPIRE_COLUMNS + column
			var leftward: int = int(column > 0)
			var step: int = stream.below(leftward + 1 + int(column < _SPIRE_COLUMNS - 1)) - leftward
			var earlier: int = arrivals[cell + _SPIRE_COLUMNS + step]
			if floor_ > 0 and earlier != 0:
				step = reconsider(floor_, column, step, earlier)
			if grid.would_cross(cell, step):
				step = 0
			grid.leave(cell, step)
			var reached: int = cell + _SPIRE_COLUMNS + step
			arrivals[reached] = 4 * arrivals[reached] + step + 2
			column += step
		grid.leave((_SPIRE_FLOORS - 1) * _SPIRE_COLUMNS + column, 0)

	# A first choice is made again for each `earlier` walk that reached its cell from a near relative.
	# Only their number counts, so they may be taken in any order.
	func reconsider(floor_: int, column: int, first_choice: int, earlier: int) -> int:
		var step: int = first_choice
		var digits: int = earlier
		while digits > 0:
			var rival: int = column + first_choice - ((digits & 3) - 2)
			if rival == column:
				digits = digits >> 2
				continue
			# The game compares the rival's column with the floor here, not with the other column.
			var left: int = rival if rival < floor_ else column
			var right: int = column if rival < floor_ else rival
			if outer_parent(floor_, left, 1) != outer_parent(floor_, right, -1):
				digits = digits >> 2
				continue
			step = choose_again(step, column)
			digits = digits >> 2
		return step

	# The column of a visited cell's rightmost parent if `side` is 1, or its leftmost if -1.
	func outer_parent(floor_: int, column: int, side: int) -> int:
		var below: int = (floor_ - 1) * _SPIRE_COLUMNS
		var parent: int = maxi(0, mini(_SPIRE_COLUMNS - 1, column + side))
		while not grid.has_step(below + parent, column - parent):
			parent -= side
		return parent

	func choose_again(standing: int, column: int) -> int:
		var step: int = stream.below(3 if standing == 0 else 2) - (0 if standing == -1 else 1)
		if column + step >= 0 and column + step < _SPIRE_COLUMNS:
			return step
		return 0 - step if standing == 0 else 0

	# A cell of floor 1 keeps only the leftmost of its links from below.
	func prune_first_floor() -> void:
		var reached: int = -1
		for column: int in range(_SPIRE_COLUMNS):
			for step: int in range(-1, 2):
				if not grid.has_step(column, step):
					continue
				if column + step == reached:
					grid.forget(column, step)
				reached = column + step


# --- spire/rooms ---
# The game's deck of rooms, and how it is dealt.

# A node that has no room yet.
const _ROOMS_BLANK: int = 0
const _MONSTER: int = 1
const _EVENT: int = 2
const _TREASURE: int = 3
const _ELITE: int = 4
const _REST: int = 5
const _SHOP: int = 6
const _TREASURE_FLOOR: int = 8
const _FIRST_ELITE_OR_REST_FLOOR: int = 5
# The floor below the top has no rests, and is left out of the count that quotas come from.
const _LAST_OPEN_FLOOR: int = 13
# Sets of rooms, as bits. These may not follow themselves.
const _UNREPEATED: int = 112


class _Rooms:
	# A node for which no card was allowed becomes a monster only at the end, so it forbids nothing.
	static var SPIRE_ROOMS: Array = ["monster", "monster", "event", "treasure", "elite", "rest", "shop"]

	static func add_cards(cards: PackedInt32Array, room: int, base: int, thousandths: int) -> void:
		var count: int = (base * thousandths + 500) / 1000
		for _card: int in range(count):
			cards.append(room)

	# Each node's room, as an index into `SPIRE_ROOMS`.
	static func deal_spire_rooms(graph: RefCounted, ascension: int, stream: _SpireStream) -> PackedInt32Array:
		var floor_start: PackedInt32Array = graph.floor_start
		var deck: _SpireDeck = _SpireDeck.new(floor_start, ascension, stream)
		var rooms: PackedInt32Array = _Prelude.ints(graph.columns.size(), _ROOMS_BLANK)
		for floor_: int in range(_SPIRE_FLOORS):
			var fixed: int = fixed_room(floor_)
			if fixed == _ROOMS_BLANK:
				deal_floor(graph, floor_, deck, rooms)
				continue
			var node: int = floor_start[floor_]
			while node < floor_start[floor_ + 1]:
				rooms[node] = fixed
				node += 1
		return rooms

	# The links into a floor are in the order of its nodes, so a node meets all its parents and earlier
	# siblings by the last link that reaches it. Another link always follows, as the top floor is fixed.
	static func deal_floor(graph: RefCounted, floor_: int, deck: _SpireDeck, rooms: PackedInt32Array) -> void:
		var start: PackedInt32Array = graph.up.start
		var nodes: PackedInt32Array = graph.up.nodes
		var first: int = graph.floor_start[floor_]
		var link: int = start[graph.floor_start[floor_ - 1]]
		var barred: int = 0
		var off_floor: int = barred_on(floor_)
		for parent: int in range(graph.floor_start[floor_ - 1], first):
			var end: int = start[parent + 1]
			var by_parent: int = (1 << rooms[parent]) & _UNREPEATED
			while link < end:
				var node: int = nodes[link]
				barred = barred | by_parent
				if nodes[link + 1] == node:
					link += 1
					continue
				var room: int = deck.take(barred | off_floor)
				rooms[node] = room
				by_parent = by_parent | (1 << room)
				barred = 0
				link += 1

	# The room of a floor that takes nothing from the deck, and `BLANK` for any other.
	static func fixed_room(floor_: int) -> int:
		if floor_ == 0:
			return _MONSTER
		if floor_ == _TREASURE_FLOOR:
			return _TREASURE
		return _REST if floor_ == _SPIRE_FLOORS - 1 else _ROOMS_BLANK

	static func barred_on(floor_: int) -> int:
		if floor_ < _FIRST_ELITE_OR_REST_FLOOR:
			return (1 << _ELITE) | (1 << _REST)
		return 1 << _REST if floor_ == _LAST_OPEN_FLOOR else 0


class _SpireDeck:
	var cards: PackedInt32Array
	# All cards before this one have been taken.
	var front: int

	func _init(floor_start: PackedInt32Array, ascension: int, stream: _SpireStream) -> void:
		front = 0
		var width_of_last: int = floor_start[_LAST_OPEN_FLOOR + 1] - floor_start[_LAST_OPEN_FLOOR]
		var base: int = floor_start[_SPIRE_FLOORS] - width_of_last
		var open: int = 0
		for floor_: int in range(_SPIRE_FLOORS):
			if _Rooms.fixed_room(floor_) == _ROOMS_BLANK:
				open += floor_start[floor_ + 1] - floor_start[floor_]
		var cards_: PackedInt32Array = PackedInt32Array()
		_Rooms.add_cards(cards_, _SHOP, base, 50)
		_Rooms.add_cards(cards_, _REST, base, 120)
		_Rooms.add_cards(cards_, _ELITE, base, 80 if ascension == 0 else 128)
		_Rooms.add_cards(cards_, _EVENT, base, 220)
		while cards_.size() < open:
			cards_.append(_MONSTER)
		for last: int in range(cards_.size() - 1, 0, -1):
			_Order.swap_items(cards_, last, stream.below(last + 1))
		cards = cards_

	# Takes the card nearest the front that is not `barred`. Returns `BLANK` if all are.
	func take(barred: int) -> int:
		var front_: int = front
		for at: int in range(front_, cards.size()):
			var card: int = cards[at]
			if (barred & (1 << card)) != 0:
				continue
			# The cards that were passed over move up into its place.
			for passed: int in range(at, front_, -1):
				cards[passed] = cards[passed - 1]
			front = front_ + 1
			return card
		return _ROOMS_BLANK


# --- spire/word ---
# A 64-bit word is four numbers of 16 bits, the lowest first, so that its arithmetic fits an `int`.

const _LIMB: int = 65536


class _Word:
	static func zero_word() -> PackedInt32Array:
		return PackedInt32Array([0, 0, 0, 0])

	static func is_zero_word(word: PackedInt32Array) -> bool:
		return word[0] + word[1] + word[2] + word[3] == 0

	# Whether it is negative, if it is read as signed.
	static func has_sign_bit(word: PackedInt32Array) -> bool:
		return 2 * word[3] >= _LIMB

	# Sets `word` to `word * factor + addend`, for a factor and an addend below 2^14. Returns what is
	# carried out past 64 bits.
	static func multiply_add(word: PackedInt32Array, factor: int, addend: int) -> int:
		var carry: int = addend
		for at: int in range(word.size()):
			var sum: int = word[at] * factor + carry
			word[at] = sum % _LIMB
			carry = sum >> 16
		return carry

	static func negate_word(word: PackedInt32Array) -> void:
		for at: int in range(word.size()):
			word[at] = _LIMB - 1 - word[at]
		multiply_add(word, 1, 1)

	# Divides the unsigned `word` in place by a number below 2^14, and returns the remainder.
	static func divide_word(word: PackedInt32Array, divisor: int) -> int:
		var remainder: int = 0
		for at: int in range(word.size() - 1, -1, -1):
			var rest: int = remainder * _LIMB + word[at]
			word[at] = rest / divisor
			remainder = rest % divisor
		return remainder


# --- spire/seed ---
# The game's seeds: 64 bits, which players see in base 35 and save files hold in decimal.

const _SEED_MINUS: int = 45
const _SEED_ZERO: int = 48
const _CAPITAL_O: int = 79


class _SpireSeed:
	# There is no letter O.
	static var DIGITS: PackedInt32Array = _Prelude.units_of("0123456789ABCDEFGHIJKLMNPQRSTUVWXYZ")

	# The word that the options give, in either form.
	static func read_spire_seed(options: _Options) -> Variant:
		if not options.has("decimalSeed"):
			return read_seed_text(_Seed.resolve_seed(options.value("seed")))
		if options.has("seed"):
			return _CoreRefusal.invalid("two-spire-seeds", {}, [["seed"], ["decimalSeed"]])
		var written: String = _Seed.resolve_seed(options.value("decimalSeed"))
		var word: Variant = read_decimal(_Prelude.units_of(written))
		if word != null:
			return word
		return _CoreRefusal.invalid(
			"bad-decimal-seed",
			_Prelude.present({"got": _Glimpse.glimpse(written)}),
			[["decimalSeed"]]
		)

	# The seed as the game shows it.
	static func write_spire_seed(word: PackedInt32Array) -> String:
		var rest: PackedInt32Array = word.duplicate()
		var units: PackedInt32Array = PackedInt32Array()
		while true:
			var digit: int = _Word.divide_word(rest, DIGITS.size())
			units.append(DIGITS[digit])
			if _Word.is_zero_word(rest):
				break
		units.reverse()
		return _Prelude.text_of(units)

	# Case does not matter, an O is read as a zero, and a value past 64 bits wraps round.
	static func read_seed_text(written: String) -> Variant:
		var units: PackedInt32Array = _Prelude.units_of(written)
		var word: PackedInt32Array = _Word.zero_word()
		if units.size() == 0:
			return refuse_seed_text(written)
		for unit: int in units:
			var capital: int = unit - 0x20 if unit >= 0x61 and unit <= 0x7a else unit
			var digit: int = 0 if capital == _CAPITAL_O else DIGITS.find(capital)
			if digit < 0:
				return refuse_seed_text(written)
			_Word.multiply_add(word, DIGITS.size(), digit)
		return word

	static func refuse_seed_text(written: String) -> _Refusal:
		var is_decimal: bool = read_decimal(_Prelude.units_of(written)) != null
		var reason: String = "spire-seed-is-decimal" if is_decimal else "bad-spire-seed"
		return _CoreRefusal.invalid(reason, _Prelude.present({"got": _Glimpse.glimpse(written)}), [["seed"]])

	# A whole number from -2^63 to 2^63 - 1.
	static func read_decimal(units: PackedInt32Array) -> Variant:
		var is_negative: bool = units.size() > 0 and units[0] == _SEED_MINUS
		var first: int = 1 if is_negative else 0
		if first == units.size():
			return null
		var word: PackedInt32Array = _Word.zero_word()
		for at: int in range(first, units.size()):
			var digit: int = units[at] - _SEED_ZERO
			if digit < 0 or digit > 9:
				return null
			var overflow: int = _Word.multiply_add(word, 10, digit)
			if overflow > 0:
				return null
		if is_negative:
			_Word.negate_word(word)
		return (word as Variant) if _Word.is_zero_word(word) or _Word.has_sign_bit(word) == is_negative else null


# --- spire/generate ---

const _MIDDLE_COLUMN: int = 3


class _SpireGenerate:
	# What acts 1, 2 and 3 add to the seed to start their streams.
	static var ACT_OFFSETS: PackedInt32Array = PackedInt32Array([1, 200, 600])

	# The map that Slay the Spire shows for a seed: the same rooms, links and burning elite.
	static func generate_spire_map(given: Variant) -> Variant:
		var options: Variant = _CoreOptions.read_options(_SpireOptions.SPIRE_OPTIONS, given, "spire-options")
		if options is _Refusal:
			return options
		var word: Variant = _SpireSeed.read_spire_seed(options)
		if word is _Refusal:
			return word
		var seed_: String = _SpireSeed.write_spire_seed(word)
		var act: int = options.whole("act")
		var ascension: int = options.whole("ascension")

		var the_act: Dictionary = final_act() if act == 4 else random_act(word, act, ascension)
		var graph: RefCounted = the_act["graph"]
		var rooms: PackedInt32Array = the_act["rooms"]
		var burning: Variant = the_act.get("burning")
		var floors: int = graph.floor_start.size() - 1
		var layout: Variant = _LayoutLayout.read_layout(options, floors, true)
		if layout is _Refusal:
			return layout
		var scene: _Scene = scene_of(graph, rooms)
		var picture: Variant = _LayOut.lay_out(scene, layout, _Random.new(seed_, "layout/%d" % [act]))
		if picture is _Refusal:
			return picture
		var nodes: Array = scene.nodes
		if burning != null:
			nodes[burning]["burning"] = true
		return {
			"format": "pathloom-map",
			"version": _LayOut.version_for(layout),
			"generator": "spire/1",
			"seed": seed_,
			"floors": floors,
			"picture": picture,
			"nodes": nodes,
			"options": {"act": act, "ascension": ascension, "layout": layout.record()},
		}

	static func scene_of(graph: RefCounted, rooms: PackedInt32Array) -> _Scene:
		var floor_start: PackedInt32Array = graph.floor_start
		var columns: PackedInt32Array = graph.columns
		var up: RefCounted = graph.up
		var scene: _Scene = _Scene.new(_SPIRE_COLUMNS, true)
		var floor_: int = 0
		while floor_ + 1 < floor_start.size():
			var end: int = floor_start[floor_ + 1]
			for id: int in range(floor_start[floor_], end):
				scene.add(floor_, columns[id], _Rooms.SPIRE_ROOMS[rooms[id]], up.of(id))
			scene.end_floor()
			floor_ += 1
		scene.add_boss()
		return scene

	static func random_act(seed_: PackedInt32Array, act: int, ascension: int) -> Dictionary:
		var word: PackedInt32Array = seed_.duplicate()
		_Word.multiply_add(word, 1, ACT_OFFSETS[act - 1])
		var stream: _SpireStream = _SpireStream.new(word)
		var walks: _SpireWalks = _SpireWalks.new(stream)
		var graph: RefCounted = walks.link()
		var rooms: PackedInt32Array = _Rooms.deal_spire_rooms(graph, ascension, stream)
		var elites: PackedInt32Array = PackedInt32Array()
		var node: int = 0
		while node < rooms.size():
			if rooms[node] == _ELITE:
				elites.append(node)
			node += 1
		if elites.size() == 0:
			return {"graph": graph, "rooms": rooms}
		var chosen: int = stream.below(elites.size())
		return {"graph": graph, "rooms": rooms, "burning": elites[chosen]}

	# One line up the middle.
	static func final_act() -> Dictionary:
		var rooms: PackedInt32Array = PackedInt32Array([_REST, _SHOP, _ELITE])
		var grid: _WalkGrid = _WalkGrid.new(rooms.size(), _SPIRE_COLUMNS)
		for floor_: int in range(rooms.size()):
			grid.leave(floor_ * _SPIRE_COLUMNS + _MIDDLE_COLUMN, 0)
		return {"graph": grid.to_graph(), "rooms": rooms}
