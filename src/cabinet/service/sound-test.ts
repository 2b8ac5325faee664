import type { Input, ServicePage } from "../../../hal/ports";
import { Cue } from "../../game/cues";
import { FIRE } from "../buttons";
import { around, SECOND } from "../counting";
import type { Parts } from "../parts";
import { type Page, plain, row, type Turn } from "./page";

const SOUNDS: Readonly<Record<keyof typeof Cue, string>> = Object.freeze({
  coin: "COIN",
  shipFire: "SHIP FIRES",
  saucerFire: "SAUCER FIRES",
  largeExplosion: "LARGE EXPLOSION",
  mediumExplosion: "MEDIUM EXPLOSION",
  smallExplosion: "SMALL EXPLOSION",
  lowThump: "LOW THUMP",
  highThump: "HIGH THUMP",
  extraShip: "EXTRA SHIP",
  thrust: "THRUST",
  shield: "SHIELD",
  largeSaucer: "LARGE SAUCER",
  smallSaucer: "SMALL SAUCER",
  slam: "SLAM",
});
const NAMES = Object.freeze(Object.keys(SOUNDS) as (keyof typeof Cue)[]);
const LASTING = Cue.thrust | Cue.shield | Cue.largeSaucer | Cue.smallSaucer | Cue.slam;

/** Plays each sound as it is picked. */
export class SoundTest implements Page {
  private picked = 0;
  /** Ticks for which the picked sound is still to be cued. */
  private sounding = 1;

  constructor(private readonly parts: Parts) {}

  work(input: Input, step: number): Turn {
    this.picked = around(this.picked, step, NAMES.length);
    const cue = Cue[NAMES[this.picked]];
    if (step !== 0) this.sounding = cue & LASTING ? SECOND : 1;
    if (this.sounding > 0) {
      this.sounding--;
      this.parts.loudness.cues.pending |= cue;
    }
    return input.pressed & FIRE ? "back" : undefined;
  }

  view(): ServicePage {
    const { host, saved } = this.parts;
    const rows = Array.of(
      row("SOUND", SOUNDS[NAMES[this.picked]]),
      row("VOLUME", saved.settings.volume || "MUTED"),
      row("SPEAKER", host.audio ? "FITTED" : "NONE"),
    );
    return { ...plain("SOUND TEST", rows, "LEFT, RIGHT: PLAY ANOTHER", "FIRE: BACK"), selected: 0, editing: true };
  }
}
