import type { ComponentChildren, JSX } from "preact";
import type { Board } from "../../src/index.ts";
import { useTexts } from "../texts/index.ts";
import { Card } from "../ui/card.tsx";
import { OldMark } from "../ui/old-mark.tsx";
import { useJob } from "../work/use-job.ts";

function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

export function RatingCard({
  board,
  mark,
}: {
  board: Board;
  mark: ComponentChildren;
}): JSX.Element {
  const t = useTexts();
  const { last: rating, current, isBusy } = useJob("rate", board);
  if (rating === undefined) return <Card title={t.rating.title}>{t.working}</Card>;
  const figures = [
    [percent(rating.winRate), t.rating.winRate],
    [rating.choices.toFixed(1), t.rating.choices],
    [String(rating.openingMoves), t.rating.opening],
    [rating.effort?.toFixed(rating.effort < 10 ? 1 : 0) ?? "…", t.rating.effort],
  ];
  const shares = Object.values(rating.links);
  return (
    <Card title={t.rating.title} tools={mark || (current === undefined && <OldMark />)}>
      <div class="figures" aria-busy={isBusy}>
        {figures.map(([figure, caption]) => (
          <p key={caption}>
            <strong>{figure}</strong> {caption}
          </p>
        ))}
      </div>
      <div class="mix" aria-hidden="true">
        {shares.map((share, turns) => (
          <span key={turns} style={{ flexGrow: share }} />
        ))}
      </div>
      <p class="note">
        {shares.map((share, turns) => `${percent(share)} ${t.rating.links[turns]}`).join(" · ")}
      </p>
      <p class="note">
        {t.rating.note(rating.games, percent(rating.winRateLow), percent(rating.winRateHigh))}{" "}
        {t.rating.effortNote}
      </p>
    </Card>
  );
}
