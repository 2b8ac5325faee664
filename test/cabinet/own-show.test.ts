import { describe, expect, it } from "vitest";
import { fifteenSwitches } from "../../hal/input/wiring";
import { catalogue } from "../../src/catalogue";
import { BUILT_IN } from "../../src/games/built-in";
import { Game } from "../../src/kit/game";
import { CLASSIC, FIRE, HYPERSPACE, LEFT, Quarter, RIGHT, Score, ScoreKeeper, Ship, THRUST } from "../../src/library";
import { Thing, game } from "../../src/library";
import { newGame, setup, times } from "../games/classic/table";
import { Screen } from "../view/screen";
import { Arcade, playing } from "./support/arcade";

/** Does as the buttons say. */
class Referee extends Thing {
  constructor(world) {
    super();
    this.world = world;
  }

  update(transaction) {
    const { stick, scorecard } = this.world;
    if (stick.pressed & FIRE) {
      scorecard.startLife();
      transaction.add(new Score(10));
    }
    if (stick.pressed & THRUST) transaction.add(new Score(0, -1));
    if (stick.pressed & HYPERSPACE) scorecard.endTurn();
  }

  afterInteractions(transaction) {
    const { stick, scorecard } = this.world;
    if (stick.pressed & (LEFT | RIGHT)) transaction.add(new Score(5));
    if (stick.pressed & RIGHT) scorecard.win();
    if (stick.pressed & LEFT) scorecard.lose();
  }
}

class Shipless extends Quarter {
  dropIn(transaction) {
    transaction.add(new ScoreKeeper(this.world));
    transaction.add(new Referee(this.world));
  }
}

const declare = (options) => game({ name: "show", title: "Show", quarter: Shipless, ...options });
const cabinetWith = (options) =>
  new Arcade({ catalogue: catalogue(BUILT_IN, [declare(options)]), set: { coinage: "free" } });

function started(start, options) {
  const arcade = cabinetWith(options).press(start);
  arcade.until("play");
  return arcade.press("fire");
}

describe("a game with no ship", () => {
  it.each([
    ["right", "won", "YOU WIN"],
    ["left", "lost", "GAME OVER"],
  ])(
    "ends when it says so (%s), with lives in hand, and only the points of that tick are added",
    (button, outcome, words) => {
      const arcade = started("start1").press(button, "fire").wait(1.5);
      expect(arcade.status).toMatchObject({ screen: "gameOver", players: [{ outcome, score: 15 }] });
      const screen = new Screen(arcade.status.game);
      screen.show({ screen: "gameOver" });
      expect(screen.text).toContain(words);
      expect(arcade.storedRows("show/arcade").map((it) => it.score)).toEqual([15]);
    },
  );

  it.each([
    ["thrust", 2],
    ["hyperspace", 3],
  ])("passes the turn two seconds after it ends (%s)", (button, lives) => {
    const arcade = started("start2").press(button);
    expect(arcade.until("ready")).toBeCloseTo(1.9, 1);
    expect([arcade.status.player, arcade.status.players[0].ships]).toEqual([2, lives]);
  });

  it("passes the turn at once if its next life starts sooner, and lets the other finish after a win", () => {
    const arcade = started("start2").press("thrust", "fire");
    expect(arcade.status).toMatchObject({ screen: "ready", player: 2 });
    arcade.until("play");
    arcade.press("right").until("ready");
    arcade.until("play");
    arcade.press("thrust").wait(3).press("thrust");
    expect(arcade.status).toMatchObject({ screen: "gameOver", players: [{ outcome: "lost" }, { outcome: "won" }] });
  });

  it.each([
    [undefined, "00 ^^^"],
    ["FIRE TO SERVE", "00 ^^^ FIRE TO SERVE"],
  ])("shows only the waiting message that it chose (%s), until a life starts", (waiting, text) => {
    const played = newGame({ declaration: declare({ waiting }) });
    const screen = new Screen(played);
    times(90, () => [played.tick(), screen.draw()]);
    expect(screen.text).toBe(text);
    played.scorecard.startLife();
    screen.draw();
    expect(screen.text).toBe("00 ^^");
  });

  it("shows its own icon for each spare life, as a character or as a look", () => {
    const screenOf = (lifeIcon, ships) => {
      const featured = declare({ lifeIcon });
      const screen = new Screen(newGame({ declaration: featured, ships }));
      screen.show({ featured });
      return screen;
    };
    expect([screenOf("O", 3).text, screenOf("O", 7).text]).toEqual(["00 OOO", "00 O7"]);
    const { hull } = new Ship(newGame().world);
    const lit = (ships) => screenOf(hull, ships).litIn(0, 14, 100, 40);
    expect(lit(1)).toBeGreaterThan(20);
    expect(lit(3) / lit(1)).toBeCloseTo(3, 0);
  });

  it("has only the controls that it uses on its help page", () => {
    const screen = new Screen(undefined);
    screen.show({ screen: "help", featured: declare({ controls: ["fire"], buttons: { fire: "Serve" } }) });
    expect(screen.text).toMatch(/HOW TO PLAY SHOW FIRE SERVE/);
    expect(screen.text).not.toMatch(/TURN|THRUST|JUMP/);
  });
});

describe("attract mode", () => {
  const afterTitle = (arcade) => [arcade.until(() => arcade.status.screen !== "title"), arcade.status.screen][1];

  it("skips the demo of a game that nothing would play", () => {
    const options = [{}, { quarter: Quarter, demo: false }, { quarter: Quarter }];
    expect(options.map((it) => afterTitle(cabinetWith(it)))).toEqual(["scores", "scores", "demo"]);
  });

  it("lets a game's own demo work the stick, but never in a game that was paid for", () => {
    class Tapper extends Thing {
      constructor(_world, { stick }) {
        super();
        this.update = () => stick.hold(stick.held ^ FIRE);
      }
    }
    const arcade = cabinetWith({ demo: Tapper });
    expect(afterTitle(arcade)).toBe("demo");
    expect(arcade.wait(1).status.game.scorecard.score).toBeGreaterThan(250);
    expect(started("start1", { demo: Tapper }).wait(1).status.players[0].score).toBe(10);
  });
});

it("a stock of ships stops at none, and the game ends", () => {
  class Fined extends Quarter {
    dropIn(transaction) {
      super.dropIn(transaction);
      transaction.add(new Score(0, -4));
    }
  }
  const arcade = cabinetWith({ quarter: Fined }).press("start1");
  expect(arcade.until("gameOver")).toBeLessThan(1);
  expect(arcade.status.players[0].ships).toBe(0);
});

it("a game's tunings add to the classic numbers, and change them", () => {
  const declaration = declare({ tunings: { arcade: { gravity: 9, missileLife: 5 }, gentle: { gravity: 3 } } });
  const tuningOf = (tuning) => new Game(setup({ declaration, tuning })).world.tuning;
  expect(tuningOf("arcade")).toEqual({ ...CLASSIC.tunings.arcade, gravity: 9, missileLife: 5 });
  expect(tuningOf("gentle")).toEqual({ ...CLASSIC.tunings.gentle, gravity: 3 });
});

it("the second stick works as the first where two do not play at once", () => {
  const arcade = playing("start1", { wiring: fifteenSwitches() }).down("left2").wait(0.1);
  expect(arcade.status.game.world.stick.held).toBe(LEFT);
});
