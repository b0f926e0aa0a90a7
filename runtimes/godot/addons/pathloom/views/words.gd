# Pathloom, MIT licence. Written by `npm run runtimes`: do not edit.
@tool
extends RefCounted
# What the views say, in each language.

@warning_ignore_start("integer_division", "return_value_discarded")
@warning_ignore_start("unsafe_call_argument", "unsafe_method_access", "unsafe_property_access")

static var _SENTENCES: Dictionary = {
	"en": {
		"view-won": "Cleared!",
		"view-finished": "Journey complete!",
		"view-stuck": "A dead end: undo or shuffle",
		"view-rescued": "A dead end, so some tiles move",
		"view-not-a-board": "this level is a map: show it in a PathloomMapView",
		"view-not-a-map": "this level is a board: show it in a PathloomBoardView",
		"view-no-such-level": "{{path}} has no level {{index}}: set level_index to less than {{count}}, counting from 0",
		"view-file-missing": "there is no file {{path}}: check the view's file, and that the export includes it",
		"view-file-not-json": "{{path}} is not JSON at line {{line}}: mend it there, or write it as JSON with pathloom convert",
		"view-file-unfit": "{{path}} must hold options, rules, a level, a list of levels or a campaign",
		"legend-monster": "Monster",
		"legend-elite": "Elite",
		"legend-rest": "Rest",
		"legend-shop": "Shop",
		"legend-event": "Event",
		"legend-treasure": "Treasure",
		"legend-boss": "Boss",
		"legend-burning": "Burning {{room}}",
	},
	"zh": {
		"view-won": "全部消除！",
		"view-finished": "旅程完成！",
		"view-stuck": "走进死局了：请撤销或洗牌",
		"view-rescued": "走进死局了，已调换几张牌",
		"view-not-a-board": "这个关卡是地图：请用 PathloomMapView 显示",
		"view-not-a-map": "这个关卡是棋盘：请用 PathloomBoardView 显示",
		"view-no-such-level": "{{path}} 没有第 {{index}} 关：level_index 从 0 数起，须小于 {{count}}",
		"view-file-missing": "找不到文件 {{path}}：请检查视图的 file，并确认导出时包含了它",
		"view-file-not-json": "{{path}} 第 {{line}} 行不是合法的 JSON：请修正该处，或用 pathloom convert 转成 JSON",
		"view-file-unfit": "{{path}} 的内容须是选项、规则、关卡、关卡列表或战役",
		"legend-monster": "怪物",
		"legend-elite": "精英",
		"legend-rest": "休息",
		"legend-shop": "商店",
		"legend-event": "事件",
		"legend-treasure": "宝箱",
		"legend-boss": "首领",
		"legend-burning": "燃烧的{{room}}",
	},
}


static func say(language: String, reason: String, details: Dictionary = {}) -> String:
	return _SENTENCES[language][reason].format(details, "{{_}}")
