import { describe, expect, it } from "vitest";
import { Asteroid } from "../../src/game/asteroid";
import { ASTEROID } from "../../src/game/kinds";
import { Look } from "../../src/game/looks";
import { perSecond, units } from "../../src/game/units";
import { WaveChecker } from "../../src/game/wave-checker";
import { WaveMaker } from "../../src/game/wave-maker";
import { Table, placeOf, times } from "../game/table";
import { Screen } from "./screen";

const WAIT = 30;

/** A wave of 11 that is `ticksLeft` from arriving, with every frame so far drawn. */
function comingWave(ticksLeft) {
  const table = new Table();
  table.scorecard.wave = 5;
  const ship = table.ship();
  const maker = table.add(new WaveMaker(table.world, new WaveChecker(table.world), WAIT));
  const screen = new Screen(table);
  const frame = (ticks = 1) => [table.run(ticks), screen.draw()][1];
  times(WAIT - ticksLeft, () => frame());
  const shown = () => maker.recruits.filter(({ rock }) => rock.sprite).length;
  return { table, ship, maker, screen, frame, shown };
}

const flaws = (screen) => [screen.misplacedPixels(), screen.stalePixels()];

describe("a wave", () => {
  it("comes into view two rocks a frame, in the tenth of a second before the rules have it", () => {
    const { table, screen, frame, shown } = comingWave(8);
    const counts = times(8, () => {
      frame();
      expect(flaws(screen)).toEqual([0, 0]);
      return `${shown()},${table.count(ASTEROID)}`;
    });
    expect(counts).toEqual(["0,0", "1,0", "3,0", "5,0", "7,0", "9,0", "11,0", "11,11"]);
  });

  it("keeps its sprites as it arrives, and each is then where its rock is", () => {
    const { maker, screen, frame } = comingWave(1);
    const before = maker.recruits.map(({ rock }) => rock.sprite);
    frame();
    expect(maker.recruits.every(({ rock }, i) => rock.sprite === before[i])).toBe(true);
    expect(flaws(screen)).toEqual([0, 0]);
  });

  it("is drawn rightly after a frame that catches up on its arrival", () => {
    const { screen, frame, shown } = comingWave(3);
    frame(4);
    expect([shown(), ...flaws(screen)]).toEqual([11, 0, 0]);
  });

  it("still keeps clear of a ship that jumps at the last moment, and leaves nothing where it was shown", () => {
    const { ship, maker, screen, frame } = comingWave(1);
    const { rock } = maker.recruits[0];
    const [x] = placeOf(rock);
    Object.assign(ship, { x: rock.x, y: units(100) });
    frame();
    expect(placeOf(rock)).toEqual([x + 512, 0]);
    expect(flaws(screen)).toEqual([0, 0]);
  });

  it("is wiped if it never comes", () => {
    const { table, maker, screen, frame, shown } = comingWave(3);
    table.remove(maker);
    times(3, () => frame());
    expect([shown(), ...flaws(screen)]).toEqual([0, 0, 0]);
  });

  it.each(["ready", "service"])("is wiped by the %s screen, and is whole when its game is back", (name) => {
    const { table, screen, frame, shown } = comingWave(3);
    screen.show({ screen: name, game: undefined });
    expect(shown()).toBe(0);
    screen.show({ screen: "play", game: table });
    times(3, () => frame());
    expect([shown(), ...flaws(screen)]).toEqual([11, 0, 0]);
  });
});

it.each([
  ["too fast to step", { vx: perSecond(900) }],
  ["coloured", { look: Look.saucerMissile }],
  ["smoothed", { look: Look.saucer }],
])("an announced solid that is %s is not seen until it arrives, and is then drawn rightly", (_, oddity) => {
  const table = new Table();
  table.rock(300, 300, 0, 60);
  const screen = new Screen(table);
  const odd = Object.assign(new Asteroid(table.world, units(300), units(300)), oddity);
  table.mix.announce(odd, 3);
  for (let tick = 1; tick <= 8; tick++) {
    table.run();
    if (tick === 3) table.add(odd);
    screen.draw();
    expect(flaws(screen)).toEqual([0, 0]);
  }
});
