import type { SurveyFailure, Trials } from "../trials.ts";

export type { SurveyFailure };

export interface SurveyOptions {
  /** How many seeds to try, up to a million. Default: 1000. */
  seeds?: number;
  /** Called after each seed, with how many have been tried. */
  onProgress?(tried: number): void;
}

/** One room over all the maps that were made. */
export interface SurveyedRoom {
  /** For each floor from 0, the share of its nodes that hold the room, from 0 to 1. */
  shareByFloor: number[];
  /** The fewest that any route of any map passes, and the most. */
  minPerRoute: number;
  maxPerRoute: number;
  /** What a map's poorest route passes on average, and its richest. */
  meanMinPerRoute: number;
  meanMaxPerRoute: number;
}

export interface Survey extends Trials {
  /** The worst of any map, each as `analyzeMap` gives it; 0 if no map was made. */
  longestStreak: number;
  longestCorridor: number;
  fewestChoices: number;
  /** The same three for the average map. */
  meanLongestStreak: number;
  meanLongestCorridor: number;
  meanFewestChoices: number;
  /** Without the boss. */
  rooms: { [room: string]: SurveyedRoom };
}
