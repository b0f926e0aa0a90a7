import { useRef, useState } from "preact/hooks";
import type { Order } from "../state/desk.ts";
import { digest } from "../state/digest.ts";
import { Archive } from "../takeaway/archive.ts";
import { saveFile } from "../takeaway/download.ts";
import { useTexts } from "../texts/index.ts";
import { type Notice, useNotify, useReport } from "../ui/notice.tsx";
import { isTooLong, type PackOrder, zipPack } from "./zip-pack.ts";

/** The download of a whole pack. It goes on with the text that it began with. */
export interface Packing {
  underWay?: { done: number; size: number; isOld: boolean; cancel(): void };
  begin(order: PackOrder): void;
}

interface Task {
  order: PackOrder;
  work: AbortController;
  done: number;
}

/** For a component that outlasts the campaign's tab, as the download does. */
export function usePacking(campaign: Order): Packing {
  const t = useTexts();
  const notify = useNotify();
  const report = useReport();
  const [task, setTask] = useState<Task | undefined>(undefined);
  const latest = useRef(campaign);
  latest.current = campaign;
  const isOld = ({ text, files }: PackOrder): boolean =>
    text !== latest.current.source || files !== latest.current.files;

  async function download(order: PackOrder): Promise<void> {
    if (isTooLong(order)) {
      notify({ isError: true, text: (t) => t.pack.tooManyFiles(Archive.MOST_FILES) });
      return;
    }
    const work = new AbortController();
    setTask({ order, work, done: 0 });
    const follow = (done: number): void =>
      setTask((old) => (old?.work === work ? { ...old, done } : old));
    const { zip, refusals, notes } = await zipPack(order, work.signal, follow).finally(() =>
      setTask((old) => (old?.work === work ? undefined : old)),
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

  return {
    underWay: task && {
      done: task.done,
      size: task.order.plan.size,
      isOld: isOld(task.order),
      cancel(): void {
        task.work.abort();
        setTask(undefined);
      },
    },
    begin: (order) => void download(order).catch(report),
  };
}
