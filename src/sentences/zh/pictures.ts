import type { PICTURES as ENGLISH } from "../en/pictures.ts";

export const PICTURES: typeof ENGLISH = {
  "caption-board": "{{rows}} × {{cols}} 的棋盘",
  "caption-gravity": "重力 {{gravity}}",
  "caption-drawn": "如箭头所示",
  "caption-shift": "只补消去的空位",
  "caption-no-border": "不可绕外圈",
  "caption-rating": "胜率 {{winRate}}，可选步数 {{choices}}",
  "caption-effort": "搜寻量 {{effort}}",
  "caption-then": " → ",
  "caption-partners": "搭档配对",
  "caption-ice": "{{count}} 张冰冻",
  "caption-stacks": "{{count}} 处叠层",
  "caption-map": "{{floors}} 层的地图",
  "caption-stage": "阶段 {{stage}}",
  "caption-seed": "种子 {{seed}}",
  "caption-comma": "，",

  "sheet-task":
    "找出能配成一对的两张牌（两种颜色各一张），用线连起来，再把两张都划掉。连线只能横走或竖走，最多拐两次弯，只能经过空位和已划掉的牌。",
  "sheet-border": "也可以在框内绕着外圈走。",
  "sheet-goal": "暂时连不上的，留到后面再连。划掉所有的牌就赢了。",
  "sheet-gravity": "每消去一对，其余的牌会滑动，所以请把牌剪下来，在桌上玩。",
  "sheet-ice": "旁边的牌消除后，冰冻的牌才会融化。",
  "sheet-stacks": "上层的牌消除后，下层的牌才能使用。",

  "legend-monster": "怪物",
  "legend-elite": "精英",
  "legend-rest": "休息",
  "legend-shop": "商店",
  "legend-event": "事件",
  "legend-treasure": "宝箱",
  "legend-boss": "首领",
  "legend-burning": "燃烧的{{room}}",
  "legend-link": "{{from}} 到 {{to}}",
  "legend-undrawn": "未画出的连线（按节点 id）：{{links}}",

  "chart-effort": "搜寻量：找到一对要看几次（越高越难）",
  "chart-win-rate": "随手玩的胜率（越低越难）",
  "chart-choices": "可消除的对数（越少越难）",
  "chart-survey": "{{seeds}} 个种子中有 {{failed}} 个失败",
  "chart-shares": "各房间在每层节点中的占比",
  "chart-per-route": "每条路线 {{least}} 到 {{most}} 个",
  "chart-level": "关卡",

  "style-kind": "kind",
  "style-room": "room",
};
