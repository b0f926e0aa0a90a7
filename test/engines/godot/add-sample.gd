# Adds the sample's node to the tree, which makes it ready.
extends SceneTree


func _init():
	root.call_deferred("add_child", load("res://sample.gd").new())
	call_deferred("quit")
