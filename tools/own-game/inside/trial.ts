/** Plays a game in several ways with no screen, under the inspector's eye. It is the same every time. */
import { Random } from "../../../src/core/random";
import { fieldFor } from "../../../src/kit/field-shape";
import { Game, type GameSetup } from "../../../src/kit/game";
import { SHARED_ASSETS } from "../../../src/kit/assets";
import { UNNUMBERED_GAP } from "../../../src/kit/look";
import { Cues, numberSounds } from "../../../src/kit/sound";
import type { Stick } from "../../../src/kit/player";
import { seconds } from "../../../src/kit/units";
import { Hurrier } from "./hurrier";
import { OWN_GAME } from "../../../src/own-game";
import { BUILT_IN } from "../../../src/games/built-in";

export { TOP_LEVEL } from "./inspector";

interface Round extends Pick<GameSetup, "tuning" | "ships"> {
  readonly panel: readonly [number, number];
  readonly ticks: number;
  readonly player: (game: Game, stick: Stick) => () => void;
}

const ALL_BUTTONS = 31;

const ROUNDS: readonly Round[] = [
  { player: nobody, ticks: seconds(20), tuning: "arcade", ships: 0, panel: [320, 240] },
  { player: pilot, ticks: seconds(150), tuning: "arcade", ships: 9, panel: [320, 240] },
  { player: masher, ticks: seconds(60), tuning: "gentle", ships: 2, panel: [240, 135] },
  { player: hurriedPilot, ticks: seconds(180), tuning: "arcade", ships: 99, panel: [240, 320] },
];

/** As an image does: takes no more declarations, and gives each look other numbers than it had while files loaded. */
export function settle(): void {
  const { looks, sounds } = SHARED_ASSETS.close();
  numberSounds([sounds]);
  for (const look of looks) look.first += looks.length * UNNUMBERED_GAP;
}

export function play(): void {
  const declaration = OWN_GAME ?? BUILT_IN[0];
  // Asking a prize for its picture checks its pose.
  for (const target of declaration.targets) void target.look;
  for (const [seed, { player, ticks, panel, ...setup }] of ROUNDS.entries()) {
    const field = fieldFor(...panel);
    const game = new Game({ ...setup, declaration, field, bonus: 10_000, seed, cues: new Cues() });
    const move = player(game, game.world.stick);
    for (let tick = 0; tick < ticks; tick++) {
      move();
      game.tick();
    }
  }
}

function nobody(): () => void {
  return () => undefined;
}

function pilot(game: Game): () => void {
  const pilot = game.declaration.autopilot(game, game.world.players[0]);
  return () => pilot?.fly();
}

function hurriedPilot(game: Game): () => void {
  // The Quarter clears the mix first.
  game.tick();
  game.mix.add(new Hurrier(game));
  return pilot(game);
}

function masher(_game: Game, stick: Stick): () => void {
  const random = new Random(1);
  return () => {
    const held = random.below(12) === 0 ? random.next() & ALL_BUTTONS : stick.held;
    stick.pressed = held & ~stick.held;
    stick.held = held;
  };
}
