# Pathloom, MIT licence. Written by `npm run runtimes`: do not edit.
@tool
extends Control
# The tiles on the screen. The game is always ahead of them: each call of catch_up adds a step of
# animation that ends on the game's own tiles, whatever changed them.

@warning_ignore_start("integer_division", "return_value_discarded")
@warning_ignore_start("unsafe_call_argument", "unsafe_method_access", "unsafe_property_access")

const _Grid = preload("grid.gd")
const _Looks = preload("tile_looks.gd")
const _Sprite = preload("tile_sprite.gd")

const _POP_SECONDS: float = 0.16
const _HURRIED_SPEED: float = 4.0
# Tiles are dealt over several frames, so that none is long. Words are slower to set than pictures.
const _DEALT_A_FRAME: int = 12
const _WORDS_DEALT_A_FRAME: int = 4
const _MOST_DEALING_FRAMES: int = 90

var grid: _Grid = null

var _looks: _Looks = null
var _scene: PackedScene = null
var _sprites: Dictionary[int, _Sprite] = {}
# Each tile as it will be when all the steps are over, by id.
var _latest: Dictionary[int, PathloomTile] = {}
var _undealt: Array[PathloomTile] = []
var _steps: Array[Tween] = []
var _speed: float = 1.0


func deal(tiles: Array, looks: _Looks, scene: PackedScene) -> void:
	for step: Tween in _steps:
		step.kill()
	for sprite: Node in get_children():
		sprite.queue_free()
	_steps.clear()
	_sprites.clear()
	_looks = looks
	_scene = scene
	_latest = _by_id(tiles)
	_undealt.assign(_latest.values())
	_undealt.reverse()


# The slides are those of the game's change, if it is known: a tile from beneath a stack shows
# first where its slide begins. Nothing moves for the first seconds of the pause.
func catch_up(tiles: Array, slides: Array, pause: float) -> void:
	_deal_some(_undealt.size())
	var now: Dictionary[int, PathloomTile] = _by_id(tiles)
	var origins: Dictionary[int, int] = {}
	for slide: Dictionary in slides:
		origins[slide["tile"]] = slide["from"]
	var step: Tween = create_tween().set_parallel()
	step.pause()
	step.tween_interval(pause)
	for id: int in _latest:
		if not now.has(id):
			_remove(step, id, pause)
	for id: int in now:
		var tile: PathloomTile = now[id]
		var was: PathloomTile = _latest.get(id)
		var origin: int = origins.get(id, tile.cell) if was == null else was.cell
		if was == null:
			_pop_in(step, _add(tile, origin), pause)
		elif not _look_alike(was, tile):
			step.tween_callback(_sprites[id].show_tile.bind(tile)).set_delay(pause)
		if origin != tile.cell:
			_slide(step, _sprites[id], origin, tile.cell, pause + _POP_SECONDS / 2.0)
	_latest = now
	_steps.append(step)


# Whether these are the tiles that the steps end on.
func shows(tiles: Array) -> bool:
	for tile: PathloomTile in _by_id(tiles).values():
		var shown: PathloomTile = _latest.get(tile.id)
		if shown == null or shown.cell != tile.cell or not _look_alike(shown, tile):
			return false
	return tiles.size() == _latest.size()


func hurry() -> void:
	if not _steps.is_empty():
		_speed = _HURRIED_SPEED


func finish() -> void:
	while not _steps.is_empty():
		_advance(1000.0)


func is_at_rest() -> bool:
	return _steps.is_empty() and _undealt.is_empty()


func fit() -> void:
	for sprite: _Sprite in get_children():
		sprite.fit()


func tile_at(cell: int) -> PathloomTile:
	for tile: PathloomTile in _latest.values():
		if tile.cell == cell:
			return tile
	return null


# Where the tile of a cell is drawn at this moment.
func drawn_rect(cell: int) -> Rect2:
	var tile: PathloomTile = tile_at(cell)
	return _sprites[tile.id].get_rect() if tile != null and _sprites.has(tile.id) else grid.rect_of(cell)


func shake(cell: int) -> void:
	var tile: PathloomTile = tile_at(cell)
	if tile != null and _sprites.has(tile.id):
		var wobble: Tween = _sprites[tile.id].create_tween()
		for angle: float in [0.14, -0.12, 0.07, 0.0]:
			wobble.tween_property(_sprites[tile.id], "rotation", angle, 0.055)


func _process(delta: float) -> void:
	if not _undealt.is_empty():
		var usual: int = _WORDS_DEALT_A_FRAME if _looks.has_words else _DEALT_A_FRAME
		_deal_some(maxi(usual, _latest.size() / _MOST_DEALING_FRAMES))
	if not _steps.is_empty():
		_advance(delta * _speed)


func _advance(seconds: float) -> void:
	if not _steps[0].custom_step(seconds) or _steps[0].get_loops_left() == 0:
		_steps.pop_front().kill()
	if _steps.is_empty():
		_speed = 1.0


func _deal_some(count: int) -> void:
	for _each: int in mini(count, _undealt.size()):
		var tile: PathloomTile = _undealt.pop_back()
		var sprite: _Sprite = _add(tile, tile.cell)
		if not Engine.is_editor_hint():
			sprite.modulate.a = 0.3
			sprite.create_tween().tween_property(sprite, "modulate:a", 1.0, _POP_SECONDS)


func _add(tile: PathloomTile, cell: int) -> _Sprite:
	var sprite: _Sprite = _Sprite.new(grid, _looks, _scene)
	sprite.tile = tile
	sprite.place = grid.place_of(cell)
	sprite.fit()
	_sprites[tile.id] = sprite
	add_child(sprite)
	return sprite


func _pop_in(step: Tween, sprite: _Sprite, delay: float) -> void:
	sprite.hide()
	step.tween_callback(sprite.show).set_delay(delay)
	var growth: PropertyTweener = step.tween_property(sprite, "scale", Vector2.ONE, 1.5 * _POP_SECONDS)
	growth.from(Vector2.ONE * 0.4).set_delay(delay).set_trans(Tween.TRANS_BACK).set_ease(Tween.EASE_OUT)


func _remove(step: Tween, id: int, delay: float) -> void:
	var sprite: _Sprite = _sprites[id]
	_sprites.erase(id)
	var shrinking: PropertyTweener = step.tween_property(sprite, "scale", Vector2.ONE * 0.05, _POP_SECONDS)
	shrinking.set_delay(delay).set_trans(Tween.TRANS_BACK).set_ease(Tween.EASE_IN)
	step.tween_callback(sprite.queue_free).set_delay(delay + _POP_SECONDS)


func _slide(step: Tween, sprite: _Sprite, from: int, to: int, delay: float) -> void:
	var goal: Vector2 = grid.place_of(to)
	var seconds: float = minf(0.15 * sqrt(goal.distance_to(grid.place_of(from))), 0.5)
	var slide: PropertyTweener = step.tween_property(sprite, "place", goal, seconds)
	slide.set_delay(delay).set_trans(Tween.TRANS_CUBIC).set_ease(Tween.EASE_IN_OUT)


static func _look_alike(a: PathloomTile, b: PathloomTile) -> bool:
	return a.kind == b.kind and a.frozen == b.frozen and a.under == b.under


static func _by_id(tiles: Array) -> Dictionary[int, PathloomTile]:
	var found: Dictionary[int, PathloomTile] = {}
	for tile: Dictionary in tiles:
		found[tile["id"]] = PathloomTile.new(tile)
	return found
