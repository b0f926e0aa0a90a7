# Pathloom, MIT licence. Written by `npm run runtimes`: do not edit.
@tool
extends Node
# Keeps a view's level up to date in the editor, which alone loads this script.

@warning_ignore_start("integer_division", "return_value_discarded")
@warning_ignore_start("unsafe_call_argument", "unsafe_method_access", "unsafe_property_access")

const _CHECK_SECONDS: float = 0.2

# Holds the level still while its options change, if they have no seed.
var usual_seed: String = _random_seed()

var _shown: Array = []
var _wait: float = 0.0

@onready var _view: PathloomView = get_parent()


func _ready() -> void:
	get_tree().node_added.connect(_watch_box)


# Options nest, and a file changes outside Godot, so looking is surer than listening.
func _process(delta: float) -> void:
	_wait -= delta
	if _wait > 0.0 or _view._job != null:
		return
	_wait = _CHECK_SECONDS
	if _shown.is_empty():
		_view._fill_parent_if_unsized()
	var path: String = _view._path()
	var changed_at: int = FileAccess.get_modified_time(path) if FileAccess.file_exists(path) else 0
	var request: Array = [_view._own_options().to_dictionary(), path, changed_at, _view.level_index, _view._language()]
	if request != _shown:
		_shown = request
		_view.generate()


func reseed() -> void:
	var options: PathloomOptions = _view._own_options()
	var history: EditorUndoRedoManager = EditorInterface.get_editor_undo_redo()
	history.create_action("New seed", UndoRedo.MERGE_DISABLE, _view)
	history.add_do_property(options, "seed", _random_seed())
	history.add_undo_property(options, "seed", options.get("seed"))
	history.commit_action()


# Godot ignores the box beside a property of a resource that is unfolded within a node (godot#99976).
# Every view watches, so the first one marks the field.
func _watch_box(node: Node) -> void:
	var field: EditorProperty = node as EditorProperty
	if field != null and not field.has_meta("pathloom"):
		field.set_meta("pathloom", true)
		field.property_checked.connect(_on_checked.bind(field))


func _on_checked(property: StringName, is_checked: bool, field: EditorProperty) -> void:
	var options: PathloomOptions = field.get_edited_object() as PathloomOptions
	if options != null and is_checked != (options.get(property) != null):
		field.emit_changed(property, type_convert(null, options._fields()[property]["type"]) if is_checked else null)


static func _random_seed() -> String:
	return String.num_int64(randi(), 36)
