import type { PathloomError } from "../../src/index.ts";

/** An error as plain data, which can cross from a worker. `failed` is any that is not Pathloom's. */
export interface Refusal {
  code: PathloomError["code"] | "failed";
  message: string;
  fields: PathloomError["fields"];
}

export function toRefusal(error: unknown): Refusal {
  const { code, message, fields } = Object(error) as Partial<Refusal>;
  return code && message && fields
    ? { code, message, fields }
    : { code: "failed", message: message ?? String(error), fields: [] };
}
