import type { Command } from "commander";
import { drawChart } from "../../formats/chart.ts";
import type { ChartPoint } from "../../formats/chart-point.ts";
import { planPack } from "../../library/pack/pack.ts";
import type { Campaign, FileStage, Pack, Stage, StagedLevel } from "../../library/pack/types.ts";
import { reportRefusal } from "../exit.ts";
import { addJobsFlag } from "../generate.ts";
import { addExamples } from "../help.ts";
import { readDocument, surroundingsOf } from "../input/document.ts";
import type { Job } from "../jobs/job.ts";
import { runJob } from "../jobs/run.ts";
import { type Shard, shardSpans, toShard } from "../jobs/shard.ts";
import { openBeside, openChart } from "../output/beside.ts";
import { announce, openSink } from "../output/levels.ts";
import type { Sink } from "../output/sink.ts";
import { columnsOf, tableHead } from "../output/table.ts";
import {
  addCleanFlag,
  addLevelOutputFlags,
  chooseTarget,
  type OutputFlags,
} from "../output/target.ts";
import { withProgress } from "../progress.ts";
import { invalid, phrase, tooLarge } from "../speech.ts";
import { Summary } from "../summary.ts";
import { note, print, tell } from "../terminal.ts";

interface Flags extends OutputFlags {
  seed?: string;
  jobs?: number;
  shard?: Shard;
  chart?: string;
  table?: string;
}

interface Loaded {
  /** With its seed chosen and its files read. */
  campaign: Campaign<Stage | FileStage>;
  pack: Pack<StagedLevel>;
}

/** About one for each pixel of the chart's width. A longer pack is sampled. */
const MOST_CHART_POINTS = 1000;
/** Far more than a game ships, so that a slip of the finger does not fill the disk. */
const MOST_LEVELS = 10_000_000;

export function define(command: Command): void {
  command
    .description("build a whole campaign from its description")
    .argument("<file>", "the campaign in YAML or JSON, or - for standard input")
    .optionsGroup("Campaign:")
    .option("--seed <text>", "use this seed, not the file's")
    .option("--shard <i/n>", "make only part i of n, counted from 1", toShard);
  addJobsFlag(command);
  addLevelOutputFlags(command, []);
  addCleanFlag(command);
  command.option("--chart <file>", "draw the measured difficulty as .svg or .png");
  command.option("--table <file>", "list each level's options, ratings and data as CSV");
  addExamples(command, [
    "pack campaign.yaml --out levels.jsonl --chart curve.svg",
    "pack campaign.yaml --out levels.lua --table levels.csv",
    "pack campaign.yaml --format lua --out levels/",
    "pack campaign.yaml --shard 2/4 --out part-2.jsonl",
  ]);
  command.action(run);
}

async function loadCampaign(file: string, flags: Flags): Promise<Loaded> {
  const { readCampaign } = await import("../../formats/read/campaign.ts");
  return readDocument(file, (bytes) => {
    const campaign = readCampaign(bytes, surroundingsOf(file));
    const seed = flags.seed ?? campaign.seed;
    if (seed === undefined && flags.shard !== undefined) {
      throw invalid("shard-without-seed");
    }
    const pack = planPack({ ...campaign, seed });
    if (pack.size > MOST_LEVELS) {
      throw tooLarge("too-many-levels", { levels: pack.size, most: MOST_LEVELS });
    }
    return { campaign: { ...campaign, seed: pack.seed }, pack };
  });
}

async function finish(sink: Sink, summary: Summary, seed: string): Promise<void> {
  const { made, refused } = summary;
  print(summary.table());
  if (made > 0 || refused === 0) {
    // A pack with gaps must not pass for the whole, nor may the levels that were made be lost.
    const path = await sink.finish(refused > 0 ? "incomplete" : undefined);
    announce(path, phrase("level-count", { count: made }), seed);
  }
  if (refused > 0) {
    tell("error-line", { cause: phrase("levels-not-made", { refused, count: made + refused }) });
  }
}

async function run(file: string, flags: Flags): Promise<void> {
  const { campaign, pack } = await loadCampaign(file, flags);
  const { spans, share } = shardSpans(pack, flags.shard);
  const count = share.end - share.start;
  if (count === 0) note(phrase("shard-empty", { size: pack.size }));
  const kinds = pack.stages.map(({ type }) => type);
  const target = { ...chooseTarget(flags, kinds, pack.size), share: { ...share, size: pack.size } };
  const writeChart = flags.chart === undefined ? undefined : openChart(flags.chart, flags);
  const chartStride = writeChart && Math.ceil(pack.size / MOST_CHART_POINTS);
  const table = flags.table === undefined ? undefined : openBeside("table", flags.table, flags);
  const columns = table && columnsOf(campaign, pack.stages);
  if (columns !== undefined) await table?.write(tableHead(columns, campaign));
  const job: Job = { source: campaign, target, highlight: {}, chartStride, columns };
  const sink = openSink(target);
  const summary = new Summary(pack.stages);
  const points: ChartPoint[] = [];
  await withProgress(count, target, async (progress) => {
    for await (const outcome of runJob(job, spans, flags.jobs)) {
      const { made, refused, notes } = outcome;
      await sink.add(made.map(({ files }) => files));
      await table?.write(made.map(({ row }) => row).join(""));
      if (notes.length > 0) progress.pause(() => notes.forEach(note));
      if (refused.length > 0) progress.pause(() => refused.forEach(reportRefusal));
      summary.add(outcome);
      for (const { isCharted, point } of made) if (isCharted) points.push(point);
      progress.advance(made.length + refused.length);
    }
  });
  await finish(sink, summary, pack.seed);
  const tablePath = await table?.commit(summary.refused > 0 ? "incomplete" : undefined);
  if (tablePath !== undefined) tell("wrote-table", { path: tablePath });
  await writeChart?.(drawChart(pack.stages, points, target.language));
}
