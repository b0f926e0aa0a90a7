# Generated from Pathloom's src/kernel by `npm run runtimes`: do not edit. MIT licence.
@warning_ignore_start("integer_division", "return_value_discarded")
@warning_ignore_start("unsafe_call_argument", "unsafe_method_access", "unsafe_property_access")

const _MOST_INT: int = preload("prelude.gd")._MOST_INT
const _Prelude = preload("prelude.gd")._Prelude
const _CoreRefusal = preload("core.gd")._CoreRefusal
const _Refusal = preload("core.gd")._Refusal
const _Random = preload("core.gd")._Random
const _Order = preload("core.gd")._Order
const _Glimpse = preload("core.gd")._Glimpse
const _MOST_FLOORS: int = preload("core.gd")._MOST_FLOORS
const _MOST_FLOOR_WIDTH: int = preload("core.gd")._MOST_FLOOR_WIDTH
const _MOST_ROOM_TYPES: int = preload("core.gd")._MOST_ROOM_TYPES
const _Schema = preload("core.gd")._Schema
const _Suggest = preload("core.gd")._Suggest
const _Check = preload("core.gd")._Check
const _DATA_ENTRY: Dictionary = preload("core.gd")._DATA_ENTRY
const _CoreOptions = preload("core.gd")._CoreOptions
const _Options = preload("core.gd")._Options
const _GENERATOR_ENTRY: Dictionary = preload("core.gd")._GENERATOR_ENTRY
const _Generator = preload("core.gd")._Generator
const _Seed = preload("core.gd")._Seed
const _Quote = preload("core.gd")._Quote


# --- map/layout/options ---

const _LAYOUT_OPTIONS: Dictionary = {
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
			"name": "orientation",
			"schema": {
				"kind": "choice",
				"least": 0.0,
				"most": 0.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"names": ["up", "down", "left", "right", "inward", "outward"],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"fallback": "up",
			"help": "the way that a run travels across the picture",
		},
		{
			"name": "floorSpacing",
			"schema": {
				"kind": "whole",
				"least": 1.0,
				"most": 10000.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"fallback": 80,
			"help": "the least pixels between floors",
		},
		{
			"name": "nodeSpacing",
			"schema": {
				"kind": "whole",
				"least": 1.0,
				"most": 10000.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"fallback": 80,
			"help": "the least pixels between a floor's nodes",
		},
		{
			"name": "jitterAcross",
			"schema": {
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
			},
			"isRequired": false,
			"fallback": 15,
			"help": "the most pixels that a node is nudged sideways",
		},
		{
			"name": "jitterAlong",
			"schema": {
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
			},
			"isRequired": false,
			"fallback": 20,
			"help": "the most pixels that a node is nudged off its floor",
		},
		{
			"name": "nodeRadius",
			"schema": {
				"kind": "whole",
				"least": 1.0,
				"most": 10000.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"fallback": 14,
			"help": "the radius of a node's disc in pixels",
		},
	],
	"wanted": "",
}
const _LAYOUT_OPTION: Dictionary = {
	"name": "layout",
	"schema": _LAYOUT_OPTIONS,
	"isRequired": false,
	"help": "where the nodes are drawn, in pixels",
}


class _LayoutOptions:
	static func read_layout(options: _Options) -> Dictionary:
		var layout: _Options = options.within("layout", _LAYOUT_OPTIONS)
		return {
			"orientation": layout.text("orientation"),
			"floorSpacing": layout.whole("floorSpacing"),
			"nodeSpacing": layout.whole("nodeSpacing"),
			"jitterAcross": layout.whole("jitterAcross"),
			"jitterAlong": layout.whole("jitterAlong"),
			"nodeRadius": layout.whole("nodeRadius"),
		}

	static func copy_of_layout(layout: Dictionary) -> Dictionary:
		var orientation: String = layout["orientation"]
		var floor_spacing: int = layout["floorSpacing"]
		var node_spacing: int = layout["nodeSpacing"]
		var jitter_across: int = layout["jitterAcross"]
		var jitter_along: int = layout["jitterAlong"]
		var node_radius: int = layout["nodeRadius"]
		return {
			"orientation": orientation,
			"floorSpacing": floor_spacing,
			"nodeSpacing": node_spacing,
			"jitterAcross": jitter_across,
			"jitterAlong": jitter_along,
			"nodeRadius": node_radius,
		}

	## Whether floors are rings, with the boss or the start in the middle.
	static func is_ringed(layout: Dictionary) -> bool:
		return layout["orientation"] == "inward" or layout["orientation"] == "outward"


# --- map/link/graph ---

class _LinkGraph:
	## A list of zeros for each node or floor, to which the boss's item can be added without moving it.
	static func ints_before_boss(count: int) -> PackedInt32Array:
		var items: PackedInt32Array = _Prelude.ints(count + 1, 0)
		items.resize(items.size() - 1)
		return items

	## A graph to add floors to.
	static func empty_graph() -> _Graph:
		return _Graph.new(
			PackedInt32Array([0]),
			PackedInt32Array(),
			_Neighbours.new(PackedInt32Array([0]), PackedInt32Array())
		)


## Each node's neighbours in one direction: `nodes[start[node]]` up to `nodes[start[node + 1]]`.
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

	## The same links, seen from their other ends, which are `count` nodes.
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


## A map's nodes and links, as the algorithms see them. Nodes are numbered floor by floor.
class _Graph:
	## The first node of each floor, and at the end the number of nodes.
	var floor_start: PackedInt32Array
	## Each node's column.
	var columns: PackedInt32Array
	## The nodes that each node leads to.
	var up: _Neighbours

	func _init(
		p_floor_start: PackedInt32Array,
		p_columns: PackedInt32Array,
		p_up: _Neighbours
	) -> void:
		floor_start = p_floor_start
		columns = p_columns
		up = p_up

	## Gives the top floor's nodes, which lead nowhere, their place in `up`.
	func close_top() -> void:
		var start: PackedInt32Array = up.start
		var nodes: PackedInt32Array = up.nodes
		while start.size() <= columns.size():
			start.append(nodes.size())

	## Adds a floor with one node, which every node of the top floor leads to.
	func add_boss(column: int) -> void:
		var boss: int = columns.size()
		for node: int in range(floor_start[floor_start.size() - 2], boss):
			up.nodes.append(boss)
			up.start[node + 1] = up.nodes.size()
		columns.append(column)
		floor_start.append(columns.size())
		close_top()


# --- map/options/forms ---
# The forms that several options share, and how each is read once it has been checked.

const _FORMS_MINUS: int = 45
const _FORMS_ZERO: int = 48


class _Forms:
	## `[least, most]`, or one number that is both.
	static func bounds_of(checked: Variant) -> _Bounds:
		if not (typeof(checked) >= TYPE_ARRAY):
			return _Bounds.new(_Prelude.as_int(checked), _Prelude.as_int(checked))
		var pair: Array = _Prelude.as_list(checked)
		return _Bounds.new(_Prelude.as_int(pair[0]), _Prelude.as_int(pair[1]))

	## Refuses `[3, 2]`, which a schema lets through because JSON Schema cannot state the order.
	static func refuse_disorder(checked: Variant, field: Array) -> _Refusal:
		if not (typeof(checked) >= TYPE_ARRAY):
			return null
		var pair: Array = _Prelude.as_list(checked)
		if float(pair[0]) <= float(pair[1]):
			return null
		return _CoreRefusal.invalid(
			"bounds-reversed",
			_Prelude.present({"field": field, "got": _Glimpse.glimpse(checked)}),
			[field]
		)

	## A negative floor counts from the top.
	static func from_bottom(floor_: int, floors: int) -> int:
		return floor_ + floors if floor_ < 0 else floor_

	## The number that a key spells in its one plain way. Any that no map could have stays too far.
	static func read_floor_key(key: String) -> Variant:
		var units: PackedInt32Array = _Prelude.units_of(key)
		var first: int = 1 if units.size() > 0 and units[0] == _FORMS_MINUS else 0
		if first == units.size() or units[first] == _FORMS_ZERO and units.size() > 1:
			return null
		var size: int = 0
		for at: int in range(first, units.size()):
			var digit: int = units[at] - _FORMS_ZERO
			if digit < 0 or digit > 9:
				return null
			size = mini(10 * size + digit, _MOST_FLOORS + 1)
		return size if first == 0 else -size

	## Refuses the key that ends `field`, which is not the `wanted` kind of name.
	static func refuse_key(field: Array, wanted: String) -> _Refusal:
		var got: Variant = _Glimpse.glimpse(field[field.size() - 1])
		return _CoreRefusal.invalid(
			"must-be",
			_Prelude.present({"field": field, "wanted": _CoreRefusal.say(wanted, {}), "got": got}),
			[field]
		)


## The least and the most, both included.
class _Bounds:
	var least: int
	var most: int

	func _init(p_least: int, p_most: int) -> void:
		least = p_least
		most = p_most

	func holds(count: int) -> bool:
		return count >= least and count <= most

	## What lies within both. It is empty if its least is above its most.
	func and_(other: _Bounds) -> _Bounds:
		return _Bounds.new(maxi(least, other.least), mini(most, other.most))

	## As an option or a message writes them.
	func pair() -> PackedInt32Array:
		return PackedInt32Array([least, most])


# --- map/records ---
# The records of a stored map.

## The room of the node above the top floor.
const _BOSS: String = "boss"


class _Records:
	## The floor on which routes end: the boss's, if there is one.
	static func last_floor(map: Dictionary) -> int:
		var floors: int = map["floors"]
		var nodes: Array = map["nodes"]
		return floors if nodes[nodes.size() - 1]["floor"] == floors else floors - 1


# --- map/rooms/variant ---

## One encounter, event or boss that a room's nodes may hold.
class _Variant:
	var name: String
	var weight: float
	var floors: _Bounds

	func _init(p_name: String, options: _Options, p_floors: int) -> void:
		name = p_name
		weight = options.number("weight")
		floors = _Bounds.new(
			_Forms.from_bottom(options.whole("minFloor"), p_floors) if options.has("minFloor") else 0,
			_Forms.from_bottom(options.whole("maxFloor"), p_floors) if options.has("maxFloor") else _MOST_FLOORS
		)

	func may_be_on(floor_: int) -> bool:
		return weight > 0.0 and floors.holds(floor_)


# --- map/rooms/rulebook ---
# The room rules of one map. Here and in the algorithms, a room is its index in order of name.

const _NO_ROOM: int = -1
const _NO_POOL: int = -1


## One room's rules, with its floors counted from the bottom.
class _Room:
	var name: String
	## For planning alone: the map then records these very values, and its caller may change them.
	var options: _Options
	var weight: float
	var min_floor: int
	var max_floor: int
	var may_repeat: bool
	var total: _Bounds
	var per_route: _Bounds
	var max_gap: Variant
	## The rest are generator 2's, and each is read by its rule's module.
	var per_floor: _Bounds
	var per_route_in: Array
	## `some_route`: its `at_most` and its `at_least`.
	var safe_route: int
	var greedy_route: int
	var not_after: PackedInt32Array
	var after: int
	var variants: Array
	var variant_gap: int

	func _init(p_name: String, p_options: _Options, floors: int) -> void:
		per_floor = null
		per_route_in = []
		safe_route = _MOST_INT
		greedy_route = 0
		not_after = PackedInt32Array()
		after = _NO_ROOM
		variants = []
		variant_gap = 0
		name = p_name
		options = p_options
		weight = p_options.number("weight")
		min_floor = _Forms.from_bottom(p_options.whole("minFloor"), floors) if p_options.has("minFloor") else 0
		max_floor = _Forms.from_bottom(p_options.whole("maxFloor"), floors) if p_options.has("maxFloor") else _MOST_FLOORS
		may_repeat = p_options.flag("repeat")
		total = (_Forms.bounds_of(p_options.value("total")) as Variant) if p_options.has("total") else null
		per_route = (_Forms.bounds_of(p_options.value("perRoute")) as Variant) if p_options.has("perRoute") else null
		max_gap = (p_options.whole("maxGap") as Variant) if p_options.has("maxGap") else null

	## The keys that lead to one of the room's options.
	func field(option: String) -> Array:
		return ["rooms", name, option]

	## How many `per_route_in` alone makes a route pass on the floors of `within`, from `floor` up.
	func owed_on(floor_: int, within: _Bounds) -> int:
		var from: int = maxi(floor_, within.least)
		var most: int = 0
		for count: Dictionary in per_route_in:
			var span: _Bounds = count["span"]
			var bounds: _Bounds = count["bounds"]
			if span.least >= from and span.most <= within.most:
				most = maxi(most, bounds.least)
		return most


class _Rulebook:
	var generator: int
	var floors: int
	## Without the boss, which is outside all rules.
	var names: Array
	var rooms: Array
	## Each floor's room, or `NO_ROOM`.
	var fixed: PackedInt32Array
	var has_distinct_forks: bool
	## The boss, if the options speak of it. Only its variants count.
	var boss: _Room
	var pools: Array
	## Each floor's place in `pools`, if it has one.
	var pool_index: PackedInt32Array
	## For each floor, the rooms that it can hold whatever the links are. Planning lists them.
	var choices: Array
	## Each fixed floor's number, as the user or the preset wrote it.
	var fixed_as: PackedInt32Array
	## The option `rooms` with the preset merged in.
	var merged: Dictionary

	func _init(p_generator: int, p_floors: int, p_names: Array, p_merged: Dictionary) -> void:
		rooms = []
		has_distinct_forks = false
		boss = null
		pools = []
		choices = []
		floors = p_floors
		generator = p_generator
		names = p_names
		pool_index = _Prelude.ints(p_floors, _NO_POOL)
		fixed = _Prelude.ints(p_floors, _NO_ROOM)
		fixed_as = _Prelude.ints(p_floors, 0)
		merged = p_merged

	func all_floors() -> _Bounds:
		return _Bounds.new(0, floors - 1)

	## The room that the option at `field` names.
	func find_room(name: String, field: Array) -> Variant:
		var room: int = names.find(name)
		if room >= 0:
			return room
		var advice: Dictionary = _Suggest.suggest(name, names)
		return _CoreRefusal.invalid(
			"no-such-room",
			_Prelude.present({"field": field, "room": _Glimpse.glimpse(name), "advice": advice}),
			[field]
		)

	func pool_on(floor_: int) -> Variant:
		var index: int = pool_index[floor_]
		return (null as Variant) if index == _NO_POOL else pools[index]

	func weight_on(floor_: int, room: int) -> float:
		var index: int = pool_index[floor_]
		return rooms[room].weight if index == _NO_POOL else pools[index]["weights"][room]

	func rooms_with_variants() -> Array:
		var boss_: _Room = boss
		var varied: Array = []
		for room: _Room in rooms:
			if room.variants.size() > 0:
				varied.append(room)
		if boss_ != null and boss_.variants.size() > 0:
			varied.append(boss_)
		return varied

	## The option that says which rooms `floor` is offered.
	func choice_field(floor_: int) -> Array:
		if fixed[floor_] != _NO_ROOM:
			return fixed_field(floor_)
		var pool: Variant = pool_on(floor_)
		return ["rooms"] if pool == null else pool["field"]

	## Fixes a floor, which may be counted from the top, or frees it with `NO_ROOM`.
	func fix(written: int, room: int) -> void:
		var floor_: int = _Forms.from_bottom(written, floors)
		fixed[floor_] = room
		fixed_as[floor_] = written

	## The option that fixes `floor`.
	func fixed_field(floor_: int) -> Array:
		return ["fixed", str(fixed_as[floor_])]

	## Writes the rules as options that need no preset.
	func record(recorded: Dictionary) -> void:
		var fixed_: Dictionary = {}
		for floor_: int in range(floors):
			var room: int = fixed[floor_]
			if room != _NO_ROOM:
				_Prelude.set_entry(fixed_, str(fixed_as[floor_]), names[room])
		_Prelude.set_entry(recorded, "rooms", merged)
		_Prelude.set_entry(recorded, "fixed", fixed_)
		_Prelude.set_entry(recorded, "distinctForks", has_distinct_forks)


# --- map/rooms/filling ---

## A map's links and rooms, as the rules judge them, whether it was generated or made by hand.
class _Filling:
	var book: _Rulebook
	var graph: _Graph
	## Each node's room, as an index into `names`.
	var rooms: PackedInt32Array
	## Those of the book, and after them any others that a stored map holds, such as the boss.
	var names: Array
	## The links that lie on routes, and the nodes at which routes begin. A dead end is on none.
	var onward: _Neighbours
	var starts: PackedInt32Array

	func _init(p_book: _Rulebook, p_graph: _Graph, p_rooms: PackedInt32Array) -> void:
		book = p_book
		graph = p_graph
		rooms = p_rooms
		names = p_book.names
		onward = p_graph.up
		starts = _Order.indexes(p_graph.floor_start[1])

	func add_boss(column: int) -> void:
		graph.add_boss(column)
		rooms.append(names.size())
		var names_: Array = names.duplicate()
		names_.append(_BOSS)
		names = names_

	## For each node, 1 if it holds `room`, and otherwise 0.
	func mark(room: int) -> PackedInt32Array:
		var holds: PackedInt32Array = _Prelude.ints(rooms.size(), 0)
		for node: int in range(rooms.size()):
			if rooms[node] == room:
				holds[node] = 1
		return holds

	func count_of(room: int) -> int:
		var count: int = 0
		for held: int in rooms:
			if held == room:
				count += 1
		return count


# --- map/options/presets ---
# Ready-made rules. Their floors and counts are written for 15 floors, and scale to any height.

const _PRESET_NAMES: Array = ["standard", "balanced", "bare", "risky"]
const _USUAL_FLOORS: int = 15
const _BARE_FLOORS: int = 8


class _Presets:
	static func preset_floors(options: _Options) -> int:
		return _BARE_FLOORS if options.text("preset") == "bare" else options.whole("floors")

	static func preset_has_boss(options: _Options) -> bool:
		return options.text("preset") != "bare" and options.flag("boss")

	## Rooms that are given with no preset named are all the rules.
	static func preset_rules(options: _Options, floors: int, generator: int) -> Dictionary:
		if options.has("rooms") and not options.has("preset"):
			return plain_rules({})
		var preset: String = options.text("preset")
		if preset != "bare":
			return dungeon_rules(preset, floors, generator)
		var monster: Dictionary = {"weight": 1}
		return plain_rules({"monster": monster})

	## `standard`, and the presets that add to it.
	static func dungeon_rules(preset: String, floors: int, generator: int) -> Dictionary:
		var min_floor: int = 5 * floors / _USUAL_FLOORS
		var elite: Dictionary = {"weight": 16, "minFloor": min_floor, "repeat": false}
		var event: Dictionary = {"weight": 22}
		var monster: Dictionary = {"weight": 45}
		var rest: Dictionary = {"weight": 12, "minFloor": min_floor, "repeat": false}
		var shop: Dictionary = {"weight": 5, "repeat": false}
		var treasure: Dictionary = {"weight": 0}
		if preset == "balanced":
			_Prelude.set_entry(elite, "perRoute", scaled_bounds(2, 3, floors))
		if preset == "risky":
			_Prelude.set_entry(elite, "perRoute", scaled_bounds(1, 4, floors))
			var extremes: PackedInt32Array = scaled_bounds(4, 1, floors)
			var some_route: Dictionary = {"atLeast": extremes[0], "atMost": extremes[1]}
			_Prelude.set_entry(elite, "someRoute", some_route)
		if preset != "standard":
			_Prelude.set_entry(rest, "perRoute", scaled_bounds(2, 4, floors))
			_Prelude.set_entry(shop, "perRoute", scaled_bounds(1, 2, floors))
			if generator == 2:
				spread_shops(shop, floors)
		var treasure_floor: int = mini(_Prelude.round_half_up(float(8 * floors) / _USUAL_FLOORS), floors - 2)
		return {
			"rooms": {
				"elite": elite,
				"event": event,
				"monster": monster,
				"rest": rest,
				"shop": shop,
				"treasure": treasure,
			},
			"fixed": [
				{"floor": treasure_floor, "room": "treasure"},
				{"floor": -1, "room": "rest"},
				{"floor": 0, "room": "monster"},
			],
			"isPlain": false,
		}

	## Every route meets a shop once the player has had time to earn some gold.
	static func spread_shops(shop: Dictionary, floors: int) -> void:
		var span: PackedInt32Array = scaled_bounds(6, 13, floors)
		var from: int = span[0]
		var to: int = mini(span[1], floors - 1)
		var per_route_in: Dictionary = {}
		_Prelude.set_entry(per_route_in, "%d..%d" % [from, to], scaled_bounds(1, 8, floors))
		_Prelude.set_entry(shop, "perFloor", [0, 2])
		_Prelude.set_entry(shop, "perRouteIn", per_route_in)

	static func plain_rules(rooms: Dictionary) -> Dictionary:
		return {"rooms": rooms, "fixed": [], "isPlain": true}

	## A minimum rounds down and a maximum up, so that scaling never tightens a rule.
	static func scaled_bounds(least: int, most: int, floors: int) -> PackedInt32Array:
		return PackedInt32Array([least * floors / _USUAL_FLOORS, ceili(float(most * floors) / _USUAL_FLOORS)])


# --- map/options/spans ---
# Options whose keys are floors: `7`, `-1`, or a span such as `8..-2`.

class _Spans:
	## The entries of the option at `within`, in order of key. It may be absent.
	static func read_spans(option: Variant, within: Array, floors: int) -> Variant:
		var entries: Array = []
		if option == null:
			return entries
		for key: String in sorted_names(option):
			var field: Array = within + [key]
			var span: Variant = read_span(field, floors)
			if span is _Refusal:
				return span
			entries.append(
				_Prelude.present({"span": span, "value": _Prelude.get_entry(option, key), "field": field})
			)
		return entries

	static func sorted_names(option: Variant) -> Array:
		var names: Array = _Prelude.names_of(option)
		_Prelude.sort_texts(names)
		return names

	## An option with all its keys in order, so that a map's record does not depend on theirs.
	static func in_key_order(option: Variant) -> Variant:
		if typeof(option) >= TYPE_ARRAY or not (typeof(option) == TYPE_DICTIONARY):
			return option
		var ordered: Dictionary = {}
		for name: String in sorted_names(option):
			_Prelude.set_entry(ordered, name, in_key_order(_Prelude.get_entry(option, name)))
		return ordered

	static func refuse_missing_floor(field: Array, floors: int) -> _Refusal:
		return _CoreRefusal.invalid(
			"no-such-floor",
			{"field": field, "floors": floors, "least": -floors, "most": floors - 1},
			[field]
		)

	static func read_span(field: Array, floors: int) -> Variant:
		var ends: Array = _Prelude.split_text(field[field.size() - 1], "..")
		var first: Variant = _Forms.read_floor_key(ends[0])
		var last: Variant = _Forms.read_floor_key(ends[ends.size() - 1])
		if ends.size() > 2 or first == null or last == null:
			return _Forms.refuse_key(field, "a-span")
		var from: int = _Forms.from_bottom(first, floors)
		var to: int = _Forms.from_bottom(last, floors)
		if mini(from, to) < 0 or maxi(from, to) >= floors:
			return refuse_missing_floor(field, floors)
		if from > to:
			return _CoreRefusal.invalid("span-reversed", {"field": field, "from": from, "to": to}, [field])
		return _Bounds.new(from, to)


# --- map/options/shape ---
# The options that decide a map's nodes and links.

const _TWO_PASS_OPTIONS: Array = ["width", "widths", "branching"]
const _WALK_OPTIONS: Array = ["walks", "columns"]


class _Shape:
	## The options that only `method` takes.
	static func options_of_method(method: String) -> Array:
		return _WALK_OPTIONS if method == "walk" else _TWO_PASS_OPTIONS

	## The heights that the options themselves allow, by `floors` or by `widths`.
	static func stated_floors(options: _Options) -> _Bounds:
		if options.has("floors"):
			return _Forms.bounds_of(options.value("floors"))
		return (_Forms.bounds_of(_Prelude.as_list(options.value("widths")).size()) as Variant) if options.has("widths") else null


class _MapShape:
	var floors: int
	var method: String
	var width: _Bounds
	## The number of nodes on each floor, or an empty list if they are to be drawn.
	var widths: PackedInt32Array
	var branching: float
	var walks: int
	var columns: int
	var has_boss: bool
	var starts: Variant
	## For each floor, whether an option gives it a width of its own.
	var is_stated: Array
	## For each floor, the least and the most nodes that the options allow.
	var allowed: Array
	## Generator 2's two-pass method: for each floor, the widths above 1 from which the floors above
	## can be linked. One node can be linked to any floor.
	var linkable: Array
	var options: _Options

	func _init(p_options: _Options, p_floors: int) -> void:
		widths = PackedInt32Array()
		starts = null
		allowed = []
		linkable = []
		options = p_options
		floors = p_floors
		method = p_options.text("method")
		width = _Forms.bounds_of(p_options.value("width"))
		branching = p_options.number("branching")
		walks = p_options.whole("walks")
		columns = p_options.whole("columns")
		has_boss = p_options.flag("boss") if p_options.has("boss") else _Presets.preset_has_boss(p_options)
		if p_options.has("widths"):
			for width_: Variant in _Prelude.as_list(p_options.value("widths")):
				widths.append(_Prelude.as_int(width_))
		var usual: _Bounds = _Bounds.new(1, mini(walks, columns)) if method == "walk" else width
		is_stated = _Prelude.flags(p_floors, false)
		for _floor: int in range(p_floors):
			allowed.append(usual)

	func width_of(floor_: int) -> _Bounds:
		return allowed[floor_]

	## Gives a floor a width of its own.
	func state(floor_: int, p_width: _Bounds) -> void:
		allowed[floor_] = p_width
		is_stated[floor_] = true

	## The option that decides how wide `floor` is.
	func width_field(floor_: int) -> Array:
		if widths.size() > 0:
			return ["widths"]
		if floor_ == 0 and options.has("starts"):
			return ["starts"]
		if is_stated[floor_]:
			return ["widthAt"]
		return ["walks" if method == "walk" else "width"]

	## Generator 2's two-pass method: a width for `floor`, above one of `lower` nodes or none.
	func draw_width(floor_: int, lower: int, random: _Random) -> int:
		var linkable_: _Bounds = linkable[floor_]
		var least: int = maxi(linkable_.least, lower + 1 >> 1)
		var most: int = mini(linkable_.most, 2 * lower) if lower > 1 else linkable_.most
		# A floor that came to one node by chance is no choke point: the next widens as any other.
		if lower == 1 and not is_stated[floor_ - 1]:
			most = mini(most, least)
		if least > most:
			return 1
		var may_be_one: bool = allowed[floor_].least == 1 and (lower <= 2 or is_stated[floor_])
		if not may_be_one:
			return least if least == most else random.between(least, most)
		var width_: int = random.between(least - 1, most)
		return 1 if width_ < least else width_

	## How many nodes may stand side by side. The picture allows for them all, whatever the seed.
	func slots() -> int:
		if method == "walk":
			return columns
		var widest: int = width.most if widths.size() == 0 else 0
		for width_: _Bounds in allowed:
			widest = maxi(widest, width_.most)
		return widest

	## Writes the shape as options, with every default filled in.
	func record(recorded: Dictionary) -> void:
		var starts_: Variant = starts
		_Prelude.set_entry(recorded, "floors", floors)
		_Prelude.set_entry(recorded, "method", method)
		if method == "walk":
			_Prelude.set_entry(recorded, "walks", walks)
			_Prelude.set_entry(recorded, "columns", columns)
		else:
			if widths.size() == 0:
				_Prelude.set_entry(recorded, "width", width.pair())
			else:
				_Prelude.set_entry(recorded, "widths", widths)
			_Prelude.set_entry(recorded, "branching", branching)
		if starts_ != null:
			_Prelude.set_entry(recorded, "starts", starts_)
		if options.has("widthAt"):
			_Prelude.set_entry(recorded, "widthAt", _Spans.in_key_order(options.value("widthAt")))
		_Prelude.set_entry(recorded, "boss", has_boss)


# --- map/rooms/ascent ---
# A map that generator 2 is building from the bottom up, as the rules see it and steer it.

## The odds of all a floor's rooms together, by their weights alone.
const _ALL_ODDS: int = 1048576
## No rule makes a room more than this many times as likely as all the others.
const _STRONGEST_LIFT: int = 16
## The strain of a node past which its rule cannot be kept.
const _DEAD_END: int = 1000000000


class _RoomsAscent:
	## In two steps of 1,024, so that no product passes 32 bits.
	static func odds_of(wanted: int, against: int) -> int:
		if wanted >= _STRONGEST_LIFT * against:
			return _STRONGEST_LIFT * _ALL_ODDS
		return maxi(1, 1024 * wanted / against * 1024)


## Each floor has `stride` places, so a node is `floor * stride + rank`.
class _Ascent:
	var shape: _MapShape
	var book: _Rulebook
	var stride: int
	var widths: PackedInt32Array
	var rooms: PackedInt32Array
	var columns: PackedInt32Array
	## Links never cross, so a node's parents are a run of nodes. On floor 0 the run is empty.
	var first_parents: PackedInt32Array
	var last_parents: PackedInt32Array
	## With the walk method, how many walks pass each node.
	var crowds: PackedInt32Array
	## For each floor, a number drawn with it, by which guides break ties.
	var lots: PackedInt32Array
	## For each room, those that no link may lead to from it.
	var barred_after: Array
	## The node in hand.
	var floor_: int
	var rank: int
	var node: int
	var first_parent: int
	var last_parent: int
	## For each room at that node: whether it is barred, and the least and the most odds it gets.
	var is_barred: Array
	var lifts: PackedInt32Array
	var caps: PackedInt32Array
	## For each room, how many more a route may pass above that node, as guides have settled it.
	var headroom: PackedInt32Array
	## For each room, how many more the whole map may have.
	var stock: PackedInt32Array

	func _init(p_shape: _MapShape, p_book: _Rulebook) -> void:
		barred_after = []
		floor_ = 0
		rank = 0
		node = 0
		first_parent = 0
		last_parent = 0
		shape = p_shape
		book = p_book
		stride = p_shape.slots()
		# One floor more than the map has, in which the search keeps its best try.
		var places: int = (p_book.floors + 1) * stride
		widths = _Prelude.ints(p_book.floors + 1, 0)
		lots = _Prelude.ints(p_book.floors + 1, 0)
		rooms = _Prelude.ints(places, 0)
		columns = _Prelude.ints(places, 0)
		first_parents = _Prelude.ints(places, 0)
		last_parents = _Prelude.ints(places, -1)
		crowds = _Prelude.ints(places, 0)
		var kinds: int = p_book.rooms.size()
		for _room: int in range(kinds):
			barred_after.append(PackedInt32Array())
		is_barred = _Prelude.flags(kinds, false)
		lifts = _Prelude.ints(kinds, 0)
		caps = _Prelude.ints(kinds, 0)
		headroom = _Prelude.ints(kinds, 0)
		stock = _Prelude.ints(kinds, _MOST_INT)

	## A number for each node, for a guide's own use.
	func new_table() -> PackedInt32Array:
		return _Prelude.ints(book.floors * stride, 0)

	## Takes a node in hand, and bars what may not follow its parents.
	func enter(p_floor: int, p_rank: int) -> void:
		var node_: int = p_floor * stride + p_rank
		floor_ = p_floor
		rank = p_rank
		node = node_
		first_parent = first_parents[node_]
		last_parent = last_parents[node_]
		for room: int in range(caps.size()):
			is_barred[room] = false
			lifts[room] = 0
			caps[room] = _ALL_ODDS
			headroom[room] = _MOST_INT
		for parent: int in range(first_parent, last_parent + 1):
			for room: int in barred_after[rooms[parent]]:
				is_barred[room] = true

	## Bars every other room.
	func demand(room: int) -> void:
		for other: int in range(is_barred.size()):
			if other != room:
				is_barred[other] = true

	## Gives the room odds of at least `wanted` to `against`, whatever its weight.
	func lift(room: int, wanted: int, against: int) -> void:
		lifts[room] = maxi(lifts[room], _RoomsAscent.odds_of(wanted, against))

	## Gives the room odds of at most `allowed` to `against`, unless another rule lifts them.
	func cap(room: int, allowed: int, against: int) -> void:
		if allowed < against:
			caps[room] = mini(caps[room], _RoomsAscent.odds_of(allowed, against))

	func copy_floor(from: int, to: int) -> void:
		widths[to] = widths[from]
		lots[to] = lots[from]
		var rank_: int = 0
		while rank_ < widths[from]:
			var source: int = from * stride + rank_
			var copy: int = to * stride + rank_
			rooms[copy] = rooms[source]
			columns[copy] = columns[source]
			first_parents[copy] = first_parents[source]
			last_parents[copy] = last_parents[source]
			crowds[copy] = crowds[source]
			rank_ += 1


# --- map/rooms/rule ---
# What every room rule is made of. Each has a module in `rules/`, whose parts are listed in
# `rule-list.ts`, `contradictions.ts` and `options/table.ts`.

class _Rule:
	## A proof that no map keeps the rules in `fields`, which its sentence lists as the way out.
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


# --- map/rooms/needs ---
# What is known of one room before any link is drawn.

## The floors that offer a room.
class _RoomFloors:
	var book: _Rulebook
	var index: int
	var room: _Room
	## For each floor, whether it may hold the room, and whether it can hold no other.
	var may: Array
	var must: Array
	var forced_floors: int
	## The first and last open floors that offer the room. With none, they lie past the ends.
	var first: int
	var last: int

	func _init(p_book: _Rulebook, p_index: int) -> void:
		may = []
		must = []
		book = p_book
		index = p_index
		room = p_book.rooms[p_index]
		var forced: int = 0
		var first_: int = p_book.floors
		var last_: int = -1
		for floor_: int in range(p_book.floors):
			var offered: PackedInt32Array = p_book.choices[floor_]
			var is_offered: bool = offered.find(p_index) >= 0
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


# --- map/rooms/pace ---
# The pace at which a route should gather a room over a span of floors.
#
# A rule that waited for its last chance would crowd the room into the top floors, and one that took
# its first chance, into the bottom ones. So what is still needed is spread evenly over the chances
# that are left, and a route that falls behind that pace, or runs ahead of it, is under strain.

## Being off pace is measured in such parts of a room.
const _PARTS: int = 16
## Past this many parts, being further off pace is no worse. It keeps sums within an `int`.
const _FARTHEST: int = 128
## A route may be this many parts behind without strain.
const _PACE_GRACE: int = 4
## Where routes meet, the poorest counts, so each must gather faster than it would alone.
const _URGENCY: int = 2
const _FLOORS_PER_SPARE: int = 8


class _RoomsPace:
	## The strain of being `rooms / per` rooms off pace.
	static func strain_of_share(rooms: int, per: int) -> int:
		return 0 if rooms <= 0 else strain_of(_PARTS * mini(rooms, _FARTHEST * per) / per)

	static func strain_of(parts: int) -> int:
		var off: int = mini(parts, _FARTHEST)
		return 0 if off <= 0 else off * off


class _Pace:
	var room: int
	var may_repeat: bool
	## For each floor: 1 if it is in the span and offers the room among others, and otherwise 0.
	var is_open: PackedInt32Array
	## For each floor, how many of the span's floors above it are open, and hold only the room.
	var open: PackedInt32Array
	var forced: PackedInt32Array
	## The most that a route can pass above each floor, if it has another room there.
	var most_after_other: PackedInt32Array
	## The least that every route must pass above each floor.
	var owed: PackedInt32Array
	var all_open: int
	var all_forced: int

	func _init(book: _Rulebook, p_room: int, span: _Bounds) -> void:
		var floors: int = book.floors
		room = p_room
		may_repeat = book.rooms[p_room].may_repeat
		is_open = _Prelude.ints(floors, 0)
		open = _Prelude.ints(floors, 0)
		forced = _Prelude.ints(floors, 0)
		most_after_other = _Prelude.ints(floors, 0)
		owed = _Prelude.ints(floors, 0)
		var open_: int = 0
		var forced_: int = 0
		var after_other: int = 0
		var after_room: int = 0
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
			var passing: int = after_other
			if is_offered:
				after_other = maxi(passing, after_room + 1)
			after_room = after_other if may_repeat else passing
		all_open = open_
		all_forced = forced_

	## Advises an open node, on a route that has passed `count` of the `least` that it needs.
	func urge(ascent: _Ascent, count: int, least: int) -> void:
		var floor_: int = ascent.floor_
		var need: int = least - count - forced[floor_]
		if need <= 0:
			return
		if least - count > most_after_other[floor_]:
			ascent.demand(room)
		var spare: int = open[floor_] + 1 - (need if may_repeat else 2 * need - 1)
		ascent.lift(room, _URGENCY * need, spare)

	## Advises an open node, on a route that has passed `count` of the `most` that it may.
	func restrain(ascent: _Ascent, count: int, most: int) -> void:
		var floor_: int = ascent.floor_
		var allowed: int = most - count - owed[floor_]
		if allowed <= 0:
			ascent.is_barred[room] = true
		# To bring every route what a later span owes it, some have to be given half as many again.
		var free_: int = maxi(0, allowed - (owed[floor_] - forced[floor_] >> 1))
		ascent.cap(room, free_, open[floor_] + 1 - free_)

	## The strain of a route that has passed only `count`, up to a node on `floor`.
	func lag(floor_: int, count: int, least: int) -> int:
		var need: int = least - count
		if need <= forced[floor_]:
			return 0
		if need > most_after_other[floor_]:
			return _DEAD_END
		# The pace aims to be done a little early, since the last chances cannot all be taken.
		var margin: int = 1 + all_open / _FLOORS_PER_SPARE
		var left: int = maxi(0, open[floor_] - margin)
		var all: int = maxi(1, all_open - margin)
		var due: int = _PARTS * (least - all_forced) * left / all
		return _RoomsPace.strain_of(_PARTS * (need - forced[floor_]) - due - _PACE_GRACE)

	## The strain of a route that has passed as many as `count`.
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

## A shortage is far harder to make up for than being off pace.
const _SHORTAGE_WEIGHT: int = 16


## How many of a room the poorest and the richest route have passed, up to each node.
class _RouteCounts:
	var poorest: PackedInt32Array
	var richest: PackedInt32Array

	func _init(ascent: _Ascent) -> void:
		poorest = ascent.new_table()
		richest = ascent.new_table()

	## Gives `node` the counts of the routes that arrive from the parents `first` to `last`.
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


## Keeps every route's count of a room on a span of floors within bounds.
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
		var headroom: PackedInt32Array = ascent.headroom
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

	## The strain of a floor whose nodes need more of the room between them than the map may still
	## have. Only links that bring the needy together can make up for that.
	func shortage(ascent: _Ascent) -> int:
		var floor_: int = ascent.floor_
		var node: int = ascent.node
		var rank: int = ascent.rank
		if rank + 1 < ascent.widths[floor_]:
			return 0
		var short: int = -ascent.stock[room]
		for other: int in range(node - rank, node + 1):
			short += maxi(0, least - counts.poorest[other])
		return _SHORTAGE_WEIGHT * _RoomsPace.strain_of_share(short, 1)


# --- map/rooms/rules/after ---
# `after`: every route to this room has passed another, its key, before.

## A route that is late with its key is under strain, but it is for the room's rules to end it.
const _KEYLESS_STRAIN: int = 512
const _AFTER_OPTION: Dictionary = {
	"name": "after",
	"schema": {
		"kind": "text",
		"least": 1.0,
		"most": 100.0,
		"isLimit": false,
		"isNullable": true,
		"isSkippable": false,
		"names": [],
		"parts": [],
		"entries": [],
		"wanted": "a-room-name",
	},
	"isRequired": false,
	"help": "every route to this room has passed that one before",
}


class _RulesAfter:
	static func read_after(book: _Rulebook, room: _Room) -> _Refusal:
		if not room.options.has("after"):
			return null
		var key: Variant = book.find_room(room.options.text("after"), room.field("after"))
		if key is _Refusal:
			return key
		room.after = key
		return null

	## The highest floor on which a route may first meet the room, or `floors` if it need never.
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

	## A room cannot be on a floor unless its key can be on a lower one.
	static func bar_before_keys(book: _Rulebook) -> _Refusal:
		var rooms: Array = book.rooms
		var choices: Array = book.choices
		var is_below: Array = _Prelude.flags(rooms.size(), false)
		for floor_: int in range(book.floors):
			var kept: PackedInt32Array = PackedInt32Array()
			for room: int in choices[floor_]:
				if rooms[room].after == _NO_ROOM or is_below[rooms[room].after]:
					kept.append(room)
			if kept.size() == 0:
				var fields: Array = []
				for room: int in choices[floor_]:
					fields.append(rooms[room].field("after"))
				fields.append(book.choice_field(floor_))
				return _Rule.clash("floor-before-key", {"floor": floor_}, fields)
			choices[floor_] = kept
			for room: int in kept:
				is_below[room] = true
		return null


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


## Bars the room where the key may be missing, and brings the key in time where the room is due.
class _KeyGuide:
	var room: int
	var key: int
	var keys: _RouteCounts
	var pace: _Pace
	## Whether every route needs the room.
	var is_for_all: bool
	## The floor below which keys are wanted.
	var due: int

	func _init(ascent: _Ascent, p_room: int) -> void:
		var book: _Rulebook = ascent.book
		var floors: _RoomFloors = _RoomFloors.new(book, p_room)
		var after: int = floors.room.after
		var latest: int = _RulesAfter.latest_first_floor(floors)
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
		var is_wanted: bool = ascent.lifts[room] > 0
		if keys.poorest[node] > 0:
			if is_wanted and not is_for_all:
				ascent.lift(room, 1, 1)
			return
		ascent.is_barred[room] = true
		if is_for_all:
			ascent.lift(key, 3, maxi(1, 2 * (due - floor_ - 1)))
		elif is_wanted:
			ascent.lift(key, 1, maxi(2, due - floor_))

	func settle(ascent: _Ascent, p_room: int) -> int:
		var floor_: int = ascent.floor_
		var node: int = ascent.node
		var poorest: PackedInt32Array = keys.poorest
		if p_room == key:
			poorest[node] += 1
		if not is_for_all:
			return 0
		return mini(_KEYLESS_STRAIN, pace.lag(floor_, poorest[node], 1))


# --- map/rooms/rules/distinct-forks ---
# `distinct_forks`: off the fixed floors, the nodes that one node leads to hold different rooms. In
# generator 2 a floor of one node is let off, as it leads to all of the next.

const _DISTINCT_FORKS_OPTION: Dictionary = {
	"name": "distinctForks",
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
	"help": "give the nodes of a fork different rooms",
}


class _RulesDistinctForks:
	## A floor that is wider than the one below is the far end of a fork, and needs two rooms.
	static func refuse_alike_forks(shape: _MapShape, book: _Rulebook) -> _Refusal:
		if not book.has_distinct_forks:
			return null
		for floor_: int in range(1, book.floors):
			var offered: PackedInt32Array = book.choices[floor_]
			if offered.size() > 1 or book.fixed[floor_] != _NO_ROOM:
				continue
			if shape.width_of(floor_).least <= shape.width_of(floor_ - 1).most:
				continue
			if book.generator == 2 and shape.width_of(floor_ - 1).least == 1:
				continue
			var room: String = book.names[offered[0]]
			return _Rule.clash(
				"fork-into-one-room",
				{"floor": floor_, "room": room},
				[["distinctForks"], book.choice_field(floor_)]
			)
		return null


class _DistinctForks:
	func field(_book: _Rulebook) -> Array:
		return ["distinctForks"]

	func check(filling: _Filling, problems: Array) -> void:
		var book: _Rulebook = filling.book
		var graph: _Graph = filling.graph
		var rooms: PackedInt32Array = filling.rooms
		var names: Array = filling.names
		var start: PackedInt32Array = graph.up.start
		var nodes: PackedInt32Array = graph.up.nodes
		for floor_: int in range(1, book.floors):
			var is_below_one: bool = graph.floor_start[floor_] - graph.floor_start[floor_ - 1] == 1
			if book.fixed[floor_] != _NO_ROOM or is_below_one and book.generator == 2:
				continue
			var end: int = graph.floor_start[floor_]
			for node: int in range(graph.floor_start[floor_ - 1], end):
				var first_link: int = start[node]
				var end_link: int = start[node + 1]
				for link: int in range(first_link + 1, end_link):
					var to: int = nodes[link]
					var room: int = rooms[to]
					var first: int = first_link
					while first < link and rooms[nodes[first]] != room:
						first += 1
					if first == link:
						continue
					var twin: int = nodes[first]
					var phrase: Dictionary = _CoreRefusal.say(
						"breaks-distinct-forks",
						{"node": node, "twin": twin, "to": to, "room": names[room]}
					)
					problems.append({"code": "distinct-forks", "phrase": phrase})

	func guide(_ascent: _Ascent) -> Variant:
		return self

	func advise(ascent: _Ascent) -> void:
		var book: _Rulebook = ascent.book
		var floor_: int = ascent.floor_
		var node: int = ascent.node
		var last_parents: PackedInt32Array = ascent.last_parents
		if floor_ == 0 or book.fixed[floor_] != _NO_ROOM:
			return
		# A floor that came to one node by chance keeps the rule if it can.
		var is_choke: bool = ascent.shape.is_stated[floor_ - 1] or book.choices[floor_].size() < ascent.widths[floor_]
		if ascent.widths[floor_ - 1] == 1 and is_choke:
			return
		var first: int = node - ascent.rank
		var twin: int = node - 1
		while twin >= first and last_parents[twin] >= ascent.first_parent:
			ascent.is_barred[ascent.rooms[twin]] = true
			twin -= 1

	func settle(_ascent: _Ascent, _room: int) -> int:
		return 0


# --- map/routes/tally ---
# The dynamic programme over routes. Routes are exponentially many, but what the poorest and the
# richest of them hold beyond a node depends only on that node's neighbours.

class _RoutesTally:
	## The leftmost of the nodes that have gathered most, if `sign` is 1, or least, if it is -1.
	static func best_of(nodes: PackedInt32Array, gathered: PackedInt32Array, sign_: int) -> int:
		var best: int = nodes[0]
		for node: int in nodes:
			var lead: int = sign_ * (gathered[node] - gathered[best])
			if lead > 0 or lead == 0 and node < best:
				best = node
		return best

	## The longest run beyond `node` of nodes whose value is 0, from its neighbours' own `gaps`.
	static func gap_beyond(
		gaps: PackedInt32Array,
		beyond: _Neighbours,
		values: PackedInt32Array,
		node: int
	) -> int:
		var start: PackedInt32Array = beyond.start
		var nodes: PackedInt32Array = beyond.nodes
		var longest: int = 0
		for link: int in range(start[node], start[node + 1]):
			var other: int = nodes[link]
			if values[other] == 0 and gaps[other] >= longest:
				longest = gaps[other] + 1
		return longest


class _RouteTally:
	var onward: _Neighbours
	var starts: PackedInt32Array
	## For each node, the least and the most that a route gathers from it to the top.
	var least: PackedInt32Array
	var most: PackedInt32Array

	## @param starts The nodes at which routes begin. There must be one.
	func _init(p_onward: _Neighbours, p_starts: PackedInt32Array) -> void:
		onward = p_onward
		starts = p_starts
		least = _Prelude.ints(p_onward.start.size() - 1, 0)
		most = _Prelude.ints(p_onward.start.size() - 1, 0)

	## The least and the most that a route gathers, where a node is worth `values[node]`, 0 or more.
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
			least[_RoutesTally.best_of(starts, least, -1)],
			most[_RoutesTally.best_of(starts, most, 1)]
		)

	## A route that gathered the least at the last count: the leftmost, if several did.
	func poorest() -> PackedInt32Array:
		return trace(least, -1)

	func richest() -> PackedInt32Array:
		return trace(most, 1)

	func trace(gathered: PackedInt32Array, sign_: int) -> PackedInt32Array:
		var route: PackedInt32Array = PackedInt32Array()
		var choices: PackedInt32Array = starts
		while choices.size() > 0:
			var node: int = _RoutesTally.best_of(choices, gathered, sign_)
			route.append(node)
			choices = onward.of(node)
		return route


# --- map/rooms/rules/placement ---
# Which floors a room may be on: `weight`, `min_floor`, `max_floor` and `fixed`.

const _WEIGHT_OPTION: Dictionary = {
	"name": "weight",
	"schema": {
		"kind": "number",
		"least": 0.0,
		"most": 1000000000.0,
		"isLimit": false,
		"isNullable": false,
		"isSkippable": false,
		"names": [],
		"parts": [],
		"entries": [],
		"wanted": "",
	},
	"isRequired": false,
	"fallback": 1,
	"help": "relative odds where the rules leave a choice; 0 means only on fixed floors",
}
const _MIN_FLOOR_OPTION: Dictionary = {
	"name": "minFloor",
	"schema": {
		"kind": "whole",
		"least": -500.0,
		"most": 500.0,
		"isLimit": false,
		"isNullable": true,
		"isSkippable": false,
		"names": [],
		"parts": [],
		"entries": [],
		"wanted": "",
	},
	"isRequired": false,
	"help": "the room's lowest floor; a negative one counts from the top",
}
const _MAX_FLOOR_OPTION: Dictionary = {
	"name": "maxFloor",
	"schema": {
		"kind": "whole",
		"least": -500.0,
		"most": 500.0,
		"isLimit": false,
		"isNullable": true,
		"isSkippable": false,
		"names": [],
		"parts": [],
		"entries": [],
		"wanted": "",
	},
	"isRequired": false,
	"help": "the room's highest floor; a negative one counts from the top",
}
const _FIXED_OPTION: Dictionary = {
	"name": "fixed",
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
				"wanted": "a-floor-number",
			},
			{
				"kind": "text",
				"least": 1.0,
				"most": 100.0,
				"isLimit": false,
				"isNullable": true,
				"isSkippable": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "a-room-name",
			},
		],
		"entries": [],
		"wanted": "",
	},
	"isRequired": false,
	"help": "the room of a whole floor; a negative floor counts from the top, and null frees a floor",
}


class _RulesPlacement:
	## The code of the problem with `room` on `floor`, or "" if it may be there.
	static func misplacement(book: _Rulebook, room: int, floor_: int, fixed: int, pool: Variant) -> String:
		if room >= book.rooms.size():
			return "unknown-room"
		var min_floor: int = book.rooms[room].min_floor
		var max_floor: int = book.rooms[room].max_floor
		var weight: float = book.rooms[room].weight
		if fixed != _NO_ROOM and fixed != room:
			return "fixed"
		if fixed == room and book.generator == 2:
			return ""
		if floor_ < min_floor:
			return "min-floor"
		if floor_ > max_floor:
			return "max-floor"
		if fixed == room:
			return ""
		if pool != null:
			return "" if pool["weights"][room] > 0.0 else "pool"
		return "" if weight > 0.0 else "weight"

	## Lists the book's `choices`, unless some floor can hold no room.
	static func list_choices(book: _Rulebook) -> _Refusal:
		var rooms: Array = book.rooms
		var fixed: PackedInt32Array = book.fixed
		for floor_: int in range(book.floors):
			var allowed: PackedInt32Array = PackedInt32Array()
			for room: int in range(rooms.size()):
				var is_offered: bool = book.weight_on(floor_, room) > 0.0 if fixed[floor_] == _NO_ROOM else room == fixed[floor_]
				if is_offered and barring_option(book, room, floor_) == "":
					allowed.append(room)
			if allowed.size() == 0:
				return refuse_empty_floor(book, floor_)
			book.choices.append(allowed)
		return null

	## The options that keep `room` off some floors, for a refusal about too little space.
	static func confining_fields(book: _Rulebook, room: _Room) -> Array:
		var fields: Array = []
		if room.weight == 0.0:
			fields.append(room.field("weight"))
		if not room.may_repeat:
			fields.append(room.field("repeat"))
		if room.min_floor > 0:
			fields.append(room.field("minFloor"))
		if room.max_floor < book.floors - 1:
			fields.append(room.field("maxFloor"))
		if allows_none(room.total):
			fields.append(room.field("total"))
		if allows_none(room.per_route):
			fields.append(room.field("perRoute"))
		if allows_none(room.per_floor):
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

	## Why some floors can hold only `room`: they are fixed, or no other room is allowed there.
	static func forcing_field(book: _Rulebook, room: int) -> Array:
		if book.fixed.find(room) >= 0:
			return ["fixed"]
		return ["pools" if book.pools.size() > 0 else "rooms"]

	## The option that keeps `room` off a floor that is not fixed.
	static func barring_field(book: _Rulebook, room: int, floor_: int) -> Array:
		var pool: Variant = book.pool_on(floor_)
		if pool != null and pool["weights"][room] == 0.0:
			return pool["field"]
		var option: String = barring_option(book, room, floor_)
		if option != "":
			return book.rooms[room].field(option)
		return book.rooms[room].field("weight") if book.weight_on(floor_, room) == 0.0 else ["rooms"]

	static func allows_none(count: _Bounds) -> bool:
		return count != null and count.most == 0

	## The room's option that keeps it off `floor`, or "".
	static func barring_option(book: _Rulebook, index: int, floor_: int) -> String:
		var room: _Room = book.rooms[index]
		var is_fixed: bool = book.fixed[floor_] != _NO_ROOM
		# In generator 2, a fixed floor wins over a room's own floors.
		if not is_fixed or book.generator == 1:
			if floor_ < room.min_floor:
				return "minFloor"
			if floor_ > room.max_floor:
				return "maxFloor"
		if not is_fixed and allows_none(room.per_floor):
			return "perFloor"
		if allows_none(room.total):
			return "total"
		return "perRoute" if allows_none(room.per_route) else ""

	static func refuse_empty_floor(book: _Rulebook, floor_: int) -> _Refusal:
		if book.fixed[floor_] != _NO_ROOM:
			var fixed: _Room = book.rooms[book.fixed[floor_]]
			var option: String = barring_option(book, book.fixed[floor_], floor_)
			var details: Dictionary = {"floor": floor_, "room": fixed.name, "option": option}
			return _Rule.clash("fixed-but-barred", details, [book.fixed_field(floor_), fixed.field(option)])
		var fields: Array = []
		for room: int in range(book.rooms.size()):
			fields.append(barring_field(book, room, floor_))
		return _Rule.clash("floor-without-rooms", {"floor": floor_}, fields)


class _Placement:
	func field(_book: _Rulebook) -> Array:
		return ["rooms"]

	## The search draws only from the book's `choices`.
	func guide(_ascent: _Ascent) -> Variant:
		return null

	func check(filling: _Filling, problems: Array) -> void:
		var book: _Rulebook = filling.book
		var rooms: PackedInt32Array = filling.rooms
		var names: Array = filling.names
		var floor_start: PackedInt32Array = filling.graph.floor_start
		for floor_: int in range(book.floors):
			var fixed: int = book.fixed[floor_]
			var pool: Variant = book.pool_on(floor_)
			var end: int = floor_start[floor_ + 1]
			for node: int in range(floor_start[floor_], end):
				var room: int = rooms[node]
				var code: String = _RulesPlacement.misplacement(book, room, floor_, fixed, pool)
				if code == "" or names[room] == _BOSS:
					continue
				var details: Dictionary = {"node": node, "floor": floor_, "room": names[room]}
				if code == "fixed":
					_Prelude.set_entry(details, "fixed", names[fixed])
				if code == "min-floor":
					_Prelude.set_entry(details, "bound", book.rooms[room].min_floor)
				if code == "max-floor":
					_Prelude.set_entry(details, "bound", book.rooms[room].max_floor)
				problems.append({"code": code, "phrase": _CoreRefusal.say("breaks-%s" % [code], details)})


# --- map/rooms/rules/max-gap ---
# `max_gap`: no route has more than so many nodes in a row without the room.

const _MAX_GAP_OPTION: Dictionary = {
	"name": "maxGap",
	"schema": {
		"kind": "whole",
		"least": 0.0,
		"most": 9007199254740991 * 1.0,
		"isLimit": false,
		"isNullable": true,
		"isSkippable": false,
		"names": [],
		"parts": [],
		"entries": [],
		"wanted": "",
	},
	"isRequired": false,
	"help": "no route has more than this many nodes in a row without the room",
}


class _RulesMaxGap:
	## The least and the most of a room on a `span` of one route, under `repeat` and `max_gap`. Every map
	## has a route, and a route has one node on each floor, so what no sequence of floors can do, no map can.
	##
	## Entry `at` of the tables is for the sequences that end with the room on floor `at - 1`. An
	## imagined room before the start and another after the end close the gaps.
	static func counts_on_one_route(floors: _RoomFloors, span: _Bounds) -> Variant:
		var room: _Room = floors.room
		var may: Array = floors.may
		var must: Array = floors.must
		var end: int = may.size() + 1
		var gap: int = mini(room.max_gap if room.max_gap != null else end, end)
		var is_reached: Array = [true]
		var least: PackedInt32Array = _Prelude.ints(end + 1, 0)
		var most: PackedInt32Array = _Prelude.ints(end + 1, 0)
		for at: int in range(1, end + 1):
			is_reached.append(false)
			if at < end and not may[at - 1]:
				continue
			var gain: int = 1 if span.holds(at - 1) else 0
			for last: int in range(at - 1, maxi(0, at - gap - 1) - 1, -1):
				var is_apart: bool = room.may_repeat or last < at - 1 or last == 0 or at == end
				if is_apart and is_reached[last]:
					least[at] = mini(least[at], least[last] + gain) if is_reached[at] else least[last] + gain
					most[at] = maxi(most[at], most[last] + gain)
					is_reached[at] = true
				if last > 0 and must[last - 1]:
					break
		if is_reached[end]:
			return _Bounds.new(least[end], most[end])
		var details: Dictionary = {"room": room.name, "gap": gap}
		var fields: Array = [room.field("maxGap")]
		return _Rule.clash(
			"gap-too-long",
			details,
			fields + _RulesPlacement.confining_fields(floors.book, room)
		)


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
		var breaks: PackedInt32Array = filling.mark(room)
		# The boss is part of no gap.
		for node: int in range(graph.floor_start[book.floors], breaks.size()):
			breaks[node] = 1
		var gaps: PackedInt32Array = _Prelude.ints(breaks.size(), 0)
		var longest: int = 0
		var from: int = 0
		for node: int in range(breaks.size() - 1, -1, -1):
			gaps[node] = _RoutesTally.gap_beyond(gaps, filling.onward, breaks, node)
			if breaks[node] == 1 or gaps[node] + 1 < longest:
				continue
			longest = gaps[node] + 1
			from = node
		if longest <= gap:
			return
		var room_: String = book.names[room]
		var phrase: Dictionary = _CoreRefusal.say(
			"breaks-max-gap",
			{"from": from, "longest": longest, "room": room_, "gap": gap}
		)
		problems.append({"code": "max-gap", "phrase": phrase})

	func guide(ascent: _Ascent) -> Variant:
		return (_GapGuide.new(ascent, room, gap) as Variant) if gap < ascent.book.floors else null


## The fewer chances a gap has left to be closed, the likelier the room.
class _GapGuide:
	var room: int
	var gap: int
	## For each node, the longest run without the room that ends there.
	var runs: PackedInt32Array
	## For each floor, how many of those below it offer the room, and how many hold nothing else.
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
		var run: int = 0
		for parent: int in range(ascent.first_parent, ascent.last_parent + 1):
			run = maxi(run, runs[parent])
		runs[ascent.node] = run + 1
		var chances: int = chances_above(ascent.floor_, run + 1)
		if chances == 0:
			ascent.demand(room)
		elif chances != _MOST_INT:
			ascent.lift(room, 2, chances * chances)

	func settle(ascent: _Ascent, p_room: int) -> int:
		if p_room == room:
			runs[ascent.node] = 0
		var chances: int = chances_above(ascent.floor_, runs[ascent.node])
		# Never 0: a node with no chance above it was made to hold the room.
		return 0 if chances > 2 else _RoomsPace.strain_of_share(1, 2 * chances)

	## On how many floors a `run` that reaches `floor` can still be ended; `MOST_INT` if it is safe.
	func chances_above(floor_: int, run: int) -> int:
		var end: int = floor_ + 2 + gap - run
		if end >= offers.size():
			return _MOST_INT
		if certainties[end] > certainties[floor_ + 1]:
			return _MOST_INT
		return offers[end] - offers[floor_ + 1]


# --- map/rooms/rules/not-after ---
# `not_after`: no link leads from one of these rooms to this one.

const _NOT_AFTER_OPTION: Dictionary = {
	"name": "notAfter",
	"schema": {
		"kind": "list",
		"least": 0.0,
		"most": 9007199254740991 * 1.0,
		"isLimit": false,
		"isNullable": true,
		"isSkippable": false,
		"names": [],
		"parts": [{
			"kind": "text",
			"least": 1.0,
			"most": 100.0,
			"isLimit": false,
			"isNullable": false,
			"isSkippable": false,
			"names": [],
			"parts": [],
			"entries": [],
			"wanted": "a-room-name",
		}],
		"entries": [],
		"wanted": "",
	},
	"isRequired": false,
	"help": "no link leads from one of these rooms to this one",
}


class _RulesNotAfter:
	static func read_not_after(book: _Rulebook, room: _Room) -> _Refusal:
		if not room.options.has("notAfter"):
			return null
		for name: Variant in _Prelude.as_list(room.options.value("notAfter")):
			var other: Variant = book.find_room(str(name), room.field("notAfter"))
			if other is _Refusal:
				return other
			room.not_after.append(other)
		return null

	## Every node has a link down and a link up, so a room needs one on each side that it may meet.
	static func bar_not_after(book: _Rulebook) -> _Refusal:
		var rooms: Array = book.rooms
		var choices: Array = book.choices
		for upper: int in range(1, book.floors):
			var kept: PackedInt32Array = linkable_rooms(book, upper, upper - 1)
			if kept.size() == 0:
				var fields: Array = []
				for room: int in choices[upper]:
					fields.append(rooms[room].field("notAfter"))
				fields.append(book.choice_field(upper - 1))
				fields.append(book.choice_field(upper))
				return _Rule.clash("nothing-may-follow", {"lower": upper - 1, "upper": upper}, fields)
			choices[upper] = kept
		# Each room that is left may follow one below it, so no floor is emptied on the way down.
		for floor_: int in range(book.floors - 2, -1, -1):
			choices[floor_] = linkable_rooms(book, floor_, floor_ + 1)
		return null

	static func linkable_rooms(book: _Rulebook, floor_: int, beside: int) -> PackedInt32Array:
		var rooms: Array = book.rooms
		var choices: Array = book.choices
		var kept: PackedInt32Array = PackedInt32Array()
		for room: int in choices[floor_]:
			for other: int in choices[beside]:
				var upper: int = room if floor_ > beside else other
				if rooms[upper].not_after.find(other if floor_ > beside else room) >= 0:
					continue
				kept.append(room)
				break
		return kept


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
			ascent.barred_after[other].append(room)
		return null


# --- map/rooms/rules/per-floor ---
# `per_floor`: how many of the room any one floor holds, fixed floors aside.

const _PER_FLOOR_OPTION: Dictionary = {
	"name": "perFloor",
	"schema": {
		"kind": "either",
		"least": 0.0,
		"most": 0.0,
		"isLimit": false,
		"isNullable": true,
		"isSkippable": false,
		"names": [],
		"parts": [
			{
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
			},
			{
				"kind": "list",
				"least": 2.0,
				"most": 2.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"names": [],
				"parts": [{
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
				}],
				"entries": [],
				"wanted": "least-and-most",
			},
		],
		"entries": [],
		"wanted": "whole-or-bounds",
	},
	"isRequired": false,
	"help": "how many any one floor holds, fixed floors aside: [least, most]",
}


class _RulesPerFloor:
	static func read_per_floor(room: _Room) -> _Refusal:
		if not room.options.has("perFloor"):
			return null
		var option: Variant = room.options.value("perFloor")
		room.per_floor = _Forms.bounds_of(option)
		return _Forms.refuse_disorder(option, room.field("perFloor"))

	## Each floor must offer the rooms that it needs, have the nodes for them, and be filled.
	static func refuse_floor_counts(shape: _MapShape, book: _Rulebook) -> _Refusal:
		for floor_: int in range(book.floors):
			if book.fixed[floor_] != _NO_ROOM:
				continue
			var width: _Bounds = shape.width_of(floor_)
			var wanted: int = 0
			var allowed: int = 0
			for index: int in range(book.rooms.size()):
				var room: _Room = book.rooms[index]
				var per_floor: _Bounds = room.per_floor
				var is_offered: bool = book.choices[floor_].find(index) >= 0
				if is_offered:
					allowed += mini(width.most if per_floor == null else per_floor.most, width.most)
				if per_floor == null or per_floor.least == 0:
					continue
				wanted += mini(per_floor.least, width.most + 1)
				if is_offered:
					continue
				var inner_fields: Array = [room.field("perFloor"), _RulesPlacement.barring_field(book, index, floor_)]
				return _Rule.clash("floor-lacks-room", {"floor": floor_, "room": room.name}, inner_fields)
			if wanted <= width.most and allowed >= width.least:
				continue
			var is_crowded: bool = wanted > width.most
			var fields: Array = []
			for index: int in book.choices[floor_]:
				var per_floor: _Bounds = book.rooms[index].per_floor
				var binds: bool = per_floor != null and (not is_crowded or per_floor.least > 0)
				if binds:
					fields.append(book.rooms[index].field("perFloor"))
			fields.append(shape.width_field(floor_))
			var details: Dictionary = _Prelude.present({"floor": floor_, "nodes": width.most if is_crowded else width.least})
			return _Rule.clash("floor-minimums" if is_crowded else "floor-maximums", details, fields)
		return null


class _PerFloor:
	var room: int
	var bounds: _Bounds
	## How many the floor in hand holds so far.
	var count: int

	func _init(p_room: int, p_bounds: _Bounds) -> void:
		count = 0
		room = p_room
		bounds = p_bounds

	func field(book: _Rulebook) -> Array:
		return book.rooms[room].field("perFloor")

	func check(filling: _Filling, problems: Array) -> void:
		var book: _Rulebook = filling.book
		var rooms: PackedInt32Array = filling.rooms
		var floor_start: PackedInt32Array = filling.graph.floor_start
		for floor_: int in range(book.floors):
			var count_: int = 0
			for node: int in range(floor_start[floor_], floor_start[floor_ + 1]):
				if rooms[node] == room:
					count_ += 1
			if book.fixed[floor_] != _NO_ROOM or bounds.holds(count_):
				continue
			var room_: String = book.names[room]
			var phrase: Dictionary = _CoreRefusal.say(
				"breaks-per-floor",
				{"floor": floor_, "count": count_, "room": room_, "bounds": bounds.pair()}
			)
			problems.append({"code": "per-floor", "phrase": phrase})

	func guide(_ascent: _Ascent) -> Variant:
		return self

	func advise(ascent: _Ascent) -> void:
		var floor_: int = ascent.floor_
		var rank: int = ascent.rank
		if rank == 0:
			count = 0
		if ascent.book.fixed[floor_] != _NO_ROOM:
			return
		if count >= bounds.most:
			ascent.is_barred[room] = true
		var need: int = bounds.least - count
		if need <= 0:
			return
		var spare: int = ascent.widths[floor_] - rank - need
		if spare <= 0:
			ascent.demand(room)
		else:
			ascent.lift(room, need, spare)

	func settle(ascent: _Ascent, p_room: int) -> int:
		var floor_: int = ascent.floor_
		if p_room == room:
			count += 1
		if count >= bounds.least or ascent.book.fixed[floor_] != _NO_ROOM:
			return 0
		return _DEAD_END if ascent.rank == ascent.widths[floor_] - 1 else 0


# --- map/rooms/rules/per-route ---
# `per_route`: how many of the room every route passes.

const _PER_ROUTE_OPTION: Dictionary = {
	"name": "perRoute",
	"schema": {
		"kind": "either",
		"least": 0.0,
		"most": 0.0,
		"isLimit": false,
		"isNullable": true,
		"isSkippable": false,
		"names": [],
		"parts": [
			{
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
			},
			{
				"kind": "list",
				"least": 2.0,
				"most": 2.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"names": [],
				"parts": [{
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
				}],
				"entries": [],
				"wanted": "least-and-most",
			},
		],
		"entries": [],
		"wanted": "whole-or-bounds",
	},
	"isRequired": false,
	"help": "how many every route passes, fixed floors included: [least, most]",
}


class _RulesPerRoute:
	## Adds a problem for the poorest route if it passes too few, and the richest if too many.
	static func check_routes(
		filling: _Filling,
		room: int,
		rule: Dictionary,
		code: String,
		problems: Array
	) -> void:
		if filling.starts.size() == 0:
			return
		var span: _Bounds = rule["span"]
		var bounds: _Bounds = rule["bounds"]
		var floor_start: PackedInt32Array = filling.graph.floor_start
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

	## How many of a room a route must and may pass, unless the room's own rules clash.
	static func need_on_route(floors: _RoomFloors) -> Variant:
		var book: _Rulebook = floors.book
		var room: _Room = floors.room
		var forced_floors: int = floors.forced_floors
		var possible: Variant = _RulesMaxGap.counts_on_one_route(floors, book.all_floors())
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
			return _Rule.clash(
				"route-too-short",
				details,
				fields + _RulesPlacement.confining_fields(book, room)
			)
		if asked.most < least:
			var other: Array = cause if least > forced_floors else _RulesPlacement.forcing_field(book, floors.index)
			return _Rule.clash(
				"route-too-full",
				{"allowed": asked.most, "room": room.name, "least": least},
				[field, other]
			)
		return {
			"least": maxi(asked.least, least) - forced_floors,
			"most": mini(asked.most, most) - forced_floors,
			"leastField": cause if least > asked.least else field,
			"mostField": field if asked.most <= most else room.field("weight" if room.may_repeat else "repeat"),
		}


class _PerRoute:
	var room: int
	var bounds: _Bounds

	func _init(p_room: int, p_bounds: _Bounds) -> void:
		room = p_room
		bounds = p_bounds

	func field(book: _Rulebook) -> Array:
		return book.rooms[room].field("perRoute")

	func check(filling: _Filling, problems: Array) -> void:
		var book: _Rulebook = filling.book
		var count: Dictionary = {"span": book.all_floors(), "bounds": bounds, "field": field(book)}
		_RulesPerRoute.check_routes(filling, room, count, "per-route", problems)

	func guide(ascent: _Ascent) -> Variant:
		var least: int = bounds.least
		var most: int = bounds.most
		var span: _Bounds = ascent.book.all_floors()
		# What `per_route_in` will bring anyway need not be urged on the floors before its span.
		var is_owed: bool = ascent.book.rooms[room].owed_on(0, span) >= least
		return _RouteGuide.new(ascent, room, span, _Bounds.new(0 if is_owed else least, most))


# --- map/rooms/rules/per-route-in ---
# `per_route_in`: as `per_route`, counting only a span of floors.

const _PER_ROUTE_IN_OPTION: Dictionary = {
	"name": "perRouteIn",
	"schema": {
		"kind": "dictionary",
		"least": 0.0,
		"most": 0.0,
		"isLimit": false,
		"isNullable": true,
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
				"wanted": "a-span",
			},
			{
				"kind": "either",
				"least": 0.0,
				"most": 0.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"names": [],
				"parts": [
					{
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
					},
					{
						"kind": "list",
						"least": 2.0,
						"most": 2.0,
						"isLimit": false,
						"isNullable": false,
						"isSkippable": false,
						"names": [],
						"parts": [{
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
						}],
						"entries": [],
						"wanted": "least-and-most",
					},
				],
				"entries": [],
				"wanted": "whole-or-bounds",
			},
		],
		"entries": [],
		"wanted": "",
	},
	"isRequired": false,
	"help": "for a span of floors such as 8..-2, how many every route passes there: [least, most]",
}


class _RulesPerRouteIn:
	static func read_per_route_in(room: _Room, floors: int) -> _Refusal:
		var entries: Variant = _Spans.read_spans(room.options.value("perRouteIn"), room.field("perRouteIn"), floors)
		if entries is _Refusal:
			return entries
		for entry: Dictionary in entries:
			var span: _Bounds = entry["span"]
			var value: Variant = entry.get("value")
			var field: Array = entry["field"]
			var disorder: _Refusal = _Forms.refuse_disorder(value, field)
			if disorder != null:
				return disorder
			room.per_route_in.append({"span": span, "bounds": _Forms.bounds_of(value), "field": field})
		return null

	## One route must be able to keep each span's bounds.
	static func refuse_span_counts(floors: _RoomFloors) -> _Refusal:
		var book: _Rulebook = floors.book
		var room: _Room = floors.room
		for count: Dictionary in room.per_route_in:
			var span: _Bounds = count["span"]
			var bounds: _Bounds = count["bounds"]
			var field: Array = count["field"]
			var possible: Variant = _RulesMaxGap.counts_on_one_route(floors, span)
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
				return _Rule.clash(
					"span-cannot-hold",
					details,
					fields + _RulesPlacement.confining_fields(book, room)
				)
			fields.append(
				_RulesPlacement.forcing_field(book, floors.index) if room.max_gap == null else room.field("maxGap")
			)
			return _Rule.clash("span-cannot-hold", details, fields)
		return null


class _PerRouteIn:
	var room: int
	var count: Dictionary

	func _init(p_room: int, p_count: Dictionary) -> void:
		room = p_room
		count = p_count

	func field(_book: _Rulebook) -> Array:
		return count["field"]

	func check(filling: _Filling, problems: Array) -> void:
		_RulesPerRoute.check_routes(filling, room, count, "per-route-in", problems)

	func guide(ascent: _Ascent) -> Variant:
		return _RouteGuide.new(ascent, room, count["span"], count["bounds"])


# --- map/rooms/rules/repeat ---
# `repeat: false`: the room is never at both ends of a link.

const _REPEAT_OPTION: Dictionary = {
	"name": "repeat",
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
	"help": "when false, the room is never at both ends of a link",
}


class _Repeat:
	## A floor with one choice bars it from its neighbours if it may not repeat, and so on in turn.
	static func bar_repeats(book: _Rulebook) -> _Refusal:
		for floor_: int in range(1, book.floors):
			if not bar_repeat(book, floor_ - 1, floor_):
				return refuse_repeat(book, floor_ - 1, floor_)
		# No floor is emptied on the way down: one whose only room this is has barred it above.
		for floor_: int in range(book.floors - 1, 0, -1):
			bar_repeat(book, floor_, floor_ - 1)
		return null

	## Whether floor `to` still has a choice.
	static func bar_repeat(book: _Rulebook, from: int, to: int) -> bool:
		var choices: Array = book.choices
		var only: int = choices[from][0]
		if choices[from].size() > 1 or book.rooms[only].may_repeat:
			return true
		var others: PackedInt32Array = PackedInt32Array()
		for room: int in choices[to]:
			if room != only:
				others.append(room)
		choices[to] = others
		return others.size() > 0

	static func refuse_repeat(book: _Rulebook, lower: int, upper: int) -> _Refusal:
		var room: _Room = book.rooms[book.choices[lower][0]]
		var fields: Array = [room.field("repeat"), book.choice_field(lower), book.choice_field(upper)]
		var details: Dictionary = {"lower": lower, "upper": upper, "room": room.name}
		return _Rule.clash("must-repeat", details, fields)


class _NoRepeat:
	var room: int

	func _init(p_room: int) -> void:
		room = p_room

	func field(book: _Rulebook) -> Array:
		return book.rooms[room].field("repeat")

	func check(filling: _Filling, problems: Array) -> void:
		var book: _Rulebook = filling.book
		var graph: _Graph = filling.graph
		var rooms: PackedInt32Array = filling.rooms
		var start: PackedInt32Array = graph.up.start
		var nodes: PackedInt32Array = graph.up.nodes
		var end: int = graph.floor_start[book.floors - 1]
		var node: int = 0
		while node < end:
			# A loop this short is the quickest way past the other rooms.
			while node < end and rooms[node] != room:
				node += 1
			if node == end:
				break
			for link: int in range(start[node], start[node + 1]):
				var to: int = nodes[link]
				if rooms[to] != room:
					continue
				var phrase: Dictionary = _CoreRefusal.say("breaks-repeat", {"node": node, "to": to, "room": book.names[room]})
				problems.append({"code": "repeat", "phrase": phrase})
			node += 1

	func guide(ascent: _Ascent) -> Variant:
		ascent.barred_after[room].append(room)
		return null


# --- map/rooms/rules/some-route ---
# `some_route`: the player has a safe way, which passes few of the room, and a greedy one.

const _SOME_ROUTE_OPTION: Dictionary = {
	"name": "someRoute",
	"schema": {
		"kind": "options",
		"least": 0.0,
		"most": 0.0,
		"isLimit": false,
		"isNullable": true,
		"isSkippable": false,
		"names": [],
		"parts": [],
		"entries": [
			{
				"name": "atMost",
				"schema": {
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
				},
				"isRequired": false,
				"help": "some route passes at most this many",
			},
			{
				"name": "atLeast",
				"schema": {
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
				},
				"isRequired": false,
				"help": "some route passes at least this many",
			},
		],
		"wanted": "",
	},
	"isRequired": false,
	"help": "a safe route and a greedy one that the map must have",
}


class _RulesSomeRoute:
	static func read_some_route(room: _Room) -> void:
		var option: Variant = room.options.value("someRoute")
		if option == null:
			return
		var at_most: Variant = _Prelude.field_of(option, "atMost")
		var at_least: Variant = _Prelude.field_of(option, "atLeast")
		if at_most != null:
			room.safe_route = _Prelude.as_int(at_most)
		if at_least != null:
			room.greedy_route = _Prelude.as_int(at_least)

	## The two routes are routes like any other.
	##
	## @param on_route Leaves out the floors that are forced.
	## @param narrowing The option that leaves the map one route, which must then be both.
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
			var cause: Array = on_route["leastField"] if on_route["least"] > 0 else _RulesPlacement.forcing_field(book, floors.index)
			return _Rule.clash(
				"no-safe-route",
				{"room": room.name, "bound": safe_route, "least": least},
				[field, cause]
			)
		var fitting: int = on_route["most"] + forced_floors
		var most: int = fitting if total == null else mini(fitting, total.most)
		var causes: Array = _RulesPlacement.confining_fields(book, room)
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
		return _Rule.clash("no-greedy-route", details, fields + causes)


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


## On each floor, the node best placed to carry each of the two routes is held to its pace.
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
		may_repeat = book.rooms[p_room].may_repeat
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


# --- map/rooms/rules/total ---
# `total`: how many of the room the whole map has.

const _TOTAL_OPTION: Dictionary = {
	"name": "total",
	"schema": {
		"kind": "either",
		"least": 0.0,
		"most": 0.0,
		"isLimit": false,
		"isNullable": true,
		"isSkippable": false,
		"names": [],
		"parts": [
			{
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
			},
			{
				"kind": "list",
				"least": 2.0,
				"most": 2.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"names": [],
				"parts": [{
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
				}],
				"entries": [],
				"wanted": "least-and-most",
			},
		],
		"entries": [],
		"wanted": "whole-or-bounds",
	},
	"isRequired": false,
	"help": "how many the whole map has: [least, most]",
}


class _RulesTotal:
	## How many of a room the map must and may have, unless the room's own rules clash.
	##
	## @param widths The least and the most nodes on each floor.
	## @param sides Every map has at least this many routes that share no node.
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
			return _Rule.clash("map-too-small", few, fields + _RulesPlacement.confining_fields(book, room))
		if asked.most < least + least_forced:
			var cause: Array = least_field if least > 0 else _RulesPlacement.forcing_field(book, floors.index)
			var many: Dictionary = {"allowed": asked.most, "room": room.name, "least": least + least_forced}
			return _Rule.clash("map-too-full", many, [field, cause])
		return {
			"least": maxi(asked.least - most_forced, least),
			"most": mini(asked.most - least_forced, most),
			"leastField": field if asked.least - most_forced > least else least_field,
			"mostField": field if asked.most - least_forced <= most else on_route["mostField"],
		}


class _Total:
	var room: int
	var bounds: _Bounds

	func _init(p_room: int, p_bounds: _Bounds) -> void:
		room = p_room
		bounds = p_bounds

	func field(book: _Rulebook) -> Array:
		return book.rooms[room].field("total")

	func check(filling: _Filling, problems: Array) -> void:
		var count: int = filling.count_of(room)
		if bounds.holds(count):
			return
		var room_: String = filling.names[room]
		var phrase: Dictionary = _CoreRefusal.say("breaks-total", {"count": count, "room": room_, "bounds": bounds.pair()})
		problems.append({"code": "total", "phrase": phrase})

	func guide(ascent: _Ascent) -> Variant:
		return _TotalGuide.new(ascent, room, bounds)


## Spreads what the map still needs, and may still have, over the nodes that are likely to come.
class _TotalGuide:
	var room: int
	var least: int
	var most: int
	## For each node, how many the map has up to it.
	var counts: PackedInt32Array
	## For each floor: 1 if it offers the room among others.
	var is_open: PackedInt32Array
	## For each floor, how many nodes above it are likely to be open to the room, and forced to it.
	var open: PackedInt32Array
	var forced: PackedInt32Array
	## For each floor, the least and the most of the room that can be above it.
	var fewest: PackedInt32Array
	var greatest: PackedInt32Array

	func _init(ascent: _Ascent, p_room: int, bounds: _Bounds) -> void:
		var book: _Rulebook = ascent.book
		var shape: _MapShape = ascent.shape
		var floors: int = book.floors
		room = p_room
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
			if offered.find(p_room) < 0:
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
			ascent.is_barred[room] = true
		if need > 0:
			ascent.lift(room, need, maxi(0, chances - need))
		ascent.cap(room, allowed, chances - allowed)

	func settle(ascent: _Ascent, p_room: int) -> int:
		var floor_: int = ascent.floor_
		var node: int = ascent.node
		if p_room == room:
			counts[node] += 1
		var need: int = least - counts[node]
		var allowed: int = most - counts[node]
		ascent.headroom[room] = allowed
		ascent.stock[room] = allowed
		if allowed < fewest[floor_]:
			return _DEAD_END
		var nodes_left: int = ascent.widths[floor_] - 1 - ascent.rank
		return _DEAD_END if need > nodes_left + greatest[floor_] else 0


# --- map/rooms/rules/variants ---
# `variants` and `variant_gap`: the encounter on each node. They never change links or rooms.

const _NO_NODE: int = -1
const _VARIANT_OPTIONS: Dictionary = {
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
			"name": "weight",
			"schema": {
				"kind": "number",
				"least": 0.0,
				"most": 1000000000.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"fallback": 1,
			"help": "relative odds among the room's variants",
		},
		{
			"name": "minFloor",
			"schema": {
				"kind": "whole",
				"least": -500.0,
				"most": 500.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"help": "its lowest floor; a negative one counts from the top",
		},
		{
			"name": "maxFloor",
			"schema": {
				"kind": "whole",
				"least": -500.0,
				"most": 500.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"help": "its highest floor; a negative one counts from the top",
		},
	],
	"wanted": "",
}
const _VARIANTS_OPTION: Dictionary = {
	"name": "variants",
	"schema": {
		"kind": "dictionary",
		"least": 0.0,
		"most": 0.0,
		"isLimit": false,
		"isNullable": true,
		"isSkippable": false,
		"names": [],
		"parts": [
			{
				"kind": "text",
				"least": 1.0,
				"most": 100.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "a-variant-name",
			},
			_VARIANT_OPTIONS,
		],
		"entries": [],
		"wanted": "",
	},
	"isRequired": false,
	"help": "the room's encounters by name, of which each of its nodes gets one",
}
const _VARIANT_GAP_OPTION: Dictionary = {
	"name": "variantGap",
	"schema": {
		"kind": "whole",
		"least": 0.0,
		"most": 9007199254740991 * 1.0,
		"isLimit": false,
		"isNullable": true,
		"isSkippable": false,
		"names": [],
		"parts": [],
		"entries": [],
		"wanted": "",
	},
	"isRequired": false,
	"help": "no route meets one variant on two floors that are this many or fewer apart",
}


class _Variants:
	static func read_variants(room: _Room, floors: int) -> _Refusal:
		var option: Variant = room.options.value("variants")
		var names: Array = [] if option == null else _Spans.sorted_names(option)
		for name: String in names:
			var options: _Options = _Options.new(_VARIANT_OPTIONS, _Prelude.get_entry(option, name))
			var variant: _Variant = _Variant.new(name, options, floors)
			var min_floor: int = variant.floors.least
			var max_floor: int = variant.floors.most
			if min_floor > max_floor:
				var field: Array = ["rooms", room.name, "variants", name, "minFloor"]
				return _CoreRefusal.invalid(
					"floors-reversed",
					{"field": field, "minFloor": min_floor, "maxFloor": max_floor},
					[field]
				)
			room.variants.append(variant)
		if not room.options.has("variantGap"):
			return null
		room.variant_gap = mini(room.options.whole("variantGap"), floors)
		var gap: Array = room.field("variantGap")
		return (null as Variant) if names.size() > 0 else _CoreRefusal.invalid("gap-without-variants", {"field": gap}, [gap])

	## Variants have no say in where a room goes, so they must cover every floor that it may be on.
	static func refuse_uncovered(book: _Rulebook, has_boss: bool) -> _Refusal:
		for floor_: int in range(book.floors):
			for room: int in book.choices[floor_]:
				var refusal: _Refusal = refuse_bare_floor(book.rooms[room], floor_)
				if refusal != null:
					return refusal
		var boss: _Room = book.boss
		return refuse_bare_floor(boss, book.floors) if has_boss and boss != null else null

	static func refuse_bare_floor(room: _Room, floor_: int) -> _Refusal:
		if room.variants.size() == 0:
			return null
		for variant: _Variant in room.variants:
			if variant.may_be_on(floor_):
				return null
		var field: Array = room.field("variants")
		return _CoreRefusal.invalid(
			"floor-without-variants",
			{"field": field, "floor": floor_, "room": room.name},
			[field]
		)

	## The exact check.
	##
	## @param held Each node's variant, or "" where it has none.
	static func check_variants(filling: _Filling, held: Array, problems: Array) -> void:
		for room: _Room in filling.book.rooms_with_variants():
			var index: int = filling.names.find(room.name)
			var floor_start: PackedInt32Array = filling.graph.floor_start
			var floor_of: PackedInt32Array = PackedInt32Array()
			var used: Array = []
			var floor_: int = 0
			while floor_ + 1 < floor_start.size():
				var node: int = floor_start[floor_]
				while node < floor_start[floor_ + 1]:
					floor_of.append(floor_)
					if filling.rooms[node] != index:
						node += 1
						continue
					var reason: String = variant_fault(room, held[node], floor_)
					var details: Dictionary = {"node": node, "floor": floor_, "room": room.name, "variant": held[node]}
					if reason != "":
						problems.append({"code": "variant", "phrase": _CoreRefusal.say(reason, details)})
					elif used.find(held[node]) < 0:
						used.append(held[node])
					node += 1
				floor_ += 1
			if room.variant_gap == 0:
				continue
			for variant: String in used:
				check_gap(filling, held, floor_of, index, variant, problems)

	## The reason of what is wrong with a variant on a floor, or "".
	static func variant_fault(room: _Room, name: String, floor_: int) -> String:
		if name == "":
			return "variant-missing"
		for variant: _Variant in room.variants:
			if variant.name == name:
				return "" if variant.may_be_on(floor_) else "variant-misplaced"
		return "variant-unknown"

	static func check_gap(
		filling: _Filling,
		held: Array,
		floor_of: PackedInt32Array,
		room: int,
		variant: String,
		problems: Array
	) -> void:
		var start: PackedInt32Array = filling.graph.up.start
		var nodes: PackedInt32Array = filling.graph.up.nodes
		var gap: int = filling.book.rooms[room].variant_gap
		# For each node, the highest node with the variant from which links lead to it.
		var latest: PackedInt32Array = _Prelude.ints(held.size(), _NO_NODE)
		for node: int in range(held.size()):
			var earlier: int = latest[node]
			if filling.rooms[node] == room and held[node] == variant:
				if earlier != _NO_NODE and floor_of[node] - floor_of[earlier] <= gap:
					var phrase: Dictionary = _CoreRefusal.say(
						"breaks-variant-gap",
						{"node": earlier, "to": node, "variant": variant, "gap": gap}
					)
					problems.append({"code": "variant-gap", "phrase": phrase})
				latest[node] = node
			var link: int = start[node]
			while link < start[node + 1]:
				latest[nodes[link]] = maxi(latest[nodes[link]], latest[node])
				link += 1


# --- map/rooms/rule-list ---

class _RuleList:
	## Reads into the book the rules that only generator 2 has.
	static func read_second_generation(book: _Rulebook) -> _Refusal:
		var found: Array = [null]
		var found_2: Array = [null]
		var found_3: Array = [null]
		var found_4: Array = [null]
		var floors: int = book.floors
		var boss: _Room = book.boss
		for room: _Room in book.rooms:
			_RulesSomeRoute.read_some_route(room)
			var refusal: _Refusal = found_4[0] if _Prelude.finds(
				found_4,
				found_3[0] if _Prelude.finds(
					found_3,
					found_2[0] if _Prelude.finds(
						found_2,
						found[0] if _Prelude.finds(found, _RulesPerFloor.read_per_floor(room)) else _RulesPerRouteIn.read_per_route_in(room, floors)
					) else _RulesNotAfter.read_not_after(book, room)
				) else _RulesAfter.read_after(book, room)
			) else _Variants.read_variants(room, floors)
			if refusal != null:
				return refusal
		return null if boss == null else _Variants.read_variants(boss, floors)

	## Every rule in the book. The generators and `check_map` all judge by this one list.
	##
	## Guides run in its order, on which some rely: `total` and then `per_route` set the headroom that
	## `per_route_in` reads, and `after` comes last, to see what the others have lifted.
	static func list_room_rules(book: _Rulebook) -> Array:
		var rules: Array = [_Placement.new()]
		if book.has_distinct_forks:
			rules.append(_DistinctForks.new())
		for index: int in range(book.rooms.size()):
			var room: _Room = book.rooms[index]
			var total: _Bounds = room.total
			var per_route: _Bounds = room.per_route
			var max_gap: Variant = room.max_gap
			var per_floor: _Bounds = room.per_floor
			if not room.may_repeat:
				rules.append(_NoRepeat.new(index))
			if total != null:
				rules.append(_Total.new(index, total))
			if per_route != null:
				rules.append(_PerRoute.new(index, per_route))
			if max_gap != null:
				rules.append(_MaxGap.new(index, max_gap))
			if per_floor != null:
				rules.append(_PerFloor.new(index, per_floor))
			for count: Dictionary in room.per_route_in:
				rules.append(_PerRouteIn.new(index, count))
			if room.safe_route != _MOST_INT or room.greedy_route > 0:
				rules.append(_SomeRoute.new(index))
			if room.not_after.size() > 0:
				rules.append(_NotAfter.new(index))
			if room.after != _NO_ROOM:
				rules.append(_After.new(index))
		return rules

	static func keeps_rules(rules: Array, filling: _Filling) -> bool:
		var problems: Array = []
		for rule: RefCounted in rules:
			rule.check(filling, problems)
			if problems.size() > 0:
				return false
		return true


# --- map/rooms/rules/pools ---
# `pools`: on some floors, only these rooms, at these odds. It takes the place of `weight`.

const _POOLS_OPTION: Dictionary = {
	"name": "pools",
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
				"wanted": "a-span",
			},
			{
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
						"least": 1.0,
						"most": 100.0,
						"isLimit": false,
						"isNullable": false,
						"isSkippable": false,
						"names": [],
						"parts": [],
						"entries": [],
						"wanted": "a-room-name",
					},
					{
						"kind": "number",
						"least": 0.0,
						"most": 1000000000.0,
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
		],
		"entries": [],
		"wanted": "",
	},
	"isRequired": false,
	"help": "for a floor or a span such as 1..3, the only rooms that it holds, with their odds",
}


class _Pools:
	static func read_pools(book: _Rulebook, option: Variant) -> _Refusal:
		var entries: Variant = _Spans.read_spans(option, ["pools"], book.floors)
		if entries is _Refusal:
			return entries
		book.pool_index.fill(_NO_POOL)
		for entry: Dictionary in entries:
			var span: _Bounds = entry["span"]
			var field: Array = entry["field"]
			var pool: Dictionary = {
				"weights": _Prelude.floats(book.names.size(), 0.0),
				"isOneFloor": span.least == span.most,
				"field": field,
			}
			for name: String in _Spans.sorted_names(entry.get("value")):
				var room: Variant = book.find_room(name, field)
				if room is _Refusal:
					return room
				pool["weights"][room] = float(_Prelude.get_entry(entry.get("value"), name))
			for floor_: int in range(span.least, span.most + 1):
				var other: Variant = book.pool_on(floor_)
				if other != null:
					return _CoreRefusal.invalid(
						"pools-overlap",
						{"field": field, "other": other["field"], "floor": floor_},
						[other["field"], field]
					)
				book.pool_index[floor_] = book.pools.size()
			book.pools.append(pool)
		return null


# --- map/options/merge-fixed ---
# Merges the option `fixed` into a preset's fixed floors.

class _MergeFixed:
	static func merge_fixed(book: _Rulebook, preset: Array, given: Variant) -> _Refusal:
		for fixed: Dictionary in preset:
			var room: int = book.names.find(fixed["room"])
			var pool: Variant = book.pool_on(_Forms.from_bottom(fixed["floor"], book.floors))
			# A room that was removed takes its fixed floor with it, as does a pool for that very floor.
			if room >= 0 and (pool == null or not pool["isOneFloor"]):
				book.fix(fixed["floor"], room)
		if given == null:
			return null
		var keys: Array = _Prelude.names_of(given)
		_Prelude.sort_texts(keys)
		for key: String in keys:
			var refusal: _Refusal = merge_floor(book, given, key)
			if refusal != null:
				return refusal
		return null

	## Refuses a key of `fixed` that is no number, which a schema cannot see.
	static func refuse_fixed_keys(options: Variant, within: Array) -> _Refusal:
		var fixed: Variant = _Prelude.field_of(options, "fixed")
		if fixed == null:
			return null
		for key: String in _Prelude.names_of(fixed):
			if _Forms.read_floor_key(key) != null:
				continue
			return _Forms.refuse_key(within + ["fixed", key], "a-floor-number")
		return null

	static func merge_floor(book: _Rulebook, given: Dictionary, key: String) -> _Refusal:
		var floors: int = book.floors
		var field: Array = ["fixed", key]
		var written: Variant = _Forms.read_floor_key(key)
		if written == null:
			return _Forms.refuse_key(field, "a-floor-number")
		var floor_: int = _Forms.from_bottom(written, floors)
		if floor_ < 0 or floor_ >= floors:
			return _Spans.refuse_missing_floor(field, floors)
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


# --- map/options/table ---
# The options of a map. Those of a room rule are declared in the rule's own module.

const _USUAL_BRANCHING: float = 1.0
## One room's options, in the order in which a map records them.
const _ROOM_OPTIONS: Dictionary = {
	"kind": "options",
	"least": 0.0,
	"most": 0.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
	"names": [],
	"parts": [],
	"entries": [
		_WEIGHT_OPTION,
		_MIN_FLOOR_OPTION,
		_MAX_FLOOR_OPTION,
		_REPEAT_OPTION,
		_TOTAL_OPTION,
		_PER_ROUTE_OPTION,
		_MAX_GAP_OPTION,
		_PER_FLOOR_OPTION,
		_PER_ROUTE_IN_OPTION,
		_SOME_ROUTE_OPTION,
		_NOT_AFTER_OPTION,
		_AFTER_OPTION,
		_VARIANTS_OPTION,
		_VARIANT_GAP_OPTION,
		{
			"name": "label",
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
			"help": "what a drawing calls the room",
		},
		{
			"name": "color",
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
			"help": "the room's colour in a drawing",
		},
		{
			"name": "icon",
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
			"help": "the name of a built-in icon, or a short text such as an emoji",
		},
	],
	"wanted": "",
}
## In the order in which a map records them. The defaults are those of the `standard` preset.
const _MAP_OPTIONS: Dictionary = {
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
			},
			"isRequired": false,
			"help": "the same seed and options give the same level",
		},
		_GENERATOR_ENTRY,
		{
			"name": "preset",
			"schema": {
				"kind": "choice",
				"least": 0.0,
				"most": 0.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"names": _PRESET_NAMES,
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"fallback": "standard",
			"help": "ready-made room rules",
		},
		{
			"name": "floors",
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
						"kind": "whole",
						"least": 1.0,
						"most": 500.0,
						"isLimit": true,
						"isNullable": false,
						"isSkippable": false,
						"names": [],
						"parts": [],
						"entries": [],
						"wanted": "",
					},
					{
						"kind": "list",
						"least": 2.0,
						"most": 2.0,
						"isLimit": false,
						"isNullable": false,
						"isSkippable": false,
						"names": [],
						"parts": [{
							"kind": "whole",
							"least": 1.0,
							"most": 500.0,
							"isLimit": true,
							"isNullable": false,
							"isSkippable": false,
							"names": [],
							"parts": [],
							"entries": [],
							"wanted": "",
						}],
						"entries": [],
						"wanted": "least-and-most",
					},
				],
				"entries": [],
				"wanted": "whole-or-bounds",
			},
			"isRequired": false,
			"fallback": 15,
			"help": "floors, not counting the boss",
		},
		{
			"name": "method",
			"schema": {
				"kind": "choice",
				"least": 0.0,
				"most": 0.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"names": ["two-pass", "walk"],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"fallback": "two-pass",
			"help": "how the floors are linked",
		},
		{
			"name": "width",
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
						"kind": "whole",
						"least": 1.0,
						"most": 64.0,
						"isLimit": true,
						"isNullable": false,
						"isSkippable": false,
						"names": [],
						"parts": [],
						"entries": [],
						"wanted": "",
					},
					{
						"kind": "list",
						"least": 2.0,
						"most": 2.0,
						"isLimit": false,
						"isNullable": false,
						"isSkippable": false,
						"names": [],
						"parts": [{
							"kind": "whole",
							"least": 1.0,
							"most": 64.0,
							"isLimit": true,
							"isNullable": false,
							"isSkippable": false,
							"names": [],
							"parts": [],
							"entries": [],
							"wanted": "",
						}],
						"entries": [],
						"wanted": "least-and-most",
					},
				],
				"entries": [],
				"wanted": "whole-or-bounds",
			},
			"isRequired": false,
			"fallback": [4, 6],
			"help": "two-pass: how many nodes a floor has",
		},
		{
			"name": "widths",
			"schema": {
				"kind": "list",
				"least": 1.0,
				"most": 500.0,
				"isLimit": true,
				"isNullable": false,
				"isSkippable": false,
				"names": [],
				"parts": [{
					"kind": "whole",
					"least": 1.0,
					"most": 64.0,
					"isLimit": true,
					"isNullable": false,
					"isSkippable": false,
					"names": [],
					"parts": [],
					"entries": [],
					"wanted": "",
				}],
				"entries": [],
				"wanted": "a-width-a-floor",
			},
			"isRequired": false,
			"help": "two-pass: the number of nodes on each floor",
		},
		{
			"name": "branching",
			"schema": {
				"kind": "number",
				"least": 0.0,
				"most": 4.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"fallback": 1,
			"help": "two-pass: how tangled the map is, from 0 to 4",
		},
		{
			"name": "walks",
			"schema": {
				"kind": "whole",
				"least": 1.0,
				"most": 256.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"fallback": 6,
			"help": "walk: how many walks climb",
		},
		{
			"name": "columns",
			"schema": {
				"kind": "whole",
				"least": 1.0,
				"most": 64.0,
				"isLimit": true,
				"isNullable": false,
				"isSkippable": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"fallback": 7,
			"help": "walk: the width of the grid",
		},
		{
			"name": "starts",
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
						"kind": "whole",
						"least": 1.0,
						"most": 64.0,
						"isLimit": true,
						"isNullable": false,
						"isSkippable": false,
						"names": [],
						"parts": [],
						"entries": [],
						"wanted": "",
					},
					{
						"kind": "list",
						"least": 2.0,
						"most": 2.0,
						"isLimit": false,
						"isNullable": false,
						"isSkippable": false,
						"names": [],
						"parts": [{
							"kind": "whole",
							"least": 1.0,
							"most": 64.0,
							"isLimit": true,
							"isNullable": false,
							"isSkippable": false,
							"names": [],
							"parts": [],
							"entries": [],
							"wanted": "",
						}],
						"entries": [],
						"wanted": "least-and-most",
					},
				],
				"entries": [],
				"wanted": "whole-or-bounds",
			},
			"isRequired": false,
			"help": "how many nodes floor 0 has",
		},
		{
			"name": "widthAt",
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
						"wanted": "a-span",
					},
					{
						"kind": "either",
						"least": 0.0,
						"most": 0.0,
						"isLimit": false,
						"isNullable": false,
						"isSkippable": false,
						"names": [],
						"parts": [
							{
								"kind": "whole",
								"least": 1.0,
								"most": 64.0,
								"isLimit": true,
								"isNullable": false,
								"isSkippable": false,
								"names": [],
								"parts": [],
								"entries": [],
								"wanted": "",
							},
							{
								"kind": "list",
								"least": 2.0,
								"most": 2.0,
								"isLimit": false,
								"isNullable": false,
								"isSkippable": false,
								"names": [],
								"parts": [{
									"kind": "whole",
									"least": 1.0,
									"most": 64.0,
									"isLimit": true,
									"isNullable": false,
									"isSkippable": false,
									"names": [],
									"parts": [],
									"entries": [],
									"wanted": "",
								}],
								"entries": [],
								"wanted": "least-and-most",
							},
						],
						"entries": [],
						"wanted": "whole-or-bounds",
					},
				],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"help": "how many nodes these floors have; one of one node is linked to all of its neighbours",
		},
		{
			"name": "boss",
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
			"help": "put a boss above the top floor",
		},
		{
			"name": "rooms",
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
						"least": 1.0,
						"most": 100.0,
						"isLimit": false,
						"isNullable": false,
						"isSkippable": false,
						"names": [],
						"parts": [],
						"entries": [],
						"wanted": "a-room-name",
					},
					{
						"kind": "options",
						"least": 0.0,
						"most": 0.0,
						"isLimit": false,
						"isNullable": true,
						"isSkippable": false,
						"names": [],
						"parts": [],
						"entries": [
							_WEIGHT_OPTION,
							_MIN_FLOOR_OPTION,
							_MAX_FLOOR_OPTION,
							_REPEAT_OPTION,
							_TOTAL_OPTION,
							_PER_ROUTE_OPTION,
							_MAX_GAP_OPTION,
							_PER_FLOOR_OPTION,
							_PER_ROUTE_IN_OPTION,
							_SOME_ROUTE_OPTION,
							_NOT_AFTER_OPTION,
							_AFTER_OPTION,
							_VARIANTS_OPTION,
							_VARIANT_GAP_OPTION,
							{
								"name": "label",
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
								"help": "what a drawing calls the room",
							},
							{
								"name": "color",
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
								"help": "the room's colour in a drawing",
							},
							{
								"name": "icon",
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
								"help": "the name of a built-in icon, or a short text such as an emoji",
							},
						],
						"wanted": "",
					},
				],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"help": "the rooms by name; null removes one of the preset's",
		},
		_FIXED_OPTION,
		_DISTINCT_FORKS_OPTION,
		_POOLS_OPTION,
		_LAYOUT_OPTION,
	],
	"wanted": "",
}


# --- map/options/merge-rooms ---
# Merges the room options into their preset, and numbers the rooms for the algorithms.

const _BOSS_OPTIONS: Array = ["variants", "label", "color", "icon"]
## One number for these is recorded as `[least, most]`, which is all that release 1.0 reads.
const _COUNT_OPTIONS: Array = ["total", "perRoute", "perFloor"]


class _MergeRooms:
	static func read_rulebook(options: _Options, floors: int, generator: int) -> Variant:
		var found: Array = [null]
		var preset: Dictionary = _Presets.preset_rules(options, floors, generator)
		var merged: Variant = merge_rooms(preset["rooms"], options.value("rooms"), generator)
		if merged is _Refusal:
			return merged
		var names: Array = []
		for name: String in _Prelude.names_of(merged):
			if name != _BOSS:
				names.append(name)
		_Prelude.sort_texts(names)
		if names.size() == 0:
			return _CoreRefusal.invalid("no-rooms", {}, [["rooms"]])
		if names.size() > _MOST_ROOM_TYPES:
			return _CoreRefusal.too_large(
				"too-many-rooms",
				{"most": _MOST_ROOM_TYPES, "got": names.size()},
				[["rooms"]]
			)

		var book: _Rulebook = _Rulebook.new(generator, floors, names, merged)
		var is_asked: bool = options.has("distinctForks") or not preset["isPlain"]
		book.has_distinct_forks = is_asked and options.flag("distinctForks")
		var misfixed: _Refusal = found[0] if _Prelude.finds(found, _Pools.read_pools(book, options.value("pools"))) else _MergeFixed.merge_fixed(book, preset["fixed"], options.value("fixed"))
		if misfixed != null:
			return misfixed
		for name: String in names:
			var room: _Room = _Room.new(name, _Options.new(_ROOM_OPTIONS, _Prelude.get_entry(merged, name)), floors)
			var reversed: _Refusal = refuse_reversed(room)
			if reversed != null:
				return reversed
			book.rooms.append(room)
		if generator == 1:
			return book
		var boss: Variant = _Prelude.get_entry(merged, _BOSS)
		if boss != null:
			book.boss = _Room.new(_BOSS, _Options.new(_ROOM_OPTIONS, boss), floors)
		var refusal: _Refusal = _RuleList.read_second_generation(book)
		if refusal != null:
			return refusal
		return book

	static func merge_rooms(preset: Dictionary, given: Variant, generator: int) -> Variant:
		if given == null:
			return preset
		var preset_names: Array = _Prelude.names_of(preset)
		_Prelude.sort_texts(preset_names)
		var names: Array = preset_names + _Prelude.names_of(given)
		_Prelude.sort_texts(names)
		var merged: Dictionary = {}
		var none: Dictionary = {}
		for name: String in names:
			var base: Variant = _Prelude.get_entry(preset, name)
			var own: Variant = _Prelude.get_entry(given, name)
			if not _Prelude.is_null(own):
				var room: Variant = merge_room(
					name,
					base if base != null else none,
					own if own != null else none,
					generator
				)
				if room is _Refusal:
					return room
				_Prelude.set_entry(merged, name, room)
			elif base == null and name != _BOSS and preset_names.size() > 0:
				var field: Array = ["rooms", name]
				return _CoreRefusal.invalid(
					"removes-no-room",
					{"field": field, "advice": _Suggest.suggest(name, preset_names)},
					[field]
				)
		return merged

	## A room's own options replace the preset's, and `null` lifts one.
	static func merge_room(name: String, base: Variant, own: Variant, generator: int) -> Variant:
		var room: Dictionary = {}
		for entry: Dictionary in _ROOM_OPTIONS["entries"]:
			var value: Variant = _Prelude.field_of(own, entry["name"])
			if value == null:
				value = _Prelude.field_of(base, entry["name"])
			if value == null and entry["name"] == "weight" and name != _BOSS:
				value = entry.get("fallback")
			if value == null or _Prelude.is_null(value):
				continue
			if name == _BOSS and _BOSS_OPTIONS.find(entry["name"]) < 0:
				var field: Array = ["rooms", name, entry["name"]]
				return _CoreRefusal.invalid("rule-for-boss", {"field": field}, [field])
			if _Prelude.is_number(value) and _COUNT_OPTIONS.find(entry["name"]) >= 0:
				var count: Array = ["rooms", name, entry["name"]]
				if generator == 1:
					return _CoreRefusal.invalid(
						"one-number-count",
						_Prelude.present({"field": count, "got": value}),
						[count]
					)
				value = [value, value]
			_Prelude.set_entry(room, entry["name"], _Spans.in_key_order(value))
		return room

	static func refuse_reversed(room: _Room) -> _Refusal:
		var found: Array = [null]
		var options: _Options = room.options
		var min_floor: int = room.min_floor
		var max_floor: int = room.max_floor
		if room.total != null or room.per_route != null:
			var disorder: _Refusal = found[0] if _Prelude.finds(found, _Forms.refuse_disorder(options.value("total"), room.field("total"))) else _Forms.refuse_disorder(options.value("perRoute"), room.field("perRoute"))
			if disorder != null:
				return disorder
		if min_floor <= max_floor:
			return null
		var field: Array = room.field("minFloor")
		return _CoreRefusal.invalid(
			"floors-reversed",
			{"field": field, "minFloor": min_floor, "maxFloor": max_floor},
			[field, room.field("maxFloor")]
		)


# --- map/options/novelty ---

const _SECOND_GENERATION_RULES: Array = [
	"perFloor",
	"perRouteIn",
	"someRoute",
	"notAfter",
	"after",
	"variants",
	"variantGap",
]


class _Novelty:
	## The first option given that only generator 2 has; empty if there is none.
	static func find_map_novelty(options: _Options) -> Array:
		if options.has("preset") and options.text("preset") == "risky":
			return ["preset"]
		if options.has("floors") and typeof(options.value("floors")) >= TYPE_ARRAY:
			return ["floors"]
		if options.has("starts") and typeof(options.value("starts")) >= TYPE_ARRAY:
			return ["starts"]
		if options.has("widthAt"):
			return ["widthAt"]
		if options.has("pools"):
			return ["pools"]
		if options.has("layout") and _LayoutOptions.is_ringed(_LayoutOptions.read_layout(options)):
			return ["layout", "orientation"]
		if not options.has("rooms"):
			return []
		var rooms: Variant = options.value("rooms")
		for name: String in _Spans.sorted_names(rooms):
			var rule: String = new_rule_of(_Prelude.get_entry(rooms, name))
			if rule != "":
				return ["rooms", name, rule]
		return []

	static func new_rule_of(room: Variant) -> String:
		if _Prelude.is_null(room):
			return ""
		for rule: String in _SECOND_GENERATION_RULES:
			if _Prelude.field_of(room, rule) != null:
				return rule
		return ""


# --- map/rooms/forced-floors ---
# A minimum that takes every place open to its room leaves those floors no other room.

class _ForcedFloors:
	## Narrows the book's `choices`, and returns the options that narrowed them.
	static func force_floors(shape: _MapShape, book: _Rulebook) -> Array:
		var choices: Array = book.choices
		var causes: Array = []
		for index: int in range(book.rooms.size()):
			var room: _Room = book.rooms[index]
			var per_floor: _Bounds = room.per_floor
			for count: Dictionary in room.per_route_in:
				var offering: PackedInt32Array = PackedInt32Array()
				for floor_2: int in range(count["span"].least, count["span"].most + 1):
					if choices[floor_2].find(index) >= 0:
						offering.append(floor_2)
				if offering.size() > count["bounds"].least:
					continue
				for floor_2: int in offering:
					if force(book, floor_2, index):
						causes.append(count["field"])
			var floor_: int = 0
			while per_floor != null and floor_ < book.floors:
				var is_filled: bool = per_floor.least >= shape.width_of(floor_).most
				if is_filled and force(book, floor_, index):
					causes.append(room.field("perFloor"))
				floor_ += 1
		return causes

	## Whether the floor had a choice. Earlier proofs have seen to it that the room was among them.
	static func force(book: _Rulebook, floor_: int, room: int) -> bool:
		if book.choices[floor_].size() == 1:
			return false
		book.choices[floor_] = PackedInt32Array([room])
		return true


# --- map/rooms/contradictions ---
# Contradictions that arithmetic can show. Each is a condition that every map of the shape would
# have to meet, so `impossible` is never said wrongly. What passes here may still have no answer.

class _Contradictions:
	## On the way, it lists the book's `choices`.
	static func refuse_contradictions(shape: _MapShape, book: _Rulebook) -> _Refusal:
		var found: Array = [null]
		var refusal: _Refusal = found[0] if _Prelude.finds(found, _RulesPlacement.list_choices(book)) else refuse_choices(shape, book)
		if refusal != null:
			return refusal
		var causes: Array = _ForcedFloors.force_floors(shape, book)
		var forced: _Refusal = refuse_choices(shape, book) if causes.size() > 0 else null
		if forced == null:
			return null
		return _Rule.clash(forced.phrase["reason"], forced.phrase["details"], causes + forced.fields)

	static func refuse_choices(shape: _MapShape, book: _Rulebook) -> _Refusal:
		var found: Array = [null]
		var found_2: Array = [null]
		var refusal: _Refusal = found_2[0] if _Prelude.finds(
			found_2,
			found[0] if _Prelude.finds(found, _Repeat.bar_repeats(book)) else (refuse_second_generation(shape, book) if book.generator == 2 else null)
		) else _RulesDistinctForks.refuse_alike_forks(shape, book)
		if refusal != null:
			return refusal
		for room: _Room in book.rooms:
			if is_counted(room):
				return refuse_counts(shape, book)
		return null

	static func refuse_second_generation(shape: _MapShape, book: _Rulebook) -> _Refusal:
		var found: Array = [null]
		var found_2: Array = [null]
		var found_3: Array = [null]
		var found_4: Array = [null]
		return found_4[0] if _Prelude.finds(
			found_4,
			found_3[0] if _Prelude.finds(
				found_3,
				found_2[0] if _Prelude.finds(
					found_2,
					found[0] if _Prelude.finds(found, _RulesAfter.bar_before_keys(book)) else _RulesNotAfter.bar_not_after(book)
				) else _Repeat.bar_repeats(book)
			) else _RulesPerFloor.refuse_floor_counts(shape, book)
		) else _Variants.refuse_uncovered(book, shape.has_boss)

	static func is_counted(room: _Room) -> bool:
		if room.total != null or room.per_route != null:
			return true
		if room.max_gap != null or room.per_route_in.size() > 0:
			return true
		return room.safe_route != _MOST_INT or room.greedy_route > 0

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
			var overfull: _Refusal = _RulesPerRouteIn.refuse_span_counts(floors)
			if overfull != null:
				return overfull
			var route_need: Variant = _RulesPerRoute.need_on_route(floors)
			if route_need is _Refusal:
				return route_need
			var map_need: Variant = _RulesTotal.need_in_map(floors, route_need, widths, sides, is_one_route)
			if map_need is _Refusal:
				return map_need
			var refusal: _Refusal = _RulesSomeRoute.refuse_some_route(floors, route_need, (narrowing as Variant) if is_one_route else null)
			if refusal != null:
				return refusal
			rooms.append(floors)
			on_route.append(route_need)
			in_map.append(map_need)
		return found[0] if _Prelude.finds(found, refuse_sharing(book, rooms, on_route, one_each, "route")) else refuse_sharing(book, rooms, in_map, widths, "map")

	## Over each stretch of floors, the rooms confined to it must fit into its places, and the rooms
	## that reach into it must be enough to fill them.
	##
	## @param places The least and the most places on each floor: one on a route, or the floor's nodes.
	## @param whose Whose places they are: `route` or `map`.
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
		return _Rule.clash("%s-%s" % [whose, "minimums" if is_crowded else "maximums"], details, fields)

	## The floors at which some room's floors begin, or above which they end.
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


# --- map/options/read-shape ---
# Reads a map's shape, and refuses options that disagree or floors that cannot be linked.

class _ReadShape:
	static func read_map_shape(options: _Options, floors: int, starts: int, generator: int) -> Variant:
		var found: Array = [null]
		var found_2: Array = [null]
		var found_3: Array = [null]
		var found_4: Array = [null]
		var shape: _MapShape = _MapShape.new(options, floors)
		var refusal: _Refusal = found_4[0] if _Prelude.finds(
			found_4,
			found_3[0] if _Prelude.finds(
				found_3,
				found_2[0] if _Prelude.finds(
					found_2,
					found[0] if _Prelude.finds(found, refuse_other_method(shape.method, options)) else state_widths(shape, options)
				) else state_starts(shape, starts)
			) else state_width_at(shape, options)
		) else (refuse_unlinkable(shape, options) if generator == 1 else list_linkable(shape))
		if refusal != null:
			return refusal
		return shape

	static func refuse_other_method(method: String, options: _Options) -> _Refusal:
		var other: String = "two-pass" if method == "walk" else "walk"
		for name: String in _Shape.options_of_method(other):
			if not options.has(name):
				continue
			var own: Array = _Shape.options_of_method(method).duplicate()
			return _CoreRefusal.invalid(
				"other-method",
				{"name": name, "other": other, "method": method, "own": own},
				[[name], ["method"]]
			)
		return null

	static func state_widths(shape: _MapShape, options: _Options) -> _Refusal:
		var widths: PackedInt32Array = shape.widths
		var floors: int = shape.floors
		if widths.size() == 0:
			return _Forms.refuse_disorder(options.value("width"), ["width"])
		for name: String in ["width", "widthAt"]:
			if options.has(name):
				return _CoreRefusal.invalid("width-and-widths", {"name": name}, [[name], ["widths"]])
		if widths.size() != floors:
			return _CoreRefusal.invalid(
				"widths-or-floors",
				{"listed": widths.size(), "floors": floors},
				[["widths"], ["floors"]]
			)
		for floor_: int in range(floors):
			shape.state(floor_, _Forms.bounds_of(widths[floor_]))
		return null

	static func state_starts(shape: _MapShape, starts: int) -> _Refusal:
		if starts == 0:
			return null
		if shape.widths.size() > 0 and starts != shape.widths[0]:
			var first: int = shape.widths[0]
			return _CoreRefusal.impossible(
				"starts-or-widths",
				{"starts": starts, "first": first},
				[["starts"], ["widths"]]
			)
		shape.starts = starts
		shape.state(0, _Forms.bounds_of(starts))
		return refuse_crowded(shape, shape.width_of(0), ["starts"], "too-many-starts")

	static func state_width_at(shape: _MapShape, options: _Options) -> _Refusal:
		var found: Array = [null]
		if not options.has("widthAt"):
			return null
		var entries: Variant = _Spans.read_spans(options.value("widthAt"), ["widthAt"], shape.floors)
		if entries is _Refusal:
			return entries
		for entry: Dictionary in entries:
			var span: _Bounds = entry["span"]
			var value: Variant = entry.get("value")
			var field: Array = entry["field"]
			var given: _Bounds = _Forms.bounds_of(value)
			var refusal: _Refusal = found[0] if _Prelude.finds(found, _Forms.refuse_disorder(value, field)) else refuse_crowded(shape, given, field, "floor-off-grid")
			if refusal != null:
				return refusal
			for floor_: int in range(span.least, span.most + 1):
				var width: _Bounds = within_grid(
					shape,
					given.and_(shape.width_of(floor_)) if shape.is_stated[floor_] else given
				)
				if width.least > width.most:
					return _Rule.clash("two-widths", {"floor": floor_}, [field, shape.width_field(floor_)])
				shape.state(floor_, width)
		return null

	## Walks can make no more nodes on a floor than there are walks, or columns.
	static func within_grid(shape: _MapShape, width: _Bounds) -> _Bounds:
		if shape.method != "walk":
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

	## In generator 1, no floor may be more than twice as wide as its neighbour, even one of one node.
	static func refuse_unlinkable(shape: _MapShape, options: _Options) -> _Refusal:
		var widths: PackedInt32Array = shape.widths
		var width: _Bounds = shape.width
		var floors: int = shape.floors
		for floor_: int in range(1, widths.size()):
			var lower: int = widths[floor_ - 1]
			var upper: int = widths[floor_]
			var fitting: _Bounds = linkable_to(_Forms.bounds_of(lower))
			if fitting.holds(upper):
				continue
			var least: int = fitting.least
			var most: int = fitting.most
			var details: Dictionary = {
				"lower": lower,
				"upper": upper,
				"below": floor_ - 1,
				"floor": floor_,
				"least": least,
				"most": most,
			}
			return _CoreRefusal.impossible("unlinkable-widths", details, [["widths"]])
		if shape.method == "walk" or widths.size() > 0 or floors == 1:
			return null
		var starts: int = shape.width_of(0).least
		var range_: _Bounds = linkable_to(width)
		if range_.holds(starts):
			return null
		var facts: Dictionary = _Prelude.present({
			"starts": starts,
			"width": _Glimpse.glimpse(options.value("width")),
			"least": range_.least,
			"most": range_.most,
		})
		var reason: String = "unlinkable-start" if starts == 1 else "unlinkable-starts"
		return _CoreRefusal.impossible(reason, facts, [["starts"], ["width"]])

	## Works out the shape's `linkable`, from the top down.
	static func list_linkable(shape: _MapShape) -> _Refusal:
		if shape.method == "walk":
			return null
		var linkable: Array = shape.linkable
		var floors: int = shape.floors
		# The nearest floor above the one in hand that has a width of its own.
		var cause: int = floors - 1
		for floor_: int in range(floors - 1, -1, -1):
			var allowed: _Bounds = shape.width_of(floor_)
			var widths: _Bounds = _Bounds.new(maxi(2, allowed.least), allowed.most)
			var is_free: bool = floor_ == floors - 1 or shape.width_of(floor_ + 1).least == 1
			if not is_free:
				widths = widths.and_(linkable_to(linkable[linkable.size() - 1]))
			if widths.least > widths.most and allowed.least > 1:
				var fields: Array = [
					shape.width_field(floor_),
					shape.width_field(floor_ + 1),
					shape.width_field(cause),
				]
				return _Rule.clash("unlinkable-floors", {"lower": floor_, "upper": floor_ + 1}, fields)
			linkable.append(widths)
			if shape.is_stated[floor_]:
				cause = floor_
		linkable.reverse()
		return null

	static func linkable_to(width: _Bounds) -> _Bounds:
		return _Bounds.new(width.least + 1 >> 1, 2 * width.most)


# --- map/options/plan ---

## What generator 1 refuses only for lack of something that generator 2 has.
const _FIRST_GENERATION_LIMITS: Array = [
	"unlinkable-start",
	"unlinkable-widths",
	"one-number-count",
	"fixed-but-barred",
]


class _MapOptionsPlan:
	static func plan_options(options: _Options) -> Variant:
		var generator: Variant = _Generator.choose_generator(options, _Novelty.find_map_novelty(options))
		if generator is _Refusal:
			return generator
		var seed_: String = _Seed.resolve_seed(options.value("seed"))
		var plan: Variant = plan_ranges(options, generator, seed_)
		if not (plan is _Refusal) or generator == 2 or not needs_second_generation(plan, options):
			return plan
		var second: Variant = plan_ranges(options, 2, seed_)
		return plan if second is _Refusal else second

	## Whether options that name no generator ask for something which only 2 can give.
	static func needs_second_generation(refusal: _Refusal, options: _Options) -> bool:
		return not options.has("generator") and _FIRST_GENERATION_LIMITS.find(refusal.phrase["reason"]) >= 0

	## Checks the form of the options alone.
	static func read_map_options(given: Variant) -> Variant:
		var found: Array = [null]
		var found_2: Array = [null]
		var none: Dictionary = {}
		var checked: Variant = _Check.check(
			_MAP_OPTIONS,
			(none as Variant) if given == null else given,
			"map-options",
			[]
		)
		if checked is _Refusal:
			return checked
		var options: _Options = _Options.new(_MAP_OPTIONS, checked.get("value"))
		var refusal: _Refusal = found_2[0] if _Prelude.finds(
			found_2,
			found[0] if _Prelude.finds(found, _MergeFixed.refuse_fixed_keys(checked.get("value"), [])) else _Forms.refuse_disorder(options.value("floors"), ["floors"])
		) else _Forms.refuse_disorder(options.value("starts"), ["starts"])
		if refusal != null:
			return refusal
		return options

	## A height or a number of starts that the rules cannot have gives way to another of its range, so
	## the rest are equally likely, and whether there is a plan does not depend on the seed.
	static func plan_ranges(options: _Options, generator: int, seed_: String) -> Variant:
		var found: Array = [null]
		var heights: _Bounds = found[0] if _Prelude.finds(found, _Shape.stated_floors(options)) else _Forms.bounds_of(_Presets.preset_floors(options))
		var starts: _Bounds = _Forms.bounds_of(_Prelude.or_else(options.value("starts"), 0))
		var choices: int = starts.most - starts.least + 1
		var count: int = (heights.most - heights.least + 1) * choices
		var order: PackedInt32Array = _Order.indexes(count)
		if count > 1:
			var random: _Random = _Random.new(seed_, "ranges")
			random.shuffle(order)
		var turn: int = 1
		while true:
			var at: int = order[turn - 1]
			var floors: int = heights.least + at / choices
			var plan: Variant = plan_exactly(options, generator, floors, starts.least + at % choices, seed_)
			if turn == count or not (plan is _Refusal):
				return plan
			turn += 1
		return null  # Never reached.

	## @param starts 0 if the options leave it open.
	static func plan_exactly(options: _Options, generator: int, floors: int, starts: int, seed_: String) -> Variant:
		var shape: Variant = _ReadShape.read_map_shape(options, floors, starts, generator)
		if shape is _Refusal:
			return shape
		var book: Variant = _MergeRooms.read_rulebook(options, floors, generator)
		if book is _Refusal:
			return book
		var contradiction: _Refusal = _Contradictions.refuse_contradictions(shape, book)
		if contradiction != null:
			return contradiction
		return plan_of(options, seed_, shape, book, _LayoutOptions.read_layout(options))

	## The plan for options with the same scalars as those of `earlier`, and so no range to draw from.
	static func plan_again(earlier: Dictionary, options: _Options) -> Dictionary:
		var shape: _MapShape = earlier["shape"]
		var book: _Rulebook = earlier["book"]
		var layout: Dictionary = earlier["layout"]
		var plan: Dictionary = plan_of(options, _Seed.resolve_seed(options.value("seed")), shape, book, layout)
		# The book's rooms went out with the earlier map, and no two maps may share any part.
		_Prelude.set_entry(
			plan["recorded"],
			"rooms",
			_Presets.preset_rules(options, book.floors, book.generator)["rooms"]
		)
		return plan

	static func plan_of(
		options: _Options,
		seed_: String,
		shape: _MapShape,
		book: _Rulebook,
		layout: Dictionary
	) -> Dictionary:
		var recorded: Dictionary = {}
		if book.generator == 2:
			_Prelude.set_entry(recorded, "generator", 2)
		shape.record(recorded)
		book.record(recorded)
		if options.has("pools"):
			_Prelude.set_entry(recorded, "pools", _Spans.in_key_order(options.value("pools")))
		_Prelude.set_entry(recorded, "layout", _LayoutOptions.copy_of_layout(layout))
		return {
			"options": options,
			"seed": seed_,
			"shape": shape,
			"book": book,
			"layout": layout,
			"recorded": recorded,
		}


# --- map/routes/routes ---
# The routes of a stored map.

class _MapRoutes:
	## The links that lead on to the top. One into a dead end is on no route, and is left out.
	var onward: _Neighbours
	## For each node, how many routes lead from it to the top.
	var counts: PackedFloat64Array
	## The nodes at which a route begins.
	var starts: PackedInt32Array

	## @param from The one node to begin at. With none, routes begin on floor 0.
	func _init(map: Dictionary, from: Variant) -> void:
		onward = _Neighbours.new(PackedInt32Array([0]), PackedInt32Array())
		starts = PackedInt32Array()
		var nodes: Array = map["nodes"]
		var top: int = _Records.last_floor(map)
		var counts_: PackedFloat64Array = _Prelude.floats(nodes.size(), 0.0)
		for id: int in range(nodes.size() - 1, -1, -1):
			if nodes[id]["floor"] == top:
				counts_[id] = 1.0
			for to: int in nodes[id]["next"]:
				counts_[id] += counts_[to]
		counts = counts_
		for node: Dictionary in nodes:
			for to: int in node["next"]:
				if counts_[to] > 0.0:
					onward.nodes.append(to)
			onward.start.append(onward.nodes.size())
			var is_start: bool = node["floor"] == 0 if from == null else node["id"] == from
			if is_start and counts_[node["id"]] > 0.0:
				starts.append(node["id"])

	## For each node, whether some route passes it.
	func mark_passed() -> Array:
		var start: PackedInt32Array = onward.start
		var nodes: PackedInt32Array = onward.nodes
		var is_passed: Array = _Prelude.flags(counts.size(), false)
		for node: int in starts:
			is_passed[node] = true
		for node: int in range(is_passed.size()):
			if not is_passed[node]:
				continue
			for link: int in range(start[node], start[node + 1]):
				is_passed[nodes[link]] = true
		return is_passed


# --- map/layout/marks ---

## Something drawn: a link, or a disc when `from` and `to` are one node.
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

	## Whether the two cross or overlap, with discs of this radius. Those that share a node do not.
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

	## Whether the ends of `other` lie on opposite sides of the line through this link.
	func parts(other: _Mark) -> bool:
		return side_of(other.from) * side_of(other.to) < 0.0

	func side_of(node: Dictionary) -> float:
		return (to["x"] - from["x"]) * (node["y"] - from["y"]) - (to["y"] - from["y"]) * (node["x"] - from["x"])


# --- map/check/links ---
# What must hold of the nodes and links of every map, however it was made.

class _CheckLinks:
	## Faults that leave it unclear what the routes are. Nothing else can be judged until they are gone.
	static func find_order_problems(map: Dictionary) -> Array:
		var nodes: Array = map["nodes"]
		var problems: Array = []
		for node: int in range(nodes.size()):
			var floor_: int = nodes[node]["floor"]
			var column: int = nodes[node]["column"]
			var next: PackedInt32Array = nodes[node]["next"]
			var before: Dictionary = nodes[maxi(0, node - 1)]
			if node > 0 and (column <= before["column"] if floor_ == before["floor"] else floor_ < before["floor"]):
				var phrase: Dictionary = _CoreRefusal.say("node-out-of-order", {"node": node, "floor": floor_, "column": column})
				problems.append({"code": "node-order", "phrase": phrase})
			for at: int in range(next.size()):
				var to: int = next[at]
				var reached: int = nodes[to]["floor"]
				if reached != floor_ + 1:
					var phrase: Dictionary = _CoreRefusal.say("link-skips", {"node": node, "floor": floor_, "to": to, "reached": reached})
					problems.append({"code": "bad-link", "phrase": phrase})
				elif next.find(to) < at:
					problems.append({
						"code": "duplicate-link",
						"phrase": _CoreRefusal.say("link-twice", {"node": node, "to": to}),
					})
		return problems


# --- map/check/stored ---
# Reading a stored map.

const _STORED_COUNT: Dictionary = {
	"kind": "whole",
	"least": 0.0,
	"most": 2147483647.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
	"names": [],
	"parts": [],
	"entries": [],
	"wanted": "whole-from",
}
const _POSITION: Dictionary = {
	"kind": "number",
	"least": -1000000000000.0,
	"most": 1000000000000.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
	"names": [],
	"parts": [],
	"entries": [],
	"wanted": "",
}
const _SIZE: Dictionary = {
	"kind": "number",
	"least": 0.0,
	"most": 1000000000000.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
	"names": [],
	"parts": [],
	"entries": [],
	"wanted": "",
}
const _STORED_NODE: Dictionary = {
	"kind": "record",
	"least": 0.0,
	"most": 0.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
	"names": [],
	"parts": [],
	"entries": [
		{"name": "id", "schema": _STORED_COUNT, "isRequired": true, "help": ""},
		{"name": "floor", "schema": _STORED_COUNT, "isRequired": true, "help": ""},
		{"name": "column", "schema": _STORED_COUNT, "isRequired": true, "help": ""},
		{
			"name": "room",
			"schema": {
				"kind": "text",
				"least": 1.0,
				"most": 100.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "a-room-name",
			},
			"isRequired": true,
			"help": "",
		},
		{"name": "x", "schema": _POSITION, "isRequired": true, "help": ""},
		{"name": "y", "schema": _POSITION, "isRequired": true, "help": ""},
		{
			"name": "next",
			"schema": {
				"kind": "list",
				"least": 0.0,
				"most": 64.0,
				"isLimit": true,
				"isNullable": false,
				"isSkippable": false,
				"names": [],
				"parts": [_STORED_COUNT],
				"entries": [],
				"wanted": "",
			},
			"isRequired": true,
			"help": "",
		},
		{
			"name": "burning",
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
			"help": "marks the burning elite of a Spire map",
		},
		{
			"name": "variant",
			"schema": {
				"kind": "text",
				"least": 1.0,
				"most": 100.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": true,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "a-variant-name",
			},
			"isRequired": false,
			"help": "the encounter, event or boss that the node holds",
		},
		_DATA_ENTRY,
	],
	"wanted": "",
}
const _STORED_MAP: Dictionary = {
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
				"names": ["pathloom-map"],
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
				"names": ["pathloom-map"],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": true,
			"help": "",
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
			"help": "the algorithm that made the map",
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
			"help": "with the options, makes the map again",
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
			"help": "the campaign stage that the map belongs to",
		},
		{
			"name": "floors",
			"schema": {
				"kind": "whole",
				"least": 1.0,
				"most": 500.0,
				"isLimit": true,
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
			"name": "picture",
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
					{"name": "width", "schema": _SIZE, "isRequired": true, "help": ""},
					{"name": "height", "schema": _SIZE, "isRequired": true, "help": ""},
					{"name": "nodeRadius", "schema": _SIZE, "isRequired": true, "help": ""},
				],
				"wanted": "",
			},
			"isRequired": true,
			"help": "",
		},
		{
			"name": "nodes",
			"schema": {
				"kind": "list",
				"least": 1.0,
				"most": 32001.0,
				"isLimit": true,
				"isNullable": false,
				"isSkippable": false,
				"names": [],
				"parts": [_STORED_NODE],
				"entries": [],
				"wanted": "some-nodes",
			},
			"isRequired": true,
			"help": "",
		},
		{
			"name": "options",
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
					{
						"name": "act",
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
							"wanted": "whole-from",
						},
						"isRequired": false,
						"help": "Spire maps only: the act",
					},
					{
						"name": "ascension",
						"schema": _STORED_COUNT,
						"isRequired": false,
						"help": "Spire maps only: the ascension level",
					},
					{
						"name": "seed",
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
						},
						"isRequired": false,
						"help": "the same seed and options give the same level",
					},
					{
						"name": "generator",
						"schema": {
							"kind": "whole",
							"least": 1.0,
							"most": 2.0,
							"isLimit": false,
							"isNullable": false,
							"isSkippable": false,
							"names": [],
							"parts": [],
							"entries": [],
							"wanted": "",
						},
						"isRequired": false,
						"help": "the algorithm: 2 is the better; 1 unless another option needs 2, so that old seeds keep their levels",
					},
					{
						"name": "preset",
						"schema": {
							"kind": "choice",
							"least": 0.0,
							"most": 0.0,
							"isLimit": false,
							"isNullable": false,
							"isSkippable": false,
							"names": _PRESET_NAMES,
							"parts": [],
							"entries": [],
							"wanted": "",
						},
						"isRequired": false,
						"help": "ready-made room rules",
					},
					{
						"name": "floors",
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
									"kind": "whole",
									"least": 1.0,
									"most": 500.0,
									"isLimit": true,
									"isNullable": false,
									"isSkippable": false,
									"names": [],
									"parts": [],
									"entries": [],
									"wanted": "",
								},
								{
									"kind": "list",
									"least": 2.0,
									"most": 2.0,
									"isLimit": false,
									"isNullable": false,
									"isSkippable": false,
									"names": [],
									"parts": [{
										"kind": "whole",
										"least": 1.0,
										"most": 500.0,
										"isLimit": true,
										"isNullable": false,
										"isSkippable": false,
										"names": [],
										"parts": [],
										"entries": [],
										"wanted": "",
									}],
									"entries": [],
									"wanted": "least-and-most",
								},
							],
							"entries": [],
							"wanted": "whole-or-bounds",
						},
						"isRequired": false,
						"help": "floors, not counting the boss",
					},
					{
						"name": "method",
						"schema": {
							"kind": "choice",
							"least": 0.0,
							"most": 0.0,
							"isLimit": false,
							"isNullable": false,
							"isSkippable": false,
							"names": ["two-pass", "walk"],
							"parts": [],
							"entries": [],
							"wanted": "",
						},
						"isRequired": false,
						"help": "how the floors are linked",
					},
					{
						"name": "width",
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
									"kind": "whole",
									"least": 1.0,
									"most": 64.0,
									"isLimit": true,
									"isNullable": false,
									"isSkippable": false,
									"names": [],
									"parts": [],
									"entries": [],
									"wanted": "",
								},
								{
									"kind": "list",
									"least": 2.0,
									"most": 2.0,
									"isLimit": false,
									"isNullable": false,
									"isSkippable": false,
									"names": [],
									"parts": [{
										"kind": "whole",
										"least": 1.0,
										"most": 64.0,
										"isLimit": true,
										"isNullable": false,
										"isSkippable": false,
										"names": [],
										"parts": [],
										"entries": [],
										"wanted": "",
									}],
									"entries": [],
									"wanted": "least-and-most",
								},
							],
							"entries": [],
							"wanted": "whole-or-bounds",
						},
						"isRequired": false,
						"help": "two-pass: how many nodes a floor has",
					},
					{
						"name": "widths",
						"schema": {
							"kind": "list",
							"least": 1.0,
							"most": 500.0,
							"isLimit": true,
							"isNullable": false,
							"isSkippable": false,
							"names": [],
							"parts": [{
								"kind": "whole",
								"least": 1.0,
								"most": 64.0,
								"isLimit": true,
								"isNullable": false,
								"isSkippable": false,
								"names": [],
								"parts": [],
								"entries": [],
								"wanted": "",
							}],
							"entries": [],
							"wanted": "a-width-a-floor",
						},
						"isRequired": false,
						"help": "two-pass: the number of nodes on each floor",
					},
					{
						"name": "branching",
						"schema": {
							"kind": "number",
							"least": 0.0,
							"most": 4.0,
							"isLimit": false,
							"isNullable": false,
							"isSkippable": false,
							"names": [],
							"parts": [],
							"entries": [],
							"wanted": "",
						},
						"isRequired": false,
						"help": "two-pass: how tangled the map is, from 0 to 4",
					},
					{
						"name": "walks",
						"schema": {
							"kind": "whole",
							"least": 1.0,
							"most": 256.0,
							"isLimit": false,
							"isNullable": false,
							"isSkippable": false,
							"names": [],
							"parts": [],
							"entries": [],
							"wanted": "",
						},
						"isRequired": false,
						"help": "walk: how many walks climb",
					},
					{
						"name": "columns",
						"schema": {
							"kind": "whole",
							"least": 1.0,
							"most": 64.0,
							"isLimit": true,
							"isNullable": false,
							"isSkippable": false,
							"names": [],
							"parts": [],
							"entries": [],
							"wanted": "",
						},
						"isRequired": false,
						"help": "walk: the width of the grid",
					},
					{
						"name": "starts",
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
									"kind": "whole",
									"least": 1.0,
									"most": 64.0,
									"isLimit": true,
									"isNullable": false,
									"isSkippable": false,
									"names": [],
									"parts": [],
									"entries": [],
									"wanted": "",
								},
								{
									"kind": "list",
									"least": 2.0,
									"most": 2.0,
									"isLimit": false,
									"isNullable": false,
									"isSkippable": false,
									"names": [],
									"parts": [{
										"kind": "whole",
										"least": 1.0,
										"most": 64.0,
										"isLimit": true,
										"isNullable": false,
										"isSkippable": false,
										"names": [],
										"parts": [],
										"entries": [],
										"wanted": "",
									}],
									"entries": [],
									"wanted": "least-and-most",
								},
							],
							"entries": [],
							"wanted": "whole-or-bounds",
						},
						"isRequired": false,
						"help": "how many nodes floor 0 has",
					},
					{
						"name": "widthAt",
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
									"wanted": "a-span",
								},
								{
									"kind": "either",
									"least": 0.0,
									"most": 0.0,
									"isLimit": false,
									"isNullable": false,
									"isSkippable": false,
									"names": [],
									"parts": [
										{
											"kind": "whole",
											"least": 1.0,
											"most": 64.0,
											"isLimit": true,
											"isNullable": false,
											"isSkippable": false,
											"names": [],
											"parts": [],
											"entries": [],
											"wanted": "",
										},
										{
											"kind": "list",
											"least": 2.0,
											"most": 2.0,
											"isLimit": false,
											"isNullable": false,
											"isSkippable": false,
											"names": [],
											"parts": [{
												"kind": "whole",
												"least": 1.0,
												"most": 64.0,
												"isLimit": true,
												"isNullable": false,
												"isSkippable": false,
												"names": [],
												"parts": [],
												"entries": [],
												"wanted": "",
											}],
											"entries": [],
											"wanted": "least-and-most",
										},
									],
									"entries": [],
									"wanted": "whole-or-bounds",
								},
							],
							"entries": [],
							"wanted": "",
						},
						"isRequired": false,
						"help": "how many nodes these floors have; one of one node is linked to all of its neighbours",
					},
					{
						"name": "boss",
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
						"help": "put a boss above the top floor",
					},
					{
						"name": "rooms",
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
									"least": 1.0,
									"most": 100.0,
									"isLimit": false,
									"isNullable": false,
									"isSkippable": false,
									"names": [],
									"parts": [],
									"entries": [],
									"wanted": "a-room-name",
								},
								{
									"kind": "record",
									"least": 0.0,
									"most": 0.0,
									"isLimit": false,
									"isNullable": true,
									"isSkippable": false,
									"names": [],
									"parts": [],
									"entries": [
										{
											"name": "weight",
											"schema": {
												"kind": "number",
												"least": 0.0,
												"most": 1000000000.0,
												"isLimit": false,
												"isNullable": false,
												"isSkippable": false,
												"names": [],
												"parts": [],
												"entries": [],
												"wanted": "",
											},
											"isRequired": false,
											"help": "relative odds where the rules leave a choice; 0 means only on fixed floors",
										},
										{
											"name": "minFloor",
											"schema": {
												"kind": "whole",
												"least": -500.0,
												"most": 500.0,
												"isLimit": false,
												"isNullable": true,
												"isSkippable": false,
												"names": [],
												"parts": [],
												"entries": [],
												"wanted": "",
											},
											"isRequired": false,
											"help": "the room's lowest floor; a negative one counts from the top",
										},
										{
											"name": "maxFloor",
											"schema": {
												"kind": "whole",
												"least": -500.0,
												"most": 500.0,
												"isLimit": false,
												"isNullable": true,
												"isSkippable": false,
												"names": [],
												"parts": [],
												"entries": [],
												"wanted": "",
											},
											"isRequired": false,
											"help": "the room's highest floor; a negative one counts from the top",
										},
										{
											"name": "repeat",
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
											"help": "when false, the room is never at both ends of a link",
										},
										{
											"name": "total",
											"schema": {
												"kind": "either",
												"least": 0.0,
												"most": 0.0,
												"isLimit": false,
												"isNullable": true,
												"isSkippable": false,
												"names": [],
												"parts": [
													{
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
													},
													{
														"kind": "list",
														"least": 2.0,
														"most": 2.0,
														"isLimit": false,
														"isNullable": false,
														"isSkippable": false,
														"names": [],
														"parts": [{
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
														}],
														"entries": [],
														"wanted": "least-and-most",
													},
												],
												"entries": [],
												"wanted": "whole-or-bounds",
											},
											"isRequired": false,
											"help": "how many the whole map has: [least, most]",
										},
										{
											"name": "perRoute",
											"schema": {
												"kind": "either",
												"least": 0.0,
												"most": 0.0,
												"isLimit": false,
												"isNullable": true,
												"isSkippable": false,
												"names": [],
												"parts": [
													{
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
													},
													{
														"kind": "list",
														"least": 2.0,
														"most": 2.0,
														"isLimit": false,
														"isNullable": false,
														"isSkippable": false,
														"names": [],
														"parts": [{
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
														}],
														"entries": [],
														"wanted": "least-and-most",
													},
												],
												"entries": [],
												"wanted": "whole-or-bounds",
											},
											"isRequired": false,
											"help": "how many every route passes, fixed floors included: [least, most]",
										},
										{
											"name": "maxGap",
											"schema": {
												"kind": "whole",
												"least": 0.0,
												"most": 9007199254740991 * 1.0,
												"isLimit": false,
												"isNullable": true,
												"isSkippable": false,
												"names": [],
												"parts": [],
												"entries": [],
												"wanted": "",
											},
											"isRequired": false,
											"help": "no route has more than this many nodes in a row without the room",
										},
										{
											"name": "perFloor",
											"schema": {
												"kind": "either",
												"least": 0.0,
												"most": 0.0,
												"isLimit": false,
												"isNullable": true,
												"isSkippable": false,
												"names": [],
												"parts": [
													{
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
													},
													{
														"kind": "list",
														"least": 2.0,
														"most": 2.0,
														"isLimit": false,
														"isNullable": false,
														"isSkippable": false,
														"names": [],
														"parts": [{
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
														}],
														"entries": [],
														"wanted": "least-and-most",
													},
												],
												"entries": [],
												"wanted": "whole-or-bounds",
											},
											"isRequired": false,
											"help": "how many any one floor holds, fixed floors aside: [least, most]",
										},
										{
											"name": "perRouteIn",
											"schema": {
												"kind": "dictionary",
												"least": 0.0,
												"most": 0.0,
												"isLimit": false,
												"isNullable": true,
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
														"wanted": "a-span",
													},
													{
														"kind": "either",
														"least": 0.0,
														"most": 0.0,
														"isLimit": false,
														"isNullable": false,
														"isSkippable": false,
														"names": [],
														"parts": [
															{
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
															},
															{
																"kind": "list",
																"least": 2.0,
																"most": 2.0,
																"isLimit": false,
																"isNullable": false,
																"isSkippable": false,
																"names": [],
																"parts": [{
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
																}],
																"entries": [],
																"wanted": "least-and-most",
															},
														],
														"entries": [],
														"wanted": "whole-or-bounds",
													},
												],
												"entries": [],
												"wanted": "",
											},
											"isRequired": false,
											"help": "for a span of floors such as 8..-2, how many every route passes there: [least, most]",
										},
										{
											"name": "someRoute",
											"schema": {
												"kind": "record",
												"least": 0.0,
												"most": 0.0,
												"isLimit": false,
												"isNullable": true,
												"isSkippable": false,
												"names": [],
												"parts": [],
												"entries": [
													{
														"name": "atMost",
														"schema": {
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
														},
														"isRequired": false,
														"help": "some route passes at most this many",
													},
													{
														"name": "atLeast",
														"schema": {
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
														},
														"isRequired": false,
														"help": "some route passes at least this many",
													},
												],
												"wanted": "",
											},
											"isRequired": false,
											"help": "a safe route and a greedy one that the map must have",
										},
										{
											"name": "notAfter",
											"schema": {
												"kind": "list",
												"least": 0.0,
												"most": 9007199254740991 * 1.0,
												"isLimit": false,
												"isNullable": true,
												"isSkippable": false,
												"names": [],
												"parts": [{
													"kind": "text",
													"least": 1.0,
													"most": 100.0,
													"isLimit": false,
													"isNullable": false,
													"isSkippable": false,
													"names": [],
													"parts": [],
													"entries": [],
													"wanted": "a-room-name",
												}],
												"entries": [],
												"wanted": "",
											},
											"isRequired": false,
											"help": "no link leads from one of these rooms to this one",
										},
										{
											"name": "after",
											"schema": {
												"kind": "text",
												"least": 1.0,
												"most": 100.0,
												"isLimit": false,
												"isNullable": true,
												"isSkippable": false,
												"names": [],
												"parts": [],
												"entries": [],
												"wanted": "a-room-name",
											},
											"isRequired": false,
											"help": "every route to this room has passed that one before",
										},
										{
											"name": "variants",
											"schema": {
												"kind": "dictionary",
												"least": 0.0,
												"most": 0.0,
												"isLimit": false,
												"isNullable": true,
												"isSkippable": false,
												"names": [],
												"parts": [
													{
														"kind": "text",
														"least": 1.0,
														"most": 100.0,
														"isLimit": false,
														"isNullable": false,
														"isSkippable": false,
														"names": [],
														"parts": [],
														"entries": [],
														"wanted": "a-variant-name",
													},
													{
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
																"name": "weight",
																"schema": {
																	"kind": "number",
																	"least": 0.0,
																	"most": 1000000000.0,
																	"isLimit": false,
																	"isNullable": false,
																	"isSkippable": false,
																	"names": [],
																	"parts": [],
																	"entries": [],
																	"wanted": "",
																},
																"isRequired": false,
																"help": "relative odds among the room's variants",
															},
															{
																"name": "minFloor",
																"schema": {
																	"kind": "whole",
																	"least": -500.0,
																	"most": 500.0,
																	"isLimit": false,
																	"isNullable": false,
																	"isSkippable": false,
																	"names": [],
																	"parts": [],
																	"entries": [],
																	"wanted": "",
																},
																"isRequired": false,
																"help": "its lowest floor; a negative one counts from the top",
															},
															{
																"name": "maxFloor",
																"schema": {
																	"kind": "whole",
																	"least": -500.0,
																	"most": 500.0,
																	"isLimit": false,
																	"isNullable": false,
																	"isSkippable": false,
																	"names": [],
																	"parts": [],
																	"entries": [],
																	"wanted": "",
																},
																"isRequired": false,
																"help": "its highest floor; a negative one counts from the top",
															},
														],
														"wanted": "",
													},
												],
												"entries": [],
												"wanted": "",
											},
											"isRequired": false,
											"help": "the room's encounters by name, of which each of its nodes gets one",
										},
										{
											"name": "variantGap",
											"schema": {
												"kind": "whole",
												"least": 0.0,
												"most": 9007199254740991 * 1.0,
												"isLimit": false,
												"isNullable": true,
												"isSkippable": false,
												"names": [],
												"parts": [],
												"entries": [],
												"wanted": "",
											},
											"isRequired": false,
											"help": "no route meets one variant on two floors that are this many or fewer apart",
										},
										{
											"name": "label",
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
											"help": "what a drawing calls the room",
										},
										{
											"name": "color",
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
											"help": "the room's colour in a drawing",
										},
										{
											"name": "icon",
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
											"help": "the name of a built-in icon, or a short text such as an emoji",
										},
									],
									"wanted": "",
								},
							],
							"entries": [],
							"wanted": "",
						},
						"isRequired": false,
						"help": "the rooms by name; null removes one of the preset's",
					},
					{
						"name": "fixed",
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
									"wanted": "a-floor-number",
								},
								{
									"kind": "text",
									"least": 1.0,
									"most": 100.0,
									"isLimit": false,
									"isNullable": true,
									"isSkippable": false,
									"names": [],
									"parts": [],
									"entries": [],
									"wanted": "a-room-name",
								},
							],
							"entries": [],
							"wanted": "",
						},
						"isRequired": false,
						"help": "the room of a whole floor; a negative floor counts from the top, and null frees a floor",
					},
					{
						"name": "distinctForks",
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
						"help": "give the nodes of a fork different rooms",
					},
					{
						"name": "pools",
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
									"wanted": "a-span",
								},
								{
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
											"least": 1.0,
											"most": 100.0,
											"isLimit": false,
											"isNullable": false,
											"isSkippable": false,
											"names": [],
											"parts": [],
											"entries": [],
											"wanted": "a-room-name",
										},
										{
											"kind": "number",
											"least": 0.0,
											"most": 1000000000.0,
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
							],
							"entries": [],
							"wanted": "",
						},
						"isRequired": false,
						"help": "for a floor or a span such as 1..3, the only rooms that it holds, with their odds",
					},
					{
						"name": "layout",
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
								{
									"name": "orientation",
									"schema": {
										"kind": "choice",
										"least": 0.0,
										"most": 0.0,
										"isLimit": false,
										"isNullable": false,
										"isSkippable": false,
										"names": ["up", "down", "left", "right", "inward", "outward"],
										"parts": [],
										"entries": [],
										"wanted": "",
									},
									"isRequired": false,
									"help": "the way that a run travels across the picture",
								},
								{
									"name": "floorSpacing",
									"schema": {
										"kind": "whole",
										"least": 1.0,
										"most": 10000.0,
										"isLimit": false,
										"isNullable": false,
										"isSkippable": false,
										"names": [],
										"parts": [],
										"entries": [],
										"wanted": "",
									},
									"isRequired": false,
									"help": "the least pixels between floors",
								},
								{
									"name": "nodeSpacing",
									"schema": {
										"kind": "whole",
										"least": 1.0,
										"most": 10000.0,
										"isLimit": false,
										"isNullable": false,
										"isSkippable": false,
										"names": [],
										"parts": [],
										"entries": [],
										"wanted": "",
									},
									"isRequired": false,
									"help": "the least pixels between a floor's nodes",
								},
								{
									"name": "jitterAcross",
									"schema": {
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
									},
									"isRequired": false,
									"help": "the most pixels that a node is nudged sideways",
								},
								{
									"name": "jitterAlong",
									"schema": {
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
									},
									"isRequired": false,
									"help": "the most pixels that a node is nudged off its floor",
								},
								{
									"name": "nodeRadius",
									"schema": {
										"kind": "whole",
										"least": 1.0,
										"most": 10000.0,
										"isLimit": false,
										"isNullable": false,
										"isSkippable": false,
										"names": [],
										"parts": [],
										"entries": [],
										"wanted": "",
									},
									"isRequired": false,
									"help": "the radius of a node's disc in pixels",
								},
							],
							"wanted": "",
						},
						"isRequired": false,
						"help": "where the nodes are drawn, in pixels",
					},
				],
				"wanted": "",
			},
			"isRequired": false,
			"help": "the options that made the map",
		},
		_DATA_ENTRY,
	],
	"wanted": "",
}


class _CheckStored:
	## A copy of a stored map, without the fields that this release does not know. Every id and floor in
	## it can be looked up; whether its links make sense is for `check_map` to say.
	##
	## @param within Where the map lies in a larger document.
	static func read_map(value: Variant, within: Array) -> Variant:
		var checked: Variant = _Check.check(_STORED_MAP, value, "the-map", within)
		if checked is _Refusal:
			return checked
		var map: Dictionary = checked.get("value")
		var options: Variant = map.get("options")
		var bad_key: _Refusal = null if options == null else _MergeFixed.refuse_fixed_keys(options, within + ["options"])
		var refusal: _Refusal = bad_key if bad_key != null else refuse_nodes(map, within + ["nodes"])
		if refusal != null:
			return refusal
		return map

	## Reads a map, and refuses one whose routes are unclear.
	static func read_ordered_map(value: Variant) -> Variant:
		var map: Variant = read_map(value, [])
		if map is _Refusal:
			return map
		var problems: Array = _CheckLinks.find_order_problems(map)
		if problems.size() > 0:
			return _Refusal.new("invalid-input", problems[0]["phrase"], [["nodes"]])
		return map

	static func refuse_nodes(map: Dictionary, list: Array) -> _Refusal:
		var nodes: Array = map["nodes"]
		var floors: int = map["floors"]
		var widths: PackedInt32Array = _Prelude.ints(floors + 1, 0)
		var rooms: Array = []
		for index: int in range(nodes.size()):
			var id: int = nodes[index]["id"]
			var floor_: int = nodes[index]["floor"]
			var room: String = nodes[index]["room"]
			var next: PackedInt32Array = nodes[index]["next"]
			if id != index:
				return refuse_node("wrong-node-id", {"index": index, "id": id}, list, index, "id")
			if floor_ > floors:
				return refuse_node("node-too-high", {"floor": floor_, "floors": floors}, list, index, "floor")
			for to: int in next:
				if to < nodes.size():
					continue
				return refuse_node("link-to-nowhere", {"to": to, "last": nodes.size() - 1}, list, index, "next")
			widths[floor_] += 1
			if widths[floor_] > _MOST_FLOOR_WIDTH:
				return _CoreRefusal.too_large("floor-too-wide", {"floor": floor_, "most": _MOST_FLOOR_WIDTH}, [list])
			if room != _BOSS and rooms.find(room) < 0:
				rooms.append(room)
			if rooms.size() > _MOST_ROOM_TYPES:
				return _CoreRefusal.too_large("map-too-varied", {"most": _MOST_ROOM_TYPES}, [list])
		return null

	static func refuse_node(reason: String, details: Dictionary, list: Array, index: int, key: String) -> _Refusal:
		var field: Array = list + [str(index), key]
		_Prelude.set_entry(details, "field", field)
		return _CoreRefusal.invalid(reason, details, [field])


# --- map/generator-1/constraint ---

## A cost this far above the cheapest room's leaves a room no odds at all.
const _PROHIBITIVE: float = 8.0


## An option, and how many reviews of one drawing of the links have found it broken.
class _Blame:
	var field: Array
	var reviews: int

	func _init(p_field: Array) -> void:
		reviews = 0
		field = p_field


# --- map/generator-1/deal ---
# The first filling of a map: rooms by weight, in reading order, avoiding what neighbours forbid.

class _Generator1Deal:
	## Each node's room.
	static func deal_rooms(book: _Rulebook, graph: _Graph, random: _Random) -> PackedInt32Array:
		var floor_start: PackedInt32Array = graph.floor_start
		var start: PackedInt32Array = graph.up.start
		var nodes: PackedInt32Array = graph.up.nodes
		var rooms: PackedInt32Array = _LinkGraph.ints_before_boss(graph.columns.size())
		var tickets: Array = []
		for room: _Room in book.rooms:
			tickets.append(_Ticket.new(tickets.size(), room))
		for floor_: int in range(book.floors):
			var offered: _Ticket = chain(tickets, book.choices[floor_])
			var first: int = floor_start[floor_]
			if floor_ == 0 or offered.next == null:
				var end: int = floor_start[floor_ + 1]
				for node: int in range(first, end):
					rooms[node] = draw_allowed(offered, node, random)
				continue
			var has_fork_rule: bool = book.has_distinct_forks and book.fixed[floor_] == _NO_ROOM
			# The links into a floor are in the order of its nodes, so a node meets all its parents and
			# earlier siblings by the last link that reaches it.
			var last_link: int = start[first] - 1
			var link: int = start[floor_start[floor_ - 1]]
			for parent: int in range(floor_start[floor_ - 1], first):
				var below: _Ticket = tickets[rooms[parent]]
				var eldest: int = nodes[link]
				var end: int = start[parent + 1]
				var node: int = eldest
				while link < end:
					if not below.may_repeat:
						below.barred_at = node
					var sibling: int = eldest
					while has_fork_rule and sibling < node:
						tickets[rooms[sibling]].barred_at = node
						sibling += 1
					link += 1
					if link > last_link or nodes[link] != node:
						rooms[node] = draw_allowed(offered, node, random)
					node += 1
		return rooms

	## Links up the tickets of the `offered` rooms, and returns the first.
	static func chain(tickets: Array, offered: PackedInt32Array) -> _Ticket:
		var next: _Ticket = null
		for at: int in range(offered.size() - 1, -1, -1):
			var ticket: _Ticket = tickets[offered[at]]
			ticket.next = next
			next = ticket
		return tickets[offered[0]]

	## Draws by weight among the `offered` rooms that are not barred. If all are, gives the first.
	static func draw_allowed(offered: _Ticket, node: int, random: _Random) -> int:
		if offered.next == null:
			return offered.room
		var total: float = 0.0
		var each: _Ticket = offered
		while each != null:
			if each.barred_at != node:
				total += each.weight
			each = each.next
		var draw: float = random.fraction() * total
		var each_2: _Ticket = offered
		while each_2 != null:
			if each_2.barred_at == node:
				each_2 = each_2.next
				continue
			draw -= each_2.weight
			if draw < 0.0:
				return each_2.room
			each_2 = each_2.next
		return offered.room


## A room's part in the draws.
class _Ticket:
	var room: int
	var weight: float
	var may_repeat: bool
	## The latest node at which a neighbour has barred it.
	var barred_at: int
	## The next that the floor in hand offers. Following these is quicker than indexing lists.
	var next: _Ticket

	func _init(index: int, p_room: _Room) -> void:
		barred_at = -1
		next = null
		room = index
		weight = p_room.weight
		may_repeat = p_room.may_repeat


# --- map/link/grid ---

## The ways out of a cell, as bits.
const _GRID_LEFT: int = 1
const _STRAIGHT: int = 2
const _GRID_RIGHT: int = 4
const _GRID_MOST_STEPS: int = 3


class _LinkGrid:
	static func exit_by(step: int) -> int:
		return 1 << (step + 1)

	## These three have no branch, since the processor could not guess a random walk's.
	static func leftmost_step(ways: int) -> int:
		return int(ways == _GRID_RIGHT) - int((ways & _GRID_LEFT) != 0)

	static func rightmost_step(ways: int) -> int:
		return int((ways & _GRID_RIGHT) != 0) - int(ways == _GRID_LEFT)

	static func count_ways(ways: int) -> int:
		return int((ways & _GRID_LEFT) != 0) + int((ways & _STRAIGHT) != 0) + int((ways & _GRID_RIGHT) != 0)


## The grid that walks climb, by steps of -1, 0 or 1 columns. Its cells are numbered
## `floor * columns + column`.
class _WalkGrid:
	var floors: int
	var columns: int
	## For each cell, the ways by which walks have left it.
	var exits: PackedInt32Array

	func _init(p_floors: int, p_columns: int) -> void:
		floors = p_floors
		columns = p_columns
		exits = _Prelude.ints(p_floors * p_columns, 0)

	## Notes a step. A walk marks the cell of the top floor at which it ends by a step of 0.
	func leave(cell: int, step: int) -> void:
		exits[cell] = exits[cell] | _LinkGrid.exit_by(step)

	## Takes back a step that has been noted.
	func forget(cell: int, step: int) -> void:
		exits[cell] -= _LinkGrid.exit_by(step)

	func has_step(cell: int, step: int) -> bool:
		return (exits[cell] & _LinkGrid.exit_by(step)) != 0

	## Whether a step from `cell`, which must stay on the grid, would cross one from its neighbour.
	func would_cross(cell: int, step: int) -> bool:
		return step != 0 and has_step(cell + step, 0 - step)

	## The graph whose nodes are the cells that walks have left.
	func to_graph() -> _Graph:
		var floor_start: PackedInt32Array = _LinkGraph.ints_before_boss(floors + 1)
		var column_of: PackedInt32Array = _Prelude.ints(exits.size(), 0)
		var count: int = 0
		for floor_: int in range(floors):
			for column: int in range(columns):
				# What is written for a cell that no walk visited is written over by the next.
				column_of[count] = column
				count += int(exits[floor_ * columns + column] != 0)
			floor_start[floor_ + 1] = count
		column_of.resize(count)
		return _Graph.new(floor_start, column_of, list_links(floor_start, column_of))

	## Steps never cross, so each leads to the same node as the one before it, or else to the next.
	func list_links(floor_start: PackedInt32Array, column_of: PackedInt32Array) -> _Neighbours:
		var start: PackedInt32Array = _LinkGraph.ints_before_boss(column_of.size() + 1)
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
				var first: int = unreached - int(column + _LinkGrid.leftmost_step(ways) == reached_column)
				# Those that the node does not have are written over.
				nodes[links] = first
				nodes[links + 1] = first + 1
				nodes[links + 2] = first + 2
				var count: int = _LinkGrid.count_ways(ways)
				links += count
				start[node + 1] = links
				unreached = first + count
				reached_column = column + _LinkGrid.rightmost_step(ways)
		for node: int in range(floor_start[floors - 1] + 1, start.size()):
			start[node] = links
		nodes.resize(links)
		return _Neighbours.new(start, nodes)


# --- map/link/two-pass ---
# Two-pass linking. Between two floors the leftmost nodes are linked and so are the rightmost, every
# node has one or two links, and no links cross. That can be done exactly when neither floor is
# more than twice as wide as the other.

const _RIGHT_CHANCE: float = 0.25
const _LEFT_CHANCE: float = 6004799503160661 * 1.0 / (1 << 54)


class _LinkTwoPass:
	## Whether the floors can still be linked if a node takes a target that has `held` links. The two
	## have `lower_left` and `upper_left` nodes after them.
	static func is_completable(lower_left: int, upper_left: int, held: int) -> bool:
		return upper_left >= 0 and upper_left <= 2 * lower_left + 1 and lower_left <= 2 * upper_left + 1 - held


## Links one pair of floors at a time. Within it, a node is its rank from the left.
class _TwoPass:
	var random: _Random
	var right_chance: float
	var left_chance: float
	## For each lower node, the leftmost and rightmost upper nodes that it leads to.
	var left: PackedInt32Array
	var right: PackedInt32Array
	## For each upper node, how many links reach it.
	var arrivals: PackedInt32Array

	func _init(widest: int, branching: float, p_random: _Random) -> void:
		random = p_random
		right_chance = _RIGHT_CHANCE * branching
		left_chance = _LEFT_CHANCE * branching
		left = _Prelude.ints(widest, 0)
		right = _Prelude.ints(widest, 0)
		arrivals = _Prelude.ints(widest, 0)

	## Links a floor of `lower` nodes to one of `upper`, and leaves the links in `left` and `right`.
	func link(lower: int, upper: int) -> void:
		first_pass(lower, upper)
		second_pass(lower, upper)
		# The passes favour one side, so a coin decides which side that is.
		if not random.heads():
			return
		for node: int in range(lower):
			var leftmost: int = left[node]
			left[node] = upper - 1 - right[lower - 1 - node]
			right[lower - 1 - node] = upper - 1 - leftmost

	## Gives every lower node one link.
	##
	## An inner node passes over at most one upper node, which the lower node before it takes in the
	## second pass. A choice is offered only if the nodes that remain can still serve each other.
	func first_pass(lower: int, upper: int) -> void:
		for node: int in range(upper):
			arrivals[node] = 0
		left[0] = 0
		arrivals[0] = 1
		var pointer: int = 0
		# The links that reach `pointer`. None reach any node after it.
		var held: int = 1
		for node: int in range(1, lower - 1):
			var lower_left: int = lower - 1 - node
			if upper - 2 - pointer > lower_left:
				pointer += 1
				held = 0
			var upper_left: int = upper - 1 - pointer
			var moves_on: bool = not _LinkTwoPass.is_completable(lower_left, upper_left, held) or _LinkTwoPass.is_completable(lower_left, upper_left - 1, 0) and random.heads()
			pointer += int(moves_on)
			held = 1 if moves_on else held + 1
			left[node] = pointer
			arrivals[pointer] = held
			if held == 2:
				pointer += 1
				held = 0
		if lower == 1:
			return
		left[lower - 1] = upper - 1
		arrivals[upper - 1] += 1

	## Gives each lower node at most one more link, to a neighbour of its first target.
	func second_pass(lower: int, upper: int) -> void:
		# The rightmost target of the node before. The first node cannot go left.
		var reached: int = 0
		var target: int = 0
		for node: int in range(lower):
			var following: int = left[node + 1] if node + 1 < lower else upper - 1
			var can_go_left: bool = reached < target
			reached = target
			if target < following and takes(target + 1, right_chance):
				reached += 1
				arrivals[reached] += 1
			elif can_go_left and takes(target - 1, left_chance):
				left[node] = target - 1
			right[node] = reached
			target = following

	## An upper node with no link is always taken, and one with a single link by chance.
	func takes(target: int, chance: float) -> bool:
		var links: int = arrivals[target]
		return links == 0 or links == 1 and random.chance(chance)


# --- map/generator-1/links ---
# Generator 1 draws all of a map's links before any of its rooms.

class _Generator1Links:
	static func draw_all_links(shape: _MapShape, random: _Random) -> _Graph:
		return link_by_walks(shape, random) if shape.method == "walk" else link_in_two_passes(shape, random)

	static func link_in_two_passes(shape: _MapShape, random: _Random) -> _Graph:
		var widths: PackedInt32Array = shape.widths if shape.widths.size() > 0 else draw_widths(shape, random)
		var two_pass: _TwoPass = _TwoPass.new(shape.slots(), shape.branching, random)
		var left: PackedInt32Array = two_pass.left
		var right: PackedInt32Array = two_pass.right
		var floor_start: PackedInt32Array = _LinkGraph.ints_before_boss(widths.size() + 1)
		var count: int = 0
		for floor_: int in range(widths.size()):
			count += widths[floor_]
			floor_start[floor_ + 1] = count
		var columns: PackedInt32Array = _LinkGraph.ints_before_boss(count)
		var start: PackedInt32Array = _LinkGraph.ints_before_boss(count + 1)
		var nodes: PackedInt32Array = _Prelude.ints(2 * count, 0)
		var links: int = 0
		for floor_: int in range(widths.size()):
			var first: int = floor_start[floor_]
			var width: int = widths[floor_]
			var above: int = first + width
			var is_top: bool = above == count
			if not is_top:
				two_pass.link(width, widths[floor_ + 1])
			for rank: int in range(width):
				if not is_top:
					# A node with one link has the same target twice, and the second is written over.
					var leftmost: int = left[rank]
					var rightmost: int = right[rank]
					nodes[links] = above + leftmost
					nodes[links + 1] = above + rightmost
					links += 1 + rightmost - leftmost
				columns[first + rank] = rank
				start[first + rank + 1] = links
		nodes.resize(links)
		return _Graph.new(floor_start, columns, _Neighbours.new(start, nodes))

	## No floor is more than twice as wide as its neighbour.
	static func draw_widths(shape: _MapShape, random: _Random) -> PackedInt32Array:
		var least: int = shape.width.least
		var most: int = shape.width.most
		var width: int = shape.starts if shape.starts != null else random.between(least, most)
		var widths: PackedInt32Array = PackedInt32Array([width])
		while widths.size() < shape.floors:
			width = random.between(maxi(least, width + 1 >> 1), mini(most, 2 * width))
			widths.append(width)
		return widths

	## Random walks climb the grid one after another, and never cross.
	static func link_by_walks(shape: _MapShape, random: _Random) -> _Graph:
		var floors: int = shape.floors
		var columns: int = shape.columns
		var grid: _WalkGrid = _WalkGrid.new(floors, columns)
		for first: int in draw_first_columns(shape, random):
			var column: int = first
			for floor_: int in range(floors - 1):
				var cell: int = floor_ * columns + column
				# Straight on crosses nothing, so there is always a step to take.
				var leftmost: int = -1 if column > 0 and not grid.would_cross(cell, -1) else 0
				var rightmost: int = 1 if column < columns - 1 and not grid.would_cross(cell, 1) else 0
				var step: int = random.between(leftmost, rightmost)
				grid.leave(cell, step)
				column += step
			grid.leave((floors - 1) * columns + column, 0)
		return grid.to_graph()

	## Unless `starts` says otherwise, the player gets a choice of two or more.
	static func draw_first_columns(shape: _MapShape, random: _Random) -> PackedInt32Array:
		var walks: int = shape.walks
		var columns: int = shape.columns
		var starts: Variant = shape.starts
		var order: PackedInt32Array = _Order.indexes(columns)
		random.shuffle(order)
		var distinct: int = starts if starts != null else mini(2, columns)
		var firsts: PackedInt32Array = PackedInt32Array()
		for walk: int in range(walks):
			var place: int = walk if walk < distinct else random.below(starts if starts != null else columns)
			firsts.append(order[place])
		return firsts


# --- map/generator-1/gap-constraint ---

## What each review adds to the pressure on a node in a gap, and keeps of every pressure.
const _GAP_CONSTRAINT_RISE: float = 1.0
const _GAP_CONSTRAINT_DECAY: float = 0.98


## `max_gap`. A room that closes a gap is kept. The nodes of a gap that is too long are drawn to the
## room gently at first, or they would all take it at once.
class _GapConstraint:
	var blame: _Blame
	var graph: _Graph
	var down: _Neighbours
	var room: int
	var gap: int
	var holds: PackedInt32Array
	## For each node, the longest run without the room just above it, and just below.
	var above: PackedInt32Array
	var below: PackedInt32Array
	var pressures: PackedFloat64Array

	func _init(filling: _Filling, p_down: _Neighbours, p_room: int, p_gap: int) -> void:
		blame = _Blame.new(filling.book.rooms[p_room].field("maxGap"))
		graph = filling.graph
		down = p_down
		room = p_room
		gap = p_gap
		holds = filling.mark(p_room)
		above = _Prelude.ints(holds.size(), 0)
		below = _Prelude.ints(holds.size(), 0)
		pressures = _Prelude.floats(holds.size(), 0.0)

	func enter_floor(floor_: int, is_upward: bool) -> void:
		var node: int = graph.floor_start[floor_]
		while node < graph.floor_start[floor_ + 1]:
			if is_upward:
				below[node] = _RoutesTally.gap_beyond(below, down, holds, node)
			else:
				above[node] = _RoutesTally.gap_beyond(above, graph.up, holds, node)
			node += 1

	func add_costs(node: int, costs: PackedFloat64Array) -> void:
		if not is_needed(node):
			return
		costs[room] -= pressures[node] + _PROHIBITIVE * holds[node]

	func place(node: int, p_room: int) -> void:
		holds[node] = 1 if p_room == room else 0

	func review() -> _Blame:
		var is_broken: bool = false
		for node: int in range(holds.size()):
			below[node] = _RoutesTally.gap_beyond(below, down, holds, node)
		for node: int in range(holds.size() - 1, -1, -1):
			above[node] = _RoutesTally.gap_beyond(above, graph.up, holds, node)
			pressures[node] *= _GAP_CONSTRAINT_DECAY
			if holds[node] == 1 or not is_needed(node):
				continue
			pressures[node] += _GAP_CONSTRAINT_RISE
			is_broken = true
		return (blame as Variant) if is_broken else null

	## Whether some gap through `node` is too long unless the room is there.
	func is_needed(node: int) -> bool:
		return below[node] + 1 + above[node] > gap


# --- map/generator-1/rivalry ---
# The rules that set two nodes against each other: `repeat` and `distinct_forks`.

## What each review adds to the pressure on a clashing pair, and keeps of every pressure.
const _RIVALRY_RISE: float = 8.0
const _RIVALRY_DECAY: float = 0.98


class _Generator1Rivalry:
	## `repeat: false`: the two ends of a link are rivals.
	static func repeat_rivalry(filling: _Filling) -> _Rivalry:
		var start: PackedInt32Array = filling.graph.up.start
		var nodes: PackedInt32Array = filling.graph.up.nodes
		var ends: PackedInt32Array = PackedInt32Array()
		var node: int = 0
		while node < filling.rooms.size():
			var link: int = start[node]
			while link < start[node + 1]:
				ends.append(node)
				ends.append(nodes[link])
				link += 1
			node += 1
		var rivalry: _Rivalry = _Rivalry.new(filling.rooms, ends)
		for room: _Room in filling.book.rooms:
			rivalry.applies.append(not room.may_repeat)
			rivalry.blames.append(_Blame.new(room.field("repeat")))
		return rivalry

	## `distinct_forks`: off the fixed floors, the nodes that one node leads to are rivals.
	static func fork_rivalry(filling: _Filling) -> _Rivalry:
		var book: _Rulebook = filling.book
		var floor_start: PackedInt32Array = filling.graph.floor_start
		var up: _Neighbours = filling.graph.up
		var ends: PackedInt32Array = PackedInt32Array()
		for floor_: int in range(1, book.floors):
			if book.fixed[floor_] != _NO_ROOM:
				continue
			var parent: int = floor_start[floor_ - 1]
			while parent < floor_start[floor_]:
				var link: int = up.start[parent]
				while link < up.start[parent + 1]:
					for before: int in range(up.start[parent], link):
						ends.append(up.nodes[before])
						ends.append(up.nodes[link])
					link += 1
				parent += 1
		var rivalry: _Rivalry = _Rivalry.new(filling.rooms, ends)
		var blame: _Blame = _Blame.new(["distinctForks"])
		for _room: int in range(book.rooms.size()):
			rivalry.applies.append(true)
			rivalry.blames.append(blame)
		return rivalry


## Pairs of nodes that may not hold the same room. A pair that keeps doing so grows costly.
class _Rivalry:
	## For each room, whether the rule applies to it, and the option that says so.
	var applies: Array
	var blames: Array
	var rooms: PackedInt32Array
	## Pair `p` is the nodes `ends[2 * p]` and `ends[2 * p + 1]`.
	var ends: PackedInt32Array
	## For each node, where it stands in `ends`.
	var places: _Neighbours
	## For each of those places in turn, the node at the pair's other end.
	var rivals: PackedInt32Array
	var pressures: PackedFloat64Array

	func _init(p_rooms: PackedInt32Array, p_ends: PackedInt32Array) -> void:
		applies = []
		blames = []
		rivals = PackedInt32Array()
		rooms = p_rooms
		ends = p_ends
		var node_of_place: _Neighbours = _Neighbours.new(_Order.indexes(p_ends.size() + 1), p_ends)
		places = node_of_place.reversed(p_rooms.size())
		for place_: int in places.nodes:
			rivals.append(p_ends[place_ + 1 if place_ % 2 == 0 else place_ - 1])
		pressures = _Prelude.floats(p_ends.size() >> 1, 0.0)

	func enter_floor(_floor: int, _is_upward: bool) -> void:
		pass

	func add_costs(node: int, costs: PackedFloat64Array) -> void:
		var start: PackedInt32Array = places.start
		var nodes: PackedInt32Array = places.nodes
		for at: int in range(start[node], start[node + 1]):
			var room: int = rooms[rivals[at]]
			if applies[room]:
				costs[room] += _PROHIBITIVE + pressures[nodes[at] >> 1]

	func place(_node: int, _room: int) -> void:
		pass

	func review() -> _Blame:
		var clashing: int = _NO_ROOM
		for pair: int in range(pressures.size()):
			pressures[pair] *= _RIVALRY_DECAY
			var room: int = rooms[ends[2 * pair]]
			if room != rooms[ends[2 * pair + 1]] or not applies[room]:
				continue
			pressures[pair] += _RIVALRY_RISE
			clashing = room
		return (null as Variant) if clashing == _NO_ROOM else blames[clashing]


# --- map/generator-1/route-crowd ---
# A smooth stand-in for the poorest or the richest route.
#
# One more elite seldom changes the least that any route passes, as some other route is just as
# poor, so that least gives a search nothing to follow. Instead every route gets a mass, which is
# multiplied by `factor` at each node that holds the room. With a factor below 1 the poor routes are
# the heavy ones, and above 1 the rich. Any change that helps some of them lightens the whole crowd.

## A review multiplies the pressure by one of these, as the crowd's bound is broken or kept.
const _ROUTE_CROWD_RISE: float = 1.2
const _ROUTE_CROWD_DECAY: float = 0.9
const _LEAST_PRESSURE: float = 4.0
const _MOST_PRESSURE: float = 200.0
## Keeps a node that only light routes pass from vanishing altogether.
const _LEAST_MASS: float = 0.000001


class _RouteCrowd:
	## It sleeps until its bound is first broken, so one that never binds leaves the odds alone.
	var is_awake: bool
	var graph: _Graph
	var down: _Neighbours
	var holds: PackedInt32Array
	## What a node that holds the room adds to a mass of 1.
	var gain: float
	## For each node, the mass of the parts of routes below it, and above.
	var below: PackedFloat64Array
	var above: PackedFloat64Array
	## The mass of all routes, summed over the nodes of the floor last entered.
	var mass: float
	var pressure: float

	func _init(
		p_graph: _Graph,
		p_down: _Neighbours,
		p_holds: PackedInt32Array,
		factor: float
	) -> void:
		is_awake = false
		mass = 0.0
		pressure = 0.0
		graph = p_graph
		down = p_down
		holds = p_holds
		gain = factor - 1.0
		below = _Prelude.floats(p_holds.size(), 0.0)
		above = _Prelude.floats(p_holds.size(), 0.0)

	## Notes what a review found of the crowd's bound.
	func press(is_broken: bool) -> void:
		var pressure_: float = pressure * (_ROUTE_CROWD_RISE if is_broken else _ROUTE_CROWD_DECAY)
		pressure = maxf(_LEAST_PRESSURE, minf(_MOST_PRESSURE, pressure_))
		if is_awake or not is_broken:
			return
		is_awake = true
		var floors: int = graph.floor_start.size() - 1
		for floor_: int in range(floors):
			enter_floor(floor_, true)
			enter_floor(floors - 1 - floor_, false)

	## What lies ahead is as the last sweep left it, so only what lies behind needs weighing.
	func enter_floor(floor_: int, is_upward: bool) -> void:
		var first: int = graph.floor_start[floor_]
		var end: int = graph.floor_start[floor_ + 1]
		weigh(below if is_upward else above, down if is_upward else graph.up, first, end)
		var mass_: float = 0.0
		for node: int in range(first, end):
			mass_ += below[node] * above[node] * (1.0 + gain * holds[node])
		mass = mass_

	## Follows how much heavier the crowd is with the room at `node` than without.
	func cost_at(node: int) -> float:
		var change: float = below[node] * above[node] * gain
		return pressure * (change / (mass + change * (0.5 - holds[node])))

	## Notes that `node`, on the floor last entered, has gained the room (1) or lost it (-1).
	func shift(node: int, by: int) -> void:
		mass += float(by) * below[node] * above[node] * gain

	## Works out the mass of the routes beyond each node of one floor from its neighbours' masses.
	## The floor's masses are scaled to add up to about 1, since only their ratios matter.
	func weigh(masses: PackedFloat64Array, beyond: _Neighbours, first: int, end: int) -> void:
		var start: PackedInt32Array = beyond.start
		var nodes: PackedInt32Array = beyond.nodes
		var total: float = 0.0
		for node: int in range(first, end):
			var mass_: float = 1.0 if start[node] == start[node + 1] else 0.0
			for link: int in range(start[node], start[node + 1]):
				mass_ += masses[nodes[link]] * (1.0 + gain * holds[nodes[link]])
			masses[node] = mass_
			total += mass_
		var scale: float = 1.0 / total
		for node: int in range(first, end):
			masses[node] = masses[node] * scale + _LEAST_MASS


# --- map/generator-1/route-constraint ---

## What one more of the room does to a route's mass, in the crowds of the poor and of the rich.
const _POOR_FACTOR: float = 0.06
const _RICH_FACTOR: float = 4.0


## `per_route`. The exact counts say whether a bound is broken, and a crowd says where to mend it.
class _RouteConstraint:
	var blame: _Blame
	var room: int
	var bounds: _Bounds
	var holds: PackedInt32Array
	var tally: _RouteTally
	var poor: _RouteCrowd
	var rich: _RouteCrowd

	func _init(filling: _Filling, down: _Neighbours, p_room: int, p_bounds: _Bounds) -> void:
		blame = _Blame.new(filling.book.rooms[p_room].field("perRoute"))
		room = p_room
		bounds = p_bounds
		holds = filling.mark(p_room)
		tally = _RouteTally.new(filling.onward, filling.starts)
		poor = _RouteCrowd.new(filling.graph, down, holds, _POOR_FACTOR)
		rich = _RouteCrowd.new(filling.graph, down, holds, _RICH_FACTOR)

	func enter_floor(floor_: int, is_upward: bool) -> void:
		if poor.is_awake:
			poor.enter_floor(floor_, is_upward)
		if rich.is_awake:
			rich.enter_floor(floor_, is_upward)

	func add_costs(node: int, costs: PackedFloat64Array) -> void:
		if poor.is_awake:
			costs[room] += poor.cost_at(node)
		if rich.is_awake:
			costs[room] += rich.cost_at(node)

	func place(node: int, p_room: int) -> void:
		var change: int = (1 if p_room == room else 0) - holds[node]
		if change == 0:
			return
		holds[node] += change
		if poor.is_awake:
			poor.shift(node, change)
		if rich.is_awake:
			rich.shift(node, change)

	func review() -> _Blame:
		var counts: _Bounds = tally.count(holds)
		var is_poor: bool = counts.least < bounds.least
		var is_rich: bool = counts.most > bounds.most
		poor.press(is_poor)
		rich.press(is_rich)
		return (blame as Variant) if is_poor or is_rich else null


# --- map/generator-1/total-constraint ---

## What a review adds to the pressure while the count is wrong, and keeps of it.
const _TOTAL_CONSTRAINT_RISE: float = 4.0
const _TOTAL_CONSTRAINT_DECAY: float = 0.95


## `total`. If every node were urged to mend the count, those that a sweep meets first would do it
## all, and the room would gather at one end of the map. So each is urged only by chance.
class _TotalConstraint:
	var blame: _Blame
	var room: int
	var bounds: _Bounds
	var random: _Random
	var holds: PackedInt32Array
	var count: int
	## The share of the nodes that could mend the count which should do so.
	var share: float
	var pressure: float

	func _init(filling: _Filling, p_room: int, p_bounds: _Bounds, p_random: _Random) -> void:
		share = 0.0
		pressure = 0.0
		blame = _Blame.new(filling.book.rooms[p_room].field("total"))
		room = p_room
		bounds = p_bounds
		random = p_random
		holds = filling.mark(p_room)
		count = filling.count_of(p_room)

	func enter_floor(_floor: int, _is_upward: bool) -> void:
		pass

	func add_costs(node: int, costs: PackedFloat64Array) -> void:
		var least: int = bounds.least
		var most: int = bounds.most
		var held: int = holds[node]
		var others: int = count - held
		if others >= least and others < most:
			return
		var wanted: int = 1 if others < least else 0
		var is_held_as_is: bool = held != wanted and not random.chance(share)
		var cost: float = _PROHIBITIVE if is_held_as_is else _PROHIBITIVE + pressure
		costs[room] += -cost if (held if is_held_as_is else wanted) == 1 else cost

	func place(node: int, p_room: int) -> void:
		count -= holds[node]
		holds[node] = 1 if p_room == room else 0
		count += holds[node]

	func review() -> _Blame:
		var count_: int = count
		pressure *= _TOTAL_CONSTRAINT_DECAY
		if bounds.holds(count_):
			return null
		var fair: float = float(count_ - bounds.most) / count_ if count_ > bounds.most else float(bounds.least - count_) / (holds.size() - count_ + 1)
		# Some nodes cannot mend it, so more are asked each time that it stays broken.
		share = fair * (1.0 + pressure / _TOTAL_CONSTRAINT_RISE)
		pressure += _TOTAL_CONSTRAINT_RISE
		return blame


# --- map/generator-1/variety ---

## On a narrower floor, one room throughout is too common to look contrived.
const _NARROWEST: int = 3
const _FIRST_COST: float = 32.0
const _VARIETY_DECAY: float = 0.98


class _Variety:
	static func is_on_every_route(room: _Room) -> bool:
		var per_route: _Bounds = room.per_route
		return room.max_gap != null or per_route != null and per_route.least > 0


## Giving a whole floor one room is the cheapest way to put that room on every route, and it makes a
## dull map. This charges for it, less with every sweep, so that rules which leave no other way
## still get a map.
class _VarietyConstraint:
	var filling: _Filling
	var first: int
	var end: int
	var cost: float

	func _init(p_filling: _Filling) -> void:
		first = 0
		end = 0
		cost = _FIRST_COST
		filling = p_filling

	func enter_floor(floor_: int, _is_upward: bool) -> void:
		var floor_start: PackedInt32Array = filling.graph.floor_start
		first = floor_start[floor_]
		end = floor_start[floor_ + 1]

	func add_costs(node: int, costs: PackedFloat64Array) -> void:
		var first_: int = first
		var end_: int = end
		var rooms: PackedInt32Array = filling.rooms
		var book: _Rulebook = filling.book
		if end_ - first_ < _NARROWEST:
			return
		var room: int = rooms[end_ - 1 if node == first_ else first_]
		for other: int in range(first_, end_):
			if other != node and rooms[other] != room:
				return
		if _Variety.is_on_every_route(book.rooms[room]):
			costs[room] += cost

	func place(_node: int, _room: int) -> void:
		pass

	func review() -> _Blame:
		cost *= _VARIETY_DECAY
		return null


# --- map/generator-1/repair ---
# Repair sweeps the floors up and down, and draws each node's room again. The odds are the rooms'
# weights, cut down by what the rules charge; between sweeps, each broken rule raises its charges.

class _Repair:
	## Falls from 1 much as e^-cost does, but reaches 0, and is the same on every engine.
	static func fade(cost: float) -> float:
		if cost >= _PROHIBITIVE:
			return 0.0
		var base: float = 1.0 - cost / _PROHIBITIVE
		var square: float = base * base
		return square * square * square * square

	static func list_constraints(filling: _Filling, random: _Random) -> Array:
		var book: _Rulebook = filling.book
		var graph: _Graph = filling.graph
		var down: _Neighbours = graph.up.reversed(filling.rooms.size())
		var constraints: Array = []
		var may_fill_floors: bool = false
		var has_repeat_rule: bool = false
		for index: int in range(book.rooms.size()):
			var room: _Room = book.rooms[index]
			var per_route: _Bounds = room.per_route
			var max_gap: Variant = room.max_gap
			var total: _Bounds = room.total
			if per_route != null:
				constraints.append(_RouteConstraint.new(filling, down, index, per_route))
			if max_gap != null:
				constraints.append(_GapConstraint.new(filling, down, index, max_gap))
			if total != null:
				constraints.append(_TotalConstraint.new(filling, index, total, random))
			if _Variety.is_on_every_route(room):
				may_fill_floors = true
			if not room.may_repeat:
				has_repeat_rule = true
		if may_fill_floors:
			constraints.append(_VarietyConstraint.new(filling))
		if book.has_distinct_forks:
			constraints.append(_Generator1Rivalry.fork_rivalry(filling))
		if has_repeat_rule:
			constraints.append(_Generator1Rivalry.repeat_rivalry(filling))
		return constraints


class _RoomRepair:
	## The work of one sweep.
	var sweep_steps: float
	var filling: _Filling
	var random: _Random
	var constraints: Array
	## For each room at the node in hand: first its cost, and then its odds.
	var costs: PackedFloat64Array
	var is_upward: bool

	func _init(p_filling: _Filling, p_random: _Random) -> void:
		is_upward = true
		filling = p_filling
		random = p_random
		constraints = _Repair.list_constraints(p_filling, p_random)
		costs = _Prelude.floats(p_filling.book.rooms.size(), 0.0)
		sweep_steps = p_filling.rooms.size() * (constraints.size() + costs.size() / 4.0)

	## Whether nothing is broken. What is, is counted in `blames`. Call it before each sweep.
	func review(blames: Array) -> bool:
		var is_sound: bool = true
		for constraint: RefCounted in constraints:
			var blame: _Blame = constraint.review()
			if blame == null:
				continue
			if blame.reviews == 0:
				blames.append(blame)
			blame.reviews += 1
			is_sound = false
		return is_sound

	func sweep() -> void:
		var is_upward_: bool = is_upward
		var book: _Rulebook = filling.book
		var graph: _Graph = filling.graph
		var rooms: PackedInt32Array = filling.rooms
		for step: int in range(book.floors):
			var floor_: int = step if is_upward_ else book.floors - 1 - step
			var offered: PackedInt32Array = book.choices[floor_]
			for constraint: RefCounted in constraints:
				constraint.enter_floor(floor_, is_upward_)
			if offered.size() == 1:
				continue
			var node: int = graph.floor_start[floor_]
			while node < graph.floor_start[floor_ + 1]:
				var room: int = draw(node, offered)
				if room == rooms[node]:
					node += 1
					continue
				rooms[node] = room
				for constraint: RefCounted in constraints:
					constraint.place(node, room)
				node += 1
		is_upward = not is_upward_

	func draw(node: int, offered: PackedInt32Array) -> int:
		var rooms: Array = filling.book.rooms
		for at: int in range(offered.size()):
			costs[offered[at]] = 0.0
		for at: int in range(constraints.size()):
			constraints[at].add_costs(node, costs)
		var cheapest: int = offered[0]
		for at: int in range(1, offered.size()):
			if costs[offered[at]] < costs[cheapest]:
				cheapest = offered[at]
		var least: float = costs[cheapest]
		var total: float = 0.0
		for at: int in range(offered.size()):
			var room: int = offered[at]
			costs[room] = rooms[room].weight * _Repair.fade(costs[room] - least)
			total += costs[room]
		var left: float = random.fraction() * total
		for at: int in range(offered.size()):
			left -= costs[offered[at]]
			if left < 0.0:
				return offered[at]
		return cheapest


# --- map/generator-1/search ---
# Generator 1 draws links and fits rooms to them, and draws the links again when no rooms are found
# to fit. Every number in this folder, and the order of its arithmetic, decides maps that players
# already have, so nothing here may change.

const _MOST_ATTEMPTS: int = 30
## Caps the search on large maps, and is beyond the reach of those of a usual size.
const _SEARCH_MOST_STEPS: float = 30000000.0
## Drawing the links and setting up a repair take about as long as this many sweeps.
const _SETUP_SWEEPS: int = 4
## New links are often quicker than more sweeps, but patience grows with the map and the failures.
const _FIRST_SWEEPS: int = 100
const _MORE_SWEEPS: int = 10


class _Generator1Search:
	## A filling that has passed the exact check of every rule.
	static func search_first_generation(plan: Dictionary, seed_: String) -> Variant:
		var shape: _MapShape = plan["shape"]
		var book: _Rulebook = plan["book"]
		var rules: Array = _RuleList.list_room_rules(book)
		var link_random: _Random = _Random.new(seed_, "links")
		var room_random: _Random = _Random.new(seed_, "rooms")
		var blames: Array = []
		var steps: float = 0.0
		var attempts: int = 0
		while attempts < _MOST_ATTEMPTS and steps < _SEARCH_MOST_STEPS:
			var graph: _Graph = _Generator1Links.draw_all_links(shape, link_random)
			var filling: _Filling = _Filling.new(book, graph, _Generator1Deal.deal_rooms(book, graph, room_random))
			if _RuleList.keeps_rules(rules, filling):
				return filling

			var repair: _RoomRepair = _RoomRepair.new(filling, room_random)
			var sweeps: float = _FIRST_SWEEPS + filling.rooms.size() / 2.0 + _MORE_SWEEPS * attempts
			steps += _SETUP_SWEEPS * repair.sweep_steps
			var is_mended: bool = repair.review(blames)
			var sweep: int = 0
			while not is_mended and sweep < sweeps and steps < _SEARCH_MOST_STEPS:
				repair.sweep()
				steps += repair.sweep_steps
				is_mended = repair.review(blames)
				sweep += 1
			if is_mended and _RuleList.keeps_rules(rules, filling):
				return filling
			attempts += 1
		var field: Array = most_blamed(blames)
		return _CoreRefusal.gave_up("no-rooms-found", {"attempts": attempts, "field": field}, [field])

	static func most_blamed(blames: Array) -> Array:
		var field: Array = ["rooms"]
		var most: int = 0
		for blame: _Blame in blames:
			if blame.reviews <= most:
				continue
			field = blame.field
			most = blame.reviews
		return field


# --- map/generator-2/linker ---
# Generator 2 draws one floor's nodes and links at a time, so that it can draw them again.

class _Linker:
	## Links every node of `floor` to every node below it, as is done where either has only one.
	static func link_all(ascent: _Ascent, floor_: int) -> void:
		var stride: int = ascent.stride
		var first: int = 0 if floor_ == 0 else (floor_ - 1) * stride
		var last: int = -1 if floor_ == 0 else first + ascent.widths[floor_ - 1] - 1
		var rank: int = 0
		while rank < ascent.widths[floor_]:
			ascent.first_parents[floor_ * stride + rank] = first
			ascent.last_parents[floor_ * stride + rank] = last
			rank += 1


class _TwoPassLinker:
	var ascent: _Ascent
	var random: _Random
	var two_pass: _TwoPass

	func _init(p_ascent: _Ascent, p_two_pass: _TwoPass, p_random: _Random) -> void:
		ascent = p_ascent
		random = p_random
		two_pass = p_two_pass

	func link(floor_: int) -> bool:
		var first_parents: PackedInt32Array = ascent.first_parents
		var last_parents: PackedInt32Array = ascent.last_parents
		var stride: int = ascent.stride
		var lower: int = 0 if floor_ == 0 else ascent.widths[floor_ - 1]
		var upper: int = ascent.shape.draw_width(floor_, lower, random)
		var first: int = floor_ * stride
		ascent.widths[floor_] = upper
		for rank: int in range(upper):
			ascent.columns[first + rank] = rank
		if lower <= 1 or upper == 1:
			_Linker.link_all(ascent, floor_)
			return true
		two_pass.link(lower, upper)
		var reached: int = -1
		for rank: int in range(lower):
			var parent: int = first - stride + rank
			var target: int = two_pass.left[rank]
			while target <= two_pass.right[rank]:
				if target > reached:
					first_parents[first + target] = parent
				last_parents[first + target] = parent
				reached = target
				target += 1
		return true


# --- map/generator-2/walk-linker ---

## The walk method, with all the walks taking each step together.
class _WalkLinker:
	var ascent: _Ascent
	var random: _Random
	## For each column of the floor in hand: the walks that arrive, and the nodes that they left.
	var arrivals: PackedInt32Array
	var first_from: PackedInt32Array
	var last_from: PackedInt32Array
	## For each walk from the left: the node that it stands on, and the column that it heads for.
	var places: PackedInt32Array
	var aims: PackedInt32Array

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

	## Starts the walks in `wanted` columns, or if that is 0, in two or more.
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
			var to: int = random.between(least, most)
			first_from[to] = node_2 if arrivals[to] == 0 else mini(first_from[to], node_2)
			last_from[to] = node_2 if arrivals[to] == 0 else maxi(last_from[to], node_2)
			arrivals[to] += 1

	## Shares the walks out among the nodes of the next floor whose width is stated. Returns how far
	## from its aim each may still be on `floor`, or `MOST_INT` if they may go where they like.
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


# --- map/generator-2/climb ---
# Generator 2 builds a map floor by floor, links and rooms together.
#
# A try at a floor draws its links by the map's method and its rooms by their odds, as the rules'
# guides have moved them. The first try is kept if no rule is under strain, so rules that do not
# bind leave the method and the weights alone. Otherwise the best of a few is kept, and the more
# strain there is, the more are tried. Where no try keeps the rules, the climb goes back some floors.

## The tries at a floor before the climb goes back, and the strain that each makes bearable.
const _TRIES: int = 16
const _STRAIN_PER_TRY: int = 6
## Setbacks multiply the tries, and divide the strain that is borne, by 1 up to this in turn: dense
## links need care, and scarce rooms many quick climbs. It is odd, so each retreat meets each care.
const _MOST_CARE: int = 7
## Strain can mislead, so at the most care, one floor in so many takes any try that is legal.
const _FLOORS_PER_WHIM: int = 8
const _SHORTEST_RETREAT: int = 2
## One room throughout a floor is the cheapest way to put it on every route, and a dull one.
const _NARROWEST_DULL_FLOOR: int = 3
const _DULL_STRAIN: int = 100


class _Generator2Climb:
	static func shares_on(book: _Rulebook, floor_: int) -> PackedInt32Array:
		var offered: PackedInt32Array = book.choices[floor_]
		if offered.size() == 1:
			return PackedInt32Array([_ALL_ODDS])
		var total: float = 0.0
		for room: int in offered:
			total += book.weight_on(floor_, room)
		var shares: PackedInt32Array = PackedInt32Array()
		for room: int in offered:
			shares.append(maxi(1, floori(book.weight_on(floor_, room) / total * _ALL_ODDS)))
		return shares

	## How many floors to go back: 1, 2, 1, 4, 1, 2, 1, 8… times the least. Nothing tells how far down
	## the fault lies, and this gives every depth an equal share of the work.
	static func retreat_after(setbacks: int) -> int:
		var floors: int = _SHORTEST_RETREAT
		var rest: int = setbacks
		while rest % 2 == 0:
			floors *= 2
			rest = rest >> 1
		return floors


class _Climb:
	var ascent: _Ascent
	var linker: RefCounted
	var guides: Array
	var random: _Random
	## For each floor, the odds of each of its choices by weight.
	var shares: Array
	var odds: PackedInt32Array
	## The work done: one for each node that has been linked or given a room.
	var work: int

	func _init(plan: Dictionary, rules: Array, branching: float, p_random: _Random) -> void:
		guides = []
		shares = []
		work = 0
		var shape: _MapShape = plan["shape"]
		var book: _Rulebook = plan["book"]
		var ascent_: _Ascent = _Ascent.new(shape, book)
		ascent = ascent_
		random = p_random
		linker = (_WalkLinker.new(ascent_, p_random) as Variant) if shape.method == "walk" else _TwoPassLinker.new(ascent_, _TwoPass.new(ascent_.stride, branching, p_random), p_random)
		for rule: RefCounted in rules:
			var guide: Variant = rule.guide(ascent_)
			if guide != null:
				guides.append(guide)
		for floor_: int in range(book.floors):
			shares.append(_Generator2Climb.shares_on(book, floor_))
		odds = _Prelude.ints(book.rooms.size(), 0)

	## Whether the top was reached within the budget.
	func reach_top(budget: int) -> bool:
		var floors: int = ascent.book.floors
		var floor_: int = 0
		var highest: int = 0
		# Those since the climb last got higher than ever.
		var setbacks: int = 0
		while floor_ < floors:
			if work > budget:
				return false
			if build_floor(floor_, 1 + setbacks % _MOST_CARE):
				floor_ += 1
				if floor_ > highest:
					setbacks = 0
				highest = maxi(highest, floor_)
			else:
				setbacks += 1
				floor_ = maxi(0, floor_ - _Generator2Climb.retreat_after(setbacks))
		return true

	## The map, once the top has been reached.
	func to_filling() -> _Filling:
		var book: _Rulebook = ascent.book
		var widths: PackedInt32Array = ascent.widths
		var stride: int = ascent.stride
		var first_parents: PackedInt32Array = ascent.first_parents
		var last_parents: PackedInt32Array = ascent.last_parents
		var graph: _Graph = _LinkGraph.empty_graph()
		var floor_start: PackedInt32Array = graph.floor_start
		var columns: PackedInt32Array = graph.columns
		var up: _Neighbours = graph.up
		var rooms: PackedInt32Array = PackedInt32Array()
		for floor_: int in range(book.floors):
			var rank: int = 0
			while rank < widths[floor_]:
				var node: int = floor_ * stride + rank
				var parent: int = first_parents[node]
				while parent <= last_parents[node]:
					var id: int = floor_start[floor_ - 1] + parent - (floor_ - 1) * stride
					if up.start.size() <= id + 1:
						up.start.append(0)
					up.nodes.append(columns.size())
					up.start[id + 1] = up.nodes.size()
					parent += 1
				columns.append(ascent.columns[node])
				rooms.append(ascent.rooms[node])
				rank += 1
			floor_start.append(columns.size())
		graph.close_top()
		return _Filling.new(book, graph, rooms)

	## @param care How much harder than at first to try for a floor with little strain.
	func build_floor(floor_: int, care: int) -> bool:
		var shelf: int = ascent.book.floors
		var is_whim: bool = care == _MOST_CARE and random.below(_FLOORS_PER_WHIM) == 0
		var least_strain: int = _DEAD_END
		for tries: int in range(1, _TRIES * care + 1):
			work += ascent.stride
			if not linker.link(floor_):
				continue
			ascent.lots[floor_] = random.below(_MOST_INT)
			var strain: int = fill_floor(floor_, least_strain, false)
			var bearable: int = tries * _STRAIN_PER_TRY / care
			if strain < least_strain and (is_whim or strain <= bearable):
				return true
			if strain < least_strain:
				least_strain = strain
				ascent.copy_floor(floor_, shelf)
			if least_strain <= bearable:
				break
		if least_strain == _DEAD_END:
			return false
		ascent.copy_floor(shelf, floor_)
		fill_floor(floor_, _DEAD_END, true)
		return true

	## Gives a floor's nodes their rooms, and returns its strain. It stops once that reaches `limit`.
	##
	## @param is_kept Whether the floor has its rooms, and only the guides need to go over it again.
	func fill_floor(floor_: int, limit: int, is_kept: bool) -> int:
		var rooms: PackedInt32Array = ascent.rooms
		var width: int = ascent.widths[floor_]
		var first: int = floor_ * ascent.stride
		# Strain is reckoned by the node, or narrow floors would always win.
		var bound: int = limit * width if limit < _DEAD_END / width else _DEAD_END
		var strain: int = 0
		var is_dull: bool = width >= _NARROWEST_DULL_FLOOR
		for rank: int in range(width):
			work += 1
			ascent.enter(floor_, rank)
			for guide: RefCounted in guides:
				guide.advise(ascent)
			var room: int = rooms[first + rank] if is_kept else draw_room(floor_)
			if room == _NO_ROOM:
				return _DEAD_END
			rooms[first + rank] = room
			for guide: RefCounted in guides:
				strain += guide.settle(ascent, room)
				if strain >= bound:
					return _DEAD_END
			if room != rooms[first] or ascent.lifts[room] == 0:
				is_dull = false
		return strain / width + (_DULL_STRAIN if is_dull else 0)

	func draw_room(floor_: int) -> int:
		var book: _Rulebook = ascent.book
		var is_barred: Array = ascent.is_barred
		var lifts: PackedInt32Array = ascent.lifts
		var caps: PackedInt32Array = ascent.caps
		var offered: PackedInt32Array = book.choices[floor_]
		if offered.size() == 1:
			return _NO_ROOM if is_barred[offered[0]] else offered[0]
		var shares_: PackedInt32Array = shares[floor_]
		var total: int = 0
		for at: int in range(offered.size()):
			var room: int = offered[at]
			if not is_barred[room]:
				total += maxi(lifts[room], mini(shares_[at], caps[room]))
			odds[at] = total
		if total == 0:
			return _NO_ROOM
		var lot: int = random.below(total)
		var drawn: int = 0
		while odds[drawn] <= lot:
			drawn += 1
		return offered[drawn]


# --- map/generator-2/search ---

## The work allowed for each of a map's first floors, and the more for each place in it.
const _WORK_PER_FLOOR: int = 150000
const _FIRST_FLOORS: int = 10
const _SEARCH_WORK_PER_PLACE: int = 1000
## All the trials that find what binds take about as much work again.
const _FEWEST_TRIALS: int = 20


class _Generator2Search:
	## A filling that has passed the exact check of every rule.
	static func search_second_generation(plan: Dictionary, seed_: String) -> Variant:
		var shape: _MapShape = plan["shape"]
		var book: _Rulebook = plan["book"]
		var rules: Array = _RuleList.list_room_rules(book)
		var budget: int = _WORK_PER_FLOOR * mini(shape.floors, _FIRST_FLOORS) + _SEARCH_WORK_PER_PLACE * shape.floors * shape.slots()
		var climb: _Climb = _Climb.new(plan, rules, shape.branching, _Random.new(seed_, "climb"))
		if climb.reach_top(budget):
			var filling: _Filling = climb.to_filling()
			if _RuleList.keeps_rules(rules, filling):
				return filling
		var trials: _Trials = _Trials.new(plan, seed_, budget / maxi(_FEWEST_TRIALS, rules.size()))
		var fields: Array = trials.find_binding(rules)
		return _CoreRefusal.gave_up("no-map-found", {"fields": fields}, fields)


## Finds the options that really bind by trying to do without them.
class _Trials:
	var plan: Dictionary
	var random: _Random
	var budget: int

	func _init(p_plan: Dictionary, seed_: String, p_budget: int) -> void:
		plan = p_plan
		random = _Random.new(seed_, "trials")
		budget = p_budget

	## Each option whose loosening alone gives a map, or failing that, some that do so together.
	func find_binding(rules: Array) -> Array:
		var shape: _MapShape = plan["shape"]
		var book: _Rulebook = plan["book"]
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


# --- map/generator-2/variants ---
# Gives each node of a room its variant. Under `variant_gap`, two of its nodes are rivals if links
# lead from one to the other within the gap, and rivals must differ: it is the colouring of a graph.
#
# A sweep draws each node's variant again, by weight, among those that fewest of its rivals hold.
# That mends clashes and makes none, so it also shuffles a colouring that is already sound.

const _NONE: int = -1
## How a colouring begins: by weight, with a variant for each floor in turn, or first come.
const _OPENINGS: Array = ["weight", "rotation", "first"]
const _VARIANTS_ROUNDS: int = 20
const _MENDING_SWEEPS: int = 4
const _SHUFFLING_SWEEPS: int = 3
## Caps the nodes looked at, which only a long gap on a large map comes near.
const _VARIANTS_MOST_WORK: int = 100000000


class _Generator2Variants:
	## Each node's variant or "", all past the exact check; or no list, if no room has variants.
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
		_Variants.check_variants(filling, held, problems)
		if problems.size() > 0:
			return _CoreRefusal.gave_up("no-map-found", {"fields": [["rooms"]]}, [["rooms"]])
		return held

	static func refuse_gap(room: _Room) -> _Refusal:
		var fields: Array = [room.field("variantGap"), room.field("variants")]
		return _CoreRefusal.gave_up("no-variants-found", {"gap": fields[0], "variants": fields[1]}, fields)


class _Colouring:
	var graph: _Graph
	var down: _Neighbours
	var room: _Room
	var random: _Random
	## The room's nodes, from the bottom up, and their floors.
	var nodes: PackedInt32Array
	var floors: PackedInt32Array
	## For each node of the map, the index of its variant, or `NONE`.
	var chosen: PackedInt32Array
	## For each variant, how many rivals of the node in hand hold it.
	var clashes: PackedInt32Array
	var work: int

	func _init(filling: _Filling, p_room: _Room, p_random: _Random) -> void:
		nodes = PackedInt32Array()
		floors = PackedInt32Array()
		work = 0
		var graph_: _Graph = filling.graph
		var rooms: PackedInt32Array = filling.rooms
		graph = graph_
		down = graph_.up.reversed(rooms.size())
		room = p_room
		random = p_random
		var index: int = filling.names.find(p_room.name)
		var floor_: int = 0
		while floor_ + 1 < graph_.floor_start.size():
			var node: int = graph_.floor_start[floor_]
			while node < graph_.floor_start[floor_ + 1]:
				if rooms[node] != index:
					node += 1
					continue
				nodes.append(node)
				floors.append(floor_)
				node += 1
			floor_ += 1
		chosen = _Prelude.ints(rooms.size(), _NONE)
		clashes = _Prelude.ints(p_room.variants.size(), 0)

	func find() -> bool:
		for _round: int in range(_VARIANTS_ROUNDS):
			for opening: String in _OPENINGS:
				chosen.fill(_NONE)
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

	## Whether every node got a variant that no rival holds.
	func sweep(manner: String) -> bool:
		var variants: Array = room.variants
		# For each variant, the last floor whose turn it was. With more variants than the gap is long,
		# taking turns cannot fail.
		var turns: PackedInt32Array = _Prelude.ints(variants.size(), _NONE)
		var is_sound: bool = true
		for at: int in range(nodes.size()):
			if work > _VARIANTS_MOST_WORK:
				return false
			var floor_: int = floors[at]
			clashes.fill(0)
			count_rivals(nodes[at], down)
			count_rivals(nodes[at], graph.up)
			var fewest: int = _MOST_INT
			for variant: int in range(variants.size()):
				if not variants[variant].may_be_on(floor_):
					clashes[variant] = _MOST_INT
				fewest = mini(fewest, clashes[variant])
			work += variants.size()
			var chosen_: int = clashes.find(fewest)
			if manner == "weight":
				chosen_ = draw_among(fewest)
			elif manner == "rotation":
				chosen_ = take_turn(turns, floor_, fewest)
			chosen[nodes[at]] = chosen_
			if fewest > 0:
				is_sound = false
		return is_sound

	## Links never cross, so the nodes that `node` reaches on each floor are a run.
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
				if chosen[rival] != _NONE:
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

	## The variant whose turn `floor` is, or else the one that has waited longest for a turn.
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


# --- map/layout/scene ---

## Pixels kept clear around each disc, so that touching never counts as clear.
const _DISC_MARGIN: int = 1


# --- map/layout/rings ---
# Floors as rings, laid from the middle outwards. Each node goes near the angle of those that it is
# linked to further in, and its ring then widens until an exact test finds the drawing clear.
#
# Links are straight, so they cannot reach far round a ring. A tall map's outer rings therefore open
# into arcs, as do those near a floor of one node, which all its neighbours must see.

const _PI: float = 884279719003555 * 1.0 / (1 << 48)
## A node's share of a ring is at most this angle, and less where its ring is many floors out.
const _WIDEST_SECTOR: float = 884279719003555 * 1.0 / (1 << 49)
const _SECTOR_AT_ONE_FLOOR: float = 4.0
## The arc beside a floor of one node, and what each ring further from it may add.
const _ARC_BESIDE_ONE: float = 2.0
const _ARC_GROWTH: float = 0.8
## How far a node is drawn from its links towards an even spread.
const _EVENNESS: float = 0.3
const _GAP_GROWTH: float = 1.2
const _MOST_WIDENINGS: int = 40
## If a ring finds no room, all begin again with their arcs this much narrower.
const _NARROWING: float = 0.7
const _MOST_NARROWINGS: int = 16
const _LARGEST_RADIUS: float = 1000000000.0


class _LayoutRings:
	static func lay_out_rings(scene: Dictionary, layout: Dictionary, random: _Random) -> Variant:
		var openness: float = 1.0
		for _attempt: int in range(_MOST_NARROWINGS):
			var rings: _Rings = _Rings.new(scene, layout, openness, random)
			if rings.lay_all():
				return rings.centred()
			openness *= _NARROWING
		return _CoreRefusal.gave_up("no-rings-found", {}, [["layout", "orientation"]])

	## For an angle from -π to π, by Taylor's series, since engines differ in their own.
	static func sine(angle: float) -> float:
		var term: float = angle
		var sum: float = angle
		for power: int in range(3, 22, 2):
			term = -term * angle * angle / (power * (power - 1))
			sum += term
		return sum


class _Rings:
	var layout: Dictionary
	var openness: float
	var random: _Random
	var floor_start: PackedInt32Array
	## Each ring's floor, from the middle outwards.
	var floors: PackedInt32Array
	## The nodes that each node is linked to, on the next ring in and the next ring out.
	var inward: _Neighbours
	var outward: _Neighbours
	var clearance: int
	var floor_spacing: int
	var node_spacing: int
	## Until `centred`, the middle is at 0, 0. An angle is 0 on the axis of the arcs.
	var nodes: Array
	var angles: PackedFloat64Array
	## For each ring that has been laid, its radius, and its discs and links inwards.
	var radii: PackedFloat64Array
	var marks: Array

	func _init(
		scene: Dictionary,
		p_layout: Dictionary,
		p_openness: float,
		p_random: _Random
	) -> void:
		floors = PackedInt32Array()
		nodes = []
		radii = PackedFloat64Array()
		marks = []
		var floor_start_: PackedInt32Array = scene["graph"].floor_start
		var columns: PackedInt32Array = scene["graph"].columns
		var up: _Neighbours = scene["graph"].up
		layout = p_layout
		openness = p_openness
		random = p_random
		floor_start = floor_start_
		var floor_: int = 0
		while floor_ + 1 < floor_start_.size():
			floors.append(floor_)
			for id: int in range(floor_start_[floor_], floor_start_[floor_ + 1]):
				var room: String = scene["names"][scene["rooms"][id]]
				nodes.append({
					"id": id,
					"floor": floor_,
					"column": columns[id],
					"room": room,
					"x": 0.0,
					"y": 0.0,
					"next": up.of(id),
				})
			floor_ += 1
		var is_inward: bool = p_layout["orientation"] == "inward"
		var down: _Neighbours = up.reversed(columns.size())
		if is_inward:
			floors.reverse()
		inward = up if is_inward else down
		outward = down if is_inward else up
		clearance = p_layout["nodeRadius"] + _DISC_MARGIN
		floor_spacing = maxi(p_layout["floorSpacing"], 2 * clearance)
		node_spacing = maxi(p_layout["nodeSpacing"], 2 * clearance)
		angles = _Prelude.floats(columns.size(), 0.0)

	func lay_all() -> bool:
		for ring: int in range(floors.size()):
			if not lay(ring):
				return false
		return true

	func centred() -> Dictionary:
		var reach: float = 0.0
		for node: Dictionary in nodes:
			reach = maxf(reach, maxf(absf(node["x"]), absf(node["y"])))
		var half: float = reach + floor_spacing
		for node: Dictionary in nodes:
			node["x"] += half
			node["y"] += half
		var node_radius: int = layout["nodeRadius"]
		return {
			"picture": {"width": 2.0 * half, "height": 2.0 * half, "nodeRadius": float(node_radius)},
			"nodes": nodes,
		}

	func lay(ring: int) -> bool:
		var first: int = floor_start[floors[ring]]
		var count: int = width_of(ring)
		var inner: float = 0.0 if ring == 0 else radii[ring - 1]
		var is_middle: bool = ring == 0 and count == 1
		turn(ring, first, count, inner + floor_spacing)
		var asides: PackedInt32Array = nudges(is_middle, count, layout["jitterAcross"], node_spacing)
		var aheads: PackedInt32Array = nudges(is_middle, count, layout["jitterAlong"], floor_spacing)
		var gap: float = 0.0 if is_middle else maxf(float(floor_spacing), roomy_radius(first, count) - inner)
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

	## Gives a ring's nodes their angles, which rise from left to right.
	func turn(ring: int, first: int, count: int, radius: float) -> void:
		var widest: float = openness * widest_arc(ring)
		var sector: float = minf(_WIDEST_SECTOR, _SECTOR_AT_ONE_FLOOR / sqrt(radius / floor_spacing))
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

	## The mean of the angles at which a node's links would fan out from the nodes of `inner_ring`.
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

	## The least radius at which a ring's places are `node_spacing` apart.
	func roomy_radius(first: int, count: int) -> float:
		var narrowest: float = _PI
		for node: int in range(first + 1, first + count):
			narrowest = minf(narrowest, angles[node] - angles[node - 1])
		return node_spacing / (2.0 * _LayoutRings.sine(narrowest / 2.0))

	func nudges(is_still: bool, count: int, jitter: int, spacing: int) -> PackedInt32Array:
		var most: int = 0 if is_still else mini(jitter, (spacing >> 1) - clearance)
		var drawn: PackedInt32Array = PackedInt32Array()
		for _at: int in range(count):
			drawn.append(random.between(-most, most))
		return drawn

	## The axis of the arcs points the way that makes a run go up the picture.
	func put(id: int, radius: float, aside: int) -> void:
		var across: float = _LayoutRings.sine(angles[id])
		var along: float = _LayoutRings.sine(_PI / 2.0 - absf(angles[id]))
		var y: int = _Prelude.round_half_up(radius * along - aside * across)
		nodes[id]["x"] = float(_Prelude.round_half_up(radius * across + aside * along))
		nodes[id]["y"] = float(y) if layout["orientation"] == "inward" else float(-y)

	func marks_of(first: int, count: int) -> Array:
		var marks_: Array = []
		for id: int in range(first, first + count):
			marks_.append(_Mark.new(nodes[id], nodes[id], float(clearance)))
			for other: int in inward.of(id):
				marks_.append(_Mark.new(nodes[id], nodes[other], 0.0))
		return marks_

	## Whether a ring's marks are clear of each other, and of every ring that they reach in to.
	func are_clear(p_marks: Array) -> bool:
		for mark: _Mark in p_marks:
			if meets_any(mark, p_marks):
				return false
			var nearest: float = sqrt(mark.squared_distance_to(0.0, 0.0))
			for ring: int in range(radii.size() - 1, -1, -1):
				if radii[ring] + float(floor_spacing) + node_spacing < nearest:
					break
				if meets_any(mark, marks[ring]):
					return false
		return true

	func meets_any(mark: _Mark, others: Array) -> bool:
		for other: _Mark in others:
			if mark.meets(other, float(clearance)):
				return true
		return false


# --- map/layout/clear-gap ---
# How far apart two floors must be for the links between them to be drawn clearly.

const _LARGE_UNIT: float = 65536.0
## What a floor of one node is taken to have beside it.
const _ROOM_ENOUGH: int = 100000


class _ClearGap:
	## How far a link that moves `slant` across must rise to be the tangent of a circle of radius
	## `clearance`, whose centre is `aside` across and `ahead` along from the link's end.
	static func clear_rise(slant: float, aside: float, ahead: float, clearance: float) -> float:
		var span: float = aside * aside - clearance * clearance
		return slant * (aside * ahead + clearance * sqrt(span + ahead * ahead)) / span

	## `Math.ceil` for a number of 0 or more that may not fit an `int`.
	static func whole_above(amount: float) -> float:
		var bulk: float = floori(amount / _LARGE_UNIT) * _LARGE_UNIT
		return bulk + ceili(amount - bulk)


## Each link must clear the nodes that it slants past, passing above those of its lower floor and
## below those of its upper one. Links then keep their order from end to end, so none cross.
class _FloorGaps:
	var graph: _Graph
	var across: PackedInt32Array
	var along: PackedInt32Array
	var most_along: int
	var clearance: int

	## @param graph Every node below its top floor leads somewhere.
	## @param most_along No node is further off its floor than this.
	func _init(
		p_graph: _Graph,
		p_across: PackedInt32Array,
		p_along: PackedInt32Array,
		p_most_along: int,
		p_clearance: int
	) -> void:
		graph = p_graph
		across = p_across
		along = p_along
		most_along = p_most_along
		clearance = p_clearance

	## Each floor's distance from the picture's edge, with at least `gap` below it.
	func levels(gap: int) -> PackedFloat64Array:
		var floor_start: PackedInt32Array = graph.floor_start
		var start: PackedInt32Array = graph.up.start
		var nodes: PackedInt32Array = graph.up.nodes
		var reach: int = most_along + clearance
		var levels_: PackedFloat64Array = PackedFloat64Array([float(gap)])
		var link: int = 0
		var lower_room: float = float(narrowest(0) - clearance)
		var floor_: int = 0
		while floor_ + 2 < floor_start.size():
			var upper_room: float = float(narrowest(floor_ + 1) - clearance)
			var needed: float = float(gap)
			var from: int = floor_start[floor_]
			var end: int = start[floor_start[floor_ + 1]]
			while link < end:
				# Quicker than a loop for each node. All have a link, so `from` moves on by one at most.
				from += int(link == start[from + 1])
				var to: int = nodes[link]
				var from_along: int = along[from]
				var slant: float = float(absi(across[to] - across[from]))
				var lift: int = along[to] - from_along
				# Most links would clear even a square drawn round the worst-placed neighbour of each end.
				var is_clear: bool = (gap + lift) * lower_room >= slant * (reach - from_along) and (gap + lift) * upper_room >= slant * (reach + from_along + lift)
				if is_clear:
					link += 1
					continue
				var rise: float = rise_of(floor_, from, to)
				if rise > needed + lift:
					needed = _ClearGap.whole_above(rise) - lift
				link += 1
			levels_.append(levels_[floor_] + needed)
			lower_room = upper_room
			floor_ += 1
		return levels_

	## The least distance across between two nodes of a floor.
	func narrowest(floor_: int) -> int:
		var floor_start: PackedInt32Array = graph.floor_start
		var end: int = floor_start[floor_ + 1]
		var least: int = _ROOM_ENOUGH
		for node: int in range(floor_start[floor_] + 1, end):
			least = mini(least, across[node] - across[node - 1])
		return least

	## How far a link from `floor` must rise.
	func rise_of(floor_: int, from: int, to: int) -> float:
		var floor_start: PackedInt32Array = graph.floor_start
		var first_lower: int = floor_start[floor_]
		var first_upper: int = floor_start[floor_ + 1]
		var end: int = floor_start[floor_ + 2]
		var side: int = -1 if across[to] < across[from] else 1
		var slant: int = side * (across[to] - across[from])
		var rise: float = 0.0
		var other: int = from + side
		while other >= first_lower and other < first_upper:
			var aside: int = side * (across[other] - across[from])
			if aside >= slant + clearance:
				break
			rise = maxf(
				rise,
				_ClearGap.clear_rise(
					float(slant),
					float(aside),
					float(along[other] - along[from]),
					float(clearance)
				)
			)
			other += side
		var other_2: int = to - side
		while other_2 >= first_upper and other_2 < end:
			var aside: int = side * (across[to] - across[other_2])
			if aside >= slant + clearance:
				break
			rise = maxf(
				rise,
				_ClearGap.clear_rise(
					float(slant),
					float(aside),
					float(along[to] - along[other_2]),
					float(clearance)
				)
			)
			other_2 -= side
		return rise


# --- map/layout/rows ---
# Floors as rows. It works in two directions, *across* a floor and *along* the run, and turns them
# into x and y last.

class _Rows:
	static func lay_out_rows(scene: Dictionary, layout: Dictionary, random: _Random) -> Dictionary:
		var graph: _Graph = scene["graph"]
		var rooms: PackedInt32Array = scene["rooms"]
		var names: Array = scene["names"]
		var floor_start: PackedInt32Array = graph.floor_start
		var columns: PackedInt32Array = graph.columns
		var up: _Neighbours = graph.up
		var orientation: String = layout["orientation"]
		var node_radius: int = layout["nodeRadius"]
		var clearance: int = node_radius + _DISC_MARGIN
		var node_spacing: int = maxi(layout["nodeSpacing"], 2 * clearance)
		var floor_spacing: int = maxi(layout["floorSpacing"], 2 * clearance)
		var most_across: int = mini(layout["jitterAcross"], (node_spacing >> 1) - clearance)
		var across: PackedInt32Array = draw_across(scene, node_spacing, most_across, random)
		var most_along: int = mini(layout["jitterAlong"], (floor_spacing >> 1) - clearance)
		var along: PackedInt32Array = _Prelude.ints(across.size(), 0)
		var nudged: int = across.size() - (1 if scene["hasBoss"] else 0)
		for node: int in range(nudged):
			along[node] = random.between(-most_along, most_along)

		var gaps: _FloorGaps = _FloorGaps.new(graph, across, along, most_along, clearance)
		var levels: PackedFloat64Array = gaps.levels(floor_spacing)
		var length: float = levels[levels.size() - 1] + float(floor_spacing)
		var breadth: float = float((scene["slots"] + 1) * node_spacing)

		var is_upright: bool = orientation == "up" or orientation == "down"
		var is_reversed: bool = orientation == "up" or orientation == "left"
		var nodes: Array = []
		for floor_: int in range(levels.size()):
			var level: float = levels[floor_]
			var end: int = floor_start[floor_ + 1]
			for id: int in range(floor_start[floor_], end):
				var travelled: float = level + along[id]
				var ahead: float = length - travelled if is_reversed else travelled
				var aside: float = float(across[id])
				nodes.append({
					"id": id,
					"floor": floor_,
					"column": columns[id],
					"room": names[rooms[id]],
					"x": aside if is_upright else ahead,
					"y": ahead if is_upright else aside,
					"next": up.of(id),
				})
		var width: float = breadth if is_upright else length
		return {
			"picture": {
				"width": width,
				"height": length if is_upright else breadth,
				"nodeRadius": float(node_radius),
			},
			"nodes": nodes,
		}

	## Each node's place across the picture: `spacing` or more from the next and the edges, then nudged.
	static func draw_across(scene: Dictionary, spacing: int, most_nudge: int, random: _Random) -> PackedInt32Array:
		var slots: int = scene["slots"]
		var is_grid: bool = scene["isGrid"]
		var has_boss: bool = scene["hasBoss"]
		var floor_start: PackedInt32Array = scene["graph"].floor_start
		var columns: PackedInt32Array = scene["graph"].columns
		var across: PackedInt32Array = _Prelude.ints(columns.size(), 0)
		var span: int = slots * spacing
		var floors: int = floor_start.size() - (2 if has_boss else 1)
		for floor_: int in range(floors):
			var first: int = floor_start[floor_]
			var end: int = floor_start[floor_ + 1]
			var places: int = slots if is_grid else end - first
			for node: int in range(first, end):
				var even: int = (2 * columns[node] + 1) * span / places + spacing >> 1
				across[node] = even + random.between(-most_nudge, most_nudge)
		if has_boss:
			across[columns.size() - 1] = span + spacing >> 1
		return across


# --- map/layout/lay-out ---

class _LayOut:
	## Places the nodes so that no links cross, no discs overlap, no link runs through another node's
	## disc, and every disc is inside the picture.
	static func lay_out(scene: Dictionary, layout: Dictionary, random: _Random) -> Variant:
		return (_LayoutRings.lay_out_rings(scene, layout, random) as Variant) if _LayoutOptions.is_ringed(layout) else _Rows.lay_out_rows(scene, layout, random)

	## The `version` of a map so laid out. Release 1.0 refuses rings, and can walk any other map.
	static func version_for(layout: Dictionary) -> int:
		return 2 if _LayoutOptions.is_ringed(layout) else 1


# --- map/generate ---

class _MapGenerate:
	## Makes a map in which no links cross, every node lies on a route, and every hard rule holds.
	static func generate_map(options: Variant) -> Variant:
		return _MapMaker.new().generate(options)

	static func follow_plan(plan: Dictionary) -> Variant:
		var seed_: String = plan["seed"]
		var shape: _MapShape = plan["shape"]
		var book: _Rulebook = plan["book"]
		var layout: Dictionary = plan["layout"]

		var filling: Variant = _Generator1Search.search_first_generation(plan, seed_) if book.generator == 1 else _Generator2Search.search_second_generation(plan, seed_)
		if filling is _Refusal:
			return filling
		var is_grid: bool = shape.method == "walk"
		if shape.has_boss:
			filling.add_boss(shape.columns >> 1 if is_grid else 0)
		var variants: Variant = _Generator2Variants.choose_variants(filling, seed_)
		if variants is _Refusal:
			return variants

		var scene: Dictionary = {
			"graph": filling.graph,
			"hasBoss": shape.has_boss,
			"slots": shape.slots(),
			"isGrid": is_grid,
			"rooms": filling.rooms,
			"names": filling.names,
		}
		var drawing: Variant = _LayOut.lay_out(scene, layout, _Random.new(seed_, "layout"))
		if drawing is _Refusal:
			return drawing
		var picture: Dictionary = drawing["picture"]
		var nodes: Array = drawing["nodes"]
		for id: int in range(variants.size()):
			if variants[id] != "":
				nodes[id]["variant"] = variants[id]
		return {
			"format": "pathloom-map",
			"version": _LayOut.version_for(layout),
			"generator": "map/%d" % [book.generator],
			"seed": seed_,
			"floors": shape.floors,
			"picture": picture,
			"nodes": nodes,
			"options": plan["recorded"],
		}


## Makes map after map. A game often changes only the seed, and planning is then done once.
class _MapMaker:
	## Replaced and never changed, so threads may share a maker.
	var last_plan: Variant

	func _init() -> void:
		last_plan = null

	func generate(given: Variant) -> Variant:
		var options: Variant = _MapOptionsPlan.read_map_options(given)
		if options is _Refusal:
			return options
		var last_plan_: Variant = last_plan
		if last_plan_ != null and options.has_same_scalars_as(last_plan_["options"]):
			return _MapGenerate.follow_plan(_MapOptionsPlan.plan_again(last_plan_, options))
		var plan: Variant = _MapOptionsPlan.plan_options(options)
		if plan is _Refusal:
			return plan
		last_plan = plan
		return _MapGenerate.follow_plan(plan)


# --- map/routes/analyze ---
# What a game may ask of a map's routes.

## The largest `float`. JSON could not hold the infinity that lies past it.
const _MOST_ROUTES: float = 9007199254740991 * 1.0 * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 41)
## Small enough that the scores of a route add up to a finite number.
const _SCORES: Dictionary = {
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
			"kind": "number",
			"least": -6724873095247260 * 1.0 * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 14),
			"most": 6724873095247260 * 1.0 * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 14),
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
}


class _Analyze:
	## Counts a map's routes, and how many of each room they pass.
	static func analyze_map(given: Variant, options: Variant) -> Variant:
		var map: Variant = _CheckStored.read_ordered_map(given)
		if map is _Refusal:
			return map
		var routes: Variant = routes_asked(map, options)
		if routes is _Refusal:
			return routes
		return analyze_routes(map, routes)

	static func analyze_routes(map: Dictionary, routes: _MapRoutes) -> Dictionary:
		var is_passed: Array = routes.mark_passed()
		var rooms: Dictionary = {}
		for name: String in list_room_names(map):
			_Prelude.set_entry(rooms, name, count_room(map, routes, is_passed, name))
		var count: float = 0.0
		for start: int in routes.starts:
			count += routes.counts[start]
		return {"routes": minf(count, _MOST_ROUTES), "rooms": rooms}

	## The route whose rooms' scores add up to most; the leftmost, if several do.
	static func best_route(given: Variant, scores: Variant, options: Variant) -> Variant:
		var map: Variant = _CheckStored.read_ordered_map(given)
		if map is _Refusal:
			return map
		var checked: Variant = _Check.check(_SCORES, scores, "route-options", ["scores"])
		if checked is _Refusal:
			return checked
		var routes: Variant = routes_asked(map, options)
		if routes is _Refusal:
			return routes
		if routes.starts.size() == 0:
			var from: Variant = null if options == null else _Prelude.field_of(options, "from")
			if from == null:
				return _CoreRefusal.impossible("no-route", {}, [])
			return _CoreRefusal.impossible("no-route-from", _Prelude.present({"from": from}), [])

		# For each node, the most that a route scores from it to the top.
		var worth: PackedFloat64Array = _Prelude.floats(map["nodes"].size(), 0.0)
		for id: int in range(worth.size() - 1, -1, -1):
			var score: Variant = _Prelude.get_entry(checked.get("value"), map["nodes"][id]["room"])
			var next: PackedInt32Array = routes.onward.of(id)
			if score != null:
				worth[id] = float(score)
			if next.size() > 0:
				worth[id] += worth[worthiest(next, worth)]
		var nodes: PackedInt32Array = PackedInt32Array()
		var choices: PackedInt32Array = routes.starts
		while choices.size() > 0:
			var node: int = worthiest(choices, worth)
			nodes.append(node)
			choices = routes.onward.of(node)
		return {"nodes": nodes, "score": worth[nodes[0]]}

	static func worthiest(nodes: PackedInt32Array, worth: PackedFloat64Array) -> int:
		var best: int = nodes[0]
		for node: int in nodes:
			if worth[node] > worth[best] or worth[node] == worth[best] and node < best:
				best = node
		return best

	static func route_options_up_to(last_node: int) -> Dictionary:
		var help: String = "the id of the node to start at; any on floor 0 unless given"
		return _Schema.options_of([_Schema.optional("from", _Schema.whole(0.0, float(last_node)), help)])

	static func routes_asked(map: Dictionary, given: Variant) -> Variant:
		var options: Variant = _CoreOptions.read_options(route_options_up_to(map["nodes"].size() - 1), given, "route-options")
		if options is _Refusal:
			return options
		return _MapRoutes.new(map, (options.whole("from") as Variant) if options.has("from") else null)

	## Rooms that the options name are listed even if absent, so that looking one up never fails.
	static func list_room_names(map: Dictionary) -> Array:
		var names: Array = []
		for node: Dictionary in map["nodes"]:
			if names.find(node["room"]) < 0:
				names.append(node["room"])
		var options: Variant = map.get("options")
		var declared: Variant = null if options == null else _Prelude.get_entry(options, "rooms")
		if declared != null:
			for name: String in _Prelude.names_of(declared):
				if not _Prelude.is_null(_Prelude.get_entry(declared, name)) and names.find(name) < 0:
					names.append(name)
		_Prelude.sort_texts(names)
		return names

	static func count_room(map: Dictionary, routes: _MapRoutes, is_passed: Array, name: String) -> Dictionary:
		var holds: PackedInt32Array = _Prelude.ints(map["nodes"].size(), 0)
		var total: int = 0
		for node: Dictionary in map["nodes"]:
			if node["room"] != name or not is_passed[node["id"]]:
				continue
			holds[node["id"]] = 1
			total += 1
		if total == 0:
			return {"total": total, "minPerRoute": 0, "maxPerRoute": 0}
		var tally: _RouteTally = _RouteTally.new(routes.onward, routes.starts)
		var the_bounds: _Bounds = tally.count(holds)
		var least: int = the_bounds.least
		var most: int = the_bounds.most
		return {"total": total, "minPerRoute": least, "maxPerRoute": most}


# --- map/run/run ---

## Where a run stands before its first visit.
const _NOWHERE: int = -1
const _VISIT_OPTIONS: Dictionary = {
	"kind": "options",
	"least": 0.0,
	"most": 0.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
	"names": [],
	"parts": [],
	"entries": [{
		"name": "fly",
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
		"help": "go to any node of the next floor, linked or not",
	}],
	"wanted": "",
}
const _STORED_RUN: Dictionary = {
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
				"names": ["pathloom-run"],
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
				"names": ["pathloom-run"],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": true,
			"help": "",
		},
		{"name": "map", "schema": _STORED_MAP, "isRequired": true, "help": ""},
		{
			"name": "visited",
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
			"help": "the ids of the nodes visited, in order",
		},
		{
			"name": "flown",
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
			"isRequired": false,
			"help": "the ids of those that were reached by no link",
		},
	],
	"wanted": "",
}
const _FLOORS_AHEAD: Dictionary = {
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


class _RunRun:
	## A run on a copy of the map.
	static func new_run(given: Variant) -> Variant:
		var map: Variant = _CheckStored.read_ordered_map(given)
		if map is _Refusal:
			return map
		return _Run.new(map)

	## Plays a save's visits again, so that a damaged one is refused.
	static func restore_run(saved: Variant) -> Variant:
		var checked: Variant = _Check.check(_STORED_RUN, saved, "the-saved-run", [])
		if checked is _Refusal:
			return checked
		var run: Variant = new_run(_Prelude.field_of(checked.get("value"), "map"))
		if run is _Refusal:
			return run
		var flown: PackedInt32Array = PackedInt32Array()
		var flights: Variant = _Prelude.field_of(checked.get("value"), "flown")
		if flights != null:
			for id: Variant in _Prelude.as_list(flights):
				flown.append(_Prelude.as_int(id))
		var visited: Array = _Prelude.as_list(_Prelude.field_of(checked.get("value"), "visited"))
		var step: int = 0
		while step < visited.size():
			var the_visit: Dictionary = run.go(visited[step], flown.find(_Prelude.as_int(visited[step])) >= 0)
			var phrase: Variant = the_visit.get("phrase")
			if phrase == null:
				step += 1
				continue
			var field: Array = ["visited", str(step)]
			return _CoreRefusal.invalid("damaged-run", {"field": field, "fault": phrase}, [field])
		return run

	static func refuse_visit(reason: String, sentence: String, details: Dictionary) -> Dictionary:
		return {"ok": false, "reason": reason, "phrase": _CoreRefusal.say(sentence, details)}


## One player's way up a map. Nodes are their ids.
class _Run:
	var map: Dictionary
	var trail: PackedInt32Array

	## @param map One that `new_run` would take.
	func _init(p_map: Dictionary) -> void:
		trail = PackedInt32Array()
		map = p_map

	## The node that the player is on, or `NOWHERE`.
	func current() -> int:
		return _NOWHERE if trail.size() == 0 else trail[trail.size() - 1]

	func visited() -> PackedInt32Array:
		return trail.duplicate()

	func finished() -> bool:
		return choices().size() == 0

	## The nodes that a link leads to, or at first those of floor 0.
	func choices() -> PackedInt32Array:
		if trail.size() == 0:
			return next_floor()
		return map["nodes"][current()]["next"].duplicate()

	## Only bad `options` are refused.
	func visit(id: Variant, options: Variant) -> Variant:
		var checked: Variant = _CoreOptions.read_options(_VISIT_OPTIONS, options, "visit-options")
		if checked is _Refusal:
			return checked
		return go(id, checked.flag("fly"))

	## A visit whose options have been read.
	func go(id: Variant, is_flying: bool) -> Dictionary:
		var last: int = map["nodes"].size() - 1
		if not _Prelude.is_whole(id) or float(id) < 0.0 or float(id) > last:
			return _RunRun.refuse_visit(
				"unknown-node",
				"no-such-node",
				_Prelude.present({"first": 0, "last": last, "got": _Glimpse.glimpse(id)})
			)
		var node: int = _Prelude.as_int(id)
		var choices_: PackedInt32Array = next_floor() if is_flying else choices()
		if choices_.size() == 0:
			return _RunRun.refuse_visit("finished", "run-over", {})
		if choices_.find(node) < 0:
			return _RunRun.refuse_visit("not-linked", "node-not-ahead", {"node": node, "choices": choices_})
		trail.append(node)
		return {"ok": true}

	## Every node that links can still lead to, in order of id.
	func reachable() -> PackedInt32Array:
		var nodes: Array = map["nodes"]
		var is_reached: Array = _Prelude.flags(nodes.size(), false)
		for id: int in choices():
			is_reached[id] = true
		var reached: PackedInt32Array = PackedInt32Array()
		# Links lead to higher ids, so one pass in order finds them all.
		for node: Dictionary in nodes:
			if not is_reached[node["id"]]:
				continue
			reached.append(node["id"])
			for to: int in node["next"]:
				is_reached[to] = true
		return reached

	## The nodes of every floor up to `floors_ahead` above the current one.
	func visible(floors_ahead: Variant) -> Variant:
		var checked: Variant = _Check.check(_FLOORS_AHEAD, floors_ahead, "floors-ahead", [])
		if checked is _Refusal:
			return checked
		var ahead: int = _Prelude.as_int(checked.get("value"))
		var seen: PackedInt32Array = PackedInt32Array()
		for node: Dictionary in map["nodes"]:
			if node["floor"] - trail.size() < ahead:
				seen.append(node["id"])
		return seen

	## Takes back the last visit. Returns false if there was none.
	func undo() -> bool:
		if trail.size() == 0:
			return false
		trail.resize(trail.size() - 1)
		return true

	## The run with a copy of its map. It is refused only if the game has since damaged the map.
	func save() -> Variant:
		var map_: Variant = _CheckStored.read_map(map, [])
		if map_ is _Refusal:
			return map_
		var flown: PackedInt32Array = PackedInt32Array()
		var step: int = 1
		while step < trail.size():
			if map_["nodes"][trail[step - 1]]["next"].find(trail[step]) < 0:
				flown.append(trail[step])
			step += 1
		var saved: Dictionary = {
			"format": "pathloom-run",
			"version": map_["version"],
			"map": map_,
			"visited": trail.duplicate(),
		}
		if flown.size() == 0:
			return saved
		# Release 1.0 would take a flight for damage.
		saved["version"] = 2
		saved["flown"] = flown
		return saved

	func next_floor() -> PackedInt32Array:
		var ids: PackedInt32Array = PackedInt32Array()
		for node: Dictionary in map["nodes"]:
			if node["floor"] == trail.size():
				ids.append(node["id"])
		return ids


# --- map/run/walkable ---
# Runs in Lua and GDScript have always taken a hand-made map that has nothing but its links.

const _INDEX: Dictionary = {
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
const _LINKED_NODE: Dictionary = {
	"kind": "record",
	"least": 0.0,
	"most": 0.0,
	"isLimit": false,
	"isNullable": false,
	"isSkippable": false,
	"names": [],
	"parts": [],
	"entries": [
		{"name": "id", "schema": _INDEX, "isRequired": true, "help": ""},
		{"name": "floor", "schema": _INDEX, "isRequired": true, "help": ""},
		{
			"name": "next",
			"schema": {
				"kind": "list",
				"least": 0.0,
				"most": 9007199254740991 * 1.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"names": [],
				"parts": [_INDEX],
				"entries": [],
				"wanted": "",
			},
			"isRequired": true,
			"help": "",
		},
	],
	"wanted": "",
}
const _LINKED_MAP: Dictionary = {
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
				"names": ["pathloom-map"],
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
				"isSkippable": false,
				"names": ["pathloom-map"],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"help": "",
		},
		{
			"name": "nodes",
			"schema": {
				"kind": "list",
				"least": 0.0,
				"most": 9007199254740991 * 1.0,
				"isLimit": false,
				"isNullable": false,
				"isSkippable": false,
				"names": [],
				"parts": [_LINKED_NODE],
				"entries": [],
				"wanted": "",
			},
			"isRequired": true,
			"help": "",
		},
	],
	"wanted": "",
}


class _Walkable:
	## A checked copy of a whole map, or else of its links alone. A `Run` can walk either, but can save
	## only the first.
	static func read_walkable_map(given: Variant) -> Variant:
		var map: Variant = _CheckStored.read_ordered_map(given)
		if not (map is _Refusal):
			return {"value": map}
		var links: Variant = _Check.check(_LINKED_MAP, given, "the-map", [])
		if links is _Refusal or not leads_onward(links.get("value")):
			return map
		return links

	static func leads_onward(map: Dictionary) -> bool:
		var nodes: Array = map["nodes"]
		for at: int in range(nodes.size()):
			if nodes[at]["id"] != at:
				return false
			for to: int in nodes[at]["next"]:
				if to <= at or to >= nodes.size():
					return false
		return nodes.size() > 0
