/** All that `generateMap` can say. It is kept apart, as many games bundle nothing else. */
export const MAP_MAKING = {
  "map-options": "map options",
  "a-room-name": "a room name of {{least}} to {{most}} characters",
  "a-floor-number": "a floor number, such as 0 or -1",
  "a-variant-name": "a variant name of {{least}} to {{most}} characters",
  "a-span": "a floor or a span of floors, such as 7, 1..3 or 8..-2",
  "least-and-most": "two numbers, [least, most]",
  "whole-or-bounds": "a whole number, or [least, most]",
  "flag-or-except": "true, false or { except: [rooms] }",
  "some-variants": "a list of names, or weights or options by name",
  "weight-or-options": "a weight, or the variant's options",
  "a-width-a-floor": "a list with a number for each floor",

  // Options that disagree.
  "bounds-reversed": "{{field:field}} must be [least, most], got {{got:quote}}: swap them",
  "other-method":
    "{{name:option}} belongs to method {{other}}, and {{method}} takes {{own}}: remove {{name:option}}, or set method to {{other}}",
  "too-many-starts":
    "{{nodes}} starts need as many {{scarcer:option}}, and {{scarcer:option}} is {{most}}: raise it, or lower starts",
  "unlinkable-floors":
    "floors {{lower}} and {{upper}} cannot be linked, as no floor may be more than twice as wide as a neighbour of two or more nodes: change {{fields:fields}}",
  "floor-off-grid":
    "{{field:field}} asks for {{nodes}} nodes, which need as many {{scarcer:option}}, and {{scarcer:option}} is {{most}}: raise it, or ask for fewer",
  "two-widths":
    "floor {{floor}} is given two widths that have no number in common: change {{fields:fields}}",
  "span-reversed":
    "{{field:field}} runs from floor {{from}} down to {{to}}: write the lower floor first",
  "pools-overlap":
    "{{other:field}} and {{field:field}} both give the rooms of floor {{floor}}: shorten one",
  "layouts-overlap":
    "{{other:field}} and {{field:field}} give floor {{floor}} two values of {{name}}: shorten one",
  "no-boss-floor":
    "{{field:field}} is given, but the map has no boss: remove it, or set boss to true",
  "gap-without-variants":
    "{{field:field}} is given, but the room has no variants: add some, or remove it",
  "variant-twice":
    "{{field:field}} lists {{variant:quote}} twice: remove one, or give weights, as in { slime: 2, bat: 1 }",
  "floor-without-variants":
    "{{room:quote}} may be on floor {{floor}}, but none of {{field:field}} is allowed there: widen a variant's floors",
  "width-and-widths": "{{name:option}} and widths are both given: remove one",
  "widths-or-floors":
    "widths lists {{listed:#floor}}, but floors is {{floors}}: make them agree, or remove floors",
  "starts-or-widths":
    "starts is {{starts:quote}}, but widths begins with {{first}}: make them agree, or remove starts",
  "no-rooms": "rooms names no room to fill the map with: add one, or name a preset",
  "too-many-rooms":
    "rooms is past the limit: it must name at most {{most}} room types, got {{got}}",
  "removes-no-room": "{{field:field}} removes no room of the preset: {{advice}}",
  "rule-for-boss":
    "{{field:field}} is not allowed: the boss takes only variants, data, a label, a color and an icon",
  "floors-reversed":
    "{{field:field}} (floor {{minFloor}}) is above its {{:maxFloor}} (floor {{maxFloor}}): lower the one or raise the other",
  "no-such-floor":
    "{{field:field}} is not a floor of a map with {{floors:#floor}}: use {{least}} to {{most}}, or raise floors",
  "no-such-room": "{{field:field}} names {{room:quote}}, which is not in rooms: {{advice}}",
  "fixed-twice":
    "fixed floors {{key}} and {{twin}} are one floor, and cannot be both {{room:quote}} and {{other:quote}}: remove one",

  // Rules that clash.
  "floor-without-rooms": "no room is allowed on floor {{floor}}: change {{fields:fields}}",
  "fixed-but-barred":
    "floor {{floor}} is fixed as {{room:quote}}, which its {{option:option}} does not allow there: change {{fields:fields}}",
  "must-repeat":
    "floors {{lower}} and {{upper}} can only hold {{room:quote}}, which may not repeat: change {{fields:fields}}",
  "must-crowd":
    "the floors that can only hold {{room:quote}} are too close together: change {{fields:fields}}",
  "fork-into-one-room":
    "some node must fork into floor {{floor}}, which can only hold {{room:quote}}: change {{fields:fields}}",
  "gap-too-long":
    "the floors that can hold {{room:quote}} leave a gap of more than {{gap}}: change {{fields:fields}}",
  "route-too-short":
    "every route must pass {{wanted}} {{room:quote}}, but at most {{most}} fit on {{floors:#floor}}: change {{fields:fields}}",
  "route-too-full":
    "a route may pass at most {{allowed}} {{room:quote}}, but cannot pass fewer than {{least}}: change {{fields:fields}}",
  "map-too-small":
    "the map must have {{wanted}} {{room:quote}}, but at most {{most}} fit: change {{fields:fields}}",
  "map-too-full":
    "the map may have at most {{allowed}} {{room:quote}}, but needs at least {{least}}: change {{fields:fields}}",
  "route-minimums":
    "the minimums add up to {{sum}} rooms for every route on floors {{from}} to {{to}}, which have only {{free:#free floor}}: change {{fields:fields}}",
  "map-minimums":
    "the minimums add up to {{sum}} rooms for the map on floors {{from}} to {{to}}, which have only {{free:#free node}}: change {{fields:fields}}",
  "route-maximums":
    "the maximums add up to {{sum:#room}} for every route on floors {{from}} to {{to}}, which have {{free:#free floor}} to fill: change {{fields:fields}}",
  "map-maximums":
    "the maximums add up to {{sum:#room}} for the map on floors {{from}} to {{to}}, which have {{free:#free node}} to fill: change {{fields:fields}}",
  "floor-lacks-room":
    "every floor must hold {{room:quote}}, and floor {{floor}} cannot: change {{fields:fields}}",
  "floor-minimums":
    "floor {{floor}} has at most {{nodes:#node}}, too few for the rooms that every floor must hold: change {{fields:fields}}",
  "floor-maximums":
    "floor {{floor}} has at least {{nodes:#node}}, more than its rooms may fill: change {{fields:fields}}",
  "span-cannot-hold":
    "every route must pass {{bounds:quote}} {{room:quote}} on floors {{from}} to {{to}}, but only {{possible:quote}} are possible there: change {{fields:fields}}",
  "floors-cannot-hold":
    "the map must have {{bounds:quote}} {{room:quote}} on floors {{from}} to {{to}}, but only {{possible:quote}} are possible there: change {{fields:fields}}",
  "no-safe-route":
    "some route must pass at most {{bound}} {{room:quote}}, but none can pass fewer than {{least}}: change {{fields:fields}}",
  "no-greedy-route":
    "some route must pass at least {{bound}} {{room:quote}}, but none can pass more than {{most}}: change {{fields:fields}}",
  "nothing-may-follow":
    "no room of floor {{upper}} may follow one of floor {{lower}}: change {{fields:fields}}",
  "floor-before-key":
    "every room of floor {{floor}} has an {{:after}}, whose room no lower floor can hold: change {{fields:fields}}",
  "too-few-uniques":
    "the map needs at least {{least}} {{room:quote}}, whose variants are all unique and enough for {{most}}: change {{fields:fields}}",
  "no-map-found": "no map was found that keeps every rule: loosen {{fields:fields}}",
  "no-variants-found":
    "no variants were found that keep the gap: lower {{gap:field}}, or add to {{variants:field}}",
  "no-uniques-found":
    "no map was found with so few nodes for unique variants: add to {{variants:field}}, or make fewer unique",
  "no-rings-found":
    "the map is too large to draw as rings: choose another orientation, or a smaller layout",
};

/** What is said of stored maps, routes, runs and Spire seeds. */
const MAP_READING = {
  "spire-options": "Spire options",
  "route-options": "route options",
  "visit-options": "visit options",
  "survey-options": "survey options",
  "the-map": "the map",
  "the-saved-run": "the saved run",
  "floors-ahead": "floorsAhead",
  "some-nodes": "a list of at least one node",

  // Stored maps.
  "wrong-node-id": "{{field:field}} must be {{index:index}}, its index in nodes, got {{id:index}}",
  "node-too-high":
    "{{field:field}} is {{floor}}, above the map's {{floors}} floors and boss: raise floors",
  "link-to-nowhere": "{{field:field}} names node {{to:index}}, but the ids end at {{last:index}}",
  "floor-too-wide": "the map is past the limit: floor {{floor}} must have at most {{most}} nodes",
  "map-too-varied": "the map is past the limit: it must have at most {{most}} room types",

  // What a check finds.
  "node-out-of-order":
    "node {{node:index}} (floor {{floor}}, column {{column}}) is out of order: sort the nodes by floor, then column, with one in each place",
  "link-skips":
    "node {{node:index}} on floor {{floor}} leads to node {{to:index}} on floor {{reached}}: a link must go up one floor",
  "link-twice": "node {{node:index}} lists its link to node {{to:index}} twice: remove one",
  "links-cross":
    "the link from node {{node:index}} to {{to:index}} crosses the link from {{other:index}} to {{otherTo:index}}",
  "node-unreached": "no link leads to node {{node:index}} on floor {{floor}}",
  "node-dead-end": "no link leaves node {{node:index}} on floor {{floor}}",
  "boss-misplaced":
    'node {{node:index}} is on floor {{floor}}, but the boss must be the only "boss", and alone on floor {{floors}}',
  "boss-missing": "{{:boss}} is true, but the map has none",
  "boss-unwanted": "{{:boss}} is false, but the map has one",
  "wrong-height": "the map has {{floors:#floor}}, but the options give it {{stated:quote}}",
  "wrong-width":
    "floor {{floor}} has {{count:#node}}, but {{option:option}} allows {{allowed:quote}}",
  "node-off-grid": "node {{node:index}} is in column {{column}}, off a grid of {{columns:#column}}",
  "too-many-links-up":
    "node {{node:index}} has {{links}} links up, but the two-pass method allows two",
  "too-many-links-in":
    "node {{node:index}} has {{links}} links from below, but the two-pass method allows two",
  "step-too-wide":
    "the link from node {{node:index}} to {{to:index}} moves {{step}} columns, but a walk moves at most one",
  "breaks-unknown-room":
    "node {{node:index}} on floor {{floor}} is {{room:quote}}, which is not in {{:rooms}}",
  "breaks-fixed":
    "node {{node:index}} on floor {{floor}} is {{room:quote}}, but the floor is fixed as {{fixed:quote}}",
  "breaks-min-floor":
    "node {{node:index}} on floor {{floor}} is {{room:quote}}, whose {{:minFloor}} is {{bound}}",
  "breaks-max-floor":
    "node {{node:index}} on floor {{floor}} is {{room:quote}}, whose {{:maxFloor}} is {{bound}}",
  "breaks-weight":
    "node {{node:index}} on floor {{floor}} is {{room:quote}}, whose {{:weight}} of 0 keeps it to fixed floors and pools",
  "breaks-repeat":
    "node {{node:index}} leads to {{to:index}}, and both are {{room:quote}}, which may not repeat",
  "breaks-distinct-forks":
    "node {{node:index}} leads to {{twin:index}} and {{to:index}}, and both are {{room:quote}}",
  "breaks-total": "the map has {{count}} {{room:quote}}, but its {{:total}} is {{bounds:quote}}",
  "breaks-per-route":
    "a route passes {{count}} {{room:quote}}, but its {{:perRoute}} is {{bounds:quote}}: nodes {{nodes:index}}",
  "breaks-max-gap":
    "from node {{from:index}} a route goes {{longest:#node}} without {{room:quote}}, but its {{:maxGap}} is {{gap}}",
  "breaks-max-streak":
    "from node {{from:index}} a route passes {{length}} {{room:quote}} in a row, but its {{:maxStreak}} is {{most}}",
  "breaks-min-gap":
    "a route meets {{room:quote}} at node {{node:index}} and again at {{to:index}}, but its {{:minGap}} is {{gap}}",
  "breaks-total-in":
    "floors {{from}} to {{to}} have {{count}} {{room:quote}}, but its {{:totalIn}} is {{bounds:quote}} there",
  "breaks-max-corridor":
    "from node {{from:index}} a route goes {{length:#node}} with no choice, but {{:maxCorridor}} is {{most}}",
  "breaks-distinct-branches":
    "from node {{from:index}} to {{to:index}}, the ways through {{left:index}} and {{right:index}} pass the same rooms",
  "breaks-pool":
    "node {{node:index}} on floor {{floor}} is {{room:quote}}, which is not in that floor's pool",
  "breaks-per-floor":
    "floor {{floor}} has {{count}} {{room:quote}}, but its {{:perFloor}} is {{bounds:quote}}",
  "breaks-per-route-in":
    "a route passes {{count}} {{room:quote}} on floors {{from}} to {{to}}, but its {{:perRouteIn}} is {{bounds:quote}} there: nodes {{nodes:index}}",
  "breaks-safe-route":
    "every route passes at least {{count}} {{room:quote}}, but its {{:someRoute}} asks for one with at most {{bound}}",
  "breaks-greedy-route":
    "no route passes more than {{count}} {{room:quote}}, but its {{:someRoute}} asks for one with at least {{bound}}",
  "breaks-not-after":
    "node {{node:index}} leads to {{to:index}}, but {{room:quote}} may not follow {{other:quote}}",
  "breaks-after":
    "node {{node:index}} is {{room:quote}}, but a route reaches it without passing {{key:quote}}",
  "variant-missing": "node {{node:index}} on floor {{floor}} is {{room:quote}}, but has no variant",
  "variant-unknown":
    "node {{node:index}} on floor {{floor}} is {{room:quote}}, whose variants do not include {{variant:quote}}",
  "variant-misplaced":
    "node {{node:index}} on floor {{floor}} is {{room:quote}}, whose variant {{variant:quote}} is not allowed on that floor",
  "breaks-unique":
    "node {{node:index}} on floor {{floor}} is another {{variant:quote}}, which is unique",
  "breaks-variant-gap":
    "a route meets {{variant:quote}} at node {{node:index}} and again at {{to:index}}, within its {{:variantGap}} of {{gap}}",
  "node-outside": "node {{node:index}} reaches outside the picture",
  "drawn-across": "{{upper}} is drawn across {{lower}}",
  "drawn-over": "{{upper}} is drawn over {{lower}}",
  "drawn-node": "node {{node:index}}",
  "drawn-link": "the link from node {{node:index}} to {{to:index}}",

  // Routes and runs.
  "surveyed-dullness": "on a route|worst map|average map",
  dullness: "longest streak|longest corridor|fewest choices",
  "no-route": "no route leads from floor 0 to the top: checkMap lists the dead ends",
  "no-route-from":
    "no route leads from node {{from:index}} to the top: checkMap lists the dead ends",
  "no-such-node": "a node's id is from {{first:index}} to {{last:index}}, got {{got:quote}}",
  "run-over": "the run is over: there is no next node",
  "node-not-ahead": "node {{node:index}} is not one step ahead: choose from {{choices:index}}",
  "damaged-run": "the saved run is damaged at {{field:field}}: {{fault}}",

  // Spire seeds.
  "two-spire-seeds": "seed and {{:decimalSeed}} are both given: remove one",
  "bad-spire-seed": "seed must be letters and digits, as the game shows it, got {{got:quote}}",
  "spire-seed-is-decimal":
    "seed must be letters and digits, as the game shows it, got {{got:quote}}: pass a save file's number as {{:decimalSeed}}",
  "bad-decimal-seed":
    "{{:decimalSeed}} must be a whole number from -2^63 to 2^63 - 1, as a save file holds it, got {{got:quote}}",
};

export const MAP: typeof MAP_MAKING & typeof MAP_READING = /* @__PURE__ */ Object.assign(
  {},
  MAP_MAKING,
  MAP_READING,
);
