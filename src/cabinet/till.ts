import { START1, START2, type SwitchPort } from "../../hal/ports";
import { MOST_CREDITS, oneMore } from "./counting";
import type { LiveStatus } from "./live-status";
import type { Settings } from "./settings";
import type { Saved } from "./storage/saved";
import type { Saver } from "./storage/saver";

/** Turns coins into credits, and credits into games. */
export class Till {
  readonly takesCoins: boolean;

  constructor(
    port: SwitchPort,
    private readonly saved: Saved,
    private readonly saver: Saver,
    private readonly status: LiveStatus,
  ) {
    // Not a chord: a coin is timed on a switch of its own.
    this.takesCoins = port.switches.some((it) => it.controls.includes("coin"));
  }

  get coinage(): Settings["coinage"] {
    return this.takesCoins ? this.saved.settings.coinage : "free";
  }

  takeCoin(): void {
    const { saved, coinage } = this;
    saved.coins = oneMore(saved.coins);
    this.saver.afterCoin();
    if (coinage === "free" || saved.credits === MOST_CREDITS) return;
    if (coinage === "2c1p") {
      saved.halfCredit = !saved.halfCredit;
      this.add(saved.halfCredit ? 0 : 1);
    } else this.add(coinage === "1c2p" ? 2 : 1);
  }

  /** How many players these presses ask for, if there are credits for them all; otherwise 0. */
  playersFor(pressed: number): number {
    const players = pressed & START2 ? 2 : pressed & START1 ? 1 : 0;
    return players <= this.saved.credits || this.coinage === "free" ? players : 0;
  }

  /** After a start that was refused. One player has the prompt for a coin already. */
  explain(pressed: number): void {
    if (pressed & START2) this.status.update({ creditsWanted: 2 });
  }

  /** Returns the credits that each player paid. */
  charge(players: number): number {
    const price = this.coinage === "free" ? 0 : 1;
    for (let player = 0; player < players; player++) this.saved.games = oneMore(this.saved.games);
    this.add(0 - price * players);
    this.saver.soon();
    return price;
  }

  refund(credits: number): void {
    this.add(credits);
    this.saver.soon();
  }

  show(): void {
    const { saved, coinage } = this;
    const halfCredit = saved.halfCredit && coinage === "2c1p";
    this.status.update({ coinage, credits: saved.credits, halfCredit, creditsWanted: 0 });
  }

  private add(credits: number): void {
    const total = this.saved.credits + credits;
    this.saved.credits = total < MOST_CREDITS ? total : MOST_CREDITS;
    this.show();
  }
}
