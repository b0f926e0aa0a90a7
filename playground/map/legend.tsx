import type { JSX } from "preact";
import type { RouteMap } from "../../src/index.ts";
import { useTexts } from "../texts/index.ts";
import type { Looks } from "./looks.ts";
import { RoomName } from "./routes.tsx";

export function MapLegend({ map, looks }: { map: RouteMap; looks: Looks }): JSX.Element {
  const t = useTexts();
  const shown = new Set(map.nodes.map(({ room, burning }) => looks(room, burning)));
  return (
    <ul class="legend" aria-label={t.welcome.legend.title}>
      {Array.from(shown, (look, at) => (
        <li key={at}>
          <RoomName look={look} />
        </li>
      ))}
    </ul>
  );
}
