# A game whose own classes have the names of Pathloom's.
extends SceneTree

const Levels = preload(PATHLOOM)


func _init() -> void:
	var game: Levels.BoardGame = Levels.new_game(Levels.generate_board())
	print(BoardGame.new().mine, " ", MapRun.new().mine, " ", game.status())
	quit()
