import type { JSX } from "preact";
import { MapRun, type RouteMap, type SavedRun } from "../../src/index.ts";
import { Choices } from "../form/inputs.tsx";
import { type Progress, useResumed } from "../state/use-progress.ts";
import type { DeskProps } from "../state/use-workspace.ts";
import { FOGS } from "../state/workspace.ts";
import { useTexts } from "../texts/index.ts";
import { Button } from "../ui/button.tsx";
import { Stage, type Status } from "../ui/stage.tsx";
import { Chart } from "./chart.tsx";
import { useLooks } from "./looks.ts";
import { RoutesCard } from "./routes.tsx";

interface MapPlayProps extends Pick<DeskProps, "desk" | "patch"> {
  map: RouteMap;
  progress: Progress;
}

export function MapPlay({ map, progress, desk, patch }: MapPlayProps): JSX.Element {
  const t = useTexts();
  const looks = useLooks(map.options);
  const [run, setRun] = useResumed(
    progress,
    () => new MapRun(map),
    ({ visited }) =>
      MapRun.restore({ format: "pathloom-run", version: 1, map, visited } as SavedRun),
  );
  const { current } = run;
  const { fog = 0, overview = false } = desk;

  function act(action: () => unknown): void {
    action();
    progress.keep(run.current === null ? undefined : { visited: run.visited.map(({ id }) => id) });
    setRun(run);
  }

  function status(): Status {
    if (current === null) return { text: t.map.start };
    if (run.finished) return { text: t.map.finished, tone: "won" };
    return { text: t.map.on(current.floor, looks(current.room, current.burning).label) };
  }

  const tools = (
    <>
      <Button
        icon="undo"
        label={t.play.undo}
        isOff={current === null}
        onClick={() => act(() => run.undo())}
      />
      <Button
        icon="restart"
        label={t.play.restart}
        isOff={current === null}
        onClick={() => act(() => run.visited.map(() => run.undo()))}
      />
      <Button
        icon="overview"
        label={t.map.overview}
        aria-pressed={overview}
        onClick={() => patch({ overview: !overview })}
      />
      <Choices
        aria-label={t.map.fog}
        values={FOGS}
        value={fog}
        labelOf={(floors) => (floors === 0 ? t.map.noFog : `+${floors}`)}
        onChange={(floors) => patch({ fog: floors })}
      />
    </>
  );
  return (
    <>
      <Stage name={t.map.name} tools={tools} status={status()}>
        <Chart
          {...{ run, looks }}
          sight={fog || Infinity}
          isOverview={overview}
          onVisit={(id) => act(() => run.visit(id))}
        />
      </Stage>
      <RoutesCard {...{ map, looks }} from={current?.id} />
    </>
  );
}
