import fc from "fast-check";
import { expect, test } from "vitest";
import { Cues, SAMPLE_RATE } from "../../src/kit/assets";
import { Cue } from "../support/catalogue";
import { Soundboard, VOICES } from "../../src/sound/soundboard";
import { CATALOGUE } from "../../hal/hosts/games";

/** A soundboard over a port that keeps time, so that effects end. */
function listen() {
  const voices = new Array(VOICES).fill(undefined);
  const calls = [];
  const cues = new Cues();
  let seconds = 0;
  const soundboard = new Soundboard(
    {
      play(voice, effect, loop) {
        const { name, length } = CATALOGUE.effects[effect];
        voices[voice] = { name, ends: loop ? Infinity : seconds + length / SAMPLE_RATE };
        calls.push(`${loop ? "loop" : "play"} ${name}`);
      },
      stop(voice) {
        voices[voice] = undefined;
        calls.push("stop");
      },
      setVolume: (level) => calls.push(`volume ${level}`),
    },
    CATALOGUE.effects,
  );
  /** Runs frames with these cues in each, and returns the calls that the port got. */
  function frames(cued, count = 1, volume = 256) {
    for (let i = 0; i < count; i++) {
      seconds += 1 / 60;
      cues.pending = cued;
      soundboard.play(cues, volume);
      expect(cues.pending).toBe(0);
    }
    return calls.splice(0);
  }
  const heard = () => voices.flatMap((voice) => (voice?.ends > seconds ? [voice.name] : [])).sort();
  frames(0);
  return { frames, heard };
}

const FOUR_LOUD_THINGS = Cue.coin | Cue.extraShip | Cue.largeExplosion | Cue.shipFire;

test("a cue plays its own effect, once or as a loop", () => {
  const lasting = ["thrust", "largeSaucer", "smallSaucer", "shield", "slam"];
  for (const [name, cue] of Object.entries(Cue))
    expect(listen().frames(cue)).toEqual([`${lasting.includes(name) ? "loop" : "play"} ${name}`]);
});

test("a loop starts once, is left alone while it is cued, and stops when it is not", () => {
  const { frames, heard } = listen();
  expect(frames(Cue.thrust | Cue.largeSaucer, 600)).toEqual(["loop largeSaucer", "loop thrust"]);
  expect(frames(Cue.largeSaucer, 600)).toEqual(["stop"]);
  expect(heard()).toEqual(["largeSaucer"]);
});

test("a new explosion replaces the last and leaves the other voices free", () => {
  const { frames, heard } = listen();
  for (const cue of [Cue.lowThump, Cue.largeExplosion, Cue.mediumExplosion, Cue.smallExplosion]) frames(cue);
  expect(heard()).toEqual(["lowThump", "smallExplosion"]);
});

test("of explosions in the same frame, only the largest is played", () => {
  const { frames } = listen();
  expect(frames(Cue.smallExplosion | Cue.largeExplosion | Cue.mediumExplosion)).toEqual(["play largeExplosion"]);
});

test("a fifth effect takes the voice of the least important", () => {
  const { frames, heard } = listen();
  frames(Cue.shipFire | Cue.lowThump | Cue.saucerFire | Cue.smallExplosion);
  frames(Cue.coin);
  expect(heard()).toEqual(["coin", "saucerFire", "shipFire", "smallExplosion"]);
});

test("an effect is dropped when four that matter more are playing, and plays once one has ended", () => {
  const { frames } = listen();
  frames(FOUR_LOUD_THINGS);
  frames(0, 15);
  expect(frames(Cue.lowThump)).toEqual([]);
  frames(0, 2);
  expect(frames(Cue.highThump)).toEqual(["play highThump"]);
});

test("a loop that lost its voice comes back when one is free", () => {
  const { frames, heard } = listen();
  frames(Cue.thrust);
  frames(Cue.thrust | FOUR_LOUD_THINGS);
  expect(heard()).not.toContain("thrust");
  expect(frames(Cue.thrust, 20)).toEqual(["loop thrust"]);
});

test("at volume 0 the port is told once, and nothing is played then or saved up for later", () => {
  const { frames, heard } = listen();
  frames(Cue.thrust | Cue.largeExplosion);
  const calls = frames(Cue.thrust | Cue.coin, 10, 0);
  expect(calls.filter((call) => call !== "stop")).toEqual(["volume 0"]);
  expect(heard()).toEqual([]);
  frames(0);
  expect(heard()).toEqual([]);
});

test("a new volume is set before that frame's effects, and loops carry on at it", () => {
  const { frames } = listen();
  frames(Cue.thrust);
  expect(frames(Cue.thrust | Cue.coin, 1, 64).slice(-3)).toEqual(["volume 64", "play coin", "loop thrust"]);
});

test("with no audio port the cues are still cleared", () => {
  const cues = new Cues();
  cues.pending = Cue.coin | Cue.thrust;
  new Soundboard(undefined, CATALOGUE.effects).play(cues, 256);
  expect(cues.pending).toBe(0);
});

test("whatever came before, only cued loops play, and none is kept silent by something that matters less", () => {
  const priority = (name) => CATALOGUE.effects.find((effect) => effect.name === name).priority;
  const cued = fc.subarray(Object.values(Cue), { maxLength: 5 }).map((cues) => cues.reduce((a, b) => a | b, 0));
  const step = fc.tuple(cued, fc.integer({ min: 1, max: 20 }), fc.constantFrom(256, 256, 256, 100));
  fc.assert(
    fc.property(fc.array(step, { maxLength: 30 }), (steps) => {
      const { frames, heard } = listen();
      for (const [cues, count, volume] of steps) {
        frames(cues, count, volume);
        const playing = heard();
        expect(new Set(playing.map(priority)).size).toBe(playing.length);
        for (const { name } of CATALOGUE.effects.filter((effect) => effect.lasting)) {
          if (!(cues & Cue[name])) expect(playing).not.toContain(name);
          else if (!playing.includes(name))
            expect(playing.filter((other) => priority(other) < priority(name))).toEqual([]);
        }
      }
    }),
    { seed: 1, numRuns: 60 },
  );
});
