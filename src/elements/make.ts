import { generateBoard, PathloomError } from "../library/board/index.ts";
import { generateMap } from "../library/map/index.ts";

const GENERATORS = { board: generateBoard, map: generateMap };

export interface Request {
  kind: keyof typeof GENERATORS;
  /** As JSON, since a framework's observed objects cannot be sent to a worker. */
  options: string;
}

/** An error loses its class and its fields on the way from a worker, so it goes as plain data. */
export type Answer =
  | { level: unknown }
  | { refusal: Pick<PathloomError, "code" | "message" | "fields" | "reason" | "details"> };

export function make({ kind, options }: Request): Answer {
  try {
    return { level: GENERATORS[kind](JSON.parse(options)) };
  } catch (error) {
    if (!(error instanceof PathloomError)) throw error;
    const { code, message, fields, reason, details } = error;
    return { refusal: { code, message, fields, reason, details } };
  }
}
