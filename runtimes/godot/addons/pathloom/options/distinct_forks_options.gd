# Pathloom, MIT licence. Written by `npm run runtimes`: do not edit.
@tool
class_name PathloomDistinctForksOptions
extends PathloomOptions
## Options within [member PathloomMapOptions.distinct_forks].

@warning_ignore_start("integer_division", "return_value_discarded")
@warning_ignore_start("unsafe_call_argument", "unsafe_method_access", "unsafe_property_access")

# An option may have the name of one of Godot's functions, as the seed does.
@warning_ignore_start("shadowed_global_identifier")

const _FIELDS: Dictionary = {}

## The rooms that may share a fork. Takes an [Array].
@export_custom(PROPERTY_HINT_TYPE_STRING, "4/0:") var except: Array = []


func _fields() -> Dictionary:
	return _FIELDS


func _collections() -> Dictionary:
	return {"except": except}
