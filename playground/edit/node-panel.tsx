import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import type { RouteMap } from "../../src/index.ts";
import { Choices, TextInput } from "../form/inputs.tsx";
import { useLooks } from "../map/looks.ts";
import { RoomName } from "../map/routes.tsx";
import { useTexts } from "../texts/index.ts";
import { Button } from "../ui/button.tsx";
import { encountersOf, floorMates, withNodeBeside, withoutNode, withRoom } from "./map-edits.ts";

interface NodePanelProps {
  map: RouteMap;
  id: number;
  isLinking: boolean;
  onChange(map: RouteMap, gesture?: string): void;
  onSelect(id: number | undefined): void;
  onLinking(isLinking: boolean): void;
}

/** All that can be done to the selected node. */
export function NodePanel({
  map,
  id,
  isLinking,
  onChange,
  onSelect,
  onLinking,
}: NodePanelProps): JSX.Element {
  const t = useTexts();
  const looks = useLooks(map.options);
  const list = useId();
  const panel = useRef<HTMLDivElement>(null);
  // It lies below the map, which on a phone fills the rest of the screen.
  useLayoutEffect(() => void panel.current?.scrollIntoView({ block: "nearest" }), [id]);
  const node = map.nodes[id];
  const rooms = new Set([
    ...Object.keys(map.options?.rooms ?? {}),
    ...map.nodes.map(({ room }) => room),
  ]);
  function change(next: RouteMap, selected: number | undefined): void {
    onChange(next);
    onSelect(selected);
  }
  return (
    <div class="node-panel" ref={panel}>
      <div class="palette">
        <Choices<string>
          aria-label={t.edit.room}
          values={Array.from(rooms)}
          value={node.room}
          labelOf={(room) => looks(room).label}
          pictureOf={(room) => (
            <span aria-hidden="true">
              <RoomName look={looks(room)} />
            </span>
          )}
          onChange={(room) => onChange(withRoom(map, id, room, encountersOf(map, room)[0]))}
        />
      </div>
      <div class="buttons">
        <TextInput
          aria-label={t.edit.encounter}
          placeholder={t.edit.encounter}
          list={list}
          value={node.variant}
          onChange={(name) =>
            onChange(withRoom(map, id, node.room, name || undefined), "encounter")
          }
        />
        <datalist id={list}>
          {encountersOf(map, node.room).map((name) => (
            <option key={name} value={name} />
          ))}
        </datalist>
        <Button
          icon="link"
          label={t.edit.link}
          aria-pressed={isLinking}
          onClick={() => onLinking(!isLinking)}
        />
        <Button
          icon="add"
          label={t.edit.addNode}
          onClick={() => change(withNodeBeside(map, id), id + 1)}
        />
        <Button
          icon="remove"
          label={t.edit.removeNode}
          isOff={floorMates(map, id).length === 1}
          onClick={() => change(withoutNode(map, id), undefined)}
        />
      </div>
    </div>
  );
}
