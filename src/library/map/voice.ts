import { CORE } from "../../sentences/en/core.ts";
import { MAP, MAP_MAKING } from "../../sentences/en/map.ts";
import { Voice } from "../voice.ts";

export const voice: Voice = /* @__PURE__ */ new Voice([CORE, MAP]);

/** For `generateMap` alone. */
export const makingVoice: Voice = /* @__PURE__ */ new Voice([CORE, MAP_MAKING]);
