import { explain } from "../texts/explain.ts";
import type { Texts } from "../texts/index.ts";
import type { Status } from "../ui/stage.tsx";
import type { Findings } from "../work/findings.ts";

/** One line on a level as a whole, whatever has been played on it. */
export function verdictOf(t: Texts, findings: Findings | undefined): Status {
  const words = t.edit.verdicts;
  if (findings === undefined) return { text: words.checking };
  const { verdict, problems } = findings;
  if (verdict === "solvable") return { text: words.solvable, tone: "won" };
  if (verdict === "undecided") return { text: words.undecided };
  if (verdict === "unsolvable") {
    const cause = problems.length > 0 ? explain(t, problems[0]) : words.everyOrderFails;
    return { text: words.unsolvable(cause), tone: "warning" };
  }
  return problems.length > 0
    ? { text: words.broken(problems.length), tone: "warning" }
    : { text: words.sound, tone: "won" };
}
