import type { JSX } from "preact";
import { FORMATS, toCommand } from "../../src/formats/index.ts";
import { useTexts } from "../texts/index.ts";
import { Button } from "../ui/button.tsx";
import { Card } from "../ui/card.tsx";
import { useCopy, useReport } from "../ui/notice.tsx";
import type { Made, Recipe } from "../work/level.ts";
import { downloadLevel } from "./download.ts";

const FUNCTIONS = { board: "generateBoard", map: "generateMap", spire: "generateSpireMap" };

function toCode({ generator, options }: Recipe): string {
  const name = FUNCTIONS[generator];
  const literal = JSON.stringify(options, null, 1)
    // In an object literal, only a computed `__proto__` is an ordinary key.
    .replace(/^ +"__proto__":/gm, '["__proto__"]:')
    .replace(/^ +"([A-Za-z]\w*)":/gm, "$1:")
    .replace(/\n */g, " ");
  return `import { ${name} } from "pathloom";\nconst level = ${name}(${literal});`;
}

function Snippet({ label, text }: { label: string; text: string }): JSX.Element {
  const t = useTexts();
  const copy = useCopy();
  return (
    <div class="snippet">
      <code>{text}</code>
      <Button icon="copy" label={t.takeaway.copy(label)} look="icon" onClick={() => copy(text)} />
    </div>
  );
}

export function Takeaway({ made: { level, recipe } }: { made: Made }): JSX.Element {
  const t = useTexts();
  const report = useReport();
  const kind = level.format === "pathloom-map" ? "map" : "board";
  return (
    <Card title={t.takeaway.title}>
      <div class="buttons">
        {FORMATS.filter(({ levels }) => levels.includes(kind)).map((format) => (
          <Button
            key={format.name}
            icon="download"
            label={format.name}
            aria-label={t.takeaway.download(format.name)}
            onClick={() => downloadLevel(level, format).catch(report)}
          />
        ))}
      </div>
      {recipe && (
        <Snippet label={t.takeaway.command} text={toCommand(recipe.generator, recipe.options)} />
      )}
      {recipe && <Snippet label={t.takeaway.code} text={toCode(recipe)} />}
    </Card>
  );
}
