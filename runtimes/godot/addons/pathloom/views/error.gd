# Pathloom, MIT licence. Written by `npm run runtimes`: do not edit.
@tool
class_name PathloomError
extends RefCounted
## Why a view could not show or shuffle a level.

@warning_ignore_start("integer_division", "return_value_discarded")
@warning_ignore_start("unsafe_call_argument", "unsafe_method_access", "unsafe_property_access")

## The kind of refusal, such as [code]"invalid-input"[/code], [code]"impossible"[/code] or [code]"gave-up"[/code].
var code: String
## Names the very cause, for a program.
var reason: String
## The cause and a way out, in the view's language.
var message: String
## The options at fault, each as the list of keys that leads to it.
var fields: Array
## The values that [member message] mentions.
var details: Dictionary


func _init(error: Dictionary = {}) -> void:
	code = error.get("code", "")
	reason = error.get("reason", "")
	message = error.get("message", "")
	fields = error.get("fields", [])
	details = error.get("details", {})


func _to_string() -> String:
	return message
