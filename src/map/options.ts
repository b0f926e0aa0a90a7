import { planMap } from "../kernel/map/index.ts";
import { voice } from "../library/map/voice.ts";

export { mapOptionsSchema } from "./option-schema.ts";

export function resolveMapOptions(input: unknown): void {
  voice.answer(planMap(input));
}
