export const PACK = {
  "the-campaign": "the campaign",
  "pack-options": "the options of a pack",
  "the-stage": "it",
  "level-index": "the index of a level",
  "stage-named": "stage {{name:quote}}",
  "stage-at": "stages[{{position}}]",
  "stage-level": "{{stage}}, level {{index}}",
  "stage-file": "{{stage}}, level {{index}} ({{file}})",
  "in-stage": "{{place}}: {{cause}}",
  "in-stage-fields": "{{place}} ({{fields:fields}}): {{cause}}",

  "a-stage-name": "text of at least one character (write a number in quotes)",
  "some-stages": "a list of at least one stage",
  "some-values": "a list of at least one value",
  "a-ramp-end": "a number or a list of numbers (use a cycle for other values)",
  "a-step": "a number above 0",
  "unlike-ramp-ends":
    "{{field:field}} cannot ramp from {{from:quote}} to {{to:quote}}: give two numbers, or two lists of one length",
  "stage-too-deep": "{{field:field}} is past the limit of {{most}} levels of nesting: flatten it",
  "board-and-map": "it has both board and map: split it into two stages",
  "no-board-or-map":
    "it has neither board nor map: add one, such as board: {} for the default options",
  "seed-in-stage":
    "{{field:field}} cannot be set in a stage, whose levels take their seeds from the campaign: move it to the top, or to the top of an override",
  "stage-name-twice":
    "{{place}}: name is used twice, and each stage needs seeds of its own: rename one",
  "no-levels": "levels is missing: add it, or list files",

  "a-timer-amount": "a number, 0 or more",
  "timer-on-map":
    "{{field:field}} is a timer, which follows a board's effort, and a map has none: give a number",
  "override-of-no-level":
    "overrides names level {{got:quote}}, but the stage's levels are counted from 0 to {{last}}: use one of those",
  "stage-of-boards": "{{field:field}} cannot be given, as the stage holds boards: write board",
  "stage-of-maps": "{{field:field}} cannot be given, as the stage holds maps: write map",

  "some-files": "a list of at least one file",
  "file-not-read":
    "{{field:field}} names the file {{path:quote}}, which was not read: use pathloom pack, or give readCampaign a sideFile. Only files, a shape, partners and a map's rules may be files",
  "levels-beside-files":
    "its files hold {{count:#level}}, and levels says otherwise: remove it, and generate the rest in another stage",
  "files-of-both-types":
    "of {{one:quote}} and {{other:quote}}, one holds a board and one a map: split them into two stages",
  "file-unlike-stage":
    "of {{field:field}} and its stage, one holds a board and one a map: give the file a stage of its own",
  "seed-of-file": "{{field:field}} cannot change a level made by hand: remove it, or edit the file",
  "file-unwinnable": "the board cannot be won, as {{cause}}: edit the file",
  "file-undecided":
    "the solver could not tell whether the board can be won: give the file a solution, with pathloom solve and a larger --budget",
  "file-faulty": "the map is faulty: {{cause}}",
};
