import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { PathloomMapElement } from "../../src/elements/index.ts";
import type { Phrase } from "../../src/formats/index.ts";
import type { RouteMap } from "../../src/index.ts";
import { useTexts } from "../texts/index.ts";
import { Button } from "../ui/button.tsx";
import { Stage } from "../ui/stage.tsx";
import { useListener } from "../ui/use-listener.ts";
import { canLink, placesOf, withLinkToggled } from "./map-edits.ts";
import { MapOverlay } from "./map-overlay.tsx";
import { NodePanel } from "./node-panel.tsx";
import { Problems } from "./problems.tsx";
import type { EditorProps } from "./props.ts";
import { verdictOf } from "./verdict.ts";

export function MapEditor({
  level: map,
  findings,
  onChange,
  done,
}: EditorProps<RouteMap>): JSX.Element {
  const t = useTexts();
  const view = useRef<PathloomMapElement>(null);
  const [wanted, setSelected] = useState<number | undefined>(undefined);
  const [isLinking, setIsLinking] = useState(false);
  const [overview, setOverview] = useState(false);
  // An undo may have taken the node away.
  const selected = wanted !== undefined && wanted < map.nodes.length ? wanted : undefined;
  const problems = findings?.problems ?? [];
  const faulty = useMemo(
    () => new Set(findings?.problems.flatMap((problem) => placesOf(map, problem))),
    [map, findings],
  );

  useLayoutEffect(() => void view.current?.showLevel(map), [map]);
  useListener("keydown", ({ key }) => key === "Escape" && select(undefined));

  function select(id: number | undefined): void {
    setSelected(id);
    setIsLinking(false);
  }

  function press(id: number): void {
    if (isLinking && selected !== undefined && canLink(map, selected, id))
      onChange(withLinkToggled(map, selected, id));
    else select(id === selected ? undefined : id);
  }

  function show(problem: Phrase): void {
    const [id] = placesOf(map, problem);
    select(id);
    view.current?.querySelector<HTMLElement>(`[data-handle="${id}"]`)?.focus();
  }

  const tools = (
    <>
      <Button
        icon="overview"
        label={t.map.overview}
        aria-pressed={overview}
        onClick={() => setOverview(!overview)}
      />
      {done}
      <span class="note">{isLinking ? t.edit.linking : t.edit.selecting}</span>
    </>
  );
  return (
    <Stage name={t.edit.name} tools={tools} status={verdictOf(t, findings)}>
      <pathloom-map
        ref={view}
        class="editing"
        lang={t.locale}
        autoGenerate={false}
        preview
        overview={overview}
      >
        <MapOverlay
          {...{ map, selected, isLinking, faulty }}
          onPress={press}
          onMove={(moved) => onChange(moved, "move")}
        />
      </pathloom-map>
      {selected !== undefined && (
        <NodePanel
          {...{ map, isLinking, onChange }}
          id={selected}
          onSelect={select}
          onLinking={setIsLinking}
        />
      )}
      <Problems {...{ map, problems }} onShow={show} />
    </Stage>
  );
}
