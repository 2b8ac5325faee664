import type { Outputs } from "../../../hal/ports";
import type { Screen, Status } from "../../kit/status";
import { LightShow } from "./light-show";

/** Lights change 20 times a second. */
const FRAMES_A_BEAT = 3;
/** Beats in each half of a blink. A power of two. */
const BLINK = 8;
/** The screens that belong to one player. */
const TURNS: Readonly<Partial<Record<Screen, true>>> = Object.freeze({ play: true, ready: true, initials: true });
// Named, since XS copies a string literal to the heap each time that it meets one.
const COIN_COUNTER = "coinCounter";
const START1_LAMP = "start1Lamp";
const START2_LAMP = "start2Lamp";
const SERVICE = "service";
const FREE = "free";

/** What the operator has switched, in the service menu. */
export class Trial {
  start1Lamp = false;
  start2Lamp = false;
  amplifier = true;
  marquee = 0;
}

/** Works the lamps, the coin counter, the amplifier's enable and the marquee from what the cabinet is doing. */
export class OutputControl {
  private untilBeat = 1;
  private amplifying = false;
  private beats = 0;
  trial = new Trial();
  private readonly counter = new CoinCounter();
  private readonly show: LightShow | undefined;

  constructor(
    readonly port: Outputs,
    private readonly status: Status,
    private readonly volume: { readonly level: number },
  ) {
    this.show = port.marquee && new LightShow(port.marquee, status);
  }

  countCoins(coins: number): void {
    this.counter.count(coins);
    this.show?.greetCoin();
  }

  /** Once a frame, not once a tick, since the ticks that catch up after a stall would cut a pulse short. */
  frame(): void {
    const amplifying = this.volume.level > 0 && this.trial.amplifier;
    if (amplifying !== this.amplifying) this.port.set("amplifier", (this.amplifying = amplifying));
    if (--this.untilBeat === 0) this.beat();
  }

  private beat(): void {
    this.untilBeat = FRAMES_A_BEAT;
    this.beats = (this.beats + 1) & (2 * BLINK - 1);
    const { port, trial } = this;
    const testing = this.status.screen === SERVICE;
    port.set(COIN_COUNTER, this.counter.step());
    port.set(START1_LAMP, testing ? trial.start1Lamp : this.lampIsLit(1));
    port.set(START2_LAMP, testing ? trial.start2Lamp : this.lampIsLit(2));
    if (testing) this.show?.glow(trial.marquee);
    else this.show?.step();
  }

  /** A lamp blinks while its button would start a game, and is steady through its player's turn. */
  private lampIsLit(players: number): boolean {
    const { screen, player, credits, coinage } = this.status;
    if (TURNS[screen]) return player === players;
    return this.beats < BLINK && (credits >= players || coinage === FREE);
  }
}

/** Beats of 50 ms. A counter's coil needs 50 ms to pull in, and as long to drop back. */
const PULSE = 2;
const REST = 2;

/** Gives each coin one pulse, however close together they fall. */
export class CoinCounter {
  private owed = 0;
  /** Beats until the next pulse may start. */
  private wait = 0;

  count(coins: number): void {
    this.owed += coins;
  }

  /** One beat. Returns whether the coil is on. */
  step(): boolean {
    if (this.wait > 0) this.wait--;
    if (this.wait === 0 && this.owed > 0) {
      this.owed--;
      this.wait = PULSE + REST;
    }
    return this.wait > REST;
  }
}
