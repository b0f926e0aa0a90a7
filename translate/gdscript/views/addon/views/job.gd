@tool
extends RefCounted
# One piece of work on a worker thread. Where an export has no threads, Godot's pool does it in place.

# Comes on the main thread, and never within the call that started the job.
signal done

var _work: Callable
var _task: int = -1
var _is_dropped: bool = false


func start(work: Callable) -> void:
	_work = work
	_task = WorkerThreadPool.add_task(_run.bind(self), false, "Pathloom")


func wait() -> void:
	if _task != -1:
		WorkerThreadPool.wait_for_task_completion(_task)
		_task = -1


# Work that has begun cannot be stopped, but nobody hears of it.
func drop() -> void:
	_is_dropped = true


# Each step is handed the job, which keeps it alive after its view is freed.
func _run(job: RefCounted) -> void:
	if not _is_dropped:
		_work.call()
	_report.call_deferred(job)


func _report(_job: RefCounted) -> void:
	wait()
	_work = Callable()
	if not _is_dropped:
		done.emit()
