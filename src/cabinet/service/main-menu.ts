import type { ServiceRow } from "../../../hal/ports";
import type { Parts } from "../parts";
import { Menu } from "./menu";
import { type Page, row } from "./page";
import { audits, colourTest, frameTimes, problems, Report } from "./reports";
import { ResetScores } from "./reset-scores";
import { SettingsMenu } from "./settings-menu";
import { SoundTest } from "./sound-test";
import { SwitchTest } from "./switch-test";

const GAME = Object.freeze(["game", "tuning", "ships", "bonus", "coinage", "volume", "attractSound"] as const);
const PANEL = Object.freeze(["rotation", "mirror", "inversion", "colourOrder", "brightness", "idleDimming"] as const);

/** A page is made when it is chosen, so only the open one takes memory. */
const PAGES: Readonly<Record<string, (parts: Parts) => Page>> = Object.freeze({
  SETTINGS: (parts) => new SettingsMenu(parts, "SETTINGS", GAME),
  PANEL: (parts) => new SettingsMenu(parts, "PANEL", PANEL),
  "SWITCH TEST": (parts) => new SwitchTest(parts.host.switches.switches),
  "COLOUR TEST": (parts) => new Report(parts, colourTest),
  "SOUND TEST": (parts) => new SoundTest(parts),
  AUDITS: (parts) => new Report(parts, audits),
  "FRAME TIMES": (parts) => new Report(parts, frameTimes),
  PROBLEMS: (parts) => new Report(parts, problems),
  "RESET SCORES": (parts) => new ResetScores(parts),
});
const LABELS = Object.freeze(Object.keys(PAGES));

export class MainMenu extends Menu<string> {
  constructor(private readonly parts: Parts) {
    super("SERVICE", LABELS, "EXIT");
  }

  protected rowOf(label: string): ServiceRow {
    return label === "PROBLEMS" ? row(label, this.parts.notices.all.length || "NONE") : row(label);
  }

  protected choose(label: string): Page {
    return PAGES[label](this.parts);
  }
}
