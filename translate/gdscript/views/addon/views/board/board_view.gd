@tool
@icon("../../icons/board_view.svg")
class_name PathloomBoardView
extends PathloomView
## An Onet board that is ready to play, by mouse, touch, keyboard or gamepad.
##
## Add it to a scene and set its [member options]. Connect a button's [code]pressed[/code] to
## [method hint], [method undo] or [method shuffle] to offer those.
## [codeblock]
## func _ready() -> void:
##     $Board.options.gravity = "down"
##     $Board.options.difficulty = 0.4
##     $Board.generate()
##     await $Board.won
##     print("cleared")
## [/codeblock]

## Two tiles were linked. The game has already changed, and the animation follows.
signal matched(change: PathloomChange)
## A pick was no move, for a reason such as [code]"no-path"[/code], [code]"different-kinds"[/code]
## or [code]"frozen"[/code].
signal rejected(reason: String)
## No move is left, or a hint found that none wins.
signal stuck
## The last tiles are gone.
signal won

const _BoardMaker = preload("board_maker.gd")
const _Grid = preload("grid.gd")
const _Looks = preload("tile_looks.gd")
const _Marks = preload("marks.gd")
const _Pathloom = preload("../../pathloom.gd")
const _Rearrangement = preload("rearrangement.gd")
const _Table = preload("table.gd")
const _Tiles = preload("tile_layer.gd")

# A hint searches in steps of this budget, for about this long each frame.
const _HINT_BUDGET: int = 4
const _HINT_MICROSECONDS: int = 4000
const _RESCUE_PAUSE_SECONDS: float = 0.6

## What to generate.
@export var options: PathloomBoardOptions = PathloomBoardOptions.new()
## At a dead end, moves a few tiles so that the board can be won again.
@export var auto_rescue: bool = true
@export_group("Art")
## Your own picture for a kind of tile. Kinds count from 1.
@export var tile_textures: Dictionary[int, Texture2D] = {}:
	set(value):
		tile_textures = value
		_restyle()
## Your own colour for a kind's face.
@export var tile_colors: Dictionary[int, Color] = {}:
	set(value):
		tile_colors = value
		_restyle()
## A scene that replaces each whole tile. Its root is a [Control], which is stretched over the cell,
## and has [code]func show_tile(tile: PathloomTile)[/code], which is called again when ice breaks.
@export var tile_scene: PackedScene = null:
	set(value):
		tile_scene = value
		if _game != null:
			_tiles.deal(_game.tiles(), _looks, tile_scene)

## The [code]BoardGame[/code] of [code]pathloom.gd[/code], or null until there is a level. The view
## follows whatever is done to it, such as [code]game.spawn()[/code]. Reading this waits for a
## [method shuffle] or a rescue that is under way.
var game: _Pathloom.BoardGame:
	get:
		_settle()
		_finish_rearranging()
		return _game
## The cell of the tile that is picked, or -1.
var selected: int:
	get:
		return _marks.selected
## The two cells that a hint marks, or none.
var hinted: Array[int]:
	get:
		return _marks.hinted.duplicate()

var _game: _Pathloom.BoardGame = null
var _looks: _Looks = null
var _grid: _Grid = _Grid.new()
var _table: _Table = _Table.new()
var _tiles: _Tiles = _Tiles.new()
var _marks: _Marks = _Marks.new()
var _rearrangement: _Rearrangement = null
var _rearrangement_job: _Job = null
var _gravity_map: Array = []
var _shown_cells: Array = []
var _seen_revision: int = 0
var _is_hinting: bool = false
var _is_judged: bool = true
var _is_win_unmarked: bool = false
var _cursor: int = 0
@warning_ignore("unused_private_class_variable")
var _is_board_built: bool = _build_board()


func _build_board() -> bool:
	_table.grid = _grid
	_tiles.grid = _grid
	_marks.grid = _grid
	_marks.tiles = _tiles
	for layer: Control in [_table, _tiles, _table.overlay, _marks]:
		_add_layer(layer)
	mouse_exited.connect(func() -> void: _marks.hovered = -1)
	focus_exited.connect(func() -> void: _marks.cursor = -1)
	return true


## Does what a tap on a cell does: picks its tile, lets it go, or links it to the one that is picked.
## It waits for a shuffle or a rescue, during which a tap is ignored.
func pick(cell: int) -> void:
	if game == null:
		return
	_follow_game()
	_finish_rearranging()
	_tiles.hurry()
	var first: int = _marks.selected
	var tile: PathloomTile = _tiles.tile_at(cell)
	if tile == null or cell == first:
		_marks.selected = -1
	elif tile.frozen:
		_reject("frozen", [cell])
	elif first == -1:
		_select(cell)
	else:
		_play(first, cell)


## Marks a move that is known to keep the board winnable. The search may take some frames. If it
## finds that no move does, the view emits [signal stuck].
func hint() -> void:
	if game != null:
		_follow_game()
		_is_hinting = _game.status() != "won"
		_search_for_hint()


## Takes back the last move or shuffle, and with [member auto_rescue] the move that led to a dead end
## too. Returns whether there was one.
func undo() -> bool:
	if game == null or not _game.can_undo():
		return false
	var change: Dictionary = _game.undo()
	while auto_rescue and _game.status() == "stuck" and _game.can_undo():
		change = _game.undo()
	_tiles.finish()
	_show(change, 0.0)
	return true


## Rearranges the tiles so that the board can be won. That is worked out on a thread, and whatever
## next needs the [member game] waits for it. Returns whether there are tiles to shuffle. If no
## arrangement can be won, [signal PathloomView.refused] follows.
func shuffle() -> bool:
	if game == null or _game.status() == "won":
		return false
	_is_hinting = false
	_rearrange(_Rearrangement.new(_game, false))
	return true


## The whole game as plain data, for JSON and for [method PathloomView.restore]. It is empty until
## there is a level.
func save() -> Dictionary:
	return {} if game == null else _game.save()


## Where a cell is, in the view's own coordinates.
func cell_rect(cell: int) -> Rect2:
	_settle()
	return _grid.rect_of(cell) if _game != null and cell >= 0 and cell < _game.cells.size() else Rect2()


func _get_tooltip(at_position: Vector2) -> String:
	var tile: PathloomTile = _tiles.tile_at(_grid.cell_under(at_position))
	return _looks.text(tile.kind) if tile != null and _looks.has_words else tooltip_text


func _play(first: int, second: int) -> void:
	var outcome: Dictionary = _game.play(first, second)
	if not outcome["ok"]:
		_select(second)
		_reject(outcome["reason"], [first, second] if outcome["reason"] == "no-path" else [])
		return
	var change: PathloomChange = PathloomChange.new(outcome)
	_tiles.finish()
	_marks.trace(change)
	_show(outcome, _Marks.TRACE_SECONDS)
	matched.emit(change)
	_follow_game()


# A long name in a small cell is also shown in full.
func _select(cell: int) -> void:
	_marks.selected = cell
	var word: String = _looks.text(_tiles.tile_at(cell).kind)
	if _looks.has_words and _looks.lettering.is_cramped(word, _grid.cell_size * 0.8):
		_notice.remark(word)


func _reject(reason: String, shaken: Array) -> void:
	for cell: int in shaken:
		_tiles.shake(cell)
	rejected.emit(reason)


func _show(change: Dictionary, pause: float) -> void:
	_shown_cells = _game.cells.duplicate()
	_seen_revision = _game._revision
	_marks.selected = -1
	_marks.hinted = []
	_is_hinting = false
	_is_judged = false
	_is_win_unmarked = false
	_notice.dismiss_triumph()
	_table.lay(_game, _gravity_map)
	_tiles.catch_up(_game.tiles(), change.get("slides", []), pause)


func _rearrange(rearrangement: _Rearrangement) -> void:
	_notice.is_waiting = true
	_rearrangement = rearrangement
	_rearrangement_job = _Job.new()
	_rearrangement_job.done.connect(_finish_rearranging)
	_rearrangement_job.start(rearrangement.work_out)


func _finish_rearranging() -> void:
	if _rearrangement == null:
		return
	_rearrangement_job.wait()
	var is_rescue: bool = _rearrangement.is_rescue
	var change: Dictionary = _rearrangement.finish()
	var was_hinting: bool = _is_hinting
	_forget_rearranging()
	if change.is_empty():
		_is_judged = false
	elif not change["ok"]:
		_is_hinting = false
		_show_refusal(change)
	elif is_rescue:
		if show_banners:
			_notice.remark(_say("view-rescued"))
		_show(change, _RESCUE_PAUSE_SECONDS)
		_is_hinting = was_hinting
	else:
		_tiles.finish()
		_show(change, 0.0)


func _forget_rearranging() -> void:
	if _rearrangement != null:
		_rearrangement_job.done.disconnect(_finish_rearranging)
		_notice.is_waiting = _job != null and not _is_taken
	_rearrangement = null
	_rearrangement_job = null


func _show_refusal(change: Dictionary) -> void:
	var error: PathloomError = PathloomError.new(change["error"])
	error.message = _Pathloom.describe(change, _language())
	_notice.refuse(error.message)
	refused.emit.call_deferred(error)


# Shows what a game's own code did to the board, and then says how the board stands.
func _follow_game() -> void:
	if _game._revision != _seen_revision:
		_seen_revision = _game._revision
		# Ice may break, or a stack lose its top, and leave the cells as they were.
		if _game.cells != _shown_cells or not _tiles.shows(_game.tiles()):
			_show({}, 0.0)
	if _is_judged or _rearrangement != null:
		return
	_is_judged = true
	var status: String = _game.status()
	if status == "won":
		_is_win_unmarked = true
		won.emit()
	elif status == "stuck":
		_meet_dead_end()


# Returns whether it has begun a rescue.
func _meet_dead_end() -> bool:
	var lost: _Pathloom.BoardGame = _game
	var revision: int = _game._revision
	stuck.emit()
	if _game != lost or _game._revision != revision or _rearrangement != null:
		return false
	if auto_rescue:
		_rearrange(_Rearrangement.new(_game, true))
	elif show_banners:
		_notice.remark(_say("view-stuck"))
	return auto_rescue


func _search_for_hint() -> void:
	var deadline: int = Time.get_ticks_usec() + _HINT_MICROSECONDS
	while _is_hinting and _rearrangement == null and Time.get_ticks_usec() < deadline:
		var found: Dictionary = _game.hint({"budget": _HINT_BUDGET})
		_is_hinting = found["verdict"] == "undecided"
		if found["verdict"] == "solvable":
			_marks.selected = -1
			_marks.hinted = [found["move"]["a"], found["move"]["b"]]
		elif found["verdict"] == "unsolvable":
			_is_hinting = _meet_dead_end()
			return


func _own_options() -> PathloomOptions:
	if options == null:
		options = PathloomBoardOptions.new()
	return options


func _new_maker() -> _Maker:
	return _BoardMaker.new()


func _adopt(made: _Maker) -> void:
	var board: _BoardMaker = made as _BoardMaker
	_forget_rearranging()
	_game = board.game
	_looks = board.looks
	_gravity_map = board.gravity_map
	_grid.rows = _game.rows
	_grid.cols = _game.cols
	_shown_cells = _game.cells.duplicate()
	_seen_revision = _game._revision
	_is_hinting = false
	# A won game that is restored is marked, but not won a second time.
	_is_judged = _game.status() == "won"
	_is_win_unmarked = _is_judged
	_cursor = 0
	_marks.clear()
	_marks.cursor = -1
	_marks.hovered = -1
	_table.lay(_game, _gravity_map)
	_tiles.deal(_game.tiles(), _looks, tile_scene)
	_restyle()


func _restyle() -> void:
	if _game == null:
		return
	_looks.textures = tile_textures
	_looks.colors = tile_colors
	_looks.lettering.font = get_theme_default_font()
	_grid.fit(size.max(_SMALLEST), _game.border, _looks.has_words)
	_table.has_felt = show_background
	_table.redraw()
	_tiles.fit()


func _tick() -> void:
	_follow_game()
	_search_for_hint()
	_marks.is_searching = _is_hinting
	if _is_win_unmarked and _tiles.is_at_rest():
		_is_win_unmarked = false
		if show_banners:
			_notice.celebrate(_say("view-won"))


func _show_cursor() -> void:
	_marks.cursor = _cursor


func _accept() -> void:
	_show_cursor()
	_tap(_cursor)


# To pick would wait for tiles that are about to move, and stall the frame.
func _tap(cell: int) -> void:
	if _rearrangement == null:
		pick(cell)


func _steer(direction: Vector2i) -> bool:
	var next: int = _grid.cell_of(_grid.place_of(_cursor) + direction)
	if next != -1:
		_cursor = next
	_show_cursor()
	return next != -1


func _point(event: InputEvent) -> bool:
	if event is InputEventMouseMotion:
		_marks.hovered = _grid.cell_under(event.get("position"))
	var is_click: bool = event is InputEventMouseButton and event.get("button_index") == MOUSE_BUTTON_LEFT
	if not (event.is_pressed() and (is_click or event is InputEventScreenTouch)):
		return false
	var cell: int = _grid.cell_under(event.get("position"))
	_cursor = maxi(cell, 0)
	_marks.cursor = -1
	_tap(cell)
	return true
