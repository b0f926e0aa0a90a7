import type { ErrorCode, FieldPath } from "../error.ts";

export interface SurveyOptions {
  /** How many seeds to try, up to a million. Default: 1000. */
  seeds?: number;
}

/** The seeds that were refused for one reason. */
export interface SurveyFailure {
  count: number;
  /** The first of them, whose refusal the other fields are from. */
  seed: string;
  code: ErrorCode;
  reason: string;
  fields: readonly FieldPath[];
  message: string;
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

export interface Survey {
  seeds: number;
  /** How many of the seeds were refused. */
  failed: number;
  /** The commonest first. */
  failures: SurveyFailure[];
  /** The time that one seed took. It alone differs from run to run. */
  milliseconds: { median: number; p99: number; slowest: number };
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
