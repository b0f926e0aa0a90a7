import { PathloomError } from "./error.ts";

/** One fault that `checkBoard` or `checkMap` found in a level. */
export interface Problem {
  /** A stable name for the kind of fault, such as `"unsolvable"`. */
  code: string;
  message: string;
}

/** Runs a check, reporting a level too damaged to be judged as a `malformed` problem. */
export function collectProblems(check: () => Problem[]): Problem[] {
  try {
    return check();
  } catch (error) {
    if (error instanceof PathloomError) return [{ code: "malformed", message: error.message }];
    throw error;
  }
}
