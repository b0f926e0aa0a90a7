export { type ErrorCode, type FieldPath, PathloomError } from "../library/error.ts";
