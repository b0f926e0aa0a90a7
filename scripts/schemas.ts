// Writes the JSON Schemas that editors use, from the schemas that check the same files.
import { mkdirSync, writeFileSync } from "node:fs";
import { toJsonSchema } from "@valibot/to-json-schema";
import type { GenericSchema } from "valibot";
import { boardOptionsSchema } from "../src/board/options.ts";
import { boardSchema } from "../src/board/schema.ts";
import { mapOptionsSchema } from "../src/map/options.ts";
import { mapSchema } from "../src/map/schema.ts";
import { campaignSchema } from "../src/pack/schema.ts";

const SCHEMAS: Record<string, [string, GenericSchema]> = {
  board: ["Pathloom board", boardSchema],
  "board-options": ["Pathloom board options", boardOptionsSchema],
  map: ["Pathloom map", mapSchema],
  rules: ["Pathloom map rules", mapOptionsSchema],
  campaign: ["Pathloom campaign", campaignSchema()],
};

const folder = new URL("../dist/schemas/", import.meta.url);
mkdirSync(folder, { recursive: true });
for (const [name, [title, schema]] of Object.entries(SCHEMAS)) {
  const { $schema, properties, ...rest } = toJsonSchema(schema);
  const json = {
    $schema,
    title,
    ...rest,
    properties: { $schema: { type: "string" }, ...properties },
  };
  writeFileSync(new URL(`${name}.schema.json`, folder), `${JSON.stringify(json, null, 2)}\n`);
}
