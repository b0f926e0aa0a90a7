import { CORE } from "../../sentences/en/core.ts";
import { MAP } from "../../sentences/en/map.ts";
import { Voice } from "../voice.ts";

export const voice: Voice = new Voice([CORE, MAP]);
