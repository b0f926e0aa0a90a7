/** The campaigns that release 1.1 can be asked for. */
import { gameCampaign } from "../campaigns.ts";
import { type Families, generating } from "../family.ts";

export const version = 2;

export const families: Families = {
  campaigns: { count: 40, draw: generating("generatePack", gameCampaign) },
};
