/** The parts of Tiled's JSON map format that the readers use. */
import * as v from "valibot";
import { listOf, mustBe, parse, storedObject, text, wholeNumber } from "../../core/schema.ts";
import { isRecord } from "../level.ts";
import { parseJson } from "../read/json.ts";
import { inPart } from "../read/refusal.ts";
import { RECORD_PROPERTY } from "./document.ts";

/** Custom properties, by name in lower case. */
export const propertiesSchema = v.pipe(
  v.optional(listOf(storedObject({ name: text(), value: v.optional(v.unknown()) })), []),
  v.transform((list) => new Map(list.map(({ name, value }) => [name.toLowerCase(), value]))),
);

const layersSchema = listOf(
  v.looseObject({ type: text(), name: v.optional(text(), "") }, mustBe("a layer")),
);

const tilesetSchema = storedObject({
  firstgid: wholeNumber(1),
  tiles: v.optional(listOf(storedObject({ id: wholeNumber(0), properties: propertiesSchema })), []),
});

const tiledSchema = storedObject({
  orientation: v.optional(
    v.picklist(["orthogonal", "isometric"], mustBe("orthogonal or isometric, as cells are square")),
  ),
  layers: layersSchema,
  tilesets: v.optional(listOf(tilesetSchema), []),
  properties: propertiesSchema,
});

export type TiledFile = v.InferOutput<typeof tiledSchema>;
export type Layer = TiledFile["layers"][number];

export function isTiled(value: unknown): boolean {
  return isRecord(value) && value.format === undefined && "layers" in value;
}

/** The layers of groups are listed with the others. */
export function parseTiled(value: unknown): TiledFile {
  const file = parse(tiledSchema, value, "the Tiled map");
  return { ...file, layers: flatten(file.layers) };
}

function flatten(layers: readonly Layer[]): Layer[] {
  return layers.flatMap((layer) =>
    layer.type === "group" ? flatten(parse(layersSchema, layer.layers ?? [], "a group")) : layer,
  );
}

/** What Pathloom kept of the level when it wrote the file. Empty for a file made in Tiled. */
export function recordOf({ properties }: TiledFile): Record<string, unknown> {
  const json = properties.get(RECORD_PROPERTY);
  const record = inPart(
    `the property ${RECORD_PROPERTY}`,
    () => typeof json === "string" && parseJson(json),
  );
  return isRecord(record) ? record : {};
}
