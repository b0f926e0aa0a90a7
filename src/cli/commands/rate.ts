import type { Command } from "commander";
import { percent } from "../../formats/language.ts";
import { isMap } from "../../formats/level.ts";
import { rate } from "../../library/board/index.ts";
import type { Board, RateOptions } from "../../library/board/types.ts";
import { analyzeMap } from "../../library/map/index.ts";
import type { RoomScores, RouteMap } from "../../library/map/types.ts";
import { alignColumns, cellsOf } from "../columns.ts";
import { wholeFlag } from "../flags.ts";
import { addExamples } from "../help.ts";
import { addReadFlags, LEVEL_FILE_HELP, type ReadFlags } from "../input/levels.ts";
import { addReportFlags, type Report, reportOnEach } from "../output/reports.ts";
import type { OutputFlags } from "../output/target.ts";
import { bestRouteFlag, findBestRoute } from "../route.ts";
import { phrase, sentence } from "../speech.ts";

interface Flags extends OutputFlags, ReadFlags {
  games?: number;
  seed?: string;
  player?: RateOptions["player"];
  from?: number;
  bestRoute?: RoomScores;
}

const EFFORT_GAMES = 100;

export function define(command: Command): void {
  command
    .description("measure a board's difficulty, or a map's routes")
    .argument("<file>", LEVEL_FILE_HELP)
    .optionsGroup("Boards:")
    .option("--games <n>", "how many games to play", wholeFlag("--games", 1))
    .option("--seed <text>", "the seed of those games (default: a fixed one)")
    .option("--player <name>", "whose games they are: careless (default), or scanning")
    .optionsGroup("Maps:")
    .option("--from <id>", "count only the routes from this node", wholeFlag("--from", 0))
    .addOption(bestRouteFlag("find"));
  addReadFlags(command);
  addReportFlags(command);
  addExamples(command, ["rate board.json --games 4000", "rate map.json --best-route elite=1"]);
  command.action((file: string, flags: Flags) =>
    reportOnEach(file, flags, ({ level }) =>
      isMap(level) ? rateMap(level, flags) : rateBoard(level, flags),
    ),
  );
}

function rateBoard(board: Board, { games, seed, player }: Flags): Report {
  const rating = rate(board, { games, seed, player });
  // Only the scanning player measures effort. Its games are slow, and few are enough for a mean.
  const scans = Math.min(rating.games, EFFORT_GAMES);
  const effort = rating.effort ?? rate(board, { games: scans, seed, player: "scanning" }).effort;
  const { winRate, winRateLow, winRateHigh, choices, openingMoves, links } = rating;
  const [share, low, high] = [winRate, winRateLow, winRateHigh].map(percent);
  const [straight, oneTurn, twoTurns] = [links.straight, links.oneTurn, links.twoTurns].map(
    percent,
  );
  const rows = [
    sentence(player === "scanning" ? "rated-scanning-win-rate" : "rated-win-rate", {
      share,
      games: rating.games,
      low,
      high,
    }),
    sentence("rated-effort", { effort: effort?.toFixed(1) }),
    sentence("rated-choices", { choices: choices.toFixed(1) }),
    sentence("rated-opening", { openingMoves }),
    sentence("rated-links", { straight, oneTurn, twoTurns }),
  ];
  const lines = alignColumns(rows.map(cellsOf));
  return { data: { ...rating, effort }, lines };
}

function rateMap(map: RouteMap, { from, bestRoute: scores }: Flags): Report {
  const analysis = analyzeMap(map, { from });
  const { routes, rooms } = analysis;
  const count = Number.isSafeInteger(routes)
    ? phrase("route-count", { routes })
    : phrase("route-estimate", { routes: routes.toPrecision(3) });
  const rows = Object.entries(rooms).map(([room, { total, minPerRoute, maxPerRoute }]) =>
    [room, total, minPerRoute, maxPerRoute].map(String),
  );
  const lines = [
    sentence(from === undefined ? "rated-routes" : "rated-routes-from", { count, from }),
    ...alignColumns([cellsOf(sentence("rooms-heading")), ...rows]),
    ...alignColumns([
      cellsOf(sentence("dullness")),
      [analysis.longestStreak, analysis.longestCorridor, analysis.fewestChoices].map(String),
    ]),
  ];
  if (scores === undefined) return { data: analysis, lines };
  const bestRoute = findBestRoute(map, scores, { from });
  lines.push(
    sentence("rated-best-route", { score: bestRoute.score, nodes: bestRoute.nodes.join(",") }),
  );
  return { data: { ...analysis, bestRoute }, lines };
}
