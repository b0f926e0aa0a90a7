import type { JSX } from "preact";
import { FORMATS, type Format } from "../../src/formats/index.ts";
import { formatLabel, useTexts } from "../texts/index.ts";
import { Button } from "../ui/button.tsx";
import { Card } from "../ui/card.tsx";
import { useNotify, useReport } from "../ui/notice.tsx";
import { OldMark } from "../ui/old-mark.tsx";
import type { Made } from "../work/level.ts";
import { Code } from "./code.tsx";
import { downloadLevel, nameOf } from "./download.ts";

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
      {recipe && <Code recipe={recipe} />}
    </Card>
  );
}
