import type { Control } from "../../hal/ports";
import type { Edge, Recording } from "../../hal/recording/recording";
import type { StageName } from "./stage/stages";

export interface Scene {
  readonly name: string;
  readonly recording: Recording;
  readonly stage?: StageName;
  /** It is one whole game, and ends when that does. */
  readonly oneGame?: boolean;
}

const SECOND = 1000;
const PLAY_STARTS = SECOND;
const STAGE_LENGTH = 30 * SECOND;
const LONGEST_GAME = 8 * 60 * SECOND;

function tap(control: Control, ms: number, length = 60): Edge[] {
  return [
    { ms, control, down: true },
    { ms: ms + length, control, down: false },
  ];
}

function every(periodMs: number, taps: (ms: number) => Edge[]): Edge[] {
  return Array.from({ length: STAGE_LENGTH / periodMs }, (_, index) => taps(PLAY_STARTS + index * periodMs)).flat();
}

function recording(settings: Recording["settings"], edges: Edge[], length: number): Recording {
  const all = [...tap("coin", 200), ...tap("start1", 600), ...edges].sort((a, b) => a.ms - b.ms);
  return { seed: 1, settings, flash: {}, edges: all, end: PLAY_STARTS + length };
}

/** A player who always turns, always thrusts, and fires six times a second. In Deluxe the shield is up half the time. */
function staged(stage: StageName): Scene {
  const game = stage === "deluxe" ? "deluxe" : "classic";
  const edges = [
    ...tap("thrust", PLAY_STARTS, STAGE_LENGTH),
    ...every(1000, (ms) => [...tap("left", ms, 600), ...tap("right", ms + 600, 400)]),
    ...(stage === "splits" ? [] : every(167, (ms) => tap("fire", ms))),
    ...(game === "deluxe" ? every(3000, (ms) => tap("hyperspace", ms, 1500)) : []),
  ];
  return { name: stage, stage, recording: recording({ game }, edges, STAGE_LENGTH) };
}

function piloted(name: string, settings: Recording["settings"]): Scene {
  return { name, oneGame: true, recording: recording({ ...settings, pilot: "on" }, [], LONGEST_GAME) };
}

export const SCENES: readonly Scene[] = [
  ...(["full", "large", "medium", "edges", "cluster", "wave", "splits", "deluxe"] as const).map(staged),
  piloted("game-arcade", {}),
  piloted("game-gentle", { tuning: "gentle" }),
  piloted("game-upright", { rotation: "90" }),
  piloted("game-deluxe", { game: "deluxe" }),
];
