import type { ComponentChildren, JSX } from "preact";
import { MapRun, type RouteMap, type SavedRun } from "../../src/index.ts";
import { Choices } from "../form/inputs.tsx";
import type { DeskProps } from "../state/desk.ts";
import { FOGS } from "../state/desk.ts";
import { useTexts } from "../texts/index.ts";
import { Button } from "../ui/button.tsx";
import { Stage, type Status } from "../ui/stage.tsx";
import { type Rules, type Saving, usePlay } from "../ui/use-play.ts";
import { Chart } from "./chart.tsx";
import { nameNode, useLooks } from "./looks.ts";
import { RoutesCard } from "./routes.tsx";

interface MapPlayProps extends Pick<DeskProps, "desk" | "edit"> {
  map: RouteMap;
  saving: Saving;
  mark: ComponentChildren;
}

const RUNS: Rules<RouteMap, MapRun> = {
  begin: (map) => new MapRun(map),
  resume: (map, save) =>
    MapRun.restore({ format: "pathloom-run", version: 1, ...save, map } as SavedRun),
  save: ({ visited }) =>
    visited.length > 0 ? { visited: visited.map(({ id }) => id) } : undefined,
};

export function MapPlay({ map, saving, mark, desk, edit }: MapPlayProps): JSX.Element {
  const t = useTexts();
  const looks = useLooks(map.options);
  const { play: run, act } = usePlay(RUNS, map, saving);
  const { current } = run;
  const { fog = 0, overview = false } = desk;

  function status(): Status {
    if (current === null) return { text: t.map.start };
    if (run.finished) return { text: t.map.finished, tone: "won" };
    return { text: t.map.on(current.floor, nameNode(t, looks, current)) };
  }

  const tools = (
    <>
      <Button
        icon="undo"
        label={t.play.undo}
        isOff={current === null}
        onClick={() => act((copy) => copy.undo())}
      />
      <Button
        icon="restart"
        label={t.play.restart}
        isOff={current === null}
        onClick={() => saving.keep(undefined)}
      />
      <Button
        icon="overview"
        label={t.map.overview}
        aria-pressed={overview}
        onClick={() => edit(() => ({ overview: !overview }))}
      />
      <Choices
        aria-label={t.map.fog}
        values={FOGS}
        value={fog}
        labelOf={(floors) => (floors === 0 ? t.map.noFog : `+${floors}`)}
        onChange={(floors) => edit(() => ({ fog: floors }))}
      />
    </>
  );
  return (
    <>
      <Stage name={t.map.name} tools={tools} mark={mark} status={status()}>
        <Chart
          {...{ run, looks }}
          sight={fog || Infinity}
          isOverview={overview}
          onVisit={(id) => act((copy) => copy.visit(id))}
        />
      </Stage>
      <RoutesCard {...{ map, looks, mark }} from={current?.id} />
    </>
  );
}
