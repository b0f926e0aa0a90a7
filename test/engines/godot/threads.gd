# Prints the cells of eight boards, each generated on a thread of its own.
extends SceneTree

const Pathloom = preload(PATHLOOM)


func _init() -> void:
	var threads := []
	for number in 8:
		threads.append(Thread.new())
		threads[-1].start(Pathloom.generate_board.bind({"seed": number}))
	for thread: Thread in threads:
		print(JSON.stringify(thread.wait_to_finish().cells))
	quit()
