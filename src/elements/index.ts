/** Importing this defines `<pathloom-board>` and `<pathloom-map>`. */
import { BoardElement } from "./board/element.ts";
import { MapElement } from "./map/element.ts";

export type * from "./types.ts";

// A page may load the script twice, or reload it while it is being developed.
if (!customElements.get("pathloom-board")) customElements.define("pathloom-board", BoardElement);
if (!customElements.get("pathloom-map")) customElements.define("pathloom-map", MapElement);
