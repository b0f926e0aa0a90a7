import type { JSX } from "preact";
import type { DeskProps, Tab } from "../state/desk.ts";
import { BOARD_EXAMPLES, MAP_EXAMPLES } from "../state/examples.ts";
import { isSame } from "../state/fields.ts";
import { USUAL_SEED } from "../state/usual-seed.ts";
import { lookUp, useTexts } from "../texts/index.ts";
import { Button } from "../ui/button.tsx";
import { mayReplaceText, useMayReplace } from "../ui/use-may-replace.ts";

/** Each tab's examples, as sources. A campaign's stand beside its file. */
const EXAMPLES: Partial<Record<Tab, [name: string, source: unknown][]>> = {
  board: Object.entries(BOARD_EXAMPLES).map(([name, options]) => [
    name,
    { seed: USUAL_SEED, ...options },
  ]),
  map: Object.entries(MAP_EXAMPLES).map(([name, rules]) => [name, `seed: ${USUAL_SEED}\n${rules}`]),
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
  const mayReplace = useMayReplace(desk);
  // The campaign's tab needs all its height for the curve and the level.
  if (tab === "campaign") return null;
  const examples = EXAMPLES[tab];
  const begin = (source: unknown): void => {
    const sources = examples?.map(([, each]) => each) ?? [];
    if (mayReplace() && mayReplaceText(t, desk, sources)) edit(() => ({ ...CLEARED, source }));
  };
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
