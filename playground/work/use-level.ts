import { useLayoutEffect, useRef } from "preact/hooks";
import type { DeskProps } from "../state/desk.ts";
import { type Order, orderOf, type Tab } from "../state/desk.ts";
import { isSame } from "../state/fields.ts";
import type { Made } from "./level.ts";
import type { Refusal } from "./refusal.ts";
import { useJob } from "./use-job.ts";

/** The level on show, and how it stands to its desk. */
export interface Showing {
  made?: Made;
  /** Whether `made` is not what the desk asks for, as that is refused or still being made. */
  isOld: boolean;
  refusal?: Refusal;
  isBusy: boolean;
}

/** The same object for as long as `value` is equal. */
function useSteady<Value>(value: Value): Value {
  const steady = useRef(value);
  if (!isSame(steady.current, value)) steady.current = value;
  return steady.current;
}

/** The level that a desk asks for or, where that is refused, its last good one. */
export function useLevel(tab: Tab, { desk, remember }: DeskProps): Showing {
  const order = orderOf(desk);
  const asked = useJob("level", useSteady({ tab, order }));
  const { current, refusal } = asked;
  // Another level of a campaign is no stand-in for the one that was chosen.
  const standIn = refusal && desk.lastGood?.index === order.index ? desk.lastGood : undefined;
  const isAtHand = (wanted?: Order): boolean => isSame(asked.last?.order, wanted);
  const remade = useJob(
    "level",
    useSteady(standIn && !isAtHand(standIn) ? { tab, order: standIn } : undefined),
  );
  const isBusy = asked.isBusy || remade.isBusy;

  useLayoutEffect(() => {
    if (current) remember(orderOf(desk), current.fingerprint);
  });

  const shown = useRef<Made | undefined>(undefined);
  if (!isBusy) shown.current = current ?? (isAtHand(standIn) ? asked.last : remade.current);
  const made = shown.current;
  return { made, isOld: made !== undefined && !isSame(made.order, order), refusal, isBusy };
}
