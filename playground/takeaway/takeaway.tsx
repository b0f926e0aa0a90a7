import type { JSX } from "preact";
import { FORMATS, type Format, toCommand } from "../../src/formats/index.ts";
import { formatLabel, useTexts } from "../texts/index.ts";
import { Button } from "../ui/button.tsx";
import { Card } from "../ui/card.tsx";
import { useCopy, useNotify, useReport } from "../ui/notice.tsx";
import { OldMark } from "../ui/old-mark.tsx";
import type { Made, Recipe } from "../work/level.ts";
import { downloadLevel, nameOf } from "./download.ts";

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

export function Takeaway({ made, isOld }: { made: Made; isOld: boolean }): JSX.Element {
  const { level, recipe } = made;
  const t = useTexts();
  const notify = useNotify();
  const report = useReport();
  const kind = level.format === "pathloom-map" ? "map" : "board";
  async function download(format: Format): Promise<void> {
    const name = isOld ? `${t.old.prefix}-${nameOf(made)}` : nameOf(made);
    const notes = await downloadLevel(made, name, format, t.language);
    if (notes.length > 0) notify({ text: (t) => t.notices.downloaded, notes });
  }
  return (
    <Card title={t.takeaway.title} tools={isOld && <OldMark />}>
      <div class="buttons">
        {FORMATS.filter(({ levels }) => levels.includes(kind)).map((format) => (
          <Button
            key={format.name}
            icon="download"
            label={formatLabel(t, format.name)}
            aria-label={t.takeaway.download(formatLabel(t, format.name))}
            onClick={() => download(format).catch(report)}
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
