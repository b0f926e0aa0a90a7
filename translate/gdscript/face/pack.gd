#if typed
@warning_ignore("shadowed_global_identifier")
const PlannedPack = _PublicPack


#end
## Checks a whole campaign without generating anything, and gives a PlannedPack; or a refusal. The
## option "seed" replaces the campaign's own.
static func plan_pack(campaign: Variant, options: Variant = {}) -> Variant:
	var pack: Variant = Kernel.plan_pack(_Face.given(campaign), _Face.given(options))
	if _Face.is_refusal(pack):
		return _Face.answer(pack)
	return _PublicPack.new(pack)


## A checked campaign, any level of which can be made without the others.
class _PublicPack:
	#if typed
	## The seed that was given or chosen.
	@warning_ignore("shadowed_global_identifier")
	var seed: String
	#end
	## The number of levels.
	var size: int
	## Each stage's { name, type, first, levels }, in which first is the index of its first level.
	var stages: Array
	var _pack: RefCounted

	func _init(pack: RefCounted) -> void:
		_pack = pack
		#if typed
		seed = pack.seed_
		#end
		size = int(pack.size)
		stages = _Face.plain(pack.stages)
		for stage: Dictionary in stages:
			stage["first"] = int(stage["first"])
			stage["levels"] = int(stage["levels"])

	#if shared
	# The seed that was given or chosen. Godot 3 lets no variable have the name of one of its functions.
	func _get(property: Variant) -> Variant:
		return _pack.seed_ if property == "seed" else null

	#end
	## A board or a map, with its stage and its data.
	func level(index: Variant) -> Dictionary:
		return _Face.answer(_pack.level(_Face.given(index)))
