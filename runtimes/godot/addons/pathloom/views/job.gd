# Pathloom, MIT licence. Written by `npm run runtimes`: do not edit.
@tool
extends RefCounted
# One piece of work on a thread of its own, or in place where an export has no threads. Godot's pool
# may have a single thread for long work, on which a stale request would hold up a newer one.

@warning_ignore_start("integer_division", "return_value_discarded")
@warning_ignore_start("unsafe_call_argument", "unsafe_method_access", "unsafe_property_access")

# Comes on the main thread, and never within the call that started the job.
signal done

var _work: Callable
var _worker: Object
var _thread: Thread = Thread.new()


# A callable does not keep its object alive, so that is held here.
func start(work: Callable) -> void:
	_worker = work.get_object()
	_work = work
	# Godot crashes if it unloads its scripts while one runs.
	(Engine.get_main_loop() as SceneTree).root.tree_exiting.connect(wait)
	if OS.has_feature("nothreads"):
		_run(self)
	else:
		_thread.start(_run.bind(self), Thread.PRIORITY_LOW)


func wait() -> void:
	if _thread.is_started():
		_thread.wait_to_finish()


# Each step is handed the job, which keeps it alive after its view has let it go.
func _run(job: RefCounted) -> void:
	_work.call()
	_report.call_deferred(job)


func _report(_job: RefCounted) -> void:
	wait()
	done.emit()
