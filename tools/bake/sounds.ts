import { CATALOGUE } from "../../hal/hosts/games";
import { normalise } from "../../src/kit/art";
import type { Curve } from "../../src/kit/art/synth";
import { MOST_SOUNDS, type Sound } from "../../src/kit/assets";
import { type Clip, type Effect, PRELUDE_LENGTH, QUARTER_STEP, RISE, VOICES } from "../../src/sound/soundboard";
import { declaredAs, GameError, refuseOption, wholeNumber } from "./mistakes";

const LONGEST_MS = 5000;
/** In percent. The rest is left for what a driver adds. */
const FULL_SCALE = 99;

/** The samples of the image's sounds, laid out as its effects say. */
export function bakeSounds(
  sounds: readonly Sound[] = CATALOGUE.sounds,
  effects: readonly Effect[] = CATALOGUE.effects,
): Int16Array {
  const waves = sounds.map((sound, number) => declaredAs("sound", sound.name, () => make(sound, effects[number])));
  for (const bank of new Set(effects.map((it) => it.bank)))
    checkGame(effects.filter((it) => it.bank === 0 || it.bank === bank));
  const samples = new Int16Array(effects.reduce((sum, { length }) => sum + length, PRELUDE_LENGTH));
  samples.set(bakePrelude());
  waves.forEach((wave, number) => samples.set(wave, effects[number].offset));
  return samples;
}

function make({ options }: Sound, { priority, peak, length }: Effect): number[] {
  wholeNumber("ms", options.ms, 10, LONGEST_MS);
  wholeNumber("priority", priority, 1, 1000);
  wholeNumber("peak", peak, 1, FULL_SCALE);
  const wave = options.make(length);
  if (wave.length !== length)
    refuseOption("make", `make returned ${wave.length} samples. Return the ${length} asked for.`);
  if (!wave.every(Number.isFinite) || !wave.some(Boolean))
    refuseOption("make", "make returned silence, or not numbers.");
  return normalise(wave, (peak / 100) * 32767).map(Math.round);
}

/** `effects` are those that can be heard in one game: Rubble's own, and then the game's. */
function checkGame(effects: readonly Effect[]): void {
  if (effects.length > MOST_SOUNDS) {
    const { name } = effects[MOST_SOUNDS];
    const most = MOST_SOUNDS - effects.filter(({ bank }) => bank === 0).length;
    throw new GameError(`With "${name}" the game has over ${most} sounds of its own. Use fewer.`, {
      sort: "sound",
      name,
    });
  }
  const loudest = effects
    .toSorted((a, b) => b.peak - a.peak)
    .filter((effect, index, all) => all.findIndex((it) => it.priority === effect.priority) === index)
    .slice(0, VOICES);
  if (loudest.reduce((sum, { peak }) => sum + peak, 0) <= FULL_SCALE) return;
  // The sounds of a game of one's own have the highest numbers.
  const [newest] = loudest.toSorted((a, b) => b.number - a.number);
  const names = loudest.map(({ name, peak }) => `"${name}" (${peak})`).join(", ");
  throw new GameError(
    `the sounds ${names} can play at once, and would clip. Lower a peak until they sum to ${FULL_SCALE}, ` +
      "or give two the same priority, so that they share a voice.",
    { sort: "sound", name: newest.name, option: "peak" },
  );
}

const LOWEST = -32768;
const DAC_STEP = 256;

/** The levels and the ramp that come before the effects. */
function bakePrelude(): Int16Array {
  const samples = new Int16Array(PRELUDE_LENGTH);
  const draw = ({ offset, length }: Clip, curve: Curve): void => {
    for (let at = 0; at < length; at++) samples[offset + at] = Math.round(curve(at / length));
  };
  draw(QUARTER_STEP, () => DAC_STEP / 4);
  draw(RISE, (progress) => LOWEST * Math.cos((progress * Math.PI) / 2) ** 2);
  return samples;
}
