import type { Command } from "commander";
import type { Board } from "../../board/types.ts";
import { percent, plural } from "../../core/wording.ts";
import { isMap } from "../../formats/level.ts";
import { rate } from "../../library/board/index.ts";
import { analyzeMap } from "../../map/analyze.ts";
import type { RoomScores, RouteMap } from "../../map/types.ts";
import { alignColumns } from "../columns.ts";
import { wholeFlag } from "../flags.ts";
import { addExamples } from "../help.ts";
import { addRuleFlags, LEVEL_FILE_HELP, type RuleFlags } from "../input/levels.ts";
import { addReportFlags, type Report, reportOnEach } from "../output/reports.ts";
import type { OutputFlags } from "../output/target.ts";
import { bestRouteFlag, findBestRoute } from "../route.ts";

interface Flags extends OutputFlags, RuleFlags {
  games?: number;
  seed?: string;
  from?: number;
  bestRoute?: RoomScores;
}

export function define(command: Command): void {
  command
    .description("measure a board's difficulty, or a map's routes")
    .argument("<file>", LEVEL_FILE_HELP)
    .optionsGroup("Boards:")
    .option("--games <n>", "how many careless games to play", wholeFlag("--games", 1))
    .option("--seed <text>", "the seed of those games (default: a fixed one)")
    .optionsGroup("Maps:")
    .option("--from <id>", "count only the routes from this node", wholeFlag("--from", 0))
    .addOption(bestRouteFlag("find"));
  addRuleFlags(command);
  addReportFlags(command);
  addExamples(command, ["rate board.json --games 4000", "rate map.json --best-route elite=1"]);
  command.action((file: string, flags: Flags) =>
    reportOnEach(file, flags, ({ level }) =>
      isMap(level) ? rateMap(level, flags) : rateBoard(level, flags),
    ),
  );
}

function rateBoard(board: Board, { games, seed }: Flags): Report {
  const rating = rate(board, { games, seed });
  const { straight, oneTurn, twoTurns } = rating.links;
  const interval = `${percent(rating.winRateLow)} to ${percent(rating.winRateHigh)}`;
  const played = plural(rating.games, "careless game");
  const lines = alignColumns([
    ["win rate", `${percent(rating.winRate)} of ${played} (95% interval: ${interval})`],
    ["choices", `${rating.choices.toFixed(1)} legal pairs a move`],
    ["opening moves", String(rating.openingMoves)],
    [
      "links",
      `${percent(straight)} straight, ${percent(oneTurn)} one turn, ${percent(twoTurns)} two turns`,
    ],
  ]);
  return { data: rating, lines };
}

function rateMap(map: RouteMap, { from, bestRoute: scores }: Flags): Report {
  const analysis = analyzeMap(map, { from });
  const { routes, rooms } = analysis;
  const count = Number.isSafeInteger(routes)
    ? plural(routes, "route")
    : `about ${routes.toPrecision(3)} routes`;
  const rows = Object.entries(rooms).map(([room, { total, minPerRoute, maxPerRoute }]) =>
    [room, total, minPerRoute, maxPerRoute].map(String),
  );
  const lines = [
    from === undefined ? count : `${count} from node ${from}`,
    ...alignColumns([["room", "total", "least on a route", "most on a route"], ...rows]),
  ];
  if (scores === undefined) return { data: analysis, lines };
  const bestRoute = findBestRoute(map, scores, { from });
  lines.push(`best route, scoring ${bestRoute.score}: ${bestRoute.nodes.join(",")}`);
  return { data: { ...analysis, bestRoute }, lines };
}
