import type * as english from "../en/core.ts";

export const CORE: typeof english.CORE = {
  "must-be": "{{field:field}} 必须是{{wanted}}，实际是：{{got:quote}}",
  "past-limit": "{{field:field}} 超出上限：必须是{{wanted}}，实际是：{{got:quote}}",
  missing: "缺少 {{field:field}}：请补上",
  "unknown-option": "{{field:field}} 不是有效的选项：{{advice}}",
  "unknown-choice": "{{field:field}} 不能是 {{got:quote}}：{{advice}}",
  "newer-version":
    "{{format}} 的 {{field:field}} 是 {{version}}，而当前版本最高只能读取 {{newest}}：请升级 Pathloom",
  "nested-too-deep": "{{field:field}} 超出上限：嵌套最多 {{most}} 层",
  "too-deep-to-save":
    "{{field:field}} 包含自身或嵌套超过 {{most}} 层，无法存档：对象请放在关卡之外",
  "data-too-large": "{{field:field}} 超出上限：值和字符合计最多 {{most}} 个",

  "generator-retired":
    "生成器 1 已停用：删去“generator”即可生成新关卡；要保留原有关卡，请运行“pathloom upgrade FILE --out FOLDER/”",

  "did-you-mean": "是不是想写 {{name:quote}}？",
  "choose-from": "请从 {{names}} 中选择",
  "list-comma": "、",
  "list-or": " 或 ",

  "whole-from": "不小于 {{least}} 的整数",
  "whole-between": " {{least}} 到 {{most}} 之间的整数",
  "number-between": " {{least}} 到 {{most}} 之间的数",
  "a-number": "数字",
  exactly: " {{value:quote}}",
  "one-of": " {{names}} 之一",
  "true-or-false": " true 或 false",
  text: "文本",
  "json-data": " JSON 能表示的数据",
  "saveable-data": " JSON 能表示的数据，才能存档（对象请放在关卡之外）",
  "a-list": "列表",
  "an-object": "对象",
  "a-seed": "文本或小于 2^53 的整数（其他数字请加引号）",
  "at-most-characters": "最多 {{most}} 个字符",
  "at-most-items": "最多 {{most}} 项",
  "part-missing":
    "这份运行时是用 --only {{only}} 生成的，不含 {{call}}：请去掉 --only，重新运行 pathloom runtime",

  nothing: "空",
  "a-list-of": "含 {{count}} 项的列表",
  "a-typed-array": "类型化数组（可用 Array.from 转为列表）",
  "a-function": "函数",
  "a-bigint": "BigInt（可用 Number 或 String 转换）",
  "a-built-in": "Date、Map 之类的内置对象（请写成文本、列表或普通对象）",
  "other-keys": "不是文本的键（读回时会变成文本，请直接写成文本）",
  "a-long-integer": "超过 53 位的整数（请写成文本）",
  "a-foreign-value": "JSON 无法表示的值",
};
