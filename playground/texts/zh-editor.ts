import type { EDITOR as ENGLISH } from "./en-editor.ts";

export const EDITOR: typeof ENGLISH = {
  noSeed: (seed) => `文件没有写种子，页面用的是 ${seed}，下载时会补上这一行。`,
  keyboard: "输入时会提示可用的名称。Tab 键用于缩进；先按 Esc 再按 Tab 即可离开编辑器。",
  completions: "建议",
  notLoaded: "编辑器加载失败。请刷新页面后重试。",
  keys: {
    stages: "阶段",
    name: "名称",
    levels: "关数",
    files: "手工关卡",
    board: "棋盘选项",
    map: "地图选项",
    overrides: "单关改动",
    from: "渐变的起点",
    to: "渐变的终点",
    step: "步长",
    cycle: "轮换",
    file: "文件",
    rooms: "房间",
    fixed: "固定楼层",
    layout: "布局",
  },
};
