import { FIRE, type Input, type ServicePage, type ServiceRow } from "../../../hal/ports";
import { type ControlNames, priceName } from "../../kit/status";
import { around, SECOND, secondsIn } from "../counting";
import type { Match } from "../match";
import type { Parts } from "../parts";
import { choiceOf, type Choices, choicesWith, type SettingName, type Settings } from "../settings";
import { Menu } from "./menu";
import { row, type NextPage } from "./page";

const LABELS: Readonly<Record<SettingName, string>> = Object.freeze({
  game: "GAME",
  tuning: "TUNING",
  ships: "SHIPS",
  bonus: "EXTRA SHIP EVERY",
  coinage: "COINAGE",
  volume: "VOLUME",
  attractSound: "ATTRACT SOUND",
  brightness: "BRIGHTNESS",
  idleDimming: "IDLE DIMMING",
  rotation: "ROTATION",
  mirror: "MIRROR",
  inversion: "INVERSION",
  colourOrder: "COLOUR ORDER",
  columnOffset: "COLUMN OFFSET",
  rowOffset: "ROW OFFSET",
  spinnerGain: "SPINNER GAIN",
});

/** A value that is not confirmed in this time goes back, since it may have made the screen unreadable. */
const TRIAL_TICKS = 10 * SECOND;

/** A list of settings. Fire opens one, left and right try its values live, and fire again keeps the one shown. */
export class SettingsMenu extends Menu<SettingName> {
  /** The setting that is open, and the settings as they would be with the value on trial. */
  private open: SettingName | undefined;
  private trial: Settings;
  private ticksLeft = 0;
  private readonly choices: Choices;

  constructor(
    private readonly parts: Parts,
    private readonly match: Match | undefined,
    title: string,
    names: readonly SettingName[],
  ) {
    super(title, names);
    this.choices = choicesWith(parts.chooser.games);
    this.trial = parts.saved.settings;
  }

  override work(input: Input, step: number): NextPage {
    if (!this.open) return super.work(input, step);
    if (step !== 0) this.tryNext(this.open, step);
    const confirmed = (input.pressed & FIRE) !== 0;
    if (confirmed) this.keep();
    else if (--this.ticksLeft > 0) return undefined;
    this.leave();
    return this;
  }

  override view(names: ControlNames): ServicePage {
    const page = super.view(names);
    const { open, warning } = this;
    const seconds = secondsIn(this.ticksLeft);
    const first = warning ?? (open ? `${names.turn}: CHANGE` : page.hints[0]);
    const second = open ? `${names.fire}: KEEP   UNDO IN ${seconds} S` : page.hints[1];
    const hints = Array.of(first, second);
    const border = open === "columnOffset" || open === "rowOffset";
    return {
      ...page,
      editing: open !== undefined,
      hints,
      warns: warning !== undefined,
      border,
    };
  }

  leave(): void {
    this.open = undefined;
    this.trial = this.parts.saved.settings;
    this.parts.preview(this.trial);
  }

  protected choose(name: SettingName): undefined {
    if (name !== "coinage" || this.parts.credits.takesCoins) this.open = name;
    this.ticksLeft = TRIAL_TICKS;
  }

  protected rowOf(name: SettingName): ServiceRow {
    return row(LABELS[name], `${this.textOf(name)}${name !== this.open && this.unsaved(name) ? "*" : ""}`);
  }

  private get warning(): string | undefined {
    if (this.match?.cannotGoOn) return "THIS ENDS THE GAME IN PLAY";
    for (const name of this.items) if (this.unsaved(name)) return "* NOT SAVED: SEE PROBLEMS";
    return undefined;
  }

  private unsaved(name: SettingName): boolean {
    return this.parts.saved.settings[name] !== this.parts.saver.storedSettings[name];
  }

  private textOf(name: SettingName): string {
    const { trial, choices } = this;
    if (name === "spinnerGain") return `${trial[name]}%`;
    if (name === "coinage") return this.parts.credits.takesCoins ? priceName(trial[name]) : "FREE: NO COIN SWITCH";
    return `${choices[name][choiceOf(choices[name], trial[name])]}`.toUpperCase();
  }

  /** Writes now, so that the page can say whether that worked. */
  private keep(): void {
    const { parts } = this;
    parts.keep(this.trial);
    this.match?.abandonIfTurned();
    parts.saver.save();
    if (!this.match) parts.scorebook.openChosen();
  }

  private tryNext(name: SettingName, step: number): void {
    const choices = this.choices[name];
    const choice = around(choiceOf(choices, this.trial[name]), step, choices.length);
    this.trial = { ...this.trial, [name]: choices[choice] };
    this.ticksLeft = TRIAL_TICKS;
    this.parts.preview(this.trial);
    if (name === "volume") this.parts.volume.chime();
  }
}
