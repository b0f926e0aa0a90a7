import { Fragment, type JSX } from "preact";
import { useMemo } from "preact/hooks";
import { FORMATS, type Format } from "../../src/formats/index.ts";
import { formatLabel, useTexts } from "../texts/index.ts";
import { Button } from "../ui/button.tsx";
import { Card } from "../ui/card.tsx";
import { useNotify, useReport } from "../ui/notice.tsx";
import { OldMark } from "../ui/old-mark.tsx";
import type { Made } from "../work/level.ts";
import { fitsCsv } from "../work/write-files.ts";
import { Code } from "./code.tsx";
import { downloadLevel, nameOf } from "./download.ts";

export function Takeaway({ made, isOld }: { made: Made; isOld: boolean }): JSX.Element {
  const { level, recipe } = made;
  const t = useTexts();
  const notify = useNotify();
  const report = useReport();
  const kind = level.format === "pathloom-map" ? "map" : "board";
  const hasCsv = useMemo(() => fitsCsv(level), [level]);
  // The likeliest come first, as their uses are listed.
  const formats = Object.keys(t.welcome.uses)
    .flatMap((name) => FORMATS.filter((format) => format.name === name))
    .filter(({ name, levels }) => levels.includes(kind) && (name !== "csv" || hasCsv));
  async function download(format: Format): Promise<void> {
    const name = isOld ? `${t.old.prefix}-${nameOf(made)}` : nameOf(made);
    const notes = await downloadLevel(made, name, format, t.language);
    if (notes.length > 0) notify({ text: (t) => t.notices.downloaded, notes });
  }
  return (
    <Card title={t.takeaway.title} tools={isOld && <OldMark />}>
      <div class="downloads">
        {formats.map((format) => (
          <Fragment key={format.name}>
            <Button
              icon="download"
              label={formatLabel(t, format.name)}
              aria-label={t.takeaway.download(formatLabel(t, format.name))}
              onClick={() => download(format).catch(report)}
            />
            <span class="note">{t.welcome.uses[format.name]}</span>
          </Fragment>
        ))}
      </div>
      {recipe && <p class="note">{t.welcome.code}</p>}
      {recipe && <Code recipe={recipe} />}
    </Card>
  );
}
