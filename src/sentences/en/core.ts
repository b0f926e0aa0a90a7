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
  "a-foreign-value": "a value that JSON cannot hold",
};
