import type { RecordedMapOptions } from "../../src/index.ts";
import type { Looks } from "./looks.ts";

export interface RoomsProps {
  /** The preset's rules, which the file's merge into. */
  base: RecordedMapOptions;
  looks: Looks;
}

export interface RoomProps extends RoomsProps {
  name: string;
}
