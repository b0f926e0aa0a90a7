/** A survey as text. */
import { percent } from "../../formats/language.ts";
import type { Survey } from "../../library/map/survey-types.ts";
import type { Trials } from "../../library/trials.ts";
import { alignColumns, cellsOf } from "../columns.ts";
import { sentence, word } from "../speech.ts";

export function trialLines({ seeds, failed, failures, milliseconds }: Trials): string[] {
  const share = `${Number(((100 * failed) / seeds).toPrecision(3))}%`;
  const [median, p99, slowest] = [milliseconds.median, milliseconds.p99, milliseconds.slowest].map(
    (time) => time.toFixed(2),
  );
  return [
    sentence("surveyed", { seeds, failed, share }),
    ...failures.map((failure) => {
      const { count, seed } = failure;
      return `  ${sentence("surveyed-failure", { count, seed, cause: word(failure) })}`;
    }),
    sentence("surveyed-time", { median, p99, slowest }),
  ];
}

export function surveyLines(found: Survey): string[] {
  const { rooms } = found;
  const lines = trialLines(found);
  const names = Object.keys(rooms);
  if (names.length === 0) return lines;

  const byRoute = names.map((name) => {
    const { minPerRoute, maxPerRoute, meanMinPerRoute, meanMaxPerRoute } = rooms[name];
    const means = [meanMinPerRoute.toFixed(1), meanMaxPerRoute.toFixed(1)];
    return [name, String(minPerRoute), String(maxPerRoute), ...means];
  });
  const byFloor = rooms[names[0]].shareByFloor.map((_, floor) => [
    String(floor),
    ...names.map((name) => shareCell(rooms[name].shareByFloor[floor])),
  ]);
  const [streak, corridor, choices] = cellsOf(sentence("dullness"));
  return lines.concat(
    "",
    alignColumns([
      cellsOf(sentence("surveyed-dullness")),
      [streak, String(found.longestStreak), found.meanLongestStreak.toFixed(1)],
      [corridor, String(found.longestCorridor), found.meanLongestCorridor.toFixed(1)],
      [choices, String(found.fewestChoices), found.meanFewestChoices.toFixed(1)],
    ]),
    "",
    alignColumns([cellsOf(sentence("surveyed-routes")), ...byRoute]),
    "",
    alignColumns([[sentence("surveyed-floor"), ...names], ...byFloor.reverse()]),
  );
}

function shareCell(share: number): string {
  if (share === 0) return "-";
  return share < 0.005 ? "<1%" : percent(share);
}
