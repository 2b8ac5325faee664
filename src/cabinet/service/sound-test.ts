import { FIRE, type Input, type ServicePage } from "../../../hal/ports";
import type { ControlNames } from "../../kit/status";
import type { Sound } from "../../kit/sound";
import { around, SECOND } from "../counting";
import type { Parts } from "../parts";
import { COIN_CHIME } from "../volume";
import { type Page, plain, row, type NextPage } from "./page";

/** "lowThump" is shown as LOW THUMP. */
function labelOf({ name }: Sound): string {
  let label = "";
  for (const letter of name) label += label && letter >= "A" && letter <= "Z" ? ` ${letter}` : letter;
  return label.toUpperCase();
}

/** Plays each sound as it is picked. */
export class SoundTest implements Page {
  private picked = 0;
  /** Ticks for which the picked sound is still to be cued. */
  private sounding = 1;

  /** Coin comes first, since the page plays its first sound as it opens. */
  private readonly sounds = Array.of(COIN_CHIME);

  constructor(private readonly parts: Parts) {
    for (const sound of parts.sounds) if (sound !== COIN_CHIME) this.sounds.push(sound);
  }

  work(input: Input, step: number): NextPage {
    this.picked = around(this.picked, step, this.sounds.length);
    const sound = this.sounds[this.picked];
    if (step !== 0) this.sounding = sound.lasting ? SECOND : 1;
    if (this.sounding > 0) {
      this.sounding--;
      this.parts.volume.cues.play(sound);
    }
    return input.pressed & FIRE ? "back" : undefined;
  }

  view({ turn, fire }: ControlNames): ServicePage {
    const { host, saved } = this.parts;
    const rows = Array.of(
      row("SOUND", labelOf(this.sounds[this.picked])),
      row("VOLUME", saved.settings.volume || "MUTED"),
      row("SPEAKER", host.audio ? "FITTED" : "NONE"),
    );
    return { ...plain("SOUND TEST", rows, `${turn}: PLAY ANOTHER`, `${fire}: BACK`), selected: 0, editing: true };
  }
}
