import type * as english from "../en/godot.ts";

export const GODOT: typeof english.GODOT = {
  "view-won": "全部消除！",
  "view-finished": "旅程完成！",
  "view-stuck": "走进死局了：请撤销或洗牌",
  "view-rescued": "走进死局了，已调换几张牌",
  "view-not-a-board": "这个关卡是地图：请用 PathloomMapView 显示",
  "view-not-a-map": "这个关卡是棋盘：请用 PathloomBoardView 显示",
  "view-no-such-level": "{{path}} 没有第 {{index}} 关：level_index 从 0 数起，须小于 {{count}}",
  "view-file-missing": "找不到文件 {{path}}：请检查视图的 file，并确认导出时包含了它",
  "view-file-not-json":
    "{{path}} 第 {{line}} 行不是合法的 JSON：请修正该处，或用 pathloom convert 转成 JSON",
  "view-file-unfit": "{{path}} 的内容须是选项、规则、关卡、关卡列表或战役",
};
