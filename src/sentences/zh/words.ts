import type * as english from "../en/words.ts";

export const WORDS: typeof english.WORDS = {
  "no-couples-in-file":
    "其中没有配对：请每行写一个词和它的释义（须是文字，不能是图片）；如果不是 CSV、TSV 或 Excel 的两列，请用 --separator 指明两者之间的分隔符",
  "one-long-row":
    "整个文件只有一行，却有许多格：请用 --row-separator 指明各对词之间的分隔符；如果只有一对词，请用 --columns 选出两列",
  "no-such-column":
    "没有 {{got:quote}} 这一列：请给 --columns 两个 1 到 {{count}} 的列号，或两个列标题（{{names}}）",
  "a-column": "从 1 数起的列号，或列标题",
  "two-columns": "两列，例如 1,3 或 单词,释义",
  "name-repeated":
    "{{place}}已略去，因为 {{got:quote}} 也出现在{{other}}，两张牌会看起来一样：要都保留，请修改其中一个",
  "half-a-couple":
    "{{place}}（{{got:quote}}）是标题或缺少配对的词，已略去：要保留它，请把两边都写上",
  "name-too-long":
    "{{place}}（{{got:quote}}）已略去，因为一张牌最多容纳 {{most}} 个字符：要保留它，请改短",
  "rows-left-out": "{{all}} 行中共有 {{count}} 行因空缺、重复或过长而略去",
  "heading-left-out":
    "{{place}}（{{names}}）被当作列标题，已略去：如果它是一对词，请加上 --no-header",
  "first-row-kept": "{{place}}（{{names}}）被当作第一对词：如果它是列标题，请加上 --header",
  "columns-left-out":
    "{{count}} 列中，第 {{one}} 列和第 {{other}} 列被配成对：要用别的列，请用 --columns 给出列号或列标题",
  "row-of-list": "第 {{row}} 行",
  "row-of-sheet": "工作表 {{name:quote}} 的第 {{row}} 行",
  "sheet-holds-no-couples": "工作表 {{name:quote}} 中要配对的两列里没有配对，已略过",
  "encoding-guessed": "文件按 {{guess}} 编码读取：如果出现乱码，请加上 --encoding，或另存为 UTF-8",
};
