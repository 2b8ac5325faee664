import { beforeEach, describe, expect, it, vi } from "vitest";
import { line, ring, tone } from "../../../src/kit/art";
import { CLASSIC } from "../../../src/games/classic/classic";
import { checkGames } from "../../../tools/bake/games";
import { bakeSounds } from "../../../tools/bake/sounds";
import { Soundboard } from "../../../src/sound/soundboard";
import { CATALOGUE } from "../../../hal/hosts/games";

// Each test declares its own things, so each needs a catalogue that is still open.
beforeEach(() => vi.resetModules());

async function declare({ looks = [], sounds = [] }) {
  const { look, sound } = await import("../../../src/library");
  return [
    ...looks.map((it) => look({ name: "mine", draw: () => [ring(9)], ...it })),
    ...sounds.map((it) => sound({ name: "mine", ms: 50, make: (length) => tone(length, 440), ...it })),
  ];
}

/** Loads the built-in games, then each of these as a game of one's own, and numbers them all. */
async function catalogueWith(...games) {
  const { BUILT_IN } = await import("../../../src/games/built-in");
  const { catalogue } = await import("../../../src/catalogue");
  const { beginGame, endGame } = await import("../../../src/kit/assets");
  const own = [];
  for (const assets of games) {
    beginGame();
    await declare(assets);
    own.push(endGame(BUILT_IN[0]));
  }
  return catalogue(BUILT_IN, own);
}

describe("the catalogue", () => {
  const numbers = ({ looks, sounds }) => [...looks, ...sounds].map((it) => [it.name, it.first ?? it.cue]);

  it("gives the same numbers in whatever order the modules load", async () => {
    const usual = numbers(await catalogueWith());
    vi.resetModules();
    await import("../../../src/cabinet/volume");
    await import("../../../src/games/classic/thumper");
    await import("../../../src/games/deluxe/shield-ring");
    expect(numbers(await catalogueWith())).toEqual(usual);
  });

  it("takes games after it has been made, several at once and again after an edit", async () => {
    const shared = await catalogueWith();
    const before = numbers(shared);
    const last = shared.looks.at(-1);
    const free = last.first + last.poses * last.headings;
    const firsts = ({ ownGames }) => ownGames.map(({ assets }) => assets.looks[0].first - free);
    expect(firsts(await catalogueWith({ looks: [{ poses: 2 }] }, { looks: [{}] }))).toEqual([0, 2]);
    expect(firsts(await catalogueWith({ looks: [{ poses: 5 }] }, { looks: [{}] }))).toEqual([0, 5]);
    expect(numbers(await catalogueWith())).toEqual(before);
  });

  it("refuses a name that is taken, a game's 18th sound, and a declaration that comes too late", async () => {
    await expect(declare({ looks: [{ name: "ship" }] })).rejects.toThrow('two looks named "ship"');
    const sounds = Array.from({ length: 18 }, (_, i) => ({ name: `s${i}` }));
    const crowded = await catalogueWith({ sounds });
    expect(() => bakeSounds(crowded.effects)).toThrow('With "s9" the game has over 17 sounds');
    await expect(declare({ looks: [{}] })).rejects.toThrow("at the top level");
  });

  /** A soundboard for five games of 17 sounds each. A game's first two loop. */
  async function fiveGames() {
    const soundsOf = (game) =>
      Array.from({ length: 17 }, (_, i) => ({ name: `${game}${i}`, priority: 5, lasting: i < 2 }));
    const { sounds, effects } = await catalogueWith(...[..."abcde"].map((game) => ({ sounds: soundsOf(game) })));
    bakeSounds(effects);
    const { Cues } = await import("../../../src/kit/assets");
    const [cues, calls] = [new Cues(), []];
    const audio = { play: (_, it) => calls.push(effects[it].name), stop: () => calls.push("stop"), setVolume() {} };
    const board = new Soundboard(audio, effects);
    const frame = (names) => {
      for (const name of names.split(" ")) cues.play(sounds.find((it) => it.name === name));
      board.play(cues, 256);
      return calls.splice(0).join(" ");
    };
    frame("coin");
    return frame;
  }

  it("plays each game's own sounds, and none that another game has left cued or looping", async () => {
    const frame = await fiveGames();
    expect(["a9", "e9", "b3 coin c9", "d0", "a0"].map(frame)).toEqual(["a9", "e9", "coin c9", "", ""]);
    for (let i = 0; i < 9; i++) frame("a0");
    expect(["a0", "b0"].map(frame)).toEqual(["", "stop b0"]);
  });

  it("lets two loops of one priority take turns without restarting", async () => {
    expect(["c0 c1", "c0 c1", "c1", "c1"].map(await fiveGames())).toEqual(["c0", "", "stop c1", ""]);
  });
});

describe("the baker names the declaration that is wrong, and the cure", () => {
  it.each([
    [{ draw: () => [line("0,0 5;5")] }, '"5;5" is not a point'],
    [{ draw: () => [ring(200)] }, "Keep within 96 units"],
    [{ draw: () => [line([[0, NaN]])] }, "has the point 0,NaN"],
    [{ poses: 2, draw: (pose) => (pose ? [] : [ring(9)]) }, "pose 1 shows nothing"],
    [{ colour: "orange" }, 'Write "#rrggbb", or one of white'],
    [{ poses: 2.5 }, "poses is 2.5"],
    [{ poses: 40, headings: 64 }, "from 1 to 1024"],
  ])("in a look: %#", async (options, complaint) => {
    const looks = await declare({ looks: [options] });
    const { bakeMasks } = await import("../../../tools/bake/masks");
    const bake = () => bakeMasks({ width: 320, height: 240 }, looks);
    expect(bake).toThrow('look "mine"');
    expect(bake).toThrow(complaint);
  });

  it.each([
    [{ make: () => [1, 2] }, /sound "mine".*Return the 800 asked for/],
    [{ make: (length) => Array(length).fill(0) }, /sound "mine".*silence/],
    [{ ms: 60_000 }, /sound "mine".*ms is 60000/],
    [{ peak: 50 }, /"mine" \(50\).*would clip/],
  ])("in a sound: %#", async (options, complaint) => {
    await declare({ sounds: [options] });
    const { bakeSounds } = await import("../../../tools/bake/sounds");
    expect(() => bakeSounds()).toThrow(complaint);
  });

  it.each([
    [{ name: "My Game" }, "1 to 24 of a to z"],
    [{ name: "either" }, 'not "either"'],
    [{ name: "deluxe" }, "another game has that name"],
    [{ title: "Astéroïdes" }, 'cannot show "É" in its title'],
    [{ waiting: "Press the fire button to serve" }, "its waiting message must have 1 to 22"],
    [{ lifeIcon: "<3" }, "one character, or a look"],
    [{ buttons: { fire: "Launch torpedoes" } }, "the label of fire must have 1 to 10"],
  ])("in a game: %j", (options, complaint) => {
    expect(() => checkGames([...CATALOGUE.games, { ...CLASSIC, name: "mine" }])).not.toThrow();
    expect(() => checkGames([...CATALOGUE.games, { ...CLASSIC, name: "mine", ...options }])).toThrow(complaint);
  });
});

it("reads points as people type them", () => {
  expect(line(" 0,0\r\n  10, -5\t2 ,3.5 ").points).toEqual([
    [0, 0],
    [10, -5],
    [2, 3.5],
  ]);
});
