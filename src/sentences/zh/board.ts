import type * as english from "../en/board.ts";

const WALL_ADVICE = "请拆掉它附近的一堵墙，或把这一格留空";
const RESHUFFLE_ADVICE = "请使用解围、撤销几步，或把这张牌连同一张同种的牌一起消除";
const MISSED_RATE =
  "发了 {{deals}} 局都没有达到胜率 {{winRate}}，这些牌局的胜率约在 {{low:share}} 到 {{high:share}} 之间";

const MISSED_FLOOR =
  "发了 {{deals}} 局都没有达到最低胜率 {{minWinRate}}，这些牌局的胜率约在 {{low:share}} 到 {{high:share}} 之间";

export const BOARD: typeof english.BOARD = {
  "board-options": "棋盘选项",
  "solve-options": "求解选项",
  "rate-options": "评估选项",
  "reshuffle-options": "洗牌选项",
  "the-board": "棋盘",
  "the-saved-game": "存档",
  cell: "格子 {{cell:index}}（行 {{row:index}}，列 {{col:index}}）",

  "a-shape": " {{names}} 之一，或由各行组成的列表",
  "a-drawing": "至少一行",
  "a-drawn-row": '形如 "oo.#" 的文本或数字列表，至少一格',
  "odd-cells":
    "{{rows}} × {{cols}} 共 {{cells}} 格，而牌必须成对：请把行数或列数增减 1，或在形状中留一个空位",
  "odd-tiles": "形状里有 {{tiles}} 张牌，而牌必须成对：请增加或去掉一张",
  "no-tiles": "形状里没有牌，而牌必须成对：请至少放两张",
  "shape-too-small": "{{rows}} × {{cols}} 放不下形状 {{shape}}：请增加行数或列数",
  "stray-mark": '形状的第 {{row:index}} 行含有 {{mark:quote}}：牌用 "o"，空位用 "."，墙用 "#"',
  "ragged-shape":
    "形状的第 {{row:index}} 行有 {{cells}} 格，第 {{first:index}} 行却有 {{wanted}} 格：请用 {{padding}} 补齐较短的一行",
  "side-beside-drawing":
    "{{field:field}} 是 {{given}}，形状却是 {{drawn}}：手绘的形状已决定大小，请去掉 {{field:field}}",
  "too-many-kinds":
    "{{kinds}} 种牌每种一对，需要 {{needed}} 张，而棋盘只有 {{tiles}} 张：请把种类数减到 {{most}} 或更少，或加大棋盘",
  "small-kind-pool":
    "无法从 {{kindPool}} 种的图案池里抽出 {{kinds}} 种不同的牌：请把图案池加到 {{kinds}}，或把种类数减到 {{kindPool}}",
  "two-tunings": "{{field:field}} 和胜率都在设定棋盘的难易：只能给出其中一个",
  "tuned-shuffle": "{{field:field}} 只适用于保证可解的棋盘，不能与随机洗牌同时使用：请去掉其中一个",

  "a-name": "至少一个字符的名称",
  "a-couple": "两个名称，例如单词和它的释义",
  "a-list-of-some": "至少含一项的列表",
  "flag-or-couples": " true、false，或成对名称的列表",
  "two-gravities": "重力是 {{gravity}}，而重力序列的第一项是 {{first}}：请让两者一致，或去掉重力",
  "rows-of-arrows": '至少有一行的列表，如 ["vv.^", "<<>>"]',
  "a-row-of-arrows": '形如 "vv.<" 的文本，每格用 ^ v < > . 之一',
  "gravity-beside-map": "重力图和 {{field:field}} 都规定了牌的滑动方向：请去掉其中一个",
  "map-rows": "棋盘有 {{rows}} 行，重力图却有 {{drawn}} 行：请让两者大小一致",
  "map-cols":
    '重力图的第 {{row:index}} 行有 {{drawn}} 格，棋盘每行却有 {{cols}} 格：请给每格一个箭头，不滑动的格子用 "."',
  "stray-arrow":
    '重力图的第 {{row:index}} 行含有 {{mark:quote}}：滑动方向用 "^"、"v"、"<" 或 ">"，不滑动用 "."',
  "shift-packs-twice":
    "{{gravity}} 每步要靠拢两次，不能与平移（shift）同用：请改用 {{gravity}}-vertical 或 {{gravity}}-horizontal，或去掉 {{:settle}}",
  "kinds-named-twice": "已经指定了具体的牌种，就不能再用 {{field:field}} 来选：请去掉其中一个",
  "too-many-named-kinds":
    "指定的 {{kinds}} 种牌需要 {{needed}} 张，而棋盘只有 {{tiles}} 张：请减到 {{most}} 种或更少，或加大棋盘",
  "too-high-couple": "{{field:field}} 超出上限：配对的编号最大为 {{couples}}，实际是 {{wanted}}",
  "name-in-two-couples":
    "{{name:quote}} 同时出现在配对 {{first:index}} 和配对 {{second:index}} 中，玩家无法区分这些牌：请改写其中一个，或去掉一组",
  "kind-repeated": "指定的牌种里 {{kind}} 出现了两次：请去掉一个",
  "beside-counts": "已经指定了每种牌的张数，就不能再用 {{field:field}}：请去掉其中一个",
  "counts-per-kind": "张数给了 {{counts}} 项，指定的牌种却有 {{kinds}} 种：请给每种牌一个张数",
  "odd-count": "张数的第 {{at:index}} 项是 {{count}}，而牌必须成对：请改为偶数",
  "counts-sum": "各种牌的张数合计 {{sum}}，而棋盘共有 {{tiles}} 张牌：请调整张数或棋盘",
  "too-few-couples":
    "{{field:field}} 需要 {{wanted}} 组配对，而列表里只有 {{couples}} 组：请调低，或多列几组",

  "no-room-for-tiles":
    "形状共 {{cells}} 格，墙和空位占去 {{taken}} 格，放不下两张牌：请减少它们，或加大棋盘",
  "too-many-stacks": "叠层数是 {{stacks}}，而只有 {{most}} 格有牌：请调低，或加大棋盘",
  "too-much-ice": "冰块数是 {{ice}}，而第一步需要两张没被冻住的牌：请减到 {{most}} 或更少",
  "odd-mirror":
    "{{field:field}} 是奇数，对称的棋盘需要正中一列有可放牌的格子来放多出的一个：请改为偶数、把列数改为奇数，或取消对称",
  "no-room-to-mirror":
    "墙和空位要占 {{taken}} 格，而形状里只有 {{most}} 格左右对称：请减少它们，或取消对称",
  "odd-rotation":
    "{{field:field}} 是奇数，而中心对称的棋盘只有正中一格能放多出的墙或空位：请改为偶数，或去掉对称",
  "no-room-to-rotate":
    "墙和空位要占 {{taken}} 格，而连同中心对称的位置都可用的只有 {{most}} 格：请减少数量，或去掉对称",
  "a-count-or-drawing": '整数，或形如 ["o..o", ".oo."] 的各行',
  "drawing-rows": "棋盘有 {{rows}} 行，{{field:field}} 却画了 {{drawn}} 行：请按棋盘的大小来画",
  "drawing-cols":
    '棋盘每行有 {{cols}} 格，{{field:field}} 的第 {{row:index}} 行却有 {{drawn}} 格：请给每格一个 "o" 或 "."',
  "stray-obstacle":
    '{{field:field}} 的第 {{row:index}} 行含有 {{mark:quote}}：要标记的格子用 "o"，其余用 "."',
  "mark-without-tile": "{{field:field}} 标记了{{cell}}，但那里没有牌：请去掉这个标记，或修改形状",
  "no-room-beside-drawn":
    "墙和空位要占 {{taken}} 格，而没有画上冰冻或叠牌的只有 {{most}} 格：请减少数量",
  "all-frozen": "没有冻住的牌不足两张，走不出第一步：请去掉一些冰",
  "never-thaws": "{{cell}}被冻住，而它旁边不可能有牌被消除：请去掉它的冰，或在旁边放一张没冻住的牌",
  "drawn-unclearable": "按所画的 {{drawn:fields}}，棋盘无法消完：{{cause}}；请修改画法",
  "drawn-not-cleared": "按所画的 {{drawn:fields}}，没能消完棋盘：{{cause}}；请修改画法",
  "odd-with-obstacles": "棋盘共有 {{tiles}} 张牌，而牌必须成对：请把 {{counts:fields}} 增减 1",
  "places-not-found":
    "没有找到能让棋盘清空的障碍位置（最后一次尝试中，{{cause}}）：请调低 {{counts:fields}}，或换一个种子",
  "too-icy": "没有找到能及时融化 {{ice}} 块冰的解法：请减少冰块",
  "obstacle-without-tile":
    "{{name}} 指向{{cell}}，但那里没有牌：请放一张牌，或把它从 {{name}} 中去掉",

  "a-cell": " 0（空）、-1（墙）、-2（洞）或 1 到 {{most}} 的牌种",
  "too-many-cells": "格子数超出上限：棋盘最大为 {{side}} × {{side}}，实际有 {{cells}} 格",
  "wrong-cell-count":
    "{{name}} 给出了 {{cells}} 个格子，而 {{rows}} × {{cols}} 需要 {{needed}} 个：请每格给一个值，空位写 0",

  "shape-unclearable": `这个形状无法清空：{{cause}}；${WALL_ADVICE}`,
  "shape-not-cleared": `没能清空这个形状：{{cause}}；${WALL_ADVICE}`,
  "no-arrangement": `任何排列都无法通关：{{cause}}；${RESHUFFLE_ADVICE}`,
  "no-arrangement-found": `没有找到能通关的排列：{{cause}}；${RESHUFFLE_ADVICE}`,
  "odd-reshuffle": "任何排列都无法通关，因为{{cause}}；请增加或去掉其中一张",
  "no-two-free": "冰块和叠层之外，能选的牌不足两张",
  "shut-in-alone": "{{cell}}被墙单独围住",
  "shut-in-odd": "{{cell}}所在的区域被墙围住，里面有 {{tiles}} 张牌，是奇数",
  "no-partner": "两次转弯之内没有可以留给{{cell}}配对的牌",
  "always-stranded": "无论按什么顺序消除都会剩下牌，例如{{cell}}",
  "stranded-so-far": "试过的每种顺序都会剩下牌，例如{{cell}}",

  "one-kind":
    "胜率 {{winRate}} 无法达到：只有一种牌，又没有墙、冰块或叠层时不存在陷阱：请增加种类数，或改用难度",
  "no-traps":
    "胜率 {{winRate}} 无法达到：每种牌只有两张又没有重力时不存在陷阱，胜率总是 1：请减少种类数、加上重力，或改用难度",
  "win-rate-missed": `${MISSED_RATE}：请在这个范围内选择胜率、改用难度，或调整种类数、大小或重力`,
  "win-rate-too-slow": `${MISSED_RATE}：这么大的棋盘测量很慢，请改用难度`,

  "floor-missed": `${MISSED_FLOOR}：请调低它，或调整种类数、大小或重力`,
  "floor-missed-at-difficulty": `${MISSED_FLOOR}：请调低它或难度，或调整种类数、大小或重力`,
  "floor-not-shown":
    "发了 {{deals}} 局都没能确认胜率不低于 {{minWinRate}}，能试的对局太少，测得的胜率约在 {{low:share}} 到 {{high:share}} 之间：请调低它，或缩小棋盘",

  frozen: "{{cell}}被冻住了：消除它旁边的牌即可解冻",
  "off-board": "格子的序号应在 {{first:index}} 到 {{last:index}} 之间，实际是 {{got:index}}",
  "no-tile": "{{cell}}没有牌",
  "same-cell": "{{cell}}不能和自己配对",
  "different-kinds": "{{a}}和{{b}}的牌{{what}}",
  "unlike-kinds": "种类不同",
  "not-partners": "不是一组配对",
  "no-path": "{{a}}和{{b}}之间没有转弯不超过两次的连线",
  "not-a-cell":
    "{{name}} 必须是格子的序号（行 × 列数 + 列），在 {{first:index}} 到 {{last:index}} 之间，实际是 {{got:index}}",
  "not-a-move": "{{cause}}：请传入 moves() 返回的某一步",

  "spawn-options": "加牌选项",
  "the-edit": "这次修改",
  "a-cell-index": "格子的序号",
  "no-kinds": "没有可供新牌选用的牌种：请给出 kinds",
  "no-room": "放不下 {{pairs}} 对牌，因为{{cause}}：请少加几对，或走一步之后再试",
  "too-few-empty": "棋盘只有 {{empty}} 个空格",
  "no-winnable-place": "没有找到放上之后仍能通关的位置",
  "nothing-to-remove": "{{name}} 里的{{cell}}没有牌：请把它去掉",
  "nothing-to-open": "{{name}} 里的{{cell}}不是墙：请把它去掉",
  "cell-taken": "{{name}} 里的{{cell}}不是空格：请在同一次修改中移除那里的牌或拆掉墙，或另选一格",
  "cell-twice": "{{cell}}在 {{name}} 里出现了两次：请只写一次",
  "odd-edit": "这次修改之后，{{cause}}；请在同一次修改中再添加或移除一张",

  "solution-illegal": "解法的第 {{step:index}} 步不合规则：{{cause}}",
  "solution-short": "按解法走完还剩 {{left}} 张牌",
  unsolvable: "这个棋盘无法通关：{{cause}}",
  undecided: "{{budget}} 步之内没能判定这个棋盘：请加大步数预算",
  "every-order-loses": "无论按什么顺序消除都会剩下牌",
  "no-first-move": "开局就无牌可消",
  "odd-kind": "牌种 {{kind:quote}} 有 {{tiles}} 张，是奇数",
  "shut-in-kind": "{{cell}}所在的区域被墙围住，里面牌种 {{kind:quote}} 有 {{tiles}} 张，是奇数",

  "uneven-couple":
    "牌种 {{kind:quote}} 有 {{tiles}} 张，与它配对的 {{partner:quote}} 却有 {{counterparts}} 张",
  "shut-in-couple": "{{cell}}所在的区域被墙围住，里面{{cause}}",

  "damaged-game": "存档已损坏：{{field:field}} {{fault}}；请恢复更早的存档，或从它的棋盘重新开始",
  "too-much-undone": "是 {{undone}}，而历史记录只有 {{steps}} 步",
  "other-outcome": "与棋盘和历史记录推演出的结果不符",
  "not-replayable": "无法重放：{{cause}}",
  "old-id": "新牌的编号 {{id:index}} 不大于之前用过的编号",
  "not-two-cells": "一步应有两个格子",
  "misplaced-tiles": "解围必须给每张牌一个能放牌且互不重复的位置，冰冻的格子必须有牌并按升序列出",
  "other-cells": "洗牌必须恰好填满原来有牌的格子",
};
