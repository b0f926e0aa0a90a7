/** The library's commonest refusals in Chinese. Any other is shown in English. */
const MESSAGES: readonly [RegExp, string][] = [
  [
    /^(\d+ × \d+) is (\d+) cells?, and tiles go in pairs/,
    "$1 共 $2 格，而牌必须成对：请把一边加一或减一，或选一个形状。",
  ],
  [/^the shape has (\d+) tiles?,/, "形状里有 $1 张牌，而牌必须成对：请再画一张或擦掉一张。"],
  [
    /^(\d+) kinds need (\d+) tiles.* has (\d+): lower kinds to (\d+)/,
    "$1 种牌需要 $2 张，棋盘只有 $3 张：请把种类降到 $4 以内，或加大棋盘。",
  ],
  [
    /^(\d+) different kinds cannot be drawn from a kindPool of (\d+)/,
    "无法从 $2 种图案里抽出 $1 种：请加大图案池，或减少种类。",
  ],
  [
    /^the shape cannot be cleared: .*row (\d+), col (\d+)/,
    "第 $1 行第 $2 列（从 0 数起）的牌被墙困住了：请拆掉附近的墙，或把这一格留空。",
  ],
  [
    /^winRate (\S+) is out of reach/,
    "每种只有两张且没有重力时不会走进死局，胜率到不了 $1：请减少种类、加上重力，或改用难度。",
  ],
  [
    /^winRate (\S+) was not reached .* about (\S+) to (\S+):/,
    "没有找到胜率为 $1 的棋盘，找到的约在 $2 到 $3 之间：请改用这个范围，或改用难度。",
  ],
  [
    /^(\S+) (?:is past the limit: it )?must be a whole number from (\S+) to (\S+), got (.*)/,
    "$1 必须是 $2 到 $3 的整数，现在是 $4。",
  ],
  [/^(\S+) must be a number from (\S+) to (\S+), got (.*)/, "$1 必须在 $2 到 $3 之间，现在是 $4。"],
  [/^(\S+) must be \[least, most\], got (.*):/, "$1 应为 [最少, 最多]，现在是 $2：请对调。"],
  [
    /^every route must pass (\d+) (.*), but at most (\d+) fit on (\d+) floors?: change (.*)/,
    "每条路线须经过 $1 个 $2，但 $4 层里最多放得下 $3 个。请修改：$5",
  ],
  [
    /^the minimums add up to (\d+) .* floors (\d+) to (\d+), which have only (\d+) .*?: change (.*)/,
    "第 $2 到 $3 层的各项下限合计 $1，但只有 $4 个空位。请修改：$5",
  ],
  [
    /^floor (\d+) is fixed as (.*), which its (\w+) .*?: change (.*)/,
    "第 $1 层固定为 $2，但它的 $3 不允许。请修改：$4",
  ],
  [/^no room is allowed on floor (\d+): change (.*)/, "第 $1 层没有可放的房间。请修改：$2"],
  [
    /^no rooms were found .*; (.*) failed most often/,
    "没有找到满足全部规则的地图，最常失败的是 $1：请放宽它，或换一个种子。",
  ],
];

export function explainInChinese(message: string): string | undefined {
  for (const [pattern, translation] of MESSAGES) {
    const match = pattern.exec(message);
    if (match === null) continue;
    return translation.replace(/\$(\d)/g, (_, group) =>
      match[Number(group)].replaceAll(" or ", " 或 "),
    );
  }
  return undefined;
}
