import { BOARD } from "./board.ts";
import { CAMPAIGN } from "./campaign.ts";
import { EDIT } from "./edit.ts";
import { FORM } from "./form.ts";
import { LEVEL } from "./level.ts";
import { MAP } from "./map.ts";
import { PAGE } from "./page.ts";
import { PROJECTS } from "./projects.ts";
import { WELCOME } from "./welcome.ts";

export const ENGLISH = {
  ...PAGE,
  ...FORM,
  ...BOARD,
  ...MAP,
  ...CAMPAIGN,
  ...LEVEL,
  ...EDIT,
  ...PROJECTS,
  ...WELCOME,
};

export type Texts = typeof ENGLISH;
