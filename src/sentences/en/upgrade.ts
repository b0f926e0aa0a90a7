export const UPGRADE = {
  "release-refused":
    "release 1.1 made no level of this either, so there is none to keep: {{message}}",
  "nothing-to-upgrade":
    "it holds a level or a shape, which opens as it is: upgrade takes a campaign, rules or options",
  "upgrade-needs-name": "upgrade writes a file under its own name, so give a file and not -",
  "upgrade-would-replace":
    "{{path}} is already there, and holds something else: choose an empty folder for --out",
  upgraded: "Wrote {{path}}, with {{count:#file}} beside it.",
};
