import type * as english from "../en/pack.ts";

export const PACK: typeof english.PACK = {
  "the-campaign": "关卡包",
  "the-stage": "它",
  "level-index": "关卡的序号",
  "stage-named": "阶段 {{name:quote}}",
  "stage-at": "第 {{position}} 个阶段（从 0 数起）",
  "stage-level": "{{stage}} 的第 {{index}} 关",
  "in-stage": "{{place}}：{{cause}}",
  "in-stage-fields": "{{place}}（{{fields:fields}}）：{{cause}}",

  "a-stage-name": "至少一个字符的文本（数字请加引号）",
  "some-stages": "至少含一个阶段的列表",
  "some-values": "至少含一个值的列表",
  "a-ramp-end": "数字或数字列表（其他值请用 cycle）",
  "a-step": "大于 0 的数",
  "unlike-ramp-ends":
    "{{field:field}} 无法从 {{from:quote}} 渐变到 {{to:quote}}：请给出两个数，或两个等长的列表",
  "stage-too-deep": "{{field:field}} 的嵌套超过了 {{most}} 层的上限：请减少嵌套",
  "board-and-map": "它同时有 board 和 map：请拆成两个阶段",
  "no-board-or-map": "它既没有 board 也没有 map：请加上一个，例如 board: {} 表示默认选项",
  "seed-in-stage": "阶段里不能设置 {{field:field}}，各关的种子都来自关卡包：请把它移到最外层",
  "stage-name-twice": "{{place}}：名称重复了，而每个阶段需要自己的种子：请给其中一个改名",
};
