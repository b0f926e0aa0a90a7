# Generated from Pathloom's src/kernel by `npm run runtimes`: do not edit. MIT licence.
@tool
@warning_ignore_start("integer_division", "return_value_discarded")
@warning_ignore_start("unsafe_call_argument", "unsafe_method_access", "unsafe_property_access")

const _CoreOptions = preload("core.gd")._CoreOptions
const _CoreRefusal = preload("core.gd")._CoreRefusal
const _GENERATOR: int = preload("core.gd")._GENERATOR
const _Glimpse = preload("core.gd")._Glimpse
const _MOST_FLOORS: int = preload("core.gd")._MOST_FLOORS
const _MOST_FLOOR_WIDTH: int = preload("core.gd")._MOST_FLOOR_WIDTH
const _MOST_INT: int = preload("core.gd")._MOST_INT
const _MOST_ROOM_TYPES: int = preload("core.gd")._MOST_ROOM_TYPES
const _MOST_SEED_LENGTH: int = preload("core.gd")._MOST_SEED_LENGTH
const _Options = preload("core.gd")._Options
const _Order = preload("core.gd")._Order
const _Pin = preload("core.gd")._Pin
const _Prelude = preload("core.gd")._Prelude
const _Random = preload("core.gd")._Random
const _Refusal = preload("core.gd")._Refusal
const _Restarts = preload("core.gd")._Restarts
const _Schema = preload("core.gd")._Schema
const _Scripts = preload("loader.gd")._Scripts
const _Seed = preload("core.gd")._Seed
const _Suggest = preload("core.gd")._Suggest
const _UNBOUNDED: float = preload("core.gd")._UNBOUNDED
const _Xoshiro = preload("core.gd")._Xoshiro


# --- map/bounds ---

# The least and the most, both included.
class _Bounds:
	var least: int
	var most: int

	func _init(p_least: int, p_most: int) -> void:
		least = p_least
		most = p_most

	func holds(p_count: int) -> bool:
		return p_count >= least and p_count <= most

	# How many numbers it holds.
	func count() -> int:
		return most - least + 1

	# What lies within both. It is empty if its least is above its most.
	func and_(other: _Bounds) -> _Bounds:
		return _Bounds.new(maxi(least, other.least), mini(most, other.most))

	# As an option or a message writes them.
	func pair() -> PackedInt32Array:
		return PackedInt32Array([least, most])


# --- map/options/forms ---
# The forms that several options share, and how each is read once it has been checked.

const _FORMS_LONGEST_NAME: int = 100
const _MOST_WEIGHT: float = 1000000000.0
const _FORMS_MINUS: int = 45
const _FORMS_ZERO: int = 48


class _Forms:
	static func room_name_form() -> Dictionary:
		return _Schema.worded(
			_Schema.sized(_Schema.text(), 1.0, float(_FORMS_LONGEST_NAME)),
			"a-room-name"
		)

	static func variant_name_form() -> Dictionary:
		return _Schema.worded(
			_Schema.sized(_Schema.text(), 1.0, float(_FORMS_LONGEST_NAME)),
			"a-variant-name"
		)

	static func weight_form() -> Dictionary:
		return _Schema.number_between(0.0, _MOST_WEIGHT)

	static func floor_form() -> Dictionary:
		return _Schema.whole(float(-_MOST_FLOORS), float(_MOST_FLOORS))

	# A name such as `"-1"`, which `read_floor_key` judges.
	static func floor_key_form() -> Dictionary:
		return _Schema.worded(_Schema.numeral(), "a-floor-number")

	static func floor_width_form() -> Dictionary:
		return _Schema.limited(_Schema.whole(1.0, float(_MOST_FLOOR_WIDTH)))

	# One number, or `[least, most]`.
	static func range_form(each: Dictionary) -> Dictionary:
		return _Schema.either(
			[
				each,
				_Schema.worded(_Schema.sized(_Schema.list_of(each), 2.0, 2.0), "least-and-most"),
			],
			"whole-or-bounds"
		)

	static func count_form() -> Dictionary:
		return range_form(_Schema.whole(0.0, _UNBOUNDED))

	# How many of a room there may be. `null` lifts a preset's rule.
	static func room_count_form() -> Dictionary:
		return _Schema.nullable(count_form())

	# `[least, most]`, or one number that is both.
	static func bounds_of(checked: Variant) -> _Bounds:
		if not (typeof(checked) >= TYPE_ARRAY):
			return _Bounds.new(_Prelude.as_int(checked), _Prelude.as_int(checked))
		var pair: Array = _Prelude.as_list(checked)
		return _Bounds.new(_Prelude.as_int(pair[0]), _Prelude.as_int(pair[1]))

	# Refuses `[3, 2]`, which a schema lets through because JSON Schema cannot state the order.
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

	# A negative floor counts from the top.
	static func from_bottom(floor_: int, floors: int) -> int:
		return floor_ + floors if floor_ < 0 else floor_

	# `min_floor` and `max_floor`, counted from the bottom.
	static func read_floor_range(options: _Options, floors: int) -> _Bounds:
		return _Bounds.new(
			from_bottom(options.whole("minFloor"), floors) if options.has("minFloor") else 0,
			from_bottom(options.whole("maxFloor"), floors) if options.has("maxFloor") else _MOST_FLOORS
		)

	# The number that a key spells in its one plain way. Any that no map could have stays too far.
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


# --- map/options/key-order ---
# Neither a map nor its record may depend on the order of the keys in its options.

class _KeyOrder:
	static func sorted_names(option: Variant) -> Array:
		var names: Array = _Prelude.names_of(option)
		_Prelude.sort_texts(names)
		return names


# --- map/options/spans ---
# Options whose keys are floors: `7`, `-1`, or a span such as `8..-2`.

class _Spans:
	# A key that `read_spans` judges.
	static func span_key_form() -> Dictionary:
		return _Schema.worded(_Schema.numeral(), "a-span")

	# The entries of the option at `within`, in order of key. It may be absent.
	static func read_spans(option: Variant, within: Array, floors: int) -> Variant:
		var entries: Array = []
		if option == null:
			return entries
		for key: String in _KeyOrder.sorted_names(option):
			var field: Array = within + [key]
			var span: Variant = _Scripts.of("map_more.gd")._Spans_More.read_span(field, floors)
			if span is _Refusal:
				return span
			entries.append(
				_Prelude.present({"span": span, "value": _Prelude.get_entry(option, key), "field": field})
			)
		return entries

	static func span_counts_form() -> Dictionary:
		return _Schema.nullable(_Schema.dictionary_of(span_key_form(), _Forms.count_form()))


# --- map/layout/options ---

const _MOST_PIXELS: int = 10000


class _LayoutOptions:
	static var SPACINGS: Array = [
		pixels("floorSpacing", 1, 80, "the least pixels between floors"),
		pixels("nodeSpacing", 1, 80, "the least pixels between a floor's nodes"),
		pixels("jitterAcross", 0, 15, "the most pixels that a node is nudged sideways"),
		pixels("jitterAlong", 0, 20, "the most pixels that a node is nudged off its floor"),
	]

	static var LAYOUT_OPTIONS: Dictionary = _Schema.options_of([
		_Schema.defaulted(
			"orientation",
			_Schema.one_of(["up", "down", "left", "right", "inward", "outward"]),
			"up",
			"the way that a run travels across the picture"
		),
		SPACINGS[0],
		SPACINGS[1],
		SPACINGS[2],
		SPACINGS[3],
		pixels("nodeRadius", 1, 14, "the radius of a node's disc in pixels"),
		_Schema.optional(
			"at",
			_Schema.dictionary_of(_Spans.span_key_form(), floor_layout_form()),
			"for a span of floors, or boss, their own spacings and jitters; floorSpacing is from the floor below"
		),
	])

	static var LAYOUT_OPTION: Dictionary = _Schema.optional("layout", LAYOUT_OPTIONS, "where the nodes are drawn, in pixels")

	static func layout_options(options: _Options) -> _Options:
		return options.within("layout", LAYOUT_OPTIONS)

	# A floor's own spacings have no defaults: what it leaves out is the layout's.
	static func floor_layout_form() -> Dictionary:
		var entries: Array = []
		for entry: Dictionary in SPACINGS:
			entries.append(_Schema.optional(entry["name"], entry["schema"], entry["help"]))
		return _Schema.options_of(entries)

	static func pixels(name: String, least: int, usual: int, help: String) -> Dictionary:
		return _Schema.defaulted(name, _Schema.whole(float(least), float(_MOST_PIXELS)), usual, help)


# --- map/records ---
# The records of a stored map.

# The room of the node above the top floor.
const _BOSS: String = "boss"


# --- map/layout/layout ---
# The option `layout`, worked out for each floor.

# Pixels kept clear around each disc, so that touching never counts as clear.
const _DISC_MARGIN: int = 1


class _LayoutLayout:
	# Whether floors are rings, with the boss or the start in the middle.
	static func is_ringed(orientation: String) -> bool:
		return orientation == "inward" or orientation == "outward"

	static func read_layout(given: _Options, floors: int, has_boss: bool) -> Variant:
		var options: _Options = _LayoutOptions.layout_options(given)
		var spans: Array = []
		var keys: Array = _KeyOrder.sorted_names(options.value("at")) if options.has("at") else []
		for key: String in keys:
			var field: Array = ["layout", "at", key]
			if key == _BOSS and not has_boss:
				return _CoreRefusal.invalid("no-boss-floor", {"field": field}, [field, ["boss"]])
			var span: Variant = (_Bounds.new(floors, floors) as Variant) if key == _BOSS else _Scripts.of("map_more.gd")._Spans_More.read_span(field, floors)
			if span is _Refusal:
				return span
			var entry: Dictionary = _Prelude.present({
				"span": span,
				"value": _Prelude.get_entry(options.value("at"), key),
				"field": field,
			})
			for other: Dictionary in spans:
				var refusal: _Refusal = _Scripts.of("map_more.gd")._LayoutLayout_More.refuse_disagreement(other, entry)
				if refusal != null:
					return refusal
			spans.append(entry)
		return _MapLayout.new(options, spans, floors, has_boss)


# Its lists have an item for each floor, the boss's too. Spacings leave room for the discs.
class _MapLayout:
	var orientation: String
	var node_radius: int
	# How near to a node's centre nothing else may come.
	var clearance: int
	# The distance from the floor below. One item more is for the edge above the last floor.
	var floor_spacings: PackedInt32Array
	var node_spacings: PackedInt32Array
	# The most that a node is nudged: its jitter, or less where discs could otherwise meet.
	var most_across: PackedInt32Array
	var most_along: PackedInt32Array
	# The largest `node_spacing` below the boss.
	var widest_spacing: int
	var floor_spacing: int
	var node_spacing: int
	var jitter_across: int
	var jitter_along: int
	var at: Variant

	func _init(options: _Options, spans: Array, floors: int, has_boss: bool) -> void:
		var count: int = floors + 1 if has_boss else floors
		orientation = options.text("orientation")
		node_radius = options.whole("nodeRadius")
		floor_spacing = options.whole("floorSpacing")
		node_spacing = options.whole("nodeSpacing")
		jitter_across = options.whole("jitterAcross")
		jitter_along = options.whole("jitterAlong")
		at = options.given("at")
		var clearance_: int = node_radius + _DISC_MARGIN
		var gaps: PackedInt32Array = _Prelude.ints(count + 1, maxi(floor_spacing, 2 * clearance_))
		var spacings: PackedInt32Array = _Prelude.ints(count, maxi(node_spacing, 2 * clearance_))
		var across: PackedInt32Array = _Prelude.ints(count, jitter_across)
		var along: PackedInt32Array = _Prelude.ints(count, jitter_along)
		# In rows the boss stands still, unless it is given a jitter of its own.
		if has_boss and not _LayoutLayout.is_ringed(orientation):
			across[floors] = 0
			along[floors] = 0
		for entry: Dictionary in spans:
			_Scripts.of("map_more.gd")._LayoutLayout_More.restate(gaps, entry, "floorSpacing", 2 * clearance_)
			_Scripts.of("map_more.gd")._LayoutLayout_More.restate(spacings, entry, "nodeSpacing", 2 * clearance_)
			_Scripts.of("map_more.gd")._LayoutLayout_More.restate(across, entry, "jitterAcross", 0)
			_Scripts.of("map_more.gd")._LayoutLayout_More.restate(along, entry, "jitterAlong", 0)
		var widest: int = 0
		for floor_: int in range(count):
			if floor_ < floors:
				widest = maxi(widest, spacings[floor_])
			var aside: int = mini(spacings[floor_], widest)
			var ahead: int = mini(gaps[floor_], gaps[floor_ + 1])
			across[floor_] = mini(across[floor_], (aside >> 1) - clearance_)
			along[floor_] = mini(along[floor_], (ahead >> 1) - clearance_)
		clearance = clearance_
		floor_spacings = gaps
		node_spacings = spacings
		most_across = across
		most_along = along
		widest_spacing = widest

	# The option as a map records it, with every default filled in.
	func record() -> Dictionary:
		var recorded: Dictionary = {
			"orientation": orientation,
			"floorSpacing": floor_spacing,
			"nodeSpacing": node_spacing,
			"jitterAcross": jitter_across,
			"jitterAlong": jitter_along,
			"nodeRadius": node_radius,
		}
		if at != null:
			_Prelude.set_entry(recorded, "at", _Scripts.of("map_more.gd")._KeyOrder_More.in_key_order(at))
		return recorded


# --- map/options/presets ---
# Ready-made rules. Their floors and counts are written for 15 floors, and scale to any height.

const _USUAL_FLOORS: int = 15
const _BARE_FLOORS: int = 8


class _Presets:
	static var PRESET_NAMES: Array = ["standard", "balanced", "bare", "risky", "lively"]

	static func preset_floors(options: _Options) -> int:
		return _BARE_FLOORS if options.text("preset") == "bare" else options.whole("floors")

	static func preset_has_boss(options: _Options) -> bool:
		return options.text("preset") != "bare" and options.flag("boss")

	# Rooms that are given with no preset named are all the rules.
	static func preset_rules(options: _Options, floors: int) -> Dictionary:
		var rules: Dictionary = first_preset_rules(options, floors)
		var shop: Variant = _Prelude.get_entry(rules["rooms"], "shop")
		if shop != null and options.text("preset") != "standard":
			_Scripts.of("map_more.gd")._Presets_More.spread_shops(shop, floors)
		return rules

	# The rules that a stored `map/1` was made to keep, which do not spread the shops.
	static func first_preset_rules(options: _Options, floors: int) -> Dictionary:
		if options.has("rooms") and not options.has("preset"):
			return _Scripts.of("map_more.gd")._Presets_More.plain_rules({})
		var preset: String = options.text("preset")
		if preset != "bare":
			return dungeon_rules(preset, floors)
		var monster: Dictionary = {"weight": 1}
		return _Scripts.of("map_more.gd")._Presets_More.plain_rules({"monster": monster})

	# `standard`, and the presets that add to it.
	static func dungeon_rules(preset: String, floors: int) -> Dictionary:
		var min_floor: int = 5 * floors / _USUAL_FLOORS
		var elite: Dictionary = {"weight": 16, "minFloor": min_floor, "repeat": false}
		var event: Dictionary = {"weight": 22}
		var monster: Dictionary = {"weight": 45}
		var rest: Dictionary = {"weight": 12, "minFloor": min_floor, "repeat": false}
		var shop: Dictionary = {"weight": 5, "repeat": false}
		var treasure: Dictionary = {"weight": 0}
		if preset == "balanced":
			_Prelude.set_entry(elite, "perRoute", _Scripts.of("map_more.gd")._Presets_More.scaled_bounds(2, 3, floors))
		if preset == "risky" or preset == "lively":
			_Prelude.set_entry(elite, "perRoute", _Scripts.of("map_more.gd")._Presets_More.scaled_bounds(1, 4, floors))
			var extremes: PackedInt32Array = _Scripts.of("map_more.gd")._Presets_More.scaled_bounds(4, 1, floors)
			var some_route: Dictionary = {"atLeast": extremes[0], "atMost": extremes[1]}
			_Prelude.set_entry(elite, "someRoute", some_route)
		if preset != "standard":
			_Prelude.set_entry(rest, "perRoute", _Scripts.of("map_more.gd")._Presets_More.scaled_bounds(2, 4, floors))
			_Prelude.set_entry(shop, "perRoute", _Scripts.of("map_more.gd")._Presets_More.scaled_bounds(1, 2, floors))
		var map_rules: Dictionary = {"distinctForks": true}
		if preset == "lively":
			_Prelude.set_entry(monster, "maxStreak", 3)
			_Prelude.set_entry(map_rules, "distinctBranches", true)
			_Prelude.set_entry(map_rules, "maxCorridor", 4)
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
			"mapRules": map_rules,
		}


# --- map/options/shape ---
# The options that decide a map's nodes and links.

class _Shape:
	static var TWO_PASS_OPTIONS: Array = ["width", "widths", "branching"]

	static var WALK_OPTIONS: Array = ["walks", "columns"]

	# The options that only `method` takes.
	static func options_of_method(method: String) -> Array:
		return WALK_OPTIONS if method == "walk" else TWO_PASS_OPTIONS

	# The heights that the options themselves allow, by `floors` or by `widths`.
	static func stated_floors(options: _Options) -> _Bounds:
		if options.has("floors"):
			return _Forms.bounds_of(options.value("floors"))
		return (_Forms.bounds_of(_Prelude.as_list(options.value("widths")).size()) as Variant) if options.has("widths") else null


class _MapShape:
	var floors: int
	var method: String
	# Whether the method is `walk`, whose nodes stand on a grid.
	var is_grid: bool
	var width: _Bounds
	# The number of nodes on each floor, or an empty list if they are to be drawn.
	var widths: PackedInt32Array
	var branching: float
	var walks: int
	var columns: int
	var has_boss: bool
	var starts: Variant
	# How many nodes may stand side by side. The picture allows for them all, whatever the seed.
	var slots: int
	# For each floor, whether an option gives it a width of its own.
	var is_stated: Array
	# For each floor, the least and the most nodes that the options allow.
	var allowed: Array
	# Two-pass: for each floor, the widths above 1 from which the floors above
	# can be linked. One node can be linked to any floor.
	var linkable: Array
	var options: _Options

	func _init(p_options: _Options, p_floors: int) -> void:
		widths = PackedInt32Array()
		starts = null
		slots = 0
		allowed = []
		linkable = []
		options = p_options
		floors = p_floors
		method = p_options.text("method")
		is_grid = method == "walk"
		width = _Forms.bounds_of(p_options.value("width"))
		branching = p_options.number("branching")
		walks = p_options.whole("walks")
		columns = p_options.whole("columns")
		has_boss = p_options.flag("boss") if p_options.has("boss") else _Presets.preset_has_boss(p_options)
		if p_options.has("widths"):
			for width_: Variant in _Prelude.as_list(p_options.value("widths")):
				widths.append(_Prelude.as_int(width_))
		var usual: _Bounds = _Bounds.new(1, mini(walks, columns)) if is_grid else width
		is_stated = _Prelude.flags(p_floors, false)
		for _floor: int in range(p_floors):
			allowed.append(usual)

	func width_of(floor_: int) -> _Bounds:
		return allowed[floor_]

	# Gives a floor a width of its own.
	func state(floor_: int, p_width: _Bounds) -> void:
		allowed[floor_] = p_width
		is_stated[floor_] = true

	# The option that decides how wide `floor` is.
	func width_field(floor_: int) -> Array:
		if widths.size() > 0:
			return ["widths"]
		if floor_ == 0 and options.has("starts"):
			return ["starts"]
		if is_stated[floor_]:
			return ["widthAt"]
		return ["walks" if is_grid else "width"]

	# Two-pass: a width for `floor`, above one of `lower` nodes or none.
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

	# Works out `slots`, once every width has been stated.
	func count_slots() -> void:
		var widest: int = width.most if widths.size() == 0 else 0
		for width_: _Bounds in allowed:
			widest = maxi(widest, width_.most)
		slots = columns if is_grid else widest

	# The start of a map's record: the pin, the height and the method, with every default filled in.
	func record_method() -> Dictionary:
		var generator: int = _GENERATOR
		if is_grid:
			return {
				"generator": generator,
				"floors": floors,
				"method": method,
				"walks": walks,
				"columns": columns,
			}
		if widths.size() > 0:
			return {
				"generator": generator,
				"floors": floors,
				"method": method,
				"widths": widths.duplicate(),
				"branching": branching,
			}
		return {
			"generator": generator,
			"floors": floors,
			"method": method,
			"width": width.pair(),
			"branching": branching,
		}

	# Writes the rest of the shape as options.
	func record(recorded: Dictionary) -> void:
		var starts_: Variant = starts
		if starts_ != null:
			_Prelude.set_entry(recorded, "starts", starts_)
		if options.has("widthAt"):
			_Prelude.set_entry(recorded, "widthAt", _Scripts.of("map_more.gd")._KeyOrder_More.in_key_order(options.value("widthAt")))
		_Prelude.set_entry(recorded, "boss", has_boss)


# --- map/options/stencil ---

# Plain data, taken apart once so that many copies can be made of it which share nothing.
class _Stencil:
	var value: Variant
	# Its key in the object that holds it, or "".
	var name: String
	var is_list: bool
	var is_leaf: bool
	# The items of a list, or the fields of an object.
	var parts: Array

	func _init(p_name: String, p_value: Variant) -> void:
		parts = []
		name = p_name
		value = p_value
		is_list = typeof(p_value) >= TYPE_ARRAY
		is_leaf = not is_list and not (typeof(p_value) == TYPE_DICTIONARY)
		if is_list:
			for item: Variant in _Prelude.as_list(p_value):
				parts.append(_Stencil.new("", item))
		elif not is_leaf:
			var fields: Dictionary = p_value
			for key: String in _Prelude.names_of(fields):
				parts.append(_Stencil.new(key, _Prelude.get_entry(fields, key)))

	# Gives `fields` a copy of each field of an object.
	func copy_into(fields: Dictionary) -> void:
		for at: int in range(parts.size()):
			var part: _Stencil = parts[at]
			_Prelude.set_entry(fields, part.name, part.value if part.is_leaf else part.copy())

	# A copy of a list or an object.
	func copy() -> Variant:
		if is_list:
			var items: Array = []
			for part: _Stencil in parts:
				items.append(part.value if part.is_leaf else part.copy())
			return items
		var fields: Dictionary = {}
		copy_into(fields)
		return fields


# --- map/rooms/variant ---
# One encounter, event or boss that a room's nodes may hold.

class _RoomsVariant:
	static var VARIANT_OPTIONS: Dictionary = _Schema.options_of([
		_Schema.defaulted("weight", _Forms.weight_form(), 1, "relative odds among the room's variants"),
		_Schema.optional(
			"minFloor",
			_Forms.floor_form(),
			"its lowest floor; a negative one counts from the top"
		),
		_Schema.optional(
			"maxFloor",
			_Forms.floor_form(),
			"its highest floor; a negative one counts from the top"
		),
		_Schema.defaulted("unique", _Schema.flag(), false, "it is on at most one node of the map"),
		_Schema.optional(
			"data",
			_Schema.own_data(),
			"the game's own, merged over the room's onto each of its nodes"
		),
	])


# --- map/rooms/rulebook ---
# The room rules of one map. Here and in the algorithms, a room is its index in order of name.

const _NO_ROOM: int = -1
const _NO_POOL: int = -1


# One room's rules, with its floors counted from the bottom.
class _Room:
	# Its place in the book, or `NO_ROOM` for the boss.
	var index: int
	var name: String
	var weight: float
	var min_floor: int
	var max_floor: int
	# Its value is absent if the room has none.
	var data: _Stencil
	# The rest is what its rules tell each other. Each is set by its rule's module.
	var may_repeat: bool
	var max_streak: int
	# How many other nodes must lie between two of the room.
	var spacing: int
	# The option that does most to keep the room's nodes apart, or "".
	var thinning: String
	var total: _Bounds
	var per_route: _Bounds
	var max_gap: Variant
	var per_floor: _Bounds
	var per_route_in: Array
	# `some_route`: its `at_most` and its `at_least`.
	var safe_route: int
	var greedy_route: int
	var not_after: PackedInt32Array
	var after: int
	var variants: Array
	var variant_gap: int

	func _init(p_index: int, p_name: String, options: _Options, floors: int) -> void:
		may_repeat = true
		max_streak = _MOST_INT
		spacing = 0
		thinning = ""
		total = null
		per_route = null
		max_gap = null
		per_floor = null
		per_route_in = []
		safe_route = _MOST_INT
		greedy_route = 0
		not_after = PackedInt32Array()
		after = _NO_ROOM
		variants = []
		variant_gap = 0
		var the_bounds: _Bounds = _Forms.read_floor_range(options, floors)
		var least: int = the_bounds.least
		var most: int = the_bounds.most
		index = p_index
		name = p_name
		weight = options.number("weight")
		min_floor = least
		max_floor = most
		data = _Stencil.new("", options.given("data"))

	func keep_apart(p_spacing: int, option: String) -> void:
		if thinning != "" and p_spacing <= spacing:
			return
		spacing = p_spacing
		thinning = option

	# The keys that lead to one of the room's options.
	func field(option: String) -> Array:
		return ["rooms", name, option]

	# @param places The most nodes that the map may have.
	func refuse_data(places: int) -> _Refusal:
		var refusal: _Refusal = _Scripts.of("map_more.gd")._NodeData_More.refuse_heavy_data(data.value, field("data"), places)
		for variant: RefCounted in variants:
			var field_: Array = ["rooms", name, "variants", variant.name, "data"]
			refusal = refusal if refusal != null else _Scripts.of("map_more.gd")._NodeData_More.refuse_heavy_data(variant.data.value, field_, places)
		return refusal

	# How many `per_route_in` alone makes a route pass on the floors of `within`, from `floor` up.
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
	var floors: int
	# Without the boss, which is outside all rules.
	var names: Array
	var rooms: Array
	# Each floor's room, or `NO_ROOM`.
	var fixed: PackedInt32Array
	# The options in force that state a rule of the whole map.
	var map_rules: Dictionary
	# For each room, whether `distinct_forks` holds for it.
	var is_fork_shy: Array
	# The boss, if the options speak of it. Only its variants and data count.
	var boss: _Room
	# Whether any room gives its nodes a variant or data.
	var is_furnished: bool
	var pools: Array
	# Each floor's place in `pools`, if it has one.
	var pool_index: PackedInt32Array
	# For each floor, the rooms that it can hold whatever the links are. Planning lists them.
	var choices: Array
	# Each fixed floor's number, as the user or the preset wrote it.
	var fixed_as: PackedInt32Array
	# The option `rooms` with the preset merged in.
	var merged: Dictionary

	func _init(p_floors: int, p_names: Array, p_merged: Dictionary) -> void:
		rooms = []
		map_rules = {"distinctForks": false}
		boss = null
		is_furnished = false
		pools = []
		choices = []
		floors = p_floors
		names = p_names
		is_fork_shy = _Prelude.flags(p_names.size(), false)
		pool_index = _Prelude.ints(p_floors, _NO_POOL)
		fixed = _Prelude.ints(p_floors, _NO_ROOM)
		fixed_as = _Prelude.ints(p_floors, 0)
		merged = p_merged

	func all_floors() -> _Bounds:
		return _Bounds.new(0, floors - 1)

	# The room that the option at `field` names.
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

	func holds_only(floor_: int, room: int) -> bool:
		return choices[floor_].size() == 1 and choices[floor_][0] == room

	# Takes a room from a floor's choices, unless it is the last.
	func bar(floor_: int, room: int) -> void:
		var others: PackedInt32Array = PackedInt32Array()
		for other: int in choices[floor_]:
			if other != room:
				others.append(other)
		if others.size() > 0:
			choices[floor_] = others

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

	# The option that says which rooms `floor` is offered.
	func choice_field(floor_: int) -> Array:
		if fixed[floor_] != _NO_ROOM:
			return fixed_field(floor_)
		var pool: Variant = pool_on(floor_)
		return ["rooms"] if pool == null else pool["field"]

	# Fixes a floor, which may be counted from the top, or frees it with `NO_ROOM`.
	func fix(written: int, room: int) -> void:
		var floor_: int = _Forms.from_bottom(written, floors)
		fixed[floor_] = room
		fixed_as[floor_] = written

	# The option that fixes `floor`.
	func fixed_field(floor_: int) -> Array:
		return ["fixed", str(fixed_as[floor_])]

	# Writes the rules as options that need no preset.
	func record(recorded: Dictionary) -> void:
		var fixed_: Dictionary = {}
		for floor_: int in range(floors):
			var room: int = fixed[floor_]
			if room != _NO_ROOM:
				_Prelude.set_entry(fixed_, str(fixed_as[floor_]), names[room])
		_Prelude.set_entry(recorded, "rooms", merged)
		_Prelude.set_entry(recorded, "fixed", fixed_)
		for name: String in _Prelude.names_of(map_rules):
			_Prelude.set_entry(recorded, name, _Prelude.get_entry(map_rules, name))


# --- map/rooms/forced-floors ---
# A minimum that takes every place open to its room leaves those floors no other room.

class _ForcedFloors:
	# Narrows the book's `choices`, and returns the options that narrowed them.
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
					if _Scripts.of("map_more.gd")._ForcedFloors_More.force(book, floor_2, index):
						causes.append(count["field"])
			var floor_: int = 0
			while per_floor != null and floor_ < book.floors:
				var is_filled: bool = per_floor.least >= shape.width_of(floor_).most
				if is_filled and _Scripts.of("map_more.gd")._ForcedFloors_More.force(book, floor_, index):
					causes.append(room.field("perFloor"))
				floor_ += 1
		return causes


# --- map/rooms/odds ---
# The odds of each room at one node: its share of the floor, unless a rule bars it.

# The odds of all a floor's rooms together, by their weights alone.
const _ALL_ODDS: int = 1048576


# What one floor offers its nodes.
class _Offer:
	# For each room, its part of `ALL_ODDS`, or 0 if it is not offered.
	var shares: PackedInt32Array
	var total: int
	# The room, if no other is offered, and otherwise `NO_ROOM`.
	var only: int
	# The highest room that is offered.
	var last: int

	# @param book Its `choices` are final.
	func _init(book: _Rulebook, floor_: int) -> void:
		var offered: PackedInt32Array = book.choices[floor_]
		var is_choice: bool = offered.size() > 1
		var weight: float = 0.0
		for room: int in offered:
			weight += book.weight_on(floor_, room)
		var shares_: PackedInt32Array = _Prelude.ints(book.rooms.size(), 0)
		var total_: int = 0
		var last_: int = 0
		for room: int in offered:
			var part: float = book.weight_on(floor_, room) / weight if is_choice else 1.0
			shares_[room] = maxi(1, floori(part * _ALL_ODDS))
			total_ += shares_[room]
			last_ = maxi(last_, room)
		shares = shares_
		total = total_
		last = last_
		only = _NO_ROOM if is_choice else offered[0]


class _Odds:
	# Each room's odds, unless it is barred, and the sum for those that are not.
	var shares: PackedInt32Array
	var total: int
	# Nodes are counted, and a room notes the count at which it is barred, so no bar needs lifting.
	var turn: int
	var barred_at: PackedInt32Array

	func _init(rooms: int) -> void:
		shares = PackedInt32Array()
		total = 0
		turn = 0
		barred_at = _Prelude.ints(rooms, 0)

	# Goes on to another node, from which no room is barred.
	func begin(offer: _Offer) -> void:
		shares = offer.shares
		total = offer.total
		turn += 1

	func is_open(room: int) -> bool:
		return shares[room] > 0 and barred_at[room] != turn

	func bar(room: int) -> void:
		if barred_at[room] == turn:
			return
		barred_at[room] = turn
		total -= shares[room]

	# Bars every other room.
	func demand(room: int) -> void:
		for other: int in range(barred_at.size()):
			if other != room:
				bar(other)

	# Takes other odds, once no more rooms will be barred. `total` is that of the open rooms.
	func replace(moved: PackedInt32Array, p_total: int) -> void:
		shares = moved
		total = p_total

	# A room by its odds, or `NO_ROOM` if all are barred. An offer of one room takes no draw.
	func draw(offer: _Offer, random: _Random) -> int:
		if total == 0:
			return _NO_ROOM
		if offer.only != _NO_ROOM:
			return offer.only
		var shares_: PackedInt32Array = shares
		var turn_: int = turn
		var lot: int = random.below(total)
		# Counting the rooms that the lot passes is quicker than a stop that the processor cannot guess.
		var passed: int = 0
		for room: int in range(offer.last):
			lot -= shares_[room] * int(barred_at[room] != turn_)
			passed += int(lot >= 0)
		return passed


# --- map/rooms/advice ---
# What guides say of each room at the node in hand, short of barring it.

# No rule makes a room more than this many times as likely as all the others.
const _STRONGEST_LIFT: int = 16


class _Advice:
	# In two steps of 1,024, so that no product passes 32 bits.
	static func odds_of(wanted: int, against: int) -> int:
		if wanted >= _STRONGEST_LIFT * against:
			return _STRONGEST_LIFT * _ALL_ODDS
		return maxi(1, 1024 * wanted / against * 1024)


class _RoomAdvice:
	# How many more a route may pass above the node, as guides have settled it.
	var headroom: PackedInt32Array
	# How many more the whole map may have.
	var stock: PackedInt32Array
	# The least and the most odds, and what comes of them.
	var lifts: PackedInt32Array
	var caps: PackedInt32Array
	var moved: PackedInt32Array

	func _init() -> void:
		headroom = PackedInt32Array()
		stock = PackedInt32Array()
		lifts = PackedInt32Array()
		caps = PackedInt32Array()
		moved = PackedInt32Array()

	# Makes the lists, which a climb with no guides does without.
	func prepare(rooms: int) -> void:
		headroom = _Prelude.ints(rooms, 0)
		stock = _Prelude.ints(rooms, _MOST_INT)
		lifts = _Prelude.ints(rooms, 0)
		caps = _Prelude.ints(rooms, 0)
		moved = _Prelude.ints(rooms, 0)

	# Takes back what was said of the last node.
	func forget() -> void:
		var lifts_: PackedInt32Array = lifts
		var caps_: PackedInt32Array = caps
		var headroom_: PackedInt32Array = headroom
		for room: int in range(caps_.size()):
			lifts_[room] = 0
			caps_[room] = _ALL_ODDS
			headroom_[room] = _MOST_INT

	# Gives the room odds of at least `wanted` to `against`, whatever its weight.
	func lift(room: int, wanted: int, against: int) -> void:
		lifts[room] = maxi(lifts[room], _Advice.odds_of(wanted, against))

	func is_lifted(room: int) -> bool:
		return lifts[room] > 0

	# Gives the room odds of at most `allowed` to `against`, unless another rule lifts them.
	func cap(room: int, allowed: int, against: int) -> void:
		if allowed < against:
			caps[room] = mini(caps[room], _Advice.odds_of(allowed, against))

	# Moves the odds by the lifts and caps, once every guide has advised.
	func apply_to(odds: _Odds, offer: _Offer) -> void:
		var lifts_: PackedInt32Array = lifts
		var caps_: PackedInt32Array = caps
		var moved_: PackedInt32Array = moved
		var shares: PackedInt32Array = offer.shares
		var total: int = 0
		for room: int in range(moved_.size()):
			moved_[room] = maxi(lifts_[room], mini(shares[room], caps_[room])) if odds.is_open(room) else 0
			total += moved_[room]
		odds.replace(moved_, total)


# --- map/rooms/ascent ---
# A map that the search is building from the bottom up, as the rules see it and steer it.

# The strain of a node past which its rule cannot be kept.
const _DEAD_END: int = 1000000000


# Each floor has `stride` places, so a node is `floor * stride + rank`.
class _Ascent:
	var shape: _MapShape
	var book: _Rulebook
	var stride: int
	var widths: PackedInt32Array
	var rooms: PackedInt32Array
	# Links never cross, so a node's parents are a run of nodes. On floor 0 the run is empty.
	var first_parents: PackedInt32Array
	var last_parents: PackedInt32Array
	# With the walk method alone: each node's column, and how many walks pass it.
	var columns: PackedInt32Array
	var crowds: PackedInt32Array
	# For each floor, a number drawn with it, by which guides break ties.
	var lots: PackedInt32Array
	# For each room, whether it may not follow itself.
	var is_unrepeated: Array
	# For each room, the others that may not follow it; or no lists, if there are none.
	var barred_after: Array
	var has_distinct_forks: bool
	# There are some only if a rule speaks of links.
	var wishes: RefCounted
	# Whether to urge late routes harder, and to settle for a floor sooner. Tall maps gain by it.
	var is_brisk: bool
	# The work done, in about what it takes to link a node or to give it a room.
	var work: int
	# The node in hand.
	var floor_: int
	var rank: int
	var node: int
	var first_parent: int
	var last_parent: int
	var odds: _Odds
	var advice: _RoomAdvice

	func _init(p_shape: _MapShape, p_book: _Rulebook) -> void:
		barred_after = []
		has_distinct_forks = false
		wishes = null
		is_brisk = false
		work = 0
		floor_ = 0
		rank = 0
		node = 0
		first_parent = 0
		last_parent = 0
		advice = _RoomAdvice.new()
		shape = p_shape
		book = p_book
		stride = p_shape.slots
		# One floor more than the map has, in which the search keeps its best try.
		var places: int = (p_book.floors + 1) * stride
		widths = _Prelude.ints(p_book.floors + 1, 0)
		lots = _Prelude.ints(p_book.floors + 1, 0)
		rooms = _Prelude.ints(places, 0)
		columns = _Prelude.ints(places, 0) if p_shape.is_grid else PackedInt32Array()
		first_parents = _Prelude.ints(places, 0)
		last_parents = _Prelude.ints(places, -1)
		crowds = _Prelude.ints(places, 0) if p_shape.is_grid else PackedInt32Array()
		var kinds: int = p_book.rooms.size()
		odds = _Odds.new(kinds)
		is_unrepeated = _Prelude.flags(kinds, false)

	# A number for each node, for a guide's own use.
	func new_table() -> PackedInt32Array:
		return _Prelude.ints(book.floors * stride, 0)

	func wish_for_links() -> RefCounted:
		var wishes_: RefCounted = wishes if wishes != null else _Scripts.of("map_more.gd")._LinkWishes.new(book.floors, stride)
		wishes = wishes_
		return wishes_

	# The highest entry of a guide's table among the parents of the node in hand, or 0.
	func most_among_parents(table: PackedInt32Array) -> int:
		var most: int = 0
		for parent: int in range(first_parent, last_parent + 1):
			most = maxi(most, table[parent])
		return most

	# Whether a parent of the node in hand leads to another node too.
	func has_sibling(parent: int) -> bool:
		var node_: int = node
		var rank_: int = rank
		if rank_ > 0 and last_parents[node_ - 1] == parent:
			return true
		return rank_ + 1 < widths[floor_] and first_parents[node_ + 1] == parent

	# Lets no link lead from `earlier` to `room`.
	func forbid_link(earlier: int, room: int) -> void:
		while barred_after.size() < book.rooms.size():
			barred_after.append(PackedInt32Array())
		barred_after[earlier].append(room)

	# False only if `room` may follow every room of an offer.
	func may_bar(below: _Offer, room: int) -> bool:
		return barred_after.size() > 0 or is_unrepeated[room] and below.shares[room] > 0

	func take_in_hand(p_floor: int, p_rank: int) -> void:
		var node_: int = p_floor * stride + p_rank
		floor_ = p_floor
		rank = p_rank
		node = node_
		first_parent = first_parents[node_]
		last_parent = last_parents[node_]

	# Bars from a node what may not follow its parents or stand beside its siblings.
	#
	# @param first_twin The leftmost node that must differ from it, if they share a parent.
	func bar_by_links(p_node: int, first_twin: int) -> void:
		var first_parent_: int = first_parents[p_node]
		var last_parent_: int = last_parents[p_node]
		for parent: int in range(first_parent_, last_parent_ + 1):
			var earlier: int = rooms[parent]
			if is_unrepeated[earlier]:
				odds.bar(earlier)
			if barred_after.size() == 0:
				continue
			for room: int in barred_after[earlier]:
				odds.bar(room)
		var twin: int = p_node - 1
		while twin >= first_twin and last_parents[twin] >= first_parent_:
			if book.is_fork_shy[rooms[twin]]:
				odds.bar(rooms[twin])
			twin -= 1

	# Whether siblings on a floor must differ. Above one node by chance, they do if they can.
	func keeps_forks_distinct(p_floor: int) -> bool:
		if not has_distinct_forks or p_floor == 0 or book.fixed[p_floor] != _NO_ROOM:
			return false
		if widths[p_floor - 1] > 1:
			return true
		return not shape.is_stated[p_floor - 1] and book.choices[p_floor].size() >= widths[p_floor]

	func copy_floor(from: int, to: int) -> void:
		widths[to] = widths[from]
		lots[to] = lots[from]
		var rank_: int = 0
		while rank_ < widths[from]:
			var source: int = from * stride + rank_
			var copy: int = to * stride + rank_
			rooms[copy] = rooms[source]
			first_parents[copy] = first_parents[source]
			last_parents[copy] = last_parents[source]
			if not shape.is_grid:
				rank_ += 1
				continue
			columns[copy] = columns[source]
			crowds[copy] = crowds[source]
			rank_ += 1


# --- map/rooms/rule ---
# What every rule is made of. Each is one module of `rules/`, named in `rule-list.ts`.

# A book, with the rules that its options put in force.
class _RuleSet:
	var book: _Rulebook
	# The search and `check_map` both judge by these.
	var rules: Array
	var proofs: Array

	func _init(p_book: _Rulebook) -> void:
		rules = []
		proofs = []
		book = p_book


# --- map/rooms/rules/after ---
# `after`: every route to this room has passed another, its key, before.

class _RulesAfter:
	# A room cannot be on a floor unless its key can be on a lower one.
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
				return _Scripts.of("map_more.gd")._Rule_More.clash("floor-before-key", {"floor": floor_}, fields)
			choices[floor_] = kept
			for room: int in kept:
				is_below[room] = true
		return null


class _AfterOption:
	func entry() -> Dictionary:
		return _Schema.optional(
			"after",
			_Schema.nullable(_Forms.room_name_form()),
			"every route to this room has passed that one before"
		)

	func read(set_: _RuleSet, room: _Room, value: Variant) -> _Refusal:
		var key: Variant = set_.book.find_room(str(value), room.field("after"))
		if key is _Refusal:
			return key
		room.after = key
		set_.rules.append(_Scripts.of("map_more.gd")._After.new(room.index))
		return null


# --- map/rooms/rules/distinct-forks ---
# `distinct_forks`: off the fixed floors, the nodes that one node leads to hold different rooms, but
# for those that it excepts. A floor of one node is let off, as it leads to all of the next.

class _RulesDistinctForks:
	# A floor that is wider than the one below is the far end of a fork, and needs two rooms.
	static func refuse_alike_forks(shape: _MapShape, book: _Rulebook) -> _Refusal:
		for floor_: int in range(1, book.floors):
			var offered: PackedInt32Array = book.choices[floor_]
			if offered.size() > 1 or not book.is_fork_shy[offered[0]] or book.fixed[floor_] != _NO_ROOM:
				continue
			if shape.width_of(floor_).least <= shape.width_of(floor_ - 1).most:
				continue
			if shape.width_of(floor_ - 1).least == 1:
				continue
			var room: String = book.names[offered[0]]
			return _Scripts.of("map_more.gd")._Rule_More.clash(
				"fork-into-one-room",
				{"floor": floor_, "room": room},
				[["distinctForks"], book.choice_field(floor_)]
			)
		return null


class _DistinctForksOption:
	func entry() -> Dictionary:
		var except: Dictionary = _Schema.required(
			"except",
			_Schema.list_of(_Forms.room_name_form()),
			"the rooms that may share a fork"
		)
		var form: Dictionary = _Schema.either([_Schema.flag(), _Schema.options_of([except])], "flag-or-except")
		return _Schema.defaulted("distinctForks", form, true, "give the nodes of a fork different rooms")

	func read(set_: _RuleSet, value: Variant) -> _Refusal:
		var book: _Rulebook = set_.book
		var is_fork_shy: Array = book.is_fork_shy
		is_fork_shy.fill(true)
		var except: Variant = null if typeof(value) == TYPE_BOOL else _Prelude.field_of(value, "except")
		var none: Array = []
		for name: Variant in _Prelude.as_list(_CoreOptions.given_or(except, none)):
			var room: Variant = book.find_room(str(name), ["distinctForks", "except"])
			if room is _Refusal:
				return room
			is_fork_shy[room] = false
		_Prelude.set_entry(book.map_rules, "distinctForks", value)
		set_.rules.append(_DistinctForks.new())
		return null


class _DistinctForks:
	func field(_book: _Rulebook) -> Array:
		return ["distinctForks"]

	func check(filling: RefCounted, problems: Array) -> void:
		var book: _Rulebook = filling.book
		var graph: RefCounted = filling.graph
		var rooms: PackedInt32Array = filling.rooms
		var names: Array = filling.names
		var start: PackedInt32Array = graph.up.start
		var nodes: PackedInt32Array = graph.up.nodes
		for floor_: int in range(1, book.floors):
			var is_below_one: bool = graph.floor_start[floor_] - graph.floor_start[floor_ - 1] == 1
			if book.fixed[floor_] != _NO_ROOM or is_below_one:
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
					if first == link or room < book.rooms.size() and not book.is_fork_shy[room]:
						continue
					var twin: int = nodes[first]
					var phrase: Dictionary = _CoreRefusal.say(
						"breaks-distinct-forks",
						{"node": node, "twin": twin, "to": to, "room": names[room]}
					)
					problems.append({"code": "distinct-forks", "phrase": phrase})

	func guide(ascent: _Ascent) -> Variant:
		ascent.has_distinct_forks = true
		return null


# --- map/rooms/rules/not-after ---
# `not_after`: no link leads from one of these rooms to this one.

class _RulesNotAfter:
	# Every node has a link down and a link up, so a room needs one on each side that it may meet.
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
				return _Scripts.of("map_more.gd")._Rule_More.clash("nothing-may-follow", {"lower": upper - 1, "upper": upper}, fields)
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


class _NotAfterOption:
	func entry() -> Dictionary:
		return _Schema.optional(
			"notAfter",
			_Schema.nullable(_Schema.list_of(_Forms.room_name_form())),
			"no link leads from one of these rooms to this one"
		)

	func read(set_: _RuleSet, room: _Room, value: Variant) -> _Refusal:
		for name: Variant in _Prelude.as_list(value):
			var other: Variant = set_.book.find_room(str(name), room.field("notAfter"))
			if other is _Refusal:
				return other
			room.not_after.append(other)
		if room.not_after.size() > 0:
			set_.rules.append(_Scripts.of("map_more.gd")._NotAfter.new(room.index))
		return null


# --- map/rooms/blame ---
# Finds the options that keep a room off floors or force it onto them, for a refusal to name.

class _RoomsBlame:
	static func allows_none(count: _Bounds) -> bool:
		return count != null and count.most == 0

	# The room's option that keeps it off `floor`, or "".
	static func barring_option(book: _Rulebook, index: int, floor_: int) -> String:
		var room: _Room = book.rooms[index]
		var is_fixed: bool = book.fixed[floor_] != _NO_ROOM
		# A fixed floor wins over a room's own floors.
		if not is_fixed:
			if floor_ < room.min_floor:
				return "minFloor"
			if floor_ > room.max_floor:
				return "maxFloor"
			if allows_none(room.per_floor):
				return "perFloor"
		if allows_none(room.total):
			return "total"
		return "perRoute" if allows_none(room.per_route) else ""


# --- map/rooms/rules/per-floor ---
# `per_floor`: how many of the room any one floor holds, fixed floors aside.

class _RulesPerFloor:
	# Each floor must offer the rooms that it needs, have the nodes for them, and be filled.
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
				var inner_fields: Array = [room.field("perFloor"), _Scripts.of("map_more.gd")._RoomsBlame_More.barring_field(book, index, floor_)]
				return _Scripts.of("map_more.gd")._Rule_More.clash("floor-lacks-room", {"floor": floor_, "room": room.name}, inner_fields)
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
			return _Scripts.of("map_more.gd")._Rule_More.clash("floor-minimums" if is_crowded else "floor-maximums", details, fields)
		return null


class _PerFloorOption:
	func entry() -> Dictionary:
		return _Schema.optional(
			"perFloor",
			_Forms.room_count_form(),
			"how many any one floor holds, fixed floors aside: [least, most]"
		)

	func read(set_: _RuleSet, room: _Room, value: Variant) -> _Refusal:
		var bounds: Variant = _Scripts.of("map_more.gd")._Forms_More.read_bounds(value, room.field("perFloor"))
		if bounds is _Refusal:
			return bounds
		room.per_floor = bounds
		set_.rules.append(_Scripts.of("map_more.gd")._PerFloor.new(room.index, bounds))
		return null


# --- map/rooms/rules/per-route ---
# `per_route`: how many of the room every route passes.

class _PerRouteOption:
	func entry() -> Dictionary:
		return _Schema.optional(
			"perRoute",
			_Forms.room_count_form(),
			"how many every route passes, fixed floors included: [least, most]"
		)

	func read(set_: _RuleSet, room: _Room, value: Variant) -> _Refusal:
		var count: Variant = _Scripts.of("map_more.gd")._Spans_More.read_whole_count(value, room.field("perRoute"), set_.book.floors)
		if count is _Refusal:
			return count
		room.per_route = count["bounds"]
		set_.rules.append(_Scripts.of("map_more.gd")._RouteCount.new(room.index, count, true))
		return null


# --- map/rooms/rules/per-route-in ---
# `per_route_in`: as `per_route`, counting only a span of floors.

class _PerRouteInOption:
	func entry() -> Dictionary:
		return _Schema.optional(
			"perRouteIn",
			_Spans.span_counts_form(),
			"for a span of floors such as 8..-2, how many every route passes there: [least, most]"
		)

	func read(set_: _RuleSet, room: _Room, value: Variant) -> _Refusal:
		var counts: Variant = _Scripts.of("map_more.gd")._Spans_More.read_span_counts(value, room.field("perRouteIn"), set_.book.floors)
		if counts is _Refusal:
			return counts
		for count: Dictionary in counts:
			room.per_route_in.append(count)
			set_.rules.append(_Scripts.of("map_more.gd")._RouteCount.new(room.index, count, false))
		return null


# --- map/rooms/rules/placement ---
# Which floors a room may be on: `weight`, `min_floor`, `max_floor` and `fixed`.

class _RulesPlacement:
	static var WEIGHT_OPTION: Dictionary = _Schema.defaulted(
		"weight",
		_Forms.weight_form(),
		1,
		"relative odds where the rules leave a choice; 0 means only on fixed floors"
	)

	static var MIN_FLOOR_OPTION: Dictionary = _Schema.optional(
		"minFloor",
		_Schema.nullable(_Forms.floor_form()),
		"the room's lowest floor; a negative one counts from the top"
	)

	static var MAX_FLOOR_OPTION: Dictionary = _Schema.optional(
		"maxFloor",
		_Schema.nullable(_Forms.floor_form()),
		"the room's highest floor; a negative one counts from the top"
	)

	static var FIXED_OPTION: Dictionary = _Schema.optional(
		"fixed",
		_Schema.dictionary_of(_Forms.floor_key_form(), _Schema.nullable(_Forms.room_name_form())),
		"the room of a whole floor; a negative floor counts from the top, and null frees a floor"
	)

	# Lists the book's `choices`, unless some floor can hold no room.
	static func list_choices(book: _Rulebook) -> _Refusal:
		var rooms: Array = book.rooms
		var fixed: PackedInt32Array = book.fixed
		for floor_: int in range(book.floors):
			var allowed: PackedInt32Array = PackedInt32Array()
			for room: int in range(rooms.size()):
				var is_offered: bool = book.weight_on(floor_, room) > 0.0 if fixed[floor_] == _NO_ROOM else room == fixed[floor_]
				if is_offered and _RoomsBlame.barring_option(book, room, floor_) == "":
					allowed.append(room)
			if allowed.size() == 0:
				return _Scripts.of("map_more.gd")._RulesPlacement_More.refuse_empty_floor(book, floor_)
			book.choices.append(allowed)
		return null


class _Placement:
	func field(_book: _Rulebook) -> Array:
		return ["rooms"]

	# The search draws only from the book's `choices`.
	func guide(_ascent: _Ascent) -> Variant:
		return null

	func check(filling: RefCounted, problems: Array) -> void:
		var book: _Rulebook = filling.book
		var rooms: PackedInt32Array = filling.rooms
		var names: Array = filling.names
		var floor_start: PackedInt32Array = filling.graph.floor_start
		for floor_: int in range(book.floors):
			var fixed: int = book.fixed[floor_]
			var end: int = floor_start[floor_ + 1]
			for node: int in range(floor_start[floor_], end):
				var room: int = rooms[node]
				var code: String = _Scripts.of("map_more.gd")._RulesPlacement_More.misplacement(book, room, floor_)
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


# --- map/rooms/rules/repeat ---
# `repeat: false`: the room is never at both ends of a link.

class _Repeat:
	# A floor with one choice bars it from its neighbours if it may not repeat, and so on in turn.
	static func bar_repeats(book: _Rulebook) -> _Refusal:
		for floor_: int in range(1, book.floors):
			if not bar_repeat(book, floor_ - 1, floor_):
				return _Scripts.of("map_more.gd")._Repeat_More.refuse_repeat(book, floor_ - 1, floor_)
		# No floor is emptied on the way down: one whose only room this is has barred it above.
		for floor_: int in range(book.floors - 1, 0, -1):
			bar_repeat(book, floor_, floor_ - 1)
		return null

	# Whether floor `to` still has a choice.
	static func bar_repeat(book: _Rulebook, from: int, to: int) -> bool:
		var choices: Array = book.choices
		var only: int = choices[from][0]
		if choices[from].size() > 1 or book.rooms[only].may_repeat:
			return true
		if book.holds_only(to, only):
			return false
		book.bar(to, only)
		return true


class _RepeatOption:
	func entry() -> Dictionary:
		return _Schema.defaulted(
			"repeat",
			_Schema.flag(),
			true,
			"when false, the room is never at both ends of a link"
		)

	func read(set_: _RuleSet, room: _Room, value: Variant) -> _Refusal:
		if value:
			return null
		room.may_repeat = false
		room.keep_apart(1, "repeat")
		set_.rules.append(_NoRepeat.new(room.index))
		return null


class _NoRepeat:
	var room: int

	func _init(p_room: int) -> void:
		room = p_room

	func field(book: _Rulebook) -> Array:
		return book.rooms[room].field("repeat")

	func check(filling: RefCounted, problems: Array) -> void:
		var book: _Rulebook = filling.book
		var graph: RefCounted = filling.graph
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
		ascent.is_unrepeated[room] = true
		return null


# --- map/rooms/rules/some-route ---
# `some_route`: the player has a safe way, which passes few of the room, and a greedy one.

class _SomeRouteOption:
	func entry() -> Dictionary:
		return _Schema.optional(
			"someRoute",
			_Schema.nullable(
				_Schema.options_of([
					_Schema.optional(
						"atMost",
						_Schema.whole(0.0, _UNBOUNDED),
						"some route passes at most this many"
					),
					_Schema.optional(
						"atLeast",
						_Schema.whole(0.0, _UNBOUNDED),
						"some route passes at least this many"
					),
				])
			),
			"a safe route and a greedy one that the map must have"
		)

	func read(set_: _RuleSet, room: _Room, value: Variant) -> _Refusal:
		room.safe_route = _Prelude.as_int(_CoreOptions.given_or(_Prelude.field_of(value, "atMost"), _MOST_INT))
		room.greedy_route = _Prelude.as_int(_CoreOptions.given_or(_Prelude.field_of(value, "atLeast"), 0))
		if room.safe_route != _MOST_INT or room.greedy_route > 0:
			set_.rules.append(_Scripts.of("map_more.gd")._SomeRoute.new(room.index))
		return null


# --- map/rooms/rules/total ---
# `total`: how many of the room the whole map has.

class _TotalOption:
	func entry() -> Dictionary:
		return _Schema.optional(
			"total",
			_Forms.room_count_form(),
			"how many the whole map has: [least, most]"
		)

	func read(set_: _RuleSet, room: _Room, value: Variant) -> _Refusal:
		var count: Variant = _Scripts.of("map_more.gd")._Spans_More.read_whole_count(value, room.field("total"), set_.book.floors)
		if count is _Refusal:
			return count
		room.total = count["bounds"]
		set_.rules.append(_Scripts.of("map_more.gd")._NodeCount.new(room.index, count, "total"))
		return null


# --- map/rooms/rules/variants ---
# `variants` and `variant_gap`: the encounter on each node.

class _Variants:
	# A room's variants must cover every floor that it may be on.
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
		for variant: RefCounted in room.variants:
			if variant.may_be_on(floor_):
				return null
		var field: Array = room.field("variants")
		return _CoreRefusal.invalid(
			"floor-without-variants",
			{"field": field, "floor": floor_, "room": room.name},
			[field]
		)


class _VariantsOption:
	func entry() -> Dictionary:
		var each: Dictionary = _Schema.either([_Forms.weight_form(), _RoomsVariant.VARIANT_OPTIONS], "weight-or-options")
		var forms: Array = [
			_Schema.dictionary_of(_Forms.variant_name_form(), each),
			_Schema.list_of(_Forms.variant_name_form()),
		]
		var help: String = "the room's encounters, of which each of its nodes gets one: names, or weights or options by name"
		return _Schema.optional("variants", _Schema.nullable(_Schema.either(forms, "some-variants")), help)

	func read(set_: _RuleSet, room: _Room, value: Variant) -> _Refusal:
		for name: String in _KeyOrder.sorted_names(value):
			var within: Array = ["rooms", room.name, "variants", name]
			var variant: Variant = _Scripts.of("map_more.gd")._RoomsVariant_More.read_variant(_Prelude.get_entry(value, name), within, set_.book.floors, room.data.value)
			if variant is _Refusal:
				return variant
			room.variants.append(variant)
		if _Scripts.of("map_more.gd")._Variants_More.has_only_uniques(room):
			set_.proofs.append(_Scripts.of("map_more.gd")._UniqueSupply.new(room))
		return null


class _VariantGapOption:
	func entry() -> Dictionary:
		var help: String = "no route meets one variant on two floors that are this many or fewer apart"
		return _Schema.optional("variantGap", _Schema.nullable(_Schema.whole(0.0, _UNBOUNDED)), help)

	func read(set_: _RuleSet, room: _Room, value: Variant) -> _Refusal:
		room.variant_gap = mini(_Prelude.as_int(value), set_.book.floors)
		if room.variants.size() > 0:
			return null
		var field: Array = room.field("variantGap")
		return _CoreRefusal.invalid("gap-without-variants", {"field": field}, [field])


# --- map/rooms/contradictions ---
# Contradictions that arithmetic can show. Each is a condition that every map of the shape would
# have to meet, so `impossible` is never said wrongly. What passes here may still have no answer.

class _Contradictions:
	# On the way, it lists the book's `choices`.
	static func refuse_contradictions(shape: _MapShape, set_: _RuleSet) -> _Refusal:
		var found: Array = [null]
		var book: _Rulebook = set_.book
		var refusal: _Refusal = found[0] if _Prelude.finds(found, _RulesPlacement.list_choices(book)) else refuse_choices(shape, set_)
		if refusal != null:
			return refusal
		var causes: Array = _ForcedFloors.force_floors(shape, book)
		var forced: _Refusal = refuse_choices(shape, set_) if causes.size() > 0 else null
		if forced == null:
			return null
		return _Scripts.of("map_more.gd")._Rule_More.clash(forced.phrase["reason"], forced.phrase["details"], causes + forced.fields)

	static func refuse_choices(shape: _MapShape, set_: _RuleSet) -> _Refusal:
		var found: Array = [null]
		var found_2: Array = [null]
		var found_3: Array = [null]
		var found_4: Array = [null]
		var found_5: Array = [null]
		var found_6: Array = [null]
		var book: _Rulebook = set_.book
		var refusal: _Refusal = found_6[0] if _Prelude.finds(
			found_6,
			found_5[0] if _Prelude.finds(
				found_5,
				found_4[0] if _Prelude.finds(
					found_4,
					found_3[0] if _Prelude.finds(
						found_3,
						found_2[0] if _Prelude.finds(
							found_2,
							found[0] if _Prelude.finds(found, _Repeat.bar_repeats(book)) else _RulesAfter.bar_before_keys(book)
						) else _RulesNotAfter.bar_not_after(book)
					) else _Repeat.bar_repeats(book)
				) else _RulesPerFloor.refuse_floor_counts(shape, book)
			) else _Variants.refuse_uncovered(book, shape.has_boss)
		) else _RulesDistinctForks.refuse_alike_forks(shape, book)
		if refusal != null:
			return refusal
		for proof: RefCounted in set_.proofs:
			var proved: _Refusal = proof.prove(shape, book)
			if proved != null:
				return proved
		for room: _Room in book.rooms:
			if is_counted(room):
				return _Scripts.of("map_more.gd")._Contradictions_More.refuse_counts(shape, book)
		return null

	static func is_counted(room: _Room) -> bool:
		if room.total != null or room.per_route != null:
			return true
		if room.max_gap != null or room.per_route_in.size() > 0:
			return true
		if room.max_streak != _MOST_INT or room.thinning == "minGap":
			return true
		return room.safe_route != _MOST_INT or room.greedy_route > 0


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
		for key: String in _KeyOrder.sorted_names(given):
			var refusal: _Refusal = _Scripts.of("map_more.gd")._MergeFixed_More.merge_floor(book, given, key)
			if refusal != null:
				return refusal
		return null

	# Refuses a key of `fixed` that is no number, which a schema cannot see.
	static func refuse_fixed_keys(fixed: Variant, within: Array) -> _Refusal:
		if fixed == null:
			return null
		for key: String in _Prelude.names_of(fixed):
			if _Forms.read_floor_key(key) != null:
				continue
			return _Scripts.of("map_more.gd")._Forms_More.refuse_key(within + ["fixed", key], "a-floor-number")
		return null


# --- map/rooms/rules/distinct-branches ---
# `distinct_branches`: no two ways from one node to another pass the same rooms in the same order.
# A way that touches the boss, or a floor of one node, is exempt.
#
# Two nodes of a floor are *twins* if ways with the same rooms lead to them from one node. The rule
# is broken exactly where twins share a child.

class _DistinctBranchesOption:
	func entry() -> Dictionary:
		var help: String = "no two ways from one node to another pass the same rooms"
		return _Schema.optional("distinctBranches", _Schema.flag(), help)

	func read(set_: _RuleSet, value: Variant) -> _Refusal:
		_Prelude.set_entry(set_.book.map_rules, "distinctBranches", value)
		set_.rules.append(_Scripts.of("map_more.gd")._DistinctBranches.new())
		return null


# --- map/rooms/rules/max-corridor ---
# `max_corridor`: no route passes more than so many nodes in a row that have only one link onward.

class _MaxCorridorOption:
	func entry() -> Dictionary:
		var help: String = "no route passes more than this many nodes in a row that offer no choice"
		return _Schema.optional("maxCorridor", _Schema.nullable(_Schema.whole(0.0, _UNBOUNDED)), help)

	func read(set_: _RuleSet, value: Variant) -> _Refusal:
		_Prelude.set_entry(set_.book.map_rules, "maxCorridor", value)
		set_.rules.append(_Scripts.of("map_more.gd")._MaxCorridor.new(_Prelude.as_int(value)))
		return null


# --- map/rooms/rules/max-gap ---
# `max_gap`: no route has more than so many nodes in a row without the room.

class _MaxGapOption:
	func entry() -> Dictionary:
		return _Schema.optional(
			"maxGap",
			_Schema.nullable(_Schema.whole(0.0, _UNBOUNDED)),
			"no route has more than this many nodes in a row without the room"
		)

	func read(set_: _RuleSet, room: _Room, value: Variant) -> _Refusal:
		room.max_gap = _Prelude.as_int(value)
		set_.rules.append(_Scripts.of("map_more.gd")._MaxGap.new(room.index, _Prelude.as_int(value)))
		return null


# --- map/rooms/rules/max-streak ---
# `max_streak`: no route passes more than so many of the room in a row.

class _MaxStreakOption:
	func entry() -> Dictionary:
		var help: String = "no route passes more than this many in a row"
		return _Schema.optional("maxStreak", _Schema.nullable(_Schema.whole(1.0, _UNBOUNDED)), help)

	func read(set_: _RuleSet, room: _Room, value: Variant) -> _Refusal:
		room.max_streak = _Prelude.as_int(value)
		room.keep_apart(1 if room.max_streak == 1 else 0, "maxStreak")
		set_.rules.append(_Scripts.of("map_more.gd")._MaxStreak.new(room))
		return null


# --- map/rooms/rules/min-gap ---
# `min_gap`: on every route, at least so many other nodes lie between two of the room.

class _MinGapOption:
	func entry() -> Dictionary:
		var help: String = "on every route, at least this many other nodes lie between two of the room"
		return _Schema.optional("minGap", _Schema.nullable(_Schema.whole(0.0, _UNBOUNDED)), help)

	func read(set_: _RuleSet, room: _Room, value: Variant) -> _Refusal:
		var rule: RefCounted = _Scripts.of("map_more.gd")._MinGap.new(room, _Prelude.as_int(value))
		if _Prelude.as_int(value) > 0:
			room.keep_apart(mini(_Prelude.as_int(value), set_.book.floors), "minGap")
		set_.rules.append(rule)
		set_.proofs.append(rule)
		return null


# --- map/rooms/rules/total-in ---
# `total_in`: as `total`, counting only a span of floors.

class _TotalInOption:
	func entry() -> Dictionary:
		var help: String = "for a span of floors such as 8..-2, how many the map has there: [least, most]"
		return _Schema.optional("totalIn", _Spans.span_counts_form(), help)

	func read(set_: _RuleSet, room: _Room, value: Variant) -> _Refusal:
		var counts: Variant = _Scripts.of("map_more.gd")._Spans_More.read_span_counts(value, room.field("totalIn"), set_.book.floors)
		if counts is _Refusal:
			return counts
		for count: Dictionary in counts:
			set_.rules.append(_Scripts.of("map_more.gd")._NodeCount.new(room.index, count, "total-in"))
			set_.proofs.append(_Scripts.of("map_more.gd")._SpanCapacity.new(room, count))
		return null


# --- map/rooms/rule-list ---
# The one list of rules. Options, reading, the search and `check_map` all follow from it.

class _RuleList:
	# A map records a room's options in this order, and their guides run in it, on which some rely:
	# `total` and then `per_route` set the headroom that `per_route_in` reads, and `after` comes late, to
	# see what the others have lifted.
	static func list_room_options() -> Array:
		return [
			_RepeatOption.new(),
			_MaxStreakOption.new(),
			_MinGapOption.new(),
			_TotalOption.new(),
			_TotalInOption.new(),
			_PerRouteOption.new(),
			_MaxGapOption.new(),
			_PerFloorOption.new(),
			_PerRouteInOption.new(),
			_SomeRouteOption.new(),
			_NotAfterOption.new(),
			_AfterOption.new(),
			_VariantsOption.new(),
			_VariantGapOption.new(),
		]

	static func list_map_options() -> Array:
		return [
			_DistinctForksOption.new(),
			_DistinctBranchesOption.new(),
			_MaxCorridorOption.new(),
		]

	static func room_rule_entries() -> Array:
		var entries: Array = []
		for option: RefCounted in list_room_options():
			entries.append(option.entry())
		return entries

	static func map_rule_entries() -> Array:
		var entries: Array = []
		for option: RefCounted in list_map_options():
			entries.append(option.entry())
		return entries


# --- map/rooms/rules/pools ---
# `pools`: on some floors, only these rooms, at these odds. It takes the place of `weight`.

class _Pools:
	static var POOLS_OPTION: Dictionary = _Schema.optional(
		"pools",
		_Schema.dictionary_of(
			_Spans.span_key_form(),
			_Schema.dictionary_of(_Forms.room_name_form(), _Forms.weight_form())
		),
		"for a floor or a span such as 1..3, the only rooms that it holds, with their odds"
	)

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
			for name: String in _KeyOrder.sorted_names(entry.get("value")):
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


# --- map/options/table ---
# The options of a map. Those of a room rule are declared in the rule's own module.

const _MOST_WALKS: int = 256
const _USUAL_BRANCHING: float = 1.0


class _MapOptionsTable:
	# One room's options, in the order in which a map records them.
	static var ROOM_OPTIONS: Dictionary = _Schema.options_of(
		joined(
			[
				_RulesPlacement.WEIGHT_OPTION,
				_RulesPlacement.MIN_FLOOR_OPTION,
				_RulesPlacement.MAX_FLOOR_OPTION,
			],
			_RuleList.room_rule_entries(),
			[
				_Schema.optional(
					"data",
					_Schema.nullable(_Schema.own_data()),
					"the game's own, copied to each node of the room"
				),
				_Schema.optional("label", _Schema.text(), "what a drawing calls the room"),
				_Schema.optional("color", _Schema.text(), "the room's colour in a drawing"),
				_Schema.optional(
					"icon",
					_Schema.text(),
					"the name of a built-in icon, or a short text such as an emoji"
				),
			]
		)
	)

	# In the order in which a map records them. The defaults are those of the `standard` preset.
	static var MAP_OPTIONS: Dictionary = _Schema.options_of(
		joined(
			[
				_Schema.optional(
					"seed",
					_Seed.seed_schema(_MOST_SEED_LENGTH),
					"the same seed and options give the same level"
				),
				_Pin.PIN_ENTRY,
				_Schema.defaulted(
					"preset",
					_Schema.one_of(_Presets.PRESET_NAMES),
					"standard",
					"ready-made room rules"
				),
				_Schema.defaulted(
					"floors",
					_Forms.range_form(_Schema.limited(_Schema.whole(1.0, float(_MOST_FLOORS)))),
					_USUAL_FLOORS,
					"floors, not counting the boss"
				),
				_Schema.defaulted(
					"method",
					_Schema.one_of(["two-pass", "walk"]),
					"two-pass",
					"how the floors are linked"
				),
				_Schema.defaulted(
					"width",
					_Forms.range_form(_Forms.floor_width_form()),
					[4, 6],
					"two-pass: how many nodes a floor has"
				),
				_Schema.optional(
					"widths",
					_Schema.worded(
						_Schema.limited(
							_Schema.sized(_Schema.list_of(_Forms.floor_width_form()), 1.0, float(_MOST_FLOORS))
						),
						"a-width-a-floor"
					),
					"two-pass: the number of nodes on each floor"
				),
				_Schema.defaulted(
					"branching",
					_Schema.number_between(0.0, 4.0),
					_USUAL_BRANCHING,
					"two-pass: how tangled the map is, from 0 to 4"
				),
				_Schema.defaulted(
					"walks",
					_Schema.whole(1.0, float(_MOST_WALKS)),
					6,
					"walk: how many walks climb"
				),
				_Schema.defaulted("columns", _Forms.floor_width_form(), 7, "walk: the width of the grid"),
				_Schema.optional(
					"starts",
					_Forms.range_form(_Forms.floor_width_form()),
					"how many nodes floor 0 has"
				),
				_Schema.optional(
					"widthAt",
					_Schema.dictionary_of(_Spans.span_key_form(), _Forms.range_form(_Forms.floor_width_form())),
					"how many nodes these floors have; one of one node is linked to all of its neighbours"
				),
				_Schema.defaulted("boss", _Schema.flag(), true, "put a boss above the top floor"),
				_Schema.optional(
					"rooms",
					_Schema.dictionary_of(
						_Forms.room_name_form(),
						_Schema.nullable(_Schema.options_of(ROOM_OPTIONS["entries"]))
					),
					"the rooms by name; null removes one of the preset's"
				),
				_RulesPlacement.FIXED_OPTION,
			],
			_RuleList.map_rule_entries(),
			[_Pools.POOLS_OPTION, _LayoutOptions.LAYOUT_OPTION]
		)
	)

	static func joined(before: Array, rules: Array, after: Array) -> Array:
		var most: Array = before + rules
		return most + after


# --- map/options/merge-rooms ---
# Merges the option `rooms` into a preset's, and spells out its short forms.

class _MergeRooms:
	static var BOSS_OPTIONS: Array = ["variants", "data", "label", "color", "icon"]

	# One number for these is recorded as `[least, most]`.
	static var COUNT_OPTIONS: Array = ["total", "perRoute", "perFloor"]

	static func merge_rooms(preset: Dictionary, given: Variant) -> Variant:
		if given == null:
			return preset
		var preset_names: Array = _KeyOrder.sorted_names(preset)
		var names: Array = preset_names + _Prelude.names_of(given)
		_Prelude.sort_texts(names)
		var merged: Dictionary = {}
		var none: Dictionary = {}
		for name: String in names:
			var base: Variant = _Prelude.get_entry(preset, name)
			var own: Variant = _Prelude.get_entry(given, name)
			if not _Prelude.is_null(own):
				var room: Variant = _Scripts.of("map_more.gd")._MergeRooms_More.merge_room(name, _CoreOptions.given_or(base, none), _CoreOptions.given_or(own, none))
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


# --- map/options/read-rules ---
# Reads the rules of a map into a rulebook, in which the rooms are numbered for the algorithms.

class _ReadRules:
	static var ROOM_RULES: Array = _RuleList.room_rule_entries()

	static var MAP_RULES: Array = _RuleList.map_rule_entries()

	# @param overrides Where they state a rule of the whole map, they win over `options`.
	static func read_rule_set(options: _Options, overrides: _Options, preset: Dictionary, floors: int) -> Variant:
		var found: Array = [null]
		var found_2: Array = [null]
		var merged: Variant = _MergeRooms.merge_rooms(preset["rooms"], options.value("rooms"))
		if merged is _Refusal:
			return merged
		var names: Array = []
		for name: String in _KeyOrder.sorted_names(merged):
			if name != _BOSS:
				names.append(name)
		if names.size() == 0:
			return _CoreRefusal.invalid("no-rooms", {}, [["rooms"]])
		if names.size() > _MOST_ROOM_TYPES:
			return _CoreRefusal.too_large(
				"too-many-rooms",
				{"most": _MOST_ROOM_TYPES, "got": names.size()},
				[["rooms"]]
			)

		var book: _Rulebook = _Rulebook.new(floors, names, merged)
		var set_: _RuleSet = _RuleSet.new(book)
		set_.rules.append(_Placement.new())
		var refusal: _Refusal = found_2[0] if _Prelude.finds(
			found_2,
			found[0] if _Prelude.finds(found, _Pools.read_pools(book, options.value("pools"))) else _MergeFixed.merge_fixed(book, preset["fixed"], options.value("fixed"))
		) else read_map_rules(set_, options, overrides, preset)
		if refusal != null:
			return refusal
		var readers: Array = _RuleList.list_room_options()
		for index: int in range(names.size()):
			var room: Variant = read_room(set_, index, names[index], _Prelude.get_entry(merged, names[index]), readers)
			if room is _Refusal:
				return room
			book.rooms.append(room)
		if _Prelude.get_entry(merged, _BOSS) == null:
			return set_
		var boss: Variant = read_room(set_, _NO_ROOM, _BOSS, _Prelude.get_entry(merged, _BOSS), readers)
		if boss is _Refusal:
			return boss
		book.boss = boss
		return set_

	static func read_map_rules(set_: _RuleSet, options: _Options, overrides: _Options, preset: Dictionary) -> _Refusal:
		var readers: Array = _RuleList.list_map_options()
		for at: int in range(readers.size()):
			var name: String = MAP_RULES[at]["name"]
			var source: _Options = overrides if overrides.has(name) else options
			var value: Variant = source.value(name) if source.has(name) else _Prelude.get_entry(preset["mapRules"], name)
			if value == null or _Prelude.is_null(value) or typeof(value) == TYPE_BOOL and not value:
				continue
			var refusal: _Refusal = readers[at].read(set_, value)
			if refusal != null:
				return refusal
		return null

	static func read_room(set_: _RuleSet, index: int, name: String, stated: Variant, readers: Array) -> Variant:
		var room: _Room = _Room.new(
			index,
			name,
			_Options.new(_MapOptionsTable.ROOM_OPTIONS, stated),
			set_.book.floors
		)
		var min_floor: int = room.min_floor
		var max_floor: int = room.max_floor
		if min_floor > max_floor:
			var field: Array = room.field("minFloor")
			var fields: Array = [field, room.field("maxFloor")]
			return _CoreRefusal.invalid(
				"floors-reversed",
				{"field": field, "minFloor": min_floor, "maxFloor": max_floor},
				fields
			)
		var at: int = 0
		while at < readers.size():
			var value: Variant = _Prelude.field_of(stated, ROOM_RULES[at]["name"])
			var refusal: _Refusal = null if value == null else readers[at].read(set_, room, value)
			if refusal != null:
				return refusal
			at += 1
		if room.data.value != null or room.variants.size() > 0:
			set_.book.is_furnished = true
		return room


# --- map/options/read-shape ---
# Reads a map's shape, and refuses options that disagree or floors that cannot be linked.

class _ReadShape:
	static func read_map_shape(options: _Options, floors: int, starts: int) -> Variant:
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
		) else list_linkable(shape)
		if refusal != null:
			return refusal
		shape.count_slots()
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
		return _Scripts.of("map_more.gd")._ReadShape_More.refuse_crowded(shape, shape.width_of(0), ["starts"], "too-many-starts")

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
			var refusal: _Refusal = found[0] if _Prelude.finds(found, _Forms.refuse_disorder(value, field)) else _Scripts.of("map_more.gd")._ReadShape_More.refuse_crowded(shape, given, field, "floor-off-grid")
			if refusal != null:
				return refusal
			for floor_: int in range(span.least, span.most + 1):
				var width: _Bounds = _Scripts.of("map_more.gd")._ReadShape_More.within_grid(
					shape,
					given.and_(shape.width_of(floor_)) if shape.is_stated[floor_] else given
				)
				if width.least > width.most:
					return _Scripts.of("map_more.gd")._Rule_More.clash("two-widths", {"floor": floor_}, [field, shape.width_field(floor_)])
				shape.state(floor_, width)
		return null

	# Works out the shape's `linkable`, from the top down.
	static func list_linkable(shape: _MapShape) -> _Refusal:
		if shape.is_grid:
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
				return _Scripts.of("map_more.gd")._Rule_More.clash("unlinkable-floors", {"lower": floor_, "upper": floor_ + 1}, fields)
			linkable.append(widths)
			if shape.is_stated[floor_]:
				cause = floor_
		linkable.reverse()
		return null

	static func linkable_to(width: _Bounds) -> _Bounds:
		return _Bounds.new(width.least + 1 >> 1, 2 * width.most)


# --- map/options/plan ---

class _MapOptionsPlan:
	# Checks the form of the options alone.
	static func read_map_options(given: Variant) -> Variant:
		var found: Array = [null]
		var found_2: Array = [null]
		var found_3: Array = [null]
		var options: Variant = _CoreOptions.read_options(_MapOptionsTable.MAP_OPTIONS, given, "map-options")
		if options is _Refusal:
			return options
		var refusal: _Refusal = found_3[0] if _Prelude.finds(
			found_3,
			found_2[0] if _Prelude.finds(
				found_2,
				found[0] if _Prelude.finds(found, _Pin.refuse_retired_pin(options)) else _MergeFixed.refuse_fixed_keys(options.given("fixed"), [])
			) else _Forms.refuse_disorder(options.given("floors"), ["floors"])
		) else _Forms.refuse_disorder(options.given("starts"), ["starts"])
		if refusal != null:
			return refusal
		return options

	# @param starts 0 if the options leave it open.
	static func plan_exactly(options: _Options, floors: int, starts: int) -> Variant:
		var found: Array = [null]
		var shape: Variant = _ReadShape.read_map_shape(options, floors, starts)
		if shape is _Refusal:
			return shape
		var set_: Variant = _ReadRules.read_rule_set(options, options, _Presets.preset_rules(options, floors), floors)
		if set_ is _Refusal:
			return set_
		var refusal: _Refusal = found[0] if _Prelude.finds(found, refuse_data(shape, set_.book)) else _Contradictions.refuse_contradictions(shape, set_)
		if refusal != null:
			return refusal
		var layout: Variant = _LayoutLayout.read_layout(options, floors, shape.has_boss)
		if layout is _Refusal:
			return layout
		return _MapPlan.new(options, shape, set_, layout)

	static func refuse_data(shape: _MapShape, book: _Rulebook) -> _Refusal:
		if not book.is_furnished:
			return null
		for room: _Room in book.rooms:
			var refusal: _Refusal = room.refuse_data(shape.floors * shape.slots)
			if refusal != null:
				return refusal
		var boss: _Room = book.boss
		return null if boss == null else boss.refuse_data(1)


# Options that have passed every check, with their ranges drawn, in the form that the search works
# from. Nothing may change a plan, as later maps and other threads may share it.
class _MapPlan:
	var shape: _MapShape
	var set_: _RuleSet
	var layout: _MapLayout
	# One for each floor.
	var offers: Array
	var stencil: _Stencil

	func _init(options: _Options, p_shape: _MapShape, p_set: _RuleSet, p_layout: _MapLayout) -> void:
		offers = []
		var recorded: Dictionary = {}
		p_shape.record(recorded)
		p_set.book.record(recorded)
		if options.has("pools"):
			_Prelude.set_entry(recorded, "pools", _Scripts.of("map_more.gd")._KeyOrder_More.in_key_order(options.value("pools")))
		shape = p_shape
		set_ = p_set
		layout = p_layout
		for floor_: int in range(p_shape.floors):
			offers.append(_Offer.new(p_set.book, floor_))
		stencil = _Stencil.new("", recorded)

	# A map's own `options`: every default filled in, every range drawn, and no seed or preset.
	func record() -> Dictionary:
		var recorded: Dictionary = shape.record_method()
		stencil.copy_into(recorded)
		_Prelude.set_entry(recorded, "layout", layout.record())
		return recorded


# --- map/layout/scene ---

# What is to be drawn: a map's own nodes, which stand at 0, 0 until a layout places them.
class _Scene:
	var nodes: Array
	# The first node of each floor, and at the end the number of nodes.
	var floor_start: PackedInt32Array
	# How many nodes fit side by side.
	var slots: int
	# Whether a node stands in its column's slot. If not, each floor is spread evenly.
	var is_grid: bool
	var has_boss: bool

	func _init(p_slots: int, p_is_grid: bool) -> void:
		nodes = []
		floor_start = PackedInt32Array([0])
		has_boss = false
		slots = p_slots
		is_grid = p_is_grid

	# Nodes are added floor by floor, from left to right.
	func add(floor_: int, column: int, room: String, next: PackedInt32Array) -> void:
		nodes.append({
			"id": nodes.size(),
			"floor": floor_,
			"column": column,
			"room": room,
			"x": 0.0,
			"y": 0.0,
			"next": next,
		})

	func end_floor() -> void:
		floor_start.append(nodes.size())

	# Adds a floor with one node, which every node of the top floor leads to.
	func add_boss() -> void:
		var floors: int = floor_start.size() - 1
		var boss: int = nodes.size()
		for id: int in range(floor_start[floors - 1], boss):
			nodes[id]["next"] = PackedInt32Array([boss])
		add(floors, slots >> 1 if is_grid else 0, _BOSS, PackedInt32Array())
		end_floor()
		has_boss = true


# --- map/layout/clear-gap ---
# How far apart two floors must be for the links between them to be drawn clearly.

const _LARGE_UNIT: float = 65536.0


class _ClearGap:
	# How far a link that moves `slant` across must rise to be the tangent of a circle of radius
	# `clearance`, whose centre is `aside` across and `ahead` along from the link's end.
	static func clear_rise(slant: float, aside: float, ahead: float, clearance: float) -> float:
		var span: float = aside * aside - clearance * clearance
		return slant * (aside * ahead + clearance * sqrt(span + ahead * ahead)) / span

	# `Math.ceil` for a number of 0 or more that may not fit an `int`.
	static func whole_above(amount: float) -> float:
		var bulk: float = floori(amount / _LARGE_UNIT) * _LARGE_UNIT
		return bulk + ceili(amount - bulk)


# Each link must clear the nodes that it slants past, passing above those of its lower floor and
# below those of its upper one. Links then keep their order from end to end, so none cross.
class _FloorGaps:
	var nodes: Array
	var floor_start: PackedInt32Array
	var layout: _MapLayout

	# @param scene Each node's `x` is its place across, and its `y` how far it is off its floor.
	func _init(scene: _Scene, p_layout: _MapLayout) -> void:
		nodes = scene.nodes
		floor_start = scene.floor_start
		layout = p_layout

	# Each floor's distance from the picture's edge, with at least its spacing below it.
	#
	# @param spaces For each floor, no two of its nodes are nearer across than this.
	func levels(spaces: PackedInt32Array) -> PackedFloat64Array:
		var floor_spacings: PackedInt32Array = layout.floor_spacings
		var most_along: PackedInt32Array = layout.most_along
		var clearance: int = layout.clearance
		var levels_: PackedFloat64Array = PackedFloat64Array([float(floor_spacings[0])])
		var lower_room: float = float(spaces[0] - clearance)
		var floor_: int = 0
		while floor_ + 2 < floor_start.size():
			var upper_room: float = float(spaces[floor_ + 1] - clearance)
			var lower_reach: int = most_along[floor_] + clearance
			var upper_reach: int = most_along[floor_ + 1] + clearance
			var end: int = floor_start[floor_ + 1]
			var gap: float = float(floor_spacings[floor_ + 1])
			for id: int in range(floor_start[floor_], end):
				var from: Dictionary = nodes[id]
				var x: float = from["x"]
				var y: float = from["y"]
				for next: int in from["next"]:
					var to: Dictionary = nodes[next]
					var slant: float = absf(to["x"] - x)
					var lift: float = to["y"] - y
					# Most links would clear even a square drawn round the worst-placed neighbour of each end.
					var is_clear: bool = (gap + lift) * lower_room >= slant * (lower_reach - y) and (gap + lift) * upper_room >= slant * (upper_reach + y + lift)
					if is_clear:
						continue
					var rise: float = rise_of(from, to)
					if rise > gap + lift:
						gap = _ClearGap.whole_above(rise) - lift
			levels_.append(levels_[floor_] + gap)
			lower_room = upper_room
			floor_ += 1
		return levels_

	# How far a link must rise.
	func rise_of(from: Dictionary, to: Dictionary) -> float:
		var clearance: int = layout.clearance
		var first_lower: int = floor_start[from["floor"]]
		var first_upper: int = floor_start[to["floor"]]
		var end: int = floor_start[to["floor"] + 1]
		var side: int = -1 if to["x"] < from["x"] else 1
		var slant: float = absf(to["x"] - from["x"])
		var rise: float = 0.0
		var id: int = from["id"] + side
		while id >= first_lower and id < first_upper:
			var aside: float = absf(nodes[id]["x"] - from["x"])
			if aside >= slant + clearance:
				break
			rise = maxf(
				rise,
				_ClearGap.clear_rise(slant, aside, nodes[id]["y"] - from["y"], float(clearance))
			)
			id += side
		var id_2: int = to["id"] - side
		while id_2 >= first_upper and id_2 < end:
			var aside: float = absf(to["x"] - nodes[id_2]["x"])
			if aside >= slant + clearance:
				break
			rise = maxf(
				rise,
				_ClearGap.clear_rise(slant, aside, to["y"] - nodes[id_2]["y"], float(clearance))
			)
			id_2 -= side
		return rise


# --- map/layout/rows ---
# Floors as rows. Until the last step, a node's `x` is its place *across* its floor, and its `y` is
# how far it is nudged *along* the run.

# What a floor of one node is taken to have beside it.
const _SPACE_ENOUGH: int = 100000


class _LayoutRows:
	static func lay_out_rows(scene: _Scene, layout: _MapLayout, random: _Random) -> Dictionary:
		var spaces: PackedInt32Array = place_across(scene, layout, random)
		var nodes: Array = scene.nodes
		var most_along: PackedInt32Array = layout.most_along
		var source: _Xoshiro = random.source
		for id: int in range(nodes.size()):
			var node: Dictionary = nodes[id]
			var most: int = most_along[node["floor"]]
			var least: int = 0 - most
			node["y"] = float(least + int(source.next() * (most - least + 1)))

		var gaps: _FloorGaps = _FloorGaps.new(scene, layout)
		var levels: PackedFloat64Array = gaps.levels(spaces)
		var length: float = levels[levels.size() - 1] + float(layout.floor_spacings[levels.size()])
		var breadth: float = float((scene.slots + 1) * layout.widest_spacing)
		var orientation: String = layout.orientation
		var is_upright: bool = orientation == "up" or orientation == "down"
		var is_reversed: bool = orientation == "up" or orientation == "left"
		for id: int in range(nodes.size()):
			var node: Dictionary = nodes[id]
			var travelled: float = levels[node["floor"]] + node["y"]
			node["y"] = length - travelled if is_reversed else travelled
			if is_upright:
				continue
			var aside: float = node["x"]
			node["x"] = node["y"]
			node["y"] = aside
		return {
			"width": breadth if is_upright else length,
			"height": length if is_upright else breadth,
			"nodeRadius": float(layout.node_radius),
		}

	# Puts each node its floor's spacing or more from the next, and then nudges it. Returns for each
	# floor the least distance between two of its nodes.
	static func place_across(scene: _Scene, layout: _MapLayout, random: _Random) -> PackedInt32Array:
		var slots: int = scene.slots
		var breadth: int = (slots + 1) * layout.widest_spacing
		var floor_start: PackedInt32Array = scene.floor_start
		var has_boss: bool = scene.has_boss
		var floors: int = floor_start.size() - (2 if has_boss else 1)
		var spaces: PackedInt32Array = _Prelude.ints(floor_start.size() - 1, _SPACE_ENOUGH)
		var is_grid: bool = scene.is_grid
		var node_spacings: PackedInt32Array = layout.node_spacings
		var most_across: PackedInt32Array = layout.most_across
		var nodes: Array = scene.nodes
		var source: _Xoshiro = random.source
		for floor_: int in range(floors):
			var first: int = floor_start[floor_]
			var end: int = floor_start[floor_ + 1]
			var places: int = slots if is_grid else end - first
			var span: int = slots * node_spacings[floor_]
			var most: int = most_across[floor_]
			var previous: int = 0 - _SPACE_ENOUGH
			var least: int = _SPACE_ENOUGH
			for id: int in range(first, end):
				var node: Dictionary = nodes[id]
				var even: int = (2 * node["column"] + 1) * span / places + breadth - span >> 1
				var least2: int = 0 - most
				var x: int = even + (least2 + int(source.next() * (most - least2 + 1)))
				node["x"] = float(x)
				# The lesser of the two, without a branch that the processor could not guess.
				least += (x - previous - least) * int(x - previous < least)
				previous = x
			spaces[floor_] = least
		if not has_boss:
			return spaces
		var sway: int = most_across[floors]
		var chosen: int = 0
		if sway == 0:
			chosen = 0
		else:
			var least: int = -sway
			chosen = least + int(source.next() * (sway - least + 1))
		nodes[nodes.size() - 1]["x"] = float((breadth >> 1) + chosen)
		return spaces


# --- map/layout/lay-out ---

class _LayOut:
	# Places the nodes so that no links cross, no discs overlap, no link runs through another node's
	# disc, and every disc is inside the picture.
	static func lay_out(scene: _Scene, layout: _MapLayout, random: _Random) -> Variant:
		return (_Scripts.of("map_more.gd")._LayoutRings_More.lay_out_rings(scene, layout, random) as Variant) if _LayoutLayout.is_ringed(layout.orientation) else _LayoutRows.lay_out_rows(scene, layout, random)

	# The `version` of a map so laid out. A reader of version 1 knows no rings.
	static func version_for(layout: _MapLayout) -> int:
		return 2 if _LayoutLayout.is_ringed(layout.orientation) else 1


# --- map/options/planner ---

const _MOST_PLANS_KEPT: int = 32


class _OptionsPlanner:
	static var ONLY_SIZE: PackedInt32Array = PackedInt32Array([0])


# Plans maps of the same options for any seed. A size is a height with a number of starts.
class _Planner:
	var options: _Options
	var heights: _Bounds
	# Only 0, if the options leave it open.
	var starts: _Bounds
	# Those made so far. The list is replaced and never changed, so threads may share it.
	var plans: Array

	func _init(p_options: _Options) -> void:
		var found: Array = [null]
		plans = []
		options = p_options
		heights = found[0] if _Prelude.finds(found, _Shape.stated_floors(p_options)) else _Forms.bounds_of(_Presets.preset_floors(p_options))
		starts = _Forms.bounds_of(_CoreOptions.given_or(p_options.value("starts"), 0))

	# A size that the rules cannot have gives way to another, so the rest are equally likely, and
	# whether there is a plan does not depend on the seed.
	func plan_for(seed_: String) -> Variant:
		var sizes: PackedInt32Array = list_sizes(seed_)
		var plan: Variant = plan_of_size(sizes[0])
		var at: int = 1
		while at < sizes.size() and plan is _Refusal:
			plan = plan_of_size(sizes[at])
			at += 1
		return plan

	# Up to `most` plans that the seed would have next, after that of `plan_for`.
	func list_other_plans(seed_: String, most: int) -> Array:
		var plans_: Array = []
		for size: int in list_sizes(seed_):
			if plans_.size() > most:
				break
			var plan: Variant = plan_of_size(size)
			if not (plan is _Refusal):
				plans_.append(plan)
		return plans_.slice(1)

	# Every size that the options allow, by its number, in the order of a seed.
	func list_sizes(seed_: String) -> PackedInt32Array:
		var count: int = heights.count() * starts.count()
		if count == 1:
			return _OptionsPlanner.ONLY_SIZE
		var sizes: PackedInt32Array = _Order.indexes(count)
		var random: _Random = _Random.new(seed_, "ranges")
		random.shuffle(sizes)
		return sizes

	func plan_of_size(size: int) -> Variant:
		var plans_: Array = plans
		var floors: int = heights.least + size / starts.count()
		var starts_: int = starts.least + size % starts.count()
		for known: _MapPlan in plans_:
			if known.shape.floors == floors and (known.shape.starts if known.shape.starts != null else 0) == starts_:
				return known
		var plan: Variant = _MapOptionsPlan.plan_exactly(options, floors, starts_)
		if plan is _Refusal:
			return plan
		if plans_.size() < _MOST_PLANS_KEPT:
			plans = plans_ + [plan]
		return plan


# --- map/search/linker ---
# The search draws one floor's nodes and links at a time, so that it can draw them again.

class _Linker:
	# Links every node of `floor` to every node below it, as is done where either has only one.
	static func link_all(ascent: _Ascent, floor_: int) -> void:
		var stride: int = ascent.stride
		var first: int = 0 if floor_ == 0 else (floor_ - 1) * stride
		var last: int = -1 if floor_ == 0 else first + ascent.widths[floor_ - 1] - 1
		var rank: int = 0
		while rank < ascent.widths[floor_]:
			ascent.first_parents[floor_ * stride + rank] = first
			ascent.last_parents[floor_ * stride + rank] = last
			rank += 1

	# Draws the nodes of a two-pass floor. Returns whether its links are still to be chosen.
	static func draw_floor(ascent: _Ascent, floor_: int, random: _Random) -> bool:
		var lower: int = 0 if floor_ == 0 else ascent.widths[floor_ - 1]
		var upper: int = ascent.shape.draw_width(floor_, lower, random)
		ascent.widths[floor_] = upper
		if lower > 1 and upper > 1:
			return true
		link_all(ascent, floor_)
		return false


# --- map/search/two-pass ---
# Two-pass linking. Between two floors the leftmost nodes are linked and so are the rightmost, every
# node has one or two links, and no links cross. That can be done exactly when neither floor is
# more than twice as wide as the other.

const _RIGHT_CHANCE: float = 0.25
const _LEFT_CHANCE: float = 6004799503160661 * 1.0 / (1 << 54)


# Links one pair of floors at a time. Within it, a node is its rank from the left.
class _TwoPassLinker:
	var ascent: _Ascent
	var random: _Random
	var right_chance: float
	var left_chance: float
	# For each lower node, the upper node that the first pass leads it to.
	var targets: PackedInt32Array
	# For each upper node, how many links reach it.
	var arrivals: PackedInt32Array

	func _init(p_ascent: _Ascent, branching: float, p_random: _Random) -> void:
		ascent = p_ascent
		random = p_random
		right_chance = _RIGHT_CHANCE * branching
		left_chance = _LEFT_CHANCE * branching
		targets = _Prelude.ints(p_ascent.stride, 0)
		arrivals = _Prelude.ints(p_ascent.stride, 0)

	func link(floor_: int) -> bool:
		if not _Linker.draw_floor(ascent, floor_, random):
			return true
		var lower: int = ascent.widths[floor_ - 1]
		var upper: int = ascent.widths[floor_]
		var first: int = floor_ * ascent.stride
		first_pass(lower, upper)
		second_pass(lower, upper, first)
		# The passes favour one side, so a coin decides which side that is.
		if random.heads():
			mirror(lower, upper, first)
		return true

	# Gives every lower node one link.
	#
	# An inner node passes over at most one upper node, which the lower node before it takes in the
	# second pass. A choice is offered only if the nodes that remain can still serve each other.
	func first_pass(lower: int, upper: int) -> void:
		for node: int in range(upper):
			arrivals[node] = 0
		targets[0] = 0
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
			var holds: bool = upper_left < 0 or upper_left > 2 * lower_left + 1 or lower_left > 2 * upper_left + 1 - held
			if not holds:
				var upper_left2: int = upper_left - 1
				holds = upper_left2 >= 0 and upper_left2 <= 2 * lower_left + 1 and lower_left <= 2 * upper_left2 + 1 - 0 and random.source.next() >= 0.5
			pointer += int(holds)
			held = 1 if holds else held + 1
			targets[node] = pointer
			arrivals[pointer] = held
			if held == 2:
				pointer += 1
				held = 0
		targets[lower - 1] = upper - 1
		arrivals[upper - 1] += 1

	# Gives each lower node at most one more link, to a neighbour of its first target, and notes the
	# parents of the upper nodes, which begin at place `first` of the ascent.
	func second_pass(lower: int, upper: int, first: int) -> void:
		# The rightmost target of the node before. The first node cannot go left.
		var reached: int = 0
		var target: int = 0
		var first_parents: PackedInt32Array = ascent.first_parents
		var stride: int = ascent.stride
		first_parents[first] = first - stride
		var last_parents: PackedInt32Array = ascent.last_parents
		for node: int in range(lower):
			var parent: int = first - stride + node
			var place: int = first + target
			var following: int = targets[node + 1] if node + 1 < lower else upper - 1
			var ahead: int = target - reached
			if ahead > 0:
				first_parents[place] = parent
			last_parents[place] = parent
			reached = target
			var holds: bool = target < following
			if holds:
				# `takes`, written out.
				var target2: int = target + 1
				var links: int = arrivals[target2]
				holds = links == 0 or links == 1 and random.source.next() < right_chance
			if holds:
				reached += 1
				arrivals[reached] += 1
				first_parents[place + 1] = parent
				last_parents[place + 1] = parent
			elif ahead > 0:
				# `takes`, written out.
				var target2: int = target - 1
				var links: int = arrivals[target2]
				if links == 0 or links == 1 and random.source.next() < left_chance:
					if ahead > 1:
						first_parents[place - 1] = parent
					last_parents[place - 1] = parent
			target = following

	func mirror(lower: int, upper: int, first: int) -> void:
		var first_parents: PackedInt32Array = ascent.first_parents
		var last_parents: PackedInt32Array = ascent.last_parents
		var stride: int = ascent.stride
		# The places of a lower node and of its mirror image add up to this.
		var sum: int = 2 * (first - stride) + lower - 1
		for node: int in range(upper):
			var image: int = first + upper - 1 - node
			var first_parent: int = first_parents[first + node]
			first_parents[first + node] = sum - last_parents[image]
			last_parents[image] = sum - first_parent

	# An upper node with no link is always taken, and one with a single link by chance.
	func takes(target: int, chance: float) -> bool:
		var links: int = arrivals[target]
		return links == 0 or links == 1 and random.chance(chance)


# --- map/search/climb ---
# The climb builds a map floor by floor, links and rooms together.
#
# A try at a floor draws its links by the map's method and its rooms by their odds, as the rules'
# guides have moved them. The first try is kept if no rule is under strain, so rules that do not
# bind leave the method and the weights alone. Otherwise the best of a few is kept, and the more
# strain there is, the more are tried. Where no try keeps the rules, the climb goes back some floors.

# The tries at a floor before the climb goes back, and the strain that each makes bearable.
const _TRIES: int = 16
const _STRAIN_PER_TRY: int = 6
# A brisk climb goes back sooner, and takes the best of fewer still if any is legal.
const _BRISK_TRIES: int = 8
const _BRISK_CHOICE: int = 4
# Setbacks multiply the tries, and divide the strain that is borne, by 1 up to this in turn: dense
# links need care, and scarce rooms many quick climbs. It is odd, so each retreat meets each care.
const _MOST_CARE: int = 7
# Strain can mislead, so at the most care, one floor in so many takes any try that is legal.
const _FLOORS_PER_WHIM: int = 8
const _SHORTEST_RETREAT: int = 2
# One room throughout a floor is the cheapest way to put it on every route, and a dull one.
const _NARROWEST_DULL_FLOOR: int = 3
const _DULL_STRAIN: int = 100


class _SearchClimb:
	static func linker_for(ascent: _Ascent, branching: float, random: _Random) -> RefCounted:
		var shape: _MapShape = ascent.shape
		var wishes: RefCounted = ascent.wishes
		if shape.is_grid:
			return _Scripts.of("map_more.gd")._WalkLinker.new(ascent, random)
		if wishes != null:
			return _Scripts.of("map_more.gd")._SteeredLinker.new(ascent, wishes, branching, random)
		return _TwoPassLinker.new(ascent, branching, random)


class _Climb:
	# The rules that have guides, and so need their exact check. No climb can break the others.
	var guided: Array
	var ascent: _Ascent
	var linker: RefCounted
	var guides: Array
	var random: _Random
	var offers: Array

	func _init(plan: _MapPlan, rules: Array, branching: float, p_random: _Random) -> void:
		guided = []
		guides = []
		var shape: _MapShape = plan.shape
		var book: _Rulebook = plan.set_.book
		var ascent_: _Ascent = _Ascent.new(shape, book)
		ascent = ascent_
		random = p_random
		for rule: RefCounted in rules:
			var guide: Variant = rule.guide(ascent_)
			if guide == null:
				continue
			guides.append(guide)
			guided.append(rule)
		if guides.size() > 0:
			ascent_.advice.prepare(book.rooms.size())
		# Steered links cost more to draw.
		ascent_.is_brisk = ascent_.wishes != null
		linker = _SearchClimb.linker_for(ascent_, branching, p_random)
		offers = plan.offers

	func be_brisk() -> void:
		ascent.is_brisk = true

	# Whether the top was reached within the budget.
	func reach_top(budget: int) -> bool:
		var floors: int = ascent.book.floors
		var floor_: int = 0
		var highest: int = 0
		# Those since the climb last got higher than ever.
		var setbacks: int = 0
		while floor_ < floors:
			if ascent.work > budget:
				return false
			if build_floor(floor_, 1 + setbacks % _MOST_CARE):
				floor_ += 1
				if floor_ > highest:
					setbacks = 0
				highest = maxi(highest, floor_)
			else:
				setbacks += 1
				# Nothing tells how far down the fault lies.
				floor_ = maxi(0, floor_ - _SHORTEST_RETREAT * _Restarts.scale_of_attempt(setbacks))
		return true

	# @param care How much harder than at first to try for a floor with little strain.
	func build_floor(floor_: int, care: int) -> bool:
		var shelf: int = ascent.book.floors
		var is_whim: bool = care == _MOST_CARE and random.below(_FLOORS_PER_WHIM) == 0
		var least_strain: int = _DEAD_END
		var most_tries: int = (_BRISK_TRIES if ascent.is_brisk else _TRIES) * care
		for tries: int in range(1, most_tries + 1):
			ascent.work += ascent.stride
			if not linker.link(floor_):
				continue
			ascent.lots[floor_] = random.below(_MOST_INT)
			if fill_foregone(floor_):
				return true
			var strain: int = fill_floor(floor_, least_strain, false)
			var bearable: int = tries * _STRAIN_PER_TRY / care
			if strain < least_strain and (is_whim or strain <= bearable):
				return true
			if strain < least_strain:
				least_strain = strain
				ascent.copy_floor(floor_, shelf)
			if least_strain <= bearable:
				break
			if ascent.is_brisk and least_strain < _DEAD_END and tries >= _BRISK_CHOICE * care:
				break
		if least_strain == _DEAD_END:
			return false
		ascent.copy_floor(shelf, floor_)
		fill_floor(floor_, _DEAD_END, true)
		return true

	# Fills a floor that offers one room, if no rule can have a say. Returns whether it did.
	func fill_foregone(floor_: int) -> bool:
		var only: int = offers[floor_].only
		if only == _NO_ROOM or guides.size() > 0 or ascent.keeps_forks_distinct(floor_):
			return false
		if floor_ > 0 and ascent.may_bar(offers[floor_ - 1], only):
			return false
		var first: int = floor_ * ascent.stride
		var width: int = ascent.widths[floor_]
		for node: int in range(first, first + width):
			ascent.rooms[node] = only
		ascent.work += width
		return true

	# Gives a floor's nodes their rooms, and returns its strain. It stops once that reaches `limit`.
	#
	# @param is_kept Whether the floor has its rooms, and only the guides need to go over it again.
	func fill_floor(floor_: int, limit: int, is_kept: bool) -> int:
		var offer: _Offer = offers[floor_]
		var width: int = ascent.widths[floor_]
		var stride: int = ascent.stride
		var first: int = floor_ * stride
		var first_twin: int = first if ascent.keeps_forks_distinct(floor_) else first + width
		var is_guided: bool = guides.size() > 0
		# Strain is reckoned by the node, or narrow floors would always win.
		var bound: int = limit * width if is_guided and limit < _DEAD_END / width else _DEAD_END
		var strain: int = 0
		var is_dull: bool = width >= _NARROWEST_DULL_FLOOR
		var odds: _Odds = ascent.odds
		var barred_at: PackedInt32Array = odds.barred_at
		var is_fork_shy: Array = ascent.book.is_fork_shy
		var advice: _RoomAdvice = ascent.advice
		var lifts: PackedInt32Array = advice.lifts
		var first_parents: PackedInt32Array = ascent.first_parents
		var last_parents: PackedInt32Array = ascent.last_parents
		var rooms: PackedInt32Array = ascent.rooms
		var is_unrepeated: Array = ascent.is_unrepeated
		var barred_after: Array = ascent.barred_after
		var shares: PackedInt32Array = offer.shares
		var total: int = offer.total
		for node: int in range(first, first + width):
			ascent.work += 1
			# `begin`, written out.
			odds.shares = shares
			odds.total = total
			odds.turn += 1
			# `bar_by_links`, written out.
			var first_parent: int = first_parents[node]
			var last_parent: int = last_parents[node]
			var turn: int = odds.turn
			var shares2: PackedInt32Array = odds.shares
			for parent: int in range(first_parent, last_parent + 1):
				var earlier: int = rooms[parent]
				if is_unrepeated[earlier]:
					# `bar`, written out.
					if barred_at[earlier] != turn:
						barred_at[earlier] = turn
						odds.total -= shares2[earlier]
				if barred_after.size() == 0:
					continue
				for room: int in barred_after[earlier]:
					# `bar`, written out.
					if barred_at[room] != turn:
						barred_at[room] = turn
						odds.total -= shares2[room]
			var twin: int = node - 1
			while twin >= first_twin and last_parents[twin] >= first_parent:
				if is_fork_shy[rooms[twin]]:
					# `bar`, written out.
					var room: int = rooms[twin]
					if barred_at[room] != turn:
						barred_at[room] = turn
						odds.total -= shares2[room]
				twin -= 1
			if is_guided:
				# `take_advice`, written out.
				var rank: int = node - first
				# `take_in_hand`, written out.
				var node2: int = floor_ * stride + rank
				ascent.floor_ = floor_
				ascent.rank = rank
				ascent.node = node2
				ascent.first_parent = first_parents[node2]
				ascent.last_parent = last_parents[node2]
				# `forget`, written out.
				var caps: PackedInt32Array = advice.caps
				var headroom: PackedInt32Array = advice.headroom
				for room: int in range(caps.size()):
					lifts[room] = 0
					caps[room] = _ALL_ODDS
					headroom[room] = _MOST_INT
				for guide: RefCounted in guides:
					guide.advise(ascent)
				advice.apply_to(odds, offers[floor_])
			var chosen: int = 0
			if is_kept:
				chosen = rooms[node]
			else:
				# `draw`, written out.
				var draw: int = 0
				if odds.total == 0:
					draw = _NO_ROOM
				elif offer.only != _NO_ROOM:
					draw = offer.only
				else:
					var lot: int = int(random.source.next() * odds.total)
					var passed: int = 0
					var shares3: PackedInt32Array = odds.shares
					for room: int in range(offer.last):
						lot -= shares3[room] * int(barred_at[room] != turn)
						passed += int(lot >= 0)
					draw = passed
				chosen = draw
			if chosen == _NO_ROOM:
				return _DEAD_END
			rooms[node] = chosen
			if not is_guided:
				continue
			for guide: RefCounted in guides:
				strain += guide.settle(ascent, chosen)
				if strain >= bound:
					return _DEAD_END
			if chosen != rooms[first] or lifts[chosen] <= 0:
				is_dull = false
		return strain / width + (_DULL_STRAIN if is_dull else 0) if is_guided else 0

	func take_advice(floor_: int, rank: int) -> void:
		ascent.take_in_hand(floor_, rank)
		ascent.advice.forget()
		for guide: RefCounted in guides:
			guide.advise(ascent)
		ascent.advice.apply_to(ascent.odds, offers[floor_])


# --- map/search/summit ---
# Turns an ascent that has reached the top into the nodes of a map.

class _Summit:
	static func to_scene(ascent: _Ascent) -> _Scene:
		var shape: _MapShape = ascent.shape
		var is_grid: bool = shape.is_grid
		var stride: int = ascent.stride
		var scene: _Scene = _Scene.new(stride, is_grid)
		var names: Array = ascent.book.names
		var floors: int = shape.floors
		var widths: PackedInt32Array = ascent.widths
		var nodes: Array = scene.nodes
		var columns: PackedInt32Array = ascent.columns
		var rooms: PackedInt32Array = ascent.rooms
		var last_parents: PackedInt32Array = ascent.last_parents
		var first_parents: PackedInt32Array = ascent.first_parents
		var floor_start: PackedInt32Array = scene.floor_start
		for floor_: int in range(floors):
			var first: int = floor_ * stride
			var width: int = widths[floor_]
			var above: int = first + stride
			var end: int = above + widths[floor_ + 1] if floor_ + 1 < floors else above
			# What turns a place on the floor above into an id.
			var shift: int = nodes.size() + width - above
			# Links never cross, so a node leads to a run, which begins where the last ended or just after.
			var child: int = above
			for node: int in range(first, first + width):
				var column: int = columns[node] if is_grid else node - first
				if end == above:
					# `add`, written out.
					var room: String = names[rooms[node]]
					var next: PackedInt32Array = PackedInt32Array()
					nodes.append({
						"id": nodes.size(),
						"floor": floor_,
						"column": column,
						"room": room,
						"x": 0.0,
						"y": 0.0,
						"next": next,
					})
					continue
				child += int(last_parents[child] < node)
				var first_child: int = child
				while child + 1 < end and first_parents[child + 1] == node:
					child += 1
				var held: String = names[rooms[node]]
				# `run_of`, written out.
				var first2: int = first_child + shift
				var last: int = child + shift
				var run_of_: PackedInt32Array = []
				if last == first2:
					run_of_ = PackedInt32Array([first2])
				elif last == first2 + 1:
					run_of_ = PackedInt32Array([first2, last])
				else:
					var run: PackedInt32Array = PackedInt32Array()
					for id: int in range(first2, last + 1):
						run.append(id)
					run_of_ = run
				nodes.append({
					"id": nodes.size(),
					"floor": floor_,
					"column": column,
					"room": held,
					"x": 0.0,
					"y": 0.0,
					"next": run_of_,
				})
			floor_start.append(nodes.size())
		if shape.has_boss:
			scene.add_boss()
		return scene


# --- map/search/search ---
# The search for a map: a climb, and then variants for the rooms that it found.
#
# Nearly every request ends there. But rules that most seeds meet must not fail for a few, so where
# that fails, the search goes on in rounds: with fresh streams, with the rules that follow from those
# stated, with fewer links, and with the other heights and starts that the options allow.

# The work allowed to a climb for each of a map's first floors, and the more for each place in it.
const _WORK_PER_FLOOR: int = 150000
const _FIRST_FLOORS: int = 10
const _SEARCH_WORK_PER_PLACE: int = 1000
# The work after which no further round begins, for so many rules and rooms; for more, less.
const _FURTHER_WORK: int = 20000000
const _USUAL_LOAD: int = 24
const _SEARCH_MOST_TURNS: int = 14
const _FEWEST_ROUNDS: int = 4
const _MOST_OTHER_PLANS: int = 7


class _MapSearchSearch:
	# What each round in turn keeps of `branching`. Every link ties two rooms together.
	static var BRANCHING_SHARES: PackedFloat64Array = PackedFloat64Array([1.0, 0.75, 0.5, 0.25, 0.0])

	static func find_map(planner: _Planner, seed_: String) -> Variant:
		var plan: Variant = planner.plan_for(seed_)
		if plan is _Refusal:
			return plan
		var first: _SearchSearch = _SearchSearch.new(plan, seed_)
		var quick: _Find = first.try_round()
		if quick != null:
			return quick
		var searches: Array = [first]
		for other: _MapPlan in planner.list_other_plans(seed_, _MOST_OTHER_PLANS):
			searches.append(_SearchSearch.new(other, seed_))
		var work: int = 0
		var turn: int = 0
		while turn < _SEARCH_MOST_TURNS and work < first.allowance:
			var search: _SearchSearch = searches[turn % searches.size()]
			var found: _Find = search.try_round()
			if found != null:
				return found
			work += search.spent
			turn += 1
		return first.explain()


# A map that keeps every rule, with its boss.
class _Find:
	var plan: _MapPlan
	var scene: _Scene
	# Each node's variant or ""; or no list, if no room has variants.
	var variants: Array

	func _init(p_plan: _MapPlan, p_scene: _Scene, p_variants: Array) -> void:
		plan = p_plan
		scene = p_scene
		variants = p_variants


# The rounds for one plan. They depend on it and the seed alone, so the options that a map records, in which
# every range is drawn, lead to the same map.
class _SearchSearch:
	# The work allowed to all further rounds, and that which the last round took.
	var allowance: int
	var spent: int
	var budget: int
	var plan: _MapPlan
	var seed_: String
	var round_: int
	# Why the first round's rooms had no variants, if it came so far.
	var refusal: _Refusal

	func _init(p_plan: _MapPlan, p_seed: String) -> void:
		spent = 0
		round_ = 0
		refusal = null
		var shape: _MapShape = p_plan.shape
		var set_: _RuleSet = p_plan.set_
		var load_: int = maxi(_USUAL_LOAD, set_.rules.size() + set_.book.rooms.size())
		plan = p_plan
		seed_ = p_seed
		allowance = _FURTHER_WORK * _USUAL_LOAD / load_
		budget = _WORK_PER_FLOOR * mini(shape.floors, _FIRST_FLOORS) + _SEARCH_WORK_PER_PLACE * shape.floors * shape.slots

	func try_round() -> _Find:
		var round_2: int = round_
		var book: _Rulebook = plan.set_.book
		round_ += 1
		var climb: _Climb = climb_for(round_2)
		spent = budget if round_2 == 0 else mini(budget, allowance / _FEWEST_ROUNDS)
		if not climb.reach_top(spent):
			return null
		var scene: _Scene = _Summit.to_scene(climb.ascent)
		if climb.guided.size() == 0 and not book.is_furnished:
			return _Find.new(plan, scene, [])
		var filling: RefCounted = _Scripts.of("map_more.gd")._Filling.new(book, scene.nodes)
		if not _Scripts.of("map_more.gd")._MapSearchSearch_More.keeps_rules(climb.guided, filling):
			return null
		var variants: Variant = _Scripts.of("map_more.gd")._SearchColouring_More.choose_variants(filling, seed_)
		if not (variants is _Refusal):
			return _Find.new(plan, scene, variants)
		if round_2 == 0:
			refusal = variants
		return null

	func explain() -> _Refusal:
		var refusal_: _Refusal = refusal
		if refusal_ != null:
			return refusal_
		var trials: RefCounted = _Scripts.of("map_more.gd")._Trials.new(plan, seed_, budget)
		var fields: Array = trials.find_binding()
		return _CoreRefusal.gave_up("no-map-found", {"fields": fields}, fields)

	# No one manner suits all rules, so the rounds take turns with them.
	func climb_for(p_round: int) -> _Climb:
		var shape: _MapShape = plan.shape
		var set_: _RuleSet = plan.set_
		if p_round == 0:
			return _Climb.new(plan, set_.rules, shape.branching, _Random.new(seed_, "climb"))
		var rules: Array = set_.rules + _Scripts.of("map_more.gd")._Implied_More.list_implied_rules(set_.book)
		var branching: float = shape.branching * _MapSearchSearch.BRANCHING_SHARES[p_round % _MapSearchSearch.BRANCHING_SHARES.size()]
		var climb: _Climb = _Climb.new(plan, rules, branching, _Random.new(seed_, "climb/%d" % [p_round]))
		if p_round % 2 == 0:
			climb.be_brisk()
		return climb


# --- map/generate ---

class _MapGenerate:
	# Makes a map in which no links cross, every node lies on a route, and every hard rule holds.
	static func generate_map(options: Variant) -> Variant:
		return _MapMaker.new().generate(options)

	static func draw_map(found: _Find, seed_: String) -> Variant:
		var plan: _MapPlan = found.plan
		var scene: _Scene = found.scene
		var shape: _MapShape = plan.shape
		var layout: _MapLayout = plan.layout
		var picture: Variant = _LayOut.lay_out(scene, layout, _Random.new(seed_, "layout"))
		if picture is _Refusal:
			return picture
		if plan.set_.book.is_furnished:
			_Scripts.of("map_more.gd")._MapGenerate_More.furnish(found)
		return {
			"format": "pathloom-map",
			"version": _LayOut.version_for(layout),
			"generator": "map/%d" % [_GENERATOR],
			"seed": seed_,
			"floors": shape.floors,
			"picture": picture,
			"nodes": scene.nodes,
			"options": plan.record(),
		}


# Makes map after map. A game often changes only the seed, and planning is then done once.
class _MapMaker:
	# That of the last options. It is replaced when they change, so threads may share the maker.
	var planner: _Planner

	func _init() -> void:
		planner = null

	func generate(given: Variant) -> Variant:
		var options: Variant = _MapOptionsPlan.read_map_options(given)
		if options is _Refusal:
			return options
		var seed_: String = _Seed.resolve_seed(options.value("seed"))
		var found: Variant = _MapSearchSearch.find_map(planner_for(options), seed_)
		if found is _Refusal:
			return found
		return _MapGenerate.draw_map(found, seed_)

	func planner_for(options: _Options) -> _Planner:
		var last: _Planner = planner
		if last != null and options.is_same_as(last.options):
			return last
		var planner_: _Planner = _Planner.new(options)
		planner = planner_
		return planner_
