import { CATALOGUE } from "../../hal/hosts/games";
import { normalise } from "../../src/kit/art";
import { MOST_SOUNDS } from "../../src/kit/assets";
import { type Effect, PRELUDE_LENGTH, QUARTER_STEP, RISE, VOICES } from "../../src/sound/soundboard";
import { declaredAs, GameError, refuseOption, wholeNumber } from "./mistakes";

const LONGEST_MS = 5000;
/** In percent. The rest is left for what a driver adds. */
const FULL_SCALE = 99;
const LOWEST = -32768;
const DAC_STEP = 256;

/** The samples of the image's sounds, laid out as its effects say. */
export function bakeSounds(effects: readonly Effect[] = CATALOGUE.effects): Int16Array {
  const waves = effects.map((effect) => declaredAs("sound", effect.name, () => make(effect)));
  for (const bank of new Set(effects.map((it) => it.bank)))
    checkGame(effects.filter((it) => it.bank === 0 || it.bank === bank));
  const samples = new Int16Array(effects.reduce((sum, { length }) => sum + length, PRELUDE_LENGTH));
  // These come before the effects.
  samples.fill(DAC_STEP / 4, QUARTER_STEP.offset, QUARTER_STEP.offset + QUARTER_STEP.length);
  for (let at = 0; at < RISE.length; at++)
    samples[RISE.offset + at] = Math.round(LOWEST * Math.cos((at / RISE.length) * (Math.PI / 2)) ** 2);
  waves.forEach((wave, number) => samples.set(wave, effects[number].offset));
  return samples;
}

function make({ options, priority, peak, length }: Effect): number[] {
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
    const text = `With "${name}" the game has over ${most} sounds of its own. Use fewer.`;
    throw new GameError(text, { sort: "sound", name });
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
