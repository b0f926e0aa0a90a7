export { PathloomError } from "../core/error.ts";
