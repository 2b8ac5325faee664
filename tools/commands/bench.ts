import { writeFileSync } from "node:fs";
import { type Board, pictureSize } from "../../hal/board/board";
import { DEFAULT_BOARD, loadCheckedBoard } from "../board/load";
import { compare } from "../meter/comparison";
import { figuresOf } from "../meter/figures";
import { type Image, imageOf } from "../meter/image";
import type { Range } from "../meter/job";
import { inParallel } from "../meter/parallel";
import { floatUsers, type Measurement, measure } from "../meter/measure";
import { plotFrames } from "../meter/plot";
import { type Scene, SCENES, wholeGamesOf, withSeed } from "../meter/scenes";
import {
  comparisonTables,
  floatTable,
  framesCsv,
  idleNotes,
  profileTable,
  sceneTables,
  targetTable,
  verdictTables,
} from "../meter/tables";
import { outcomes } from "../meter/targets";
import { explainWorst, verdictOn } from "../meter/verdict";
import { guardOutputs } from "../overwrite-guard";
import { loadCheckedGames, type OwnGames } from "../own-game/load";
import { UserError } from "../user-error";
import { loadRecording, onFile } from "./replay";

interface Options {
  readonly board?: string;
  readonly game?: string[];
  readonly json?: boolean;
  readonly scene?: string;
  readonly seeds?: Range;
  readonly slower?: number;
  readonly csv?: string;
  readonly plot?: string;
  readonly profile?: Range | true;
}

/** QEMU meters about five minutes of play in one. */
const LONGEST_MINUTES = 120;
const MOST_SEEDS = 100;
const ALL_FRAMES: Range = { first: 0, last: 2 ** 30 };

export async function bench(files: string[], options: Options): Promise<void> {
  const loaded = loadCheckedBoard(options.board ?? DEFAULT_BOARD);
  const games = options.game && (await loadCheckedGames(options.game, loaded.board.panel));
  const chosen = options.scene?.split(",").map(sceneNamed) ?? [];
  for (const file of files) chosen.push(await sceneFrom(file, loaded.board, games));
  const usual = games ? wholeGamesOf(games.names) : SCENES;
  const scenes = reseeded(chosen.length > 0 ? chosen : options.profile ? [usual[0]] : usual, options.seeds);
  const { csv, plot } = options;
  guardOutputs({ "--csv": csv, "--plot": plot }, [...files, ...loaded.files, ...(games?.files ?? [])]);
  const image = imageOf(loaded, games);
  if (options.profile) return profile(image, scenes, options.profile === true ? ALL_FRAMES : options.profile, options);
  const measurements = await inParallel("Metering scenes", scenes, (scene, onProgress) =>
    measure(image, scene, { slower: options.slower, onProgress }),
  );
  if (csv) await onFile(csv, () => writeFileSync(csv, framesCsv(measurements)));
  const { frames } = measurements.find((it) => it.scene.oneGame) ?? measurements[0];
  if (plot) await onFile(plot, () => writeFileSync(plot, plotFrames(frames)));
  await (games || files.length > 0 ? reportVerdict : reportTargets)(image, measurements, options);
}

/** Holds the built-in scenes to the project's targets. */
async function reportTargets(image: Image, measurements: readonly Measurement[], options: Options): Promise<void> {
  const results = measurements.map((it) => ({ scene: it.scene, figures: figuresOf(it) }));
  const scenes = results.map((it) => it.figures);
  const targets = outcomes(results, image.board.panel, options.slower);
  const isWhole = !options.scene && !options.seeds && !options.slower;
  const comparison = isWhole ? await compare(image, measurements[0]) : undefined;
  const floats = await floatUsers(image, measurements);
  if (options.json) return console.log(JSON.stringify({ scenes, ...comparison, targets, floatUsers: floats }));
  const tables = [...sceneTables(scenes), ...(comparison ? comparisonTables(comparison) : []), ...targetTable(targets)];
  process.stdout.write([describe(image, options), ...tables, ...floatTable(floats)].join("\n"));
}

/** Tells an author whether their game or recording holds 60 fps. */
async function reportVerdict(image: Image, measurements: readonly Measurement[], options: Options): Promise<void> {
  const scenes = measurements.map(figuresOf);
  const empty = scenes.find((it) => it.timedFrames === 0);
  if (empty) throw new UserError(`${empty.name} has no frame to time: it ends too soon, or stays in the service menu.`);
  let verdict = verdictOn(measurements);
  if (verdict.holds !== "yes") verdict = { ...verdict, worst: await explainWorst(image, measurements) };
  if (verdict.holds === "no") process.exitCode = 1;
  const floats = await floatUsers(image, measurements);
  if (options.json) return console.log(JSON.stringify({ scenes, verdict, floatUsers: floats }));
  const tables = [...verdictTables(scenes, verdict), ...floatTable(floats), ...idleNotes(scenes)];
  console.log([describe(image, options), ...tables, verdict.sentence].join("\n"));
}

function describe({ board, busHz }: Image, { slower }: Options): string {
  const { width, height } = pictureSize(board.panel);
  const caveat = board.chip === "esp32" ? "" : ` The model is of a plain ESP32, not of its ${board.chip}.`;
  const chip = slower ? ` Every instruction is ${slower}% slower.` : "";
  return `${board.name}: ${width} x ${height} at ${+(busHz / 1e6).toFixed(1)} MHz.${caveat}${chip}\n`;
}

function reseeded(scenes: readonly Scene[], seeds: Range | undefined): readonly Scene[] {
  if (seeds === undefined) return scenes;
  const { first, last } = seeds;
  if (last - first >= MOST_SEEDS) throw new UserError(`--seeds takes at most ${MOST_SEEDS} at a time.`);
  return scenes.flatMap((scene) => Array.from({ length: last - first + 1 }, (_, it) => withSeed(scene, first + it)));
}

async function profile(image: Image, scenes: readonly Scene[], ticks: Range, { json }: Options): Promise<void> {
  const profiles = await inParallel("Profiling", scenes, async (scene, onProgress) => {
    const { frames, functions } = await measure(image, scene, { profile: ticks, onProgress });
    const count = frames.filter((it) => it.tick >= ticks.first).length;
    if (count === 0) throw new UserError(`${scene.name} ends before frame ${ticks.first}.`);
    return { name: scene.name, frames: count, functions };
  });
  if (json) return console.log(JSON.stringify({ profiles }));
  const tables = profiles.map((it) => profileTable(it.name, it.functions, it.frames));
  process.stdout.write(tables.join("\n"));
}

async function sceneFrom(file: string, board: Board, games?: OwnGames): Promise<Scene> {
  const recording = await loadRecording(file, board, games);
  if (recording.end <= LONGEST_MINUTES * 60_000) return { name: file, recording };
  throw new UserError(
    `${file} lasts longer than the ${LONGEST_MINUTES} minutes that the meter takes. Give it an earlier end.`,
  );
}

function sceneNamed(name: string): Scene {
  const scene = SCENES.find((it) => it.name === name.trim().toLowerCase());
  if (!scene)
    throw new UserError(`there is no scene "${name}". Choose from: ${SCENES.map((it) => it.name).join(", ")}.`);
  return scene;
}
