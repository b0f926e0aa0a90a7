import { BOARD } from "../../sentences/en/board.ts";
import { CORE } from "../../sentences/en/core.ts";
import { MAP } from "../../sentences/en/map.ts";
import { PACK } from "../../sentences/en/pack.ts";
import { Voice } from "../voice.ts";

export const voice = /* @__PURE__ */ new Voice<keyof typeof PACK>([CORE, BOARD, MAP, PACK]);
