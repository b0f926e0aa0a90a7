/** What the checker of options and files says. `Wording` explains the gaps. */
export const CORE = {
  "must-be": "{{field:field}} must be {{wanted}}, got {{got:quote}}",
  "past-limit": "{{field:field}} is past the limit: it must be {{wanted}}, got {{got:quote}}",
  missing: "{{field:field}} is missing: add it",
  "unknown-option": "{{field:field}} is not an option: {{advice}}",
  "unknown-choice": "{{field:field}} cannot be {{got:quote}}: {{advice}}",
  "newer-version":
    "{{field:field}} {{version}} of {{format}} is newer than this release, which reads version {{newest}}: upgrade Pathloom",
  "nested-too-deep":
    "{{field:field}} is past the limit: it must be nested at most {{most}} levels deep",
  "too-deep-to-save":
    "{{field:field}} cannot be saved, as it holds itself or is nested more than {{most}} levels deep: keep objects outside the level",
  "data-too-large":
    "{{field:field}} is past the limit: it must hold at most {{most}} values and characters",

  "generator-retired":
    'generator 1 is retired: remove "generator" for new levels, or keep the old ones with "pathloom upgrade FILE --out FOLDER/"',

  "did-you-mean": "did you mean {{name:quote}}?",
  "choose-from": "choose from {{names}}",
  "list-comma": ", ",
  "list-or": " or ",

  "whole-from": "a whole number, {{least}} or more",
  "whole-between": "a whole number from {{least}} to {{most}}",
  "number-between": "a number from {{least}} to {{most}}",
  "a-number": "a number",
  exactly: "{{value:quote}}",
  "one-of": "one of {{names}}",
  "true-or-false": "true or false",
  text: "text",
  "json-data": "data that JSON can hold",
  "saveable-data":
    "data that JSON can hold, for a save to keep it (keep objects outside the level)",
  "a-list": "a list",
  "an-object": "an object",
  "a-seed": "text or a whole number below 2^53 (write any other number in quotes)",
  "at-most-characters": "at most {{most:#character}}",
  "at-most-items": "at most {{most:#item}}",
  "part-missing":
    "{{call}} is not in this copy of the runtime, which was made with --only {{only}}: run pathloom runtime again, without --only",

  nothing: "nothing",
  "a-list-of": "a list of {{count:#item}}",
  "a-typed-array": "a typed array (Array.from makes a list of it)",
  "a-function": "a function",
  "a-bigint": "a BigInt (Number or String converts it)",
  "a-built-in": "a Date, a Map or the like (write it as text, a list or a plain object)",
  "other-keys": "keys that are not text (they would come back as text, so write them so)",
  "a-long-integer": "an integer of more than 53 bits (write it as text)",
  "a-foreign-value": "a value that JSON cannot hold",
};
