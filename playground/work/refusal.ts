import type { PathloomError } from "../../src/index.ts";

/** An error as plain data, which can cross from a worker. `failed` is any that is not Pathloom's. */
export interface Refusal extends Pick<PathloomError, "message" | "fields" | "reason" | "details"> {
  code: PathloomError["code"] | "failed";
}

export function toRefusal(error: unknown): Refusal {
  const { code, message, fields, reason, details } = Object(error) as Partial<Refusal>;
  if (code && message && fields && reason && details) {
    return { code, message, fields, reason, details };
  }
  const said = message ?? String(error);
  return { code: "failed", message: said, fields: [], reason: "other", details: {} };
}
