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
const _CoreOptions = preload("core.gd")._CoreOptions
const _Options = preload("core.gd")._Options
const _Seed = preload("core.gd")._Seed
const _Quote = preload("core.gd")._Quote


# --- map/layout/options ---

const _LAYOUT_OPTIONS: Dictionary = {
	"kind": "options",
	"least": 0.0,
	"most": 0.0,
	"isLimit": false,
	"isNullable": false,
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
				"names": ["up", "down", "left", "right"],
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


# --- map/link/graph ---

## Each node's neighbours in one direction: `nodes[start[node]]` up to `nodes[start[node + 1]]`.
class _Neighbours:
	var start: PackedInt32Array
	var nodes: PackedInt32Array

	func _init(p_start: PackedInt32Array, p_nodes: PackedInt32Array) -> void:
		start = p_start
		nodes = p_nodes

	func of(node: int) -> PackedInt32Array:
		return _Prelude.slice(nodes, start[node], start[node + 1])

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

	func _init() -> void:
		floor_start = PackedInt32Array([0])
		columns = PackedInt32Array()
		up = _Neighbours.new(PackedInt32Array([0]), PackedInt32Array())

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

	## As an option or a message writes them.
	func pair() -> PackedInt32Array:
		return PackedInt32Array([least, most])


# --- map/rooms/rulebook ---
# The room rules of one map. Here and in the algorithms, a room is its index in order of name.

const _NO_ROOM: int = -1


## One room's rules, with its floors counted from the bottom.
class _Room:
	var name: String
	var options: _Options
	var weight: float
	var min_floor: int
	var max_floor: int
	var may_repeat: bool
	var total: _Bounds
	var per_route: _Bounds
	var max_gap: Variant

	func _init(p_name: String, p_options: _Options, floors: int) -> void:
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


class _Rulebook:
	var floors: int
	## Without the boss, which is outside all rules.
	var names: Array
	var rooms: Array
	## Each floor's room, or `NO_ROOM`.
	var fixed: PackedInt32Array
	var has_distinct_forks: bool
	## For each floor, the rooms that it can hold whatever the links are. Planning lists them.
	var choices: Array
	## Each fixed floor's number, as the user or the preset wrote it.
	var fixed_as: PackedInt32Array
	## The option `rooms` with the preset merged in.
	var merged: Dictionary

	func _init(p_floors: int, p_names: Array, p_merged: Dictionary) -> void:
		rooms = []
		has_distinct_forks = false
		choices = []
		floors = p_floors
		names = p_names
		fixed = _Prelude.ints(p_floors, _NO_ROOM)
		fixed_as = _Prelude.ints(p_floors, 0)
		merged = p_merged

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


# --- map/options/presets ---
# Ready-made rules. Their floors and counts are written for 15 floors, and scale to any height.

const _PRESET_NAMES: Array = ["standard", "balanced", "bare"]
const _USUAL_FLOORS: int = 15
const _BARE_FLOORS: int = 8


class _Presets:
	static func preset_floors(options: _Options) -> int:
		return _BARE_FLOORS if options.text("preset") == "bare" else options.whole("floors")

	static func preset_has_boss(options: _Options) -> bool:
		return options.text("preset") != "bare" and options.flag("boss")

	## Rooms that are given with no preset named are all the rules.
	static func preset_rules(options: _Options, floors: int) -> Dictionary:
		if options.has("rooms") and not options.has("preset"):
			return plain_rules({})
		var preset: String = options.text("preset")
		if preset != "bare":
			return dungeon_rules(preset, floors)
		var monster: Dictionary = {"weight": 1}
		return plain_rules({"monster": monster})

	## `standard`, and the presets that add to it.
	static func dungeon_rules(preset: String, floors: int) -> Dictionary:
		var min_floor: int = 5 * floors / _USUAL_FLOORS
		var elite: Dictionary = {"weight": 16, "minFloor": min_floor, "repeat": false}
		var event: Dictionary = {"weight": 22}
		var monster: Dictionary = {"weight": 45}
		var rest: Dictionary = {"weight": 12, "minFloor": min_floor, "repeat": false}
		var shop: Dictionary = {"weight": 5, "repeat": false}
		var treasure: Dictionary = {"weight": 0}
		if preset == "balanced":
			_Prelude.set_entry(elite, "perRoute", scaled_bounds(2, 3, floors))
			_Prelude.set_entry(rest, "perRoute", scaled_bounds(2, 4, floors))
			_Prelude.set_entry(shop, "perRoute", scaled_bounds(1, 2, floors))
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

	static func plain_rules(rooms: Dictionary) -> Dictionary:
		return {"rooms": rooms, "fixed": [], "isPlain": true}

	## A minimum rounds down and a maximum up, so that scaling never tightens a rule.
	static func scaled_bounds(least: int, most: int, floors: int) -> PackedInt32Array:
		return PackedInt32Array([least * floors / _USUAL_FLOORS, ceili(float(most * floors) / _USUAL_FLOORS)])


# --- map/options/merge-fixed ---
# Merges the option `fixed` into a preset's fixed floors.

class _MergeFixed:
	static func merge_fixed(book: _Rulebook, preset: Array, given: Variant) -> _Refusal:
		for fixed: Dictionary in preset:
			var room: int = book.names.find(fixed["room"])
			# A room that was removed takes its fixed floor with it.
			if room >= 0:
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
		var names: Array = book.names
		var field: Array = ["fixed", key]
		var written: int = _Prelude.or_else(_Forms.read_floor_key(key), floors)
		var floor_: int = _Forms.from_bottom(written, floors)
		if floor_ < 0 or floor_ >= floors:
			return _CoreRefusal.invalid(
				"no-such-floor",
				{"field": field, "floors": floors, "least": -floors, "most": floors - 1},
				[field]
			)
		var name: Variant = _Prelude.get_entry(given, key)
		# Every floor has two numbers, one from the bottom and one from the top.
		var twin: String = str(floor_ if written < 0 else floor_ - floors)
		var twin_name: Variant = _Prelude.get_entry(given, twin)
		if not _Prelude.is_text(name):
			if not _Prelude.is_text(twin_name):
				book.fix(written, _NO_ROOM)
			return null
		var room: int = names.find(str(name))
		if room < 0:
			var advice: Dictionary = _Suggest.suggest(str(name), names)
			return _CoreRefusal.invalid(
				"no-such-room",
				_Prelude.present({"field": field, "room": _Glimpse.glimpse(name), "advice": advice}),
				[field]
			)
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


# --- map/options/shape ---
# The options that decide a map's nodes and links, checked against each other.

const _TWO_PASS_OPTIONS: Array = ["width", "widths", "branching"]
const _WALK_OPTIONS: Array = ["walks", "columns"]


class _Shape:
	## The options that only `method` takes.
	static func options_of_method(method: String) -> Array:
		return _WALK_OPTIONS if method == "walk" else _TWO_PASS_OPTIONS

	## The height that the options themselves give, by `floors` or by `widths`.
	static func stated_floors(options: _Options) -> Variant:
		if options.has("floors"):
			return options.whole("floors")
		return (_Prelude.as_list(options.value("widths")).size() as Variant) if options.has("widths") else null

	## Refuses options that disagree, or that ask for floors which cannot be linked.
	static func refuse_misshapen(shape: _MapShape, options: _Options) -> _Refusal:
		var found: Array = [null]
		var method: String = shape.method
		var other: String = "two-pass" if method == "walk" else "walk"
		for name: String in options_of_method(other):
			if not options.has(name):
				continue
			var own: Array = options_of_method(method).duplicate()
			return _CoreRefusal.invalid(
				"other-method",
				{"name": name, "other": other, "method": method, "own": own},
				[[name], ["method"]]
			)
		if method == "walk":
			return refuse_crowded_start(shape)
		if shape.widths.size() > 0:
			return refuse_widths(shape, options)
		var given: Variant = options.value("width")
		return found[0] if _Prelude.finds(found, _Forms.refuse_disorder(given, ["width"])) else refuse_unlinkable_start(shape, given)

	static func refuse_crowded_start(shape: _MapShape) -> _Refusal:
		var walks: int = shape.walks
		var columns: int = shape.columns
		var starts: int = shape.starts if shape.starts != null else 1
		var most: int = mini(walks, columns)
		if starts <= most:
			return null
		var scarcer: String = "walks" if walks < columns else "columns"
		return _CoreRefusal.impossible(
			"too-many-starts",
			{"starts": starts, "scarcer": scarcer, "most": most},
			[["starts"], [scarcer]]
		)

	static func refuse_unlinkable_start(shape: _MapShape, given: Variant) -> _Refusal:
		var starts: Variant = shape.starts
		var width: _Bounds = shape.width
		if starts == null or shape.floors == 1:
			return null
		var least: int = width.least + 1 >> 1
		var most: int = 2 * width.most
		if starts >= least and starts <= most:
			return null
		var details: Dictionary = _Prelude.present({
			"starts": starts,
			"width": _Glimpse.glimpse(given),
			"least": least,
			"most": most,
		})
		return _CoreRefusal.impossible("unlinkable-starts", details, [["starts"], ["width"]])

	static func refuse_widths(shape: _MapShape, options: _Options) -> _Refusal:
		var widths: PackedInt32Array = shape.widths
		var floors: int = shape.floors
		var starts: Variant = shape.starts
		if options.has("width"):
			return _CoreRefusal.invalid("width-and-widths", {}, [["width"], ["widths"]])
		if widths.size() != floors:
			return _CoreRefusal.invalid(
				"widths-or-floors",
				{"listed": widths.size(), "floors": floors},
				[["widths"], ["floors"]]
			)
		if starts != null and starts != widths[0]:
			return _CoreRefusal.impossible(
				"starts-or-widths",
				{"starts": starts, "first": widths[0]},
				[["starts"], ["widths"]]
			)
		for floor_: int in range(1, floors):
			var lower: int = widths[floor_ - 1]
			var upper: int = widths[floor_]
			var least: int = lower + 1 >> 1
			var most: int = 2 * lower
			if upper >= least and upper <= most:
				continue
			var details: Dictionary = {
				"lower": lower,
				"upper": upper,
				"below": floor_ - 1,
				"floor": floor_,
				"least": least,
				"most": most,
			}
			return _CoreRefusal.impossible("unlinkable-widths", details, [["widths"]])
		return null


class _MapShape:
	var floors: int
	var method: String
	var width: _Bounds
	## The number of nodes on each floor, or an empty list if they are to be drawn.
	var widths: PackedInt32Array
	var branching: float
	var walks: int
	var columns: int
	var starts: Variant
	var has_boss: bool

	func _init(options: _Options) -> void:
		var found: Array = [null]
		widths = PackedInt32Array()
		if options.has("widths"):
			for width_: Variant in _Prelude.as_list(options.value("widths")):
				widths.append(_Prelude.as_int(width_))
		floors = found[0] if _Prelude.finds(found, _Shape.stated_floors(options)) else _Presets.preset_floors(options)
		method = options.text("method")
		width = _Forms.bounds_of(options.value("width"))
		branching = options.number("branching")
		walks = options.whole("walks")
		columns = options.whole("columns")
		starts = (options.whole("starts") as Variant) if options.has("starts") else null
		has_boss = options.flag("boss") if options.has("boss") else _Presets.preset_has_boss(options)

	## The least and the most nodes that `floor` can have.
	func width_of(floor_: int) -> _Bounds:
		if floor_ == 0 and starts != null:
			return _Bounds.new(starts, starts)
		if method == "walk":
			return _Bounds.new(1, mini(walks, columns))
		return width if widths.size() == 0 else _Bounds.new(widths[floor_], widths[floor_])

	## How many nodes may stand side by side. The picture allows for them all, whatever the seed.
	func slots() -> int:
		if method == "walk":
			return columns
		var widest: int = maxi(width.most, starts if starts != null else 0) if widths.size() == 0 else 0
		for width_: int in widths:
			widest = maxi(widest, width_)
		return widest

	## Writes the shape as options, with every default filled in.
	func record(recorded: Dictionary) -> void:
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
		if starts != null:
			_Prelude.set_entry(recorded, "starts", starts)
		_Prelude.set_entry(recorded, "boss", has_boss)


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

	func room_names() -> Array:
		var held: Array = []
		for room: int in rooms:
			held.append(names[room])
		return held


# --- map/rooms/rule ---
# What every room rule is made of. Each has a module in `rules/`, and a line in `rule-list.ts`.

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


# --- map/rooms/rules/distinct-forks ---
# `distinct_forks`: off the fixed floors, the nodes that one node leads to hold different rooms.

const _DISTINCT_FORKS_OPTION: Dictionary = {
	"name": "distinctForks",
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
			var room: String = book.names[offered[0]]
			return _Rule.clash(
				"fork-into-one-room",
				{"floor": floor_, "room": room},
				[["distinctForks"], ["rooms"]]
			)
		return null


class _DistinctForks:
	func check(filling: _Filling, problems: Array) -> void:
		var book: _Rulebook = filling.book
		var graph: _Graph = filling.graph
		var rooms: PackedInt32Array = filling.rooms
		var names: Array = filling.names
		var start: PackedInt32Array = graph.up.start
		var nodes: PackedInt32Array = graph.up.nodes
		for floor_: int in range(1, book.floors):
			if book.fixed[floor_] != _NO_ROOM:
				continue
			for node: int in range(graph.floor_start[floor_ - 1], graph.floor_start[floor_]):
				for link: int in range(start[node] + 1, start[node + 1]):
					var to: int = nodes[link]
					var first: int = start[node]
					while rooms[nodes[first]] != rooms[to]:
						first += 1
					if first == link:
						continue
					var twin: int = nodes[first]
					var phrase: Dictionary = _CoreRefusal.say(
						"breaks-distinct-forks",
						{"node": node, "twin": twin, "to": to, "room": names[rooms[to]]}
					)
					problems.append({"code": "distinct-forks", "phrase": phrase})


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
				"wanted": "a-floor-number",
			},
			{
				"kind": "text",
				"least": 1.0,
				"most": 100.0,
				"isLimit": false,
				"isNullable": true,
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
	static func misplacement(book: _Rulebook, room: int, floor_: int) -> String:
		if room >= book.rooms.size():
			return "unknown-room"
		var fixed: int = book.fixed[floor_]
		var min_floor: int = book.rooms[room].min_floor
		var max_floor: int = book.rooms[room].max_floor
		var weight: float = book.rooms[room].weight
		if fixed != _NO_ROOM and fixed != room:
			return "fixed"
		if floor_ < min_floor:
			return "min-floor"
		if floor_ > max_floor:
			return "max-floor"
		return "weight" if fixed == _NO_ROOM and weight == 0.0 else ""

	## Lists the book's `choices`, unless some floor can hold no room.
	static func list_choices(book: _Rulebook) -> _Refusal:
		var rooms: Array = book.rooms
		var fixed: PackedInt32Array = book.fixed
		for floor_: int in range(book.floors):
			var allowed: PackedInt32Array = PackedInt32Array()
			for room: int in range(rooms.size()):
				var is_offered: bool = rooms[room].weight > 0.0 if fixed[floor_] == _NO_ROOM else room == fixed[floor_]
				if is_offered and barring_option(rooms[room], floor_) == "":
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
		for fixed: int in book.fixed:
			if fixed != _NO_ROOM:
				fields.append(["fixed"])
		fields.append(["floors"])
		return fields

	## Why some floors can hold only `room`: they are fixed, or no other room is allowed there.
	static func forcing_field(book: _Rulebook, room: int) -> Array:
		return ["fixed" if book.fixed.find(room) >= 0 else "rooms"]

	static func allows_none(count: _Bounds) -> bool:
		return count != null and count.most == 0

	## The room's option that keeps it off `floor`, or "".
	static func barring_option(room: _Room, floor_: int) -> String:
		if floor_ < room.min_floor:
			return "minFloor"
		if floor_ > room.max_floor:
			return "maxFloor"
		if allows_none(room.total):
			return "total"
		return "perRoute" if allows_none(room.per_route) else ""

	static func refuse_empty_floor(book: _Rulebook, floor_: int) -> _Refusal:
		if book.fixed[floor_] != _NO_ROOM:
			var fixed: _Room = book.rooms[book.fixed[floor_]]
			var option: String = barring_option(fixed, floor_)
			var details: Dictionary = {"floor": floor_, "room": fixed.name, "option": option}
			return _Rule.clash("fixed-but-barred", details, [book.fixed_field(floor_), fixed.field(option)])
		var fields: Array = []
		for room: _Room in book.rooms:
			var barring: String = barring_option(room, floor_)
			fields.append(room.field("weight" if barring == "" else barring))
		return _Rule.clash("floor-without-rooms", {"floor": floor_}, fields)


class _Placement:
	func check(filling: _Filling, problems: Array) -> void:
		var book: _Rulebook = filling.book
		var rooms: PackedInt32Array = filling.rooms
		var names: Array = filling.names
		var floor_start: PackedInt32Array = filling.graph.floor_start
		for floor_: int in range(book.floors):
			for node: int in range(floor_start[floor_], floor_start[floor_ + 1]):
				var room: int = rooms[node]
				var code: String = _RulesPlacement.misplacement(book, room, floor_)
				if code == "" or names[room] == _BOSS:
					continue
				var details: Dictionary = {"node": node, "floor": floor_, "room": names[room]}
				if code == "fixed":
					_Prelude.set_entry(details, "fixed", names[book.fixed[floor_]])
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
		"names": [],
		"parts": [],
		"entries": [],
		"wanted": "",
	},
	"isRequired": false,
	"help": "no route has more than this many nodes in a row without the room",
}


class _RulesMaxGap:
	## The least and the most of a room on one route, under `repeat` and `max_gap`. Every map has a route,
	## and a route has one node on each floor, so what no sequence of floors can do, no map can.
	##
	## Entry `at` of the tables is for the sequences that end with the room on floor `at - 1`. An
	## imagined room before the start and another after the end close the gaps.
	static func counts_on_one_route(floors: _RoomFloors) -> Variant:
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
			for last: int in range(at - 1, maxi(0, at - gap - 1) - 1, -1):
				var is_apart: bool = room.may_repeat or last < at - 1 or last == 0 or at == end
				if is_apart and is_reached[last]:
					least[at] = mini(least[at], least[last] + 1) if is_reached[at] else least[last] + 1
					most[at] = maxi(most[at], most[last] + 1)
					is_reached[at] = true
				if last > 0 and must[last - 1]:
					break
		if is_reached[end]:
			return _Bounds.new(least[end] - 1, most[end] - 1)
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


# --- map/rooms/rules/per-route ---
# `per_route`: how many of the room every route passes.

const _PER_ROUTE_OPTION: Dictionary = {
	"name": "perRoute",
	"schema": {
		"kind": "list",
		"least": 2.0,
		"most": 2.0,
		"isLimit": false,
		"isNullable": true,
		"names": [],
		"parts": [{
			"kind": "whole",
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
		"wanted": "least-and-most",
	},
	"isRequired": false,
	"help": "how many every route passes, fixed floors included: [least, most]",
}


class _RulesPerRoute:
	## How many of a room a route must and may pass, unless the room's own rules clash.
	static func need_on_route(floors: _RoomFloors) -> Variant:
		var book: _Rulebook = floors.book
		var room: _Room = floors.room
		var forced_floors: int = floors.forced_floors
		var possible: Variant = _RulesMaxGap.counts_on_one_route(floors)
		if possible is _Refusal:
			return possible
		var least: int = possible.least
		var most: int = possible.most
		var asked: _Bounds = room.per_route if room.per_route != null else _Bounds.new(0, _MOST_INT)
		var field: Array = room.field("perRoute")
		var gap_field: Array = room.field("maxGap")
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
			var cause: Array = gap_field if least > forced_floors else _RulesPlacement.forcing_field(book, floors.index)
			return _Rule.clash(
				"route-too-full",
				{"allowed": asked.most, "room": room.name, "least": least},
				[field, cause]
			)
		return {
			"least": maxi(asked.least, least) - forced_floors,
			"most": mini(asked.most, most) - forced_floors,
			"leastField": gap_field if least > asked.least else field,
			"mostField": field if asked.most <= most else room.field("weight" if room.may_repeat else "repeat"),
		}


class _PerRoute:
	var room: int
	var bounds: _Bounds

	func _init(p_room: int, p_bounds: _Bounds) -> void:
		room = p_room
		bounds = p_bounds

	func check(filling: _Filling, problems: Array) -> void:
		if filling.starts.size() == 0:
			return
		var tally: _RouteTally = _RouteTally.new(filling.onward, filling.starts)
		var the_bounds: _Bounds = tally.count(filling.mark(room))
		var least: int = the_bounds.least
		var most: int = the_bounds.most
		if least < bounds.least:
			problems.append(breach(filling, least, tally.poorest()))
		if most > bounds.most:
			problems.append(breach(filling, most, tally.richest()))

	func breach(filling: _Filling, count: int, nodes: PackedInt32Array) -> Dictionary:
		var room_: String = filling.names[room]
		var phrase: Dictionary = _CoreRefusal.say(
			"breaks-per-route",
			{"count": count, "room": room_, "bounds": bounds.pair(), "nodes": nodes}
		)
		return {"code": "per-route", "phrase": phrase}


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
		for floor_: int in range(book.floors - 1, 0, -1):
			if not bar_repeat(book, floor_, floor_ - 1):
				return refuse_repeat(book, floor_, floor_ - 1)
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

	static func refuse_repeat(book: _Rulebook, from: int, to: int) -> _Refusal:
		var room: _Room = book.rooms[book.choices[from][0]]
		var fields: Array = [room.field("repeat")]
		for floor_: int in PackedInt32Array([from, to]):
			fields.append(["rooms"] if book.fixed[floor_] == _NO_ROOM else book.fixed_field(floor_))
		var lower: int = mini(from, to)
		var details: Dictionary = {"lower": lower, "upper": lower + 1, "room": room.name}
		return _Rule.clash("must-repeat", details, fields)


## The rule for all the rooms that have it.
class _NoRepeat:
	func check(filling: _Filling, problems: Array) -> void:
		var book: _Rulebook = filling.book
		var graph: _Graph = filling.graph
		var rooms: PackedInt32Array = filling.rooms
		var start: PackedInt32Array = graph.up.start
		var nodes: PackedInt32Array = graph.up.nodes
		var end: int = graph.floor_start[book.floors - 1]
		for node: int in range(end):
			var room: int = rooms[node]
			if room >= book.rooms.size() or book.rooms[room].may_repeat:
				continue
			for link: int in range(start[node], start[node + 1]):
				var to: int = nodes[link]
				if rooms[to] != room:
					continue
				var phrase: Dictionary = _CoreRefusal.say("breaks-repeat", {"node": node, "to": to, "room": book.names[room]})
				problems.append({"code": "repeat", "phrase": phrase})


# --- map/rooms/rules/total ---
# `total`: how many of the room the whole map has.

const _TOTAL_OPTION: Dictionary = {
	"name": "total",
	"schema": {
		"kind": "list",
		"least": 2.0,
		"most": 2.0,
		"isLimit": false,
		"isNullable": true,
		"names": [],
		"parts": [{
			"kind": "whole",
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
		"wanted": "least-and-most",
	},
	"isRequired": false,
	"help": "how many the whole map has: [least, most]",
}


class _RulesTotal:
	## How many of a room the map must and may have, unless the room's own rules clash.
	##
	## @param widths The least and the most nodes on each floor.
	## @param sides Every map has at least this many routes that share no node.
	static func need_in_map(floors: _RoomFloors, on_route: Dictionary, widths: Array, sides: int) -> Variant:
		var book: _Rulebook = floors.book
		var room: _Room = floors.room
		var may: Array = floors.may
		var must: Array = floors.must
		var least_forced: int = 0
		var most_forced: int = 0
		var open_nodes: int = 0
		var is_one_route: bool = true
		for floor_: int in range(book.floors):
			var width: _Bounds = widths[floor_]
			if width.most > 1:
				is_one_route = false
			if must[floor_]:
				least_forced += width.least
				most_forced += width.most
			elif may[floor_]:
				open_nodes += width.most
		var least: int = on_route["least"] * sides
		var most: int = on_route["most"] if is_one_route or on_route["most"] == 0 else open_nodes

		var asked: _Bounds = room.total if room.total != null else _Bounds.new(0, _MOST_INT)
		var field: Array = room.field("total")
		if asked.least > most + most_forced:
			var fields: Array = [field] if room.per_route == null else [field, room.field("perRoute")]
			var few: Dictionary = {"wanted": asked.least, "room": room.name, "most": most + most_forced}
			return _Rule.clash("map-too-small", few, fields + _RulesPlacement.confining_fields(book, room))
		if asked.most < least + least_forced:
			var cause: Array = on_route["leastField"] if least > 0 else _RulesPlacement.forcing_field(book, floors.index)
			var many: Dictionary = {"allowed": asked.most, "room": room.name, "least": least + least_forced}
			return _Rule.clash("map-too-full", many, [field, cause])
		return {
			"least": maxi(asked.least - most_forced, least),
			"most": mini(asked.most - least_forced, most),
			"leastField": field if asked.least - most_forced > least else on_route["leastField"],
			"mostField": field if asked.most - least_forced <= most else on_route["mostField"],
		}


class _Total:
	var room: int
	var bounds: _Bounds

	func _init(p_room: int, p_bounds: _Bounds) -> void:
		room = p_room
		bounds = p_bounds

	func check(filling: _Filling, problems: Array) -> void:
		var count: int = filling.count_of(room)
		if bounds.holds(count):
			return
		var room_: String = filling.names[room]
		var phrase: Dictionary = _CoreRefusal.say("breaks-total", {"count": count, "room": room_, "bounds": bounds.pair()})
		problems.append({"code": "total", "phrase": phrase})


# --- map/options/table ---
# The options of a map. Those of a room rule are declared in the rule's own module.

## One room's options, in the order in which a map records them.
const _ROOM_OPTIONS: Dictionary = {
	"kind": "options",
	"least": 0.0,
	"most": 0.0,
	"isLimit": false,
	"isNullable": false,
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
		{
			"name": "label",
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
			},
			"isRequired": false,
			"help": "the same seed and options give the same level",
		},
		{
			"name": "preset",
			"schema": {
				"kind": "choice",
				"least": 0.0,
				"most": 0.0,
				"isLimit": false,
				"isNullable": false,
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
				"kind": "whole",
				"least": 1.0,
				"most": 500.0,
				"isLimit": true,
				"isNullable": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "",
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
				"names": [],
				"parts": [
					{
						"kind": "whole",
						"least": 1.0,
						"most": 64.0,
						"isLimit": true,
						"isNullable": false,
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
						"names": [],
						"parts": [{
							"kind": "whole",
							"least": 1.0,
							"most": 64.0,
							"isLimit": true,
							"isNullable": false,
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
				"names": [],
				"parts": [{
					"kind": "whole",
					"least": 1.0,
					"most": 64.0,
					"isLimit": true,
					"isNullable": false,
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
				"kind": "whole",
				"least": 1.0,
				"most": 64.0,
				"isLimit": true,
				"isNullable": false,
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"help": "exactly this many nodes on floor 0",
		},
		{
			"name": "boss",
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
				"names": [],
				"parts": [
					{
						"kind": "text",
						"least": 1.0,
						"most": 100.0,
						"isLimit": false,
						"isNullable": false,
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
							{
								"name": "label",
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
		_LAYOUT_OPTION,
	],
	"wanted": "",
}


# --- map/options/merge-rooms ---
# Merges the room options into their preset, and numbers the rooms for the algorithms.

class _MergeRooms:
	static func read_rulebook(options: _Options, floors: int) -> Variant:
		var preset: Dictionary = _Presets.preset_rules(options, floors)
		var merged: Variant = merge_rooms(preset["rooms"], options.value("rooms"))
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

		var book: _Rulebook = _Rulebook.new(floors, names, merged)
		var is_asked: bool = options.has("distinctForks") or not preset["isPlain"]
		book.has_distinct_forks = is_asked and options.flag("distinctForks")
		var misfixed: _Refusal = _MergeFixed.merge_fixed(book, preset["fixed"], options.value("fixed"))
		if misfixed != null:
			return misfixed
		for name: String in names:
			var room: _Room = _Room.new(name, _Options.new(_ROOM_OPTIONS, _Prelude.get_entry(merged, name)), floors)
			var reversed: _Refusal = refuse_reversed(room)
			if reversed != null:
				return reversed
			book.rooms.append(room)
		return book

	static func merge_rooms(preset: Dictionary, given: Variant) -> Variant:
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
				var room: Variant = merge_room(name, base if base != null else none, own if own != null else none)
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
	static func merge_room(name: String, base: Variant, own: Variant) -> Variant:
		var room: Dictionary = {}
		for entry: Dictionary in _ROOM_OPTIONS["entries"]:
			var value: Variant = _Prelude.field_of(own, entry["name"])
			if value == null:
				value = _Prelude.field_of(base, entry["name"])
			if value == null and entry["name"] == "weight" and name != _BOSS:
				value = entry.get("fallback")
			if value == null or _Prelude.is_null(value):
				continue
			# The options for drawing are the only ones that are text.
			if name == _BOSS and not _Prelude.is_text(value):
				var field: Array = ["rooms", name, entry["name"]]
				return _CoreRefusal.invalid("rule-for-boss", {"field": field}, [field])
			_Prelude.set_entry(room, entry["name"], value)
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


# --- map/rooms/contradictions ---
# Contradictions that arithmetic can show. Each is a condition that every map of the shape would
# have to meet, so `impossible` is never said wrongly. What passes here may still have no answer.

class _Contradictions:
	## On the way, it lists the book's `choices`.
	static func refuse_contradictions(shape: _MapShape, book: _Rulebook) -> _Refusal:
		var found: Array = [null]
		var found_2: Array = [null]
		var refusal: _Refusal = found_2[0] if _Prelude.finds(
			found_2,
			found[0] if _Prelude.finds(found, _RulesPlacement.list_choices(book)) else _Repeat.bar_repeats(book)
		) else _RulesDistinctForks.refuse_alike_forks(shape, book)
		if refusal != null:
			return refusal
		for room: _Room in book.rooms:
			var is_counted: bool = room.total != null or room.per_route != null or room.max_gap != null
			if is_counted:
				return refuse_counts(shape, book)
		return null

	static func refuse_counts(shape: _MapShape, book: _Rulebook) -> _Refusal:
		var found: Array = [null]
		var widths: Array = []
		var one_each: Array = []
		# The two-pass method links the leftmost nodes into one route, and the rightmost into another.
		var sides: int = 2 if shape.method == "two-pass" else 1
		for floor_: int in range(book.floors):
			widths.append(shape.width_of(floor_))
			one_each.append(_Bounds.new(1, 1))
			if widths[floor_].least == 1:
				sides = 1
		var rooms: Array = []
		var on_route: Array = []
		var in_map: Array = []
		for room: int in range(book.rooms.size()):
			var floors: _RoomFloors = _RoomFloors.new(book, room)
			var route_need: Variant = _RulesPerRoute.need_on_route(floors)
			if route_need is _Refusal:
				return route_need
			var map_need: Variant = _RulesTotal.need_in_map(floors, route_need, widths, sides)
			if map_need is _Refusal:
				return map_need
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


# --- map/options/plan ---

class _MapOptionsPlan:
	## Makes every check that needs no map: the form of the options, and their arithmetic.
	static func plan_map(given: Variant) -> Variant:
		var options: Variant = read_map_options(given)
		if options is _Refusal:
			return options
		var shape: _MapShape = _MapShape.new(options)
		var misshapen: _Refusal = _Shape.refuse_misshapen(shape, options)
		if misshapen != null:
			return misshapen
		var book: Variant = _MergeRooms.read_rulebook(options, shape.floors)
		if book is _Refusal:
			return book
		var contradiction: _Refusal = _Contradictions.refuse_contradictions(shape, book)
		if contradiction != null:
			return contradiction

		var layout: Dictionary = _LayoutOptions.read_layout(options)
		var recorded: Dictionary = {}
		shape.record(recorded)
		book.record(recorded)
		_Prelude.set_entry(recorded, "layout", layout)
		return _Prelude.present({
			"seed": options.value("seed"),
			"shape": shape,
			"book": book,
			"layout": layout,
			"recorded": recorded,
		})

	## Checks the form of the options alone.
	static func read_map_options(given: Variant) -> Variant:
		var none: Dictionary = {}
		var checked: Variant = _Check.check(
			_MAP_OPTIONS,
			(none as Variant) if given == null else given,
			"map-options",
			[]
		)
		if checked is _Refusal:
			return checked
		var bad_key: _Refusal = _MergeFixed.refuse_fixed_keys(checked.get("value"), [])
		if bad_key != null:
			return bad_key
		return _Options.new(_MAP_OPTIONS, checked.get("value"))


# --- map/rooms/rule-list ---

class _RuleList:
	## Every rule in the book. The generators and `check_map` all judge by this one list.
	static func list_room_rules(book: _Rulebook) -> Array:
		var rules: Array = [_Placement.new(), _NoRepeat.new()]
		if book.has_distinct_forks:
			rules.append(_DistinctForks.new())
		for room: int in range(book.rooms.size()):
			var total: _Bounds = book.rooms[room].total
			var per_route: _Bounds = book.rooms[room].per_route
			var max_gap: Variant = book.rooms[room].max_gap
			if total != null:
				rules.append(_Total.new(room, total))
			if per_route != null:
				rules.append(_PerRoute.new(room, per_route))
			if max_gap != null:
				rules.append(_MaxGap.new(room, max_gap))
		return rules

	static func keeps_rules(rules: Array, filling: _Filling) -> bool:
		var problems: Array = []
		for rule: RefCounted in rules:
			rule.check(filling, problems)
			if problems.size() > 0:
				return false
		return true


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
				"names": [],
				"parts": [],
				"entries": [],
				"wanted": "",
			},
			"isRequired": false,
			"help": "marks the burning elite of a Spire map",
		},
	],
	"wanted": "",
}
const _STORED_MAP: Dictionary = {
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
				"most": 1.0,
				"isLimit": false,
				"isNullable": false,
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
						},
						"isRequired": false,
						"help": "the same seed and options give the same level",
					},
					{
						"name": "preset",
						"schema": {
							"kind": "choice",
							"least": 0.0,
							"most": 0.0,
							"isLimit": false,
							"isNullable": false,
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
							"kind": "whole",
							"least": 1.0,
							"most": 500.0,
							"isLimit": true,
							"isNullable": false,
							"names": [],
							"parts": [],
							"entries": [],
							"wanted": "",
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
							"names": [],
							"parts": [
								{
									"kind": "whole",
									"least": 1.0,
									"most": 64.0,
									"isLimit": true,
									"isNullable": false,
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
									"names": [],
									"parts": [{
										"kind": "whole",
										"least": 1.0,
										"most": 64.0,
										"isLimit": true,
										"isNullable": false,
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
							"names": [],
							"parts": [{
								"kind": "whole",
								"least": 1.0,
								"most": 64.0,
								"isLimit": true,
								"isNullable": false,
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
							"kind": "whole",
							"least": 1.0,
							"most": 64.0,
							"isLimit": true,
							"isNullable": false,
							"names": [],
							"parts": [],
							"entries": [],
							"wanted": "",
						},
						"isRequired": false,
						"help": "exactly this many nodes on floor 0",
					},
					{
						"name": "boss",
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
							"names": [],
							"parts": [
								{
									"kind": "text",
									"least": 1.0,
									"most": 100.0,
									"isLimit": false,
									"isNullable": false,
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
												"kind": "list",
												"least": 2.0,
												"most": 2.0,
												"isLimit": false,
												"isNullable": true,
												"names": [],
												"parts": [{
													"kind": "whole",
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
												"wanted": "least-and-most",
											},
											"isRequired": false,
											"help": "how many the whole map has: [least, most]",
										},
										{
											"name": "perRoute",
											"schema": {
												"kind": "list",
												"least": 2.0,
												"most": 2.0,
												"isLimit": false,
												"isNullable": true,
												"names": [],
												"parts": [{
													"kind": "whole",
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
												"wanted": "least-and-most",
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
												"names": [],
												"parts": [],
												"entries": [],
												"wanted": "",
											},
											"isRequired": false,
											"help": "no route has more than this many nodes in a row without the room",
										},
										{
											"name": "label",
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
									"wanted": "a-floor-number",
								},
								{
									"kind": "text",
									"least": 1.0,
									"most": 100.0,
									"isLimit": false,
									"isNullable": true,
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
							"names": [],
							"parts": [],
							"entries": [],
							"wanted": "",
						},
						"isRequired": false,
						"help": "give the nodes of a fork different rooms",
					},
					{
						"name": "layout",
						"schema": {
							"kind": "record",
							"least": 0.0,
							"most": 0.0,
							"isLimit": false,
							"isNullable": false,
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
										"names": ["up", "down", "left", "right"],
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
		var rooms: PackedInt32Array = _Prelude.ints(graph.columns.size(), 0)
		# For each room, the latest node at which a neighbour has barred it.
		var barred_at: PackedInt32Array = _Prelude.ints(book.rooms.size(), -1)
		for floor_: int in range(book.floors):
			var offered: PackedInt32Array = book.choices[floor_]
			if floor_ == 0 or offered.size() == 1:
				var node: int = floor_start[floor_]
				while node < floor_start[floor_ + 1]:
					rooms[node] = draw_allowed(offered, book.rooms, barred_at, node, random)
					node += 1
				continue
			var has_fork_rule: bool = book.has_distinct_forks and book.fixed[floor_] == _NO_ROOM
			# The links into a floor are in the order of its nodes, so a node meets all its parents and
			# earlier siblings by the last link that reaches it.
			var end: int = start[floor_start[floor_]]
			var parent: int = floor_start[floor_ - 1]
			while parent < floor_start[floor_]:
				var below: int = rooms[parent]
				var link: int = start[parent]
				while link < start[parent + 1]:
					var node: int = nodes[link]
					if not book.rooms[below].may_repeat:
						barred_at[below] = node
					var fork: int = start[parent]
					while has_fork_rule and fork < link:
						barred_at[rooms[nodes[fork]]] = node
						fork += 1
					if link + 1 < end and nodes[link + 1] == node:
						link += 1
						continue
					rooms[node] = draw_allowed(offered, book.rooms, barred_at, node, random)
					link += 1
				parent += 1
		return rooms

	## Draws by weight among the `offered` rooms that are not barred. If all are, gives the first.
	static func draw_allowed(
		offered: PackedInt32Array,
		rooms: Array,
		barred_at: PackedInt32Array,
		node: int,
		random: _Random
	) -> int:
		if offered.size() == 1:
			return offered[0]
		var total: float = 0.0
		for at: int in range(offered.size()):
			if barred_at[offered[at]] != node:
				total += rooms[offered[at]].weight
		var draw: float = random.fraction() * total
		for at: int in range(offered.size()):
			if barred_at[offered[at]] == node:
				continue
			draw -= rooms[offered[at]].weight
			if draw < 0.0:
				return offered[at]
		return offered[0]


# --- map/link/grid ---

## Further than any step, so that a cell which no walk has left has `left` above `right`.
const _NO_STEP: int = 2


## The grid that walks climb, at most one column to either side a step. Its cells are numbered
## `floor * columns + column`.
##
## Steps never cross, so a cell between two that one cell leads to can be reached from that cell
## alone. Its leftmost and rightmost steps therefore say all there is to know of its links.
class _WalkGrid:
	var floors: int
	var columns: int
	## For each cell, the leftmost and rightmost steps that leave it: -1, 0 or 1.
	var left: PackedInt32Array
	var right: PackedInt32Array

	func _init(p_floors: int, p_columns: int) -> void:
		floors = p_floors
		columns = p_columns
		left = _Prelude.ints(p_floors * p_columns, _NO_STEP)
		right = _Prelude.ints(p_floors * p_columns, -_NO_STEP)

	## Notes a step. A walk marks the cell of the top floor at which it ends by a step of 0.
	func leave(cell: int, step: int) -> void:
		if step < left[cell]:
			left[cell] = step
		if step > right[cell]:
			right[cell] = step

	## Whether a step from `cell`, which must stay on the grid, would cross one from its neighbour.
	func would_cross(cell: int, step: int) -> bool:
		if step < 0:
			return right[cell - 1] == 1
		return step > 0 and left[cell + 1] == -1

	## The graph whose nodes are the visited cells.
	func to_graph() -> _Graph:
		var graph: _Graph = _Graph.new()
		# For each cell, its node, or the next cell's if it has none.
		var node_at: PackedInt32Array = _Prelude.ints(left.size(), 0)
		for floor_: int in range(floors):
			for column: int in range(columns):
				var cell_2: int = floor_ * columns + column
				node_at[cell_2] = graph.columns.size()
				if left[cell_2] <= right[cell_2]:
					graph.columns.append(column)
			graph.floor_start.append(graph.columns.size())
		var start: PackedInt32Array = graph.up.start
		var nodes: PackedInt32Array = graph.up.nodes
		var cell: int = 0
		while cell < left.size() - columns:
			if left[cell] > right[cell]:
				cell += 1
				continue
			var last: int = node_at[cell + columns + right[cell]]
			for node: int in range(node_at[cell + columns + left[cell]], last + 1):
				nodes.append(node)
			start.append(nodes.size())
			cell += 1
		graph.close_top()
		return graph


# --- map/link/two-pass ---
# Two-pass linking. Between two floors the leftmost nodes are linked and so are the rightmost, every
# node has one or two links, and no links cross. That can be done exactly when neither floor is
# more than twice as wide as the other.

const _RIGHT_CHANCE: float = 0.25
const _LEFT_CHANCE: float = 6004799503160661 * 1.0 / (1 << 54)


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

	## Adds to `up` the links from `lower` nodes to the `upper` ones that begin at `first_upper`.
	func link(lower: int, upper: int, up: _Neighbours, first_upper: int) -> void:
		var start: PackedInt32Array = up.start
		var nodes: PackedInt32Array = up.nodes
		first_pass(lower, upper)
		second_pass(lower, upper)
		# The passes favour one side, so a coin decides which side that is.
		var is_mirrored: bool = random.heads()
		for node: int in range(lower):
			var from: int = upper - 1 - right[lower - 1 - node] if is_mirrored else left[node]
			var to: int = upper - 1 - left[lower - 1 - node] if is_mirrored else right[node]
			nodes.append(first_upper + from)
			if to > from:
				nodes.append(first_upper + to)
			start.append(nodes.size())

	## Gives every lower node one link.
	##
	## An upper node that is passed over must get its link in the second pass, from the lower node before
	## it if that one has a link to spare, and otherwise from the one after. A choice is offered only if
	## that works, and if the nodes that remain on the two floors can still serve each other.
	func first_pass(lower: int, upper: int) -> void:
		for node: int in range(upper):
			arrivals[node] = 0
		left[0] = 0
		arrivals[0] = 1
		var pointer: int = 0
		var spare: int = 1
		for node: int in range(1, lower - 1):
			var lower_left: int = lower - 1 - node
			if upper - 2 - pointer > lower_left:
				pointer += 1
			var previous: int = left[node - 1]
			if not is_completable(pointer, previous, spare, lower_left, upper):
				pointer += 1
			elif is_completable(pointer + 1, previous, spare, lower_left, upper):
				if random.heads():
					pointer += 1
			left[node] = pointer
			spare = 0 if pointer - previous - 1 > spare else 1
			arrivals[pointer] += 1
			if arrivals[pointer] == 2:
				pointer += 1
		if lower == 1:
			return
		left[lower - 1] = upper - 1
		arrivals[upper - 1] += 1

	## Whether the floors can still be linked if a node, with `lower_left` after it, takes `target`.
	func is_completable(target: int, previous: int, spare: int, lower_left: int, upper: int) -> bool:
		var passed_over: int = target - previous - 1
		var upper_left: int = upper - 1 - target
		if upper_left < 0 or passed_over > spare + 1:
			return false
		var most_links: int = 2 * lower_left + (0 if passed_over > spare else 1)
		var most_arrivals: int = 2 * upper_left + 1 - arrivals[target]
		return upper_left <= most_links and lower_left <= most_arrivals

	## Gives each lower node at most one more link, to a neighbour of its first target.
	func second_pass(lower: int, upper: int) -> void:
		for node: int in range(lower):
			var target: int = left[node]
			var can_go_left: bool = node > 0 and right[node - 1] < target
			var can_go_right: bool = target < (left[node + 1] if node + 1 < lower else upper - 1)
			# No later node could reach an unlinked node on the left, so that one comes first.
			var is_owed: bool = can_go_left and arrivals[target - 1] == 0
			right[node] = target
			if not is_owed and can_go_right and takes(target + 1, right_chance):
				right[node] = target + 1
				arrivals[target + 1] += 1
			elif can_go_left and takes(target - 1, left_chance):
				left[node] = target - 1
				arrivals[target - 1] += 1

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
		var graph: _Graph = _Graph.new()
		var floor_start: PackedInt32Array = graph.floor_start
		var columns: PackedInt32Array = graph.columns
		var up: _Neighbours = graph.up
		var floor_: int = 0
		while floor_ < widths.size():
			var width: int = widths[floor_]
			if floor_ > 0:
				two_pass.link(widths[floor_ - 1], width, up, columns.size())
			for column: int in range(width):
				columns.append(column)
			floor_start.append(columns.size())
			floor_ += 1
		graph.close_top()
		return graph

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
const _MOST_STEPS: float = 30000000.0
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
		while attempts < _MOST_ATTEMPTS and steps < _MOST_STEPS:
			var graph: _Graph = _Generator1Links.draw_all_links(shape, link_random)
			var filling: _Filling = _Filling.new(book, graph, _Generator1Deal.deal_rooms(book, graph, room_random))
			if _RuleList.keeps_rules(rules, filling):
				return filling

			var repair: _RoomRepair = _RoomRepair.new(filling, room_random)
			var sweeps: float = _FIRST_SWEEPS + filling.rooms.size() / 2.0 + _MORE_SWEEPS * attempts
			steps += _SETUP_SWEEPS * repair.sweep_steps
			var is_mended: bool = repair.review(blames)
			var sweep: int = 0
			while not is_mended and sweep < sweeps and steps < _MOST_STEPS:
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


# --- map/layout/clear-gap ---
# How far apart two floors must be for the links between them to be drawn clearly.

const _LARGE_UNIT: float = 65536.0


class _ClearGap:
	## The least gap above `floor`, from `gap` up, at which each link clears the nodes that it slants
	## past, passing above those of its lower floor and below those of its upper one. Links then keep
	## their order from end to end, so none cross.
	static func clear_gap(
		graph: _Graph,
		floor_: int,
		across: PackedInt32Array,
		along: PackedInt32Array,
		clearance: int,
		gap: int
	) -> float:
		var floor_start: PackedInt32Array = graph.floor_start
		var start: PackedInt32Array = graph.up.start
		var nodes: PackedInt32Array = graph.up.nodes
		var first_lower: int = floor_start[floor_]
		var first_upper: int = floor_start[floor_ + 1]
		var end: int = floor_start[floor_ + 2]
		var needed: float = float(gap)
		for from: int in range(first_lower, first_upper):
			for link: int in range(start[from], start[from + 1]):
				var to: int = nodes[link]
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
						clear_rise(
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
						clear_rise(
							float(slant),
							float(aside),
							float(along[to] - along[other_2]),
							float(clearance)
						)
					)
					other_2 -= side
				var lift: int = along[to] - along[from]
				if rise > needed + lift:
					needed = whole_above(rise) - lift
		return needed

	## How far a link that moves `slant` across must rise to be the tangent of a circle of radius
	## `clearance`, whose centre is `aside` across and `ahead` along from the link's end.
	static func clear_rise(slant: float, aside: float, ahead: float, clearance: float) -> float:
		var span: float = aside * aside - clearance * clearance
		return slant * (aside * ahead + clearance * sqrt(span + ahead * ahead)) / span

	## `Math.ceil` for a number of 0 or more that may not fit an `int`.
	static func whole_above(amount: float) -> float:
		var bulk: float = floori(amount / _LARGE_UNIT) * _LARGE_UNIT
		return bulk + ceili(amount - bulk)


# --- map/layout/lay-out ---
# Places the nodes so that no links cross, no discs overlap, no link runs through another node's
# disc, and every disc is inside the picture. It works in two directions, *across* a floor and
# *along* the run, and turns them into x and y last.

## Pixels kept clear around each disc, so that touching never counts as clear.
const _MARGIN: int = 1


class _LayOut:
	static func lay_out(scene: Dictionary, layout: Dictionary, random: _Random) -> Dictionary:
		var graph: _Graph = scene["graph"]
		var rooms: Array = scene["rooms"]
		var floor_start: PackedInt32Array = graph.floor_start
		var columns: PackedInt32Array = graph.columns
		var up: _Neighbours = graph.up
		var orientation: String = layout["orientation"]
		var node_radius: int = layout["nodeRadius"]
		var clearance: int = node_radius + _MARGIN
		var node_spacing: int = maxi(layout["nodeSpacing"], 2 * clearance)
		var floor_spacing: int = maxi(layout["floorSpacing"], 2 * clearance)
		var across: PackedInt32Array = spread(scene, node_spacing)
		var along: PackedInt32Array = _Prelude.ints(across.size(), 0)
		var nudged: int = across.size() - (1 if scene["hasBoss"] else 0)
		nudge(
			across,
			nudged,
			mini(layout["jitterAcross"], (node_spacing >> 1) - clearance),
			random
		)
		nudge(
			along,
			nudged,
			mini(layout["jitterAlong"], (floor_spacing >> 1) - clearance),
			random
		)

		var levels: PackedFloat64Array = PackedFloat64Array([float(floor_spacing)])
		var floor_: int = 0
		while floor_ + 2 < floor_start.size():
			levels.append(
				levels[floor_] + _ClearGap.clear_gap(graph, floor_, across, along, clearance, floor_spacing)
			)
			floor_ += 1
		var length: float = levels[levels.size() - 1] + float(floor_spacing)
		var breadth: float = float((scene["slots"] + 1) * node_spacing)

		var is_upright: bool = orientation == "up" or orientation == "down"
		var is_reversed: bool = orientation == "up" or orientation == "left"
		var nodes: Array = []
		for floor_2: int in range(levels.size()):
			for id: int in range(floor_start[floor_2], floor_start[floor_2 + 1]):
				var travelled: float = levels[floor_2] + float(along[id])
				var ahead: float = length - travelled if is_reversed else travelled
				var aside: float = float(across[id])
				nodes.append({
					"id": id,
					"floor": floor_2,
					"column": columns[id],
					"room": rooms[id],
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

	## Each node's place across the picture: at least `spacing` from the next, and from the edges.
	static func spread(scene: Dictionary, spacing: int) -> PackedInt32Array:
		var slots: int = scene["slots"]
		var is_grid: bool = scene["isGrid"]
		var floor_start: PackedInt32Array = scene["graph"].floor_start
		var columns: PackedInt32Array = scene["graph"].columns
		var across: PackedInt32Array = _Prelude.ints(columns.size(), 0)
		var floor_: int = 0
		while floor_ + 1 < floor_start.size():
			var places: int = slots if is_grid else floor_start[floor_ + 1] - floor_start[floor_]
			var node: int = floor_start[floor_]
			while node < floor_start[floor_ + 1]:
				across[node] = (2 * columns[node] + 1) * slots * spacing / places + spacing >> 1
				node += 1
			floor_ += 1
		if scene["hasBoss"]:
			across[columns.size() - 1] = (slots + 1) * spacing >> 1
		return across

	static func nudge(positions: PackedInt32Array, count: int, most: int, random: _Random) -> void:
		for node: int in range(count):
			positions[node] += random.between(-most, most)


# --- map/generate ---

class _MapGenerate:
	## Makes a map in which no links cross, every node lies on a route, and every hard rule holds.
	static func generate_map(options: Variant) -> Variant:
		var plan: Variant = _MapOptionsPlan.plan_map(options)
		if plan is _Refusal:
			return plan
		var shape: _MapShape = plan["shape"]
		var seed_: String = _Seed.resolve_seed(plan.get("seed"))

		var filling: Variant = _Generator1Search.search_first_generation(plan, seed_)
		if filling is _Refusal:
			return filling
		var graph: _Graph = filling.graph
		var rooms: Array = filling.room_names()
		var is_grid: bool = shape.method == "walk"
		if shape.has_boss:
			graph.add_boss(shape.columns >> 1 if is_grid else 0)
			rooms.append(_BOSS)

		var scene: Dictionary = {
			"graph": graph,
			"hasBoss": shape.has_boss,
			"slots": shape.slots(),
			"isGrid": is_grid,
			"rooms": rooms,
		}
		var the_map_drawing: Dictionary = _LayOut.lay_out(scene, plan["layout"], _Random.new(seed_, "layout"))
		var picture: Dictionary = the_map_drawing["picture"]
		var nodes: Array = the_map_drawing["nodes"]
		return {
			"format": "pathloom-map",
			"version": 1,
			"generator": "map/1",
			"seed": seed_,
			"floors": shape.floors,
			"picture": picture,
			"nodes": nodes,
			"options": plan["recorded"],
		}


# --- map/routes/analyze ---
# What a game may ask of a map's routes.

## The largest `float`. JSON could not hold the infinity that lies past it.
const _MOST_ROUTES: float = 9007199254740991 * 1.0 * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 41)
const _SCORES: Dictionary = {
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
			"kind": "number",
			"least": -6724873095247260 * 1.0 * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 14),
			"most": 6724873095247260 * 1.0 * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 14),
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
				"names": [],
				"parts": [{
					"kind": "whole",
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
				"names": [],
				"parts": [{
					"kind": "whole",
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
			"version": 1,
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
