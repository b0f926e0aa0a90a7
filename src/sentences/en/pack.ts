export const PACK = {
  "the-campaign": "the campaign",
  "the-stage": "it",
  "level-index": "the index of a level",
  "stage-named": "stage {{name:quote}}",
  "stage-at": "stages[{{position}}]",
  "stage-level": "{{stage}}, level {{index}}",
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
    "{{field:field}} cannot be set in a stage, whose levels take their seeds from the campaign: move it to the top",
  "stage-name-twice":
    "{{place}}: name is used twice, and each stage needs seeds of its own: rename one",
};
