import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { FORMATS, type FormatName } from "../../src/formats/index.ts";
import { Archive } from "../takeaway/archive.ts";
import { saveFile } from "../takeaway/download.ts";
import { formatLabel, useTexts } from "../texts/index.ts";
import { Button } from "../ui/button.tsx";
import { Card } from "../ui/card.tsx";
import { type Notice, useNotify, useReport } from "../ui/notice.tsx";
import { OldMark } from "../ui/old-mark.tsx";
import type { CampaignOrder } from "../work/campaign.ts";
import { digest } from "../work/fingerprint.ts";
import { isTooLong, type PackOrder, type Plan, zipPack } from "./zip-pack.ts";

interface PackCardProps {
  campaign: CampaignOrder;
  /** Absent while the text is refused or has not been checked. */
  plan: Plan | undefined;
}

/** A download under way. It goes on with the text that it began with. */
interface Packing {
  order: PackOrder;
  work: AbortController;
  done: number;
}

export function PackCard({ campaign, plan }: PackCardProps): JSX.Element {
  const t = useTexts();
  const notify = useNotify();
  const report = useReport();
  const [chosen, choose] = useState<FormatName>("jsonl");
  const [packing, setPacking] = useState<Packing | undefined>(undefined);
  const latest = useRef(campaign);
  latest.current = campaign;
  const isOld = ({ text, files }: PackOrder): boolean =>
    text !== latest.current.text || files !== latest.current.files;
  const formats = FORMATS.filter(
    ({ levels }) => plan?.stages.every(({ type }) => levels.includes(type)) ?? true,
  ).map(({ name }) => name);
  const format = formats.includes(chosen) ? chosen : "jsonl";

  async function download(order: PackOrder): Promise<void> {
    if (isTooLong(order)) {
      notify({ isError: true, text: (t) => t.pack.tooManyFiles(Archive.MOST_FILES) });
      return;
    }
    const work = new AbortController();
    setPacking({ order, work, done: 0 });
    const follow = (done: number): void =>
      setPacking((old) => (old?.work === work ? { ...old, done } : old));
    const { zip, refusals, notes } = await zipPack(order, work.signal, follow).finally(() =>
      setPacking((old) => (old?.work === work ? undefined : old)),
    );
    if (work.signal.aborted) return;
    const [refusal] = refusals;
    // A pack with gaps must not pass for the whole, nor may the levels that were made be lost.
    const suffix = refusal ? `.${t.pack.incompleteSuffix}` : "";
    const contents = order.text + Object.values(order.files ?? {}).join();
    const prefix = isOld(order) ? `${t.old.prefix}-` : "";
    saveFile(`${prefix}pack-${digest(contents)}-${order.format}${suffix}.zip`, zip);
    const said: Notice["text"] = (t) =>
      refusal ? t.pack.incomplete(refusals.length) : t.notices.downloaded;
    notify({ isError: refusal !== undefined, text: said, refusal, notes });
  }

  if (packing) {
    const { order, work, done } = packing;
    function cancel(): void {
      work.abort();
      setPacking(undefined);
    }
    return (
      <Card title={t.pack.title} tools={isOld(order) && <OldMark />}>
        <progress aria-label={t.pack.title} value={done} max={order.plan.size} />
        <div class="buttons">
          <Button icon="stop" label={t.pack.cancel} onClick={cancel} />
          <span class="note">{t.pack.progress(done, order.plan.size)}</span>
        </div>
      </Card>
    );
  }
  return (
    <Card title={t.pack.title}>
      <div class="buttons">
        <select
          aria-label={t.pack.format}
          value={format}
          onChange={({ currentTarget }) => choose(currentTarget.value as FormatName)}
        >
          {formats.map((name) => (
            <option key={name} value={name}>
              {formatLabel(t, name)}
            </option>
          ))}
        </select>
        <Button
          icon="download"
          label={t.pack.download}
          isOff={plan === undefined}
          onClick={() =>
            plan && download({ ...campaign, plan, format, language: t.language }).catch(report)
          }
        />
      </div>
      <p class="note">{t.pack.note}</p>
    </Card>
  );
}
