import type { ComponentChildren, JSX } from "preact";
import { BoardPlay } from "./board/play.tsx";
import { RatingCard } from "./board/rating.tsx";
import { MapPlay } from "./map/play.tsx";
import type { Progress } from "./state/use-progress.ts";
import type { DeskProps } from "./state/use-workspace.ts";
import { Takeaway } from "./takeaway/takeaway.tsx";
import { useTexts } from "./texts/index.ts";
import { Explanation } from "./ui/explanation.tsx";
import type { Made } from "./work/level.ts";
import type { Job } from "./work/use-job.ts";

interface LevelViewProps extends Pick<DeskProps, "desk" | "patch"> {
  job: Job<Made>;
  /** Whether no field or editor explains the job's refusal. */
  explains?: boolean;
  /** More buttons for a board. */
  tools?: ComponentChildren;
}

/** The last good level of a job, to play, to measure and to take away. */
export function LevelView({ job, desk, patch, explains, tools }: LevelViewProps): JSX.Element {
  const t = useTexts();
  const { last: made, refusal } = job;
  const explanation = explains && refusal && <Explanation refusal={refusal} />;
  if (made === undefined)
    return explanation || <p class="card">{refusal ? t.refusals[refusal.code] : t.working}</p>;
  const { level, key } = made;
  const progress: Progress = {
    saved: desk.progress,
    // Play on a level that the options have left behind is not the link's to keep.
    keep: (saved) => job.current && patch({ progress: saved }),
  };
  return (
    <>
      {explanation}
      {desk.opened && <p class="origin">{t.play.opened(desk.opened.name)}</p>}
      {level.format === "pathloom-map" ? (
        <MapPlay key={key} map={level} {...{ progress, desk, patch }} />
      ) : (
        <>
          <BoardPlay key={key} board={level} {...{ progress, tools }} />
          <RatingCard board={level} />
        </>
      )}
      <Takeaway made={made} />
    </>
  );
}
