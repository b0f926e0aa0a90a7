/**
 * Campaigns, rules and links hold seeds, so those that meant generator 1 need it once more. This
 * folder holds a whole release, so load it only by `import()`, and only to migrate.
 */
export { type UpgradedCampaign, upgradeCampaign } from "./campaign.ts";
export { releasedBoard, releasedMap, releasedPack } from "./levels.ts";
export { withoutRetiredPin } from "./pins.ts";
