/**
 * Where the interpreters spend their time, by a profile of plain and tuned boards. Only these are
 * rewritten, as every line that is added takes Godot time to load.
 */
export interface HotSpots {
  /** The functions and methods to rewrite. Each has its small callees written out. */
  callers: readonly string[];
  /** Larger callees that are written out too. */
  callees: readonly string[];
}

export const HOT_SPOTS: HotSpots = {
  callers: [
    "Links.linked",
    "Links.set",
    "Links.hasClearRow",
    "Links.hasClearColumn",
    "Position.isLegal",
    "Position.play",
    "Position.rewind",
    "Position.restart",
    "Position.undoMove",
    "PairScan.next",
    "LooseGame.tryKind",
    "LooseGame.frees",
    "LooseGame.free",
    "LinkedKinds.test",
    "LinkedKinds.testEnds",
    "PairLedger.followMove",
    "PairLedger.testAll",
    "PairLedger.testTile",
    "PairLedger.testEnds",
    "PairWeights.set",
    "PairWeights.strikeOut",
    "PairWeights.pick",
    "Links.addEndsThrough",
    "Mover.takeBoth",
    "ScanningPlayer.watch",
    "safePair",
    "CarefulPlay.nextRisk",
    "CarefulPlay.playSafely",
    "MatchList.drawLegal",
    "Mover.slide",
    "Mover.fall",
    "Walk.findMove",
    "Roster.removeBoth",
    "Position.cellsTouchedSince",
    "Mover.undo",
    "Pass.addStretchFrom",
    "Ice.thawAround",
    "Roster.addAll",
    "Links.countTurns",
    "Walk.run",
    "scanLegalPairs",
    "PositionHash.current",
    "DeadPositions.hasCurrent",
    "DeadPositions.addCurrent",
  ],
  callees: [
    "Position.signatureOf",
    "Links.linked",
    "Links.addRowEnds",
    "Links.addColumnEnds",
    "Links.linkedBySomeColumn",
    "Links.linkedBySomeRow",
    "Position.areLegalTwins",
    "PairLedger.test",
    "Roster.add",
    "Roster.remove",
    "Ice.thawAt",
    "Position.tellLinks",
    "Mover.take",
  ],
};
