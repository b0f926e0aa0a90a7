# Generated from Pathloom's src/kernel by `npm run runtimes`: do not edit. MIT licence.
@tool
@warning_ignore_start("integer_division", "return_value_discarded")
@warning_ignore_start("unsafe_call_argument", "unsafe_method_access", "unsafe_property_access")

const _BLANK: int = preload("board.gd")._BLANK
const _BOARD_GENERATOR: String = preload("board.gd")._BOARD_GENERATOR
const _Blame = preload("board.gd")._Blame
const _CarelessPlayer = preload("board.gd")._CarelessPlayer
const _Check = preload("core.gd")._Check
const _CoreOptions = preload("core.gd")._CoreOptions
const _CoreRefusal = preload("core.gd")._CoreRefusal
const _Data = preload("core.gd")._Data
const _Dealer = preload("board.gd")._Dealer
const _EMPTY: int = preload("board.gd")._EMPTY
const _Glimpse = preload("core.gd")._Glimpse
const _Grid = preload("board.gd")._Grid
const _IntMap = preload("core.gd")._IntMap
const _LegalPairs = preload("board.gd")._LegalPairs
const _Links = preload("board.gd")._Links
const _LooseGame = preload("board.gd")._LooseGame
const _MOST_INT: int = preload("core.gd")._MOST_INT
const _MOST_SIDE: int = preload("core.gd")._MOST_SIDE
const _Match = preload("board.gd")._Match
const _NO_CELL: int = preload("board.gd")._NO_CELL
const _NO_PAIR: int = preload("board.gd")._NO_PAIR
const _NO_TILE: int = preload("board.gd")._NO_TILE
const _Numbering = preload("board.gd")._Numbering
const _Options = preload("core.gd")._Options
const _OptionsTable = preload("board.gd")._OptionsTable
const _Order = preload("core.gd")._Order
const _Pair = preload("board.gd")._Pair
const _PairScan = preload("board.gd")._PairScan
const _PairStack = preload("board.gd")._PairStack
const _Pass = preload("board.gd")._Pass
const _Path = preload("board.gd")._Path
const _Placer = preload("board.gd")._Placer
const _Position = preload("board.gd")._Position
const _Prelude = preload("core.gd")._Prelude
const _Random = preload("core.gd")._Random
const _Referee = preload("board.gd")._Referee
const _Refusal = preload("core.gd")._Refusal
const _Regions = preload("board.gd")._Regions
const _Restarts = preload("core.gd")._Restarts
const _Roster = preload("board.gd")._Roster
const _RulesPass = preload("board.gd")._RulesPass
const _SOLVE_BUDGET: int = preload("board.gd")._SOLVE_BUDGET
const _SafeMoves = preload("board.gd")._SafeMoves
const _ScanningPlayer = preload("board.gd")._ScanningPlayer
const _Scatter = preload("board.gd")._Scatter
const _Schema = preload("core.gd")._Schema
const _Seed = preload("core.gd")._Seed
const _Shorts = preload("core.gd")._Shorts
const _Stored = preload("board.gd")._Stored
const _StoredSchema = preload("board.gd")._StoredSchema
const _Stretch = preload("board.gd")._Stretch
const _Tiles = preload("board.gd")._Tiles
const _Tuner = preload("board.gd")._Tuner
const _UNBOUNDED: float = preload("core.gd")._UNBOUNDED
const _WALL: int = preload("board.gd")._WALL
const _Work = preload("board.gd")._Work


# --- board/solver/steps ---
# Budgets are reckoned in steps and never by a clock, so that every machine gives the same verdict.

# A step is one move tried, or this many link tests or their equal.
const _WORK_PER_STEP: int = 256
const _WORK_PER_TILE_MOVED: int = 4


class _Steps:
	# All that has been asked of a position, in link tests or their equal.
	static func work_on(position: _Position) -> float:
		return position.link_tests + _WORK_PER_TILE_MOVED * position.tiles_moved


# --- board/solver/cursor ---

class _SolverCursor:
	# How many first moves two lines share.
	static func shared_length(one: PackedInt32Array, other: PackedInt32Array) -> int:
		var most: int = mini(one.size(), other.size())
		for at: int in range(most):
			var pair: int = one[at]
			if other[at] != pair and other[at] != _Pair.pair_of(_Pair.second_of(pair), _Pair.first_of(pair)):
				return at
		return most


# A position that several searches take turns with. It goes from line to line by the shortest way.
class _Cursor:
	var position: _Position
	# The pairs played since the opening.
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

	# Goes to where the first `length` pairs of a line lead.
	func go_to(target: PackedInt32Array, length: int) -> void:
		var shared: int = mini(_SolverCursor.shared_length(line, target), length)
		position.rewind(shared)
		line.resize(shared)
		for at: int in range(shared, length):
			play(target[at])

	# Is told where one who played on the position itself has left it.
	func adopt(p_line: PackedInt32Array) -> void:
		line.resize(0)
		for pair: int in p_line:
			line.append(pair)

	func steps() -> float:
		return moves_tried + _Steps.work_on(position) / _WORK_PER_STEP


# --- board/solver/position-hash ---

const _HASHES: int = 1073741789
# Small enough that a sum of keys times signatures is exact in a `float`.
const _KEYS: int = 4194304


# Hashes a position as it stands: each cell's signature times a random key, summed.
class _PositionHash:
	# The work done so far, in link tests or their equal.
	var work: float
	var position: _Position
	var keys: PackedFloat64Array

	func _init(p_position: _Position) -> void:
		work = 0.0
		var random: _Random = _Random.new("", "keys")
		var keys_: PackedFloat64Array = _Prelude.floats(p_position.opening["cells"].size(), 0.0)
		for cell: int in range(keys_.size()):
			keys_[cell] = float(random.below(_KEYS))
		position = p_position
		keys = keys_

	# Goes by the tiles in play, which are few where most dead ends lie.
	func current() -> int:
		var sum: float = 0.0
		var roster: _Roster = position.roster
		var tiles: PackedInt32Array = roster.tiles
		var tile_at: PackedInt32Array = position.whereabouts.tile_at
		var cell_of_tile: PackedInt32Array = position.cell_of_tile
		for at: int in range(roster.size):
			var cell: int = cell_of_tile[tiles[at]]
			# `signature_of`, written out.
			var signature_of: int = 0
			var tile: int = tile_at[cell]
			if tile == _NO_TILE:
				signature_of = 0
			elif position.is_plain:
				signature_of = roster.kind_of[tile] + 1
			else:
				signature_of = 2 * tile + (1 if position.whereabouts.holds[tile] == 0 else 2)
			sum += keys[cell] * float(signature_of)
		work += float(keys.size() >> 2)
		var wraps: float = float(floori(sum / _HASHES))
		return floori(sum - wraps * _HASHES)


# --- board/solver/dead-positions ---

# 32 MB of cells, and as many positions as a map holds in a few more.
const _MOST_DEAD_CELLS: int = 16777216
const _MOST_POSITIONS: int = 131072
const _DEAD_POSITIONS_NOT_STORED: int = -1


# Positions from which the board cannot be won. Each is kept whole, so that a clash of hashes can
# cost time but never a verdict. Its tiles are counted there, and so its place in a sequence of
# gravities is too. When the store is full it starts again, which bounds memory.
class _DeadPositions:
	var position: _Position
	var size: int
	var hash_: _PositionHash
	var offsets: _IntMap
	# The cells of each stored position, and then zeros.
	var store: _Shorts
	var used: int

	func _init(p_position: _Position) -> void:
		offsets = _IntMap.new()
		store = _Shorts.new()
		used = 0
		position = p_position
		size = p_position.opening["cells"].size()
		hash_ = _PositionHash.new(p_position)

	# The work done so far, in link tests or their equal.
	func work() -> float:
		return hash_.work

	func has_current() -> bool:
		if used == 0:
			return false
		var offset: int = offsets.get_(hash_.current(), _DEAD_POSITIONS_NOT_STORED)
		if offset == _DEAD_POSITIONS_NOT_STORED:
			return false
		var tile_at: PackedInt32Array = position.whereabouts.tile_at
		for cell: int in range(size):
			var held: int = store.get_(offset + cell)
			# `signature_of`, written out.
			var signature_of: int = 0
			var tile: int = tile_at[cell]
			if tile == _NO_TILE:
				signature_of = 0
			elif position.is_plain:
				signature_of = position.roster.kind_of[tile] + 1
			else:
				signature_of = 2 * tile + (1 if position.whereabouts.holds[tile] == 0 else 2)
			if held != signature_of:
				return false
		return true

	func add_current() -> void:
		if used + size > _MOST_DEAD_CELLS or offsets.size() == _MOST_POSITIONS:
			offsets.clear()
			for at: int in range(used):
				store.set_(at, 0)
			used = 0
		var used_: int = used
		if used_ + size > store.capacity():
			# `capacity_for`, written out.
			var needed: int = used_ + size
			var capacity: int = _MOST_DEAD_CELLS
			while capacity >> 2 >= needed:
				capacity = capacity >> 2
			store.grow(capacity)
		var roster: _Roster = position.roster
		var tiles: PackedInt32Array = roster.tiles
		var tile_at: PackedInt32Array = position.whereabouts.tile_at
		var cell_of_tile: PackedInt32Array = position.cell_of_tile
		for at: int in range(roster.size):
			var cell: int = cell_of_tile[tiles[at]]
			# `signature_of`, written out.
			var signature_of: int = 0
			var tile: int = tile_at[cell]
			if tile == _NO_TILE:
				signature_of = 0
			elif position.is_plain:
				signature_of = roster.kind_of[tile] + 1
			else:
				signature_of = 2 * tile + (1 if position.whereabouts.holds[tile] == 0 else 2)
			store.set_(used_ + cell, signature_of)
		offsets.set_(hash_.current(), used_)
		used += size


# --- board/solver/frontier ---

const _NO_PLACE: int = -1
const _NO_CANDIDATE: int = -1
# A board of few kinds has too many pairs to keep track of, and those met later get no turn.
const _MOST_CANDIDATES: int = 1024
const _PLACES_PER_CANDIDATE: int = 6
# The nth time that a pair is taken, its claim falls by this much promise over the root of n.
const _FATIGUE: int = 14
const _WORK_PER_CANDIDATE: int = 2


# A pair, and the places where it was legal but passed over.
class _FrontierCandidate:
	var pair: int
	# The most promising is first.
	var places: PackedInt32Array
	var times_taken: int
	var fatigue: float

	func _init(p_pair: int) -> void:
		places = PackedInt32Array()
		times_taken = 0
		fatigue = 0.0
		pair = p_pair


# The positions that games have passed through, called places, and the moves left untried in them.
# Pairs take turns, each from its most promising place. So one that is seldom legal, which is often
# the way out, gets as many games as one that always is.
class _Frontier:
	# The work done so far, in link tests or their equal.
	var work: float
	var root: PackedInt32Array
	# For each place: the one before it, the move between the two, and its promise.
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

	# Numbers the position at the end of a line, whose last move was made in `parent`.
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
		if index != _NO_CANDIDATE or candidates.size() == _MOST_CANDIDATES:
			return index
		candidate_of_pair.set_(key, candidates.size())
		candidates.append(_FrontierCandidate.new(key))
		return candidates.size() - 1


# --- board/solver/move-sense ---

# As a number of tiles that slide. It is halved for a gravity's second pass.
const _HARM_OF_PARTING: int = 6
# What makes a position promising. A kind's last two tiles are a risk, as neither has another twin.
const _PROMISE_OF_MOVE_MADE: float = 0.6
const _PROMISE_OF_PLAYABLE_KIND: int = 2
const _RISK_OF_LAST_PAIR: int = 1
const _RISK_OF_PARTED_PAIR: int = 2


class _SolverMoveSense:
	static func slopes_of(grid: Dictionary, turn: int) -> Array:
		var slopes: Array = []
		for pass_: _Pass in _RulesPass.passes_of(grid, turn):
			slopes.append(_Slope.new(grid, pass_))
		return slopes


# One pass, cell by cell.
class _Slope:
	# Leads to the next cell away from where tiles gather.
	var rise: PackedInt32Array
	# How many cells lie that way in the same stretch.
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


# Two rules of thumb for play under gravity. Make few tiles slide, which keeps the other moves. And
# do not leave a kind's last two tiles in different halves, which neither will ever leave. It also
# tells how promising a position is.
class _MoveSense:
	var position: _Position
	# For each gravity of the board in turn.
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

	# How much harm a legal move is likely to do.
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

	# How hopeful the position is, given its legal pairs, which are listed kind by kind.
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

# An easy game needs only its ending mended, so the first round takes back no more moves than this.
const _FIRST_REACH: int = 16
# For each move taken back, in a round that keeps some.
const _PLACES_PER_MOVE: int = 2
# A round starts no game after so many places, which bounds memory.
const _MOST_PLACES: int = 8192
# The most harm that a game may overlook in a move. Each draws its own share of this.
const _MOST_DARING: int = 30
# A pair's whim is the sum of its tiles', wrapped round at this, so no tile is always lucky.
const _WHIMS: int = 256
# The harm that is overlooked to remove a tile which every game leaves.
const _MOST_URGENCY: int = 8
# The share of a tile's urgency that the latest game decides.
const _RECENCY: float = 0.1
# A game may cross so many positions that were seen before, since it may yet leave them.
const _MOST_REPEATS: int = 3
const _EXPLORER_WORK_PER_PLACE: int = 72
const _WORK_PER_MOVE_WEIGHED: int = 8
const _WORK_PER_TILE_REVIEWED: int = 2


# Looks for a win by whole games. Each starts with a move that an earlier one passed over, goes on by
# rule of thumb and luck, and ends when it is stuck or keeps meeting positions seen before.
#
# It proves no loss. But under gravity most games stick in the same few places, which a depth-first
# search reaches again and again by the same moves in other orders.
class _Explorer:
	# The longest game so far. Like every line here, it begins at the cursor's opening.
	var longest: PackedInt32Array
	var cursor: _Cursor
	var hash_: _PositionHash
	var random: _Random
	# How many moves lead to the position in question. They are never taken back.
	var root_length: int
	var sense: _MoveSense
	var frontier: _Frontier
	# Hashes alone: a clash only ends a game early.
	var seen: _IntMap
	# For each tile, higher the more of the recent games have left it.
	var urgency: PackedFloat64Array
	# Each tile's luck. It lasts a whole game, so a pair can be put off until its tiles find others.
	var whims: PackedInt32Array
	# The game under way when the last budget ran out.
	var paused: PackedInt32Array
	# Where the last move of the game in hand was made.
	var place: int
	# How much harm the game in hand may overlook in a move.
	var daring: float
	# How many moves of the longest game this round took back, and how many places it may visit.
	var reach: int
	var most_places: int
	var repeats: int
	var work: float

	# @param lead A line through the position, which the first game plays on from.
	func _init(
		p_cursor: _Cursor,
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
		hash_ = _PositionHash.new(p_cursor.position)
		random = p_random
		root_length = p_root_length
		sense = _MoveSense.new(p_cursor.position)
		frontier = _Frontier.new(lead)
		urgency = _Prelude.floats(p_cursor.position.roster.kind_of.size(), 0.0)
		whims = _Prelude.ints(p_cursor.position.roster.kind_of.size(), 0)
		paused = lead

	# Explores for `budget` more steps. If it wins, `longest` is a solution.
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

	# In steps. Others use the cursor too, so only the difference across a call is this one's.
	func clock() -> float:
		return cursor.steps() + (work + hash_.work + frontier.work) / _WORK_PER_STEP

	# Chooses a move, and leaves the others to later games. There is none where the game ends.
	func visit() -> int:
		var frontier_: _Frontier = frontier
		var hash_2: int = hash_.current()
		var is_new: bool = not seen.has(hash_2)
		if is_new:
			seen.set_(hash_2, 1)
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

	# The least harmful, give or take.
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

	# Ends the game in hand, and goes to where the next begins.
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

	# Forgets the places so far, and takes back more of the longest game than the last round did.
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


# --- board/solver/move-order ---

# The order in which a run tries moves: first the kinds that were left over at dead ends.
class _MoveOrder:
	var kinds: PackedInt32Array
	# The tiles of each kind that were in play at the start.
	var tiles_of: Array
	# Lower for a kind that is more often left over.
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

	# Old blame fades, and some noise keeps the runs from repeating each other.
	func blame_leftovers(roster: _Roster) -> void:
		for kind: int in kinds:
			credit[kind] = credit[kind] / 2.0 - (1 if roster.count[kind] > 0 else 0) - random.fraction()

	func reorder() -> void:
		for kind: int in kinds:
			random.shuffle(tiles_of[kind])
		kinds = _Order.rising_order(credit)


# --- board/solver/search ---

# With more matches than this, a deadlock is too rare and too slow to look for.
const _SEARCH_DEADLOCK_MATCHES: int = 4096
# The shortest run gives up after this many dead ends.
const _SEARCH_DEAD_ENDS_PER_RUN: int = 16
# Where moves keep, a run seldom meets a position twice, and most boards take no more runs than this.
const _FORGETFUL_RUNS: int = 4


class _SolverSearch:
	# Decides a position within `budget` steps, and leaves it as it was.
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


# A position on the current line of play, and how far its moves have been tried.
class _Branch:
	var mark: int
	# The lengths of the line and of the ruled-out pairs at this position.
	var depth: int
	var ruled_out: int
	var was_known_dead: bool
	# Whether a move has lost here, so that a deadlock is worth looking for before the next.
	var is_suspect: bool
	# How many kinds have been begun on, in the run's order. The scan is among the last one's tiles.
	var kinds_begun: int
	var scan: _PairScan

	func _init(
		p_mark: int,
		p_depth: int,
		p_ruled_out: int,
		p_was_known_dead: bool,
		p_scan: _PairScan
	) -> void:
		is_suspect = false
		kinds_begun = 0
		mark = p_mark
		depth = p_depth
		ruled_out = p_ruled_out
		was_known_dead = p_was_known_dead
		scan = p_scan


# Depth-first search, in runs of growing length. Its stack is its own, so it can stop at any step and
# go on later.
#
# An early mistake shows only deep in the game, so one long search can drown below it. Each run
# therefore starts afresh, trying first the kinds that were left over at earlier dead ends. What a
# run has proved dead is kept for the later ones, and a run that finishes is a proof.
class _Search:
	# The moves from the first position to the one in hand: in the end, a solution.
	var line: PackedInt32Array
	# The line that has come nearest to winning. Its first move is not known to lose.
	var longest: PackedInt32Array
	var position: _Position
	var origin: int
	var order: _MoveOrder
	var dead: _DeadPositions
	var stack: Array
	# Where moves keep: pairs that no solution from here on plays.
	var ruled_out: _PairStack
	var loose: _LooseGame
	var runs: int
	var dead_ends: int
	var budget: float
	var moves_tried: float
	# Others may use the position and the dead ones between two calls, and their work is not counted.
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

	# Searches for `budget` more steps. The position must be at the end of `line`, and is left so.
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
			if dead_ends == _SEARCH_DEAD_ENDS_PER_RUN * _Restarts.scale_of_attempt(runs):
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

	# Gives up the branch in hand, all of whose moves lose.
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
		var scan: _PairScan = _PairScan.new(position, "legal")
		return _Branch.new(position.mark(), line.size(), ruled_out.size(), dead.has_current(), scan)

	func next_pair(branch: _Branch) -> int:
		var kinds: PackedInt32Array = order.kinds
		var tiles_of: Array = order.tiles_of
		var count: PackedInt32Array = position.roster.count
		var scan: _PairScan = branch.scan
		while true:
			var pair: int = scan.next()
			while pair != _NO_PAIR:
				if not ruled_out.has(_Pair.first_of(pair), _Pair.second_of(pair)):
					return pair
				pair = scan.next()
			var rank: int = branch.kinds_begun
			while rank < kinds.size() and count[kinds[rank]] == 0:
				rank += 1
			if rank == kinds.size():
				return _NO_PAIR
			branch.kinds_begun = rank + 1
			var tiles: PackedInt32Array = tiles_of[kinds[rank]]
			scan.over(tiles, 0, tiles.size())
		return 0  # Never reached.

	# Goes back to a branch whose last move has been proved to lose.
	func retreat_to(branch: _Branch) -> void:
		var loser: int = line[branch.depth]
		position.rewind(branch.mark)
		line.resize(branch.depth)
		if not position.moves_keep:
			return
		_SafeMoves.rule_out(position, ruled_out, loser)
		branch.is_suspect = position.roster.matches <= _SEARCH_DEADLOCK_MATCHES

	func all_work() -> float:
		return _Steps.work_on(position) + dead.work() + loose.work


# --- board/solver/inquiry ---

# Under gravity, the search and the explorer take turns of so many steps.
const _SEARCH_TURN: int = 100
const _EXPLORER_TURN: int = 300
# Each turn begins by replaying a game, whose cost grows as the square of its tiles. Past so many, turns do too.
const _TILES_OF_SHORT_TURNS: int = 256


# Whether one position of a game can be won: a question that is answered a little at a time.
class _Inquiry:
	# The pairs that lead to the position from the cursor's opening.
	var root: PackedInt32Array
	var verdict: String
	# From the opening too: a solution, or else the line that has come nearest to one.
	var line: PackedInt32Array
	var cursor: _Cursor
	var search: _Search
	var explorer: _Explorer
	var pace: int
	var spent: float
	var searched: float
	var explored: float

	# @param lead A line through the position that is worth building on.
	func _init(
		p_cursor: _Cursor,
		dead: _DeadPositions,
		p_root: PackedInt32Array,
		lead: PackedInt32Array
	) -> void:
		verdict = "undecided"
		explorer = null
		searched = 0.0
		explored = 0.0
		p_cursor.go_to(p_root, p_root.size())
		root = p_root
		line = lead
		cursor = p_cursor
		search = _Search.new(p_cursor.position, dead)
		var size: float = float(p_cursor.position.roster.size) / _TILES_OF_SHORT_TURNS
		pace = maxi(1, floori(size * size))
		# The first turn is short, so that one small budget gets some of each.
		spent = float(pace * _SEARCH_TURN - (_SEARCH_TURN >> 1))

	func advance(budget: float) -> void:
		if verdict != "undecided":
			return
		if cursor.position.moves_keep:
			search_for(budget)
			return
		var end: float = spent + budget
		var search_turn: int = pace * _SEARCH_TURN
		var round_: int = search_turn + pace * _EXPLORER_TURN
		while verdict == "undecided" and spent < end:
			var rounds: float = float(floori(spent / round_))
			var into: float = spent - rounds * round_
			var steps_: float = minf(end - spent, (search_turn if into < search_turn else round_) - into)
			if into < search_turn:
				search_for(steps_)
			else:
				explore_for(steps_)
			spent += steps_
		# A game keeps its questions, and an answered one needs no memory of places.
		if verdict != "undecided":
			explorer = null

	# The steps that the search and the explorer have really taken.
	func steps() -> float:
		return searched + floori(explored)

	# Spends a budget on the search alone, which is what can prove a loss.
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
		var explorer_: _Explorer = explorer if explorer != null else _Explorer.new(cursor, root.size(), line_, _Random.new("", "explore/%d" % [root.size()]))
		explorer = explorer_
		var before: float = explorer_.clock()
		if explorer_.advance(budget):
			verdict = "solvable"
		explored += explorer_.clock() - before
		if explorer_.longest.size() >= line_.size():
			line = explorer_.longest


# --- board/solver/simple-flaws ---

class _SimpleFlaws:
	# Why a position cannot be won, when that takes no search to see.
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

	# Names a kind that has an odd count, or more tiles than its partner, if there is one.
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

	# Counts the tiles of each kind in each region, which no tile leaves.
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

# How many times to go through an old plan, playing whichever of its pairs are legal.
const _PLAN_ROUNDS: int = 8


class _Plan:
	# Plays as much of an old plan as a few rounds can.
	static func follow_plan(cursor: _Cursor, old: PackedInt32Array) -> void:
		var ends: PackedInt32Array = PackedInt32Array()
		for pair: int in old:
			ends.append(_Pair.first_of(pair))
			ends.append(_Pair.second_of(pair))
		cursor.adopt(
			PackedInt32Array(cursor.line) + PackedInt32Array(play_along(cursor.position, ends)["pairs"])
		)

	# Plays as much of a plan as can be played once its board has been edited, with the new tiles first.
	#
	# @param old_ids The id of each tile that the plan names; and `ids`, of each tile of `position`.
	static func carry_plan(
		plan: PackedInt32Array,
		old_ids: PackedInt32Array,
		added: Array,
		position: _Position,
		ids: PackedInt32Array
	) -> Dictionary:
		var tile_with_id: _IntMap = _IntMap.new()
		for tile: int in range(ids.size()):
			tile_with_id.set_(ids[tile], tile)
		var ends: PackedInt32Array = PackedInt32Array()
		for tile: Dictionary in added:
			ends.append(tile_with_id.get_(tile["id"], _NO_TILE))
			ends.append(_NO_TILE)
		for pair: int in plan:
			ends.append(tile_with_id.get_(old_ids[_Pair.first_of(pair)], _NO_TILE))
			ends.append(tile_with_id.get_(old_ids[_Pair.second_of(pair)], _NO_TILE))
		return play_along(position, ends)

	# @param ends The two tiles of each pair in turn, either of which may be `NO_TILE`.
	static func play_along(position: _Position, ends: PackedInt32Array) -> Dictionary:
		var played: Dictionary = {"pairs": PackedInt32Array(), "moves": []}
		var pending: PackedInt32Array = pair_up(position, ends)
		for _round: int in range(_PLAN_ROUNDS):
			var blocked: PackedInt32Array = PackedInt32Array()
			for pair: int in pending:
				if position.is_legal(_Pair.first_of(pair), _Pair.second_of(pair)):
					played["pairs"].append(pair)
					played["moves"].append(position.move_of(pair))
					position.play(pair)
				else:
					blocked.append(pair)
			if blocked.size() == pending.size():
				break
			pending = blocked
		return played

	# Drops the tiles that have gone, and pairs up the partners that they left behind.
	static func pair_up(position: _Position, ends: PackedInt32Array) -> PackedInt32Array:
		var kind_of: PackedInt32Array = position.roster.kind_of
		var count: PackedInt32Array = position.roster.count
		var pairs: PackedInt32Array = PackedInt32Array()
		var waiting: PackedInt32Array = _Prelude.ints(count.size(), _NO_TILE)
		for at: int in range(0, ends.size(), 2):
			var first: int = ends[at]
			var second: int = ends[at + 1]
			var has_first: bool = first != _NO_TILE and position.is_in_play(first)
			var has_second: bool = second != _NO_TILE and position.is_in_play(second)
			if has_first and has_second:
				pairs.append(_Pair.pair_of(first, second))
			if has_first == has_second:
				continue
			var tile: int = first if has_first else second
			var twin: int = waiting[kind_of[tile]]
			if twin != _NO_TILE:
				pairs.append(_Pair.pair_of(twin, tile))
			waiting[kind_of[tile]] = tile if twin == _NO_TILE else _NO_TILE
		return pairs


# --- board/game/advisor ---

# Enough to win nearly every position that can be won. A caller with a frame to keep gives less.
const _HINT_BUDGET: int = 20000
# Enough to ask about every move of a position in turn.
const _MOST_INQUIRIES: int = 64


class _GameAdvisor:
	static var ADVICE_OPTIONS: Dictionary = _Schema.options_of([
		_Schema.defaulted(
			"budget",
			_Schema.whole(0.0, _UNBOUNDED),
			_HINT_BUDGET,
			"how many steps the search may take"
		),
	])

	static func passes_through(line: PackedInt32Array, root: PackedInt32Array) -> bool:
		return _SolverCursor.shared_length(line, root) == root.size()


# Answers questions about the positions of one table, each named by the line that leads to it. It
# keeps its latest inquiries open, and what one proves lost is known to all.
class _Advisor:
	var opening: Dictionary
	var tiles: int
	# Made at the first question that the plan does not answer.
	var cursor: _Cursor
	var dead: _DeadPositions
	# The last one asked is last.
	var inquiries: Array

	func _init(p_opening: Dictionary) -> void:
		cursor = null
		dead = null
		inquiries = []
		opening = p_opening
		tiles = _Grid.count_all_tiles(p_opening)

	# Spends up to `budget` steps on a position, unless `plan` passes through it or can be adapted.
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

	# Takes the inquiry into this position out of the list, if it is there.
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


# --- board/game/sightings ---
# What a UI can know of the tiles in some cells.

class _Sightings:
	# The tiles in some cells, which must be rising, in the order of their slots.
	#
	# @param ids The id of each of the position's tiles.
	static func sight_tiles(position: _Position, ids: PackedInt32Array, cells: PackedInt32Array) -> Array:
		var size: int = position.opening["cells"].size()
		var tops: Array = []
		var buried: Array = []
		for cell: int in cells:
			var tile: int = position.tile_at(cell)
			if tile == _NO_TILE:
				continue
			var beneath: int = position.beneath(tile)
			var kind: int = position.kind_value_of(tile)
			var under: int = _EMPTY if beneath == _NO_TILE else position.kind_value_of(beneath)
			tops.append({
				"id": ids[tile],
				"kind": kind,
				"cell": cell,
				"slot": cell,
				"isFrozen": position.is_frozen(tile),
				"under": under,
			})
			if beneath == _NO_TILE:
				continue
			var slot: int = cell + size
			buried.append({
				"id": ids[beneath],
				"kind": under,
				"cell": cell,
				"slot": slot,
				"isFrozen": false,
				"under": _EMPTY,
			})
		return tops if buried.size() == 0 else tops + buried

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


# --- board/game/slots ---
# A slot is a place for one tile: a cell, or a cell plus the number of cells for the tile beneath.

class _Slots:
	# The kind in each slot, or what `cells` has where there is no tile.
	static func kinds_by_slot(grid: Dictionary) -> PackedInt32Array:
		var cells: PackedInt32Array = grid["cells"]
		var under: PackedInt32Array = grid["under"]
		return cells + PackedInt32Array(under if under.size() > 0 else _Prelude.ints(cells.size(), _EMPTY))

	# In rising order, which is the order in which a position numbers its tiles.
	static func occupied_slots(grid: Dictionary) -> PackedInt32Array:
		var kinds: PackedInt32Array = kinds_by_slot(grid)
		var slots: PackedInt32Array = PackedInt32Array()
		var slot: int = 0
		while slot < kinds.size():
			if kinds[slot] > _EMPTY:
				slots.append(slot)
			slot += 1
		return slots

	# The walls, holes and rules of `grid`, with other tiles and ice.
	static func arrange(grid: Dictionary, kinds: PackedInt32Array, frozen: PackedInt32Array) -> Dictionary:
		var cells: PackedInt32Array = _Grid.replace_tiles(grid["cells"], _EMPTY)
		for cell: int in range(cells.size()):
			if kinds[cell] > _EMPTY:
				cells[cell] = kinds[cell]
		var under: PackedInt32Array = kinds.slice(cells.size())
		if _Grid.count_tiles(under) == 0:
			under.resize(0)
		return _Grid.with_layers(grid, cells, under, frozen)

	# The grid after an edit that has been judged. A tile takes its ice with it, and uncovers any beneath.
	static func apply_edit(grid: Dictionary, edit: Dictionary) -> Dictionary:
		var size: int = grid["cells"].size()
		var kinds: PackedInt32Array = kinds_by_slot(grid)
		var is_removed: Array = _Prelude.flags(size, false)
		for cell: int in edit["cells"]:
			kinds[cell] = kinds[cell + size]
			kinds[cell + size] = _EMPTY
			is_removed[cell] = true
		var cells: PackedInt32Array = grid["cells"].duplicate()
		for cell: int in (edit.get("opened") if edit.get("opened") != null else PackedInt32Array()):
			cells[cell] = _EMPTY
		for tile: Dictionary in (edit.get("added") if edit.get("added") != null else []):
			kinds[tile["cell"]] = tile["kind"]
		var frozen: PackedInt32Array = PackedInt32Array()
		for cell: int in grid["frozen"]:
			if not is_removed[cell]:
				frozen.append(cell)
		return arrange(_Grid.with_cells(grid, cells), kinds, frozen)

	# Whether tiles may lie in these slots, with ice on these cells. Both lists must be rising.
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

	# The slot to which each tile of one grid must go to make another, which has the same tiles.
	#
	# @param is_sparing Whether a tile stays if its slot is to hold its kind. In a reshuffle it need not.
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

	# How many tiles must move to make one grid into another.
	static func count_moved(from: Dictionary, to: Dictionary) -> int:
		var before: PackedInt32Array = kinds_by_slot(from)
		var after: PackedInt32Array = kinds_by_slot(to)
		var moved: int = 0
		for slot: int in range(before.size()):
			if before[slot] > _EMPTY and before[slot] != after[slot]:
				moved += 1
		return moved

	static func are_same_cells(one: PackedInt32Array, other: PackedInt32Array) -> bool:
		if one.size() != other.size():
			return false
		for at: int in range(one.size()):
			if one[at] != other[at]:
				return false
		return true


# --- board/game/steps ---
# The three sorts of step: moves, edits, and those that rearrange the tiles.

class _GameSteps:
	static func is_move(step: Dictionary) -> bool:
		return step["action"] == "play" or step["action"] == "remove"

	# A spawn is an edit whose tiles the game chose.
	static func is_edit(step: Dictionary) -> bool:
		return step["action"] == "edit" or step["action"] == "spawn"

	# The tiles that a move or a removal takes, if it can.
	static func judge_step(position: _Position, action: String, a: Variant, b: Variant) -> Variant:
		return _Referee.judge_move(position, a, b) if action == "play" else _Referee.judge_match(position, a, b)


# --- board/game/table ---

# A position whose tiles have the ids that a UI knows them by. Every step but a move lays a new one.
class _Table:
	var position: _Position
	# The pairs that have gone since the table was laid.
	var line: PackedInt32Array
	var ids: PackedInt32Array
	# Legal pairs from where it was laid, which follow from the steps alone; and their moves, if they win.
	var plan: PackedInt32Array
	var solution: Array

	# @param id_at The id of the tile in each slot.
	func _init(grid: Dictionary, id_at: PackedInt32Array) -> void:
		line = PackedInt32Array()
		ids = PackedInt32Array()
		plan = PackedInt32Array()
		solution = []
		var position_: _Position = _Position.new(grid)
		position = position_
		for tile: int in range(position_.roster.size):
			var cell: int = position_.cell_of(tile)
			ids.append(
				id_at[cell if position_.tile_at(cell) == tile else cell + grid["cells"].size()]
			)

	# Is told a solution, before any move. What is wrong in it is passed over.
	func learn(p_solution: Array) -> void:
		var the_replay: Dictionary = _Referee.play_out(position, p_solution)
		var pairs: PackedInt32Array = the_replay["pairs"]
		var fault: Variant = the_replay.get("fault")
		position.restart()
		plan = pairs
		if fault == null:
			solution = p_solution

	# What is left of the solution; none once play has left it.
	func solution_left() -> Array:
		var solution_: Array = solution
		var is_on_it: bool = _SolverCursor.shared_length(line, plan) == line.size()
		return solution_.slice(mini(line.size(), solution_.size()) if is_on_it else solution_.size())

	# The tiles that a move or a removal takes.
	func pair_in(step: Dictionary) -> int:
		return _Pair.pair_of(position.tile_at(step["cells"][0]), position.tile_at(step["cells"][1]))

	func play(pair: int) -> void:
		position.play(pair)
		line.append(pair)

	# Takes back all but so many of `line`.
	func rewind(mark: int) -> void:
		position.rewind(mark)
		line.resize(mark)

	func every_cell() -> PackedInt32Array:
		return _Order.indexes(position.opening["cells"].size())

	# The cells in which `move`, which was the last, may have changed anything. They are rising.
	func cells_disturbed_by(move: Dictionary) -> PackedInt32Array:
		var touched: PackedInt32Array = position.cells_touched_since(position.mark() - 1)
		for cell: int in move["cells"]:
			for neighbour: int in _Grid.neighbours_of(position.opening, cell):
				touched.append(neighbour)
		touched.sort()
		var cells: PackedInt32Array = PackedInt32Array()
		var at: int = 0
		while at < touched.size():
			if at == 0 or touched[at] != touched[at - 1]:
				cells.append(touched[at])
			at += 1
		return cells

	# The same for a move that is yet to be made.
	func cells_to_be_disturbed_by(move: Dictionary) -> PackedInt32Array:
		position.play(pair_in(move))
		var cells: PackedInt32Array = cells_disturbed_by(move)
		position.rewind(position.mark() - 1)
		return cells

	func sightings(cells: PackedInt32Array) -> Array:
		return _Sightings.sight_tiles(position, ids, cells)

	# The tiles on top, in the order of their cells.
	func tiles() -> Array:
		var tiles_: Array = []
		for sighting: Dictionary in sightings(every_cell()):
			if _Sightings.is_in_view(sighting):
				tiles_.append(_Sightings.tile_of(sighting))
		return tiles_

	func status() -> String:
		if position.roster.size == 0:
			return "won"
		return "playing" if _LegalPairs.has_legal_pair(position) else "stuck"

	# The table that a step lays, if it is not a move.
	func after(step: Dictionary) -> _Table:
		var next: _Table = edited(step) if _GameSteps.is_edit(step) else rearranged(step)
		if step.get("solution") != null:
			next.learn(step.get("solution"))
		elif _GameSteps.is_edit(step):
			var the_played: Dictionary = carry(plan, step, next)
			var pairs: PackedInt32Array = the_played["pairs"]
			var moves: Array = the_played["moves"]
			next.plan = pairs
			if 2 * pairs.size() == next.ids.size():
				next.solution = moves
		return next

	# What serves of a plan of this table on the one that an edit lays, before any move there.
	func carry(p_plan: PackedInt32Array, edit: Dictionary, next: _Table) -> Dictionary:
		var played: Dictionary = _Plan.carry_plan(
			p_plan,
			ids,
			edit.get("added") if edit.get("added") != null else [],
			next.position,
			next.ids
		)
		next.position.restart()
		return played

	func edited(step: Dictionary) -> _Table:
		var grid: Dictionary = position.grid()
		var size: int = grid["cells"].size()
		var id_at: PackedInt32Array = _Prelude.ints(2 * size, 0)
		for sighting: Dictionary in sightings(every_cell()):
			id_at[sighting["slot"]] = sighting["id"]
		for cell: int in step["cells"]:
			id_at[cell] = id_at[cell + size]
		for tile: Dictionary in (step.get("added") if step.get("added") != null else []):
			id_at[tile["cell"]] = tile["id"]
		return _Table.new(_Slots.apply_edit(grid, step), id_at)

	# A reshuffle or a rescue moves each tile, in the order of their slots, to a new one.
	func rearranged(step: Dictionary) -> _Table:
		var grid: Dictionary = position.grid()
		var id_at: PackedInt32Array = _Prelude.ints(2 * grid["cells"].size(), 0)
		var sightings_: Array = sightings(every_cell())
		var kinds: PackedInt32Array = _Prelude.ints(id_at.size(), _EMPTY)
		for at: int in range(sightings_.size()):
			kinds[step["cells"][at]] = sightings_[at]["kind"]
			id_at[step["cells"][at]] = sightings_[at]["id"]
		var frozen: PackedInt32Array = grid["frozen"] if step["action"] == "reshuffle" else (step.get("frozen") if step.get("frozen") != null else PackedInt32Array())
		return _Table.new(_Slots.arrange(grid, kinds, frozen), id_at)


# --- board/game/change ---

class _Change:
	# What a UI must animate to get from `before` to the table as it stands.
	#
	# @param cells Those in which `before` was sighted. No other has changed.
	# @param has_obstacles Whether the game began with any. If not, a change has no lists for them.
	static func change_since(
		before: Array,
		cells: PackedInt32Array,
		table: _Table,
		path: Array,
		has_obstacles: bool
	) -> Dictionary:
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
		# An id's number is its tile's place in `before`, or past the end for one that was not there.
		var places: _Numbering = _Numbering.new(2 * cells.size())
		for was: Dictionary in before:
			places.number_of(was["id"])
		var is_left: Array = _Prelude.flags(before.size(), false)
		for now: Dictionary in table.sightings(cells):
			var place: int = places.number_of(now["id"])
			if place >= before.size():
				change["restored"].append(_Sightings.tile_of(now))
				continue
			var was: Dictionary = before[place]
			is_left[place] = true
			if was["cell"] != now["cell"] and (_Sightings.is_in_view(was) or _Sightings.is_in_view(now)):
				change["slides"].append({"tile": now["id"], "from": was["cell"], "to": now["cell"]})
			if was["isFrozen"] and not now["isFrozen"]:
				thawed.append({"id": now["id"], "kind": now["kind"], "cell": was["cell"]})
			if not _Sightings.is_in_view(was) and _Sightings.is_in_view(now):
				uncovered.append({"id": now["id"], "kind": now["kind"], "cell": was["cell"]})
			if not was["isFrozen"] and now["isFrozen"]:
				refrozen.append(_Sightings.tile_of(now))
			if _Sightings.is_in_view(was) and not _Sightings.is_in_view(now):
				covered.append(_Sightings.tile_of(now))
		for place: int in range(before.size()):
			if not is_left[place]:
				change["removed"].append(_Sightings.tile_of(before[place]))
		if not has_obstacles:
			return change
		change["thawed"] = thawed
		change["uncovered"] = uncovered
		change["refrozen"] = refrozen
		change["covered"] = covered
		return change

	# The tiles that an edit brought are new, and not put back.
	static func as_edit(change: Dictionary, edit: Dictionary) -> Dictionary:
		change["added"] = change["restored"]
		change["restored"] = []
		change["opened"] = (edit.get("opened") if edit.get("opened") != null else PackedInt32Array()).duplicate()
		return change

	static func as_undone_edit(change: Dictionary, edit: Dictionary) -> Dictionary:
		change["added"] = []
		change["opened"] = PackedInt32Array()
		change["closed"] = (edit.get("opened") if edit.get("opened") != null else PackedInt32Array()).duplicate()
		return change


# --- board/game/edit ---
# Judges a game's own changes to its board: tiles that go, walls that open, and tiles that come.

class _Edit:
	# One that is off the board is refused later, by the board's own bounds.
	static var CELL: Dictionary = _Schema.worded(_Schema.whole(float(-_MOST_INT), float(_MOST_INT)), "a-cell-index")

	static var EDIT_OPTIONS: Dictionary = _Schema.options_of([
		_Schema.optional("remove", _Schema.list_of(CELL), "the cells whose tile goes"),
		_Schema.optional("open", _Schema.list_of(CELL), "the walls that become empty cells"),
		_Schema.optional(
			"add",
			_Schema.list_of(
				_Schema.record_of([
					_Schema.required("cell", CELL, ""),
					_Schema.required("kind", _Schema.whole(1.0, float(_MOST_INT)), ""),
				])
			),
			"new tiles, for cells that are empty by then"
		),
	])

	# The step that a caller asks for, yet to be judged. Its tiles have ids from `first_id` on.
	static func read_edit(given: Variant, first_id: int) -> Variant:
		var options: Variant = _CoreOptions.read_options(EDIT_OPTIONS, given, "the-edit")
		if options is _Refusal:
			return options
		var step: Dictionary = {"action": "edit", "cells": PackedInt32Array()}
		if options.has("remove"):
			step["cells"] = options.value("remove")
		if options.has("open"):
			step["opened"] = options.value("open")
		if not options.has("add"):
			return step
		var added: Array = []
		for tile: Dictionary in options.value("add"):
			added.append({"id": first_id + added.size(), "kind": tile["kind"], "cell": tile["cell"]})
		step["added"] = added
		return step

	static func is_empty_edit(step: Dictionary) -> bool:
		return step["cells"].size() + (step.get("opened") if step.get("opened") != null else PackedInt32Array()).size() + (step.get("added") if step.get("added") != null else []).size() == 0

	# Refuses an edit that cannot be made on these cells.
	static func refuse_edit(grid: Dictionary, step: Dictionary) -> _Refusal:
		var found: Array = [null]
		var found_2: Array = [null]
		var under: PackedInt32Array = grid["under"]
		var cells: PackedInt32Array = grid["cells"].duplicate()
		var opened: PackedInt32Array = step.get("opened") if step.get("opened") != null else PackedInt32Array()
		var filled: PackedInt32Array = PackedInt32Array()
		for tile: Dictionary in (step.get("added") if step.get("added") != null else []):
			filled.append(tile["cell"])
		var stray: _Refusal = found_2[0] if _Prelude.finds(
			found_2,
			found[0] if _Prelude.finds(found, refuse_cells(grid, "remove", step["cells"])) else refuse_cells(grid, "open", opened)
		) else refuse_cells(grid, "add", filled)
		if stray != null:
			return stray
		for cell: int in step["cells"]:
			if cells[cell] <= _EMPTY:
				return refuse_cell(grid, "nothing-to-remove", "remove", cell)
			cells[cell] = under[cell] if under.size() > 0 else _EMPTY
		for cell: int in opened:
			if cells[cell] != _WALL:
				return refuse_cell(grid, "nothing-to-open", "open", cell)
			cells[cell] = _EMPTY
		for cell: int in filled:
			if cells[cell] != _EMPTY:
				return refuse_cell(grid, "cell-taken", "add", cell)
		return null

	# Refuses an edit that can be made, but would leave a tile with none to match it.
	static func refuse_odd_edit(grid: Dictionary, step: Dictionary, names: Array) -> _Refusal:
		var cause: Variant = _SimpleFlaws.unpaired_kind(_Position.new(_Slots.apply_edit(grid, step)), names)
		if cause != null:
			return _CoreRefusal.invalid("odd-edit", {"cause": cause}, [])
		return null

	# Refuses a list with a cell that is off the board, or is in it twice.
	static func refuse_cells(grid: Dictionary, name: String, cells: PackedInt32Array) -> _Refusal:
		var is_listed: Array = _Prelude.flags(grid["cells"].size(), false)
		for cell: int in cells:
			if not _Grid.is_cell(grid, cell):
				return _CoreRefusal.invalid(
					"off-board",
					{"first": 0, "last": grid["cells"].size() - 1, "got": cell},
					[[name]]
				)
			if is_listed[cell]:
				return refuse_cell(grid, "cell-twice", name, cell)
			is_listed[cell] = true
		return null

	static func refuse_cell(grid: Dictionary, reason: String, name: String, cell: int) -> _Refusal:
		return _CoreRefusal.invalid(reason, {"name": name, "cell": _Grid.name_cell(grid, cell)}, [[name]])


# --- board/reshuffle ---

# Ice can strand a tile in most games and not in all, so it is worth many walks.
const _RESHUFFLE_MOST_DEALS: int = 12


class _Reshuffle:
	# Deals the tiles of a position that was reached from `board`. Ice and stacks stay in their cells.
	static func deal_again(position: _Position, board: Dictionary, options: _Options, random: _Random) -> Variant:
		var odd: _Refusal = refuse_unpaired(position, board)
		if odd != null:
			return odd
		var grid: Dictionary = position.grid()
		if position.roster.size == 0:
			return {"grid": grid, "solution": []}
		var dealt: Variant = redeal(grid, difficulty_of(board, options), random)
		if dealt is _Refusal:
			return _Blame.blame_arrangement(dealt)
		return dealt

	# No arrangement helps a tile that has none to match it.
	static func refuse_unpaired(position: _Position, board: Dictionary) -> _Refusal:
		var cause: Variant = _SimpleFlaws.unpaired_kind(position, board.get("names") if board.get("names") != null else [])
		if cause != null:
			return _CoreRefusal.impossible("odd-reshuffle", {"cause": cause}, [])
		return null

	# The family of each tile, in rising order.
	static func families_on(grid: Dictionary) -> PackedInt32Array:
		var tiles: PackedInt32Array = PackedInt32Array()
		for kind: int in PackedInt32Array(grid["cells"]) + PackedInt32Array(grid["under"]):
			if kind > _EMPTY:
				tiles.append(_Match.family_of(grid, kind))
		tiles.sort()
		return tiles

	# Deals the tiles of a grid again, in the cells that they occupy.
	static func redeal(grid: Dictionary, difficulty: Variant, random: _Random) -> Variant:
		var dealer: _Dealer = _Dealer.new(grid, _Tiles.stock_of(families_on(grid)), 0, random)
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
		var placer: _Placer = _Placer.new(grid, _Scatter.NO_SCATTER, dealer.stock, random)
		return _Tuner.new(placer, {"dealer": dealer, "dealt": first}, random).with_difficulty(difficulty)

	# The one asked for, or else the one that the board was made at.
	static func difficulty_of(board: Dictionary, options: _Options) -> Variant:
		return (options.number("difficulty") as Variant) if options.has("difficulty") else recorded_difficulty(board)

	# Lets a board that comes from a generated one be reshuffled as that one would be.
	static func pass_on_difficulty(from: Dictionary, to: Dictionary) -> void:
		if from.get("generator") != _BOARD_GENERATOR:
			return
		_Prelude.set_entry(to, "generator", from.get("generator"))
		var difficulty: Variant = recorded_difficulty(from)
		if difficulty != null:
			to["options"] = {"difficulty": difficulty}

	# A stored `board/1` records a difficulty too, but on another scale.
	static func recorded_difficulty(board: Dictionary) -> Variant:
		if board.get("generator") != _BOARD_GENERATOR or board.get("options") == null:
			return null
		var recorded: Variant = _Prelude.get_entry(board.get("options"), "difficulty")
		var is_sound: bool = _Prelude.is_number(recorded) and float(recorded) >= 0.0 and float(recorded) <= 1.0
		return (float(recorded) as Variant) if is_sound else null


# --- board/solver/solve ---

# Under gravity, the explorer takes turns with the search for one part in so many of the budget.
const _SHARED_PART: int = 8


class _Solve:
	static func read_budget(table: Dictionary, given: Variant) -> Variant:
		var options: Variant = _CoreOptions.read_options(table, given, "solve-options")
		if options is _Refusal:
			return options
		return options.number("budget")

	# Decides whether a board can be won under its own rules. The verdict is never wrong: when the
	# budget runs out, it is `undecided`. A solution that the board carries is tried first.
	static func solve(board: Variant, options: Variant) -> Variant:
		var grid: Variant = _Stored.read_grid(board)
		if grid is _Refusal:
			return grid
		var budget: Variant = read_budget(_OptionsTable.SOLVE_OPTIONS, options)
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


# --- board/game/rescue/mending ---

# One game, in which two tiles are swapped wherever play sticks. Paths, gravity and obstacles never
# depend on kinds, so the swaps could all have been made before the first move, and then the game
# is a solution. Unlike a dealer's walk it swaps only when it must.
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

	# Plays at random, and tells whether that cleared the board within so many swaps.
	#
	# @param pains How many swaps to compare wherever play sticks, and how often to seek a longer way
	# on from the best of them.
	func wander(most_swaps: int, pains: int) -> bool:
		while true:
			play_far(pains)
			if position.roster.size == 0:
				return true
			if swaps >= most_swaps or not swap_well(pains):
				return false
		return false  # Never reached.

	# Plays pairs that would clear the board, if only their kinds matched.
	func follow(pairs: PackedInt32Array) -> void:
		for pair: int in pairs:
			force(pair)

	# The board with every swap made, once it has been cleared.
	func outcome() -> Dictionary:
		position.rewind(0)
		return {"grid": position.grid(), "solution": _Referee.moves_of(position, line)}

	# Makes the swap, of some that are tried, after which play goes furthest. False if there is none.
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

	# Plays until stuck, then again from random moves of the longest way so far, and takes that.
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

	# One that no obstacle holds, if there is one, so that the player sees the swap.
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

	# Two free tiles that a path joins, or `NO_PAIR`.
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


# --- board/game/rescue/ending ---
# Rescues that make the tiles follow a solution which was found for others.

class _Ending:
	# The last resort. A solution of the board as it began passes through a position with as many tiles
	# as are left now, and so at the same place in a sequence of gravities. Its cells can be cleared.
	static func borrow_ending(grid: Dictionary, start: Dictionary, random: _Random) -> Variant:
		var whole: Variant = winnable_form(start, random)
		if whole == null:
			return null
		var position: _Position = _Position.new(whole["grid"])
		var the_replay: Dictionary = _Referee.replay(position, whole["solution"])
		var pairs: PackedInt32Array = the_replay["pairs"]
		var played: int = pairs.size() - (_Grid.count_all_tiles(grid) >> 1)
		if played < 0:
			return null
		for pair: int in pairs.slice(0, played):
			position.play(pair)
		var ending: Dictionary = {
			"grid": position.grid(),
			"solution": _Referee.moves_of(position, pairs.slice(played)),
		}
		var copy: Dictionary = copy_solution(grid, ending, random)
		# An edit may have opened a wall that tiles rested on, or put the sequence out of step.
		return (copy as Variant) if _Referee.replay(_Position.new(copy["grid"]), copy["solution"]).get("fault") == null else null

	# Puts the tiles of `grid` in the slots of a model, and swaps them until its solution is theirs.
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

	# The board as it began with a solution, or else any winnable deal of its tiles.
	static func winnable_form(start: Dictionary, random: _Random) -> Variant:
		var grid: Dictionary = _Stored.grid_of(start)
		var position: _Position = _Position.new(grid)
		var solution: Array = start.get("solution") if start.get("solution") != null else []
		if _Referee.replay(position, solution).get("fault") == null:
			return {"grid": grid, "solution": solution}
		var dealt: Variant = _Reshuffle.redeal(grid, null, random)
		if dealt is _Refusal:
			var the_outcome: Dictionary = _SolverSearch.search(position, float(_SOLVE_BUDGET))
			var verdict: String = the_outcome["verdict"]
			var pairs: PackedInt32Array = the_outcome["pairs"]
			if verdict != "solvable":
				return null
			return {"grid": grid, "solution": _Referee.moves_of(position, pairs)}
		return dealt


# --- board/game/vacancies ---

class _GameVacancies:
	# The empty cell nearest the foot, or `NO_CELL`.
	static func first_gap(cells: PackedInt32Array, stretch: _Stretch) -> int:
		var foot: int = stretch.foot
		var rise: int = stretch.rise
		var size: int = stretch.size
		var height: int = 0
		while height < size and cells[foot + height * rise] != _EMPTY:
			height += 1
		return foot + height * rise if height < size else _NO_CELL

	# The cell just behind the last tile, or `NO_CELL`.
	static func behind_tiles(cells: PackedInt32Array, stretch: _Stretch) -> int:
		var foot: int = stretch.foot
		var rise: int = stretch.rise
		var size: int = stretch.size
		var height: int = size
		while height > 0 and cells[foot + (height - 1) * rise] == _EMPTY:
			height -= 1
		return foot + height * rise if height < size else _NO_CELL


# Finds the empty cells in which a new tile would not hang in the air.
class _Vacancies:
	var is_shifting: bool
	# The passes of every gravity in turn, which ends with that of the last move.
	var passes: Array

	func _init(grid: Dictionary) -> void:
		is_shifting = grid["isShifting"]
		passes = _RulesPass.all_passes_of(grid)

	# Whether a tile could come to a `snug` cell and go again, and no other tile would slide.
	func is_calm(cells: PackedInt32Array) -> bool:
		if is_shifting:
			return true
		for pass_: _Pass in passes:
			for stretch: _Stretch in pass_.stretches:
				if _GameVacancies.first_gap(cells, stretch) != _GameVacancies.behind_tiles(cells, stretch):
					return false
		return true

	# The cells in which a tile is at rest under every gravity of the board. There may be none.
	func snug(cells: PackedInt32Array) -> PackedInt32Array:
		return resting_from(cells, 0)

	# The cells in which a tile is at rest after the last move: at least one, if any is empty.
	func any(cells: PackedInt32Array) -> PackedInt32Array:
		var length: int = passes.size()
		# Where tiles shift, they stay wherever they are put.
		return resting_from(cells, length if is_shifting else maxi(0, length - 1))

	func resting_from(cells: PackedInt32Array, first: int) -> PackedInt32Array:
		var rests: PackedInt32Array = _Prelude.ints(cells.size(), 0)
		for at: int in range(first, passes.size()):
			for stretch: _Stretch in passes[at].stretches:
				var cell: int = _GameVacancies.behind_tiles(cells, stretch) if is_shifting else _GameVacancies.first_gap(cells, stretch)
				if cell != _NO_CELL:
					rests[cell] += 1
		var found: PackedInt32Array = PackedInt32Array()
		for cell: int in range(cells.size()):
			if cells[cell] == _EMPTY and rests[cell] == passes.size() - first:
				found.append(cell)
		return found


# --- board/game/rescue/stranded ---
# For tiles that no swap can help: walls or ice leave them with no other to go with.

const _STRANDED_MOST_GAMES: int = 200
const _STRANDED_MOST_WORK: int = 4000000


class _Stranded:
	# Thaws the tiles that a game is left with, or moves one or two to empty cells, and plays again. A
	# thaw is always kept, and a move if fewer tiles are then left.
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

	# The slots in which the tiles still in play began.
	static func list_leftovers(position: _Position, only_frozen: bool) -> PackedInt32Array:
		var slots: PackedInt32Array = _Slots.occupied_slots(position.opening)
		var left: PackedInt32Array = PackedInt32Array()
		var tile: int = 0
		while tile < slots.size():
			if position.is_in_play(tile) and (not only_frozen or position.is_frozen(tile)):
				left.append(slots[tile])
			tile += 1
		return left

	# Moves a tile to an empty cell. The top of a stack stays, and the tile beneath it goes instead.
	static func relocate(grid: Dictionary, slot: int, random: _Random) -> Dictionary:
		var size: int = grid["cells"].size()
		var kinds: PackedInt32Array = _Slots.kinds_by_slot(grid)
		var cell: int = slot % size
		var from: int = cell + size if kinds[cell + size] > _EMPTY else cell
		var vacancies: PackedInt32Array = _Vacancies.new(grid).any(grid["cells"])
		if vacancies.size() == 0:
			return grid
		var to: int = vacancies[random.below(vacancies.size())]
		kinds[to] = kinds[from]
		kinds[from] = _EMPTY
		return _Slots.arrange(grid, kinds, without(grid["frozen"], from))

	static func without(cells: PackedInt32Array, cell: int) -> PackedInt32Array:
		var others: PackedInt32Array = PackedInt32Array()
		for other: int in cells:
			if other != cell:
				others.append(other)
		return others


# --- board/game/rescue/rescue ---
# Makes a lost position winnable, by the gentlest of four means that works.

const _RESCUE_MOST_GAMES: int = 64
# The first games are careless, which is enough for most positions. The others take pains.
const _CARELESS_GAMES: int = 4
const _PAINS: int = 16
# No game is begun once they have cost this many link tests, or a quarter of it if two swaps do.
const _RESCUE_MOST_WORK: int = 4000000


class _Rescue:
	# The step that rescues a position, which was reached by play from `start`.
	static func rescue_step(position: _Position, start: Dictionary, random: _Random) -> Variant:
		var odd: _Refusal = _Reshuffle.refuse_unpaired(position, start)
		if odd != null:
			return odd
		var grid: Dictionary = position.grid()
		var swapped: Variant = swap_fewest(grid, random)
		if swapped != null:
			return step_to(grid, swapped)
		var dealt: Variant = _Reshuffle.redeal(grid, null, random)
		if dealt is _Refusal:
			var moved: Variant = move_stranded(grid, start, random)
			if moved == null:
				return _Blame.blame_arrangement(dealt)
			return step_to(grid, moved)
		return step_to(grid, _Ending.copy_solution(grid, dealt, random))

	# The step that deals the tiles again. Where their cells cannot be cleared, it first moves those that are stranded.
	static func reshuffle_step(position: _Position, start: Dictionary, options: _Options, random: _Random) -> Variant:
		var grid: Dictionary = position.grid()
		var dealt: Variant = _Reshuffle.deal_again(position, start, options, random)
		if not (dealt is _Refusal):
			return {
				"action": "reshuffle",
				"cells": _Slots.destinations_in(grid, dealt["grid"], false),
				"solution": dealt["solution"],
			}
		if _Reshuffle.refuse_unpaired(position, start) != null:
			return dealt
		var moved: Variant = move_stranded(grid, start, random)
		if moved == null:
			return dealt
		var again: Variant = _Reshuffle.deal_again(_Position.new(moved["grid"]), start, options, random)
		if again is _Refusal:
			return step_to(grid, moved)
		return step_to(grid, again)

	# For when no way was found to clear the cells that are occupied.
	static func move_stranded(grid: Dictionary, start: Dictionary, random: _Random) -> Variant:
		var found: Array = [null]
		return found[0] if _Prelude.finds(found, _Stranded.free_stranded(grid, random)) else _Ending.borrow_ending(grid, start, random)

	# Whether the step would leave the board as it is, which then was not lost after all.
	static func is_idle(step: Dictionary, grid: Dictionary) -> bool:
		return step["action"] == "reshuffle" and _Slots.are_same_cells(step["cells"], _Slots.occupied_slots(grid))

	# The best of some games that swap tiles as they need.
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

	# A step that keeps the occupied cells and the ice is a reshuffle, which every version of a save has.
	static func step_to(grid: Dictionary, rescued: Dictionary) -> Dictionary:
		var solution: Array = rescued["solution"]
		var frozen: PackedInt32Array = rescued["grid"]["frozen"]
		var cells: PackedInt32Array = _Slots.destinations_in(grid, rescued["grid"], true)
		var filled: PackedInt32Array = cells.duplicate()
		filled.sort()
		if _Slots.are_same_cells(filled, _Slots.occupied_slots(grid)) and _Slots.are_same_cells(frozen, grid["frozen"]):
			return {"action": "reshuffle", "cells": cells, "solution": solution}
		if frozen.size() == 0:
			return {"action": "rescue", "cells": cells, "solution": solution}
		return {
			"action": "rescue",
			"cells": cells,
			"frozen": frozen.duplicate(),
			"solution": solution,
		}


# --- board/game/rearranging ---

# A reshuffle or a rescue that is yet to be worked out. It holds nothing that play changes, so any
# thread may do that.
class _Rearranging:
	var grid: Dictionary
	var start: Dictionary
	# Those of a reshuffle. A rescue has none.
	var options: _Options
	var random: _Random

	func _init(
		p_grid: Dictionary,
		p_start: Dictionary,
		p_options: _Options,
		p_random: _Random
	) -> void:
		grid = p_grid
		start = p_start
		options = p_options
		random = p_random

	func work_out() -> Variant:
		var position: _Position = _Position.new(grid)
		if options == null:
			return _Rescue.rescue_step(position, start, random)
		return _Rescue.reshuffle_step(position, start, options, random)


# --- board/game/save ---
# The form of a saved game.

const _GAME_FORMAT: String = "pathloom-game"


class _Save:
	# Far more tiles than a game can add, and far from where an `int` ends.
	static var ID: Dictionary = _Schema.whole(0.0, float(_MOST_INT >> 1))

	static var ADDED_TILE: Dictionary = _Schema.record_of([
		_Schema.required("id", ID, ""),
		_Schema.required("kind", _Schema.whole(1.0, float(_MOST_INT)), ""),
		_Schema.required("cell", _StoredSchema.TALLY, ""),
	])

	static var STORED_STEP: Dictionary = _Schema.record_of([
		_Schema.required(
			"action",
			_Schema.one_of(["play", "remove", "reshuffle", "rescue", "spawn", "edit"]),
			""
		),
		_Schema.required("cells", _Schema.list_of(_Schema.whole(0.0, float(_MOST_INT))), ""),
		_Schema.optional("frozen", _Schema.list_of(_Schema.whole(0.0, float(_MOST_INT))), ""),
		_Schema.optional("opened", _Schema.list_of(_StoredSchema.TALLY), ""),
		_Schema.optional("added", _Schema.list_of(ADDED_TILE), ""),
		_Schema.optional("solution", _StoredSchema.STORED_MOVES, ""),
	])

	static var STORED_GAME: Dictionary = _Schema.record_of([
		_Schema.required("format", _Schema.one_of([_GAME_FORMAT]), ""),
		_Schema.required("version", _Schema.version_of(_GAME_FORMAT, 3), ""),
		_Schema.required("board", _Schema.anything(), ""),
		_Schema.required("history", _Schema.list_of(STORED_STEP), ""),
		_Schema.required("undone", _StoredSchema.TALLY, ""),
		_Schema.required(
			"cells",
			_Schema.list_of(_Schema.number_between(-_UNBOUNDED, _UNBOUNDED)),
			""
		),
		_Schema.optional("nextId", ID, ""),
	])

	# A checked copy of a save. Whether its steps can be taken is for `retrace` to say.
	static func read_save(given: Variant) -> Variant:
		var checked: Variant = _Check.check(STORED_GAME, given, "the-saved-game", [])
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
		var saved: Dictionary = {
			"format": _GAME_FORMAT,
			"version": version_for(board, history),
			"board": board,
			"history": history,
			"undone": floori(undone),
			"cells": cells,
		}
		var next_id: Variant = _Prelude.field_of(fields, "nextId")
		if next_id != null:
			saved["nextId"] = _Prelude.as_int(next_id)
		return saved

	# The oldest whose readers can play the board and know every step.
	static func version_for(board: Dictionary, history: Array) -> int:
		var version: int = board["version"]
		for step: Dictionary in history:
			if _GameSteps.is_edit(step):
				return 3
			if step["action"] == "rescue" and version == 1:
				version = 2
		return version

	static func damaged_game(field: Array, fault: Dictionary) -> _Refusal:
		return _CoreRefusal.invalid("damaged-game", {"field": field.duplicate(), "fault": fault}, [field])


# --- board/game/timeline ---

# A game's steps, the table that they lead to, and what is known of winning from there. It judges none.
class _Timeline:
	# Every step. Those past `taken()` have been undone.
	var steps: Array
	var table: _Table
	# Legal pairs from where the table was laid: the last line that was known to win.
	var plan: PackedInt32Array
	# Above every id that a tile has had, in steps that were undone and replaced too.
	var next_id: int
	var checkpoints: Array
	var advisor: _Advisor

	func _init(start: Dictionary) -> void:
		steps = []
		checkpoints = []
		var table_: _Table = _Table.new(_Stored.grid_of(start), _Order.indexes(2 * start["cells"].size()))
		table_.learn(start.get("solution") if start.get("solution") != null else [])
		table = table_
		plan = table_.plan
		next_id = 2 * start["cells"].size()
		advisor = _Advisor.new(table_.position.opening)

	func taken() -> int:
		return checkpoints.size()

	# Makes a step the next one, in place of whatever had been undone.
	func append(step: Dictionary) -> void:
		steps.resize(checkpoints.size())
		steps.append(step)
		if not _GameSteps.is_edit(step):
			return
		for tile: Dictionary in (step.get("added") if step.get("added") != null else []):
			next_id = tile["id"] + 1

	func advance() -> void:
		var table_: _Table = table
		var plan_: PackedInt32Array = plan
		var step: Dictionary = steps[checkpoints.size()]
		checkpoints.append({"table": table_, "mark": table_.position.mark(), "plan": plan_})
		if _GameSteps.is_move(step):
			table_.play(table_.pair_in(step))
			return
		var next: _Table = table_.after(step)
		# What hints have found is worth carrying over, unless the new table's own plan wins.
		var is_worth_it: bool = _GameSteps.is_edit(step) and next.solution.size() == 0
		plan = table_.carry(plan_, step, next)["pairs"] if is_worth_it else next.plan
		table = next
		advisor = _Advisor.new(next.position.opening)

	func retreat() -> void:
		var the_checkpoint: Dictionary = checkpoints.pop_back()
		var table_: _Table = the_checkpoint["table"]
		var mark: int = the_checkpoint["mark"]
		var plan_: PackedInt32Array = the_checkpoint["plan"]
		table_.rewind(mark)
		# The advisor's lines hold every step taken, and only a move is one that it may advise.
		var was_played: bool = steps[checkpoints.size()]["action"] == "play"
		if not was_played:
			advisor = _Advisor.new(table_.position.opening)
		table = table_
		plan = plan_

	# Thinks about the position as it stands, and keeps a line that wins.
	func consult(budget: float) -> Dictionary:
		var advice: Dictionary = advisor.advise(table.line, plan, budget)
		if advice["verdict"] == "solvable":
			plan = advice["line"]
		return advice

	func consult_after(pair: int, budget: float) -> Dictionary:
		return advisor.advise(PackedInt32Array(table.line) + PackedInt32Array([pair]), plan, budget)


# --- board/game/retrace ---
# Takes the steps of a saved game again, trusting none of them.

class _Retrace:
	# Takes the steps of a save on a timeline that has had none, unless one cannot be taken.
	static func retrace(timeline: _Timeline, saved: Dictionary) -> _Refusal:
		for step: Dictionary in saved["history"]:
			var index: int = timeline.taken()
			var cause: Variant = take_judged(timeline, step)
			if cause != null:
				return _Save.damaged_game(
					["history", str(index)],
					_CoreRefusal.say("not-replayable", {"cause": cause})
				)
		for _left: int in range(saved["undone"], 0, -1):
			timeline.retreat()
		timeline.next_id = maxi(timeline.next_id, saved.get("nextId", 0))
		if _Slots.are_same_cells(timeline.table.position.grid()["cells"], saved["cells"]):
			return null
		return _Save.damaged_game(["cells"], _CoreRefusal.say("other-outcome", {}))

	# Takes a step, and says why not if it cannot be taken or its solution fails.
	static func take_judged(timeline: _Timeline, step: Dictionary) -> Variant:
		var fault: Variant = step_fault(timeline, step)
		if fault != null:
			return fault
		timeline.append(step)
		timeline.advance()
		var position: _Position = timeline.table.position
		var solution: Array = timeline.table.solution
		# A table keeps a solution only if it wins.
		if _GameSteps.is_move(step) or step.get("solution") == null or solution.size() > 0:
			return null
		return _Referee.replay(position, step.get("solution")).get("fault")

	static func step_fault(timeline: _Timeline, step: Dictionary) -> Variant:
		if _GameSteps.is_move(step):
			return move_fault(timeline.table, step)
		return edit_fault(timeline, step) if _GameSteps.is_edit(step) else rearrangement_fault(timeline.table, step)

	static func edit_fault(timeline: _Timeline, step: Dictionary) -> Variant:
		var least: int = timeline.next_id
		for tile: Dictionary in (step.get("added") if step.get("added") != null else []):
			if tile["id"] < least:
				return _CoreRefusal.say("old-id", {"id": tile["id"]})
			least = tile["id"] + 1
		var grid: Dictionary = timeline.table.position.grid()
		var refusal: _Refusal = _Edit.refuse_edit(grid, step)
		return (null as Variant) if refusal == null else refusal.phrase

	static func move_fault(table: _Table, step: Dictionary) -> Variant:
		if step["cells"].size() != 2:
			return _CoreRefusal.say("not-two-cells", {})
		var pair: Variant = _GameSteps.judge_step(table.position, step["action"], step["cells"][0], step["cells"][1])
		if pair is _Refusal:
			return pair.phrase
		return null

	static func rearrangement_fault(table: _Table, step: Dictionary) -> Variant:
		var grid: Dictionary = table.position.grid()
		var filled: PackedInt32Array = step["cells"].duplicate()
		filled.sort()
		if step["action"] == "reshuffle" and not _Slots.are_same_cells(filled, _Slots.occupied_slots(grid)):
			return _CoreRefusal.say("other-cells", {})
		if step["action"] == "rescue":
			var is_whole: bool = filled.size() == table.position.roster.size
			if not is_whole or not _Slots.can_hold(
				grid,
				filled,
				step.get("frozen") if step.get("frozen") != null else PackedInt32Array()
			):
				return _CoreRefusal.say("misplaced-tiles", {})
		return null


# --- board/game/sowing ---

# How many cells are tried for a pair's first tile, to find one that a path leads from.
const _MOST_STARTS: int = 12
const _APART: int = 2
const _ANY_DISTANCE: int = 1


# One choice of cells for new pairs. A pair that is laid in snug cells which a path joins is a move
# played backwards: to take it again gives back the position as it was, with at most less ice.
class _Sowing:
	# The two cells of each pair in turn.
	var sown: PackedInt32Array
	# How many pairs are such moves, and how many lie side by side.
	var linked_pairs: int
	var close_pairs: int
	var grid: Dictionary
	var vacancies: _Vacancies
	var random: _Random
	var cells: PackedInt32Array
	var links: _Links

	func _init(p_grid: Dictionary, p_vacancies: _Vacancies, p_random: _Random) -> void:
		sown = PackedInt32Array()
		linked_pairs = 0
		close_pairs = 0
		grid = p_grid
		vacancies = p_vacancies
		random = p_random
		cells = p_grid["cells"].duplicate()
		links = _Links.new(p_grid)

	# Lays a pair as a move played backwards, and tells whether it found the cells.
	func sow_linked() -> bool:
		return try_linked(_APART) or try_linked(_ANY_DISTANCE)

	# Lays a pair in two cells of a board where nothing slides, if they are empty and a path joins them.
	func sow_at(first: int, second: int) -> void:
		if cells[first] != _EMPTY or cells[second] != _EMPTY:
			return
		if not links.linked(first, second):
			return
		mark(first, _BLANK)
		finish_pair(first, second)
		linked_pairs += 1

	# Lays a pair in any cells where it rests, and so far apart if it can. Two must be empty.
	func sow_anywhere(least_distance: int) -> void:
		var first: int = shuffled(vacancies.any(cells))[0]
		mark(first, _BLANK)
		var seconds: PackedInt32Array = shuffled(vacancies.any(cells))
		var at: int = 0
		while at < seconds.size() - 1 and _Grid.distance_between(grid, first, seconds[at]) < least_distance:
			at += 1
		finish_pair(first, seconds[at])

	func try_linked(least_distance: int) -> bool:
		var firsts: PackedInt32Array = shuffled(vacancies.snug(cells))
		for first: int in firsts.slice(0, _MOST_STARTS):
			mark(first, _BLANK)
			var second: int = linked_with(first, least_distance)
			if second != _NO_CELL:
				finish_pair(first, second)
				linked_pairs += 1
				return true
			mark(first, _EMPTY)
		return false

	func linked_with(first: int, least_distance: int) -> int:
		for cell: int in shuffled(vacancies.snug(cells)):
			if _Grid.distance_between(grid, first, cell) < least_distance:
				continue
			if links.linked(first, cell):
				return cell
		return _NO_CELL

	func finish_pair(first: int, second: int) -> void:
		mark(second, _BLANK)
		sown.append(first)
		sown.append(second)
		if _Grid.distance_between(grid, first, second) == 1:
			close_pairs += 1

	func mark(cell: int, value: int) -> void:
		cells[cell] = value
		links.set_(cell, value != _EMPTY)

	func shuffled(p_cells: PackedInt32Array) -> PackedInt32Array:
		random.shuffle(p_cells)
		return p_cells


# --- board/game/spawn ---
# Adds pairs to a game, so that a position that could be won still can.

# For one more round, where the position is known to be winnable.
const _LAST_BUDGET: int = 80000
# A round ends after so many sowings, or so many that spent their budget.
const _MOST_SOWINGS: int = 32
const _MOST_UNDECIDED: int = 6
# Or sooner, once those have had so many tiles between them.
const _MOST_UNDECIDED_TILES: int = 2400
# Once a sowing is known to do, one that is better spread is sought only this many times more.
const _SPREAD_TRIES: int = 6


class _Spawn:
	static var SPAWN_OPTIONS: Dictionary = _Schema.options_of([
		_Schema.defaulted("pairs", _Schema.whole(1.0, _UNBOUNDED), 1, "how many pairs to add"),
		_Schema.optional(
			"kinds",
			_Schema.worded(
				_Schema.sized(
					_Schema.list_of(_Schema.whole(1.0, float(_MOST_INT))),
					1.0,
					float(_MOST_SIDE * _MOST_SIDE)
				),
				"a-list-of-some"
			),
			"the kinds to draw from; those that the board began with unless given"
		),
	])

	# The steps that the solver has for each sowing, round by round.
	static var BUDGETS: PackedInt32Array = PackedInt32Array([200, 1000, 5000])

	# The step that adds the pairs which a caller asks for.
	static func spawn_step(timeline: _Timeline, start: Dictionary, given: Variant, random: _Random) -> Variant:
		var options: Variant = _CoreOptions.read_options(SPAWN_OPTIONS, given, "spawn-options")
		if options is _Refusal:
			return options
		var grid: Dictionary = timeline.table.position.grid()
		var offered: PackedInt32Array = options.value("kinds") if options.has("kinds") else PackedInt32Array(start["cells"]) + PackedInt32Array(start.get("under") if start.get("under") != null else PackedInt32Array())
		var kinds: PackedInt32Array = kinds_among(grid, offered)
		if kinds.size() == 0:
			return _CoreRefusal.invalid("no-kinds", {}, [["kinds"]])
		var pairs: float = options.number("pairs")
		var empty: int = 0
		for value: int in grid["cells"]:
			if value == _EMPTY:
				empty += 1
		if 2.0 * pairs > empty:
			return _CoreRefusal.impossible(
				"no-room",
				{"pairs": pairs, "cause": _CoreRefusal.say("too-few-empty", {"empty": empty})},
				[["pairs"]]
			)
		var spawner: _Spawner = _Spawner.new(timeline, kinds, options.whole("pairs"), random)
		var step: Variant = spawner.find()
		if step != null:
			return step
		# Where a hint finds no win there is none to show, and a longer search would mostly stall a lost game.
		if timeline.consult(float(_HINT_BUDGET))["verdict"] != "solvable":
			return spawner.any_step()
		var last: Variant = spawner.find_within(float(_LAST_BUDGET))
		if last != null:
			return last
		return _CoreRefusal.gave_up(
			"no-room",
			{"pairs": pairs, "cause": _CoreRefusal.say("no-winnable-place", {})},
			[["pairs"]]
		)

	# Each kind that can be matched, once.
	static func kinds_among(grid: Dictionary, values: PackedInt32Array) -> PackedInt32Array:
		var kinds: _Numbering = _Numbering.new(values.size())
		for value: int in values:
			if value > _EMPTY and _Match.counterpart_of(grid, value) != _EMPTY:
				kinds.number_of(value)
		return kinds.values


# Tries sowings until one is known to do. Most often the first is made of moves played backwards,
# which needs no search. Any other must be solved. It never looks at what hints have found, so that
# a replay or a restored game gets the same tiles.
class _Spawner:
	var timeline: _Timeline
	var table: _Table
	var grid: Dictionary
	var kinds: PackedInt32Array
	var pairs: int
	var random: _Random
	var vacancies: _Vacancies
	# Whether to take the new pairs again would leave the other tiles and the gravity as they are.
	var is_reversible: bool
	var sowings: int

	func _init(
		p_timeline: _Timeline,
		p_kinds: PackedInt32Array,
		p_pairs: int,
		p_random: _Random
	) -> void:
		sowings = 0
		var grid_: Dictionary = p_timeline.table.position.grid()
		var vacancies_: _Vacancies = _Vacancies.new(grid_)
		timeline = p_timeline
		table = p_timeline.table
		grid = grid_
		kinds = p_kinds
		pairs = p_pairs
		random = p_random
		vacancies = vacancies_
		is_reversible = p_pairs % grid_["gravities"].size() == 0 and vacancies_.is_calm(grid_["cells"])

	# A step that keeps a win if there is one to keep, unless none is found.
	func find() -> Variant:
		var found: Array = [null]
		var advisor: _Advisor = _Advisor.new(table.position.opening)
		for budget: int in _Spawn.BUDGETS:
			var step: Variant = found[0] if _Prelude.finds(found, find_within(float(budget))) else retrace()
			if step != null:
				return step
			var the_advice: Dictionary = advisor.advise(table.line, table.plan, float(budget))
			var verdict: String = the_advice["verdict"]
			if verdict == "unsolvable":
				return any_step()
		return null

	func any_step() -> Dictionary:
		return step_of(sow(0))

	# One round.
	func find_within(budget: float) -> Variant:
		var tiles: int = table.position.roster.size + 2 * pairs
		var best: Variant = null
		var left: int = _MOST_SOWINGS
		var patience: int = mini(_MOST_UNDECIDED, ceili(float(_MOST_UNDECIDED_TILES) / tiles))
		while left > 0 and patience > 0:
			left -= 1
			var sowing: _Sowing = sow(sowings)
			sowings += 1
			var is_spread: bool = 2 * sowing.close_pairs < pairs
			if best != null and not is_spread:
				continue
			var step: Dictionary = step_of(sowing)
			var is_sure: bool = is_reversible and sowing.linked_pairs == pairs
			var verdict: String = "solvable" if is_sure else solve(step, budget)
			if verdict == "undecided":
				patience -= 1
			if verdict != "solvable":
				continue
			if is_spread:
				return step
			best = step
			left = _SPREAD_TRIES
		return best

	# Chance seldom fills a board to the brim. Where nothing slides, the game's own moves do, played backwards.
	func retrace() -> Variant:
		if not table.position.moves_keep:
			return null
		var steps: Array = timeline.steps
		var sowing: _Sowing = _Sowing.new(grid, vacancies, random)
		for at: int in range(timeline.taken() - 1, -1, -1):
			if steps[at]["action"] == "play":
				sowing.sow_at(steps[at]["cells"][0], steps[at]["cells"][1])
			if sowing.linked_pairs == pairs:
				return step_of(sowing)
		return null

	# Every other try links its pairs. One in four of them all lets pairs lie side by side, which may be the only way.
	func sow(tries: int) -> _Sowing:
		var sowing: _Sowing = _Sowing.new(grid, vacancies, random)
		var left: int = pairs
		while left > 0 and tries % 2 == 0 and sowing.sow_linked():
			left -= 1
		while left > 0:
			sowing.sow_anywhere(_ANY_DISTANCE if tries % 4 == 3 else _APART)
			left -= 1
		return sowing

	# Gives the pairs their kinds, as evenly as can be, and lists first the one that was laid last.
	func step_of(sowing: _Sowing) -> Dictionary:
		var sown: PackedInt32Array = sowing.sown
		var added: Array = []
		random.shuffle(kinds)
		for pair: int in range(pairs):
			var kind: int = kinds[pair % kinds.size()]
			var id: int = timeline.next_id + 2 * pair
			var at: int = sown.size() - 2 - 2 * pair
			added.append({"id": id, "kind": kind, "cell": sown[at]})
			added.append({
				"id": id + 1,
				"kind": _Match.counterpart_of(grid, kind),
				"cell": sown[at + 1],
			})
		return {"action": "spawn", "cells": PackedInt32Array(), "added": added}

	# Decides the position that a step leads to, and gives the step the solution if there is one.
	func solve(step: Dictionary, budget: float) -> String:
		var the_table: _Table = table.after(step)
		var position: _Position = the_table.position
		var plan: PackedInt32Array = the_table.plan
		var the_advice: Dictionary = _Advisor.new(position.opening).advise(PackedInt32Array(), plan, budget)
		var verdict: String = the_advice["verdict"]
		var line: PackedInt32Array = the_advice["line"]
		if verdict == "solvable":
			step["solution"] = _Referee.moves_of(position, line)
		return verdict


# --- board/game/game ---

class _GameGame:
	static func new_game(board: Variant) -> Variant:
		var start: Variant = _Stored.read_board(board, [])
		if start is _Refusal:
			return start
		return _Game.new(start, _Timeline.new(start))

	# The game that `save` was called on, with its undo and redo history.
	static func restore_game(given: Variant) -> Variant:
		var saved: Variant = _Save.read_save(given)
		if saved is _Refusal:
			return saved
		var timeline: _Timeline = _Timeline.new(saved["board"])
		var refusal: _Refusal = _Retrace.retrace(timeline, saved)
		if refusal != null:
			return refusal
		return _Game.new(saved["board"], timeline)


# A board in play: the object that a game's UI drives. A refused step changes nothing.
class _Game:
	var start: Dictionary
	var timeline: _Timeline

	func _init(p_start: Dictionary, p_timeline: _Timeline) -> void:
		start = p_start
		timeline = p_timeline

	# A copy of the board as it stands.
	func board() -> Dictionary:
		var board_: Dictionary = _Stored.board_of(timeline.table.position.grid())
		_Reshuffle.pass_on_difficulty(start, board_)
		var names: Variant = start.get("names")
		if names != null:
			board_["names"] = names.duplicate()
		_Prelude.set_entry(board_, "data", _Data.copy_of_data(start.get("data")))
		return board_

	func status() -> String:
		return timeline.table.status()

	# The tiles in play, in the order of their cells.
	func tiles() -> Array:
		return timeline.table.tiles()

	func can_undo() -> bool:
		return timeline.taken() > 0

	func can_redo() -> bool:
		return timeline.taken() < timeline.steps.size()

	func moves() -> Array:
		return _LegalPairs.list_legal_moves(timeline.table.position)

	# What is left of the board's own solution, or of the one that a later step gave; none once the
	# player has left it. Lua and GDScript show this as a game's `solution`. The moves are not copies.
	func known_solution() -> Array:
		return timeline.table.solution_left()

	# Removes the tiles in two cells, if that is legal, and lets the others fall.
	func play(a: Variant, b: Variant) -> Variant:
		return attempt("play", a, b)

	# As `play`, for a power-up: the two tiles need no path.
	func remove_pair(a: Variant, b: Variant) -> Variant:
		return attempt("remove", a, b)

	# A move that keeps the board winnable; or, while the verdict is `undecided`, the most promising.
	# Asked again about the same position, it goes on with its search.
	func hint(options: Variant) -> Variant:
		var position: _Position = timeline.table.position
		var budget: Variant = _Solve.read_budget(_GameAdvisor.ADVICE_OPTIONS, options)
		if budget is _Refusal:
			return budget
		var the_advice: Dictionary = timeline.consult(budget)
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

	# Whether the board could be won after this legal move. A face's `would_lose` asks this.
	func verdict_after(a: Variant, b: Variant, options: Variant) -> Variant:
		var budget: Variant = _Solve.read_budget(_GameAdvisor.ADVICE_OPTIONS, options)
		if budget is _Refusal:
			return budget
		var pair: Variant = _Referee.judge_move(timeline.table.position, a, b)
		if pair is _Refusal:
			return _CoreRefusal.invalid("not-a-move", {"cause": pair.phrase}, [])
		return timeline.consult_after(pair, budget)["verdict"]

	# Rearranges the tiles so that the board can be won. The same game gets the same arrangement.
	func reshuffle(given: Variant) -> Variant:
		var reshuffling_: Variant = reshuffling(given)
		if reshuffling_ is _Refusal:
			return reshuffling_
		if timeline.table.position.roster.size == 0:
			return no_change()
		var step: Variant = reshuffling_.work_out()
		if step is _Refusal:
			return step
		return take(step)

	# The slow part of `reshuffle`, which Godot's board view gives to a thread.
	func reshuffling(given: Variant) -> Variant:
		var options: Variant = _CoreOptions.read_options(_OptionsTable.GAME_RESHUFFLE_OPTIONS, given, "reshuffle-options")
		if options is _Refusal:
			return options
		var grid: Dictionary = timeline.table.position.grid()
		return _Rearranging.new(grid, start, options, random_for("reshuffle"))

	# Takes a step that was worked out for this very position. It is not judged.
	func take(step: Dictionary) -> Dictionary:
		timeline.append(step)
		return advance()

	# Makes a lost position winnable by moving few tiles. If a hint finds a win, no step is taken.
	func rescue() -> Variant:
		var position: _Position = timeline.table.position
		var line: PackedInt32Array = timeline.table.line
		if timeline.consult(float(_HINT_BUDGET))["verdict"] == "solvable":
			return no_change()
		var step: Variant = rescuing().work_out()
		if step is _Refusal:
			return step
		if not _Rescue.is_idle(step, position.grid()):
			return take(step)
		timeline.plan = line + PackedInt32Array(
			_Referee.replay(position, step.get("solution") if step.get("solution") != null else [])["pairs"]
		)
		return no_change()

	# The slow part of `rescue`, for a position that is known to be lost.
	func rescuing() -> _Rearranging:
		var grid: Dictionary = timeline.table.position.grid()
		return _Rearranging.new(grid, start, null, random_for("rescue"))

	# Adds pairs to empty cells. A position that could be won still can.
	func spawn(options: Variant) -> Variant:
		var step: Variant = _Spawn.spawn_step(timeline, start, options, random_for("spawn"))
		if step is _Refusal:
			return step
		return take(step)

	# Removes tiles, opens walls and adds tiles, in that order, as one step. It promises no win.
	func edit(given: Variant) -> Variant:
		var found: Array = [null]
		var step: Variant = _Edit.read_edit(given, timeline.next_id)
		if step is _Refusal:
			return step
		if _Edit.is_empty_edit(step):
			return _Change.as_edit(no_change(), step)
		var grid: Dictionary = timeline.table.position.grid()
		var refusal: _Refusal = found[0] if _Prelude.finds(found, _Edit.refuse_edit(grid, step)) else _Edit.refuse_odd_edit(grid, step, start.get("names") if start.get("names") != null else [])
		if refusal != null:
			return refusal
		return take(step)

	# Takes back the last step, if there is one.
	func undo() -> Variant:
		if not can_undo():
			return null
		var table: _Table = timeline.table
		var step: Dictionary = timeline.steps[timeline.taken() - 1]
		var cells: PackedInt32Array = table.cells_disturbed_by(step) if _GameSteps.is_move(step) else table.every_cell()
		var before: Array = table.sightings(cells)
		timeline.retreat()
		var change: Dictionary = change_from(before, cells, [])
		return _Change.as_undone_edit(change, step) if _GameSteps.is_edit(step) else change

	# Takes the last undone step again, if there is one.
	func redo() -> Variant:
		return (advance() as Variant) if can_redo() else null

	# The whole game as plain data, which shares nothing with it. It is never refused.
	func save() -> Variant:
		var saved: Dictionary = {
			"format": _GAME_FORMAT,
			"version": start["version"],
			"board": start,
			"history": timeline.steps,
			"undone": timeline.steps.size() - timeline.taken(),
			"cells": timeline.table.position.grid()["cells"].duplicate(),
		}
		if timeline.next_id > 2 * start["cells"].size():
			saved["nextId"] = timeline.next_id
		return _Save.read_save(saved)

	# The same seed and the same number of steps give the same draws.
	func random_for(action: String) -> _Random:
		return _Random.new(start.get("seed", ""), "%s/%d" % [action, timeline.taken()])

	func attempt(action: String, a: Variant, b: Variant) -> Variant:
		var pair: Variant = _GameSteps.judge_step(timeline.table.position, action, a, b)
		if pair is _Refusal:
			return pair
		return take({
			"action": action,
			"cells": PackedInt32Array([_Prelude.as_int(a), _Prelude.as_int(b)]),
		})

	func advance() -> Dictionary:
		var table: _Table = timeline.table
		var step: Dictionary = timeline.steps[timeline.taken()]
		var path: Array = []
		if step["action"] == "play":
			path = table.position.path_of(table.pair_in(step))
		var cells: PackedInt32Array = table.cells_to_be_disturbed_by(step) if _GameSteps.is_move(step) else table.every_cell()
		var before: Array = table.sightings(cells)
		timeline.advance()
		var change: Dictionary = change_from(before, cells, path)
		return _Change.as_edit(change, step) if _GameSteps.is_edit(step) else change

	func no_change() -> Dictionary:
		return change_from([], PackedInt32Array(), [])

	func change_from(before: Array, cells: PackedInt32Array, path: Array) -> Dictionary:
		var has_obstacles: bool = start.get("frozen") != null or start.get("under") != null
		return _Change.change_since(before, cells, timeline.table, path, has_obstacles)


# --- board/game/own-fields ---
# What a game has put on its board. A face holds it beside the `Game`, as it may be anything.

class _OwnFields:
	# Of a board that has passed `read_board`. Their values are not copies.
	static func own_board_fields(board: Variant) -> Dictionary:
		return _Data.own_fields(board, _StoredSchema.STORED_BOARDS[_Stored.version_in(board) - 1])

	# Of a save that has passed `restore_game`: copies, whose whole numbers are integers again.
	static func saved_board_fields(saved: Variant) -> Variant:
		var none: Dictionary = {}
		return _Data.add_own_fields(none, own_board_fields(_Prelude.field_of(saved, "board")), ["board"])

	# Completes what `Game.save` gave.
	static func with_board_fields(saved: Variant, own: Variant) -> Variant:
		var board: Variant = _Data.add_own_fields(_Prelude.field_of(saved, "board"), own, ["board"])
		if board is _Refusal:
			return board
		var whole: Dictionary = saved
		_Prelude.set_entry(whole, "board", board)
		return whole


# --- board/moves ---
# Questions about one position, quick enough to ask on every frame.

class _Moves:
	# The corners of the path that would remove the tiles in two cells; empty if there is none.
	static func find_path(board: Variant, a: Variant, b: Variant) -> Variant:
		var grid: Variant = _Stored.read_grid(board)
		if grid is _Refusal:
			return grid
		if not _Grid.is_cell(grid, a):
			return refuse_cell(grid, "a", a)
		if not _Grid.is_cell(grid, b):
			return refuse_cell(grid, "b", b)
		var from: int = _Prelude.as_int(a)
		var to: int = _Prelude.as_int(b)
		var none: Array = []
		if from == to or not are_matching(grid, from, to):
			return none
		return _Path.simplest_path(grid, _Links.new(grid), from, to)

	# Whether two cells hold tiles that may be picked, and whose kinds go together.
	static func are_matching(grid: Dictionary, a: int, b: int) -> bool:
		var cells: PackedInt32Array = grid["cells"]
		var frozen: PackedInt32Array = grid["frozen"]
		if cells[a] <= _EMPTY or cells[b] <= _EMPTY:
			return false
		return cells[b] == _Match.counterpart_of(grid, cells[a]) and frozen.find(a) < 0 and frozen.find(b) < 0

	static func refuse_cell(grid: Dictionary, name: String, got: Variant) -> _Refusal:
		var last: int = grid["cells"].size() - 1
		return _CoreRefusal.invalid(
			"not-a-cell",
			_Prelude.present({"name": name, "first": 0, "last": last, "got": _Glimpse.glimpse(got)}),
			[]
		)


# --- board/tune/rate ---

# Unless `games` is given, play stops after about this much work.
const _RATE_MOST_WORK: float = 40000000.0


class _Rate:
	# Measures a board by the games of a model player.
	static func rate(board: Variant, given: Variant) -> Variant:
		var grid: Variant = _Stored.read_grid(board)
		if grid is _Refusal:
			return grid
		var options: Variant = _CoreOptions.read_options(_OptionsTable.RATE_OPTIONS, given, "rate-options")
		if options is _Refusal:
			return options
		var position: _Position = _Position.new(grid)
		var random: _Random = _Random.new(_Seed.resolve_seed(options.value("seed")), "rate")
		if options.text("player") == "scanning":
			var scanning: _ScanningPlayer = _ScanningPlayer.new(position, random)
			watch_games(scanning, position, options)
			return scanning.rating()
		var careless: _CarelessPlayer = _CarelessPlayer.new(position, random)
		watch_games(careless, position, options)
		return careless.tally.rating(position)

	static func watch_games(player: RefCounted, position: _Position, options: _Options) -> void:
		var is_capped: bool = not options.has("games")
		for _games: int in range(options.whole("games"), 0, -1):
			player.watch()
			if is_capped and _Work.work_of_play(position) >= _RATE_MOST_WORK:
				break
