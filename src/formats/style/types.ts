/** One filled shape of an icon: the attributes of an SVG `path`. */
export interface IconPath {
  d: string;
  fill: string;
  transform?: string;
}

/** Paths on a 32 × 32 grid, in drawing order. */
export type Icon = readonly IconPath[];

/** How a tile or a room is drawn. */
export interface Style {
  /** What to call it, in a legend or to a screen reader. */
  label: string;
  /** The tile's face or the room's disc, as `#rrggbb`. */
  color: string;
  /** A darker shade of `color`, for the rim. */
  edge: string;
  /** A colour that can be read on `color`. */
  ink: string;
  icon: Icon;
  /** Set when there is no built-in picture: draw it in `ink`, centred over `icon`. */
  text?: string;
}
