# Generated from Pathloom's src/kernel by `npm run runtimes`: do not edit. MIT licence.
@tool
@warning_ignore_start("integer_division", "return_value_discarded")
@warning_ignore_start("unsafe_call_argument", "unsafe_method_access", "unsafe_property_access")

const _Check = preload("core.gd")._Check
const _CheckMap = preload("map_play.gd")._CheckMap
const _CoreOptions = preload("core.gd")._CoreOptions
const _CoreRefusal = preload("core.gd")._CoreRefusal
const _Generate = preload("board.gd")._Generate
const _Glimpse = preload("core.gd")._Glimpse
const _MOST_NESTING: int = preload("core.gd")._MOST_NESTING
const _MOST_SEED_LENGTH: int = preload("core.gd")._MOST_SEED_LENGTH
const _MapGenerate = preload("map.gd")._MapGenerate
const _MapOptionsTable = preload("map.gd")._MapOptionsTable
const _OptionsPlan = preload("board.gd")._OptionsPlan
const _OptionsTable = preload("board.gd")._OptionsTable
const _Order = preload("core.gd")._Order
const _Prelude = preload("core.gd")._Prelude
const _Rate = preload("board_play.gd")._Rate
const _Refusal = preload("core.gd")._Refusal
const _Schema = preload("core.gd")._Schema
const _Scripts = preload("loader.gd")._Scripts
const _Seed = preload("core.gd")._Seed
const _Solve = preload("board_play.gd")._Solve
const _Stored = preload("board.gd")._Stored
const _Suggest = preload("core.gd")._Suggest
const _UNBOUNDED: float = preload("core.gd")._UNBOUNDED


# --- pack/fields ---
# Levels and options as plain objects, whose unknown fields are a game's own and stay.

class _Fields:
	static func assign_fields(target: Dictionary, source: Variant) -> void:
		var fields: Dictionary = source
		for name: String in _Prelude.names_of(fields):
			var value: Variant = _Prelude.get_entry(fields, name)
			if value != null:
				_Prelude.set_entry(target, name, value)

	# A shallow copy.
	static func copy_without(source: Variant, left: Array) -> Dictionary:
		var fields: Dictionary = source
		var copy: Dictionary = {}
		for name: String in _Prelude.names_of(fields):
			var value: Variant = _Prelude.get_entry(fields, name)
			if value != null and left.find(name) < 0:
				_Prelude.set_entry(copy, name, value)
		return copy


# --- pack/blame ---

class _PackBlame:
	# Rewords a refusal to name the place and the fields at fault.
	#
	# @param within Where in the place the refused input lies, such as `["board"]`.
	static func blamed(refusal: _Refusal, place: Dictionary, within: Array) -> _Refusal:
		var fields: Array = []
		var paths: Array = []
		for field: Array in refusal.fields:
			fields.append(within + field)
			paths.append(place["field"] + within + field)
		if paths.size() == 0:
			paths.append(place["field"] + within)
		var details: Dictionary = _Fields.copy_without(refusal.phrase["details"], [])
		# A sentence about one field names it, and needs only the way there.
		var named: Variant = _Prelude.get_entry(details, "field")
		if typeof(named) >= TYPE_ARRAY:
			_Prelude.set_entry(details, "field", within + named)
		var cause: Dictionary = _CoreRefusal.say(refusal.phrase["reason"], details)
		var phrase: Dictionary = _CoreRefusal.say("in-stage", {"place": place["label"], "cause": cause}) if typeof(named) >= TYPE_ARRAY or fields.size() == 0 else _CoreRefusal.say(
			"in-stage-fields",
			{"place": place["label"], "fields": fields, "cause": cause}
		)
		return _Refusal.new(refusal.code, phrase, paths)


# --- pack/ramp ---
# A number that moves evenly from a stage's first level to its last.

# Twelve decimals hide the noise of binary fractions: 0.3, not 0.30000000000000004.
const _RAMP_PRECISION: float = 1000000000000.0
# In place of a step.
const _SMOOTHLY: float = 0.0


class _Ramp:
	static func ramp_schema() -> Dictionary:
		var amount: Dictionary = _Schema.worded(_Schema.number_between(-_UNBOUNDED, _UNBOUNDED), "a-ramp-end")
		var end: Dictionary = _Schema.either([amount, _Schema.list_of(amount)], "a-ramp-end")
		var step: Dictionary = _Schema.worded(_Schema.number_between(1.0 / _RAMP_PRECISION, _UNBOUNDED), "a-step")
		return _Schema.options_of([
			_Schema.required("from", end, "the value on the stage's first level"),
			_Schema.required("to", end, "the value on the stage's last level"),
			_Schema.optional("step", step, "values round to the nearest step, counted from `from`"),
		])

	# Half up, and unlike `Math.round` past what an `int` holds.
	static func nearest_whole(value: float) -> float:
		var below: float = _Prelude.round_down(value)
		return below + 1.0 if value - below >= 0.5 else below

	static func tidy(value: float) -> float:
		if _Prelude.round_down(value) == value:
			return value
		return nearest_whole(value * _RAMP_PRECISION) / _RAMP_PRECISION

	# The value if it is a number, or the numbers in it if it is a list.
	static func numbers_in(value: Variant) -> PackedFloat64Array:
		var numbers: PackedFloat64Array = PackedFloat64Array()
		if _Prelude.is_number(value):
			numbers.append(float(value))
		if not (typeof(value) >= TYPE_ARRAY):
			return numbers
		for item: Variant in _Prelude.as_list(value):
			if _Prelude.is_number(item):
				numbers.append(float(item))
		return numbers

	# Reads the ramp at `field`: one curve, or one for each number of a list.
	#
	# @param usual_step Its step where it names none.
	static func read_curves(given: Variant, field: Array, usual_step: float) -> Variant:
		var checked: Variant = _Check.check(ramp_schema(), given, "the-stage", field)
		if checked is _Refusal:
			return checked
		var first: Variant = _Prelude.field_of(checked.get("value"), "from")
		var last: Variant = _Prelude.field_of(checked.get("value"), "to")
		var starts: PackedFloat64Array = numbers_in(first)
		var ends: PackedFloat64Array = numbers_in(last)
		if (typeof(first) >= TYPE_ARRAY) != (typeof(last) >= TYPE_ARRAY) or starts.size() != ends.size():
			return _CoreRefusal.invalid(
				"unlike-ramp-ends",
				_Prelude.present({
					"field": field,
					"from": _Glimpse.glimpse(first),
					"to": _Glimpse.glimpse(last),
				}),
				[field]
			)
		var own_step: Variant = _Prelude.field_of(checked.get("value"), "step")
		var step: float = usual_step if own_step == null else float(own_step)
		var curves: Array = []
		for at: int in range(starts.size()):
			curves.append(_Curve.new(starts[at], ends[at], step))
		return curves


class _Curve:
	var start: float
	var end: float
	var step: float

	func _init(p_start: float, p_end: float, p_step: float) -> void:
		start = p_start
		end = p_end
		step = p_step

	# @param progress 0 on a stage's first level, and 1 on its last.
	func at(progress: float) -> float:
		if step == _SMOOTHLY:
			return end if progress == 1.0 else _Ramp.tidy(start + (end - start) * progress)
		var span: float = _Ramp.tidy((end - start) / step)
		var whole_steps: float = -_Prelude.round_down(-span) if span < 0.0 else _Prelude.round_down(span)
		var nearest: float = _Ramp.nearest_whole(_Ramp.tidy(span * progress))
		return _Ramp.tidy(start + step * (whole_steps if absf(nearest) > absf(span) else nearest))


# --- pack/schedule ---
# A value with ramps, cycles and timers in it, and what it comes to on one level.

class _PackSchedule:
	static func least_common_multiple(one: float, other: float) -> float:
		var divisor: float = one
		var rest: float = other
		while rest > 0.0:
			var next: float = divisor - _Prelude.round_down(divisor / rest) * rest
			divisor = rest
			rest = next
		return minf(one / divisor * other, _UNBOUNDED)

	# The value as it stands, whatever it looks like. It must have passed the limit on nesting.
	static func fixed_schedule(value: Variant) -> _Schedule:
		if typeof(value) == TYPE_DICTIONARY:
			var object: _Schedule = _Schedule.new("object")
			for name: String in _Prelude.names_of(value):
				object.set_field(name, fixed_schedule(_Prelude.get_entry(value, name)))
			return object
		if typeof(value) >= TYPE_ARRAY:
			var list: _Schedule = _Schedule.new("list")
			for item: Variant in _Prelude.as_list(value):
				list.add_item(fixed_schedule(item))
			return list
		var plain: _Schedule = _Schedule.new("plain")
		plain.value = value
		return plain

	static func curve_schedule(curve: _Curve) -> _Schedule:
		var ramp: _Schedule = _Schedule.new("ramp")
		ramp.curve = curve
		if curve.step != _SMOOTHLY:
			ramp.stepped.append(curve)
		return ramp

	# Two that do not vary, as one: objects are merged at any depth, a timer may be given another
	# `base`, and all else is replaced.
	static func overlaid(earlier: _Schedule, changes: _Schedule) -> _Schedule:
		if changes.form != "object":
			return earlier if changes.is_absent() else changes
		var names: Array = _Prelude.names_of(changes.fields)
		var is_new_base: bool = names.size() == 1 and _Prelude.is_number(changes.field("base").value)
		if earlier.form != "object" and not (earlier.form == "timer" and is_new_base):
			return changes
		var merged: _Schedule = _Schedule.new(earlier.form)
		for name: String in _Prelude.names_of(earlier.fields):
			merged.set_field(name, overlaid(earlier.field(name), changes.field(name)))
		for name: String in names:
			if earlier.fields.get(name) == null:
				merged.set_field(name, changes.field(name))
		return merged


# Indexes and periods are floats, as a stage may have more levels than an `int` can count.
class _Schedule:
	var form: String
	# Of a `plain` one, which is no list or object. `undefined` is absence.
	var value: Variant
	# Of a `ramp`.
	var curve: _Curve
	var items: Array
	var fields: Dictionary
	# After this many turns, every cycle within is back at its start.
	var period: float
	# The ramps within that move in steps.
	var stepped: Array
	var varies: bool
	var has_timer: bool

	func _init(p_form: String) -> void:
		value = null
		curve = null
		items = []
		fields = {}
		period = 1.0
		stepped = []
		form = p_form
		varies = p_form == "ramp" or p_form == "cycle" or p_form == "layers"
		has_timer = p_form == "timer"

	func add_item(item: _Schedule) -> void:
		items.append(item)
		include(item)

	func set_field(name: String, part: _Schedule) -> void:
		_Prelude.set_entry(fields, name, part)
		include(part)

	# One that no longer varies, once ramps have reached `progress` and cycles have had `turn` turns.
	func at(progress: float, turn: float) -> _Schedule:
		var curve_: _Curve = curve
		if not varies:
			return self
		if curve_ != null:
			return _PackSchedule.fixed_schedule(_Prelude.plain_number(curve_.at(progress)))
		if form == "layers":
			return _PackSchedule.overlaid(items[0].at(progress, turn), items[1].at(progress, turn))
		if form == "cycle":
			# A cycle inside a cycle moves on only when its own turn comes, so that it skips no value.
			var round_: float = _Prelude.round_down(turn / items.size())
			return items[_Prelude.as_int(turn - round_ * items.size())].at(progress, round_)
		var fixed: _Schedule = _Schedule.new(form)
		for item: _Schedule in items:
			fixed.add_item(item.at(progress, turn))
		for name: String in _Prelude.names_of(fields):
			fixed.set_field(name, field(name).at(progress, turn))
		return fixed

	# A new copy of what one that does not vary holds.
	func settle(looking: Dictionary) -> Variant:
		if form == "plain":
			return value
		if form == "timer":
			var base: float = float(_CoreOptions.given_or(field("base").value, 0))
			var per_look: float = float(field("perLook").value)
			return _Prelude.plain_number(
				-_Prelude.round_down(-(base + per_look * looking["effort"] * looking["moves"]))
			)
		if form == "list":
			var values: Array = []
			for item: _Schedule in items:
				values.append(item.settle(looking))
			return values
		var settled: Dictionary = {}
		for name: String in _Prelude.names_of(fields):
			_Prelude.set_entry(settled, name, field(name).settle(looking))
		return settled

	func field(name: String) -> _Schedule:
		var found: Array = [null]
		return found[0] if _Prelude.finds(found, fields.get(name)) else _Schedule.new("plain")

	func is_absent() -> bool:
		return form == "plain" and value == null

	func include(part: _Schedule) -> void:
		if part.has_timer:
			has_timer = true
		if not part.varies:
			return
		varies = true
		period = _PackSchedule.least_common_multiple(period, part.period)
		for curve_: _Curve in part.stepped:
			stepped.append(curve_)


# --- pack/sampling ---
# Which of a schedule's values speak for all of them, however long its stage is.

# Cycles of unlike lengths have a long period, but each value shows within a few turns.
const _MOST_TURNS_CHECKED: int = 1000


class _Sampling:
	# Both ends of every ramp and every value of a cycle, even if no level has them.
	static func extremes_of(schedule: _Schedule) -> Array:
		if not schedule.varies:
			return [schedule]
		var extremes: Array = []
		var turn: int = 0
		while turn < _MOST_TURNS_CHECKED and turn < schedule.period:
			extremes.append(schedule.at(0.0, float(turn)))
			extremes.append(schedule.at(1.0, float(turn)))
			turn += 1
		return extremes

	static func progress_of(index: float, levels: float) -> float:
		return 0.0 if levels == 1.0 else index / (levels - 1.0)

	# What it comes to on level `index` of a stage of `levels`.
	static func on_level(schedule: _Schedule, index: float, levels: float) -> _Schedule:
		return schedule.at(progress_of(index, levels), index)

	static func has_stepped(schedule: _Schedule, before: float, after: float) -> bool:
		for curve: _Curve in schedule.stepped:
			if curve.at(before) != curve.at(after):
				return true
		return false

	# The first level after `start` on which a stepped ramp has moved, or `levels`.
	static func next_step(schedule: _Schedule, start: float, levels: float) -> float:
		var still: float = start
		var moved: float = levels
		while moved - still > 1.0:
			var middle: float = still + _Prelude.round_down((moved - still) / 2.0)
			if has_stepped(schedule, progress_of(start, levels), progress_of(middle, levels)):
				moved = middle
			else:
				still = middle
		return moved


# Goes, in order, through enough levels to judge the options of them all.
#
# Between two steps, levels that are a period apart differ only in their smooth ramps. Those run
# one way, and the fractions that an option allows form an interval. So if the first period and
# the last are good, so is every level between them.
class _TellingLevels:
	var index: float
	var schedule: _Schedule
	var levels: float
	# The levels between the last step and the next.
	var start: float
	var end: float

	func _init(p_schedule: _Schedule, p_levels: float) -> void:
		index = -1.0
		start = 0.0
		end = 0.0
		schedule = p_schedule
		levels = p_levels

	# Moves `index` on, unless none is left.
	func advance() -> bool:
		var period: float = schedule.period
		index += 1.0
		if index == levels:
			return false
		if index == end:
			start = end
			end = _Sampling.next_step(schedule, start, levels)
		if index >= start + period:
			index = maxf(index, end - period)
		return true


# --- pack/varying ---
# Reads the forms that a stage's options and its data share: cycles, ramps, lists and objects.

class _Varying:
	static func cycle_schema(item: Dictionary) -> Dictionary:
		var values: Dictionary = _Schema.worded(_Schema.sized(_Schema.list_of(item), 1.0, _UNBOUNDED), "some-values")
		return _Schema.options_of([
			_Schema.required("cycle", values, "values that the stage's levels take in turn"),
		])

	# Where `cycle` may be a name of the user's. In Lua, an empty object passes for a list too.
	static func lists_cycle(object: Variant) -> bool:
		var cycle: Variant = _Prelude.field_of(object, "cycle")
		return typeof(cycle) >= TYPE_ARRAY and not (typeof(cycle) == TYPE_DICTIONARY)

	static func read_cycle(given: Variant, field: Array, reader: RefCounted) -> Variant:
		var checked: Variant = _Check.check(cycle_schema(_Schema.anything()), given, "the-stage", field)
		if checked is _Refusal:
			return checked
		var cycle: _Schedule = _Schedule.new("cycle")
		for value: Variant in _Prelude.as_list(_Prelude.field_of(checked.get("value"), "cycle")):
			var item: Variant = reader.read(value)
			if item is _Refusal:
				return item
			cycle.add_item(item)
		cycle.period = minf(cycle.period * cycle.items.size(), _UNBOUNDED)
		return cycle

	static func read_ramp(given: Variant, field: Array, usual_step: float) -> Variant:
		var curves: Variant = _Ramp.read_curves(given, field, usual_step)
		if curves is _Refusal:
			return curves
		if not (typeof(_Prelude.field_of(given, "from")) >= TYPE_ARRAY):
			return _PackSchedule.curve_schedule(curves[0])
		var list: _Schedule = _Schedule.new("list")
		for curve: _Curve in curves:
			list.add_item(_PackSchedule.curve_schedule(curve))
		return list

	# A list or an object, any part of which may vary.
	static func read_parts(given: Variant, reader: RefCounted) -> Variant:
		var parts: _Schedule = _Schedule.new("object" if typeof(given) == TYPE_DICTIONARY else "list")
		if parts.form == "list":
			for value: Variant in _Prelude.as_list(given):
				var item: Variant = reader.within(given, str(parts.items.size())).read(value)
				if item is _Refusal:
					return item
				parts.add_item(item)
			return parts
		for name: String in _Prelude.names_of(given):
			var part: Variant = reader.within(given, name).read(_Prelude.get_entry(given, name))
			if part is _Refusal:
				return part
			if not part.is_absent():
				parts.set_field(name, part)
		return parts


# --- pack/data ---
# A stage's `data`: the game's own JSON, with ramps, cycles and timers in it.

class _PackData:
	# Stands in for a level that is not yet made, or that no timer asks about.
	static var NO_LOOKING: Dictionary = {"effort": 0.0, "moves": 0.0}

	static func timer_schema() -> Dictionary:
		var amount: Dictionary = _Schema.worded(_Schema.number_between(0.0, _UNBOUNDED), "a-timer-amount")
		return _Schema.options_of([
			_Schema.optional("base", amount, ""),
			_Schema.required("perLook", amount, ""),
		])

	# `per_look` in any case, with an s or with a mark between its words.
	static func is_like_per_look(name: String) -> bool:
		var units: PackedInt32Array = _Suggest.lower_case_units(name)
		if units.size() < 7 or _Prelude.text_of(units.slice(0, 3)) != "per":
			return false
		var endings: Array = ["look", "looks"]
		return endings.find(_Prelude.text_of(units.slice(3))) >= 0 or endings.find(_Prelude.text_of(units.slice(4))) >= 0

	static func ends_of(ramp: Variant) -> PackedFloat64Array:
		return PackedFloat64Array(_Ramp.numbers_in(_Prelude.field_of(ramp, "from"))) + PackedFloat64Array(_Ramp.numbers_in(_Prelude.field_of(ramp, "to")))

	# Near misses count, so that a slip is refused and does not reach the game as data.
	static func form_of_data(object: Variant, is_top: bool) -> String:
		var names: Array = _Prelude.names_of(object)
		if _Varying.lists_cycle(object):
			return "cycle"
		if is_top:
			return "names"
		if names.size() == 1 and names[0] == "literal":
			return "literal"
		if ends_of(object).size() > 0:
			return "ramp"
		for name: String in names:
			if is_like_per_look(name):
				return "timer"
		return "names"

	static func step_between(ends: PackedFloat64Array) -> float:
		for end: float in ends:
			if _Prelude.round_down(end) != end:
				return _SMOOTHLY
		return 1.0

	# @param within Where the data lies in the stage.
	# @param has_effort Whether the stage's levels are boards.
	static func read_stage_data(given: Variant, within: Array, has_effort: bool) -> Variant:
		if given == null:
			return _PackSchedule.fixed_schedule(given)
		# The limit on its size holds for each level's data, and not for all the values of its cycles.
		var checked: Variant = _Check.check(
			_Schema.any_data() if typeof(given) == TYPE_DICTIONARY else _Schema.own_data(),
			given,
			"the-stage",
			within
		)
		if checked is _Refusal:
			return checked
		var reader: _DataReader = _DataReader.new(within, true, has_effort)
		return reader.read(checked.get("value"))

	# Why one level's data, with its timers worked out, cannot be carried.
	static func refuse_data(data: Variant) -> _Refusal:
		if data == null:
			return null
		var checked: Variant = _Check.check(_Schema.own_data(), data, "the-stage", ["data"])
		if checked is _Refusal:
			return checked
		return null


class _DataReader:
	var field: Array
	var is_top: bool
	var has_effort: bool

	func _init(p_field: Array, p_is_top: bool, p_has_effort: bool) -> void:
		field = p_field
		is_top = p_is_top
		has_effort = p_has_effort

	func read(given: Variant) -> Variant:
		if not (typeof(given) == TYPE_DICTIONARY):
			return (_Varying.read_parts(given, self) as Variant) if typeof(given) >= TYPE_ARRAY else _PackSchedule.fixed_schedule(given)
		var form: String = _PackData.form_of_data(given, is_top)
		if form == "cycle":
			return _Varying.read_cycle(given, field, self)
		if form == "ramp":
			return _Varying.read_ramp(given, field, _PackData.step_between(_PackData.ends_of(given)))
		if form == "literal":
			return _PackSchedule.fixed_schedule(_Prelude.field_of(given, "literal"))
		return read_timer(given) if form == "timer" else _Varying.read_parts(given, self)

	func within(_whole: Variant, name: String) -> RefCounted:
		return _DataReader.new(field + [name], false, has_effort)

	func read_timer(given: Variant) -> Variant:
		var parts: Variant = _Varying.read_parts(given, self)
		if parts is _Refusal:
			return parts
		if not has_effort:
			return _CoreRefusal.invalid("timer-on-map", {"field": field}, [field])
		for extreme: _Schedule in _Sampling.extremes_of(parts):
			var checked: Variant = _Check.check(
				_PackData.timer_schema(),
				extreme.settle(_PackData.NO_LOOKING),
				"the-stage",
				field
			)
			if checked is _Refusal:
				return checked
		var timer: _Schedule = _Schedule.new("timer")
		for name: String in _Prelude.names_of(parts.fields):
			timer.set_field(name, parts.field(name))
		return timer


# --- pack/effort ---

# One game's effort varies by about a quarter, so the mean of these is within about 5%.
const _EFFORT_EFFORT_GAMES: int = 25


class _Effort:
	# The effort that a board records, or else the one measured now. It is the same every time.
	static func effort_of_board(board: Variant) -> Variant:
		var recorded: Variant = _Prelude.field_of(board, "rating")
		var effort: Variant = null if recorded == null else _Prelude.field_of(recorded, "effort")
		if effort != null:
			return float(effort)
		var options: Dictionary = {"player": "scanning", "games": _EFFORT_EFFORT_GAMES}
		var rating: Variant = _Rate.rate(board, options)
		if rating is _Refusal:
			return rating
		return rating.get("effort", 0.0)

	# With those that lie beneath others. In version 1, a field called `under` is the game's own.
	static func tiles_of_board(board: Variant) -> int:
		var under: Variant = null if float(_Prelude.field_of(board, "version")) == 1.0 else _Prelude.field_of(board, "under")
		return count_kinds(_Prelude.field_of(board, "cells")) + (0 if under == null else count_kinds(under))

	static func count_kinds(cells: Variant) -> int:
		var count: int = 0
		for cell: Variant in _Prelude.as_list(cells):
			if float(cell) > 0.0:
				count += 1
		return count


# --- pack/options ---
# A stage's `board` or `map`. Its schema tells a ramp from names that a user chose.

class _PackOptions:
	# These add or take away tiles, whose number must stay even.
	static var COUNTS_OF_TILES: Array = ["walls", "gaps", "stacks", "counts"]

	static func forms_of_schema(schema: Dictionary) -> Array:
		return schema["parts"] if schema["kind"] == "either" else [schema]

	static func schema_of_part(schema: Dictionary, whole: Variant, name: String) -> Dictionary:
		for form: Dictionary in forms_of_schema(schema):
			if form["kind"] == "list" and not (typeof(whole) == TYPE_DICTIONARY):
				return form["parts"][0]
			if form["kind"] == "dictionary":
				return form["parts"][1]
			for entry: Dictionary in form["entries"]:
				if entry["name"] == name:
					return entry["schema"]
		return _Schema.anything()

	static func holds_names(schema: Dictionary) -> bool:
		for form: Dictionary in forms_of_schema(schema):
			if form["kind"] == "dictionary":
				return true
		return false

	static func takes_fractions(schema: Dictionary) -> bool:
		for part: Dictionary in schema["parts"]:
			if takes_fractions(part):
				return true
		return schema["kind"] == "number"

	static func refuse_unread(path: Variant, field: Array) -> _Refusal:
		return _CoreRefusal.invalid(
			"file-not-read",
			_Prelude.present({"field": field, "path": _Glimpse.glimpse(path)}),
			[field]
		)


# Reads options in which any part may be a ramp or a cycle.
class _OptionsReader:
	var schema: Dictionary
	# Where the options lie in the stage.
	var top: Array
	# Where this part lies in the options.
	var path: Array
	var depth: int

	func _init(p_schema: Dictionary, p_top: Array, p_path: Array, p_depth: int) -> void:
		schema = p_schema
		top = p_top
		path = p_path
		depth = p_depth

	func read(given: Variant) -> Variant:
		if not (typeof(given) == TYPE_DICTIONARY) and not (typeof(given) >= TYPE_ARRAY):
			return _PackSchedule.fixed_schedule(given)
		if depth > _MOST_NESTING:
			var option: Array = top + path.slice(0, 1)
			return _CoreRefusal.too_large("stage-too-deep", {"field": option, "most": _MOST_NESTING}, [option])
		if not (typeof(given) == TYPE_DICTIONARY):
			return _Varying.read_parts(given, self)
		var field: Array = top + path
		# A room or a variant may have any name, `from` and `cycle` included, but is never a list.
		var is_named: bool = _PackOptions.holds_names(schema)
		var is_cycle: bool = _Varying.lists_cycle(given) if is_named else _Prelude.field_of(given, "cycle") != null
		if is_cycle:
			return _Varying.read_cycle(given, field, again())
		if is_named:
			return _Varying.read_parts(given, self)
		var file: Variant = _Prelude.field_of(given, "file")
		if _Prelude.is_text(file):
			return _PackOptions.refuse_unread(file, field + ["file"])
		if path.size() == 0 and typeof(file) == TYPE_DICTIONARY:
			return over_rules(given, file)
		var is_ramp: bool = _Prelude.field_of(given, "from") != null or _Prelude.field_of(given, "to") != null
		return _Varying.read_ramp(given, field, usual_step()) if is_ramp else _Varying.read_parts(given, self)

	func within(whole: Variant, name: String) -> RefCounted:
		var schema_: Dictionary = _PackOptions.schema_of_part(schema, whole, name)
		return _OptionsReader.new(schema_, top, path + [name], depth + 1)

	func again() -> RefCounted:
		return _OptionsReader.new(schema, top, path, depth + 1)

	func usual_step() -> float:
		if _PackOptions.takes_fractions(schema):
			return _SMOOTHLY
		return 2.0 if path.size() > 0 and _PackOptions.COUNTS_OF_TILES.find(path[0]) >= 0 else 1.0

	# A map's options over those of its rules file, which a reader has put in place of the path.
	func over_rules(given: Variant, rules: Variant) -> Variant:
		var under: Variant = again().read(rules)
		if under is _Refusal:
			return under
		var over: Variant = _Prelude.invoke(again(), "read", [_Fields.copy_without(given, ["file"])])
		if over is _Refusal:
			return over
		var layers: _Schedule = _Schedule.new("layers")
		layers.add_item(under)
		layers.add_item(over)
		return layers


# --- pack/hand-made ---
# The levels of a stage's `files`.

const _FILE_RATING_GAMES: int = 100


class _HandMade:
	# What is true of a board only under the rules that it was made for.
	static var OUTDATED_FIELDS: Array = ["generator", "seed", "solution", "rating", "options"]

	# All that a stage may say of boards that are already made.
	static func hand_made_rules() -> Dictionary:
		return _Schema.options_of([_OptionsTable.GRAVITY_ENTRY, _OptionsTable.BORDER_ENTRY])

	static func read_stage_file(entry: Variant, field: Array) -> Variant:
		if _Prelude.is_text(entry):
			return _PackOptions.refuse_unread(entry, field)
		var schema: Dictionary = _Schema.options_of([
			_Schema.required("file", _Schema.text(), ""),
			_Schema.required("level", _Schema.anything(), ""),
		])
		var checked: Variant = _Check.check(schema, entry, "the-stage", field)
		if checked is _Refusal:
			return checked
		var level: Variant = _Check.check(
			_Schema.any_data(),
			_Prelude.field_of(entry, "level"),
			"the-stage",
			field + ["level"]
		)
		if level is _Refusal:
			return level
		return _Prelude.present({"name": str(_Prelude.field_of(entry, "file")), "level": level.get("value")})

	static func is_map_level(level: Variant) -> bool:
		var format: Variant = _Prelude.field_of(level, "format") if typeof(level) == TYPE_DICTIONARY else null
		return _Prelude.is_text(format) and str(format) == "pathloom-map"

	static func refuse_mixed_files(files: Array) -> _Refusal:
		for file: Dictionary in files:
			if is_map_level(file.get("level")) == is_map_level(files[0].get("level")):
				continue
			var details: Dictionary = _Prelude.present({
				"one": _Glimpse.glimpse(files[0]["name"]),
				"other": _Glimpse.glimpse(file["name"]),
			})
			return _CoreRefusal.invalid("files-of-both-types", details, [["files"]])
		return null

	# The fields that the kernel does not know are the game's own, and stay.
	static func under_rules(given: Variant, rules: Variant) -> Variant:
		var checked: Variant = _Stored.read_board(given, [])
		if checked is _Refusal:
			return checked
		var whole: Dictionary = _Fields.copy_without(checked, [])
		_Fields.assign_fields(whole, given)
		_Fields.assign_fields(whole, checked)
		var gravity: Variant = _Prelude.field_of(rules, "gravity")
		var border: Variant = _Prelude.field_of(rules, "border")
		var replaced: Array = []
		if gravity != null and checked.get("gravitySequence") != null:
			replaced.append("gravitySequence")
		if gravity != null and checked.get("gravityMap") != null:
			replaced.append("gravityMap")
		var is_outdated: bool = replaced.size() > 0 or gravity != null and str(gravity) != checked["gravity"] or border != null and border != checked["border"]
		var board: Dictionary = _Fields.copy_without(whole, replaced + OUTDATED_FIELDS if is_outdated else replaced)
		_Fields.assign_fields(board, rules)
		var ruled: Variant = _Stored.read_board(board, [])
		if ruled is _Refusal:
			return ruled
		_Fields.assign_fields(board, ruled)
		return board

	# Such a board was asked for as a plain shuffle, and never promised a win.
	static func is_plain_shuffle(board: Variant) -> bool:
		var options: Variant = _Prelude.field_of(board, "options")
		var solvable: Variant = null if options == null else _Prelude.field_of(options, "solvable")
		return typeof(solvable) == TYPE_BOOL and not solvable

	static func proved_board(given: Variant, rules: Variant) -> Variant:
		var board: Variant = under_rules(given, rules)
		if board is _Refusal or is_plain_shuffle(board):
			return board
		var solved: Variant = _Solve.solve(board, null)
		if solved is _Refusal:
			return solved
		if solved["verdict"] == "undecided":
			return _CoreRefusal.gave_up("file-undecided", {}, [])
		if solved.get("solution") == null:
			var cause: Dictionary = solved.get("flaw") if solved.get("flaw") != null else _CoreRefusal.say("every-order-loses", {})
			return _CoreRefusal.impossible("file-unwinnable", {"cause": cause}, [])
		_Prelude.set_entry(board, "solution", solved.get("solution"))
		return board

	# A level that is proved playable: a board with its solution, or a map that keeps its rules.
	static func proved_level(level: Variant, rules: Variant) -> Variant:
		var unfit: _Refusal = _PackData.refuse_data(_Prelude.field_of(level, "data")) if typeof(level) == TYPE_DICTIONARY else null
		if unfit != null:
			return unfit
		if not is_map_level(level):
			return proved_board(level, rules)
		var problems: Variant = _CheckMap.check_map(level, null)
		if problems is _Refusal:
			return problems
		if problems.size() > 0:
			return _CoreRefusal.invalid("file-faulty", {"cause": problems[0]["phrase"]}, [])
		return level

	# A copy for the pack, in which a board is rated as a generated one is.
	static func rated_copy(proved: Variant) -> Variant:
		var copy: Variant = _Check.check(_Schema.any_data(), proved, "the-stage", [])
		if copy is _Refusal:
			return copy
		var level: Dictionary = copy.get("value")
		if is_map_level(level):
			return level
		# A rating in the file may be older than an edit of its cells.
		var options: Dictionary = {"player": "scanning", "games": _FILE_RATING_GAMES}
		var rating: Variant = _Rate.rate(level, options)
		if rating is _Refusal:
			return rating
		_Prelude.set_entry(level, "rating", rating)
		return level


# --- pack/layers ---
# What a stage says of all its levels, and what its overrides say of single ones.

class _Layers:
	static func options_of_frame(frame: Dictionary) -> Dictionary:
		if frame["type"] == "board":
			return _HandMade.hand_made_rules() if frame["isHandMade"] else _OptionsTable.BOARD_OPTIONS
		return _Schema.options_of([]) if frame["isHandMade"] else _MapOptionsTable.MAP_OPTIONS

	static func refuse_field(reason: String, field: Array) -> _Refusal:
		return _CoreRefusal.invalid(reason, {"field": field}, [field])

	static func read_layer(given: Variant, frame: Dictionary, within: Array) -> Variant:
		var type: String = frame["type"]
		var stray: String = "map" if type == "board" else "board"
		if _Prelude.field_of(given, stray) != null:
			return refuse_field("stage-of-%ss" % [type], within + [stray])
		var none: Dictionary = {}
		var reader: _OptionsReader = _OptionsReader.new(options_of_frame(frame), within + [type], [], 0)
		var own: Variant = _Prelude.field_of(given, type)
		var options: Variant = reader.read(none) if own == null else reader.read(own)
		if options is _Refusal:
			return options
		for extreme: _Schedule in _Sampling.extremes_of(options):
			if extreme.field("seed").is_absent():
				continue
			return refuse_field("seed-in-stage", within + [type, "seed"])
		var data: Variant = _PackData.read_stage_data(_Prelude.field_of(given, "data"), within + ["data"], type == "board")
		if data is _Refusal:
			return data
		return {"options": options, "data": data}

	# The whole number that `key` spells in its plainest way, or -1.
	static func index_spelt(key: String) -> float:
		var index: float = 0.0
		for unit: int in _Prelude.units_of(key):
			if unit < 0x30 or unit > 0x39:
				return -1.0
			index = 10.0 * index + (unit - 0x30)
		return index if _Prelude.number_text(index) == key else -1.0

	static func read_override_file(given: Variant, frame: Dictionary, within: Array) -> Variant:
		for name: String in ["seed", frame["type"]]:
			if _Prelude.field_of(given, name) != null:
				return refuse_field("seed-of-file", within + [name])
		var field: Array = within + ["file"]
		var file: Variant = _HandMade.read_stage_file(_Prelude.field_of(given, "file"), field)
		if file is _Refusal:
			return file
		if _HandMade.is_map_level(file.get("level")) != (frame["type"] == "map"):
			return refuse_field("file-unlike-stage", field)
		return file

	static func read_override(key: String, given: Variant, frame: Dictionary) -> Variant:
		var within: Array = ["overrides", key]
		var index: float = index_spelt(key)
		if index < 0.0 or index >= frame["levels"]:
			return _CoreRefusal.invalid(
				"override-of-no-level",
				_Prelude.present({"got": _Glimpse.glimpse(key), "last": frame["levels"] - 1.0}),
				[within]
			)
		var layer: Variant = read_layer(given, frame, within)
		if layer is _Refusal:
			return layer
		if _Prelude.field_of(given, "file") != null:
			var file: Variant = read_override_file(given, frame, within)
			if file is _Refusal:
				return file
			return {"index": index, "layer": layer, "file": file}
		var seed_: Variant = _Prelude.field_of(given, "seed")
		if seed_ == null:
			return {"index": index, "layer": layer}
		if frame["isHandMade"]:
			return refuse_field("seed-of-file", within + ["seed"])
		return {"index": index, "layer": layer, "seed": _Seed.resolve_seed(seed_)}

	# In the order of their levels, so that every language finds the same fault first.
	static func read_overrides(given: Variant, frame: Dictionary) -> Variant:
		var overrides: Array = []
		if given == null:
			return overrides
		var keys: Array = _Prelude.names_of(given)
		var indexes: PackedFloat64Array = PackedFloat64Array()
		for key: String in keys:
			indexes.append(index_spelt(key))
		for at: int in _Order.rising_order(indexes):
			var override: Variant = read_override(keys[at], _Prelude.get_entry(given, keys[at]), frame)
			if override is _Refusal:
				return override
			overrides.append(override)
		return overrides


# --- pack/outline ---
# The frame of a campaign: everything but the options inside its stages.

const _CAMPAIGN_FORMAT: String = "pathloom-campaign"
# With the longest of both and an index, a level's seed stays within its own limit.
const _LONGEST_BATCH_SEED: int = 512
const _LONGEST_STAGE_NAME: int = 256


class _Outline:
	static func stage_outline(board: Dictionary, map: Dictionary, data: Dictionary, file: Dictionary) -> Dictionary:
		var name: Dictionary = _Schema.worded(
			_Schema.limited(_Schema.sized(_Schema.text(), 1.0, float(_LONGEST_STAGE_NAME))),
			"a-stage-name"
		)
		var files: Dictionary = _Schema.worded(_Schema.sized(_Schema.list_of(file), 1.0, _UNBOUNDED), "some-files")
		var layer: Array = [
			_Schema.optional("board", board, "the options of boards; any may be a ramp or a cycle"),
			_Schema.optional("map", map, "the options of maps; any may be a ramp or a cycle"),
			_Schema.optional("data", data, "the game's own; any part may be a ramp, a cycle or a timer"),
		]
		var origin: Array = [
			_Schema.optional("seed", _Seed.seed_schema(_MOST_SEED_LENGTH), "the level's whole seed"),
			_Schema.optional("file", file, "a level made by hand that takes its place"),
		]
		var head: Array = [
			_Schema.required("name", name, "unique in the campaign; it is part of each level's seed"),
			_Schema.optional("levels", _Schema.whole(1.0, _UNBOUNDED), "how many levels to generate"),
			_Schema.optional("files", files, "levels made by hand, by their paths from the campaign file"),
		]
		var overrides: Dictionary = _Schema.optional(
			"overrides",
			_Schema.dictionary_of(_Schema.numeral(), _Schema.options_of(origin + layer)),
			"changes to single levels, by their index in the stage, from 0"
		)
		return _Schema.options_of(head + layer + [overrides])

	static func campaign_outline(stage: Dictionary) -> Dictionary:
		var stages: Dictionary = _Schema.worded(_Schema.sized(_Schema.list_of(stage), 1.0, _UNBOUNDED), "some-stages")
		return _Schema.options_of([
			_Schema.optional("$schema", _Schema.text(), "where an editor finds the schema of this file"),
			_Schema.optional("format", _Schema.one_of([_CAMPAIGN_FORMAT]), ""),
			_Schema.optional("version", _Schema.version_of(_CAMPAIGN_FORMAT, 1), ""),
			_Schema.optional(
				"seed",
				_Seed.seed_schema(_LONGEST_BATCH_SEED),
				"level i of a stage has the seed <seed>/<stage name>/<i>"
			),
			_Schema.required("stages", stages, "runs of boards or of maps, in the order of play"),
		])


# --- pack/stage ---
# One stage of a campaign that has been read: the check and the making of each level.

class _Stage:
	# These are written first, so that `stage` stands beside `seed` in a file.
	static var LEVEL_HEAD: Array = ["format", "version", "generator", "seed"]


class _CampaignStage:
	var name: String
	var frame: Dictionary
	var place: Dictionary
	var common: Dictionary
	var files: Array
	# By the index of the level, as text.
	var overrides: Dictionary
	var overridden: PackedFloat64Array
	# The level of each file, proved playable, by its index as text.
	var proved: Dictionary

	func _init(
		p_name: String,
		p_frame: Dictionary,
		p_place: Dictionary,
		p_common: Dictionary,
		p_files: Array
	) -> void:
		overrides = {}
		overridden = PackedFloat64Array()
		proved = {}
		name = p_name
		frame = p_frame
		place = p_place
		common = p_common
		files = p_files

	func add_override(override: Dictionary) -> void:
		_Prelude.set_entry(overrides, _Prelude.number_text(override["index"]), override)
		overridden.append(override["index"])

	# Checks the options and data of every level, and proves the files playable.
	func check_levels() -> _Refusal:
		var found: Array = [null]
		var levels: float = frame["levels"]
		var is_hand_made: bool = frame["isHandMade"]
		for index: int in range(files.size()):
			var refusal: _Refusal = found[0] if _Prelude.finds(found, prove_file(float(index))) else check_data(float(index))
			if refusal != null:
				return refusal
		if is_hand_made:
			return null
		for index: float in overridden:
			var refusal: _Refusal = prove_file(index)
			if refusal != null:
				return refusal
		var telling: _TellingLevels = _TellingLevels.new(common["options"], levels)
		while telling.advance():
			var refusal: _Refusal = check_level(telling.index)
			if refusal != null:
				return refusal
		# A level with an override tells nothing of those a period away, so they are judged too.
		var period: float = common["options"].period
		for index: float in overridden:
			for near: float in PackedFloat64Array([index, index - period, index + period]):
				var refusal: _Refusal = check_level(near) if near >= 0.0 and near < levels else null
				if refusal != null:
					return refusal
		return null

	func level(index: float, campaign_seed: String) -> Variant:
		var type: String = frame["type"]
		var proved_: Variant = _Prelude.get_entry(proved, _Prelude.number_text(index))
		var made: Variant = generate(index, campaign_seed) if proved_ == null else _HandMade.rated_copy(proved_)
		if made is _Refusal:
			return _PackBlame.blamed(made, place_of(index), [type])
		var unfit: _Refusal = add_data(made, index)
		if unfit != null:
			return _PackBlame.blamed(unfit, place_of(index), [])
		var level_: Dictionary = {}
		for name_: String in _Stage.LEVEL_HEAD:
			if _Prelude.get_entry(made, name_) != null:
				_Prelude.set_entry(level_, name_, _Prelude.get_entry(made, name_))
		_Prelude.set_entry(level_, "stage", name)
		_Fields.assign_fields(level_, _Fields.copy_without(made, ["stage"]))
		return level_

	func generate(index: float, campaign_seed: String) -> Variant:
		var override: Variant = override_at(index)
		var own_seed: Variant = null if override == null else override.get("seed")
		var options: Dictionary = _Fields.copy_without(options_at(index), [])
		_Prelude.set_entry(
			options,
			"seed",
			own_seed if own_seed != null else "%s/%s/%s" % [campaign_seed, name, _Prelude.number_text(index)]
		)
		if frame["type"] == "map":
			var map: Variant = _MapGenerate.generate_map(options)
			if map is _Refusal:
				return map
			return _Fields.copy_without(map, [])
		var board: Variant = _Generate.generate_board(options)
		if board is _Refusal:
			return board
		return _Fields.copy_without(board, [])

	func add_data(p_level: Dictionary, index: float) -> _Refusal:
		var schedule: _Schedule = data_at(index)
		if schedule.is_absent():
			return null
		var looking: Dictionary = _PackData.NO_LOOKING
		if schedule.has_timer:
			var effort: Variant = _Effort.effort_of_board(p_level)
			if effort is _Refusal:
				return effort
			looking = {"effort": effort, "moves": _Effort.tiles_of_board(p_level) / 2.0}
		var data: Variant = schedule.settle(looking)
		_Prelude.set_entry(p_level, "data", data)
		return _PackData.refuse_data(data)

	func check_level(index: float) -> _Refusal:
		if file_at(index) != null:
			return check_data(index)
		var clash: _Refusal = refuse_options(options_at(index))
		if clash != null:
			return _PackBlame.blamed(clash, place_of(index), [frame["type"]])
		return check_data(index)

	# Judges the options together, without generating.
	func refuse_options(options: Variant) -> _Refusal:
		if frame["type"] == "map":
			var map_plan: Variant = _Scripts.of("map_more.gd")._OptionsPlanner_More.plan_map(options)
			if map_plan is _Refusal:
				return map_plan
			return null
		var board_plan: Variant = _OptionsPlan.plan_board(options)
		if board_plan is _Refusal:
			return board_plan
		return null

	func check_data(index: float) -> _Refusal:
		var unfit: _Refusal = _PackData.refuse_data(data_at(index).settle(_PackData.NO_LOOKING))
		return (null as Variant) if unfit == null else _PackBlame.blamed(unfit, place_of(index), [])

	# A stage's rules hold for its own files, and not for an override's.
	func prove_file(index: float) -> _Refusal:
		var file: Variant = file_at(index)
		if file == null:
			return null
		var place_: Dictionary = place_of(index)
		var key: String = _Prelude.number_text(index)
		var override: Variant = override_at(index)
		var is_own: bool = override == null or override.get("file") == null
		var none: Dictionary = {}
		var given: Variant = (options_at(index) as Variant) if is_own else none
		var rules: Variant = _Check.check(
			_Layers.options_of_frame({"type": frame["type"], "levels": 1.0, "isHandMade": true}),
			given,
			"the-stage",
			[]
		)
		if rules is _Refusal:
			return _PackBlame.blamed(rules, place_, [frame["type"]])
		var level_: Variant = _HandMade.proved_level(file.get("level"), rules.get("value"))
		if level_ is _Refusal:
			var within: Array = ["files", key] if is_own else ["overrides", key, "file"]
			return _PackBlame.blamed(level_, {"label": place_["label"], "field": place_["field"] + within}, [])
		_Prelude.set_entry(proved, key, level_)
		return null

	func file_at(index: float) -> Variant:
		var override: Variant = override_at(index)
		if override != null and override.get("file") != null:
			return override.get("file")
		return (files[_Prelude.as_int(index)] as Variant) if frame["isHandMade"] else null

	func override_at(index: float) -> Variant:
		return overrides.get(_Prelude.number_text(index))

	# In an override, `null` takes one of the stage's options away.
	func options_at(index: float) -> Variant:
		var of_stage: _Schedule = _Sampling.on_level(common["options"], index, frame["levels"])
		var override: Variant = override_at(index)
		if override == null:
			return of_stage.settle(_PackData.NO_LOOKING)
		var changes: _Schedule = _Sampling.on_level(override["layer"]["options"], index, frame["levels"])
		var options: Variant = _PackSchedule.overlaid(of_stage, changes).settle(_PackData.NO_LOOKING)
		var removed: Array = []
		for name_: String in _Prelude.names_of(changes.fields):
			if _Prelude.is_null(changes.field(name_).value):
				removed.append(name_)
		if not (typeof(options) == TYPE_DICTIONARY):
			return options
		return _Fields.copy_without(options, removed)

	# That of the level's file, under the stage's, under the override's.
	func data_at(index: float) -> _Schedule:
		var levels: float = frame["levels"]
		var proved_: Variant = _Prelude.get_entry(proved, _Prelude.number_text(index))
		var of_file: Variant = null if proved_ == null else _Prelude.field_of(proved_, "data")
		var data: _Schedule = _PackSchedule.overlaid(
			_PackSchedule.fixed_schedule(of_file),
			_Sampling.on_level(common["data"], index, levels)
		)
		var override: Variant = override_at(index)
		if override == null:
			return data
		return _PackSchedule.overlaid(data, _Sampling.on_level(override["layer"]["data"], index, levels))

	func place_of(index: float) -> Dictionary:
		var label: Dictionary = place["label"]
		var field: Array = place["field"]
		var file: Variant = file_at(index)
		if file == null:
			return {
				"label": _CoreRefusal.say("stage-level", {"stage": label, "index": index}),
				"field": field,
			}
		return {
			"label": _CoreRefusal.say("stage-file", {"stage": label, "index": index, "file": file["name"]}),
			"field": field,
		}


# --- pack/read-stage ---

class _ReadStage:
	# Checks stage number `position`, the options and data of every level in it, and its files.
	static func read_stage(given: Variant, position: int) -> Variant:
		var name: Variant = _Prelude.field_of(given, "name") if typeof(given) == TYPE_DICTIONARY else null
		var label: Dictionary = _CoreRefusal.say("stage-named", _Prelude.present({"name": _Glimpse.glimpse(name)})) if _Prelude.is_text(name) and str(name) != "" else _CoreRefusal.say("stage-at", {"position": position})
		var place: Dictionary = {"label": label, "field": ["stages", str(position)]}
		var stage: Variant = stage_at(place, given)
		if stage is _Refusal:
			return _PackBlame.blamed(stage, place, [])
		var refusal: _Refusal = stage.check_levels()
		if refusal != null:
			return refusal
		return stage

	static func stage_at(place: Dictionary, given: Variant) -> Variant:
		var schema: Dictionary = _Outline.stage_outline(
			_Schema.anything(),
			_Schema.anything(),
			_Schema.anything(),
			_Schema.anything()
		)
		var checked: Variant = _Check.check(schema, given, "the-stage", [])
		if checked is _Refusal:
			return checked
		var outline: Variant = checked.get("value")
		var files: Variant = read_stage_files(_Prelude.field_of(outline, "files"))
		if files is _Refusal:
			return files
		var frame: Variant = frame_of_stage(outline, files)
		if frame is _Refusal:
			return frame
		var common: Variant = _Layers.read_layer(outline, frame, [])
		if common is _Refusal:
			return common
		var unfit: _Refusal = refuse_extremes(common, frame)
		if unfit != null:
			return unfit
		var overrides: Variant = _Layers.read_overrides(_Prelude.field_of(outline, "overrides"), frame)
		if overrides is _Refusal:
			return overrides
		var stage: _CampaignStage = _CampaignStage.new(str(_Prelude.field_of(outline, "name")), frame, place, common, files)
		for override: Dictionary in overrides:
			stage.add_override(override)
		return stage

	static func read_stage_files(given: Variant) -> Variant:
		var files: Array = []
		if given == null:
			return files
		for entry: Variant in _Prelude.as_list(given):
			var file: Variant = _HandMade.read_stage_file(entry, ["files", str(files.size())])
			if file is _Refusal:
				return file
			files.append(file)
		return files

	static func frame_of_stage(outline: Variant, files: Array) -> Variant:
		var has_board: bool = _Prelude.field_of(outline, "board") != null
		var has_map: bool = _Prelude.field_of(outline, "map") != null
		var levels: Variant = _Prelude.field_of(outline, "levels")
		if has_board and has_map:
			return _CoreRefusal.invalid("board-and-map", {}, [])
		if files.size() == 0:
			if levels == null:
				return _CoreRefusal.invalid("no-levels", {}, [["levels"]])
			if not has_board and not has_map:
				return _CoreRefusal.invalid("no-board-or-map", {}, [])
			return {
				"type": "board" if has_board else "map",
				"levels": float(levels),
				"isHandMade": false,
			}
		if levels != null and float(levels) != files.size():
			return _CoreRefusal.invalid("levels-beside-files", {"count": files.size()}, [["levels"]])
		var mixed: _Refusal = _HandMade.refuse_mixed_files(files)
		if mixed != null:
			return mixed
		var holds_maps: bool = _HandMade.is_map_level(files[0].get("level"))
		return {
			"type": "map" if holds_maps else "board",
			"levels": float(files.size()),
			"isHandMade": true,
		}

	# Judges each option alone, so that a value that no level happens to take is still refused.
	static func refuse_extremes(layer: Dictionary, frame: Dictionary) -> _Refusal:
		var table: Dictionary = _Layers.options_of_frame(frame)
		for options: _Schedule in _Sampling.extremes_of(layer["options"]):
			var checked: Variant = _Check.check(table, options.settle(_PackData.NO_LOOKING), "the-stage", [frame["type"]])
			if checked is _Refusal:
				return checked
		for data: _Schedule in _Sampling.extremes_of(layer["data"]):
			var unfit: _Refusal = _PackData.refuse_data(data.settle(_PackData.NO_LOOKING))
			if unfit != null:
				return unfit
		return null


# --- pack/pack ---

class _Pack:
	static var PACK_OPTIONS: Dictionary = _Schema.options_of([
		_Schema.optional(
			"seed",
			_Seed.seed_schema(_LONGEST_BATCH_SEED),
			"replaces the campaign's own seed"
		),
	])

	# The position in `stages` of the one that holds level `index` of the pack.
	static func find_stage(stages: Array, index: float) -> int:
		var low: int = 0
		var high: int = stages.size() - 1
		while low < high:
			var middle: int = low + high + 1 >> 1
			if stages[middle]["first"] <= index:
				low = middle
			else:
				high = middle - 1
		return low

	# Checks a whole campaign without generating anything. Levels made by hand are solved now.
	static func plan_pack(campaign: Variant, given: Variant) -> Variant:
		var outline: Variant = _Check.check(_Outline.campaign_outline(_Schema.anything()), campaign, "the-campaign", [])
		if outline is _Refusal:
			return outline
		var options: Variant = _CoreOptions.read_options(PACK_OPTIONS, given, "pack-options")
		if options is _Refusal:
			return options
		var pack: _PlannedPack = _PlannedPack.new(
			_Seed.resolve_seed(
				_CoreOptions.given_or(options.value("seed"), _Prelude.field_of(outline.get("value"), "seed"))
			)
		)
		var named: Dictionary = {}
		for each: Variant in _Prelude.as_list(_Prelude.field_of(outline.get("value"), "stages")):
			var stage: Variant = _ReadStage.read_stage(each, pack.stages.size())
			if stage is _Refusal:
				return stage
			var label: Dictionary = stage.place["label"]
			var field: Array = stage.place["field"]
			if named.get(stage.name) != null:
				return _CoreRefusal.invalid("stage-name-twice", {"place": label}, [field + ["name"]])
			_Prelude.set_entry(named, stage.name, stage)
			pack.add(stage)
		return pack


# A checked campaign, any level of which can be made without the others.
class _PlannedPack:
	var seed_: String
	var size: float
	var stages: Array
	var checked: Array

	func _init(p_seed: String) -> void:
		size = 0.0
		stages = []
		checked = []
		seed_ = p_seed

	func add(stage: _CampaignStage) -> void:
		var type: String = stage.frame["type"]
		var levels: float = stage.frame["levels"]
		stages.append({"name": stage.name, "type": type, "first": size, "levels": levels})
		checked.append(stage)
		size += levels

	# A board or a map, with its `stage` and its `data`.
	func level(given: Variant) -> Variant:
		var checked_: Variant = _Check.check(_Schema.whole(0.0, size - 1.0), given, "level-index", [])
		if checked_ is _Refusal:
			return checked_
		var index: float = float(checked_.get("value"))
		var position: int = _Pack.find_stage(stages, index)
		return checked[position].level(index - stages[position]["first"], seed_)
