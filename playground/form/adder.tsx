import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useTexts } from "../texts/index.ts";
import { Button } from "../ui/button.tsx";
import { Field } from "./field.tsx";
import { TextInput } from "./inputs.tsx";

interface AdderProps {
  label: string;
  /** Adds an entry of this name, or says why not. */
  onAdd(name: string): string | undefined;
}

/** Names a new entry for a list. It is a form, so that Enter adds it. */
export function Adder({ label, onAdd }: AdderProps): JSX.Element {
  const t = useTexts();
  const [{ text, objection }, setState] = useState<{ text: string; objection?: string }>({
    text: "",
  });
  function add(): void {
    if (text.trim() === "") return;
    const said = onAdd(text.trim());
    setState({ text: said === undefined ? "" : text, objection: said });
  }
  return (
    <form
      class="adder"
      onSubmit={(event) => {
        event.preventDefault();
        add();
      }}
    >
      <Field path={["new"]} label={label}>
        {(wiring) => (
          <>
            <TextInput
              {...wiring}
              data-unsent
              value={text}
              onChange={(text) => setState({ text })}
            />
            <Button
              icon="add"
              look="icon"
              label={`${t.room.add}: ${label}`}
              isOff={text.trim() === ""}
              onClick={add}
            />
          </>
        )}
      </Field>
      {objection && (
        <p class="explanation" role="alert">
          {objection}
        </p>
      )}
    </form>
  );
}
