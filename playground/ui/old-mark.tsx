import type { JSX } from "preact";
import { useTexts } from "../texts/index.ts";

/** Stands beside whatever was made from earlier options than those on the page. */
export function OldMark(): JSX.Element {
  const t = useTexts();
  return (
    <span class="old-mark" title={t.old.meaning}>
      {t.old.mark}
    </span>
  );
}
