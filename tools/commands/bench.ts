import { writeFileSync } from "node:fs";
import { compare } from "../meter/comparison";
import { buildEngine } from "../meter/engine";
import { figuresOf } from "../meter/figures";
import { inParallel } from "../meter/jobs";
import { type Measurement, measure } from "../meter/measure";
import { plotFrames } from "../meter/plot";
import { type Scene, SCENES } from "../meter/scenes";
import { comparisonTables, framesCsv, profileTable, sceneTables, targetTable } from "../meter/tables";
import { verdicts } from "../meter/targets";
import { guardOutputs } from "../overwrite-guard";
import { UserError } from "../user-error";
import { loadRecording, onFile } from "./replay";

interface Options {
  readonly json?: boolean;
  readonly scene?: string;
  readonly csv?: string;
  readonly plot?: string;
  readonly profile?: string | true;
}

/** QEMU meters about ten minutes of play in one. */
const LONGEST_MINUTES = 120;

export async function bench(files: string[], options: Options): Promise<void> {
  const chosen = options.scene?.split(",").map(sceneNamed) ?? [];
  for (const file of files) chosen.push(await sceneFrom(file));
  const scenes = chosen.length > 0 ? chosen : SCENES;
  guardOutputs({ "--csv": options.csv, "--plot": options.plot }, files);
  if (options.profile) return profile(chosen.length > 0 ? chosen : [SCENES[0]], options);

  const engine = await buildEngine("xtensa");
  const measurements = await inParallel("Metering scenes", scenes, (scene, onProgress) =>
    measure(engine, scene, { onProgress }),
  );
  const figures = measurements.map(figuresOf);
  const comparison = scenes === SCENES ? await compare(engine, measurements[0]) : undefined;
  const targets = verdicts(figures);

  if (options.json) console.log(JSON.stringify({ scenes: figures, ...comparison, targets }));
  else {
    const compared = comparison ? comparisonTables(comparison) : [];
    process.stdout.write([...sceneTables(figures), ...compared, targetTable(targets)].join("\n"));
  }
  await save(measurements, options);
}

async function profile(scenes: readonly Scene[], { profile: range, json }: Options): Promise<void> {
  const [, first = "0", last] =
    (range === true ? [] : /^(\d{1,9})(?:-(\d{1,9}))?$/.exec(`${range}`)) ?? badRange(range);
  const frames = { first: +first, last: range === true ? 2 ** 30 : +(last ?? first) };
  const engine = await buildEngine("xtensa", true);
  const profiles = await inParallel("Profiling", scenes, async (scene, onProgress) => {
    const { frames: all, functions } = await measure(engine, scene, { profile: frames, onProgress });
    const count = all.slice(frames.first, frames.last + 1).length;
    if (count === 0) throw new UserError(`${scene.name} has no frames ${range}.`);
    return { name: scene.name, frames: count, functions };
  });
  if (json) return console.log(JSON.stringify({ profiles }));
  const tables = profiles.map((it) =>
    profileTable(`${it.name}: instructions a frame, over ${it.frames}.`, it.functions, it.frames),
  );
  process.stdout.write(tables.join("\n"));
}

function badRange(range: unknown): never {
  throw new UserError(`--profile takes a frame or a range, such as 120 or 120-180, not "${range}".`);
}

async function sceneFrom(file: string): Promise<Scene> {
  const recording = await loadRecording(file);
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

async function save(measurements: readonly Measurement[], { csv, plot }: Options): Promise<void> {
  if (csv) await onFile(csv, () => writeFileSync(csv, framesCsv(measurements)));
  const { frames } = measurements.find((it) => it.scene.oneGame) ?? measurements[0];
  if (plot) await onFile(plot, () => writeFileSync(plot, plotFrames(frames)));
}
