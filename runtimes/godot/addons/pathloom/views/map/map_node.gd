# Pathloom, MIT licence. Written by `npm run runtimes`: do not edit.
@tool
class_name PathloomMapNode
extends RefCounted
## A node of a map.
##
## [codeblock]
## func _on_map_node_chosen(node: PathloomMapNode) -> void:
##     if node.room == "monster":
##         start_fight(node.variant, node.data.get("gold", 0))
## [/codeblock]

@warning_ignore_start("integer_division", "return_value_discarded")
@warning_ignore_start("unsafe_call_argument", "unsafe_method_access", "unsafe_property_access")

## Its index in the map's nodes.
var id: int
## Counts from 0. The boss is on the last.
@warning_ignore("shadowed_global_identifier")
var floor: int
var column: int
## Such as [code]"monster"[/code], [code]"shop"[/code] or [code]"boss"[/code].
var room: String
## Its encounter, or [code]""[/code] if its room has no variants.
var variant: String
## The game's own, from the node's room and variant.
var data: Dictionary
## Marks the burning elite of a Spire map.
var burning: bool
## The ids of the nodes that it leads to.
var next: Array[int] = []
## In the pixels of the map's own picture. [method PathloomMapView.node_rect] says where it is drawn.
var position: Vector2


func _init(node: Dictionary = {}) -> void:
	id = node.get("id", 0)
	floor = node.get("floor", 0)
	column = node.get("column", 0)
	room = node.get("room", "")
	variant = node.get("variant", "")
	data = node["data"] if node.get("data") is Dictionary else {}
	burning = node.get("burning", false)
	next.assign(node.get("next", []))
	position = Vector2(node.get("x", 0), node.get("y", 0))
