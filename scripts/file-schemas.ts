// The JSON Schemas that editors use, from the schemas that check the same files.
import { STORED_BOARD } from "../src/kernel/board/options/stored-schema.ts";
import { BOARD_OPTIONS } from "../src/kernel/board/options/table.ts";
import type { Schema } from "../src/kernel/core/schema.ts";
import { STORED_MAP } from "../src/kernel/map/check/stored.ts";
import { MAP_OPTIONS } from "../src/kernel/map/options/table.ts";
import { campaignSchema } from "../src/library/pack/schema.ts";
import { type JsonSchema, toJsonSchema } from "./json-schema.ts";

const SCHEMAS: Record<string, [string, Schema]> = {
  board: ["Pathloom board", STORED_BOARD],
  "board-options": ["Pathloom board options", BOARD_OPTIONS],
  map: ["Pathloom map", STORED_MAP],
  rules: ["Pathloom map rules", MAP_OPTIONS],
  campaign: ["Pathloom campaign", campaignSchema()],
};

export const SCHEMA_NAMES: string[] = Object.keys(SCHEMAS);

export function fileSchema(name: string): JsonSchema {
  const [title, schema] = SCHEMAS[name];
  const { properties, ...rest } = toJsonSchema(schema);
  return {
    $schema: "http://json-schema.org/draft-07/schema#",
    title,
    ...rest,
    properties: { $schema: { type: "string" }, ...(properties as JsonSchema) },
  };
}
