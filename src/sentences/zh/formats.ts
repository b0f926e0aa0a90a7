import type * as english from "../en/formats.ts";

export const FORMATS: typeof english.FORMATS = {
  // What a file is
  "not-a-file": "读取函数需要文件的字节或文本，实际是 {{got:quote}}",
  "file-is-not-text":
    "这不是文本文件：请另存为 UTF-8；如果它是 UTF-16，请加上 --encoding utf-16le 或 utf-16be",
  "not-in-encoding": "这不是 {{encoding}} 编码的文本：请另存为 UTF-8，或加上 --encoding",
  "encoding-unclear":
    "无法确定文件的编码：请另存为 UTF-8，或加上能正确显示文字的那个选项：{{readings}}",
  "no-such-encoding":
    "没有 {{encoding:quote}} 这种编码：请用 utf-8、gbk、big5、shift_jis、euc-kr、windows-1252 等名称",
  "file-is-zip": "这是 zip 压缩包，不是 Excel 网格：请先解压，或把工作表另存为 CSV 或 .xlsx",
  "file-is-old-workbook": "这是旧版或加密的 Excel 工作簿：请另存为 CSV，或不带密码的 .xlsx",
  "file-is-picture": "这是图片：请改用关卡的 JSON",
  "file-is-xml": "这是 XML，但不是 Tiled 地图：请改用关卡的 JSON，或把各行复制到文本文件中",
  "file-is-lua": "这是 Lua 代码：请改用关卡的 JSON",
  "file-is-code": "这是程序代码：请只把一个棋盘的各行复制到文件中，或把关卡导出为 JSON",
  "file-is-settings": "这是配置文件，不是网格：请把它用作地图规则（--rules）或关卡包（pack）",
  "file-is-no-campaign":
    '文件里没有 "stages"：请提供关卡包的配置文件；如果这是关卡文件，请用 convert',
  "file-is-map-drawing": "这是地图的字符画，无法读回：请改用地图的 JSON",
  "map-is-no-shape": "这是地图：请提供形状图或棋盘",
  "several-levels": "文件里有 {{count}} 个关卡，而不是一个：请拆分文件，或改用 readLevels",
  "several-fences": "文件里有多个 Markdown 代码块：请只保留一个",
  "one-mark-for-both": "{{mark:quote}} 不能同时表示空格子和墙：请改掉其中一个",

  // Where in a file
  "in-file-part": "{{part}}：{{cause}}",
  "file-line": "第 {{line}} 行",
  "file-row": "第 {{index}} 行（从 0 数起）",
  "file-level": "关卡 {{index}}",
  "file-sheet": "工作表 {{name:quote}}",
  "tiled-template": "模板 {{path:quote}}",
  "tiled-layer": "图层 {{name:quote}}",
  "tiled-property": "属性 {{name}}",
  "tiled-tileset": "图块集 {{path:quote}}",

  // Limits
  "file-past-limit": "超出上限（{{limit}}）：请确认文件是否选对",
  "limit-of-bytes": "单个文档 {{most}} MiB",
  "limit-unpacked": "解压后 {{most}} MiB",
  "limit-of-nesting": "嵌套 {{most}} 层",
  "limit-of-cells": "{{most}} × {{most}} 个格子",
  "limit-of-rows": "{{most}} 行",
  "limit-of-rules": "{{rooms}} 种房间、{{floors}} 层",
  "limit-of-aliases": "别名全部展开后，使用别名 {{uses}} 次或共 {{values}} 个值",

  // JSON, YAML, XML and workbooks
  "invalid-json": "第 {{line}} 行不是有效的 JSON（{{cause}}）：请修正，或重新导出文件",
  "json-mark-expected": "缺少 {{mark}}",
  "json-name-expected": "缺少带双引号的名称，或多了一个逗号",
  "json-value-expected": "缺少一个值，或多了一个逗号",
  "json-comment": "JSON 不支持注释",
  "json-stray-text": "其中有无法识别的内容",
  "broken-xml": "第 {{line}} 行不是有效的 XML：请修正，或重新保存文件",
  "broken-yaml": "第 {{line}} 行不是有效的 YAML 或 JSON（{{cause}}）：{{advice}}",
  "unusable-yaml": "这不是有效的 YAML：请检查别名（*）和合并（<<）",
  "yaml-second-document": "这里开始了第二个文档",
  "yaml-repeated-key": "名称重复了，每个名称只能出现一次",
  "yaml-parser": "请检查缩进、冒号、括号和引号",
  "yaml-mend": "请修正",
  "yaml-retype": "请把附近的 {{character:quote}} 改成半角字符",
  "yaml-retype-space": "请把附近的特殊空格改成半角空格",
  "color-is-comment": '第 {{line}} 行的颜色以 "#" 开头，会被当作注释：请加上引号',
  "empty-settings": '文件是空的：请每行写一项设置，例如 "{{example}}"，冒号用半角，后面加空格',
  "no-settings":
    '文件里只有 {{got:quote}}：请每行写一项设置，例如 "{{example}}"，冒号用半角，后面加空格',
  "unknown-level-fields":
    "找不到尺寸明确的网格：棋盘需要 rows、cols 和 cells，其中 cells 是含 rows × cols 个值的列表",
  "broken-workbook": "压缩包或工作簿已损坏：请重新保存，或把工作表另存为 CSV",
  "empty-workbook": "工作簿里没有内容：请在每个单元格中填写棋盘的一个格子",
  "formula-without-value": "第 {{line}} 行有尚未计算的公式：请打开工作簿并重新保存",

  // Grids
  "no-board-in-file": "文件里没有棋盘：请每行写一排格子",
  "no-shape-in-file": '文件里没有形状：请用 "o"（牌）、"."（空）和 "#"（墙）逐行画出',
  "row-is-no-list": "{{place}}必须是格子的列表，实际是 {{got:quote}}",
  "cell-is-no-tile": "{{place}}有 {{got:quote}}：格子只能是整数或名称",
  "negative-cell": "{{place}}有 {{got:quote}}：负数只能是 -1（墙）或 -2（洞）",
  "unknown-shape-mark":
    '{{place}}有 {{got:quote}}：请用 o、x、1 或 * 表示牌，用 "."、0、_ 或 - 表示空，用 # 表示墙',
  "unknown-arrow": '{{place}}有 {{got:quote}}：请用 ^、v、< 或 > 表示牌滑动的方向，用 "." 表示不动',
  "board-without-arrows": "它是一个没有 gravityMap 的棋盘：请提供由 ^、v、< 和 > 组成的图",
  "ragged-rows":
    '{{place}}有 {{count}} 个格子，而{{other}}有 {{usual}} 个：每行的格子数必须相同，空格子请写 "."',
  "lines-not-aligned":
    '第 {{line}} 行与第 {{other}} 行没有对齐，其中的空格可能表示空格子：请在那里写 "."，或把两行对齐',
  "ambiguous-spaces": '第 {{line}} 行的空格既可能是分隔符，也可能是空格子：请把每个空格子写成 "."',
  "mixed-separators":
    "第 {{line}} 行混用了分隔符 {{one:quote}} 和 {{other:quote}}：请只用一种，含有另一种的名称请加引号",
  "broken-quotes": "第 {{line}} 行的 {{got:quote}} 引号或转义有误：请修正",
  "open-quote": "第 {{line}} 行有未闭合的引号：请补全或删除",
  "numbers-in-one-cell":
    "第 {{line}} 行把 {{got:quote}} 写在了一个格子里：请用 {{delimiter:quote}} 分隔这些数字",
  "comment-in-grid": "第 {{line}} 行像是注释，而网格里最多只能有一行标题：请删除注释",
  "rule-in-title":
    '第 {{line}} 行写了一条标题无法给出的规则：请写成 "Board 8 x 10, gravity down, no border" 这样的说明行，或换个说法',
  "line-above-caption": "第 {{line}} 行位于棋盘的标题行之前：请删除",
  "cell-misspelt":
    "{{place}}有 {{got:quote}}：在格式版本 2 中，牌应写成 3、3:cat、*3（冰冻）或 3/5（3 叠在 5 上）",
  "kind-named-twice":
    "{{place}}把第 {{kind}} 种牌叫作 {{name:quote}}，而前面的格子叫它 {{other:quote}}：请统一名称，或改用另一种牌",
  "named-kind-too-high":
    "第 {{kind}} 种牌有名称，而文本格式只能保存 {{most}} 以内的牌的名称：请改小，或改用 json",
  "size-disagrees":
    "第 {{line}} 行写的是 {{saidRows}} x {{saidCols}}，而网格是 {{rows}} x {{cols}}：请改成一致",

  // Tiled
  "cells-not-square":
    "地图方向是 {{orientation}}：格子是方形的，所以必须是 orthogonal、oblique 或 isometric",
  "no-tile-layer": "这张 Tiled 地图没有图块：请在图块层上绘制棋盘",
  "several-tile-layers": '有 {{count}} 个图层含有图块：请只把棋盘所在的图层命名为 "board"',
  "wrong-tile-count": "图块层是 {{rows}} × {{cols}}，却有 {{count}} 个图块：请重新保存",
  "broken-tile-layer": "图块层已损坏：请把图层格式设为 CSV 后重新保存",
  "tile-without-kind":
    "图块 {{tile}} 没有 kind 属性，而另一个图块的 kind 正是 {{tile}}：请给它加上 kind",
  "link-from-nowhere": "有一条连线从不存在的节点 {{node:quote}} 出发：请删除这条连线",
  "obstacle-off-board": "其中有图块位于棋盘之外：请擦除",
  "tile-is-no-arrow": '图块 {{tile}} 不是箭头：请给它添加属性 "arrow"，取值为 ^、v、< 或 >',
  "ice-on-other-layer": '箭头或冰被画在了牌所在的图层上：请把它移到名为 "gravity" 或 "ice" 的图层',
  "file-is-no-template": "它不是 Tiled 模板：请提供 .tx 或 .tj 文件",
  "template-missing": "缺少模板 {{path:quote}}：请把它和地图一起提供，或在 Tiled 中与模板分离",
  "node-renamed":
    '节点 {{id}} 的名称或类是 {{got:quote}}，而属性 "room" 是 {{room:quote}}：房间由该属性决定，请让两者一致',
  "file-is-no-tileset": "这不是 Tiled 图块集：请提供它的 .tsx 或 .tsj 文件",

  // Notes on reading
  "tile-may-be-empty":
    "{{mark:quote}} 被当作牌读入：如果它表示空格子，请加上 --empty {{mark:quote}}",
  "tile-may-be-wall": "{{mark:quote}} 被当作牌读入：如果它表示墙，请加上 --wall {{mark:quote}}",
  "zero-read-as-empty":
    '"0" 被当作空格子读入：如果它是一种牌，请加上 --empty none，或用 --empty 指定实际的空格子记号',
  "minus-one-read-as-wall":
    "-1 被当作墙、0 被当作空格子读入：如果 -1 表示空格子，请加上 --empty -1；如果确实是墙，可加上 --wall -1",
  "kinds-renumbered":
    "{{place}}的数字中夹有 {{got:quote}}，因此所有牌都按名称读入，种类已重新编号：要保留原编号，请把它改成数字；如果它是记号，请用 --empty 或 --wall 指定",
  "bracket-read-as-name":
    "{{place}}有 {{mark:quote}}，其中的括号被当作牌名的一部分：如果这些行来自代码，请只保留各行，并用逗号分隔格子",
  "board-looks-like-shape":
    '文件被当作棋盘读入，但其中只有形状的记号：要用牌填充它，请把它交给 "board --shape"',
  "blank-last-column":
    "每行都以逗号或其他分隔符结尾，因此 {{cols}} 列中的最后一列被读作空列，连线可以从中穿过：如果并没有这一列，请删除行尾的分隔符",
  "joining-commas":
    '除最后一行外每行末尾的逗号已被忽略，共 {{cols}} 列：如果需要一个空列，请在每行末尾写 "."',
  "blank-line-skipped":
    '第 {{line}} 行是空行，空行已被跳过：如果是一排空格子，请每格写 "."；如果是两个棋盘，请在每个上方写一行说明，如 "Board 8 x 10"',
  "blank-line-is-row": "第 {{line}} 行是空行，已被读作一排空格子：如果不是，请删除该行",
  "size-line-left-out":
    "第 {{line}} 行被当作网格的尺寸（{{rows}} × {{cols}}），而不是一排格子：如果它是一排格子，请按其他行的写法书写",
  "headers-left-out":
    '{{edges}}被当作表头，没有读入：如果它们是牌，请在最上面加一行 "Board {{rows}} x {{cols}}"',
  "headers-kept": "{{edges}}看起来像表头，但已按牌读入：如果是表头，请删除",
  "both-headers": "第一行和第一列",
  "column-headers": "第一行的格子",
  "row-headers": "第一列的格子",
  "shape-has-ring":
    "形状外围有一圈空格子，在重力 {{gravity}} 下牌会滑入其中，直到边缘：如果这一圈是连线的通道，请删去首尾两行和首尾两列，因为棋盘的外圈本来就可以走线",
  "fence-read": "只读取了 Markdown 代码块里的内容：如需读取其他内容，请移入代码块",
  "other-field-names":
    "棋盘是从 {{fields}} 逐行读出的：如需按其他方式读取，请提供 rows、cols 和 cells",
  "sequence-replaced": "重力 {{gravity}} 取代了棋盘的 {{field}}：要保留它，请去掉 --gravity",
  "obstacle-layer-ignored":
    '图层 {{name:quote}} 已被略过：如果它是棋盘的一部分，请给地图添加布尔属性 "obstacles" 并设为 true；如果不是，请给该图层添加 "scenery"',
  "one-sheet-read":
    '{{count}} 张工作表中只读取了 {{name:quote}}：要读取另一张，请把它命名为 "board"',
  "layer-passed-over":
    '图层 {{name:quote}} 已被略过：请把其中的图块移到 "board" 图层或单独的地图，或给它添加布尔属性 "scenery" 并设为 true',
  "object-passed-over":
    '对象 {{id}} 没有 "node" 或 "from" 属性，已被略过：请复制现有的节点或连线来新建，或把它移到单独的图层',
  "sheet-passed-over":
    '工作表 {{name:quote}} 是隐藏的或不含网格，已被略过：请取消隐藏、把其中的规则写进说明行，或把要读取的那张命名为 "board"',
  "sheet-beside-board": "已跳过工作表 {{name:quote}}，因为另有一张名为“board”的工作表",
  "sheet-of-rule":
    "已跳过工作表 {{name:quote}}，因为一张工作表不能给另一张设定规则：请在“board”表上写标题行，例如“Board 8 x 10, gravity down”；如果它不是规则，请给它改名",
  "sheet-holds-no-grid": "工作表 {{name:quote}} 不含网格，已被略过",
  "boards-set-apart":
    '空行或空列把它分成了 {{count}} 个棋盘，因为各块的牌能各自配对：如果它是一个棋盘，请在那些格子里写 "."',
  "sheet-margin-left-out":
    '网格从工作表有内容的第 {{row}} 行、第 {{col}} 列读起：要保留空行或空列，请在其中写 "."',
  "tileset-missing":
    "找不到图块集 {{path:quote}}，其中的图块已按编号读入，墙也会被当作牌：请把它和地图一起提供，或在 Tiled 中嵌入图块集",
  "offset-applied":
    "图层 {{name:quote}} 偏移了 {{x}}, {{y}} 像素，图块已按 Tiled 中显示的位置读入：要按存储的位置读取，请把偏移设为 0",
  "offset-ignored":
    "图层 {{name:quote}} 偏移了 {{x}}, {{y}} 像素，会使图块落在格子之间或地图之外，因此已忽略：要移动图块，请使用 Tiled 的“偏移地图”",

  // Writing
  "format-holds-no-board": "{{format}} 格式不能保存棋盘：请从 {{names}} 中选择",
  "format-holds-no-map": "{{format}} 格式不能保存地图：请从 {{names}} 中选择",
  "needs-rasterizer": "{{format}} 格式需要 PNG：请传入 rasterize，即把 SVG 文本转成 PNG 的函数",
  "highlight-on-board": "route 用于标出地图上的路线，而这个关卡是棋盘：请去掉它",
  "highlight-not-linked":
    "route 从节点 {{from}} 走到节点 {{to}}，但两者并不相连：请按顺序给出同一条路线的节点 id",
  "csv-holds-no-obstacles":
    "csv 无法保存棋盘的 {{fields}}，缺了它就是另一局游戏：请改用 json、jsonl、text、lua、tiled 或 tmx",
  "kinds-share-name": "有两种牌都叫 {{name:quote}}，在按名称书写的网格中无法区分：请给其中一种改名",
  "color-unread":
    '无法识别房间 {{room:quote}} 的颜色 {{color:quote}}，已改用默认颜色：请写 CSS 颜色名（如 "teal"）或 "#2f8f5b"',
  "own-fields-left-out":
    "{{format}} 格式无法保存自定义字段 {{fields:quote}}，已略去：json、jsonl、lua、tiled 和 tmx 可以保留它们",
  "own-fields-unfit": "自定义字段 {{fields:quote}} 已略去：请改成 JSON 能表示的普通数据",
  "name-not-kept":
    "CSV 无法保存名称 {{name:quote}} 中的控制字符，已替换：json 和 text 可以保留它们",
  "too-large-to-read-back":
    "这个关卡存为 {{format}} 后太大，Pathloom 无法读回：请另存一份 JSON Lines（.jsonl）",

  // What a check calls its subject, and what it wants
  "read-options": "读取选项",
  "write-options": "写入选项",
  "the-tiled-map": "Tiled 地图",
  "format-name": "format",
  "command-generator": "生成器",
  "command-options": "选项",
  "a-rasterizer": "把 SVG 文本转成 PNG 的函数",
  "tiles-or-base64": "图块列表或 base64 文本",

  // A campaign's files
  "file-of-stage": "阶段 {{stage:quote}} 的 {{field:field}}（{{path}}）",
  "note-on-file": "{{path}}：{{cause}}",
  "campaign-file-missing": "找不到可读取的文件：请给出相对于关卡包文件的路径",
};
