/** What the readers and writers of files say. */
export const FORMATS = {
  // What a file is
  "not-a-file": "a reader takes a file's bytes or its text, got {{got:quote}}",
  "file-is-not-text":
    "it is not text: save it as UTF-8, or if it is UTF-16, give --encoding utf-16le or utf-16be",
  "not-in-encoding": "it is not text in {{encoding}}: save it as UTF-8, or give --encoding",
  "encoding-unclear":
    "its encoding is unclear: save it as UTF-8, or give the option that reads it rightly: {{readings}}",
  "no-such-encoding":
    "{{encoding:quote}} is no encoding: give one such as utf-8, gbk, big5, shift_jis, euc-kr or windows-1252",
  "file-is-zip":
    "it is a zip file, and no Excel grid: unpack it, or save the sheet as CSV or .xlsx",
  "file-is-old-workbook":
    "it is an old or locked Excel workbook: save the sheet as CSV, or as .xlsx with no password",
  "file-is-picture": "it is a picture: give the level's JSON instead",
  "file-is-xml":
    "it is XML, and not a Tiled map: give the level's JSON, or copy its rows into a text file",
  "file-is-lua": "it is Lua: give the level's JSON",
  "file-is-code":
    "it is code: copy just the rows of one board into a file, or export the levels as JSON",
  "file-is-settings":
    "it is settings, and no grid: give it as a map's rules (--rules) or as a campaign (pack)",
  "file-is-no-campaign": 'it has no "stages": give a campaign, or use convert for a file of levels',
  "file-is-map-drawing": "it is a drawing of a map, which cannot be read back: give the map's JSON",
  "map-is-no-shape": "it is a map: give a drawing of a shape, or a board",
  "several-levels": "it holds {{count}} levels, not one: split it, or use readLevels",
  "several-fences": "it has several Markdown code blocks: give a file with just one",
  "one-mark-for-both": "{{mark:quote}} cannot mark both an empty cell and a wall: change one",

  // Where in a file
  "in-file-part": "{{part}}: {{cause}}",
  "file-line": "line {{line}}",
  "file-row": "row {{index}}",
  "file-level": "level {{index}}",
  "file-sheet": "sheet {{name:quote}}",
  "tiled-template": "the template {{path:quote}}",
  "tiled-layer": "layer {{name:quote}}",
  "tiled-property": "the property {{name}}",
  "tiled-tileset": "the tileset {{path:quote}}",

  // Limits
  "file-past-limit": "it is past the limit of {{limit}}: check that it is the right file",
  "limit-of-bytes": "{{most}} MiB for one document",
  "limit-unpacked": "{{most}} MiB when unpacked",
  "limit-of-nesting": "{{most}} levels of nesting",
  "limit-of-cells": "{{most}} × {{most}} cells",
  "limit-of-rows": "{{most}} rows",
  "limit-of-rules": "{{rooms}} rooms and {{floors}} floors",
  "limit-of-aliases": "{{uses}} uses of aliases, or {{values}} values, with every alias spelt out",

  // JSON, YAML, XML and workbooks
  "invalid-json": "line {{line}} is not valid JSON ({{cause}}): mend it, or export the file again",
  "json-mark-expected": "a {{mark}} is missing",
  "json-name-expected": "a name in double quotes is missing, or a comma is left over",
  "json-value-expected": "a value is missing, or a comma is left over",
  "json-comment": "JSON has no comments",
  "json-stray-text": "something there is unexpected",
  "broken-xml": "line {{line}} is not valid XML: mend it, or save the file again",
  "broken-yaml": "line {{line}} is not valid YAML or JSON ({{cause}}): {{advice}}",
  "unusable-yaml": "it is not valid YAML ({{cause}}): mend it",
  "yaml-second-document": "a second document begins",
  "yaml-repeated-key": "a name is repeated, and each must be unique",
  "yaml-parser": "{{words}}",
  "yaml-mend": "mend it",
  "yaml-retype": "type the {{character:quote}} near it in plain ASCII",
  "yaml-retype-space": "type the special space near it in plain ASCII",
  "color-is-comment":
    'line {{line}} has a color that begins with "#", which starts a comment: quote it',
  "empty-settings":
    'it is empty: write one setting a line, such as "{{example}}", with a plain colon and a space',
  "no-settings":
    'it holds only {{got:quote}}: write one setting a line, such as "{{example}}", with a plain colon and a space',
  "unknown-level-fields":
    "it has no grid whose size is clear: a board needs rows, cols and cells, a list of rows × cols values",
  "broken-workbook":
    "it is a damaged zip file or workbook: save it again, or save the sheet as CSV",
  "empty-workbook":
    "it is a workbook with nothing on its sheets: write one cell of the board in each cell",
  "formula-without-value":
    "row {{line}} has a formula that was never calculated: open the workbook and save it again",

  // Grids
  "no-board-in-file": "it holds no board: write one row of cells a line",
  "no-shape-in-file": 'it holds no shape: draw rows of "o" (tile), "." and "#" (wall)',
  "row-is-no-list": "{{place}} must be a list of cells, got {{got:quote}}",
  "cell-is-no-tile": "{{place}} has {{got:quote}}: a cell is a whole number or a name",
  "negative-cell":
    "{{place}} has {{got:quote}}: the only negative cells are -1 (wall) and -2 (hole)",
  "unknown-shape-mark":
    '{{place}} has {{got:quote}}: use o, x, 1 or * for a tile, ".", 0, _ or - for none, and # for a wall',
  "unknown-arrow":
    '{{place}} has {{got:quote}}: use ^, v, < or > for the way that a tile slides, and "." where it stays',
  "board-without-arrows": "it is a board with no gravityMap: give a drawing of ^, v, < and >",
  "ragged-rows":
    '{{place}} has {{count:#cell}}, and {{other}} has {{usual}}: give every row as many, with "." where a cell is empty',
  "lines-not-aligned":
    'line {{line}} does not line up with line {{other}}, so a space may be an empty cell: write "." there, or line them up',
  "ambiguous-spaces":
    'line {{line}} has spaces that may be separators or empty cells: write "." for each empty cell',
  "mixed-separators":
    "line {{line}} mixes the separators {{one:quote}} and {{other:quote}}: use one, and quote any name that holds the other",
  "broken-quotes": "line {{line}} has {{got:quote}}, whose quotes or escapes are broken: mend them",
  "open-quote": "line {{line}} has a quote that is not closed: close it, or remove it",
  "numbers-in-one-cell":
    "line {{line}} has {{got:quote}} in one cell: put {{delimiter:quote}} between its numbers",
  "comment-in-grid":
    "line {{line}} looks like a comment, and a grid has room for none but a title: remove the comments",
  "rule-in-title":
    'line {{line}} states a rule that a title cannot give: write it in a caption, as in "Board 8 x 10, gravity down, no border", or reword it',
  "line-above-caption": "line {{line}} stands above the board's caption: remove it",
  "cell-misspelt":
    "{{place}} has {{got:quote}}: from format version 2 on, write a tile as 3, 3:cat, *3 (frozen) or 3/5 (3 on top of 5)",
  "kind-named-twice":
    "{{place}} calls kind {{kind}} {{name:quote}}, and an earlier cell calls it {{other:quote}}: use one name, or another kind",
  "named-kind-too-high":
    "kind {{kind}} has a name, and text holds names for kinds up to {{most}}: lower it, or use json",
  "size-disagrees":
    "line {{line}} says {{saidRows}} x {{saidCols}}, and the grid is {{rows}} x {{cols}}: make them agree",

  // Tiled
  "cells-not-square":
    "its orientation is {{orientation}}: it must be orthogonal, oblique or isometric, as cells are square",
  "no-tile-layer": "it is a Tiled map with no tiles: paint the board on a tile layer",
  "several-tile-layers": 'it has {{count}} layers with tiles: name just the board\'s layer "board"',
  "wrong-tile-count":
    "its tile layer is {{rows}} × {{cols}}, but has {{count:#tile}}: save it again",
  "broken-tile-layer": "its tile layer is damaged: save it again, with the layer format CSV",
  "tile-without-kind":
    "tile {{tile}} has no kind property, and another tile has kind {{tile}}: give it one",
  "link-from-nowhere": "a link leaves node {{node:quote}}, which is not there: remove the link",
  "obstacle-off-board": "it has a tile outside the board: erase it",
  "tile-is-no-arrow":
    'tile {{tile}} is no arrow: give it the property "arrow", set to ^, v, < or >',
  "ice-on-other-layer":
    'an arrow or the ice tile is painted among the tiles: move it to the layer named "gravity" or "ice"',
  "file-is-no-template": "it is not a Tiled template: give its .tx or .tj file",
  "template-missing":
    "the template {{path:quote}} is missing: supply it with the map, or detach it in Tiled",
  "node-renamed":
    'the name or class of node {{id}} says {{got:quote}}, and its property "room" says {{room:quote}}: that property sets the room, so make them agree',
  "file-is-no-tileset": "it is not a Tiled tileset: give its .tsx or .tsj file",

  // Notes on reading
  "tile-may-be-empty":
    "{{mark:quote}} was read as a tile: if it marks an empty cell, give --empty {{mark:quote}}",
  "tile-may-be-wall":
    "{{mark:quote}} was read as a tile: if it marks a wall, give --wall {{mark:quote}}",
  "zero-read-as-empty":
    '"0" was read as an empty cell: if it is a tile, give --empty none, or --empty with the mark that you use',
  "minus-one-read-as-wall":
    "-1 was read as a wall, and 0 as an empty cell: if -1 is empty, give --empty -1, and if it is a wall, --wall -1",
  "kinds-renumbered":
    "{{place}} has {{got:quote}} among numbers, so every tile was read as a name and the kinds were numbered afresh: to keep the numbers, write one there, or give --empty or --wall if it is a mark",
  "bracket-read-as-name":
    "{{place}} has {{mark:quote}}, whose bracket was read as part of a tile's name: if the rows are from code, give them alone, with commas between the cells",
  "board-looks-like-shape":
    'it was read as a board, but has only the marks of a shape: to fill it with tiles, give it to "board --shape"',
  "blank-last-column":
    "every line ends in a comma or another separator, so the last of the {{cols}} columns was read as empty, and paths may run through it: if there is no such column, remove the separators",
  "joining-commas":
    'the comma that ends every line but the last was passed over, which leaves {{cols:#column}}: for an empty column, end every line with "."',
  "blank-line-skipped":
    'line {{line}} is blank, and blank lines were passed over: for an empty row write "." in each cell, and for two boards put a caption above each, such as "Board 8 x 10"',
  "blank-line-is-row":
    "line {{line}} is blank, and was read as a row of empty cells: if it is not one, remove it",
  "size-line-left-out":
    "line {{line}} was read as the size of the grid, {{rows}} × {{cols}}, and not as a row: if it is a row, write it as the others are",
  "headers-left-out":
    '{{edges}} were read as headers, and left out: if they are tiles, put the line "Board {{rows}} x {{cols}}" above them',
  "headers-kept":
    "{{edges}} look like headers, but were read as tiles: if they are headers, remove them",
  "both-headers": "the first row and the first column",
  "column-headers": "the cells of the first row",
  "row-headers": "the cells of the first column",
  "shape-has-ring":
    "the shape has a ring of empty cells round it, and under gravity {{gravity}} tiles will slide into it, to the edge: if the ring is the lane for paths, trim the first and last row and column, as the border is that lane already",
  "fence-read":
    "only what is inside the Markdown code block was read: to have more read, move it there",
  "other-field-names":
    "the board was read from {{fields}}, row by row: to have it read otherwise, give rows, cols and cells",
  "sequence-replaced":
    "gravity {{gravity}} replaced the board's {{field}}: to keep that, leave --gravity out",
  "obstacle-layer-ignored":
    'layer {{name:quote}} was passed over: if it is part of the board, give the map the bool property "obstacles", set to true; if not, give the layer "scenery"',
  "one-sheet-read":
    'of {{count}} sheets, only {{name:quote}} was read: to choose another, name it "board"',
  "layer-passed-over":
    'layer {{name:quote}} was passed over: move its tiles to the layer "board" or to a map of their own, or give it the bool property "scenery", set to true',
  "object-passed-over":
    'object {{id}} was passed over, as it has no property "node" or "from": copy a node or a link to make one, or move it to a layer of its own',
  "sheet-passed-over":
    'sheet {{name:quote}} was passed over, as it is hidden or holds no grid: show it, move its rules to a caption, or name the one to read "board"',
  "sheet-beside-board": 'sheet {{name:quote}} was passed over, as another is named "board"',
  "sheet-of-rule":
    'sheet {{name:quote}} was passed over, as a sheet gives no rule to another: on the sheet "board", write a caption such as "Board 8 x 10, gravity down", or rename this sheet if it is no rule',
  "sheet-holds-no-grid": "sheet {{name:quote}} holds no grid, and was passed over",
  "boards-set-apart":
    'blank lines or columns part it into {{count}} boards, as their tiles pair up by themselves: if it is one board, write "." in those cells',
  "sheet-margin-left-out":
    'the grid was read from row {{row}} and column {{col}}, where the sheet\'s cells begin: to keep an empty row or column, write "." in it',
  "tileset-missing":
    "the tileset {{path:quote}} is missing, so its tiles were read by their numbers, and a wall among them as a tile: supply it with the map, or embed it in Tiled",
  "offset-applied":
    "layer {{name:quote}} has an offset of {{x}}, {{y}} pixels, so its tiles were read where Tiled shows them: to read them where they are stored, set the offset to 0",
  "offset-ignored":
    "layer {{name:quote}} has an offset of {{x}}, {{y}} pixels, which was ignored, as it puts tiles between cells or off the map: to move them, use Tiled's Offset Map",

  // Writing
  "format-holds-no-board": "{{format}} cannot hold a board: choose from {{names}}",
  "format-holds-no-map": "{{format}} cannot hold a map: choose from {{names}}",
  "needs-rasterizer": "{{format}} needs a PNG: pass rasterize, a function from SVG text to a PNG",
  "highlight-on-board": "route highlights a map, and this level is a board: leave it out",
  "highlight-not-linked":
    "route goes from node {{from}} to node {{to}}, which are not linked: give the ids of one route, in order",
  "csv-holds-no-obstacles":
    "csv cannot hold the board's {{fields}}, without which it is another game: choose json, jsonl, text, lua, tiled or tmx",
  "kinds-share-name":
    "two kinds are both named {{name:quote}}, and a grid of names could not tell them apart: rename one",
  "color-unread":
    'the color {{color:quote}} of room {{room:quote}} could not be read, so it is drawn in its usual one: write a CSS name such as "teal", or "#2f8f5b"',
  "own-fields-left-out":
    "{{format}} cannot hold your own fields {{fields:quote}}, so they were left out: json, jsonl, lua, tiled and tmx keep them",
  "own-fields-unfit":
    "your own fields {{fields:quote}} were left out: make them plain data that JSON can hold",
  "name-not-kept":
    "CSV cannot hold the control characters in the name {{name:quote}}, so they were replaced: json and text keep them",
  "too-large-to-read-back":
    "as {{format}}, this level is too large for Pathloom to read back: keep a copy as JSON Lines (.jsonl)",

  // What a check calls its subject, and what it wants
  "read-options": "read options",
  "write-options": "write options",
  "the-tiled-map": "the Tiled map",
  "format-name": "format",
  "command-generator": "the generator",
  "command-options": "the options",
  "a-rasterizer": "a function from SVG text to a PNG",
  "tiles-or-base64": "a list of tiles, or base64 text",

  // A campaign's files
  "file-of-stage": "stage {{stage:quote}}, {{field:field}} ({{path}})",
  "note-on-file": "{{path}}: {{cause}}",
  "campaign-file-missing": "there is no such file to read: give its path from the campaign file",
};
