import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { isWithin, type Path } from "../state/fields.ts";
import { Explanation } from "../ui/explanation.tsx";
import { isAtFault, useForm } from "./form.ts";

/** What ties a control to its label, its hint and its explanation. */
export interface Wiring {
  id: string;
  "aria-labelledby": string;
  "aria-describedby"?: string;
  "aria-invalid"?: boolean;
}

interface FieldProps {
  path: Path;
  label: string;
  hint?: string;
  /** How the label and the control share a line. */
  layout?: "stacked" | "inline";
  /** Whether its parts have fields of their own, which then explain their own faults. */
  hasParts?: boolean;
  children(wiring: Wiring): ComponentChildren;
}

/** A labelled control, marked when its option is at fault and followed by the reason. */
export function Field(props: FieldProps): JSX.Element | null {
  const { path, label, hint, layout = "inline", hasParts, children } = props;
  const form = useForm();
  const id = useId();
  if (form.varies?.(path)) return null;
  const { explained } = form;
  const isOwn =
    explained && isWithin(explained, path) && !(hasParts && explained.length > path.length);
  const refusal = isOwn ? form.refusal : undefined;
  const isInvalid = isAtFault(form, path);
  return (
    <div class="field" data-layout={layout} data-field={path.join(".")} data-invalid={isInvalid}>
      <label id={`${id}-label`} for={id}>
        {label}
      </label>
      <div class="field-control">
        {children({
          id,
          "aria-labelledby": `${id}-label`,
          "aria-describedby": refusal || hint ? `${id}-note` : undefined,
          "aria-invalid": isInvalid || undefined,
        })}
      </div>
      {refusal && <Explanation id={`${id}-note`} refusal={refusal} />}
      {!refusal && hint && (
        <span id={`${id}-note`} class="hint">
          {hint}
        </span>
      )}
    </div>
  );
}

interface GroupProps {
  title: ComponentChildren;
  /** The option that holds the group's fields. A fault in any of them opens the group. */
  path?: Path;
  /** Or else the names of its options. A group that begins with one of them given is open. */
  names?: readonly string[];
  /** What holds those options. Default: they are at the top. */
  within?: Path;
  startsOpen?: boolean;
  /** Draws its fields only while it is open. */
  isLazy?: boolean;
  class?: string;
  children: ComponentChildren;
}

/** Fields that fold away together. */
export function Group(props: GroupProps): JSX.Element {
  const { title, path, names = [], within = [], startsOpen, children } = props;
  const form = useForm();
  const id = useId();
  const ref = useRef<HTMLDetailsElement>(null);
  const { explained, refusal } = form;
  const paths = path ? [path] : names.map((name) => [...within, name]);
  const [isOpenAtFirst] = useState(startsOpen ?? (!path && paths.some((each) => form.get(each))));
  const [isOpen, setOpen] = useState(isOpenAtFirst);
  const holdsExplanation = explained && paths.some((each) => isWithin(explained, each));
  useLayoutEffect(() => {
    if (holdsExplanation && ref.current) ref.current.open = true;
  }, [holdsExplanation]);
  return (
    <details
      ref={ref}
      class={props.class ?? "group"}
      open={isOpenAtFirst}
      onToggle={props.isLazy ? ({ currentTarget }) => setOpen(currentTarget.open) : undefined}
      data-invalid={paths.some((each) => isAtFault(form, each))}
    >
      <summary>{title}</summary>
      <div class="fields">
        {holdsExplanation && explained.length === path?.length && refusal && (
          <Explanation id={id} refusal={refusal} />
        )}
        {(isOpen || !props.isLazy) && children}
      </div>
    </details>
  );
}
