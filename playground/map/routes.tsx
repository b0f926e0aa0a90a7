import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Style } from "../../src/formats/index.ts";
import type { RouteMap } from "../../src/index.ts";
import { useTexts } from "../texts/index.ts";
import { Card } from "../ui/card.tsx";
import { colorsOf, Emblem } from "../ui/emblem.tsx";
import { useJob } from "../work/use-job.ts";
import type { Looks } from "./looks.ts";

/** A room's disc, as the library's own SVG has it, and its label. */
export function RoomName({ look }: { look: Style }): JSX.Element {
  return (
    <span class="room-name" style={colorsOf(look)}>
      <Emblem look={look} />
      {look.label}
    </span>
  );
}

interface RoutesProps {
  map: RouteMap;
  from: number | undefined;
  looks: Looks;
  mark: ComponentChildren;
}

/** The least and the most of each room on the routes that are still open. */
export function RoutesCard({ map, from, looks, mark }: RoutesProps): JSX.Element | null {
  const t = useTexts();
  const { last } = useJob(
    "analyze",
    useMemo(() => ({ map, from }), [map, from]),
  );
  if (last === undefined) return null;
  const count =
    last.routes < 1e12 ? last.routes.toLocaleString(t.locale) : last.routes.toPrecision(3);
  const rooms = Object.entries(last.rooms).filter(([room]) => room !== "boss");
  const longest = Math.max(1, ...rooms.map(([, { maxPerRoute }]) => maxPerRoute)) + 1;
  return (
    <Card title={t.map.routes(count, from !== undefined)} tools={mark}>
      <table class="routes">
        <thead>
          <tr>
            {t.map.columns.map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rooms.map(([room, { total, minPerRoute, maxPerRoute }]) => (
            <tr key={room} style={colorsOf(looks(room))}>
              <th scope="row">
                <RoomName look={looks(room)} />
              </th>
              <td>{total}</td>
              <td>{minPerRoute}</td>
              <td>{maxPerRoute}</td>
              <td>
                <span
                  class="span"
                  style={{ "--from": minPerRoute / longest, "--to": (maxPerRoute + 1) / longest }}
                />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="note">
        {t.map.pacing(last.longestStreak, last.longestCorridor, last.fewestChoices)}
      </p>
    </Card>
  );
}
