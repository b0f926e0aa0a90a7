/** What the command says. In a row of a table, `|` parts the columns. */
export const CLI = {
  "error-line": "error: {{cause}}",
  "note-line": "note: {{cause}}",
  concerning: "{{subject}}: {{cause}}",
  verbatim: "{{message}}",
  "own-fault": "a fault in Pathloom itself (NODE_DEBUG=pathloom shows where): {{fault}}",

  "unknown-command": "{{got:quote}} is not a command: {{advice}}",
  "unknown-flag": "unknown option {{got:quote}}: {{advice}}",
  "argument-missing": "the argument <{{name}}> is missing: {{advice}}",
  "argument-stray": "{{got:quote}} is one argument too many for {{command}}: {{advice}}",
  "flag-value-missing": "{{flags}} needs a value: {{advice}}",
  "flags-conflict": "{{one}} cannot be used with {{other}}: leave one out",
  "see-help": 'see "{{command}} --help"',
  "seed-given-twice": "the seed is given twice: leave out --seed",
  "scale-missed":
    "difficulty {{difficulty}} means an effort of {{wanted}} here, which was out of reach, and the nearest board found has {{effort}}: to come closer, change the kinds, obstacles, shape or gravity",
  "scales-missed":
    "difficulty was out of reach for some boards: each is the nearest found, and its rating has its true effort",
  "scales-missed-in":
    "difficulty was out of reach for some boards of stage {{stage:quote}}: each is the nearest found, and its rating has its true effort",
  "shape-not-found": "--shape {{got:quote}} is neither a file nor a built-in shape: {{advice}}",
  "options-not-object": 'it must be a JSON object of options, such as { "rows": 6, "ice": 4 }',
  "couples-left-out":
    "the board leaves out {{count}} of the {{all}} couples ({{words}}): to have them all, give --kinds {{all}}, with room for them and the even fill",
  "couples-drawn-from-many":
    "a board draws {{most}} of the {{all}} couples, by its seed: for more or fewer, give --kinds",
  "couples-drawn":
    "each board has at most {{most}} of the {{all}} couples: to have them all, give --kinds {{all}}, with room for them and the even fill",
  "score-malformed": "--best-route needs a room and its score, such as elite=3, got {{got:quote}}",
  "score-for-no-room": "--best-route names {{got:quote}}, which is not a room: {{advice}}",
  "route-on-board": "{{flag}} highlights a map, and this is a board: leave it out",
  "route-not-shown": "{{format}} cannot show {{flag}}: choose from {{names}}",

  "cannot-read": "cannot read {{subject}}: {{cause}}",
  "cannot-write": "cannot write {{subject}}: {{cause}}",
  "cannot-listen": "cannot listen on port {{subject}}: {{cause}}",
  "system-no-file": "no such file or directory: check the path",
  "system-not-folder": "a part of it is a file, not a folder: check the path",
  "system-is-folder": "it is a folder: name a file",
  "system-denied": "permission denied: check its permissions",
  "system-full": "no space left on device: free some space, or write elsewhere",
  "system-file-too-large": "file too large: write elsewhere, or write fewer levels",
  "system-read-only": "read-only file system: write elsewhere",
  "system-other": "{{text}}: check the path",
  "system-port-taken": "address already in use: choose another with --port",
  "system-port-refused": "{{text}}: choose another with --port",

  "standard-input": "standard input",
  "standard-input-twice": "standard input can be read only once: name a file for the other",
  "level-in-file": "{{file}}, level {{index}}",
  "folder-without-levels": "the folder {{folder}} holds no level files: check the path",
  "pattern-without-files": "no file matches {{pattern}}: check the pattern",
  "skipped-shape":
    "{{path}} was passed over, as it looks like a shape: name it to check it as a level",
  "skipped-settings":
    "{{path}} was passed over, as it holds settings: name it to check it as a level",

  "standard-output": "standard output",
  "out-empty": "--out is empty: give a path, or leave the flag out",
  "output-is-input":
    "{{subject}} is an input of this command, and writing to it would destroy it: write to another file",
  "output-blocked":
    "cannot write {{path}}, as something that is not a file has that name: move it away",
  "replacement-drops":
    "{{path}} is the input, and writing over it would lose a part of it ({{words}}): write to another file",
  "tileset-edited":
    "{{path}} may have been edited, and would be replaced: move it away, or choose another --out",
  "out-is-workbook":
    "{{path}} names a workbook, which Pathloom reads but does not write: write a .csv, which Excel opens",
  "replacement-guesses":
    "{{path}} is the input, and its encoding would be a guess: give --encoding, such as gbk, or write to another file",
  "replacement-loses":
    "{{path}} is the input, and as {{format}} it would not give back the same levels: write to another file",
  "extension-unknown":
    "no format ends in {{extension}}, so it is written as text; --format picks another",
  "format-unfit": "{{format}} cannot hold {{subject}}: choose from {{names}}",
  "one-level-a-file":
    "{{format}} holds one level a file: write to a folder with --format {{format}} --out {{folder}}/, or choose jsonl",
  "png-on-terminal": "a PNG cannot be shown on a terminal: name a file with --out",
  "companion-not-written": "{{name}} is written only with --out",
  "glyphs-missing":
    "no font on this machine draws {{characters:quote}}, so the PNG shows boxes there: install a font that does, or write svg",
  "list-past-limit":
    "this list is past the {{most}} MiB that Pathloom reads as one document: write JSON Lines (--format jsonl), which is read at any length",
  "stale-files":
    "{{folder}} still has {{count:#stale file}} from an earlier run, which --clean removes: {{files}}",
  "stale-removed": "removed {{count:#stale file}} from {{folder}}: {{files}}",
  "files-and-more": "{{named}} and {{more}} more",
  "clean-unused": "--clean does nothing here: it is for a list of levels written to a folder",
  wrote: "wrote {{what}} to {{path}}",
  "wrote-seeded": "wrote {{what}} to {{path}} (seed {{seed:quote}})",
  "a-report": "a report",
  "one-board": "a board",
  "one-map": "a map",
  "boards-and-maps": "both boards and maps",
  "board-count": "{{count:#board}}",
  "map-count": "{{count:#map}}",
  "level-count": "{{count:#level}}",

  "board-of-batch": "board {{index}}, seed {{seed:quote}}",
  "map-of-batch": "map {{index}}, seed {{seed:quote}}",
  progress: "{{done}} levels, {{time}} left",
  "shard-malformed": "--shard must be i/n with i from 1 to n, such as 2/4, got {{got:quote}}",
  "too-many-levels":
    "the campaign has {{levels}} levels, and pack makes at most {{most}}: lower levels, or make single ones with planPack",
  "shard-without-seed":
    "it has no seed, so each shard would choose its own: add one, or give --seed",
  "shard-empty": "this shard is empty, as the pack has only {{size:#level}}: use fewer shards",
  "chart-extension": "--chart must name a .svg or .png file, got {{got:quote}}",
  "chart-is-out": "--chart and --out name the same file: rename one",
  "table-extension": "--table must name a .csv file, got {{got:quote}}",
  "table-is-out": "--table and --out name the same file: rename one",
  "wrote-table": "wrote the table to {{path}}",
  "wrote-chart": "wrote the chart to {{path}}",
  "levels-not-made": "{{refused}} of {{count:#level}} could not be made",
  "summary-heading": "stage|levels|size|win rate|choices|effort",
  "count-and-failed": "{{count}}, {{refused}} failed",
  "board-size": "{{size}} tiles",
  "map-size": "{{size}} nodes",
  spread: "{{least}} to {{most}}",

  "solve-on-map": "it is a map, and solve takes a board: use check or rate",
  "solve-undecided": "undecided after {{steps:#step}}: raise --budget",
  "solve-unsolvable": "unsolvable: {{why}}",
  "solve-always-stuck": "every order of moves gets stuck",
  "solve-cleared": "solvable: no tile is left",
  "solve-moves": "solvable in {{moves:#move}}, each (row, column) counted from 0",
  "solve-moves-sliding":
    "solvable in {{moves:#move}}, each (row, column) counted from 0, as the tiles stand at each move",
  "problem-line": "{{name}}: {{message}} [{{code}}]",
  checked: "checked {{checked:#level}}: {{outcome}}",
  "all-passed": "{{passed}} passed",
  "files-unreadable": "; {{unreadable:#file}} could not be read",
  "parts-unchecked": "; {{unchecked:#part}} that may hold a level or a rule went unchecked",
  "field-passed-over":
    "the field {{name:quote}} was taken for the game's own: to have it checked, spell it as a rule of the level's version, or give it a file; if it is the game's, move it into \"data\"",
  "file-passed-over":
    "it may hold levels, in a form that Pathloom does not read: export each level to a file, or check by a pattern that leaves it out",
  "workbook-passed-over":
    "it is a workbook of a kind that Pathloom does not read: save it as .xlsx, or check by a pattern that leaves it out",
  "no-problems": "no problems",
  "with-problems": "{{failed}} with problems",
  "rated-win-rate":
    "win rate|{{share}} of {{games:#careless game}} (95% interval: {{low}} to {{high}})",
  "rated-scanning-win-rate":
    "win rate|{{share}} of {{games:#game}} by the scanning player (95% interval: {{low}} to {{high}})",
  "rated-effort": "effort|{{effort}} looks a move, by the scanning player",
  "rated-choices": "choices|{{choices}} legal pairs a move",
  "rated-opening": "opening moves|{{openingMoves}}",
  "rated-links": "links|{{straight}} straight, {{oneTurn}} one turn, {{twoTurns}} two turns",
  "route-count": "{{routes:#route}}",
  "route-estimate": "about {{routes}} routes",
  "rated-routes": "{{count}}",
  "rated-routes-from": "{{count}} from node {{from}}",
  "a-request": "a campaign, rules or options",
  "rule-flag-on-request":
    "--gravity and --border change a board, and not a campaign, rules or options: write the rule in the file",
  "wrote-request": "wrote {{path}}, with its side files inside",
  "flag-of-map-surveys": "the flag for {{name}} is for a survey of a map's rules: remove it",
  surveyed: "{{failed}} of {{seeds:#seed}} failed ({{share}})",
  "surveyed-failure": "{{count}}, such as seed {{seed:quote}}: {{cause}}",
  "surveyed-time":
    "one seed takes {{median}} ms; one in a hundred {{p99}} ms; the slowest took {{slowest}} ms",
  "surveyed-routes": "room|least on a route|most|poorest route, on average|richest",
  "surveyed-floor": "floor",
  "rooms-heading": "room|total|least on a route|most on a route",
  "rated-best-route": "best route, scoring {{score}}: {{nodes}}",

  "runtime-needs-folder": "name the game's folder, as in: pathloom runtime {{name}} --out my-game",
  "runtime-missing": "{{path}} is missing: install Pathloom again",
  "runtime-edited":
    "these are not as Pathloom wrote them, so nothing was copied: {{files}}. Move them away to keep them, or add --force to lose them",
  "runtime-needs-godot3":
    'the add-on needs Godot 4.4 or later, and this is a project of Godot {{version}}: use "pathloom runtime godot3", whose one file also runs in 4.0 to 4.3',
  "runtime-engine-old":
    "the runtime needs {{engine}} {{least}} or later, and this is a project of {{engine}} {{version}}: open it in a later one first, or ship exported levels",
  "runtime-copied": "copied the {{name}} runtime to {{path}}",
  "runtime-current": "the {{name}} runtime at {{path}} is already up to date",

  "playground-missing":
    'the playground is missing from {{folder}}: run "npm run build", or install again',
  "playground-moved":
    "the usual port is taken. A browser keeps projects by address, so those saved at {{address}} show only there. If a playground is running already, open that one.",
  "playground-running": "The playground is at the address above. Ctrl-C stops it.",
  "browser-not-opened": "no browser could be opened: open the address yourself",
};
