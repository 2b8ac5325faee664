import type { ServiceRow } from "../../../hal/ports";
import type { Match } from "../match";
import type { Parts } from "../parts";
import { Menu } from "./menu";
import { OutputTest } from "./output-test";
import { type Page, row } from "./page";
import { audits, colourTest, frameTimes, problems, Report } from "./reports";
import { ResetScores } from "./reset-scores";
import { SettingsMenu } from "./settings-menu";
import { SoundTest } from "./sound-test";
import { SwitchTest } from "./switch-test";

const GAME = Object.freeze(["game", "tuning", "ships", "bonus", "coinage", "volume", "attractSound"] as const);
const PANEL = Object.freeze(["rotation", "mirror", "inversion", "colourOrder", "brightness", "idleDimming"] as const);
// These rows are offered only on a board where they do something.
const GAME_AND_SPINNER = Object.freeze([...GAME, "spinnerGain"] as const);
const PANEL_AND_OFFSETS = Object.freeze([...PANEL, "columnOffset", "rowOffset"] as const);

/** A page is made when it is chosen, so only the open one takes memory. */
const PAGES: Readonly<Record<string, (parts: Parts, match?: Match) => Page>> = Object.freeze({
  SETTINGS: (parts, match) =>
    new SettingsMenu(parts, match, "SETTINGS", parts.host.switches.countsPerTurn ? GAME_AND_SPINNER : GAME),
  PANEL: (parts, match) =>
    new SettingsMenu(parts, match, "PANEL", parts.display.canBeNudged ? PANEL_AND_OFFSETS : PANEL),
  "SWITCH TEST": (parts) => new SwitchTest(parts.host.switches),
  "COLOUR TEST": (parts) => new Report(parts, colourTest),
  "SOUND TEST": (parts) => new SoundTest(parts),
  AUDITS: (parts) => new Report(parts, audits),
  "FRAME TIMES": (parts) => new Report(parts, frameTimes),
  PROBLEMS: (parts) => new Report(parts, problems),
  "RESET SCORES": (parts) => new ResetScores(parts),
});
const LABELS = Object.freeze(Object.keys(PAGES));
const LABELS_WITH_OUTPUTS = Object.freeze([...LABELS, "OUTPUT TEST"]);

export class MainMenu extends Menu<string> {
  /** `match` is the one that the menu has interrupted, if any. */
  constructor(
    private readonly parts: Parts,
    private readonly match: Match | undefined,
  ) {
    super("SERVICE", parts.outputs ? LABELS_WITH_OUTPUTS : LABELS, "EXIT");
  }

  protected rowOf(label: string): ServiceRow {
    return label === "PROBLEMS" ? row(label, this.parts.notices.all.length || "NONE") : row(label);
  }

  protected choose(label: string): Page {
    const { parts } = this;
    if (label === "OUTPUT TEST" && parts.outputs) return new OutputTest(parts.outputs, parts.volume);
    return PAGES[label](parts, this.match);
  }
}
