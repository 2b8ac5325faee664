import type { Control } from "../../hal/ports";
import type { Edge, Recording } from "../../hal/hosts/virtual/recording/recording";
import type { StageName } from "./stage/stages";

export interface Scene {
  readonly name: string;
  readonly recording: Recording;
  readonly stage?: StageName;
  /** It is one whole game, and ends once the game-over screen has gone. */
  readonly oneGame?: boolean;
  /** It is the scene of this name, with 120 sprites added that stand still. */
  readonly stillsOver?: string;
}

const SECOND = 1000;
const PLAY_STARTS = SECOND;
const STAGE_LENGTH = 30 * SECOND;
const LONGEST_GAME = 5 * 60 * SECOND;

function tap(control: Control, ms: number, length = 60): Edge[] {
  return [
    { ms, control, down: true },
    { ms: ms + length, control, down: false },
  ];
}

function every(periodMs: number, length: number, taps: (ms: number) => Edge[]): Edge[] {
  return Array.from({ length: length / periodMs }, (_, index) => taps(PLAY_STARTS + index * periodMs)).flat();
}

/** A player who always turns, always thrusts, and fires six times a second. */
function flailing(length: number, fires = true): Edge[] {
  return [
    ...tap("thrust", PLAY_STARTS, length),
    ...every(1000, length, (ms) => [...tap("left", ms, 600), ...tap("right", ms + 600, 400)]),
    ...(fires ? every(167, length, (ms) => tap("fire", ms)) : []),
  ];
}

function recording(
  settings: Recording["settings"],
  edges: Edge[],
  length: number,
  start: Control = "start1",
): Recording {
  const all = [...tap("coin", 200), ...tap(start, 600), ...edges].sort((a, b) => a.ms - b.ms);
  return { seed: 1, settings, flash: {}, edges: all, end: PLAY_STARTS + length };
}

function staged(stage: StageName): Scene {
  const isDeluxe = stage === "deluxe";
  const shield = isDeluxe ? every(3000, STAGE_LENGTH, (ms) => tap("hyperspace", ms, 1500)) : [];
  const edges = [...flailing(STAGE_LENGTH, stage !== "splits"), ...shield];
  return { name: stage, stage, recording: recording(isDeluxe ? { game: "deluxe" } : {}, edges, STAGE_LENGTH) };
}

/** One whole game, by the demo pilot. */
export function piloted(name: string, settings: Recording["settings"]): Scene {
  return { name, oneGame: true, recording: recording({ ...settings, pilot: "on" }, [], LONGEST_GAME) };
}

/** Two players take turns, jump, and sign; attract mode runs while their games are still in memory; the operator opens the menu. */
function tour(): Scene {
  const edges = [
    ...flailing(80 * SECOND),
    ...every(4 * SECOND, 80 * SECOND, (ms) => tap("hyperspace", ms)),
    ...tap("service", 115 * SECOND),
    ...tap("fire", 116 * SECOND),
    ...tap("service", 117 * SECOND),
  ];
  return { name: "two-players", recording: recording({ coinage: "1c2p" }, edges, 120 * SECOND, "start2") };
}

/** A short game ends in hyperspace. The player then runs through the letters, accepts one and steps back, over and over. */
function initials(): Scene {
  const edges = [
    ...flailing(70 * SECOND, false),
    ...every(167, 10 * SECOND, (ms) => tap("fire", ms)),
    ...every(SECOND, 70 * SECOND, (ms) => tap("hyperspace", ms + 500)),
    ...every(2 * SECOND, 60 * SECOND, (ms) => tap("fire", ms + 10 * SECOND)),
  ];
  return { name: "initials", recording: recording({}, edges, 70 * SECOND) };
}

export const SCENES: readonly Scene[] = [
  ...(["full", "large", "medium", "edges", "cluster", "wave", "splits", "deluxe"] as const).map(staged),
  tour(),
  initials(),
  piloted("game-arcade", {}),
  piloted("game-gentle", { tuning: "gentle" }),
  piloted("game-upright", { rotation: "90" }),
  piloted("game-deluxe", { game: "deluxe" }),
  piloted("game-deluxe-upright", { game: "deluxe", rotation: "90" }),
  piloted("game-rivals", { game: "rivals" }),
  { ...piloted("still-sprites", {}), stillsOver: "game-arcade" },
];

/** The scenes for games of one's own: each whole game that does not choose a built-in one. */
export function wholeGamesOf(games: readonly string[]): Scene[] {
  const scenes = SCENES.filter((it) => it.oneGame && !it.stillsOver && !it.recording.settings.game);
  return games.flatMap((game) => {
    const prefix = games.length > 1 ? `${game}/` : "";
    return scenes.map(({ name, recording }) => piloted(prefix + name, { ...recording.settings, game }));
  });
}

/** The same scene, dealt from another seed. */
export function withSeed(scene: Scene, seed: number): Scene {
  const stillsOver = scene.stillsOver && `${scene.stillsOver} (${seed})`;
  return { ...scene, name: `${scene.name} (${seed})`, stillsOver, recording: { ...scene.recording, seed } };
}
