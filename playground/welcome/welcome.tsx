import type { JSX } from "preact";
import type { DeskProps, Tab } from "../state/desk.ts";
import { BOARD_EXAMPLES, MAP_EXAMPLES } from "../state/examples.ts";
import { isSame } from "../state/fields.ts";
import { lookUp, useTexts } from "../texts/index.ts";
import { Button } from "../ui/button.tsx";
import { mayChange } from "../ui/may-change.ts";

/** Each tab's examples, as sources. A campaign's stand beside its file. */
const EXAMPLES: Partial<Record<Tab, [name: string, source: unknown][]>> = {
  board: Object.entries(BOARD_EXAMPLES),
  map: Object.entries(MAP_EXAMPLES),
};

const CLEARED = {
  opened: undefined,
  aside: undefined,
  refusedWords: undefined,
  painting: undefined,
  editing: undefined,
};

/** What a tab is for, and where to begin. */
export function Welcome({ tab, desk, edit }: DeskProps & { tab: Tab }): JSX.Element | null {
  const t = useTexts();
  // The campaign's tab needs all its height for the curve and the level.
  if (tab === "campaign") return null;
  const examples = EXAMPLES[tab];
  function begin(source: unknown): void {
    const change = { ...CLEARED, source };
    if (mayChange(t, desk, change)) edit(() => change);
  }
  return (
    <section class="welcome" aria-label={t.welcome.title}>
      <p>{t.welcome.purposes[tab]}</p>
      {examples && (
        <div key={tab} class="buttons">
          <span>{t.welcome.startFrom}</span>
          {examples.map(([name, source]) => (
            <Button
              key={name}
              label={lookUp<string>(t.welcome.examples, name) ?? name}
              aria-pressed={!desk.opened && isSame(desk.source, source)}
              onClick={() => begin(source)}
            />
          ))}
        </div>
      )}
    </section>
  );
}
