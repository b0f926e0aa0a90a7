import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import type { PathloomMapElement } from "../../src/elements/index.ts";
import type { RouteMap, SavedRun } from "../../src/index.ts";
import { Choices } from "../form/inputs.tsx";
import type { DeskProps } from "../state/desk.ts";
import { FOGS } from "../state/desk.ts";
import { useTexts } from "../texts/index.ts";
import { Button } from "../ui/button.tsx";
import { Stage, type Status } from "../ui/stage.tsx";
import { type Keeping, type Saving, useView } from "../ui/use-view.ts";
import { MapLegend } from "./legend.tsx";
import { nameNode, useLooks } from "./looks.ts";
import { RoutesCard } from "./routes.tsx";

interface MapPlayProps extends Pick<DeskProps, "desk" | "edit"> {
  map: RouteMap;
  saving: Saving;
  mark: ComponentChildren;
  tools: ComponentChildren;
}

const RUNS: Keeping<RouteMap, SavedRun> = {
  stepsOf: ({ visited }) => (visited.length > 0 ? { visited } : undefined),
  savedOf: (map, steps) => ({ format: "pathloom-run", version: 1, ...steps, map }) as SavedRun,
};

export function MapPlay({ map, saving, mark, tools, desk, edit }: MapPlayProps): JSX.Element {
  const t = useTexts();
  const looks = useLooks(map.options);
  const ref = useRef<PathloomMapElement>(null);
  useView(ref, RUNS, map, saving);
  const run = ref.current?.run;
  const current = run?.current ?? null;
  const { fog = 0, overview = false } = desk;

  function status(): Status {
    if (current === null) return { text: t.map.start };
    const isOnTop = current.floor === map.nodes.at(-1)?.floor;
    if (run?.finished && !isOnTop) return { text: t.map.deadEnd(current.floor), tone: "warning" };
    if (isOnTop) return { text: t.map.finished, tone: "won" };
    return { text: t.map.on(current.floor, nameNode(t, looks, current)) };
  }

  const buttons = (
    <>
      <Button
        icon="undo"
        label={t.play.undo}
        isOff={current === null}
        onClick={() => ref.current?.undo()}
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
      {tools}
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
      <Stage
        legend={<MapLegend {...{ map, looks }} />}
        name={t.map.name}
        tools={buttons}
        mark={mark}
        status={status()}
      >
        <pathloom-map ref={ref} lang={t.locale} autoGenerate={false} {...{ fog, overview }} />
      </Stage>
      <RoutesCard {...{ map, looks, mark }} from={current?.id} />
    </>
  );
}
