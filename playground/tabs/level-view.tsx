import type { ComponentChildren, JSX } from "preact";
import { BoardPlay } from "../board/play.tsx";
import { RatingCard } from "../board/rating.tsx";
import { LevelEditor, withEditedLevel } from "../edit/level-editor.tsx";
import { MapPlay } from "../map/play.tsx";
import { spellFile } from "../settings/spell.ts";
import type { DeskProps } from "../state/desk.ts";
import { isFields } from "../state/fields.ts";
import { Takeaway } from "../takeaway/takeaway.tsx";
import { useTexts } from "../texts/index.ts";
import { Button } from "../ui/button.tsx";
import { Card } from "../ui/card.tsx";
import { Explanation } from "../ui/explanation.tsx";
import { OldMark } from "../ui/old-mark.tsx";
import type { Saving } from "../ui/use-view.ts";
import type { Showing } from "../work/use-level.ts";
import { FindingsCard } from "./findings-card.tsx";

interface LevelViewProps extends Pick<DeskProps, "desk" | "edit"> {
  showing: Showing;
  /** More buttons for a board, which stay when there is none. */
  tools?: ComponentChildren;
}

/** The level of a desk, to play, to measure and to take away; and why, if it is an old one. */
export function LevelView({ showing, desk, edit, tools }: LevelViewProps): JSX.Element {
  const t = useTexts();
  const { made, isOld, refusal } = showing;
  if (made === undefined) {
    return (
      <div class="card wide">
        {refusal ? <Explanation refusal={refusal} /> : <p>{t.working}</p>}
        {tools && <div class="buttons">{tools}</div>}
      </div>
    );
  }
  const { level, fingerprint, order } = made;
  const saving: Saving = {
    save: desk.progress?.level === fingerprint ? desk.progress.save : undefined,
    keep: (save) =>
      edit(() => ({ progress: save && { level: fingerprint, save, held: { ...level } } })),
  };
  const mark = isOld && <OldMark />;
  const editButton = (
    <Button icon="edit" label={t.edit.start} onClick={() => edit(() => ({ editing: true }))} />
  );
  return (
    <>
      {refusal && (
        <div class="refused wide">
          <Explanation refusal={refusal} />
          {isOld && <p class="note">{t.old.meaning}</p>}
        </div>
      )}
      {order.opened && !order.opened.isEdited && (
        <p class="origin">{t.opened.from(order.opened.name ?? t.opened.link)}</p>
      )}
      {desk.editing ? (
        <LevelEditor {...{ made, isOld, desk, edit }} />
      ) : level.format === "pathloom-map" ? (
        <MapPlay
          key={fingerprint}
          map={level}
          tools={editButton}
          {...{ saving, mark, desk, edit }}
        />
      ) : (
        <BoardPlay
          key={fingerprint}
          board={level}
          tools={
            <>
              {editButton}
              {tools}
            </>
          }
          onMend={(board) => edit((start) => withEditedLevel(start, board))}
          {...{ saving, mark }}
        />
      )}
      {made.findings && (
        <FindingsCard
          made={made}
          findings={isOld ? undefined : made.findings}
          isEditing={desk.editing === true}
        />
      )}
      {level.format === "pathloom-board" && <RatingCard board={level} mark={mark} />}
      {isFields(level.data) && (
        <Card title={t.data.title} tools={mark}>
          <pre class="recorded">
            <code>{spellFile(level.data)}</code>
          </pre>
          <p class="note">{t.data.note}</p>
        </Card>
      )}
      <Takeaway {...{ made, isOld }} />
    </>
  );
}
