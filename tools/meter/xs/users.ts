import { tickMs } from "../../../hal/hosts/pacer";
import type { Hands } from "../../../hal/hosts/virtual/recording/recording";
import { COIN, FIRE, HYPERSPACE, LEFT, RIGHT, SERVICE, SLAM, START1, START2, STICK } from "../../../hal/ports";
import type { Cabinet } from "../../../src/cabinet/cabinet";
import { Pilot } from "../../../src/games/classic/pilot";
import { Random } from "../../../src/core/random";
import { Stick } from "../../../src/kit/player";

/** Yields how many milliseconds to leave the switches as they are. */
type Visit = Generator<number, void>;

const SECOND = 1000;
const MINUTE = 60 * SECOND;
/** With nobody at the controls, the rocks and saucers end a game in a few minutes. */
const LONGEST_ABANDONED_GAME = 30 * MINUTE;

/** Simulated players, children and an operator. They touch only the switches, so that a recording can repeat all that they do. */
export class Users {
  /** Coins that have been through the coin switch, and how many of them a slam may have voided. */
  coins = 0;
  slammedCoins = 0;
  private closed = 0;
  private now = 0;
  private readonly random: Random;

  constructor(
    seed: number,
    private readonly cabinet: () => Cabinet,
  ) {
    this.random = new Random(seed);
  }

  hands(): Hands {
    const day = this.day();
    return (ms) => {
      while (this.now <= ms) this.now += day.next().value as number;
      return this.closed;
    };
  }

  private *day(): Visit {
    const { random } = this;
    yield SECOND;
    for (;;) {
      yield* this.child();
      if (random.below(2)) yield* this.walkAway();
      yield* this.operator();
      yield* this.walkAway();
      yield* this.player();
      yield* this.walkAway();
      yield random.between(SECOND, random.below(8) ? 3 * MINUTE : 20 * MINUTE);
    }
  }

  /** Pays, and plays as the demo pilot would. */
  private *player(): Visit {
    const { random } = this;
    const { status } = this.cabinet();
    for (let coins = 0; coins < 4; coins++) yield* this.coin();
    yield* this.press(random.below(4) ? START1 : START2);
    const stick = new Stick();
    const leaveAt = this.now + random.between(MINUTE, 6 * MINUTE);
    while (this.now < leaveAt && this.cabinet().mode !== "attract") {
      const { game, screen } = status;
      if (!game || screen !== "play") yield* this.press(random.next() & (LEFT | RIGHT | FIRE));
      else {
        const pilot = new Pilot(game, undefined, stick);
        for (let tick = 0; status.screen === "play" && this.now < leaveAt; tick++) {
          pilot.fly();
          this.closed = stick.held | stick.pressed;
          yield tickMs(tick % 3);
        }
      }
    }
    this.closed = 0;
  }

  /** Hits everything within reach, from glitches up to long holds, and now and then kicks the coin door. */
  private *child(): Visit {
    const { random } = this;
    for (let hits = random.between(100, 1000); hits > 0; hits--) {
      this.closed ^= random.next() & random.next() & (STICK | START1 | START2) & (random.below(4) ? ~HYPERSPACE : -1);
      yield random.between(1, random.below(8) ? 150 : 8);
      const roll = random.below(200);
      if (roll < 3) yield* this.coin(roll === 0);
      else if (roll === 3) yield* this.press(SERVICE);
    }
    this.closed = 0;
  }

  /** Wanders through the menu, changing whatever turns up. */
  private *operator(): Visit {
    const { random } = this;
    if (this.cabinet().mode !== "service") yield* this.press(SERVICE);
    for (let presses = random.between(20, 200); presses > 0; presses--) {
      const roll = random.below(50);
      if (this.cabinet().mode !== "service") yield* this.press(SERVICE);
      else if (roll === 0) yield* this.press(FIRE, 2500);
      else if (roll === 1) yield* this.coin();
      else yield* this.press(roll < 20 ? FIRE : roll < 42 ? RIGHT : LEFT);
    }
    if (random.below(8)) yield* this.press(SERVICE);
  }

  /** Whatever is going on must end by itself. */
  private *walkAway(): Visit {
    const deadline = this.now + LONGEST_ABANDONED_GAME;
    do {
      yield SECOND;
      if (this.now > deadline)
        throw new Error(`left alone, the cabinet is still in ${this.cabinet().mode} after 30 minutes`);
    } while (this.cabinet().mode !== "attract");
  }

  private *coin(slam = false): Visit {
    this.closed |= COIN;
    yield this.random.between(30, 200);
    if (slam) {
      this.slammedCoins++;
      yield* this.press(SLAM);
    }
    this.coins++;
    this.closed &= ~COIN;
    yield slam ? SECOND : 100;
  }

  private *press(controls: number, ms = this.random.between(20, 120)): Visit {
    this.closed |= controls;
    yield ms;
    this.closed &= ~controls;
    yield this.random.between(30, 120);
  }
}
