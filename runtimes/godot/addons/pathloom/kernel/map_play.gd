# Generated from Pathloom's src/kernel by `npm run runtimes`: do not edit. MIT licence.
@tool
@warning_ignore_start("integer_division", "return_value_discarded")
@warning_ignore_start("unsafe_call_argument", "unsafe_method_access", "unsafe_property_access")

const _BOSS: String = preload("map.gd")._BOSS
const _Bounds = preload("map.gd")._Bounds
const _Check = preload("core.gd")._Check
const _CoreOptions = preload("core.gd")._CoreOptions
const _CoreRefusal = preload("core.gd")._CoreRefusal
const _Data = preload("core.gd")._Data
const _Forms = preload("map.gd")._Forms
const _Glimpse = preload("core.gd")._Glimpse
const _LayoutOptions = preload("map.gd")._LayoutOptions
const _MOST_FLOORS: int = preload("core.gd")._MOST_FLOORS
const _MOST_FLOOR_WIDTH: int = preload("core.gd")._MOST_FLOOR_WIDTH
const _MOST_INT: int = preload("core.gd")._MOST_INT
const _MOST_ROOM_TYPES: int = preload("core.gd")._MOST_ROOM_TYPES
const _MapOptionsPlan = preload("map.gd")._MapOptionsPlan
const _MapOptionsTable = preload("map.gd")._MapOptionsTable
const _MergeFixed = preload("map.gd")._MergeFixed
const _Options = preload("core.gd")._Options
const _Order = preload("core.gd")._Order
const _Pools = preload("map.gd")._Pools
const _Prelude = preload("core.gd")._Prelude
const _Presets = preload("map.gd")._Presets
const _ReadRules = preload("map.gd")._ReadRules
const _Refusal = preload("core.gd")._Refusal
const _Room = preload("map.gd")._Room
const _Rulebook = preload("map.gd")._Rulebook
const _Same = preload("core.gd")._Same
const _Schema = preload("core.gd")._Schema
const _Scripts = preload("loader.gd")._Scripts
const _Shape = preload("map.gd")._Shape
const _Spans = preload("map.gd")._Spans
const _UNBOUNDED: float = preload("core.gd")._UNBOUNDED


# --- map/routes/routes ---
# The routes of a stored map.

class _MapRoutes:
	# The links that lead on to the top. One into a dead end is on no route, and is left out.
	var onward: RefCounted
	# For each node, how many routes lead from it to the top.
	var counts: PackedFloat64Array
	# The nodes at which a route begins.
	var starts: PackedInt32Array

	# @param from The one node to begin at. With none, routes begin on floor 0.
	func _init(map: Dictionary, from: Variant) -> void:
		onward = _Scripts.of("map_more.gd")._Neighbours.new(PackedInt32Array([0]), PackedInt32Array())
		starts = PackedInt32Array()
		var nodes: Array = map["nodes"]
		var top: int = _Scripts.of("map_more.gd")._Records_More.last_floor(map)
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

	# For each node, whether some route passes it.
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


# --- map/check/drawing ---
# Whether a map's drawing is clear, wherever its nodes have been moved.

# Nodes heaped in one place would give a problem for every pair.
const _MOST_PROBLEMS: int = 100


class _Drawing:
	# @param is_sideways Whether the run travels left or right.
	static func find_drawing_problems(map: Dictionary, is_sideways: bool) -> Array:
		var width: float = map["picture"]["width"]
		var height: float = map["picture"]["height"]
		var node_radius: float = map["picture"]["nodeRadius"]
		var problems: Array = []
		for node: Dictionary in map["nodes"]:
			var id: int = node["id"]
			var x: float = node["x"]
			var y: float = node["y"]
			if minf(minf(x, y), minf(width - x, height - y)) >= node_radius:
				continue
			problems.append({
				"code": "outside-picture",
				"phrase": _CoreRefusal.say("node-outside", {"node": id}),
			})
		# Sorted along the run, a mark need only meet those that begin before it ends.
		var marks: Array = list_marks(map, is_sideways)
		var at: int = 0
		while at < marks.size() and problems.size() < _MOST_PROBLEMS:
			var mark: RefCounted = marks[at]
			var end: float = mark.right if is_sideways else mark.bottom
			for later: int in range(at + 1, marks.size()):
				var other: RefCounted = marks[later]
				if (other.left if is_sideways else other.top) > end:
					break
				if not mark.meets(other, node_radius):
					continue
				problems.append({"code": "overlap", "phrase": collision(mark, other)})
			at += 1
		return problems.slice(0, mini(problems.size(), _MOST_PROBLEMS))

	static func list_marks(map: Dictionary, is_sideways: bool) -> Array:
		var nodes: Array = map["nodes"]
		var marks: Array = []
		for node: Dictionary in nodes:
			marks.append(_Scripts.of("map_more.gd")._Mark.new(node, node, map["picture"]["nodeRadius"]))
			var next: PackedInt32Array = node["next"].duplicate()
			next.sort()
			for to: int in next:
				marks.append(_Scripts.of("map_more.gd")._Mark.new(node, nodes[to], 0.0))
		var lows: PackedFloat64Array = PackedFloat64Array()
		for mark: RefCounted in marks:
			lows.append(mark.left if is_sideways else mark.top)
		var sorted: Array = []
		for at: int in _Order.rising_order(lows):
			sorted.append(marks[at])
		return sorted

	static func collision(a: RefCounted, b: RefCounted) -> Dictionary:
		if a.is_disc:
			return _CoreRefusal.say("drawn-over", {"upper": named(b), "lower": named(a)})
		return _CoreRefusal.say(
			"drawn-over" if b.is_disc else "drawn-across",
			{"upper": named(a), "lower": named(b)}
		)

	static func named(mark: RefCounted) -> Dictionary:
		if mark.is_disc:
			return _CoreRefusal.say("drawn-node", {"node": mark.from["id"]})
		return _CoreRefusal.say("drawn-link", {"node": mark.from["id"], "to": mark.to["id"]})


# --- map/check/links ---
# What must hold of the nodes and links of every map, however it was made.

class _CheckLinks:
	# Faults that leave it unclear what the routes are. Nothing else can be judged until they are gone.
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

	# Crossings, nodes that lie on no route, and a misplaced boss, in a map that is in order.
	static func find_link_problems(map: Dictionary) -> Array:
		var nodes: Array = map["nodes"]
		var floors: int = map["floors"]
		var problems: Array = []
		var top: int = _Scripts.of("map_more.gd")._Records_More.last_floor(map)
		var is_reached: Array = _Prelude.flags(nodes.size(), false)
		# Ids rise from left to right and from floor to floor, so a link crosses an earlier node's
		# exactly when it ends before the furthest of those.
		var furthest_from: int = 0
		var furthest_to: int = 0
		for node: int in range(nodes.size()):
			var floor_: int = nodes[node]["floor"]
			var room: String = nodes[node]["room"]
			var next: PackedInt32Array = nodes[node]["next"]
			for to: int in next:
				is_reached[to] = true
				if to >= furthest_to:
					continue
				var phrase: Dictionary = _CoreRefusal.say(
					"links-cross",
					{"node": node, "to": to, "other": furthest_from, "otherTo": furthest_to}
				)
				problems.append({"code": "crossing", "phrase": phrase})
			for to: int in next:
				if to <= furthest_to:
					continue
				furthest_from = node
				furthest_to = to
			if floor_ > 0 and not is_reached[node]:
				problems.append({
					"code": "unreachable",
					"phrase": _CoreRefusal.say("node-unreached", {"node": node, "floor": floor_}),
				})
			if next.size() == 0 and floor_ < top:
				problems.append({
					"code": "dead-end",
					"phrase": _CoreRefusal.say("node-dead-end", {"node": node, "floor": floor_}),
				})
			var is_boss_place: bool = floor_ == floors and node == nodes.size() - 1
			if not is_boss_place if room == _BOSS else floor_ == floors:
				problems.append({
					"code": "boss",
					"phrase": _CoreRefusal.say("boss-misplaced", {"node": node, "floor": floor_, "floors": floors}),
				})
		return problems


# --- map/check/shape ---
# Whether a map has the shape that its options state. What they leave unsaid is not checked.

const _MOST_TWO_PASS_LINKS: int = 2


class _ShapeCheck:
	var map: Dictionary
	var graph: RefCounted
	var options: _Options
	# The entries of `width_at`.
	var stated: Array
	var problems: Array

	func _init(p_map: Dictionary, p_graph: RefCounted, p_options: _Options, p_stated: Array) -> void:
		problems = []
		stated = p_stated
		map = p_map
		graph = p_graph
		options = p_options

	func find_problems() -> Array:
		for floor_: int in range(map["floors"]):
			check_floor(floor_)
		var has_boss: bool = _Scripts.of("map_more.gd")._Records_More.last_floor(map) == map["floors"]
		if options.has("boss") and options.flag("boss") != has_boss:
			var phrase: Dictionary = _CoreRefusal.say("boss-unwanted" if has_boss else "boss-missing", {})
			problems.append({"code": "boss", "phrase": phrase})
		if not options.has("method"):
			return problems
		if options.text("method") == "walk":
			check_walks()
		else:
			check_two_pass()
		return problems

	func check_floor(floor_: int) -> void:
		var floor_start: PackedInt32Array = graph.floor_start
		var columns: PackedInt32Array = graph.columns
		var is_stated: bool = floor_ == 0 and options.has("starts")
		if is_stated:
			check_width(floor_, "starts", options.value("starts"))
		for entry: Dictionary in stated:
			if not entry["span"].holds(floor_):
				continue
			check_width(floor_, "widthAt", entry.get("value"))
			is_stated = true
		if not is_stated and options.has("width"):
			check_width(floor_, "width", options.value("width"))
		if options.has("widths"):
			var widths: Array = _Prelude.as_list(options.value("widths"))
			if floor_ < widths.size():
				check_width(floor_, "widths", widths[floor_])
		if options.has("walks"):
			check_width(floor_, "walks", [1, options.whole("walks")])
		if not options.has("columns"):
			return
		var count: int = options.whole("columns")
		for node: int in range(floor_start[floor_], floor_start[floor_ + 1]):
			if columns[node] < count:
				continue
			var phrase: Dictionary = _CoreRefusal.say("node-off-grid", {"node": node, "column": columns[node], "columns": count})
			problems.append({"code": "width", "phrase": phrase})

	func check_width(floor_: int, option: String, allowed: Variant) -> void:
		var count: int = width_of(floor_)
		if _Forms.bounds_of(allowed).holds(count):
			return
		var phrase: Dictionary = _CoreRefusal.say(
			"wrong-width",
			_Prelude.present({
				"floor": floor_,
				"count": count,
				"option": option,
				"allowed": _Glimpse.glimpse(allowed),
			})
		)
		problems.append({"code": "starts" if option == "starts" else "width", "phrase": phrase})

	# In a map with no crossings and no stray nodes, the leftmost nodes are bound to be linked, and the
	# rightmost too, which leaves the numbers of links to check.
	func check_two_pass() -> void:
		var nodes: Array = map["nodes"]
		var floors: int = map["floors"]
		var floor_start: PackedInt32Array = graph.floor_start
		var arrivals: PackedInt32Array = _Prelude.ints(nodes.size(), 0)
		for floor_: int in range(1, floors):
			if is_choked(floor_ - 1):
				continue
			var node: int = floor_start[floor_ - 1]
			while node < floor_start[floor_]:
				check_links("too-many-links-up", node, nodes[node]["next"].size())
				for to: int in nodes[node]["next"]:
					arrivals[to] += 1
				node += 1
			for node_2: int in range(floor_start[floor_], floor_start[floor_ + 1]):
				check_links("too-many-links-in", node_2, arrivals[node_2])

	# A floor of one node is linked to all of its neighbours, whatever the method.
	func is_choked(lower: int) -> bool:
		return width_of(lower) == 1 or width_of(lower + 1) == 1

	func width_of(floor_: int) -> int:
		return graph.floor_start[floor_ + 1] - graph.floor_start[floor_]

	func check_links(reason: String, node: int, links: int) -> void:
		if links <= _MOST_TWO_PASS_LINKS:
			return
		problems.append({
			"code": "method",
			"phrase": _CoreRefusal.say(reason, {"node": node, "links": links}),
		})

	func check_walks() -> void:
		var nodes: Array = map["nodes"]
		var floors: int = map["floors"]
		for node: int in range(nodes.size()):
			for to: int in nodes[node]["next"]:
				var step: int = absi(nodes[to]["column"] - nodes[node]["column"])
				if step <= 1 or nodes[to]["floor"] == floors or is_choked(nodes[node]["floor"]):
					continue
				problems.append({
					"code": "method",
					"phrase": _CoreRefusal.say("step-too-wide", {"node": node, "to": to, "step": step}),
				})


# --- map/check/stored ---
# Reading a stored map.

const _MOST_NODES: int = 32001


class _CheckStored:
	static var COUNT: Dictionary = _Schema.worded(_Schema.whole(0.0, float(_MOST_INT)), "whole-from")

	static var POSITION: Dictionary = _Schema.number_between(-1000000000000.0, 1000000000000.0)

	static var SIZE: Dictionary = _Schema.number_between(0.0, 1000000000000.0)

	static var STORED_NODE: Dictionary = _Schema.record_of([
		_Schema.required("id", COUNT, ""),
		_Schema.required("floor", COUNT, ""),
		_Schema.required("column", COUNT, ""),
		_Schema.required("room", _Forms.room_name_form(), ""),
		_Schema.required("x", POSITION, ""),
		_Schema.required("y", POSITION, ""),
		_Schema.required(
			"next",
			_Schema.limited(_Schema.sized(_Schema.list_of(COUNT), 0.0, float(_MOST_FLOOR_WIDTH))),
			""
		),
		_Schema.optional("burning", _Schema.flag(), "marks the burning elite of a Spire map"),
		_Schema.optional(
			"variant",
			_Schema.skippable(_Forms.variant_name_form()),
			"the encounter, event or boss that the node holds"
		),
		_Data.DATA_ENTRY,
	])

	static var STORED_MAP: Dictionary = _Schema.record_of([
		_Schema.required("format", _Schema.one_of(["pathloom-map"]), ""),
		_Schema.required("version", _Schema.version_of("pathloom-map", 2), ""),
		_Schema.optional("generator", _Schema.text(), "the algorithm that made the map"),
		_Schema.optional("seed", _Schema.text(), "with the options, makes the map again"),
		_Schema.optional("stage", _Schema.text(), "the campaign stage that the map belongs to"),
		_Schema.required("floors", _Schema.limited(_Schema.whole(1.0, float(_MOST_FLOORS))), ""),
		_Schema.required(
			"picture",
			_Schema.record_of([
				_Schema.required("width", SIZE, ""),
				_Schema.required("height", SIZE, ""),
				_Schema.required("nodeRadius", SIZE, ""),
			]),
			""
		),
		_Schema.required(
			"nodes",
			_Schema.worded(
				_Schema.limited(_Schema.sized(_Schema.list_of(STORED_NODE), 1.0, float(_MOST_NODES))),
				"some-nodes"
			),
			""
		),
		_Schema.optional("options", recorded_options(), "the options that made the map"),
		_Data.DATA_ENTRY,
	])

	# A copy of a stored map, without the fields that this release does not know. Every id and floor in
	# it can be looked up; whether its links make sense is for `check_map` to say.
	#
	# @param within Where the map lies in a larger document.
	static func read_map(value: Variant, within: Array) -> Variant:
		var checked: Variant = _Check.check(STORED_MAP, value, "the-map", within)
		if checked is _Refusal:
			return checked
		var map: Dictionary = checked.get("value")
		var refusal: _Refusal = refuse_strays(map, within)
		if refusal != null:
			return refusal
		return map

	# Reads a map, and refuses one whose routes are unclear.
	static func read_ordered_map(value: Variant, within: Array) -> Variant:
		var checked: Variant = _Check.check(STORED_MAP, value, "the-map", within)
		if checked is _Refusal:
			return checked
		return ordered_map_of(checked.get("value"), within)

	# As `read_ordered_map`, for a copy that has passed `STORED_MAP`.
	static func ordered_map_of(checked: Variant, within: Array) -> Variant:
		var map: Dictionary = checked
		var refusal: _Refusal = refuse_strays(map, within)
		if refusal != null:
			return refusal
		var problems: Array = _CheckLinks.find_order_problems(map)
		if problems.size() > 0:
			return _Refusal.new("invalid-input", problems[0]["phrase"], [within + ["nodes"]])
		return map

	static func refuse_strays(map: Dictionary, within: Array) -> _Refusal:
		var options: Variant = map.get("options")
		var bad_key: _Refusal = null if options == null else _MergeFixed.refuse_fixed_keys(_Prelude.field_of(options, "fixed"), within + ["options"])
		return bad_key if bad_key != null else refuse_nodes(map, within + ["nodes"])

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

	static func recorded_options() -> Dictionary:
		var spire_entries: Array = [
			_Schema.optional(
				"act",
				_Schema.worded(_Schema.whole(1.0, float(_MOST_INT)), "whole-from"),
				"Spire maps only: the act"
			),
			_Schema.optional("ascension", COUNT, "Spire maps only: the ascension level"),
		]
		return _Schema.record_of(spire_entries + lenient(_MapOptionsTable.MAP_OPTIONS)["entries"])

	# The schema for options once they are stored: names that it does not know are passed over.
	static func lenient(schema: Dictionary) -> Dictionary:
		var parts: Array = []
		for part: Dictionary in schema["parts"]:
			parts.append(lenient(part))
		var entries: Array = []
		for entry: Dictionary in schema["entries"]:
			entries.append(_Schema.optional(entry["name"], lenient(entry["schema"]), entry["help"]))
		var least: float = schema["least"]
		var most: float = schema["most"]
		var is_limit: bool = schema["isLimit"]
		var is_nullable: bool = schema["isNullable"]
		var is_skippable: bool = schema["isSkippable"]
		var is_numeral: bool = schema["isNumeral"]
		var names: Array = schema["names"]
		var wanted: String = schema["wanted"]
		var kind: String = "record" if schema["kind"] == "options" else schema["kind"]
		return {
			"kind": kind,
			"least": least,
			"most": most,
			"isLimit": is_limit,
			"isNullable": is_nullable,
			"isSkippable": is_skippable,
			"isNumeral": is_numeral,
			"names": names,
			"parts": parts,
			"entries": entries,
			"hasRequired": false,
			"wanted": wanted,
		}


# --- map/check/check-map ---

class _CheckMap:
	# Lists what is wrong with a map, which may have been made or edited by hand. Only bad options are
	# refused: a damaged map gives a `malformed` problem.
	#
	# @param given The rules to judge it by, in place of those that it records.
	static func check_map(value: Variant, given: Variant) -> Variant:
		var asked: Variant = _MapOptionsPlan.read_map_options(given)
		if asked is _Refusal:
			return asked
		var map: Variant = _CheckStored.read_map(value, [])
		if map is _Refusal:
			return [malformed(map)]
		var disorder: Array = _CheckLinks.find_order_problems(map)
		if disorder.size() > 0:
			return disorder

		var none: Dictionary = {}
		var recorded: _Options = _Options.new(_MapOptionsTable.MAP_OPTIONS, map.get("options", none))
		var broken: Variant = find_option_problems(map, recorded if given == null else asked, recorded)
		if broken is _Refusal and (has_room_rules(asked) or is_asked_for(broken, asked)):
			return broken
		var link_problems: Array = _CheckLinks.find_link_problems(map)
		var problems: Array = link_problems + ([malformed(broken)] if broken is _Refusal else broken)

		if not asked.has("layout") and not recorded.has("layout"):
			return problems
		# Links that cross in the graph cross in the drawing too, and once is enough to say so.
		for problem: Dictionary in link_problems:
			if problem["code"] == "crossing":
				return problems
		var orientation: String = _LayoutOptions.layout_options(recorded).text("orientation")
		var is_sideways: bool = orientation == "left" or orientation == "right"
		return problems + _Drawing.find_drawing_problems(map, is_sideways)

	static func malformed(refusal: _Refusal) -> Dictionary:
		return {"code": "malformed", "phrase": refusal.phrase}

	# Options with no room rules of their own leave the `recorded` ones in force.
	static func find_option_problems(map: Dictionary, options: _Options, recorded: _Options) -> Variant:
		var floors: int = map["floors"]
		var heights: _Bounds = _Shape.stated_floors(options)
		# The rules' floor numbers mean nothing on a map of another height.
		if heights != null and not heights.holds(floors):
			var stated: Variant = (heights.least as Variant) if heights.least == heights.most else heights.pair()
			return [{
				"code": "floors",
				"phrase": _CoreRefusal.say("wrong-height", _Prelude.present({"floors": floors, "stated": stated})),
			}]
		var source: _Options = options if has_room_rules(options) else recorded
		var rules: _Options = source if has_room_rules(source) else any_room_anywhere(map)
		var is_first: bool = map.get("generator", "") == "map/1" and not options.has("generator") and rules.text("preset") == "balanced"
		var preset: Dictionary = _Presets.first_preset_rules(rules, floors) if is_first else _Presets.preset_rules(rules, floors)
		var set_: Variant = _ReadRules.read_rule_set(rules, options, preset, floors)
		if set_ is _Refusal:
			return set_
		var book: _Rulebook = set_.book
		var bad_pool: _Refusal = _Pools.read_pools(book, options.value("pools")) if options.has("pools") else null
		if bad_pool != null:
			return bad_pool
		var width_at: Variant = _Spans.read_spans(options.value("widthAt"), ["widthAt"], floors)
		if width_at is _Refusal:
			return width_at
		for entry: Dictionary in width_at:
			var reversed: _Refusal = _Forms.refuse_disorder(entry.get("value"), entry["field"])
			if reversed != null:
				return reversed

		var filling: RefCounted = filling_of(map, book)
		var shape_check: _ShapeCheck = _ShapeCheck.new(map, filling.graph, options, width_at)
		var problems: Array = shape_check.find_problems()
		for rule: RefCounted in set_.rules:
			rule.check(filling, problems)
		var variants: Array = []
		for node: Dictionary in map["nodes"]:
			variants.append(node.get("variant", ""))
		_Scripts.of("map_more.gd")._Variants_More.check_variants(filling, variants, problems)
		return problems + find_stray_variants(map, book)

	# Where the rules have no variants at all, the field may be a game's own.
	static func find_stray_variants(map: Dictionary, book: _Rulebook) -> Array:
		var problems: Array = []
		var varied: Array = []
		for room: _Room in book.rooms_with_variants():
			varied.append(room.name)
		for node: Dictionary in map["nodes"]:
			var id: int = node["id"]
			var floor_: int = node["floor"]
			var room: String = node["room"]
			var variant: Variant = node.get("variant")
			if variant == null or varied.size() == 0 or varied.find(room) >= 0:
				continue
			var phrase: Dictionary = _CoreRefusal.say(
				"variant-unknown",
				{"node": id, "floor": floor_, "room": room, "variant": variant}
			)
			problems.append({"code": "variant", "phrase": phrase})
		return problems

	# Whether the fault lies in the caller's options, and not in those that the map records.
	static func is_asked_for(refusal: _Refusal, asked: _Options) -> bool:
		return refusal.fields.size() > 0 and asked.has(refusal.fields[0][0])

	static func has_room_rules(options: _Options) -> bool:
		return options.has("preset") or options.has("rooms") or options.has("fixed")

	# Rules that the map's own rooms keep, so that a rule of the whole map can be asked for alone.
	static func any_room_anywhere(map: Dictionary) -> _Options:
		var none: Dictionary = {}
		var rooms: Dictionary = {}
		for node: Dictionary in map["nodes"]:
			_Prelude.set_entry(rooms, node["room"], none)
		var options: Dictionary = {"rooms": rooms}
		return _Options.new(_MapOptionsTable.MAP_OPTIONS, options)

	static func filling_of(map: Dictionary, book: _Rulebook) -> RefCounted:
		var filling: RefCounted = _Scripts.of("map_more.gd")._Filling.new(book, map["nodes"])
		var routes: _MapRoutes = _MapRoutes.new(map, null)
		filling.onward = routes.onward
		filling.starts = routes.starts
		return filling


# --- map/routes/dullness ---
# How dull a map's dullest routes are. `is_passed` marks the nodes of the routes that count.

class _Dullness:
	static func find_longest_streak(map: Dictionary, routes: _MapRoutes, is_passed: Array) -> int:
		var start: PackedInt32Array = routes.onward.start
		var nodes: PackedInt32Array = routes.onward.nodes
		var streaks: PackedInt32Array = _Prelude.ints(is_passed.size(), 1)
		var longest: int = 0
		for node: int in range(streaks.size() - 1, -1, -1):
			if not is_passed[node]:
				continue
			var link: int = start[node]
			while link < start[node + 1]:
				var to: int = nodes[link]
				if map["nodes"][to]["room"] != map["nodes"][node]["room"]:
					link += 1
					continue
				streaks[node] = maxi(streaks[node], streaks[to] + 1)
				link += 1
			longest = maxi(longest, streaks[node])
		return longest

	static func find_longest_corridor(map: Dictionary, routes: _MapRoutes, is_passed: Array) -> int:
		var marks: PackedInt32Array = _Scripts.of("map_more.gd")._Rows_More.mark_corridors(
			routes.onward,
			_Scripts.of("map_more.gd")._Records_More.list_floor_starts(map["nodes"], map["floors"]),
			map["floors"]
		)
		for node: int in range(marks.size()):
			if not is_passed[node]:
				marks[node] = 0
		return _Scripts.of("map_more.gd")._Rows_More.longest_row(routes.onward, marks)["length"]

	static func count_fewest_choices(routes: _MapRoutes, tally: RefCounted) -> int:
		if routes.starts.size() == 0:
			return 0
		var start: PackedInt32Array = routes.onward.start
		var forks: PackedInt32Array = _Prelude.ints(start.size() - 1, 0)
		for node: int in range(forks.size()):
			if start[node + 1] - start[node] > 1:
				forks[node] = 1
		return tally.count(forks).least


# --- map/routes/analyze ---
# What a game may ask of a map's routes.

# The largest `float`. JSON could not hold the infinity that lies past it.
const _MOST_ROUTES: float = 9007199254740991 * 1.0 * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 41)


class _Analyze:
	# Small enough that the scores of a route add up to a finite number.
	static var SCORES: Dictionary = _Schema.dictionary_of(
		_Schema.text(),
		_Schema.number_between(
			-6724873095247260 * 1.0 * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 14),
			6724873095247260 * 1.0 * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 62) * (1 << 14)
		)
	)

	# Counts a map's routes, and how many of each room they pass.
	static func analyze_map(given: Variant, options: Variant) -> Variant:
		var map: Variant = _CheckStored.read_ordered_map(given, [])
		if map is _Refusal:
			return map
		var routes: Variant = routes_asked(map, options)
		if routes is _Refusal:
			return routes
		return analyze_routes(map, routes)

	static func analyze_routes(map: Dictionary, routes: _MapRoutes) -> Dictionary:
		var is_passed: Array = routes.mark_passed()
		var tally: RefCounted = _Scripts.of("map_more.gd")._RouteTally.new(routes.onward, routes.starts)
		var rooms: Dictionary = {}
		for name: String in list_room_names(map):
			_Prelude.set_entry(rooms, name, count_room(map, tally, is_passed, name))
		var count: float = 0.0
		for start: int in routes.starts:
			count += routes.counts[start]
		return {
			"routes": minf(count, _MOST_ROUTES),
			"rooms": rooms,
			"longestStreak": _Dullness.find_longest_streak(map, routes, is_passed),
			"longestCorridor": _Dullness.find_longest_corridor(map, routes, is_passed),
			"fewestChoices": _Dullness.count_fewest_choices(routes, tally),
		}

	# The route whose rooms' scores add up to most; the leftmost, if several do.
	static func best_route(given: Variant, scores: Variant, options: Variant) -> Variant:
		var map: Variant = _CheckStored.read_ordered_map(given, [])
		if map is _Refusal:
			return map
		var checked: Variant = _Check.check(SCORES, scores, "route-options", ["scores"])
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

	# Rooms that the options name are listed even if absent, so that looking one up never fails.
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

	static func count_room(map: Dictionary, tally: RefCounted, is_passed: Array, name: String) -> Dictionary:
		var holds: PackedInt32Array = _Prelude.ints(map["nodes"].size(), 0)
		var total: int = 0
		for node: Dictionary in map["nodes"]:
			if node["room"] != name or not is_passed[node["id"]]:
				continue
			holds[node["id"]] = 1
			total += 1
		if total == 0:
			return {"total": total, "minPerRoute": 0, "maxPerRoute": 0}
		var the_bounds: _Bounds = tally.count(holds)
		var least: int = the_bounds.least
		var most: int = the_bounds.most
		return {"total": total, "minPerRoute": least, "maxPerRoute": most}


# --- map/run/run ---

# Where a run stands before its first visit.
const _NOWHERE: int = -1


class _RunRun:
	static var VISIT_OPTIONS: Dictionary = _Schema.options_of([
		_Schema.defaulted(
			"fly",
			_Schema.flag(),
			false,
			"go to any node of the next floor, linked or not"
		),
	])

	static var STORED_RUN: Dictionary = _Schema.record_of([
		_Schema.required("format", _Schema.one_of(["pathloom-run"]), ""),
		_Schema.required("version", _Schema.version_of("pathloom-run", 2), ""),
		_Schema.required("map", _CheckStored.STORED_MAP, ""),
		_Schema.required(
			"visited",
			_Schema.list_of(_Schema.whole(0.0, _UNBOUNDED)),
			"the ids of the nodes visited, in order"
		),
		_Schema.optional(
			"flown",
			_Schema.list_of(_Schema.whole(0.0, _UNBOUNDED)),
			"the ids of those that were reached by no link"
		),
	])

	static var FLOORS_AHEAD: Dictionary = _Schema.whole(0.0, _UNBOUNDED)

	# Plays a save's visits again, so that a damaged one is refused.
	static func restore_run(saved: Variant) -> Variant:
		var checked: Variant = _Check.check(STORED_RUN, saved, "the-saved-run", [])
		if checked is _Refusal:
			return checked
		var map: Variant = _CheckStored.ordered_map_of(_Prelude.field_of(checked.get("value"), "map"), [])
		if map is _Refusal:
			return map
		var run: _Run = _Run.new(map)
		var flown: PackedInt32Array = PackedInt32Array()
		var flights: Variant = _Prelude.field_of(checked.get("value"), "flown")
		if flights != null:
			for id: Variant in _Prelude.as_list(flights):
				flown.append(_Prelude.as_int(id))
		for id: Variant in _Prelude.as_list(_Prelude.field_of(checked.get("value"), "visited")):
			var refusal: _Refusal = run.retrace(id, flown.find(_Prelude.as_int(id)) >= 0)
			if refusal != null:
				return refusal
		return run

	static func refuse_visit(reason: String, sentence: String, details: Dictionary) -> Dictionary:
		return {"ok": false, "reason": reason, "phrase": _CoreRefusal.say(sentence, details)}


# One player's way up a map. Nodes are their ids.
class _Run:
	# A face replaces it when the game changes a link.
	var map: Dictionary
	var trail: PackedInt32Array

	# @param map One that `new_run` would take.
	func _init(p_map: Dictionary) -> void:
		trail = PackedInt32Array()
		map = p_map

	# The node that the player is on, or `NOWHERE`.
	func current() -> int:
		return _NOWHERE if trail.size() == 0 else trail[trail.size() - 1]

	func visited() -> PackedInt32Array:
		return trail.duplicate()

	func finished() -> bool:
		return choices().size() == 0

	# The nodes that a link leads to, or at first those of floor 0.
	func choices() -> PackedInt32Array:
		if trail.size() == 0:
			return next_floor()
		return map["nodes"][current()]["next"].duplicate()

	# Only bad `options` are refused.
	func visit(id: Variant, options: Variant) -> Variant:
		var checked: Variant = _CoreOptions.read_options(_RunRun.VISIT_OPTIONS, options, "visit-options")
		if checked is _Refusal:
			return checked
		return go(id, checked.flag("fly"))

	# A visit from a save.
	func retrace(id: Variant, is_flying: bool) -> _Refusal:
		var the_visit: Dictionary = go(id, is_flying)
		var phrase: Variant = the_visit.get("phrase")
		if phrase == null:
			return null
		var field: Array = ["visited", str(trail.size())]
		return _CoreRefusal.invalid("damaged-run", {"field": field, "fault": phrase}, [field])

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

	# Every node that links can still lead to, in order of id.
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

	# The nodes of every floor up to `floors_ahead` above the current one.
	func visible(floors_ahead: Variant) -> Variant:
		var checked: Variant = _Check.check(_RunRun.FLOORS_AHEAD, floors_ahead, "floors-ahead", [])
		if checked is _Refusal:
			return checked
		var ahead: int = _Prelude.as_int(checked.get("value"))
		var seen: PackedInt32Array = PackedInt32Array()
		for node: Dictionary in map["nodes"]:
			if node["floor"] - trail.size() < ahead:
				seen.append(node["id"])
		return seen

	# Takes back the last visit. Returns false if there was none.
	func undo() -> bool:
		if trail.size() == 0:
			return false
		trail.resize(trail.size() - 1)
		return true

	# The run on a copy of the map as the game now holds it, without the game's own fields.
	func save(held: Variant) -> Variant:
		var map_: Variant = _CheckStored.read_ordered_map(held, ["map"])
		if map_ is _Refusal:
			return map_
		# The game may have changed the map under the trail, and a save must be one that can be restored.
		var again: _Run = _Run.new(map_)
		var flown: PackedInt32Array = PackedInt32Array()
		for id: int in trail:
			var is_flying: bool = again.choices().find(id) < 0
			if is_flying:
				flown.append(id)
			var refusal: _Refusal = again.retrace(id, is_flying)
			if refusal != null:
				return refusal
		var saved: Dictionary = {
			"format": "pathloom-run",
			"version": map_["version"],
			"map": map_,
			"visited": trail.duplicate(),
		}
		if flown.size() == 0:
			return saved
		# A reader of version 1 would take a flight for damage.
		saved["version"] = 2
		saved["flown"] = flown
		return saved

	func next_floor() -> PackedInt32Array:
		var ids: PackedInt32Array = PackedInt32Array()
		for node: Dictionary in map["nodes"]:
			if node["floor"] == trail.size():
				ids.append(node["id"])
		return ids


# --- map/run/own-fields ---
# What a game has put on its map and its nodes. A face holds that map, as it may hold anything.

class _RunOwnFields:
	# A run's save, with all of the map as the game now holds it.
	static func save_run(run: _Run, held: Variant) -> Variant:
		var saved: Variant = run.save(held)
		if saved is _Refusal:
			return saved
		var map: Variant = _Data.add_own_fields(saved["map"], _Data.own_fields(held, _CheckStored.STORED_MAP), ["map"])
		if map is _Refusal:
			return map
		var nodes: Array = []
		for given: Variant in _Prelude.as_list(_Prelude.field_of(held, "nodes")):
			var id: int = nodes.size()
			var node: Dictionary = saved["map"]["nodes"][id]
			nodes.append(node)
			# Most nodes have nothing of the game's, and this shows it quickly.
			if _Same.are_same_names(_Prelude.names_of(node), _Prelude.names_of(given)):
				continue
			var added: Variant = _Data.add_own_fields(
				node,
				_Data.own_fields(given, _CheckStored.STORED_NODE),
				["map", "nodes", str(id)]
			)
			if added is _Refusal:
				return added
		_Prelude.set_entry(map, "nodes", nodes)
		var whole: Dictionary = saved
		_Prelude.set_entry(whole, "map", map)
		return whole


# --- map/run/walkable ---
# Runs in Lua and GDScript take a hand-made map that has nothing but its links.

class _Walkable:
	static var INDEX: Dictionary = _Schema.whole(0.0, float(_MOST_INT))

	static var LINKED_NODE: Dictionary = _Schema.record_of([
		_Schema.required("id", INDEX, ""),
		_Schema.required("floor", INDEX, ""),
		_Schema.required("next", _Schema.list_of(INDEX), ""),
	])

	static var LINKED_MAP: Dictionary = _Schema.record_of([
		_Schema.optional("format", _Schema.one_of(["pathloom-map"]), ""),
		_Schema.optional("version", _Schema.version_of("pathloom-map", 1), ""),
		_Schema.required("nodes", _Schema.list_of(LINKED_NODE), ""),
	])

	# A checked copy of a whole map, or else of its links alone. A `Run` can walk either, but can save
	# only the first.
	static func read_walkable_map(given: Variant) -> Variant:
		var map: Variant = _CheckStored.read_ordered_map(given, [])
		if not (map is _Refusal):
			return {"value": map}
		var links: Variant = _Check.check(LINKED_MAP, given, "the-map", [])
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
