# Pathloom, MIT licence. Written by `npm run runtimes`: do not edit.
@tool
extends RefCounted
# Turns one request into a level that is ready to play and to draw, or into an error. It runs on a
# worker thread, so it touches no node. Boards and maps each fill in the methods at the end.

@warning_ignore_start("integer_division", "return_value_discarded")
@warning_ignore_start("unsafe_call_argument", "unsafe_method_access", "unsafe_property_access")

const _Pathloom = preload("../pathloom.gd")
const _Words = preload("words.gd")

var language: String = "en"
var level: Dictionary = {}
var error: PathloomError = null


func from_options(options: Dictionary) -> void:
	var made: Dictionary = _generate(options)
	if not _is_refusal(made):
		_open(made)


func from_level(given: Dictionary) -> void:
	if _is_refusal(given):
		return
	if given.has("nodes" if _kind() == "board" else "cells"):
		_refuse("view-not-a-" + _kind(), {})
	elif not _is_refusal(_inspect(given)):
		_open(given)


func from_save(saved: Dictionary) -> void:
	_is_refusal(_restore(saved))


# The options go over those of an options file. Of a campaign they replace only the seed.
func from_file(path: String, index: int, options: Dictionary) -> void:
	var content: Variant = _read(path)
	if error != null:
		return
	if content is Array:
		_from_list(content, index, path)
	elif content.has("stages"):
		_from_campaign(content, index, options, path)
	elif content.has("cells") or content.has("nodes"):
		from_level(content)
	else:
		content.erase("$schema")
		from_options(_overlaid(content, options))


# At any depth, so that changing one room keeps the file's others.
func _overlaid(under: Dictionary, over: Dictionary) -> Dictionary:
	var merged: Dictionary = under.merged(over, true)
	for key: String in over:
		if under.get(key) is Dictionary and over[key] is Dictionary:
			merged[key] = _overlaid(under[key], over[key])
	return merged


func _from_list(levels: Array, index: int, path: String) -> void:
	if not _has_level(levels.size(), index, path):
		return
	if levels[index] is Dictionary:
		from_level(levels[index])
	else:
		_refuse("view-file-unfit", {"path": path})


func _from_campaign(campaign: Dictionary, index: int, options: Dictionary, path: String) -> void:
	var reseeding: Dictionary = {"seed": options["seed"]} if options.has("seed") else {}
	var pack: Variant = _Pathloom.plan_pack(campaign, reseeding)
	if not _is_refusal(pack) and _has_level(pack.size, index, path):
		from_level(pack.level(index))


func _has_level(count: int, index: int, path: String) -> bool:
	if index < 0 or index >= count:
		_refuse("view-no-such-level", {"path": path, "count": count, "index": index})
	return error == null


func _read(path: String) -> Variant:
	if not FileAccess.file_exists(path):
		_refuse("view-file-missing", {"path": path})
		return null
	var json: JSON = JSON.new()
	if json.parse(FileAccess.get_file_as_string(path)) != OK:
		_refuse("view-file-not-json", {"path": path, "line": json.get_error_line() + 1})
	elif not (json.data is Dictionary or json.data is Array):
		_refuse("view-file-unfit", {"path": path})
	return json.data


func _is_refusal(answer: Variant) -> bool:
	if answer is Dictionary and answer.get("error") is Dictionary:
		error = PathloomError.new(answer["error"])
		error.message = _Pathloom.describe(answer, language)
	return error != null


func _refuse(reason: String, details: Dictionary) -> void:
	error = PathloomError.new({"code": "invalid-input", "reason": reason, "details": details})
	error.message = _Words.say(language, reason, details)


# "board" or "map".
func _kind() -> String:
	return ""


func _generate(_options: Dictionary) -> Dictionary:
	return {}


# Any answer that is a refusal if the level is malformed. Starting a game would only log that.
func _inspect(_level: Dictionary) -> Dictionary:
	return {}


func _open(_level: Dictionary) -> void:
	pass


# Opens a save, and gives what the runtime answered.
func _restore(_saved: Dictionary) -> Variant:
	return null
