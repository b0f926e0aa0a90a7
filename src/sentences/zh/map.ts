import type * as english from "../en/map.ts";

export const MAP: typeof english.MAP = {
  "map-options": "地图选项",
  "spire-options": "Spire 选项",
  "route-options": "路线选项",
  "visit-options": "visit 的选项",
  "survey-options": "批量检验的选项",
  "the-map": "地图",
  "the-saved-run": "行程存档",
  "floors-ahead": "floorsAhead",
  "a-room-name": " {{least}} 到 {{most}} 个字符的房间名",
  "a-floor-number": "层号，例如 0 或 -1",
  "a-variant-name": " {{least}} 到 {{most}} 个字符的变体名",
  "a-span": "层号或楼层范围，例如 7、1..3 或 8..-2",
  "least-and-most": "两个数，即 [最少, 最多]",
  "whole-or-bounds": "整数或 [最少, 最多]",
  "flag-or-except": "true、false 或 { except: [房间] }",
  "some-variants": "名称列表，或按名称给出的权重或选项",
  "weight-or-options": "一个权重，或该变体的选项",
  "a-width-a-floor": "每层各有一个数的列表",
  "some-nodes": "至少含一个节点的列表",

  "bounds-reversed": "{{field:field}} 必须是 [最少, 最多]，实际是 {{got:quote}}：请对调两个数",
  "other-method":
    "{{name:option}} 属于 {{other}} 方法，而 {{method}} 只接受 {{own}}：请删除 {{name:option}}，或把 {{:method}} 设为 {{other}}",
  "too-many-starts":
    "{{nodes}} 个起点需要同样多的 {{scarcer:option}}，而 {{scarcer:option}} 是 {{most}}：请调高它，或调低 {{:starts}}",
  "unlinkable-floors":
    "第 {{lower}} 层和第 {{upper}} 层无法相连，因为除非相邻层只有一个节点，任何一层的宽度都不能超过相邻层的两倍：请修改 {{fields:fields}}",
  "floor-off-grid":
    "{{field:field}} 要求 {{nodes}} 个节点，这需要同样多的 {{scarcer:option}}，而 {{scarcer:option}} 是 {{most}}：请调高它，或减少节点",
  "two-widths": "第 {{floor}} 层被指定了两个互不相容的宽度：请修改 {{fields:fields}}",
  "span-reversed": "{{field:field}} 的起始层 {{from}} 高于结束层 {{to}}：请把较低的层写在前面",
  "pools-overlap":
    "{{other:field}} 和 {{field:field}} 都指定了第 {{floor}} 层的房间：请缩短其中一个",
  "layouts-overlap":
    "{{other:field}} 和 {{field:field}} 给第 {{floor}} 层指定了两个不同的 {{name}}：请缩短其中一个",
  "no-boss-floor": "给出了 {{field:field}}，但地图没有首领：请删去它，或把 {{:boss}} 设为 true",
  "gap-without-variants":
    "给出了 {{field:field}}，但这个房间没有 {{:variants}}：请添加变体，或删除该项",
  "variant-twice":
    "{{field:field}} 两次列出了 {{variant:quote}}：请删去一个，或改为给出权重，如 { slime: 2, bat: 1 }",
  "floor-without-variants":
    "{{room:quote}} 可能出现在第 {{floor}} 层，而 {{field:field}} 在该层没有可用的变体：请放宽某个变体的楼层范围",
  "width-and-widths": "同时给出了 {{name:option}} 和 {{:widths}}：请删除其中一个",
  "widths-or-floors":
    "{{:widths}} 列出了 {{listed}} 层，而 {{:floors}} 是 {{floors}}：请让两者一致，或删除 {{:floors}}",
  "starts-or-widths":
    "{{:starts}} 是 {{starts:quote}}，而 {{:widths}} 的第一项是 {{first}}：请让两者一致，或删除 {{:starts}}",
  "no-rooms": "{{:rooms}} 中没有可用来填充地图的房间：请添加一个，或指定 {{:preset}}",
  "too-many-rooms": "{{:rooms}} 超出上限：最多 {{most}} 种房间，实际是 {{got}} 种",
  "removes-no-room": "{{field:field}} 要删除的房间不在预设中：{{advice}}",
  "rule-for-boss": "不能使用 {{field:field}}：首领只接受 variants、data、label、color 和 icon",
  "floors-reversed":
    "{{field:field}}（第 {{minFloor}} 层）高于它的 {{:maxFloor}}（第 {{maxFloor}} 层）：请调低前者或调高后者",
  "no-such-floor":
    "{{field:field}} 不在这张 {{floors}} 层的地图中：请使用 {{least}} 到 {{most}}，或调高 {{:floors}}",
  "no-such-room": "{{field:field}} 提到了 {{room:quote}}，但 {{:rooms}} 中没有它：{{advice}}",
  "fixed-twice":
    "{{:fixed}} 中的 {{key}} 和 {{twin}} 是同一层，不能既是 {{room:quote}} 又是 {{other:quote}}：请删除其中一个",

  "floor-without-rooms": "第 {{floor}} 层不允许任何房间：请修改 {{fields:fields}}",
  "fixed-but-barred":
    "第 {{floor}} 层固定为 {{room:quote}}，但它的 {{option:option}} 不允许它出现在那里：请修改 {{fields:fields}}",
  "must-repeat":
    "第 {{lower}} 层和第 {{upper}} 层都只能放 {{room:quote}}，而它不能连续出现：请修改 {{fields:fields}}",
  "must-crowd": "只能放 {{room:quote}} 的几层挨得太近：请修改 {{fields:fields}}",
  "fork-into-one-room":
    "必有节点分岔通向第 {{floor}} 层，而该层只能放 {{room:quote}}：请修改 {{fields:fields}}",
  "gap-too-long":
    "能放 {{room:quote}} 的各层之间留下了超过 {{gap}} 层的间隔：请修改 {{fields:fields}}",
  "route-too-short":
    "每条路线必须经过 {{wanted}} 个 {{room:quote}}，但 {{floors}} 层最多只放得下 {{most}} 个：请修改 {{fields:fields}}",
  "route-too-full":
    "一条路线最多只能经过 {{allowed}} 个 {{room:quote}}，但至少会经过 {{least}} 个：请修改 {{fields:fields}}",
  "map-too-small":
    "地图必须有 {{wanted}} 个 {{room:quote}}，但最多只放得下 {{most}} 个：请修改 {{fields:fields}}",
  "map-too-full":
    "地图最多只能有 {{allowed}} 个 {{room:quote}}，但至少需要 {{least}} 个：请修改 {{fields:fields}}",
  "route-minimums":
    "各下限合计要求每条路线在第 {{from}} 到 {{to}} 层经过 {{sum}} 个房间，但其中只有 {{free}} 层可用：请修改 {{fields:fields}}",
  "map-minimums":
    "各下限合计要求地图在第 {{from}} 到 {{to}} 层有 {{sum}} 个房间，但其中只有 {{free}} 个节点可用：请修改 {{fields:fields}}",
  "route-maximums":
    "各上限合计只允许每条路线在第 {{from}} 到 {{to}} 层经过 {{sum}} 个房间，但其中有 {{free}} 层要填：请修改 {{fields:fields}}",
  "map-maximums":
    "各上限合计只允许地图在第 {{from}} 到 {{to}} 层有 {{sum}} 个房间，但其中有 {{free}} 个节点要填：请修改 {{fields:fields}}",
  "floor-lacks-room":
    "每层都必须有 {{room:quote}}，而第 {{floor}} 层不能放它：请修改 {{fields:fields}}",
  "floor-minimums":
    "第 {{floor}} 层最多只有 {{nodes}} 个节点，放不下每层必须有的房间：请修改 {{fields:fields}}",
  "floor-maximums":
    "第 {{floor}} 层至少有 {{nodes}} 个节点，而可用的房间填不满它：请修改 {{fields:fields}}",
  "span-cannot-hold":
    "每条路线在第 {{from}} 到 {{to}} 层必须经过 {{bounds:quote}} 个 {{room:quote}}，但那里只可能有 {{possible:quote}} 个：请修改 {{fields:fields}}",
  "floors-cannot-hold":
    "第 {{from}} 到 {{to}} 层必须共有 {{bounds:quote}} 个 {{room:quote}}，但那里只可能有 {{possible:quote}} 个：请修改 {{fields:fields}}",
  "no-safe-route":
    "必须有一条路线最多经过 {{bound}} 个 {{room:quote}}，但每条路线都至少会经过 {{least}} 个：请修改 {{fields:fields}}",
  "no-greedy-route":
    "必须有一条路线至少经过 {{bound}} 个 {{room:quote}}，但每条路线最多只能经过 {{most}} 个：请修改 {{fields:fields}}",
  "nothing-may-follow":
    "第 {{upper}} 层的房间都不能紧跟在第 {{lower}} 层的房间之后：请修改 {{fields:fields}}",
  "floor-before-key":
    "第 {{floor}} 层的每种房间都必须排在另一种房间之后，而更低的层都放不了那种房间：请修改 {{fields:fields}}",
  "too-few-uniques":
    "地图至少需要 {{least}} 个 {{room:quote}}，但它的变体都是 unique，只够 {{most}} 个：请修改 {{fields:fields}}",
  "no-map-found": "未找到满足全部规则的地图：请放宽 {{fields:fields}}",
  "no-variants-found":
    "在这张地图上未找到满足间隔的变体安排：请调低 {{gap:field}}，或给 {{variants:field}} 添加变体",
  "no-uniques-found":
    "没有找到节点少到够 unique 变体分配的地图：请增加 {{variants:field}}，或减少其中 unique 的个数",
  "no-rings-found": "地图太大，无法画成环形：请换一个 orientation，或缩小 layout 的尺寸",

  "wrong-node-id":
    "{{field:field}} 必须是 {{index:index}}，即它在 nodes 中的下标，实际是 {{id:index}}",
  "node-too-high":
    "{{field:field}} 是 {{floor}}，高于地图的 {{floors}} 层和首领：请调高 {{:floors}}",
  "link-to-nowhere": "{{field:field}} 指向节点 {{to:index}}，但编号只到 {{last:index}}",
  "floor-too-wide": "地图超出上限：第 {{floor}} 层最多只能有 {{most}} 个节点",
  "map-too-varied": "地图超出上限：最多只能有 {{most}} 种房间",

  "node-out-of-order":
    "节点 {{node:index}}（第 {{floor}} 层第 {{column}} 列）顺序不对：请先按层、再按列排序，每个位置只放一个节点",
  "link-skips":
    "第 {{floor}} 层的节点 {{node:index}} 通向第 {{reached}} 层的节点 {{to:index}}：连线必须恰好向上一层",
  "link-twice": "节点 {{node:index}} 把通向节点 {{to:index}} 的连线列了两次：请删除一条",
  "links-cross":
    "节点 {{node:index}} 到 {{to:index}} 的连线与 {{other:index}} 到 {{otherTo:index}} 的连线交叉",
  "node-unreached": "没有连线通向第 {{floor}} 层的节点 {{node:index}}",
  "node-dead-end": "第 {{floor}} 层的节点 {{node:index}} 没有向上的连线",
  "boss-misplaced":
    '节点 {{node:index}} 在第 {{floor}} 层，但首领必须是唯一的 "boss"，并独占第 {{floors}} 层',
  "boss-missing": "{{:boss}} 是 true，但地图没有首领",
  "boss-unwanted": "{{:boss}} 是 false，但地图有首领",
  "wrong-height": "地图有 {{floors}} 层，而选项给的是 {{stated:quote}}",
  "wrong-width":
    "第 {{floor}} 层有 {{count}} 个节点，而 {{option:option}} 只允许 {{allowed:quote}}",
  "node-off-grid": "节点 {{node:index}} 在第 {{column}} 列，超出了 {{columns}} 列的网格",
  "too-many-links-up": "节点 {{node:index}} 有 {{links}} 条向上的连线，而 two-pass 方法只允许两条",
  "too-many-links-in":
    "节点 {{node:index}} 有 {{links}} 条来自下层的连线，而 two-pass 方法只允许两条",
  "step-too-wide":
    "节点 {{node:index}} 到 {{to:index}} 的连线横跨 {{step}} 列，而 walk 方法每步最多一列",
  "breaks-unknown-room":
    "第 {{floor}} 层的节点 {{node:index}} 是 {{room:quote}}，但 {{:rooms}} 中没有它",
  "breaks-fixed":
    "第 {{floor}} 层的节点 {{node:index}} 是 {{room:quote}}，但该层固定为 {{fixed:quote}}",
  "breaks-min-floor":
    "第 {{floor}} 层的节点 {{node:index}} 是 {{room:quote}}，而它的 {{:minFloor}} 是 {{bound}}",
  "breaks-max-floor":
    "第 {{floor}} 层的节点 {{node:index}} 是 {{room:quote}}，而它的 {{:maxFloor}} 是 {{bound}}",
  "breaks-weight":
    "第 {{floor}} 层的节点 {{node:index}} 是 {{room:quote}}，而它的 {{:weight}} 为 0，只能出现在固定层或房间池中",
  "breaks-repeat":
    "节点 {{node:index}} 通向 {{to:index}}，两者都是 {{room:quote}}，而它不能连续出现",
  "breaks-distinct-forks":
    "节点 {{node:index}} 通向 {{twin:index}} 和 {{to:index}}，两者都是 {{room:quote}}",
  "breaks-total": "地图有 {{count}} 个 {{room:quote}}，而它的 {{:total}} 是 {{bounds:quote}}",
  "breaks-per-route":
    "有一条路线经过 {{count}} 个 {{room:quote}}，而它的 {{:perRoute}} 是 {{bounds:quote}}：节点 {{nodes:index}}",
  "breaks-max-gap":
    "从节点 {{from:index}} 起，有一条路线连续 {{longest}} 个节点没有 {{room:quote}}，而它的 {{:maxGap}} 是 {{gap}}",
  "breaks-max-streak":
    "从节点 {{from:index}} 起，有路线连续经过 {{length}} 个 {{room:quote}}，但它的 {{:maxStreak}} 是 {{most}}",
  "breaks-min-gap":
    "有路线在节点 {{node:index}} 遇到 {{room:quote}}，在节点 {{to:index}} 又遇到一次，但它的 {{:minGap}} 是 {{gap}}",
  "breaks-total-in":
    "第 {{from}} 到 {{to}} 层共有 {{count}} 个 {{room:quote}}，但它在这里的 {{:totalIn}} 是 {{bounds:quote}}",
  "breaks-max-corridor":
    "从节点 {{from:index}} 起，有路线连续 {{length}} 个节点没有岔路，但 {{:maxCorridor}} 是 {{most}}",
  "breaks-distinct-branches":
    "从节点 {{from:index}} 到 {{to:index}}，经过 {{left:index}} 和经过 {{right:index}} 的两条路房间完全相同",
  "breaks-pool":
    "第 {{floor}} 层的节点 {{node:index}} 是 {{room:quote}}，但它不在该层的房间池（pools）中",
  "breaks-per-floor":
    "第 {{floor}} 层有 {{count}} 个 {{room:quote}}，而它的 {{:perFloor}} 是 {{bounds:quote}}",
  "breaks-per-route-in":
    "有一条路线在第 {{from}} 到 {{to}} 层经过 {{count}} 个 {{room:quote}}，而它在那里的 {{:perRouteIn}} 是 {{bounds:quote}}：节点 {{nodes:index}}",
  "breaks-safe-route":
    "每条路线都至少经过 {{count}} 个 {{room:quote}}，而它的 {{:someRoute}} 要求有一条最多经过 {{bound}} 个",
  "breaks-greedy-route":
    "没有路线经过多于 {{count}} 个 {{room:quote}}，而它的 {{:someRoute}} 要求有一条至少经过 {{bound}} 个",
  "breaks-not-after":
    "节点 {{node:index}} 通向 {{to:index}}，但 {{room:quote}} 不能紧跟在 {{other:quote}} 之后",
  "breaks-after":
    "节点 {{node:index}} 是 {{room:quote}}，但有一条路线没经过 {{key:quote}} 就到达了它",
  "variant-missing": "第 {{floor}} 层的节点 {{node:index}} 是 {{room:quote}}，却没有指定变体",
  "variant-unknown":
    "第 {{floor}} 层的节点 {{node:index}} 是 {{room:quote}}，但它的 {{:variants}} 中没有 {{variant:quote}}",
  "variant-misplaced":
    "第 {{floor}} 层的节点 {{node:index}} 是 {{room:quote}}，但它的变体 {{variant:quote}} 不能出现在该层",
  "breaks-unique": "第 {{floor}} 层的节点 {{node:index}} 又是 {{variant:quote}}，但它是 unique 的",
  "breaks-variant-gap":
    "有一条路线在节点 {{node:index}} 和 {{to:index}} 都遇到 {{variant:quote}}，两处相隔不超过 {{gap}} 层，违反了 {{:variantGap}}",
  "node-outside": "节点 {{node:index}} 超出了画面",
  "drawn-across": "{{upper}}与{{lower}}在图中交叉",
  "drawn-over": "{{upper}}在图中压住了{{lower}}",
  "drawn-node": "{{node:index}} 号节点",
  "drawn-link": "节点 {{node:index}} 到 {{to:index}} 的连线",

  "surveyed-dullness": "单条路线上|最差的地图|平均",
  dullness: "最长连续同类房间|最长无岔路段|最少选择次数",
  "no-route": "没有路线能从第 0 层通到顶层：可用 checkMap 列出死路",
  "no-route-from": "没有路线能从节点 {{from:index}} 通到顶层：可用 checkMap 列出死路",
  "no-such-node": "节点编号应在 {{first:index}} 到 {{last:index}} 之间，实际是 {{got:quote}}",
  "run-over": "行程已结束：没有下一个节点",
  "node-not-ahead": "节点 {{node:index}} 不是下一步可去的节点：请从 {{choices:index}} 中选择",
  "damaged-run": "行程存档在 {{field:field}} 处已损坏：{{fault}}",

  "two-spire-seeds": "同时给出了 seed 和 {{:decimalSeed}}：请删除其中一个",
  "bad-spire-seed": "seed 必须像游戏里显示的那样只含字母和数字，实际是 {{got:quote}}",
  "spire-seed-is-decimal":
    "seed 必须像游戏里显示的那样只含字母和数字，实际是 {{got:quote}}：存档文件里的数字请用 {{:decimalSeed}} 传入",
  "bad-decimal-seed":
    "{{:decimalSeed}} 必须像存档文件里那样，是 -2^63 到 2^63 - 1 之间的整数，实际是 {{got:quote}}",
};
