import { text } from "../../kernel/core/schema.ts";
import type { ReadOptions } from "../read/options.ts";
import { invalid } from "../voice.ts";
import type { Part } from "./document.ts";
import { type Properties, parseProperties } from "./properties.ts";
import { optionals, PIXEL, parseList, type TiledFile } from "./schema.ts";
import { partBeside } from "./side-file.ts";

/** An object by its middle, with its template's properties, but only a name and class of its own. */
export interface Placed extends Pick<Saved, "id" | "name" | "type"> {
  x: number;
  y: number;
  layer: string;
  properties: Properties;
}

const NUMBERS = ["id", "gid", "x", "y", "width", "height", "rotation"] as const;
const TEXTS = ["name", "type", "class", "template"] as const;
const OBJECT = [...optionals(PIXEL, ...NUMBERS), ...optionals(text(), ...TEXTS)];

type Saved = Part &
  Partial<Record<(typeof NUMBERS)[number], number> & Record<(typeof TEXTS)[number], string>>;

export function objectsOf({ layers }: TiledFile, options: ReadOptions): Placed[] {
  const templates = new Map<string, Part | undefined>();
  function templateAt(path: string): Saved {
    if (!templates.has(path)) templates.set(path, partBeside("template", path, options));
    if (templates.get(path) === undefined) throw invalid("template-missing", { path });
    return parseList<Saved>(OBJECT, [templates.get(path)], "template")[0];
  }
  return layers.flatMap(({ name: layer, content, offsetx, offsety }) =>
    parseList<Saved>(OBJECT, content.objects ?? [], "objects").map((own) => {
      const base: Saved = own.template === undefined ? {} : templateAt(own.template);
      const { x = 0, y = 0, width = 0, height = 0, rotation = 0, gid } = { ...base, ...own };
      // An object turns about its place, which is its top left corner, or a tile's bottom left.
      const [across, down] = [width / 2, (gid ? -height : height) / 2];
      const [cos, sin] = [Math.cos, Math.sin].map((of) => of((rotation * Math.PI) / 180));
      const properties = [base, own].flatMap((it) => Array.from(parseProperties(it.properties)));
      return {
        ...{ id: own.id, name: own.name, type: own.type ?? own.class, layer },
        x: Math.round(offsetx + x + across * cos - down * sin),
        y: Math.round(offsety + y + across * sin + down * cos),
        properties: new Map(properties),
      };
    }),
  );
}
