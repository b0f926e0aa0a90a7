// Writes the JSON Schemas that editors use.
import { mkdirSync, writeFileSync } from "node:fs";
import { fileSchema, SCHEMA_NAMES } from "./file-schemas.ts";

const folder = new URL("../dist/schemas/", import.meta.url);
mkdirSync(folder, { recursive: true });
for (const name of SCHEMA_NAMES) {
  const json = JSON.stringify(fileSchema(name), null, 2);
  writeFileSync(new URL(`${name}.schema.json`, folder), `${json}\n`);
}
