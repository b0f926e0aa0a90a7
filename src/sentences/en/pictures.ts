/** The words in pictures. The readers parse a board's English caption. */
export const PICTURES = {
  "caption-board": "Board {{rows}} x {{cols}}",
  "caption-gravity": "gravity {{gravity}}",
  "caption-drawn": "as drawn",
  "caption-shift": "settle shift",
  "caption-no-border": "no border",
  "caption-rating": "win rate {{winRate}}, choices {{choices}}",
  "caption-effort": "effort {{effort}}",
  "caption-then": " then ",
  "caption-partners": "partners",
  "caption-ice": "{{count}} frozen",
  "caption-stacks": "{{count:#stack}}",
  "caption-map": "Map of {{floors:#floor}}",
  "caption-stage": "stage {{stage}}",
  "caption-seed": "seed {{seed}}",
  "caption-comma": ", ",

  "sheet-task":
    "Find two tiles that go together, one of each colour. Join them with a line that runs across or up and down, and turns at most twice. Then cross both out. A line may pass only through empty places and crossed-out tiles.",
  "sheet-border": "It may also go round the outside, within the frame.",
  "sheet-goal": "If a pair is blocked, come back to it later. Cross out every tile to win.",
  "sheet-gravity": "Tiles slide after each pair, so cut them out and play on a table.",
  "sheet-ice": "A frozen tile thaws when a tile beside it goes.",
  "sheet-stacks": "The lower tile of a stack comes up when the top one goes.",

  "legend-monster": "Monster",
  "legend-elite": "Elite",
  "legend-rest": "Rest",
  "legend-shop": "Shop",
  "legend-event": "Event",
  "legend-treasure": "Treasure",
  "legend-boss": "Boss",
  "legend-burning": "Burning {{room}}",
  "legend-link": "{{from}} to {{to}}",
  "legend-undrawn": "Links not drawn, by node id: {{links}}",

  "chart-effort": "Effort: looks to find a pair (higher is harder)",
  "chart-win-rate": "Careless win rate (lower is harder)",
  "chart-choices": "Legal pairs to choose from (fewer is harder)",
  "chart-survey": "{{failed}} of {{seeds:#seed}} failed",
  "chart-shares": "Each room's share of the nodes, floor by floor",
  "chart-per-route": "{{least}} to {{most}} on a route",
  "chart-level": "Level",

  // What a check calls its subject
  "style-kind": "kind",
  "style-room": "room",
};
