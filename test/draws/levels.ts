/** Draws levels to play, rate or reshuffle. */
import * as boards from "./boards.ts";
import * as maps from "./maps.ts";

/** Draws options until they give a level, and returns it with the short way to name it. */
function made(library, call: string, drawOptions: () => object) {
  for (;;) {
    const options = JSON.parse(JSON.stringify(drawOptions()));
    try {
      return { level: library[call](options), input: { from: [call, options] } };
    } catch (error) {
      if (!(error instanceof library.PathloomError)) throw error;
    }
  }
}

export function someBoard(dice, library, longest = 8) {
  if (dice.chance(0.35)) {
    const level = boards.handMadeBoard(dice);
    return { level, input: level };
  }
  const draw = dice.oneOf([boards.plainBoard, boards.plainBoard, boards.walledBoard]);
  return made(library, "generateBoard", () => draw(dice, longest));
}

export function someMap(dice, library) {
  if (dice.chance(0.15)) return made(library, "generateSpireMap", () => maps.spireMap(dice));
  return made(library, "generateMap", () => maps.presetMap(dice));
}
