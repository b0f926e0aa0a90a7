# Generated from Pathloom's src/kernel by `npm run runtimes`: do not edit. MIT licence.
@tool
@warning_ignore_start("integer_division", "return_value_discarded")
@warning_ignore_start("unsafe_call_argument", "unsafe_method_access", "unsafe_property_access")


# Compiles each script of the kernel when it is first used, on whichever thread that is.
class _Scripts:
	static var _compiled: Dictionary = {}
	# Two locks, so that a script that is ready never waits for another to compile.
	static var _table_lock: Mutex = Mutex.new()
	static var _compiler_lock: Mutex = Mutex.new()

	static func of(path: String) -> Variant:
		_table_lock.lock()
		var script: Script = _compiled.get(path)
		_table_lock.unlock()
		if script != null:
			return script
		# The add-on may lie anywhere in a project, and load() takes no relative path.
		var own: Script = preload("loader.gd")
		_compiler_lock.lock()
		script = load(own.resource_path.get_base_dir().path_join(path))
		_compiler_lock.unlock()
		_table_lock.lock()
		_compiled[path] = script
		_table_lock.unlock()
		return script
