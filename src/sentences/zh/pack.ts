import type * as english from "../en/pack.ts";

export const PACK: typeof english.PACK = {
  "the-campaign": "关卡包",
  "pack-options": "关卡包的选项",
  "the-stage": "它",
  "level-index": "关卡的序号",
  "stage-named": "阶段 {{name:quote}}",
  "stage-at": "第 {{position}} 个阶段（从 0 数起）",
  "stage-level": "{{stage}} 的第 {{index}} 关",
  "stage-file": "{{stage}} 的第 {{index}} 关（{{file}}）",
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
  "seed-in-stage":
    "阶段里不能设置 {{field:field}}，各关的种子都来自关卡包：请把它移到最外层，或 overrides 中某一关的最外层",
  "stage-name-twice": "{{place}}：名称重复了，而每个阶段需要自己的种子：请给其中一个改名",
  "no-levels": "缺少 levels：请加上，或用 files 列出文件",

  "a-timer-amount": "不小于 0 的数",
  "timer-on-map":
    "{{field:field}} 是计时器，它取决于棋盘的搜寻量，而地图没有搜寻量：请直接给出数字",
  "override-of-no-level":
    "overrides 指定了第 {{got:quote}} 关，但本阶段的关卡序号是 0 到 {{last}}：请使用其中之一",
  "stage-of-boards": "不能给出 {{field:field}}，因为本阶段是棋盘：请写 board",
  "stage-of-maps": "不能给出 {{field:field}}，因为本阶段是地图：请写 map",

  "some-files": "至少含一个文件的列表",
  "file-not-read":
    "{{field:field}} 指定了文件 {{path:quote}}，但它没有被读取：请使用 pathloom pack，或给 readCampaign 传入 sideFile。只有 files、shape、partners 和地图规则可以来自文件",
  "levels-beside-files":
    "它的文件里有 {{count}} 关，与 levels 不符：请删去 levels，其余关卡放到另一个阶段生成",
  "files-of-both-types": "{{one:quote}} 和 {{other:quote}} 一个是棋盘、一个是地图：请拆成两个阶段",
  "file-unlike-stage": "{{field:field}} 和所在阶段一个是棋盘、一个是地图：请把文件放进单独的阶段",
  "seed-of-file": "{{field:field}} 无法改变手工制作的关卡：请删去它，或修改文件",
  "file-unwinnable": "棋盘无法通关（{{cause}}）：请修改文件",
  "file-undecided":
    "求解器无法判断棋盘能否通关：请用 pathloom solve 和更大的 --budget 为文件求出解法",
  "file-faulty": "地图有问题：{{cause}}",
};
