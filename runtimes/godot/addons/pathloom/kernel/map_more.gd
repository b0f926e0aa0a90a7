# Generated from Pathloom's src/kernel by `npm run runtimes`: do not edit. MIT licence.
@tool
@warning_ignore_start("integer_division", "return_value_discarded")
@warning_ignore_start("unsafe_call_argument", "unsafe_method_access", "unsafe_property_access")

const _Ascent = preload("map.gd")._Ascent
const _BOSS: String = preload("map.gd")._BOSS
const _Bounds = preload("map.gd")._Bounds
const _Check = preload("core.gd")._Check
const _Climb = preload("map.gd")._Climb
const _CoreOptions = preload("core.gd")._CoreOptions
const _CoreRefusal = preload("core.gd")._CoreRefusal
const _DEAD_END: int = preload("map.gd")._DEAD_END
const _Find = preload("map.gd")._Find
const _Forms = preload("map.gd")._Forms
const _Glimpse = preload("core.gd")._Glimpse
const _KeyOrder = preload("map.gd")._KeyOrder
const _Linker = preload("map.gd")._Linker
const _MOST_DATA_SIZE: int = preload("core.gd")._MOST_DATA_SIZE
const _MOST_INT: int = preload("core.gd")._MOST_INT
const _MapLayout = preload("map.gd")._MapLayout
const _MapOptionsPlan = preload("map.gd")._MapOptionsPlan
const _MapOptionsTable = preload("map.gd")._MapOptionsTable
const _MapPlan = preload("map.gd")._MapPlan
const _MapShape = preload("map.gd")._MapShape
const _MergeRooms = preload("map.gd")._MergeRooms
const _NO_ROOM: int = preload("map.gd")._NO_ROOM
const _Options = preload("core.gd")._Options
const _Order = preload("core.gd")._Order
const _Planner = preload("map.gd")._Planner
const _Prelude = preload("core.gd")._Prelude
const _Quote = preload("core.gd")._Quote
const _Random = preload("core.gd")._Random
const _Refusal = preload("core.gd")._Refusal
const _Room = preload("map.gd")._Room
const _RoomsBlame = preload("map.gd")._RoomsBlame
const _RoomsVariant = preload("map.gd")._RoomsVariant
const _RuleSet = preload("map.gd")._RuleSet
const _Rulebook = preload("map.gd")._Rulebook
const _Scene = preload("map.gd")._Scene
const _Schema = preload("core.gd")._Schema
const _Seed = preload("core.gd")._Seed
const _Spans = preload("map.gd")._Spans
const _Stencil = preload("map.gd")._Stencil
const _USUAL_BRANCHING: float = preload("map.gd")._USUAL_BRANCHING
const _USUAL_FLOORS: int = preload("map.gd")._USUAL_FLOORS


# --- map/options/forms ---
# The forms that several options share, and how each is read once it has been checked.

class _Forms_More:
	static func read_bounds(checked: Variant, field: Array) -> Variant:
		var disorder: _Refusal = _Forms.refuse_disorder(checked, field)
		if disorder != null:
			return disorder
		return _Forms.bounds_of(checked)

	# Refuses the key that ends `field`, which is not the `wanted` kind of name.
	static func refuse_key(field: Array, wanted: String) -> _Refusal:
		var got: Variant = _Glimpse.glimpse(field[field.size() - 1])
		return _CoreRefusal.invalid(
			"must-be",
			_Prelude.present({"field": field, "wanted": _CoreRefusal.say(wanted, {}), "got": got}),
			[field]
		)


# --- map/options/key-order ---
# Neither a map nor its record may depend on the order of the keys in its options.

class _KeyOrder_More:
	# An option with its keys in order. Its objects are new, but its lists are shared and left alone.
	static func in_key_order(option: Variant) -> Variant:
		if typeof(option) >= TYPE_ARRAY or not (typeof(option) == TYPE_DICTIONARY):
			return option
		var ordered: Dictionary = {}
		for name: String in _KeyOrder.sorted_names(option):
			_Prelude.set_entry(ordered, name, in_key_order(_Prelude.get_entry(option, name)))
		return ordered


# --- map/options/spans ---
# Options whose keys are floors: `7`, `-1`, or a span such as `8..-2`.

class _Spans_More:
	static func read_span_counts(option: Variant, within: Array, floors: int) -> Variant:
		var entries: Variant = _Spans.read_spans(option, within, floors)
		if entries is _Refusal:
			return entries
		var counts: Array = []
		for entry: Dictionary in entries:
			var span: _Bounds = entry["span"]
			var value: Variant = entry.get("value")
			var field: Array = entry["field"]
			var bounds: Variant = _Forms_More.read_bounds(value, field)
			if bounds is _Refusal:
				return bounds
			counts.append({"span": span, "bounds": bounds, "field": field})
		return counts

	# A count that holds over all the floors, such as `total`.
	static func read_whole_count(option: Variant, field: Array, floors: int) -> Variant:
		var bounds: Variant = _Forms_More.read_bounds(option, field)
		if bounds is _Refusal:
			return bounds
		return {"span": _Bounds.new(0, floors - 1), "bounds": bounds, "field": field}

	static func refuse_missing_floor(field: Array, floors: int) -> _Refusal:
		return _CoreRefusal.invalid(
			"no-such-floor",
			{"field": field, "floors": floors, "least": -floors, "most": floors - 1},
			[field]
		)

	# The span that the key at the end of `field` names.
	static func read_span(field: Array, floors: int) -> Variant:
		var ends: Array = _Prelude.split_text(field[field.size() - 1], "..")
		var first: Variant = _Forms.read_floor_key(ends[0])
		var last: Variant = _Forms.read_floor_key(ends[ends.size() - 1])
		if ends.size() > 2 or first == null or last == null:
			return _Forms_More.refuse_key(field, "a-span")
		var from: int = _Forms.from_bottom(first, floors)
		var to: int = _Forms.from_bottom(last, floors)
		if mini(from, to) < 0 or maxi(from, to) >= floors:
			return refuse_missing_floor(field, floors)
		if from > to:
			return _CoreRefusal.invalid("span-reversed", {"field": field, "from": from, "to": to}, [field])
		return _Bounds.new(from, to)


# --- map/records ---
# The records of a stored map.

class _Records_More:
	# The floor on which routes end: the boss's, if there is one.
	static func last_floor(map: Dictionary) -> int:
		var floors: int = map["floors"]
		var nodes: Array = map["nodes"]
		return floors if nodes[nodes.size() - 1]["floor"] == floors else floors - 1

	# The first node of each floor, the boss's too, and at the end the number of nodes.
	static func list_floor_starts(nodes: Array, floors: int) -> PackedInt32Array:
		var starts: PackedInt32Array = PackedInt32Array()
		for node: Dictionary in nodes:
			while starts.size() <= node["floor"]:
				starts.append(node["id"])
		while starts.size() <= floors + 1:
			starts.append(nodes.size())
		return starts


# --- map/layout/layout ---
# The option `layout`, worked out for each floor.

class _LayoutLayout_More:
	static func restate(by_floor: PackedInt32Array, entry: Dictionary, name: String, least: int) -> void:
		var stated: Variant = _Prelude.field_of(entry.get("value"), name)
		if stated == null:
			return
		for floor_: int in range(entry["span"].least, entry["span"].most + 1):
			by_floor[floor_] = maxi(_Prelude.as_int(stated), least)

	# Spans may overlap, unless they give one floor two values for one thing.
	static func refuse_disagreement(one: Dictionary, other: Dictionary) -> _Refusal:
		var shared: _Bounds = one["span"].and_(other["span"])
		if shared.least > shared.most:
			return null
		for name: String in _KeyOrder.sorted_names(one.get("value")):
			var rival: Variant = _Prelude.field_of(other.get("value"), name)
			if rival == null or _Prelude.as_int(rival) == _Prelude.as_int(_Prelude.field_of(one.get("value"), name)):
				continue
			var fields: Array = [one["field"], other["field"]]
			var details: Dictionary = {
				"other": one["field"],
				"field": other["field"],
				"name": name,
				"floor": shared.least,
			}
			return _CoreRefusal.invalid("layouts-overlap", details, fields)
		return null


# --- map/options/presets ---
# Ready-made rules. Their floors and counts are written for 15 floors, and scale to any height.

class _Presets_More:
	# Every route meets a shop once the player has had time to earn some gold.
	static func spread_shops(shop: Dictionary, floors: int) -> void:
		var span: PackedInt32Array = scaled_bounds(6, 13, floors)
		var from: int = span[0]
		var to: int = mini(span[1], floors - 1)
		var per_route_in: Dictionary = {}
		_Prelude.set_entry(per_route_in, "%d..%d" % [from, to], scaled_bounds(1, 8, floors))
		_Prelude.set_entry(shop, "perFloor", [0, 2])
		_Prelude.set_entry(shop, "perRouteIn", per_route_in)

	static func plain_rules(rooms: Dictionary) -> Dictionary:
		return {"rooms": rooms, "fixed": [], "mapRules": {}}

	# A minimum rounds down and a maximum up, so that scaling never tightens a rule.
	static func scaled_bounds(least: int, most: int, floors: int) -> PackedInt32Array:
		return PackedInt32Array([least * floors / _USUAL_FLOORS, ceili(float(most * floors) / _USUAL_FLOORS)])


# --- map/rooms/node-data ---
# The `data` that rooms and variants give their nodes.

# Every node gets a copy, so the nodes of a large map may each have less than one alone may.
const _MOST_DATA_IN_MAP: int = 10000000


class _NodeData_More:
	static func merge_data(under: Variant, over: Variant) -> Variant:
		if under == null or over == null:
			return _CoreOptions.given_or(over, under)
		var merged: Dictionary = {}
		for data: Dictionary in [under, over]:
			for name: String in _Prelude.names_of(data):
				_Prelude.set_entry(merged, name, _Prelude.get_entry(data, name))
		return _KeyOrder_More.in_key_order(merged)

	# @param places The most nodes that the map may have.
	static func refuse_heavy_data(data: Variant, field: Array, places: int) -> _Refusal:
		if data == null:
			return null
		var most: int = mini(_MOST_DATA_SIZE, _MOST_DATA_IN_MAP / places)
		var checked: Variant = _Check.check(_Schema.sized(_Schema.own_data(), 0.0, float(most)), data, "", field)
		return (checked as Variant) if checked is _Refusal else null


# --- map/rooms/variant ---
# One encounter, event or boss that a room's nodes may hold.

class _RoomsVariant_More:
	# @param within The keys that lead to the variant, of which the last is its name.
	static func read_variant(stated: Variant, within: Array, floors: int, room_data: Variant) -> Variant:
		var options: _Options = _Options.new(_RoomsVariant.VARIANT_OPTIONS, stated)
		var data: Variant = _NodeData_More.merge_data(room_data, options.value("data"))
		var variant: _Variant = _Variant.new(within[within.size() - 1], options, floors, data)
		var min_floor: int = variant.floors.least
		var max_floor: int = variant.floors.most
		if min_floor <= max_floor:
			return variant
		var field: Array = within + ["minFloor"]
		return _CoreRefusal.invalid(
			"floors-reversed",
			{"field": field, "minFloor": min_floor, "maxFloor": max_floor},
			[field]
		)

	# The option `variants` in its long form, from a list of names, or with weights for options.
	static func spell_out_variants(option: Variant, field: Array) -> Variant:
		var variants: Dictionary = {}
		if typeof(option) >= TYPE_ARRAY:
			for name: Variant in _Prelude.as_list(option):
				if _Prelude.get_entry(variants, str(name)) != null:
					return _CoreRefusal.invalid(
						"variant-twice",
						_Prelude.present({"field": field, "variant": _Glimpse.glimpse(name)}),
						[field]
					)
				var plain: Dictionary = {}
				_Prelude.set_entry(variants, str(name), plain)
			return variants
		for name: String in _Prelude.names_of(option):
			var stated: Variant = _Prelude.get_entry(option, name)
			var weighted: Dictionary = _Prelude.present({"weight": stated})
			if _Prelude.is_number(stated):
				_Prelude.set_entry(variants, name, weighted)
			else:
				_Prelude.set_entry(variants, name, stated)
		return variants


class _Variant:
	var name: String
	var weight: float
	var floors: _Bounds
	var is_unique: bool
	# What its nodes carry: its own over its room's.
	var data: _Stencil

	func _init(p_name: String, options: _Options, p_floors: int, p_data: Variant) -> void:
		name = p_name
		weight = options.number("weight")
		floors = _Forms.read_floor_range(options, p_floors)
		is_unique = options.flag("unique")
		data = _Stencil.new("", p_data)

	func may_be_on(floor_: int) -> bool:
		return weight > 0.0 and floors.holds(floor_)


# --- map/rooms/forced-floors ---
# A minimum that takes every place open to its room leaves those floors no other room.

class _ForcedFloors_More:
	# Whether the floor had a choice. Earlier proofs have seen to it that the room was among them.
	static func force(book: _Rulebook, floor_: int, room: int) -> bool:
		if book.choices[floor_].size() == 1:
			return false
		book.choices[floor_] = PackedInt32Array([room])
		return true


# --- map/rooms/needs ---
# What is known of one room before any link is drawn.

# The floors that offer a room.
class _RoomFloors:
	var book: _Rulebook
	var room: _Room
	# For each floor, whether it may hold the room, and whether it can hold no other.
	var may: Array
	var must: Array
	var forced_floors: int
	# The first and last open floors that offer the room. With none, they lie past the ends.
	var first: int
	var last: int

	func _init(p_book: _Rulebook, index: int) -> void:
		may = []
		must = []
		book = p_book
		room = p_book.rooms[index]
		var forced: int = 0
		var first_: int = p_book.floors
		var last_: int = -1
		for floor_: int in range(p_book.floors):
			var offered: PackedInt32Array = p_book.choices[floor_]
			var is_offered: bool = offered.find(index) >= 0
			var is_forced: bool = is_offered and offered.size() == 1
			may.append(is_offered)
			must.append(is_forced)
			if is_forced:
				forced += 1
			if is_forced or not is_offered:
				continue
			first_ = mini(first_, floor_)
			last_ = floor_
		forced_floors = forced
		first = first_
		last = last_


# --- map/rooms/link-wishes ---
# What the rules ask of the links that leave a floor. Guides write it, and the linkers heed it.

# The leeway of a node whose routes need never fork.
const _AT_LEISURE: int = 1000000


class _LinkWishes:
	# For each node, how many in a row from it may have only one link. At 0 it must fork.
	var leeway: PackedInt32Array
	# For each floor, the leeway of a node that only forks lead to.
	var fresh_leeway: PackedInt32Array
	# For each node, the nearest to its left with which it may not share a child, or -1.
	var apart_from: PackedInt32Array

	func _init(floors: int, stride: int) -> void:
		leeway = _Prelude.ints(floors * stride, _AT_LEISURE)
		fresh_leeway = _Prelude.ints(floors, _AT_LEISURE)
		apart_from = _Prelude.ints(floors * stride, -1)

	# Whether the nodes from `first` to `last` may all lead to one.
	func may_meet(first: int, last: int) -> bool:
		for node: int in range(first + 1, last + 1):
			if apart_from[node] >= first:
				return false
		return true


# --- map/graph ---

class _MapGraph_More:
	# The links that a map's nodes hold.
	static func links_of(nodes: Array) -> _Neighbours:
		var count: int = 0
		for node: Dictionary in nodes:
			count += node["next"].size()
		var start: PackedInt32Array = _Prelude.ints(nodes.size() + 1, 0)
		var ends: PackedInt32Array = _Prelude.ints(count, 0)
		var link: int = 0
		for id: int in range(nodes.size()):
			for to: int in nodes[id]["next"]:
				ends[link] = to
				link += 1
			start[id + 1] = link
		return _Neighbours.new(start, ends)


# Each node's neighbours in one direction: `nodes[start[node]]` up to `nodes[start[node + 1]]`.
class _Neighbours:
	var start: PackedInt32Array
	var nodes: PackedInt32Array

	func _init(p_start: PackedInt32Array, p_nodes: PackedInt32Array) -> void:
		start = p_start
		nodes = p_nodes

	func of(node: int) -> PackedInt32Array:
		var first: int = start[node]
		var end: int = start[node + 1]
		# Nearly every node has one or two, and writing those out is much quicker than slicing.
		if end == first + 1:
			return PackedInt32Array([nodes[first]])
		return PackedInt32Array([nodes[first], nodes[first + 1]]) if end == first + 2 else _Prelude.slice(nodes, first, end)

	# The same links, seen from their other ends, which are `count` nodes.
	func reversed(count: int) -> _Neighbours:
		# Each entry begins as the end of its node's run, and is counted down to the run's start.
		var back_start: PackedInt32Array = _Prelude.ints(count + 1, 0)
		for link: int in range(nodes.size()):
			back_start[nodes[link]] += 1
		for node: int in range(1, count + 1):
			back_start[node] += back_start[node - 1]
		var back_nodes: PackedInt32Array = _Prelude.ints(nodes.size(), 0)
		for node: int in range(start.size() - 2, -1, -1):
			var link: int = start[node]
			while link < start[node + 1]:
				var other: int = nodes[link]
				back_start[other] -= 1
				back_nodes[back_start[other]] = node
				link += 1
		return _Neighbours.new(back_start, back_nodes)


# A map's nodes and links, as the algorithms see them. Nodes are numbered floor by floor.
class _Graph:
	# The first node of each floor, and at the end the number of nodes.
	var floor_start: PackedInt32Array
	# Each node's column.
	var columns: PackedInt32Array
	# The nodes that each node leads to.
	var up: _Neighbours

	func _init(
		p_floor_start: PackedInt32Array,
		p_columns: PackedInt32Array,
		p_up: _Neighbours
	) -> void:
		floor_start = p_floor_start
		columns = p_columns
		up = p_up

	# Each node's floor.
	func list_floors() -> PackedInt32Array:
		var floors: PackedInt32Array = PackedInt32Array()
		var floor_: int = 1
		while floor_ < floor_start.size():
			while floors.size() < floor_start[floor_]:
				floors.append(floor_ - 1)
			floor_ += 1
		return floors


# --- map/rooms/filling ---

const _NO_NODE: int = -1


# A map's links and rooms, as the rules judge them, whether it was generated or made by hand.
class _Filling:
	var book: _Rulebook
	var graph: _Graph
	# Each node's room, as an index into `names`.
	var rooms: PackedInt32Array
	# Those of the book, and after them any others that the map holds, such as the boss.
	var names: Array
	# The links that lie on routes, and the nodes at which routes begin. A dead end is on none.
	var onward: _Neighbours
	var starts: PackedInt32Array

	func _init(p_book: _Rulebook, nodes: Array) -> void:
		var names_: Array = p_book.names.duplicate()
		var rooms_: PackedInt32Array = _Prelude.ints(nodes.size(), 0)
		var columns: PackedInt32Array = _Prelude.ints(nodes.size(), 0)
		for id: int in range(nodes.size()):
			var room: String = nodes[id]["room"]
			var column: int = nodes[id]["column"]
			var index: int = 0
			while index < names_.size() and names_[index] != room:
				index += 1
			if index == names_.size():
				names_.append(room)
			rooms_[id] = index
			columns[id] = column
		var graph_: _Graph = _Graph.new(
			_Records_More.list_floor_starts(nodes, p_book.floors),
			columns,
			_MapGraph_More.links_of(nodes)
		)
		book = p_book
		graph = graph_
		rooms = rooms_
		names = names_
		onward = graph_.up
		starts = _Order.indexes(graph_.floor_start[1])

	# For each node, 1 if it holds `room`, and otherwise 0.
	func mark(room: int) -> PackedInt32Array:
		var holds: PackedInt32Array = _Prelude.ints(rooms.size(), 0)
		for node: int in range(rooms.size()):
			if rooms[node] == room:
				holds[node] = 1
		return holds

	func count_on(span: _Bounds, room: int) -> int:
		var floor_start: PackedInt32Array = graph.floor_start
		var count: int = 0
		for node: int in range(floor_start[span.least], floor_start[span.most + 1]):
			if rooms[node] == room:
				count += 1
		return count

	# For each node marked 1, the highest marked node from which links lead to it; else `NO_NODE`.
	func list_earlier(marks: PackedInt32Array) -> PackedInt32Array:
		var start: PackedInt32Array = graph.up.start
		var nodes: PackedInt32Array = graph.up.nodes
		var earlier: PackedInt32Array = _Prelude.ints(marks.size(), _NO_NODE)
		for node: int in range(marks.size()):
			var latest: int = node if marks[node] == 1 else earlier[node]
			var link: int = start[node]
			while link < start[node + 1]:
				earlier[nodes[link]] = maxi(earlier[nodes[link]], latest)
				link += 1
			if marks[node] == 0:
				earlier[node] = _NO_NODE
		return earlier


# --- map/rooms/rule ---
# What every rule is made of. Each is one module of `rules/`, named in `rule-list.ts`.

class _Rule_More:
	# A proof that no map keeps the rules in `fields`, which its sentence lists as the way out.
	static func clash(reason: String, details: Dictionary, fields: Array) -> _Refusal:
		var distinct: Array = []
		var shown: Array = []
		for field: Array in fields:
			var name: String = _Quote.show_field(field)
			if shown.find(name) >= 0:
				continue
			shown.append(name)
			distinct.append(field)
		_Prelude.set_entry(details, "fields", distinct)
		return _CoreRefusal.impossible(reason, details, distinct)


# --- map/rooms/pace ---
# The pace at which a route should gather a room over a span of floors.
#
# A rule that waited for its last chance would crowd the room into the top floors, and one that took
# its first chance, into the bottom ones. So what is still needed is spread evenly over the chances
# that are left, and a route that falls behind that pace, or runs ahead of it, is under strain.

# Being off pace is measured in such parts of a room.
const _PARTS: int = 16
# Past this many parts, being further off pace is no worse. It keeps sums within an `int`.
const _FARTHEST: int = 128
# A route may be this many parts behind without strain.
const _PACE_GRACE: int = 4
# Where routes meet, the poorest counts, so each must gather faster than it would alone.
const _URGENCY: int = 2
const _FEW_ROOMS: int = 2
const _FLOORS_PER_SPARE: int = 8


class _RoomsPace:
	# The strain of being `rooms / per` rooms off pace.
	static func strain_of_share(rooms: int, per: int) -> int:
		return 0 if rooms <= 0 else strain_of(_PARTS * mini(rooms, _FARTHEST * per) / per)

	static func strain_of(parts: int) -> int:
		var off: int = mini(parts, _FARTHEST)
		return 0 if off <= 0 else off * off


class _Pace:
	var room: int
	var spacing: int
	# For each floor: 1 if it is in the span and offers the room among others, and otherwise 0.
	var is_open: PackedInt32Array
	# For each floor, how many of the span's floors above it are open, and hold only the room.
	var open: PackedInt32Array
	var forced: PackedInt32Array
	# The most that a route can pass above each floor, if it has another room there.
	var most_after_other: PackedInt32Array
	# The least that every route must pass above each floor.
	var owed: PackedInt32Array
	var all_open: int
	var all_forced: int

	func _init(book: _Rulebook, p_room: int, span: _Bounds) -> void:
		var floors: int = book.floors
		room = p_room
		spacing = book.rooms[p_room].spacing
		is_open = _Prelude.ints(floors, 0)
		open = _Prelude.ints(floors, 0)
		forced = _Prelude.ints(floors, 0)
		most_after_other = _Prelude.ints(floors, 0)
		owed = _Prelude.ints(floors, 0)
		var open_: int = 0
		var forced_: int = 0
		var after_other: int = 0
		for floor_: int in range(floors - 1, -1, -1):
			open[floor_] = open_
			forced[floor_] = forced_
			most_after_other[floor_] = after_other
			owed[floor_] = maxi(forced_, book.rooms[p_room].owed_on(floor_ + 1, span))
			var offered: PackedInt32Array = book.choices[floor_]
			var is_offered: bool = span.holds(floor_) and offered.find(p_room) >= 0
			if is_offered and offered.size() == 1:
				forced_ += 1
			elif is_offered:
				is_open[floor_] = 1
				open_ += 1
			var next: int = floor_ + spacing
			var after_room: int = most_after_other[next] if next < floors else 0
			if is_offered:
				after_other = maxi(after_other, after_room + 1)
		all_open = open_
		all_forced = forced_

	# Advises an open node, on a route that has passed `count` of the `least` that it needs.
	func urge(ascent: _Ascent, count: int, least: int) -> void:
		var floor_: int = ascent.floor_
		var need: int = least - count - forced[floor_]
		if need <= 0:
			return
		if least - count > most_after_other[floor_]:
			ascent.odds.demand(room)
		if ascent.is_brisk and need > _FEW_ROOMS:
			# Routes that all need many are told apart only by how far behind each is.
			var behind_: int = behind(floor_, count, least)
			if behind_ > 0:
				ascent.advice.lift(room, behind_, 1)
			return
		var spare: int = open[floor_] + 1 - need - spacing * (need - 1)
		ascent.advice.lift(room, _URGENCY * need, spare)

	# Advises an open node, on a route that has passed `count` of the `most` that it may.
	func restrain(ascent: _Ascent, count: int, most: int) -> void:
		var floor_: int = ascent.floor_
		var allowed: int = most - count - owed[floor_]
		if allowed <= 0:
			ascent.odds.bar(room)
		# To bring every route what a later span owes it, some have to be given half as many again.
		var free_: int = maxi(0, allowed - (owed[floor_] - forced[floor_] >> 1))
		ascent.advice.cap(room, free_, open[floor_] + 1 - free_)

	# The strain of a route that has passed only `count`, up to a node on `floor`.
	func lag(floor_: int, count: int, least: int) -> int:
		var need: int = least - count
		if need <= forced[floor_]:
			return 0
		if need > most_after_other[floor_]:
			return _DEAD_END
		return _RoomsPace.strain_of(behind(floor_, count, least) - _PACE_GRACE)

	# By how many parts a route that has passed `count` is behind the pace.
	func behind(floor_: int, count: int, least: int) -> int:
		# The pace aims to be done a little early, since the last chances cannot all be taken.
		var margin: int = 1 + all_open / _FLOORS_PER_SPARE
		var left: int = maxi(0, open[floor_] - margin)
		var all: int = maxi(1, all_open - margin)
		var due: int = _PARTS * (least - all_forced) * left / all
		return _PARTS * (least - count - forced[floor_]) - due

	# The strain of a route that has passed as many as `count`.
	func lead(floor_: int, count: int, most: int) -> int:
		var allowed: int = most - count
		if allowed < owed[floor_]:
			return _DEAD_END
		if allowed >= most_after_other[floor_]:
			return 0
		# The first of the room may come at once, as it has to come whole.
		var kept: int = _PARTS * maxi(0, most - all_forced - 1) * open[floor_] / all_open
		return _RoomsPace.strain_of(kept - _PARTS * (allowed - forced[floor_]))


# --- map/rooms/route-guide ---

# A shortage is far harder to make up for than being off pace.
const _SHORTAGE_WEIGHT: int = 16


# How many of a room the poorest and the richest route have passed, up to each node.
class _RouteCounts:
	var poorest: PackedInt32Array
	var richest: PackedInt32Array

	func _init(ascent: _Ascent) -> void:
		poorest = ascent.new_table()
		richest = ascent.new_table()

	# Gives `node` the counts of the routes that arrive from the parents `first` to `last`.
	func inherit(node: int, first: int, last: int) -> void:
		var low: int = poorest[first] if first <= last else 0
		var high: int = richest[first] if first <= last else 0
		for parent: int in range(first + 1, last + 1):
			if poorest[parent] < low:
				low = poorest[parent]
			if richest[parent] > high:
				high = richest[parent]
		poorest[node] = low
		richest[node] = high


# Keeps every route's count of a room on a span of floors within bounds.
class _RouteGuide:
	var room: int
	var span: _Bounds
	var least: int
	var most: int
	var pace: _Pace
	var counts: _RouteCounts

	func _init(ascent: _Ascent, p_room: int, p_span: _Bounds, bounds: _Bounds) -> void:
		room = p_room
		span = p_span
		least = bounds.least
		most = mini(bounds.most, ascent.book.floors)
		pace = _Pace.new(ascent.book, p_room, p_span)
		counts = _RouteCounts.new(ascent)

	func advise(ascent: _Ascent) -> void:
		var floor_: int = ascent.floor_
		var node: int = ascent.node
		if floor_ < span.least or floor_ > span.most:
			return
		counts.inherit(node, ascent.first_parent, ascent.last_parent)
		if pace.is_open[floor_] == 0:
			return
		pace.urge(ascent, counts.poorest[node], least)
		pace.restrain(ascent, counts.richest[node], most)

	func settle(ascent: _Ascent, p_room: int) -> int:
		var floor_: int = ascent.floor_
		var node: int = ascent.node
		var headroom: PackedInt32Array = ascent.advice.headroom
		var poorest: PackedInt32Array = counts.poorest
		var richest: PackedInt32Array = counts.richest
		if floor_ > span.most:
			return 0
		if floor_ < span.least:
			return shortage(ascent)
		if p_room == room:
			poorest[node] += 1
			richest[node] += 1
		# What the poorest route still needs, the richest will pass too, as both may go on the same way.
		var allowed: int = mini(headroom[room], most - richest[node])
		if least - poorest[node] > allowed:
			return _DEAD_END
		if span.most == ascent.book.floors - 1:
			headroom[room] = allowed
		var lag: int = pace.lag(floor_, poorest[node], least)
		var lead: int = pace.lead(floor_, richest[node], most)
		if lag == _DEAD_END or lead == _DEAD_END:
			return _DEAD_END
		return lag + lead + shortage(ascent)

	# The strain of a floor whose nodes need more of the room between them than the map may still
	# have. Only links that bring the needy together can make up for that.
	func shortage(ascent: _Ascent) -> int:
		var floor_: int = ascent.floor_
		var node: int = ascent.node
		var rank: int = ascent.rank
		if rank + 1 < ascent.widths[floor_]:
			return 0
		var short: int = -ascent.advice.stock[room]
		for other: int in range(node - rank, node + 1):
			short += maxi(0, least - counts.poorest[other])
		return _SHORTAGE_WEIGHT * _RoomsPace.strain_of_share(short, 1)


# --- map/rooms/rules/after ---
# `after`: every route to this room has passed another, its key, before.

# A route that is late with its key is under strain, but it is for the room's rules to end it.
const _KEYLESS_STRAIN: int = 512


class _RulesAfter_More:
	# The highest floor on which a route may first meet the room, or `floors` if it need never.
	static func latest_first_floor(floors: _RoomFloors) -> int:
		var book: _Rulebook = floors.book
		var room: _Room = floors.room
		var forced: int = floors.must.find(true)
		var latest: int = mini(
			book.floors if forced < 0 else forced,
			room.max_gap if room.max_gap != null else book.floors
		)
		var per_route: _Bounds = room.per_route
		if per_route != null and per_route.least > 0:
			latest = mini(latest, maxi(floors.last, forced) + 1 - per_route.least)
		for count: Dictionary in room.per_route_in:
			if count["bounds"].least > 0:
				latest = mini(latest, count["span"].most + 1 - count["bounds"].least)
		return latest


class _After:
	var room: int

	func _init(p_room: int) -> void:
		room = p_room

	func field(book: _Rulebook) -> Array:
		return book.rooms[room].field("after")

	func check(filling: _Filling, problems: Array) -> void:
		var book: _Rulebook = filling.book
		var graph: _Graph = filling.graph
		var rooms: PackedInt32Array = filling.rooms
		var start: PackedInt32Array = graph.up.start
		var nodes: PackedInt32Array = graph.up.nodes
		var name: String = book.rooms[room].name
		var after: int = book.rooms[room].after
		# For each node, whether some way from floor 0 arrives at it without the key.
		var is_keyless: Array = _Prelude.flags(rooms.size(), false)
		for node: int in range(rooms.size()):
			if node >= graph.floor_start[1] and not is_keyless[node]:
				continue
			if rooms[node] == room:
				var phrase: Dictionary = _CoreRefusal.say("breaks-after", {"node": node, "room": name, "key": book.names[after]})
				problems.append({"code": "after", "phrase": phrase})
			if rooms[node] == after:
				continue
			for link: int in range(start[node], start[node + 1]):
				is_keyless[nodes[link]] = true

	func guide(ascent: _Ascent) -> Variant:
		return _KeyGuide.new(ascent, room)


# Bars the room where the key may be missing, and brings the key in time where the room is due.
class _KeyGuide:
	var room: int
	var key: int
	var keys: _RouteCounts
	var pace: _Pace
	# Whether every route needs the room.
	var is_for_all: bool
	# The floor below which keys are wanted.
	var due: int

	func _init(ascent: _Ascent, p_room: int) -> void:
		var book: _Rulebook = ascent.book
		var floors: _RoomFloors = _RoomFloors.new(book, p_room)
		var after: int = floors.room.after
		var latest: int = _RulesAfter_More.latest_first_floor(floors)
		room = p_room
		key = after
		keys = _RouteCounts.new(ascent)
		is_for_all = latest < book.floors
		var forced: int = floors.must.find(true)
		var last: int = mini(latest, floors.last)
		# A room that is not forced needs floors of its own to spread over.
		var early: int = last - maxi(0, last - floors.first) / 3
		due = forced if forced >= 0 and forced == latest else early
		pace = _Pace.new(book, after, _Bounds.new(0, due - 1))

	func advise(ascent: _Ascent) -> void:
		var floor_: int = ascent.floor_
		var node: int = ascent.node
		keys.inherit(node, ascent.first_parent, ascent.last_parent)
		# The guides of the room's counts have advised by now, and lift it if the map still lacks it.
		# They reckon with every node, and it can be on few.
		var is_wanted: bool = ascent.advice.is_lifted(room)
		if keys.poorest[node] > 0:
			if is_wanted and not is_for_all:
				ascent.advice.lift(room, 1, 1)
			return
		ascent.odds.bar(room)
		if is_for_all:
			ascent.advice.lift(key, 3, maxi(1, 2 * (due - floor_ - 1)))
		elif is_wanted:
			ascent.advice.lift(key, 1, maxi(2, due - floor_))

	func settle(ascent: _Ascent, p_room: int) -> int:
		var floor_: int = ascent.floor_
		var node: int = ascent.node
		var poorest: PackedInt32Array = keys.poorest
		if p_room == key:
			poorest[node] += 1
		if not is_for_all:
			return 0
		return mini(_KEYLESS_STRAIN, pace.lag(floor_, poorest[node], 1))


# --- map/rooms/rules/not-after ---
# `not_after`: no link leads from one of these rooms to this one.

class _NotAfter:
	var room: int

	func _init(p_room: int) -> void:
		room = p_room

	func field(book: _Rulebook) -> Array:
		return book.rooms[room].field("notAfter")

	func check(filling: _Filling, problems: Array) -> void:
		var book: _Rulebook = filling.book
		var rooms: PackedInt32Array = filling.rooms
		var names: Array = filling.names
		var start: PackedInt32Array = filling.graph.up.start
		var nodes: PackedInt32Array = filling.graph.up.nodes
		var name: String = book.rooms[room].name
		var not_after: PackedInt32Array = book.rooms[room].not_after
		for node: int in range(rooms.size()):
			for link: int in range(start[node], start[node + 1]):
				var to: int = nodes[link]
				if rooms[to] != room or not_after.find(rooms[node]) < 0:
					continue
				var phrase: Dictionary = _CoreRefusal.say(
					"breaks-not-after",
					{"node": node, "to": to, "room": name, "other": names[rooms[node]]}
				)
				problems.append({"code": "not-after", "phrase": phrase})

	func guide(ascent: _Ascent) -> Variant:
		for other: int in ascent.book.rooms[room].not_after:
			ascent.forbid_link(other, room)
		return null


# --- map/rooms/blame ---
# Finds the options that keep a room off floors or force it onto them, for a refusal to name.

class _RoomsBlame_More:
	# The options that keep `room` off some floors, for a refusal about too little space.
	static func confining_fields(book: _Rulebook, room: _Room) -> Array:
		var fields: Array = []
		if room.weight == 0.0:
			fields.append(room.field("weight"))
		if room.thinning != "":
			fields.append(room.field(room.thinning))
		if room.min_floor > 0:
			fields.append(room.field("minFloor"))
		if room.max_floor < book.floors - 1:
			fields.append(room.field("maxFloor"))
		if _RoomsBlame.allows_none(room.total):
			fields.append(room.field("total"))
		if _RoomsBlame.allows_none(room.per_route):
			fields.append(room.field("perRoute"))
		if _RoomsBlame.allows_none(room.per_floor):
			fields.append(room.field("perFloor"))
		if room.not_after.size() > 0:
			fields.append(room.field("notAfter"))
		if room.after != _NO_ROOM:
			fields.append(room.field("after"))
		if book.pools.size() > 0:
			fields.append(["pools"])
		for fixed: int in book.fixed:
			if fixed != _NO_ROOM:
				fields.append(["fixed"])
		fields.append(["floors"])
		return fields

	# Why some floors can hold only `room`: they are fixed, or no other room is allowed there.
	static func forcing_field(book: _Rulebook, room: int) -> Array:
		if book.fixed.find(room) >= 0:
			return ["fixed"]
		return ["pools" if book.pools.size() > 0 else "rooms"]

	# The option that keeps `room` off a floor that is not fixed.
	static func barring_field(book: _Rulebook, room: int, floor_: int) -> Array:
		var pool: Variant = book.pool_on(floor_)
		if pool != null and pool["weights"][room] == 0.0:
			return pool["field"]
		var option: String = _RoomsBlame.barring_option(book, room, floor_)
		if option != "":
			return book.rooms[room].field(option)
		return book.rooms[room].field("weight") if book.weight_on(floor_, room) == 0.0 else ["rooms"]


# --- map/rooms/rules/per-floor ---
# `per_floor`: how many of the room any one floor holds, fixed floors aside.

class _PerFloor:
	var room: int
	var bounds: _Bounds

	func _init(p_room: int, p_bounds: _Bounds) -> void:
		room = p_room
		bounds = p_bounds

	func field(book: _Rulebook) -> Array:
		return book.rooms[room].field("perFloor")

	func check(filling: _Filling, problems: Array) -> void:
		var book: _Rulebook = filling.book
		for floor_: int in range(book.floors):
			var count: int = filling.count_on(_Bounds.new(floor_, floor_), room)
			if book.fixed[floor_] != _NO_ROOM or bounds.holds(count):
				continue
			var room_: String = book.names[room]
			var phrase: Dictionary = _CoreRefusal.say(
				"breaks-per-floor",
				{"floor": floor_, "count": count, "room": room_, "bounds": bounds.pair()}
			)
			problems.append({"code": "per-floor", "phrase": phrase})

	func guide(_ascent: _Ascent) -> Variant:
		return _FloorGuide.new(room, bounds)


class _FloorGuide:
	var room: int
	var bounds: _Bounds
	# How many the floor in hand holds so far.
	var count: int

	func _init(p_room: int, p_bounds: _Bounds) -> void:
		count = 0
		room = p_room
		bounds = p_bounds

	func advise(ascent: _Ascent) -> void:
		var floor_: int = ascent.floor_
		var rank: int = ascent.rank
		if rank == 0:
			count = 0
		if ascent.book.fixed[floor_] != _NO_ROOM:
			return
		if count >= bounds.most:
			ascent.odds.bar(room)
		var need: int = bounds.least - count
		if need <= 0:
			return
		var spare: int = ascent.widths[floor_] - rank - need
		if spare <= 0:
			ascent.odds.demand(room)
		else:
			ascent.advice.lift(room, need, spare)

	func settle(ascent: _Ascent, p_room: int) -> int:
		var floor_: int = ascent.floor_
		if p_room == room:
			count += 1
		if count >= bounds.least or ascent.book.fixed[floor_] != _NO_ROOM:
			return 0
		return _DEAD_END if ascent.rank == ascent.widths[floor_] - 1 else 0


# --- map/routes/tally ---
# The dynamic programme over routes. Routes are exponentially many, but what the poorest and the
# richest of them hold beyond a node depends only on that node's neighbours.

class _RoutesTally_More:
	# The leftmost of the nodes that have gathered most, if `sign` is 1, or least, if it is -1.
	static func best_of(nodes: PackedInt32Array, gathered: PackedInt32Array, sign_: int) -> int:
		var best: int = nodes[0]
		for node: int in nodes:
			var lead: int = sign_ * (gathered[node] - gathered[best])
			if lead > 0 or lead == 0 and node < best:
				best = node
		return best


class _RouteTally:
	var onward: _Neighbours
	var starts: PackedInt32Array
	# For each node, the least and the most that a route gathers from it to the top.
	var least: PackedInt32Array
	var most: PackedInt32Array

	# @param starts The nodes at which routes begin. There must be one.
	func _init(p_onward: _Neighbours, p_starts: PackedInt32Array) -> void:
		onward = p_onward
		starts = p_starts
		least = _Prelude.ints(p_onward.start.size() - 1, 0)
		most = _Prelude.ints(p_onward.start.size() - 1, 0)

	# The least and the most that a route gathers, where a node is worth `values[node]`, 0 or more.
	func count(values: PackedInt32Array) -> _Bounds:
		var start: PackedInt32Array = onward.start
		var nodes: PackedInt32Array = onward.nodes
		for node: int in range(values.size() - 1, -1, -1):
			var low: int = 0 if start[node] == start[node + 1] else _MOST_INT
			var high: int = 0
			for link: int in range(start[node], start[node + 1]):
				var other: int = nodes[link]
				if least[other] < low:
					low = least[other]
				if most[other] > high:
					high = most[other]
			least[node] = low + values[node]
			most[node] = high + values[node]
		return _Bounds.new(
			least[_RoutesTally_More.best_of(starts, least, -1)],
			most[_RoutesTally_More.best_of(starts, most, 1)]
		)

	# A route that gathered the least at the last count: the leftmost, if several did.
	func poorest() -> PackedInt32Array:
		return trace(least, -1)

	func richest() -> PackedInt32Array:
		return trace(most, 1)

	func trace(gathered: PackedInt32Array, sign_: int) -> PackedInt32Array:
		var route: PackedInt32Array = PackedInt32Array()
		var choices: PackedInt32Array = starts
		while choices.size() > 0:
			var node: int = _RoutesTally_More.best_of(choices, gathered, sign_)
			route.append(node)
			choices = onward.of(node)
		return route


# --- map/rooms/one-route ---
# What one route can pass of a room, under `repeat`, `max_streak`, `min_gap` and `max_gap`. Every map
# has a route, and a route has one node on each floor, so what no sequence of floors can do, no map can.

class _OneRoute_More:
	# The least and the most of a room on a `span` of one route.
	#
	# Entry `at` of the tables is for the sequences that end with a streak up to floor `at - 1`. An
	# imagined room before the start and another after the end close the gaps.
	static func counts_on_one_route(floors: _RoomFloors, span: _Bounds) -> Variant:
		var room: _Room = floors.room
		var may: Array = floors.may
		var must: Array = floors.must
		var end: int = may.size() + 1
		var gap: int = mini(room.max_gap if room.max_gap != null else end, end)
		# A streak that no rule limits is so many streaks of one, with nothing between them.
		var is_limited: bool = room.spacing == 0 and room.max_streak < may.size()
		var longest: int = room.max_streak if is_limited else 1
		var spacing: int = 1 if is_limited else room.spacing
		var least: PackedInt32Array = _Prelude.ints(end + 1, _MOST_INT)
		var most: PackedInt32Array = _Prelude.ints(end + 1, -1)
		least[0] = 0
		most[0] = 0
		for first: int in range(1, end + 1):
			if first < end and not may[first - 1]:
				continue
			var low: int = _MOST_INT
			var high: int = -1
			for last: int in range(first - 1, maxi(0, first - gap - 1) - 1, -1):
				if first - last > spacing or last == 0 or first == end:
					low = mini(low, least[last])
					high = maxi(high, most[last])
				if last > 0 and must[last - 1]:
					break
			if high < 0:
				continue
			if first == end:
				return _Bounds.new(low, high)
			var gain: int = 0
			var at: int = first
			while at < mini(end, first + longest) and may[at - 1]:
				if span.holds(at - 1):
					gain += 1
				least[at] = mini(least[at], low + gain)
				most[at] = maxi(most[at], high + gain)
				at += 1
		return refuse_every_route(floors)

	static func refuse_every_route(floors: _RoomFloors) -> _Refusal:
		var book: _Rulebook = floors.book
		var room: _Room = floors.room
		var max_gap: Variant = room.max_gap
		if max_gap == null:
			var causes: Array = [room.field(room.thinning), _RoomsBlame_More.forcing_field(book, room.index)]
			return _Rule_More.clash("must-crowd", {"room": room.name}, causes)
		var details: Dictionary = {"room": room.name, "gap": mini(max_gap, book.floors + 1)}
		var fields: Array = [room.field("maxGap")]
		return _Rule_More.clash(
			"gap-too-long",
			details,
			fields + _RoomsBlame_More.confining_fields(book, room)
		)


# --- map/rooms/rules/per-route ---
# `per_route`: how many of the room every route passes.

class _PerRoute_More:
	# How many of a room a route must and may pass, unless the room's own rules clash.
	static func need_on_route(floors: _RoomFloors) -> Variant:
		var book: _Rulebook = floors.book
		var room: _Room = floors.room
		var forced_floors: int = floors.forced_floors
		var possible: Variant = _OneRoute_More.counts_on_one_route(floors, book.all_floors())
		if possible is _Refusal:
			return possible
		var most: int = possible.most
		var owed: int = room.owed_on(0, book.all_floors())
		var least: int = maxi(possible.least, owed)
		var asked: _Bounds = room.per_route if room.per_route != null else _Bounds.new(0, _MOST_INT)
		var field: Array = room.field("perRoute")
		var cause: Array = room.field("perRouteIn" if owed > possible.least else "maxGap")
		if asked.least > most:
			var details: Dictionary = {
				"wanted": asked.least,
				"room": room.name,
				"most": most,
				"floors": book.floors,
			}
			var fields: Array = [field]
			return _Rule_More.clash(
				"route-too-short",
				details,
				fields + _RoomsBlame_More.confining_fields(book, room)
			)
		if asked.most < least:
			var other: Array = cause if least > forced_floors else _RoomsBlame_More.forcing_field(book, room.index)
			return _Rule_More.clash(
				"route-too-full",
				{"allowed": asked.most, "room": room.name, "least": least},
				[field, other]
			)
		return {
			"least": maxi(asked.least, least) - forced_floors,
			"most": mini(asked.most, most) - forced_floors,
			"leastField": cause if least > asked.least else field,
			"mostField": field if asked.most <= most else room.field("weight" if room.thinning == "" else room.thinning),
		}


# The rule of `per_route`, and of each span of `per_route_in`.
class _RouteCount:
	var room: int
	var count: Dictionary
	# Whether it is `per_route`.
	var is_whole: bool

	func _init(p_room: int, p_count: Dictionary, p_is_whole: bool) -> void:
		room = p_room
		count = p_count
		is_whole = p_is_whole

	func field(_book: _Rulebook) -> Array:
		return count["field"]

	# Adds a problem for the poorest route if it passes too few, and the richest if too many.
	func check(filling: _Filling, problems: Array) -> void:
		if filling.starts.size() == 0:
			return
		var span: _Bounds = count["span"]
		var bounds: _Bounds = count["bounds"]
		var floor_start: PackedInt32Array = filling.graph.floor_start
		var code: String = "per-route" if is_whole else "per-route-in"
		var holds: PackedInt32Array = filling.mark(room)
		var node: int = 0
		while node < floor_start[span.least]:
			holds[node] = 0
			node += 1
		for node_2: int in range(floor_start[span.most + 1], holds.size()):
			holds[node_2] = 0
		var tally: _RouteTally = _RouteTally.new(filling.onward, filling.starts)
		var the_bounds: _Bounds = tally.count(holds)
		var least: int = the_bounds.least
		var most: int = the_bounds.most
		for is_poor: bool in [true, false]:
			if least >= bounds.least if is_poor else most <= bounds.most:
				continue
			var phrase: Dictionary = _CoreRefusal.say(
				"breaks-%s" % [code],
				_Prelude.present({
					"count": least if is_poor else most,
					"room": filling.names[room],
					"from": span.least,
					"to": span.most,
					"bounds": bounds.pair(),
					"nodes": tally.poorest() if is_poor else tally.richest(),
				})
			)
			problems.append({"code": code, "phrase": phrase})

	func guide(ascent: _Ascent) -> Variant:
		var span: _Bounds = count["span"]
		var bounds: _Bounds = count["bounds"]
		# What `per_route_in` will bring anyway need not be urged on the floors before its span.
		var is_owed: bool = is_whole and ascent.book.rooms[room].owed_on(0, span) >= bounds.least
		return _RouteGuide.new(ascent, room, span, _Bounds.new(0, bounds.most) if is_owed else bounds)


# --- map/rooms/rules/per-route-in ---
# `per_route_in`: as `per_route`, counting only a span of floors.

class _PerRouteIn_More:
	# One route must be able to keep each span's bounds.
	static func refuse_span_counts(floors: _RoomFloors) -> _Refusal:
		var book: _Rulebook = floors.book
		var room: _Room = floors.room
		for count: Dictionary in room.per_route_in:
			var span: _Bounds = count["span"]
			var bounds: _Bounds = count["bounds"]
			var field: Array = count["field"]
			var possible: Variant = _OneRoute_More.counts_on_one_route(floors, span)
			if possible is _Refusal:
				return possible
			if bounds.least <= possible.most and bounds.most >= possible.least:
				continue
			var details: Dictionary = {
				"room": room.name,
				"from": span.least,
				"to": span.most,
				"bounds": bounds.pair(),
				"possible": possible.pair(),
			}
			var fields: Array = [field]
			if bounds.least > possible.most:
				return _Rule_More.clash(
					"span-cannot-hold",
					details,
					fields + _RoomsBlame_More.confining_fields(book, room)
				)
			fields.append(
				_RoomsBlame_More.forcing_field(book, room.index) if room.max_gap == null else room.field("maxGap")
			)
			return _Rule_More.clash("span-cannot-hold", details, fields)
		return null


# --- map/rooms/rules/placement ---
# Which floors a room may be on: `weight`, `min_floor`, `max_floor` and `fixed`.

class _RulesPlacement_More:
	# The code of the problem with `room` on `floor`, or "" if it may be there.
	static func misplacement(book: _Rulebook, room: int, floor_: int) -> String:
		if room >= book.rooms.size():
			return "unknown-room"
		if book.fixed[floor_] != _NO_ROOM:
			return "" if book.fixed[floor_] == room else "fixed"
		if floor_ < book.rooms[room].min_floor:
			return "min-floor"
		if floor_ > book.rooms[room].max_floor:
			return "max-floor"
		if book.weight_on(floor_, room) > 0.0:
			return ""
		return "weight" if book.pool_on(floor_) == null else "pool"

	static func refuse_empty_floor(book: _Rulebook, floor_: int) -> _Refusal:
		if book.fixed[floor_] != _NO_ROOM:
			var fixed: _Room = book.rooms[book.fixed[floor_]]
			var option: String = _RoomsBlame.barring_option(book, book.fixed[floor_], floor_)
			var details: Dictionary = {"floor": floor_, "room": fixed.name, "option": option}
			return _Rule_More.clash("fixed-but-barred", details, [book.fixed_field(floor_), fixed.field(option)])
		var fields: Array = []
		for room: int in range(book.rooms.size()):
			fields.append(_RoomsBlame_More.barring_field(book, room, floor_))
		return _Rule_More.clash("floor-without-rooms", {"floor": floor_}, fields)


# --- map/rooms/rules/repeat ---
# `repeat: false`: the room is never at both ends of a link.

class _Repeat_More:
	static func refuse_repeat(book: _Rulebook, lower: int, upper: int) -> _Refusal:
		var room: _Room = book.rooms[book.choices[lower][0]]
		var fields: Array = [room.field("repeat"), book.choice_field(lower), book.choice_field(upper)]
		var details: Dictionary = {"lower": lower, "upper": upper, "room": room.name}
		return _Rule_More.clash("must-repeat", details, fields)


# --- map/rooms/rules/some-route ---
# `some_route`: the player has a safe way, which passes few of the room, and a greedy one.

class _RulesSomeRoute_More:
	# The two routes are routes like any other.
	#
	# @param on_route Leaves out the floors that are forced.
	# @param narrowing The option that leaves the map one route, which must then be both.
	static func refuse_some_route(floors: _RoomFloors, on_route: Dictionary, narrowing: Variant) -> _Refusal:
		var book: _Rulebook = floors.book
		var room: _Room = floors.room
		var forced_floors: int = floors.forced_floors
		var safe_route: int = room.safe_route
		var greedy_route: int = room.greedy_route
		var total: _Bounds = room.total
		var field: Array = room.field("someRoute")
		var least: int = on_route["least"] + forced_floors
		if safe_route < least:
			var cause: Array = on_route["leastField"] if on_route["least"] > 0 else _RoomsBlame_More.forcing_field(book, room.index)
			return _Rule_More.clash(
				"no-safe-route",
				{"room": room.name, "bound": safe_route, "least": least},
				[field, cause]
			)
		var fitting: int = on_route["most"] + forced_floors
		var most: int = fitting if total == null else mini(fitting, total.most)
		var causes: Array = _RoomsBlame_More.confining_fields(book, room)
		if narrowing != null and safe_route < most:
			most = safe_route
			causes = [narrowing]
		elif most < fitting:
			causes = [room.field("total")]
		elif room.per_route != null and room.per_route.most == most:
			causes = [room.field("perRoute")]
		if greedy_route <= most:
			return null
		var details: Dictionary = {"room": room.name, "bound": greedy_route, "most": most}
		var fields: Array = [field]
		return _Rule_More.clash("no-greedy-route", details, fields + causes)


class _SomeRoute:
	var room: int

	func _init(p_room: int) -> void:
		room = p_room

	func field(book: _Rulebook) -> Array:
		return book.rooms[room].field("someRoute")

	func check(filling: _Filling, problems: Array) -> void:
		if filling.starts.size() == 0:
			return
		var name: String = filling.book.rooms[room].name
		var safe_route: int = filling.book.rooms[room].safe_route
		var greedy_route: int = filling.book.rooms[room].greedy_route
		var tally: _RouteTally = _RouteTally.new(filling.onward, filling.starts)
		var the_bounds: _Bounds = tally.count(filling.mark(room))
		var least: int = the_bounds.least
		var most: int = the_bounds.most
		if least > safe_route:
			var phrase: Dictionary = _CoreRefusal.say("breaks-safe-route", {"room": name, "count": least, "bound": safe_route})
			problems.append({"code": "some-route", "phrase": phrase})
		if most < greedy_route:
			var phrase: Dictionary = _CoreRefusal.say("breaks-greedy-route", {"room": name, "count": most, "bound": greedy_route})
			problems.append({"code": "some-route", "phrase": phrase})

	func guide(ascent: _Ascent) -> Variant:
		return _ChampionGuide.new(ascent, room)


# On each floor, the node best placed to carry each of the two routes is held to its pace.
class _ChampionGuide:
	var room: int
	var at_most: int
	var at_least: int
	var may_repeat: bool
	var pace: _Pace
	var counts: _RouteCounts
	var safest: int
	var greediest: int

	func _init(ascent: _Ascent, p_room: int) -> void:
		safest = 0
		greediest = 0
		var book: _Rulebook = ascent.book
		room = p_room
		at_most = mini(book.rooms[p_room].safe_route, book.floors)
		at_least = book.rooms[p_room].greedy_route
		may_repeat = book.rooms[p_room].spacing == 0
		pace = _Pace.new(book, p_room, book.all_floors())
		counts = _RouteCounts.new(ascent)

	func advise(ascent: _Ascent) -> void:
		var node: int = ascent.node
		if ascent.rank == 0:
			choose_champions(ascent)
		if pace.is_open[ascent.floor_] == 0:
			return
		if node == greediest:
			pace.urge(ascent, counts.richest[node], at_least)
		if node == safest:
			pace.restrain(ascent, counts.poorest[node], at_most)

	func settle(ascent: _Ascent, p_room: int) -> int:
		var floor_: int = ascent.floor_
		var node: int = ascent.node
		var poorest: PackedInt32Array = counts.poorest
		var richest: PackedInt32Array = counts.richest
		if p_room == room:
			poorest[node] += 1
			richest[node] += 1
		var strain: int = 0
		if node == greediest:
			strain += pace.lag(floor_, richest[node], at_least)
		if node == safest:
			strain += pace.lead(floor_, poorest[node], at_most)
		return mini(strain, _DEAD_END)

	func choose_champions(ascent: _Ascent) -> void:
		var floor_: int = ascent.floor_
		var node: int = ascent.node
		var first_parents: PackedInt32Array = ascent.first_parents
		var last_parents: PackedInt32Array = ascent.last_parents
		var poorest: PackedInt32Array = counts.poorest
		var richest: PackedInt32Array = counts.richest
		var width: int = ascent.widths[floor_]
		# Each room breaks its ties in its own way, or all would want the same node.
		var lot: int = ascent.lots[floor_] / (1 + width * room) % width
		var fewest: int = _MOST_INT
		var most: int = -1
		for turn: int in range(width):
			var other: int = node + (lot + turn) % width
			counts.inherit(other, first_parents[other], last_parents[other])
			# Of two that are equally rich, the better is one that may take another at once.
			var promise: int = 2 * richest[other] + (1 if may_take(ascent, other) else 0)
			if promise > most:
				most = promise
				greediest = other
			if poorest[other] <= fewest:
				fewest = poorest[other]
				safest = other

	func may_take(ascent: _Ascent, node: int) -> bool:
		if may_repeat:
			return true
		for parent: int in range(ascent.first_parents[node], ascent.last_parents[node] + 1):
			if ascent.rooms[parent] == room:
				return false
		return true


# --- map/rooms/total-guide ---

# Spreads what a span of floors still needs, and may still have, over the nodes that are likely to come.
class _TotalGuide:
	var room: int
	var span: _Bounds
	var is_whole_map: bool
	var least: int
	var most: int
	# For each node, how many the span has up to it.
	var counts: PackedInt32Array
	# For each floor: 1 if it offers the room among others.
	var is_open: PackedInt32Array
	# For each floor, how many nodes above it are likely to be open to the room, and forced to it.
	var open: PackedInt32Array
	var forced: PackedInt32Array
	# For each floor, the least and the most of the room that can be above it.
	var fewest: PackedInt32Array
	var greatest: PackedInt32Array

	func _init(ascent: _Ascent, p_room: int, p_span: _Bounds, bounds: _Bounds) -> void:
		var book: _Rulebook = ascent.book
		var shape: _MapShape = ascent.shape
		var floors: int = book.floors
		room = p_room
		span = p_span
		is_whole_map = p_span.least == 0 and p_span.most == floors - 1
		least = bounds.least
		most = mini(bounds.most, floors * ascent.stride)
		counts = ascent.new_table()
		is_open = _Prelude.ints(floors, 0)
		open = _Prelude.ints(floors, 0)
		forced = _Prelude.ints(floors, 0)
		fewest = _Prelude.ints(floors, 0)
		greatest = _Prelude.ints(floors, 0)
		var open_: int = 0
		var forced_: int = 0
		var fewest_: int = 0
		var greatest_: int = 0
		for floor_: int in range(floors - 1, -1, -1):
			open[floor_] = open_
			forced[floor_] = forced_
			fewest[floor_] = fewest_
			greatest[floor_] = greatest_
			var offered: PackedInt32Array = book.choices[floor_]
			if not p_span.holds(floor_) or offered.find(p_room) < 0:
				continue
			var width: _Bounds = shape.width_of(floor_)
			var usual: int = width.least + width.most + 1 >> 1
			greatest_ += width.most
			if offered.size() == 1:
				forced_ += usual
				fewest_ += width.least
			else:
				open_ += usual
				is_open[floor_] = 1

	func advise(ascent: _Ascent) -> void:
		var floor_: int = ascent.floor_
		var node: int = ascent.node
		var rank: int = ascent.rank
		var count: int = 0
		if rank > 0:
			count = counts[node - 1]
		elif floor_ > 0:
			count = counts[node - ascent.stride + ascent.widths[floor_ - 1] - 1]
		counts[node] = count
		if is_open[floor_] == 0:
			return
		var chances: int = open[floor_] + ascent.widths[floor_] - rank
		var need: int = least - count - forced[floor_]
		var allowed: int = maxi(1, most - count - forced[floor_])
		if count + fewest[floor_] >= most:
			ascent.odds.bar(room)
		if need > 0:
			ascent.advice.lift(room, need, maxi(0, chances - need))
		ascent.advice.cap(room, allowed, chances - allowed)

	func settle(ascent: _Ascent, p_room: int) -> int:
		var floor_: int = ascent.floor_
		var node: int = ascent.node
		if p_room == room and span.holds(floor_):
			counts[node] += 1
		var need: int = least - counts[node]
		var allowed: int = most - counts[node]
		if is_whole_map:
			ascent.advice.headroom[room] = mini(ascent.advice.headroom[room], allowed)
			ascent.advice.stock[room] = allowed
		if allowed < fewest[floor_]:
			return _DEAD_END
		var nodes_left: int = ascent.widths[floor_] - 1 - ascent.rank
		return _DEAD_END if need > nodes_left + greatest[floor_] else 0


# --- map/rooms/rules/total ---
# `total`: how many of the room the whole map has.

class _Total_More:
	# How many of a room the map must and may have, unless the room's own rules clash.
	#
	# @param widths The least and the most nodes on each floor.
	# @param sides Every map has at least this many routes that share no node.
	static func need_in_map(
		floors: _RoomFloors,
		on_route: Dictionary,
		widths: Array,
		sides: int,
		is_one_route: bool
	) -> Variant:
		var book: _Rulebook = floors.book
		var room: _Room = floors.room
		var may: Array = floors.may
		var must: Array = floors.must
		var per_floor: _Bounds = room.per_floor if room.per_floor != null else _Bounds.new(0, _MOST_INT)
		var crowd: int = 0
		var least_forced: int = 0
		var most_forced: int = 0
		var open_nodes: int = 0
		for floor_: int in range(book.floors):
			var width: _Bounds = widths[floor_]
			if must[floor_]:
				least_forced += width.least
				most_forced += width.most
			elif may[floor_]:
				open_nodes += mini(width.most, per_floor.most)
				crowd += per_floor.least
		var least: int = maxi(on_route["least"] * sides, crowd)
		var least_field: Array = room.field("perFloor") if crowd > on_route["least"] * sides else on_route["leastField"]
		var most: int = on_route["most"] if is_one_route or on_route["most"] == 0 else open_nodes

		var asked: _Bounds = room.total if room.total != null else _Bounds.new(0, _MOST_INT)
		var field: Array = room.field("total")
		if asked.least > most + most_forced:
			var fields: Array = [field] if room.per_route == null else [field, room.field("perRoute")]
			if room.per_floor != null:
				fields.append(room.field("perFloor"))
			var few: Dictionary = {"wanted": asked.least, "room": room.name, "most": most + most_forced}
			return _Rule_More.clash("map-too-small", few, fields + _RoomsBlame_More.confining_fields(book, room))
		if asked.most < least + least_forced:
			var cause: Array = least_field if least > 0 else _RoomsBlame_More.forcing_field(book, room.index)
			var many: Dictionary = {"allowed": asked.most, "room": room.name, "least": least + least_forced}
			return _Rule_More.clash("map-too-full", many, [field, cause])
		return {
			"least": maxi(asked.least - most_forced, least),
			"most": mini(asked.most - least_forced, most),
			"leastField": field if asked.least - most_forced > least else least_field,
			"mostField": field if asked.most - least_forced <= most else on_route["mostField"],
		}


# The rule of `total`, and of each span of `total_in`.
class _NodeCount:
	var room: int
	var count: Dictionary
	# That of the problem, if it is broken.
	var code: String

	func _init(p_room: int, p_count: Dictionary, p_code: String) -> void:
		room = p_room
		count = p_count
		code = p_code

	func field(_book: _Rulebook) -> Array:
		return count["field"]

	func check(filling: _Filling, problems: Array) -> void:
		var span: _Bounds = count["span"]
		var bounds: _Bounds = count["bounds"]
		var count_: int = filling.count_on(span, room)
		if bounds.holds(count_):
			return
		var phrase: Dictionary = _CoreRefusal.say(
			"breaks-%s" % [code],
			{
				"count": count_,
				"room": filling.names[room],
				"from": span.least,
				"to": span.most,
				"bounds": bounds.pair(),
			}
		)
		problems.append({"code": code, "phrase": phrase})

	func guide(ascent: _Ascent) -> Variant:
		return _TotalGuide.new(ascent, room, count["span"], count["bounds"])


# --- map/rooms/rules/variants ---
# `variants` and `variant_gap`: the encounter on each node.

class _Variants_More:
	static func has_only_uniques(room: _Room) -> bool:
		for variant: _Variant in room.variants:
			if variant.weight > 0.0 and not variant.is_unique:
				return false
		return room.variants.size() > 0

	# The exact check.
	#
	# @param held Each node's variant, or "" where it has none.
	static func check_variants(filling: _Filling, held: Array, problems: Array) -> void:
		for room: _Room in filling.book.rooms_with_variants():
			var index: int = filling.names.find(room.name)
			var floors: PackedInt32Array = filling.graph.list_floors()
			var used: Array = []
			for node: int in range(held.size()):
				if filling.rooms[node] != index:
					continue
				var floor_: int = floors[node]
				var variant: String = held[node]
				var is_again: bool = used.find(variant) >= 0
				var reason: String = variant_fault(room, variant, floor_, is_again)
				if reason != "":
					var phrase: Dictionary = _CoreRefusal.say(
						reason,
						{"node": node, "floor": floor_, "room": room.name, "variant": variant}
					)
					problems.append({
						"code": "variant-unique" if reason == "breaks-unique" else "variant",
						"phrase": phrase,
					})
				elif not is_again:
					used.append(variant)
			if room.variant_gap == 0:
				continue
			for variant: String in used:
				check_gap(filling, held, floors, index, variant, problems)

	# The reason of what is wrong with a variant on a floor, or "".
	static func variant_fault(room: _Room, name: String, floor_: int, is_again: bool) -> String:
		if name == "":
			return "variant-missing"
		for variant: _Variant in room.variants:
			if variant.name != name:
				continue
			if not variant.may_be_on(floor_):
				return "variant-misplaced"
			return "breaks-unique" if is_again and variant.is_unique else ""
		return "variant-unknown"

	static func check_gap(
		filling: _Filling,
		held: Array,
		floors: PackedInt32Array,
		room: int,
		variant: String,
		problems: Array
	) -> void:
		var gap: int = filling.book.rooms[room].variant_gap
		var marks: PackedInt32Array = _Prelude.ints(held.size(), 0)
		for node: int in range(held.size()):
			if filling.rooms[node] == room and held[node] == variant:
				marks[node] = 1
		var earlier: PackedInt32Array = filling.list_earlier(marks)
		for to: int in range(held.size()):
			var node: int = earlier[to]
			if node == _NO_NODE or floors[to] - floors[node] > gap:
				continue
			var phrase: Dictionary = _CoreRefusal.say(
				"breaks-variant-gap",
				{"node": node, "to": to, "variant": variant, "gap": gap}
			)
			problems.append({"code": "variant-gap", "phrase": phrase})


# A room whose variants are all unique can be on no more nodes than it has variants.
class _UniqueSupply:
	var room: _Room

	func _init(p_room: _Room) -> void:
		room = p_room

	func prove(shape: _MapShape, book: _Rulebook) -> _Refusal:
		var index: int = room.index
		var name: String = room.name
		var variants: Array = room.variants
		var total: _Bounds = room.total
		var per_route: _Bounds = room.per_route
		var least: int = 0
		var cause: Array = _RoomsBlame_More.forcing_field(book, index)
		for floor_: int in range(book.floors):
			if book.holds_only(floor_, index):
				least += shape.width_of(floor_).least
		if per_route != null and per_route.least > least:
			least = per_route.least
			cause = room.field("perRoute")
		if total != null and total.least > least:
			least = total.least
			cause = room.field("total")
		if least <= variants.size():
			return null
		var details: Dictionary = {"room": name, "least": least, "most": variants.size()}
		return _Rule_More.clash("too-few-uniques", details, [room.field("variants"), cause])


# --- map/rooms/contradictions ---
# Contradictions that arithmetic can show. Each is a condition that every map of the shape would
# have to meet, so `impossible` is never said wrongly. What passes here may still have no answer.

class _Contradictions_More:
	static func refuse_counts(shape: _MapShape, book: _Rulebook) -> _Refusal:
		var found: Array = [null]
		var widths: Array = []
		var one_each: Array = []
		# The two-pass method links the leftmost nodes into one route, and the rightmost into another.
		var sides: int = 2 if shape.method == "two-pass" else 1
		var is_one_route: bool = true
		for floor_: int in range(book.floors):
			widths.append(shape.width_of(floor_))
			one_each.append(_Bounds.new(1, 1))
			if widths[floor_].least == 1:
				sides = 1
			if widths[floor_].most > 1:
				is_one_route = false
		var narrowing: Array = ["columns"] if shape.columns == 1 else shape.width_field(book.floors - 1)
		var rooms: Array = []
		var on_route: Array = []
		var in_map: Array = []
		for room: int in range(book.rooms.size()):
			var floors: _RoomFloors = _RoomFloors.new(book, room)
			var overfull: _Refusal = _PerRouteIn_More.refuse_span_counts(floors)
			if overfull != null:
				return overfull
			var route_need: Variant = _PerRoute_More.need_on_route(floors)
			if route_need is _Refusal:
				return route_need
			var map_need: Variant = _Total_More.need_in_map(floors, route_need, widths, sides, is_one_route)
			if map_need is _Refusal:
				return map_need
			var refusal: _Refusal = _RulesSomeRoute_More.refuse_some_route(floors, route_need, (narrowing as Variant) if is_one_route else null)
			if refusal != null:
				return refusal
			rooms.append(floors)
			on_route.append(route_need)
			in_map.append(map_need)
		return found[0] if _Prelude.finds(found, refuse_sharing(book, rooms, on_route, one_each, "route")) else refuse_sharing(book, rooms, in_map, widths, "map")

	# Over each stretch of floors, the rooms confined to it must fit into its places, and the rooms
	# that reach into it must be enough to fill them.
	#
	# @param places The least and the most places on each floor: one on a route, or the floor's nodes.
	# @param whose Whose places they are: `route` or `map`.
	static func refuse_sharing(book: _Rulebook, rooms: Array, needs: Array, places: Array, whose: String) -> _Refusal:
		var fewest_below: PackedInt32Array = PackedInt32Array([0])
		var most_below: PackedInt32Array = PackedInt32Array([0])
		for floor_: int in range(book.floors):
			var is_open: bool = book.choices[floor_].size() > 1
			fewest_below.append(fewest_below[floor_] + (places[floor_].least if is_open else 0))
			most_below.append(most_below[floor_] + (places[floor_].most if is_open else 0))
		var edges: PackedInt32Array = list_edges(rooms, book.floors)
		var low: int = 0
		while low < edges.size():
			for high: int in range(edges.size() - 1, low, -1):
				var from: int = edges[low]
				var end: int = edges[high]
				var free_: _Bounds = _Bounds.new(fewest_below[end] - fewest_below[from], most_below[end] - most_below[from])
				var refusal: _Refusal = refuse_stretch(rooms, needs, _Bounds.new(from, end - 1), free_, whose)
				if refusal != null:
					return refusal
			low += 1
		return null

	static func refuse_stretch(rooms: Array, needs: Array, stretch: _Bounds, free_: _Bounds, whose: String) -> _Refusal:
		var from: int = stretch.least
		var to: int = stretch.most
		var wanted: int = 0
		var allowed: int = 0
		var needy: Array = []
		var reaching: Array = []
		for room: int in range(rooms.size()):
			var first: int = rooms[room].first
			var last: int = rooms[room].last
			var need: Dictionary = needs[room]
			if first >= from and last <= to and need["least"] > 0:
				wanted += need["least"]
				needy.append(need["leastField"])
			if first <= to and last >= from:
				allowed += need["most"]
				reaching.append(need["mostField"])
		if wanted <= free_.most and allowed >= free_.least:
			return null
		var is_crowded: bool = wanted > free_.most
		var details: Dictionary = _Prelude.present({
			"sum": wanted if is_crowded else allowed,
			"from": from,
			"to": to,
			"free": free_.most if is_crowded else free_.least,
		})
		var fields: Array = needy if is_crowded else reaching
		fields.append(["floors"])
		return _Rule_More.clash("%s-%s" % [whose, "minimums" if is_crowded else "maximums"], details, fields)

	# The floors at which some room's floors begin, or above which they end.
	static func list_edges(rooms: Array, floors: int) -> PackedInt32Array:
		var edges: PackedInt32Array = PackedInt32Array([0])
		for floor_: int in range(1, floors + 1):
			var is_edge: bool = floor_ == floors
			for room: _RoomFloors in rooms:
				if room.first == floor_ or room.last + 1 == floor_:
					is_edge = true
			if is_edge:
				edges.append(floor_)
		return edges


# --- map/options/merge-fixed ---
# Merges the option `fixed` into a preset's fixed floors.

class _MergeFixed_More:
	static func merge_floor(book: _Rulebook, given: Dictionary, key: String) -> _Refusal:
		var floors: int = book.floors
		var field: Array = ["fixed", key]
		# `refuse_fixed_keys` has seen to it that the key is a number.
		var written: int = _Prelude.or_else(_Forms.read_floor_key(key), 0)
		var floor_: int = _Forms.from_bottom(written, floors)
		if floor_ < 0 or floor_ >= floors:
			return _Spans_More.refuse_missing_floor(field, floors)
		var name: Variant = _Prelude.get_entry(given, key)
		# Every floor has two numbers, one from the bottom and one from the top.
		var twin: String = str(floor_ if written < 0 else floor_ - floors)
		var twin_name: Variant = _Prelude.get_entry(given, twin)
		if not _Prelude.is_text(name):
			if not _Prelude.is_text(twin_name):
				book.fix(written, _NO_ROOM)
			return null
		var room: Variant = book.find_room(str(name), field)
		if room is _Refusal:
			return room
		if _Prelude.is_text(twin_name) and str(twin_name) != str(name):
			var details: Dictionary = _Prelude.present({
				"key": key,
				"twin": twin,
				"room": _Glimpse.glimpse(name),
				"other": _Glimpse.glimpse(twin_name),
			})
			return _CoreRefusal.impossible("fixed-twice", details, [field, ["fixed", twin]])
		book.fix(written, room)
		return null


# --- map/rooms/rules/distinct-branches ---
# `distinct_branches`: no two ways from one node to another pass the same rooms in the same order.
# A way that touches the boss, or a floor of one node, is exempt.
#
# Two nodes of a floor are *twins* if ways with the same rooms lead to them from one node. The rule
# is broken exactly where twins share a child.

class _RulesDistinctBranches:
	static var NO_TWINS: PackedInt32Array = PackedInt32Array()


class _DistinctBranches:
	func field(_book: _Rulebook) -> Array:
		return ["distinctBranches"]

	# It stops at the first, as a dense map made by hand may have millions.
	func check(filling: _Filling, problems: Array) -> void:
		var floor_start: PackedInt32Array = filling.graph.floor_start
		var twins: Array = []
		var floor_: int = 0
		while floor_ + 1 < filling.book.floors:
			var first: int = floor_start[floor_]
			var above: int = floor_start[floor_ + 1]
			# A node is where two ways may part.
			var node: int = first
			while node < above and above - first > 1:
				twins.append({"origin": node, "left": node, "right": node})
				node += 1
			var step: _TwinStep = _TwinStep.new(filling, above, floor_start[floor_ + 2] - above)
			for pair: Dictionary in twins:
				var to: int = step.follow(pair)
				if to == _NO_NODE:
					continue
				var origin: int = pair["origin"]
				var left: int = pair["left"]
				var right: int = pair["right"]
				var phrase: Dictionary = _CoreRefusal.say(
					"breaks-distinct-branches",
					{"from": origin, "to": to, "left": left, "right": right}
				)
				problems.append({"code": "distinct-branches", "phrase": phrase})
				return
			twins = step.twins
			floor_ += 1

	func guide(ascent: _Ascent) -> Variant:
		return _TwinGuide.new(ascent)


# Gathers the twins of one floor from those of the floor below.
class _TwinStep:
	var twins: Array
	var filling: _Filling
	var first: int
	var width: int
	# For each two ranks, whether they are among `twins`.
	var is_listed: PackedInt32Array

	func _init(p_filling: _Filling, p_first: int, p_width: int) -> void:
		twins = []
		filling = p_filling
		first = p_first
		width = p_width
		is_listed = _Prelude.ints(p_width * p_width, 0)

	# Takes both ways a step on. Returns the node at which two different ways meet, if any do.
	func follow(pair: Dictionary) -> int:
		var rooms: PackedInt32Array = filling.rooms
		var start: PackedInt32Array = filling.graph.up.start
		var nodes: PackedInt32Array = filling.graph.up.nodes
		if width == 1:
			return _NO_NODE
		var one: int = start[pair["left"]]
		while one < start[pair["left"] + 1]:
			var other: int = start[pair["right"]]
			while other < start[pair["right"] + 1]:
				var left: int = mini(nodes[one], nodes[other])
				var right: int = maxi(nodes[one], nodes[other])
				if left == right and pair["left"] != pair["right"]:
					return left
				var place: int = (left - first) * width + right - first
				if left == right or rooms[left] != rooms[right] or is_listed[place] == 1:
					other += 1
					continue
				is_listed[place] = 1
				twins.append({"origin": pair["origin"], "left": left, "right": right})
				other += 1
			one += 1
		return _NO_NODE


# Tells the linker which nodes must not meet. Links never cross, so twins keep their sides.
class _TwinGuide:
	var wishes: _LinkWishes
	# For each node, its twins to the left, from the furthest to the nearest. Most have none.
	var twins: Array

	func _init(ascent: _Ascent) -> void:
		twins = []
		wishes = ascent.wish_for_links()
		for _node: int in range(ascent.book.floors * ascent.stride):
			twins.append(_RulesDistinctBranches.NO_TWINS)

	func advise(_ascent: _Ascent) -> void:
		pass

	func settle(ascent: _Ascent, room: int) -> int:
		var floor_: int = ascent.floor_
		var node: int = ascent.node
		var widths: PackedInt32Array = ascent.widths
		if widths[floor_] > 1 and not wishes.may_meet(ascent.first_parent, ascent.last_parent):
			return _DEAD_END
		wishes.apart_from[node] = _NO_NODE
		twins[node] = _RulesDistinctBranches.NO_TWINS
		if floor_ == 0 or widths[floor_ - 1] == 1:
			return 0
		for left: int in range(furthest_kin(ascent), node):
			if ascent.rooms[left] != room or not have_twin_ways(ascent, left):
				continue
			twins[node] = PackedInt32Array(twins[node]) + PackedInt32Array([left])
			wishes.apart_from[node] = left
		return 0

	# No node to the left of this one descends from a parent of the node in hand, or a parent's twin.
	func furthest_kin(ascent: _Ascent) -> int:
		var node: int = ascent.node
		var rank: int = ascent.rank
		var last_parents: PackedInt32Array = ascent.last_parents
		var reach: int = ascent.first_parent
		for parent: int in range(ascent.first_parent, ascent.last_parent + 1):
			if twins[parent].size() > 0:
				reach = mini(reach, twins[parent][0])
		var kin: int = node
		while kin > node - rank and last_parents[kin - 1] >= reach:
			kin -= 1
		return kin

	# Whether `left` and the node in hand share a parent, or have parents that are twins.
	func have_twin_ways(ascent: _Ascent, left: int) -> bool:
		var first_parents: PackedInt32Array = ascent.first_parents
		var last_parents: PackedInt32Array = ascent.last_parents
		if last_parents[left] == ascent.first_parent:
			return true
		for parent: int in range(ascent.first_parent, ascent.last_parent + 1):
			for twin: int in twins[parent]:
				if twin >= first_parents[left] and twin <= last_parents[left]:
					return true
		return false


# --- map/routes/rows ---
# Rows of like nodes along a route: streaks of one room, gaps without it, and corridors.

class _Rows_More:
	# The longest row of linked nodes whose marks are all 1.
	static func longest_row(onward: _Neighbours, marks: PackedInt32Array) -> Dictionary:
		var start: PackedInt32Array = onward.start
		var nodes: PackedInt32Array = onward.nodes
		var lengths: PackedInt32Array = _Prelude.ints(marks.size(), 0)
		var row: Dictionary = {"from": 0, "length": 0}
		for node: int in range(marks.size() - 1, -1, -1):
			if marks[node] == 0:
				continue
			var beyond: int = 0
			for link: int in range(start[node], start[node + 1]):
				beyond = maxi(beyond, lengths[nodes[link]])
			lengths[node] = beyond + 1
			if lengths[node] < row["length"]:
				continue
			row["from"] = node
			row["length"] = lengths[node]
		return row

	# Marks the nodes that have only one link onward, but for those that could have no more: on the top
	# floor, or just below a floor of one node.
	static func mark_corridors(onward: _Neighbours, floor_start: PackedInt32Array, floors: int) -> PackedInt32Array:
		var start: PackedInt32Array = onward.start
		var marks: PackedInt32Array = _Prelude.ints(start.size() - 1, 0)
		var floor_: int = 0
		while floor_ + 1 < floors:
			if floor_start[floor_ + 2] - floor_start[floor_ + 1] == 1:
				floor_ += 1
				continue
			for node: int in range(floor_start[floor_], floor_start[floor_ + 1]):
				if start[node + 1] - start[node] == 1:
					marks[node] = 1
			floor_ += 1
		return marks


# --- map/rooms/rules/max-corridor ---
# `max_corridor`: no route passes more than so many nodes in a row that have only one link onward.

class _MaxCorridor:
	var most: int

	func _init(p_most: int) -> void:
		most = p_most

	func field(_book: _Rulebook) -> Array:
		return ["maxCorridor"]

	func check(filling: _Filling, problems: Array) -> void:
		var onward: _Neighbours = filling.onward
		var graph: _Graph = filling.graph
		var book: _Rulebook = filling.book
		var marks: PackedInt32Array = _Rows_More.mark_corridors(onward, graph.floor_start, book.floors)
		var the_node_row: Dictionary = _Rows_More.longest_row(onward, marks)
		var from: int = the_node_row["from"]
		var length: int = the_node_row["length"]
		if length <= most:
			return
		var phrase: Dictionary = _CoreRefusal.say("breaks-max-corridor", {"from": from, "length": length, "most": most})
		problems.append({"code": "max-corridor", "phrase": phrase})

	func guide(ascent: _Ascent) -> Variant:
		return (_CorridorGuide.new(ascent, most) as Variant) if most < ascent.book.floors - 1 else null


# Tells the linker how soon each node's routes must fork. Rooms do not concern it.
class _CorridorGuide:
	var most: int
	var wishes: _LinkWishes
	# For each floor, how many in a row from it are counted, before one that is sure not to be.
	var counted: PackedInt32Array

	func _init(ascent: _Ascent, p_most: int) -> void:
		var shape: _MapShape = ascent.shape
		most = p_most
		wishes = ascent.wish_for_links()
		counted = _Prelude.ints(shape.floors, 0)
		for floor_: int in range(shape.floors - 2, -1, -1):
			if shape.width_of(floor_ + 1).most > 1:
				counted[floor_] = counted[floor_ + 1] + 1
			if p_most < counted[floor_]:
				wishes.fresh_leeway[floor_] = p_most

	func advise(_ascent: _Ascent) -> void:
		pass

	func settle(ascent: _Ascent, _room: int) -> int:
		var floor_: int = ascent.floor_
		var node: int = ascent.node
		var leeway: PackedInt32Array = wishes.leeway
		var left: int = most
		for parent: int in range(ascent.first_parent, ascent.last_parent + 1):
			var is_counted: bool = ascent.widths[floor_] > 1 and not ascent.has_sibling(parent)
			if is_counted:
				left = mini(left, leeway[parent] - 1)
		leeway[node] = left if left < counted[floor_] else _AT_LEISURE
		return _DEAD_END if left < 0 else 0


# --- map/rooms/rules/max-gap ---
# `max_gap`: no route has more than so many nodes in a row without the room.

class _MaxGap:
	var room: int
	var gap: int

	func _init(p_room: int, p_gap: int) -> void:
		room = p_room
		gap = p_gap

	func field(book: _Rulebook) -> Array:
		return book.rooms[room].field("maxGap")

	func check(filling: _Filling, problems: Array) -> void:
		var book: _Rulebook = filling.book
		var graph: _Graph = filling.graph
		var lacks: PackedInt32Array = _Prelude.ints(filling.rooms.size(), 0)
		# The boss is part of no gap.
		var node: int = 0
		while node < graph.floor_start[book.floors]:
			if filling.rooms[node] != room:
				lacks[node] = 1
			node += 1
		var the_node_row: Dictionary = _Rows_More.longest_row(filling.onward, lacks)
		var from: int = the_node_row["from"]
		var length: int = the_node_row["length"]
		if length <= gap:
			return
		var room_: String = book.names[room]
		var phrase: Dictionary = _CoreRefusal.say(
			"breaks-max-gap",
			{"from": from, "longest": length, "room": room_, "gap": gap}
		)
		problems.append({"code": "max-gap", "phrase": phrase})

	func guide(ascent: _Ascent) -> Variant:
		return (_GapGuide.new(ascent, room, gap) as Variant) if gap < ascent.book.floors else null


# The fewer chances a gap has left to be closed, the likelier the room.
class _GapGuide:
	var room: int
	var gap: int
	# For each node, the longest run without the room that ends there.
	var runs: PackedInt32Array
	# For each floor, how many of those below it offer the room, and how many hold nothing else.
	var offers: PackedInt32Array
	var certainties: PackedInt32Array

	func _init(ascent: _Ascent, p_room: int, p_gap: int) -> void:
		offers = PackedInt32Array([0])
		certainties = PackedInt32Array([0])
		room = p_room
		gap = p_gap
		runs = ascent.new_table()
		var choices: Array = ascent.book.choices
		for floor_: int in range(choices.size()):
			var offer: int = 1 if choices[floor_].find(p_room) >= 0 else 0
			offers.append(offers[floor_] + offer)
			certainties.append(certainties[floor_] + (offer if choices[floor_].size() == 1 else 0))

	func advise(ascent: _Ascent) -> void:
		var run: int = ascent.most_among_parents(runs)
		runs[ascent.node] = run + 1
		var chances: int = chances_above(ascent.floor_, run + 1)
		if chances == 0:
			ascent.odds.demand(room)
		elif chances != _MOST_INT:
			ascent.advice.lift(room, 2, chances * chances)

	func settle(ascent: _Ascent, p_room: int) -> int:
		if p_room == room:
			runs[ascent.node] = 0
		var chances: int = chances_above(ascent.floor_, runs[ascent.node])
		# Never 0: a node with no chance above it was made to hold the room.
		return 0 if chances > 2 else _RoomsPace.strain_of_share(1, 2 * chances)

	# On how many floors a `run` that reaches `floor` can still be ended; `MOST_INT` if it is safe.
	func chances_above(floor_: int, run: int) -> int:
		var end: int = floor_ + 2 + gap - run
		if end >= offers.size():
			return _MOST_INT
		if certainties[end] > certainties[floor_ + 1]:
			return _MOST_INT
		return offers[end] - offers[floor_ + 1]


# --- map/rooms/rules/max-streak ---
# `max_streak`: no route passes more than so many of the room in a row.

class _MaxStreak:
	var room: _Room

	func _init(p_room: _Room) -> void:
		room = p_room

	func field(_book: _Rulebook) -> Array:
		return room.field("maxStreak")

	func check(filling: _Filling, problems: Array) -> void:
		var index: int = room.index
		var name: String = room.name
		var max_streak: int = room.max_streak
		var the_node_row: Dictionary = _Rows_More.longest_row(filling.onward, filling.mark(index))
		var from: int = the_node_row["from"]
		var length: int = the_node_row["length"]
		if length <= max_streak:
			return
		var phrase: Dictionary = _CoreRefusal.say(
			"breaks-max-streak",
			{"from": from, "length": length, "room": name, "most": max_streak}
		)
		problems.append({"code": "max-streak", "phrase": phrase})

	func guide(ascent: _Ascent) -> Variant:
		return _StreakGuide.new(ascent, room)


class _StreakGuide:
	var room: int
	var most: int
	# For each node, the longest streak that ends there.
	var streaks: PackedInt32Array
	# For each floor, how many floors in a row just above it hold only the room.
	var ahead: PackedInt32Array

	func _init(ascent: _Ascent, p_room: _Room) -> void:
		var book: _Rulebook = ascent.book
		room = p_room.index
		most = p_room.max_streak
		streaks = ascent.new_table()
		ahead = _Prelude.ints(book.floors, 0)
		for floor_: int in range(book.floors - 1, 0, -1):
			if book.holds_only(floor_, p_room.index):
				ahead[floor_ - 1] = ahead[floor_] + 1

	func advise(ascent: _Ascent) -> void:
		var streak: int = ascent.most_among_parents(streaks) + 1
		streaks[ascent.node] = streak
		if streak + ahead[ascent.floor_] > most:
			ascent.odds.bar(room)

	func settle(ascent: _Ascent, p_room: int) -> int:
		if p_room != room:
			streaks[ascent.node] = 0
		return 0


# --- map/rooms/rules/min-gap ---
# `min_gap`: on every route, at least so many other nodes lie between two of the room.

class _MinGap:
	var room: _Room
	var gap: int

	func _init(p_room: _Room, p_gap: int) -> void:
		room = p_room
		gap = p_gap

	func field(_book: _Rulebook) -> Array:
		return room.field("minGap")

	func check(filling: _Filling, problems: Array) -> void:
		var floors: PackedInt32Array = filling.graph.list_floors()
		var earlier: PackedInt32Array = filling.list_earlier(filling.mark(room.index))
		for to: int in range(earlier.size()):
			var node: int = earlier[to]
			if node == _NO_NODE or floors[to] - floors[node] > gap:
				continue
			var phrase: Dictionary = _CoreRefusal.say("breaks-min-gap", {"node": node, "to": to, "room": room.name, "gap": gap})
			problems.append({"code": "min-gap", "phrase": phrase})

	# Every route crosses a floor that holds only the room, so the floors near it hold none.
	func prove(_shape: _MapShape, book: _Rulebook) -> _Refusal:
		var index: int = room.index
		var spacing: int = room.spacing
		for floor_: int in range(book.floors):
			if not book.holds_only(floor_, index):
				continue
			var last: int = mini(book.floors - 1, floor_ + spacing)
			for near: int in range(maxi(0, floor_ - spacing), last + 1):
				book.bar(near, index)
		return null

	func guide(ascent: _Ascent) -> Variant:
		return _WaitGuide.new(ascent, room)


class _WaitGuide:
	var room: _Room
	# For each node, the lowest floor on which its routes may meet the room again.
	var waits: PackedInt32Array

	func _init(ascent: _Ascent, p_room: _Room) -> void:
		room = p_room
		waits = ascent.new_table()

	func advise(ascent: _Ascent) -> void:
		var wait: int = ascent.most_among_parents(waits)
		waits[ascent.node] = wait
		if ascent.floor_ < wait:
			ascent.odds.bar(room.index)

	func settle(ascent: _Ascent, p_room: int) -> int:
		if p_room == room.index:
			waits[ascent.node] = ascent.floor_ + room.spacing + 1
		return 0


# --- map/rooms/rules/total-in ---
# `total_in`: as `total`, counting only a span of floors.

# The floors of a span must be able to hold its count.
class _SpanCapacity:
	var room: _Room
	var count: Dictionary

	func _init(p_room: _Room, p_count: Dictionary) -> void:
		room = p_room
		count = p_count

	func prove(shape: _MapShape, book: _Rulebook) -> _Refusal:
		var index: int = room.index
		var name: String = room.name
		var total: _Bounds = room.total
		var per_floor: _Bounds = room.per_floor
		var span: _Bounds = count["span"]
		var bounds: _Bounds = count["bounds"]
		var field: Array = count["field"]
		var least: int = 0
		var most: int = 0
		for floor_: int in range(span.least, span.most + 1):
			if bounds.most == 0:
				book.bar(floor_, index)
			if book.choices[floor_].find(index) < 0:
				continue
			var width: _Bounds = shape.width_of(floor_)
			var is_forced: bool = book.holds_only(floor_, index)
			if is_forced:
				least += width.least
			most += width.most if is_forced or per_floor == null else mini(width.most, per_floor.most)
		var fields: Array = [field]
		if total != null and total.most < bounds.least:
			fields.append(room.field("total"))
			return _Rule_More.clash(
				"map-too-full",
				{"allowed": total.most, "room": name, "least": bounds.least},
				fields
			)
		if bounds.least <= most and bounds.most >= least:
			return null
		var details: Dictionary = {
			"room": name,
			"from": span.least,
			"to": span.most,
			"bounds": bounds.pair(),
			"possible": [least, most],
		}
		if bounds.most < least:
			fields.append(_RoomsBlame_More.forcing_field(book, index))
		elif per_floor != null:
			fields.append(room.field("perFloor"))
		var all: Array = fields if bounds.most < least else fields + _RoomsBlame_More.confining_fields(book, room)
		return _Rule_More.clash("floors-cannot-hold", details, all)


# --- map/options/merge-rooms ---
# Merges the option `rooms` into a preset's, and spells out its short forms.

class _MergeRooms_More:
	# A room's own options replace the preset's, and `null` lifts one.
	static func merge_room(name: String, base: Variant, own: Variant) -> Variant:
		var room: Dictionary = {}
		for entry: Dictionary in _MapOptionsTable.ROOM_OPTIONS["entries"]:
			var value: Variant = _Prelude.field_of(own, entry["name"])
			if value == null:
				value = _Prelude.field_of(base, entry["name"])
			if value == null and entry["name"] == "weight" and name != _BOSS:
				value = entry.get("fallback")
			if value == null or _Prelude.is_null(value):
				continue
			if name == _BOSS and _MergeRooms.BOSS_OPTIONS.find(entry["name"]) < 0:
				var field: Array = ["rooms", name, entry["name"]]
				return _CoreRefusal.invalid("rule-for-boss", {"field": field}, [field])
			if _Prelude.is_number(value) and _MergeRooms.COUNT_OPTIONS.find(entry["name"]) >= 0:
				value = [value, value]
			if entry["name"] == "variants":
				var variants: Variant = _RoomsVariant_More.spell_out_variants(value, ["rooms", name, entry["name"]])
				if variants is _Refusal:
					return variants
				value = variants
			_Prelude.set_entry(room, entry["name"], _KeyOrder_More.in_key_order(value))
		return room


# --- map/options/read-shape ---
# Reads a map's shape, and refuses options that disagree or floors that cannot be linked.

class _ReadShape_More:
	# Walks can make no more nodes on a floor than there are walks, or columns.
	static func within_grid(shape: _MapShape, width: _Bounds) -> _Bounds:
		if not shape.is_grid:
			return width
		return width.and_(_Bounds.new(1, mini(shape.walks, shape.columns)))

	static func refuse_crowded(shape: _MapShape, width: _Bounds, field: Array, reason: String) -> _Refusal:
		var the_bounds: _Bounds = within_grid(shape, width)
		var most: int = the_bounds.most
		if width.least <= most:
			return null
		var scarcer: String = "walks" if shape.walks < shape.columns else "columns"
		return _CoreRefusal.impossible(
			reason,
			{"field": field, "nodes": width.least, "scarcer": scarcer, "most": most},
			[field, [scarcer]]
		)


# --- map/layout/marks ---

# Something drawn: a link, or a disc when `from` and `to` are one node.
class _Mark:
	var from: Dictionary
	var to: Dictionary
	var is_disc: bool
	var left: float
	var right: float
	var top: float
	var bottom: float

	func _init(p_from: Dictionary, p_to: Dictionary, radius: float) -> void:
		from = p_from
		to = p_to
		is_disc = p_from["id"] == p_to["id"]
		left = minf(p_from["x"], p_to["x"]) - radius
		right = maxf(p_from["x"], p_to["x"]) + radius
		top = minf(p_from["y"], p_to["y"]) - radius
		bottom = maxf(p_from["y"], p_to["y"]) + radius

	# Whether the two cross or overlap, with discs of this radius. Those that share a node do not.
	func meets(other: _Mark, radius: float) -> bool:
		if other.left > right or other.right < left:
			return false
		if other.top > bottom or other.bottom < top:
			return false
		if ends_at(other.from) or ends_at(other.to):
			return false
		if not is_disc and not other.is_disc:
			return parts(other) and other.parts(self)
		var the_map_node: Dictionary = from if is_disc else other.from
		var x: float = the_map_node["x"]
		var y: float = the_map_node["y"]
		var rest: _Mark = other if is_disc else self
		var reach: float = 2.0 * radius if rest.is_disc else radius
		return rest.squared_distance_to(x, y) < reach * reach

	func squared_distance_to(x: float, y: float) -> float:
		var dx: float = to["x"] - from["x"]
		var dy: float = to["y"] - from["y"]
		var squared_length: float = dx * dx + dy * dy
		var reach: float = (x - from["x"]) * dx + (y - from["y"]) * dy
		var share: float = 0.0
		if squared_length > 0.0:
			share = maxf(0.0, minf(1.0, reach / squared_length))
		var off_x: float = from["x"] + share * dx - x
		var off_y: float = from["y"] + share * dy - y
		return off_x * off_x + off_y * off_y

	func ends_at(node: Dictionary) -> bool:
		return from["id"] == node["id"] or to["id"] == node["id"]

	# Whether the ends of `other` lie on opposite sides of the line through this link.
	func parts(other: _Mark) -> bool:
		return side_of(other.from) * side_of(other.to) < 0.0

	func side_of(node: Dictionary) -> float:
		return (to["x"] - from["x"]) * (node["y"] - from["y"]) - (to["y"] - from["y"]) * (node["x"] - from["x"])


# --- map/layout/rings ---
# Floors as rings, laid from the middle outwards. Each node goes near the angle of those that it is
# linked to further in, and its ring then widens until an exact test finds the drawing clear.
#
# Links are straight, so they cannot reach far round a ring. A tall map's outer rings therefore open
# into arcs, as do those near a floor of one node, which all its neighbours must see.

const _PI: float = 884279719003555 * 1.0 / (1 << 48)
# A node's share of a ring is at most this angle, and less where its ring is many floors out.
const _WIDEST_SECTOR: float = 884279719003555 * 1.0 / (1 << 49)
const _SECTOR_AT_ONE_FLOOR: float = 4.0
# The arc beside a floor of one node, and what each ring further from it may add.
const _ARC_BESIDE_ONE: float = 2.0
const _ARC_GROWTH: float = 0.8
# How far a node is drawn from its links towards an even spread.
const _EVENNESS: float = 0.3
const _GAP_GROWTH: float = 1.2
const _MOST_WIDENINGS: int = 40
# If a ring finds no room, all begin again with their arcs this much narrower.
const _NARROWING: float = 0.7
const _MOST_NARROWINGS: int = 16
const _LARGEST_RADIUS: float = 1000000000.0


class _LayoutRings_More:
	static func lay_out_rings(scene: _Scene, layout: _MapLayout, random: _Random) -> Variant:
		var openness: float = 1.0
		for _attempt: int in range(_MOST_NARROWINGS):
			var rings: _Rings = _Rings.new(scene, layout, openness, random)
			if rings.lay_all():
				return rings.centred()
			openness *= _NARROWING
		return _CoreRefusal.gave_up("no-rings-found", {}, [["layout", "orientation"]])


class _LayoutRings:
	# For an angle from -π to π, by Taylor's series, since engines differ in their own.
	static func sine(angle: float) -> float:
		var term: float = angle
		var sum: float = angle
		for power: int in range(3, 22, 2):
			term = -term * angle * angle / (power * (power - 1))
			sum += term
		return sum


class _Rings:
	var layout: _MapLayout
	var openness: float
	var random: _Random
	var floor_start: PackedInt32Array
	# Each ring's floor, from the middle outwards.
	var floors: PackedInt32Array
	# The nodes that each node is linked to, on the next ring in and the next ring out.
	var inward: _Neighbours
	var outward: _Neighbours
	var clearance: int
	# For each ring, its least distance from the one within. One item more is for the edge.
	var gaps: PackedInt32Array
	# How far outside its ring a mark may lie, at most.
	var reach: int
	# Until `centred`, the middle is at 0, 0. An angle is 0 on the axis of the arcs.
	var nodes: Array
	var angles: PackedFloat64Array
	# For each ring that has been laid, its radius, and its discs and links inwards.
	var radii: PackedFloat64Array
	var marks: Array

	func _init(scene: _Scene, p_layout: _MapLayout, p_openness: float, p_random: _Random) -> void:
		radii = PackedFloat64Array()
		marks = []
		var floor_start_: PackedInt32Array = scene.floor_start
		var nodes_: Array = scene.nodes
		var up: _Neighbours = _MapGraph_More.links_of(nodes_)
		nodes = nodes_
		layout = p_layout
		openness = p_openness
		random = p_random
		floor_start = floor_start_
		floors = _Order.indexes(floor_start_.size() - 1)
		var is_inward: bool = p_layout.orientation == "inward"
		var down: _Neighbours = up.reversed(nodes_.size())
		if is_inward:
			floors.reverse()
		inward = up if is_inward else down
		outward = down if is_inward else up
		clearance = p_layout.clearance
		gaps = p_layout.floor_spacings.duplicate()
		if is_inward:
			gaps.reverse()
		var widest_gap: int = 0
		for gap: int in gaps:
			widest_gap = maxi(widest_gap, gap)
		reach = widest_gap + p_layout.widest_spacing
		angles = _Prelude.floats(nodes_.size(), 0.0)

	func lay_all() -> bool:
		for ring: int in range(floors.size()):
			if not lay(ring):
				return false
		return true

	func centred() -> Dictionary:
		var reach_: float = 0.0
		for node: Dictionary in nodes:
			reach_ = maxf(reach_, maxf(absf(node["x"]), absf(node["y"])))
		var half: float = reach_ + gaps[floors.size()]
		for node: Dictionary in nodes:
			node["x"] += half
			node["y"] += half
		var node_radius: int = layout.node_radius
		return {"width": 2.0 * half, "height": 2.0 * half, "nodeRadius": float(node_radius)}

	func lay(ring: int) -> bool:
		var floor_: int = floors[ring]
		var first: int = floor_start[floor_]
		var count: int = width_of(ring)
		var inner: float = 0.0 if ring == 0 else radii[ring - 1]
		var is_middle: bool = ring == 0 and count == 1
		turn(ring, first, count, inner + gaps[ring])
		var asides: PackedInt32Array = nudges(count, 0 if is_middle else layout.most_across[floor_])
		var aheads: PackedInt32Array = nudges(count, 0 if is_middle else layout.most_along[floor_])
		var roomy: float = roomy_radius(first, count, layout.node_spacings[floor_])
		var gap: float = 0.0 if is_middle else maxf(float(gaps[ring]), roomy - inner)
		var widening: int = 0
		while widening < _MOST_WIDENINGS and inner + gap < _LARGEST_RADIUS:
			for at: int in range(count):
				put(first + at, inner + gap + aheads[at], asides[at])
			var marks_: Array = marks_of(first, count)
			if are_clear(marks_):
				radii.append(inner + gap)
				marks.append(marks_)
				return true
			gap *= _GAP_GROWTH
			widening += 1
		return false

	func width_of(ring: int) -> int:
		return floor_start[floors[ring] + 1] - floor_start[floors[ring]]

	# Gives a ring's nodes their angles, which rise from left to right.
	func turn(ring: int, first: int, count: int, radius: float) -> void:
		var widest: float = openness * widest_arc(ring)
		var sector: float = minf(_WIDEST_SECTOR, _SECTOR_AT_ONE_FLOOR / sqrt(radius / gaps[ring]))
		var arc: float = minf(widest, openness * sector * count)
		var is_free: bool = ring == 0 or count == 1 or width_of(ring - 1) == 1
		var furthest: float = 0.0
		for at: int in range(count):
			var even: float = arc * (2 * at + 1 - count) / (2 * count)
			var linked: float = even if is_free else linked_angle(first + at, ring - 1)
			angles[first + at] = linked + _EVENNESS * (even - linked)
			furthest = maxf(furthest, absf(angles[first + at]))
		var limit: float = widest * (count - 1) / (2 * count)
		if furthest <= limit:
			return
		for at: int in range(count):
			angles[first + at] *= limit / furthest

	func widest_arc(ring: int) -> float:
		var arc: float = 2.0 * _PI
		for other: int in range(1, floors.size()):
			if width_of(other) > 1:
				continue
			arc = minf(arc, _ARC_BESIDE_ONE + _ARC_GROWTH * (absi(other - ring) - 1))
		return arc

	# The mean of the angles at which a node's links would fan out from the nodes of `inner_ring`.
	func linked_angle(node: int, inner_ring: int) -> float:
		var first: int = floor_start[floors[inner_ring]]
		var last: int = first + width_of(inner_ring) - 1
		var others: PackedInt32Array = inward.of(node)
		var sum: float = 0.0
		for other: int in others:
			var fan: PackedInt32Array = outward.of(other)
			var side: float = float(2 * fan.find(node) + 1 - fan.size()) / fan.size()
			var is_left_gap: bool = other == last or side < 0.0 and other > first
			var space: float = angles[other] - angles[other - 1] if is_left_gap else angles[other + 1] - angles[other]
			sum += angles[other] + side * space / 2.0
		return sum / others.size()

	# The least radius at which a ring's places are `spacing` apart.
	func roomy_radius(first: int, count: int, spacing: int) -> float:
		var narrowest: float = _PI
		for node: int in range(first + 1, first + count):
			narrowest = minf(narrowest, angles[node] - angles[node - 1])
		return spacing / (2.0 * _LayoutRings.sine(narrowest / 2.0))

	func nudges(count: int, most: int) -> PackedInt32Array:
		var drawn: PackedInt32Array = PackedInt32Array()
		for _at: int in range(count):
			drawn.append(random.between(0 - most, most))
		return drawn

	# The axis of the arcs points the way that makes a run go up the picture.
	func put(id: int, radius: float, aside: int) -> void:
		var across: float = _LayoutRings.sine(angles[id])
		var along: float = _LayoutRings.sine(_PI / 2.0 - absf(angles[id]))
		var y: int = _Prelude.round_half_up(radius * along - aside * across)
		nodes[id]["x"] = float(_Prelude.round_half_up(radius * across + aside * along))
		nodes[id]["y"] = float(y) if layout.orientation == "inward" else float(0 - y)

	func marks_of(first: int, count: int) -> Array:
		var marks_: Array = []
		for id: int in range(first, first + count):
			marks_.append(_Mark.new(nodes[id], nodes[id], float(clearance)))
			for other: int in inward.of(id):
				marks_.append(_Mark.new(nodes[id], nodes[other], 0.0))
		return marks_

	# Whether a ring's marks are clear of each other, and of every ring that they reach in to.
	func are_clear(p_marks: Array) -> bool:
		for mark: _Mark in p_marks:
			if meets_any(mark, p_marks):
				return false
			var nearest: float = sqrt(mark.squared_distance_to(0.0, 0.0))
			for ring: int in range(radii.size() - 1, -1, -1):
				if radii[ring] + float(reach) < nearest:
					break
				if meets_any(mark, marks[ring]):
					return false
		return true

	func meets_any(mark: _Mark, others: Array) -> bool:
		for other: _Mark in others:
			if mark.meets(other, float(clearance)):
				return true
		return false


# --- map/options/planner ---

class _OptionsPlanner_More:
	# Makes every check that needs no map, and draws from the ranges.
	static func plan_map(given: Variant) -> Variant:
		var options: Variant = _MapOptionsPlan.read_map_options(given)
		if options is _Refusal:
			return options
		var planner: _Planner = _Planner.new(options)
		return planner.plan_for(_Seed.resolve_seed(options.value("seed")))


# --- map/search/steered-linker ---
# Draws links that keep the two-pass method's rules and the wishes of the guides.
#
# Read from left to right, the links between two floors are a path: each link shares its lower node
# with the one before (a fork), or its upper node (a merge), or neither (a break). The paths that
# are allowed are weighed from the far end, and one is drawn by weight. Drawing until the wishes
# happened to hold would take exponentially long on wide floors.

const _BREAK: int = 0
const _FORK: int = 1
const _MERGE: int = 2
const _STEPS: int = 3


class _SearchSteeredLinker:
	# What a node's leeway multiplies its odds of a fork by. With none, it has no choice.
	static var URGES: PackedFloat64Array = PackedFloat64Array([1.0, 3.0, 1.5])


class _SteeredLinker:
	var ascent: _Ascent
	var wishes: _LinkWishes
	var random: _Random
	var fork_odds: float
	# For each link, and each step that may have led to it, the weight of the paths onward. A link's
	# upper node is counted from the right, so the weights serve every try at a floor, of any width.
	var paths: PackedFloat64Array
	# The weight of the paths onward by each step, from the link that was last weighed.
	var odds: PackedFloat64Array
	var floor_: int
	# How many of the floor's nodes `paths` holds.
	var weighed: int

	func _init(
		p_ascent: _Ascent,
		p_wishes: _LinkWishes,
		branching: float,
		p_random: _Random
	) -> void:
		odds = _Prelude.floats(_STEPS, 0.0)
		floor_ = 0
		weighed = 0
		ascent = p_ascent
		wishes = p_wishes
		random = p_random
		# It gives about as many links as the two passes would.
		var root: float = (1.0 + branching) / 2.0
		fork_odds = root * root * root
		paths = _Prelude.floats(p_ascent.stride * p_ascent.stride * _STEPS, 0.0)

	func link(p_floor: int) -> bool:
		# The floor below stays as it is until the climb goes to another.
		if p_floor != floor_:
			weighed = 0
		floor_ = p_floor
		if not _Linker.draw_floor(ascent, p_floor, random):
			return true
		var lower: int = ascent.widths[p_floor - 1]
		var upper: int = ascent.widths[p_floor]
		for rest: int in range(weighed, upper):
			for from: int in range(lower - 1, -1, -1):
				var at: int = (rest * ascent.stride + from) * _STEPS
				for step: int in range(_STEPS):
					paths[at + step] = weigh(from, rest, step)
		weighed = maxi(weighed, upper)
		# Work decides levels, so it is counted as if each try were weighed afresh.
		ascent.work += lower * upper >> 2
		if paths[(upper - 1) * ascent.stride * _STEPS + _BREAK] == 0.0:
			return false
		draw_path(lower, upper)
		return true

	# Fills `odds` for a link to which `step` has led, and gives their sum.
	#
	# @param from The rank of its lower node.
	# @param rest How many nodes lie to the right of its upper one.
	func weigh(from: int, rest: int, step: int) -> float:
		var floor_2: int = floor_
		var stride: int = ascent.stride
		var widths: PackedInt32Array = ascent.widths
		var node: int = (floor_2 - 1) * stride + from
		var leeway: int = wishes.leeway[node]
		var may_leave: bool = step == _FORK or leeway > 0
		var has_lower: bool = from + 1 < widths[floor_2 - 1]
		var has_upper: bool = rest > 0
		if not has_lower and not has_upper:
			return 1.0 if may_leave else 0.0
		var at: int = (rest * stride + from) * _STEPS
		var next: int = at - stride * _STEPS
		var urge: float = _SearchSteeredLinker.URGES[leeway] if leeway < _SearchSteeredLinker.URGES.size() else 1.0
		var may_merge: bool = has_lower and step != _MERGE and wishes.apart_from[node + 1] != node
		odds[_BREAK] = paths[next + _STEPS + _BREAK] if may_leave and has_lower and has_upper else 0.0
		odds[_FORK] = fork_odds * urge * paths[next + _FORK] if has_upper and step != _FORK else 0.0
		odds[_MERGE] = paths[at + _STEPS + _MERGE] if may_leave and may_merge else 0.0
		return odds[_BREAK] + odds[_FORK] + odds[_MERGE]

	func draw_path(lower: int, upper: int) -> void:
		var first_parents: PackedInt32Array = ascent.first_parents
		var last_parents: PackedInt32Array = ascent.last_parents
		var stride: int = ascent.stride
		var first: int = floor_ * stride
		var from: int = 0
		var to: int = 0
		var step: int = _BREAK
		while true:
			if step != _MERGE:
				first_parents[first + to] = first - stride + from
			last_parents[first + to] = first - stride + from
			if from == lower - 1 and to == upper - 1:
				return
			var lot: float = weigh(from, upper - 1 - to, step) * random.fraction()
			if lot < odds[_BREAK]:
				step = _BREAK
			else:
				step = _FORK if lot < odds[_BREAK] + odds[_FORK] else _MERGE
			if step != _FORK:
				from += 1
			if step != _MERGE:
				to += 1


# --- map/search/walk-mender ---
# Mends the step that the walks have drawn, until it keeps the wishes of the guides: one walk at a
# time steps elsewhere, and stays there unless that is worse.
#
# A walk that is alone cannot fork, so it must also stay near enough to meet another in time.

const _MOVES_PER_WALK: int = 4
# The cost of a wish that is broken, and of a lone walk that has no floor to spare.
const _BROKEN: int = 16
const _TIGHT: int = 1


class _WalkMender:
	var ascent: _Ascent
	var wishes: _LinkWishes
	var random: _Random
	# For each column of the floor in hand: the walks that arrive, their first node, and its leeway.
	var arrivals: PackedInt32Array
	var first_from: PackedInt32Array
	var leeway: PackedInt32Array

	func _init(p_ascent: _Ascent, p_wishes: _LinkWishes, p_random: _Random) -> void:
		var columns: int = p_ascent.shape.columns
		ascent = p_ascent
		wishes = p_wishes
		random = p_random
		arrivals = _Prelude.ints(columns, 0)
		first_from = _Prelude.ints(columns, 0)
		leeway = _Prelude.ints(columns, 0)

	# @param places For each walk from the left, the node that it leaves.
	# @param ends The column that each steps to, which this changes.
	func mend(floor_: int, places: PackedInt32Array, ends: PackedInt32Array) -> void:
		var cost: int = cost_of(floor_, places, ends)
		var move: int = 0
		while cost > 0 and move < _MOVES_PER_WALK * ends.size():
			var walk: int = random.below(ends.size())
			var was: int = ends[walk]
			var left: int = ascent.columns[places[walk]] - 1
			var to: int = left + (was - left + 1 + random.below(2)) % 3
			if to < 0 or to >= arrivals.size():
				move += 1
				continue
			ends[walk] = to
			var moved: int = cost_of(floor_, places, ends)
			if moved <= cost:
				cost = moved
			else:
				ends[walk] = was
			ascent.work += 1 + (ends.size() >> 3)
			move += 1

	# `MOST_INT` if two steps cross.
	func cost_of(floor_: int, places: PackedInt32Array, ends: PackedInt32Array) -> int:
		arrivals.fill(0)
		leeway.fill(wishes.fresh_leeway[floor_])
		var cost: int = 0
		var reached: int = 0
		var walk: int = 0
		while walk < ends.size():
			var node: int = places[walk]
			var leftmost: int = _MOST_INT
			var rightmost: int = 0
			while walk < ends.size() and places[walk] == node:
				var to: int = ends[walk]
				if arrivals[to] == 0:
					first_from[to] = node
				elif wishes.apart_from[node] >= first_from[to]:
					cost += _BROKEN
				arrivals[to] += 1
				leftmost = mini(leftmost, to)
				rightmost = maxi(rightmost, to)
				walk += 1
			if leftmost < reached:
				return _MOST_INT
			reached = rightmost
			if leftmost < rightmost:
				continue
			if wishes.leeway[node] == 0:
				cost += _BROKEN
			leeway[leftmost] = mini(leeway[leftmost], wishes.leeway[node] - 1)
		return cost + cost_of_floor(floor_)

	func cost_of_floor(floor_: int) -> int:
		var cost: int = 0
		var width: int = 0
		for column: int in range(arrivals.size()):
			if arrivals[column] > 0:
				width += 1
			if arrivals[column] != 1 or leeway[column] > arrivals.size():
				continue
			# Two walks that head for each other close two columns a floor.
			var spare: int = leeway[column] - (distance_to_others(column) + 1 >> 1)
			if spare <= 0:
				cost += _TIGHT - _BROKEN * spare
		var the_bounds: _Bounds = ascent.shape.width_of(floor_)
		var least: int = the_bounds.least
		var most: int = the_bounds.most
		return cost + _BROKEN * maxi(0, maxi(least - width, width - most))

	func distance_to_others(column: int) -> int:
		for away: int in range(1, arrivals.size()):
			if column >= away and arrivals[column - away] > 0:
				return away
			if column + away < arrivals.size() and arrivals[column + away] > 0:
				return away
		return 0


# --- map/search/walk-linker ---

# The walk method, with all the walks taking each step together.
class _WalkLinker:
	var ascent: _Ascent
	var random: _Random
	# For each column of the floor in hand: the walks that arrive, and the nodes that they left.
	var arrivals: PackedInt32Array
	var first_from: PackedInt32Array
	var last_from: PackedInt32Array
	# For each walk from the left: the node that it stands on, its aim, and where it steps to.
	var places: PackedInt32Array
	var aims: PackedInt32Array
	var ends: PackedInt32Array
	var mender: _WalkMender

	func _init(p_ascent: _Ascent, p_random: _Random) -> void:
		var walks: int = p_ascent.shape.walks
		var columns: int = p_ascent.shape.columns
		ascent = p_ascent
		random = p_random
		arrivals = _Prelude.ints(columns, 0)
		first_from = _Prelude.ints(columns, 0)
		last_from = _Prelude.ints(columns, 0)
		places = _Prelude.ints(walks, 0)
		aims = _Prelude.ints(walks, 0)
		ends = _Prelude.ints(walks, 0)
		var wishes: _LinkWishes = p_ascent.wishes
		mender = (null as Variant) if wishes == null else _WalkMender.new(p_ascent, wishes, p_random)

	func link(floor_: int) -> bool:
		var shape: _MapShape = ascent.shape
		var widths: PackedInt32Array = ascent.widths
		var allowed: _Bounds = shape.width_of(floor_)
		var wanted: int = random.between(allowed.least, allowed.most) if shape.is_stated[floor_] else 0
		var is_afresh: bool = floor_ == 0 or widths[floor_ - 1] == 1 and shape.is_stated[floor_ - 1]
		arrivals.fill(0)
		if wanted == 1:
			arrivals[arrivals.size() >> 1] = shape.walks
		elif is_afresh:
			scatter(wanted)
		else:
			step(floor_, wanted)

		var node: int = floor_ * ascent.stride
		for column: int in range(arrivals.size()):
			if arrivals[column] == 0:
				continue
			ascent.columns[node] = column
			ascent.crowds[node] = arrivals[column]
			ascent.first_parents[node] = first_from[column]
			ascent.last_parents[node] = last_from[column]
			node += 1
		widths[floor_] = node - floor_ * ascent.stride
		if wanted == 1 or is_afresh:
			_Linker.link_all(ascent, floor_)
		return allowed.holds(widths[floor_])

	# Starts the walks in `wanted` columns, or if that is 0, in two or more.
	func scatter(wanted: int) -> void:
		var walks: int = ascent.shape.walks
		var columns: int = ascent.shape.columns
		var order: PackedInt32Array = _Order.indexes(columns)
		random.shuffle(order)
		var distinct: int = mini(2, columns) if wanted == 0 else wanted
		for walk: int in range(walks):
			var place: int = walk if walk < distinct else random.below(columns if wanted == 0 else wanted)
			arrivals[order[place]] += 1

	func step(floor_: int, wanted: int) -> void:
		var first: int = (floor_ - 1) * ascent.stride
		var count: int = 0
		var node: int = first
		while node < first + ascent.widths[floor_ - 1]:
			var walk: int = 0
			while walk < ascent.crowds[node]:
				places[count + walk] = node
				walk += 1
			count += ascent.crowds[node]
			node += 1
		var slack: int = aim(floor_, wanted)
		# Of two steps that would cross, the first is taken, so a coin decides which side goes first.
		var is_from_right: bool = random.heads()
		for turn: int in range(count):
			var walk: int = count - 1 - turn if is_from_right else turn
			var node_2: int = places[walk]
			var column: int = ascent.columns[node_2]
			var is_left_open: bool = column > 0 and (arrivals[column] == 0 or first_from[column] >= node_2)
			var is_right_open: bool = column + 1 < arrivals.size() and (arrivals[column] == 0 or last_from[column] <= node_2)
			var least: int = column - 1 if is_left_open else column
			var most: int = column + 1 if is_right_open else column
			if slack != _MOST_INT:
				least = mini(most, maxi(least, aims[walk] - slack))
				most = maxi(least, mini(most, aims[walk] + slack))
			ends[walk] = random.between(least, most)
			arrive(node_2, ends[walk])
		if mender == null:
			return
		mender.mend(floor_, places, ends)
		arrivals.fill(0)
		for walk: int in range(count):
			arrive(places[walk], ends[walk])

	func arrive(node: int, column: int) -> void:
		first_from[column] = node if arrivals[column] == 0 else mini(first_from[column], node)
		last_from[column] = node if arrivals[column] == 0 else maxi(last_from[column], node)
		arrivals[column] += 1

	# Shares the walks out among the nodes of the next floor whose width is stated. Returns how far
	# from its aim each may still be on `floor`, or `MOST_INT` if they may go where they like.
	func aim(floor_: int, wanted: int) -> int:
		var shape: _MapShape = ascent.shape
		var walks: int = shape.walks
		var columns: int = shape.columns
		var ahead: int = 0
		while ahead < columns and floor_ + ahead < shape.floors and not shape.is_stated[floor_ + ahead]:
			ahead += 1
		if ahead == columns or floor_ + ahead == shape.floors:
			return _MOST_INT
		var the_bounds: _Bounds = shape.width_of(floor_ + ahead)
		var least: int = the_bounds.least
		var most: int = the_bounds.most
		var groups: int = wanted if ahead == 0 else random.between(least, most)
		if groups == 1:
			return _MOST_INT
		var column: int = -1
		for group: int in range(groups):
			var from: int = group * walks / groups
			var end: int = (group + 1) * walks / groups
			var twice: int = ascent.columns[places[from]] + ascent.columns[places[end - 1]]
			var middle: int = twice + random.below(2) >> 1
			column = mini(maxi(middle, column + 1), columns - groups + group)
			for walk: int in range(from, end):
				aims[walk] = column
		return ahead


# --- map/search/colouring ---
# Gives each node of a room its variant. Under `variant_gap`, two of its nodes are rivals if links
# lead from one to the other within the gap, and rivals must differ: it is the colouring of a graph.
# For a unique variant, every node is a rival.
#
# A sweep draws each node's variant again, by weight, among those that fewest of its rivals hold.
# That mends clashes and makes none, so it also shuffles a colouring that is already sound.

const _NO_VARIANT: int = -1
const _COLOURING_ROUNDS: int = 20
const _MENDING_SWEEPS: int = 4
const _SHUFFLING_SWEEPS: int = 3
# Caps the nodes looked at, which only a long gap on a large map comes near.
const _COLOURING_MOST_WORK: int = 100000000


class _SearchColouring:
	# How a colouring begins: by weight, with a variant for each floor in turn, or first come.
	static var OPENINGS: Array = ["weight", "rotation", "first"]


class _SearchColouring_More:
	# Each node's variant or "", all past the exact check; or no list, if no room has variants.
	static func choose_variants(filling: _Filling, seed_: String) -> Variant:
		var held: Array = []
		var varied: Array = filling.book.rooms_with_variants()
		if varied.size() == 0:
			return held
		for _node: int in range(filling.rooms.size()):
			held.append("")
		for room: _Room in varied:
			# A stream for each room, so that one's variants leave another's alone.
			var colouring: _Colouring = _Colouring.new(filling, room, _Random.new(seed_, "variants/%s" % [room.name]))
			if not colouring.find():
				return refuse_gap(room)
			colouring.write_to(held)
		var problems: Array = []
		_Variants_More.check_variants(filling, held, problems)
		if problems.size() > 0:
			return _CoreRefusal.gave_up("no-map-found", {"fields": [["rooms"]]}, [["rooms"]])
		return held

	# The first variant with so many clashes. One that is unique is kept for when no other will do.
	static func first_variant(variants: Array, clashes: PackedInt32Array, count: int) -> int:
		for variant: int in range(variants.size()):
			if clashes[variant] == count and not variants[variant].is_unique:
				return variant
		return clashes.find(count)

	static func refuse_gap(room: _Room) -> _Refusal:
		var variants: Array = room.field("variants")
		if room.variant_gap == 0:
			return _CoreRefusal.gave_up("no-uniques-found", {"variants": variants}, [variants])
		var fields: Array = [room.field("variantGap"), variants]
		return _CoreRefusal.gave_up("no-variants-found", {"gap": fields[0], "variants": variants}, fields)


class _Colouring:
	var graph: _Graph
	var down: _Neighbours
	var room: _Room
	var random: _Random
	# The room's nodes, from the bottom up.
	var nodes: PackedInt32Array
	# For each node of the map: its floor, and the index of its variant or `NO_VARIANT`.
	var floors: PackedInt32Array
	var chosen: PackedInt32Array
	# For each variant, how many rivals of the node in hand hold it.
	var clashes: PackedInt32Array
	# For each variant, how many nodes hold it.
	var uses: PackedInt32Array
	# The order in which `nodes` draw by weight.
	var order: PackedInt32Array
	var work: int

	func _init(filling: _Filling, p_room: _Room, p_random: _Random) -> void:
		nodes = PackedInt32Array()
		work = 0
		var graph_: _Graph = filling.graph
		var rooms: PackedInt32Array = filling.rooms
		graph = graph_
		down = graph_.up.reversed(rooms.size())
		room = p_room
		random = p_random
		var index: int = filling.names.find(p_room.name)
		var node: int = 0
		while node < rooms.size():
			if rooms[node] == index:
				nodes.append(node)
			node += 1
		floors = graph_.list_floors()
		chosen = _Prelude.ints(rooms.size(), _NO_VARIANT)
		clashes = _Prelude.ints(p_room.variants.size(), 0)
		uses = _Prelude.ints(p_room.variants.size(), 0)
		order = _Order.indexes(nodes.size())
		var has_unique: bool = false
		for variant: _Variant in p_room.variants:
			has_unique = has_unique or variant.is_unique
		# From the bottom up, the lowest floors would take every unique variant.
		if has_unique:
			p_random.shuffle(order)

	func find() -> bool:
		for _round: int in range(_COLOURING_ROUNDS):
			for opening: String in _SearchColouring.OPENINGS:
				chosen.fill(_NO_VARIANT)
				uses.fill(0)
				var is_sound: bool = sweep(opening)
				var sweep_: int = 0
				while not is_sound and sweep_ < _MENDING_SWEEPS:
					is_sound = sweep("weight")
					sweep_ += 1
				if not is_sound:
					continue
				var sweep_2: int = 0
				while opening != "weight" and sweep_2 < _SHUFFLING_SWEEPS:
					sweep("weight")
					sweep_2 += 1
				return true
		return false

	func write_to(held: Array) -> void:
		for node: int in nodes:
			held[node] = room.variants[chosen[node]].name

	# Whether every node got a variant that no rival holds.
	func sweep(manner: String) -> bool:
		var variants: Array = room.variants
		# For each variant, the last floor whose turn it was. With more variants than the gap is long,
		# taking turns cannot fail.
		var turns: PackedInt32Array = _Prelude.ints(variants.size(), _NO_VARIANT)
		var is_sound: bool = true
		for turn: int in range(nodes.size()):
			if work > _COLOURING_MOST_WORK:
				return false
			var at: int = order[turn] if manner == "weight" else turn
			if chosen[nodes[at]] != _NO_VARIANT:
				uses[chosen[nodes[at]]] -= 1
			var floor_: int = floors[nodes[at]]
			clashes.fill(0)
			count_rivals(nodes[at], down)
			count_rivals(nodes[at], graph.up)
			var fewest: int = _MOST_INT
			for variant: int in range(variants.size()):
				if variants[variant].is_unique:
					clashes[variant] += uses[variant]
				if not variants[variant].may_be_on(floor_):
					clashes[variant] = _MOST_INT
				fewest = mini(fewest, clashes[variant])
			work += variants.size()
			var chosen_: int = _SearchColouring_More.first_variant(variants, clashes, fewest)
			if manner == "weight":
				chosen_ = draw_among(fewest)
			elif manner == "rotation":
				chosen_ = take_turn(turns, floor_, fewest)
			chosen[nodes[at]] = chosen_
			uses[chosen_] += 1
			if fewest > 0:
				is_sound = false
		return is_sound

	# Links never cross, so the nodes that `node` reaches on each floor are a run.
	func count_rivals(node: int, beyond: _Neighbours) -> void:
		var start: PackedInt32Array = beyond.start
		var nodes_: PackedInt32Array = beyond.nodes
		var first: int = node
		var last: int = node
		var step: int = 0
		while step < room.variant_gap and start[first] < start[first + 1]:
			first = nodes_[start[first]]
			last = nodes_[start[last + 1] - 1]
			for rival: int in range(first, last + 1):
				if chosen[rival] != _NO_VARIANT:
					clashes[chosen[rival]] += 1
			work += last - first + 1
			step += 1

	func draw_among(fewest: int) -> int:
		var variants: Array = room.variants
		var total: float = 0.0
		for variant: int in range(variants.size()):
			if clashes[variant] == fewest:
				total += variants[variant].weight
		var lot: float = random.fraction() * total
		var passed: float = 0.0
		for variant: int in range(variants.size()):
			if clashes[variant] != fewest:
				continue
			passed += variants[variant].weight
			if lot < passed:
				return variant
		return clashes.find(fewest)

	# The variant whose turn `floor` is, or else the one that has waited longest for a turn.
	func take_turn(turns: PackedInt32Array, floor_: int, fewest: int) -> int:
		var next: int = clashes.find(fewest)
		for variant: int in range(next, turns.size()):
			if clashes[variant] != fewest:
				continue
			if turns[variant] == floor_:
				return variant
			if turns[variant] < turns[next]:
				next = variant
		turns[next] = floor_
		return next


# --- map/search/variants-fit ---
# Keeps a room off the nodes for which no variant would be left. It hands variants out first come,
# first served, as one opening of the colouring does, which therefore cannot fail on such a map.

class _VariantsFit:
	var room: _Room

	func _init(p_room: _Room) -> void:
		room = p_room

	func field(_book: _Rulebook) -> Array:
		return room.field("variants")

	# The colouring is the judge.
	func check(_filling: _Filling, _problems: Array) -> void:
		pass

	func guide(ascent: _Ascent) -> Variant:
		return _VariantGuide.new(ascent, room)


class _VariantGuide:
	var room: _Room
	# For each node, the index of its variant, or `NO_VARIANT`.
	var chosen: PackedInt32Array
	# For each variant, the last node that was given it, which the search may have left since.
	var holders: PackedInt32Array
	# For each variant, 1 if the node in hand may not have it.
	var clashes: PackedInt32Array

	func _init(ascent: _Ascent, p_room: _Room) -> void:
		room = p_room
		chosen = ascent.new_table()
		chosen.fill(_NO_VARIANT)
		holders = _Prelude.ints(p_room.variants.size(), 0)
		clashes = _Prelude.ints(p_room.variants.size(), 0)

	func advise(ascent: _Ascent) -> void:
		var variants: Array = room.variants
		var variant_gap: int = room.variant_gap
		var index: int = room.index
		chosen[ascent.node] = _NO_VARIANT
		if not ascent.odds.is_open(index):
			return
		for variant: int in range(variants.size()):
			var is_spent: bool = variants[variant].is_unique and is_held(ascent, variant)
			clashes[variant] = 1 if is_spent or not variants[variant].may_be_on(ascent.floor_) else 0
		var looks: int = variants.size()
		var first: int = ascent.node
		var last: int = ascent.node
		for _step: int in range(mini(variant_gap, ascent.floor_)):
			first = ascent.first_parents[first]
			last = ascent.last_parents[last]
			for rival: int in range(first, last + 1):
				if chosen[rival] != _NO_VARIANT:
					clashes[chosen[rival]] = 1
			looks += last - first + 1
		ascent.work += looks >> 4
		chosen[ascent.node] = _SearchColouring_More.first_variant(variants, clashes, 0)
		if chosen[ascent.node] == _NO_VARIANT:
			ascent.odds.bar(index)

	func settle(ascent: _Ascent, p_room: int) -> int:
		var node: int = ascent.node
		if p_room == room.index:
			holders[chosen[node]] = node
		else:
			chosen[node] = _NO_VARIANT
		return 0

	func is_held(ascent: _Ascent, variant: int) -> bool:
		var stride: int = ascent.stride
		var holder: int = holders[variant]
		if holder >= ascent.node or chosen[holder] != variant:
			return false
		return holder % stride < ascent.widths[holder / stride]


# --- map/search/implied ---
# Rules that follow from those stated, and by which a search that has failed finds its way.

class _Implied_More:
	static func list_implied_rules(book: _Rulebook) -> Array:
		var rules: Array = []
		for room: _Room in book.rooms:
			add_key_rule(rules, book, room)
			add_gap_rule(rules, book, room)
		for room: _Room in book.rooms_with_variants():
			if room.index != _NO_ROOM:
				add_variant_rules(rules, book, room)
		return rules

	# Where every route must meet a room, every route must find its key below.
	static func add_key_rule(rules: Array, book: _Rulebook, room: _Room) -> void:
		if room.after == _NO_ROOM:
			return
		var latest: int = _RulesAfter_More.latest_first_floor(_RoomFloors.new(book, room.index))
		if latest < 1 or latest >= book.floors:
			return
		var span: _Bounds = _Bounds.new(0, latest - 1)
		var bounds: _Bounds = _Bounds.new(1, book.floors)
		rules.append(
			_RouteCount.new(
				room.after,
				{"span": span, "bounds": bounds, "field": room.field("after")},
				false
			)
		)

	# With `min_gap` above `max_gap`, a route's first of the room is its last, so it must not come early.
	static func add_gap_rule(rules: Array, book: _Rulebook, room: _Room) -> void:
		var max_gap: Variant = room.max_gap
		if max_gap == null or room.spacing <= max_gap or max_gap >= book.floors - 1:
			return
		var span: _Bounds = _Bounds.new(0, book.floors - 2 - max_gap)
		var bounds: _Bounds = _Bounds.new(0, 0)
		rules.append(
			_RouteCount.new(
				room.index,
				{"span": span, "bounds": bounds, "field": room.field("minGap")},
				false
			)
		)

	static func add_variant_rules(rules: Array, book: _Rulebook, room: _Room) -> void:
		var one_of_each: Dictionary = {
			"span": book.all_floors(),
			"bounds": _Bounds.new(0, room.variants.size()),
			"field": room.field("variants"),
		}
		if _Variants_More.has_only_uniques(room):
			rules.append(_NodeCount.new(room.index, one_of_each, "total"))
		if room.variant_gap >= book.floors - 1:
			rules.append(_RouteCount.new(room.index, one_of_each, true))
		rules.append(_VariantsFit.new(room))


# --- map/search/trials ---

# All the trials together take about as much work as the climb that failed.
const _FEWEST_TRIALS: int = 20


# Finds the options that really bind by trying to do without them.
class _Trials:
	var plan: _MapPlan
	var random: _Random
	var budget: int

	func _init(p_plan: _MapPlan, seed_: String, p_budget: int) -> void:
		plan = p_plan
		random = _Random.new(seed_, "trials")
		budget = p_budget / maxi(_FEWEST_TRIALS, p_plan.set_.rules.size())

	# Each option whose loosening alone gives a map, or failing that, some that do so together.
	func find_binding() -> Array:
		var shape: _MapShape = plan.shape
		var set_: _RuleSet = plan.set_
		var book: _Rulebook = set_.book
		var rules: Array = set_.rules
		var fields: Array = []
		var is_tangled: bool = shape.branching > _USUAL_BRANCHING
		if is_tangled and succeeds(rules, _USUAL_BRANCHING):
			fields.append(["branching"])
		# The first rule is placement, which no climb can do without.
		var at: int = 1
		while at < rules.size():
			var before: Array = rules.slice(0, at)
			var others: Array = before + rules.slice(at + 1)
			if succeeds(others, shape.branching):
				fields.append(rules[at].field(book))
			at += 1
		if fields.size() > 0:
			return fields

		if not succeeds([], shape.branching):
			return [["widthAt"]]
		var kept: Array = []
		for rule: RefCounted in rules:
			kept.append(rule)
			if succeeds(kept, shape.branching):
				continue
			kept.pop_back()
			fields.append(rule.field(book))
		if is_tangled:
			fields.append(["branching"])
		return fields if fields.size() > 0 else [["rooms"]]

	func succeeds(rules: Array, branching: float) -> bool:
		var climb: _Climb = _Climb.new(plan, rules, branching, random)
		return climb.reach_top(budget)


# --- map/search/search ---
# The search for a map: a climb, and then variants for the rooms that it found.
#
# Nearly every request ends there. But rules that most seeds meet must not fail for a few, so where
# that fails, the search goes on in rounds: with fresh streams, with the rules that follow from those
# stated, with fewer links, and with the other heights and starts that the options allow.

class _MapSearchSearch_More:
	static func keeps_rules(rules: Array, filling: _Filling) -> bool:
		var problems: Array = []
		for rule: RefCounted in rules:
			rule.check(filling, problems)
		return problems.size() == 0


# --- map/generate ---

class _MapGenerate_More:
	# Gives the nodes their variants and their data, of which each has a copy of its own.
	static func furnish(found: _Find) -> void:
		var variants: Array = found.variants
		var scene: _Scene = found.scene
		var book: _Rulebook = found.plan.set_.book
		for node: Dictionary in scene.nodes:
			var index: int = book.names.find(node["room"])
			var room: _Room = (book.rooms[index] as Variant) if index >= 0 else book.boss
			if room == null:
				continue
			var data: _Stencil = room.data
			for variant: _Variant in room.variants:
				if variant.name != variants[node["id"]]:
					continue
				node["variant"] = variant.name
				data = variant.data
			if data.value != null:
				node["data"] = data.copy()
