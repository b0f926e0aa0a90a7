/** Gives the desk of an older link the level that it showed, where its seed meant generator 1. */

import { strToU8 } from "fflate";
import { rulesOf } from "../settings/read.ts";
import { withSeed } from "../settings/seed.ts";
import { base64Of } from "../state/attachments.ts";
import { attempt } from "../state/attempt.ts";
import { type Desk, type Order, orderOf, type Sources, type Tab } from "../state/desk.ts";
import { USUAL_SEED } from "../state/usual-seed.ts";
import { campaignOf } from "../work/campaign.ts";
import { makeLevel, unpinned } from "../work/level.ts";

type Upgrade = Pick<
  typeof import("../../src/upgrade/index.ts"),
  "releasedBoard" | "releasedMap" | "releasedPack" | "upgradeCampaign" | "withoutRetiredPin"
>;

export interface Migration {
  tab: Tab;
  /** Progress that names no level is on the one that the desk shows. */
  desk: Desk;
}

/** A request that the release refused is left for its tab to explain. */
function keeping(order: Order, released: () => { generator?: string }): Partial<Order> {
  const level = order.opened ? undefined : attempt(released);
  return level?.generator?.endsWith("/1") ? { opened: { level } } : {};
}

const CHANGES: {
  [Name in Tab]: (order: Order<Sources[Name]>, upgrade: Upgrade) => Partial<Order>;
} = {
  board: (order, { releasedBoard }) => ({
    source: unpinned(order.source),
    ...keeping(order, () => releasedBoard({ seed: USUAL_SEED, ...order.source })),
  }),
  map(order, { releasedMap, withoutRetiredPin }) {
    const { source: text } = order;
    return {
      source: attempt(() => withoutRetiredPin(text)) ?? text,
      ...keeping(order, () => releasedMap({ seed: USUAL_SEED, ...rulesOf(text) })),
    };
  },
  spire: () => ({}),
  campaign(order, { releasedPack, upgradeCampaign, withoutRetiredPin }) {
    const { source, files, index = 0 } = order;
    const text = withSeed(source);
    const upgraded = attempt(() => upgradeCampaign(text, campaignOf({ text, files }), "kept-"));
    if (!upgraded?.files.size)
      return { source: attempt(() => withoutRetiredPin(source)) ?? source };
    const added = Array.from(upgraded.files, ([name, lines]) => [name, base64Of(strToU8(lines))]);
    return {
      source: upgraded.text,
      files: { ...files, ...Object.fromEntries(added) },
      // A stage of files rates its levels afresh, and this one was shown with another rating.
      ...keeping(order, () => {
        const pack = releasedPack(campaignOf({ text, files }));
        return pack.level(Math.min(index, pack.size - 1));
      }),
    };
  },
};

/** Such progress gains the level that it is on, which a link of today holds. */
function progressOf(tab: Tab, desk: Desk): Desk["progress"] {
  const { progress, lastGood } = desk;
  if (progress === undefined) return undefined;
  const make = (order: Order) => attempt(() => makeLevel({ tab, order: orderOf(order) }));
  const made = make(desk) ?? (lastGood && make(lastGood));
  if (made && [made.fingerprint, ""].includes(progress.level)) {
    return { level: made.fingerprint, save: progress.save, held: { ...made.level } };
  }
  return progress.level === "" ? undefined : { ...progress, isAside: true };
}

export async function migrated({ tab, desk }: Migration): Promise<Desk> {
  const { releasedBoard, releasedMap, releasedPack, upgradeCampaign, withoutRetiredPin } =
    await import("../../src/upgrade/index.ts");
  const upgrade = { releasedBoard, releasedMap, releasedPack, upgradeCampaign, withoutRetiredPin };
  const changed = <Held extends Order>(order: Held): Held => ({
    ...order,
    ...CHANGES[tab](order as Order as Order<never>, upgrade),
  });
  const next = { ...changed(desk), lastGood: desk.lastGood && changed(desk.lastGood) };
  return { ...next, progress: progressOf(tab, next) };
}
