/** The lamps, the coin counter, the amplifier's enable and the marquee. */
import type { Marquee, Outputs } from "../../hal/ports";
import type { Scorecard } from "../kit/player";
import type { Status } from "../kit/status";

/** Lights change 20 times a second. */
const FRAMES_A_BEAT = 3;
/** Beats in each half of a blink. A power of two. */
const BLINK = 8;
/** A coin counter's coil needs 50 ms, which is a beat, to pull in, and as long to drop back. These are in beats. */
const PULSE = 2;
const REST = 2;

/** What the operator has switched, in the service menu. */
export class ByHand {
  start1Lamp = false;
  start2Lamp = false;
  amplifier = true;
  marquee = 0;
}

/** Works each output from what the cabinet is doing. */
export class OutputControl {
  private untilBeat = 1;
  private amplifying = false;
  private beats = 0;
  byHand = new ByHand();
  /** The coins that the counter has yet to count, and the beats until its next pulse may start. */
  private uncounted = 0;
  private untilPulse = 0;
  private readonly show: LightShow | undefined;

  constructor(
    readonly port: Outputs,
    private readonly status: Status,
    private readonly volume: { readonly level: number },
  ) {
    this.show = port.marquee && new LightShow(port.marquee, status);
  }

  countCoins(coins: number): void {
    this.uncounted += coins;
    this.show?.greetCoin();
  }

  /** Once a frame, not once a tick, since the ticks that catch up after a stall would cut a pulse short. */
  frame(): void {
    const amplifying = this.volume.level > 0 && this.byHand.amplifier;
    if (amplifying !== this.amplifying) {
      this.amplifying = amplifying;
      this.port.set("amplifier", amplifying);
    }
    if (--this.untilBeat === 0) this.beat();
  }

  private beat(): void {
    this.untilBeat = FRAMES_A_BEAT;
    this.beats = (this.beats + 1) & (2 * BLINK - 1);
    const { port, byHand } = this;
    const testing = this.status.screen === "service";
    port.set("coinCounter", this.stepCounter());
    port.set("start1Lamp", testing ? byHand.start1Lamp : this.lampIsLit(1));
    port.set("start2Lamp", testing ? byHand.start2Lamp : this.lampIsLit(2));
    if (testing) this.show?.glow(byHand.marquee);
    else this.show?.step();
  }

  /** Gives each coin one pulse, however close together they fall. Returns whether the coil is on. */
  private stepCounter(): boolean {
    if (this.untilPulse > 0) this.untilPulse--;
    if (this.untilPulse === 0 && this.uncounted > 0) {
      this.uncounted--;
      this.untilPulse = PULSE + REST;
    }
    return this.untilPulse > REST;
  }

  /** A lamp blinks while its button would start a game, and is steady through its player's turn. */
  private lampIsLit(players: number): boolean {
    const { screen, player, credits, coinage } = this.status;
    if (screen === "play" || screen === "ready" || screen === "initials") return player === players;
    return this.beats < BLINK && (credits >= players || coinage === "free");
  }
}

// The marquee's colours are 0xRRGGBB.
const WHITE = 0xffffff;
const RED = 0xff0000;
const GREEN = 0x00ff00;
const GOLD = 0xffa000;
/** Each wave has the next of these, and so has each sweep of attract mode. None is red or green, which mean something. */
const HUES = Object.freeze([0x0040ff, 0x00d0ff, 0xa000ff, 0xff00a0]);

/** A flash fades by these in each beat. It is half as bright after every 4, and over at `FADED`. */
const QUICK = 4;
const SLOW = 1;
const FADED = 12;

/** Makes the marquee follow the game: a glow with a light that sweeps across it, and a flash for each event. */
class LightShow {
  private flash = 0;
  private flashPace = QUICK;
  private faded = FADED;
  private sweeps = 0;
  /** Where the sweeping light starts, in pixels. It comes in from before the first. */
  private head = 0;
  private card: Scorecard | undefined;
  private score = 0;
  private lives = 0;
  /** The colour of the whole row, or -1 if it has more than one. */
  private plain = 0;

  constructor(
    private readonly marquee: Marquee,
    private readonly status: Status,
  ) {}

  greetCoin(): void {
    this.startFlash(GOLD, SLOW);
  }

  /** One beat. */
  step(): void {
    const { screen, players, player } = this.status;
    const card = screen === "play" ? players[player - 1] : undefined;
    this.notice(card);
    if (this.faded < FADED) this.fade();
    else if (card) this.glow(dim(HUES[card.wave & 3], 3));
    else if (screen === "ready") this.showPlayer(player);
    else if (screen === "gameOver") this.glow(dim(RED, 2));
    else this.sweep(screen === "initials" ? GOLD : HUES[this.sweeps]);
  }

  /** The whole row in one colour. It is sent only if it has changed. */
  glow(colour: number): void {
    if (colour === this.plain) return;
    this.plain = colour;
    this.marquee.fill(colour, 0, this.marquee.pixels);
    this.marquee.show();
  }

  private notice(card: Scorecard | undefined): void {
    if (card && card === this.card) {
      if (card.ships !== this.lives) this.startFlash(card.ships < this.lives ? RED : GREEN, SLOW);
      else if (card.score !== this.score && (this.flash === WHITE || this.faded === FADED))
        this.startFlash(WHITE, QUICK);
    }
    this.card = card;
    this.score = card?.score ?? 0;
    this.lives = card?.ships ?? 0;
  }

  private startFlash(colour: number, pace: number): void {
    this.flash = colour;
    this.flashPace = pace;
    this.faded = 0;
  }

  private fade(): void {
    this.glow(dim(this.flash, this.faded >> 2));
    this.faded += this.flashPace;
  }

  /** Lights that player's half. */
  private showPlayer(player: number): void {
    const { pixels } = this.marquee;
    const half = (pixels + 1) >> 1;
    this.paint(0, WHITE, player === 1 ? 0 : pixels - half, half);
  }

  private sweep(hue: number): void {
    const { pixels } = this.marquee;
    const length = (pixels >> 2) + 1;
    this.paint(dim(hue, 3), hue, this.head, length);
    this.head += (pixels >> 4) + 1;
    // A pause of 8 pixels between sweeps keeps a short row from flickering.
    if (this.head < pixels + 8) return;
    this.head = 1 - length;
    this.sweeps = (this.sweeps + 1) & 3;
  }

  private paint(ground: number, colour: number, first: number, count: number): void {
    const { marquee } = this;
    const from = first < 0 ? 0 : first;
    const to = first + count < marquee.pixels ? first + count : marquee.pixels;
    if (from >= to) return this.glow(ground);
    marquee.fill(ground, 0, marquee.pixels);
    marquee.fill(colour, from, to - from);
    marquee.show();
    this.plain = -1;
  }
}

function dim(colour: number, halvings: number): number {
  return (colour >> halvings) & (0x010101 * (0xff >> halvings));
}
