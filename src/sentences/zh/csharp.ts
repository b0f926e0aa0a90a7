import type * as english from "../en/csharp.ts";

export const CSHARP: typeof english.CSHARP = {
  "broken-json": "文本第 {{line}} 行第 {{column}} 列不是合法的 JSON：请修正该处，或重新导出文件",
  "the-json": "JSON 文本",
  "the-language": "语言",
};
