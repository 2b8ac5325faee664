import { FIRE, type Input, type ServicePage } from "../../../hal/ports";
import { SOUNDS } from "../../catalogue";
import { COIN_CHIME } from "../../sound/coin-door";
import { around, SECOND } from "../counting";
import type { Parts } from "../parts";
import { type Page, plain, row, type Turn } from "./page";

/** Coin comes first, since the page plays its first sound as it opens. */
const ROUND = Object.freeze([COIN_CHIME, ...SOUNDS.filter((it) => it !== COIN_CHIME)]);
/** "shipFire" is shown as SHIP FIRE. */
const LABELS = Object.freeze(ROUND.map(({ name }) => [...name].map(spaced).join("").trim().toUpperCase()));

function spaced(letter: string): string {
  return letter >= "A" && letter <= "Z" ? ` ${letter}` : letter;
}

/** Plays each sound as it is picked. */
export class SoundTest implements Page {
  private picked = 0;
  /** Ticks for which the picked sound is still to be cued. */
  private sounding = 1;

  constructor(private readonly parts: Parts) {}

  work(input: Input, step: number): Turn {
    this.picked = around(this.picked, step, ROUND.length);
    const sound = ROUND[this.picked];
    if (step !== 0) this.sounding = sound.lasting ? SECOND : 1;
    if (this.sounding > 0) {
      this.sounding--;
      this.parts.loudness.cues.play(sound);
    }
    return input.pressed & FIRE ? "back" : undefined;
  }

  view(): ServicePage {
    const { host, saved } = this.parts;
    const rows = Array.of(
      row("SOUND", LABELS[this.picked]),
      row("VOLUME", saved.settings.volume || "MUTED"),
      row("SPEAKER", host.audio ? "FITTED" : "NONE"),
    );
    return { ...plain("SOUND TEST", rows, "LEFT, RIGHT: PLAY ANOTHER", "FIRE: BACK"), selected: 0, editing: true };
  }
}
