import { BOARD } from "../../sentences/en/board.ts";
import { CORE } from "../../sentences/en/core.ts";
import { Voice } from "../voice.ts";

export const voice = /* @__PURE__ */ new Voice([CORE, BOARD]);
