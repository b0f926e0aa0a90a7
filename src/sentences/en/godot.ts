/** What only the Godot views say. A gap here takes its value as it is, with no filter. */
export const GODOT = {
  "view-won": "Cleared!",
  "view-finished": "Journey complete!",
  "view-stuck": "A dead end: undo or shuffle",
  "view-rescued": "A dead end, so some tiles move",
  "view-not-a-board": "this level is a map: show it in a PathloomMapView",
  "view-not-a-map": "this level is a board: show it in a PathloomBoardView",
  "view-no-such-level":
    "{{path}} has no level {{index}}: set level_index to less than {{count}}, counting from 0",
  "view-file-missing":
    "there is no file {{path}}: check the view's file, and that the export includes it",
  "view-file-not-json":
    "{{path}} is not JSON at line {{line}}: mend it there, or write it as JSON with pathloom convert",
  "view-file-unfit": "{{path}} must hold options, rules, a level, a list of levels or a campaign",
};
