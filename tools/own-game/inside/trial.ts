/** Plays a game in several ways with no screen, under the inspector's eye. It is the same every time. */
import { Random } from "../../../src/core/random";
import { Cues } from "../../../src/kit/cues";
import { fieldFor } from "../../../src/kit/field-shape";
import { Game, type GameSetup } from "../../../src/kit/game";
import { declaredLooks, UNNUMBERED_GAP } from "../../../src/kit/look";
import { numberSounds } from "../../../src/kit/sound";
import { Stick } from "../../../src/kit/stick";
import { seconds } from "../../../src/kit/units";
import { GAMES } from "../../../src/games/built-in";
import { Pilot } from "../../../src/games/classic/pilot/pilot";
import { Hurrier } from "./hurrier";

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
  numberSounds();
  const looks = Object.freeze(declaredLooks());
  for (const look of looks) look.first += looks.length * UNNUMBERED_GAP;
}

export function play(): void {
  const [declaration] = GAMES;
  // Asking a prize for its picture checks its pose.
  for (const target of declaration.targets) void target.look;
  for (const [seed, { player, ticks, panel, ...setup }] of ROUNDS.entries()) {
    const stick = new Stick();
    const field = fieldFor(...panel);
    const game = new Game({ ...setup, declaration, field, bonus: 10_000, seed, stick, cues: new Cues() });
    const move = player(game, stick);
    for (let tick = 0; tick < ticks; tick++) {
      move();
      game.tick();
    }
  }
}

function nobody(): () => void {
  return () => undefined;
}

function pilot(game: Game, stick: Stick): () => void {
  const pilot = new Pilot(game, stick);
  return () => pilot.fly();
}

function hurriedPilot(game: Game, stick: Stick): () => void {
  // The Quarter clears the mix first.
  game.tick();
  game.mix.add(new Hurrier(game));
  return pilot(game, stick);
}

function masher(_game: Game, stick: Stick): () => void {
  const random = new Random(1);
  return () => {
    const held = random.below(12) === 0 ? random.next() & ALL_BUTTONS : stick.held;
    stick.pressed = held & ~stick.held;
    stick.held = held;
  };
}
